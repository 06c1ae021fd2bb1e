format: 1
# Business people and designers.

[names]

# Brazil
Marcel Telles, Beto Sicupira, Joseph Safra, Edmond Safra, Vicky Safra, André Esteves, Roberto Setubal, Pedro Moreira Salles, Walther Moreira Salles, Amador Aguiar, Lázaro Brandão, Luiz Carlos Trabuco
Aloysio Faria, Daniel Dantas, Daniel Vorcaro, Guilherme Benchimol, David Vélez, Cristina Junqueira, Luis Stuhlberger, Luiz Barsi, Lírio Parisotto, Naji Nahas, Salvatore Cacciola, Wesley Batista
Emílio Odebrecht, Norberto Odebrecht, Léo Pinheiro, Sebastião Camargo, Jorge Gerdau, Benjamin Steinbruch, Rubens Ometto, Rubens Menin, Salim Mattar, Elie Horn, Michael Klein, Frederico Trajano
Flávio Rocha, Nevaldo Rocha, Carlos Wizard, Alexandre Costa, Miguel Krigsner, Guilherme Leal, Luiz Seabra, Alexandre Grendene, Oskar Metsavaht, Caito Maia, João Appolinário
Camila Farani, Carol Paiffer, Robinson Shiba, Alberto Saraiva, Sidney Oliveira, João Adibe, Ricardo Semler, Rolim Amaro, Nenê Constantino, David Neeleman, Ozires Silva, Ruben Berta
Wagner Canhedo, João Gurgel, Carlos Ghosn, Francesco Matarazzo, Ciccillo Matarazzo, Roberto Simonsen, Delmiro Gouveia, Percival Farquhar, Jorginho Guinle, Attilio Fontana, Olacyr de Moraes, Eraí Maggi
Marcos Molina, Edson Bueno, Jorge Moll, Ivens Dias Branco, Edson Queiroz, João Carlos Paes Mendonça, Ilson Mateus, Paulo Skaf, Josué Gomes da Silva, José Mindlin, Bernardo Paz, Roberto Medina
Roberta Medina, Nizan Guanaes, Washington Olivetto, Victor Civita, Roberto Civita, Adolpho Bloch, Octavio Frias de Oliveira, Otavio Frias Filho, Júlio de Mesquita, Ruy Mesquita, Irineu Marinho, João Roberto Marinho
Roberto Irineu Marinho, Lily Marinho, João Saad, Johnny Saad, Paulo Machado de Carvalho, Cásper Líbero, Maurício Sirotsky, Amilcare Dallevo, Marcelo de Carvalho, Daniela Beyruti, Iris Abravanel, Viviane Senna
Lucília Diniz, Mike Krieger, Henrique Dubugras, Romero Rodrigues, Tallis Gomes, Rick Chesther, Gustavo Cerbasi, Max Gehringer, Zica Assis, Chieko Aoki, Guilherme Paulus, Celso Athayde
Edu Lyra, Eliana Tranchesi, Thor Batista, Marlene Mattos, Paula Lavigne, Flora Gil

# Technology
Steve Ballmer, Satya Nadella, Sundar Pichai, Eric Schmidt, Larry Ellison, Michael Dell, Gordon Moore, Andy Grove, Lisa Su, Sheryl Sandberg, Susan Wojcicki, Marissa Mayer
Reed Hastings, Ted Sarandos, Peter Thiel, Marc Andreessen, Marc Benioff, Reid Hoffman, Brian Chesky, Travis Kalanick, Daniel Ek, Evan Spiegel, Kevin Systrom, Jan Koum
Pavel Durov, Jimmy Wales, Orkut Büyükkökten, Sean Parker, Andy Jassy, Jony Ive, Dario Amodei, Demis Hassabis, Ilya Sutskever, Mira Murati, Vitalik Buterin, Satoshi Nakamoto
Changpeng Zhao, Sam Bankman-Fried, Elizabeth Holmes, Adam Neumann, Melinda Gates, MacKenzie Scott, Priscilla Chan, Lauren Sánchez, John McAfee, Gabe Newell, Nolan Bushnell, Markus Persson
Shigeru Miyamoto, Hideo Kojima, Satoshi Tajiri, Satoru Iwata, Akio Morita, Masayoshi Son, Ren Zhengfei, Lei Jun, Zhang Yiming, Pony Ma, Morris Chang, Marcos Galperin

# Industry finance and media
Andrew Carnegie, J. P. Morgan, Cornelius Vanderbilt, David Rockefeller, Nelson Rockefeller, Jean Paul Getty, William Randolph Hearst, Joseph Pulitzer, Ted Turner, Bob Iger, Michael Eisner, Harvey Weinstein
Kevin Feige, Kathleen Kennedy, Jerry Bruckheimer, George Soros, Charlie Munger, Ray Dalio, Peter Lynch, Benjamin Graham, Carl Icahn, Bill Ackman, Jamie Dimon, Larry Fink
Michael Burry, Bernie Madoff, Jordan Belfort, Charles Ponzi, Jeffrey Epstein, Mark Cuban, Sam Walton, Howard Schultz, Phil Knight, Jack Welch, Lee Iacocca, Indra Nooyi
Mary Barra, Conrad Hilton, Coronel Sanders, John Pemberton, Milton Hershey, Henri Nestlé, Ruth Handler, Ole Kirk Christiansen, Ingvar Kamprad, Amancio Ortega, François Pinault, Liliane Bettencourt
Gianni Agnelli, Luciano Benetton, Michele Ferrero, Ferruccio Lamborghini, Ferdinand Porsche, Ettore Bugatti, Gottlieb Daimler, André Citroën, Louis Renault, Louis Chevrolet, Walter Chrysler, Soichiro Honda
Kiichiro Toyoda, Akio Toyoda, Adi Dassler, Rudolf Dassler, Dietrich Mateschitz, Mukesh Ambani, Gautam Adani, Ratan Tata, Lakshmi Mittal, Li Ka-shing, Aliko Dangote, Roman Abramovich
Mohamed Al-Fayed, Dodi Al-Fayed, Christina Onassis, Athina Onassis, Klaus Schwab, Muhammad Yunus, Guy Laliberté, P. T. Barnum, Madam C. J. Walker, Peter Drucker, Philip Kotler
Michael Porter, David Ogilvy, Frederick Taylor, Henri Fayol, Idalberto Chiavenato

# Fashion and design
Hubert de Givenchy, Cristóbal Balenciaga, Elsa Schiaparelli, Miuccia Prada, Guccio Gucci, Maurizio Gucci, Domenico Dolce, Stefano Gabbana
Christian Lacroix, Thierry Mugler, Pierre Balmain, Jeanne Lanvin, Diane von Furstenberg, Virgil Abloh, Alessandro Michele
Olivier Rousteing, Kenzo Takada, Yohji Yamamoto, Rei Kawakubo, Mary Quant, Anna Wintour, Iris Apfel, Dener Pamplona, Gloria Coelho, Reinaldo Lourenço
Lino Villaventura, Tufi Duek, Ocimar Versolato, Walério Araújo, Costanza Pascolato, Gloria Kalil, Philippe Starck, Charles Eames, Dieter Rams, Sergio Rodrigues, Irmãos Campana
Joaquim Tenreiro, Zanine Caldas, Hans Donner, Aloísio Magalhães, Alexandre Wollner, Saul Bass, Milton Glaser, Giorgetto Giugiaro
