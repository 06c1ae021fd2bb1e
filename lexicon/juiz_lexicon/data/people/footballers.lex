format: 1
# Football players, coaches and voices of the game.

[individuo]

# Brazil
Pelé, Edson Arantes do Nascimento, Rei Pelé, Rei do Futebol | is: jogador de futebol, atacante
Neymar, Neymar Jr., Neymar Júnior, Ney, Menino Ney | is: jogador de futebol, atacante
Ronaldo Fenômeno, Ronaldo, Ronaldo Nazário, Fenômeno, R9 | is: jogador de futebol, atacante
Ronaldinho Gaúcho, Ronaldinho, Ronaldo de Assis Moreira, R10 | is: jogador de futebol
Garrincha, Mané Garrincha, Anjo das Pernas Tortas | is: jogador de futebol, atacante
Zico, Arthur Antunes Coimbra, Galinho de Quintino | is: jogador de futebol
Romário, Romário Faria | is: jogador de futebol, atacante, senador
Kaká, Ricardo Kaká | is: jogador de futebol
Marta, Marta Vieira da Silva, Rainha Marta, Marta Silva | is: jogador de futebol, atacante
Vinícius Júnior, Vini Jr., Vinícius Jr., Vini Júnior | is: jogador de futebol, atacante
Rivaldo | is: jogador de futebol
Rivellino, Rivelino, Roberto Rivellino | is: jogador de futebol
Sócrates (jogador), Doutor Sócrates | is: jogador de futebol, médico
Cafu | is: jogador de futebol, lateral
Roberto Carlos (jogador) | is: jogador de futebol, lateral
Bebeto | is: jogador de futebol, atacante
Dunga | is: jogador de futebol, técnico de futebol
Zagallo, Mário Jorge Lobo Zagallo, Velho Lobo, Zagalo | is: jogador de futebol, técnico de futebol
Tostão | is: jogador de futebol, atacante
Jairzinho | is: jogador de futebol, atacante
Gérson, Canhotinha de Ouro | is: jogador de futebol
Carlos Alberto Torres, Capita | is: jogador de futebol
Nilton Santos | is: jogador de futebol
Djalma Santos | is: jogador de futebol
Didi (jogador), Folha Seca | is: jogador de futebol
Vavá | is: jogador de futebol
Leônidas da Silva, Diamante Negro | is: jogador de futebol, atacante
Paulo Roberto Falcão, Falcão, Rei de Roma | is: jogador de futebol
Raí | is: jogador de futebol
Roberto Dinamite | is: jogador de futebol, atacante
Edmundo | is: jogador de futebol, atacante
Adriano Imperador, Adriano, Didico | is: jogador de futebol, atacante
Robinho | is: jogador de futebol, atacante
Denílson | is: jogador de futebol
Casagrande, Walter Casagrande | is: jogador de futebol, atacante, comentarista
Craque Neto | is: jogador de futebol, apresentador
Renato Gaúcho, Renato Portaluppi | is: jogador de futebol, técnico de futebol
Túlio Maravilha | is: jogador de futebol, atacante
Dadá Maravilha | is: jogador de futebol, atacante
Marcelinho Carioca | is: jogador de futebol
Juninho Pernambucano | is: jogador de futebol
Vampeta | is: jogador de futebol
Daniel Alves, Dani Alves | is: jogador de futebol, lateral
Marcelo Vieira, Marcelo | is: jogador de futebol, lateral
Filipe Luís | is: jogador de futebol, técnico de futebol
Casemiro | is: jogador de futebol
Philippe Coutinho, Coutinho | is: jogador de futebol
Lucas Paquetá, Paquetá | is: jogador de futebol
Arrascaeta, De Arrascaeta | is: jogador de futebol
Paulo Henrique Ganso, Ganso | is: jogador de futebol
Felipe Melo | is: jogador de futebol
Everton Ribeiro | is: jogador de futebol
Lucas Moura | is: jogador de futebol
Raphael Veiga | is: jogador de futebol
Bruno Guimarães | is: jogador de futebol
Formiga | is: jogador de futebol
Cristiane Rozeira, Cristiane | is: jogador de futebol
Gabigol, Gabriel Barbosa | is: jogador de futebol, atacante
Gabriel Jesus | is: jogador de futebol, atacante
Richarlison | is: jogador de futebol, atacante
Rodrygo | is: jogador de futebol, atacante
Raphinha | is: jogador de futebol, atacante
Endrick | is: jogador de futebol, atacante
Estêvão | is: jogador de futebol, atacante
Roberto Firmino, Firmino | is: jogador de futebol, atacante
Fred (jogador) | is: jogador de futebol, atacante
Hulk (jogador), Hulk Paraíba | is: jogador de futebol, atacante
Alexandre Pato | is: jogador de futebol, atacante
Luís Fabiano | is: jogador de futebol, atacante
Bruno Henrique | is: jogador de futebol, atacante
Yuri Alberto | is: jogador de futebol, atacante
Thiago Silva | is: jogador de futebol, zagueiro
David Luiz | is: jogador de futebol, zagueiro
Marquinhos | is: jogador de futebol, zagueiro
Lúcio | is: jogador de futebol, zagueiro
Éder Militão, Militão | is: jogador de futebol, zagueiro
Aldair | is: jogador de futebol, zagueiro
Bellini | is: jogador de futebol, zagueiro
Sergio Ramos | is: jogador de futebol, zagueiro
Piqué, Gerard Piqué | is: jogador de futebol, zagueiro
Puyol, Carles Puyol | is: jogador de futebol, zagueiro
Maldini, Paolo Maldini | is: jogador de futebol, zagueiro
Beckenbauer, Franz Beckenbauer | is: jogador de futebol, zagueiro
Van Dijk | is: jogador de futebol, zagueiro
Cannavaro | is: jogador de futebol, zagueiro
Pepe | is: jogador de futebol, zagueiro

