format: 1
# Characters of novels, plays and comic strips.

[individuo]

# World literature
Sherlock Holmes, Sherlock, Holmes | is: personagem de livro, detetive, personagem de filme, personagem de série | fam: sherlockiano
Dr. Watson, Watson, Doutor Watson | is: personagem de livro, médico
Moriarty | is: personagem de livro, vilão
Hercule Poirot, Poirot | is: personagem de livro, detetive
Miss Marple | is: personagem de livro, detetive (amador)
Arsène Lupin, Lupin | is: personagem de livro, ladrão
Dom Quixote, Quixote, Dom Quixote de la Mancha | is: personagem de livro, cavaleiro | fam: quixotesco, quixotismo | tr: Don Quixote; Don Quijote; Don Quichotte; Don Chisciotte; Don Quichotte
Sancho Pança, Sancho | is: personagem de livro, escudeiro | tr: Sancho Panza; Sancho Panza; ; Sancio Panza;
Drácula, Conde Drácula | is: personagem de livro, vampiro, conde, vilão, personagem de filme | fam: draculesco
Frankenstein, Monstro de Frankenstein | is: personagem de livro, monstro, personagem de filme
Van Helsing | is: personagem de livro, caçador
Romeu | is: personagem de livro | tr: Romeo; Romeo; Roméo; Romeo; Romeo
Julieta | is: personagem de livro | tr: Juliet; ; Juliette; Giulietta;
Romeu e Julieta | is: personagem de livro, casal | tr: Romeo and Juliet; ; Roméo et Juliette; Romeo e Giulietta;
Hamlet | is: personagem de livro, príncipe | fam: hamletiano
Otelo | is: personagem de livro | tr: Othello; ; Othello; Otello; Othello
Macbeth | is: personagem de livro, rei
Pequeno Príncipe, Principezinho, O Pequeno Príncipe | is: personagem de livro, príncipe | tr: Little Prince; Principito; Petit Prince; Piccolo Principe; kleiner Prinz
Alice, Alice no País das Maravilhas | is: personagem de livro, personagem da Disney, menino | tr: Alice in Wonderland; Alicia; ; ;
Chapeleiro Maluco, Chapeleiro Louco | is: personagem de livro, personagem da Disney | tr: Mad Hatter; Sombrerero Loco; Chapelier fou; Cappellaio Matto; Hutmacher
Rainha de Copas | is: personagem de livro, rainha, vilão, personagem da Disney, vilão da Disney | tr: Queen of Hearts; Reina de Corazones; Reine de Cœur; Regina di Cuori; Herzkönigin
Gato de Cheshire, Gato Risonho | is: personagem de livro, gato (animal), personagem da Disney | tr: Cheshire Cat; ; Chat du Cheshire; Stregatto; Grinsekatze
Coelho Branco | is: personagem de livro, coelho (animal), personagem da Disney | tr: White Rabbit; Conejo Blanco; Lapin blanc; Bianconiglio;
Tarzan, Tarzã | is: personagem de livro, personagem da Disney, herói, personagem de filme
Mogli, Mowgli, Menino Lobo | is: personagem de livro, personagem da Disney, menino
Robinson Crusoé, Crusoé | is: personagem de livro, náufrago
Gulliver | is: personagem de livro, viajante
Três Mosqueteiros, Os Três Mosqueteiros | is: personagem de livro, mosqueteiro | tr: Three Musketeers; Tres Mosqueteros; Trois Mousquetaires; Tre Moschettieri; drei Musketiere
D'Artagnan | is: personagem de livro, mosqueteiro
Athos | is: personagem de livro, mosqueteiro, Três Mosqueteiros
Porthos | is: personagem de livro, mosqueteiro, Três Mosqueteiros
Aramis | is: personagem de livro, mosqueteiro, Três Mosqueteiros
Conde de Monte Cristo | is: personagem de livro, conde | tr: Count of Monte Cristo; ; Comte de Monte-Cristo; Conte di Montecristo; Graf von Monte Christo
Quasímodo, Corcunda de Notre-Dame | is: personagem de livro, corcunda, personagem da Disney | tr: Hunchback of Notre Dame; Jorobado de Notre Dame; Bossu de Notre-Dame; Gobbo di Notre Dame; Glöckner von Notre-Dame
Fantasma da Ópera | is: personagem de livro | tr: Phantom of the Opera; ; Fantôme de l'Opéra; ;
Jean Valjean | is: personagem de livro
Don Juan, Dom Juan | is: personagem de livro, mulherengo | fam: donjuanismo
Dorian Gray | is: personagem de livro
Capitão Nemo | is: personagem de livro, capitão (de embarcação)
Moby Dick | is: personagem de livro, baleia (animal)
Tom Sawyer | is: personagem de livro
Oliver Twist | is: personagem de livro
Scrooge, Ebenezer Scrooge | is: personagem de livro, pão-duro
Pollyanna, Poliana | is: personagem de livro
Dorothy | is: personagem de livro, personagem de filme
Mágico de Oz, Feiticeiro de Oz | is: personagem de livro, personagem de filme, mago | not: ser fantástico, bruxa | tr: Wizard of Oz; Mago de Oz; Magicien d'Oz; Mago di Oz; Zauberer von Oz
Homem de Lata | is: personagem de livro, personagem de filme | tr: Tin Man; Hombre de Hojalata; ; ;
Homem Invisível | is: personagem de livro | tr: Invisible Man; Hombre Invisible; Homme invisible; Uomo invisibile;
Zorro, Don Diego de la Vega | is: personagem de livro, herói, justiceiro, espadachim, personagem de filme
Wally | is: personagem de livro, personagem de desenho | tr: Waldo; ; Charlie; ; Walter
Willy Wonka, Wonka | is: personagem de livro, personagem de filme
Oompa-Loompa | is: personagem de livro, personagem de filme
Matilda | is: personagem de livro, personagem de filme
Mary Poppins | is: personagem de livro, personagem de filme, babá
Grinch | is: personagem de livro, personagem de filme, vilão, personagem de desenho
Percy Jackson | is: personagem de livro, personagem de filme, semideus
Katniss Everdeen, Katniss | is: personagem de livro, personagem de filme, arqueiro
Edward Cullen | is: personagem de livro, personagem de filme, vampiro
Bella Swan | is: personagem de livro, personagem de filme
Jacob Black | is: personagem de livro, personagem de filme, lobisomem | not: personagem do folclore
Aslam, Aslan | is: personagem de livro, personagem de filme, leão (animal)
Frodo, Frodo Bolseiro, Frodo Baggins | is: personagem de livro, personagem de filme, hobbit
Bilbo, Bilbo Bolseiro | is: personagem de livro, personagem de filme, hobbit
Gandalf | is: personagem de livro, personagem de filme, mago
Gollum, Sméagol | is: personagem de livro, personagem de filme
Legolas | is: personagem de livro, personagem de filme, elfo, arqueiro
Galadriel | is: personagem de livro, personagem de filme, elfo
Aragorn | is: personagem de livro, personagem de filme, rei, guerreiro
Gimli | is: personagem de livro, personagem de filme, anão, guerreiro
Sauron | is: personagem de livro, personagem de filme, vilão
Saruman | is: personagem de livro, personagem de filme, mago, vilão

