format: 1
# Parrots, pigeons, songbirds and other small birds.

[animal]
psitacídeo | is: ave de voo
papagaio, louro | g: papagaia | is: psitacídeo, animal de estimação, ave silvestre | fam: papaguear | tr: parrot; loro, papagayo; perroquet; pappagallo; Papagei
arara | is: psitacídeo, ave silvestre | tr: macaw; guacamayo; ara; ara; Ara
arara-azul, arara-azul-grande | is: arara | tr: hyacinth macaw; guacamayo azul; ara hyacinthe; ara giacinto; Hyazinthara
ararinha-azul | is: arara-azul | tr: Spix's macaw; guacamayo de Spix; ara de Spix; ara di Spix; Spix-Ara
periquito | g: periquita | is: psitacídeo, animal de estimação, periquito (em sentido amplo) | tr: parakeet, budgie; periquito; perruche; parrocchetto; Sittich
periquito (em sentido amplo) | g: periquita | is: psitacídeo
calopsita, caturra | is: psitacídeo, animal de estimação | tr: cockatiel; ninfa; calopsitte; calopsitta; Nymphensittich
cacatua, catatua | is: psitacídeo, ave silvestre, animal de estimação | tr: cockatoo; cacatúa; cacatoès; cacatua; Kakadu
cacatua-de-crista-amarela | is: cacatua
cacatua-branca | is: cacatua
maritaca, maitaca, baitaca | is: psitacídeo, ave silvestre | tr: pionus; cotorra; pione; pionus; Rotsteißpapagei
arara-vermelha | is: arara | tr: red macaw; guacamayo rojo; ara rouge; ara rossa; Grünflügelara
arara-canindé, canindé | is: arara | tr: blue-and-yellow macaw; guacamayo azulamarillo; ara bleu; ara gialloblu; Gelbbrustara
araracanga | is: arara
arara-militar | is: arara
arara-azul-de-lear | is: arara-azul
ararajuba, guaruba | is: psitacídeo, ave silvestre | tr: golden parakeet; aratinga amarilla; conure dorée; conuro dorato; Goldsittich
maracanã | is: psitacídeo, ave silvestre
maracanã-verdadeira | is: maracanã
jandaia | is: periquito, ave silvestre | tr: jandaya parakeet; aratinga jandaya; conure jandaya; conuro jandaya; Jendayasittich
jandaia-sol | is: jandaia
caturrita | is: periquito, ave silvestre
tuim | is: periquito (em sentido amplo), ave silvestre
tiriba | is: periquito (em sentido amplo), ave silvestre
periquito-australiano | is: periquito
periquito-de-colar, ring neck | is: periquito
agapórnis, agapornis, inseparável | is: periquito | tr: lovebird; inseparable; inséparable; inseparabile; Unzertrennlicher
rosela | is: periquito
periquito-rico | is: periquito (em sentido amplo), ave silvestre
periquito-rei | is: periquito, ave silvestre
periquito-da-caatinga | is: periquito (em sentido amplo), ave silvestre
periquitão | is: periquito (em sentido amplo), ave silvestre
periquito-de-encontro-amarelo | is: periquito (em sentido amplo), ave silvestre
papagaio-verdadeiro | is: papagaio
papagaio-do-congo, papagaio-cinzento | is: papagaio, animal africano
papagaio-de-peito-roxo | is: papagaio
papagaio-de-cara-roxa | is: papagaio
papagaio-do-mangue, curica | is: papagaio
papagaio-charão | is: papagaio
papagaio-moleiro | is: papagaio
papagaio-galego | is: papagaio
papagaio-chauá | is: papagaio
papagaio-eclectus | is: papagaio
anacã | is: papagaio
papagaio-campeiro | is: papagaio
papa-cacau | is: papagaio
kea | is: psitacídeo, ave silvestre
marianinha | is: psitacídeo
kakapo | is: ave silvestre, ave que não voa

