format: 1
# The root of the animals, their everyday groupings, and their young.

[animal]
animal, bicho | fam: animalesco | tr: animal; animal; animal, bête; animale; Tier
vertebrado, animal vertebrado | is: animal | fam: vértebra | tr: vertebrate; vertebrado; vertébré; vertebrato; Wirbeltier
invertebrado, animal invertebrado | is: animal | fam: vértebra | tr: invertebrate; invertebrado; invertébré; invertebrato; Wirbelloser
mamífero | is: vertebrado | fam: mama, mamar | tr: mammal; mamífero; mammifère; mammifero; Säugetier
animal doméstico | is: animal | only: animal | tr: domestic animal; animal doméstico; animal domestique; animale domestico; Haustier
animal de estimação, pet, bicho de estimação, animal de companhia | is: animal doméstico | only: animal | tr: pet; mascota; animal de compagnie; animale da compagnia; Haustier
~animal de fazenda, ~animal da fazenda, ~animal de criação, ~animal da quinta | is: animal doméstico | only: animal | tr: farm animal; animal de granja; animal de ferme; animale da fattoria; Nutztier
animal selvagem, animal silvestre, ~bicho selvagem | is: animal | only: animal | tr: wild animal; animal salvaje; animal sauvage; animale selvatico; Wildtier
fera, ~animal feroz | is: animal selvagem, predador | fam: feroz, ferocidade | only: animal | tr: beast; fiera; fauve; belva; Raubtier
~animal aquático | is: animal | tr: aquatic animal; animal acuático; animal aquatique; animale acquatico; Wassertier
~animal marinho, ~animal do mar, ~bicho do mar | is: animal aquático | tr: sea animal; animal marino; animal marin; animale marino; Meerestier
animal peçonhento, ~animal venenoso | is: animal | tr: venomous animal; animal venenoso; animal venimeux; animale velenoso; Gifttier
~animal africano, ~animal da savana, ~animal da África | is: animal selvagem | only: animal | tr: African animal; animal africano; animal africain; animale africano; afrikanisches Tier
~animal polar, ~animal do gelo | is: animal selvagem | tr: polar animal; animal polar; animal polaire; animale polare; Polartier
~animal noturno | is: animal | only: animal | tr: nocturnal animal; animal nocturno; animal nocturne; animale notturno; Nachttier
~animal voador | is: animal | only: animal | tr: flying animal; animal volador; animal volant; animale volante; Flugtier
~animal rastejante | is: animal | only: animal
~animal extinto | is: animal | only: animal | tr: extinct animal; animal extinto; animal éteint; animale estinto; ausgestorbenes Tier
~animal pré-histórico | is: animal extinto | tr: prehistoric animal; animal prehistórico; animal préhistorique; animale preistorico; Urzeittier
animal de carga, besta de carga | is: animal doméstico | only: animal | tr: pack animal; bestia de carga; bête de somme; bestia da soma; Lasttier
carnívoro, ~animal carnívoro | g: carnívora | is: animal | fam: carne | only: animal | tr: carnivore; carnívoro; carnivore; carnivoro; Fleischfresser
herbívoro, ~animal herbívoro | g: herbívora | is: animal | fam: erva | only: animal | tr: herbivore; herbívoro; herbivore; erbivoro; Pflanzenfresser
frugívoro | g: frugívora | is: herbívoro
onívoro, omnívoro | g: onívora | is: animal | only: animal | tr: omnivore; omnívoro; omnivore; onnivoro; Allesfresser
predador | g: predadora | is: carnívoro | only: animal | tr: predator; depredador; prédateur; predatore; Raubtier
necrófago, animal carniceiro | is: carnívoro | only: animal
hematófago | g: hematófaga | is: animal
parasita, parasito | is: animal | tr: parasite; parásito; parasite; parassita; Parasit
quadrúpede | is: animal | only: animal | tr: quadruped; cuadrúpedo; quadrupède; quadrupede; Vierbeiner
ovíparo | g: ovípara | is: animal | fam: ovo | only: animal | tr: oviparous; ovíparo; ovipare; oviparo; Eierleger
polinizador | g: polinizadora | is: animal | fam: pólen, polinizar
gado | is: animal de fazenda | tr: cattle, livestock; ganado; bétail; bestiame; Vieh
rebanho
manada
cardume
matilha
alcateia
enxame

# Young
filhote, cria, prole | is: animal | fam: filho | tr: cub, pup; cría, cachorro; petit; cucciolo; Jungtier
insetívoro | g: insetívora | is: animal | only: animal
bípede | is: animal | only: animal
bezerro, vitelo, terneiro | g: bezerra, vitela, terneira | is: filhote, boi | tr: calf; becerro, ternero; veau; vitello; Kalb
novilho, garrote | g: novilha | is: boi | tr: steer, heifer; novillo; génisse; manzo; Färse
potro, poldro | g: potra, potranca | is: filhote, cavalo (doméstico) | not: animal de carga | tr: foal, colt; potro; poulain; puledro; Fohlen
cordeiro, borrego, anho | g: cordeira, borrega | is: filhote, ovelha | tr: lamb; cordero; agneau; agnello; Lamm
cabrito | g: cabrita | is: filhote, cabra | tr: kid; cabrito; chevreau; capretto; Zicklein
~filhote de tigre | is: filhote, tigre
leitão, bacorinho, bácoro | g: leitoa | is: filhote, porco | tr: piglet; lechón; porcelet; maialino; Ferkel
pintinho, pinto, pintainho | is: filhote, galinha | tr: chick; pollito; poussin; pulcino; Küken
girino | is: filhote, anfíbio, animal aquático | tr: tadpole; renacuajo; têtard; girino; Kaulquappe
alevino | is: filhote, peixe | tr: fry; alevín; alevin; avannotto; Fischbrut
~filhote de cachorro, ~filhote de cão | is: filhote, cachorro
~filhote de gato | is: filhote, gato
~filhote de leão | is: filhote, leão
láparo | is: filhote, coelho
baleote | is: filhote, baleia
lobacho, lobato | is: filhote, lobo
~filhote de urso | is: filhote, urso
~filhote de elefante | is: filhote, elefante
