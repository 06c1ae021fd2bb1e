format: 1
# Journalists, presenters, comedians, models, cooks and internet figures.

[names]

# Brazilian television journalists
Carlos Tramontina, Heraldo Pereira, Zileide Silva, Delis Ortiz, Giuliana Morrone, Cristiana Lôbo, Gerson Camarotti, Valdo Cruz, Julia Duailibi, Daniela Lima, Flávia Oliveira, Octavio Guedes
Leilane Neubarth, Maria Beltrão, Jorge Pontual, Sandra Coutinho, Carolina Cimenti, Marcelo Lins, Ariel Palacios, Demétrio Magnoli, Merval Pereira, Eliane Cantanhêde, Carlos Alberto Sardenberg, Mônica Waldvogel
Lillian Witte Fibe, Leila Cordeiro, Eliakim Araújo, Valéria Monteiro, Hilton Gomes, Berto Filho, Renato Machado, Marcos Hummel, Hermano Henning, Carla Vilhena, Rosana Jatobá, Renata Ceribelli
Sônia Bridi, Sandra Passarinho, Neide Duarte, Francisco José, José Hamilton Ribeiro, Marcelo Canellas, Marcos Losekann, Roberto Kovalick, Rodrigo Alvarez, Pedro Bassan, Edney Silvestre, Geneton Moraes Neto
Lucas Mendes, Caio Blinder, Diogo Mainardi, Maurício Kubrusly, Márcio Canuto, Márcio Gomes, Alan Severiano, Mariana Gross, Flávio Fachel, Hélter Duarte, Susana Naspolini, Ananda Apple
Graziela Azevedo, Valmir Salaro, José Roberto Burnier, Tonico Ferreira, Carlos Dorneles, Manoel Soares, Thiago Oliveira, Rita Batista, Talitha Morete, Valéria Almeida, Tati Machado, Cecília Flesch
Camila Bomfim, Nilson Klava, Renata Capucci, Dony De Nuccio, Mari Palma, Phelipe Siani, Izabella Camargo, Mariana Ferrão, Fernando Rocha, Adriana Araújo, Christina Lemos, Janine Borba
Eduardo Oinegue, Fernando Mitre, Joana Treptow, Joyce Ribeiro, Neila Medeiros, Cynthia Benini, Analice Nicolau, Salette Lemos, Heródoto Barbeiro, Milton Jung, Carolina Ercolin, José Paulo de Andrade
Salomão Ésper, Goulart de Andrade, Ferreira Netto, Percival de Souza, Renato Lombardi, Wagner Montes, Luiz Carlos Alborghetti, Jacinto Figueira Júnior, Afanásio Jazadji, Eli Corrêa, Zé Béttio, Haroldo de Andrade
Heron Domingues, Paulo Barboza, Roberto Canázio, Cidinha Campos, Jorge Perlingeiro, Tiago Scheuer

# Brazilian press
Mônica Bergamo, Vera Magalhães, Malu Gaspar, Lauro Jardim, Ancelmo Gois, Bela Megale, Bernardo Mello Franco, Dora Kramer, Josias de Souza, Kennedy Alencar, Leonardo Sakamoto, Jamil Chade
Patrícia Campos Mello, Janio de Freitas, Clóvis Rossi, Gilberto Dimenstein, Ricardo Kotscho, Ricardo Noblat, Luis Nassif, Mino Carta, Alberto Dines, Audálio Dantas, Zuenir Ventura, Fernando Morais
Carlos Castello Branco, Villas-Bôas Corrêa, Samuel Wainer, David Nasser, Joel Silveira, Cláudio Abramo, Ibrahim Sued, Zózimo Barrozo do Amaral, Danuza Leão, Hildegard Angel, Joyce Pascowitch, Barbara Gancia
José Simão, Xico Sá, Artur Xexéo, Patrícia Kogut, Mauricio Stycer, Flávio Ricco, Fabíola Reipert, Leão Lobo, Mamma Bruschetta, Felipeh Campos, Chico Barney, Rubens Ewald Filho
Isabela Boscov, Ana Maria Bahiana, Augusto Nunes, Rodrigo Constantino, Guilherme Fiuza, Marco Antonio Villa, Felipe Moura Brasil, Caio Coppolla, Gabriela Prioli, Allan dos Santos, Olavo de Carvalho, Pedro Doria
Cora Rónai, Daniela Arbex, Consuelo Dieguez, Dorrit Harazim, Chico Felitti, Ivan Mizanzuk, Branca Vianna, André Trigueiro, Washington Novaes, Tarso de Castro, Ivan Lessa, Sérgio Augusto
Barão de Itararé, Líbero Badaró, Hipólito da Costa, Dom Phillips, Rene Silva, Mara Luquet, Thais Herédia

