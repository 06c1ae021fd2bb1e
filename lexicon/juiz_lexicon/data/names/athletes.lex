format: 1
# Athletes, coaches and sports officials.

[names]

# Brazilian footballers of the past
Ademir de Menezes, Moacir Barbosa, Jair Rosa Pinto, Julinho Botelho, Mauro Ramos, Orlando Peçanha, Amarildo Tavares, Dino Sani, Evaristo de Macedo, Quarentinha, Canhoteiro, Preguinho
Charles Miller, Oscar Cox, Wilson Piazza, Dirceu Lopes, Paulo Cézar Caju, Marinho Chagas, Marinho Peres, Luís Pereira, Leivinha, César Maluco, Waldir Peres, Raul Plassmann
Oberdan Cattani, Nelinho, Oscar Bernardi, Paulo Isidoro, Zé Sérgio, Cláudio Adão, Carlos Mozer, Leovegildo Júnior, Maestro Júnior, Ricardo Gomes, Márcio Santos, Mazinho
Paulo Silas, Evair, César Sampaio, Flávio Conceição, Zé Elias, Luizão, Mário Jardel, Giovane Élber, Sonny Anderson, Márcio Amoroso, Sávio Bortolini, Ronaldo Giovanelli
Velloso, Gilmar Rinaldi, Marcos Assunção, Alex de Souza, Kléberson, Ânderson Polga, Juliano Belletti, Júlio Baptista, Elano Blumer, Daniel Carvalho, Rafael Sóbis, Nilmar
Fernandão, Iarley, Adriano Gabiru, Aloísio Chulapa, Washington Coração Valente, Kléber Gladiador, Souza Caveirão, Obina, Ronaldo Angelim, Fábio Luciano, Athirson
Carlos Alberto Pintinho, Charles Guerreiro, Valdir Bigode, Donizete Pantera, Beto Fuscão, Almir Pernambuquinho, Mário Sérgio, Jorge Mendonça, Pedro Rocha, Darío Pereyra, Hugo de León, Elías Figueroa
Rodolfo Rodríguez, Carlos Gamarra, Francisco Arce, Freddy Rincón, Juan Pablo Sorín, Víctor Aristizábal, Romerito, Narciso Doval, Cicinho, Michel Bastos, André Santos, Fábio Santos
Fábio Aurélio, Luiz Gustavo, Lucas Leiva, Rafael Moura, Thiago Neves, Ricardo Goulart, Alan Kardec, Leandro Damião, Liédson, Keirrison, Heurelho Gomes, Diego Cavalieri
Fernando Prass, Diego Alves, Paulo Baier, Magno Alves, Flávio Caça-Rato, Carlinhos Bala, Carlos Kaiser, Wendell Lira, Paulo André, Leandro Castán, Edu Dracena, Edu Gaspar
Rodrigo Caio, Alan Ruschel, Jakson Follmann, Thiago Motta, Thiago Alcântara, Rafinha Alcântara, Marcos Senna

# Footballers in Brazil and Brazilians abroad
Léo Ortiz, Léo Pereira, Léo Jardim, Fabrício Bruno, Ayrton Lucas, Guillermo Varela, Erick Pulgar, Nicolás de la Cruz, Gonzalo Plata, Agustín Rossi, Luiz Araújo, Everton Cebolinha
Samuel Lino, Jorge Carrascal, Matías Viña, Pablo Marí, Willian Arão, Pedro Guilherme, Flaco López, Joaquín Piquerez, Richard Ríos, Aníbal Moreno, Marcos Rocha, Gabriel Menino
Felipe Anderson, Andreas Pereira, Zé Rafael, Luiz Adriano, Breno Lopes, Miguel Borja, Willian Bigode, Ángel Romero, André Carrillo, Matheus Bidu, Gustavo Henrique, Félix Torres
Róger Guedes, Pedro Raul, Breno Bidon, Robert Arboleda, Alan Franco, Rodrigo Nestor, Pablo Maia, Wellington Rato, Lucas Beraldo, Luciano Neves, Yeferson Soteldo, Lucas Lima
Lucas Veríssimo, Marcos Leonardo, Kaio Jorge, Matheus Pereira, Lucas Romero, Lucas Silva, Guilherme Arana, Nacho Fernández, Matías Zaracho, Júnior Alonso, Eduardo Vargas, Lucas Pratto
Jhon Arias, Kevin Serna, Samuel Xavier, Thiago Almada, Jefferson Savarino, Igor Jesus, Tiquinho Soares, Júnior Santos, Marlon Freitas, Alexander Barboza, Alex Telles, Gatito Fernández
Pablo Vegetti, Dimitri Payet, Lucas Piton, Martín Silva, Alan Patrick, Enner Valencia, Rafael Borré, Sergio Rochet, Walter Kannemann, Martin Braithwaite, Franco Cristaldo, Mathías Villasanti
Hernán Barcos, Tiago Volpi, Marcelo Lomba, Thiago Galhardo, Yago Pikachu, Juan Martín Lucero, Walter Montillo, Marcelo Moreno, Arthur Melo, Arthur Cabral, Douglas Luiz, Joelinton
Savinho, Evanilson, Gleison Bremer, Roger Ibañez, Renan Lodi, Emerson Royal, Yan Couto, Caio Henrique, David Neres, Anderson Talisca, Matheus Nunes, Andrey Santos
Igor Paixão, Igor Thiago, Vitor Reis, Bento Krepski, Lucas Perri, Bia Zaneratto, Andressa Alves, Gabi Portilho, Gabi Zanotti, Ary Borges, Kerolin, Tamires Dias
Rafaelle Souza, Amanda Gutierres, Aline Pellegrino, Kátia Cilene, Manoel Tobias

