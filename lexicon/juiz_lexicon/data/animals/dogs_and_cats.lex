format: 1
# Dogs, cats and their breeds.

[animal]
cachorro, cão, cusco, cão doméstico | g: cadela, cachorra | is: canídeo, animal de estimação | fam: cachorrada | tr: dog, hound, puppy; perro; chien; cane; Hund
vira-lata, rafeiro, SRD, cachorro vira-lata, sem raça definida, guaipeca | is: cachorro | tr: mutt, mongrel; chucho; corniaud; bastardino; Mischling
poodle, caniche, pudle | is: cachorro | tr: poodle; caniche; caniche; barboncino; Pudel
pastor-alemão | is: cão pastor, cão de guarda | tr: German shepherd; pastor alemán; berger allemand; pastore tedesco; Schäferhund
labrador, labrador retriever | g: labradora | is: retriever | tr: Labrador; labrador; labrador; labrador; Labrador
golden retriever, golden | is: retriever | tr: golden retriever; golden retriever; golden retriever; golden retriever; Golden Retriever
buldogue, bulldog | is: cachorro | tr: bulldog; bulldog; bouledogue; bulldog; Bulldogge
pitbull, pit bull, pitbul | is: cão de guarda | tr: pit bull; pitbull; pitbull; pitbull; Pitbull
dálmata | is: cachorro | tr: Dalmatian; dálmata; dalmatien; dalmata; Dalmatiner
chihuahua, chiuaua | is: cachorro | tr: chihuahua; chihuahueño; chihuahua; chihuahua; Chihuahua
pinscher, pincher | is: cachorro | tr: pinscher; pinscher; pinscher; pinscher; Pinscher
rottweiler, rotweiler | is: cão de guarda | tr: Rottweiler; rottweiler; rottweiler; rottweiler; Rottweiler
dobermann, doberman | is: cão de guarda | tr: Doberman; dóberman; dobermann; dobermann; Dobermann
husky, husky siberiano | is: cachorro | tr: husky; husky; husky; husky; Husky
são-bernardo | is: cachorro | tr: Saint Bernard; san bernardo; saint-bernard; san bernardo; Bernhardiner
dachshund, salsicha, teckel, cachorro salsicha, cofap | is: bassê | tr: dachshund; perro salchicha; teckel; bassotto; Dackel
pug | is: cachorro | tr: pug; carlino; carlin; carlino; Mops
galgo | is: cão de caça | tr: greyhound; galgo; lévrier; levriero; Windhund
pequinês | is: cachorro | tr: Pekingese; pequinés; pékinois; pechinese; Pekinese
cão-guia, cachorro-guia | is: cachorro | tr: guide dog; perro guía; chien guide; cane guida; Blindenhund
cão de guarda, cachorro de guarda | is: cachorro | tr: guard dog, watchdog; perro guardián; chien de garde; cane da guardia; Wachhund
cão de caça, cachorro de caça | is: cachorro | tr: hunting dog; perro de caza; chien de chasse; cane da caccia; Jagdhund
cão farejador, cachorro farejador | is: cachorro | tr: sniffer dog; perro rastreador; chien renifleur; cane da fiuto; Spürhund
cão policial, cachorro policial | is: cachorro
cão pastor, pastor, cachorro pastor | is: cachorro
cão de trenó | is: cachorro
cachorro de rua, cão de rua | is: cachorro
vira-lata caramelo, caramelo, cachorro caramelo | is: vira-lata
retriever | is: cachorro
terrier | is: cachorro
spaniel | is: cachorro
spitz | is: cachorro
bassê, basset | is: cachorro
basset hound | is: bassê, cão de caça
beagle | is: cão de caça
boxer | is: cachorro
shih-tzu, shitzu | is: cachorro
lhasa apso, lhasa | is: cachorro
maltês | is: cachorro
yorkshire, yorkshire terrier | is: terrier
lulu-da-pomerânia, spitz alemão, lulu | is: spitz
spitz japonês | is: spitz
buldogue francês, bulldog francês | is: buldogue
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
schnauzer | is: cachorro
cocker, cocker spaniel | is: spaniel
cavalier king charles | is: spaniel
springer spaniel | is: spaniel
papillon | is: spaniel
collie | is: cão pastor
border collie | is: collie
pastor-belga, malinois | is: cão pastor
pastor-australiano | is: cão pastor
pastor-de-shetland, sheltie | is: cão pastor
pastor-suíço, pastor-branco | is: cão pastor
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
rafeiro do Alentejo | is: cão de guarda
fila, fila brasileiro, cão de fila | is: cão de guarda
mastim, mastiff | is: cão de guarda
mastim-napolitano | is: mastim
mastim-tibetano | is: mastim
bulmastife, bullmastiff | is: mastim
cane corso | is: cão de guarda
dogo argentino | is: cão de guarda
dogue alemão, dinamarquês | is: cachorro
dogue de Bordeaux | is: cão de guarda
akita, akita inu | is: cachorro
shiba, shiba inu | is: cachorro
chow-chow | is: cachorro
shar-pei, sharpei | is: cachorro
samoieda | is: cachorro
malamute, malamute-do-alasca | is: cão de trenó
terra-nova | is: cachorro
bichon frisé, bichon | is: cachorro
weimaraner | is: cão de caça
perdigueiro, pointer | is: cão de caça
setter, setter irlandês | is: cão de caça
braco | is: cão de caça
vizsla | is: cão de caça
sabujo | is: cão de caça
bloodhound, cão-de-santo-humberto | is: sabujo, cão farejador
foxhound | is: sabujo
podengo | is: cão de caça
rhodesian ridgeback | is: cão de caça
basenji | is: cachorro
greyhound, galgo inglês | is: galgo
whippet | is: galgo
galgo afegão, afghan hound | is: galgo
galgo italiano | is: galgo
borzói | is: galgo
saluki | is: galgo
cão-d'água português | is: cachorro
cão de crista chinês | is: cachorro
xoloitzcuintle, pelado-mexicano | is: cachorro
labradoodle | is: cachorro
poodle toy | is: poodle

# Cats
gato, bichano, gato doméstico | g: gata, bichana | is: felino, animal de estimação | fam: gatil, engatinhar | tr: cat, kitty; gato; chat; gatto; Katze, Kater
siamês, gato siamês | g: siamesa | is: gato | tr: Siamese; siamés; siamois; siamese; Siamkatze
persa, gato persa | is: gato | tr: Persian; persa; persan; persiano; Perserkatze
gato preto | g: gata preta | is: gato | tr: black cat; gato negro; chat noir; gatto nero; schwarze Katze
angorá, gato angorá | is: gato
maine coon | is: gato
sphynx, gato esfinge, gato pelado | is: gato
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
gato rajado, gato tigrado, gato malhado | is: gato
gato frajola, frajola | is: gato
gata tricolor | is: gato
gato laranja | is: gato
gato de rua, gato vira-lata | is: gato
