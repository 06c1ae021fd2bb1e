format: 1
# Athletes of sports other than football.

[individuo]

# Motor racing
Ayrton Senna, Senna, Ayrton Senna da Silva, Ayrton | is: piloto de Fórmula 1, celebridade, ídolo, campeão
Rubens Barrichello, Rubinho, Barrichello, Rubinho Barrichello | is: piloto de Fórmula 1, celebridade
Nelson Piquet, Piquet | is: piloto de Fórmula 1, celebridade
Emerson Fittipaldi, Fittipaldi | is: piloto de Fórmula 1, celebridade
Felipe Massa | is: piloto de Fórmula 1, celebridade
Gabriel Bortoleto, Bortoleto | is: piloto de Fórmula 1, celebridade
Michael Schumacher, Schumacher, Schumi | is: piloto de Fórmula 1, celebridade
Lewis Hamilton, Hamilton | is: piloto de Fórmula 1, celebridade
Max Verstappen, Verstappen | is: piloto de Fórmula 1, celebridade
Alain Prost, Prost | is: piloto de Fórmula 1, celebridade
Niki Lauda, Lauda | is: piloto de Fórmula 1, celebridade
Fernando Alonso, Alonso | is: piloto de Fórmula 1, celebridade
Sebastian Vettel, Vettel | is: piloto de Fórmula 1, celebridade
Nigel Mansell, Mansell | is: piloto de Fórmula 1, celebridade
Fangio, Juan Manuel Fangio | is: piloto de Fórmula 1, celebridade
Charles Leclerc, Leclerc | is: piloto de Fórmula 1, celebridade
Lando Norris | is: piloto de Fórmula 1, celebridade
Kimi Räikkönen, Räikkönen | is: piloto de Fórmula 1, celebridade
Valentino Rossi | is: piloto de motovelocidade, celebridade

# Tennis
Gustavo Kuerten, Guga, Guga Kuerten | is: tenista, celebridade
Maria Esther Bueno | is: tenista, celebridade
Bia Haddad, Beatriz Haddad Maia | is: tenista, celebridade
João Fonseca | is: tenista, celebridade
Fernando Meligeni, Meligeni | is: tenista, celebridade
Roger Federer, Federer | is: tenista, celebridade
Rafael Nadal, Nadal, Rafa Nadal | is: tenista, celebridade
Novak Djokovic, Djokovic | is: tenista, celebridade
Serena Williams, Serena | is: tenista, celebridade
Venus Williams | is: tenista, celebridade
Maria Sharapova, Sharapova | is: tenista, celebridade
Carlos Alcaraz, Alcaraz | is: tenista, celebridade
Jannik Sinner, Sinner | is: tenista, celebridade
Andre Agassi, Agassi | is: tenista, celebridade
Pete Sampras, Sampras | is: tenista, celebridade
Steffi Graf | is: tenista, celebridade

# Basketball
Michael Jordan, Jordan, Air Jordan | is: jogador de basquete, celebridade
LeBron James, LeBron | is: jogador de basquete, celebridade
Kobe Bryant, Kobe | is: jogador de basquete, celebridade
Stephen Curry, Steph Curry | is: jogador de basquete, celebridade
Shaquille O'Neal, Shaq | is: jogador de basquete, celebridade
Magic Johnson | is: jogador de basquete, celebridade
Larry Bird | is: jogador de basquete, celebridade
Kevin Durant | is: jogador de basquete, celebridade
Dennis Rodman | is: jogador de basquete, celebridade
Oscar Schmidt, Oscar, Mão Santa, Oscar Mão Santa | is: jogador de basquete, celebridade
Hortência, Hortência Marcari | is: jogador de basquete, celebridade
Magic Paula | is: jogador de basquete, celebridade
Anderson Varejão | is: jogador de basquete, celebridade
Leandrinho | is: jogador de basquete, celebridade

# Volleyball
Giba | is: jogador de vôlei, celebridade, atleta olímpico
Bernardinho, Bernardo Rezende | is: jogador de vôlei, celebridade, técnico de vôlei
Serginho Escadinha, Serginho | is: jogador de vôlei, celebridade
Bruninho, Bruno Rezende | is: jogador de vôlei, celebridade
Tande | is: jogador de vôlei, celebridade, apresentador
Giovane Gávio | is: jogador de vôlei, celebridade
Sheilla Castro, Sheilla | is: jogador de vôlei, celebridade
Fernanda Venturini | is: jogador de vôlei, celebridade
Jaqueline Carvalho | is: jogador de vôlei, celebridade
Gabi Guimarães | is: jogador de vôlei, celebridade
Zé Roberto Guimarães, José Roberto Guimarães | is: celebridade, técnico de vôlei

