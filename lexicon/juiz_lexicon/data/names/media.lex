format: 1
# Newspapers, magazines, channels, studios and publishers.
[names]
# Newspapers
O Estado de São Paulo, Jornal do Brasil, Jornal da Tarde, Folha da Tarde, Folha da Manhã, Notícias Populares, Diário Popular, Diário de São Paulo, Agora São Paulo, Gazeta Mercantil, Jornal de Brasília, Super Notícia
Diário do Comércio, Tribuna de Minas, Correio do Povo, Diário Gaúcho, Jornal do Comércio, Diário Catarinense, Gazeta do Povo, Folha de Londrina, Tribuna do Paraná, Jornal do Commercio, Diario de Pernambuco, Folha de Pernambuco
Diário do Nordeste, Tribuna do Norte, Correio da Paraíba, Gazeta de Alagoas, Correio da Bahia, Tribuna da Bahia, Diário do Pará, Correio do Estado, Correio Popular, Diário do Grande ABC, Jornal Extra, Jornal O Dia
Correio da Manhã, Tribuna da Imprensa, Diário Carioca, Diário de Notícias, Jornal de Notícias, Jornal dos Sports, Gazeta Esportiva, Gazeta do Rio de Janeiro, Diário Oficial da União, Folha Universal, Brasil de Fato, Diários Associados
The Washington Post, The Wall Street Journal, USA Today, Los Angeles Times, New York Post, Boston Globe, Chicago Tribune, Miami Herald, The Times, Daily Mail, Daily Mirror, The Independent
The Telegraph, Financial Times, Le Monde Diplomatique, Le Figaro, L'Équipe, Charlie Hebdo, La Vanguardia, Mundo Deportivo, Clarín, El Mercurio, Corriere della Sera
La Repubblica, La Gazzetta dello Sport, Gazzetta dello Sport, L'Osservatore Romano, Der Spiegel, Pravda, Haaretz, Asahi Shimbun, Diário da Manhã, Diário da Noite, Diário de Minas, Diário de Natal
Diário de Cuiabá, Diário da Região, Diário de Santa Maria, Diário do Amazonas, Diário do Rio, Folha de Boa Vista, Folha do Norte, Folha Dirigida, Folha Vitória, Gazeta de Notícias, Jornal da Paraíba, Jornal do Tocantins
Jornal de Santa Catarina, Jornal de Piracicaba, Jornal NH, Jornal O Tempo, Jornal O Povo, Jornal A Tarde, Jornal Lance, Meio Norte, Monitor Mercantil, Brasil Econômico, Meio & Mensagem, Lampião da Esquina
Aurora Fluminense, A Província de São Paulo, Diário da República, Jornal de Angola, Página 12, Tuttosport, Corriere dello Sport, Daily Telegraph, Sunday Times, News of the World, Chicago Sun-Times, Jerusalem Post
China Daily, South China Morning Post, Times of India, Frankfurter Allgemeine, Süddeutsche Zeitung
# Magazines
Veja São Paulo, Vejinha, Revista Época, Época Negócios, CartaCapital, Revista Exame, IstoÉ Dinheiro, Você S/A, Revista Piauí, Revista Oeste, Caros Amigos, Revista Manchete
O Cruzeiro, Revista Realidade, Revista do Rádio, O Tico-Tico, Fon-Fon, Revista Placar, Autoesporte, Todateen, Revista Contigo, Tititi, Revista Quem
Revista Claudia, Harper's Bazaar, Vanity Fair, Men's Health, Women's Health, Casa Claudia, Casa Vogue, Revista Galileu, Ciência Hoje, Ciência Hoje das Crianças
Aventuras na História, Guia do Estudante, Reader's Digest, Revista Seleções, G Magazine, Revista Trip, Bizz, Revista Mad, Nintendo World, Ação Games, SuperGamePower, Revista Coquetel
Casseta Popular, Shonen Jump, Revista Time, Newsweek, The New Yorker, Hollywood Reporter, Sports Illustrated, France Football, Paris Match, Cahiers du Cinéma, Scientific American, The Lancet
Harvard Business Review, Guinness World Records, Enciclopédia Barsa, Enciclopédia Britânica, Larousse, Dicionário Aurélio, Caldas Aulete, Priberam, Lonely Planet, Revista Sexy, Revista VIP, Revista Manequim
Revista Crescer, Revista Bravo, Revista Cult, Revista Set, Revista Herói, Revista Fluir, Revista Ilustrada, Revista Senhor, Revista Planeta, Revista Fórum, Revista dos Tribunais, Revista de Antropofagia
Pesquisa Fapesp, Info Exame, PC World, PC Magazine, Motor Show, Almanaque Fontoura, Rock Brigade, Roadie Crew, Business Insider, Businessweek
Foreign Affairs, Entertainment Weekly, Architectural Digest, Popular Mechanics, New Scientist, New England Journal of Medicine, Famitsu
# Television channels and streaming
Grupo Globo, Organizações Globo, Globo Filmes, Globosat, BandNews, BandSports, Sistema Brasileiro de Televisão, Rede Tupi, TV Excelsior, TV Rio, TV Paulista, TV Gazeta
TV Escola, TV Câmara, TV Justiça, TV Aparecida, TV Canção Nova, TV Novo Tempo, Rede Século 21, Rede Minas, TV Rá-Tim-Bum, Canal Viva, Canal Off, Canal do Boi
Canal Sony, Canal Combate, Terra Viva, Arte 1, Gloobinho, Megapix, Telecine Pipoca, Telecine Cult, RBS TV, EPTV, TV TEM, TV Bahia
TV Verdes Mares, TV Anhanguera, TV Liberal, Rede Amazônica, TV Vanguarda, TV Tribuna, TV Morena, TV Centro América, TV Mirante, TV Alterosa, TV Jornal, TV Diário
TV Integração, InterTV, Rede Massa, Jovem Pan News, MTV Brasil, ESPN Brasil, Fox Sports, Disney XD, Nick Jr, Tooncast, Cartoonito, Adult Swim
Toonami, Universal Channel, Studio Universal, Syfy, Cinemax, Nat Geo, Discovery Home & Health, Investigação Discovery, Esporte Interativo, TNT Sports, Eurosport
Sky News, Sky Sports, Euronews, BBC News, BBC Brasil, Deutsche Welle, France 24, TV5 Monde, TV Azteca, Telemundo, Univision, Telefe
Venevisión, Telesur, Bloomberg, CazéTV, Apple TV Plus, Star Plus, Amazon Prime Video, Hulu, Mubi, Pluto TV, PlayPlus, Looke
Viki, Funimation, Brasil Paralelo, TV Itacolomi, TV Continental, TV Educativa, TV Universitária, TV Assembleia, TV Evangelizar, TV Pai Eterno, TV Aratu, TV Itapoan
TV Correio, TV Cabo Branco, TV Sergipe, TV Clube, TV Jangadeiro, TV Pampa, TV Fronteira, TV Rio Sul, TV Asa Branca, TV A Crítica, TV Cidade Verde, TV Pajuçara
Rede Mulher, Rede Família, Rede Brasil, Rede Gospel, Rede OM, SescTV, SBT News, Canal Gov, Canal Saúde, Canal Bis, Canal Curta, Canal Plus
Canal Goat, PlayTV, Fish TV, Sexy Hot, Telecine Premium, Telecine Action, HBO Go, Discovery Turbo, Discovery Science, Paramount Network, Sony Channel, Star Channel
Baby TV, ZooMoo, TV Tokyo, Fuji TV, Channel 4, Antena 3, Telecinco, Mediaset, Caracol Televisión, Russia Today, Sport TV, beIN Sports
Globo Internacional, Globo Nordeste, Globo Minas
# Radio, agencies and news sites
Rádio Globo, Rádio Tupi, Super Rádio Tupi, Rádio Bandeirantes, Rádio Gaúcha, Rádio Guaíba, Rádio Itatiaia, Rádio Record, Rádio Eldorado, Rádio Cultura, Rádio MEC, Rádio Mayrink Veiga
Rádio Cidade, Rádio Disney, Rádio Mix, Rádio Vaticano, Rádio Senado, Rádio Aparecida, BandNews FM, Band FM, Mix FM, Alpha FM, Kiss FM, Nativa FM
Nova Brasil FM, Antena 1, Transamérica, Energia 97, FM O Dia, Fluminense FM, Voz da América, Hora do Brasil, Reuters, Associated Press, France-Presse, Agência Brasil
Agência Estado, Agência Lupa, Agência Pública, Agência Senado, Folhapress, Xinhua, Poder360, O Antagonista, Congresso em Foco, Nexo Jornal, The Intercept, Mídia Ninja
Brasil 247, Portal Terra, InfoMoney, ConJur, Tecmundo, TechTudo, Canaltech, Olhar Digital, Tecnoblog, Gizmodo, TechCrunch, BuzzFeed
HuffPost, Catraca Livre, Hypeness, Kibe Loco, Jovem Nerd, Purepeople, OFuxico, Gshow, Papelpop, Meu Timão, Universo Online
America Online, Nielsen, Gallup, Ipsos, Quaest, Paraná Pesquisas, AtlasIntel, Ogilvy, McCann, W/Brasil, AlmapBBDO
# Studios, labels and publishers
Universal Pictures, Paramount Pictures, Sony Pictures, Walt Disney Pictures, Marvel Studios, 20th Century Studios, New Line Cinema, Miramax, Lionsgate, United Artists, TriStar, Amblin
Blumhouse, A24, Blue Sky Studios, Aardman, Ghibli, Cinecittà, Pathé, Gaumont, Atlântida Cinematográfica, Cinédia
Embrafilme, O2 Filmes, Conspiração Filmes, Paris Filmes, Endemol, Mauricio de Sousa Produções, Time Warner, Viacom, KondZilla, Furacão 2000, GR6
Sony Music, Warner Music, Universal Music, PolyGram, Odeon, Decca, Capitol Records, Atlantic Records, Columbia Records, Virgin Records, Def Jam, Sub Pop
Deutsche Grammophon, Biscoito Fino, Deckdisc, MK Music, Vevo, Live Nation, Hybe, Grupo Abril, Grupo Folha, Editora Globo, Editora Record, Editora Ática
Editora Moderna, Editora Vozes, Editora Saraiva, Editora Melhoramentos, Editora Rocco, Editora Intrínseca, Editora Sextante, Editora 34, Ediouro, Nova Fronteira, José Olympio, Martins Fontes
Martin Claret, Cosac Naify, Boitempo, Zahar, L&PM, DarkSide Books, Scipione, Paulus, Edições Paulinas, Ebal, Círculo do Livro, Penguin Books
Penguin Random House, HarperCollins, Gallimard, Taschen, Elsevier, Pearson, Shueisha, Kodansha, Image Comics
