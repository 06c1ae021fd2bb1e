format: 1
# Well-known people whom a card may show, each under the trade that they are known for.

[individuo]

# Foreign actresses
Jane Fonda | is: ator, celebridade
Cate Blanchett | is: ator, celebridade
Charlize Theron | is: ator, celebridade
Reese Witherspoon | is: ator, celebridade
Gwyneth Paltrow | is: ator, celebridade
Halle Berry | is: ator, celebridade
Sharon Stone | is: ator, celebridade
Michelle Pfeiffer | is: ator, celebridade
Uma Thurman | is: ator, celebridade
Winona Ryder | is: ator, celebridade
Drew Barrymore | is: ator, celebridade
Jodie Foster | is: ator, celebridade
Sigourney Weaver | is: ator, celebridade
Glenn Close | is: ator, celebridade
Helen Mirren | is: ator, celebridade
Judi Dench | is: ator, celebridade
Maggie Smith | is: ator, celebridade
Julie Andrews | is: ator, celebridade
Diane Keaton | is: ator, celebridade
Susan Sarandon | is: ator, celebridade
Meg Ryan | is: ator, celebridade
Kim Basinger | is: ator, celebridade
Julianne Moore | is: ator, celebridade
Jamie Lee Curtis | is: ator, celebridade
Catherine Zeta-Jones | is: ator, celebridade
Renée Zellweger | is: ator, celebridade
Keira Knightley | is: ator, celebridade
Emily Blunt | is: ator, celebridade
Amy Adams | is: ator, celebridade
Rachel McAdams | is: ator, celebridade
Amanda Seyfried | is: ator, celebridade
Mila Kunis | is: ator, celebridade
Blake Lively | is: ator, celebridade
Jessica Alba | is: ator, celebridade
Jessica Chastain | is: ator, celebridade
Kirsten Dunst | is: ator, celebridade
Dakota Johnson | is: ator, celebridade
Dakota Fanning | is: ator, celebridade
Elle Fanning | is: ator, celebridade
Florence Pugh | is: ator, celebridade
Anya Taylor-Joy | is: ator, celebridade
Sydney Sweeney | is: ator, celebridade
Ana de Armas | is: ator, celebridade
Emilia Clarke | is: ator, celebridade
Elizabeth Olsen | is: ator, celebridade
Brie Larson | is: ator, celebridade
Zoe Saldaña | is: ator, celebridade
Lupita Nyong'o | is: ator, celebridade
Michelle Yeoh | is: ator, celebridade
Lucy Liu | is: ator, celebridade
Sarah Jessica Parker | is: ator, celebridade
Courteney Cox | is: ator, celebridade
Lisa Kudrow | is: ator, celebridade
Helena Bonham Carter | is: ator, celebridade
Emma Thompson | is: ator, celebridade
Emma Roberts | is: ator, celebridade
Tilda Swinton | is: ator, celebridade
Marion Cotillard | is: ator, celebridade
Catherine Deneuve | is: ator, celebridade
Juliette Binoche | is: ator, celebridade
Monica Bellucci | is: ator, celebridade
Milla Jovovich | is: ator, celebridade
Pamela Anderson | is: ator, celebridade
Brooke Shields | is: ator, celebridade
Carrie Fisher | is: ator, celebridade
Judy Garland | is: ator, celebridade
Greta Garbo | is: ator, celebridade
Ingrid Bergman | is: ator, celebridade
Bette Davis | is: ator, celebridade
Katharine Hepburn | is: ator, celebridade
Rita Hayworth | is: ator, celebridade
Ava Gardner | is: ator, celebridade
Vivien Leigh | is: ator, celebridade
Marlene Dietrich | is: ator, celebridade
Shirley Temple | is: ator, celebridade
Liza Minnelli | is: ator, celebridade
Melissa McCarthy | is: ator, celebridade
Lily Collins | is: ator, celebridade
Sadie Sink | is: ator, celebridade
Vanessa Hudgens | is: ator, celebridade
Hilary Duff | is: ator, celebridade
Miranda Cosgrove | is: ator, celebridade
Nina Dobrev | is: ator, celebridade
Ellen Pompeo | is: ator, celebridade
Kaley Cuoco | is: ator, celebridade
Amber Heard | is: ator, celebridade
Michelle Rodriguez | is: ator, celebridade
Eva Longoria | is: ator, celebridade
Olivia Colman | is: ator, celebridade
Saoirse Ronan | is: ator, celebridade
Sophie Turner | is: ator, celebridade
Maisie Williams | is: ator, celebridade
Florinda Meza | is: ator, celebridade
María Antonieta de las Nieves | is: ator, celebridade
Gabriela Spanic | is: ator, celebridade
Hilary Swank | is: ator, celebridade
Anna Kendrick | is: ator, celebridade
Kate Hudson | is: ator, celebridade
Goldie Hawn | is: ator, celebridade
Kathy Bates | is: ator, celebridade
Naomi Watts | is: ator, celebridade
Liv Tyler | is: ator, celebridade
Jennifer Garner | is: ator, celebridade
Sandra Oh | is: ator, celebridade
Angela Bassett | is: ator, celebridade
Octavia Spencer | is: ator, celebridade
Frances McDormand | is: ator, celebridade
Isabelle Huppert | is: ator, celebridade
Lynda Carter | is: ator, celebridade
Farrah Fawcett | is: ator, celebridade
Mia Goth | is: ator, celebridade
Úrsula Corberó | is: ator, celebridade

