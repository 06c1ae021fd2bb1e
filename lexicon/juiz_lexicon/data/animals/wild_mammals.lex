format: 1
# Primates, hoofed mammals, rodents, marsupials and other land mammals.

[animal]
primata | is: mamífero | tr: primate; primate; primate; primate; Primat
hominídeo | is: primata
macaco, símio | g: macaca | is: primata, animal selvagem | fam: macaquice, macacada | tr: monkey, ape; mono; singe; scimmia; Affe
gorila | is: macaco, animal africano, herbívoro, hominídeo | tr: gorilla; gorila; gorille; gorilla; Gorilla
chimpanzé, chipanzé | is: macaco, animal africano, onívoro, hominídeo | tr: chimpanzee, chimp; chimpancé; chimpanzé; scimpanzé; Schimpanse
orangotango | is: macaco, hominídeo | tr: orangutan; orangután; orang-outan; orango; Orang-Utan
orangotango-de-bornéu | is: orangotango
orangotango-de-sumatra | is: orangotango
babuíno | is: macaco, animal africano | tr: baboon; babuino; babouin; babbuino; Pavian
babuíno-gelada | is: babuíno
hamadríade | is: babuíno
babuíno-anúbis | is: babuíno
mandril | is: macaco, animal africano | tr: mandrill; mandril; mandrill; mandrillo; Mandrill
gibão | is: macaco | tr: gibbon; gibón; gibbon; gibbone; Gibbon
mico | is: macaco | tr: tamarin; tití; tamarin; tamarino; Tamarin
mico-leão | is: mico | tr: lion tamarin; tití león; tamarin-lion; leontocebo; Löwenäffchen
mico-leão-dourado | is: mico-leão | tr: golden lion tamarin; tití león dorado; tamarin-lion doré; leontocebo rosalia; Goldenes Löwenäffchen
sagui, saguim, soim, sauim | is: mico | tr: marmoset; tití; ouistiti; uistitì; Büschelaffe
macaco-prego, macaco-capuchinho | is: macaco, onívoro | tr: capuchin monkey; mono capuchino; sapajou; cebo; Kapuzineraffe
macaco-prego-amarelo | is: macaco-prego
macaco-aranha, coatá | is: macaco | tr: spider monkey; mono araña; atèle; scimmia ragno; Klammeraffe
macaco-aranha-preto | is: macaco-aranha
bugio, guariba, macaco-uivador, macaco-bugio | is: macaco | tr: howler monkey; mono aullador; singe hurleur; scimmia urlatrice; Brüllaffe
bugio-ruivo | is: bugio
bugio-preto | is: bugio
lêmure, lémure | is: primata, animal africano | tr: lemur; lémur; lémurien; lemure; Lemur
bonobo | is: chimpanzé | tr: bonobo; bonobo; bonobo; bonobo; Bonobo
gorila-da-montanha | is: gorila
gorila-ocidental | is: gorila
siamango | is: gibão
mico-leão-preto | is: mico-leão
mico-leão-de-cara-dourada | is: mico-leão
mico-leão-de-cara-preta | is: mico-leão
mico-estrela | is: sagui
sagui-pigmeu, sagui-leãozinho | is: sagui
sagui-imperador | is: sagui
sagui-de-tufo-branco | is: sagui
sauim-de-coleira | is: sagui
sagui-de-cara-branca | is: sagui
macaco-de-cheiro, mico-de-cheiro, macaco-esquilo | is: mico | tr: squirrel monkey; mono ardilla; saïmiri; saimiri; Totenkopfaffe
muriqui, mono-carvoeiro | is: macaco | tr: muriqui; muriquí; muriqui; murichi; Spinnenaffe
muriqui-do-norte | is: muriqui
muriqui-do-sul | is: muriqui
macaco-barrigudo | is: macaco
macaco-da-noite | is: macaco, animal noturno
uacari | is: macaco
uacari-branco | is: uacari
cuxiú | is: macaco
parauacu | is: macaco
sauá, guigó, zogue-zogue | is: macaco
macaco-narigudo | is: macaco | tr: proboscis monkey; mono narigudo; nasique; nasica; Nasenaffe
macaco-japonês, macaco-da-neve | is: macaco
macaco rhesus, rhesus | is: macaco
macaco-de-gibraltar | is: macaco
langur | is: macaco
colobo | is: macaco
macaco-caiarara, caiarara | is: macaco
macaco-vervet | is: macaco
macaco-dourado | is: macaco
macaco-leão | is: macaco
mangabei | is: macaco
lêmure-de-cauda-anelada | is: lêmure
aie-aie, ai-ai | is: lêmure, animal noturno
sifaca | is: lêmure
indri | is: lêmure
lêmure-rato | is: lêmure
társio | is: primata, animal noturno | tr: tarsier; tarsero; tarsier; tarsio; Koboldmaki
lóris | is: primata, animal noturno
gálago | is: primata