# Foreign footballers
Daniel Passarella, Ubaldo Fillol, Oscar Ruggeri, Jorge Valdano, Jorge Burruchaga, Sergio Goycochea, Fernando Redondo, Juan Sebastián Verón, Ariel Ortega, Pablo Aimar, Javier Saviola, Martín Palermo
Esteban Cambiasso, Diego Milito, Roberto Ayala, Ezequiel Lavezzi, Mauro Icardi, Nicolás Otamendi, Rodrigo De Paul, Alexis Mac Allister, Leandro Paredes, Cristian Romero, Lisandro Martínez, Alejandro Garnacho
Franco Mastantuono, Franco Armani, Alcides Ghiggia, Obdulio Varela, Juan Alberto Schiaffino, Enzo Francescoli, Álvaro Recoba, Darwin Núñez, Ronald Araújo, Fernando Muslera, Faustino Asprilla, Andrés Escobar
Juan Cuadrado, Luis Díaz, Yerry Mina, David Ospina, Iván Zamorano, Marcelo Salas, Claudio Bravo, Gary Medel, Charles Aránguiz, Roberto Rojas, Teófilo Cubillas, Claudio Pizarro
Christian Cueva, Roque Santa Cruz, Salvador Cabañas, Miguel Almirón, Moisés Caicedo, Antonio Valencia, Salomón Rondón, Hugo Sánchez, Jorge Campos, Rafa Márquez, Chicharito, Cuauhtémoc Blanco
Landon Donovan, Christian Pulisic, Clint Dempsey, Tim Howard, Alphonso Davies, Mia Hamm, Abby Wambach, Hope Solo, Carli Lloyd, Christine Sinclair, Sam Kerr, Ada Hegerberg
Birgit Prinz, Jenni Hermoso, Linda Caicedo, Pedro Pauleta, Nuno Gomes, Paulo Futre, Vítor Baía, Ricardo Carvalho, Ricardo Quaresma, João Moutinho, João Cancelo, João Neves
Rúben Dias, Rúben Neves, Rafael Leão, Nuno Mendes, Gonçalo Ramos, Rui Patrício, Renato Sanches, Fábio Coentrão, Mário Coluna, Emilio Butragueño, Fernando Hierro, Fernando Morientes
Andoni Zubizarreta, Víctor Valdés, David Silva, Juan Mata, Santi Cazorla, Dani Carvajal, Dani Olmo, Álvaro Morata, Marco Asensio, Ferran Torres, Nico Williams, Ansu Fati
Pau Cubarsí, Marc Cucurella, Unai Simón, Mikel Oyarzabal, Pepe Reina, Jesús Navas, Just Fontaine, Raymond Kopa, Jean-Pierre Papin, Laurent Blanc, Marcel Desailly, Lilian Thuram
Fabien Barthez, Patrick Vieira, Claude Makélélé, Robert Pirès, David Trezeguet, Nicolas Anelka, Emmanuel Petit, Patrice Evra, Éric Abidal, Raphaël Varane, Samuel Umtiti, Blaise Matuidi
Benjamin Pavard, Theo Hernández, Aurélien Tchouaméni, Eduardo Camavinga, Jules Koundé, William Saliba, Kingsley Coman, Michael Olise, Désiré Doué, Mike Maignan, Marcus Thuram, Giuseppe Meazza
Gianni Rivera, Gigi Riva, Sandro Mazzola, Giacinto Facchetti, Gaetano Scirea, Marco Tardelli, Salvatore Schillaci, Gianluca Vialli, Gianfranco Zola, Gianluca Pagliuca, Christian Vieri, Filippo Inzaghi
Luca Toni, Daniele De Rossi, Leonardo Bonucci, Marco Verratti, Ciro Immobile, Federico Chiesa, Nicolò Barella, Antonio Cassano, Fritz Walter, Uwe Seeler, Sepp Maier, Paul Breitner
Karl-Heinz Rummenigge, Rudi Völler, Jürgen Klinsmann, Andreas Brehme, Matthias Sammer, Oliver Bierhoff, Lukas Podolski, Mats Hummels, Jérôme Boateng, Sami Khedira, André Schürrle, Marco Reus
Ilkay Gündogan, Joshua Kimmich, Kai Havertz, Florian Wirtz, Leroy Sané, Serge Gnabry, Antonio Rüdiger, Timo Werner, Stanley Matthews, Geoff Hurst, Kevin Keegan, Kenny Dalglish
Peter Shilton, Gary Lineker, Paul Gascoigne, Alan Shearer, Roy Keane, Gary Neville, Jamie Carragher, Ashley Cole, Peter Crouch, Jamie Vardy, Raheem Sterling, Jack Grealish
Declan Rice, Kyle Walker, Trent Alexander-Arnold, Jordan Henderson, Jordan Pickford, Jadon Sancho, Mason Mount, Scott McTominay, Andy Robertson, Johan Neeskens, Frank Rijkaard, Ronald Koeman
Frank de Boer, Edgar Davids, Patrick Kluivert, Jaap Stam, Frenkie de Jong, Matthijs de Ligt, Cody Gakpo, Georginio Wijnaldum, Vincent Kompany, Marouane Fellaini, Axel Witsel, Jérémy Doku
Michel Preud'homme, Michael Laudrup, Brian Laudrup, Christian Eriksen, Kasper Schmeichel, Henrik Larsson, Alexander Isak, Viktor Gyökeres, Martin Ødegaard, Jari Litmanen, Gheorghe Hagi, Dimitar Berbatov
Pavel Nedved, Davor Suker, Ivan Rakitic, Ivan Perisic, Mario Mandzukic, Mateo Kovacic, Josko Gvardiol, Nemanja Vidic, Dusan Vlahovic, Edin Dzeko, Zbigniew Boniek, Grzegorz Lato
Wojciech Szczesny, Sándor Kocsis, Dominik Szoboszlai, David Alaba, Granit Xhaka, Xherdan Shaqiri, Yann Sommer, Hakan Sükür, Hakan Çalhanoglu, Arda Güler, Khvicha Kvaratskhelia, Andrey Arshavin
Yaya Touré, Michael Essien, Asamoah Gyan, Abedi Pelé, Jay-Jay Okocha, Nwankwo Kanu, Victor Osimhen, Riyad Mahrez, Hakim Ziyech, Yassine Bounou, Pierre-Emerick Aubameyang, Emmanuel Adebayor
André Onana, Édouard Mendy, Kalidou Koulibaly, Vincent Aboubakar, Hidetoshi Nakata, Keisuke Honda, Shinji Kagawa, Kazuyoshi Miura, Takefusa Kubo, Kaoru Mitoma, Park Ji-sung, Ali Daei
Tim Cahill

