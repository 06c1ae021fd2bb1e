format: 1
# Writers, cartoonists, painters, sculptors, architects and designers.

[individuo]

# Writers in Portuguese
Machado de Assis, Machado, Joaquim Maria Machado de Assis, Bruxo do Cosme Velho | is: escritor, romancista, poeta | fam: machadiano
Monteiro Lobato, Lobato | is: escritor | fam: lobatiano
Clarice Lispector, Clarice, Lispector | is: escritor, romancista | fam: clariciano
Jorge Amado | is: escritor, romancista | fam: amadiano
Paulo Coelho | is: escritor, romancista
José de Alencar | is: escritor, romancista | fam: alencariano
Guimarães Rosa, João Guimarães Rosa | is: escritor, romancista | fam: rosiano
Graciliano Ramos, Graciliano | is: escritor, romancista
Ariano Suassuna, Suassuna | is: escritor, dramaturgo
Nelson Rodrigues | is: escritor, dramaturgo, jornalista | fam: rodriguiano
Erico Verissimo | is: escritor, romancista
Luis Fernando Verissimo, Verissimo | is: escritor, cronista
Lima Barreto | is: escritor, romancista
Euclides da Cunha | is: escritor, jornalista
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
Millôr Fernandes, Millôr | is: escritor, cartunista
Dias Gomes | is: escritor, dramaturgo
José Saramago, Saramago | is: escritor, romancista
Eça de Queirós, Eça, Eça de Queiroz | is: escritor, romancista | fam: queirosiano
Mia Couto | is: escritor
Padre Antônio Vieira, Padre Vieira | is: escritor, padre
Gil Vicente | is: escritor, dramaturgo | fam: vicentino
Carlos Drummond de Andrade, Drummond, Carlos Drummond | is: poeta | fam: drummondiano
Camões, Luís de Camões, Luís Vaz de Camões | is: poeta | fam: camoniano
Fernando Pessoa | is: poeta | fam: pessoano
Cecília Meireles | is: poeta
Manuel Bandeira | is: poeta
Castro Alves, Poeta dos Escravos | is: poeta, abolicionista
Gonçalves Dias | is: poeta
Olavo Bilac, Bilac | is: poeta
Mario Quintana, Quintana | is: poeta
Cora Coralina | is: poeta
Mário de Andrade | is: poeta
Oswald de Andrade | is: poeta
João Cabral de Melo Neto, João Cabral | is: poeta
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
Patativa do Assaré | is: poeta
Florbela Espanca | is: poeta

# Writers in other languages
Shakespeare, William Shakespeare | is: poeta, dramaturgo | fam: shakespeariano
Dante Alighieri, Dante | is: poeta | fam: dantesco
Homero | is: poeta | fam: homérico | tr: Homer; ; Homère; Omero; Homer
Virgílio | is: poeta | fam: virgiliano
Pablo Neruda, Neruda | is: poeta
Goethe | is: poeta | fam: goethiano
Baudelaire, Charles Baudelaire | is: poeta | fam: baudelairiano
Edgar Allan Poe, Poe, Allan Poe | is: poeta
García Lorca, Lorca | is: poeta
Bukowski, Charles Bukowski | is: poeta
J. K. Rowling, Rowling, JK Rowling | is: escritor, romancista
Agatha Christie, Rainha do Crime | is: escritor, romancista
Tolkien, J. R. R. Tolkien | is: escritor, romancista | fam: tolkieniano
Stephen King | is: escritor, romancista
Miguel de Cervantes, Cervantes | is: escritor, romancista | fam: cervantino
Júlio Verne, Verne | is: escritor, romancista | tr: Jules Verne; Julio Verne; Jules Verne; Giulio Verne; Jules Verne
Victor Hugo | is: escritor, romancista
Franz Kafka, Kafka | is: escritor, romancista | fam: kafkiano
Dostoiévski, Fiódor Dostoiévski, Dostoievsky | is: escritor, romancista
Tolstói, Liev Tolstói, Leon Tolstói | is: escritor, romancista
George Orwell, Orwell | is: escritor, romancista | fam: orwelliano
Gabriel García Márquez, García Márquez, Gabo | is: escritor, romancista
Jane Austen | is: escritor, romancista
Virginia Woolf | is: escritor, romancista
Oscar Wilde | is: escritor, romancista, dramaturgo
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
Albert Camus, Camus | is: escritor, romancista, filósofo
Umberto Eco | is: escritor, romancista
Isabel Allende | is: escritor, romancista
Vargas Llosa, Mario Vargas Llosa | is: escritor, romancista
Haruki Murakami, Murakami | is: escritor, romancista
Sidney Sheldon | is: escritor, romancista
Nicholas Sparks | is: escritor, romancista
John Green | is: escritor, romancista
Rick Riordan | is: escritor, romancista
Jorge Luis Borges, Borges | is: escritor | fam: borgiano
Irmãos Grimm, Grimm | is: escritor
Hans Christian Andersen, Andersen | is: escritor
Esopo | is: escritor
La Fontaine | is: escritor
Lovecraft, H. P. Lovecraft | is: escritor | fam: lovecraftiano
Molière | is: escritor, dramaturgo
Bertolt Brecht, Brecht | is: escritor, dramaturgo | fam: brechtiano
Sófocles | is: escritor, dramaturgo
Anne Frank | is: escritor, judeu

# Cartoonists
Mauricio de Sousa, Maurício de Souza | is: cartunista, quadrinista
Ziraldo, Ziraldo Alves Pinto | is: cartunista, escritor, quadrinista
Laerte | is: cartunista, quadrinista
Henfil | is: cartunista
Angeli | is: cartunista, quadrinista
Quino | is: cartunista, quadrinista
Charles Schulz | is: cartunista, quadrinista
Matt Groening | is: cartunista
Stan Lee | is: quadrinista, escritor
Akira Toriyama, Toriyama | is: quadrinista

# Painters
Leonardo da Vinci, Da Vinci, Leonardo | is: pintor, inventor, cientista, escultor, gênio | fam: vinciano
Pablo Picasso, Picasso | is: pintor, escultor | fam: picassiano
Van Gogh, Vincent van Gogh | is: pintor
Michelangelo, Michelangelo Buonarroti, Miguel Ângelo, Michelângelo | is: pintor, escultor, arquiteto
Salvador Dalí, Dalí | is: pintor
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
Rafael Sanzio, Rafael | is: pintor
Botticelli, Sandro Botticelli | is: pintor
Caravaggio | is: pintor
Velázquez, Diego Velázquez | is: pintor
Goya | is: pintor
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
Os Gêmeos, OsGemeos | is: grafiteiro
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
