format: 1
# Gods, heroes and creatures of myth, folklore and fairy tales.

[individuo]

# Greece and Rome
Zeus | is: deus grego
Poseidon, Posêidon, Posídon | is: deus grego | tr: ; Poseidón; Poséidon; Poseidone;
Hades | is: deus grego | tr: ; ; Hadès; Ade;
Afrodite | is: deus grego | fam: afrodisíaco | tr: Aphrodite; Afrodita; Aphrodite; ; Aphrodite
Atena, Palas Atena, Atená | is: deus grego | tr: Athena; Atenea; Athéna; ; Athene
Apolo | is: deus grego, deus romano | fam: apolíneo | tr: Apollo; ; Apollon; Apollo; Apollon
Ártemis | is: deus grego
Ares | is: deus grego
Hermes | is: deus grego | fam: hermético
Hera | is: deus grego
Hefesto | is: deus grego
Dionísio, Dioniso | is: deus grego | fam: dionisíaco
Deméter | is: deus grego
Perséfone | is: deus grego
Héstia | is: deus grego
Eros | is: deus grego | fam: erótico, erotismo
Pã | is: deus grego | fam: pânico
Morfeu | is: deus grego | fam: morfina | tr: Morpheus; Morfeo; Morphée; Morfeo; Morpheus
Gaia | is: deus grego
Urano | is: deus grego
Nice, Nike | is: deus grego
Cronos | is: deus grego, titã
Atlas | is: titã, gigante | fam: atlante, atlântico
Prometeu | is: titã | fam: prometeico | tr: Prometheus; Prometeo; Prométhée; Prometeo; Prometheus
Cupido | is: deus romano, anjo | tr: Cupid; ; Cupidon; ; Amor
Júpiter | is: deus romano | fam: jupiteriano | tr: ; ; ; Giove;
Netuno, Neptuno | is: deus romano | fam: netuniano | tr: Neptune; ; Neptune; Nettuno; Neptun
Marte | is: deus romano | fam: marcial, marciano | tr: Mars; ; Mars; ; Mars
Vênus | is: deus romano | fam: venusiano, venéreo | tr: ; ; ; Venere;
Mercúrio | is: deus romano | fam: mercurial | tr: Mercury; ; Mercure; ; Merkur
Plutão | is: deus romano | fam: plutônico, plutônio | tr: Pluto; Plutón; Pluton; Plutone; Pluto
Saturno | is: deus romano | fam: saturnino, saturnal | tr: Saturn; ; Saturne; ; Saturn
Baco | is: deus romano | fam: bacanal | tr: Bacchus; ; Bacchus; Bacco; Bacchus
Minerva | is: deus romano
Juno | is: deus romano
Diana (deusa) | is: deus romano
Vulcano | is: deus romano | fam: vulcão, vulcânico
Hércules, Héracles | is: ser mitológico, semideus, herói, personagem da Disney | fam: hercúleo | tr: ; ; Hercule; Ercole; Herkules
Aquiles | is: ser mitológico, semideus, herói, guerreiro | tr: Achilles; ; Achille; Achille; Achill
Ulisses, Odisseu | is: ser mitológico (humano), herói, rei | tr: Ulysses, Odysseus; Ulises; Ulysse; Ulisse; Odysseus
Perseu | is: ser mitológico, semideus, herói | tr: Perseus; Perseo; Persée; Perseo; Perseus
Teseu | is: ser mitológico, herói | tr: Theseus; Teseo; Thésée; Teseo; Theseus
Jasão | is: ser mitológico (humano), herói
Orfeu | is: ser mitológico | fam: órfico | tr: Orpheus; Orfeo; Orphée; Orfeo; Orpheus
Heitor | is: ser mitológico (humano), herói, príncipe, guerreiro
Helena de Troia | is: ser mitológico (humano), rainha | tr: Helen of Troy; ; Hélène de Troie; ;
Édipo | is: ser mitológico (humano), rei | fam: edipiano | tr: Oedipus; ; Œdipe; ; Ödipus
Ícaro | is: ser mitológico (humano) | tr: Icarus; ; Icare; ; Ikarus
Dédalo | is: ser mitológico (humano)
Narciso | is: ser mitológico | fam: narcisista, narcisismo | tr: Narcissus; ; Narcisse; ; Narziss
Pandora | is: ser mitológico
Rei Midas, Midas | is: ser mitológico (humano), rei | tr: King Midas; Rey Midas; Roi Midas; Re Mida; König Midas
Sísifo | is: ser mitológico (humano)
Ariadne | is: ser mitológico (humano)
Circe | is: ser mitológico, bruxa
Caronte | is: ser mitológico
Medusa | is: ser mitológico, górgona | tr: ; ; Méduse; ;
Minotauro | is: ser mitológico, monstro | tr: Minotaur; ; Minotaure; ; Minotaurus
Cérbero | is: ser mitológico, monstro | tr: Cerberus; ; Cerbère; ; Zerberus
Hidra de Lerna, Hidra | is: ser mitológico, monstro
Quimera | is: ser mitológico, monstro | fam: quimérico
Pégaso, Pegasus | is: ser mitológico | tr: ; ; Pégase; ;
Polifemo | is: ser mitológico, ciclope
Quíron | is: ser mitológico, centauro
Rômulo e Remo | is: ser mitológico (humano), gêmeo
Kraken | is: ser mitológico, monstro

