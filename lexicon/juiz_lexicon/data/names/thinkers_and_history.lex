format: 1
# Scholars, scientists, historical figures, saints and religious leaders.

[names]

# Brazilian scholars and scientists
Caio Prado Júnior, Raymundo Faoro, Antonio Candido, Roberto Schwarz, Alfredo Bosi, Capistrano de Abreu, Oliveira Vianna, Nelson Werneck Sodré, Boris Fausto, José Murilo de Carvalho, Evaldo Cabral de Mello, Lilia Schwarcz
Heloisa Starling, Mary Del Priore, Emília Viotti da Costa, Alberto da Costa e Silva, Luiz Antonio Simas, Roberto DaMatta, Eduardo Viveiros de Castro, Manuela Carneiro da Cunha, Octavio Ianni, Jessé Souza, Sérgio Abranches, Luiz Eduardo Soares
Abdias do Nascimento, Sueli Carneiro, Beatriz Nascimento, Kabengele Munanga, Muniz Sodré, Cida Bento, Nêgo Bispo, Heleieth Saffioti, Rose Marie Muraro, Heloisa Buarque de Hollanda, Debora Diniz, Marcia Tiburi
Viviane Mosé, Vladimir Safatle, Lúcia Helena Galvão, José Arthur Giannotti, José Guilherme Merquior, Roberto Mangabeira Unger, Maria Rita Kehl, Contardo Calligaris, Christian Dunker, Vera Iaconelli, Flávio Gikovate, Maria da Conceição Tavares
Paul Singer, Eugênio Gudin, Edmar Bacha, Persio Arida, André Lara Resende, Eduardo Giannetti, Luiz Gonzaga Belluzzo, Monica de Bolle, Ricardo Amorim, Anísio Teixeira, Fernando de Azevedo, Lourenço Filho
Dermeval Saviani, Magda Soares, Josué de Castro, Aziz Ab'Sáber, Evanildo Bechara, Celso Cunha, Antônio Houaiss, Marcos Bagno, Mário Schenberg, José Leite Lopes, José Goldemberg, Ricardo Galvão
Carlos Nobre, Paulo Artaxo, Duília de Mello, Marcelo Viana, Jacob Palis, Johanna Döbereiner, Mayana Zatz, Lygia da Veiga Pereira, Sidarta Ribeiro, Suzana Herculano-Houzel, Natalia Pasternak, Margareth Dalcolmo
Jaqueline Goes, Ester Sabino, Dimas Covas, Paulo Niemeyer, Roberto Kalil, David Uip, Ludhmila Hajjar, Euryclides Zerbini, Angelita Habr-Gama, Sérgio Arouca, Juliano Moreira, Nina Rodrigues
Miguel Couto, Gaspar Vianna, Evandro Chagas, Emílio Goeldi, Fritz Müller, Peter Lund, Augusto Ruschi, José Lutzenberger, Graziela Barroso, Ana Primavesi, Roquette-Pinto, Hercule Florence
André Rebouças, Teodoro Sampaio, Enedina Alves Marques, Orlando Villas-Bôas, Cláudio Villas-Bôas, Irmãos Villas-Bôas, Sydney Possuelo, Silvio Meira, Ronaldo Lemos, Dorina Nowill

