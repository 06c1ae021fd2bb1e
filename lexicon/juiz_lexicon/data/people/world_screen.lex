format: 1
# Actors, directors and entertainers from outside Brazil.

[individuo]

# Actors
Charlie Chaplin, Chaplin, Charles Chaplin, Carlitos | is: ator, humorista, cineasta, celebridade, mímico | fam: chapliniano
Marilyn Monroe, Marilyn, Norma Jeane | is: ator, modelo, celebridade, cantor, diva
Leonardo DiCaprio, DiCaprio, Leo DiCaprio | is: ator, celebridade
Brad Pitt | is: ator, celebridade
Angelina Jolie, Jolie | is: ator, celebridade
Tom Cruise | is: ator, celebridade
Tom Hanks | is: ator, celebridade
Will Smith | is: ator, rapper, celebridade
Johnny Depp, Depp | is: ator, celebridade
Arnold Schwarzenegger, Schwarzenegger | is: ator, fisiculturista, governador, celebridade, político
Sylvester Stallone, Stallone | is: ator, celebridade
Bruce Lee | is: ator, lutador de kung fu, celebridade
Jackie Chan | is: ator, lutador de kung fu, celebridade
Chuck Norris | is: ator, lutador, celebridade
Jean-Claude Van Damme, Van Damme | is: ator, lutador, celebridade
Dwayne Johnson, The Rock | is: ator, lutador de luta livre, celebridade
Bruce Willis | is: ator, celebridade
Vin Diesel | is: ator, celebridade
Paul Walker | is: ator, celebridade
Jason Statham | is: ator, celebridade
Keanu Reeves | is: ator, celebridade
Robert Downey Jr. | is: ator, celebridade
Chris Evans | is: ator, celebridade
Chris Hemsworth | is: ator, celebridade
Chris Pratt | is: ator, celebridade
Tom Holland | is: ator, celebridade
Hugh Jackman | is: ator, celebridade
Ryan Reynolds | is: ator, celebridade
Ryan Gosling | is: ator, celebridade
Henry Cavill | is: ator, celebridade
Jason Momoa | is: ator, celebridade
Ben Affleck | is: ator, celebridade
Matt Damon | is: ator, celebridade
George Clooney, Clooney | is: ator, celebridade
Morgan Freeman | is: ator, celebridade
Denzel Washington | is: ator, celebridade
Samuel L. Jackson | is: ator, celebridade
Robert De Niro, De Niro | is: ator, celebridade
Al Pacino | is: ator, celebridade
Marlon Brando | is: ator, celebridade
Jack Nicholson | is: ator, celebridade
Anthony Hopkins | is: ator, celebridade
Harrison Ford | is: ator, celebridade
Clint Eastwood | is: ator, cineasta, celebridade
Mel Gibson | is: ator, cineasta, celebridade
Nicolas Cage | is: ator, celebridade
John Travolta, Travolta | is: ator, celebridade
Richard Gere | is: ator, celebridade
Patrick Swayze | is: ator, celebridade
Sean Connery | is: ator, celebridade
Daniel Craig | is: ator, celebridade
Daniel Radcliffe | is: ator, celebridade
Robert Pattinson | is: ator, celebridade
Christian Bale | is: ator, celebridade
Heath Ledger | is: ator, celebridade
Joaquin Phoenix | is: ator, celebridade
Liam Neeson | is: ator, celebridade
Russell Crowe | is: ator, celebridade
Timothée Chalamet | is: ator, celebridade
Pedro Pascal | is: ator, celebridade
Antonio Banderas | is: ator, celebridade
Ricardo Darín | is: ator, celebridade
Macaulay Culkin | is: ator, celebridade
Zac Efron | is: ator, celebridade
James Dean | is: ator, celebridade
John Wayne | is: ator, celebridade
Fred Astaire | is: ator, dançarino, celebridade, coreógrafo
Alain Delon | is: ator, celebridade
Meryl Streep | is: ator, celebridade
Julia Roberts | is: ator, celebridade
Sandra Bullock | is: ator, celebridade
Nicole Kidman | is: ator, celebridade
Scarlett Johansson | is: ator, celebridade
Jennifer Aniston | is: ator, celebridade
Jennifer Lawrence | is: ator, celebridade
Anne Hathaway | is: ator, celebridade
Emma Watson | is: ator, celebridade
Emma Stone | is: ator, celebridade
Natalie Portman | is: ator, celebridade
Margot Robbie | is: ator, celebridade
Gal Gadot | is: ator, celebridade
Zendaya | is: ator, celebridade, cantor
Kate Winslet | is: ator, celebridade
Cameron Diaz | is: ator, celebridade
Demi Moore | is: ator, celebridade
Viola Davis | is: ator, celebridade
Whoopi Goldberg | is: ator, celebridade
Penélope Cruz | is: ator, celebridade
Salma Hayek | is: ator, celebridade
Sofía Vergara | is: ator, celebridade
Megan Fox | is: ator, celebridade
Lindsay Lohan | is: ator, celebridade
Kristen Stewart | is: ator, celebridade
Millie Bobby Brown | is: ator, celebridade
Jenna Ortega | is: ator, celebridade
Audrey Hepburn | is: ator, celebridade
Elizabeth Taylor, Liz Taylor | is: ator, celebridade
Brigitte Bardot | is: ator, celebridade
Sophia Loren | is: ator, celebridade
Grace Kelly | is: ator, princesa, celebridade
Jim Carrey | is: ator, humorista, celebridade
Adam Sandler | is: ator, humorista, celebridade
Eddie Murphy | is: ator, humorista, celebridade
Robin Williams | is: ator, humorista, celebridade
Rowan Atkinson | is: ator, humorista, celebridade
Ben Stiller | is: ator, humorista, celebridade
Steve Carell | is: ator, humorista, celebridade
Jack Black | is: ator, humorista, celebridade, cantor
Chris Rock | is: ator, humorista, celebridade
Jerry Lewis | is: ator, humorista, celebridade
Roberto Bolaños, Roberto Gómez Bolaños, Chespirito | is: ator, humorista, celebridade
O Gordo e o Magro, Gordo e Magro | is: ator, humorista, dupla | tr: Laurel and Hardy; El Gordo y el Flaco; Laurel et Hardy; Stanlio e Ollio; Dick und Doof
Os Três Patetas, Três Patetas | is: ator, humorista, celebridade | tr: The Three Stooges; Los Tres Chiflados; ; ;

