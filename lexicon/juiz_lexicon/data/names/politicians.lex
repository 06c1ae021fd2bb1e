format: 1
# Politicians, officials and judges, by the names that the press uses.

[names]

# Brazilian ministers and officials
Rui Costa, Alexandre Padilha, Camilo Santana, Wellington Dias, Luiz Marinho, Carlos Lupi, Márcio França, Renan Filho, Silvio Almeida, Anielle Franco, Nísia Trindade, Esther Dweck
Luciana Santos, Carlos Fávaro, Paulo Teixeira, Paulo Pimenta, Alexandre Silveira, Juscelino Filho, Celso Sabino, André Fufuca, Silvio Costa Filho, Jader Filho, Waldez Góes, José Múcio
Mauro Vieira, Celso Amorim, Jorge Messias, Macaé Evaristo, Cida Gonçalves, Sidônio Palmeira, Márcio Macêdo, Gabriel Galípolo, Roberto Campos Neto, Ilan Goldfajn, Alexandre Tombini, Armínio Fraga
Gustavo Franco, Pedro Malan, Guido Mantega, Joaquim Levy, Nelson Barbosa, Maílson da Nóbrega, Zélia Cardoso de Mello, Dilson Funaro, Bresser-Pereira, Delfim Netto, Mário Henrique Simonsen, Roberto Campos
Rubens Ricupero, Celso Lafer, Luiz Felipe Lampreia, Antonio Patriota, Ernesto Araújo, Abraham Weintraub, Ricardo Salles, Luiz Henrique Mandetta, Nelson Teich, Eduardo Pazuello, Marcelo Queiroga, Onyx Lorenzoni
Tereza Cristina, Braga Netto, Augusto Heleno, Anderson Torres, Mauro Cid, Milton Ribeiro, Fábio Faria, Gustavo Bebianno, Rogério Marinho, Ciro Nogueira, Bento Albuquerque, Alexandre Ramagem
Eliseu Padilha, Moreira Franco, Geddel Vieira Lima, Raul Jungmann, Aloysio Nunes, Mendonça Filho, Blairo Maggi, Osmar Terra, Carlos Marun, Aloizio Mercadante, José Eduardo Cardozo, Tarso Genro
Márcio Thomaz Bastos, Nelson Jobim, Aldo Rebelo, Orlando Silva, Carlos Minc, Izabella Teixeira, Patrus Ananias, Paulo Bernardo, Gilberto Carvalho, Luiz Gushiken, Franklin Martins, Ideli Salvatti
Erenice Guerra, Graça Foster, Miriam Belchior, Tereza Campello, Renato Janine Ribeiro, Paulo Renato Souza, Sérgio Motta, Adib Jatene, José Gomes Temporão, Edison Lobão, Roberto Rodrigues, Luiz Fernando Furlan
Juca Ferreira, Ana de Hollanda, Pedro Parente, Jean Paul Prates, Magda Chambriard, Bernard Appy, Dario Durigan, Marco Aurélio Garcia, Sérgio Vieira de Mello, Roberto Azevêdo, André Corrêa do Lago, Eduardo Villas Bôas
Fabrício Queiroz, Delúbio Soares, João Vaccari Neto, Marcos Valério, PC Farias, Paulo César Farias, Duda Mendonça, João Santana

