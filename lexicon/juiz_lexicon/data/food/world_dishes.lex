format: 1
# Dishes from around the world.

[gastronomia]
# Japan
sushi | is: comida japonesa | fam: sushiman | tr: sushi; sushi; sushi; sushi; Sushi
sashimi | is: comida japonesa | tr: sashimi; sashimi; sashimi; sashimi; Sashimi
temaki | is: sushi | fam: temakeria | tr: hand roll; temaki; temaki; temaki; Temaki
yakisoba, yakissoba, iaquissoba | is: comida japonesa, comida chinesa, macarrão (em sentido amplo) | tr: fried noodles; fideos fritos; nouilles sautées; yakisoba; Bratnudeln
tempurá, tempura | is: comida japonesa, fritura | tr: tempura; tempura; tempura; tempura; Tempura
lámen, ramen | is: sopa, comida japonesa, macarrão (em sentido amplo) | tr: ramen; ramen; ramen; ramen; Ramen
guioza, gyoza | is: comida japonesa, comida chinesa, salgado | tr: dumpling, potsticker; gyoza; ravioli japonais; raviolo; Teigtasche
hot roll, hot filadélfia | is: sushi
uramaki | is: sushi
hossomaki | is: sushi
niguiri, nigiri | is: sushi
maki, makizushi | is: sushi
sushi Califórnia, Califórnia | is: sushi
gunkan | is: sushi
temaki de salmão | is: temaki
sashimi de salmão | is: sashimi
combinado, combinado japonês | is: comida japonesa
barca de sushi | is: combinado
oniguiri, onigiri | is: comida japonesa, bolinho
udon | is: comida japonesa, macarrão (em sentido amplo)
sukiyaki | is: comida japonesa
teppanyaki, teppan | is: comida japonesa
yakitori | is: espetinho, comida japonesa
tonkatsu | is: comida japonesa, empanado
takoyaki | is: comida japonesa, bolinho
okonomiyaki | is: comida japonesa
karaage | is: frango frito, comida japonesa | not: fast-food, junk food
bentô, obentô | is: marmita, comida japonesa
yakimeshi | is: comida japonesa, arroz (em sentido amplo)
natto | is: comida japonesa
# The rest of Asia
rolinho primavera, harumaki | is: comida chinesa, salgado, fritura | tr: spring roll; rollito de primavera; rouleau de printemps, nem; involtino primavera; Frühlingsrolle
poke | is: comida típica | tr: poke bowl; poke; poké; poke; Poke
chop suey | is: comida chinesa
arroz chop suey, arroz frito | is: comida chinesa, arroz (em sentido amplo), arroz frito (em sentido amplo)
arroz frito (em sentido amplo) | is: arroz (em sentido amplo), comida asiática
porco agridoce | is: carne de porco, comida chinesa
dim sum | is: comida chinesa
bao, baozi | is: pão, comida chinesa
wonton | is: comida chinesa
chow mein | is: comida chinesa, macarrão (em sentido amplo)
kimchi | is: conserva, comida coreana
bibimbap | is: comida coreana
bulgogi | is: comida coreana, carne
tteokbokki, topokki | is: comida coreana
pad thai | is: comida tailandesa, macarrão (em sentido amplo)
tikka masala | is: comida indiana
frango tandoori, tandoori | is: frango, comida indiana
biryani | is: comida indiana, arroz (em sentido amplo)
dal | is: comida indiana
# Middle East and Africa
homus, húmus, hummus | is: comida árabe, patê | tr: hummus; humus; houmous; hummus; Hummus
falafel, faláfel | is: comida árabe, bolinho, fritura, petisco | tr: falafel; faláfel; falafel; falafel; Falafel
kafta, cafta | is: comida árabe, carne, espetinho | tr: kofta; kofta; kefta; kofta; Köfte
kebab, döner | is: comida árabe, sanduíche, comida turca, comida de rua | tr: kebab; kebab; kebab; kebab; Döner
shawarma | is: comida árabe, sanduíche
babaganuche, babaganoush | is: comida árabe, patê
charuto de repolho, charutinho | is: comida árabe
charuto de folha de uva | is: comida árabe
chancliche | is: queijo, comida árabe | not: frios
shakshuka | is: comida árabe
tagine, tajine | is: ensopado, comida típica, comida africana
cachupa | is: ensopado, comida típica, comida africana
muamba de galinha | is: ensopado, comida típica, comida africana
funge | is: acompanhamento, comida africana
# The Americas
taco | is: comida mexicana | tr: taco; taco; taco; taco; Taco
burrito | is: comida mexicana | tr: burrito; burrito; burrito; burrito; Burrito
nacho, nachos | is: comida mexicana, petisco | tr: nachos; nachos, totopos; nachos; nachos; Nachos
guacamole | is: comida mexicana, molho | tr: guacamole; guacamole; guacamole; guacamole; Guacamole
tortilha, tortilla | is: comida mexicana | tr: tortilla; tortilla; tortilla; tortilla; Tortilla
quesadilla, quesadilha | is: comida mexicana | tr: quesadilla; quesadilla; quesadilla; quesadilla; Quesadilla
chili, chilli, chili com carne | is: comida mexicana | tr: chili; chile con carne; chili; chili; Chili
ceviche, cebiche | is: comida peruana, entrada | tr: ceviche; cebiche; ceviche; ceviche; Ceviche
enchilada | is: comida mexicana
fajita | is: comida mexicana
tamale, tamal | is: comida mexicana
chimichanga | is: burrito
pico de gallo | is: molho, comida mexicana
pozole | is: sopa, comida mexicana
lomo saltado | is: comida peruana
tiradito | is: comida peruana
arepa | is: comida típica
chivito | is: sanduíche
poutine | is: batata frita
jambalaya | is: comida típica, comida americana
gumbo | is: ensopado, comida americana
pulled pork | is: carne de porco, comida americana
# Europe
paella, paelha | is: comida espanhola, arroz (em sentido amplo) | tr: paella; paella; paella; paella; Paella
fondue | is: comida típica, comida francesa | tr: fondue; fondue; fondue; fonduta; Fondue
fondue de queijo | is: fondue
fondue de chocolate | is: fondue, sobremesa | tr: chocolate fondue; fondue de chocolate; fondue au chocolat; fonduta di cioccolato; Schokofondue
fondue de carne | is: fondue
ratatouille | is: comida francesa | tr: ratatouille; pisto; ratatouille; ratatouille; Ratatouille
escargot | is: comida francesa | tr: snail; caracol; escargot; lumaca; Schnecke
carpaccio | is: entrada, comida italiana, carne crua | tr: carpaccio; carpacho; carpaccio; carpaccio; Carpaccio
chucrute | is: comida alemã, conserva | tr: sauerkraut; chucrut; choucroute; crauti; Sauerkraut
steak tartare, tartar, bife tártaro | is: carne, comida francesa, carne crua | tr: steak tartare; tártaro; tartare; tartara; Tatar
goulash, gulache | is: ensopado, comida típica | tr: goulash; gulash; goulasch; gulasch; Gulasch
tapas | is: petisco, comida espanhola
tortilha espanhola | is: omelete, comida espanhola
batatas bravas | is: comida espanhola, batata (em sentido amplo)
raclette | is: comida típica
cassoulet | is: ensopado, comida francesa
coq au vin | is: comida francesa, frango
boeuf bourguignon | is: ensopado, comida francesa
terrine | is: comida francesa
caponata | is: antepasto, comida italiana
berinjela à parmegiana | is: parmegiana (em sentido amplo), berinjela | not: hortifrúti
saltimbocca | is: comida italiana
schnitzel | is: bife à milanesa, comida alemã
spätzle | is: massa, comida alemã
moussaka, mussaca | is: comida grega
gyros | is: sanduíche, comida grega
souvlaki | is: espetinho, comida grega
tzatziki | is: molho, comida grega
pierogi, varenique | is: massa, comida típica
fish and chips | is: comida típica
haggis | is: comida típica
cozido à portuguesa | is: cozido, comida portuguesa
açorda | is: comida portuguesa
migas | is: comida portuguesa
rojões | is: carne de porco, comida portuguesa
tripas à moda do Porto | is: comida portuguesa, ensopado
# Further dishes by country
donburi | is: comida japonesa
gyudon | is: donburi
katsudon | is: donburi
karê | is: comida japonesa
shabu-shabu | is: comida japonesa
tataki | is: comida japonesa
korokke | is: croquete, comida japonesa
futomaki | is: maki
kappamaki | is: hossomaki
inarizushi | is: sushi
chirashi | is: sushi
tsukemono | is: conserva, comida japonesa
hot pot | is: comida chinesa
mapo tofu | is: comida chinesa
carne com brócolis | is: carne, comida chinesa
ovo centenário | is: ovo, comida chinesa
kimbap | is: comida coreana
japchae | is: comida coreana
mandu | is: comida coreana
satay | is: espetinho, comida asiática
nasi goreng | is: arroz frito (em sentido amplo)
laksa | is: sopa, comida asiática
rendang | is: comida asiática
korma | is: comida indiana
vindalho, vindaloo | is: comida indiana
dosa | is: comida indiana
pakora | is: comida indiana, fritura
pilaf, pilau | is: arroz (em sentido amplo)
michui | is: espetinho, comida árabe
muhammara | is: patê, comida árabe
lahmacun | is: comida turca
börek | is: comida turca
dolma | is: comida turca
gefilte fish | is: comida típica
latke | is: fritura
arroz jollof | is: comida africana, arroz (em sentido amplo)
fufu | is: comida africana
injera | is: pão, comida africana
calulu | is: ensopado, comida africana
matapa | is: comida africana
bobotie | is: comida africana
chilaquiles | is: comida mexicana
tostada | is: comida mexicana
carnitas | is: carne de porco, comida mexicana
taco al pastor | is: taco
causa limenha | is: comida peruana
ají de galinha | is: comida peruana
anticucho | is: espetinho, comida peruana
locro | is: ensopado, comida argentina
provoleta | is: provolone, comida argentina | not: frios
humita | is: comida típica
bandeja paisa | is: comida típica
sancocho | is: sopa
patacón | is: fritura
pupusa | is: comida típica
ropa vieja | is: carne, comida típica
clam chowder | is: sopa, comida americana
blanquette | is: ensopado, comida francesa
tartiflette | is: gratinado, comida francesa
gratin dauphinois | is: batata gratinada, comida francesa
vitello tonnato | is: vitela, comida italiana
fideuá | is: comida espanhola
fabada | is: ensopado, comida espanhola
salmorejo | is: sopa, comida espanhola
chanfana | is: ensopado, comida portuguesa
cataplana | is: comida portuguesa
amêijoas à Bulhão Pato | is: comida portuguesa, fruto do mar
carne de porco à alentejana | is: carne de porco, comida portuguesa
leitão à Bairrada | is: leitão, comida portuguesa
knödel | is: comida alemã
hackepeter | is: carne crua, comida alemã
spanakopita | is: torta salgada, comida grega
pelmeni | is: massa, comida típica
shepherd's pie | is: comida típica
