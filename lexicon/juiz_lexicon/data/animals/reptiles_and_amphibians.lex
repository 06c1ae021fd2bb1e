format: 1
# Snakes, lizards, turtles, crocodilians and amphibians.

[animal]
réptil, reptil | is: vertebrado | fam: reptiliano | tr: reptile; reptil; reptile; rettile; Reptil
cobra, serpente, ofídio | is: réptil, animal selvagem, predador, animal rastejante | tr: snake, serpent; serpiente, culebra; serpent; serpente; Schlange
cobra venenosa, cobra peçonhenta, serpente peçonhenta | is: cobra, animal peçonhento | tr: venomous snake; serpiente venenosa; serpent venimeux; serpente velenoso; Giftschlange
cascavel, cobra-cascavel, boicininga | is: víbora | tr: rattlesnake; cascabel; crotale; serpente a sonagli; Klapperschlange
cascavel-diamante | is: cascavel
víbora | is: cobra venenosa | fam: viperino | tr: viper; víbora; vipère; vipera; Viper
jararaca, cobra-jararaca | is: víbora | tr: lancehead; yarará; fer-de-lance; ferro di lancia; Lanzenotter
surucucu, surucucu-pico-de-jaca | is: víbora | tr: bushmaster; shushupe; maître de la brousse; crotalo muto; Buschmeister
naja, cobra-naja, cobra-de-capelo, cobra-capelo | is: cobra venenosa | tr: cobra; cobra; cobra; cobra; Kobra
cobra-coral, coral-verdadeira, coral | is: cobra venenosa | tr: coral snake; serpiente de coral; serpent corail; serpente corallo; Korallenschlange
jiboia, cobra-jiboia | is: cobra | tr: boa; boa; boa; boa; Boa
sucuri, anaconda, sucuriju, cobra-sucuri | is: cobra, animal aquático | tr: anaconda; anaconda; anaconda; anaconda; Anakonda
píton, pitão, cobra-píton, python | is: cobra | tr: python; pitón; python; pitone; Python
mamba | is: cobra venenosa, animal africano | tr: mamba; mamba; mamba; mamba; Mamba
mamba-negra | is: mamba | tr: black mamba; mamba negra; mamba noir; mamba nero; Schwarze Mamba
mamba-verde | is: mamba
cobra-rei, cobra-real | is: naja | tr: king cobra; cobra real; cobra royal; cobra reale; Königskobra
naja-indiana | is: naja
naja-cuspideira | is: naja
naja-egípcia | is: naja
áspide | is: cobra venenosa
taipan | is: cobra venenosa
krait | is: cobra venenosa
serpente-marinha, cobra-do-mar | is: cobra venenosa, animal marinho | tr: sea snake; serpiente marina; serpent de mer; serpente di mare; Seeschlange
víbora-da-morte | is: cobra venenosa
cobra-tigre | is: cobra venenosa
cobra-marrom | is: cobra venenosa
boomslang | is: cobra venenosa
urutu, urutu-cruzeiro | is: víbora | tr: urutu; víbora de la cruz; urutu; urutu; Halbmond-Lanzenotter
jararacuçu | is: jararaca
jararaca-ilhoa | is: jararaca
caiçaca | is: jararaca
cotiara | is: jararaca
jararaca-pintada | is: jararaca
jararaca-verde | is: jararaca
jararaca-da-seca | is: jararaca
jararaca-do-norte | is: jararaca
víbora-do-gabão | is: víbora
víbora-cornuda | is: víbora
víbora-de-russell | is: víbora
cabeça-de-cobre | is: víbora
boca-de-algodão | is: víbora
víbora-de-seoane | is: víbora
falsa-coral | is: cobra | tr: false coral snake; falsa coral; faux corail; falso corallo; Falsche Korallenschlange
caninana | is: cobra | tr: tiger rat snake; caninana; serpent chasseur; serpente tigre; Hühnerfresser
muçurana | is: cobra
boipeva | is: cobra
cobra-cipó | is: cobra
cobra-verde | is: cobra
cobra-d'água | is: cobra, animal aquático | tr: water snake; culebra de agua; couleuvre d'eau; biscia d'acqua; Wassernatter
cobra-do-milho, corn snake | is: cobra
cobra-rateira | is: cobra
cobra-papagaio, periquitamboia | is: jiboia
jiboia-arco-íris, salamanta | is: jiboia
suaçuboia | is: jiboia
dormideira | is: cobra
cobra-do-leite | is: cobra
cobra-liga | is: cobra
cobra-voadora | is: cobra
cobra-preta | is: cobra
cobra-de-escada | is: cobra
jararacuçu-do-brejo | is: cobra
papa-pinto | is: cobra
parelheira | is: cobra
cobra-de-ferradura | is: cobra
sucuri-verde | is: sucuri
sucuri-amarela | is: sucuri
píton-reticulada | is: píton
píton-birmanesa | is: píton
píton-real, píton-bola | is: píton
píton-africana | is: píton
píton-verde | is: píton

