format: 1
# Farms, animal quarters, works and stores.
[lugar]
propriedade rural | is: imóvel
fazenda, herdade, estância | is: propriedade rural | fam: fazendeiro | tr: farm, ranch; hacienda, granja; ferme; fattoria; Bauernhof
sítio, chácara, quinta | is: propriedade rural | fam: sitiante | tr: small farm; finca; fermette; podere; Landgut
rancho | is: fazenda | fam: rancheiro | tr: ranch; rancho; ranch; ranch; Ranch
granja, aviário | is: fazenda | fam: granjeiro | tr: poultry farm; granja; ferme avicole; allevamento; Geflügelfarm
haras, coudelaria | is: fazenda | tr: stud farm; criadero de caballos; haras; scuderia; Gestüt
latifúndio | is: fazenda
engenho | is: fazenda
campo | fam: camponês, campestre, campina, campeiro | tr: field, countryside; campo; champ, campagne; campo, campagna; Feld, Land
zona rural (campo), roça, campo, área rural, meio rural | is: campo | fam: ruralista | tr: countryside; campo; campagne; campagna; Land
plantação, lavoura, plantio, roçado, roça | fam: planta, plantar | tr: plantation; plantación; plantation; piantagione; Plantage
horta | is: plantação | fam: hortaliça, horticultura | tr: vegetable garden; huerta; potager; orto; Gemüsegarten
pomar | is: plantação | tr: orchard; huerto; verger; frutteto; Obstgarten
vinhedo, vinha, parreiral | is: plantação | fam: vinho | tr: vineyard; viñedo; vignoble; vigneto; Weinberg
canavial | is: plantação | fam: cana | tr: cane field; cañaveral; champ de canne; canneto; Zuckerrohrfeld
cafezal | is: plantação | fam: café | tr: coffee plantation; cafetal; caféière; piantagione di caffè; Kaffeeplantage
milharal | is: plantação | fam: milho | tr: cornfield; maizal; champ de maïs; campo di mais; Maisfeld
arrozal | is: plantação
bananal | is: plantação
laranjal | is: pomar
trigal | is: plantação
olival | is: plantação
seringal | is: plantação
coqueiral | is: plantação
estufa | tr: greenhouse; invernadero; serre; serra; Gewächshaus
orquidário | is: estufa
viveiro | tr: nursery; vivero; pépinière; vivaio; Baumschule
pasto, pastagem | is: campo | fam: pastar, pastor | tr: pasture; pasto; pâturage; pascolo; Weide
celeiro, paiol, tulha | is: depósito | tr: barn; granero; grange; granaio; Scheune
silo | is: depósito
estábulo, estrebaria, cocheira, cavalariça | tr: stable; establo; étable, écurie; stalla; Stall
curral | fam: encurralar | tr: corral, pen; corral; enclos; recinto; Pferch
chiqueiro, pocilga | is: curral | tr: pigsty; pocilga; porcherie; porcile; Schweinestall
galinheiro | fam: galinha, galo | tr: henhouse, chicken coop; gallinero; poulailler; pollaio; Hühnerstall
canil | is: abrigo | fam: cão, canino | tr: kennel; perrera; chenil; canile; Zwinger
gatil
pombal
apiário
colmeia | tr: beehive, hive; colmena; ruche; alveare; Bienenstock
formigueiro | fam: formiga | tr: anthill; hormiguero; fourmilière; formicaio; Ameisenhaufen
cupinzeiro
ninho | fam: aninhar, ninhada | tr: nest; nido; nid; nido; Nest
toca | is: buraco, esconderijo | fam: entocar | tr: burrow, den; madriguera; terrier; tana; Bau
moinho | is: construção | fam: moer, moleiro, moagem | tr: mill; molino; moulin; mulino; Mühle
moinho de vento | is: moinho | tr: windmill; molino de viento; moulin à vent; mulino a vento; Windmühle
poço, cacimba | is: buraco | tr: well; pozo; puits; pozzo; Brunnen
poço artesiano | is: poço
poço de petróleo | is: poço
# Industry
fábrica, indústria, manufatura | is: empresa | fam: fabricar, fabril, fabricante | tr: factory; fábrica; usine; fabbrica; Fabrik
montadora | is: fábrica
siderúrgica, siderurgia | is: fábrica, usina
metalúrgica | is: fábrica
fundição | is: fábrica
refinaria | is: fábrica | fam: refinar | tr: refinery; refinería; raffinerie; raffineria; Raffinerie
destilaria, alambique | is: fábrica | fam: destilar | tr: distillery; destilería; distillerie; distilleria; Brennerei
vinícola | is: fábrica | fam: vinho | tr: winery; bodega; domaine viticole; cantina; Weingut
olaria | is: fábrica | fam: oleiro | tr: pottery, brickyard; alfarería; poterie; fornace; Töpferei
serraria, madeireira | is: fábrica
tecelagem | is: fábrica
curtume | is: fábrica
matadouro, abatedouro, frigorífico | fam: matar | tr: slaughterhouse; matadero; abattoir; mattatoio; Schlachthof
estaleiro | is: fábrica | tr: shipyard; astillero; chantier naval; cantiere navale; Werft
usina, central elétrica | fam: usineiro | tr: power plant; central; centrale; centrale; Kraftwerk
hidrelétrica, usina hidrelétrica, hidroelétrica | is: usina | tr: hydroelectric plant; hidroeléctrica; centrale hydroélectrique; centrale idroelettrica; Wasserkraftwerk
usina nuclear, central nuclear | is: usina | tr: nuclear plant; central nuclear; centrale nucléaire; centrale nucleare; Atomkraftwerk
termelétrica, usina termelétrica | is: usina
parque eólico, usina eólica | is: usina
represa, barragem, reservatório | fam: represar | tr: dam, reservoir; represa, embalse; barrage; diga; Staudamm
açude | is: represa, lago | tr: reservoir, weir; embalse; retenue; bacino; Stausee
dique | is: represa
mina, jazida | fam: mineiro, minério, mineração, minerador | tr: mine; mina; mine; miniera; Bergwerk
mina de ouro | is: mina
mina de carvão | is: mina
garimpo | is: mina | fam: garimpeiro, garimpar | tr: gold digging; lavadero de oro; orpaillage; miniera; Goldgrube
pedreira | is: mina | fam: pedra | tr: quarry; cantera; carrière; cava; Steinbruch
salina | fam: sal | tr: salt pan; salina; marais salant; salina; Saline
plataforma de petróleo | is: plataforma | tr: oil rig; plataforma petrolera; plateforme pétrolière; piattaforma petrolifera; Bohrinsel
canteiro de obras, obra | tr: construction site; obra; chantier; cantiere; Baustelle
depósito, armazém, entreposto | fam: depositar | tr: warehouse, storehouse; almacén; entrepôt; magazzino; Lager
galpão, barracão | is: depósito, construção | tr: shed; galpón; hangar; capannone; Schuppen
almoxarifado, estoque | is: depósito | fam: almoxarife | tr: stockroom; almacén; réserve; magazzino; Lagerraum
lixão, aterro sanitário, aterro | fam: lixo, lixeiro | tr: dump, landfill; vertedero; décharge; discarica; Müllkippe
ferro-velho, desmanche, sucata | tr: junkyard; desguace; casse; sfasciacarrozze; Schrottplatz
baia | is: estábulo
aprisco, redil | is: curral
vespeiro | is: ninho
borboletário | is: viveiro
serpentário | is: viveiro
casa de farinha | is: fábrica | not: empresa
laticínio | is: fábrica
carvoaria | is: fábrica
usina solar | is: usina
usina de açúcar, usina de álcool | is: usina
subestação
centro de distribuição | is: depósito
cisterna | is: poço
seara | is: plantação
oleoduto | is: construção
gasoduto | is: construção
