format: 1
# Characters of Disney, Pixar and other animation.

[individuo]

# Disney
Mickey Mouse, Mickey, Rato Mickey | is: personagem da Disney, camundongo (animal), rato (animal), personagem de quadrinhos, mascote | tr: ; ; ; Topolino; Micky Maus
Minnie, Minnie Mouse | is: personagem da Disney, camundongo (animal), rato (animal) | tr: ; ; ; Minni, Topolina; Minnie Maus
Pato Donald, Donald | is: personagem da Disney, pato (animal), personagem de quadrinhos, marinheiro | tr: Donald Duck; ; ; Paperino;
Margarida | is: personagem da Disney, pato (animal) | tr: Daisy Duck, Daisy; ; ; Paperina;
Pateta | is: personagem da Disney, cachorro (animal), personagem de quadrinhos | tr: Goofy; Tribilín; Dingo; Pippo; Goofy
Pluto | is: personagem da Disney, cachorro (animal)
Tio Patinhas, Patinhas | is: personagem da Disney, pato (animal), bilionário, pão-duro, personagem de quadrinhos | not: pessoa | tr: Scrooge McDuck, Uncle Scrooge; Rico McPato; Picsou; Paperone; Dagobert Duck
Huguinho Zezinho e Luisinho | is: personagem da Disney, pato (animal) | tr: Huey Dewey and Louie; Hugo Paco y Luis; Riri Fifi et Loulou; Qui Quo Qua; Tick Trick und Track
Zé Carioca | is: personagem da Disney, papagaio (animal), malandro, personagem de quadrinhos | not: pessoa
Professor Pardal | is: personagem da Disney, inventor, personagem de quadrinhos | tr: Gyro Gearloose; ; Géo Trouvetou; ; Daniel Düsentrieb
Gastão | is: personagem da Disney, pato (animal), sortudo | not: pessoa
Irmãos Metralha | is: personagem da Disney, ladrão, vilão, vilão da Disney | tr: Beagle Boys; ; Rapetou; Banda Bassotti; Panzerknacker
Maga Patalójika | is: personagem da Disney, bruxa, vilão, vilão da Disney
João Bafo de Onça, Bafo de Onça | is: personagem da Disney, vilão, vilão da Disney
Tico e Teco | is: personagem da Disney, esquilo (animal), dupla | tr: Chip and Dale; ; Tic et Tac; Cip e Ciop;
Ursinho Pooh, Pooh, Ursinho Puff | is: personagem da Disney, urso (animal), personagem de livro | tr: Winnie the Pooh; ; Winnie l'ourson; ; Winnie Puuh
Tigrão | is: personagem da Disney, tigre (animal) | tr: Tigger; ; Tigrou; Tigro;
Leitão | is: personagem da Disney, porco (animal) | tr: Piglet; ; Porcinet; Pimpi; Ferkel
Ió, Bisonho | is: personagem da Disney, burro (animal)
Simba, Rei Leão | is: personagem da Disney, leão (animal), rei, personagem de filme | not: pessoa | tr: Lion King; Rey León; Roi Lion; Re Leone; König der Löwen
Mufasa | is: personagem da Disney, leão (animal), rei | not: pessoa
Scar | is: personagem da Disney, leão (animal), vilão, vilão da Disney
Nala | is: personagem da Disney, leão (animal)
Timão | is: personagem da Disney, suricato (animal)
Pumba | is: personagem da Disney, javali (animal)
Timão e Pumba | is: personagem da Disney, dupla
Rafiki | is: personagem da Disney, macaco (animal)
Dumbo | is: personagem da Disney, elefante (animal)
Bambi | is: personagem da Disney, veado (animal)
Tambor | is: personagem da Disney, coelho (animal) | tr: Thumper; ; Panpan; Tamburino; Klopfer
Balu, Baloo | is: personagem da Disney, urso (animal)
Baguera | is: personagem da Disney, pantera (animal)
Cruella, Cruella de Vil, Cruela, Cruela Cruel | is: personagem da Disney, vilão, estilista, vilão da Disney, personagem de filme
Úrsula | is: personagem da Disney, vilão, bruxa, vilão da Disney
Jafar | is: personagem da Disney, vilão, bruxa, mago, vilão da Disney
Gênio (do Aladdin), Gênio do Aladdin | is: gênio da lâmpada, personagem da Disney
Gaston | is: personagem da Disney, vilão, vilão da Disney
Sebastião | is: personagem da Disney, caranguejo (animal)
Linguado | is: personagem da Disney, peixe (animal) | tr: Flounder; ; Polochon; ; Fabius
Stitch | is: personagem da Disney, extraterrestre, personagem de filme
Lilo | is: personagem da Disney, menino
Elsa, Rainha Elsa | is: personagem da Disney, princesa da Disney, rainha, personagem de filme
Anna, Princesa Anna | is: personagem da Disney, princesa da Disney
Olaf | is: personagem da Disney, boneco de neve (objeto), personagem de filme
Kristoff | is: personagem da Disney
Maui | is: personagem da Disney, semideus
Mushu | is: personagem da Disney, dragão (animal)
Mirabel | is: personagem da Disney
Detona Ralph, Ralph | is: personagem da Disney | tr: Wreck-It Ralph; ; ; Ralph Spaccatutto;
Vanellope | is: personagem da Disney
Baymax | is: personagem da Disney, robô (objeto)
Judy Hopps | is: personagem da Disney, coelho (animal), policial
Kuzco | is: personagem da Disney, imperador
Flynn Rider | is: personagem da Disney, ladrão
A Dama e o Vagabundo, Dama e Vagabundo | is: personagem da Disney, cachorro (animal) | tr: Lady and the Tramp; La Dama y el Vagabundo; La Belle et le Clochard; Lilli e il vagabondo; Susi und Strolch
Esmeralda | is: personagem da Disney, personagem de livro, cigano
Phineas e Ferb | is: personagem da Disney, dupla
Perry o Ornitorrinco, Perry, Agente P | is: personagem da Disney, ornitorrinco (animal), espião
Kim Possible | is: personagem da Disney
Princesinha Sofia, Princesa Sofia | is: personagem da Disney, princesa
Jasmine, Princesa Jasmine, Jasmim | is: princesa da Disney
Mulan | is: princesa da Disney, guerreiro
Pocahontas | is: princesa da Disney, indígena
Moana, Vaiana | is: princesa da Disney, navegador (em sentido amplo), personagem de filme
Tiana | is: princesa da Disney
Merida | is: princesa da Disney, arqueiro, personagem da Pixar