# Pigeons, toucans and their like
pombo | g: pomba | is: ave de voo | fam: pombal | tr: pigeon, dove; paloma; pigeon, colombe; piccione, colomba; Taube
pombo-correio | is: pombo | tr: carrier pigeon; paloma mensajera; pigeon voyageur; piccione viaggiatore; Brieftaube
rolinha, rola, pomba-rola | is: pombo, ave silvestre | tr: turtledove; tórtola; tourterelle; tortora; Turteltaube
asa-branca, pombão | is: pombo, ave silvestre | tr: picazuro pigeon; paloma picazuró; pigeon picazuro; colomba picazuro; Picazurotaube
tucano | is: ave silvestre, ave de voo | tr: toucan; tucán; toucan; tucano; Tukan
pica-pau | is: ave silvestre, ave de voo | tr: woodpecker; pájaro carpintero; pic, pivert; picchio; Specht
beija-flor, colibri, cuitelinho | is: ave silvestre, ave de voo, polinizador | tr: hummingbird; colibrí, picaflor; colibri; colibrì; Kolibri
cuco | is: ave silvestre, ave de voo | tr: cuckoo; cuco; coucou; cuculo; Kuckuck
papa-léguas | is: ave silvestre | tr: roadrunner; correcaminos; géocoucou; corridore della strada; Rennkuckuck
anu, anum | is: ave silvestre, ave de voo | tr: ani; garrapatero; ani; ani; Ani
urutau, mãe-da-lua | is: ave silvestre, animal noturno, ave de voo | tr: potoo; urutaú; ibijau; nittibio; Tagschläfer
juriti | is: pombo, ave silvestre
juriti-pupu | is: juriti
avoante, arribaçã | is: pombo
pomba-branca | is: pombo
pombo-torcaz | is: pombo
pombo-doméstico | is: pombo
pomba-galega | is: pombo
pomba-amargosa | is: pombo
pombo-coroado | is: pombo
pomba-de-nicobar | is: pombo
fogo-apagou | is: rolinha
rolinha-roxa, caldo-de-feijão | is: rolinha
rola-turca | is: rolinha
tucano-toco, tucanuçu | is: tucano
tucano-de-bico-verde | is: tucano
tucano-de-bico-preto | is: tucano
araçari | is: tucano | tr: aracari; arasarí; araçari; aracari; Arassari
araçari-banana | is: araçari
araçari-poca | is: araçari
tucano-de-papo-branco | is: tucano
calau | is: ave silvestre, ave de voo | tr: hornbill; cálao; calao; bucero; Nashornvogel
pica-pau-amarelo | is: pica-pau
pica-pau-do-campo | is: pica-pau
pica-pau-rei | is: pica-pau
pica-pau-de-topete-vermelho | is: pica-pau
pica-pau-branco | is: pica-pau
pica-pau-anão | is: pica-pau
pica-pau-verde | is: pica-pau
pica-pau-de-cabeça-amarela | is: pica-pau
beija-flor-tesoura | is: beija-flor
beija-flor-abelha | is: beija-flor
beija-flor-preto | is: beija-flor
beija-flor-dourado | is: beija-flor
beija-flor-rubi | is: beija-flor
besourinho-de-bico-vermelho | is: beija-flor
beija-flor-de-fronte-violeta | is: beija-flor
anu-preto | is: anu
anu-branco | is: anu
alma-de-gato | is: ave silvestre, ave de voo
bacurau, curiango, noitibó | is: ave silvestre, animal noturno, ave de voo | tr: nightjar; chotacabras; engoulevent; succiacapre; Nachtschwalbe
andorinhão | is: ave silvestre, ave de voo | tr: swift; vencejo; martinet; rondone; Mauersegler
surucuá | is: ave silvestre, ave de voo
quetzal | is: ave silvestre, ave de voo | tr: quetzal; quetzal; quetzal; quetzal; Quetzal
udu, juruva | is: ave silvestre, ave de voo
ariramba | is: ave silvestre, ave de voo
joão-bobo | is: ave silvestre, ave de voo
poupa | is: ave silvestre, ave de voo | tr: hoopoe; abubilla; huppe; upupa; Wiedehopf
abelharuco | is: ave silvestre, ave de voo
cucaburra, kookaburra | is: martim-pescador
turaco | is: ave silvestre, ave de voo

