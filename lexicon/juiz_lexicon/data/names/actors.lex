format: 1
# Actors and directors of screen and stage.

[names]

# Brazilian actresses
Adriana Birolli, Adriana Garambone, Adriana Lessa, Alessandra Maestrini, Alexandra Richter, Alice Carvalho, Aline Dias, Amanda de Godoi, Ana Beatriz Nogueira, Ana Lúcia Torre, Ana Rosa, Analu Prestes
Ângela Leal, Ângela Vieira, Antonia Morais, Aparecida Petrowky, Arlete Montenegro, Bárbara Borges, Bárbara Reis, Bel Kutner, Berta Loran, Bete Coelho, Bete Mendes, Beth Goulart
Betty Gofman, Betty Lago, Bia Arantes, Bia Nunnes, Bia Seidl, Bianca Byington, Bianca Castanho, Bianca Comparato, Bianca Rinaldi, Bruna Hamú, Bruna Linzmeyer, Camila Morgado
Camila Rodrigues, Camila Márdila, Carla Camurati, Carla Daniel, Carla Marins, Carla Regina, Carla Salle, Carmem Verônica, Carol Castro, Carol Duarte, Carol Nakamura, Carolina Kasting
Carolina Oliveira, Cássia Linhares, Catarina Abdalla, Cecília Dassi, Chandelly Braz, Chica Xavier, Christiana Guinle, Christine Fernandes, Clara Moneke, Clarisse Abujamra, Cláudia Alencar, Cláudia Lira
Cláudia Mauro, Cláudia Missura, Cleyde Yáconis, Cristiana Oliveira, Cristina Mullins, Cristina Pereira, Daisy Lúcidi, Daniela Escobar, Daphne Bozaski, Darlene Glória, Day Mesquita, Débora Duarte
Débora Lamm, Débora Nascimento, Débora Olivieri, Deborah Evelyn, Denise Del Vecchio, Denise Dumont, Denise Weinberg, Dina Sfat, Dirce Migliaccio, Djenane Machado, Dulcina de Moraes, Edvana Carvalho
Elaine Cristina, Eliana Macedo, Elisa Lucinda, Eloísa Mafalda, Emanuelle Araújo, Ester Góes, Etty Fraser, Eva Todor, Fafy Siqueira, Fernanda de Freitas, Fernanda Machado, Fernanda Nobre
Fernanda Rodrigues, Flávia Monteiro, Florinda Bolkan, Françoise Forton, Gabriela Alves, Gabriela Medvedovski, Geórgia Gomide, Georgiana Góes, Geovanna Tominaga, Giovanna Chaves, Giovanna Grigio, Giovana Cordeiro
Gisele Fróes, Giselle Itié, Giulia Costa, Giullia Buscacio, Glauce Rocha, Grace Passô, Guilhermina Guinle, Helena Fernandes, Helena Ignez, Heloísa Jorge, Henriqueta Brieba, Hermila Guedes
Heslaine Vieira, Ida Gomes, Ilva Niño, Inez Viana, Íris Bruzzi, Isabel Fillardis, Isabel Teixeira, Isabela Garcia, Isabella Santoni, Isadora Cruz, Isadora Ribeiro, Ísis de Oliveira
Ítala Nandi, Jacqueline Laurence, Jandira Martini, Jeniffer Nascimento, Jéssica Ellen, Josie Antello, Julia Dalavia, Júlia Lemmertz, Juliana Baroni, Juliana Didone, Juliana Knust, Juliana Schalch
Juliana Silveira, Julianne Trevisol, Jussara Freire, Karina Bacchi, Karine Teles, Kelzy Ecard, Lady Francisco, Lara Rodrigues, Laila Garin, Laura Neiva, Lélia Abramo, Leona Cavalli
Letícia Persiles, Lídia Brondi, Lilian Lemmertz, Lisandra Souto, Lívian Aragão, Lorena Comparato, Louise Cardoso, Lu Grimaldi, Lua Blanco, Lúcia Alves, Lúcia Veríssimo, Luciana Braga
Luciana Paes, Luciana Vendramini, Lucinha Lins, Lucy Ramos, Luisa Arraes, Luiza Tomé, Luiza Valdetaro, Maeve Jinkings, Malu Galli, Malu Valle, Marcela Barrozo, Marcélia Cartaxo
Márcia Cabrita, Maria Alice Vergueiro, Maria Cláudia, Maria Della Costa, Maria Eduarda de Carvalho, Maria Gladys, Maria Luísa Mendonça, Maria Padilha, Maria Ribeiro, Maria Zilda Bethlem, Mariana Lima, Mariana Nunes
Mariana Rios, Mariana Santos, Marilu Bueno, Marina Moschen, Marly Bueno, Mayana Neiva, Mel Lisboa, Mika Lins, Mila Moreira, Milena Toscano, Miriam Pires, Monica Carvalho
Mônica Torres, Monique Alfradique, Myriam Muniz, Myrian Rios, Nádia Lippi, Natália do Vale, Natália Lage, Nathália Rodrigues, Neuza Amaral, Nívea Maria, Nívea Stelmann, Norma Bengell
Norma Blum, Odete Lara, Olívia Araújo, Paloma Bernardi, Patrícia de Sabrit, Patrícia França, Patricya Travassos, Paula Barbosa, Paula Burlamaqui, Pepita Rodrigues, Pérola Faria, Polliana Aleixo
Priscila Sol, Rafaela Mandelli, Rayanne Morais, Regiane Alves, Regina Braga, Regina Dourado, Renata Dominguez, Renata Fronzi, Renée de Vielmond, Rita Guedes, Roberta Rodrigues, Rosane Gofman
Rosanne Mulholland, Rosi Campos, Rogéria, Ruth Escobar, Samara Felippo, Sandra Bréa, Sandra Corveloni, Selma Egrei, Sílvia Bandeira, Silvia Buarque, Sílvia Pfeifer, Simone Spoladore
Sophia Valverde, Stella Miranda, Sthefany Brito, Suely Franco, Sura Berditchevsky, Suzana Faini, Suzana Pires, Suzy Rêgo, Tainá Müller, Tânia Alves, Tânia Khalill, Tássia Camargo
Tatiana Tiburcio, Tereza Rachel, Tereza Seiblitz, Thaís Fersoza, Thaís Melchior, Thaís Pacholek, Thalma de Freitas, Theresa Fonseca, Úrsula Corona, Valentina Herszage, Vanessa Gerbelli, Vanessa Lóes
Vera Gimenez, Vera Zimmermann, Vida Alves, Virginia Cavendish, Virgínia Lane, Walderez de Barros, Wilza Carla, Yara Cortes, Zezé Macedo, Zezeh Barbosa, Zilka Salaberry

