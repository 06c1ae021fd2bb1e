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
# Animals, trades and places on screen
Beethoven o Magnífico, Bolt Supercão, K-9 um Policial Bom pra Cachorro, Bud o Cão Amigo, Todos os Cães Merecem o Céu, Pets a Vida Secreta dos Bichos, Como Cães e Gatos
Ilha dos Cachorros, Resgate Abaixo de Zero, O Chamado da Floresta, Um Gato de Rua Chamado Bob, O Gatola da Cartola, Oliver e Sua Turma, Spirit o Corcel Indomável
O Corcel Negro, Beleza Negra, O Encantador de Cavalos, O Encantador de Cães, O Touro Ferdinando, O Segredo dos Animais, Tá Dando Onda, Um Ratinho Encrenqueiro
Fievel um Conto Americano, O Ratinho Detetive, O Fantástico Sr. Raposo, Orca a Baleia Assassina, Winter o Golfinho, Professor Polvo, Do Fundo do Mar, Medo Profundo
Águas Rasas, Pânico no Lago, A Sombra e a Escuridão, Nas Montanhas dos Gorilas, Poderoso Joe, George o Rei da Floresta, A Lenda de Tarzan, Compramos um Zoológico
O Zelador Animal, Água para Elefantes, Horton e o Mundo dos Quem, O Homem Elefante, A Lenda dos Guardiões, Super Patos, Os Caras Malvados
Sing Quem Canta Seus Males Espanta, Robô Selvagem, Red Crescer É uma Fera, Raya e o Último Dragão, Meu Amigo o Dragão, Coração de Dragão
Um Lobisomem Americano em Londres, O Garoto do Futuro, O Feitiço de Áquila, Os Doze Macacos, O Falcão Maltês, Falcão Negro em Perigo, Ataque dos Cães, Um Dia de Cão
Gata em Teto de Zinco Quente, O Beijo da Mulher-Aranha, Um Peixe Chamado Wanda, O Menino e a Garça, O Túmulo dos Vagalumes, Princesa Mononoke
O Serviço de Entregas da Kiki, Ponyo, Wallace e Gromit, Kiriku e a Feiticeira, O Menino e o Mundo, A Casa Monstro, A Origem dos Guardiões, James e o Pêssego Gigante
A Família do Futuro, Atlantis o Reino Perdido, O Caldeirão Mágico, Festa da Salsicha, Uma Aventura Lego, Guerreiras do K-Pop, Sully o Herói do Rio Hudson
Capitão Phillips, Força Aérea Um, Con Air, Amor sem Escalas, O Primeiro Homem, Estrelas Além do Tempo, Impacto Profundo, Não Olhe para Cima, Marte Ataca, Tropas Estelares
Distrito 9, No Limite do Amanhã, O Dia em que a Terra Parou, O Enigma de Outro Mundo, O Segredo do Abismo, Mar em Fúria, Mestre dos Mares, O Destino do Poseidon
Inferno na Torre, O Inferno de Dante, Terremoto a Falha de San Andreas, Brigada 49, Chicago Fire, Sob Pressão, Unidade Básica, The Pitt, Tempo de Despertar
Doze Homens e uma Sentença, Questão de Honra, Erin Brockovich, Kramer vs. Kramer, O Poder e a Lei, Suits, Ao Mestre com Carinho, Escritores da Liberdade, Mentes Perigosas
O Sorriso de Mona Lisa, Um Tira no Jardim de Infância, Uma Professora Muito Maluquinha, O Clube dos Cinco, Todos os Homens do Presidente, A Grande Aposta, Fome de Poder
Um Senhor Estagiário, Uma Secretária de Futuro, O Mordomo da Casa Branca, Histórias Cruzadas, O Jardineiro Fiel, O Carteiro e o Poeta, O Destino Bate à Sua Porta
Sweeney Todd, Julie e Julia, A Festa de Babette, Como Água para Chocolate, Tomates Verdes Fritos, Hell's Kitchen, Bake Off Brasil, Super Size Me, Billy Elliot
Ela Dança Eu Danço, Whiplash, A Escolha Perfeita, Rocketman, Quase Famosos, Os Irmãos Cara de Pau, Um Violinista no Telhado, O Grande Truque, Rush no Limite da Emoção
Ford vs Ferrari, Dias de Trovão, 60 Segundos, Uma Saída de Mestre, Em Ritmo de Fuga, Diários de Motocicleta, Na Natureza Selvagem, 127 Horas, Sete Anos no Tibet
A Sociedade da Neve, Risco Total, Caçadores de Emoção, Coach Carter, Duelo de Titãs, Um Sonho Possível, Arremesso Final, Gigantes de Aço, Creed, Fuga de Alcatraz
Dia de Treinamento, Fogo contra Fogo, Seven os Sete Crimes Capitais, Entre Facas e Segredos, Garota Exemplar, O Colecionador de Ossos, Onde os Fracos Não Têm Vez
Os Imperdoáveis, Os Oito Odiados, Bravura Indômita, Por um Punhado de Dólares, O Cavaleiro Solitário, Butch Cassidy, Era uma Vez em Hollywood, Era uma Vez na América
Gangues de Nova York, O Homem da Máscara de Ferro, Coração de Cavaleiro, O Destino de uma Nação, Até o Último Homem, Sniper Americano, Nada de Novo no Front
A Ponte do Rio Kwai, Bom Dia Vietnã, Hotel Ruanda, Diamante de Sangue, Entre Dois Amores, Os Deuses Devem Estar Loucos, Memórias de uma Gueixa, Encontros e Desencontros
O Grande Hotel Budapeste, A Princesa e o Plebeu, Sob o Sol da Toscana, Cartas para Julieta, Último Tango em Paris, Casamento Grego, Dois Papas
Quatro Casamentos e um Funeral, Noiva em Fuga, O Pai da Noiva, Vestida para Casar, Missão Madrinha de Casamento, Como Perder um Homem em 10 Dias, O Amor Não Tira Férias
Mensagem para Você, Antes do Amanhecer, 500 Dias com Ela, Para Todos os Garotos que Já Amei, Ghost do Outro Lado da Vida, Sexta-Feira Muito Louca, Operação Cupido
Quero Ser Grande, Doze É Demais, Três Solteirões e um Bebê, Olha Quem Está Falando, Ninguém Segura Este Bebê, O Pestinha, Um Herói de Brinquedo, Meu Papai É Noel
Milagre na Rua 34, A Felicidade Não se Compra, Quem Vai Ficar com Mary, Esposa de Mentirinha, Férias Frustradas, Um Morto Muito Louco, Convenção das Bruxas
A Invenção de Hugo Cabret, Ponte para Terabítia, A Bússola de Ouro, O Lar das Crianças Peculiares, Conta Comigo, A Volta do Capitão Gancho, A Casa de Cera
Madrugada dos Mortos, Invasão Zumbi, Eu Sei o que Vocês Fizeram no Verão Passado, O Telefone Preto, Uma Noite de Crime, Bird Box, Anjos da Noite, Os Garotos Perdidos
Aves de Rapina, Era de Ultron, Vingadores Ultimato, Sem Volta para Casa, A Ameaça Fantasma, A Vingança dos Sith, O Despertar da Força, Uma Nova Esperança, Os Últimos Jedi
O Templo da Perdição, A Última Cruzada, O Mundo Perdido, Operação Skyfall, Licença para Matar, Pequenos Espiões, Cine Holliúdy, Bingo o Rei das Manhãs, Orfeu Negro
O que É Isso Companheiro, O Ano em que Meus Pais Saíram de Férias, Deus É Brasileiro, Eu Tu Eles, O Homem do Futuro, O Candidato Honesto, Meu Passado Me Condena
Os Farofeiros, Bruna Surfistinha, Menino do Rio, Super Xuxa contra Baixo Astral, Xuxa e os Duendes, Tainá, Assalto ao Banco Central, Hoje Eu Quero Voltar Sozinho
Cidade Invisível, Bom Dia Verônica, Tropicaliente, Pedra sobre Pedra, Fera Radical, Bebê a Bordo, Sassaricando, O Salvador da Pátria, Suave Veneno, Viver a Vida
Insensato Coração, Morde e Assopra, Flor do Caribe, Segundo Sol, Deus Salve o Rei, Bom Sucesso, Vai na Fé, Mar do Sertão, No Rancho Fundo, Beleza Fatal, Todas as Flores
Ana Raio e Zé Trovão, Dona Beija, Meu Pedacinho de Chão, Carinha de Anjo, Café com Aroma de Mulher, Presença de Anita, Anos Rebeldes, Malu Mulher
Confissões de Adolescente, Sob Nova Direção, A Turma do Didi, Chico City, Viva o Gordo, Família Trapo, Tá no Ar, Lady Night, Que História É Essa Porchat
Conversa com Bial, Encontro com Fátima Bernardes, É de Casa, Melhor da Tarde, Programa do Gugu, Hora do Faro, Domingão com Huck, Arquivo Confidencial
Olimpíadas do Faustão, De Volta pra Minha Terra, Banheira do Gugu, Táxi do Gugu, Teste de Fidelidade, Jogo dos Pontinhos, Pião da Casa Própria, Cinema em Casa
Temperatura Máxima, Supercine, Sábado Animado, Repórter Esso, Jornal da Band, Os Donos da Bola, Bem Amigos, Viola Minha Viola, Som Brasil, Telecurso 2000, Bambalalão
Mulheres Ricas, Power Couple, The Masked Singer, Pesca Mortal, À Prova de Tudo, Quilos Mortais, Acumuladores Compulsivos, Alienígenas do Passado, Aeroporto Área Restrita
A Turma do Manda-Chuva, Dom Pixote, Pepe Legal, Wally Gator, Maguila o Gorila, Lippy e Hardy, Hong Kong Fu, Tutubarão, Os Herculoides, Space Ghost, Esquadrilha Abutre
Frajola e Piu-Piu, Super Mouse, Faísca e Fumaça, Os Ursinhos Gummi, Darkwing Duck, A Casa do Mickey Mouse, Doutora Brinquedos, A Guarda do Leão, Os Thornberrys
A Vida Moderna de Rocko, Castores Pirados, Ren e Stimpy, Eu Sou o Máximo, KND a Turma do Bairro, Billy e Mandy, Mutante Rex, Homem-Pássaro
Clifford o Gigante Cão Vermelho, As Pistas de Blue, Barney e Seus Amigos, Charlie e Lola, Meu Amigãozão, Os Octonautas, Super Wings, O Pequeno Urso, Os Sete Monstrinhos
Cyberchase, O Ônibus Mágico, Bolofofos, Cocomelon, A Casa Mágica da Gabby, The Loud House, Ilha dos Desafios, BoJack Horseman, American Dad, Beavis e Butt-Head
My Hero Academia, Spy x Family, Chainsaw Man, Tokyo Ghoul, Cowboy Bebop, Hamtaro, Kamen Rider, Flashman, WandaVision, The Umbrella Academy, Os Anéis de Poder
Once Upon a Time, Outlander, Succession, Euphoria, Heartstopper, Anne with an E, Outer Banks, This Is Us, Buffy a Caça-Vampiros, O Mentalista, Cold Case, Law and Order
Havaí 5-0, Sons of Anarchy, Band of Brothers, Young Sheldon, The Middle, Um Amor de Família, Punky a Levada da Breca, Sabrina Aprendiz de Feiticeira, Brilhante Victória
Zoey 101, Manual de Sobrevivência Escolar do Ned, Boa Sorte Charlie, Camp Rock, Sou Luna, Pousando no Amor, Terra de Gigantes, Viagem ao Fundo do Mar, A Mulher Biônica
Casal 20, A Gata e o Rato, Profissão Perigo
