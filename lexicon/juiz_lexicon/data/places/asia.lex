format: 1
# Regions, cities and landmarks of Asia.
[lugar]
# The Middle East
Istambul, Constantinopla, Bizâncio | is: metrópole | in: Turquia, Europa | fam: istambulense | tr: Istanbul; Estambul; Istanbul; Istanbul; Istanbul
Ancara | is: capital | in: Anatólia
Esmirna, Izmir | is: cidade | in: Anatólia
Antália, Antalya | is: cidade | in: Anatólia
Capadócia | is: região | in: Anatólia | tr: Cappadocia; Capadocia; Cappadoce; Cappadocia; Kappadokien
Troia | is: cidade, ruína, sítio arqueológico | in: Anatólia | fam: troiano | tr: Troy; Troya; Troie; Troia; Troja
Éfeso | is: ruína, cidade | in: Anatólia | fam: efésio
Pamukkale | is: termas | in: Anatólia
Santa Sofia, Hagia Sophia | is: mesquita, basílica, ponto turístico | in: Istambul
Mesquita Azul | is: mesquita, ponto turístico | in: Istambul
Grande Bazar | is: bazar, mercado | in: Istambul
Bósforo, Estreito de Bósforo | is: estreito | in: Istambul
Palácio Topkapi | is: palácio | in: Istambul
Monte Ararat, Ararat | is: montanha | in: Anatólia
Jerusalém | is: capital | in: Israel, Terra Santa | fam: jerusalemita | tr: Jerusalem; Jerusalén; Jérusalem; Gerusalemme; Jerusalem
Tel Aviv, Telavive | is: cidade, metrópole | in: Israel | tr: Tel Aviv; Tel Aviv; Tel-Aviv; Tel Aviv; Tel Aviv
Haifa | is: cidade | in: Israel
Nazaré | is: cidade | in: Galileia | fam: nazareno
Galileia | is: região | in: Israel, Terra Santa | fam: galileu
Judeia | is: região | in: Terra Santa | fam: judeu
Belém (da Judeia), Belém da Judeia | is: cidade | in: Cisjordânia, Terra Santa | fam: belemita
Jericó | is: cidade | in: Cisjordânia, Terra Santa
Cisjordânia | is: território | in: Palestina
Faixa de Gaza, Gaza | is: território | in: Palestina
Ramallah, Ramala | is: cidade | in: Cisjordânia
Muro das Lamentações | is: muralha, monumento, muro | in: Jerusalém | tr: Western Wall, Wailing Wall; Muro de las Lamentaciones; mur des Lamentations; Muro del Pianto; Klagemauer
Santo Sepulcro | is: igreja, túmulo | in: Jerusalém
Domo da Rocha, Cúpula da Rocha | is: mesquita | in: Jerusalém
Monte das Oliveiras | is: montanha | in: Jerusalém
Calvário, Gólgota | is: morro | in: Jerusalém
Rio Jordão, Jordão | is: rio | in: Israel, Jordânia, Terra Santa
Deserto do Neguev, Neguev | is: deserto | in: Israel
Amã | is: capital | in: Jordânia
Petra | is: ruína, cidade, sítio arqueológico, maravilha do mundo, monumento | in: Jordânia | tr: Petra; Petra; Pétra; Petra; Petra
Wadi Rum | is: deserto (paisagem árida) | in: Jordânia
Beirute | is: capital | in: Líbano | fam: beirutense | tr: Beirut; Beirut; Beyrouth; Beirut; Beirut
Damasco | is: capital | in: Síria | fam: damasceno | tr: Damascus; Damasco; Damas; Damasco; Damaskus
Alepo | is: cidade | in: Síria
Palmira | is: ruína | in: Síria
Bagdá, Bagdade | is: capital, metrópole | in: Iraque | fam: bagdali | tr: Baghdad; Bagdad; Bagdad; Baghdad; Bagdad
Mossul | is: cidade | in: Iraque
Babilônia | is: cidade, império | in: Mesopotâmia, Iraque | fam: babilônico | tr: Babylon; Babilonia; Babylone; Babilonia; Babylon
Jardins Suspensos da Babilônia, Jardins Suspensos | is: jardim, maravilha do mundo | in: Babilônia | not: ponto turístico
Suméria | is: região | in: Mesopotâmia | fam: sumério
Rio Tigre | is: rio | in: Mesopotâmia, Iraque
Rio Eufrates, Eufrates | is: rio | in: Mesopotâmia, Iraque
Teerã, Teerão | is: capital, metrópole | in: Irã | fam: teerani | tr: Tehran; Teherán; Téhéran; Teheran; Teheran
Isfahan | is: cidade | in: Irã
Persépolis | is: ruína, cidade | in: Irã
Riade, Riad | is: capital, metrópole | in: Arábia Saudita
Meca | is: cidade | in: Arábia Saudita | fam: mequense | tr: Mecca; La Meca; La Mecque; La Mecca; Mekka
Caaba | is: santuário | in: Meca
Medina | is: cidade | in: Arábia Saudita | fam: medinense
Jidá, Jeddah | is: cidade | in: Arábia Saudita
Deserto da Arábia | is: deserto | in: Arábia Saudita
Dubai | is: metrópole, emirado | in: Emirados Árabes Unidos | tr: Dubai; Dubái; Dubaï; Dubai; Dubai
Abu Dhabi, Abu Dabi | is: capital, emirado | in: Emirados Árabes Unidos | tr: Abu Dhabi; Abu Dabi; Abou Dabi; Abu Dhabi; Abu Dhabi
Burj Khalifa | is: arranha-céu, torre, ponto turístico | in: Dubai | tr: Burj Khalifa; Burj Khalifa; Burj Khalifa; Burj Khalifa; Burj Khalifa
Burj Al Arab | is: hotel cinco estrelas, arranha-céu | in: Dubai
Palm Jumeirah | is: ilha artificial | in: Dubai
Dubai Mall | is: shopping | in: Dubai
Ferrari World | is: parque temático | in: Abu Dhabi
Doha | is: capital | in: Catar
Lusail | is: cidade, estádio de futebol | in: Catar
Cidade do Kuwait | is: capital | in: Kuwait
Manama | is: capital | in: Bahrein
Mascate | is: capital | in: Omã
Sanaa, Saná | is: capital | in: Iêmen
# The Caucasus and Central Asia
Tbilisi, Tiblíssi | is: capital | in: Geórgia
Erevã, Yerevan | is: capital | in: Armênia
Baku, Bacu | is: capital | in: Azerbaijão
Cabul | is: capital | in: Afeganistão
Kandahar | is: cidade | in: Afeganistão
Astana | is: capital | in: Cazaquistão
Almaty | is: cidade | in: Cazaquistão
Tashkent, Tasquente | is: capital | in: Uzbequistão
Samarcanda | is: cidade | in: Uzbequistão
Asgabate, Ashgabat | is: capital | in: Turcomenistão
Bishkek, Bisqueque | is: capital | in: Quirguistão
Duchambé, Dushanbe | is: capital | in: Tajiquistão
Ulan Bator, Ulaanbaatar | is: capital | in: Mongólia
Deserto de Gobi, Gobi | is: deserto | in: Mongólia, China
Rota da Seda | is: caminho | in: Ásia
# South Asia
Nova Délhi, Nova Déli, Délhi, Déli | is: capital, metrópole | in: Índia | tr: New Delhi; Nueva Delhi; New Delhi; Nuova Delhi; Neu-Delhi
Mumbai, Bombaim | is: metrópole | in: Índia | tr: Mumbai, Bombay; Bombay; Bombay; Mumbai; Mumbai
Calcutá | is: metrópole | in: Índia | tr: Kolkata, Calcutta; Calcuta; Calcutta; Calcutta; Kalkutta
Agra | is: cidade | in: Índia
Jaipur | is: cidade | in: Rajastão
Varanasi, Benares | is: cidade | in: Índia
Bangalore | is: cidade, metrópole | in: Índia
Chennai, Madras | is: cidade, metrópole | in: Índia
Goa | is: estado | in: Índia | fam: goês
Rajastão | is: estado | in: Índia
Caxemira | is: região | in: Índia
Bollywood | in: Mumbai
Taj Mahal | is: mausoléu, palácio, maravilha do mundo | in: Agra | tr: Taj Mahal; Taj Mahal; Taj Mahal; Taj Mahal; Tadsch Mahal
Templo Dourado | is: templo | in: Índia
Rio Ganges, Ganges | is: rio | in: Índia | tr: Ganges; Ganges; Gange; Gange; Ganges
Rio Indo | is: rio | in: Paquistão
Islamabad, Islamabade | is: capital | in: Paquistão
Karachi, Carachi | is: metrópole | in: Paquistão
Lahore | is: cidade, metrópole | in: Paquistão
K2 | is: pico | in: Paquistão, Himalaia
Himalaia, Cordilheira do Himalaia, Himalaias | is: serra | in: Ásia | fam: himalaio | tr: Himalayas; Himalaya; Himalaya; Himalaya; Himalaja
Everest, Monte Everest, Evereste | is: pico | in: Himalaia, Nepal, Tibete | tr: Mount Everest; Everest; Everest; Everest; Mount Everest
Annapurna | is: pico | in: Nepal, Himalaia
Katmandu, Catmandu | is: capital | in: Nepal
Timbu, Thimphu | is: capital | in: Butão
Daca, Dhaka | is: capital, metrópole | in: Bangladesh
Colombo | is: capital | in: Sri Lanka
Malé | is: capital | in: Maldivas
# East Asia
Pequim, Beijing | is: capital, metrópole | in: China | fam: pequinês | tr: Beijing, Peking; Pekín; Pékin; Pechino; Peking
Xangai, Shanghai | is: metrópole | in: China | fam: xangainês | tr: Shanghai; Shanghái; Shanghai; Shanghai; Schanghai
Muralha da China, Grande Muralha da China, Grande Muralha | is: muralha, monumento, maravilha do mundo | in: China | tr: Great Wall of China; Gran Muralla China; Grande Muraille; Grande Muraglia; Chinesische Mauer
Cidade Proibida | is: palácio real, ponto turístico | in: Pequim | tr: Forbidden City; Ciudad Prohibida; Cité interdite; Città Proibita; Verbotene Stadt
Praça da Paz Celestial, Tiananmen | is: praça | in: Pequim
Templo do Céu | is: templo | in: Pequim
Ninho de Pássaro | is: estádio olímpico | in: Pequim
Tibete, Tibet | is: região, planalto | in: China | fam: tibetano | tr: Tibet; Tíbet; Tibet; Tibet; Tibet
Lhasa | is: cidade | in: Tibete
Palácio de Potala | is: palácio | in: Lhasa
Wuhan | is: cidade, metrópole | in: China
Shenzhen | is: metrópole | in: China
Guangzhou, Cantão | is: metrópole | in: China
Xian | is: cidade | in: China
Chengdu | is: cidade, metrópole | in: China
Nanquim | is: cidade, metrópole | in: China
Manchúria | is: região | in: China
Exército de Terracota, Guerreiros de Terracota | is: sítio arqueológico | in: Xian
Templo Shaolin, Shaolin | is: templo budista, mosteiro | in: China
Rio Yangtzé, Yangtzé, Rio Azul | is: rio | in: China
Rio Amarelo | is: rio | in: China
Três Gargantas | is: hidrelétrica, represa | in: China
Taipé, Taipei | is: capital, metrópole | in: Taiwan
Taipei 101 | is: arranha-céu | in: Taipé
Tóquio, Tokyo | is: capital, metrópole | in: Japão | fam: toquiota | tr: Tokyo; Tokio; Tokyo; Tokyo; Tokio
Quioto, Kyoto | is: cidade | in: Japão | tr: Kyoto; Kioto; Kyoto; Kyoto; Kyoto
Hiroshima, Hiroxima | is: cidade | in: Japão | tr: Hiroshima; Hiroshima; Hiroshima; Hiroshima; Hiroshima
Osaka | is: metrópole | in: Japão | tr: Osaka; Osaka; Osaka; Osaka; Osaka
Nagasaki, Nagasáqui | is: cidade | in: Japão
Yokohama | is: cidade, metrópole | in: Japão
Nagoya, Nagoia | is: cidade, metrópole | in: Japão
Kobe | is: cidade | in: Japão
Sapporo | is: cidade | in: Hokkaido
Fukushima | is: cidade, usina nuclear | in: Japão
Fukuoka | is: cidade | in: Japão
Suzuka | is: cidade, autódromo | in: Japão
Okinawa | is: ilha | in: Japão | fam: okinawano
Hokkaido | is: ilha | in: Japão
Monte Fuji, Fuji, Fujiyama | is: vulcão, ponto turístico | in: Japão | tr: Mount Fuji; monte Fuji; mont Fuji; monte Fuji; Fudschijama
Shibuya | is: bairro, cruzamento | in: Tóquio
Akihabara | is: bairro | in: Tóquio
Shinjuku | is: bairro | in: Tóquio
Harajuku | is: bairro | in: Tóquio
Torre de Tóquio | is: torre | in: Tóquio
Narita | is: aeroporto internacional | in: Tóquio
Pavilhão Dourado, Kinkaku-ji | is: templo budista | in: Quioto
Castelo de Himeji | is: castelo | in: Japão
Seul | is: capital, metrópole | in: Coreia do Sul | fam: seulense | tr: Seoul; Seúl; Séoul; Seul; Seoul
Gangnam | is: bairro | in: Seul
Busan | is: cidade, metrópole | in: Coreia do Sul
Incheon | is: cidade | in: Coreia do Sul
Jeju | is: ilha | in: Coreia do Sul
Pyongyang | is: capital | in: Coreia do Norte
# Southeast Asia
Bangkok, Bangcoc, Banguecoque | is: capital, metrópole | in: Tailândia | tr: Bangkok; Bangkok; Bangkok; Bangkok; Bangkok
Phuket | is: ilha, praia | in: Tailândia
Phi Phi, Ilhas Phi Phi | is: arquipélago, praia | in: Tailândia
Chiang Mai | is: cidade | in: Tailândia
Hanói | is: capital, metrópole | in: Vietnã
Ho Chi Minh, Saigon | is: metrópole | in: Vietnã
Baía de Ha Long, Ha Long | is: baía | in: Vietnã
Rio Mekong, Mekong | is: rio | in: Vietnã, Camboja, Laos
Phnom Penh | is: capital | in: Camboja
Angkor Wat, Angkor | is: templo, ruína, sítio arqueológico, ponto turístico, monumento | in: Camboja
Vientiane | is: capital | in: Laos
Naypyidaw, Nepiedó | is: capital | in: Mianmar
Yangon, Rangum | is: cidade | in: Mianmar
Kuala Lumpur | is: capital, metrópole | in: Malásia
Torres Petronas, Petronas | is: arranha-céu, torre, ponto turístico | in: Kuala Lumpur
Marina Bay Sands | is: hotel | in: Singapura
Jacarta | is: capital, metrópole | in: Indonésia | tr: Jakarta; Yakarta; Jakarta; Giacarta; Jakarta
Bali | is: ilha, praia | in: Indonésia | fam: balinês | tr: Bali; Bali; Bali; Bali; Bali
Java | is: ilha | in: Indonésia | fam: javanês
Sumatra | is: ilha | in: Indonésia
Bornéu | is: ilha | in: Indonésia, Malásia
Komodo | is: ilha | in: Indonésia
Krakatoa | is: vulcão | in: Indonésia
Borobudur | is: templo budista | in: Java
Manila | is: capital, metrópole | in: Filipinas
Palawan | is: ilha | in: Filipinas
Pinatubo | is: vulcão | in: Filipinas
Bandar Seri Begawan | is: capital | in: Brunei
Díli | is: capital | in: Timor-Leste
