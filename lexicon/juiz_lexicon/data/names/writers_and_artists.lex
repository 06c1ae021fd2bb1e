format: 1
# Writers, cartoonists, visual artists, architects and dancers.

[names]

# Brazilian writers of the past
Basílio da Gama, Santa Rita Durão, Cláudio Manuel da Costa, Alvarenga Peixoto, Gonçalves de Magalhães, Fagundes Varela, Junqueira Freire, Sousândrade, Tobias Barreto, Martins Pena, Artur Azevedo, Visconde de Taunay
Franklin Távora, Maria Firmina dos Reis, Júlia Lopes de Almeida, Nísia Floresta, Adolfo Caminha, Inglês de Sousa, Raimundo Correia, Alberto de Oliveira, Alphonsus de Guimaraens, Auta de Souza
Graça Aranha, João do Rio, Simões Lopes Neto, Humberto de Campos, Menotti Del Picchia, Guilherme de Almeida, Cassiano Ricardo, Raul Bopp, Alcântara Machado, Patrícia Galvão, Pagu, Murilo Mendes
Jorge de Lima, José Américo de Almeida, Dyonélio Machado, Cyro dos Anjos, Lúcio Cardoso, Marques Rebelo, Orígenes Lessa, Pedro Nava, Murilo Rubião, José J. Veiga, Autran Dourado, Antonio Callado
Osman Lins, Otto Lara Resende, Paulo Mendes Campos, Stanislaw Ponte Preta, Sérgio Porto, Josué Montello, Adonias Filho, Dinah Silveira de Queiroz, Maria José Dupré, Mário Palmério, José Cândido de Carvalho
Bernardo Élis, Dalcídio Jurandir, Campos de Carvalho, Lêdo Ivo, Haroldo de Campos, Augusto de Campos, Décio Pignatari, Mário Faustino, Torquato Neto, Waly Salomão, Roberto Piva, Orides Fontela
Henriqueta Lisboa, Gilka Machado, Solano Trindade, José Paulo Paes, Cassandra Rios, Plínio Marcos, Oduvaldo Vianna Filho, Jorge Andrade, Leandro Gomes de Barros, Catulo da Paixão Cearense, Sílvio Romero, José Veríssimo
Alceu Amoroso Lima, Otto Maria Carpeaux, Paulo Rónai, Austregésilo de Athayde

# Recent Brazilian writers
Affonso Romano de Sant'Anna, Antonio Cicero, Alice Ruiz, Carlos Nejar, Paulo Henriques Britto, Ana Martins Marques, Angélica Freitas, Sérgio Vaz, Ferréz, Paulo Lins, Geovani Martins, Marcelino Freire
Luiz Ruffato, Cristovão Tezza, Bernardo Carvalho, Daniel Galera, Michel Laub, Julián Fuks, Sérgio Sant'Anna, João Gilberto Noll, Silviano Santiago, Antônio Torres, Márcio Souza, Marçal Aquino
Patrícia Melo, Luiz Alfredo Garcia-Roza, Ana Miranda, Adriana Lisboa, Adriana Falcão, Tatiana Salem Levy, Andréa del Fuego, Aline Bei, Socorro Acioli, Natalia Timerman, Giovana Madalosso, Carol Bensimon
Mariana Salomão Carrara, Ana Paula Maia, Micheliny Verunschk, Jarid Arraes, Eliana Alves Cruz, Maria Valéria Rezende, Noemi Jaffe, Tati Bernardi, Antonio Prata, Mario Prata, Lourenço Mutarelli, Reinaldo Moraes
Leticia Wierzchowski, Luiz Antonio de Assis Brasil, Roberto Drummond, Fernando Bonassi, Daniel Munduruku, Davi Kopenawa, Eduardo Bueno, Lira Neto, Mário Magalhães, André Vianco, Raphael Draccon, Carolina Munhóz
Carina Rissi, Babi Dewet, Vitor Martins, Ilana Casoy, Zibia Gasparetto, Roberto Shinyashiki, Içami Tiba, Lair Ribeiro, Ana Beatriz Barbosa Silva, Tatiana Belinky, Eva Furnari, Sylvia Orthof
Marcos Rey, João Carlos Marinho, Lúcia Machado de Almeida, Stella Carr, Bartolomeu Campos de Queirós, Ricardo Azevedo, Roger Mello, Mary França, Roseana Murray, Ilan Brenman, Luiz Schwarcz, Maria Adelaide Amaral
Lauro César Muniz, Cassiano Gabus Mendes, Carlos Lombardi, Walther Negrão, Ricardo Linhares, Manuela Dias, Lícia Manzo, Thelma Guedes, Duca Rachid, Rosane Svartman, Bruno Luperi, Miguel Paiva
Tiago Santiago, Bráulio Mantovani, Alexandre Machado, George Moura, Glória Magadan