# Harry Potter
Harry Potter, Harry | is: personagem de Harry Potter, bruxa, herói, mago
Hermione, Hermione Granger | is: personagem de Harry Potter, bruxa, mago
Rony Weasley, Rony, Ron Weasley | is: personagem de Harry Potter, bruxa, mago
Dumbledore, Alvo Dumbledore | is: personagem de Harry Potter, bruxa, mago, professor
Voldemort, Lord Voldemort, Tom Riddle, Você-Sabe-Quem | is: personagem de Harry Potter, bruxa, vilão, mago
Snape, Severo Snape | is: personagem de Harry Potter, bruxa, professor, mago
Hagrid, Rúbeo Hagrid | is: personagem de Harry Potter, bruxa, gigante
Draco Malfoy, Malfoy, Draco | is: personagem de Harry Potter, bruxa, mago
Sirius Black | is: personagem de Harry Potter, bruxa, mago
Minerva McGonagall, McGonagall | is: personagem de Harry Potter, bruxa, professor
Luna Lovegood | is: personagem de Harry Potter, bruxa
Gina Weasley | is: personagem de Harry Potter, bruxa
Bellatrix Lestrange, Bellatrix, Belatriz | is: personagem de Harry Potter, bruxa, vilão
Dobby | is: personagem de Harry Potter, elfo
Edwiges | is: personagem de Harry Potter, coruja (animal)
Dementador | is: personagem de Harry Potter, monstro

