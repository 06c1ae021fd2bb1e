format: 1
# Sandwiches, salgados and snacks.
# A name "(em sentido amplo)" holds the kinds that must not inherit the groupings of its usual sense.

[gastronomia]
sanduíche, sanduba, sandes, sande | is: lanche (o que se come) | fam: sanduicheira | tr: sandwich; sándwich, bocadillo; sandwich; panino, tramezzino; Sandwich
hambúrguer, burger, hamburger, búrguer | is: sanduíche, fast-food, comida americana | fam: hamburgueria | tr: hamburger, burger; hamburguesa; hamburger; hamburger; Hamburger
cachorro-quente, hot dog, dogão, hotdog | is: sanduíche, fast-food, comida de rua, comida americana | tr: hot dog; perrito caliente, pancho; hot-dog; hot dog; Hotdog
x-burguer, cheeseburger, xis, x-búrguer, x-burger, xis-burguer, cheesebúrguer | is: hambúrguer | tr: cheeseburger; hamburguesa con queso; cheeseburger; cheeseburger; Cheeseburger
x-tudo, xis-tudo | is: x-burguer | not: comida americana | tr: loaded burger; hamburguesa completa; ; ;
x-salada, xis-salada, cheese salada | is: x-burguer | tr: salad cheeseburger; ; ; ;
misto-quente, misto, tosta mista | is: sanduíche | tr: grilled ham and cheese; sándwich mixto; croque-monsieur; toast; Schinken-Käse-Toast
bauru | is: sanduíche, comida brasileira | tr: bauru sandwich; ; ; ;
queijo-quente | is: sanduíche | tr: grilled cheese; sándwich de queso; sandwich au fromage; toast al formaggio; Käsetoast
sanduíche natural | is: sanduíche, comida saudável | tr: cold sandwich; sándwich vegetal; sandwich crudités; tramezzino;
x-bacon, cheese bacon, xis-bacon | is: x-burguer | tr: bacon cheeseburger; hamburguesa con tocino; burger au bacon; ; Baconburger
x-egg | is: x-burguer
x-frango | is: sanduíche
x-calabresa | is: sanduíche
x-coração | is: sanduíche
Big Mac | is: hambúrguer
Whopper | is: hambúrguer
Quarteirão, Quarteirão com Queijo | is: hambúrguer
Cheddar McMelt | is: hambúrguer
McChicken | is: hambúrguer
McFish | is: sanduíche
McLanche Feliz | is: fast-food, lanche (o que se come) | tr: Happy Meal; Cajita Feliz; Joyeux Festin; Happy Meal; Juniortüte
smash burger, smash | is: hambúrguer
hambúrguer artesanal, hambúrguer gourmet | is: hambúrguer
hambúrguer vegetariano, hambúrguer vegano | is: hambúrguer, comida vegetariana
hambúrguer de siri | is: hambúrguer
podrão | is: sanduíche, comida de rua
beirute | is: sanduíche
americano | is: sanduíche
pão com mortadela, sanduíche de mortadela | is: sanduíche, pão | tr: bologna sandwich; bocadillo de mortadela; sandwich à la mortadelle; panino con mortadella;
pão com ovo | is: sanduíche, pão | tr: egg sandwich; pan con huevo; sandwich à l'oeuf; panino con uovo; Eibrot
pão com linguiça, choripán | is: sanduíche, pão
sanduíche de pernil | is: sanduíche
sanduíche de atum | is: sanduíche
sanduíche de presunto | is: sanduíche
sanduíche de metro | is: sanduíche
buraco quente | is: sanduíche
croque-monsieur | is: sanduíche, comida francesa
croque-madame | is: sanduíche, comida francesa
club sandwich | is: sanduíche
panini | is: sanduíche
wrap | is: sanduíche
bifana | is: sanduíche, comida portuguesa
francesinha | is: sanduíche, comida portuguesa
corn dog | is: salgado, comida americana
# Salgados
salgado, salgadinho | is: petisco, lanche (o que se come) | fam: sal, salgar | tr: savory snack; bocadito salado; amuse-gueule; salatino; Knabberei
coxinha | is: salgado, fritura, comida brasileira, comida de festa | fam: coxa | tr: chicken croquette; croqueta de pollo; croquette de poulet; crocchetta di pollo; Hähnchenkrokette
pastel | is: salgado, fritura, comida de rua, pastel (em sentido amplo), comida brasileira | fam: pastelaria, pasteleiro | tr: pastry, turnover; empanadilla; chausson frit; panzerotto; Teigtasche
pastel (em sentido amplo) | is: lanche (o que se come)
empada, empadinha | is: salgado, comida brasileira, comida de festa | fam: empadão | tr: mini pie; pastelito; petit pâté; tortino; Pastetchen
empadão | is: torta salgada | fam: empada | tr: pot pie; pastel salado; tourte; pasticcio; Pastete
esfirra, esfiha, sfiha | is: salgado, comida árabe | tr: sfiha; sfiha; sfiha; sfiha; Sfiha
quibe, kibe | is: salgado, comida árabe, quibe (em sentido amplo) | tr: kibbeh; kipe; kebbé; kibbeh; Kibbeh
quibe (em sentido amplo), kibe | is: comida árabe
croquete | is: salgado, fritura | tr: croquette; croqueta; croquette; crocchetta; Krokette
risole, rissole, rissol, risoles | is: salgado, fritura, comida de festa | tr: rissole; empanadilla; rissole; ; Rissole
enroladinho | is: salgado, comida de festa | fam: enrolar | tr: roll; rollito; roulé; rotolino; Röllchen
bolinho | is: comida | fam: bolo | tr: fritter, dumpling; buñuelo; beignet; frittella; Bällchen
bolinho (bolo pequeno) | is: bolo
bolinho de bacalhau, pastel de bacalhau | is: bolinho, salgado, fritura, comida portuguesa, comida de boteco | tr: codfish cake; buñuelo de bacalao; accra de morue; crocchetta di baccalà; Stockfischbällchen
bolinha de queijo, bolinho de queijo | is: bolinho, salgado, fritura, comida de festa | tr: cheese ball; bolita de queso; boulette au fromage; pallina di formaggio; Käsebällchen
bolinho de arroz | is: bolinho, fritura, petisco, salgado | tr: rice ball; croqueta de arroz; boulette de riz; arancino; Reisbällchen
empanada | is: salgado, comida argentina, empanada (em sentido amplo) | tr: empanada; empanada; empanada; empanada; Empanada
empanada (em sentido amplo) | is: salgado
canapé | is: petisco, comida de festa, entrada | tr: canapé; canapé; canapé; tartina; Kanapee
folhado | is: salgado | fam: folha | tr: puff pastry; hojaldre; feuilleté; sfogliatina; Blätterteiggebäck
torta | is: comida | tr: pie, tart; tarta; tarte, tourte; crostata, torta; Torte
torta salgada | is: torta, salgado | tr: savory pie; tarta salada; tourte; torta salata; herzhafter Kuchen
quiche | is: torta salgada, comida francesa | tr: quiche; quiche; quiche; quiche; Quiche
quiche lorraine | is: quiche
quiche de alho-poró | is: quiche
torta de frango | is: torta salgada, comida caseira | tr: chicken pie; pastel de pollo; tourte au poulet; torta di pollo; Hühnerpastete
torta de carne | is: torta salgada
torta de legumes | is: torta salgada
torta de camarão | is: torta salgada
bolo salgado | is: torta salgada
torta de palmito | is: torta salgada
torta de liquidificador | is: torta salgada
torta de sardinha | is: torta salgada
torta fria | is: torta salgada
torta capixaba | is: torta salgada, comida brasileira, comida capixaba
empadão goiano | is: empadão, comida brasileira, comida goiana
empadão de frango | is: empadão
empada de frango | is: empada
empada de palmito | is: empada
empada de camarão | is: empada
coxinha de frango | is: coxinha
coxinha de jaca | is: coxinha
coxa-creme | is: salgado
pastel de carne | is: pastel | tr: meat turnover; empanada de carne; chausson à la viande; panzerotto di carne; Fleischtasche
pastel de queijo | is: pastel | tr: cheese turnover; empanada de queso; chausson au fromage; panzerotto al formaggio; Käsetasche
pastel de palmito | is: pastel
pastel de pizza | is: pastel
pastel de camarão | is: pastel
pastel de feira | is: pastel
pastel de vento | is: pastel
pastel de forno, pastel assado | is: pastel (em sentido amplo), salgado
pastel de angu | is: pastel, comida mineira
esfirra aberta | is: esfirra
esfirra fechada | is: esfirra
esfirra de carne | is: esfirra
quibe cru | is: quibe (em sentido amplo)
quibe frito | is: quibe, fritura
quibe assado, quibe de forno | is: quibe
enroladinho de salsicha | is: enroladinho | tr: sausage roll; rollito de salchicha; friand; rustico; Würstchen im Schlafrock
joelho, italiano | is: salgado
bolovo | is: salgado, fritura, comida de boteco
bolinho de aipim, bolinho de mandioca | is: bolinho, salgado
bolinho de carne | is: bolinho, salgado
bolinho de feijoada | is: bolinho, salgado, comida de boteco
arancini | is: bolinho de arroz, comida italiana
fogazza | is: salgado
saltenha | is: empanada (em sentido amplo)
chamuça, samosa | is: salgado, comida indiana
barquete | is: canapé
vol-au-vent | is: folhado
dadinho de tapioca | is: petisco, comida de boteco
isca de peixe | is: petisco, fritura, comida de boteco | tr: fish strips; tiras de pescado; goujonnettes; bastoncini di pesce; Fischstäbchen
isca de frango | is: petisco, frango
provolone à milanesa | is: petisco, empanado, comida de boteco
anéis de cebola, onion rings, anel de cebola | is: petisco, fritura, cebola (em sentido amplo) | tr: onion rings; aros de cebolla; rondelles d'oignon; anelli di cipolla; Zwiebelringe
# Potatoes and packet snacks
batata frita, fritas, batatinha frita | is: acompanhamento, petisco, fast-food, batata frita (em sentido amplo) | tr: French fries, fries, chips; papas fritas; frites; patatine fritte; Pommes
batata frita (em sentido amplo), fritas, batatinha frita | is: batata (em sentido amplo), fritura
batata palha | is: batata frita (em sentido amplo), acompanhamento | tr: shoestring potatoes; patatas paja; pommes paille; patatine a fiammifero; Strohkartoffeln
batata chips, chips | is: salgadinho de pacote, batata frita (em sentido amplo) | tr: crisps, potato chips; papitas; chips; patatine; Kartoffelchips
batata assada | is: batata, acompanhamento | not: hortifrúti | tr: baked potato; patata asada; pomme de terre au four; patata al forno; Ofenkartoffel
batata recheada | is: batata assada | tr: stuffed potato; papa rellena; pomme de terre farcie; patata ripiena; gefüllte Kartoffel
batata rústica | is: batata, acompanhamento | not: hortifrúti
batata sauté | is: batata, acompanhamento | not: hortifrúti
batata rosti, batata suíça, rosti | is: prato, batata (em sentido amplo)
batata gratinada | is: gratinado, batata (em sentido amplo)
batata cozida | is: batata
batata ao murro | is: batata, comida portuguesa | not: hortifrúti
batata noisette | is: batata (em sentido amplo)
mandioca frita, aipim frito, macaxeira frita | is: fritura, petisco, mandioca (em sentido amplo), acompanhamento, comida de boteco | tr: fried cassava; yuca frita; manioc frit; manioca fritta;
mandioca cozida | is: mandioca
pipoca | is: petisco, comida de festa junina, lanche (o que se come), comida de rua | fam: pipoqueiro, pipoqueira, pipocar | tr: popcorn; palomitas, pochoclo; pop-corn; popcorn; Popcorn
pipoca doce | is: pipoca, doce | tr: sweet popcorn; palomitas dulces; pop-corn sucré; popcorn dolce; süßes Popcorn
pipoca salgada | is: pipoca
pipoca de micro-ondas | is: pipoca | not: comida de rua
pipoca caramelizada | is: pipoca doce
pipoca amanteigada | is: pipoca
salgadinho de pacote, snack, salgadinho | is: junk food, petisco, lanche (o que se come), ultraprocessado | tr: chips, snack; botana; chips; snack; Knabberzeug
Cheetos | is: salgadinho de pacote
Doritos | is: salgadinho de pacote
Fandangos | is: salgadinho de pacote
Cebolitos | is: salgadinho de pacote
Baconzitos | is: salgadinho de pacote
Fofura | is: salgadinho de pacote
Torcida | is: salgadinho de pacote
Pingo d'Ouro | is: salgadinho de pacote
Elma Chips | is: salgadinho de pacote
Ruffles | is: batata chips
Pringles | is: batata chips
Lay's | is: batata chips
chips de banana | is: petisco
# Further sandwiches, salgados and brands
sanduíche de frango | is: sanduíche | tr: chicken sandwich; sándwich de pollo; sandwich au poulet; panino al pollo; Hähnchensandwich
sanduíche de queijo | is: sanduíche | tr: cheese sandwich; sándwich de queso; sandwich au fromage; panino al formaggio; Käsebrot
misto-frio | is: sanduíche
x-picanha | is: x-burguer
x-maionese | is: x-burguer | not: comida americana
x-caboquinho | is: sanduíche, comida amazônica
hambúrguer duplo | is: hambúrguer
hambúrguer de picanha | is: hambúrguer
hambúrguer de frango | is: hambúrguer
hambúrguer de soja | is: hambúrguer vegetariano
Big Tasty | is: hambúrguer
Big King | is: hambúrguer
Big Bob | is: hambúrguer
Subway | is: sanduíche
cachorro-quente prensado | is: cachorro-quente | not: comida americana
prego no pão | is: sanduíche, comida portuguesa
tostex | is: sanduíche
sanduíche cubano | is: sanduíche
banh mi | is: sanduíche, comida vietnamita
sloppy joe | is: sanduíche
BLT | is: sanduíche
barquinha de maionese | is: canapé
cigarrete | is: salgado
hamburgão | is: salgado
pão pizza | is: salgado
bolinho caipira | is: bolinho, salgado
bolinho de camarão | is: bolinho, salgado
bolinho de peixe | is: bolinho, salgado
bolinho de espinafre | is: bolinho, petisco
bolinho de piracuí | is: bolinho, comida paraense, petisco
unha de caranguejo | is: salgado
patanisca | is: fritura, comida portuguesa
croquete de carne | is: croquete
risole de camarão | is: risole
risole de milho | is: risole
pastel de frango | is: pastel
pastel de banana | is: pastel (em sentido amplo), doce, fritura
pastel de chocolate | is: pastel (em sentido amplo), doce, fritura
empada de queijo | is: empada
esfirra de queijo | is: esfirra
quibe de abóbora | is: quibe
bureka | is: salgado
tequeño | is: salgado
palito de queijo | is: petisco
batata smile | is: batata frita
batata canoa | is: batata frita
hash brown | is: fritura, batata (em sentido amplo)
McFritas | is: batata frita
Sensações | is: batata chips
Stiksy | is: salgadinho de pacote
Skiny | is: salgadinho de pacote
Pippo's | is: salgadinho de pacote
Takis | is: salgadinho de pacote
Ovinhos de Amendoim | is: salgadinho de pacote
Mendorato | is: amendoim japonês