# Songbirds
ave canora, pássaro canoro, passeriforme | is: ave de voo | tr: songbird; pájaro cantor; oiseau chanteur; uccello canoro; Singvogel
canário | g: canária | is: ave canora, animal de estimação, canário (em sentido amplo) | tr: canary; canario; canari; canarino; Kanarienvogel
canário (em sentido amplo) | g: canária | is: ave canora
sabiá | is: ave canora, ave silvestre | tr: thrush; zorzal; grive; tordo; Drossel
bem-te-vi | is: ave canora, ave silvestre | tr: kiskadee; benteveo; tyran quiquivi; pitango; Schwefelmaskentyrann
bem-te-vi-rajado | is: bem-te-vi
pardal | g: pardoca, pardaloca | is: ave canora, ave silvestre | tr: sparrow; gorrión; moineau; passero; Spatz, Sperling
andorinha | is: ave canora, ave silvestre, ave migratória | tr: swallow; golondrina; hirondelle; rondine; Schwalbe
joão-de-barro, forneiro | is: ave canora, ave silvestre | tr: ovenbird; hornero; fournier; fornaio; Töpfervogel
rouxinol | is: ave canora, ave silvestre | tr: nightingale; ruiseñor; rossignol; usignolo; Nachtigall
tico-tico | is: ave canora, ave silvestre | tr: rufous-collared sparrow; chingolo; bruant chingolo; passero dal collare; Morgenammer
tico-tico-rei | is: tico-tico
uirapuru, irapuru | is: ave canora, ave silvestre | tr: musician wren; cucarachero musical; troglodyte arada; scricciolo musicista; Orpheuszaunkönig
curió, avinhado | is: ave canora, ave silvestre | tr: seed finch; semillero; sporophile curio; beccogrosso; Reisknacker
pintassilgo | is: ave canora, ave silvestre | tr: goldfinch; jilguero; chardonneret; cardellino; Stieglitz
cardeal | is: ave canora, ave silvestre | tr: cardinal; cardenal; cardinal; cardinale; Kardinal
melro | is: ave canora, ave silvestre | tr: blackbird; mirlo; merle; merlo; Amsel
cotovia | is: ave canora, ave silvestre | tr: lark; alondra; alouette; allodola; Lerche
corvo | is: ave de voo, ave silvestre, onívoro | tr: crow, raven; cuervo; corbeau; corvo; Rabe, Krähe
gralha | is: ave de voo, ave silvestre | tr: jay, jackdaw; graja, urraca; corneille; cornacchia; Dohle
araponga | is: ave canora, ave silvestre | tr: bellbird; pájaro campana; araponga; campanaro; Glockenvogel
ave-do-paraíso | is: ave canora, ave silvestre | tr: bird of paradise; ave del paraíso; paradisier; uccello del paradiso; Paradiesvogel
graúna, pássaro-preto, assum-preto | is: ave canora, ave silvestre | tr: chopi blackbird; chopí; quiscale chopi; merlo chopi; Chopistärling
tordo | is: ave canora, ave silvestre | tr: thrush; tordo; grive; tordo; Drossel
tentilhão | is: ave canora, ave silvestre | tr: finch; pinzón; pinson; fringuello; Fink
canário-da-terra | is: canário, ave silvestre | tr: saffron finch; jilguero dorado; sicale bouton-d'or; botton d'oro; Safranammer
canário-belga, canário-do-reino | is: canário
canário-do-campo | is: canário (em sentido amplo), ave silvestre
canário roller | is: canário
canário gloster | is: canário
sabiá-laranjeira | is: sabiá | tr: rufous-bellied thrush; zorzal colorado; merle à ventre roux; tordo ventrerossiccio; Rotbauchdrossel
sabiá-do-campo | is: sabiá
sabiá-poca | is: sabiá
sabiá-una | is: sabiá
sabiá-barranco | is: sabiá
sabiá-da-praia | is: sabiá
sabiá-coleira | is: sabiá
sabiá-da-mata | is: sabiá
andorinha-azul | is: andorinha
andorinha-das-chaminés | is: andorinha
andorinha-do-rio | is: andorinha | not: ave migratória
andorinha-de-bando | is: andorinha
andorinha-dos-beirais | is: andorinha
gralha-azul | is: gralha | tr: azure jay; urraca azul; geai azuré; ghiandaia azzurra; Azurblaurabe
cancã, gralha-cancã | is: gralha
gralha-picaça | is: gralha
gralha-do-campo | is: gralha
gralha-preta | is: gralha
gaio | is: ave silvestre, ave de voo | tr: jay; arrendajo; geai; ghiandaia; Eichelhäher
gaio-azul | is: gaio
pega-rabuda, pega | is: ave silvestre, ave de voo | tr: magpie; urraca; pie; gazza; Elster
galo-de-campina | is: cardeal
cardeal-amarelo | is: cardeal
azulão | is: ave canora, ave silvestre | tr: ultramarine grosbeak; reinamora; évêque de Brisson; beccogrosso oltremare; Ultramarinbischof
coleiro, coleirinho, papa-capim | is: ave canora, ave silvestre | tr: seedeater; corbatita; sporophile; beccasemi; Pfäffchen
trinca-ferro, pixarro | is: ave canora, ave silvestre | tr: saltator; pepitero; saltator; saltatore; Saltator
bicudo | is: ave canora, ave silvestre
bigodinho | is: ave canora, ave silvestre
caboclinho | is: ave canora, ave silvestre
patativa | is: ave canora, ave silvestre
tiziu | is: ave canora, ave silvestre
sanhaço, sanhaçu | is: ave canora, ave silvestre | tr: tanager; tángara; tangara; tanagra; Tangare
sanhaço-cinzento | is: sanhaço
sanhaço-de-coqueiro | is: sanhaço
saíra | is: ave canora, ave silvestre
saíra-sete-cores | is: saíra
saíra-amarela | is: saíra
saíra-militar | is: saíra
saí-azul | is: ave canora, ave silvestre
tiê | is: ave canora, ave silvestre
tiê-sangue | is: tiê
tiê-preto | is: tiê
tangará | is: ave canora, ave silvestre | tr: manakin; saltarín; manakin; manachino; Schnurrvogel
gaturamo | is: ave canora, ave silvestre
cambacica, sebinho | is: ave canora, ave silvestre
corruíra, cambaxirra, garrincha, carriça | is: ave canora, ave silvestre | tr: wren; chochín; troglodyte; scricciolo; Zaunkönig
corrupião, sofrê, concriz | is: ave canora, ave silvestre | tr: troupial; turpial; oriole; ittero; Trupial
chupim, vira-bosta | is: ave canora, ave silvestre | tr: cowbird; tordo renegrido; vacher; molotro; Kuhstärling
japu | is: ave canora, ave silvestre
xexéu, japim | is: ave canora, ave silvestre
guaxe | is: ave canora, ave silvestre
tesourinha (ave) | is: ave canora, ave silvestre
suiriri | is: ave canora, ave silvestre
lavadeira-mascarada | is: ave canora, ave silvestre
viuvinha | is: ave canora, ave silvestre
pitiguari | is: ave canora, ave silvestre
soldadinho-do-araripe | is: ave canora, ave silvestre
galo-da-serra | is: ave silvestre, ave de voo
papa-lagarta | is: ave silvestre, ave de voo
tuju | is: ave silvestre, ave de voo
arapaçu | is: ave silvestre, ave de voo
bico-de-lacre | is: ave canora, ave silvestre
mandarim, diamante-mandarim | is: ave canora, animal de estimação
diamante-de-gould | is: ave canora, animal de estimação
manon | is: ave canora, animal de estimação
calafate | is: ave canora
mainá | is: ave canora, ave silvestre
estorninho | is: ave canora, ave silvestre | tr: starling; estornino; étourneau; storno; Star
pintarroxo | is: ave canora, ave silvestre | tr: linnet; pardillo; linotte; fanello; Hänfling
pisco, pisco-de-peito-ruivo | is: ave canora, ave silvestre | tr: robin; petirrojo; rouge-gorge; pettirosso; Rotkehlchen
chapim | is: ave canora, ave silvestre | tr: titmouse; herrerillo; mésange; cincia; Meise
chapim-azul | is: chapim
chapim-real | is: chapim
toutinegra | is: ave canora, ave silvestre
alvéola | is: ave canora, ave silvestre
verdilhão | is: ave canora, ave silvestre
papa-figos | is: ave canora, ave silvestre
papa-moscas (ave) | is: ave canora, ave silvestre
ave-lira, pássaro-lira | is: ave canora, ave silvestre | tr: lyrebird; ave lira; oiseau-lyre; uccello lira; Leierschwanz
pipira | is: ave canora, ave silvestre
fim-fim, vivi | is: ave canora, ave silvestre
mariquita | is: ave canora, ave silvestre
pia-cobra | is: ave canora, ave silvestre
pichochó | is: ave canora, ave silvestre
joão-teneném | is: ave canora, ave silvestre
joão-de-pau | is: ave canora, ave silvestre
casaca-de-couro | is: ave canora, ave silvestre
neinei | is: ave canora, ave silvestre
guaracava | is: ave canora, ave silvestre
chupa-dente | is: ave canora, ave silvestre
choca-barrada | is: ave canora, ave silvestre
anambé | is: ave canora, ave silvestre
pavó | is: ave canora, ave silvestre
cricrió, capitão-da-mata | is: ave canora, ave silvestre
japacanim | is: ave canora, ave silvestre
inhapim | is: ave canora, ave silvestre
polícia-inglesa | is: ave canora, ave silvestre
dom-fafe | is: ave canora, ave silvestre
cruza-bico | is: ave canora, ave silvestre
felosa | is: ave canora, ave silvestre
cartaxo | is: ave canora, ave silvestre
picanço | is: ave canora, ave silvestre
trepadeira-azul | is: ave canora, ave silvestre
pássaro-tecelão | is: ave canora, ave silvestre
melro-d'água | is: ave canora, ave silvestre
