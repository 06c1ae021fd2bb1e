format: 1
# Cities and landmarks of Africa and Oceania.
[lugar]
# North Africa
Deserto do Saara, Saara, Sahara, Deserto do Sara | is: deserto | in: Norte da África | fam: saariano, subsaariano | tr: Sahara; Sahara; Sahara; Sahara; Sahara
Rio Nilo, Nilo | is: rio | in: Egito | fam: nilótico | tr: Nile; Nilo; Nil; Nilo; Nil
Cairo | is: capital, metrópole | in: Egito | fam: cairota | tr: Cairo; El Cairo; Le Caire; Il Cairo; Kairo
Alexandria | is: cidade, metrópole | in: Egito | fam: alexandrino | tr: Alexandria; Alejandría; Alexandrie; Alessandria; Alexandria
Pirâmides do Egito, Pirâmides de Gizé, Pirâmide do Egito, Pirâmide de Gizé | is: pirâmide, maravilha do mundo | in: Gizé, Egito Antigo | tr: Pyramids of Giza; pirámides de Guiza; pyramides de Gizeh; piramidi di Giza; Pyramiden von Gizeh
Pirâmide de Quéops, Quéops, Grande Pirâmide | is: Pirâmides do Egito | in: Gizé
Pirâmide de Quéfren, Quéfren | is: Pirâmides do Egito | in: Gizé
Pirâmide de Miquerinos, Miquerinos | is: Pirâmides do Egito | in: Gizé
Esfinge, Esfinge de Gizé, Grande Esfinge | is: estátua | in: Gizé, Egito Antigo | tr: Sphinx; Esfinge; Sphinx; Sfinge; Sphinx
Gizé | is: cidade | in: Cairo
Luxor | is: cidade | in: Egito
Assuã | is: cidade, represa | in: Egito
Vale dos Reis | is: vale, sítio arqueológico | in: Luxor, Egito Antigo
Karnak | is: templo, ruína | in: Luxor, Egito Antigo
Abu Simbel | is: templo | in: Egito, Egito Antigo
Farol de Alexandria | is: farol, maravilha do mundo | in: Alexandria | not: ponto turístico
Biblioteca de Alexandria | is: biblioteca | in: Alexandria
Canal de Suez, Suez | is: canal | in: Egito
Monte Sinai | is: montanha | in: Península do Sinai
Egito Antigo, Antigo Egito | is: Egito, império | in: Egito | fam: egípcio
Península do Sinai, Sinai | is: península, deserto (paisagem árida) | in: Egito (com o Sinai), Ásia
Sharm el-Sheikh | is: cidade, praia | in: Egito | not: Norte da África, África
Marrakech, Marraquexe | is: cidade | in: Marrocos | tr: Marrakesh; Marrakech; Marrakech; Marrakech; Marrakesch
Casablanca | is: cidade, metrópole | in: Marrocos | tr: Casablanca; Casablanca; Casablanca; Casablanca; Casablanca
Rabat | is: capital | in: Marrocos
Tânger | is: cidade | in: Marrocos | fam: tangerino
Chefchaouen | is: cidade | in: Marrocos
Cordilheira do Atlas | is: serra | in: Marrocos
Argel | is: capital | in: Argélia | fam: argelino
Túnis | is: capital | in: Tunísia | fam: tunisino
Cartago | is: cidade, ruína | in: Tunísia | fam: cartaginês
Trípoli | is: capital | in: Líbia | fam: tripolitano
Cartum | is: capital | in: Sudão
# South of the Sahara
Cidade do Cabo, Cape Town | is: capital, metrópole | in: África do Sul | tr: Cape Town; Ciudad del Cabo; Le Cap; Città del Capo; Kapstadt
Joanesburgo, Johanesburgo | is: metrópole | in: África do Sul | tr: Johannesburg; Johannesburgo; Johannesburg; Johannesburg; Johannesburg
Pretória | is: capital | in: África do Sul
Bloemfontein | is: capital | in: África do Sul
Durban | is: cidade | in: África do Sul
Soweto | is: bairro | in: Joanesburgo
Cabo da Boa Esperança, Cabo das Tormentas | is: cabo | in: África do Sul
Montanha da Mesa, Table Mountain | is: montanha | in: Cidade do Cabo
Ilha Robben, Robben Island | is: ilha, prisão | in: Cidade do Cabo
Parque Kruger, Kruger | is: parque nacional, safári | in: África do Sul
Luanda | is: capital, metrópole | in: Angola | fam: luandense | tr: Luanda; Luanda; Luanda; Luanda; Luanda
Benguela | is: cidade | in: Angola | fam: benguelense
Huambo | is: cidade | in: Angola
Cabinda | is: província | in: Angola
Maputo | is: capital | in: Moçambique | fam: maputense | tr: Maputo; Maputo; Maputo; Maputo; Maputo
Nampula | is: cidade | in: Moçambique
Cidade da Praia | is: capital | in: Cabo Verde | fam: praiense
Mindelo | is: cidade | in: Cabo Verde | fam: mindelense
Ilha do Sal | is: ilha | in: Cabo Verde
Bissau | is: capital | in: Guiné-Bissau | fam: bissauense
São Tomé | is: capital, ilha | in: São Tomé e Príncipe | fam: são-tomense, santomense
Malabo | is: capital | in: Guiné Equatorial
Conacri | is: capital | in: Guiné
Abuja | is: capital | in: Nigéria
Lagos (Nigéria) | is: metrópole | in: Nigéria
Niamei, Niamey | is: capital | in: Níger
Acra, Accra | is: capital | in: Gana
Dacar, Dakar | is: capital | in: Senegal
Iaundé, Yaoundé | is: capital | in: Camarões
Yamoussoukro | is: capital | in: Costa do Marfim
Abidjan, Abidjã | is: cidade, metrópole | in: Costa do Marfim
Nairóbi | is: capital, metrópole | in: Quênia | tr: Nairobi; Nairobi; Nairobi; Nairobi; Nairobi
Mombaça | is: cidade | in: Quênia
Masai Mara | is: reserva natural, savana | in: Quênia
Adis Abeba | is: capital | in: Etiópia
Dodoma | is: capital | in: Tanzânia
Dar es Salaam | is: cidade | in: Tanzânia
Zanzibar | is: ilha | in: Tanzânia
Kilimanjaro, Monte Kilimanjaro, Quilimanjaro | is: vulcão, pico | in: Tanzânia | tr: Kilimanjaro; Kilimanjaro; Kilimandjaro; Kilimangiaro; Kilimandscharo
Serengeti | is: parque nacional, savana | in: Tanzânia
savana africana | is: savana | in: África
Lago Vitória | is: lago | in: Tanzânia, Uganda, Quênia
Lago Tanganica | is: lago | in: Tanzânia
Kampala, Campala | is: capital | in: Uganda
Kigali | is: capital | in: Ruanda
Gitega | is: capital | in: Burundi
Mogadíscio | is: capital | in: Somália
Asmara | is: capital | in: Eritreia
Juba | is: capital | in: Sudão do Sul
Kinshasa, Quinxassa | is: capital, metrópole | in: Congo
Rio Congo | is: rio | in: Congo
Floresta do Congo | is: floresta tropical | in: Congo
Brazzaville | is: capital | in: República do Congo
Libreville | is: capital | in: Gabão
Bangui | is: capital | in: República Centro-Africana
N'Djamena, Jamena | is: capital | in: Chade
Bamako, Bamaco | is: capital | in: Mali
Timbuktu, Tombuctu | is: cidade | in: Mali
Rio Níger | is: rio | in: Mali, Nigéria
Nouakchott | is: capital | in: Mauritânia
Uagadugu, Ouagadougou | is: capital | in: Burkina Faso
Porto-Novo | is: capital | in: Benin
Lomé | is: capital | in: Togo
Monróvia | is: capital | in: Libéria
Freetown | is: capital | in: Serra Leoa
Banjul | is: capital | in: Gâmbia
Windhoek | is: capital | in: Namíbia
Deserto da Namíbia, Namibe | is: deserto | in: Namíbia
Gaborone | is: capital | in: Botsuana
Deserto do Kalahari, Kalahari | is: deserto | in: Botsuana, Namíbia
Delta do Okavango | is: delta | in: Botsuana
Harare | is: capital | in: Zimbábue
Lusaka | is: capital | in: Zâmbia
Cataratas Vitória, Victoria Falls | is: cachoeira | in: Zâmbia, Zimbábue
Rio Zambeze, Zambeze | is: rio | in: Zâmbia, Moçambique
Lilongwe | is: capital | in: Malawi
Maseru | is: capital | in: Lesoto
Mbabane | is: capital | in: Essuatíni
Antananarivo | is: capital | in: Madagascar
Port Louis | is: capital | in: Ilhas Maurício
Victoria (Seicheles) | is: capital | in: Seicheles
Moroni | is: capital | in: Comores
# Oceania
Sydney, Sidney, Sídnei | is: metrópole | in: Austrália | tr: Sydney; Sídney; Sydney; Sydney; Sydney
Melbourne | is: metrópole | in: Austrália | tr: Melbourne; Melbourne; Melbourne; Melbourne; Melbourne
Camberra, Canberra | is: capital | in: Austrália
Brisbane | is: cidade | in: Queensland
Perth | is: cidade | in: Austrália
Adelaide | is: cidade | in: Austrália
Gold Coast | is: cidade, praia | in: Queensland
Queensland | is: estado | in: Austrália
Tasmânia | is: ilha, estado | in: Austrália | fam: tasmaniano | tr: Tasmania; Tasmania; Tasmanie; Tasmania; Tasmanien
Ópera de Sydney, Opera House | is: ópera, ponto turístico, monumento | in: Sydney | tr: Sydney Opera House; Ópera de Sídney; opéra de Sydney; Opera di Sydney; Opernhaus Sydney
Harbour Bridge | is: ponte | in: Sydney
Bondi Beach, Bondi | is: praia | in: Sydney
Grande Barreira de Corais, Grande Barreira de Coral | is: recife de coral, ponto turístico | in: Queensland | tr: Great Barrier Reef; Gran Barrera de Coral; Grande Barrière de corail; Grande barriera corallina; Great Barrier Reef
Uluru, Ayers Rock | is: rochedo, ponto turístico | in: Austrália
Outback (deserto), Deserto Australiano | is: deserto | in: Austrália
Wellington | is: capital | in: Nova Zelândia
Auckland | is: cidade | in: Nova Zelândia
Queenstown | is: cidade | in: Nova Zelândia
Christchurch | is: cidade | in: Nova Zelândia
Hobbiton | is: ponto turístico | in: Nova Zelândia
Port Moresby | is: capital | in: Papua-Nova Guiné
Suva | is: capital | in: Fiji
Apia | is: capital | in: Samoa
Nuku'alofa | is: capital | in: Tonga
Funafuti | is: capital | in: Tuvalu
Port Vila | is: capital | in: Vanuatu
Honiara | is: capital | in: Ilhas Salomão
Majuro | is: capital | in: Ilhas Marshall
Atol de Bikini | is: atol | in: Ilhas Marshall
Palikir | is: capital | in: Micronésia
Tarawa | is: capital | in: Kiribati
Ngerulmud | is: capital | in: Palau
Papeete | is: capital | in: Taiti