# Pixar
Woody, Xerife Woody | is: personagem da Pixar, caubói (do faroeste), xerife, boneco (objeto), personagem de filme | not: funcionário público, funcionário
Buzz Lightyear, Buzz | is: personagem da Pixar, astronauta, boneco (objeto), personagem de filme
Jessie | is: personagem da Pixar, caubói (do faroeste), boneco (objeto)
Senhor Cabeça de Batata, Sr. Cabeça de Batata, Cabeça de Batata | is: personagem da Pixar, boneco (objeto) | tr: Mr. Potato Head; ; Monsieur Patate; ;
Nemo | is: personagem da Pixar, peixe-palhaço (animal), personagem de filme
Dory, Dori | is: personagem da Pixar, peixe (animal), personagem de filme
Marlin | is: personagem da Pixar, peixe-palhaço (animal)
Relâmpago McQueen, McQueen, Faísca McQueen | is: personagem da Pixar, carro (objeto), personagem de filme | tr: Lightning McQueen; Rayo McQueen; Flash McQueen; Saetta McQueen;
Tom Mate, Mate | is: personagem da Pixar
Mike Wazowski, Wazowski | is: personagem da Pixar, monstro
Sulley, Sullivan | is: personagem da Pixar, monstro
Boo | is: personagem da Pixar, menino
Senhor Incrível, Sr. Incrível, Beto Pêra | is: personagem da Pixar, super-herói | tr: Mr. Incredible; ; ; ;
Mulher-Elástica, Helena Pêra | is: personagem da Pixar, super-herói | tr: Elastigirl; ; ; ;
Os Incríveis | is: personagem da Pixar, super-herói | tr: The Incredibles; Los Increíbles; Les Indestructibles; Gli Incredibili; Die Unglaublichen
Gelado | is: personagem da Pixar, super-herói
Edna Moda | is: personagem da Pixar, estilista
WALL-E | is: personagem da Pixar, robô (objeto)
Remy, Ratatouille | is: personagem da Pixar, rato (animal), cozinheiro
Carl Fredricksen | is: personagem da Pixar, idoso
Flik | is: personagem da Pixar, formiga (animal)
Alegria | is: personagem da Pixar
Tristeza | is: personagem da Pixar
Rex | is: personagem da Pixar, dinossauro (animal)

