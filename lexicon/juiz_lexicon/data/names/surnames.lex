format: 1
# Further family names met in Brazil and in its news.

[surnames]

# Portuguese
Abranches, Abrunhosa, Accioly, Acioli, Affonso, Agra, Aguilera, Ayres, Albernaz, Alcoforado, Aleixo, Almada
Alvarado, Álvares, Alverga, Amâncio, Andrada, Anchieta, Anhaia, Apolinário, Aquino, Argolo, Argollo, Arouca
Arrais, Ataíde, Athayde, Atayde, Avelar, Avellar, Avelino, Azambuja, Bacellar, Baeta, Balieiro, Bandarra
Baracho, Barbalho, Barboza, Baroni, Barretto, Barrozo, Basílio, Bastidas, Belfort, Belmonte, Benevides
Benício, Bernardino, Berredo, Bethlem, Bettencourt, Bitencourt, Bivar, Boamorte, Bogéa, Bomfim, Bonifácio, Borja
Bouças, Brandt, Brasiliano, Brígido, Brizola, Brochado, Burlamaqui, Bustamante, Buzato, Cadaval, Caixeta
Calaça, Calazans, Calixto, Camacho, Camarinha, Camarotti, Campello, Canabarro, Canavarro, Canedo, Canuto
Capistrano, Carmona, Carrijo, Carvalhaes, Carvalhais, Carvalheira, Carvalhosa, Cascaes, Casimiro, Castelar, Catunda, Cerdeira
Cerveira, Cisneiros, Clementino, Colaço, Collares, Collor, Conrado, Corte-Real, Cordovil, Cotta, Crisóstomo, Cruvinel
Custódio, Dalcin, Damásio, Damázio, D'Ávila, Delfino, Deodato, Dória, Drumond, Eiras, Espínola, Facundo
Falleiros, Faleiro, Fajardo, Faustino, Feitoza, Felício, Feliciano, Felisberto, Fiúza, Figueirôa, Figueiró
Firmino, Florêncio, Fontenelle, Fonteles, Formigoni, Frazão, Fróes, Fróis, Furquim, Galhardo, Galindo, Gamboa
Gaspar, Gaudêncio, Gil, Girardi, Godinho, Gontijo, Gouvêa, Goulão, Graciano, Gramacho, Grangeiro, Guilhon
Guterres, Hollanda, Honorato, Hipólito, Ildefonso, Inácio, Jácome, Jordão, Junqueiro, Justino, Lamego, Landim
Leonel, Lyra, Lobão, Lordelo, Louzada, Lousada, Loyola, Loiola, Lucindo, Lustoza, Mafra
Malafaia, Malheiro, Malaquias, Mamede, Marçal, Marcelino, Marcolino, Marreiros, Martinho, Mattoso, Matoso, Mathias
Maximiano, Medrado, Melgaço, Mendanha, Menegaz, Milhomem, Minervino, Mondego, Moniz, Monjardim, Montalvão, Montezuma
Mourinho, Moutinho, Muricy, Nazaré, Nazareth, Nazário, Negromonte, Neiva, Nepomuceno, Néri, Nicácio, Nolasco
Nonato, Olegário, Olímpio, Ornellas, Ottoni, Otoni, Ourique, Pádua, Pamplona, Pantoja, Paranaguá, Paraguassu
Pascoal, Paschoal, Pederneiras, Pedrozo, Penido, Penna, Perestrelo, Pessanha, Piquet, Pitombo, Pitta, Pizarro
Pompeu, Pompeo, Ponciano, Porciúncula, Portella, Portilho, Póvoa, Póvoas, Prudêncio, Queiroga, Quintanilha, Quintão
Quintela, Quintella, Quintino, Quirino, Rabello, Ramires, Rebello, Reinaldo, Rennó, Rocco, Roldão, Rollemberg
Romão, Rondon, Rufino, Salustiano, Salviano, Sant'Anna, Santarém, Sarmanho, Sayão, Sequeira, Serpa
Serrão, Setúbal, Severiano, Severino, Silvério, Sobreira, Souto-Maior, Sotero, Spínola, Taborda, Tabosa, Tavora
Taveira, Teodoro, Theodoro, Teotônio, Tibúrcio, Timóteo, Tolentino, Tomaz, Torquato, Toscano, Tostes, Travassos
Trigueiro, Ulhoa, Valentim, Valério, Valladares, Valladão, Varejão, Varella, Varjão, Vasques, Velasco, Velloso
Venâncio, Vergueiro, Verçosa, Viçoso, Vidigal, Vilanova, Vilarinho, Vilas-Boas, Villaça, Villar, Villela, Vitorino
Victorino, Vanderlei, Vanderley, Wanderlei, Ximenes, Zacarias, Zuzarte, Amarilha, Arcoverde, Bernardo, Bonavides, Cantanhede
Damaceno, Eleutério, Fidelis, Fortunato, Galeno, Gervásio, Laurentino, Laurindo, Leôncio, Magela, Marcílio, Meneguel
Messias, Noleto, Nóvoa, Pantaleão, Procópio, Sabóia, Salvino, Seixal, Simplício, Teófilo, Tristão, Valgas
Veronese, Bezerril, Carrion, Catão, Chaib, Escossia, Falconi, Fontella, Gandra, Goldoni, Lameira
Lavareda, Lucchesi, Mariante, Mayrink, Mesquitela, Nassif, Olinto, Sampayo, Suplicy, Tamandaré, Taunay
Vellozo, Versiani

