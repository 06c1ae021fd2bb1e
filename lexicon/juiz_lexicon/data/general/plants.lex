format: 1
# Plants, trees and flowers.

[geral]
planta, vegetal | also: objeto | fam: plantar, plantação, plantio | tr: plant; planta; plante; pianta; Pflanze
árvore | is: planta | also: objeto | fam: arvoredo, arborizar, arbóreo, arborização, arvorismo | tr: tree; árbol; arbre; albero; Baum
flor | is: planta | also: objeto | fam: florista, floricultura, florir, floral, florescer, florido, floreira | tr: flower; flor; fleur; fiore; Blume
arbusto | is: planta | tr: bush, shrub; arbusto; buisson, arbuste; cespuglio; Strauch, Busch
moita, touceira | is: planta | tr: thicket, clump; mata; touffe; cespuglio; Dickicht
trepadeira | is: planta | fam: trepar | tr: vine, creeper; enredadera; plante grimpante; rampicante; Kletterpflanze
erva | is: planta | fam: herbáceo, herbívoro, herbário | tr: herb; hierba; herbe; erba; Kraut
erva daninha | is: erva, mato | tr: weed; maleza; mauvaise herbe; erbaccia; Unkraut
planta medicinal, erva medicinal | is: planta | tr: medicinal plant; planta medicinal; plante médicinale; pianta medicinale; Heilpflanze
planta carnívora | is: planta | tr: carnivorous plant; planta carnívora; plante carnivore; pianta carnivora; fleischfressende Pflanze
planta aquática | is: planta | tr: aquatic plant; planta acuática; plante aquatique; pianta acquatica; Wasserpflanze
planta ornamental | is: planta
planta venenosa, planta tóxica | is: planta | tr: poisonous plant; planta venenosa; plante toxique; pianta velenosa; Giftpflanze
suculenta | is: planta | tr: succulent; suculenta; plante grasse; pianta grassa; Sukkulente
suculenta (de vaso) | is: planta ornamental
cacto, cáctus | is: suculenta | tr: cactus; cactus; cactus; cactus; Kaktus
cacto (de vaso), cáctus | is: planta ornamental
grama, relva | is: planta | fam: gramado, gramínea | tr: grass; césped, pasto; herbe, gazon; erba; Gras
capim | is: planta | fam: capinar, capinzal | tr: grass; pasto; herbe; erba; Gras
mato | is: planta | fam: matagal, mata | tr: weeds, brush; maleza; broussaille; sterpaglia; Gestrüpp
musgo | is: planta | tr: moss; musgo; mousse; muschio; Moos
alga | is: planta aquática | tr: seaweed, algae; alga; algue; alga; Alge
samambaia | is: planta ornamental | tr: fern; helecho; fougère; felce; Farn
bambu, taquara | is: planta | fam: bambuzal | tr: bamboo; bambú; bambou; bambù; Bambus
trevo | is: planta | tr: clover, shamrock; trébol; trèfle; trifoglio; Klee
trevo de quatro folhas | is: trevo | tr: four-leaf clover; trébol de cuatro hojas; trèfle à quatre feuilles; quadrifoglio; Glücksklee
hera | is: trepadeira, planta ornamental | tr: ivy; hiedra; lierre; edera; Efeu
hera (em sentido amplo) | is: trepadeira
cipó, liana | is: trepadeira | tr: liana, vine; bejuco; liane; liana; Liane
videira, parreira, pé de uva | is: trepadeira | fam: vinha, vinhedo | tr: grapevine; vid, parra; vigne; vite; Weinrebe
urtiga | is: erva, erva daninha | fam: urticária | tr: nettle; ortiga; ortie; ortica; Brennnessel
babosa, aloe vera, aloé | is: suculenta, planta medicinal, planta ornamental | tr: aloe; sábila; aloès; aloe; Aloe
arruda | is: planta medicinal, erva | tr: rue; ruda; rue; ruta; Raute
espada-de-são-jorge | is: planta ornamental | tr: snake plant; lengua de suegra; sansevière; sansevieria; Bogenhanf
comigo-ninguém-pode | is: planta ornamental, planta venenosa | tr: dumb cane; diefembaquia; dieffenbachia; dieffenbachia; Dieffenbachie
vitória-régia | is: planta aquática, flor | tr: giant water lily; victoria regia; victoria; victoria; Riesenseerose
bonsai | is: árvore, planta ornamental | tr: bonsai; bonsái; bonsaï; bonsai; Bonsai
muda | is: planta | tr: seedling; plantón; plant; piantina; Setzling
junco | is: planta aquática | tr: reed, rush; junco; jonc; giunco; Binse
mandacaru | is: cacto | tr: hedge cactus; cardón; cierge; ;
algodoeiro, pé de algodão | is: arbusto | fam: algodão | tr: cotton plant; algodonero; cotonnier; pianta del cotone; Baumwollpflanze
cafeeiro, pé de café | is: arbusto | fam: café | tr: coffee plant; cafeto; caféier; pianta del caffè; Kaffeestrauch
roseira, pé de rosa | is: arbusto | fam: rosa | tr: rosebush; rosal; rosier; rosaio; Rosenstrauch
mamona, mamoneira, rícino | is: arbusto, planta venenosa | tr: castor bean; ricino; ricin; ricino; Rizinus
pé de feijão, feijoeiro | is: planta | tr: beanstalk; planta de frijol; plant de haricot; pianta di fagioli; Bohnenranke
# Flowers
rosa | is: flor | fam: roseira, roseiral, rosado, róseo | tr: rose; rosa; rose; rosa; Rose
margarida | is: flor | tr: daisy; margarita; marguerite; margherita; Gänseblümchen, Margerite
girassol | is: flor | tr: sunflower; girasol; tournesol; girasole; Sonnenblume
orquídea | is: flor, planta ornamental | fam: orquidário | tr: orchid; orquídea; orchidée; orchidea; Orchidee
tulipa | is: flor | tr: tulip; tulipán; tulipe; tulipano; Tulpe
lírio | is: flor | tr: lily; lirio; lys; giglio; Lilie
cravo | is: flor | tr: carnation; clavel; oeillet; garofano; Nelke
violeta | is: flor, planta ornamental | tr: violet; violeta; violette; viola; Veilchen
jasmim | is: flor | tr: jasmine; jazmín; jasmin; gelsomino; Jasmin
hortênsia, hidrângea | is: flor | tr: hydrangea; hortensia; hortensia; ortensia; Hortensie
azaleia, azálea | is: flor, arbusto, planta ornamental | tr: azalea; azalea; azalée; azalea; Azalee
begônia | is: flor, planta ornamental | tr: begonia; begonia; bégonia; begonia; Begonie
bromélia | is: flor, planta ornamental | tr: bromeliad; bromelia; broméliacée; bromelia; Bromelie
camélia | is: flor | tr: camellia; camelia; camélia; camelia; Kamelie
crisântemo | is: flor | tr: chrysanthemum; crisantemo; chrysanthème; crisantemo; Chrysantheme
copo-de-leite | is: flor | tr: calla lily; cala, alcatraz; arum; calla; Calla
dália | is: flor | tr: dahlia; dalia; dahlia; dalia; Dahlie
dente-de-leão | is: flor, erva | tr: dandelion; diente de león; pissenlit; tarassaco; Löwenzahn
gerânio, sardinheira | is: flor | tr: geranium; geranio; géranium; geranio; Geranie
hibisco | is: flor, arbusto | tr: hibiscus; hibisco; hibiscus; ibisco; Hibiskus
lavanda, alfazema | is: flor, erva, planta medicinal | tr: lavender; lavanda, espliego; lavande; lavanda; Lavendel
lótus, flor de lótus | is: flor, planta aquática | tr: lotus; loto; lotus; loto; Lotus
narciso | is: flor | tr: daffodil; narciso; narcisse, jonquille; narciso; Narzisse
papoula, papoila | is: flor | tr: poppy; amapola; coquelicot, pavot; papavero; Mohn
petúnia | is: flor | tr: petunia; petunia; pétunia; petunia; Petunie
amor-perfeito | is: flor | tr: pansy; pensamiento; pensée; viola del pensiero; Stiefmütterchen
magnólia | is: flor, árvore | tr: magnolia; magnolia; magnolia; magnolia; Magnolie
gardênia | is: flor | tr: gardenia; gardenia; gardénia; gardenia; Gardenie
peônia | is: flor | tr: peony; peonía; pivoine; peonia; Pfingstrose
antúrio | is: flor, planta ornamental | tr: anthurium; anturio; anthurium; anturio; Flamingoblume
buganvília, primavera, três-marias | is: flor, trepadeira | tr: bougainvillea; buganvilla; bougainvillier; buganvillea; Drillingsblume
dama-da-noite | is: flor | tr: night jasmine; dama de noche; jasmin de nuit; gelsomino notturno; Nachtjasmin
nenúfar, ninfeia | is: flor, planta aquática | tr: water lily; nenúfar; nénuphar; ninfea; Seerose
camomila | is: flor, planta medicinal, erva | tr: chamomile; manzanilla; camomille; camomilla; Kamille
flor de cerejeira, sakura | is: flor | tr: cherry blossom; flor de cerezo; fleur de cerisier; fiore di ciliegio; Kirschblüte
rosa vermelha | is: rosa
rosa branca | is: rosa
rosa amarela | is: rosa
minirrosa | is: rosa
rosa-mosqueta | is: rosa
rosa-do-deserto | is: flor, suculenta, planta ornamental
lírio-da-paz | is: lírio, planta ornamental
lírio-do-vale, muguê | is: lírio
lírio-do-brejo | is: lírio
violeta-africana | is: violeta
jasmim-manga, plumeria | is: jasmim
catleia, cattleya | is: orquídea
falenópsis, phalaenopsis | is: orquídea
chuva-de-ouro | is: flor
açucena | is: flor
agapanto | is: flor
alamanda | is: flor, trepadeira
amarílis | is: flor
anêmona | is: flor
astromélia | is: flor
ave-do-paraíso, estrelícia | is: flor
bem-me-quer, malmequer | is: flor | tr: daisy; margarita; marguerite; margherita; Margerite
bico-de-papagaio, poinsétia | is: flor
boca-de-leão | is: flor
brinco-de-princesa, fúcsia | is: flor
calêndula | is: flor, planta medicinal
campânula | is: flor
capuchinha | is: flor
ciclame | is: flor
cravina | is: flor
cravo-de-defunto, tagetes | is: flor
crista-de-galo | is: flor
edelvais, edelweiss | is: flor
flor-de-lis | is: flor
flor-de-maio | is: flor, cacto, planta ornamental
flor-de-cera | is: flor
flor de laranjeira | is: flor
flor do campo | is: flor
flor-cadáver | is: flor
frésia | is: flor
gérbera | is: flor
gladíolo, palma-de-santa-rita | is: flor
glicínia | is: flor, trepadeira
helicônia | is: flor
íris | is: flor | tr: iris; lirio; iris; giaggiolo; Schwertlilie
ixora | is: flor, arbusto
jacinto | is: flor
calanchoê, kalanchoe, flor-da-fortuna | is: flor, suculenta, planta ornamental
lantana | is: flor
lilás | is: flor, arbusto | tr: lilac; lila; lilas; lillà; Flieder
lisianto | is: flor
madressilva | is: flor, trepadeira
manacá | is: flor
maria-sem-vergonha | is: flor
miosótis, não-me-esqueças | is: flor
mosquitinho, gipsófila | is: flor
onze-horas | is: flor
passiflora, flor de maracujá | is: flor
prímula | is: flor
ranúnculo | is: flor
rododendro | is: flor, arbusto
sempre-viva | is: flor
verbena | is: flor
vinca | is: flor
zínia | is: flor
# Trees
árvore frutífera | is: árvore | tr: fruit tree; frutal; arbre fruitier; albero da frutto; Obstbaum
palmeira | is: árvore | fam: palma, palmito | tr: palm tree, palm; palmera; palmier; palma; Palme
coqueiro, pé de coco | is: palmeira, árvore frutífera | fam: coco | tr: coconut palm; cocotero; cocotier; palma da cocco; Kokospalme
pinheiro, pinho, pínus | is: conífera | fam: pinha, pinhão, pinhal | tr: pine; pino; pin; pino; Kiefer
conífera | is: árvore
araucária, pinheiro-do-paraná | is: pinheiro | tr: araucaria; araucaria; araucaria; araucaria; Araukarie
ipê | is: árvore | tr: trumpet tree; lapacho; ipé; ; Trompetenbaum
pau-brasil | is: árvore | tr: brazilwood; palo brasil; bois-brésil; pernambuco; Brasilholz
eucalipto | is: árvore, planta medicinal | tr: eucalyptus; eucalipto; eucalyptus; eucalipto; Eukalyptus
carvalho | is: árvore | tr: oak; roble; chêne; quercia; Eiche
cedro | is: árvore, conífera | tr: cedar; cedro; cèdre; cedro; Zeder
cipreste | is: conífera | tr: cypress; ciprés; cyprès; cipresso; Zypresse
sequoia | is: conífera | tr: sequoia, redwood; secuoya; séquoia; sequoia; Mammutbaum
baobá, embondeiro | is: árvore | tr: baobab; baobab; baobab; baobab; Affenbrotbaum
salgueiro, chorão, salgueiro-chorão | is: árvore | tr: willow; sauce; saule; salice; Weide
seringueira | is: árvore | fam: seringueiro, seringal | tr: rubber tree; árbol del caucho; hévéa; albero della gomma; Kautschukbaum
jacarandá | is: árvore | tr: jacaranda, rosewood; jacarandá; jacaranda; jacaranda; Palisander
mogno | is: árvore | tr: mahogany; caoba; acajou; mogano; Mahagoni
figueira | is: árvore frutífera | fam: figo | tr: fig tree; higuera; figuier; fico; Feigenbaum
oliveira | is: árvore frutífera | fam: oliva, olival | tr: olive tree; olivo; olivier; ulivo; Olivenbaum
macieira, pé de maçã | is: árvore frutífera | fam: maçã | tr: apple tree; manzano; pommier; melo; Apfelbaum
laranjeira, pé de laranja | is: árvore frutífera | fam: laranja | tr: orange tree; naranjo; oranger; arancio; Orangenbaum
limoeiro, pé de limão | is: árvore frutífera | fam: limão | tr: lemon tree; limonero; citronnier; limone; Zitronenbaum
bananeira, pé de banana | is: árvore frutífera | fam: banana | tr: banana tree; platanero; bananier; banano; Bananenstaude
mangueira, pé de manga | is: árvore frutífera | fam: manga | tr: mango tree; mango; manguier; mango; Mangobaum
goiabeira, pé de goiaba | is: árvore frutífera | fam: goiaba | tr: guava tree; guayabo; goyavier; guaiavo; Guavenbaum
cajueiro, pé de caju | is: árvore frutífera | fam: caju | tr: cashew tree; marañón; anacardier; anacardio; Kaschubaum
jabuticabeira, pé de jabuticaba | is: árvore frutífera | fam: jabuticaba | tr: jaboticaba tree; guapurú; ; ;
cerejeira | is: árvore frutífera | fam: cereja | tr: cherry tree; cerezo; cerisier; ciliegio; Kirschbaum
abacateiro, pé de abacate | is: árvore frutífera | fam: abacate | tr: avocado tree; aguacatero; avocatier; avocado; Avocadobaum
jaqueira, pé de jaca | is: árvore frutífera | fam: jaca | tr: jackfruit tree; árbol de yaca; jacquier; ; Jackfruchtbaum
castanheira, castanheiro | is: árvore, árvore frutífera | fam: castanha | tr: chestnut tree; castaño; châtaignier; castagno; Kastanienbaum
pereira | is: árvore frutífera | fam: pera | tr: pear tree; peral; poirier; pero; Birnbaum
acácia | is: árvore | tr: acacia; acacia; acacia; acacia; Akazie
bordo, ácer | is: árvore | tr: maple; arce; érable; acero; Ahorn
flamboyant, flamboiã | is: árvore | tr: flame tree; flamboyán; flamboyant; ; Flammenbaum
ipê-amarelo | is: ipê | tr: golden trumpet tree; lapacho amarillo; ipé jaune; ; Goldtrompetenbaum
ipê-roxo | is: ipê
ipê-branco | is: ipê
ipê-rosa | is: ipê
palmeira-imperial | is: palmeira
açaizeiro, pé de açaí | is: palmeira, árvore frutífera
babaçu | is: palmeira
buriti, buritizeiro | is: palmeira
carnaúba | is: palmeira | tr: carnauba palm; carnauba; carnauba; carnauba; Carnaubapalme
dendezeiro | is: palmeira
jerivá | is: palmeira
juçara | is: palmeira
tamareira | is: palmeira, árvore frutífera | tr: date palm; datilera; dattier; palma da datteri; Dattelpalme
areca | is: palmeira, planta ornamental
piaçava | is: palmeira
aceroleira, pé de acerola | is: árvore frutífera
ameixeira | is: árvore frutífera
amendoeira | is: árvore, árvore frutífera
amoreira, pé de amora | is: árvore frutífera | tr: mulberry tree; morera; mûrier; gelso; Maulbeerbaum
aveleira | is: árvore, árvore frutífera
cacaueiro, pé de cacau | is: árvore frutífera | tr: cacao tree; cacaotero; cacaoyer; albero del cacao; Kakaobaum
caquizeiro | is: árvore frutífera
caramboleira | is: árvore frutífera
jambeiro | is: árvore frutífera
mamoeiro, pé de mamão | is: árvore frutífera
marmeleiro | is: árvore frutífera
nogueira | is: árvore, árvore frutífera | tr: walnut tree; nogal; noyer; noce; Walnussbaum
pequizeiro | is: árvore frutífera
pessegueiro, pé de pêssego | is: árvore frutífera | tr: peach tree; melocotonero; pêcher; pesco; Pfirsichbaum
pitangueira, pé de pitanga | is: árvore frutífera
romãzeira | is: árvore frutífera
tamarindeiro | is: árvore frutífera
tangerineira, mexeriqueira | is: árvore frutífera
umbuzeiro | is: árvore frutífera
abeto | is: conífera
álamo, choupo | is: árvore
andiroba | is: árvore, planta medicinal
angico | is: árvore
aroeira | is: árvore
bétula | is: árvore
cambará | is: árvore
caneleira | is: árvore
copaíba | is: árvore, planta medicinal
ébano | is: árvore
embaúba | is: árvore
faia | is: árvore
fícus | is: árvore, planta ornamental
freixo | is: árvore
gameleira | is: figueira | not: árvore frutífera
ginkgo, ginkgo biloba | is: árvore, planta medicinal
guapuruvu | is: árvore
imbuia | is: árvore
ingazeiro | is: árvore, árvore frutífera
jatobá | is: árvore
jequitibá | is: árvore
juazeiro | is: árvore
loureiro | is: árvore
maçaranduba | is: árvore
oiti | is: árvore
olmo | is: árvore
paineira | is: árvore
pata-de-vaca | is: árvore
pau-ferro | is: árvore
peroba | is: árvore
plátano | is: árvore
quaresmeira | is: árvore
resedá | is: árvore
sândalo | is: árvore
sapucaia | is: árvore
sibipiruna | is: árvore
sobreiro | is: árvore
sucupira | is: árvore
sumaúma, samaúma | is: árvore
teca | is: árvore
teixo | is: conífera
tília | is: árvore
tipuana | is: árvore
tuia | is: conífera
# House, garden and field plants
costela-de-adão, monstera | is: planta ornamental | tr: Swiss cheese plant; costilla de Adán; monstera; monstera; Fensterblatt
jiboia | is: planta ornamental, trepadeira
zamioculca | is: planta ornamental
avenca | is: samambaia
chifre-de-veado | is: samambaia
renda-portuguesa | is: samambaia
xaxim | is: samambaia
filodendro | is: planta ornamental
dracena, pau-d'água | is: planta ornamental
maranta | is: planta ornamental
peperômia | is: planta ornamental
cróton | is: planta ornamental
clorofito | is: planta ornamental
tinhorão, caládio | is: planta ornamental
cica | is: planta ornamental
dinheiro-em-penca | is: planta ornamental
árvore-da-felicidade | is: planta ornamental
bambu-da-sorte | is: planta ornamental
buxinho, buxo | is: arbusto, planta ornamental
azevinho | is: arbusto | tr: holly; acebo; houx; agrifoglio; Stechpalme
murta | is: arbusto
espirradeira, oleandro | is: arbusto, planta venenosa
coroa-de-cristo | is: arbusto
sabugueiro | is: arbusto
urze | is: arbusto
pimenteira | is: arbusto
visco | is: planta
unha-de-gato | is: trepadeira
maracujazeiro, pé de maracujá | is: trepadeira
chuchuzeiro | is: trepadeira
tomateiro, pé de tomate | is: planta
morangueiro | is: planta
pé de milho | is: planta
agave | is: suculenta
agave (de jardim) | is: planta ornamental
sisal | is: agave
echevéria, rosa-de-pedra | is: suculenta, planta ornamental
planta-jade | is: suculenta, planta ornamental
xiquexique | is: cacto
palma, palma forrageira | is: cacto
coroa-de-frade | is: cacto, planta ornamental
saguaro | is: cacto
peiote | is: cacto
dioneia, papa-moscas | is: planta carnívora
drósera | is: planta carnívora
nepentes | is: planta carnívora
aguapé | is: planta aquática
taboa | is: planta aquática
papiro | is: planta aquática | tr: papyrus; papiro; papyrus; papiro; Papyrus
sargaço | is: alga
grama-esmeralda | is: grama
grama-são-carlos | is: grama
braquiária | is: capim
capim-dourado | is: capim
capim-elefante | is: capim
capim-gordura | is: capim
sapê | is: capim
citronela | is: capim
alfafa | is: planta
tiririca | is: erva daninha
carrapicho | is: erva daninha
picão | is: erva daninha
joio | is: erva daninha
cardo | is: planta
dormideira, sensitiva | is: planta
hera venenosa | is: planta venenosa, hera (em sentido amplo)
cicuta | is: planta, planta venenosa
beladona | is: planta, planta venenosa
mandrágora | is: planta, planta venenosa
cânhamo | is: planta
maconha, cannabis, marijuana | is: erva | fam: maconheiro | tr: marijuana, weed; marihuana; cannabis; marijuana; Marihuana
trigo | is: planta
soja | is: planta
milho | is: planta
juta | is: planta
arnica | is: planta medicinal, erva
boldo | is: planta medicinal, erva
carqueja | is: planta medicinal, erva
cavalinha | is: planta medicinal
confrei | is: planta medicinal
espinheira-santa | is: planta medicinal
ginseng | is: planta medicinal
guaco | is: planta medicinal, erva
losna | is: planta medicinal, erva
malva | is: planta medicinal
mastruz | is: planta medicinal, erva
quebra-pedra | is: planta medicinal, erva
valeriana | is: planta medicinal
patchuli | is: planta
# Further garden and wild plants
aspargo-samambaia | is: planta ornamental
cheflera | is: planta ornamental
pacová | is: planta ornamental
singônio | is: planta ornamental
fitônia | is: planta ornamental
lambari, tradescância | is: planta ornamental
coleus, cóleus | is: planta ornamental
pata-de-elefante | is: planta ornamental
iúca | is: planta ornamental
ráfis | is: palmeira, planta ornamental
butiazeiro | is: palmeira, árvore frutífera
pingo-de-ouro | is: arbusto
hortelã, menta | is: erva, planta medicinal
alecrim | is: erva, planta medicinal
manjericão | is: erva
erva-mate | is: planta
erva-cidreira | is: erva, planta medicinal
guiné | is: erva
tabaco, fumo | is: planta
cana-de-açúcar | is: planta
rabo-de-burro | is: suculenta, planta ornamental
colar-de-pérolas | is: suculenta, planta ornamental
lágrima-de-cristo | is: flor, trepadeira
sapatinho-de-judia | is: flor, trepadeira
ipomeia, glória-da-manhã | is: flor, trepadeira
gloxínia | is: flor
gazânia | is: flor
protea | is: flor
áster | is: flor
mimosa | is: flor
tumbérgia | is: flor, trepadeira
angélica | is: flor
jurema | is: árvore
chapéu-de-sol, sete-copas | is: árvore
moringa | is: árvore
nim | is: árvore
pau-santo | is: árvore
