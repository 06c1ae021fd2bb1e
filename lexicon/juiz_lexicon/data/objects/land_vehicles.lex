format: 1
# Land vehicles, their makes, models and parts.
[objeto]
veículo, meio de transporte, transporte, condução | fam: veicular | tr: vehicle, transport; vehículo; véhicule; veicolo; Fahrzeug
transporte público, transporte coletivo | is: veículo | tr: public transport; transporte público; transports en commun; trasporto pubblico; Nahverkehr
# Cars
carro, automóvel, auto, carango, caranga | is: veículo | fam: carroça, carreta, carruagem, carroceria, carreata | tr: car, automobile; coche; voiture; macchina; Auto, Wagen
carrinho (automóvel) | is: carro
táxi, carro de praça | is: carro, transporte público | fam: taxista, taxímetro | tr: cab, taxi; taxi; taxi; tassì; Taxi
limusine, limousine, limusina | is: carro | tr: limo; limusina; limousine; limousine; Limousine
conversível, carro conversível, descapotável, cabriolé | is: carro | tr: convertible; descapotable; décapotable; decappottabile; Cabrio
jipe, jeep | is: carro | fam: jipeiro | tr: jeep; todoterreno; tout-terrain; fuoristrada; Geländewagen
caminhonete, picape, camionete, pick-up, camioneta, caminhoneta, pickup | is: carro | tr: pickup; camioneta; camionnette; camioncino; Pritschenwagen
van, carrinha | is: carro | tr: van; furgoneta; fourgonnette; pulmino; Kleinbus
furgão | is: van | tr: van; furgón; fourgon; furgone; Lieferwagen
Kombi, perua Kombi, Combi | is: van, Volkswagen | tr: VW bus; combi; combi; pulmino; Bulli
Fusca, Carocha, Fuscão | is: Volkswagen | tr: Beetle; Escarabajo, Vocho; Coccinelle; Maggiolino; Käfer
Ferrari | is: carro esportivo | tr: Ferrari; Ferrari; Ferrari; Ferrari; Ferrari
carro de corrida | is: carro | tr: race car; coche de carreras; voiture de course; auto da corsa; Rennwagen
viatura, carro de polícia, viatura policial, radiopatrulha, carro da polícia, carro-patrulha | is: carro | tr: police car; patrulla; voiture de police; volante; Streifenwagen
ambulância | is: carro | tr: ambulance; ambulancia; ambulance; ambulanza; Krankenwagen
carro-forte | is: carro, blindado | tr: armored car; furgón blindado; fourgon blindé; portavalori; Geldtransporter
carro funerário, rabecão, carro fúnebre | is: carro | tr: hearse; coche fúnebre; corbillard; carro funebre; Leichenwagen
carro alegórico | is: carro | tr: parade float; carroza; char; carro allegorico; Festwagen
bugue, buggy | is: carro | tr: buggy; buggy; buggy; buggy; Buggy
kart | is: carro de corrida | fam: kartódromo | tr: go-kart; kart; kart; go-kart; Gokart
trailer, caravana, rulote | is: veículo | tr: trailer, caravan; caravana; caravane; roulotte; Wohnwagen
motorhome, autocaravana, motor home | is: veículo | tr: camper; autocaravana; camping-car; camper; Wohnmobil
calhambeque | is: carro | tr: jalopy; cacharro; tacot; macinino; Klapperkiste
carro esportivo | is: carro | tr: sports car; deportivo; voiture de sport; auto sportiva; Sportwagen
carro elétrico | is: carro | tr: electric car; coche eléctrico; voiture électrique; auto elettrica; Elektroauto
carro híbrido | is: carro
carro popular | is: carro
carro antigo | is: carro
carro blindado | is: carro, blindado
carro de som | is: carro
carro de Fórmula 1, Fórmula 1 | is: carro de corrida
stock car | is: carro de corrida
sedã, sedan | is: carro
hatch | is: carro
SUV | is: carro
cupê | is: carro
perua | is: carro
minivan | is: van
quatro por quatro, 4x4 | is: carro
camburão | is: viatura
Uber | is: carro
papamóvel | is: carro
Batmóvel | is: carro
DeLorean | is: carro
Herbie | is: Fusca
Relâmpago McQueen | is: carro de corrida
carrinho de golfe | is: carrinho, veículo
Volkswagen, Volks, VW | is: carro
Fiat | is: carro
Chevrolet | is: carro
Ford | is: carro
Toyota | is: carro
Honda | is: carro, moto
Hyundai | is: carro
Renault | is: carro
Peugeot | is: carro
Citroën | is: carro
Nissan | is: carro
Mitsubishi | is: carro
Kia | is: carro
BMW | is: carro
Mercedes, Mercedes-Benz | is: carro
Audi | is: carro
Volvo | is: carro
Jaguar | is: carro
Rolls-Royce | is: carro
Bentley | is: carro
Cadillac | is: carro
Dodge | is: carro
Alfa Romeo | is: carro
Mini Cooper | is: carro
Gurgel | is: carro
Tesla | is: carro elétrico
BYD | is: carro elétrico
Porsche | is: carro esportivo
Lamborghini | is: carro esportivo
Maserati | is: carro esportivo
Bugatti | is: carro esportivo
McLaren | is: carro esportivo
Aston Martin | is: carro esportivo
Land Rover | is: jipe
Range Rover | is: SUV
Troller | is: jipe
Hummer | is: jipe
Renegade | is: jipe, SUV
Compass | is: jipe, SUV
Gol (carro) | is: Volkswagen
Golf | is: Volkswagen
Brasília | is: Volkswagen
Voyage | is: Volkswagen
Parati | is: Volkswagen
Passat | is: Volkswagen
Santana | is: Volkswagen
Jetta | is: Volkswagen
Fox | is: Volkswagen
Variant | is: Volkswagen
T-Cross | is: Volkswagen, SUV
Saveiro (picape) | is: Volkswagen, caminhonete
Amarok | is: Volkswagen, caminhonete
Fiat Uno, Uno, Uno Mille | is: Fiat
Palio | is: Fiat
Siena | is: Fiat
Mobi | is: Fiat
Argo | is: Fiat
Marea | is: Fiat
Fiat 147 | is: Fiat
Doblò | is: Fiat
Fiorino | is: Fiat, furgão
Strada | is: Fiat, caminhonete
Toro | is: Fiat, caminhonete
Opala | is: Chevrolet
Chevette | is: Chevrolet
Monza | is: Chevrolet
Corsa | is: Chevrolet
Celta | is: Chevrolet
Onix | is: Chevrolet
Vectra | is: Chevrolet
Astra | is: Chevrolet
Kadett | is: Chevrolet
Cruze | is: Chevrolet
Camaro | is: Chevrolet, carro esportivo
Corvette | is: Chevrolet, carro esportivo
S10 | is: Chevrolet, caminhonete
Ka, Ford Ka | is: Ford
Fiesta | is: Ford
Escort | is: Ford
Focus | is: Ford
Corcel | is: Ford
Belina | is: Ford
Maverick | is: Ford
EcoSport | is: Ford, SUV
Mustang | is: Ford, carro esportivo
Ranger | is: Ford, caminhonete
Corolla | is: Toyota
Etios | is: Toyota
Yaris | is: Toyota
Hilux | is: Toyota, caminhonete
Civic, Honda Civic | is: carro
Fit, Honda Fit | is: carro
HB20 | is: Hyundai
Creta | is: Hyundai, SUV
Tucson | is: Hyundai, SUV
Kwid | is: Renault
Sandero | is: Renault
Clio | is: Renault
Logan | is: Renault
Duster | is: Renault, SUV
Kicks | is: Nissan, SUV
Pajero | is: Mitsubishi, SUV
Sprinter | is: van
# Lorries and buses
caminhão, camião | is: veículo | fam: caminhoneiro, caminhonete | tr: truck, lorry; camión; camion; camion; Lastwagen
carreta | is: caminhão | fam: carreteiro | tr: semi-trailer; tráiler; semi-remorque; autoarticolato; Sattelzug
caminhão de bombeiros, caminhão de bombeiro, carro de bombeiros, carro de bombeiro, carro dos bombeiros, caminhão dos bombeiros | is: caminhão | tr: fire truck; camión de bomberos; camion de pompiers; autopompa; Feuerwehrauto
caminhão de lixo, caminhão do lixo, camião do lixo | is: caminhão | tr: garbage truck; camión de basura; camion poubelle; camion della spazzatura; Müllwagen
guincho, reboque | is: caminhão | fam: guinchar | tr: tow truck; grúa; dépanneuse; carro attrezzi; Abschleppwagen
trio elétrico | is: caminhão | tr: sound truck; carroza musical; char musical; carro musicale; Musikwagen
ônibus, autocarro, busão, coletivo, buzu, machimbombo | is: transporte público | tr: bus, coach; autobús; autobus; autobus; Bus
caminhão-pipa, carro-pipa | is: caminhão | tr: water truck; camión cisterna; camion-citerne; autobotte; Tankwagen
caminhão-tanque | is: caminhão
caminhão-cegonha, cegonha | is: caminhão
caminhão-baú | is: caminhão
caminhão basculante, caminhão-caçamba | is: caminhão
caminhão de mudança | is: caminhão
bitrem | is: carreta
jamanta | is: carreta
pau de arara | is: caminhão
food truck | is: caminhão
monster truck | is: caminhonete
Scania | is: caminhão
micro-ônibus | is: ônibus
ônibus escolar | is: ônibus | tr: school bus; autobús escolar; bus scolaire; scuolabus; Schulbus
ônibus articulado | is: ônibus
ônibus de dois andares | is: ônibus
ônibus leito | is: ônibus
trólebus | is: ônibus
BRT | is: ônibus
lotação | is: transporte público
# Two wheels and fewer
moto, motocicleta, mota, motoca, motorizada | is: veículo | fam: motoqueiro, motociclista, motoboy | tr: motorcycle, motorbike; motocicleta; moto; motocicletta; Motorrad
lambreta, scooter, motoneta | is: moto | tr: scooter; escúter; scooter; motorino; Motorroller
bicicleta, bike, magrela, bici | is: veículo | fam: ciclista, ciclismo, bicicletário | tr: bicycle, bike; bicicleta; vélo, bicyclette; bicicletta; Fahrrad
bicicleta (de criança) | is: bicicleta, brinquedo
triciclo | is: veículo, brinquedo | tr: tricycle; triciclo; tricycle; triciclo; Dreirad
monociclo | is: veículo | tr: unicycle; monociclo; monocycle; monociclo; Einrad
patinete, trotinete | is: veículo, brinquedo | tr: scooter; patinete; trottinette; monopattino; Roller
quadriciclo, moto-quatro | is: veículo | tr: quad bike; cuatrimoto; quad; quad; Quad
Vespa | is: lambreta
Biz | is: lambreta
mobilete, ciclomotor | is: moto
mototáxi | is: moto, táxi (de duas ou três rodas)
táxi (de duas ou três rodas) | is: veículo
moto de trilha, moto de motocross | is: moto
Harley-Davidson, Harley | is: moto
Yamaha | is: moto
Kawasaki | is: moto
Suzuki | is: moto
Ducati | is: moto
CG, Honda CG | is: moto
sidecar | is: veículo
tuk-tuk | is: veículo
bicicleta elétrica | is: bicicleta
bicicleta dobrável | is: bicicleta
bicicleta de corrida | is: bicicleta
mountain bike, bicicleta de montanha | is: bicicleta
BMX | is: bicicleta
tandem | is: bicicleta
Caloi | is: bicicleta
Monark | is: bicicleta
velotrol, velocípede | is: triciclo
patinete elétrico | is: patinete | not: brinquedo
hoverboard | is: veículo, brinquedo
Segway | is: veículo
# Rail, cable and animal-drawn
trem, comboio, trem de ferro | is: transporte público | tr: train; tren; train; treno; Zug
trenzinho (de passeio) | is: trem
metrô, metro, metropolitano, trem subterrâneo | is: trem | fam: metroviário | tr: subway, underground; subte; métro; metropolitana; U-Bahn
bonde, elétrico | is: transporte público | tr: tram, streetcar; tranvía; tramway; tram; Straßenbahn
bondinho (sobre trilhos) | is: bonde
locomotiva | is: trem | not: transporte público | tr: locomotive; locomotora; locomotive; locomotiva; Lokomotive
maria-fumaça, trem a vapor, locomotiva a vapor | is: locomotiva | tr: steam train; tren de vapor; train à vapeur; treno a vapore; Dampflok
trem-bala, trem de alta velocidade | is: trem | tr: bullet train; tren bala; TGV; treno ad alta velocità; Schnellzug
vagão | is: veículo | fam: vagonete | tr: wagon, carriage; vagón; wagon; vagone; Waggon
trilho, carril | tr: rail, track; riel; rail; binario; Schiene
teleférico, bondinho | is: veículo | tr: cable car; teleférico; téléphérique; funivia; Seilbahn
carroça | is: veículo | fam: carroceiro | tr: cart, wagon; carreta; charrette; carretto; Karren
carruagem, coche | is: veículo | tr: carriage; carruaje; carrosse; carrozza; Kutsche
charrete | is: carroça | tr: buggy; calesa; calèche; calesse; Einspänner
carro de boi, carro de bois | is: carroça | tr: oxcart; carreta de bueyes; char à bœufs; carro di buoi; Ochsenkarren
trenó | is: veículo | tr: sled, sleigh; trineo; traîneau, luge; slitta; Schlitten
monotrilho | is: trem
VLT | is: bonde, trem
trem de carga | is: trem (cargueiro)
trem (cargueiro) | is: veículo
Expresso do Oriente | is: trem
Expresso de Hogwarts | is: trem
vagão-restaurante | is: vagão
funicular | is: veículo
diligência | is: carruagem | tr: stagecoach; diligencia; diligence; diligenza; Postkutsche
biga | is: carruagem
riquixá | is: veículo
liteira | is: veículo
moto de neve, snowmobile | is: veículo
# Parts and fuel
peça de carro, autopeça | is: peça | tr: car part; autoparte; pièce automobile; ricambio; Autoteil
roda | is: peça de carro | fam: rodar, rodinha, rodovia | tr: wheel; rueda; roue; ruota; Rad
roda (em sentido amplo)
rodinha (roda pequena) | is: roda (em sentido amplo)
pneu, pneumático | is: peça de carro | tr: tire, tyre; neumático, llanta; pneu; gomma; Reifen
estepe, pneu reserva, pneu sobressalente, pneu suplente | is: pneu | tr: spare tire; rueda de repuesto; roue de secours; ruota di scorta; Ersatzrad
volante, direção | is: peça de carro | tr: steering wheel; volante; volant; volante; Lenkrad
freio, travão, breque | is: peça de carro | fam: frear, freada, frenagem | tr: brake; freno; frein; freno; Bremse
acelerador | is: pedal | fam: acelerar | tr: accelerator, throttle; acelerador; accélérateur; acceleratore; Gaspedal
embreagem, embraiagem | is: pedal | tr: clutch; embrague; embrayage; frizione; Kupplung
pedal | is: peça de carro | fam: pedalar, pedalada, pedalinho | tr: pedal; pedal; pédale; pedale; Pedal
pedal (de bicicleta) | is: peça de bicicleta
câmbio, marcha, caixa de marchas, caixa de câmbio, caixa de velocidades | is: peça de carro | tr: gearbox, gearshift; caja de cambios; boîte de vitesses; cambio; Getriebe
buzina | is: peça de carro | fam: buzinar, buzinaço | tr: horn; bocina, claxon; klaxon; clacson; Hupe
farol | is: peça de carro | fam: faroleiro | tr: headlight; faro; phare; faro; Scheinwerfer
retrovisor, espelho retrovisor | is: espelho, peça de carro | tr: rearview mirror; retrovisor; rétroviseur; specchietto; Rückspiegel
para-brisa, para-brisas, parabrisa | is: peça de carro, vidro | tr: windshield; parabrisas; pare-brise; parabrezza; Windschutzscheibe
limpador de para-brisa, limpa-para-brisas | is: peça de carro | tr: wiper; limpiaparabrisas; essuie-glace; tergicristallo; Scheibenwischer
para-choque, para-choques, parachoque | is: peça de carro | tr: bumper; parachoques; pare-chocs; paraurti; Stoßstange
capô | is: peça de carro | tr: hood, bonnet; capó; capot; cofano; Motorhaube
porta-malas, porta-mala, bagageira, bagageiro | is: peça de carro | tr: trunk, boot; maletero; coffre; bagagliaio; Kofferraum
porta-luvas | is: peça de carro | tr: glove box; guantera; boîte à gants; portaoggetti; Handschuhfach
cinto de segurança | is: peça de carro, equipamento de proteção, cinto (em sentido amplo) | tr: seat belt; cinturón de seguridad; ceinture de sécurité; cintura di sicurezza; Sicherheitsgurt
airbag | is: peça de carro, equipamento de proteção | tr: airbag; bolsa de aire; airbag; airbag; Airbag
escapamento, escape, cano de escape | is: peça de carro | tr: exhaust; tubo de escape; pot d'échappement; marmitta; Auspuff
radiador | is: peça de carro | tr: radiator; radiador; radiateur; radiatore; Kühler
amortecedor | is: peça de carro | fam: amortecer | tr: shock absorber; amortiguador; amortisseur; ammortizzatore; Stoßdämpfer
calota | is: peça de carro | tr: hubcap; tapacubos; enjoliveur; coprimozzo; Radkappe
macaco, macaco hidráulico | is: ferramenta | tr: jack; gato; cric; cric; Wagenheber
guidão, guidom, guiador | is: peça de bicicleta | tr: handlebar; manillar; guidon; manubrio; Lenker
~peça de bicicleta | is: peça
selim | is: assento, peça de bicicleta | tr: saddle; sillín; selle; sellino; Sattel
combustível | fam: combustão | tr: fuel; combustible; carburant; carburante; Treibstoff
gasolina | is: combustível | tr: gasoline, petrol; nafta; essence; benzina; Benzin
diesel, óleo diesel, gasóleo | is: combustível
etanol | is: álcool (combustível)
querosene | is: combustível
GNV | is: gás
gás de cozinha | is: gás
lubrificante, óleo lubrificante
óleo de motor | is: lubrificante
freio de mão, travão de mão | is: freio | tr: handbrake; freno de mano; frein à main; freno a mano; Handbremse
freio ABS, ABS | is: freio
freio a disco | is: freio
pastilha de freio | is: peça de carro
câmbio automático | is: câmbio
farol de milha, farol de neblina | is: farol
seta, pisca | is: peça de carro
pisca-alerta | is: peça de carro
para-lama, guarda-lamas, paralama | is: peça de carro
teto solar | is: peça de carro
capota | is: peça de carro
chassi | is: peça de carro
carroceria, lataria, carroçaria | is: peça de carro
aerofólio | is: peça de carro
suspensão | is: peça de carro
carburador | is: peça de carro | tr: carburetor; carburador; carburateur; carburatore; Vergaser
alternador | is: peça de carro, gerador
pistão | is: peça de carro
virabrequim | is: peça de carro
biela | is: peça de carro
catalisador | is: peça de carro
ignição | is: peça de carro
vela de ignição | is: peça de carro
correia dentada | is: correia, peça de carro
filtro de óleo | is: filtro, peça de carro
filtro de ar | is: filtro, peça de carro
tanque de combustível, tanque de gasolina | is: tanque, peça de carro
bateria de carro | is: bateria, peça de carro
placa de carro, placa do carro, chapa de matrícula | is: placa
chapa (de carro) | is: placa de carro
câmara de ar | is: peça, peça de bicicleta
aro | is: peça, peça de bicicleta
roda de liga leve, jante | is: roda
Pirelli | is: pneu
Michelin | is: pneu
Goodyear | is: pneu
garupa | is: assento
engate | is: peça de carro
# Particular makes and models
Subaru | is: carro
Mazda | is: carro
Lexus | is: carro
Chery | is: carro
Chrysler | is: carro
Lada | is: carro
Smart | is: carro
Lotus | is: carro esportivo
Romi-Isetta | is: carro
DKW | is: carro
Rural Willys, Rural | is: carro
Karmann-Ghia | is: Volkswagen
Virtus | is: Volkswagen
Nivus | is: Volkswagen, SUV
Tiguan | is: Volkswagen, SUV
Tempra | is: Fiat
Punto | is: Fiat
Stilo | is: Fiat
Elba | is: Fiat
Pulse | is: Fiat, SUV
Ducato | is: Fiat, van
Tracker | is: Chevrolet, SUV
Spin | is: Chevrolet
Veraneio | is: Chevrolet
Impala | is: Chevrolet
Montana | is: Chevrolet, caminhonete
Silverado | is: Chevrolet, caminhonete
Del Rey | is: Ford
Galaxie, Landau | is: Ford
Fusion | is: Ford
Ford T, Modelo T | is: Ford
F-1000 | is: Ford, caminhonete
Prius | is: Toyota, carro híbrido
SW4 | is: Toyota, SUV
HR-V | is: SUV
Twingo | is: Renault
Frontier | is: Nissan, caminhonete
L200 | is: Mitsubishi, caminhonete
Cayenne | is: Porsche, SUV | not: carro esportivo
Cybertruck | is: Tesla, caminhonete
Wrangler | is: jipe
Cherokee | is: jipe, SUV
carro de passeio | is: carro
carro de luxo | is: carro
carro autônomo | is: carro
carro voador | is: carro
carro de rali | is: carro de corrida
dragster | is: carro de corrida
safety car | is: carro
UTI móvel | is: ambulância
caminhão-betoneira | is: caminhão, betoneira
caminhão frigorífico | is: caminhão
caminhão munck | is: caminhão
treminhão | is: caminhão
Iveco | is: caminhão
FNM, Fenemê | is: caminhão
ônibus de turismo | is: ônibus
Hornet | is: moto
Hayabusa | is: Suzuki
Triumph | is: moto
chopper | is: moto
moto elétrica | is: moto
bicicleta de rodinhas | is: bicicleta (de criança)
Barra Forte | is: Caloi
Shinkansen | is: trem-bala
TGV | is: trem-bala
maglev | is: trem
Transiberiano | is: trem
litorina | is: trem
vagonete | is: vagão
carroção | is: carroça
tílburi | is: carruagem
bobsled | is: trenó
veículo anfíbio | is: veículo
bomba de óleo | is: peça de carro
injeção eletrônica | is: peça de carro
cabeçote | is: peça de carro
diferencial | is: peça de carro
cardã | is: peça de carro
conta-giros, tacômetro | is: instrumento de medida, peça de carro
quebra-sol | is: peça de carro
triângulo de sinalização | is: equipamento de proteção
giroflex | is: fonte de luz
insulfilm | is: película
# Other vehicles and parts
Polo (carro) | is: Volkswagen
Logus | is: Volkswagen
Santana Quantum | is: Volkswagen
Cronos | is: Fiat
Fiat 500 | is: Fiat
Prisma (carro) | is: Chevrolet
Cobalt | is: Chevrolet
Meriva | is: Chevrolet
Zafira | is: Chevrolet
Caravan | is: Chevrolet
Omega (carro) | is: Chevrolet
Blazer (carro) | is: Chevrolet, SUV
D20 | is: Chevrolet, caminhonete
Pampa | is: Ford, caminhonete
F-250 | is: Ford, caminhonete
Verona | is: Ford
Versailles | is: Ford
Bandeirante | is: Toyota, jipe
Honda City | is: carro
Accord | is: carro
Puma (carro) | is: carro
Pagani | is: carro
Koenigsegg | is: carro
Lancia | is: carro
Skoda | is: carro
Opel | is: carro
GWM | is: carro
Versa | is: Nissan
Sentra | is: Nissan
Lancer | is: Mitsubishi
Mégane | is: Renault
Scénic | is: Renault
Porsche 911 | is: Porsche
Dakota | is: caminhonete
carro automático | is: carro
carro de aplicativo | is: carro
carro de aluguel | is: carro
carro usado | is: carro
carro zero | is: carro
carro de autoescola | is: carro
lata-velha | is: carro
hot rod | is: carro
van escolar, perua escolar | is: van
Máquina de Mistério | is: van
Titan | is: moto
XRE | is: moto
Bros | is: moto
Pop 100 | is: moto
Royal Enfield | is: moto
moto de corrida | is: moto
moto esportiva | is: moto
cinquentinha | is: moto
PCX | is: lambreta
bicicleta de carga | is: bicicleta
Ceci | is: bicicleta
ônibus elétrico | is: ônibus
ônibus urbano | is: ônibus
ônibus interestadual | is: ônibus
jardineira (ônibus) | is: ônibus
caminhão de carga | is: caminhão
caminhão de gás | is: caminhão
cavalo mecânico | is: caminhão
trem de passageiros | is: trem
trem elétrico | is: trem
Eurostar | is: trem
automotora | is: trem
carretinha, atrelado | is: veículo
painel (de carro) | is: peça de carro
lanterna traseira | is: peça de carro, lanterna (luminária ou sinal)
bagageiro de teto | is: peça de carro
banco traseiro | is: peça de carro, banco de carro
vidro elétrico | is: peça de carro
silencioso | is: peça de carro
bico injetor | is: peça de carro
homocinética | is: peça de carro
cárter | is: peça de carro
corrente de bicicleta | is: peça de bicicleta, corrente
catraca de bicicleta | is: peça de bicicleta
quadro de bicicleta | is: peça de bicicleta
raio (de roda) | is: peça de bicicleta
pneu de bicicleta | is: pneu (de bicicleta)
pneu (de bicicleta) | is: peça de bicicleta
petróleo | is: combustível | fam: petroleiro, petrolífero | tr: oil, petroleum; petróleo; pétrole; petrolio; Erdöl
gás | is: combustível | fam: gasoso, gasoduto | tr: gas; gas; gaz; gas; Gas
gás natural | is: gás
biogás | is: gás
biodiesel | is: combustível
gasolina aditivada | is: gasolina