# Brazilian actors
Adriano Garib, Adriano Reys, Alejandro Claveaux, Alexandre Barillari, Alexandre Rodrigues, Alexandre Slaviero, Allan Souza Lima, Amaury Lorenzo, André Dias, André Gonçalves, André Luiz Frambach, André Mattos
André Ramiro, André Segatti, Ângelo Antônio, Ângelo Paes Leme, Anselmo Duarte, Anselmo Vasconcelos, Antônio Grassi, Antônio Petrin, Antonio Saboia, Aramis Trindade, Armando Babaioff, Armando Bógus
Augusto Madeira, Bemvindo Sequeira, Bruno Cabrerizo, Bruno Fagundes, Bruno Ferrari, Bruno Garcia, Bruno Gissoni, Bruno Montaleone, Bukassa Kabengele, Buza Ferraz, Cacá Carvalho, Caio Junqueira
Caio Paduan, Carlos Alberto Riccelli, Carlos Augusto Strazzer, Carlos Bonow, Carlos Casagrande, Carlos Eduardo Dolabella, Carlos Machado, Carlos Moreno, Carlos Zara, Cássio Scapin, Castro Gonzaga, Cecil Thiré
Celso Frateschi, Charles Paraventi, Chico Diaz, Christian Malheiros, Cláudio Cavalcanti, Cláudio Corrêa e Castro, Cláudio Heinrich, Cláudio Lins, Cláudio Marzo, Dalton Vigh, Daniel Boaventura, Daniel Rocha
Danilo Mesquita, Darlan Cunha, David Cardoso, David Junior, Dionísio Azevedo, Duda Nagle, Dudu Azevedo, Edney Giovenazzi, Eduardo Galvão, Eduardo Lago, Eduardo Tornaghi, Edwin Luisi
Elias Gleizer, Emiliano Queiroz, Emílio Orciollo Netto, Enrique Diaz, Eriberto Leão, Erik Marmo, Ernani Moraes, Erom Cordeiro, Evandro Mesquita, Fábio Lago, Fábio Sabag, Fabrício Boliveira
Felipe Camargo, Felipe Folgosi, Felipe Titto, Fernando Eiras, Fernando Pavão, Filipe Bragança, Flávio Bauraqui, Flávio Galvão, Flávio Migliaccio, Flávio Tolezani, Francisco Milani, Fúlvio Stefanini
Gabriel Braga Nunes, Gabriel Godoy, Genézio de Barros, Gero Camilo, Gerson Brenner, Gésio Amadeu, Gianfrancesco Guarnieri, Gracindo Júnior, Guilherme Berenguer, Guilherme Fontes, Guilherme Karan, Guilherme Leicam
Guilherme Piva, Guilherme Weber, Guilherme Winter, Gustavo Leão, Heitor Martinez, Henrique Martins, Hugo Bonemer, Hugo Carvana, Ícaro Silva, Igor Rickli, Iran Malfitano, Ítalo Rossi
Ivan de Albuquerque, Jaffar Bambirra, Jardel Filho, Jayme Matarazzo, Jece Valadão, João Baldasserini, João Miguel, João Vitti, Joaquim Lopes, Jofre Soares, John Herbert, Jonas Bloch
Jonas Mello, Jonatas Faro, Jonathan Haagensen, Jorge Dória, José Dumont, José Lewgoy, Juan Paiva, Juca de Oliveira, Juliano Laham, Júlio Andrade, Júlio Rocha, Kiko Mascarenhas
Leandro Firmino, Leandro Lima, Lee Taylor, Leonardo Brício, Leonardo Medeiros, Leonardo Miggiorin, Leonardo Vieira, Leonardo Villar, Leopoldo Pacheco, Licurgo Spinola, Lucas Leto, Luciano Szafir
Luís Melo, Luiz Carlos Tourinho, Luiz Carlos Vasconcelos, Luiz Guilherme, Marat Descartes, Marcello Melo Jr., Marcelo Faria, Márcio Kieling, Marco Ricca, Marcos Breda, Marcos Oliveira, Marcos Pitombo
Marcos Winter, Mário Frias, Mário Gomes, Matheus Abreu, Maurício Destri, Maurício Mattar, Mauro Mendonça, Max Fercondini, Michel Gomes, Michel Melamed, Miguel Magno, Miguel Rômulo
Milton Moraes, Mouhamed Harfouch, Nando Cunha, Nelson Dantas, Nelson Xavier, Nicola Siri, Norton Nascimento, Odilon Wagner, Orã Figueiredo, Oswaldo Loureiro, Otávio Müller, Paulo César Grande
Paulo César Pereio, Paulo Figueiredo, Paulo Gorgulho, Paulo Lessa, Paulo Rocha, Pedro Neschling, Pedro Novaes, Pedro Paulo Rangel, Perry Salles, Petrônio Gontijo, Phellipe Haagensen, Procópio Ferreira
Rafael Almeida, Rafael Calomeni, Rafael Zulu, Rainer Cadete, Raul Gazolla, Ravel Andrade, Ricardo Blat, Ricardo Macchi, Ricardo Tozzi, Roberto Bomtempo, Roberto Bonfim, Rocco Pitanga
Rodrigo Andrade, Rodrigo Pandolfo, Rodrigo Phavanello, Roger Gobeth, Rômulo Arantes, Rômulo Arantes Neto, Rubens Corrêa, Rubens de Falco, Samuel de Assis, Sebastião Vasconcelos, Sérgio Britto, Sérgio Cardoso
Sérgio Hondjakoff, Sérgio Loroza, Sérgio Malheiros, Sérgio Marone, Sérgio Viotti, Sidney Sampaio, Silvero Pereira, Stepan Nercessian, Tarcísio Filho, Tato Gabus Mendes, Taumaturgo Ferreira, Thelmo Fernandes
Thiago Martins, Thiago Rodrigues, Thomás Aquino, Tiago Abravanel, Tony Tornado, Umberto Magnani, Victor Fasano, Victor Pecoraro, Werner Schünemann, Zécarlos Machado, Zbigniew Ziembinski, Zózimo Bulbul

