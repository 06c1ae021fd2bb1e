format: 1
# Furniture, bedding, decoration, lighting and works of art.
[objeto]
# Furniture
móvel, mobília, mobiliário | fam: mobiliar, moveleiro | tr: furniture; mueble; meuble; mobile; Möbel
assento | fam: sentar, assentar | tr: seat; asiento; siège; sedile; Sitz
cadeira | is: móvel, assento | fam: cadeirante | tr: chair; silla; chaise; sedia; Stuhl
cadeira de balanço, cadeira de baloiço | is: cadeira | tr: rocking chair; mecedora; fauteuil à bascule; sedia a dondolo; Schaukelstuhl
cadeira de praia | is: cadeira | tr: beach chair, deckchair; silla de playa; transat; sdraio; Strandstuhl
cadeira de rodas | is: cadeira (assento), equipamento | tr: wheelchair; silla de ruedas; fauteuil roulant; sedia a rotelle; Rollstuhl
cadeira (assento) | is: assento
cadeira elétrica | is: cadeira (assento) | tr: electric chair; silla eléctrica; chaise électrique; sedia elettrica; elektrischer Stuhl
poltrona, cadeira de braços | is: cadeira | tr: armchair; sillón, butaca; fauteuil; poltrona; Sessel
poltrona (de passageiro ou de plateia) | is: assento
sofá | is: móvel, assento, estofado | tr: couch; sofá; canapé; divano; Sofa
sofá-cama | is: sofá, cama | tr: sofa bed; sofá cama; canapé-lit; divano letto; Schlafsofa
divã | is: sofá | tr: divan, couch; diván; divan; divano; Diwan
banco | is: móvel, assento | tr: bench; banco; banc; panchina; Bank
banco (em sentido amplo) | is: assento
banco (de veículo) | is: assento
banqueta, banquinho, tamborete | is: banco | tr: stool; taburete; tabouret; sgabello; Hocker
pufe, puff, puf | is: móvel, assento | tr: pouf, ottoman; puf; pouf; pouf; Sitzkissen
trono | is: cadeira | fam: destronar, entronizar | tr: throne; trono; trône; trono; Thron
espreguiçadeira | is: cadeira | tr: lounger; tumbona; chaise longue; sdraio; Liegestuhl
mesa | is: móvel | fam: mesário | tr: table; mesa; table; tavolo, tavola; Tisch
escrivaninha, secretária, mesa de estudo | is: mesa | tr: desk; escritorio; bureau; scrivania; Schreibtisch
criado-mudo, mesa de cabeceira, mesinha de cabeceira | is: mesa | tr: nightstand, bedside table; mesita de noche; table de chevet; comodino; Nachttisch
mesa de centro, mesinha de centro | is: mesa | tr: coffee table; mesa de centro; table basse; tavolino; Couchtisch
penteadeira, toucador | is: móvel | tr: dressing table; tocador; coiffeuse; toeletta; Schminktisch
aparador | is: móvel | tr: sideboard; aparador; buffet; credenza; Anrichte
balcão | is: móvel | fam: balconista | tr: counter; mostrador; comptoir; bancone; Theke
bancada | is: móvel | tr: countertop, workbench; encimera; établi; piano di lavoro; Werkbank
cama, leito | is: móvel | fam: acamado, camareira | tr: bed; cama; lit; letto; Bett
beliche, cama beliche | is: cama | tr: bunk bed; litera; lits superposés; letto a castello; Etagenbett
berço | is: cama, artigo de bebê | fam: berçário | tr: crib, cradle; cuna; berceau; culla; Wiege
rede | tr: net, hammock; red, hamaca; filet, hamac; rete, amaca; Netz, Hängematte
armário | is: móvel | tr: cupboard, cabinet, closet; armario; armoire, placard; armadio; Schrank
guarda-roupa, guarda-roupas, roupeiro, guarda-fatos, guarda-vestidos | is: armário | tr: wardrobe, closet; ropero; garde-robe; guardaroba; Kleiderschrank
cômoda, camiseiro | is: móvel | tr: dresser, chest of drawers; cómoda; commode; cassettiera; Kommode
estante | is: móvel | tr: bookcase, bookshelf; estantería; étagère; scaffale; Regal
prateleira | is: móvel | tr: shelf; repisa; étagère; mensola; Regalbrett
gaveta | is: parte de móvel | fam: engavetar, gaveteiro | tr: drawer; cajón; tiroir; cassetto; Schublade
~parte de móvel
cristaleira | is: armário | tr: china cabinet; vitrina; vaisselier; cristalliera; Vitrine
sapateira | is: móvel | tr: shoe rack; zapatero; meuble à chaussures; scarpiera; Schuhschrank
rack, raque | is: móvel | tr: TV stand; mueble de televisión; meuble télé; porta TV; Fernsehschrank
cabide, cruzeta | is: utensílio doméstico | fam: cabideiro | tr: hanger; percha; cintre; gruccia; Kleiderbügel
cabideiro, mancebo, bengaleiro | is: móvel | tr: coat rack; perchero; portemanteau; attaccapanni; Kleiderständer
biombo | is: móvel | tr: folding screen; biombo; paravent; paravento; Wandschirm
cabeceira | is: parte de móvel | tr: headboard; cabecero; tête de lit; testiera; Kopfteil
estrado | is: parte de móvel | tr: bed frame; somier; sommier; rete; Lattenrost
vitrine, vitrina, montra | tr: shop window; escaparate; vitrine; vetrina; Schaufenster
mostruário
redoma
estofado | is: móvel
cadeira de escritório, cadeira giratória, cadeira de rodinhas | is: cadeira | tr: office chair; silla de oficina; chaise de bureau; sedia da ufficio; Bürostuhl
cadeira gamer | is: cadeira
cadeira dobrável | is: cadeira
cadeira de dentista | is: cadeira
cadeira de barbeiro | is: cadeira
cadeira de diretor | is: cadeira
cadeira de massagem | is: cadeira
cadeira de banho | is: cadeira (assento)
cadeirão, cadeira de alimentação | is: cadeira
carteira escolar | is: mesa, cadeira, carteira (de sala de aula) | tr: school desk; pupitre; pupitre; banco; Schulbank
carteira (de sala de aula) | is: móvel
bergère | is: poltrona
poltrona reclinável, cadeira do papai | is: poltrona
Trono de Ferro | is: trono
sofá retrátil | is: sofá
sofá de canto | is: sofá
chesterfield | is: sofá
chaise longue, chaise | is: sofá
canapé | is: sofá
récamier | is: sofá
namoradeira | is: sofá
banco de praça, banco de jardim | is: banco | tr: park bench; banco de plaza; banc public; panchina; Parkbank
banco de reservas | is: banco (em sentido amplo)
mesa de jantar | is: mesa | tr: dining table; mesa de comedor; table à manger; tavolo da pranzo; Esstisch
mesa de escritório | is: mesa
mesa de bar | is: mesa
mesa de canto, mesa lateral | is: mesa
mesa de sinuca, mesa de bilhar | is: mesa | tr: pool table; mesa de billar; table de billard; tavolo da biliardo; Billardtisch
mesa de pingue-pongue | is: mesa
mesa de cirurgia | is: mesa
Távola Redonda | is: mesa
cama de casal | is: cama | tr: double bed; cama de matrimonio; lit double; letto matrimoniale; Doppelbett
cama de solteiro | is: cama
cama box | is: cama
cama king, cama king size | is: cama de casal
cama queen | is: cama de casal
cama hospitalar, cama de hospital | is: cama
bicama | is: cama
treliche | is: cama
catre | is: cama
futon | is: cama, colchão
moisés | is: berço
rede de dormir, rede de descanso | is: rede | tr: hammock; hamaca; hamac; amaca; Hängematte
closet | is: guarda-roupa | tr: walk-in closet; vestidor; dressing; cabina armadio; Ankleidezimmer
armário embutido | is: armário
armário de cozinha | is: armário
guarda-louça | is: armário
paneleiro | is: armário
bufê, buffet | is: aparador
gaveteiro | is: móvel
escaninho | is: armário
arquivo, ficheiro | is: armário | tr: filing cabinet; archivador; classeur; schedario; Aktenschrank
gôndola (de loja) | is: estante
nicho | is: prateleira
divisória
encosto, espaldar | is: parte de móvel
pedestal | is: suporte, base (suporte) | tr: pedestal; pedestal; piédestal; piedistallo; Sockel
base (suporte) | is: suporte
suporte | tr: stand, holder; soporte; support; supporto; Halter
# Bedding and bath
roupa de cama, jogo de cama | tr: bedding, bed linen; ropa de cama; literie; biancheria da letto; Bettwäsche
colchão | fam: colchonete, acolchoado | tr: mattress; colchón; matelas; materasso; Matratze
colchonete | is: colchão | tr: mat; colchoneta; matelas de sol; materassino; Matte
travesseiro, almofada de dormir | is: roupa de cama | tr: pillow; almohada; oreiller; cuscino, guanciale; Kopfkissen
almofada, coxim | is: decoração (da casa) | tr: cushion, pillow; cojín; coussin; cuscino; Kissen
lençol | is: roupa de cama | tr: sheet, bedsheet; sábana; drap; lenzuolo; Laken
fronha | is: roupa de cama | tr: pillowcase; funda; taie; federa; Kissenbezug
cobertor, coberta | is: roupa de cama | fam: cobrir | tr: blanket; frazada, cobija; couverture; coperta; Decke
edredom, edredão, acolchoado | is: cobertor | tr: duvet, comforter; edredón; couette; piumone; Bettdecke
manta | is: cobertor | tr: blanket, throw; manta; plaid; coperta; Wolldecke
manta (em sentido amplo)
colcha, cobre-leito | is: roupa de cama | tr: bedspread, quilt; colcha; couvre-lit; copriletto; Tagesdecke
mosquiteiro, cortinado | tr: mosquito net; mosquitero; moustiquaire; zanzariera; Moskitonetz
toalha | fam: toalheiro, atoalhado | tr: towel; toalla; serviette; asciugamano; Handtuch
toalha de mesa | is: toalha | tr: tablecloth; mantel; nappe; tovaglia; Tischdecke
toalha de banho | is: toalha | tr: bath towel; toalla de baño; serviette de bain; telo da bagno; Badetuch
toalha de rosto | is: toalha
toalha de praia | is: toalha
toalha de mão, toalha de lavabo | is: toalha
toalheiro, porta-toalhas
colchão inflável, colchão de ar | is: colchão | tr: air mattress; colchón inflable; matelas gonflable; materasso gonfiabile; Luftmatratze
colchão de molas | is: colchão
colchão d'água | is: colchão
colchão ortopédico | is: colchão
colcha de retalhos | is: colcha
lençol de elástico | is: lençol
cobertor elétrico | is: cobertor
travesseiro de pescoço | is: travesseiro | not: roupa de cama
dossel | is: parte de móvel
enxoval
# Decoration
enfeite, ornamento, adorno, decoração | is: decoração (da casa) | fam: enfeitar | tr: ornament, decoration; adorno; ornement; ornamento; Verzierung
decoração (da casa), ~objeto de decoração, ~artigo de decoração, ~objeto decorativo
tapete | is: decoração (da casa) | fam: tapeçaria, tapeceiro | tr: rug, carpet; alfombra; tapis; tappeto; Teppich
tapete (em sentido amplo)
carpete, alcatifa | is: tapete | tr: carpet; moqueta; moquette; moquette; Teppichboden
capacho, tapete de porta | is: tapete | tr: doormat; felpudo; paillasson; zerbino; Fußmatte
cortina | is: decoração (da casa) | fam: cortinado, descortinar | tr: curtain; cortina; rideau; tenda; Vorhang, Gardine
persiana, estore | is: cortina | tr: blinds; persiana; store; tapparella; Jalousie
veneziana (persiana) | is: persiana
espelho | fam: espelhar | tr: mirror; espejo; miroir; specchio; Spiegel
vaso | is: recipiente, decoração (da casa) | tr: vase, pot; florero, maceta; vase; vaso; Vase
porta-retrato, porta-retratos | is: enfeite, moldura | tr: picture frame; portarretratos; cadre photo; portafoto; Bilderrahmen
moldura | fam: emoldurar | tr: frame; marco; cadre; cornice; Rahmen
papel de parede | is: papel, revestimento, decoração (da casa) | tr: wallpaper; papel pintado; papier peint; carta da parati; Tapete
bibelô | is: enfeite | tr: trinket; figurita; bibelot; soprammobile; Nippes
aquário | is: recipiente, decoração (da casa) | tr: aquarium, fish tank; acuario, pecera; aquarium; acquario; Aquarium
globo de neve | is: enfeite, globo (esfera) | tr: snow globe; bola de nieve; boule à neige; palla di neve; Schneekugel
globo (esfera)
buquê, ramalhete, bouquet, ramo de flores, buquê de flores | tr: bouquet; ramo; bouquet; mazzo; Blumenstrauß
ímã, íman, magneto | fam: imantar | tr: magnet; imán; aimant; calamita; Magnet
chaveiro, porta-chaves | is: acessório | tr: keychain; llavero; porte-clés; portachiavi; Schlüsselanhänger
suvenir, souvenir, lembrancinha, lembrança, recordação | tr: souvenir; recuerdo; souvenir; ricordo; Andenken
tapete persa | is: tapete
tapete vermelho | is: tapete | tr: red carpet; alfombra roja; tapis rouge; tappeto rosso; roter Teppich
passadeira | is: tapete
tapeçaria | is: enfeite
blecaute, blackout | is: cortina
varão
espelho de bolso | is: espelho
espelho mágico | is: espelho, objeto mágico
vaso de flores, vaso de planta, jarra de flores | is: vaso, enfeite | tr: flowerpot; maceta; pot de fleurs; vaso da fiori; Blumentopf
cachepô | is: vaso
xaxim | is: vaso
floreira | is: vaso
ânfora | is: vaso
terrário | is: recipiente
ímã de geladeira | is: ímã, enfeite | tr: fridge magnet; imán de nevera; aimant de frigo; calamita; Kühlschrankmagnet
eletroímã | is: ímã
pinguim de geladeira | is: bibelô
anão de jardim, gnomo de jardim | is: enfeite, estátua | tr: garden gnome; enano de jardín; nain de jardin; nano da giardino; Gartenzwerg
sino dos ventos, mensageiro dos ventos | is: enfeite
filtro dos sonhos, apanhador de sonhos | is: enfeite, amuleto | tr: dreamcatcher; atrapasueños; attrape-rêves; acchiappasogni; Traumfänger
móbile | is: enfeite
arranjo de flores, arranjo | is: enfeite
centro de mesa | is: enfeite
mandala | is: enfeite
carranca | is: escultura, decoração (da casa)
# Lighting
lâmpada | is: fonte de luz | fam: lamparina, lampião | tr: light bulb, bulb, lamp; bombilla; ampoule; lampadina; Glühbirne
~fonte de luz, iluminação
luminária, candeeiro | is: fonte de luz | tr: lamp; lámpara; lampe, luminaire; lampada; Lampe, Leuchte
luminária (decorativa), candeeiro | is: luminária, decoração (da casa)
abajur, abat-jour, quebra-luz, abajour, candeeiro de mesa | is: decoração (da casa), luminária (decorativa) | tr: lamp, lampshade; lámpara; abat-jour; paralume; Lampenschirm
lustre | is: decoração (da casa), luminária (decorativa) | tr: chandelier; araña; lustre; lampadario; Kronleuchter
lanterna, farolete | is: equipamento de camping, fonte de luz | fam: lanterninha | tr: flashlight, torch, lantern; linterna; lampe de poche; torcia; Taschenlampe, Laterne
lampião | is: luminária, lanterna (de chama) | tr: lantern; farol; lanterne; lanterna; Laterne
lanterna (de chama) | is: fonte de luz
lamparina, candeia | is: luminária, lanterna (de chama) | tr: oil lamp; candil; lampe à huile; lucerna; Öllampe
vela | is: fonte de luz | fam: velar | tr: candle; vela; bougie; candela; Kerze
castiçal, porta-velas | is: decoração (da casa) | tr: candlestick; candelero; bougeoir; candeliere; Kerzenhalter
candelabro | is: castiçal | tr: candelabrum; candelabro; candélabre; candelabro; Armleuchter
tocha, archote, facho | is: fonte de luz | tr: torch; antorcha; torche; fiaccola; Fackel
holofote, refletor | is: luminária | tr: spotlight; foco; projecteur; riflettore; Scheinwerfer
pavio | tr: wick; mecha; mèche; stoppino; Docht
lâmpada de LED, LED | is: lâmpada
lâmpada fluorescente | is: lâmpada
lâmpada incandescente | is: lâmpada
lâmpada halógena | is: lâmpada
dicroica | is: lâmpada
neon, néon | is: lâmpada
luz negra | is: lâmpada
lâmpada de lava | is: luminária (decorativa)
arandela | is: luminária (decorativa)
plafon | is: luminária (decorativa)
spot | is: luminária
pendente | is: luminária (decorativa)
ring light | is: luminária
lanterna de cabeça | is: lanterna
vela de aniversário | is: vela
vela aromática, vela perfumada | is: vela, decoração (da casa)
vela de sete dias | is: vela
círio | is: vela
menorá | is: candelabro
tocha olímpica | is: tocha | tr: Olympic torch; antorcha olímpica; torche olympique; torcia olimpica; olympische Fackel
pira, pira olímpica
soquete, bocal | is: peça, material elétrico
# Art
obra de arte | tr: artwork; obra de arte; œuvre d'art; opera d'arte; Kunstwerk
quadro (painel) | fam: enquadrar | tr: picture, painting, board; cuadro; tableau; quadro; Bild, Gemälde
pintura, quadro | is: obra de arte | fam: pintar, pintor | tr: painting; pintura; peinture; dipinto; Gemälde
pintura (decorativa), quadro | is: pintura, decoração (da casa)
escultura | is: obra de arte | fam: esculpir, escultor | tr: sculpture; escultura; sculpture; scultura; Skulptur
escultura (decorativa) | is: escultura, decoração (da casa)
baixo-relevo | is: escultura
alto-relevo | is: escultura
estátua | is: escultura | fam: estatueta | tr: statue; estatua; statue; statua; Statue
estátua (decorativa) | is: estátua, decoração (da casa)
estatueta | is: estátua | tr: statuette, figurine; estatuilla; statuette; statuetta; Statuette
estatueta (decorativa) | is: estatueta, enfeite
busto | is: estátua, decoração (da casa) | tr: bust; busto; buste; busto; Büste
fotografia, foto, retrato | fam: fotógrafo, fotografar | tr: photo, photograph, picture; fotografía; photographie; fotografia; Foto
desenho | fam: desenhar, desenhista | tr: drawing; dibujo; dessin; disegno; Zeichnung
mosaico | is: obra de arte | tr: mosaic; mosaico; mosaïque; mosaico; Mosaik
vitral | is: obra de arte, janela | tr: stained glass; vidriera; vitrail; vetrata; Glasmalerei
origami, dobradura | tr: origami; papiroflexia; origami; origami; Origami
cavalete | is: suporte | tr: easel; caballete; chevalet; cavalletto; Staffelei
paleta, godê | tr: palette; paleta; palette; tavolozza; Palette
totem | is: escultura | tr: totem pole; tótem; totem; totem; Totem
gárgula | is: escultura | tr: gargoyle; gárgola; gargouille; doccione; Wasserspeier
manequim | is: boneco (figura) | tr: mannequin, dummy; maniquí; mannequin; manichino; Schaufensterpuppe
maquete, maqueta | is: miniatura | tr: scale model; maqueta; maquette; plastico; Modell
miniatura | tr: miniature; miniatura; miniature; miniatura; Miniatur
Mona Lisa, Monalisa, Gioconda, La Gioconda | is: pintura | tr: ; ; Joconde; ;
Abaporu | is: pintura
Guernica | is: pintura
O Grito | is: pintura
A Noite Estrelada, Noite Estrelada | is: pintura
A Última Ceia, Última Ceia, Santa Ceia | is: pintura
Os Girassóis | is: pintura
Moça com Brinco de Pérola | is: pintura
O Nascimento de Vênus | is: pintura
A Persistência da Memória | is: pintura
A Criação de Adão | is: afresco
As Meninas | is: pintura
Os Retirantes | is: pintura
Homem Vitruviano | is: desenho, obra de arte
Davi de Michelangelo | is: estátua
Vênus de Milo | is: estátua
Pietà | is: estátua
O Pensador | is: estátua
moai | is: estátua
afresco | is: pintura
natureza-morta | is: pintura, decoração (da casa)
autorretrato | is: pintura
pintura a óleo | is: pintura, decoração (da casa)
pintura rupestre | is: obra de arte
gravura | is: obra de arte
xilogravura | is: gravura
litografia | is: gravura
caricatura | is: desenho | tr: caricature; caricatura; caricature; caricatura; Karikatur
charge | is: desenho
croqui, esboço | is: desenho
diagrama | is: desenho
logotipo, logomarca, logo, logótipo
holograma
ilustração | is: desenho
selfie | is: fotografia
foto 3x4, foto três por quatro | is: fotografia
tela de pintura | is: quadro (painel)
# Particular furnishings and works
cama de campanha, cama dobrável | is: cama
cama de pregos | is: cama
cama de dossel | is: cama
berço portátil | is: berço
cadeira de plástico | is: cadeira
cadeira de madeira | is: cadeira
cadeira Eames | is: cadeira
mocho | is: banqueta
genuflexório | is: móvel, objeto religioso
mesa de reunião | is: mesa
mesa de piquenique | is: mesa
mesa dobrável | is: mesa
mesa de computador | is: escrivaninha
arara de roupas, arara | is: móvel
revisteiro, porta-revistas | is: móvel
armário de banheiro | is: armário
guarda-volumes | is: armário
estante de livros | is: estante
chapeleira | is: móvel
carrinho de chá | is: móvel, carrinho
cortina de banheiro, cortina de box | is: cortina
tapete de banheiro | is: tapete
kilim | is: tapete
caminho de mesa | is: toalha de mesa
saia de cama | is: roupa de cama
protetor de colchão | is: roupa de cama
espelho de corpo inteiro | is: espelho
espelho de aumento | is: espelho
flor artificial, flor de plástico | is: enfeite
gato da sorte, maneki-neko | is: enfeite, amuleto
macramê | is: enfeite
peso de porta
luminária de mesa | is: luminária (decorativa)
luz de emergência | is: luminária
estroboscópio, estrobo | is: luminária
fita de LED | is: lâmpada, fita
estátua de cera, boneco de cera | is: estátua
escultura de gelo | is: escultura
Discóbolo | is: estátua
Vitória de Samotrácia | is: estátua
Cristo Redentor | is: estátua
Estátua da Liberdade | is: estátua
esfinge | is: estátua
O Beijo | is: pintura
Operários | is: pintura
A Ronda Noturna | is: pintura
serigrafia | is: gravura
colagem | is: obra de arte
cartum | is: desenho
tirinha | is: desenho
retrato falado | is: desenho
planta baixa | is: desenho
artesanato | fam: artesão, artesanal | tr: handicraft; artesanía; artisanat; artigianato; Kunsthandwerk
crochê, croché | is: artesanato | fam: crocheteira | tr: crochet; ganchillo; crochet; uncinetto; Häkelarbeit
tricô, tricot | is: artesanato | fam: tricotar | tr: knitting; punto; tricot; maglia; Strickarbeit
# Other furnishings and works
cadeira de jantar | is: cadeira
cadeira de ferro | is: cadeira
cadeira de vime | is: cadeira
cadeira de bar | is: cadeira
cadeira de jardim | is: cadeira
mesa de cozinha | is: mesa
mesa de vidro | is: mesa
mesa de madeira | is: mesa
mesa redonda | is: mesa
mesa de jogo | is: mesa
mesa de desenho | is: mesa
console (móvel) | is: mesa
sofá de couro | is: sofá
sofá modular | is: sofá
sofá de dois lugares | is: sofá
banco de igreja | is: banco
banco de madeira | is: banco
banco de carro, banco do carro | is: assento, peça de carro, banco (de veículo)
poltrona de avião | is: assento, poltrona (de passageiro ou de plateia)
poltrona de cinema | is: assento, poltrona (de passageiro ou de plateia)
cama redonda | is: cama
cama de viúva | is: cama
cama de cachorro | is: cama
armário de aço | is: armário
armário de remédios | is: armário
armário de vestiário, cacifo | is: armário
bar (móvel) | is: móvel
tribuna | is: móvel
espelho de mão | is: espelho
espelho de banheiro | is: espelho
espelho de parede | is: espelho
vaso de barro | is: vaso
vaso chinês | is: vaso
vaso de cerâmica | is: vaso
manta de sofá | is: manta (em sentido amplo), decoração (da casa)
luminária de chão | is: luminária (decorativa)
luminária de teto | is: luminária (decorativa)
lanterna chinesa | is: lanterna (luminária ou sinal), luminária (decorativa)
lanterna (luminária ou sinal)
lanterna japonesa | is: lanterna (luminária ou sinal), luminária (decorativa)
O Jardim das Delícias | is: pintura
Independência ou Morte | is: pintura
As Ninfeias | is: pintura
Impressão Nascer do Sol | is: pintura
A Liberdade Guiando o Povo | is: pintura
A Escola de Atenas | is: pintura
Gótico Americano | is: pintura
A Negra | is: pintura
Antropofagia | is: pintura
retrato (pintura) | is: pintura, decoração (da casa)
aquarela (pintura) | is: pintura, decoração (da casa)
tela (pintura) | is: pintura, decoração (da casa)
grafite (arte), graffiti | is: obra de arte
painel de azulejos | is: obra de arte
obra-prima | is: obra de arte
Moisés de Michelangelo | is: estátua
Manneken Pis | is: estátua
Colosso de Rodes | is: estátua
Borba Gato | is: estátua
estátua equestre | is: estátua
réplica
