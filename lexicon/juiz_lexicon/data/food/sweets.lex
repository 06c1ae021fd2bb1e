format: 1
# Sweets, desserts, cakes, biscuits, chocolate, candy and ice cream.

[gastronomia]
doce, guloseima, gulodice | is: comida | fam: doçura, doceria, doceiro, adoçar, adoçante, adocicado, doçaria | tr: sweet, candy; dulce, golosina; sucrerie, douceur; dolce; Süßigkeit
sobremesa | is: doce | tr: dessert; postre; dessert; dolce; Nachtisch, Nachspeise
docinho, doce de festa, docinho de festa | is: sobremesa, comida de festa | tr: party sweet; dulcecito; mignardise; dolcetto; Konfekt
brigadeiro, negrinho | is: docinho, comida brasileira | tr: chocolate fudge ball; trufa brasileña; truffe brésilienne; ;
beijinho, branquinho, beijinho de coco | is: docinho, comida brasileira, doce de coco | fam: beijo | tr: coconut fudge ball; besito de coco; ; ;
cajuzinho | is: docinho, doce de amendoim | fam: caju | tr: peanut fudge; ; ; ;
olho de sogra | is: docinho | tr: stuffed prune; ciruela rellena; pruneau farci; ;
bem-casado | is: docinho | tr: wedding sweet; bien casado; ; ;
quindim | is: docinho, comida brasileira | tr: coconut custard; flan de coco; flan coco; ;
cocada | is: sobremesa, comida de festa junina, comida brasileira, comida baiana, doce de coco | fam: coco | tr: coconut candy; cocada; confiserie à la noix de coco; dolce al cocco; Kokoskonfekt
paçoca, paçoquinha, paçoca de amendoim | is: doce, comida de festa junina, sobremesa, comida brasileira, doce de amendoim | tr: peanut candy; mazapán de cacahuate; ; ; Erdnusskonfekt
pé de moleque | is: doce, comida de festa junina, sobremesa, comida brasileira, doce de amendoim | tr: peanut brittle; palanqueta; nougatine; croccante; Erdnusskrokant
rapadura | is: doce, comida nordestina | tr: jaggery; panela, piloncillo; pain de sucre; panela; Vollrohrzucker
doce de leite | is: sobremesa, comida mineira, recheio | tr: milk caramel; dulce de leche, arequipe; confiture de lait; dulce de leche; Milchkaramell
goiabada, doce de goiaba | is: sobremesa, comida brasileira | fam: goiaba | tr: guava paste; dulce de guayaba; pâte de goyave; ; Guavenpaste
marmelada | is: sobremesa | fam: marmelo | tr: quince paste; dulce de membrillo; pâte de coing; cotognata; Quittenbrot
bananada, doce de banana, bananinha, mariola | is: sobremesa | fam: banana | tr: banana candy; dulce de plátano; pâte de banane; ;
Romeu e Julieta, goiabada com queijo, queijo com goiabada | is: sobremesa, comida mineira | tr: guava paste with cheese; ; ; ;
maria-mole | is: doce, sobremesa, comida de festa junina | tr: coconut marshmallow; ; guimauve coco; ;
suspiro, merengue | is: doce, sobremesa | tr: meringue; merengue; meringue; meringa; Baiser
canjica, mungunzá, munguzá, canjicão | is: sobremesa, comida de festa junina, comida brasileira | tr: hominy pudding; mazamorra; ; ;
curau, jimbelê | is: sobremesa, comida de festa junina, comida brasileira | tr: corn pudding; majarete; crème de maïs; ; Maispudding
arroz-doce, arroz de leite | is: sobremesa, comida de festa junina | tr: rice pudding; arroz con leche; riz au lait; risolatte; Milchreis
maçã do amor | is: doce, comida de festa junina | tr: candy apple; manzana caramelizada; pomme d'amour; mela caramellata; Liebesapfel
algodão-doce | is: doce | tr: cotton candy, candyfloss; algodón de azúcar; barbe à papa; zucchero filato; Zuckerwatte
churros, churro | is: sobremesa, fritura, comida de rua, comida espanhola | tr: churro; churro; chichi; churro; Churro
sonho, bola de Berlim | is: pão doce, sobremesa, fritura | tr: filled doughnut; berlinesa; beignet; bombolone; Berliner, Krapfen
donut, dónute, doughnut | is: rosca (em sentido amplo), doce, fritura, rosquinha (frita), comida americana | tr: doughnut, donut; dona; beignet; ciambella; Donut
rosquinha | is: doce, rosca (em sentido amplo), biscoito | fam: rosca | tr: ring cookie, donut; rosquilla; gimblette; ciambellina; Kringel
rosquinha (frita) | is: doce
rabanada, fatia dourada, fatia parida | is: sobremesa, comida de Natal | tr: French toast; torrija; pain perdu; toast alla francese; Arme Ritter
bolinho de chuva | is: bolinho, doce, fritura | tr: sweet fritter; buñuelo; beignet; frittella; Krapfen
pudim | is: sobremesa | tr: pudding, flan; flan, budín; flan; budino; Pudding
pudim de leite, pudim de leite condensado, pudim de leite Moça | is: pudim | tr: crème caramel; flan de leche; crème caramel; crème caramel; Karamellpudding
manjar, manjar branco, manjar de coco | is: sobremesa | tr: blancmange; manjar blanco; blanc-manger; biancomangiare; Kokospudding
mousse, musse | is: sobremesa | tr: mousse; mousse; mousse; mousse; Mousse
mousse de maracujá, musse de maracujá | is: mousse | tr: passion fruit mousse; mousse de maracuyá; mousse passion; ; Maracujamousse
mousse de chocolate, musse de chocolate | is: mousse | tr: chocolate mousse; mousse de chocolate; mousse au chocolat; mousse al cioccolato; Schokoladenmousse
pavê | is: sobremesa, comida de Natal | tr: trifle, icebox cake; carlota; charlotte; ; Schichtdessert
gelatina | is: sobremesa | fam: gelatinoso | tr: jelly, gelatin, jello; gelatina; gelée, gélatine; gelatina; Wackelpudding, Gelatine
sagu | is: sobremesa, comida gaúcha | tr: sago; sagú; sagou; sago; Sago
ambrosia | is: sobremesa | tr: ambrosia; ambrosía; ambroisie; ambrosia; Ambrosia
geleia, chimia | is: doce | tr: jam, jelly; mermelada, jalea; confiture; marmellata; Marmelade
compota, doce em calda, fruta em calda | is: sobremesa, conserva | tr: compote; compota; compote; composta; Kompott
caramelo | is: doce, bala | fam: caramelizar, caramelado | tr: caramel, toffee; caramelo; caramel; caramello; Karamell
calda | is: cobertura, doce | tr: syrup; almíbar; sirop, coulis; sciroppo; Sirup
chantili, chantilly | is: creme, cobertura, doce | tr: whipped cream; nata montada; chantilly; panna montata; Schlagsahne
glacê | is: cobertura, doce | tr: icing; glaseado; glaçage; glassa; Zuckerguss
granulado, chocolate granulado | is: confeito, cobertura | fam: grão | tr: sprinkles; granillo; vermicelles; codette; Streusel
confeito | is: doce | fam: confeitaria, confeiteiro, confeitar | tr: confection; confite; dragée; confetto; Konfekt
pasta de amendoim, manteiga de amendoim, creme de amendoim | is: creme | tr: peanut butter; mantequilla de maní; beurre de cacahuète; burro di arachidi; Erdnussbutter
creme de avelã | is: creme, doce | tr: hazelnut spread; crema de avellanas; pâte à tartiner; crema di nocciole; Nussnougatcreme
Nutella | is: creme de avelã | tr: Nutella; Nutella; Nutella; Nutella; Nutella
tiramisù, tiramissu | is: sobremesa, comida italiana | tr: tiramisu; tiramisú; tiramisu; tiramisù; Tiramisu
petit gâteau | is: sobremesa, bolo, comida francesa, bolinho (bolo pequeno) | tr: lava cake; volcán de chocolate; fondant au chocolat; tortino al cioccolato; Lavakuchen
cheesecake | is: torta doce, comida americana | tr: cheesecake; tarta de queso; gâteau au fromage; torta al formaggio; Käsekuchen
crème brûlée, creme brulê | is: sobremesa, comida francesa | tr: burnt cream; crema catalana; crème brûlée; crema bruciata;
bomba, bomba de chocolate, éclair | is: sobremesa | tr: eclair; pepito; éclair; bignè; Liebesknochen
mil-folhas | is: sobremesa, comida francesa | tr: napoleon; milhojas; mille-feuille; millefoglie; Cremeschnitte
pastel de nata, pastel de Belém | is: sobremesa, comida portuguesa, pastel (em sentido amplo) | tr: custard tart; pastel de nata; flan portugais; ; Puddingtörtchen
alfajor | is: doce, comida argentina, biscoito | tr: alfajor; alfajor; alfajor; alfajor; Alfajor
macaron | is: doce, comida francesa, biscoito | tr: macaron, macaroon; macarrón; macaron; macaron; Makrone
pão de mel | is: doce, sobremesa | tr: honey cake, gingerbread; pan de miel; pain d'épices; pan di miele; Honigkuchen
torrone | is: doce | tr: nougat; turrón; nougat; torrone; Nougat
marzipã, maçapão | is: doce | tr: marzipan; mazapán; massepain; marzapane; Marzipan
fios de ovos | is: doce, comida de Natal | tr: egg threads; huevo hilado; cheveux d'ange; ; Eierfäden
doce de abóbora | is: sobremesa, comida de festa junina | tr: pumpkin jam; dulce de calabaza; confiture de potiron; marmellata di zucca; Kürbiskompott
queijadinha, queijada | is: docinho | fam: queijo | tr: coconut cheese tart; quesadilla; ; ;
strudel, apfelstrudel, strudel de maçã | is: torta doce, comida alemã | tr: strudel; estrudel; strudel; strudel; Apfelstrudel
brigadeiro de colher, brigadeiro de panela | is: brigadeiro
brigadeiro branco | is: brigadeiro
brigadeiro gourmet | is: brigadeiro
brigadeiro de morango | is: brigadeiro
brigadeiro de Ninho | is: brigadeiro
brigadeirão | is: pudim
bicho de pé | is: docinho
casadinho | is: docinho
camafeu | is: docinho
surpresa de uva | is: docinho
palha italiana | is: docinho | tr: chocolate salami; salchichón de chocolate; saucisson au chocolat; salame di cioccolato; Kalter Hund
morango do amor | is: doce
bom-bocado | is: docinho
pé de moça | is: doce, comida de festa junina, doce de amendoim
quebra-queixo | is: doce | tr: coconut toffee; melcocha; ; ;
puxa-puxa | is: doce
baba de moça | is: sobremesa
papo de anjo | is: sobremesa
toucinho do céu | is: sobremesa, comida portuguesa
ovos moles | is: doce, comida portuguesa
pastel de Santa Clara | is: doce, comida portuguesa
leite-creme | is: sobremesa, comida portuguesa
baba de camelo | is: sobremesa, comida portuguesa
filhós | is: doce, fritura
cueca virada, orelha de gato, grostoli | is: doce, fritura
cartola | is: sobremesa, comida nordestina
chico balanceado, manezinho araújo | is: sobremesa
ovos nevados, farófias | is: sobremesa
quindão | is: quindim | not: docinho
cocada branca | is: cocada
cocada preta, cocada queimada | is: cocada
cocada cremosa | is: cocada
Paçoquita | is: paçoca
goiabada cascão | is: goiabada
doce de coco | is: sobremesa | tr: coconut sweet; dulce de coco; confiture de coco; dolce al cocco; Kokoskonfekt
doce de mamão | is: compota
doce de figo, figo em calda | is: compota
doce de batata-doce | is: doce, comida de festa junina
doce de caju | is: compota
marrom-glacê | is: doce
pêssego em calda | is: compota, pêssego | not: hortifrúti | tr: canned peach; durazno en almíbar; pêche au sirop; pesca sciroppata; Dosenpfirsich
abacaxi em calda | is: abacaxi (em sentido amplo), compota | not: hortifrúti
pudim de pão | is: pudim | tr: bread pudding; budín de pan; pudding de pain; budino di pane; Brotpudding
pudim de coco | is: pudim
pudim de chocolate | is: pudim
pudim de claras, molotov | is: pudim
pudim de tapioca | is: pudim
flã, flan | is: pudim | tr: flan; flan; flan; budino; Flan
Danette | is: sobremesa
Chandelle | is: sobremesa
mousse de limão | is: mousse
mousse de morango | is: mousse
pavê de chocolate | is: pavê
pavê de abacaxi | is: pavê
gelatina colorida, gelatina mosaico | is: gelatina
geleia de morango | is: geleia | tr: strawberry jam; mermelada de fresa; confiture de fraises; marmellata di fragole; Erdbeermarmelade
geleia de uva | is: geleia
geleia de pimenta | is: geleia
geleia de mocotó | is: geleia
geleia de damasco | is: geleia
geleia real | is: comida
creme de papaia | is: sobremesa, creme
creme de confeiteiro, creme pâtissière | is: creme, recheio
creme inglês | is: creme
ganache | is: cobertura, creme, recheio | tr: ganache; ganache; ganache; ganache; Ganache
pasta americana | is: cobertura | tr: fondant; fondant; pâte à sucre; pasta di zucchero; Rollfondant
fondant | is: cobertura
calda de chocolate | is: calda
calda de caramelo | is: calda
panna cotta, panacota | is: sobremesa, comida italiana | tr: cooked cream; panacota; panna cotta; panna cotta; Panna cotta
cannoli | is: sobremesa, comida italiana
zabaione | is: sobremesa, comida italiana
profiterole | is: sobremesa, comida francesa | tr: cream puff; profiterol; profiterole; profiterole; Windbeutel
carolina | is: docinho
pavlova | is: sobremesa
charlote | is: sobremesa
crumble | is: sobremesa
baklava, baclava | is: sobremesa, comida árabe, comida turca
halawi, halva | is: doce, comida árabe
manjar turco, delícia turca | is: doce, comida turca
mochi, moti | is: doce, comida japonesa
dorayaki | is: doce, comida japonesa
pralinê | is: doce
nougat, nugá | is: doce
fudge | is: doce
gemada | is: doce, bebida | fam: gema | tr: eggnog; ponche de huevo; lait de poule; zabaione; Eierpunsch
açaí na tigela, tigela de açaí | is: açaí, sobremesa, comida brasileira | not: hortifrúti | tr: acai bowl; tazón de asaí; bol d'açaï; ciotola di açaí; Açaí-Bowl
# Cakes and pies
bolo | is: sobremesa | fam: boleira, boleiro, bolinho | tr: cake; pastel, torta, tarta; gâteau; torta; Kuchen
bolo de chocolate | is: bolo | tr: chocolate cake; pastel de chocolate; gâteau au chocolat; torta al cioccolato; Schokoladenkuchen
bolo de cenoura | is: bolo | tr: carrot cake; pastel de zanahoria; gâteau aux carottes; torta di carote; Karottenkuchen
bolo de fubá | is: bolo, comida de festa junina, comida brasileira | tr: cornmeal cake; bizcocho de maíz; gâteau de maïs; torta di mais; Maiskuchen
bolo de aniversário | is: bolo, comida de festa | tr: birthday cake; pastel de cumpleaños; gâteau d'anniversaire; torta di compleanno; Geburtstagskuchen
bolo de casamento, bolo de noiva | is: bolo | tr: wedding cake; pastel de boda; pièce montée; torta nuziale; Hochzeitstorte
bolo de rolo | is: bolo, comida nordestina | tr: guava roll cake; ; ; ;
floresta negra, bolo floresta negra | is: bolo de chocolate | tr: Black Forest cake; selva negra; forêt-noire; foresta nera; Schwarzwälder Kirschtorte
pão de ló | is: bolo | tr: sponge cake; bizcocho; génoise; pan di Spagna; Biskuit
rocambole | is: bolo | tr: Swiss roll; brazo de gitano, pionono; gâteau roulé; rotolo; Biskuitrolle
brownie | is: bolo de chocolate, comida americana | tr: brownie; brownie; brownie; brownie; Brownie
cupcake | is: bolo, bolinho (bolo pequeno) | tr: cupcake; pastelito; petit gâteau; tortina; Törtchen
muffin, queque | is: bolo, bolinho (bolo pequeno) | tr: muffin; magdalena; muffin; muffin; Muffin
cuca, cuque | is: bolo, comida alemã | tr: crumb cake; ; streusel; ; Streuselkuchen
bolo de milho, bolo de milho verde | is: bolo, comida de festa junina | tr: corn cake; pastel de elote; gâteau de maïs; torta di mais; Maiskuchen
bolo de laranja | is: bolo | tr: orange cake; bizcocho de naranja; gâteau à l'orange; torta all'arancia; Orangenkuchen
bolo de banana | is: bolo | tr: banana bread; pastel de plátano; gâteau à la banane; torta di banane; Bananenkuchen
bolo de coco | is: bolo | tr: coconut cake; pastel de coco; gâteau à la noix de coco; torta al cocco; Kokoskuchen
bolo de limão | is: bolo
bolo de morango | is: bolo
bolo de maçã | is: bolo
bolo de abacaxi | is: bolo
bolo de nozes | is: bolo
bolo de mandioca, bolo de aipim, bolo de macaxeira | is: bolo, comida de festa junina | tr: cassava cake; torta de yuca; gâteau de manioc; torta di manioca; Maniokkuchen
bolo de tapioca | is: bolo
bolo de pote | is: bolo | tr: jar cake; pastel en frasco; gâteau en pot; torta in barattolo; Kuchen im Glas
bolo de caneca | is: bolo
bolo de churros | is: bolo
bolo de brigadeiro | is: bolo de chocolate
bolo formigueiro | is: bolo
bolo mármore, bolo mesclado | is: bolo
bolo inglês | is: bolo
bolo gelado, toalha felpuda | is: bolo
bolo prestígio | is: bolo de chocolate
bolo vulcão | is: bolo
bolo-rei | is: bolo, comida portuguesa, comida de Natal
bolo Souza Leão | is: bolo
nega maluca | is: bolo de chocolate
red velvet, bolo red velvet | is: bolo | tr: red velvet cake; terciopelo rojo; velours rouge; velluto rosso; roter Samtkuchen
naked cake | is: bolo
Ana Maria | is: bolo, bolinho (bolo pequeno)
madeleine | is: bolo, bolinho (bolo pequeno)
torta doce | is: torta, sobremesa
torta de limão | is: torta doce | tr: lemon pie; tarta de limón; tarte au citron; crostata al limone; Zitronentarte
torta de maçã | is: torta doce, comida americana | tr: apple pie; tarta de manzana; tarte aux pommes; torta di mele; Apfelkuchen
torta de morango | is: torta doce | tr: strawberry pie; tarta de fresas; tarte aux fraises; crostata di fragole; Erdbeertorte
torta holandesa | is: torta doce | tr: Dutch pie; tarta holandesa; tarte hollandaise; torta olandese;
torta alemã | is: torta doce
torta de chocolate | is: torta doce
torta de banana | is: torta doce
torta de bolacha | is: torta doce
torta de abóbora | is: torta doce
banoffee, banoffe | is: torta doce
tarte tatin | is: torta doce, comida francesa
tartelete, tortinha | is: torta doce
sachertorte | is: torta doce
# Biscuits
biscoito, bolacha | is: lanche (o que se come) | tr: cookie, biscuit, cracker; galleta; biscuit; biscotto; Keks
biscoito recheado, bolacha recheada | is: biscoito, doce, junk food, ultraprocessado, biscoito doce | tr: sandwich cookie; galleta rellena; biscuit fourré; biscotto farcito; Doppelkeks
biscoito de polvilho, peta, avoador, biscoito de vento | is: biscoito, comida brasileira, biscoito salgado | tr: tapioca puff; ; ; ;
cookie | is: biscoito, doce, comida americana, biscoito doce | tr: cookie; galleta; cookie; biscotto; Plätzchen
wafer, biscoito wafer | is: biscoito, doce, biscoito doce | tr: wafer; barquillo, oblea; gaufrette; wafer; Waffel
biscoito da sorte | is: biscoito, comida chinesa | tr: fortune cookie; galleta de la suerte; biscuit chinois; biscotto della fortuna; Glückskeks
cream cracker, bolacha de água e sal, biscoito de água e sal, bolacha água e sal | is: biscoito, biscoito salgado | tr: cracker; galleta salada; cracker; cracker; Kräcker
sequilho | is: biscoito, biscoito doce | tr: starch cookie; sequillo; sablé; ;
biscoito de maisena, bolacha maisena, biscoito maizena, bolacha maizena, biscoito maisena | is: biscoito, biscoito doce
bolacha maria, biscoito maria | is: biscoito, biscoito doce
biscoito champanhe | is: biscoito, biscoito doce | tr: ladyfinger; soletilla; boudoir; savoiardo; Löffelbiskuit
biscoito amanteigado, amanteigado | is: biscoito, biscoito doce | tr: butter cookie, shortbread; galleta de mantequilla; sablé; frollino; Butterkeks
biscoito de gengibre | is: biscoito, biscoito doce | tr: gingerbread; galleta de jengibre; pain d'épices; pan di zenzero; Lebkuchen
biscoito de nata | is: biscoito, biscoito doce
goiabinha | is: biscoito, biscoito doce
palmier | is: biscoito, biscoito doce
língua de gato | is: chocolate
cantuccini | is: biscoito
Biscoito Globo | is: biscoito de polvilho
Oreo | is: biscoito recheado
Negresco | is: biscoito recheado
Trakinas | is: biscoito recheado
Passatempo | is: biscoito recheado
Bono | is: biscoito recheado
Club Social | is: biscoito, biscoito salgado
Piraquê | is: biscoito
Mabel | is: biscoito
Calipso | is: biscoito, biscoito doce
# Chocolate
chocolate | is: sobremesa, chocolate (em sentido amplo) | fam: achocolatado, chocólatra, chocolateria, chocolateiro | tr: chocolate; chocolate; chocolat; cioccolato, cioccolata; Schokolade
chocolate (em sentido amplo) | is: doce
chocolate branco | is: chocolate | tr: white chocolate; chocolate blanco; chocolat blanc; cioccolato bianco; weiße Schokolade
chocolate amargo, chocolate negro | is: chocolate | tr: dark chocolate; chocolate negro; chocolat noir; fondente; Bitterschokolade
chocolate ao leite | is: chocolate | tr: milk chocolate; chocolate con leche; chocolat au lait; cioccolato al latte; Vollmilchschokolade
barra de chocolate, tablete de chocolate, chocolate em barra | is: chocolate | tr: chocolate bar; tableta de chocolate; tablette de chocolat; tavoletta; Schokoriegel
bombom | is: chocolate | fam: bomboniere | tr: bonbon, chocolate; bombón; bouchée, praline; cioccolatino; Praline
trufa | is: bombom | tr: truffle; trufa; truffe; tartufo; Trüffel
ovo de Páscoa, ovo de chocolate, ovo da Páscoa | is: chocolate | tr: Easter egg; huevo de Pascua; oeuf de Pâques; uovo di Pasqua; Osterei
ovo de colher | is: ovo de Páscoa
chocolate meio amargo, meio amargo | is: chocolate
chocolate em pó | is: chocolate (em sentido amplo), ingrediente | tr: cocoa powder; chocolate en polvo; chocolat en poudre; cacao in polvere; Kakaopulver
cacau em pó | is: cacau (ingrediente)
chocolate belga | is: chocolate
chocolate suíço | is: chocolate
gotas de chocolate | is: chocolate
moeda de chocolate | is: chocolate
coelho de chocolate | is: chocolate
bombom de licor | is: bombom | tr: liqueur chocolate; bombón de licor; chocolat à la liqueur; cioccolatino al liquore; Likörpraline
bombom de cereja | is: bombom
Bis | is: chocolate, wafer
Sonho de Valsa | is: bombom
Ouro Branco | is: bombom
Serenata de Amor | is: bombom
Ferrero Rocher | is: bombom
Raffaello | is: bombom
Alpino | is: chocolate
Baton | is: chocolate
Diamante Negro | is: chocolate, barra de chocolate
Laka | is: chocolate branco, barra de chocolate
Galak | is: chocolate branco, barra de chocolate
KitKat, Kit Kat | is: chocolate, barra de chocolate
Kinder Ovo | is: chocolate | tr: Kinder Egg; Huevo Kinder; Kinder Surprise; Ovetto Kinder; Überraschungsei
Kinder Bueno | is: chocolate
Prestígio | is: chocolate
Chokito | is: chocolate
Charge | is: chocolate
Sensação | is: chocolate
Suflair | is: chocolate, barra de chocolate
Talento | is: chocolate, barra de chocolate
Lollo | is: chocolate
Twix | is: chocolate
Snickers | is: chocolate, barra de chocolate
Toblerone | is: chocolate, barra de chocolate
Milka | is: chocolate
Lindt | is: chocolate
Lacta | is: chocolate
Garoto | is: chocolate
Hershey's | is: chocolate
Kopenhagen | is: chocolate
Cacau Show | is: chocolate
Nhá Benta | is: chocolate
Tortuguita | is: chocolate
M&M's, M&M | is: chocolate, confeito
Confeti | is: chocolate, confeito
# Candy
bala, rebuçado, balinha | is: doce, junk food | fam: baleiro | tr: candy; caramelo; bonbon; caramella; Bonbon
pirulito, chupa-chupa | is: doce | tr: lollipop; piruleta, chupetín; sucette; lecca-lecca; Lutscher
chiclete, goma de mascar, chicle, pastilha elástica, chiclé, goma | is: doce | tr: chewing gum, gum, bubblegum; chicle; chewing-gum; gomma da masticare; Kaugummi
jujuba, bala de goma | is: bala | tr: gumdrop, jelly bean; gominola; boule de gomme; caramella gommosa; Gummibonbon
marshmallow, marshmellow | is: doce | tr: marshmallow; malvavisco; guimauve; marshmallow; Mäusespeck
pastilha, drops | is: bala | tr: lozenge, mint; pastilla; pastille; pasticca; Pastille
alcaçuz | is: doce | tr: licorice; regaliz; réglisse; liquirizia; Lakritz
bala de coco | is: bala | tr: coconut candy; caramelo de coco; bonbon coco; caramella al cocco; Kokosbonbon
bala de hortelã, bala de menta | is: bala | tr: mint; caramelo de menta; bonbon à la menthe; mentina; Pfefferminzbonbon
bala de café | is: bala
bala de leite | is: bala
bala de banana | is: bala
bala de gelatina | is: bala
bala de caramelo, toffee | is: bala, caramelo
bala de iogurte | is: bala
ursinho de goma | is: bala de gelatina | tr: gummy bear; osito de goma; ourson; orsetto gommoso; Gummibärchen
bengala doce | is: bala
Fini | is: bala de gelatina
Haribo | is: bala de gelatina
Halls | is: pastilha
Mentos | is: pastilha
Tic Tac | is: pastilha
7 Belo, Sete Belo | is: bala
Bala Juquinha, Juquinha | is: bala
Skittles | is: bala
Dadinho | is: bala
Trident | is: chiclete
Bubbaloo, Babalu | is: chiclete
Big Big | is: chiclete
Ploc | is: chiclete
chiclete de bola | is: chiclete
Chupa Chups | is: pirulito
Dip'n Lik | is: pirulito
# Ice cream
sorvete, gelado | is: sobremesa | fam: sorveteria, sorveteiro | tr: ice cream; helado; glace; gelato; Eis, Eiscreme
picolé, sorvete de palito | is: sorvete | tr: popsicle, ice pop; paleta, polo; esquimau; ghiacciolo; Eis am Stiel
sacolé, geladinho, dindim, chup-chup, gelinho, juju, dindin, din-din, chupe-chupe | is: sorvete | tr: freeze pop; bolis; sucette glacée; ghiacciolo; Wassereis
sundae | is: sorvete | tr: sundae; copa de helado; coupe glacée; coppa gelato; Eisbecher
banana split | is: sorvete | tr: banana split; banana split; banana split; banana split; Bananensplit
casquinha, sorvete de casquinha | is: sorvete | fam: casca | tr: ice cream cone; cucurucho; cornet; cono; Eistüte
casquinha (casca fina) | is: casca
raspadinha | is: sobremesa, sorvete | fam: raspar | tr: snow cone; granizado; granité; granita;
gelato | is: sorvete, comida italiana | tr: gelato; helado italiano; glace italienne; gelato; Gelato
sorbet | is: sorvete | tr: sorbet; sorbete; sorbet; sorbetto; Sorbet
frozen yogurt, frozen | is: sorvete, iogurte
paleta mexicana | is: picolé
cassata | is: sorvete
sorvete de massa | is: sorvete
sorvete de chocolate | is: sorvete | tr: chocolate ice cream; helado de chocolate; glace au chocolat; gelato al cioccolato; Schokoladeneis
sorvete de morango | is: sorvete | tr: strawberry ice cream; helado de fresa; glace à la fraise; gelato alla fragola; Erdbeereis
sorvete de creme | is: sorvete
sorvete de baunilha | is: sorvete | tr: vanilla ice cream; helado de vainilla; glace à la vanille; gelato alla vaniglia; Vanilleeis
sorvete de flocos, flocos | is: sorvete | tr: chocolate chip ice cream; granizado; stracciatella; stracciatella; Stracciatella
sorvete napolitano, napolitano | is: sorvete
sorvete de pistache | is: sorvete
sorvete de passas ao rum, passas ao rum | is: sorvete
picolé de limão | is: picolé
picolé de uva | is: picolé
picolé de coco | is: picolé
picolé de morango | is: picolé
sorvete de uva | is: sorvete
Kibon | is: sorvete
Magnum | is: picolé
Chicabon | is: picolé
Tablito | is: picolé
Eskibon | is: sorvete
Cornetto | is: sorvete
Häagen-Dazs | is: sorvete
McFlurry | is: sorvete
# Further sweets, flavours and brands
caixa de bombom, caixa de bombons | is: bombom | tr: box of chocolates; caja de bombones; boîte de chocolats; scatola di cioccolatini; Pralinenschachtel
biscoito de chocolate, bolacha de chocolate | is: biscoito, doce, biscoito doce | tr: chocolate cookie; galleta de chocolate; biscuit au chocolat; biscotto al cioccolato; Schokokeks
biscoito salgado, bolacha salgada | is: biscoito | tr: cracker; galleta salada; biscuit salé; salatino; Salzgebäck
biscoito doce, bolacha doce | is: biscoito, doce | tr: sweet biscuit; galleta dulce; biscuit sucré; biscotto dolce; Keks
doce de amendoim | is: doce | tr: peanut candy; dulce de maní; confiserie aux cacahuètes; dolce di arachidi; Erdnusskonfekt
creme de cupuaçu | is: creme, sobremesa
creme de abacate | is: creme, sobremesa
crema catalana | is: sobremesa, comida espanhola
doce de jaca | is: compota
doce de cidra | is: compota
doce de laranja | is: compota
doce de buriti | is: doce
doce de espécie | is: doce
pessegada | is: sobremesa
figada | is: sobremesa
alfenim | is: doce
nego bom | is: bananada
canudinho de doce de leite | is: doce
cone trufado | is: doce
bombom de uva | is: bombom
bombom de morango | is: bombom
bolinho de estudante | is: bolinho, doce, comida baiana
mané pelado | is: bolo de mandioca
bolo de arroz | is: bolo
bolo de leite | is: bolo
bolo de puba | is: bolo
bolo de mel | is: bolo
bolo de iogurte | is: bolo
bolo de maracujá | is: bolo
bolo de amendoim | is: bolo
bolo de leite Ninho, bolo de Ninho | is: bolo
bolo de frutas | is: bolo
bolo de bolacha | is: bolo
bolo de baunilha | is: bolo
bolo três leites | is: bolo
bolo Marta Rocha | is: bolo
bolo indiano | is: bolo
bolo chiffon | is: bolo
bolo ópera | is: bolo
bolo de festa | is: bolo
bolo caseiro | is: bolo
bolo recheado | is: bolo
bentô cake | is: bolo
cake pop | is: bolo
blondie | is: bolo
financier | is: bolo
babá ao rum | is: bolo
torta de nozes | is: torta doce
torta de ricota | is: torta doce
torta de maracujá | is: torta doce
torta de Santiago | is: torta doce, comida espanhola
crostata | is: torta doce, comida italiana
pastiera | is: torta doce, comida italiana
sfogliatella | is: doce, comida italiana
clafoutis | is: sobremesa, comida francesa
canelé | is: doce, comida francesa
croquembouche | is: sobremesa, comida francesa
saint-honoré | is: sobremesa, comida francesa
bavaroise | is: sobremesa
parfait | is: sobremesa
pêssego Melba | is: sobremesa
sericaia | is: sobremesa, comida portuguesa
serradura | is: sobremesa, comida portuguesa
travesseiro de Sintra | is: doce, comida portuguesa
salame de chocolate | is: sobremesa
knafe | is: sobremesa, comida árabe
maamoul | is: doce, comida árabe
ataif | is: sobremesa, comida árabe
manju | is: doce, comida japonesa
taiyaki | is: doce, comida japonesa
dango | is: doce, comida japonesa
geleia de laranja | is: geleia
geleia de framboesa | is: geleia
geleia de amora | is: geleia
geleia de jabuticaba | is: geleia
gelatina de morango | is: gelatina
sagu de vinho | is: sagu
mousse de cupuaçu | is: mousse
trufa de chocolate | is: trufa
gianduia | is: chocolate
chocolate rubi | is: chocolate
chocolate diet | is: chocolate
chocolate crocante | is: chocolate
chocolate de Dubai | is: chocolate
cigarrinho de chocolate | is: chocolate
guarda-chuva de chocolate | is: chocolate
Crunch | is: chocolate, barra de chocolate
Shot | is: chocolate, barra de chocolate
Surpresa | is: chocolate
Trento | is: chocolate
Stikadinho | is: chocolate
Milky Way | is: chocolate
Reese's | is: chocolate
Godiva | is: chocolate
Cadbury | is: chocolate
Nestlé | is: chocolate
Amandita | is: chocolate
Caribe | is: bombom
Moça Fiesta | is: doce
Tortinhas | is: biscoito, biscoito doce
Belvita | is: biscoito
Nesfit | is: biscoito
Pit Stop | is: biscoito salgado
Tuc | is: biscoito salgado
Marilan | is: biscoito
stroopwafel | is: biscoito
amaretti | is: biscoito
speculoos | is: biscoito
mentirinha | is: biscoito
biscoito de queijo | is: biscoito, biscoito salgado
biscoito de arroz | is: biscoito
biscoito de aveia | is: biscoito
bala Soft | is: bala
bala Chita | is: bala
bala baiana | is: bala
bala de gengibre | is: bala
bala de mel | is: bala
bala azeda | is: bala
Butter Toffees | is: bala de caramelo
Fruittella | is: bala
Freegells | is: pastilha
Icekiss | is: bala
Ping Pong | is: chiclete
Plutonita | is: chiclete
Push Pop | is: pirulito
pirulito de coração | is: pirulito
sorvete de coco | is: sorvete
sorvete de limão | is: sorvete
sorvete de menta | is: sorvete
sorvete de doce de leite | is: sorvete
sorvete de açaí | is: sorvete
sorvete de milho | is: sorvete
sorvete frito | is: sorvete
sorvete na chapa | is: sorvete
cascão | is: casquinha
colegial | is: sundae
semifreddo | is: sobremesa
granita | is: raspadinha
picolé de chocolate | is: picolé
picolé de groselha | is: picolé
Fruttare | is: picolé
Ben & Jerry's | is: sorvete
