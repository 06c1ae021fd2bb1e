format: 1
# Dogs, cats and their breeds.

[animal]
cachorro, cão, cusco, cão doméstico, doguinho | g: cadela, cachorra | is: canídeo, animal de estimação | fam: cachorrada | tr: dog, hound, puppy; perro; chien; cane; Hund
vira-lata, rafeiro, SRD, cachorro vira-lata, sem raça definida, guaipeca | is: cachorro | tr: mutt, mongrel; chucho; corniaud; bastardino; Mischling
poodle, caniche, pudle | is: cachorro | tr: poodle; caniche; caniche; barboncino; Pudel
pastor-alemão | is: cão pastor, cão de guarda | tr: German shepherd; pastor alemán; berger allemand; pastore tedesco; Schäferhund
capa-preta | is: pastor-alemão
labrador, labrador retriever | g: labradora | is: retriever | tr: Labrador; labrador; labrador; labrador; Labrador
~labrador chocolate | is: labrador
golden retriever, golden | is: retriever | tr: golden retriever; golden retriever; golden retriever; golden retriever; Golden Retriever
flat-coated retriever | is: retriever
buldogue, bulldog, bull-dog | is: cachorro | tr: bulldog; bulldog; bouledogue; bulldog; Bulldogge
pitbull, pit bull, pitbul | is: cão de guarda | tr: pit bull; pitbull; pitbull; pitbull; Pitbull
pitbull red nose | is: pitbull
dálmata | is: cachorro | tr: Dalmatian; dálmata; dalmatien; dalmata; Dalmatiner
chihuahua, chiuaua | is: cachorro | tr: chihuahua; chihuahueño; chihuahua; chihuahua; Chihuahua
pinscher, pincher | is: cachorro | tr: pinscher; pinscher; pinscher; pinscher; Pinscher
pinscher miniatura | is: pinscher
pinscher zero | is: pinscher
rottweiler, rotweiler | is: cão de guarda | tr: Rottweiler; rottweiler; rottweiler; rottweiler; Rottweiler
dobermann, doberman | is: cão de guarda | tr: Doberman; dóberman; dobermann; dobermann; Dobermann
husky, husky siberiano | is: cão de trenó | tr: husky; husky; husky; husky; Husky
husky do Alasca | is: husky
são-bernardo | is: cachorro | tr: Saint Bernard; san bernardo; saint-bernard; san bernardo; Bernhardiner
dachshund, salsicha, teckel, cachorro salsicha, cofap, cão salsicha, salsichinha, linguicinha | is: bassê, cão de caça | tr: dachshund; perro salchicha; teckel; bassotto; Dackel
pug | is: cachorro | tr: pug; carlino; carlin; carlino; Mops
galgo | is: cão de caça | tr: greyhound; galgo; lévrier; levriero; Windhund
pequinês | is: cachorro | tr: Pekingese; pequinés; pékinois; pechinese; Pekinese
cão-guia, cachorro-guia | is: cachorro | tr: guide dog; perro guía; chien guide; cane guida; Blindenhund
cão de guarda, cachorro de guarda | is: cachorro | tr: guard dog, watchdog; perro guardián; chien de garde; cane da guardia; Wachhund
cão de caça, cachorro de caça | is: cachorro | tr: hunting dog; perro de caza; chien de chasse; cane da caccia; Jagdhund
cão farejador, cachorro farejador | is: cachorro | tr: sniffer dog; perro rastreador; chien renifleur; cane da fiuto; Spürhund
cão policial, cachorro policial | is: cachorro | tr: police dog; perro policía; chien policier; cane poliziotto; Polizeihund
cão pastor, pastor, cachorro pastor | is: cachorro | tr: sheepdog; perro pastor; chien de berger; cane da pastore; Hirtenhund
cão de trenó | is: cachorro
cachorro de rua, cão de rua | is: cachorro | not: animal de estimação | tr: stray dog; perro callejero; chien errant; cane randagio; Straßenhund
vira-lata caramelo, caramelo, cachorro caramelo | is: vira-lata | tr: caramel mutt; perro caramelo; corniaud caramel; meticcio caramello; Karamellhund
retriever | is: cão de caça
terrier | is: cachorro
spaniel | is: cachorro
spitz | is: cachorro
bassê, basset | is: cachorro | tr: basset; basset; basset; bassotto; Basset
basset hound | is: bassê, cão de caça
beagle | is: cão de caça | tr: beagle; beagle; beagle; beagle; Beagle
boxer | is: cão de guarda | tr: boxer; bóxer; boxer; boxer; Boxer
shih-tzu, shitzu, shihtzu | is: cachorro | tr: shih tzu; shih tzu; shih tzu; shih tzu; Shih Tzu
lhasa apso, lhasa | is: cachorro
maltês | is: cachorro | tr: Maltese; maltés; bichon maltais; maltese; Malteser
yorkshire, yorkshire terrier | is: terrier | tr: Yorkshire terrier; yorkshire; yorkshire; yorkshire; Yorkshire Terrier
lulu-da-pomerânia, spitz alemão, lulu | is: spitz | tr: Pomeranian; pomerania; loulou de Poméranie; volpino di Pomerania; Zwergspitz
spitz japonês | is: spitz
keeshond | is: spitz
spitz finlandês | is: spitz
esquimó americano | is: spitz
elkhound | is: spitz
eurasier | is: spitz
buldogue francês, bulldog francês | is: buldogue | tr: French bulldog; bulldog francés; bouledogue français; bulldog francese; Französische Bulldogge
buldogue inglês, bulldog inglês | is: buldogue
buldogue americano | is: buldogue
buldogue campeiro | is: buldogue
american bully | is: cachorro
bull terrier | is: terrier
staffordshire, american staffordshire | is: terrier
fox terrier | is: terrier
fox paulistinha, terrier brasileiro | is: terrier
jack russell, jack russell terrier | is: terrier
boston terrier | is: terrier
terrier escocês, scottish terrier | is: terrier
west highland, westie | is: terrier
airedale | is: terrier
cairn terrier | is: terrier
bedlington terrier | is: terrier
border terrier | is: terrier
norfolk terrier | is: terrier
silky terrier | is: terrier
skye terrier | is: terrier
terrier irlandês | is: terrier
terrier tibetano | is: terrier
kerry blue terrier | is: terrier
biewer terrier | is: terrier
lakeland terrier | is: terrier
manchester terrier | is: terrier
welsh terrier | is: terrier
norwich terrier | is: terrier
schnauzer | is: cachorro
schnauzer miniatura | is: schnauzer
schnauzer gigante | is: schnauzer
cocker, cocker spaniel | is: spaniel, cão de caça | tr: cocker spaniel; cocker; cocker; cocker; Cockerspaniel
cocker americano | is: cocker
cocker inglês | is: cocker
cavalier king charles | is: spaniel
springer spaniel | is: spaniel
papillon | is: spaniel
spaniel bretão | is: spaniel
clumber spaniel | is: spaniel
spaniel tibetano | is: spaniel
collie | is: cão pastor
border collie | is: collie | tr: border collie; border collie; border collie; border collie; Border Collie
bearded collie | is: collie
pastor-belga | is: cão pastor
malinois, pastor-belga malinois | is: pastor-belga
pastor-australiano | is: cão pastor
pastor-de-shetland, sheltie | is: cão pastor
pastor-suíço, pastor-branco, pastor-canadense | is: cão pastor
pastor-do-cáucaso | is: cão pastor
pastor-maremano | is: cão pastor
old english sheepdog, sheepdog, bobtail | is: cão pastor
boiadeiro-australiano, blue heeler | is: cão pastor
bernese, boiadeiro-de-berna | is: cão pastor
corgi, welsh corgi | is: cão pastor
komondor | is: cão pastor
kuvasz | is: cão pastor
puli | is: cão pastor
kangal | is: cão pastor
cão da Serra da Estrela | is: cão pastor
cão dos Pireneus | is: cão pastor
briard | is: cão pastor
beauceron | is: cão pastor
bouvier de Flandres | is: cão pastor
kelpie | is: cão pastor
pastor-holandês | is: cão pastor
pastor-da-mantiqueira | is: cão pastor
ovelheiro gaúcho | is: cão pastor
alabai | is: cão pastor
cão de Castro Laboreiro | is: cão pastor
mudi | is: cão pastor
pumi | is: cão pastor
pastor-catalão | is: cão pastor
pastor-bergamasco | is: cão pastor
cão de gado transmontano | is: cão pastor
rafeiro do Alentejo | is: cão de guarda
fila, fila brasileiro, cão de fila | is: cão de guarda
fila de São Miguel | is: fila
mastim, mastiff | is: cão de guarda | tr: mastiff; mastín; mâtin; mastino; Mastiff
mastim-napolitano | is: mastim
mastim-tibetano | is: mastim
bulmastife, bullmastiff | is: mastim
mastim inglês | is: mastim
mastim espanhol | is: mastim
cane corso | is: cão de guarda
dogo argentino | is: cão de guarda
dogue alemão, dinamarquês | is: cachorro | tr: Great Dane; gran danés; dogue allemand; alano; Deutsche Dogge
dogue de Bordeaux | is: cão de guarda
boerboel | is: cão de guarda
presa canário | is: cão de guarda
tosa inu | is: cão de guarda
cimarron uruguaio | is: cão de guarda
dogue brasileiro | is: cão de guarda
hovawart | is: cão de guarda
akita, akita inu | is: cão de guarda
akita americano | is: akita
shiba, shiba inu | is: cachorro
chow-chow | is: cachorro
shar-pei, sharpei | is: cachorro
samoieda | is: cão de trenó
malamute, malamute-do-alasca | is: cão de trenó
terra-nova | is: cachorro
bichon frisé, bichon | is: cachorro
weimaraner | is: cão de caça
perdigueiro, pointer | is: cão de caça | tr: pointer; perdiguero; chien d'arrêt; cane da ferma; Vorstehhund
perdigueiro português | is: perdigueiro
setter, setter irlandês | is: cão de caça
setter inglês | is: setter
setter gordon | is: setter
braco | is: cão de caça
braco alemão | is: braco
braco italiano | is: braco
vizsla | is: cão de caça
sabujo | is: cão de caça | tr: hound; sabueso; limier; segugio; Laufhund
bloodhound, cão-de-santo-humberto | is: sabujo, cão farejador
foxhound | is: sabujo
coonhound | is: sabujo
rastreador brasileiro | is: sabujo
harrier | is: sabujo
otterhound | is: sabujo
podengo | is: cão de caça
rhodesian ridgeback | is: cão de caça
laika siberiana | is: cão de caça
veadeiro pampeano | is: cão de caça
cão do faraó | is: cão de caça
spinone italiano | is: cão de caça
basenji | is: cachorro
greyhound, galgo inglês | is: galgo
whippet | is: galgo
galgo afegão, afghan hound | is: galgo
galgo italiano | is: galgo | not: cão de caça
borzói | is: galgo
saluki | is: galgo
lébrel irlandês, irish wolfhound | is: galgo
deerhound | is: galgo
galgo espanhol | is: galgo
azawakh | is: galgo
cão-d'água português | is: cachorro
cão de crista chinês | is: cachorro
xoloitzcuintle, pelado-mexicano | is: cachorro
labradoodle | is: cachorro
affenpinscher | is: cachorro
bichon havanês, havanês | is: cachorro
bolonhês | is: cachorro
coton de Tuléar | is: cachorro
griffon de Bruxelas | is: cachorro
chin japonês | is: cachorro
schipperke | is: cachorro
leonberger | is: cachorro
lagotto romagnolo | is: cachorro
cão-lobo checoslovaco | is: cachorro
goldendoodle | is: cachorro
maltipoo | is: cachorro
pomsky | is: cachorro
cão de resgate | is: cachorro
cão de assistência, cão de serviço | is: cachorro
barbet | is: cachorro
cockapoo | is: cachorro
chorkie | is: cachorro
poodle toy | is: poodle
poodle micro | is: poodle
poodle gigante | is: poodle