# Sports broadcasting
Caio Ribeiro, Roger Flores, Lédio Carmona, Maurício Noriega, André Rizek, Marcelo Barreto, Eric Faria, Mauro Naves, Abel Neto, Régis Rösing, Bárbara Coelho, Carol Barcellos
Karine Alves, Cristiane Dias, Mylena Ciribelli, Felipe Andreoli, Lucas Gutierrez, Ivan Moré, Ana Thaís Matos, Renata Silveira, Renata Mendonça, Natália Lara, Luiz Carlos Jr., Jota Júnior
Rogério Corrêa, Paulo Andrade, André Henning, Jorge Iggor, Luis Felipe Freitas, Nivaldo Prieto, João Guilherme, Oliveira Andrade, Januário de Oliveira, Fiori Gigliotti, Waldir Amaral, Jorge Curi
José Carlos Araújo, Luiz Penido, Oscar Ulisses, Nilson César, Pedro Ernesto Denardin, Geraldo José de Almeida, Washington Rodrigues, João Saldanha, Armando Nogueira, Mário Filho, José Trajano, Antero Greco
Paulo Soares, Mauro Beting, Paulo Calçade, Gian Oddi, Leonardo Bertozzi, Arnaldo Ribeiro, Eduardo Tironi, Renato Maurício Prado, Fernando Calazans, Flávio Prado, Wanderley Nogueira, Chico Lang
Roberto Avallone, Orlando Duarte, Juarez Soares, Benjamin Back, Vitor Sergio Rodrigues, Bruno Formiga, Marcelo Bechler, Tati Mantovani, Fred Bruno, Alê Oliveira, Milly Lacombe, Reginaldo Leme
Mariana Becker, Sérgio Maurício, Flavio Gomes, Álvaro José, Elia Júnior, Rodrigo Rodrigues, Paulo Sant'Ana, Ruy Carlos Ostermann, Fabrizio Romano

# Television presenters and directors
Blota Júnior, J. Silvestre, Airton Rodrigues, Lolita Rodrigues, Edson Cury, Carlos Imperial, Barros de Alencar, Pedro de Lara, Décio Piccinini, Sônia Lima, Luís Ricardo, Gonçalo Roque
Helen Ganzarolli, Mariane Dombrova, Andréa Sorvetão, Ana Paula Almeida, Andréia Faria, Ofélia Anunciato, Daniel Bork, Silvia Poppovic, Ione Borges, Xênia Bier, Daniela Albuquerque, Faa Morena
Renata Alves, Mariana Leão, Gianne Albertoni, Luiza Ambiel, Marina Person, Penélope Nova, Luiz Thunderbird, Gastão Moreira, Edgard Piccoli, Fábio Massari, MariMoon, Sabrina Parlatore
Maria Paula, Cuca Lazzarotto, Léo Madeira, Luísa Micheletti, Chris Couto, Babi Xavier, André Vasco, Rafael Cortez, Felipe Solari, Bruno de Luca, Dani Suzuki, Fiorella Mattheis
Patricia Maldonado, Mariana Weickert, Isabella Fiorentino, Arlindo Grund, Marcelo Rosenbaum, Alexandre Rossi, Lawrence Wahba, Karina Oliani, Álvaro Garnero, Mel Fronckowiak, Lucas Selfie, João Augusto Liberato
Antônio Abujamra, Rolando Boldrin, Fernando Faro, Walter Clark, Daniel Filho, Dennis Carvalho, Jorge Fernando, Wolf Maya, Jayme Monjardim, Ricardo Waddington, Marcos Paulo, Roberto Talma
Walter Avancini, Herval Rossano, Carlos Manga, Maurício Sherman, Amora Mautner, Luiz Fernando Carvalho, Rogério Gomes, Mauro Mendonça Filho, Nilton Travesso, Ali Kamel, Rodrigo Carelli, Rodrigo Dourado
Dirceu Rabelo, Iris Lettieri, Cris Poli, Jairo Bouer, Laura Muller, Márcia Sensitiva, João Bidu, Walter Mercado, Padre Quevedo, Inri Cristo, Dr. Rey, Pasquale Cipro Neto
Professor Pasquale

