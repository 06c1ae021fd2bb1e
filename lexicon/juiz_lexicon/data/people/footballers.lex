format: 1
# Football players, coaches and voices of the game.

[individuo]

# Brazil
Pelé, Edson Arantes do Nascimento, Rei Pelé, Rei do Futebol | is: jogador de futebol, atacante, celebridade
Neymar, Neymar Jr., Neymar Júnior, Ney, Menino Ney | is: jogador de futebol, atacante, celebridade
Ronaldo Fenômeno, Ronaldo, Ronaldo Nazário, Fenômeno, R9 | is: jogador de futebol, atacante, celebridade
Ronaldinho Gaúcho, Ronaldinho, Ronaldo de Assis Moreira, R10 | is: jogador de futebol, celebridade
Garrincha, Mané Garrincha, Anjo das Pernas Tortas | is: jogador de futebol, atacante, celebridade
Zico, Arthur Antunes Coimbra, Galinho de Quintino | is: jogador de futebol, celebridade
Romário, Romário Faria | is: jogador de futebol, atacante, senador, celebridade
Kaká, Ricardo Kaká | is: jogador de futebol, celebridade
Marta, Marta Vieira da Silva, Rainha Marta, Marta Silva | is: jogador de futebol, atacante, celebridade
Vinícius Júnior, Vini Jr., Vinícius Jr., Vini Júnior | is: jogador de futebol, atacante, celebridade
Rivaldo | is: jogador de futebol, celebridade
Rivellino, Rivelino, Roberto Rivellino | is: jogador de futebol, celebridade
Sócrates (jogador), Doutor Sócrates | is: jogador de futebol, médico, celebridade
Cafu | is: jogador de futebol, lateral, celebridade
Roberto Carlos (jogador) | is: jogador de futebol, lateral, celebridade
Bebeto | is: jogador de futebol, atacante, celebridade
Dunga | is: jogador de futebol, técnico de futebol, celebridade
Zagallo, Mário Jorge Lobo Zagallo, Velho Lobo, Zagalo | is: jogador de futebol, técnico de futebol, celebridade
Tostão | is: jogador de futebol, atacante, celebridade
Jairzinho | is: jogador de futebol, atacante, celebridade
Gérson, Canhotinha de Ouro | is: jogador de futebol, celebridade
Carlos Alberto Torres, Capita | is: jogador de futebol, celebridade
Nilton Santos | is: jogador de futebol, celebridade
Djalma Santos | is: jogador de futebol, celebridade
Didi (jogador), Folha Seca | is: jogador de futebol, celebridade
Vavá | is: jogador de futebol, celebridade
Leônidas da Silva, Diamante Negro | is: jogador de futebol, atacante, celebridade
Paulo Roberto Falcão, Falcão, Rei de Roma | is: jogador de futebol, celebridade
Raí | is: jogador de futebol, celebridade
Roberto Dinamite | is: jogador de futebol, atacante, celebridade
Edmundo | is: jogador de futebol, atacante, celebridade
Adriano Imperador, Adriano, Didico | is: jogador de futebol, atacante, celebridade
Robinho | is: jogador de futebol, atacante, celebridade
Denílson | is: jogador de futebol, celebridade
Casagrande, Walter Casagrande | is: jogador de futebol, atacante, comentarista, celebridade
Craque Neto | is: jogador de futebol, apresentador, celebridade
Renato Gaúcho, Renato Portaluppi | is: jogador de futebol, técnico de futebol, celebridade
Túlio Maravilha | is: jogador de futebol, atacante, celebridade
Dadá Maravilha | is: jogador de futebol, atacante, celebridade
Marcelinho Carioca | is: jogador de futebol, celebridade
Juninho Pernambucano | is: jogador de futebol, celebridade
Vampeta | is: jogador de futebol, celebridade
Daniel Alves, Dani Alves | is: jogador de futebol, lateral, celebridade
Marcelo Vieira, Marcelo | is: jogador de futebol, lateral, celebridade
Filipe Luís | is: jogador de futebol, técnico de futebol, celebridade
Casemiro | is: jogador de futebol, celebridade
Philippe Coutinho, Coutinho | is: jogador de futebol, celebridade
Lucas Paquetá, Paquetá | is: jogador de futebol, celebridade
Arrascaeta, De Arrascaeta | is: jogador de futebol, celebridade
Paulo Henrique Ganso, Ganso | is: jogador de futebol, celebridade
Felipe Melo | is: jogador de futebol, celebridade
Everton Ribeiro | is: jogador de futebol, celebridade
Lucas Moura | is: jogador de futebol, celebridade
Raphael Veiga | is: jogador de futebol, celebridade
Bruno Guimarães | is: jogador de futebol, celebridade
Formiga | is: jogador de futebol, celebridade
Cristiane Rozeira, Cristiane | is: jogador de futebol, celebridade
Gabigol, Gabriel Barbosa | is: jogador de futebol, atacante, celebridade
Gabriel Jesus | is: jogador de futebol, atacante, celebridade
Richarlison | is: jogador de futebol, atacante, celebridade
Rodrygo | is: jogador de futebol, atacante, celebridade
Raphinha | is: jogador de futebol, atacante, celebridade
Endrick | is: jogador de futebol, atacante, celebridade
Estêvão | is: jogador de futebol, atacante, celebridade
Roberto Firmino, Firmino | is: jogador de futebol, atacante, celebridade
Fred (jogador) | is: jogador de futebol, atacante, celebridade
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
Beckenbauer, Franz Beckenbauer | is: jogador de futebol, zagueiro, celebridade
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
Emerson Leão | is: jogador de futebol, goleiro, celebridade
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
Messi, Lionel Messi, Leo Messi, La Pulga | is: jogador de futebol, atacante, celebridade
Cristiano Ronaldo, CR7, Cristiano, Ronaldo | is: jogador de futebol, atacante, celebridade
Maradona, Diego Maradona, Diego Armando Maradona, Dieguito | is: jogador de futebol, celebridade | fam: maradoniano
Zidane, Zinédine Zidane, Zizou | is: jogador de futebol, técnico de futebol, celebridade
David Beckham, Beckham | is: jogador de futebol, celebridade
Mbappé, Kylian Mbappé | is: jogador de futebol, atacante, celebridade
Haaland, Erling Haaland | is: jogador de futebol, atacante, celebridade
Ibrahimović, Zlatan Ibrahimović, Ibra, Zlatan | is: jogador de futebol, atacante, celebridade
Lewandowski, Robert Lewandowski | is: jogador de futebol, atacante, celebridade
Benzema, Karim Benzema | is: jogador de futebol, atacante, celebridade
Luis Suárez, Suárez, Luisito Suárez | is: jogador de futebol, atacante, celebridade
Salah, Mohamed Salah | is: jogador de futebol, atacante, celebridade
Harry Kane | is: jogador de futebol, atacante, celebridade
Thierry Henry | is: jogador de futebol, atacante, celebridade
Lamine Yamal, Yamal | is: jogador de futebol, atacante, celebridade
Eusébio | is: jogador de futebol, atacante, celebridade
Modrić, Luka Modrić | is: jogador de futebol, celebridade
Iniesta, Andrés Iniesta | is: jogador de futebol, celebridade
Xavi, Xavi Hernández | is: jogador de futebol, celebridade
Cruyff, Johan Cruyff | is: jogador de futebol, celebridade
Platini, Michel Platini | is: jogador de futebol, celebridade
Puskás | is: jogador de futebol, celebridade
Di Stéfano | is: jogador de futebol, celebridade
Luís Figo, Figo | is: jogador de futebol, celebridade
Roberto Baggio, Baggio | is: jogador de futebol, celebridade
Pirlo, Andrea Pirlo | is: jogador de futebol, celebridade
Totti | is: jogador de futebol, celebridade
Rooney, Wayne Rooney | is: jogador de futebol, celebridade
Van Basten | is: jogador de futebol, celebridade
Klose, Miroslav Klose | is: jogador de futebol, celebridade
Toni Kroos, Kroos | is: jogador de futebol, celebridade
Thomas Müller | is: jogador de futebol, celebridade
De Bruyne | is: jogador de futebol, celebridade
Bellingham, Jude Bellingham | is: jogador de futebol, celebridade
Griezmann | is: jogador de futebol, celebridade
Pogba | is: jogador de futebol, celebridade
Di María | is: jogador de futebol, celebridade
Tévez, Carlitos Tévez | is: jogador de futebol, celebridade
Batistuta | is: jogador de futebol, celebridade
Riquelme | is: jogador de futebol, celebridade
Agüero | is: jogador de futebol, celebridade
Cavani | is: jogador de futebol, celebridade
Valderrama | is: jogador de futebol, celebridade
James Rodríguez | is: jogador de futebol, celebridade
Paolo Guerrero, Guerrero | is: jogador de futebol, celebridade
Petković | is: jogador de futebol, celebridade
Drogba | is: jogador de futebol, celebridade
Eto'o | is: jogador de futebol, celebridade
Balotelli | is: jogador de futebol, celebridade
Gareth Bale | is: jogador de futebol, celebridade
Memphis Depay, Depay | is: jogador de futebol, celebridade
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
Galvão Bueno, Galvão | is: narrador esportivo, apresentador, celebridade
Cléber Machado | is: narrador esportivo, celebridade
Silvio Luiz | is: narrador esportivo, celebridade
Luciano do Valle | is: narrador esportivo, celebridade
Luís Roberto | is: narrador esportivo, celebridade
Milton Leite | is: narrador esportivo, celebridade
Arnaldo Cezar Coelho | is: juiz de futebol, comentarista, celebridade
Pierluigi Collina, Collina | is: juiz de futebol, celebridade
Anderson Daronco, Daronco | is: juiz de futebol, celebridade
