format: 1
# Parrots, pigeons, songbirds and other small birds.

[animal]
psitacídeo | is: ave de voo
papagaio, louro | g: papagaia | is: psitacídeo, animal de estimação, ave silvestre | fam: papaguear | tr: parrot; loro, papagayo; perroquet; pappagallo; Papagei
arara | is: psitacídeo, ave silvestre | tr: macaw; guacamayo; ara; ara; Ara
arara-azul, arara-azul-grande | is: arara | tr: hyacinth macaw; guacamayo azul; ara hyacinthe; ara giacinto; Hyazinthara
ararinha-azul | is: arara-azul | tr: Spix's macaw; guacamayo de Spix; ara de Spix; ara di Spix; Spix-Ara
periquito | g: periquita | is: psitacídeo, animal de estimação | tr: parakeet, budgie; periquito; perruche; parrocchetto; Sittich
calopsita, caturra | is: psitacídeo, animal de estimação | tr: cockatiel; ninfa; calopsitte; calopsitta; Nymphensittich
cacatua, catatua | is: psitacídeo | tr: cockatoo; cacatúa; cacatoès; cacatua; Kakadu
maritaca, maitaca, baitaca | is: psitacídeo, ave silvestre | tr: pionus; cotorra; pione; pionus; Rotsteißpapagei
arara-vermelha | is: arara
arara-canindé, canindé | is: arara
araracanga | is: arara
arara-azul-de-lear | is: arara-azul
ararajuba, guaruba | is: psitacídeo, ave silvestre
maracanã | is: psitacídeo, ave silvestre
jandaia | is: periquito
caturrita | is: periquito
tuim | is: periquito
tiriba | is: periquito
periquito-australiano | is: periquito
periquito-de-colar, ring neck | is: periquito
agapórnis, agapornis, inseparável | is: periquito
rosela | is: periquito
papagaio-verdadeiro | is: papagaio
papagaio-do-congo, papagaio-cinzento | is: papagaio
papagaio-de-peito-roxo | is: papagaio
papagaio-de-cara-roxa | is: papagaio
papagaio-do-mangue, curica | is: papagaio
papagaio-charão | is: papagaio
kea | is: psitacídeo
kakapo | is: ave que não voa

# Pigeons, toucans and their like
pombo | g: pomba | is: ave de voo | fam: pombal | tr: pigeon, dove; paloma; pigeon, colombe; piccione, colomba; Taube
pombo-correio | is: pombo | tr: carrier pigeon; paloma mensajera; pigeon voyageur; piccione viaggiatore; Brieftaube
rolinha, rola | is: pombo | tr: turtledove; tórtola; tourterelle; tortora; Turteltaube
asa-branca, pombão | is: pombo | tr: picazuro pigeon; paloma picazuró; pigeon picazuro; colomba picazuro; Picazurotaube
tucano | is: ave silvestre, ave de voo | tr: toucan; tucán; toucan; tucano; Tukan
pica-pau | is: ave silvestre, ave de voo | tr: woodpecker; pájaro carpintero; pic, pivert; picchio; Specht
beija-flor, colibri, cuitelinho | is: ave silvestre, ave de voo | tr: hummingbird; colibrí, picaflor; colibri; colibrì; Kolibri
cuco | is: ave silvestre, ave de voo | tr: cuckoo; cuco; coucou; cuculo; Kuckuck
papa-léguas | is: ave silvestre | tr: roadrunner; correcaminos; géocoucou; corridore della strada; Rennkuckuck
anu, anum | is: ave silvestre, ave de voo | tr: ani; garrapatero; ani; ani; Ani
urutau, mãe-da-lua | is: ave silvestre, animal noturno | tr: potoo; urutaú; ibijau; nittibio; Tagschläfer
juriti | is: pombo
avoante, arribaçã | is: pombo
pomba-branca | is: pombo
pombo-torcaz | is: pombo
fogo-apagou | is: rolinha
rolinha-roxa, caldo-de-feijão | is: rolinha
tucano-toco, tucanuçu | is: tucano
tucano-de-bico-verde | is: tucano
tucano-de-bico-preto | is: tucano
araçari | is: tucano
calau | is: ave silvestre
pica-pau-amarelo | is: pica-pau
pica-pau-do-campo | is: pica-pau
pica-pau-rei | is: pica-pau
pica-pau-de-topete-vermelho | is: pica-pau
beija-flor-tesoura | is: beija-flor
beija-flor-abelha | is: beija-flor
anu-preto | is: anu
anu-branco | is: anu
alma-de-gato | is: ave silvestre
bacurau, curiango, noitibó | is: ave silvestre, animal noturno
andorinhão | is: ave silvestre
surucuá | is: ave silvestre
quetzal | is: ave silvestre
udu, juruva | is: ave silvestre
ariramba | is: ave silvestre
joão-bobo | is: ave silvestre
poupa | is: ave silvestre
abelharuco | is: ave silvestre
cucaburra, kookaburra | is: martim-pescador
turaco | is: ave silvestre

