format: 1
# Singers, composers and bands from outside Brazil.

[individuo]

# Singers
Michael Jackson, Rei do Pop | is: cantor pop, dançarino, compositor, celebridade
Elvis Presley, Elvis, Rei do Rock | is: cantor, roqueiro, ator, celebridade, roqueiro (profissao)
Madonna, Rainha do Pop | is: cantor pop, ator, celebridade, dançarino, diva
Beyoncé, Beyoncé Knowles, Queen B | is: cantor pop, celebridade, dançarino, ator, diva
Lady Gaga, Gaga, Stefani Germanotta | is: cantor pop, ator, celebridade, compositor, pianista, diva
Taylor Swift | is: cantor pop, compositor, celebridade
Shakira | is: cantor pop, celebridade, dançarino, compositor
Rihanna | is: cantor pop, celebridade, empresário
Britney Spears, Britney | is: cantor pop, celebridade
Adele | is: cantor pop, celebridade, compositor
Katy Perry | is: cantor pop, celebridade
Ariana Grande | is: cantor pop, ator, celebridade
Justin Bieber, Bieber | is: cantor pop, celebridade
Justin Timberlake | is: cantor pop, celebridade, ator
Bruno Mars | is: cantor pop, celebridade
Ed Sheeran | is: cantor pop, compositor, celebridade
Billie Eilish | is: cantor pop, celebridade
Dua Lipa | is: cantor pop, celebridade
Miley Cyrus | is: cantor pop, ator, celebridade
Selena Gomez | is: cantor pop, ator, celebridade
Demi Lovato | is: cantor pop, celebridade, ator
Harry Styles | is: cantor pop, celebridade
Shawn Mendes | is: cantor pop, celebridade
The Weeknd | is: cantor pop, celebridade
Olivia Rodrigo | is: cantor pop, celebridade
Sabrina Carpenter | is: cantor pop, celebridade
Lana Del Rey | is: cantor, celebridade
Avril Lavigne | is: cantor, celebridade
Christina Aguilera | is: cantor pop, celebridade
Jennifer Lopez, J.Lo | is: cantor pop, ator, celebridade, dançarino
Mariah Carey | is: cantor pop, celebridade
Whitney Houston | is: cantor pop, celebridade, ator, diva
Céline Dion | is: cantor, celebridade
Cher | is: cantor pop, ator, celebridade
Tina Turner | is: cantor, celebridade
Aretha Franklin | is: cantor, celebridade
Nina Simone | is: cantor, celebridade, pianista, cantor de jazz
Ella Fitzgerald | is: cantor, celebridade, cantor de jazz
Billie Holiday | is: cantor, celebridade, cantor de jazz
Diana Ross | is: cantor, celebridade
Donna Summer | is: cantor, celebridade
Cyndi Lauper | is: cantor pop, celebridade
Dolly Parton | is: cantor, celebridade, cantor country
Amy Winehouse | is: cantor, celebridade
Alicia Keys | is: cantor, celebridade, pianista
Sia | is: cantor, celebridade
Björk | is: cantor, celebridade
Frank Sinatra, Sinatra | is: cantor, ator, celebridade
Bob Marley, Rei do Reggae | is: cantor, compositor, rastafári, celebridade, cantor de reggae
Stevie Wonder | is: cantor, pianista, cego, celebridade
Ray Charles | is: cantor, pianista, cego, celebridade
James Brown | is: cantor, celebridade
Elton John | is: cantor, pianista, compositor, celebridade
Prince | is: cantor, celebridade, guitarrista, cantor pop
George Michael | is: cantor pop, celebridade
Phil Collins | is: cantor, baterista, celebridade
Lionel Richie | is: cantor, celebridade
Johnny Cash | is: cantor, celebridade, cantor country
Bob Dylan | is: cantor, compositor, celebridade
Louis Armstrong | is: cantor, trompetista, celebridade, cantor de jazz, jazzista
Ricky Martin | is: cantor pop, celebridade
Julio Iglesias | is: cantor, celebridade
Enrique Iglesias | is: cantor, celebridade
Luis Miguel | is: cantor, celebridade
Maluma | is: cantor, celebridade
Bad Bunny | is: cantor, celebridade
Rosalía | is: cantor, celebridade
Karol G | is: cantor, celebridade
Thalía | is: cantor, ator, celebridade
Laura Pausini | is: cantor, celebridade
Édith Piaf, Piaf | is: cantor, celebridade
Carlos Gardel, Gardel | is: cantor, celebridade
Mercedes Sosa | is: cantor, celebridade
Amália Rodrigues | is: cantor, celebridade, fadista
Psy | is: cantor, celebridade
Pavarotti, Luciano Pavarotti | is: cantor, tenor, celebridade
Andrea Bocelli, Bocelli | is: cantor, tenor, celebridade
Plácido Domingo | is: cantor, tenor, celebridade
Maria Callas | is: cantor, soprano, celebridade
Freddie Mercury, Fred Mercury, Farrokh Bulsara | is: cantor, roqueiro, compositor, celebridade, roqueiro (profissao), pianista
John Lennon, Lennon | is: cantor, roqueiro, compositor, pacifista, celebridade, roqueiro (profissao), guitarrista
Paul McCartney, McCartney | is: cantor, roqueiro, compositor, baixista, celebridade, roqueiro (profissao)
George Harrison | is: cantor, roqueiro, guitarrista, celebridade, roqueiro (profissao)
Ringo Starr, Ringo | is: cantor, roqueiro, baterista, celebridade, roqueiro (profissao)
Mick Jagger, Jagger | is: cantor, roqueiro, celebridade, roqueiro (profissao)
David Bowie, Bowie | is: cantor, roqueiro, celebridade, roqueiro (profissao), ator, compositor
Kurt Cobain, Cobain | is: cantor, roqueiro, guitarrista, celebridade, roqueiro (profissao)
Axl Rose | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Ozzy Osbourne, Ozzy | is: cantor, roqueiro, celebridade, roqueiro (profissao), metaleiro (profissao)
Bono, Bono Vox | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Jim Morrison | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Janis Joplin | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Jon Bon Jovi | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Steven Tyler | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Bruce Springsteen | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Rod Stewart | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Sting | is: cantor, roqueiro, celebridade, roqueiro (profissao), baixista
Chuck Berry | is: cantor, roqueiro, guitarrista, celebridade, roqueiro (profissao)
Eric Clapton | is: cantor, roqueiro, guitarrista, celebridade, roqueiro (profissao)
Jimi Hendrix, Hendrix | is: cantor, roqueiro, guitarrista, celebridade, roqueiro (profissao)
Roger Waters | is: cantor, roqueiro, baixista, celebridade, roqueiro (profissao)
Marilyn Manson | is: cantor, roqueiro, celebridade, roqueiro (profissao)
Slash | is: guitarrista, roqueiro, celebridade, roqueiro (profissao)
Keith Richards | is: guitarrista, roqueiro, celebridade, roqueiro (profissao)
Jimmy Page | is: guitarrista, roqueiro, celebridade, roqueiro (profissao)
Brian May | is: guitarrista, roqueiro, celebridade, roqueiro (profissao)
Carlos Santana | is: guitarrista, celebridade, roqueiro (profissao)
B.B. King | is: guitarrista, cantor, celebridade
Miles Davis | is: trompetista, celebridade, jazzista
Kenny G | is: saxofonista, celebridade
André Rieu | is: violinista, maestro, celebridade
David Guetta | is: DJ, celebridade
Avicii | is: DJ, celebridade
Calvin Harris | is: DJ, celebridade
Eminem, Slim Shady | is: rapper, celebridade
Snoop Dogg | is: rapper, celebridade
Tupac, 2Pac, Tupac Shakur | is: rapper, celebridade
Jay-Z | is: rapper, celebridade
Kanye West, Kanye | is: rapper, celebridade
Drake | is: rapper, celebridade
50 Cent | is: rapper, celebridade
Kendrick Lamar | is: rapper, celebridade
Nicki Minaj | is: rapper, celebridade
Cardi B | is: rapper, celebridade
Travis Scott | is: rapper, celebridade