# Coaches referees and officials
Vicente Feola, Aymoré Moreira, Zezé Moreira, Flávio Costa, Osvaldo Brandão, Cláudio Coutinho, Sebastião Lazaroni, Rubens Minelli, Ênio Andrade, Carlos Alberto Silva, Valdir Espinosa, Paulo César Carpegiani
Antônio Lopes, Levir Culpi, Nelsinho Baptista, Geninho, Jair Pereira, Jair Ventura, Jair Picerni, Givanildo Oliveira, Hélio dos Anjos, Ney Franco, Marcelo Oliveira, Adilson Batista
Caio Júnior, Gilson Kleina, Guto Ferreira, Vagner Mancini, Roger Machado, Odair Hellmann, Fábio Carille, Tiago Nunes, Thiago Carpini, Maurício Barbieri, Enderson Moreira, Eduardo Barroca
Rogério Micale, André Jardine, Ramon Menezes, Arthur Elias, René Simões, Jayme de Almeida, Cristóvão Borges, Sylvinho, Lisca Doido, Rafael Guanaes, Artur Jorge, Luís Castro
Vítor Pereira, Paulo Sousa, Pedro Caixinha, Renato Paiva, Leonardo Jardim, António Oliveira, Ramón Díaz, Eduardo Coudet, Luis Zubeldía, Gabriel Milito, Gustavo Quinteros, Diego Aguirre
Edgardo Bauza, Juan Carlos Osorio, Reinaldo Rueda, Domènec Torrent, Ricardo Gareca, Carlos Bianchi, Carlos Bilardo, César Luis Menotti, José Pékerman, Alejandro Sabella, Gerardo Martino, Mauricio Pochettino
Óscar Tabárez, Manuel Pellegrini, Francisco Maturana, Rinus Michels, Guus Hiddink, Erik ten Hag, Arne Slot, Arrigo Sacchi, Fabio Capello, Marcello Lippi, Giovanni Trapattoni, Claudio Ranieri
Antonio Conte, Massimiliano Allegri, Roberto Mancini, Luciano Spalletti, Simone Inzaghi, Maurizio Sarri, Enzo Maresca, Davide Ancelotti, Vicente del Bosque, Luis Aragonés, Luis de la Fuente, Rafa Benítez
Unai Emery, Julen Lopetegui, Roberto Martínez, Fernando Santos, Rúben Amorim, Sérgio Conceição, Carlos Queiroz, André Villas-Boas, Jupp Heynckes, Julian Nagelsmann, Gareth Southgate, Bobby Robson
Brian Clough, Bill Shankly, Matt Busby, Sven-Göran Eriksson, Ole Gunnar Solskjaer, Béla Guttmann, Helenio Herrera, Bora Milutinovic, Sarina Wiegman, Armando Marques, José Roberto Wright, Romualdo Arppi Filho
Carlos Eugênio Simon, Wilton Pereira Sampaio, Raphael Claus, Edina Alves, Sandro Meira Ricci, Leandro Vuaden, Héber Roberto Lopes, Paulo César de Oliveira, Sálvio Spínola, Leonardo Gaciba, Márcio Rezende de Freitas, Edílson Pereira de Carvalho
Ana Paula Oliveira, Howard Webb, Stéphanie Frappart, João Havelange, Ricardo Teixeira, José Maria Marin, Marco Polo Del Nero, Rogério Caboclo, Ednaldo Rodrigues, Samir Xaud, Eurico Miranda, Vicente Matheus
Andrés Sanchez, Augusto Melo, Juvenal Juvêncio, Julio Casares, Paulo Nobre, Rodolfo Landim, Marcos Braz, Eduardo Bandeira de Mello, Fábio Koff, Mario Celso Petraglia, Alexandre Mattos, Rodrigo Caetano
John Textor, Castor de Andrade, Carlos Arthur Nuzman, Joseph Blatter, Gianni Infantino, Aleksander Ceferin, Alejandro Domínguez, Florentino Pérez, Joan Laporta, Nasser Al-Khelaifi, Pinto da Costa, Jorge Mendes
Mino Raiola, Pierre de Coubertin, Barão de Coubertin, Thomas Bach, Juan Antonio Samaranch

