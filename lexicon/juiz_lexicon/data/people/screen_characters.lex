format: 1
# Characters of films, series, novelas and advertising.

[individuo]

# Films
Darth Vader, Vader, Anakin Skywalker, Anakin, Lorde Vader | is: personagem de Star Wars, Sith
Luke Skywalker, Luke | is: personagem de Star Wars, Jedi, herói
Yoda, Mestre Yoda | is: personagem de Star Wars, Jedi, extraterrestre
Princesa Leia, Leia, Leia Organa | is: personagem de Star Wars, princesa
Han Solo | is: personagem de Star Wars, contrabandista
Chewbacca, Chewie | is: personagem de Star Wars, extraterrestre
Obi-Wan Kenobi, Obi-Wan | is: personagem de Star Wars, Jedi
R2-D2, R2D2 | is: personagem de Star Wars, robô (objeto)
C-3PO, C3PO | is: personagem de Star Wars, robô (objeto)
BB-8 | is: personagem de Star Wars, robô (objeto)
Baby Yoda, Grogu | is: personagem de Star Wars, extraterrestre
Palpatine, Darth Sidious | is: personagem de Star Wars, Sith, imperador
Darth Maul | is: personagem de Star Wars, Sith
Kylo Ren | is: personagem de Star Wars, vilão
Boba Fett | is: personagem de Star Wars, mercenário
Mandaloriano | is: personagem de Star Wars
Jabba, Jabba the Hutt | is: personagem de Star Wars, extraterrestre, vilão
Stormtrooper | is: personagem de Star Wars, soldado
James Bond, 007, Bond, Agente 007 | is: personagem de filme, espião, personagem de livro, herói
Indiana Jones, Indy | is: personagem de filme, arqueólogo, aventureiro, herói
Jack Sparrow, Capitão Jack Sparrow, Sparrow | is: personagem de filme, pirata
Davy Jones | is: personagem de filme, pirata, vilão
Capitão Barbossa, Barbossa | is: personagem de filme, pirata
Rocky Balboa, Rocky | is: personagem de filme, boxeador
Rambo, John Rambo | is: personagem de filme, soldado, herói
Exterminador do Futuro, Exterminador, Terminator, T-800 | is: personagem de filme, ciborgue, robô (objeto) | tr: Terminator; ; ; ;
RoboCop | is: personagem de filme, ciborgue, policial, robô (objeto)
Forrest Gump, Forrest | is: personagem de filme
Marty McFly, McFly | is: personagem de filme
Doc Brown, Doutor Brown | is: personagem de filme, cientista, inventor
Neo | is: personagem de filme, hacker
Morpheus | is: personagem de filme
John Wick | is: personagem de filme, assassino de aluguel
Ethan Hunt | is: personagem de filme, espião
Dominic Toretto, Toretto | is: personagem de filme
Mad Max | is: personagem de filme
Don Corleone, Vito Corleone, Poderoso Chefão | is: personagem de filme, mafioso | tr: Godfather; Padrino; Parrain; Padrino; Pate
Michael Corleone | is: personagem de filme, mafioso
Tony Montana, Scarface | is: personagem de filme, traficante
Senhor Miyagi, Sr. Miyagi, Miyagi | is: personagem de filme, lutador (em sentido amplo)
Daniel San, Daniel LaRusso, Karatê Kid | is: personagem de filme, lutador
Jack Dawson | is: personagem de filme
Kevin McCallister | is: personagem de filme, menino
Edward Mãos de Tesoura | is: personagem de filme | tr: Edward Scissorhands; ; ; ;
O Máskara, Máskara | is: personagem de filme | tr: The Mask; ; ; ;
Ace Ventura | is: personagem de filme, detetive
Inspetor Clouseau | is: personagem de filme, detetive
Austin Powers | is: personagem de filme, espião
Borat | is: personagem de filme
Miranda Priestly | is: personagem de filme
Caça-Fantasmas | is: personagem de filme | tr: Ghostbusters; Cazafantasmas; ; ;
Beetlejuice | is: personagem de filme, fantasma
E.T. o Extraterrestre | is: personagem de filme, extraterrestre
Predador | is: personagem de filme, extraterrestre, monstro, vilão | tr: Predator; Depredador; ; ;
Gremlins, Gremlin | is: personagem de filme, monstro
King Kong, Kong | is: personagem de filme, gorila (animal), monstro
Godzilla | is: personagem de filme, monstro
Stuart Little | is: personagem de filme, rato (animal)
Paddington | is: personagem de filme, urso (animal)
Lassie | is: personagem de filme, collie (animal)
Rin Tin Tin | is: personagem de filme, pastor-alemão (animal)
Marley | is: personagem de filme, labrador (animal) | not: cão de caça
Flipper | is: personagem de filme, golfinho (animal)
Free Willy, Willy | is: personagem de filme, orca (animal)
Herbie | is: personagem de filme, Fusca (objeto)
Capitão Nascimento | is: personagem de filme, policial
Zé Pequeno, Dadinho | is: personagem de filme, traficante, vilão
Dona Hermínia | is: personagem de filme, mãe
Freddy Krueger, Freddy | is: personagem de filme, vilão, serial killer, monstro
Jason, Jason Voorhees | is: personagem de filme, vilão, serial killer
Chucky, Brinquedo Assassino, Boneco Assassino | is: personagem de filme, vilão, serial killer, boneco (objeto)
Michael Myers | is: personagem de filme, vilão, serial killer
Ghostface | is: personagem de filme, vilão, serial killer
Hannibal Lecter, Hannibal | is: personagem de filme, vilão, serial killer, canibal, psicopata
Norman Bates | is: personagem de filme, vilão, psicopata, assassino
Jigsaw | is: personagem de filme, vilão, serial killer
Pennywise, It | is: personagem de filme, vilão, palhaço (figura), monstro
Annabelle | is: personagem de filme, vilão, boneco (objeto)
Samara | is: personagem de filme, vilão, fantasma
Nosferatu | is: personagem de filme, vilão, vampiro

