format: 1
# Poultry, birds of prey, water birds and other large birds.

[animal]
pássaro, ave, passarinho | is: vertebrado, ovíparo | fam: passarada, passarinhar | tr: bird; pájaro, ave; oiseau; uccello; Vogel
ave doméstica, ave de capoeira, ~ave de granja | is: pássaro, animal de fazenda | tr: poultry; ave de corral; volaille; pollame; Geflügel
galináceo | is: pássaro | tr: fowl; gallinácea; gallinacé; gallinaceo; Hühnervogel
galinha | g: galo | is: galináceo, ave doméstica | fam: galinheiro, galinhada, galináceo, galeto | tr: hen, chicken, rooster, cock; gallina, gallo; poule, coq; gallina, gallo; Huhn, Henne, Hahn
frango | g: franga | is: galinha | tr: chicken; pollo; poulet; pollo; Hähnchen
galinha-d'angola, galinha-de-angola, capote, guiné, tô-fraco, angolista | is: galinha | tr: guinea fowl; gallina de Guinea; pintade; faraona; Perlhuhn
peru | g: perua | is: galináceo, ave doméstica | tr: turkey; pavo; dinde, dindon; tacchino; Truthahn
pavão | g: pavoa | is: galináceo | fam: pavonear | tr: peacock; pavo real; paon; pavone; Pfau
codorna, codorniz | is: galináceo, ave doméstica | tr: quail; codorniz; caille; quaglia; Wachtel
faisão | g: faisoa | is: galináceo | tr: pheasant; faisán; faisan; fagiano; Fasan
perdiz | g: perdigão | is: galináceo | fam: perdigueiro | tr: partridge; perdiz; perdrix; pernice; Rebhuhn
mutum | is: galináceo, ave silvestre | tr: curassow; paujil; hocco; hocco; Hokko
jacu | is: galináceo, ave silvestre | tr: guan; pava de monte; pénélope; penelope; Schakuhuhn
galinha caipira, galinha de capoeira | is: galinha
garnisé, garnizé | is: galinha
galinha poedeira, poedeira | is: galinha
galinha carijó, carijó | is: galinha
galinha choca | is: galinha
galinha sedosa | is: galinha
leghorn, legorne | is: galinha
galo de briga, galo de rinha | is: galinha
galo índio | is: galinha
frango de corte, frango de granja | is: frango
capão | is: frango
pavão-azul, pavão-indiano | is: pavão
pavão-branco | is: pavão
faisão-dourado | is: faisão
tetraz | is: galináceo
jacutinga | is: galináceo, ave silvestre
aracuã | is: galináceo, ave silvestre
uru | is: galináceo, ave silvestre
inhambu, inambu, nambu | is: ave silvestre
macuco | is: ave silvestre
jaó | is: ave silvestre
~ave silvestre, ~ave selvagem | is: pássaro, animal selvagem
~ave que não voa, ~ave não voadora | is: pássaro
~ave de voo | is: pássaro, animal voador
avestruz | is: ave que não voa, animal africano | tr: ostrich; avestruz; autruche; struzzo; Strauß
ema, nhandu | is: ave que não voa, ave silvestre | tr: rhea; ñandú; nandou; nandù; Nandu
emu | is: ave que não voa, ave silvestre | tr: emu; emú; émeu; emù; Emu
casuar | is: ave que não voa, ave silvestre | tr: cassowary; casuario; casoar; casuario; Kasuar
kiwi, quivi | is: ave que não voa, ave silvestre | tr: kiwi; kiwi; kiwi; kiwi; Kiwi
seriema, siriema | is: ave silvestre | tr: seriema; chuña; cariama; seriema; Seriema
abetarda | is: ave silvestre
jacamim | is: ave silvestre

