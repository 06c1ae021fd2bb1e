format: 1
# Pastimes, games, chores, dances, apps and networks

[geral]
passatempo, hobby | tr: hobby, pastime; pasatiempo; passe-temps; passatempo; Hobby
lazer | tr: leisure; ocio; loisir; svago; Freizeit
diversão, divertimento, entretenimento | tr: fun, entertainment; diversión; amusement; divertimento; Spaß
descanso, repouso | tr: rest; descanso; repos; riposo; Ruhe
viagem | fam: viajar, viajante | tr: trip, travel, journey; viaje; voyage; viaggio; Reise
turismo | tr: tourism; turismo; tourisme; turismo; Tourismus
passeio, rolê | tr: outing, stroll; paseo; promenade; passeggiata; Spaziergang
leitura | is: passatempo | tr: reading; lectura; lecture; lettura; Lesen
pesca, pescaria | is: passatempo | tr: fishing; pesca; pêche; pesca; Angeln
caça, caçada | tr: hunt, hunting; caza; chasse; caccia; Jagd
jardinagem | is: passatempo | tr: gardening; jardinería; jardinage; giardinaggio; Gartenarbeit
culinária, gastronomia | is: passatempo | tr: cooking, cuisine; cocina; cuisine; cucina; Kochkunst
artesanato | is: passatempo | tr: handicraft; artesanía; artisanat; artigianato; Handwerk
costura | is: passatempo | tr: sewing; costura; couture; cucito; Nähen
tricô, tricot | is: artesanato | tr: knitting; punto; tricot; maglia; Stricken
crochê, croché | is: artesanato | tr: crochet; ganchillo; crochet; uncinetto; Häkeln
bordado | is: artesanato | tr: embroidery; bordado; broderie; ricamo; Stickerei
origami, dobradura | is: artesanato
meditação | tr: meditation; meditación; méditation; meditazione; Meditation
karaokê, caraoquê, videokê | is: passatempo
acampamento, camping, campismo | is: passatempo | tr: camping; acampada; camping; campeggio; Zelten
trilha, trekking | is: passatempo | tr: trail, hiking; senderismo; randonnée; escursionismo; Wandern
coleção | tr: collection; colección; collection; collezione; Sammlung
compras, ~fazer compras, ~ir às compras | tr: shopping; compras; achats; acquisti; Einkauf
~ver TV, ~assistir TV, ~ver televisão, ~assistir televisão | is: passatempo | tr: watch TV; ver la tele; regarder la télé; guardare la TV; fernsehen
~ver filme, ~assistir filme, ~ver filmes, ~assistir filmes | is: passatempo | tr: watch movies; ver películas; regarder un film; guardare un film; Filme schauen
~ver série, ~assistir série, ~ver séries, ~assistir séries | is: passatempo | tr: watch series; ver series; regarder une série; guardare una serie; Serien schauen
~ouvir música, ~escutar música | is: passatempo | tr: listen to music; escuchar música; écouter de la musique; ascoltare musica; Musik hören
# Games
jogo | fam: jogar, jogador, jogada | tr: game; juego; jeu; gioco; Spiel
brincadeira | tr: play, game; juego; jeu; gioco; Spiel
esconde-esconde, pique-esconde, escondidas | is: brincadeira | tr: hide-and-seek; escondite; cache-cache; nascondino; Verstecken
pega-pega, pique-pega, apanhada | is: brincadeira | tr: tag; pillapilla; chat; acchiapparella; Fangen
amarelinha, jogo da macaca | is: brincadeira | tr: hopscotch; rayuela; marelle; campana; Himmel und Hölle
queimada (jogo), baleado, jogo do mata | is: brincadeira, jogo | tr: dodgeball; balón prisionero; balle aux prisonniers; palla prigioniera; Völkerball
cabra-cega, cobra-cega | is: brincadeira | tr: blind man's buff; gallina ciega; colin-maillard; mosca cieca; Blindekuh
cabo de guerra | is: brincadeira | tr: tug of war; tira y afloja; tir à la corde; tiro alla fune; Tauziehen
pular corda, saltar à corda | is: brincadeira | tr: jump rope; saltar la comba; sauter à la corde; saltare la corda; Seilspringen
mímica | is: brincadeira | tr: charades, mime; mímica; mime; mimo; Pantomime
adedonha, adedanha, stop | is: brincadeira, jogo
jokenpô, pedra papel e tesoura | is: brincadeira, jogo | tr: rock paper scissors; piedra papel o tijera; chifoumi; morra cinese; Schere Stein Papier
charada, adivinha, enigma, adivinhação | tr: riddle; adivinanza; devinette; indovinello; Rätsel
loteria, lotaria | is: jogo | tr: lottery; lotería; loterie; lotteria; Lotterie
Mega-Sena | is: loteria
aposta | tr: bet; apuesta; pari; scommessa; Wette
# Chores
tarefa doméstica, ~serviço de casa, ~afazeres domésticos | tr: chore, housework; tarea doméstica; tâche ménagère; faccende; Hausarbeit
faxina, limpeza, ~limpar a casa, ~fazer faxina, faxinar | is: tarefa doméstica | tr: cleaning; limpieza; ménage; pulizia; Putzen
~lavar louça, ~lavar a louça, ~lavar a loiça, ~lavar os pratos, ~lavar vasilha | is: tarefa doméstica | tr: do the dishes; lavar los platos; faire la vaisselle; lavare i piatti; abwaschen
~lavar roupa, ~lavar a roupa | is: tarefa doméstica | tr: do the laundry; lavar la ropa; faire la lessive; fare il bucato; Wäsche waschen
~passar roupa, ~passar a ferro, engomar | is: tarefa doméstica | tr: ironing; planchar; repasser; stirare; bügeln
~estender roupa, ~estender a roupa, ~pendurar roupa | is: tarefa doméstica | tr: hang the laundry; tender la ropa; étendre le linge; stendere i panni; Wäsche aufhängen
~arrumar a cama, ~fazer a cama | is: tarefa doméstica | tr: make the bed; hacer la cama; faire le lit; rifare il letto; das Bett machen
~tirar o lixo, ~levar o lixo, ~pôr o lixo fora | is: tarefa doméstica | tr: take out the trash; sacar la basura; sortir la poubelle; buttare la spazzatura; Müll rausbringen
~lavar o banheiro, ~limpar o banheiro, ~lavar banheiro, ~limpar banheiro | is: tarefa doméstica | tr: clean the bathroom; limpiar el baño; nettoyer la salle de bain; pulire il bagno; Bad putzen
~tirar pó, ~tirar o pó, espanar, ~limpar o pó | is: tarefa doméstica | tr: dusting; quitar el polvo; épousseter; spolverare; abstauben
# Dances
dança | is: arte | tr: dance; baile, danza; danse; danza, ballo; Tanz
balé, ballet, bailado | is: dança | tr: ballet; ballet; ballet; balletto; Ballett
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
sapateado | is: dança | tr: tap dance; claqué; claquettes; tip tap; Stepptanz
dança do ventre | is: dança | tr: belly dance; danza del vientre; danse du ventre; danza del ventre; Bauchtanz
dança de salão | is: dança | tr: ballroom dance; baile de salón; danse de salon; ballo da sala; Gesellschaftstanz
breakdance, break, breaking | is: dança
zumba | is: dança, exercício
# Online
internet, net, web | tr: internet, web; red; toile; rete; Netz
aplicativo, app, aplicação | tr: app, application; aplicación; application; applicazione; Anwendung
site, sítio eletrônico, website | tr: website; sitio web; site; sito; Webseite
rede social, mídia social | is: aplicativo | tr: social network; red social; réseau social; rete sociale; soziales Netzwerk
WhatsApp, zap, whats, zapzap, wpp | is: rede social
Instagram, insta | is: rede social
Facebook | is: rede social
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