# Series
Chaves, Chavinho, Chaves do Oito | is: personagem do Chaves, menino, órfão | tr: ; El Chavo, Chavo; ; ;
Seu Madruga, Madruga | is: personagem do Chaves | tr: ; Don Ramón; ; ;
Quico, Kiko | is: personagem do Chaves, menino
Chiquinha | is: personagem do Chaves, menino | tr: ; Chilindrina; ; ;
Dona Florinda, Florinda | is: personagem do Chaves
Professor Girafales, Girafales | is: personagem do Chaves, professor | tr: ; Profesor Jirafales; ; ;
Seu Barriga, Senhor Barriga | is: personagem do Chaves, senhorio | tr: ; Señor Barriga; ; ;
Bruxa do 71, Dona Clotilde, Bruxa do Setenta e Um | is: personagem do Chaves | tr: ; Bruja del 71; ; ;
Nhonho | is: personagem do Chaves, menino
Jaiminho | is: personagem do Chaves, carteiro
Pópis | is: personagem do Chaves, menino
Godinez | is: personagem do Chaves, menino
Chapolin Colorado, Chapolin, Chapolim, Polegar Vermelho | is: personagem de série, super-herói | tr: ; Chapulín; ; ;
Mr. Bean, Mister Bean | is: personagem de série, personagem de filme
Wandinha, Wandinha Addams | is: Família Addams | tr: Wednesday; Merlina; Mercredi; Mercoledì;
Mortícia Addams, Mortícia | is: Família Addams
Gomez Addams | is: Família Addams
Tio Chico | is: Família Addams
Família Addams | is: personagem de série | tr: Addams Family; Locos Addams; Famille Addams; Famiglia Addams;
Jon Snow | is: personagem de série, guerreiro, bastardo
Daenerys Targaryen, Daenerys, Khaleesi, Mãe dos Dragões | is: personagem de série, rainha
Tyrion Lannister, Tyrion | is: personagem de série, anão
Arya Stark, Arya | is: personagem de série
Cersei Lannister, Cersei | is: personagem de série, rainha, vilão
Walter White | is: personagem de série, traficante, professor, químico
Jesse Pinkman | is: personagem de série, traficante
Saul Goodman | is: personagem de série, advogado
Eleven, Onze | is: personagem de série
Demogorgon | is: personagem de série, monstro
Sheldon Cooper, Sheldon | is: personagem de série, físico, nerd
Dr. House, House, Doutor House, Gregory House | is: personagem de série, médico
Meredith Grey | is: personagem de série, médico
Rachel Green | is: personagem de série
Ross Geller | is: personagem de série, paleontólogo
Monica Geller | is: personagem de série
Chandler Bing, Chandler | is: personagem de série
Joey Tribbiani, Joey | is: personagem de série
Phoebe Buffay, Phoebe | is: personagem de série
Michael Scott | is: personagem de série
Barney Stinson | is: personagem de série
Thomas Shelby | is: personagem de série, mafioso
Dean Winchester | is: personagem de série
Spock, Sr. Spock | is: personagem de série, extraterrestre
Capitão Kirk | is: personagem de série, capitão
Doctor Who | is: personagem de série, extraterrestre
MacGyver | is: personagem de série, espião
Jack Bauer | is: personagem de série
Xena | is: personagem de série, guerreiro, princesa
Hannah Montana | is: personagem de série, cantor
Julius, Pai do Chris | is: personagem de série, pão-duro
Rochelle | is: personagem de série
Alf, Alf o ETeimoso | is: personagem de série, extraterrestre
Baby Sauro | is: personagem de série, dinossauro (animal)
Dino da Silva Sauro | is: personagem de série, dinossauro (animal)
Agostinho Carrara, Agostinho | is: personagem de série, taxista, malandro
Lineu Silva | is: personagem de série
Dona Nenê | is: personagem de série
Caco Antibes | is: personagem de série

