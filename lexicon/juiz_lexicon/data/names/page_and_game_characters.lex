format: 1
# Characters of books, plays, comics, manga and games.

[names]
# Brazilian and Portuguese literature
Bento Santiago, José Dias, Prima Justina, Virgília, Rubião, Simão Bacamarte, Conselheiro Aires, Aurélia Camargo, Fernando Seixas, Rita Baiana, João Romão, Bertoleza
Leonardo Pataca, Major Vidigal, Ricardo Coração dos Outros, Sinhá Vitória, Cachorra Baleia, Paulo Honório, Riobaldo, Diadorim, Zé Bebelo, Joca Ramiro, Miguilim, Manuelzão
Augusto Matraga, Macabéa, Olímpico de Jesus, Rodrigo S.M., Pedro Bala, Sem-Pernas, Volta Seca, Nacib, Pedro Archanjo, Antônio Balduíno, Capitão Rodrigo
Rodrigo Cambará, Bibiana Terra, Pedro Missioneiro, Maria Moura, Vitorino Papa-Rabo, Venceslau Pietro Pietra, Blau Nunes, Quaderna, Belonísia, Ed Mort, Dora Avante, Minguinho
Beremiz Samir, Tia Zulmira, Príncipe Escamado, Doutor Caramujo, Professora Maluquinha, Conselheiro Acácio, Carlos da Maia, João da Ega, Padre Amaro, Simão Botelho, Blimunda, Baltasar Sete-Sóis
Velho do Restelo, Bernardo Soares
# World literature and the stage
Dulcineia, Dulcineia del Toboso, Rocinante, Elizabeth Bennet, Mr. Darcy, Sr. Darcy, Emma Woodhouse, Heathcliff, Catherine Earnshaw, Emma Bovary, Raskólnikov, Príncipe Míchkin
Ivan Karamázov, Conde Vronski, Natasha Rostova, Ivan Ilitch, Gregor Samsa, Josef K., Meursault, Julien Sorel, Edmond Dantès, Abade Faria, Milady de Winter, Javert
Cosette, Fantine, Gavroche, Éponine, Claude Frollo, Phileas Fogg, Passepartout, Professor Lidenbrock, Capitão Ahab, Queequeg, Huckleberry Finn, Long John Silver
Jim Hawkins, Dr. Jekyll, Mr. Hyde, Victor Frankenstein, Mina Harker, Jonathan Harker, Renfield, Lord Henry, Miss Havisham, Fagin, Jacob Marley, Jay Gatsby
Daisy Buchanan, Holden Caulfield, Atticus Finch, Scout Finch, Jo March, Humbert Humbert, Leopold Bloom, Molly Bloom, Stephen Dedalus, Winston Smith, Grande Irmão, Guy Montag
Aureliano Buendía, José Arcadio Buendía, Úrsula Iguarán, Melquíades, Florentino Ariza, Fermina Daza, Santiago Nasar, Guilherme de Baskerville, Werther, Mefistófeles, Pangloss, Pantagruel
Lady Macbeth, Desdêmona, Shylock, Teobaldo, Frei Lourenço, Yorick, Titânia, Oberon, Caliban, Cordélia, Petruchio
Harpagão, Fígaro, Papageno, Blanche DuBois, Godot, Christine Daaé, Irene Adler, Mycroft Holmes, Inspetor Lestrade, Auguste Dupin, Comissário Maigret, Padre Brown
Philip Marlowe, Sam Spade, Tom Ripley, Nancy Drew, Capitão Hastings, Lisbeth Salander, Mikael Blomkvist, Cormoran Strike, Allan Quatermain, Sandokan, Barão de Münchhausen, Cthulhu
Nyarlathotep, Arthur Dent, Ford Prefect, Zaphod Beeblebrox, Hari Seldon, Roland Deschain, Randall Flagg, Annie Wilkes, Liesel Meminger, Augustus Waters, Evelyn Hugo, Gilbert Blythe
Lebre de Março, Tweedledee, Tweedledum, Humpty Dumpty, Rainha Branca, Jaguadarte, Veruca Salt, Senhorita Trunchbull, Doutor Dolittle, Conde Olaf, Violet Baudelaire, Klaus Baudelaire
Rowley Jefferson, Rodrick Heffley, Bastian Balthazar Bux, Lyra Belacqua, Lúcia Pevensie, Edmundo Pevensie, Susana Pevensie, Pedro Pevensie, Ripchip, Annabeth Chase, Grover Underwood, Nico di Angelo
Luke Castellan, Thalia Grace, Leo Valdez, Jason Grace, Gale Hawthorne, Haymitch Abernathy, Effie Trinket, Finnick Odair, Primrose Everdeen, Tris Prior, Clary Fray, Magnus Bane
Rhysand, Kaz Brekker, Kvothe, Alice Cullen, Carlisle Cullen, Théoden, Denethor, Meriadoc Brandebuque, Peregrin Tûk, Tom Bombadil
Isildur, Morgoth, Fëanor, Lúthien, Celebrimbor, Laracna, Gríma Língua de Cobra, Beorn, Fred Weasley, Jorge Weasley, Arthur Weasley
Percy Weasley, Fleur Delacour, Vítor Krum, Ninfadora Tonks, Gilderoy Lockhart, Horácio Slughorn, Sibila Trelawney, Argo Filch, Narcisa Malfoy, Pedro Pettigrew, Tiago Potter, Lílian Potter
Duda Dursley, Tia Petúnia, Tio Válter, Rita Skeeter, Cornélio Fudge, Olivaras, Godric Gryffindor, Salazar Slytherin, Aragogue, Fawkes, Salgueiro Lutador, João Pequeno
Frei Tuck, Lady Marian, Xerife de Nottingham, Dom Ratão, Mamãe Gansa
# Comics
Seu Cebola, Dona Cebola, Maria Cebolinha, Seu Sousa, Nimbus, Titi, Carminha Frufru, Quinzinho, Xabéu, Monicão, Manfredo, Bugu
Seu Juca, Nhô Lau, Zé da Roça, Vó Dita, Dona Marocas, Giserda, Muminho, Cranicola, Thuga, Rei Leonino, Coelho Caolho, Rita Najura
Zecão, Geraldão, Rê Bordosa, Bob Cuspe, Meiaoito, Overman, Fradim, O Amigo da Onça, Radicci, Supermãe, Jeremias o Bom, Reco-Reco Bolão e Azeitona
Nhô Quim, Manolito, Susanita, Miguelito, Susie Derkins, Lucy van Pelt, Linus van Pelt, Jon Arbuckle, Sargento Tainha, Eddie Sortudo, Panoramix
Ideiafix, Abracurcix, Chatotorix, Professor Girassol, Dupond e Dupont, Bianca Castafiore, Irmãos Dalton, Rantanplan, Marsupilami, Kit Carson, Brucutu, Pafúncio
Brasinha, Rorschach, Dr. Manhattan, Ozymandias, John Constantine, Juiz Dredd, Red Sonja, Vampirella, Ramona Flowers
# Manga
Videl, Hashirama, Deidara, Konohamaru, Killer Bee, Kabuto, Zabuza, Jinbe, Boa Hancock, Aiolia de Leão, Camus de Aquário, Aldebaran de Touro
Armin Arlert, Erwin Smith
# Nintendo and platform games
Waluigi, Princesa Daisy, Rosalina, Toadette, Bowser Jr., Goomba, Koopa, Koopa Troopa, Shy Guy, Lakitu, Bob-omb
Kamek, Bullet Bill, Chain Chomp, Dry Bones, Planta Piranha, Baby Mario, Diddy Kong, Dixie Kong, Cranky Kong, Funky Kong, King K. Rool
Skull Kid, Meta Knight, Rei Dedede, Waddle Dee, Fox McCloud, Captain Falcon, Olimar, Tom Nook, K.K. Slider, Amy Rose
Metal Sonic, Super Sonic, Silver the Hedgehog, Rouge the Bat, Dr. Wily, Dr. Light, Proto Man, Coco Bandicoot, Neo Cortex, Aku Aku, Daxter, Mugman
Simon Belmont, Trevor Belmont, Richter Belmont
# Pokémon species
Ivysaur, Wartortle, Metapod, Butterfree, Weedle, Kakuna, Beedrill, Pidgeotto, Pidgeot, Rattata, Raticate, Spearow
Fearow, Ekans, Arbok, Sandshrew, Nidoran, Nidoking, Nidoqueen, Clefairy, Vulpix, Ninetales, Golbat, Oddish
Vileplume, Diglett, Dugtrio, Golduck, Mankey, Primeape, Growlithe, Arcanine, Poliwag, Poliwhirl, Kadabra, Machop
Machoke, Machamp, Bellsprout, Tentacool, Tentacruel, Geodude, Ponyta, Rapidash, Slowpoke, Slowbro, Magnemite, Farfetch'd
Cloyster, Gastly, Drowzee, Hypno, Krabby, Voltorb, Exeggutor, Cubone, Marowak, Hitmonlee
Hitmonchan, Lickitung, Koffing, Weezing, Rhyhorn, Rhydon, Chansey, Kangaskhan, Horsea, Staryu, Starmie
Mr. Mime, Scyther, Jynx, Electabuzz, Magmar, Pinsir, Tauros, Vaporeon, Jolteon, Flareon, Porygon, Aerodactyl
Articuno, Zapdos, Moltres, Dratini, Dragonair, Chikorita, Cyndaquil, Typhlosion, Totodile, Feraligatr, Marill, Sudowoodo
Espeon, Umbreon, Wobbuffet, Steelix, Scizor, Heracross, Tyranitar, Raikou, Entei, Suicune, Ho-Oh, Celebi
Treecko, Sceptile, Torchic, Blaziken, Mudkip, Swampert, Gardevoir, Absol, Salamence, Metagross, Latias, Latios
Kyogre, Groudon, Jirachi, Deoxys, Turtwig, Chimchar, Infernape, Piplup, Bidoof, Garchomp, Leafeon, Glaceon
Dialga, Palkia, Giratina, Darkrai, Snivy, Oshawott, Zoroark, Reshiram, Zekrom, Froakie, Fennekin, Sylveon
Rowlet, Litten, Incineroar, Mimikyu, Scorbunny, Grookey, Sobble, Sprigatito, Fuecoco, Quaxly
# Other video games
Akuma, M. Bison, Sagat, Cammy, E. Honda, Kitana, Mileena, Johnny Cage, Sonya Blade, Kung Lao, Shao Kahn, Shang Tsung
Baraka, Noob Saibot, Quan Chi, Cyrax, Sektor, Ermac, Sindel, Terry Bogard, Mai Shiranui, Kyo Kusanagi, Iori Yagami
Geese Howard, Heihachi, Kazuya Mishima, Jin Kazama, Eddy Gordo, Yoshimitsu, Nina Williams, Morrigan, Chris Redfield, Claire Redfield, Ada Wong, Albert Wesker
Ethan Winters, Lady Dimitrescu, Pyramid Head, James Sunderland, Big Boss, Liquid Snake, Revolver Ocelot, Vergil, Tifa Lockhart, Aerith, Squall Leonhart, Tidus
Chocobo, Moogle, Riku, Atreus, Joel Miller, Aloy, Jin Sakai, Altaïr, Edward Kenway, Agente 47, Sam Fisher, Marcus Fenix
Doomguy, Doom Slayer, Gordon Freeman, G-Man, GLaDOS, Comandante Shepard, Capitão Price, Vaas Montenegro, John Marston, Dutch van der Linde, Tommy Vercetti, Niko Bellic
Big Smoke, Trevor Philips, Michael De Santa, Franklin Clinton, Ciri, Triss Merigold, Johnny Silverhand, Dovahkiin, Alduin, Vault Boy, Malenia, Radahn
Solaire, Kazuma Kiryu, Phoenix Wright, Guybrush Threepwood, Arthas, Illidan, Sylvanas, Lich King, Leeroy Jenkins, Sarah Kerrigan, D.Va
Yasuo, Teemo, Ahri, Garen, Lee Sin, Miss Fortune, Ezreal, Ekko, Akali, Master Yi, Blitzcrank
Heimerdinger, Jett, Paimon, Zhongli, Herobrine, Piglin, Ghast, Freddy Fazbear, Springtrap, Huggy Wuggy, Mommy Long Legs, CatNap
Bendy, Toriel, Flowey, Undyne, Crazy Dave, Om Nom, Allejo, Coronel Mostarda, Dona Branca, Professor Black, Senhorita Rosa, Strahd
Drizzt
# More characters
Sandslash, Nidorina, Nidorino, Clefable, Wigglytuff, Parasect, Venonat, Venomoth, Poliwrath, Weepinbell, Victreebel, Graveler
Magneton, Doduo, Dodrio, Dewgong, Shellder, Kingler, Exeggcute, Tangela, Seaking, Omanyte, Omastar
Kabutops, Meganium, Bayleef, Quilava, Croconaw, Hoothoot, Noctowl, Crobat, Mareep, Ampharos, Wooper, Quagsire
Unown, Snubbull, Sneasel, Teddiursa, Skarmory, Houndoom, Miltank, Blissey, Larvitar, Togekiss, Ralts, Gallade
Slaking, Sableye, Aggron, Wailord, Flygon, Milotic, Regirock, Registeel, Regigigas, Torterra, Empoleon
Staraptor, Luxray, Riolu, Munchlax, Rotom, Shaymin, Victini, Tepig, Hydreigon, Kyurem, Chespin, Talonflame
Xerneas, Yveltal, Zygarde, Popplio, Decidueye, Solgaleo, Lunala, Cinderace, Wooloo, Zacian, Zamazenta, Koraidon
Miraidon, Lechonk, MissingNo, Gabumon, Patamon, Greymon, WarGreymon, Garurumon, Angewomon, Tailmon, Kakarotto, Capitão Ginyu
Tao Pai Pai, Yajirobe, Zamasu, Goku Black, Sasori, Kisame, Hidan, Nagato, Tobirama, Kushina, Might Guy, Temari
Chouji, Sarada Uchiha, Mihawk, Akainu, Katakuri, Milo de Escorpião, Shura de Capricórnio, Afrodite de Peixes, Dohko de Libra, Aiolos de Sagitário, Genkai, Leorio
Meruem, Byakuya, Kenpachi, Ulquiorra, Grimmjow, Kikyo, Naraku, Shishio, Sanosuke, Giyu Tomioka, Shinobu Kocho, Akaza
Nobara, Kento Nanami, Toji Fushiguro, Suguru Geto, Uraraka, Shigaraki, Reiner Braun, Annie Leonhart, Hange Zoë, Loid Forger, Yor Forger, Joseph Joestar
Giorno Giovanna, Erza Scarlet, Lucy Heartfilia, Shoyo Hinata, Yoh Asakura, Caitlyn, Jayce, Darius, Katarina, Warwick, Malphite, Amumu
Veigar, Draven, Mordekaiser, Aatrox, Yuumi, Seraphine, Kai'Sa, Nasus, Tryndamere, Soraka
Junkrat, Kiriko, Raiden Shogun, Hu Tao, Astarion, Shadowheart, Artorias, Ranni, Godrick
Alyx Vance, Booker DeWitt, Isaac Clarke, Sam Porter Bridges, Victor Sullivan, Desmond Miles, Sadie Adler, Micah Bell, Soap MacTavish, Rebecca Chambers, Barry Burton, Heather Mason
Otacon, Zack Fair, Vincent Valentine, Yuffie, Barret Wallace, Noctis, Kefka, Xehanort, Kenshi, Kotal Kahn, Shinnok, Nightwolf
Kabal, Juri Han, Fei Long, Hwoarang, Ling Xiaoyu, Paul Phoenix, Leona Heidern, Athena Asamiya, Mike Haggar, Axel Stone, Blaze Fielding
Kazooie, Gruntilda, Urbosa, Kissy Missy, William Afton, Golden Freddy, Asriel, Mettaton, Ralsei, Monokuma, El Primo