# Foreign actors
Dustin Hoffman | is: ator, celebridade
Robert Redford | is: ator, celebridade
Paul Newman | is: ator, celebridade
Michael Douglas | is: ator, celebridade
Kirk Douglas | is: ator, celebridade
Kevin Costner | is: ator, celebridade
Kevin Spacey | is: ator, celebridade
Kevin Bacon | is: ator, celebridade
Sean Penn | is: ator, celebridade
Gene Hackman | is: ator, celebridade
Tommy Lee Jones | is: ator, celebridade
Michael Caine | is: ator, celebridade
Ian McKellen | is: ator, celebridade
Patrick Stewart | is: ator, celebridade
Gary Oldman | is: ator, celebridade
Daniel Day-Lewis | is: ator, celebridade
Colin Firth | is: ator, celebridade
Hugh Grant | is: ator, celebridade
Jude Law | is: ator, celebridade
Ewan McGregor | is: ator, celebridade
Ralph Fiennes | is: ator, celebridade
Alan Rickman | is: ator, celebridade
Benedict Cumberbatch | is: ator, celebridade
Tom Hardy | is: ator, celebridade
Tom Hiddleston | is: ator, celebridade
Cillian Murphy | is: ator, celebridade
Idris Elba | is: ator, celebridade
Orlando Bloom | is: ator, celebridade
Pierce Brosnan | is: ator, celebridade
Roger Moore | is: ator, celebridade
Colin Farrell | is: ator, celebridade
Gerard Butler | is: ator, celebridade
Javier Bardem | is: ator, celebridade
Benicio del Toro | is: ator, celebridade
Gael García Bernal | is: ator, celebridade
Matthew McConaughey | is: ator, celebridade
Bradley Cooper | is: ator, celebridade
Jake Gyllenhaal | is: ator, celebridade
Edward Norton | is: ator, celebridade
Mark Ruffalo | is: ator, celebridade
Mark Wahlberg | is: ator, celebridade
Jeremy Renner | is: ator, celebridade
Paul Rudd | is: ator, celebridade
Chadwick Boseman | is: ator, celebridade
Michael B. Jordan | is: ator, celebridade
Jamie Foxx | is: ator, celebridade
Wesley Snipes | is: ator, celebridade
Laurence Fishburne | is: ator, celebridade
Forest Whitaker | is: ator, celebridade
Sidney Poitier | is: ator, celebridade
Andrew Garfield | is: ator, celebridade
Tobey Maguire | is: ator, celebridade
Elijah Wood | is: ator, celebridade
Rupert Grint | is: ator, celebridade
Tom Felton | is: ator, celebridade
Taylor Lautner | is: ator, celebridade
Channing Tatum | is: ator, celebridade
Ashton Kutcher | is: ator, celebridade
Owen Wilson | is: ator, celebridade
Adam Driver | is: ator, celebridade
Austin Butler | is: ator, celebridade
Jacob Elordi | is: ator, celebridade
Rami Malek | is: ator, celebridade
Willem Dafoe | is: ator, celebridade
Christoph Waltz | is: ator, celebridade
Bryan Cranston | is: ator, celebridade
Aaron Paul | is: ator, celebridade
Peter Dinklage | is: ator, celebridade
Kit Harington | is: ator, celebridade
Hugh Laurie | is: ator, celebridade
Jim Parsons | is: ator, celebridade
Matthew Perry | is: ator, celebridade
Matt LeBlanc | is: ator, celebridade
David Schwimmer | is: ator, celebridade
Charlie Sheen | is: ator, celebridade
Michael J. Fox | is: ator, celebridade
Christopher Lloyd | is: ator, celebridade
Christopher Reeve | is: ator, celebridade
Mark Hamill | is: ator, celebridade
Michael Keaton | is: ator, celebridade
Val Kilmer | is: ator, celebridade
Kurt Russell | is: ator, celebridade
Danny DeVito | is: ator, celebridade
Joe Pesci | is: ator, celebridade
Steven Seagal | is: ator, celebridade
Jet Li | is: ator, celebridade
Dolph Lundgren | is: ator, celebridade
Charles Bronson | is: ator, celebridade
Terry Crews | is: ator, celebridade
Brendan Fraser | is: ator, celebridade
Adrien Brody | is: ator, celebridade
Woody Harrelson | is: ator, celebridade
Jeff Bridges | is: ator, celebridade
Jeff Goldblum | is: ator, celebridade
John Malkovich | is: ator, celebridade
Alec Baldwin | is: ator, celebridade
Humphrey Bogart | is: ator, celebridade
Clark Gable | is: ator, celebridade
Cary Grant | is: ator, celebridade
Gregory Peck | is: ator, celebridade
Gene Kelly | is: ator, celebridade
Charlton Heston | is: ator, celebridade
Steve McQueen | is: ator, celebridade
Marcello Mastroianni | is: ator, celebridade
Gérard Depardieu | is: ator, celebridade
Jean Reno | is: ator, celebridade
Omar Sy | is: ator, celebridade
Mads Mikkelsen | is: ator, celebridade
Viggo Mortensen | is: ator, celebridade
Liam Hemsworth | is: ator, celebridade
Eddie Redmayne | is: ator, celebridade
James Franco | is: ator, celebridade
James McAvoy | is: ator, celebridade
Michael Fassbender | is: ator, celebridade
Oscar Isaac | is: ator, celebridade
Sebastian Stan | is: ator, celebridade
Ian Somerhalder | is: ator, celebridade
Jensen Ackles | is: ator, celebridade
Patrick Dempsey | is: ator, celebridade
Finn Wolfhard | is: ator, celebridade
Noah Schnapp | is: ator, celebridade
Elliot Page | is: ator, celebridade
Leonard Nimoy | is: ator, celebridade
Pat Morita | is: ator, celebridade
Ralph Macchio | is: ator, celebridade
Ramón Valdés | is: ator, celebridade
Carlos Villagrán | is: ator, celebridade
Édgar Vivar | is: ator, celebridade
Rubén Aguirre | is: ator, celebridade
Bud Spencer | is: ator, celebridade
Terence Hill | is: ator, celebridade
Christopher Lee | is: ator, celebridade
Christopher Walken | is: ator, celebridade
Philip Seymour Hoffman | is: ator, celebridade
Tyler James Williams | is: ator, celebridade
Jamie Dornan | is: ator, celebridade
Paul Mescal | is: ator, celebridade
Shia LaBeouf | is: ator, celebridade
Neil Patrick Harris | is: ator, celebridade
Omar Sharif | is: ator, celebridade
Bela Lugosi | is: ator, celebridade

# Foreign comedians
Bill Murray | is: humorista, ator, celebridade
Steve Martin | is: humorista, ator, celebridade
Kevin Hart | is: humorista, ator, celebridade
Will Ferrell | is: humorista, ator, celebridade
Seth Rogen | is: humorista, ator, celebridade
Mike Myers | is: humorista, ator, celebridade
Leslie Nielsen | is: humorista, ator, celebridade
Martin Lawrence | is: humorista, ator, celebridade
Marlon Wayans | is: humorista, ator, celebridade
Rob Schneider | is: humorista, ator, celebridade
Sacha Baron Cohen | is: humorista, ator, celebridade
Ricky Gervais | is: humorista, ator, celebridade
Jerry Seinfeld | is: humorista, ator, celebridade
Dave Chappelle | is: humorista, ator, celebridade
Buster Keaton | is: humorista, ator, celebridade
Groucho Marx | is: humorista, ator, celebridade
Cantinflas | is: humorista, ator, celebridade
Peter Sellers | is: humorista, ator, celebridade
Tina Fey | is: humorista, ator, celebridade
Lucille Ball | is: humorista, ator, celebridade
Bill Cosby | is: humorista, ator, celebridade
Billy Crystal | is: humorista, ator, celebridade
Chris Tucker | is: humorista, ator, celebridade
Roberto Benigni | is: humorista, ator, celebridade

# Brazilian actresses
Cássia Kis | is: ator, celebridade
Christiane Torloni | is: ator, celebridade
Maitê Proença | is: ator, celebridade
Bruna Lombardi | is: ator, celebridade
Lucélia Santos | is: ator, celebridade
Débora Bloch | is: ator, celebridade
Drica Moraes | is: ator, celebridade
Giulia Gam | is: ator, celebridade
Cláudia Ohana | is: ator, celebridade
Carolina Ferraz | is: ator, celebridade
Ana Paula Arósio | is: ator, celebridade
Maria Fernanda Cândido | is: ator, celebridade
Gabriela Duarte | is: ator, celebridade
Alessandra Negrini | is: ator, celebridade
Vanessa Giácomo | is: ator, celebridade
Nathalia Dill | is: ator, celebridade
Bianca Bin | is: ator, celebridade
Agatha Moreira | is: ator, celebridade
Alice Wegmann | is: ator, celebridade
Letícia Colin | is: ator, celebridade
Nanda Costa | is: ator, celebridade
Sheron Menezzes | is: ator, celebridade
Cris Vianna | is: ator, celebridade
Juliana Alves | is: ator, celebridade
Erika Januza | is: ator, celebridade
Isabelle Drummond | is: ator, celebridade
Giovanna Lancellotti | is: ator, celebridade
Fernanda Souza | is: ator, celebridade
Fernanda Vasconcellos | is: ator, celebridade
Fernanda Paes Leme | is: ator, celebridade
Priscila Fantin | is: ator, celebridade
Carla Diaz | is: ator, celebridade
Mel Maia | is: ator, celebridade
Klara Castanho | is: ator, celebridade
Bella Campos | is: ator, celebridade
Alanis Guillen | is: ator, celebridade
Leandra Leal | is: ator, celebridade
Andreia Horta | is: ator, celebridade
Monica Iozzi | is: ator, celebridade
Fabiana Karla | is: ator, celebridade
Cacau Protásio | is: ator, celebridade
Samantha Schmütz | is: ator, celebridade
Mônica Martelli | is: ator, celebridade
Cláudia Jimenez | is: ator, celebridade
Cláudia Rodrigues | is: ator, celebridade
Arlete Salles | is: ator, celebridade
Nathalia Timberg | is: ator, celebridade
Aracy Balabanian | is: ator, celebridade
Tônia Carrero | is: ator, celebridade
Bibi Ferreira | is: ator, celebridade
Cacilda Becker | is: ator, celebridade
Beatriz Segall | is: ator, celebridade
Yoná Magalhães | is: ator, celebridade
Nair Bello | is: ator, celebridade
Rosamaria Murtinho | is: ator, celebridade
Irene Ravache | is: ator, celebridade
Elizabeth Savala | is: ator, celebridade
Eliane Giardini | is: ator, celebridade
Vera Holtz | is: ator, celebridade
Zezé Polessa | is: ator, celebridade
Cissa Guimarães | is: ator, celebridade
Danielle Winits | is: ator, celebridade
Viviane Araújo | is: ator, celebridade
Solange Couto | is: ator, celebridade
Neusa Borges | is: ator, celebridade
Léa Garcia | is: ator, celebridade
Guta Stresser | is: ator, celebridade
Daniella Perez | is: ator, celebridade
Thaila Ayala | is: ator, celebridade
Maria Casadevall | is: ator, celebridade
Bárbara Paz | is: ator, celebridade
Paloma Duarte | is: ator, celebridade
Lavínia Vlasak | is: ator, celebridade
Helena Ranaldi | is: ator, celebridade
Vivianne Pasmanter | is: ator, celebridade
Totia Meireles | is: ator, celebridade
Joana Fomm | is: ator, celebridade
Sophia Abrahão | is: ator, celebridade
Yanna Lavigne | is: ator, celebridade
Juliana Paiva | is: ator, celebridade
Vitória Strada | is: ator, celebridade
Duda Santos | is: ator, celebridade
Fabiula Nascimento | is: ator, celebridade