# Brazilian literature
Capitu, Capitolina | is: personagem de livro
Dom Casmurro, Bentinho | is: personagem de livro
Brás Cubas | is: personagem de livro
Iracema | is: personagem de livro, indígena
Peri | is: personagem de livro, indígena
Macunaíma | is: personagem de livro, anti-herói, indígena | fam: macunaímico
Policarpo Quaresma | is: personagem de livro
Gabriela, Gabriela Cravo e Canela | is: personagem de livro, personagem de novela
Dona Flor | is: personagem de livro
Tieta | is: personagem de livro, personagem de novela
Escrava Isaura, Isaura | is: personagem de livro, escravo, personagem de novela
Jeca Tatu | is: personagem de livro, caipira
João Grilo | is: personagem de livro, personagem de filme
Chicó | is: personagem de livro, personagem de filme
Menino Maluquinho, Maluquinho | is: personagem de livro, menino, personagem de quadrinhos | tr: Nutty Boy; ; ; ;
Emília, Boneca Emília, Marquesa de Rabicó | is: personagem do Sítio, boneca de pano (objeto)
Narizinho | is: personagem do Sítio, menino
Pedrinho | is: personagem do Sítio, menino
Dona Benta | is: personagem do Sítio, avô
Tia Nastácia, Tia Anastácia | is: personagem do Sítio, cozinheiro
Visconde de Sabugosa, Sabugosa | is: personagem do Sítio, visconde
Rabicó, Marquês de Rabicó | is: personagem do Sítio, porco (animal)
Tio Barnabé | is: personagem do Sítio

# Comic strips
Mônica | is: Turma da Mônica, menino
Cebolinha | is: Turma da Mônica, menino | tr: Jimmy Five; Cebollita; ; ;
Cascão | is: Turma da Mônica, menino | tr: Smudge; Cascarón; ; ;
Magali | is: Turma da Mônica, menino, guloso | tr: Maggy; ; ; ;
Chico Bento | is: Turma da Mônica, menino, caipira
Rosinha | is: Turma da Mônica, menino, caipira
Zé Lelé | is: Turma da Mônica, caipira
Franjinha | is: Turma da Mônica, menino, inventor
Bidu | is: Turma da Mônica, cachorro (animal)
Floquinho | is: Turma da Mônica, cachorro (animal)
Mingau | is: Turma da Mônica, gato (animal)
Sansão (coelho da Mônica) | is: Turma da Mônica, coelho (animal)
Horácio | is: Turma da Mônica, dinossauro (animal)
Jotalhão | is: Turma da Mônica, elefante (animal)
Penadinho | is: Turma da Mônica, fantasma
Piteco | is: Turma da Mônica, homem das cavernas
Papa-Capim | is: Turma da Mônica, indígena
Anjinho | is: Turma da Mônica, anjo
Xaveco | is: Turma da Mônica
Do Contra | is: Turma da Mônica
Milena | is: Turma da Mônica
Capitão Feio | is: Turma da Mônica, vilão
Mafalda | is: personagem de quadrinhos, menino
Calvin | is: personagem de quadrinhos, menino
Haroldo | is: personagem de quadrinhos, tigre (animal)
Recruta Zero | is: personagem de quadrinhos, soldado | tr: Beetle Bailey; ; ; ;
Hagar, Hagar o Horrível | is: personagem de quadrinhos, viking
Senninha | is: personagem de quadrinhos
Mandrake | is: personagem de quadrinhos, mágico
Dick Tracy | is: personagem de quadrinhos, detetive
Flash Gordon | is: personagem de quadrinhos, herói
Conan, Conan o Bárbaro | is: personagem de quadrinhos, bárbaro, personagem de filme
Snoopy | is: personagem de quadrinhos, personagem de desenho, beagle (animal)
Charlie Brown, Minduim | is: personagem de quadrinhos, personagem de desenho, menino
Woodstock | is: personagem de quadrinhos, personagem de desenho, pássaro (animal)
Garfield | is: personagem de quadrinhos, personagem de desenho, gato (animal)
Odie | is: personagem de quadrinhos, personagem de desenho, cachorro (animal)
Asterix | is: personagem de quadrinhos, personagem de desenho, gaulês, guerreiro
Obelix | is: personagem de quadrinhos, personagem de desenho, gaulês, guerreiro
Tintim | is: personagem de quadrinhos, personagem de desenho, repórter | tr: Tintin; Tintín; Tintin; ; Tim
Luluzinha | is: personagem de quadrinhos, personagem de desenho, menino | tr: Little Lulu; ; ; ;
Bolinha | is: personagem de quadrinhos, personagem de desenho, menino
Riquinho, Riquinho Rico | is: personagem de quadrinhos, personagem de desenho, milionário, menino | tr: Richie Rich; ; ; ;
Dennis o Pimentinha | is: personagem de quadrinhos, personagem de desenho, menino | tr: Dennis the Menace; Daniel el Travieso; Denis la Malice; ;
Smurfs, Smurf, Os Smurfs | is: personagem de quadrinhos, personagem de desenho, duende | fam: smurfar, Smurfette | tr: ; Pitufos; Schtroumpfs; Puffi; Schlümpfe
Papai Smurf | is: Smurfs | tr: Papa Smurf; Papá Pitufo; Grand Schtroumpf; Grande Puffo; Papa Schlumpf
Smurfette | is: Smurfs
Gargamel | is: personagem de quadrinhos, personagem de desenho, vilão, bruxa, mago

