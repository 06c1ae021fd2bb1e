format: 1
# Teaching, research and the sciences.

[profissao]
professor, docente, mestre, educador, prof, profe | g: professora, mestra, educadora | is: profissional | also: individuo | tr: teacher; profesor, maestro; professeur, enseignant; insegnante, professore; Lehrer
pedagogo | g: pedagoga | is: professor | fam: pedagogia, pedagógico | tr: pedagogue; pedagogo; pédagogue; pedagogista; Pädagoge
instrutor, formador | g: instrutora, formadora | is: professor | fam: instruir, instrução | tr: instructor; instructor; moniteur; istruttore; Ausbilder
reitor | g: reitora | is: profissional | tr: rector, dean; rector; recteur; rettore; Rektor
diretor de escola, diretor escolar | g: diretora de escola | is: diretor | tr: principal, headmaster; director de escuela; proviseur; preside; Schulleiter
estudante, aluno, discente, educando | g: aluna | also: individuo | fam: estudo, estudar, estudantil | tr: student, pupil; estudiante; étudiant, élève; studente; Schüler, Student
estagiário | g: estagiária | is: trabalhador | fam: estágio, estagiar | tr: intern; becario, pasante; stagiaire; stagista; Praktikant
bibliotecário, biblioteconomista | g: bibliotecária | is: profissional | fam: biblioteca | tr: librarian; bibliotecario; bibliothécaire; bibliotecario; Bibliothekar
tutor, preceptor | g: tutora, preceptora | is: professor | tr: tutor; tutor; tuteur; tutore; Tutor
monitor | g: monitora | is: profissional | tr: monitor; monitor; moniteur; assistente; Betreuer
examinador | g: examinadora | is: profissional
palestrante, conferencista | is: profissional | fam: palestra | tr: speaker, lecturer; conferenciante; conférencier; conferenziere; Redner
coach, mentor | g: mentora | is: profissional | tr: coach; coach; coach; coach; Coach
arquivista, arquivologista | is: profissional | fam: arquivo | tr: archivist; archivero; archiviste; archivista; Archivar
professor universitário, catedrático | g: professora universitária, catedrática | is: professor
livre-docente | is: professor universitário
professor particular, explicador | g: professora particular, explicadora | is: professor
professor substituto | g: professora substituta | is: professor
professor primário | g: professora primária | is: professor
~professor de matemática | g: ~professora de matemática | is: professor | tr: math teacher; profesor de matemáticas; professeur de mathématiques; professore di matematica; Mathelehrer
~professor de português | g: ~professora de português | is: professor
~professor de literatura | g: ~professora de literatura | is: professor
~professor de inglês | g: ~professora de inglês | is: professor
~professor de história | g: ~professora de história | is: professor
~professor de geografia | g: ~professora de geografia | is: professor
professor de educação física, educador físico | g: professora de educação física, educadora física | is: professor | tr: gym teacher; profesor de educación física; professeur de sport; insegnante di ginnastica; Sportlehrer
~professor de música | g: ~professora de música | is: professor
~professor de canto | g: ~professora de canto | is: professor de música
~professor de piano | g: ~professora de piano | is: professor de música
~professor de violão | g: ~professora de violão | is: professor de música
~professor de dança, ~instrutor de dança | g: ~professora de dança | is: professor
educador de infância, educador infantil | g: educadora de infância | is: professor
alfabetizador | g: alfabetizadora | is: professor
psicopedagogo | g: psicopedagoga | is: pedagogo
orientador | g: orientadora | is: professor
orientador educacional | g: orientadora educacional | is: orientador, pedagogo
~professor de física | g: ~professora de física | is: professor
~professor de química | g: ~professora de química | is: professor
~professor de biologia | g: ~professora de biologia | is: professor
~professor de ciências | g: ~professora de ciências | is: professor
~professor de artes | g: ~professora de artes | is: professor
~professor de teatro | g: ~professora de teatro | is: professor
~professor de filosofia | g: ~professora de filosofia | is: professor
~professor de espanhol | g: ~professora de espanhol | is: professor
~professor de natação | g: ~professora de natação | is: professor
coordenador pedagógico | g: coordenadora pedagógica | is: coordenador, pedagogo
~instrutor de autoescola, ~instrutor de trânsito | g: ~instrutora de autoescola | is: instrutor | tr: driving instructor; profesor de autoescuela; moniteur d'auto-école; istruttore di guida; Fahrlehrer
~instrutor de ioga, ~professor de ioga, ~instrutor de yoga | g: ~instrutora de ioga | is: instrutor
instrutor de voo | g: instrutora de voo | is: instrutor
sensei | is: instrutor
~instrutor de pilates | g: ~instrutora de pilates | is: instrutor
~instrutor de mergulho | g: ~instrutora de mergulho | is: instrutor
~instrutor de academia | g: ~instrutora de academia | is: instrutor
inspetor de alunos, bedel | g: inspetora de alunos | is: inspetor
universitário | g: universitária | is: estudante | tr: college student; universitario; étudiant; universitario; Student
calouro, caloiro | g: caloura, caloira | is: estudante | tr: freshman; novato; bizut; matricola; Erstsemester
vestibulando | g: vestibulanda | is: estudante
mestrando | g: mestranda | is: universitário
doutorando | g: doutoranda | is: universitário
bolsista, bolseiro | g: bolseira | is: estudante
intercambista | is: estudante
concurseiro | g: concurseira | is: estudante
normalista | is: estudante
secundarista | is: estudante
formando | g: formanda | is: estudante
museólogo | g: museóloga | is: profissional | tr: museologist; museólogo; muséologue; museologo; Museologe

