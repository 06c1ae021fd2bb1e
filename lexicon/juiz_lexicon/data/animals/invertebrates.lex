format: 1
# Molluscs, crustaceans, worms and other soft or shelled animals.

[animal]
molusco | is: invertebrado | tr: mollusk, mollusc; molusco; mollusque; mollusco; Weichtier
cefalópode | is: molusco, animal marinho | tr: cephalopod; cefalópodo; céphalopode; cefalopode; Kopffüßer
gastrópode | is: molusco | tr: gastropod; gasterópodo; gastéropode; gasteropode; Bauchfüßer
bivalve | is: molusco, animal marinho, bivalve (em sentido amplo) | tr: bivalve; bivalvo; bivalve; bivalve; Muschel
bivalve (em sentido amplo) | is: molusco, animal aquático
polvo | is: cefalópode, predador, animal selvagem | also: gastronomia | tr: octopus; pulpo; pieuvre, poulpe; polpo; Krake, Oktopus
lula | is: cefalópode | also: gastronomia | tr: squid; calamar; calmar; calamaro; Kalmar, Tintenfisch
choco, sépia, siba | is: cefalópode | also: gastronomia | tr: cuttlefish; sepia; seiche; seppia; Sepia
náutilo | is: cefalópode | tr: nautilus; nautilo; nautile; nautilo; Perlboot
ostra | is: bivalve | also: gastronomia | fam: ostreicultura | tr: oyster; ostra; huître; ostrica; Auster
mexilhão | is: bivalve, mexilhão (em sentido amplo) | also: gastronomia | tr: mussel; mejillón; moule; cozza; Miesmuschel
mexilhão (em sentido amplo) | is: bivalve (em sentido amplo) | also: gastronomia
vieira | is: bivalve | also: gastronomia | tr: scallop; vieira; coquille Saint-Jacques; capasanta; Jakobsmuschel
amêijoa, vôngole | is: bivalve | also: gastronomia | tr: clam; almeja; palourde; vongola; Venusmuschel
sururu | is: mexilhão | also: gastronomia | tr: mangrove mussel; mejillón de manglar; moule de mangrove; cozza di mangrovia; Mangrovenmuschel
caracol, caramujo | is: gastrópode, animal rastejante | fam: encaracolado | tr: snail; caracol; escargot; lumaca, chiocciola; Schnecke
lesma | is: gastrópode, animal rastejante | tr: slug; babosa; limace; limaccia; Nacktschnecke
búzio | is: caracol, animal marinho | tr: whelk, conch; caracola; bulot; buccino; Wellhornschnecke
cauri | is: búzio
polvo-de-anéis-azuis | is: polvo, animal peçonhento | not: fruto do mar, comida
polvo-dumbo | is: polvo | not: fruto do mar, comida
polvo-gigante | is: polvo
polvo-mímico | is: polvo | not: fruto do mar, comida
polvo-comum | is: polvo
lula-gigante | is: lula | not: fruto do mar, comida | tr: giant squid; calamar gigante; calmar géant; calamaro gigante; Riesenkalmar
lula-colossal | is: lula | not: fruto do mar, comida
lula-vampira | is: lula | not: fruto do mar, comida
pota | is: lula
lula-de-humboldt | is: lula
argonauta | is: cefalópode
ostra perlífera | is: ostra
ostra-do-mangue | is: ostra
ostra-do-pacífico | is: ostra
mexilhão-dourado | is: mexilhão (em sentido amplo)
mexilhão-zebra | is: mexilhão (em sentido amplo)
berbigão | is: bivalve | also: gastronomia | tr: cockle; berberecho; coque; cuore di mare; Herzmuschel
lambreta | is: bivalve | also: gastronomia
conquilha | is: bivalve | also: gastronomia
lingueirão | is: bivalve | also: gastronomia
sarnambi | is: bivalve | also: gastronomia
turu, teredo | is: bivalve
tridacna | is: bivalve
abalone | is: gastrópode, animal marinho | also: gastronomia
lapa | is: gastrópode, animal marinho
escargô, escargot | is: caracol | also: gastronomia | tr: edible snail; caracol; escargot; lumaca; Weinbergschnecke
caramujo-africano | is: caracol
caracol-de-jardim | is: caracol
aruá | is: caracol
caramujo-de-água-doce | is: caracol
burrié | is: caracol, animal marinho
lesma-do-mar, nudibrânquio | is: lesma, animal marinho | tr: sea slug; babosa de mar; limace de mer; lumaca di mare; Meeresschnecke
lesma-banana | is: lesma
dragão-azul | is: lesma-do-mar
lebre-do-mar | is: lesma-do-mar
quíton | is: molusco, animal marinho