# Goalkeepers
Taffarel, Cláudio Taffarel | is: jogador de futebol, goleiro
Rogério Ceni, Ceni | is: jogador de futebol, goleiro, técnico de futebol
Dida | is: jogador de futebol, goleiro
Marcos (goleiro), Goleiro Marcos | is: jogador de futebol, goleiro
Júlio César (goleiro) | is: jogador de futebol, goleiro
Alisson, Alisson Becker | is: jogador de futebol, goleiro
Ederson | is: jogador de futebol, goleiro
Cássio | is: jogador de futebol, goleiro
Weverton | is: jogador de futebol, goleiro
Emerson Leão | is: jogador de futebol, goleiro
Zetti | is: jogador de futebol, goleiro
Buffon, Gianluigi Buffon | is: jogador de futebol, goleiro
Neuer, Manuel Neuer | is: jogador de futebol, goleiro
Casillas, Iker Casillas | is: jogador de futebol, goleiro
Oliver Kahn | is: jogador de futebol, goleiro
Courtois | is: jogador de futebol, goleiro
Higuita | is: jogador de futebol, goleiro
Yashin, Lev Yashin | is: jogador de futebol, goleiro
Dibu Martínez, Emiliano Martínez | is: jogador de futebol, goleiro

# The world
Messi, Lionel Messi, Leo Messi, La Pulga | is: jogador de futebol, atacante
Cristiano Ronaldo, CR7, Cristiano, Ronaldo | is: jogador de futebol, atacante
Maradona, Diego Maradona, Diego Armando Maradona, Dieguito | is: jogador de futebol
Zidane, Zinédine Zidane, Zizou | is: jogador de futebol, técnico de futebol
David Beckham, Beckham | is: jogador de futebol
Mbappé, Kylian Mbappé | is: jogador de futebol, atacante
Haaland, Erling Haaland | is: jogador de futebol, atacante
Ibrahimović, Zlatan Ibrahimović, Ibra, Zlatan | is: jogador de futebol, atacante
Lewandowski, Robert Lewandowski | is: jogador de futebol, atacante
Benzema, Karim Benzema | is: jogador de futebol, atacante
Luis Suárez, Suárez, Luisito Suárez | is: jogador de futebol, atacante
Salah, Mohamed Salah | is: jogador de futebol, atacante
Harry Kane | is: jogador de futebol, atacante
Thierry Henry | is: jogador de futebol, atacante
Lamine Yamal, Yamal | is: jogador de futebol, atacante
Eusébio | is: jogador de futebol, atacante
Modrić, Luka Modrić | is: jogador de futebol
Iniesta, Andrés Iniesta | is: jogador de futebol
Xavi, Xavi Hernández | is: jogador de futebol
Cruyff, Johan Cruyff | is: jogador de futebol
Platini, Michel Platini | is: jogador de futebol
Puskás | is: jogador de futebol
Di Stéfano | is: jogador de futebol
Luís Figo, Figo | is: jogador de futebol
Roberto Baggio, Baggio | is: jogador de futebol
Pirlo, Andrea Pirlo | is: jogador de futebol
Totti | is: jogador de futebol
Rooney, Wayne Rooney | is: jogador de futebol
Van Basten | is: jogador de futebol
Klose, Miroslav Klose | is: jogador de futebol
Toni Kroos, Kroos | is: jogador de futebol
Thomas Müller | is: jogador de futebol
De Bruyne | is: jogador de futebol
Bellingham, Jude Bellingham | is: jogador de futebol
Griezmann | is: jogador de futebol
Pogba | is: jogador de futebol
Di María | is: jogador de futebol
Tévez, Carlitos Tévez | is: jogador de futebol
Batistuta | is: jogador de futebol
Riquelme | is: jogador de futebol
Agüero | is: jogador de futebol
Cavani | is: jogador de futebol
Valderrama | is: jogador de futebol
James Rodríguez | is: jogador de futebol
Paolo Guerrero, Guerrero | is: jogador de futebol
Petković | is: jogador de futebol
Drogba | is: jogador de futebol
Eto'o | is: jogador de futebol
Balotelli | is: jogador de futebol
Gareth Bale | is: jogador de futebol
Memphis Depay, Depay | is: jogador de futebol
Megan Rapinoe | is: jogador de futebol