# Brazilian actors
Marcos Pasquim | is: ator, celebridade
Humberto Martins | is: ator, celebridade
Marcello Novaes | is: ator, celebridade
Marcello Antony | is: ator, celebridade
Eduardo Moscovis | is: ator, celebridade
Alexandre Borges | is: ator, celebridade
Dan Stulbach | is: ator, celebridade
Caco Ciocler | is: ator, celebridade
Carmo Dalla Vecchia | is: ator, celebridade
Marcelo Serrado | is: ator, celebridade
Murilo Rosa | is: ator, celebridade
Malvino Salvador | is: ator, celebridade
Henri Castelli | is: ator, celebridade
Thiago Fragoso | is: ator, celebridade
Paulo Vilhena | is: ator, celebridade
Kayky Brito | is: ator, celebridade
Dado Dolabella | is: ator, celebridade
Daniel de Oliveira | is: ator, celebridade
Caio Blat | is: ator, celebridade
Danton Mello | is: ator, celebridade
Gabriel Leone | is: ator, celebridade
Jesuíta Barbosa | is: ator, celebridade
Johnny Massaro | is: ator, celebridade
Humberto Carrão | is: ator, celebridade
Renato Góes | is: ator, celebridade
Romulo Estrela | is: ator, celebridade
Rafael Cardoso | is: ator, celebridade
Klebber Toledo | is: ator, celebridade
Nicolas Prattes | is: ator, celebridade
Rafael Vitti | is: ator, celebridade
José Loreto | is: ator, celebridade
Juliano Cazarré | is: ator, celebridade
Irandhir Santos | is: ator, celebridade
Domingos Montagner | is: ator, celebridade
Milhem Cortaz | is: ator, celebridade
Babu Santana | is: ator, celebridade
Douglas Silva | is: ator, celebridade
Aílton Graça | is: ator, celebridade
Luís Miranda | is: ator, celebridade
Lúcio Mauro Filho | is: ator, celebridade
Bruno Mazzeo | is: ator, celebridade
Luiz Fernando Guimarães | is: ator, celebridade
Diogo Vilela | is: ator, celebridade
Tonico Pereira | is: ator, celebridade
Osmar Prado | is: ator, celebridade
Othon Bastos | is: ator, celebridade
Paulo Betti | is: ator, celebridade
José de Abreu | is: ator, celebridade
Herson Capri | is: ator, celebridade
Cássio Gabus Mendes | is: ator, celebridade
Antonio Calloni | is: ator, celebridade
Marcos Caruso | is: ator, celebridade
Reginaldo Faria | is: ator, celebridade
Carlos Vereza | is: ator, celebridade
Paulo Goulart | is: ator, celebridade
Paulo Gracindo | is: ator, celebridade
Walmor Chagas | is: ator, celebridade
Nuno Leal Maia | is: ator, celebridade
Kadu Moliterno | is: ator, celebridade
Marcos Frota | is: ator, celebridade
Eri Johnson | is: ator, celebridade
Márcio Garcia | is: ator, celebridade
Antônio Pitanga | is: ator, celebridade
Rodrigo Simas | is: ator, celebridade
Felipe Simas | is: ator, celebridade
Marco Pigossi | is: ator, celebridade
Ricardo Pereira | is: ator, celebridade
Sérgio Guizé | is: ator, celebridade
Emilio Dantas | is: ator, celebridade
Jonathan Azevedo | is: ator, celebridade
Lauro Corona | is: ator, celebridade
Mário Lago | is: ator, celebridade
Tuca Andrada | is: ator, celebridade
Jackson Antunes | is: ator, celebridade
Oscar Magrini | is: ator, celebridade
Rogério Cardoso | is: ator, celebridade
Luis Gustavo | is: ator, celebridade
Sérgio Mamberti | is: ator, celebridade

# Brazilian comedians
Agildo Ribeiro | is: humorista, celebridade
Jorge Lafond | is: humorista, celebridade
Moacyr Franco | is: humorista, celebridade
Nany People | is: humorista, celebridade
Marco Luque | is: humorista, celebridade
Oscar Filho | is: humorista, celebridade
Maurício Meirelles | is: humorista, celebridade
Murilo Couto | is: humorista, celebridade
Léo Lins | is: humorista, celebridade
Afonso Padilha | is: humorista, celebridade
Fábio Rabin | is: humorista, celebridade
Diogo Defante | is: humorista, celebridade
Igor Guimarães | is: humorista, celebridade
Rodrigo Sant'Anna | is: humorista, celebridade
Marcus Majella | is: humorista, celebridade
Marcius Melhem | is: humorista, celebridade
Wellington Muniz | is: humorista, celebridade
Márvio Lúcio | is: humorista, celebridade
Matheus Ceará | is: humorista, celebridade
Paulinho Gogó | is: humorista, celebridade
Bruna Louise | is: humorista, celebridade
Antonio Tabet | is: humorista, celebridade
Helio de la Peña | is: humorista, celebridade
Ed Gama | is: humorista, celebridade
Renato Albani | is: humorista, celebridade
Yuri Marçal | is: humorista, celebridade
Diogo Portugal | is: humorista, celebridade
Zé Lezin | is: humorista, celebridade
Paulo Silvino | is: humorista, celebridade
Gorete Milagres | is: humorista, celebridade
Evandro Santo | is: humorista, celebridade
Victor Sarro | is: humorista, celebridade

# Film directors
Ingmar Bergman | is: cineasta, celebridade
Orson Welles | is: cineasta, celebridade
David Lynch | is: cineasta, celebridade
David Fincher | is: cineasta, celebridade
Wes Anderson | is: cineasta, celebridade
Sofia Coppola | is: cineasta, celebridade
Greta Gerwig | is: cineasta, celebridade
Denis Villeneuve | is: cineasta, celebridade
Roman Polanski | is: cineasta, celebridade
Brian De Palma | is: cineasta, celebridade
Oliver Stone | is: cineasta, celebridade
Michael Bay | is: cineasta, celebridade
Zack Snyder | is: cineasta, celebridade
James Gunn | is: cineasta, celebridade
J. J. Abrams | is: cineasta, celebridade
Robert Zemeckis | is: cineasta, celebridade
M. Night Shyamalan | is: cineasta, celebridade
Jordan Peele | is: cineasta, celebridade
Bong Joon-ho | is: cineasta, celebridade
Alfonso Cuarón | is: cineasta, celebridade
Lars von Trier | is: cineasta, celebridade
François Truffaut | is: cineasta, celebridade
Luis Buñuel | is: cineasta, celebridade
Sergio Leone | is: cineasta, celebridade
Bernardo Bertolucci | is: cineasta, celebridade
Billy Wilder | is: cineasta, celebridade
Michael Moore | is: cineasta, celebridade
Wes Craven | is: cineasta, celebridade
John Carpenter | is: cineasta, celebridade
Guy Ritchie | is: cineasta, celebridade
Georges Méliès | is: cineasta, celebridade
Hector Babenco | is: cineasta, celebridade
Anna Muylaert | is: cineasta, celebridade
Eduardo Coutinho | is: cineasta, celebridade
Nelson Pereira dos Santos | is: cineasta, celebridade
Bruno Barreto | is: cineasta, celebridade
Guel Arraes | is: cineasta, celebridade
Jorge Furtado | is: cineasta, celebridade
Arnaldo Jabor | is: cineasta, celebridade
Petra Costa | is: cineasta, celebridade

