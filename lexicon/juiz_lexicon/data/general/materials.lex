format: 1
# Materials and substances

[geral]
material | tr: material; material; matériau; materiale; Material
matéria-prima | is: material | tr: raw material; materia prima; matière première; materia prima; Rohstoff
# Metals and stones
metal | is: material | also: objeto | tr: metal; metal; métal; metallo; Metall
ouro | is: metal | fam: dourado, ourives, áureo | tr: gold; oro; or; oro; Gold
prata | is: metal | tr: silver; plata; argent; argento; Silber
bronze | is: metal | tr: bronze; bronce; bronze; bronzo; Bronze
ferro | is: metal | tr: iron; hierro; fer; ferro; Eisen
aço | is: metal | tr: steel; acero; acier; acciaio; Stahl
inox, aço inoxidável, aço inox | is: aço | tr: stainless steel; acero inoxidable; inox; acciaio inossidabile; Edelstahl
cobre | is: metal | tr: copper; cobre; cuivre; rame; Kupfer
alumínio | is: metal | tr: aluminum, aluminium; aluminio; aluminium; alluminio; Aluminium
chumbo | is: metal | tr: lead; plomo; plomb; piombo; Blei
zinco | is: metal | tr: zinc; cinc; zinc; zinco; Zink
estanho | is: metal | tr: tin; estaño; étain; stagno; Zinn
latão | is: metal | tr: brass; latón; laiton; ottone; Messing
platina | is: metal | tr: platinum; platino; platine; platino; Platin
titânio | is: metal | tr: titanium; titanio; titane; titanio; Titan
níquel | is: metal | tr: nickel; níquel; nickel; nichel; Nickel
mercúrio | is: metal | tr: mercury; mercurio; mercure; mercurio; Quecksilber
urânio | is: metal | tr: uranium; uranio; uranium; uranio; Uran
pedra, rocha | is: material | also: objeto | fam: pedreiro, pedregulho, apedrejar, petrificar | tr: stone, rock; piedra, roca; pierre, roche; pietra, sasso; Stein
mármore | is: pedra | tr: marble; mármol; marbre; marmo; Marmor
granito | is: pedra | tr: granite; granito; granit; granito; Granit
calcário | is: pedra | tr: limestone; caliza; calcaire; calcare; Kalkstein
ardósia | is: pedra | tr: slate; pizarra; ardoise; ardesia; Schiefer
cascalho | is: pedra | tr: gravel; grava; gravier; ghiaia; Kies
seixo, calhau | is: pedra | tr: pebble; guijarro; galet; ciottolo; Kiesel
pedra preciosa, gema | is: pedra | tr: gem, gemstone; piedra preciosa; pierre précieuse; gemma; Edelstein
diamante | is: pedra preciosa | tr: diamond; diamante; diamant; diamante; Diamant
rubi | is: pedra preciosa | tr: ruby; rubí; rubis; rubino; Rubin
esmeralda | is: pedra preciosa | tr: emerald; esmeralda; émeraude; smeraldo; Smaragd
safira | is: pedra preciosa | tr: sapphire; zafiro; saphir; zaffiro; Saphir
ametista | is: pedra preciosa | tr: amethyst; amatista; améthyste; ametista; Amethyst
topázio | is: pedra preciosa | tr: topaz; topacio; topaze; topazio; Topas
jade | is: pedra preciosa | tr: jade; jade; jade; giada; Jade
cristal | is: material | also: objeto | tr: crystal; cristal; cristal; cristallo; Kristall
quartzo | is: pedra, cristal | tr: quartz; cuarzo; quartz; quarzo; Quarz
minério | is: material | tr: ore; mena; minerai; minerale; Erz
# Building and making
madeira | is: material | also: objeto | tr: wood, timber; madera; bois; legno; Holz
lenha | is: madeira | tr: firewood; leña; bûche; legna; Brennholz
compensado, contraplacado | is: madeira | tr: plywood; contrachapado; contreplaqué; compensato; Sperrholz
pau | also: objeto | tr: stick; palo; bâton; bastone; Stock
cortiça | is: material | also: objeto | tr: cork; corcho; liège; sughero; Kork
palha | is: material | also: objeto | tr: straw; paja; paille; paglia; Stroh
vidro | is: material | also: objeto | fam: vítreo | tr: glass; vidrio; verre; vetro; Glas
plástico | is: material | also: objeto | tr: plastic; plástico; plastique; plastica; Plastik
acrílico | is: plástico | tr: acrylic; acrílico; acrylique; acrilico; Acryl
isopor, esferovite | is: material | also: objeto | tr: styrofoam; poliestireno; polystyrène; polistirolo; Styropor
borracha | is: material | tr: rubber; goma, caucho; caoutchouc; gomma; Gummi
silicone | is: material | tr: silicone; silicona; silicone; silicone; Silikon
cerâmica | is: material | also: objeto | tr: ceramic, pottery; cerámica; céramique; ceramica; Keramik
porcelana | is: cerâmica | tr: porcelain; porcelana; porcelaine; porcellana; Porzellan
argila, barro | is: material | also: objeto | tr: clay; arcilla; argile; argilla; Ton
concreto, betão | is: material | tr: concrete; hormigón; béton; calcestruzzo; Beton
asfalto | is: material | tr: asphalt; asfalto; asphalte; asfalto; Asphalt
cera | is: material | also: objeto | tr: wax; cera; cire; cera; Wachs
marfim | is: material | also: objeto | tr: ivory; marfil; ivoire; avorio; Elfenbein
couro, cabedal | is: material | also: objeto | tr: leather; cuero; cuir; cuoio; Leder
camurça | is: couro | tr: suede; gamuza; daim; camoscio; Wildleder
tecido, pano | is: material | tr: fabric, cloth; tela; tissu; tessuto; Stoff
algodão | is: tecido | also: objeto | tr: cotton; algodón; coton; cotone; Baumwolle
lã | is: tecido | also: objeto | tr: wool; lana; laine; lana; Wolle
seda | is: tecido | also: objeto | tr: silk; seda; soie; seta; Seide
linho | is: tecido | tr: linen; lino; lin; lino; Leinen
veludo | is: tecido | tr: velvet; terciopelo; velours; velluto; Samt
cetim | is: tecido | tr: satin; raso; satin; raso; Satin
náilon, nylon | is: tecido | tr: nylon; nailon; nylon; nylon; Nylon
poliéster | is: tecido | tr: polyester; poliéster; polyester; poliestere; Polyester
pelúcia, peluche | is: tecido | tr: plush; peluche; peluche; peluche; Plüsch
# Substances
substância | tr: substance; sustancia; substance; sostanza; Substanz
líquido | g: líquida | tr: liquid; líquido; liquide; liquido; Flüssigkeit
sólido | g: sólida | tr: solid; sólido; solide; solido; fest
gás | fam: gasoso | tr: gas; gas; gaz; gas; Gas
oxigênio | is: gás | tr: oxygen; oxígeno; oxygène; ossigeno; Sauerstoff
hidrogênio | is: gás | tr: hydrogen; hidrógeno; hydrogène; idrogeno; Wasserstoff
nitrogênio, azoto | is: gás | tr: nitrogen; nitrógeno; azote; azoto; Stickstoff
hélio | is: gás | tr: helium; helio; hélium; elio; Helium
gás carbônico, dióxido de carbono | is: gás | tr: carbon dioxide; dióxido de carbono; gaz carbonique; anidride carbonica; Kohlendioxid
carbono | is: substância | tr: carbon; carbono; carbone; carbonio; Kohlenstoff
cálcio | is: substância | tr: calcium; calcio; calcium; calcio; Kalzium
enxofre | is: substância | tr: sulfur; azufre; soufre; zolfo; Schwefel
combustível | tr: fuel; combustible; carburant; carburante; Treibstoff
gasolina | is: combustível | also: objeto | tr: gasoline, petrol; gasolina; essence; benzina; Benzin
diesel, óleo diesel, gasóleo | is: combustível | tr: diesel; gasóleo; gazole; gasolio; Diesel
álcool, etanol | is: combustível | tr: alcohol; alcohol; alcool; alcol; Alkohol
querosene | is: combustível | tr: kerosene; queroseno; kérosène; cherosene; Kerosin
petróleo | is: combustível | tr: oil, petroleum; petróleo; pétrole; petrolio; Erdöl
carvão | is: combustível | also: objeto | tr: coal, charcoal; carbón; charbon; carbone; Kohle
carvão (em sentido amplo)
pólvora | is: substância | also: objeto | tr: gunpowder; pólvora; poudre; polvere da sparo; Schießpulver
veneno, peçonha | is: substância | also: objeto | tr: poison, venom; veneno; poison; veleno; Gift
droga, entorpecente | is: substância | tr: drug; droga; drogue; droga; Droge
vitamina | is: substância | tr: vitamin; vitamina; vitamine; vitamina; Vitamin
proteína | is: substância | tr: protein; proteína; protéine; proteina; Protein
gordura | is: substância | tr: fat, grease; grasa; graisse; grasso; Fett
espuma | tr: foam; espuma; mousse; schiuma; Schaum
bolha | tr: bubble; burbuja; bulle; bolla; Blase
pó, poeira | tr: dust, powder; polvo; poussière, poudre; polvere; Staub
ferrugem | tr: rust; óxido; rouille; ruggine; Rost
mofo, bolor | tr: mold; moho; moisissure; muffa; Schimmel
sujeira, sujidade | tr: dirt; suciedad; saleté; sporcizia; Schmutz
mancha, nódoa | tr: stain, spot; mancha; tache; macchia; Fleck
lixo | also: objeto | tr: garbage, trash, rubbish; basura; ordures; spazzatura; Müll
átomo | tr: atom; átomo; atome; atomo; Atom
molécula | tr: molecule; molécula; molécule; molecola; Molekül
