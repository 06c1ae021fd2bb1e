format: 1
# Milk, dairy products and cheeses.

[gastronomia]
laticínio, lacticínio, derivado do leite, lácteo | is: comida | fam: leite | tr: dairy; lácteo; produit laitier; latticino; Milchprodukt
leite | is: bebida, laticínio | fam: leiteiro, leiteira, lácteo, laticínio, lactose, lactante, leitoso, aleitamento | tr: milk; leche; lait; latte; Milch
leite condensado | is: leite, doce, ingrediente | tr: condensed milk; leche condensada; lait concentré; latte condensato; Kondensmilch
leite em pó | is: leite | tr: powdered milk; leche en polvo; lait en poudre; latte in polvere; Milchpulver
leite de coco | is: leite vegetal, ingrediente | tr: coconut milk; leche de coco; lait de coco; latte di cocco; Kokosmilch
leite materno, leite de peito | is: leite | tr: breast milk; leche materna; lait maternel; latte materno; Muttermilch
leite de soja | is: leite vegetal | tr: soy milk; leche de soja; lait de soja; latte di soia; Sojamilch
leite vegetal | is: leite
leite de amêndoas | is: leite vegetal
leite de aveia | is: leite vegetal
leite de arroz | is: leite vegetal
leite integral | is: leite
leite desnatado, leite magro | is: leite
leite semidesnatado | is: leite
leite sem lactose | is: leite
leite de vaca | is: leite
leite de cabra | is: leite
leite de búfala | is: leite
leite longa vida, leite de caixinha, leite UHT | is: leite
leite fermentado | is: leite
Yakult | is: leite fermentado
Chamyto | is: leite fermentado
Leite Ninho, Ninho | is: leite em pó
Molico | is: leite em pó
Leite Moça | is: leite condensado
Parmalat | is: leite
creme de leite, natas | is: laticínio, creme, ingrediente | tr: cream; crema de leche; crème fraîche; panna; Sahne
nata | is: laticínio | fam: desnatado | tr: cream; nata; crème; panna; Rahm
creme | is: comida | fam: cremoso | tr: cream; crema; crème; crema; Creme
creme azedo, sour cream | is: creme de leite
manteiga | is: laticínio, gordura | fam: amanteigado, manteigueira | tr: butter; mantequilla; beurre; burro; Butter
manteiga de garrafa, manteiga da terra | is: manteiga
ghee, manteiga ghee, manteiga clarificada | is: manteiga
manteiga sem sal | is: manteiga
manteiga com sal | is: manteiga
iogurte, yogurt, iogurt | is: laticínio | tr: yogurt, yoghurt; yogur; yaourt; yogurt; Joghurt
iogurte grego | is: iogurte
iogurte natural | is: iogurte
iogurte desnatado | is: iogurte
iogurte de morango | is: iogurte
Danone | is: iogurte
Danoninho, petit suisse | is: iogurte
Activia | is: iogurte
skyr | is: iogurte
kefir, quefir | is: laticínio
bebida láctea | is: laticínio, bebida
coalhada | is: laticínio | fam: coalho, coalhar | tr: curd; cuajada; caillé; cagliata; Dickmilch
coalhada seca, labneh | is: coalhada, comida árabe
soro de leite | is: laticínio
queijo | is: laticínio, frios | fam: queijaria, queijeiro, queijadinha, requeijão | tr: cheese; queso; fromage; formaggio; Käse
requeijão | is: queijo | fam: queijo | tr: cream cheese; queso crema, requesón; fromage à tartiner; formaggio spalmabile; Schmelzkäse
muçarela, mussarela, mozarela, mozzarella, queijo muçarela, queijo mussarela | is: queijo | tr: mozzarella; mozzarella; mozzarella; mozzarella; Mozzarella
parmesão, queijo parmesão, parmigiano | is: queijo | fam: Parma | tr: parmesan; parmesano; parmesan; parmigiano; Parmesan
gorgonzola, queijo gorgonzola | is: queijo azul | tr: gorgonzola; gorgonzola; gorgonzola; gorgonzola; Gorgonzola
provolone, queijo provolone | is: queijo | tr: provolone; provolone; provolone; provolone; Provolone
cheddar, queijo cheddar | is: queijo | tr: cheddar; cheddar; cheddar; cheddar; Cheddar
ricota | is: queijo | tr: ricotta; requesón; ricotta; ricotta; Ricotta
queijo coalho, queijo de coalho, coalho | is: queijo, comida nordestina | tr: curd cheese; queso de cuajo; ; ; Grillkäse
queijo minas, queijo de minas, queijo mineiro | is: queijo, comida mineira | tr: Minas cheese; queso de Minas; ; ;
queijo ralado | is: queijo | tr: grated cheese; queso rallado; fromage râpé; formaggio grattugiato; Reibekäse
catupiry, catupiri | is: requeijão | tr: cream cheese; queso crema; ; ;
cream cheese, queijo cremoso | is: queijo | tr: cream cheese; queso crema; fromage frais; formaggio cremoso; Frischkäse
brie, queijo brie | is: queijo | tr: brie; brie; brie; brie; Brie
queijo suíço | is: queijo | tr: Swiss cheese; queso suizo; fromage suisse; formaggio svizzero; Schweizer Käse
queijo azul | is: queijo
queijo prato | is: queijo
queijo branco, queijo fresco | is: queijo
minas frescal, frescal | is: queijo minas, queijo branco
queijo canastra, canastra | is: queijo minas
queijo do Serro | is: queijo minas
queijo meia cura | is: queijo
queijo curado | is: queijo
queijo do reino | is: queijo
queijo de cabra, chèvre | is: queijo
queijo de ovelha | is: queijo
queijo manteiga | is: queijo
queijo colonial | is: queijo
queijo da Serra, queijo Serra da Estrela | is: queijo
queijo processado, queijo fundido | is: queijo
muçarela de búfala, mussarela de búfala | is: muçarela
burrata | is: queijo
camembert | is: queijo
roquefort | is: queijo azul
stilton | is: queijo azul
gouda | is: queijo
edam | is: queijo
emmental, emental | is: queijo suíço
gruyère | is: queijo suíço
feta, queijo feta | is: queijo
cottage, queijo cottage | is: queijo
mascarpone | is: queijo
pecorino | is: queijo
grana padano | is: queijo
manchego | is: queijo
estepe, queijo estepe | is: queijo
cacciocavallo, queijo cabacinha | is: queijo
Polenguinho | is: queijo processado
Philadelphia | is: cream cheese
requeijão cremoso | is: requeijão
requeijão de corte | is: requeijão
