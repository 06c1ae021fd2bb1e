format: 1
# The arts and the genres of music, screen and page

[geral]
arte | fam: artista, artístico | tr: art; arte; art; arte; Kunst
cultura | tr: culture; cultura; culture; cultura; Kultur
pintura | is: arte | tr: painting; pintura; peinture; pittura; Malerei
desenho | is: arte | tr: drawing; dibujo; dessin; disegno; Zeichnung
desenho (em sentido amplo)
fotografia | is: arte | tr: photography; fotografía; photographie; fotografia; Fotografie
teatro | is: arte | tr: theater, theatre; teatro; théâtre; teatro; Theater
cinema, sétima arte | is: arte | tr: cinema, movies; cine; cinéma; cinema; Kino
literatura | is: arte | tr: literature; literatura; littérature; letteratura; Literatur
moda | tr: fashion; moda; mode; moda; Mode
magia | tr: magic, witchcraft; magia; magie; magia; Zauberei
bruxaria, feitiçaria, bruxedo | is: magia | tr: witchcraft, sorcery; brujería; sorcellerie; stregoneria; Hexerei
feitiço, encantamento | is: magia | tr: spell; hechizo; sortilège; incantesimo; Zauber
espetáculo | tr: spectacle, show; espectáculo; spectacle; spettacolo; Schauspiel
# Music
música | is: arte | tr: music; música; musique; musica; Musik
canção, cantiga, música | is: música | tr: song; canción; chanson; canzone; Lied
hino | is: canção | tr: anthem, hymn; himno; hymne; inno; Hymne
ritmo | tr: rhythm; ritmo; rythme; ritmo; Rhythmus
melodia | tr: melody, tune; melodía; mélodie; melodia; Melodie
banda, ~grupo musical | tr: band; banda; groupe; gruppo; Band
orquestra | tr: orchestra; orquesta; orchestre; orchestra; Orchester
coro, coral | tr: choir; coro; chœur; coro; Chor
gênero musical, estilo musical | is: música | tr: music genre; género musical; genre musical; genere musicale; Musikrichtung
samba | is: gênero musical, dança
samba (música) | is: gênero musical
pagode | is: samba
samba-enredo | is: samba (música)
bossa nova, bossa | is: gênero musical
MPB, música popular brasileira | is: gênero musical
sertanejo, música sertaneja, sertaneja | is: gênero musical
sertanejo universitário | is: sertanejo
forró, arrasta-pé | is: gênero musical, dança
baião | is: forró
xote | is: forró
piseiro, pisadinha | is: forró
axé, axé music | is: gênero musical, dança
funk, funk carioca | is: gênero musical, dança
brega | is: gênero musical
arrocha | is: gênero musical
chorinho | is: gênero musical
fado | is: gênero musical
rock, rock and roll, rock'n'roll, roque, ~rock n roll | is: gênero musical | fam: roqueiro
heavy metal | is: rock | fam: metaleiro
punk, punk rock | is: rock
pop, música pop | is: gênero musical
k-pop, kpop | is: pop
rap | is: gênero musical
hip-hop | is: gênero musical, dança
trap | is: gênero musical
reggae | is: gênero musical
reggaeton | is: gênero musical
jazz | is: gênero musical, dança
blues | is: gênero musical
soul | is: gênero musical
country | is: gênero musical
gospel, música gospel, ~música evangélica | is: gênero musical
música eletrônica, eletrônica, eletrônico | is: gênero musical | tr: electronic music; música electrónica; musique électronique; musica elettronica; elektronische Musik
techno, tecno | is: música eletrônica
música clássica, música erudita | is: gênero musical | tr: classical music; música clásica; musique classique; musica classica; klassische Musik
ópera | is: gênero musical | tr: opera; ópera; opéra; opera; Oper
# Screen
filme, película, longa-metragem | tr: movie, film; película; film; film; Film
~gênero de filme, gênero cinematográfico | is: filme | tr: film genre; género de cine; genre de film; genere di film; Filmgenre
comédia, ~filme de comédia, ~filme de humor | is: gênero de filme | tr: comedy; comedia; comédie; commedia; Komödie
comédia romântica, romcom, ~comédia de romance | is: comédia | tr: romantic comedy; comedia romántica; comédie romantique; commedia romantica; Liebeskomödie
drama, ~filme de drama | is: gênero de filme | tr: drama; drama; drame; dramma; Drama
terror, horror, ~filme de terror, ~filme de horror | is: gênero de filme | tr: horror; terror; horreur; orrore; Horror
suspense, thriller, ~filme de suspense | is: gênero de filme | tr: thriller; suspenso; suspense; suspense; Spannung
ação, ~filme de ação | is: gênero de filme | tr: action; acción; action; azione; Action
aventura, ~filme de aventura | is: gênero de filme | tr: adventure; aventura; aventure; avventura; Abenteuer
romance, ~filme de romance, ~filme romântico | is: gênero de filme | tr: romance, novel; novela; roman; romanzo; Roman
romance (gênero literário) | is: gênero literário
ficção científica, sci-fi, ~filme de ficção científica | is: gênero de filme | tr: science fiction; ciencia ficción; science-fiction; fantascienza; Science-Fiction
ficção científica (gênero literário), sci-fi | is: gênero literário
fantasia | is: gênero de filme, gênero literário | tr: fantasy; fantasía; fantaisie; fantasia; Fantasie
faroeste, bangue-bangue, western, ~filme de faroeste, ~filme de caubói | is: gênero de filme | tr: western; wéstern; western; western; Western
musical | is: gênero de filme | tr: musical; musical; comédie musicale; musical; Musical
documentário | is: gênero de filme | tr: documentary; documental; documentaire; documentario; Dokumentarfilm
desenho animado, animação, cartoon, ~desenhos animados | tr: cartoon; dibujos animados; dessin animé; cartone animato; Zeichentrick
~filme de animação, animação | is: gênero de filme, desenho animado
anime, animê | is: desenho animado
programa | tr: program, show; programa; émission; programma; Sendung
~programa de TV, ~programa de televisão | is: programa | tr: TV show; programa de televisión; émission de télévision; programma televisivo; Fernsehsendung
novela, telenovela | is: programa de TV | tr: soap opera; telenovela; feuilleton; telenovela; Seifenoper
série, seriado | is: programa de TV | tr: series; serie; série; serie; Serie
dorama | is: série
telejornal, noticiário, ~jornal da TV | is: programa de TV | tr: newscast; noticiero; journal télévisé; telegiornale; Nachrichten
reality show, reality | is: programa de TV
Big Brother Brasil, BBB, Big Brother | is: reality show
episódio | tr: episode; episodio; épisode; episodio; Folge
cena | tr: scene; escena; scène; scena; Szene
vídeo | tr: video; vídeo; vidéo; video; Video
propaganda, publicidade, anúncio, comercial, reclame | tr: advertising, ad; publicidad; publicité; pubblicità; Werbung
# Page
gênero literário | is: literatura | tr: literary genre; género literario; genre littéraire; genere letterario; Literaturgattung
poesia, poema | is: gênero literário | fam: poeta, poético | tr: poetry, poem; poesía; poésie; poesia; Gedicht
conto | is: gênero literário | tr: tale; cuento; conte; racconto; Erzählung
conto de fadas | is: conto | tr: fairy tale; cuento de hadas; conte de fées; fiaba; Märchen
fábula | is: gênero literário | tr: fable; fábula; fable; favola; Fabel
crônica | is: gênero literário | tr: chronicle; crónica; chronique; cronaca; Chronik
biografia | is: gênero literário | tr: biography; biografía; biographie; biografia; Biografie
autoajuda | is: gênero literário | tr: self-help; autoayuda; développement personnel; autoaiuto; Selbsthilfe
ficção | tr: fiction; ficción; fiction; finzione; Fiktion
lenda | tr: legend; leyenda; légende; leggenda; Legende
mito | tr: myth; mito; mythe; mito; Mythos
folclore | tr: folklore; folclore; folklore; folclore; Folklore
piada, anedota | tr: joke; chiste; blague; barzelletta; Witz
rima | tr: rhyme; rima; rime; rima; Reim
provérbio, ditado, ditado popular | tr: proverb, saying; refrán; proverbe; proverbio; Sprichwort
# More genres
indie, rock alternativo | is: rock
rock nacional, ~rock brasileiro | is: rock
pop rock | is: rock, pop
hard rock | is: rock
grunge | is: rock
emo, emocore | is: rock
R&B, rhythm and blues | is: gênero musical
folk | is: gênero musical
lo-fi | is: gênero musical
disco music, ~música disco | is: gênero musical
house music | is: música eletrônica
pimba, música pimba | is: gênero musical
kuduro | is: gênero musical, dança
modão, moda de viola, ~sertanejo raiz | is: sertanejo
sofrência | is: gênero musical
~música romântica | is: gênero musical
~filme policial | is: gênero de filme
~filme de guerra | is: gênero de filme
~filme de super-herói, ~filme de herói, ~filme de super-heróis | is: gênero de filme
sitcom | is: série
minissérie | is: série
stand-up, stand-up comedy, ~comédia em pé | is: espetáculo
podcast
