format: 1
# Places for culture, leisure and sport.
[lugar]
museu | fam: museólogo, museologia | tr: museum; museo; musée; museo; Museum
museu de arte, pinacoteca | is: museu
museu de cera | is: museu
museu de história natural | is: museu
galeria de arte, galeria | tr: art gallery; galería; galerie; galleria; Galerie
centro cultural, casa de cultura | tr: cultural center; centro cultural; centre culturel; centro culturale; Kulturzentrum
Sesc | is: centro cultural
centro de convenções
pavilhão | is: construção
cinema, cine, sala de cinema | fam: cineasta, cinéfilo, cinematográfico | tr: cinema, movie theater; cine; cinéma; cinema; Kino
drive-in, cine drive-in | is: cinema
Cinemark | is: cinema
Cinépolis | is: cinema
Imax | is: cinema
cinemateca | is: cinema
teatro | fam: teatral | tr: theater, theatre; teatro; théâtre; teatro; Theater
anfiteatro | is: teatro | tr: amphitheater; anfiteatro; amphithéâtre; anfiteatro; Amphitheater
ópera, casa de ópera | is: teatro | tr: opera house; ópera; opéra; opera; Oper
teatro municipal | is: teatro
palco, tablado | tr: stage; escenario; scène; palcoscenico; Bühne
palanque | is: palco
bastidores, coxia, backstage | tr: backstage; bastidores; coulisses; quinte; Kulissen
plateia | tr: audience; platea; parterre; platea; Parkett
camarote | tr: box; palco; loge; palco; Loge
arquibancada, bancada | tr: bleachers, stands; grada; gradins; gradinata; Tribüne
passarela | fam: passar | tr: catwalk, footbridge; pasarela; passerelle; passerella; Laufsteg
circo | fam: circense | tr: circus; circo; cirque; circo; Zirkus
Cirque du Soleil | is: circo
picadeiro | tr: circus ring; pista; piste; pista; Manege
casa de shows, casa de espetáculos, sala de concertos | tr: concert hall; sala de conciertos; salle de concert; sala concerti; Konzerthalle
boate, balada, discoteca, danceteria, casa noturna, clube noturno, night club, boite, nightclub | tr: nightclub, disco; discoteca; boîte de nuit; discoteca; Nachtclub, Disko
gafieira | is: boate
cabaré | is: boate | tr: cabaret; cabaré; cabaret; cabaret; Kabarett
bordel, prostíbulo | tr: brothel; burdel; bordel; bordello; Bordell
salão de festas, casa de festas, bufê, buffet, salão de festa | is: salão | tr: party hall; salón de fiestas; salle des fêtes; sala per feste; Festsaal
salão de baile | is: salão
pista de dança | is: pista | tr: dance floor; pista de baile; piste de danse; pista da ballo; Tanzfläche
cassino, casino, casa de jogos | tr: casino; casino; casino; casinò; Kasino, Spielbank
bingo | tr: bingo hall; bingo; bingo; bingo; Bingo
fliperama, arcade | tr: arcade; salón recreativo; salle d'arcade; sala giochi; Spielhalle
boliche, pista de boliche, bowling | tr: bowling alley; bolera; bowling; bowling; Kegelbahn
sambódromo, passarela do samba | fam: samba | tr: sambadrome; sambódromo; sambodrome; sambodromo; Sambodrom
parque | tr: park; parque; parc; parco; Park
parque de diversões, parque de diversão, feira popular | is: parque | tr: amusement park; parque de atracciones; parc d'attractions; luna park; Freizeitpark
parque temático | is: parque de diversões | tr: theme park; parque temático; parc à thème; parco a tema; Themenpark
parque aquático | is: parque de diversões | tr: water park; parque acuático; parc aquatique; parco acquatico; Wasserpark
parque nacional | is: parque, reserva natural | tr: national park; parque nacional; parc national; parco nazionale; Nationalpark
parque estadual | is: parque, reserva natural
parquinho, playground, parque infantil, play | is: parque | tr: playground; parque infantil; aire de jeux; parco giochi; Spielplatz
brinquedoteca | is: sala
reserva natural, reserva, reserva ambiental, reserva ecológica, área de preservação | tr: nature reserve; reserva natural; réserve naturelle; riserva naturale; Naturschutzgebiet
jardim botânico, horto, horto florestal | is: jardim, parque | tr: botanical garden; jardín botánico; jardin botanique; orto botanico; botanischer Garten
zoológico, zoo, jardim zoológico | is: parque | tr: zoo; zoológico; zoo; zoo; Zoo, Tierpark
aquário, oceanário | tr: aquarium; acuario; aquarium; acquario; Aquarium
safári | tr: safari; safari; safari; safari; Safari
montanha-russa | tr: roller coaster; montaña rusa; montagnes russes; montagne russe; Achterbahn
roda-gigante | tr: Ferris wheel; noria; grande roue; ruota panoramica; Riesenrad
mirante, miradouro, belvedere | fam: mirar | tr: viewpoint, lookout; mirador; belvédère; belvedere; Aussichtspunkt
clube | tr: club; club; club; circolo; Klub, Verein
clube de campo, country club | is: clube
iate clube, clube náutico | is: clube
balneário, estância balneária | tr: seaside resort; balneario; station balnéaire; stazione balneare; Badeort
termas, águas termais, estância termal | fam: termal | tr: hot springs; termas; thermes; terme; Therme
pesque-pague, pesqueiro
# Sport
estádio, arena | is: construção | tr: stadium; estadio; stade; stadio; Stadion
estádio de futebol | is: estádio | tr: soccer stadium; estadio de fútbol; stade de football; stadio di calcio; Fußballstadion
estádio olímpico | is: estádio
ginásio, ginásio de esportes, ginásio poliesportivo, pavilhão desportivo, pavilhão gimnodesportivo | is: construção | tr: gymnasium; gimnasio, polideportivo; gymnase; palazzetto; Sporthalle
academia, academia de ginástica, academia de musculação, ginásio | fam: acadêmico | tr: gym; gimnasio; salle de sport; palestra; Fitnessstudio
Smart Fit | is: academia
Bodytech | is: academia
box de crossfit | is: academia
dojô, dojo | is: academia
quadra, quadra de esportes, quadra poliesportiva, cancha | tr: court; cancha; terrain; campo; Spielfeld
quadra de tênis | is: quadra | tr: tennis court; cancha de tenis; court de tennis; campo da tennis; Tennisplatz
quadra de basquete | is: quadra
quadra de vôlei | is: quadra
quadra de futsal | is: quadra
quadra de areia | is: quadra
campo de futebol, campinho | is: campo | tr: soccer field, pitch; campo de fútbol; terrain de football; campo da calcio; Fußballplatz
campo de golfe | is: campo | tr: golf course; campo de golf; terrain de golf; campo da golf; Golfplatz
piscina | fam: piscineiro | tr: pool, swimming pool; piscina, alberca; piscine; piscina; Schwimmbad
piscina olímpica | is: piscina
piscina de ondas | is: piscina
piscina térmica, piscina aquecida | is: piscina
piscina natural | is: piscina
pista | tr: track, lane; pista; piste; pista; Bahn, Piste
pista de atletismo | is: pista
pista de skate, skatepark | is: pista | tr: skate park; pista de skate; skatepark; skatepark; Skatepark
pista de patinação, rinque, pista de gelo | is: pista | tr: skating rink; pista de patinaje; patinoire; pista di pattinaggio; Eisbahn
pista de esqui | is: pista
estação de esqui | tr: ski resort; estación de esquí; station de ski; stazione sciistica; Skigebiet
autódromo, pista de corrida, circuito | is: pista | tr: racetrack; autódromo; circuit; autodromo; Rennstrecke
kartódromo, pista de kart | is: autódromo
hipódromo, jóquei-clube, jockey club | is: pista | tr: racecourse; hipódromo; hippodrome; ippodromo; Pferderennbahn
velódromo | is: pista
ringue | tr: ring; cuadrilátero; ring; ring; Boxring
octógono | is: ringue
pódio | tr: podium; podio; podium; podio; Podest
praça de touros | is: estádio
estande de tiro, clube de tiro
vila olímpica
centro de treinamento, CT | tr: training center; centro de entrenamiento; centre d'entraînement; centro sportivo; Trainingszentrum
banco de reservas
grande área
campo de beisebol | is: campo
campo de várzea | is: campo de futebol
quadra de squash | is: quadra
piscina de bolinhas | is: piscina
piscina infantil | is: piscina
escape room | is: sala
concha acústica | is: anfiteatro
teatro de arena | is: teatro
cineclube | is: cinema
museu de ciências | is: museu
museu histórico | is: museu
parque ecológico | is: parque
parque de exposições | is: parque
campo society, campo de society | is: campo de futebol
hípica, centro hípico | is: clube
academia ao ar livre | is: academia
estúdio de pilates | is: estúdio
arena de rodeio | is: estádio
Kinoplex | is: cinema
Bluefit | is: academia
