format: 1
# Herbs, spices, sauces, oils and pantry ingredients.

[gastronomia]
tempero, condimento | is: ingrediente | fam: temperar | tr: seasoning, condiment; condimento, aliño; assaisonnement; condimento; Gewürz, Würze
especiaria | is: tempero | tr: spice; especia; épice; spezia; Gewürz
erva, erva aromática | is: ingrediente, erva (geral) | fam: herbal, herbáceo, herbívoro | tr: herb; hierba; herbe; erba; Kraut
sal, sal de cozinha, cloreto de sódio | is: tempero | fam: salgado, saleiro, salgar, salina, salmoura, salino | tr: salt; sal; sel; sale; Salz
sal grosso | is: sal | tr: coarse salt; sal gruesa; gros sel; sale grosso; grobes Salz
pimenta | is: especiaria | fam: apimentado, pimentão, pimenteira | tr: pepper, chili; pimienta, chile, ají; poivre, piment; pepe, peperoncino; Pfeffer
pimenta-do-reino, pimenta-preta | is: pimenta | tr: black pepper; pimienta negra; poivre noir; pepe nero; Pfeffer
pimenta-malagueta, malagueta, piripíri | is: pimenta, pimenta vermelha | tr: chili pepper; guindilla; piment; peperoncino; Chilischote
chili (pimenta) | is: pimenta
açafrão | is: especiaria | tr: saffron; azafrán; safran; zafferano; Safran
cúrcuma, açafrão-da-terra | is: açafrão | tr: turmeric; cúrcuma; curcuma; curcuma; Kurkuma
alecrim | is: erva, tempero | tr: rosemary; romero; romarin; rosmarino; Rosmarin
alcaparra | is: tempero, conserva | tr: caper; alcaparra; câpre; cappero; Kaper
anis | is: especiaria | tr: anise; anís; anis; anice; Anis
anis (erva-doce) | is: erva-doce
erva-doce, funcho | is: erva, tempero, especiaria | tr: fennel; hinojo; fenouil; finocchio; Fenchel
baunilha | is: especiaria | tr: vanilla; vainilla; vanille; vaniglia; Vanille
canela | is: especiaria | tr: cinnamon; canela; cannelle; cannella; Zimt
cardamomo | is: especiaria | tr: cardamom; cardamomo; cardamome; cardamomo; Kardamom
cebolinha, cebolinho, cebolinha-verde | is: erva, verdura, tempero | fam: cebola | tr: chives, scallion; cebollino; ciboulette; erba cipollina; Schnittlauch
cheiro-verde, tempero verde | is: erva, tempero | tr: parsley and chives; ; fines herbes; ;
coentro | is: erva, verdura, tempero | tr: coriander, cilantro; cilantro; coriandre; coriandolo; Koriander
colorau, colorífico | is: especiaria | tr: annatto; achiote; roucou; annatto; Annatto
cominho | is: especiaria | tr: cumin; comino; cumin; cumino; Kreuzkümmel
cravo, cravo-da-índia, cravinho | is: especiaria | tr: clove; clavo; clou de girofle; chiodo di garofano; Nelke
curry, caril | is: especiaria, comida indiana | tr: curry; curri; curry; curry; Curry
gengibre | is: especiaria, raiz, gengibre (em sentido amplo) | tr: ginger; jengibre; gingembre; zenzero; Ingwer
gengibre (em sentido amplo) | is: especiaria
hortelã, menta | is: erva, tempero, planta medicinal (geral) | tr: mint, peppermint; menta, hierbabuena; menthe; menta; Minze
louro, folha de louro | is: erva, tempero, especiaria | fam: loureiro | tr: bay leaf; laurel; laurier; alloro; Lorbeer
manjericão, basílico | is: erva, tempero | tr: basil; albahaca; basilic; basilico; Basilikum
manjerona | is: erva, tempero | tr: marjoram; mejorana; marjolaine; maggiorana; Majoran
noz-moscada | is: especiaria | tr: nutmeg; nuez moscada; muscade; noce moscata; Muskatnuss
orégano, orégão | is: erva, tempero, especiaria | tr: oregano; orégano; origan; origano; Oregano
páprica | is: especiaria | tr: paprika; pimentón; paprika; paprica; Paprikapulver
salsa, salsinha | is: erva, verdura, tempero | tr: parsley; perejil; persil; prezzemolo; Petersilie
sálvia | is: erva, tempero | tr: sage; salvia; sauge; salvia; Salbei
tomilho | is: erva, tempero | tr: thyme; tomillo; thym; timo; Thymian
camomila | is: erva, planta medicinal (geral) | tr: chamomile; manzanilla; camomille; camomilla; Kamille
erva-cidreira, cidreira, melissa | is: erva, planta medicinal (geral) | tr: lemon balm; toronjil; mélisse; melissa; Zitronenmelisse
erva-mate | is: erva | tr: yerba mate; yerba mate; maté; erba mate; Mate
capim-limão, capim-santo, capim-cidreira | is: erva, planta medicinal (geral) | tr: lemongrass; hierba limón; citronnelle; citronella; Zitronengras
boldo | is: erva, planta medicinal (geral) | tr: boldo; boldo; boldo; boldo; Boldo
estragão | is: erva, tempero | tr: tarragon; estragón; estragon; dragoncello; Estragon
endro, dill, aneto | is: erva, tempero | tr: dill; eneldo; aneth; aneto; Dill
alfavaca | is: erva, tempero
cerefólio | is: erva, tempero
poejo | is: erva, planta medicinal (geral)
ervas finas | is: erva, tempero | tr: fine herbs; finas hierbas; fines herbes; erbe aromatiche; feine Kräuter
ervas de Provence | is: erva, tempero
anis-estrelado | is: anis | tr: star anise; anís estrellado; badiane; anice stellato; Sternanis
canela em pó | is: canela
canela em pau | is: canela | tr: cinnamon stick; canela en rama; bâton de cannelle; stecca di cannella; Zimtstange
essência de baunilha, extrato de baunilha | is: baunilha | tr: vanilla extract; esencia de vainilla; extrait de vanille; estratto di vaniglia; Vanilleextrakt
páprica defumada | is: páprica
páprica doce | is: páprica
páprica picante | is: páprica
urucum | is: especiaria | tr: annatto; achiote; roucou; annatto; Annatto
zimbro | is: especiaria
cumaru | is: especiaria
sumagre | is: especiaria
zaatar, zátar | is: especiaria, comida árabe | not: prato
garam masala, masala | is: especiaria
feno-grego | is: especiaria
lemon pepper | is: tempero
tempero baiano | is: tempero
glutamato monossódico, Ajinomoto | is: tempero
Sazón | is: tempero
caldo em cubo, caldo Knorr, Knorr, caldo Maggi | is: tempero | tr: bouillon cube; cubito de caldo; cube de bouillon; dado; Brühwürfel
raiz-forte | is: tempero | tr: horseradish; rábano picante; raifort; rafano; Meerrettich
wasabi | is: tempero, comida japonesa | not: prato | tr: wasabi; wasabi; wasabi; wasabi; Wasabi
missô, miso | is: tempero, comida japonesa | not: prato | tr: miso; miso; miso; miso; Miso
sal refinado, sal fino | is: sal
sal marinho | is: sal | tr: sea salt; sal marina; sel marin; sale marino; Meersalz
sal rosa, sal do Himalaia | is: sal
flor de sal | is: sal
sal de parrilla | is: sal
pimenta dedo-de-moça, dedo-de-moça | is: pimenta, pimenta vermelha
pimenta-biquinho, biquinho | is: pimenta
pimenta-calabresa | is: pimenta | tr: red pepper flakes; ají molido; piment concassé; peperoncino; Chiliflocken
pimenta-de-cheiro | is: pimenta
pimenta-caiena, caiena | is: pimenta
pimenta-rosa | is: pimenta
pimenta-branca | is: pimenta
pimenta síria | is: pimenta
pimenta-da-jamaica | is: pimenta
pimenta-cumari, cumari | is: pimenta
pimenta-bode | is: pimenta
pimenta vermelha | is: pimenta
jalapeño, jalapenho | is: pimenta | tr: jalapeno; jalapeño; jalapeño; jalapeño; Jalapeño
habanero | is: pimenta
chipotle | is: pimenta
Carolina Reaper | is: pimenta
# Sauces
molho | is: ingrediente | tr: sauce, gravy, dressing; salsa; sauce; salsa, sugo; Soße
ketchup, catchup, quetchupe | is: molho, tempero | tr: ketchup; kétchup, cátsup; ketchup; ketchup; Ketchup
maionese | is: molho, tempero | tr: mayonnaise, mayo; mayonesa; mayonnaise; maionese; Mayonnaise
mostarda | is: molho, tempero | tr: mustard; mostaza; moutarde; senape; Senf
molho de tomate, molho vermelho, molho ao sugo, sugo, pomodoro | is: molho | tr: tomato sauce; salsa de tomate; sauce tomate; sugo di pomodoro; Tomatensoße
extrato de tomate, massa de tomate | is: molho de tomate | tr: tomato paste; concentrado de tomate; concentré de tomate; concentrato; Tomatenmark
molho branco, bechamel, molho bechamel | is: molho | tr: white sauce; besamel; béchamel; besciamella; Béchamelsoße
shoyu, molho de soja, molho shoyu | is: molho, tempero, comida japonesa | not: prato | tr: soy sauce; salsa de soja; sauce soja; salsa di soia; Sojasoße
molho de pimenta, molho picante | is: molho, pimenta, tempero | not: especiaria | tr: hot sauce; salsa picante; sauce piquante; salsa piccante; scharfe Soße
molho inglês | is: molho, tempero | tr: Worcestershire sauce; salsa inglesa; sauce anglaise; salsa Worcester; Worcestersoße
barbecue, molho barbecue | is: molho, tempero | tr: barbecue sauce; salsa barbacoa; sauce barbecue; salsa barbecue; Grillsoße
pesto, molho pesto | is: molho, comida italiana | tr: pesto; pesto; pistou; pesto; Pesto
bolonhesa, molho à bolonhesa, molho bolonhesa | is: molho | tr: bolognese; boloñesa; bolognaise; bolognese; Bolognese
vinagrete, molho à campanha, molho vinagrete | is: molho, acompanhamento | fam: vinagre | tr: vinaigrette; vinagreta; vinaigrette; vinaigrette; Vinaigrette
vinagre | is: tempero | fam: vinagrete, avinagrado | tr: vinegar; vinagre; vinaigre; aceto; Essig
patê, paté | is: petisco | tr: pâté, spread; paté; pâté; paté; Pastete
tucupi | is: molho, comida paraense | not: prato
molho madeira | is: molho | tr: Madeira sauce; salsa madeira; sauce madère; salsa al madera; Madeirasoße
molho rosé, molho rosê, molho golf | is: molho | tr: cocktail sauce; salsa rosa; sauce cocktail; salsa rosa; Cocktailsoße
molho tártaro | is: molho | tr: tartar sauce; salsa tártara; sauce tartare; salsa tartara; Remoulade
molho agridoce | is: molho | tr: sweet and sour sauce; salsa agridulce; sauce aigre-douce; salsa agrodolce; süßsaure Soße
molho holandês | is: molho
molho de alho | is: molho, tempero | tr: garlic sauce; salsa de ajo; sauce à l'ail; salsa all'aglio; Knoblauchsoße
molho quatro queijos | is: molho
molho alfredo | is: molho
molho caesar | is: molho
molho ranch | is: molho
molho de ostra | is: molho, tempero
molho pardo | is: molho
molho de salada | is: molho, tempero
béarnaise | is: molho
chimichurri | is: molho, comida argentina, tempero | not: prato | tr: chimichurri; chimichurri; chimichurri; chimichurri; Chimichurri
teriyaki, molho teriyaki | is: molho
tarê | is: molho
aioli | is: molho
chutney | is: molho
tahine, tahini | is: molho, comida árabe | not: prato
ragu | is: molho
demi-glace | is: molho
marinada, vinha-d'alhos | is: molho, tempero
Tabasco | is: molho de pimenta | not: especiaria
sriracha | is: molho de pimenta | not: especiaria
passata | is: molho de tomate
Pomarola | is: molho de tomate
Hellmann's | is: maionese
maionese verde, maionese temperada | is: maionese
maionese caseira | is: maionese
Heinz | is: ketchup
mostarda de Dijon, mostarda dijon | is: mostarda
mostarda escura | is: mostarda
vinagre balsâmico, balsâmico, aceto balsâmico | is: vinagre | tr: balsamic vinegar; vinagre balsámico; vinaigre balsamique; aceto balsamico; Balsamessig
vinagre de maçã | is: vinagre | tr: cider vinegar; vinagre de manzana; vinaigre de cidre; aceto di mele; Apfelessig
vinagre de vinho | is: vinagre
vinagre de arroz | is: vinagre
vinagre de álcool | is: vinagre
patê de atum | is: patê
patê de fígado | is: patê
patê de frango | is: patê
sardela | is: patê, antepasto
# Oils and fats
gordura | is: ingrediente | fam: gordo, gorduroso, engordar, engordurar | tr: fat, grease; grasa; graisse; grasso; Fett
óleo, óleo de cozinha, óleo vegetal | is: gordura | fam: oleoso, oleaginosa | tr: oil; aceite; huile; olio; Öl
azeite, azeite de oliva, óleo de oliva | is: óleo, tempero | fam: azeitona | tr: olive oil; aceite de oliva; huile d'olive; olio d'oliva; Olivenöl
dendê, azeite de dendê, óleo de palma, óleo de dendê | is: azeite | tr: palm oil; aceite de palma; huile de palme; olio di palma; Palmöl
banha, banha de porco | is: gordura | tr: lard; manteca; saindoux; strutto; Schmalz
margarina | is: gordura, ultraprocessado | tr: margarine; margarina; margarine; margarina; Margarine
óleo de soja | is: óleo | tr: soybean oil; aceite de soja; huile de soja; olio di soia; Sojaöl
óleo de coco | is: óleo | tr: coconut oil; aceite de coco; huile de coco; olio di cocco; Kokosöl
óleo de girassol | is: óleo | tr: sunflower oil; aceite de girasol; huile de tournesol; olio di girasole; Sonnenblumenöl
óleo de milho | is: óleo
óleo de canola, canola | is: óleo
óleo de gergelim | is: óleo
azeite extravirgem, azeite extra virgem | is: azeite
azeite trufado | is: azeite
Gallo | is: azeite
gordura vegetal, gordura hidrogenada | is: gordura
gordura trans | is: gordura
sebo | is: gordura
Qualy | is: margarina
Doriana | is: margarina
Becel | is: margarina
# Pantry
açúcar | is: ingrediente, carboidrato | fam: açucareiro, açucarado | tr: sugar; azúcar; sucre; zucchero; Zucker
açúcar mascavo, mascavo | is: açúcar | tr: brown sugar; azúcar moreno; cassonade; zucchero di canna; brauner Zucker
adoçante, edulcorante | is: ingrediente | fam: doce, adoçar | tr: sweetener; edulcorante; édulcorant; dolcificante; Süßstoff
mel, mel de abelha | is: ingrediente, doce | fam: melado, melaço, melífero, meloso | tr: honey; miel; miel; miele; Honig
melado, melaço, melado de cana, mel de engenho | is: doce | fam: mel | tr: molasses; melaza; mélasse; melassa; Melasse
xarope | is: ingrediente | tr: syrup; jarabe, sirope; sirop; sciroppo; Sirup
farinha | is: ingrediente | fam: farináceo, enfarinhar, farinheira | tr: flour; harina; farine; farina; Mehl
farinha de trigo | is: farinha | tr: wheat flour; harina de trigo; farine de blé; farina di grano; Weizenmehl
farinha de mandioca, farinha de mesa | is: farinha | tr: cassava flour; harina de yuca; farine de manioc; farina di manioca; Maniokmehl
farinha de rosca, pão ralado | is: farinha | tr: breadcrumbs; pan rallado; chapelure; pangrattato; Paniermehl
fubá, farinha de fubá | is: farinha de milho | tr: cornmeal; harina de maíz; farine de maïs; farina di mais; Maismehl
farinha de milho | is: farinha | tr: corn flour; harina de maíz; farine de maïs; farina di mais; Maismehl
amido | is: ingrediente, carboidrato | tr: starch; almidón; amidon; amido; Stärke
amido de milho, maisena, Maizena | is: amido, farinha | tr: cornstarch; maicena; fécule de maïs; amido di mais; Maisstärke
polvilho, fécula de mandioca, goma de tapioca, goma de mandioca | is: amido, farinha | tr: tapioca starch; almidón de yuca; fécule de manioc; amido di manioca; Tapiokastärke
fermento | is: ingrediente | fam: fermentar, fermentação | tr: yeast, baking powder; levadura; levure; lievito; Hefe, Backpulver
bicarbonato, bicarbonato de sódio | is: ingrediente | tr: baking soda; bicarbonato; bicarbonate; bicarbonato; Natron
corante, corante alimentício | is: ingrediente | fam: cor, corar | tr: food coloring; colorante; colorant; colorante; Farbstoff
conservante | is: ingrediente | tr: preservative; conservante; conservateur; conservante; Konservierungsstoff
recheio | is: ingrediente | fam: rechear, recheado | tr: filling, stuffing; relleno; farce, garniture; ripieno; Füllung
cobertura | is: ingrediente | fam: cobrir | tr: topping, frosting; cobertura; nappage; copertura; Glasur
gelo | is: ingrediente | fam: gelado, geladeira, gelar, congelar, geleira | tr: ice; hielo; glace, glaçon; ghiaccio; Eis
cubo de gelo, pedra de gelo | is: gelo | tr: ice cube; cubito; glaçon; cubetto di ghiaccio; Eiswürfel
lúpulo | is: ingrediente | tr: hops; lúpulo; houblon; luppolo; Hopfen
cafeína | is: ingrediente | not: comida | fam: café | tr: caffeine; cafeína; caféine; caffeina; Koffein
açúcar refinado | is: açúcar
açúcar cristal | is: açúcar
açúcar demerara, demerara | is: açúcar
açúcar de confeiteiro | is: açúcar | tr: powdered sugar; azúcar glas; sucre glace; zucchero a velo; Puderzucker
açúcar de coco | is: açúcar
torrão de açúcar | is: açúcar | tr: sugar cube; terrón de azúcar; morceau de sucre; zolletta; Würfelzucker
glicose, glucose | is: açúcar | tr: glucose; glucosa; glucose; glucosio; Traubenzucker
frutose | is: açúcar
sacarose | is: açúcar
estévia, stevia | is: adoçante
aspartame | is: adoçante
sucralose | is: adoçante
xilitol | is: adoçante
sacarina | is: adoçante
mel silvestre | is: mel
mel de jataí | is: mel
favo de mel, favo | is: mel | tr: honeycomb; panal; rayon de miel; favo; Honigwabe
xarope de bordo, maple | is: xarope | tr: maple syrup; jarabe de arce; sirop d'érable; sciroppo d'acero; Ahornsirup
xarope de milho, Karo | is: xarope
xarope de agave | is: xarope
grenadine | is: xarope
farinha integral | is: farinha
farinha de arroz | is: farinha
farinha de aveia | is: farinha
farinha de amêndoas | is: farinha
farinha láctea | is: farinha
farinha-d'água | is: farinha de mandioca
flocão | is: farinha de milho
panko | is: farinha de rosca
sêmola, semolina | is: farinha | tr: semolina; sémola; semoule; semola; Grieß
farelo | is: ingrediente | tr: bran; salvado; son; crusca; Kleie
polvilho doce | is: polvilho
polvilho azedo | is: polvilho
fécula, fécula de batata | is: amido
araruta | is: amido
fermento biológico, levedura, levedo | is: fermento | tr: yeast; levadura; levure; lievito di birra; Hefe
fermento químico, fermento em pó, Pó Royal | is: fermento | tr: baking powder; polvo de hornear; levure chimique; lievito in polvere; Backpulver
fermento natural, levain, massa madre | is: fermento
ágar-ágar | is: ingrediente
essência, aromatizante | is: ingrediente
emulsificante | is: ingrediente
pectina | is: ingrediente
salmoura | is: ingrediente
# Further seasonings and baking supplies
alcaravia, kümmel | is: especiaria
macis | is: especiaria
assa-fétida | is: especiaria
galanga | is: especiaria
puxuri | is: especiaria
ras el hanout | is: especiaria
mahlab | is: especiaria
fava de baunilha | is: baunilha
gengibre em pó | is: gengibre (em sentido amplo)
gari | is: gengibre (em sentido amplo), conserva | not: especiaria
segurelha | is: erva, tempero
shissô | is: erva, tempero
hortelã-pimenta | is: hortelã
manjericão roxo | is: manjericão
salsa crespa | is: salsa
buquê garni, bouquet garni | is: erva, tempero
gersal | is: tempero
furikake | is: tempero
Hondashi, dashi | is: tempero
Fondor | is: tempero
Arisco | is: tempero
fumaça líquida | is: tempero
sal negro | is: sal
sal light | is: sal
sal iodado | is: sal
pimenta-cambuci | is: pimenta
pimenta-murupi | is: pimenta
pimenta-de-sichuan | is: pimenta
pimenta-fantasma | is: pimenta
pimenta-verde | is: pimenta
harissa | is: molho de pimenta | not: especiaria
gochujang | is: molho de pimenta | not: especiaria
molho de peixe | is: molho, tempero
molho hoisin | is: molho
ponzu | is: molho
molho de iogurte | is: molho
molho de mostarda e mel | is: molho
molho de queijo | is: molho
molho cheddar | is: molho de queijo
molho de gorgonzola | is: molho de queijo
molho marinara | is: molho de tomate
arrabbiata | is: molho de tomate
molho funghi | is: molho
molho poivre | is: molho
molho ferrugem, molho roti | is: molho
molho mil ilhas | is: molho
molho italiano | is: molho
molho verde | is: molho
velouté | is: molho
mornay | is: molho
remoulade | is: molho
mole poblano | is: molho, comida mexicana
relish | is: molho
tapenade | is: patê
chutney de manga | is: chutney
vinagre branco | is: vinagre
azeite virgem | is: azeite
Andorinha | is: azeite
Liza | is: óleo de soja
Soya | is: óleo de soja
óleo de amendoim | is: óleo
óleo de algodão | is: óleo
óleo de linhaça | is: óleo
manteiga de cacau | is: gordura
açúcar light | is: açúcar
açúcar orgânico | is: açúcar
açúcar invertido | is: açúcar
eritritol | is: adoçante
ciclamato | is: adoçante
Zero-Cal | is: adoçante
mel de laranjeira | is: mel
mel de eucalipto | is: mel
Dona Benta | is: farinha de trigo
farinha de centeio | is: farinha
farinha de coco | is: farinha
farinha de linhaça | is: farinha
farinha de tapioca | is: farinha
farinha de Uarini | is: farinha de mandioca
massa puba, puba, carimã | is: ingrediente
gérmen de trigo | is: ingrediente
goma xantana | is: ingrediente
cremor de tártaro | is: ingrediente
água de rosas | is: ingrediente
água de flor de laranjeira | is: ingrediente
anilina | is: corante
roux | is: ingrediente
nibs de cacau | is: cacau (ingrediente)
alfarroba | is: ingrediente
mistura para bolo | is: ingrediente | tr: cake mix; mezcla para pastel; préparation pour gâteau; preparato per torte; Backmischung