# Brazilian and Portuguese history
Martim Afonso de Sousa, Tomé de Sousa, Mem de Sá, Duarte Coelho, Duarte da Costa, João Ramalho, Hans Staden, Jean de Léry, Nicolas Durand de Villegagnon, Arariboia, Cunhambebe
Tibiriçá, Catarina Paraguaçu, Sepé Tiaraju, Filipe Camarão, Clara Camarão, Henrique Dias, Domingos Calabar, Domingos Jorge Velho, Aqualtune, Tereza de Benguela, Luísa Mahin
Esperança Garcia, Chico Rei, Manuel Beckman, Filipe dos Santos, Joaquim Silvério dos Reis, Bárbara Heliodora, Bárbara de Alencar, Frei Caneca, Joana Angélica, Maria Felipa, Cipriano Barata, Diogo Feijó
Regente Feijó, Evaristo da Veiga, Eusébio de Queirós, Visconde do Rio Branco, Visconde de Ouro Preto, Marquês de Tamandaré, Almirante Tamandaré, Almirante Barroso, General Osório, Conde d'Eu, Teresa Cristina, Amélia de Leuchtenberg
Condessa de Barral, David Canabarro, Gumercindo Saraiva, João Cândido, Plácido de Castro, Mascarenhas de Morais, Tia Ciata, Dona Beja, Luz del Fuego, Nair de Tefé
Antônio Silvino, Edson Luís, Honestino Guimarães, Margarida Alves, Dorothy Stang, Bruno Pereira, Txai Suruí, Auguste de Saint-Hilaire, Percy Fawcett, Infante Dom Henrique, Dom Manuel I, Dom João I
Dom João II, Dom João III, Dom João IV, Dom João V, Dom José I, Dom Dinis, Dom Miguel, Dona Maria II, Nuno Álvares Pereira, Afonso de Albuquerque, Gil Eanes, Diogo Cão
Gago Coutinho, Sacadura Cabral, Aristides de Sousa Mendes, Aracy de Carvalho, Salgueiro Maia, Viriato

# Antiquity and the Middle Ages
Sargão, Assurbanípal, Dario I, Cambises, Artaxerxes, Akhenaton, Hatshepsut, Tutmés III, Sólon, Clístenes, Licurgo
Temístocles, Alcibíades, Filipe da Macedônia, Tucídides, Xenofonte, Estrabão, Tito Lívio, Suetônio, Flávio Josefo, Plínio o Velho, Pompeu Magno, Marco Licínio Crasso
Cipião Africano, Tibério Graco, Caio Graco, Catilina, Agripina, Messalina, Diocleciano, Teodósio, Justiniano, Caracala, Vercingetórix, Boudica
Alarico, Odoacro, Carlos Martel, Pepino o Breve, Guilherme o Conquistador, Leonor da Aquitânia, João Sem Terra, Frederico Barbarossa, Filipe o Belo, Jacques de Molay, Alfredo o Grande
Leif Erikson, Robert the Bruce, Vlad Tepes, Vlad o Empalador, Kublai Khan, Tamerlão, Qin Shi Huang, Zheng He, Ibn Battuta, Ibn Khaldun, Mansa Musa, Harun al-Rashid
Lady Godiva

# Modern world history
Lourenço de Médici, Catarina de Médici, César Bórgia, Lucrécia Bórgia, Rodrigo Bórgia, Girolamo Savonarola, Tomás de Torquemada, Isabel de Castela, Fernando de Aragão, Joana a Louca, Carlos V, Filipe II
Catarina de Aragão, Maria Stuart, Maria Tudor, Ricardo III, Henrique V, Thomas Cromwell, Oliver Cromwell, Guy Fawkes, Walter Raleigh, Jorge III, Jorge VI, Eduardo VIII
Wallis Simpson, Príncipe Philip, Príncipe Andrew, Príncipe George, Princesa Margaret, Princesa Anne, Princesa Charlotte, Camilla Parker Bowles, Sarah Ferguson, Rei Juan Carlos, Felipe VI, Letizia Ortiz
Príncipe Rainier, Albert de Mônaco, Caroline de Mônaco, Rainha Silvia, Rainha Rania, Akihito, Naruhito, Cardeal Richelieu, Cardeal Mazarin, Jean-Baptiste Colbert, Luís XIII, Luís XV
Madame de Pompadour, Georges Danton, Jean-Paul Marat, Olympe de Gouges, Marquês de Lafayette, Talleyrand, Josefina de Beauharnais, Napoleão III, Alfred Dreyfus, Almirante Nelson, Duque de Wellington, Klemens von Metternich
Frederico o Grande, Pedro o Grande, Anastásia Romanov, Francisco Ferdinando, Gavrilo Princip, Guilherme II, Solimão o Magnífico, Shah Jahan, Oda Nobunaga, Toyotomi Hideyoshi, Tokugawa Ieyasu, Miyamoto Musashi
Pu Yi, Shaka Zulu, Rainha Nzinga, Atahualpa, Túpac Amaru, Cuauhtémoc, Malinche, Bartolomé de las Casas, Francisco de Orellana, Cabeza de Vaca, Ponce de León, Vicente Pinzón
José de San Martín, Bernardo O'Higgins, José Artigas, Manuel Belgrano, Antonio José de Sucre, Miguel Hidalgo, Solano López, Toussaint Louverture, Thomas Paine, Paul Revere, Robert E. Lee, General Custer
Davy Crockett, Calamity Jane, Annie Oakley, Cavalo Louco, Sacagawea, Harriet Tubman, Frederick Douglass, Sojourner Truth, Emmeline Pankhurst, Emma Goldman
Clara Zetkin, Alexandra Kollontai, Gloria Steinem, Betty Friedan, Marsha P. Johnson, George Floyd, Wangari Maathai, Henri Dunant, Erwin Rommel, George Patton, Douglas MacArthur, Bernard Montgomery
Gueorgui Jukov, Joseph Goebbels, Heinrich Himmler, Hermann Göring, Adolf Eichmann, Josef Mengele, Rudolf Hess, Albert Speer, Eva Braun, Oskar Schindler, Sophie Scholl, Irena Sendler
Lee Harvey Oswald, Eliot Ness, Lucky Luciano, John Dillinger, Charles Manson, Jim Jones, Anne Bonny, Henry Morgan, Capitão Kidd, David Livingstone, Ernest Shackleton, Robert Falcon Scott
Thor Heyerdahl, Howard Carter, Jean-François Champollion, Hiram Bingham, Charles Lindbergh, Michael Collins, John Glenn, Alan Shepard, Jim Lovell, Sally Ride, Mae Jemison, Chris Hadfield
Alexei Leonov, Madame Tussaud

