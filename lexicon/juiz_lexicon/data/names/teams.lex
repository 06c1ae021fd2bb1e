format: 1
# Clubs, teams, supporters and samba schools.
[names]
# Brazilian football clubs
Sport Club Corinthians Paulista, Sociedade Esportiva Palmeiras, Palestra Itália, Club de Regatas Vasco da Gama, Botafogo de Futebol e Regatas, Fluminense Football Club, Clube Atlético Mineiro, Cruzeiro Esporte Clube, Sport Club Internacional, Esporte Clube Bahia, Sport Club do Recife, Portuguesa Santista
Juventus da Mooca, Guarani de Campinas, Botafogo-SP, Botafogo-PB, XV de Jaú, Paulista de Jundiaí, União São João, Água Santa, Velo Clube, Grêmio Barueri, Audax, America-RJ
América-RN, ABC de Natal, Canto do Rio, Cabofriense, Voltaço, Villa Nova, Boa Esporte, Athletic Club, Ypiranga, Operário Ferroviário, Marcílio Dias, Anapolina
Atlético-PR, Luverdense, Águia de Marabá, Moto Club, River do Piauí, Treze de Campina Grande, ASA de Arapiraca, Bahia de Feira, Fluminense de Feira, Desportiva Ferroviária, Fast Clube
Íbis Sport Club, Bangu Atlético Clube, Olaria Atlético Clube, Madureira Esporte Clube, Americano de Campos, Goytacaz, Portuguesa da Ilha, Ferroviária de Araraquara, Comercial de Ribeirão Preto, Botafogo de Ribeirão Preto, Noroeste de Bauru
São Bento de Sorocaba, União Barbarense, Matonense, Francana, Internacional de Limeira, Nacional-SP, Uberlândia Esporte, Tupi de Juiz de Fora, Democrata de Sete Lagoas, Valeriodoce, Siderúrgica de Sabará, Esporte Clube Juventude
Esportivo de Bento Gonçalves, Inter de Santa Maria, Inter de Lages, Grêmio Maringá, Operário de Ponta Grossa, Operário-MS, Comercial-MS, União Rondonópolis, Atlético Acreano, Nacional de Manaus, Ferroviário do Ceará
Guarany de Sobral, Potiguar de Mossoró, Central de Caruaru, Colo-Colo de Ilhéus, Catuense, Vitória-BA, Ceará Sporting Club, Fortaleza Esporte Clube, Goiás Esporte Clube, Coritiba Foot Ball Club, Clube Náutico Capibaribe, Santa Cruz Futebol Clube
Paysandu Sport Club, Club Athletico Paranaense, Grêmio Foot-Ball Porto Alegrense
# Nicknames, derbies and supporters
Nação Rubro-Negra, Fiel Torcida, Time do Povo, Imortal Tricolor, Galo Doido, Tricolor das Laranjeiras, Tricolor do Morumbi, Alvinegro Praiano, Moleque Travesso, Expresso da Vitória, Máquina Tricolor, Torcida Jovem
Torcida Independente, Mancha Alviverde, Máfia Azul, Força Jovem, Young Flu, Fúria Jovem, Geral do Grêmio, Guarda Popular, Cearamor, Império Alviverde
Dragões da Real, Camisa 12, Pavilhão 9, Derby Paulista, Choque-Rei, San-São, Clássico Majestoso, Clássico dos Milhões, Clássico Vovô, Clássico Mineiro, Clássico-Rei, Clássico das Multidões
Atletiba, Re-Pa, Gre-Nal, Come-Fogo, El Clásico, La Albiceleste, Celeste Olímpica, Squadra Azzurra, Springboks, Los Pumas, Seleção Argentina, Seleção Portuguesa
Seleção Francesa, Seleção Alemã, Seleção Italiana, Seleção Espanhola, Seleção Inglesa, Seleção Uruguaia
# Football clubs abroad
Everton, Leeds United, Nottingham Forest, Crystal Palace, Fulham, Wolverhampton, Brentford, Bournemouth, Burnley, Watford, Sunderland, Blackburn Rovers
Sheffield United, Wrexham, Glasgow Rangers, Espanyol, Celta de Vigo, Deportivo La Coruña, Rayo Vallecano, Osasuna, Getafe, Real Valladolid, Udinese, Sassuolo
Hellas Verona, Chievo, Werder Bremen, Eintracht Frankfurt, Wolfsburg, Hoffenheim, Hertha Berlin, Union Berlin, Borussia, Borussia Mönchengladbach, St. Pauli, Olympique Lyonnais
Saint-Étienne, AZ Alkmaar, Anderlecht, Club Brugge, Rio Ave, Paços de Ferreira, Trabzonspor, Olympiacos, Panathinaikos, Dínamo de Kiev, Dínamo Zagreb, Spartak Moscou
CSKA Moscou, Lokomotiv Moscou, Estrela Vermelha, Steaua Bucareste, Red Bull Salzburg, Racing Club, Argentinos Juniors, Lanús, Banfield, Defensa y Justicia, Nacional de Montevidéu, Defensor Sporting
Universidad de Chile, Universidad Católica, Cobreloa, América de Cali, Deportivo Cali, Once Caldas, Junior Barranquilla, Tolima, Alianza Lima, Sporting Cristal, Cienciano, Emelec
Barcelona de Guayaquil, Independiente del Valle, Jorge Wilstermann, Deportivo Táchira, Chivas Guadalajara, Cruz Azul, Pachuca, América do México, Orlando City, New York Cosmos, Seattle Sounders, Al-Ahli
Al-Ahly, Al-Ain, Al-Sadd, Raja Casablanca, Wydad Casablanca, Mamelodi Sundowns, Kashima Antlers, Urawa Reds, Vissel Kobe, Guangzhou Evergrande, Auckland City, Middlesbrough
Stoke City, West Bromwich, Norwich City, Derby County, Queens Park Rangers, Millwall, Ipswich Town, Swansea City, Bolton Wanderers, Real Zaragoza, Real Oviedo, Sporting Gijón
Alavés, Leganés, Eibar, Racing Santander, Salernitana, Cremonese, Reggina, Mainz 05, Kaiserslautern, Fortuna Düsseldorf, Hamburger SV, Girondins de Bordeaux
Twente, Standard Liège, Rapid Viena, Sparta Praga, Slavia Praga, Ferencváros, Honvéd, Legia Varsóvia, Hajduk Split, Ludogorets, Rosenborg
Bodø/Glimt, Rubin Kazan, AEK Atenas, Maccabi Tel Aviv, Académica de Coimbra, Vitória de Setúbal, Estrela da Amadora, Casa Pia, Gimnasia y Esgrima, Godoy Cruz, Arsenal de Sarandí, Chacarita Juniors
Platense, Unión Española, Audax Italiano, Huachipato, Deportes Tolima, Independiente Medellín, Independiente Santa Fe, Melgar, Deportivo Cuenca, Oriente Petrolero, Real Potosí, Sportivo Luqueño
Montevideo Wanderers, Santos Laguna, Pumas Unam, Saprissa, New York Red Bulls, Atlanta United, Toronto FC, Al-Shabab, Al-Gharafa, Al-Duhail, Zamalek, Kaizer Chiefs
Orlando Pirates, Petro de Luanda, Gamba Osaka, Júbilo Iwata, Yokohama Marinos, Kashiwa Reysol, Shandong Luneng, Shanghai Shenhua
# Other sports
Knicks, Brooklyn Nets, Houston Rockets, Dallas Mavericks, Detroit Pistons, Milwaukee Bucks, Toronto Raptors, Phoenix Suns, Utah Jazz, Denver Nuggets, Orlando Magic, Los Angeles Clippers
Philadelphia 76ers, Oklahoma City Thunder, Indiana Pacers, Atlanta Hawks, Charlotte Hornets, Sacramento Kings, Portland Trail Blazers, Memphis Grizzlies, Minnesota Timberwolves, San Francisco 49ers, Philadelphia Eagles, Pittsburgh Steelers
Miami Dolphins, Denver Broncos, Seattle Seahawks, New York Giants, Chicago Bears, Tampa Bay Buccaneers, Baltimore Ravens, Las Vegas Raiders, Red Sox, Dodgers, Los Angeles Dodgers, Chicago Cubs
New York Mets, Sada Cruzeiro, Minas Tênis Clube, Praia Clube, Esporte Clube Pinheiros, Club Athletico Paulistano, Sogipa, Jockey Club Brasileiro, Brabham, Tyrrell, Toleman, Minardi
Sauber, Toro Rosso, Brawn GP, Force India, Penske, Andretti, Gracie Barra, Chute Boxe, paiN Gaming, MIBR, Fnatic, Team Liquid
FaZe Clan, Washington Wizards, New Orleans Pelicans, Seattle SuperSonics, Buffalo Bills, New York Jets, Los Angeles Rams, Los Angeles Chargers, Detroit Lions, Minnesota Vikings, New Orleans Saints, Atlanta Falcons
Carolina Panthers, Arizona Cardinals, Cincinnati Bengals, Cleveland Browns, Indianapolis Colts, Houston Texans, Tennessee Titans, Jacksonville Jaguars, Washington Commanders, Houston Astros, Atlanta Braves, San Francisco Giants
Toronto Blue Jays, Montreal Canadiens, Toronto Maple Leafs, New York Rangers, Pittsburgh Penguins, Boston Bruins, Sesi Franca, Vôlei Renata, Grêmio Náutico União, Tijuca Tênis Clube, Clube Hebraica, Iate Clube do Rio de Janeiro
AlphaTauri, Racing Bulls, Ligier, Copersucar-Fittipaldi, Chip Ganassi, Cloud9, Natus Vincere, G2 Esports, Vivo Keyd, RED Canids
# Samba schools and carnival groups
Unidos do Viradouro, Mocidade Independente de Padre Miguel, União da Ilha, União da Ilha do Governador, Paraíso do Tuiuti, São Clemente, Porto da Pedra, Caprichosos de Pilares, Unidos de Padre Miguel, Império da Tijuca, Acadêmicos da Rocinha, Acadêmicos do Cubango
Acadêmicos de Niterói, Inocentes de Belford Roxo, Unidos do Cabuçu, Unidos de Lucas, Lins Imperial, Nenê de Vila Matilde, Camisa Verde e Branco, Império de Casa Verde, Águia de Ouro, Acadêmicos do Tatuapé, Acadêmicos do Tucuruvi, Unidos de Vila Maria
Unidos do Peruche, X-9 Paulistana, Leandro de Itaquera, Barroca Zona Sul, Colorado do Brás, Bambas da Orgia, Imperadores do Samba, Bafo da Onça, Simpatia É Quase Amor, Suvaco do Cristo, Sargento Pimenta, Cordão do Boitatá
Bloco da Preta, Acadêmicos do Baixo Augusta, Muzenza, Malê Debalê, Cortejo Afro, Elefante de Olinda, Pitombeira dos Quatro Cantos, Vassourinhas, Bacalhau do Batata, As Muquiranas, Unidos da Ponte, Unidos de Bangu
Unidos do Jacarezinho, Acadêmicos de Santa Cruz, Acadêmicos do Sossego, Acadêmicos de Vigário Geral, União de Maricá, União de Jacarepaguá, União do Parque Curicica, Renascer de Jacarepaguá, Alegria da Zona Sul, Arranco do Engenho de Dentro, Independente Tricolor, Estrela do Terceiro Milênio
Mocidade Unida da Mooca, Morro da Casa Verde, Imperador do Ipiranga, Protegidos da Princesa, Bloco das Carmelitas, Bangalafumenga, Orquestra Voadora, Tarado Ni Você, Ilú Obá de Min, Baianas Ozadas, Bloco Camaleão, Bloco da Saudade
Ceroula de Olinda, Cariri Olindense, Maracatu Estrela Brilhante, Nação Porto Rico, Leão Coroado, Arraial do Pavulagem, Boi de Maracanã