# Italian
Accardi, Agnelli, Alberti, Albertini, Albertoni, Alessi, Aliberti, Altieri, Ambrosio, Ambrosini, Amadei
Andreatta, Andreazza, Andretti, Andreotti, Angeli, Angelini, Anselmi, Antonini, Antoniazzi, Antonioli, Arduini, Armani
Baggio, Bagatini, Balbi, Balbinot, Baldini, Baldo, Baldissera, Balestrin, Ballarin, Baraldi, Barbato
Barone, Bartoli, Basile, Bassani, Battisti, Battistella, Beccari, Bedin, Bellucci, Belotti, Bellotto
Beltrame, Beltrami, Benatti, Benedetto, Benetti, Benini, Berardi, Beretta, Bergamaschi, Bergamin, Bergamini, Bergamo
Bernardini, Berti, Bertoldi, Bertoldo, Bertoli, Bertolazzi, Bertolucci, Bertoncello, Bertoni, Bertotti, Bettini, Biagi
Biagini, Bianchini, Biasi, Biondi, Bisognin, Boaretto, Boff, Bolognesi, Bolzan, Bonatto, Bonetti, Bonato
Bongiovanni, Boni, Bonini, Bonomi, Bordignon, Bordin, Borelli, Borghetti, Borghi, Borsato, Bortolini, Bortoli
Bortolon, Bortoluzzi, Boschetti, Boschi, Bottini, Bragagnolo, Brambilla, Bresolin, Bressan, Bressane, Bresciani, Brunelli
Brunetti, Bruschi, Buffon, Buzzi, Cadore, Calegari, Callegari, Calegaro, Caliari, Calligaris, Camerini
Campagnolo, Caputo, Carbone, Cardinale, Carletti, Carli, Carlini, Carminatti, Carnevale, Carpegiani
Carrara, Casadei, Casarin, Caselli, Cassol, Castellani, Castelli, Catalano, Cattaneo, Cavalieri, Cavallari
Cavallini, Ceccato, Cecchini, Cecconi, Ceolin, Cerutti, Cesari, Chiarelli, Chinaglia, Cipriani, Cirillo
Civita, Colucci, Comin, Contini, Coradini, Corazza, Corradi, Corsini, Costantini
Cremonese, Cremonini, Crespi, Crestani, Crivella, D'Agostino, D'Alessandro, D'Amico, D'Andrea, Dall'Agnol
Dalmolin, Dalmaso, Damiani, Danieli, Delucca, Denardi, Donadel, Donati, Donato, Fabbri, Facchini, Facchin
Fachin, Fantin, Fantini, Fanti, Fasano, Fasolo, Favero, Favaretto, Fedrizzi, Felippe, Feltrin, Ferrante
Ferrarezi, Ferrero, Ferretti, Ferrarini, Filippi, Filippini, Finotti, Fiorentino, Fiorini, Fioravante, Fioravanti
Florio, Fochesatto, Fontanella, Forlin, Formentini, Fornari, Fornazari, Foscarini, Franceschini, Franchi, Franzoni, Frasson
Frigo, Frizzo, Fumagalli, Furlanetto, Fusco, Gabrielli, Galante, Galeazzi, Galetti, Galvani, Gambini, Gandolfi
Garbin, Garofalo, Gasparetto, Gasparin, Gasperin, Gava, Genovese, Ghisi, Giacomelli, Giacomini, Giacomin, Giannetti
Giannini, Gianotti, Giannotti, Gigliotti, Giorgi, Giovanella, Giovannini, Girotto, Giuliani, Giusti, Gobbi, Gobbo
Graziano, Grazziotin, Grimaldi, Grossi, Guarnieri, Guerrini, Guglielmi, Guidi, Guidolin, Guizzo
Iannone, Lanza, Lanzoni, Lazzarini, Lazzarotto, Leoni, Leonardi, Locatelli, Lombardo, Longhi, Lorenzetti, Lorenzini
Lorenzon, Lorenzoni, Lovato, Lucchese, Luciani, Lunardi, Lunardelli, Luppi, Maccari, Maffei, Maggi
Magnani, Magrini, Maldini, Malagutti, Manfredi, Manfredini, Manfrin, Mantega, Manzoni, Marangon, Marangoni
Marcon, Marconi, Marchesi, Marchesan, Marchiori, Marcolin, Marconato, Marinelli, Marini, Mariotti, Marotta
Martinazzo, Martino, Marzano, Masiero, Massari, Mattei, Mattioli, Mazza, Mazzei, Mazzoni, Mazzola, Mazzini
Mazzaro, Mazzucco, Medici, Meloni, Meneghetti, Meneghini, Menegon, Mercadante, Merlo, Messina, Micheletti
Michelin, Micheli, Migliaccio, Migliorini, Milanese, Milanez, Minetto, Mion, Miotto, Modena, Modenesi, Molinari
Molon, Monaco, Montagner, Montanari, Montini, Morandi, Moreschi, Moretto, Morini, Moroni, Moschetta, Mussi
Nardi, Nardini, Nardelli, Negri, Negrini, Nicoletti, Nicolini, Nigro, Novelli, Odorizzi
Olivetti, Olivieri, Ometto, Orlandi, Orsi, Padovan, Padovani, Paganelli, Pagano, Pagliarini, Palermo, Palmieri
Palocci, Panizzi, Paoli, Paolucci, Parise, Parodi, Pascolato, Pasquali, Pasqualini, Pasqualotto, Passarelli
Pavanelli, Pavani, Pazzini, Pedrini, Pedrotti, Pellegrino, Pelizzari, Peluso, Perin, Perini, Perillo, Peretti
Perotti, Perrone, Peruzzi, Petri, Petrini, Petrucci, Piccinini, Pietrobon, Pinotti, Piovezan, Pirola
Pisani, Piva, Pizzato, Pizzolato, Poletto, Polli, Portiolli, Pozzi, Pozzobon, Prandini, Pucci, Puccini
Pugliese, Pugliesi, Quaglia, Quércia, Raimondi, Rampazzo, Randon, Ranieri, Ravanelli, Rebellato, Riccio, Ricciardi
Righetti, Righi, Rigo, Rigon, Rigoni, Rigotto, Riva, Rizzi, Rizzato, Romagnoli, Romanelli, Roncato
Rossato, Rossetto, Rubini, Ruggeri, Ruggiero, Sabatini, Sabatella, Sacchi, Salerno, Salvi, Salvatore
Salvetti, Sandri, Santi, Santini, Santucci, Sartor, Sartorelli, Savi, Scalco, Scarpelli, Scarpini
Schiavo, Schiavon, Schiavini, Secco, Segato, Serafini, Sforza, Signorelli, Signorini, Silvestrini, Simeoni
Simionato, Simonetti, Simoni, Spagnol, Spadari, Sperandio, Spinelli, Stefani, Stefanini, Stefanelli, Stocco
Strapasson, Taffarel, Tagliari, Tavolaro, Tessaro, Tiezzi, Tognoli, Tomasi, Tomazini, Tomaselli, Tonelli, Tonetto
Tonin, Tonini, Toniolo, Tonon, Torelli, Tortelli, Tosi, Tramontina, Trentin, Trentini, Trevisani
Trombini, Turatti, Turra, Vanin, Vannucci, Vendramini, Venturi, Veronesi, Vettorazzo, Vianello, Vicentini
Vieri, Villani, Visconti, Visentin, Vitali, Vivaldi, Volpato, Zaffari, Zambelli, Zambon
Zamboni, Zanatta, Zanardi, Zanchetta, Zandoná, Zanette, Zani, Zanon, Zanoni, Zanotti, Zaniolo
Zatti, Zilli, Zílio, Zocchi, Zorzi, Zucchi, Zucco, Zuliani

