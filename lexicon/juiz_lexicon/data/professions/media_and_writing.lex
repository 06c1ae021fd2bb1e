format: 1
# The press, broadcasting, the internet and literature.

[profissao]
comunicador | g: comunicadora | is: profissional | tr: communicator; comunicador; communicant; comunicatore; Kommunikator
jornalista | is: comunicador | also: individuo | fam: jornal, jornalismo | tr: journalist; periodista; journaliste; giornalista; Journalist
repórter | is: jornalista | also: individuo | fam: reportagem, reportar | tr: reporter; reportero; reporter; cronista; Reporter
apresentador, apresentador de TV, apresentador de televisão | g: apresentadora, apresentadora de TV | is: comunicador | also: individuo | fam: apresentar, apresentação | tr: host, presenter; presentador; présentateur, animateur; presentatore, conduttore; Moderator
âncora, pivô de telejornal, apresentador de telejornal | is: jornalista, apresentador | tr: anchor, anchorman; presentador; présentateur; mezzobusto; Nachrichtensprecher
locutor | g: locutora | is: comunicador | also: individuo | fam: locução | tr: announcer; locutor; speaker; annunciatore; Sprecher
radialista, locutor de rádio, locutor | g: locutora de rádio, locutora | is: locutor | fam: rádio | tr: radio host, broadcaster; locutor de radio; animateur radio; conduttore radiofonico; Radiomoderator
narrador | g: narradora | is: locutor | also: individuo | fam: narrar, narração | tr: narrator; narrador; narrateur; narratore; Erzähler
comentarista, comentador | g: comentadora | is: comunicador | fam: comentar, comentário | tr: commentator; comentarista; commentateur; commentatore; Kommentator
colunista, articulista | is: jornalista | fam: coluna | tr: columnist; columnista; chroniqueur; editorialista; Kolumnist
editor | g: editora | is: profissional | fam: editar, edição, editorial | tr: editor; editor; éditeur; editore; Herausgeber
redator, redactor | g: redatora | is: profissional | fam: redação, redigir | tr: copywriter; redactor; rédacteur; redattore; Redakteur
revisor | g: revisora | is: profissional | tr: proofreader; corrector; correcteur; correttore; Korrektor
crítico | g: crítica | is: profissional | tr: critic; crítico; critique; critico; Kritiker
fotógrafo | g: fotógrafa | is: artista visual | also: individuo | fam: foto, fotografia, fotografar | tr: photographer; fotógrafo; photographe; fotografo; Fotograf
fotógrafo (de imprensa) | g: fotógrafa | is: profissional | also: individuo
paparazzo, paparazzi | is: fotógrafo (de imprensa) | also: individuo | tr: paparazzo; paparazzi; paparazzi; paparazzo; Paparazzo
cinegrafista, câmera, cameraman, operador de câmera | g: operadora de câmera | is: profissional | tr: cameraman; camarógrafo; cadreur; cameraman; Kameramann
influenciador, influencer, influenciador digital, criador de conteúdo, digital influencer | g: influenciadora, influenciadora digital, criadora de conteúdo | is: comunicador | also: individuo | fam: influência, influenciar | tr: influencer; influyente; influenceur; influencer; Influencer
youtuber | is: influenciador | also: individuo | fam: YouTube | tr: youtuber; youtuber; youtubeur; youtuber; YouTuber
blogueiro, blogger, bloguista | g: blogueira | is: influenciador | also: individuo | fam: blog, blogue | tr: blogger; bloguero; blogueur; blogger; Blogger
streamer | is: influenciador | also: individuo | tr: streamer; streamer; streameur; streamer; Streamer
tradutor | g: tradutora | is: profissional | fam: traduzir, tradução | tr: translator; traductor; traducteur; traduttore; Übersetzer
intérprete | is: tradutor | fam: interpretar, interpretação | tr: interpreter; intérprete; interprète; interprete; Dolmetscher
escritor, autor, literato | g: escritora, autora | is: artista | also: individuo | fam: escrever, escrita, escrito | tr: writer, author; escritor; écrivain, auteur; scrittore; Schriftsteller
escritor (de não ficção), autor, literato | g: escritora, autora | also: individuo
poeta, bardo, vate | g: poetisa | is: escritor | also: individuo | fam: poesia, poema, poético | tr: poet; poeta; poète; poeta; Dichter
romancista | is: escritor | also: individuo | fam: romance | tr: novelist; novelista; romancier; romanziere; Romanautor
cronista | is: escritor | also: individuo | fam: crônica | tr: chronicler; cronista; chroniqueur; cronista; Chronist
dramaturgo, teatrólogo | g: dramaturga | is: escritor | also: individuo | fam: drama, dramaturgia | tr: playwright; dramaturgo; dramaturge; drammaturgo; Dramatiker
roteirista, guionista, argumentista | is: escritor | fam: roteiro | tr: screenwriter; guionista; scénariste; sceneggiatore; Drehbuchautor
biógrafo | g: biógrafa | is: escritor (de não ficção), profissional | tr: biographer; biógrafo; biographe; biografo; Biograf
contista | is: escritor
novelista, ~autor de novelas | g: ~autora de novelas | is: escritor
ensaísta | is: escritor (de não ficção), profissional
fabulista | is: escritor
prosador | g: prosadora | is: escritor
memorialista | is: escritor
ghost-writer, escritor fantasma | is: escritor
cordelista | is: poeta
sonetista | is: poeta
trovador, menestrel | g: trovadora | is: poeta, cantor | also: individuo | tr: troubadour, minstrel; trovador; troubadour; trovatore; Minnesänger
contador de histórias | g: contadora de histórias | is: artista | tr: storyteller; cuentacuentos; conteur; cantastorie; Geschichtenerzähler
orador | g: oradora | also: individuo | tr: orator, speaker; orador; orateur; oratore; Redner
correspondente, correspondente internacional | is: repórter | tr: correspondent; corresponsal; correspondant; corrispondente; Korrespondent
correspondente de guerra | is: correspondente
jornalista esportivo | g: jornalista esportiva | is: jornalista
cronista esportivo | g: cronista esportiva | is: jornalista esportivo, cronista | not: artista
jornalista investigativo | g: jornalista investigativa | is: jornalista
repórter policial | is: repórter
~repórter esportivo, repórter de campo | is: repórter, jornalista esportivo
fotojornalista, repórter fotográfico | is: fotógrafo, repórter
lambe-lambe | is: fotógrafo
~fotógrafo de casamento | g: ~fotógrafa de casamento | is: fotógrafo
editor-chefe, redator-chefe | g: editora-chefe | is: editor, jornalista
editor de vídeo | g: editora de vídeo | is: editor
assessor de imprensa | g: assessora de imprensa | is: assessor, jornalista
entrevistador | g: entrevistadora | is: comunicador
pauteiro | g: pauteira | is: jornalista
colunista social | is: colunista
narrador esportivo, locutor esportivo | g: narradora esportiva | is: narrador | tr: sportscaster; narrador deportivo; commentateur sportif; telecronista; Sportreporter
comentarista esportivo | g: comentarista esportiva | is: comentarista
~comentarista político | g: ~comentarista política | is: comentarista
moça do tempo, garota do tempo | g: homem do tempo | is: apresentador
animador de auditório, apresentador de auditório | g: animadora de auditório | is: apresentador
mestre de cerimônias | g: mestra de cerimônias | is: apresentador | tr: master of ceremonies; maestro de ceremonias; maître de cérémonie; cerimoniere; Zeremonienmeister
VJ | is: apresentador
crítico de cinema | g: crítica de cinema | is: crítico
crítico literário | g: crítica literária | is: crítico
crítico gastronômico | g: crítica gastronômica | is: crítico
crítico de arte | g: crítica de arte | is: crítico
crítico musical | g: crítica musical | is: crítico
copywriter, redator publicitário | g: redatora publicitária | is: redator, publicitário
diagramador | g: diagramadora | is: designer gráfico
tiktoker | is: influenciador
vlogueiro, vlogger | g: vlogueira | is: influenciador
podcaster | is: influenciador
videomaker | is: cinegrafista
intérprete de Libras | is: intérprete
tradutor juramentado | g: tradutora juramentada | is: tradutor
legendador, legendista | g: legendadora | is: tradutor
moderador | g: moderadora | is: mediador
divulgador | g: divulgadora | is: comunicador