# Other studios
Shrek | is: personagem de desenho, ogro, personagem de filme
Fiona, Princesa Fiona | is: personagem de desenho, ogro, princesa
Burro do Shrek, Burro Falante | is: personagem de desenho, burro (animal) | tr: Donkey; Asno; Âne; Ciuchino; Esel
Lord Farquaad | is: personagem de desenho, vilão
Minions, Minion | is: personagem de desenho, personagem de filme
Gru, Meu Malvado Favorito | is: personagem de desenho, vilão, personagem de filme | tr: Despicable Me; ; ; Cattivissimo Me;
Po, Kung Fu Panda | is: personagem de desenho, panda (animal), lutador de kung fu (em sentido amplo), personagem de filme
Mestre Shifu, Shifu | is: personagem de desenho
Banguela | is: personagem de desenho, dragão (animal) | tr: Toothless; Chimuelo; Krokmou; Sdentato; Ohnezahn
Soluço | is: personagem de desenho, viking
Rei Julien | is: personagem de desenho, lêmure (animal)
Alex o Leão | is: personagem de desenho, leão (animal)
Melman | is: personagem de desenho, girafa (animal)
Pinguins de Madagascar | is: personagem de desenho, pinguim (animal)
Sid | is: personagem de desenho, bicho-preguiça (animal)
Manny | is: personagem de desenho, mamute (animal)
Scrat | is: personagem de desenho, esquilo (animal)
Blu | is: personagem de desenho, arara (animal)
Megamente | is: personagem de desenho, vilão, extraterrestre
Poderoso Chefinho | is: personagem de desenho, bebê | tr: Boss Baby; Jefe en Pañales; Baby Boss; ;
Jack Skellington, Jack Esqueleto | is: personagem de desenho
Noiva Cadáver | is: personagem de desenho, zumbi, noivo | tr: Corpse Bride; ; ; Sposa cadavere;
Coraline | is: personagem de desenho, menino