# Crustaceans
crustáceo | is: artrópode | tr: crustacean; crustáceo; crustacé; crostaceo; Krebstier
camarão | is: crustáceo, animal marinho, camarão (em sentido amplo) | also: gastronomia | tr: shrimp, prawn; camarón, gamba; crevette; gambero; Garnele
camarão (em sentido amplo) | is: crustáceo, animal aquático | also: gastronomia
lagosta | is: crustáceo, animal marinho | also: gastronomia | fam: lagostim | tr: lobster; langosta; homard, langouste; aragosta; Hummer, Languste
lagostim | is: crustáceo, animal aquático | also: gastronomia | fam: lagosta | tr: crayfish; cigala; écrevisse, langoustine; scampo; Flusskrebs
caranguejo | is: crustáceo, animal marinho, caranguejo (em sentido amplo) | also: gastronomia | tr: crab; cangrejo; crabe; granchio; Krabbe, Krebs
caranguejo (em sentido amplo) | is: crustáceo | also: gastronomia
siri | is: caranguejo | also: gastronomia | tr: crab; jaiba; étrille; granchio; Schwimmkrabbe
ermitão, caranguejo-eremita, bernardo-eremita, paguro | is: caranguejo | not: fruto do mar, comida | tr: hermit crab; cangrejo ermitaño; bernard-l'ermite; paguro; Einsiedlerkrebs
tatuzinho-de-jardim, tatu-bolinha, bicho-de-conta, tatu-de-jardim | is: crustáceo | tr: woodlouse, pill bug; cochinilla; cloporte; onisco; Assel
craca | is: crustáceo, animal marinho | tr: barnacle; bálano; balane; balano; Seepocke
krill | is: crustáceo, animal marinho | tr: krill; kril; krill; krill; Krill
camarão-rosa | is: camarão
camarão-branco | is: camarão
camarão-cinza | is: camarão
camarão-sete-barbas | is: camarão
camarão-tigre | is: camarão
camarão-pistola | is: camarão | not: fruto do mar, comida
pitu | is: camarão (em sentido amplo), fruto do mar
aviú | is: camarão (em sentido amplo), fruto do mar
camarão-da-malásia | is: camarão (em sentido amplo), fruto do mar
camarão-palhaço | is: camarão | not: fruto do mar, comida
camarão-vermelho | is: camarão
camarão-carabineiro | is: camarão
camarão-de-água-doce | is: camarão (em sentido amplo), fruto do mar
tamarutaca, camarão-mantis | is: crustáceo, animal marinho
lavagante | is: lagosta | tr: lobster; bogavante; homard; astice; Hummer
cavaquinha | is: lagosta
lagosta-vermelha | is: lagosta
lagosta-azul | is: lagosta
caranguejo-uçá, uçá | is: caranguejo
guaiamum, guaiamu | is: caranguejo (em sentido amplo), fruto do mar | tr: blue land crab; cangrejo azul; crabe de terre; granchio terrestre; Landkrabbe
aratu | is: caranguejo
chama-maré, caranguejo-violinista | is: caranguejo | not: fruto do mar, comida
maria-farinha | is: caranguejo | not: fruto do mar, comida | tr: ghost crab; cangrejo fantasma; crabe fantôme; granchio fantasma; Geisterkrabbe
caranguejo-real, king crab, centolla | is: caranguejo
caranguejo-aranha | is: caranguejo
caranguejo-dos-coqueiros | is: caranguejo (em sentido amplo)
santola | is: caranguejo | tr: spider crab; centollo; araignée de mer; granseola; Seespinne
sapateira | is: caranguejo
caranguejo-das-neves | is: caranguejo
caranguejo-vermelho | is: caranguejo
caranguejo-yeti | is: caranguejo | not: fruto do mar, comida
siri-azul | is: siri
siri-mole | is: siri
navalheira | is: siri
tatuí, tatuíra | is: crustáceo, animal marinho | tr: mole crab; muy muy; crabe-taupe; granchio talpa; Sandkrebs
percebe, perceve | is: craca | also: gastronomia
artêmia | is: crustáceo, animal aquático
dáfnia, pulga-d'água | is: crustáceo, animal aquático
copépode | is: crustáceo, animal aquático
barata-da-praia | is: crustáceo
isópode-gigante | is: crustáceo, animal marinho
caranguejo-ferradura, límulo | is: artrópode, animal marinho | tr: horseshoe crab; cangrejo herradura; limule; limulo; Pfeilschwanzkrebs

