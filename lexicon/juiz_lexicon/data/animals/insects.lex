format: 1
# Insects, arachnids and other land arthropods.

[animal]
artrópode | is: invertebrado | tr: arthropod; artrópodo; arthropode; artropode; Gliederfüßer
inseto, insecto | is: artrópode, ovíparo | fam: inseticida, insetívoro | tr: insect, bug; insecto; insecte; insetto; Insekt
~inseto voador | is: inseto, animal voador
formiga | is: inseto | fam: formigueiro, formigar, formicida | tr: ant; hormiga; fourmi; formica; Ameise
saúva, formiga-saúva, formiga-cortadeira | is: formiga | tr: leafcutter ant; hormiga cortadora; fourmi coupe-feuille; formica tagliafoglie; Blattschneiderameise
tanajura, içá | is: saúva | tr: queen ant; hormiga culona; reine des fourmis; formica regina; Ameisenkönigin
abelha | g: zangão | is: inseto voador, animal peçonhento | fam: abelhudo, abelhão | tr: bee, honeybee; abeja; abeille; ape; Biene
abelha-rainha, abelha-mestra | is: abelha | tr: queen bee; abeja reina; reine des abeilles; ape regina; Bienenkönigin
vespa, marimbondo, maribondo, caba | is: inseto voador, animal peçonhento | fam: vespeiro | tr: wasp, hornet; avispa; guêpe, frelon; vespa; Wespe
mamangava, mamangaba, abelhão | is: abelha | tr: bumblebee; abejorro; bourdon; bombo; Hummel
cupim, térmita, térmite | is: inseto | fam: cupinzeiro | tr: termite; termita; termite; termite; Termite
formiga-lava-pés, lava-pés, formiga-de-fogo | is: formiga
formiga-correição, formiga-legionária | is: formiga
formiga-carpinteira | is: formiga
formiga-doceira | is: formiga
formiga-fantasma | is: formiga
formiga-faraó | is: formiga
formiga-rainha | is: formiga
formiga-operária | is: formiga
formiga-soldado | is: formiga
formiga-vermelha | is: formiga
tucandeira, tocandira, formiga-cabo-verde, formiga-bala | is: formiga
quenquém | is: formiga
abelha-operária | is: abelha
abelha-africana, abelha africanizada | is: abelha
abelha-europeia | is: abelha
abelha sem ferrão | is: abelha
jataí | is: abelha sem ferrão
uruçu | is: abelha sem ferrão
mandaçaia | is: abelha sem ferrão
arapuá, irapuã | is: abelha sem ferrão
jandaíra | is: abelha sem ferrão
marimbondo-cavalo | is: vespa
marimbondo-tatu | is: vespa
vespa-asiática, vespa-mandarina | is: vespa
vespão | is: vespa
siriri, aleluia | is: cupim

# Flies and parasites
mosca | is: inseto voador | fam: mosquito, mosquiteiro | tr: fly; mosca; mouche; mosca; Fliege
mosquito | is: inseto voador | fam: mosca, mosquiteiro | tr: mosquito; mosquito; moustique; zanzara; Mücke, Moskito
pernilongo, muriçoca, carapanã, melga, mosquito | is: mosquito | tr: mosquito; zancudo; moustique; zanzara; Stechmücke
mosquito-da-dengue, Aedes aegypti, aedes | is: pernilongo | tr: dengue mosquito; mosquito del dengue; moustique de la dengue; zanzara della dengue; Gelbfiebermücke
borrachudo, pium | is: mosquito | tr: black fly; jején; simulie; simulide; Kriebelmücke
mosca-varejeira, varejeira | is: mosca | tr: blowfly; moscarda; mouche bleue; moscone; Schmeißfliege
mutuca, butuca, moscardo, tavão | is: mosca | tr: horsefly; tábano; taon; tafano; Bremse
pulga | is: inseto, parasita | fam: pulguento, pulgueiro | tr: flea; pulga; puce; pulce; Floh
piolho | is: inseto, parasita | fam: piolhento | tr: louse, lice; piojo; pou; pidocchio; Laus
percevejo | is: inseto | tr: bedbug, stink bug; chinche; punaise; cimice; Wanze
barbeiro, bicho-barbeiro, chupança | is: percevejo | tr: kissing bug; vinchuca; triatome; triatoma; Raubwanze
bicho-de-pé, bicho-do-pé | is: pulga | tr: chigoe, jigger; nigua; puce-chique; pulce penetrante; Sandfloh
pulgão, afídeo | is: inseto, parasita | tr: aphid; pulgón; puceron; afide; Blattlaus
mosca-doméstica | is: mosca
mosca-da-fruta, drosófila | is: mosca
mosca-tsé-tsé, tsé-tsé | is: mosca
mosca-branca | is: inseto
mosca-dos-chifres | is: mosca
mosca-de-banheiro | is: mosca
mosquito-prego, anófeles, mosquito-da-malária | is: pernilongo
mosquito-palha, birigui, flebótomo | is: mosquito
maruim, mosquito-pólvora | is: mosquito
mosquito-tigre | is: pernilongo
cúlex | is: pernilongo
lêndea | is: piolho
piolho-do-púbis | is: piolho
percevejo-de-cama | is: percevejo, parasita
maria-fedida, fede-fede | is: percevejo
cochonilha | is: inseto
filoxera | is: inseto

