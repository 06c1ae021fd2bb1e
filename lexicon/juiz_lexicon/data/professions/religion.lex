format: 1
# Clergy, religious orders and the divinatory trades.

[profissao]
religioso | g: religiosa | also: individuo | fam: religião | tr: cleric; religioso; religieux; religioso; Geistlicher
líder religioso, líder espiritual | g: líder religiosa | is: religioso | also: individuo | tr: religious leader; líder religioso; chef religieux; capo religioso; Religionsführer
sacerdote, clérigo, eclesiástico | g: sacerdotisa | is: líder religioso | also: individuo | fam: sacerdócio, sacerdotal | tr: priest; sacerdote; prêtre; sacerdote; Priester
padre, sacerdote, presbítero, ~padre católico | is: sacerdote, profissional | also: individuo | tr: priest; cura; prêtre, curé; prete; Priester, Pfarrer
freira, irmã de caridade, madre, sóror, irmã | g: frade, frei | is: religioso | also: individuo | tr: nun; monja; nonne; suora; Nonne
frade, frei | is: religioso | also: individuo | tr: friar; fraile; frère; frate; Ordensbruder
monge | g: monja | is: religioso | also: individuo | fam: monástico, mosteiro, monastério | tr: monk; monje; moine; monaco; Mönch
pastor, pastor evangélico, reverendo | g: pastora, pastora evangélica | is: líder religioso, profissional | also: individuo | fam: pastoral | tr: pastor, minister; pastor; pasteur; pastore; Pastor
papa, sumo pontífice, pontífice, santo padre | g: papisa | is: sacerdote | also: individuo | fam: papal, papado, papamóvel | tr: pope; papa; pape; papa; Papst
bispo, prelado | g: bispa, episcopisa | is: sacerdote | also: individuo | fam: bispado, episcopal, arcebispo | tr: bishop; obispo; évêque; vescovo; Bischof
arcebispo | is: bispo | tr: archbishop; arzobispo; archevêque; arcivescovo; Erzbischof
cardeal | is: sacerdote | also: individuo | tr: cardinal; cardenal; cardinal; cardinale; Kardinal
camerlengo | is: cardeal
rabino, rabi | g: rabina | is: sacerdote | also: individuo | tr: rabbi; rabino; rabbin; rabbino; Rabbiner
missionário | g: missionária | is: religioso | also: individuo | fam: missão | tr: missionary; misionero; missionnaire; missionario; Missionar
coroinha, acólito | g: acólita | also: individuo | tr: altar boy; monaguillo; enfant de chœur; chierichetto; Messdiener
sacristão | g: sacristã | fam: sacristia | tr: sexton; sacristán; sacristain; sagrestano; Küster
diácono | g: diaconisa | is: religioso | tr: deacon; diácono; diacre; diacono; Diakon
pai de santo, babalorixá | g: mãe de santo, ialorixá | is: sacerdote | also: individuo | tr: Candomblé priest; santero; ; ;
pajé, xamã | is: curandeiro, líder religioso | also: individuo | fam: pajelança | tr: shaman; chamán; chaman; sciamano; Schamane
curandeiro | g: curandeira | also: individuo | fam: cura, curar | tr: healer; curandero; guérisseur; guaritore; Heiler
benzedeira, rezadeira | g: benzedor, benzedeiro, rezador | is: curandeiro | fam: benzer, bênção | tr: faith healer; santiguadora; guérisseuse; guaritrice; Gesundbeterin
vidente, adivinho, clarividente | g: adivinha | also: individuo | fam: vidência | tr: psychic, seer, fortune teller; vidente; voyant; veggente; Hellseher
cartomante | is: vidente, profissional | also: individuo | fam: carta, cartomancia | tr: fortune teller; cartomántica; cartomancienne; cartomante; Kartenlegerin
astrólogo | g: astróloga | is: profissional | also: individuo | fam: astro, astrologia | tr: astrologer; astrólogo; astrologue; astrologo; Astrologe
médium, sensitivo | g: sensitiva | also: individuo | fam: mediunidade, mediúnico | tr: medium; médium; médium; medium; Medium
exorcista | is: religioso | also: individuo | fam: exorcismo, exorcizar | tr: exorcist; exorcista; exorciste; esorcista; Exorzist
teólogo | g: teóloga | is: estudioso | tr: theologian; teólogo; théologien; teologo; Theologe
guru | is: líder religioso | also: individuo | tr: guru; gurú; gourou; guru; Guru
pregador, evangelizador | g: pregadora | is: religioso | tr: preacher; predicador; prédicateur; predicatore; Prediger
pároco, vigário, cura | is: padre | tr: parish priest, vicar; párroco; curé; parroco; Pfarrer
capelão | is: padre | tr: chaplain; capellán; aumônier; cappellano; Kaplan
cônego, cónego | is: padre
monsenhor | is: padre
confessor | is: padre
jesuíta | is: padre | also: individuo | tr: Jesuit; jesuita; jésuite; gesuita; Jesuit
franciscano | g: franciscana | is: frade
capuchinho | is: frade
dominicano | g: dominicana | is: frade
agostiniano | g: agostiniana | is: frade
beneditino | g: beneditina | is: monge
carmelita | is: freira
clarissa | is: freira
madre superiora | is: freira
noviça | g: noviço | is: freira | tr: novice; novicia; novice; novizia; Novizin
abade | g: abadessa | is: monge | tr: abbot; abad; abbé; abate; Abt
prior | g: prioresa | is: religioso
seminarista | is: religioso, estudante | tr: seminarian; seminarista; séminariste; seminarista; Seminarist
catequista | is: religioso | tr: catechist; catequista; catéchiste; catechista; Katechet
monge budista, bonzo | g: monja budista | is: monge | tr: Buddhist monk; monje budista; moine bouddhiste; monaco buddista; buddhistischer Mönch
trapista | is: monge
monge tibetano, lama | is: monge budista
monge shaolin | is: monge budista
imã, imame | is: líder religioso | tr: imam; imán; imam; imam; Imam
aiatolá | is: líder religioso
mulá | is: líder religioso
brâmane | is: sacerdote
babalaô | is: sacerdote
sumo sacerdote | g: suma sacerdotisa | is: sacerdote
televangelista | is: pastor, pregador
inquisidor | g: inquisidora | is: religioso
salesiano | g: salesiana | is: religioso
muezim | is: religioso
ogã | is: religioso
núncio | is: bispo, diplomata | not: funcionário público
patriarca ortodoxo | is: bispo
bispo auxiliar | is: bispo
sineiro | g: sineira | is: trabalhador
tarólogo | g: taróloga | is: cartomante | tr: tarot reader; tarotista; tarologue; tarologo; Tarotleger
quiromante | is: vidente
ocultista | also: individuo
numerólogo | g: numeróloga
parapsicólogo | g: parapsicóloga | is: estudioso
primaz | is: arcebispo