# Classic television
Pernalonga | is: coelho (animal), Looney Tunes | tr: Bugs Bunny; ; ; ;
Patolino | is: pato (animal), Looney Tunes | tr: Daffy Duck; Pato Lucas; ; ;
Piu-Piu | is: canário (animal), Looney Tunes | tr: Tweety; Piolín; Titi; Titti;
Frajola | is: gato (animal), Looney Tunes | tr: Sylvester; Silvestre; Grosminet; Silvestro;
Taz, Taz-Mania | is: diabo-da-tasmânia (animal), Looney Tunes
Papa-Léguas, Bip-Bip | is: ave (animal), Looney Tunes | tr: Road Runner; Correcaminos; ; ;
Coiote, Coyote | is: coiote (animal), Looney Tunes | tr: Wile E. Coyote; ; ; ; Kojote
Gaguinho | is: porco (animal), Looney Tunes | tr: Porky Pig; ; ; ;
Ligeirinho | is: rato (animal), Looney Tunes | tr: Speedy Gonzales; ; ; ;
Frangolino | is: galo (animal), Looney Tunes
Hortelino, Hortelino Troca-Letras | is: caçador, Looney Tunes | tr: Elmer Fudd; ; ; ;
Eufrazino | is: Looney Tunes
Marvin o Marciano | is: marciano, Looney Tunes
Pica-Pau | is: personagem de desenho, pica-pau (animal) | tr: Woody Woodpecker; Pájaro Loco; ; Picchiarello;
Zeca Urubu | is: personagem de desenho, urubu (animal), vilão
Leôncio | is: personagem de desenho, morsa (animal)
Pé de Pano | is: personagem de desenho, cavalo (animal)
Tom, Gato Tom | is: personagem de desenho, gato (animal)
Jerry | is: personagem de desenho, rato (animal)
Tom e Jerry | is: personagem de desenho, dupla | tr: Tom and Jerry; Tom y Jerry; ; ;
Scooby-Doo, Scooby | is: personagem de desenho, dogue alemão (animal), detetive (amador)
Salsicha | is: personagem de desenho | tr: Shaggy; ; Sammy; ;
Velma | is: personagem de desenho, detetive (amador)
Daphne | is: personagem de desenho, detetive (amador)
Fred Flintstone, Fred | is: homem das cavernas, Flintstones | tr: ; Pedro Picapiedra; Fred Pierrafeu; ; Fred Feuerstein
Wilma Flintstone, Wilma, Vilma | is: homem das cavernas, Flintstones
Barney Rubble | is: personagem de desenho, homem das cavernas
Pedrita | is: bebê, Flintstones
Dino | is: personagem de desenho, dinossauro (animal)
Bambam | is: personagem de desenho, bebê
Flintstones, Os Flintstones | is: personagem de desenho, homem das cavernas | tr: ; Picapiedra; Pierrafeu; Antenati; Feuerstein
Jetsons, Os Jetsons | is: personagem de desenho | tr: ; Supersónicos; ; Pronipoti;
Zé Colmeia | is: personagem de desenho, urso (animal) | tr: Yogi Bear; Oso Yogui; ; Orso Yoghi;
Catatau | is: personagem de desenho, urso (animal)
Manda-Chuva | is: personagem de desenho, gato (animal) | tr: Top Cat; Don Gato; ; ;
Dick Vigarista | is: personagem de desenho, vilão, trapaceiro | tr: Dick Dastardly; ; Satanas; ;
Muttley | is: personagem de desenho, cachorro (animal)
Penélope Charmosa | is: personagem de desenho | tr: Penelope Pitstop; Penélope Glamour; ; ;
Capitão Caverna | is: personagem de desenho, homem das cavernas, super-herói | tr: Captain Caveman; Capitán Cavernícola; Capitaine Caverne; ;
Popeye, Marinheiro Popeye | is: personagem de desenho, marinheiro, personagem de quadrinhos, herói | tr: ; ; ; Braccio di Ferro;
Olívia Palito | is: personagem de desenho | tr: Olive Oyl; ; ; ;
Brutus (do Popeye) | is: personagem de desenho, vilão, marinheiro
Pantera Cor-de-Rosa, Pantera Rosa | is: personagem de desenho, pantera (animal) | tr: Pink Panther; ; Panthère rose; ; rosaroter Panther
Gasparzinho, Fantasminha Camarada | is: personagem de desenho, fantasma | tr: Casper; ; ; ;
Betty Boop | is: personagem de desenho
Gato Félix, Félix | is: personagem de desenho, gato (animal) | tr: Felix the Cat; ; ; ;
Mr. Magoo | is: personagem de desenho
Inspetor Bugiganga | is: personagem de desenho, detetive, ciborgue | tr: Inspector Gadget; ; Inspecteur Gadget; Ispettore Gadget;
He-Man, Príncipe Adam | is: personagem de desenho, super-herói, príncipe, guerreiro
She-Ra | is: personagem de desenho, super-herói, princesa, guerreiro
Gato Guerreiro | is: personagem de desenho, tigre (animal)
Esqueleto | is: personagem de desenho, vilão | tr: Skeletor; ; ; ;
Thundercats | is: personagem de desenho, herói
Lion-O | is: Thundercats
Mumm-Ra | is: personagem de desenho, vilão, múmia
Mestre dos Magos | is: personagem de desenho, mago | tr: Dungeon Master; ; ; ;
Capitão Planeta | is: personagem de desenho, super-herói | tr: Captain Planet; Capitán Planeta; ; ;
Ursinhos Carinhosos | is: personagem de desenho, urso (animal) | tr: Care Bears; ; Bisounours; ; Glücksbärchis
Moranguinho | is: personagem de desenho, menino | tr: Strawberry Shortcake; Rosita Fresita; ; ;
Tartarugas Ninja, Tartaruga Ninja, Tartarugas Ninjas | is: personagem de desenho, ninja, tartaruga (animal), super-herói, mutante | tr: Ninja Turtles; Tortugas Ninja; Tortues Ninja; Tartarughe Ninja;
Leonardo (tartaruga) | is: Tartarugas Ninja
Donatello (tartaruga) | is: Tartarugas Ninja
Michelangelo (tartaruga) | is: Tartarugas Ninja
Raphael | is: Tartarugas Ninja
Mestre Splinter, Splinter | is: personagem de desenho, rato (animal), ninja
Transformers | is: personagem de desenho, robô (objeto), personagem de filme
Optimus Prime, Optimus | is: Transformers, herói
Bumblebee | is: Transformers
Megatron | is: Transformers, vilão

