format: 1
# Toys, playground and fairground rides, and board, card and video games.
[objeto]
brinquedo | fam: brincar, brincadeira, brinquedoteca | tr: toy; juguete; jouet; giocattolo; Spielzeug
boneca | g: boneco | is: boneco | fam: embonecar | tr: doll; muñeca; poupée; bambola; Puppe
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
pipa, papagaio, pandorga, arraia, papagaio de papel, raia | is: brinquedo | tr: kite; cometa, barrilete; cerf-volant; aquilone; Drachen
pião | is: brinquedo | tr: spinning top; trompo, peonza; toupie; trottola; Kreisel
ioiô, iô-iô, yo-yo | is: brinquedo | tr: yo-yo; yoyó; yoyo; yo-yo; Jo-Jo
peteca | is: brinquedo, equipamento esportivo | tr: shuttlecock; volante; volant; volano; Federball
bola de gude, bolinha de gude, gude, berlinde, bolita, búrica, bila | is: bola | tr: marble; canica; bille; biglia; Murmel
bambolê, arco de cintura | is: brinquedo | tr: hula hoop; aro; cerceau; hula hoop; Hula-Hoop-Reifen
estilingue, bodoque, baladeira, atiradeira, fisga, funda | is: brinquedo, arma | tr: slingshot; tirachinas; lance-pierre; fionda; Schleuder
Lego | is: blocos de montar | tr: Lego; Lego; Lego; Lego; Lego
blocos de montar, bloco de montar, peças de montar | is: brinquedo | tr: building blocks; bloques; briques; costruzioni; Bauklötze
quebra-cabeça, quebra-cabeças, puzzle | is: brinquedo, jogo | tr: jigsaw, puzzle; rompecabezas; casse-tête; rompicapo; Puzzle
cubo mágico, cubo de Rubik | is: quebra-cabeça | tr: Rubik's cube; cubo de Rubik; cube de Rubik; cubo di Rubik; Zauberwürfel
massinha, massinha de modelar, massa de modelar, plasticina | is: brinquedo, material escolar | tr: modeling clay, playdough; plastilina; pâte à modeler; pongo; Knete
cata-vento | is: brinquedo | tr: pinwheel, weathervane; molinete, veleta; girouette; girandola; Windrad
bolha de sabão, bolinha de sabão | is: brinquedo | tr: soap bubble; pompa de jabón; bulle de savon; bolla di sapone; Seifenblase
bumerangue | is: brinquedo, arma | tr: boomerang; bumerán; boomerang; boomerang; Bumerang
frisbee | is: brinquedo | tr: frisbee; disco volador; frisbee; frisbee; Wurfscheibe
caleidoscópio | is: brinquedo | tr: kaleidoscope; caleidoscopio; kaléidoscope; caleidoscopio; Kaleidoskop
carrinho de rolimã, rolimã | is: carrinho, brinquedo | tr: soapbox cart; carro de rulemanes; caisse à savon; carretto; Seifenkiste
cavalo de pau, cavalinho de pau | is: brinquedo | tr: hobby horse; caballito de madera; cheval de bois; cavallino; Steckenpferd
casa de bonecas, casinha de boneca, casa de boneca | is: brinquedo | tr: dollhouse; casa de muñecas; maison de poupée; casa delle bambole; Puppenhaus
pistola de água, arminha de água, pistola d'água | is: brinquedo | tr: water gun; pistola de agua; pistolet à eau; pistola ad acqua; Wasserpistole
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
baldinho de praia | is: balde, brinquedo
castelo de areia | tr: sandcastle; castillo de arena; château de sable; castello di sabbia; Sandburg
rabiola
# Rides
balanço, baloiço | is: brinquedo | fam: balançar | tr: swing; columpio; balançoire; altalena; Schaukel
gangorra, sobe e desce | is: brinquedo | tr: seesaw; subibaja; bascule; dondolo; Wippe
escorregador, escorrega, escorregadeira | is: brinquedo | fam: escorregar | tr: slide; tobogán; toboggan; scivolo; Rutsche
tobogã | is: escorregador | tr: slide; tobogán; toboggan; scivolo; Rutschbahn
cama elástica, pula-pula | is: brinquedo | tr: trampoline; cama elástica; trampoline; tappeto elastico; Trampolin
carrossel | is: brinquedo | tr: carousel, merry-go-round; tiovivo; manège; giostra; Karussell
roda-gigante | is: brinquedo | tr: Ferris wheel; noria; grande roue; ruota panoramica; Riesenrad
montanha-russa | is: brinquedo | tr: roller coaster; montaña rusa; montagnes russes; montagne russe; Achterbahn
carrinho de bate-bate, carrinho bate-bate, carrinho de choque | is: brinquedo, carrinho | tr: bumper car; auto chocador; auto tamponneuse; autoscontro; Autoscooter
tirolesa | tr: zip line; tirolina; tyrolienne; teleferica; Seilrutsche
toboágua | is: tobogã | tr: water slide; tobogán acuático; toboggan aquatique; acquascivolo; Wasserrutsche
gira-gira | is: brinquedo
trepa-trepa | is: brinquedo
piscina de bolinhas | is: brinquedo
castelo inflável | is: brinquedo
trem-fantasma | is: brinquedo | tr: ghost train; tren fantasma; train fantôme; trenino fantasma; Geisterbahn
barco viking | is: brinquedo
touro mecânico | is: brinquedo
# Games
jogo | fam: jogar, jogador, jogada, jogatina | tr: game, play; juego; jeu; gioco; Spiel
jogo de tabuleiro, board game, jogo de mesa | is: jogo, brinquedo | tr: board game; juego de mesa; jeu de société; gioco da tavolo; Brettspiel
jogo de cartas, carteado, jogo de baralho | is: jogo | tr: card game; juego de naipes; jeu de cartes; gioco di carte; Kartenspiel
jogo de azar | is: jogo | tr: gambling; juego de azar; jeu de hasard; gioco d'azzardo; Glücksspiel
tabuleiro | tr: board; tablero; plateau; scacchiera; Spielbrett
xadrez, jogo de xadrez | is: jogo de tabuleiro | fam: enxadrista | tr: chess; ajedrez; échecs; scacchi; Schach
damas, jogo de damas, dama | is: jogo de tabuleiro | tr: checkers, draughts; damas; dames; dama; Dame
dominó | is: jogo, brinquedo | tr: dominoes; dominó; dominos; domino; Domino
gamão | is: jogo de tabuleiro | tr: backgammon; chaquete; trictrac; tavola reale; Backgammon
ludo | is: jogo de tabuleiro | tr: ludo; parchís; petits chevaux; ludo; Mensch ärgere dich nicht
Banco Imobiliário, Monopoly, Monopólio | is: jogo de tabuleiro | tr: Monopoly; Monopolio; Monopoly; Monopoli; Monopoly
dado | is: brinquedo | tr: dice, die; dado; dé; dado; Würfel
baralho, cartas de baralho | is: jogo de cartas | fam: embaralhar | tr: deck, cards; baraja; jeu de cartes; mazzo; Kartenspiel
pôquer, poker | is: jogo de cartas | tr: poker; póquer; poker; poker; Poker
truco | is: jogo de cartas | fam: trucar | tr: truco; truco; truc; truco; Truco
curinga, coringa | is: carta de baralho | tr: joker, wild card; comodín; joker; jolly; Joker
tarô, tarot | is: baralho | fam: tarólogo | tr: tarot; tarot; tarot; tarocchi; Tarot
bingo | is: jogo de azar | tr: bingo; bingo; loto; tombola; Bingo
roleta | is: jogo de azar | tr: roulette; ruleta; roulette; roulette; Roulette
caça-níquel, caça-níqueis, máquina caça-níquel | is: jogo de azar, máquina | tr: slot machine; tragamonedas; machine à sous; slot machine; Spielautomat
sinuca, bilhar, snooker | is: jogo | tr: pool, billiards; billar; billard; biliardo; Billard
pebolim, totó, matraquilhos, fla-flu, pacau | is: jogo, brinquedo | tr: foosball; futbolín; baby-foot; biliardino; Tischfußball
futebol de botão, jogo de botão | is: jogo, brinquedo | tr: button football; fútbol de botones; football de boutons; calcio a bottoni; Knopffußball
jogo da velha, jogo do galo | is: jogo | tr: tic-tac-toe; tres en raya; morpion; tris; Tic-Tac-Toe
jogo da memória, jogo de memória | is: jogo, brinquedo | tr: memory game; memorama; jeu de mémoire; memory; Memory
palavras cruzadas, palavra cruzada, cruzadinha | is: jogo | tr: crossword; crucigrama; mots croisés; cruciverba; Kreuzworträtsel
batalha naval | is: jogo de tabuleiro | tr: battleship; batalla naval; bataille navale; battaglia navale; Schiffe versenken
pega-varetas, pega-vareta, jogo de varetas | is: jogo, brinquedo | tr: pick-up sticks; palitos chinos; mikado; shanghai; Mikado
dardo | is: equipamento esportivo | tr: dart, javelin; dardo; fléchette; freccetta; Wurfpfeil
fliperama, arcade, flíper | is: videogame, máquina | tr: arcade; recreativa; borne d'arcade; cabinato; Spielautomat
videogame, vídeo game, console, consola | is: jogo, brinquedo, aparelho eletrônico | tr: video game, console; videoconsola; console de jeux; console; Spielkonsole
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
pinball | is: fliperama
aero hockey | is: jogo
Uno (jogo) | is: jogo de cartas, jogo de tabuleiro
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
carta de baralho | is: carta | tr: playing card; naipe; carte à jouer; carta da gioco; Spielkarte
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
minigame | is: videogame
Minecraft | is: jogo eletrônico
Tetris | is: jogo eletrônico
Pac-Man | is: jogo eletrônico
Super Mario, Super Mario Bros | is: jogo eletrônico
Mario Kart | is: jogo eletrônico
Sonic | is: jogo eletrônico
Zelda | is: jogo eletrônico
Pokémon | is: jogo eletrônico
Fortnite | is: jogo eletrônico
Free Fire | is: jogo eletrônico
Roblox | is: jogo eletrônico
GTA | is: jogo eletrônico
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
boneca inflável | is: boneca
forte apache | is: brinquedo
arma de brinquedo, arminha | is: brinquedo
revólver de espoleta | is: arma de brinquedo
pé de lata | is: brinquedo
cinco-marias | is: jogo, brinquedo
cama de gato | is: jogo
areia cinética | is: brinquedo
squishy | is: brinquedo
almofada de pum | is: brinquedo
bola pula-pula, perereca | is: bola
Torre de Hanói | is: quebra-cabeça
kamikaze | is: brinquedo
chapéu mexicano (brinquedo) | is: brinquedo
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
jogo de dados | is: jogo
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