# Other sea life
cnidário, celenterado | is: invertebrado, animal marinho | tr: cnidarian; cnidario; cnidaire; cnidario; Nesseltier
equinodermo | is: invertebrado, animal marinho | tr: echinoderm; equinodermo; échinoderme; echinoderma; Stachelhäuter
água-viva, medusa, alforreca, mãe-d'água | is: cnidário, animal peçonhento, animal selvagem | tr: jellyfish; medusa, aguamala; méduse; medusa; Qualle
caravela, caravela-portuguesa | is: água-viva | tr: man-of-war; carabela portuguesa; physalie; caravella portoghese; Portugiesische Galeere
coral | is: cnidário | fam: coralino | tr: coral; coral; corail; corallo; Koralle
anêmona, anêmona-do-mar, anémona, actínia | is: cnidário | tr: sea anemone; anémona; anémone de mer; anemone di mare; Seeanemone
estrela-do-mar | is: equinodermo | tr: starfish; estrella de mar; étoile de mer; stella marina; Seestern
coroa-de-espinhos | is: estrela-do-mar
ouriço-do-mar, ouriço | is: equinodermo | also: gastronomia | tr: sea urchin; erizo de mar; oursin; riccio di mare; Seeigel
pepino-do-mar, holotúria | is: equinodermo | tr: sea cucumber; pepino de mar; concombre de mer; cetriolo di mare; Seegurke
esponja, esponja-do-mar, porífero | is: invertebrado, animal marinho | tr: sponge; esponja; éponge; spugna; Schwamm
plâncton | is: animal marinho | tr: plankton; plancton; plancton; plancton; Plankton
zooplâncton | is: plâncton
vespa-do-mar, cubomedusa | is: água-viva
medusa-da-lua | is: água-viva
água-viva-juba-de-leão | is: água-viva
água-viva-imortal | is: água-viva
coral-cérebro | is: coral
coral-de-fogo | is: coral
coral-sol | is: coral
gorgônia | is: coral
coral-vermelho | is: coral
coral-negro | is: coral
pólipo | is: cnidário | tr: polyp; pólipo; polype; polipo; Polyp
bolacha-do-mar, bolacha-da-praia | is: equinodermo | tr: sand dollar; dólar de arena; dollar des sables; dollaro della sabbia; Sanddollar
lírio-do-mar | is: equinodermo
ofiúro, serpente-do-mar | is: equinodermo
ascídia | is: invertebrado, animal marinho

# Worms and microscopic animals
verme | is: invertebrado | fam: verminose, vermífugo | tr: worm; gusano; ver; verme; Wurm
minhoca | is: anelídeo, animal rastejante | fam: minhocário | tr: earthworm, worm; lombriz; ver de terre, lombric; lombrico; Regenwurm
sanguessuga | is: anelídeo, parasita, animal aquático, hematófago | tr: leech; sanguijuela; sangsue; sanguisuga; Blutegel
lombriga, áscaris | is: nematoide, parasita | tr: roundworm; lombriz intestinal; ascaris; ascaride; Spulwurm
tênia, solitária, ténia | is: platelminto, parasita | tr: tapeworm; tenia; ténia; tenia; Bandwurm
tardígrado, urso-d'água | is: invertebrado | tr: tardigrade; tardígrado; tardigrade; tardigrado; Bärtierchen
anelídeo | is: verme | tr: annelid; anélido; annélide; anellide; Ringelwurm
nematoide, nematódeo, nematelminto | is: verme
platelminto | is: verme | tr: flatworm; platelminto; ver plat; platelminta; Plattwurm
minhocuçu | is: minhoca
minhoca-californiana | is: minhoca
poliqueta | is: anelídeo, animal marinho
verme-de-fogo | is: poliqueta
oxiúro | is: nematoide, parasita | tr: pinworm; oxiuro; oxyure; ossiuro; Madenwurm
ancilóstomo | is: nematoide, parasita
filária | is: nematoide, parasita
bicho-geográfico | is: nematoide, parasita | tr: hookworm; larva migrans; larva migrans; larva migrante; Hautmaulwurf
verme-do-coração | is: nematoide, parasita
esquistossomo | is: platelminto, parasita
planária | is: platelminto | tr: planarian; planaria; planaire; planaria; Planarie
fascíola | is: platelminto, parasita
rotífero | is: invertebrado
salpa | is: invertebrado, animal marinho
