format: 1
# Athletes of sports other than football.

[individuo]

# Motor racing
Ayrton Senna, Senna, Ayrton Senna da Silva, Ayrton | is: piloto de Fórmula 1
Rubens Barrichello, Rubinho, Barrichello, Rubinho Barrichello | is: piloto de Fórmula 1
Nelson Piquet, Piquet | is: piloto de Fórmula 1
Emerson Fittipaldi, Fittipaldi | is: piloto de Fórmula 1
Felipe Massa | is: piloto de Fórmula 1
Gabriel Bortoleto, Bortoleto | is: piloto de Fórmula 1
Michael Schumacher, Schumacher, Schumi | is: piloto de Fórmula 1
Lewis Hamilton, Hamilton | is: piloto de Fórmula 1
Max Verstappen, Verstappen | is: piloto de Fórmula 1
Alain Prost, Prost | is: piloto de Fórmula 1
Niki Lauda | is: piloto de Fórmula 1
Fernando Alonso, Alonso | is: piloto de Fórmula 1
Sebastian Vettel, Vettel | is: piloto de Fórmula 1
Nigel Mansell, Mansell | is: piloto de Fórmula 1
Fangio, Juan Manuel Fangio | is: piloto de Fórmula 1
Charles Leclerc, Leclerc | is: piloto de Fórmula 1
Lando Norris | is: piloto de Fórmula 1
Kimi Räikkönen, Räikkönen | is: piloto de Fórmula 1
Valentino Rossi | is: piloto, motociclista

# Tennis
Gustavo Kuerten, Guga, Guga Kuerten | is: tenista
Maria Esther Bueno | is: tenista
Bia Haddad, Beatriz Haddad Maia | is: tenista
João Fonseca | is: tenista
Fernando Meligeni, Meligeni | is: tenista
Roger Federer, Federer | is: tenista
Rafael Nadal, Nadal, Rafa Nadal | is: tenista
Novak Djokovic, Djokovic | is: tenista
Serena Williams, Serena | is: tenista
Venus Williams | is: tenista
Maria Sharapova, Sharapova | is: tenista
Carlos Alcaraz, Alcaraz | is: tenista
Jannik Sinner, Sinner | is: tenista
Andre Agassi, Agassi | is: tenista
Pete Sampras, Sampras | is: tenista
Steffi Graf | is: tenista

# Basketball
Michael Jordan, Jordan, Air Jordan | is: jogador de basquete
LeBron James, LeBron | is: jogador de basquete
Kobe Bryant, Kobe | is: jogador de basquete
Stephen Curry, Steph Curry | is: jogador de basquete
Shaquille O'Neal, Shaq | is: jogador de basquete
Magic Johnson | is: jogador de basquete
Larry Bird | is: jogador de basquete
Kevin Durant | is: jogador de basquete
Dennis Rodman | is: jogador de basquete
Oscar Schmidt, Oscar, Mão Santa | is: jogador de basquete
Hortência, Hortência Marcari | is: jogador de basquete
Magic Paula | is: jogador de basquete
Anderson Varejão | is: jogador de basquete
Leandrinho | is: jogador de basquete

# Volleyball
Giba | is: jogador de vôlei
Bernardinho, Bernardo Rezende | is: jogador de vôlei, treinador
Serginho Escadinha, Serginho | is: jogador de vôlei
Bruninho, Bruno Rezende | is: jogador de vôlei
Tande | is: jogador de vôlei
Giovane Gávio | is: jogador de vôlei
Sheilla Castro, Sheilla | is: jogador de vôlei
Fernanda Venturini | is: jogador de vôlei
Jaqueline Carvalho | is: jogador de vôlei
Gabi Guimarães | is: jogador de vôlei
Zé Roberto Guimarães, José Roberto Guimarães | is: treinador

# Fighting
Muhammad Ali, Cassius Clay, Mohamed Ali | is: boxeador
Mike Tyson, Tyson | is: boxeador
Popó, Acelino Freitas | is: boxeador
Maguila, Adilson Rodrigues | is: boxeador
Éder Jofre | is: boxeador
Floyd Mayweather, Mayweather | is: boxeador
Evander Holyfield, Holyfield | is: boxeador
George Foreman | is: boxeador
Manny Pacquiao, Pacquiao | is: boxeador
Bia Ferreira | is: boxeador
Anderson Silva | is: lutador de MMA
José Aldo | is: lutador de MMA
Vitor Belfort, Belfort | is: lutador de MMA
Minotauro (lutador), Rodrigo Minotauro | is: lutador de MMA
Wanderlei Silva | is: lutador de MMA
Amanda Nunes | is: lutador de MMA
Charles do Bronx, Charles Oliveira | is: lutador de MMA
Alex Poatan, Poatan, Alex Pereira | is: lutador de MMA
Conor McGregor, McGregor | is: lutador de MMA
Ronda Rousey | is: lutador de MMA
Jon Jones | is: lutador de MMA
Royce Gracie | is: lutador de MMA
Hélio Gracie | is: lutador
Hulk Hogan | is: lutador
John Cena | is: lutador, ator
Rafaela Silva | is: judoca
Aurélio Miguel | is: judoca
Flávio Canto | is: judoca
Mayra Aguiar | is: judoca
Beatriz Souza, Bia Souza | is: judoca
Teddy Riner | is: judoca

# Olympic sports
Rebeca Andrade, Rebeca | is: ginasta
Daiane dos Santos, Daiane | is: ginasta
Simone Biles, Biles | is: ginasta
Nadia Comăneci, Comaneci | is: ginasta
Diego Hypólito | is: ginasta
Daniele Hypólito | is: ginasta
Arthur Zanetti | is: ginasta
Jade Barbosa | is: ginasta
Flávia Saraiva | is: ginasta
Michael Phelps, Phelps | is: nadador
César Cielo, Cielo | is: nadador
Gustavo Borges | is: nadador
Fernando Scherer | is: nadador
Thiago Pereira | is: nadador
Ana Marcela Cunha | is: nadador
Daniel Dias | is: nadador
Maria Lenk | is: nadador
Usain Bolt | is: corredor, velocista
Jesse Owens | is: corredor, velocista
Carl Lewis | is: corredor, velocista
Joaquim Cruz | is: corredor
Vanderlei Cordeiro de Lima | is: corredor, maratonista
Eliud Kipchoge, Kipchoge | is: corredor, maratonista
Alison dos Santos | is: corredor
João do Pulo | is: atleta
Maurren Maggi | is: atleta
Adhemar Ferreira da Silva | is: atleta
Thiago Braz | is: atleta
Isaquias Queiroz | is: atleta, canoísta
Robert Scheidt | is: atleta, velejador
Torben Grael | is: atleta, velejador
Hugo Calderano, Calderano | is: atleta, mesa-tenista
Falcão (do futsal) | is: atleta, jogador de futsal
Tiger Woods | is: atleta, golfista
Tom Brady | is: atleta, jogador de futebol americano
Lance Armstrong | is: atleta, ciclista
Gabriel Medina, Medina | is: surfista
Italo Ferreira | is: surfista
Filipe Toledo | is: surfista
Kelly Slater | is: surfista
Maya Gabeira | is: surfista
Pedro Scooby | is: surfista
Rayssa Leal, Fadinha do Skate, Rayssa | is: skatista
Tony Hawk | is: skatista
Bob Burnquist | is: skatista
Letícia Bufoni | is: skatista
Garry Kasparov, Kasparov | is: enxadrista
Magnus Carlsen, Carlsen | is: enxadrista
Bobby Fischer | is: enxadrista
