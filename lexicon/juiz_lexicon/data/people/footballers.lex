format: 1
# Football players, coaches and voices of the game.

[individuo]

# Brazil
Pelé, Edson Arantes do Nascimento, Rei Pelé, Rei do Futebol | is: jogador de futebol, atacante, celebridade, ídolo, campeão, artilheiro, craque
Neymar, Neymar Jr., Neymar Júnior, Menino Ney | is: jogador de futebol, atacante, celebridade, craque | fam: neymarzete
Ronaldo Fenômeno, Ronaldo, Ronaldo Nazário, Fenômeno, R9 | is: jogador de futebol, atacante, celebridade, centroavante, artilheiro, craque
Ronaldinho Gaúcho, Ronaldinho, Ronaldo de Assis Moreira, R10 | is: jogador de futebol, celebridade, meio-campista, atacante, craque
Garrincha, Mané Garrincha, Anjo das Pernas Tortas | is: jogador de futebol, atacante, celebridade, craque
Zico, Arthur Antunes Coimbra, Galinho de Quintino | is: jogador de futebol, celebridade, meio-campista, craque
Romário, Romário Faria | is: jogador de futebol, atacante, senador, celebridade, centroavante, artilheiro, craque
Kaká, Ricardo Kaká | is: jogador de futebol, celebridade, meio-campista, craque
Marta, Marta Vieira da Silva, Rainha Marta, Marta Silva | is: jogador de futebol, atacante, celebridade, artilheiro, craque
Vinícius Júnior, Vini Jr., Vinícius Jr., Vini Júnior, Vini | is: jogador de futebol, atacante, celebridade
Rivaldo | is: jogador de futebol, celebridade, meio-campista
Rivellino, Rivelino, Roberto Rivellino | is: jogador de futebol, celebridade, meio-campista
Sócrates (jogador), Doutor Sócrates | is: jogador de futebol, médico, celebridade, meio-campista
Cafu | is: jogador de futebol, lateral, celebridade
Roberto Carlos (jogador) | is: jogador de futebol, lateral, celebridade
Bebeto | is: jogador de futebol, atacante, celebridade
Dunga | is: jogador de futebol, técnico de futebol, celebridade, volante
Zagallo, Mário Jorge Lobo Zagallo, Velho Lobo, Zagalo | is: jogador de futebol, técnico de futebol, celebridade
Tostão | is: jogador de futebol, atacante, celebridade, médico
Jairzinho | is: jogador de futebol, atacante, celebridade
Gérson, Canhotinha de Ouro | is: jogador de futebol, celebridade, meio-campista
Carlos Alberto Torres, Capita | is: jogador de futebol, celebridade, lateral
Nilton Santos | is: jogador de futebol, celebridade, lateral
Djalma Santos | is: jogador de futebol, celebridade, lateral
Didi (jogador), Folha Seca | is: jogador de futebol, celebridade, meio-campista
Vavá | is: jogador de futebol, celebridade, atacante
Leônidas da Silva, Diamante Negro | is: jogador de futebol, atacante, celebridade
Paulo Roberto Falcão, Falcão, Rei de Roma | is: jogador de futebol, celebridade, comentarista esportivo, meio-campista
Raí | is: jogador de futebol, celebridade, meio-campista
Roberto Dinamite | is: jogador de futebol, atacante, celebridade, artilheiro
Edmundo | is: jogador de futebol, atacante, celebridade
Adriano Imperador, Adriano, Didico | is: jogador de futebol, atacante, celebridade, centroavante
Robinho | is: jogador de futebol, atacante, celebridade
Denílson | is: jogador de futebol, celebridade, comentarista esportivo, atacante
Casagrande, Walter Casagrande | is: jogador de futebol, atacante, comentarista, celebridade, comentarista esportivo
Craque Neto | is: jogador de futebol, apresentador, celebridade, comentarista esportivo
Renato Gaúcho, Renato Portaluppi | is: jogador de futebol, técnico de futebol, celebridade, atacante
Túlio Maravilha | is: jogador de futebol, atacante, celebridade, artilheiro
Dadá Maravilha | is: jogador de futebol, atacante, celebridade
Marcelinho Carioca | is: jogador de futebol, celebridade, meio-campista
Juninho Pernambucano | is: jogador de futebol, celebridade, meio-campista
Vampeta | is: jogador de futebol, celebridade, volante
Daniel Alves, Dani Alves | is: jogador de futebol, lateral, celebridade
Marcelo Vieira, Marcelo | is: jogador de futebol, lateral, celebridade
Filipe Luís | is: jogador de futebol, técnico de futebol, celebridade, lateral
Casemiro | is: jogador de futebol, celebridade, volante
Philippe Coutinho, Coutinho | is: jogador de futebol, celebridade, meio-campista
Lucas Paquetá, Paquetá | is: jogador de futebol, celebridade, meio-campista
Arrascaeta, De Arrascaeta | is: jogador de futebol, celebridade, meio-campista
Paulo Henrique Ganso, Ganso | is: jogador de futebol, celebridade, meio-campista
Felipe Melo | is: jogador de futebol, celebridade, volante
Everton Ribeiro | is: jogador de futebol, celebridade, meio-campista
Lucas Moura | is: jogador de futebol, celebridade
Raphael Veiga | is: jogador de futebol, celebridade, meio-campista
Bruno Guimarães | is: jogador de futebol, celebridade, volante
Formiga | is: jogador de futebol, celebridade, meio-campista
Cristiane Rozeira, Cristiane | is: jogador de futebol, celebridade, atacante
Gabigol, Gabriel Barbosa | is: jogador de futebol, atacante, celebridade, artilheiro
Gabriel Jesus | is: jogador de futebol, atacante, celebridade
Richarlison | is: jogador de futebol, atacante, celebridade
Rodrygo | is: jogador de futebol, atacante, celebridade
Raphinha | is: jogador de futebol, atacante, celebridade
Endrick | is: jogador de futebol, atacante, celebridade
Estêvão | is: jogador de futebol, atacante, celebridade
Roberto Firmino, Firmino | is: jogador de futebol, atacante, celebridade
Fred (jogador) | is: jogador de futebol, atacante, celebridade, centroavante
Hulk (jogador), Hulk Paraíba | is: jogador de futebol, atacante, celebridade
Alexandre Pato | is: jogador de futebol, atacante, celebridade
Luís Fabiano | is: jogador de futebol, atacante, celebridade
Bruno Henrique | is: jogador de futebol, atacante, celebridade
Yuri Alberto | is: jogador de futebol, atacante, celebridade
Thiago Silva | is: jogador de futebol, zagueiro, celebridade
David Luiz | is: jogador de futebol, zagueiro, celebridade
Marquinhos | is: jogador de futebol, zagueiro, celebridade
Lúcio | is: jogador de futebol, zagueiro, celebridade
Éder Militão, Militão | is: jogador de futebol, zagueiro, celebridade
Aldair | is: jogador de futebol, zagueiro, celebridade
Bellini | is: jogador de futebol, zagueiro, celebridade
Sergio Ramos | is: jogador de futebol, zagueiro, celebridade
Piqué, Gerard Piqué | is: jogador de futebol, zagueiro, celebridade
Puyol, Carles Puyol | is: jogador de futebol, zagueiro, celebridade
Maldini, Paolo Maldini | is: jogador de futebol, zagueiro, celebridade
Beckenbauer, Franz Beckenbauer | is: jogador de futebol, zagueiro, celebridade, técnico de futebol
Van Dijk | is: jogador de futebol, zagueiro, celebridade
Cannavaro | is: jogador de futebol, zagueiro, celebridade
Pepe | is: jogador de futebol, zagueiro, celebridade

