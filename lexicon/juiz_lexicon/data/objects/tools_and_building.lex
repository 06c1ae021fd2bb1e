format: 1
# Tools, hardware, building materials and safety gear.
[objeto]
ferramenta | fam: ferramental, ferramenteiro | tr: tool; herramienta; outil; attrezzo; Werkzeug
martelo | is: ferramenta | fam: martelar, martelada | tr: hammer; martillo; marteau; martello; Hammer
marreta | is: martelo | fam: marretada | tr: sledgehammer; mazo; masse; mazza; Vorschlaghammer
chave de fenda, chave de fendas, chave de parafusos | is: ferramenta | tr: screwdriver; destornillador; tournevis; cacciavite; Schraubenzieher
chave inglesa | is: ferramenta | tr: wrench, spanner; llave inglesa; clé anglaise; chiave inglese; Schraubenschlüssel
alicate | is: ferramenta | tr: pliers; alicates; pince; pinza; Zange
serra | is: ferramenta | fam: serrar, serrote, serragem, serraria | tr: saw; sierra; scie; sega; Säge
serrote | is: serra | tr: handsaw; serrucho; égoïne; saracco; Fuchsschwanz
motosserra, serra elétrica | is: serra, máquina | tr: chainsaw; motosierra; tronçonneuse; motosega; Kettensäge
furadeira, berbequim | is: ferramenta, máquina | fam: furar, furo | tr: drill; taladro; perceuse; trapano; Bohrmaschine
parafusadeira, aparafusadora | is: ferramenta, máquina | fam: parafuso | tr: power screwdriver; atornillador; visseuse; avvitatore; Akkuschrauber
broca | is: ferramenta | tr: drill bit; broca; foret; punta; Bohrer
machado | is: ferramenta, arma branca | fam: machadada, machadinha | tr: axe; hacha; hache; ascia; Axt
picareta | is: ferramenta | tr: pickaxe; pico; pioche; piccone; Spitzhacke
pá | is: ferramenta | fam: pazada | tr: shovel, spade; pala; pelle; pala; Schaufel
lixa | is: ferramenta | fam: lixar, lixadeira | tr: sandpaper; lija; papier de verre; carta vetrata; Schleifpapier
lima | is: ferramenta | fam: limar | tr: file; lima; lime; lima; Feile
formão | is: ferramenta | tr: chisel; formón; ciseau; scalpello; Stechbeitel
plaina | is: ferramenta | tr: plane; cepillo; rabot; pialla; Hobel
pé de cabra | is: alavanca | tr: crowbar; palanca; pied-de-biche; piede di porco; Brecheisen
bigorna | is: ferramenta | tr: anvil; yunque; enclume; incudine; Amboss
maçarico | is: ferramenta | tr: blowtorch; soplete; chalumeau; cannello; Lötlampe
trena | is: ferramenta, fita métrica | tr: tape measure; flexómetro; mètre; metro; Maßband
nível, nível de bolha | is: ferramenta, instrumento de medida | fam: nivelar | tr: level; nivel; niveau; livella; Wasserwaage
colher de pedreiro | is: ferramenta | tr: trowel; paleta; truelle; cazzuola; Kelle
rolo de pintura, rolo de tinta | is: rolo, ferramenta | tr: paint roller; rodillo; rouleau; rullo; Farbrolle
carrinho de mão, carriola, carro de mão | is: carrinho, ferramenta | tr: wheelbarrow; carretilla; brouette; carriola; Schubkarre
andaime | tr: scaffold; andamio; échafaudage; impalcatura; Gerüst
lâmina | fam: laminar, laminado | tr: blade; cuchilla; lame; lama; Klinge
martelo de borracha | is: martelo
martelo de juiz, malhete | is: martelo
chave Phillips, chave philips | is: chave de fenda
chave de boca | is: ferramenta
chave Allen | is: ferramenta
chave de grifo, grifo | is: ferramenta
chave de roda | is: ferramenta
alicate de corte | is: alicate
alicate de pressão | is: alicate
alicate de bico | is: alicate
torquês, turquês | is: alicate
serra circular | is: serra, máquina
serra tico-tico, tico-tico | is: serra, máquina
serra mármore, Makita | is: serra, máquina
arco de serra, segueta | is: serra
machadinha | is: machado
lixadeira | is: ferramenta, máquina | tr: sander; lijadora; ponceuse; levigatrice; Schleifmaschine
esmerilhadeira, rebarbadora | is: ferramenta, máquina
esmeril | is: ferramenta
tupia | is: ferramenta
grosa | is: lima
cinzel | is: ferramenta | tr: chisel; cincel; burin; scalpello; Meißel
talhadeira | is: ferramenta
morsa, torno de bancada | is: ferramenta | tr: vise; tornillo de banco; étau; morsa; Schraubstock
sargento | is: ferramenta
prumo, fio de prumo | is: ferramenta | tr: plumb line; plomada; fil à plomb; filo a piombo; Lot
desempenadeira | is: ferramenta
ferro de solda | is: ferramenta | tr: soldering iron; soldador; fer à souder; saldatore; Lötkolben
máquina de solda | is: ferramenta, máquina
pistola de cola quente | is: ferramenta
rebitadeira | is: ferramenta
trincha | is: pincel
brocha, broxa | is: pincel
cunha | is: ferramenta
tenaz | is: ferramenta
pedra de amolar | is: amolador
# Hardware
ferragem | fam: ferro | tr: hardware; herraje; quincaillerie; ferramenta; Beschlag
prego | is: ferragem | fam: pregar | tr: nail; clavo; clou; chiodo; Nagel
parafuso | is: ferragem | fam: parafusar, parafusadeira | tr: screw, bolt; tornillo; vis; vite; Schraube
porca | is: ferragem | tr: nut; tuerca; écrou; dado; Mutter
arruela | is: ferragem | tr: washer; arandela; rondelle; rondella; Unterlegscheibe
dobradiça | is: ferragem | fam: dobrar | tr: hinge; bisagra; charnière; cerniera; Scharnier
mola | is: peça | fam: molejo | tr: spring; resorte, muelle; ressort; molla; Feder
gancho | fam: enganchar | tr: hook; gancho; crochet; gancio; Haken
corrente | fam: acorrentar | tr: chain; cadena; chaîne; catena; Kette
cadeado | is: tranca | tr: padlock, lock; candado; cadenas; lucchetto; Vorhängeschloss
chave | fam: chaveiro, chavear | tr: key; llave; clé, clef; chiave; Schlüssel
corda | fam: cordão, cordel | tr: rope, string; cuerda, soga; corde; corda; Seil
barbante, cordel, guita | is: cordão | tr: string, twine; cordel; ficelle; spago; Bindfaden
cordão | is: fio | tr: cord; cordón; cordon; cordone; Schnur
arame | is: fio | fam: aramado | tr: wire; alambre; fil de fer; filo di ferro; Draht
arame farpado | is: arame | tr: barbed wire; alambre de púas; barbelé; filo spinato; Stacheldraht
cano | is: tubo, material de construção | fam: encanador, encanamento, canalizar | tr: pipe; caño, tubería; tuyau; tubo; Rohr
estaca | tr: stake; estaca; pieu; paletto; Pfahl
pino | is: peça | tr: pin, peg; clavija; goupille; perno; Stift
rebite | is: ferragem
bucha de parede | is: ferragem
abraçadeira, braçadeira | is: ferragem
enforca-gato | is: abraçadeira
mão-francesa | is: suporte
rodízio, rodinha | is: ferragem
elo
cabo de aço | is: cabo
sisal | is: corda
chave-mestra | is: chave
chave do carro | is: chave
chave de casa | is: chave
gazua, chave micha | is: chave
cano de PVC | is: cano
manilha | is: cano
encanamento, tubulação | is: cano
duto | is: tubo
sifão | is: cano
veda-rosca | is: fita
ventosa | tr: suction cup; ventosa; ventouse; ventosa; Saugnapf
# Building materials
material de construção | tr: building material; material de construcción; matériau de construction; materiale edile; Baustoff
tijolo | is: material de construção | fam: tijolada | tr: brick; ladrillo; brique; mattone; Ziegel
cimento | is: material de construção | fam: cimentar | tr: cement; cemento; ciment; cemento; Zement
concreto, betão | is: material de construção | fam: concretar | tr: concrete; hormigón; béton; calcestruzzo; Beton
argamassa | is: material de construção | tr: mortar; mortero; mortier; malta; Mörtel
areia | is: material de construção | fam: arenoso, areal | tr: sand; arena; sable; sabbia; Sand
brita | is: material de construção, pedra | tr: gravel; grava; gravier; ghiaia; Schotter
telha | is: material de construção | fam: telhado, destelhar | tr: roof tile; teja; tuile; tegola; Dachziegel
azulejo | is: revestimento | fam: azulejista | tr: tile; azulejo; carreau; piastrella; Fliese
gesso | is: material de construção | fam: engessar, gesseiro | tr: plaster, cast; yeso; plâtre; gesso; Gips
madeira | is: material de construção | fam: madeireira, madeireiro | tr: wood, timber; madera; bois; legno; Holz
tábua | is: madeira | fam: tabuado | tr: plank, board; tabla; planche; asse; Brett
pau | is: madeira | fam: paulada | tr: stick; palo; bâton; bastone; Stock
viga | is: material de construção | tr: beam; viga; poutre; trave; Balken
vidro | is: material de construção | fam: vidraça, vidraceiro, vítreo | tr: glass; vidrio; verre; vetro; Glas
plástico | fam: plastificar | tr: plastic; plástico; plastique; plastica; Plastik
isopor, esferovite | is: plástico | tr: styrofoam; poliestireno; polystyrène; polistirolo; Styropor
mármore | is: pedra, revestimento | fam: marmoraria | tr: marble; mármol; marbre; marmo; Marmor
granito | is: pedra, revestimento | tr: granite; granito; granit; granito; Granit
cerâmica | fam: ceramista | tr: ceramic, pottery; cerámica; céramique; ceramica; Keramik
porcelana | is: cerâmica | fam: porcelanato | tr: porcelain, china; porcelana; porcelaine; porcellana; Porzellan
argila, barro | fam: argiloso | tr: clay; arcilla; argile; argilla; Ton
verniz | is: material de construção | fam: envernizar | tr: varnish; barniz; vernis; vernice; Lack
asfalto | fam: asfaltar | tr: asphalt; asfalto; asphalte; asfalto; Asphalt
paralelepípedo | is: pedra | tr: cobblestone; adoquín; pavé; sampietrino; Pflasterstein
revestimento | is: material de construção
tijolo baiano | is: tijolo
bloco de concreto | is: tijolo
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
compensado | is: madeira
MDF | is: madeira
ripa | is: madeira
caibro | is: madeira
tora | is: madeira
serragem
cortiça
vime
fórmica | is: revestimento
vidro temperado, blindex | is: vidro
caco de vidro, caco | is: vidro
acrílico | is: plástico
PVC | is: plástico
silicone
espuma | tr: foam; espuma; mousse; schiuma; Schaum
resina
piche
solvente
tíner, thinner | is: solvente
aguarrás | is: solvente
entulho
sucata
tapume
# Safety
equipamento de proteção, EPI, equipamento de segurança | is: equipamento | tr: protective equipment; equipo de protección; équipement de protection; dispositivo di protezione; Schutzausrüstung
extintor, extintor de incêndio | is: equipamento de proteção | fam: extinguir | tr: fire extinguisher; extintor; extincteur; estintore; Feuerlöscher
protetor auricular, tampão de ouvido, abafador | is: equipamento de proteção
colete refletivo | is: colete, equipamento de proteção
máscara de solda | is: máscara, equipamento de proteção
sprinkler | is: equipamento de proteção
rede de proteção | is: rede
# Particular tools and materials
martelo de unha | is: martelo
malho | is: martelo
chave estrela | is: ferramenta
chave catraca | is: ferramenta
chave Torx | is: chave de fenda
torquímetro | is: ferramenta
alicate universal | is: alicate
corta-vergalhão | is: alicate
serra de fita | is: serra, máquina
serra-copo | is: serra
furadeira de impacto | is: furadeira
microrretífica, Dremel | is: ferramenta
politriz | is: ferramenta, máquina
soprador térmico | is: ferramenta
pistola de pintura | is: ferramenta
aerógrafo | is: ferramenta
pistola de pregos, pregadeira | is: ferramenta
goiva | is: formão
buril | is: ferramenta
enxó | is: ferramenta
sovela | is: ferramenta
verruma | is: ferramenta
arco de pua | is: ferramenta
punção | is: ferramenta
tarraxa | is: ferramenta
pirógrafo | is: ferramenta
cortador de vidro | is: ferramenta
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
sarrafo | is: madeira
dormente | is: madeira
aglomerado | is: madeira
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
