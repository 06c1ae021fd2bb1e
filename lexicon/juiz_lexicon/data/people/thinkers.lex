format: 1
# Scientists, inventors, philosophers, explorers and business people.

[individuo]

# Scientists
Albert Einstein, Einstein | is: físico, cientista, gênio, celebridade | fam: einsteiniano, einstênio
Isaac Newton, Newton | is: físico, cientista, matemático, gênio, astrônomo | fam: newtoniano
Galileu Galilei, Galileu | is: físico, cientista, astrônomo, matemático, inventor, gênio | fam: galileano | tr: Galileo; Galileo; Galilée; Galileo; Galilei
Stephen Hawking, Hawking | is: físico, cientista, gênio, cadeirante, astrofísico, escritor (de não ficção)
Marie Curie, Madame Curie, Curie | is: físico, cientista, químico | fam: cúrio
Nikola Tesla, Tesla | is: físico, cientista, inventor, engenheiro, gênio
Oppenheimer, Robert Oppenheimer | is: físico, cientista
Niels Bohr, Bohr | is: físico, cientista
Max Planck, Planck | is: físico, cientista
Schrödinger | is: físico, cientista
Heisenberg | is: físico, cientista
Richard Feynman, Feynman | is: físico, cientista
Michael Faraday, Faraday | is: físico, cientista, químico
James Maxwell, Maxwell | is: físico, cientista
César Lattes, Lattes | is: físico, cientista
Marcelo Gleiser | is: físico, cientista, astrônomo
Copérnico, Nicolau Copérnico | is: astrônomo, cientista, matemático | fam: copernicano | tr: Copernicus; ; Copernic; Copernico; Kopernikus
Kepler, Johannes Kepler | is: astrônomo, cientista, matemático | fam: kepleriano
Carl Sagan, Sagan | is: astrônomo, cientista, astrofísico, escritor (de não ficção)
Neil deGrasse Tyson | is: astrônomo, cientista, astrofísico
Edwin Hubble, Hubble | is: astrônomo, cientista
Edmond Halley, Halley | is: astrônomo, cientista
Ptolomeu | is: astrônomo, cientista | fam: ptolomaico | tr: Ptolemy; Ptolomeo; Ptolémée; Tolomeo; Ptolemäus
Charles Darwin, Darwin | is: cientista, biólogo, naturalista | fam: darwinismo, darwinista, darwiniano, neodarwinismo
Louis Pasteur, Pasteur | is: cientista, químico, microbiologista | fam: pasteurizar, pasteurização, pasteurizado
Gregor Mendel, Mendel | is: cientista, biólogo, monge, geneticista, botânico | fam: mendeliano
Lamarck | is: cientista, biólogo, naturalista | fam: lamarckismo
Lineu | is: cientista, botânico
Lavoisier, Antoine Lavoisier | is: cientista, químico
Mendeleev, Mendeleiev | is: cientista, químico
Linus Pauling | is: cientista, químico
Rosalind Franklin | is: cientista, químico
Alfred Nobel, Nobel | is: cientista, químico, inventor, filantropo | fam: nobélio
Alexander Fleming, Fleming | is: cientista, médico, bacteriologista
Oswaldo Cruz | is: cientista, médico, sanitarista
Carlos Chagas | is: cientista, médico, sanitarista | fam: chagásico
Vital Brazil | is: cientista, médico
Albert Sabin, Sabin | is: cientista, médico
Jane Goodall | is: cientista, biólogo, primatologista, ambientalista
Richard Dawkins, Dawkins | is: cientista, biólogo
Atila Iamarino | is: cientista, biólogo, youtuber
Hipócrates, Pai da Medicina | is: médico | fam: hipocrático | tr: Hippocrates; ; Hippocrate; Ippocrate; Hippokrates
Sigmund Freud, Freud, Pai da Psicanálise | is: médico, psicanalista, psicólogo, neurologista, pensador | fam: freudiano, freudismo
Carl Jung, Jung | is: médico, psiquiatra, psicólogo, psicanalista | fam: junguiano
Lacan, Jacques Lacan | is: médico, psicanalista, psiquiatra | fam: lacaniano
Nise da Silveira | is: médico, psiquiatra
Zilda Arns | is: médico, pediatra
Ivo Pitanguy, Pitanguy | is: médico, cirurgião
Pavlov | is: médico, cientista, fisiologista, psicólogo (teórico) | fam: pavloviano
Maria Montessori, Montessori | is: médico, pedagogo | fam: montessoriano
Piaget, Jean Piaget | is: psicólogo (teórico), pedagogo, biólogo | fam: piagetiano
Skinner | is: psicólogo (teórico) | fam: skinneriano
Florence Nightingale | is: enfermeiro
Ana Néri | is: enfermeiro
Paulo Freire | is: pedagogo, professor, filósofo | fam: freiriano
Pitágoras | is: matemático, filósofo | fam: pitagórico | tr: Pythagoras; ; Pythagore; Pitagora; Pythagoras
Arquimedes | is: matemático, inventor, físico, engenheiro | fam: arquimediano | tr: Archimedes; ; Archimède; Archimede; Archimedes
Euclides | is: matemático | fam: euclidiano | tr: Euclid; ; Euclide; Euclide; Euklid
Tales de Mileto, Tales | is: matemático, filósofo, astrônomo
Bhaskara, Báskara | is: matemático
Fibonacci | is: matemático
Gauss | is: matemático | fam: gaussiano
Euler | is: matemático | fam: euleriano
Pascal, Blaise Pascal | is: matemático, filósofo, físico
Alan Turing, Turing, Pai da Computação | is: matemático, cientista, cientista da computação, gênio, criptógrafo
Ada Lovelace | is: matemático, programador
John Nash | is: matemático
Hipátia | is: matemático, filósofo

