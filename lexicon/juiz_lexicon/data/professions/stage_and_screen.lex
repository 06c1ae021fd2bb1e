format: 1
# Theatre, film, dance, the circus and the catwalk.

[profissao]
artista | is: profissional | also: individuo | fam: arte, artístico | tr: artist; artista; artiste; artista; Künstler
ator, actor | g: atriz, actriz | is: artista | also: individuo | fam: atuar, atuação | tr: actor, actress; actor, actriz; acteur, actrice; attore, attrice; Schauspieler
comediante, humorista, cômico | g: cômica | is: artista | also: individuo | fam: comédia | tr: comedian; comediante, cómico; humoriste, comique; comico; Komiker
dublê, duplo, dublê de ação | is: ator | also: individuo | tr: stuntman, stunt double; doble; cascadeur; controfigura; Stuntman
dublador, dobrador, ator de voz | g: dubladora | is: ator | fam: dublar, dublagem | tr: voice actor; actor de doblaje; doubleur; doppiatore; Synchronsprecher
figurante | is: ator | fam: figuração | tr: extra; extra; figurant; comparsa; Statist
cineasta, diretor de cinema, realizador | g: diretora de cinema, realizadora | is: artista, diretor (artístico) | also: individuo | fam: cinema, cine | tr: filmmaker, film director; cineasta; cinéaste, réalisateur; regista; Regisseur, Filmemacher
diretor (artístico) | g: diretora | is: profissional | also: individuo
produtor | g: produtora | is: profissional | fam: produzir, produção, produto | tr: producer; productor; producteur; produttore; Produzent
figurinista | is: designer | fam: figurino | tr: costume designer; figurinista; costumier; costumista; Kostümbildner
cenógrafo | g: cenógrafa | is: artista | fam: cena, cenário, cenografia | tr: set designer; escenógrafo; scénographe; scenografo; Bühnenbildner
cenotécnico | g: cenotécnica | is: técnico (especialista)
sonoplasta, técnico de som, operador de som, operador de áudio | g: técnica de som | is: técnico (especialista) | tr: sound technician; sonidista; bruiteur; fonico; Tontechniker
contrarregra | is: profissional | tr: stagehand; utilero; accessoiriste; trovarobe; Requisiteur
dançarino, bailarino, dançador | g: dançarina, bailarina | is: artista | also: individuo | fam: dança, dançar | tr: dancer; bailarín; danseur; ballerino, danzatore; Tänzer
bailarina, ~dançarina de balé, dançarina | g: bailarino, dançarino | is: dançarino | also: individuo | fam: bailar, baile, balé | tr: ballerina, ballet dancer; bailarina; ballerine; ballerina; Ballerina
coreógrafo | g: coreógrafa | is: artista | fam: coreografia | tr: choreographer; coreógrafo; chorégraphe; coreografo; Choreograf
passista | is: dançarino, sambista (dançarino) | fam: passo | tr: samba dancer; pasista; danseur de samba; ballerino di samba; Sambatänzer
sambista (dançarino) | is: dançarino
porta-bandeira | is: dançarino, sambista (dançarino) | tr: flag bearer; abanderada; porte-drapeau; portabandiera; Fahnenträger
mestre-sala | is: dançarino, sambista (dançarino)
carnavalesco | g: carnavalesca | is: artista | fam: carnaval | tr: carnival designer; carnavalero; carnavalier; carnevalesco; Karnevalist
artista de circo, artista circense, circense | is: artista | also: individuo | tr: circus performer; artista de circo; artiste de cirque; artista circense; Zirkusartist
palhaço, clown | g: palhaça | is: artista de circo, comediante | also: individuo | fam: palhaçada | tr: clown; payaso; clown; pagliaccio; Clown
palhaço (figura), clown | g: palhaça | also: individuo
mágico, ilusionista, prestidigitador | g: mágica | is: artista | also: individuo | fam: magia, mago | tr: magician; mago; magicien; mago, prestigiatore; Zauberer
mágico (de circo), ilusionista, prestidigitador | g: mágica | is: mágico, artista de circo | also: individuo
malabarista | is: artista de circo | also: individuo | fam: malabares, malabarismo | tr: juggler; malabarista; jongleur; giocoliere; Jongleur
acrobata | is: artista de circo | also: individuo | fam: acrobacia, acrobático | tr: acrobat; acróbata; acrobate; acrobata; Akrobat
trapezista | is: acrobata | fam: trapézio | tr: trapeze artist; trapecista; trapéziste; trapezista; Trapezkünstler
equilibrista, funâmbulo | g: funâmbula | is: acrobata | fam: equilíbrio, equilibrar | tr: tightrope walker; equilibrista; funambule; equilibrista; Seiltänzer
contorcionista | is: acrobata | fam: contorcer, contorção | tr: contortionist; contorsionista; contorsionniste; contorsionista; Schlangenmensch
domador, domador de leões | g: domadora | is: artista de circo, adestrador | also: individuo | fam: domar | tr: tamer; domador; dompteur; domatore; Dompteur
mímico | g: mímica | is: ator | also: individuo | tr: mime; mimo; mime; mimo; Pantomime
ventríloquo | g: ventríloqua | is: artista | also: individuo | tr: ventriloquist; ventrílocuo; ventriloque; ventriloquo; Bauchredner
hipnotizador, hipnólogo, hipnotista | g: hipnotizadora | is: profissional | fam: hipnose, hipnotizar | tr: hypnotist; hipnotizador; hypnotiseur; ipnotizzatore; Hypnotiseur
faquir | is: artista | also: individuo | tr: fakir; faquir; fakir; fachiro; Fakir
bobo da corte, bufão, truão | g: boba da corte | is: comediante | also: individuo | tr: jester; bufón; bouffon; giullare; Hofnarr
drag queen, drag, transformista | is: artista | also: individuo | tr: drag queen; transformista; drag-queen; drag queen; Dragqueen
modelo, manequim | is: profissional | also: individuo | fam: modelar, modelagem | tr: model; modelo; mannequin; modella; Model
toureiro, toureador, matador de touros | g: toureira | is: profissional | also: individuo | fam: touro, tourada, tourear | tr: bullfighter; torero; toréador; torero; Stierkämpfer
animador de festa, recreador, recreacionista | g: animadora de festa, recreadora | is: profissional | tr: party entertainer; animador; animateur; animatore; Animateur
stripper, ~dançarina de striptease | is: dançarino | tr: stripper; estríper; strip-teaseuse; spogliarellista; Stripper
~ator de cinema, astro de cinema, estrela de cinema | g: ~atriz de cinema | is: ator
~ator de teatro | g: ~atriz de teatro | is: ator
~ator de novela | g: ~atriz de novela | is: ator
ator mirim | g: atriz mirim | is: ator
ator coadjuvante, coadjuvante | g: atriz coadjuvante | is: ator
ator pornô | g: atriz pornô | is: ator
vedete | is: ator, dançarino
~comediante de stand-up | is: comediante
imitador | g: imitadora | is: comediante | tr: impersonator; imitador; imitateur; imitatore; Imitator
diretor de teatro, encenador | g: diretora de teatro, encenadora | is: artista, diretor (artístico)
~diretor de TV, ~diretor de novela | g: ~diretora de TV | is: diretor (artístico)
diretor de arte | g: diretora de arte | is: diretor (artístico)
diretor de fotografia | g: diretora de fotografia | is: diretor (artístico)
documentarista | is: cineasta
produtor de cinema | g: produtora de cinema | is: produtor
~produtor de TV | g: ~produtora de TV | is: produtor
produtor cultural | g: produtora cultural | is: produtor
iluminador, ~técnico de iluminação | g: iluminadora | is: técnico (especialista)
continuísta | is: profissional
projecionista | is: operador
lanterninha | is: funcionário
assistente de palco | is: assistente
sapateador | g: sapateadora | is: dançarino
b-boy, ~dançarino de break | g: b-girl | is: dançarino
dançarina do ventre | is: dançarino
primeira-bailarina | g: primeiro-bailarino | is: bailarina
gogo boy | g: gogo girl | is: dançarino
chacrete | is: dançarino
rainha de bateria | is: passista
engolidor de espadas | g: engolidora de espadas | is: artista de circo
engolidor de fogo, cuspidor de fogo, pirofagista | g: engolidora de fogo | is: artista de circo
atirador de facas | g: atiradora de facas | is: artista de circo
homem-bala | g: mulher-bala | is: artista de circo
mulher barbada | is: artista de circo
monociclista | is: artista de circo
saltimbanco | is: artista de circo, artista de rua
escapista | is: mágico
mentalista | is: mágico
encantador de serpentes | g: encantadora de serpentes | is: artista de rua | tr: snake charmer; encantador de serpientes; charmeur de serpents; incantatore di serpenti; Schlangenbeschwörer
artista de rua | is: artista | tr: street performer, busker; artista callejero; artiste de rue; artista di strada; Straßenkünstler
estátua viva | is: artista de rua
bonequeiro, titereiro, marionetista | g: bonequeira | is: artista | tr: puppeteer; titiritero; marionnettiste; burattinaio; Puppenspieler
performer | is: artista
cosplayer | is: artista
top model, supermodelo | is: modelo
modelo fotográfico | g: modelo fotográfica | is: modelo
modelo de passarela | is: modelo
~modelo plus size | is: modelo
garoto-propaganda | g: garota-propaganda | is: modelo
