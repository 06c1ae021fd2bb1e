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
