format: 1
# Companies, brands, products, apps and shops.
[names]
# Car, lorry and motorcycle makers
Saab, Daewoo, Daihatsu, Isuzu, Buick, Oldsmobile, Plymouth, Studebaker, Packard, Maybach
Abarth, Brabus, Rivian, Geely, Haval, JAC Motors, Lifan, Caoa, Caoa Chery, Jaecoo, Zeekr
SsangYong, Mahindra, Tata Motors, Stellantis, Autolatina, Simca, Vemag, DKW-Vemag, Engesa, Willys-Overland, Trabant, Vauxhall
Kenworth, Peterbilt, Freightliner, Neobus, Irizar, Randon, Librelato, Facchini, Valtra
Valmet, New Holland, Komatsu, Kubota, Yanmar, Tobatta, Liebherr, Cummins, Dafra, Shineray, Haojue, Kasinski
Traxx, Aprilia, Husqvarna, Benelli, Bajaj, Kymco, MV Agusta, Moto Guzzi, Garelli, Sea-Doo, Can-Am
Cannondale
# Car and motorcycle models
Fiat Toro, Fiat Strada, Fiat Argo, Fiat Mobi, Fiat Cronos, Fiat Pulse, Fiat Fastback, Fiat Elba, Fiat Tipo, Fiat Marea, Fiat Palio, Fiat Siena
Fiat Idea, Fiat Punto, Fiat Stilo, Fiat Prêmio, Palio Weekend, Grand Siena, Freemont, Gol Bolinha, Gol Quadrado, Gol GTI, Volkswagen Gol, Volkswagen Polo
Volkswagen Golf, Fusca Itamar, New Beetle, Touareg, CrossFox, SpaceFox, Kombi Corujinha, Onix Plus, Chevrolet Onix, Chevrolet Opala, Chevrolet Celta, Opala Diplomata
Opala Comodoro, Corsa Sedan, Chevy, Bel Air, Ford Fiesta, Ford Focus, Ford Fusion, Ford Ranger, Ford Mustang, Ford Escort, Ford Modelo T, Ford Bigode
Ford Galaxie, Ford Corcel, Ford Maverick, Escort XR3, Mondeo, F-150, F-4000, Shelby Cobra, Aero Willys, Jeep Willys, Gordini, Vemaguet
Simca Chambord, Dodge Dart, Dodge Charger, Dodge Ram, Dodge Viper, Dodginho, Jeep Compass, Jeep Commander, Jeep Wrangler, Grand Cherokee, Toyota Corolla, Toyota Hilux
Toyota Bandeirante, Corolla Cross, Camry, RAV4, Land Cruiser, Toyota Supra, Honda Accord, CR-V, WR-V, HB20S, Hyundai Creta, ix35
i30, Azera, Elantra, Veloster, Veracruz, Sportage, Sorento, Cerato, Picanto, Kia Soul, Kia Bongo, Towner
Renault Logan, Renault Clio, Renault Duster, Captur, Oroch, Kardian, Kangoo, Peugeot 206, Peugeot 207, Peugeot 208, Peugeot 307, Peugeot 2008
Citroën C3, Citroën C4, C4 Cactus, Xsara, Xsara Picasso, Aircross, Berlingo, Nissan Kicks, Nissan March, Nissan Versa, Nissan Frontier, Nissan Leaf
Nissan Skyline, Tiida, Pajero TR4, Mitsubishi Lancer, Jimny, Vitara, Grand Vitara, Impreza, Tiggo, BYD Dolphin, Dolphin Mini
Model S, Model 3, Porsche Cayenne, Panamera, Taycan, Boxster, Testarossa, Ferrari F40, LaFerrari, Countach, Urus
Veyron, Bugatti Veyron, Bugatti Chiron, Land Rover Defender, Audi A3, Audi TT, Audi R8, Classe A, Lada Niva, CG Titan, CG 125
CG 160, Honda Pop, Honda Bros, Honda PCX, CB 300, CB 500, CBX 750, XRE 300, Kawasaki Ninja, Ténéré, Fazer 250, YBR
NMax, Burgman, Gold Wing, Africa Twin, Caloi 10, Caloi Ceci, Caloi Cross, Barra Circular, Monareta, Berlineta, Chevrolet Tracker, Chevrolet Spin
Chevrolet Prisma, Chevrolet Montana, Chevrolet Monza, Chevrolet Omega, Chevrolet Blazer, Chevrolet Veraneio, Chevrolet Impala, Chevrolet Camaro, Chevrolet Corsa, Chevrolet Agile, Corsa Wind, Opala SS
Volkswagen Fox, Volkswagen Up, Volkswagen Santana, Volkswagen Brasília, Volkswagen Saveiro, Volkswagen Tera, Golf GTI, Passat Pointer, Saveiro Cross, Fiat Linea, Fiat Bravo, Fiat Tempra
Fiat Fiorino, Fiat Titano, Uno Way, Ford Territory, Ford Bronco, Ford Transit, Ford Pampa, Ford Courier, Ford Edge, Ford GT40, Corcel II
Dodge Challenger, Dodge Polara, Ram Rampage, PT Cruiser, Jeep Cherokee, Renault Kwid, Renault Sandero, Renault Master, Stepway, Hyundai HB20, Hyundai Santa Fe, Kia Besta
Mitsubishi Eclipse, Eclipse Cross, Lancer Evolution, Nissan GT-R, Mazda RX-7, Suzuki Samurai, BMW X1, BMW X5, BMW X6, BMW M3, BMW 320i
Audi A4, Audi Q3, Audi Q5, Volvo XC60, Volvo XC90, Volvo FH, Scania 113, Porsche Carrera, Ferrari Enzo, Lamborghini Diablo, McLaren Senna, Pagani Zonda
Rolls-Royce Phantom, Smart Fortwo, Chery QQ, Haval H6, BYD Seal, Puma GT, Gurgel BR-800, Troller T4, Unimog, Honda Shadow, Honda Falcon, Honda Twister
Honda Sahara, Yamaha Factor, Yamaha Lander, Yamaha Virago, Crypton, XT 660, RD 350, XJ6, MT-07, MT-09, Suzuki Intruder, V-Strom
Panigale, Sportster
# Parts, fuel and transport
Dunlop, Hankook, Kumho, Baterias Moura, Heliar, ACDelco, Nakata, Fras-le, Magneti Marelli, Mahle, Brembo
Bardahl, Havoline, Valvoline, Posto Shell, Postos Petrobras, BR Distribuidora, BR Mania, Vibra Energia, Raízen, Exxon
ExxonMobil, Repsol, Galp, Equinor, Gazprom, Aramco, Saudi Aramco, Standard Oil, British Petroleum, TotalEnergies, Liquigás, Supergasbras
Copagaz, Nacional Gás, Comgás, Naturgy, Transpetro, DPaschoal, Carglass, Pósitron, Estapar, Europcar
inDrive, Lyft, 99 Táxi, 99Pop, UberX, Uber Black, Uber Moto, Easy Taxi, ClickBus, FlixBus, Viação Itapemirim, Viação Garcia
Viação 1001, Viação Águia Branca, Viação Catarinense, Expresso Guanabara, Pássaro Marron, Gontijo, Eucatur, Amtrak, SuperVia, MetrôRio, ViaQuatro, ViaMobilidade
Trensurb, Fepasa, Ecovias, EcoRodovias, Jadlog, Loggi, Lalamove, Braspress, Total Express, Maersk, Panair
Panair do Brasil, Webjet, Voepass, Rio Sul, OceanAir, Delta Air Lines, United Airlines, Copa Airlines, Aeroméxico, Air Canada, Air Europa, Air China
Alitalia, Turkish Airlines, Etihad, Singapore Airlines, Japan Airlines, Malaysia Airlines, Ethiopian Airlines, Qantas, Aeroflot, Swissair, easyJet, JetBlue
JetSmart, Virgin Atlantic, LaMia, Star Alliance, SkyTeam, TudoAzul, Latam Pass, Livelo, Dotz, MaxMilhas, 123 Milhas
Hurb, Hotel Urbano, Expedia, Skyscanner, Hostelworld, Couchsurfing, Sofitel, Ibis Budget, Ritz-Carlton, Iberostar, Radisson, Wyndham
Best Western, Waldorf Astoria, Othon, Vila Galé, Costa Cruzeiros, Cunard, White Star Line, Boeing 777, Airbus A320, Fokker, Fokker 100, Gulfstream
Dassault, Tupolev, Sukhoi, Lockheed Martin, Helibras, Beechcraft
# Technology
Realme, Oppo, OnePlus, Infinix, Alcatel, Sony Ericsson, Xperia, Zenfone, Moto E, Motorola V3, Razr, StarTAC
Galaxy Note, Google Pixel, Nokia 3310, Compaq, Hewlett-Packard, Itautec, Alienware, ThinkPad, IdeaPad, Inspiron, MacBook Air, MacBook Pro
Mac Mini, iPad Pro, iPod Nano, iPod Shuffle, AirDrop, FaceTime, iMessage, Face ID, Touch ID, Vision Pro, HomePod, Apple II
Celeron, Xeon, Intel Core, Ryzen, Athlon, Radeon, GeForce, MediaTek, SanDisk, Seagate, Western Digital, Razer
HyperX, Redragon, ASRock, TP-Link, D-Link, Linksys, Netgear, MikroTik, Ubiquiti, Hikvision, Lexmark
Kyocera, Elgin, Bematech, Remington, Texas Instruments, HP 12C, Semp, Semp Toshiba, Sanyo, Aiwa, Kenwood, Telefunken
Grundig, Hitachi, Fujitsu, Hisense, Blaupunkt, Motoradio, Polyvox, Technics, Sennheiser, Shure, Behringer, Harman Kardon
Bang & Olufsen, Edifier, Baseus, Amazfit, Mi Band, Fitbit, Leica, Pentax, Minolta, Yashica, Rolleiflex, Hasselblad
Instax, Cyber-shot, Tekpix, Betamax, Trinitron, Fire TV, Roku, Oculus Rift, Meta Quest, Google Glass, Wacom, Foxconn
Broadcom, Energizer, Eveready, Osram, Sylvania, Taschibra, Westinghouse, Honeywell, Schneider Electric, Alstom, Thyssenkrupp, Atlas Schindler
Dolby, Technicolor, PlayStation Plus, Xbox Live, Nintendo Wii, Game Boy Advance, Game Boy Color, Atari 2600, Dynavision, Phantom System, Zeebo, DualShock
Activision, Bethesda, Square Enix, Namco, Bandai Namco, Naughty Dog, Mojang, Supercell, Garena, Tencent, Gameloft, Zynga
Rovio, Niantic, FromSoftware, CD Projekt, EA Sports, BioWare, Bungie, Game Freak, Unreal Engine
# Software, apps and sites
Windows 95, Windows 98, Windows 7, Windows 10, Windows 11, Windows Vista, Windows Phone, Windows Media Player, Movie Maker, MS-DOS, Unix, Debian
Red Hat, Symbian, Microsoft Office, Microsoft Edge, Office 365, OneDrive, OneNote, SharePoint, Power BI, Cortana, Clippy, Encarta
WordPad, LibreOffice, OpenOffice, InDesign, Lightroom, Adobe Premiere, After Effects, Adobe Reader, Flash Player, Sony Vegas, DaVinci Resolve, Pro Tools
FL Studio, GarageBand, Auto-Tune, SketchUp, Revit, SolidWorks, Matlab, GeoGebra, Figma, InShot, PicsArt, Facetune
FaceApp, Remini, Snapseed, Prezi, Evernote, Asana, Jira, Salesforce, Totvs, Zendesk, HubSpot, Mailchimp
Shopify, Nuvemshop, Wix, Hostinger, HostGator, Locaweb, GoDaddy, Cloudflare, Netscape, Mozilla, DuckDuckGo, AltaVista
Baidu, Yandex, Avast, Norton, McAfee, Kaspersky, Bitdefender, CCleaner, WinZip, TeamViewer, AnyDesk, NordVPN
uTorrent, BitTorrent, Kazaa, LimeWire, Megaupload, 4shared, Pirate Bay, WeTransfer, QuickTime, RealPlayer, Stremio, Popcorn Time
Google Docs, Google Agenda, Google Lens, Google Acadêmico, Google Assistente, Google Pay, Google Forms, Google Trends, Google Ads, Google Analytics, Google Imagens, Google Planilhas
AdSense, DeepSeek, DeepMind, Midjourney, DALL-E, Grok, Anthropic, Meta AI, Bixby, DeepL, Grammarly, Stack Overflow
GitLab, Kubernetes, MySQL, PostgreSQL, MongoDB, Delphi, Visual Basic, Visual Studio, TypeScript, Kotlin, Haskell, BeReal
Viber, Musical.ly, Blogspot, Formspring, Foursquare, Quora, 4chan, 9GAG, Imgur, Giphy, DeviantArt
Behance, Dailymotion, SoundCloud, Bandcamp, Amazon Music, Palco MP3, Skoob, Goodreads, Letterboxd, Filmow, AdoroCinema, Rotten Tomatoes
Metacritic, Bate-Papo UOL, Yahoo Respostas, WhatsApp Web, WhatsApp Business, YouTube Kids, YouTube Shorts, YouTube Premium, Omegle, Patreon, Kickstarter, Vakinha
Hotmart, Kiwify, Udemy, Coursera, Alura, Khan Academy, Brainly, Quizlet, Moodle, Babbel, Cambly, Brasil Escola
Jusbrasil, SciELO, PubMed, Catho, InfoJobs, Gupy, Workana, Fiverr, Upwork, GetNinjas, Zap Imóveis, Viva Real
Imovelweb, iCarros, Kavak, Elo7, Etsy, Shoptime, KaBuM, Pichau, Privalia, Zattini, Peixe Urbano, Groupon
Méliuz, Bondfaro, Sympla, Eventim, Ticketmaster, Eventbrite, Ingresso Rápido, Aiqfome, Climatempo, Doctoralia, Gympass, Wellhub
TotalPass, Sofascore, Flashscore, Transfermarkt, Betano, Bet365, Sportingbet, Betfair, Betnacional, Pixbet, Superbet, Esportes da Sorte
PokerStars, Shutterstock, Getty Images, Freepik, Linktree, Substack, ByteDance, Palantir, WeWork, Theranos, Desciclopédia
Wikimedia, Internet Archive, Meu INSS, Conecte SUS, e-Título, eSocial, Adobe Acrobat, Adobe Photoshop, Adobe Illustrator, Dreamweaver, PageMaker, FrontPage
Lotus 1-2-3, WordPerfect, Microsoft Paint, Microsoft Access, Microsoft Store, Outlook Express, Windows Live Messenger, Windows 8, Windows 2000, Windows Defender, Windows Explorer, Linux Mint
Kali Linux, Kurumin, Slackware, FreeBSD, ChromeOS, Android Auto, Android TV, CarPlay, Wear OS, Tizen, webOS, VirtualBox
Daemon Tools, PhotoScape, Picasa, Inkscape, Krita, Cinema 4D, 3ds Max, ZBrush, Promob, ArcGIS, Ableton, Cubase
Virtual DJ, OBS Studio, StreamYard, Webex, Google Talk, Google Plus, Google Home, Google Keep, Google News, Google Cloud, Google Colab, Google Voos
Gboard, SwiftKey, Truecaller, Life360, Flightradar, Speedtest, Downdetector, Wayback Machine, Wolfram Alpha, Photomath, Anki, Busuu
Memrise, Rosetta Stone, Preply, Italki, edX, Domestika, Skillshare, Stoodi, Qconcursos, Mundo Educação, InfoEscola, Dicio
Linguee, Wikcionário, WikiHow, Scribd, SlideShare, ResearchGate, Mendeley, Zotero, Overleaf, Turnitin, Mentimeter, Padlet
Typeform, SurveyMonkey, Calendly, Todoist, ClickUp, Airtable, Zapier, DocuSign, Clicksign, Squarespace, Joomla, Drupal
Magento, WooCommerce, Elementor, Node.js, jQuery, Laravel, TensorFlow, PyTorch, Jupyter, Xcode, Android Studio, Unsplash
Pexels, Pixabay, Dribbble, VSCO, Retrica, Dubsmash, Smule, StarMaker, Musixmatch, Last.fm, Grooveshark
TuneIn, Storytel, Ubook, Webtoon, Spirit Fanfics, MyAnimeList, JustWatch, Truth Social, Weibo, Douyin, KakaoTalk, Hi5
Ask.fm, Chatroulette, Ashley Madison, Pornhub, XVideos, RedTube, MyFitnessPal, Runtastic, Cittamobi, Wikiloc, DealExtreme, Banggood
Rakuten, Farfetch, Zalando, Vinted, Craigslist, Momondo, Promobit, Cuponomia, Amazon Go, Amazon Web Services, Kindle Unlimited
TikTok Shop, Facebook Marketplace, Instagram Stories, IGTV, Click Jogos, Friv, Miniclip, Poki, Level Up Games, Epic Games Store, GeForce Now
Google Stadia, Zipmail, Geocities, Lycos, StarMedia, Charges.com.br, Humortadela
# Telephony and utilities
Telemar, Telesp, Telerj, Telemig, Telebras, Brasil Telecom, Intelig, Sercomtel, Brisanet, Oi Fibra, Vivo Fibra, Claro TV
Oi Velox, DirecTV, Vodafone, Verizon, AT&T, T-Mobile, Movistar, Comcast, Eletropaulo, Celesc, Coelba, Celpe
Cosern, Coelce, Energisa, Neoenergia, Engie, Eneva, Chesf, Eletronorte, Eletronuclear, Eletrosul, Cesp
Taesa, Cedae, Copasa, Sanepar, Compesa, Cagece, Caesb, Corsan, Saneago, Aegea, Águas do Rio
Comlurb
# Industry, building and agribusiness
ArcelorMittal, Belgo-Mineira, Acesita, Cosipa, Companhia Siderúrgica Nacional, Companhia Vale do Rio Doce, Samarco, Alcoa, Anglo American, Rio Tinto, Aracruz
Dexco, Eucatex, Cosan, Copersucar, Ultrapar, Amaggi, Coamo, Cocamar, Cutrale, Citrosuco, Minerva Foods, Syngenta
Corteva, Basf, Dow Chemical, Rhodia, Henkel, White Martins, Saint-Gobain, Novonor, Camargo Corrêa, Andrade Gutierrez, Queiroz Galvão, Mendes Júnior
Cyrela, Gafisa, Eztec, Multiplan, Itaúsa, Embraco, Coteminas, Guararapes, Hypera, Kimberly-Clark, Colgate-Palmolive
Reckitt, Mondelez, Kraft Heinz, General Mills, M. Dias Branco, AB InBev, Diageo, Pernod Ricard, Grupo Petrópolis, Grupo Pão de Açúcar, Grupo Silvio Santos, Souza Cruz
Philip Morris, Berkshire Hathaway, BlackRock, SoftBank, Enron, Deloitte, Ernst & Young, McKinsey, Accenture, Stefanini, Teleperformance, Prosegur
Brink's, Verisure, Avibras, Imbel, Votoran, Cimento Cauê, Brasilit, Fortlev, Tubos Tigre
Incepa, Gyprock, Viapol, Tintas Coral, Lukscolor, Sayerlack, Colorgin, Hammerite, Loctite, Cascola, Cascorez
Tekbond, Legrand, Steck, Gedore, Starrett, Irwin, Belzer, Paviflex, Durafloor, Brasilux
Dicico, Sodimac, Obramax, Cassol, Ferreira Costa, Home Depot, Mobly, MadeiraMadeira, Westwing, Todeschini, Dell Anno, Cozinhas Itatiaia
Bartira, Kappesberg, Herman Miller, Probel, Sealy, Colchões Castor, Artex, Karsten, Buddemeyer, Altenburg, MMartan
Trussardi, Döhler
# Household goods
Esmaltec, Dako, Colormaq, Suggar, Mallory, Midea, Gree, Daikin, Rinnai, Ventisol, Prosdócimo
Metalfrio, Dyson, Cuisinart, Moulinex, Tefal, De'Longhi, Bialetti, Nutribullet, Philips Walita, George Foreman Grill, Panex
Brinox, Termolar, Plasútil, Wyda, Colorex, Cisper, Baccarat, Vista Alegre, Porcelana Schmidt, Facas Ginsu, Zwilling
Janome, Vigorelli, Omo Multiação, Tixan Ypê, Baby Soft, Mon Bijou, Girando Sol, Super Cândida, Brilux, Clorox, Lysol, Sapólio Radium
Limpano, Esfrebom, Bettanin, Flash Limp, Poliflor, Kaol, Diabo Verde, Vidrex, Air Wick, Mortein
Rodasol, Mat Inset, Exposis, Neocid, Softys, Dunhill, Rothmans, Pall Mall, Carlton, Cohiba, Montecristo
Juul
# Soft drinks, coffee and water
Diet Coke, Pepsi Black, Pepsi-Cola, Guaraná Kuat, Guaraná Brahma, Guaraná Taí, Guaraná Baré, Guaraná Mineiro, Guaraviton, Fruki, Cajuína São Geraldo, Sufresh
Tampico, Skinka, Groselha Milani, Kero Coco, Ducoco, Mupy, Taffman, Nestea, Chá Leão, Twinings, TNT Energy
Baly, Voss, Acqua Panna, Pureza Vital, Café Caboclo, Café Melitta, Café Santa Clara, Café Iguaçu, Café Maratá, Maratá, Café Seleto
Café Utam, L'Or, Illy, Lavazza, Segafredo, Juan Valdez, Coffee-Mate
# Beer, wine and spirits
Schincariol, Cerpa, Therezópolis, Wäls, Malt 90, Brahma Duplo Malte, Antarctica Original, Michelob, Bud Light, Coors, Goose Island, Lagunitas
Leffe, Duvel, Chimay, Franziskaner, Pilsner Urquell, Estrella Galicia, Peroni, Asahi, Kirin, Tsingtao, Nega Fulô, Weber Haus
Caninha da Roça, São João da Barra, Fernet-Branca, Jurupinga, Jurubeba Leão do Norte, Cantina da Serra, Quinta do Morgado, Casa Valduga, Casa Perini, Almadén, Vinícola Aurora, Catena Zapata
Casal Garcia, Mateus Rosé, Pêra-Manca, Romanée-Conti, Château Margaux, Pétrus, Freixenet, Mumm, Taittinger, Grant's, Glenfiddich, Glenlivet
Royal Salute, Natu Nobilis, Drury's, Maker's Mark, Stolichnaya, Skyy, Hendrick's, Seagers, Don Julio, Rémy Martin, Courvoisier, Drambuie
Disaronno, Lillet, Ramazzotti
# Sweets and snacks
Milkybar, Disqueti, Neugebauer, Ferrero, Lindor, Ritter Sport, Callebaut, Brasil Cacau, Lugano, Havanna, Ofner
Cigarrinhos Pan, Nucita, Io-Iô Crem, Amendocrem, Embaré, Frumelo, Dulcora, Plets, Clorets, Poosh, Paçoca Amor
Bolacha Passatempo, Nikito, Aymoré, Adria, Zabet, Vitarella, Richester, Nabisco, Chocolícia, Chocottone, Casa Bauducco, Nutrella
Seven Boys, Bisnaguito, Eqlibri, Milhopã, Tazos, Nescau Ball, Arrozina, Mãe Terra, Kobber, Oggi Sorvetes, Baskin-Robbins
Oakberry, Frooty, Yogoberry
# Groceries
Nestogeno, Aptamil, Enfamil, Milnutri, Nutren, Pediasure, Frimesa, Shefa, Leitbom, Yopro
Actimel, Polenghi, Quatá, Claybom, Deline, Mazola, Carbonell, Filippo Berio, Salsaretti, Cepêra
Hemmer, Bonduelle, Kikkoman, Aji-no-moto, Nissin Lámen, Campbell's, Uncle Ben's, Kicaldo, Josapar, Petybon, De Cecco
Divella, Mezzani, Santa Amália, Ceratti, Frangosul, Korin, Maturatta, Bassi, Wessel, Hot Pocket, Milharina
Kimilho, Vitamilho, Amafil, Mavalério, Adocyl, Splenda, Açúcar Caravelas, Geleia Queensberry, Fazenda Futuro, Beyond Meat, NotCo, Oatly
Growth Supplements, Max Titanium, Integralmédica, Optimum Nutrition, Batavinho, Ninho Soleil, Leite Glória, Leite Parmalat, Leite Molico, Margarina Delícia, Margarina Qualy, Óleo Soya
Óleo Maria, Azeite Borges, Arroz Tio João, Arroz Camil, Feijão Camil, Farinha Dona Benta, Fermento Royal, Gelatina Royal, Sal Lebre, Tempero Arisco
Sardinha Coqueiro, Goiabada Cica, Geleia de Mocotó Inbasa, Bolinho Ana Maria, Pão Pullman, Panetone Bauducco, Bombom Garoto, Especialidades Nestlé, Chocolate Prestígio, Chocolate Sensação
Chocolate Talento, Bala 7 Belo, Pastilhas Garoto, Drops Dulcora, Chiclete Ping Pong, Pirulito Zorro, Dan-Top, Chocomilk, Pirakids, Nescau Prontinho, Quik, Muky
Café Três Corações, Café Damasco, Café Bom Jesus, Café Orfeu, Leão Fuze, Suco Maguary, Suco Tang, Q-Suco, Del Valle Kapo, Água Crystal, Água Minalba
Água Indaiá, Tônica Antarctica, Itubaína Retrô, Cotuba, Guaraná Charrua, Guaraná Convenção, Guaraná Coroa, Guaraná Pureza, Cerveja Sol, Cerveja Colorado, Cerveja Império, Cerveja Polar
Cerveja Crystal, Corona Extra, Brahma Extra, Brahma Malzbier, Kronenbier, Black Princess, Cacildis, Cachaça Havana, Anísio Santiago, Vinho Canção, Vinho Pérgola, Vinho Dom Bosco
Chalise, Marcus James, Liebfraumilch, Santa Carolina, Luigi Bosca, Rutini, Cartuxa, Barca Velha, Sandeman, Toffifee, Werther's
Pop-Tarts, Twinkies, Chips Ahoy, Tostitos, Nutrilite, Vegemite, La Vache Qui Rit, Kerrygold, Bonne Maman, Lurpak, Buitoni, Findus
Capri-Sun, Snapple, Kool-Aid, Orangina, Jarritos
# Restaurant chains
Gendai, Montana Grill, Griletto, Divino Fogão, Mania de Churrasco, Abbraccio, Applebee's, Olive Garden, TGI Fridays, Johnny Rockets, Hooters
Shake Shack, In-N-Out, Chick-fil-A, Papa John's, Little Caesars, Tim Hortons, Krispy Kreme, Dunkin, Cinnabon, Fran's Café, Café Cultura, Megamatte
Sodiê, Sodiê Doces, Amor aos Pedaços, Mr. Cheney, Mr. Pretzels, Rubaiyat, Figueira Rubaiyat, Terraço Itália, Famiglia Mancini, Ponto Chic, Bar Brahma
Eataly, Planet Hollywood, Nusr-Et, El Bulli, McCafé, Quarterão com Queijo, Bib'sfiha
# Clothes, shoes and accessories
Bottega Veneta, Saint Laurent, Balmain, Celine, Chloé, Loewe, Miu Miu, Ferragamo, Salvatore Ferragamo, Emporio Armani, Armani Exchange, Ermenegildo Zegna
Roberto Cavalli, Missoni, Max Mara, Moncler, Marc Jacobs, Oscar de la Renta, Donna Karan
Jimmy Choo, Manolo Blahnik, Christian Louboutin, Jacquemus, Longchamp, Goyard, Mugler, Lanvin, Nina Ricci, Schiaparelli, Polo Ralph Lauren, Abercrombie & Fitch
Aéropostale, American Eagle, Banana Republic, Old Navy, Bershka, Pull & Bear, Massimo Dutti, Fred Perry, Brooksfield, Ellus, Zoomp, M. Officer
Cavalera, TNG, Sergio K, Ricardo Almeida, Farm Rio, Le Lis Blanc, John John, Morena Rosa, Maria Filó, Youcom, Zinzane, Sawary
Pit Bull Jeans, Damyller, US Top, Pakalolo, Fido Dido, Volcom, O'Neill, Seaway, Nicoboco, DC Shoes
Stüssy, Track & Field, Lululemon, Gymshark, Kalenji, Hoka, Saucony, Onitsuka Tiger, Yeezy, Nike Shox, Adidas Samba
Stan Smith, Chuck Taylor, Ortopé, Pampili, Molekinha, Vizzano, Via Marte, Usaflex, Modare, Bottero
Anacapri, Santa Lolla, Carmen Steffens, Corello, Dumond, Capodarte, Ferracini, Kildare, Samello, Mr. Cat, Sapatoterapia, Grendha
Zaxy, Dupé, Sete Léguas, Valisere, DeMillus, Loungerie, Intimissimi, Trifil, Puket, Calzedonia, Brandili, Kyly
Carter's, Hering Kids, Lunender, Rovitex, Santaconstancia, Gore-Tex, Uhlsport, Babolat, Yonex, Venum, Pretorian
Le Postiche, Bagaggio, Sestini, JanSport, Eastpak, Rimowa, American Tourister, Bvlgari, Tiffany & Co, Van Cleef, Chopard, Monte Carlo Joias
Rommanel, De Beers, Fabergé, Audemars Piguet, Breitling, Hublot, Longines, Richard Mille, Bulova, Mondaine, Timex
Persol, Varilux, Acuvue, Bausch & Lomb, Zeiss, Luxottica, Óticas Carol, Óticas Diniz, Sunglass Hut, Acne Studios, Alaïa, Anne Klein
Azzedine Alaïa, Brioni, Brooks Brothers, Brunello Cucinelli, Carhartt, Comme des Garçons, Courrèges, Dickies, Dsquared2, Elie Saab, Ellesse
Emilio Pucci, Fiorucci, Geox, Helly Hansen, Karl Kani, Kate Spade, Loro Piana, Maison Margiela, Palm Angels, Pepe Jeans
Sergio Tacchini, Steve Madden, Stone Island, Superga, Tory Burch, Vera Wang, Von Dutch, Wonderbra, Ed Hardy, Juicy Couture, Topshop
Bo.Bô, Bobstore, Canal Concept, Iódice, Khelf, Luigi Bertolli, Camisaria Colombo, Redley, Cia. Marítima, Rosa Chá, Lenny Niemeyer, Opera Rock
Planet Girls, Onbongo, Fatal Surf, Qix, Öus, Mad Rats, Freeday, Coca-Cola Jeans, Malwee Kids, Di Santinni, Oscar Calçados, Petite Jolie
Comfortflex, Jorge Bischoff, Luiza Barcelos, Alexandre Birman, Dalponte, Adidas Originals, Adidas Superstar, Adidas Predator, Nike Mercurial, Nike Dunk, Total 90, Air Force 1
Mizuno Prophecy, Wave Prophecy, Puma Disc, Oakley Juliet, Rolex Submariner, Baby-G, Séculus, Panerai, Vacheron Constantin, Jaeger-LeCoultre, Harry Winston, Amsterdam Sauer
Life by Vivara
# Beauty and hygiene
Quem Disse Berenice, Vult, Dailus, Ruby Rose, Tracta, Payot, Contém 1g, Boca Rosa Beauty, WePink, Sallve, Bruna Tavares
L'Occitane, The Body Shop, Bath & Body Works, Estée Lauder, Shiseido, Guerlain, Nars, Fenty, Fenty Beauty, Rare Beauty, Kylie Cosmetics, Huda Beauty
Kiko Milano, Max Factor, Helena Rubinstein, Elizabeth Arden, Urban Decay, CeraVe, Cetaphil, Eucerin, Avène, Bioderma, Isdin, SkinCeuticals
Adcos, Episol, Coppertone, Australian Gold, Pond's, Olay, Aveeno, Vasenol, Polvilho Granado, Tenys Pé, Baruel, Albany
Alma de Flores, Eucalol, Vinólia, Lifebuoy, Dettol, Asepxia, Acnase, Dermacyd, Soapex, Giovanna Baby, Mamãe e Bebê
Pom Pom, MamyPoko, Babysec, Bigfral, Bozzano, Très Marchand, Herbíssimo, Veet, Depil Bella, Mach3, Gillette Venus
Schick, Wahl, Taiff, Neutrox, Kolene, Yamasterol, Skala, Salon Line, Embelleze, Niely, Cor & Ton
Bio Extratus, Lola Cosmetics, Inoar, Cadiveu, Alfaparf, Kérastase, Redken, Schwarzkopf, Moroccanoil, Keune, Fructis, Herbal Essences
Grecin, Biocolor, Tablete Santo Antônio, Gumex, Tandy, Elmex, Parodontax, Curaprox, Periogard, Malvatricin
Colgate Total, Blowtex, K-Y, Floratta, Natura Ekos, Chronos, Natura Tododia, J'adore, La Vie Est Belle, CK One, Acqua di Giò, Azzaro
Jo Malone, Amway, Forever Living, Espaçolaser, Jacques Janine, Beleza na Web, Época Cosméticos
# Medicines and health
Doralgina, Magnopyrol, Buscofem, Buscopan Composto, Atroveran, Ponstan, Feldene, Flanax, Nisulid, Mioflex, Miosan, Toragesic
Tramal, Tylex, Cefaliv, Enxak, Multigrip, Fluviral, Coristina D, Vaporub, Vick Pyrena, Benalet, Pastilhas Valda, Melagrião
Bisolvon, Mucosolvan, Fluimucil, Transpulmin, Sorine, Rinosoro, Naridrin, Salsep, Aerolin, Berotec, Atrovent, Claritin
Zyrtec, Histamin, Fenergan, Decadron, Predsim, Celestamine, Diprospan, Amoxil, Clavulin, Keflex, Bactrim, Flagyl
Tamiflu, Zovirax, Canesten, Gino-Canesten, Vodol, Nizoral, Quadriderm, Dermodex, Desitin, Cicatricure, Hirudoid
Calminex, Biofenac, Emplastro Sabiá, Caladryl, Andolba, Povidine, Rifocina, Anaseptil, Nexcare, Vonau, Digesan
Eparema, Xantinon, Hepatilon, Alka-Seltzer, Mylanta, Gaviscon, Pepsamar, Leite de Magnésia Phillips, Enterogermina, Tamarine, Naturetti
Lacto-Purga, Dulcolax, Almeida Prado 46, Pedialyte, Maracugina, Pasalix, Seakalm, Dormonid, Stilnox, Xanax, Zoloft
Lexapro, Tegretol, Depakote, Haldol, Amplictil, Venvanse, Adderall, Cialis, Cytotec, Microvlar, Diane 35, Ciclo 21
Mirena, Glifage, Aradois, Lasix, Marevan, Xarelto, Lipitor, Crestor, Wegovy, Saxenda, Xenical
Durateston, Deca-Durabolin, Vicodin, OxyContin, Nicorette, NiQuitin, Cebion, Cewin, Targifor, Lavitan, Addera, Calcitran
Gerovital, Pharmaton, Apevitin, Cobavital, Citoneurin, Colírio Moura Brasil, Systane, Lacrifilm, Cerumin, Xylocaína, Clearblue
Accu-Chek, Omron, Eurofarma, Neo Química, Cimed, Cristália, Biolab, Libbs, Prati-Donaduzzi, União Química, Mantecorp, Merck
Abbott, Janssen, GlaxoSmithKline, Eli Lilly, Novo Nordisk, Boehringer, BioNTech, Sinovac, Covaxin, Sputnik V, Weleda, Drogaria Araujo
Drogaria Venancio, Drogaria Onofre, Extrafarma, Farmácias São João, Walgreens, SulAmérica, Bradesco Saúde, Prevent Senior, NotreDame Intermédica, Golden Cross
Geap, Qualicorp, OdontoPrev, OdontoCompany, Rede D'Or, Fleury, Delboni, Hermes Pardini, Dr. Consulta, Bio Ritmo
Gold's Gym, Companhia Athletica, Vigilantes do Peso, Dog Chow, Cat Chow, Pro Plan, Premier Pet, Biscrok, Bravecto, NexGard, Simparic
Petlove, Pipicat
# Toys, stationery and instruments
Brinquedos Estrela, Brinquedos Bandeirante, Glasslite, Xalingo, Toyster, Pais & Filhos, Galápagos Jogos, PBKids, Toys R Us, Sanrio, Littlest Pet Shop, Lego Duplo
Lego Technic, Mega Bloks, Revell, Meccano, Meu Primeiro Gradiente, Lango-Lango, Murfy, Geloucos, Mini Craques, Chicco, Burigotto, Galzerano
Lillo, Avent, Nuk, Paper Mate, Uni-ball, Posca, Maped, Mercur
Foroni, Credeal, Canson, Pimaco, Bic Cristal, Kilométrica, Rotring, Waterman, Linhas Círculo, Coats Corrente, Di Giorgio
Takamine, Epiphone, Gretsch, Rickenbacker, Rozini, Strinberg, Roland, Korg, Moog, Hammond, Zildjian, Hohner
Weril, Fritz Dobbert, Essenfelder, D'Addario
# Shops and schools
Lojas Renner, Lojas Marisa, Lojas Riachuelo, Lojas Cem, Lojas Colombo, Lojas Brasileiras, Lojas Torra, Lojas Quero-Quero, Casas Pernambucanas, Casas da Banha, Casa & Video, Le Biscuit
Besni, Caedu, Gazin, Eletrosom, Ultralar, Marabraz, Armazém Paraíba, Livraria da Travessa, Livraria Leitura, Livraria da Vila, Livrarias Curitiba, Barnes & Noble
Imaginarium, Miniso, Multicoisas, Armarinhos Fernando, Daslu, World Tennis, Mundo Verde, Oba Hortifruti, St. Marche, Angeloni, Muffato, Savegnago
Prezunic, Supermercados Guanabara, Supermercados BH, Grupo Mateus, GBarbosa, Bompreço, Paes Mendonça, Jumbo Eletro, Tenda Atacado, Fort Atacadista, Maxxi, AmPm
Sears, Bloomingdale's, Aldi, Tesco, Auchan, Whole Foods, Dufry, Sotheby's, Christie's, 5àsec, Cinesystem, Moviecom
Fisk, Yázigi, Cultura Inglesa, Open English, KNN Idiomas, Microlins, Microcamp, Instituto Universal Brasileiro, Maple Bear, Cogna, Kroton, Yduqs
Gran Cursos, Estratégia Concursos
# Banks, cards and insurance
Itaú Unibanco, Unibanco, Banco Itaú, Itaú Personnalité, Banco Pan, Banco Safra, Banco Original, Banco Real, Banco Nacional, Banco Master, Banco Votorantim, Banco do Nordeste
Banco da Amazônia, Banco Postal, Banco Mercantil, Banco Econômico, Banco Santos, Bamerindus, Banespa, Banerj, Banestado, Banestes, Banpará, Banese
Nossa Caixa, BankBoston, PanAmericano, XP Investimentos, Unicred, Cresol, Agibank, Daycoval, Will Bank, PagBank, Crefisa, Fininvest
Credicard, Ourocard, Itaucard, Diners, Amex, Redecard, Getnet, SumUp, Minizinha, InfinitePay, RecargaPay, Ame Digital
Samsung Pay, Revolut, Remessa Online, MoneyGram, Sodexo, Pluxee, Ticket Restaurante, Serasa Experian, Empiricus, Mercado Bitcoin, Coinbase, Dogecoin
Litecoin, Morgan Stanley, Merrill Lynch, Bank of America, Wells Fargo, Citigroup, Deutsche Bank, Credit Suisse, Barclays, BNP Paribas, ABN Amro, Rabobank
Moody's, Standard & Poor's, S&P 500, Nikkei, Porto Seguro Seguros, Allianz, Mapfre, Tokio Marine, Azul Seguros, Bradesco Seguros, Liberty Seguros, MetLife
Icatu, Brasilprev, Ademicon, Embracon, Loterias Caixa, Super Sete, Quina de São João, Papa-Tudo, Powerball, Mega Millions
# Companies abroad
Airfix, Akai, Alibaba Group, Amgen, Beiersdorf, Bertelsmann, Boehringer Ingelheim, Coty, Daimler, Danfoss, Eastman Kodak
Evergrande, Fonterra, Glencore, Goodrich, Halliburton, Holcim, Inditex, Kering, Lactalis, Lafarge, Louis Dreyfus
Maytag, Medtronic, News Corp, Northrop Grumman, Pemex, Petrochina, Raytheon, Richemont, Rosneft, Schlumberger, Sinopec, State Grid
Sumitomo, Mitsui, Marubeni, Nippon Steel, Techint, Ternium, Tyson Foods, Union Carbide, United Fruit, Vallourec, Veolia, Vestas
Voith, Iberdrola, Telecom Italia, Portugal Telecom, América Móvil, Cencosud, Femsa, Cemex, Krupp, Sun Microsystems, Symantec, Autodesk
Borland, VMware, CrowdStrike, Akamai, Palo Alto Networks, Y Combinator, Sequoia Capital, Cambridge Analytica, Boring Company, Waymo, Virgin Galactic, OceanGate
Hugging Face, Stable Diffusion, AlphaGo, IBM Watson, Abbott Laboratories, Air Liquide, Alcatel-Lucent, Allergan, Anheuser-Busch, Bristol-Myers Squibb, Carl Zeiss, Ciba-Geigy
Sandoz, Schering, Hoechst, Glaxo, Wyeth, Aventis, Gilead, Biogen, Sinopharm, AkzoNobel
Solvay, Clariant, Evonik, Lanxess, Praxair, Alcan, Novelis, Hydro Alunorte, Kinross, AngloGold, Barrick Gold, Codelco
Ecopetrol, Sonangol, ConocoPhillips, Foxbit, Bitfinex, Klarna, Bear Stearns, Silicon Valley Bank, Fannie Mae, Société Générale, Crédit Agricole, Commerzbank
UniCredit, Lloyds, Standard Chartered, Scotiabank, Caixa Geral de Depósitos, Banco Espírito Santo, Millennium BCP, Arthur Andersen, Bain & Company, Boston Consulting Group, Capgemini, Infosys
Wipro, Gartner, Randstad, Adecco, Publicis, Havas, Dentsu, Leo Burnett, Young & Rubicam, Saatchi & Saatchi, RadioShack, GameStop
JCPenney, Nordstrom, Saks Fifth Avenue, Selfridges, Marks & Spencer, Trader Joe's, Publix, Kroger, Dollar Tree, Mercadona, Intermarché
Worten, Hamleys, FAO Schwarz, Foot Locker, Denny's, IHOP, Arby's, Dairy Queen, Panda Express, Red Lobster, Cheesecake Factory
P.F. Chang's, Bubba Gump, Nando's, Pret A Manger, Ladurée, Jollibee, Telepizza, DoorDash, Deliveroo, PedidosYa, Instacart
# Brazilian companies
Aliansce, Allos, Aurora Alimentos, Azzas, B2W, Via Varejo, Grupo Casas Bahia, Grupo Boticário, Grupo Ultra, Grupo Votorantim, Grupo Bandeirantes, Grupo RBS
Grupo Edson Queiroz, Grupo Soma, Raia Drogasil, BrasilAgro, SLC Agrícola, Caramuru Alimentos, Castrolanda, Cooxupé, Coopavel, C.Vale, Cotrijal
Kepler Weber, Ourofino, Guabi, Fertipar, Heringer, Unipar, Oxiteno, Unigel, Copene, Petroquisa
Petrobras Distribuidora, PetroRio, Enauta, Ale Combustíveis, Aperam, Ferbasa, Paranapanema, Açominas, Votorantim Cimentos, InterCement, Iochpe-Maxion, Metal Leve
Tupy, Cobrasma, Mafersa, Villares, Bardella, Inepar, Indústrias Matarazzo, Engevix, Galvão Engenharia, Constran, Tecnisa, Direcional Engenharia
Moura Dubeux, Construtora Tenda, Rossi Residencial, JHSF, Lopes Imóveis, Rumo Logística, MRS Logística, Santos Brasil, Wilson Sons, Júlio Simões
Jamef, Rodonaves, Patrus, Azul Cargo, Gollog, Líder Aviação, Socicam, Positivo Informática, Cobra Computadores, Scopus, Datasul, Microsiga
Tivit, Vtex, Ebanx, Conta Azul, Omie, RD Station, Olist, Guiabolso, Mobills, Easynvest, NuInvest
Clear Corretora, Nubank Ultravioleta, Banco Neon, Banco Next, Banco BMG, Banco Rural, Banco Marka, Banco Boavista, Banco Noroeste, Banco Meridional, Banco Sudameris
Baneb, Bandepe, Comind, Sofisa, Tribanco, Caixa Seguradora, BB Seguridade, Brasilcap, Petros, Funcef, Postalis
Telexfree, Avestruz Master, Liderança Capitalização, Jequiti Cosméticos, Editora Três, Bloch Editores
# Home, beauty and medicines
Sabão Minerva, Detergente Ypê, Cera Parquetina, Febreze, Swiffer, Windex, Mr. Clean, Sabonete Phebo, Sabonete Lux, Lux Luxo
Shampoo Seda, Clear Men, Nivea Men, Nivea Sun, Rexona Clinical, Dove Men, Creme Dental Sorriso, Colgate Luminous White, Flogoral, Cepacaína, Anapyon
Aqua Velva, Brylcreem, Glostora, Quina Petróleo, Cashmere Bouquet, Seiva de Alfazema, Talco Barla, Rugol, Biotherm, Kiehl's, Lierac
Mantecorp Skincare, Darrow, Actine, Effaclar, Anthelios, Cicaplast, Bepantol Derma, Vizzela, Mari Maria Makeup, Natura Faces, Natura Essencial, Nativa Spa
Make B, Zaad, Invictus, Lady Million, Ferrari Black, Polo Blue, Anaïs Anaïs, Issey Miyake, Montblanc Legend, Lattafa, Regulador Xavier
Pílulas de Vida do Dr. Ross, Rum Creosotado, Elixir Paregórico, Cafiaspirina, Aspirina Prevent, AAS Infantil, Tylenol Sinus, Sonridor, Dorilax, Beserol
Miorrelax, Arcoxia, Profenid, Tilatil, Vioxx, Spidufen, Decongex, Trimedal, Stilgrip, Notuss
Seretide, Symbicort, Alenia, Clenil, Avamys, Nasonex, Budecort, Maresis, Afrin, Desalex
Hixizine, Loratamed, Meticorten, Prelone, Berlison, Diprogenta, Candicort, Daktarin, Zoltec, Tetmosol, Escabin, Revectina
Zentel, Pantelmin, Ascaridil, Licor de Cacau Xavier, Zitromax, Monuril, Pyridium, Cystex, Losec, Nexium, Pantozol
Motilium, Tagamet, Engov After, Figatil, Tiorfan, Benestare, Metamucil, Minilax, Proctyl, Daflon, Venalot, Varicell
Selozok, Capoten, Renitec, Diovan, Isordil, Plavix, Eliquis, Clexane, Diamicron, Daonil
Jardiance, Januvia, Lantus, Victoza, Rybelsus, Euthyrox, Synthroid, Cerazette, Mesigyna, Depo-Provera
Implanon, Postinor, Levitra, Pramil, Propecia, Pantogar, Anafranil, Tofranil, Tryptanol, Pamelor, Efexor
Cymbalta, Wellbutrin, Zyban, Champix, Donaren, Seroquel, Risperdal, Zyprexa, Carbolitium, Lyrica, Topamax, Lamictal
Hidantal, Rohypnol, Dienpax, Dimorf, Dolantina, Reductil, Inibex, Gardasil, Qdenga, Comirnaty, Neutrofer, Noripurum
Combiron, Ad-Til, Protovit, Supradyn, Vitergan, Energil C, Beminal, FreeStyle Libre, Dr. Scholl's, Compeed