# Portuguese and African writers in Portuguese
Fernão Lopes, Fernão Mendes Pinto, Sá de Miranda, Almeida Garrett, Alexandre Herculano, Antero de Quental, Cesário Verde, Júlio Dinis, Guerra Junqueiro, Camilo Pessanha, Mário de Sá-Carneiro, Almada Negreiros
Alberto Caeiro, Ricardo Reis, Álvaro de Campos, Miguel Torga, Vergílio Ferreira, Agustina Bessa-Luís, António Lobo Antunes, Herberto Helder, Eugénio de Andrade, Lídia Jorge, José Luís Peixoto, Gonçalo M. Tavares
Miguel Sousa Tavares, José Rodrigues dos Santos, Inês Pedrosa, Matilde Campilho, Pepetela, José Eduardo Agualusa, Ondjaki, Luandino Vieira, Paulina Chiziane, José Craveirinha, Grada Kilomba

# Writers in Spanish
Lope de Vega, Calderón de la Barca, Francisco de Quevedo, Luis de Góngora, Miguel de Unamuno, Antonio Machado, Camilo José Cela, Javier Marías, Arturo Pérez-Reverte, Enrique Vila-Matas, Rosa Montero, Irene Vallejo
Sor Juana Inés de la Cruz, Rubén Darío, José Martí, César Vallejo, Octavio Paz, Carlos Fuentes, Juan Rulfo, Laura Esquivel, Alejo Carpentier, Leonardo Padura, Miguel Ángel Asturias, Adolfo Bioy Casares
Ernesto Sabato, Manuel Puig, Ricardo Piglia, Silvina Ocampo, Alejandra Pizarnik, Alfonsina Storni, Mariana Enriquez, Samanta Schweblin, Mario Benedetti, Juan Carlos Onetti, Horacio Quiroga, Augusto Roa Bastos
Roberto Bolaño, Alejandro Zambra, Antonio Skármeta, Nicanor Parra, Carlos Castaneda

