format: 1
# Sports, martial arts and competitions

[geral]
esporte, desporto | fam: esportivo, esportista | tr: sport; deporte; sport; sport; Sport
futebol, fut, futiba, ~jogar futebol, ~jogar bola, ~jogar à bola, ~bater bola, futebolzinho, futeba | is: esporte | tr: soccer, football; fútbol; football; calcio; Fußball
futsal, futebol de salão | is: futebol | tr: futsal; fútbol sala; futsal; calcetto; Hallenfußball
futebol de areia, futebol de praia | is: futebol | tr: beach soccer; fútbol playa; football de plage; beach soccer; Strandfußball
futebol americano | is: esporte | tr: American football; fútbol americano; football américain; football americano; American Football
vôlei, voleibol, vólei, volley, ~jogar vôlei, ~jogar voleibol | is: esporte | tr: volleyball; voleibol; volley-ball; pallavolo; Volleyball
vôlei de praia, voleibol de praia | is: vôlei | tr: beach volleyball; vóley playa; beach-volley; beach volley; Beachvolleyball
futevôlei | is: esporte | tr: footvolley; futvóley; foot-volley; footvolley; Footvolley
basquete, basquetebol, basket, ~jogar basquete, basketball | is: esporte | tr: basketball; baloncesto; basket-ball; pallacanestro; Basketball
handebol, andebol, handball | is: esporte | tr: handball; balonmano; handball; pallamano; Handball
tênis, ~jogar tênis | is: esporte | tr: tennis; tenis; tennis; tennis; Tennis
tênis de mesa, pingue-pongue, ping-pong | is: esporte | tr: table tennis; tenis de mesa; tennis de table; tennistavolo; Tischtennis
beach tennis, tênis de praia | is: esporte
padel, pádel, ~jogar padel | is: esporte
squash | is: esporte
badminton, badmínton | is: esporte
frescobol | is: esporte
golfe, golf | is: esporte | tr: golf; golf; golf; golf; Golf
beisebol, basebol, baseball | is: esporte | tr: baseball; béisbol; baseball; baseball; Baseball
rúgbi, rugby, râguebi | is: esporte | tr: rugby; rugby; rugby; rugby; Rugby
hóquei, hockey | is: esporte | tr: hockey; hockey; hockey; hockey; Hockey
críquete | is: esporte | tr: cricket; críquet; cricket; cricket; Kricket
boliche, bowling, ~jogar boliche | is: esporte, jogo | tr: bowling; bolos; bowling; bowling; Kegeln
sinuca, bilhar, snooker, ~jogar sinuca, ~jogar bilhar | is: esporte, jogo | tr: pool, billiards; billar; billard; biliardo; Billard
natação, nado, nadar, ~fazer natação | is: esporte | tr: swimming; natación; natation; nuoto; Schwimmen
polo aquático | is: esporte | tr: water polo; waterpolo; water-polo; pallanuoto; Wasserball
mergulho, mergulhar | is: esporte | tr: diving; buceo; plongée; immersione; Tauchen
surfe, surf, surfar, pegar onda, ~fazer surf | is: esporte | tr: surfing; surf; surf; surf; Surfen
windsurfe, windsurf | is: esporte
kitesurfe, kitesurf | is: esporte
remo | is: esporte | tr: rowing; remo; aviron; canottaggio; Rudern
canoagem | is: esporte | tr: canoeing; piragüismo; canoë; canoa; Kanusport
iatismo, vela | is: esporte | tr: sailing; vela; voile; vela; Segeln
atletismo | is: esporte | tr: athletics; atletismo; athlétisme; atletica; Leichtathletik
corrida, correr | is: esporte | tr: race, running; carrera; course; corsa; Rennen
maratona | is: corrida, atletismo | tr: marathon; maratón; marathon; maratona; Marathon
salto em altura | is: atletismo | tr: high jump; salto de altura; saut en hauteur; salto in alto; Hochsprung
salto em distância, salto em comprimento | is: atletismo | tr: long jump; salto de longitud; saut en longueur; salto in lungo; Weitsprung
salto com vara | is: atletismo | tr: pole vault; salto con pértiga; saut à la perche; salto con l'asta; Stabhochsprung
triatlo, triathlon | is: esporte | tr: triathlon; triatlón; triathlon; triathlon; Triathlon
ciclismo, pedalar, ~andar de bicicleta, ~andar de bike | is: esporte | tr: cycling; ciclismo; cyclisme; ciclismo; Radsport
skate, skatismo, ~andar de skate | is: esporte | tr: skateboarding; monopatinaje; skateboard; skateboard; Skateboarden
patinação, patinagem, patinar, ~andar de patins | is: esporte | tr: skating; patinaje; patinage; pattinaggio; Eislauf
esqui, ski, esquiar | is: esporte | tr: skiing; esquí; ski; sci; Skifahren
snowboard | is: esporte
hipismo, equitação | is: esporte | tr: horse riding; equitación; équitation; equitazione; Reiten
rodeio | is: esporte | tr: rodeo; rodeo; rodéo; rodeo; Rodeo
automobilismo, ~corrida de carros | is: corrida | tr: motor racing; automovilismo; sport automobile; automobilismo; Motorsport
Fórmula 1, F1, Fórmula Um | is: automobilismo | tr: Formula One; Fórmula Uno; Formule 1; Formula Uno; Formel 1
rali, rally | is: automobilismo
motocross | is: corrida
ginástica | is: esporte, exercício | tr: gymnastics; gimnasia; gymnastique; ginnastica; Turnen
ginástica artística, ginástica olímpica | is: ginástica | tr: artistic gymnastics; gimnasia artística; gymnastique artistique; ginnastica artistica; Kunstturnen
ginástica rítmica | is: ginástica | tr: rhythmic gymnastics; gimnasia rítmica; gymnastique rythmique; ginnastica ritmica; Sportgymnastik
halterofilismo, levantamento de peso | is: esporte | tr: weightlifting; halterofilia; haltérophilie; sollevamento pesi; Gewichtheben
esgrima | is: esporte | tr: fencing; esgrima; escrime; scherma; Fechten
tiro com arco, arco e flecha | is: esporte | tr: archery; tiro con arco; tir à l'arc; tiro con l'arco; Bogenschießen
esporte radical | is: esporte | tr: extreme sport; deporte extremo; sport extrême; sport estremo; Extremsport
escalada | is: esporte radical | tr: climbing; escalada; escalade; arrampicata; Klettern
alpinismo, montanhismo | is: escalada | tr: mountaineering; alpinismo; alpinisme; alpinismo; Bergsteigen
paraquedismo, ~pular de paraquedas, ~saltar de paraquedas, salto de paraquedas | is: esporte radical | tr: skydiving; paracaidismo; parachutisme; paracadutismo; Fallschirmspringen
rapel | is: esporte radical | tr: abseiling; rápel; rappel; ; Abseilen
bungee jump, bungee jumping | is: esporte radical
rafting | is: esporte radical
parkour | is: esporte radical
# Fighting
luta, combate | tr: fight, combat; lucha; lutte; lotta; Kampf
arte marcial | is: luta, esporte | tr: martial art; arte marcial; art martial; arte marziale; Kampfkunst
judô, judo | is: arte marcial | fam: judoca | tr: judo; yudo; judo; judo; Judo
caratê, karatê, karaté | is: arte marcial | tr: karate; kárate; karaté; karate; Karate
jiu-jítsu, jiujitsu, jiu, jujitsu | is: arte marcial
taekwondo, tae kwon do | is: arte marcial
kung fu | is: arte marcial
muay thai, boxe tailandês | is: arte marcial
aikido, aiquidô | is: arte marcial
krav magá | is: arte marcial
kickboxing | is: arte marcial
capoeira | is: arte marcial
sumô | is: arte marcial
boxe, pugilismo, boxing | is: arte marcial | tr: boxing; boxeo; boxe; pugilato; Boxen
MMA, artes marciais mistas, vale-tudo | is: arte marcial
luta livre, wrestling | is: luta, esporte | tr: wrestling; lucha libre; catch; lotta libera; Ringen
# Exercise
exercício, atividade física, exercício físico | tr: exercise; ejercicio; exercice; esercizio; Übung
treino, treinamento | tr: training, workout; entrenamiento; entraînement; allenamento; Training
musculação, malhação, malhar, puxar ferro, ~fazer musculação, ~levantar peso | is: exercício, esporte | tr: bodybuilding; musculación; musculation; culturismo; Krafttraining
caminhada, caminhar, ~fazer caminhada, ~andar a pé | is: exercício | tr: walk, hike; caminata; marche; camminata; Wanderung
ioga, yoga, ~fazer ioga, ~fazer yoga | is: exercício | tr: yoga; yoga; yoga; yoga; Yoga
pilates, ~fazer pilates | is: exercício
crossfit | is: exercício, esporte
hidroginástica | is: exercício | tr: water aerobics; aquagym; aquagym; acquagym; Wassergymnastik
alongamento | is: exercício | tr: stretching; estiramiento; étirement; allungamento; Dehnung
agachamento | is: exercício | tr: squat; sentadilla; accroupissement; accosciata; Kniebeuge
# Contests
competição, disputa | tr: competition, contest; competición; compétition; gara; Wettbewerb
campeonato, torneio | is: competição | tr: championship, tournament; campeonato; championnat; campionato; Meisterschaft
Copa do Mundo, Copa, Campeonato do Mundo, Mundial de Futebol | is: campeonato | tr: World Cup; Copa Mundial; Coupe du monde; Coppa del mondo; Weltmeisterschaft
Olimpíadas, Olimpíada, Jogos Olímpicos | is: competição | tr: Olympics; Juegos Olímpicos; Jeux olympiques; Olimpiadi; Olympische Spiele
Brasileirão, Campeonato Brasileiro | is: campeonato
Libertadores, Copa Libertadores | is: campeonato
Liga dos Campeões, Champions League, Champions | is: campeonato
gol, golo | tr: goal; gol; but; gol; Tor
pênalti, penalidade máxima, grande penalidade, pênalty | tr: penalty; penal; penalty; rigore; Elfmeter
chute, pontapé, chuto | tr: kick; patada; coup de pied; calcio; Tritt
salto, pulo | tr: jump; salto; saut; salto; Sprung
vitória, triunfo | tr: victory, win; victoria; victoire; vittoria; Sieg
derrota | tr: defeat; derrota; défaite; sconfitta; Niederlage
empate | tr: draw, tie; empate; match nul; pareggio; Unentschieden
recorde | tr: record; récord; record; primato; Rekord
torcida, claque | tr: fans; hinchada; supporters; tifoseria; Fans
time, equipe, equipa | tr: team; equipo; équipe; squadra; Mannschaft
# More sports
stand up paddle, SUP | is: esporte
bodyboard | is: esporte
mountain bike, BTT | is: ciclismo
kart, kartismo, karting | is: automobilismo
hóquei em patins | is: hóquei
hóquei no gelo | is: hóquei
patinação artística, ~patinagem artística | is: patinação
nado sincronizado, nado artístico | is: natação
saltos ornamentais | is: esporte
arremesso de peso, ~lançamento do peso | is: atletismo
tiro esportivo, tiro ao alvo | is: esporte
futebol society, society, ~futebol de sete | is: futebol
pelada, racha, peladinha | is: futebol
~voo livre | is: esporte radical
pickleball | is: esporte
curling | is: esporte
bocha | is: esporte, jogo
treino funcional, funcional | is: exercício
spinning | is: exercício
aeróbica, ginástica aeróbica | is: ginástica
calistenia | is: exercício
flexão, flexão de braço | is: exercício | tr: push-up; flexión; pompe; flessione; Liegestütz
abdominal | is: exercício | tr: sit-up; abdominal; abdos; addominale; Bauchübung
polichinelo | is: exercício
