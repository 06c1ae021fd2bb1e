format: 1
# Writers, cartoonists, painters, sculptors, architects and designers.

[individuo]

# Writers in Portuguese
Machado de Assis, Machado, Joaquim Maria Machado de Assis, Bruxo do Cosme Velho | is: escritor, romancista, poeta, contista, cronista | fam: machadiano
Monteiro Lobato, Lobato | is: escritor, contista | fam: lobatiano
Clarice Lispector, Clarice, Lispector | is: escritor, romancista, contista, cronista | fam: clariciano
Jorge Amado | is: escritor, romancista | fam: amadiano
Paulo Coelho | is: escritor, romancista, compositor
José de Alencar | is: escritor, romancista | fam: alencariano
Guimarães Rosa, João Guimarães Rosa | is: escritor, romancista, médico, diplomata, contista | fam: rosiano
Graciliano Ramos, Graciliano | is: escritor, romancista
Ariano Suassuna, Suassuna | is: escritor, dramaturgo, romancista, poeta | fam: suassuniano
Nelson Rodrigues | is: escritor, dramaturgo, jornalista, cronista | fam: rodriguiano
Erico Verissimo | is: escritor, romancista
Luis Fernando Verissimo, Verissimo | is: escritor, cronista, humorista
Lima Barreto | is: escritor, romancista
Euclides da Cunha | is: escritor, jornalista | fam: euclidiano
Aluísio Azevedo | is: escritor, romancista
Rachel de Queiroz | is: escritor, romancista
Lygia Fagundes Telles | is: escritor, romancista
José Lins do Rego | is: escritor, romancista
João Ubaldo Ribeiro | is: escritor, romancista
Rubem Fonseca | is: escritor
Rubem Braga | is: escritor, cronista
Rubem Alves | is: escritor
Fernando Sabino | is: escritor, cronista
Carolina Maria de Jesus | is: escritor
Conceição Evaristo | is: escritor
Ruth Rocha | is: escritor
Ana Maria Machado | is: escritor
Pedro Bandeira | is: escritor
Thalita Rebouças | is: escritor
Martha Medeiros | is: escritor, cronista
Augusto Cury | is: escritor, psiquiatra
Itamar Vieira Junior | is: escritor
Marcelo Rubens Paiva | is: escritor
Millôr Fernandes, Millôr | is: escritor, cartunista, humorista
Dias Gomes | is: escritor, dramaturgo
José Saramago, Saramago | is: escritor, romancista
Eça de Queirós, Eça, Eça de Queiroz | is: escritor, romancista | fam: queirosiano
Mia Couto | is: escritor
Padre Antônio Vieira, Padre Vieira | is: escritor, padre
Gil Vicente | is: escritor, dramaturgo | fam: vicentino
Carlos Drummond de Andrade, Drummond, Carlos Drummond | is: poeta, cronista | fam: drummondiano
Camões, Luís de Camões, Luís Vaz de Camões | is: poeta | fam: camoniano
Fernando Pessoa | is: poeta | fam: pessoano
Cecília Meireles | is: poeta | fam: ceciliano
Manuel Bandeira | is: poeta
Castro Alves, Poeta dos Escravos | is: poeta, abolicionista
Gonçalves Dias | is: poeta
Olavo Bilac, Bilac | is: poeta
Mario Quintana, Quintana | is: poeta
Cora Coralina | is: poeta
Mário de Andrade | is: poeta, romancista
Oswald de Andrade | is: poeta | fam: oswaldiano
João Cabral de Melo Neto, João Cabral | is: poeta, diplomata | fam: cabralino
Ferreira Gullar | is: poeta
Manoel de Barros | is: poeta
Adélia Prado | is: poeta
Paulo Leminski, Leminski | is: poeta
Augusto dos Anjos | is: poeta
Gregório de Matos, Boca do Inferno | is: poeta
Álvares de Azevedo | is: poeta
Casimiro de Abreu | is: poeta
Cruz e Sousa | is: poeta
Hilda Hilst | is: poeta
Patativa do Assaré | is: poeta, cordelista
Florbela Espanca | is: poeta