# Other pantheons
Thor, Deus do Trovão | is: deus nórdico, herói da Marvel, Vingadores, guerreiro
Odin | is: deus nórdico, personagem da Marvel
Loki | is: deus nórdico, personagem da Marvel, supervilão
Freya, Freia | is: deus nórdico
Frigga | is: deus nórdico
Balder | is: deus nórdico
Heimdall | is: deus nórdico
Tyr | is: deus nórdico
Rá, Amon-Rá | is: deus egípcio
Anúbis | is: deus egípcio
Osíris | is: deus egípcio
Ísis | is: deus egípcio
Hórus | is: deus egípcio
Seth | is: deus egípcio
Bastet | is: deus egípcio
Tot, Thoth | is: deus egípcio
Shiva, Xiva | is: deus hindu
Ganesha, Ganesh | is: deus hindu
Vishnu | is: deus hindu
Brahma | is: deus hindu
Krishna | is: deus hindu
Kali | is: deus hindu
Tupã | is: deus, personagem do folclore
Jaci | is: deus, personagem do folclore
Quetzalcóatl | is: deus, ser mitológico

# Folklore
Saci-Pererê, Saci | is: personagem do folclore, personagem do Sítio
Curupira | is: personagem do folclore, guardião
Iara, Mãe-d'Água, Uiara | is: personagem do folclore, sereia
Mula sem Cabeça | is: personagem do folclore | tr: Headless Mule; Mula sin Cabeza; ; ;
Boitatá | is: personagem do folclore
Boto-Cor-de-Rosa, Boto | is: personagem do folclore
Cuca | is: personagem do folclore, bruxa, personagem do Sítio, vilão
Caipora | is: personagem do folclore
Negrinho do Pastoreio | is: personagem do folclore
Bumba meu Boi, Boi-Bumbá | is: personagem do folclore
Mapinguari | is: personagem do folclore, monstro
Cobra Grande, Boiúna | is: personagem do folclore
Matinta Perera | is: personagem do folclore, bruxa
Corpo-Seco | is: personagem do folclore
Comadre Fulozinha | is: personagem do folclore
Boi da Cara Preta | is: personagem do folclore
Pedro Malasartes, Malasartes | is: personagem do folclore (humano), malandro
Homem do Saco, Velho do Saco | is: personagem do folclore, lenda urbana | tr: Sack Man; Hombre del Saco; ; ;
Loira do Banheiro | is: personagem do folclore, lenda urbana, fantasma
Chupa-Cabra, Chupacabra | is: personagem do folclore, lenda urbana, monstro
ET de Varginha | is: personagem do folclore, lenda urbana, extraterrestre
Slender Man | is: lenda urbana, monstro
Papai Noel, Pai Natal, Bom Velhinho | is: personagem do folclore, idoso | tr: Santa Claus, Santa, Father Christmas; Papá Noel; Père Noël; Babbo Natale; Weihnachtsmann
Mamãe Noel | is: personagem do folclore | tr: Mrs. Claus; Mamá Noel; Mère Noël; Mamma Natale;
Coelho da Páscoa, Coelhinho da Páscoa | is: personagem do folclore, coelho (animal) | tr: Easter Bunny; Conejo de Pascua; Lapin de Pâques; Coniglio pasquale; Osterhase
Rudolph, Rodolfo | is: personagem do folclore, rena (animal)
Pé-Grande, Sasquatch | is: personagem do folclore, monstro | tr: Bigfoot; Pie Grande; Bigfoot; Bigfoot; Bigfoot
Abominável Homem das Neves, Yeti, Iéti, Homem das Neves | is: personagem do folclore, monstro | tr: Abominable Snowman; Hombre de las Nieves; Yéti; ; Schneemensch
Monstro do Lago Ness, Nessie | is: personagem do folclore, monstro | tr: Loch Ness Monster; ; ; ;
Cavaleiro sem Cabeça | is: personagem do folclore, fantasma | tr: Headless Horseman; Jinete sin Cabeza; ; ;
Dona Morte, Morte, Ceifador | is: personagem do folclore | tr: Grim Reaper; Parca; Faucheuse; ; Sensenmann
Rei Momo, Momo | is: personagem, rei (de título)
Pierrô, Pierrot | is: personagem, palhaço (figura)
Arlequim | is: personagem, palhaço (figura) | tr: Harlequin; Arlequín; Arlequin; Arlecchino; Harlekin
Colombina | is: personagem
Rei Arthur, Rei Artur | is: personagem do folclore (humano), rei, cavaleiro | fam: arturiano | tr: King Arthur; Rey Arturo; Roi Arthur; Re Artù; König Artus
Merlin, Mago Merlin, Merlim | is: personagem do folclore, mago
Lancelot, Lancelote | is: personagem do folclore (humano), cavaleiro
Morgana | is: personagem do folclore, bruxa, mago
Guinevere | is: personagem do folclore (humano), rainha
Robin Hood, Robin dos Bosques | is: personagem do folclore (humano), ladrão, arqueiro, herói, personagem de livro | tr: ; Robin de los Bosques; Robin des Bois; ;
Guilherme Tell | is: personagem do folclore (humano), arqueiro, herói | tr: William Tell; Guillermo Tell; Guillaume Tell; Guglielmo Tell; Wilhelm Tell