# Inventors
Santos Dumont, Alberto Santos Dumont, Pai da Aviação | is: inventor, aviador, cientista, engenheiro, figura histórica
Thomas Edison, Edison, Thomas Alva Edison | is: inventor, empresário, cientista
Graham Bell, Alexander Graham Bell | is: inventor, cientista
Gutenberg, Johannes Gutenberg | is: inventor
Benjamin Franklin | is: inventor, cientista, político
Irmãos Wright | is: inventor, aviador | tr: Wright Brothers; Hermanos Wright; Frères Wright; Fratelli Wright; Gebrüder Wright
Marconi, Guglielmo Marconi | is: inventor
James Watt | is: inventor | fam: watt, quilowatt
Samuel Morse, Morse | is: inventor
Louis Braille, Braille | is: inventor, cego
Alessandro Volta | is: inventor, físico | fam: volt, voltagem, voltaico
Tim Berners-Lee | is: inventor, programador
Henry Ford, Ford | is: inventor, empresário | fam: fordismo, fordista
Steve Jobs, Jobs | is: inventor, empresário, bilionário, CEO
Steve Wozniak, Wozniak | is: inventor, engenheiro, programador

# Philosophers
Sócrates | is: filósofo | fam: socrático | tr: ; ; Socrate; Socrate; Sokrates
Platão | is: filósofo | fam: platônico, platonismo | tr: Plato; Platón; Platon; Platone; Platon
Aristóteles | is: filósofo | fam: aristotélico | tr: Aristotle; ; Aristote; Aristotele;
Descartes, René Descartes | is: filósofo, matemático | fam: cartesiano
Nietzsche, Friedrich Nietzsche | is: filósofo | fam: nietzschiano
Karl Marx, Marx | is: filósofo, economista, sociólogo, comunista | fam: marxismo, marxista
Kant, Immanuel Kant | is: filósofo | fam: kantiano
Maquiavel, Nicolau Maquiavel | is: filósofo, escritor (de não ficção) | fam: maquiavélico, maquiavelismo | tr: Machiavelli; Maquiavelo; Machiavel; Machiavelli; Machiavelli
Confúcio | is: filósofo, sábio | fam: confucionismo | tr: Confucius; ; Confucius; ; Konfuzius
Rousseau, Jean-Jacques Rousseau | is: filósofo, escritor (de não ficção) | fam: rousseauniano
Voltaire | is: filósofo, escritor | fam: voltairiano
Montesquieu | is: filósofo
John Locke, Locke | is: filósofo | fam: lockiano
Thomas Hobbes, Hobbes | is: filósofo | fam: hobbesiano
Hegel | is: filósofo | fam: hegeliano
Schopenhauer | is: filósofo | fam: schopenhaueriano
Sartre, Jean-Paul Sartre | is: filósofo, escritor, dramaturgo | fam: sartriano
Simone de Beauvoir, Beauvoir | is: filósofo, escritor, feminista
Foucault, Michel Foucault | is: filósofo | fam: foucaultiano
Hannah Arendt | is: filósofo | fam: arendtiano
Espinosa, Spinoza | is: filósofo | fam: espinosista, espinosano
Epicuro | is: filósofo | fam: epicurista | tr: Epicurus; ; Épicure; ; Epikur
Sêneca | is: filósofo
Diógenes | is: filósofo
Heráclito | is: filósofo | fam: heraclitiano
Cícero | is: filósofo, orador, político | fam: ciceroniano
Lao-Tsé, Lao Tzu | is: filósofo, sábio
Sun Tzu | is: filósofo, general
Engels, Friedrich Engels | is: filósofo, comunista
Auguste Comte, Comte | is: filósofo, sociólogo | fam: comtiano
Mario Sergio Cortella, Cortella | is: filósofo (de profissão), professor, escritor (de não ficção), palestrante
Luiz Felipe Pondé, Pondé | is: filósofo (de profissão)
Djamila Ribeiro | is: filósofo, escritor (de não ficção), feminista
Angela Davis | is: filósofo, feminista, ativista
Leandro Karnal, Karnal | is: historiador, professor, escritor (de não ficção), palestrante
Heródoto | is: historiador | tr: Herodotus; ; Hérodote; Erodoto; Herodot
Yuval Harari, Harari | is: historiador, escritor (de não ficção)
Sérgio Buarque de Holanda | is: historiador
Max Weber, Weber | is: sociólogo | fam: weberiano
Durkheim, Émile Durkheim | is: sociólogo | fam: durkheimiano
Zygmunt Bauman, Bauman | is: sociólogo
Gilberto Freyre | is: sociólogo, escritor (de não ficção) | fam: freyriano
Darcy Ribeiro | is: antropólogo, político, escritor (de não ficção)
Lévi-Strauss | is: antropólogo
Milton Santos | is: geógrafo
Noam Chomsky, Chomsky | is: linguista, filósofo | fam: chomskiano
Adam Smith | is: economista, filósofo
Keynes, John Maynard Keynes | is: economista | fam: keynesiano
Nostradamus | is: astrólogo, profeta, vidente