# Hoofed mammals
paquiderme | is: mamífero, herbívoro, quadrúpede | tr: pachyderm; paquidermo; pachyderme; pachiderma; Dickhäuter
elefante | g: elefanta, aliá, elefoa | is: paquiderme, animal selvagem | tr: elephant; elefante; éléphant; elefante; Elefant
elefante (da savana) | g: elefanta, elefoa | is: elefante, animal africano
rinoceronte, rino | is: paquiderme, animal selvagem | tr: rhinoceros, rhino; rinoceronte; rhinocéros; rinoceronte; Nashorn
rinoceronte (da savana) | is: rinoceronte, animal africano
hipopótamo | g: hipopótama | is: paquiderme, animal africano, mamífero aquático | tr: hippopotamus, hippo; hipopótamo; hippopotame; ippopotamo; Nilpferd, Flusspferd
girafa | is: ruminante, animal africano | tr: giraffe; jirafa; girafe; giraffa; Giraffe
zebra | is: equino, animal africano | fam: zebrado | tr: zebra; cebra; zèbre; zebra; Zebra
anta, tapir | is: mamífero, herbívoro, animal selvagem, quadrúpede | tr: tapir; tapir, danta; tapir; tapiro; Tapir
ocapi, okapi | is: ruminante, animal africano | tr: okapi; okapi; okapi; okapi; Okapi
veado, cervo | g: corça, cerva | is: cervídeo | tr: deer, stag; ciervo, venado; cerf; cervo; Hirsch
cervídeo | is: ruminante, animal selvagem | fam: cervo
alce | is: cervídeo | tr: moose, elk; alce; élan, orignal; alce; Elch
rena, caribu | is: animal polar, cervídeo | tr: reindeer, caribou; reno; renne; renna; Rentier
gamo | is: veado | tr: fallow deer; gamo; daim; daino; Damhirsch
antílope | is: ruminante, animal selvagem | tr: antelope; antílope; antilope; antilope; Antilope
antílope (da savana) | is: antílope, animal africano
gazela | is: antílope, animal africano | tr: gazelle; gacela; gazelle; gazzella; Gazelle
gnu | is: antílope, animal africano | tr: wildebeest, gnu; ñu; gnou; gnu; Gnu
gnu-azul | is: gnu
impala | is: antílope, animal africano | tr: impala; impala; impala; impala; Impala
bisão, bisonte | is: bovino, animal selvagem | tr: bison; bisonte; bison; bisonte; Bison
iaque | is: bovino, animal de carga | tr: yak; yak; yack; yak; Yak
javali, porco-bravo, porco-montês | g: javalina | is: suíno, animal selvagem | tr: wild boar, boar; jabalí; sanglier; cinghiale; Wildschwein
porco-do-mato, pecari, porco-selvagem | is: suíno, animal selvagem | tr: peccary; pecarí; pécari; pecari; Pekari
cabra-montês, cabrito-montês, íbex | is: ruminante, animal selvagem | tr: ibex, mountain goat; cabra montés; bouquetin; stambecco; Steinbock
markhor | is: cabra-montês
elefante-africano | is: elefante, animal africano | tr: African elephant; elefante africano; éléphant d'Afrique; elefante africano; Afrikanischer Elefant
elefante-da-floresta | is: elefante-africano
elefante-asiático, elefante-indiano | is: elefante
elefante-de-sumatra | is: elefante-asiático
rinoceronte-branco | is: rinoceronte, animal africano | tr: white rhino; rinoceronte blanco; rhinocéros blanc; rinoceronte bianco; Breitmaulnashorn
rinoceronte-negro | is: rinoceronte, animal africano
rinoceronte-indiano | is: rinoceronte
rinoceronte-de-java | is: rinoceronte
rinoceronte-de-sumatra | is: rinoceronte
hipopótamo-pigmeu | is: hipopótamo
girafa-reticulada | is: girafa
girafa-masai | is: girafa
zebra-de-grevy | is: zebra
zebra-da-montanha | is: zebra
zebra-da-planície | is: zebra
onagro | is: equino, animal selvagem
asno-selvagem | is: equino, animal selvagem
anta-brasileira | is: anta
anta-malaia, tapir-malaio | is: anta
anta-da-montanha | is: anta
veado-campeiro | is: veado | tr: pampas deer; venado de las pampas; cerf des pampas; cervo delle pampas; Pampashirsch
veado-mateiro | is: veado
veado-catingueiro | is: veado
cervo-do-pantanal | is: veado | tr: marsh deer; ciervo de los pantanos; cerf des marais; cervo delle paludi; Sumpfhirsch
veado-vermelho | is: veado
cariacu, veado-de-cauda-branca | is: veado
corço | is: veado
uapiti | is: veado
pudu | is: veado
chital | is: veado
cervo-sika, sika | is: veado
sambar | is: veado
muntíaco | is: veado
huemul | is: veado
veado-mula | is: veado
cervo-almiscarado | is: veado
veado-roxo | is: veado
órix | is: antílope, animal africano | tr: oryx; órix; oryx; orice; Oryx
cudo, kudu | is: antílope, animal africano
elande | is: antílope, animal africano
palanca-negra | is: antílope, animal africano
dik-dik | is: antílope, animal africano
niala | is: antílope, animal africano
adax | is: antílope, animal africano
gerenuk | is: antílope, animal africano
inhacoso | is: antílope, animal africano
sitatunga | is: antílope, animal africano
bongo | is: antílope, animal africano
oribi | is: antílope, animal africano
palanca-vermelha | is: antílope, animal africano
nilgó | is: antílope
cabra-de-leque, springbok | is: gazela
gazela-de-thomson | is: gazela
gazela-de-grant | is: gazela
saiga | is: antílope
camurça | is: ruminante, animal selvagem | tr: chamois; rebeco; chamois; camoscio; Gämse
muflão | is: ruminante, animal selvagem
antilocapra | is: ruminante, animal selvagem
carneiro-selvagem, carneiro-da-montanha | is: ruminante, animal selvagem
takin | is: ruminante, animal selvagem
boi-almiscarado | is: bovino, animal polar | tr: musk ox; buey almizclero; bœuf musqué; bue muschiato; Moschusochse
gauro | is: bovino, animal selvagem
banteng | is: bovino, animal selvagem
búfalo-africano | is: búfalo, animal africano
búfalo (selvagem) | is: búfalo, animal africano
bisão-americano | is: bisão
bisão-europeu | is: bisão
queixada | is: porco-do-mato | tr: white-lipped peccary; pecarí labiado; pécari à lèvres blanches; pecari labiato; Weißbartpekari
cateto, caititu | is: porco-do-mato | tr: collared peccary; pecarí de collar; pécari à collier; pecari dal collare; Halsbandpekari
javali-africano, facócero | is: javali, animal africano | tr: warthog; facóquero; phacochère; facocero; Warzenschwein
javaporco | is: javali
babirussa | is: suíno, animal selvagem
potamóquero | is: suíno, animal africano

