format: 1
# Parts of a house, garden and farm things, pet things and street furniture.
[objeto]
# The house
porta | fam: portão, porteiro, portaria, portal | tr: door; puerta; porte; porta; Tür
portão | is: porta | tr: gate; portón; portail; cancello; Tor
janela | tr: window; ventana; fenêtre; finestra; Fenster
vidraça | is: vidro, janela | tr: windowpane; cristal; vitre; vetrata; Fensterscheibe
maçaneta | is: ferragem | tr: doorknob, handle; picaporte, pomo; poignée; maniglia; Türklinke
fechadura | is: tranca | fam: fechar | tr: lock; cerradura; serrure; serratura; Schloss
tranca, trava | is: ferragem | fam: trancar, destrancar | tr: lock, bar; tranca; verrou; spranga; Riegel
trinco, ferrolho | is: tranca | tr: latch, bolt; pestillo, cerrojo; loquet; chiavistello; Riegel
campainha | tr: doorbell, bell; timbre; sonnette; campanello; Klingel
olho mágico | tr: peephole; mirilla; judas; spioncino; Türspion
escada, escadaria | fam: escadote | tr: stairs, ladder; escalera; escalier, échelle; scala; Treppe, Leiter
escada rolante | is: escada, máquina | tr: escalator; escalera mecánica; escalator; scala mobile; Rolltreppe
degrau | tr: step; escalón, peldaño; marche; gradino; Stufe
corrimão | tr: handrail; pasamanos; rampe; corrimano; Geländer
elevador, ascensor | is: máquina, meio de transporte | fam: elevar | tr: elevator, lift; ascensor; ascenseur; ascensore; Aufzug
rampa | tr: ramp; rampa; rampe; rampa; Rampe
parede | fam: paredão, emparedar | tr: wall; pared; mur; parete; Wand
muro | fam: muralha, mureta, mural | tr: wall; muro; mur; muro; Mauer
teto | tr: ceiling; techo; plafond; soffitto; Decke
telhado | fam: telha | tr: roof; tejado; toit; tetto; Dach
piso, chão | fam: pisar | tr: floor; suelo; sol; pavimento; Boden
coluna, pilar, pilastra | tr: column, pillar; columna; colonne; colonna; Säule
chaminé | tr: chimney; chimenea; cheminée; camino; Schornstein
lareira | tr: fireplace; chimenea; cheminée; caminetto; Kamin
calha, caleira | tr: gutter; canalón; gouttière; grondaia; Dachrinne
cerca, cercado, vedação | fam: cercar | tr: fence; valla; clôture; recinto; Zaun
grade, gradil | fam: gradear | tr: grille, bars; reja; grille; grata; Gitter
toldo | tr: awning; toldo; auvent; tenda; Markise
para-raios, para-raio | tr: lightning rod; pararrayos; paratonnerre; parafulmine; Blitzableiter
caixa-d'água, caixa de água | is: reservatório | tr: water tank; tanque de agua; réservoir; serbatoio; Wassertank
caixa de correio, caixa de correios, caixa de cartas | is: caixa | tr: mailbox; buzón; boîte aux lettres; cassetta postale; Briefkasten
torneira, bica | tr: tap, faucet; grifo, canilla; robinet; rubinetto; Wasserhahn
pia, lavatório | tr: sink; fregadero, lavabo; évier, lavabo; lavandino; Waschbecken, Spüle
chuveiro, ducha, duche | fam: chuva, chuveirada | tr: shower; ducha; douche; doccia; Dusche
banheira | fam: banho, banhar | tr: bathtub, tub; bañera; baignoire; vasca; Badewanne
privada (sanitário), vaso sanitário, vaso, sanita, retrete, bacia sanitária, latrina | tr: toilet; inodoro; toilettes; gabinetto; Toilette, Klo
descarga, autoclismo | tr: flush; cisterna; chasse d'eau; sciacquone; Spülung
bidê | tr: bidet; bidé; bidet; bidet; Bidet
mictório | tr: urinal; urinario; urinoir; orinatoio; Pissoir
ralo | tr: drain; desagüe; bonde; scarico; Abfluss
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
aldrava
batente
soleira
parapeito, peitoril
rodapé | tr: baseboard; zócalo; plinthe; battiscopa; Fußleiste
escada caracol, escada em espiral | is: escada
escada de incêndio | is: escada
escada de mão, escadote | is: escada
escada de corda | is: escada
elevador panorâmico | is: elevador
elevador de serviço | is: elevador
mureta | is: muro
laje
alicerce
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
pia de cozinha | is: pia
chuveiro elétrico | is: chuveiro, eletrodoméstico
ducha higiênica, chuveirinho | is: chuveiro
ofurô | is: banheira
box, boxe
tanque de lavar roupa | is: tanque
# Garden and farm
enxada | is: ferramenta | fam: enxadada, enxadão | tr: hoe; azada; houe; zappa; Hacke
foice | is: ferramenta, arma branca | tr: sickle, scythe; hoz, guadaña; faucille, faux; falce; Sichel, Sense
ancinho, rastelo | is: ferramenta | tr: rake; rastrillo; râteau; rastrello; Rechen
facão, terçado | is: faca (arma), ferramenta | tr: machete; machete; machette; machete; Machete
regador | is: recipiente, ferramenta | fam: regar | tr: watering can; regadera; arrosoir; annaffiatoio; Gießkanne
mangueira | is: tubo | tr: hose; manguera; tuyau; tubo; Schlauch
cortador de grama, máquina de cortar grama, corta-relva, aparador de grama | is: máquina, ferramenta | tr: lawn mower; cortacésped; tondeuse; tosaerba; Rasenmäher
arado, charrua | is: ferramenta | fam: arar | tr: plow, plough; arado; charrue; aratro; Pflug
trator | is: veículo, máquina agrícola | fam: tratorista | tr: tractor; tractor; tracteur; trattore; Traktor
colheitadeira, colhedeira, ceifeira | is: máquina agrícola, veículo | fam: colher, colheita | tr: combine harvester; cosechadora; moissonneuse; mietitrebbia; Mähdrescher
espantalho | is: boneco (figura) | fam: espantar | tr: scarecrow; espantapájaros; épouvantail; spaventapasseri; Vogelscheuche
adubo, fertilizante | fam: adubar | tr: fertilizer; abono; engrais; concime; Dünger
porteira | is: portão | tr: farm gate; tranquera; barrière; cancello; Gatter
poço | tr: well; pozo; puits; pozzo; Brunnen
sela | fam: selar, selim | tr: saddle; silla de montar; selle; sella; Sattel
ferradura | is: amuleto | fam: ferro, ferrar | tr: horseshoe; herradura; fer à cheval; ferro di cavallo; Hufeisen
rédea | is: arreio | tr: rein; rienda; rêne; redine; Zügel
espora | tr: spur; espuela; éperon; sperone; Sporn
estribo | tr: stirrup; estribo; étrier; staffa; Steigbügel
chicote, açoite, chibata, relho | is: arma | fam: chicotear, chicotada | tr: whip; látigo; fouet; frusta; Peitsche
gaiola | fam: engaiolar | tr: cage, birdcage; jaula; cage; gabbia; Käfig
jaula | fam: enjaular | tr: cage; jaula; cage; gabbia; Käfig
coleira | is: acessório | tr: collar, leash; collar; collier; collare; Halsband
focinheira, açaime | fam: focinho | tr: muzzle; bozal; muselière; museruola; Maulkorb
casinha de cachorro, casa de cachorro, casota | tr: doghouse, kennel; caseta; niche; cuccia; Hundehütte
ninho | fam: aninhar, ninhada | tr: nest; nido; nid; nido; Nest
palha | fam: palheiro, empalhar | tr: straw; paja; paille; paglia; Stroh
máquina agrícola | is: máquina
plantadeira, semeadeira | is: máquina agrícola
ordenhadeira | is: máquina agrícola
chocadeira | is: máquina
roçadeira | is: máquina, ferramenta
soprador | is: máquina, ferramenta
enxadão | is: enxada
sacho | is: enxada
gadanha | is: foice
forcado, forquilha | is: ferramenta
cavadeira | is: ferramenta
tesoura de poda, tesoura de jardinagem | is: tesoura
pá de jardinagem | is: pá
aspersor, irrigador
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
semáforo, sinal, sinaleira, sinaleiro, sinal de trânsito, farol de trânsito | tr: traffic light; semáforo; feu; semaforo; Ampel
placa, tabuleta | fam: emplacar, plaqueta | tr: sign, plate; letrero, señal; panneau, plaque; cartello, targa; Schild
placa de trânsito, placa de sinalização | is: placa | tr: road sign; señal de tráfico; panneau routier; segnale stradale; Verkehrsschild
poste | tr: pole, lamppost; poste, farola; poteau; palo, lampione; Mast, Laterne
hidrante, boca de incêndio | tr: hydrant; hidrante; bouche d'incendie; idrante; Hydrant
bueiro, boca de lobo | tr: manhole, storm drain; alcantarilla; bouche d'égout; tombino; Gully
cone, cone de trânsito | tr: cone; cono; cône; cono; Kegel
lombada, quebra-molas, quebra-mola, lomba | tr: speed bump; badén, tope; dos-d'âne; dosso; Bremsschwelle
outdoor, painel publicitário | is: placa, cartaz | tr: billboard; valla publicitaria; panneau publicitaire; cartellone; Plakatwand
chafariz, fonte | tr: fountain; fuente; fontaine; fontana; Springbrunnen
bandeira, pavilhão | fam: bandeirante, bandeirinha, embandeirar | tr: flag; bandera; drapeau; bandiera; Flagge, Fahne
mastro | tr: mast, flagpole; mástil; mât; albero; Mast
carrinho de supermercado, carrinho de compras | is: carrinho | tr: shopping cart; carrito de compras; caddie; carrello; Einkaufswagen
parquímetro | is: máquina | tr: parking meter; parquímetro; parcmètre; parchimetro; Parkuhr
placa de pare | is: placa de trânsito
letreiro | is: placa
painel
poste de luz | is: poste
cancela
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
palanque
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
sanca
assento sanitário, tampa de privada | is: assento
banheiro químico
torneira elétrica | is: torneira
Lorenzetti | is: chuveiro elétrico
caixa de gordura
fossa séptica, fossa
atiçador | is: ferramenta
podão | is: ferramenta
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
roda de hamster | is: brinquedo
enforcador | is: coleira
peitoral | is: coleira
colar elizabetano
placa de rua | is: placa de trânsito
tachão, olho de gato
bicicletário
pelourinho | is: coluna
obelisco | is: coluna