# Writers in other languages
Shakespeare, William Shakespeare | is: poeta, dramaturgo | fam: shakespeariano
Dante Alighieri, Dante | is: poeta | fam: dantesco
Homero | is: poeta | fam: homérico | tr: Homer; ; Homère; Omero; Homer
Virgílio | is: poeta | fam: virgiliano | tr: Virgil; ; Virgile; ; Vergil
Pablo Neruda, Neruda | is: poeta, diplomata | fam: nerudiano
Goethe | is: poeta, dramaturgo, romancista | fam: goethiano
Baudelaire, Charles Baudelaire | is: poeta | fam: baudelairiano
Edgar Allan Poe, Poe, Allan Poe | is: poeta, contista
García Lorca, Lorca | is: poeta, dramaturgo
Bukowski, Charles Bukowski | is: poeta
J. K. Rowling, Rowling, JK Rowling | is: escritor, romancista
Agatha Christie, Rainha do Crime | is: escritor, romancista
Tolkien, J. R. R. Tolkien | is: escritor, romancista | fam: tolkieniano
Stephen King | is: escritor, romancista
Miguel de Cervantes, Cervantes | is: escritor, romancista, dramaturgo | fam: cervantino
Júlio Verne, Verne | is: escritor, romancista | tr: Jules Verne; Julio Verne; Jules Verne; Giulio Verne; Jules Verne
Victor Hugo | is: escritor, romancista, poeta, dramaturgo
Franz Kafka, Kafka | is: escritor, romancista | fam: kafkiano
Dostoiévski, Fiódor Dostoiévski, Dostoievsky | is: escritor, romancista | fam: dostoievskiano
Tolstói, Liev Tolstói, Leon Tolstói | is: escritor, romancista | fam: tolstoiano
George Orwell, Orwell | is: escritor, romancista | fam: orwelliano
Gabriel García Márquez, García Márquez, Gabo | is: escritor, romancista
Jane Austen | is: escritor, romancista
Virginia Woolf | is: escritor, romancista
Oscar Wilde | is: escritor, romancista, dramaturgo, poeta | fam: wildiano
Charles Dickens, Dickens | is: escritor, romancista | fam: dickensiano
Ernest Hemingway, Hemingway | is: escritor, romancista
Arthur Conan Doyle, Conan Doyle | is: escritor, romancista
Alexandre Dumas, Dumas | is: escritor, romancista
Saint-Exupéry, Antoine de Saint-Exupéry | is: escritor, romancista, aviador
Lewis Carroll | is: escritor, romancista
C. S. Lewis | is: escritor, romancista
Mark Twain | is: escritor, romancista
Mary Shelley | is: escritor, romancista
Bram Stoker | is: escritor, romancista
George R. R. Martin | is: escritor, romancista
Dan Brown | is: escritor, romancista
Isaac Asimov, Asimov | is: escritor, romancista
Aldous Huxley, Huxley | is: escritor, romancista
Marcel Proust, Proust | is: escritor, romancista | fam: proustiano
James Joyce | is: escritor, romancista | fam: joyciano
Balzac, Honoré de Balzac | is: escritor, romancista | fam: balzaquiano
Albert Camus, Camus | is: escritor, romancista, filósofo | fam: camusiano
Umberto Eco | is: escritor, romancista
Isabel Allende | is: escritor, romancista
Vargas Llosa, Mario Vargas Llosa | is: escritor, romancista
Haruki Murakami, Murakami | is: escritor, romancista
Sidney Sheldon | is: escritor, romancista
Nicholas Sparks | is: escritor, romancista
John Green | is: escritor, romancista
Rick Riordan | is: escritor, romancista
Jorge Luis Borges, Borges | is: escritor, poeta, contista | fam: borgiano
Irmãos Grimm, Grimm | is: escritor | tr: Brothers Grimm; Hermanos Grimm; Frères Grimm; Fratelli Grimm; Gebrüder Grimm
Hans Christian Andersen, Andersen | is: escritor
Esopo | is: escritor, fabulista | fam: esópico | tr: Aesop; ; Ésope; ; Äsop
La Fontaine | is: escritor, fabulista
Lovecraft, H. P. Lovecraft | is: escritor | fam: lovecraftiano
Molière | is: escritor, dramaturgo
Bertolt Brecht, Brecht | is: escritor, dramaturgo, poeta | fam: brechtiano
Sófocles | is: escritor, dramaturgo
Anne Frank | is: escritor (de não ficção), judeu

