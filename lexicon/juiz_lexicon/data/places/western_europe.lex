format: 1
# Regions, cities and landmarks of Iberia, France, Italy and the British Isles.
[lugar]
Alpes | is: serra | in: Europa | fam: alpino, alpinismo, alpinista | tr: Alps; Alpes; Alpes; Alpi; Alpen
Pireneus, Pirineus | is: serra | in: Espanha, França
# Portugal
Lisboa | is: capital, metrópole | in: Portugal | fam: lisboeta, lisbonense | tr: Lisbon; Lisboa; Lisbonne; Lisbona; Lissabon
Porto (cidade), Cidade do Porto | is: cidade | in: Portugal | fam: portuense | tr: Oporto; Oporto; Porto; Porto; Porto
Coimbra | is: cidade | in: Portugal | fam: coimbrão, ?conimbricense | tr: Coimbra; Coímbra; Coimbra; Coimbra; Coimbra
Fátima | is: cidade | in: Portugal | fam: fatimense
Santuário de Fátima | is: santuário | in: Fátima
Sintra | is: cidade | in: Portugal | fam: sintrense
Cascais | is: cidade, praia | in: Portugal | fam: cascalense
Estoril | is: praia, autódromo | in: Cascais
Braga | is: cidade | in: Portugal | fam: bracarense
Guimarães | is: cidade | in: Portugal | fam: vimaranense
Aveiro | is: cidade | in: Portugal | fam: aveirense
Évora | is: cidade | in: Alentejo | fam: eborense
Setúbal | is: cidade | in: Portugal | fam: setubalense
Viseu | is: cidade | in: Portugal | fam: viseense
Leiria | is: cidade | in: Portugal | fam: leiriense
Óbidos | is: cidade | in: Portugal | fam: obidense
Nazaré (Portugal) | is: cidade, praia | in: Portugal | fam: nazareno
Vila Nova de Gaia | is: cidade | in: Portugal | fam: gaiense
Faro | is: cidade | in: Algarve | fam: farense
Albufeira | is: cidade, praia | in: Algarve | fam: albufeirense
Algarve | is: região, praia | in: Portugal | fam: algarvio
Alentejo | is: região | in: Portugal | fam: alentejano
Minho | is: região, rio | in: Portugal | fam: minhoto
Trás-os-Montes | is: região | in: Portugal | fam: transmontano
Açores | is: arquipélago | in: Portugal (com as ilhas), Oceano Atlântico | fam: açoriano | tr: Azores; Azores; Açores; Azzorre; Azoren
Ilha da Madeira, Madeira | is: ilha | in: Portugal (com as ilhas), Oceano Atlântico | fam: madeirense | tr: Madeira; Madeira; Madère; Madera; Madeira
Funchal | is: cidade | in: Ilha da Madeira | fam: funchalense
Ponta Delgada | is: cidade | in: Açores | fam: ponta-delgadense
Rio Tejo, Tejo | is: rio | in: Lisboa
Rio Douro, Douro | is: rio | in: Porto (cidade)
Serra da Estrela | is: serra | in: Portugal
Cabo da Roca | is: cabo | in: Sintra
Torre de Belém | is: torre, monumento | in: Lisboa
Mosteiro dos Jerónimos, Jerónimos | is: mosteiro, ponto turístico | in: Lisboa
Castelo de São Jorge | is: castelo | in: Lisboa
Padrão dos Descobrimentos | is: monumento | in: Lisboa
Praça do Comércio, Terreiro do Paço | is: praça | in: Lisboa
Rossio | is: praça | in: Lisboa
Alfama | is: bairro | in: Lisboa
Chiado | is: bairro | in: Lisboa
Bairro Alto | is: bairro | in: Lisboa
Ponte 25 de Abril | is: ponte | in: Lisboa
Estádio da Luz | is: estádio de futebol | in: Lisboa
Alvalade | is: estádio de futebol, bairro | in: Lisboa
Estádio do Dragão | is: estádio de futebol | in: Porto (cidade)
Livraria Lello | is: livraria | in: Porto (cidade)
Torre dos Clérigos | is: torre | in: Porto (cidade)
Palácio da Pena | is: palácio, castelo, ponto turístico | in: Sintra
Universidade de Coimbra | is: universidade | in: Coimbra
# Spain
Madri, Madrid | is: capital, metrópole | in: Espanha | fam: madrileno, madrilenho | tr: Madrid; Madrid; Madrid; Madrid; Madrid
Barcelona | is: metrópole | in: Catalunha | fam: barcelonês, Barça | tr: Barcelona; Barcelona; Barcelone; Barcellona; Barcelona
Sevilha | is: cidade | in: Andaluzia | fam: sevilhano | tr: Seville; Sevilla; Séville; Siviglia; Sevilla
Ibiza | is: ilha, praia | in: Ilhas Baleares | tr: Ibiza; Ibiza; Ibiza; Ibiza; Ibiza
Catalunha | is: região | in: Espanha | fam: catalão | tr: Catalonia; Cataluña; Catalogne; Catalogna; Katalonien
Andaluzia | is: região | in: Espanha | fam: andaluz
Galícia, Galiza | is: região | in: Espanha | fam: galego
País Basco | is: região | in: Espanha | fam: basco
Castela | is: região | in: Espanha | fam: castelhano
Astúrias | is: região | in: Espanha | fam: asturiano
Ilhas Canárias, Canárias | is: arquipélago | in: Espanha (com as ilhas), Oceano Atlântico
Ilhas Baleares, Baleares | is: arquipélago | in: Espanha (com as ilhas), Mar Mediterrâneo
Maiorca, Mallorca | is: ilha | in: Ilhas Baleares | fam: maiorquino
Menorca | is: ilha | in: Ilhas Baleares
Tenerife | is: ilha | in: Ilhas Canárias
Valência | is: cidade | in: Espanha | fam: valenciano
Granada | is: cidade | in: Andaluzia | fam: granadino
Málaga | is: cidade | in: Andaluzia | fam: malaguenho
Marbella | is: cidade, praia | in: Andaluzia
Cádis, Cádiz | is: cidade | in: Andaluzia | fam: gaditano
Córdova | is: cidade | in: Andaluzia | fam: cordovês
Bilbao, Bilbau | is: cidade | in: País Basco | fam: bilbaíno
San Sebastián | is: cidade | in: País Basco
Guernica | is: cidade | in: País Basco
Toledo | is: cidade | in: Castela | fam: toledano
Salamanca | is: cidade | in: Castela | fam: salmantino
Segóvia | is: cidade | in: Castela | fam: segoviano
Saragoça, Zaragoza | is: cidade | in: Espanha | fam: saragoçano
Pamplona | is: cidade | in: Espanha | fam: pamplonês
Vigo | is: cidade | in: Galícia | fam: viguês
Corunha, La Coruña | is: cidade | in: Galícia | fam: corunhês
Santiago de Compostela, Compostela | is: cidade | in: Galícia | fam: compostelano
Caminho de Santiago | is: trilha | in: Espanha
Sagrada Família | is: basílica, catedral, ponto turístico, monumento | in: Barcelona | tr: Sagrada Familia; Sagrada Familia; Sagrada Família; Sagrada Família; Sagrada Família
Parque Güell | is: parque, ponto turístico | in: Barcelona
Las Ramblas, La Rambla, Ramblas | is: avenida | in: Barcelona
Camp Nou | is: estádio de futebol | in: Barcelona
Casa Batlló | is: prédio | in: Barcelona
La Boqueria | is: mercado | in: Barcelona | not: loja
Barceloneta | is: praia | in: Barcelona
Santiago Bernabéu, Bernabéu | is: estádio de futebol | in: Madri
Museu do Prado | is: museu de arte | in: Madri
Reina Sofía | is: museu de arte | in: Madri
Plaza Mayor | is: praça | in: Madri
Puerta del Sol | is: praça | in: Madri
Gran Vía | is: avenida | in: Madri
Parque do Retiro | is: parque | in: Madri
Barajas | is: aeroporto internacional | in: Madri
Alhambra | is: palácio, castelo, ponto turístico, forte (fortificação) | in: Granada
# France
Paris, Cidade Luz | is: capital, metrópole | in: França | fam: parisiense | tr: Paris; París; Paris; Parigi; Paris
Torre Eiffel, Eiffel | is: torre, monumento | in: Paris | tr: Eiffel Tower; Torre Eiffel; tour Eiffel; Torre Eiffel; Eiffelturm
Louvre, Museu do Louvre | is: museu de arte, ponto turístico | in: Paris | tr: Louvre; Louvre; Louvre; Louvre; Louvre
Arco do Triunfo | is: monumento | in: Paris | tr: Arc de Triomphe; Arco de Triunfo; Arc de Triomphe; Arco di Trionfo; Triumphbogen
Notre-Dame, Catedral de Notre-Dame | is: catedral, ponto turístico, monumento | in: Paris | tr: Notre Dame; Notre Dame; Notre-Dame; Notre-Dame; Notre-Dame
Palácio de Versalhes, Versalhes | is: palácio real, castelo, ponto turístico | in: Paris | tr: Versailles; Versalles; Versailles; Versailles; Versailles
Champs-Élysées, Campos Elísios | is: avenida, ponto turístico | in: Paris
Rio Sena, Sena | is: rio | in: Paris | tr: Seine; Sena; Seine; Senna; Seine
Montmartre | is: bairro | in: Paris
Marais | is: bairro | in: Paris
Quartier Latin | is: bairro | in: Paris
Sacré-Coeur | is: basílica, ponto turístico | in: Montmartre
Moulin Rouge | is: cabaré, ponto turístico | in: Montmartre
Museu d'Orsay, Orsay | is: museu de arte | in: Paris
Centro Pompidou, Pompidou | is: museu de arte | in: Paris
Bastilha | is: prisão, forte | in: Paris
Sorbonne | is: universidade | in: Paris
Ópera Garnier, Ópera de Paris | is: ópera | in: Paris
Jardim de Luxemburgo | is: jardim | in: Paris
Praça da Concórdia | is: praça | in: Paris
Père-Lachaise | is: cemitério | in: Paris
Catacumbas de Paris | is: catacumba | in: Paris | not: passagem
Galeries Lafayette, Galerias Lafayette | is: loja de departamentos | in: Paris
Palácio do Eliseu | is: palácio | in: Paris
Parque dos Príncipes | is: estádio de futebol | in: Paris
Stade de France | is: estádio de futebol | in: Paris
Roland Garros | is: estádio, quadra de tênis | in: Paris
Aeroporto Charles de Gaulle, Charles de Gaulle | is: aeroporto internacional | in: Paris
Disneyland Paris, Euro Disney, Disney Paris | is: Disney, Disneylândia | in: Paris
Marselha, Marseille | is: cidade, metrópole | in: Provença | fam: marselhês | tr: Marseille; Marsella; Marseille; Marsiglia; Marseille
Cannes | is: cidade, praia | in: Riviera Francesa | tr: Cannes; Cannes; Cannes; Cannes; Cannes
Nice | is: cidade, praia | in: Riviera Francesa
Saint-Tropez | is: cidade, praia | in: Riviera Francesa
Lyon, Lião | is: cidade, metrópole | in: França | fam: lionês
Bordeaux, Bordéus | is: cidade | in: França | fam: bordalês
Toulouse | is: cidade | in: França | fam: tolosano
Estrasburgo | is: cidade | in: Alsácia | fam: estrasburguês
Nantes | is: cidade | in: França
Lille | is: cidade | in: França
Montpellier | is: cidade | in: França
Dijon | is: cidade | in: Borgonha
Avignon, Avinhão | is: cidade | in: Provença
Lourdes | is: cidade, santuário | in: França | not: templo, construção
Le Mans | is: cidade, autódromo | in: França
Dunquerque | is: cidade | in: França
Chamonix | is: estação de esqui, cidade | in: França, Alpes
Carcassonne | is: cidade | in: França
Provença | is: região | in: França | fam: provençal
Normandia | is: região | in: França | fam: normando
Bretanha | is: região | in: França | fam: bretão
Borgonha | is: região | in: França | fam: borgonhês
Alsácia | is: região | in: França | fam: alsaciano
Champagne | is: região | in: França
Gália | is: região | in: Europa | fam: gaulês
Riviera Francesa, Côte d'Azur, Costa Azul | is: litoral, região | in: França
Vale do Loire, Loire | is: vale, rio | in: França
Castelo de Chambord, Chambord | is: castelo | in: Vale do Loire
Córsega | is: ilha | in: França, Mar Mediterrâneo | fam: corso
Monte Saint-Michel, Mont Saint-Michel | is: ilha, abadia, ponto turístico | in: Normandia
Mont Blanc, Monte Branco | is: pico | in: França, Itália, Alpes
Lascaux | is: caverna | in: França
Monte Carlo | is: bairro, cassino | in: Mônaco
Eurotúnel | is: túnel | in: Canal da Mancha
# Italy
Roma, Cidade Eterna | is: capital, metrópole | in: Itália | fam: romano, românico | tr: Rome; Roma; Rome; Roma; Rom
Veneza | is: cidade | in: Vêneto | fam: veneziano | tr: Venice; Venecia; Venise; Venezia; Venedig
Milão | is: metrópole | in: Lombardia | fam: milanês, milanesa | tr: Milan; Milán; Milan; Milano; Mailand
Florença, Firenze | is: cidade | in: Toscana | fam: florentino | tr: Florence; Florencia; Florence; Firenze; Florenz
Nápoles | is: cidade, metrópole | in: Itália | fam: napolitano | tr: Naples; Nápoles; Naples; Napoli; Neapel
Pisa | is: cidade | in: Toscana | fam: pisano | tr: Pisa; Pisa; Pise; Pisa; Pisa
Turim | is: cidade, metrópole | in: Piemonte | fam: turinês | tr: Turin; Turín; Turin; Torino; Turin
Verona | is: cidade | in: Vêneto | fam: veronês | tr: Verona; Verona; Vérone; Verona; Verona
Bolonha, Bologna | is: cidade | in: Itália | fam: bolonhês, bolonhesa | tr: Bologna; Bolonia; Bologne; Bologna; Bologna
Gênova | is: cidade | in: Itália | fam: genovês | tr: Genoa; Génova; Gênes; Genova; Genua
Pompeia | is: ruína, cidade, sítio arqueológico, ponto turístico | in: Itália, Império Romano | fam: pompeiano | tr: Pompeii; Pompeya; Pompéi; Pompei; Pompeji
Sicília | is: ilha, região | in: Itália, Mar Mediterrâneo | fam: siciliano | tr: Sicily; Sicilia; Sicile; Sicilia; Sizilien
Toscana | is: região | in: Itália | fam: toscano | tr: Tuscany; Toscana; Toscane; Toscana; Toskana
Sardenha | is: ilha, região | in: Itália, Mar Mediterrâneo | fam: sardo
Calábria | is: região | in: Itália | fam: calabrês
Lombardia | is: região | in: Itália | fam: lombardo
Vêneto | is: região | in: Itália
Piemonte | is: região | in: Itália | fam: piemontês
Puglia, Apúlia | is: região | in: Itália
Palermo | is: cidade | in: Sicília | fam: palermitano
Catânia | is: cidade | in: Sicília
Siracusa | is: cidade | in: Sicília | fam: siracusano
Siena | is: cidade | in: Toscana | fam: sienense
Parma | is: cidade | in: Itália | fam: parmesão
Módena | is: cidade | in: Itália | fam: modenense
Pádua | is: cidade | in: Vêneto | fam: paduano
Assis | is: cidade | in: Itália
Bari | is: cidade | in: Puglia
Bérgamo | is: cidade | in: Lombardia | fam: bergamasco
Trieste | is: cidade | in: Itália | fam: triestino
Sorrento | is: cidade | in: Itália | fam: sorrentino
Maranello | is: cidade | in: Itália
Monza | is: cidade, autódromo | in: Lombardia
Ímola | is: cidade, autódromo | in: Itália
Costa Amalfitana, Amalfi | is: litoral | in: Itália
Positano | is: cidade, praia | in: Costa Amalfitana
Cinque Terre | is: litoral | in: Itália
Capri | is: ilha | in: Itália, Mar Mediterrâneo
Ilha de Elba, Elba | is: ilha | in: Toscana
Murano | is: ilha | in: Veneza
Gruta Azul | is: caverna | in: Capri
Coliseu, Coliseu de Roma | is: anfiteatro, estádio, ruína, monumento, maravilha do mundo | in: Roma, Império Romano | tr: Colosseum; Coliseo; Colisée; Colosseo; Kolosseum
Torre de Pisa, Torre Inclinada de Pisa | is: torre, monumento | in: Pisa | tr: Leaning Tower of Pisa; Torre de Pisa; tour de Pise; Torre di Pisa; Schiefer Turm von Pisa
Fontana di Trevi, Fonte de Trevi | is: chafariz, monumento | in: Roma | tr: Trevi Fountain; Fontana de Trevi; fontaine de Trevi; Fontana di Trevi; Trevi-Brunnen
Capela Sistina | is: capela, ponto turístico | in: Vaticano | tr: Sistine Chapel; Capilla Sixtina; chapelle Sixtine; Cappella Sistina; Sixtinische Kapelle
Basílica de São Pedro | is: basílica, ponto turístico | in: Vaticano
Praça de São Pedro | is: praça | in: Vaticano
Museus do Vaticano, Museu do Vaticano | is: museu | in: Vaticano
Panteão | is: templo, monumento | in: Roma
Fórum Romano | is: ruína, sítio arqueológico, ponto turístico | in: Roma, Império Romano
Piazza Navona | is: praça | in: Roma
Trastevere | is: bairro | in: Roma
Castelo de Santo Ângelo | is: castelo | in: Roma
Via Ápia | is: estrada | in: Roma
Rio Tibre, Tibre | is: rio | in: Roma
Fiumicino | is: aeroporto internacional | in: Roma
Praça de São Marcos | is: praça, ponto turístico | in: Veneza
Basílica de São Marcos | is: basílica | in: Veneza
Ponte de Rialto, Rialto | is: ponte | in: Veneza
Ponte dos Suspiros | is: ponte | in: Veneza
Grande Canal | is: canal | in: Veneza
Ponte Vecchio | is: ponte, ponto turístico | in: Florença
Uffizi, Galeria Uffizi | is: museu de arte | in: Florença
Duomo de Milão, Duomo, Catedral de Milão | is: catedral, ponto turístico | in: Milão
Teatro alla Scala, Scala | is: ópera | in: Milão
San Siro | is: estádio de futebol | in: Milão
Vesúvio, Monte Vesúvio | is: vulcão | in: Nápoles | tr: Vesuvius; Vesubio; Vésuve; Vesuvio; Vesuv
Etna, Monte Etna | is: vulcão | in: Sicília
Stromboli | is: vulcão, ilha | in: Sicília
Dolomitas | is: serra | in: Itália, Alpes
Lago de Como | is: lago | in: Lombardia
Lago de Garda | is: lago | in: Itália
Valeta, Valletta | is: capital | in: Malta
Andorra-a-Velha, Andorra la Vella | is: capital | in: Andorra | fam: andorrano
# The British Isles
Londres | is: capital, metrópole | in: Inglaterra | fam: londrino | tr: London; Londres; Londres; Londra; London
Big Ben | is: torre, monumento | in: Londres | tr: Big Ben; Big Ben; Big Ben; Big Ben; Big Ben
Palácio de Buckingham, Buckingham | is: palácio real, ponto turístico, castelo | in: Londres | tr: Buckingham Palace; Palacio de Buckingham; palais de Buckingham; Buckingham Palace; Buckingham-Palast
London Eye | is: roda-gigante, ponto turístico | in: Londres
Tower Bridge, Ponte da Torre | is: ponte levadiça, ponto turístico | in: Londres
Ponte de Londres | is: ponte | in: Londres
Torre de Londres | is: torre, castelo, prisão, ponto turístico, forte (fortificação) | in: Londres
Abadia de Westminster, Westminster | is: abadia, ponto turístico | in: Londres
Catedral de Saint Paul | is: catedral | in: Londres
Museu Britânico, British Museum | is: museu, ponto turístico | in: Londres
Madame Tussauds | is: museu de cera | in: Londres
Tate Modern, Tate | is: museu de arte | in: Londres
National Gallery | is: museu de arte | in: Londres
Hyde Park | is: parque | in: Londres
Trafalgar Square | is: praça | in: Londres
Piccadilly Circus, Piccadilly | is: praça | in: Londres
Abbey Road | is: rua, estúdio de gravação | in: Londres
Baker Street | is: rua | in: Londres
Oxford Street | is: rua | in: Londres
Notting Hill | is: bairro | in: Londres
Camden Town, Camden | is: bairro | in: Londres
Chelsea | is: bairro | in: Londres
Greenwich | is: bairro, observatório | in: Londres
Wembley | is: estádio de futebol | in: Londres
Wimbledon | is: bairro, quadra de tênis | in: Londres
Harrods | is: loja de departamentos | in: Londres
Heathrow | is: aeroporto internacional | in: Londres
King's Cross | is: estação de trem | in: Londres
Royal Albert Hall | is: casa de shows | in: Londres
Scotland Yard | is: delegacia | in: Londres
Rio Tâmisa, Tâmisa, Tamisa | is: rio | in: Londres | tr: Thames; Támesis; Tamise; Tamigi; Themse
Stonehenge | is: monumento, sítio arqueológico, ruína | in: Inglaterra | tr: Stonehenge; Stonehenge; Stonehenge; Stonehenge; Stonehenge
Castelo de Windsor, Windsor | is: castelo | in: Inglaterra
Liverpool | is: cidade | in: Inglaterra | tr: Liverpool; Liverpool; Liverpool; Liverpool; Liverpool
Manchester | is: cidade, metrópole | in: Inglaterra | fam: mancuniano | tr: Manchester; Mánchester; Manchester; Manchester; Manchester
Oxford, Universidade de Oxford | is: cidade, universidade | in: Inglaterra | fam: oxfordiano | tr: Oxford; Oxford; Oxford; Oxford; Oxford
Cambridge | is: cidade, universidade | in: Inglaterra | fam: cantabrigiano
Birmingham | is: cidade, metrópole | in: Inglaterra
Leeds | is: cidade | in: Inglaterra
Bristol | is: cidade | in: Inglaterra
Newcastle | is: cidade | in: Inglaterra
Brighton | is: cidade | in: Inglaterra
Nottingham | is: cidade | in: Inglaterra
Southampton | is: cidade | in: Inglaterra
Leicester | is: cidade | in: Inglaterra
York | is: cidade | in: Inglaterra
Yorkshire | is: condado | in: Inglaterra
Cornualha | is: condado | in: Inglaterra
Floresta de Sherwood, Sherwood | is: floresta, bosque | in: Inglaterra
Muralha de Adriano | is: muralha | in: Inglaterra
Old Trafford | is: estádio de futebol | in: Manchester
Anfield | is: estádio de futebol | in: Liverpool
Cavern Club | is: bar | in: Liverpool
Silverstone | is: autódromo | in: Inglaterra
Edimburgo | is: capital | in: Escócia | tr: Edinburgh; Edimburgo; Édimbourg; Edimburgo; Edinburgh
Castelo de Edimburgo | is: castelo | in: Edimburgo
Glasgow | is: cidade | in: Escócia
Aberdeen | is: cidade | in: Escócia
Lago Ness, Loch Ness | is: lago | in: Escócia | tr: Loch Ness; lago Ness; Loch Ness; Loch Ness; Loch Ness
Highlands, Terras Altas | is: região | in: Escócia
Cardiff | is: capital | in: País de Gales
Belfast | is: capital | in: Irlanda do Norte
Calçada dos Gigantes | is: ponto turístico | in: Irlanda do Norte
Dublin, Dublim | is: capital | in: Irlanda | fam: dublinense | tr: Dublin; Dublín; Dublin; Dublino; Dublin
Cork | is: cidade | in: Irlanda
Galway | is: cidade | in: Irlanda
Falésias de Moher | is: falésia | in: Irlanda
Temple Bar | is: bairro, pub | in: Dublin
# Other well-known spots
Viana do Castelo | is: cidade | in: Minho | fam: vianense
Matosinhos | is: cidade | in: Portugal | fam: matosinhense
Almada | is: cidade | in: Portugal | fam: almadense
Portimão | is: cidade | in: Algarve | fam: portimonense
Benfica | is: bairro | in: Lisboa
Oceanário de Lisboa | is: aquário | in: Lisboa
Ponte Vasco da Gama | is: ponte | in: Lisboa
Palácio de Queluz | is: palácio real | in: Portugal
Convento de Mafra | is: mosteiro, palácio | in: Portugal
Quinta da Regaleira | is: palácio | in: Sintra
Alicante | is: cidade | in: Espanha | fam: alicantino
Múrcia | is: cidade | in: Espanha | fam: murciano
Lanzarote | is: ilha | in: Ilhas Canárias
La Mancha | is: região | in: Castela
Palácio Real de Madri | is: palácio real | in: Madri
Bairro Gótico | is: bairro | in: Barcelona
Montjuïc | is: morro | in: Barcelona
Reims | is: cidade | in: Champagne
Rouen | is: cidade | in: Normandia
Giverny | is: vila | in: Normandia
Grenoble | is: cidade | in: França
Biarritz | is: cidade, praia | in: França
Calais | is: cidade | in: França
Sainte-Chapelle | is: capela | in: Paris
Trocadéro | is: praça | in: Paris
Montparnasse | is: bairro | in: Paris
Jardim das Tulherias | is: jardim | in: Paris
Orly | is: aeroporto internacional | in: Paris
Ravena | is: cidade | in: Itália
Perúgia | is: cidade | in: Itália | fam: perugino
Taormina | is: cidade | in: Sicília
Cagliari | is: cidade | in: Sardenha
Portofino | is: vila | in: Itália
Sanremo | is: cidade | in: Itália
Burano | is: ilha | in: Veneza
Praça de Espanha, Piazza di Spagna | is: praça | in: Roma
Circo Máximo | is: ruína, hipódromo | in: Roma, Império Romano
Casa de Julieta | is: museu | in: Verona
Apeninos | is: serra | in: Itália
Downing Street | is: rua | in: Londres
Palácio de Kensington | is: palácio real | in: Londres
Covent Garden | is: bairro, mercado | in: Londres | not: loja
Stamford Bridge | is: estádio de futebol | in: Londres
Bath | is: cidade | in: Inglaterra
Dover | is: cidade | in: Inglaterra
Cantuária, Canterbury | is: cidade | in: Inglaterra
Sheffield | is: cidade | in: Inglaterra
Ilha de Man | is: ilha | in: Europa
Ilha de Skye | is: ilha | in: Escócia
Castelo de Balmoral, Balmoral | is: castelo | in: Escócia
Aragão | is: região | in: Espanha | fam: aragonês
Navarra | is: região | in: Espanha | fam: navarro
Rio Mondego, Mondego | is: rio | in: Portugal
