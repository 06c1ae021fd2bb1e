format: 1
# Titles of video games and tabletop games.

[names]
# Nintendo
Super Mario Bros 3, Super Mario Kart, Super Mario RPG, Super Mario Land, Super Mario 3D World, Super Mario Bros Wonder, Super Mario Run, Super Mario All-Stars, Mario Kart 64, Mario Kart 8, Mario Kart Tour, Mario Kart Wii
Mario Tennis, Mario Golf, Mario Strikers, Mario Paint, Yoshi's Island, WarioWare, Wario Land, Captain Toad, Diddy Kong Racing, Donkey Kong 64, Twilight Princess, Wind Waker
Skyward Sword, Link's Awakening, The Minish Cap, Hyrule Warriors, Super Metroid, Metroid Prime, Metroid Dread, Kirby's Dream Land, Star Fox 64, Kid Icarus, Punch-Out, Excitebike
Ice Climber, Pilotwings, Xenoblade Chronicles, Advance Wars, Brain Age, Ring Fit Adventure, Tomodachi Life, Wii Sports Resort, Smash Bros
Super Smash Bros Ultimate, Pokémon Red, Pokémon Yellow, Pokémon FireRed, Pokémon Emerald, Pokémon Crystal, Pokémon Stadium, Pokémon Snap, Pokémon Unite, Pokémon Legends Arceus, Pokémon Mystery Dungeon, Perfect Dark
Conker's Bad Fur Day, Game and Watch, Professor Layton, Ace Attorney, Cooking Mama
# Arcade and early consoles
Ms. Pac-Man, Galaxian, Dig Dug, Missile Command, Rally-X, Moon Patrol, Keystone Kapers, Megamania, Seaquest, Bubble Bobble, Puzzle Bobble, Snow Bros
Ghosts 'n Goblins, Gradius, R-Type, Aero Fighters, Sonic Wings, Captain Commando, Knights of the Round, Turtles in Time, Samurai Shodown, Art of Fighting, Darkstalkers, Street Fighter II
Street Fighter Alpha, Ultimate Mortal Kombat 3, Guilty Gear, BlazBlue, Dead or Alive, Bloody Roar, Time Crisis, The House of the Dead, Virtua Cop, Virtua Tennis, Crazy Taxi, Sega Rally
Cruis'n USA, Ridge Racer, Super Monaco GP, After Burner, Space Harrier, Altered Beast, Wonder Boy, Phantasy Star, Shining Force, Comix Zone, Kid Chameleon, Ecco the Dolphin
ToeJam e Earl, Gunstar Heroes, Vectorman, Earthworm Jim, Castle of Illusion, QuackShot, Goof Troop, Alex Kidd in Miracle World, Mônica no Castelo do Dragão, California Games, Jogos de Verão, Sonic Adventure
Sonic Mania, Sonic Generations, Sonic Heroes, Sonic Unleashed, Sonic Frontiers, Sonic Dash, Sonic CD, Shenmue, Jet Set Radio, Super Monkey Ball, Puyo Puyo, Mega Man X
Super Bomberman, Adventure Island, Desert Strike, NBA Jam, Micro Machines, Secret of Mana, Breath of Fire, Chrono Cross, Yie Ar Kung-Fu, Ronaldinho Soccer, Futebol Brasileiro 96
# Action and adventure
Symphony of the Night, Metal Gear Solid, Metal Gear Rising, Resident Evil 4, Resident Evil Village, Silent Hill 2, Fatal Frame, Parasite Eve, Alone in the Dark, The Evil Within, Alien Isolation, Until Dawn
Heavy Rain, Beyond Two Souls, Syphon Filter, Tenchu, Onimusha, Dynasty Warriors, Okami, Viewtiful Joe, God Hand, Dead Rising, Dragon's Dogma, Spyro the Dragon
MediEvil, Ape Escape, PaRappa the Rapper, Oddworld, Pepsiman, Klonoa, Katamari Damacy, Soul Reaver, Legacy of Kain, God of War Ragnarök, The Last Guardian
Killzone, Horizon Forbidden West, Marvel's Spider-Man, Stellar Blade, Sackboy, Patapon, LocoRoco, L.A. Noire, Red Dead Redemption 2, GTA VI, Liberty City Stories
Vice City Stories, GTA RP, Like a Dragon, Assassin's Creed Valhalla, Assassin's Creed Odyssey, Assassin's Creed Origins, Assassin's Creed Black Flag, Ghost Recon, For Honor, Beyond Good and Evil
Rayman Legends, Arkham City, Arkham Knight, Arkham Asylum, Gotham Knights, Shadow of Mordor, Star Wars Battlefront, Jedi Fallen Order, Knights of the Old Republic, Lego Star Wars, Deus Ex
System Shock, Mirror's Edge, Darksiders, Dante's Inferno, Dead Island, State of Decay, A Plague Tale, Hellblade, Quantum Break, Sunset Overdrive, Hi-Fi Rush, A Way Out
Split Fiction, Psychonauts, Nier Automata, Demon's Souls, Nioh, Lies of P, Armored Core, Ace Combat, Dragon Ball FighterZ, Dragon Ball Xenoverse, Naruto Ultimate Ninja Storm, MultiVersus
Skylanders, Epic Mickey, The Simpsons Hit and Run, Monkey Island, Full Throttle, Grim Fandango, Day of the Tentacle, Myst, The Wolf Among Us
# Shooters and online games
Unreal Tournament, Doom Eternal, Serious Sam, Turok, Crysis, Halo Infinite, Titanfall, BioShock Infinite, Metro 2033, Metro Exodus, S.T.A.L.K.E.R., Sniper Elite
Black Ops, Modern Warfare, Call of Duty Mobile, CS GO, Counter-Strike 2, Rainbow Six Siege, Escape from Tarkov, DayZ, Payday 2, Warframe, Warface, Combat Arms
Heroes of the Storm, Dota 2, Arena of Valor, Honor of Kings, Legends of Runeterra, Marvel Snap, Gwent, Duel Links, World of Tanks, War Thunder, PUBG Mobile, Standoff 2
Deep Rock Galactic, Ark Survival Evolved, Conan Exiles, Valheim, Project Zomboid, 7 Days to Die, Don't Starve, Sons of the Forest, Ragnarök Online, Ultima Online, EverQuest, Guild Wars
Lost Ark, Albion Online, EVE Online, Cabal Online, Dofus, Elsword, Pangya, Habbo Hotel, IMVU, VRChat, Avakin Life
Stardoll, Tribal Wars, Travian, Ikariam, Zenless Zone Zero, Wuthering Waves, Dress to Impress, Bed Wars, Hypixel, GeoGuessr, Gartic Phone
StopotS
# Role-playing, strategy and simulation
Final Fantasy VII, Final Fantasy X, Final Fantasy Tactics, Persona 5, Shin Megami Tensei, Suikoden, Xenogears, Legend of Mana, The Legend of Dragoon, Octopath Traveler, Ni no Kuni, Digimon World
Forbidden Memories, Morrowind, Fallout New Vegas, Starfield, The Outer Worlds, The Witcher 3, Baldur's Gate 3, Neverwinter Nights, Divinity Original Sin, Pillars of Eternity, Disco Elysium, Path of Exile
Kingdom Come Deliverance, Mount and Blade, Clair Obscur Expedition 33, Monster Hunter World, Heroes of Might and Magic, Red Alert, Company of Heroes, Crusader Kings, Europa Universalis, Hearts of Iron, Stellaris, XCOM
Frostpunk, RimWorld, Factorio, Dwarf Fortress, Kerbal Space Program, Theme Hospital, Planet Coaster, Planet Zoo, Jurassic World Evolution, Prison Architect, The Sims 4
House Flipper, PowerWash Simulator, American Truck Simulator, Surgeon Simulator, My Summer Car, Story of Seasons, Slime Rancher, Disney Dreamlight Valley, Minecraft Dungeons, Worms Armageddon
# Sport, racing and music
FIFA Street, NBA Live, Madden NFL, WWE 2K, Championship Manager, Top Eleven, Skate 3, Downhill Domination, Forza Motorsport, Assetto Corsa
iRacing, Project CARS, Colin McRae Rally, Dirt Rally, Burnout Paradise, Burnout 3, Test Drive Unlimited, TrackMania, FlatOut, Carmageddon, Destruction Derby
Vigilante 8, MotorStorm, BeamNG, SnowRunner, Need for Speed Carbon, Need for Speed Hot Pursuit, Asphalt 8, Rocksmith, Dance Central, SingStar, Guitar Flash
Kinect Adventures, Kinect Sports
# Independent and casual games
Silksong, Ori and the Blind Forest, Dead Cells, Shovel Knight, Super Meat Boy, The Binding of Isaac, Spelunky, Enter the Gungeon, Hotline Miami, Katana Zero, Slay the Spire, Darkest Dungeon
Vampire Survivors, Cult of the Lamb, Inscryption, Outer Wilds, Papers Please, The Stanley Parable, Firewatch, What Remains of Edith Finch, Omori, Doki Doki Literature Club, Untitled Goose Game
Human Fall Flat, Getting Over It, Castle Crashers, Pizza Tower, Ultrakill, Superhot, Dave the Diver, Pico Park, Keep Talking and Nobody Explodes, Baldi's Basics
Garten of Banban, Yandere Simulator, Happy Wheels, Fireboy and Watergirl, Bad Ice Cream, Papa's Pizzeria, Bloons TD, Kingdom Rush, Line Rider, Mineirinho Ultra Adventures, Enigma do Medo, Chroma Squad
Candy Crush Saga, Farm Heroes Saga, Pet Rescue Saga, Bubble Witch Saga, Bubble Shooter, Toon Blast, Block Blast, Peggle, Diner Dash, Cooking Fever, CityVille, Café Mania
BuddyPoke, 8 Ball Pool, Minion Rush, My Talking Angela, Where's My Water, Bad Piggies, Boom Beach, Lords Mobile, Rise of Kingdoms, Summoners War
Raid Shadow Legends, Shadow Fight, Soul Knight, Gacha Club, Toca Boca, Avatar World, PK XD, My Singing Monsters, Monopoly Go, Ludo King, Paper.io, Helix Jump
Magic Tiles, CodyCross, Little Alchemy, Space Impact, Space Cadet, Purble Place, SkiFree, Coelho Sabido, Fortune Tiger
FNAF
# Board, card and tabletop games
War II, War Império Romano, Perfil Júnior, Imagem e Ação Júnior, Jogo da Operação, Tapa Certo, Boca Rica, Boggle, Connect 4, Candy Land
Axis and Allies, Twilight Struggle, Through the Ages, Terra Mystica, Gaia Project, Great Western Trail, The Castles of Burgundy, Lords of Waterdeep, Spirit Island, Dune Imperium, Dead of Winter
Mansions of Madness, Betrayal at House on the Hill, 7 Wonders Duel, Star Realms, Bohnanza, Colt Express, Sheriff of Nottingham, Secret Hitler, Spyfall, Decrypto
Potion Explosion, Rhino Hero, Jungle Speed, Fantasma Blitz, Story Cubes, Unstable Unicorns, Uno Flip, Uno No Mercy, Monopoly Deal, Skip-Bo, Amigos de Merda
Cidade Dorme, KeyForge, Disney Lorcana, Flesh and Blood, Warhammer, Warhammer 40000, Mage Knight, Call of Cthulhu, Mago A Ascensão, Mundo das Trevas, Forgotten Realms
Dragonlance, Ravenloft, Savage Worlds, Defensores de Tóquio, Aventuras Fantásticas
# More games
Mario Superstar Baseball, Mario e Luigi, Super Paper Mario, Yoshi's Story, Kirby Super Star, Kirby and the Forgotten Land, Donkey Kong Jr., Echoes of Wisdom, Pokémon Gold, Pokémon Ruby, Pokémon Platinum, Pokémon HeartGold
Pokémon Scarlet, Pokémon Sword, Sonic e Knuckles, Sonic Colors, Sonic Forces, Sonic Riders, Shadow the Hedgehog, Shadow Dancer, Panzer Dragoon, Space Channel 5, Power Stone, Rival Schools
Marvel Super Heroes, X-Men vs Street Fighter, Capcom vs SNK, World Heroes, The Last Blade, Fatal Fury Special, Pit-Fighter, ClayFighter, Primal Rage, Skullgirls, River City Ransom, Alien vs Predator
Super Sidekicks, Windjammers, Elevator Action, Lode Runner, Boulder Dash, BurgerTime, Marble Madness, Spy Hunter, Xevious, Zaxxon, Road Fighter, Battle City
Circus Charlie, Dragon's Lair, ActRaiser, Terranigma, Lufia, Zombies Ate My Neighbors, The Lost Vikings, Blackthorne, Top Gear 3000, Biker Mice from Mars, Vagrant Story, Valkyrie Profile
Wild Arms, Grandia, Star Ocean, Tales of Symphonia, Disgaea, Valkyria Chronicles, Bravely Default, Rule of Rose, Nightmare Creatures, Bust a Groove, Jet Moto
Urban Reign, Midnight Club 3, Gran Turismo 7, Tourist Trophy, Driver San Francisco, TimeSplitters, Red Faction, Spec Ops, Army of Two, Lost Planet, Asura's Wrath
Heavenly Sword, Gravity Rush, Ghost of Yotei, Rise of the Tomb Raider, Shadow of the Tomb Raider, The Sands of Time, Warrior Within, Snake Eater, The Phantom Pain, Code Veronica, Sniper Ghost Warrior, Hunt Showdown
Hell Let Loose, Delta Force, Arc Raiders, Splitgate, Naraka Bladepoint, Blood Strike, Sudden Attack, GunZ, Lineage II, With Your Destiny
Flyff, Metin2, Toontown, Poptropica, Wizard101, Animal Jam, Mundo Gaturro, Migux, Haxball, Bonk.io, Diep.io, Krunker
Shell Shockers, Moto X3M, Super Smash Flash, Henry Stickmin, Stick War, Age of War, QWOP, World of Goo, Machinarium, Scribblenauts, Plants vs Zombies Garden Warfare, Angry Birds Star Wars
Zombie Tsunami, Dumb Ways to Die, Pixel Gun 3D, Score Hero, FIFA Mobile, Monster Legends, Cookie Run
AFK Arena, Arknights, Fishdom, Words of Wonders, Trivia Crack, QuizUp, Empire Earth, Rise of Nations, Dungeon Keeper, Caesar III
Anno 1800, Manor Lords, Oxygen Not Included, Two Point Hospital, Game Dev Tycoon, OMSI, X-Plane, Viva Piñata, Banjo-Tooie, Ghostrunner, Kena Bridge of Spirits
Spiritfarer, Night in the Woods, Oxenfree, Hyper Light Drifter, Risk of Rain, Nuclear Throne, Brotato, Baba Is You, Return of the Obra Dinn, Buckshot Roulette, Goose Goose Duck, Ultimate Chicken Horse
Totally Accurate Battle Simulator, People Playground, Sally Face, Fran Bow, Yume Nikki, Rusty Lake, Choo-Choo Charles
