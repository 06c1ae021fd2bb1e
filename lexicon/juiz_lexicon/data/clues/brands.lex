format: 1
# Brands, companies, shops and media outlets.
[names]
# Technology
Apple, Google, Microsoft, Amazon, Samsung, Sony, LG, Motorola, Nokia, Xiaomi, Huawei, Dell
HP, Lenovo, Acer, Asus, IBM, Intel, AMD, Nvidia, Oracle, Cisco, Adobe, Epson
Canon, Nikon, Kodak, Polaroid, Fujifilm, GoPro, Xerox, Casio, Panasonic, Philips, Philco, Toshiba
JBL, Bose, Logitech, Multilaser, Intelbras, BlackBerry, Siemens, Bosch, Duracell, Rayovac, Garmin, TCL
iPhone, iPad, iPod, iMac, MacBook, Macintosh, AirPods, Apple Watch, iTunes, iCloud, Siri, Alexa
Android, Windows, Linux, Word, Excel, PowerPoint, Outlook, Photoshop, AutoCAD, Canva, Kindle, Chromecast
Chrome, Google Chrome, Firefox, Internet Explorer, Gmail, Hotmail, Yahoo, Bing, Google Maps, Waze, Wikipédia, Wikipedia
Facebook, Instagram, WhatsApp, Twitter, TikTok, YouTube, Orkut, Telegram, Snapchat, Pinterest, LinkedIn, Messenger
Skype, Discord, Reddit, Twitch, Kwai, Tumblr, Tinder, Duolingo, Dropbox, GitHub, ChatGPT, OpenAI
Netflix, Spotify, Deezer, Globoplay, Prime Video, Disney Plus, HBO Max, Play Store, App Store, Steam, Starlink, SpaceX
PlayStation, Xbox, Nintendo, Super Nintendo, Nintendo Switch, Game Boy, Wii, Atari, Sega, Mega Drive, Master System, Tectoy
Uber, iFood, Rappi, Airbnb, Booking, Trivago, Decolar, TripAdvisor, BlaBlaCar, Mercado Livre, Mercado Pago, OLX
Shopee, Shein, AliExpress, Alibaba, Temu, eBay, PayPal, PicPay, PagSeguro, Reclame Aqui, TIM, Embratel, Telefônica, Nextel
# Vehicles and travel
Volkswagen, Fiat, Chevrolet, Ford, Toyota, Honda, Hyundai, Renault, Peugeot, Citroën, Nissan, Mitsubishi
Kia, Suzuki, Subaru, Mazda, Volvo, Audi, Mercedes, Mercedes-Benz, Porsche, Ferrari, Lamborghini, Maserati
Bugatti, Rolls-Royce, Bentley, Aston Martin, Alfa Romeo, Land Rover, Range Rover, Tesla, BYD, Chery, Dodge, Chrysler
Cadillac, Lexus, McLaren, General Motors, Gurgel, Troller, Scania, Iveco, Marcopolo, Caterpillar, John Deere, Massey Ferguson
Yamaha, Kawasaki, Harley-Davidson, Ducati, Caloi, Monark, Shimano, Pirelli, Michelin, Goodyear, Firestone, Bridgestone
Fusca, Kombi, Chevette, Opala, Corolla, Civic, Camaro, Corvette, Hilux, Celta, Corsa, Palio
Boeing, Airbus, Embraer, Concorde, Cessna, Latam, TAM, Varig, Vasp, TAP, Emirates, American Airlines
Air France, Lufthansa, CVC, Localiza, Itapemirim, Hilton, Ibis, Sheraton, Copacabana Palace, Club Med, FedEx, DHL, Sedex, Correios
Petrobras, Shell, Esso, Texaco, Ipiranga, Ultragaz, Eletrobras, Itaipu, Sabesp, Cemig, Enel, Vale do Rio Doce, Votorantim, Usiminas
# Food
Coca-Cola, Pepsi, Fanta, Sprite, Guaraná Antarctica, Kuat, Dolly, Schweppes, Sukita, Tubaína, Guaraná Jesus, H2OH
Red Bull, Gatorade, Powerade, Tang, Ki-Suco, Del Valle, Maguary, Matte Leão, Lipton, Yakult, Chamyto, Perrier
Skol, Brahma, Antarctica, Heineken, Budweiser, Itaipava, Bohemia, Stella Artois, Corona, Amstel, Schin, Ambev
Johnnie Walker, Jack Daniel's, Chivas, Red Label, Smirnoff, Absolut, Bacardi, Campari, Aperol, Martini, Ypióca, Velho Barreiro
Pitú, Chandon, Dom Pérignon, Baileys, Amarula, Jägermeister, Cointreau, José Cuervo, Sidra Cereser, Corote, Caninha 51, Dreher
Nestlé, Nescau, Nescafé, Nespresso, Dolce Gusto, Toddy, Toddynho, Ovomaltine, Nesquik, Leite Moça, Leite Ninho, Neston
Danone, Danoninho, Danette, Activia, Chambinho, Parmalat, Itambé, Piracanjuba, Batavo, Polenguinho, Catupiry, Philadelphia
Lacta, Hershey's, Lindt, Milka, Kopenhagen, Cacau Show, Ferrero Rocher, Nutella, Kinder, Kinder Ovo, Kit Kat, Toblerone
Sonho de Valsa, Ouro Branco, Serenata de Amor, Diamante Negro, Laka, Chokito, Suflair, Twix, Snickers, M&M's, Paçoquita, Baton
Trident, Halls, Mentos, Tic Tac, Bubbaloo, Fini, 7 Belo, Chiclets, Oreo, Negresco, Trakinas, Bono
Club Social, Bauducco, Piraquê, Mabel, Marilan, Wickbold, Pullman, Panco, Ana Maria, Elma Chips, Doritos, Cheetos
Ruffles, Fandangos, Pringles, Lay's, Baconzitos, Cebolitos, Yoki, Kellogg's, Sucrilhos, Quaker, Maizena, Mucilon
Sadia, Perdigão, Seara, Friboi, JBS, Swift, Chester, Qualy, Doriana, Hellmann's, Heinz, Knorr
Maggi, Sazón, Ajinomoto, Nissin, Miojo, Cup Noodles, Barilla, Tio João, Camil, Dona Benta, Pomarola, Tabasco
Kibon, Magnum, Cornetto, Chicabon, Häagen-Dazs, Melitta, Três Corações, Gomes da Costa, Dr. Oetker, Unilever, Tetra Pak, Pó Royal
McDonald's, Burger King, Bob's, Subway, KFC, Habib's, Giraffas, Outback, Starbucks, Pizza Hut, Domino's, Spoleto
Big Mac, McLanche Feliz, Whopper, McFlurry, Méqui, China in Box, Coco Bambu, Madero, Taco Bell, Dunkin' Donuts, Hard Rock Cafe, Fogo de Chão
# Fashion and beauty
Nike, Adidas, Puma, Reebok, Fila, Asics, Mizuno, Olympikus, Umbro, Topper, Penalty, Kappa
New Balance, All Star, Converse, Vans, Air Jordan, Speedo, Under Armour, Timberland, Havaianas, Rider, Melissa, Kichute
Lacoste, Gucci, Prada, Chanel, Dior, Versace, Armani, Louis Vuitton, Hermès, Balenciaga, Burberry, Dolce & Gabbana
Calvin Klein, Tommy Hilfiger, Ralph Lauren, Hugo Boss, Yves Saint Laurent, Givenchy, Carolina Herrera, Paco Rabanne, Louboutin, Victoria's Secret, Levi's, Benetton
Zara, H&M, C&A, Renner, Riachuelo, Hering, Malwee, Lupo, Colcci, Arezzo, Zorba, Duloren
Oakley, Ray-Ban, Chilli Beans, Rolex, Cartier, Tiffany, Swarovski, Vivara, H. Stern, Swatch, Montblanc, Samsonite
Billabong, Quiksilver, Mormaii, Kipling, Natura, Avon, O Boticário, Jequiti, Mary Kay, Sephora, L'Oréal, Maybelline
Lancôme, Nivea, Dove, Rexona, Axe, Pantene, Elseve, Wella, Koleston, Monange, Risqué, Colorama
Palmolive, Protex, Lux, Phebo, Granado, Johnson & Johnson, Colgate, Oral-B, Close-Up, Sensodyne, Listerine, Corega
Gillette, Prestobarba, Cotonetes, Pampers, Huggies, Sempre Livre, Modess, Jontex, Sundown, Hipoglós, Leite de Rosas, Chanel Nº 5
# Home, health and school
Omo, Ypê, Bombril, Assolan, Vanish, Comfort, Downy, Pinho Sol, Ajax, Cif, Qboa, Limpol
Baygon, SBP, Raid, Detefon, Bom Ar, Perfex, Scotch-Brite, Brastemp, Consul, Electrolux, Arno, Walita
Britânia, Mondial, Lorenzetti, Tramontina, Pyrex, Marinex, Duralex, Stanley, Black & Decker, Makita, Zippo
Suvinil, Eternit, Deca, Ortobom, Durepoxi, Super Bonder, Durex, Araldite, WD-40, 3M, Teflon, Isopor
Bic, Faber-Castell, Tilibra, Stabilo, Pritt, Chamex, Moleskine, Acrilex, Pilot, Mattel, Hasbro, Grow
Aspirina, Tylenol, Novalgina, Dorflex, Neosaldina, Doril, Advil, Buscopan, Benegrip, Engov, Epocler, Eno
Sonrisal, Vick, Merthiolate, Gelol, Salonpas, Biotônico Fontoura, Viagra, Rivotril, Ozempic, Dramin, Luftal, Prozac
Pfizer, Bayer, AstraZeneca, CoronaVac, Monsanto, Unimed, Amil, Smart Fit, Whiskas, Purina, Royal Canin, Friskies, Marlboro, Fender, Gibson
# Shops and banks
Casas Bahia, Magazine Luiza, Magalu, Lojas Americanas, Ponto Frio, Havan, Pernambucanas, Carrefour, Walmart, Assaí, Atacadão, Ikea
Leroy Merlin, Tok&Stok, Decathlon, Netshoes, Kalunga, Petz, Cobasi, Drogasil, Droga Raia, Polishop, Daiso, Mesbla
Itaú, Bradesco, Santander, Nubank, Banco do Brasil, Caixa Econômica, Caixa Econômica Federal, HSBC, Citibank, Sicredi, Banrisul, Serasa
Visa, Mastercard, American Express, Hipercard, Cielo, Bovespa, Ibovespa, Nasdaq, Dow Jones, Wall Street, Mega-Sena, Lotofácil, Tele Sena, Baú da Felicidade
# Media
Rede Globo, TV Globo, Record, Band, RedeTV, TV Cultura, TV Manchete, GloboNews, SporTV, Multishow, Telecine, Projac
Disney, Walt Disney, Pixar, DreamWorks, Marvel, DC Comics, Warner, Warner Bros, Paramount, Universal Studios, Fox, Hanna-Barbera
Cartoon Network, Nickelodeon, Disney Channel, Discovery, Discovery Channel, Discovery Kids, Animal Planet, National Geographic, History Channel, Studio Ghibli, Cinemark, Sky
Folha de S.Paulo, Folha de São Paulo, Estadão, O Globo, IstoÉ, Superinteressante, O Pasquim, Jovem Pan, New York Times, Forbes, Vogue, Billboard
Hollywood, Bollywood, Broadway, Disneylândia, Disney World, SeaWorld, Beto Carrero World, Hopi Hari, Beach Park, Playcenter, Ibope, Datafolha
# Regional and specialist brands
Agrale, Willys, Pontiac, Hummer, Mini Cooper, Lada, Vespa, Lambretta, Piaggio, Mobilete, Bombardier, Castrol
Lubrax, Sem Parar, Movida, Buser, Qatar Airways, Iberia, Avianca, Transbrasil, Pan Am, Marriott, Accor, Infraero
Eisenbahn, Devassa, Petra, Spaten, Serramalte, Caracu, Xingu, Ballantine's, Jim Beam, Tanqueray, Beefeater, Cinzano
Veuve Clicquot, Moët & Chandon, Salton, Sagatiba, Itubaína, Mineirinho, Guaravita, Minalba, Bonafont, Lindoya, Ades
Molico, Nan, Sustagen, Farinha Láctea, Chandelle, Elegê, Italac, Tirolez, Becel, Arisco, Fugini
Predilecta, Kitano, Fleischmann, Sococo, Visconti, Nutry, Tostines, Tortuguita, Alpino, Galak
Nhá Benta, Dadinho, Chupa Chups, Skittles, Haribo, Arcor, Peccin, Ben & Jerry's, Bacio di Latte, Casa do Pão de Queijo
Popeyes, Wendy's, Vivenda do Camarão, Rei do Mate, Forno de Minas, McCain, Copacol, Marfrig, BRF, Bunge, Cargill
Valentino, Fendi, Bulgari, Michael Kors, Kenzo, Moschino, Pierre Cardin, Abercrombie, Hollister, Forever 21, Uniqlo, Wrangler
The North Face, Rip Curl, Hurley, Skechers, Diadora, Le Coq Sportif, Everlast, Wilson, Spalding, Grendene, Azaleia, Moleca
Osklen, Dudalina, Lilica Ripilica, Tigor T. Tigre, Centauro, Dafiti, Technos, Seiko, Tissot, TAG Heuer, Patek Philippe, Victorinox
Eudora, Hinode, Herbalife, Revlon, Garnier, Neutrogena, La Roche-Posay, Vichy, Head & Shoulders, TRESemmé, Old Spice, Cenoura & Bronze
Cepacol, Intimus, Tampax, Nebacetin, Bepantol, Cataflam, Voltaren, Coristina, Cimegripe, Estomazil, Centrum, Redoxon
Ritalina, Benzetacil, Allegra, Neosoro, Valda, Strepsils, Novartis, Roche, Sanofi, Hapvida, Pague Menos, Ultrafarma
Minuano, Tixan, Harpic, Mr. Músculo, Glade, Fiat Lux, Nadir Figueiredo, Le Creuset, KitchenAid, Oster
Amanco, Quartzolit, Vedacit, Sherwin-Williams, Duratex, Portobello, Vonder, DeWalt, Stihl, Kärcher, WAP, WEG
Caran d'Ache, Staedtler, Crayola, Pentel, Sharpie, Fisher-Price, Ri Happy, Copag, Panini, Steinway, Giannini, Tagima
Ubisoft, Electronic Arts, Rockstar Games, Konami, Capcom, Blizzard, Riot Games, Epic Games, Bandai, Qualcomm, Ericsson, Gradiente
Napster, MySpace, Winamp, Paint, Google Drive, Google Earth, Google Tradutor, Slack, Trello, WordPress, JavaScript
Python, Ethereum, Binance, Enjoei, Buscapé, Webmotors, QuintoAndar, Zé Delivery, Strava, Crunchyroll, OnlyFans, Wattpad
# Products and shops known by name
Chocolates Garoto, Chocolate Surpresa, Bis Xtra, Pirulito Pop, Dip n Lik, Café Pilão, Café do Ponto, Café Pelé, Açúcar União, Sal Cisne, Azeite Gallo, Azeite Andorinha
Óleo Liza, Extrato Elefante, Aveia Quaker, Manteiga Aviação, Guaraná Dolly, Monster Energy, Brahma Chopp, Compal, Catuaba Selvagem, Captain Morgan, Quarterão, McDia Feliz
Paris 6, Livraria Saraiva, Estante Virtual, Ricardo Eletro, Camicado, Mappin, Farmácias Pacheco, C6 Bank, Banco24Horas, Western Union, Goldman Sachs, JP Morgan
Lehman Brothers, Diners Club, Mega da Virada, Lotomania, Timemania, Dupla Sena, Euromilhões, Viação Cometa, Gol Linhas Aéreas, Azul Linhas Aéreas, British Airways
Ryanair, MSC Cruzeiros, Royal Caribbean, Jeep Renegade, Honda Biz, Red Bull Racing, Scuderia Ferrari, Nike Air, Garoto Bombril, Boneco Michelin, Galinha Azul, Sabão Omo
Veja Multiuso, Óleo Singer, Creme Nivea, Pomada Minancora, Sal de Fruta Eno, Emulsão Scott, Johnson's Baby, Cola Tenaz, Metro-Goldwyn-Mayer, Columbia Pictures
20th Century Fox, Lucasfilm, Motown, Som Livre, Editora Abril, Companhia das Letras, Rádio Nacional, Canal Rural, Canal Brasil, Food Network, Al Jazeera
Wall Street Journal, The Economist, Mundo Estranho, Revista Recreio, Revista Caras, Manual do Mundo, Windows XP, Pacote Office, Google Fotos, Google Meet, Microsoft Teams
Street View, Apple Pay, Apple Music, YouTube Music, Game Pass, Blue Origin, Neuralink, Boston Dynamics, Deep Blue, Uber Eats
