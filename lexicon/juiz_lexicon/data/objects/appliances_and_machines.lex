format: 1
# Household appliances and machines.
[objeto]
aparelho, dispositivo | fam: aparelhagem | tr: device, apparatus; aparato; appareil; apparecchio; Gerät
máquina, maquinário | fam: maquinista, maquinaria | tr: machine; máquina; machine; macchina; Maschine
eletrodoméstico, aparelho doméstico, eletro | is: aparelho, máquina | tr: appliance; electrodoméstico; électroménager; elettrodomestico; Haushaltsgerät
geladeira, refrigerador, frigorífico, frigidaire | is: eletrodoméstico | fam: gelo, gelar, gelado | tr: fridge, refrigerator; nevera, heladera; réfrigérateur, frigo; frigorifero; Kühlschrank
freezer, congelador, arca congeladora, arca frigorífica, frízer | is: eletrodoméstico | tr: freezer; congelador; congélateur; congelatore; Gefrierschrank
frigobar, minibar | is: geladeira | tr: minibar; minibar; minibar; frigobar; Minibar
fogão | fam: fogo, fogareiro | tr: stove, cooker; estufa, cocina; cuisinière; fornello; Herd
fogão (de cozinha) | is: fogão, eletrodoméstico
forno | fam: fornalha, fornada | tr: oven; horno; four; forno; Ofen
forno (de cozinha) | is: forno, eletrodoméstico
micro-ondas, microondas, forno de micro-ondas, forno micro-ondas | is: forno (de cozinha) | tr: microwave; microondas; micro-ondes; microonde; Mikrowelle
liquidificador, liquidificadora | is: eletrodoméstico, utensílio de cozinha | fam: líquido, liquidificar | tr: blender; licuadora; mixeur; frullatore; Mixer
batedeira | is: eletrodoméstico, utensílio de cozinha | fam: bater | tr: mixer; batidora; batteur; sbattitore; Rührgerät
torradeira, tostadeira | is: eletrodoméstico, utensílio de cozinha | fam: torrar, torrada | tr: toaster; tostadora; grille-pain; tostapane; Toaster
sanduicheira, misteira, tosteira | is: eletrodoméstico, utensílio de cozinha | fam: sanduíche | tr: sandwich maker; sandwichera; appareil à croque-monsieur; tostiera; Sandwichmaker
cafeteira, máquina de café | is: eletrodoméstico, utensílio de cozinha | fam: café | tr: coffee maker; cafetera; cafetière; caffettiera; Kaffeemaschine
fritadeira | is: eletrodoméstico | fam: fritar, frito | tr: fryer; freidora; friteuse; friggitrice; Fritteuse
air fryer, airfryer, fritadeira elétrica, fritadeira sem óleo, fritadeira a ar | is: fritadeira, utensílio de cozinha | tr: air fryer; freidora de aire; friteuse à air; friggitrice ad aria; Heißluftfritteuse
processador de alimentos, multiprocessador | is: eletrodoméstico, utensílio de cozinha, processador (de cozinha) | tr: food processor; procesadora; robot de cuisine; robot da cucina; Küchenmaschine
processador (de cozinha) | is: eletrodoméstico
mixer | is: eletrodoméstico, utensílio de cozinha | tr: hand blender; batidora de mano; mixeur plongeant; frullatore a immersione; Stabmixer
exaustor, coifa, depurador | is: eletrodoméstico | tr: range hood; campana extractora; hotte; cappa; Dunstabzug
lava-louças, lava-louça, máquina de lavar louça, lavadora de louça, máquina de lavar loiça, máquina da loiça | is: eletrodoméstico | tr: dishwasher; lavavajillas; lave-vaisselle; lavastoviglie; Spülmaschine
máquina de lavar, máquina de lavar roupa, lavadora, lava-roupas, lavadora de roupas | is: eletrodoméstico | tr: washing machine, washer; lavadora; lave-linge; lavatrice; Waschmaschine
secadora, secadora de roupas, máquina de secar | is: eletrodoméstico | tr: dryer; secadora; sèche-linge; asciugatrice; Trockner
ferro de passar, ferro, ferro de passar roupa, ferro de engomar, ferro elétrico | is: eletrodoméstico, utensílio doméstico | tr: iron; plancha; fer à repasser; ferro da stiro; Bügeleisen
aspirador de pó, aspirador | is: eletrodoméstico | fam: aspirar | tr: vacuum cleaner, vacuum; aspiradora; aspirateur; aspirapolvere; Staubsauger
ventilador, ventoinha | is: eletrodoméstico | fam: vento, ventilar | tr: fan; ventilador; ventilateur; ventilatore; Ventilator
ar-condicionado, condicionador de ar, aparelho de ar-condicionado | is: eletrodoméstico | tr: air conditioner; aire acondicionado; climatiseur; condizionatore; Klimaanlage
aquecedor, calefator | is: eletrodoméstico | fam: aquecer | tr: heater; calentador; chauffage; stufa; Heizung
aquecedor (em sentido amplo) | is: aparelho
umidificador | is: eletrodoméstico | fam: úmido, umidade | tr: humidifier; humidificador; humidificateur; umidificatore; Luftbefeuchter
bebedouro | is: aparelho | fam: beber | tr: drinking fountain; bebedero; fontaine à eau; fontanella; Trinkbrunnen
secador de cabelo, secador | is: eletrodoméstico | fam: secar, seco | tr: hair dryer; secador; sèche-cheveux; asciugacapelli; Föhn
chapinha, prancha de cabelo, alisador de cabelo, piastra, prancha alisadora | is: eletrodoméstico | tr: flat iron, straightener; plancha de pelo; lisseur; piastra; Glätteisen
enceradeira | is: eletrodoméstico | fam: cera, encerar | tr: floor polisher; enceradora; cireuse; lucidatrice; Bohnermaschine
máquina de costura | is: eletrodoméstico | tr: sewing machine; máquina de coser; machine à coudre; macchina da cucire; Nähmaschine
máquina de escrever, máquina de datilografia | is: máquina, material de escritório | not: artigo de papelaria | tr: typewriter; máquina de escribir; machine à écrire; macchina da scrivere; Schreibmaschine
fogareiro | is: fogão, equipamento de camping | tr: camp stove; hornillo; réchaud; fornelletto; Campingkocher
fogão a lenha | is: fogão | tr: wood stove; cocina de leña; poêle à bois; stufa a legna; Holzherd
fogão a gás | is: fogão (de cozinha)
fogão elétrico | is: fogão (de cozinha)
fogão de indução | is: fogão (de cozinha)
fogão industrial | is: fogão
cooktop | is: fogão (de cozinha)
forno elétrico | is: forno (de cozinha)
forno a lenha | is: forno
forno de pizza | is: forno
geladeira duplex | is: geladeira
geladeira frost free | is: geladeira
cervejeira | is: geladeira
adega climatizada | is: eletrodoméstico
chopeira | is: máquina
grill | is: eletrodoméstico
churrasqueira elétrica | is: churrasqueira, eletrodoméstico
chaleira elétrica | is: chaleira, eletrodoméstico
panificadora, máquina de pão | is: eletrodoméstico
sorveteira, máquina de sorvete | is: eletrodoméstico
iogurteira | is: eletrodoméstico
crepeira | is: eletrodoméstico
máquina de waffle | is: eletrodoméstico
centrífuga | is: eletrodoméstico
triturador | is: máquina
Nespresso | is: cafeteira
Dolce Gusto | is: cafeteira
cafeteira italiana, moka | is: cafeteira (manual)
cafeteira (manual) | is: utensílio de cozinha
prensa francesa | is: cafeteira (manual)
tanquinho | is: máquina de lavar
lava e seca | is: máquina de lavar, secadora
ferro a vapor | is: ferro de passar
vaporizador | is: eletrodoméstico
robô aspirador, aspirador robô, Roomba | is: aspirador de pó, robô
lavadora de alta pressão, Wap | is: máquina
ventilador de teto | is: ventilador | tr: ceiling fan; ventilador de techo; ventilateur de plafond; ventilatore a soffitto; Deckenventilator
ventilador de mesa | is: ventilador
circulador de ar | is: ventilador
split | is: ar-condicionado
climatizador | is: eletrodoméstico
purificador de ar | is: eletrodoméstico
desumidificador | is: eletrodoméstico
boiler | is: aquecedor
aquecedor solar | is: aquecedor (em sentido amplo)
aquecedor a gás, esquentador | is: aquecedor
babyliss, modelador de cachos | is: eletrodoméstico
escova secadora | is: secador de cabelo, escova de cabelo | not: produto de higiene
Brastemp | is: eletrodoméstico
overloque | is: máquina de costura
Singer | is: máquina de costura
Olivetti | is: máquina de escrever | not: artigo de papelaria
# Machines
motor | is: máquina | fam: motorista, motorizado | tr: engine; motor; moteur; motore; Motor
motor (de carro) | is: motor, peça de carro
gerador | is: máquina, aparelho, equipamento | fam: gerar | tr: generator; generador; générateur; generatore; Generator
turbina | is: máquina | fam: turbinar, turbo | tr: turbine; turbina; turbine; turbina; Turbine
robô, robot, autômato | is: máquina | fam: robótica, robotizar | tr: robot; robot; robot; robot; Roboter
engrenagem, roda dentada | is: peça, roda (em sentido amplo) | fam: engrenar | tr: gear, cog; engranaje; engrenage; ingranaggio; Zahnrad
cremalheira | is: engrenagem | not: roda
contrapeso | is: peça
mó, pedra de moinho | is: pedra
mostrador | is: peça
guindaste, grua | is: máquina | tr: crane; grúa; grue; gru; Kran
escavadeira, escavadora | is: máquina, veículo | fam: escavar, cavar | tr: excavator, digger; excavadora; pelleteuse; escavatore; Bagger
empilhadeira, empilhador | is: máquina, veículo | fam: empilhar, pilha | tr: forklift; montacargas; chariot élévateur; muletto; Gabelstapler
betoneira | is: máquina | tr: cement mixer; hormigonera; bétonnière; betoniera; Betonmischer
rolo compressor | is: máquina, veículo | tr: steamroller; apisonadora; rouleau compresseur; rullo compressore; Straßenwalze
britadeira, martelete, martelo pneumático | is: máquina, ferramenta | fam: brita | tr: jackhammer; martillo neumático; marteau-piqueur; martello pneumatico; Presslufthammer
caixa eletrônico, caixa automático, multibanco, ATM, caixa 24 horas, terminal bancário, caixa multibanco | is: máquina | tr: cash machine; cajero automático; distributeur; bancomat; Geldautomat
caixa registradora, máquina registradora | is: máquina | tr: cash register; caja registradora; caisse enregistreuse; registratore di cassa; Registrierkasse
máquina de cartão, maquininha, maquininha de cartão | is: máquina | tr: card reader; datáfono; terminal de paiement; POS; Kartenlesegerät
catraca, roleta de ônibus, torniquete, borboleta, roleta | is: barreira | tr: turnstile; torniquete; tourniquet; tornello; Drehkreuz
moinho | is: máquina | fam: moer, moagem, moleiro | tr: mill; molino; moulin; mulino; Mühle
tear | is: máquina | fam: tecer, tecelão | tr: loom; telar; métier à tisser; telaio; Webstuhl
prensa | is: máquina | fam: prensar | tr: press; prensa; presse; pressa; Presse
caldeira | is: máquina | tr: boiler; caldera; chaudière; caldaia; Kessel
compressor, compressor de ar | is: máquina | fam: comprimir | tr: compressor; compresor; compresseur; compressore; Kompressor
painel solar, placa solar, painel fotovoltaico | is: painel | tr: solar panel; panel solar; panneau solaire; pannello solare; Solarmodul
alavanca | is: ferramenta | fam: alavancar | tr: lever; palanca; levier; leva; Hebel
roldana, polia | is: peça | tr: pulley; polea; poulie; carrucola; Flaschenzug
manivela | is: peça | tr: crank; manivela; manivelle; manovella; Kurbel
peça | tr: part, piece; pieza; pièce; pezzo; Teil
válvula | is: peça | tr: valve; válvula; soupape; valvola; Ventil
hélice | is: peça | tr: propeller; hélice; hélice; elica; Propeller
máquina a vapor, motor a vapor | is: motor
motor elétrico | is: motor
motor a diesel | is: motor (de carro)
motor de popa | is: motor
motor V8, V8 | is: motor (de carro)
motor a combustão | is: motor (de carro)
dínamo | is: gerador
turbina eólica, aerogerador | is: turbina, gerador
reator, reactor | is: máquina
reator nuclear | is: reator
transformador | is: aparelho
acelerador de partículas | is: máquina
androide | is: robô
ciborgue | is: robô
retroescavadeira | is: escavadeira, trator
pá carregadeira | is: trator | not: máquina agrícola
motoniveladora, patrola | is: máquina, veículo
buldôzer, trator de esteira | is: trator | not: máquina agrícola
bate-estaca | is: máquina
perfuratriz | is: máquina
draga | is: máquina
torno, torno mecânico | is: máquina, ferramenta
fresadora, fresa | is: máquina
moinho de vento | is: moinho | tr: windmill; molino de viento; moulin à vent; mulino a vento; Windmühle
moinho de água, azenha | is: moinho
roda-d'água | is: máquina, roda (em sentido amplo)
monjolo | is: máquina
moenda | is: máquina
alambique | is: aparelho
bomba-d'água | is: máquina, bomba (de bombear)
bomba (de bombear)
bomba de gasolina, bomba de combustível | is: máquina, bomba (de bombear) | tr: gas pump; surtidor; pompe à essence; pompa di benzina; Zapfsäule
bomba de ar, bomba de bicicleta | is: bomba (de bombear)
fornalha | is: forno
incinerador | is: máquina
esteira rolante | is: esteira
máquina de venda automática, máquina de refrigerante | is: máquina
relógio de ponto | is: relógio, máquina
mimeógrafo | is: máquina
fragmentadora, triturador de papel | is: máquina, material de escritório | not: artigo de papelaria
plastificadora | is: máquina
máquina de tatuagem | is: máquina
máquina de algodão-doce | is: máquina
simulador | is: máquina
rolamento | is: peça
eixo | is: peça
correia | is: peça
bobina | is: peça
êmbolo | is: peça
fole
# Particular machines
máquina de gelo | is: máquina
máquina de pegar bichinho, máquina de pelúcia | is: máquina
máquina de fumaça | is: máquina
máquina de Turing | is: máquina
Enigma | is: máquina
máquina de hemodiálise | is: máquina, instrumento médico
máquina de bordar | is: máquina
descaroçador de algodão | is: máquina
prensa hidráulica | is: prensa
prelo | is: prensa
compactador | is: máquina
britador | is: máquina
ponte rolante | is: guindaste
talha elétrica | is: máquina
tuneladora, tatuzão | is: máquina
pavimentadora | is: máquina
limpa-neve | is: veículo
varredeira | is: máquina
motor a jato | is: motor
motor de arranque | is: motor (de carro)
motor flex | is: motor (de carro)
propulsor | is: motor
turbo, turbocompressor | is: peça de carro
braço robótico | is: robô
R2-D2 | is: robô
C-3PO | is: robô
WALL-E | is: robô
Optimus Prime | is: robô
Curiosity | is: robô
Thermomix, Bimby | is: processador de alimentos
forno de embutir | is: forno (de cozinha)
forno de barro | is: forno
cafeteira expresso, máquina de expresso | is: cafeteira
batedeira planetária | is: batedeira
espremedor elétrico | is: espremedor, eletrodoméstico
seladora | is: máquina
secador de mãos | is: aparelho, secador (em sentido amplo)
secador (em sentido amplo) | is: aparelho
ventilador de coluna | is: ventilador
aquecedor elétrico | is: aquecedor
salamandra | is: aquecedor (em sentido amplo)
ebulidor, rabo-quente | is: aquecedor
braseiro
# Other appliances and devices
cafeteira elétrica | is: cafeteira
forninho | is: forno elétrico
freezer horizontal | is: freezer
freezer vertical | is: freezer
aspirador de mão | is: aspirador de pó
centrífuga de roupa | is: eletrodoméstico
passadeira a vapor | is: eletrodoméstico
difusor de aromas | is: eletrodoméstico
escova rotativa | is: eletrodoméstico, escova
Electrolux | is: eletrodoméstico
Consul | is: eletrodoméstico
Arno | is: eletrodoméstico
Walita | is: eletrodoméstico
pipoqueira elétrica | is: pipoqueira, eletrodoméstico
radiador (aquecedor) | is: aquecedor
lareira elétrica | is: lareira, aquecedor
máquina de raio X | is: máquina, instrumento médico
máquina de ressonância | is: máquina, instrumento médico
máquina de fiar | is: máquina
máquina de tricô | is: máquina
rotativa | is: máquina
linotipo | is: máquina
injetora | is: máquina
extrusora | is: máquina
misturadora | is: máquina
laminadora | is: máquina
máquina de frios, fatiadora | is: máquina
alto-forno | is: forno
mecanismo | is: aparelho | tr: mechanism; mecanismo; mécanisme; meccanismo; Mechanismus
engenhoca, geringonça | is: aparelho
gambiarra
protótipo
guincho (máquina), sarilho | is: máquina
pistão hidráulico | is: peça
mancal | is: peça
pinhão | is: peça
retentor | is: peça
rotor | is: peça