# Classical and film composers
Beethoven, Ludwig van Beethoven | is: compositor, músico, pianista, surdo, celebridade, gênio, maestro | fam: beethoveniano
Mozart, Wolfgang Amadeus Mozart, Amadeus Mozart | is: compositor, músico, pianista, celebridade, gênio, maestro | fam: mozartiano
Bach, Johann Sebastian Bach | is: compositor, músico, celebridade, organista | fam: bachiano, bachiana
Chopin, Frédéric Chopin | is: compositor, músico, pianista, celebridade | fam: chopiniano
Vivaldi, Antonio Vivaldi | is: compositor, músico, violinista, celebridade | fam: vivaldiano
Tchaikovsky, Piotr Tchaikovsky, Tchaikóvski | is: compositor, músico, celebridade
Wagner, Richard Wagner | is: compositor, músico, celebridade | fam: wagneriano
Verdi, Giuseppe Verdi | is: compositor, músico, celebridade | fam: verdiano
Strauss, Johann Strauss | is: compositor, músico, celebridade
Schubert, Franz Schubert | is: compositor, músico, celebridade
Brahms, Johannes Brahms | is: compositor, músico, celebridade
Debussy, Claude Debussy | is: compositor, músico, celebridade
Liszt, Franz Liszt | is: compositor, músico, pianista, celebridade
Händel | is: compositor, músico, celebridade
Haydn | is: compositor, músico, celebridade
Puccini | is: compositor, músico, celebridade
Rossini | is: compositor, músico, celebridade
Ravel | is: compositor, músico, celebridade
Stravinsky | is: compositor, músico, celebridade
Paganini | is: compositor, músico, violinista, celebridade
Piazzolla, Astor Piazzolla | is: compositor, músico, celebridade
John Williams | is: compositor, músico, maestro, celebridade
Ennio Morricone, Morricone | is: compositor, músico, maestro, celebridade
Hans Zimmer | is: compositor, músico, celebridade