# Presenters
Fernanda Gentil | is: apresentador, celebridade
Ana Furtado | is: apresentador, celebridade
Ticiane Pinheiro | is: apresentador, celebridade
Chris Flores | is: apresentador, celebridade
Astrid Fontenelle | is: apresentador, celebridade
Daniella Cicarelli | is: apresentador, celebridade
Sarah Oliveira | is: apresentador, celebridade
Didi Wagner | is: apresentador, celebridade
Titi Müller | is: apresentador, celebridade
Otávio Mesquita | is: apresentador, celebridade
Gilberto Barros | is: apresentador, celebridade
Márcia Goldschmidt | is: apresentador, celebridade
Regina Volpato | is: apresentador, celebridade
Silvia Abravanel | is: apresentador, celebridade
Rebeca Abravanel | is: apresentador, celebridade
Yudi Tamashiro | is: apresentador, celebridade
Jackeline Petkovic | is: apresentador, celebridade
Daniel Azulay | is: apresentador, celebridade
Flávio Cavalcanti | is: apresentador, celebridade
Celso Zucatelli | is: apresentador, celebridade
Britto Jr. | is: apresentador, celebridade
César Filho | is: apresentador, celebridade
Sikêra Jr. | is: apresentador, celebridade
Reinaldo Gottino | is: apresentador, celebridade
Renata Fan | is: apresentador, celebridade
Ana Clara Lima | is: apresentador, celebridade
Luisa Mell | is: apresentador, celebridade
Richard Rasmussen | is: apresentador, celebridade
Emílio Surita | is: apresentador, celebridade
Cazé Peçanha | is: apresentador, celebridade
Luigi Baricelli | is: apresentador, celebridade
Olga Bongiovanni | is: apresentador, celebridade
Claudete Troiano | is: apresentador, celebridade
Lívia Andrade | is: apresentador, celebridade
Jimmy Kimmel | is: apresentador, celebridade
David Letterman | is: apresentador, celebridade
Jay Leno | is: apresentador, celebridade
Conan O'Brien | is: apresentador, celebridade
Stephen Colbert | is: apresentador, celebridade
James Corden | is: apresentador, celebridade
Larry King | is: apresentador, celebridade
Trevor Noah | is: apresentador, celebridade
Steve Harvey | is: apresentador, celebridade
Joe Rogan | is: apresentador, celebridade
Steve Irwin | is: apresentador, celebridade
Ana Paula Padrão | is: jornalista, apresentador, celebridade
William Waack | is: jornalista, apresentador, celebridade
Chico Pinheiro | is: jornalista, apresentador, celebridade
Evaristo Costa | is: jornalista, apresentador, celebridade
Renata Lo Prete | is: jornalista, apresentador, celebridade
Poliana Abritta | is: jornalista, apresentador, celebridade
Rodrigo Bocardi | is: jornalista, apresentador, celebridade
Ana Paula Araújo | is: jornalista, apresentador, celebridade
Carlos Nascimento | is: jornalista, apresentador, celebridade
Celso Freitas | is: jornalista, apresentador, celebridade
Rachel Sheherazade | is: jornalista, apresentador, celebridade
Paulo Henrique Amorim | is: jornalista, apresentador, celebridade
Léo Batista | is: jornalista, apresentador, celebridade
Alex Escobar | is: jornalista, apresentador, celebridade
Glenda Kozlowski | is: jornalista, apresentador, celebridade
Andréia Sadi | is: jornalista, apresentador, celebridade
Fernando Vannucci | is: jornalista, apresentador, celebridade
Leda Nagle | is: jornalista, apresentador, celebridade
Mariana Godoy | is: jornalista, apresentador, celebridade
Michelle Loreto | is: jornalista, apresentador, celebridade
Christiane Pelajo | is: jornalista, apresentador, celebridade
Monalisa Perrone | is: jornalista, apresentador, celebridade
Aline Midlej | is: jornalista, apresentador, celebridade

# Journalists
Miriam Leitão | is: jornalista, celebridade
Alexandre Garcia | is: jornalista, celebridade
Reinaldo Azevedo | is: jornalista, celebridade
Juca Kfouri | is: jornalista, celebridade
Tino Marcos | is: jornalista, celebridade
Ernesto Paglia | is: jornalista, celebridade
Ilze Scamparini | is: jornalista, celebridade
Marcos Uchôa | is: jornalista, celebridade
Natuza Nery | is: jornalista, celebridade
Guga Chacra | is: jornalista, celebridade
Vladimir Herzog | is: jornalista, celebridade
Tim Lopes | is: jornalista, celebridade
Paulo Francis | is: jornalista, celebridade
Joelmir Beting | is: jornalista, celebridade
Glenn Greenwald | is: jornalista, celebridade
Elio Gaspari | is: jornalista, celebridade
Mauro Cezar Pereira | is: jornalista, celebridade
Paulo Vinícius Coelho | is: jornalista, celebridade
Eliane Brum | is: jornalista, celebridade

# Internet figures
Rezendeevil | is: youtuber, influenciador, celebridade
AuthenticGames | is: youtuber, influenciador, celebridade
Felipe Castanhari | is: youtuber, influenciador, celebridade
Christian Figueiredo | is: youtuber, influenciador, celebridade
Lucas Rangel | is: youtuber, influenciador, celebridade
Camila Loures | is: youtuber, influenciador, celebridade
PC Siqueira | is: youtuber, influenciador, celebridade
Cauê Moura | is: youtuber, influenciador, celebridade
Jout Jout | is: youtuber, influenciador, celebridade
Bibi Tatto | is: youtuber, influenciador, celebridade
Gato Galáctico | is: youtuber, influenciador, celebridade
Lucas Inutilismo | is: youtuber, influenciador, celebridade
Logan Paul | is: youtuber, influenciador, celebridade
Jake Paul | is: youtuber, influenciador, celebridade
IShowSpeed | is: youtuber, influenciador, celebridade
Markiplier | is: youtuber, influenciador, celebridade
Camila Coelho | is: influenciador, celebridade
Camilla de Lucas | is: influenciador, celebridade
Rafa Kalimann | is: influenciador, celebridade
Mari Maria | is: influenciador, celebridade
Thaynara OG | is: influenciador, celebridade
Hugo Gloss | is: influenciador, celebridade
Gabriela Pugliesi | is: influenciador, celebridade
Pequena Lo | is: influenciador, celebridade
Vanessa Lopes | is: influenciador, celebridade
Thiago Nigro | is: influenciador, celebridade
Nath Finanças | is: influenciador, celebridade
Maíra Cardi | is: influenciador, celebridade
Gracyanne Barbosa | is: influenciador, celebridade
Chiara Ferragni | is: influenciador, celebridade
Charli D'Amelio | is: influenciador, celebridade
Addison Rae | is: influenciador, celebridade
Georgina Rodríguez | is: influenciador, celebridade
Bruna Biancardi | is: influenciador, celebridade
Khloé Kardashian | is: socialite, celebridade
Kourtney Kardashian | is: socialite, celebridade
Kris Jenner | is: socialite, celebridade
Val Marchiori | is: socialite, celebridade
Chiquinho Scarpa | is: socialite, celebridade

