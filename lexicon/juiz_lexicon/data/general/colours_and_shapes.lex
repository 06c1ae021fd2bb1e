format: 1
# Colours, shapes, directions, measures and numbers

[geral]
# Colours
cor, coloração | fam: colorir, colorido | tr: color, colour; color; couleur; colore; Farbe
vermelho, encarnado, rubro, ~cor vermelha | g: vermelha, encarnada, rubra | is: cor | tr: red; rojo, roja; rouge; rosso, rossa; rot
azul, ~cor azul | is: cor | tr: blue; azul; bleu; blu, azzurro; blau
amarelo, ~cor amarela | g: amarela | is: cor | tr: yellow; amarillo; jaune; giallo; gelb
verde, ~cor verde | is: cor | tr: green; verde; vert; verde; grün
preto, negro, ~cor preta | g: preta, negra | is: cor | tr: black; negro; noir; nero; schwarz
branco, ~cor branca | g: branca | is: cor | tr: white; blanco, blanca; blanc, blanche; bianco, bianca; weiß
cinza, cinzento, ~cor cinza | g: cinzenta | is: cor | tr: gray, grey; gris; gris; grigio; grau
marrom, castanho | g: castanha | is: cor | tr: brown; marrón; marron, brun; marrone; braun
cor-de-rosa, rosa, rosado, ~cor rosa | g: rosada | is: cor | tr: pink; rosado; rose; rosa; rosa
roxo, púrpura, ~cor roxa | g: roxa | is: cor | tr: purple; morado; pourpre; viola; lila
laranja, alaranjado, cor de laranja, ~cor laranja | g: alaranjada | is: cor | tr: orange; naranja; orange; arancione; orange
violeta (cor) | is: roxo | tr: violet; violeta; violet; violetto; violett
lilás (cor) | is: roxo | tr: lilac; lila; lilas; lilla; fliederfarben
dourado, doirado, cor de ouro | g: dourada, doirada | is: cor | tr: golden; dorado; doré; dorato; golden
prateado, cor de prata | g: prateada | is: cor | tr: silver; plateado; argenté; argentato; silbern
bege | is: cor | tr: beige; beis; beige; beige; beige
pardo | g: parda | is: cor | tr: brown; pardo; brun; bruno; graubraun
bordô, vinho, grená, bordeaux, cor de vinho | is: vermelho | tr: burgundy, maroon; granate; bordeaux; bordò; weinrot
escarlate | is: vermelho | tr: scarlet; escarlata; écarlate; scarlatto; scharlachrot
carmim, carmesim | is: vermelho | tr: crimson; carmesí; carmin; cremisi; karminrot
azul-marinho | is: azul | tr: navy; azul marino; bleu marine; blu marino; marineblau
azul-claro | is: azul | tr: light blue; azul claro; bleu clair; azzurro; hellblau
azul-escuro | is: azul | tr: dark blue; azul oscuro; bleu foncé; blu scuro; dunkelblau
azul-celeste, azul-céu | is: azul | tr: sky blue; celeste; bleu ciel; celeste; himmelblau
turquesa, azul-turquesa | is: azul | tr: turquoise; turquesa; turquoise; turchese; türkis
anil, índigo | is: azul | tr: indigo; añil; indigo; indaco; Indigo
ciano | is: azul | tr: cyan; cian; cyan; ciano; Cyan
verde-claro | is: verde | tr: light green; verde claro; vert clair; verde chiaro; hellgrün
verde-escuro | is: verde | tr: dark green; verde oscuro; vert foncé; verde scuro; dunkelgrün
verde-oliva | is: verde | tr: olive; verde oliva; vert olive; verde oliva; olivgrün
verde-limão | is: verde | tr: lime; verde lima; vert citron; verde lime; limettengrün
verde-água | is: verde | tr: aqua; verde agua; vert d'eau; verde acqua; wassergrün
rosa-choque, pink, rosa-pink | is: cor-de-rosa | tr: hot pink; rosa chicle; rose vif; rosa shocking; pink
magenta, fúcsia | is: cor | tr: fuchsia; fucsia; fuchsia; fucsia; Magenta
cáqui | is: cor | tr: khaki; caqui; kaki; cachi; khaki
ocre | is: cor | tr: ochre; ocre; ocre; ocra; Ocker
# Shapes
forma, formato | tr: shape, form; forma; forme; forma; Form
forma geométrica, figura geométrica | is: forma | tr: geometric shape; figura geométrica; forme géométrique; figura geometrica; geometrische Figur
círculo | is: forma geométrica | tr: circle; círculo; cercle; cerchio; Kreis
quadrado | g: quadrada | is: forma geométrica | tr: square; cuadrado; carré; quadrato; Quadrat
triângulo | is: forma geométrica | tr: triangle; triángulo; triangle; triangolo; Dreieck
retângulo | is: forma geométrica | tr: rectangle; rectángulo; rectangle; rettangolo; Rechteck
losango | is: forma geométrica | tr: rhombus; rombo; losange; rombo; Raute
trapézio | is: forma geométrica | tr: trapezoid; trapecio; trapèze; trapezio; Trapez
pentágono | is: forma geométrica | tr: pentagon; pentágono; pentagone; pentagono; Fünfeck
hexágono | is: forma geométrica | tr: hexagon; hexágono; hexagone; esagono; Sechseck
oval | is: forma geométrica | tr: oval; óvalo; ovale; ovale; oval
cubo | is: forma geométrica | tr: cube; cubo; cube; cubo; Würfel
esfera | is: forma geométrica | tr: sphere; esfera; sphère; sfera; Kugel
cilindro | is: forma geométrica | tr: cylinder; cilindro; cylindre; cilindro; Zylinder
cone | is: forma geométrica | tr: cone; cono; cône; cono; Kegel
espiral | is: forma | tr: spiral; espiral; spirale; spirale; Spirale
linha | tr: line; línea; ligne; linea; Linie
ponto | tr: point, dot; punto; point; punto; Punkt
curva | tr: curve; curva; courbe; curva; Kurve
ângulo | tr: angle; ángulo; angle; angolo; Winkel
listra, risca | tr: stripe; raya; rayure; striscia; Streifen
ponta, extremidade | tr: tip; punta; pointe; punta; Spitze
borda, beira, beirada, margem | tr: edge; borde; bord; bordo; Rand
buraco, furo, orifício | tr: hole; agujero; trou; buco; Loch
# Directions
direção, rumo | tr: direction; dirección; direction; direzione; Richtung
ponto cardeal | is: direção | tr: cardinal point; punto cardinal; point cardinal; punto cardinale; Himmelsrichtung
norte | is: ponto cardeal | tr: north; norte; nord; nord; Norden
sul | is: ponto cardeal | tr: south; sur; sud; sud; Süden
leste, oriente | is: ponto cardeal | tr: east; este; est; est; Osten
oeste, ocidente | is: ponto cardeal | tr: west; oeste; ouest; ovest; Westen
direita, ~lado direito | is: direção | tr: right; derecha; droite; destra; rechts
esquerda, esquerdo, ~lado esquerdo | is: direção | tr: left; izquierda; gauche; sinistra; links
frente | tr: front; frente; devant; davanti; vorne
atrás, trás, detrás | tr: behind, back; detrás; derrière; dietro; hinten
em cima, acima, cima | tr: up, above; arriba; dessus; sopra; oben
embaixo, abaixo, debaixo, ~em baixo | tr: down, below, under; abajo; dessous; sotto; unten
dentro | tr: inside; dentro; dedans; dentro; innen
fora | tr: outside, out; fuera; dehors; fuori; außen
perto, próximo | g: próxima | tr: near, close; cerca; près; vicino; nah
longe, distante | tr: far; lejos; loin; lontano; weit
centro, meio | tr: center, middle; centro; centre, milieu; centro; Mitte
lado | tr: side; lado; côté; lato; Seite
topo, cume | tr: top; cima; sommet; cima; Gipfel
# Measures and quantities
tamanho, dimensão | tr: size; tamaño; taille; dimensione; Größe
altura | tr: height; altura; hauteur; altezza; Höhe
largura | tr: width; anchura; largeur; larghezza; Breite
comprimento | tr: length; longitud; longueur; lunghezza; Länge
peso | tr: weight; peso; poids; peso; Gewicht
distância | tr: distance; distancia; distance; distanza; Entfernung
velocidade, rapidez | tr: speed; velocidad; vitesse; velocità; Geschwindigkeit
medida, unidade de medida | tr: measure; medida; mesure; misura; Maß
metro, m, mt, mts | is: medida | tr: meter, metre; metro; mètre; metro; Meter
centímetro, cm | is: medida | tr: centimeter; centímetro; centimètre; centimetro; Zentimeter
quilômetro, km, kms, kilômetro | is: medida | tr: kilometer; kilómetro; kilomètre; chilometro; Kilometer
quilo, quilograma, kg, kilo, kgs, kilograma | is: medida | tr: kilogram; kilo; kilogramme; chilo; Kilogramm
tonelada | is: medida | tr: ton; tonelada; tonne; tonnellata; Tonne
litro, l, lt | is: medida | tr: liter; litro; litre; litro; Liter
metade | tr: half; mitad; moitié; metà; Hälfte
pedaço, bocado, naco | tr: piece; pedazo, trozo; morceau; pezzo; Stück
fatia | tr: slice; rebanada; tranche; fetta; Scheibe
parte | tr: part; parte; partie; parte; Teil
par | tr: pair; par; paire; paio; Paar
dúzia | tr: dozen; docena; douzaine; dozzina; Dutzend
número | fam: numeral, numérico | tr: number; número; nombre; numero; Zahl, Nummer
zero | is: número | tr: zero; cero; zéro; zero; null
um | g: uma | is: número | tr: one; uno; un; uno; eins
dois | g: duas | is: número | tr: two; dos; deux; due; zwei
três | is: número | tr: three; tres; trois; tre; drei
quatro | is: número | tr: four; cuatro; quatre; quattro; vier
cinco | is: número | tr: five; cinco; cinq; cinque; fünf
seis | is: número | tr: six; seis; six; sei; sechs
sete | is: número | tr: seven; siete; sept; sette; sieben
oito | is: número | tr: eight; ocho; huit; otto; acht
nove | is: número | tr: nine; nueve; neuf; nove; neun
dez | is: número | tr: ten; diez; dix; dieci; zehn
cem | is: número | tr: hundred; cien; cent; cento; hundert
mil | is: número | tr: thousand; mil; mille; mille; tausend
milhão | is: número | tr: million; millón; million; milione; Million
# Short answers
sim, aham, uhum, ~claro que sim | tr: yes; sí; oui; sì; ja
não, ~claro que não | tr: no, not; no; non; no; nein
talvez, quiçá, ~pode ser, ~se calhar, ~quem sabe | tr: maybe; quizás; peut-être; forse; vielleicht
tudo | tr: everything, all; todo; tout; tutto; alles
nada | tr: nothing; nada; rien; niente; nichts
muito, bastante | g: muita | tr: much, very; mucho; beaucoup; molto; viel
pouco | g: pouca | tr: few; poco; peu; poco; wenig
ambos, ~os dois, ~nós dois, ~nós os dois | g: ambas, ~as duas, ~nós duas | tr: both; ambos; les deux; entrambi; beide
ninguém | tr: nobody; nadie; personne; nessuno; niemand
olá, oi | tr: hello, hi; hola; salut; ciao; hallo
tchau, adeus, xau | tr: bye, goodbye; adiós; au revoir; addio; tschüss
# More shades
azul-bebê | is: azul-claro
azul-piscina | is: azul
azul-royal, azul-real | is: azul
azul-petróleo | is: azul
azul-cobalto | is: azul
azul-tiffany | is: azul
verde-musgo | is: verde
verde-militar, verde-tropa | is: verde
verde-esmeralda | is: verde
verde-bandeira | is: verde
verde-menta | is: verde
verde-abacate | is: verde
rosa-claro, cor-de-rosa-claro | is: cor-de-rosa
rosa-bebê | is: rosa-claro
rosê, rosa-antigo | is: cor-de-rosa
amarelo-ouro | is: amarelo
amarelo-claro | is: amarelo
amarelo-mostarda | is: amarelo
amarelo-canário | is: amarelo
vermelho-sangue | is: vermelho
vermelho-escuro | is: vermelho
marsala | is: vermelho
terracota | is: cor
cinza-chumbo, cinza-escuro, cinzento-escuro | is: cinza
cinza-claro, cinzento-claro | is: cinza
castanho-claro, marrom-claro | is: marrom
castanho-escuro, marrom-escuro | is: marrom
nude, cor de pele | is: cor
off-white | is: branco
~cor de salmão, rosa-salmão | is: cor
preto e branco, ~branco e preto
# Units
grama (peso), g, gr | is: medida | tr: gram; gramo; gramme; grammo; Gramm
miligrama, mg | is: medida
mililitro, ml | is: medida
milímetro, mm | is: medida
metro quadrado, m2 | is: medida
hectare | is: medida
milha | is: medida | tr: mile; milla; mille; miglio; Meile
polegada | is: medida | tr: inch; pulgada; pouce; pollice; Zoll
~quilômetro por hora, km/h, ~km por hora | is: medida
grau, grau Celsius, ~grau centígrado | is: medida | tr: degree; grado; degré; grado; Grad
caloria, kcal | is: medida | tr: calorie; caloría; calorie; caloria; Kalorie
porcentagem, percentagem, percentual | tr: percentage; porcentaje; pourcentage; percentuale; Prozentsatz
por cento, porcento
real (moeda), conto, pila, BRL
dólar, USD
euro, EUR
bilhão, ~mil milhões | is: número | tr: billion; millardo; milliard; miliardo; Milliarde
# Who and how much
nenhum, ~nenhum dos dois | g: nenhuma, ~nenhuma das duas
todos, todo mundo, ~toda a gente, ~todo o mundo | g: todas
mais ou menos, assim assim
tanto faz, ~qualquer um | g: ~qualquer uma
~não sei, ~sei lá, ~não faço ideia
demais, demasiado, em excesso
suficiente, ~o bastante