# Lizards
lagarto | is: réptil, quadrúpede, animal rastejante | fam: lagartixa | tr: lizard; lagarto; lézard; lucertola; Eidechse
lagartixa, osga, briba | is: lagarto, insetívoro | fam: lagarto | tr: gecko; lagartija; gecko; geco; Gecko
camaleão | g: camaleoa | is: lagarto, animal selvagem, insetívoro | fam: camaleônico | tr: chameleon; camaleón; caméléon; camaleonte; Chamäleon
iguana | is: lagarto, herbívoro, animal selvagem, animal de estimação, iguana (em sentido amplo) | tr: iguana; iguana; iguane; iguana; Leguan
iguana (em sentido amplo) | is: lagarto, herbívoro, animal selvagem
calango | is: lagarto | tr: lizard; lagartija; lézard; lucertola; Kielschwanz
calango-verde, ameiva | is: calango
teiú, teju, tiú, lagarto-teiú | is: lagarto, animal selvagem | tr: tegu; tegú; téju; tegu; Teju
jacuraru | is: teiú
dragão-de-komodo | is: varano, predador | tr: Komodo dragon; dragón de Komodo; dragon de Komodo; drago di Komodo; Komodowaran
varano-do-nilo | is: varano
varano, lagarto-monitor | is: lagarto, animal selvagem | tr: monitor lizard; varano; varan; varano; Waran
geco, gecko | is: lagartixa
lagartixa-leopardo | is: lagartixa
lagartixa-de-parede | is: lagartixa
lagartixa-tokay | is: lagartixa
dragão-barbudo, pogona | is: lagarto | tr: bearded dragon; dragón barbudo; agame barbu; drago barbuto; Bartagame
monstro-de-gila | is: lagarto, animal peçonhento | tr: Gila monster; monstruo de Gila; monstre de Gila; mostro di Gila; Gila-Krustenechse
lagarto-de-gola | is: lagarto
diabo-espinhoso | is: lagarto
lagarto-jesus | is: lagarto
anólis, papa-vento | is: lagarto
escinco | is: lagarto
sardão | is: lagarto
sardanisca | is: lagarto
cobra-de-vidro, licranço | is: lagarto | not: quadrúpede
lagarto-de-chifres | is: lagarto
lagarto-de-língua-azul | is: lagarto
lagarto-voador | is: lagarto
agama | is: lagarto
lagarto-de-água | is: lagarto
iguana-verde | is: iguana
iguana-marinha | is: iguana (em sentido amplo), animal marinho
camaleão-pantera | is: camaleão
camaleão-de-jackson | is: camaleão
camaleão-do-iêmen | is: camaleão
camaleão-anão | is: camaleão
anfisbena, cobra-de-duas-cabeças | is: réptil
tuatara | is: réptil | tr: tuatara; tuátara; sphénodon; tuatara; Brückenechse

