format: 1
# Regions, cities and landmarks of central, northern and eastern Europe.
[lugar]
Rio Danúbio, Danúbio | is: rio | in: Áustria, Hungria, Alemanha | tr: Danube; Danubio; Danube; Danubio; Donau
Rio Reno, Reno | is: rio | in: Alemanha
Cárpatos | is: serra | in: Romênia | not: Bálcãs
# Germany
Berlim | is: capital, metrópole | in: Alemanha | fam: berlinense | tr: Berlin; Berlín; Berlin; Berlino; Berlin
Munique | is: cidade, metrópole | in: Baviera | fam: muniquense | tr: Munich; Múnich; Munich; Monaco di Baviera; München
Frankfurt | is: cidade, metrópole | in: Alemanha | fam: frankfurtiano | tr: Frankfurt; Fráncfort; Francfort; Francoforte; Frankfurt
Hamburgo | is: cidade, metrópole | in: Alemanha | fam: hamburguês | tr: Hamburg; Hamburgo; Hambourg; Amburgo; Hamburg
Colônia (cidade) | is: cidade | in: Alemanha
Stuttgart, Estugarda | is: cidade | in: Alemanha
Dortmund | is: cidade | in: Alemanha
Düsseldorf | is: cidade | in: Alemanha
Dresden | is: cidade | in: Alemanha
Leipzig | is: cidade | in: Alemanha
Nuremberg, Nuremberga | is: cidade | in: Baviera
Bremen | is: cidade | in: Alemanha
Hanôver, Hannover | is: cidade | in: Alemanha | fam: hanoveriano
Bonn | is: cidade | in: Alemanha
Heidelberg | is: cidade | in: Alemanha
Leverkusen | is: cidade | in: Alemanha
Baviera, Bavária | is: estado | in: Alemanha | fam: bávaro
Saxônia | is: estado | in: Alemanha | fam: saxão
Muro de Berlim | is: muralha, monumento, muro | in: Berlim | tr: Berlin Wall; Muro de Berlín; mur de Berlin; Muro di Berlino; Berliner Mauer
Portão de Brandemburgo, Porta de Brandemburgo | is: monumento | in: Berlim
Reichstag | is: parlamento | in: Berlim
Alexanderplatz | is: praça | in: Berlim
Castelo de Neuschwanstein, Neuschwanstein | is: castelo, ponto turístico | in: Baviera
Catedral de Colônia | is: catedral | in: Colônia (cidade)
Allianz Arena | is: estádio de futebol | in: Munique
Floresta Negra | is: floresta | in: Alemanha
Nürburgring | is: autódromo | in: Alemanha
Dachau | is: campo de concentração | in: Baviera
# The Low Countries and the Alps
Amsterdã, Amsterdam, Amesterdão, Amsterdão | is: capital, metrópole | in: Holanda | fam: amsterdamês | tr: Amsterdam; Ámsterdam; Amsterdam; Amsterdam; Amsterdam
Roterdã, Rotterdam, Roterdão | is: cidade | in: Holanda
Haia | is: cidade | in: Holanda
Utrecht | is: cidade | in: Holanda
Eindhoven | is: cidade | in: Holanda
Museu Van Gogh | is: museu de arte | in: Amsterdã
Rijksmuseum | is: museu de arte | in: Amsterdã
Casa de Anne Frank | is: museu | in: Amsterdã
Bairro da Luz Vermelha, Distrito da Luz Vermelha | is: bairro | in: Amsterdã
Schiphol | is: aeroporto internacional | in: Amsterdã
Keukenhof | is: jardim, parque | in: Holanda
Bruxelas | is: capital | in: Bélgica | fam: bruxelense | tr: Brussels; Bruselas; Bruxelles; Bruxelles; Brüssel
Bruges | is: cidade | in: Flandres
Antuérpia | is: cidade | in: Flandres | fam: antuerpiano
Gante, Ghent | is: cidade | in: Flandres
Waterloo | is: cidade, campo de batalha | in: Bélgica
Flandres | is: região | in: Bélgica
Atomium | is: monumento | in: Bruxelas
Grand-Place | is: praça | in: Bruxelas
Manneken Pis | is: estátua | in: Bruxelas | not: construção
Spa-Francorchamps | is: autódromo | in: Bélgica
Cidade de Luxemburgo | is: capital | in: Luxemburgo | fam: luxemburguês
Berna | is: capital | in: Suíça | fam: bernês, bernense | tr: Bern; Berna; Berne; Berna; Bern
Zurique | is: cidade | in: Suíça | fam: zuriquenho | tr: Zurich; Zúrich; Zurich; Zurigo; Zürich
Genebra | is: cidade | in: Suíça | fam: genebrino | tr: Geneva; Ginebra; Genève; Ginevra; Genf
Basileia | is: cidade | in: Suíça
Lausanne, Lausana | is: cidade | in: Suíça
Lucerna | is: cidade | in: Suíça
Davos | is: cidade, estação de esqui | in: Alpes Suíços
Interlaken | is: cidade | in: Alpes Suíços
Zermatt | is: estação de esqui | in: Alpes Suíços
Saint Moritz | is: estação de esqui | in: Alpes Suíços
Alpes Suíços | is: Alpes | in: Suíça, Alpes
Matterhorn | is: pico | in: Alpes Suíços
Lago de Genebra, Lago Léman | is: lago | in: Suíça
Vaduz | is: capital | in: Liechtenstein
Viena | is: capital, metrópole | in: Áustria | fam: vienense | tr: Vienna; Viena; Vienne; Vienna; Wien
Salzburgo | is: cidade | in: Áustria | fam: salzburguês
Innsbruck | is: cidade | in: Tirol, Alpes
Hallstatt | is: vila | in: Áustria
Tirol | is: região | in: Áustria | fam: tirolês
Palácio de Schönbrunn, Schönbrunn | is: palácio real | in: Viena
Ópera de Viena | is: ópera | in: Viena
# The north
Estocolmo | is: capital | in: Suécia | fam: estocolmense | tr: Stockholm; Estocolmo; Stockholm; Stoccolma; Stockholm
Gotemburgo | is: cidade | in: Suécia
Malmö | is: cidade | in: Suécia
Oslo | is: capital | in: Noruega | tr: Oslo; Oslo; Oslo; Oslo; Oslo
Bergen | is: cidade | in: Noruega
Tromsø | is: cidade | in: Noruega
Svalbard | is: arquipélago | in: Noruega, Ártico
Geiranger | is: fiorde | in: Noruega
Copenhague, Copenhaga, Copenhagen | is: capital | in: Dinamarca | tr: Copenhagen; Copenhague; Copenhague; Copenaghen; Kopenhagen
Tivoli | is: parque de diversões | in: Copenhague
Nyhavn | is: porto | in: Copenhague
Helsinque, Helsinki, Helsínquia | is: capital | in: Finlândia | tr: Helsinki; Helsinki; Helsinki; Helsinki; Helsinki
Rovaniemi | is: cidade | in: Lapônia
Reykjavik, Reiquiavique | is: capital | in: Islândia
Lagoa Azul | is: lago, termas | in: Islândia
Eyjafjallajökull | is: vulcão | in: Islândia
Tallinn, Talim | is: capital | in: Estônia
Riga | is: capital | in: Letônia
Vilnius, Vilna | is: capital | in: Lituânia
# The east
Moscou, Moscovo | is: capital, metrópole | in: Rússia europeia, União Soviética | fam: moscovita | tr: Moscow; Moscú; Moscou; Mosca; Moskau
São Petersburgo, Leningrado | is: metrópole | in: Rússia europeia | fam: petersburguês | tr: Saint Petersburg; San Petersburgo; Saint-Pétersbourg; San Pietroburgo; Sankt Petersburg
Kremlin | is: palácio, forte, ponto turístico | in: Moscou | tr: Kremlin; Kremlin; Kremlin; Cremlino; Kreml
Praça Vermelha | is: praça, ponto turístico | in: Moscou | tr: Red Square; Plaza Roja; place Rouge; Piazza Rossa; Roter Platz
Catedral de São Basílio | is: catedral, ponto turístico | in: Praça Vermelha
Teatro Bolshoi, Bolshoi | is: teatro | in: Moscou
Hermitage | is: museu de arte | in: São Petersburgo
Volgogrado, Stalingrado | is: cidade | in: Rússia europeia
Sochi | is: cidade | in: Rússia europeia
Kazan | is: cidade | in: Rússia europeia
Vladivostok | is: cidade | in: Rússia, Ásia
Ecaterimburgo | is: cidade | in: Rússia, Ásia
Kaliningrado | is: cidade | in: Rússia europeia
Novosibirsk | is: cidade | in: Sibéria
Yakutsk | is: cidade | in: Sibéria
Krasnoyarsk | is: cidade | in: Sibéria
Irkutsk | is: cidade | in: Sibéria
Omsk | is: cidade | in: Sibéria
Chechênia | is: região | in: Rússia europeia | fam: checheno
Lago Baikal, Baikal | is: lago | in: Sibéria
Rio Volga, Volga | is: rio | in: Rússia europeia
Montes Urais, Urais | is: serra | in: Rússia, Europa, Ásia
Elbrus | is: pico | in: Rússia europeia
Transiberiana | is: ferrovia | in: Rússia, Europa, Ásia
Kiev, Kyiv | is: capital, metrópole | in: Ucrânia | fam: kievano | tr: Kyiv; Kiev; Kiev; Kiev; Kiew
Chernobyl, Chernobil | is: cidade-fantasma, usina nuclear | in: Ucrânia | tr: Chernobyl; Chernóbil; Tchernobyl; Chernobyl; Tschernobyl
Odessa | is: cidade | in: Ucrânia
Lviv | is: cidade | in: Ucrânia
Kharkiv | is: cidade | in: Ucrânia
Donetsk | is: cidade | in: Ucrânia
Crimeia | is: península | in: Ucrânia
Minsk | is: capital | in: Bielorrússia
Chisinau, Quixinau | is: capital | in: Moldávia
Varsóvia | is: capital | in: Polônia | fam: varsoviano | tr: Warsaw; Varsovia; Varsovie; Varsavia; Warschau
Cracóvia | is: cidade | in: Polônia | fam: cracoviano
Gdansk | is: cidade | in: Polônia
Auschwitz | is: campo de concentração | in: Polônia
Praga | is: capital | in: República Tcheca | fam: praguense | tr: Prague; Praga; Prague; Praga; Prag
Ponte Carlos | is: ponte | in: Praga
Castelo de Praga | is: castelo | in: Praga
Brno | is: cidade | in: República Tcheca
Boêmia | is: região | in: República Tcheca
Bratislava | is: capital | in: Eslováquia
Budapeste | is: capital | in: Hungria | fam: budapestino | tr: Budapest; Budapest; Budapest; Budapest; Budapest
Lago Balaton | is: lago | in: Hungria
Bucareste | is: capital | in: Romênia | fam: bucarestino | tr: Bucharest; Bucarest; Bucarest; Bucarest; Bukarest
Transilvânia | is: região | in: Romênia | not: Bálcãs | fam: transilvano | tr: Transylvania; Transilvania; Transylvanie; Transilvania; Transsilvanien
Castelo do Drácula, Castelo de Bran | is: castelo | in: Transilvânia | not: Bálcãs
Sófia | is: capital | in: Bulgária
Belgrado | is: capital | in: Sérvia | fam: belgradino
Zagreb, Zagrebe | is: capital | in: Croácia
Dubrovnik | is: cidade | in: Dalmácia
Split | is: cidade | in: Dalmácia
Dalmácia | is: região | in: Croácia | fam: dálmata
Lagos de Plitvice, Plitvice | is: lago, parque nacional | in: Croácia
Liubliana, Ljubljana | is: capital | in: Eslovênia
Lago Bled | is: lago | in: Eslovênia
Sarajevo | is: capital | in: Bósnia e Herzegovina
Podgorica | is: capital | in: Montenegro
Tirana | is: capital | in: Albânia
Skopje, Escópia | is: capital | in: Macedônia do Norte
Pristina | is: capital | in: Kosovo
# Greece
Atenas | is: capital, metrópole | in: Grécia | fam: ateniense | tr: Athens; Atenas; Athènes; Atene; Athen
Esparta | is: cidade | in: Grécia, Grécia Antiga | fam: espartano | tr: Sparta; Esparta; Sparte; Sparta; Sparta
Acrópole, Acrópole de Atenas | is: ruína, sítio arqueológico, ponto turístico, monumento | in: Atenas, Grécia Antiga | tr: Acropolis; Acrópolis; Acropole; Acropoli; Akropolis
Partenon, Partenão, Parthenon | is: templo, ruína, monumento | in: Acrópole | tr: Parthenon; Partenón; Parthénon; Partenone; Parthenon
Santorini | is: ilha | in: Ilhas Gregas | not: Bálcãs | tr: Santorini; Santorini; Santorin; Santorini; Santorin
~Ilhas Gregas | is: arquipélago | in: Grécia, Mar Mediterrâneo | not: Bálcãs
Mykonos, Míconos | is: ilha, praia | in: Ilhas Gregas | not: Bálcãs
Creta | is: ilha | in: Ilhas Gregas | not: Bálcãs | fam: cretense
Rodes | is: ilha | in: Ilhas Gregas | not: Bálcãs
Corfu | is: ilha | in: Ilhas Gregas
Zakynthos, Zaquintos | is: ilha | in: Ilhas Gregas
Lesbos | is: ilha | in: Ilhas Gregas | not: Bálcãs
Ítaca | is: ilha | in: Ilhas Gregas
Tessalônica, Salônica | is: cidade | in: Grécia | fam: tessalonicense
Corinto | is: cidade | in: Grécia | fam: coríntio
Olímpia | is: cidade, sítio arqueológico | in: Grécia, Grécia Antiga | fam: olímpico
Tebas | is: cidade | in: Grécia, Grécia Antiga | fam: tebano
Delfos, Oráculo de Delfos | is: sítio arqueológico, templo | in: Grécia, Grécia Antiga
Meteora | is: mosteiro | in: Grécia
Peloponeso | is: península | in: Grécia
Colosso de Rodes | is: estátua, maravilha do mundo | in: Rodes | not: ponto turístico, Bálcãs
Labirinto do Minotauro, Labirinto de Creta | is: labirinto | in: Creta | not: Bálcãs
Nicósia | is: capital | in: Chipre
Rio Elba | is: rio | in: Alemanha
