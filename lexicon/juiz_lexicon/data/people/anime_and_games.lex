format: 1
# Characters of anime and video games.

[individuo]

# Anime
Goku, Son Goku, Kakaroto | is: personagem de anime, herói, guerreiro, extraterrestre
Vegeta | is: personagem de anime, príncipe, guerreiro, extraterrestre
Gohan | is: personagem de anime, guerreiro
Piccolo | is: personagem de anime, guerreiro, extraterrestre
Kuririn | is: personagem de anime, guerreiro
Bulma | is: personagem de anime, cientista
Trunks | is: personagem de anime, guerreiro
Mestre Kame | is: personagem de anime
Freeza, Frieza | is: personagem de anime, vilão, extraterrestre
Majin Boo | is: personagem de anime, vilão
Cell | is: personagem de anime, vilão, androide (objeto)
Naruto, Naruto Uzumaki | is: personagem de anime, ninja, herói
Sasuke, Sasuke Uchiha | is: personagem de anime, ninja
Sakura, Sakura Haruno | is: personagem de anime, ninja
Kakashi | is: personagem de anime, ninja
Itachi | is: personagem de anime, ninja
Hinata | is: personagem de anime, ninja
Gaara | is: personagem de anime, ninja
Jiraiya, Jiraya | is: personagem de anime, ninja
Madara | is: personagem de anime, ninja, vilão
Boruto | is: personagem de anime, ninja
Luffy, Monkey D. Luffy | is: personagem de anime, pirata
Roronoa Zoro, Zoro | is: personagem de anime, pirata, espadachim
Nami | is: personagem de anime, pirata
Sanji | is: personagem de anime, pirata, cozinheiro
Cavaleiros do Zodíaco | is: personagem de anime, cavaleiro, herói | tr: Knights of the Zodiac; Caballeros del Zodiaco; ; ;
Seiya, Seiya de Pégaso | is: Cavaleiros do Zodíaco
Shiryu | is: Cavaleiros do Zodíaco
Hyoga | is: Cavaleiros do Zodíaco
Shun | is: Cavaleiros do Zodíaco
Ikki, Ikki de Fênix | is: Cavaleiros do Zodíaco
Sailor Moon | is: personagem de anime, super-herói
Yugi | is: personagem de anime
Light Yagami, Kira | is: personagem de anime
Ryuk | is: personagem de anime
Eren Yeager, Eren | is: personagem de anime
Levi Ackerman | is: personagem de anime
Mikasa | is: personagem de anime
Tanjiro | is: personagem de anime
Nezuko | is: personagem de anime
Satoru Gojo, Gojo | is: personagem de anime
Saitama, One Punch Man | is: personagem de anime, super-herói
Ichigo | is: personagem de anime
Inuyasha | is: personagem de anime
Samurai X, Kenshin | is: personagem de anime, samurai
Totoro | is: personagem de anime
Chihiro | is: personagem de anime
Astro Boy | is: personagem de anime, robô (objeto)
Doraemon | is: personagem de anime, robô (objeto)
Speed Racer | is: personagem de anime, piloto
Digimon | is: personagem de anime, monstro
Agumon | is: Digimon
Ash, Ash Ketchum | is: personagem de anime
Misty | is: personagem de anime
Brock | is: personagem de anime
Equipe Rocket | is: personagem de anime, vilão

# Pokémon
Pikachu | is: Pokémon
Charmander | is: Pokémon
Charmeleon | is: Pokémon
Charizard | is: Pokémon, dragão (animal)
Bulbasaur, Bulbassauro | is: Pokémon
Venusaur | is: Pokémon
Squirtle | is: Pokémon
Blastoise | is: Pokémon
Mewtwo | is: Pokémon
Mew | is: Pokémon
Eevee | is: Pokémon
Snorlax | is: Pokémon
Jigglypuff | is: Pokémon
Meowth | is: Pokémon
Psyduck | is: Pokémon
Gengar | is: Pokémon, fantasma
Raichu | is: Pokémon
Pichu | is: Pokémon
Magikarp | is: Pokémon
Gyarados | is: Pokémon
Dragonite | is: Pokémon, dragão (animal)
Onix | is: Pokémon
Ditto | is: Pokémon
Togepi | is: Pokémon
Lapras | is: Pokémon
Lucario | is: Pokémon
Greninja | is: Pokémon
Lugia | is: Pokémon
Rayquaza | is: Pokémon, dragão (animal)
Arceus | is: Pokémon
Caterpie | is: Pokémon
Pidgey | is: Pokémon
Zubat | is: Pokémon

