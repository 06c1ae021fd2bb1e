format: 1
# Breads, pasta and pizzas.

[gastronomia]
pão | is: comida, carboidrato | fam: padaria, padeiro, panificadora, panificação, pãozinho | tr: bread; pan; pain; pane; Brot
pão francês, pão de sal, cacetinho, pão careca, pão carioquinha, papo-seco | is: pão | tr: bread roll; bolillo; petit pain; panino; Brötchen
pão de forma | is: pão | tr: sliced bread; pan de molde; pain de mie; pancarré; Toastbrot
pão integral | is: pão | tr: whole wheat bread; pan integral; pain complet; pane integrale; Vollkornbrot
pão de queijo | is: pão, salgado, comida mineira | tr: cheese bread; pan de queso; pain au fromage; pane al formaggio; Käsebrötchen
pão de alho | is: pão, acompanhamento | tr: garlic bread; pan de ajo; pain à l'ail; pane all'aglio; Knoblauchbrot
pão doce | is: pão, doce | tr: sweet bread; pan dulce; pain sucré; pane dolce; süßes Brot
pão sírio, pão árabe, pita, pão pita | is: pão, comida árabe | tr: pita bread; pan de pita; pain pita; pane arabo; Fladenbrot
pão na chapa | is: pão | tr: grilled bread; pan a la plancha; pain grillé; pane tostato;
pão com manteiga | is: pão | tr: bread and butter; pan con mantequilla; tartine beurrée; pane e burro; Butterbrot
baguete, baguette, bengala | is: pão | tr: baguette; barra de pan; baguette; filone; Baguette
bisnaguinha, bisnaga | is: pão | tr: bun; panecillo; pain au lait; panino al latte; Milchbrötchen
brioche | is: pão | tr: brioche; brioche; brioche; brioche; Brioche
croissant, croassã | is: pão, salgado, comida francesa | tr: croissant; cruasán, medialuna; croissant; cornetto; Hörnchen
broa, broinha | is: pão | tr: cornbread; borona; pain de maïs; pane di mais; Maisbrot
torrada, tosta | is: pão | fam: torrar, torradeira | tr: toast; tostada; pain grillé, biscotte; fetta biscottata; Toast
rosca | is: pão | tr: ring bread; rosca; couronne; ciambella; Kranz
panetone, panettone | is: pão doce, bolo, comida de Natal | tr: panettone; panetón; panettone; panettone; Panettone
chocotone | is: panetone | tr: chocolate panettone; ; ; ;
bruschetta, brusqueta | is: torrada, entrada, comida italiana | tr: bruschetta; bruschetta; bruschetta; bruschetta; Bruschetta
pretzel | is: pão, comida alemã | tr: pretzel; pretzel; bretzel; brezel; Brezel
focaccia | is: pão, comida italiana | tr: focaccia; focaccia; fougasse; focaccia; Focaccia
pão italiano | is: pão
pão australiano | is: pão
pão de batata | is: pão, salgado
pão de leite | is: pão
pão de milho | is: pão
pão de centeio | is: pão
pão preto | is: pão
pão caseiro | is: pão
pão sovado | is: pão
pão ázimo, matzá | is: pão
pão de hambúrguer | is: pão
pão de cachorro-quente, pão de hot dog | is: pão
pão de fermentação natural, sourdough | is: pão
pão delícia | is: pão
pão de coco | is: pão doce
pão de Deus | is: pão doce
pão dormido, pão amanhecido | is: pão
pão sem glúten | is: pão
pão multigrãos | is: pão
pão de linguiça | is: pão
pão folha | is: pão
ciabatta | is: pão
bagel | is: pão
naan | is: pão, comida indiana
chapati | is: pão, comida indiana
chalá | is: pão
grissini | is: pão
crouton | is: torrada
Pullman | is: pão de forma
Wickbold | is: pão de forma
broa de milho, broa de fubá | is: broa
rosca doce | is: rosca, pão doce
rosca de coco | is: rosca doce
colomba pascal, colomba | is: pão doce
folar | is: pão, comida portuguesa
pain au chocolat | is: pão doce
cinnamon roll, rolinho de canela | is: pão doce
stollen | is: pão doce
chipa | is: salgado
# Pasta
massa | is: comida, carboidrato | fam: amassar | tr: pasta, dough; pasta, masa; pâtes, pâte; pasta, impasto; Teigwaren, Teig
macarrão, macarronada, pasta | is: massa, comida italiana | tr: pasta, noodles, macaroni; fideos, macarrones; pâtes, nouilles; pasta, maccheroni; Nudeln
espaguete, spaghetti, esparguete | is: macarrão | tr: spaghetti; espagueti; spaghetti; spaghetti; Spaghetti
lasanha, lasagna | is: massa, comida italiana | tr: lasagna; lasaña; lasagnes; lasagne; Lasagne
nhoque, gnocchi, inhoque | is: massa, comida italiana | tr: gnocchi; ñoqui; gnocchi; gnocchi; Gnocchi
ravióli, ravioli | is: macarrão | tr: ravioli; ravioles; ravioli; ravioli; Ravioli
canelone, cannelloni | is: massa, comida italiana | tr: cannelloni; canelón; cannelloni; cannelloni; Cannelloni
capeletti, capelete, cappelletti | is: macarrão | tr: cappelletti; capeletis; cappelletti; cappelletti; Cappelletti
talharim, tagliatelle | is: macarrão | tr: tagliatelle; tallarín; tagliatelles; tagliatelle; Bandnudeln
penne, macarrão penne | is: macarrão | tr: penne; plumas; penne; penne; Penne
macarrão parafuso, fusilli, parafuso | is: macarrão | tr: fusilli; tornillos; torsades; fusilli; Spiralnudeln
miojo, macarrão instantâneo | is: macarrão | tr: instant noodles; fideos instantáneos; nouilles instantanées; noodles istantanei; Instantnudeln
carbonara, macarrão à carbonara, espaguete à carbonara | is: macarrão | tr: carbonara; carbonara; carbonara; carbonara; Carbonara
panqueca | is: massa, prato | tr: pancake; panqueque, tortita; crêpe; frittella; Pfannkuchen
crepe | is: massa, comida francesa | fam: creperia | tr: crepe; crepa; crêpe; crespella; Crêpe
waffle, gofre | is: massa, doce | tr: waffle; gofre; gaufre; cialda; Waffel
massa folhada | is: massa | tr: puff pastry; hojaldre; pâte feuilletée; pasta sfoglia; Blätterteig
fettuccine, fetutine | is: macarrão
linguine | is: macarrão
farfalle, gravatinha, macarrão gravatinha | is: macarrão
rigatoni | is: macarrão
pappardelle | is: macarrão
bucatini | is: macarrão
cabelo de anjo, capellini, aletria | is: macarrão
conchiglione | is: macarrão
tortellini | is: macarrão
agnolini, agnolotti | is: macarrão
orecchiette | is: macarrão
rondelli, rondele | is: massa, comida italiana
sorrentino | is: massa
tortéi | is: massa
risoni | is: macarrão
macarrão de letrinhas | is: macarrão
macarrão ave-maria | is: macarrão
macarrão integral | is: macarrão
macarrão de arroz, bifum | is: macarrão
macarrão alho e óleo, alho e óleo | is: macarrão
macarrão à bolonhesa, espaguete à bolonhesa | is: macarrão
macarrão ao sugo | is: macarrão
macarrão ao pesto | is: macarrão
macarrão com queijo, mac and cheese | is: macarrão
macarrão com salsicha | is: macarrão
macarrão na chapa | is: macarrão
cacio e pepe | is: macarrão
puttanesca | is: macarrão
amatriciana | is: macarrão
Cup Noodles | is: miojo
Nissin | is: miojo
lasanha à bolonhesa | is: lasanha
lasanha de frango | is: lasanha
lasanha de berinjela | is: lasanha
lasanha quatro queijos | is: lasanha
nhoque de batata | is: nhoque
nhoque de mandioquinha | is: nhoque
panqueca americana | is: panqueca
panqueca de carne | is: panqueca
panqueca de banana | is: panqueca
crepe suíço | is: crepe
crepe Suzette | is: crepe, sobremesa
crepioca | is: crepe
massa podre | is: massa
massa filo | is: massa
massa de pastel | is: massa
massa de pizza | is: massa
# Pizza
pizza, piza | is: massa, comida italiana, fast-food | fam: pizzaria, pizzaiolo | tr: pizza; pizza; pizza; pizza; Pizza
calzone | is: pizza | tr: calzone; calzone; calzone; calzone; Calzone
pizza de calabresa, pizza calabresa | is: pizza
pizza de muçarela, pizza de mussarela | is: pizza
pizza margherita, margherita, marguerita, pizza marguerita | is: pizza
pizza portuguesa, portuguesa | is: pizza
pizza quatro queijos, quatro queijos | is: pizza
pizza de frango com catupiry, frango com catupiry | is: pizza
pizza de pepperoni | is: pizza
pizza napolitana, napolitana | is: pizza
pizza de atum | is: pizza
pizza havaiana, pizza de abacaxi | is: pizza
pizza baiana | is: pizza
pizza vegetariana | is: pizza
pizza doce | is: pizza
pizza de chocolate | is: pizza doce
brotinho, minipizza, pizza brotinho | is: pizza
pizza meio a meio | is: pizza
