format: 1
# Containers, packaging, bags and luggage.
[objeto]
recipiente, vasilhame, receptáculo | tr: container; recipiente; récipient; contenitore; Behälter
embalagem, invólucro | fam: embalar | tr: packaging; envase, embalaje; emballage; imballaggio; Verpackung
garrafa | is: recipiente | fam: engarrafar, garrafão | tr: bottle; botella; bouteille; bottiglia; Flasche
garrafa (embalagem) | is: garrafa, embalagem
garrafa térmica, termo | is: garrafa, utensílio de cozinha | tr: thermos; termo; thermos; termos; Thermoskanne
garrafão | is: garrafa (embalagem) | tr: demijohn; garrafón; bonbonne; damigiana; Korbflasche
galão | is: recipiente | tr: gallon, jerrycan; bidón; bidon; tanica; Kanister
cantil | is: garrafa, equipamento de camping | tr: canteen, flask; cantimplora; gourde; borraccia; Feldflasche
lata, latinha | is: recipiente, embalagem | fam: enlatado, lataria | tr: can, tin; lata; canette; lattina; Dose
pote, boião | is: recipiente, embalagem | tr: jar, pot; tarro, bote; pot; barattolo; Topf
pote (de cozinha) | is: pote, vasilha
vasilha | is: recipiente, utensílio de cozinha | tr: vessel, bowl; vasija; récipient; recipiente; Gefäß
frasco | is: recipiente, embalagem | tr: flask, vial; frasco; flacon; flacone; Fläschchen
caixa | is: recipiente | fam: caixote, encaixotar, caixão | tr: box; caja; boîte; scatola; Kiste, Schachtel
caixa (embalagem) | is: caixa, embalagem
caixote | is: caixa, embalagem | tr: crate; cajón; caisse; cassa; Kiste
baú, arca | is: caixa, móvel | tr: chest, trunk; baúl; coffre, malle; baule; Truhe
cofre, caixa-forte | is: recipiente | tr: safe, vault; caja fuerte; coffre-fort; cassaforte; Tresor
cofrinho, mealheiro, porquinho | is: cofre | tr: piggy bank; hucha, alcancía; tirelire; salvadanaio; Sparschwein
balde | is: recipiente, utensílio doméstico | tr: bucket, pail; cubo; seau; secchio; Eimer
balde (de faxina) | is: balde, produto de limpeza
bacia, alguidar | is: recipiente, utensílio doméstico | tr: basin; palangana; bassine; bacinella; Schüssel
barril, barrica, tonel | is: recipiente | tr: barrel, keg; barril; tonneau; botte, barile; Fass
cesta, cesto, balaio | is: recipiente | fam: cestaria, cestinha | tr: basket; canasta; panier; cestino; Korb
cesta (em sentido amplo)
saco | is: recipiente, embalagem | fam: sacola, ensacar | tr: bag, sack; bolsa; sac; sacco; Sack, Beutel
saco (em sentido amplo)
sacola | is: saco | fam: sacoleiro, sacolão | tr: bag; bolsa; sac; sacchetto; Tüte
saco de lixo | is: saco | tr: garbage bag; bolsa de basura; sac poubelle; sacco della spazzatura; Müllsack
pacote, embrulho | is: embalagem | fam: empacotar | tr: package, parcel; paquete; paquet, colis; pacco; Paket
marmita, marmiteira | is: recipiente, vasilha | fam: marmitex | tr: lunch box; fiambrera; gamelle; gavetta; Henkelmann
lancheira, merendeira | is: recipiente, material escolar | not: artigo de papelaria | fam: lanche | tr: lunchbox; lonchera; boîte à goûter; portamerenda; Brotdose
lixeira, lata de lixo, cesto de lixo, caixote do lixo, balde de lixo, balde do lixo, cesta de lixo | is: recipiente, utensílio doméstico | tr: trash can, bin; papelera, basurero; poubelle; pattumiera; Mülleimer
lixo | fam: lixeira, lixeiro, lixão | tr: trash, garbage, rubbish; basura; ordures; spazzatura; Müll
caçamba | is: recipiente | tr: dumpster, skip; contenedor; benne; cassone; Mulde
contêiner, container, contentor | is: recipiente | tr: container; contenedor; conteneur; container; Container
tubo | fam: tubulação, tubular, entubar | tr: tube; tubo; tube; tubo; Röhre
bisnaga | is: embalagem, tubo | tr: tube; tubo; tube; tubetto; Tube
spray, aerossol | tr: spray; aerosol; aérosol; bomboletta; Sprühdose
spray (lata), aerossol | is: spray, embalagem
borrifador, pulverizador | is: recipiente | tr: sprayer; pulverizador; vaporisateur; spruzzino; Zerstäuber
urna | is: recipiente | tr: urn, ballot box; urna; urne; urna; Urne
urna (em sentido amplo)
urna eletrônica | is: aparelho eletrônico, urna (em sentido amplo) | tr: voting machine; urna electrónica; machine à voter; urna elettronica; Wahlcomputer
caixa térmica, cooler, geleira | is: caixa | tr: cooler; nevera portátil; glacière; borsa frigo; Kühlbox
plástico-bolha | is: plástico, embalagem | tr: bubble wrap; plástico de burbujas; papier bulle; pluriball; Luftpolsterfolie
rótulo | is: etiqueta | fam: rotular | tr: label; etiqueta; étiquette; etichetta; Etikett
alça | tr: handle, strap; asa; anse; manico; Henkel
rolo | fam: enrolar, rolar | tr: roll, roller; rollo; rouleau; rotolo; Rolle
garrafa PET, PET, garrafa de plástico | is: garrafa (embalagem) | tr: plastic bottle; botella de plástico; bouteille en plastique; bottiglia di plastica; Plastikflasche
garrafa de água, garrafinha de água | is: garrafa
garrafa de vinho | is: garrafa (embalagem)
long neck | is: garrafa (embalagem)
squeeze | is: garrafa
tupperware, tapuer, tapauer | is: pote, vasilha
pote de sorvete | is: pote
porta-temperos | is: pote | not: embalagem
ampola | is: frasco
caixa de papelão | is: caixa, embalagem | tr: cardboard box; caja de cartón; carton; scatolone; Pappkarton
caixa de sapato, caixa de sapatos | is: caixa, embalagem
caixa de fósforos, caixa de fósforo | is: caixa, embalagem | tr: matchbox; caja de cerillas; boîte d'allumettes; scatola di fiammiferi; Streichholzschachtel
caixa de ferramentas | is: caixa | tr: toolbox; caja de herramientas; boîte à outils; cassetta degli attrezzi; Werkzeugkasten
caixa de presente | is: caixa, embalagem
caixa de areia | is: caixa
caixa de isopor | is: caixa térmica, embalagem
caixa longa vida, Tetra Pak | is: caixa, embalagem
engradado | is: caixote
porta-joias, caixa de joias | is: caixa | tr: jewelry box; joyero; boîte à bijoux; portagioie; Schmuckkästchen
baú do tesouro | is: baú | not: móvel | tr: treasure chest; cofre del tesoro; coffre au trésor; forziere; Schatztruhe
balde de gelo | is: balde
tina | is: recipiente
cuba | is: recipiente
cabaça | is: recipiente
odre | is: recipiente
cântaro | is: jarra | not: utensílio de cozinha
latão | is: lata
cesta de piquenique | is: cesta
cesto de roupa | is: cesta
samburá | is: cesta
saco plástico | is: saco | tr: plastic bag; bolsa de plástico; sac plastique; sacchetto di plastica; Plastiktüte
saco de papel | is: saco
saca | is: saco
sacola plástica | is: sacola, saco plástico
ecobag, sacola retornável | is: sacola
sachê | is: embalagem
blister, cartela | is: embalagem
fardo | is: pacote
encomenda | is: pacote
quentinha, marmitex | is: marmita | not: utensílio de cozinha, utensílio doméstico
cápsula | tr: capsule; cápsula; capsule; capsula; Kapsel
refil
lacre
palete, pallet
reservatório | is: recipiente
cilindro | is: recipiente
gargalo
# Bags
bolsa | is: acessório | fam: bolso, embolsar | tr: bag, purse, handbag; bolso; sac; borsa; Tasche, Handtasche
bolsa (em sentido amplo)
mochila | is: bolsa | fam: mochileiro, mochilão | tr: backpack, rucksack; mochila; sac à dos; zaino; Rucksack
mochila (de viagem) | is: mochila, bagagem
mochila (de escola) | is: mochila, material escolar
mala, mala de viagem | is: bagagem | fam: maleta, malote, maleiro | tr: suitcase; maleta, valija; valise; valigia; Koffer
bagagem | fam: bagageiro | tr: luggage, baggage; equipaje; bagage; bagaglio; Gepäck
maleta, valise | is: mala | tr: briefcase; maletín; mallette; valigetta; Aktenkoffer
carteira, carteira de dinheiro, porta-notas | is: acessório | fam: carteirista | tr: wallet; billetera, cartera; portefeuille; portafoglio; Brieftasche, Geldbeutel
pochete, bolsa de cintura | is: bolsa | tr: fanny pack; riñonera; sac banane; marsupio; Gürteltasche
nécessaire | is: bolsa | tr: toiletry bag; neceser; trousse de toilette; beauty case; Kulturbeutel
porta-moedas, moedeiro, niqueleira | is: carteira | tr: coin purse; monedero; porte-monnaie; portamonete; Geldbörse
mala de rodinhas | is: mala
mala de mão, bagagem de mão | is: mala
frasqueira | is: maleta
malote | is: bolsa (em sentido amplo)
clutch, bolsa de mão | is: bolsa
bolsa a tiracolo, bolsa transversal | is: bolsa
bolsa de praia | is: bolsa
bolsa térmica | is: bolsa
bolsa de maternidade | is: bolsa
Birkin | is: bolsa
Louis Vuitton | is: bolsa
alforje | is: bolsa
embornal, bornal | is: bolsa
capanga | is: bolsa
doleira | is: pochete
mochilão, mochila cargueira | is: mochila
trouxa | is: bagagem
porta-cartões | is: carteira
# Particular containers
garrafa de vidro | is: garrafa (embalagem)
garrafa de cerveja | is: garrafa (embalagem)
garrafa de champanhe | is: garrafa
growler | is: garrafa
lata de cerveja | is: lata
lata de refrigerante | is: lata
lata de tinta | is: lata
lata de sardinha | is: lata
pote de vidro | is: pote
pote de biscoito | is: pote
vidro de perfume, frasco de perfume | is: frasco, vidro (frasco)
caixa de ovos | is: caixa, embalagem
caixa de leite | is: caixa, embalagem
caixa de pizza | is: caixa, embalagem
caixa de costura | is: caixa
caixa organizadora | is: caixa
caixa de bombons | is: caixa, embalagem
caixa-surpresa | is: caixa, brinquedo
porta-óculos, estojo de óculos | is: recipiente
porta-comprimidos | is: recipiente
barril de chope | is: barril
dorna | is: barril
saco de pão | is: saco
saco de areia | is: saco
ziploc | is: saco plástico
cesta básica | is: cesta
cesta de Natal | is: cesta
jacá | is: cesta
masseira | is: recipiente
escarradeira | is: recipiente
cadinho | is: recipiente, material de laboratório
lixeira seletiva | is: lixeira
bolsa de couro | is: bolsa
bolsa de academia | is: bolsa
bolsa carteiro | is: bolsa
mochila de rodinhas | is: mochila (de escola)
mochila escolar | is: mochila (de escola)
pasta executiva, maleta 007 | is: maleta, pasta (de executivo)
pasta (de executivo) | is: bolsa
Samsonite | is: mala
# Other containers
vidro (frasco) | is: frasco
tambor (recipiente) | is: recipiente
pipa (barril) | is: barril
bombona | is: recipiente
bidão | is: recipiente
selha | is: recipiente
papeleira | is: recipiente
porta-treco | is: recipiente
porta-objetos | is: recipiente
tabaqueira | is: recipiente
saquinho de chá | is: saco
saco de cimento | is: saco
saco de estopa | is: saco
sacola de feira | is: sacola
sacola de papel | is: sacola
sacola de supermercado | is: sacola
cesta de café da manhã | is: cesta
cesta de frutas | is: cesta
cesto de pão | is: cesta
cabaz | is: cesta
caixa de madeira | is: caixa
caixa de remédio | is: caixa
caixa de brinquedos | is: caixa
bolsa de ombro | is: bolsa
bolsa de palha | is: bolsa
bolsa de viagem | is: bolsa
bolsa de festa | is: bolsa
tote bag | is: bolsa
cofre de banco | is: cofre
cofre eletrônico | is: cofre
garrafa de refrigerante | is: garrafa (embalagem)
garrafa de leite | is: garrafa (embalagem)
