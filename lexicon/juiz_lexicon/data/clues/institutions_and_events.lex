format: 1
# Clubs, institutions, competitions, awards and historical events.
[names]
# Brazilian clubs
Flamengo, Corinthians, Palmeiras, São Paulo Futebol Clube, Santos Futebol Clube, Vasco, Vasco da Gama, Fluminense, Botafogo, Grêmio, Internacional, Inter
Cruzeiro, Atlético Mineiro, Athletico Paranaense, Atlético Paranaense, Atlético Goianiense, Coritiba, Sport, Sport Recife, Náutico, Santa Cruz, Chapecoense, Avaí
Figueirense, Ponte Preta, Bragantino, Red Bull Bragantino, América Mineiro, Paysandu, Vila Nova, Sampaio Corrêa, CSA, CRB, Íbis, XV de Piracicaba
Fla, Flu, Fla-Flu, Grenal, Ba-Vi, Gaviões da Fiel, Mancha Verde, Galoucura, Vila Belmiro, Allianz Parque, São Januário, Maracanazo
# Foreign clubs and teams
Real Madrid, Barça, Atlético de Madrid, Manchester United, Manchester City, Chelsea, Arsenal, Tottenham, Juventus, Milan, Inter de Milão, Napoli
Lazio, Fiorentina, Bayern, Bayern de Munique, Borussia Dortmund, Bayer Leverkusen, Paris Saint-Germain, PSG, Olympique de Marseille, Benfica, Sporting, PSV
Boca Juniors, River Plate, Independiente, San Lorenzo, Peñarol, Colo-Colo, Cerro Porteño, LDU, Galatasaray, Al-Hilal, Al-Nassr, Inter Miami
Lakers, Los Angeles Lakers, Chicago Bulls, Boston Celtics, Golden State Warriors, Miami Heat, Yankees, Patriots, Harlem Globetrotters, All Blacks, Azzurra, Camp Nou
# Competitions
Copa do Mundo, Copa América, Copa do Brasil, Copa das Confederações, Copa Libertadores, Libertadores, Libertadores da América, Sul-Americana, Mundial de Clubes, Eurocopa
Champions, Champions League, Liga dos Campeões, Premier League, La Liga, Bundesliga, Campeonato Brasileiro, Paulistão, Copinha, Taça Jules Rimet
Olimpíadas, Paralimpíadas, Jogos Pan-Americanos, Super Bowl, Wimbledon, Roland Garros, US Open, Copa Davis, Tour de France, Volta da França
São Silvestre, Corrida de São Silvestre, Rally Dakar, Paris-Dakar, Le Mans, Fórmula Indy, Nascar, MotoGP, X Games, Superliga, Jabulani, Fuleco
# Awards and festivals
Oscar, Grammy, Grammy Latino, Emmy, Globo de Ouro, Palma de Ouro, Urso de Ouro, Leão de Ouro, Framboesa de Ouro, Kikito
Nobel, Prêmio Nobel, Nobel da Paz, Prêmio Nobel da Paz, Pulitzer, Prêmio Jabuti, Prêmio Camões, Medalha Fields, Troféu Imprensa, Puskás
Miss Universo, Miss Brasil, Miss Mundo, Met Gala, São Paulo Fashion Week, Festival de Cannes, Festival de Gramado, Festival de Parintins, Eurovision, Comic Con
Rock in Rio, Lollapalooza, Woodstock, Tomorrowland, Coachella, Live Aid, Virada Cultural, Bienal do Livro, Flip, Campus Party
Círio de Nazaré, Galo da Madrugada, Festa da Uva, Natal Luz, Lavagem do Bonfim, Semana Farroupilha, Marcha para Jesus, Outubro Rosa, Novembro Azul, Setembro Amarelo
Thanksgiving, Valentine's Day, St. Patrick's Day, Mardi Gras, Día de los Muertos, Hanukkah, Yom Kippur, Diwali, Holi, La Tomatina
Estação Primeira de Mangueira, Portela, Beija-Flor de Nilópolis, Salgueiro, Imperatriz Leopoldinense, Unidos da Tijuca, Viradouro, Vai-Vai, Filhos de Gandhy, Ilê Aiyê, Cordão da Bola Preta, Globeleza
# Institutions
Nações Unidas, Organização das Nações Unidas, Organização Mundial da Saúde, União Europeia, Banco Mundial, Fundo Monetário Internacional, Cruz Vermelha, Médicos sem Fronteiras, Anistia Internacional, Greenpeace
WWF, Projeto Tamar, Rotary, Lions Club, Exército de Salvação, Alcoólicos Anônimos, Pastoral da Criança, Santa Casa, Legião Estrangeira, Guarda Suíça
Supremo Tribunal Federal, Senado Federal, Receita Federal, Banco Central, Casa da Moeda, Tesouro Nacional, Tesouro Direto, Itamaraty, Força Aérea Brasileira, Força Nacional
Sistema Único de Saúde, Bolsa Família, Minha Casa Minha Vida, Fome Zero, Mais Médicos, Farmácia Popular, Lei Maria da Penha, Lei Rouanet, Estatuto da Criança e do Adolescente, Partido dos Trabalhadores
Academia Brasileira de Letras, Biblioteca Nacional, Instituto Butantan, Butantan, Fiocruz, Embrapa, Mackenzie, Harvard, Oxford, Cambridge
Stanford, Yale, Princeton, MIT, Sorbonne, CERN, Bauhaus, Le Cordon Bleu, Kumon, Mobral
Scotland Yard, Mossad, Gestapo, Al-Qaeda, Talibã, Estado Islâmico, Hamas, Farc, Ku Klux Klan, Cosa Nostra
Comando Vermelho, Illuminati, Opus Dei, Companhia de Jesus, Assembleia de Deus, Igreja Universal, Hare Krishna, Santo Daime, Commonwealth, WikiLeaks
# Brazilian history
Descobrimento do Brasil, Tratado de Tordesilhas, Brasil Colônia, Brasil Império, Quilombo dos Palmares, Inconfidência Mineira, Conjuração Baiana, Dia do Fico, Grito do Ipiranga, Independência do Brasil
Primeiro Reinado, Segundo Reinado, Guerra dos Farrapos, Revolução Farroupilha, Cabanagem, Balaiada, Sabinada, Revolta dos Malês, Guerra do Paraguai, Lei do Ventre Livre
Lei Áurea, Abolição da Escravatura, Proclamação da República, República Velha, Guerra de Canudos, Guerra do Contestado, Revolta da Vacina, Revolta da Chibata, Coluna Prestes, Semana de Arte Moderna
Revolução de 30, Revolução Constitucionalista, Era Vargas, Estado Novo, Golpe de 64, Tropicália, Diretas Já, Plano Real, Plano Cruzado, Plano Collor
Plano Piloto, Mensalão, Operação Lava Jato, Eco-92, 14-Bis, Demoiselle, Estrada Real, Transamazônica, Entradas e Bandeiras, ET de Varginha
# World history
Primeira Guerra, Primeira Guerra Mundial, Segunda Guerra, Segunda Guerra Mundial, Guerra do Vietnã, Guerra da Coreia, Guerra do Golfo, Guerra do Iraque, Guerra das Malvinas, Guerra de Troia
Guerra dos Cem Anos, Guerra de Secessão, Guerra Civil Espanhola, Guerra do Ópio, Guerras Napoleônicas, Guerras Púnicas, Batalha de Waterloo, Batalha de Stalingrado, Pearl Harbor, Holocausto
Revolução Francesa, Revolução Industrial, Revolução Russa, Revolução Cubana, Revolução Americana, Revolução dos Cravos, Revolução Cultural, Queda da Bastilha, Muro de Berlim, Queda do Muro de Berlim
Império Romano, Império Otomano, Império Bizantino, Império Britânico, Império Inca, Império Persa, Império Mongol, Roma Antiga, Grécia Antiga, Egito Antigo
Antigo Egito, União Soviética, Terceiro Reich, Reforma Protestante, Santa Inquisição, Rota da Seda, Código de Hamurabi, Pedra de Roseta, Tratado de Versalhes, Plano Marshall
Grande Depressão, Crise de 29, New Deal, Projeto Manhattan, Crise dos Mísseis, Watergate, Onze de Setembro, 11 de Setembro, Primavera Árabe, Brexit
Protocolo de Kyoto, Acordo de Paris, Declaração Universal dos Direitos Humanos, Apollo 11, Apollo 13, Sputnik, Voyager, Hubble, James Webb, Challenger
Estação Espacial Internacional, Área 51, Chernobyl, Hindenburg, Mayflower, Enola Gay, Expresso do Oriente, Transiberiana, Rota 66, Covid-19
# Occasions, bodies and episodes
Copa de 70, Copa de 2014, Copa do Nordeste, Copa do Rei, Copa da Inglaterra, Supercopa do Brasil, Recopa Sul-Americana, Liga Europa, Liga das Nações, Taça Guanabara
Taça de Portugal, Campeonato Paulista, Campeonato Carioca, Cariocão, Rio 2016, Olimpíadas de Inverno, Aberto da Austrália, Rio Open, Giro d'Italia, Maratona de Nova York
Maratona de Boston, Rally dos Sertões, 500 Milhas de Indianápolis, 24 Horas de Le Mans, GP de Mônaco, GP do Brasil, Fórmula E, Fórmula Truck, Copa Truck, WrestleMania
Time de Guerreiros, Bando de Loucos, Raça Rubro-Negra, Democracia Corinthiana, Meninos da Vila, Carrossel Holandês, Festa do Peão de Barretos, Festa de Iemanjá
Festa do Pinhão, Festa da Achiropita, Festa das Flores, Expoflora, Fenadoce, Agrishow, Expointer, Carnatal, Fortal, Planeta Atlântida, João Rock, The Town, Burning Man
Glastonbury, Festival de Veneza, Festival de Berlim, Sundance, Bienal de São Paulo, Salão do Automóvel, Brasil Game Show, CCXP, Anime Friends, Parada do Orgulho
Carnaval de Veneza, Festa de São Firmino, Dia de São Patrício, Dia da Marmota, Dia da Toalha, Dia da Terra, Dia do Meio Ambiente, Dia do Soldado, Dia do Folclore
Dia do Saci, Dia do Amigo, Dia do Livro, Hora do Planeta, Janeiro Branco, Maio Amarelo, Dezembro Vermelho, Campanha da Fraternidade, Jornada Mundial da Juventude
Cyber Monday, Boi Garantido, Boi Caprichoso, Homem da Meia-Noite, Banda de Ipanema, Cacique de Ramos, Unidos de Vila Isabel, Grande Rio, Mocidade Alegre
Nobel de Literatura, Nobel de Física, Prêmio Pritzker, Prêmio Multishow, Prêmio Esso, Prêmio Tony, Bafta, IgNobel, Legião de Honra, Ordem dos Advogados do Brasil
Ministério da Saúde, Ministério da Educação, Ministério da Fazenda, Polícia Rodoviária Federal, Exército Brasileiro, Marinha do Brasil, Força Expedicionária Brasileira
Tiro de Guerra, Comitê Olímpico Internacional, Parlamento Europeu, Câmara dos Lordes, Partido Democrata, Partido Republicano, Partido Comunista, Partido Nazista
Exército Vermelho, Panteras Negras, Black Lives Matter, Me Too, Pacto de Varsóvia, Zona do Euro, Clube de Paris, Fórum de Davos, Doutores da Alegria
Instituto Ayrton Senna, Instituto Pasteur, Royal Society, Canção Nova, Renovação Carismática, Seicho-No-Ie, Ordem dos Templários, Ordem Franciscana
Missionárias da Caridade, Concílio de Trento, Concílio Vaticano II, Cisma do Oriente, Noite de São Bartolomeu, Noventa e Cinco Teses, Guerra das Rosas
Guerra dos Trinta Anos, Guerra dos Sete Anos, Guerra dos Seis Dias, Guerra do Peloponeso, Guerras Médicas, Guerra da Crimeia, Guerra da Ucrânia, Guerra dos Emboabas
Guerra dos Mascates, Batalha dos Guararapes, Batalha do Riachuelo, Batalha das Termópilas, Batalha de Aljubarrota, Batalha de Trafalgar, Desembarque na Normandia
Invencível Armada, Queda de Constantinopla, Queda de Roma, Sacro Império, Império Maia, Império Austro-Húngaro, Dinastia Ming, Pax Romana, Idos de Março
Revolução Gloriosa, Revolução Chinesa, Revolução Mexicana, Revolução Verde, Revolução Praieira, Primavera de Praga, Primavera dos Povos, Maio de 68, Marcha do Sal
Longa Marcha, Noite dos Cristais, Domingo Sangrento, Festa do Chá de Boston, Bloqueio Continental, Congresso de Viena, Conferência de Berlim, Convenção de Genebra
Tribunal de Nuremberg, Doutrina Monroe, Destino Manifesto, União Ibérica, Invasão Holandesa, Confederação do Equador, Abertura dos Portos, Golpe da Maioridade
Período Regencial, Lei dos Sexagenários, Lei Eusébio de Queirós, Lei da Anistia, Lei de Cotas, Lei da Ficha Limpa, Dezoito do Forte, Intentona Comunista, Plano de Metas
Nova República, Constituição Cidadã, Comissão da Verdade, Passeata dos Cem Mil, Guerrilha do Araguaia, O Petróleo É Nosso, Massacre do Carandiru, Césio-137
Auxílio Brasil, Cadastro Único, Luz para Todos, Ciência sem Fronteiras, Projeto Rondon, Projeto Genoma, Programa Apollo, Programa Artemis, Grande Colisor de Hádrons
Caso Roswell, Ovelha Dolly, Cadela Laika, Terremoto de Lisboa, Furacão Katrina, Grande Incêndio de Londres