# Novelas and Brazilian television
Odete Roitman | is: personagem de novela, vilão, vilão de novela
Carminha | is: personagem de novela, vilão, vilão de novela
Nazaré Tedesco, Nazaré | is: personagem de novela, vilão, vilão de novela
Paola Bracho | is: personagem de novela, vilão, vilão de novela
Sinhozinho Malta | is: personagem de novela
Viúva Porcina, Porcina | is: personagem de novela
Roque Santeiro | is: personagem de novela
Odorico Paraguaçu, Odorico | is: personagem de novela, prefeito
Juma Marruá, Juma | is: personagem de novela
Tonho da Lua | is: personagem de novela
Maria do Bairro | is: personagem de novela
Maria Joaquina | is: personagem de novela
Cirilo | is: personagem de novela
Professora Helena | is: personagem de novela, professor
Betty a Feia | is: personagem de novela | tr: Ugly Betty; Betty la Fea; ; ;
Louro José | is: personagem de TV, papagaio (animal)
Fofão | is: personagem de TV
Professor Raimundo | is: personagem de TV, professor
Seu Boneco | is: personagem de TV
Rolando Lero | is: personagem de TV
Vovó Mafalda | is: personagem de TV, palhaço | not: artista de circo
Nino | is: personagem de TV
Doutor Abobrinha, Dr. Abobrinha | is: personagem de TV, vilão
Júlio do Cocoricó | is: personagem de TV
Garibaldo | is: personagem de TV, pássaro (animal) | tr: Big Bird; ; ; ; Bibo
Elmo | is: personagem de TV, monstro
Come-Come | is: personagem de TV, monstro | tr: Cookie Monster; Monstruo de las Galletas; ; ; Krümelmonster
Muppets, Os Muppets | is: personagem de TV
Caco o Sapo, Caco, Kermit | is: Muppets, sapo (animal)
Miss Piggy | is: Muppets, porco (animal)
Barney, Barney o Dinossauro | is: personagem de TV, dinossauro (animal)
Teletubbies, Teletubby | is: personagem de TV
Tinky Winky | is: Teletubbies
Dipsy | is: Teletubbies
Laa-Laa | is: Teletubbies
Bananas de Pijamas | is: personagem de TV | tr: Bananas in Pyjamas; Bananas en Pijamas; ; ;
Topo Gigio | is: personagem de TV, rato (animal)

# Mascots
Zé Gotinha | is: mascote
Ronald McDonald | is: mascote, palhaço | not: artista de circo
Fuleco | is: mascote, tatu (animal)
Canarinho Pistola, Canarinho | is: mascote, canário (animal)
Dollynho | is: mascote
Lu do Magalu | is: mascote
Baianinho | is: mascote
Tony o Tigre, Tigre Tony | is: mascote, tigre (animal)
Boneco da Michelin, Bibendum | is: mascote
Chester Cheetah | is: mascote, guepardo (animal)
Misha | is: mascote, urso (animal)
Tio Sam | is: personagem | tr: Uncle Sam; Tío Sam; Oncle Sam; Zio Sam; Onkel Sam

# Dragons, witches and other fantasy kinds
Drogon | is: personagem de série, dragão (animal)
Viserion | is: personagem de série, dragão (animal)
Rhaegal | is: personagem de série, dragão (animal)
Sabrina, Sabrina Spellman | is: personagem de série, bruxa
Bruxa de Blair | is: personagem de filme, bruxa
Bruxa Keka | is: personagem de TV, bruxa
Damon Salvatore | is: personagem de série, vampiro
Stefan Salvatore | is: personagem de série, vampiro
Klaus Mikaelson | is: personagem de série, vampiro
Bento Carneiro | is: personagem de TV, vampiro
Geleia | is: personagem de filme, fantasma
Xenomorfo | is: personagem de filme, extraterrestre, monstro
Na'vi | is: personagem de filme, extraterrestre
Klingon | is: personagem de série, extraterrestre
Ewok | is: personagem de Star Wars, extraterrestre
Megazord | is: personagem de série, robô (objeto)
Chappie | is: personagem de filme, robô (objeto)
M3GAN | is: personagem de filme, androide (objeto), vilão