# Coaches
Tite, Adenor Bachi | is: técnico de futebol
Felipão, Luiz Felipe Scolari, Scolari | is: técnico de futebol
Parreira, Carlos Alberto Parreira | is: técnico de futebol
Telê Santana, Telê | is: técnico de futebol
Vanderlei Luxemburgo, Luxa | is: técnico de futebol
Muricy Ramalho, Muricy | is: técnico de futebol
Abel Ferreira | is: técnico de futebol
Jorge Jesus | is: técnico de futebol
Dorival Júnior | is: técnico de futebol
Fernando Diniz | is: técnico de futebol
Mano Menezes | is: técnico de futebol
Joel Santana | is: técnico de futebol
Guardiola, Pep Guardiola | is: técnico de futebol
Mourinho, José Mourinho | is: técnico de futebol
Ancelotti, Carlo Ancelotti | is: técnico de futebol
Klopp, Jürgen Klopp | is: técnico de futebol
Alex Ferguson | is: técnico de futebol

# Commentators and referees
Galvão Bueno, Galvão | is: narrador, apresentador
Cléber Machado | is: narrador
Silvio Luiz | is: narrador
Luciano do Valle | is: narrador
Luís Roberto | is: narrador
Milton Leite | is: narrador
Arnaldo Cezar Coelho | is: árbitro, comentarista
Pierluigi Collina, Collina | is: árbitro
Anderson Daronco, Daronco | is: árbitro