# Video games
Mario, Super Mario, Mario Bros, Super Mario Bros | is: personagem de videogame, encanador, herói, personagem de filme, mascote
Luigi | is: personagem de videogame, encanador, herói
Princesa Peach, Peach | is: personagem de videogame, princesa
Bowser, Rei Koopa | is: personagem de videogame, vilão
Yoshi | is: personagem de videogame, dinossauro (animal)
Toad | is: personagem de videogame
Wario | is: personagem de videogame, vilão
Donkey Kong | is: personagem de videogame, gorila (animal)
Sonic, Sonic the Hedgehog | is: personagem de videogame, ouriço (animal), herói, personagem de desenho, personagem de filme, mascote
Tails | is: personagem de videogame, raposa (animal)
Knuckles | is: personagem de videogame
Shadow | is: personagem de videogame, ouriço (animal)
Dr. Robotnik, Robotnik, Eggman | is: personagem de videogame, vilão, cientista
Pac-Man, Pacman | is: personagem de videogame
Link | is: personagem de videogame, herói, elfo
Zelda, Princesa Zelda | is: personagem de videogame, princesa
Ganondorf, Ganon | is: personagem de videogame, vilão
Kirby | is: personagem de videogame
Samus, Samus Aran | is: personagem de videogame
Mega Man, Megaman | is: personagem de videogame, robô (objeto)
Lara Croft, Tomb Raider | is: personagem de videogame, arqueólogo, aventureiro
Kratos | is: personagem de videogame, semideus, espartano
Crash Bandicoot, Crash | is: personagem de videogame
Master Chief | is: personagem de videogame, soldado
Solid Snake | is: personagem de videogame, espião
Nathan Drake | is: personagem de videogame, aventureiro
Ezio, Ezio Auditore | is: personagem de videogame, assassino
Geralt de Rívia, Geralt | is: personagem de videogame, bruxa
Arthur Morgan | is: personagem de videogame, caubói (do faroeste)
CJ, Carl Johnson | is: personagem de videogame
Ellie | is: personagem de videogame
Leon Kennedy | is: personagem de videogame, policial
Jill Valentine | is: personagem de videogame, policial
Cloud Strife | is: personagem de videogame
Sephiroth | is: personagem de videogame, vilão
Steve do Minecraft, Steve | is: personagem de videogame
Creeper | is: personagem de videogame, monstro
Enderman | is: personagem de videogame, monstro
Angry Birds | is: personagem de videogame, pássaro (animal)
Carmen Sandiego | is: personagem de videogame, ladrão
Jinx | is: personagem de videogame
Pou | is: personagem de videogame
Ryu | is: personagem de videogame, lutador (em sentido amplo)
Ken Masters | is: personagem de videogame, lutador (em sentido amplo)
Chun-Li | is: personagem de videogame, lutador (em sentido amplo)
Blanka | is: personagem de videogame, lutador (em sentido amplo)
Guile | is: personagem de videogame, lutador (em sentido amplo)
Dhalsim | is: personagem de videogame, lutador (em sentido amplo)
Zangief | is: personagem de videogame, lutador
Sub-Zero | is: personagem de videogame, lutador (em sentido amplo), ninja
Scorpion | is: personagem de videogame, lutador (em sentido amplo), ninja
Raiden | is: personagem de videogame, lutador (em sentido amplo)
Liu Kang | is: personagem de videogame, lutador (em sentido amplo)

# Dragons, ninjas and other fantasy kinds
Shenlong, Shenron | is: personagem de anime, dragão (animal)
Spyro | is: personagem de videogame, dragão (animal)
Ender Dragon | is: personagem de videogame, dragão (animal)
Dragão Branco de Olhos Azuis | is: personagem de anime, dragão (animal)
Mago Negro | is: personagem de anime, mago
Frieren | is: personagem de anime, elfo, mago
Alucard | is: personagem de anime, personagem de videogame, vampiro
Rei Boo, King Boo | is: personagem de videogame, fantasma
Androide 18 | is: personagem de anime, androide (objeto)
Titã Colossal | is: personagem de anime, gigante
Rock Lee | is: personagem de anime, ninja
Shikamaru | is: personagem de anime, ninja
Orochimaru | is: personagem de anime, ninja, vilão
Minato | is: personagem de anime, ninja
Tsunade | is: personagem de anime, ninja
Ryu Hayabusa | is: personagem de videogame, ninja
