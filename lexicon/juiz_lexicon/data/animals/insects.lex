format: 1
# Insects, arachnids and other land arthropods.

[animal]
artrópode | is: invertebrado | tr: arthropod; artrópodo; arthropode; artropode; Gliederfüßer
inseto, insecto | is: artrópode, ovíparo | fam: inseticida, insetívoro | tr: insect, bug; insecto; insecte; insetto; Insekt
~inseto voador | is: inseto, animal voador
formiga | is: inseto | fam: formigueiro, formigar, formicida | tr: ant; hormiga; fourmi; formica; Ameise
saúva, formiga-saúva, formiga-cortadeira | is: formiga | tr: leafcutter ant; hormiga cortadora; fourmi coupe-feuille; formica tagliafoglie; Blattschneiderameise
tanajura, içá | is: saúva, inseto voador | tr: queen ant; hormiga culona; reine des fourmis; formica regina; Ameisenkönigin
saúva-limão | is: saúva
abelha | g: zangão | is: inseto voador, polinizador | fam: abelhudo, abelhão | tr: bee, honeybee; abeja; abeille; ape; Biene
abelha (com ferrão) | is: abelha, animal peçonhento
abelha-rainha, abelha-mestra | is: abelha | tr: queen bee; abeja reina; reine des abeilles; ape regina; Bienenkönigin
vespa, marimbondo, maribondo, caba | is: inseto voador, animal peçonhento, vespa (em sentido amplo) | fam: vespeiro | tr: wasp, hornet; avispa; guêpe, frelon; vespa; Wespe
vespa (em sentido amplo), marimbondo, maribondo | is: inseto voador
mamangava, mamangaba, abelhão | is: abelha, animal peçonhento | tr: bumblebee; abejorro; bourdon; bombo; Hummel
cupim, térmita, térmite | is: inseto | fam: cupinzeiro | tr: termite; termita; termite; termite; Termite
formiga-lava-pés, lava-pés, formiga-de-fogo | is: formiga, animal peçonhento | tr: fire ant; hormiga de fuego; fourmi de feu; formica di fuoco; Feuerameise
formiga-correição, formiga-legionária | is: formiga
formiga-carpinteira | is: formiga
formiga-doceira | is: formiga
formiga-fantasma | is: formiga
formiga-faraó | is: formiga
formiga-rainha | is: formiga, inseto voador
formiga-operária | is: formiga
formiga-soldado | is: formiga
formiga-vermelha | is: formiga
tucandeira, tocandira, formiga-cabo-verde, formiga-bala | is: formiga, animal peçonhento
quenquém | is: formiga
formiga-argentina | is: formiga
formiga-louca | is: formiga
formiga-tecelã | is: formiga
formiga-pote-de-mel | is: formiga
formiga-preta | is: formiga
abelha-operária | is: abelha | tr: worker bee; abeja obrera; abeille ouvrière; ape operaia; Arbeitsbiene
abelha-africana, abelha africanizada, abelha-assassina | is: abelha, animal peçonhento
abelha-europeia | is: abelha, animal peçonhento
abelha sem ferrão | is: abelha
abelha-carpinteira | is: abelha
abelha-das-orquídeas | is: abelha
abelha-italiana | is: abelha, animal peçonhento
jataí | is: abelha sem ferrão
uruçu | is: abelha sem ferrão
mandaçaia | is: abelha sem ferrão
arapuá, irapuã | is: abelha sem ferrão
jandaíra | is: abelha sem ferrão
abelha-mirim | is: abelha sem ferrão
tiúba | is: abelha sem ferrão
iraí | is: abelha sem ferrão
mandaguari | is: abelha sem ferrão
marimbondo-cavalo | is: vespa
marimbondo-tatu | is: vespa
vespa-asiática, vespa-mandarina | is: vespa
vespão | is: vespa
marimbondo-caboclo | is: vespa
marimbondo-chapéu | is: vespa
vespa-oleira | is: vespa
vespa-do-figo | is: vespa (em sentido amplo)
siriri, aleluia, cupim-de-asa, bicho-de-luz | is: cupim, inseto voador
cupim-de-madeira-seca | is: cupim
cupim-subterrâneo | is: cupim
cupim-de-montículo | is: cupim

