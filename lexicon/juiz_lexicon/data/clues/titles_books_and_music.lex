format: 1
# Titles of books, tales, works of art, songs and games, and the names of bands.
[names]
# Brazilian and Portuguese books
Dom Casmurro, Memórias Póstumas de Brás Cubas, Quincas Borba, O Alienista, O Cortiço, O Guarani, Iracema, A Moreninha, O Ateneu, Memórias de um Sargento de Milícias
Os Sertões, Triste Fim de Policarpo Quaresma, Macunaíma, Vidas Secas, Memórias do Cárcere, Grande Sertão Veredas, Sagarana, Capitães da Areia, Gabriela Cravo e Canela, Dona Flor e Seus Dois Maridos
Tieta do Agreste, A Hora da Estrela, O Quinze, Menino de Engenho, O Tempo e o Vento, Morte e Vida Severina, Quarto de Despejo, Torto Arado, O Alquimista, O Diário de um Mago
Meu Pé de Laranja Lima, O Menino Maluquinho, Reinações de Narizinho, Marcelo Marmelo Martelo, A Bolsa Amarela, O Escaravelho do Diabo, A Ilha Perdida, Feliz Ano Velho, O Homem que Calculava, Casa-Grande e Senzala
Raízes do Brasil, Pedagogia do Oprimido, Canção do Exílio, O Navio Negreiro, Soneto de Fidelidade, A Rosa do Povo, Marília de Dirceu, Os Lusíadas, Os Maias, O Primo Basílio
O Crime do Padre Amaro, Auto da Barca do Inferno, Livro do Desassossego, Ensaio sobre a Cegueira, Memorial do Convento, Amor de Perdição, Vestido de Noiva, A Vida como Ela É, Aurélio, Barsa
# World books
Dom Quixote, Dom Quixote de la Mancha, A Divina Comédia, Ilíada, Odisseia, Eneida, Édipo Rei, Decamerão, Romeu e Julieta, Hamlet
Macbeth, Otelo, Rei Lear, Sonho de uma Noite de Verão, A Megera Domada, O Mercador de Veneza, Os Miseráveis, Os Três Mosqueteiros, O Conde de Monte Cristo, Madame Bovary
O Pequeno Príncipe, Guerra e Paz, Anna Karenina, Crime e Castigo, Os Irmãos Karamázov, A Metamorfose, O Processo, Orgulho e Preconceito, Razão e Sensibilidade, O Morro dos Ventos Uivantes
Moby Dick, Robinson Crusoé, As Viagens de Gulliver, A Ilha do Tesouro, Oliver Twist, Um Conto de Natal, As Aventuras de Tom Sawyer, O Livro da Selva, Caninos Brancos, O Velho e o Mar
Vinte Mil Léguas Submarinas, A Volta ao Mundo em 80 Dias, A Volta ao Mundo em Oitenta Dias, Viagem ao Centro da Terra, Da Terra à Lua, Frankenstein, Drácula, O Médico e o Monstro, O Retrato de Dorian Gray, O Fantasma da Ópera
A Revolução dos Bichos, 1984, Admirável Mundo Novo, Fahrenheit 451, O Senhor das Moscas, O Grande Gatsby, O Apanhador no Campo de Centeio, O Sol É para Todos, Lolita, Cem Anos de Solidão
O Amor nos Tempos do Cólera, A Casa dos Espíritos, O Nome da Rosa, O Código Da Vinci, Anjos e Demônios, O Diário de Anne Frank, A Menina que Roubava Livros, O Menino do Pijama Listrado, O Caçador de Pipas, A Culpa É das Estrelas
Diário de um Banana, O Mundo de Sofia, O Guia do Mochileiro das Galáxias, As Crônicas de Gelo e Fogo, Assassinato no Expresso do Oriente, Morte no Nilo, O Cão dos Baskervilles, Fernão Capelo Gaivota, Pai Rico Pai Pobre, Sapiens
O Príncipe, O Capital, Manifesto Comunista, A República, A Arte da Guerra, A Origem das Espécies, A Riqueza das Nações, O Contrato Social, Leviatã, Discurso do Método
Crítica da Razão Pura, Assim Falou Zaratustra, A Interpretação dos Sonhos, O Segundo Sexo, Uma Breve História do Tempo, Mito da Caverna, O Livro dos Espíritos, Kama Sutra, Alcorão, Torá
Bíblia, Gênesis, Talmude, Bhagavad Gita, I Ching, Guinness, Guinness Book, Asterix, Peanuts, Calvin e Haroldo, Mafalda, Onde Está Wally
# Original titles
Principia, Principia Mathematica, Philosophiae Naturalis Principia Mathematica, Il Principe, La Divina Commedia, La Divina Comedia, Divina Commedia, Don Quijote, Le Petit Prince, Les Misérables
Das Kapital, Mein Kampf, Summa Theologica, Systema Naturae, De Revolutionibus, Magna Carta, Rerum Novarum, La Gioconda, La Traviata, La Bohème
The Godfather, The Lord of the Rings, The Lion King, The Simpsons, Back to the Future, Romeo and Juliet, Cien Años de Soledad, El Chavo del Ocho, La Vita è Bella, La Marseillaise
# Tales
Chapeuzinho Vermelho, Os Três Porquinhos, João e Maria, João e o Pé de Feijão, O Patinho Feio, Cachinhos Dourados, Rapunzel, A Gata Borralheira, O Pequeno Polegar, O Soldadinho de Chumbo
O Flautista de Hamelin, A Roupa Nova do Rei, A Princesa e a Ervilha, Os Músicos de Bremen, A Cigarra e a Formiga, A Lebre e a Tartaruga, A Raposa e as Uvas, O Leão e o Ratinho, Pedro e o Lobo, Dona Baratinha
Alice no País das Maravilhas, As Mil e Uma Noites, Ali Babá e os Quarenta Ladrões, Robin Hood, Barba Azul, Negrinho do Pastoreio, A Festa no Céu, Fábulas de Esopo, A Galinha Ruiva, A Rainha da Neve
# Art and stage
Mona Lisa, Monalisa, A Última Ceia, Homem Vitruviano, A Criação de Adão, Pietà, Vênus de Milo, O Nascimento de Vênus, O Pensador, O Grito
A Noite Estrelada, Os Girassóis, Guernica, Abaporu, Os Retirantes, Moça com Brinco de Pérola, A Persistência da Memória, As Meninas, O Beijo, Escola de Atenas
O Lago dos Cisnes, O Quebra-Nozes, A Flauta Mágica, O Barbeiro de Sevilha, As Bodas de Fígaro, Madame Butterfly, As Quatro Estações, Nona Sinfonia, Quinta Sinfonia, Ode à Alegria
Danúbio Azul, Bolero de Ravel, Für Elise, Carmina Burana, Bachianas Brasileiras, O Trenzinho do Caipira, Os Saltimbancos, Ópera do Malandro, Cirque du Soleil, Bolshoi
# Songs
Garota de Ipanema, Aquarela do Brasil, Asa Branca, Águas de Março, Chega de Saudade, Trem das Onze, País Tropical, Mas que Nada, Aquele Abraço, Alegria Alegria
O Leãozinho, A Banda, Apesar de Você, Como Nossos Pais, O Bêbado e a Equilibrista, Maria Maria, Tico-Tico no Fubá, Brasileirinho, Cidade Maravilhosa, Luar do Sertão
Evidências, É o Amor, Fio de Cabelo, O Menino da Porteira, Ai Se Eu Te Pego, Como É Grande o Meu Amor por Você, O Calhambeque, Maluco Beleza, Metamorfose Ambulante, Faroeste Caboclo
Eduardo e Mônica, Pais e Filhos, Tempo Perdido, Que País É Este, Anna Júlia, Pelados em Santos, Robocop Gay, Ilariê, Deixa a Vida Me Levar, Show das Poderosas
Mamãe Eu Quero, Ó Abre Alas, Cabeleira do Zezé, Me Dá um Dinheiro Aí, Atirei o Pau no Gato, Ciranda Cirandinha, Escravos de Jó, Marcha Soldado, Cai Cai Balão, Nana Neném
O Sapo Não Lava o Pé, Sapo Cururu, Dona Aranha, Pintinho Amarelinho, Peixe Vivo, Borboletinha, Brilha Brilha Estrelinha, Se Essa Rua Fosse Minha, Alecrim Dourado, Cinco Patinhos
Noite Feliz, Jingle Bells, Bate o Sino, Então É Natal, Baby Shark, Macarena, Despacito, La Bamba, La Cucaracha, Bella Ciao
Gangnam Style, Waka Waka, Billie Jean, We Are the World, We Are the Champions, We Will Rock You, Bohemian Rhapsody, Let It Be, Let It Go, Hey Jude
Yellow Submarine, Abbey Road, Stairway to Heaven, Hotel California, Sweet Child o' Mine, Like a Virgin, Single Ladies, Dancing Queen, My Heart Will Go On, I Will Survive
The Dark Side of the Moon, The Wall, Highway to Hell, Smells Like Teen Spirit, No Woman No Cry, La Vie en Rose, O Sole Mio, Marselhesa, YMCA, New York New York
# Bands
Queen, Beatles, The Beatles, Rolling Stones, Pink Floyd, Led Zeppelin, AC/DC, Guns N' Roses, Metallica, Iron Maiden, Black Sabbath
U2, Coldplay, ABBA, Bee Gees, Bon Jovi, Aerosmith, Red Hot Chili Peppers, Linkin Park, Pearl Jam, Ramones
Backstreet Boys, Spice Girls, One Direction, Jackson Five, Maroon 5, Blackpink, Menudo, Village People, Daft Punk, Green Day
Legião Urbana, Titãs, Os Paralamas do Sucesso, Barão Vermelho, Capital Inicial, Kid Abelha, Engenheiros do Hawaii, Skank, Jota Quest, Charlie Brown Jr.
Mamonas Assassinas, Os Mutantes, Secos e Molhados, Novos Baianos, Roupa Nova, Los Hermanos, O Rappa, Racionais MC's, Raça Negra, É o Tchan
Chiclete com Banana, Olodum, Timbalada, Calypso, Calcinha Preta, Aviões do Forró, Exaltasamba, Só pra Contrariar, Demônios da Garoa, Tribalistas
# Games and toys
Super Mario, Super Mario Bros, Mario Kart, Donkey Kong, Sonic, Pac-Man, Tetris, Zelda, The Legend of Zelda, Minecraft
Fortnite, Free Fire, Roblox, League of Legends, Counter-Strike, Call of Duty, Grand Theft Auto, The Sims, SimCity, Street Fighter
Mortal Kombat, Resident Evil, God of War, Tomb Raider, Assassin's Creed, Final Fantasy, Need for Speed, Guitar Hero, Just Dance, Among Us
Angry Birds, Candy Crush, Clash Royale, Subway Surfers, Pokémon Go, Crash Bandicoot, Mega Man, Space Invaders, World of Warcraft, Age of Empires
Red Dead Redemption, Valorant, Dota, Club Penguin, Colheita Feliz, Dungeons and Dragons, Banco Imobiliário, Monopoly, Jogo da Vida, War
Imagem e Ação, Uno, Cara a Cara, Scrabble, Twister, Jenga, Genius, Catan, Super Trunfo, Pula Pirata
Lego, Playmobil, Barbie, Polly Pocket, Hot Wheels, Max Steel, Nerf, Tamagotchi, Furby, Baby Alive, Play-Doh, Funko, Autorama, Comandos em Ação
# Fictional places and things
Hogwarts, Grifinória, Sonserina, Corvinal, Lufa-Lufa, Azkaban, Beco Diagonal, Quadribol, Pomo de Ouro, Chapéu Seletor
Avada Kedavra, Expecto Patronum, Wingardium Leviosa, Horcrux, Terra Média, Mordor, Nárnia, Westeros, Trono de Ferro, Terra do Nunca
País das Maravilhas, Cidade das Esmeraldas, Oz, Gotham, Gotham City, Batcaverna, Batmóvel, Bat-sinal, Krypton, Kryptonita
Criptonita, Planeta Diário, Wakanda, Asgard, Mjölnir, Vibranium, Adamantium, Joias do Infinito, Manopla do Infinito, Estrela da Morte
Millennium Falcon, Jedi, Sith, Stormtrooper, Enterprise, DeLorean, Skynet, Springfield, Patópolis, Fenda do Biquíni
Siri Cascudo, Bairro do Limoeiro, Bedrock, Máquina de Mistério, Acme, Pokébola, Pokédex, Esferas do Dragão, Kamehameha, Super Saiyajin
Excalibur, Camelot, Atlântida, Eldorado, Shangri-La, Valhalla, Olimpo, Sherwood, Lilliput, Macondo
Nautilus, Pérola Negra, Holandês Voador, Arendelle, Tão Tão Distante, Mundo Invertido, Oompa-Loompa, Bibidi-Bobidi-Bu, Yabba Dabba Doo, Pasárgada
# School reading and best-sellers
Lira dos Vinte Anos, Noite na Taverna, I-Juca-Pirama, Espumas Flutuantes, Esaú e Jacó, O Mulato, Urupês, Pauliceia Desvairada, Manifesto Antropófago, Fogo Morto
A Paixão segundo G.H., Romanceiro da Inconfidência, Ou Isto ou Aquilo, Olhai os Lírios do Campo, Incidente em Antares, Viva o Povo Brasileiro, O Xangô de Baker Street, Comédias da Vida Privada, Chapeuzinho Amarelo, A Droga da Obediência
Ulysses, Em Busca do Tempo Perdido, O Vermelho e o Negro, As Flores do Mal, O Estrangeiro, A Montanha Mágica, Os Sofrimentos do Jovem Werther, Paraíso Perdido, David Copperfield, Jane Eyre
Mulherzinhas, O Jardim Secreto, Pollyanna, Anne de Green Gables, Por Quem os Sinos Dobram, As Vinhas da Ira, A Insustentável Leveza do Ser, Esperando Godot, Um Bonde Chamado Desejo, Cyrano de Bergerac
Tristão e Isolda, Beowulf, Epopeia de Gilgamesh, Antígona, Elogio da Loucura, O Espírito das Leis, Suma Teológica, Ética a Nicômaco, O Ser e o Nada, Vigiar e Punir
O Silmarillion, O Ladrão de Raios, As Brumas de Avalon, Eragon, Desventuras em Série, Um Estudo em Vermelho, O Monge e o Executivo, O Poder do Hábito, Quem Mexeu no Meu Queijo, É Assim que Acaba
# Popular songs and groups
Samba de uma Nota Só, Eu Sei que Vou Te Amar, Samba do Avião, Saudosa Maloca, As Rosas Não Falam, O Mundo É um Moinho, Não Deixe o Samba Morrer, O Xote das Meninas, Eu Só Quero um Xodó, Morena Tropicana
Pra Não Dizer que Não Falei das Flores, Coração de Estudante, Canção da América, Sítio do Pica-Pau Amarelo, Ovelha Negra, Gita, Tente Outra Vez, O Tempo Não Para, Garota Nacional, É uma Partida de Futebol
Fio Maravilha, Taj Mahal, Descobridor dos Sete Mares, Whisky a Go Go, Fogo e Paixão, Segura o Tchan, Na Boquinha da Garrafa, Rebolation, Lepo Lepo, Ragatanga
Superfantástico, O Pato Pateta, Samba Lelê, A Canoa Virou, A Barata Diz que Tem, Pirulito que Bate Bate, Capelinha de Melão, Terezinha de Jesus, Meu Lanchinho, Seu Lobato
Eye of the Tiger, Another Brick in the Wall, Smooth Criminal, Beat It, Purple Rain, Stayin' Alive, What a Wonderful World, Over the Rainbow, Singin' in the Rain, My Way
Shape of You, Bad Romance, Poker Face, Rolling in the Deep, Wonderwall, Viva la Vida, Twist and Shout, Hound Dog, Guantanamera, Bésame Mucho
Deep Purple, The Doors, The Who, The Police, Dire Straits, Scorpions, Foo Fighters, Radiohead, Arctic Monkeys, Imagine Dragons
Black Eyed Peas, Jonas Brothers, Destiny's Child, NSYNC, Beach Boys, Sex Pistols, Slipknot, System of a Down, Evanescence, Gorillaz
Ultraje a Rigor, Biquini Cavadão, Raimundos, Planet Hemp, Cidade Negra, Natiruts, Pato Fu, Nação Zumbi, NX Zero, CPM 22
Fundo de Quintal, Sorriso Maroto, Molejo, Art Popular, Banda Eva, Asa de Águia, Falamansa, Mastruz com Leite, Barões da Pisadinha, Trem da Alegria
# Video games
Overwatch, Skyrim, Elden Ring, Dark Souls, Silent Hill, Metal Gear, Half-Life, Doom, Uncharted, Far Cry
Battlefield, Gran Turismo, Top Gear, Tekken, Bomberman, Pong, Prince of Persia, Animal Crossing, Stardew Valley, Rocket League
Fall Guys, Brawl Stars, Clash of Clans, Plants vs Zombies, Fruit Ninja, Flappy Bird, Pou, Habbo, Genshin Impact
# Tales, songs and games about everyday things
O Lobo e o Cordeiro, O Corvo e a Raposa, A Raposa e a Cegonha, O Menino e o Lobo, O Lobo e os Sete Cabritinhos, O Príncipe Sapo, A Pequena Vendedora de Fósforos
O Alfaiate Valente, Pele de Asno, A Polegarzinha, Os Três Ursos, O Gigante Egoísta, O Príncipe e o Mendigo, Simbad o Marujo, Aladim e a Lâmpada Maravilhosa
O Aprendiz de Feiticeiro, Alice Através do Espelho, O Leão a Feiticeira e o Guarda-Roupa, Príncipe Caspian, O Mar de Monstros, A Torre Negra, O Escaravelho de Ouro
Os Assassinatos da Rua Morgue, E Não Sobrou Nenhum, A Ilha Misteriosa, Ratos e Homens, O Lobo da Estepe, O Som e a Fúria, Adeus às Armas, Paris É uma Festa
Grandes Esperanças, Um Conto de Duas Cidades, A Letra Escarlate, A Cabana do Pai Tomás, A Dama das Camélias, A Comédia Humana, A Morte de Ivan Ilitch, Memórias do Subsolo
Noites Brancas, O Mito de Sísifo, Crônica de uma Morte Anunciada, Ninguém Escreve ao Coronel, As Veias Abertas da América Latina, O Jogo da Amarelinha, A Sombra do Vento
Os Pilares da Terra, O Menino do Dedo Verde, O Grúfalo, Menina Bonita do Laço de Fita, O Reizinho Mandão, A Bruxinha que Era Boa, Flicts, Caçadas de Pedrinho
Memórias da Emília, O Gênio do Crime, Coleção Vaga-Lume, O Gato Malhado e a Andorinha Sinhá, Tenda dos Milagres, Terras do Sem-Fim
A Morte e a Morte de Quincas Berro d'Água, A Mão e a Luva, Memorial de Aires, Lucíola, O Santo e a Porca, A Pedra do Reino, O Beijo no Asfalto, O Rei da Vela
Eles Não Usam Black-Tie, A Terceira Margem do Rio, Perto do Coração Selvagem, Felicidade Clandestina, Sentimento do Mundo, E Agora José, No Meio do Caminho
Vou-me Embora pra Pasárgada, O Analista de Bagé, Ciranda de Pedra, O Povo Brasileiro, O Evangelho segundo Jesus Cristo, O Evangelho segundo o Espiritismo
As Intermitências da Morte, Apologia de Sócrates, Além do Bem e do Mal, O Mal-Estar na Civilização, Muito Barulho por Nada, O Doente Imaginário
A Morte do Caixeiro-Viajante, Hábitos Atômicos, Como Fazer Amigos e Influenciar Pessoas, O Homem Mais Rico da Babilônia, Minutos de Sabedoria, Livro dos Mortos
Cântico dos Cânticos, Atos dos Apóstolos, Salmo 23, Salmo 91, Caminho Suave, Almanaque Abril, Guia Michelin, Guia Quatro Rodas, Turma do Pererê, Turma da Mônica Jovem
A Grande Onda, Quarto em Arles, Dama com Arminho, As Duas Fridas, Menina com Balão, Doze Profetas, Cavalgada das Valquírias, Sonata ao Luar, Clair de Lune
O Voo do Besouro, O Carnaval dos Animais, A Sagração da Primavera, O Pássaro de Fogo, A Morte do Cisne, Nessun Dorma, Marcha Imperial, Marcha Turca
Jesus Alegria dos Homens, Hino à Bandeira, Hino da Independência, Samba da Bênção, Tarde em Itapuã, Samba de Verão, Pela Luz dos Olhos Teus, Rosa de Hiroshima
Sangue Latino, Geni e o Zepelim, Meu Caro Amigo, Você É Linda, Andar com Fé, Expresso 2222, Vamos Fugir, Toda Menina Baiana, O que É que a Baiana Tem, Suíte do Pescador
Canto das Três Raças, O Canto da Cidade, Samba do Arnesto, Tiro ao Álvaro, Preciso Me Encontrar, Foi um Rio que Passou em Minha Vida, Coisinha do Pai, Vou Festejar
Camarão que Dorme a Onda Leva, Cheia de Manias, A Barata da Vizinha, A Vida do Viajante, Olha pro Céu, Pagode Russo, Xote dos Milagres, Esperando na Janela
La Belle de Jour, Admirável Gado Novo, Chão de Giz, Borbulhas de Amor, Pavão Mysteriozo, Apenas um Rapaz Latino-Americano, Tocando em Frente, Tristeza do Jeca
Chico Mineiro, Estrada da Vida, Boate Azul, Telefone Mudo, Fuscão Preto, Panela Velha, Galopeira, Pense em Mim, Entre Tapas e Beijos, Dormi na Praça, Camaro Amarelo
Meteoro da Paixão, Esse Cara Sou Eu, Amada Amante, Eu Não Sou Cachorro Não, Sandra Rosa Madalena, Conga Conga Conga, Azul da Cor do Mar, Gostava Tanto de Você
Não Quero Dinheiro, Do Leme ao Pontal, Sociedade Alternativa, Cowboy Fora da Lei, Carimbador Maluco, Mania de Você, Doce Vampiro, Estúpido Cupido
Biquíni de Bolinha Amarelinha, Como uma Onda, Toda Forma de Amor, Pro Dia Nascer Feliz, Bete Balanço, Codinome Beija-Flor, Geração Coca-Cola, Lanterna dos Afogados
Vital e Sua Moto, Homem Primata, Bichos Escrotos, Sonífera Ilha, Infinita Highway, O Papa É Pop, Primeiros Erros, Astronauta de Mármore, Menina Veneno, Ursinho Blau-Blau
Brasília Amarela, Vira-Vira, Sabão Crá-Crá, Mulher de Fases, Pescador de Ilusões, Diário de um Detento, Negro Drama, Rap da Felicidade, Eguinha Pocotó, Bonde do Tigrão
Beijinho no Ombro, Baile de Favela, Vai Malandra, Xibom Bombom, Dança da Manivela, Arerê, Haja Amor, Chorando se Foi, Velha Infância, Já Sei Namorar, Vou de Táxi
Cachaça Não É Água, Allah-la-ô, Máscara Negra, Pra Frente Brasil, O Cravo Brigou com a Rosa, Fui no Tororó, A Galinha do Vizinho, Meu Limão Meu Limoeiro, Pombinha Branca
Um Elefante Incomoda Muita Gente, Caranguejo Não É Peixe, Dez Indiozinhos, Cabeça Ombro Joelho e Pé, A Roda do Ônibus, Pula a Fogueira, Sambalelê, Grândola Vila Morena
Uma Casa Portuguesa, Here Comes the Sun, All You Need Is Love, Sgt. Pepper's, Love Me Tender, Jailhouse Rock, Blue Suede Shoes, Fly Me to the Moon, Space Oddity
Rocket Man, Back in Black, Welcome to the Jungle, November Rain, Livin' on a Prayer, The Final Countdown, Smoke on the Water, Love of My Life, Don't Stop Me Now
Another One Bites the Dust, I Will Always Love You, Material Girl, La Isla Bonita, Barbie Girl, Baby One More Time, Hips Don't Lie, Crazy in Love, Shake It Off
Uptown Funk, Black or White, Three Little Birds, Macho Man, Take on Me, Careless Whisper, Pretty Woman, Stand by Me, Happy Birthday, All I Want for Christmas Is You
Livin' la Vida Loca, Por una Cabeza, La Cumparsita, Cielito Lindo, Funiculì Funiculà, Con Te Partirò, Frère Jacques, The Eras Tour, Banco Imobiliário Júnior, Pula Macaco
Puxa-Puxa Batatinha, Magic the Gathering, Pense Bem, Meu Querido Pônei, Sylvanian Families, Paciência Spider, Duck Hunt, Alex Kidd, Streets of Rage, Golden Axe, Star Fox
Kingdom Hearts, Devil May Cry, Poppy Playtime, Geometry Dash, Cut the Rope, Hay Day, FarmVille, Stumble Guys, Medal of Honor, Flight Simulator, Euro Truck, San Andreas
Vice City, Cartola FC, Jogo do Tigrinho, Comensais da Morte, Torneio Tribruxo, Olho de Sauron, Minas Tirith, Patrulha da Noite, Caminhantes Brancos, Casamento Vermelho
Aliança Rebelde, Império Galáctico, Sala de Justiça, Clarim Diário, Indústrias Stark, Escola Xavier, Olho de Thundera, Triforce, Akatsuki, Sharingan, Rasengan, Genki Dama
Nuvem Voadora, Semente dos Deuses, Meteoro de Pégaso, Choque do Trovão, Caverna das Maravilhas, Pizza Planet, Biscoito Scooby, Cerveja Duff, Marreta Biônica
Anteninhas de Vinil, Pílulas de Nanicolina, Vila Abobrinha, Caixa-Forte do Tio Patinhas, Moedinha Número Um, Escoteiros Mirins, Bilhete Dourado, Distrito 12
Pílula Vermelha, Capacitor de Fluxo, Umbrella Corporation, Organizações Tabajara, Coração do Oceano, Ecto-1, Autobots, Decepticons