# Butterflies, moths and larvae
borboleta | is: inseto voador | fam: borboletário, borboletear | tr: butterfly; mariposa; papillon; farfalla; Schmetterling
mariposa | is: inseto voador, animal noturno | tr: moth; polilla; papillon de nuit; falena; Motte, Nachtfalter
traça | is: inseto | tr: moth, silverfish; polilla; mite; tarma; Motte
larva | is: inseto | fam: larval, larvicida | tr: larva, maggot, grub; larva; larve; larva; Larve
lagarta | is: larva | tr: caterpillar; oruga; chenille; bruco; Raupe
taturana, lagarta-de-fogo, tatarana | is: lagarta, animal peçonhento | tr: stinging caterpillar; oruga urticante; chenille urticante; bruco urticante; Brennraupe
bicho-da-seda | is: lagarta | tr: silkworm; gusano de seda; ver à soie; baco da seta; Seidenraupe
crisálida, pupa | is: inseto | tr: chrysalis, pupa; crisálida; chrysalide; crisalide; Puppe
borboleta-monarca, monarca | is: borboleta
borboleta-azul, morpho | is: borboleta
borboleta-coruja | is: borboleta
borboleta-da-couve | is: borboleta
borboleta-rabo-de-andorinha | is: borboleta
borboleta-pavão | is: borboleta
mariposa-atlas | is: mariposa
mariposa-imperador | is: mariposa
mariposa-bruxa | is: mariposa
mariposa-beija-flor | is: mariposa
traça-dos-livros, peixinho-de-prata | is: traça
traça-das-roupas | is: traça
mandarová, mandruvá, marandová | is: lagarta
lagarta-do-cartucho | is: lagarta
lagarta-mede-palmo, mede-palmo | is: lagarta
lonomia | is: taturana
bicho-da-goiaba, bicho-de-goiaba | is: larva
berne | is: larva, parasita
coró | is: larva
tapuru | is: larva
tenébrio, bicho-da-farinha | is: larva