# Rodents and their like
roedor | is: mamífero, quadrúpede | fam: roer | tr: rodent; roedor; rongeur; roditore; Nagetier
rato | g: rata | is: roedor, onívoro | fam: ratoeira, ratazana, raticida | tr: rat, mouse; ratón, rata; souris, rat; topo, ratto; Maus, Ratte
camundongo, catita | g: camundonga | is: rato | tr: mouse; ratón; souris; topolino; Maus
ratazana, rato-de-esgoto, gabiru | is: rato | fam: rato | tr: rat; rata; surmulot; pantegana; Wanderratte
esquilo | is: roedor, animal selvagem, herbívoro | tr: squirrel; ardilla; écureuil; scoiattolo; Eichhörnchen
castor | is: roedor, animal selvagem, herbívoro, mamífero aquático | tr: beaver; castor; castor; castoro; Biber
castor-americano | is: castor
castor-europeu | is: castor
capivara, capincho | is: roedor, animal selvagem, herbívoro, mamífero aquático | tr: capybara; carpincho, capibara; capybara; capibara; Wasserschwein
paca | is: roedor, animal selvagem, herbívoro | tr: paca; paca; paca; paca; Paka
cutia | is: roedor, animal selvagem, herbívoro | tr: agouti; agutí; agouti; aguti; Aguti
cutiara | is: cutia
preá | is: roedor, animal selvagem, herbívoro | tr: cavy; cuis; cobaye sauvage; cavia; Wildmeerschweinchen
marmota | is: roedor, animal selvagem, herbívoro | tr: marmot, groundhog; marmota; marmotte; marmotta; Murmeltier
marmota-alpina | is: marmota
porco-espinho | is: roedor, animal selvagem | tr: porcupine; puercoespín; porc-épic; istrice, porcospino; Stachelschwein
ouriço (cacheiro) | is: porco-espinho
ouriço | is: mamífero, animal selvagem, insetívoro, quadrúpede | tr: hedgehog; erizo; hérisson; riccio; Igel
ouriço-cacheiro, ouriço-caixeiro | is: ouriço, porco-espinho | tr: hedgehog; erizo; hérisson; riccio; Igel
ouriço-europeu | is: ouriço
lebre | g: lebrão | is: roedor, animal selvagem, herbívoro | fam: leporino, lebreiro | tr: hare; liebre; lièvre; lepre; Hase
toupeira | is: mamífero, animal selvagem, insetívoro | tr: mole; topo; taupe; talpa; Maulwurf
musaranho | is: mamífero, animal selvagem, insetívoro | tr: shrew; musaraña; musaraigne; toporagno; Spitzmaus
musaranho-anão | is: musaranho
lemingue, lêmingue | is: roedor, animal polar | tr: lemming; lemming; lemming; lemming; Lemming
rato-preto, rato-de-telhado | is: rato
rato-do-campo, rato-do-mato | is: rato
rato de laboratório, rato branco | is: rato | tr: lab rat; rata de laboratorio; rat de laboratoire; topo da laboratorio; Laborratte
rato twister | is: rato, animal de estimação
rato-canguru | is: rato
rato-d'água | is: rato
rato-da-taquara | is: rato
rato-de-espinho | is: rato
rato-almiscarado | is: roedor
rato-toupeira-pelado | is: roedor
ratão-do-banhado, nútria | is: roedor, animal selvagem | tr: coypu; coipo; ragondin; nutria; Biberratte
caxinguelê, serelepe, quatipuru | is: esquilo
esquilo-voador | is: esquilo | tr: flying squirrel; ardilla voladora; écureuil volant; scoiattolo volante; Flughörnchen
esquilo-vermelho | is: esquilo
esquilo-cinzento | is: esquilo
tâmia | is: esquilo
esquilo-terrestre | is: esquilo
cão-da-pradaria | is: roedor, animal selvagem | tr: prairie dog; perrito de la pradera; chien de prairie; cane della prateria; Präriehund
mocó | is: roedor, animal selvagem
tuco-tuco | is: roedor, animal selvagem
viscacha | is: roedor, animal selvagem
degu | is: roedor
arganaz | is: roedor
jerboa | is: roedor
punaré | is: roedor, animal selvagem
pacarana | is: roedor, animal selvagem
mará, lebre-da-patagônia | is: roedor, animal selvagem
tapiti, coelho-do-mato | is: coelho, animal selvagem
lebre-do-ártico | is: lebre, animal polar
lebre-europeia | is: lebre
lebre-americana | is: lebre
ouriço-pigmeu | is: ouriço, animal de estimação
toupeira-nariz-de-estrela | is: toupeira
toupeira-dourada | is: toupeira