# Flies and parasites
mosca | is: inseto voador | fam: mosquito, mosquiteiro | tr: fly; mosca; mouche; mosca; Fliege
mosquito | is: inseto voador | fam: mosca, mosquiteiro | tr: mosquito; mosquito; moustique; zanzara; Mücke, Moskito
pernilongo, muriçoca, carapanã, melga, mosquito | is: mosquito, hematófago | tr: mosquito; zancudo; moustique; zanzara; Stechmücke
mosquito-da-dengue, Aedes aegypti, aedes | is: pernilongo | tr: dengue mosquito; mosquito del dengue; moustique de la dengue; zanzara della dengue; Gelbfiebermücke
borrachudo, pium | is: mosquito, hematófago | tr: black fly; jején; simulie; simulide; Kriebelmücke
mosca-varejeira, varejeira, mosca-azul | is: mosca | tr: blowfly; moscarda; mouche bleue; moscone; Schmeißfliege
mutuca, butuca, moscardo, tavão | is: mosca, hematófago | tr: horsefly; tábano; taon; tafano; Bremse
pulga | is: inseto, parasita, hematófago | fam: pulguento, pulgueiro | tr: flea; pulga; puce; pulce; Floh
piolho | is: inseto, parasita, hematófago | fam: piolhento | tr: louse, lice; piojo; pou; pidocchio; Laus
percevejo | is: inseto | tr: bedbug, stink bug; chinche; punaise; cimice; Wanze
barbeiro, bicho-barbeiro, chupança | is: percevejo, hematófago | tr: kissing bug; vinchuca; triatome; triatoma; Raubwanze
bicho-de-pé, bicho-do-pé | is: pulga | tr: chigoe, jigger; nigua; puce-chique; pulce penetrante; Sandfloh
pulga-do-gato | is: pulga
pulgão, afídeo | is: inseto, parasita | tr: aphid; pulgón; puceron; afide; Blattlaus
mosca-doméstica | is: mosca
mosca-da-fruta, drosófila | is: mosca | tr: fruit fly; mosca de la fruta; drosophile; moscerino della frutta; Fruchtfliege
mosca-tsé-tsé, tsé-tsé | is: mosca | not: ovíparo | tr: tsetse fly; mosca tsetsé; mouche tsé-tsé; mosca tse-tse; Tsetsefliege
mosca-branca | is: inseto
mosca-dos-chifres | is: mosca
mosca-de-banheiro | is: mosca
mosca-dos-estábulos | is: mosca
mosca-soldado | is: mosca
mosca-das-flores | is: mosca
mosquito-prego, anófeles, mosquito-da-malária | is: pernilongo
mosquito-palha, birigui, flebótomo | is: mosquito
maruim, mosquito-pólvora | is: mosquito
típula | is: mosquito
mosquito-tigre | is: pernilongo
cúlex | is: pernilongo
lêndea | is: piolho | not: hematófago | tr: nit; liendre; lente; lendine; Nisse
piolho-do-púbis, piolho-chato | is: piolho
piolho-de-galinha | is: piolho
percevejo-de-cama | is: percevejo, parasita, hematófago
maria-fedida, fede-fede, percevejo-do-mato | is: percevejo | tr: stink bug; chinche hedionda; punaise verte; cimice verde; Stinkwanze
percevejo-verde | is: percevejo
percevejo-marrom | is: percevejo
cochonilha | is: inseto | tr: cochineal, mealybug; cochinilla; cochenille; cocciniglia; Schildlaus
filoxera | is: inseto

