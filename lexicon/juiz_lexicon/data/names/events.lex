format: 1
# Competitions, prizes, festivals, dates and historical events.
[names]
# Competitions
Série C, Série D, Campeonato Baiano, Campeonato Pernambucano, Campeonato Cearense, Campeonato Paranaense, Campeonato Catarinense, Campeonato Goiano, Campeonato Paraense, Parazão, Campeonato Inglês, Campeonato Francês
Campeonato Português, Campeonato Argentino, Ligue 1, Eredivisie, Major League Soccer, Kings League, Conference League, Nations League, Copa Conmebol, Copa Mercosul, Copa Intercontinental, Copa Verde
Copa União, Copa João Havelange, Copa São Paulo de Futebol Júnior, Copa Africana de Nações, Copa da Ásia, Copa Ouro, Copa da Itália, Copa da Uefa, Copa Roca, Copa do Mundo Feminina, Copa do Mundo de Clubes, Copa de 50
Copa de 58, Copa de 82, Copa de 94, Copa de 2002, Copa do Catar, Copa da Rússia, Taça Brasil, Taça Rio, Taça das Favelas, Torneio Rio-São Paulo, Torneio Roberto Gomes Pedrosa, Jogos Olímpicos da Juventude
Jogos Parapan-Americanos, Jogos Sul-Americanos, Jogos Abertos do Interior, Jogos Mundiais Militares, Universíade, Tóquio 2020, Paris 2024, Londres 2012, Pequim 2008, Liga Mundial, Liga Diamante, Euroliga
Novo Basquete Brasil, All-Star Game, March Madness, World Series, Stanley Cup, Ryder Cup, America's Cup, Six Nations, Indian Wells, Miami Open, Masters 1000, ATP Finals
Volta da Espanha, Volta da Pampulha, Maratona do Rio, Maratona de Berlim, Maratona de Londres, Troféu Brasil, Troféu Maria Lenk, Grande Prêmio do Brasil, Grande Prêmio de São Paulo, Indy 500, IndyCar, Fórmula 2
Fórmula 3, Mil Milhas, Kentucky Derby, Royal Ascot, Freio de Ouro, Pipe Masters, Bellator, Jungle Fight, Mr. Olympia, CrossFit Games, Mineiraço
Maracanaço, Milagre de Berna, Tragédia do Sarriá, Batalha dos Aflitos, Invasão Corinthiana, Gol do Século, Luta do Século, Olimpíada Brasileira de Matemática, Campeonato Alagoano, Campeonato Paraibano, Campeonato Potiguar, Campeonato Sergipano
Campeonato Maranhense, Campeonato Amazonense, Campeonato Capixaba, Campeonato Brasiliense, Campeonato Holandês, Campeonato Saudita, Candangão, Copa Paulista, Copa Rio, Copa dos Campeões, Copa Sul-Minas, Copa Toyota
Copa da França, Copa da Alemanha, Copa da Liga Inglesa, Supercopa da Uefa, Supercopa da Espanha, Concachampions, Troféu Ramón de Carranza, Troféu Teresa Herrera, Torneio de Toulon, Liga Nacional de Futsal, Copa Billie Jean King, Laver Cup
Brasil Open, Torneio de Candidatos, Olimpíada de Xadrez, Jogos Asiáticos, Jogos da Commonwealth, Jogos dos Povos Indígenas, Jogos da Juventude, Surdolimpíadas, Olimpíadas Especiais, Gymnasiade, Maratona de Chicago, Maratona de São Paulo
Meia Maratona do Rio, Travessia dos Fortes, Regata Recife-Noronha, Volvo Ocean Race, Paris-Roubaix, Volta a Portugal, Rally de Monte Carlo, Mille Miglia, Daytona 500, Porsche Cup, Royal Rumble, SummerSlam
The Ultimate Fighter, Arnold Classic, World Series of Poker
# Prizes
Nobel de Química, Nobel de Medicina, Nobel de Economia, Prêmio Nobel de Literatura, Prêmio Pulitzer, Prêmio Puskás, Prêmio Laureus, Prêmio Shell, Prêmio Molière, Prêmio Sharp, Prêmio APCA, Prêmio Machado de Assis
Prêmio Oceanos, Prêmio Cervantes, Prêmio Goncourt, Prêmio Hugo, Prêmio Eisner, Prêmio Goya, Prêmio Turing, Prêmio Abel, Prêmio Sakharov, Prêmio Darwin, Prêmio Vladimir Herzog, Prêmio Belfort Duarte
Prêmio Brasil Olímpico, Prêmio da Música Brasileira, Booker Prize, Emmy Internacional, Critics Choice, SAG Awards, Brit Awards, Video Music Awards, Billboard Music Awards, American Music Awards, Kids' Choice Awards, The Game Awards
Meus Prêmios Nick, Melhores do Ano, Troféu Roquette Pinto, Troféu Candango, Estandarte de Ouro, Ballon d'Or, Fifa The Best, Urso de Prata, Leão de Prata, Cannes Lions, Ordem do Cruzeiro do Sul, Ordem de Rio Branco
Ordem do Império Britânico, Medalha da Inconfidência, Cruz de Ferro, Coração Púrpura, Miss Bumbum, Garota Verão
# Festivals and fairs
Free Jazz Festival, Monsters of Rock, Primavera Sound, Rock in Rio Lisboa, Abril Pro Rock, Porão do Rock, Festival de Verão de Salvador, Festival de Inverno de Campos do Jordão, Festival de Inverno de Garanhuns, Festival de Dança de Joinville, Festival de Curitiba, Festival de Brasília
Festival do Rio, Festival de Toronto, Festival de Montreux, Festival de Sanremo, Festival de Woodstock, Festival Internacional da Canção, Festival da Record, Festival do Japão, Festival das Lanternas, Mostra de Tiradentes, Mostra de São Paulo, Anima Mundi
É Tudo Verdade, Tribeca, Bienal de Veneza, Art Basel, SP-Arte, CasaCor, Villa Mix, Numanice, Farofa da Gkay, Universo Paralello, Ultra Music Festival, Wacken
Knotfest, Warped Tour, Live 8, Comida di Buteco, Comic Con Experience, Gamescom, Web Summit, Rio Fashion Week, Fashion Rio, Semana de Moda de Paris, Feira de Frankfurt
Feira do Livro de Porto Alegre, Festa Literária Internacional de Paraty, Exposição Universal, Expo 98, ExpoZebu, Expodireto, Fenatran, Fenachopp, Fenarreco, Fenachamp, Bauernfest, Festa do Figo
Festa do Morango, Festa da Penha, Festa do Bonfim, Festa do Sairé, Festa de San Gennaro, Festa de Santo Antônio, São João de Caruaru, São João de Campina Grande, Maior São João do Mundo, Mossoró Cidade Junina, Pré-Caju, Micarande
Micareta de Feira, Recifolia, Carnaval de Salvador, Carnaval de Olinda, Carnaval do Rio, Noite dos Tambores Silenciosos, Procissão do Fogaréu, Cavalhadas de Pirenópolis, Missa do Vaqueiro, Acampamento Farroupilha, Califórnia da Canção Nativa, Parada LGBT
Marcha das Margaridas, Marcha da Maconha, Marcha das Vadias, Grito dos Excluídos, Inti Raymi, Kumbh Mela, Songkran, Hanami, Tanabata, San Fermín, Festival de Águas Claras, Festival de Monterey
Festival da Ilha de Wight, Festival de Viña del Mar, Festival de Edimburgo, Festival de Avignon, Festival de Bayreuth, Festival de Salzburgo, Festival de Locarno, Festival de San Sebastián, Festival de Annecy, Festival de Angoulême, Festival da Canção, Festival de Música Popular Brasileira
Festival Varilux, Festival Halleluya, Rec-Beat, Goiânia Noise, Coala Festival, Tim Festival, Close-Up Planet, Ozzfest, Hellfest, Rock am Ring, Roskilde, Sziget
Fuji Rock, Creamfields, Fyre Festival, Caldas Country, Jaguariúna Rodeo Festival, Ribeirão Rodeo Music, Samba Brasil, Baile da Vogue, Baile do Copa, Baile da Gaiola, Réveillon de Copacabana, Chocofest
Fenavinho, Fenamilho, Fenaostra, Fenasoja, Fenearte, Festa da Polenta, Festa do Tomate, Festa do Caqui, Festa da Tainha, Festa da Boa Morte, Festa do Rosário, Festa de Nossa Senhora dos Navegantes
Festa do Bode Rei, Festa Pomerana, Schützenfest, Münchenfest, Auto do Círio, Romaria de Trindade, Forró Caju, Carnailha, Carnabeirão, Expocrato, ExpoLondrina, Expoingá
Show Rural, Tecnoshow, Feicon, Fenasoft, Francal, Couromoda, Futurecom, Salão de Genebra, Salão de Detroit, Salão de Humor de Piracicaba
Feira de Hannover, Feira de Cantão, Tokyo Game Show, BlizzCon, VidCon, San Diego Comic-Con, Semana de Moda de Milão, Carnaval de Notting Hill, Queima das Fitas, Festa dos Tabuleiros, Las Fallas, Feria de Abril
Palio de Siena, Festa de Sant'Ana de Caicó, Festa do Pau da Bandeira, Festa de São Benedito, Festa de São Jorge, Festa de São Vito, Festa do Imigrante, Festa do Colono, Festa do Guaraná, Festa da Cerejeira, Festa Nacional da Maçã, Festa das Neves
Paixão de Cristo de Nova Jerusalém, Marujada de Bragança, Carnaval de Recife, Boi Manaus, Festribal, Festival de Cirandas de Manacapuru, Festival Amazonas de Ópera, Festival do Folclore de Olímpia, Festival de Cinema de Gramado, Cine PE, Cine Ceará, Vesperata
Rock the Mountain, Festival Sarará, Afropunk, Expo Favela, Rio2C, Rio Innovation Week, South Summit, Perifacon, Fliporto, Flica, Bienal do Mercosul
# Dates
Dia da Água, Dia dos Povos Indígenas, Dia do Estudante, Dia do Médico, Dia do Advogado, Dia do Servidor Público, Dia do Comerciário, Dia do Consumidor, Dia do Cliente, Dia da Secretária, Dia do Beijo, Dia do Abraço
Dia do Orgasmo, Dia do Solteiro, Dia da Sogra, Dia do Homem, Dia do Idoso, Dia da Família, Dia do Irmão, Dia do Rock, Dia do Samba, Dia do Circo, Dia da Pizza, Dia do Pi
Dia do Gaúcho, Dia do Nordestino, Dia do Evangélico, Dia da Bíblia, Dia da Amazônia, Dia do Aviador, Dia da Vitória, Dia da Bastilha, Dia do Perdão, Dia de São Jorge, Dia de São João, Dia de São Pedro
Dia de São José, Dia de Santo Antônio, Dia de Cosme e Damião, Dia de Iemanjá, Dia Mundial da Saúde, Dia Mundial da Água, Dia Mundial do Meio Ambiente, Dia Mundial da Paz, Dia Mundial sem Carro, Dia do Orgulho Nerd, Confraternização Universal, Semana da Pátria
Dois de Julho, Nove de Julho, Treze de Maio, Quatro de Julho, Oito de Janeiro, Agosto Lilás, Agosto Dourado, Abril Azul, Junho Vermelho, Dezembro Laranja, Rosh Hashaná, Pessach
Chanucá, Eid al-Fitr, Boxing Day, Prime Day, Memorial Day, Cinco de Mayo, Kwanzaa, Samhain
# Brazilian history
Primeira Missa, Carta de Caminha, Governo-Geral, França Antártica, França Equinocial, Brasil Holandês, Confederação dos Tamoios, Insurreição Pernambucana, Revolução Pernambucana, Revolta de Beckman, Revolta de Vila Rica, Conjuração Mineira
Revolta dos Alfaiates, Revolta dos Búzios, Guerra Guaranítica, Guerra do Prata, Missão Artística Francesa, Noite das Garrafadas, Independência da Bahia, Batalha do Jenipapo, Batalha de Tuiuti, Batalha do Avaí, Batalha de Monte Castelo, Retirada da Laguna
Questão Christie, Questão Religiosa, Baile da Ilha Fiscal, República Rio-Grandense, República Juliana, República da Espada, República do Café com Leite, Política dos Governadores, Primeira República, Encilhamento, Revolta da Armada, Revolução Federalista
Revolução Acreana, Revolta dos Muckers, Revolta do Quebra-Quilos, Sedição de Juazeiro, Convênio de Taubaté, Greve Geral de 1917, Revolução de 1932, Plano Cohen, Marcha para o Oeste, Atentado da Rua Tonelero, Campanha da Legalidade, Reformas de Base
Comício da Central, Marcha da Família com Deus pela Liberdade, Golpe de 1964, Pacote de Abril, Atentado do Riocentro, Caras-Pintadas, Fora Collor, Jornadas de Junho, Chacina da Candelária, Chacina de Vigário Geral, Massacre de Eldorado dos Carajás, Massacre de Realengo
Tragédia de Mariana, Tragédia de Brumadinho, Boate Kiss, Bateau Mouche, Caso Nardoni, Caso Richthofen, Caso Evandro, Rio-92, Rio+20, Tratado de Madri, Tratado de Petrópolis, Tratado de Methuen
Tratado de Santo Ildefonso, Tratado de Assunção, Tratado de Itaipu, Aclamação de Amador Bueno, Guerra dos Bárbaros, Guerra dos Palmares, Confederação dos Cariris, Conjuração Carioca, Conspiração dos Suassunas, Revolta de Filipe dos Santos, Revolta de Carrancas, Revolta do Vintém
Revolta Paulista de 1924, Revolta de Princesa, Revolta de Jacareacanga, Revolta dos Marinheiros, Revolta dos Sargentos, Cabanada, Setembrada, Massacre de Porongos, Batalha do Seival, Batalha de Itororó, Batalha de Curupaiti
Batalha de Acosta Ñu, Batalha de Pirajá, Batalha de Montese, Batalha da Maria Antônia, Passagem de Humaitá, Tratado de Ayacucho, Tratado de Poncho Verde, Pacto de Pedras Altas, Regência Trina, Regência Una, Tarifa Alves Branco, Questão Militar
Questão do Acre, Manifesto Republicano, Manifesto dos Mineiros, Manifesto Pau-Brasil, Manifesto dos Pioneiros da Educação Nova, Carta aos Brasileiros, Carta ao Povo Brasileiro, Reação Republicana, Campanha Civilista, Levante Integralista, Levante do Forte de Copacabana, Expedição Roncador-Xingu
Expedição Langsdorff, Missão Cruls, Comissão Rondon, Soldados da Borracha, Greves do ABC, Congresso de Ibiúna, Guerrilha do Caparaó, Chacina da Lapa, Crimes de Maio, Massacre de Corumbiara, Caso Eloá
Caso Bruno, Caso Marielle, Caso Araceli, Caso PC Farias, Crime do Sacopã, Crime da Mala, Noite Oficial dos Óvnis, Incêndio do Joelma, Incêndio do Museu Nacional, Tragédia da Chapecoense, Apagão Aéreo
# World history
Grande Guerra, Guerra Civil Russa, Guerra Franco-Prussiana, Guerra Russo-Japonesa, Guerra Hispano-Americana, Guerra dos Bôeres, Guerra dos Boxers, Guerra do Pacífico, Guerra do Chaco, Guerra da Síria, Guerra da Bósnia, Guerra do Kosovo
Guerra da Argélia, Guerra da Indochina, Guerra do Yom Kippur, Guerra Irã-Iraque, Guerra das Duas Rosas, Guerra ao Terror, Guerra Colonial, Guerra Peninsular, Guerra de Inverno, Guerra da Lagosta, Guerras da Gália, Nakba
Batalha de Maratona, Batalha de Salamina, Batalha de Hastings, Batalha de Poitiers, Batalha de Lepanto, Batalha de Austerlitz, Batalha de Gettysburg, Batalha de Verdun, Batalha do Somme, Batalha de Midway, Batalha de Berlim, Batalha de Kursk
Batalha da Grã-Bretanha, Batalha de Iwo Jima, Batalha de Dunquerque, Batalha de Alcácer-Quibir, Batalha do Álamo, Cerco de Leningrado, Operação Barbarossa, Operação Overlord, Tempestade no Deserto, Ofensiva do Tet, Anschluss
Linha Maginot, Gueto de Varsóvia, Solução Final, Noite das Facas Longas, Marcha sobre Roma, Marcha sobre Washington, República de Weimar, República Romana, Império Carolíngio, Império Russo, Império Português, Império Espanhol
Império Napoleônico, Império Macedônico, Império Assírio, Império Babilônico, Império do Mali, Sacro Império Romano-Germânico, Dinastia Han, Dinastia Qing, Dinastia Tudor, Dinastia de Avis, Era Meiji, Era Napoleônica
Descobrimento da América, Treze Colônias, Independência dos Estados Unidos, Declaração de Independência, Declaração dos Direitos do Homem e do Cidadão, Tomada da Bastilha, Comuna de Paris, 18 de Brumário, Revolução de Outubro, Revolução Bolchevique, Revolução Iraniana, Revolução Islâmica
Revolução Haitiana, Revolução Sandinista, Revolução Puritana, Revolução Inglesa, Revolução de Veludo, Revolução Laranja, Revolução Agrícola, Revolução do Porto, Revolução de Avis, Revolta dos Cipaios, Contrarreforma, Concílio de Niceia
Édito de Milão, Édito de Nantes, Cisma do Ocidente, Inquisição Espanhola, Primeira Cruzada, Invasões Bárbaras, Queda do Império Romano, Unificação Italiana, Unificação Alemã, Partilha da África, Conspiração da Pólvora, Caso Dreyfus
Grande Salto Adiante, Grande Expurgo, Holodomor, Doutrina Truman, Crise do Petróleo, Crise de 1929, Crise de 2008, Crise de Suez, Quinta-Feira Negra, Massacre de Columbine, Massacre de Munique, Massacre da Praça da Paz Celestial
Genocídio Armênio, Genocídio de Ruanda, Invasão do Capitólio, Rebelião de Stonewall, Verão do Amor, Trégua de Natal, Milagre dos Andes, Evento de Tunguska, Tratado de Paris, Tratado de Roma, Tratado de Lisboa, Tratado de Maastricht
Tratado de Latrão, Tratado de Utrecht, Tratado da Antártida, Tratado de Não Proliferação Nuclear, Paz de Vestfália, Pacto Molotov-Ribbentrop, Pacto de San José da Costa Rica, Acordos de Oslo, Acordos de Camp David, Acordo de Schengen, Bretton Woods, Consenso de Washington
Conferência de Yalta, Conferência de Potsdam, Conferência de Bandung, Conferência de Estocolmo, Convenção de Viena, Convenção de Haia, Protocolo de Montreal, Protocolo de Quioto, Agenda 21, Agenda 2030, Carta das Nações Unidas, Objetivos de Desenvolvimento Sustentável
Guerra Anglo-Zulu, Guerra Mexicano-Americana, Guerra Sino-Japonesa, Guerra Civil Chinesa, Guerra Civil Inglesa, Guerra Civil Angolana, Guerra da Chechênia, Guerra de Biafra, Guerra do Líbano, Guerra de Suez, Guerra da Restauração, Guerra da Sucessão Espanhola
Guerra dos Oitenta Anos, Guerra dos Bálcãs, Guerra do Futebol, Guerra dos Emus, Guerra das Correntes, Guerra Suja, Guerras do Ópio, Guerras Greco-Persas, Batalha de Áccio, Batalha de Canas, Batalha de Zama, Batalha de Gaugamela
Batalha de Azincourt, Batalha de Ourique, Batalha de Borodino, Batalha de Leipzig, Batalha de Yorktown, Batalha de Ayacucho, Batalha de Little Bighorn, Batalha do Marne, Batalha de Galípoli, Batalha da Jutlândia, Batalha do Atlântico, Batalha das Ardenas
Batalha de El Alamein, Batalha de Guadalcanal, Batalha de Okinawa, Batalha de Monte Cassino, Batalha de Moscou, Batalha de Dien Bien Phu, Cerco de Viena, Cerco de Jerusalém, Saque de Roma, Queda de Saigon, Bloqueio de Berlim, Bombardeio de Dresden
Bombardeio de Guernica, Bomba de Hiroshima, Massacre de Nanquim, Massacre de Katyn, Massacre de Srebrenica, Massacre de My Lai, Levante de Soweto, Levante de Varsóvia, Putsch da Cervejaria, Incêndio do Reichstag, Atentado de Sarajevo, Revolução Húngara
Revolução de Maio, Revolução de Fevereiro, Revolução Neolítica, Revolução Comercial, Revolução Liberal do Porto, Revolução Bolivariana, Revolta de Espártaco, Rebelião Taiping, Restauração Meiji, Xogunato Tokugawa, Período Edo, Período Helenístico
Dinastia Tang, Dinastia Qin, Dinastia Romanov, Dinastia de Bragança, Casa de Windsor, Horda de Ouro, Califado de Córdoba, Império Aquemênida, Império Mogol, Império Colonial Português, Império Romano do Oriente, Império Romano do Ocidente
Primeiro Triunvirato, Segundo Triunvirato, Estados Gerais, Governo dos Cem Dias, Juramento do Jogo da Péla, Cativeiro da Babilônia, Cruzada das Crianças, Querela das Investiduras, Dieta de Worms, Paz de Augsburgo, Bula Inter Coetera, Compra da Louisiana
Trilha das Lágrimas, Julgamento de Nuremberg, Julgamento das Bruxas de Salém, Grande Recessão, Crise do Subprime, Bolha da Internet, Corralito, Caracazo, Bogotazo, Euromaidan, Pacto Tripartite, Acordo de Munique
Acordo Sykes-Picot, Acordo de Belfast, Acordos de Abraão, Declaração Balfour, Tratado de Brest-Litovsk, Tratado de Nanquim, Tratado de Saragoça, Tratado de Alcáçovas, Tratado de Windsor, Carta do Atlântico, Conferência de Teerã, Catorze Pontos
Desastre de Chernobyl, Desastre de Bhopal, Acidente de Fukushima, Naufrágio do Titanic, Exxon Valdez, Programa Gemini, Projeto Mercury, Missão Centenário, Skylab, Vostok
