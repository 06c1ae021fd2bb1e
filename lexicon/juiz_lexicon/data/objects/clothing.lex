format: 1
# Clothes and their parts.
[objeto]
roupa, vestuário, vestimenta, traje, veste, peça de roupa, indumentária | fam: roupão, roupeiro, rouparia | tr: clothes, clothing; ropa; vêtement; abbigliamento, vestiti; Kleidung
# Tops
camisa | is: roupa | fam: camiseta, camisola, camisaria | tr: shirt; camisa; chemise; camicia; Hemd
camiseta, t-shirt, camisa de malha | is: camisa, blusa | tr: t-shirt; remera, playera; tee-shirt; maglietta; T-Shirt
blusa | is: roupa | fam: blusão | tr: blouse; blusa; chemisier; camicetta; Bluse
blusão (de lã) | is: blusa
regata, camiseta regata, camiseta sem manga, camisola de alças, camisa regata, blusa regata | is: camiseta | tr: tank top; musculosa; débardeur; canottiera; Trägerhemd
camisa polo, polo | is: camiseta | tr: polo shirt; polo; polo; polo; Polohemd
top | is: blusa | tr: top; top; haut; top; Oberteil
colete | is: roupa | tr: vest, waistcoat; chaleco; gilet; gilet; Weste
agasalho, roupa de frio, roupa de inverno | is: roupa | fam: agasalhar | tr: warm clothing; abrigo; vêtement chaud; indumento pesante; warme Kleidung
casaco, blusa de frio | is: agasalho | fam: casaca | tr: coat, jacket; abrigo; manteau; cappotto; Mantel
jaqueta, blusão | is: casaco | tr: jacket; chaqueta; blouson, veste; giacca; Jacke
moletom, moleton | is: casaco, blusa | tr: sweatshirt, hoodie; sudadera; sweat; felpa; Kapuzenpullover
suéter, pulôver, sweater | is: casaco, blusa | tr: sweater, jumper; jersey; pull; maglione; Pullover
cardigã, cardigan | is: casaco, suéter | tr: cardigan; rebeca; gilet; cardigan; Strickjacke
sobretudo, casacão | is: casaco | tr: overcoat; gabán; pardessus; soprabito; Mantel
paletó, casaco de terno | is: casaco | tr: suit jacket; saco; veston; giacca; Sakko
blazer | is: paletó | tr: blazer; americana; blazer; giacca; Blazer
capa | is: roupa | fam: encapar, capote | tr: cape, cover; capa; cape; mantello; Umhang
capa de chuva, impermeável | is: capa | tr: raincoat; chubasquero; imperméable; impermeabile; Regenmantel
poncho, pala | is: agasalho | tr: poncho; poncho; poncho; poncho; Poncho
manto | is: capa | tr: cloak, mantle; manto; manteau; manto; Umhang
camisa social | is: camisa
camisa de time, camisa de futebol | is: camisa
camisa xadrez | is: camisa
camisa havaiana | is: camisa
camisa de manga longa | is: camisa
camisa de força | is: roupa | tr: straitjacket; camisa de fuerza; camisole de force; camicia di forza; Zwangsjacke
baby look | is: camiseta
abadá | is: camiseta
cropped | is: blusa
bata | is: blusa
bustiê | is: top
tomara que caia | is: roupa
frente única | is: blusa
blusa de gola alta, cacharrel, gola rulê | is: blusa
segunda pele | is: blusa
jaqueta de couro | is: jaqueta
jaqueta jeans | is: jaqueta
corta-vento | is: jaqueta
bomber | is: jaqueta
japona | is: jaqueta
parca, parka | is: casaco
anoraque | is: casaco
casaco de pele | is: casaco | tr: fur coat; abrigo de piel; manteau de fourrure; pelliccia; Pelzmantel
trench coat, gabardina | is: sobretudo
capote | is: casaco
bolero | is: casaco | not: agasalho
gibão | is: casaco
# Bottoms and whole garments
calça, calças, calça comprida | is: roupa | fam: calção, calcinha | tr: pants, trousers; pantalón; pantalon; pantaloni; Hose
calça jeans, jeans, calças de ganga, calça de brim | is: calça | tr: jeans; vaqueros; jean; jeans; Jeans
legging, calça legging, fusô, leggings, calça leg | is: calça | tr: leggings; mallas; legging; fuseaux; Leggings
bermuda, bermudão | is: roupa | tr: shorts; bermudas; bermuda; bermuda; kurze Hose
short, shorts, calção, shortinho, calções | is: roupa | tr: shorts; pantalón corto; short; pantaloncini; Shorts
saia | is: roupa | fam: saiote, minissaia | tr: skirt; falda; jupe; gonna; Rock
minissaia | is: saia | tr: miniskirt; minifalda; minijupe; minigonna; Minirock
vestido | is: roupa | fam: vestir | tr: dress, gown; vestido; robe; vestito, abito; Kleid
vestido de noiva, vestido de casamento | is: vestido | tr: wedding dress; vestido de novia; robe de mariée; abito da sposa; Brautkleid
macacão, fato-macaco | is: roupa | tr: overalls, jumpsuit; mono; combinaison; tuta; Overall
terno, fato | is: roupa | tr: suit; traje; costume; completo; Anzug
smoking | is: terno | tr: tuxedo; esmoquin; smoking; smoking; Smoking
fraque, casaca | is: terno | tr: tailcoat; frac; queue-de-pie; frac; Frack
uniforme, fardamento | is: roupa | fam: uniformizar | tr: uniform; uniforme; uniforme; divisa; Uniform
farda | is: uniforme | fam: fardado, fardamento | tr: uniform; uniforme; uniforme; divisa; Uniform
jaleco, guarda-pó, bata branca | is: uniforme | tr: lab coat; bata; blouse; camice; Kittel
avental | is: roupa | tr: apron; delantal; tablier; grembiule; Schürze
fantasia, fato de carnaval | is: roupa | fam: fantasiar | tr: costume; disfraz; déguisement; costume; Kostüm
quimono, kimono | is: roupa | tr: kimono; quimono; kimono; chimono; Kimono
túnica | is: roupa | tr: tunic; túnica; tunique; tunica; Tunika
toga | is: roupa | tr: toga, robe; toga; toge; toga; Robe
beca | is: roupa | tr: graduation gown; toga; toge; toga; Talar
batina, sotaina | is: roupa | tr: cassock; sotana; soutane; tonaca; Soutane
burca | is: roupa | tr: burqa; burka; burqa; burqa; Burka
kilt, saia escocesa | is: saia | tr: kilt; falda escocesa; kilt; kilt; Schottenrock
collant, colã | is: roupa | tr: leotard; malla; justaucorps; body; Trikot
traje espacial, roupa de astronauta | is: roupa | tr: spacesuit; traje espacial; scaphandre; tuta spaziale; Raumanzug
calça social | is: calça
calça de moletom | is: calça
calça cargo | is: calça
calça boca de sino, calça flare | is: calça
calça skinny | is: calça
calça capri, corsário | is: calça
pantalona | is: calça
pantacourt, calça pantacourt | is: calça
jogger | is: calça
saruel | is: calça
bombacha | is: calça
Levi's | is: calça jeans
short jeans | is: short
short-saia | is: short, saia
saia longa | is: saia
saia plissada | is: saia
saia lápis | is: saia
saia rodada | is: saia
saia jeans | is: saia
tutu | is: saia
sarongue | is: saia
vestido longo | is: vestido
vestido de festa, vestido de gala | is: vestido
tubinho | is: vestido
chemise | is: vestido
jardineira | is: macacão | tr: dungarees; peto; salopette; salopette; Latzhose
macaquinho | is: macacão
body | is: roupa
tailleur, terninho | is: terno
uniforme escolar | is: uniforme
dólmã | is: uniforme
hábito | is: roupa
sári | is: roupa
cafetã, kaftan | is: túnica
pilcha | is: roupa
figurino | is: roupa
disfarce | is: fantasia
cosplay | is: fantasia
mortalha | is: tecido
roupa de mergulho | is: roupa, equipamento de mergulho
escafandro | is: roupa de mergulho | tr: diving suit; escafandra; scaphandre; scafandro; Taucheranzug
roupa de ginástica, roupa de academia | is: roupa, roupa esportiva
fato de treino, abrigo | is: agasalho, roupa esportiva
# Underwear, nightwear and beachwear
roupa íntima, roupa de baixo, roupa interior, peça íntima | is: roupa | tr: underwear; ropa interior; sous-vêtement; biancheria intima; Unterwäsche
lingerie | is: roupa íntima | tr: lingerie; lencería; lingerie; intimo; Dessous
cueca | is: roupa íntima | tr: underpants, briefs; calzoncillo; slip, caleçon; mutande; Unterhose
calcinha | is: lingerie | tr: panties, knickers; bragas; culotte; mutandine; Höschen
sutiã, soutien, porta-seios, sutien | is: lingerie | tr: bra; sujetador, sostén; soutien-gorge; reggiseno; Büstenhalter
meia, peúga | is: roupa | fam: meião | tr: sock; calcetín; chaussette; calzino; Socke
meia (em sentido amplo)
meia-calça, collants | is: meia | tr: tights, pantyhose; pantimedias; collant; collant; Strumpfhose
espartilho, corset, corselete, corpete | is: lingerie | tr: corset; corsé; corset; corsetto; Korsett
ceroula, ceroulas | is: cueca | tr: long johns; calzoncillos largos; caleçon long; mutandoni; lange Unterhose
pijama | is: roupa de dormir | tr: pajamas, pyjamas; pijama; pyjama; pigiama; Schlafanzug
camisola, camisa de dormir | is: roupa de dormir, lingerie | tr: nightgown; camisón; chemise de nuit; camicia da notte; Nachthemd
roupão, robe, roupão de banho, penhoar | is: roupa | tr: bathrobe; albornoz; peignoir; accappatoio; Bademantel
roupa de banho, traje de banho, roupa de praia | is: roupa | tr: swimwear; traje de baño; maillot de bain; costume da bagno; Badekleidung
biquíni, bikini | is: roupa de banho | tr: bikini; bikini; bikini; bikini; Bikini
maiô, fato de banho | is: roupa de banho | tr: swimsuit; bañador; maillot; costume intero; Badeanzug
sunga, calção de banho, calções de banho, sunga de praia | is: roupa de banho | tr: swim trunks; bañador; slip de bain; costume; Badehose
canga, pareô | is: roupa de banho | tr: sarong; pareo; paréo; pareo; Strandtuch
roupa de dormir | is: roupa
baby-doll | is: pijama, lingerie
cueca boxer, boxer | is: cueca
samba-canção | is: cueca
cueca slip | is: cueca
Zorba | is: cueca
tanga | is: roupa íntima | tr: thong; tanga; string; perizoma; Tanga
calçola | is: calcinha
cinta, cinta modeladora | is: roupa íntima
cinta-liga | is: lingerie
anágua | is: roupa íntima
meião | is: meia
meia soquete | is: meia
meia arrastão | is: meia-calça
meia de compressão | is: meia
polaina | is: agasalho
saída de praia | is: roupa de banho
burquíni | is: roupa de banho
# Parts
bolso, algibeira | is: parte de roupa | fam: embolsar, bolsa | tr: pocket; bolsillo; poche; tasca; Tasche
~parte de roupa
gola | is: parte de roupa | tr: collar; cuello; col; colletto; Kragen
colarinho | is: gola | tr: collar; cuello; col; colletto; Kragen
manga | is: parte de roupa | tr: sleeve; manga; manche; manica; Ärmel
capuz | is: parte de roupa | fam: encapuzado | tr: hood; capucha; capuche; cappuccio; Kapuze
zíper, fecho ecler, fecho éclair, zipper, fecho de correr, ri-ri, fecho-relâmpago | is: fecho, aviamento | tr: zipper, zip; cremallera; fermeture éclair; cerniera; Reißverschluss
botão | is: aviamento | fam: abotoar, abotoadura | tr: button; botón; bouton; bottone; Knopf
velcro | is: fecho, aviamento | tr: velcro; velcro; velcro; velcro; Klettverschluss
fivela | is: fecho | fam: afivelar | tr: buckle; hebilla; boucle; fibbia; Schnalle
fecho
decote | is: parte de roupa | tr: neckline; escote; décolleté; scollatura; Ausschnitt
braguilha | is: parte de roupa
lapela | is: parte de roupa
ombreira | is: parte de roupa
babado | is: parte de roupa
bainha | is: parte de roupa
forro | is: parte de roupa
remendo
estampa
# Fabrics and sewing
tecido, pano | fam: tecer, tecelagem, têxtil | tr: fabric, cloth; tela, tejido; tissu; tessuto, stoffa; Stoff
pelúcia (tecido) | is: tecido
algodão | is: tecido | fam: algodoeiro | tr: cotton; algodón; coton; cotone; Baumwolle
lã | is: tecido | fam: lanoso, lanifício | tr: wool; lana; laine; lana; Wolle
seda | is: tecido | fam: sedoso | tr: silk; seda; soie; seta; Seide
veludo | is: tecido | fam: aveludado | tr: velvet; terciopelo; velours; velluto; Samt
couro, cabedal | is: tecido | tr: leather; cuero; cuir; cuoio; Leder
renda | is: tecido | fam: rendeira, rendado | tr: lace; encaje; dentelle; pizzo; Spitze
linho | is: tecido | tr: linen; lino; lin; lino; Leinen
lona | is: tecido | tr: canvas, tarp; lona; bâche; telone; Plane
náilon, nylon | is: tecido | tr: nylon; nailon; nylon; nylon; Nylon
trapo, farrapo | is: tecido | tr: rag; trapo; chiffon; straccio; Lumpen
agulha | is: aviamento | fam: agulhada, agulheiro | tr: needle; aguja; aiguille; ago; Nadel
linha, linha de costura | is: fio, aviamento | fam: alinhavar | tr: thread; hilo; fil; filo; Faden
alfinete | is: aviamento | fam: alfinetar, alfinetada | tr: pin; alfiler; épingle; spillo; Stecknadel
dedal | is: aviamento | fam: dedo | tr: thimble; dedal; dé à coudre; ditale; Fingerhut
carretel, retrós, carrinho de linha | is: aviamento | tr: spool, reel; carrete; bobine; rocchetto; Spule
bobina (de linha) | is: carretel
novelo, novelo de lã | tr: ball of yarn; ovillo; pelote; gomitolo; Knäuel
fita | fam: fitilho | tr: ribbon, tape; cinta; ruban; nastro; Band
fita métrica | is: fita, instrumento de medida | tr: tape measure; cinta métrica; mètre ruban; metro; Maßband
elástico | fam: elasticidade | tr: rubber band, elastic; goma elástica; élastique; elastico; Gummiband
lantejoula, paetê | is: aviamento | tr: sequin; lentejuela; paillette; lustrino; Paillette
miçanga, missanga | is: aviamento | tr: bead; abalorio; perle; perlina; Glasperle
conta (de colar) | is: miçanga
bordado | fam: bordar, bordadeira | tr: embroidery; bordado; broderie; ricamo; Stickerei
aviamento, ~material de costura
cetim | is: tecido | tr: satin; satén; satin; raso; Satin
poliéster | is: tecido
viscose | is: tecido
lycra, laicra, elastano | is: tecido
malha | is: tecido
brim | is: tecido
sarja | is: tecido
jeans (tecido), denim, ganga | is: tecido
tule, filó | is: tecido
chita | is: tecido
feltro | is: tecido
camurça | is: couro
napa | is: couro
caxemira, cashmere | is: lã
chiffon | is: tecido
organza | is: tecido
tafetá | is: tecido
tactel | is: tecido
microfibra | is: tecido
juta | is: tecido
tweed | is: tecido
retalho | is: tecido
agulha de tricô | is: agulha
agulha de crochê | is: agulha
alfinete de segurança, alfinete de fralda | is: alfinete
colchete | is: fecho, aviamento
ilhós | is: aviamento
botão de pressão | is: botão
pompom | is: enfeite | tr: pompom; pompón; pompon; pompon; Bommel
ponto-cruz | is: bordado
bastidor
molde
roca | is: máquina
fuso
# Particular garments and fabrics
roupa social, traje social | is: roupa
traje de gala, black-tie | is: roupa
traje típico | is: roupa
roupa de bebê | is: roupa
pagão, pagãozinho | is: roupa de bebê
mijão | is: roupa de bebê, calça
tip top | is: roupa de bebê, macacão
camisa de flanela | is: camisa
camisa jeans | is: camisa
camisa da seleção, amarelinha | is: camisa de time
guayabera | is: camisa
blusa de lã | is: blusa, agasalho
ciganinha | is: blusa
miniblusa | is: blusa
top de academia | is: top
jaqueta puffer | is: jaqueta
jaquetão | is: paletó
pelerine | is: capa
capa de super-herói | is: capa
calça de couro | is: calça
calça de alfaiataria | is: calça
calça baggy | is: calça
calça pescador | is: calça
calça clochard | is: calça
culote | is: calça
bermuda jeans | is: bermuda
bermuda de ciclista | is: bermuda
saia midi | is: saia
saia godê | is: saia
saia envelope | is: saia
saiote | is: saia
vestido de baile | is: vestido
vestido de debutante | is: vestido
vestido de prenda | is: vestido
vestido caipira | is: vestido
pretinho básico | is: vestido
salopete | is: macacão
fardão | is: farda
libré | is: uniforme
casula | is: roupa
sobrepeliz | is: roupa
abaya | is: túnica
jelaba | is: túnica
yukata | is: quimono
judogui | is: quimono
dobok | is: uniforme
hanbok | is: traje típico
lederhosen | is: traje típico
crinolina | is: anágua
combinação | is: lingerie
négligé | is: camisola
sutiã de bojo | is: sutiã
calcinha fio dental | is: calcinha
sungão | is: sunga
triquíni | is: roupa de banho
meia três-quartos | is: meia
meia social | is: meia
meia de lã | is: meia
Lupo | is: meia
moletinho | is: tecido
popeline | is: tecido
cambraia | is: tecido
musselina | is: tecido
crepe | is: tecido
brocado | is: tecido
jérsei | is: tecido
lamê | is: tecido
neoprene | is: tecido
veludo cotelê | is: veludo
courino, corino | is: tecido
pelica | is: couro
TNT (tecido) | is: tecido
entretela | is: aviamento
viés | is: aviamento
sianinha | is: aviamento
fita de cetim | is: fita
alfineteira, agulheiro | is: aviamento
fio de lã | is: fio
fio de náilon | is: fio
# Other garments and fabrics
camisão | is: camisa
camisa de botão | is: camisa
camisa de manga curta | is: camisa
camisa de linho | is: camisa
camiseta de manga longa | is: camiseta
camiseta térmica | is: camiseta
blusa de alcinha | is: blusa
blusa de manga longa | is: blusa
blusa de tricô | is: blusa
casaco de lã | is: casaco
casaco de couro | is: casaco
casaquinho | is: casaco
calça de pijama | is: calça, roupa de dormir
calça de linho | is: calça
short de banho, bermuda de banho, bermuda de surfe | is: roupa de banho, bermuda, short
vestido curto | is: vestido
vestido midi | is: vestido
vestido de madrinha | is: vestido
vestido de formatura | is: vestido
vestido de noite | is: vestido
vestido de verão | is: vestido
saia de tule | is: saia
saia de couro | is: saia
saia balonê | is: saia
uniforme de futebol | is: uniforme
uniforme de trabalho | is: uniforme
farda militar, uniforme militar | is: farda
roupa esportiva | is: roupa
roupa térmica | is: roupa
roupa de gestante | is: roupa
quíton | is: roupa
xador, chador | is: roupa
fio dental (calcinha) | is: calcinha
liga | is: lingerie
sapatinho de bebê | is: calçado, artigo de bebê
punho | is: parte de roupa
barra (de roupa) | is: parte de roupa
cós | is: parte de roupa
alça (de roupa) | is: parte de roupa
cauda | is: parte de roupa
gabardine | is: tecido
cânhamo | is: tecido
oxford (tecido) | is: tecido
suede | is: tecido
plush | is: tecido
gorgorão | is: tecido
morim | is: tecido
percal | is: tecido
voal | is: tecido
astracã | is: tecido
vison | is: tecido
