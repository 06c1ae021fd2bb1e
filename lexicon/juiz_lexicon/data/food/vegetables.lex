format: 1
# Vegetables, tubers, mushrooms, grains and pulses.
# A name "(em sentido amplo)" holds the kinds that must not inherit the groupings of its usual sense.

[gastronomia]
vegetal, hortaliça | is: comida, hortifrúti | fam: vegetariano, vegetação | tr: vegetable; vegetal, hortaliza; légume; ortaggio; Gemüse
legume | is: vegetal | fam: leguminosa | tr: vegetable; legumbre, verdura; légume; legume, ortaggio; Gemüse
verdura, folhosa, folhas verdes | is: vegetal, planta (geral), comida saudável | fam: verde, verdureiro | tr: greens, vegetable; verdura; légume vert; verdura; Blattgemüse
tubérculo | is: legume | tr: tuber; tubérculo; tubercule; tubero; Knolle
raiz | is: legume | tr: root; raíz; racine; radice; Wurzel
abóbora, jerimum | is: legume | tr: pumpkin, squash; calabaza, zapallo; citrouille, potiron; zucca; Kürbis
abobrinha, curgete, courgette | is: legume | fam: abóbora | tr: zucchini, courgette; calabacín; courgette; zucchina; Zucchini
moranga, abóbora-moranga | is: abóbora | tr: pumpkin; zapallo; potiron; zucca; Riesenkürbis
acelga | is: verdura | tr: chard; acelga; blette; bietola; Mangold
agrião | is: verdura | tr: watercress; berro; cresson; crescione; Kresse
aipo, salsão | is: verdura | tr: celery; apio; céleri; sedano; Sellerie
alcachofra | is: legume, verdura | tr: artichoke; alcachofa; artichaut; carciofo; Artischocke
alface | is: verdura | tr: lettuce; lechuga; laitue; lattuga; Kopfsalat
alho | is: tempero, vegetal, alho (em sentido amplo) | tr: garlic; ajo; ail; aglio; Knoblauch
alho (em sentido amplo) | is: tempero
alho-poró, alho-porro, alho-francês | is: legume, tempero | tr: leek; puerro; poireau; porro; Lauch
almeirão | is: verdura | tr: chicory; achicoria; chicorée; cicoria; Zichorie
aspargo, espargo | is: legume | tr: asparagus; espárrago; asperge; asparago; Spargel
batata, batata-inglesa | is: tubérculo, batata (em sentido amplo) | tr: potato; patata, papa; pomme de terre, patate; patata; Kartoffel
batata (em sentido amplo), batata-inglesa | is: carboidrato (alimento)
batata-doce | is: batata, raiz | tr: sweet potato; boniato, camote; patate douce; patata dolce; Süßkartoffel
mandioquinha, batata-baroa, baroa, batata-salsa, mandioquinha-salsa | is: tubérculo, raiz | tr: arracacha; arracacha; pomme de terre-céleri; ; Arakacha
berinjela, beringela | is: legume | tr: eggplant, aubergine; berenjena; aubergine; melanzana; Aubergine
beterraba | is: tubérculo, raiz | tr: beet, beetroot; remolacha; betterave; barbabietola; Rote Bete
brócolis, brócolos, brócoli | is: verdura, legume | tr: broccoli; brócoli; brocoli; broccolo; Brokkoli
cará | is: tubérculo | tr: yam; ñame; igname; igname; Yams
cebola | is: legume, tempero, cebola (em sentido amplo) | fam: acebolado | tr: onion; cebolla; oignon; cipolla; Zwiebel
cebola (em sentido amplo) | is: comida
cenoura | is: legume, raiz | tr: carrot; zanahoria; carotte; carota; Karotte, Möhre
chicória | is: verdura | tr: chicory; achicoria; chicorée; cicoria; Zichorie
escarola | is: verdura | tr: escarole; escarola; scarole; scarola; Endivie
chuchu, machucho | is: legume | tr: chayote; chayote; chayotte, christophine; chayote; Chayote
couve | is: verdura | tr: kale, collard; col, berza; chou; cavolo; Kohl
couve-flor | is: verdura, legume | tr: cauliflower; coliflor; chou-fleur; cavolfiore; Blumenkohl
couve-de-bruxelas | is: couve | tr: Brussels sprout; col de Bruselas; chou de Bruxelles; cavoletto; Rosenkohl
endívia | is: verdura | tr: endive; endibia; endive; indivia; Chicorée
espinafre | is: verdura | tr: spinach; espinaca; épinard; spinaci; Spinat
inhame | is: tubérculo, raiz | tr: yam, taro; ñame; igname; igname; Yamswurzel
jiló | is: legume | tr: scarlet eggplant; ; aubergine amère; ;
mandioca, aipim, macaxeira, macaxera | is: tubérculo, raiz, mandioca (em sentido amplo) | tr: cassava, manioc; yuca; manioc; manioca; Maniok
mandioca (em sentido amplo), aipim, macaxeira, macaxera | is: comida
maxixe | is: legume | tr: bur gherkin; pepinillo; concombre des Antilles; ;
nabo | is: tubérculo, raiz | tr: turnip; nabo; navet; rapa; Rübe
palmito | is: legume | fam: palmeira | tr: heart of palm; palmito; coeur de palmier; cuore di palma; Palmherz
pepino | is: legume | tr: cucumber; pepino; concombre; cetriolo; Gurke
pimentão, pimento | is: legume | fam: pimenta | tr: bell pepper; pimiento; poivron; peperone; Paprika
quiabo | is: legume | tr: okra; quimbombó; gombo; gombo; Okra
rabanete | is: legume, raiz | tr: radish; rábano; radis; ravanello; Radieschen
repolho | is: verdura | tr: cabbage; repollo; chou; cavolo cappuccio; Kohl, Weißkohl
rúcula | is: verdura | tr: arugula, rocket; rúcula; roquette; rucola; Rauke
tomate | is: legume, fruta, tomate (em sentido amplo) | tr: tomato; tomate, jitomate; tomate; pomodoro; Tomate
tomate (em sentido amplo) | is: comida
tomate-cereja, tomatinho | is: tomate | tr: cherry tomato; tomate cherry; tomate cerise; pomodorino; Kirschtomate
tomate seco | is: conserva, tomate (em sentido amplo) | tr: sun-dried tomato; tomate seco; tomate séchée; pomodoro secco; getrocknete Tomate
vagem, feijão-vagem | is: legume, leguminosa | tr: green bean; judía verde, ejote; haricot vert; fagiolino; grüne Bohne
picles, pickles | is: conserva | tr: pickle; encurtido; cornichon; sottaceto; Essiggurke
alga, alga marinha | is: comida | tr: seaweed; alga; algue; alga; Alge
broto, rebento | is: vegetal | tr: sprout; brote; pousse; germoglio; Sprosse
cana-de-açúcar, cana | is: comida | fam: canavial, canavieiro | tr: sugarcane; caña de azúcar; canne à sucre; canna da zucchero; Zuckerrohr
abóbora cabotiá, cabotiá, abóbora japonesa | is: abóbora
abóbora de pescoço | is: abóbora
abobrinha italiana | is: abobrinha
abobrinha recheada | is: abobrinha, prato | not: hortifrúti
alface-americana | is: alface | tr: iceberg lettuce; lechuga iceberg; laitue iceberg; lattuga iceberg; Eisbergsalat
alface-crespa | is: alface
alface-lisa | is: alface
alface-roxa | is: alface
alface-romana | is: alface
alho negro | is: alho
alho frito | is: alho | not: hortifrúti
alho roxo | is: alho
batata asterix | is: batata
batata bolinha | is: batata
yacon, batata yacon | is: tubérculo
cebola roxa | is: cebola | tr: red onion; cebolla morada; oignon rouge; cipolla rossa; rote Zwiebel
cebola branca | is: cebola
cebola caramelizada | is: cebola | not: hortifrúti
chalota, echalota | is: cebola
cenoura baby, minicenoura | is: cenoura
couve-manteiga | is: couve
couve refogada, couve à mineira | is: couve, refogado, acompanhamento, comida mineira | not: hortifrúti
couve-chinesa | is: couve
couve-galega | is: couve
couve-rábano | is: legume
brócolis ninja | is: brócolis
repolho roxo | is: repolho | tr: red cabbage; lombarda; chou rouge; cavolo rosso; Rotkohl
repolho branco | is: repolho
pepino japonês | is: pepino
pepino caipira | is: pepino
pepino em conserva | is: pepino, picles | not: hortifrúti
pimentão verde | is: pimentão
pimentão vermelho | is: pimentão
pimentão amarelo | is: pimentão
pimentão recheado | is: pimentão, prato | not: hortifrúti
tomate italiano | is: tomate
tomate-caqui | is: tomate
tomate pelado | is: enlatado, tomate (em sentido amplo)
tomate verde | is: tomate
palmito pupunha | is: palmito
palmito juçara | is: palmito
guariroba, gueroba | is: palmito
bertalha | is: verdura
beldroega | is: verdura
catalonha | is: verdura
jambu | is: verdura
ora-pro-nóbis | is: verdura, comida mineira | tr: Barbados gooseberry; grosella de Barbados; groseillier des Barbades; ;
radicchio | is: verdura
serralha | is: verdura
taioba | is: verdura
grelo | is: verdura
ruibarbo | is: legume | tr: rhubarb; ruibarbo; rhubarbe; rabarbaro; Rhabarber
rábano | is: raiz
pastinaca, cherovia | is: raiz
taro | is: tubérculo
broto de feijão, moyashi | is: broto | tr: bean sprout; brote de soja; germe de soja; germoglio di soia; Sojasprosse
broto de bambu | is: broto | tr: bamboo shoot; brote de bambú; pousse de bambou; germoglio di bambù; Bambussprosse
broto de alfafa | is: broto
nori | is: alga, comida japonesa
kombu | is: alga
wakame | is: alga
espirulina, spirulina | is: alga, suplemento
seleta de legumes, jardineira | is: legume
# Mushrooms
cogumelo | is: comida | tr: mushroom; seta, hongo; champignon; fungo; Pilz
champignon, champinhom, cogumelo-de-paris | is: cogumelo | tr: button mushroom; champiñón; champignon de Paris; prataiolo; Champignon
shitake, shiitake | is: cogumelo | tr: shiitake; shiitake; lentin; shiitake; Shiitake
shimeji | is: cogumelo, comida japonesa | tr: beech mushroom; shimeji; shimeji; shimeji; Buchenpilz
portobello | is: cogumelo
funghi, funghi secchi | is: cogumelo
porcini | is: cogumelo
cogumelo-ostra | is: cogumelo
cogumelo-do-sol | is: cogumelo
trufa negra | is: cogumelo, trufa (fungo)
trufa branca | is: trufa (fungo)
trufa (fungo) | is: cogumelo | tr: truffle; trufa; truffe; tartufo; Trüffel
# Grains
grão | is: comida | fam: granel, granulado, graúdo | tr: grain; grano; grain; chicco, grano; Korn
cereal | is: grão, cereal (em sentido amplo) | tr: cereal; cereal; céréale; cereale; Getreide
cereal (em sentido amplo) | is: comida
leguminosa | is: grão | fam: legume | tr: pulse, legume; legumbre; légumineuse; legume; Hülsenfrucht
arroz | is: cereal, acompanhamento, arroz (em sentido amplo) | fam: arrozal, rizicultura | tr: rice; arroz; riz; riso; Reis
arroz (em sentido amplo) | is: carboidrato (alimento)
arroz integral | is: arroz, comida saudável | tr: brown rice; arroz integral; riz complet; riso integrale; Vollkornreis
milho | is: cereal, vegetal | fam: milharal | tr: corn, maize; maíz; maïs; mais, granturco; Mais
milho verde, milho cozido | is: milho, comida de festa junina | tr: sweetcorn; elote, choclo; maïs doux; mais dolce; Zuckermais
espiga de milho, espiga | is: milho | tr: corncob; mazorca; épi de maïs; pannocchia; Maiskolben
trigo | is: cereal | fam: trigal, triticultura | tr: wheat; trigo; blé; grano, frumento; Weizen
aveia | is: cereal, comida saudável | tr: oat, oats, oatmeal; avena; avoine; avena; Hafer
cevada | is: cereal | tr: barley; cebada; orge; orzo; Gerste
centeio | is: cereal | tr: rye; centeno; seigle; segale; Roggen
quinoa, quinua | is: cereal, semente, comida saudável | tr: quinoa; quinua; quinoa; quinoa; Quinoa
malte | is: cereal | tr: malt; malta; malt; malto; Malz
feijão | is: leguminosa, feijão (em sentido amplo), acompanhamento | fam: feijoada, feijoeiro | tr: bean, beans; frijol, judía, poroto; haricot; fagiolo; Bohne
feijão (em sentido amplo) | is: comida
feijão-preto | is: feijão | tr: black bean; frijol negro; haricot noir; fagiolo nero; schwarze Bohne
ervilha | is: leguminosa, legume | tr: pea; guisante, arveja; petit pois; pisello; Erbse
lentilha | is: leguminosa | tr: lentil; lenteja; lentille; lenticchia; Linse
grão-de-bico | is: leguminosa | tr: chickpea; garbanzo; pois chiche; cece; Kichererbse
soja | is: leguminosa | tr: soy, soybean; soya; soja; soia; Soja
fava | is: leguminosa | tr: broad bean; haba; fève; fava; Saubohne
tofu, queijo de soja | is: comida vegana, comida japonesa | tr: tofu, bean curd; tofu; tofu; tofu; Tofu
granola | is: cereal (em sentido amplo), comida saudável | tr: granola; granola; granola; granola; Knuspermüsli
cereal matinal, flocos de milho, corn flakes | is: cereal (em sentido amplo) | tr: cornflakes; copos de maíz; céréales; fiocchi di mais; Cornflakes
barra de cereal, barrinha de cereal | is: lanche (o que se come) | tr: cereal bar; barrita de cereales; barre de céréales; barretta; Müsliriegel
Sucrilhos | is: cereal matinal | tr: Frosted Flakes; Zucaritas; Frosties; Frosties; Frosties
Nescau Cereal | is: cereal matinal
Froot Loops | is: cereal matinal
Snow Flakes | is: cereal matinal
Kellogg's | is: cereal matinal
muesli, müsli | is: cereal (em sentido amplo)
aveia em flocos | is: aveia
sorgo | is: cereal | tr: sorghum; sorgo; sorgho; sorgo; Sorghum
painço, milhete | is: cereal
amaranto | is: grão
trigo-sarraceno | is: grão | tr: buckwheat; alforfón; sarrasin; grano saraceno; Buchweizen
triguilho, trigo para quibe, bulgur | is: trigo
espelta | is: trigo
cevadinha | is: cevada
arroz branco | is: arroz | tr: white rice; arroz blanco; riz blanc; riso bianco; weißer Reis
arroz parboilizado | is: arroz
arroz agulhinha | is: arroz
arroz arbóreo | is: arroz
arroz basmati | is: arroz
arroz negro | is: arroz
arroz vermelho | is: arroz
arroz selvagem | is: arroz
arroz japonês, gohan | is: arroz, comida japonesa
arroz jasmim | is: arroz
Tio João | is: arroz
feijão-carioca, feijão carioquinha | is: feijão | tr: pinto bean; frijol pinto; haricot pinto; borlotto; Pintobohne
feijão-branco | is: feijão | tr: white bean; alubia blanca; haricot blanc; cannellino; weiße Bohne
feijão-fradinho, feijão-frade | is: feijão | tr: black-eyed pea; carilla; cornille; fagiolo dall'occhio; Augenbohne
feijão-de-corda, feijão-caupi | is: feijão
feijão-verde | is: feijão
feijão-vermelho | is: feijão
feijão-azuki, azuki | is: feijão
feijão-jalo | is: feijão
feijão-mulatinho | is: feijão
feijão-guandu, guandu, andu | is: feijão
ervilha-torta | is: ervilha
edamame | is: soja, comida japonesa
tremoço | is: leguminosa, petisco | tr: lupin bean; altramuz; lupin; lupino; Lupine
milho de pipoca | is: milho | not: hortifrúti
milho assado | is: milho, comida de festa junina | not: hortifrúti
minimilho | is: milho
proteína de soja, carne de soja, PTS, carne vegetal | is: comida vegana | tr: soy protein; carne de soya; protéine de soja; proteine di soia; Sojafleisch
seitan | is: comida vegana
tempeh | is: comida vegana
# Wild greens, further varieties and simple preparations
PANC | is: vegetal
azedinha | is: verdura
vinagreira | is: verdura
peixinho-da-horta | is: verdura
capuchinha | is: verdura
folha de mostarda | is: verdura
maniva | is: verdura
nabiça | is: verdura
canônigo | is: verdura
bok choy, pak choi | is: couve
kale, couve crespa | is: couve
couve-lombarda | is: couve
romanesco | is: couve-flor
alface mimosa | is: alface
alface frisée | is: alface
agrião-da-terra | is: agrião
aipo-rábano | is: aipo
nirá | is: verdura
cambuquira | is: verdura
flor de abobrinha | is: vegetal
caxi | is: legume
jurubeba | is: vegetal
bardana, gobô | is: raiz
daikon | is: nabo
rutabaga | is: raiz
tupinambo | is: tubérculo
cará-moela | is: cará
cará roxo | is: cará
mangarito | is: tubérculo
raiz de lótus | is: raiz
maca peruana | is: raiz, suplemento
batata-doce roxa | is: batata-doce
batata monalisa | is: batata
batata roxa | is: batata
mandioca-brava | is: mandioca
mandioca amarela | is: mandioca
abóbora paulista | is: abóbora
abóbora butternut, abóbora-manteiga | is: abóbora
abóbora-menina | is: abóbora
chila, gila | is: abóbora
aspargo branco | is: aspargo
aspargo verde | is: aspargo
tomate grape | is: tomate
tomate débora | is: tomate
tomate holandês | is: tomate
tomate recheado | is: prato, tomate (em sentido amplo)
berinjela recheada | is: berinjela, prato | not: hortifrúti
couve-flor gratinada | is: couve-flor, gratinado | not: hortifrúti, planta
quiabo frito | is: quiabo, fritura | not: hortifrúti
jiló frito | is: jiló, fritura, comida de boteco | not: hortifrúti
cebola pérola | is: cebola
dente de alho | is: alho | tr: garlic clove; diente de ajo; gousse d'ail; spicchio d'aglio; Knoblauchzehe
alho em pó | is: alho (em sentido amplo)
cornichon | is: picles
fundo de alcachofra | is: alcachofra
~legumes no vapor | is: legume, acompanhamento, comida saudável | not: hortifrúti
~legumes grelhados | is: legume, grelhado | not: hortifrúti
enoki | is: cogumelo
eryngui | is: cogumelo
hiratake | is: cogumelo
maitake | is: cogumelo
chanterelle, cantarelo | is: cogumelo
morel, morchela | is: cogumelo
orelha-de-judas | is: cogumelo
feijão-rajado | is: feijão
feijão-roxinho | is: feijão
feijão-rosinha | is: feijão
feijão-bolinha | is: feijão
feijão-manteiga | is: feijão
feijão-mungo | is: feijão
lentilha vermelha | is: lentilha
ervilha partida | is: ervilha
arroz cateto | is: arroz
arroz carnaroli | is: arroz
arroz carolino | is: arroz
Camil | is: arroz
milho branco | is: milho
milho roxo | is: milho
trigo integral | is: trigo
trigo duro | is: trigo
triticale | is: cereal
teff | is: cereal
Quaker | is: aveia
Cheerios | is: cereal matinal
Neston | is: cereal matinal