# Bands
Beatles, The Beatles, Os Beatles | is: banda de rock | fam: beatlemania, beatlemaníaco
Rolling Stones, The Rolling Stones, Stones | is: banda de rock
Queen | is: banda de rock
Pink Floyd | is: banda de rock
Led Zeppelin | is: banda de rock
AC/DC, ACDC | is: banda de rock
Guns N' Roses, Guns and Roses, Guns | is: banda de rock
Nirvana | is: banda de rock
U2 | is: banda de rock
Coldplay | is: banda de rock
Kiss | is: banda de rock
Aerosmith | is: banda de rock
Bon Jovi | is: banda de rock
Red Hot Chili Peppers, Red Hot | is: banda de rock
Linkin Park | is: banda de rock
Green Day | is: banda de rock
Foo Fighters | is: banda de rock
Pearl Jam | is: banda de rock
Oasis | is: banda de rock
Radiohead | is: banda de rock
The Doors | is: banda de rock
The Who | is: banda de rock
The Police | is: banda de rock
The Smiths | is: banda de rock
The Cure | is: banda de rock
Ramones | is: banda de rock
Sex Pistols | is: banda de rock
Scorpions | is: banda de rock
Deep Purple | is: banda de rock
Dire Straits | is: banda de rock
Beach Boys | is: banda de rock
Arctic Monkeys | is: banda de rock
Imagine Dragons | is: banda de rock
Evanescence | is: banda de rock
Paramore | is: banda de rock
Metallica | is: banda de metal
Iron Maiden | is: banda de metal
Black Sabbath | is: banda de metal
Slipknot | is: banda de metal
System of a Down | is: banda de metal
Megadeth | is: banda de metal
ABBA | is: banda
Bee Gees | is: banda
Maroon 5 | is: banda
Black Eyed Peas | is: banda
Village People | is: banda
Jackson 5, Jackson Five | is: banda
A-ha | is: banda
Roxette | is: banda, dupla
Daft Punk | is: banda, dupla
RBD | is: banda
Backstreet Boys | is: boy band
One Direction | is: boy band
Spice Girls | is: girl band
NSYNC | is: boy band
Menudo, Menudos | is: boy band
Jonas Brothers | is: boy band
BTS | is: boy band, grupo de k-pop
Blackpink | is: grupo de k-pop, girl band
Stray Kids | is: boy band, grupo de k-pop
Mendelssohn, Felix Mendelssohn | is: compositor
