format: 1
# Singers, composers and bands from outside Brazil.

[individuo]

# Singers
Michael Jackson, Rei do Pop, MJ | is: cantor, dançarino, compositor
Elvis Presley, Elvis, Rei do Rock | is: cantor, roqueiro, ator
Madonna, Rainha do Pop | is: cantor, ator
Beyoncé, Beyoncé Knowles, Queen B | is: cantor
Lady Gaga, Gaga, Stefani Germanotta | is: cantor, ator
Taylor Swift | is: cantor, compositor
Shakira | is: cantor
Rihanna | is: cantor
Britney Spears, Britney | is: cantor
Adele | is: cantor
Katy Perry | is: cantor
Ariana Grande | is: cantor, ator
Justin Bieber, Bieber | is: cantor
Justin Timberlake | is: cantor
Bruno Mars | is: cantor
Ed Sheeran | is: cantor, compositor
Billie Eilish | is: cantor
Dua Lipa | is: cantor
Miley Cyrus | is: cantor, ator
Selena Gomez | is: cantor, ator
Demi Lovato | is: cantor
Harry Styles | is: cantor
Shawn Mendes | is: cantor
The Weeknd | is: cantor
Olivia Rodrigo | is: cantor
Sabrina Carpenter | is: cantor
Lana Del Rey | is: cantor
Avril Lavigne | is: cantor
Christina Aguilera | is: cantor
Jennifer Lopez, J.Lo | is: cantor, ator
Mariah Carey | is: cantor
Whitney Houston | is: cantor
Céline Dion | is: cantor
Cher | is: cantor, ator
Tina Turner | is: cantor
Aretha Franklin | is: cantor
Nina Simone | is: cantor
Ella Fitzgerald | is: cantor
Billie Holiday | is: cantor
Diana Ross | is: cantor
Donna Summer | is: cantor
Cyndi Lauper | is: cantor
Dolly Parton | is: cantor
Amy Winehouse | is: cantor
Alicia Keys | is: cantor
Sia | is: cantor
Björk | is: cantor
Frank Sinatra, Sinatra | is: cantor, ator
Bob Marley, Rei do Reggae | is: cantor, compositor, rastafári
Stevie Wonder | is: cantor, pianista, cego
Ray Charles | is: cantor, pianista, cego
James Brown | is: cantor
Elton John | is: cantor, pianista, compositor
Prince | is: cantor
George Michael | is: cantor
Phil Collins | is: cantor, baterista
Lionel Richie | is: cantor
Johnny Cash | is: cantor
Bob Dylan | is: cantor, compositor
Louis Armstrong | is: cantor, trompetista
Ricky Martin | is: cantor
Julio Iglesias | is: cantor
Enrique Iglesias | is: cantor
Luis Miguel | is: cantor
Maluma | is: cantor
Bad Bunny | is: cantor
Rosalía | is: cantor
Karol G | is: cantor
Thalía | is: cantor, ator
Laura Pausini | is: cantor
Édith Piaf, Piaf | is: cantor
Carlos Gardel, Gardel | is: cantor
Mercedes Sosa | is: cantor
Amália Rodrigues | is: cantor
Psy | is: cantor
Pavarotti, Luciano Pavarotti | is: cantor, tenor
Andrea Bocelli, Bocelli | is: cantor, tenor
Plácido Domingo | is: cantor, tenor
Maria Callas | is: cantor, soprano
Freddie Mercury, Fred Mercury, Farrokh Bulsara | is: cantor, roqueiro, compositor
John Lennon, Lennon | is: cantor, roqueiro, compositor, pacifista
Paul McCartney, McCartney | is: cantor, roqueiro, compositor, baixista
George Harrison | is: cantor, roqueiro, guitarrista
Ringo Starr, Ringo | is: cantor, roqueiro, baterista
Mick Jagger, Jagger | is: cantor, roqueiro
David Bowie, Bowie | is: cantor, roqueiro
Kurt Cobain, Cobain | is: cantor, roqueiro, guitarrista
Axl Rose | is: cantor, roqueiro
Ozzy Osbourne, Ozzy | is: cantor, roqueiro
Bono, Bono Vox | is: cantor, roqueiro
Jim Morrison | is: cantor, roqueiro
Janis Joplin | is: cantor, roqueiro
Jon Bon Jovi | is: cantor, roqueiro
Steven Tyler | is: cantor, roqueiro
Bruce Springsteen | is: cantor, roqueiro
Rod Stewart | is: cantor, roqueiro
Sting | is: cantor, roqueiro
Chuck Berry | is: cantor, roqueiro, guitarrista
Eric Clapton | is: cantor, roqueiro, guitarrista
Jimi Hendrix, Hendrix | is: cantor, roqueiro, guitarrista
Roger Waters | is: cantor, roqueiro, baixista
Marilyn Manson | is: cantor, roqueiro
Slash | is: guitarrista, roqueiro
Keith Richards | is: guitarrista, roqueiro
Jimmy Page | is: guitarrista, roqueiro
Brian May | is: guitarrista, roqueiro
Carlos Santana | is: guitarrista
B.B. King | is: guitarrista, cantor
Miles Davis | is: trompetista
Kenny G | is: saxofonista
André Rieu | is: violinista, maestro
David Guetta | is: DJ
Avicii | is: DJ
Calvin Harris | is: DJ
Eminem, Slim Shady | is: rapper
Snoop Dogg | is: rapper
Tupac, 2Pac, Tupac Shakur | is: rapper
Jay-Z | is: rapper
Kanye West, Kanye | is: rapper
Drake | is: rapper
50 Cent | is: rapper
Kendrick Lamar | is: rapper
Nicki Minaj | is: rapper
Cardi B | is: rapper
Travis Scott | is: rapper

# Classical and film composers
Beethoven, Ludwig van Beethoven | is: compositor, músico, pianista, surdo | fam: beethoveniano
Mozart, Wolfgang Amadeus Mozart, Amadeus Mozart, Amadeus | is: compositor, músico, pianista | fam: mozartiano
Bach, Johann Sebastian Bach, Sebastian Bach | is: compositor, músico | fam: bachiano, bachiana
Chopin, Frédéric Chopin | is: compositor, músico, pianista | fam: chopiniano
Vivaldi, Antonio Vivaldi | is: compositor, músico, violinista
Tchaikovsky, Piotr Tchaikovsky, Tchaikóvski | is: compositor, músico
Wagner, Richard Wagner | is: compositor, músico | fam: wagneriano
Verdi, Giuseppe Verdi | is: compositor, músico
Strauss, Johann Strauss | is: compositor, músico
Schubert, Franz Schubert | is: compositor, músico
Brahms, Johannes Brahms | is: compositor, músico
Debussy, Claude Debussy | is: compositor, músico
Liszt, Franz Liszt | is: compositor, músico, pianista
Händel | is: compositor, músico
Haydn | is: compositor, músico
Puccini | is: compositor, músico
Rossini | is: compositor, músico
Ravel | is: compositor, músico
Stravinsky | is: compositor, músico
Paganini | is: compositor, músico, violinista
Piazzolla, Astor Piazzolla | is: compositor, músico
John Williams | is: compositor, músico, maestro
Ennio Morricone, Morricone | is: compositor, músico, maestro
Hans Zimmer | is: compositor, músico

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
Spice Girls | is: boy band
NSYNC | is: boy band
Menudo, Menudos | is: boy band
Jonas Brothers | is: boy band
BTS | is: boy band, grupo de k-pop
Blackpink | is: boy band, grupo de k-pop
Stray Kids | is: boy band, grupo de k-pop
