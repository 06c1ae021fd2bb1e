format: 1
# Athletes, coaches and officials.

[profissao]
atleta, esportista, desportista | also: individuo | fam: atletismo, atlético | tr: athlete, sportsman; atleta, deportista; athlète, sportif; atleta, sportivo; Athlet, Sportler
jogador | g: jogadora | is: atleta | also: individuo | fam: jogo, jogar, jogada | tr: player; jugador; joueur; giocatore; Spieler
jogador (de jogos) | g: jogadora
jogador de futebol, futebolista, boleiro | g: jogadora de futebol | is: jogador, profissional | also: individuo | tr: soccer player, footballer; futbolista; footballeur; calciatore; Fußballspieler, Fußballer
goleiro, guarda-redes, arqueiro, guarda-metas | g: goleira | is: jogador de futebol | also: individuo | fam: gol | tr: goalkeeper, goalie; portero, arquero; gardien de but; portiere; Torwart
zagueiro, beque, defensor, defesa-central | g: zagueira | is: jogador de futebol | also: individuo | fam: zaga | tr: defender, center back; defensa; défenseur; difensore; Verteidiger
atacante, avançado, dianteiro | is: jogador de futebol | also: individuo | fam: ataque, atacar | tr: forward, striker; delantero; attaquant; attaccante; Stürmer
centroavante, ponta de lança, camisa 9 | is: atacante | tr: center forward; delantero centro; avant-centre; centravanti; Mittelstürmer
meio-campista, meia, meio-campo, médio | is: jogador de futebol | tr: midfielder; centrocampista; milieu de terrain; centrocampista; Mittelfeldspieler
volante, cabeça de área, trinco | is: meio-campista | tr: defensive midfielder; mediocentro; milieu défensif; mediano; Sechser
lateral | is: jogador de futebol | tr: fullback; lateral; arrière latéral; terzino; Außenverteidiger
artilheiro, goleador | g: artilheira, goleadora | is: jogador de futebol | also: individuo | fam: artilharia | tr: top scorer; goleador; buteur; cannoniere; Torjäger
~jogador de basquete, basquetebolista, ~jogador de basquetebol, basqueteiro | g: ~jogadora de basquete | is: jogador, profissional | also: individuo | tr: basketball player; baloncestista; basketteur; cestista; Basketballspieler
~jogador de vôlei, voleibolista, ~jogador de voleibol | g: ~jogadora de vôlei | is: jogador, profissional | also: individuo | tr: volleyball player; voleibolista; volleyeur; pallavolista; Volleyballspieler
tenista, ~jogador de tênis | g: ~jogadora de tênis | is: jogador, profissional | also: individuo | fam: tênis | tr: tennis player; tenista; joueur de tennis; tennista; Tennisspieler
golfista, ~jogador de golfe | g: ~jogadora de golfe | is: jogador | fam: golfe | tr: golfer; golfista; golfeur; golfista; Golfer
enxadrista, xadrezista, ~jogador de xadrez | g: ~jogadora de xadrez | is: jogador | also: individuo | fam: xadrez | tr: chess player; ajedrecista; joueur d'échecs; scacchista; Schachspieler
gamer, ~jogador de videogame, pro player | g: ~jogadora de videogame | is: jogador (de jogos) | also: individuo | tr: gamer; videojugador; joueur de jeux vidéo; videogiocatore; Zocker
nadador | g: nadadora | is: atleta | also: individuo | fam: nadar, nado, natação | tr: swimmer; nadador; nageur; nuotatore; Schwimmer
surfista | is: atleta | also: individuo | fam: surfe, surf, surfar | tr: surfer; surfista; surfeur; surfista; Surfer
skatista, esqueitista, skater | is: atleta | also: individuo | fam: skate | tr: skateboarder; patinador; skateur; skater; Skateboarder
ciclista | is: atleta | also: individuo | fam: ciclismo, bicicleta, ciclovia | tr: cyclist; ciclista; cycliste; ciclista; Radfahrer
mountain biker | is: ciclista
corredor | g: corredora | is: atleta | also: individuo | fam: correr, corrida | tr: runner; corredor; coureur; corridore; Läufer
maratonista | is: corredor | also: individuo | fam: maratona | tr: marathoner; maratonista; marathonien; maratoneta; Marathonläufer
velocista | is: corredor | also: individuo | fam: veloz, velocidade | tr: sprinter; velocista; sprinteur; velocista; Sprinter
ginasta | is: atleta | also: individuo | fam: ginástica, ginásio | tr: gymnast; gimnasta; gymnaste; ginnasta; Turner
ginasta artístico | g: ginasta artística | is: ginasta
ginasta rítmica | is: ginasta
lutador | g: lutadora | is: atleta | also: individuo | fam: luta, lutar | tr: fighter, wrestler; luchador; lutteur; lottatore; Kämpfer
lutador (em sentido amplo) | g: lutadora | also: individuo
boxeador, pugilista, ~lutador de boxe, boxeur | g: boxeadora, ~lutadora de boxe | is: lutador | also: individuo | fam: boxe | tr: boxer; boxeador; boxeur; pugile; Boxer
judoca, ~lutador de judô | g: ~lutadora de judô | is: lutador | also: individuo | fam: judô | tr: judoka; yudoca; judoka; judoka; Judoka
carateca, karateca, ~lutador de caratê | g: ~lutadora de caratê | is: lutador | fam: caratê | tr: karateka; karateca; karatéka; karateka; Karateka
capoeirista, ~jogador de capoeira | is: lutador | also: individuo | tr: capoeira player; capoeirista; capoeiriste; capoeirista; Capoeirista
~lutador de sumô, sumotori | is: lutador | also: individuo | tr: sumo wrestler; luchador de sumo; lutteur de sumo; lottatore di sumo; Sumoringer
~lutador de MMA, ~lutador de UFC, ~lutador de vale-tudo | g: ~lutadora de MMA | is: lutador | also: individuo | tr: MMA fighter; luchador de MMA; combattant de MMA; lottatore di MMA; MMA-Kämpfer
esgrimista | is: atleta | fam: esgrima | tr: fencer; esgrimista; escrimeur; schermidore; Fechter
arqueiro, flecheiro | g: arqueira | is: atirador | also: individuo | fam: arco | tr: archer; arquero; archer; arciere; Bogenschütze
~arqueiro olímpico, ~atleta de tiro com arco | g: ~arqueira olímpica | is: arqueiro, atleta
piloto de corrida, automobilista, ~piloto de automobilismo | g: pilota de corrida | is: piloto, atleta | also: individuo | tr: racing driver, racer; piloto de carreras; pilote de course; pilota da corsa; Rennfahrer
piloto de Fórmula 1, ~piloto de F1, piloto de Fórmula Um, ~corredor de Fórmula 1 | is: piloto de corrida | also: individuo | tr: Formula One driver; piloto de Fórmula Uno; pilote de Formule 1; pilota di Formula 1; Formel-1-Fahrer
jóquei, jockey | g: joqueta | is: atleta, profissional | tr: jockey; jinete; jockey; fantino; Jockey
alpinista, montanhista, escalador | g: escaladora | is: atleta | also: individuo | fam: alpinismo, Alpes | tr: mountaineer, climber; alpinista; alpiniste; alpinista; Bergsteiger
paraquedista, pára-quedista | is: atleta | also: individuo | fam: paraquedas | tr: skydiver, parachutist; paracaidista; parachutiste; paracadutista; Fallschirmspringer
paraquedista (em sentido amplo), pára-quedista | also: individuo
patinador | g: patinadora | is: atleta | fam: patim, patins, patinar, patinação | tr: skater; patinador; patineur; pattinatore; Eisläufer
esquiador | g: esquiadora | is: atleta | fam: esqui, esquiar | tr: skier; esquiador; skieur; sciatore; Skifahrer
remador | g: remadora | is: atleta | fam: remo, remar | tr: rower; remero; rameur; rematore; Ruderer
velejador, iatista | g: velejadora | is: atleta | fam: vela, velejar, veleiro | tr: sailor, yachtsman; regatista; navigateur; velista; Segler
fisiculturista, culturista, bodybuilder | is: atleta | also: individuo | tr: bodybuilder; culturista; culturiste; culturista; Bodybuilder
halterofilista, levantador de peso, pesista | g: levantadora de peso | is: atleta | fam: haltere | tr: weightlifter; halterófilo; haltérophile; sollevatore di pesi; Gewichtheber
triatleta | is: atleta | fam: triatlo | tr: triathlete; triatleta; triathlète; triatleta; Triathlet
técnico, treinador | g: técnica, treinadora | is: profissional | also: individuo | tr: coach, trainer; entrenador; entraîneur; allenatore; Trainer
técnico de futebol, treinador de futebol | g: técnica de futebol, treinadora de futebol | is: técnico | also: individuo | tr: soccer coach; entrenador de fútbol; entraîneur de football; allenatore di calcio; Fußballtrainer
personal trainer, personal, treinador pessoal | g: treinadora pessoal | is: técnico, professor de educação física | tr: personal trainer; entrenador personal; coach sportif; allenatore personale; Fitnesstrainer
árbitro, juiz | g: árbitra, juíza | is: profissional | also: individuo | fam: arbitragem, arbitrar | tr: referee, umpire; árbitro; arbitre; arbitro; Schiedsrichter
juiz de futebol, ~árbitro de futebol | g: ~juíza de futebol, ~árbitra de futebol | is: árbitro | tr: soccer referee; árbitro de fútbol; arbitre de football; arbitro di calcio; Fußballschiedsrichter
bandeirinha, árbitro assistente, juiz de linha, fiscal de linha | g: árbitra assistente | is: árbitro | fam: bandeira | tr: linesman; juez de línea; juge de touche; guardalinee; Linienrichter
árbitro de vídeo | g: árbitra de vídeo | is: árbitro
gandula, apanha-bolas | is: trabalhador | tr: ball boy; recogepelotas; ramasseur de balles; raccattapalle; Balljunge
líder de torcida, cheerleader, animador de torcida | g: animadora de torcida | is: atleta | also: individuo | tr: cheerleader; animadora; pom-pom girl; ragazza pon pon; Cheerleader
lateral-direito | g: lateral-direita | is: lateral
lateral-esquerdo | g: lateral-esquerda | is: lateral
ponta | is: atacante
ponta-direita | is: ponta
ponta-esquerda | is: ponta
meia-atacante, meia-armador, camisa 10 | is: meio-campista
quarto-zagueiro | is: zagueiro
líbero | is: jogador
ala | is: jogador
pivô | is: jogador
armador | g: armadora | is: jogador de basquete
cestinha | is: jogador de basquete
levantador | g: levantadora | is: jogador de vôlei
ponteiro | g: ponteira | is: jogador de vôlei
~jogador de vôlei de praia | g: ~jogadora de vôlei de praia | is: jogador de vôlei
~jogador de futsal | g: ~jogadora de futsal | is: jogador de futebol
~jogador de handebol, handebolista, andebolista | g: ~jogadora de handebol | is: jogador
~jogador de beisebol, beisebolista | g: ~jogadora de beisebol | is: jogador
rebatedor | g: rebatedora | is: jogador de beisebol
~jogador de futebol americano | g: ~jogadora de futebol americano | is: jogador
quarterback | is: jogador de futebol americano
~jogador de rúgbi | g: ~jogadora de rúgbi | is: jogador
~jogador de hóquei, hoquista | g: ~jogadora de hóquei | is: jogador
~jogador de pôquer | g: ~jogadora de pôquer | is: jogador (de jogos)
~jogador de sinuca | g: ~jogadora de sinuca | is: jogador
mesa-tenista, ~jogador de pingue-pongue, ~jogador de tênis de mesa | is: jogador
~jogador de badminton | g: ~jogadora de badminton | is: jogador
~jogador de críquete | g: ~jogadora de críquete | is: jogador
~jogador de polo aquático | g: ~jogadora de polo aquático | is: jogador
~jogador de boliche | g: ~jogadora de boliche | is: jogador
craque | is: jogador | also: individuo | tr: ace, star player; as; as; fuoriclasse; Ass
~capitão do time | g: ~capitã do time | is: jogador
fundista | is: corredor
barreirista | is: corredor
ultramaratonista | is: maratonista
marchador | g: marchadora | is: atleta
saltador | g: saltadora | is: atleta
saltador com vara | g: saltadora com vara | is: saltador
arremessador, lançador | g: arremessadora, lançadora | is: atleta
decatleta | is: atleta
pentatleta | is: atleta
paratleta, atleta paralímpico, paraatleta | g: atleta paralímpica | is: atleta
atleta olímpico | g: atleta olímpica | is: atleta
canoísta | is: atleta
windsurfista | is: surfista
kitesurfista | is: surfista
bodyboarder | is: surfista
snowboarder | is: atleta
patinador artístico | g: patinadora artística | is: patinador
ginete, ~cavaleiro de hipismo | is: atleta
peão de rodeio | g: peoa de rodeio | is: peão, caubói, atleta
~lutador de jiu-jítsu, jiujiteiro | g: ~lutadora de jiu-jítsu | is: lutador
~lutador de luta livre, wrestler | g: ~lutadora de luta livre | is: lutador
~lutador de kung fu | g: ~lutadora de kung fu | is: lutador
~lutador de kung fu (em sentido amplo) | g: ~lutadora de kung fu | is: lutador (em sentido amplo) | also: individuo
~lutador de muay thai | g: ~lutadora de muay thai | is: lutador
taekwondista, ~lutador de taekwondo | is: lutador
kickboxer | is: lutador
artista marcial | is: lutador
mestre de capoeira | g: mestra de capoeira | is: capoeirista
~piloto de kart, kartista | is: piloto de corrida
~piloto de rali | is: piloto de corrida
~piloto de Stock Car | is: piloto de corrida
~piloto de motovelocidade, ~piloto de moto | is: piloto de corrida, motociclista
~piloto de motocross | is: piloto de corrida, motociclista
crossfiteiro | g: crossfiteira | is: atleta
preparador físico | g: preparadora física | is: técnico | tr: fitness coach; preparador físico; préparateur physique; preparatore atletico; Konditionstrainer
auxiliar técnico | g: auxiliar técnica | is: técnico
~treinador de goleiros | g: ~treinadora de goleiros | is: técnico de futebol
~técnico de vôlei | g: ~técnica de vôlei | is: técnico
~técnico de basquete | g: ~técnica de basquete | is: técnico
quarto árbitro | is: juiz de futebol
olheiro | is: profissional | tr: scout; ojeador; recruteur; osservatore; Talentsucher
cartola, dirigente esportivo | is: diretor
roupeiro | g: roupeira | is: funcionário
caddie | is: assistente