# Marsupials, bats and others
marsupial | is: mamífero, animal selvagem | fam: marsúpio | tr: marsupial; marsupial; marsupial; marsupiale; Beuteltier
canguru | is: marsupial, herbívoro, bípede | tr: kangaroo; canguro; kangourou; canguro; Känguru
coala, koala, urso-coala | is: marsupial, herbívoro, quadrúpede | tr: koala; koala; koala; koala; Koala
gambá, saruê, sariguê, timbu, mucura | is: marsupial, animal noturno, onívoro, quadrúpede | tr: opossum, possum, skunk; zarigüeya; opossum; opossum; Beutelratte
diabo-da-tasmânia, demônio-da-tasmânia | is: marsupial, carnívoro | tr: Tasmanian devil; demonio de Tasmania; diable de Tasmanie; diavolo della Tasmania; Beutelteufel
vombate, wombat | is: marsupial, herbívoro | tr: wombat; uómbat; wombat; vombato; Wombat
ornitorrinco | is: monotremado, mamífero aquático, animal peçonhento | tr: platypus; ornitorrinco; ornithorynque; ornitorinco; Schnabeltier
equidna | is: monotremado, insetívoro | tr: echidna; equidna; échidné; echidna; Ameisenigel
morcego, quiróptero | is: mamífero, animal selvagem, animal noturno, animal voador | tr: bat; murciélago; chauve-souris; pipistrello; Fledermaus
tatu | is: mamífero, animal selvagem, quadrúpede, insetívoro, animal noturno | tr: armadillo; armadillo; tatou; armadillo; Gürteltier
tatu-bola | is: tatu | tr: three-banded armadillo; tatú bolita; tatou à trois bandes; armadillo a tre fasce; Kugelgürteltier
tamanduá, papa-formigas | is: mamífero, animal selvagem, quadrúpede, insetívoro | tr: anteater; oso hormiguero; fourmilier; formichiere; Ameisenbär
tamanduá-bandeira, urso-formigueiro | is: tamanduá | tr: giant anteater; oso hormiguero gigante; tamanoir; formichiere gigante; Großer Ameisenbär
bicho-preguiça, preguiça | is: mamífero, animal selvagem, herbívoro | fam: preguiçoso | tr: sloth; perezoso; paresseux; bradipo; Faultier
pangolim | is: mamífero, animal selvagem, insetívoro | tr: pangolin; pangolín; pangolin; pangolino; Schuppentier
monotremado | is: mamífero, ovíparo, animal selvagem
canguru-vermelho | is: canguru
canguru-cinzento | is: canguru
wallaby, ualabi | is: canguru | tr: wallaby; ualabí; wallaby; wallaby; Wallaby
canguru-arborícola | is: canguru
canguru-gigante | is: canguru
quokka | is: marsupial
petauro-do-açúcar, sugar glider | is: marsupial
bandicoot | is: marsupial
numbat | is: marsupial
cuíca | is: marsupial
cuíca-d'água | is: cuíca
bilby | is: marsupial
quoll | is: marsupial
gambá-de-orelha-branca | is: gambá
gambá-de-orelha-preta | is: gambá
gambá-da-virgínia | is: gambá
morcego-vampiro | is: morcego, hematófago | tr: vampire bat; murciélago vampiro; chauve-souris vampire; pipistrello vampiro; Vampirfledermaus
morcego-da-fruta, morcego frugívoro | is: morcego
morcego-pescador | is: morcego
raposa-voadora | is: morcego | tr: flying fox; zorro volador; roussette; volpe volante; Flughund
morcego-orelhudo | is: morcego
morcego-de-ferradura | is: morcego
morcego-beija-flor | is: morcego
morcego-branco | is: morcego
tatu-canastra | is: tatu | tr: giant armadillo; armadillo gigante; tatou géant; armadillo gigante; Riesengürteltier
tatu-galinha | is: tatu
tatupeba, peba | is: tatu
tatu-mulita | is: tatu
tatu-de-rabo-mole | is: tatu
pichiciego | is: tatu
tamanduá-mirim, tamanduá-de-colete | is: tamanduá | tr: lesser anteater; oso melero; tamandua; tamandua; Kleiner Ameisenbär
tamanduaí | is: tamanduá
preguiça-de-coleira | is: bicho-preguiça
preguiça-de-três-dedos | is: bicho-preguiça
preguiça-real, preguiça-de-dois-dedos | is: bicho-preguiça
porco-formigueiro, oricteropo | is: mamífero, animal africano | tr: aardvark; cerdo hormiguero; oryctérope; oritteropo; Erdferkel
hírax, damão | is: mamífero, animal africano
musaranho-elefante | is: mamífero, animal africano