# Science
estudioso, erudito, acadêmico | g: estudiosa, erudita, acadêmica | also: individuo | tr: scholar; erudito; érudit; studioso; Gelehrter
pesquisador, investigador científico | g: pesquisadora | is: estudioso, profissional | fam: pesquisa, pesquisar | tr: researcher; investigador; chercheur; ricercatore; Forscher
cientista, pesquisador | g: pesquisadora | is: pesquisador | also: individuo | fam: ciência, científico | tr: scientist; científico; scientifique; scienziato; Wissenschaftler
inventor | g: inventora | also: individuo | fam: invenção, inventar, invento | tr: inventor; inventor; inventeur; inventore; Erfinder
inventor (de profissão) | g: inventora | is: inventor, profissional | also: individuo
filósofo | g: filósofa | is: pensador | also: individuo | fam: filosofia, filosofar, filosófico | tr: philosopher; filósofo; philosophe; filosofo; Philosoph
filósofo (de profissão) | g: filósofa | is: filósofo, profissional | also: individuo
sofista | is: filósofo
pensador, intelectual | g: pensadora | is: estudioso | also: individuo | tr: thinker; pensador; penseur; pensatore; Denker
físico | g: física | is: cientista | also: individuo | tr: physicist; físico; physicien; fisico; Physiker
químico | g: química | is: cientista | also: individuo | tr: chemist; químico; chimiste; chimico; Chemiker
biólogo, biologista | g: bióloga | is: cientista | also: individuo | fam: biologia, biológico | tr: biologist; biólogo; biologiste; biologo; Biologe
matemático | g: matemática | is: cientista | also: individuo | tr: mathematician; matemático; mathématicien; matematico; Mathematiker
astrônomo, astrónomo | g: astrônoma | is: cientista | also: individuo | fam: astro, astronomia, astronômico | tr: astronomer; astrónomo; astronome; astronomo; Astronom
astronauta, cosmonauta | is: profissional | also: individuo | fam: astro, astronáutica | tr: astronaut; astronauta; astronaute; astronauta; Astronaut, Raumfahrer
arqueólogo | g: arqueóloga | is: cientista | also: individuo | fam: arqueologia, arqueológico | tr: archaeologist; arqueólogo; archéologue; archeologo; Archäologe
paleontólogo, paleontologista | g: paleontóloga | is: cientista | tr: paleontologist; paleontólogo; paléontologue; paleontologo; Paläontologe
geólogo | g: geóloga | is: cientista | fam: geologia | tr: geologist; geólogo; géologue; geologo; Geologe
geógrafo | g: geógrafa | is: cientista | fam: geografia | tr: geographer; geógrafo; géographe; geografo; Geograf
historiador | g: historiadora | is: pesquisador | also: individuo | fam: história, histórico | tr: historian; historiador; historien; storico; Historiker
medievalista | is: historiador
sociólogo | g: socióloga | is: cientista social | also: individuo | tr: sociologist; sociólogo; sociologue; sociologo; Soziologe
antropólogo | g: antropóloga | is: cientista social | tr: anthropologist; antropólogo; anthropologue; antropologo; Anthropologe
economista | is: profissional | also: individuo | fam: economia, econômico, economizar | tr: economist; economista; économiste; economista; Ökonom
meteorologista | is: cientista | tr: meteorologist, weatherman; meteorólogo; météorologue; meteorologo; Meteorologe
oceanógrafo, oceanólogo | g: oceanógrafa | is: cientista | fam: oceano | tr: oceanographer; oceanógrafo; océanographe; oceanografo; Ozeanograf
botânico | g: botânica | is: biólogo | tr: botanist; botánico; botaniste; botanico; Botaniker
zoólogo, zoologista | g: zoóloga | is: biólogo | tr: zoologist; zoólogo; zoologiste; zoologo; Zoologe
naturalista | is: cientista | also: individuo | tr: naturalist; naturalista; naturaliste; naturalista; Naturforscher
geneticista | is: biólogo | fam: gene, genética | tr: geneticist; genetista; généticien; genetista; Genetiker
linguista | is: cientista | fam: língua, linguística | tr: linguist; lingüista; linguiste; linguista; Sprachwissenschaftler
estatístico | g: estatística | is: matemático | tr: statistician; estadístico; statisticien; statistico; Statistiker
cartógrafo | g: cartógrafa | is: profissional, geógrafo | tr: cartographer; cartógrafo; cartographe; cartografo; Kartograf
alquimista | also: individuo | fam: alquimia | tr: alchemist; alquimista; alchimiste; alchimista; Alchemist
explorador, desbravador | g: exploradora, desbravadora | also: individuo | tr: explorer; explorador; explorateur; esploratore; Entdecker
caçador de tesouros, caça-tesouros | g: caçadora de tesouros | is: explorador
cientista social | is: cientista
cientista político, politólogo | g: cientista política | is: cientista social
astrofísico | g: astrofísica | is: físico, astrônomo | tr: astrophysicist; astrofísico; astrophysicien; astrofisico; Astrophysiker
cosmólogo | g: cosmóloga | is: astrônomo, físico
físico nuclear | g: física nuclear | is: físico
físico teórico | g: física teórica | is: físico
geofísico | g: geofísica | is: físico
biofísico | g: biofísica | is: físico
bioquímico | g: bioquímica | is: químico | tr: biochemist; bioquímico; biochimiste; biochimico; Biochemiker
químico industrial | g: química industrial | is: químico
biólogo marinho | g: bióloga marinha | is: biólogo | tr: marine biologist; biólogo marino; biologiste marin; biologo marino; Meeresbiologe
microbiologista, microbiólogo | g: microbióloga | is: biólogo
bacteriologista | is: microbiologista
virologista | is: microbiologista
parasitologista | is: biólogo
biotecnólogo, biotecnologista | g: biotecnóloga | is: biólogo
ecólogo | g: ecóloga | is: biólogo
micologista, micólogo | g: micóloga | is: biólogo
embriologista | is: biólogo
biólogo molecular | g: bióloga molecular | is: biólogo
astrobiólogo | g: astrobióloga | is: biólogo
entomologista, entomólogo | g: entomóloga | is: zoólogo
ornitólogo, ornitologista | g: ornitóloga | is: zoólogo
primatologista, primatólogo | g: primatóloga | is: zoólogo
herpetólogo | g: herpetóloga | is: zoólogo
ictiólogo | g: ictióloga | is: zoólogo
etólogo | g: etóloga | is: zoólogo
neurocientista | is: cientista | tr: neuroscientist; neurocientífico; neuroscientifique; neuroscienziato; Neurowissenschaftler
epidemiologista | is: cientista
farmacologista, farmacólogo | g: farmacóloga | is: cientista
toxicologista | is: cientista
fisiologista | is: cientista
anatomista | is: cientista
climatologista, climatólogo | g: climatóloga | is: cientista
vulcanólogo, vulcanologista | g: vulcanóloga | is: geólogo
sismólogo | g: sismóloga | is: geólogo
mineralogista | is: geólogo
espeleólogo | g: espeleóloga | is: cientista
hidrólogo | g: hidróloga | is: cientista
glaciologista | is: cientista
gemólogo | g: gemóloga | is: cientista
egiptólogo | g: egiptóloga | is: arqueólogo, historiador
etnólogo, etnógrafo | g: etnóloga, etnógrafa | is: antropólogo
demógrafo | g: demógrafa | is: cientista social
geômetra | is: matemático
filólogo | g: filóloga | is: linguista
gramático | g: gramática | is: linguista
lexicógrafo, dicionarista | g: lexicógrafa | is: linguista
etimologista | is: linguista
folclorista | is: pesquisador
genealogista | is: pesquisador
musicólogo | g: musicóloga | is: pesquisador
paleógrafo | g: paleógrafa | is: pesquisador
ufólogo | g: ufóloga | is: estudioso | tr: ufologist; ufólogo; ufologue; ufologo; Ufologe
criptógrafo | g: criptógrafa | is: profissional
laboratorista, técnico de laboratório, ~analista de laboratório | g: técnica de laboratório | is: profissional
vice-reitor | g: vice-reitora | is: profissional
especialista, expert | is: profissional | fam: especialidade, especializar | tr: specialist, expert; especialista; spécialiste; specialista; Fachmann
taiconauta | is: astronauta
sertanista, indigenista | is: explorador
aprendiz | also: individuo | fam: aprender, aprendizado, aprendizagem | tr: apprentice; aprendiz; apprenti; apprendista; Lehrling
decano | g: decana
bacharel | g: bacharela
facilitador | g: facilitadora | is: instrutor