# Governors and mayors
Jerônimo Rodrigues, Raquel Lyra, Elmano de Freitas, Helder Barbalho, Jader Barbalho, Ibaneis Rocha, Jorginho Mello, Renato Casagrande, Fátima Bezerra, João Azevêdo, Rafael Fonteles, Carlos Brandão
Paulo Dantas, Fábio Mitidieri, Mauro Mendes, Eduardo Riedel, Wilson Lima, Gladson Cameli, Antonio Denarium, Clécio Luís, Wanderlei Barbosa, Wilson Witzel, Luiz Fernando Pezão, Rosinha Garotinho
Marcello Alencar, Cesar Maia, Luiz Paulo Conde, Saturnino Braga, Chagas Freitas, Negrão de Lima, Franco Montoro, Luiz Antônio Fleury, Cláudio Lembo, Alberto Goldman, Rodrigo Garcia, Laudo Natel
Abreu Sodré, Carvalho Pinto, Adhemar de Barros, Celso Pitta, Prestes Maia, Olavo Setubal, Celso Daniel, Antonio Anastasia, Fernando Pimentel, Eduardo Azeredo, Newton Cardoso, Hélio Garcia
Magalhães Pinto, Israel Pinheiro, Alexandre Kalil, Fuad Noman, Marcio Lacerda, Jaime Lerner, Roberto Requião, Beto Richa, José Richa, Alvaro Dias, Rafael Greca, Gustavo Fruet
Ney Braga, Olívio Dutra, Yeda Crusius, Germano Rigotto, Antônio Britto, Alceu Collares, José Ivo Sartori, Pedro Simon, Sebastião Melo, José Fogaça, Esperidião Amin, Luiz Henrique da Silveira
Raimundo Colombo, Jorge Bornhausen, Paulo Hartung, Marconi Perillo, Iris Rezende, Maguito Vilela, Joaquim Roriz, José Roberto Arruda, Agnelo Queiroz, Rodrigo Rollemberg, Cristovam Buarque, Tasso Jereissati
Cid Gomes, Luizianne Lins, Jarbas Vasconcelos, Paulo Câmara, Marco Maciel, Paulo Souto, Waldir Pires, Bruno Reis, Marcelo Déda, Albano Franco, Teotônio Vilela, Ronaldo Lessa
Cássio Cunha Lima, Ricardo Coutinho, José Maranhão, Wilma de Faria, Garibaldi Alves, José Agripino, Jackson Lago, Simão Jatene, Ana Júlia Carepa, Edmilson Rodrigues, Amazonino Mendes, Eduardo Braga
Omar Aziz, Arthur Virgílio, Gilberto Mestrinho, Jorge Viana, Tião Viana, João Capiberibe, Siqueira Campos, Dante de Oliveira, Zeca do PT, André Puccinelli, Reinaldo Azambuja, Pedro Taques
Ivo Cassol, Confúcio Moura, Celina Leão, Rodrigo Manga

# Congress and parties
Paulo Paim, Humberto Costa, Fabiano Contarato, Alessandro Vieira, Otto Alencar, Eliziane Gama, Soraya Thronicke, Mara Gabrilli, Leila Barros, Jorge Kajuru, Magno Malta, Eduardo Girão
Marcos do Val, Marcos Rogério, Carlos Portinho, Izalci Lucas, Weverton Rocha, Efraim Filho, Kátia Abreu, Ana Amélia Lemos, Romero Jucá, Eunício Oliveira, Delcídio do Amaral, Demóstenes Torres
Lindbergh Farias, Vanessa Grazziotin, Major Olímpio, Romeu Tuma, Jefferson Peres, Ramez Tebet, Heráclito Fortes, Fernando Bezerra Coelho, Luís Eduardo Magalhães, Ibsen Pinheiro, Inocêncio Oliveira, Severino Cavalcanti
João Paulo Cunha, Arlindo Chinaglia, Marco Maia, Henrique Eduardo Alves, Waldir Maranhão, José Genoino, José Guimarães, Rui Falcão, Edinho Silva, Maria do Rosário, Erika Kokay, Zeca Dirceu
Jandira Feghali, Sâmia Bomfim, Talíria Petrone, Fernanda Melchionna, Glauber Braga, Chico Alencar, Ivan Valente, Luciana Genro, Tarcísio Motta, Duda Salabert, Célia Xakriabá, Joenia Wapichana
Mário Juruna, Túlio Gadêlha, Alessandro Molon, Marília Arraes, Bia Kicis, Caroline de Toni, Gustavo Gayer, Sóstenes Cavalcante, Marcel van Hattem, Daniel Silveira, Guilherme Derrite, Deltan Dallagnol
Rosangela Moro, Janaina Paschoal, Arthur do Val, Fernando Holiday, Baleia Rossi, Marcos Pereira, Luciano Bivar, Elmar Nascimento, Aguinaldo Ribeiro, Ricardo Barros, Paulinho da Força, Roberto Freire
Fernando Gabeira, Miro Teixeira, Francisco Dornelles, Guilherme Afif Domingos, José Maria Eymael, Rui Costa Pimenta, Plínio de Arruda Sampaio, João Amoêdo, Felipe d'Avila, Padre Kelmon, Eduardo Jorge, Pastor Everaldo
Gabriel Chalita, Soninha Francine, Jair Renan, José Alencar, Aureliano Chaves, Hélio Bicudo, Vicentinho, João Pedro Stédile, Chiquinho Brazão, Domingos Brazão, Flordelis, David Miranda
Lu Alckmin, Rosane Collor, Pedro Collor, Sarah Kubitschek, Darcy Vargas, Alzira Vargas, Maria Thereza Goulart, Risoleta Neves

