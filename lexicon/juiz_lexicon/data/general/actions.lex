format: 2
# Bodily actions, gestures and everyday scenes, as mime cards show them

[geral]
# Face, voice and gestures
acenar, ~dar tchau, ~dar tchauzinho | tr: wave | near: cumprimentar, despedir-se
~apertar a mão, ~apertar as mãos | tr: shake hands | near: aperto de mão, cumprimentar
aperto de mão | tr: handshake; apretón de manos | near: cumprimento
aceno | near: tchau, acenar
~mandar beijo, ~jogar beijo, ~mandar um beijo | near: beijar
~fazer careta, ~fazer caretas | near: careta
careta (expressão) | tr: grimace; mueca
~mostrar a língua, ~dar língua | near: careta
~fazer bico, ~fazer biquinho, fazer beicinho | near: emburrar
~revirar os olhos
~arregalar os olhos | near: arregalar
arregalar | near: esbugalhar
franzir | near: enrugar
~franzir a testa, ~franzir o cenho | near: franzir
~cruzar os braços
~cruzar as pernas
~cruzar os dedos | near: fazer figa, torcer
~dar de ombros, ~encolher os ombros | tr: shrug
~balançar a cabeça | near: negar, concordar
~coçar a cabeça | is: coçar
bater continência, prestar continência | tr: salute | near: continência
continência | near: saudação
reverência, mesura | tr: bow
curvar, encurvar | tr: bend | near: dobrar, inclinar, entortar
gesticular | tr: gesture | near: mímica
piscadela, piscadinha | tr: wink; guiño | near: piscar, piscada
joinha | near: positivo, curtida, legal
~fazer coração com as mãos, ~fazer coraçãozinho
~tapar os ouvidos, ~tampar os ouvidos
~tapar o nariz, ~tampar o nariz
~fechar os olhos | near: piscar
~levantar a mão, ~erguer a mão
~dar as mãos | near: andar de mãos dadas, mãos dadas
~andar de mãos dadas | near: dar as mãos, mãos dadas
~pedir silêncio | near: calar
~pedir carona, ~pedir boleia | tr: hitchhike | near: carona
~pedir a conta
~pedir esmola, mendigar, esmolar | tr: beg; mendigar
~pedir desculpas, ~pedir desculpa, desculpar-se, ~pedir perdão | tr: apologize
~pedir em casamento, ~pedir a mão | tr: propose | near: pedido de casamento, noivar
~pedir socorro, ~gritar por socorro | near: pedir ajuda
gargalhar, ~dar gargalhada | is: rir | near: gargalhada
soluçar | tr: hiccup | near: soluço, chorar
suspirar | tr: sigh; suspirar
gemer | tr: moan, groan; gemir
gemido | tr: moan; gemido
resmungar | tr: grumble; refunfuñar | near: reclamar, murmurar
murmurar | tr: murmur | near: sussurrar, resmungar
gaguejar | tr: stutter; tartamudear | near: gagueira
balbuciar | near: gaguejar, murmurar
cantarolar | is: cantar | tr: hum; tararear
desafinar
bufar | near: soprar, resmungar
ofegar, arfar | tr: pant; jadear
fungar | tr: sniff
pigarrear | near: tossir
engasgar, engasgar-se | tr: choke; atragantarse | near: sufocar, entalar
gargarejar, ~fazer gargarejo | tr: gargle | near: bochechar
bochechar | near: gargarejar
babar | tr: drool; babear | near: salivar
salivar | near: babar
assoar, ~assoar o nariz
choramingar | tr: whine; lloriquear | near: chorar
lacrimejar | near: chorar
corar, ruborizar, enrubescer | tr: blush; sonrojarse
arrepiar | near: arrepio
espreguiçar, espreguiçar-se, ~se espreguiçar | near: alongar, esticar
vaiar | tr: boo; abuchear
apitar | tr: whistle | near: assobiar
~prender a respiração, ~segurar a respiração
inspirar (o ar), inalar | tr: inhale | near: respirar, aspirar
expirar | tr: exhale | near: soprar, respirar
sufocar, asfixiar | tr: suffocate; asfixiar | near: estrangular
encarar | tr: stare | near: enfrentar, olhar, fitar
avistar | near: ver
mirar | tr: aim | near: apontar
posar, ~fazer pose | tr: pose; posar
pose | near: postura
farejar | tr: sniff; olfatear | near: cheirar
tatear | near: apalpar
apalpar, palpar | near: tocar, tatear
~chupar o dedo, ~chupar dedo | is: chupar
~mascar chiclete, ~mastigar chiclete | is: mastigar
~fazer cócegas, ~fazer cosquinha | tr: tickle | near: cócegas
beliscar | tr: pinch; pellizcar
beliscão | tr: pinch; pellizco
cutucar | tr: poke | near: futucar
aplauso, salva de palmas | tr: applause; aplauso | near: palmas, ovação
vaia | tr: boo; abucheo
assobio, assovio | tr: whistle; silbido
bocejo | tr: yawn; bostezo
sussurro, cochicho | tr: whisper; susurro | near: murmúrio
sopro, assopro | tr: blow; soplo
mordida, dentada, mordidela | tr: bite; mordisco
lambida, lambidela | tr: lick
gole, golada | tr: sip; sorbo | near: trago
cumprimento, saudação | tr: greeting; saludo
# Moving the body
mancar, coxear, manquejar | tr: limp; cojear
cambalear | tr: stagger; tambalearse
saltitar | near: pular
galopar | tr: gallop; galopar | near: cavalgar, trotar
trotar | tr: trot | near: galopar
rodopiar | near: girar, rodar
espernear | near: debater-se
sapatear | near: sapateado
gingar | near: rebolar
valsar | is: dançar
alongar, alongar-se, ~se alongar | tr: stretch | near: esticar, alongamento
inclinar | tr: tilt; inclinar | near: curvar
debruçar, debruçar-se | near: inclinar
encostar | tr: lean | near: apoiar, tocar
esbarrar | tr: bump | near: trombar
trombar | near: colidir, esbarrar, bater
colidir | tr: collide | near: bater, chocar
esquivar, esquivar-se | tr: dodge; esquivar | near: desviar
desviar | near: esquivar
despencar | near: cair, desabar
tombar | near: cair
desequilibrar | near: cambalear
contorcer, contorcer-se | near: torcer, retorcer
flexionar | near: dobrar
levitar | tr: levitate; levitar | near: flutuar, voar
planar | tr: glide | near: voar, pairar
pairar | tr: hover | near: flutuar, planar
sobrevoar | near: voar
perambular, vagar, vaguear | tr: wander; deambular
percorrer | near: atravessar, andar
contornar | near: rodear, desviar
cercar, rodear | tr: surround; rodear
ultrapassar | tr: overtake; adelantar | near: passar, superar
apressar | tr: hurry; apurar | near: acelerar
emergir | tr: emerge | near: surgir
submergir, imergir | near: afundar, mergulhar
cambalhota | tr: somersault; voltereta | near: pirueta, cambota
~dar cambalhota, ~virar cambalhota | near: cambalhota
pirueta | near: cambalhota, rodopio
plantar bananeira | tr: handstand | near: parada de mão
~dar estrelinha, ~virar estrelinha | tr: cartwheel
espacate, espacato | tr: split
acrobacia | tr: acrobatics; acrobacia | near: malabarismo
malabarismo | tr: juggling; malabarismo | near: malabares
~fazer malabarismo, ~fazer malabares | tr: juggle | near: malabarismo
contorcionismo
equilibrismo | near: corda bamba
ilusionismo | near: mágica, magia
ventriloquia, ventriloquismo
~andar na corda bamba | near: equilibrar, equilibrismo
~andar na ponta dos pés | is: andar
~andar de costas, ~andar para trás | is: andar | near: recuar
~andar de salto alto, ~andar de salto | is: andar
~andar de muletas | is: andar
~pular num pé só, ~pular de um pé só | is: pular
~pular o muro, ~pular muro | is: pular
~pular amarelinha, ~brincar de amarelinha | near: amarelinha
~pular carnaval, ~brincar carnaval | near: Carnaval
~pular fogueira, ~pular a fogueira | is: pular
~pular sete ondas, ~pular ondas | is: pular
~subir escada, ~subir a escada, ~subir escadas | is: subir
~descer escada, ~descer a escada, ~descer escadas | is: descer
~subir em árvore, ~subir na árvore, ~trepar em árvore | is: subir
moonwalk
tropeço, tropeção | tr: stumble; tropiezo | near: topada
topada | near: tropeço
escorregão, escorregadela | tr: slip; resbalón | near: tombo
empurrão | tr: push, shove; empujón
puxão | tr: tug; tirón
esbarrão, encontrão | near: trombada
cotovelada
joelhada
cabeçada | tr: header; cabezazo
pisão, pisadela | near: pisada
palmada | near: tapa
chinelada
paulada, cacetada | near: pancada
pancada | tr: blow; golpe | near: golpe, batida, porrada
facada, punhalada | tr: stab; puñalada
pedrada
voadora (golpe) | near: chute
peteleco, piparote | tr: flick
coice | near: chute, patada
# Grooming and dressing
~lavar as mãos, ~lavar a mão | is: lavar
~lavar o rosto, ~lavar a cara | is: lavar
~lavar o cabelo, ~lavar a cabeça | is: lavar
~secar o cabelo | is: secar
~cortar o cabelo, ~cortar cabelo | is: cortar | near: corte de cabelo
~pentear o cabelo, ~pentear os cabelos | is: pentear | near: escovar o cabelo
~pintar o cabelo, ~tingir o cabelo | near: tingir
~prender o cabelo, ~amarrar o cabelo
~fazer chapinha, ~passar chapinha | near: alisar
~fazer a sobrancelha, ~tirar a sobrancelha
~cortar as unhas, ~cortar a unha | is: cortar | near: fazer as unhas
~pintar as unhas, ~pintar a unha, ~passar esmalte | near: fazer as unhas
~fazer as unhas, ~fazer a unha | near: pintar as unhas, manicure
~lixar as unhas, ~lixar a unha | is: lixar
~passar batom | near: maquiar
~passar perfume, perfumar-se, ~se perfumar | near: perfumar
~passar desodorante
~passar protetor solar, ~passar protetor, ~passar filtro solar
~passar fio dental, ~usar fio dental
~palitar os dentes, palitar
~espremer espinha, ~estourar espinha
~olhar no espelho, ~se olhar no espelho, ~olhar-se no espelho
~cantar no chuveiro, ~cantar no banho | is: cantar
~amarrar o sapato, ~amarrar o cadarço, ~amarrar o tênis | is: amarrar
~dar nó na gravata, ~dar nó em gravata
~trocar de roupa, trocar-se | near: vestir
~provar roupa, ~experimentar roupa
~engraxar sapato, ~engraxar os sapatos | near: engraxar
~fazer as malas, ~fazer a mala, ~arrumar a mala, ~arrumar as malas | tr: pack
abotoar | tr: button; abotonar
desabotoar | tr: unbutton
descalçar
agasalhar | near: cobrir, aquecer
fantasiar, fantasiar-se | near: disfarçar, imaginar
disfarçar, disfarçar-se | tr: disguise; disfrazar | near: camuflar, fingir
camuflar | tr: camouflage | near: disfarçar, esconder
despentear, descabelar
alisar | tr: smooth; alisar
trançar, entrançar | tr: braid; trenzar
ensaboar | tr: soap; enjabonar
perfumar | near: aromatizar
engraxar | near: lustrar, polir
depilação | tr: waxing; depilación
corte de cabelo | tr: haircut | near: penteado
# Kitchen and table
~fritar ovo, ~fritar um ovo | is: fritar
~quebrar ovo, ~quebrar um ovo | is: quebrar
~fazer bolo, ~fazer um bolo | near: assar bolo
~fazer café, ~passar café, ~coar café
~cortar cebola, ~picar cebola | is: cortar
~descascar banana | is: descascar
~descascar batata | is: descascar
~estourar pipoca, ~fazer pipoca
~virar panqueca
~abrir a massa, ~abrir massa | near: sovar
~abrir garrafa, ~abrir uma garrafa | is: abrir
~estourar champanhe, ~abrir champanhe
~tomar sorvete, ~chupar sorvete | near: chupar picolé
~tomar sopa
~tomar café, ~beber café | near: café da manhã
~tomar chimarrão, matear, chimarrear
~beber água, ~tomar água | is: beber
~chupar limão | is: chupar
~chupar cana | is: chupar
~comer pipoca | is: comer
~comer macarrão | is: comer | near: comer espaguete
~comer pizza | is: comer
~soprar as velas, ~apagar as velas, ~assoprar as velas, ~soprar a vela | is: soprar
~cantar parabéns | is: cantar
brindar, ~fazer um brinde | tr: toast; brindar | near: brinde
devorar | is: comer | tr: devour; devorar
saborear, degustar | tr: savor; saborear | near: provar
petiscar | is: comer | near: beliscar, lanchar
cear | is: comer | near: jantar
jantar (verbo) | is: comer | tr: dine; cenar
jejuar | tr: fast; ayunar | near: jejum
ingerir | near: engolir, comer, beber
digerir | tr: digest; digerir
mamar | tr: suckle; mamar | near: amamentar
embebedar, embriagar, embebedar-se, encher a cara | near: beber
empanturrar, empanturrar-se | near: comer
refogar | is: cozinhar | tr: sauté | near: fritar
sovar | tr: knead | near: amassar
untar | tr: grease
peneirar | tr: sift; tamizar | near: coar
polvilhar, salpicar | tr: sprinkle; espolvorear
empanar | tr: bread
marinar | tr: marinate | near: temperar
flambar
gratinar
defumar | tr: smoke; ahumar
salgar | tr: salt; salar | near: temperar
azedar | tr: sour | near: estragar
fermentar | tr: ferment
descongelar | tr: thaw, defrost | near: derreter
requentar | near: esquentar
gelar | near: esfriar, congelar
desfiar | tr: shred
confeitar | near: decorar
dissolver | tr: dissolve; disolver | near: diluir, derreter
diluir | tr: dilute | near: dissolver
despejar | tr: pour | near: derramar
transbordar | tr: overflow | near: derramar
# House, street and play
~trocar lâmpada, ~trocar a lâmpada, ~trocar uma lâmpada | is: trocar
~trocar pneu, ~trocar o pneu, ~trocar um pneu | is: trocar
~pintar parede, ~pintar a parede | is: pintar
~pintar um quadro, ~pintar quadro | is: pintar
~pregar um prego, ~bater prego | near: martelar, pregar
~cortar lenha, ~rachar lenha
~acender fogueira, ~fazer fogueira
~acender vela, ~acender uma vela | is: acender
~riscar fósforo, ~acender fósforo
~apagar incêndio, ~apagar o fogo, ~apagar fogo | is: apagar
~apagar a luz, ~desligar a luz | is: apagar
~acender a luz, ~ligar a luz | is: acender
~abrir a porta | is: abrir
~bater na porta, ~bater à porta | tr: knock
~tocar a campainha, ~tocar campainha
~abrir presente, ~abrir o presente | is: abrir | near: desembrulhar
~embrulhar presente | is: embrulhar
~dar descarga, ~puxar a descarga | tr: flush
~matar barata, ~matar uma barata | is: matar
~matar mosquito, ~matar pernilongo | is: matar
~plantar uma árvore, ~plantar árvore | is: plantar
~tirar leite, ~tirar leite da vaca, ~ordenhar vaca | is: ordenhar
~montar barraca, ~armar barraca | near: acampar
~enfiar a linha na agulha, ~colocar linha na agulha
~apontar lápis, ~apontar o lápis
~ler jornal, ~ler o jornal | is: ler
~escrever carta, ~escrever uma carta | is: escrever
~contar dinheiro | is: contar
~contar piada, ~contar uma piada
~contar carneirinhos
~sacar dinheiro | is: sacar
~atender o telefone, ~atender o celular | is: atender
~falar ao telefone, ~falar no telefone, ~falar no celular | near: telefonar
~carregar o celular
~pegar ônibus, ~pegar o ônibus, ~tomar ônibus | near: andar de ônibus
~perder o ônibus
~chamar táxi, ~chamar um táxi | near: pegar táxi
~atravessar a rua | is: atravessar
~empurrar o carro, ~empurrar carro | is: empurrar
~fazer baliza | is: estacionar
dar ré, ~dar marcha à ré | near: recuar
furar fila, ~furar a fila
~esperar na fila, ~ficar na fila | is: esperar
~bater ponto, ~bater o ponto
matar aula, cabular | near: faltar
~colar na prova | near: trapacear
~tomar injeção, ~levar injeção | near: tomar vacina
~tomar remédio
~medir a pressão, ~aferir a pressão | is: medir
~doar sangue | is: doar
~levar choque, ~tomar choque, ~levar um choque | near: choque
~levar susto, ~tomar susto, ~levar um susto | near: susto, assustar
~tomar chuva, ~pegar chuva | near: banho de chuva
soltar pipa, empinar pipa, ~empinar papagaio
~rodar pião, ~jogar pião, ~soltar pião
~rodar bambolê, ~girar bambolê | near: bambolear, bambolê
~encher balão, ~encher bexiga | near: inflar
~fazer bolha de sabão, ~soprar bolhas de sabão
~brincar de boneca | is: brincar
~jogar xadrez | is: jogar | near: xadrez
~jogar dardos | is: jogar
~jogar peteca | is: jogar
~jogar o buquê
~tocar piano | is: tocar
~tocar guitarra | is: tocar | near: tocar violão
~tocar bateria | is: tocar
~tocar violino | is: tocar
~tocar flauta | is: tocar
~tocar pandeiro | is: tocar
~tocar sanfona, ~tocar acordeão | is: tocar
~fazer gol, ~marcar gol, ~fazer um gol, ~marcar um gol | near: gol
~bater pênalti, ~cobrar pênalti | near: pênalti
embaixadinha, ~fazer embaixadinha | near: embaixada
~fazer flexão, ~fazer flexões | near: flexão
~fazer abdominal, ~fazer abdominais | near: abdominal
~correr na esteira | is: correr
~fazer mágica | near: mágica, ilusionismo
autografar, ~dar autógrafo | near: assinar
ninar, acalentar | tr: lull; arrullar | near: embalar
guerra de travesseiros, ~briga de travesseiro | is: brincadeira | tr: pillow fight
queda de braço, braço de ferro | tr: arm wrestling
dança das cadeiras, dança da cadeira | is: brincadeira | tr: musical chairs
corrida de saco, ~corrida do saco | is: brincadeira
telefone sem fio (brincadeira) | is: brincadeira
par ou ímpar
cara ou coroa | tr: heads or tails
caça ao tesouro | is: brincadeira | tr: treasure hunt
verdade ou desafio, verdade ou consequência | is: brincadeira | tr: truth or dare
ciranda | near: brincadeira de roda
driblar, fintar | tr: dribble; regatear
cabecear | tr: head; cabecear
rebater | near: devolver
quicar | tr: bounce; rebotar
golear | near: vencer
empatar | tr: tie, draw; empatar
nocautear | tr: knock out; noquear
embaralhar, baralhar | tr: shuffle; barajar | near: misturar
blefar | tr: bluff | near: fingir, mentir
sortear | tr: raffle; sortear | near: rifar
batucar | near: tamborilar
dedilhar | tr: strum | near: tocar
reger | tr: conduct | near: governar
afinar | tr: tune
rabiscar | tr: scribble; garabatear | near: riscar, desenhar
riscar | near: rabiscar, arranhar
sublinhar, grifar | tr: underline; subrayar
traçar | tr: trace | near: desenhar
esboçar, rascunhar | tr: sketch
pichar | near: grafitar
grafitar | near: pichar
recortar | tr: cut out | near: cortar
carimbar | tr: stamp; sellar
folhear | tr: leaf through; hojear
datilografar | near: digitar
# Handling and work
abanar | tr: fan; abanicar
borrifar | tr: spray; rociar | near: pulverizar
esguichar | near: jorrar, borrifar
jorrar | tr: gush | near: esguichar
respingar | tr: splash; salpicar | near: pingar
encharcar, ensopar | tr: soak; empapar | near: molhar
umedecer | near: molhar
manchar | tr: stain; manchar | near: sujar
lambuzar | near: sujar, melar
borrar | tr: smudge | near: manchar
encerar | tr: wax | near: lustrar
envernizar | tr: varnish
lubrificar | tr: lubricate
esterilizar | near: desinfetar
purificar | tr: purify | near: limpar, filtrar
desentupir | tr: unclog
desamarrar, desatar | tr: untie; desatar | near: soltar
desembrulhar, desempacotar, desembalar | tr: unwrap
desenrolar | tr: unroll
destrancar | tr: unlock | near: abrir, destravar
destampar, destapar | near: abrir
desmontar | tr: disassemble; desarmar | near: desmanchar
desmanchar | near: desfazer, desmontar
desfazer | tr: undo; deshacer | near: desmanchar
refazer | tr: redo; rehacer
descolar, desgrudar | tr: unstick; despegar
desenterrar | tr: unearth
descarregar | tr: unload; descargar
recarregar | tr: recharge, reload; recargar | near: carregar
estender | tr: extend | near: esticar
enfiar | tr: insert | near: meter, introduzir
meter | near: enfiar, colocar
inserir, introduzir | tr: insert | near: enfiar, incluir
extrair | tr: extract; extraer | near: tirar, arrancar
espetar | near: furar, fincar
fincar, cravar | near: espetar
fixar, afixar | tr: fix; fijar | near: prender, pregar
lacrar, selar | tr: seal | near: fechar, vedar
vedar | near: tampar, lacrar
forrar, revestir | near: cobrir
remendar | tr: patch; remendar | near: costurar, consertar
emendar | near: juntar, remendar
laçar | tr: lasso | near: amarrar
fisgar | tr: hook | near: pescar
içar, hastear | tr: hoist; izar | near: levantar
elevar | tr: raise | near: levantar, aumentar
entortar | tr: bend | near: torcer, dobrar
endireitar | tr: straighten; enderezar
alinhar | tr: align | near: enfileirar
enfileirar | near: alinhar
ajustar | tr: adjust; ajustar | near: regular, ajeitar
afrouxar | tr: loosen; aflojar | near: soltar
alargar | tr: widen | near: ampliar
encurtar | tr: shorten; acortar | near: diminuir
inverter | tr: invert | near: virar, trocar
pressionar | tr: press; presionar | near: apertar
comprimir, compactar | tr: compress | near: apertar, prensar
achatar | tr: flatten | near: amassar
rachar, trincar | tr: crack | near: quebrar, partir
despedaçar, espatifar, estilhaçar | tr: shatter | near: quebrar
demolir | tr: demolish; demoler | near: derrubar, destruir
arrombar | near: invadir, forçar
arrebentar | near: estourar, quebrar, romper
romper | near: quebrar, rasgar, terminar
incendiar, ~pôr fogo, ~atear fogo | near: queimar
detonar | near: explodir, destruir
vasculhar | tr: rummage | near: procurar, revirar, revistar
catar | near: pegar, recolher
descartar, jogar fora | tr: discard; desechar
amontoar | near: empilhar, acumular
encaixotar | near: empacotar
engarrafar | tr: bottle; embotellar
etiquetar, rotular | tr: label
entalhar, talhar | tr: carve; tallar | near: esculpir
lapidar | near: polir
forjar | tr: forge | near: falsificar
fundir | near: derreter, unir
capinar, carpir | tr: weed | near: roçar
arar, lavrar | tr: plow; arar
adubar, fertilizar | tr: fertilize; abonar
irrigar | near: regar
desmatar, desflorestar | tr: deforest
tosar, tosquiar | tr: shear; esquilar
pastorear | tr: herd
garimpar | near: minerar
asfaltar | near: pavimentar
manobrar | tr: maneuver | near: estacionar
derrapar | tr: skid | near: deslizar
capotar | near: tombar
atropelar | tr: run over; atropellar
atolar | near: encalhar
encalhar | near: atolar
naufragar | near: afundar
ancorar, fundear | tr: anchor | near: atracar
zarpar | tr: set sail | near: partir
desembarcar | tr: disembark | near: descer
enguiçar, pifar | tr: break down | near: quebrar, estragar
enfaixar | tr: bandage; vendar
engessar
injetar | tr: inject; inyectar
anestesiar | near: sedar
medicar | near: tratar
amputar | tr: amputate | near: decepar
reanimar | near: ressuscitar
hipnotizar | tr: hypnotize
# Fighting
espancar, surrar | is: bater | tr: beat up | near: agredir
agredir | near: bater, atacar
esbofetear, estapear | is: bater | tr: slap; abofetear
golpear | tr: strike | near: bater
chicotear, açoitar | tr: whip; azotar
esfaquear, apunhalar | tr: stab; apuñalar
estrangular, esganar | tr: strangle | near: enforcar, sufocar
enforcar | tr: hang; ahorcar | near: estrangular
decapitar | near: degolar
balear | near: atirar
fuzilar | near: atirar, executar
bombardear | tr: bomb
apedrejar | tr: stone
envenenar | tr: poison | near: intoxicar
torturar | tr: torture
algemar | tr: handcuff; esposar | near: prender
acorrentar | tr: chain; encadenar | near: prender
amordaçar | tr: gag
vendar | tr: blindfold
imobilizar | near: paralisar
duelar | tr: duel | near: lutar
pisotear, espezinhar | tr: trample | near: pisar
desarmar | tr: disarm
armar | tr: arm | near: montar
render-se, ~se render | tr: surrender; rendirse | near: desistir, entregar-se
# Animals and nature
rosnar | tr: growl; gruñir
ronronar | tr: purr; ronronear
mugir | tr: moo
relinchar | tr: neigh
cacarejar | tr: cluck; cacarear
piar | tr: chirp
zumbir, zunir | tr: buzz; zumbar
coaxar | tr: croak; croar
grunhir | tr: grunt
zurrar | tr: bray; rebuznar
balir | tr: bleat; balar
bicar | tr: peck; picotear
ciscar
pastar | tr: graze
~botar ovo, ~pôr ovo | near: chocar
hibernar | tr: hibernate | near: dormir
acasalar | tr: mate | near: cruzar
brotar | tr: sprout | near: germinar, nascer
germinar | near: brotar
desabrochar | near: florescer
murchar | tr: wither; marchitar
amadurecer | tr: ripen; madurar
mofar, embolorar | near: apodrecer
enferrujar, oxidar | tr: rust
desbotar | tr: fade
evaporar | tr: evaporate
borbulhar | tr: bubble | near: ferver
arder | near: queimar
ventar
trovejar | tr: thunder; tronar
relampejar, relampear
chuviscar, garoar | is: chover | tr: drizzle; lloviznar
escurecer | tr: darken; oscurecer | near: anoitecer
clarear | near: iluminar, amanhecer
inundar, alagar | tr: flood
desabar, desmoronar, ruir | tr: collapse; derrumbarse | near: cair
ranger | tr: creak
estalar, estralar | tr: snap
ecoar | tr: echo | near: ressoar
soar | tr: sound; sonar | near: tocar
pulsar, palpitar | near: bater, latejar
inchar | tr: swell; hinchar | near: inflar
cicatrizar | near: sarar
endurecer, enrijecer | tr: harden
amolecer | tr: soften | near: amaciar
refrescar | tr: refresh | near: esfriar
fluir | tr: flow | near: escorrer
# Sports, dances and games
nado borboleta | is: natação | tr: butterfly stroke | near: borboleta
nado de costas, nado costas | is: natação | tr: backstroke
nado de peito, nado peito | is: natação | tr: breaststroke
nado crawl, crawl | is: natação | near: nado livre
lançamento de dardo, arremesso de dardo | is: atletismo | tr: javelin throw
lançamento de disco, arremesso de disco | is: atletismo | tr: discus throw
corrida com barreiras | is: corrida | tr: hurdles | near: corrida de obstáculos
marcha atlética | is: atletismo | tr: race walking
fisiculturismo | is: esporte | tr: bodybuilding | near: musculação
arvorismo, arborismo | near: tirolesa
balonismo | tr: ballooning
paintball | near: airsoft
tourada | tr: bullfight; corrida de toros | near: rodeio
vaquejada | near: rodeio
mata-leão (golpe) | tr: chokehold | near: gravata
pole dance | is: dança
twist | is: dança
polca | is: dança | tr: polka
hula, hula-hula | is: dança
rumba | is: dança
mambo | is: dança
escotismo | tr: scouting
nudismo, naturismo | tr: nudism | near: nudez
filatelia | tr: philately | near: coleção
bricolagem | tr: DIY; bricolaje | near: artesanato
passa-anel | is: brincadeira
batata quente | is: brincadeira | tr: hot potato
polícia e ladrão | is: brincadeira | tr: cops and robbers | near: pega-pega
pique-bandeira, rouba-bandeira | is: brincadeira | tr: capture the flag
pula-sela | is: brincadeira | tr: leapfrog | near: pular carniça
banho de sol | tr: sunbathing | near: tomar sol, bronzeamento
banho de mar | near: mergulho
# Idioms
pagar mico | near: passar vergonha, mico, vexame
pisar na bola | near: vacilar, errar
chutar o balde | near: desistir, chutar o pau da barraca
engolir sapo | near: aguentar
quebrar o galho, quebrar um galho | near: ajudar, improvisar
enfiar o pé na jaca | near: exagerar
encher linguiça | near: enrolar
pagar o pato | near: levar a culpa
chorar sobre o leite derramado, ~chorar o leite derramado | near: lamentar
ficar de molho | near: repousar
dar com a língua nos dentes | near: dedurar, fofocar
tirar o cavalinho da chuva, tirar o cavalo da chuva | near: desistir
descascar o abacaxi, descascar um abacaxi | near: resolver
matar a saudade, ~matar saudades
quebrar o gelo | tr: break the ice
cair a ficha | near: entender, perceber
viajar na maionese | near: delirar
pendurar as chuteiras | near: aposentar
jogar a toalha | tr: throw in the towel | near: desistir
arregaçar as mangas | near: trabalhar
pôr a mão na massa, botar a mão na massa, ~colocar a mão na massa | near: trabalhar
dormir no ponto | near: vacilar, bobear
fazer vista grossa | near: ignorar
# More verbs and scenes
boxear, ~lutar boxe | near: boxe, socar, lutar
esnobar | tr: snub | near: desprezar, ignorar, ostentar
desentortar | near: endireitar
esfolar | near: ralar, arranhar
encaracolar, cachear | tr: curl | near: enrolar
rebobinar | tr: rewind | near: voltar
~dar banho no cachorro, ~lavar o cachorro
~montar quebra-cabeça | is: montar | near: quebra-cabeça
~escalar montanha | is: escalar | near: alpinismo, escalada
~tocar trompete | is: tocar
~encher pneu, ~encher o pneu | is: encher | near: calibrar pneu
~abrir guarda-chuva, ~abrir o guarda-chuva | is: abrir
