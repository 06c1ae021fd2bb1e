format: 1
# Musical instruments and their accessories.
[objeto]
instrumento | fam: instrumental, instrumentista | tr: instrument; instrumento; instrument; strumento; Instrument
instrumento musical | is: instrumento | tr: musical instrument; instrumento musical; instrument de musique; strumento musicale; Musikinstrument
instrumento de corda, instrumento de cordas | is: instrumento musical | tr: string instrument; instrumento de cuerda; instrument à cordes; strumento a corde; Saiteninstrument
instrumento de sopro | is: instrumento musical | tr: wind instrument; instrumento de viento; instrument à vent; strumento a fiato; Blasinstrument
apito (de samba) | is: instrumento de sopro
instrumento de teclas, instrumento de tecla, instrumento de teclado | is: instrumento musical
instrumento de percussão, percussão | is: instrumento musical | tr: percussion; percusión; percussion; percussione; Schlaginstrument
# Strings
violão, guitarra acústica, guitarra clássica | is: instrumento de corda | fam: violonista, viola | tr: guitar; guitarra; guitare; chitarra; Gitarre
guitarra, guitarra elétrica | is: instrumento de corda | fam: guitarrista | tr: guitar; guitarra; guitare; chitarra; Gitarre
baixo, contrabaixo | is: instrumento de corda | fam: baixista | tr: bass; bajo; basse, contrebasse; basso; Bass
violino | is: instrumento de corda | fam: violinista | tr: violin, fiddle; violín; violon; violino; Geige
viola | is: instrumento de corda | fam: violeiro | tr: viola; viola; alto; viola; Bratsche
violoncelo, cello | is: instrumento de corda | fam: violoncelista | tr: cello; violonchelo; violoncelle; violoncello; Cello
cavaquinho, cavaco | is: instrumento de corda | tr: cavaquinho; cavaquiño; cavaquinho; cavaquinho; Cavaquinho
ukulele, uquelele | is: instrumento de corda | tr: ukulele; ukelele; ukulélé; ukulele; Ukulele
banjo | is: instrumento de corda | tr: banjo; banjo; banjo; banjo; Banjo
bandolim | is: instrumento de corda | tr: mandolin; mandolina; mandoline; mandolino; Mandoline
harpa | is: instrumento de corda | fam: harpista | tr: harp; arpa; harpe; arpa; Harfe
lira | is: instrumento de corda | tr: lyre; lira; lyre; lira; Leier
berimbau | is: instrumento de corda, instrumento de percussão | tr: musical bow; berimbao; arc musical; berimbau; Musikbogen
violão de sete cordas | is: violão
violão elétrico | is: violão
Fender | is: guitarra
Stratocaster | is: guitarra
Gibson | is: guitarra
Les Paul | is: guitarra
guitarra baiana | is: guitarra
guitarra portuguesa | is: guitarra
baixo elétrico | is: baixo
baixo acústico | is: baixo
Stradivarius | is: violino
rabeca | is: violino
viola caipira | is: viola
viola de cocho | is: viola
alaúde | is: instrumento de corda | tr: lute; laúd; luth; liuto; Laute
cítara | is: instrumento de corda
balalaica | is: instrumento de corda
charango | is: instrumento de corda
# Keys
piano | is: instrumento de corda, instrumento de teclas | fam: pianista | tr: piano; piano; piano; pianoforte; Klavier
teclado (musical), teclado musical, teclado eletrônico | is: instrumento de teclas | fam: tecla, tecladista | tr: keyboard; teclado; clavier; tastiera; Keyboard
órgão | is: instrumento de teclas | fam: organista | tr: organ; órgano; orgue; organo; Orgel
sanfona, acordeão, acordeom, acordeon | is: instrumento de teclas | fam: sanfoneiro | tr: accordion; acordeón; accordéon; fisarmonica; Akkordeon
piano de cauda | is: piano | tr: grand piano; piano de cola; piano à queue; pianoforte a coda; Flügel
piano elétrico, piano digital | is: piano | not: instrumento de corda
pianola | is: piano
cravo | is: instrumento de teclas
sintetizador | is: teclado (musical)
concertina | is: sanfona
bandoneón | is: sanfona
realejo | is: instrumento musical
teremim | is: instrumento musical
# Winds
flauta | is: instrumento de sopro | fam: flautista, flautim | tr: flute; flauta; flûte; flauto; Flöte
gaita, harmônica, gaita de boca | is: instrumento de sopro | fam: gaitista, gaiteiro | tr: harmonica; armónica; harmonica; armonica; Mundharmonika
gaita de foles, gaita de fole, gaita escocesa | is: gaita | tr: bagpipes; gaita; cornemuse; cornamusa; Dudelsack
saxofone, sax | is: instrumento de sopro | fam: saxofonista | tr: saxophone; saxofón; saxophone; sassofono; Saxofon
trompete, pistom | is: instrumento de sopro | fam: trompetista | tr: trumpet; trompeta; trompette; tromba; Trompete
trombone | is: instrumento de sopro | fam: trombonista | tr: trombone; trombón; trombone; trombone; Posaune
tuba | is: instrumento de sopro | tr: tuba; tuba; tuba; tuba; Tuba
clarinete, clarineta | is: instrumento de sopro | fam: clarinetista | tr: clarinet; clarinete; clarinette; clarinetto; Klarinette
oboé | is: instrumento de sopro | tr: oboe; oboe; hautbois; oboe; Oboe
corneta | is: instrumento de sopro | fam: corneteiro | tr: bugle; corneta; clairon; cornetta; Signalhorn
trombeta | is: instrumento de sopro | tr: trumpet; trompeta; trompette; tromba; Trompete
berrante | is: instrumento de sopro | tr: blowing horn; cuerno; corne; corno; Horn
vuvuzela | is: corneta | tr: vuvuzela; vuvuzela; vuvuzela; vuvuzela; Vuvuzela
flauta doce | is: flauta | tr: recorder; flauta dulce; flûte à bec; flauto dolce; Blockflöte
flauta transversal | is: flauta
flauta de pã | is: flauta
flautim | is: flauta
pífano | is: flauta
ocarina | is: flauta
sax alto | is: saxofone
sax tenor | is: saxofone
trombone de vara | is: trombone
fagote | is: instrumento de sopro | tr: bassoon; fagot; basson; fagotto; Fagott
trompa | is: instrumento de sopro | tr: French horn; trompa; cor; corno; Waldhorn
clarim | is: corneta
bombardino | is: instrumento de sopro
escaleta | is: instrumento de sopro, instrumento de teclas
kazoo | is: instrumento de sopro
# Percussion
bateria (instrumento) | is: instrumento de percussão | fam: baterista | tr: drums; batería; batterie; batteria; Schlagzeug
tambor | is: instrumento de percussão | fam: tamborim, tamborilar | tr: drum; tambor; tambour; tamburo; Trommel
pandeiro | is: instrumento de percussão | fam: pandeirista, pandeireta | tr: tambourine; pandereta; tambourin; tamburello; Tamburin
tamborim | is: tambor | tr: tamborim; tamboril; tambourin; tamburino; Tamborim
atabaque | is: tambor | tr: hand drum; atabal; tambour; tamburo; Trommel
bumbo, bombo | is: tambor | tr: bass drum; bombo; grosse caisse; grancassa; große Trommel
zabumba | is: tambor | tr: bass drum; bombo; grosse caisse; grancassa; Basstrommel
cuíca | is: tambor | tr: friction drum; zambomba; tambour à friction; putipù; Reibtrommel
triângulo | is: instrumento de percussão | tr: triangle; triángulo; triangle; triangolo; Triangel
chocalho | is: instrumento de percussão | fam: chocalhar | tr: rattle, shaker; sonajero; hochet; sonaglio; Rassel
chocalho (de bebê) | is: chocalho, brinquedo, artigo de bebê
castanhola, castanholas | is: instrumento de percussão | tr: castanets; castañuelas; castagnettes; nacchere; Kastagnetten
xilofone | is: instrumento de percussão | tr: xylophone; xilófono; xylophone; xilofono; Xylofon
reco-reco, reque-reque | is: instrumento de percussão | tr: scraper; güiro; guiro; guiro; Ratsche
gongo | is: instrumento de percussão | tr: gong; gong; gong; gong; Gong
sino | is: instrumento de percussão | fam: sineta, sineiro | tr: bell; campana; cloche; campana; Glocke
baqueta | tr: drumstick; baqueta; baguette; bacchetta; Trommelstock
batuta | tr: baton; batuta; baguette; bacchetta; Taktstock
palheta | tr: pick, reed; púa; médiator; plettro; Plektrum
surdo | is: tambor
repique, repinique | is: tambor
tarol, caixa de guerra | is: tambor
timbau, timbal | is: tambor
tantã | is: tambor
bongô | is: tambor
tumbadora | is: tambor
tímpano | is: tambor
alfaia | is: tambor
djembê | is: tambor
taiko | is: tambor
cajón | is: instrumento de percussão
agogô | is: instrumento de percussão
afoxé | is: instrumento de percussão
ganzá | is: chocalho
maraca, maracá | is: chocalho | tr: maraca; maraca; maracas; maracas; Rumbarassel
caxixi | is: chocalho
xequerê | is: chocalho
pau de chuva | is: instrumento de percussão
pandeirola, meia-lua | is: pandeiro
címbalo, prato de bateria | is: instrumento de percussão | tr: cymbal; platillo; cymbale; piatto; Becken
chimbal | is: címbalo
marimba | is: instrumento de percussão
vibrafone | is: instrumento de percussão
kalimba | is: instrumento de percussão
matraca | is: instrumento de percussão
sineta | is: sino
guizo | is: sino
carrilhão | is: sino
bateria eletrônica | is: bateria (instrumento)
diapasão | tr: tuning fork; diapasón; diapason; diapason; Stimmgabel
metrônomo | is: aparelho | tr: metronome; metrónomo; métronome; metronomo; Metronom
afinador | is: aparelho
capotraste
# Less common instruments
violão de doze cordas | is: violão
Telecaster | is: guitarra
guitarra havaiana | is: guitarra
viola da gamba | is: instrumento de corda
sitar | is: instrumento de corda
koto | is: instrumento de corda
shamisen | is: instrumento de corda
bouzouki | is: instrumento de corda
saltério | is: instrumento de corda
piano de armário, piano vertical | is: piano
Steinway | is: piano
órgão de tubos | is: órgão
harmônio | is: órgão
clavicórdio | is: instrumento de teclas
celesta | is: instrumento de teclas
corne inglês | is: instrumento de sopro
clarone | is: clarinete
sousafone | is: tuba
flugelhorn | is: instrumento de sopro
quena | is: flauta
didgeridoo | is: instrumento de sopro
shofar | is: instrumento de sopro
rebolo | is: tambor
derbake | is: tambor
tabla | is: tambor
tom-tom | is: tambor
adufe | is: pandeiro
metalofone | is: instrumento de percussão
handpan | is: instrumento de percussão
cowbell, cincerro | is: sino
arco de violino
pedaleira | is: aparelho eletrônico
estante de partitura | is: suporte
# Other instruments
caixa (tambor) | is: tambor
conga (tambor) | is: tambor
caxambu | is: tambor
prato (instrumento), pratos | is: címbalo
violão clássico | is: violão
violão folk | is: violão
violão de aço | is: violão
violino elétrico | is: violino
guitarrón | is: instrumento de corda
cistre | is: instrumento de corda
erhu | is: instrumento de corda
rebab | is: instrumento de corda
sax soprano | is: saxofone
sax barítono | is: saxofone
eufônio | is: instrumento de sopro
contrafagote | is: instrumento de sopro
sanfona de oito baixos, pé de bode | is: sanfona
clave, claves | is: instrumento de percussão
bloco sonoro | is: instrumento de percussão
glockenspiel | is: instrumento de percussão
tambor de aço | is: instrumento de percussão
corda de violão | is: corda