# Aquatic mammals
~mamífero aquático | is: mamífero, animal aquático, animal selvagem
tenreque | is: mamífero, animal selvagem
colugo | is: mamífero, animal selvagem
mamífero marinho | is: mamífero aquático, animal marinho | tr: marine mammal; mamífero marino; mammifère marin; mammifero marino; Meeressäuger
cetáceo | is: mamífero aquático | tr: cetacean; cetáceo; cétacé; cetaceo; Wal
baleia | is: cetáceo, mamífero marinho | fam: baleeiro | tr: whale; ballena; baleine; balena; Wal
baleia-azul, rorqual-azul | is: baleia | tr: blue whale; ballena azul; baleine bleue; balenottera azzurra; Blauwal
jubarte, baleia-jubarte, baleia-corcunda | is: baleia | tr: humpback whale; ballena jorobada; baleine à bosse; megattera; Buckelwal
orca, baleia-assassina, baleia-orca | is: baleia, golfinho, predador | tr: killer whale, orca; orca; orque; orca; Schwertwal
cachalote | is: baleia | tr: sperm whale; cachalote; cachalot; capodoglio; Pottwal
cachalote-pigmeu | is: cachalote
beluga, baleia-branca | is: baleia, animal polar | tr: beluga; beluga; béluga; beluga; Weißwal
narval | is: baleia, animal polar | tr: narwhal; narval; narval; narvalo; Narwal
golfinho, delfim | is: cetáceo, predador, golfinho (em sentido amplo), mamífero marinho | tr: dolphin; delfín; dauphin; delfino; Delfin
golfinho (em sentido amplo), delfim | is: cetáceo, predador
boto | is: golfinho (em sentido amplo) | tr: river dolphin; bufeo; dauphin de rivière; delfino di fiume; Flussdelfin
boto (do mar) | is: boto, mamífero marinho
boto-cor-de-rosa, boto-rosa, boto-vermelho | is: boto | tr: pink dolphin; delfín rosado; dauphin rose; delfino rosa; Amazonasdelfin
foca | is: pinípede, predador | tr: seal; foca; phoque; foca; Robbe, Seehund
foca (polar) | is: foca, animal polar
leão-marinho, otária, leão-do-mar | is: pinípede | tr: sea lion; león marino; otarie; leone marino; Seelöwe
leão-marinho-da-califórnia | is: leão-marinho
lobo-marinho | is: pinípede | tr: fur seal; lobo marino; otarie à fourrure; otaria orsina; Seebär
elefante-marinho | is: foca, animal polar | tr: elephant seal; elefante marino; éléphant de mer; elefante marino; See-Elefant
morsa | is: pinípede, animal polar | tr: walrus; morsa; morse; tricheco; Walross
peixe-boi, manati, vaca-marinha | is: mamífero marinho, herbívoro, peixe-boi (em sentido amplo) | tr: manatee; manatí; lamantin; lamantino; Seekuh
peixe-boi (em sentido amplo), manati, vaca-marinha | is: mamífero aquático, herbívoro
pinípede | is: mamífero marinho, carnívoro
baleia-franca | is: baleia | tr: right whale; ballena franca; baleine franche; balena franca; Glattwal
baleia-cinzenta | is: baleia
baleia-minke, minke | is: baleia
baleia-fin, baleia-comum | is: baleia
baleia-de-bryde | is: baleia
baleia-piloto | is: baleia
baleia-da-groenlândia | is: baleia, animal polar
baleia-bicuda | is: baleia
rorqual | is: baleia
baleia-sei | is: baleia
falsa-orca | is: golfinho
golfinho-nariz-de-garrafa, roaz | is: golfinho | tr: bottlenose dolphin; delfín mular; grand dauphin; tursiope; Großer Tümmler
golfinho-rotador | is: golfinho
golfinho-pintado | is: golfinho
toninha | is: golfinho | tr: porpoise; marsopa; marsouin; focena; Schweinswal
vaquita | is: golfinho
golfinho-comum | is: golfinho
golfinho-de-risso | is: golfinho
golfinho-de-dentes-rugosos | is: golfinho
golfinho-de-commerson | is: golfinho
golfinho-listrado | is: golfinho
baiji | is: golfinho (em sentido amplo)
boto-cinza | is: boto, mamífero marinho
tucuxi | is: boto
foca-leopardo | is: foca, animal polar | tr: leopard seal; foca leopardo; léopard de mer; foca leopardo; Seeleopard
foca-monge | is: foca
foca-da-groenlândia | is: foca, animal polar
foca-de-weddell | is: foca, animal polar
foca-cinzenta | is: foca
foca-caranguejeira | is: foca, animal polar
foca-anelada | is: foca, animal polar
foca-de-capuz | is: foca, animal polar
dugongo | is: mamífero marinho, herbívoro | tr: dugong; dugongo; dugong; dugongo; Dugong
peixe-boi-da-amazônia | is: peixe-boi (em sentido amplo)
peixe-boi-marinho | is: peixe-boi