# Philosophy and the human sciences
Anaxímenes, Anaxágoras, Empédocles, Górgias, Plotino, Lucrécio, Boécio, Pedro Abelardo, Guilherme de Ockham, Duns Scotus, Roger Bacon, Averróis
Maimônides, Mêncio, Pico della Mirandola, Étienne de La Boétie, Jean Bodin, Hugo Grócio, George Berkeley, Edmund Burke, Jeremy Bentham, Mary Wollstonecraft, Cesare Beccaria, Cesare Lombroso
Jean d'Alembert, Johann Fichte, Friedrich Schelling, Ludwig Feuerbach, Alexis de Tocqueville, Pierre-Joseph Proudhon, Piotr Kropotkin, Charles Fourier, Robert Owen, Herbert Spencer, William James, John Dewey
Charles Peirce, Gottlob Frege, Edmund Husserl, Henri Bergson, Maurice Merleau-Ponty, Gaston Bachelard, Emmanuel Levinas, Paul Ricoeur, Simone Weil, Karl Jaspers, Ortega y Gasset, Emil Cioran
Max Horkheimer, Herbert Marcuse, Erich Fromm, György Lukács, Louis Althusser, Roland Barthes, Jean Baudrillard, Guy Debord, Félix Guattari, Edgar Morin, Bruno Latour, Pierre Lévy
Gilles Lipovetsky, Jacques Rancière, Alain Badiou, Giorgio Agamben, Norberto Bobbio, Domenico De Masi, Slavoj Žižek, Thomas Kuhn, John Rawls, Robert Nozick, Ronald Dworkin, Hans Kelsen
Carl Schmitt, Isaiah Berlin, Peter Singer, Michael Sandel, Martha Nussbaum, Daniel Dennett, Roger Scruton, Alain de Botton, Jordan Peterson, Sam Harris, Christopher Hitchens, Frantz Fanon
Achille Mbembe, Edward Said, Stuart Hall, Bell Hooks, Silvia Federici, Donna Haraway, Naomi Klein, Marshall McLuhan, Manuel Castells, Anthony Giddens, Norbert Elias, Georg Simmel
Erving Goffman, Boaventura de Sousa Santos, Francis Fukuyama, Samuel Huntington, Carl von Clausewitz, Marcel Mauss, Franz Boas, Bronislaw Malinowski, Margaret Mead, Clifford Geertz, Mircea Eliade, Joseph Campbell
Eric Hobsbawm, Marc Bloch, Fernand Braudel, Jacques Le Goff, Carlo Ginzburg, Edward Gibbon, Jared Diamond, David Harvey, Mikhail Bakhtin, Roman Jakobson, Steven Pinker, Ludwik Zamenhof
Friedrich Hayek, Ludwig von Mises, Joseph Schumpeter, Alfred Marshall, Vilfredo Pareto, Paul Samuelson, John Kenneth Galbraith, Paul Krugman, Joseph Stiglitz, Amartya Sen, Thomas Piketty, Thomas Sowell
Daron Acemoglu, Esther Duflo, Daniel Kahneman, Richard Thaler, Nassim Taleb, Raúl Prebisch, Wilhelm Wundt, Alfred Adler, Anna Freud, Melanie Klein, Donald Winnicott, Wilhelm Reich
Sándor Ferenczi, John Bowlby, Carl Rogers, Abraham Maslow, Viktor Frankl, Erik Erikson, Albert Bandura, Aaron Beck, Howard Gardner, Stanley Milgram, Philip Zimbardo, Hermann Rorschach
Alfred Kinsey, Irvin Yalom, Henri Wallon, Emilia Ferreiro, Célestin Freinet, Johann Pestalozzi, Rudolf Steiner, Comenius