# Butterflies, moths and larvae
borboleta | is: inseto voador, polinizador | fam: borboletário, borboletear | tr: butterfly; mariposa; papillon; farfalla; Schmetterling
mariposa | is: inseto voador, animal noturno | tr: moth; polilla; papillon de nuit; falena; Motte, Nachtfalter
traça | is: inseto | tr: moth, silverfish; polilla; mite; tarma; Motte
larva | is: inseto | fam: larval, larvicida | tr: larva, maggot, grub; larva; larve; larva; Larve
casulo
lagarta | is: larva, herbívoro, animal rastejante | tr: caterpillar; oruga; chenille; bruco; Raupe
taturana, lagarta-de-fogo, tatarana | is: lagarta, animal peçonhento | tr: stinging caterpillar; oruga urticante; chenille urticante; bruco urticante; Brennraupe
bicho-da-seda | is: lagarta | tr: silkworm; gusano de seda; ver à soie; baco da seta; Seidenraupe
crisálida, pupa | is: inseto | tr: chrysalis, pupa; crisálida; chrysalide; crisalide; Puppe
borboleta-monarca, monarca | is: borboleta | tr: monarch butterfly; mariposa monarca; monarque; farfalla monarca; Monarchfalter
borboleta-azul, morpho | is: borboleta
borboleta-coruja | is: borboleta
borboleta-da-couve | is: borboleta
borboleta-rabo-de-andorinha | is: borboleta
borboleta-pavão | is: borboleta
borboleta-amarela | is: borboleta
borboleta-estaladeira | is: borboleta
borboleta-asa-de-vidro | is: borboleta
borboleta-almirante | is: borboleta
borboleta-folha | is: borboleta
borboleta-zebra | is: borboleta
borboleta-tigre | is: borboleta
borboleta-limão | is: borboleta
mariposa-atlas | is: mariposa
mariposa-imperador | is: mariposa
mariposa-bruxa | is: mariposa
mariposa-beija-flor | is: mariposa | not: animal noturno
mariposa-luna | is: mariposa
mariposa-caveira | is: mariposa
traça-dos-livros, peixinho-de-prata | is: traça
traça-das-roupas | is: traça
mandarová, mandruvá, marandová | is: lagarta
lagarta-do-cartucho | is: lagarta
lagarta-mede-palmo, mede-palmo | is: lagarta
lagarta-da-soja | is: lagarta
lagarta-rosca | is: lagarta
lagarta-do-pinheiro, processionária | is: lagarta
curuquerê | is: lagarta
bicho-do-cesto | is: lagarta
lonomia | is: taturana
bicho-da-goiaba, bicho-de-goiaba | is: larva | tr: fruit maggot; gusano de la guayaba; ver de goyave; verme della guava; Fruchtmade
bicho-da-maçã | is: larva
berne | is: larva, parasita | tr: botfly; tórsalo; ver macaque; estro; Dasselfliege
coró | is: larva
tapuru | is: larva
tenébrio, bicho-da-farinha | is: larva
bicho-mineiro | is: larva
bicho-do-coco | is: larva

# Beetles and others
besouro, coleóptero | is: inseto voador | tr: beetle; escarabajo; scarabée, coléoptère; coleottero; Käfer
joaninha | is: besouro | tr: ladybug, ladybird; mariquita; coccinelle; coccinella; Marienkäfer
joaninha-de-sete-pintas | is: joaninha
vaga-lume, vagalume, pirilampo | is: besouro, animal noturno | tr: firefly; luciérnaga; luciole; lucciola; Glühwürmchen
escaravelho | is: besouro | tr: scarab; escarabajo; scarabée; scarabeo; Skarabäus
rola-bosta, besouro-rola-bosta | is: escaravelho | tr: dung beetle; escarabajo pelotero; bousier; scarabeo stercorario; Mistkäfer
caruncho, gorgulho | is: besouro | tr: weevil; gorgojo; charançon; punteruolo; Rüsselkäfer
barata | is: inseto, animal noturno | tr: cockroach, roach; cucaracha; cafard, blatte; scarafaggio; Kakerlake, Schabe
grilo | is: inseto, animal noturno | tr: cricket; grillo; grillon; grillo; Grille
gafanhoto | is: inseto voador, herbívoro | tr: grasshopper, locust; saltamontes; sauterelle; cavalletta; Heuschrecke
cigarra | is: inseto voador | tr: cicada; cigarra; cigale; cicala; Zikade
libélula, libelinha, lavadeira, lava-bunda | is: inseto voador | tr: dragonfly; libélula; libellule; libellula; Libelle
donzelinha | is: libélula
louva-a-deus, louva-deus, põe-mesa | is: predador, inseto voador | tr: praying mantis, mantis; mantis; mante religieuse; mantide; Gottesanbeterin
bicho-pau | is: inseto | tr: stick insect; insecto palo; phasme; insetto stecco; Stabschrecke
esperança | is: inseto voador | tr: katydid; esperanza; sauterelle verte; tettigonia; Laubheuschrecke
tesourinha, bicha-cadela | is: inseto | tr: earwig; tijereta; perce-oreille; forbicina; Ohrwurm
besouro-rinoceronte, besouro-chifrudo | is: escaravelho | tr: rhinoceros beetle; escarabajo rinoceronte; scarabée rhinocéros; scarabeo rinoceronte; Nashornkäfer
besouro-hércules | is: escaravelho
besouro-golias | is: escaravelho
escaravelho-sagrado | is: escaravelho
besouro-bombardeiro | is: besouro
besouro-titã | is: besouro
serra-pau | is: besouro
vaca-loura | is: besouro
potó | is: besouro
cantárida | is: besouro
bicudo-do-algodoeiro | is: caruncho
caruncho-do-feijão | is: caruncho
broca-do-café | is: besouro
besouro-tigre | is: besouro
besouro-arlequim | is: besouro
besouro-d'água | is: besouro
besouro-joia | is: besouro
besouro-da-batata | is: besouro
besouro-tartaruga | is: besouro
salta-martim | is: besouro
besouro-do-fumo | is: besouro
barata-americana, barata-de-esgoto | is: barata
barata-alemã, francesinha | is: barata
barata-voadora | is: barata, inseto voador
barata-de-madagascar | is: barata | not: ovíparo
barata-oriental | is: barata
barata-d'água | is: inseto | tr: giant water bug; chinche acuática; léthocère; cimice d'acqua; Riesenwanze
paquinha, grilo-toupeira | is: grilo
grilo-preto | is: grilo
grilo-doméstico | is: grilo
gafanhoto-do-deserto | is: gafanhoto
gafanhoto-migratório | is: gafanhoto
tucura | is: gafanhoto
cigarrinha | is: inseto
cigarrinha-das-pastagens | is: cigarrinha
jequitiranaboia | is: inseto
bicho-folha | is: inseto | tr: leaf insect; insecto hoja; phyllie; insetto foglia; Wandelndes Blatt
louva-a-deus-orquídea | is: louva-a-deus
formiga-leão | is: inseto
efemérida, efêmera | is: inseto voador
crisopídeo, bicho-lixeiro | is: inseto
tripes | is: inseto