# Voice actors
Guilherme Briggs, Wendel Bezerra, Isaac Bardavid, Garcia Júnior, Márcio Seixas, Mário Monjardim, Marcelo Gastaldi, Nelson Machado, Carlos Seidl, Cecília Lemes, Selma Lopes, Miriam Ficher
Mabel Cezar, Úrsula Bezerra, Manolo Rey, Marco Ribeiro, Waldyr Sant'Anna, Gilberto Baroli, Herbert Richers, Mel Blanc

# Brazilian directors
Humberto Mauro, Mário Peixoto, Alberto Cavalcanti, Joaquim Pedro de Andrade, Leon Hirszman, Ruy Guerra, Paulo César Saraceni, Rogério Sganzerla, Júlio Bressane, Carlos Reichenbach, Walter Hugo Khouri, Roberto Farias
Luiz Carlos Barreto, Fábio Barreto, Domingos Oliveira, Suzana Amaral, Tizuka Yamasaki, Lúcia Murat, Laís Bodanzky, Tata Amaral, Sandra Werneck, Daniela Thomas, Kátia Lund, Karim Aïnouz
Marcelo Gomes, Cláudio Assis, Gabriel Mascaro, Cao Hamburger, Andrucha Waddington, Breno Silveira, Cláudio Torres, Heitor Dhalia, Beto Brant, João Moreira Salles, Silvio Tendler, Vladimir Carvalho
Sérgio Rezende, Walter Carvalho, Walter Lima Jr., Neville d'Almeida, Halder Gomes, Roberto Santucci, Daniel Rezende, Alê Abreu, Joel Zito Araújo, Jeferson De, Juliana Rojas, Susana Garcia
Afonso Poyart, José Celso Martinez Corrêa, Zé Celso, Antunes Filho, Augusto Boal, Gerald Thomas, Amir Haddad, Bia Lessa, Aderbal Freire-Filho, Gabriel Villela, Charles Möeller, Claudio Botelho

# Classic Hollywood
James Stewart, Henry Fonda, Peter Fonda, Spencer Tracy, Gary Cooper, Burt Lancaster, Robert Mitchum, William Holden, Montgomery Clift, Rock Hudson, Tony Curtis, Jack Lemmon
Walter Matthau, Errol Flynn, Rodolfo Valentino, Douglas Fairbanks, James Cagney, Edward G. Robinson, Laurence Olivier, Alec Guinness, Peter O'Toole, Richard Burton, Richard Harris, Anthony Quinn
Yul Brynner, Lee Marvin, Lee Van Cleef, Eli Wallach, Ernest Borgnine, Boris Karloff, Vincent Price, Peter Cushing, Lon Chaney, Anthony Perkins, Mickey Rooney, Dick Van Dyke
Harold Lloyd, Stan Laurel, Oliver Hardy, Johnny Weissmuller, David Niven, Tyrone Power, Glenn Ford, Joan Crawford, Lauren Bacall, Barbara Stanwyck, Olivia de Havilland, Joan Fontaine
Ginger Rogers, Mae West, Jean Harlow, Lana Turner, Jayne Mansfield, Jane Russell, Kim Novak, Natalie Wood, Debbie Reynolds, Doris Day, Deborah Kerr, Janet Leigh
Tippi Hedren, Shirley MacLaine, Anne Bancroft, Faye Dunaway, Mia Farrow, Raquel Welch, Ursula Andress, Sharon Tate, Mary Pickford, Lillian Gish, Louise Brooks, Gloria Swanson
Hattie McDaniel, Dorothy Dandridge, Esther Williams, Maureen O'Hara, Rita Moreno, Angela Lansbury, Betty White, Elizabeth Montgomery, Barbara Eden

