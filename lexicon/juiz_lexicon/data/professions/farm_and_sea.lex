format: 1
# Farming, herding, forestry, fishing and work with animals.

[profissao]
~trabalhador rural | g: ~trabalhadora rural | is: trabalhador
agricultor, lavrador, cultivador, plantador, roceiro | g: agricultora, lavradora | is: trabalhador rural, produtor rural | fam: agricultura, agrícola | tr: farmer; agricultor; agriculteur; agricoltore; Landwirt, Bauer
fazendeiro, estancieiro, rancheiro | g: fazendeira | is: produtor rural | also: individuo | fam: fazenda | tr: farmer, rancher; hacendado, granjero; fermier; fattore; Farmer, Bauer
camponês, campesino | g: camponesa | is: agricultor | also: individuo | fam: campo | tr: peasant; campesino; paysan; contadino; Bauer
pecuarista, criador de gado | g: criadora de gado | is: fazendeiro, criador de animais | fam: pecuária | tr: cattle rancher; ganadero; éleveur; allevatore; Viehzüchter
vaqueiro, boiadeiro, campeiro, peão de boiadeiro | g: vaqueira, boiadeira | is: peão | also: individuo | fam: vaca, vaquejada | tr: cowboy, cowherd; vaquero; vacher; mandriano; Viehhirte
caubói, cowboy, cobói, vaqueiro | g: cowgirl | is: vaqueiro | also: individuo | tr: cowboy; vaquero; cow-boy; cowboy; Cowboy
caubói (do faroeste), cowboy, cobói, vaqueiro | g: cowgirl | also: individuo
peão | g: peoa | is: trabalhador rural | tr: farmhand; peón; ouvrier agricole; bracciante; Knecht
pastor (de rebanho), pastor de ovelhas, ovelheiro, pegureiro, guardador de rebanhos | g: pastora, pastora de ovelhas | is: trabalhador rural | also: individuo | fam: pasto, pastorear, pastoreio | tr: shepherd; pastor; berger; pastore; Hirte, Schäfer
apicultor, ~criador de abelhas | g: apicultora | is: criador de animais | fam: apicultura, apiário | tr: beekeeper; apicultor; apiculteur; apicoltore; Imker
pescador | g: pescadora | is: trabalhador | also: individuo | fam: pesca, pescar, pescaria, pescado, peixe | tr: fisherman, fisher; pescador; pêcheur; pescatore; Fischer
caçador | g: caçadora | also: individuo | fam: caça, caçar, caçada | tr: hunter; cazador; chasseur; cacciatore; Jäger
lenhador | g: lenhadora | is: trabalhador | also: individuo | fam: lenha | tr: lumberjack, woodcutter; leñador; bûcheron; taglialegna; Holzfäller
seringueiro | g: seringueira | is: extrativista | fam: seringal | tr: rubber tapper; cauchero; saigneur; raccoglitore di caucciù; Kautschukzapfer
quebradeira de coco | is: extrativista
castanheiro | is: extrativista
jardineiro | g: jardineira | is: trabalhador | fam: jardim, jardinagem | tr: gardener; jardinero; jardinier; giardiniere; Gärtner
boia-fria | is: trabalhador rural | tr: day laborer; jornalero; journalier; bracciante; Tagelöhner
capataz, feitor | is: trabalhador rural, chefe | tr: overseer, foreman; capataz; contremaître; caposquadra; Vorarbeiter
adestrador, ~treinador de animais, ~adestrador de cães, amestrador | g: adestradora | is: profissional | fam: adestrar | tr: animal trainer; adiestrador; dresseur; addestratore; Tiertrainer
tratador, tratador de animais | g: tratadora | is: trabalhador | tr: zookeeper; cuidador; soigneur; guardiano; Tierpfleger
zootecnista | is: profissional | tr: animal scientist; zootecnista; zootechnicien; zootecnico; Tierzüchter
mergulhador | g: mergulhadora | is: profissional | also: individuo | fam: mergulho, mergulhar | tr: diver; buzo, buceador; plongeur; sommozzatore; Taucher
jangadeiro | g: jangadeira | is: pescador | fam: jangada | tr: raftsman; balsero; radelier; zatteriere; Flößer
tropeiro | g: tropeira | is: trabalhador rural | fam: tropa | tr: muleteer, drover; arriero; muletier; mulattiere; Maultiertreiber
produtor rural, ruralista | g: produtora rural | is: profissional
criador de animais | g: criadora de animais | is: produtor rural
latifundiário | g: latifundiária | is: fazendeiro
sitiante, chacareiro | g: chacareira | is: agricultor
granjeiro | g: granjeira | is: criador de animais, fazendeiro
cafeicultor | g: cafeicultora | is: agricultor
sojicultor | g: sojicultora | is: agricultor
viticultor, vinicultor, vinhateiro | g: viticultora | is: agricultor
horticultor, hortelão | g: horticultora | is: agricultor
fruticultor | g: fruticultora | is: agricultor
floricultor | g: floricultora | is: agricultor
silvicultor | g: silvicultora | is: produtor rural
meeiro | g: meeira | is: agricultor
agricultor familiar | g: agricultora familiar | is: agricultor
usineiro | g: usineira | is: produtor rural, empresário
senhor de engenho | g: senhora de engenho | is: fazendeiro
cortador de cana, canavieiro | g: cortadora de cana | is: boia-fria
ceifeiro, ceifador | g: ceifeira | is: trabalhador rural
semeador | g: semeadora | is: agricultor
cacauicultor | g: cacauicultora | is: agricultor
citricultor | g: citricultora | is: agricultor
rizicultor, arrozeiro | g: rizicultora | is: agricultor
fumicultor | g: fumicultora | is: agricultor
tratorista, ~operador de trator | is: trabalhador rural, motorista | tr: tractor driver; tractorista; tractoriste; trattorista; Traktorfahrer
ordenhador, retireiro | g: ordenhadora | is: trabalhador rural
tosquiador | g: tosquiadora | is: trabalhador rural
cabreiro | g: cabreira | is: pastor (de rebanho)
avicultor | g: avicultora | is: criador de animais
suinocultor | g: suinocultora | is: criador de animais
~criador de cavalos | g: ~criadora de cavalos | is: criador de animais
piscicultor, aquicultor | g: piscicultora | is: criador de animais
cavalariço | g: cavalariça | is: tratador
falcoeiro | g: falcoeira | is: adestrador
~domador de cavalos, domador | g: domadora | is: adestrador
extrativista | is: trabalhador rural
madeireiro | g: madeireira | is: trabalhador
mateiro | g: mateira | is: guia
podador | g: podadora | is: jardineiro
viveirista | is: jardineiro
marisqueira | g: marisqueiro | is: pescador
baleeiro, arpoador | is: pescador
~catador de caranguejo | g: ~catadora de caranguejo | is: pescador
escafandrista | is: mergulhador
tosador | g: tosadora | is: profissional | tr: groomer; peluquero canino; toiletteur; toelettatore; Hundefriseur
passeador de cães, passeador de cachorro, dog walker | g: passeadora de cães | is: profissional | tr: dog walker; paseador de perros; promeneur de chiens; dog sitter; Hundeausführer
pet sitter, ~babá de cachorro | is: cuidador