# Arachnids and myriapods
aracnídeo | is: artrópode | fam: aracnofobia | tr: arachnid; arácnido; arachnide; aracnide; Spinnentier
aranha | is: aracnídeo, animal peçonhento, predador | fam: aracnídeo, aracnofobia | tr: spider; araña; araignée; ragno; Spinne
tarântula, caranguejeira, aranha-caranguejeira | is: aranha, animal selvagem | tr: tarantula; tarántula; mygale, tarentule; tarantola; Vogelspinne
viúva-negra, aranha viúva-negra | is: aranha | tr: black widow; viuda negra; veuve noire; vedova nera; Schwarze Witwe
aranha-armadeira, armadeira | is: aranha | tr: wandering spider; araña bananera; araignée-banane; ragno delle banane; Bananenspinne
aranha-marrom, aranha-violinista | is: aranha | tr: brown recluse; araña violinista; recluse brune; ragno violino; Einsiedlerspinne
escorpião, lacrau | is: aracnídeo, animal peçonhento, predador, animal selvagem | fam: escorpiano | tr: scorpion; escorpión, alacrán; scorpion; scorpione; Skorpion
carrapato, carraça | is: aracnídeo, parasita, hematófago | fam: carrapaticida | tr: tick; garrapata; tique; zecca; Zecke
ácaro | is: aracnídeo | tr: mite; ácaro; acarien; acaro; Milbe
ácaro-da-sarna | is: ácaro, parasita
ácaro-rajado | is: ácaro
centopeia, lacraia, escolopendra | is: miriápode, animal peçonhento | tr: centipede; ciempiés; mille-pattes; centopiedi; Hundertfüßer
centopeia-gigante | is: centopeia
piolho-de-cobra, embuá, gongolo, milípede, mil-pés | is: miriápode | tr: millipede; milpiés; iule; millepiedi; Tausendfüßer
miriápode | is: artrópode
aranha-lobo, aranha-de-jardim | is: aranha
aranha-doméstica | is: aranha
aranha-saltadora, papa-moscas, papa-mosca | is: aranha
aranha-golias | is: tarântula
aranha-pavão | is: aranha
aranha-de-alçapão | is: aranha
aranha-teia-de-funil | is: aranha
viúva-marrom | is: aranha
aranha-caranguejo | is: aranha
aranha-de-prata | is: aranha
aranha-pescadora | is: aranha
aranha-de-teia-dourada | is: aranha
aranha-cuspideira | is: aranha
aranha-treme-treme | is: aranha
opilião | is: aracnídeo
aranha-camelo | is: aracnídeo
escorpião-amarelo | is: escorpião | tr: yellow scorpion; escorpión amarillo; scorpion jaune; scorpione giallo; Gelber Skorpion
escorpião-preto, escorpião-marrom | is: escorpião
escorpião-imperador | is: escorpião
escorpião-do-nordeste | is: escorpião
escorpião-vinagre | is: aracnídeo
pseudoescorpião | is: aracnídeo
amblipígio | is: aracnídeo
carrapato-estrela | is: carrapato
micuim | is: carrapato
carrapato-do-boi | is: carrapato
carrapato-vermelho | is: carrapato
