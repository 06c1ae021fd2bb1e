format: 1
# Scientists, inventors, philosophers, explorers and business people.

[individuo]

# Scientists
Albert Einstein, Einstein | is: físico, cientista, gênio | fam: einsteiniano, einstênio
Isaac Newton, Newton | is: físico, cientista, matemático, gênio | fam: newtoniano
Galileu Galilei, Galileu | is: físico, cientista, astrônomo, matemático | fam: galileano | tr: Galileo; Galileo; Galilée; Galileo; Galilei
Stephen Hawking, Hawking | is: físico, cientista, gênio, cadeirante
Marie Curie, Madame Curie, Curie | is: físico, cientista, químico
Nikola Tesla, Tesla | is: físico, cientista, inventor, engenheiro, gênio
Oppenheimer, Robert Oppenheimer | is: físico, cientista
Niels Bohr, Bohr | is: físico, cientista
Max Planck, Planck | is: físico, cientista
Schrödinger | is: físico, cientista
Heisenberg | is: físico, cientista
Richard Feynman, Feynman | is: físico, cientista
Michael Faraday, Faraday | is: físico, cientista
James Maxwell, Maxwell | is: físico, cientista
César Lattes, Lattes | is: físico, cientista
Marcelo Gleiser | is: físico, cientista
Copérnico, Nicolau Copérnico | is: astrônomo, cientista | fam: copernicano | tr: Copernicus; ; Copernic; Copernico; Kopernikus
Kepler, Johannes Kepler | is: astrônomo, cientista
Carl Sagan, Sagan | is: astrônomo, cientista
Neil deGrasse Tyson | is: astrônomo, cientista
Edwin Hubble, Hubble | is: astrônomo, cientista
Edmond Halley, Halley | is: astrônomo, cientista
Ptolomeu | is: astrônomo, cientista | fam: ptolomaico
Charles Darwin, Darwin | is: cientista, biólogo | fam: darwinismo, darwinista, darwiniano
Louis Pasteur, Pasteur | is: cientista, químico | fam: pasteurizar, pasteurização, pasteurizado
Gregor Mendel, Mendel | is: cientista, biólogo, monge | fam: mendeliano
Lamarck | is: cientista, biólogo | fam: lamarckismo
Lineu | is: cientista, botânico
Lavoisier, Antoine Lavoisier | is: cientista, químico
Mendeleev, Mendeleiev | is: cientista, químico
Linus Pauling | is: cientista, químico
Rosalind Franklin | is: cientista, químico
Alfred Nobel, Nobel | is: cientista, químico, inventor
Alexander Fleming, Fleming | is: cientista, médico
Oswaldo Cruz | is: cientista, médico
Carlos Chagas | is: cientista, médico | fam: chagásico
Vital Brazil | is: cientista, médico
Albert Sabin, Sabin | is: cientista, médico
Jane Goodall | is: cientista, biólogo
Richard Dawkins, Dawkins | is: cientista, biólogo
Atila Iamarino | is: cientista, biólogo, youtuber
Hipócrates, Pai da Medicina | is: médico | fam: hipocrático
Sigmund Freud, Freud, Pai da Psicanálise | is: médico, psicanalista, psicólogo | fam: freudiano, freudismo
Carl Jung, Jung | is: médico, psiquiatra, psicólogo | fam: junguiano
Lacan, Jacques Lacan | is: médico, psicanalista | fam: lacaniano
Nise da Silveira | is: médico, psiquiatra
Zilda Arns | is: médico, pediatra
Ivo Pitanguy, Pitanguy | is: médico, cirurgião
Pavlov | is: médico, cientista | fam: pavloviano
Maria Montessori, Montessori | is: médico, pedagogo | fam: montessoriano
Piaget, Jean Piaget | is: psicólogo | fam: piagetiano
Skinner | is: psicólogo
Florence Nightingale | is: enfermeiro
Ana Néri | is: enfermeiro
Paulo Freire | is: pedagogo, professor, filósofo | fam: freiriano
Pitágoras | is: matemático, filósofo | fam: pitagórico | tr: Pythagoras; ; Pythagore; Pitagora; Pythagoras
Arquimedes | is: matemático, inventor, físico | tr: Archimedes; ; Archimède; Archimede; Archimedes
Euclides | is: matemático | fam: euclidiano
Tales de Mileto, Tales | is: matemático, filósofo
Bhaskara, Báskara | is: matemático
Fibonacci | is: matemático
Gauss | is: matemático
Euler | is: matemático
Pascal, Blaise Pascal | is: matemático, filósofo, físico
Alan Turing, Turing, Pai da Computação | is: matemático, cientista
Ada Lovelace | is: matemático, programador
John Nash | is: matemático
Hipátia | is: matemático, filósofo

