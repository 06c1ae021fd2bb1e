format: 1
# Soups, salads, side dishes and Brazilian dishes.
# A name "(em sentido amplo)" holds the kinds that must not inherit the groupings of its usual sense.

[gastronomia]
# Soups
sopa | is: prato | fam: sopeira, ensopado, sopão | tr: soup; sopa; soupe, potage; zuppa, minestra; Suppe
caldo, caldinho | is: sopa | fam: caldeirão, caldeirada | tr: broth, stock; caldo; bouillon; brodo; Brühe
canja, canja de galinha, sopa de galinha | is: sopa, comida caseira | tr: chicken soup; sopa de pollo; bouillon de poule; brodo di pollo; Hühnersuppe
caldo verde | is: caldo, comida portuguesa | tr: kale soup; caldo verde; soupe au chou; zuppa di cavolo; Kohlsuppe
caldo de feijão, caldinho de feijão | is: caldo, comida de boteco | tr: bean soup; sopa de frijoles; soupe de haricots; zuppa di fagioli; Bohnensuppe
sopa de feijão | is: sopa
feijão amigo | is: caldo de feijão
sopa de legumes | is: sopa | tr: vegetable soup; sopa de verduras; soupe de légumes; zuppa di verdure; Gemüsesuppe
sopa de letrinhas | is: sopa | tr: alphabet soup; sopa de letras; soupe alphabet; pastina; Buchstabensuppe
sopa de cebola, creme de cebola | is: sopa | tr: onion soup; sopa de cebolla; soupe à l'oignon; zuppa di cipolle; Zwiebelsuppe
gaspacho, gazpacho | is: sopa, comida espanhola | tr: gazpacho; gazpacho; gaspacho; gazpacho; Gazpacho
mingau, papa | is: comida | tr: porridge; papilla, gachas; bouillie; pappa; Brei
mingau de aveia | is: mingau | tr: oatmeal; gachas de avena; porridge; pappa d'avena; Haferbrei
mingau de maisena | is: mingau
mingau de fubá | is: mingau
Mucilon | is: mingau
Cremogema | is: mingau
sopa de ervilha, creme de ervilha | is: sopa | tr: pea soup; sopa de guisantes; soupe de pois; zuppa di piselli; Erbsensuppe
sopa de abóbora, creme de abóbora | is: sopa | tr: pumpkin soup; crema de calabaza; soupe au potiron; vellutata di zucca; Kürbissuppe
sopa de tomate | is: sopa | tr: tomato soup; sopa de tomate; soupe à la tomate; zuppa di pomodoro; Tomatensuppe
sopa de lentilha | is: sopa
sopa de peixe | is: sopa
sopa de mandioquinha | is: sopa
sopa de pedra | is: sopa, comida portuguesa
sopa de capeletti | is: sopa
sopa instantânea | is: sopa
creme de aspargos | is: sopa, creme
creme de palmito | is: sopa, creme
caldo de carne | is: caldo
caldo de galinha | is: caldo | tr: chicken stock; caldo de pollo; bouillon de poule; brodo di pollo; Hühnerbrühe
caldo de legumes | is: caldo
caldo de mandioca | is: caldo
caldo de piranha | is: caldo
caldo de sururu | is: caldo
consomê, consommé | is: caldo
minestrone | is: sopa, comida italiana
borscht, borsch | is: sopa
vichyssoise | is: sopa, comida francesa
bouillabaisse | is: sopa, comida francesa
bisque | is: sopa
missoshiro, missoshiru, sopa de missô | is: sopa, comida japonesa
pho | is: sopa, comida asiática, comida vietnamita
tom yum | is: sopa, comida tailandesa
# Salads
salada | is: prato | fam: saladeira | tr: salad; ensalada; salade; insalata; Salat
salpicão | is: salada, comida de Natal | tr: chicken salad; salpicón; salade de poulet; insalata di pollo; Geflügelsalat
salada de batata, salada de maionese, maionese de batata, maionese de legumes | is: salada | tr: potato salad; ensaladilla; salade de pommes de terre; insalata di patate; Kartoffelsalat
maionese (salada) | is: salada, acompanhamento
~salada de legumes | is: salada
~salada de rúcula | is: salada verde
salada caesar, caesar, salada césar | is: salada | tr: Caesar salad; ensalada César; salade César; insalata Caesar; Caesar Salad
tabule | is: salada, comida árabe | tr: tabbouleh; tabulé; taboulé; tabbouleh; Taboulé
salada de frutas | is: salada, sobremesa, comida saudável | tr: fruit salad; macedonia; salade de fruits; macedonia; Obstsalat
salada verde, salada de folhas | is: salada, comida saudável | tr: green salad; ensalada verde; salade verte; insalata verde; grüner Salat
salada caprese, caprese | is: salada, comida italiana, entrada | tr: caprese salad; ensalada capresa; salade caprese; caprese; Caprese
salada grega | is: salada, comida grega
salada russa | is: salada
salada Waldorf | is: salada
salada niçoise | is: salada
salada mista | is: salada
salada de macarrão | is: salada
salada de alface | is: salada
salada de tomate | is: salada
salada de atum | is: salada
salada de grão-de-bico | is: salada
salada de repolho, coleslaw | is: salada
fatuche, fattoush | is: salada, comida árabe
sunomono | is: salada, comida japonesa
# Sides and everyday dishes
purê, puré, pirê | is: acompanhamento | tr: purée, mash; puré; purée; purè; Püree
purê de batata, purê de batatas, puré de batata | is: purê | tr: mashed potatoes; puré de papas; purée de pommes de terre; purè di patate; Kartoffelbrei
purê de abóbora | is: purê
purê de mandioquinha | is: purê
purê de maçã | is: purê
aligot | is: purê, comida francesa
farofa | is: acompanhamento, comida brasileira, farofa (em sentido amplo) | fam: farofeiro | tr: toasted cassava flour; harina tostada; ; ;
farofa (em sentido amplo) | is: acompanhamento, comida brasileira
farofa de ovo | is: farofa (em sentido amplo)
farofa de banana | is: farofa
farofa de bacon | is: farofa
farofa de dendê | is: farofa (em sentido amplo)
pirão | is: acompanhamento, comida brasileira | tr: cassava mush; ; bouillie de manioc; ;
polenta | is: acompanhamento, comida italiana | tr: polenta; polenta; polenta; polenta; Polenta
polenta frita | is: polenta, fritura, petisco, comida de boteco | tr: fried polenta; polenta frita; polenta frite; polenta fritta; gebratene Polenta
polenta cremosa, polenta mole | is: polenta
angu | is: acompanhamento, comida mineira | tr: cornmeal mush; gachas de maíz; bouillie de maïs; ; Maisbrei
creme de milho | is: creme, acompanhamento | tr: creamed corn; crema de maíz; crème de maïs; crema di mais; Maiscreme
creme de espinafre | is: creme, acompanhamento
suflê, soufflé | is: comida francesa, prato | tr: soufflé; suflé; soufflé; sufflè; Soufflé
suflê de queijo | is: suflê
suflê de chuchu | is: suflê
arroz com feijão, arroz e feijão, feijão com arroz | is: comida brasileira, comida caseira | tr: rice and beans; arroz con frijoles; riz aux haricots; riso e fagioli; Reis mit Bohnen
estrogonofe, strogonoff, stroganoff, strogonofe, strogonof, estrogonoff | is: prato | tr: stroganoff; strogonoff; stroganoff; stroganoff; Stroganoff
estrogonofe de frango, strogonoff de frango | is: estrogonofe, frango | tr: chicken stroganoff; strogonoff de pollo; poulet stroganoff; pollo alla Stroganoff; Hähnchen-Stroganoff
estrogonofe de carne, strogonoff de carne | is: estrogonofe, carne
estrogonofe de camarão | is: estrogonofe
escondidinho | is: comida nordestina | fam: esconder | tr: shepherd's pie; pastel de yuca; hachis parmentier; ;
escondidinho de carne-seca | is: escondidinho
escondidinho de frango | is: escondidinho
escondidinho de camarão | is: escondidinho
picadinho | is: ensopado, carne, comida caseira | fam: picar | tr: beef stew; picadillo; émincé; spezzatino; Geschnetzeltes
fricassê, fricassé, fricassê de frango | is: prato, frango | tr: fricassee; fricasé; fricassée; fricassea; Frikassee
risoto, risotto | is: comida italiana, arroz (em sentido amplo) | tr: risotto; risotto; risotto; risotto; Risotto
risoto de camarão | is: risoto
risoto de funghi | is: risoto
risoto de limão-siciliano | is: risoto
risoto à milanesa | is: risoto
risoto de frango | is: risoto
arroz carreteiro, carreteiro, arroz de carreteiro | is: comida gaúcha, arroz (em sentido amplo) | tr: wagoner's rice; arroz carretero; ; ;
arroz à grega | is: arroz (em sentido amplo), acompanhamento, comida de Natal | tr: Greek-style rice; arroz a la griega; riz à la grecque; riso alla greca;
arroz de forno | is: prato, arroz (em sentido amplo) | tr: baked rice; arroz al horno; gratin de riz; riso al forno; Reisauflauf
arroz à piamontese | is: arroz (em sentido amplo), acompanhamento
arroz biro-biro | is: arroz (em sentido amplo), acompanhamento
arroz com pequi | is: comida brasileira, arroz (em sentido amplo), comida goiana
arroz de cuxá, cuxá | is: comida nordestina, arroz (em sentido amplo)
arroz de pato | is: comida portuguesa, arroz (em sentido amplo)
arroz de marisco | is: comida portuguesa, arroz (em sentido amplo)
arroz de polvo | is: prato, arroz (em sentido amplo)
arroz de hauçá | is: comida baiana, arroz (em sentido amplo)
arroz com lentilha, mjadra | is: comida árabe, arroz (em sentido amplo)
arroz marroquino | is: comida árabe, arroz (em sentido amplo)
mexido, mexidão | is: comida mineira
# Brazilian regional dishes
feijoada | is: comida brasileira, ensopado, feijão (em sentido amplo) | fam: feijão | tr: black bean stew; frijolada; ragoût de haricots; fagiolata; Bohneneintopf
feijoada completa | is: feijoada
feijoada vegana, feijoada vegetariana | is: feijoada
feijoada branca | is: feijoada
feijão-tropeiro, tropeiro | is: comida mineira, feijão (em sentido amplo) | tr: drover's beans; frijol tropero; ; ;
tutu, tutu de feijão, tutu à mineira | is: comida mineira, feijão (em sentido amplo) | tr: bean purée; puré de frijoles; purée de haricots; purè di fagioli; Bohnenpüree
baião de dois | is: comida nordestina, arroz (em sentido amplo) | tr: rice and beans; arroz con frijoles; ; ;
acarajé | is: comida baiana, bolinho, fritura, comida de rua, salgado | tr: akara; acarayé; acarajé; ;
vatapá | is: comida baiana | tr: shrimp paste stew; ; ; ;
caruru | is: comida baiana | tr: okra stew; ; ; ;
moqueca, muqueca | is: comida baiana, moqueca (em sentido amplo) | tr: fish stew; guiso de pescado; ragoût de poisson; stufato di pesce; Fischeintopf
moqueca (em sentido amplo), muqueca | is: ensopado
moqueca baiana | is: moqueca, comida baiana
moqueca capixaba | is: moqueca (em sentido amplo), comida capixaba
moqueca de peixe | is: moqueca
moqueca de camarão | is: moqueca
moqueca de banana | is: moqueca
bobó, bobó de camarão | is: comida baiana, fruto do mar | tr: shrimp in cassava cream; ; ; ;
tapioca, beiju, biju | is: comida nordestina, lanche (o que se come), comida de rua | fam: tapiocaria | tr: tapioca; tapioca, casabe; tapioca; tapioca; Tapioka
tapioca de coco | is: tapioca
tapioca de queijo | is: tapioca
cuscuz | is: comida nordestina, cuscuz (em sentido amplo), comida de festa junina | fam: cuscuzeira | tr: couscous; cuscús; couscous; cuscus; Couscous
cuscuz (em sentido amplo), couscous | is: prato
cuscuz paulista | is: cuscuz (em sentido amplo), comida brasileira | tr: São Paulo couscous; cuscús paulista; ; ;
cuscuz nordestino, cuscuz de milho | is: cuscuz, comida brasileira
cuscuz marroquino | is: cuscuz (em sentido amplo), comida árabe, comida africana
cuscuz de tapioca, cuscuz doce | is: doce, cuscuz (em sentido amplo), comida brasileira
pamonha | is: comida de festa junina, comida goiana, comida de rua | fam: pamonharia | tr: corn tamale; humita; ; ;
pamonha doce | is: pamonha, doce
pamonha salgada | is: pamonha
tacacá | is: comida paraense, caldo | tr: tacaca soup; ; ; ;
maniçoba | is: comida paraense | tr: cassava leaf stew; ; ; ;
galinhada | is: comida brasileira, arroz (em sentido amplo), comida mineira | fam: galinha | tr: chicken and rice; arroz con pollo; riz au poulet; riso con pollo; Hühnerreis
buchada, buchada de bode | is: comida nordestina | fam: bucho | tr: goat tripe; mondongo; tripes; trippa; Kutteln
dobradinha, mondongo | is: ensopado, comida brasileira | tr: tripe stew; callos; tripes; trippa; Kutteln
rabada | is: ensopado, carne bovina, comida brasileira | fam: rabo | tr: oxtail; rabo de toro; queue de boeuf; coda alla vaccinara; Ochsenschwanz
mocotó, caldo de mocotó | is: caldo, comida brasileira | tr: cow foot soup; sopa de pata; pied de boeuf; ;
sarapatel | is: comida nordestina | tr: sorpotel; ; ; ;
barreado | is: ensopado, comida brasileira | tr: slow-cooked beef stew; ; ; ;
virado à paulista, virado | is: comida brasileira
vaca atolada | is: ensopado, comida mineira | tr: beef and cassava stew; ; ; ;
abará | is: comida baiana
xinxim, xinxim de galinha | is: comida baiana, frango
efó | is: comida baiana
rubacão | is: comida nordestina
arrumadinho | is: comida nordestina
paçoca de carne, paçoca de pilão | is: comida nordestina
panelada | is: comida nordestina
maria-isabel | is: comida nordestina, arroz (em sentido amplo)
chambaril | is: comida nordestina
quibebe | is: purê, comida brasileira
canjiquinha, quirera, xerém | is: comida mineira
entrevero | is: comida gaúcha
puchero | is: cozido
sopa paraguaia | is: torta salgada
sobá | is: comida japonesa, macarrão (em sentido amplo)
carne de onça | is: carne, petisco
mojica | is: ensopado, comida brasileira
# Fish and seafood dishes
bacalhoada | is: comida portuguesa, bacalhau, comida de Natal | fam: bacalhau | tr: codfish casserole; bacalao al horno; morue au four; baccalà al forno; Stockfischauflauf
peixada | is: ensopado, comida nordestina | fam: peixe | tr: fish stew; guiso de pescado; ragoût de poisson; zuppa di pesce; Fischeintopf
caldeirada | is: ensopado | fam: caldo, caldeira | tr: seafood stew; caldereta; chaudrée; cacciucco; Fischtopf
casquinha de siri | is: entrada, petisco, fruto do mar, comida brasileira | tr: stuffed crab; cangrejo relleno; crabe farci; granchio ripieno; gefüllte Krabbe
camarão na moranga | is: comida brasileira, fruto do mar, camarão | tr: shrimp in pumpkin; camarón en calabaza; ; ;
caviar | is: ova, fruto do mar | tr: caviar; caviar; caviar; caviale; Kaviar
ova, ovas de peixe | is: comida | tr: roe; hueva; oeufs de poisson; uova di pesce; Rogen
peixe frito | is: peixe, fritura | tr: fried fish; pescado frito; poisson frit; pesce fritto; Bratfisch
peixe assado | is: peixe, assado
peixe grelhado | is: peixe, grelhado
filé de peixe | is: peixe, comida, filé (em sentido amplo) | tr: fish fillet; filete de pescado; filet de poisson; filetto di pesce; Fischfilet
bacalhau à Brás | is: bacalhau, comida portuguesa
bacalhau à Gomes de Sá | is: bacalhau, comida portuguesa
bacalhau com natas | is: bacalhau, comida portuguesa
bacalhau à lagareiro | is: bacalhau, comida portuguesa
salmão defumado | is: salmão, comida, defumado
salmão grelhado | is: salmão, grelhado
sardinha em lata | is: sardinha, enlatado | tr: canned sardines; sardinas en lata; sardines en boîte; sardine in scatola; Ölsardinen
sardinha assada | is: sardinha, comida portuguesa
atum em lata | is: atum, enlatado
aliche | is: conserva, peixe | tr: anchovy; anchoa; anchois; acciuga, alice; Sardelle
pirarucu de casaca | is: comida brasileira, comida amazônica
camarão empanado, camarão à milanesa | is: camarão, empanado | tr: breaded shrimp; gamba rebozada; crevette panée; gambero impanato; panierte Garnele
camarão ao alho e óleo | is: camarão, petisco
camarão seco | is: camarão, ingrediente
coquetel de camarão | is: entrada
lula à dorê, anéis de lula | is: lula (animal), fritura, petisco
polvo à lagareiro | is: polvo, comida portuguesa
lagosta ao termidor | is: lagosta, prato
mariscada | is: ensopado, fruto do mar
caranguejada | is: prato, fruto do mar
kani, kani-kama | is: fruto do mar, comida japonesa | not: prato | tr: crab stick; surimi; surimi; surimi; Surimi
escabeche | is: prato
# Further home and regional cooking
sopa de macarrão | is: sopa | tr: noodle soup; sopa de fideos; soupe aux nouilles; minestrina; Nudelsuppe
arroz com frango, arroz com galinha | is: prato, arroz (em sentido amplo) | tr: chicken and rice; arroz con pollo; riz au poulet; riso con pollo; Reis mit Huhn
~sopa de carne | is: sopa
~sopa de batata | is: sopa
~sopa de cenoura | is: sopa
sopa de fubá | is: sopa
sopa de cogumelos | is: sopa
sopa de tartaruga | is: sopa
sopa Leão Veloso | is: sopa, comida brasileira
caldo de camarão | is: caldo
caldo de peixe | is: caldo
caldo de costela | is: caldo
caldo de quenga | is: caldo
bambá de couve | is: sopa, comida mineira
escaldado | is: caldo, comida brasileira
~salada de pepino | is: salada
~salada de beterraba | is: salada
~salada de ovo | is: salada
~salada de frango | is: salada
salada de bacalhau | is: salada
salada de feijão | is: salada
salada tropical | is: salada
salada Cobb | is: salada
panzanella | is: salada, comida italiana
purê de mandioca | is: purê
purê de batata-doce | is: purê
farofa de couve | is: farofa (em sentido amplo)
farofa de içá | is: farofa (em sentido amplo)
farofa d'água | is: farofa (em sentido amplo)
pirão de peixe | is: pirão
pirão de leite | is: pirão
angu à baiana | is: angu | not: comida mineira
arroz com brócolis | is: arroz (em sentido amplo), acompanhamento
arroz com passas | is: arroz (em sentido amplo), acompanhamento, comida de Natal
arroz de coco | is: arroz (em sentido amplo), acompanhamento
arroz de Braga | is: prato, arroz (em sentido amplo)
arroz de camarão | is: prato, arroz (em sentido amplo)
arroz de bacalhau | is: comida portuguesa, arroz (em sentido amplo)
arroz com suã | is: comida mineira, arroz (em sentido amplo)
arroz caldoso | is: arroz (em sentido amplo)
~arroz com ovo | is: prato, arroz (em sentido amplo)
risoto de queijo | is: risoto
risoto de frutos do mar | is: risoto
risoto de aspargos | is: risoto
feijão de coco | is: feijão (em sentido amplo)
feijão gordo | is: feijão (em sentido amplo)
favada | is: ensopado, comida nordestina
maxixada | is: ensopado, comida nordestina
quiabada | is: ensopado, comida baiana
tripa frita | is: petisco, fritura
sarrabulho | is: comida portuguesa
sovaco de cobra | is: carne de sol
afogado | is: ensopado, comida caipira
azul-marinho | is: ensopado, comida brasileira
chica doida | is: comida goiana
pamonha de forno | is: pamonha | not: comida de rua
caribéu | is: ensopado, comida brasileira
espinhaço de ovelha | is: comida gaúcha
camarão à baiana | is: camarão, comida baiana
camarão à grega | is: camarão, prato
camarão com chuchu | is: camarão, ensopado
camarão frito | is: camarão, fritura
sequência de camarão | is: camarão, prato
moqueca de siri | is: moqueca
moqueca de ovo | is: moqueca
frigideira de siri | is: comida baiana
tainha recheada | is: tainha, prato
tambaqui assado | is: tambaqui, assado, comida amazônica
pintado na brasa | is: peixe, grelhado
peixe na telha | is: peixe, comida goiana
ginga com tapioca | is: comida nordestina
sardinha frita | is: sardinha, fritura
bacalhau à Zé do Pipo | is: bacalhau, comida portuguesa
bacalhau espiritual | is: bacalhau, comida portuguesa
ostra gratinada | is: ostra, gratinado
tartar de salmão | is: salmão, entrada
gravlax | is: salmão, entrada
ikura | is: ova
butarga, bottarga | is: ova