# Cats
gato, bichano, gato doméstico | g: gata, bichana | is: felino, animal de estimação | fam: gatil, engatinhar | tr: cat, kitty; gato; chat; gatto; Katze, Kater
siamês, gato siamês | g: siamesa | is: gato | tr: Siamese; siamés; siamois; siamese; Siamkatze
persa, gato persa | is: gato | tr: Persian; persa; persan; persiano; Perserkatze
gato preto | g: gata preta | is: gato | tr: black cat; gato negro; chat noir; gatto nero; schwarze Katze
angorá, gato angorá | is: gato | tr: Angora; angora; angora; angora; Angorakatze
maine coon | is: gato
sphynx, gato esfinge, gato pelado | is: gato | tr: sphynx; gato esfinge; sphynx; sphynx; Sphynx-Katze
ragdoll | is: gato
gato bengal, bengal, gato-de-bengala | is: gato
british shorthair | is: gato
american shorthair | is: gato
scottish fold | is: gato
himalaio | is: gato
abissínio | is: gato
sagrado da Birmânia, birmanês | is: gato
azul russo | is: gato
chartreux | is: gato
munchkin | is: gato
norueguês da floresta | is: gato
gato siberiano | is: gato
mau egípcio, gato egípcio | is: gato
savannah | is: gato
manx | is: gato
devon rex | is: gato
cornish rex | is: gato
gato rajado, gato tigrado | is: gato
~gato malhado | is: gato
gato frajola, frajola | is: gato
~gata tricolor | is: gato
~gato laranja | is: gato
gato de rua, gato vira-lata | is: gato | not: animal de estimação
gato burmês, burmês | is: gato
gato bombaim | is: gato
gato balinês | is: gato
gato somali | is: gato
gato oriental | is: gato
gato exótico | is: gato
tonquinês | is: gato
korat | is: gato
ocicat | is: gato
toyger | is: gato
lykoi | is: gato
peterbald | is: gato
selkirk rex | is: gato
american curl | is: gato
ragamuffin | is: gato
van turco | is: gato
bobtail japonês | is: gato
pelo curto brasileiro | is: gato
gato escaminha | is: gato
gato singapura | is: gato
nebelung | is: gato
laperm | is: gato
snowshoe | is: gato
burmilla | is: gato
chausie | is: gato
khao manee | is: gato