# Earlier Brazilian statesmen
Oswaldo Aranha, Gustavo Capanema, San Tiago Dantas, Afonso Arinos, Golbery do Couto e Silva, Jarbas Passarinho, Petrônio Portella, Armando Falcão, Pedro Aleixo, Ranieri Mazzilli, Nereu Ramos, Carlos Luz
José Linhares, Júlio Prestes, Henrique Teixeira Lott, Marechal Lott, Eduardo Gomes, Juarez Távora, Plínio Salgado, Filinto Müller, Góis Monteiro, Borges de Medeiros, Júlio de Castilhos, Pinheiro Machado
Flores da Cunha, Assis Brasil, Quintino Bocaiuva, Benjamin Constant, Pereira Passos, Paulo de Frontin, Pedro Ernesto, Benedito Valadares, Milton Campos, Otávio Mangabeira, Juracy Magalhães, Agamenon Magalhães
Amaral Peixoto, Tenório Cavalcanti, Francisco Julião, Gregório Bezerra, João Amazonas, Rubens Paiva, Eunice Paiva, Carlos Lamarca, Stuart Angel, Brilhante Ustra, Lindolfo Collor, Armando de Salles Oliveira
Bernardino de Campos, Pedro Ludovico, Lauro Müller, Hercílio Luz, Antonieta de Barros, Carlota Pereira de Queirós, Alzira Soriano

# Judges and lawyers
Ellen Gracie, Ayres Britto, Cezar Peluso, Eros Grau, Sepúlveda Pertence, Carlos Velloso, Moreira Alves, Sydney Sanches, Paulo Brossard, Francisco Rezek, Maurício Corrêa, Ilmar Galvão
Menezes Direito, Evandro Lins e Silva, Victor Nunes Leal, Nelson Hungria, Aliomar Baleeiro, Herman Benjamin, Nancy Andrighi, Eliana Calmon, Luis Felipe Salomão, Benedito Gonçalves, Paulo Gonet, Augusto Aras
Raquel Dodge, Rodrigo Janot, Roberto Gurgel, Geraldo Brindeiro, Marcelo Bretas, Gabriela Hardt, Sobral Pinto, Miguel Reale, Miguel Reale Júnior, Pontes de Miranda, Clóvis Beviláqua, Teixeira de Freitas
Ives Gandra Martins, Dalmo Dallari, Fábio Konder Comparato, Celso Antônio Bandeira de Mello, Hely Lopes Meirelles, Maria Helena Diniz, Lenio Streck, Ruth Bader Ginsburg, Sonia Sotomayor, Clarence Thomas, Antonin Scalia, Thurgood Marshall
Giovanni Falcone, Paolo Borsellino, Baltasar Garzón

