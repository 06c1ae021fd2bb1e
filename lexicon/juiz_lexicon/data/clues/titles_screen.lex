format: 1
# Titles of films, series, novelas, shows and cartoons, as Brazilians say them.
[names]
# Films: adventure, fantasy and science fiction
Star Wars, Guerra nas Estrelas, O Império Contra-Ataca, O Retorno de Jedi, Star Trek, Jornada nas Estrelas, O Senhor dos Anéis, A Sociedade do Anel, As Duas Torres, O Retorno do Rei
O Hobbit, Harry Potter, Harry Potter e a Pedra Filosofal, A Câmara Secreta, O Prisioneiro de Azkaban, O Cálice de Fogo, A Ordem da Fênix, O Enigma do Príncipe, As Relíquias da Morte, Animais Fantásticos
As Crônicas de Nárnia, Piratas do Caribe, Indiana Jones, Os Caçadores da Arca Perdida, De Volta para o Futuro, Jurassic Park, Jurassic World, O Parque dos Dinossauros, Matrix, Avatar
Titanic, E.T. o Extraterrestre, O Exterminador do Futuro, RoboCop, Blade Runner, Mad Max, Alien, O Oitavo Passageiro, Planeta dos Macacos, King Kong
Godzilla, Transformers, Homens de Preto, Os Caça-Fantasmas, Independence Day, Armageddon, Interestelar, A Origem, Perdido em Marte, Uma Odisseia no Espaço
Guerra dos Mundos, O Dia Depois de Amanhã, Eu Sou a Lenda, O Quinto Elemento, Jogos Vorazes, Maze Runner, Percy Jackson, Jumanji, Uma Noite no Museu, A Múmia
Os Goonies, Gremlins, A História sem Fim, O Mágico de Oz, A Fantástica Fábrica de Chocolate, Mary Poppins, Edward Mãos de Tesoura, Os Fantasmas se Divertem, O Labirinto do Fauno, A Forma da Água
Os Vingadores, Avengers, Guerra Infinita, Liga da Justiça, X-Men, Quarteto Fantástico, Guardiões da Galáxia, Esquadrão Suicida, O Cavaleiro das Trevas, O Homem de Aço
Homem-Aranha, Homem de Ferro, Capitão América, Pantera Negra, Mulher-Maravilha, Doutor Estranho, O Incrível Hulk, Homem-Formiga, Deadpool, Aranhaverso
# Films: action and drama
Missão Impossível, Velozes e Furiosos, Duro de Matar, Máquina Mortífera, Top Gun, Rambo, Rocky, Karatê Kid, Kill Bill, Pulp Fiction
John Wick, Cassino Royale, Onze Homens e um Segredo, Busca Implacável, Velocidade Máxima, Os Mercenários, Operação Dragão, O Grande Dragão Branco, A Hora do Rush, Sr. e Sra. Smith
O Poderoso Chefão, Scarface, Os Bons Companheiros, Os Intocáveis, Taxi Driver, Clube da Luta, Cães de Aluguel, Bastardos Inglórios, Django Livre, O Lobo de Wall Street
Forrest Gump, Um Sonho de Liberdade, À Espera de um Milagre, A Lista de Schindler, O Resgate do Soldado Ryan, A Vida É Bela, O Pianista, Coração Valente, O Último Samurai, Ben-Hur
E o Vento Levou, Casablanca, Cidadão Kane, Cantando na Chuva, A Noviça Rebelde, Tempos Modernos, O Grande Ditador, Luzes da Cidade, Bonequinha de Luxo, Laranja Mecânica
Apocalypse Now, Dança com Lobos, Sociedade dos Poetas Mortos, Uma Mente Brilhante, Gênio Indomável, O Jogo da Imitação, A Teoria de Tudo, A Rede Social, À Procura da Felicidade, O Show de Truman
O Curioso Caso de Benjamin Button, Prenda-me se For Capaz, Quem Quer Ser um Milionário, As Aventuras de Pi, Cisne Negro, Menina de Ouro, O Regresso, Ilha do Medo, Oppenheimer, La La Land
A Paixão de Cristo, Os Dez Mandamentos, Lawrence da Arábia, Um Estranho no Ninho, Rain Man, Perfume de Mulher, Cinema Paradiso, La Dolce Vita, O Fabuloso Destino de Amélie Poulain, Os Sete Samurais
Marley e Eu, Sempre ao Seu Lado, Quatro Vidas de um Cachorro, Free Willy, Babe o Porquinho Atrapalhado, Lassie, Flipper, Stuart Little, Dr. Dolittle, Cavalo de Guerra
# Films: romance, comedy and horror
Uma Linda Mulher, Dirty Dancing, Grease, Os Embalos de Sábado à Noite, Flashdance, Footloose, O Guarda-Costas, A Lagoa Azul, Diário de uma Paixão, Um Amor para Recordar
Como Se Fosse a Primeira Vez, Um Lugar Chamado Notting Hill, O Diário de Bridget Jones, O Diabo Veste Prada, Meninas Malvadas, Legalmente Loira, As Patricinhas de Beverly Hills, De Repente 30, O Diário da Princesa, Meu Primeiro Amor
Moulin Rouge, High School Musical, Nasce uma Estrela, O Rei do Show, Cinquenta Tons de Cinza, Como Eu Era Antes de Você, Comer Rezar Amar, Esqueceram de Mim, Curtindo a Vida Adoidado, As Branquelas
O Máskara, Ace Ventura, Debi e Loide, Se Beber Não Case, American Pie, Todo Mundo em Pânico, Uma Babá Quase Perfeita, Mudança de Hábito, Um Príncipe em Nova York, Um Tira da Pesada
Loucademia de Polícia, Corra que a Polícia Vem Aí, Escola de Rock, Querida Encolhi as Crianças, Os Batutinhas, A Família Addams, Space Jam, O Grinch, Jamaica Abaixo de Zero, O Gordo e o Magro
O Exorcista, O Iluminado, Psicose, Os Pássaros, O Silêncio dos Inocentes, O Sexto Sentido, A Hora do Pesadelo, Brinquedo Assassino, Jogos Mortais, O Chamado
Invocação do Mal, Annabelle, Atividade Paranormal, A Bruxa de Blair, O Massacre da Serra Elétrica, O Bebê de Rosemary, It a Coisa, Nosferatu, Entrevista com o Vampiro, Um Lugar Silencioso
# Brazilian films
Cidade de Deus, Tropa de Elite, Central do Brasil, O Auto da Compadecida, Ainda Estou Aqui, Carandiru, Minha Mãe É uma Peça, Se Eu Fosse Você, Dois Filhos de Francisco, Que Horas Ela Volta
Bacurau, Lisbela e o Prisioneiro, O Pagador de Promessas, Deus e o Diabo na Terra do Sol, Terra em Transe, Pixote, Bicho de Sete Cabeças, Meu Nome Não É Johnny, De Pernas pro Ar, Nosso Lar
O Quatrilho, O Homem que Copiava, Lua de Cristal, Bye Bye Brasil, Olga, Cidade dos Homens, Ilha das Flores, O Agente Secreto, Os Saltimbancos Trapalhões, Até que a Sorte nos Separe
# Animated films
O Rei Leão, A Pequena Sereia, A Bela e a Fera, A Bela Adormecida, Branca de Neve, Branca de Neve e os Sete Anões, Cinderela, Aladdin, Mulan, Pocahontas
Moana, Frozen, Enrolados, A Princesa e o Sapo, Lilo e Stitch, A Dama e o Vagabundo, 101 Dálmatas, Os Aristogatas, Bambi, Dumbo
Pinóquio, Peter Pan, Mogli, O Menino Lobo, Tarzan, O Corcunda de Notre Dame, A Nova Onda do Imperador, Irmão Urso, Zootopia, Detona Ralph
Toy Story, Procurando Nemo, Procurando Dory, Monstros S.A., Os Incríveis, Vida de Inseto, Wall-E, Divertida Mente, Altas Aventuras, Operação Big Hero
Shrek, Madagascar, Os Pinguins de Madagascar, Kung Fu Panda, Como Treinar o Seu Dragão, O Gato de Botas, A Era do Gelo, Meu Malvado Favorito, Minions, Hotel Transilvânia
A Fuga das Galinhas, O Espanta Tubarões, Bee Movie, FormiguinhaZ, Happy Feet, Os Sem-Floresta, Tá Chovendo Hambúrguer, O Poderoso Chefinho, Os Croods, O Bicho Vai Pegar
O Estranho Mundo de Jack, A Noiva Cadáver, Coraline, O Expresso Polar, O Príncipe do Egito, A Viagem de Chihiro, Meu Amigo Totoro, O Castelo Animado, Alvin e os Esquilos, O Galinho Chicken Little
# Cartoons and children's television
Os Simpsons, Os Flintstones, Os Jetsons, Os Smurfs, Tom e Jerry, Scooby-Doo, Looney Tunes, Papa-Léguas, Corrida Maluca, A Pantera Cor-de-Rosa
Caverna do Dragão, He-Man, She-Ra, ThunderCats, Ursinhos Carinhosos, Tartarugas Ninja, Power Rangers, DuckTales, Tico e Teco, Ursinho Pooh
Bob Esponja, Bob Esponja Calça Quadrada, Os Padrinhos Mágicos, As Meninas Superpoderosas, O Laboratório de Dexter, Johnny Bravo, Coragem o Cão Covarde, A Vaca e o Frango, Du Dudu e Edu, Ben 10
Hora de Aventura, O Incrível Mundo de Gumball, Phineas e Ferb, Gravity Falls, Steven Universo, Jovens Titãs, Três Espiãs Demais, Kim Possible, Rugrats, Ursos sem Curso
Peppa Pig, Patrulha Canina, Galinha Pintadinha, Dora Aventureira, Dora a Aventureira, Masha e o Urso, Backyardigans, Teletubbies, Pocoyo, Bluey
Mundo Bita, Show da Luna, Peixonauta, Irmão do Jorel, Turma da Mônica, Sítio do Picapau Amarelo, Castelo Rá-Tim-Bum, Vila Sésamo, Bananas de Pijamas, Família Dinossauros
Muppets, TV Colosso, Xou da Xuxa, Balão Mágico, Bom Dia e Companhia, TV Globinho, Patati Patatá, O Mundo de Beakman, Miraculous, My Little Pony
South Park, Rick and Morty, Uma Família da Pesada, Futurama, Manda-Chuva, Zé Colmeia, Inspetor Bugiganga, Capitão Planeta, O Gato Félix, As Aventuras de Tintim
Dragon Ball, Dragon Ball Z, Naruto, One Piece, Pokémon, Digimon, Os Cavaleiros do Zodíaco, Sailor Moon, Yu-Gi-Oh, Death Note
Attack on Titan, Demon Slayer, Super Campeões, Speed Racer, Jaspion, Ultraman, Changeman, Beyblade, A Lenda de Aang, Hello Kitty
# Series
Game of Thrones, A Casa do Dragão, Breaking Bad, Stranger Things, La Casa de Papel, The Walking Dead, Grey's Anatomy, Friends, Lost, The Big Bang Theory
How I Met Your Mother, The Office, Black Mirror, Round 6, Peaky Blinders, The Crown, Bridgerton, Vikings, Narcos, Prison Break
Dr. House, CSI, Arquivo X, Supernatural, Smallville, Gossip Girl, Sex and the City, Gilmore Girls, Glee, Modern Family
Todo Mundo Odeia o Chris, Um Maluco no Pedaço, Eu a Patroa e as Crianças, Dois Homens e Meio, Três É Demais, Seinfeld, Mr. Bean, Os Três Patetas, Chaves, Chapolin Colorado
Hannah Montana, iCarly, Drake e Josh, Os Feiticeiros de Waverly Place, Wandinha, Cobra Kai, The Boys, The Last of Us, The Witcher, The Mandalorian
O Gambito da Rainha, House of Cards, Família Soprano, Doctor Who, Lei e Ordem, Plantão Médico, As Panteras, A Feiticeira, Jeannie É um Gênio, Perdidos no Espaço
MacGyver, Esquadrão Classe A, A Super Máquina, SOS Malibu, Anos Incríveis, Diários de um Vampiro, O Conto da Aia, Downton Abbey, Emily em Paris, Brooklyn Nine-Nine
# Novelas and Brazilian television
Avenida Brasil, Roque Santeiro, Vale Tudo, O Clone, O Rei do Gado, Senhora do Destino, Caminho das Índias, Mulheres de Areia, Laços de Família, Terra Nostra
A Escrava Isaura, O Bem-Amado, Tieta, Irmãos Coragem, Selva de Pedra, Dancin' Days, Saramandaia, Rainha da Sucata, Que Rei Sou Eu, A Próxima Vítima
O Cravo e a Rosa, Chocolate com Pimenta, Alma Gêmea, Da Cor do Pecado, Mulheres Apaixonadas, Páginas da Vida, Por Amor, A Favorita, Fina Estampa, Cheias de Charme
Salve Jorge, Amor à Vida, A Força do Querer, A Dona do Pedaço, Êta Mundo Bom, Verdades Secretas, O Beijo do Vampiro, Kubanacan, Sinhá Moça, Cordel Encantado
Malhação, Chiquititas, A Usurpadora, Maria do Bairro, Marimar, Betty a Feia, Cúmplices de um Resgate, As Aventuras de Poliana, Éramos Seis, Xica da Silva
A Grande Família, Sai de Baixo, Os Normais, Toma Lá Dá Cá, A Diarista, Tapas e Beijos, Os Trapalhões, Zorra Total, A Praça É Nossa, Escolinha do Professor Raimundo
Casseta e Planeta, TV Pirata, Pânico na TV, Porta dos Fundos, Vai que Cola, Carga Pesada, CQC, Hermes e Renato, Choque de Cultura, A Casa das Sete Mulheres
Jornal Nacional, Jornal Hoje, Jornal da Globo, Bom Dia Brasil, Globo Repórter, Globo Rural, Globo Esporte, Esporte Espetacular, Profissão Repórter, Linha Direta
Cidade Alerta, Brasil Urgente, Balanço Geral, Roda Viva, Domingo Espetacular, A Voz do Brasil, Mais Você, Vídeo Show, Altas Horas, Programa do Jô
Domingão do Faustão, Caldeirão do Huck, Domingo Legal, Programa Silvio Santos, Programa do Ratinho, Casos de Família, Cassino do Chacrinha, Show do Milhão, Roda a Roda, Passa ou Repassa
Topa Tudo por Dinheiro, Qual É a Música, Porta da Esperança, Dança dos Famosos, Big Brother, Big Brother Brasil, A Fazenda, No Limite, Casa dos Artistas, MasterChef
The Voice, De Férias com o Ex, Largados e Pelados, Shark Tank, Sessão da Tarde, Tela Quente, Vale a Pena Ver de Novo, Criança Esperança, Teleton, Pesadelo na Cozinha
# Film classics and box-office hits
Um Corpo que Cai, Janela Indiscreta, Quanto Mais Quente Melhor, O Pecado Mora ao Lado, Juventude Transviada, Amor Sublime Amor, Doutor Jivago, Três Homens em Conflito, Era uma Vez no Oeste, Sete Homens e um Destino
Touro Indomável, Platoon, Nascido para Matar, Carruagens de Fogo, Amadeus, O Último Imperador, A Cor Púrpura, Conduzindo Miss Daisy, Thelma e Louise, Instinto Selvagem
Atração Fatal, Proposta Indecente, Beleza Americana, Shakespeare Apaixonado, O Paciente Inglês, O Segredo de Brokeback Mountain, O Discurso do Rei, 12 Anos de Escravidão, Green Book, Tudo em Todo o Lugar ao Mesmo Tempo
Contatos Imediatos do Terceiro Grau, O Vingador do Futuro, Minority Report, Eu Robô, O Homem Bicentenário, Tron, Círculo de Fogo, Jogador Número 1, V de Vingança, Watchmen
Conan o Bárbaro, Highlander, Fúria de Titãs, O Escorpião Rei, A Máscara do Zorro, A Lenda do Tesouro Perdido, As Minas do Rei Salomão, Crocodilo Dundee, O Último dos Moicanos, O Tigre e o Dragão
Comando para Matar, O Predador, A Identidade Bourne, Carga Explosiva, Bad Boys, Truque de Mestre, Kingsman, Austin Powers, Johnny English, Zumbilândia
Guerra Mundial Z, A Noite dos Mortos-Vivos, Carrie a Estranha, Cemitério Maldito, A Lenda do Cavaleiro sem Cabeça, Van Helsing, Sharknado, Megatubarão, Serpentes a Bordo, O Ataque dos Tomates Assassinos
Feitiço do Tempo, Brilho Eterno de uma Mente sem Lembranças, Meia-Noite em Paris, Simplesmente Amor, Cidade dos Anjos, O Casamento do Meu Melhor Amigo, 10 Coisas que Eu Odeio em Você, A Barraca do Beijo, Pequena Miss Sunshine, Patch Adams
O Professor Aloprado, Vovó Zona, Norbit, Entrando numa Fria, Apertem os Cintos o Piloto Sumiu, Uma Cilada para Roger Rabbit, Se Meu Fusca Falasse, Dennis o Pimentinha, Riquinho, Gasparzinho
A Menina e o Porquinho, A Marcha dos Pinguins, Os Pinguins do Papai, Paddington, Pedro Coelho, Malévola, Cruella, Wicked, Beetlejuice, Monty Python
O Cão e a Raposa, Bernardo e Bianca, A Espada Era a Lei, Planeta do Tesouro, O Bom Dinossauro, Em Busca do Vale Encantado, O Caminho para El Dorado, Megamente, Universidade Monstros, A Vida É uma Festa
# Classic cartoons, series and shows
Pica-Pau, Popeye, Garfield, Snoopy, Betty Boop, Mickey Mouse, Pato Donald, Pernalonga, Tiny Toons, Animaniacs
Pinky e o Cérebro, Timão e Pumba, A Turma do Pateta, O Fantástico Mundo de Bobby, Cavalo de Fogo, Capitão Caverna, Formiga Atômica, Jonny Quest, Super Amigos, Super Choque
Jimmy Neutron, Danny Phantom, Hey Arnold, CatDog, Samurai Jack, A Mansão Foster, Apenas um Show, Clube das Winx, Moranguinho
Thomas e Seus Amigos, Bob o Construtor, George o Curioso, Caillou, Pingu, Shaun o Carneiro, LazyTown, Hi-5, PJ Masks, Palavra Cantada
Mundo da Lua, Rá-Tim-Bum, Glub Glub, Detetives do Prédio Azul, Clube da Criança, Planeta Xuxa, Viva a Noite, Show de Calouros, Namoro na TV
Sakura Card Captors, InuYasha, Yu Yu Hakusho, Fullmetal Alchemist, Hunter x Hunter, Jujutsu Kaisen, One Punch Man, Evangelion, Astro Boy, National Kid
Better Call Saul, Dexter, Twin Peaks, Westworld, Sense8, Sex Education, Orange Is the New Black, Pretty Little Liars, Teen Wolf, Riverdale
Criminal Minds, The Good Doctor, Ted Lasso, The White Lotus, Mad Men, Desperate Housewives, Barrados no Baile, Kenan e Kel, As Visões da Raven, Zack e Cody
Alf o ETeimoso, Agente 86, Além da Imaginação, Ilha da Fantasia, O Homem de Seis Milhões de Dólares, Miami Vice, Xena, Rin Tin Tin, Vigilante Rodoviário, Armação Ilimitada
Pecado Capital, O Astro, Ti Ti Ti, Vamp, Quatro por Quatro, A Indomada, Anjo Mau, Hilda Furacão, Uga Uga
Porto dos Milagres, Belíssima, Paraíso Tropical, Caras e Bocas, Totalmente Demais, O Outro Lado do Paraíso, Amor de Mãe, Terra e Paixão, Floribella
Você Decide, Pequenas Empresas Grandes Negócios, Auto Esporte, Jornal da Record, Programa da Hebe, Programa Raul Gil, Lata Velha, Soletrando, Se Vira nos 30, Videocassetadas
Caçadores de Mitos, Trato Feito, Irmãos à Obra, Cake Boss, Supernanny, Esquadrão da Moda, RuPaul's Drag Race, American Idol, Saturday Night Live, Casamento às Cegas
