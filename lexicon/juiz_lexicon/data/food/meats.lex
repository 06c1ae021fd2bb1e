format: 1
# Meats, cuts, poultry, cold cuts, sausages and eggs.
# A name "(em sentido amplo)" holds the kinds that must not inherit the groupings of its usual sense.

[gastronomia]
carne | is: comida, proteína (alimento) | fam: carnívoro, carnudo, carnal, carniça, carniceiro | tr: meat; carne; viande; carne; Fleisch
hambúrguer (carne) | is: carne
carne vermelha | is: carne | tr: red meat; carne roja; viande rouge; carne rossa; rotes Fleisch
carne branca | is: carne | tr: white meat; carne blanca; viande blanche; carne bianca; weißes Fleisch
carne bovina, carne de boi, carne de vaca, carne de gado | is: carne vermelha | tr: beef; carne de res; boeuf; manzo; Rindfleisch
carne de porco, carne suína, porco | is: carne, carne vermelha | tr: pork; cerdo; porc; maiale; Schweinefleisch
carne moída, carne picada, boi ralado | is: carne | tr: ground beef, mince; carne molida; viande hachée; carne macinata; Hackfleisch
carne-seca, charque, jabá | is: carne bovina | tr: jerky, dried meat; cecina, charqui; viande séchée; carne secca; Dörrfleisch
carne de sol, carne do sol, carne-serenada | is: carne bovina, comida nordestina | tr: sun-dried meat; carne de sol; viande séchée; carne essiccata; Trockenfleisch
carne assada | is: carne, assado | tr: roast meat; carne asada; rôti; arrosto; Braten
carne de panela | is: carne bovina, ensopado, comida caseira | tr: pot roast; carne guisada; boeuf braisé; brasato; Schmorbraten
bife | is: carne | tr: steak, beefsteak; bistec; bifteck, steak; bistecca; Steak
filé, filete, filet | is: carne | tr: fillet; filete; filet; filetto; Filet
filé (bife) | is: bife
filé (em sentido amplo) | is: comida
filé-mignon, mignon, filet mignon | is: filé, carne bovina | tr: tenderloin; solomillo; filet de boeuf; filetto; Rinderfilet
picanha | is: carne bovina, carne de churrasco, comida brasileira | tr: rump cap; picaña; aiguillette de rumsteck; codone; Tafelspitz
~carne de churrasco | is: carne
alcatra | is: carne bovina, carne de churrasco | tr: rump, top sirloin; cuadril; rumsteck; scamone; Hüfte
contrafilé, contra-filé | is: carne bovina, carne de churrasco | tr: sirloin, striploin; lomo; faux-filet; controfiletto; Roastbeef
maminha | is: carne bovina, carne de churrasco | tr: tri-tip; colita de cuadril; aiguillette baronne; spinacino; Bürgermeisterstück
fraldinha, vazio | is: carne bovina, carne de churrasco | tr: flank steak; vacío; bavette; bavetta; Flanke
cupim | is: carne bovina, carne de churrasco | tr: hump; giba; bosse; gobba; Buckel
costela | is: carne de churrasco | fam: costeleta | tr: rib, ribs; costilla; côte; costola; Rippe
costelinha, costelinha de porco, costela suína, costela de porco | is: costela, carne de porco | tr: spare ribs; costillar; travers de porc; costine; Rippchen
bisteca, costeleta, chuleta | is: bife | tr: chop, cutlet; chuleta; côtelette; braciola; Kotelett
lombo, lombinho, lombo de porco, lombo suíno | is: carne de porco | tr: loin; lomo; longe; lonza; Lende
pernil, pernil de porco, pernil suíno | is: carne de porco, comida de Natal, pernil (em sentido amplo) | fam: perna | tr: pork leg; pernil; jambon, gigot; cosciotto; Keule
pernil (em sentido amplo) | is: carne
leitão, leitoa | is: carne de porco | tr: suckling pig; lechón, cochinillo; cochon de lait; maialino; Spanferkel
cordeiro, carne de cordeiro, borrego | is: carne vermelha | tr: lamb; cordero; agneau; agnello; Lamm
carneiro, carne de carneiro | is: carne vermelha | tr: mutton; carnero; mouton; montone; Hammel
cabrito, carne de bode, bode | is: carne vermelha | tr: kid, goat; cabrito; chevreau; capretto; Zicklein
vitela, vitelo | is: carne bovina | tr: veal; ternera; veau; vitello; Kalbfleisch
bacon, beicon, toucinho defumado | is: toucinho, defumado | tr: bacon; beicon, tocino; lard, lardon; pancetta; Speck
toucinho, toicinho | is: carne de porco | tr: pork fat; tocino; lard; lardo; Speck
torresmo | is: carne de porco, petisco, fritura, comida mineira, comida de boteco | tr: pork rind, crackling; chicharrón; gratton; ciccioli; Grieben
almôndega, porpeta, polpeta | is: carne, prato | tr: meatball; albóndiga; boulette; polpetta; Frikadelle
rosbife | is: carne bovina, assado | tr: roast beef; rosbif; rosbif; rosbif; Roastbeef
churrasco, churras | is: comida gaúcha, churrasco (em sentido amplo) | fam: churrasqueira, churrascaria, churrasqueiro | tr: barbecue, BBQ; asado, barbacoa, parrillada; barbecue, grillade; grigliata; Grillen
churrasco (em sentido amplo), churras | is: prato, carne
espetinho, espeto, churrasquinho, espetada | is: comida de rua, churrasco (em sentido amplo), petisco | tr: skewer; brocheta, pincho; brochette; spiedino; Spieß
bife à milanesa, milanesa, filé à milanesa, bife empanado | is: bife, empanado | tr: breaded steak; milanesa; escalope panée; cotoletta; Schnitzel
parmegiana, bife à parmegiana, filé à parmegiana, parmigiana | is: bife, prato, parmegiana (em sentido amplo) | tr: parmigiana; milanesa napolitana; escalope parmigiana; parmigiana;
parmegiana (em sentido amplo), parmigiana | is: prato
empanado, panado | is: fritura
bife a cavalo, bife à cavalo, bitoque | is: bife, prato | tr: steak and egg; bistec a caballo; steak à cheval; bistecca alla Bismarck;
bife acebolado | is: bife, prato, comida caseira | tr: steak and onions; bistec encebollado; steak aux oignons; bistecca con cipolle; Zwiebelrostbraten
bife à rolê, bife rolê, brachola | is: bife, prato | tr: beef roll; niño envuelto; paupiette; involtino; Roulade
bife de fígado | is: bife, fígado
bife de chorizo | is: bife, contrafilé, comida argentina, carne bovina, carne de churrasco
ancho, bife ancho | is: bife, contrafilé, carne de churrasco
bife Wellington, filé Wellington | is: filé-mignon, prato, carne bovina
filé à Oswaldo Aranha | is: filé, prato
filé ao molho madeira | is: filé, prato
entrecôte, entrecot | is: bife, carne bovina
T-bone | is: bife, carne bovina, carne de churrasco
tomahawk | is: bife, carne bovina, carne de churrasco
prime rib | is: bife, carne bovina, carne de churrasco
baby beef | is: bife, carne bovina
escalope | is: bife
medalhão | is: filé | tr: medallion; medallón; médaillon; medaglione; Medaillon
tornedor | is: filé-mignon
chateaubriand | is: filé-mignon
acém | is: carne bovina | tr: chuck; aguja; paleron; reale; Rinderkamm
patinho | is: carne bovina | tr: knuckle; babilla; tranche; noce; Kugel
coxão mole, chã de dentro | is: carne bovina | tr: topside; nalga; tende de tranche; fesa; Oberschale
coxão duro, chã de fora | is: carne bovina
lagarto | is: carne bovina | tr: eye of round; peceto; rond de gîte; girello; Semerrolle
músculo | is: carne bovina | tr: shank; jarrete; jarret; muscolo; Hesse
paleta | is: carne
ossobuco | is: carne bovina, comida italiana | tr: veal shank; osobuco; osso buco; ossobuco; Beinscheibe
brisket, peito bovino | is: carne bovina
capa de filé | is: carne bovina
ponta de agulha | is: costela, carne bovina
assado de tira | is: costela, comida argentina, carne bovina
costela no bafo | is: costela, churrasco | not: comida gaúcha
costela de chão, costelão | is: costela, churrasco, comida gaúcha
matambre | is: carne bovina, comida gaúcha
wagyu, kobe beef | is: carne bovina
angus | is: carne bovina
carne louca | is: carne bovina, prato
carne de lata | is: carne de porco
carne de caça | is: carne | tr: game; caza; gibier; selvaggina; Wild
~carne de jacaré | is: carne
carne de coelho, coelho | is: carne branca
carne de javali, javali | is: carne de caça
~carne de cavalo | is: carne vermelha
~carne de rã | is: carne branca
carré | is: carne
panceta, pancetta, barriga de porco | is: carne de porco | tr: pork belly; panceta; poitrine de porc; pancetta; Schweinebauch
pururuca | is: torresmo
leitão à pururuca | is: leitão, assado, comida mineira | tr: crispy suckling pig; cochinillo asado; cochon de lait rôti; porchetta; Spanferkel
porco no rolete | is: carne de porco, assado
joelho de porco, eisbein | is: carne de porco, comida alemã | tr: pork knuckle; codillo; jarret de porc; stinco; Eisbein, Schweinshaxe
pé de porco, chispe | is: carne de porco | tr: pig's trotter; manitas de cerdo; pied de porc; piedino di maiale; Schweinefuß
orelha de porco | is: carne de porco
suã | is: carne de porco
kassler | is: carne de porco, comida alemã, defumado
porchetta | is: carne de porco, assado, comida italiana
polpetone | is: almôndega, comida italiana
bolo de carne, rocambole de carne | is: carne, prato | tr: meatloaf; pastel de carne; pain de viande; polpettone; Hackbraten
churrasco grego | is: churrasco (em sentido amplo) | tr: gyro, doner; gyros; sandwich grec; gyros; Gyros
churrasco gaúcho | is: churrasco, comida brasileira
parrilla, parrillada | is: churrasco (em sentido amplo), comida argentina
fogo de chão | is: churrasco
espetinho de carne | is: espetinho
espetinho de frango | is: espetinho
espetinho de gato, churrasquinho de gato | is: espetinho
# Offal
miúdos, vísceras, miudezas | is: carne | tr: offal, giblets; menudos; abats; frattaglie; Innereien
fígado | is: miúdos | tr: liver; hígado; foie; fegato; Leber
moela | is: miúdos, petisco, comida de boteco | tr: gizzard; molleja; gésier; ventriglio; Muskelmagen
coração de galinha, coraçãozinho, coração de frango, coração | is: miúdos, carne de churrasco, petisco | tr: chicken heart; corazón de pollo; coeur de poulet; cuore di pollo; Hühnerherz
língua, língua de boi | is: miúdos | tr: tongue; lengua; langue; lingua; Zunge
bucho | is: miúdos | tr: tripe; tripa; tripes; trippa; Kutteln
tripa | is: miúdos | tr: gut, chitterlings; tripa; boyau; budello; Darm
fígado de boi, fígado bovino | is: fígado, carne bovina
tutano | is: miúdos | tr: marrow; tuétano; moelle; midollo; Knochenmark
miolo | is: miúdos
rim | is: miúdos
foie gras | is: fígado, comida francesa | tr: goose liver; fuagrás; foie gras; fegato d'oca; Stopfleber
# Poultry
frango, galinha, carne de frango | is: carne branca | tr: chicken; pollo; poulet; pollo; Hähnchen, Huhn
frango assado | is: frango, assado | tr: roast chicken; pollo asado; poulet rôti; pollo arrosto; Brathähnchen
frango frito | is: frango, fritura, fast-food | tr: fried chicken; pollo frito; poulet frit; pollo fritto; Backhähnchen
frango a passarinho, frango à passarinho | is: frango frito, petisco, comida de boteco | not: fast-food, junk food | tr: fried chicken; chicharrón de pollo; poulet frit; pollo fritto;
peito de frango | is: frango | tr: chicken breast; pechuga; blanc de poulet; petto di pollo; Hähnchenbrust
coxa de frango, coxa | is: frango | tr: drumstick; muslo; cuisse; coscia; Hähnchenkeule
asa de frango, asinha, asa, asinha de frango | is: frango, carne de churrasco | tr: chicken wing; alita; aile de poulet; aletta; Hähnchenflügel
peru | is: comida de Natal, peru (em sentido amplo) | tr: turkey; pavo; dinde; tacchino; Truthahn, Pute
peru (em sentido amplo), carne de peru | is: carne branca
pato, carne de pato | is: carne | tr: duck; pato; canard; anatra; Ente
chester | is: frango, comida de Natal | tr: roaster chicken; ; ; ;
galeto | is: frango | tr: spring chicken; pollito; coquelet; galletto; Stubenküken
nugget, nuggets | is: empanado, frango, fast-food, petisco, ultraprocessado | tr: nugget; nugget; nugget; crocchetta di pollo; Nugget
sobrecoxa | is: frango | tr: chicken thigh; contramuslo; haut de cuisse; sovracoscia; Oberkeule
coxinha da asa, drumet | is: asa de frango
tulipa | is: asa de frango
buffalo wings | is: asa de frango, comida americana | not: carne de churrasco
sassami | is: peito de frango
filé de frango, bife de frango | is: frango, filé | tr: chicken fillet; filete de pollo; filet de poulet; filetto di pollo; Hähnchenfilet
frango grelhado | is: frango, grelhado | tr: grilled chicken; pollo a la plancha; poulet grillé; pollo alla griglia; Grillhähnchen
frango caipira, galinha caipira | is: frango | tr: free-range chicken; pollo de corral; poulet fermier; pollo ruspante; Freilandhuhn
frango desfiado | is: frango
frango empanado, frango à milanesa | is: frango, empanado
frango à parmegiana | is: parmegiana (em sentido amplo), frango
frango com quiabo | is: frango, comida mineira | tr: chicken with okra; pollo con quimbombó; poulet aux gombos; ;
frango ao curry | is: frango, prato
frango xadrez | is: frango, comida chinesa | tr: kung pao chicken; pollo kung pao; poulet kung pao; pollo kung pao;
frango de padaria | is: frango assado
galinha à cabidela, cabidela, frango ao molho pardo, galinha de cabidela | is: frango, comida brasileira
pé de galinha, pé de frango | is: frango | tr: chicken feet; patas de pollo; pattes de poulet; zampe di gallina; Hühnerfüße
McNuggets | is: nugget
codorna | is: carne branca
peru de Natal, peru assado | is: peru, assado | tr: Christmas turkey; pavo de Navidad; dinde de Noël; tacchino di Natale; Weihnachtspute
pato no tucupi | is: pato, comida paraense | tr: duck in tucupi; pato al tucupí; canard au tucupi; ;
pato com laranja | is: pato, comida francesa
pato de Pequim, pato laqueado | is: pato, comida chinesa
confit de pato | is: pato, comida francesa
magret | is: pato
marreco recheado | is: carne, comida típica
# Cold cuts and sausages
embutido, enchido | is: carne | tr: sausage; embutido; charcuterie; insaccato; Wurst
frios, charcutaria | is: comida | tr: cold cuts; fiambres; charcuterie; affettati, salumi; Aufschnitt
linguiça | is: embutido, carne de churrasco, linguiça (em sentido amplo) | tr: sausage; longaniza, chorizo; saucisse; salsiccia; Wurst, Bratwurst
linguiça (em sentido amplo) | is: embutido
salsicha, vina | is: embutido, ultraprocessado | tr: sausage, frankfurter; salchicha; saucisse; würstel; Würstchen
calabresa, linguiça calabresa | is: linguiça | tr: Calabrian sausage; longaniza calabresa; saucisse calabraise; salsiccia calabrese;
presunto, fiambre | is: embutido, frios, carne de porco | fam: apresuntado | tr: ham; jamón; jambon; prosciutto; Schinken
mortadela | is: embutido, frios | tr: bologna, mortadella; mortadela; mortadelle; mortadella; Mortadella
salame, salaminho | is: embutido, frios | tr: salami; salami, salchichón; saucisson; salame; Salami
peito de peru, blanquet | is: embutido, frios, peru (em sentido amplo) | tr: turkey breast; pechuga de pavo; blanc de dinde; fesa di tacchino; Putenbrust
chouriço | is: linguiça (em sentido amplo), embutido | tr: chorizo; chorizo; chorizo; chorizo; Chorizo
paio | is: linguiça (em sentido amplo) | tr: smoked sausage; ; saucisson fumé; ;
pepperoni, peperoni | is: salame | tr: pepperoni; peperoni; pepperoni; salame piccante; Peperoniwurst
tender | is: presunto, comida de Natal | not: frios | tr: glazed ham; jamón glaseado; jambon fumé; ;
morcela, morcilha | is: embutido | tr: blood sausage; morcilla; boudin; sanguinaccio; Blutwurst
linguiça toscana, toscana | is: linguiça
linguiça de frango | is: linguiça
linguiça de porco, linguiça suína | is: linguiça, carne de porco
linguiça cuiabana | is: linguiça
linguiça defumada | is: linguiça, defumado
linguiça portuguesa | is: linguiça
linguiça Blumenau | is: linguiça
salsichão | is: salsicha, carne de churrasco | tr: large sausage; salchichón; saucisse; salsiccione; Bockwurst
salsicha viena | is: salsicha
bratwurst | is: salsicha, comida alemã | not: ultraprocessado
currywurst | is: salsicha, comida alemã
alheira | is: embutido, comida portuguesa
farinheira | is: embutido
salpicão (enchido) | is: embutido
presunto de Parma, parma | is: presunto cru
presunto cru, prosciutto | is: presunto | tr: cured ham; jamón crudo; jambon cru; prosciutto crudo; Rohschinken
jamón, presunto ibérico, pata negra | is: presunto cru, comida espanhola
presunto cozido | is: presunto
apresuntado | is: embutido, frios
copa | is: embutido, frios
lombo canadense | is: embutido, frios, lombo
pastrami | is: frios, carne bovina
salame italiano | is: salame
mortadela defumada | is: mortadela, defumado
tábua de frios | is: frios, petisco | tr: charcuterie board; tabla de fiambres; planche de charcuterie; tagliere; Aufschnittplatte
# Eggs
ovo | is: comida, proteína (alimento) | fam: oval, ovário, óvulo, ovíparo, desovar, ovada | tr: egg; huevo; oeuf; uovo; Ei
ovo frito, ovo estrelado, zoiudo | is: ovo, fritura | tr: fried egg; huevo frito; oeuf au plat; uovo fritto; Spiegelei
ovo cozido, ovo duro | is: ovo | tr: boiled egg; huevo duro; oeuf dur; uovo sodo; gekochtes Ei
ovo mexido, ovos mexidos | is: ovo | tr: scrambled eggs; huevos revueltos; oeufs brouillés; uova strapazzate; Rührei
ovo de codorna | is: ovo, petisco | tr: quail egg; huevo de codorniz; oeuf de caille; uovo di quaglia; Wachtelei
omelete, omeleta, omelette | is: prato, ovo | tr: omelet, omelette; tortilla; omelette; frittata; Omelett
gema, gema de ovo | is: ingrediente | fam: gemada | tr: yolk; yema; jaune d'oeuf; tuorlo; Eigelb
clara, clara de ovo | is: ingrediente | tr: egg white; clara; blanc d'oeuf; albume; Eiweiß
clara em neve | is: clara | tr: beaten egg whites; punto de nieve; blancs en neige; albumi montati; Eischnee
ovo pochê, ovo poché, ovo escalfado | is: ovo | tr: poached egg; huevo escalfado; oeuf poché; uovo in camicia; pochiertes Ei
ovo caipira | is: ovo
ovo de galinha | is: ovo
ovo de pata | is: ovo
ovo de avestruz | is: ovo
ovo quente, ovo mole | is: ovo
ovos beneditinos, ovos benedict | is: ovo, prato
fritada, frittata | is: omelete
omelete de queijo | is: omelete
# Further cuts and preparations
~carne crua | is: carne | tr: raw meat; carne cruda; viande crue; carne cruda; rohes Fleisch
~carne cozida | is: carne | tr: boiled meat; carne cocida; viande bouillie; lesso; Kochfleisch
carne desfiada | is: carne | tr: shredded meat; carne deshebrada; viande effilochée; carne sfilacciata; Zupffleisch
carne enlatada, corned beef | is: carne, enlatado | tr: corned beef; carne enlatada; corned-beef; carne in scatola; Dosenfleisch
costela de boi, costela bovina | is: costela, carne bovina | tr: beef ribs; asado de tira; plat de côtes; costata; Rinderrippe
lombo assado | is: lombo, assado, comida de Natal | tr: roast loin; lomo asado; rôti de porc; arista; Lendenbraten
pernil assado | is: pernil, assado | tr: roast pork leg; pernil asado; jambon rôti; cosciotto arrosto; Schinkenbraten
carne de fumeiro | is: carne de porco, defumado
carne maturada, dry aged | is: carne
~carne de búfalo | is: carne vermelha
~carne de avestruz | is: carne vermelha
~carne de capivara | is: carne de caça
~carne de veado | is: carne de caça
picanha na chapa | is: picanha
picanha invertida | is: picanha
picanha ao alho | is: picanha
picanha suína | is: carne de porco, picanha (em sentido amplo)
picanha (em sentido amplo) | is: carne
miolo de alcatra | is: alcatra
bananinha (corte) | is: carne bovina
entranha | is: carne bovina
flat iron | is: bife, carne bovina
denver steak | is: bife, carne bovina
short rib | is: costela de boi
ribeye, filé de costela | is: bife, carne bovina
porterhouse | is: bife, carne bovina
bisteca fiorentina | is: bisteca, comida italiana
bisteca de porco, bisteca suína | is: bisteca, carne de porco
paillard | is: bife
filé au poivre | is: filé-mignon, comida francesa
filé com fritas, bife com fritas | is: bife, prato
cordon bleu | is: empanado, comida francesa
granito | is: carne bovina
peixinho (corte) | is: carne bovina
rabo de boi | is: carne bovina
lagarto recheado | is: lagarto, assado
cupim casqueirado | is: cupim
costelinha ao barbecue | is: costelinha
copa-lombo | is: carne de porco
rabo de porco | is: carne de porco
torresmo de rolo | is: torresmo
guanciale | is: toucinho
carré de cordeiro | is: carré, cordeiro
pernil de cordeiro | is: cordeiro, pernil (em sentido amplo)
paleta de cordeiro | is: paleta, cordeiro
bode assado | is: cabrito, assado, comida nordestina
fígado acebolado, iscas de fígado | is: fígado, prato, comida de boteco
fígado de galinha | is: fígado
timo, molleja | is: miúdos
pescoço de frango | is: frango
frango com polenta | is: frango, prato
frango ensopado | is: frango, ensopado
frango teriyaki | is: frango, comida japonesa
frango à Kiev | is: frango, empanado
frango recheado | is: frango
medalhão de frango | is: frango
steak de frango | is: frango empanado
capote, galinha-d'angola | is: carne branca
faisão | is: carne de caça
perdiz | is: carne de caça
ganso | is: carne
linguiça de pernil | is: linguiça
linguiça apimentada | is: linguiça
linguiça campeira | is: linguiça
calabresa acebolada | is: calabresa, petisco, comida de boteco
codeguim, cotechino | is: embutido
sopressa | is: salame
salame hamburguês | is: salame
socol | is: embutido, frios
bresaola | is: frios, carne bovina
presunto serrano | is: presunto cru
presunto defumado | is: presunto, defumado
speck | is: presunto cru
weisswurst, salsicha branca | is: salsicha, comida alemã | not: ultraprocessado
merguez | is: linguiça
fuet | is: salame
sobrassada | is: embutido
Spam | is: carne enlatada
ovos com bacon | is: ovo, prato | tr: bacon and eggs; huevos con tocino; oeufs au bacon; uova e pancetta; Eier mit Speck
ovo recheado | is: ovo
ovo colorido | is: ovo cozido
ovos rancheiros | is: ovo, comida mexicana
tamagoyaki | is: omelete, comida japonesa