# United States and Canada
James Madison, James Monroe, John Quincy Adams, Ulysses Grant, Grover Cleveland, William McKinley, William Taft, Warren Harding, Calvin Coolidge, Herbert Hoover, James Garfield, Andrew Johnson
Alexander Hamilton, Aaron Burr, George H. W. Bush, Robert Kennedy, Ted Kennedy, Robert F. Kennedy Jr., Dick Cheney, Mike Pence, John Kerry, John McCain, Mitt Romney, Sarah Palin
Marco Rubio, Ted Cruz, Ron DeSantis, Nikki Haley, Gavin Newsom, Tim Walz, Elizabeth Warren, Alexandria Ocasio-Cortez, Chuck Schumer, Mitch McConnell, Pete Buttigieg, Zohran Mamdani
Andrew Cuomo, Rudy Giuliani, Steve Bannon, Mike Pompeo, Antony Blinken, Colin Powell, Condoleezza Rice, Madeleine Albright, Donald Rumsfeld, Robert McNamara, Joseph McCarthy, J. Edgar Hoover
Jesse Jackson, Harvey Milk, Janet Yellen, Jerome Powell, Alan Greenspan, Ben Bernanke, Scott Bessent, Pete Hegseth, Ivanka Trump, Jared Kushner, Jill Biden, Hunter Biden
Laura Bush, Barbara Bush, Nancy Reagan, Monica Lewinsky, Charlie Kirk, Anthony Fauci, Mark Carney, Pierre Trudeau, Stephen Harper

# Latin America
Raúl Alfonsín, Fernando de la Rúa, Eduardo Duhalde, Jorge Videla, Leopoldo Galtieri, Isabelita Perón, Sergio Massa, Axel Kicillof, Patricia Bullrich, Karina Milei, Domingo Cavallo, Domingo Sarmiento
Bartolomé Mitre, Juan Manuel de Rosas, Tabaré Vázquez, Lacalle Pou, Yamandú Orsi, Julio María Sanguinetti, Alfredo Stroessner, Fernando Lugo, Horacio Cartes, Santiago Peña, Mario Abdo Benítez, Sebastián Piñera
Ricardo Lagos, Eduardo Frei, Patricio Aylwin, José Antonio Kast, Luis Arce, Jeanine Áñez, Hugo Banzer, Pedro Castillo, Dina Boluarte, Keiko Fujimori, Alan García, Alejandro Toledo
Ollanta Humala, Pedro Pablo Kuczynski, Rafael Correa, Daniel Noboa, Guillermo Lasso, Lenín Moreno, Álvaro Uribe, Juan Manuel Santos, Iván Duque, Ingrid Betancourt, Francia Márquez, Juan Guaidó
María Corina Machado, Edmundo González, Henrique Capriles, Leopoldo López, Diosdado Cabello, Delcy Rodríguez, Daniel Ortega, Anastasio Somoza, Augusto Sandino, Manuel Noriega, Manuel Zelaya, Xiomara Castro
Miguel Díaz-Canel, Fulgencio Batista, Camilo Cienfuegos, Rafael Trujillo, Papa Doc, François Duvalier, Jean-Bertrand Aristide, Vicente Fox, Felipe Calderón, Enrique Peña Nieto, Benito Juárez, Porfirio Díaz
Lázaro Cárdenas, Subcomandante Marcos, Óscar Arias, Rigoberta Menchú

