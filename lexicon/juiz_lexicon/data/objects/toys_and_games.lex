format: 1
# Toys, playground and fairground rides, and board, card and video games.
[objeto]
brinquedo | fam: brincar, brincadeira, brinquedoteca | tr: toy; juguete; jouet; giocattolo; Spielzeug
boneca | g: boneco | is: boneco | fam: embonecar | tr: doll; muñeca; poupée; bambola; Puppe
boneca (em sentido amplo) | is: boneco (figura)
boneco | is: brinquedo, boneco (figura) | tr: doll, dummy; muñeco; figurine; pupazzo; Puppe
boneco (figura)
Barbie, boneca Barbie | is: boneca | tr: Barbie; Barbie; Barbie; Barbie; Barbie
bicho de pelúcia, pelúcia, peluche, bichinho de pelúcia | is: brinquedo | tr: stuffed animal, plush; peluche; peluche; peluche; Kuscheltier
urso de pelúcia, ursinho de pelúcia, ursinho, urso de peluche | is: bicho de pelúcia | tr: teddy bear; osito de peluche; nounours; orsacchiotto; Teddybär
fantoche, boneco de mão | is: boneco | tr: puppet; títere; marionnette; burattino; Handpuppe
marionete, marioneta, títere | is: fantoche | tr: marionette, puppet; marioneta; marionnette; marionetta; Marionette
boneco de neve | is: boneco (figura) | tr: snowman; muñeco de nieve; bonhomme de neige; pupazzo di neve; Schneemann
matriosca, matrioska, boneca russa | is: boneca | tr: Russian doll; muñeca rusa; poupée russe; matriosca; Matrjoschka
soldadinho de chumbo | is: boneco | tr: tin soldier; soldadito de plomo; soldat de plomb; soldatino; Zinnsoldat
pipa, papagaio, pandorga, arraia, papagaio de papel, raia, cafifa | is: brinquedo | tr: kite; cometa, barrilete; cerf-volant; aquilone; Drachen
pião | is: brinquedo | tr: spinning top; trompo, peonza; toupie; trottola; Kreisel
ioiô, iô-iô, yo-yo | is: brinquedo | tr: yo-yo; yoyó; yoyo; yo-yo; Jo-Jo
peteca | is: brinquedo, equipamento esportivo | tr: shuttlecock; volante; volant; volano; Federball
bola de gude, bolinha de gude, gude, berlinde, bolita, búrica, bila, biloca, bolinha de vidro, bulita | is: bola (esfera), brinquedo | tr: marble; canica; bille; biglia; Murmel
bambolê, arco de cintura, hula hoop | is: brinquedo | tr: hula hoop; aro; cerceau; hula hoop; Hula-Hoop-Reifen
estilingue, bodoque, baladeira, atiradeira, fisga | is: brinquedo, arma | tr: slingshot; tirachinas; lance-pierre; fionda; Schleuder
funda | is: arma
Lego | is: blocos de montar | tr: Lego; Lego; Lego; Lego; Lego
blocos de montar, bloco de montar, peças de montar | is: brinquedo | tr: building blocks; bloques; briques; costruzioni; Bauklötze
quebra-cabeça, quebra-cabeças, puzzle, jogo de quebra-cabeça | is: brinquedo, jogo | tr: jigsaw, puzzle; rompecabezas; casse-tête; rompicapo; Puzzle
cubo mágico, cubo de Rubik | is: quebra-cabeça, cubo | tr: Rubik's cube; cubo de Rubik; cube de Rubik; cubo di Rubik; Zauberwürfel
massinha, massinha de modelar, massa de modelar, plasticina | is: brinquedo, material escolar | tr: modeling clay, playdough; plastilina; pâte à modeler; pongo; Knete
cata-vento, catavento | is: brinquedo | tr: pinwheel, weathervane; molinete, veleta; girouette; girandola; Windrad
bolha de sabão, bolinha de sabão | is: brinquedo | tr: soap bubble; pompa de jabón; bulle de savon; bolla di sapone; Seifenblase
bumerangue | is: brinquedo, arma | tr: boomerang; bumerán; boomerang; boomerang; Bumerang
frisbee | is: brinquedo, disco | tr: frisbee; disco volador; frisbee; frisbee; Wurfscheibe
caleidoscópio | is: brinquedo | tr: kaleidoscope; caleidoscopio; kaléidoscope; caleidoscopio; Kaleidoskop
carrinho de rolimã, rolimã | is: carrinho, brinquedo | tr: soapbox cart; carro de rulemanes; caisse à savon; carretto; Seifenkiste
cavalo de pau, cavalinho de pau | is: brinquedo | tr: hobby horse; caballito de madera; cheval de bois; cavallino; Steckenpferd
casa de bonecas, casinha de boneca, casa de boneca | is: brinquedo | tr: dollhouse; casa de muñecas; maison de poupée; casa delle bambole; Puppenhaus
pistola de água, arminha de água, pistola d'água | is: brinquedo, pistola (de brinquedo ou ferramenta), arma de brinquedo | tr: water gun; pistola de agua; pistolet à eau; pistola ad acqua; Wasserpistole
pistola (de brinquedo ou ferramenta)
perna de pau, andas | is: brinquedo | tr: stilts; zancos; échasses; trampoli; Stelzen
corda de pular, pula-corda | is: corda, brinquedo | tr: jump rope; comba; corde à sauter; corda per saltare; Springseil
figurinha, cromo | is: adesivo | tr: sticker, trading card; figurita; vignette; figurina; Sammelbild
caixinha de música, caixa de música | is: caixa, brinquedo | tr: music box; caja de música; boîte à musique; carillon; Spieluhr
avião de papel, aviãozinho de papel | is: brinquedo, origami | tr: paper plane; avión de papel; avion en papier; aeroplanino; Papierflieger
autorama | is: brinquedo | tr: slot car track; scalextric; circuit électrique; autopista; Carrerabahn
patinho de borracha, pato de borracha | is: brinquedo | tr: rubber duck; patito de goma; canard de bain; paperella; Quietscheente
boneca de pano | is: boneca | tr: rag doll; muñeca de trapo; poupée de chiffon; bambola di pezza; Stoffpuppe
boneca de porcelana | is: boneca
boneca de papel | is: boneca
bebê reborn | is: boneca
Susi | is: boneca
Polly, Polly Pocket | is: boneca
Baby Alive | is: boneca
Emília | is: boneca de pano
Ken | is: boneco
boneco de ação, action figure | is: boneco
Max Steel | is: boneco de ação
Falcon | is: boneco de ação
Comandos em Ação | is: boneco de ação
Playmobil | is: boneco
Funko, Funko Pop | is: boneco
Labubu | is: boneco, bicho de pelúcia
Furby | is: bicho de pelúcia
Senhor Cabeça de Batata | is: boneco
joão-bobo, joão-teimoso | is: boneco
boneco de posto | is: boneco (figura)
boneco de Olinda | is: boneco (figura)
boneco de vodu | is: boneco (figura)
boneco de ventríloquo | is: fantoche
mamulengo | is: fantoche
dedoche | is: fantoche
carrinho de brinquedo | is: carrinho, brinquedo | tr: toy car; cochecito; petite voiture; macchinina; Spielzeugauto
carrinho (brinquedo) | is: brinquedo
carrinho de controle remoto | is: carrinho de brinquedo
Hot Wheels | is: carrinho de brinquedo
trenzinho, trem de brinquedo, ferrorama | is: brinquedo
aeromodelo | is: brinquedo, miniatura
barquinho de papel, barco de papel | is: brinquedo, origami
Beyblade | is: pião
bilboquê | is: brinquedo
diabolô | is: brinquedo
malabares | is: brinquedo
mola maluca | is: brinquedo
vai e vem | is: brinquedo
bate-bate | is: brinquedo
slime, amoeba, geleca | is: brinquedo
Play-Doh | is: massinha
spinner, fidget spinner | is: brinquedo
pop it | is: brinquedo
Tamagotchi, bichinho virtual | is: brinquedo
Nerf | is: brinquedo
Genius | is: brinquedo, jogo
Aquaplay | is: brinquedo
Pogobol | is: brinquedo
tazo | is: brinquedo
lousa mágica | is: brinquedo
cavalo de balanço | is: brinquedo
tangram | is: quebra-cabeça
baldinho de praia | is: balde, brinquedo | not: utensílio doméstico
castelo de areia | tr: sandcastle; castillo de arena; château de sable; castello di sabbia; Sandburg
rabiola
# Rides
balanço, baloiço | is: brinquedo de parque | fam: balançar | tr: swing; columpio; balançoire; altalena; Schaukel
~brinquedo de parque | is: brinquedo
gangorra, sobe e desce, balancé | is: brinquedo de parque | tr: seesaw; subibaja; bascule; dondolo; Wippe
escorregador, escorrega, escorregadeira | is: brinquedo de parque | fam: escorregar | tr: slide; tobogán; toboggan; scivolo; Rutsche
tobogã | is: escorregador | tr: slide; tobogán; toboggan; scivolo; Rutschbahn
cama elástica, pula-pula | is: brinquedo de parque | tr: trampoline; cama elástica; trampoline; tappeto elastico; Trampolin
carrossel | is: brinquedo de parque | tr: carousel, merry-go-round; tiovivo; manège; giostra; Karussell
roda-gigante | is: brinquedo de parque, roda (em sentido amplo) | tr: Ferris wheel; noria; grande roue; ruota panoramica; Riesenrad
montanha-russa | is: brinquedo de parque | tr: roller coaster; montaña rusa; montagnes russes; montagne russe; Achterbahn
carrinho de bate-bate, carrinho bate-bate, carrinho de choque | is: carrinho, brinquedo de parque | tr: bumper car; auto chocador; auto tamponneuse; autoscontro; Autoscooter
tirolesa | is: brinquedo de parque | tr: zip line; tirolina; tyrolienne; teleferica; Seilrutsche
toboágua | is: tobogã | tr: water slide; tobogán acuático; toboggan aquatique; acquascivolo; Wasserrutsche
gira-gira | is: brinquedo de parque
trepa-trepa | is: brinquedo de parque
piscina de bolinhas | is: brinquedo de parque
castelo inflável | is: brinquedo de parque
trem-fantasma | is: brinquedo de parque | tr: ghost train; tren fantasma; train fantôme; trenino fantasma; Geisterbahn
barco viking | is: brinquedo de parque
touro mecânico | is: brinquedo de parque
# Games
jogo | fam: jogar, jogador, jogada, jogatina | tr: game, play; juego; jeu; gioco; Spiel
jogo de tabuleiro, board game | is: jogo de mesa, brinquedo | tr: board game; juego de mesa; jeu de société; gioco da tavolo; Brettspiel
jogo de mesa | is: jogo
jogo de cartas, carteado, jogo de baralho | is: jogo de mesa | tr: card game; juego de naipes; jeu de cartes; gioco di carte; Kartenspiel
jogo de azar | is: jogo | tr: gambling; juego de azar; jeu de hasard; gioco d'azzardo; Glücksspiel
tabuleiro | tr: board; tablero; plateau; scacchiera; Spielbrett
xadrez, jogo de xadrez | is: jogo de tabuleiro | fam: enxadrista | tr: chess; ajedrez; échecs; scacchi; Schach
damas, jogo de damas, dama | is: jogo de tabuleiro | tr: checkers, draughts; damas; dames; dama; Dame
dominó | is: brinquedo, jogo de mesa | tr: dominoes; dominó; dominos; domino; Domino
gamão | is: jogo de tabuleiro | tr: backgammon; chaquete; trictrac; tavola reale; Backgammon
ludo | is: jogo de tabuleiro | tr: ludo; parchís; petits chevaux; ludo; Mensch ärgere dich nicht
Banco Imobiliário, Monopoly, Monopólio | is: jogo de tabuleiro | tr: Monopoly; Monopolio; Monopoly; Monopoli; Monopoly
dado | is: brinquedo | tr: dice, die; dado; dé; dado; Würfel
baralho, cartas de baralho | is: jogo de cartas | fam: embaralhar | tr: deck, cards; baraja; jeu de cartes; mazzo; Kartenspiel
pôquer, poker | is: jogo de cartas, jogo de azar | tr: poker; póquer; poker; poker; Poker
truco | is: jogo de cartas | fam: trucar | tr: truco; truco; truc; truco; Truco
curinga, coringa, jóquer | is: carta de baralho | tr: joker, wild card; comodín; joker; jolly; Joker
trunfo | is: carta de baralho
tarô, tarot | is: baralho | fam: tarólogo | tr: tarot; tarot; tarot; tarocchi; Tarot
bingo | is: jogo de azar | tr: bingo; bingo; loto; tombola; Bingo
roleta | is: jogo de azar | tr: roulette; ruleta; roulette; roulette; Roulette
caça-níquel, caça-níqueis, máquina caça-níquel | is: jogo de azar, máquina | tr: slot machine; tragamonedas; machine à sous; slot machine; Spielautomat
sinuca, bilhar, snooker | is: jogo de mesa | tr: pool, billiards; billar; billard; biliardo; Billard
pebolim, totó, matraquilhos, fla-flu, pacau, futebol de mesa | is: brinquedo, jogo de mesa | tr: foosball; futbolín; baby-foot; biliardino; Tischfußball
futebol de botão, jogo de botão | is: brinquedo, jogo de mesa | tr: button football; fútbol de botones; football de boutons; calcio a bottoni; Knopffußball
jogo da velha, jogo do galo | is: jogo | tr: tic-tac-toe; tres en raya; morpion; tris; Tic-Tac-Toe
jogo da memória, jogo de memória | is: brinquedo, jogo de mesa | tr: memory game; memorama; jeu de mémoire; memory; Memory
palavras cruzadas, palavra cruzada, cruzadinha | is: jogo | tr: crossword; crucigrama; mots croisés; cruciverba; Kreuzworträtsel
batalha naval | is: jogo de tabuleiro | tr: battleship; batalla naval; bataille navale; battaglia navale; Schiffe versenken
pega-varetas, pega-vareta, jogo de varetas | is: brinquedo, jogo de mesa | tr: pick-up sticks; palitos chinos; mikado; shanghai; Mikado
dardo | is: equipamento esportivo | tr: dart, javelin; dardo; fléchette; freccetta; Wurfpfeil
fliperama, arcade, flíper, máquina de fliperama | is: videogame, máquina, jogo | tr: arcade; recreativa; borne d'arcade; cabinato; Spielautomat
videogame, vídeo game, console, consola, console de videogame, consola de jogos | is: brinquedo, aparelho eletrônico | tr: video game, console; videoconsola; console de jeux; console; Spielkonsole
jogo eletrônico (programa), videogame, videojogo, jogo de videogame, game | is: jogo | fam: gamer | tr: video game; videojuego; jeu vidéo; videogioco; Videospiel
PlayStation, Play | is: console | tr: PlayStation; PlayStation; PlayStation; PlayStation; PlayStation
joystick, controle de videogame, gamepad, manete | is: controle | tr: joystick, controller; mando; manette; joystick; Controller
War | is: jogo de tabuleiro
Detetive, Cluedo | is: jogo de tabuleiro | tr: Clue; Cluedo; Cluedo; Cluedo; Cluedo
Jogo da Vida | is: jogo de tabuleiro
Imagem e Ação | is: jogo de tabuleiro
Perfil | is: jogo de tabuleiro
Master | is: jogo de tabuleiro
Cara a Cara | is: jogo de tabuleiro
Catan, Colonizadores de Catan | is: jogo de tabuleiro
Carcassonne | is: jogo de tabuleiro
Ticket to Ride | is: jogo de tabuleiro
Dixit | is: jogo de tabuleiro
Scrabble | is: jogo de tabuleiro
Risk | is: jogo de tabuleiro
Combate | is: jogo de tabuleiro
Rummikub | is: jogo de tabuleiro
Passa Palavras | is: jogo de tabuleiro
Lig 4 | is: jogo de tabuleiro
trilha | is: jogo de tabuleiro
resta um | is: jogo de tabuleiro
xadrez chinês, damas chinesas | is: jogo de tabuleiro
go | is: jogo de tabuleiro
mancala | is: jogo de tabuleiro
mahjong | is: jogo de tabuleiro
Jenga | is: jogo de tabuleiro
Twister | is: jogo, brinquedo
Pula Pirata | is: jogo, brinquedo
RPG | is: jogo
Dungeons & Dragons, D&D | is: RPG
sudoku | is: jogo
caça-palavras, sopa de letras | is: jogo | tr: word search; sopa de letras; mots mêlés; crucipuzzle; Wortsuche
jogo da forca | is: jogo
pinball | is: fliperama (de bolinha)
fliperama (de bolinha) | is: jogo, máquina
aero hockey | is: jogo de mesa
Uno (jogo) | is: jogo de cartas, brinquedo
buraco | is: jogo de cartas
canastra | is: jogo de cartas
tranca (jogo) | is: jogo de cartas
paciência | is: jogo de cartas | tr: solitaire, patience; solitario; réussite; solitario; Patience
pife, pif-paf | is: jogo de cartas
cacheta | is: jogo de cartas
sueca | is: jogo de cartas
bisca | is: jogo de cartas
bridge | is: jogo de cartas
blackjack, vinte e um | is: jogo de cartas, jogo de azar
rouba-monte | is: jogo de cartas
mau-mau | is: jogo de cartas
Super Trunfo | is: jogo de cartas
Magic | is: jogo de cartas
Yu-Gi-Oh | is: jogo de cartas
carta de baralho | is: carta (de jogar) | tr: playing card; naipe; carte à jouer; carta da gioco; Spielkarte
carta (de jogar)
ás | is: carta de baralho
valete | is: carta de baralho
zap | is: carta de baralho
peça de xadrez | is: peça
peão | is: peça de xadrez | tr: pawn; peón; pion; pedone; Bauer
bispo | is: peça de xadrez
torre | is: peça de xadrez
cavalo | is: peça de xadrez
rei | is: peça de xadrez, carta de baralho
rainha | is: peça de xadrez, carta de baralho
PS5, PlayStation 5 | is: PlayStation
PS4, PlayStation 4 | is: PlayStation
PS2, PlayStation 2 | is: PlayStation
Xbox | is: console
Nintendo | is: console
Nintendo Switch, Switch | is: Nintendo
Super Nintendo, SNES | is: Nintendo
Nintendo 64 | is: Nintendo
Wii | is: Nintendo
Game Boy | is: Nintendo
Atari | is: console
Mega Drive | is: console
Master System | is: console
minigame | is: videogame, jogo
Minecraft | is: jogo eletrônico
Tetris | is: jogo eletrônico
Pac-Man | is: jogo eletrônico
Super Mario, Super Mario Bros | is: jogo eletrônico
Mario Kart | is: jogo eletrônico
Sonic | is: jogo eletrônico
Zelda, The Legend of Zelda | is: jogo eletrônico
Pokémon | is: jogo eletrônico
Fortnite | is: jogo eletrônico
Free Fire | is: jogo eletrônico
Roblox | is: jogo eletrônico
GTA, Grand Theft Auto | is: jogo eletrônico
FIFA | is: jogo eletrônico
The Sims | is: jogo eletrônico
Counter-Strike, CS | is: jogo eletrônico
League of Legends, LoL | is: jogo eletrônico
Call of Duty | is: jogo eletrônico
Street Fighter | is: jogo eletrônico
Mortal Kombat | is: jogo eletrônico
God of War | is: jogo eletrônico
Candy Crush | is: jogo eletrônico
Among Us | is: jogo eletrônico
Angry Birds | is: jogo eletrônico
Just Dance | is: jogo eletrônico
Guitar Hero | is: jogo eletrônico
# Particular toys and games
Monster High | is: boneca
Bratz | is: boneca
Moranguinho | is: boneca
Meu Bebê | is: boneca
Annabelle | is: boneca
Chucky | is: boneco
Fofão | is: boneco
Woody | is: boneco
Buzz Lightyear | is: boneco
Pinóquio | is: marionete
Transformers | is: boneco de ação
Ursinhos Carinhosos | is: urso de pelúcia
amigurumi | is: boneco, artesanato
naninha | is: brinquedo
boneca inflável | is: boneca (em sentido amplo)
forte apache | is: brinquedo
arma de brinquedo, arminha | is: brinquedo
revólver de espoleta | is: arma de brinquedo
pé de lata | is: brinquedo
cinco-marias | is: jogo, brinquedo
cama de gato | is: jogo
areia cinética | is: brinquedo
squishy | is: brinquedo
almofada de pum | is: brinquedo
bola pula-pula, perereca | is: bola (esfera), brinquedo
Torre de Hanói | is: quebra-cabeça
kamikaze | is: brinquedo de parque
chapéu mexicano (brinquedo) | is: brinquedo de parque
Azul | is: jogo de tabuleiro
Pandemic | is: jogo de tabuleiro
Código Secreto, Codenames | is: jogo de tabuleiro
Dobble | is: jogo de cartas, jogo de tabuleiro
Coup | is: jogo de cartas, jogo de tabuleiro
Munchkin | is: jogo de cartas, jogo de tabuleiro
Exploding Kittens | is: jogo de cartas
Zombicide | is: jogo de tabuleiro
7 Wonders | is: jogo de tabuleiro
Splendor | is: jogo de tabuleiro
Terraforming Mars | is: jogo de tabuleiro
Wingspan | is: jogo de tabuleiro
Scotland Yard | is: jogo de tabuleiro
Trivial Pursuit | is: jogo de tabuleiro
Pictionary | is: jogo de tabuleiro
Tabu | is: jogo de tabuleiro
Senha | is: jogo de tabuleiro
Reversi, Othello | is: jogo de tabuleiro
shogi | is: jogo de tabuleiro
cobras e escadas | is: jogo de tabuleiro
jogo do ganso, jogo da glória | is: jogo de tabuleiro
Jumanji | is: jogo de tabuleiro
jogo de dados | is: jogo de mesa
general, Yahtzee | is: jogo de dados
adedonha, stop, adedanha | is: jogo
bocha | is: jogo
boliche | is: jogo
tiro ao alvo | is: jogo
loteria | is: jogo de azar
Mega-Sena | is: loteria
jogo do bicho | is: jogo de azar
bacará | is: jogo de cartas, jogo de azar
copas | is: jogo de cartas
escopa | is: jogo de cartas
jogo do mico, mico | is: jogo de cartas
FreeCell | is: paciência
Texas Hold'em | is: pôquer
ficha de pôquer | is: ficha
Nintendo DS | is: Nintendo
GameCube | is: Nintendo
Dreamcast | is: console
PSP | is: PlayStation
PS3, PlayStation 3 | is: PlayStation
Xbox 360 | is: Xbox
Xbox One | is: Xbox
Donkey Kong | is: jogo eletrônico
Space Invaders | is: jogo eletrônico
Pong | is: jogo eletrônico
Doom | is: jogo eletrônico
Resident Evil | is: jogo eletrônico
Tomb Raider | is: jogo eletrônico
Final Fantasy | is: jogo eletrônico
Assassin's Creed | is: jogo eletrônico
The Last of Us | is: jogo eletrônico
Need for Speed | is: jogo eletrônico
Valorant | is: jogo eletrônico
World of Warcraft | is: jogo eletrônico
Clash Royale | is: jogo eletrônico
Crash Bandicoot | is: jogo eletrônico
Campo Minado | is: jogo eletrônico
# Well-known video games
Red Dead Redemption | is: jogo eletrônico
The Witcher | is: jogo eletrônico
Skyrim | is: jogo eletrônico
Elden Ring | is: jogo eletrônico
Dark Souls | is: jogo eletrônico
Cyberpunk 2077 | is: jogo eletrônico
Fallout | is: jogo eletrônico
Half-Life | is: jogo eletrônico
Portal (jogo) | is: jogo eletrônico
Battlefield | is: jogo eletrônico
Overwatch | is: jogo eletrônico
Dota | is: jogo eletrônico
Diablo | is: jogo eletrônico
StarCraft | is: jogo eletrônico
Warcraft | is: jogo eletrônico
Age of Empires | is: jogo eletrônico
Civilization | is: jogo eletrônico
SimCity | is: jogo eletrônico
PUBG | is: jogo eletrônico
Apex Legends | is: jogo eletrônico
Rainbow Six | is: jogo eletrônico
Rocket League | is: jogo eletrônico
Fall Guys | is: jogo eletrônico
Genshin Impact | is: jogo eletrônico
Hollow Knight | is: jogo eletrônico
Stardew Valley | is: jogo eletrônico
Terraria | is: jogo eletrônico
Undertale | is: jogo eletrônico
Cuphead | is: jogo eletrônico
Animal Crossing | is: jogo eletrônico
Metroid | is: jogo eletrônico
Kirby | is: jogo eletrônico
Mega Man | is: jogo eletrônico
Castlevania | is: jogo eletrônico
Metal Gear | is: jogo eletrônico
Metal Slug | is: jogo eletrônico
Silent Hill | is: jogo eletrônico
Uncharted | is: jogo eletrônico
Far Cry | is: jogo eletrônico
Prince of Persia | is: jogo eletrônico
Shadow of the Colossus | is: jogo eletrônico
Tekken | is: jogo eletrônico
The King of Fighters | is: jogo eletrônico
Super Smash Bros | is: jogo eletrônico
Mario Party | is: jogo eletrônico
Gran Turismo | is: jogo eletrônico
Forza | is: jogo eletrônico
Top Gear | is: jogo eletrônico
PES, Pro Evolution Soccer | is: jogo eletrônico
Winning Eleven | is: jogo eletrônico
Bomba Patch | is: jogo eletrônico
Bomberman | is: jogo eletrônico
River Raid | is: jogo eletrônico
Enduro | is: jogo eletrônico
Pitfall | is: jogo eletrônico
Ragnarok | is: jogo eletrônico
Club Penguin | is: jogo eletrônico
Habbo | is: jogo eletrônico
Clash of Clans | is: jogo eletrônico
Brawl Stars | is: jogo eletrônico
Subway Surfers | is: jogo eletrônico
Temple Run | is: jogo eletrônico
Fruit Ninja | is: jogo eletrônico
Flappy Bird | is: jogo eletrônico
Plants vs Zombies | is: jogo eletrônico
Pou | is: jogo eletrônico
Five Nights at Freddy's | is: jogo eletrônico
jogo da cobrinha | is: jogo eletrônico
Wii Sports | is: jogo eletrônico
jogo de computador | is: jogo eletrônico
jogo de celular | is: jogo eletrônico
jogo online | is: jogo eletrônico
Pokémon Go | is: Pokémon
Super Mario World | is: Super Mario
GTA V | is: GTA
GTA San Andreas | is: GTA
PS1, PlayStation 1 | is: PlayStation
PS Vita | is: PlayStation
Nintendinho, NES | is: Nintendo
Wii U | is: Nintendo
Nintendo 3DS | is: Nintendo
Xbox Series X | is: Xbox
Sega Saturn | is: console
Game Gear | is: console
Neo Geo | is: console
Steam Deck | is: console
Telejogo | is: console, jogo
Polystation | is: console
# Classic games and toys
amarelinha (jogo), jogo da macaca | is: jogo | tr: hopscotch; rayuela; marelle; campana; Himmel und Hölle
porrinha, purrinha | is: jogo
jogo de argolas | is: jogo
jogo dos sete erros | is: jogo
jogo de perguntas, quiz | is: jogo
jogo de palavras | is: jogo
jogo de estratégia | is: jogo
malha (jogo) | is: jogo
pescaria | is: jogo
bafo | is: jogo
Interpol | is: jogo de tabuleiro
Cai Não Cai | is: jogo de tabuleiro
Agricola | is: jogo de tabuleiro
Gloomhaven | is: jogo de tabuleiro
Everdell | is: jogo de tabuleiro
King of Tokyo | is: jogo de tabuleiro
The Resistance | is: jogo de tabuleiro
Stratego | is: jogo de tabuleiro
Blokus | is: jogo de tabuleiro
Halma | is: jogo de tabuleiro
copo-d'água | is: jogo de cartas
sete e meio | is: jogo de cartas
tapão | is: jogo de cartas
gin rummy | is: jogo de cartas
Pokémon TCG | is: jogo de cartas
Lotofácil | is: loteria
Quina | is: loteria
Loteca, loteria esportiva | is: loteria
tabuleiro de xadrez | is: tabuleiro
tabuleiro de damas | is: tabuleiro
dama (carta) | is: carta de baralho
manilha (carta) | is: carta de baralho
bichinho de borracha | is: brinquedo
brinquedo de corda | is: brinquedo
brinquedo educativo | is: brinquedo
brinquedo de encaixe | is: brinquedo
cozinha de brinquedo | is: brinquedo
telefone de lata | is: brinquedo
View-Master | is: brinquedo
Pequeno Engenheiro | is: brinquedo
corrupio | is: brinquedo
Elo Maluco | is: brinquedo
caminhão de brinquedo | is: carrinho de brinquedo
espada de brinquedo | is: arma de brinquedo
Fofolete | is: boneca
Chuquinha (boneca) | is: boneca
LOL Surprise | is: boneca
Abayomi | is: boneca
Topo Gigio | is: boneco
G.I. Joe | is: boneco
He-Man | is: boneco
tanque de areia | is: brinquedo de parque
xícara maluca | is: brinquedo de parque
elevador de queda livre | is: brinquedo de parque
casa dos espelhos | is: brinquedo de parque
cerol
Halo (jogo) | is: jogo eletrônico
Tibia (jogo) | is: jogo eletrônico