# Explorers
Pedro Álvares Cabral, Cabral, Pedro Cabral | is: navegador, descobridor, navegador (profissao), figura histórica | fam: cabralino
Cristóvão Colombo, Colombo | is: navegador, descobridor, navegador (profissao), figura histórica | fam: colombiano, pré-colombiano | tr: Christopher Columbus, Columbus; Cristóbal Colón; Christophe Colomb; Cristoforo Colombo; Kolumbus
Vasco da Gama | is: navegador, descobridor, navegador (profissao)
Fernão de Magalhães | is: navegador, navegador (profissao) | tr: Magellan; Magallanes; Magellan; Magellano; Magellan
Américo Vespúcio, Vespúcio | is: navegador, navegador (profissao) | fam: América, americano | tr: Amerigo Vespucci; ; ; Amerigo Vespucci;
Bartolomeu Dias | is: navegador, navegador (profissao)
James Cook, Capitão Cook | is: navegador, navegador (profissao)
Amyr Klink | is: navegador, velejador, navegador (profissao)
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
Marcos Pontes | is: astronauta, senador, ministro
Valentina Tereshkova | is: astronauta

# Business
Bill Gates | is: empresário, bilionário, programador, filantropo
Elon Musk, Musk | is: empresário, bilionário, CEO, celebridade
Mark Zuckerberg, Zuckerberg | is: empresário, bilionário, programador, CEO
Jeff Bezos, Bezos | is: empresário, bilionário, CEO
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
Tim Cook | is: empresário, CEO
Sam Altman | is: empresário, CEO
Linus Torvalds | is: programador

