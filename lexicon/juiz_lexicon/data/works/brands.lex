format: 1
# Well-known brands, companies, apps, channels, clubs and events.

[geral]
# Kinds
canal de televisão, canal de TV | is: meio de comunicação
companhia aérea, empresa aérea | is: empresa
sistema operacional
navegador de internet, browser
partido político
# Technology
Apple | is: marca, empresa
Microsoft | is: marca, empresa
IBM | is: marca, empresa
Intel | is: marca, empresa
Nvidia | is: marca, empresa
Philco | is: marca, empresa
Toshiba | is: marca, empresa
Bosch | is: marca, empresa
OpenAI | is: empresa
SpaceX | is: empresa
Petrobras | is: empresa
Eletrobras | is: empresa
Odebrecht | is: empresa
Ambev | is: empresa
Unilever | is: empresa
Vale do Rio Doce | is: empresa
Gerdau | is: empresa
JBS | is: empresa
FedEx | is: empresa
Bayer | is: empresa
Pixar | is: empresa
DreamWorks | is: empresa
Warner Bros, Warner, Warner Brothers | is: empresa
Paramount | is: empresa
Lucasfilm | is: empresa
Marvel, Marvel Comics | is: empresa
DC Comics | is: empresa
Hanna-Barbera | is: empresa
Studio Ghibli | is: empresa
Serasa | is: empresa
Ubisoft | is: empresa
Windows | is: sistema operacional
Linux | is: sistema operacional
iOS | is: sistema operacional
macOS | is: sistema operacional
Google Chrome, Chrome | is: navegador de internet
Firefox, Mozilla Firefox | is: navegador de internet
Internet Explorer | is: navegador de internet
# Apps and sites
Excel, Microsoft Excel | is: aplicativo
Microsoft Word | is: aplicativo
PowerPoint | is: aplicativo
Photoshop | is: aplicativo
Canva | is: aplicativo
CapCut | is: aplicativo
Duolingo | is: aplicativo
Skype | is: aplicativo
MSN, MSN Messenger | is: aplicativo
ICQ | is: aplicativo
Gmail | is: aplicativo
Outlook | is: aplicativo
Google Drive | is: aplicativo
Google Tradutor | is: aplicativo
Google Earth | is: aplicativo
Google Meet | is: aplicativo
Microsoft Teams | is: aplicativo
Dropbox | is: aplicativo
Strava | is: aplicativo
ChatGPT | is: aplicativo
Rappi | is: aplicativo
BlaBlaCar | is: aplicativo
PicPay | is: aplicativo
Mercado Pago | is: aplicativo
Zé Delivery | is: aplicativo
Grindr | is: aplicativo
Cartola FC | is: aplicativo
Moovit | is: aplicativo
Kwai | is: rede social
Reddit | is: rede social
Tumblr | is: rede social
Bluesky | is: rede social
MySpace | is: rede social
Fotolog | is: rede social
Deezer | is: streaming
HBO Max | is: streaming
Twitch | is: streaming
Crunchyroll | is: streaming
Apple Music | is: streaming
YouTube Music | is: streaming
Paramount Plus | is: streaming
Yahoo | is: site
Bing | is: site
UOL | is: site
G1 | is: site
OLX | is: site
Reclame Aqui | is: site
Trivago | is: site
TripAdvisor | is: site
OnlyFans | is: site
Hotmail | is: site
IMDb | is: site
Temu | is: site, aplicativo, empresa
eBay | is: site, aplicativo, empresa
PayPal | is: site, aplicativo, empresa
# Vehicles and travel
Texaco | is: marca
Esso | is: marca
Latam | is: companhia aérea
Varig | is: companhia aérea
Vasp | is: companhia aérea
Gol Linhas Aéreas | is: companhia aérea
Azul Linhas Aéreas | is: companhia aérea
TAP Air Portugal | is: companhia aérea
Emirates | is: companhia aérea
American Airlines | is: companhia aérea
Air France | is: companhia aérea
Lufthansa | is: companhia aérea
# Food and drink
Friboi | is: marca
Maggi | is: marca
Yoki | is: marca
# Fashion and beauty
Under Armour | is: marca, empresa
Lacoste | is: marca, empresa
Gucci | is: marca, empresa
Prada | is: marca, empresa
Balenciaga | is: marca, empresa
Burberry | is: marca, empresa
Dolce & Gabbana | is: marca, empresa
Calvin Klein | is: marca, empresa
Tommy Hilfiger | is: marca, empresa
Ralph Lauren | is: marca, empresa
Hugo Boss | is: marca, empresa
Victoria's Secret | is: marca, empresa
Arezzo | is: marca, empresa
Chilli Beans | is: marca, empresa
Jequiti | is: marca, empresa
Mary Kay | is: marca, empresa
L'Oréal | is: marca, empresa
Johnson & Johnson | is: marca, empresa
Umbro | is: marca
Speedo | is: marca
Colcci | is: marca
Billabong | is: marca
Quiksilver | is: marca
Mormaii | is: marca
Maybelline | is: marca
# Home, school and toys
Fisher-Price | is: marca
Tramontina | is: marca, empresa
Mondial | is: marca, empresa
Black & Decker | is: marca, empresa
Ortobom | is: marca, empresa
Tilibra | is: marca, empresa
Mattel | is: marca, empresa
Hasbro | is: marca, empresa
3M | is: marca, empresa
# Shops and banks
Polishop | is: loja, empresa, marca
Mesbla | is: loja, empresa, marca
C6 Bank | is: banco (lugar), empresa
BTG Pactual | is: banco (lugar), empresa
American Express | is: marca, empresa
Lotomania | is: loteria (geral)
Mega da Virada | is: loteria (geral)
# Channels, newspapers and magazines
Rede Globo, TV Globo | is: canal de televisão, emissora
SBT | is: canal de televisão, emissora
Record TV, Rede Record, TV Record | is: canal de televisão, emissora
Rede Bandeirantes, TV Bandeirantes | is: canal de televisão, emissora
RedeTV | is: canal de televisão, emissora
TV Cultura | is: canal de televisão, emissora
TV Manchete, Rede Manchete | is: canal de televisão, emissora
TV Tupi | is: canal de televisão, emissora
GloboNews | is: canal de televisão
SporTV | is: canal de televisão
Multishow | is: canal de televisão
GNT | is: canal de televisão
Telecine | is: canal de televisão
MTV | is: canal de televisão
ESPN | is: canal de televisão
CNN | is: canal de televisão
HBO | is: canal de televisão
Cartoon Network | is: canal de televisão
Nickelodeon | is: canal de televisão
Disney Channel | is: canal de televisão
Discovery Channel | is: canal de televisão
Discovery Kids | is: canal de televisão
Animal Planet | is: canal de televisão
History Channel | is: canal de televisão
BBC | is: emissora
Jovem Pan | is: emissora
Revista Veja | is: revista
Revista Capricho | is: revista
# Clubs and teams
Atlético de Madrid, Atlético de Madri | is: time de futebol
Inter de Milão, Internazionale | is: time de futebol
Borussia Dortmund | is: time de futebol
Bayer Leverkusen | is: time de futebol
Tottenham | is: time de futebol
Napoli | is: time de futebol
Lazio | is: time de futebol
Fiorentina | is: time de futebol
Olympique de Marseille, Olympique de Marselha | is: time de futebol
Galatasaray | is: time de futebol
Fenerbahçe | is: time de futebol
Al-Hilal | is: time de futebol
Al-Nassr | is: time de futebol
Inter Miami | is: time de futebol
Peñarol | is: time de futebol
Colo-Colo | is: time de futebol
Cerro Porteño | is: time de futebol
LDU | is: time de futebol
San Lorenzo | is: time de futebol
Aston Villa | is: time de futebol
PSV, PSV Eindhoven | is: time de futebol
Clube do Remo | is: time de futebol
Atlético Goianiense, Atlético-GO | is: time de futebol
Portuguesa de Desportos | is: time de futebol
CRB | is: time de futebol
CSA | is: time de futebol
Sampaio Corrêa | is: time de futebol
Novorizontino | is: time de futebol
XV de Piracicaba | is: time de futebol
Los Angeles Lakers, Lakers | is: time
Chicago Bulls | is: time
Boston Celtics, Celtics | is: time
Golden State Warriors | is: time
Miami Heat | is: time
Harlem Globetrotters | is: time
New York Yankees | is: time
New England Patriots | is: time
All Blacks | is: time
Acadêmicos do Salgueiro | is: escola de samba
Unidos de Vila Isabel | is: escola de samba
Acadêmicos do Grande Rio | is: escola de samba
# Competitions
Copa do Brasil | is: campeonato
Copa América | is: campeonato
Eurocopa | is: campeonato
Premier League | is: campeonato
La Liga, Campeonato Espanhol | is: campeonato
Bundesliga, Campeonato Alemão | is: campeonato
Mundial de Clubes | is: campeonato
Copa das Confederações | is: campeonato
Copa Sul-Americana | is: campeonato
Campeonato Paulista, Paulistão | is: campeonato
Campeonato Carioca, Cariocão | is: campeonato
Copa do Nordeste | is: campeonato
NBA | is: campeonato
NFL | is: campeonato
US Open | is: campeonato
Copa Davis | is: campeonato
MotoGP | is: campeonato
Super Bowl | is: competição
Paralimpíadas, Jogos Paralímpicos | is: competição
Jogos Pan-Americanos | is: competição
Olimpíadas de Inverno, Jogos Olímpicos de Inverno | is: competição
Tour de France, Volta da França | is: competição
Corrida de São Silvestre | is: competição
Rally Dakar, Paris-Dakar | is: competição
X Games | is: competição
# Prizes and festivals
Framboesa de Ouro | is: prêmio (geral)
Bafta | is: prêmio (geral)
Rock in Rio | is: festival
Lollapalooza | is: festival
Tomorrowland | is: festival
Coachella | is: festival
Festival de Cannes | is: festival
Festival de Gramado | is: festival
Festival de Parintins | is: festival
Eurovision | is: festival
Planeta Atlântida | is: festival
Oktoberfest | is: festival
Comic Con | is: evento
CCXP | is: evento
Met Gala | is: evento
São Paulo Fashion Week, SPFW | is: evento
Bienal do Livro | is: evento
Virada Cultural | is: evento
Black Friday | is: evento
Círio de Nazaré | is: festa
Festa do Peão de Barretos | is: festa
Festa da Uva | is: festa
Lavagem do Bonfim | is: festa
# History
Primeira Guerra Mundial, Primeira Guerra, 1ª Guerra Mundial | is: guerra
Segunda Guerra Mundial, Segunda Guerra, 2ª Guerra Mundial | is: guerra
Guerra do Vietnã | is: guerra
Guerra da Coreia | is: guerra
Guerra do Golfo | is: guerra
Guerra do Iraque | is: guerra
Guerra das Malvinas | is: guerra
Guerra de Troia | is: guerra
Guerra dos Cem Anos | is: guerra
Guerra de Secessão, Guerra Civil Americana | is: guerra
Guerra Civil Espanhola | is: guerra
Guerra do Paraguai, Guerra da Tríplice Aliança | is: guerra
Guerra de Canudos | is: guerra
Guerra do Contestado | is: guerra
Guerra dos Farrapos, Revolução Farroupilha | is: guerra, revolução, revolta
Revolução Francesa | is: revolução
Revolução Industrial | is: revolução
Revolução Russa | is: revolução
Revolução Cubana | is: revolução
Revolução dos Cravos | is: revolução
Revolta da Vacina | is: revolta
Revolta da Chibata | is: revolta
Revolta dos Malês | is: revolta
Cabanagem | is: revolta
Balaiada | is: revolta
Sabinada | is: revolta
Batalha de Waterloo | is: batalha
Batalha de Stalingrado | is: batalha
# Parties
Partido dos Trabalhadores, PT | is: partido político
PSDB | is: partido político
MDB, PMDB | is: partido político
PSOL | is: partido político
PDT | is: partido político
PCdoB | is: partido político
# More brands and companies
Rip Curl | is: marca
Hollister | is: marca
Osklen | is: marca
Malwee | is: marca
Givenchy | is: marca
Lancôme | is: marca
Garnier | is: marca
Neutrogena | is: marca
Wella | is: marca
Acrilex | is: marca
Royal Canin | is: marca
Bridgestone | is: marca
Firestone | is: marca
Lubrax | is: marca
Multilaser | is: marca
Intelbras | is: marca
Logitech | is: marca
Fujifilm | is: marca
Tectoy | is: marca
General Motors | is: empresa
General Electric | is: empresa
Siemens | is: empresa
Oracle | is: empresa
AMD | is: empresa
Konami | is: empresa
Capcom | is: empresa
Electronic Arts | is: empresa
Rockstar Games | is: empresa
Riot Games | is: empresa
Epic Games | is: empresa
Bandai | is: empresa
Sabesp | is: empresa
Cemig | is: empresa
Enel | is: empresa
Usiminas | is: empresa
Votorantim | is: empresa
Braskem | is: empresa
Klabin | is: empresa
BRF | is: empresa
Marfrig | is: empresa
PepsiCo | is: empresa
Procter & Gamble | is: empresa
Monsanto | is: empresa
Embratel | is: empresa
DHL | is: empresa
CVC | is: empresa
Ultragaz | is: empresa
Columbia Pictures | is: empresa
20th Century Fox | is: empresa
Metro-Goldwyn-Mayer, MGM | is: empresa
Som Livre | is: empresa
Editora Abril | is: empresa
Companhia das Letras | is: empresa
Neuralink | is: empresa
Blue Origin | is: empresa
Datafolha | is: empresa
Herbalife | is: empresa
Hinode | is: empresa
Amil | is: empresa
Hapvida | is: empresa
Avianca | is: companhia aérea
Transbrasil | is: companhia aérea
Pan Am | is: companhia aérea
Qatar Airways | is: companhia aérea
British Airways | is: companhia aérea
Ryanair | is: companhia aérea
KLM | is: companhia aérea
Aerolíneas Argentinas | is: companhia aérea
Google Fotos | is: aplicativo
Google Classroom | is: aplicativo
Play Store, Google Play | is: aplicativo
App Store | is: aplicativo
iTunes | is: aplicativo
iCloud | is: aplicativo
AutoCAD | is: aplicativo
CorelDraw | is: aplicativo
Trello | is: aplicativo
Winamp | is: aplicativo
WinRAR | is: aplicativo
eMule | is: aplicativo
Badoo | is: aplicativo
Happn | is: aplicativo
Cabify | is: aplicativo
Caixa Tem | is: aplicativo
Wattpad | is: aplicativo
WeChat | is: aplicativo
Kahoot | is: aplicativo
Webmotors | is: site
Estante Virtual | is: site
TudoGostoso | is: site
Cifra Club | is: site
GitHub | is: site
Flickr | is: site
Vimeo | is: site
Baixaki | is: site
BandNews TV | is: canal de televisão
Record News | is: canal de televisão
CNN Brasil | is: canal de televisão
Fox News | is: canal de televisão
Canal Brasil | is: canal de televisão
Canal Futura | is: canal de televisão
Canal Rural | is: canal de televisão
Gloob | is: canal de televisão
Jetix | is: canal de televisão
Fox Kids | is: canal de televisão
Disney Junior | is: canal de televisão
Warner Channel | is: canal de televisão
Comedy Central | is: canal de televisão
TV Senado | is: canal de televisão
TV Brasil | is: canal de televisão
Rede Vida | is: canal de televisão
# More clubs and events
Newcastle United | is: time de futebol
West Ham | is: time de futebol
Leicester City | is: time de futebol
Athletic Bilbao | is: time de futebol
Real Sociedad | is: time de futebol
Real Betis, Betis | is: time de futebol
Villarreal | is: time de futebol
Sampdoria | is: time de futebol
Schalke 04 | is: time de futebol
RB Leipzig | is: time de futebol
Feyenoord | is: time de futebol
Shakhtar Donetsk, Shakhtar | is: time de futebol
Besiktas | is: time de futebol
Vélez Sarsfield | is: time de futebol
Newell's Old Boys | is: time de futebol
Rosario Central | is: time de futebol
Atlético Nacional | is: time de futebol
Al-Ittihad | is: time de futebol
LA Galaxy | is: time de futebol
Mazembe | is: time de futebol
Paraná Clube | is: time de futebol
América de Natal | is: time de futebol
Tuna Luso | is: time de futebol
Inter de Limeira | is: time de futebol
Brasil de Pelotas | is: time de futebol
New York Knicks | is: time
San Antonio Spurs | is: time
Cleveland Cavaliers | is: time
Kansas City Chiefs | is: time
Dallas Cowboys | is: time
Green Bay Packers | is: time
Boston Red Sox | is: time
Campeonato Mineiro | is: campeonato
Campeonato Gaúcho | is: campeonato
Campeonato Italiano | is: campeonato
Liga Europa, Europa League | is: campeonato
Copa do Rei | is: campeonato
Supercopa do Brasil | is: campeonato
Recopa Sul-Americana | is: campeonato
Aberto da Austrália, Australian Open | is: campeonato
NBB | is: campeonato
Rally dos Sertões | is: competição
500 Milhas de Indianápolis | is: competição
24 Horas de Le Mans | is: competição
GP de Mônaco, Grande Prêmio de Mônaco | is: competição
Giro d'Italia | is: competição
Maratona de Nova York | is: competição
Burning Man | is: festival
Festival de Veneza | is: festival
Festival de Berlim, Berlinale | is: festival
Festival de Sundance | is: festival
Hollywood Rock | is: festival
João Rock | is: festival
Campus Party | is: evento
Brasil Game Show | is: evento
Anime Friends | is: evento
Salão do Automóvel | is: evento
Agrishow | is: evento
Expointer | is: evento
Jornada Mundial da Juventude | is: evento
Marcha para Jesus | is: evento
Semana de Arte Moderna, Semana de 22 | is: evento
Guerra da Cisplatina | is: guerra
Guerra do Afeganistão | is: guerra
Revolução Constitucionalista, Revolução de 32 | is: revolução
Revolução de 30, Revolução de 1930 | is: revolução
Revolução Americana | is: revolução
Revolução Mexicana | is: revolução
Revolução Chinesa | is: revolução
Revolução Gloriosa | is: revolução
# Makers that are also known by their products or shops
Nike | is: marca, empresa
Adidas | is: marca, empresa
Reebok | is: marca, empresa
Asics | is: marca, empresa
New Balance | is: marca, empresa
Mizuno | is: marca, empresa
Vans | is: marca, empresa
Crocs | is: marca, empresa
Birkenstock | is: marca, empresa
Timberland | is: marca, empresa
Oakley | is: marca, empresa
Levi's | is: marca, empresa
Lupo | is: marca, empresa
Louis Vuitton | is: marca, empresa
Chanel | is: marca, empresa
Dior | is: marca, empresa
Versace | is: marca, empresa
Armani | is: marca, empresa
Samsonite | is: marca, empresa
Rolex | is: marca, empresa
Casio | is: marca, empresa
Swatch | is: marca, empresa
Seiko | is: marca, empresa
Cartier | is: marca, empresa
Swarovski | is: marca, empresa
Montblanc | is: marca, empresa
Bic | is: marca, empresa
Faber-Castell | is: marca, empresa
Samsung | is: marca, empresa
Motorola | is: marca, empresa
Xiaomi | is: marca, empresa
Nokia | is: marca, empresa
Huawei | is: marca, empresa
BlackBerry | is: marca, empresa
LG | is: marca, empresa
Sony | is: marca, empresa
Philips | is: marca, empresa
Panasonic | is: marca, empresa
Dell | is: marca, empresa
Lenovo | is: marca, empresa
Acer (empresa) | is: marca, empresa
Asus | is: marca, empresa
HP | is: marca, empresa
Epson | is: marca, empresa
JBL | is: marca, empresa
Canon | is: marca, empresa
Nikon | is: marca, empresa
Kodak | is: marca, empresa
GoPro | is: marca, empresa
Duracell | is: marca, empresa
Electrolux | is: marca, empresa
Brastemp | is: marca, empresa
Arno | is: marca, empresa
Lorenzetti | is: marca, empresa
Nintendo | is: marca, empresa
Atari | is: marca, empresa
Lego | is: marca, empresa
Volkswagen | is: marca, empresa
Fiat | is: marca, empresa
Chevrolet | is: marca, empresa
Ford | is: marca, empresa
Toyota | is: marca, empresa
Honda | is: marca, empresa
Hyundai | is: marca, empresa
Renault | is: marca, empresa
Peugeot | is: marca, empresa
Citroën | is: marca, empresa
Nissan | is: marca, empresa
Mitsubishi | is: marca, empresa
Kia | is: marca, empresa
BMW | is: marca, empresa
Mercedes-Benz | is: marca, empresa
Audi | is: marca, empresa
Volvo | is: marca, empresa
Rolls-Royce | is: marca, empresa
Bentley | is: marca, empresa
Alfa Romeo | is: marca, empresa
Tesla | is: marca, empresa
BYD | is: marca, empresa
Ferrari | is: marca, empresa
Porsche | is: marca, empresa
Lamborghini | is: marca, empresa
Maserati | is: marca, empresa
Bugatti | is: marca, empresa
McLaren | is: marca, empresa
Aston Martin | is: marca, empresa
Land Rover | is: marca, empresa
Subaru | is: marca, empresa
Mazda | is: marca, empresa
Chery | is: marca, empresa
Chrysler | is: marca, empresa
Scania | is: marca, empresa
Iveco | is: marca, empresa
Harley-Davidson | is: marca, empresa
Yamaha | is: marca, empresa
Kawasaki | is: marca, empresa
Suzuki | is: marca, empresa
Ducati | is: marca, empresa
Caloi | is: marca, empresa
Monark | is: marca, empresa
Pirelli | is: marca, empresa
Michelin | is: marca, empresa
Goodyear | is: marca, empresa
John Deere | is: marca, empresa
Boeing | is: marca, empresa
Airbus | is: marca, empresa
Embraer | is: marca, empresa
Coca-Cola | is: marca, empresa
Pepsi | is: marca, empresa
Red Bull | is: marca, empresa
Heineken | is: marca, empresa
Nestlé | is: marca, empresa
Danone | is: marca, empresa
Yakult | is: marca, empresa
Parmalat | is: marca, empresa
Itambé | is: marca, empresa
Bauducco | is: marca, empresa
Barilla | is: marca, empresa
Nissin | is: marca, empresa
Wickbold | is: marca, empresa
Heinz | is: marca, empresa
Kellogg's | is: marca, empresa
Lacta | is: marca, empresa
Lindt | is: marca, empresa
Hershey's | is: marca, empresa
Kopenhagen | is: marca, empresa
Cacau Show | is: marca, empresa
Kibon | is: marca, empresa
Elma Chips | is: marca, empresa
Melitta | is: marca, empresa
Nespresso | is: marca, empresa
Colgate | is: marca, empresa
Avon | is: marca, empresa
Natura | is: marca, empresa
O Boticário | is: marca, empresa
Ypê | is: marca, empresa
Pfizer | is: marca, empresa
AstraZeneca | is: marca, empresa
Mastercard | is: marca, empresa
Fender | is: marca, empresa
Google (empresa) | is: marca, empresa
Netflix (empresa) | is: marca, empresa
Spotify (empresa) | is: marca, empresa
Uber (empresa) | is: marca, empresa
Amazon | is: marca, empresa
Mercado Livre | is: marca, empresa
Shopee | is: marca, empresa
Shein | is: marca, empresa
McDonald's | is: marca, empresa
Burger King | is: marca, empresa
Starbucks | is: marca, empresa
Subway | is: marca, empresa
KFC | is: marca, empresa
Pizza Hut | is: marca, empresa
Domino's | is: marca, empresa
Habib's | is: marca, empresa
Carrefour | is: marca, empresa
Walmart | is: marca, empresa
Assaí | is: marca, empresa
Magazine Luiza | is: marca, empresa
Casas Bahia | is: marca, empresa
Lojas Americanas | is: marca, empresa
Havan | is: marca, empresa
Renner | is: marca, empresa
C&A | is: marca, empresa
Zara | is: marca, empresa
Hering | is: marca, empresa
Ikea | is: marca, empresa
Shell | is: marca, empresa
Nubank | is: marca, empresa
Itaú | is: marca, empresa
Bradesco | is: marca, empresa
Santander | is: marca, empresa
# Brands that are no company of their own
Havaianas | is: marca
All Star | is: marca
Olympikus | is: marca
Ray-Ban | is: marca
Fanta | is: marca
Sprite | is: marca
Guaraná Antarctica | is: marca
Gatorade | is: marca
Skol | is: marca
Brahma | is: marca
Budweiser | is: marca
Smirnoff | is: marca
Johnnie Walker | is: marca
Nescau | is: marca
Toddy | is: marca
Nescafé | is: marca
Nutella | is: marca
Oreo | is: marca
Doritos | is: marca
Cheetos | is: marca
Ruffles | is: marca
Pringles | is: marca
Hellmann's | is: marca
Omo | is: marca
Dove | is: marca
Nivea | is: marca
Rexona | is: marca
Pantene | is: marca
Palmolive | is: marca
Oral-B | is: marca
Pampers | is: marca
Huggies | is: marca
Suvinil | is: marca
Marlboro | is: marca
Hot Wheels | is: marca
PlayStation | is: marca
Xbox | is: marca

[lugar]
+Santander, Banco Santander
+Domino's, Domino's Pizza
+Assaí, Assaí Atacadista
