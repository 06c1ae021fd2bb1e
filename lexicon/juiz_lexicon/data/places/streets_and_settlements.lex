format: 1
# Settlements, territories, streets and transport.
[lugar]
continente | fam: continental | tr: continent; continente; continent; continente; Kontinent
país, nação, pátria | tr: country, nation; país; pays; paese; Land
reino | fam: rei, reinado, reinar, real | tr: kingdom; reino; royaume; regno; Königreich
império | fam: imperador, imperial | tr: empire; imperio; empire; impero; Reich
principado | is: país
colônia | fam: colonial, colono, colonizar | tr: colony; colonia; colonie; colonia; Kolonie
território | fam: territorial | tr: territory; territorio; territoire; territorio; Gebiet
região | fam: regional | tr: region; región; région; regione; Region
estado | fam: estadual | tr: state; estado; état; stato; Bundesstaat
~estado brasileiro, ~estado do Brasil, unidade federativa, UF | is: estado | tr: Brazilian state; estado brasileño; état brésilien; stato brasiliano; brasilianischer Bundesstaat
~estado americano, ~estado dos Estados Unidos | is: estado
~região do Brasil, ~região brasileira | is: região
província | fam: provinciano, provincial | tr: province; provincia; province; provincia; Provinz
condado | fam: conde | tr: county; condado; comté; contea; Grafschaft
distrito | fam: distrital | tr: district; distrito; district; distretto; Bezirk
cidade, município, urbe, concelho | fam: cidadão, citadino, cidadela | geo: TOWN | tr: city, town; ciudad; ville; città; Stadt
capital | is: cidade | tr: capital; capital; capitale; capitale; Hauptstadt
metrópole, cidade grande, megalópole | is: cidade | fam: metropolitano | tr: metropolis; metrópoli; métropole; metropoli; Metropole
cidade histórica | is: cidade
cidade-fantasma | is: cidade | tr: ghost town; pueblo fantasma; ville fantôme; città fantasma; Geisterstadt
~cidade do interior, ~cidade pequena | is: cidade
cidade natal, terra natal | is: cidade
vila, vilarejo, povoado, povoação, lugarejo, arraial, burgo | fam: vilarejo | tr: village; pueblo, villa; village; villaggio; Dorf
aldeia | is: vila | fam: aldeão | tr: village; aldea; village; villaggio; Dorf
aldeia indígena, taba, tribo | is: aldeia
reserva indígena, terra indígena | is: território
quilombo | is: vila | fam: quilombola | tr: maroon settlement; palenque; quilombo; quilombo; Quilombo
bairro | fam: bairrista | tr: neighborhood; barrio; quartier; quartiere; Stadtviertel
favela, comunidade, bairro de lata | is: bairro | fam: favelado | tr: slum, shantytown; villa miseria; bidonville; baraccopoli; Elendsviertel
morro (com favela) | is: favela
subúrbio, periferia, arrabalde, quebrada | is: bairro | fam: suburbano | tr: suburb, outskirts; suburbio; banlieue; periferia; Vorort
gueto | is: bairro | tr: ghetto; gueto; ghetto; ghetto; Ghetto
centro, centro da cidade, baixa | is: bairro | fam: central | tr: downtown, center; centro; centre-ville; centro; Innenstadt
centro histórico | is: centro
vizinhança, arredores, redondeza | fam: vizinho | tr: neighborhood; vecindario; voisinage; vicinato; Nachbarschaft
interior | fam: interiorano | tr: countryside; interior; province; entroterra; Hinterland
exterior, estrangeiro | tr: abroad; extranjero; étranger; estero; Ausland
fronteira, divisa | fam: fronteiriço | tr: border; frontera; frontière; frontiera, confine; Grenze
quarteirão | tr: block; manzana, cuadra; pâté de maisons; isolato; Häuserblock
terreno, lote | is: imóvel | fam: terra | tr: plot, lot; terreno; terrain; terreno; Grundstück
terreno baldio, baldio | is: terreno
loteamento | is: terreno
# Streets
via, logradouro | fam: viário | tr: way; vía; voie; via; Weg
rua | is: via | fam: ruela, arruamento | tr: street; calle; rue; strada, via; Straße
avenida | is: rua | tr: avenue; avenida; avenue; viale; Allee
alameda | is: rua | tr: boulevard; alameda; allée; viale; Allee
bulevar, boulevard | is: avenida
beco, viela, ruela | is: rua | tr: alley; callejón; ruelle; vicolo; Gasse
beco sem saída, rua sem saída | is: beco
travessa | is: rua
ladeira | is: rua | tr: slope; cuesta; pente; salita; Hang
esquina | tr: corner; esquina; coin; angolo; Ecke
cruzamento, encruzilhada, entroncamento | fam: cruzar, cruz | tr: crossroads, intersection; cruce; carrefour; incrocio; Kreuzung
rotatória, rotunda, rótula, balão | is: cruzamento | tr: roundabout; rotonda; rond-point; rotatoria; Kreisverkehr
calçada, passeio | fam: calçadão, calçamento | tr: sidewalk, pavement; acera; trottoir; marciapiede; Bürgersteig
calçadão | is: calçada | tr: boardwalk, promenade; paseo marítimo; promenade; lungomare; Promenade
faixa de pedestres, faixa de pedestre, passadeira | tr: crosswalk; paso de cebra; passage piéton; strisce pedonali; Zebrastreifen
ciclovia, ciclofaixa | is: via | tr: bike lane; ciclovía; piste cyclable; pista ciclabile; Radweg
praça, largo | fam: pracinha | tr: square, plaza; plaza; place; piazza; Platz
coreto | is: construção | tr: bandstand; quiosco de música; kiosque à musique; palco della banda; Musikpavillon
chafariz, fontanário | is: fonte | tr: fountain; fuente; fontaine; fontana; Springbrunnen
estrada | is: via | fam: estradeiro | tr: road; carretera; route; strada; Landstraße
rodovia, autoestrada, BR, autopista, via expressa | is: estrada | fam: rodoviário | tr: highway, freeway; autopista; autoroute; autostrada; Autobahn
estrada de terra, estrada de chão | is: estrada
acostamento, berma | tr: shoulder; arcén; accotement; banchina; Standstreifen
caminho | is: via | fam: caminhar, caminhada | tr: path, way; camino; chemin; cammino; Weg
trilha, vereda, picada, trilho, senda | is: caminho | fam: trilhar | tr: trail; sendero; sentier; sentiero; Pfad
atalho | is: caminho | tr: shortcut; atajo; raccourci; scorciatoia; Abkürzung
ponte | is: construção | tr: bridge; puente; pont; ponte; Brücke
ponte levadiça | is: ponte
ponte pênsil, ponte suspensa | is: ponte
pinguela | is: ponte
viaduto, elevado | is: ponte | tr: viaduct, overpass; viaducto; viaduc; viadotto; Viadukt
aqueduto | is: construção | tr: aqueduct; acueducto; aqueduc; acquedotto; Aquädukt
túnel | is: passagem | tr: tunnel; túnel; tunnel; galleria; Tunnel
pedágio, portagem, praça de pedágio, posto de pedágio | tr: toll; peaje; péage; pedaggio; Maut
estacionamento, parque de estacionamento | fam: estacionar | tr: parking lot; aparcamiento; parking; parcheggio; Parkplatz
bicicletário | is: estacionamento
esgoto | tr: sewer; alcantarilla; égout; fogna; Kanalisation
# Transport
aeroporto, aeródromo | fam: aeroportuário | tr: airport; aeropuerto; aéroport; aeroporto; Flughafen
aeroporto internacional | is: aeroporto
aeroclube | is: aeroporto
heliporto, heliponto | tr: heliport; helipuerto; héliport; eliporto; Hubschrauberlandeplatz
pista de pouso, pista de decolagem | is: pista
hangar | is: galpão | tr: hangar; hangar; hangar; hangar; Hangar
estação, gare | tr: station; estación; gare, station; stazione; Bahnhof
estação de trem, estação ferroviária, estação de comboios | is: estação | tr: train station; estación de tren; gare; stazione ferroviaria; Bahnhof
metrô, estação de metrô, metropolitano, metro, estação de metro | is: estação | fam: metroviário | tr: subway, underground; metro, subte; métro; metropolitana; U-Bahn
rodoviária, terminal rodoviário, estação rodoviária, terminal de ônibus, estação de ônibus, central de camionagem | is: estação, terminal | fam: rodovia | tr: bus station; terminal de autobuses; gare routière; autostazione; Busbahnhof
terminal | tr: terminal; terminal; terminal; terminal; Terminal
ponto de ônibus, parada de ônibus, paragem, parada, paragem de autocarro | tr: bus stop; parada de autobús; arrêt de bus; fermata; Bushaltestelle
ponto de táxi, praça de táxis
plataforma | tr: platform; andén; quai; binario; Bahnsteig
ferrovia, estrada de ferro, linha férrea, caminho de ferro | is: via | fam: ferroviário | tr: railway, railroad; ferrocarril; chemin de fer; ferrovia; Eisenbahn
porto | fam: portuário, aportar | tr: port, harbor; puerto; port; porto; Hafen
cais, píer, doca, embarcadouro, ancoradouro, trapiche, atracadouro | tr: pier, dock; muelle; quai; molo; Kai
marina | is: porto | tr: marina; puerto deportivo; port de plaisance; porticciolo; Jachthafen
# Other divisions and ways
zona, área | tr: zone, area; zona; zone; zona; Zone
zona urbana, área urbana | is: zona
zona industrial, distrito industrial, polo industrial, parque industrial | is: zona
Zona Sul | is: zona
Zona Norte | is: zona
Zona Leste | is: zona
Zona Oeste | is: zona
região metropolitana | is: região
freguesia | is: distrito
comarca | is: distrito
comuna | is: distrito
feudo | is: território | fam: feudal, feudalismo
capitania, capitania hereditária | is: território
ducado | is: território
emirado | is: território
enclave | is: território
paraíso fiscal
cidade-satélite | is: cidade
cidade-estado, pólis | is: cidade
assentamento | is: vila
kibutz | is: assentamento
vila de pescadores | is: vila
bairro nobre | is: bairro
esplanada | is: praça
rota, trajeto, itinerário, percurso | is: caminho | tr: route; ruta; itinéraire; rotta; Route
marginal | is: avenida
anel viário | is: rodovia
trevo | is: cruzamento
desvio | is: caminho
sarjeta
hidrovia | is: via
teleférico, bondinho | tr: cable car; teleférico; téléphérique; funivia; Seilbahn
portão de embarque
passagem de nível | is: cruzamento
eclusa
endereço | tr: address; dirección; adresse; indirizzo; Adresse
vaga, vaga de estacionamento, vaga de garagem | tr: parking space; plaza de aparcamiento; place de parking; posto auto; Stellplatz
retorno | is: via
contramão
~cidade litorânea, ~cidade de praia | is: cidade
~cidade turística | is: cidade
vila militar | is: vila
rua de mão única | is: rua
posto de salva-vidas, posto de guarda-vidas
adro | is: pátio
ágora | is: praça
protetorado | is: território
quebra-mar, molhe | is: construção
passarela (de pedestres), passarela de pedestres | is: ponte
passagem subterrânea | is: túnel
Autobahn | is: rodovia | in: Alemanha
junta de freguesia | is: repartição pública
orelhão | is: cabine telefônica
