format: 1
# Breads, pasta and pizzas.
# A name "(em sentido amplo)" holds the kinds that must not inherit the groupings of its usual sense.

[gastronomia]
pão | is: comida, carboidrato (alimento) | fam: padaria, padeiro, panificadora, panificação, pãozinho | tr: bread; pan; pain; pane; Brot
pão francês, pão de sal, cacetinho, pão careca, pão carioquinha, papo-seco, pão d'água | is: pão | tr: bread roll; bolillo; petit pain; panino; Brötchen
pão de forma, pão fatiado | is: pão | tr: sliced bread; pan de molde; pain de mie; pancarré; Toastbrot
pão integral | is: pão, comida saudável | tr: whole wheat bread; pan integral; pain complet; pane integrale; Vollkornbrot
pão de queijo | is: pão, salgado, comida mineira | tr: cheese bread; pan de queso; pain au fromage; pane al formaggio; Käsebrötchen
pão de alho | is: pão, acompanhamento | tr: garlic bread; pan de ajo; pain à l'ail; pane all'aglio; Knoblauchbrot
pão doce | is: pão, doce | tr: sweet bread; pan dulce; pain sucré; pane dolce; süßes Brot
pão sírio, pão árabe, pita, pão pita | is: pão, comida árabe | tr: pita bread; pan de pita; pain pita; pane arabo; Fladenbrot
pão na chapa | is: pão | tr: grilled bread; pan a la plancha; pain grillé; pane tostato;
pão com manteiga | is: pão | tr: bread and butter; pan con mantequilla; tartine beurrée; pane e burro; Butterbrot
baguete, baguette, bengala | is: pão, comida francesa | not: prato | tr: baguette; barra de pan; baguette; filone; Baguette
bisnaguinha, bisnaga | is: pão | tr: bun; panecillo; pain au lait; panino al latte; Milchbrötchen
brioche | is: pão, comida francesa | not: prato | tr: brioche; brioche; brioche; brioche; Brioche
croissant, croassã | is: pão, salgado, comida francesa, croissant (em sentido amplo) | not: prato | tr: croissant; cruasán, medialuna; croissant; cornetto; Hörnchen
croissant (em sentido amplo), croassã | is: pão, lanche (o que se come), comida francesa | not: prato
broa, broinha | is: pão | tr: cornbread; borona; pain de maïs; pane di mais; Maisbrot
torrada, tosta | is: pão | fam: torrar, torradeira | tr: toast; tostada; pain grillé, biscotte; fetta biscottata; Toast
rosca | is: pão, rosca (em sentido amplo) | tr: ring bread; rosca; couronne; ciambella; Kranz
rosca (em sentido amplo) | is: comida
panetone, panettone | is: pão doce, bolo, comida de Natal | not: prato | tr: panettone; panetón; panettone; panettone; Panettone
chocotone | is: panetone | not: prato | tr: chocolate panettone; ; ; ;
bruschetta, brusqueta | is: torrada, entrada, comida italiana | tr: bruschetta; bruschetta; bruschetta; bruschetta; Bruschetta
pretzel | is: pão, comida alemã | tr: pretzel; pretzel; bretzel; brezel; Brezel
focaccia | is: pão, comida italiana | tr: focaccia; focaccia; fougasse; focaccia; Focaccia
pão italiano | is: pão | tr: Italian bread; pan italiano; pain italien; pane casereccio; italienisches Brot
pão australiano | is: pão
pão de batata | is: pão, salgado | tr: potato bread; pan de papa; pain de pomme de terre; pane di patate; Kartoffelbrot
pão de leite | is: pão | tr: milk bread; pan de leche; pain au lait; pane al latte; Milchbrot
pão de milho | is: pão
pão de centeio | is: pão | tr: rye bread; pan de centeno; pain de seigle; pane di segale; Roggenbrot
pão preto | is: pão
pão caseiro | is: pão | tr: homemade bread; pan casero; pain maison; pane casereccio; Hausbrot
pão sovado | is: pão
pão ázimo, matzá | is: pão | tr: unleavened bread; pan ácimo; pain azyme; pane azzimo; Matze
pão de hambúrguer | is: pão | tr: burger bun; pan de hamburguesa; pain à burger; panino per hamburger; Burgerbrötchen
pão de cachorro-quente, pão de hot dog | is: pão
pão de fermentação natural, sourdough | is: pão
pão delícia | is: pão
pão de coco | is: pão doce
pão de Deus | is: pão doce
pão dormido, pão amanhecido | is: pão
~pão sem glúten | is: pão
pão multigrãos | is: pão
pão de linguiça | is: pão
pão folha | is: pão
ciabatta | is: pão, comida italiana | not: prato
bagel | is: pão
naan | is: pão, comida indiana
chapati | is: pão, comida indiana
chalá | is: pão
grissini | is: pão
crouton | is: torrada | tr: crouton; picatoste; croûton; crostino; Croûton
Pullman | is: pão de forma
Wickbold | is: pão de forma
broa de milho, broa de fubá | is: broa, comida de festa junina | not: prato
rosca doce | is: rosca, pão doce
rosca de coco | is: rosca doce
colomba pascal, colomba | is: pão doce | tr: Easter dove; paloma de Pascua; colombe de Pâques; colomba pasquale; Ostertaube
folar | is: pão, comida portuguesa
pain au chocolat | is: pão doce
cinnamon roll, rolinho de canela | is: pão doce
stollen | is: pão doce
chipa | is: salgado
# Pasta
massa | is: comida, carboidrato (alimento) | fam: amassar | tr: pasta, dough; pasta, masa; pâtes, pâte; pasta, impasto; Teigwaren, Teig
macarrão, macarronada, pasta | is: comida italiana, macarrão (em sentido amplo) | tr: pasta, noodles, macaroni; fideos, macarrones; pâtes, nouilles; pasta, maccheroni; Nudeln
macarrão (em sentido amplo) | is: massa
espaguete, spaghetti, esparguete | is: macarrão | tr: spaghetti; espagueti; spaghetti; spaghetti; Spaghetti
lasanha, lasagna | is: massa, comida italiana, prato | tr: lasagna; lasaña; lasagnes; lasagne; Lasagne
nhoque, gnocchi, inhoque | is: massa, comida italiana | tr: gnocchi; ñoqui; gnocchi; gnocchi; Gnocchi
ravióli, ravioli | is: macarrão | tr: ravioli; ravioles; ravioli; ravioli; Ravioli
canelone, cannelloni | is: massa, comida italiana | tr: cannelloni; canelón; cannelloni; cannelloni; Cannelloni
capeletti, capelete, cappelletti | is: macarrão | tr: cappelletti; capeletis; cappelletti; cappelletti; Cappelletti
talharim, tagliatelle | is: macarrão | tr: tagliatelle; tallarín; tagliatelles; tagliatelle; Bandnudeln
penne, macarrão penne | is: macarrão | tr: penne; plumas; penne; penne; Penne
macarrão parafuso, fusilli, parafuso | is: macarrão | tr: fusilli; tornillos; torsades; fusilli; Spiralnudeln
miojo, macarrão instantâneo | is: macarrão (em sentido amplo), ultraprocessado | tr: instant noodles; fideos instantáneos; nouilles instantanées; noodles istantanei; Instantnudeln
carbonara, macarrão à carbonara, espaguete à carbonara | is: macarrão | tr: carbonara; carbonara; carbonara; carbonara; Carbonara
panqueca | is: massa, prato, comida caseira, panqueca (em sentido amplo) | tr: pancake; panqueque, tortita; crêpe; frittella; Pfannkuchen
panqueca (em sentido amplo) | is: massa, prato
crepe | is: massa, comida francesa, crepe (em sentido amplo) | fam: creperia | tr: crepe; crepa; crêpe; crespella; Crêpe
crepe (em sentido amplo) | is: massa, prato
waffle, gofre | is: massa, doce | tr: waffle; gofre; gaufre; cialda; Waffel
massa folhada | is: massa | tr: puff pastry; hojaldre; pâte feuilletée; pasta sfoglia; Blätterteig
fettuccine, fetutine | is: macarrão | tr: fettuccine; fetuchini; fettuccine; fettuccine; Bandnudeln
linguine | is: macarrão
farfalle, gravatinha, macarrão gravatinha | is: macarrão
rigatoni | is: macarrão
pappardelle | is: macarrão
bucatini | is: macarrão
cabelo de anjo, capellini, aletria | is: macarrão | tr: angel hair; cabello de ángel; cheveux d'ange; capelli d'angelo; Fadennudeln
conchiglione | is: macarrão
tortellini | is: macarrão
agnolini | is: macarrão
agnolotti | is: macarrão
orecchiette | is: macarrão
rondelli, rondele | is: massa, comida italiana
sorrentino | is: massa, comida italiana
tortéi | is: massa, comida italiana
risoni | is: macarrão
macarrão de letrinhas | is: macarrão (em sentido amplo)
macarrão ave-maria | is: macarrão
macarrão integral | is: macarrão
macarrão de arroz, bifum | is: macarrão (em sentido amplo)
macarrão alho e óleo, alho e óleo | is: macarrão | tr: garlic pasta; pasta al ajillo; pâtes à l'ail; aglio e olio; Knoblauchnudeln
macarrão à bolonhesa, espaguete à bolonhesa | is: macarrão | tr: spaghetti bolognese; espaguetis a la boloñesa; pâtes bolognaise; pasta al ragù; Spaghetti Bolognese
macarrão ao sugo | is: macarrão
macarrão ao pesto | is: macarrão
macarrão com queijo, mac and cheese | is: macarrão (em sentido amplo), comida americana | tr: mac and cheese; macarrones con queso; macaronis au fromage; maccheroni al formaggio; Käsenudeln
~macarrão com salsicha | is: macarrão (em sentido amplo)
macarrão na chapa | is: macarrão (em sentido amplo)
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
nhoque de mandioquinha | is: nhoque | not: comida italiana, comida típica
panqueca americana | is: panqueca, comida americana
panqueca de carne | is: panqueca
panqueca de banana | is: panqueca
panqueca doce | is: panqueca, doce
panqueca de frango | is: panqueca
crepe suíço | is: crepe (em sentido amplo)
crepe Suzette | is: crepe, sobremesa
crepioca | is: crepe (em sentido amplo)
massa podre | is: massa
massa filo | is: massa
massa de pastel | is: massa
massa de pizza | is: massa
# Pizza
pizza, piza | is: massa, comida italiana, fast-food, pizza (em sentido amplo) | fam: pizzaria, pizzaiolo | tr: pizza; pizza; pizza; pizza; Pizza
pizza (em sentido amplo), piza | is: massa, prato, fast-food
calzone | is: pizza, salgado | tr: calzone; calzone; calzone; calzone; Calzone
pizza de calabresa, pizza calabresa | is: pizza | tr: sausage pizza; pizza de longaniza; pizza à la saucisse; pizza con salsiccia; Wurstpizza
pizza de muçarela, pizza de mussarela | is: pizza
pizza margherita, margherita, marguerita, pizza marguerita | is: pizza | tr: margherita pizza; pizza margarita; pizza marguerite; pizza margherita; Pizza Margherita
pizza portuguesa, portuguesa | is: pizza (em sentido amplo) | tr: Portuguese pizza; pizza portuguesa; pizza portugaise; pizza portoghese;
pizza quatro queijos, quatro queijos | is: pizza | tr: four-cheese pizza; pizza cuatro quesos; pizza quatre fromages; quattro formaggi; Vier-Käse-Pizza
pizza de frango com catupiry, frango com catupiry | is: pizza (em sentido amplo)
pizza de pepperoni | is: pizza
pizza napolitana, napolitana | is: pizza
pizza de atum | is: pizza
pizza havaiana, pizza de abacaxi | is: pizza (em sentido amplo)
pizza baiana | is: pizza (em sentido amplo)
pizza vegetariana | is: pizza
pizza doce | is: pizza (em sentido amplo)
pizza de chocolate | is: pizza doce
brotinho, minipizza, pizza brotinho | is: pizza
pizza meio a meio | is: pizza
# Further breads, shapes and toppings
~fatia de pão | is: pão, fatia | tr: slice of bread; rebanada de pan; tranche de pain; fetta di pane; Brotscheibe
pão branco | is: pão | tr: white bread; pan blanco; pain blanc; pane bianco; Weißbrot
massa fresca | is: massa | tr: fresh pasta; pasta fresca; pâtes fraîches; pasta fresca; frische Nudeln
pizza de queijo | is: pizza | tr: cheese pizza; pizza de queso; pizza au fromage; pizza al formaggio; Käsepizza
pão de cará | is: pão
pão de cenoura | is: pão
pão de frios | is: pão recheado, salgado
rosca de polvilho | is: rosca (em sentido amplo)
pão de mandioca | is: pão
pão de aveia | is: pão
pão de cebola | is: pão
pão de abóbora | is: pão
pão de torresmo | is: pão
pão de nozes | is: pão
pão de passas | is: pão
pão de campanha, pão rústico | is: pão
pão alentejano | is: pão, comida portuguesa | not: prato
pão suíço | is: pão
pão recheado | is: pão
pão de queijo recheado | is: pão de queijo
filão | is: pão
bolo do caco | is: pão, comida portuguesa
regueifa | is: pão
pumpernickel | is: pão de centeio
lavash | is: pão
piadina | is: pão, comida italiana
paratha | is: pão, comida indiana
scone | is: pão
babka | is: pão doce
pandoro | is: pão doce, comida de Natal | not: prato
fatia húngara | is: pão doce
lua de mel | is: pão doce
rosca de Natal | is: rosca doce, comida de Natal | not: prato
croissant de chocolate | is: croissant (em sentido amplo), pão doce | not: prato
Rap10 | is: pão
Panco | is: pão de forma
Plusvita | is: pão de forma
Bauducco | is: panetone | not: prato
ziti | is: macarrão
paccheri | is: macarrão
tagliolini | is: macarrão
bavette | is: macarrão
cavatappi | is: macarrão
trofie | is: macarrão
fagottini | is: massa
macarrão padre-nosso | is: macarrão
macarrão conchinha | is: macarrão
macarrão caracol | is: macarrão
macarrão argolinha | is: macarrão
macarrão ninho | is: macarrão
macarrão de forno | is: macarrão | not: comida italiana, comida típica
macarrão ao molho branco | is: macarrão
macarrão com almôndegas | is: macarrão
espaguete ao vôngole | is: espaguete
fettuccine Alfredo | is: fettuccine
somen | is: comida japonesa, macarrão (em sentido amplo)
harusame | is: macarrão (em sentido amplo)
shirataki | is: macarrão (em sentido amplo)
Barilla | is: macarrão
lasanha de presunto e queijo | is: lasanha | not: comida italiana, comida típica
lasanha de abobrinha | is: lasanha
nhoque de batata-doce | is: nhoque | not: comida italiana, comida típica
ravióli de queijo | is: ravióli
canelone de ricota | is: canelone
blini | is: panqueca (em sentido amplo)
galette | is: crepe
waffle belga | is: waffle
pizza de frango | is: pizza (em sentido amplo)
pizza de bacon | is: pizza (em sentido amplo)
pizza de palmito | is: pizza (em sentido amplo)
pizza de milho | is: pizza (em sentido amplo)
pizza de rúcula | is: pizza
pizza de escarola | is: pizza
pizza de aliche | is: pizza
pizza de lombo | is: pizza (em sentido amplo)
pizza toscana | is: pizza
pizza marinara | is: pizza
pizza capricciosa | is: pizza
pizza de banana | is: pizza doce
pizza de brigadeiro | is: pizza doce
pizza frita | is: pizza
pizza de sardinha | is: pizza | not: comida italiana, comida típica
