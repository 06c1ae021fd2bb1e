format: 1
# Dinosaurs, other extinct animals and mythical beasts.

[animal]
dinossauro, dino, dinossáurio | is: réptil, animal pré-histórico | tr: dinosaur; dinosaurio; dinosaure; dinosauro; Dinosaurier
tiranossauro, tiranossauro rex, T-rex, Tyrannosaurus rex, rex, dinossauro rex | is: terópode | tr: tyrannosaurus; tiranosaurio; tyrannosaure; tirannosauro; Tyrannosaurus
Indominus rex | is: terópode | not: animal pré-histórico, animal extinto
velociraptor, velocirraptor, raptor | is: terópode | tr: velociraptor; velocirraptor; vélociraptor; velociraptor; Velociraptor
tricerátops, tricerátopo, tricerátope | is: dinossauro, herbívoro | tr: triceratops; tricerátops; tricératops; triceratopo; Triceratops
estegossauro | is: dinossauro, herbívoro | tr: stegosaurus; estegosaurio; stégosaure; stegosauro; Stegosaurus
brontossauro | is: saurópode | tr: brontosaurus; brontosaurio; brontosaure; brontosauro; Brontosaurus
braquiossauro | is: saurópode | tr: brachiosaurus; braquiosaurio; brachiosaure; brachiosauro; Brachiosaurus
pterodáctilo, pterodátilo | is: pterossauro | tr: pterodactyl; pterodáctilo; ptérodactyle; pterodattilo; Pterodaktylus
pterossauro | is: dinossauro, animal voador | tr: pterosaur; pterosaurio; ptérosaure; pterosauro; Flugsaurier
terópode | is: dinossauro, predador, bípede
saurópode | is: dinossauro, herbívoro
espinossauro | is: terópode | tr: spinosaurus; espinosaurio; spinosaure; spinosauro; Spinosaurus
alossauro | is: terópode | tr: allosaurus; alosaurio; allosaure; allosauro; Allosaurus
carnotauro | is: terópode
giganotossauro | is: terópode
dilofossauro | is: terópode
carcarodontossauro | is: terópode
ceratossauro | is: terópode
megalossauro | is: terópode
albertossauro | is: terópode
tarbossauro | is: terópode
deinonico, deinonychus | is: terópode
utahraptor | is: terópode
microraptor | is: terópode
oviraptor | is: terópode
compsógnato | is: terópode
barionix, baryonyx | is: terópode
acrocantossauro | is: terópode
abelissauro | is: terópode
gorgossauro | is: terópode
majungassauro | is: terópode
dromeossauro | is: terópode
celófise, coelophysis | is: terópode
troodonte | is: terópode
suchomimus | is: terópode
irritator | is: terópode
oxalaia | is: terópode
santanaraptor | is: terópode
megaraptor | is: terópode
estauricossauro | is: dinossauro
terizinossauro | is: dinossauro
galimimo | is: dinossauro
diplodoco, diplodocus | is: saurópode | tr: diplodocus; diplodoco; diplodocus; diplodoco; Diplodocus
apatossauro | is: saurópode
argentinossauro | is: saurópode
titanossauro | is: saurópode
camarassauro | is: saurópode
amargassauro | is: saurópode
mamenquissauro | is: saurópode
saltassauro | is: saurópode
patagotitan | is: saurópode
uberabatitan | is: saurópode
anquilossauro | is: dinossauro, herbívoro | tr: ankylosaurus; anquilosaurio; ankylosaure; anchilosauro; Ankylosaurus
iguanodonte | is: dinossauro, herbívoro | tr: iguanodon; iguanodonte; iguanodon; iguanodonte; Iguanodon
parassaurolofo | is: dinossauro, herbívoro
hadrossauro | is: dinossauro, herbívoro
edmontossauro | is: hadrossauro
coritossauro | is: hadrossauro
maiassaura | is: hadrossauro
paquicefalossauro | is: dinossauro, herbívoro
protocerátops | is: dinossauro, herbívoro
estiracossauro | is: dinossauro, herbívoro
arqueoptérix, archaeopteryx | is: dinossauro | tr: archaeopteryx; arqueópterix; archéoptéryx; archeotterige; Urvogel
pteranodonte | is: pterossauro
quetzalcoatlus | is: pterossauro
tapejara | is: pterossauro
dimorfodonte | is: pterossauro
ranforrinco | is: pterossauro
plesiossauro | is: dinossauro, animal marinho | tr: plesiosaur; plesiosaurio; plésiosaure; plesiosauro; Plesiosaurier
elasmossauro | is: plesiossauro
liopleurodon | is: plesiossauro
cronossauro | is: plesiossauro
mosassauro | is: dinossauro, animal marinho, predador | tr: mosasaur; mosasaurio; mosasaure; mosasauro; Mosasaurier
ictiossauro | is: dinossauro, animal marinho
herrerassauro | is: dinossauro
eoraptor | is: dinossauro
ornitomimo | is: dinossauro
plateossauro | is: dinossauro, herbívoro
psitacossauro | is: dinossauro, herbívoro
torossauro | is: dinossauro, herbívoro
nodossauro | is: dinossauro, herbívoro
kentrossauro | is: dinossauro, herbívoro
dimetrodonte | is: animal pré-histórico
mesossauro | is: réptil, animal pré-histórico
tanistrofeu | is: réptil, animal pré-histórico

