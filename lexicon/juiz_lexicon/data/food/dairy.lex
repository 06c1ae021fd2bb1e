format: 1
# Milk, dairy products and cheeses.
# A name "(em sentido amplo)" holds the kinds that must not inherit the groupings of its usual sense.

[gastronomia]
laticínio, lacticínio, derivado do leite, lácteo | is: comida | fam: leite | tr: dairy; lácteo; produit laitier; latticino; Milchprodukt
leite | is: laticínio, leite (em sentido amplo), bebida não alcoólica | fam: leiteiro, leiteira, lácteo, laticínio, lactose, lactante, leitoso, aleitamento | tr: milk; leche; lait; latte; Milch
leite (em sentido amplo) | is: comida
leite condensado | is: doce, ingrediente, leite (em sentido amplo), laticínio | tr: condensed milk; leche condensada; lait concentré; latte condensato; Kondensmilch
leite em pó | is: leite (em sentido amplo), laticínio | tr: powdered milk; leche en polvo; lait en poudre; latte in polvere; Milchpulver
leite de coco | is: leite vegetal, ingrediente | tr: coconut milk; leche de coco; lait de coco; latte di cocco; Kokosmilch
leite materno, leite de peito | is: leite (em sentido amplo) | tr: breast milk; leche materna; lait maternel; latte materno; Muttermilch
leite de soja | is: leite vegetal, bebida não alcoólica | tr: soy milk; leche de soja; lait de soja; latte di soia; Sojamilch
leite vegetal | is: leite (em sentido amplo)
leite de amêndoas | is: leite vegetal, bebida não alcoólica | tr: almond milk; leche de almendras; lait d'amande; latte di mandorla; Mandelmilch
leite de aveia | is: leite vegetal, bebida não alcoólica
leite de arroz | is: leite vegetal, bebida não alcoólica
leite integral | is: leite | tr: whole milk; leche entera; lait entier; latte intero; Vollmilch
leite desnatado, leite magro | is: leite | tr: skim milk; leche desnatada; lait écrémé; latte scremato; Magermilch
leite semidesnatado | is: leite
leite sem lactose | is: leite
leite de vaca | is: leite | tr: cow's milk; leche de vaca; lait de vache; latte vaccino; Kuhmilch
leite de cabra | is: leite | tr: goat milk; leche de cabra; lait de chèvre; latte di capra; Ziegenmilch
leite de búfala | is: leite
leite longa vida, leite de caixinha, leite UHT | is: leite
leite fermentado | is: leite, bebida fermentada | tr: fermented milk; leche fermentada; lait fermenté; latte fermentato; Sauermilch
Yakult | is: leite fermentado
Chamyto | is: leite fermentado
Leite Ninho, Ninho | is: leite em pó
Molico | is: leite em pó
Leite Moça | is: leite condensado
Parmalat | is: leite
creme de leite, natas | is: laticínio, creme, ingrediente | tr: cream; crema de leche; crème fraîche; panna; Sahne
nata (creme de leite) | is: creme de leite
nata | is: laticínio, creme | fam: desnatado | tr: cream; nata; crème; panna; Rahm
creme | is: comida | fam: cremoso | tr: cream; crema; crème; crema; Creme
creme azedo, sour cream | is: creme de leite
manteiga | is: laticínio, gordura, ingrediente | fam: amanteigado, manteigueira | tr: butter; mantequilla; beurre; burro; Butter
manteiga de garrafa, manteiga da terra | is: manteiga | tr: clarified butter; mantequilla clarificada; beurre clarifié; burro chiarificato; Butterschmalz
ghee, manteiga ghee, manteiga clarificada | is: manteiga
~manteiga sem sal | is: manteiga
~manteiga com sal | is: manteiga
iogurte, yogurt, iogurt | is: laticínio | tr: yogurt, yoghurt; yogur; yaourt; yogurt; Joghurt
iogurte grego | is: iogurte | tr: Greek yogurt; yogur griego; yaourt grec; yogurt greco; griechischer Joghurt
iogurte natural | is: iogurte
iogurte desnatado | is: iogurte
iogurte de morango | is: iogurte
Danone | is: iogurte
Danoninho, petit suisse | is: iogurte
Activia | is: iogurte
skyr | is: iogurte
kefir, quefir | is: laticínio
bebida láctea | is: laticínio, bebida, bebida não alcoólica
coalhada | is: laticínio | fam: coalho, coalhar | tr: curd; cuajada; caillé; cagliata; Dickmilch
coalhada seca, labneh | is: coalhada, comida árabe
soro de leite | is: laticínio
queijo | is: laticínio, frios, queijo (em sentido amplo) | fam: queijaria, queijeiro, queijadinha, requeijão | tr: cheese; queso; fromage; formaggio; Käse
queijo (em sentido amplo) | is: comida
requeijão | is: queijo (em sentido amplo), laticínio | fam: queijo | tr: cream cheese; queso crema, requesón; fromage à tartiner; formaggio spalmabile; Schmelzkäse
muçarela, mussarela, mozarela, mozzarella, queijo muçarela, queijo mussarela | is: queijo | tr: mozzarella; mozzarella; mozzarella; mozzarella; Mozzarella
parmesão, queijo parmesão, parmigiano | is: queijo | fam: Parma | tr: parmesan; parmesano; parmesan; parmigiano; Parmesan
gorgonzola, queijo gorgonzola | is: queijo azul | tr: gorgonzola; gorgonzola; gorgonzola; gorgonzola; Gorgonzola
provolone, queijo provolone | is: queijo | tr: provolone; provolone; provolone; provolone; Provolone
cheddar, queijo cheddar | is: queijo | tr: cheddar; cheddar; cheddar; cheddar; Cheddar
ricota | is: queijo, queijo branco | tr: ricotta; requesón; ricotta; ricotta; Ricotta
queijo coalho, queijo de coalho, coalho | is: queijo, comida nordestina, petisco | tr: curd cheese; queso de cuajo; ; ; Grillkäse
queijo minas, queijo de minas, queijo mineiro | is: queijo, comida mineira | not: prato | tr: Minas cheese; queso de Minas; ; ;
queijo ralado | is: queijo | not: frios | tr: grated cheese; queso rallado; fromage râpé; formaggio grattugiato; Reibekäse
catupiry, catupiri | is: requeijão, recheio | tr: cream cheese; queso crema; ; ;
cream cheese, queijo cremoso | is: queijo (em sentido amplo), laticínio | tr: cream cheese; queso crema; fromage frais; formaggio cremoso; Frischkäse
brie, queijo brie | is: queijo | tr: brie; brie; brie; brie; Brie
queijo suíço | is: queijo | tr: Swiss cheese; queso suizo; fromage suisse; formaggio svizzero; Schweizer Käse
queijo azul | is: queijo | tr: blue cheese; queso azul; bleu; erborinato; Blauschimmelkäse
queijo prato | is: queijo
queijo branco, queijo fresco | is: queijo | tr: fresh cheese; queso fresco; fromage frais; formaggio fresco; Frischkäse
minas frescal, frescal, queijo minas frescal, queijo frescal | is: queijo minas, queijo branco | not: prato
queijo canastra, canastra | is: queijo minas | not: prato
queijo do Serro | is: queijo minas | not: prato
queijo meia cura | is: queijo
queijo curado | is: queijo
queijo do reino | is: queijo
queijo de cabra, chèvre | is: queijo | tr: goat cheese; queso de cabra; chèvre; caprino; Ziegenkäse
queijo de ovelha | is: queijo
queijo manteiga | is: queijo
queijo colonial | is: queijo
queijo da Serra, queijo Serra da Estrela | is: queijo
queijo processado, queijo fundido | is: queijo
muçarela de búfala, mussarela de búfala | is: muçarela | tr: buffalo mozzarella; mozzarella de búfala; mozzarella de bufflonne; mozzarella di bufala; Büffelmozzarella
burrata | is: queijo, comida italiana
camembert, queijo camembert | is: queijo
roquefort, queijo roquefort | is: queijo azul
stilton | is: queijo azul
gouda, queijo gouda | is: queijo
edam | is: queijo
emmental, emental, queijo emmental | is: queijo suíço
gruyère, queijo gruyère | is: queijo suíço
feta, queijo feta | is: queijo
cottage, queijo cottage | is: queijo, queijo branco | tr: cottage cheese; requesón; cottage; fiocchi di latte; Hüttenkäse
mascarpone | is: queijo (em sentido amplo), laticínio
pecorino | is: queijo
grana padano | is: queijo
manchego | is: queijo
estepe, queijo estepe | is: queijo
cacciocavallo, queijo cabacinha | is: queijo
Polenguinho | is: queijo processado
Philadelphia | is: cream cheese
requeijão cremoso | is: requeijão
requeijão de corte | is: requeijão
# Further cheeses, milks and brands
~queijo derretido | is: queijo | not: frios | tr: melted cheese; queso fundido; fromage fondu; formaggio fuso; geschmolzener Käse
queijo defumado | is: queijo, defumado
queijo trança, queijo nozinho | is: queijo
queijo minas padrão | is: queijo minas | not: prato
queijo do Marajó | is: queijo
queijo serrano | is: queijo
queijo de Azeitão | is: queijo
queijo São Jorge | is: queijo
queijo flamengo | is: queijo
queijo vegano | is: comida vegana, queijo (em sentido amplo)
asiago | is: queijo
fontina | is: queijo
taleggio | is: queijo
scamorza | is: queijo
stracciatella | is: queijo
comté | is: queijo
reblochon | is: queijo
morbier | is: queijo
munster | is: queijo
saint-paulin | is: queijo
boursin | is: queijo
maasdam | is: queijo
tilsit | is: queijo
havarti | is: queijo
monterey jack | is: queijo
halloumi | is: queijo
paneer | is: queijo | not: frios
quark | is: queijo | not: frios
cabrales | is: queijo azul
Babybel | is: queijo
~leite quente | is: leite, bebida quente | tr: hot milk; leche caliente; lait chaud; latte caldo; heiße Milch
leite evaporado | is: leite (em sentido amplo), laticínio
leite pasteurizado | is: leite
leite cru | is: leite
leite de ovelha | is: leite
leite de castanha | is: leite vegetal, bebida não alcoólica
leitelho, buttermilk | is: laticínio
colostro | is: leite materno
fórmula infantil | is: leite em pó
Itambé | is: leite
Piracanjuba | is: leite
Italac | is: leite
Batavo | is: iogurte
Chambinho | is: iogurte
Aviação | is: manteiga