# Goalkeepers
Taffarel, Cláudio Taffarel | is: jogador de futebol, goleiro, celebridade
Rogério Ceni, Ceni | is: jogador de futebol, goleiro, técnico de futebol, celebridade
Dida | is: jogador de futebol, goleiro, celebridade
Marcos (goleiro), Goleiro Marcos | is: jogador de futebol, goleiro, celebridade
Júlio César (goleiro) | is: jogador de futebol, goleiro, celebridade
Alisson, Alisson Becker | is: jogador de futebol, goleiro, celebridade
Ederson | is: jogador de futebol, goleiro, celebridade
Cássio | is: jogador de futebol, goleiro, celebridade
Weverton | is: jogador de futebol, goleiro, celebridade
Emerson Leão | is: jogador de futebol, goleiro, celebridade, técnico de futebol
Zetti | is: jogador de futebol, goleiro, celebridade
Buffon, Gianluigi Buffon | is: jogador de futebol, goleiro, celebridade
Neuer, Manuel Neuer | is: jogador de futebol, goleiro, celebridade
Casillas, Iker Casillas | is: jogador de futebol, goleiro, celebridade
Oliver Kahn | is: jogador de futebol, goleiro, celebridade
Courtois | is: jogador de futebol, goleiro, celebridade
Higuita | is: jogador de futebol, goleiro, celebridade
Yashin, Lev Yashin | is: jogador de futebol, goleiro, celebridade
Dibu Martínez, Emiliano Martínez | is: jogador de futebol, goleiro, celebridade