# Models and fashion designers
Heidi Klum | is: modelo, celebridade
Tyra Banks | is: modelo, celebridade
Claudia Schiffer | is: modelo, celebridade
Gigi Hadid | is: modelo, celebridade
Bella Hadid | is: modelo, celebridade
Cara Delevingne | is: modelo, celebridade
Hailey Bieber | is: modelo, celebridade
Irina Shayk | is: modelo, celebridade
Miranda Kerr | is: modelo, celebridade
Linda Evangelista | is: modelo, celebridade
Twiggy | is: modelo, celebridade
Isabeli Fontana | is: modelo, celebridade
Izabel Goulart | is: modelo, celebridade
Carol Trentini | is: modelo, celebridade
Lais Ribeiro | is: modelo, celebridade
Yasmin Brunet | is: modelo, celebridade
Luma de Oliveira | is: modelo, celebridade
Monique Evans | is: modelo, celebridade
Roberta Close | is: modelo, celebridade
Paulo Zulu | is: modelo, celebridade
Valentina Sampaio | is: modelo, celebridade
Donatella Versace | is: estilista, celebridade
Valentino Garavani | is: estilista, celebridade
Jean Paul Gaultier | is: estilista, celebridade
Alexander McQueen | is: estilista, celebridade
Vivienne Westwood | is: estilista, celebridade
Stella McCartney | is: estilista, celebridade
Tom Ford | is: estilista, celebridade
John Galliano | is: estilista, celebridade
Alexandre Herchcovitch | is: estilista, celebridade
Ronaldo Fraga | is: estilista, celebridade
Ronaldo Esper | is: estilista, celebridade

# Chefs
Helena Rizzo | is: chef, celebridade
Anthony Bourdain | is: chef, celebridade
Paul Bocuse | is: chef, celebridade
Olivier Anquier | is: chef, celebridade
Felipe Bronze | is: chef, celebridade
Carlos Bertolazzi | is: chef, celebridade
Roberta Sudbrack | is: chef, celebridade
Massimo Bottura | is: chef, celebridade
Ferran Adrià | is: chef, celebridade

# Footballers
Gilmar dos Santos Neves | is: jogador de futebol, goleiro, celebridade
Carlos Germano | is: jogador de futebol, goleiro, celebridade
Danrlei | is: jogador de futebol, goleiro, celebridade
Marcelo Grohe | is: jogador de futebol, goleiro, celebridade
Hugo Souza | is: jogador de futebol, goleiro, celebridade
Peter Schmeichel | is: jogador de futebol, goleiro, celebridade
Petr Čech | is: jogador de futebol, goleiro, celebridade
Van der Sar, Edwin van der Sar | is: jogador de futebol, goleiro, celebridade
Keylor Navas | is: jogador de futebol, goleiro, celebridade
Chilavert, José Luis Chilavert | is: jogador de futebol, goleiro, celebridade
Donnarumma, Gianluigi Donnarumma | is: jogador de futebol, goleiro, celebridade
Ter Stegen | is: jogador de futebol, goleiro, celebridade
Dino Zoff | is: jogador de futebol, goleiro, celebridade
Gordon Banks | is: jogador de futebol, goleiro, celebridade
Guillermo Ochoa | is: jogador de futebol, goleiro, celebridade
Hugo Lloris | is: jogador de futebol, goleiro, celebridade
Jan Oblak | is: jogador de futebol, goleiro, celebridade
David de Gea | is: jogador de futebol, goleiro, celebridade
Júnior Baiano | is: jogador de futebol, zagueiro, celebridade
Roque Júnior | is: jogador de futebol, zagueiro, celebridade
Ricardo Rocha | is: jogador de futebol, zagueiro, celebridade
Mauro Galvão | is: jogador de futebol, zagueiro, celebridade
Domingos da Guia | is: jogador de futebol, zagueiro, celebridade
Gabriel Magalhães | is: jogador de futebol, zagueiro, celebridade
Gustavo Gómez | is: jogador de futebol, zagueiro, celebridade
Diego Lugano | is: jogador de futebol, zagueiro, celebridade
Pedro Geromel | is: jogador de futebol, zagueiro, celebridade
Franco Baresi | is: jogador de futebol, zagueiro, celebridade
Alessandro Nesta | is: jogador de futebol, zagueiro, celebridade
Giorgio Chiellini | is: jogador de futebol, zagueiro, celebridade
John Terry | is: jogador de futebol, zagueiro, celebridade
Rio Ferdinand | is: jogador de futebol, zagueiro, celebridade
Marco Materazzi | is: jogador de futebol, zagueiro, celebridade
Bobby Moore | is: jogador de futebol, zagueiro, celebridade
Diego Godín | is: jogador de futebol, zagueiro, celebridade
Harry Maguire | is: jogador de futebol, zagueiro, celebridade
Serginho Chulapa | is: jogador de futebol, atacante, celebridade
Edílson Capetinha | is: jogador de futebol, atacante, celebridade
Paulo Nunes | is: jogador de futebol, atacante, celebridade
Loco Abreu | is: jogador de futebol, atacante, celebridade
Germán Cano | is: jogador de futebol, atacante, celebridade
Jonathan Calleri | is: jogador de futebol, atacante, celebridade
Gabriel Martinelli | is: jogador de futebol, atacante, celebridade
Matheus Cunha | is: jogador de futebol, atacante, celebridade
Vitor Roque | is: jogador de futebol, atacante, celebridade
Vagner Love | is: jogador de futebol, atacante, celebridade
Emerson Sheik | is: jogador de futebol, atacante, celebridade
Diego Tardelli | is: jogador de futebol, atacante, celebridade
Ricardo Oliveira | is: jogador de futebol, atacante, celebridade
Deyverson | is: jogador de futebol, atacante, celebridade
Diego Costa | is: jogador de futebol, atacante, celebridade
Arthur Friedenreich | is: jogador de futebol, atacante, celebridade
Heleno de Freitas | is: jogador de futebol, atacante, celebridade
Gerd Müller | is: jogador de futebol, atacante, celebridade
Paolo Rossi | is: jogador de futebol, atacante, celebridade
Del Piero, Alessandro Del Piero | is: jogador de futebol, atacante, celebridade
Andriy Shevchenko | is: jogador de futebol, atacante, celebridade
Van Persie, Robin van Persie | is: jogador de futebol, atacante, celebridade
Van Nistelrooy, Ruud van Nistelrooy | is: jogador de futebol, atacante, celebridade
Arjen Robben | is: jogador de futebol, atacante, celebridade
Dennis Bergkamp | is: jogador de futebol, atacante, celebridade
Eric Cantona | is: jogador de futebol, atacante, celebridade
Michael Owen | is: jogador de futebol, atacante, celebridade
George Weah | is: jogador de futebol, atacante, celebridade
Roger Milla | is: jogador de futebol, atacante, celebridade
Raúl González | is: jogador de futebol, atacante, celebridade
Fernando Torres | is: jogador de futebol, atacante, celebridade
David Villa | is: jogador de futebol, atacante, celebridade
Diego Forlán | is: jogador de futebol, atacante, celebridade
Falcao García, Radamel Falcao | is: jogador de futebol, atacante, celebridade
Higuaín, Gonzalo Higuaín | is: jogador de futebol, atacante, celebridade
Lautaro Martínez | is: jogador de futebol, atacante, celebridade
Julián Álvarez | is: jogador de futebol, atacante, celebridade
Paulo Dybala | is: jogador de futebol, atacante, celebridade
Claudio Caniggia | is: jogador de futebol, atacante, celebridade
Mario Kempes | is: jogador de futebol, atacante, celebridade
Hernán Crespo | is: jogador de futebol, atacante, celebridade
Sadio Mané | is: jogador de futebol, atacante, celebridade
Son Heung-min | is: jogador de futebol, atacante, celebridade
Romelu Lukaku | is: jogador de futebol, atacante, celebridade
Ousmane Dembélé | is: jogador de futebol, atacante, celebridade
Olivier Giroud | is: jogador de futebol, atacante, celebridade
Marcus Rashford | is: jogador de futebol, atacante, celebridade
Alexis Sánchez | is: jogador de futebol, atacante, celebridade
Diogo Jota | is: jogador de futebol, atacante, celebridade
Hristo Stoichkov | is: jogador de futebol, atacante, celebridade
Alex Morgan | is: jogador de futebol, atacante, celebridade
Debinha | is: jogador de futebol, atacante, celebridade
Ademir da Guia | is: jogador de futebol, meio-campista, celebridade
Toninho Cerezo | is: jogador de futebol, meio-campista, celebridade
Mauro Silva | is: jogador de futebol, meio-campista, celebridade
Gilberto Silva | is: jogador de futebol, meio-campista, celebridade
Juninho Paulista | is: jogador de futebol, meio-campista, celebridade
Djalminha | is: jogador de futebol, meio-campista, celebridade
Diego Ribas | is: jogador de futebol, meio-campista, celebridade
Renato Augusto | is: jogador de futebol, meio-campista, celebridade
Hernanes | is: jogador de futebol, meio-campista, celebridade
Andrés D'Alessandro | is: jogador de futebol, meio-campista, celebridade
Darío Conca | is: jogador de futebol, meio-campista, celebridade
Jorge Valdivia | is: jogador de futebol, meio-campista, celebridade
Rodrigo Garro | is: jogador de futebol, meio-campista, celebridade
Gustavo Scarpa | is: jogador de futebol, meio-campista, celebridade
Clarence Seedorf | is: jogador de futebol, meio-campista, celebridade
Steven Gerrard | is: jogador de futebol, meio-campista, celebridade
Frank Lampard | is: jogador de futebol, meio-campista, celebridade
Paul Scholes | is: jogador de futebol, meio-campista, celebridade
Xabi Alonso | is: jogador de futebol, meio-campista, celebridade
Sergio Busquets | is: jogador de futebol, meio-campista, celebridade
Cesc Fàbregas | is: jogador de futebol, meio-campista, celebridade
Mesut Özil | is: jogador de futebol, meio-campista, celebridade
Bastian Schweinsteiger | is: jogador de futebol, meio-campista, celebridade
Michael Ballack | is: jogador de futebol, meio-campista, celebridade
Lothar Matthäus | is: jogador de futebol, meio-campista, celebridade
Wesley Sneijder | is: jogador de futebol, meio-campista, celebridade
N'Golo Kanté | is: jogador de futebol, meio-campista, celebridade
Bruno Fernandes | is: jogador de futebol, meio-campista, celebridade
Bernardo Silva | is: jogador de futebol, meio-campista, celebridade
Pedri | is: jogador de futebol, meio-campista, celebridade
Arturo Vidal | is: jogador de futebol, meio-campista, celebridade
Federico Valverde | is: jogador de futebol, meio-campista, celebridade
Enzo Fernández | is: jogador de futebol, meio-campista, celebridade
Gennaro Gattuso | is: jogador de futebol, meio-campista, celebridade
Alexia Putellas | is: jogador de futebol, meio-campista, celebridade
Aitana Bonmatí | is: jogador de futebol, meio-campista, celebridade
Eden Hazard | is: jogador de futebol, celebridade
Franck Ribéry | is: jogador de futebol, celebridade
Ruud Gullit | is: jogador de futebol, celebridade
George Best | is: jogador de futebol, celebridade
Bobby Charlton | is: jogador de futebol, celebridade
Ryan Giggs | is: jogador de futebol, celebridade
Philipp Lahm | is: jogador de futebol, celebridade
Javier Zanetti | is: jogador de futebol, celebridade
Javier Mascherano | is: jogador de futebol, celebridade
Jordi Alba | is: jogador de futebol, celebridade
Achraf Hakimi | is: jogador de futebol, celebridade
Mario Götze | is: jogador de futebol, celebridade
Jamal Musiala | is: jogador de futebol, celebridade
Phil Foden | is: jogador de futebol, celebridade
Bukayo Saka | is: jogador de futebol, celebridade
Cole Palmer | is: jogador de futebol, celebridade
João Félix | is: jogador de futebol, celebridade
Zizinho | is: jogador de futebol, celebridade
Leo Moura | is: jogador de futebol, celebridade
Alex Sandro | is: jogador de futebol, celebridade
Douglas Costa | is: jogador de futebol, celebridade
Éder Aleixo | is: jogador de futebol, celebridade
Richarlyson | is: jogador de futebol, celebridade
Biro-Biro | is: jogador de futebol, celebridade
Diego Souza | is: jogador de futebol, celebridade

