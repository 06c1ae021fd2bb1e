format: 1
# School subjects, sciences, languages and religions

[geral]
matéria, disciplina, matéria escolar | tr: subject; asignatura; matière; materia; Fach
ciência | is: matéria | fam: cientista, científico | tr: science; ciencia; science; scienza; Wissenschaft
matemática | is: ciência | tr: math, mathematics; matemáticas; mathématiques; matematica; Mathematik
geometria | is: matemática | tr: geometry; geometría; géométrie; geometria; Geometrie
álgebra | is: matemática | tr: algebra; álgebra; algèbre; algebra; Algebra
estatística | is: matemática | tr: statistics; estadística; statistique; statistica; Statistik
física | is: ciência | tr: physics; física; physique; fisica; Physik
química | is: ciência | tr: chemistry; química; chimie; chimica; Chemie
biologia | is: ciência | tr: biology; biología; biologie; biologia; Biologie
botânica | is: biologia | tr: botany; botánica; botanique; botanica; Botanik
zoologia | is: biologia | tr: zoology; zoología; zoologie; zoologia; Zoologie
genética | is: biologia | tr: genetics; genética; génétique; genetica; Genetik
ecologia | is: biologia | tr: ecology; ecología; écologie; ecologia; Ökologie
anatomia | is: ciência | tr: anatomy; anatomía; anatomie; anatomia; Anatomie
astronomia | is: ciência | tr: astronomy; astronomía; astronomie; astronomia; Astronomie
geologia | is: ciência | tr: geology; geología; géologie; geologia; Geologie
arqueologia | is: ciência | tr: archaeology; arqueología; archéologie; archeologia; Archäologie
história | is: matéria | tr: history, story; historia; histoire; storia; Geschichte
geografia | is: matéria | tr: geography; geografía; géographie; geografia; Erdkunde
filosofia | is: matéria | tr: philosophy; filosofía; philosophie; filosofia; Philosophie
sociologia | is: ciência | tr: sociology; sociología; sociologie; sociologia; Soziologie
psicologia | is: ciência | tr: psychology; psicología; psychologie; psicologia; Psychologie
economia | is: ciência | tr: economy, economics; economía; économie; economia; Wirtschaft
medicina | is: ciência | tr: medicine; medicina; médecine; medicina; Medizin
odontologia, odonto, medicina dentária | tr: dentistry; odontología; dentisterie; odontoiatria; Zahnmedizin
enfermagem | tr: nursing; enfermería; soins infirmiers; infermieristica; Krankenpflege
direito | tr: law, right; derecho; droit; diritto; Recht
engenharia | tr: engineering; ingeniería; ingénierie; ingegneria; Ingenieurwesen
arquitetura | tr: architecture; arquitectura; architecture; architettura; Architektur
administração, gestão | tr: management; administración; gestion; amministrazione; Verwaltung
jornalismo | tr: journalism; periodismo; journalisme; giornalismo; Journalismus
informática, computação | is: matéria | tr: computing; informática; informatique; informatica; Informatik
tecnologia | tr: technology; tecnología; technologie; tecnologia; Technologie
educação física, ~ed. física | is: matéria | tr: physical education; educación física; éducation physique; educazione fisica; Sportunterricht
gramática | is: matéria | tr: grammar; gramática; grammaire; grammatica; Grammatik
redação | is: matéria | tr: essay; redacción; rédaction; tema; Aufsatz
astrologia | tr: astrology; astrología; astrologie; astrologia; Astrologie
educação | tr: education; educación; éducation; educazione; Bildung
ensino | tr: teaching; enseñanza; enseignement; insegnamento; Unterricht
aula | tr: class, lesson; clase; cours; lezione; Unterricht
curso | tr: course; curso; cours; corso; Kurs
estudo | tr: study; estudio; étude; studio; Studium
prova, exame, teste, avaliação | tr: exam, test; examen, prueba; examen; esame; Prüfung
lição de casa, dever de casa, tarefa de casa, trabalho de casa, TPC, ~tema de casa | tr: homework; deberes; devoirs; compiti; Hausaufgaben
pesquisa, investigação | tr: research; investigación; recherche; ricerca; Forschung
conhecimento | tr: knowledge; conocimiento; connaissance; conoscenza; Wissen
# Languages
idioma, língua | tr: language; idioma; langue; lingua; Sprache
português, língua portuguesa | is: idioma, matéria | tr: Portuguese; portugués; portugais; portoghese; Portugiesisch
inglês, língua inglesa | is: idioma, matéria | tr: English; inglés; anglais; inglese; Englisch
espanhol, castelhano | is: idioma | tr: Spanish; español; espagnol; spagnolo; Spanisch
francês | is: idioma | tr: French; francés; français; francese; Französisch
italiano | is: idioma | tr: Italian; italiano; italien; italiano; Italienisch
alemão | is: idioma | tr: German; alemán; allemand; tedesco; Deutsch
japonês | is: idioma | tr: Japanese; japonés; japonais; giapponese; Japanisch
chinês, mandarim | is: idioma | tr: Chinese, Mandarin; chino; chinois; cinese; Chinesisch
coreano | is: idioma | tr: Korean; coreano; coréen; coreano; Koreanisch
russo | is: idioma | tr: Russian; ruso; russe; russo; Russisch
árabe | is: idioma | tr: Arabic; árabe; arabe; arabo; Arabisch
grego | is: idioma | tr: Greek; griego; grec; greco; Griechisch
holandês, neerlandês | is: idioma | tr: Dutch; holandés; néerlandais; olandese; Niederländisch
turco | is: idioma | tr: Turkish; turco; turc; turco; Türkisch
hebraico | is: idioma | tr: Hebrew; hebreo; hébreu; ebraico; Hebräisch
latim | is: idioma | tr: Latin; latín; latin; latino; Latein
tupi, tupi-guarani | is: idioma
esperanto | is: idioma
língua de sinais, língua gestual, ~linguagem de sinais, ~linguagem gestual | is: idioma | tr: sign language; lengua de señas; langue des signes; lingua dei segni; Gebärdensprache
palavra, vocábulo | tr: word; palabra; mot; parola; Wort
letra | tr: letter; letra; lettre; lettera; Buchstabe
alfabeto, abecedário | tr: alphabet; alfabeto; alphabet; alfabeto; Alphabet
frase | tr: sentence, phrase; frase; phrase; frase; Satz
texto | tr: text; texto; texte; testo; Text
sotaque | tr: accent; acento; accent; accento; Akzent
gíria, calão | tr: slang; jerga; argot; gergo; Slang
palavrão | tr: swearword; palabrota; gros mot; parolaccia; Schimpfwort
# Religions
religião | tr: religion; religión; religion; religione; Religion
cristianismo | is: religião | fam: cristão | tr: Christianity; cristianismo; christianisme; cristianesimo; Christentum
catolicismo, ~religião católica | is: cristianismo | fam: católico | tr: Catholicism; catolicismo; catholicisme; cattolicesimo; Katholizismus
protestantismo | is: cristianismo | tr: Protestantism; protestantismo; protestantisme; protestantesimo; Protestantismus
judaísmo | is: religião | fam: judeu, judaico | tr: Judaism; judaísmo; judaïsme; ebraismo; Judentum
islamismo, islã, islão | is: religião | tr: Islam; islam; islam; islam; Islam
budismo | is: religião | tr: Buddhism; budismo; bouddhisme; buddismo; Buddhismus
hinduísmo | is: religião | tr: Hinduism; hinduismo; hindouisme; induismo; Hinduismus
espiritismo, kardecismo | is: religião | tr: Spiritism; espiritismo; spiritisme; spiritismo; Spiritismus
candomblé | is: religião
umbanda | is: religião
ateísmo | tr: atheism; ateísmo; athéisme; ateismo; Atheismus
fé | tr: faith, belief; fe; foi; fede; Glaube
crença | tr: belief; creencia; croyance; credenza; Glaube
oração, reza, prece | tr: prayer; oración; prière; preghiera; Gebet
missa | is: cerimônia | tr: mass; misa; messe; messa; Messe
milagre | tr: miracle; milagro; miracle; miracolo; Wunder
bênção | tr: blessing; bendición; bénédiction; benedizione; Segen
maldição | tr: curse; maldición; malédiction; maledizione; Fluch
alma, espírito | tr: soul, spirit; alma; âme, esprit; anima; Seele, Geist