# The world
Messi, Lionel Messi, Leo Messi, La Pulga | is: jogador de futebol, atacante, celebridade, artilheiro, craque
Cristiano Ronaldo, CR7, Cristiano | is: jogador de futebol, atacante, celebridade, artilheiro, craque
Maradona, Diego Maradona, Diego Armando Maradona, Dieguito | is: jogador de futebol, celebridade, técnico de futebol, meio-campista, craque | fam: maradoniano
Zidane, Zinédine Zidane, Zizou | is: jogador de futebol, técnico de futebol, celebridade, meio-campista, craque
David Beckham, Beckham | is: jogador de futebol, celebridade, modelo, meio-campista
Mbappé, Kylian Mbappé | is: jogador de futebol, atacante, celebridade
Haaland, Erling Haaland | is: jogador de futebol, atacante, celebridade, centroavante, artilheiro
Ibrahimović, Zlatan Ibrahimović, Ibra, Zlatan | is: jogador de futebol, atacante, celebridade
Lewandowski, Robert Lewandowski | is: jogador de futebol, atacante, celebridade, centroavante
Benzema, Karim Benzema | is: jogador de futebol, atacante, celebridade, centroavante
Luis Suárez, Suárez, Luisito Suárez | is: jogador de futebol, atacante, celebridade, centroavante
Salah, Mohamed Salah | is: jogador de futebol, atacante, celebridade
Harry Kane | is: jogador de futebol, atacante, celebridade, centroavante
Thierry Henry | is: jogador de futebol, atacante, celebridade
Lamine Yamal, Yamal | is: jogador de futebol, atacante, celebridade
Eusébio | is: jogador de futebol, atacante, celebridade
Modrić, Luka Modrić | is: jogador de futebol, celebridade, meio-campista
Iniesta, Andrés Iniesta | is: jogador de futebol, celebridade, meio-campista
Xavi, Xavi Hernández | is: jogador de futebol, celebridade, técnico de futebol, meio-campista
Cruyff, Johan Cruyff | is: jogador de futebol, celebridade, técnico de futebol, atacante
Platini, Michel Platini | is: jogador de futebol, celebridade, meio-campista
Puskás | is: jogador de futebol, celebridade, atacante
Di Stéfano | is: jogador de futebol, celebridade, atacante
Luís Figo, Figo | is: jogador de futebol, celebridade
Roberto Baggio, Baggio | is: jogador de futebol, celebridade, atacante
Pirlo, Andrea Pirlo | is: jogador de futebol, celebridade, meio-campista
Totti | is: jogador de futebol, celebridade
Rooney, Wayne Rooney | is: jogador de futebol, celebridade, atacante
Van Basten | is: jogador de futebol, celebridade, centroavante
Klose, Miroslav Klose | is: jogador de futebol, celebridade, centroavante, artilheiro
Toni Kroos, Kroos | is: jogador de futebol, celebridade, meio-campista
Thomas Müller | is: jogador de futebol, celebridade
De Bruyne | is: jogador de futebol, celebridade, meio-campista
Bellingham, Jude Bellingham | is: jogador de futebol, celebridade, meio-campista
Griezmann | is: jogador de futebol, celebridade, atacante
Pogba | is: jogador de futebol, celebridade, meio-campista
Di María | is: jogador de futebol, celebridade
Tévez, Carlitos Tévez | is: jogador de futebol, celebridade, atacante
Batistuta | is: jogador de futebol, celebridade, centroavante
Riquelme | is: jogador de futebol, celebridade, meio-campista
Agüero | is: jogador de futebol, celebridade, atacante
Cavani | is: jogador de futebol, celebridade, centroavante
Valderrama | is: jogador de futebol, celebridade, meio-campista
James Rodríguez | is: jogador de futebol, celebridade, meio-campista
Paolo Guerrero, Guerrero | is: jogador de futebol, celebridade, centroavante
Petković | is: jogador de futebol, celebridade, meio-campista
Drogba | is: jogador de futebol, celebridade, centroavante
Eto'o | is: jogador de futebol, celebridade, atacante
Balotelli | is: jogador de futebol, celebridade, atacante
Gareth Bale | is: jogador de futebol, celebridade, atacante
Memphis Depay, Depay | is: jogador de futebol, celebridade, atacante
Megan Rapinoe | is: jogador de futebol, celebridade