# Science and invention
Aristarco de Samos, Hiparco, Al-Khwarizmi, Christiaan Huygens, Giovanni Cassini, William Herschel, Caroline Herschel, Henrietta Leavitt, Vera Rubin, Georges Lemaître, Jocelyn Bell, Kip Thorne
Roger Penrose, Michio Kaku, Brian Greene, Carlo Rovelli, Henry Cavendish, Luigi Galvani, Hans Christian Oersted, Gustav Kirchhoff, Christian Doppler, Léon Foucault, Sadi Carnot, Ludwig Boltzmann
Ernst Mach, Daniel Fahrenheit, Henri Becquerel, Irène Joliot-Curie, J. J. Thomson, James Chadwick, Hendrik Lorentz, Max Born, Wolfgang Pauli, Louis de Broglie, Lise Meitner, Otto Hahn
Edward Teller, Leo Szilard, Andrei Sakharov, Murray Gell-Mann, Wernher von Braun, Sergei Korolev, Robert Goddard, Joseph Priestley, Humphry Davy, Gay-Lussac, Jöns Jacob Berzelius, Svante Arrhenius
August Kekulé, Robert Bunsen, Fritz Haber, Le Chatelier, Dorothy Hodgkin, Albert Hofmann, Leonardo de Pisa, Girolamo Cardano, John Napier, Daniel Bernoulli, Joseph-Louis Lagrange, Joseph Fourier
Augustin-Louis Cauchy, Évariste Galois, Bernhard Riemann, Georg Cantor, David Hilbert, Henri Poincaré, Kurt Gödel, George Boole, Thomas Bayes, John Venn, Emmy Noether, Sophie Germain
Benoît Mandelbrot, Paul Erdős, Andrew Wiles, Grigori Perelman, Terence Tao, Maryam Mirzakhani, Andreas Vesalius, William Harvey, Antonie van Leeuwenhoek, Francesco Redi, Lazzaro Spallanzani, Georges Cuvier
Alfred Russel Wallace, Thomas Huxley, Ernst Haeckel, Francis Galton, Charles Lyell, Alfred Wegener, Charles Richter, Mary Anning, James Watson, Francis Crick, Thomas Hunt Morgan, Barbara McClintock
Lynn Margulis, Stephen Jay Gould, Edward O. Wilson, Konrad Lorenz, Dian Fossey, Rachel Carson, James Lovelock, Sylvia Earle, Aleksandr Oparin, Jennifer Doudna, Katalin Karikó
Svante Pääbo, Norman Borlaug, Joseph Lister, Ignaz Semmelweis, Claude Bernard, Rudolf Virchow, Paul Ehrlich, Jonas Salk, Frederick Banting, Karl Landsteiner, Christiaan Barnard, Luc Montagnier
Alois Alzheimer, James Parkinson, Hans Asperger, Jean-Martin Charcot, Philippe Pinel, Santiago Ramón y Cajal, Rita Levi-Montalcini, Oliver Sacks, António Damásio, Egas Moniz, Virginia Apgar, Samuel Hahnemann
Albert Schweitzer, Henrietta Lacks, Joseph Pilates, George Stephenson, Robert Fulton, Eli Whitney, Samuel Colt, Charles Goodyear, George Westinghouse, George Eastman, Elisha Otis, Nikolaus Otto
Ferdinand von Zeppelin, Irmãos Montgolfier, Otto Lilienthal, Louis Blériot, Igor Sikorsky, John Logie Baird, Antonio Meucci, Mikhail Kalashnikov, Ernő Rubik, Claude Shannon, Norbert Wiener, Konrad Zuse
Dennis Ritchie, Ken Thompson, Donald Knuth, Edsger Dijkstra, Vint Cerf, Richard Stallman, Guido van Rossum, Bjarne Stroustrup, Margaret Hamilton, Dorothy Vaughan, Marvin Minsky, Geoffrey Hinton
Yann LeCun, Ray Kurzweil, Aaron Swartz, Kevin Mitnick, Martin Cooper