# English-language actors
Robert Duvall, James Caan, Warren Beatty, Jon Voight, Donald Sutherland, Kiefer Sutherland, Martin Sheen, Emilio Estevez, Harvey Keitel, Ray Liotta, James Gandolfini, Burt Reynolds
Tom Selleck, Nick Nolte, Ed Harris, William Hurt, John Hurt, Dennis Hopper, Dennis Quaid, Richard Dreyfuss, Roy Scheider, Gene Wilder, Dan Aykroyd, John Belushi
Jim Belushi, Chevy Chase, John Candy, Rick Moranis, Martin Short, John Goodman, John Lithgow, John Turturro, John Cusack, John C. Reilly, John Leguizamo, John Krasinski
John Boyega, John David Washington, Steve Buscemi, Tim Robbins, Tim Roth, Tim Allen, Tim Curry, Billy Bob Thornton, Mickey Rourke, Matt Dillon, Rob Lowe, Andy García
Ethan Hawke, River Phoenix, Christian Slater, Matthew Broderick, Kevin Kline, Kevin James, Jeff Daniels, Bill Paxton, Bill Pullman, Gary Sinise, James Woods, James Spader
James Earl Jones, James Marsden, Danny Glover, Danny Trejo, Cuba Gooding Jr., Don Cheadle, Terrence Howard, Mahershala Ali, Jeffrey Wright, Giancarlo Esposito, Ving Rhames, Michael Clarke Duncan
Carl Weathers, Billy Dee Williams, Anthony Mackie, Daniel Kaluuya, Chiwetel Ejiofor, Djimon Hounsou, Colman Domingo, Sterling K. Brown, LaKeith Stanfield, Jonathan Majors, Tyler Perry, Damon Wayans
Shawn Wayans, Tyrese Gibson, Jaden Smith, Alfonso Ribeiro, Josh Brolin, Josh Hartnett, Josh Hutcherson, Josh Duhamel, Josh Peck, Josh Radnor, Josh O'Connor, Casey Affleck
Vince Vaughn, Luke Wilson, Jonah Hill, Michael Cera, Jesse Eisenberg, Jesse Plemons, Jason Segel, Jason Bateman, Jason Sudeikis, Jason Alexander, Zach Galifianakis, Ed Helms
Ken Jeong, Andy Samberg, Bill Hader, David Spade, Seann William Scott, Jason Biggs, Joseph Gordon-Levitt, Miles Teller, Glen Powell, Ansel Elgort, Armie Hammer, Ezra Miller
Logan Lerman, Dylan O'Brien, Noah Centineo, Cole Sprouse, Dylan Sprouse, KJ Apa, Evan Peters, Penn Badgley, Chace Crawford, Ed Westwick, Paul Wesley, Jared Padalecki
Misha Collins, Tom Welling, Grant Gustin, Stephen Amell, Wentworth Miller, Dominic Purcell, Andrew Lincoln, Norman Reedus, Jeffrey Dean Morgan, Steven Yeun, Jon Bernthal, Jon Hamm
Jon Cryer, Bob Odenkirk, Michael C. Hall, David Duchovny, David Harbour, David Hasselhoff, David Tennant, David Corenswet, Joe Keery, Gaten Matarazzo, Caleb McLaughlin, Charlie Heaton
Joseph Quinn, Jeremy Allen White, Jeremy Strong, Jeremy Irons, Kieran Culkin, Brian Cox, Antony Starr, Karl Urban, Jack Quaid, Johnny Galecki, Simon Helberg, Kunal Nayyar
Rainn Wilson, Ty Burrell, Ed O'Neill, Kelsey Grammer, Ted Danson, John Stamos, Bob Saget, Frankie Muniz, Chris Pine, Zachary Quinto, Zachary Levi, William Shatner
George Takei, Adam West, Lou Ferrigno, Peter Falk, Telly Savalas, Richard Dean Anderson, Don Johnson, Luke Perry, Michael Landon, Henry Winkler, Stanley Tucci, Paul Giamatti
Paul Dano, Paul Bettany, J. K. Simmons, Sam Rockwell, Sam Neill, Sam Worthington, Sam Claflin, Sam Elliott, Michael Shannon, Michael Madsen, Michael Sheen, Michael Gambon
Walton Goggins, Vincent D'Onofrio, Ron Perlman, Dave Bautista, Hayden Christensen, Haley Joel Osment, Sean Astin, Sean Bean, Andy Serkis, Hugo Weaving, Geoffrey Rush, Guy Pearce
Eric Bana, Joel Edgerton, Paul Hogan, Ben Kingsley, Kenneth Branagh, Christopher Plummer, Ian Holm, Jim Broadbent, Bill Nighy, Jonathan Pryce, Charles Dance, Robbie Coltrane
Jason Isaacs, David Thewlis, Brendan Gleeson, Domhnall Gleeson, Barry Keoghan, Andrew Scott, Martin Freeman, Simon Pegg, Stephen Fry, Stephen Graham, John Cleese, Michael Palin
Eric Idle, Clive Owen, Mark Strong, Mark Rylance, Timothy Dalton, George Lazenby, Malcolm McDowell, Alfred Molina, Dev Patel, Riz Ahmed, Nicholas Hoult, Taron Egerton
Aaron Taylor-Johnson, Richard Madden, Matt Smith, Luke Evans, Theo James, Charlie Hunnam, Charlie Cox, Jonathan Bailey, Regé-Jean Page, Tom Ellis, Asa Butterfield, Freddie Highmore
Thomas Brodie-Sangster, Will Poulter, Kit Connor, Ncuti Gatwa, Nicholas Galitzine, Simu Liu, Ke Huy Quan, Brandon Lee, David Carradine, William Zabka, Xolo Maridueña, Robert Englund
Tobin Bell, Patrick Wilson, Liev Schreiber, Aaron Eckhart, Billy Zane, Billy Porter, Lin-Manuel Miranda, Johnny Knoxville, Eugene Levy, Alan Arkin, F. Murray Abraham, Raul Julia
Christopher Lambert, Mark Harmon, Milo Ventimiglia, Matt Bomer, Eric Dane, Jesse Williams, Cory Monteith, Darren Criss, Corbin Bleu, Adam Brody, Adam Scott, Dave Franco
Alan Ritchson, Owen Cooper