# Other extinct animals
mamute | is: paquiderme, animal pré-histórico | tr: mammoth; mamut; mammouth; mammut; Mammut
mastodonte | is: paquiderme, animal pré-histórico | tr: mastodon; mastodonte; mastodonte; mastodonte; Mastodon
tigre-dentes-de-sabre, tigre-dente-de-sabre, dente-de-sabre, dentes-de-sabre, esmilodonte, smilodon | is: tigre, animal pré-histórico | tr: saber-toothed tiger; tigre dientes de sable; tigre à dents de sabre; tigre dai denti a sciabola; Säbelzahntiger
dodô, dodó | is: ave que não voa, animal extinto | tr: dodo; dodo; dodo; dodo; Dodo
megalodonte, megalodon | is: tubarão, animal pré-histórico | tr: megalodon; megalodón; mégalodon; megalodonte; Megalodon
mamute-lanoso | is: mamute
preguiça-gigante, megatério | is: bicho-preguiça, animal pré-histórico | tr: ground sloth; perezoso gigante; paresseux géant; bradipo gigante; Riesenfaultier
gliptodonte | is: mamífero, animal pré-histórico
toxodonte | is: mamífero, animal pré-histórico
macrauquênia | is: mamífero, animal pré-histórico
rinoceronte-lanudo | is: rinoceronte, animal pré-histórico
urso-das-cavernas | is: urso, animal pré-histórico
leão-das-cavernas | is: leão, animal pré-histórico
lobo-terrível | is: lobo, animal pré-histórico
tigre-da-tasmânia, lobo-da-tasmânia, tilacino | is: marsupial, animal extinto | tr: Tasmanian tiger; tigre de Tasmania; tigre de Tasmanie; tigre della Tasmania; Beutelwolf
auroque | is: bovino, animal extinto
quaga | is: zebra, animal extinto
moa | is: ave que não voa, animal extinto
ave-do-terror | is: ave que não voa, animal pré-histórico
arau-gigante | is: ave que não voa, animal extinto
pássaro-elefante | is: ave que não voa, animal extinto
pombo-passageiro | is: pombo, animal extinto
titanoboa | is: cobra, animal pré-histórico
purussauro | is: jacaré, animal pré-histórico
trilobita, trilobite | is: artrópode, animal pré-histórico | tr: trilobite; trilobites; trilobite; trilobite; Trilobit
anomalocaris | is: artrópode, animal pré-histórico
amonite, amonita | is: molusco, animal pré-histórico

# Mythical beasts
~animal mitológico, ~animal fantástico, ~animal lendário, ~animal imaginário, ~animal mítico | is: animal | also: individuo | tr: mythical beast; animal mitológico; animal fabuleux; animale mitologico; Fabeltier
dragão | is: animal mitológico, animal voador | also: individuo | fam: draconiano | tr: dragon; dragón; dragon; drago; Drache
unicórnio, licorne | is: animal mitológico | also: individuo | tr: unicorn; unicornio; licorne; unicorno; Einhorn
fênix, fénix, ave fênix | is: animal mitológico, pássaro, animal voador | not: ovíparo | also: individuo | tr: phoenix; fénix; phénix; fenice; Phönix
pégaso, cavalo alado | is: animal mitológico, animal voador, cavalo | also: individuo | tr: pegasus; pegaso; pégase; pegaso; Pegasus
grifo | is: animal mitológico, animal voador | also: individuo | tr: griffin; grifo; griffon; grifone; Greif
hidra, hidra de Lerna | is: animal mitológico | also: individuo | tr: hydra; hidra; hydre; idra; Hydra
quimera | is: animal mitológico | also: individuo | tr: chimera; quimera; chimère; chimera; Chimäre
kraken | is: monstro marinho | also: individuo | tr: kraken; kraken; kraken; kraken; Krake
basilisco | is: animal mitológico | also: individuo | tr: basilisk; basilisco; basilic; basilisco; Basilisk
monstro marinho | is: animal mitológico | also: individuo | tr: sea monster; monstruo marino; monstre marin; mostro marino; Seeungeheuer
hipogrifo | is: animal mitológico, animal voador | tr: hippogriff; hipogrifo; hippogriffe; ippogrifo; Hippogreif
mantícora | is: animal mitológico
leviatã | is: monstro marinho | tr: leviathan; leviatán; léviathan; leviatano; Leviathan
serpe, wyvern | is: dragão
dragão chinês | is: dragão
kitsune, raposa de nove caudas | is: animal mitológico
pássaro roca | is: animal mitológico
sarcosuchus | is: crocodilo, animal pré-histórico
deinosuchus | is: crocodilo, animal pré-histórico
dunkleosteus | is: peixe, animal pré-histórico
basilossauro | is: baleia, animal pré-histórico
alce-gigante, megalocero | is: animal pré-histórico, cervídeo
gigantopiteco | is: macaco, animal pré-histórico
tarpã | is: cavalo selvagem, animal extinto
meganeura | is: libélula, animal pré-histórico