# Comedians
Manuel de Nóbrega, Marcelo de Nóbrega, Zé Trindade, Ankito, Walter D'Ávila, Brandão Filho, Lúcio Mauro, Orlando Drummond, Zilda Cardoso, Rony Rios, Tutuca, Jorge Loredo
Zé Bonitinho, José Vasconcellos, Juca Chaves, Castrinho, Tião Macalé, Roberto Guilherme, Paulo Cintura, David Pinheiro, Nizo Neto, Pedro Bismarck, Saulo Laranjeira, Marlei Cevada
Maurício Manfrini, Alexandre Porpetone, Pedro Manso, Cláudio Manoel, Beto Silva, Marcelo Madureira, Hubert Aranha, Reinaldo Figueiredo, Fausto Fanti, Bruno Sutter, Felipe Torres, Marco Antônio Alves
Gil Brother, Rodrigo Scarpa, Marcos Chiesa, Daniel Zukerman, Gui Santana, Paulinho Serra, Rodrigo Capella, Daniel Furlan, Caito Mainier, Raul Chequer
Leandro Ramos, João Vicente de Castro, Rafael Infante, Luis Lobianco, Gabriel Totoro, Evelyn Castro, Thati Lopes, Júlia Rabello, Letícia Lima, Clarice Falcão, Noemia Oliveira, Ian SBF
Fernando Caruso, Marcos Veras, Welder Rodrigues, Katiuscia Canoro, Miá Mello, Maria Clara Gueiros, Thalita Carauta, Dadá Coelho, Grace Gianoukas, Marcelo Médici, Nelson Freitas, Marcela Leal
Carol Zoccoli, Criss Paiva, Mhel Marrer, Dihh Lopes, Márcio Donato, Nando Viana, Rodrigo Marques, Patrick Maia, Murilo Gun, Bruno Motta, Rogério Vilela, Rogério Morgado
Robson Nunes, Marcelo Marrom, Nil Agra, Emerson Ceará, Raphael Ghanem, Jonathan Nemer, Cris Pereira, Rafael Cunha, Paulinho Mixaria, André Damasceno, Guri de Uruguaiana, Rossicléa
Adamastor Pitaco, Mução, Edmilson Filho, Anderson Bizzocchi, Daniel Nascimento, Elidio Sanna, Marcio Ballas, Gustavo Mendes, Lindsay Paulino, Pablo Sanábio, Fábio de Luca, Estevam Nabote
Geraldo Magela, Piolin, George Carlin, Richard Pryor, Lenny Bruce, Andy Kaufman, Louis C.K., Bill Burr, Amy Schumer, Sarah Silverman, Ali Wong, Bo Burnham
John Mulaney, Pete Davidson, Joan Rivers, Bob Hope, Benny Hill, Larry David, Hannah Gadsby, Jimmy Carr, Ricardo Araújo Pereira, Herman José