# German and Dutch
Ackermann, Adler, Albrecht, Altmann, Arndt, Arns, Bach, Bachmann, Backes, Barth, Bartz, Baumgarten
Baumgartner, Bayer, Beckmann, Behling, Behrens, Bender, Bergmann, Berndt, Birck, Blum
Boehm, Bohn, Bornhausen, Brauer, Breitenbach, Brenner, Buchmann, Busch, Christmann, Dahmer, Decker
Diehl, Dietrich, Dreher, Dressler, Drescher, Eberhardt, Ebert, Eckert, Eckhardt, Ehlers, Eichler
Engelmann, Erdmann, Ernst, Faber, Feldmann, Fiedler, Finkler, Fleck, Förster, Franke, Franz
Frey, Friedrich, Fritsch, Fritz, Fritzen, Fröhlich, Froehlich, Gärtner, Geiger, Gerber, Gerhardt, Goebel
Goetz, Graeff, Grimm, Gruber, Günther, Haas, Haase, Hammes, Hansen, Hauser, Heinen, Heinrich
Heinz, Heinze, Heller, Henn, Henning, Hennig, Hermann, Herzog, Hess, Hilbert, Hildebrand, Hoff
Hoffman, Hofmann, Hoppe, Hübner, Hummel, Jacobi, Jaeger, Jäger, Jahn, Janssen, Jung
Junges, Kaufmann, Kempf, Kessler, Kiefer, Kieling, Kirchner, Klaus, Klaas, Kober, Koehler, Koenig
Kohl, Konrad, Konzen, Kopp, Kraemer, Kraus, Krauss, Krieger, Kroth, Krug, Kuhlmann
Kunz, Kunze, Kurtz, Lauermann, Lenz, Lindner, Lindemann, Lohmann, Lutz, Maier, Mallmann
Marx, Maurer, Meier, Meinhardt, Mertens, Metzger, Meurer, Michels, Moeller, Möller
Moser, Mueller, Naumann, Nienow, Oppermann, Ott, Otto, Pabst, Peters, Petersen, Petry, Pfeifer
Pfeiffer, Pohl, Prass, Probst, Rauber, Rausch, Rech, Reichert, Reinert, Reinhardt, Reuter, Riedel
Roth, Rohde, Rosenthal, Ruschel, Sander, Schaefer, Schaeffer, Scheffer, Schenkel, Scheer, Schiller, Schilling
Schindler, Schlosser, Schmid, Schramm, Schreiber, Schreiner, Schroeder, Schubert, Schuch, Schultz, Schulze, Schumann
Schütz, Schwab, Schwartz, Seibel, Seidel, Seifert, Siebert, Simonsen, Spengler, Sperb, Spies, Stahl
Steffen, Steffens, Steiner, Steinbach, Stoll, Strauss, Streck, Thiel, Thiele, Thiesen, Ullmann, Ulrich
Unger, Vogt, Voigt, Volkmann, Voss, Walther, Wasem, Weigert, Weiler, Welter, Wendt, Wenzel
Werle, Werlang, Wessel, Wiedemann, Wilke, Winkler, Winckler, Wirth, Witt, Wittmann, Wolff, Wolfart
Zeller, Ziegler, Bakker, Bosch, Brouwer, Dekker, Dijkstra, Hendriks, Meijer, Mulder, Smit, Visser
Vermeulen, Verhoeven, Andersson, Eriksson, Gustafsson, Johansson, Karlsson, Larsson, Lindberg, Lindgren, Lundgren, Nilsson
Olsson, Persson, Svensson, Christensen, Jensen, Jorgensen, Larsen, Madsen, Nielsen, Olsen, Pedersen, Rasmussen
Sorensen

