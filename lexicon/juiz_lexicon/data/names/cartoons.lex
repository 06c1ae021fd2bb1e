format: 1
# Titles of cartoons and anime.

[names]
# Classics
Tartaruga Touché, Plic Ploc e Chuvisco, Bibo Pai e Bóbi Filho, Olho Vivo e Faro Fino, Coelho Ricochete, Esquilo sem Grilo, Peter Potamus, Zé Buscapé, Lula Lelé, Os Impossíveis, Frankenstein Jr., Galaxy Trio
Shazzan, Mightor, Speed Buggy, Bionicão, Os Muzzarelas, Carangos e Motocas, Urso do Cabelo Duro, Ho-Ho Límpicos, Goober e os Caçadores de Fantasmas, Banana Splits, Os Flintstones nos Anos Dourados
O Pequeno Scooby-Doo, Scooby-Doo Cadê Você, O Que Há de Novo Scooby-Doo, Mistério S.A., Thundarr o Bárbaro, Alceu e Dentinho, A Formiga e o Tamanduá, Toro e Pancho, Cobrinha Azul, Merrie Melodies, Silly Symphonies, O Show do Pica-Pau
A Turma do Pica-Pau, O Show dos Looney Tunes, Duck Dodgers, Os Caçadores de Aventuras, Tico e Teco e os Defensores da Lei, Esquadrilha Parafuso, TV Quack, Os Wuzzles, O Point do Mickey, As Novas Aventuras do Ursinho Pooh, He-Man e os Defensores do Universo, She-Ra e as Princesas do Poder
BraveStarr, Galaxy Rangers, Os Centurions, Defensores da Terra, Jayce e os Guerreiros do Espaço, Jem e as Hologramas, Kissyfur, Popples, Dinosaucers, Capitão N, Denver o Dinossauro, Danger Mouse
Os Seis Biônicos, Beast Wars, Tubarões Urbanos, Esquadrão Marte, Swat Kats, As Aventuras de Babar, Os Camundongos Aventureiros, Os Animais do Bosque dos Vinténs, A Pedra dos Sonhos, Barbapapas, Doug, Os Anjinhos
Rugrats Crescidos, A Hora do Recreio, Pepper Ann, Eek the Cat, A Vida com Louie, Onde Está Carmen Sandiego
# Cable cartoons
Sheep na Cidade Grande, Mike Lu e Og, Esquadrão do Tempo, Mucha Lucha, A Vida e Aventuras de Juniper Lee, Hi Hi Puffy AmiYumi, Os Sábados Secretos, Megas XLR, Ben 10 Supremacia Alienígena, Ben 10 Omniverse, Titio Avô
OK K.O., Victor e Valentino, Mao Mao, Poderosas Magiespadas, Drama Total, Luzes Drama Ação, Johnny Test, Fionna e Cake, Regular Show, Teen Titans
Batman do Futuro, Batman a Série Animada, Projeto Zeta, Krypto o Supercão, DC Super Hero Girls, Ultimate Homem-Aranha, Esquadrão de Heróis, Spidey e Seus Amigos Espetaculares, X-Men 97, What If, The Clone Wars, A Guerra dos Clones
Star Wars Rebels, The Bad Batch, Transformers Prime, Rescue Bots, As Aventuras de Jimmy Neutron, Mundo Giz, Fanboy e Chum Chum, Sanjay e Craig, T.U.F.F. Puppy, Os Casagrandes, Kamp Koral, A Família Radical
Dave o Bárbaro, Brandy e o Sr. Bigodes, A Nova Escola do Imperador, Yin Yang Yo, Adolepeixes, Galáxia Wander, Randy Cunningham, A Lei de Milo Murphy, Molly McGee e o Fantasma, Elena de Avalor, Enrolados Outra Vez
W.I.T.C.H., Martin Mystery, Galactik Football, Sonic Boom, Sonic Prime, Hot Wheels AcceleRacers, Equestria Girls, A Amizade É Mágica, Barbie Life in the Dreamhouse, LoliRock
As Aventuras de Ladybug, Slugterrâneo, Zak Storm, Wakfu, Kid vs. Kat, Corneil e Bernie, Angry Birds Toons, Rabbids a Invasão, O Príncipe Dragão, Voltron, Kipo e os Animonstros
Acampamento Jurássico, Saúdem Todos o Rei Julien, Dragões Corrida até o Limite, Cuphead a Série
# For adults and the web
O Rei do Pedaço, King of the Hill, The Cleveland Show, Aqua Teen, Mr. Pickles, Smiling Friends, Solar Opposites, The Midnight Gospel, Paradise PD, Brickleberry, F Is for Family, Departamento de Conspirações
O Sangue de Zeus, Samurai de Olhos Azuis, A Lenda de Vox Machina, Cyberpunk Edgerunners, Comando das Criaturas, Helluva Boss, Murder Drones, Skibidi Toilet, RWBY, Salad Fingers, A Casa Animada, Celebrity Deathmatch
The Boondocks, Fudêncio e Seus Amigos, Mega Liga MTV, Sociedade da Virtude, Super Drags, Mundo Canibal, Havaianas de Pau, Irmãos Piologo
# For small children
Super Fofos, Wonder Pets, Equipe Umizoomi, Blaze e os Monster Machines, Shimmer e Shine, Ni Hao Kai-Lan, Max e Ruby, O Pequeno Reino de Ben e Holly, Agente Especial Urso, Miles do Amanhã, Xerife Callie, Fancy Nancy
Bingo e Rolly, Meus Amigos Tigrão e Pooh, Chuggington, Harry e o Balde de Dinossauros, Pinky Dinky Doo, Wow Wow Wubbzy, Zoboomafoo, Mister Maker, Princesas do Mar, Mecanimais, Toot e Puddle, Super Why
Martha Fala, Angelina Ballerina, Os Ursos Berenstain, Timothy Vai à Escola, Clifford, Miss Spider, Connie a Vaquinha, Roary o Carro de Corrida, Sam o Bombeiro, Noddy
Daniel Tigre, O Mundo de Elmo, Yo Gabba Gabba, Doki, Numberblocks, Pinkfong, Little Baby Bum, BabyBus, Blippi, Robocar Poli, Ricky Zoom
Molang, Miffy, Moomins, Peg e Gato, Rubble e Sua Turma, Cry Babies, Enchantimals, A Abelha Maia
# Brazilian cartoons
Carrapatos e Catapultas, Osmar a Primeira Fatia do Pão de Forma, Bob Zoom, Os Pequerruchos, Turma do Folclore, 3 Palavrinhas, Totoykids, Acorda Carlo, Ninjin, Papaya Bull, Boris e Rufus
Gui e Estopa, Cupcake e Dino, Smilinguido, Midinho o Pequeno Missionário, Jacarelvis, Galinha Pintadinha Mini, A Turma do Pererê, Giga Blaster
# Anime
Dragon Ball Kai, Dragon Ball Daima, The Lost Canvas, Saga de Hades, Fullmetal Alchemist Brotherhood, Digimon Adventure, Digimon Tamers, Digimon Frontier, Yu-Gi-Oh GX, Jornadas Pokémon, Pokémon Horizontes, Beyblade Burst
Monster Rancher, Dinossauro Rei, Yo-kai Watch, Zatch Bell, MegaMan NT Warrior, Bucky, Fly o Pequeno Guerreiro, Samurai Warriors, Super Pig, Samurai Pizza Cats, Patrulha Estelar, Pirata do Espaço
Robotech, Macross, Mazinger Z, Gundam Wing, Sawamu, Don Drácula, A Princesa e o Cavaleiro, Kimba o Leão Branco, Candy Candy, Shin-chan, Detetive Conan, Lupin III
Ranma, Tenchi Muyo, Love Hina, Chobits, Trigun, Hellsing, Samurai Champloo, Afro Samurai, Black Lagoon, Gantz, Elfen Lied, Mirai Nikki
Parasyte, Psycho-Pass, Steins Gate, Serial Experiments Lain, Ergo Proxy, Devilman Crybaby, Dororo, Baki, Kengan Ashura, Hajime no Ippo, Kuroko no Basket, Ashita no Joe
Initial D, Yuri on Ice, The Prince of Tennis, Megalo Box, Gintama, Soul Eater, Fire Force, Blue Exorcist, Ao no Exorcist, Black Butler, Kuroshitsuji, D.Gray-man
Noragami, Bungo Stray Dogs, Akame ga Kill, Kill la Kill, Gurren Lagann, Darling in the Franxx, Assassination Classroom, Classroom of the Elite, Kakegurui, Food Wars, Shokugeki no Soma, Toriko
Mashle, Hell's Paradise, Kaiju No. 8, Sakamoto Days, Wind Breaker, Gachiakuta, Dungeon Meshi, Diários de uma Apotecária, Oshi no Ko, Bocchi the Rock, K-On, Lucky Star
Nichijou, Azumanga Daioh, Haruhi Suzumiya, Kaguya-sama, Horimiya, Toradora, Clannad, Angel Beats, Anohana, Your Lie in April, Shigatsu wa Kimi no Uso, Violet Evergarden
Fruits Basket, Kimi ni Todoke, Kamisama Hajimemashita, Vampire Knight, Sailor Moon Crystal, Madoka Magica, Pretty Cure, Tokyo Mew Mew, Mirmo Zibang, Re Zero, KonoSuba
Mushoku Tensei, No Game No Life, Tate no Yuusha, Goblin Slayer, Log Horizon, Fate Stay Night, Fate Zero, Made in Abyss, Ranking of Kings, Beastars, Aggretsuko
Dorohedoro, Golden Kamuy, Mushishi, Record of Ragnarok, Highschool of the Dead, High School DxD, Deadman Wonderland, Danganronpa, Saiki Kusuo, Komi-san, Great Teacher Onizuka, Hokuto no Ken
A Rosa de Versalhes, Capitão Harlock, Street Fighter II Victory, Hataraku Saibou, Tower of God, The God of High School, Zom 100, Owari no Seraph, Toei Animation
# Other titles
Paw Patrol, Saint Seiya, Rurouni Kenshin
# Further anime
Outlaw Star, Escaflowne, Slayers, Record of Lodoss War, Bubblegum Crisis, Patlabor, City Hunter, Urusei Yatsura, Maison Ikkoku, Galaxy Express 999, Gatchaman, Getter Robo
Cyborg 009, Kinnikuman, Flame of Recca, Hikaru no Go, Eyeshield 21, Katekyo Hitman Reborn, Air Gear, Eureka Seven, Full Metal Panic, FLCL, Paranoia Agent
Wolf's Rain, Darker than Black, Baccano, Durarara, Bakemonogatari, Hyouka, Oregairu, Nisekoi, Chuunibyou, Kaichou wa Maid-sama, Ao Haru Ride, Lovely Complex
Skip Beat, Chihayafuru, Sk8 the Infinity, Ao Ashi, Yowamushi Pedal, Akatsuki no Yona, Mahou Tsukai no Yome, Little Witch Academia, Kobayashi-san, Wotakoi, Sono Bisque Doll
Go-Toubun no Hanayome, Kanojo Okarishimasu, Tensei Shitara Slime Datta Ken, DanMachi, Youjo Senki, Shangri-La Frontier, Lycoris Recoil, Guilty Crown, Accel World, Date A Live, To Love-Ru, Rosario Vampire
Higurashi, Ajin, Inuyashiki, Kaiji, Odd Taxi, Fumetsu no Anata e, Sousou no Frieren, Kusuriya no Hitorigoto, Jigokuraku, Edens Zero, Undead Unluck
Uma Musume, Ojamajo Doremi, Shugo Chara, Mermaid Melody, Corrector Yui, Kaleido Star, Sakura Wars, Gundam Seed, Beyblade Metal Fusion, Duel Masters, Cardfight Vanguard, Yu-Gi-Oh 5D's
Digimon Data Squad, Saint Seiya Omega, Super Dragon Ball Heroes, Stardust Crusaders, Steel Ball Run