# Football coaches and voices
Abel Braga | is: técnico de futebol, celebridade
Paulo Autuori | is: técnico de futebol, celebridade
Celso Roth | is: técnico de futebol, celebridade
Jorge Sampaoli | is: técnico de futebol, celebridade
Marcelo Bielsa | is: técnico de futebol, celebridade
Diego Simeone | is: técnico de futebol, celebridade
Lionel Scaloni | is: técnico de futebol, celebridade
Marcelo Gallardo | is: técnico de futebol, celebridade
Arsène Wenger | is: técnico de futebol, celebridade
Didier Deschamps | is: técnico de futebol, celebridade
Joachim Löw | is: técnico de futebol, celebridade
Louis van Gaal | is: técnico de futebol, celebridade
Thomas Tuchel | is: técnico de futebol, celebridade
Mikel Arteta | is: técnico de futebol, celebridade
Hansi Flick | is: técnico de futebol, celebridade
Pia Sundhage | is: técnico de futebol, celebridade
Oswaldo de Oliveira | is: técnico de futebol, celebridade
Juan Pablo Vojvoda | is: técnico de futebol, celebridade
Osmar Santos | is: narrador esportivo, celebridade
Everaldo Marques | is: narrador esportivo, celebridade
Gustavo Villani | is: narrador esportivo, celebridade
Téo José | is: narrador esportivo, celebridade
José Silvério | is: narrador esportivo, celebridade
Rômulo Mendonça | is: narrador esportivo, celebridade