# Fairy tales
Branca de Neve | is: personagem de conto de fadas, princesa da Disney, personagem de filme | tr: Snow White; Blancanieves; Blanche-Neige; Biancaneve; Schneewittchen
Cinderela, Gata Borralheira | is: personagem de conto de fadas, princesa da Disney, personagem de filme | tr: Cinderella; Cenicienta; Cendrillon; Cenerentola; Aschenputtel
Bela Adormecida, Aurora, Princesa Aurora | is: personagem de conto de fadas, princesa da Disney | tr: Sleeping Beauty; Bella Durmiente; Belle au bois dormant; Bella Addormentata; Dornröschen
Rapunzel | is: personagem de conto de fadas, princesa da Disney | tr: ; ; Raiponce; Raperonzolo;
Pequena Sereia, Ariel | is: personagem de conto de fadas, princesa da Disney, sereia | tr: Little Mermaid; Sirenita; Petite Sirène; Sirenetta; Arielle
Bela | is: personagem de conto de fadas, princesa da Disney | tr: Belle, Beauty; Bella; Belle; Bella;
Fera | is: personagem de conto de fadas, príncipe, monstro, personagem da Disney | tr: Beast; Bestia; Bête; Bestia; Biest
A Bela e a Fera, Bela e a Fera | is: personagem de conto de fadas, personagem da Disney, casal | tr: Beauty and the Beast; La Bella y la Bestia; La Belle et la Bête; La Bella e la Bestia; Die Schöne und das Biest
Chapeuzinho Vermelho, Chapeuzinho, Capuchinho Vermelho | is: personagem de conto de fadas, menino | tr: Little Red Riding Hood; Caperucita Roja; Petit Chaperon rouge; Cappuccetto Rosso; Rotkäppchen
Lobo Mau | is: personagem de conto de fadas, lobo (animal), vilão | tr: Big Bad Wolf; Lobo Feroz; Grand Méchant Loup; Lupo cattivo; böser Wolf
Três Porquinhos, Os Três Porquinhos | is: personagem de conto de fadas, porco (animal) | tr: Three Little Pigs; Tres Cerditos; Trois Petits Cochons; Tre Porcellini; drei Schweinchen
Pinóquio | is: personagem de conto de fadas, personagem da Disney, mentiroso, boneco (objeto), personagem de filme, personagem de livro | tr: Pinocchio; Pinocho; Pinocchio; Pinocchio; Pinocchio
Gepeto, Geppetto | is: personagem de conto de fadas, personagem da Disney, carpinteiro
Grilo Falante | is: personagem de conto de fadas, personagem da Disney, grilo (animal) | tr: Jiminy Cricket; Pepito Grillo; ; Grillo Parlante;
Peter Pan | is: personagem de conto de fadas, personagem da Disney, personagem de livro, menino, herói, personagem de filme
Sininho, Tinker Bell | is: personagem de conto de fadas, fada, personagem da Disney | tr: Tinkerbell; Campanita; Clochette; Trilli; Glöckchen
Capitão Gancho | is: personagem de conto de fadas, pirata, vilão, personagem da Disney, vilão da Disney | tr: Captain Hook; Capitán Garfio; Capitaine Crochet; Capitan Uncino; Käpt'n Hook
Wendy | is: personagem de conto de fadas, personagem da Disney
Gato de Botas | is: personagem de conto de fadas, gato (animal), personagem de desenho, espadachim | tr: Puss in Boots; Gato con Botas; Chat botté; Gatto con gli stivali; gestiefelter Kater
João e Maria | is: personagem de conto de fadas | tr: Hansel and Gretel; Hansel y Gretel; ; ; Hänsel und Gretel
João do Pé de Feijão, João e o Pé de Feijão | is: personagem de conto de fadas | tr: Jack and the Beanstalk; ; ; ;
Patinho Feio | is: personagem de conto de fadas | tr: Ugly Duckling; Patito Feo; Vilain Petit Canard; Brutto Anatroccolo; hässliches Entlein
Cachinhos Dourados | is: personagem de conto de fadas | tr: Goldilocks; Ricitos de Oro; Boucle d'or; Riccioli d'oro; Goldlöckchen
Pequeno Polegar | is: personagem de conto de fadas | tr: Tom Thumb; Pulgarcito; Petit Poucet; Pollicino; Däumling
Polegarzinha | is: personagem de conto de fadas | tr: Thumbelina; Pulgarcita; Poucette; Pollicina; Däumelinchen
Soldadinho de Chumbo | is: personagem de conto de fadas | tr: Tin Soldier; Soldadito de Plomo; ; ; Zinnsoldat
Flautista de Hamelin | is: personagem de conto de fadas, flautista | tr: Pied Piper; ; Joueur de flûte; Pifferaio magico; Rattenfänger
Barba Azul | is: personagem de conto de fadas, vilão | tr: Bluebeard; ; Barbe bleue; Barbablù; Blaubart
Rumpelstiltskin | is: personagem de conto de fadas, duende
Dona Baratinha | is: personagem de conto de fadas, barata (animal)
Príncipe Encantado | is: personagem de conto de fadas, príncipe | tr: Prince Charming; Príncipe Azul; Prince charmant; Principe azzurro; Märchenprinz
Rainha Má, Bruxa Má | is: personagem de conto de fadas, rainha, bruxa, vilão, personagem da Disney, madrasta, vilão da Disney | tr: Evil Queen; Reina Malvada; ; ;
Malévola | is: personagem de conto de fadas, bruxa, fada, vilão, personagem da Disney, vilão da Disney, personagem de filme | tr: Maleficent; Maléfica; Maléfique; Malefica;
Aladdin, Aladim | is: personagem de conto de fadas, personagem da Disney, ladrão, personagem de filme | tr: ; Aladino; Aladin; Aladino;
Ali Babá | is: personagem de conto de fadas
Sherazade, Xerazade | is: personagem de conto de fadas
Simbad, Simbá | is: personagem de conto de fadas, marinheiro
Sete Anões, Os Sete Anões | is: personagem de conto de fadas, anão, personagem da Disney | tr: Seven Dwarfs; Siete Enanitos; Sept Nains; Sette Nani; sieben Zwerge
Zangado | is: Sete Anões | tr: Grumpy; Gruñón; Grincheux; Brontolo;
Soneca | is: Sete Anões | tr: Sleepy; Dormilón; Dormeur; Pisolo;
Atchim | is: Sete Anões
Dengoso | is: Sete Anões
Dunga (anão) | is: Sete Anões
Feliz | is: Sete Anões
Mestre (anão) | is: Sete Anões

# Festivities
Jack Frost | is: personagem do folclore
Jack-o'-Lantern | is: personagem do folclore
Maria Sangrenta | is: personagem do folclore, lenda urbana, fantasma | tr: Bloody Mary; ; ; ;
Mãe-do-Ouro | is: personagem do folclore
Pisadeira | is: personagem do folclore
Eco | is: ninfa
Dafne | is: ninfa
Calipso | is: ninfa
Clio | is: musa
Calíope | is: musa
Hécate | is: deus grego, bruxa
Medeia | is: ser mitológico, bruxa
argonauta | is: ser mitológico (humano), herói
Gilgamesh | is: ser mitológico, rei, herói
Beowulf | is: ser mitológico, herói, guerreiro
Tristão | is: personagem do folclore (humano), cavaleiro
Isolda | is: personagem do folclore (humano), princesa
Ymir | is: ser mitológico, gigante
Fafnir | is: ser mitológico, dragão (animal)
Baba Yaga | is: personagem do folclore, bruxa
Holandês Voador | is: personagem do folclore, fantasma
Chorona, La Llorona | is: personagem do folclore, fantasma
Fada Azul | is: personagem de conto de fadas, fada
