format: 1
# Parts of a house, garden and farm things, pet things and street furniture.
[objeto]
# The house
porta | is: parte de construção | fam: portão, porteiro, portaria, portal | tr: door; puerta; porte; porta; Tür
umbral | is: parte de construção
pórtico | is: parte de construção
~parte de construção
portão | is: porta | tr: gate; portón; portail; cancello; Tor
janela | is: parte de construção | tr: window; ventana; fenêtre; finestra; Fenster
vidraça | is: vidro, janela | tr: windowpane; cristal; vitre; vetrata; Fensterscheibe
maçaneta | is: ferragem | tr: doorknob, handle; picaporte, pomo; poignée; maniglia; Türklinke
fechadura | is: tranca | fam: fechar | tr: lock; cerradura; serrure; serratura; Schloss
tranca, trava | is: ferragem | fam: trancar, destrancar | tr: lock, bar; tranca; verrou; spranga; Riegel
trinco, ferrolho | is: tranca | tr: latch, bolt; pestillo, cerrojo; loquet; chiavistello; Riegel
campainha | is: aparelho | tr: doorbell, bell; timbre; sonnette; campanello; Klingel
olho mágico | tr: peephole; mirilla; judas; spioncino; Türspion
escada, escadaria | fam: escadote | tr: stairs, ladder; escalera; escalier, échelle; scala; Treppe, Leiter
escada rolante | is: escada, máquina | tr: escalator; escalera mecánica; escalator; scala mobile; Rolltreppe
degrau | tr: step; escalón, peldaño; marche; gradino; Stufe
corrimão | tr: handrail; pasamanos; rampe; corrimano; Geländer
elevador, ascensor | is: máquina, meio de transporte | fam: elevar | tr: elevator, lift; ascensor; ascenseur; ascensore; Aufzug
rampa | tr: ramp; rampa; rampe; rampa; Rampe
parede | is: parte de construção | fam: paredão, emparedar | tr: wall; pared; mur; parete; Wand
muro | fam: muralha, mureta, mural | tr: wall; muro; mur; muro; Mauer
teto, tecto | is: parte de construção | tr: ceiling; techo; plafond; soffitto; Decke
telhado | is: parte de construção | fam: telha | tr: roof; tejado; toit; tetto; Dach
piso, chão | is: parte de construção | fam: pisar | tr: floor; suelo; sol; pavimento; Boden
coluna, pilar, pilastra | tr: column, pillar; columna; colonne; colonna; Säule
chaminé | is: parte de construção | tr: chimney; chimenea; cheminée; camino; Schornstein
lareira | tr: fireplace; chimenea; cheminée; caminetto; Kamin
calha, caleira | is: parte de construção | tr: gutter; canalón; gouttière; grondaia; Dachrinne
cerca, cercado, vedação | fam: cercar | tr: fence; valla; clôture; recinto; Zaun
grade, gradil | fam: gradear | tr: grille, bars; reja; grille; grata; Gitter
toldo | tr: awning; toldo; auvent; tenda; Markise
para-raios, para-raio | tr: lightning rod; pararrayos; paratonnerre; parafulmine; Blitzableiter
caixa-d'água, caixa de água | is: reservatório | tr: water tank; tanque de agua; réservoir; serbatoio; Wassertank
caixa de correio, caixa de correios, caixa de cartas, caixa de correspondência | is: caixa | tr: mailbox; buzón; boîte aux lettres; cassetta postale; Briefkasten
caixa postal | is: caixa de correio
torneira, bica | tr: tap, faucet; grifo, canilla; robinet; rubinetto; Wasserhahn
pia, lavatório | tr: sink; fregadero, lavabo; évier, lavabo; lavandino; Waschbecken, Spüle
chuveiro, ducha, duche | fam: chuva, chuveirada | tr: shower; ducha; douche; doccia; Dusche
banheira | fam: banho, banhar | tr: bathtub, tub; bañera; baignoire; vasca; Badewanne
privada (sanitário), vaso sanitário, vaso, sanita, retrete, bacia sanitária, latrina, sanitário | is: louça sanitária | tr: toilet; inodoro; toilettes; gabinetto; Toilette, Klo
descarga, autoclismo | tr: flush; cisterna; chasse d'eau; sciacquone; Spülung
bidê | is: louça sanitária | tr: bidet; bidé; bidet; bidet; Bidet
louça sanitária, aparelho sanitário
mictório | is: louça sanitária | tr: urinal; urinario; urinoir; orinatoio; Pissoir
ralo | is: parte de construção | tr: drain; desagüe; bonde; scarico; Abfluss
tanque | is: reservatório | tr: tank; tanque; réservoir; serbatoio; Tank
hidromassagem, banheira de hidromassagem, jacuzzi, hidro | is: banheira | tr: hot tub; hidromasaje; bain à remous; idromassaggio; Whirlpool
porta giratória | is: porta | tr: revolving door; puerta giratoria; porte tournante; porta girevole; Drehtür
porta de correr | is: porta
porta sanfonada | is: porta
porta automática | is: porta
porta corta-fogo | is: porta
porta dos fundos | is: porta
portal | is: porta
alçapão | is: porta | tr: trapdoor; trampilla; trappe; botola; Falltür
portão eletrônico | is: portão
basculante, vitrô | is: janela
veneziana | is: janela
claraboia | is: janela | tr: skylight; claraboya; lucarne; lucernario; Oberlicht
fechadura eletrônica, fechadura digital | is: fechadura
tramela, taramela | is: tranca
puxador | is: ferragem
aldrava | is: ferragem
batente | is: parte de construção
soleira | is: parte de construção
parapeito, peitoril | is: parte de construção
rodapé | is: parte de construção | tr: baseboard; zócalo; plinthe; battiscopa; Fußleiste
escada caracol, escada em espiral | is: escada
escada de incêndio | is: escada
escada de mão, escadote | is: escada
escada de corda | is: escada
elevador panorâmico | is: elevador
elevador de serviço | is: elevador
mureta | is: muro
laje | is: parte de construção
alicerce | is: parte de construção
assoalho, soalho | is: piso
parquê, parquet | is: piso
piso laminado | is: piso
cerca elétrica | is: cerca | tr: electric fence; cerca eléctrica; clôture électrique; recinto elettrico; Elektrozaun
cerca viva, sebe | is: cerca
alambrado | is: cerca
pergolado, pérgola
cisterna | is: reservatório
registro | is: válvula
misturador | is: torneira
pia de cozinha, lava-loiça, pia da cozinha | is: pia
chuveiro elétrico | is: chuveiro, eletrodoméstico
ducha higiênica, chuveirinho | is: chuveiro
ofurô | is: banheira
box, boxe
tanque de lavar roupa | is: tanque
# Garden and farm
enxada | is: ferramenta agrícola, ferramenta de jardinagem | fam: enxadada, enxadão | tr: hoe; azada; houe; zappa; Hacke
ferramenta de jardinagem, ferramenta de jardim | is: ferramenta
ferramenta agrícola | is: ferramenta
foice | is: arma branca, ferramenta agrícola, objeto cortante | tr: sickle, scythe; hoz, guadaña; faucille, faux; falce; Sichel, Sense
ancinho, rastelo, restelo | is: ferramenta agrícola, ferramenta de jardinagem | tr: rake; rastrillo; râteau; rastrello; Rechen
facão, terçado, machete | is: faca (arma), ferramenta agrícola | tr: machete; machete; machette; machete; Machete
regador | is: recipiente, ferramenta, ferramenta de jardinagem | fam: regar | tr: watering can; regadera; arrosoir; annaffiatoio; Gießkanne
mangueira | is: tubo | tr: hose; manguera; tuyau; tubo; Schlauch
cortador de grama, máquina de cortar grama, corta-relva, aparador de grama | is: máquina, ferramenta, ferramenta de jardinagem, cortador | tr: lawn mower; cortacésped; tondeuse; tosaerba; Rasenmäher
arado, charrua | is: ferramenta agrícola | fam: arar | tr: plow, plough; arado; charrue; aratro; Pflug
trator, tractor | is: veículo, máquina agrícola | fam: tratorista | tr: tractor; tractor; tracteur; trattore; Traktor
colheitadeira, colhedeira, ceifeira | is: máquina agrícola, veículo | fam: colher, colheita | tr: combine harvester; cosechadora; moissonneuse; mietitrebbia; Mähdrescher
espantalho | is: boneco (figura) | fam: espantar | tr: scarecrow; espantapájaros; épouvantail; spaventapasseri; Vogelscheuche
adubo, fertilizante | fam: adubar | tr: fertilizer; abono; engrais; concime; Dünger
porteira | is: portão | tr: farm gate; tranquera; barrière; cancello; Gatter
poço | tr: well; pozo; puits; pozzo; Brunnen
sela | is: arreio | fam: selar, selim | tr: saddle; silla de montar; selle; sella; Sattel
ferradura | is: amuleto | fam: ferro, ferrar | tr: horseshoe; herradura; fer à cheval; ferro di cavallo; Hufeisen
rédea | is: arreio | tr: rein; rienda; rêne; redine; Zügel
espora | tr: spur; espuela; éperon; sperone; Sporn
estribo | is: arreio | tr: stirrup; estribo; étrier; staffa; Steigbügel
chicote, açoite, chibata, relho | is: arma | fam: chicotear, chicotada | tr: whip; látigo; fouet; frusta; Peitsche
gaiola | fam: engaiolar | tr: cage, birdcage; jaula; cage; gabbia; Käfig
jaula | fam: enjaular | tr: cage; jaula; cage; gabbia; Käfig
coleira, coleira de cachorro | is: acessório | tr: collar, leash; collar; collier; collare; Halsband
focinheira, açaime | fam: focinho | tr: muzzle; bozal; muselière; museruola; Maulkorb
casinha de cachorro, casa de cachorro, casota | tr: doghouse, kennel; caseta; niche; cuccia; Hundehütte
ninho | fam: aninhar, ninhada | tr: nest; nido; nid; nido; Nest
palha | fam: palheiro, empalhar | tr: straw; paja; paille; paglia; Stroh
máquina agrícola | is: máquina
plantadeira, semeadeira | is: máquina agrícola
ordenhadeira | is: máquina agrícola
chocadeira | is: máquina
roçadeira | is: máquina, ferramenta agrícola, ferramenta de jardinagem
soprador | is: máquina, ferramenta
enxadão | is: enxada
sacho | is: enxada
gadanha | is: foice
forcado, forquilha | is: ferramenta agrícola
cavadeira | is: ferramenta agrícola
tesoura de poda, tesoura de jardinagem | is: tesoura, ferramenta de jardinagem
pá de jardinagem | is: pá, ferramenta de jardinagem
aspersor, irrigador | is: ferramenta de jardinagem
esguicho
mangueira de incêndio | is: mangueira
composteira | is: recipiente
agrotóxico, pesticida | is: veneno
poço artesiano | is: poço
arreio
cabresto | is: arreio
cangalha | is: arreio
cocho | is: recipiente
comedouro | is: recipiente
poleiro | tr: perch; percha; perchoir; trespolo; Sitzstange
arranhador
caixa de transporte | is: caixa
mourão | is: estaca
feno | tr: hay; heno; foin; fieno; Heu
# The street
semáforo, sinal, sinaleira, sinaleiro, sinal de trânsito, farol de trânsito, sinal luminoso | tr: traffic light; semáforo; feu; semaforo; Ampel
farol (de trânsito) | is: semáforo
placa, tabuleta | fam: emplacar, plaqueta | tr: sign, plate; letrero, señal; panneau, plaque; cartello, targa; Schild
placa de trânsito, placa de sinalização | is: placa | tr: road sign; señal de tráfico; panneau routier; segnale stradale; Verkehrsschild
poste | tr: pole, lamppost; poste, farola; poteau; palo, lampione; Mast, Laterne
hidrante, boca de incêndio | tr: hydrant; hidrante; bouche d'incendie; idrante; Hydrant
bueiro, boca de lobo | tr: manhole, storm drain; alcantarilla; bouche d'égout; tombino; Gully
cone, cone de trânsito | tr: cone; cono; cône; cono; Kegel
lombada, quebra-molas, quebra-mola, lomba | tr: speed bump; badén, tope; dos-d'âne; dosso; Bremsschwelle
outdoor, painel publicitário | is: placa, cartaz | tr: billboard; valla publicitaria; panneau publicitaire; cartellone; Plakatwand
chafariz, fonte | tr: fountain; fuente; fontaine; fontana; Springbrunnen
bandeira | fam: bandeirante, bandeirinha, embandeirar | tr: flag; bandera; drapeau; bandiera; Flagge, Fahne
mastro | is: parte de barco | tr: mast, flagpole; mástil; mât; albero; Mast
carrinho de supermercado, carrinho de compras | is: carrinho | tr: shopping cart; carrito de compras; caddie; carrello; Einkaufswagen
parquímetro | is: máquina | tr: parking meter; parquímetro; parcmètre; parchimetro; Parkuhr
placa de pare | is: placa de trânsito
letreiro | is: placa
painel
poste de luz | is: poste
cancela | is: barreira
barreira
barricada | is: barreira
guard-rail, defensa | is: barreira
meio-fio
bandeira do Brasil, bandeira nacional | is: bandeira
bandeira branca | is: bandeira
bandeira pirata | is: bandeira
bandeira quadriculada | is: bandeira
estandarte | is: bandeira
flâmula | is: bandeira
biruta
carrinho de feira | is: carrinho
carrinho de pipoca | is: carrinho
cabine telefônica | tr: phone booth; cabina telefónica; cabine téléphonique; cabina telefonica; Telefonzelle
palanque | is: palco
# Particular fittings
piscina | tr: pool, swimming pool; piscina, alberca; piscine; piscina; Schwimmbecken
ponte | tr: bridge; puente; pont; ponte; Brücke
ponte levadiça | is: ponte
pinguela | is: ponte
porta de vidro | is: porta
porta de garagem | is: portão
porta pivotante | is: porta
porta de enrolar | is: porta
janela de correr | is: janela
balaustrada, guarda-corpo | is: grade
treliça | is: grade
sanca | is: parte de construção
assento sanitário, tampa de privada | is: assento
banheiro químico
torneira elétrica | is: torneira
Lorenzetti | is: chuveiro elétrico
caixa de gordura
fossa séptica, fossa
atiçador | is: ferramenta
podão | is: ferramenta agrícola
motocultivador, tobata | is: máquina agrícola
debulhadora | is: máquina agrícola
enfardadeira | is: máquina agrícola
John Deere | is: trator
Massey Ferguson | is: trator
esterco, estrume | is: adubo
húmus | is: adubo
herbicida | is: agrotóxico
jugo, canga de boi
antolhos | is: arreio
ferrete, ferro de marcar
rebenque | is: chicote
viveiro | is: gaiola
colmeia
casinha de passarinho
roda de hamster | is: brinquedo, roda (em sentido amplo)
enforcador | is: coleira
peitoral | is: coleira
colar elizabetano
placa de rua | is: placa de trânsito
tachão, olho de gato
bicicletário
pelourinho | is: coluna
obelisco
# Other fittings
porta de madeira | is: porta
porta de entrada, porta da frente | is: porta
porta blindada | is: porta
porta de aço | is: porta
janela de vidro | is: janela
janela guilhotina | is: janela
escada de madeira | is: escada
escada de alumínio | is: escada
escada magirus | is: escada
elevador de carga | is: elevador
monta-cargas | is: elevador
muralha | is: muro | tr: wall, rampart; muralla; muraille; muraglia; Stadtmauer
paliçada | is: cerca
cerca de arame | is: cerca
cerca de madeira | is: cerca
forro (do teto) | is: teto
marquise | is: parte de construção
beiral | is: parte de construção
cúpula | is: parte de construção
abóbada | is: parte de construção
arco (de construção) | is: parte de construção
fachada | is: parte de construção
tela mosquiteira, tela de proteção | is: grade
guia (de cachorro), trela | is: acessório
bebedouro (de animais) | is: recipiente
areia de gato, areia sanitária
gaiola de passarinho | is: gaiola
gaiola de hamster | is: gaiola
bandeira olímpica | is: bandeira
bandeira LGBT, bandeira do arco-íris | is: bandeira
bandeira dos Estados Unidos | is: bandeira
bandeira vermelha | is: bandeira
bandeira de time | is: bandeira
placa de proibido estacionar | is: placa de trânsito
placa de velocidade | is: placa de trânsito
placa de dê a preferência | is: placa de trânsito
placa de aviso | is: placa
placa de vende-se | is: placa
placa comemorativa | is: placa
faixa de pedestres, faixa de pedestre, passadeira de peões | tr: crosswalk, zebra crossing; paso de cebra; passage piéton; strisce pedonali; Zebrastreifen
palco | tr: stage; escenario; scène; palcoscenico; Bühne
tablado | is: palco
estufa | tr: greenhouse; invernadero; serre; serra; Gewächshaus
silo | is: reservatório
semente | fam: semear, sementeira | tr: seed; semilla; graine; seme; Samen