# English-language actresses
Sally Field, Jessica Lange, Sissy Spacek, Geena Davis, Holly Hunter, Helen Hunt, Annette Bening, Anjelica Huston, Kathleen Turner, Melanie Griffith, Daryl Hannah, Andie MacDowell
Diane Lane, Laura Dern, Laura Linney, Marisa Tomei, Patricia Arquette, Robin Wright, Linda Hamilton, Linda Blair, Shelley Duvall, Ellen Burstyn, Lily Tomlin, Bo Derek
Molly Ringwald, Jennifer Connelly, Jennifer Coolidge, Jennifer Grey, Jennifer Beals, Jennifer Love Hewitt, Sarah Michelle Gellar, Sarah Paulson, Sarah Snook, Neve Campbell, Alicia Silverstone, Brittany Murphy
Christina Ricci, Christina Applegate, Claire Danes, Claire Foy, Katie Holmes, Katherine Heigl, Kate Beckinsale, Rachel Weisz, Rosamund Pike, Carey Mulligan, Sienna Miller, Michelle Williams
Maggie Gyllenhaal, Rooney Mara, Kate Mara, Jessica Biel, Eva Mendes, Eva Green, Rosario Dawson, Jordana Brewster, Morena Baccarin, Camilla Belle, Kaya Scodelario, Olivia Wilde
Elizabeth Banks, Elizabeth Debicki, Elizabeth Hurley, Elisabeth Moss, Kristen Bell, Kristen Wiig, Amy Poehler, Maya Rudolph, Julia Louis-Dreyfus, Rebel Wilson, Anna Faris, Isla Fisher
Rose Byrne, Toni Collette, Zooey Deschanel, Aubrey Plaza, Kathryn Hahn, Catherine O'Hara, Jean Smart, Allison Janney, Fran Drescher, Kim Cattrall, Cynthia Nixon, Kristin Davis
Teri Hatcher, Gillian Anderson, Mariska Hargitay, Lauren Graham, Alexis Bledel, Leighton Meester, Mischa Barton, Lucy Hale, Ashley Benson, Shay Mitchell, Ashley Tisdale, Ashley Olsen
Mary-Kate Olsen, Amanda Bynes, Jennette McCurdy, Victoria Justice, Bella Thorne, Lea Michele, Naya Rivera, Lili Reinhart, Camila Mendes, Madelaine Petsch, Kiernan Shipka, Joey King
Chloë Grace Moretz, Shailene Woodley, Hailee Steinfeld, Abigail Breslin, Alexandra Daddario, Margaret Qualley, Mikey Madison, Maya Hawke, Natalia Dyer, Hunter Schafer, Alexa Demie, Rachel Zegler
Bella Ramsey, Ayo Edebiri, Emma Myers, Emma Mackey, Emma Corrin, Emma D'Arcy, Milly Alcock, Daisy Ridley, Daisy Edgar-Jones, Felicity Jones, Lily James, Lily Gladstone
Lily-Rose Depp, Vanessa Kirby, Vanessa Redgrave, Jodie Comer, Phoebe Waller-Bridge, Phoebe Dynevor, Nicola Coughlan, Lena Headey, Natalie Dormer, Gwendoline Christie, Karen Gillan, Hayley Atwell
Evangeline Lilly, Cobie Smulders, Alyson Hannigan, Mayim Bialik, Melissa Rauch, Jenna Fischer, Mindy Kaling, America Ferrera, Gina Rodriguez, Kerry Washington, Taraji P. Henson, Regina King
Jada Pinkett Smith, Thandiwe Newton, Tessa Thompson, Zoë Kravitz, Letitia Wright, Danai Gurira, Keke Palmer, Tichina Arnold, Pam Grier, Laverne Cox, Awkwafina, Gemma Chan
Carrie-Anne Moss, Bryce Dallas Howard, Vera Farmiga, Evan Rachel Wood, Rachel Brosnahan, Julia Garner, Julia Stiles, Juliette Lewis, Imelda Staunton, Julie Walters, Julie Christie, Charlotte Rampling
Kristin Scott Thomas, Emily Watson, Sally Hawkins, Bonnie Wright, Evanna Lynch, Lucy Lawless, Shannen Doherty, Alyssa Milano, Denise Richards, Carmen Electra, Joan Collins, Jacqueline Bisset
Jane Birkin, Geraldine Chaplin, Ariana DeBose, Cynthia Erivo, Natasha Lyonne