# Motor sport
Chico Landi, Wilson Fittipaldi, Christian Fittipaldi, Pietro Fittipaldi, Enzo Fittipaldi, Maurício Gugelmin, Roberto Pupo Moreno, Raul Boesel, Chico Serra, Daniel Serra, Ingo Hoffmann, Pedro Paulo Diniz
Ricardo Zonta, Luciano Burti, Tarso Marques, Enrique Bernoldi, Cristiano da Matta, Antonio Pizzonia, Bruno Senna, Lucas di Grassi, Felipe Nasr, Felipe Drugovich, Felipe Giaffone, Hélio Castroneves
Tony Kanaan, Gil de Ferran, Cacá Bueno, Átila Abreu, Thiago Camilo, Bia Figueiredo, Augusto Farfus, Alex Barros, Diogo Moreira, Eric Granado, Alberto Ascari, Stirling Moss
Jim Clark, Graham Hill, Jack Brabham, Bruce McLaren, John Surtees, Jochen Rindt, Ronnie Peterson, Mario Andretti, Michael Andretti, Jody Scheckter, Alan Jones, Carlos Reutemann
Keke Rosberg, Riccardo Patrese, Michele Alboreto, Jean Alesi, Satoru Nakajima, Roland Ratzenberger, David Coulthard, Eddie Irvine, Ralf Schumacher, Mick Schumacher, Juan Pablo Montoya, Giancarlo Fisichella
Jarno Trulli, Mark Webber, Robert Kubica, Timo Glock, Romain Grosjean, Pastor Maldonado, Jules Bianchi, Nico Hülkenberg, Kevin Magnussen, Esteban Ocon, Lance Stroll, Alexander Albon
Yuki Tsunoda, Liam Lawson, Oliver Bearman, Isack Hadjar, Guanyu Zhou, Jos Verstappen, Alessandro Zanardi, Scott Dixon, Álex Palou, Danica Patrick, Dale Earnhardt, Jeff Gordon
Richard Petty, Sébastien Loeb, Sébastien Ogier, Colin McRae, Ken Block, Ken Miles, Carroll Shelby, Giacomo Agostini, Mick Doohan, Casey Stoner, Jorge Lorenzo, Dani Pedrosa
Francesco Bagnaia, Fabio Quartararo, Bernie Ecclestone, Frank Williams, Ron Dennis, Colin Chapman, Jean Todt, Ross Brawn, Flavio Briatore, Toto Wolff, Christian Horner, Adrian Newey
Helmut Marko, Guenther Steiner, Zak Brown

