format: 1
# Actors, directors and entertainers from outside Brazil.

[individuo]

# Actors
Charlie Chaplin, Chaplin, Charles Chaplin, Carlitos | is: ator, humorista, cineasta | fam: chapliniano
Marilyn Monroe, Marilyn, Norma Jeane | is: ator, modelo
Leonardo DiCaprio, DiCaprio, Leo DiCaprio | is: ator
Brad Pitt | is: ator
Angelina Jolie, Jolie | is: ator
Tom Cruise | is: ator
Tom Hanks | is: ator
Will Smith | is: ator, rapper
Johnny Depp, Depp | is: ator
Arnold Schwarzenegger, Schwarzenegger, Arnold | is: ator, fisiculturista, governador
Sylvester Stallone, Stallone | is: ator
Bruce Lee | is: ator, lutador
Jackie Chan | is: ator, lutador
Chuck Norris | is: ator, lutador
Jean-Claude Van Damme, Van Damme | is: ator, lutador
Dwayne Johnson, The Rock | is: ator, lutador
Bruce Willis | is: ator
Vin Diesel | is: ator
Paul Walker | is: ator
Jason Statham | is: ator
Keanu Reeves | is: ator
Robert Downey Jr. | is: ator
Chris Evans | is: ator
Chris Hemsworth | is: ator
Chris Pratt | is: ator
Tom Holland | is: ator
Hugh Jackman | is: ator
Ryan Reynolds | is: ator
Ryan Gosling | is: ator
Henry Cavill | is: ator
Jason Momoa | is: ator
Ben Affleck | is: ator
Matt Damon | is: ator
George Clooney, Clooney | is: ator
Morgan Freeman | is: ator
Denzel Washington | is: ator
Samuel L. Jackson | is: ator
Robert De Niro, De Niro | is: ator
Al Pacino | is: ator
Marlon Brando | is: ator
Jack Nicholson | is: ator
Anthony Hopkins | is: ator
Harrison Ford | is: ator
Clint Eastwood | is: ator, cineasta
Mel Gibson | is: ator, cineasta
Nicolas Cage | is: ator
John Travolta, Travolta | is: ator
Richard Gere | is: ator
Patrick Swayze | is: ator
Sean Connery | is: ator
Daniel Craig | is: ator
Daniel Radcliffe | is: ator
Robert Pattinson | is: ator
Christian Bale | is: ator
Heath Ledger | is: ator
Joaquin Phoenix | is: ator
Liam Neeson | is: ator
Russell Crowe | is: ator
Timothée Chalamet | is: ator
Pedro Pascal | is: ator
Antonio Banderas | is: ator
Ricardo Darín | is: ator
Macaulay Culkin | is: ator
Zac Efron | is: ator
James Dean | is: ator
John Wayne | is: ator
Fred Astaire | is: ator, dançarino
Alain Delon | is: ator
Meryl Streep | is: ator
Julia Roberts | is: ator
Sandra Bullock | is: ator
Nicole Kidman | is: ator
Scarlett Johansson | is: ator
Jennifer Aniston | is: ator
Jennifer Lawrence | is: ator
Anne Hathaway | is: ator
Emma Watson | is: ator
Emma Stone | is: ator
Natalie Portman | is: ator
Margot Robbie | is: ator
Gal Gadot | is: ator
Zendaya | is: ator
Kate Winslet | is: ator
Cameron Diaz | is: ator
Demi Moore | is: ator
Viola Davis | is: ator
Whoopi Goldberg | is: ator
Penélope Cruz | is: ator
Salma Hayek | is: ator
Sofía Vergara | is: ator
Megan Fox | is: ator
Lindsay Lohan | is: ator
Kristen Stewart | is: ator
Millie Bobby Brown | is: ator
Jenna Ortega | is: ator
Audrey Hepburn | is: ator
Elizabeth Taylor, Liz Taylor | is: ator
Brigitte Bardot | is: ator
Sophia Loren | is: ator
Grace Kelly | is: ator, princesa
Jim Carrey | is: ator, humorista
Adam Sandler | is: ator, humorista
Eddie Murphy | is: ator, humorista
Robin Williams | is: ator, humorista
Rowan Atkinson | is: ator, humorista
Ben Stiller | is: ator, humorista
Steve Carell | is: ator, humorista
Jack Black | is: ator, humorista
Chris Rock | is: ator, humorista
Jerry Lewis | is: ator, humorista
Roberto Bolaños, Roberto Gómez Bolaños, Chespirito | is: ator, humorista
O Gordo e o Magro, Gordo e Magro | is: ator, humorista, dupla | tr: Laurel and Hardy; El Gordo y el Flaco; Laurel et Hardy; Stanlio e Ollio; Dick und Doof
Os Três Patetas, Três Patetas | is: ator, humorista | tr: The Three Stooges; Los Tres Chiflados; ; ;

# Directors
Steven Spielberg, Spielberg | is: cineasta | fam: spielberguiano
Walt Disney, Disney | is: cineasta, desenhista, empresário | fam: Disneylândia
Alfred Hitchcock, Hitchcock, Mestre do Suspense | is: cineasta | fam: hitchcockiano
Quentin Tarantino, Tarantino | is: cineasta | fam: tarantinesco
Martin Scorsese, Scorsese | is: cineasta
Stanley Kubrick, Kubrick | is: cineasta
George Lucas | is: cineasta
James Cameron | is: cineasta
Christopher Nolan, Nolan | is: cineasta
Tim Burton | is: cineasta
Woody Allen | is: cineasta, ator
Francis Ford Coppola, Coppola | is: cineasta
Pedro Almodóvar, Almodóvar | is: cineasta
Federico Fellini, Fellini | is: cineasta | fam: felliniano
Akira Kurosawa, Kurosawa | is: cineasta
Hayao Miyazaki, Miyazaki | is: cineasta, desenhista
Spike Lee | is: cineasta
Guillermo del Toro | is: cineasta
Peter Jackson | is: cineasta
Ridley Scott | is: cineasta
Godard, Jean-Luc Godard | is: cineasta
Irmãos Lumière, Lumière | is: cineasta, inventor

# Hosts and magicians
Oprah Winfrey, Oprah | is: apresentador
Ellen DeGeneres | is: apresentador
Jimmy Fallon | is: apresentador
RuPaul | is: apresentador, drag queen
Bear Grylls | is: apresentador, aventureiro
Houdini, Harry Houdini | is: mágico
David Copperfield | is: mágico
Mister M, Mr. M | is: mágico