# Spanish
Acevedo, Acuña, Aguirre, Alarcón, Alcalá, Alcaraz, Almirón, Aranda, Arellano, Arriaga
Avilés, Ballesteros, Barrera, Barrientos, Barrios, Becerra, Beltrán, Benavides, Bermúdez, Bolaños, Bonilla, Cáceres
Calderón, Camargos, Campillo, Cárdenas, Carrillo, Carranza, Carvajal, Castañeda, Castellanos, Cervantes, Céspedes, Chacón
Cisneros, Contreras, Córdoba, Córdova, Coronado, Cuevas, Dávila, Durán, Echeverría, Escalante, Espinosa
Espinoza, Esquivel, Estévez, Ferrer, Figueroa, Galeano, Gallardo, Guevara, Guillén
Guzmán, Heredia, Herrero, Hidalgo, Hurtado, Ibarra, Jaramillo, Juárez, Ledesma, Leiva, Lozano
Luján, Maldonado, Manrique, Márquez, Meléndez, Méndez, Menéndez, Montero, Montiel, Murillo
Narváez, Noriega, Ochoa, Ojeda, Olivares, Olmedo, Ordóñez, Orellana, Orozco, Otero
Oviedo, Padilla, Páez, Pascual, Pineda, Ponce, Portillo, Prieto, Puig, Quevedo, Quintero
Quiñones, Quiroz, Quispe, Mamani, Riquelme, Rivas, Rivero, Robles, Robledo, Roldán, Román, Rosales
Saavedra, Sáenz, Sáez, Sainz, Salcedo, Sandoval, Santamaría, Sanz, Segovia, Sepúlveda, Solano, Solís
Soriano, Sosa, Soto, Sotomayor, Tejada, Trujillo, Ugarte, Uribe
Urrutia, Valdés, Valdivia, Valenzuela, Vallejo, Vásquez, Velásquez, Villalba, Villalobos, Villanueva, Villarreal, Villegas
Yáñez, Zambrano, Zamora, Zapata, Zavala, Zúñiga