# Racket sports
Thomaz Koch, Jaime Oncins, Luiz Mattar, Flávio Saretta, Marcelo Melo, Bruno Soares, André Sá, Thiago Monteiro, Thiago Wild, Laura Pigossi, Teliana Pereira, Larri Passos
Rod Laver, Arthur Ashe, Jimmy Connors, Ivan Lendl, Mats Wilander, Stefan Edberg, Guillermo Vilas, Jim Courier, Michael Chang, Goran Ivanisevic, Yevgeny Kafelnikov, Marat Safin
Lleyton Hewitt, Andy Roddick, Marcelo Ríos, Carlos Moyá, Juan Carlos Ferrero, David Ferrer, David Nalbandian, Stan Wawrinka, Dominic Thiem, Stefanos Tsitsipas, Andrey Rublev, Casper Ruud
Holger Rune, Taylor Fritz, Ben Shelton, Nick Kyrgios, Gaël Monfils, Jo-Wilfried Tsonga, Kei Nishikori, Grigor Dimitrov, Lorenzo Musetti, Alex de Minaur, Yannick Noah, René Lacoste
Suzanne Lenglen, Margaret Court, Chris Evert, Gabriela Sabatini, Arantxa Sánchez Vicario, Jennifer Capriati, Lindsay Davenport, Justine Henin, Kim Clijsters, Ana Ivanovic, Caroline Wozniacki, Victoria Azarenka
Simona Halep, Angelique Kerber, Garbiñe Muguruza, Ashleigh Barty, Emma Raducanu, Elena Rybakina, Ons Jabeur, Jessica Pegula, Jasmine Paolini, Mirra Andreeva, Bruna Takahashi, Ma Long
Fan Zhendong, Timo Boll, Lin Dan

# Basketball and North American sports
Wlamir Marques, Amaury Pasos, Ubiratan Maciel, Marcel de Souza, Marcelinho Machado, Alex Garcia, Guilherme Giovannoni, Raul Neto, Bruno Caboclo, Gui Santos, Yago Mateus, Hélio Rubens
Érika de Souza, Damiris Dantas, Kamilla Cardoso, Iziane Castro, Bill Russell, Jerry West, Oscar Robertson, Julius Erving, Isiah Thomas, Hakeem Olajuwon, Patrick Ewing, Karl Malone
John Stockton, David Robinson, Clyde Drexler, Reggie Miller, Dikembe Mutombo, Kevin Garnett, Paul Pierce, Ray Allen, Vince Carter, Tracy McGrady, Jason Kidd, Steve Nash
Steve Kerr, Tony Parker, Pau Gasol, Marc Gasol, Carmelo Anthony, Chris Paul, Chris Bosh, Dwight Howard, Derrick Rose, Blake Griffin, Kawhi Leonard, Paul George
Klay Thompson, Draymond Green, Damian Lillard, Anthony Davis, Anthony Edwards, Jimmy Butler, Joel Embiid, Jayson Tatum, Jaylen Brown, Devin Booker, Ja Morant, Trae Young
Zion Williamson, LaMelo Ball, Shai Gilgeous-Alexander, Jalen Brunson, Tyrese Haliburton, Rudy Gobert, Bronny James, Lamar Odom, Drazen Petrovic, Arvydas Sabonis, Luis Scola, Phil Jackson
Gregg Popovich, Pat Riley, James Naismith, Diana Taurasi, Sue Bird, Lisa Leslie, Brittney Griner, Joe Montana, Jerry Rice, Dan Marino, John Elway, Brett Favre
Peyton Manning, Eli Manning, Aaron Rodgers, Drew Brees, Russell Wilson, Lamar Jackson, Josh Allen, Jalen Hurts, Joe Burrow, Rob Gronkowski, Colin Kaepernick, O. J. Simpson
Cairo Santos, Bill Belichick, Vince Lombardi, Jackie Robinson, Joe DiMaggio, Lou Gehrig, Derek Jeter, Alex Rodriguez, Shohei Ohtani, Ichiro Suzuki, Aaron Judge, Yan Gomes
Wayne Gretzky, Sidney Crosby, Alexander Ovechkin