# European actors
Jean-Paul Belmondo, Jean Gabin, Jean Dujardin, Jean-Louis Trintignant, Yves Montand, Louis de Funès, Vincent Cassel, Daniel Auteuil, Louis Garrel, Jeanne Moreau, Isabelle Adjani, Sophie Marceau
Audrey Tautou, Léa Seydoux, Adèle Exarchopoulos, Charlotte Gainsbourg, Julie Delpy, Fanny Ardant, Anouk Aimée, Simone Signoret, Anna Karina, Sarah Bernhardt, Romy Schneider, Claudia Cardinale
Gina Lollobrigida, Anna Magnani, Monica Vitti, Giulietta Masina, Ornella Muti, Isabella Rossellini, Vittorio Gassman, Alberto Sordi, Franco Nero, Giuliano Gemma, Toni Servillo, Michele Morrone
Anita Ekberg, Liv Ullmann, Max von Sydow, Stellan Skarsgård, Alexander Skarsgård, Bill Skarsgård, Alicia Vikander, Rebecca Ferguson, Noomi Rapace, Renate Reinsve, Nikolaj Coster-Waldau, Rutger Hauer
Famke Janssen, Klaus Kinski, Nastassja Kinski, Bruno Ganz, Daniel Brühl, Diane Kruger, Sandra Hüller, Álvaro Morte, Pedro Alonso, Alba Flores, Itziar Ituño, Najwa Nimri
Miguel Herrán, Jaime Lorente, Ester Expósito, Arón Piper, Mario Casas, Carmen Maura, Marisa Paredes, Victoria Abril, Rossy de Palma, Elsa Pataky, Paz Vega, Karla Sofía Gascón
Joaquim de Almeida, Maria de Medeiros, Daniela Ruah, Nuno Lopes, Can Yaman, Hande Erçel, Kerem Bürsin

# Latin American and Asian actors
Diego Luna, Eugenio Derbez, Eiza González, Yalitza Aparicio, Tenoch Huerta, Kate del Castillo, María Félix, Dolores del Río, Verónica Castro, Lucía Méndez, Victoria Ruffo, Adela Noriega
Itatí Cantoral, Angelique Boyer, Sebastián Rulli, William Levy, Fernando Colunga, Alfonso Herrera, Bárbara Mori, Ludwika Paleta, Angelines Fernández, Raúl Padilla, Horacio Gómez Bolaños, Guillermo Francella
Norma Aleandro, Cecilia Roth, Chino Darín, Leonardo Sbaraglia, Natalia Oreiro, Édgar Ramírez, Ana María Orozco, Toshiro Mifune, Ken Watanabe, Hiroyuki Sanada, Anna Sawai, Chow Yun-fat
Tony Leung, Donnie Yen, Gong Li, Zhang Ziyi, Maggie Cheung, Stephen Chow, Tony Jaa, Bolo Yeung, Song Kang-ho, Lee Jung-jae, Lee Min-ho, Lee Byung-hun
Lee Jong-suk, Lee Dong-wook, Gong Yoo, Hyun Bin, Son Ye-jin, Park Seo-joon, Park Shin-hye, Park Eun-bin, Song Joong-ki, Song Hye-kyo, Kim Soo-hyun, Cha Eun-woo
Jung Ho-yeon, Bae Doona, Youn Yuh-jung, Shah Rukh Khan, Amitabh Bachchan, Aamir Khan, Salman Khan, Irrfan Khan, Aishwarya Rai, Priyanka Chopra, Deepika Padukone, Freida Pinto

