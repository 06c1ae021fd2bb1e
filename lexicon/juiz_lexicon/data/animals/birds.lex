format: 1
# Poultry, birds of prey, water birds and other large birds.

[animal]
pássaro, ave, passarinho | is: vertebrado, ovíparo, bípede | fam: passarada, passarinhar | tr: bird; pájaro, ave; oiseau; uccello; Vogel
pássaro (de gaiola), passarinho | is: pássaro, animal de estimação, animal voador
ave doméstica, ave de capoeira, ~ave de granja | is: pássaro, animal de fazenda | tr: poultry; ave de corral; volaille; pollame; Geflügel
galináceo | is: pássaro | tr: fowl; gallinácea; gallinacé; gallinaceo; Hühnervogel
galinha | g: galo | is: galináceo, ave doméstica, onívoro | fam: galinheiro, galinhada, galináceo, galeto | tr: hen, chicken, rooster, cock; gallina, gallo; poule, coq; gallina, gallo; Huhn, Henne, Hahn
frango | g: franga | is: galinha | tr: chicken; pollo; poulet; pollo; Hähnchen
galinha-d'angola, galinha-de-angola, capote, guiné, tô-fraco, angolista, galinha-da-guiné | is: galinha | tr: guinea fowl; gallina de Guinea; pintade; faraona; Perlhuhn
peru | g: perua | is: galináceo | tr: turkey; pavo; dinde, dindon; tacchino; Truthahn
peru (doméstico) | g: perua | is: peru, ave doméstica
peru-selvagem | is: peru, ave silvestre
pavão | g: pavoa | is: galináceo | fam: pavonear | tr: peacock; pavo real; paon; pavone; Pfau
codorna, codorniz | is: galináceo, ave doméstica | tr: quail; codorniz; caille; quaglia; Wachtel
codorna-japonesa | is: codorna
codorna-chinesa | is: codorna
faisão | g: faisoa | is: galináceo, ave silvestre | tr: pheasant; faisán; faisan; fagiano; Fasan
perdiz | g: perdigão | is: galináceo, ave silvestre | fam: perdigueiro | tr: partridge; perdiz; perdrix; pernice; Rebhuhn
perdiz-vermelha | is: perdiz
mutum | is: galináceo, ave silvestre, ave de voo | tr: curassow; paujil; hocco; hocco; Hokko
mutum-de-penacho | is: mutum
mutum-de-alagoas | is: mutum
jacu | is: galináceo, ave silvestre, ave de voo | tr: guan; pava de monte; pénélope; penelope; Schakuhuhn
jacuaçu | is: jacu
jacupemba | is: jacu
galinha caipira, galinha de capoeira | is: galinha | tr: free-range chicken; gallina de campo; poule fermière; gallina ruspante; Freilandhuhn
garnisé, garnizé, galo-garnisé, galinha-garnisé | is: galinha | tr: bantam; gallina enana; poule naine; gallina nana; Zwerghuhn
galinha poedeira, poedeira | is: galinha
galinha carijó, carijó | is: galinha
~galinha choca | is: galinha
galinha sedosa | is: galinha
leghorn, legorne | is: galinha
galo de briga, galo de rinha | is: galinha | tr: gamecock; gallo de pelea; coq de combat; gallo da combattimento; Kampfhahn
galo índio | is: galinha
galinha brahma | is: galinha
galinha de pescoço pelado | is: galinha
galinha índia gigante | is: galinha
orpington | is: galinha
plymouth rock | is: galinha
rhode island | is: galinha
frango de corte, frango de granja | is: frango
capão | is: frango
pavão-azul, pavão-indiano | is: pavão
pavão-branco | is: pavão
pavão-verde | is: pavão
faisão-dourado | is: faisão
faisão-prateado | is: faisão
tetraz | is: galináceo
jacutinga | is: galináceo, ave silvestre, ave de voo
aracuã | is: galináceo, ave silvestre, ave de voo
uru | is: galináceo, ave silvestre
galo-banquiva | is: galináceo, ave silvestre
cujubi | is: galináceo, ave silvestre
inhambu, inambu, nambu | is: ave silvestre | tr: tinamou; inambú; tinamou; tinamo; Steißhuhn
inhambu-chororó | is: inhambu
inhambu-xintã | is: inhambu
macuco | is: ave silvestre
jaó | is: ave silvestre
~ave silvestre, ~ave selvagem | is: pássaro, animal selvagem | only: animal
ave migratória, ave de arribação | is: pássaro
~ave que não voa, ~ave não voadora | is: pássaro
~ave de voo | is: pássaro, animal voador | only: animal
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
carcará, caracará | is: gavião, falcão, necrófago | tr: caracara; carancho; caracara; caracara; Karakara
coruja | is: ave de rapina, animal noturno, predador | tr: owl; búho, lechuza; chouette, hibou; gufo, civetta; Eule
mocho | is: coruja | tr: owl; mochuelo; hibou; gufo; Kauz
mocho-galego | is: mocho
mocho-diabo | is: mocho
urubu | is: abutre | tr: vulture; zopilote, buitre; urubu, vautour; avvoltoio; Geier
abutre | is: ave de rapina, necrófago | tr: vulture; buitre; vautour; avvoltoio; Geier
condor, condor-dos-andes | is: abutre | tr: condor; cóndor; condor; condor; Kondor
águia-careca, águia-americana, águia-de-cabeça-branca | is: águia | tr: bald eagle; águila calva; pygargue; aquila calva; Weißkopfseeadler
águia-real, águia-dourada | is: águia | tr: golden eagle; águila real; aigle royal; aquila reale; Steinadler
águia-pescadora | is: águia | tr: osprey; águila pescadora; balbuzard; falco pescatore; Fischadler
águia-imperial | is: águia
águia-cinzenta | is: águia
águia-serrana, águia-chilena | is: águia
águia-das-filipinas | is: águia
águia-marcial | is: águia
águia-coroada | is: águia
águia-de-bonelli | is: águia
águia-rabalva | is: águia
águia-cobreira | is: águia
águia-calçada | is: águia
gavião-carijó | is: gavião
gavião-caboclo | is: gavião
gavião-tesoura | is: gavião
gavião-caramujeiro | is: gavião
gavião-de-penacho | is: gavião
gavião-carrapateiro, pinhé | is: gavião
chimango | is: gavião
acauã | is: falcão
falcão-peregrino | is: falcão | tr: peregrine falcon; halcón peregrino; faucon pèlerin; falco pellegrino; Wanderfalke
quiriquiri | is: falcão
peneireiro | is: falcão
gerifalte | is: falcão
falcão-de-coleira | is: falcão
falcão-sacre | is: falcão
falcão-relógio | is: falcão
cauré | is: falcão
esmerilhão | is: falcão
açor | is: gavião | tr: goshawk; azor; autour; astore; Habicht
uiraçu | is: gavião
gavião-pega-macaco | is: gavião
gavião-preto | is: gavião
gavião-belo | is: gavião
gavião-pombo | is: gavião
gavião-peneira | is: gavião
gavião-asa-de-telha | is: gavião
gavião-pato | is: gavião
gavião-miúdo | is: gavião
gavião-de-rabo-branco | is: gavião
milhafre | is: ave de rapina | tr: kite; milano; milan; nibbio; Milan
milhafre-real | is: milhafre
búteo, bútio | is: ave de rapina
serpentário, secretário | is: ave de rapina
tartaranhão | is: ave de rapina
coruja-buraqueira | is: coruja | tr: burrowing owl; mochuelo de madriguera; chevêche des terriers; civetta delle tane; Kaninchenkauz
suindara, coruja-das-torres, rasga-mortalha, coruja-de-igreja, coruja-branca | is: coruja | tr: barn owl; lechuza; effraie; barbagianni; Schleiereule
coruja-das-neves | is: coruja, animal polar | not: animal noturno | tr: snowy owl; búho nival; harfang; gufo delle nevi; Schneeeule
coruja-orelhuda | is: coruja
corujinha-do-mato | is: coruja
caburé | is: coruja
murucututu | is: coruja
jacurutu, corujão | is: coruja
bufo-real, bufo | is: coruja
coruja-do-mato | is: coruja
coruja-preta | is: coruja
coruja-listrada | is: coruja
urubu-rei | is: urubu | tr: king vulture; zopilote rey; sarcoramphe roi; avvoltoio reale; Königsgeier
urubu-de-cabeça-preta | is: urubu
urubu-de-cabeça-vermelha | is: urubu
urubu-de-cabeça-amarela | is: urubu
abutre-barbudo, quebra-ossos | is: abutre
abutre-do-egito | is: abutre
abutre-preto | is: abutre
abutre-fouveiro | is: abutre
condor-da-califórnia | is: condor