# Japanese
Adachi, Akiyama, Amano, Arai, Arakaki, Araki, Asano, Azuma, Chinen, Doi, Eguchi, Enomoto
Fujii, Fujimoto, Fujimori, Fujimura, Fujioka, Fujiwara, Fukui, Fukumoto, Fukushima, Furukawa, Goto
Gushiken, Hamada, Hara, Hattori, Hayakawa, Higashi, Higuchi, Hirayama, Hirose, Hirota
Honda, Hoshino, Ichikawa, Igarashi, Imamura, Inaba, Ishida, Ishihara, Ishii
Iwamoto, Iwasaki, Iwata, Kadota, Kamiya, Kanashiro, Kaneko, Katayama, Kataoka, Kawaguchi, Kawai
Kawakami, Kawamoto, Kawamura, Kawano, Kawasaki, Kikuchi, Kinjo, Kinoshita, Kishimoto, Kitagawa, Kitamura, Koga
Koike, Kojima, Komatsu, Konishi, Koyama, Kubo, Kubota, Kumagai, Kurihara, Kuroda
Maruyama, Masuda, Matsubara, Matsui, Matsumura, Matsunaga, Matsuo, Matsuoka, Matsushita, Minami, Miyagi, Miyahara
Miyake, Miyamoto, Miyashiro, Miyata, Mizuno, Mizutani, Mochizuki, Morimoto, Morita, Moriyama, Murata, Murayama
Nagai, Nagano, Nagata, Naito, Nakahara, Nakai, Nakamoto, Nakanishi, Nakano, Nakashima, Nakata, Nakayama
Narita, Nishida, Nishikawa, Nishiyama, Noda, Noguchi, Nomura, Ochiai, Oda, Ogata, Ohara, Ohashi
Oishi, Okamura, Okano, Okazaki, Okuda, Okumura, Onishi, Ono, Oshima, Ota, Otsuka
Oyama, Ozaki, Ozawa, Sakaguchi, Sakai, Sakata, Sakurai, Sano, Shibata, Shimabukuro
Shimada, Shinohara, Shiraishi, Shiroma, Sugawara, Sugimoto, Sugiyama, Taguchi, Taira, Takada, Takagi, Takano
Takayama, Takemoto, Takeuchi, Tamashiro, Tamura, Tanabe, Taniguchi, Terada, Tomita, Toyama, Toyoda, Tsuchiya
Tsuda, Tsuji, Uchida, Uchiyama, Uemura, Ueno, Umeda, Yagi, Yamaguti, Yamakawa, Yamanaka
Yamane, Yamauchi, Yasuda, Yokota, Yokoyama, Yonamine, Yoshikawa, Yoshimoto, Yoshimura, Yoshioka

# Chinese Korean and other Asian
Zhao, Zhou, Zhu, Zheng, Zhong, Xu, Guo, Gao, Luo, Liang, Xie, Feng
Deng, Peng, Zeng, Xiao, Tian, Dong, Jiang, Wei, Shen, Yao, Cheng, Cheung
Chiang, Chiu, Chou, Chu, Chung, Fong, Hsu, Hsieh, Huynh, Kwan, Kwok, Lam
Lau, Leung, Liao, Tsai, Tseng, Yeung, Yu, Ahn, Bae, Baek, Cho, Hong
Hwang, Jang, Jeon, Jeong, Kang, Kwon, Ryu, Seo, Yoo, Yoon, Tran, Pham
Kumar, Sharma, Gupta, Shah, Mehta, Kapoor, Chopra, Rao, Reddy, Desai, Banerjee, Chatterjee
Mukherjee

# Arab Turkish and Armenian
Abbas, Abboud, Abdallah, Abdo, Abdul, Abib, Abrahão, Abrão, Abud, Abujamra, Adas, Afif
Ahmad, Ahmed, Antun, Arbex, Asfora, Atala, Atalla, Attia, Auad, Awad
Ayoub, Barakat, Bechara, Bichara, Buaiz, Bumlai, Buzaid, Calil, Carone, Chaim
Chammas, Chaui, Chedid, Chohfi, Choueri, Chueiri, Daud, Duailibi, Elias, Fadel
Fadul, Fakhoury, Farhat, Fayad, Feres, Gabeira, Ganem, Gebara, Ghosn, Habib, Hachem, Hadad
Hage, Hajjar, Hakim, Hamad, Hamdan, Hanna, Harb, Helou, Hossain, Ismail
Izar, Jabbour, Jabur, Jamal, Jamil, Kairalla, Kamel, Kanaan, Karam, Kfouri, Khalil
Khouri, Koury, Lahoud, Maalouf, Mahfuz, Mahmoud, Maksoud, Malouf, Mansour, Miziara
Mustafa, Nacif, Nagib, Nahas, Najjar, Naufal, Omar, Osman, Rached
Rahal, Rahman, Rassi, Raad, Rezek, Richa, Rizek, Rizk, Saab, Saba, Sabbagh
Sadek, Sadi, Safatle, Sahyoun, Salem, Saleh, Salloum, Salum, Samara, Sarkis
Sarraf, Sayad, Sayeg, Sayegh, Sleiman, Suleiman, Tahan, Tannous, Tanure, Tanus, Trad, Tuma
Yazbek, Yazigi, Younes, Youssef, Yunes, Zaher, Zaidan, Zarif, Zarur, Zogbi, Yilmaz, Kaya
Sahin, Aydin, Öztürk, Boghossian, Sarkissian, Kasparian, Minassian, Petrosyan, Papadopoulos