# Foreign directors and producers
John Ford, Howard Hawks, Frank Capra, John Huston, Elia Kazan, William Wyler, Cecil B. DeMille, D. W. Griffith, David Lean, Sidney Lumet, Sydney Pollack, Sam Peckinpah
Robert Altman, John Cassavetes, Mike Nichols, Mel Brooks, Blake Edwards, Bob Fosse, William Friedkin, Milos Forman, Terrence Malick, Terry Gilliam, Michael Mann, Ron Howard
Rob Reiner, Richard Donner, Chris Columbus, John Hughes, John Landis, John Waters, John Woo, George Romero, George Miller, David Cronenberg, Sam Raimi, Sam Mendes
Tony Scott, Joel Coen, Ethan Coen, Irmãos Coen, Irmãos Russo, Lana Wachowski, Lilly Wachowski, Paul Thomas Anderson, Paul Verhoeven, Darren Aronofsky, Steven Soderbergh, Richard Linklater
Gus Van Sant, Jim Jarmusch, Spike Jonze, Charlie Kaufman, Noah Baumbach, Damien Chazelle, Barry Jenkins, Ryan Coogler, Ava DuVernay, Kathryn Bigelow, Jane Campion, Chloé Zhao
Patty Jenkins, Nora Ephron, Nancy Meyers, Sean Baker, Ari Aster, Robert Eggers, Robert Rodriguez, James Wan, Mike Flanagan, Jon Favreau, Joss Whedon, Taika Waititi
Todd Phillips, Rian Johnson, Matt Reeves, Edgar Wright, Danny Boyle, Ken Loach, Mike Leigh, Baz Luhrmann, Peter Weir, Roland Emmerich, Judd Apatow, Roger Corman
Ed Wood, Sergei Eisenstein, Andrei Tarkovsky, Dziga Vertov, Fritz Lang, F. W. Murnau, Leni Riefenstahl, Werner Herzog, Wim Wenders, Rainer Werner Fassbinder, Michael Haneke, Jean Renoir
Jacques Tati, Agnès Varda, Alain Resnais, Éric Rohmer, Claude Chabrol, Robert Bresson, Louis Malle, Luc Besson, Jean-Pierre Jeunet, François Ozon, Gaspar Noé, Céline Sciamma
Justine Triet, Jacques Audiard, Costa-Gavras, Alice Guy, Vittorio De Sica, Roberto Rossellini, Luchino Visconti, Michelangelo Antonioni, Pier Paolo Pasolini, Franco Zeffirelli, Ettore Scola, Giuseppe Tornatore
Dario Argento, Nanni Moretti, Paolo Sorrentino, Luca Guadagnino, Carlos Saura, Alejandro Amenábar, Manoel de Oliveira, Krzysztof Kieslowski, Andrzej Wajda, Emir Kusturica, Yorgos Lanthimos, Thomas Vinterberg
Joachim Trier, Ruben Östlund, Alejandro González Iñárritu, Alejandro Jodorowsky, Juan José Campanella, Lucrecia Martel, Pablo Larraín, Yasujiro Ozu, Kenji Mizoguchi, Takeshi Kitano, Hirokazu Kore-eda, Isao Takahata
Makoto Shinkai, Satoshi Kon, Hideaki Anno, Wong Kar-wai, Ang Lee, Zhang Yimou, Park Chan-wook, Abbas Kiarostami, Asghar Farhadi, Jafar Panahi, Satyajit Ray, Shonda Rhimes
Ryan Murphy, Vince Gilligan, Aaron Sorkin, Chuck Lorre, Gene Roddenberry, Seth MacFarlane, Jim Henson, John Lasseter, Brad Bird, Pete Docter, Chuck Jones, Tex Avery
William Hanna, Joseph Barbera, Walter Lantz, Stephen Hillenburg, Constantin Stanislavski, Peter Brook

# Further Brazilian actors
Paulo José, Maria Flor, Agnes Brichta, Alana Cabral, Alice Milagres, Aline Borges, Ana Cecília Costa, Ana Hikari, Ana Paula Bouzas, Ana Paula Tabalipa, Anna Rita Cerqueira, Anaju Dorigon
Andréa Avancini, Bella Piero, Bruna Di Tullio, Carla Cristina Cardoso, Carol Macedo, Carolinie Figueiredo, Cinara Leal, Cláudia Netto, Cristina Prochaska, Cyria Coentro, Dandara Mariana, Dani Barros
Daniele Valente, Débora Ozório, Duda Reis, Elisa Volpatto, Fernanda Concon, Fernanda Marques, Gabriela Loran, Gabriela Moreyra, Gabriella Saraivah, Giselle Batista, Michelle Batista, Giulia Benite
Guida Vianna, Heloisa Honein, Hylka Maria, Ingra Lyberato, Isabella Scherer, Jeniffer Dias, Joana de Verona, Julia Konrad, Kizi Vaz, Lellê, Lidi Lisboa, Lorena Queiroz
Luana Xavier, Luellem de Castro, Maitê Padilha, Malu Rodrigues, Maria Bopp, Maria Joana, Mariana Molina, Mariana Xavier, Marisol Ribeiro, Naruna Costa, Pally Siqueira, Pathy Dejesus
Priscila Steinman, Raissa Chaddad, Renata Gaspar, Rhaisa Batista, Talita Younan, Tammy Di Calafiori, Tânia Maria, Teca Pereira, Thaíssa Carvalho, Titina Medeiros, Vilma Melo, Yara de Novaes
Yara Charry, Adanilo, André Arteche, André Bankoff, André Lamoglia, Bernardo Velasco, Breno Ferreira, Bruno Udovic, Caio Manhente, Caio Vegatti, Cláudio Gabriel, Daniel Blanco
Daniel Erthal, Daniel Rangel, Diego Martins, Diego Montez, Digão Ribeiro, Dudu Pelizzari, Eike Duarte, Emiliano D'Avila, Fábio Audi, Felipe Abib, Felipe Roque
Francisco Vitti, Gabriel Falcão, Gabriel Santana, Ghilherme Lobo, Guilherme Hamacek, Guito, Gustavo Machado, Henrique Zaga, Igor Angelkorte, Jackson Costa, Jean Paulo Campos, João Côrtes
João Fernandes, João Guilherme Ávila, João Pedro Zappa, Jorge de Sá, José Condessa, Júlio Machado, Leonardo Bittencourt, Lucas Penteado, Lucas Veloso, Luís Navarro, Maicon Rodrigues, Matheus Costa
Matheus Fagundes, Mussunzinho, Nando Rodrigues, Pablo Morais, Pedro Waddington, Rafael Losso, Rafael Queiroz, Raphael Logam, Raphael Vianna, Ricardo Teodoro, Rodrigo Veronese, Rômulo Braga
Ronny Kriwat, Thierry Figueira, Thomaz Costa, Vinícius de Oliveira, Vitor Thiré, Wagner Santisteban, Xando Graça

