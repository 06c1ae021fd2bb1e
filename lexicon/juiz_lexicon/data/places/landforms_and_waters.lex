format: 1
# Kinds of landform, water and biome.
[lugar]
natureza | fam: natural | tr: nature; naturaleza; nature; natura; Natur
montanha, monte | fam: montanhoso, montanhista, montanhismo, montês | tr: mountain, mount; montaña; montagne; montagna; Berg
morro, colina, outeiro, cerro | is: montanha | tr: hill; colina, cerro; colline; collina; Hügel
pico | is: montanha | tr: peak; pico; pic; picco; Gipfel
cume (de montanha), topo, cimo, pico | tr: summit, top; cumbre; sommet; vetta; Gipfel
serra, cordilheira, cadeia de montanhas | is: montanha | fam: serrano | tr: mountain range; sierra, cordillera; chaîne de montagnes; catena montuosa; Gebirge
vulcão | is: montanha | fam: vulcânico | tr: volcano; volcán; volcan; vulcano; Vulkan
cratera | is: buraco | tr: crater; cráter; cratère; cratere; Krater
buraco | fam: esburacar | tr: hole; agujero; trou; buco; Loch
vala, fosso | is: buraco
vale | tr: valley; valle; vallée; valle; Tal
cânion, desfiladeiro, canyon, garganta | is: vale | tr: canyon, gorge; cañón; canyon; canyon; Schlucht
penhasco, precipício, despenhadeiro, abismo, escarpa | tr: cliff, abyss; precipicio, acantilado; précipice, falaise; precipizio; Klippe, Abgrund
falésia | is: penhasco | tr: cliff; acantilado; falaise; falesia; Steilküste
barranco, ribanceira | tr: ravine; barranco; ravin; burrone; Böschung
encosta, vertente, declive, aclive | tr: hillside; ladera; versant; pendio; Abhang
rochedo, penedo | fam: rocha | tr: rock; peñasco; rocher; scoglio; Fels
planalto, platô, altiplano | tr: plateau; meseta; plateau; altopiano; Hochebene
chapada | is: planalto | tr: tableland; meseta; plateau; altopiano; Tafelland
planície | fam: plano | tr: plain; llanura; plaine; pianura; Ebene
caverna, gruta, furna | fam: cavernoso | tr: cave, cavern; cueva, caverna; grotte, caverne; grotta, caverna; Höhle
duna | tr: dune; duna; dune; duna; Düne
ilha | fam: ilhéu, ilhota, ilhado, ?insular | tr: island, isle; isla; île; isola; Insel
ilha deserta | is: ilha | tr: desert island; isla desierta; île déserte; isola deserta; einsame Insel
ilhota, ilhéu | is: ilha
arquipélago | is: ilha | tr: archipelago; archipiélago; archipel; arcipelago; Archipel
atol | is: ilha, recife de coral
península | fam: peninsular | tr: peninsula; península; péninsule; penisola; Halbinsel
cabo, promontório | tr: cape; cabo; cap; capo; Kap
istmo
litoral, costa, beira-mar, orla | fam: litorâneo | tr: coast, shore; litoral, costa; côte; costa; Küste
praia | is: litoral | fam: praiano, praieiro, prainha | tr: beach; playa; plage; spiaggia; Strand
praia (de água doce)
praia de nudismo | is: praia
~praia deserta | is: praia
margem, beira, beira-rio | tr: bank, shore; orilla; rive; riva; Ufer
horizonte | fam: horizontal | tr: horizon; horizonte; horizon; orizzonte; Horizont
# Waters
mar | fam: marinho, marítimo, maré, marinheiro, maresia, marujo | tr: sea; mar; mer; mare; Meer, See
oceano (grande mar), mar | is: mar | fam: oceânico, oceanografia | tr: ocean; océano; océan; oceano; Ozean
alto-mar, mar aberto | is: mar
fundo do mar | tr: seabed; fondo del mar; fond marin; fondale; Meeresgrund
baía, enseada | tr: bay; bahía; baie; baia; Bucht
golfo | tr: gulf; golfo; golfe; golfo; Golf
estreito | tr: strait; estrecho; détroit; stretto; Meerenge
canal | fam: canalizar | tr: canal, channel; canal; canal; canale; Kanal
fiorde | is: baía | tr: fjord; fiordo; fjord; fiordo; Fjord
recife de coral, arrecife, recife de corais, barreira de corais | tr: reef, coral reef; arrecife; récif; barriera corallina; Riff
rio, curso d'água | fam: riacho, ribeirinho | tr: river; río; fleuve, rivière; fiume; Fluss
riacho, córrego, ribeirão, ribeiro, arroio, regato, ribeira | is: rio | fam: rio | tr: stream, creek, brook; arroyo; ruisseau; ruscello; Bach
igarapé | is: riacho
afluente | is: rio
corredeira
foz, desembocadura, estuário | tr: river mouth; desembocadura; embouchure; foce; Mündung
delta | is: foz
fonte | tr: fountain, spring; fuente; fontaine, source; fonte; Quelle, Brunnen
nascente, manancial, olho-d'água | is: fonte | fam: nascer | tr: spring; manantial; source; sorgente; Quelle
gêiser | is: fonte | tr: geyser; géiser; geyser; geyser; Geysir
cachoeira, cascata, queda-d'água, catarata, salto | tr: waterfall, falls; cascada, catarata; cascade, chute; cascata; Wasserfall
lago, lagoa | fam: lacustre, laguna, ?alagar | tr: lake, pond, lagoon; lago, laguna; lac; lago; See, Teich
laguna | is: lago
pântano, brejo, charco, banhado, alagado, paul | fam: pantanoso, pantanal | tr: swamp, marsh; pantano; marais; palude; Sumpf
mangue, manguezal | is: pântano, bioma | tr: mangrove; manglar; mangrove; mangrovia; Mangrove
várzea | is: planície
geleira, glaciar | fam: gelo | tr: glacier; glaciar; glacier; ghiacciaio; Gletscher
iceberg, icebergue | tr: iceberg; iceberg; iceberg; iceberg; Eisberg
oásis | tr: oasis; oasis; oasis; oasi; Oase
# Biomes
bioma, ecossistema | tr: biome; bioma; biome; bioma; Biom
floresta, mata, selva | fam: florestal, reflorestar | tr: forest, jungle, woods; bosque, selva; forêt, jungle; foresta, giungla; Wald, Dschungel
floresta (bioma), mata, selva | is: bioma
bosque, arvoredo | is: floresta | tr: woods, grove; bosque; bois; bosco; Hain, Wald
floresta tropical | is: floresta, bioma | tr: rainforest; selva tropical; forêt tropicale; foresta pluviale; Regenwald
taiga, floresta boreal | is: floresta, bioma
pinhal, pinheiral | is: floresta
mata ciliar | is: floresta
mato, matagal | fam: mata | tr: bush, thicket; matorral; broussaille; boscaglia; Gestrüpp
clareira | tr: clearing; claro; clairière; radura; Lichtung
deserto | is: bioma | fam: desértico, desertificação | tr: desert; desierto; désert; deserto; Wüste
deserto (paisagem árida)
savana | is: bioma | tr: savanna; sabana; savane; savana; Savanne
tundra | is: bioma | tr: tundra; tundra; toundra; tundra; Tundra
estepe | is: bioma, planície
pradaria, prado, campina | is: bioma, campo | tr: prairie, meadow; pradera; prairie; prateria; Wiese, Prärie
restinga | is: bioma
deserto de sal, salar | is: deserto (paisagem árida)
polo | fam: polar | tr: pole; polo; pôle; polo; Pol
hemisfério | tr: hemisphere; hemisferio; hémisphère; emisfero; Halbkugel
trópico | fam: tropical | tr: tropic; trópico; tropique; tropico; Wendekreis
# Other features
paisagem, panorama | fam: paisagismo, paisagista | tr: landscape; paisaje; paysage; paesaggio; Landschaft
habitat, hábitat | fam: habitar | tr: habitat; hábitat; habitat; habitat; Lebensraum
bacia hidrográfica, bacia | tr: basin; cuenca; bassin; bacino; Becken
areia movediça | tr: quicksand; arenas movedizas; sables mouvants; sabbie mobili; Treibsand
lamaçal, atoleiro, lodaçal | fam: lama | tr: mire; lodazal; bourbier; pantano; Morast
poça, poça d'água | tr: puddle; charco; flaque; pozzanghera; Pfütze
areal, banco de areia
baixada | is: planície
sopé
ravina, voçoroca
fenda, fissura, fresta, brecha, rachadura
cenote | is: caverna, poço
igapó | is: floresta
bambuzal | is: bosque
descampado | is: campo
calota polar | is: geleira
aquífero, lençol freático
Aquífero Guarani | is: aquífero | in: Brasil
terra firme | tr: dry land; tierra firme; terre ferme; terraferma; Festland
~ilha tropical | is: ilha
~ilha paradisíaca | is: ilha
ilha vulcânica | is: ilha
ilha fluvial | is: ilha
ilha artificial | is: ilha
praia fluvial, praia de rio | is: praia (de água doce)
~vulcão ativo | is: vulcão
mata virgem, floresta virgem | is: floresta
floresta temperada | is: floresta, bioma
~floresta encantada | is: floresta
lago artificial | is: lago
charneca | is: campo
albufeira (de barragem) | is: represa, lago