# Beetles and others
besouro, coleóptero | is: inseto voador | tr: beetle; escarabajo; scarabée, coléoptère; coleottero; Käfer
joaninha | is: besouro | tr: ladybug, ladybird; mariquita; coccinelle; coccinella; Marienkäfer
vaga-lume, vagalume, pirilampo | is: besouro, animal noturno | tr: firefly; luciérnaga; luciole; lucciola; Glühwürmchen
escaravelho | is: besouro | tr: scarab; escarabajo; scarabée; scarabeo; Skarabäus
rola-bosta, besouro-rola-bosta | is: escaravelho | tr: dung beetle; escarabajo pelotero; bousier; scarabeo stercorario; Mistkäfer
caruncho, gorgulho | is: besouro | tr: weevil; gorgojo; charançon; punteruolo; Rüsselkäfer
barata | is: inseto | tr: cockroach, roach; cucaracha; cafard, blatte; scarafaggio; Kakerlake, Schabe
grilo | is: inseto | tr: cricket; grillo; grillon; grillo; Grille
gafanhoto | is: inseto voador, herbívoro | tr: grasshopper, locust; saltamontes; sauterelle; cavalletta; Heuschrecke
cigarra | is: inseto voador | tr: cicada; cigarra; cigale; cicala; Zikade
libélula, libelinha, lavadeira, lava-bunda | is: inseto voador | tr: dragonfly; libélula; libellule; libellula; Libelle
louva-a-deus, louva-deus, põe-mesa | is: inseto, predador | tr: praying mantis, mantis; mantis; mante religieuse; mantide; Gottesanbeterin
bicho-pau | is: inseto | tr: stick insect; insecto palo; phasme; insetto stecco; Stabschrecke
esperança | is: inseto | tr: katydid; esperanza; sauterelle verte; tettigonia; Laubheuschrecke
tesourinha, bicha-cadela | is: inseto | tr: earwig; tijereta; perce-oreille; forbicina; Ohrwurm
besouro-rinoceronte | is: escaravelho
besouro-hércules | is: escaravelho
besouro-golias | is: escaravelho
besouro-bombardeiro | is: besouro
besouro-titã | is: besouro
serra-pau | is: besouro
vaca-loura | is: besouro
potó | is: besouro
cantárida | is: besouro
bicudo-do-algodoeiro | is: caruncho
broca-do-café | is: besouro
barata-americana, barata-de-esgoto | is: barata
barata-alemã, francesinha | is: barata
barata-voadora | is: barata
barata-de-madagascar | is: barata
barata-d'água | is: inseto
paquinha, grilo-toupeira | is: grilo
gafanhoto-do-deserto | is: gafanhoto
cigarrinha | is: inseto
jequitiranaboia | is: inseto
bicho-folha | is: inseto
louva-a-deus-orquídea | is: louva-a-deus
formiga-leão | is: inseto
efemérida, efêmera | is: inseto
crisopídeo, bicho-lixeiro | is: inseto
tripes | is: inseto

# Arachnids and myriapods
aracnídeo | is: artrópode | fam: aracnofobia | tr: arachnid; arácnido; arachnide; aracnide; Spinnentier
aranha | is: aracnídeo, animal peçonhento, predador | fam: aracnídeo, aracnofobia | tr: spider; araña; araignée; ragno; Spinne
tarântula, caranguejeira, aranha-caranguejeira | is: aranha | tr: tarantula; tarántula; mygale, tarentule; tarantola; Vogelspinne
viúva-negra, aranha viúva-negra | is: aranha | tr: black widow; viuda negra; veuve noire; vedova nera; Schwarze Witwe
aranha-armadeira, armadeira | is: aranha | tr: wandering spider; araña bananera; araignée-banane; ragno delle banane; Bananenspinne
aranha-marrom, aranha-violinista | is: aranha | tr: brown recluse; araña violinista; recluse brune; ragno violino; Einsiedlerspinne
escorpião, lacrau | is: aracnídeo, animal peçonhento, predador | fam: escorpiano | tr: scorpion; escorpión, alacrán; scorpion; scorpione; Skorpion
carrapato, carraça | is: aracnídeo, parasita | fam: carrapaticida | tr: tick; garrapata; tique; zecca; Zecke
ácaro | is: aracnídeo | tr: mite; ácaro; acarien; acaro; Milbe
centopeia, lacraia, escolopendra | is: miriápode, animal peçonhento | tr: centipede; ciempiés; mille-pattes; centopiedi; Hundertfüßer
piolho-de-cobra, embuá, gongolo, milípede, mil-pés | is: miriápode | tr: millipede; milpiés; iule; millepiedi; Tausendfüßer
miriápode | is: artrópode
aranha-lobo, aranha-de-jardim | is: aranha
aranha-saltadora, papa-moscas | is: aranha
aranha-golias | is: tarântula
aranha-pavão | is: aranha
aranha-de-alçapão | is: aranha
aranha-teia-de-funil | is: aranha
viúva-marrom | is: aranha
opilião | is: aracnídeo
aranha-camelo | is: aracnídeo
escorpião-amarelo | is: escorpião
escorpião-preto, escorpião-marrom | is: escorpião
escorpião-imperador | is: escorpião
escorpião-vinagre | is: aracnídeo
carrapato-estrela | is: carrapato
micuim | is: carrapato