# Jewish
Abramovich, Abramowicz, Aronson, Azulay, Benchimol, Benzecry, Bernstein, Berman, Birman, Blumenthal, Bloch, Brodsky
Cohn, Dines, Edelstein, Eisenberg, Epstein, Feffer, Feinstein, Feldman, Finkelstein, Fishman, Fridman, Gandelman
Ginsberg, Ginzburg, Gleiser, Goldenberg, Goldemberg, Goldfarb, Goldstein, Gorenstein, Greenberg, Grinberg, Grossman
Gutman, Halpern, Horowitz, Kahn, Kaplan, Kaufman, Klabin, Kogan, Lafer, Landau, Levi, Levin
Levine, Lieberman, Lifschitz, Mandelbaum, Milman, Mindlin, Mizrahi, Moscovitch, Nudelman, Perelman, Rabin, Rabinovich
Rappaport, Rosen, Rosenbaum, Rosenblatt, Rosenfeld, Rothschild, Rubin, Rubinstein, Schechter, Schwarcz, Scliar, Segal
Segall, Shapiro, Silberman, Silverman, Sirotsky, Sobel, Steinberg, Steinbruch, Teitelbaum, Waisman, Wainer, Wasserman
Weinberg, Weinstein, Weintraub, Weissman, Zilberman, Zuckerman, Zveiter

# Slavic Hungarian and Romanian
Adamski, Baranowski, Bielski, Borkowski, Chmielewski, Cieslak, Czarnecki, Dabrowski, Dombrowski, Gorski, Grabowski, Jablonski
Jankowski, Jaworski, Kaczmarek, Kalinowski, Kowalczyk, Kozak, Kozlowski, Krawczyk, Kubiak, Kwiatkowski, Majewski, Makowski
Malinowski, Mazur, Michalski, Nowicki, Novakoski, Olszewski, Ostrowski, Pawlak, Pawlowski, Piotrowski, Rutkowski, Sadowski
Sawicki, Sikora, Sikorski, Sobczak, Sokolowski, Szymanski, Tomaszewski, Urbanski, Wisniewski, Witkowski, Wojcik, Wozniak
Zajac, Zalewski, Zawadzki, Zielinski, Bondarenko, Boyko, Kovalenko, Kravchenko, Melnyk, Petrenko, Shevchenko, Tkachenko
Fedorov, Kuznetsov, Lebedev, Medvedev, Mikhailov, Morozov, Orlov, Pavlov, Romanov, Smirnov, Sokolov, Volkov
Ivanova, Petrova, Dimitrov, Georgiev, Ivanovic, Jovanovic, Markovic, Nikolic, Petrovic, Popovic, Kovac, Kovacs
Dvorak, Novotny, Svoboda, Horvath, Nagy, Szabo, Toth, Varga, Farkas, Ionescu, Popescu

# English Scottish and Irish
Abbott, Adkins, Aldridge, Andrews, Atkins, Atkinson, Austin, Baldwin, Barker, Barlow, Barnett, Barrett
Barton, Baxter, Benson, Bentley, Blackburn, Blackwell, Blair, Blake, Bowen, Bowman, Boyd, Boyle
Bradford, Bradley, Bradshaw, Brady, Brennan, Briggs, Buchanan, Buckley, Burgess, Burke, Burnett, Burton
Byrne, Caldwell, Callahan, Cameron, Carlson, Carr, Carroll, Carson, Casey, Chandler, Chapman, Clarke
Clayton, Cobb, Cochrane, Connolly, Connor, Conway, Copeland, Craig, Crawford, Cummings, Cunningham, Dalton
Daniels, Davenport, Davidson, Davies, Dawson, Dennis, Dickinson, Dickson, Dixon, Doherty, Donaldson, Donovan
Dougherty, Doyle, Drake, Duffy, Duncan, Dunn, Eaton, Elliott, Ellis, Emerson, Farrell, Faulkner
Ferguson, Fitzgerald, Fitzpatrick, Fleming, Fletcher, Flynn, Foley, Forbes, Fowler, Francis, Franklin, Fraser
Frazier, Gallagher, Gardner, Garner, Garrett, Gibbs, Gilbert, Gilmore, Glover, Goodman, Goodwin, Greene
Gregory, Griffith, Griffiths, Hammond, Hampton, Hancock, Hanson, Hardy, Harper, Harrington, Hart
Harvey, Hastings, Hawkins, Haynes, Henry, Hewitt, Hicks, Higgins, Hobbs, Hodges, Hogan, Holden
Holland, Holloway, Holt, Hooper, Hopper, Houston, Howell, Hubbard, Hutchinson, Ingram, Irwin
Jacobs, Jacobson, Jarvis, Jefferson, Jennings, Johnston, Keane, Keating, Kelley, Kemp, Kent, Kerr
Kirk, Kirkpatrick, Knox, Lancaster, Larson, Lawson, Leonard, Lindsay, Lloyd, Logan, Lynch
Lyons, MacDonald, Mackenzie, Maguire, Malone, Manning, Matthews, Maxwell, McBride, McCarthy, McCartney, McConnell
McCormick, McCoy, McDowell, McGee, McGrath, McGregor, McGuire, McIntyre, McKay, McKenna, McKenzie, McLaughlin
McLean, McMahon, McMillan, McQueen, Meyers, Middleton, Monroe, Montgomery, Moran, Morrison, Morton, Newman
Newton, Nichols, Nicholson, Nixon, Nolan, Norris, Norton, O'Donnell, O'Hara, O'Neill, O'Reilly, O'Sullivan
Oliver, Olson, Osborne, Owen, Owens, Palmer, Parsons, Payne, Pearce, Pearson, Perkins, Pratt
Preston, Quinn, Ramsey, Randall, Reid, Reilly, Rhodes, Richards, Riley, Robbins, Robertson, Rodgers
Ryan, Sanderson, Saunders, Schofield, Sheldon, Shelton, Sheppard, Sherman, Sims, Sinclair, Skinner
Slater, Snyder, Stafford, Stanley, Steele, Stephens, Stephenson, Stevenson, Stokes, Stuart, Sutherland, Sutton
Swanson, Sweeney, Thomson, Thornton, Todd, Townsend, Tyler, Underwood, Vaughan, Vaughn, Wade, Walsh
Walters, Walton, Warner, Warren, Watkins, Webb, Webster, Welch, Wheeler, Whitaker, Whitney, Wilcox
Wilkins, Wilkinson, Williamson, Willis, Woodward, Wyatt, Yates