# Songbirds
ave canora, pássaro canoro, passeriforme | is: ave de voo | tr: songbird; pájaro cantor; oiseau chanteur; uccello canoro; Singvogel
canário | g: canária | is: ave canora, animal de estimação | tr: canary; canario; canari; canarino; Kanarienvogel
sabiá | is: ave canora | tr: thrush; zorzal; grive; tordo; Drossel
bem-te-vi | is: ave canora | tr: kiskadee; benteveo; tyran quiquivi; pitango; Schwefelmaskentyrann
pardal | g: pardoca, pardaloca | is: ave canora | tr: sparrow; gorrión; moineau; passero; Spatz, Sperling
andorinha | is: ave canora | tr: swallow; golondrina; hirondelle; rondine; Schwalbe
joão-de-barro, forneiro | is: ave canora | tr: ovenbird; hornero; fournier; fornaio; Töpfervogel
rouxinol | is: ave canora | tr: nightingale; ruiseñor; rossignol; usignolo; Nachtigall
tico-tico | is: ave canora | tr: rufous-collared sparrow; chingolo; bruant chingolo; passero dal collare; Morgenammer
uirapuru, irapuru | is: ave canora | tr: musician wren; cucarachero musical; troglodyte arada; scricciolo musicista; Orpheuszaunkönig
curió, avinhado | is: ave canora | tr: seed finch; semillero; sporophile curio; beccogrosso; Reisknacker
pintassilgo | is: ave canora | tr: goldfinch; jilguero; chardonneret; cardellino; Stieglitz
cardeal | is: ave canora | tr: cardinal; cardenal; cardinal; cardinale; Kardinal
melro | is: ave canora | tr: blackbird; mirlo; merle; merlo; Amsel
cotovia | is: ave canora | tr: lark; alondra; alouette; allodola; Lerche
corvo | is: ave de voo, ave silvestre | tr: crow, raven; cuervo; corbeau; corvo; Rabe, Krähe
gralha | is: ave de voo, ave silvestre | tr: jay, jackdaw; graja, urraca; corneille; cornacchia; Dohle
araponga, ferreiro | is: ave canora | tr: bellbird; pájaro campana; araponga; campanaro; Glockenvogel
ave-do-paraíso | is: ave canora | tr: bird of paradise; ave del paraíso; paradisier; uccello del paradiso; Paradiesvogel
graúna, pássaro-preto, assum-preto | is: ave canora | tr: chopi blackbird; chopí; quiscale chopi; merlo chopi; Chopistärling
tordo | is: ave canora | tr: thrush; tordo; grive; tordo; Drossel
tentilhão | is: ave canora | tr: finch; pinzón; pinson; fringuello; Fink
canário-da-terra | is: canário
canário-belga, canário-do-reino | is: canário
sabiá-laranjeira | is: sabiá
sabiá-do-campo | is: sabiá
sabiá-poca | is: sabiá
sabiá-una | is: sabiá
sabiá-barranco | is: sabiá
sabiá-da-praia | is: sabiá
andorinha-azul | is: andorinha
andorinha-das-chaminés | is: andorinha
gralha-azul | is: gralha
cancã, gralha-cancã | is: gralha
gaio | is: ave silvestre
pega-rabuda | is: ave silvestre
galo-de-campina | is: cardeal
azulão | is: ave canora
coleiro, coleirinho, papa-capim | is: ave canora
trinca-ferro, pixarro | is: ave canora
bicudo | is: ave canora
bigodinho | is: ave canora
caboclinho | is: ave canora
patativa | is: ave canora
tiziu | is: ave canora
sanhaço, sanhaçu | is: ave canora
saíra | is: ave canora
saíra-sete-cores | is: saíra
saí-azul | is: ave canora
tiê | is: ave canora
tiê-sangue | is: tiê
tangará | is: ave canora
gaturamo | is: ave canora
cambacica, sebinho | is: ave canora
corruíra, cambaxirra, garrincha, carriça | is: ave canora
corrupião, sofrê, concriz | is: ave canora
chupim, vira-bosta | is: ave canora
japu | is: ave canora
xexéu, japim | is: ave canora
guaxe | is: ave canora
tesourinha (ave) | is: ave canora
suiriri | is: ave canora
lavadeira-mascarada | is: ave canora
viuvinha | is: ave canora
pitiguari | is: ave canora
soldadinho-do-araripe | is: ave canora
galo-da-serra | is: ave silvestre
bico-de-lacre | is: ave canora
mandarim, diamante-mandarim | is: ave canora, animal de estimação
diamante-de-gould | is: ave canora, animal de estimação
manon | is: ave canora, animal de estimação
calafate | is: ave canora
mainá | is: ave canora
estorninho | is: ave canora
pintarroxo | is: ave canora
pisco, pisco-de-peito-ruivo | is: ave canora
chapim | is: ave canora
toutinegra | is: ave canora
alvéola | is: ave canora
verdilhão | is: ave canora
papa-figos | is: ave canora
papa-moscas (ave) | is: ave canora
ave-lira, pássaro-lira | is: ave canora