# Europe
Liz Truss, Gordon Brown, John Major, Harold Wilson, Clement Attlee, Neville Chamberlain, Lloyd George, Benjamin Disraeli, William Gladstone, Jeremy Corbyn, Nigel Farage, Sadiq Khan
Nicola Sturgeon, Georges Pompidou, Giscard d'Estaing, Georges Clemenceau, Philippe Pétain, Jean-Marie Le Pen, Jean-Luc Mélenchon, Jordan Bardella, Ségolène Royal, Lionel Jospin, Anne Hidalgo, Gabriel Attal
Michel Barnier, François Bayrou, Christine Lagarde, Dominique Strauss-Kahn, Simone Veil, Jacques Delors, Friedrich Merz, Helmut Kohl, Helmut Schmidt, Gerhard Schröder, Willy Brandt, Konrad Adenauer
Erich Honecker, Frank-Walter Steinmeier, Paul von Hindenburg, Mario Draghi, Matteo Salvini, Matteo Renzi, Giuseppe Conte, Romano Prodi, Sergio Mattarella, Giulio Andreotti, Aldo Moro, Mariano Rajoy
José María Aznar, José Luis Zapatero, Felipe González, Adolfo Suárez, Carles Puigdemont, Santiago Abascal, Mário Soares, Cavaco Silva, Jorge Sampaio, Ramalho Eanes, António Costa, Luís Montenegro
Durão Barroso, José Sócrates, Passos Coelho, André Ventura, Marcello Caetano, Álvaro Cunhal, Sá Carneiro, Mark Rutte, Geert Wilders, Jens Stoltenberg, Sanna Marin, Olof Palme
Gro Harlem Brundtland, Mette Frederiksen, Donald Tusk, Andrzej Duda, Václav Havel, Alexander Dubček, Nicolae Ceausescu, Josip Broz Tito, Slobodan Milosevic, Enver Hoxha, Alexis Tsipras, Yanis Varoufakis
Sebastian Kurz, Kaja Kallas, Alexander Lukashenko, Dmitri Medvedev, Sergei Lavrov, Alexei Navalny, Yevgeny Prigozhin, Leonid Brejnev, Yuri Andropov, Alexander Kerensky, Viktor Yanukovych, Petro Poroshenko
Yulia Tymoshenko

# Asia Africa and international bodies
David Ben-Gurion, Yitzhak Rabin, Shimon Peres, Ariel Sharon, Menachem Begin, Ehud Barak, Moshe Dayan, Mahmoud Abbas, Ismail Haniyeh, Yahya Sinwar, Hassan Nasrallah, Bashar al-Assad
Hafez al-Assad, Ali Khamenei, Aiatolá Khomeini, Mahmoud Ahmadinejad, Hassan Rouhani, Ebrahim Raisi, Reza Pahlavi, Qassem Soleimani, Mohammed bin Salman, Gamal Abdel Nasser, Anwar Sadat, Hosni Mubarak
Mohamed Morsi, Kemal Atatürk, Jawaharlal Nehru, Rajiv Gandhi, Sonia Gandhi, Manmohan Singh, Benazir Bhutto, Imran Khan, Pervez Musharraf, Hamid Karzai, Sheikh Hasina, Aung San Suu Kyi
Hu Jintao, Jiang Zemin, Zhou Enlai, Chiang Kai-shek, Sun Yat-sen, Tsai Ing-wen, Kim Il-sung, Kim Jong-il, Moon Jae-in, Yoon Suk-yeol, Park Geun-hye, Fumio Kishida
Junichiro Koizumi, Shigeru Ishiba, Sanae Takaichi, Pol Pot, Lee Kuan Yew, Sukarno, Suharto, Joko Widodo, Ferdinand Marcos, Imelda Marcos, Corazón Aquino, Rodrigo Duterte
Xanana Gusmão, José Ramos-Horta, Anthony Albanese, Julia Gillard, Cyril Ramaphosa, Jacob Zuma, Thabo Mbeki, Frederik de Klerk, Winnie Mandela, Steve Biko, Robert Mugabe, Idi Amin
Mobutu Sese Seko, Patrice Lumumba, Kwame Nkrumah, Thomas Sankara, Jomo Kenyatta, Julius Nyerere, Haile Selassie, Paul Kagame, Abiy Ahmed, Ellen Johnson Sirleaf, Agostinho Neto, José Eduardo dos Santos
João Lourenço, Jonas Savimbi, Samora Machel, Graça Machel, Amílcar Cabral, Ibrahim Traoré, Kofi Annan, Ban Ki-moon, Boutros Boutros-Ghali, Dag Hammarskjöld, Tedros Adhanom, Kristalina Georgieva