# Writers in English
Geoffrey Chaucer, Christopher Marlowe, John Milton, John Donne, John Keats, Percy Shelley, William Wordsworth, Samuel Taylor Coleridge, Alfred Tennyson, Walter Scott, Anne Brontë, George Eliot
Thomas Hardy, Elizabeth Gaskell, Wilkie Collins, Laurence Sterne, Henry Fielding, Joseph Conrad, Henry James, D. H. Lawrence, E. M. Forster, G. K. Chesterton, George Bernard Shaw, Bernard Shaw
William Butler Yeats, W. H. Auden, Dylan Thomas, Somerset Maugham, Graham Greene, Evelyn Waugh, William Golding, Anthony Burgess, Daphne du Maurier, Katherine Mansfield, Doris Lessing, Iris Murdoch
Harold Pinter, Tom Stoppard, John le Carré, Frederick Forsyth, Jeffrey Archer, Bernard Cornwell, Ian McEwan, Julian Barnes, Martin Amis, Kazuo Ishiguro, Zadie Smith, Hilary Mantel
Nick Hornby, Irvine Welsh, Sally Rooney, John Boyne, Marian Keyes, Sophie Kinsella, Helen Fielding, Lucinda Riley, Paula Hawkins, Matt Haig, Alice Oseman, E. L. James
Philip Pullman, Diana Wynne Jones, Beatrix Potter, A. A. Milne, J. M. Barrie, Enid Blyton, P. L. Travers, Frances Hodgson Burnett, Lucy Maud Montgomery, L. Frank Baum, Nathaniel Hawthorne, Washington Irving
James Fenimore Cooper, Ralph Waldo Emerson, Henry David Thoreau, Harriet Beecher Stowe, Edith Wharton, Gertrude Stein, Ezra Pound, Robert Frost, E. E. Cummings, Elizabeth Bishop, Langston Hughes, Allen Ginsberg
William Burroughs, Henry Miller, Anaïs Nin, John Fante, Tennessee Williams, Arthur Miller, Eugene O'Neill, James Baldwin, Alice Walker, Audre Lorde, Flannery O'Connor, Margaret Mitchell
Pearl S. Buck, Saul Bellow, Philip Roth, John Updike, Norman Mailer, Gore Vidal, Kurt Vonnegut, Thomas Pynchon, Don DeLillo, Cormac McCarthy, Paul Auster, David Foster Wallace
Jonathan Franzen, Joan Didion, Susan Sontag, Tom Wolfe, Hunter S. Thompson, Joyce Carol Oates, Donna Tartt, Colson Whitehead, Chuck Palahniuk, Bret Easton Ellis, Raymond Carver, Raymond Chandler
Dashiell Hammett, Patricia Highsmith, Shirley Jackson, Mario Puzo, Michael Crichton, Tom Clancy, Robert Ludlum, James Patterson, Michael Connelly, Lee Child, Thomas Harris, Gillian Flynn
Freida McFadden, Dean Koontz, Clive Barker, Edgar Rice Burroughs, Robert E. Howard, Robert Heinlein, Ursula K. Le Guin, Octavia Butler, William Gibson, Orson Scott Card, Andy Weir, Marion Zimmer Bradley
Brandon Sanderson, Patrick Rothfuss, Robert Jordan, Christopher Paolini, Cassandra Clare, Veronica Roth, Leigh Bardugo, Holly Black, Kiera Cass, Rebecca Yarros, Taylor Jenkins Reid, Ali Hazelwood
Emily Henry, Jenny Han, Meg Cabot, Diana Gabaldon, Elizabeth Gilbert, Madeline Miller, R. L. Stine, R. J. Palacio, R. F. Kuang, Lemony Snicket, Dav Pilkey, Maurice Sendak
Richard Bach, Ayn Rand, Alice Munro, Louise Glück, J. M. Coetzee, Nadine Gordimer, Chinua Achebe, Wole Soyinka, Abdulrazak Gurnah, V. S. Naipaul, Arundhati Roy, Rabindranath Tagore
Khalil Gibran, Dale Carnegie, Napoleon Hill, Stephen Covey, Robert Kiyosaki, Tony Robbins, James Clear, Mark Manson, Charles Duhigg, Malcolm Gladwell, Daniel Goleman, Brené Brown
Simon Sinek, Eckhart Tolle, Deepak Chopra, Rhonda Byrne, Louise Hay, Robert Greene, Walter Isaacson

# Writers in other languages
François Rabelais, Jean Racine, Pierre Corneille, Choderlos de Laclos, George Sand, Guy de Maupassant, Paul Verlaine, Stéphane Mallarmé, Paul Valéry, Guillaume Apollinaire, Anatole France, André Gide
André Breton, André Malraux, Jean Cocteau, Jean Genet, Jacques Prévert, Antonin Artaud, Eugène Ionesco, Louis-Ferdinand Céline, Marguerite Duras, Marguerite Yourcenar, Françoise Sagan, Georges Perec
Georges Simenon, Gaston Leroux, Edmond Rostand, Maurice Druon, Annie Ernaux, Michel Houellebecq, Patrick Modiano, Emmanuel Carrère, Édouard Louis, Joël Dicker, Aimé Césaire, Friedrich Schiller
Heinrich Heine, Friedrich Hölderlin, E. T. A. Hoffmann, Stefan Zweig, Robert Musil, Günter Grass, Heinrich Böll, Erich Maria Remarque, Patrick Süskind, Michael Ende, Cornelia Funke, Herta Müller
Peter Handke, Thomas Bernhard, Elias Canetti, Paul Celan, Johanna Spyri, Ludovico Ariosto, Torquato Tasso, Giacomo Leopardi, Alessandro Manzoni, Carlo Collodi, Luigi Pirandello, Italo Svevo
Primo Levi, Cesare Pavese, Alberto Moravia, Natalia Ginzburg, Dino Buzzati, Dario Fo, Andrea Camilleri, Roberto Saviano, Alexander Pushkin, Nikolai Gógol, Ivan Turguêniev, Máximo Górki
Mikhail Bulgákov, Boris Pasternak, Anna Akhmátova, Alexander Soljenítsin, Svetlana Aleksiévitch, Wislawa Szymborska, Olga Tokarczuk, Stanislaw Lem, Andrzej Sapkowski, Sándor Márai, Ferenc Molnár, László Krasznahorkai
Henrik Ibsen, August Strindberg, Knut Hamsun, Selma Lagerlöf, Astrid Lindgren, Karen Blixen, Jostein Gaarder, Stieg Larsson, Jo Nesbø, Jon Fosse, Karl Ove Knausgård, Fredrik Backman
Nikos Kazantzakis, Konstantinos Kaváfis, Orhan Pamuk, Amós Oz, David Grossman, Elie Wiesel, Naguib Mahfouz, Mahmoud Darwish, Omar Khayyam, Rumi, Matsuo Bashô, Murasaki Shikibu
Natsume Soseki, Yukio Mishima, Yasunari Kawabata, Osamu Dazai, Kenzaburo Oe, Banana Yoshimoto, Han Kang, Mo Yan, Liu Cixin, Aristófanes, Hesíodo, Píndaro
Plauto, Catulo, Petrônio, Apuleio