# Cartoonists
Mauricio de Sousa, Maurício de Souza | is: cartunista, quadrinista, empresário
Ziraldo, Ziraldo Alves Pinto | is: cartunista, escritor, quadrinista
Laerte | is: cartunista, quadrinista
Henfil | is: cartunista
Angeli | is: cartunista, quadrinista
Quino | is: cartunista, quadrinista
Charles Schulz | is: cartunista, quadrinista
Matt Groening | is: cartunista
Stan Lee | is: quadrinista, escritor | not: cartunista, desenhista, artista visual
Akira Toriyama, Toriyama | is: quadrinista, mangaká

# Painters
Leonardo da Vinci, Da Vinci | is: pintor, inventor, cientista, escultor, gênio, engenheiro, arquiteto, matemático, anatomista | fam: vinciano
Pablo Picasso, Picasso | is: pintor, escultor | fam: picassiano
Van Gogh, Vincent van Gogh | is: pintor
Michelangelo, Michelangelo Buonarroti, Miguel Ângelo, Michelângelo | is: pintor, escultor, arquiteto, gênio | fam: michelangelesco | tr: ; Miguel Ángel; Michel-Ange; ;
Salvador Dalí, Dalí | is: pintor | fam: daliniano
Frida Kahlo, Frida | is: pintor
Monet, Claude Monet | is: pintor
Tarsila do Amaral, Tarsila | is: pintor
Portinari, Candido Portinari | is: pintor
Di Cavalcanti | is: pintor
Anita Malfatti | is: pintor
Romero Britto | is: pintor
Alfredo Volpi, Volpi | is: pintor
Pedro Américo | is: pintor
Lasar Segall | is: pintor
Tomie Ohtake | is: pintor
Beatriz Milhazes | is: pintor
Debret, Jean-Baptiste Debret | is: pintor
Rembrandt | is: pintor
Renoir | is: pintor
Manet | is: pintor
Cézanne, Paul Cézanne | is: pintor
Degas | is: pintor
Gauguin, Paul Gauguin | is: pintor
Matisse, Henri Matisse | is: pintor
Rafael Sanzio, Rafael | is: pintor | fam: rafaelesco, rafaelita
Botticelli, Sandro Botticelli | is: pintor
Caravaggio | is: pintor | fam: caravaggesco
Velázquez, Diego Velázquez | is: pintor
Goya | is: pintor | fam: goyesco
Miró, Joan Miró | is: pintor
Edvard Munch, Munch | is: pintor
Klimt, Gustav Klimt | is: pintor
Kandinsky | is: pintor
Mondrian | is: pintor
Magritte, René Magritte | is: pintor
Vermeer | is: pintor
Andy Warhol, Warhol | is: pintor
Jackson Pollock, Pollock | is: pintor
Basquiat | is: pintor
Botero, Fernando Botero | is: pintor, escultor
Diego Rivera | is: pintor
Bob Ross | is: pintor
Banksy | is: grafiteiro
Eduardo Kobra, Kobra | is: grafiteiro
Os Gêmeos, OsGemeos | is: grafiteiro, gêmeo
Vik Muniz | is: artista plástico
Lygia Clark | is: artista plástico
Hélio Oiticica | is: artista plástico
Marcel Duchamp, Duchamp | is: artista plástico
Yoko Ono | is: artista plástico, cantor

# Sculptors, architects and designers
Aleijadinho, Antônio Francisco Lisboa | is: escultor, arquiteto
Rodin, Auguste Rodin | is: escultor
Donatello | is: escultor
Bernini | is: escultor
Victor Brecheret, Brecheret | is: escultor
Mestre Vitalino | is: escultor
Oscar Niemeyer, Niemeyer | is: arquiteto
Lúcio Costa | is: arquiteto, urbanista
Lina Bo Bardi | is: arquiteto
Gaudí, Antoni Gaudí | is: arquiteto
Le Corbusier | is: arquiteto
Zaha Hadid | is: arquiteto
Burle Marx, Roberto Burle Marx | is: paisagista
Gustave Eiffel, Eiffel | is: engenheiro
Sebastião Salgado | is: fotógrafo
Cartier-Bresson | is: fotógrafo
Coco Chanel, Chanel | is: estilista
Christian Dior, Dior | is: estilista
Giorgio Armani, Armani | is: estilista
Gianni Versace, Versace | is: estilista
Yves Saint Laurent | is: estilista
Karl Lagerfeld | is: estilista
Zuzu Angel | is: estilista