# Internet
Igor 3K, Igão, Bruno Aiub, Lucas Lira, Sunaika Bruna, Luba, T3ddy, Leon Martins, Nilce Moretto, Pedro Rezende, Marco Túlio
Tarik Pacanhan, Felps, BRKsEDU, Venom Extreme, Jazzghost, Lipão Gamer, Robin Hood Gamer, Julia MineGirl, Luluca, Valentina Pontes, Maria Clara e JP, Gi Alparone
Emilly Vick, Natan por Aí, Renato Garcia, Nobru, Loud Coringa, brTT, Gabriel Toledo, Coldzera, Paulinho o Loko, Maicon Küster, Orochinho, Jean Luca
Gusta Stockler, Mauro Nakada, Pathy dos Reis, Flavia Pavanelli, Niina Secrets, Bruna Vieira, Taciele Alcolea, Franciny Ehlke, Camila Coutinho, Thássia Naves, Lala Rudge, Helena Bordon
Silvia Braz, Nah Cardoso, Evelyn Regly, Karen Bachini, Mari Saad, Gabi Oliveira, Nátaly Neri, Rita von Hunty, Lorelay Fox, Maíra Medeiros, Diva Depressão
Matheus Mazzafera, Lucas Guimarães, Lucas Guedez, Rafa Uccman, Rico Melquiades, Tata Estaniecki, Bruna Unzueta, Dora Figueiredo, Sarah Andrade, Mari Gonzalez, Gabi Martins
Liz Macedo, Antonela Braga, Camila Pudim, Vittor Fernando, Renato Cariani, Paulo Muzy, Léo Stronda, Felipe Franco, Juju Salimeni, Bella Falconi, Carol Borba
Alexandre Ottoni, Deive Pazos, Azaghal, Érico Borgo, Peter Jordan, Carol Moreira, Mikannn, Pirula, Sérgio Sacani, Pedro Loos, Mari Fulfaro
Paulo Jubilut, Débora Aladim, Noslen Borges, Gustavo Guanabara, Filipe Deschamps, Fabio Akita, Bruno Perini, Joel Jota, Érico Rocha, Ícaro de Carvalho, Nando Moura, Déia Freitas
Camila Fremder, Mohamad Hindi, Paulo Cuenca, Dani Noce, Raiza Costa, Pyong Lee, Inês Brasil, Luisa Marilac, Andressa Urach, Geisy Arruda, Hytalo Santos, Bia Miranda
Karoline Lima, Maya Massafera, Shantal Verdelho, Leo Picon, Gabriela Versiani, Kai Cenat, Jacksepticeye, Pokimane, Ibai Llanos, El Rubius, Luisito Comunica, Casey Neistat
Marques Brownlee, Emma Chamberlain, James Charles, Jeffree Star, Bella Poarch, Dixie D'Amelio, Zach King, Andrew Tate, Lele Pons, Huda Kattan, Mark Rober, Lex Fridman
Salt Bae

# Reality television and society
Diego Alemão, Íris Stefanelli, Marcelo Dourado, Max Porto, Maria Melilo, Fael Cordeiro, Fernanda Keulla, Vanessa Mesquita, Cézar Lima, Munik Nunes, Emilly Araújo, Gleici Damasceno
Paula von Sperling, Thelma Assis, Arthur Aguiar, Amanda Meirelles, Davi Brito, Renata Saldanha, Felipe Prior, Ana Paula Renault, Kaysar Dadour, Hariany Almeida, Beatriz Reis, Isabelle Nogueira
Matteus Amaral, Alane Dias, Key Alves, Bruna Griphao, Eslovênia Marques, Lumena Aleluia, Arthur Picoli, Fani Pacheco, Natália Casassola, Priscila Pires, Ariadna Arantes, Dicesar Ferreira
Cida Santos, Mara Viana, Dhomini, Jonas Sulzbach, Adriana Sant'Anna, Jaque Khury, Nadja Pessoa, Theo Becker, Joana Machado, Dani Bolina, Babi Rossi, Aline Riscado
Joana Prado, Suzana Alves, Sheila Mello, Rita Cadillac, Adriana Bombom, Valéria Valenssa, Nana Gouvêa, Renata Frisson, Mulher Melancia, Andressa Soares, Ellen Rocche, Thammy Miranda
David Brazil, Sasha Meneghel, Zilu Godoi, Poliana Rocha, Graciele Lacerda, Andressa Suita, Carol Celico, Susana Werner, Milene Domingues, Carmen Mayrink Veiga, Vera Loyola, Clóvis Bornay
Milton Cunha, Joãosinho Trinta, Rosa Magalhães, Paulo Barros, Selminha Sorriso, Caitlyn Jenner, Rob Kardashian, Nicole Richie, Sharon Osbourne, Kelly Osbourne, Antonela Roccuzzo, Wanda Nara
Brooklyn Beckham, Anna Nicole Smith, Dita Von Teese