# Further Brazilian public figures
Eduardo Pimentel, Evandro Leitão, Álvaro Damião, Sandro Mabel, Igor Normando, David Almeida, Eduardo Braide, Cícero Lucena, Topázio Neto, Lorenzo Pazolini, Abilio Brunini, Adriane Lopes
Emília Corrêa, Rodrigo Neves, Washington Quaquá, Washington Reis, Jorge Picciani, Leonardo Picciani, Rodrigo Bacellar, Clarissa Garotinho, Otoni de Paula, Carlos Jordy, Hélio Lopes, Andrea Matarazzo
José Aníbal, Carlos Sampaio, Bruno Araújo, Sérgio Guerra, Pimenta da Veiga, Arnaldo Faria de Sá, Campos Machado, Jilmar Tatto, Carlos Zarattini, Ricardo Berzoini, Luiz Dulci, José Eduardo Dutra
Cândido Vaccarezza, André Vargas, Reginaldo Lopes, Rogério Correia, Natália Bonavides, Marina Helou, Marina Helena, Adriana Ventura, Lucas Pavanato, Rubinho Nunes, Ana Campagnolo, Júlia Zanatta
Jorge Seif, Filipe Barros, André Fernandes, Capitão Wagner, Cleitinho Azevedo, Carlos Viana, Plínio Valério, Oriovisto Guimarães, Flávio Arns, Luis Carlos Heinze, Lasier Martins, Beto Albuquerque
Henrique Fontana, Raul Pont, José Fortunati, Nelson Marchezan, Angelo Coronel, Lídice da Mata, César Borges, Antonio Imbassahy, Teresa Leitão, Armando Monteiro, Joaquim Francisco, Roberto Magalhães
Daniella Ribeiro, Veneziano Vital do Rêgo, Zenaide Maia, Styvenson Valentim, Marcelo Castro, Hugo Napoleão, Epitácio Cafeteira, Sarney Filho, Valdir Raupp, Jayme Campos, Wellington Fagundes, Nelsinho Trad
Vanderlan Cardoso, Luiz Estevão, Paulo Octávio, Gim Argello, Mauro Benevides, Paes de Andrade, Humberto Lucena, Nelson Carneiro, Marcos Freire, Fernando Lyra, Sandra Cavalcanti, Ivete Vargas
Vladimir Palmeira, Alfredo Sirkis, Luiz Antônio de Medeiros, Jair Meneguelli, Paulo Okamotto, Paulo Roberto Costa, Nestor Cerveró, Alberto Youssef, Renato Duque, Lúcio Funaro, Carlinhos Cachoeira, Rodrigo Rocha Loures
Fabio Wajngarten, Frederick Wassef, Silvinei Vasques, Andrei Rodrigues, Ricardo Cappelli, Almir Garnier, Paulo Sérgio Nogueira, Tomás Paiva, Freire Gomes, Luiz Eduardo Ramos, Santos Cruz, Antonio Barra Torres
Gilson Machado, Ricardo Vélez Rodríguez, Bruno Dantas, Augusto Nardes, Luciano Coutinho, Aldemir Bendine, José Sérgio Gabrielli, Marcio Pochmann, José Graziano, José Mariano Beltrame, Protógenes Queiroz, Marcílio Marques Moreira
Bernardo Cabral, Ernane Galvêas, João Sayad, Hélio Costa, Walfrido dos Mares Guia, Reinhold Stephanes, Alysson Paolinelli, Francisco Weffort, Sérgio Paulo Rouanet, Maria do Carmo Alves, João Alves Filho