# Cartoonists
Angelo Agostini, J. Carlos, Carlos Zéfiro, Chico Caruso, Paulo Caruso, Glauco Villas Boas, Adão Iturrusgarai, Fernando Gonsales, Caco Galhardo, Allan Sieber, André Dahmer, Carlos Ruas
Alexandre Beck, Carlos Latuff, Renato Aroeira, Fábio Moon, Gabriel Bá, Rafael Grampá, Rafael Coutinho, Marcelo D'Salete, Marcello Quintanilha, Mike Deodato, Ivan Reis, Vitor Cafaggi
Steve Ditko, Bob Kane, Bill Finger, Jerry Siegel, Joe Shuster, Jim Lee, Todd McFarlane, John Byrne, John Romita, Chris Claremont, Grant Morrison, Garth Ennis
Mark Millar, Robert Kirkman, Mike Mignola, Alex Ross, George Pérez, Robert Crumb, Art Spiegelman, Joe Sacco, Marjane Satrapi, Alison Bechdel, Carl Barks, Don Rosa
Lee Falk, Mort Walker, Dik Browne, Scott Adams, Sergio Aragonés, René Goscinny, Moebius, Hugo Pratt, Milo Manara, Guido Crepax, Sergio Bonelli, Liniers
Maitena, Katsuhiro Otomo, Naoko Takeuchi, Rumiko Takahashi, Masami Kurumada, Yoshihiro Togashi, Tite Kubo, Kentaro Miura, Junji Ito, Naoki Urasawa, Hirohiko Araki, Hajime Isayama
Takehiko Inoue, Hiromu Arakawa, Koyoharu Gotouge, Gege Akutami

# Brazilian artists and architects
Mestre Ataíde, Mestre Valentim, Frans Post, Albert Eckhout, Johann Moritz Rugendas, Nicolas-Antoine Taunay, Eliseu Visconti, Rodolfo Amoedo, Antônio Parreiras, Belmiro de Almeida, Oscar Pereira da Silva, Georgina de Albuquerque
Ismael Nery, Cícero Dias, Vicente do Rego Monteiro, Oswaldo Goeldi, Alberto da Veiga Guignard, José Pancetti, Flávio de Carvalho, Francisco Rebolo, Aldo Bonadei, Clóvis Graciano, Heitor dos Prazeres, Maria Martins
Bruno Giorgi, Alfredo Ceschiatti, Athos Bulcão, Lygia Pape, Amilcar de Castro, Franz Weissmann, Ivan Serpa, Waldemar Cordeiro, Abraham Palatnik, Mira Schendel, Fayga Ostrower, Rubem Valentim
Frans Krajcberg, Arthur Bispo do Rosário, Bispo do Rosário, Cildo Meireles, Antonio Dias, Rubens Gerchman, Claudio Tozzi, Nelson Leirner, Waltercio Caldas, Nuno Ramos, Ernesto Neto, Leda Catunda
Rosana Paulino, Regina Silveira, Anna Maria Maiolino, Anna Bella Geiger, Siron Franco, Emanoel Araújo, Jaider Esbell, Maxwell Alexandre, Gustavo Rosa, Ivan Cruz, Juarez Machado, Poty Lazzarotto
Gilvan Samico, J. Borges, Mestre Didi, Elifas Andreato, Jorge Selarón, Profeta Gentileza, Pietro Maria Bardi, Mário Pedrosa, Vilanova Artigas, Affonso Eduardo Reidy, Ramos de Azevedo, Gregori Warchavchik
Rino Levi, João Filgueiras Lima, Sérgio Bernardes, Isay Weinfeld, Marcio Kogan, Arthur Casas, Rosa Kliass, Marc Ferrez, Pierre Verger, Claudia Andujar, Araquém Alcântara, Evandro Teixeira
Walter Firmo, Bob Wolfenson, J. R. Duran, Miguel Rio Branco, German Lorca, Thomaz Farkas, Maureen Bisilliat

