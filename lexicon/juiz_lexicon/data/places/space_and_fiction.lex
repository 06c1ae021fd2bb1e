format: 1
# Space, and fictional and mythical places.
[lugar]
espaço, universo, cosmos, espaço sideral, cosmo | fam: espacial, espaçonave | tr: space, universe; espacio; espace; spazio; Weltraum, Weltall
astro, corpo celeste | fam: astral, astronomia, astronauta | tr: celestial body; astro; astre; astro; Himmelskörper
planeta | is: astro | fam: planetário | tr: planet; planeta; planète; pianeta; Planet
planeta anão | is: planeta
exoplaneta | is: planeta
estrela | is: astro | fam: estelar, estrelado, constelação | tr: star; estrella; étoile; stella; Stern
supernova | is: estrela
anã branca | is: estrela
satélite, satélite natural | is: astro | tr: satellite; satélite; satellite; satellite; Satellit
galáxia | fam: galáctico | tr: galaxy; galaxia; galaxie; galassia; Galaxie
constelação | fam: estrela | tr: constellation; constelación; constellation; costellazione; Sternbild
cometa | is: astro | tr: comet; cometa; comète; cometa; Komet
asteroide | is: astro | tr: asteroid; asteroide; astéroïde; asteroide; Asteroid
nebulosa | in: espaço
buraco negro | is: astro | tr: black hole; agujero negro; trou noir; buco nero; schwarzes Loch
órbita | fam: orbital, orbitar | tr: orbit; órbita; orbite; orbita; Umlaufbahn
atmosfera | fam: atmosférico | tr: atmosphere; atmósfera; atmosphère; atmosfera; Atmosphäre
estação espacial | is: estação | tr: space station; estación espacial; station spatiale; stazione spaziale; Raumstation
Estação Espacial Internacional, ISS | is: estação espacial | in: espaço
Via Láctea | is: galáxia | in: espaço | tr: Milky Way; Vía Láctea; Voie lactée; Via Lattea; Milchstraße
Andrômeda, Galáxia de Andrômeda | is: galáxia | in: espaço
Sistema Solar | in: Via Láctea | fam: Sol | tr: Solar System; Sistema Solar; Système solaire; Sistema solare; Sonnensystem
Sol, astro-rei | is: estrela | in: Sistema Solar | fam: solar, ensolarado, insolação | tr: Sun; Sol; Soleil; Sole; Sonne
Lua | is: satélite | in: Sistema Solar | fam: lunar, luar, lunático, enluarado | tr: Moon; Luna; Lune; Luna; Mond
Terra, Planeta Terra, mundo, globo terrestre, planeta azul | is: planeta | in: Sistema Solar | fam: terrestre, terráqueo, terreno | tr: Earth, world; Tierra; Terre, monde; Terra, mondo; Erde, Welt
Mercúrio | is: planeta | in: Sistema Solar | fam: mercuriano | tr: Mercury; Mercurio; Mercure; Mercurio; Merkur
Vênus, estrela-d'alva | is: planeta | in: Sistema Solar | fam: venusiano | tr: Venus; Venus; Vénus; Venere; Venus
Marte, planeta vermelho | is: planeta | in: Sistema Solar | fam: marciano | tr: Mars; Marte; Mars; Marte; Mars
Júpiter | is: planeta | in: Sistema Solar | fam: jupiteriano | tr: Jupiter; Júpiter; Jupiter; Giove; Jupiter
Saturno | is: planeta | in: Sistema Solar | fam: saturniano | tr: Saturn; Saturno; Saturne; Saturno; Saturn
Urano | is: planeta | in: Sistema Solar | fam: uraniano | tr: Uranus; Urano; Uranus; Urano; Uranus
Netuno, Neptuno | is: planeta | in: Sistema Solar | fam: netuniano | tr: Neptune; Neptuno; Neptune; Nettuno; Neptun
Plutão | is: planeta anão | in: Sistema Solar | fam: plutoniano | tr: Pluto; Plutón; Pluton; Plutone; Pluto
Ceres | is: planeta anão, asteroide | in: Sistema Solar
Titã | is: satélite | in: Sistema Solar
Ganimedes | is: satélite | in: Sistema Solar
Fobos | is: satélite | in: Sistema Solar
Cometa Halley, Halley | is: cometa | in: Sistema Solar
Cinturão de Asteroides | in: Sistema Solar
Mar da Tranquilidade | in: Lua
Sirius, Sírio | is: estrela | in: Via Láctea
Estrela Polar | is: estrela | in: Via Láctea
Alfa Centauri | is: estrela | in: Via Láctea
Betelgeuse | is: estrela | in: Via Láctea
Antares | is: estrela | in: Via Láctea
Cruzeiro do Sul | is: constelação | in: espaço
Órion | is: constelação | in: espaço
Três Marias | is: constelação, estrela | in: espaço
Ursa Maior | is: constelação | in: espaço
Ursa Menor | is: constelação | in: espaço
# Myth and religion
céu, firmamento | fam: celeste, celestial | tr: sky, heaven; cielo; ciel; cielo; Himmel
paraíso, céu, reino dos céus | fam: paradisíaco | tr: paradise, heaven; paraíso; paradis; paradiso; Paradies
Jardim do Éden (paraíso terrestre), Éden, paraíso | is: paraíso, jardim | tr: Garden of Eden; Edén; Éden; Eden; Garten Eden
inferno | fam: infernal, infernizar | tr: hell; infierno; enfer; inferno; Hölle
purgatório | fam: purgar | tr: purgatory; purgatorio; purgatoire; purgatorio; Fegefeuer
limbo
submundo, Hades, mundo dos mortos, mundo inferior
Olimpo, Monte Olimpo | is: montanha | in: Grécia | fam: olímpico, olimpíada | tr: Olympus; Olimpo; Olympe; Olimpo; Olymp
Atlântida | is: ilha, cidade | fam: atlante | tr: Atlantis; Atlántida; Atlantide; Atlantide; Atlantis
Eldorado, El Dorado | is: cidade
Asgard | is: reino | fam: asgardiano
Valhala, Valhalla | in: Asgard
Camelot | is: castelo, reino
Avalon | is: ilha
Shangri-La, Xangrilá
Torre de Babel, Babel | is: torre | tr: Tower of Babel; Torre de Babel; Tour de Babel; Torre di Babele; Turm zu Babel
Sodoma | is: cidade | fam: sodomita
Gomorra | is: cidade
Arca de Noé
# Fiction
Hogwarts, Escola de Magia e Bruxaria de Hogwarts | is: escola, castelo | tr: Hogwarts; Hogwarts; Poudlard; Hogwarts; Hogwarts
Grifinória | in: Hogwarts
Sonserina | in: Hogwarts
Corvinal | in: Hogwarts
Lufa-Lufa | in: Hogwarts
Câmara Secreta | in: Hogwarts
Beco Diagonal | is: beco
Azkaban | is: prisão
Hogsmeade | is: vila
Gringotes | is: banco
Nárnia | is: reino | fam: narniano | tr: Narnia; Narnia; Narnia; Narnia; Narnia
Terra do Nunca, Neverland | is: ilha | tr: Neverland; Nunca Jamás; Pays imaginaire; Isola che non c'è; Nimmerland
País das Maravilhas | tr: Wonderland; País de las Maravillas; Pays des merveilles; Paese delle meraviglie; Wunderland
Terra Média | tr: Middle-earth; Tierra Media; Terre du Milieu; Terra di Mezzo; Mittelerde
Mordor | in: Terra Média
Gondor | is: reino | in: Terra Média
Valfenda, Rivendell | in: Terra Média
Gotham City, Gotham | is: cidade | tr: Gotham City; Ciudad Gótica; Gotham; Gotham; Gotham
Batcaverna | is: caverna, esconderijo | in: Gotham City
Asilo Arkham, Arkham | is: hospício | in: Gotham City
Mansão Wayne | is: mansão | in: Gotham City
Metrópolis | is: cidade
Smallville | is: cidade
Krypton | is: planeta | fam: kryptoniano
Wakanda | is: país, reino | fam: wakandano
Springfield | is: cidade
Bar do Moe | is: bar | in: Springfield
Fenda do Biquíni | is: cidade | tr: Bikini Bottom; Fondo de Bikini; Bikini Bottom; Bikini Bottom; Bikini Bottom
Siri Cascudo | is: hamburgueria | in: Fenda do Biquíni
Patópolis | is: cidade
Bedrock | is: cidade
Sítio do Picapau Amarelo, Sítio do Pica-Pau Amarelo | is: sítio
Bairro do Limoeiro | is: bairro
Vila do Chaves | is: vila
Castelo Rá-Tim-Bum | is: castelo
Castelo de Grayskull | is: castelo
Oz, Terra de Oz | is: reino
Cidade das Esmeraldas | is: cidade | in: Oz
Westeros | is: continente
Winterfell | is: castelo | in: Westeros
Porto Real | is: cidade | in: Westeros
Tatooine | is: planeta
Estrela da Morte | is: estação espacial
Pandora | is: satélite
Arendelle | is: reino
Tão Tão Distante | is: reino
Hyrule | is: reino
Jurassic Park, Parque dos Dinossauros | is: parque temático
Fantástica Fábrica de Chocolate, Fábrica de Chocolate | is: fábrica
Konoha, Vila da Folha | is: vila
Lilipute, Lilliput | is: ilha | fam: liliputiano
Macondo | is: vila
Pasárgada | is: cidade
Central Perk | is: cafeteria
Mundo Invertido
Bag End, Bolsão | is: toca | in: Terra Média | not: esconderijo
Moria | is: mina | in: Terra Média
Montanha da Perdição | is: vulcão | in: Mordor
Floresta Proibida | is: floresta | in: Hogwarts
Ministério da Magia | is: ministério
Fortaleza da Solidão | is: esconderijo
Temiscira, Themyscira | is: ilha
Sala da Justiça | is: quartel-general (de heróis)
Torre dos Vingadores, Torre Stark | is: arranha-céu
Naboo | is: planeta
Coruscant | is: planeta
Alderaan | is: planeta
Cybertron | is: planeta
Namekusei | is: planeta
Etérnia | is: planeta
Arrakis | is: planeta
Asteroide B-612 | is: asteroide
Agrabah | is: cidade, reino
Pedra do Rei | is: rochedo
Zootopia | is: cidade
Monstrópolis | is: cidade
Radiator Springs | is: cidade
Townsville | is: cidade
South Park | is: cidade
Hawkins | is: cidade
Twin Peaks | is: cidade
Silent Hill | is: cidade
Raccoon City | is: cidade
Gravity Falls | is: cidade
Cidade de Pallet | is: cidade
Reino dos Cogumelos | is: reino
Bosque dos Cem Acres | is: bosque
Panem | is: país
Ilha do Tesouro | is: ilha
Ilha da Caveira | is: ilha
Hotel Transilvânia | is: hotel
Bates Motel | is: motel
Hotel Overlook | is: hotel
Caverna do Dragão | is: caverna
Sucupira | is: cidade
Reino das Águas Claras | is: reino
Vila Sésamo | is: vila
Toca do Coelho | is: toca | in: País das Maravilhas
Acampamento Meio-Sangue | is: acampamento
Plataforma Nove e Três Quartos, Plataforma Nove e Meia | is: plataforma
Ilha da Fantasia | is: ilha
Condado (dos hobbits) | in: Terra Média
# The sky and beyond
além, outro mundo, além-túmulo | tr: afterlife; más allá; au-delà; aldilà; Jenseits
base lunar | is: base espacial | in: Lua
estratosfera | in: atmosfera
camada de ozônio | in: atmosfera | tr: ozone layer; capa de ozono; couche d'ozone; strato di ozono; Ozonschicht
centro da Terra, núcleo da Terra | in: Terra

# Constellations of the zodiac and beyond
Áries | is: constelação
Touro | is: constelação
Gêmeos | is: constelação
Câncer | is: constelação
Leão (constelação) | is: constelação
Virgem | is: constelação
Libra | is: constelação
Escorpião | is: constelação
Sagitário | is: constelação
Capricórnio | is: constelação
Aquário (constelação) | is: constelação
Peixes | is: constelação
Cassiopeia | is: constelação | in: espaço
Cão Maior | is: constelação | in: espaço
Pégaso | is: constelação

# Other bodies, layers and legends
quasar | is: astro
meteoro, estrela cadente | is: astro
Tritão | is: satélite | in: Sistema Solar
troposfera | in: atmosfera
ionosfera | in: atmosfera
biosfera
ciberespaço
Tártaro | in: submundo
