format: 1
# Characters, places and things of films and television.

[names]
# Star Wars and Star Trek
Padmé Amidala, Qui-Gon Jinn, Mace Windu, Conde Dookan, General Grievous, Jar Jar Binks, Jango Fett, Lando Calrissian, Almirante Ackbar, Poe Dameron, Ahsoka Tano, Ahsoka
Din Djarin, Cassian Andor, Ewoks, Wookiee, Padawan, Ordem Jedi, Primeira Ordem, Ordem 66, Endor, Hoth, Dagobah, Mustafar
Mandalore, Jean-Luc Picard, Uhura, Dr. McCoy, USS Enterprise, Frota Estelar
# Wizards and Middle-earth
Fred e Jorge, Molly Weasley, Cedrico Diggory, Cho Chang, Lúcio Malfoy, Belatriz Lestrange, Olho-Tonto Moody, Bicuço, Nagini, Expelliarmus, Boromir, Faramir
Éowyn, Barbárvore, Nazgûl, Balrog, Rohan, Isengard
# Film characters
Biff Tannen, Hill Valley, Sarah Connor, John Connor, T-1000, Ellen Ripley, Nostromo, HAL 9000, Rick Deckard, Agente Smith, Agente J, Agente K
Jake Sully, Neytiri, Paul Atreides, Bene Gesserit, Alan Grant, Ian Malcolm, Ilha Nublar, Mothra, King Ghidorah, Mechagodzilla, Peeta Mellark, Presidente Snow
Renesmee, Volturi, Will Turner, Elizabeth Swann, Imhotep, Sr. Tumnus, Charlie Bucket, Sra. Trunchbull, Atreyu, Gizmo, Homem de Marshmallow, Willy Caolho
Jason Bourne, John McClane, Brian O'Conner, Apollo Creed, Ivan Drago, Adonis Creed, Johnny Lawrence, Miyagi-Do, Frank Dux, Chong Li, Axel Foley, Martin Riggs
Max Rockatansky, Immortan Joe, Beatrix Kiddo, Pai Mei, Vincent Vega, Jules Winnfield, Mia Wallace, Hans Landa, Travis Bickle, Tyler Durden, Patrick Bateman, Anton Chigurh
Keyser Söze, Alex DeLarge, Andy Dufresne, John Coffey, Tenente Dan, Rose DeWitt Bukater, Scarlett O'Hara, Rhett Butler, Holly Golightly, Rosebud, Maximus
Regina George, Elle Woods, Bridget Jones, Mia Thermopolis, Genóvia, Troy Bolton, Sharpay Evans, Gabriella Montez, Danny Zuko, Tony Manero, Christian Grey, Anastasia Steele
Hazel Grace, Amélie Poulain, Ferris Bueller, Stifler, McLovin, Latrell, Rasputia, Dr. Evil, Mini-Me, Frank Drebin, Príncipe Akeem, Zamunda
Sra. Doubtfire, Stanley Ipkiss, Primo Itt, Jack Torrance, Laurie Strode, Leatherface, Sidney Prescott, Pinhead, Samara Morgan, Regan MacNeil, Pazuzu, Valak
Ed e Lorraine Warren, Art o Palhaço, John Kramer, Clarice Starling, Conde Orlok, Crystal Lake, Elm Street, Amityville, Miss Moneypenny, Blofeld, Robert Langdon, Benoit Blanc
Mané Galinha, Zé do Burro, Antônio das Mortes, Vadinho
# Superhero films
Pepper Potts, Yondu, Shuri, Killmonger, Jarvis, Tio Ben, Gwen Stacy, J. Jonah Jameson, Tesseract, Sokovia, Legião do Mal, Super Gêmeos
Billy Bruto, Luz-Estrela, Soldier Boy, Vought, Omni-Man
# Series
Jaime Lannister, Tywin Lannister, Sansa Stark, Ned Stark, Bran Stark, Robb Stark, Joffrey Baratheon, Khal Drogo, Brienne de Tarth, Melisandre, Theon Greyjoy
Ramsay Bolton, Rei da Noite, Dracarys, Rhaenyra Targaryen, Daemon Targaryen, Targaryen, Lannister, Dothraki, Pedra do Dragão, Essos, Valíria, Gus Fring
Los Pollos Hermanos, Tony Soprano, Don Draper, Dexter Morgan, Michael Scofield, Frank Underwood, Annalise Keating, Olivia Pope, Olivia Benson, Harvey Specter, Raymond Reddington, Patrick Jane
Derek Shepherd, Cristina Yang, Shaun Murphy, Fox Mulder, Dana Scully, Laura Palmer, Iniciativa Dharma, Rick Grimes, Daryl Dixon, Negan, Michonne, Vecna
Will Byers, Jim Hopper, Steve Harrington, Eddie Munson, Devorador de Mentes, Sam Winchester, Castiel, Elena Gilbert, Mystic Falls, Scott McCall, Stiles Stilinski, Blair Waldorf
Serena van der Woodsen, Chuck Bass, Carrie Bradshaw, Lorelai Gilmore, Rory Gilmore, Stars Hollow, Smelly Cat, Leonard Hofstadter, Howard Wolowitz, Bazinga, Ted Mosby, Dwight Schrute
Dunder Mifflin, Jake Peralta, Capitão Holt, Charlie Harper, Phil Dunphy, Michael Kyle, Carlton Banks, Tio Phil, Carly Shay, Sam Puckett, Tori Vega, Alex Russo
Miley Stewart, London Tipton, Lady Whistledown, Lagertha, Yennefer, Beth Harmon, Joe Goldberg, Escola Nunca Mais, Batatinha Frita 1 2 3, Daleks, Maxwell Smart
Dr. Smith, Major Nelson, Kevin Arnold, Zordon, Rita Repulsa, Lord Zedd, Ranger Vermelho, Alameda dos Anjos, Satan Goss, Daileon, Gyodai
# Chaves and Mexican soap operas
Dona Neves, Tangamandápio, Tripa Seca, Racha Cuca, Pirata Alma Negra, Doutor Chapatin, Super Sam, Paulina Martins, Carlos Daniel, Vovó Piedade, Soraya Montenegro
Mia Colucci, Roberta Pardo, Diego Bustamante, Elite Way School, Jaime Palillo, Escola Mundial, Dulce Maria, Tia Perucas, Orfanato Raio de Luz
# Brazilian soap operas and shows
Maria de Fátima, Heleninha Roitman, Raquel Accioli, Maria do Carmo, Giovanni Improtta, Mãe Lucinda, Leleco, Zeca Diabo, Dirceu Borboleta, Irmãs Cajazeiras, Santana do Agreste, Sassá Mutema
Ruth e Raquel, Maria Marruá, Velho do Rio, José Leôncio, Maria Bruaca, José Inocêncio, Tião Galinha, Bruno Mezenga, Geremias Berdinazzi, Dona Jura, Tio Ali, Bia Falcão
Laura Prudente da Costa, Maria Clara Diniz, Bebel, Flora e Donatela, Pereirão, Félix Khoury, Bibi Perigosa, Maria da Paz, Vivi Guedes, Comendador José Alfredo
Dona Armênia, Laurinha Figueroa, Dona Redonda, João Gibão, Cadeirudo, Foguinho, Julião Petruchio, Ana Francisca, Empreguetes, Chayene, Tancinha, Jacques Leclair
Victor Valentim, Coronel Jesuíno, Bataclan, Seu Nacib, João Coragem, Conde Vlad, Cigano Igor, Cabeção, Vagabanda, Beiçola, Seu Floriano, Paulão da Regulagem
Rui e Vani, Marinete, Solineuza, Bozena, Copélia, Pedro e Bino, Juba e Lula, Sargento Pincel, Seu Peru, Dona Bela, Dona Cacilda
Aldemar Vigário, Armando Volta, Baltazar da Rocha, Samuel Blaustein, Seu Batista, Nerso da Capitinga, Catifunda, Joselino Barbacena, Galeão Cumbica, Bertoldo Brecha, Sandoval Quaresma, Alberto Roberto
Justo Veríssimo, Pantaleão, Tim Tones, Capitão Gay, Velha Surda, Vera Verão, João Plenário, Lady Kate, Valéria e Janete, Seu Creysson, Tabajara Futebol Clube
Joselito, Massacration, Repórter Vesgo, Freddie Mercury Prateado, Zina, Doutor Victor, Tia Morgana, Zequinha, Etevaldo, Tíbio e Perônio, Lucas Silva e Silva
Professor Tibúrcio, Papai Papudo, Melocoton, Xaropinho, Louro Mané, Fada Bela, Paquitas, Chacretes, Panicats, Cavalinhos do Fantástico, Dona Álvara, Senhora dos Absurdos
Rogerinho do Ingá
# Disney and Pixar
Zazu, Sarabi, Kovu, Rei Tritão, Príncipe Eric, Madame Samovar, Li Shang, Vovó Willow, Mégara, Frollo, Yzma
Kronk, Príncipe Naveen, Dr. Facilier, Mamãe Gothel, Te Fiti, Heihei, Bruno Madrigal, Família Madrigal, Nick Wilde, Hiro Hamada, Ohana
Pleakley, Shere Khan, Rei Louie, Lady Tremaine, Príncipe Filipe, Senhor Smee, Oogie Boogie, Bala no Alvo, Lotso, Garfinho, Imperador Zurg, James P. Sullivan
Doc Hudson, Copa Pistão, Linguini, Anton Ego, Gusteau, Paraíso das Cachoeiras, Bing Bong, Nojinho, Ernesto de la Cruz, Mamá Coco, Mancha Negra, Lampadinha
Peninha, Vovó Donalda, Clarabela, Capitão Boing, Panchito, Doofenshmirtz, Candace, Dipper Pines, Mabel Pines, Tivô Stan, Bill Cipher, Cabana do Mistério
Star Butterfly, Luz Noceda, Ron Stoppable, Shego
# Other animated films
Kitty Pata-Mansa, Moto Moto, Mestre Oogway, Tai Lung, Cinco Furiosos, Dragão Guerreiro, Fúria da Luz, Berk, Dr. Nefário, Metro Man, Cadu Maverick, João Frango
Littlefoot, Calcifer, Huntrix, Saja Boys
# Cartoon characters
Vovô Simpson, Smithers, Milhouse, Chefe Wiggum, Diretor Skinner, Sideshow Bob, Comichão e Coçadinha, Ajudante de Papai Noel, Stewie Griffin, Eric Cartman, Kenny McCormick, Morty Smith
Pickle Rick, Seu Siriguejo, Senhora Puff, Homem Sereia, Mexilhãozinho, Cosmo e Wanda, Tommy Pickles, Angélica Pickles, Helga Pataki, Doug Funnie, Patti Maionese, Lincoln Loud
Katara, Sokka, Zuko, Toph, Azula, Tio Iroh, Appa, Korra, Nação do Fogo, Ba Sing Se, Professor Utônio, Elemento X
Dee Dee, Eustácio, Puro Osso, Gwen Tennyson, Vovô Max, Kevin Levin, Omnitrix, Vilgax, XLR8, Finn e Jake
Princesa Jujuba, Rei Gelado, Princesa Caroço, BMO, Terra de Ooo, Mordecai e Rigby, Saltitão, Gumball Watterson, Crystal Gems, Vovó Juju, Betty Rubble, Bam-Bam
George Jetson, Scooby-Loo, Biscoitos Scooby, Peter Perfeito, Quadrilha de Morte, Irmãos Rocha, Professor Aéreo, Guarda Belo, Pepe Le Gambá, Lola Bunny, Coiote Coió, Perninha
Andy Panda, Droopy, Patty Pimentinha, Hordak, Cheetara, Panthro, Tygra, Snarf, April O'Neil, Clã do Pé
Twilight Sparkle, Rainbow Dash, Pinkie Pie, Fluttershy, Applejack, Equestria, Draculaura, Frankie Stein, Adrien Agreste, Hawk Moth, Papai Pig, Mamãe Pig
Ênio e Beto, Capitão Haddock, Milu, Galo Carijó, Menino Gato, Corujita, Lagartixo, Robbie Rotten, Sportacus
# Anime characters
Goten, Yamcha, Tenshinhan, Chi-Chi, Broly, Whis, Jiren, Gogeta, Vegetto, Gotenks, Bardock, Raditz
Nappa, Androide 17, Mr. Satan, Senhor Kaioh, Saiyajin, Instinto Superior, Torneio do Poder, Kakashi Hatake, Itachi Uchiha, Madara Uchiha, Hinata Hyuga, Neji
Kurama, Hokage, Byakugan, Rinnegan, Chidori, Usopp, Tony Tony Chopper, Nico Robin, Shanks, Barba Branca, Portgas D. Ace, Trafalgar Law
Kaido, Doflamingo, Gol D. Roger, Chapéus de Palha, Going Merry, Grand Line, Akuma no Mi, Shun de Andrômeda, Saori Kido, Saga de Gêmeos, Shaka de Virgem, Mu de Áries
Aiolia, Máscara da Morte, Mestre Ancião, Cavaleiros de Ouro, Cólera do Dragão, Jessie e James, Professor Carvalho, Enfermeira Joy, Angemon, Digimundo, Yugi Muto, Seto Kaiba
Exodia, Misa Amane, Mikasa Ackerman, Tropa de Exploração, Tanjiro Kamado, Zenitsu, Inosuke, Rengoku, Muzan, Hashira, Yuji Itadori, Sukuna
Megumi Fushiguro, Izuku Midoriya, Deku, Bakugo, Todoroki, All Might, Genos, Gon Freecss, Killua, Kurapika, Hisoka, Edward Elric
Alphonse Elric, Roy Mustang, Ichigo Kurosaki, Rukia, Aizen, Bankai, Yusuke Urameshi, Hiei, Kuwabara, Kenshin Himura, Kagome
Sesshomaru, Sakura Kinomoto, Usagi Tsukino, Tuxedo Mask, Oliver Tsubasa, Shinji Ikari, Rei Ayanami, Asuka Langley, Spike Spiegel, Jotaro Kujo, Dio Brando, Ken Kaneki
Natsu Dragneel, Meliodas, Escanor, Kirito, Asuna, Denji, Makima, Pochita, Anya Forger, Sung Jin-woo, Thorfinn, Lelouch
Corredor X, Mach 5
# More film characters
Rey Skywalker, Capitã Phasma, General Hux, Snoke, Jyn Erso, Grande Moff Tarkin, Bo-Katan, Almirante Thrawn, Capitão Rex, Sabine Wren, Ezra Bridger, Guerras Clônicas
Templo Jedi, Mos Eisley, Jakku, Kamino, Kashyyyk, TIE Fighter, Jawas, Worf, Romulanos
Bichento, Sala Precisa, Armada de Dumbledore, Profeta Diário, Rua dos Alfeneiros, Beauxbatons, Durmstrang
Erebor, Lothlórien, Abismo de Helm, Númenor, Jareth, Inigo Montoya, Connor MacLeod, Snake Plissken, Jack Burton, Alex Murphy
Kyle Reese, Leeloo, Roy Batty, Weyland-Yutani, Peter Venkman, Egon Spengler, John Hammond, Owen Grady, Rick O'Connell, Anck-su-namun, Alan Parrish
Capitão Von Trapp, Haymitch, Coronel Quaritch, Toruk Makto, Barão Harkonnen, Fremen, Chani
Starscream, Sam Witwicky, Luke Hobbs, Letty Ortiz, Deckard Shaw, Bryan Mills, Hans Gruber, Coronel Trautman, John Matrix, Clubber Lang, John Kreese, Sonny Corleone
Frank Abagnale, Aldo Raine, Calvin Candie, O-Ren Ishii, Marsellus Wallace, Marla Singer, Coronel Kurtz, Sargento Hartman, Enfermeira Ratched, John Keating, Truman Burbank, Benjamin Button
Norma Desmond, Rick Blaine, Charles Foster Kane, Vivian Ward, Catherine Tramell, Carrie White, Damien Thorn, Danny Torrance, Jamie Sullivan, Louisa Clark, Lara Jean
Peter Kavinsky, Cher Horowitz, Andy Sachs, Cady Heron, Jenna Rink, Sandy Olsson, Dewey Finn, Derek Zoolander, Mugatu, Ron Burgundy, Irmãs Sanderson, Lydia Deetz
Tiffany Valentine, Pamela Voorhees, Kayako, Sadako, Capitão Spaulding, Ash Williams, Major Antônio Moraes, Cabo Setenta, Severino de Aracaju, Coronel Nascimento, Aspirante Matias
Capitão Fábio, Happy Hogan, Peggy Carter, Phil Coulson, Maria Hill, Yelena Belova, Kate Bishop, Agatha Harkness, Okoye, Dora Milaje, Kang o Conquistador, Eddie Brock
Harry Osborn, Otto Octavius, Oscorp, Wilson Fisk, Arthur Fleck, Ra's al Ghul, General Zod, Jor-El, Lana Lang, Jimmy Olsen, Amanda Waller
Doutor Manhattan
# More series characters
Catelyn Stark, Petyr Baelish, Varys, Samwell Tarly, Sandor Clegane, Oberyn Martell, Margaery Tyrell, Olenna Tyrell, Stannis Baratheon, Robert Baratheon, Jorah Mormont, Missandei
Verme Cinzento, Ygritte, Tormund, Alicent Hightower, Aemond Targaryen, Viserys Targaryen, Vhagar, Valar Morghulis, Batalha dos Bastardos, Sete Reinos, Braavos
Rochedo Casterly, Skyler White, Hank Schrader, Mike Ehrmantraut, Tuco Salamanca, Lalo Salamanca, Kim Wexler, Jimmy McGill, Dustin Henderson, Mike Wheeler, Lucas Sinclair, Max Mayfield
Nancy Wheeler, Joyce Byers, Hellfire Club, Glenn Rhee, Maggie Greene, Carl Grimes, Carol Peletier, Jack Shephard, Kate Austen, Benjamin Linus, Oceanic 815, Lincoln Burrows
T-Bag, Fox River, Alex Karev, Izzie Stevens, Miranda Bailey, Mark Sloan, Lexie Grey, George O'Malley, Addison Montgomery, Grey Sloan, Lisa Cuddy, Gil Grissom
Horatio Caine, Spencer Reid, Penelope Garcia, Adrian Monk, Mike Ross, Louis Litt, Alicia Florrick, Carrie Mathison, Claire Underwood, Jax Teller, Arthur Shelby, Polly Gray
Logan Roy, Kendall Roy, Elliot Alderson, Piper Chapman, June Osborne, Hannah Baker, Clay Jensen, Otis Milburn, Maeve Wiley, Rue Bennett, Maddy Perez, Daphne Bridgerton
Anthony Bridgerton, Penelope Featherington, Duque de Hastings, Jamie Fraser, Bjorn Ironside, Floki, Uhtred, Lucifer Morningstar, Chloe Decker, Buffy Summers, Sookie Stackhouse
Katherine Pierce, Caroline Forbes, Bonnie Bennett, Elijah Mikaelson, Derek Hale, Lydia Martin, Beacon Hills, Bobby Singer, Alison DiLaurentis, Spencer Hastings, Archie Andrews, Jughead
Betty Cooper, Veronica Lodge, Cheryl Blossom, Dan Humphrey, Nate Archibald, Seth Cohen, Marissa Cooper, Ryan Atwood, Rachel Berry, Finn Hudson, Sue Sylvester, Santana Lopez
Kurt Hummel, Samantha Jones, Emma Swan, Regina Mills, Storybrooke, Dale Cooper, Enid Sinclair, Jonas Kahnwald, Winden, Seong Gi-hun
Amy Farrah Fowler, Raj Koothrappali, Robin Scherbatsky, Marshall Eriksen, Lily Aldrin, Jim Halpert, Pam Beesly, Amy Santiago, Rosa Diaz, Terry Jeffords, Gina Linetti, Alan Harper
Gloria Pritchett, Claire Dunphy, George Costanza, Cosmo Kramer, Elaine Benes, Ron Swanson, Leslie Knope, Eleanor Shellstrop, Michelle Tanner, Steve Urkel, Fran Fine, Al Bundy
Hilary Banks, Senhor Omar, Senhorita Morello, Freddie Benson, Spencer Shay, Gibby, Cat Valentine, Jade West, Hollywood Arts, Drake Parker, Josh Nichols, Raven Baxter
Senhor Moseby, Hotel Tipton, Tommy Oliver, Alpha 5, Ranger Verde, Ranger Rosa, Ranger Branco, Ranger Azul, Dragonzord, MacGaren, Michael Knight
Mitch Buchannon, Will Robinson, Sargento Garcia, Herman Monstro, Endora, Agente 99
# More cartoon characters
Nelson Muntz, Ralph Wiggum, Barney Gumble, Moe Szyslak, Edna Krabappel, Kent Brockman, Patty e Selma, Homem Radioativo, Kwik-E-Mart, Lois Griffin, Brian Griffin, Meg Griffin
Quahog, Stan Marsh, Kyle Broflovski, Randy Marsh, Turanga Leela, Zoidberg, Planet Express, Senhor Meeseeks, Princesa Carolyn, Gary o Caracol, Larry a Lagosta, Senhor Crocker
Jorgen Von Strangle, Queixo Rubro, Trixie Tang, Dimmsdale, Chuckie Finster, Eliza Thornberry, Cindy Vortex, Homem-Codorna, Ty Lee, Senhor do Fogo Ozai, Avatar Roku
Kyoshi, Tribo da Água, Reino da Terra, Nômades do Ar, Senhorita Belo, Fuzzy Confusão, Gangue Gangrena, Meninos Desordeiros, Princesa MaisGrana, Bum de Fora, Madame Foster
Fantasmático, Ultra T, Insectoide, Enormossauro, Alien X, Princesa de Fogo, Lady Íris, Conde de Limãograb, Mordomo Menta, Darwin Watterson
Nicole Watterson, Elmore, Rose Quartz, Beach City, Tikki, Plagg, Rena Rouge, Princesa Celestia, Princesa Luna, Ponyville, Clawdeen Wolf
Cleo de Nile, Lagoona Blue, Alfea, Prefeita Goodway, Prefeito Humdinger, Baía da Aventura, Suzy Ovelha, Madame Gazela, Dona Coelha, Vovô Pig, Tasha, Uniqua
Gazoo, Judy Jetson, Elroy Jetson, Jane Jetson, Fred Jones, Velma Dinkley, Daphne Blake, Norville Rogers, Rufus Lenhador, Cupê Mal-Assombrado, Tião Gavião, Guarda Smith
Parque Jellystone, Bacamarte e Chumbinho, Hadji, Dr. Benton Quest, Zorak, Valentino Troca-Tapa, Irmãos Warner, Meany Ranheta, Toquinho e Lasquita, Picolino, Bruxa do Mar
Schroeder, Garotinha Ruiva, Smurf Gênio, Smurf Ranzinza, Demônio das Sombras, Homem-Fera, Multi-Faces, Rei Randor, Etéria
WilyKit, WilyKat, Jaga, Thundera, Bebop e Rocksteady, Krang, Casey Jones, Comandante Cobra, Snake Eyes, Storm Shadow, Dr. Garra
Dr. Drakken, Rufus, Baljeet, Buford, Major Monograma, Danville, Soos, Marco Diaz, Patacôncio, Pão-Duro Mac Mônei, Superpateta
Superpato, Morcego Vermelho, Coronel Cintra, Esquálidus, Ludovico von Pato, Coelho Oswald, Max Goof, Geninha, João Honesto, Ilha dos Prazeres, Drizella, Jaq e Tatá
Princesa Tigrinha, Wendy Darling, Príncipe João, Thomas O'Malley, Madame Medusa, Ratagão, Sultão de Agrabah, Príncipe Ali, John Smith, Meeko, Shan Yu, Gri-Li
Filoctetes, Kerchak, Jane Porter, Milo Thatch, Kenai, Mama Odie, Príncipe Hans, Tamatoa
Motunui, Rei Doce, Conserta Félix Jr., Tadashi, San Fransokyo, Luisa Madrigal, Isabela Madrigal, Experimento 626, Capitão Gantu, Cobra Bubbles, Sid Phillips, Duke Caboom
Sunnyside, Roberto Pera, Violeta Pera, Chick Hicks, Francesco Bernoulli, Jackson Storm, Cruz Ramirez, Charles Muntz, Riley Andersen, Miguel Rivera, Joe Gardner, Luca Paguro
Portorosso, Meilin Lee, Rei Harold, Duloc, Lorde Shen, Senhor Ping, Vale da Paz, Stoico, Crash e Eddie, El Macho, Balthazar Bratt, Scarlet Overkill
Flint Lockwood, Buster Moon, Princesa Poppy, Outra Mãe, Wybie, Cindy Lou, Quemlândia, Cidade do Halloween, Gatobus, Yubaba, Haku, Jiji
Ashitaka
# More anime characters
Rei Vegeta, Piccolo Daimaoh, Kami-Sama, Senhor Popo, Zarbon, Dodoria, Forças Especiais Ginyu, Dr. Maki Gero
Androide 16, Babidi, Dabura, Janemba, Zeno-Sama, Oozaru, Kaioken, Makankosappo, Final Flash, Corporação Cápsula
Red Ribbon, Planeta Vegeta, Shisui, Konan, Kakuzu, Zetsu
Iruka, Ino Yamanaka, Choji, Kiba, Akamaru, Tenten, Kankuro
Hiruzen Sarutobi, Kaguya, Uchiha, Jinchuriki, Bijuu
Susanoo, Mangekyou Sharingan, Exame Chunin, Ichiraku, Dracule Mihawk, Big Mom, Aokiji
Kizaru, Monkey D. Garp, Shichibukai, Yonkou, Thousand Sunny, Marineford, Alabasta, Gomu Gomu no Mi, Gear 5, Haki
Kanon, Shion, Marin de Águia, Shina de Cobra, Hilda de Polaris, Radamanthys
Cavaleiros de Bronze, Corrente de Andrômeda, Guerra Galáctica, Gary Carvalho, Oficial Jenny, Liga Pokémon, Centro Pokémon
Devimon, Digivice, Digiescolhidos, Joey Wheeler, Maximillion Pegasus, Yami Yugi, Enigma do Milênio, Kuriboh
Maga Negra, Titã Encouraçado, Titã Bestial, Muralha Maria, Paradis
Tengen Uzui, Mitsuri, Kokushibo, Nobara Kugisaki, Yuta Okkotsu, Mahito, Expansão de Domínio
Dabi, Himiko Toga, One For All, Tatsumaki, Chrollo, Trupe Fantasma
Winry Rockbell, Orihime, Kenpachi Zaraki, Soul Society, Zanpakutou, Koenma, Leigan
Torneio das Trevas, Makoto Shishio, Battousai, Miroku, Joia de Quatro Almas, Syaoran Li, Tomoyo, Cartas Clow, Sailor Mercúrio, Sailor Marte
Sailor Júpiter, Sailor Vênus, Chibiusa, Misato Katsuragi, EVA-01, Jonathan Joestar, Jolyne, Star Platinum, Za Warudo
Kageyama, Karasuno, Senku, Koro-sensei, Zero Two, Rimuru, Megumin, Johan Liebert
Motoko Kusanagi, Kaneda, Tetsuo, Baki Hanma, Yujiro Hanma, Kenshiro, Askeladd, Benji Wakabayashi, Kojiro Hyuga