# Water birds
ave aquática | is: pássaro, animal aquático | tr: waterfowl; ave acuática; oiseau aquatique; uccello acquatico; Wasservogel
ave marinha | is: ave aquática, animal marinho, ave silvestre | tr: seabird; ave marina; oiseau marin; uccello marino; Seevogel
pernalta, ave pernalta | is: ave aquática, ave silvestre, ave de voo | tr: wader; zancuda; échassier; trampoliere; Watvogel
pato | g: pata | is: ave aquática | tr: duck; pato; canard; anatra; Ente
pato (doméstico) | g: pata | is: pato, ave doméstica, ave de voo
marreco | g: marreca | is: ave aquática | tr: teal; cerceta; sarcelle; alzavola; Krickente
marreco (doméstico) | g: marreca | is: marreco, ave doméstica
ganso | g: gansa | is: ave aquática | tr: goose; ganso, oca; oie; oca; Gans
ganso (doméstico) | g: gansa | is: ganso, ave doméstica
cisne | is: ave aquática, ave de voo, ave silvestre | tr: swan; cisne; cygne; cigno; Schwan
pinguim | is: ave marinha, ave que não voa | tr: penguin; pingüino; manchot, pingouin; pinguino; Pinguin
pinguim (antártico) | is: pinguim, animal polar
gaivota | is: ave marinha, ave de voo | tr: seagull, gull; gaviota; mouette; gabbiano; Möwe
albatroz | is: ave marinha, ave de voo | tr: albatross; albatros; albatros; albatro; Albatros
pelicano | is: ave marinha, ave de voo | tr: pelican; pelícano; pélican; pellicano; Pelikan
pelicano-branco | is: pelicano
pelicano-pardo | is: pelicano
flamingo | is: pernalta | tr: flamingo; flamenco; flamant; fenicottero; Flamingo
flamingo-chileno | is: flamingo
flamingo-andino | is: flamingo
flamingo-rosa | is: flamingo
garça | is: pernalta | tr: heron, egret; garza; héron; airone; Reiher
cegonha | is: pernalta, ave migratória | tr: stork; cigüeña; cigogne; cicogna; Storch
tuiuiú, jaburu, jabiru | is: cegonha | not: ave migratória | tr: jabiru; jabirú; jabiru; jabiru; Jabiru
íbis | is: pernalta | tr: ibis; ibis; ibis; ibis; Ibis
guará (ave), íbis-escarlate | is: íbis | tr: scarlet ibis; corocoro; ibis rouge; ibis scarlatto; Scharlachsichler
grou | is: pernalta | tr: crane; grulla; grue; gru; Kranich
quero-quero, tetéu | is: pernalta | not: animal aquático | tr: lapwing; tero; vanneau; pavoncella; Kiebitz
martim-pescador, guarda-rios | is: ave silvestre, ave de voo | tr: kingfisher; martín pescador; martin-pêcheur; martin pescatore; Eisvogel
zabelê | is: ave silvestre
hoatzin, jacu-cigano | is: ave silvestre
biguá, cormorão, corvo-marinho | is: ave aquática, ave de voo, ave silvestre | tr: cormorant; cormorán; cormoran; cormorano; Kormoran
atobá | is: ave marinha, ave de voo | tr: booby; piquero; fou; sula; Tölpel
papagaio-do-mar, puffin | is: ave marinha, ave de voo | tr: puffin; frailecillo; macareux; pulcinella di mare; Papageitaucher
saracura | is: pernalta | tr: wood rail; chiricote; râle; rallo; Ralle
saracura-três-potes | is: saracura
pato-real | is: pato, ave silvestre | tr: mallard; ánade real; colvert; germano reale; Stockente
pato-mandarim | is: pato
pato-do-mato, pato-selvagem, pato-bravo | is: pato, ave silvestre
pato-mergulhão | is: pato, ave silvestre
marreco-de-pequim, pato-de-pequim | is: marreco, pato, ave doméstica
irerê | is: marreco, ave silvestre
marreca-cabocla | is: marreco
marreca-piadeira | is: marreco
marrecão | is: marreco
ananaí | is: marreco
marreca-toicinho | is: marreco
êider | is: pato
pato-de-crista | is: pato
pato-carolino | is: pato
pato-corredor | is: pato, ave doméstica
pato-ferrão | is: pato
ganso-do-canadá | is: ganso, ave silvestre, ave migratória
ganso-do-egito | is: ganso
ganso-sinaleiro | is: ganso, ave doméstica
ganso-das-neves | is: ganso
ganso-de-toulouse | is: ganso, ave doméstica
ganso-bravo | is: ganso, ave silvestre
cisne-negro | is: cisne | tr: black swan; cisne negro; cygne noir; cigno nero; Trauerschwan
cisne-branco | is: cisne
cisne-de-pescoço-preto | is: cisne
capororoca | is: cisne
cisne-trombeteiro | is: cisne
cisne-mudo | is: cisne
pinguim-imperador | is: pinguim, animal polar | tr: emperor penguin; pingüino emperador; manchot empereur; pinguino imperatore; Kaiserpinguin
pinguim-rei, pinguim-real | is: pinguim, animal polar
pinguim-de-magalhães | is: pinguim
pinguim-de-adélia | is: pinguim, animal polar
pinguim-de-humboldt | is: pinguim
pinguim-africano | is: pinguim, animal africano
pinguim-azul | is: pinguim
pinguim-de-barbicha | is: pinguim, animal polar
pinguim-saltador-da-rocha | is: pinguim
pinguim-gentoo, pinguim-papua | is: pinguim, animal polar
pinguim-macaroni | is: pinguim, animal polar
pinguim-de-galápagos | is: pinguim
gaivotão | is: gaivota
gaivota-prateada | is: gaivota
gaivota-de-cabeça-cinza | is: gaivota
gaivota-alegre | is: gaivota
trinta-réis, andorinha-do-mar | is: ave marinha, ave de voo | tr: tern; charrán; sterne; sterna; Seeschwalbe
fragata, tesourão | is: ave marinha, ave de voo | tr: frigatebird; fragata; frégate; fregata; Fregattvogel
petrel | is: ave marinha, ave de voo | tr: petrel; petrel; pétrel; petrello; Sturmvogel
pardela, cagarra | is: ave marinha, ave de voo
ganso-patola, alcatraz | is: ave marinha, ave de voo
talha-mar | is: ave marinha, ave de voo
rabo-de-palha | is: ave marinha, ave de voo
arau, airo | is: ave marinha, ave de voo
albatroz-errante | is: albatroz
albatroz-de-sobrancelha | is: albatroz
patola-de-pés-azuis | is: atobá
atobá-pardo | is: atobá
garça-branca | is: garça
garça-azul | is: garça
garça-real | is: garça
garça-moura | is: garça
garça-vaqueira | is: garça | not: animal aquático
socó | is: garça | tr: tiger heron; hocó; onoré; airone tigrato; Tigerreiher
maria-faceira | is: garça | not: animal aquático
arapapá | is: garça
garça-boieira | is: garça | not: animal aquático
garça-vermelha | is: garça
socó-boi | is: socó
savacu | is: socó
socozinho | is: socó
cegonha-branca | is: cegonha
cabeça-seca | is: cegonha
maguari | is: cegonha
marabu | is: cegonha | not: ave migratória
cegonha-preta | is: cegonha
bico-de-sapato | is: pernalta
colhereiro | is: pernalta | tr: spoonbill; espátula; spatule; spatola; Löffler
curicaca | is: íbis | not: animal aquático
íbis-sagrado | is: íbis
coró-coró | is: íbis
tapicuru | is: íbis
grou-coroado | is: grou
grou-japonês | is: grou
jaçanã | is: pernalta | tr: jacana; jacana; jacana; jacana; Blatthühnchen
maçarico | is: pernalta, ave migratória | tr: sandpiper; correlimos; bécasseau; piovanello; Strandläufer
batuíra | is: pernalta
narceja | is: pernalta
galinhola | is: ave silvestre, ave de voo
ostraceiro, piru-piru | is: pernalta
sanã | is: pernalta
abibe | is: pernalta
tarambola | is: pernalta
avoceta | is: pernalta
pavãozinho-do-pará | is: pernalta
frango-d'água, galinha-d'água | is: ave aquática | tr: moorhen; gallineta; poule d'eau; gallinella d'acqua; Teichhuhn
galeirão | is: ave aquática
mergulhão | is: ave aquática, ave de voo | tr: grebe; somormujo; grèbe; svasso; Lappentaucher
biguatinga | is: ave aquática, ave de voo
anhuma | is: ave aquática
tachã | is: ave aquática
mobelha | is: ave aquática
