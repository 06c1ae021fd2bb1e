format: 1
# Continents, world regions, oceans and seas.
[lugar]
América, Américas, continente americano, Novo Mundo | is: continente | fam: americano | tr: America; América; Amérique; America; Amerika
América do Sul | is: continente | in: América Latina | fam: sul-americano, americano | tr: South America; Sudamérica; Amérique du Sud; Sudamerica; Südamerika
América do Norte | is: continente | in: América | fam: norte-americano, americano | tr: North America; Norteamérica; Amérique du Nord; Nordamerica; Nordamerika
América Central | is: continente | in: América Latina | fam: centro-americano, americano | tr: Central America; Centroamérica; Amérique centrale; America centrale; Mittelamerika
América Latina | is: região | in: América | fam: latino-americano, latino, americano | tr: Latin America; Latinoamérica; Amérique latine; America Latina; Lateinamerika
Caribe, Caraíbas, Antilhas | is: região | in: América Central | fam: caribenho | tr: Caribbean; Caribe; Caraïbes; Caraibi; Karibik
Europa, Velho Continente, continente europeu | is: continente | fam: europeu, europeia | tr: Europe; Europa; Europe; Europa; Europa
África, continente africano | is: continente | fam: africano, afro | tr: Africa; África; Afrique; Africa; Afrika
Ásia, continente asiático | is: continente | fam: asiático | tr: Asia; Asia; Asie; Asia; Asien
Oceania | is: continente | tr: Oceania; Oceanía; Océanie; Oceania; Ozeanien
Antártida, Antártica, continente gelado | is: continente, deserto | fam: antártico | tr: Antarctica; Antártida; Antarctique; Antartide; Antarktis
Ártico, Círculo Polar Ártico | is: região | tr: Arctic; Ártico; Arctique; Artide; Arktis
Polo Norte | is: polo | in: Ártico | tr: North Pole; Polo Norte; pôle Nord; Polo Nord; Nordpol
Polo Sul | is: polo | in: Antártida | tr: South Pole; Polo Sur; pôle Sud; Polo Sud; Südpol
Pangeia | is: continente
Eurásia | is: continente
Hemisfério Norte | is: hemisfério
Hemisfério Sul | is: hemisfério
Linha do Equador
Trópico de Capricórnio | is: trópico
Trópico de Câncer | is: trópico
Oriente | is: região | fam: oriental | tr: East, Orient; Oriente; Orient; Oriente; Orient
Ocidente | is: região | fam: ocidental | tr: West; Occidente; Occident; Occidente; Westen
Oriente Médio, Médio Oriente | is: região | in: Ásia, Oriente | tr: Middle East; Oriente Medio; Moyen-Orient; Medio Oriente; Naher Osten
Extremo Oriente, Leste Asiático, Ásia Oriental | is: região | in: Ásia, Oriente
Sudeste Asiático | is: região | in: Ásia, Oriente
Ásia Central | is: região | in: Ásia
Península Arábica | is: península | in: Oriente Médio
Cáucaso | is: região, serra | in: Ásia
Escandinávia, países nórdicos | is: região, península | in: Europa | fam: escandinavo | tr: Scandinavia; Escandinavia; Scandinavie; Scandinavia; Skandinavien
Bálcãs, Balcãs, Península Balcânica | is: região, península | in: Europa | fam: balcânico | tr: Balkans; Balcanes; Balkans; Balcani; Balkan
Península Ibérica, Ibéria | is: península | in: Europa | fam: ibérico | tr: Iberian Peninsula; Península Ibérica; péninsule Ibérique; Penisola iberica; Iberische Halbinsel
Leste Europeu, Europa Oriental, Europa de Leste | is: região | in: Europa
Países Bálticos | is: região | in: Leste Europeu
Norte da África, África do Norte | is: região | in: África
Polinésia | is: região, arquipélago | in: Oceania | fam: polinésio | tr: Polynesia; Polinesia; Polynésie; Polinesia; Polynesien
Patagônia | is: região | in: Argentina, Chile | fam: patagônico | tr: Patagonia; Patagonia; Patagonie; Patagonia; Patagonien
Lapônia | is: região | in: Finlândia | fam: lapão | tr: Lapland; Laponia; Laponie; Lapponia; Lappland
Sibéria | is: região | in: Rússia | fam: siberiano | tr: Siberia; Siberia; Sibérie; Siberia; Sibirien
Mesopotâmia | is: região | in: Oriente Médio | fam: mesopotâmico | tr: Mesopotamia; Mesopotamia; Mésopotamie; Mesopotamia; Mesopotamien
Terra Santa, Terra Prometida, Canaã | is: região | in: Oriente Médio
Velho Oeste, Faroeste | is: região | in: Estados Unidos | tr: Wild West; Lejano Oeste; Far West; Far West; Wilder Westen
União Soviética, URSS | is: país | fam: soviético | tr: Soviet Union, USSR; Unión Soviética; Union soviétique; Unione Sovietica; Sowjetunion
Iugoslávia, Jugoslávia | is: país | in: Bálcãs
Tchecoslováquia, Checoslováquia | is: país | in: Leste Europeu
Prússia | is: reino | in: Europa
Império Romano | is: império
Império Otomano | is: império
Império Inca | is: império | in: América do Sul
Império Asteca | is: império | in: México
# Oceans and seas
Oceano Atlântico, Atlântico | is: oceano | fam: transatlântico | tr: Atlantic; Atlántico; Atlantique; Atlantico; Atlantik
Oceano Pacífico, Pacífico | is: oceano | tr: Pacific; Pacífico; Pacifique; Pacifico; Pazifik
Oceano Índico, Índico | is: oceano | tr: Indian Ocean; Índico; océan Indien; Oceano Indiano; Indischer Ozean
Oceano Ártico, Oceano Glacial Ártico | is: oceano | in: Ártico
Oceano Antártico, Oceano Austral | is: oceano
Mar Mediterrâneo, Mediterrâneo | is: mar | tr: Mediterranean; Mediterráneo; Méditerranée; Mediterraneo; Mittelmeer
Mar Morto | is: mar, lago | in: Israel, Jordânia | tr: Dead Sea; Mar Muerto; mer Morte; Mar Morto; Totes Meer
Mar Vermelho | is: mar | in: Oriente Médio | tr: Red Sea; Mar Rojo; mer Rouge; Mar Rosso; Rotes Meer
Mar Negro | is: mar | tr: Black Sea; Mar Negro; mer Noire; Mar Nero; Schwarzes Meer
Mar Cáspio, Cáspio | is: mar, lago | in: Ásia
Mar do Caribe | is: mar | in: Caribe
Mar Báltico, Báltico | is: mar | in: Europa
Mar do Norte | is: mar | in: Europa
Mar Egeu, Egeu | is: mar | in: Mar Mediterrâneo, Grécia
Mar Adriático, Adriático | is: mar | in: Mar Mediterrâneo
Mar de Aral | is: mar, lago | in: Ásia Central
Mar da Galileia | is: mar, lago | in: Israel
Mar da China | is: mar | in: Ásia
Triângulo das Bermudas | is: região | in: Oceano Atlântico | tr: Bermuda Triangle; Triángulo de las Bermudas; triangle des Bermudes; Triangolo delle Bermuda; Bermudadreieck
Fossa das Marianas | in: Oceano Pacífico
Golfo do México | is: golfo | in: América do Norte
Golfo Pérsico | is: golfo | in: Oriente Médio
Estreito de Gibraltar | is: estreito
Estreito de Bering | is: estreito
Estreito de Magalhães | is: estreito | in: Chile
Canal da Mancha | is: canal, estreito | in: Europa