# Foreign artists and architects
Fra Angelico, Masaccio, Piero della Francesca, Andrea Mantegna, Giovanni Bellini, Andrea del Verrocchio, Giorgione, Tintoretto, Paolo Veronese, Giuseppe Arcimboldo, Giorgio Vasari, Canaletto
Antonio Canova, Benvenuto Cellini, Pieter Bruegel, Hans Holbein, Anthony van Dyck, Frans Hals, Nicolas Poussin, Antoine Watteau, Jean-Honoré Fragonard, Dominique Ingres, Théodore Géricault, Gustave Courbet
Gustave Doré, Jean-François Millet, Camille Corot, Honoré Daumier, Berthe Morisot, Mary Cassatt, Alfred Sisley, Paul Signac, Henri Rousseau, Pierre Bonnard, Fernand Léger, Juan Gris
Joaquín Sorolla, Caspar David Friedrich, John Constable, William Morris, John Singer Sargent, James Whistler, Grant Wood, Alphonse Mucha, Franz Marc, Otto Dix, Käthe Kollwitz, Max Ernst
Man Ray, Giorgio de Chirico, Giorgio Morandi, Umberto Boccioni, Filippo Marinetti, Tristan Tzara, Kazimir Malevich, Tamara de Lempicka, Hilma af Klint, Leonora Carrington, Remedios Varo, David Alfaro Siqueiros
José Clemente Orozco, Joaquín Torres García, Carlos Páez Vilaró, Oswaldo Guayasamín, Carlos Cruz-Diez, Victor Vasarely, Willem de Kooning, Jasper Johns, Robert Rauschenberg, Lucian Freud, David Hockney, Gerhard Richter
Anselm Kiefer, Joseph Beuys, Yves Klein, Constantin Brancusi, Alberto Giacometti, Henry Moore, Alexander Calder, Louise Bourgeois, Richard Serra, Paul Landowski, Jeff Koons, Damien Hirst
Anish Kapoor, Ai Weiwei, Marina Abramović, Olafur Eliasson, Maurizio Cattelan, Ron Mueck, Takashi Murakami, Shepard Fairey, Paula Rego, Joana Vasconcelos, H. R. Giger, Fídias
Praxíteles, Vitrúvio, Filippo Brunelleschi, Andrea Palladio, Walter Gropius, Alvar Aalto, Louis Kahn, Renzo Piano, Rem Koolhaas, Jean Nouvel, Tadao Ando, Kengo Kuma
I. M. Pei, Álvaro Siza, Luis Barragán, Bjarke Ingels, Buckminster Fuller, Louis Daguerre, Robert Capa, Robert Doisneau, Ansel Adams, Dorothea Lange, Diane Arbus, Richard Avedon
Helmut Newton, Annie Leibovitz, Steve McCurry, Mario Testino, Cindy Sherman, Vivian Maier, Robert Mapplethorpe, Anne Geddes

# Dance
Deborah Colker, Márcia Haydée, Thiago Soares, Ingrid Silva, Mercedes Baptista, Ivaldo Bertazzo, Klauss Vianna, Jaime Arôxa, Anna Pavlova, Vaslav Nijinsky, Rudolf Nureyev, Mikhail Baryshnikov
Margot Fonteyn, Isadora Duncan, Martha Graham, Pina Bausch, George Balanchine, Maurice Béjart, Rudolf Laban, Misty Copeland, Josephine Baker
