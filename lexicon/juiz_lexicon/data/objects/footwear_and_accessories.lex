format: 1
# Footwear, hats, accessories, jewellery, gems, clocks and glasses.
[objeto]
# Footwear
calçado | fam: calçar, descalço, calçadeira | tr: footwear; calzado; chaussure; calzatura; Schuhwerk
sapato | is: calçado | fam: sapateiro, sapataria, sapatilha, sapatear | tr: shoe; zapato; chaussure, soulier; scarpa; Schuh
tênis | is: sapato | tr: sneakers, trainers; zapatillas; baskets; scarpe da ginnastica; Turnschuh
chinelo, chinela | is: calçado | fam: chinelada | tr: flip-flop, slipper; chancla; tong; ciabatta, infradito; Badelatschen
chinelo de dedo, sandália de dedo | is: chinelo, sandália | tr: flip-flop; chancla; tong; infradito; Zehensandale
sandália | is: calçado | tr: sandal; sandalia; sandale; sandalo; Sandale
bota | is: sapato | fam: botina | tr: boot; bota; botte; stivale; Stiefel
botina | is: bota | tr: ankle boot; botín; bottine; stivaletto; Stiefelette
galocha, bota de borracha, bota de chuva | is: bota | tr: rain boot, wellington; katiuska; botte de pluie; caloscia; Gummistiefel
coturno | is: bota | tr: combat boot; bota militar; rangers; anfibio; Springerstiefel
chuteira | is: sapato, equipamento esportivo | fam: chute, chutar | tr: cleats; botines; crampons; scarpini; Fußballschuh
sapatilha | is: sapato | tr: ballet flat; bailarina; ballerine; ballerina; Ballerina
salto alto, sapato de salto, salto, sapato de salto alto | is: sapato | tr: high heels; tacón; talon; tacco; Stöckelschuh
tamanco, soca | is: sapato | tr: clog; zueco; sabot; zoccolo; Holzschuh
pantufa | is: chinelo | tr: slipper; pantufla; pantoufle; pantofola; Hausschuh
mocassim | is: sapato | tr: moccasin, loafer; mocasín; mocassin; mocassino; Mokassin
cadarço, atacador, cordão de sapato | is: cordão | tr: shoelace; cordón; lacet; laccio; Schnürsenkel
sola, solado | is: parte de calçado | tr: sole; suela; semelle; suola; Sohle
~parte de calçado
palmilha | is: parte de calçado | tr: insole; plantilla; semelle; soletta; Einlegesohle
Havaianas, havaiana | is: chinelo de dedo | tr: flip-flops; chanclas; tongs; infradito; Flipflops
calçadeira
sapato social | is: sapato
sapatênis | is: sapato
oxford | is: sapato
dockside | is: sapato
scarpin, escarpim | is: salto alto
salto agulha | is: salto alto
plataforma | is: salto alto
anabela | is: salto alto, sandália
peep toe | is: sapato
mule | is: sapato
alpargata, alpercata | is: sapato | tr: espadrille; alpargata; espadrille; espadrillas; Espadrille
rasteirinha, rasteira, sandália rasteira | is: sandália | tr: flat sandal; sandalia plana; nu-pieds; sandalo basso; flache Sandale
papete | is: sandália
Melissa | is: sandália
Crocs | is: sandália, sapato
Birkenstock | is: sandália
Rider | is: chinelo
All Star, Converse | is: tênis
Nike | is: tênis
Adidas | is: tênis
Vans | is: tênis
Olympikus | is: tênis
Mizuno | is: tênis
Air Jordan | is: tênis
Kichute | is: tênis
Conga | is: tênis
tênis de corrida | is: tênis
bota de cano alto | is: bota
bota de caubói, bota texana | is: bota
sapatilha de ponta, sapatilha de balé | is: sapatilha
sapatinho de cristal, sapato de cristal | is: sapato | tr: glass slipper; zapatilla de cristal; pantoufle de verre; scarpetta di cristallo; Glasschuh
# Hats
acessório, adereço | tr: accessory; accesorio; accessoire; accessorio; Accessoire
chapéu | is: acessório | fam: chapeleiro, chapelaria | tr: hat; sombrero; chapeau; cappello; Hut
boné, bombeta | is: chapéu | tr: cap; gorra; casquette; berretto; Kappe
gorro, barrete | is: chapéu, agasalho | tr: beanie; gorro; bonnet; berretto; Mütze
carapuça | is: gorro
touca | is: chapéu | tr: cap, bonnet; gorro; bonnet; cuffia; Haube
touca (em sentido amplo) | is: acessório
boina | is: chapéu | tr: beret; boina; béret; basco; Baskenmütze
cartola | is: chapéu | tr: top hat; chistera; haut-de-forme; cilindro; Zylinder
sombreiro, sombrero, chapéu mexicano | is: chapéu | tr: sombrero; sombrero; sombrero; sombrero; Sombrero
viseira | is: chapéu | tr: visor; visera; visière; visiera; Visier
quepe | is: chapéu | tr: kepi; quepis; képi; chepì; Schirmmütze
turbante | is: acessório, chapéu | tr: turban; turbante; turban; turbante; Turban
capacete | is: acessório, equipamento de proteção | tr: helmet; casco; casque; casco; Helm
coroa | is: joia | fam: coroar, coroação | tr: crown; corona; couronne; corona; Krone
coroa (em sentido amplo)
diadema (joia) | is: coroa
cocar | is: acessório, enfeite | not: decoração | tr: headdress; penacho; coiffe; copricapo; Federschmuck
véu | is: acessório | fam: velado | tr: veil; velo; voile; velo; Schleier
chapéu de palha | is: chapéu | tr: straw hat; sombrero de paja; chapeau de paille; cappello di paglia; Strohhut
chapéu de caubói, chapéu de cowboy | is: chapéu
chapéu de couro, chapéu de cangaceiro | is: chapéu
chapéu de bruxa | is: chapéu
chapéu de chef, chapéu de cozinheiro | is: chapéu
chapéu de festa | is: chapéu, artigo de festa
chapéu-panamá, panamá | is: chapéu
chapéu-coco | is: chapéu
Chapéu Seletor | is: chapéu, objeto mágico
fedora | is: chapéu
bucket | is: chapéu
capelo, chapéu de formatura | is: chapéu
mitra | is: chapéu
quipá, kipá | is: chapéu
solidéu | is: chapéu
boné de aba reta | is: boné
gorro de Papai Noel | is: gorro
balaclava, touca ninja | is: gorro
touca de natação | is: touca (em sentido amplo)
capacete de moto | is: capacete
capacete de obra | is: capacete
hijab | is: véu
grinalda | is: acessório de cabelo
coroa de espinhos | is: coroa (em sentido amplo)
coroa de louros | is: acessório, coroa (em sentido amplo)
# Accessories
cinto, cinturão | is: acessório | fam: cintura, cinta | tr: belt; cinturón; ceinture; cintura; Gürtel
cinto (em sentido amplo)
suspensório, suspensórios | is: acessório | tr: suspenders, braces; tirantes; bretelles; bretelle; Hosenträger
gravata | is: acessório, roupa | fam: engravatado | tr: tie, necktie; corbata; cravate; cravatta; Krawatte
gravata-borboleta, papillon | is: gravata | tr: bow tie; pajarita; nœud papillon; farfallino; Fliege
cachecol | is: acessório, agasalho | tr: scarf; bufanda; écharpe; sciarpa; Schal
echarpe | is: lenço | tr: scarf; fular; écharpe; sciarpa; Schal
xale, xaile | is: acessório, agasalho | tr: shawl; chal; châle; scialle; Schultertuch
lenço | is: acessório | tr: handkerchief, scarf; pañuelo; mouchoir, foulard; fazzoletto; Taschentuch
bandana | is: lenço | tr: bandanna; bandana; bandana; bandana; Kopftuch
luva | is: acessório | tr: glove; guante; gant; guanto; Handschuh
luva (em sentido amplo)
luva (de frio) | is: luva, agasalho
máscara | is: acessório | fam: mascarado, desmascarar | tr: mask; máscara, mascarilla; masque; maschera; Maske
máscara (em sentido amplo)
guarda-chuva, chapéu de chuva, sombrinha | is: acessório | tr: umbrella; paraguas; parapluie; ombrello; Regenschirm
leque, abano, abanador | is: acessório | tr: fan; abanico; éventail; ventaglio; Fächer
bengala | is: acessório, bastão | fam: bengalada | tr: cane, walking stick; bastón; canne; bastone; Gehstock
tiara, arco de cabelo, bandolete, diadema, travessa de cabelo, arquinho, gigolete | is: acessório de cabelo | tr: headband; diadema; serre-tête; cerchietto; Haarreif
presilha, fivela de cabelo, prendedor de cabelo | is: acessório de cabelo | tr: hair clip; pasador; barrette; fermaglio; Haarspange
grampo | fam: grampear, grampeador | tr: staple, hairpin; grapa, horquilla; agrafe; graffetta, forcina; Klammer
laço, laçarote | is: acessório, enfeite | fam: laçar, enlaçar | tr: bow, lasso; lazo; nœud; fiocco; Schleife
faixa | fam: enfaixar | tr: sash, band, banner; faja; bande; fascia; Schärpe
crachá | is: documento | tr: badge, name tag; gafete; badge; tesserino; Namensschild
distintivo, insígnia, emblema | tr: badge; insignia; insigne; distintivo; Abzeichen
tapa-olho | is: acessório | tr: eye patch; parche; cache-œil; benda; Augenklappe
acessório de cabelo | is: acessório
elástico de cabelo, xuxinha, chuquinha de cabelo, rabicó, scrunchie | is: acessório de cabelo, elástico | tr: hair tie; coletero; chouchou; elastico per capelli; Haargummi
piranha | is: presilha
tic-tac | is: presilha
grampo de cabelo, gancho de cabelo, ramona | is: grampo, acessório de cabelo | tr: hairpin, bobby pin; horquilla; épingle à cheveux; forcina; Haarnadel
faixa de cabelo | is: faixa, acessório de cabelo
faixa presidencial | is: faixa
faixa preta | is: faixa
estola | is: xale
pashmina | is: xale
luva de borracha | is: luva, equipamento de proteção
luva cirúrgica | is: equipamento de proteção, instrumento médico, luva (em sentido amplo)
luva de goleiro | is: luva, equipamento esportivo
máscara de carnaval | is: máscara
máscara de gás | is: máscara (em sentido amplo), equipamento de proteção | tr: gas mask; máscara de gas; masque à gaz; maschera antigas; Gasmaske
máscara cirúrgica | is: máscara, equipamento de proteção, instrumento médico
máscara de dormir | is: máscara
máscara de oxigênio | is: instrumento médico, máscara (em sentido amplo)
venda | tr: blindfold; venda; bandeau; benda; Augenbinde
bóton, bottom, pin | is: broche (em sentido amplo)
cinto de castidade | is: cinto (em sentido amplo)
brasão | tr: coat of arms; escudo; blason; stemma; Wappen
# Jewellery
joia | is: acessório | fam: joalheria, joalheiro | tr: jewel, jewelry; joya; bijou; gioiello; Schmuck, Juwel
bijuteria, bijutaria, biju | is: acessório | tr: costume jewelry; bisutería; bijou fantaisie; bigiotteria; Modeschmuck
anel | is: joia | fam: anelar | tr: ring; anillo; bague, anneau; anello; Ring
anel (bijuteria) | is: anel, bijuteria
aliança, anel de casamento, aliança de casamento | is: anel | tr: wedding ring; alianza; alliance; fede; Ehering
colar | is: joia | tr: necklace; collar; collier; collana; Halskette
colar (bijuteria) | is: colar, bijuteria
brinco, brinco de orelha | is: joia | tr: earring; pendiente, arete; boucle d'oreille; orecchino; Ohrring
brinco (bijuteria) | is: brinco, bijuteria
pulseira, bracelete | is: acessório | fam: pulso | tr: bracelet; pulsera; bracelet; braccialetto; Armband
pulseira (joia), bracelete | is: pulseira, joia, bijuteria
tornozeleira | is: bijuteria, joia | fam: tornozelo | tr: anklet; tobillera; chaîne de cheville; cavigliera; Fußkettchen
pingente, berloque | is: joia, bijuteria | tr: pendant; colgante; pendentif; ciondolo; Anhänger
broche, alfinete de peito | is: joia, bijuteria | tr: brooch; broche; broche; spilla; Brosche
broche (em sentido amplo) | is: acessório
piercing | is: joia, bijuteria | tr: piercing; pirsin; piercing; piercing; Piercing
gargantilha, choker | is: colar, bijuteria | fam: garganta | tr: choker; gargantilla; ras-de-cou; girocollo; Halsband
abotoadura, botão de punho | is: joia | tr: cufflink; gemelo; bouton de manchette; gemello; Manschettenknopf
argola | tr: hoop, ring; aro; anneau; cerchio; Reif
anel de noivado | is: anel
anel de formatura | is: anel
solitário | is: anel
Um Anel | is: anel, objeto mágico
colar de pérolas | is: colar
correntinha, corrente de ouro | is: colar, corrente
colar havaiano | is: artigo de festa, colar (de fantasia)
colar (de fantasia)
medalhão | is: pingente | tr: medallion, locket; medallón; médaillon; medaglione; Medaillon
relicário | is: joia
camafeu | is: joia
brinco de argola | is: argola, brinco (bijuteria)
alargador | is: brinco
semijoia | is: bijuteria
tornozeleira eletrônica | is: aparelho eletrônico
# Stones
pedra, rocha | fam: pedreiro, pedreira, pedrada, apedrejar, pedregulho | tr: stone, rock; piedra; pierre; pietra, sasso; Stein
pedra preciosa, gema | is: pedra | tr: gem, gemstone; piedra preciosa; pierre précieuse; gemma; Edelstein
diamante, brilhante | is: pedra preciosa | tr: diamond; diamante; diamant; diamante; Diamant
diamante (lapidado), brilhante | is: diamante, joia
rubi | is: pedra preciosa, joia | tr: ruby; rubí; rubis; rubino; Rubin
esmeralda | is: pedra preciosa, joia | tr: emerald; esmeralda; émeraude; smeraldo; Smaragd
safira | is: pedra preciosa, joia | tr: sapphire; zafiro; saphir; zaffiro; Saphir
ametista | is: pedra preciosa, cristal | tr: amethyst; amatista; améthyste; ametista; Amethyst
pérola | is: joia, pedra preciosa | fam: perolado, madrepérola | tr: pearl; perla; perle; perla; Perle
cristal | is: pedra | fam: cristalino, cristaleira | tr: crystal; cristal; cristal; cristallo; Kristall
topázio | is: pedra preciosa
turmalina | is: pedra preciosa
água-marinha | is: pedra preciosa
turquesa | is: pedra preciosa
opala (pedra) | is: pedra preciosa
jade | is: pedra preciosa
ônix | is: pedra preciosa
ágata | is: pedra preciosa
âmbar | is: pedra preciosa
citrino | is: pedra preciosa
lápis-lazúli | is: pedra preciosa
zircônia | is: pedra preciosa
quartzo | is: cristal
obsidiana | is: pedra
strass | is: bijuteria
pepita | is: pedra
barra de ouro, lingote | is: barra | tr: gold bar; lingote; lingot; lingotto; Goldbarren
# Clocks and glasses
relógio | is: instrumento de medida | fam: relojoeiro, relojoaria | tr: clock, watch; reloj; horloge, montre; orologio; Uhr
relógio de pulso | is: relógio, acessório | tr: wristwatch, watch; reloj de pulsera; montre; orologio da polso; Armbanduhr
despertador, relógio despertador | is: relógio | fam: despertar | tr: alarm clock; despertador; réveil; sveglia; Wecker
ampulheta, relógio de areia | is: relógio | tr: hourglass; reloj de arena; sablier; clessidra; Sanduhr
cronômetro | is: relógio | fam: cronometrar | tr: stopwatch; cronómetro; chronomètre; cronometro; Stoppuhr
relógio de sol | is: relógio | tr: sundial; reloj de sol; cadran solaire; meridiana; Sonnenuhr
ponteiro | is: peça | tr: clock hand, pointer; manecilla; aiguille; lancetta; Zeiger
pêndulo | tr: pendulum; péndulo; pendule; pendolo; Pendel
pêndulo (de relógio) | is: pêndulo, peça
óculos | is: acessório | fam: oculista, ocular | tr: glasses, spectacles; gafas, anteojos; lunettes; occhiali; Brille
óculos de sol, óculos escuros | is: óculos | tr: sunglasses; gafas de sol; lunettes de soleil; occhiali da sole; Sonnenbrille
lente | tr: lens; lente; lentille; lente; Linse
lente de contato, lente de contacto | is: lente | tr: contact lens; lentilla; lentille de contact; lente a contatto; Kontaktlinse
monóculo | is: óculos | tr: monocle; monóculo; monocle; monocolo; Monokel
relógio de parede | is: relógio | tr: wall clock; reloj de pared; horloge murale; orologio da parete; Wanduhr
relógio de bolso | is: relógio | tr: pocket watch; reloj de bolsillo; montre de poche; orologio da tasca; Taschenuhr
relógio cuco, cuco | is: relógio de parede | tr: cuckoo clock; reloj de cuco; coucou; orologio a cucù; Kuckucksuhr
relógio de pêndulo | is: relógio
relógio digital | is: relógio
relógio analógico | is: relógio
relógio atômico | is: relógio
rádio-relógio | is: despertador, rádio
timer, temporizador | is: relógio
clepsidra | is: relógio
smartwatch, relógio inteligente | is: relógio de pulso, aparelho eletrônico
Apple Watch | is: smartwatch
Rolex | is: relógio de pulso
Casio | is: relógio de pulso
Swatch | is: relógio de pulso
óculos de grau, óculos graduados | is: óculos | tr: eyeglasses; gafas graduadas; lunettes de vue; occhiali da vista; Brille
óculos de leitura | is: óculos de grau
óculos de natação | is: óculos, equipamento esportivo
óculos de proteção | is: óculos, equipamento de proteção
óculos 3D | is: óculos
óculos de realidade virtual | is: óculos, aparelho eletrônico
Ray-Ban | is: óculos de sol
pincenê | is: óculos
armação | is: peça
# Particular models
Puma | is: tênis
Reebok | is: tênis
Asics | is: tênis
New Balance | is: tênis
Air Max | is: Nike
Bamba | is: tênis
slip-on | is: tênis
Ipanema | is: chinelo de dedo
Kenner | is: chinelo de dedo
Louboutin | is: salto alto
meia-pata | is: salto alto
sandália gladiadora | is: sandália
babuche | is: sapato
sapato boneca | is: sapato
sapato de palhaço | is: sapato
sapato de boliche | is: sapato
bota de montaria | is: bota
bota ortopédica | is: bota
bota de trilha | is: bota
Ugg | is: bota
Timberland | is: bota
chuteira de futsal | is: chuteira
chapéu de pirata | is: chapéu
tricórnio | is: chapéu
chapéu de praia | is: chapéu
chapéu de burro | is: chapéu
fez | is: chapéu
bibico | is: chapéu
ushanka | is: gorro
nicabe, niqab | is: véu
mantilha | is: véu
véu de noiva | is: véu
keffiyeh | is: lenço
lenço de bolso | is: lenço
plastrão | is: gravata
boá | is: acessório
protetor de orelha | is: acessório
mitene | is: luva
luva de beisebol | is: luva, equipamento esportivo
cartucheira | is: cinto
obi | is: faixa
máscara veneziana | is: máscara
N95, PFF2 | is: máscara, equipamento de proteção
anel de diamante, anel de brilhante | is: anel
sinete | is: anel
aliança de compromisso | is: aliança
pulseira da amizade | is: pulseira, bijuteria
Pandora | is: pulseira, joia
brinco de pressão | is: brinco (bijuteria)
ear cuff | is: brinco (bijuteria)
prendedor de gravata | is: joia
alexandrita | is: pedra preciosa
tanzanita | is: pedra preciosa
peridoto | is: pedra preciosa
jaspe | is: pedra preciosa
malaquita | is: pedra preciosa
olho de tigre | is: pedra preciosa
pedra da lua | is: pedra preciosa
quartzo rosa | is: quartzo, pedra preciosa
Swarovski | is: cristal
pirita | is: pedra
basalto | is: pedra
calcário | is: pedra
arenito | is: pedra
pedra-sabão | is: pedra
meteorito | is: pedra
ouro | is: metal precioso | fam: dourado, áureo, ourives | tr: gold; oro; or; oro; Gold
prata | is: metal precioso | fam: prateado, prataria | tr: silver; plata; argent; argento; Silber
metal precioso | is: metal
G-Shock | is: Casio
Omega | is: relógio de pulso
Cartier | is: relógio de pulso
Big Ben | is: relógio
óculos aviador | is: óculos de sol
Oakley | is: óculos de sol
Juliet | is: Oakley
óculos bifocais | is: óculos de grau
# Other shoes, accessories and stones
sapato de couro | is: sapato
sapato de bico fino | is: sapato
sapato de sapateado | is: sapato
sapato ortopédico | is: sapato
brogue | is: sapato
Vulcabrás | is: sapato
sandália de salto | is: sandália, salto alto
sandália de couro | is: sandália
chinelo slide | is: chinelo
bota de neve | is: bota
bota de esqui | is: bota
bota de couro | is: bota
borzeguim | is: bota
Dr. Martens | is: bota
Kappa | is: tênis
Topper | is: tênis
Rainha (tênis) | is: tênis
Keds | is: tênis
tênis de basquete | is: tênis
chapéu de aba larga | is: chapéu
chapéu de pescador | is: chapéu
chapéu de marinheiro | is: chapéu
chapéu de mago | is: chapéu
touca de lã | is: touca, agasalho
capacete de ciclista | is: capacete
capacete de bombeiro | is: capacete
capacete de astronauta | is: capacete
coroa de rei | is: coroa
coroa de princesa | is: coroa
luva de lã | is: luva (de frio)
máscara de teatro | is: máscara
máscara de Halloween | is: máscara
máscara de pano | is: máscara
máscara de esgrima | is: máscara
lenço de cabeça | is: lenço
lenço de pescoço | is: lenço
lenço de seda | is: lenço
cinto de couro | is: cinto
cinto de utilidades | is: cinto
braçadeira de capitão | is: acessório
cordão de crachá | is: acessório
cordão (joia) | is: colar
corrente (joia) | is: colar
anel de ouro | is: anel
anel de prata | is: anel
brinco de pérola | is: brinco
brinco de ouro | is: brinco
pulseira de ouro | is: pulseira, joia
pulseira de couro | is: pulseira, bijuteria
pulseira de miçanga | is: pulseira, bijuteria
colar de diamantes | is: colar
colar de contas | is: colar
piercing de nariz | is: piercing
piercing de umbigo | is: piercing
granada (pedra) | is: pedra preciosa
coral (pedra) | is: pedra preciosa
berilo | is: pedra preciosa
cornalina | is: pedra preciosa
minério | is: pedra | fam: mineração, minerador | tr: ore, mineral; mineral; minerai; minerale; Erz
bauxita | is: minério
hematita | is: minério
magnetita | is: minério
mica | is: minério
feldspato | is: minério
gnaisse | is: pedra
xisto | is: pedra
sílex | is: pedra
quartzito | is: pedra
rochedo | is: pedra
estalactite | is: pedra
estalagmite | is: pedra
calhau | is: pedra
platina | is: metal precioso
relógio de mesa | is: relógio
relógio de corda | is: relógio
relógio de ouro | is: relógio
relógio de xadrez | is: relógio
Technos | is: relógio de pulso
Orient | is: relógio de pulso
Seiko | is: relógio de pulso