# Inventors
Santos Dumont, Alberto Santos Dumont, Pai da Aviação, Dumont | is: inventor, aviador
Thomas Edison, Edison, Thomas Alva Edison | is: inventor, empresário
Graham Bell, Alexander Graham Bell | is: inventor, cientista
Gutenberg, Johannes Gutenberg | is: inventor
Benjamin Franklin, Franklin | is: inventor, cientista, político
Irmãos Wright | is: inventor, aviador
Marconi, Guglielmo Marconi | is: inventor
James Watt | is: inventor
Samuel Morse, Morse | is: inventor
Louis Braille, Braille | is: inventor, cego
Alessandro Volta | is: inventor, físico | fam: volt, voltagem, voltaico
Tim Berners-Lee | is: inventor, programador
Henry Ford, Ford | is: inventor, empresário | fam: fordismo, fordista
Steve Jobs, Jobs | is: inventor, empresário, bilionário
Steve Wozniak, Wozniak | is: inventor, engenheiro

# Philosophers
Sócrates | is: filósofo | fam: socrático | tr: ; ; Socrate; Socrate; Sokrates
Platão | is: filósofo | fam: platônico, platonismo | tr: Plato; Platón; Platon; Platone; Platon
Aristóteles | is: filósofo | fam: aristotélico | tr: Aristotle; ; Aristote; Aristotele;
Descartes, René Descartes | is: filósofo, matemático | fam: cartesiano
Nietzsche, Friedrich Nietzsche | is: filósofo | fam: nietzschiano
Karl Marx, Marx | is: filósofo, economista, sociólogo, comunista | fam: marxismo, marxista
Kant, Immanuel Kant | is: filósofo | fam: kantiano
Maquiavel, Nicolau Maquiavel | is: filósofo, escritor | fam: maquiavélico, maquiavelismo | tr: Machiavelli; Maquiavelo; Machiavel; Machiavelli; Machiavelli
Confúcio | is: filósofo | fam: confucionismo | tr: Confucius; ; Confucius; ; Konfuzius
Rousseau, Jean-Jacques Rousseau | is: filósofo
Voltaire | is: filósofo, escritor | fam: voltairiano
Montesquieu | is: filósofo
John Locke, Locke | is: filósofo
Thomas Hobbes, Hobbes | is: filósofo | fam: hobbesiano
Hegel | is: filósofo | fam: hegeliano
Schopenhauer | is: filósofo
Sartre, Jean-Paul Sartre | is: filósofo, escritor | fam: sartriano
Simone de Beauvoir, Beauvoir | is: filósofo, escritor, feminista
Foucault, Michel Foucault | is: filósofo | fam: foucaultiano
Hannah Arendt | is: filósofo
Espinosa, Spinoza | is: filósofo
Epicuro | is: filósofo | fam: epicurista
Sêneca | is: filósofo
Diógenes | is: filósofo
Heráclito | is: filósofo
Cícero | is: filósofo
Lao-Tsé, Lao Tzu | is: filósofo
Sun Tzu | is: filósofo, general
Engels, Friedrich Engels | is: filósofo, comunista
Auguste Comte, Comte | is: filósofo, sociólogo
Mario Sergio Cortella, Cortella | is: filósofo, professor
Luiz Felipe Pondé, Pondé | is: filósofo
Djamila Ribeiro | is: filósofo, escritor, feminista
Angela Davis | is: filósofo, feminista
Leandro Karnal, Karnal | is: historiador, professor
Heródoto | is: historiador
Yuval Harari, Harari | is: historiador, escritor
Sérgio Buarque de Holanda | is: historiador
Max Weber, Weber | is: sociólogo | fam: weberiano
Durkheim, Émile Durkheim | is: sociólogo
Zygmunt Bauman, Bauman | is: sociólogo
Gilberto Freyre | is: sociólogo, escritor
Darcy Ribeiro | is: antropólogo
Lévi-Strauss | is: antropólogo
Milton Santos | is: geógrafo
Noam Chomsky, Chomsky | is: linguista
Adam Smith | is: economista, filósofo
Keynes, John Maynard Keynes | is: economista | fam: keynesiano
Nostradamus | is: astrólogo, profeta, vidente

