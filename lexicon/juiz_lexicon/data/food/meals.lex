format: 1
# Food in general: groupings, meals, courses and cuisines.

[gastronomia]
comida, alimento, rango, boia, gênero alimentício, mantimento, víveres, comestível, alimentação | fam: comer, comilão, comilança, comedor, comestível, comedouro | tr: food; comida, alimento; nourriture, aliment; cibo, alimento; Essen, Nahrung, Lebensmittel
bebida | fam: beber, bebedouro, bebedeira, bêbado, beberrão, bebum, beberagem | tr: drink, beverage; bebida; boisson; bevanda, bibita; Getränk
prato, iguaria, prato culinário | is: comida | tr: dish; plato; plat, mets; piatto, pietanza; Gericht, Speise
ingrediente | is: comida | tr: ingredient; ingrediente; ingrédient; ingrediente; Zutat
# Meals
refeição, repasto | is: comida | fam: refeitório | tr: meal; comida; repas; pasto; Mahlzeit
café da manhã, desjejum, pequeno-almoço, mata-bicho, café matinal | is: refeição | tr: breakfast; desayuno; petit-déjeuner; colazione; Frühstück
almoço | is: refeição | fam: almoçar | tr: lunch; almuerzo; déjeuner; pranzo; Mittagessen
jantar, janta | is: refeição | tr: dinner; cena; dîner; cena; Abendessen
ceia | is: refeição | fam: cear | tr: supper; cena; souper; cena; Abendmahl
ceia de Natal, consoada, ceia natalina | is: ceia | tr: Christmas dinner; cena de Navidad; réveillon de Noël; cenone; Weihnachtsessen
lanche, merenda | is: refeição | fam: lanchar, lanchonete, lancheira | tr: snack; merienda; goûter, casse-croûte; spuntino, merenda; Imbiss
lanche (o que se come), merenda | is: comida
café da tarde, lanche da tarde | is: lanche | tr: afternoon snack; merienda; goûter; merenda; Nachmittagskaffee
chá da tarde, chá das cinco | is: lanche | tr: afternoon tea; té de la tarde; thé de cinq heures; tè delle cinque; Nachmittagstee
merenda escolar | is: lanche | tr: school meal; comida escolar; repas scolaire; refezione; Schulessen
banquete, festim | is: refeição | tr: banquet, feast; banquete; banquet, festin; banchetto; Bankett, Festmahl
piquenique, convescote, picnic | is: refeição | tr: picnic; pícnic; pique-nique; picnic; Picknick
brunch | is: refeição | tr: brunch; brunch; brunch; brunch; Brunch
marmita, quentinha, marmitex | is: refeição | tr: packed lunch, lunchbox; fiambrera, vianda; gamelle; schiscetta; Henkelmann
prato feito, PF, prato comercial | is: refeição, prato | tr: set meal; plato combinado; plat garni; piatto unico; Tellergericht
bufê, buffet, bufete | is: refeição | tr: buffet; bufé; buffet; buffet; Büfett
rodízio | is: refeição | tr: all-you-can-eat; tenedor libre; buffet à volonté; giropizza;
self-service, comida a quilo, comida por quilo | is: refeição | tr: self-service; autoservicio; libre-service; self-service; Selbstbedienung
café colonial | is: refeição | tr: country breakfast; desayuno colonial; ; ;
ceia de Ano-Novo | is: ceia | tr: New Year's dinner; cena de Año Nuevo; réveillon; cenone di Capodanno; Silvesteressen
~almoço de domingo | is: almoço
~almoço de Páscoa | is: almoço
almoço executivo, prato executivo | is: almoço
jantar à luz de velas, jantar romântico | is: jantar | tr: candlelight dinner; cena romántica; dîner aux chandelles; cena a lume di candela; Candle-Light-Dinner
jantar de gala | is: jantar
coffee break | is: lanche
rodízio de pizza | is: rodízio
rodízio de carnes | is: rodízio
menu degustação | is: refeição
prato do dia | is: prato | tr: daily special; plato del día; plat du jour; piatto del giorno; Tagesgericht
# Courses
entrada | is: prato | tr: starter, appetizer; entrante; entrée, hors-d'oeuvre; antipasto; Vorspeise
prato principal | is: prato | tr: main course; plato principal; plat principal; secondo; Hauptgericht
acompanhamento, guarnição | is: prato | tr: side dish; guarnición; accompagnement; contorno; Beilage
petisco, tira-gosto, aperitivo, acepipe, belisco | is: comida | tr: snack, appetizer; tapa, botana; amuse-gueule; stuzzichino; Häppchen
quitute | is: comida | tr: delicacy; manjar; gourmandise; leccornia; Leckerbissen
porção | is: comida | tr: portion, serving; ración; portion; porzione; Portion
couvert | is: entrada | tr: cover; cubierto; couvert; coperto; Gedeck
antepasto, antipasto | is: entrada, petisco | tr: antipasto; entremés; hors-d'oeuvre; antipasto; Vorspeise
# Groupings
fast-food, comida rápida | is: comida, junk food | tr: fast food; comida rápida; restauration rapide; fast food; Fastfood
junk food, besteira, porcaria | is: comida | tr: junk food; comida basura; malbouffe; cibo spazzatura; Junkfood
comida de rua | is: comida | tr: street food; comida callejera; cuisine de rue; cibo di strada; Straßenessen
comida caseira | is: comida | tr: home cooking; comida casera; cuisine maison; cucina casalinga; Hausmannskost
comida vegetariana | is: comida | tr: vegetarian food; comida vegetariana; cuisine végétarienne; cibo vegetariano; vegetarisches Essen
comida vegana | is: comida vegetariana | tr: vegan food; comida vegana; cuisine végane; cibo vegano; veganes Essen
comida congelada, congelado | is: comida | tr: frozen food; congelado; surgelé; surgelato; Tiefkühlkost
enlatado, comida enlatada | is: conserva, comida industrializada | fam: lata | tr: canned food; enlatado; conserve; scatolame; Konserve
conserva | is: comida | tr: preserve; conserva; conserve; conserva; Konserve
fritura | is: comida | fam: frito, fritar, frigideira, fritadeira | tr: fried food; fritanga; friture; frittura; Frittiertes
assado | is: prato | fam: assar, assadeira | tr: roast; asado; rôti; arrosto; Braten
grelhado | is: prato | fam: grelha | tr: grill; parrillada; grillade; grigliata; Gegrilltes
ensopado, guisado, estufado | is: prato | fam: sopa | tr: stew; estofado, guiso; ragoût; stufato; Eintopf
cozido | is: prato | fam: cozer | tr: stew; cocido; pot-au-feu; bollito; Eintopf
refogado | is: prato | tr: sauté; sofrito; sauté; soffritto;
gratinado | is: prato | tr: gratin; gratinado; gratin; gratinato; Auflauf
papinha, papinha de bebê, comida de bebê | is: comida | tr: baby food; papilla; petit pot; pappa; Babybrei
ração | is: comida | tr: feed, kibble; pienso; croquettes; mangime; Futter
forragem | is: comida
ração de cachorro | is: ração | tr: dog food; comida para perros; croquettes pour chien; cibo per cani; Hundefutter
ração de gato | is: ração
cesta básica | is: comida | tr: food basket; canasta básica; panier alimentaire; paniere; Warenkorb
suplemento, suplemento alimentar | is: comida | tr: supplement; suplemento; complément; integratore; Nahrungsergänzung
whey protein, whey | is: suplemento | tr: whey; proteína de suero; protéine de lactosérum; proteine del siero; Molkenprotein
creatina | is: suplemento | not: comida
albumina | is: suplemento
hipercalórico | is: suplemento
barra de proteína | is: suplemento
nutriente | is: comida | fam: nutrir, nutrição, nutricionista | tr: nutrient; nutriente; nutriment; nutriente; Nährstoff
carboidrato, hidrato de carbono, carbo | is: nutriente | tr: carbohydrate, carb; carbohidrato; glucide; carboidrato; Kohlenhydrat
carboidrato (alimento), carbo | is: comida
proteína | is: nutriente | fam: proteico | tr: protein; proteína; protéine; proteina; Eiweiß
proteína (alimento) | is: comida
fibra, fibra alimentar | is: nutriente | tr: fiber; fibra; fibre; fibra; Ballaststoff
glúten | is: proteína | tr: gluten; gluten; gluten; glutine; Gluten
lactose | is: carboidrato | tr: lactose; lactosa; lactose; lattosio; Laktose
vitamina (nutriente) | is: nutriente | not: comida | fam: vitaminado, vitamínico | tr: vitamin; vitamina; vitamine; vitamina; Vitamin
vitamina A | is: vitamina (nutriente) | not: comida
vitamina B12 | is: vitamina (nutriente) | not: comida
vitamina C, ácido ascórbico | is: vitamina (nutriente) | not: comida
vitamina D | is: vitamina (nutriente) | not: comida
sal mineral, sais minerais | is: nutriente | not: comida
cálcio | is: sal mineral | not: comida
potássio | is: sal mineral | not: comida
lipídio, lípido | is: nutriente
ômega 3 | is: lipídio | not: comida
fruto do mar, marisco | is: comida | tr: seafood, shellfish; marisco; fruits de mer; frutti di mare; Meeresfrüchte
comida orgânica, alimento orgânico | is: comida | tr: organic food; comida orgánica; aliment bio; cibo biologico; Biokost
ultraprocessado | is: comida, comida industrializada
comida fitness, comida fit | is: comida
comida de boteco | is: petisco
sobras, restos | is: comida | tr: leftovers; sobras; restes; avanzi; Reste
maná | is: comida
# Cuisines
comida típica, prato típico, comida regional | is: prato | tr: typical dish; plato típico; plat typique; piatto tipico; Nationalgericht
comida brasileira, culinária brasileira, cozinha brasileira | is: comida típica | tr: Brazilian food; comida brasileña; cuisine brésilienne; cucina brasiliana; brasilianische Küche
comida nordestina, culinária nordestina | is: comida brasileira | tr: Northeastern food; comida nordestina; cuisine du Nordeste; cucina nordestina;
comida baiana, culinária baiana | is: comida nordestina | tr: Bahian food; comida bahiana; cuisine bahianaise; cucina baiana; bahianische Küche
comida mineira, culinária mineira | is: comida brasileira | tr: Minas food; comida minera; cuisine du Minas; cucina mineira;
comida gaúcha, culinária gaúcha | is: comida brasileira
comida paraense, culinária paraense | is: comida brasileira, comida amazônica
comida de festa junina, comida junina | is: comida típica
comida de Natal, comida natalina | is: comida típica
comida asiática, comida oriental | is: comida típica | tr: Asian food; comida asiática; cuisine asiatique; cucina asiatica; asiatische Küche
comida japonesa, culinária japonesa, cozinha japonesa | is: comida asiática | tr: Japanese food; comida japonesa; cuisine japonaise; cucina giapponese; japanische Küche
comida chinesa, culinária chinesa, cozinha chinesa | is: comida asiática | tr: Chinese food; comida china; cuisine chinoise; cucina cinese; chinesische Küche
comida italiana, culinária italiana, cozinha italiana | is: comida típica | tr: Italian food; comida italiana; cuisine italienne; cucina italiana; italienische Küche
comida mexicana, culinária mexicana, cozinha mexicana | is: comida típica | tr: Mexican food; comida mexicana; cuisine mexicaine; cucina messicana; mexikanische Küche
comida árabe, culinária árabe, cozinha árabe | is: comida típica | tr: Arab food; comida árabe; cuisine arabe; cucina araba; arabische Küche
comida francesa, culinária francesa, cozinha francesa | is: comida típica | tr: French food; comida francesa; cuisine française; cucina francese; französische Küche
comida portuguesa, culinária portuguesa | is: comida típica | tr: Portuguese food; comida portuguesa; cuisine portugaise; cucina portoghese; portugiesische Küche
comida espanhola, culinária espanhola | is: comida típica
comida alemã, culinária alemã | is: comida típica | tr: German food; comida alemana; cuisine allemande; cucina tedesca; deutsche Küche
comida indiana, culinária indiana | is: comida asiática | tr: Indian food; comida india; cuisine indienne; cucina indiana; indisches Essen
comida tailandesa, culinária tailandesa | is: comida asiática | tr: Thai food; comida tailandesa; cuisine thaïe; cucina thailandese; thailändisches Essen
comida coreana, culinária coreana | is: comida asiática | tr: Korean food; comida coreana; cuisine coréenne; cucina coreana; koreanisches Essen
comida peruana, culinária peruana | is: comida típica
comida grega, culinária grega | is: comida típica
# Diets, occasions and what is served at them
comida saudável | is: comida | tr: healthy food; comida sana; nourriture saine; cibo sano; gesundes Essen
~comida de hospital | is: comida | tr: hospital food; comida de hospital; repas d'hôpital; cibo d'ospedale; Krankenhausessen
~comida de avião | is: comida | tr: airline food; comida de avión; plateau-repas; cibo d'aereo; Bordessen
hóstia | is: comida | tr: host, wafer; hostia; hostie; ostia; Hostie
migalha | is: comida | tr: crumb; miga, migaja; miette; briciola; Krümel
farelo (de pão) | is: migalha
hortifrúti, hortifrutigranjeiro | is: comida | tr: produce; frutas y verduras; fruits et légumes; ortofrutta; Obst und Gemüse
defumado | is: comida | fam: fumaça, defumar | tr: smoked food; ahumado; fumé; affumicato; Geräuchertes
combo | is: refeição | tr: combo meal; combo; menu; menù; Menü
comida kosher | is: comida
comida halal | is: comida
comida macrobiótica | is: comida
comida gourmet | is: comida
~comida de festa | is: comida
comida industrializada | is: comida
comida caipira | is: comida brasileira
comida goiana | is: comida brasileira
comida capixaba | is: comida brasileira
comida amazônica | is: comida brasileira
comida africana | is: comida típica
comida americana | is: comida típica
comida argentina | is: comida típica
comida turca | is: comida típica
comida libanesa | is: comida árabe
comida mediterrânea | is: comida típica
comida vietnamita | is: comida asiática
tex-mex | is: comida típica
café da manhã continental | is: café da manhã
café da manhã inglês | is: café da manhã
~café na cama | is: café da manhã
~lanche da madrugada | is: lanche
bandejão | is: refeição
espeto corrido | is: rodízio
rodízio de sushi, rodízio japonês | is: rodízio
~rodízio de massas | is: rodízio
finger food | is: petisco
amuse-bouche | is: entrada
BCAA | is: suplemento | not: comida
pré-treino | is: suplemento | not: comida
maltodextrina | is: suplemento
glutamina | is: suplemento | not: comida
colágeno | is: suplemento
Sustagen | is: suplemento
caseína | is: proteína
Pedigree | is: ração de cachorro
Whiskas | is: ração de gato

# Diets, and the pieces that food comes in
dieta, regime, regime alimentar | fam: dietético | tr: diet; dieta; régime; dieta; Diät
dieta low carb, low carb | is: dieta
dieta cetogênica | is: dieta
dieta mediterrânea | is: dieta
dieta da sopa | is: dieta
jejum intermitente | is: dieta
fatia | fam: fatiar | tr: slice; rebanada; tranche; fetta; Scheibe
rodela | is: fatia | fam: roda
casca | fam: descascar, casquinha, cascudo | tr: peel, rind, shell; cáscara; écorce, épluchure; buccia; Schale
crosta | is: casca
raspa
talo
~casca de banana | is: casca
~casca de ovo | is: casca
caroço | fam: descaroçar, encaroçado | tr: pit, stone; hueso, carozo; noyau; nocciolo; Kern
bagaço | tr: bagasse, pomace; bagazo; marc; sansa; Trester
gomo | tr: segment; gajo; quartier; spicchio; Schnitz
cacho, penca | tr: bunch; racimo; grappe; grappolo; Traube
~cacho de uva | is: cacho
~cacho de banana | is: cacho
miolo de pão | tr: crumb; miga; mie; mollica; Krume