# Recent television
Simpsons, Os Simpsons | is: personagem de desenho
Homer Simpson, Homer | is: Simpsons
Bart Simpson, Bart | is: Simpsons, menino
Lisa Simpson, Lisa | is: Simpsons, menino
Marge Simpson, Marge | is: Simpsons
Maggie Simpson, Maggie | is: Simpsons, bebê
Sr. Burns, Senhor Burns | is: personagem de desenho, bilionário, vilão
Ned Flanders, Flanders | is: personagem de desenho
Krusty | is: personagem de desenho, palhaço
Bob Esponja, Bob Esponja Calça Quadrada | is: personagem de desenho, esponja-do-mar (animal), cozinheiro | tr: SpongeBob; ; Bob l'éponge; ; SpongeBob Schwammkopf
Patrick Estrela, Patrick | is: personagem de desenho, estrela-do-mar (animal) | tr: Patrick Star; Patricio Estrella; ; Patrick Stella;
Lula Molusco | is: personagem de desenho, molusco (animal) | tr: Squidward; Calamardo; ; ; Thaddäus
Seu Sirigueijo, Sirigueijo, Siriguejo | is: personagem de desenho, caranguejo (animal), pão-duro | not: pessoa | tr: Mr. Krabs; Don Cangrejo; ; ;
Plankton | is: personagem de desenho, vilão
Sandy Bochechas | is: personagem de desenho, esquilo (animal)
Meninas Superpoderosas | is: personagem de desenho, super-herói, menino | tr: Powerpuff Girls; Chicas Superpoderosas; Supers Nanas; Superchicche;
Florzinha | is: Meninas Superpoderosas
Lindinha | is: Meninas Superpoderosas
Docinho | is: Meninas Superpoderosas
Macaco Louco | is: personagem de desenho, vilão, macaco (animal)
Dexter | is: personagem de desenho, cientista, menino
Johnny Bravo | is: personagem de desenho
Coragem o Cão Covarde | is: personagem de desenho, cachorro (animal)
Ben 10, Ben Tennyson | is: personagem de desenho, super-herói
Timmy Turner | is: personagem de desenho, menino
Padrinhos Mágicos | is: personagem de desenho, fada | tr: Fairly OddParents; Padrinos Mágicos; ; Fantagenitori;
Jimmy Neutron | is: personagem de desenho, inventor, gênio
Pinky e o Cérebro, Pinky e Cérebro | is: personagem de desenho, rato (animal), dupla
Três Espiãs Demais | is: personagem de desenho, espião
Aang, Avatar Aang | is: personagem de desenho, herói
Finn | is: personagem de desenho, herói
Steven Universo | is: personagem de desenho
Gumball | is: personagem de desenho, gato (animal)
Rick Sanchez, Rick | is: personagem de desenho, cientista
Morty | is: personagem de desenho
Peter Griffin | is: personagem de desenho
Cartman | is: personagem de desenho
Ladybug, Marinette | is: personagem de desenho, super-herói | tr: ; ; Coccinelle; Coccinella; Marienkäfer
Cat Noir | is: personagem de desenho, super-herói
Peppa Pig, Peppa, Porquinha Peppa | is: personagem de desenho, porco (animal) | tr: ; Cerdita Peppa; ; ; Peppa Wutz
George Pig | is: personagem de desenho, porco (animal)
Galinha Pintadinha | is: personagem de desenho, galinha (animal) | tr: Lottie Dottie Chicken; Gallina Pintadita; ; ;
Dora Aventureira, Dora, Dora a Aventureira | is: personagem de desenho, explorador, menino | tr: Dora the Explorer; Dora la Exploradora; Dora l'exploratrice; ;
Patrulha Canina | is: personagem de desenho, cachorro (animal) | tr: Paw Patrol; ; Pat' Patrouille; ;
Bluey | is: personagem de desenho, cachorro (animal)
Masha | is: personagem de desenho, menino
Pocoyo | is: personagem de desenho, menino
Caillou | is: personagem de desenho, menino
Bob o Construtor, Bob Construtor | is: personagem de desenho, pedreiro | tr: Bob the Builder; Bob el Constructor; Bob le bricoleur; ; Bob der Baumeister
Peixonauta | is: personagem de desenho, peixe (animal)
Baby Shark | is: personagem de desenho, tubarão (animal)
George o Curioso | is: personagem de desenho, macaco (animal)
Pingu | is: personagem de desenho, pinguim (animal)
Alvin | is: personagem de desenho, esquilo (animal)
Hello Kitty | is: personagem de desenho, gato (animal)
Pucca | is: personagem de desenho
Barbie | is: personagem de desenho, boneco (objeto), personagem de filme
Ken | is: personagem de desenho, boneco (objeto), personagem de filme

# Dragons, robots and other fantasy kinds
Tiamat | is: personagem de desenho, dragão (animal)
Fúria da Noite | is: personagem de desenho, dragão (animal)
Sisu | is: personagem da Disney, dragão (animal)
Madame Min, Madame Mim | is: personagem da Disney, bruxa
Presto | is: personagem de desenho, mago
Gorpo | is: personagem de desenho, mago
Bender | is: personagem de desenho, robô (objeto)
Rosie | is: personagem de desenho, robô (objeto)
Gigante de Ferro | is: personagem de desenho, robô (objeto), gigante
Danny Phantom | is: personagem de desenho, fantasma
Marceline | is: personagem de desenho, vampiro
Mavis | is: personagem de desenho, vampiro
Vampirina | is: personagem da Disney, vampiro
Invasor Zim | is: personagem de desenho, extraterrestre
Ninjago | is: personagem de desenho, ninja
Destruidor (das Tartarugas Ninja) | is: personagem de desenho, ninja, vilão
Winx | is: personagem de desenho, fada