# Volleyball and handball
Bernard Rajzman, Renan Dal Zotto, William Carvalho, José Montanaro, Bebeto de Freitas, Maurício Lima, Maurício Souza, Dante Amaral, Gustavo Endres, André Heller, André Nascimento, Ricardo Garcia
Wallace de Souza, Lucas Saatkamp, Yoandy Leal, Darlan Souza, Alan Souza, Leandro Vissotto, Vera Mossa, Jackie Silva, Sandra Pires, Adriana Behar, Shelda Bedê, Márcia Fu
Ana Paula Henkel, Hélia Souza, Walewska Oliveira, Mari Steinbrecher, Fabiana Claudino, Dani Lins, Tandara Caixeta, Natália Pereira, Camila Brait, Carol Gattaz, Macris Carneiro, Ana Cristina Souza
Júlia Bergmann, Tifanny Abreu, Emanuel Rego, Alison Cerutti, Bruno Schmidt, Ágatha Bednarczuk, Bárbara Seixas, Duda Lisboa, Carol Solberg, Larissa França, Karch Kiraly, Kerri Walsh
Mireya Luis, Regla Torres, Paola Egonu, Ekaterina Gamova, Tijana Boskovic, Wilfredo León, Earvin Ngapeth, Lang Ping, Duda Amorim, Alexandra Nascimento, Nikola Karabatic

# Fighting sports
Joe Louis, Jack Dempsey, Sugar Ray Robinson, Jake LaMotta, Sonny Liston, Larry Holmes, Lennox Lewis, Roberto Durán, Marvin Hagler, Julio César Chávez, Carlos Monzón, Roy Jones Jr.
Wladimir Klitschko, Vitali Klitschko, Oleksandr Usyk, Deontay Wilder, Terence Crawford, Gervonta Davis, Teófilo Stevenson, Laila Ali, Imane Khelif, Don King, Servílio de Oliveira, Miguel de Oliveira
Hebert Conceição, Yamaguchi Falcão, Carlos Gracie, Carlson Gracie, Rickson Gracie, Rorion Gracie, Renzo Gracie, Royler Gracie, Roger Gracie, Kyra Gracie, Marco Ruas, Rogério Minotouro
Murilo Bustamante, Demian Maia, Renan Barão, Rafael dos Anjos, Edson Barboza, Deiveson Figueiredo, Alexandre Pantoja, Paulo Borrachinha, Ronaldo Jacaré, Thiago Marreta, Patrício Pitbull
Jéssica Andrade, Mackenzie Dern, Caio Borralho, Fedor Emelianenko, Mirko Cro Cop, Kazushi Sakuraba, Chuck Liddell, Randy Couture, Tito Ortiz, BJ Penn, Chris Weidman, Michael Bisping
Daniel Cormier, Stipe Miocic, Francis Ngannou, Cain Velasquez, Brock Lesnar, Nate Diaz, Nick Diaz, Dustin Poirier, Max Holloway, Justin Gaethje, Kamaru Usman, Alexander Volkanovski
Khamzat Chimaev, Sean O'Malley, Demetrious Johnson, Valentina Shevchenko, Holly Holm, Zhang Weili, Dana White, Bruce Buffer, Rey Mysterio, Randy Orton, Roman Reigns, Steve Austin
Triple H, Ric Flair, Vince McMahon, Ted Boy Marino, Rogério Sampaio, Tiago Camilo, Leandro Guilheiro, João Derly, Sarah Menezes, Ketleyn Quadros, Edinanci Silva, Daniel Cargnin
Willian Lima, Larissa Pimenta, Chiaki Ishii, Jigoro Kano, Mitsuyo Maeda, Gichin Funakoshi, Morihei Ueshiba, Ip Man, Natália Falavigna, Diogo Silva, Maicon Andrade, Mestre Bimba
Mestre Pastinha, Besouro Mangangá, Mijaín López, Aleksandr Karelin

