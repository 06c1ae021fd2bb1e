format: 1
# Snakes, lizards, turtles, crocodilians and amphibians.

[animal]
réptil, reptil | is: vertebrado, ovíparo | fam: reptiliano | tr: reptile; reptil; reptile; rettile; Reptil
cobra, serpente, ofídio | is: réptil, animal selvagem, predador | tr: snake, serpent; serpiente, culebra; serpent; serpente; Schlange
cobra venenosa, cobra peçonhenta, serpente peçonhenta | is: cobra, animal peçonhento | tr: venomous snake; serpiente venenosa; serpent venimeux; serpente velenoso; Giftschlange
cascavel, cobra-cascavel, boicininga | is: víbora | tr: rattlesnake; cascabel; crotale; serpente a sonagli; Klapperschlange
víbora | is: cobra venenosa | fam: viperino | tr: viper; víbora; vipère; vipera; Viper
jararaca | is: víbora | tr: lancehead; yarará; fer-de-lance; ferro di lancia; Lanzenotter
surucucu, surucucu-pico-de-jaca | is: víbora | tr: bushmaster; shushupe; maître de la brousse; crotalo muto; Buschmeister
naja, cobra-naja, cobra-de-capelo | is: cobra venenosa | tr: cobra; cobra; cobra; cobra; Kobra
cobra-coral, coral-verdadeira, coral | is: cobra venenosa | tr: coral snake; serpiente de coral; serpent corail; serpente corallo; Korallenschlange
jiboia | is: cobra | tr: boa; boa; boa; boa; Boa
sucuri, anaconda, sucuriju | is: cobra | tr: anaconda; anaconda; anaconda; anaconda; Anakonda
píton, pitão | is: cobra | tr: python; pitón; python; pitone; Python
mamba | is: cobra venenosa | tr: mamba; mamba; mamba; mamba; Mamba
mamba-negra | is: mamba
mamba-verde | is: mamba
cobra-rei, cobra-real | is: naja
naja-indiana | is: naja
naja-cuspideira | is: naja
áspide | is: cobra venenosa
taipan | is: cobra venenosa
krait | is: cobra venenosa
serpente-marinha, cobra-do-mar | is: cobra venenosa, animal marinho
urutu, urutu-cruzeiro | is: víbora
jararacuçu | is: jararaca
jararaca-ilhoa | is: jararaca
caiçaca | is: jararaca
cotiara | is: jararaca
víbora-do-gabão | is: víbora
víbora-cornuda | is: víbora
falsa-coral | is: cobra
caninana | is: cobra
muçurana | is: cobra
boipeva | is: cobra
cobra-cipó | is: cobra
cobra-verde | is: cobra
cobra-d'água | is: cobra
cobra-do-milho, corn snake | is: cobra
cobra-rateira | is: cobra
cobra-papagaio, periquitamboia | is: jiboia
jiboia-arco-íris, salamanta | is: jiboia
dormideira | is: cobra
sucuri-verde | is: sucuri
sucuri-amarela | is: sucuri
píton-reticulada | is: píton
píton-birmanesa | is: píton
píton-real, píton-bola | is: píton

# Lizards
lagarto | is: réptil, quadrúpede | fam: lagartixa | tr: lizard; lagarto; lézard; lucertola; Eidechse
lagartixa, osga, briba | is: lagarto | fam: lagarto | tr: gecko; lagartija; gecko; geco; Gecko
camaleão | g: camaleoa | is: lagarto, animal selvagem | fam: camaleônico | tr: chameleon; camaleón; caméléon; camaleonte; Chamäleon
iguana | is: lagarto, herbívoro | tr: iguana; iguana; iguane; iguana; Leguan
calango | is: lagarto | tr: lizard; lagartija; lézard; lucertola; Kielschwanz
teiú, tejo, teju, tiú | is: lagarto, animal selvagem | tr: tegu; tegú; téju; tegu; Teju
dragão-de-komodo | is: varano, predador | tr: Komodo dragon; dragón de Komodo; dragon de Komodo; drago di Komodo; Komodowaran
varano, lagarto-monitor | is: lagarto, animal selvagem
geco, gecko | is: lagartixa
lagartixa-leopardo | is: lagartixa
dragão-barbudo, pogona | is: lagarto
monstro-de-gila | is: lagarto, animal peçonhento
lagarto-de-gola | is: lagarto
diabo-espinhoso | is: lagarto
lagarto-jesus | is: lagarto
anólis, papa-vento | is: lagarto
escinco | is: lagarto
sardão | is: lagarto
sardanisca | is: lagarto
cobra-de-vidro, licranço | is: lagarto
iguana-verde | is: iguana
iguana-marinha | is: iguana, animal marinho
camaleão-pantera | is: camaleão
camaleão-de-jackson | is: camaleão
anfisbena, cobra-de-duas-cabeças | is: réptil
tuatara | is: réptil

