format: 1
# Gear for sport, the gym, camping, the beach and fishing.
[objeto]
equipamento | fam: equipar | tr: equipment, gear; equipo; équipement; attrezzatura; Ausrüstung
equipamento esportivo, material esportivo, artigo esportivo | is: equipamento | tr: sports equipment; material deportivo; équipement sportif; attrezzatura sportiva; Sportgerät
equipamento de mergulho | is: equipamento
equipamento de camping, ~material de acampamento | is: equipamento
equipamento de pesca, material de pesca | is: equipamento
bola, pelota | is: brinquedo, equipamento esportivo, bola (esfera) | fam: bolada, boleiro | tr: ball; pelota, balón; balle, ballon; palla, pallone; Ball
bola (em sentido amplo) | is: equipamento esportivo, bola (esfera)
bola (esfera), esfera
bola de futebol | is: bola | tr: soccer ball, football; balón de fútbol; ballon de football; pallone da calcio; Fußball
bola de basquete, bola de basquetebol | is: bola | tr: basketball; balón de baloncesto; ballon de basket; pallone da basket; Basketball
bola de boliche | is: bola (em sentido amplo) | tr: bowling ball; bola de bolos; boule de bowling; palla da bowling; Bowlingkugel
raquete, raqueta | is: equipamento esportivo | fam: raquetada | tr: racket; raqueta; raquette; racchetta; Schläger
taco | is: equipamento esportivo | fam: tacada | tr: bat, club, cue; bate, palo; batte; mazza; Schläger
trave, baliza, gol, goleira | is: equipamento esportivo | fam: travessão | tr: goalpost; portería; poteau; palo; Torpfosten
apito | is: equipamento esportivo | fam: apitar | tr: whistle; silbato; sifflet; fischietto; Pfeife
prêmio | fam: premiar, premiação | tr: prize, award; premio; prix; premio; Preis
troféu (prêmio), taça | is: prêmio | tr: trophy; trofeo; trophée; trofeo; Pokal, Trophäe
medalha | is: prêmio | fam: medalhista, medalhão | tr: medal; medalla; médaille; medaglia; Medaille
medalhão (medalha grande) | is: medalha | not: prêmio
Oscar | is: troféu, estatueta | tr: Academy Award; Óscar; Oscar; Oscar; Oscar
pódio | tr: podium; podio; podium; podio; Podest
placar, marcador de pontos | tr: scoreboard; marcador; tableau d'affichage; tabellone; Anzeigetafel
alvo | fam: alvejar | tr: target; blanco, diana; cible; bersaglio; Zielscheibe
skate, esqueite | is: equipamento esportivo, brinquedo, veículo | fam: skatista | tr: skateboard; monopatín; planche à roulettes; skateboard; Skateboard
patins, patim | is: equipamento esportivo, brinquedo, veículo | fam: patinar, patinação, patinador | tr: skates; patines; patins; pattini; Rollschuhe
prancha | is: equipamento esportivo | tr: board; tabla; planche; tavola; Brett
prancha de surfe, prancha de surf, prancha de surfar | is: prancha | tr: surfboard; tabla de surf; planche de surf; tavola da surf; Surfbrett
esqui, ski | is: equipamento esportivo | fam: esquiar, esquiador | tr: ski; esquí; ski; sci; Ski
paraquedas | is: equipamento esportivo | fam: paraquedista, paraquedismo | tr: parachute; paracaídas; parachute; paracadute; Fallschirm
trampolim | is: equipamento esportivo | tr: diving board, springboard; trampolín; tremplin; trampolino; Sprungbrett
trapézio | fam: trapezista | tr: trapeze; trapecio; trapèze; trapezio; Trapez
luva de boxe | is: luva, equipamento esportivo | tr: boxing glove; guante de boxeo; gant de boxe; guantone; Boxhandschuh
saco de pancada, saco de pancadas, saco de boxe | is: equipamento esportivo, saco (em sentido amplo) | tr: punching bag; saco de boxeo; sac de frappe; sacco da boxe; Boxsack
joelheira | is: equipamento de proteção, equipamento esportivo | fam: joelho | tr: knee pad; rodillera; genouillère; ginocchiera; Knieschoner
caneleira | is: equipamento de proteção, equipamento esportivo | fam: canela | tr: shin guard; espinillera; protège-tibia; parastinco; Schienbeinschoner
tatame, tatami | is: equipamento esportivo | tr: mat; tatami; tatami; tatami; Matte
haltere, halter, halteres | is: peso | fam: halterofilismo | tr: dumbbell; mancuerna; haltère; manubrio; Hantel
peso | is: aparelho de ginástica | fam: pesar, pesado | tr: weight; pesa; poids; peso; Gewicht
esteira | tr: treadmill, mat; cinta de correr, estera; tapis roulant; stuoia; Laufband
bicicleta ergométrica, ergométrica, bicicleta estática | is: bicicleta (de academia) | tr: exercise bike; bicicleta estática; vélo d'appartement; cyclette; Heimtrainer
bicicleta (de academia) | is: aparelho de ginástica
bastão | tr: stick, baton; bastón; bâton; bastone; Stab
barra | tr: bar; barra; barre; sbarra; Stange
cartão vermelho | is: cartão | tr: red card; tarjeta roja; carton rouge; cartellino rosso; Rote Karte
cartão amarelo | is: cartão
bola de vôlei, bola de voleibol | is: bola | tr: volleyball; balón de voleibol; ballon de volley; pallone da pallavolo; Volleyball
bola de tênis | is: bola | tr: tennis ball; pelota de tenis; balle de tennis; pallina da tennis; Tennisball
bola de golfe | is: bola (em sentido amplo)
bola de pingue-pongue, bolinha de pingue-pongue | is: bola
bola de sinuca, bola de bilhar | is: bola (em sentido amplo)
bola de beisebol | is: bola
bola de handebol, bola de andebol | is: bola
bola de futebol americano | is: bola
bola de rúgbi | is: bola
bola de praia | is: bola
bola de pilates, bola suíça | is: bola (em sentido amplo)
bola de meia | is: bola
Jabulani | is: bola de futebol
Brazuca | is: bola de futebol
raquete de tênis | is: raquete | tr: tennis racket; raqueta de tenis; raquette de tennis; racchetta da tennis; Tennisschläger
raquete de pingue-pongue, raquete de tênis de mesa, raquete de ping-pong | is: raquete
raquete de frescobol | is: raquete
taco de beisebol, bastão de beisebol | is: taco, bastão | tr: baseball bat; bate de béisbol; batte de baseball; mazza da baseball; Baseballschläger
taco de golfe | is: taco | tr: golf club; palo de golf; club de golf; mazza da golf; Golfschläger
taco de sinuca | is: taco | tr: pool cue; taco de billar; queue de billard; stecca; Queue
taco de hóquei | is: taco
travessão | is: trave
cesta de basquete | is: equipamento esportivo, cesta (em sentido amplo) | tr: basketball hoop; canasta; panier de basket; canestro; Basketballkorb
rede de vôlei | is: rede, equipamento esportivo
pino de boliche | is: equipamento esportivo, pino (em sentido amplo)
medalha de ouro | is: medalha | tr: gold medal; medalla de oro; médaille d'or; medaglia d'oro; Goldmedaille
medalha de prata | is: medalha
medalha de bronze | is: medalha
medalha olímpica | is: medalha
Taça da Copa do Mundo, Taça do Mundo | is: troféu
Jules Rimet, Taça Jules Rimet | is: troféu
Bola de Ouro | is: troféu
Grammy | is: troféu
Emmy | is: troféu
Globo de Ouro | is: troféu
longboard | is: skate
patins de gelo | is: patins | not: brinquedo, veículo | tr: ice skates; patines de hielo; patins à glace; pattini da ghiaccio; Schlittschuhe
patins inline, roller | is: patins
snowboard | is: prancha
bodyboard | is: prancha
stand up paddle | is: prancha
wakeboard | is: prancha
esqui aquático | is: esqui
cotoveleira | is: equipamento de proteção, equipamento esportivo
munhequeira | is: equipamento esportivo
protetor bucal | is: equipamento de proteção
aparelho de ginástica, aparelho de academia, aparelho de musculação | is: equipamento esportivo, aparelho (de exercício)
aparelho (de exercício)
esteira ergométrica, passadeira de corrida, esteira elétrica, esteira de corrida | is: esteira, aparelho de ginástica | tr: treadmill; cinta de correr; tapis de course; tapis roulant; Laufband
elíptico | is: aparelho de ginástica
leg press | is: aparelho de ginástica
supino | is: aparelho de ginástica
anilha | is: peso
kettlebell | is: peso
step | is: aparelho de ginástica
barra fixa | is: barra, aparelho de ginástica
barras paralelas | is: barra, aparelho de ginástica
cavalo com alças | is: aparelho de ginástica
tapete de ioga | is: equipamento esportivo, tapete (em sentido amplo)
mosquetão | is: equipamento esportivo
slackline | is: equipamento esportivo
corda bamba | is: corda
# Camping, beach and fishing
barraca, tenda, barraca de camping, barraca de acampamento | is: equipamento de camping | tr: tent; tienda, carpa; tente; tenda; Zelt
barraca (em sentido amplo), tenda
saco de dormir, saco-cama | is: equipamento de camping, saco (em sentido amplo) | tr: sleeping bag; saco de dormir; sac de couchage; sacco a pelo; Schlafsack
canivete | is: faca (arma), ferramenta | tr: pocketknife; navaja; canif; coltellino; Taschenmesser
fogueira | fam: fogo | tr: bonfire, campfire; hoguera, fogata; feu de camp; falò; Lagerfeuer
lenha | is: madeira, combustível | fam: lenhador | tr: firewood; leña; bois; legna; Brennholz
carvão | is: combustível | fam: carvoaria, carvoeiro | tr: coal, charcoal; carbón; charbon; carbone; Kohle
guarda-sol, chapéu de sol, barraca de praia, ombrelone | tr: parasol, beach umbrella; sombrilla; parasol; ombrellone; Sonnenschirm
boia | fam: boiar | tr: buoy, float; boya, flotador; bouée; boa, salvagente; Boje
colete salva-vidas, salva-vidas | is: colete, equipamento de proteção | tr: life jacket; chaleco salvavidas; gilet de sauvetage; giubbotto di salvataggio; Schwimmweste
pé de pato, nadadeira, barbatana | is: equipamento esportivo, equipamento de mergulho | tr: flipper, fin; aleta; palme; pinna; Schwimmflosse
snorkel, esnórquel | is: equipamento esportivo, equipamento de mergulho | tr: snorkel; esnórquel; tuba; boccaglio; Schnorchel
vara | fam: vareta, varinha | tr: rod, pole; vara; perche; asta; Stange
vara de pescar, vara de pesca, caniço, cana de pesca | is: vara, equipamento de pesca | tr: fishing rod; caña de pescar; canne à pêche; canna da pesca; Angel
anzol | is: equipamento de pesca, gancho (em sentido amplo) | tr: fishhook, hook; anzuelo; hameçon; amo; Angelhaken
isca, isco | is: equipamento de pesca | tr: bait; cebo, carnada; appât; esca; Köder
rede de pesca | is: rede, equipamento de pesca | tr: fishing net; red de pesca; filet de pêche; rete da pesca; Fischernetz
arpão | is: arma, equipamento de pesca | fam: arpoar | tr: harpoon; arpón; harpon; arpione; Harpune
armadilha | tr: trap; trampa; piège; trappola; Falle
canivete suíço | is: canivete | tr: Swiss army knife; navaja suiza; couteau suisse; coltellino svizzero; Schweizer Taschenmesser
barraca iglu | is: barraca
isolante térmico | is: equipamento de camping
boia de braço | is: boia
boia salva-vidas | is: boia
espaguete de piscina, macarrão de piscina | is: boia
máscara de mergulho, óculos de mergulho | is: máscara, equipamento esportivo, equipamento de mergulho
cilindro de oxigênio | is: cilindro, equipamento de mergulho
esteira de praia | is: esteira
molinete | is: equipamento de pesca
carretilha | is: equipamento de pesca
chumbada | is: equipamento de pesca
linha de pesca, linha de pescar | is: linha (de pescar)
linha (de pescar) | is: fio, equipamento de pesca
isca artificial | is: isca
tarrafa | is: rede de pesca
puçá | is: rede de pesca
arapuca | is: armadilha
sinalizador | tr: flare; bengala; fusée de détresse; razzo di segnalazione; Leuchtrakete
pederneira | is: equipamento de camping
graveto | tr: twig; ramita; brindille; rametto; Zweig
# Particular gear
bola de futsal | is: bola
bola de capotão | is: bola de futebol
medicine ball | is: bola (em sentido amplo)
raquete de badminton | is: raquete
raquete de beach tennis | is: raquete
raquete de squash | is: raquete
rede de tênis | is: rede, equipamento esportivo
disco de hóquei, puck | is: disco, equipamento esportivo
vara de salto | is: vara, equipamento esportivo
bloco de partida | is: equipamento esportivo
trave de equilíbrio | is: aparelho de ginástica
faixa elástica | is: aparelho de ginástica | not: aparelho
roda abdominal | is: aparelho de ginástica
remo seco | is: aparelho de ginástica
bastão de caminhada | is: bastão, equipamento esportivo
piolet | is: equipamento esportivo
cinturão de campeão | is: prêmio
Chuteira de Ouro | is: troféu
Palma de Ouro | is: troféu
Kikito | is: troféu
Troféu Imprensa | is: troféu
Nobel, Prêmio Nobel | is: prêmio
condecoração, comenda | is: medalha
kitesurfe, kite | is: equipamento esportivo
prancha de windsurfe, prancha a vela | is: prancha
pranchão | is: prancha de surfe
fingerboard, skate de dedo | is: brinquedo
barraca canadense | is: barraca
gazebo | is: barraca
piscina inflável, piscina de plástico | is: brinquedo, piscina
garateia | is: anzol
espinhel | is: equipamento de pesca
covo | is: armadilha, equipamento de pesca
armadilha de urso | is: armadilha
rede de arrasto | is: rede de pesca
bambu, taquara | tr: bamboo; bambú; bambou; bambù; Bambus
ringue | tr: ring; cuadrilátero; ring; ring; Boxring
arquibancada, bancada de estádio | is: assento | tr: bleachers, stands; grada; gradins; gradinata; Tribüne
# Other gear
bola de couro | is: bola
bola de borracha | is: bola
bola de bocha | is: bola (em sentido amplo)
bola de polo aquático | is: bola
bola de críquete | is: bola (em sentido amplo)
bola de squash | is: bola (em sentido amplo)
taco de críquete | is: taco
taco de polo | is: taco
raquete de padel | is: raquete
rede de basquete | is: rede, equipamento esportivo
rede de futebol, rede do gol | is: rede, equipamento esportivo
rede de pingue-pongue | is: rede, equipamento esportivo
tabela de basquete | is: equipamento esportivo
obstáculo | is: equipamento esportivo
argolas | is: equipamento esportivo
bastão de esqui | is: equipamento esportivo, bastão
faixa de judô | is: equipamento esportivo, faixa
prancha de natação | is: equipamento esportivo, prancha
flutuador | is: equipamento esportivo
corda de escalada | is: corda, equipamento esportivo
cadeira extensora | is: aparelho de ginástica
cadeira flexora | is: aparelho de ginástica
crossover | is: aparelho de ginástica
simulador de escada | is: aparelho de ginástica
barra de musculação | is: aparelho de ginástica
jump | is: aparelho de ginástica
Taça Libertadores | is: troféu
Taça da Champions, Orelhuda | is: troféu
Tony | is: troféu
Urso de Ouro | is: troféu
Leão de Ouro | is: troféu
Pulitzer | is: prêmio
Jabuti, Prêmio Jabuti | is: prêmio
medalha de honra | is: medalha
Medalha Fields | is: medalha
tenda de circo | is: barraca (em sentido amplo)
barraca de feira | is: barraca (em sentido amplo)
iurta | is: barraca (em sentido amplo)
bola de neve | is: bola (esfera) | tr: snowball; bola de nieve; boule de neige; palla di neve; Schneeball
bola de papel | is: bola (esfera)
bola de demolição | is: bola (esfera)
bola de pelo | is: bola (esfera)
cubo | fam: cúbico | tr: cube; cubo; cube; cubo; Würfel
brasa | fam: braseiro | tr: ember; brasa; braise; brace; Glut
carvão vegetal | is: carvão
carvão mineral | is: carvão