# French
Allard, Arnaud, Arnault, Aubert, Aubry, Barbier, Beaumont, Benoit, Bertrand, Besson, Blanchard, Bouvier
Brunet, Carpentier, Charpentier, Chauvin, Clément, Colin, Delacroix, Delorme, Denis, Deschamps
Desjardins, Dufour, Duchamp, Dupuis, Dupuy, Faure, Fleury, Gagnon, Gaillard, Garnier, Gautier
Gérard, Germain, Giraud, Guérin, Guichard, Guillaume, Guillot, Hubert, Huet, Jacquet, Joly, Lacroix
Lafont, Laporte, Laroche, Lavigne, Lebrun, Leclerc, Leclercq, Lefèvre, Legrand, Lemaire, Lemoine, Leroux
Leveque, Marchal, Martel, Masson, Mathieu, Ménard, Mercier, Meunier, Michaud, Monnier, Morin, Pelletier
Perrin, Perrot, Picard, Poirier, Prévost, Renaud, Richard, Roche, Rolland, Roussel, Roy, Thibault
Tremblay, Vasseur, Villeneuve, Vincent

# Further Portuguese and Spanish
Albano, Alpoim, Altino, Amarilla, Anastácio, Andrades, Antonino, Apolônio, Araripe, Astolfi, Balbino
Baltazar, Barcala, Belarmino, Belizário, Benevenuto, Bernal, Boal, Bonilha, Bortoleto, Bragatto, Bulcão
Camilo, Candiota, Cantuária, Cardim, Carnevalli, Carvalhedo, Cassiano, Celestino, Cezar, Cipriano, Cirino, Constâncio
Constantino, Corgozinho, Cursino, Damião, Delmondes, Dionísio, Domiciano, Donizete, Durães, Emerenciano, Esmeraldo
Estanislau, Estêvão, Eufrásio, Evaristo, Falqueto, Fanchini, Felix, Filadelfo, Fogliatto, Fornaciari, Fradique
Frizon, Galvan, Gameiro, Gandini, Garibaldi, Garzon, Gaudio, Geremias, Gerônimo, Gimenes, Gomide, Gonsalves
Gregório, Gualberto, Guilhermino, Gurjão, Gusman, Herculano, Honório, Isidoro, Izidoro, Jacomini, Januário, Juvêncio
Ladeia, Lamounier, Lapenda, Leandro, Leocádio, Liberato, Lobianco, Loredo, Ludovico, Macena, Machry, Magnavita
Marcello, Marmitt, Marquezine, Martines, Mascarello, Mateus, Matheus, Maurício, Meneguetti, Meneghello, Miguez, Militão
Milhazes, Mombach, Montalvo, Morato, Moscoso, Mourato, Napoleão, Nicolau, Norberto, Orrico, Paganotto, Paladini
Passamani, Pedron, Pelegrini, Penafort, Perazzo, Pergher, Piancó, Pieroni, Pioli, Piassi, Pitol, Polidoro
Pomini, Porfírio, Possamai, Queirolo, Raimundo, Ramiro, Raupp, Ravazzi, Redivo, Reginato, Reolon
Restelli, Rissi, Rizzatti, Rizzotto, Romanini, Romualdo, Ronchi, Roratto, Rosin, Rossoni, Rovani, Roveda
Sabadin, Salomon, Salton, Sangalli, Santolin, Sartorato, Savaris, Sbardelotto, Scapin, Scariot, Schiochet
Scopel, Seganfredo, Sgarbi, Silvano, Simon, Soligo, Sonego, Sordi, Sperotto, Stedile, Stefanello, Tadeu
Tartari, Tavella, Tebaldi, Tesser, Tibola, Titton, Todeschini, Tolotti, Tomasetto, Tomazelli, Tonial
Tormen, Tramontin, Trevizan, Turchetto, Valduga, Valiati, Vanzin, Varaschin, Vedovatto, Venturin, Verdi, Vezzaro
Viecelli, Vieceli, Vignatti, Vizzotto, Zaccaria, Zanandrea, Zanata, Zanchet, Zancanaro, Zandonadi, Zanetta, Zanluchi
Zavascki, Zenatti, Zortea, Zottis, Zucchetti, Zuffo

