format: 1
# Adjectives of size, taste, texture, state and worth

[geral]
# Size and shape
grande | tr: big, large, great; grande; grand; grande; groß
pequeno | g: pequena | tr: small, little; pequeño; petit; piccolo; klein
enorme, gigante, imenso, gigantesco, colossal | g: imensa, gigantesca | tr: huge, giant; enorme; énorme, géant; enorme; riesig
minúsculo, diminuto | g: minúscula, diminuta | tr: tiny; diminuto; minuscule; minuscolo; winzig
médio, mediano | g: média, mediana | tr: medium, average; medio; moyen; medio; mittel
maior | tr: bigger; mayor; majeur; maggiore; größer
menor | tr: smaller; menor; mineur; minore; kleiner
longo, comprido | g: longa, comprida | tr: long; largo; long; lungo; lang
curto | g: curta | tr: short; corto; court; corto; kurz
largo, amplo | g: larga, ampla | tr: wide, broad; ancho; large; largo; breit
estreito | g: estreita | tr: narrow; estrecho; étroit; stretto; schmal
apertado | g: apertada | tr: tight; apretado; serré; stretto; eng
frouxo | g: frouxa | tr: loose; flojo; lâche; allentato; locker
grosso, espesso | g: grossa, espessa | tr: thick; grueso; épais; spesso; dick
fino, delgado | g: fina, delgada | tr: thin; fino; fin, mince; sottile; dünn
fundo, profundo | g: funda, profunda | tr: deep; hondo; profond; profondo; tief
raso | g: rasa | tr: shallow; somero; peu profond; basso; seicht
pesado | g: pesada | tr: heavy; pesado; lourd; pesante; schwer
leve | tr: light; ligero; léger; leggero; leicht
redondo, circular | g: redonda | tr: round; redondo; rond; rotondo; rund
reto | g: reta | tr: straight; recto; droit; dritto; gerade
torto | g: torta | tr: crooked; torcido; tordu; storto; schief
achatado | g: achatada | tr: flat; plano; plat; piatto; flach
pontudo, pontiagudo, bicudo | g: pontuda, pontiaguda, bicuda | tr: pointy; puntiagudo; pointu; appuntito; spitz
afiado, amolado | g: afiada, amolada | tr: sharp; afilado; tranchant; affilato; scharf
oco | g: oca | tr: hollow; hueco; creux; cavo; hohl
# Taste, smell and touch
doce | tr: sweet; dulce; doux, sucré; dolce; süß
adocicado | g: adocicada | tr: sweetish; dulzón; douceâtre; dolciastro; süßlich
salgado | g: salgada | tr: salty; salado; salé; salato; salzig
azedo, ácido | g: azeda, ácida | tr: sour; agrio; aigre; aspro; sauer
amargo | g: amarga | tr: bitter; amargo; amer; amaro; bitter
agridoce | tr: bittersweet; agridulce; aigre-doux; agrodolce; süßsauer
picante, apimentado, ardido | g: apimentada, ardida | tr: spicy, hot; picante; épicé; piccante; scharf
gostoso, saboroso, delicioso | g: gostosa, saborosa, deliciosa | tr: tasty, delicious; sabroso; délicieux; gustoso; lecker
insosso, insípido, ~sem gosto, ~sem sal | g: insossa, insípida | tr: bland; soso; fade; insipido; fade
cru | g: crua | tr: raw; crudo; cru; crudo; roh
cozido | g: cozida | tr: boiled, cooked; cocido; cuit; cotto; gekocht
frito | g: frita | tr: fried; frito; frit; fritto; frittiert
assado | g: assada | tr: roasted, baked; asado; rôti; arrosto; gebacken
grelhado | g: grelhada | tr: grilled; a la parrilla; grillé; grigliato; gegrillt
queimado | g: queimada | tr: burnt; quemado; brûlé; bruciato; verbrannt
defumado, fumado | g: defumada, fumada | tr: smoked; ahumado; fumé; affumicato; geräuchert
recheado | g: recheada | tr: stuffed; relleno; farci; ripieno; gefüllt
moído | g: moída | tr: ground; molido; moulu; macinato; gemahlen
maduro | g: madura | tr: ripe, mature; maduro; mûr; maturo; reif
podre, apodrecido | g: apodrecida | tr: rotten; podrido; pourri; marcio; faul
fresco | g: fresca | tr: fresh; fresco; frais; fresco; frisch
crocante, estaladiço | g: estaladiça | tr: crunchy, crispy; crujiente; croustillant; croccante; knusprig
cremoso | g: cremosa | tr: creamy; cremoso; crémeux; cremoso; cremig
suculento | g: suculenta | tr: juicy; jugoso; juteux; succoso; saftig
gorduroso, oleoso | g: gordurosa, oleosa | tr: greasy, oily; grasiento; gras; unto; fettig
cheiroso, perfumado, aromático | g: cheirosa, perfumada, aromática | tr: fragrant; perfumado; parfumé; profumato; duftend
fedorento, fedido, malcheiroso | g: fedorenta, fedida, malcheirosa | tr: stinky, smelly; apestoso; puant; puzzolente; stinkend
duro, rígido, rijo | g: dura, rígida, rija | tr: hard; duro; dur; duro; hart
mole | tr: soft; blando; mou; molle; weich
macio | g: macia | tr: soft; suave; doux; morbido; weich
suave, brando | g: branda | tr: mild, smooth; suave; doux; soave; sanft
liso | g: lisa | tr: smooth; liso; lisse; liscio; glatt
áspero | g: áspera | tr: rough; áspero; rugueux; ruvido; rau
grudento, pegajoso | g: grudenta, pegajosa | tr: sticky; pegajoso; collant; appiccicoso; klebrig
escorregadio | g: escorregadia | tr: slippery; resbaladizo; glissant; scivoloso; rutschig
flexível, maleável | tr: flexible; flexible; souple; flessibile; biegsam
frágil, quebradiço | g: quebradiça | tr: fragile; frágil; fragile; fragile; zerbrechlich
delicado | g: delicada | tr: delicate; delicado; délicat; delicato; zart
resistente | tr: tough, resistant; resistente; résistant; resistente; robust
quente | tr: hot, warm; caliente; chaud; caldo; heiß
frio | g: fria | tr: cold; frío; froid; freddo; kalt
gelado | g: gelada | tr: icy; helado; glacé; ghiacciato; eisig
congelado | g: congelada | tr: frozen; congelado; gelé; congelato; gefroren
morno, tépido | g: morna, tépida | tr: lukewarm; tibio; tiède; tiepido; lauwarm
seco, enxuto | g: seca, enxuta | tr: dry; seco; sec; secco; trocken
molhado | g: molhada | tr: wet; mojado; mouillé; bagnato; nass
úmido, húmido | g: úmida, húmida | tr: damp, humid; húmedo; humide; umido; feucht
# Sight and sound
claro | g: clara | tr: light, clear; claro; clair; chiaro; hell
escuro | g: escura | tr: dark; oscuro; sombre; scuro; dunkel
brilhante, reluzente, cintilante | tr: bright, shiny; brillante; brillant; brillante; glänzend
fosco, opaco | g: fosca, opaca | tr: matte; opaco; mat; opaco; matt
transparente | tr: transparent; transparente; transparent; trasparente; durchsichtig
invisível | tr: invisible; invisible; invisible; invisibile; unsichtbar
colorido, multicolorido | g: colorida, multicolorida | tr: colorful; colorido; coloré; colorato; bunt
listrado, listado, ~às riscas, riscado, ~às listras | g: listrada, listada, riscada | tr: striped; rayado; rayé; rigato; gestreift
estampado | g: estampada | tr: printed; estampado; imprimé; stampato; gemustert
barulhento, ruidoso | g: barulhenta, ruidosa | tr: noisy, loud; ruidoso; bruyant; rumoroso; laut
silencioso | g: silenciosa | tr: silent; silencioso; silencieux; silenzioso; leise
ensolarado, soalheiro | g: ensolarada, soalheira | tr: sunny; soleado; ensoleillé; soleggiato; sonnig
nublado, encoberto | g: nublada, encoberta | tr: cloudy; nublado; nuageux; nuvoloso; bewölkt
chuvoso | g: chuvosa | tr: rainy; lluvioso; pluvieux; piovoso; regnerisch
# State
novo | g: nova | tr: new; nuevo; nouveau, neuf; nuovo; neu
antigo | g: antiga | tr: ancient, old; antiguo; ancien; antico; alt
moderno | g: moderna | tr: modern; moderno; moderne; moderno; modern
clássico | g: clássica | tr: classic; clásico; classique; classico; klassisch
tradicional | tr: traditional; tradicional; traditionnel; tradizionale; traditionell
limpo, asseado | g: limpa, asseada | tr: clean; limpio; propre; pulito; sauber
sujo | g: suja | tr: dirty; sucio; sale; sporco; schmutzig
imundo | g: imunda | is: sujo | tr: filthy; inmundo; immonde; lurido; dreckig
puro | g: pura | tr: pure; puro; pur; puro; rein
cheio, repleto | g: cheia, repleta | tr: full; lleno; plein; pieno; voll
lotado, abarrotado, apinhado | g: lotada, abarrotada, apinhada | is: cheio | tr: crowded; abarrotado; bondé; affollato; überfüllt
vazio | g: vazia | tr: empty; vacío; vide; vuoto; leer
aberto | g: aberta | tr: open; abierto; ouvert; aperto; offen
fechado | g: fechada | tr: closed; cerrado; fermé; chiuso; geschlossen
inteiro, completo | g: inteira, completa | tr: whole, complete; entero; entier; intero; ganz
quebrado, partido | g: quebrada, partida | tr: broken; roto; cassé; rotto; kaputt
pronto | g: pronta | tr: ready; listo; prêt; pronto; fertig
rápido, veloz, ligeiro | g: rápida, ligeira | tr: fast, quick; rápido; rapide; veloce; schnell
lento, devagar, vagaroso, lerdo | g: lenta, vagarosa, lerda | tr: slow; lento, despacio; lent; lento; langsam
parado, imóvel | g: parada | tr: still; quieto; immobile; fermo; reglos
portátil | tr: portable; portátil; portable; portatile; tragbar
voador | g: voadora | tr: flying; volador; volant; volante; fliegend
elétrico | g: elétrica | tr: electric; eléctrico; électrique; elettrico; elektrisch
eletrônico | g: eletrônica | tr: electronic; electrónico; électronique; elettronico; elektronisch
automático | g: automática | tr: automatic; automático; automatique; automatico; automatisch
descartável | tr: disposable; desechable; jetable; monouso; Einweg
natural | tr: natural; natural; naturel; naturale; natürlich
artificial, sintético | g: sintética | tr: artificial; artificial; artificiel; artificiale; künstlich
selvagem, silvestre | tr: wild; salvaje; sauvage; selvaggio; wild
manso, dócil | g: mansa | tr: tame; manso; docile; mansueto; zahm
feroz | tr: fierce; feroz; féroce; feroce; wild
doméstico | g: doméstica | tr: domestic; doméstico; domestique; domestico; häuslich
venenoso, peçonhento | g: venenosa, peçonhenta | tr: poisonous, toxic; venenoso; vénéneux; velenoso; giftig
tóxico | g: tóxica | tr: toxic; tóxico; toxique; tossico; giftig
marinho, marítimo | g: marinha, marítima | tr: marine; marino; marin; marino; maritim
aquático | g: aquática | tr: aquatic; acuático; aquatique; acquatico; aquatisch
aéreo | g: aérea | tr: aerial; aéreo; aérien; aereo; luftig
espacial | tr: space; espacial; spatial; spaziale; räumlich
noturno | g: noturna | tr: nocturnal; nocturno; nocturne; notturno; nächtlich
urbano | g: urbana | tr: urban; urbano; urbain; urbano; städtisch
rural | tr: rural; rural; rural; rurale; ländlich
público | g: pública | tr: public; público; public; pubblico; öffentlich
privado, particular | g: privada | tr: private; privado; privé; privato; privat
nacional | tr: national; nacional; national; nazionale; national
estrangeiro | g: estrangeira | tr: foreign; extranjero; étranger; straniero; ausländisch
unido | g: unida | tr: united; unido; uni; unito; vereinigt
secreto, sigiloso, confidencial | g: secreta, sigilosa | tr: secret; secreto; secret; segreto; geheim
sagrado, sacro | g: sagrada, sacra | tr: holy, sacred; sagrado; sacré, saint; sacro; heilig
santo | g: santa | tr: holy, saint; santo; saint; santo; heilig
mágico | g: mágica | tr: magic, magical; mágico; magique; magico; magisch
encantado | g: encantada | tr: enchanted; encantado; enchanté; incantato; verzaubert
assombrado, mal-assombrado | g: assombrada, mal-assombrada | tr: haunted; embrujado; hanté; infestato; verwunschen
eterno, perpétuo | g: eterna, perpétua | tr: eternal; eterno; éternel; eterno; ewig
temporário, provisório | g: temporária, provisória | tr: temporary; temporal; temporaire; temporaneo; vorläufig
infinito | g: infinita | tr: infinite, endless; infinito; infini; infinito; unendlich
primeiro | g: primeira | tr: first; primero; premier; primo; erste
terceiro | g: terceira | tr: third; tercero; troisième; terzo; dritte
último, derradeiro | g: última, derradeira | tr: last; último; dernier; ultimo; letzte
duplo | g: dupla | tr: double; doble; double; doppio; doppelt
único | g: única | tr: unique, only; único; unique; unico; einzig
# Worth
ótimo, excelente | g: ótima | tr: great, excellent; excelente; excellent; ottimo; ausgezeichnet
ruim | tr: bad; malo; mauvais; cattivo; schlecht
péssimo, horrível, terrível, horroroso | g: péssima, horrorosa | tr: awful, terrible; pésimo; affreux; pessimo; schrecklich
melhor | tr: better, best; mejor; meilleur; migliore; besser
pior | tr: worse, worst; peor; pire; peggiore; schlechter
legal, bacana, maneiro, fixe, da hora, porreiro, daora | g: maneira, porreira | tr: cool, nice; genial, chévere; chouette; figo; toll
maravilhoso, incrível, fantástico, sensacional, espetacular | g: maravilhosa, fantástica | tr: wonderful, amazing, incredible; maravilloso; merveilleux; meraviglioso; wunderbar
perfeito, impecável | g: perfeita | tr: perfect; perfecto; parfait; perfetto; perfekt
agradável, prazeroso | g: prazerosa | tr: pleasant; agradable; agréable; piacevole; angenehm
confortável, cômodo | g: cômoda | tr: comfortable; cómodo; confortable; comodo; bequem
aconchegante, acolhedor | g: acolhedora | tr: cozy; acogedor; douillet; accogliente; gemütlich
nojento, repugnante, asqueroso | g: nojenta, asquerosa | tr: disgusting, gross; asqueroso; dégoûtant; disgustoso; eklig
assustador, apavorante, aterrorizante | g: assustadora | tr: scary; aterrador; effrayant; spaventoso; gruselig
interessante | tr: interesting; interesante; intéressant; interessante; interessant
importante, relevante | tr: important; importante; important; importante; wichtig
necessário | g: necessária | tr: necessary; necesario; nécessaire; necessario; nötig
essencial, indispensável, fundamental, imprescindível | tr: essential; esencial; essentiel; essenziale; wesentlich
útil | tr: useful; útil; utile; utile; nützlich
inútil, imprestável | tr: useless; inútil; inutile; inutile; nutzlos
fácil | tr: easy; fácil; facile; facile; einfach
difícil, complicado | g: complicada | tr: difficult, hard; difícil; difficile; difficile; schwierig
simples, singelo | g: singela | tr: simple; sencillo; simple; semplice; schlicht
possível | tr: possible; posible; possible; possibile; möglich
impossível | tr: impossible; imposible; impossible; impossibile; unmöglich
certo, correto | g: certa, correta | tr: right, correct; correcto; correct; corretto; richtig
errado, incorreto | g: errada, incorreta | tr: wrong; equivocado; erroné; sbagliato; falsch
verdadeiro, verídico, autêntico | g: verdadeira, verídica, autêntica | tr: true; verdadero; vrai; vero; wahr
falso | g: falsa | tr: false, fake; falso; faux; falso; falsch
igual, idêntico | g: idêntica | tr: equal, same; igual; égal; uguale; gleich
parecido, semelhante, similar | g: parecida | tr: similar; parecido; semblable; simile; ähnlich
diferente, distinto | g: distinta | tr: different; diferente; différent; diverso; anders
comum, normal, usual | tr: common, normal; común; commun; comune; gewöhnlich
raro, incomum | g: rara | tr: rare; raro; rare; raro; selten
estranho, esquisito | g: estranha, esquisita | tr: strange, weird; extraño; étrange; strano; seltsam
bizarro | g: bizarra | is: estranho | tr: bizarre; extravagante; bizarre; bizzarro; bizarr
misterioso, enigmático | g: misteriosa, enigmática | tr: mysterious; misterioso; mystérieux; misterioso; geheimnisvoll
especial | tr: special; especial; spécial; speciale; besonders
favorito, preferido, predileto | g: favorita, preferida, predileta | tr: favorite; favorito; préféré; preferito; Lieblings
caro | g: cara | tr: expensive; caro; cher; costoso; teuer
barato | g: barata | tr: cheap; barato; bon marché; economico; billig
grátis, gratuito, de graça, à borla, de borla | g: gratuita | tr: free; gratis; gratuit; gratuito; kostenlos
valioso, precioso | g: valiosa, preciosa | tr: valuable, precious; valioso; précieux; prezioso; wertvoll
luxuoso | g: luxuosa | tr: luxurious; lujoso; luxueux; lussuoso; luxuriös
perigoso, arriscado | g: perigosa, arriscada | tr: dangerous, risky; peligroso; dangereux; pericoloso; gefährlich
seguro | g: segura | tr: safe, secure; seguro; sûr; sicuro; sicher
proibido | g: proibida | tr: forbidden; prohibido; interdit; vietato; verboten
urgente | tr: urgent; urgente; urgent; urgente; dringend
# Kind and origin
original | tr: original; original; original; originale; ursprünglich
principal | tr: main; principal; principal; principale; Haupt
básico | g: básica | tr: basic; básico; basique; basilare; grundlegend
máximo | g: máxima | tr: maximum; máximo; maximal; massimo; maximal
mínimo | g: mínima | tr: minimum; mínimo; minimal; minimo; minimal
masculino | g: masculina | tr: male, masculine; masculino; masculin; maschile; männlich
feminino | g: feminina | tr: female, feminine; femenino; féminin; femminile; weiblich
infantil | tr: childish; infantil; enfantin; infantile; kindlich
real | tr: royal, real; real; royal, réel; reale; königlich
social | tr: social; social; social; sociale; sozial
digital | tr: digital; digital; numérique; digitale; digital
virtual | tr: virtual; virtual; virtuel; virtuale; virtuell
tropical | tr: tropical; tropical; tropical; tropicale; tropisch
polar | tr: polar; polar; polaire; polare; polar
olímpico | g: olímpica | tr: Olympic; olímpico; olympique; olimpico; olympisch
vertical | tr: vertical; vertical; vertical; verticale; senkrecht
horizontal | tr: horizontal; horizontal; horizontal; orizzontale; waagerecht
positivo | g: positiva | tr: positive; positivo; positif; positivo; positiv
negativo | g: negativa | tr: negative; negativo; négatif; negativo; negativ
escondido, oculto | g: escondida, oculta | tr: hidden; escondido; caché; nascosto; versteckt
mortal, fatal, letal | tr: deadly, mortal; mortal; mortel; mortale; tödlich
imortal | tr: immortal; inmortal; immortel; immortale; unsterblich
emocionante | tr: moving; emocionante; émouvant; emozionante; rührend
comovente, tocante | tr: touching; conmovedor; touchant; commovente; rührend
inesquecível, memorável | tr: unforgettable; inolvidable; inoubliable; indimenticabile; unvergesslich
ridículo | g: ridícula | tr: ridiculous; ridículo; ridicule; ridicolo; lächerlich
# More qualities
óbvio, evidente | g: óbvia
exato, preciso | g: exata, precisa
absurdo, descabido | g: absurda, descabida
permanente, definitivo | g: definitiva
constante, contínuo | g: contínua
frequente, recorrente
atual, contemporâneo | g: contemporânea
recente
breve, passageiro | g: passageira
anterior, prévio, precedente | g: prévia
seguinte, subsequente, posterior
interno | g: interna
externo | g: externa
oposto, contrário, inverso | g: oposta, contrária, inversa
mundial, global
ilegal, ilícito | g: ilícita
obrigatório, compulsório | g: obrigatória, compulsória
repentino, súbito | g: repentina, súbita
inesperado, imprevisto | g: inesperada, imprevista
impressionante
surpreendente
extraordinário, excepcional | g: extraordinária
magnífico, esplêndido, deslumbrante | g: magnífica, esplêndida
encantador, fascinante, cativante | g: encantadora
cansativo, fatigante, desgastante | g: cansativa
relaxante
desagradável
desconfortável, incômodo | g: incômoda
vergonhoso, constrangedor, embaraçoso | g: vergonhosa, constrangedora, embaraçosa
polêmico, controverso | g: polêmica, controversa
prejudicial, nocivo, danoso | g: nociva, danosa
desnecessário, dispensável, supérfluo | g: desnecessária, supérflua
insignificante, irrelevante
adequado, apropriado | g: adequada, apropriada
inadequado, impróprio, inapropriado | g: inadequada, imprópria, inapropriada
típico, característico | g: típica, característica
excessivo, demasiado | g: excessiva, demasiada
abundante, farto | g: farta
vasto, extenso | g: vasta, extensa
intenso | g: intensa
grave
firme, estável
sombrio, tenebroso | g: sombria, tenebrosa
maldito, amaldiçoado | g: maldita, amaldiçoada
lendário, mítico | g: lendária, mítica
anônimo | g: anônima
aleatório | g: aleatória
imaginário, fictício | g: imaginária, fictícia
esportivo, desportivo | g: esportiva, desportiva
informal, casual
artesanal, feito à mão | g: ~feita à mão
instantâneo, imediato | g: instantânea, imediata
estragado, avariado | g: estragada, avariada
malpassado, mal passado | g: malpassada, ~mal passada
bem passado | g: ~bem passada
