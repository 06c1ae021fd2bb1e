format: 1
# Singers, instrumentalists and other musicians.

[profissao]
músico, musicista | g: música | is: artista | also: individuo | fam: musical, musicar | tr: musician; músico; musicien; musicista; Musiker
cantor, vocalista, cantador, intérprete musical | g: cantora, cantadora | is: músico | also: individuo | fam: cantar, canto, canção, cantiga, cantoria | tr: singer; cantante; chanteur; cantante; Sänger
compositor | g: compositora | is: músico | also: individuo | fam: compor, composição | tr: composer, songwriter; compositor; compositeur; compositore; Komponist
maestro, regente | g: maestrina, maestra | is: músico | also: individuo | tr: conductor; director de orquesta; chef d'orchestre; direttore d'orchestra; Dirigent
instrumentista, tocador | is: músico | fam: instrumento | tr: instrumentalist; instrumentista; instrumentiste; strumentista; Instrumentalist
pianista | is: instrumentista | also: individuo | fam: piano | tr: pianist; pianista; pianiste; pianista; Pianist
guitarrista | is: instrumentista | also: individuo | fam: guitarra | tr: guitarist; guitarrista; guitariste; chitarrista; Gitarrist
violonista | is: instrumentista | fam: violão | tr: guitarist; guitarrista; guitariste; chitarrista; Gitarrist
violinista | is: instrumentista | fam: violino | tr: violinist, fiddler; violinista; violoniste; violinista; Geiger
baterista, batera | is: percussionista | also: individuo | fam: bateria | tr: drummer; baterista; batteur; batterista; Schlagzeuger
baixista, contrabaixista | is: instrumentista | fam: baixo | tr: bassist; bajista; bassiste; bassista; Bassist
tecladista, teclista | is: instrumentista | fam: teclado, tecla | tr: keyboardist; teclista; claviériste; tastierista; Keyboarder
percussionista | is: instrumentista | fam: percussão | tr: percussionist; percusionista; percussionniste; percussionista; Perkussionist
saxofonista | is: instrumentista | fam: saxofone, sax | tr: saxophonist; saxofonista; saxophoniste; sassofonista; Saxofonist
flautista | is: instrumentista | fam: flauta | tr: flutist, piper; flautista; flûtiste; flautista; Flötist
trompetista | is: instrumentista | fam: trompete | tr: trumpeter; trompetista; trompettiste; trombettista; Trompeter
sanfoneiro, acordeonista | g: sanfoneira | is: instrumentista | also: individuo | fam: sanfona | tr: accordionist; acordeonista; accordéoniste; fisarmonicista; Akkordeonspieler
violeiro | g: violeira | is: instrumentista | fam: viola | tr: viola player; guitarrero; joueur de viola; suonatore di viola; Violaspieler
violoncelista, celista | is: instrumentista | tr: cellist; violonchelista; violoncelliste; violoncellista; Cellist
DJ, disc-jóquei, disc jockey, discotecário, deejay | g: discotecária | is: músico | also: individuo | tr: disc jockey; pinchadiscos; disc-jockey; disc jockey; Discjockey
sambista | is: músico | also: individuo | fam: samba, sambar | tr: samba musician; sambista; sambiste; sambista; Sambamusiker
rapper, ~cantor de rap | g: ~cantora de rap | is: cantor | also: individuo | fam: rap | tr: rapper; rapero; rappeur; rapper; Rapper
roqueiro, rockeiro, rockstar, astro do rock, ~cantor de rock | g: roqueira, rockeira, ~cantora de rock | is: músico | also: individuo | fam: rock | tr: rocker; roquero; rockeur; rockettaro; Rocker
funkeiro, ~cantor de funk | g: funkeira, ~cantora de funk | is: cantor | also: individuo | fam: funk | tr: funk singer; cantante de funk; chanteur de funk; cantante funk; Funksänger
cantor sertanejo, sertanejo | g: cantora sertaneja, sertaneja | is: cantor | also: individuo | tr: country singer; cantante country; chanteur country; cantante country; Countrysänger
cantor de ópera, cantor lírico | g: cantora de ópera, cantora lírica | is: cantor | also: individuo | tr: opera singer; cantante de ópera; chanteur d'opéra; cantante lirico; Opernsänger
tenor | is: cantor de ópera | also: individuo | tr: tenor; tenor; ténor; tenore; Tenor
soprano | is: cantor de ópera | tr: soprano; soprano; soprano; soprano; Sopran
repentista | is: cantor, poeta | not: escritor | fam: repente | tr: improvising singer; payador; improvisateur; improvvisatore; Stegreifsänger
produtor musical | g: produtora musical | is: produtor | tr: record producer; productor musical; producteur de musique; produttore discografico; Musikproduzent
barítono | is: cantor de ópera | tr: baritone; barítono; baryton; baritono; Bariton
contralto | is: cantor de ópera
meio-soprano, mezzo-soprano | is: cantor de ópera
contratenor | is: cantor de ópera
prima-dona | is: cantor de ópera
MC | is: cantor
pagodeiro, ~cantor de pagode | g: pagodeira | is: sambista, cantor
forrozeiro | g: forrozeira | is: músico
metaleiro | g: metaleira | is: roqueiro
jazzista | is: músico
fadista | is: cantor
seresteiro | g: seresteira | is: cantor
cantor gospel | g: cantora gospel | is: cantor
cantor pop, popstar, estrela pop | g: cantora pop, diva pop | is: cantor
cantautor | g: cantautora | is: cantor, compositor
crooner | is: cantor
~cantor romântico | g: ~cantora romântica | is: cantor
backing vocal, vocal de apoio | is: cantor
corista, coralista | is: cantor
puxador de samba | g: puxadora de samba | is: cantor, sambista
~cantor de axé | g: ~cantora de axé | is: cantor
~cantor de samba | g: ~cantora de samba | is: cantor, sambista
~cantor de MPB | g: ~cantora de MPB | is: cantor
~cantor de forró | g: ~cantora de forró | is: cantor, forrozeiro
~cantor de jazz | g: ~cantora de jazz | is: cantor, jazzista
~cantor de reggae, regueiro | g: ~cantora de reggae, regueira | is: cantor
cantor country | g: cantora country | is: cantor
trapper | is: rapper
mariachi | is: músico
solista | is: músico
músico de rua | is: músico, artista de rua
concertista | is: instrumentista
letrista | is: compositor
arranjador | g: arranjadora | is: músico
beatboxer | is: músico
beatmaker | is: produtor musical
multi-instrumentista | is: instrumentista
organista | is: instrumentista
cravista | is: instrumentista
harpista | is: instrumentista | tr: harpist; arpista; harpiste; arpista; Harfenist
clarinetista | is: instrumentista
oboísta | is: instrumentista
fagotista | is: instrumentista
trombonista | is: instrumentista
trompista | is: instrumentista
tubista | is: instrumentista
gaitista, gaiteiro | g: gaiteira | is: instrumentista
cavaquinista | is: instrumentista
bandolinista | is: instrumentista
violista | is: instrumentista
rabequeiro | g: rabequeira | is: instrumentista
alaudista | is: instrumentista
spalla | is: violinista
pandeirista | is: percussionista
zabumbeiro | g: zabumbeira | is: percussionista
ritmista, batuqueiro | g: batuqueira | is: percussionista
mestre de bateria | is: percussionista, sambista
xilofonista | is: percussionista
timpanista | is: percussionista
afinador, afinador de piano | g: afinadora | is: profissional
roadie | is: assistente