# Athletics swimming and gymnastics
Nelson Prudêncio, Aída dos Santos, Zequinha Barbosa, Claudinei Quirino, André Domingos, Vicente Lenílson, Jadel Gregório, Marílson Gomes dos Santos, Ronaldo da Costa, Franck Caldeira, Darlan Romani, Rosângela Santos
Paulo André Camilo, Petrúcio Ferreira, Terezinha Guilhermina, Ádria Santos, Alan Fonteles, Verônica Hipólito, Emil Zátopek, Paavo Nurmi, Abebe Bikila, Haile Gebrselassie, Kenenisa Bekele, Mo Farah
Kelvin Kiptum, Hicham El Guerrouj, Sebastian Coe, Roger Bannister, Michael Johnson, Ben Johnson, Justin Gatlin, Asafa Powell, Yohan Blake, Tyson Gay, Tommie Smith, Bob Beamon
Dick Fosbury, Javier Sotomayor, Edwin Moses, Jim Thorpe, Karsten Warholm, Jakob Ingebrigtsen, Renaud Lavillenie, Florence Griffith Joyner, Jackie Joyner-Kersee, Marion Jones, Allyson Felix, Shelly-Ann Fraser-Pryce
Elaine Thompson, Sha'Carri Richardson, Sydney McLaughlin, Caster Semenya, Faith Kipyegon, Sifan Hassan, Yulimar Rojas, Cathy Freeman, Wilma Rudolph, Paula Radcliffe, Rosa Mota, Carlos Lopes
Kathrine Switzer, Ricardo Prado, Djan Madruga, Tetsuo Okamoto, Nicholas Santos, Fernando Scheffer, Guilherme Costa, Etiene Medeiros, Poliana Okimoto, Clodoaldo Silva, Gabriel Araújo, Carol Santiago
Alexander Popov, Caeleb Dressel, Adam Peaty, Katinka Hosszú, Federica Pellegrini, Sarah Sjöström, Summer McIntosh, Greg Louganis, Tom Daley, Luisa Parente, Júlia Soares, Caio Souza
Bárbara Domingos, Larisa Latynina, Olga Korbut, Svetlana Khorkina, Gabby Douglas, Aly Raisman, Sunisa Lee, Jordan Chiles, Kohei Uchimura

# Other sports
Miguel Pupo, Samuel Pupo, João Chianca, Lucas Chumbo, Jadson André, Silvana Lima, Luana Silva, Rodrigo Koxa, Fábio Gouveia, Teco Padaratz, Rico de Souza, Mick Fanning
Andy Irons, Stephanie Gilmore, Carissa Moore, Kanoa Igarashi, Jack Robinson, Laird Hamilton, Garrett McNamara, Duke Kahanamoku, Augusto Akio, Luan Oliveira, Karen Jonz, Nyjah Huston
Yuto Horigome, Rodney Mullen, Ryan Sheckler, Sky Brown, Shaun White, Kahena Kunze, Marcelo Ferreira, Tamara Klink, Vilfredo Schurmann, Rodrigo Pessoa, Nelson Pessoa, Doda Miranda
Jorge Ricardo, Erlon de Souza, Ana Sátila, Fernando Fernandes, Marcus D'Almeida, Yane Marques, Felipe Wu, Guilherme Paraense, Nathalie Moellhausen, Fernanda Keller, Henrique Avancini, Eddy Merckx
Miguel Induráin, Bernard Hinault, Marco Pantani, Alberto Contador, Chris Froome, Tadej Pogacar, Jonas Vingegaard, Peter Sagan, Mark Cavendish, Egan Bernal, Nairo Quintana, Jack Nicklaus
Arnold Palmer, Rory McIlroy, Phil Mickelson, Scottie Scheffler, Seve Ballesteros, Lindsey Vonn, Mikaela Shiffrin, Lucas Pinheiro Braathen, Isabel Clark, Tonya Harding, Nancy Kerrigan, Katarina Witt
Yuzuru Hanyu, Jonah Lomu, Antoine Dupont, Sachin Tendulkar, Virat Kohli, Anatoly Karpov, José Raúl Capablanca, Boris Spassky, Mikhail Tal, Alexander Alekhine, Viswanathan Anand, Hikaru Nakamura
Judit Polgár, Henrique Mecking, Rafael Leitão, Ronnie Coleman, Chris Bumstead, Jay Cutler, Dorian Yates, Rui Chapéu, Ronnie O'Sullivan, André Akkari, Adriano Moraes, Edmund Hillary
Tenzing Norgay, Reinhold Messner, Alex Honnold, Waldemar Niclevicz, Felix Baumgartner

