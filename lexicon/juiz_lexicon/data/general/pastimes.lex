format: 1
# Pastimes, games, chores, dances, apps and networks

[geral]
passatempo, hobby, hobbie | tr: hobby, pastime; pasatiempo; passe-temps; passatempo; Hobby
lazer | tr: leisure; ocio; loisir; svago; Freizeit
diversão, divertimento, entretenimento | tr: fun, entertainment; diversión; amusement; divertimento; Spaß
descanso, repouso, descansar | tr: rest; descanso; repos; riposo; Ruhe
viagem, viajar | fam: viajar, viajante | tr: trip, travel, journey; viaje; voyage; viaggio; Reise
turismo | tr: tourism; turismo; tourisme; turismo; Tourismus
passeio, rolê, passear, dar uma volta, ~dar um rolê, ~dar um passeio | tr: outing, stroll; paseo; promenade; passeggiata; Spaziergang
leitura, ler, ~ler livro, ~ler livros, ~ler um livro | is: passatempo | tr: reading; lectura; lecture; lettura; Lesen
pesca, pescaria, pescar | is: passatempo | tr: fishing; pesca; pêche; pesca; Angeln
caça, caçada | tr: hunt, hunting; caza; chasse; caccia; Jagd
jardinagem, jardinar, ~cuidar das plantas, ~cuidar de plantas, ~cuidar do jardim | is: passatempo | tr: gardening; jardinería; jardinage; giardinaggio; Gartenarbeit
culinária, gastronomia | is: passatempo | tr: cooking, cuisine; cocina; cuisine; cucina; Kochkunst
artesanato | is: passatempo | tr: handicraft; artesanía; artisanat; artigianato; Handwerk
costura, costurar | is: passatempo | tr: sewing; costura; couture; cucito; Nähen
tricô, tricot, tricotar, ~fazer tricô | is: artesanato | tr: knitting; punto; tricot; maglia; Stricken
crochê, croché, ~fazer crochê, crochet | is: artesanato | tr: crochet; ganchillo; crochet; uncinetto; Häkeln
bordado | is: artesanato | tr: embroidery; bordado; broderie; ricamo; Stickerei
origami, dobradura | is: artesanato
meditação, meditar | tr: meditation; meditación; méditation; meditazione; Meditation
karaokê, caraoquê, videokê | is: passatempo
acampamento, camping, campismo, acampar | is: passatempo | tr: camping; acampada; camping; campeggio; Zelten
trilha, trekking, ~fazer trilha, hiking, trilho | is: passatempo | tr: trail, hiking; senderismo; randonnée; escursionismo; Wandern
coleção | tr: collection; colección; collection; collezione; Sammlung
compras, ~fazer compras, ~ir às compras | tr: shopping; compras; achats; acquisti; Einkauf
~ver TV, ~assistir TV, ~ver televisão, ~assistir televisão, ~ver tevê, ~assistir tevê, ~assistir à TV, ~assistir à televisão, ~assistir a TV, ~assistir a televisão, ~olhar TV, ~ver a TV | is: passatempo | tr: watch TV; ver la tele; regarder la télé; guardare la TV; fernsehen
~ver filme, ~assistir filme, ~ver filmes, ~assistir filmes, ~ver um filme, ~assistir um filme, ~assistir a um filme, ~assistir a filmes, ~ver um filminho | is: passatempo | tr: watch movies; ver películas; regarder un film; guardare un film; Filme schauen
~ver série, ~assistir série, ~ver séries, ~assistir séries, ~ver uma série, ~assistir uma série, ~assistir a séries, ~assistir a uma série, ~ver seriado, ~assistir seriado | is: passatempo | tr: watch series; ver series; regarder une série; guardare una serie; Serien schauen
~ouvir música, ~escutar música, ~ouvir músicas, ~escutar músicas, ~ouvir um som, ~curtir um som | is: passatempo | tr: listen to music; escuchar música; écouter de la musique; ascoltare musica; Musik hören
# Games
jogo | fam: jogar, jogador, jogada | tr: game; juego; jeu; gioco; Spiel
brincadeira | tr: play, game; juego; jeu; gioco; Spiel
esconde-esconde, pique-esconde, escondidas, jogo das escondidas | is: brincadeira | tr: hide-and-seek; escondite; cache-cache; nascondino; Verstecken
pega-pega, pique-pega, apanhada, jogo da apanhada, pira-pega | is: brincadeira | tr: tag; pillapilla; chat; acchiapparella; Fangen
amarelinha, jogo da macaca | is: brincadeira | tr: hopscotch; rayuela; marelle; campana; Himmel und Hölle
queimada (jogo), baleado, jogo do mata | is: brincadeira, jogo | tr: dodgeball; balón prisionero; balle aux prisonniers; palla prigioniera; Völkerball
cabra-cega, cobra-cega | is: brincadeira | tr: blind man's buff; gallina ciega; colin-maillard; mosca cieca; Blindekuh
cabo de guerra | is: brincadeira | tr: tug of war; tira y afloja; tir à la corde; tiro alla fune; Tauziehen
pular corda, saltar à corda | is: brincadeira | tr: jump rope; saltar la comba; sauter à la corde; saltare la corda; Seilspringen
mímica | is: brincadeira | tr: charades, mime; mímica; mime; mimo; Pantomime
adedonha, adedanha, stop | is: brincadeira, jogo
jokenpô, pedra papel e tesoura | is: brincadeira, jogo | tr: rock paper scissors; piedra papel o tijera; chifoumi; morra cinese; Schere Stein Papier
charada, adivinha, adivinhação | tr: riddle; adivinanza; devinette; indovinello; Rätsel
enigma | tr: enigma, puzzle; enigma; énigme; enigma; Rätsel
loteria, lotaria | is: jogo | tr: lottery; lotería; loterie; lotteria; Lotterie
Mega-Sena | is: loteria
aposta | tr: bet; apuesta; pari; scommessa; Wette
# Chores
tarefa doméstica, ~serviço de casa, ~afazeres domésticos, serviço doméstico, trabalho doméstico, ~lida da casa, ~tarefas de casa | tr: chore, housework; tarea doméstica; tâche ménagère; faccende; Hausarbeit
faxina, limpeza, ~limpar a casa, ~fazer faxina, faxinar, ~fazer a faxina, ~fazer limpeza, ~fazer a limpeza, ~limpar casa, ~faxinar a casa | is: tarefa doméstica | tr: cleaning; limpieza; ménage; pulizia; Putzen
~lavar louça, ~lavar a louça, ~lavar a loiça, ~lavar os pratos, ~lavar vasilha, ~lavar loiça, ~lavar pratos, ~lavar as louças, ~lavar as vasilhas, ~lavar vasilhas, ~lavar prato | is: tarefa doméstica | tr: do the dishes; lavar los platos; faire la vaisselle; lavare i piatti; abwaschen
~lavar roupa, ~lavar a roupa, ~lavar as roupas, ~lavar roupas | is: tarefa doméstica | tr: do the laundry; lavar la ropa; faire la lessive; fare il bucato; Wäsche waschen
~passar roupa, ~passar a ferro, engomar, ~passar a roupa, ~passar roupas, ~passar as roupas, ~passar ferro, ~passar a roupa a ferro | is: tarefa doméstica | tr: ironing; planchar; repasser; stirare; bügeln
~estender roupa, ~estender a roupa, ~pendurar roupa, ~estender as roupas, ~pendurar a roupa, ~pôr a roupa no varal, ~colocar roupa no varal | is: tarefa doméstica | tr: hang the laundry; tender la ropa; étendre le linge; stendere i panni; Wäsche aufhängen
~arrumar a cama, ~fazer a cama, ~arrumar cama, ~forrar a cama | is: tarefa doméstica | tr: make the bed; hacer la cama; faire le lit; rifare il letto; das Bett machen
~tirar o lixo, ~levar o lixo, ~pôr o lixo fora, ~tirar lixo, ~botar o lixo pra fora, ~colocar o lixo pra fora, ~levar o lixo pra fora, ~levar o lixo para fora, ~jogar o lixo fora, ~deitar o lixo fora, ~despejar o lixo, ~descer o lixo | is: tarefa doméstica | tr: take out the trash; sacar la basura; sortir la poubelle; buttare la spazzatura; Müll rausbringen
~lavar o banheiro, ~limpar o banheiro, ~lavar banheiro, ~limpar banheiro, ~limpar a casa de banho, ~lavar a casa de banho | is: tarefa doméstica | tr: clean the bathroom; limpiar el baño; nettoyer la salle de bain; pulire il bagno; Bad putzen
~tirar pó, ~tirar o pó, espanar, ~limpar o pó, ~tirar a poeira, ~tirar poeira | is: tarefa doméstica | tr: dusting; quitar el polvo; épousseter; spolverare; abstauben
# Dances
dança, dançar | is: arte | tr: dance; baile, danza; danse; danza, ballo; Tanz
dança (passatempo), dançar | is: passatempo
balé, ballet, bailado | is: dança, passatempo | tr: ballet; ballet; ballet; balletto; Ballett
valsa | is: dança, gênero musical | tr: waltz; vals; valse; valzer; Walzer
tango | is: dança, gênero musical
salsa | is: dança, gênero musical
bolero | is: dança, gênero musical
lambada | is: dança, gênero musical
flamenco | is: dança, gênero musical
frevo | is: dança, gênero musical
maracatu | is: dança, gênero musical
carimbó | is: dança, gênero musical
kizomba, quizomba | is: dança, gênero musical
quadrilha, quadrilha junina | is: dança | tr: square dance; cuadrilla; quadrille; quadriglia; Quadrille
sapateado | is: dança, passatempo | tr: tap dance; claqué; claquettes; tip tap; Stepptanz
dança do ventre | is: dança, passatempo | tr: belly dance; danza del vientre; danse du ventre; danza del ventre; Bauchtanz
dança de salão | is: dança, passatempo | tr: ballroom dance; baile de salón; danse de salon; ballo da sala; Gesellschaftstanz
breakdance, break, breaking | is: dança
zumba | is: dança, exercício, passatempo
# Online
internet, net, web | tr: internet, web; red; toile; rete; Netz
aplicativo, app, aplicação | tr: app, application; aplicación; application; applicazione; Anwendung
site, sítio eletrônico, website | tr: website; sitio web; site; sito; Webseite
rede social, mídia social | is: aplicativo | tr: social network; red social; réseau social; rete sociale; soziales Netzwerk
WhatsApp, zap, whats, zapzap, wpp, whatsap, uatizap | is: rede social
Instagram, insta, ig | is: rede social
Facebook, fb | is: rede social
TikTok, Tik Tok | is: rede social
Twitter, X | is: rede social
YouTube | is: rede social, site
Telegram | is: rede social
LinkedIn | is: rede social
Pinterest | is: rede social
Snapchat, snap | is: rede social
Orkut | is: rede social
Discord | is: rede social
Tinder | is: aplicativo
Uber | is: aplicativo
iFood | is: aplicativo
Waze | is: aplicativo
Google Maps, Maps | is: aplicativo
Google | is: site
Wikipédia | is: site
streaming, ~serviço de streaming | is: aplicativo
Netflix | is: streaming
Spotify | is: streaming
Globoplay | is: streaming
Prime Video, Amazon Prime | is: streaming
Disney Plus | is: streaming
e-mail, email, correio eletrônico | tr: email, mail; correo electrónico; courriel; posta elettronica; E-Mail
wi-fi, wifi
senha, palavra-passe | tr: password; contraseña; mot de passe; parola d'ordine; Passwort
# More pastimes
~jogar videogame, ~jogar video game, ~jogar videojogos, ~jogar consola, ~jogar games | is: passatempo
~jogar cartas, ~jogar baralho, ~jogar às cartas, carteado | is: passatempo
~mexer no celular, ~ficar no celular, ~usar o celular, ~mexer no telemóvel, ~estar no telemóvel, ~olhar o celular, ~ver o celular | is: passatempo
~navegar na internet, ~ficar na internet, ~usar a internet | is: passatempo
~ver novela, ~assistir novela, ~assistir à novela, ~ver a novela, ~ver telenovela | is: passatempo
~ver futebol, ~assistir futebol, ~ver jogo de futebol, ~assistir jogo de futebol, ~ver a bola | is: passatempo
maratonar, ~maratonar série, ~maratonar séries, ~fazer maratona de séries | is: ver série
~ir ao cinema, ~ir no cinema, ~ir pro cinema, ~pegar um cinema | is: passatempo
~ir à praia, ~ir na praia, ~ir pra praia, ~ir para a praia, ~pegar praia | is: passatempo
~ir ao shopping, ~ir no shopping, ~ir pro shopping, ~passear no shopping, ~ir ao centro comercial | is: passatempo
~ir à igreja, ~ir na igreja, ~ir pra igreja, ~ir para a igreja
~comer fora, ~sair para comer, ~sair pra comer, ~ir ao restaurante, ~ir a um restaurante | is: passatempo
~jantar fora, ~sair para jantar, ~sair pra jantar | is: comer fora
~almoçar fora, ~sair para almoçar, ~sair pra almoçar | is: comer fora
~pedir comida, ~pedir delivery, ~pedir iFood, ~encomendar comida, ~mandar vir comida
~fazer churrasco, ~fazer um churrasco, ~assar carne, churrasquear | is: passatempo
~sair com os amigos, ~sair com amigos, ~sair com a galera, ~sair com a turma | g: ~sair com as amigas | is: passatempo
~ir pra balada, ~ir para a balada, ~ir à balada, ~ir à discoteca, ~ir pra boate | is: passatempo
~tomar cerveja, ~beber cerveja, ~tomar uma cerveja, ~beber uma cerveja, ~tomar uma gelada
~ficar em casa, ~estar em casa, ~não sair de casa
~não fazer nada, ~fazer nada, ~ficar à toa, ~ficar de bobeira, ficar de papo pro ar
~tocar violão, ~tocar viola | is: passatempo
~andar de moto, ~andar de mota | is: passatempo
# More chores
~arrumar a casa, ~organizar a casa, ~ajeitar a casa, ~arrumar casa | is: tarefa doméstica
passar pano, ~passar pano no chão, ~passar o pano, ~passar a esfregona, ~passar pano na casa | is: tarefa doméstica
~secar a louça, ~enxugar a louça, ~secar louça, ~enxugar louça, ~secar a loiça, ~limpar a loiça | is: tarefa doméstica
~guardar a louça, ~guardar louça, ~arrumar a loiça | is: tarefa doméstica
~dobrar roupa, ~dobrar a roupa, ~dobrar roupas, ~dobrar as roupas | is: tarefa doméstica
~recolher a roupa, ~recolher roupa, ~tirar a roupa do varal, ~apanhar a roupa | is: tarefa doméstica
pôr a mesa, ~colocar a mesa, ~botar a mesa, ~arrumar a mesa | is: tarefa doméstica
tirar a mesa, ~levantar a mesa | is: tarefa doméstica
~fazer mercado, ~ir ao mercado, ~ir ao supermercado, ~fazer supermercado, ~ir no mercado, ~fazer o mercado | is: tarefa doméstica
~regar as plantas, ~molhar as plantas, ~aguar as plantas, ~regar plantas | is: tarefa doméstica
~passear com o cachorro, ~passear o cão, ~passear com o cão, ~levar o cachorro para passear | is: tarefa doméstica
~lavar o carro, ~lavar carro | is: tarefa doméstica
~cortar a grama, ~cortar grama, ~cortar a relva, ~aparar a grama | is: tarefa doméstica
~limpar os vidros, ~lavar os vidros, ~limpar as janelas, ~lavar as janelas | is: tarefa doméstica
~limpar o fogão, ~lavar o fogão | is: tarefa doméstica
~pagar as contas, ~pagar contas, ~pagar boletos, ~pagar os boletos
~trocar fralda, ~trocar a fralda, ~mudar a fralda, ~trocar fraldas
# Habits
roer as unhas, ~roer unha, ~roer unhas, ~roer a unha, ~comer unha
~estalar os dedos, ~estalar dedos, ~estralar os dedos
~escovar os dentes, ~lavar os dentes, ~escovar dente, ~escovar o dente
~acordar cedo, ~levantar cedo, madrugar, ~levantar-se cedo
~acordar tarde, ~dormir até tarde, ~levantar tarde, ~levantar-se tarde
~dormir tarde, ~deitar tarde, ~deitar-se tarde, ~ir dormir tarde
~dormir cedo, ~deitar cedo, ~deitar-se cedo
~dormir de conchinha, conchinha, ~dormir em conchinha
~falar dormindo, ~falar a dormir, ~falar durante o sono
~falar alto, ~falar gritando
~falar demais, ~falar muito, falar pelos cotovelos, tagarelar
~falar palavrão, ~dizer palavrões, ~falar palavrões, ~dizer asneiras
~ranger os dentes, bruxismo
~tirar meleca, ~cutucar o nariz, ~pôr o dedo no nariz, ~tirar macacos do nariz
arrumar-se, ~se arrumar, aprontar-se, ~se aprontar, arranjar-se
~fazer dieta, ~fazer regime, ~estar de dieta
~parar de fumar, ~deixar de fumar, ~largar o cigarro
~ganhar na loteria, ~ganhar a lotaria, ~ganhar na lotaria
~ter filhos, ~ter filho, ~ter um filho
cafuné, ~fazer cafuné | is: carinho (gesto)