# Birds of prey
ave de rapina, rapinante | is: ave silvestre, ave de voo, carnívoro | tr: bird of prey, raptor; ave rapaz; rapace; rapace; Greifvogel, Raubvogel
águia | is: ave de rapina, predador | fam: aquilino | tr: eagle; águila; aigle; aquila; Adler
gavião | is: ave de rapina, predador | tr: hawk; gavilán; épervier; sparviero; Habicht
falcão | is: ave de rapina, predador | fam: falcoaria, falcoeiro | tr: falcon; halcón; faucon; falco; Falke
harpia, gavião-real | is: águia, gavião | tr: harpy eagle; arpía; harpie; arpia; Harpyie
carcará, caracará | is: gavião, falcão | tr: caracara; carancho; caracara; caracara; Karakara
coruja | is: ave de rapina, animal noturno, predador | tr: owl; búho, lechuza; chouette, hibou; gufo, civetta; Eule
mocho | is: coruja | tr: owl; mochuelo; hibou; gufo; Kauz
urubu | is: abutre | tr: vulture; zopilote, buitre; urubu, vautour; avvoltoio; Geier
abutre | is: ave de rapina | tr: vulture; buitre; vautour; avvoltoio; Geier
condor, condor-dos-andes | is: abutre | tr: condor; cóndor; condor; condor; Kondor
águia-careca, águia-americana, águia-de-cabeça-branca | is: águia | tr: bald eagle; águila calva; pygargue; aquila calva; Weißkopfseeadler
águia-real, águia-dourada | is: águia
águia-pescadora | is: águia
águia-imperial | is: águia
águia-cinzenta | is: águia
gavião-carijó | is: gavião
gavião-caboclo | is: gavião
gavião-tesoura | is: gavião
gavião-caramujeiro | is: gavião
gavião-de-penacho | is: gavião
gavião-carrapateiro, pinhé | is: gavião
chimango | is: gavião
acauã | is: falcão
falcão-peregrino | is: falcão
quiriquiri | is: falcão
peneireiro | is: falcão
gerifalte | is: falcão
açor | is: gavião
milhafre | is: ave de rapina
búteo, bútio | is: ave de rapina
secretário, serpentário | is: ave de rapina
coruja-buraqueira | is: coruja
suindara, coruja-das-torres, rasga-mortalha, coruja-de-igreja | is: coruja
coruja-das-neves | is: coruja, animal polar
coruja-orelhuda | is: coruja
corujinha-do-mato | is: coruja
caburé | is: coruja
murucututu | is: coruja
jacurutu, corujão | is: coruja
bufo-real | is: coruja
urubu-rei | is: urubu
urubu-de-cabeça-preta | is: urubu
urubu-de-cabeça-vermelha | is: urubu
abutre-barbudo, quebra-ossos | is: abutre
abutre-do-egito | is: abutre
condor-da-califórnia | is: condor

