format: 1
# Well-known video games and tabletop games.

[geral]
# Video games
Duck Hunt | is: jogo eletrônico, jogo de tiro
Alex Kidd | is: jogo eletrônico, jogo de plataforma
Streets of Rage | is: jogo eletrônico
Golden Axe | is: jogo eletrônico
Star Fox | is: jogo eletrônico
Kingdom Hearts | is: jogo eletrônico, RPG
Devil May Cry | is: jogo eletrônico
Poppy Playtime | is: jogo eletrônico
Geometry Dash | is: jogo eletrônico, jogo de celular
Cut the Rope | is: jogo eletrônico, jogo de celular
Hay Day | is: jogo eletrônico, jogo de celular
FarmVille | is: jogo eletrônico, jogo online
Stumble Guys | is: jogo eletrônico, jogo de celular, jogo online
Medal of Honor | is: jogo eletrônico, jogo de tiro
Flight Simulator, Microsoft Flight Simulator | is: jogo eletrônico
Euro Truck Simulator, Euro Truck | is: jogo eletrônico
Colheita Feliz | is: jogo eletrônico, jogo online
Bloodborne | is: jogo eletrônico, RPG
Sekiro | is: jogo eletrônico
BioShock | is: jogo eletrônico, jogo de tiro
Borderlands | is: jogo eletrônico, jogo de tiro
Mass Effect | is: jogo eletrônico, RPG
Dragon Age | is: jogo eletrônico, RPG
Dragon Quest | is: jogo eletrônico, RPG
Chrono Trigger | is: jogo eletrônico, RPG
Gears of War | is: jogo eletrônico, jogo de tiro
Horizon Zero Dawn | is: jogo eletrônico
Ghost of Tsushima | is: jogo eletrônico
Death Stranding | is: jogo eletrônico
Detroit Become Human | is: jogo eletrônico
Life Is Strange | is: jogo eletrônico
Baldur's Gate | is: jogo eletrônico, RPG
Monster Hunter | is: jogo eletrônico, RPG
Dead Space | is: jogo eletrônico
Dead by Daylight | is: jogo eletrônico, jogo online
Left 4 Dead | is: jogo eletrônico, jogo de tiro
Team Fortress | is: jogo eletrônico, jogo de tiro, jogo online
Garry's Mod | is: jogo eletrônico
Watch Dogs | is: jogo eletrônico
Max Payne | is: jogo eletrônico, jogo de tiro
Splinter Cell | is: jogo eletrônico
Saints Row | is: jogo eletrônico
Just Cause | is: jogo eletrônico
Dying Light | is: jogo eletrônico
Days Gone | is: jogo eletrônico
Alan Wake | is: jogo eletrônico
Outlast | is: jogo eletrônico
Phasmophobia | is: jogo eletrônico
Subnautica | is: jogo eletrônico
No Man's Sky | is: jogo eletrônico
Sea of Thieves | is: jogo eletrônico, jogo online
It Takes Two | is: jogo eletrônico
Overcooked | is: jogo eletrônico
Gang Beasts | is: jogo eletrônico
Little Nightmares | is: jogo eletrônico
LittleBigPlanet | is: jogo eletrônico, jogo de plataforma
Ratchet e Clank | is: jogo eletrônico, jogo de plataforma
Jak and Daxter | is: jogo eletrônico, jogo de plataforma
Sly Cooper | is: jogo eletrônico, jogo de plataforma
Rayman | is: jogo eletrônico, jogo de plataforma
Banjo-Kazooie | is: jogo eletrônico, jogo de plataforma
Splatoon | is: jogo eletrônico, jogo de tiro
Pikmin | is: jogo eletrônico
Fire Emblem | is: jogo eletrônico, RPG, jogo de estratégia
F-Zero | is: jogo eletrônico
EarthBound | is: jogo eletrônico, RPG
Luigi's Mansion | is: jogo eletrônico
Wii Fit | is: jogo eletrônico
Nintendogs | is: jogo eletrônico
GoldenEye 007 | is: jogo eletrônico, jogo de tiro
Killer Instinct | is: jogo eletrônico, jogo de luta
Fatal Fury | is: jogo eletrônico, jogo de luta
Soulcalibur | is: jogo eletrônico, jogo de luta
Virtua Fighter | is: jogo eletrônico, jogo de luta
Marvel vs Capcom | is: jogo eletrônico, jogo de luta
Final Fight | is: jogo eletrônico
Double Dragon | is: jogo eletrônico
Cadillacs and Dinosaurs | is: jogo eletrônico
Sunset Riders | is: jogo eletrônico
Battletoads | is: jogo eletrônico
Ninja Gaiden | is: jogo eletrônico
Galaga | is: jogo eletrônico
Frogger | is: jogo eletrônico
Arkanoid | is: jogo eletrônico
Out Run | is: jogo eletrônico
Daytona USA | is: jogo eletrônico
Road Rash | is: jogo eletrônico
Rock n' Roll Racing | is: jogo eletrônico
Midnight Club | is: jogo eletrônico
Twisted Metal | is: jogo eletrônico
Tony Hawk's Pro Skater | is: jogo eletrônico
International Superstar Soccer | is: jogo eletrônico
Football Manager | is: jogo eletrônico
Brasfoot | is: jogo eletrônico
Elifoot | is: jogo eletrônico
eFootball | is: jogo eletrônico
EA Sports FC, EA FC | is: jogo eletrônico
NBA 2K | is: jogo eletrônico
Dream League Soccer | is: jogo eletrônico, jogo de celular
Dance Dance Revolution | is: jogo eletrônico
Pump It Up | is: jogo eletrônico
Beat Saber | is: jogo eletrônico
Piano Tiles | is: jogo eletrônico, jogo de celular
Wolfenstein | is: jogo eletrônico, jogo de tiro
Duke Nukem | is: jogo eletrônico, jogo de tiro
Point Blank | is: jogo eletrônico, jogo de tiro, jogo online
CrossFire | is: jogo eletrônico, jogo de tiro, jogo online
Grand Chase | is: jogo eletrônico, jogo online
Gunbound | is: jogo eletrônico, jogo online
MU Online | is: jogo eletrônico, jogo online, RPG
RuneScape | is: jogo eletrônico, jogo online, RPG
Perfect World | is: jogo eletrônico, jogo online, RPG
Priston Tale | is: jogo eletrônico, jogo online, RPG
MapleStory | is: jogo eletrônico, jogo online, RPG
DDTank | is: jogo eletrônico, jogo online
Transformice | is: jogo eletrônico, jogo online
Neopets | is: jogo eletrônico, jogo online
Second Life | is: jogo eletrônico, jogo online
Hearthstone | is: jogo eletrônico, jogo online
Mobile Legends | is: jogo eletrônico, jogo de celular, jogo online
Wild Rift | is: jogo eletrônico, jogo de celular, jogo online
Teamfight Tactics | is: jogo eletrônico, jogo online, jogo de estratégia
Honkai Star Rail | is: jogo eletrônico, RPG
Marvel Rivals | is: jogo eletrônico, jogo de tiro, jogo online
Helldivers | is: jogo eletrônico, jogo de tiro
Palworld | is: jogo eletrônico
Hogwarts Legacy | is: jogo eletrônico, RPG
Black Myth Wukong | is: jogo eletrônico
Astro Bot | is: jogo eletrônico, jogo de plataforma
RollerCoaster Tycoon | is: jogo eletrônico
Zoo Tycoon | is: jogo eletrônico
Cities Skylines | is: jogo eletrônico
Farming Simulator | is: jogo eletrônico
Goat Simulator | is: jogo eletrônico
Harvest Moon | is: jogo eletrônico
Plague Inc | is: jogo eletrônico, jogo de celular
Age of Mythology | is: jogo eletrônico, jogo de estratégia
Command and Conquer | is: jogo eletrônico, jogo de estratégia
Total War | is: jogo eletrônico, jogo de estratégia
Jetpack Joyride | is: jogo eletrônico, jogo de celular
Hill Climb Racing | is: jogo eletrônico, jogo de celular
Crossy Road | is: jogo eletrônico, jogo de celular
Doodle Jump | is: jogo eletrônico, jogo de celular
Agar.io | is: jogo eletrônico, jogo online
Slither.io | is: jogo eletrônico, jogo online
Coin Master | is: jogo eletrônico, jogo de celular
Gardenscapes | is: jogo eletrônico, jogo de celular
Homescapes | is: jogo eletrônico, jogo de celular
Royal Match | is: jogo eletrônico, jogo de celular
Dragon City | is: jogo eletrônico, jogo de celular
Toca Life World | is: jogo eletrônico, jogo de celular
Gacha Life | is: jogo eletrônico, jogo de celular
Talking Tom | is: jogo eletrônico, jogo de celular
Bejeweled | is: jogo eletrônico
Wordle | is: jogo eletrônico
Perguntados | is: jogo eletrônico, jogo de celular
Gartic | is: jogo eletrônico, jogo online
Akinator | is: jogo eletrônico
Friday Night Funkin' | is: jogo eletrônico
Deltarune | is: jogo eletrônico, RPG
Hello Neighbor | is: jogo eletrônico
Bendy and the Ink Machine | is: jogo eletrônico
Cookie Clicker | is: jogo eletrônico
Amor Doce | is: jogo eletrônico
Blox Fruits | is: jogo eletrônico, jogo online
Brookhaven | is: jogo eletrônico, jogo online
Adopt Me | is: jogo eletrônico, jogo online
Dino Crisis | is: jogo eletrônico
Bayonetta | is: jogo eletrônico
The Elder Scrolls | is: jogo eletrônico, RPG
Lethal Company | is: jogo eletrônico
Balatro | is: jogo eletrônico
Brawlhalla | is: jogo eletrônico, jogo de luta
Horizon Chase | is: jogo eletrônico
Dragon Ball Z Budokai Tenkaichi, Budokai Tenkaichi | is: jogo eletrônico, jogo de luta
Batman Arkham | is: jogo eletrônico
Crash Team Racing | is: jogo eletrônico
Dr. Mario | is: jogo eletrônico
Paper Mario | is: jogo eletrônico
# Super Mario games
Super Mario 64, Mario 64 | is: Super Mario, jogo de plataforma
Super Mario Galaxy | is: Super Mario, jogo de plataforma
Super Mario Odyssey | is: Super Mario, jogo de plataforma
Super Mario Sunshine | is: Super Mario, jogo de plataforma
New Super Mario Bros | is: Super Mario, jogo de plataforma
Super Mario Maker | is: Super Mario, jogo de plataforma
# Zelda games
Ocarina of Time | is: Zelda (objeto)
Breath of the Wild | is: Zelda (objeto)
Tears of the Kingdom | is: Zelda (objeto)
Majora's Mask | is: Zelda (objeto)
A Link to the Past | is: Zelda (objeto)
# Grand Theft Auto games
GTA Vice City | is: GTA
GTA IV | is: GTA
GTA III | is: GTA
GTA Online | is: GTA, jogo online
# Donkey Kong games
Donkey Kong Country | is: Donkey Kong (objeto), jogo de plataforma
# Call of Duty games
Call of Duty Warzone, Warzone | is: Call of Duty, jogo de tiro, jogo online
Call of Duty Black Ops | is: Call of Duty, jogo de tiro
Call of Duty Modern Warfare | is: Call of Duty, jogo de tiro
# Need for Speed games
Need for Speed Underground | is: Need for Speed
Need for Speed Most Wanted | is: Need for Speed
# Forza games
Forza Horizon | is: Forza
# Board games
Twilight Imperium | is: jogo de tabuleiro, jogo de estratégia
HeroQuest | is: jogo de tabuleiro
Camel Up | is: jogo de tabuleiro
Mysterium | is: jogo de tabuleiro
Ark Nova | is: jogo de tabuleiro
Kingdomino | is: jogo de tabuleiro
Takenoko | is: jogo de tabuleiro
Eldritch Horror | is: jogo de tabuleiro
Arkham Horror | is: jogo de tabuleiro
Quoridor | is: jogo de tabuleiro, jogo de estratégia
Jogo da Mesada | is: jogo de tabuleiro
Brass Birmingham | is: jogo de tabuleiro, jogo de estratégia
Blood Rage | is: jogo de tabuleiro
# Card games
Cards Against Humanity | is: jogo de cartas
Taco Gato Cabra Queijo Pizza | is: jogo de cartas
Sushi Go | is: jogo de cartas
Hanabi | is: jogo de cartas
Black Stories | is: jogo de cartas
Halli Galli | is: jogo de cartas
# Tabletop role-playing games
Vampiro A Máscara | is: RPG
GURPS | is: RPG
Tormenta20 | is: RPG
Lobisomem O Apocalipse | is: RPG
3D&T | is: RPG
Shadowrun | is: RPG
Old Dragon | is: RPG
# Editions of Banco Imobiliário
Super Banco Imobiliário | is: Banco Imobiliário
Banco Imobiliário Júnior | is: Banco Imobiliário