# Models and misses
Fernanda Tavares, Ana Beatriz Barros, Raquel Zimmermann, Carol Ribeiro, Ana Claudia Michels, Michelle Alves, Shirley Mallmann, Fernanda Motta, Emanuela de Paula, Lea T, Barbara Fialho, Daniela Sarahyba
Raica Oliveira, Letícia Birkheuer, Cássia Ávila, Marlon Teixeira, Evandro Soldati, Jesus Luz, Ieda Maria Vargas, Martha Vasconcellos, Natália Guimarães, Julia Gama, Raissa Santana, Deise Nunes
Adalgisa Colombo, Christy Turlington, Elle Macpherson, Helena Christensen, Karlie Kloss, Candice Swanepoel, Emily Ratajkowski, Ashley Graham, Winnie Harlow, Kaia Gerber, Barbara Palvin, Doutzen Kroes
Rosie Huntington-Whiteley, Bar Refaeli, Chrissy Teigen, Kate Upton, Behati Prinsloo, Natalia Vodianova, Jerry Hall, Bettie Page

# Cooks
Jefferson Rueda, Janaína Torres, Rodrigo Oliveira, Bel Coelho, Morena Leite, Manu Buffara, Kátia Barbosa, Thomas Troisgros, Emmanuel Bassoleil, Laurent Suaudeau, Alberto Landgraf, Thiago Castanho
Rafa Costa e Silva, Carole Crema, Beca Milano, Diego Lozano, Leo Paixão, Carla Pernambuco, Mara Salles, Julia Child, Nigella Lawson, Alain Ducasse, Joël Robuchon, Auguste Escoffier
Marco Pierre White, Heston Blumenthal, René Redzepi, Gastón Acurio, Francis Mallmann, Wolfgang Puck, Guy Fieri, Cédric Grolet, Martha Stewart

# Foreign broadcasters and journalists
Johnny Carson, Ed Sullivan, Jon Stewart, John Oliver, Seth Meyers, Bill Maher, Graham Norton, Piers Morgan, Simon Cowell, Ryan Seacrest, Jeremy Clarkson, Richard Hammond
James May, Howard Stern, Jerry Springer, Dr. Phil, Barbara Walters, Walter Cronkite, Anderson Cooper, Christiane Amanpour, Tucker Carlson, Ben Shapiro, Bob Woodward, Carl Bernstein
Gay Talese, Oriana Fallaci, Jamal Khashoggi, Anna Politkovskaya, Maria Ressa, Julian Assange, Edward Snowden, Chelsea Manning, Roger Ebert, Nellie Bly, Marie Kondo, Cesar Millan
Bill Nye, Adam Savage, Jamie Hyneman, Rick Harrison, Susana Giménez, Mirtha Legrand, Marcelo Tinelli, Don Francisco, Cristina Ferreira, David Blaine, Criss Angel, Uri Geller
Marcel Marceau, Evel Knievel

# Further presenters and reporters
Costinha, Adriana Perroni, Adriana Reid, Alessandro Jodar, Aline Pacheco, Ana Luiza Guimarães, Ana Paula Campos, André Luiz Azevedo, Ari Peixoto, Bette Lucchese, Bianca Rothier, Bruno Laurence
Carlos de Lannoy, Carlos Gil, Carlos Monforte, Cecília Malan, César Menezes, Chico Regueira, Cristina Ranzolin, Cristina Serra, Edimilson Ávila, Eduardo Ribeiro, Elaine Bast, Eliana Marques
Fabiana Scaranzi, Fábio Turci, Fabio William, Felipe Santana, Fernanda Graell, Glória Vanique, Guilherme Pereira, Ismar Madeira, Isabela Scalabrini, Isabele Benito, Jacqueline Brazil, Janaína Xavier
Joanna de Assis, Júlio Mosquéra, Lana Canepa, Larissa Erthal, Leonardo Monteiro, Lilia Teles, Luís Ernesto Lacombe, Luiz Fara Monteiro, Marcelo Cosme, Marcelo Courrege, Marcelo Torres, Márcia Dantas
Márcia Peltier, Maria Cândida, Maria Lydia Flândoli, Mariana Kotscho, Michelle Barros, Millena Machado, Mônica Teixeira, Murilo Salviano, Nadja Haddad, Paloma Tocci, Patrícia Taufer, Pedro Andrade
Pedro Vedova, Rafael Colombo, Raquel Krähenbühl, Renato Peters, Renata Agostini, Rodolfo Schneider, Rodrigo Carvalho, Rosana Cerqueira, Rosana Hermann, Sabina Simonato, Sérgio Aguiar, Sérgio Utsch
Silvana Ramiro, Thiago Asmar, Tino Júnior, Vladimir Netto, Wallace Lara