# Turtles and crocodilians
tartaruga, quelônio | is: réptil, quadrúpede | tr: turtle, tortoise; tortuga; tortue; tartaruga; Schildkröte
jabuti, jaboti, tartaruga terrestre | g: jabota | is: tartaruga | tr: tortoise; tortuga terrestre; tortue terrestre; testuggine; Landschildkröte
cágado | is: tartaruga, animal aquático | tr: terrapin; galápago; tortue d'eau; testuggine palustre; Sumpfschildkröte
tartaruga-marinha, tartaruga-do-mar | is: tartaruga, animal marinho, animal selvagem | tr: sea turtle; tortuga marina; tortue marine; tartaruga marina; Meeresschildkröte
jacaré, caimão | is: crocodiliano | tr: alligator, caiman; caimán, yacaré; caïman, alligator; caimano, alligatore; Kaiman, Alligator
crocodilo | is: crocodiliano | tr: crocodile; cocodrilo; crocodile; coccodrillo; Krokodil
crocodiliano | is: réptil, fera, animal aquático, quadrúpede
tartaruga-verde | is: tartaruga-marinha
tartaruga-de-couro | is: tartaruga-marinha
tartaruga-de-pente | is: tartaruga-marinha
tartaruga-cabeçuda | is: tartaruga-marinha
tartaruga-oliva | is: tartaruga-marinha
tartaruga-da-amazônia | is: tartaruga
tartaruga-gigante, tartaruga-de-galápagos | is: jabuti
tartaruga-mordedora | is: tartaruga
tartaruga-aligátor | is: tartaruga
tigre-d'água | is: cágado, animal de estimação
tracajá | is: cágado
matamatá | is: cágado
muçuã | is: cágado
jabuti-piranga | is: jabuti
jabuti-tinga | is: jabuti
jacaré-de-papo-amarelo, jacaré-do-papo-amarelo | is: jacaré
jacaré-açu | is: jacaré
jacaré-do-pantanal | is: jacaré
jacaretinga | is: jacaré
jacaré-anão | is: jacaré
aligátor | is: jacaré
crocodilo-do-nilo | is: crocodilo, animal africano
crocodilo-de-água-salgada, crocodilo-marinho | is: crocodilo
crocodilo-americano | is: crocodilo
gavial | is: crocodiliano

# Amphibians
anfíbio | is: vertebrado, ovíparo | tr: amphibian; anfibio; amphibien; anfibio; Amphibie
anuro, batráquio | is: anfíbio
sapo | g: sapa | is: anuro | fam: saparia | tr: toad, frog; sapo; crapaud; rospo; Kröte
rã, jia | is: anuro | fam: ranário | tr: frog; rana; grenouille; rana; Frosch
perereca, rela | is: anuro | tr: tree frog; rana arborícola; rainette; raganella; Laubfrosch
sapo-cururu, cururu | is: sapo | tr: cane toad; sapo de caña; crapaud buffle; rospo delle canne; Aga-Kröte
salamandra | is: anfíbio | tr: salamander; salamandra; salamandre; salamandra; Salamander
axolote, axolotl | is: salamandra, animal aquático | tr: axolotl; ajolote; axolotl; assolotto; Axolotl
sapo-boi | is: sapo
sapo-de-chifre | is: sapo
sapo-martelo, sapo-ferreiro | is: sapo, perereca
sapo-pipa | is: sapo
sapo-parteiro | is: sapo
sapinho-pingo-de-ouro | is: sapo
sapo-ponta-de-flecha, rã-dardo | is: sapo, rã, animal venenoso
rã-touro | is: rã
rã-pimenta | is: rã
rã-manteiga | is: rã
rã-golias | is: rã
rã-verde | is: rã
perereca-de-vidro, rã-de-vidro | is: perereca, rã
perereca-verde | is: perereca
perereca-de-olhos-vermelhos | is: perereca
kambô | is: perereca
tritão (anfíbio) | is: salamandra
salamandra-de-fogo | is: salamandra
salamandra-gigante | is: salamandra
cobra-cega, cecília | is: anfíbio
