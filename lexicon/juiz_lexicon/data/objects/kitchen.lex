format: 1
# Kitchen utensils, cookware and tableware.
[objeto]
utensílio, apetrecho | tr: utensil; utensilio; ustensile; utensile; Utensil
utensílio de cozinha | is: utensílio doméstico | tr: kitchen utensil, kitchenware; utensilio de cocina; ustensile de cuisine; utensile da cucina; Küchengerät
utensílio doméstico, utilidade doméstica | is: utensílio | tr: household utensil; utensilio doméstico; ustensile de ménage; utensile domestico; Haushaltsgerät
# Cutlery
talher | is: utensílio de cozinha | tr: cutlery, silverware; cubierto; couvert; posata; Besteck
garfo | is: talher | fam: garfada | tr: fork; tenedor; fourchette; forchetta; Gabel
faca | is: objeto cortante | fam: facada, esfaquear, faqueiro, facão | tr: knife; cuchillo; couteau; coltello; Messer
faca (talher) | is: faca, talher
faca (arma) | is: faca, arma branca
colher | is: talher | fam: colherada | tr: spoon; cuchara; cuillère; cucchiaio; Löffel
colher de pau | is: colher | tr: wooden spoon; cuchara de palo; cuillère en bois; cucchiaio di legno; Kochlöffel
concha, concha de sopa, concha de feijão | is: talher | tr: ladle, shell; cucharón; louche; mestolo; Schöpfkelle
escumadeira, espumadeira | is: utensílio de cozinha | tr: skimmer; espumadera; écumoire; schiumarola; Schaumlöffel
espátula | tr: spatula; espátula; spatule; spatola; Spachtel
espátula (de pedreiro) | is: espátula, ferramenta
espátula (de cozinha) | is: espátula, utensílio de cozinha
hashi, pauzinhos, fachi, palitinho japonês | is: talher | tr: chopsticks; palillos; baguettes; bacchette; Essstäbchen
cutelo | is: faca (arma), utensílio de cozinha | fam: cutelaria | tr: cleaver; hachuela; couperet; mannaia; Hackbeil
faqueiro | is: talher
colher de sopa | is: colher | tr: tablespoon; cuchara sopera; cuillère à soupe; cucchiaio; Esslöffel
colher de chá | is: colher | tr: teaspoon; cucharita; cuillère à thé; cucchiaino; Teelöffel
colher de café | is: colher
colher de sobremesa | is: colher
colher de sorvete, boleador | is: colher
garfo de sobremesa | is: garfo
garfo de churrasco | is: garfo
faca de pão | is: faca (talher)
faca de serra | is: faca (talher)
faca de cozinha, faca de chef | is: faca (talher)
faca de manteiga | is: faca (talher)
faca de churrasco | is: faca (talher)
faca elétrica | is: faca, utensílio de cozinha, eletrodoméstico
faca de caça | is: faca (arma)
peixeira | is: faca (arma), utensílio de cozinha
Ginsu | is: faca (talher)
# Dishes and glasses
louça, loiça | is: utensílio de cozinha | tr: dishes, crockery; vajilla; vaisselle; stoviglie; Geschirr
prato | is: louça | fam: pratada | tr: plate, dish; plato; assiette; piatto; Teller
prato (em sentido amplo) | is: utensílio de cozinha
pires | is: prato | tr: saucer; platillo; soucoupe; piattino; Untertasse
copo | is: louça, recipiente | tr: glass, cup; vaso; verre; bicchiere; Glas, Becher
copo (em sentido amplo) | is: recipiente, utensílio de cozinha
xícara, chávena | is: louça, recipiente | tr: cup, teacup; taza; tasse; tazza; Tasse
caneca, caneco | is: louça, recipiente | tr: mug; taza, jarro; chope; tazza, boccale; Becher, Krug
canecão (caneca grande) | is: caneca
taça | is: copo | tr: glass, goblet, cup; copa; coupe; calice, coppa; Kelch, Pokal
taça (em sentido amplo) | is: copo (em sentido amplo)
cálice | is: taça | tr: chalice; cáliz; calice; calice; Kelch
cálice (em sentido amplo) | is: taça (em sentido amplo)
tigela, cumbuca, bowl, malga | is: louça, recipiente, vasilha | tr: bowl; cuenco, tazón; bol; ciotola; Schüssel
tigela (em sentido amplo) | is: vasilha
travessa | is: louça, recipiente, vasilha | tr: platter; fuente; plat; piatto da portata; Servierplatte
bandeja | is: utensílio de cozinha | fam: bandejão | tr: tray; bandeja; plateau; vassoio; Tablett
jarra, jarro | is: recipiente, utensílio de cozinha | tr: jug, pitcher; jarra; cruche, carafe; brocca; Krug
bule | is: louça, recipiente | tr: teapot, coffee pot; tetera; théière; teiera; Kanne
açucareiro | is: louça, recipiente | tr: sugar bowl; azucarero; sucrier; zuccheriera; Zuckerdose
saleiro | is: utensílio de cozinha, recipiente | fam: sal | tr: salt shaker; salero; salière; saliera; Salzstreuer
paliteiro | is: utensílio de cozinha, recipiente | tr: toothpick holder; palillero; porte-cure-dents; portastuzzicadenti; Zahnstocherhalter
fruteira | is: recipiente, utensílio de cozinha | tr: fruit bowl; frutero; corbeille à fruits; fruttiera; Obstschale
manteigueira | is: louça, recipiente | tr: butter dish; mantequera; beurrier; burriera; Butterdose
sopeira, terrina | is: louça, recipiente | tr: tureen; sopera; soupière; zuppiera; Terrine
cuia | is: recipiente, vasilha | tr: gourd; mate; calebasse; zucca; Kalebasse
canudo, canudinho, palhinha | is: utensílio de cozinha, tubo | tr: straw; pajita, popote; paille; cannuccia; Strohhalm
guardanapo | is: utensílio de cozinha | tr: napkin; servilleta; serviette; tovagliolo; Serviette
palito | fam: paliteiro, palitar | tr: stick, toothpick; palillo; bâtonnet; stecchino; Stäbchen
palito de dente, palito de dentes | is: palito | tr: toothpick; mondadientes; cure-dent; stuzzicadenti; Zahnstocher
porta-copos, descanso de copo, bolacha de chope | is: utensílio de cozinha | tr: coaster; posavasos; sous-verre; sottobicchiere; Untersetzer
prato fundo, prato de sopa | is: prato
prato raso | is: prato
prato de sobremesa | is: prato
prato descartável | is: prato (em sentido amplo)
copo americano, copo lagoinha | is: copo
copo descartável, copo de plástico | is: copo (em sentido amplo)
copo de requeijão | is: copo
copo térmico | is: copo | not: louça
copo Stanley | is: copo térmico | not: louça
copo medidor | is: copo
copo de shot, copo de dose | is: copo
tulipa | is: copo
taça de vinho | is: taça
taça de champanhe, flute | is: taça
xícara de chá | is: xícara
xícara de café | is: xícara
caneca de chope | is: caneca
saladeira | is: tigela | tr: salad bowl; ensaladera; saladier; insalatiera; Salatschüssel
ramequim | is: tigela
gamela | is: tigela (em sentido amplo)
molheira | is: louça, recipiente
petisqueira | is: louça
boleira | is: louça
queijeira | is: louça
compoteira | is: louça, recipiente
bomboniere | is: pote | not: embalagem
baixela | is: louça
aparelho de jantar | is: louça
galheteiro | is: utensílio de cozinha
pimenteiro | is: utensílio de cozinha, recipiente
farinheira | is: utensílio de cozinha, recipiente
porta-guardanapo | is: utensílio de cozinha
jogo americano | is: utensílio de cozinha | tr: placemat; mantel individual; set de table; tovaglietta; Platzdeckchen
sousplat | is: utensílio de cozinha
decanter, decantador | is: jarra
moringa, quartinha, bilha | is: recipiente | tr: water jug; botijo; cruche; brocca; Tonkrug
bomba de chimarrão, bombilha | is: canudo
palito de picolé, palito de sorvete | is: palito
# Cookware
panela | is: utensílio de cozinha, recipiente | fam: panelaço, panelada | tr: pot, pan; olla; casserole; pentola; Topf
panela de pressão | is: panela | tr: pressure cooker; olla a presión; autocuiseur; pentola a pressione; Schnellkochtopf
frigideira, sertã | is: panela | fam: frigir | tr: frying pan, skillet; sartén; poêle; padella; Pfanne
caldeirão | is: panela | tr: cauldron; caldero; chaudron; calderone; Kessel
caçarola | is: panela | tr: saucepan; cacerola; casserole; casseruola; Kasserolle
chaleira | is: utensílio de cozinha, recipiente | fam: chá | tr: kettle; hervidor; bouilloire; bollitore; Wasserkessel
leiteira, fervedor, canecão | is: panela | tr: milk pan; lechera; pot à lait; bollilatte; Milchtopf
assadeira | is: forma | fam: assar | tr: baking tray; bandeja de horno; plat à four; teglia; Backblech
forma, fôrma | is: utensílio de cozinha | tr: mould, baking pan; molde; moule; stampo; Backform
grelha | is: utensílio de cozinha | fam: grelhar | tr: grill; parrilla; gril; griglia; Grillrost
churrasqueira | is: utensílio de cozinha | fam: churrasco | tr: barbecue, grill; parrilla, barbacoa; barbecue; griglia; Grill
espeto | is: utensílio de cozinha | fam: espetar | tr: skewer, spit; pincho; broche; spiedo; Spieß
tampa | fam: tampar, destampar, tampão | tr: lid, cap; tapa; couvercle; coperchio; Deckel
wok | is: panela
tacho | is: panela
cuscuzeira, cuscuzeiro | is: panela
pipoqueira | is: panela | tr: popcorn maker; palomitera; machine à pop-corn; macchina per popcorn; Popcornmaschine
panela de barro | is: panela
panela de ferro | is: panela
panela elétrica, panela de arroz | is: panela, eletrodoméstico
panela de fondue | is: panela
paellera | is: panela
omeleteira | is: frigideira
tapioqueira | is: frigideira
bistequeira | is: frigideira
espagueteira | is: panela
refratário, pirex, marinex | is: travessa, assadeira
forma de bolo | is: forma | tr: cake pan; molde de pastel; moule à gâteau; tortiera; Kuchenform
forma de gelo, cuvete | is: forma | tr: ice tray; cubitera; bac à glaçons; vaschetta del ghiaccio; Eiswürfelform
forma de pudim | is: forma
forma de pizza | is: forma
forminha | is: forma
chapa | is: utensílio de cozinha
réchaud | is: utensílio de cozinha
tampinha de garrafa, carica | is: tampa
# Preparing
ralador, ralo de cozinha | is: utensílio de cozinha | fam: ralar | tr: grater; rallador; râpe; grattugia; Reibe
peneira, crivo | is: utensílio de cozinha | fam: peneirar | tr: sieve; tamiz; tamis; setaccio; Sieb
coador, passador | is: utensílio de cozinha, filtro | fam: coar | tr: strainer; colador; passoire; colino; Sieb
escorredor | is: utensílio de cozinha | fam: escorrer | tr: colander, drainer; escurridor; égouttoir; scolapasta; Abtropfsieb
funil | is: utensílio de cozinha | fam: afunilar | tr: funnel; embudo; entonnoir; imbuto; Trichter
abridor | is: utensílio de cozinha | fam: abrir | tr: opener; abridor; ouvre-boîte; apribottiglie; Öffner
abridor de lata, abridor de latas, abre-latas | is: abridor | tr: can opener; abrelatas; ouvre-boîte; apriscatole; Dosenöffner
abridor de garrafa, abridor de garrafas, tira-cápsulas | is: abridor | tr: bottle opener; abrebotellas; décapsuleur; apribottiglie; Flaschenöffner
saca-rolhas, saca-rolha, abridor de vinho | is: abridor | tr: corkscrew; sacacorchos; tire-bouchon; cavatappi; Korkenzieher
rolha | is: tampa | tr: cork; corcho; bouchon; tappo; Korken
rolo de massa, rolo de macarrão, pau de macarrão, rolo da massa, rolo de cozinha, rolo de pastel | is: utensílio de cozinha, rolo | tr: rolling pin; rodillo; rouleau à pâtisserie; mattarello; Nudelholz
tábua de carne, tábua de corte, tábua de cortar, tábua de cozinha | is: utensílio de cozinha, tábua (utensílio) | tr: cutting board; tabla de cortar; planche à découper; tagliere; Schneidebrett
pilão, almofariz | is: utensílio de cozinha | fam: pilar | tr: mortar, pestle; mortero; mortier, pilon; mortaio; Mörser
espremedor | is: utensílio de cozinha | fam: espremer | tr: squeezer, juicer; exprimidor; presse-agrumes; spremiagrumi; Presse
descascador | is: utensílio de cozinha | fam: casca, descascar | tr: peeler; pelador; éplucheur; pelapatate; Schäler
batedor, fouet, batedor de ovos, batedor de claras | is: utensílio de cozinha | tr: whisk; batidor; fouet; frusta; Schneebesen
moedor | is: utensílio de cozinha | fam: moer | tr: grinder; molinillo; moulin; macinino; Mühle
quebra-nozes | is: utensílio de cozinha | tr: nutcracker; cascanueces; casse-noix; schiaccianoci; Nussknacker
coqueteleira | is: utensílio de cozinha, recipiente | tr: shaker; coctelera; shaker; shaker; Cocktailshaker
pegador, pinça de cozinha | is: utensílio de cozinha | tr: tongs; pinzas; pince; pinze; Zange
filtro | fam: filtrar, filtragem | tr: filter; filtro; filtre; filtro; Filter
pano de prato, pano de louça, pano de copa, pano de cozinha, pano da loiça | is: pano, utensílio de cozinha | tr: dish towel; paño de cocina; torchon; strofinaccio; Geschirrtuch
papel-alumínio, papel laminado, folha de alumínio | is: papel, utensílio de cozinha | tr: aluminium foil, tinfoil; papel de aluminio; papier aluminium; stagnola; Alufolie
papel-toalha, toalha de papel, papel de cozinha | is: papel | tr: paper towel; papel de cocina; essuie-tout; carta da cucina; Küchenrolle
plástico-filme, papel-filme, filme plástico, película aderente | is: plástico | tr: cling film; film transparente; film alimentaire; pellicola; Frischhaltefolie
fósforo, palito de fósforo | tr: match; cerilla; allumette; fiammifero; Streichholz
botijão, botijão de gás, bujão, bujão de gás, botija, botija de gás, bilha de gás, garrafa de gás | is: recipiente | tr: gas cylinder; bombona; bouteille de gaz; bombola; Gasflasche
escorredor de macarrão | is: escorredor | tr: colander; escurridor de pasta; passoire; scolapasta; Nudelsieb
escorredor de louça, escorredor de pratos, escorredor de loiça | is: escorredor | tr: dish rack; escurreplatos; égouttoir; scolapiatti; Abtropfgestell
escorredor de arroz | is: escorredor
coador de café, filtro de café | is: coador | tr: coffee filter; filtro de café; filtre à café; filtro da caffè; Kaffeefilter
coador de pano | is: coador
espremedor de laranja, espremedor de frutas | is: espremedor | tr: juicer; exprimidor; presse-agrumes; spremiagrumi; Zitruspresse
espremedor de alho | is: espremedor
espremedor de batata, amassador de batata | is: espremedor
espremedor de limão | is: espremedor
moedor de carne | is: moedor
moedor de café | is: moedor
moedor de pimenta | is: moedor
cortador de pizza | is: utensílio de cozinha, cortador
fatiador, mandolina | is: utensílio de cozinha
amolador, afiador | is: utensílio de cozinha | tr: sharpener; afilador; aiguiseur; affilatoio; Messerschärfer
chaira | is: amolador
pão-duro | is: espátula (de cozinha)
saco de confeitar, manga de confeitar | is: utensílio de cozinha, saco (em sentido amplo)
martelo de carne | is: martelo, utensílio de cozinha
socador | is: utensílio de cozinha
infusor | is: utensílio de cozinha
dosador | is: utensílio de cozinha
descanso de panela | is: utensílio de cozinha
luva térmica, luva de cozinha | is: luva, utensílio de cozinha
acendedor | is: utensílio de cozinha
filtro de água | is: filtro | tr: water filter; filtro de agua; filtre à eau; filtro per l'acqua; Wasserfilter
filtro de barro, talha | is: filtro de água
purificador de água | is: filtro de água, eletrodoméstico
papel-manteiga | is: papel
pegador de macarrão | is: pegador
# Particular utensils
gelo, cubo de gelo, pedra de gelo | fam: gelado, gelar, geladeira | tr: ice; hielo; glace, glaçon; ghiaccio; Eis
prataria | is: utensílio de cozinha
colher medidora | is: colher
colher de arroz | is: colher
colher bailarina | is: colher
garfo de peixe | is: garfo
faca de peixe | is: faca (talher)
faca de mesa | is: faca (talher)
faca de queijo | is: faca (talher)
faca de açougueiro | is: faca (arma), utensílio de cozinha
santoku | is: faca (talher)
pá de bolo, espátula de bolo | is: talher, espátula (de cozinha)
pegador de salada | is: pegador
pegador de gelo | is: pegador
pincel culinário | is: utensílio de cozinha, pincel (em sentido amplo)
cortador de biscoito | is: utensílio de cozinha, cortador
cortador de legumes | is: utensílio de cozinha, cortador
descaroçador | is: utensílio de cozinha
bico de confeitar | is: utensílio de cozinha
maçarico culinário | is: maçarico, utensílio de cozinha
termômetro culinário | is: termômetro (de ambiente), utensílio de cozinha
termômetro (de ambiente) | is: instrumento de medida
centrífuga de salada, secador de salada | is: utensílio de cozinha
máquina de macarrão | is: máquina, utensílio de cozinha
chinois | is: coador
cloche | is: tampa
porta-pão | is: recipiente, utensílio de cozinha
porta-ovos | is: recipiente, utensílio de cozinha
porta-talheres | is: utensílio de cozinha
cremeira | is: louça
meleira | is: louça
prato de porcelana | is: prato
copo de vidro | is: copo
copo de uísque | is: copo
copo de cerveja | is: copo
copo de cristal | is: copo
copo long drink | is: copo
taça de martíni | is: taça
taça de sorvete | is: taça
cuia de chimarrão | is: cuia
guampa | is: cuia
samovar | is: chaleira
panela de pedra | is: panela
panela de alumínio | is: panela
panela antiaderente | is: panela
panela a vapor | is: panela
panquequeira | is: frigideira
tajine | is: panela
forma de fundo removível | is: forma
pedra de pizza | is: utensílio de cozinha
guardanapo de papel | is: guardanapo
guardanapo de pano | is: guardanapo
palito de churrasco | is: palito, espeto
# Other kitchenware
tampa de panela | is: tampa, utensílio de cozinha
prato de vidro | is: prato
prato de plástico | is: prato
prato de papel | is: prato (em sentido amplo)
prato de bolo | is: prato
copo de água | is: copo
copo de suco | is: copo
copo de papel | is: copo (em sentido amplo)
copo de chope | is: copo
copo de canudo | is: copo
taça de cristal | is: taça
taça de gim | is: taça
taça de conhaque | is: taça
caneca térmica | is: caneca
caneca de alumínio | is: caneca
colher de plástico | is: colher
colher de silicone | is: colher
colher de servir | is: colher
garfo de plástico | is: garfo
garfo de fondue | is: garfo
panela de inox | is: panela
panela de cerâmica | is: panela
panela de cobre | is: panela
cataplana | is: panela
frigideira antiaderente | is: frigideira
frigideira de ferro | is: frigideira
tabuleiro (de forno) | is: assadeira
jarra de suco | is: jarra
jarra medidora | is: jarra
jarra de água | is: jarra
bule de chá | is: bule
bule de café | is: bule
porcelana (louça) | is: louça
ralador de queijo | is: ralador
descascador de legumes | is: descascador
descascador de batata | is: descascador
passe-vite | is: utensílio de cozinha
separador de gema | is: utensílio de cozinha
fatiador de ovos | is: utensílio de cozinha
medidor (de cozinha) | is: utensílio de cozinha
churrasqueira a carvão | is: churrasqueira
churrasqueira a gás | is: churrasqueira
churrasqueira portátil | is: churrasqueira
cortador | fam: cortar, corte | tr: cutter; cortador; coupeur; taglierina; Schneider
