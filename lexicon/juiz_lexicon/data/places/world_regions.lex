format: 1
# Continents, world regions, oceans and seas.
[lugar]
América, Américas, continente americano, Novo Mundo | is: continente | in: Ocidente | fam: americano | tr: America; América; Amérique; America; Amerika
América do Sul | is: continente | in: América Latina | fam: sul-americano, americano | tr: South America; Sudamérica; Amérique du Sud; Sudamerica; Südamerika
América do Norte | is: continente | in: América | fam: norte-americano, americano | tr: North America; Norteamérica; Amérique du Nord; Nordamerica; Nordamerika
América Central | is: continente | in: América Latina | fam: centro-americano, americano | tr: Central America; Centroamérica; Amérique centrale; America centrale; Mittelamerika
América Latina | is: região | in: América | fam: latino-americano, latino, americano | tr: Latin America; Latinoamérica; Amérique latine; America Latina; Lateinamerika
Caribe, Caraíbas | is: região | in: América Latina | fam: caribenho | tr: Caribbean; Caribe; Caraïbes; Caraibi; Karibik
Antilhas, Ilhas do Caribe | is: arquipélago, região | in: Caribe, América Central | fam: antilhano | tr: Antilles; Antillas; Antilles; Antille; Antillen
Europa, Velho Continente, continente europeu | is: continente | fam: europeu, europeia | tr: Europe; Europa; Europe; Europa; Europa
África, continente africano | is: continente | fam: africano, afro | tr: Africa; África; Afrique; Africa; Afrika
Ásia, continente asiático | is: continente | fam: asiático | tr: Asia; Asia; Asie; Asia; Asien
Oceania | is: continente | fam: oceânico | tr: Oceania; Oceanía; Océanie; Oceania; Ozeanien
Antártida, Antártica, continente gelado, Antárctica, Antárctida | is: continente, deserto | fam: antártico | tr: Antarctica; Antártida; Antarctique; Antartide; Antarktis
Ártico, Círculo Polar Ártico | is: região | tr: Arctic; Ártico; Arctique; Artide; Arktis
Polo Norte | is: polo | in: Ártico | tr: North Pole; Polo Norte; pôle Nord; Polo Nord; Nordpol
Casa do Papai Noel, Vila do Papai Noel | is: casa | in: Polo Norte, Lapônia
Polo Sul | is: polo | in: Antártida | tr: South Pole; Polo Sur; pôle Sud; Polo Sud; Südpol
Pangeia | is: continente
Eurásia | is: continente | fam: eurasiano
Hemisfério Norte | is: hemisfério
Hemisfério Sul | is: hemisfério
Linha do Equador | fam: equatorial | tr: Equator; ecuador; équateur; equatore; Äquator
Meridiano de Greenwich
Trópico de Capricórnio | is: trópico
Trópico de Câncer | is: trópico
Oriente | is: região | fam: oriental | tr: East, Orient; Oriente; Orient; Oriente; Orient
Ocidente | is: região | fam: ocidental | tr: West; Occidente; Occident; Occidente; Westen
Oriente Médio, Médio Oriente, Oriente Próximo | is: região | in: Oriente | fam: oriental | tr: Middle East; Oriente Medio; Moyen-Orient; Medio Oriente; Naher Osten
Ásia Ocidental, Sudoeste Asiático | is: região | in: Oriente Médio, Ásia
Extremo Oriente, Leste Asiático, Ásia Oriental | is: região | in: Ásia, Oriente
Sudeste Asiático | is: região | in: Ásia, Oriente
Ásia Central | is: região | in: Ásia
Península Arábica | is: península | in: Ásia Ocidental | fam: árabe
Cáucaso | is: região, serra | in: Ásia | fam: caucasiano
Escandinávia, países nórdicos | is: região, península | in: Europa | fam: escandinavo | tr: Scandinavia; Escandinavia; Scandinavie; Scandinavia; Skandinavien
Bálcãs, Balcãs, Península Balcânica | is: região, península | in: Europa | fam: balcânico | tr: Balkans; Balcanes; Balkans; Balcani; Balkan
Península Ibérica, Ibéria | is: península | in: Europa Ocidental | fam: ibérico | tr: Iberian Peninsula; Península Ibérica; péninsule Ibérique; Penisola iberica; Iberische Halbinsel
Leste Europeu, Europa Oriental, Europa de Leste | is: região | in: Europa
Europa Ocidental | is: região | in: Europa, Ocidente
Países Bálticos | is: região | in: Leste Europeu | fam: báltico
Norte da África, África do Norte | is: região | in: África
Polinésia | is: região, arquipélago | in: Oceania | fam: polinésio | tr: Polynesia; Polinesia; Polynésie; Polinesia; Polynesien
Patagônia | is: região | in: América do Sul | fam: patagônico | tr: Patagonia; Patagonia; Patagonie; Patagonia; Patagonien
Lapônia | is: região | in: Finlândia | fam: lapão | tr: Lapland; Laponia; Laponie; Lapponia; Lappland
Sibéria | is: região | in: Rússia, Ásia | fam: siberiano | tr: Siberia; Siberia; Sibérie; Siberia; Sibirien
Anatólia, Ásia Menor | is: região, península | in: Turquia, Ásia Ocidental | geo: TR
Rússia europeia | is: região | in: Rússia, Leste Europeu | geo: RU
Mesopotâmia | is: região | in: Ásia Ocidental | fam: mesopotâmico | tr: Mesopotamia; Mesopotamia; Mésopotamie; Mesopotamia; Mesopotamien
Terra Santa, Terra Prometida, Canaã | is: região | in: Ásia Ocidental
Velho Oeste, Faroeste | is: região | in: Estados Unidos | tr: Wild West; Lejano Oeste; Far West; Far West; Wilder Westen
União Soviética, URSS | is: país | fam: soviético | tr: Soviet Union, USSR; Unión Soviética; Union soviétique; Unione Sovietica; Sowjetunion
Iugoslávia, Jugoslávia | is: país | in: Bálcãs | fam: iugoslavo
Tchecoslováquia, Checoslováquia | is: país | in: Leste Europeu | fam: tchecoslovaco
Prússia | is: reino | in: Europa | fam: prussiano
Império Romano, Roma Antiga | is: império | fam: romano, Roma | tr: Roman Empire; Imperio romano; Empire romain; Impero romano; Römisches Reich
Império Otomano | is: império
Grécia Antiga | is: Grécia | in: Europa | fam: grego
Império Inca | is: império | in: América do Sul
Império Asteca | is: império | in: México
# Oceans and seas
Oceano Atlântico, Atlântico | is: oceano | fam: transatlântico | tr: Atlantic; Atlántico; Atlantique; Atlantico; Atlantik
Oceano Pacífico, Pacífico | is: oceano | tr: Pacific; Pacífico; Pacifique; Pacifico; Pazifik
Oceano Índico, Índico | is: oceano | tr: Indian Ocean; Índico; océan Indien; Oceano Indiano; Indischer Ozean
Oceano Ártico, Oceano Glacial Ártico | is: oceano | in: Ártico
Oceano Antártico, Oceano Austral | is: oceano
Mar Mediterrâneo, Mediterrâneo | is: mar | fam: mediterrânico | tr: Mediterranean; Mediterráneo; Méditerranée; Mediterraneo; Mittelmeer
Mar Morto | is: mar, lago | in: Israel, Jordânia, Terra Santa | tr: Dead Sea; Mar Muerto; mer Morte; Mar Morto; Totes Meer
Mar Vermelho | is: mar | in: Oriente Médio | tr: Red Sea; Mar Rojo; mer Rouge; Mar Rosso; Rotes Meer
Mar Negro | is: mar | in: Europa | tr: Black Sea; Mar Negro; mer Noire; Mar Nero; Schwarzes Meer
Mar Cáspio, Cáspio | is: mar, lago | in: Ásia
Mar do Caribe | is: mar | in: Caribe
Mar Báltico, Báltico | is: mar | in: Europa
Mar do Norte | is: mar | in: Europa
Mar Egeu, Egeu | is: mar | in: Mar Mediterrâneo, Grécia | not: Bálcãs
Mar Adriático, Adriático | is: mar | in: Mar Mediterrâneo
Mar de Aral | is: mar, lago | in: Ásia Central
Mar da Galileia | is: mar, lago | in: Israel
Mar da China | is: mar | in: Ásia
Triângulo das Bermudas | is: região | in: Oceano Atlântico | tr: Bermuda Triangle; Triángulo de las Bermudas; triangle des Bermudes; Triangolo delle Bermuda; Bermudadreieck
Fossa das Marianas | in: Oceano Pacífico
Golfo do México | is: golfo | in: América do Norte
Golfo Pérsico | is: golfo | in: Ásia Ocidental
Estreito de Gibraltar | is: estreito
Estreito de Bering | is: estreito
Estreito de Magalhães | is: estreito | in: Chile, Patagônia
Canal da Mancha | is: canal, estreito | in: Europa
# What spans borders. Places hang under the concept proper, which lies only in what holds it whole.
# The sense below holds no places, so the name itself hits each side and nothing inherits that.
Rússia (em dois continentes), Federação Russa | in: Leste Europeu, Ásia
Turquia (em dois continentes) | in: Europa, Ásia Ocidental
Istambul (em dois continentes), Constantinopla | in: Ásia Ocidental
Oriente Médio (na Ásia), Médio Oriente | in: Ásia
Caribe (na América Central), Caraíbas | in: América Central
Cordilheira dos Andes (em cada país), Andes | in: Chile, Argentina, Peru, Bolívia, Equador, Colômbia
Patagônia (em cada país) | in: Argentina, Chile
Terra do Fogo (em cada país) | in: Argentina, Chile
Alpes (em cada país) | in: Suíça, França, Itália, Áustria
Himalaia (em cada país), Cordilheira do Himalaia, Himalaias | in: Nepal, Tibete, Índia, Butão
Deserto do Saara (em cada país), Saara, Sahara | in: Egito, Marrocos, Argélia, Líbia, Tunísia | not: Oriente Médio, Oriente
Pantanal (em cada estado) | in: Mato Grosso, Mato Grosso do Sul
Cerrado (no Centro-Oeste) | in: Centro-Oeste
# Blocs
União Europeia, UE | in: Europa | fam: europeu, Europa | tr: European Union; Unión Europea; Union européenne; Unione europea; Europäische Union
Mercosul | in: América do Sul | tr: Mercosur; Mercosur; Mercosur; Mercosur; Mercosur
Império Bizantino | is: império | fam: bizantino
Império Britânico | is: império
Império Persa | is: império
Império Mongol | is: império
Indochina | is: península, região | in: Sudeste Asiático | fam: indochinês
Magrebe | is: região | in: Norte da África | fam: magrebino
Fenícia | is: região | in: Ásia Ocidental | fam: fenício
Assíria | is: império | in: Mesopotâmia | fam: assírio
Lusitânia | is: província | in: Península Ibérica | fam: lusitano, luso
Alemanha Oriental, RDA | is: país | in: Alemanha (dividida)