# Explorers
Pedro Álvares Cabral, Cabral, Pedro Cabral | is: navegador, descobridor | fam: cabralino
Cristóvão Colombo, Colombo | is: navegador, descobridor | fam: colombiano, pré-colombiano | tr: Christopher Columbus, Columbus; Cristóbal Colón; Christophe Colomb; Cristoforo Colombo; Kolumbus
Vasco da Gama | is: navegador, descobridor
Fernão de Magalhães, Magalhães | is: navegador | tr: Magellan; Magallanes; Magellan; Magellano; Magellan
Américo Vespúcio, Vespúcio | is: navegador | fam: América, americano
Bartolomeu Dias | is: navegador
James Cook, Capitão Cook | is: navegador
Amyr Klink | is: navegador, velejador
Marco Polo | is: explorador, viajante
Hernán Cortés | is: conquistador, explorador
Francisco Pizarro, Pizarro | is: conquistador, explorador
Jacques Cousteau, Cousteau | is: explorador, mergulhador, oceanógrafo
Amundsen, Roald Amundsen | is: explorador
Marechal Rondon, Rondon, Cândido Rondon | is: explorador, marechal
Borba Gato | is: bandeirante
Fernão Dias | is: bandeirante
Raposo Tavares | is: bandeirante
Anhanguera | is: bandeirante
Amelia Earhart | is: aviador
Neil Armstrong, Armstrong | is: astronauta
Yuri Gagarin, Gagarin, Iuri Gagarin | is: astronauta
Buzz Aldrin | is: astronauta
Marcos Pontes | is: astronauta, senador
Valentina Tereshkova | is: astronauta

# Business
Bill Gates, Gates | is: empresário, bilionário, programador, filantropo
Elon Musk, Musk | is: empresário, bilionário
Mark Zuckerberg, Zuckerberg | is: empresário, bilionário, programador
Jeff Bezos, Bezos | is: empresário, bilionário
Warren Buffett, Buffett | is: empresário, bilionário, investidor
Jorge Paulo Lemann, Lemann | is: empresário, bilionário
Luiza Trajano, Luiza Helena Trajano | is: empresário, bilionário
Abilio Diniz | is: empresário, bilionário
Luciano Hang, Véio da Havan | is: empresário, bilionário
Roberto Marinho | is: empresário, bilionário, jornalista
Rockefeller, John Rockefeller | is: empresário, bilionário
Larry Page | is: empresário, bilionário
Jack Ma | is: empresário, bilionário
Eike Batista, Eike | is: empresário
Roberto Justus, Justus | is: empresário, apresentador
Barão de Mauá, Visconde de Mauá | is: empresário, barão
Assis Chateaubriand, Chatô | is: empresário, jornalista
Enzo Ferrari | is: empresário
Tim Cook | is: empresário
Sam Altman | is: empresário
Linus Torvalds | is: programador