# Young readers
Píppi Meialonga | is: personagem de livro, menino
Heidi | is: personagem de livro, menino
Anne de Green Gables, Anne Shirley | is: personagem de livro
Greg Heffley | is: personagem de livro, menino
Pedro Coelho, Peter Rabbit | is: personagem de livro, coelho (animal)
Babar | is: personagem de livro, elefante (animal)

# Dragons, wizards and other fantasy kinds
Smaug | is: personagem de livro, personagem de filme, dragão (animal), vilão
Saphira | is: personagem de livro, dragão (animal)
Falkor | is: personagem de livro, personagem de filme, dragão (animal)
Radagast | is: personagem de livro, personagem de filme, mago
Elrond | is: personagem de livro, personagem de filme, elfo
Arwen | is: personagem de livro, personagem de filme, elfo
Thranduil | is: personagem de livro, personagem de filme, elfo, rei
Thorin | is: personagem de livro, personagem de filme, anão, guerreiro
Samwise Gamgee, Sam Gamgi | is: personagem de livro, personagem de filme, hobbit
Grindelwald | is: personagem de Harry Potter, mago, vilão
Newt Scamander | is: personagem de Harry Potter, mago
Neville Longbottom, Neville | is: personagem de Harry Potter, mago
Dolores Umbridge, Umbridge | is: personagem de Harry Potter, bruxa, vilão
Remo Lupin | is: personagem de Harry Potter, mago, lobisomem, professor | not: personagem do folclore
Murta que Geme | is: personagem de Harry Potter, fantasma
Nick Quase Sem Cabeça | is: personagem de Harry Potter, fantasma
Bruxa Má do Oeste, Elphaba | is: personagem de livro, personagem de filme, bruxa
Glinda | is: personagem de livro, personagem de filme, bruxa
Feiticeira Branca, Jadis | is: personagem de livro, personagem de filme, bruxa, vilão
Bruxa Onilda | is: personagem de livro, bruxa
Lestat | is: personagem de livro, personagem de filme, vampiro
Carmilla | is: personagem de livro, vampiro
Zé Vampir | is: Turma da Mônica, vampiro
Pluft, Pluft o Fantasminha | is: personagem de livro, fantasma
Fantasma de Canterville | is: personagem de livro, fantasma
Bom Gigante Amigo | is: personagem de livro, personagem de filme, gigante
Gargântua | is: personagem de livro, gigante
Adamastor, Gigante Adamastor | is: personagem de livro, gigante

# Classic drama
Fausto | is: personagem de livro
Iago | is: personagem de livro, vilão
Rei Lear | is: personagem de livro, rei