# Further philosophers
Francis Bacon, Bacon | is: filósofo, político | fam: baconiano
David Hume, Hume | is: filósofo | fam: humiano
Leibniz | is: filósofo, matemático | fam: leibniziano
Heidegger, Martin Heidegger | is: filósofo | fam: heideggeriano
Wittgenstein, Ludwig Wittgenstein | is: filósofo
Kierkegaard | is: filósofo
Bertrand Russell | is: filósofo, matemático
Karl Popper, Popper | is: filósofo
Stuart Mill, John Stuart Mill | is: filósofo, economista
Diderot | is: filósofo, escritor
Montaigne, Michel de Montaigne | is: filósofo, ensaísta
Thomas More, Thomas Morus | is: filósofo, escritor (de não ficção)
Erasmo de Roterdã | is: filósofo, teólogo
Giordano Bruno | is: filósofo
Demócrito | is: filósofo
Parmênides | is: filósofo
Anaximandro | is: filósofo
Protágoras | is: sofista
Zenão | is: filósofo
Epicteto | is: filósofo
Avicena | is: filósofo, médico
Adorno, Theodor Adorno | is: filósofo, sociólogo
Walter Benjamin | is: filósofo
Habermas | is: filósofo, sociólogo
Deleuze, Gilles Deleuze | is: filósofo
Derrida | is: filósofo
Gramsci, Antonio Gramsci | is: filósofo, comunista | fam: gramsciano
Bakunin | is: filósofo, anarquista
Rosa Luxemburgo | is: filósofo, revolucionário, comunista
Judith Butler | is: filósofo, feminista
Byung-Chul Han | is: filósofo
Marilena Chaui | is: filósofo, professor
Clóvis de Barros Filho | is: filósofo, professor, palestrante
Bourdieu, Pierre Bourdieu | is: sociólogo
Florestan Fernandes | is: sociólogo
Lélia Gonzalez | is: antropólogo, feminista
Câmara Cascudo | is: folclorista, historiador
Malthus, Thomas Malthus | is: economista | fam: malthusiano
David Ricardo | is: economista
Milton Friedman | is: economista
Celso Furtado | is: economista
Vygotsky, Vigotski | is: psicólogo (teórico)
Saussure, Ferdinand de Saussure | is: linguista
Aurélio Buarque de Holanda | is: lexicógrafo

# Further scientists and inventors
Rutherford, Ernest Rutherford | is: físico, químico
John Dalton, Dalton | is: químico, físico | fam: daltônico, daltonismo
Ampère, André-Marie Ampère | is: físico | fam: amperagem, amperímetro
Anders Celsius, Celsius | is: astrônomo, físico
Lord Kelvin | is: físico
James Joule, Joule | is: físico
Georg Ohm, Ohm | is: físico
Heinrich Hertz | is: físico
Coulomb | is: físico
Torricelli | is: físico
Robert Hooke | is: físico
Robert Boyle | is: químico, físico
Avogadro | is: químico, físico
Pierre Curie | is: físico
Enrico Fermi, Fermi | is: físico
Paul Dirac, Dirac | is: físico
Peter Higgs, Higgs | is: físico
Röntgen | is: físico
Tycho Brahe | is: astrônomo
Eratóstenes | is: matemático, geógrafo, astrônomo
Laplace | is: matemático, astrônomo
Fermat | is: matemático
Ramanujan | is: matemático
John von Neumann, Von Neumann | is: matemático, cientista da computação
Charles Babbage | is: matemático, inventor
Grace Hopper | is: cientista da computação, programador
Katherine Johnson | is: matemático
Artur Avila | is: matemático
Watson e Crick | is: biólogo
Alexander von Humboldt, Humboldt | is: naturalista, geógrafo, explorador
Robert Koch | is: médico, bacteriologista
Edward Jenner | is: médico, cientista
Adolfo Lutz | is: sanitarista, cientista
Emílio Ribas | is: sanitarista
Galeno | is: médico
Paracelso | is: médico, alquimista
Nicolas Flamel | is: alquimista
Miguel Nicolelis, Nicolelis | is: neurocientista, médico
Bertha Lutz | is: biólogo, feminista
Niède Guidon | is: arqueólogo
David Attenborough | is: naturalista, apresentador
Karl Benz | is: inventor, engenheiro
Rudolf Diesel | is: inventor, engenheiro
Hedy Lamarr | is: inventor, ator
Landell de Moura | is: inventor, padre
Bartolomeu de Gusmão | is: inventor, padre
Plutarco | is: historiador, biógrafo
Demóstenes | is: orador