# Fighting
Muhammad Ali, Cassius Clay, Mohamed Ali | is: boxeador, celebridade
Mike Tyson, Tyson | is: boxeador, celebridade
Popó, Acelino Freitas | is: boxeador, celebridade
Maguila, Adilson Rodrigues | is: boxeador, celebridade
Éder Jofre | is: boxeador, celebridade
Floyd Mayweather, Mayweather | is: boxeador, celebridade
Evander Holyfield, Holyfield | is: boxeador, celebridade
George Foreman | is: boxeador, celebridade
Manny Pacquiao, Pacquiao | is: boxeador, celebridade
Bia Ferreira | is: boxeador, celebridade
Anderson Silva | is: lutador de MMA, celebridade
José Aldo | is: lutador de MMA, celebridade
Vitor Belfort, Belfort | is: lutador de MMA, celebridade
Minotauro (lutador), Rodrigo Minotauro | is: lutador de MMA, celebridade
Wanderlei Silva | is: lutador de MMA, celebridade
Amanda Nunes | is: lutador de MMA, celebridade
Charles do Bronx, Charles Oliveira | is: lutador de MMA, celebridade
Alex Poatan, Poatan, Alex Pereira | is: lutador de MMA, celebridade
Conor McGregor, McGregor | is: lutador de MMA, celebridade
Ronda Rousey | is: lutador de MMA, celebridade
Jon Jones | is: lutador de MMA, celebridade
Royce Gracie | is: lutador de MMA, lutador de jiu-jítsu, celebridade
Hélio Gracie | is: lutador, lutador de jiu-jítsu, celebridade
Hulk Hogan | is: lutador de luta livre, celebridade
John Cena | is: lutador de luta livre, ator, celebridade
Rafaela Silva | is: judoca, celebridade, atleta olímpico
Aurélio Miguel | is: judoca, celebridade
Flávio Canto | is: judoca, celebridade
Mayra Aguiar | is: judoca, celebridade
Beatriz Souza, Bia Souza | is: judoca, celebridade
Teddy Riner | is: judoca, celebridade

# Olympic sports
Rebeca Andrade, Rebeca | is: ginasta, celebridade, atleta olímpico
Daiane dos Santos, Daiane | is: ginasta, celebridade, atleta olímpico
Simone Biles, Biles | is: ginasta, celebridade, atleta olímpico
Nadia Comăneci, Comaneci | is: ginasta, celebridade, atleta olímpico
Diego Hypólito | is: ginasta, celebridade
Daniele Hypólito | is: ginasta, celebridade
Arthur Zanetti | is: ginasta, celebridade, atleta olímpico
Jade Barbosa | is: ginasta, celebridade
Flávia Saraiva | is: ginasta, celebridade
Michael Phelps, Phelps | is: nadador, celebridade, atleta olímpico
César Cielo, Cielo | is: nadador, celebridade, atleta olímpico
Gustavo Borges | is: nadador, celebridade
Fernando Scherer | is: nadador, celebridade
Thiago Pereira | is: nadador, celebridade
Ana Marcela Cunha | is: nadador, celebridade
Daniel Dias | is: nadador, celebridade
Maria Lenk | is: nadador, celebridade
Usain Bolt, Bolt | is: corredor, velocista, celebridade, atleta olímpico
Jesse Owens | is: corredor, velocista, celebridade
Carl Lewis | is: corredor, velocista, celebridade
Joaquim Cruz | is: corredor, celebridade
Vanderlei Cordeiro de Lima | is: corredor, maratonista, celebridade, atleta olímpico
Eliud Kipchoge, Kipchoge | is: corredor, maratonista, celebridade
Alison dos Santos | is: corredor, celebridade
João do Pulo | is: atleta, celebridade, saltador
Maurren Maggi | is: atleta, celebridade, atleta olímpico, saltador
Adhemar Ferreira da Silva | is: atleta, celebridade, saltador
Thiago Braz | is: atleta, celebridade, saltador com vara
Isaquias Queiroz | is: atleta, canoísta, celebridade, atleta olímpico
Robert Scheidt | is: atleta, velejador, celebridade, atleta olímpico
Torben Grael | is: atleta, velejador, celebridade
Hugo Calderano, Calderano | is: atleta, mesa-tenista, celebridade
Falcão (do futsal) | is: atleta, jogador de futsal, celebridade
Tiger Woods | is: atleta, golfista, celebridade
Tom Brady | is: atleta, jogador de futebol americano, celebridade
Lance Armstrong | is: atleta, ciclista, celebridade
Gabriel Medina, Medina | is: surfista, celebridade
Italo Ferreira | is: surfista, celebridade
Filipe Toledo | is: surfista, celebridade
Kelly Slater | is: surfista, celebridade
Maya Gabeira | is: surfista, celebridade
Pedro Scooby | is: surfista, celebridade
Rayssa Leal, Fadinha do Skate, Rayssa | is: skatista, celebridade, atleta olímpico
Tony Hawk | is: skatista, celebridade
Bob Burnquist | is: skatista, celebridade
Letícia Bufoni | is: skatista, celebridade
Garry Kasparov, Kasparov | is: enxadrista, celebridade
Magnus Carlsen, Carlsen | is: enxadrista, celebridade
Bobby Fischer | is: enxadrista, celebridade