# Other sports
Jenson Button | is: piloto de Fórmula 1, celebridade
Nico Rosberg | is: piloto de Fórmula 1, celebridade
Daniel Ricciardo | is: piloto de Fórmula 1, celebridade
Carlos Sainz Jr. | is: piloto de Fórmula 1, celebridade
Sergio Pérez | is: piloto de Fórmula 1, celebridade
George Russell | is: piloto de Fórmula 1, celebridade
Oscar Piastri | is: piloto de Fórmula 1, celebridade
Valtteri Bottas | is: piloto de Fórmula 1, celebridade
Mika Häkkinen | is: piloto de Fórmula 1, celebridade
Damon Hill | is: piloto de Fórmula 1, celebridade
Jacques Villeneuve | is: piloto de Fórmula 1, celebridade
Gilles Villeneuve | is: piloto de Fórmula 1, celebridade
James Hunt | is: piloto de Fórmula 1, celebridade
Jackie Stewart | is: piloto de Fórmula 1, celebridade
Gerhard Berger | is: piloto de Fórmula 1, celebridade
Nelsinho Piquet | is: piloto de Fórmula 1, celebridade
José Carlos Pace | is: piloto de Fórmula 1, celebridade
Pierre Gasly | is: piloto de Fórmula 1, celebridade
Franco Colapinto | is: piloto de Fórmula 1, celebridade
Kimi Antonelli | is: piloto de Fórmula 1, celebridade
Andy Murray | is: tenista, celebridade
Björn Borg | is: tenista, celebridade
John McEnroe | is: tenista, celebridade
Boris Becker | is: tenista, celebridade
Martina Navratilova | is: tenista, celebridade
Martina Hingis | is: tenista, celebridade
Billie Jean King | is: tenista, celebridade
Naomi Osaka | is: tenista, celebridade
Iga Świątek | is: tenista, celebridade
Aryna Sabalenka | is: tenista, celebridade
Coco Gauff | is: tenista, celebridade
Daniil Medvedev | is: tenista, celebridade
Alexander Zverev | is: tenista, celebridade
Thomaz Bellucci | is: tenista, celebridade
Anna Kournikova | is: tenista, celebridade
Monica Seles | is: tenista, celebridade
Juan Martín del Potro | is: tenista, celebridade
Luisa Stefani | is: tenista, celebridade
Kareem Abdul-Jabbar | is: jogador de basquete, celebridade
Wilt Chamberlain | is: jogador de basquete, celebridade
Scottie Pippen | is: jogador de basquete, celebridade
Charles Barkley | is: jogador de basquete, celebridade
Allen Iverson | is: jogador de basquete, celebridade
Tim Duncan | is: jogador de basquete, celebridade
Dwyane Wade | is: jogador de basquete, celebridade
James Harden | is: jogador de basquete, celebridade
Kyrie Irving | is: jogador de basquete, celebridade
Russell Westbrook | is: jogador de basquete, celebridade
Giannis Antetokounmpo | is: jogador de basquete, celebridade
Luka Dončić | is: jogador de basquete, celebridade
Nikola Jokić | is: jogador de basquete, celebridade
Victor Wembanyama | is: jogador de basquete, celebridade
Yao Ming | is: jogador de basquete, celebridade
Manu Ginóbili | is: jogador de basquete, celebridade
Dirk Nowitzki | is: jogador de basquete, celebridade
Tiago Splitter | is: jogador de basquete, celebridade
Nenê Hilário | is: jogador de basquete, celebridade
Janeth Arcain | is: jogador de basquete, celebridade
Marcelinho Huertas | is: jogador de basquete, celebridade
Caitlin Clark | is: jogador de basquete, celebridade
Nalbert | is: jogador de vôlei, celebridade
Marcelo Negrão | is: jogador de vôlei, celebridade
Ana Moser | is: jogador de vôlei, celebridade
Fabi Alvim | is: jogador de vôlei, celebridade
Thaísa Daher | is: jogador de vôlei, celebridade
Fernanda Garay | is: jogador de vôlei, celebridade
Paula Pequeno | is: jogador de vôlei, celebridade
Virna Dias | is: jogador de vôlei, celebridade
Murilo Endres | is: jogador de vôlei, celebridade
Ricardo Lucarelli | is: jogador de vôlei, celebridade
Rosamaria Montibeller | is: jogador de vôlei, celebridade
Isabel Salgado | is: jogador de vôlei, celebridade
Douglas Souza | is: jogador de vôlei, celebridade
Rocky Marciano | is: boxeador, celebridade
Joe Frazier | is: boxeador, celebridade
Sugar Ray Leonard | is: boxeador, celebridade
Canelo Álvarez | is: boxeador, celebridade
Tyson Fury | is: boxeador, celebridade
Anthony Joshua | is: boxeador, celebridade
Oscar De La Hoya | is: boxeador, celebridade
Robson Conceição | is: boxeador, celebridade
Esquiva Falcão | is: boxeador, celebridade
Khabib Nurmagomedov | is: lutador de MMA, celebridade
Georges St-Pierre | is: lutador de MMA, celebridade
Israel Adesanya | is: lutador de MMA, celebridade
Lyoto Machida | is: lutador de MMA, celebridade
Maurício Shogun | is: lutador de MMA, celebridade
Júnior Cigano | is: lutador de MMA, celebridade
Fabrício Werdum | is: lutador de MMA, celebridade
Cris Cyborg | is: lutador de MMA, celebridade
Glover Teixeira | is: lutador de MMA, celebridade
Chael Sonnen | is: lutador de MMA, celebridade
Islam Makhachev | is: lutador de MMA, celebridade
Ilia Topuria | is: lutador de MMA, celebridade
Adriano de Souza | is: surfista, celebridade
Yago Dora | is: surfista, celebridade
Tatiana Weston-Webb | is: surfista, celebridade
John John Florence | is: surfista, celebridade
Carlos Burle | is: surfista, celebridade
Bethany Hamilton | is: surfista, celebridade
Sandro Dias | is: skatista, celebridade
Pedro Barros | is: skatista, celebridade
Pâmela Rosa | is: skatista, celebridade
Kelvin Hoefler | is: skatista, celebridade
Ian Thorpe | is: nadador, celebridade
Mark Spitz | is: nadador, celebridade
Katie Ledecky | is: nadador, celebridade
Ryan Lochte | is: nadador, celebridade
Bruno Fratus | is: nadador, celebridade
Joanna Maranhão | is: nadador, celebridade
Léon Marchand | is: nadador, celebridade
Arthur Nory | is: ginasta, celebridade
Lais Souza | is: ginasta, celebridade
Lorrane Oliveira | is: ginasta, celebridade
Fabiana Murer | is: atleta, celebridade
Yelena Isinbayeva | is: atleta, celebridade
Armand Duplantis | is: atleta, celebridade
Sergey Bubka | is: atleta, celebridade
Robson Caetano | is: atleta, celebridade
Caio Bonfim | is: atleta, celebridade
Oscar Pistorius | is: atleta, celebridade
Noah Lyles | is: atleta, celebridade
Paul Tergat | is: atleta, celebridade
Lars Grael | is: atleta, celebridade
Martine Grael | is: atleta, celebridade
Hugo Hoyama | is: atleta, celebridade
Ramon Dino | is: atleta, celebridade
Patrick Mahomes | is: atleta, celebridade
Travis Kelce | is: atleta, celebridade
Babe Ruth | is: atleta, celebridade
Marc Márquez | is: atleta, celebridade

# Brazilian politicians and judges
Eduardo Cunha | is: político, deputado
Renan Calheiros | is: político, senador
Arthur Lira | is: político, deputado
Rodrigo Maia | is: político, deputado
Rodrigo Pacheco | is: político, senador
Davi Alcolumbre | is: político, senador
Hugo Motta | is: político, deputado
Flávio Bolsonaro | is: político, senador
Eduardo Bolsonaro | is: político, deputado
Carlos Bolsonaro | is: político
Gleisi Hoffmann | is: político, deputado
José Dirceu | is: político, ministro
Antonio Palocci | is: político, ministro
Marta Suplicy | is: político, senador, prefeito
Luiza Erundina | is: político, prefeito, deputado
Benedita da Silva | is: político, deputado
Tabata Amaral | is: político, deputado
Kim Kataguiri | is: político, deputado
Carla Zambelli | is: político, deputado
Damares Alves | is: político, senador, ministro
Hamilton Mourão | is: político, senador, vice-presidente
Romeu Zema | is: político, governador
Ronaldo Caiado | is: político, governador
Eduardo Leite | is: político, governador
Ratinho Júnior | is: político, governador
Ricardo Nunes | is: político, prefeito
Bruno Covas | is: político, prefeito
Mário Covas | is: político, governador
Gilberto Kassab | is: político, prefeito
Sérgio Cabral | is: político, governador
Anthony Garotinho | is: político, governador
Marcelo Crivella | is: político, prefeito
Marcelo Freixo | is: político, deputado
Cláudio Castro | is: político, governador
Eduardo Campos | is: político, governador
João Campos | is: político, prefeito
Miguel Arraes | is: político, governador
Carlos Lacerda | is: político, governador
Roberto Jefferson | is: político, deputado
Valdemar Costa Neto | is: político
Cabo Daciolo | is: político, deputado
Levy Fidelix | is: político
Manuela d'Ávila | is: político, deputado
Jean Wyllys | is: político, deputado
Sônia Guajajara | is: político, ministro
Randolfe Rodrigues | is: político, senador
Jaques Wagner | is: político, senador, governador
ACM Neto | is: político, prefeito
Celso Russomanno | is: político, deputado
Heloísa Helena | is: político, senador
Henrique Meirelles | is: político, ministro
Joice Hasselmann | is: político, deputado
Marco Feliciano | is: político, deputado
André Janones | is: político, deputado
Orestes Quércia | is: político, governador
Roseana Sarney | is: político, governador
Luís Roberto Barroso | is: ministro do STF
Dias Toffoli | is: ministro do STF
Edson Fachin | is: ministro do STF
Luiz Fux | is: ministro do STF
Rosa Weber | is: ministro do STF
Cristiano Zanin | is: ministro do STF
André Mendonça | is: ministro do STF
Nunes Marques, Kassio Nunes Marques | is: ministro do STF
Marco Aurélio Mello | is: ministro do STF
Celso de Mello | is: ministro do STF
Ricardo Lewandowski | is: ministro do STF
Teori Zavascki | is: ministro do STF
Flávio Dino | is: ministro do STF, político, governador
Rodrigues Alves | is: presidente do Brasil
Afonso Pena | is: presidente do Brasil
Nilo Peçanha | is: presidente do Brasil
Hermes da Fonseca | is: presidente do Brasil
Venceslau Brás | is: presidente do Brasil
Epitácio Pessoa | is: presidente do Brasil
Artur Bernardes | is: presidente do Brasil
Café Filho | is: presidente do Brasil
Delfim Moreira | is: presidente do Brasil