# Turtles and crocodilians
tartaruga, quelônio | is: réptil, ovíparo | tr: turtle, tortoise; tortuga; tortue; tartaruga; Schildkröte
tartaruga (de estimação) | is: tartaruga, animal de estimação
jabuti, jaboti, tartaruga terrestre | g: jabota | is: tartaruga, herbívoro, animal selvagem, animal de estimação, jabuti (em sentido amplo) | tr: tortoise; tortuga terrestre; tortue terrestre; testuggine; Landschildkröte
jabuti (em sentido amplo), jaboti, tartaruga terrestre | g: jabota | is: tartaruga, herbívoro, animal selvagem
cágado, tartaruga-de-água-doce | is: tartaruga, animal aquático | tr: terrapin; galápago; tortue d'eau; testuggine palustre; Sumpfschildkröte
tartaruga-marinha, tartaruga-do-mar | is: tartaruga, animal marinho, animal selvagem | tr: sea turtle; tortuga marina; tortue marine; tartaruga marina; Meeresschildkröte
tartaruga (do mar) | is: tartaruga, animal marinho, animal selvagem
jacaré, caimão | is: crocodiliano | tr: alligator, caiman; caimán, yacaré; caïman, alligator; caimano, alligatore; Kaiman, Alligator
crocodilo | is: crocodiliano | tr: crocodile; cocodrilo; crocodile; coccodrillo; Krokodil
crocodiliano | is: réptil, ovíparo, fera, animal aquático, quadrúpede, animal rastejante
tartaruga-verde | is: tartaruga-marinha
tartaruga-de-couro | is: tartaruga-marinha | tr: leatherback; tortuga laúd; tortue luth; tartaruga liuto; Lederschildkröte
tartaruga-de-pente | is: tartaruga-marinha
tartaruga-cabeçuda | is: tartaruga-marinha
tartaruga-oliva | is: tartaruga-marinha
tartaruga-da-amazônia | is: tartaruga, animal aquático
tartaruga-gigante, tartaruga-de-galápagos | is: jabuti (em sentido amplo) | tr: giant tortoise; tortuga gigante; tortue géante; tartaruga gigante; Riesenschildkröte
tartaruga-mordedora | is: tartaruga
tartaruga-aligátor | is: tartaruga
tartaruga-de-casco-mole | is: tartaruga
tigre-d'água | is: cágado, animal de estimação
tracajá | is: cágado
matamatá | is: cágado
muçuã | is: cágado
tartaruga-de-orelha-vermelha | is: cágado
cágado-de-barbicha | is: cágado
cágado-pescoço-de-cobra | is: cágado
jabuti-piranga | is: jabuti
jabuti-tinga | is: jabuti
tartaruga-leopardo | is: jabuti
tartaruga-grega | is: jabuti
jacaré-de-papo-amarelo, jacaré-do-papo-amarelo | is: jacaré | tr: broad-snouted caiman; yacaré overo; caïman à museau large; caimano dal muso largo; Breitschnauzenkaiman
jacaré-açu | is: jacaré | tr: black caiman; caimán negro; caïman noir; caimano nero; Schwarzer Kaiman
jacaré-do-pantanal | is: jacaré
jacaretinga | is: jacaré
jacaré-anão | is: jacaré
aligátor, jacaré-americano | is: jacaré | tr: alligator; aligátor; alligator; alligatore; Alligator
jacaré-coroa | is: jacaré
crocodilo-do-nilo | is: crocodilo, animal africano
crocodilo-de-água-salgada, crocodilo-marinho | is: crocodilo
crocodilo-americano | is: crocodilo
crocodilo-anão | is: crocodilo
crocodilo-cubano | is: crocodilo
gavial | is: crocodiliano | tr: gharial; gavial; gavial; gaviale; Gavial

# Amphibians
anfíbio | is: vertebrado, ovíparo | tr: amphibian; anfibio; amphibien; anfibio; Amphibie
anuro, batráquio | is: anfíbio, insetívoro | tr: anuran; anuro; anoure; anuro; Froschlurch
sapo | g: sapa | is: anuro, quadrúpede | fam: saparia | tr: toad, frog; sapo; crapaud; rospo; Kröte
rã, jia | is: anuro, animal aquático | fam: ranário | tr: frog; rana; grenouille; rana; Frosch
perereca, rela, rã-arborícola | is: anuro | tr: tree frog; rana arborícola; rainette; raganella; Laubfrosch
sapo-cururu, cururu | is: sapo, animal peçonhento | tr: cane toad; sapo de caña; crapaud buffle; rospo delle canne; Aga-Kröte
salamandra | is: anfíbio | tr: salamander; salamandra; salamandre; salamandra; Salamander
axolote, axolotl | is: salamandra, animal aquático | tr: axolotl; ajolote; axolotl; assolotto; Axolotl
sapo-boi | is: sapo
sapo-de-chifre | is: sapo
sapo-martelo, sapo-ferreiro | is: sapo, perereca
sapo-pipa | is: sapo
sapo-parteiro | is: sapo
sapinho-pingo-de-ouro | is: sapo
sapo-ponta-de-flecha, rã-dardo | is: sapo, rã, animal venenoso | not: animal aquático
sapo-dourado | is: sapo
sapo-folha | is: sapo
sapo-de-barriga-vermelha | is: sapo
sapo-corredor | is: sapo
rã-touro | is: rã | tr: bullfrog; rana toro; grenouille-taureau; rana toro; Ochsenfrosch
rã-pimenta | is: rã
rã-manteiga | is: rã
rã-golias | is: rã
rã-verde | is: rã
rã-cachorro | is: rã
rã-assobiadora | is: rã
rã-leopardo | is: rã
rã-tomate | is: rã
rã-ibérica | is: rã
perereca-de-vidro, rã-de-vidro | is: perereca, rã | not: animal aquático
perereca-verde | is: perereca
perereca-de-olhos-vermelhos | is: perereca
kambô | is: perereca
perereca-de-banheiro | is: perereca
perereca-macaco | is: perereca
tritão (anfíbio) | is: salamandra | tr: newt; tritón; triton; tritone; Molch
salamandra-de-fogo | is: salamandra | not: ovíparo
salamandra-gigante | is: salamandra
salamandra-tigre | is: salamandra
proteu | is: salamandra
cobra-cega, cecília | is: anfíbio | tr: caecilian; cecilia; cécilie; cecilia; Blindwühle