# Coaches
Tite, Adenor Bachi | is: técnico de futebol, celebridade
Felipão, Luiz Felipe Scolari, Scolari | is: técnico de futebol, celebridade
Parreira, Carlos Alberto Parreira | is: técnico de futebol, celebridade
Telê Santana, Telê | is: técnico de futebol, celebridade
Vanderlei Luxemburgo, Luxa | is: técnico de futebol, celebridade
Muricy Ramalho, Muricy | is: técnico de futebol, celebridade
Abel Ferreira | is: técnico de futebol, celebridade
Jorge Jesus | is: técnico de futebol, celebridade
Dorival Júnior | is: técnico de futebol, celebridade
Fernando Diniz | is: técnico de futebol, celebridade
Mano Menezes | is: técnico de futebol, celebridade
Joel Santana | is: técnico de futebol, celebridade
Guardiola, Pep Guardiola | is: técnico de futebol, celebridade
Mourinho, José Mourinho | is: técnico de futebol, celebridade
Ancelotti, Carlo Ancelotti | is: técnico de futebol, celebridade
Klopp, Jürgen Klopp | is: técnico de futebol, celebridade
Alex Ferguson | is: técnico de futebol, celebridade

# Commentators and referees
Galvão Bueno, Galvão | is: narrador esportivo, apresentador, celebridade, locutor
Cléber Machado | is: narrador esportivo, celebridade
Silvio Luiz | is: narrador esportivo, celebridade
Luciano do Valle | is: narrador esportivo, celebridade
Luís Roberto | is: narrador esportivo, celebridade
Milton Leite | is: narrador esportivo, celebridade
Arnaldo Cezar Coelho | is: juiz de futebol, comentarista, celebridade
Pierluigi Collina, Collina | is: juiz de futebol, celebridade
Anderson Daronco, Daronco | is: juiz de futebol, celebridade