# Foreign leaders
Theodore Roosevelt | is: presidente dos Estados Unidos
Harry Truman | is: presidente dos Estados Unidos
Dwight Eisenhower, Eisenhower | is: presidente dos Estados Unidos
Woodrow Wilson | is: presidente dos Estados Unidos
Lyndon Johnson | is: presidente dos Estados Unidos
Gerald Ford | is: presidente dos Estados Unidos
John Adams | is: presidente dos Estados Unidos
Andrew Jackson | is: presidente dos Estados Unidos
Mauricio Macri | is: presidente
Alberto Fernández | is: presidente
Néstor Kirchner | is: presidente
Carlos Menem | is: presidente
Gabriel Boric | is: presidente
Michelle Bachelet | is: presidente
Gustavo Petro | is: presidente
Nayib Bukele | is: presidente
Claudia Sheinbaum | is: presidente
López Obrador | is: presidente
Alberto Fujimori | is: presidente
Raúl Castro | is: presidente
Nicolas Sarkozy | is: presidente
Jacques Chirac | is: presidente
François Mitterrand | is: presidente
François Hollande | is: presidente
Boris Iéltsin, Boris Yeltsin | is: presidente
Erdogan, Recep Tayyip Erdogan | is: presidente
Marcelo Rebelo de Sousa | is: presidente
Lech Walesa | is: presidente
Giorgia Meloni | is: primeiro-ministro
Narendra Modi | is: primeiro-ministro
Indira Gandhi | is: primeiro-ministro
Jacinda Ardern | is: primeiro-ministro
Theresa May | is: primeiro-ministro
David Cameron | is: primeiro-ministro
Rishi Sunak | is: primeiro-ministro
Keir Starmer | is: primeiro-ministro
Viktor Orbán | is: primeiro-ministro
Pedro Sánchez | is: primeiro-ministro
Shinzo Abe | is: primeiro-ministro
Golda Meir | is: primeiro-ministro
Bernie Sanders | is: político, senador
Al Gore | is: político, vice-presidente
JD Vance | is: político, vice-presidente
Nancy Pelosi | is: político
Marine Le Pen | is: político
Olaf Scholz | is: político
Henry Kissinger | is: político
Ursula von der Leyen | is: político
António Guterres | is: político
Nikita Kruschev | is: político
Deng Xiaoping | is: político
Otto von Bismarck | is: político
Melania Trump | is: primeira-dama
Marisa Letícia | is: primeira-dama
Ruth Cardoso | is: primeira-dama
Marcela Temer | is: primeira-dama
Eleanor Roosevelt | is: primeira-dama
Brigitte Macron | is: primeira-dama

# Business people
Richard Branson | is: empresário, bilionário
Sergey Brin | is: empresário, bilionário
Bernard Arnault | is: empresário, bilionário
Rupert Murdoch | is: empresário, bilionário
Carlos Slim | is: empresário, bilionário
Michael Bloomberg | is: empresário, bilionário
Eduardo Saverin | is: empresário, bilionário
Jensen Huang | is: empresário, bilionário
Joesley Batista | is: empresário, bilionário
Marcelo Odebrecht | is: empresário
Antônio Ermírio de Moraes | is: empresário, bilionário
Samuel Klein | is: empresário
Flávio Augusto da Silva | is: empresário
Leila Pereira | is: empresário
Hugh Hefner | is: empresário
Ray Kroc | is: empresário
Aristóteles Onassis | is: empresário
Howard Hughes | is: empresário
Paul Allen | is: empresário, bilionário
Jack Dorsey | is: empresário, bilionário

# Writers
William Faulkner | is: romancista
John Steinbeck | is: romancista
J. D. Salinger | is: romancista
Jack Kerouac | is: romancista
Truman Capote | is: romancista
Harper Lee | is: romancista
Toni Morrison | is: romancista
Ray Bradbury | is: romancista
Philip K. Dick | is: romancista
Arthur C. Clarke | is: romancista
Frank Herbert | is: romancista
Douglas Adams | is: romancista
Terry Pratchett | is: romancista
Ken Follett | is: romancista
John Grisham | is: romancista
Harlan Coben | is: romancista
Nora Roberts | is: romancista
Danielle Steel | is: romancista
Anne Rice | is: romancista
Jojo Moyes | is: romancista
Julia Quinn | is: romancista
Sarah J. Maas | is: romancista
Jeff Kinney | is: escritor
Khaled Hosseini | is: romancista
Markus Zusak | is: romancista
Elena Ferrante | is: romancista
Salman Rushdie | is: romancista
Jack London | is: romancista
Robert Louis Stevenson | is: romancista
Daniel Defoe | is: romancista
Jonathan Swift | is: romancista
Rudyard Kipling | is: romancista
Louisa May Alcott | is: romancista
Maurice Leblanc | is: romancista
Carlos Ruiz Zafón | is: romancista
Valter Hugo Mãe | is: romancista
Raphael Montes | is: romancista
Paula Pimenta | is: romancista
Raduan Nassar | is: romancista
Carlos Heitor Cony | is: romancista
Ruy Castro | is: escritor
Fabrício Carpinejar | is: escritor
Jeferson Tenório | is: romancista
Carla Madeira | is: romancista
Eduardo Spohr | is: romancista
Ignácio de Loyola Brandão | is: romancista
Ana Maria Gonçalves | is: romancista
Fernanda Young | is: romancista
T. S. Eliot | is: poeta
William Blake | is: poeta
Rainer Maria Rilke | is: poeta
Maya Angelou | is: poeta
Gabriela Mistral | is: poeta
Vladimir Maiakóvski | is: poeta
Rupi Kaur | is: poeta
Ana Cristina Cesar | is: poeta
Thiago de Mello | is: poeta
Gilberto Braga | is: novelista
João Emanuel Carneiro | is: novelista
Silvio de Abreu | is: novelista
Ivani Ribeiro | is: novelista

# Artists
Camille Pissarro | is: pintor
Georges Braque | is: pintor
Georgia O'Keeffe | is: pintor
Mark Rothko | is: pintor
Egon Schiele | is: pintor
Artemisia Gentileschi | is: pintor
Jan van Eyck | is: pintor
Jacques-Louis David | is: pintor
Norman Rockwell | is: pintor
Manabu Mabe | is: pintor
Benedito Calixto | is: pintor
Aldemir Martins | is: pintor
Alan Moore | is: quadrinista
Frank Miller | is: quadrinista
Jack Kirby | is: quadrinista
Will Eisner | is: quadrinista
Bill Watterson | is: quadrinista
Jim Davis | is: quadrinista
Masashi Kishimoto | is: quadrinista
Albert Uderzo | is: quadrinista
Frank Gehry | is: arquiteto
Mies van der Rohe | is: arquiteto
Santiago Calatrava | is: arquiteto
Norman Foster | is: arquiteto
Ruy Ohtake | is: arquiteto