# Further German and Slavic
Ahlert, Anschau, Arenhart, Assmann, Auler, Baierle, Bamberg, Bartels, Bauermann, Beckenkamp, Behr
Bencke, Berwanger, Biehl, Bieger, Birk, Blauth, Boettcher, Bohrer, Borchardt, Brandenburg, Brixner, Butzke
Dahlke, Deckert, Dieckmann, Dillenburg, Doering, Dullius, Eberle, Eckel, Eidt, Engelke
Engler, Etges, Fehlauer, Feiten, Fenner, Follmann, Frantz, Freiberger, Gassen, Gehlen, Gehrke, Giehl
Goergen, Goettems, Gräff, Griebeler, Groth, Haack, Haupenthal, Hauschild, Hecht, Heidemann, Heidrich
Heinzen, Henkel, Henrich, Hentges, Hentschke, Hermes, Hettwer, Heuser, Hillebrand, Hofstetter, Holderbaum
Horst, Immich, Jahnke, Jantsch, Kasper, Kehl, Kerber, Kirst, Klafke, Klauck
Klock, Knorst, Koerich, Kohlrausch, Kolling, Körbes, Kretzer, Kretschmer, Kronbauer, Kuhnen, Kunrath, Kunzler
Lammel, Laux, Ledur, Lehnen, Lermen, Liesenfeld, Loeblein, Lucke, Lunkes, Maldaner, Marquardt
Mattes, Meinerz, Michaelsen, Momm, Nedel, Neubauer, Neuhaus, Niehues, Noll
Oestreich, Ohlweiler, Orth, Pauli, Persch, Philippi, Pilger, Plentz, Preuss, Puhl, Radtke, Rambo
Raasch, Reckziegel, Rehbein, Reichelt, Reinehr, Reinke, Reisdorfer, Rieger, Ritzel, Rockenbach
Roesler, Röhrig, Rosenbach, Rücker, Ruppenthal, Sachs, Schaffer, Schaurich, Scheffler, Scheid, Schell
Scherner, Schlemmer, Schlickmann, Schmoeller, Schnorr, Schoffen, Scholl, Schons, Schorr, Schossler, Schuck, Schwaab
Schwanke, Schweitzer, Schwengber, Seger, Sehnem, Selbach, Senger, Spohr, Staudt, Steffler, Steinmetz
Stoffel, Strassburger, Strieder, Sulzbach, Theis, Theisen, Thomé, Tietz, Uhlmann, Utzig
Vogelsang, Warken, Weege, Wehrmann, Weirich, Weissheimer, Weizenmann, Welker, Wendling, Wermuth
Weschenfelder, Westphal, Wickert, Wiest, Wilhelm, Willrich, Winck, Wolfarth, Wollmann, Zeni, Zimmerman, Zwirtes
Banach, Bednarski, Brzezinski, Chojnacki, Dudek, Gajewski, Glowacki, Jasinski, Kaczynski, Karpinski, Kasprzak, Kolodziej
Kosinski, Krol, Kucharski, Laskowski, Lisowski, Markowski, Marszalek, Mazurek, Orlowski, Pietrzak, Przybylski, Rogalski
Sikorsky, Sobieski, Stankiewicz, Stepien, Szczepanski, Walczak, Wasilewski, Wieczorek, Wojciechowski, Wrobel, Wroblewski, Wysocki
Zakrzewski, Ziolkowski
# Spanish family names that are plain words too
Fuentes, Iglesias, Reyes, Sierra, Cabello, Puente, Cordero, Naranjo, Manzano, Pozo, Rueda, Cueva, Cuevas, Calle, Nieves
Palomo, Olmo, Roca, Montaña, Parra, Piedra, Hierro, Huerta, Cuervo, Becerra, Zapatero, Herrero, Cabezas, Llanos, Arroyo
