format: 1
# Buildings, homes, lodgings and their rooms.
[lugar]
# Buildings and homes
construção, edificação | tr: construction; construcción; construction; costruzione; Bauwerk
prédio, edifício | is: construção | fam: predial | tr: building; edificio; immeuble, bâtiment; edificio, palazzo; Gebäude
arranha-céu, espigão | is: prédio | tr: skyscraper; rascacielos; gratte-ciel; grattacielo; Wolkenkratzer
~prédio comercial, ~edifício comercial, ~prédio de escritórios | is: prédio
~prédio residencial, ~edifício residencial, ~prédio de apartamentos | is: prédio
imóvel, propriedade | fam: imobiliária, imobiliário | tr: property, real estate; inmueble; immobilier; immobile; Immobilie
moradia (qualquer habitação), residência, habitação, lar, domicílio | fam: morar, morador, morada | tr: dwelling, home; vivienda; logement; abitazione; Wohnsitz
casa, lar, residência, moradia, domicílio, habitação, morada, vivenda | is: moradia (qualquer habitação), imóvel, construção | fam: caseiro, casebre, casarão, casinha, casario | tr: house, home; casa, hogar; maison; casa; Haus, Heim
casa (em sentido amplo), lar, residência, moradia, domicílio, habitação, morada, vivenda | is: moradia, construção
apartamento, apê, apto | is: moradia (qualquer habitação), imóvel | tr: apartment, flat; apartamento, piso; appartement; appartamento; Wohnung
cobertura, penthouse, ~apartamento de cobertura | is: apartamento | tr: penthouse; ático; penthouse; attico; Penthouse
quitinete, kitnet, kitinete, conjugado, quitineta, T0 | is: apartamento | tr: studio apartment; monoambiente; studette; monolocale; Einzimmerwohnung
loft | is: apartamento
duplex, dúplex | is: apartamento
triplex, tríplex | is: apartamento
flat, apart-hotel | is: apartamento, hotel
mansão, casarão, palacete | is: casa | tr: mansion; mansión; manoir; villa; Villa, Herrenhaus
sobrado | is: casa | tr: townhouse; casa de dos pisos; maison à étage; casa a due piani; Stadthaus
cabana, choupana, choça, palhoça | is: casa | tr: cabin, hut; cabaña, choza; cabane; capanna; Hütte
chalé | is: casa | tr: chalet, cottage; chalé; chalet; baita; Chalet
bangalô | is: casa | tr: bungalow; bungaló; bungalow; bungalow; Bungalow
barraco, casebre | is: casa | tr: shack; chabola; bicoque; baracca; Baracke
oca, maloca | is: casa (em sentido amplo) | tr: hut; choza; hutte; capanna; Hütte
iglu | is: casa (em sentido amplo) | tr: igloo; iglú; igloo; igloo; Iglu
palafita | is: casa | tr: stilt house; palafito; palafitte; palafitta; Pfahlbau
casa de praia, casa de veraneio | is: casa | tr: beach house; casa de playa; maison de plage; casa al mare; Strandhaus
casa de campo | is: casa | tr: country house; casa de campo; maison de campagne; casa di campagna; Landhaus
casa na árvore, casa da árvore | is: casa (em sentido amplo) | not: imóvel | tr: treehouse; casa del árbol; cabane perchée; casa sull'albero; Baumhaus
casa mal-assombrada, casa assombrada | is: casa | tr: haunted house; casa embrujada; maison hantée; casa stregata; Spukhaus
casa geminada | is: casa
casa térrea | is: casa
casa-grande | is: casa
casa de pau a pique, casa de taipa | is: casa
edícula | is: casa
tapera | is: casa
cortiço | is: casa | tr: tenement; conventillo; taudis; caseggiato; Mietskaserne
república, república de estudantes | is: casa
senzala | is: moradia, construção | tr: slave quarters; barracón; case des esclaves; alloggio degli schiavi; Sklavenhütte
condomínio | is: imóvel | fam: condômino, condominial | tr: condominium, condo; condominio; copropriété; condominio; Wohnanlage
condomínio fechado | is: condomínio
conjunto habitacional, Cohab | is: condomínio
castelo | is: construção | fam: castelão, acastelado | tr: castle; castillo; château; castello; Schloss, Burg
castelo medieval | is: castelo
alcácer, alcáçar | is: castelo
palácio, paço | is: construção | fam: palaciano, palacete | tr: palace; palacio; palais; palazzo; Palast
palácio real | is: palácio
torre | is: construção | fam: torreão | tr: tower; torre; tour; torre; Turm
torre de controle | is: torre | tr: control tower; torre de control; tour de contrôle; torre di controllo; Kontrollturm
campanário, torre sineira | is: torre
minarete | is: torre
torre de vigia, atalaia | is: torre
farol | is: torre | fam: faroleiro | tr: lighthouse; faro; phare; faro; Leuchtturm
muralha | is: construção | fam: muro, amuralhado | tr: wall, rampart; muralla; muraille; muraglia; Mauer
pirâmide | is: monumento | fam: piramidal | tr: pyramid; pirámide; pyramide; piramide; Pyramide
monumento | is: ponto turístico, construção | fam: monumental | tr: monument; monumento; monument; monumento; Denkmal
estátua | is: monumento | not: construção | fam: estatueta | tr: statue; estatua; statue; statua; Statue
obelisco | is: monumento | tr: obelisk; obelisco; obélisque; obelisco; Obelisk
memorial | is: monumento
ponto turístico, atração turística, cartão-postal | tr: tourist attraction, landmark; atracción turística; site touristique; attrazione turistica; Sehenswürdigkeit
maravilha do mundo, sete maravilhas do mundo | is: ponto turístico
ruína, escombros | tr: ruin; ruina; ruine; rovina; Ruine
sítio arqueológico | tr: archaeological site; yacimiento arqueológico; site archéologique; sito archeologico; Ausgrabungsstätte
labirinto, dédalo | fam: labiríntico, labirintite | tr: maze, labyrinth; laberinto; labyrinthe; labirinto; Labyrinth
abrigo, refúgio | tr: shelter; refugio; abri; rifugio; Unterschlupf
esconderijo, covil | fam: esconder, escondido | tr: hideout; escondite; cachette; nascondiglio; Versteck
bunker, búnquer, abrigo antiaéreo | is: abrigo | tr: bunker; búnker; bunker; bunker; Bunker
casamata | is: bunker
asilo, casa de repouso, lar de idosos, lar da terceira idade | is: abrigo | tr: nursing home; asilo; maison de retraite; casa di riposo; Altersheim
orfanato | is: abrigo | fam: órfão | tr: orphanage; orfanato; orphelinat; orfanotrofio; Waisenhaus
# Lodgings
hospedagem, alojamento, acomodação | fam: hóspede, hospedar | tr: lodging, accommodation; hospedaje; hébergement; alloggio; Unterkunft
hotel | is: hospedagem | fam: hoteleiro, hotelaria | tr: hotel; hotel; hôtel; albergo; Hotel
pousada, estalagem, hospedaria, albergaria | is: hotel | tr: inn; posada; auberge; locanda; Gasthaus
motel | is: hotel | tr: motel; motel; motel; motel; Motel
albergue, hostel | is: hotel | tr: hostel; albergue; auberge de jeunesse; ostello; Herberge
resort | is: hotel | tr: resort; complejo turístico; station; villaggio turistico; Ferienanlage
pensão, pensionato | is: hospedagem | tr: boarding house; pensión; pension; pensione; Pension
hotel-fazenda | is: hotel
hotel cinco estrelas, ~hotel de luxo | is: hotel
hotel-cápsula | is: hotel
Ibis | is: hotel
Hilton | is: hotel
Sheraton | is: hotel
Marriott | is: hotel
Ritz | is: hotel
Fasano | is: hotel, restaurante
Novotel | is: hotel
Club Med | is: resort
Airbnb | is: hospedagem
acampamento, camping, parque de campismo | fam: acampar, campista | tr: camp, campsite; campamento; campement; campeggio; Zeltplatz, Lager
colônia de férias | tr: summer camp; colonia de vacaciones; colonie de vacances; colonia estiva; Ferienlager
# Rooms
cômodo, aposento, dependência, divisão da casa | tr: room; habitación; pièce; stanza; Raum
quarto, dormitório, quarto de dormir, alcova | is: cômodo | tr: bedroom, room; dormitorio, habitación; chambre; camera; Schlafzimmer, Zimmer
suíte | is: quarto | tr: suite; suite; suite; suite; Suite
suíte presidencial | is: suíte
quarto de hóspedes, quarto de visitas | is: quarto
quarto de casal | is: quarto
~quarto de hotel | is: quarto
~quarto de bebê | is: quarto
quarto de empregada | is: quarto
sala | is: cômodo | fam: saleta, salão, antessala | tr: room, living room; sala; salle; sala; Saal, Wohnzimmer
sala de estar, living, sala de visitas | is: sala | tr: living room; sala de estar; salon, séjour; soggiorno; Wohnzimmer
sala de jantar | is: sala | tr: dining room; comedor; salle à manger; sala da pranzo; Esszimmer
sala de espera | is: sala | tr: waiting room; sala de espera; salle d'attente; sala d'attesa; Wartezimmer
sala de reunião, sala de reuniões | is: sala | tr: meeting room; sala de reuniones; salle de réunion; sala riunioni; Konferenzraum
sala de TV, sala de televisão | is: sala
sala de jogos, salão de jogos | is: sala
sala de embarque | is: sala
sala VIP | is: sala
sala dos professores | is: sala
antessala | is: sala
salão | is: cômodo | fam: sala | tr: hall; salón; salon; salone; Saal
cozinha | is: cômodo | fam: cozinhar, cozinheiro, cozer, cozido | tr: kitchen; cocina; cuisine; cucina; Küche
cozinha americana | is: cozinha
cozinha industrial | is: cozinha
copa | is: cômodo
banheiro, toalete, sanitário, WC, casa de banho, quarto de banho, toilette, retrete | is: cômodo | fam: banho, banhar, banheira | tr: bathroom, toilet, restroom; baño; toilettes, salle de bain; bagno; Badezimmer, Toilette
banheiro (fora de casa), toalete, sanitário, WC, casa de banho, quarto de banho, toilette, retrete
lavabo | is: banheiro
banheiro químico | is: banheiro (fora de casa)
banheiro público | is: banheiro | not: cômodo
mictório | is: banheiro (fora de casa)
latrina | is: banheiro (fora de casa)
fraldário | is: cômodo
área de serviço (de casa), lavanderia | is: cômodo | tr: laundry room; lavadero; buanderie; lavanderia; Waschküche
despensa | is: cômodo | tr: pantry; despensa; garde-manger; dispensa; Speisekammer
closet, quarto de vestir | is: cômodo | tr: closet; vestidor; dressing; cabina armadio; Ankleidezimmer
sótão, água-furtada, mansarda | is: cômodo | tr: attic; desván, ático; grenier; soffitta; Dachboden
porão, cave | is: cômodo | tr: basement, cellar; sótano; cave; cantina; Keller
subsolo, subterrâneo | tr: underground; subsuelo; sous-sol; sottosuolo; Untergeschoss
garagem | is: cômodo | fam: garagista | tr: garage; garaje, cochera; garage; garage; Garage
varanda, sacada, alpendre, balcão | is: cômodo | fam: avarandado | tr: balcony, porch; balcón; balcon, véranda; balcone; Balkon
varanda gourmet | is: varanda
terraço, laje, rooftop | tr: terrace; terraza; terrasse; terrazza; Terrasse
quintal, terreiro | tr: backyard, yard; patio; cour; cortile; Hinterhof
pátio | tr: courtyard; patio; cour; cortile; Hof
jardim | fam: jardineiro, jardinagem, ajardinar | tr: garden; jardín; jardin; giardino; Garten
jardim de inverno | is: jardim
jardim japonês | is: jardim
roseiral | is: jardim
canteiro | tr: flowerbed; cantero; parterre; aiuola; Beet
gramado (relva), relvado | fam: grama | tr: lawn; césped; pelouse; prato; Rasen
corredor | is: cômodo, passagem | tr: corridor, hallway; pasillo; couloir; corridoio; Flur
saguão, hall, lobby, átrio, vestíbulo, hall de entrada | tr: lobby, hall; vestíbulo; hall; atrio; Foyer
recepção | fam: recepcionista, receber | tr: reception; recepción; accueil; reception; Rezeption
portaria | fam: porta, porteiro | tr: front desk; portería; loge; portineria; Pforte
guarita | tr: sentry box; garita; guérite; garitta; Wachhäuschen
elevador, ascensor | fam: elevar | tr: elevator, lift; ascensor; ascenseur; ascensore; Aufzug
escadaria | fam: escada | tr: staircase; escalinata; escalier; scalinata; Treppe
telhado | fam: telha | tr: roof; tejado; toit; tetto; Dach
andar, pavimento, piso | tr: floor, storey; piso; étage; piano; Stockwerk
térreo, rés do chão | is: andar
mezanino | is: andar
entrada | fam: entrar | tr: entrance; entrada; entrée; ingresso; Eingang
saída | fam: sair | tr: exit; salida; sortie; uscita; Ausgang
saída de emergência | is: saída
adega, cave de vinhos | tr: wine cellar; bodega; cave à vin; cantina; Weinkeller
escritório, gabinete | fam: escriturário, escrever, escrita | tr: office; oficina, despacho; bureau; ufficio; Büro
escritório (de casa), gabinete | is: cômodo
home office | is: escritório
coworking | is: escritório
escritório de advocacia | is: escritório
escritório de contabilidade | is: escritório
vestiário | fam: vestir | tr: locker room; vestuario; vestiaire; spogliatoio; Umkleide
provador | fam: provar | tr: fitting room; probador; cabine d'essayage; camerino; Umkleidekabine
camarim | tr: dressing room; camerino; loge; camerino; Garderobe
cabine, cabina | tr: cabin, booth; cabina; cabine; cabina; Kabine
cabine telefônica | is: cabine
cockpit, cabine de comando | is: cabine
convés, deque | tr: deck; cubierta; pont; ponte; Deck
sauna | tr: sauna; sauna; sauna; sauna; Sauna
banho turco | is: sauna
# Other quarters and spaces
sede | fam: sediar | tr: headquarters; sede; siège; sede; Hauptsitz
tenda, barraca | is: abrigo | tr: tent; tienda, carpa; tente; tenda; Zelt
cativeiro | is: esconderijo | fam: cativo | tr: captivity; cautiverio; captivité; prigionia; Gefangenschaft
passagem, passadiço | fam: passar | tr: passage; pasaje; passage; passaggio; Durchgang
passagem secreta | is: passagem | tr: secret passage; pasadizo secreto; passage secret; passaggio segreto; Geheimgang
caixa-forte, casa-forte | tr: vault; cámara acorazada; chambre forte; caveau; Tresorraum
área de lazer | tr: leisure area; zona de ocio; aire de loisirs; area ricreativa; Freizeitbereich
retiro | is: abrigo
harém
solário
caramanchão, pérgola, pergolado, gazebo | is: construção
quarto de despejo, quartinho de bagunça | is: quarto
sala do trono | is: sala
sala de máquinas, casa de máquinas | is: sala
sala de controle, sala de comando | is: sala
sala de ginástica | is: sala
sala de leitura | is: sala
quarto do pânico | is: quarto
salão nobre | is: salão
casa de madeira | is: casa
casa pré-fabricada | is: casa
casa flutuante, casa-barco | is: casa (em sentido amplo) | not: imóvel
casa de bonecas, casa de boneca
casinha de cachorro, casa de cachorro, casota | is: abrigo
casa paroquial | is: casa
solar | is: mansão
iurta | is: tenda, casa (em sentido amplo) | not: imóvel
tipi | is: tenda
zigurate | is: templo
Holiday Inn | is: hotel
Mercure | is: hotel
Four Seasons | is: hotel
Hyatt | is: hotel
puxadinho | is: construção
mocambo | is: barraco
espelunca, antro, pardieiro
fachada | tr: facade; fachada; façade; facciata; Fassade
cúpula, domo, abóbada | tr: dome; cúpula; coupole; cupola; Kuppel
~quarto de criança, ~quarto infantil | is: quarto
~quarto de solteiro | is: quarto
antecâmara | is: sala
pórtico | is: entrada
