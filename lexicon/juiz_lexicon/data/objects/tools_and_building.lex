format: 1
# Tools, hardware, building materials and safety gear.
[objeto]
ferramenta | fam: ferramental, ferramenteiro | tr: tool; herramienta; outil; attrezzo; Werkzeug
~objeto cortante
ferramenta elétrica | is: ferramenta
martelo | is: ferramenta | fam: martelar, martelada | tr: hammer; martillo; marteau; martello; Hammer
martelo (em sentido amplo)
marreta | is: martelo | fam: marretada | tr: sledgehammer; mazo; masse; mazza; Vorschlaghammer
chave de fenda, chave de fendas, chave de parafusos | is: ferramenta, chave (ferramenta) | tr: screwdriver; destornillador; tournevis; cacciavite; Schraubenzieher
chave (ferramenta) | is: ferramenta
chave inglesa | is: ferramenta, chave (ferramenta) | tr: wrench, spanner; llave inglesa; clé anglaise; chiave inglese; Schraubenschlüssel
alicate | is: ferramenta | tr: pliers; alicates; pince; pinza; Zange
serra | is: ferramenta, objeto cortante | fam: serrar, serrote, serragem, serraria | tr: saw; sierra; scie; sega; Säge
serrote | is: serra | tr: handsaw; serrucho; égoïne; saracco; Fuchsschwanz
motosserra, serra elétrica | is: serra, máquina, ferramenta elétrica | tr: chainsaw; motosierra; tronçonneuse; motosega; Kettensäge
furadeira, berbequim, furadeira elétrica | is: máquina, ferramenta elétrica | fam: furar, furo | tr: drill; taladro; perceuse; trapano; Bohrmaschine
parafusadeira, aparafusadora | is: máquina, ferramenta elétrica | fam: parafuso | tr: power screwdriver; atornillador; visseuse; avvitatore; Akkuschrauber
broca | is: ferramenta | tr: drill bit; broca; foret; punta; Bohrer
machado | is: ferramenta, arma branca, objeto cortante | fam: machadada, machadinha | tr: axe; hacha; hache; ascia; Axt
picareta | is: ferramenta | tr: pickaxe; pico; pioche; piccone; Spitzhacke
pá | is: ferramenta | fam: pazada | tr: shovel, spade; pala; pelle; pala; Schaufel
lixa | is: ferramenta | fam: lixar, lixadeira | tr: sandpaper; lija; papier de verre; carta vetrata; Schleifpapier
lixa (em sentido amplo)
lima | is: ferramenta | fam: limar | tr: file; lima; lime; lima; Feile
formão | is: ferramenta | tr: chisel; formón; ciseau; scalpello; Stechbeitel
plaina | is: ferramenta | tr: plane; cepillo; rabot; pialla; Hobel
pé de cabra | is: alavanca, alavanca | tr: crowbar; palanca; pied-de-biche; piede di porco; Brecheisen
bigorna | is: ferramenta | tr: anvil; yunque; enclume; incudine; Amboss
maçarico | is: ferramenta | tr: blowtorch; soplete; chalumeau; cannello; Lötlampe
trena | is: ferramenta, fita métrica | tr: tape measure; flexómetro; mètre; metro; Maßband
nível, nível de bolha | is: ferramenta, instrumento de medida | fam: nivelar | tr: level; nivel; niveau; livella; Wasserwaage
colher de pedreiro | is: ferramenta | tr: trowel; paleta; truelle; cazzuola; Kelle
rolo de pintura, rolo de tinta | is: rolo, ferramenta | tr: paint roller; rodillo; rouleau; rullo; Farbrolle
carrinho de mão, carriola, carro de mão | is: carrinho, ferramenta, ferramenta de jardinagem | tr: wheelbarrow; carretilla; brouette; carriola; Schubkarre
andaime | tr: scaffold; andamio; échafaudage; impalcatura; Gerüst
lâmina | is: objeto cortante | fam: laminar, laminado | tr: blade; cuchilla; lame; lama; Klinge
martelo de borracha | is: martelo
martelo de juiz, malhete | is: martelo (em sentido amplo)
chave Phillips, chave philips | is: chave de fenda
chave de boca | is: ferramenta, chave (ferramenta)
chave Allen | is: ferramenta, chave (ferramenta)
chave de grifo, grifo | is: ferramenta, chave (ferramenta)
chave de roda | is: ferramenta, chave (ferramenta)
alicate de corte | is: alicate
alicate de pressão | is: alicate
alicate de bico | is: alicate
torquês, turquês | is: alicate
serra circular | is: serra, máquina, ferramenta elétrica
serra tico-tico, tico-tico | is: serra, máquina, ferramenta elétrica
serra mármore, Makita | is: serra, máquina, ferramenta elétrica
arco de serra, segueta, serra de arco | is: serra
machadinha | is: machado
lixadeira | is: máquina, ferramenta elétrica | tr: sander; lijadora; ponceuse; levigatrice; Schleifmaschine
esmerilhadeira, rebarbadora | is: máquina, ferramenta elétrica
esmeril | is: ferramenta
tupia | is: ferramenta elétrica
grosa | is: lima
cinzel | is: ferramenta | tr: chisel; cincel; burin; scalpello; Meißel
talhadeira | is: ferramenta
morsa, torno de bancada | is: ferramenta | tr: vise; tornillo de banco; étau; morsa; Schraubstock
sargento | is: ferramenta
prumo, fio de prumo | is: ferramenta | tr: plumb line; plomada; fil à plomb; filo a piombo; Lot
desempenadeira | is: ferramenta
ferro de solda | is: ferramenta elétrica | tr: soldering iron; soldador; fer à souder; saldatore; Lötkolben
máquina de solda | is: ferramenta, máquina
pistola de cola quente | is: ferramenta, pistola (de brinquedo ou ferramenta)
rebitadeira | is: ferramenta
trincha | is: pincel
brocha, broxa | is: pincel
cunha | is: ferramenta
tenaz | is: ferramenta
pedra de amolar | is: amolador, pedra
# Hardware
ferragem | fam: ferro | tr: hardware; herraje; quincaillerie; ferramenta; Beschlag
prego | is: ferragem, material de construção | fam: pregar | tr: nail; clavo; clou; chiodo; Nagel
parafuso | is: ferragem, material de construção | fam: parafusar, parafusadeira | tr: screw, bolt; tornillo; vis; vite; Schraube
porca | is: ferragem | tr: nut; tuerca; écrou; dado; Mutter
arruela | is: ferragem | tr: washer; arandela; rondelle; rondella; Unterlegscheibe
dobradiça, gonzo | is: ferragem | fam: dobrar | tr: hinge; bisagra; charnière; cerniera; Scharnier
mola | is: peça | fam: molejo | tr: spring; resorte, muelle; ressort; molla; Feder
gancho | is: ferragem | fam: enganchar | tr: hook; gancho; crochet; gancio; Haken
gancho (em sentido amplo)
corrente | fam: acorrentar | tr: chain; cadena; chaîne; catena; Kette
cadeado | is: tranca | tr: padlock, lock; candado; cadenas; lucchetto; Vorhängeschloss
chave | fam: chaveiro, chavear | tr: key; llave; clé, clef; chiave; Schlüssel
corda | fam: cordão, cordel | tr: rope, string; cuerda, soga; corde; corda; Seil
barbante, cordel, guita | is: cordão | tr: string, twine; cordel; ficelle; spago; Bindfaden
cordão | is: fio | tr: cord; cordón; cordon; cordone; Schnur
arame | is: fio | fam: aramado | tr: wire; alambre; fil de fer; filo di ferro; Draht
arame farpado | is: arame, material de construção | tr: barbed wire; alambre de púas; barbelé; filo spinato; Stacheldraht
cano | is: tubo, material de construção | fam: encanador, encanamento, canalizar | tr: pipe; caño, tubería; tuyau; tubo; Rohr
estaca | tr: stake; estaca; pieu; paletto; Pfahl
pino | is: peça | tr: pin, peg; clavija; goupille; perno; Stift
pino (em sentido amplo)
rebite | is: ferragem
bucha de parede | is: ferragem
abraçadeira, braçadeira | is: ferragem
enforca-gato | is: abraçadeira
mão-francesa | is: suporte
rodízio, rodinha | is: ferragem
elo | is: peça
cabo de aço | is: cabo (em sentido amplo)
sisal | is: corda
chave-mestra | is: chave
chave do carro | is: chave
chave de casa | is: chave
gazua, chave micha | is: chave
cano de PVC | is: cano
manilha | is: cano
encanamento, tubulação | is: cano
duto, ducto | is: tubo
gasoduto | is: duto
oleoduto | is: duto
adutora | is: duto
sifão | is: cano
veda-rosca | is: fita
ventosa | tr: suction cup; ventosa; ventouse; ventosa; Saugnapf
# Building materials
material de construção | tr: building material; material de construcción; matériau de construction; materiale edile; Baustoff
tijolo | is: material de construção | fam: tijolada | tr: brick; ladrillo; brique; mattone; Ziegel
cimento | is: material de construção | fam: cimentar | tr: cement; cemento; ciment; cemento; Zement
concreto, betão | is: material de construção | fam: concretar | tr: concrete; hormigón; béton; calcestruzzo; Beton
argamassa, massa de cimento | is: material de construção | tr: mortar; mortero; mortier; malta; Mörtel
areia | is: material de construção | fam: arenoso, areal | tr: sand; arena; sable; sabbia; Sand
brita | is: material de construção, pedra | tr: gravel; grava; gravier; ghiaia; Schotter
telha | is: material de construção | fam: telhado, destelhar | tr: roof tile; teja; tuile; tegola; Dachziegel
azulejo | is: revestimento | fam: azulejista | tr: tile; azulejo; carreau; piastrella; Fliese
gesso | is: material de construção | fam: engessar, gesseiro | tr: plaster, cast; yeso; plâtre; gesso; Gips
madeira | fam: madeireira, madeireiro | tr: wood, timber; madera; bois; legno; Holz
madeira (de obra) | is: madeira, material de construção
tábua | is: madeira (de obra) | fam: tabuado | tr: plank, board; tabla; planche; asse; Brett
pau | is: madeira | fam: paulada | tr: stick; palo; bâton; bastone; Stock
viga | is: material de construção | tr: beam; viga; poutre; trave; Balken
vidro | fam: vidraça, vidraceiro, vítreo | tr: glass; vidrio; verre; vetro; Glas
cristal (vidro) | is: vidro
vidro (de obra) | is: vidro, material de construção
plástico | fam: plastificar | tr: plastic; plástico; plastique; plastica; Plastik
acetato | is: plástico
látex | is: borracha (material)
amianto | is: material de construção
solda
isopor, esferovite | is: plástico | tr: styrofoam; poliestireno; polystyrène; polistirolo; Styropor
mármore | is: pedra, revestimento | fam: marmoraria | tr: marble; mármol; marbre; marmo; Marmor
granito | is: pedra, revestimento | tr: granite; granito; granit; granito; Granit
cerâmica | fam: ceramista | tr: ceramic, pottery; cerámica; céramique; ceramica; Keramik
faiança | is: cerâmica
terracota | is: cerâmica
porcelana | is: cerâmica | fam: porcelanato | tr: porcelain, china; porcelana; porcelaine; porcellana; Porzellan
argila, barro | fam: argiloso | tr: clay; arcilla; argile; argilla; Ton
verniz | is: material de construção | fam: envernizar | tr: varnish; barniz; vernis; vernice; Lack
asfalto | is: material de construção | fam: asfaltar | tr: asphalt; asfalto; asphalte; asfalto; Asphalt
paralelepípedo | is: pedra | tr: cobblestone; adoquín; pavé; sampietrino; Pflasterstein
revestimento | is: material de construção
tijolo baiano | is: tijolo
bloco de concreto | is: tijolo, bloco (de construção)
adobe | is: tijolo
cobogó | is: tijolo
concreto armado | is: concreto
cal | is: material de construção
reboco | is: argamassa
rejunte | is: argamassa
massa corrida | is: material de construção
drywall | is: material de construção
vergalhão | is: material de construção
cascalho | is: pedra
pedregulho | is: pedra
seixo | is: pedra
ardósia | is: pedra, revestimento
ladrilho, lajota | is: revestimento, piso
porcelanato | is: revestimento, piso
compensado | is: madeira (de obra)
MDF | is: madeira (de obra)
ripa | is: madeira (de obra)
caibro | is: madeira (de obra)
tora | is: madeira
serragem
cortiça
vime
fórmica | is: revestimento
vidro temperado, blindex | is: vidro (de obra)
caco de vidro, caco | is: vidro, objeto cortante
acrílico | is: plástico
PVC | is: plástico
silicone
espuma | tr: foam; espuma; mousse; schiuma; Schaum
resina
piche | is: material de construção
solvente
tíner, thinner | is: solvente
aguarrás | is: solvente
entulho | is: lixo
sucata | is: lixo
tralha, bugiganga, quinquilharia, cacareco, bagulho
destroço
tapume | is: barreira
# Safety
equipamento de proteção, EPI, equipamento de segurança | is: equipamento | tr: protective equipment; equipo de protección; équipement de protection; dispositivo di protezione; Schutzausrüstung
extintor, extintor de incêndio | is: equipamento de proteção | fam: extinguir | tr: fire extinguisher; extintor; extincteur; estintore; Feuerlöscher
protetor auricular, tampão de ouvido, abafador | is: equipamento de proteção
colete refletivo | is: colete, equipamento de proteção
máscara de solda | is: equipamento de proteção, máscara (em sentido amplo)
sprinkler | is: equipamento de proteção
rede de proteção | is: rede
# Particular tools and materials
martelo de unha | is: martelo
malho | is: martelo
chave estrela | is: ferramenta, chave (ferramenta)
chave catraca | is: ferramenta, chave (ferramenta)
chave Torx | is: chave de fenda
torquímetro | is: ferramenta
alicate universal | is: alicate
corta-vergalhão | is: alicate
serra de fita | is: serra, máquina
serra-copo | is: serra
furadeira de impacto | is: furadeira
microrretífica, Dremel | is: ferramenta elétrica
politriz | is: máquina, ferramenta elétrica
soprador térmico | is: ferramenta elétrica
pistola de pintura | is: ferramenta, pistola (de brinquedo ou ferramenta)
aerógrafo | is: ferramenta
pistola de pregos, pregadeira | is: ferramenta, pistola (de brinquedo ou ferramenta)
goiva | is: formão
buril | is: ferramenta
enxó | is: ferramenta
sovela | is: ferramenta
verruma | is: ferramenta
arco de pua | is: ferramenta
punção | is: ferramenta
tarraxa | is: ferramenta
pirógrafo | is: ferramenta
cortador de vidro | is: ferramenta, cortador
almotolia | is: recipiente
WD-40 | is: lubrificante
cantoneira | is: ferragem
chumbador | is: parafuso
pitão, escápula | is: gancho
arame galvanizado | is: arame
tela de arame
telha de amianto, Eternit | is: telha
telha colonial | is: telha
telha de zinco | is: telha
manta asfáltica | is: material de construção
impermeabilizante | is: material de construção
lã de vidro | is: material de construção
fibra de vidro | is: material de construção
sarrafo | is: madeira (de obra)
dormente | is: madeira
aglomerado | is: madeira (de obra)
mogno | is: madeira
pedra portuguesa | is: pedra, revestimento
metal | fam: metálico, metalúrgico | tr: metal; metal; métal; metallo; Metall
aço | is: metal | tr: steel; acero; acier; acciaio; Stahl
ferro (metal) | is: metal | fam: ferreiro, ferrugem, ferragem, férreo | tr: iron; hierro; fer; ferro; Eisen
alumínio | is: metal | tr: aluminium, aluminum; aluminio; aluminium; alluminio; Aluminium
cobre | is: metal | fam: acobreado | tr: copper; cobre; cuivre; rame; Kupfer
bronze | is: metal | fam: bronzear | tr: bronze; bronce; bronze; bronzo; Bronze
chumbo | is: metal | fam: chumbar, chumbada | tr: lead; plomo; plomb; piombo; Blei
haste, vareta | is: vara | tr: rod; varilla; tige; asta; Stiel
# Other tools and materials
bloco (de construção) | is: material de construção | tr: block; bloque; bloc; blocco; Block
chave de soquete | is: ferramenta, chave (ferramenta)
chave combinada | is: ferramenta, chave (ferramenta)
chave de teste | is: ferramenta, chave (ferramenta)
chave de impacto | is: ferramenta, chave (ferramenta)
saca-pregos | is: ferramenta
raspador | is: ferramenta
régua de pedreiro | is: ferramenta
esquadro de pedreiro | is: ferramenta
pá de pedreiro | is: pá
martelo de pedreiro | is: martelo
macete | is: martelo
alicate amperímetro | is: alicate
alicate decapador | is: alicate
serra de mão | is: serra
serra de bancada | is: serra
lixa d'água | is: lixa
lixa de parede | is: lixa
prego de aço | is: prego
parafuso sextavado | is: parafuso
parafuso autoatarraxante | is: parafuso
cadeado de segredo | is: cadeado
cadeado de bicicleta | is: cadeado
chave da porta | is: chave
chave reserva | is: chave
chave tetra | is: chave
chave magnética | is: chave
corda de varal | is: corda
corda de náilon | is: corda
amarra | is: corda
laço (de corda) | is: corda
nó | fam: nodoso | tr: knot; nudo; nœud; nodo; Knoten
nó de marinheiro | is: nó
nó cego | is: nó
nó de gravata | is: nó
nó corrediço | is: nó
barra de ferro | is: barra
cabo (de ferramenta)
empunhadura
zinco | is: metal
estanho | is: metal
níquel | is: metal
titânio | is: metal
latão (metal) | is: metal
mercúrio | is: metal
cromo (metal) | is: metal
urânio | is: metal
aço inoxidável, inox | is: aço
borracha (material) | tr: rubber; caucho; caoutchouc; gomma; Gummi
parafina | is: cera
jacarandá | is: madeira
peroba | is: madeira
pinho | is: madeira
cedro | is: madeira
carvalho | is: madeira
cerejeira | is: madeira
ébano | is: madeira
pau-brasil | is: madeira
tijolo maciço | is: tijolo
tijolo refratário | is: tijolo
telha de barro | is: telha
pastilha (revestimento) | is: revestimento