# Further writers
Joaquim Manuel de Macedo | is: romancista
Manuel Antônio de Almeida | is: romancista
Bernardo Guimarães | is: romancista
Raul Pompeia | is: romancista
José Mauro de Vasconcelos | is: romancista
Milton Hatoum | is: romancista
Nélida Piñon | is: romancista
Zélia Gattai | is: escritor
Moacyr Scliar | is: romancista, médico
Caio Fernando Abreu | is: contista
Dalton Trevisan | is: contista
Lya Luft | is: escritor
Lygia Bojunga | is: escritor
Marina Colasanti | is: escritor
Maria Clara Machado | is: dramaturgo
Malba Tahan | is: escritor, matemático
Laurentino Gomes | is: escritor (de não ficção), jornalista
Tomás Antônio Gonzaga | is: poeta, inconfidente
Bráulio Bessa | is: poeta, cordelista
Bocage | is: poeta
Camilo Castelo Branco | is: romancista
Sophia de Mello Breyner | is: poeta
Petrarca | is: poeta | fam: petrarquiano
Boccaccio | is: escritor
Ovídio | is: poeta
Safo | is: poeta | fam: sáfico
Eurípides | is: dramaturgo
Lord Byron, Byron | is: poeta | fam: byroniano
Walt Whitman | is: poeta
Emily Dickinson | is: poeta
Sylvia Plath | is: poeta
Rimbaud | is: poeta
Flaubert, Gustave Flaubert | is: romancista
Émile Zola, Zola | is: romancista
Marquês de Sade, Sade | is: escritor, marquês | fam: sádico, sadismo
Charles Perrault, Perrault | is: escritor
Tchekhov | is: contista, dramaturgo
Nabokov | is: romancista
Thomas Mann | is: romancista
Hermann Hesse | is: romancista
Milan Kundera, Kundera | is: romancista
Italo Calvino | is: romancista
Samuel Beckett, Beckett | is: dramaturgo
Emily Brontë | is: romancista
Charlotte Brontë | is: romancista
Scott Fitzgerald, F. Scott Fitzgerald | is: romancista
Herman Melville | is: romancista
H. G. Wells | is: romancista
Ian Fleming | is: romancista
Roald Dahl | is: escritor
Dr. Seuss | is: escritor
Neil Gaiman | is: escritor, quadrinista | not: cartunista, desenhista, artista visual
Margaret Atwood | is: romancista
Stephenie Meyer | is: romancista
Suzanne Collins | is: romancista
Colleen Hoover | is: romancista
Chimamanda Adichie, Chimamanda | is: romancista, feminista
Julio Cortázar, Cortázar | is: contista, romancista
Eduardo Galeano | is: escritor, jornalista

# Further painters, sculptors and architects
Francis Bacon (pintor) | is: pintor
Giotto | is: pintor
Ticiano | is: pintor
El Greco | is: pintor
Rubens, Peter Paul Rubens | is: pintor
Hieronymus Bosch | is: pintor
Albrecht Dürer, Dürer | is: pintor, gravurista
Delacroix | is: pintor
William Turner | is: pintor
Toulouse-Lautrec | is: pintor
Seurat | is: pintor
Modigliani | is: pintor, escultor
Marc Chagall, Chagall | is: pintor
Paul Klee | is: pintor
Edward Hopper | is: pintor
Roy Lichtenstein | is: pintor
Keith Haring | is: pintor, grafiteiro
Escher | is: gravurista
Hokusai | is: pintor, gravurista
Yayoi Kusama | is: artista plástico
Almeida Júnior | is: pintor
Victor Meirelles | is: pintor
Djanira | is: pintor
Carybé | is: pintor
Iberê Camargo | is: pintor
Adriana Varejão | is: pintor
Camille Claudel | is: escultor
Francisco Brennand | is: escultor, ceramista
Frank Lloyd Wright | is: arquiteto
Paulo Mendes da Rocha | is: arquiteto
Hergé | is: quadrinista
Osamu Tezuka | is: mangaká
Eiichiro Oda | is: mangaká
Ésquilo | is: dramaturgo
Stendhal | is: romancista
Horácio (poeta) | is: poeta