# Saints
São Bernardo de Claraval, São Boaventura, São Jerônimo, São Domingos de Gusmão, São Francisco Xavier, São Francisco de Sales, São Francisco de Paula, São Vicente de Paulo, São Camilo de Lellis, São João da Cruz, São João Bosco, São João Crisóstomo
São João Maria Vianney, São Domingos Sávio, São Luís Gonzaga, São Geraldo Majela, São Filipe Néri, São Carlos Borromeu, São Maximiliano Kolbe, São Martinho de Tours, São Martinho de Porres, São Gregório Magno, São Pio de Pietrelcina, Padre Pio
São Lázaro, São Cipriano, São Barnabé, São Matias, São Simão, São Timóteo, São Peregrino, São Charbel, São Basílio, São Cirilo, São Dimas, São Tarcísio
São Raimundo Nonato, São Pedro de Alcântara, São Crispim, Santo Estêvão, Santo Ambrósio, Santo Anselmo, Santo Antão, Santo Onofre, Santo Ivo, Santo Isidoro, Santo Atanásio, Santo Irineu
Santo Alberto Magno, Santo Afonso de Ligório, Santa Teresa d'Ávila, Santa Teresa de Jesus, Santa Catarina de Sena, Santa Catarina de Alexandria, Santa Inês, Santa Helena, Santa Isabel, Santa Águeda, Santa Apolônia, Santa Filomena
Santa Faustina, Santa Bernadete, Santa Brígida, Santa Rosa de Lima, Santa Maria Goretti, Santa Gianna, Santa Josefina Bakhita, Santa Paulina, Madre Paulina, Santa Sara Kali, Santa Zita
Santa Verônica, Santa Escolástica, Hildegarda de Bingen, Edith Stein, Josemaría Escrivá, Óscar Romero, Nhá Chica, Irmã Lúcia, Escrava Anastácia, Nossa Senhora da Conceição, Nossa Senhora do Carmo, Nossa Senhora do Rosário
Nossa Senhora das Dores, Nossa Senhora da Penha, Nossa Senhora dos Navegantes, Nossa Senhora do Perpétuo Socorro, Nossa Senhora Auxiliadora, Nossa Senhora Desatadora dos Nós, Nossa Senhora da Glória, Nossa Senhora do Bom Parto, Nossa Senhora dos Remédios, Nossa Senhora da Boa Viagem, Nossa Senhora do Desterro