# Directors
Steven Spielberg, Spielberg | is: cineasta, celebridade, produtor de cinema | fam: spielberguiano
Walt Disney, Disney | is: cineasta, desenhista, empresário, celebridade, animador, produtor de cinema | fam: Disneylândia
Alfred Hitchcock, Hitchcock, Mestre do Suspense | is: cineasta, celebridade | fam: hitchcockiano
Quentin Tarantino, Tarantino | is: cineasta, celebridade, roteirista | fam: tarantinesco
Martin Scorsese, Scorsese | is: cineasta, celebridade
Stanley Kubrick, Kubrick | is: cineasta, celebridade | fam: kubrickiano
George Lucas | is: cineasta, celebridade, roteirista, produtor de cinema
James Cameron | is: cineasta, celebridade
Christopher Nolan, Nolan | is: cineasta, celebridade
Tim Burton | is: cineasta, celebridade
Woody Allen | is: cineasta, ator, celebridade, comediante, roteirista
Francis Ford Coppola, Coppola | is: cineasta, celebridade
Pedro Almodóvar, Almodóvar | is: cineasta, celebridade | fam: almodovariano
Federico Fellini, Fellini | is: cineasta, celebridade | fam: felliniano
Akira Kurosawa, Kurosawa | is: cineasta, celebridade
Hayao Miyazaki, Miyazaki | is: cineasta, desenhista, celebridade, animador
Spike Lee | is: cineasta, celebridade
Guillermo del Toro | is: cineasta, celebridade
Peter Jackson | is: cineasta, celebridade
Ridley Scott | is: cineasta, celebridade
Godard, Jean-Luc Godard | is: cineasta, celebridade | fam: godardiano
Irmãos Lumière, Lumière | is: cineasta, inventor, celebridade

# Hosts and magicians
Oprah Winfrey, Oprah | is: apresentador, celebridade, ator, bilionário
Ellen DeGeneres | is: apresentador, celebridade, humorista
Jimmy Fallon | is: apresentador, celebridade, humorista
RuPaul | is: apresentador, drag queen, celebridade
Bear Grylls | is: apresentador, aventureiro, celebridade
Houdini, Harry Houdini | is: mágico, celebridade, escapista
David Copperfield | is: mágico, celebridade
Mister M, Mr. M | is: mágico, celebridade
