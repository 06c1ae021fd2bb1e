format: 1
# Soft drinks, coffee, tea, beer, wine, spirits and cocktails.
# A name "(em sentido amplo)" holds the kinds that must not inherit the groupings of its usual sense.

[gastronomia]
bebida não alcoólica, bebida sem álcool | is: bebida
bebida quente | is: bebida | tr: hot drink; bebida caliente; boisson chaude; bevanda calda; Heißgetränk
água, água potável, H2O | is: bebida não alcoólica | fam: aguado, aquático, aquário, aguar, aguaceiro, aquoso | tr: water; agua; eau; acqua; Wasser
água mineral | is: água | tr: mineral water; agua mineral; eau minérale; acqua minerale; Mineralwasser
água com gás, água gaseificada | is: água, água mineral | tr: sparkling water; agua con gas; eau gazeuse; acqua frizzante; Sprudel
água de coco, água do coco | is: bebida não alcoólica | tr: coconut water; agua de coco; eau de coco; acqua di cocco; Kokoswasser
água tônica, tônica | is: refrigerante | tr: tonic water; tónica; tonic; acqua tonica; Tonic
água sem gás | is: água
água filtrada | is: água
~água gelada | is: água
água da torneira | is: água
água saborizada | is: água
Perrier | is: água com gás
Minalba | is: água mineral
Bonafont | is: água mineral
refrigerante, refri, gasosa | is: bebida não alcoólica | tr: soda, soft drink; gaseosa, refresco; soda; bibita; Limonade, Erfrischungsgetränk
Coca-Cola, Coca | is: refrigerante de cola | tr: Coke; Coca-Cola; Coca; Coca-Cola; Cola
guaraná | is: refrigerante | tr: guarana; guaraná; guarana; guaranà; Guarana
soda, soda limonada | is: refrigerante | tr: soda; soda; soda; gassosa; Soda
refrigerante de cola, cola | is: refrigerante
Coca Zero, Coca-Cola Zero | is: Coca-Cola, refrigerante diet
Pepsi | is: refrigerante de cola
Fanta | is: refrigerante
Fanta Laranja | is: Fanta, refrigerante de laranja
Fanta Uva | is: Fanta
Sprite | is: refrigerante, refrigerante de limão
Sukita | is: refrigerante, refrigerante de laranja
Schweppes | is: refrigerante
Dolly | is: refrigerante
Guaraná Antarctica | is: guaraná
Guaraná Jesus | is: guaraná
Kuat | is: guaraná
tubaína, Itubaína | is: refrigerante
Mineirinho | is: refrigerante
Grapette | is: refrigerante
Seven Up, 7 Up | is: refrigerante, refrigerante de limão
H2OH | is: refrigerante
Dr Pepper | is: refrigerante
ginger ale | is: refrigerante
gengibirra | is: refrigerante
soda italiana | is: soda
refrigerante diet, refrigerante zero | is: refrigerante
energético, bebida energética | is: bebida não alcoólica | fam: energia | tr: energy drink; bebida energética; boisson énergisante; bevanda energetica; Energydrink
Red Bull | is: energético
Monster | is: energético
isotônico | is: bebida não alcoólica | tr: sports drink; isotónica; boisson isotonique; isotonica; Sportgetränk
Gatorade | is: isotônico
Powerade | is: isotônico
# Juices and shakes
suco, sumo, suco de fruta | is: bebida não alcoólica | fam: suculento | tr: juice; jugo, zumo; jus; succo; Saft
refresco | is: suco | fam: refrescar, fresco | tr: refreshment; refresco; rafraîchissement; bibita fresca; Erfrischung
suco de laranja, laranjada | is: suco | tr: orange juice; jugo de naranja; jus d'orange; succo d'arancia; Orangensaft
suco de uva | is: suco | tr: grape juice; jugo de uva; jus de raisin; succo d'uva; Traubensaft
mosto | is: suco de uva
limonada, suco de limão | is: suco | fam: limão | tr: lemonade; limonada; citronnade; limonata; Limonade
caldo de cana, garapa | is: suco, bebida não alcoólica | tr: sugarcane juice; guarapo; jus de canne; succo di canna; Zuckerrohrsaft
vitamina, vitamina de frutas, batido | is: bebida não alcoólica | tr: smoothie; licuado, batido; smoothie; frullato; Smoothie
milk-shake, milkshake | is: bebida não alcoólica, sobremesa | tr: milkshake; malteada; lait frappé; frappè; Milchshake
achocolatado | is: bebida não alcoólica | fam: chocolate | tr: chocolate milk; chocolatada; lait chocolaté; latte al cioccolato; Kakao
chocolate quente | is: bebida quente, chocolate, bebida não alcoólica | tr: hot chocolate; chocolate caliente; chocolat chaud; cioccolata calda; heiße Schokolade
cajuína | is: suco | fam: caju | tr: cashew juice; ; ; ;
néctar | is: suco | tr: nectar; néctar; nectar; nettare; Nektar
limonada suíça | is: limonada
pink lemonade | is: limonada
suco de maracujá | is: suco | tr: passion fruit juice; jugo de maracuyá; jus de fruit de la passion; succo di maracuja; Maracujasaft
suco de abacaxi | is: suco | tr: pineapple juice; jugo de piña; jus d'ananas; succo d'ananas; Ananassaft
suco de caju, cajuada | is: suco
suco de manga | is: suco
suco de goiaba | is: suco
suco de acerola | is: suco
suco de morango | is: suco
suco de melancia | is: suco
suco de maçã | is: suco | tr: apple juice; jugo de manzana; jus de pomme; succo di mela; Apfelsaft
suco de tomate | is: suco
suco verde, suco detox | is: suco | tr: green juice; jugo verde; jus vert; succo verde; grüner Saft
suco natural | is: suco
suco de caixinha | is: suco
suco em pó | is: refresco
Tang | is: suco em pó
Ki-Suco | is: suco em pó
Del Valle | is: suco, suco de caixinha
Maguary | is: suco
Guaravita | is: refresco
smoothie | is: vitamina
vitamina de banana | is: vitamina
vitamina de abacate, abacatada | is: vitamina
shake | is: bebida não alcoólica
frapê, frappé | is: bebida não alcoólica
vaca-preta | is: bebida não alcoólica, sobremesa | tr: ice cream float; vaca negra; ; ;
Nescau | is: achocolatado
Toddy | is: achocolatado
Toddynho | is: achocolatado
Ovomaltine | is: achocolatado
Nesquik | is: bebida não alcoólica
kombucha | is: bebida, bebida fermentada
aluá | is: bebida
lassi | is: bebida não alcoólica
horchata | is: bebida não alcoólica
# Coffee and tea
café, cafezinho | is: bebida quente, bebida não alcoólica, café (em sentido amplo) | fam: cafeteira, cafeteria, cafezal, cafeína, cafeeiro, cafeicultor | tr: coffee; café; café; caffè; Kaffee
café (em sentido amplo), cafezinho | is: bebida
café com leite, média | is: café | tr: coffee with milk; café con leche; café au lait; caffellatte; Milchkaffee
café expresso, expresso, espresso, café espresso, bica | is: café | tr: espresso; café exprés; expresso; espresso; Espresso
cappuccino, capuchino, capuccino | is: café | tr: cappuccino; capuchino; cappuccino; cappuccino; Cappuccino
pingado | is: café com leite | tr: milk with coffee; cortado; noisette; macchiato;
latte, café latte | is: café com leite
macchiato | is: café
mocha, mocaccino | is: café
ristretto | is: café expresso
café americano | is: café
café carioca | is: café
café preto, café puro | is: café | tr: black coffee; café solo; café noir; caffè nero; schwarzer Kaffee
café coado, café passado | is: café
café solúvel, café instantâneo | is: café | tr: instant coffee; café instantáneo; café soluble; caffè solubile; Instantkaffee
café descafeinado, descafeinado | is: café | tr: decaf; descafeinado; déca; decaffeinato; koffeinfreier Kaffee
café gelado | is: café (em sentido amplo), bebida não alcoólica | tr: iced coffee; café helado; café glacé; caffè freddo; Eiskaffee
café turco | is: café
café irlandês, irish coffee | is: café (em sentido amplo), coquetel, bebida quente
café em pó, pó de café | is: café (em sentido amplo)
café arábica, arábica | is: café
café conilon, café robusta | is: café
cold brew | is: café (em sentido amplo), bebida não alcoólica
frappuccino | is: café (em sentido amplo), bebida não alcoólica
affogato | is: sobremesa, café (em sentido amplo)
Nescafé | is: café solúvel
Nespresso | is: café
chá, infusão, tisana | is: bebida quente, chá (em sentido amplo) | fam: chaleira | tr: tea; té; thé; tè; Tee
chá (em sentido amplo) | is: bebida não alcoólica
chá verde | is: chá | tr: green tea; té verde; thé vert; tè verde; grüner Tee
chá preto | is: chá | tr: black tea; té negro; thé noir; tè nero; Schwarztee
chá de camomila | is: chá de ervas | tr: chamomile tea; manzanilla; tisane de camomille; camomilla; Kamillentee
camomila (chá) | is: chá de camomila
chá gelado, ice tea, iced tea | is: chá (em sentido amplo) | tr: iced tea; té helado; thé glacé; tè freddo; Eistee
mate, chá-mate | is: chá, mate (em sentido amplo) | tr: mate; mate; maté; mate; Matetee
mate (em sentido amplo), chá-mate | is: chá (em sentido amplo)
chimarrão, mate amargo | is: mate | tr: mate; mate, cimarrón; maté; mate; Mate
tereré, tererê | is: mate (em sentido amplo) | tr: cold mate; tereré; téréré; ;
chá branco | is: chá
chá de hortelã | is: chá de ervas | tr: mint tea; té de menta; thé à la menthe; tè alla menta; Pfefferminztee
chá de boldo | is: chá de ervas | tr: boldo tea; té de boldo; tisane de boldo; tisana di boldo; Boldotee
boldo (chá) | is: chá de boldo
chá de erva-doce | is: chá de ervas
chá de erva-cidreira | is: chá de ervas
chá de hibisco | is: chá
chá de gengibre | is: chá
chá de limão | is: chá
chá de canela | is: chá
chá de maçã | is: chá
chá de jasmim | is: chá
chá de carqueja | is: chá de ervas
matcha, matchá | is: chá verde
chai | is: chá
earl grey | is: chá preto
oolong | is: chá
rooibos | is: chá
bubble tea | is: chá (em sentido amplo)
Matte Leão | is: mate (em sentido amplo)
Lipton | is: chá
# Beer
bebida alcoólica, álcool, birita, goró | is: bebida | tr: alcohol, booze, liquor; bebida alcohólica; alcool; alcolico; Alkohol
cerveja, breja, cerva, loira gelada, gelada | is: bebida alcoólica, cerveja (em sentido amplo), bebida fermentada | fam: cervejaria, cervejeiro, cervejada | tr: beer; cerveza; bière; birra; Bier
cerveja (em sentido amplo), breja, cerva | is: bebida
chope, chopp | is: cerveja | fam: choperia, chopeira | tr: draft beer; caña; pression; birra alla spina; Fassbier
cerveja artesanal | is: cerveja | tr: craft beer; cerveza artesanal; bière artisanale; birra artigianale; Craftbier
cerveja preta, cerveja escura | is: cerveja | tr: dark beer; cerveza negra; bière brune; birra scura; Schwarzbier
cerveja sem álcool | is: cerveja (em sentido amplo), bebida não alcoólica
cerveja de trigo, weiss | is: cerveja
cerveja puro malte, puro malte | is: cerveja
chope escuro | is: chope
chope de vinho | is: chope
pilsen, pilsner | is: lager
lager | is: cerveja
ale | is: cerveja
IPA | is: ale
pale ale | is: ale
stout | is: cerveja preta
porter | is: cerveja preta
bock | is: cerveja
malzbier | is: cerveja preta
witbier | is: cerveja de trigo
long neck | is: cerveja
Skol | is: cerveja
Brahma | is: cerveja
Antarctica | is: cerveja
Heineken | is: cerveja
Budweiser | is: cerveja
Corona | is: cerveja
Stella Artois, Stella | is: cerveja
Bohemia | is: cerveja
Itaipava | is: cerveja
Kaiser | is: cerveja
Schin, Nova Schin | is: cerveja
Devassa | is: cerveja
Amstel | is: cerveja
Eisenbahn | is: cerveja
Spaten | is: cerveja
Guinness | is: stout
Caracu | is: cerveja preta
Super Bock | is: cerveja
Sagres | is: cerveja
Duff | is: cerveja
# Wine
vinho | is: bebida alcoólica, bebida fermentada | fam: vinícola, vinhedo, vinha, vinicultura, vinagre | tr: wine; vino; vin; vino; Wein
vinho tinto, tinto | is: vinho | tr: red wine; vino tinto; vin rouge; vino rosso; Rotwein
vinho branco | is: vinho | tr: white wine; vino blanco; vin blanc; vino bianco; Weißwein
vinho rosé, rosé, rosê, vinho rosado | is: vinho | tr: rosé wine; rosado; rosé; rosato; Roséwein
vinho do Porto, porto | is: vinho | tr: port; oporto; porto; porto; Portwein
espumante, vinho espumante | is: vinho | fam: espuma | tr: sparkling wine; espumoso; mousseux; spumante; Sekt
champanhe, champanha, champagne | is: espumante | tr: champagne; champán; champagne; champagne; Champagner
sidra | is: bebida alcoólica, bebida fermentada | tr: cider; sidra; cidre; sidro; Apfelwein
cidra (bebida) | is: sidra
vinho quente | is: vinho, bebida quente | tr: mulled wine; vino caliente; vin chaud; vin brulé; Glühwein
vermute, vermouth | is: bebida alcoólica, aperitivo (bebida) | tr: vermouth; vermú; vermouth; vermut; Wermut
saquê, sakê, saqué | is: bebida alcoólica, bebida fermentada | tr: sake; sake; saké; sakè; Reiswein
hidromel | is: bebida alcoólica, bebida fermentada | fam: mel | tr: mead; hidromiel; hydromel; idromele; Met
vinho verde | is: vinho
vinho seco | is: vinho
vinho suave | is: vinho
vinho de mesa | is: vinho
vinho Madeira | is: vinho
cabernet sauvignon, cabernet | is: vinho tinto, uva
merlot | is: vinho tinto, uva
malbec | is: vinho tinto, uva
pinot noir | is: vinho tinto, uva
syrah, shiraz | is: vinho tinto, uva
carménère | is: vinho tinto, uva
tannat | is: vinho tinto, uva
tempranillo | is: vinho tinto, uva
chardonnay | is: vinho branco, uva
sauvignon blanc | is: vinho branco, uva
riesling | is: vinho branco, uva
alvarinho | is: vinho branco, uva
moscatel | is: vinho, uva
chianti | is: vinho tinto
bordeaux, bordô | is: vinho
barolo | is: vinho tinto
lambrusco | is: frisante
frisante | is: vinho
prosecco | is: espumante
cava | is: espumante
brut | is: espumante
xerez, jerez | is: vinho | tr: sherry; jerez; xérès; sherry; Sherry
marsala | is: vinho
Chandon | is: espumante
Dom Pérignon | is: champanhe
Veuve Clicquot | is: champanhe
Sangue de Boi | is: vinho tinto
Cereser | is: sidra
Cinzano | is: vermute
catuaba | is: bebida alcoólica
cauim | is: bebida alcoólica, bebida fermentada
# Spirits
destilado, bebida destilada | is: bebida alcoólica | fam: destilar, destilaria | tr: spirit, liquor; destilado; spiritueux; distillato; Spirituose
cachaça, pinga, aguardente, caninha, branquinha, marvada, água que passarinho não bebe, mé, aguardente de cana | is: destilado | fam: cachaceiro, cachaçaria | tr: sugarcane spirit; aguardiente; eau-de-vie; acquavite; Zuckerrohrschnaps
vodca, vodka | is: destilado | tr: vodka; vodka; vodka; vodka; Wodka
uísque, whisky, whiskey | is: destilado | tr: whiskey, whisky; güisqui; whisky; whisky; Whisky
rum | is: destilado | tr: rum; ron; rhum; rum; Rum
gim, gin | is: destilado | tr: gin; ginebra; gin; gin; Gin
tequila | is: destilado | tr: tequila; tequila; tequila; tequila; Tequila
conhaque, cognac, brandy | is: destilado | tr: cognac, brandy; coñac; cognac; cognac; Weinbrand
licor | is: bebida alcoólica | fam: licoroso, licoreira | tr: liqueur; licor; liqueur; liquore; Likör
absinto | is: destilado, licor | tr: absinthe; absenta; absinthe; assenzio; Absinth
pisco | is: destilado
mezcal, mescal | is: destilado
grapa, grappa, bagaceira | is: destilado | tr: grappa; orujo; marc; grappa; Trester
soju | is: destilado
áraque, arak | is: destilado
steinhäger | is: destilado
kirsch | is: destilado
tiquira | is: destilado
bourbon | is: uísque
scotch, uísque escocês | is: uísque
single malt | is: uísque
Johnnie Walker | is: uísque
Red Label | is: Johnnie Walker
Black Label | is: Johnnie Walker
Jack Daniel's | is: uísque
Chivas, Chivas Regal | is: uísque
Ballantine's | is: uísque
Old Parr | is: uísque
White Horse | is: uísque
Smirnoff | is: vodca
Absolut | is: vodca
Orloff | is: vodca
Cîroc | is: vodca
Bacardi | is: rum
Montilla | is: rum
Havana Club | is: rum
Tanqueray | is: gim
Beefeater | is: gim
Bombay Sapphire | is: gim
Jose Cuervo | is: tequila
Dreher | is: conhaque
Domecq | is: conhaque
Cachaça 51, 51, Pirassununga 51 | is: cachaça
Pitú | is: cachaça
Velho Barreiro | is: cachaça
Ypióca | is: cachaça
cachaça de alambique, cachaça artesanal | is: cachaça
cachaça de jambu | is: cachaça
Corote | is: bebida alcoólica
Smirnoff Ice, ice | is: bebida alcoólica
Amarula | is: licor
Baileys | is: licor
Cointreau | is: licor
Licor 43 | is: licor
Jägermeister | is: licor
Malibu | is: licor
amaretto | is: licor
limoncello | is: licor, digestivo
curaçau | is: licor
sambuca | is: licor
ginjinha | is: licor
licor de jenipapo | is: licor
licor de cacau | is: licor
licor de cassis | is: licor
Campari | is: bitter, aperitivo (bebida)
Aperol | is: bitter, aperitivo (bebida)
Cynar | is: bitter, aperitivo (bebida)
fernet | is: bitter, digestivo
bitter | is: bebida alcoólica
aperitivo (bebida) | is: bebida alcoólica | tr: aperitif; aperitivo; apéritif; aperitivo; Aperitif
digestivo | is: bebida alcoólica | fam: digestão, digerir | tr: digestif; digestivo; digestif; digestivo; Verdauungsschnaps
# Cocktails
coquetel, drinque, drink, cocktail | is: bebida alcoólica | fam: coqueteleira, coquetelaria | tr: cocktail; cóctel; cocktail; cocktail; Cocktail
caipirinha | is: coquetel | fam: caipira, caipiroska | tr: caipirinha; caipiriña; caïpirinha; caipirinha; Caipirinha
batida | is: coquetel | fam: bater | tr: fruit cocktail; batido; ; ;
quentão | is: bebida alcoólica, bebida quente | fam: quente | tr: mulled cachaça; canelazo; ; ;
mojito | is: coquetel | tr: mojito; mojito; mojito; mojito; Mojito
margarita | is: coquetel | tr: margarita; margarita; margarita; margarita; Margarita
martíni, martini, dry martini | is: coquetel | tr: martini; martini; martini; martini; Martini
piña colada, pina colada | is: coquetel | tr: piña colada; piña colada; piña colada; piña colada; Piña Colada
gim-tônica, gin tônica | is: coquetel | tr: gin and tonic; gin-tonic; gin tonic; gin tonic; Gin Tonic
cuba-libre | is: coquetel | tr: rum and Coke; cubata; cuba libre; cuba libre; Cuba Libre
sangria | is: coquetel | tr: sangria; sangría; sangria; sangria; Sangria
ponche | is: coquetel | tr: punch; ponche; punch; punch; Punsch, Bowle
caipiroska, caipirosca, caipivodca | is: caipirinha | tr: caipiroska; caipiroska; caïpiroska; caipiroska; Caipiroska
saquerinha, caipisaquê | is: caipirinha
caipifruta | is: caipirinha
caipirinha de limão | is: caipirinha
caipirinha de morango | is: caipirinha
batida de coco | is: batida
batida de maracujá | is: batida
batida de amendoim | is: batida
rabo de galo | is: coquetel | tr: cocktail; cola de gallo; queue de coq; coda di gallo;
capeta | is: coquetel
bombeirinho | is: coquetel
leite de onça | is: coquetel
bloody mary | is: coquetel
negroni | is: coquetel
daiquiri | is: coquetel | tr: daiquiri; daiquirí; daïquiri; daiquiri; Daiquiri
cosmopolitan | is: coquetel
manhattan | is: coquetel
old fashioned | is: coquetel
moscow mule | is: coquetel
sex on the beach | is: coquetel
Aperol spritz, spritz | is: coquetel
pisco sour | is: coquetel
whisky sour | is: coquetel
tequila sunrise | is: coquetel
bellini | is: coquetel
kir royal | is: coquetel
mai tai | is: coquetel
hi-fi | is: coquetel
lagoa azul | is: coquetel
clericot | is: coquetel
michelada | is: coquetel
poncha | is: coquetel
grogue | is: bebida alcoólica
# Further drinks and brands
suco de pêssego | is: suco | tr: peach juice; jugo de durazno; jus de pêche; succo di pesca; Pfirsichsaft
leite com chocolate, leite achocolatado | is: leite, achocolatado | tr: chocolate milk; leche chocolatada; lait chocolaté; latte al cioccolato; Schokomilch
chá de ervas | is: chá | tr: herbal tea; infusión de hierbas; tisane; tisana; Kräutertee
bebida fermentada | is: bebida
~água com açúcar | is: água
~água com limão | is: água
San Pellegrino | is: água com gás
Evian | is: água mineral
Lindoya | is: água mineral
Indaiá | is: água mineral
Mountain Dew | is: refrigerante
Crush | is: refrigerante
Mirinda | is: refrigerante
Sumol | is: refrigerante
Inca Kola | is: refrigerante
Mate Couro | is: refrigerante
Pepsi Twist | is: Pepsi
Coca Diet, Coca Light | is: Coca-Cola, refrigerante diet
root beer | is: refrigerante
refrigerante de laranja | is: refrigerante
refrigerante de limão | is: refrigerante
TNT | is: energético
Burn | is: energético
suco de cupuaçu | is: suco
suco de graviola | is: suco
suco de tamarindo | is: suco
suco de cajá | is: suco
suco de melão | is: suco
suco de mamão | is: suco
suco de açaí | is: suco
suco de tangerina | is: suco
suco de cenoura | is: suco
suco de beterraba | is: suco
suco de milho | is: suco
suco integral | is: suco
umbuzada | is: vitamina
Kapo | is: suco, suco de caixinha
Ades | is: suco, suco de caixinha
Clight | is: suco em pó
Dafruta | is: suco
milk-shake de morango | is: milk-shake
milk-shake de chocolate | is: milk-shake
chicha | is: bebida
capilé | is: refresco
flat white | is: café com leite
galão | is: café com leite
café curto | is: café expresso
café duplo | is: café expresso
café cremoso | is: café
café em cápsula | is: café
café árabe | is: café
café de cevada | is: bebida quente
Melitta | is: café
Três Corações | is: café
Pilão | is: café
Dolce Gusto | is: café
chá vermelho | is: chá
chá de alho | is: chá
chá de alecrim | is: chá de ervas
chá de capim-santo | is: chá de ervas
chá de sene | is: chá de ervas
chá de cavalinha | is: chá de ervas
chá de frutas vermelhas | is: chá
chá de pêssego | is: chá
chá com leite | is: chá
darjeeling | is: chá preto
banchá | is: chá verde
APA | is: pale ale
red ale | is: ale
tripel | is: ale
dubbel | is: ale
saison | is: ale
dunkel | is: cerveja preta
lambic | is: cerveja
Catharina sour | is: cerveja
cerveja trapista | is: cerveja
cerveja amanteigada | is: bebida, bebida não alcoólica
Beck's | is: cerveja
Baden Baden | is: cerveja
Serramalte | is: cerveja
Petra | is: cerveja
Polar | is: cerveja
Bavaria | is: cerveja
Xingu | is: cerveja preta
Quilmes | is: cerveja
Paulaner | is: cerveja
Erdinger | is: cerveja de trigo
Hoegaarden | is: witbier
Carlsberg | is: cerveja
Skol Beats | is: bebida alcoólica
Keep Cooler | is: bebida alcoólica
vinho doce | is: vinho
vinho licoroso | is: vinho
vinho de garrafão | is: vinho
borgonha | is: vinho
beaujolais | is: vinho tinto
rioja | is: vinho
brunello | is: vinho tinto
valpolicella | is: vinho tinto
sauternes | is: vinho branco
chablis | is: vinho branco
cabernet franc | is: vinho tinto, uva
touriga nacional | is: vinho tinto, uva
sangiovese | is: vinho tinto, uva
zinfandel, primitivo | is: vinho tinto, uva
pinot grigio | is: vinho branco, uva
torrontés | is: vinho branco, uva
Casillero del Diablo | is: vinho
Pérgola | is: vinho
Salton | is: vinho
Moët & Chandon | is: champanhe
jeropiga | is: bebida alcoólica
armanhaque | is: destilado
calvados | is: destilado
genebra | is: destilado
ouzo | is: destilado
aquavit | is: destilado
schnapps | is: destilado
shochu | is: destilado
Jameson | is: uísque
Jim Beam | is: bourbon
Buchanan's | is: uísque
Macallan | is: single malt
Blue Label | is: Johnnie Walker
Grey Goose | is: vodca
Askov | is: vodca
Gordon's | is: gim
Hennessy | is: conhaque
Sagatiba | is: cachaça
Seleta | is: cachaça
Frangelico | is: licor
Kahlúa | is: licor
Grand Marnier | is: licor
Licor Beirão | is: licor
triple sec | is: licor
licor de café | is: licor
licor de menta | is: licor
licor de jabuticaba | is: licor
Angostura | is: bitter
Underberg | is: bitter, digestivo
Long Island | is: coquetel
Tom Collins | is: coquetel
white russian | is: coquetel
boulevardier | is: coquetel
gin fizz | is: coquetel
espresso martini | is: martíni
mint julep | is: coquetel
alexander | is: coquetel
Fitzgerald | is: coquetel
caju amigo | is: coquetel
meia de seda | is: coquetel
espanhola | is: coquetel
maria-mole (drinque) | is: coquetel
copão | is: coquetel
mocktail, drinque sem álcool | is: bebida não alcoólica
