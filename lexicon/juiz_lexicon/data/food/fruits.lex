format: 1
# Fruits, their varieties, dried fruits and nuts.
# A name "(em sentido amplo)" holds the kinds that must not inherit the groupings of its usual sense.

[gastronomia]
fruta, fruto | is: comida, hortifrúti | fam: fruteira, frutífero, frutaria, frutose, frutado, hortifrúti | tr: fruit; fruta; fruit; frutta; Obst, Frucht
fruta tropical | is: fruta, comida saudável | tr: tropical fruit; fruta tropical; fruit tropical; frutta tropicale; Südfrucht
fruta cítrica, cítrico, citrino, citro | is: fruta, comida saudável | tr: citrus; cítrico; agrume; agrume; Zitrusfrucht
fruta vermelha, frutas vermelhas, frutos vermelhos, frutas silvestres | is: fruta, comida saudável | tr: berry, berries; frutos rojos; fruits rouges; frutti di bosco; Beere
fruta seca, fruta desidratada | is: fruta | tr: dried fruit; fruta seca; fruit sec; frutta secca; Trockenobst
fruta cristalizada | is: fruta, doce, comida de Natal | not: hortifrúti, prato | tr: candied fruit; fruta confitada; fruit confit; canditi; kandierte Früchte
abacaxi, ananás | is: fruta tropical, abacaxi (em sentido amplo) | tr: pineapple; piña; ananas; ananas; Ananas
abacaxi (em sentido amplo), ananás | is: fruta
abacate | is: fruta tropical | tr: avocado; aguacate, palta; avocat; avocado; Avocado
açaí | is: fruta tropical | fam: açaizeiro | tr: acai; asaí; açaï; açaí; Açaí
acerola | is: fruta tropical | tr: Barbados cherry; semeruco; acérola; acerola; Acerola
ameixa | is: fruta | tr: plum; ciruela; prune; prugna, susina; Pflaume
amora | is: fruta vermelha | tr: blackberry, mulberry; mora; mûre; mora; Brombeere, Maulbeere
banana | is: fruta tropical, banana (em sentido amplo) | tr: banana; plátano, banano; banane; banana; Banane
banana (em sentido amplo) | is: comida
cacau | is: fruta tropical | fam: cacaueiro, cacauicultor | tr: cocoa, cacao; cacao; cacao; cacao; Kakao
cacau (ingrediente) | is: ingrediente
caju | is: fruta tropical | fam: cajueiro, cajuína, cajuzinho | tr: cashew; marañón; cajou; anacardio; Kaschu
cajá, taperebá | is: fruta tropical | tr: hog plum; jobo; mombin; ; Mombinpflaume
caqui, dióspiro | is: fruta | tr: persimmon; caqui; kaki; cachi; Kaki
carambola | is: fruta tropical | tr: starfruit; carambola; carambole; carambola; Sternfrucht
cereja | is: fruta vermelha, cereja (em sentido amplo) | tr: cherry; cereza; cerise; ciliegia; Kirsche
cereja (em sentido amplo) | is: fruta
coco, coco-da-baía | is: fruta tropical | fam: coqueiro, cocada, coqueiral, coquinho | tr: coconut; coco; noix de coco; cocco; Kokosnuss
cupuaçu | is: fruta tropical | tr: cupuassu; copoazú; cupuaçu; ;
damasco, alperce, abricó | is: fruta | tr: apricot; albaricoque; abricot; albicocca; Aprikose
figo | is: fruta | fam: figueira | tr: fig; higo; figue; fico; Feige
framboesa | is: fruta vermelha | tr: raspberry; frambuesa; framboise; lampone; Himbeere
fruta-do-conde, pinha, ata, fruta-pinha, anona | is: fruta tropical | tr: sugar apple, custard apple; anón; pomme cannelle; annona; Zimtapfel
fruta-pão | is: fruta tropical | tr: breadfruit; frutipan; fruit à pain; frutto del pane; Brotfrucht
goiaba | is: fruta tropical | tr: guava; guayaba; goyave; guaiava; Guave
graviola | is: fruta tropical | tr: soursop; guanábana; corossol; graviola; Stachelannone
groselha | is: fruta vermelha | tr: currant, gooseberry; grosella; groseille; ribes; Johannisbeere
jabuticaba, jaboticaba | is: fruta tropical | tr: Brazilian grape; guapurú; jaboticaba; ; Baumstammkirsche
jaca | is: fruta tropical | fam: jaqueira | tr: jackfruit; yaca; jaque; giaca; Jackfrucht
jambo | is: fruta tropical | tr: rose apple; pomarrosa; jambose; melarosa; Rosenapfel
jenipapo | is: fruta tropical | tr: genipap; jagua; génipa; ;
kiwi, quiuí, quivi | is: fruta, comida saudável | tr: kiwifruit; kiwi; kiwi; kiwi; Kiwi
laranja | is: fruta cítrica | tr: orange; naranja; orange; arancia; Orange, Apfelsine
lichia, líchia | is: fruta tropical | tr: lychee; lichi; litchi; litchi; Litschi
lima, lima-da-pérsia | is: fruta cítrica | tr: lime; lima; limette; limetta; Limette
limão | is: fruta cítrica | fam: limoeiro, limonada | tr: lemon, lime; limón; citron; limone; Zitrone
maçã | is: fruta, comida saudável | fam: macieira | tr: apple; manzana; pomme; mela; Apfel
mamão, papaia, mamão papaia, papaya | is: fruta tropical | fam: mamoeiro | tr: papaya; papaya, lechosa; papaye; papaia; Papaya
manga | is: fruta tropical | fam: mangueira | tr: mango; mango; mangue; mango; Mango
maracujá | is: fruta tropical | tr: passion fruit; maracuyá; fruit de la passion; frutto della passione; Passionsfrucht
marmelo | is: fruta | fam: marmelada | tr: quince; membrillo; coing; cotogna; Quitte
melancia | is: fruta tropical | tr: watermelon; sandía; pastèque; anguria, cocomero; Wassermelone
melão | is: fruta tropical | fam: meloeiro | tr: melon; melón; melon; melone; Melone
mirtilo, blueberry | is: fruta vermelha | tr: blueberry; arándano; myrtille; mirtillo; Blaubeere, Heidelbeere
morango | is: fruta vermelha, morango (em sentido amplo) | tr: strawberry; fresa, frutilla; fraise; fragola; Erdbeere
morango (em sentido amplo) | is: fruta
nectarina | is: fruta | tr: nectarine; nectarina; nectarine, brugnon; nettarina; Nektarine
nêspera, ameixa-amarela | is: fruta | tr: loquat; níspero; nèfle; nespola; Mispel
pequi | is: fruta tropical | tr: souari nut; pequí; ; ;
pera | is: fruta, comida saudável | fam: pereira | tr: pear; pera; poire; pera; Birne
pêssego | is: fruta | tr: peach; melocotón, durazno; pêche; pesca; Pfirsich
pitanga | is: fruta tropical | tr: Surinam cherry; ñangapiry; cerise de Cayenne; ; Surinamkirsche
pitaia, pitaya, fruta-do-dragão | is: fruta tropical | tr: dragon fruit; pitahaya; fruit du dragon; frutto del drago; Drachenfrucht
romã | is: fruta | fam: romãzeira | tr: pomegranate; granada; grenade; melagrana; Granatapfel
seriguela, siriguela, ciriguela | is: fruta tropical | tr: red mombin; jocote; mombin rouge; ;
tâmara | is: fruta seca | tr: date; dátil; datte; dattero; Dattel
tamarindo | is: fruta tropical | tr: tamarind; tamarindo; tamarin; tamarindo; Tamarinde
tangerina, mexerica, bergamota, vergamota, mandarina, mimosa, laranja-cravo, mixirica | is: fruta cítrica | tr: tangerine, mandarin; mandarina; mandarine; mandarino; Mandarine
toranja, grapefruit, toronja | is: fruta cítrica | tr: grapefruit; pomelo; pamplemousse; pompelmo; Pampelmuse
umbu, imbu | is: fruta tropical | tr: Brazil plum; ; ; ;
uva | is: fruta | tr: grape; uva; raisin; uva; Traube, Weintraube
uva-passa, passa, passas | is: uva, fruta seca | tr: raisin; pasa; raisin sec; uvetta; Rosine
azeitona, oliva | is: fruta, conserva, petisco | not: hortifrúti | fam: azeite | tr: olive; aceituna; olive; oliva; Olive
cranberry, oxicoco | is: fruta vermelha | tr: cranberry; arándano rojo; canneberge; mirtillo rosso; Moosbeere
guaraná (fruto) | is: fruta tropical
polpa de fruta, polpa | is: ingrediente | tr: pulp; pulpa; pulpe; polpa; Fruchtfleisch
# Less common fruits
abiu | is: fruta tropical
araçá | is: fruta tropical
araticum, marolo | is: fruta tropical
atemoia | is: fruta tropical
bacaba | is: fruta tropical
bacuri | is: fruta tropical
bacupari | is: fruta tropical
biribá | is: fruta tropical
buriti | is: fruta tropical | tr: moriche; aguaje; ; ;
butiá | is: fruta
cagaita | is: fruta tropical
cajá-manga, cajarana | is: fruta tropical
cambuci | is: fruta tropical
camu-camu | is: fruta tropical
cassis | is: fruta vermelha
cherimoia | is: fruta
cidra | is: fruta cítrica | tr: citron; cidra; cédrat; cedro; Zitronatzitrone
durião, durian | is: fruta tropical | tr: durian; durián; durian; durian; Stinkfrucht
feijoa | is: fruta
figo-da-índia | is: fruta | tr: prickly pear; higo chumbo; figue de Barbarie; fico d'India; Kaktusfeige
physalis, fisális | is: fruta | tr: goldenberry; uchuva; amour-en-cage; alchechengi; Kapstachelbeere
gabiroba, guabiroba, guavira | is: fruta tropical
ginja | is: cereja
goji berry, goji | is: fruta vermelha
grumixama | is: fruta tropical
ingá | is: fruta tropical
jamelão, jambolão | is: fruta tropical | tr: Java plum; jambul; jamelonier; ; Jambolanapflaume
jatobá | is: fruta tropical
juá | is: fruta
kinkan, quincã | is: fruta cítrica | tr: kumquat; quinoto; kumquat; kumquat; Zwergorange
macaúba, bocaiuva | is: fruta tropical
mangaba | is: fruta tropical
mangostão, mangostim | is: fruta tropical | tr: mangosteen; mangostán; mangoustan; mangostano; Mangostane
murici | is: fruta tropical
noni | is: fruta tropical
pitomba | is: fruta tropical
pomelo | is: fruta cítrica
pupunha | is: fruta tropical | tr: peach palm; chontaduro; parépou; ; Pfirsichpalme
rambutã, rambutão | is: fruta tropical
sapoti | is: fruta tropical | tr: sapodilla; chicozapote; sapotille; sapotiglia; Breiapfel
tamarilo | is: fruta
tucumã | is: fruta tropical
uvaia | is: fruta tropical
yuzu | is: fruta cítrica
# Varieties
banana-prata | is: banana
banana-nanica, banana-d'água, banana-caturra | is: banana | tr: dwarf banana; plátano enano; banane naine; banana nana; Zwergbanane
banana-maçã | is: banana
banana-ouro | is: banana
banana-da-terra, banana-comprida | is: banana | tr: plantain; plátano macho; banane plantain; platano; Kochbanane
banana-pacová, pacovã | is: banana
banana-passa | is: banana, fruta seca
banana frita | is: fritura, banana (em sentido amplo) | tr: fried banana; plátano frito; banane frite; banana fritta; gebratene Banane
banana caramelada, banana caramelizada | is: sobremesa, banana (em sentido amplo)
banana flambada | is: sobremesa, banana (em sentido amplo)
laranja-pera | is: laranja
laranja-lima | is: laranja | tr: sweet orange; naranja dulce; orange douce; arancia dolce;
laranja-baía, laranja-bahia, laranja-de-umbigo | is: laranja
laranja-seleta | is: laranja
laranja-da-terra, laranja-azeda | is: laranja
laranja-sanguínea | is: laranja
limão-taiti, limão tahiti | is: limão
limão-siciliano | is: limão | tr: lemon; limón amarillo; citron jaune; limone; Zitrone
limão-galego | is: limão
limão-cravo, limão-rosa, limão-capeta | is: limão
poncã, ponkan, pocã | is: tangerina
murcote, murcott | is: tangerina
clementina | is: tangerina
maçã verde, granny smith | is: maçã | tr: green apple; manzana verde; pomme verte; mela verde; grüner Apfel
maçã fuji, fuji | is: maçã
maçã gala | is: maçã
maçã argentina | is: maçã
maçã vermelha | is: maçã
manga-rosa | is: manga
manga-espada | is: manga
manga tommy | is: manga
manga palmer | is: manga
manga-ubá | is: manga
manga coquinho | is: manga
mamão formosa | is: mamão
melão amarelo | is: melão
cantalupo, melão cantalupo, meloa | is: melão
melão pele-de-sapo | is: melão
pera williams | is: pera
pera portuguesa, pera rocha | is: pera
pera-d'água | is: pera
uva itália | is: uva
uva niágara | is: uva
uva rubi | is: uva
uva thompson | is: uva
uva isabel | is: uva
uva verde | is: uva
uva roxa | is: uva
~uva sem semente | is: uva
goiaba vermelha | is: goiaba
goiaba branca | is: goiaba
abacaxi pérola | is: abacaxi
abacaxi havaí | is: abacaxi
avocado, abacate hass | is: abacate
ameixa seca, ameixa-preta | is: ameixa, fruta seca | tr: prune; ciruela pasa; pruneau; prugna secca; Backpflaume
damasco seco | is: damasco, fruta seca
figo seco | is: figo, fruta seca
coco verde | is: coco | tr: green coconut; coco verde; coco verte; cocco verde; Trinkkokosnuss
coco seco | is: coco
coco ralado | is: coco, ingrediente | not: hortifrúti | tr: grated coconut; coco rallado; coco râpée; cocco grattugiato; Kokosraspel
maracujá-doce | is: maracujá
maracujá-azedo | is: maracujá
jaca-mole | is: jaca
jaca-dura | is: jaca
azeitona verde | is: azeitona | not: hortifrúti
azeitona preta | is: azeitona | not: hortifrúti | tr: black olive; aceituna negra; olive noire; oliva nera; schwarze Olive
azeitona recheada | is: azeitona | not: hortifrúti
cereja em calda, cereja ao marasquino | is: cereja (em sentido amplo), compota | not: hortifrúti
amora-preta | is: amora
morango silvestre | is: morango
# Nuts and seeds
oleaginosa, fruto seco | is: comida | tr: nut; fruto seco; fruit à coque; frutta a guscio; Nuss
bolota | is: semente
castanha | is: oleaginosa | tr: chestnut, nut; castaña; châtaigne, marron; castagna; Kastanie
castanha-de-caju | is: castanha, petisco | tr: cashew nut, cashew; anacardo; noix de cajou; anacardo; Cashewnuss
castanha-do-pará, castanha-do-brasil, castanha-da-amazônia | is: castanha | tr: Brazil nut; nuez de Brasil; noix du Brésil; noce del Brasile; Paranuss
castanha portuguesa | is: castanha | tr: chestnut; castaña; châtaigne; castagna; Esskastanie
baru, castanha de baru | is: castanha
noz | is: oleaginosa | fam: nogueira | tr: walnut, nut; nuez; noix; noce; Walnuss, Nuss
noz-pecã, pecã | is: noz | tr: pecan; pacana; noix de pécan; noce pecan; Pekannuss
amêndoa | is: oleaginosa | tr: almond; almendra; amande; mandorla; Mandel
avelã | is: oleaginosa | fam: aveleira | tr: hazelnut; avellana; noisette; nocciola; Haselnuss
amendoim | is: oleaginosa, leguminosa, petisco | tr: peanut; cacahuete, maní; cacahuète; arachide, nocciolina; Erdnuss
amendoim japonês | is: amendoim
amendoim torrado | is: amendoim, comida de festa junina | not: prato
amendoim doce, amendoim caramelizado | is: amendoim, doce, comida de festa junina | not: prato
pistache, pistácio, pistacho | is: oleaginosa | tr: pistachio; pistacho; pistache; pistacchio; Pistazie
macadâmia | is: noz | tr: macadamia; macadamia; macadamia; macadamia; Macadamia
pinhão | is: semente, comida de festa junina, comida brasileira | not: prato | fam: pinha, pinheiro | tr: pine nut; piñón; pignon; pinolo; Pinienkern
pinoli | is: oleaginosa
semente | is: comida | fam: semear, sementeira | tr: seed; semilla; graine; seme; Samen
gergelim, sésamo | is: semente | tr: sesame; sésamo, ajonjolí; sésame; sesamo; Sesam
linhaça | is: semente, grão | tr: flaxseed, linseed; linaza; graine de lin; semi di lino; Leinsamen
chia | is: semente, grão | tr: chia; chía; chia; chia; Chia
semente de girassol | is: semente | tr: sunflower seed; pipa de girasol; graine de tournesol; seme di girasole; Sonnenblumenkern
semente de abóbora | is: semente | tr: pumpkin seed; pepita; graine de courge; seme di zucca; Kürbiskern
semente de papoula | is: semente
alpiste | is: semente | tr: birdseed; alpiste; alpiste; scagliola; Vogelfutter
# Regional and rare fruits, and further varieties
abricó-do-pará | is: fruta tropical
araçá-boi | is: araçá
biribiri, bilimbi | is: fruta tropical
cabeludinha | is: fruta tropical
cajuí, cajuzinho-do-cerrado | is: caju
calabura | is: fruta tropical
cambucá | is: fruta tropical
canistel | is: fruta tropical
cereja-do-rio-grande | is: fruta
cubiu | is: fruta tropical
granadilha | is: maracujá
guabiju | is: fruta
guajiru | is: fruta tropical
inajá | is: fruta tropical
jaracatiá | is: fruta tropical
kiwano, kino | is: fruta
licuri, ouricuri | is: fruta tropical
lobeira, fruta-de-lobo | is: fruta
longan, olho-de-dragão | is: fruta tropical
lúcuma | is: fruta
mamei | is: fruta tropical
medronho | is: fruta
mão-de-buda | is: cidra
patauá | is: fruta tropical
piquiá | is: fruta tropical
sapota | is: fruta tropical
umbu-cajá | is: fruta tropical
uxi | is: fruta tropical
uva-do-japão | is: fruta
abrunho | is: ameixa
ameixa vermelha | is: ameixa
rainha-cláudia | is: ameixa
umeboshi | is: ameixa, conserva | not: hortifrúti
banana-figo | is: banana
banana-roxa | is: banana
~banana verde | is: banana
banana assada | is: banana
banana à milanesa | is: empanado, banana (em sentido amplo)
caqui-chocolate | is: caqui
caqui rama forte | is: caqui
caqui fuyu | is: caqui
figo roxo | is: figo
figo verde | is: figo
kiwi gold | is: kiwi
laranja-valência | is: laranja
laranja-champanhe | is: laranja
dekopon | is: tangerina
maçã reineta | is: maçã
maçã golden | is: maçã
maçã pink lady | is: maçã
maçã assada | is: maçã, sobremesa | not: hortifrúti
manga haden | is: manga
manga bourbon | is: manga
~manga verde | is: manga
melancia baby | is: melancia
melancia amarela | is: melancia
melão gália | is: melão
melão orange | is: melão
melão-de-são-caetano | is: fruta
pera asiática, nashi | is: pera
pera ao vinho, pera bêbada | is: pera, sobremesa | not: hortifrúti, comida saudável
pitaia vermelha | is: pitaia
pitaia branca | is: pitaia
uva crimson | is: uva
uva vitória | is: uva
uva red globe | is: uva
sultana | is: uva-passa
tâmara medjool | is: tâmara
azeitona kalamata | is: azeitona | not: hortifrúti
jambo-vermelho | is: jambo
~morango com chocolate | is: morango (em sentido amplo), sobremesa | not: hortifrúti
~morango com chantili | is: morango (em sentido amplo), sobremesa | not: hortifrúti
castanha assada | is: castanha
amendoim cozido | is: amendoim
mix de castanhas | is: oleaginosa, petisco