# Further footballers
Luis Enrique, Alex Mineiro, Alex Teixeira, Alex Muralha, André Balada, Antônio Carlos Zago, Bruno Rodrigo, Bruno Cortez, Cleber Santana, Danilo Avelar, Diego Pituca, Douglas Santos
Dudu Cearense, Edu Marangon, Eduardo Sasha, Everton Santos, Fernando Baiano, Fábio Costa, Fábio Rochemback, Gabriel Paulista, Gabriel Veron, Gabriel Brazão, Gabriel Pec, Guilherme Biro
Gustavo Nery, Henrique Dourado, Igor Coronado, Jorge Henrique, Jorge Wagner, Juninho Capixaba, Júnior Moraes, Leandro Amaral, Leandro Donizete, Leandro Guerreiro, Leonardo Silva, Lucas Barrios
Lucas Piazon, Léo Gamalho, Marcelo Cirino, Marcelinho Paraíba, Marquinhos Gabriel, Mateus Vital, Matheus Henrique, Matheus França, Márcio Araújo, Nino Paraíba, Paulinho Bóia, Paulo Miranda
Paulo Rink, Rafael Carioca, Rafael Cabral, Rafael Tolói, Renato Abreu, Renato Kayzer, Ricardo Bueno, Rodrigo Fabri, Rodrigo Lindoso, Rodrigo Muniz, Rodinei, Sérgio Manoel
Tchê Tchê, Thiago Heleno, Thiago Maia, Thiago Mendes, Thiago Ribeiro, Wellington Nem, Wellington Paulista, Willian José, Zé Love, Zé Ivaldo, Adrien Rabiot, Aaron Ramsey
Alessandro Bastoni, Alessandro Costacurta, Álvaro Arbeloa, Andy Cole, Ángel Correa, Anthony Martial, Aymeric Laporte, Bixente Lizarazu, Bradley Barcola, César Azpilicueta, Christian Karembeu, Christopher Nkunku
Claudio Marchisio, Danilo Pereira, David Raya, David Seaman, Dayot Upamecano, Dean Huijsen, Demetrio Albertini, Denzel Dumfries, Diogo Costa, Diogo Dalot, Dirk Kuyt, Dries Mertens
Dwight Yorke, Emiliano Sala, Fabián Ruiz, Ferland Mendy, Fernando Gago, Florent Malouda, Gabriel Heinze, Gianluca Zambrotta, Giovani Lo Celso, Giovani dos Santos, Hirving Lozano, Ian Rush
Ian Wright, Ibrahima Konaté, Ivica Olic, Jack Wilshere, James Milner, Javier Pastore, Jens Lehmann, Jesse Lingard, Joe Hart, John Stones, José María Giménez, Kepa Arrizabalaga
Leon Goretzka, Loris Karius, Lorenzo Insigne, Lucas Vázquez, Luke Shaw, Marc Overmars, Marcos Rojo, Marek Hamsik, Mario Gómez, Martín Zubimendi, Maxi López, Maxi Rodríguez
Michael Carrick, Mikel Merino, Miralem Pjanic, Nahuel Molina, Nico Paz, Nicolás Tagliafico, Nigel de Jong, Pablo Zabaleta, Pedro Neto, Per Mertesacker, Rafael van der Vaart, Randal Kolo Muani
Raphaël Guerreiro, Rasmus Højlund, Raúl Jiménez, Reece James, Robbie Fowler, Robbie Keane, Rodrigo Bentancur, Ryan Gravenberch, Samir Nasri, Sandro Tonali, Saúl Ñíguez, Sergio Romero
Simão Sabrosa, Sol Campbell, Teddy Sheringham, Theo Walcott, Thomas Partey, Tomás Rosicky, Walter Samuel, Walter Zenga, Xavi Simons, Youri Djorkaeff, Youri Tielemans