# Religious leaders
João XXIII, Paulo VI, João Paulo I, Pio IX, Pio X, Pio XI, Pio XII, Leão X, Leão XIII, Bento XV, Júlio II, Alexandre VI
Urbano II, Inocêncio III, Gregório XIII, Pietro Parolin, Dom Paulo Evaristo Arns, Dom Odilo Scherer, Dom Orani Tempesta, Dom Cláudio Hummes, Dom Eugênio Sales, Dom Pedro Casaldáliga, Leonardo Boff, Frei Betto
Frei Damião, Frei Tito, Frei Gilson, Padre Léo, Padre Reginaldo Manzotti, Monsenhor Jonas Abib, Manuel da Nóbrega, R. R. Soares, Valdemiro Santiago, Estevam Hernandes, Sônia Hernandes, Cláudio Duarte
Caio Fábio, Deive Leonardo, Hernandes Dias Lopes, Henry Sobel, Nilton Bonder, Divaldo Franco, Bezerra de Menezes, Zé Arigó, Eurípedes Barsanulfo, Mãe Stella de Oxóssi, Zélio de Moraes, Mestre Irineu
Tia Neiva, Alziro Zarur, Paiva Netto, John Wesley, John Knox, John Wycliffe, Jan Hus, Ulrico Zuínglio, Charles Spurgeon, Billy Graham, Dietrich Bonhoeffer, Ellen White
Joseph Smith, Desmond Tutu, Thich Nhat Hanh, Bodhidharma, Paramahansa Yogananda, Jiddu Krishnamurti, Sai Baba, Sadhguru, Osho, Guru Nanak, Helena Blavatsky, Aleister Crowley
L. Ron Hubbard, Baba Vanga

# Further historical figures and scientists
Maria Tomásia, Francisco Adolfo de Varnhagen, Visconde de Cairu, Barão de Cotegipe, Barão de Itapetininga, Barão de Capanema, Marquês de Olinda, Marquês do Paraná, Irineu Evangelista de Sousa, Brigadeiro Tobias, Brigadeiro Faria Lima, Hermes Lima
Silva Jardim, Aristides Lobo, Saldanha da Gama, Custódio de Melo, Moreira César, Isidoro Dias Lopes, Miguel Costa, Astrojildo Pereira, Apolônio de Carvalho, Carlos Eugênio Paz, Iara Iavelberg, Manoel Fiel Filho
Santo Dias, Laudelina de Campos Melo, Rita Lobato, Anésia Pinheiro Machado, Edu Chaves, João Ribeiro de Barros, Casimiro Montenegro, Álvaro Alberto, Carlos Chagas Filho, Crodowaldo Pavan, Warwick Kerr
Paulo Vanzolini, Isaias Raw, Maurício Rocha e Silva, Manuel de Abreu, Rocha Lima, Pirajá da Silva, Barbosa Rodrigues, Luiz Cruls, Henrique Morize, Ronaldo Mourão, Elon Lages Lima, Ubiratan D'Ambrosio
Newton da Costa, Luís da Câmara Cascudo, Mário Ferreira dos Santos, Gustavo Corção, Vilém Flusser, Benedito Nunes, Leandro Konder, Carlos Nelson Coutinho, Francisco de Oliveira, Ruy Mauro Marini, Theotonio dos Santos, Hélio Jaguaribe
Guerreiro Ramos, Clóvis Moura, Gilberto Velho, Alba Zaluar, Berta Ribeiro, Curt Nimuendajú, Eduardo I, Eduardo III, Eduardo VII, Henrique II, Henrique IV, Henrique VII
Jorge V, Jaime I, Carlos I, Carlos II, Luís IX, Luís XVIII, Francisco I, Maria Teresa da Áustria, Maria de Médici, Ana da Áustria, Jane Seymour, Jane Grey
Alexandre II, Nicolau I, Vítor Emanuel II, Conde de Cavour, Giuseppe Mazzini, Leopoldo II, Cecil Rhodes, Maximiliano do México, Imperador Meiji, Wu Zetian, Ashoka, Elizabeth Báthory
Conde de Saint-Germain, Kaspar Hauser, William Penn, John Brown, Booker T. Washington, W. E. B. Du Bois, Marcus Garvey, Ruby Bridges, Susan B. Anthony, César Chávez, Berta Cáceres
Nadia Murad, Shirin Ebadi, Narges Mohammadi, Liu Xiaobo, Adolfo Pérez Esquivel, Hebe de Bonafini, Simon Wiesenthal, Nicholas Winton, Raoul Wallenberg, Janusz Korczak, Claus von Stauffenberg, Reinhard Heydrich
Karl Dönitz, Isoroku Yamamoto, Hideki Tojo, Lavrenti Beria, Viatcheslav Molotov, Nadejda Krupskaia
