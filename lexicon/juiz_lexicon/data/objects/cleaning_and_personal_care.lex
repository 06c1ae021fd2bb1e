format: 1
# Cleaning, personal hygiene, cosmetics and baby care.
[objeto]
# Cleaning
produto de limpeza, material de limpeza | tr: cleaning product; producto de limpieza; produit d'entretien; detersivo; Putzmittel
vassoura | is: produto de limpeza, utensílio doméstico | fam: vassourada, varrer | tr: broom; escoba; balai; scopa; Besen
rodo | is: produto de limpeza, utensílio doméstico | tr: squeegee; escurridor; raclette; tiraacqua; Abzieher
esfregão, mop, esfregona | is: produto de limpeza, utensílio doméstico | fam: esfregar | tr: mop; fregona; serpillière; mocio; Wischmopp
espanador | is: produto de limpeza, utensílio doméstico | fam: espanar | tr: duster; plumero; plumeau; piumino; Staubwedel
esponja | is: produto de limpeza | fam: esponjoso | tr: sponge; esponja; éponge; spugna; Schwamm
palha de aço, esponja de aço, lã de aço, Bombril | is: esponja | tr: steel wool; lana de acero; paille de fer; paglietta; Stahlwolle
pano de chão | is: pano, produto de limpeza | tr: floor cloth; trapo de piso; serpillière; straccio; Putzlappen
flanela | is: pano, produto de limpeza | fam: flanelinha | tr: flannel; franela; flanelle; flanella; Flanell
escova | fam: escovar, escovação | tr: brush; cepillo; brosse; spazzola; Bürste
sabão | is: produto de limpeza | fam: sabonete, ensaboar, saboneteira | tr: soap; jabón; savon; sapone; Seife
sabão em pó | is: sabão | tr: washing powder; detergente en polvo; lessive; detersivo; Waschpulver
detergente | is: produto de limpeza | tr: detergent, dish soap; detergente; détergent; detersivo; Spülmittel
amaciante, amaciador | is: produto de limpeza | fam: macio, amaciar | tr: softener; suavizante; adoucissant; ammorbidente; Weichspüler
água sanitária, cândida, lixívia, Qboa, quiboa, kiboa | is: alvejante | tr: bleach; lejía; eau de Javel; candeggina; Bleiche
desinfetante | is: produto de limpeza | fam: desinfetar | tr: disinfectant; desinfectante; désinfectant; disinfettante; Desinfektionsmittel
desentupidor | is: produto de limpeza, utensílio doméstico | fam: entupir, desentupir | tr: plunger; desatascador; ventouse; sturalavandini; Saugglocke
inseticida | is: veneno | fam: inseto | tr: insecticide; insecticida; insecticide; insetticida; Insektizid
veneno | fam: venenoso, envenenar | tr: poison; veneno; poison; veleno; Gift
ratoeira, armadilha de rato | is: armadilha | fam: rato | tr: mousetrap; ratonera; souricière; trappola per topi; Mausefalle
mata-moscas, mata-mosca | is: utensílio doméstico | tr: flyswatter; matamoscas; tapette; scacciamosche; Fliegenklatsche
varal, estendal | is: utensílio doméstico | tr: clothesline; tendedero; étendoir; stendino; Wäscheleine
pregador, pregador de roupa, prendedor de roupa, prendedor, mola de roupa | is: utensílio doméstico | fam: pregar | tr: clothespin, peg; pinza; pince à linge; molletta; Wäscheklammer
tábua de passar, tábua de passar roupa, tábua de engomar | is: tábua (utensílio) | tr: ironing board; tabla de planchar; planche à repasser; asse da stiro; Bügelbrett
tábua (utensílio) | is: utensílio doméstico
cera | fam: encerar, enceradeira | tr: wax; cera; cire; cera; Wachs
graxa, graxa de sapato | fam: engraxar, engraxate | tr: grease, shoe polish; grasa, betún; graisse, cirage; grasso; Schuhcreme
naftalina | is: inseticida | tr: mothball; naftalina; naphtaline; naftalina; Mottenkugel
álcool em gel, álcool gel | is: álcool, produto de higiene | tr: hand sanitizer; gel hidroalcohólico; gel hydroalcoolique; igienizzante; Handdesinfektion
álcool | is: produto de limpeza | tr: alcohol; alcohol; alcool; alcol; Alkohol
álcool (combustível) | is: combustível
vassoura de piaçava, piaçava | is: vassoura
pá de lixo | is: pá, produto de limpeza, utensílio doméstico | tr: dustpan; recogedor; pelle à poussière; paletta; Kehrschaufel
escova sanitária, escova de privada | is: escova, produto de limpeza
escovão | is: escova
Perfex | is: pano, produto de limpeza
estopa | is: produto de limpeza
Assolan | is: palha de aço
sabão em barra, sabão em pedra | is: sabão
sabão de coco | is: sabão
sabão líquido | is: sabão
Omo | is: sabão em pó
Ypê | is: detergente
Limpol | is: detergente
Comfort | is: amaciante
Downy | is: amaciante
alvejante | is: produto de limpeza | tr: bleach; blanqueador; blanchissant; sbiancante; Bleichmittel
cloro | is: produto de limpeza
tira-manchas | is: produto de limpeza
Vanish | is: tira-manchas
Pinho Sol | is: desinfetante
creolina | is: desinfetante
limpador multiuso, multiuso | is: produto de limpeza
limpa-vidros | is: produto de limpeza
lustra-móveis | is: produto de limpeza
óleo de peroba | is: lustra-móveis
desengordurante | is: produto de limpeza
saponáceo, sapólio | is: produto de limpeza
soda cáustica | is: produto de limpeza
removedor | is: produto de limpeza
aromatizador, odorizador, Bom Ar | is: produto de limpeza
Baygon | is: inseticida
SBP | is: inseticida
raticida, veneno de rato | is: veneno
cianureto, cianeto | is: veneno
arsênico | is: veneno
raquete elétrica | is: mata-moscas
# Hygiene
produto de higiene, ~item de higiene, ~produto de higiene pessoal | tr: toiletry; artículo de higiene; produit d'hygiène; prodotto per l'igiene; Hygieneartikel
sabonete | is: sabão (de banho) | fam: saboneteira | tr: soap; jabón; savonnette; saponetta; Seife
sabão (de banho) | is: produto de higiene
saboneteira | is: recipiente | tr: soap dish; jabonera; porte-savon; portasapone; Seifenschale
xampu, shampoo, champô | is: produto de higiene, cosmético | tr: shampoo; champú; shampooing; shampoo; Haarwaschmittel
condicionador, creme rinse, amaciador de cabelo, condicionador de cabelo | is: produto de higiene, cosmético | tr: conditioner; acondicionador; après-shampooing; balsamo; Spülung
escova de dentes, escova de dente, escova dental | is: escova, produto de higiene | tr: toothbrush; cepillo de dientes; brosse à dents; spazzolino; Zahnbürste
pasta de dente, pasta de dentes, creme dental, dentifrício, pasta dental, pasta dentífrica, dentífrico | is: produto de higiene | tr: toothpaste; pasta dentífrica; dentifrice; dentifricio; Zahnpasta
fio dental, fio dentário, fita dental | is: produto de higiene, fio | tr: floss; hilo dental; fil dentaire; filo interdentale; Zahnseide
enxaguante bucal, antisséptico bucal, enxaguante, colutório, elixir bucal | is: produto de higiene | tr: mouthwash; enjuague bucal; bain de bouche; collutorio; Mundwasser
desodorante, desodorizante, antitranspirante | is: produto de higiene, cosmético | fam: odor | tr: deodorant; desodorante; déodorant; deodorante; Deo
papel higiênico | is: papel, produto de higiene | tr: toilet paper; papel higiénico; papier toilette; carta igienica; Klopapier
cotonete, haste flexível | is: produto de higiene | tr: cotton swab; bastoncillo; coton-tige; cotton fioc; Wattestäbchen
absorvente, penso higiênico, modess | is: produto de higiene | fam: absorver | tr: sanitary pad; compresa; serviette hygiénique; assorbente; Binde
lenço umedecido, toalhita | is: lenço (descartável) | tr: wet wipe; toallita; lingette; salvietta; Feuchttuch
pente | is: produto de higiene | fam: pentear, penteado, penteadeira | tr: comb; peine; peigne; pettine; Kamm
escova de cabelo | is: escova, produto de higiene | tr: hairbrush; cepillo de pelo; brosse à cheveux; spazzola; Haarbürste
barbeador, aparelho de barbear, gilete, lâmina de barbear, Gillette, prestobarba | is: produto de higiene, objeto cortante | fam: barba, barbear | tr: razor, shaver; afeitadora; rasoir; rasoio; Rasierer
navalha | is: lâmina, arma branca | fam: navalhada | tr: razor; navaja; rasoir; rasoio; Rasiermesser
creme de barbear, espuma de barbear | is: creme, produto de higiene | tr: shaving cream; crema de afeitar; mousse à raser; schiuma da barba; Rasierschaum
cortador de unha, cortador de unhas, corta-unhas, trim | is: produto de higiene, cortador | tr: nail clipper; cortaúñas; coupe-ongles; tagliaunghie; Nagelknipser
lixa de unha, lixa de unhas | is: produto de higiene, lixa (em sentido amplo) | tr: nail file; lima de uñas; lime à ongles; limetta; Nagelfeile
pinça | is: ferramenta, produto de higiene | fam: pinçar | tr: tweezers; pinza; pince; pinzetta; Pinzette
talco | is: produto de higiene, cosmético | tr: talcum powder; talco; talc; borotalco; Puder
bucha | is: esponja, produto de higiene | tr: loofah; estropajo; luffa; luffa; Luffa
repelente | fam: repelir | tr: repellent; repelente; répulsif; repellente; Mückenschutz
protetor solar, filtro solar, bloqueador solar, protetor | is: cosmético, creme | tr: sunscreen; protector solar; crème solaire; crema solare; Sonnencreme
bronzeador | is: cosmético | fam: bronze, bronzear | tr: suntan lotion; bronceador; huile solaire; abbronzante; Sonnenöl
sabonete líquido | is: sabonete
sabonete íntimo | is: sabonete
Dove | is: sabonete
Lux | is: sabonete
Protex | is: sabonete
Phebo | is: sabonete
xampu anticaspa | is: xampu
xampu a seco | is: xampu
Pantene | is: xampu
escova elétrica | is: escova de dentes
Colgate | is: pasta de dente
Sensodyne | is: pasta de dente
Kolynos | is: pasta de dente
Listerine | is: enxaguante bucal
Rexona | is: desodorante
roll-on | is: desodorante
absorvente interno, tampão, OB | is: absorvente
coletor menstrual | is: produto de higiene
lenço de papel, Kleenex | is: lenço (descartável) | tr: tissue; pañuelo de papel; mouchoir; fazzoletto di carta; Papiertaschentuch
lenço (descartável) | is: produto de higiene
pente-fino | is: pente
barbeador elétrico, máquina de barbear | is: barbeador, eletrodoméstico
máquina de cortar cabelo | is: máquina
depilador | is: aparelho
cera depilatória | is: cera, cosmético
pedra-pomes | is: pedra
sais de banho | is: cosmético
touca de banho | is: produto de higiene, touca (em sentido amplo) | tr: shower cap; gorro de ducha; bonnet de douche; cuffia da doccia; Duschhaube
alicate de unha, alicate de cutícula | is: alicate, produto de higiene
Sundown | is: protetor solar
# Cosmetics
cosmético, produto de beleza | tr: cosmetic; cosmético; cosmétique; cosmetico; Kosmetik
maquiagem, maquilagem, maquilhagem, make | is: cosmético | fam: maquiar, maquiador | tr: makeup; maquillaje; maquillage; trucco; Schminke
batom | is: maquiagem | tr: lipstick; pintalabios, labial; rouge à lèvres; rossetto; Lippenstift
rímel, máscara de cílios | is: maquiagem | tr: mascara; rímel; mascara; mascara; Wimperntusche
blush, ruge, rouge | is: maquiagem | tr: blush; colorete; fard à joues; fard; Rouge
sombra | is: maquiagem | tr: eyeshadow; sombra; fard à paupières; ombretto; Lidschatten
delineador, eyeliner | is: maquiagem | tr: eyeliner; delineador; eye-liner; eyeliner; Lidstrich
base | is: maquiagem | tr: foundation; base; fond de teint; fondotinta; Grundierung
pó compacto, pó de arroz, pó facial | is: maquiagem | tr: face powder; polvos; poudre; cipria; Puder
gloss, brilho labial | is: batom | tr: lip gloss; brillo de labios; brillant à lèvres; lucidalabbra; Lipgloss
esmalte, esmalte de unha, verniz de unhas | is: cosmético | fam: esmaltar | tr: nail polish; esmalte; vernis; smalto; Nagellack
acetona, removedor de esmalte | is: cosmético | tr: acetone; quitaesmalte; dissolvant; acetone; Nagellackentferner
perfume, fragrância | is: cosmético | fam: perfumar, perfumaria | tr: perfume, fragrance; perfume; parfum; profumo; Parfüm
creme | is: cosmético | fam: cremoso | tr: cream; crema; crème; crema; Creme
hidratante, creme hidratante | is: creme | fam: hidratar | tr: moisturizer; hidratante; hydratant; idratante; Feuchtigkeitscreme
loção | is: cosmético | tr: lotion; loción; lotion; lozione; Lotion
gel, gel de cabelo | is: cosmético | tr: hair gel; gomina; gel; gel; Haargel
laquê, spray de cabelo, laca, fixador | is: cosmético, spray | tr: hairspray; laca; laque; lacca; Haarspray
tinta de cabelo, tintura | is: cosmético, tinta | tr: hair dye; tinte; teinture; tinta; Haarfarbe
peruca, cabeleira postiça | is: acessório | tr: wig; peluca; perruque; parrucca; Perücke
lace | is: peruca
bobe, bob, bobes, rolo de cabelo | is: acessório de cabelo | tr: hair roller, curler; rulo; bigoudi; bigodino; Lockenwickler
cílios postiços | is: maquiagem | tr: false eyelashes; pestañas postizas; faux cils; ciglia finte; falsche Wimpern
lápis de olho | is: lápis (de maquiagem) | tr: eye pencil; lápiz de ojos; crayon pour les yeux; matita per occhi; Kajal
lápis (de maquiagem) | is: maquiagem
lápis de sobrancelha | is: lápis (de maquiagem)
iluminador | is: maquiagem
primer | is: maquiagem
contorno | is: maquiagem
corretivo facial | is: maquiagem
lip tint | is: batom
protetor labial, manteiga de cacau | is: cosmético
demaquilante | is: cosmético
água micelar | is: demaquilante
esfoliante | is: cosmético
sérum | is: cosmético
tônico | is: cosmético
máscara facial | is: cosmético
creme de pentear | is: creme
creme antirrugas | is: creme
Nivea | is: hidratante
Monange | is: hidratante
pós-barba, loção pós-barba | is: loção
colônia, água-de-colônia | is: perfume | tr: cologne; colonia; eau de Cologne; acqua di Colonia; Kölnischwasser
Chanel nº 5, Chanel número 5 | is: perfume
Malbec | is: perfume
Kaiak | is: perfume
brilhantina | is: cosmético
descolorante | is: cosmético
hena, henna | is: tinta de cabelo
curvex
pincel de maquiagem | is: pincel (em sentido amplo)
unha postiça | is: acessório
aplique, mega hair | is: acessório de cabelo
# Babies
fralda | is: produto de higiene | fam: fraldário | tr: diaper, nappy; pañal; couche; pannolino; Windel
fralda (de bebê) | is: fralda, artigo de bebê
artigo de bebê
chupeta, bico, chucha, pepeta, bubu | is: artigo de bebê | fam: chupar | tr: pacifier, dummy; chupete; tétine; ciuccio; Schnuller
mamadeira, biberão | is: recipiente, artigo de bebê | fam: mamar | tr: baby bottle; biberón; biberon; biberon; Babyflasche
babador, babete, babadouro | is: artigo de bebê | fam: babar, baba | tr: bib; babero; bavoir; bavaglino; Lätzchen
carrinho de bebê | is: carrinho, artigo de bebê | tr: stroller, pram; cochecito; poussette; passeggino; Kinderwagen
carrinho | tr: cart, trolley, toy car; carrito; chariot; carrello; Wagen
cadeirinha, cadeirinha de carro | is: cadeira (assento) | tr: car seat; sillita; siège auto; seggiolino; Kindersitz
andador, andarilho | tr: walker; andador; déambulateur; girello; Gehhilfe
penico, pinico, urinol, bacio | is: recipiente | tr: potty, chamber pot; orinal; pot de chambre; vasino; Nachttopf
babá eletrônica | is: aparelho eletrônico, artigo de bebê | tr: baby monitor; vigilabebés; babyphone; baby monitor; Babyfon
fralda descartável | is: fralda, artigo de bebê
fralda de pano | is: fralda
fralda geriátrica | is: fralda
Pampers | is: fralda descartável
Huggies | is: fralda descartável
chuquinha | is: mamadeira
bebê-conforto | is: cadeirinha, artigo de bebê
cercadinho, chiqueirinho | is: artigo de bebê
trocador | is: móvel, artigo de bebê
mordedor | is: brinquedo, artigo de bebê | tr: teether; mordedor; anneau de dentition; massaggiagengive; Beißring
sling, canguru | is: artigo de bebê
cueiro | is: artigo de bebê, manta (em sentido amplo)
troninho | is: penico
# Particular products
vassoura de palha | is: vassoura
escova de roupa | is: escova
escova de sapato | is: escova
escova de aço | is: escova, ferramenta
Scotch-Brite | is: esponja
esponja de banho | is: esponja (de banho)
esponja (de banho) | is: produto de higiene
Ariel | is: sabão em pó
Ajax | is: produto de limpeza
Cif | is: saponáceo
Mr. Músculo | is: produto de limpeza
Pato Purific | is: desinfetante
Lysoform | is: desinfetante
pedra sanitária | is: produto de limpeza
limpa-forno | is: produto de limpeza
limpa-alumínio | is: produto de limpeza
polidor | is: produto de limpeza
antimofo | is: produto de limpeza
amoníaco | is: produto de limpeza
formicida | is: inseticida
Detefon | is: inseticida
estricnina | is: veneno
cicuta | is: veneno
varal de chão | is: varal
varal de teto | is: varal
Palmolive | is: sabonete
Elseve | is: xampu
Head & Shoulders | is: xampu
Closeup | is: pasta de dente
Oral-B | is: escova de dentes
Axe | is: desodorante
Leite de Rosas | is: desodorante
Always | is: absorvente
Sempre Livre | is: absorvente
protetor diário | is: absorvente
limpador de língua | is: produto de higiene
escova interdental | is: escova de dentes
pincel de barba | is: produto de higiene, pincel (em sentido amplo)
espuma de banho | is: cosmético
óleo corporal | is: cosmético
óleo essencial | is: cosmético
máscara capilar | is: cosmético
leave-in | is: creme
pomada modeladora, cera de cabelo | is: cosmético
tonalizante | is: tinta de cabelo
autobronzeador | is: bronzeador
pós-sol | is: cosmético
creme para as mãos | is: creme
BB cream | is: maquiagem
bronzer | is: maquiagem
paleta de sombras | is: maquiagem
lápis de boca | is: lápis (de maquiagem)
kajal | is: lápis de olho
batom líquido | is: batom
Risqué | is: esmalte
Colorama | is: esmalte
alfazema | is: colônia
body splash | is: perfume
Egeo | is: perfume
bombinha de leite, tira-leite | is: aparelho
banheira de bebê | is: banheira, artigo de bebê
# Other toiletries
Veja (produto) | is: produto de limpeza
Harpic | is: produto de limpeza
limpa-pedras | is: produto de limpeza
limpa-piso | is: produto de limpeza
cera de piso, cera líquida | is: produto de limpeza
Tixan | is: sabão
Minuano | is: sabão
Raid | is: inseticida
Repelex | is: repelente
pano de pó | is: pano, produto de limpeza
pano de pia | is: pano, produto de limpeza
Seda (xampu) | is: xampu
Intimus | is: absorvente
Francis | is: sabonete
Granado | is: sabonete
gel de banho, gel de duche | is: sabonete líquido
pente de madeira | is: pente
pente garfo | is: pente
base de unha | is: cosmético
óleo de cabelo | is: cosmético
mousse de cabelo | is: cosmético
creme depilatório | is: cosmético
anti-idade | is: cosmético
adstringente | is: cosmético
argila facial | is: cosmético
Avon | is: cosmético
Natura | is: cosmético
O Boticário | is: cosmético
lança-perfume | is: spray
corretivo (maquiagem) | is: maquiagem
pancake | is: maquiagem
esponja de maquiagem | is: maquiagem