# Further foreign actors
Alan Alda, Alan Cumming, Alan Tudyk, Albert Finney, Alden Ehrenreich, Alex Pettyfer, Alexander Ludwig, Alfie Allen, Andre Braugher, Anton Yelchin, Ben Barnes, Ben Whishaw
Ben Mendelsohn, Bernie Mac, Billy Crudup, Bob Hoskins, Boyd Holbrook, Brian Tyree Henry, Bruce Campbell, Bruce Dern, Callum Turner, Cary Elwes, Chad Michael Murray, Charles Melton
Chris Cooper, Chris O'Donnell, Chris Colfer, Christopher Meloni, Damian Lewis, Dan Stevens, Dane DeHaan, David Arquette, David Boreanaz, Dean Norris, Dominic West, Dominic Monaghan
Drew Starkey, Dylan Minnette, Edward Furlong, Eric Roberts, Eric Stonestreet, Freddie Prinze Jr., Gabriel Byrne, Gabriel Macht, Gary Coleman, Harris Dickinson, Henry Golding, Hero Fiennes Tiffin
Iain Glen, Ian McShane, Jack Gleeson, Jack O'Connell, James Cromwell, James Van Der Beek, Jamie Bell, Jamie Campbell Bower, Jared Harris, Jason Schwartzman, Jay Baruchel, Jim Caviezel
Joe Alwyn, Joe Locke, Joe Manganiello, Joel Kinnaman, Jonathan Groff, Jonathan Rhys Meyers, Jonathan Roumie, Joseph Fiennes, Joseph Morgan, Josh Gad, Josh Holloway, Joshua Jackson
Justin Baldoni, Justin Chambers, Justin Long, Justin Theroux, Kellan Lutz, Kumail Nanjiani, Kyle MacLachlan, Lee Pace, Louis Partridge, Matthew Fox, Matthew Goode, Matthew Lillard
Matthew Macfadyen, Matthew Gray Gubler, Michael Peña, Nathan Fillion, Nick Offerman, Noah Wyle, Patrick J. Adams, Patrick Schwarzenegger, Peter Capaldi, Peter Sarsgaard, Richard E. Grant, Robert Patrick
Robert Sheehan, Rupert Everett, Sam Heughan, Scott Eastwood, Shemar Moore, Simon Baker, Stephen Lang, Terence Stamp, Timothy Olyphant, Timothy Spall, Tom Wilkinson, Topher Grace
Travis Fimmel, Tyler Posey, Tyler Hoechlin, Warwick Davis, William H. Macy, Wilmer Valderrama, Yahya Abdul-Mateen, Zach Braff, Aimee Lou Wood, Alison Brie, Anna Paquin, Anna Chlumsky
Ashley Judd, Ashley Greene, Brenda Song, Brittany Snow, Cailee Spaeny, Caitríona Balfe, Calista Flockhart, Carla Gugino, Carrie Coon, Chloë Sevigny, Christina Hendricks, Cristin Milioti
Debby Ryan, Dianna Agron, Elisha Cuthbert, Elisabeth Shue, Ella Purnell, Emily Deschanel, Emily Osment, Emily VanCamp, Emmy Rossum, Felicity Huffman, Gabrielle Union, Gemma Arterton
Hayden Panettiere, Heather Graham, Isabela Merced, Jaime Pressly, January Jones, Jennifer Jason Leigh, Jennifer Morrison, Jessie Buckley, Julianna Margulies, Julie Bowen, Kaitlyn Dever, Kat Dennings
Kat Graham, Kate McKinnon, Kate Walsh, Katherine Langford, Katheryn Winnick, Keri Russell, Kirstie Alley, Krysten Ritter, Lana Condor, Lana Parrilla, Lauren Cohan, Leslie Mann
Linda Cardellini, Madelyn Cline, Mara Wilson, Marcia Cross, Mary Elizabeth Winstead, Mckenna Grace, Melissa Benoist, Melissa Joan Hart, Mena Suvari, Michelle Monaghan, Michelle Trachtenberg, Mira Sorvino
Naomie Harris, Naomi Scott, Olga Kurylenko, Olivia Cooke, Olivia Munn, Pom Klementieff, Rashida Jones, Raven-Symoné, Rebecca Hall, Rene Russo, Sarah Hyland, Selma Blair
Sofia Carson, Sophia Bush, Tatiana Maslany, Troian Bellisario, Uzo Aduba, Virginia Madsen