# Water birds
ave aquática | is: pássaro, animal aquático | tr: waterfowl; ave acuática; oiseau aquatique; uccello acquatico; Wasservogel
ave marinha | is: ave aquática, animal marinho, ave silvestre | tr: seabird; ave marina; oiseau marin; uccello marino; Seevogel
pernalta, ave pernalta | is: ave aquática, ave silvestre, ave de voo | tr: wader; zancuda; échassier; trampoliere; Watvogel
pato | g: pata | is: ave aquática, ave doméstica | tr: duck; pato; canard; anatra; Ente
marreco | g: marreca | is: pato | tr: teal; cerceta; sarcelle; alzavola; Krickente
ganso | g: gansa | is: ave aquática, ave doméstica | tr: goose; ganso, oca; oie; oca; Gans
cisne | is: ave aquática, ave de voo | tr: swan; cisne; cygne; cigno; Schwan
pinguim | is: ave marinha, ave que não voa, animal polar | tr: penguin; pingüino; manchot, pingouin; pinguino; Pinguin
gaivota | is: ave marinha, ave de voo | tr: seagull, gull; gaviota; mouette; gabbiano; Möwe
albatroz | is: ave marinha, ave de voo | tr: albatross; albatros; albatros; albatro; Albatros
pelicano | is: ave marinha, ave de voo | tr: pelican; pelícano; pélican; pellicano; Pelikan
flamingo | is: pernalta | tr: flamingo; flamenco; flamant; fenicottero; Flamingo
garça | is: pernalta | tr: heron, egret; garza; héron; airone; Reiher
cegonha | is: pernalta | tr: stork; cigüeña; cigogne; cicogna; Storch
tuiuiú, jaburu | is: cegonha | tr: jabiru; jabirú; jabiru; jabiru; Jabiru
íbis | is: pernalta | tr: ibis; ibis; ibis; ibis; Ibis
guará (ave), íbis-escarlate | is: íbis | tr: scarlet ibis; corocoro; ibis rouge; ibis scarlatto; Scharlachsichler
grou | is: pernalta | tr: crane; grulla; grue; gru; Kranich
quero-quero, tetéu | is: pernalta | tr: lapwing; tero; vanneau; pavoncella; Kiebitz
martim-pescador, guarda-rios | is: ave silvestre, ave de voo | tr: kingfisher; martín pescador; martin-pêcheur; martin pescatore; Eisvogel
biguá, cormorão, corvo-marinho | is: ave aquática, ave de voo | tr: cormorant; cormorán; cormoran; cormorano; Kormoran
atobá | is: ave marinha, ave de voo | tr: booby; piquero; fou; sula; Tölpel
papagaio-do-mar, puffin | is: ave marinha | tr: puffin; frailecillo; macareux; pulcinella di mare; Papageitaucher
saracura | is: pernalta | tr: wood rail; chiricote; râle; rallo; Ralle
pato-real | is: pato
pato-mandarim | is: pato
pato-do-mato, pato-selvagem | is: pato
pato-mergulhão | is: pato
marreco-de-pequim, pato-de-pequim | is: marreco
irerê | is: marreco
êider | is: pato
ganso-do-canadá | is: ganso
ganso-do-egito | is: ganso
ganso-sinaleiro | is: ganso
cisne-negro | is: cisne
cisne-branco | is: cisne
cisne-de-pescoço-preto | is: cisne
capororoca | is: cisne
pinguim-imperador | is: pinguim
pinguim-rei | is: pinguim
pinguim-de-magalhães | is: pinguim
pinguim-de-adélia | is: pinguim
pinguim-de-humboldt | is: pinguim
pinguim-africano | is: pinguim
pinguim-azul | is: pinguim
pinguim-de-barbicha | is: pinguim
pinguim-saltador-da-rocha | is: pinguim
gaivotão | is: gaivota
trinta-réis, andorinha-do-mar | is: ave marinha
fragata, tesourão | is: ave marinha
petrel | is: ave marinha
pardela, cagarra | is: ave marinha
mandrião | is: ave marinha
ganso-patola, alcatraz | is: ave marinha
talha-mar | is: ave marinha
albatroz-errante | is: albatroz
patola-de-pés-azuis | is: atobá
garça-branca | is: garça
garça-azul | is: garça
garça-real | is: garça
garça-moura | is: garça
garça-vaqueira | is: garça
socó | is: garça
socó-boi | is: socó
savacu | is: socó
cegonha-branca | is: cegonha
cabeça-seca | is: cegonha
maguari | is: cegonha
marabu | is: cegonha
bico-de-sapato | is: pernalta
colhereiro | is: pernalta
curicaca | is: íbis
íbis-sagrado | is: íbis
grou-coroado | is: grou
jaçanã | is: pernalta
maçarico | is: pernalta
batuíra | is: pernalta
narceja | is: pernalta
galinhola | is: pernalta
ostraceiro, piru-piru | is: pernalta
carão | is: pernalta
frango-d'água, galinha-d'água | is: ave aquática
carqueja, galeirão | is: ave aquática
mergulhão | is: ave aquática
biguatinga | is: ave aquática
anhuma | is: ave aquática
tachã | is: ave aquática
