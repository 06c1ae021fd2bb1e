format: 1
# Kitchens, restaurants, hotels, housework and beauty.

[profissao]
cozinheiro, mestre-cuca | g: cozinheira | is: profissional | also: individuo | fam: cozinha, cozinhar, cozer | tr: cook; cocinero; cuisinier; cuoco; Koch
chef, chefe de cozinha, chef de cozinha | is: cozinheiro | also: individuo | tr: chef; chef; chef cuisinier; capocuoco; Küchenchef
padeiro, panificador | g: padeira | is: profissional | fam: pão, padaria, panificadora, panificação | tr: baker; panadero; boulanger; panettiere, fornaio; Bäcker
masseiro | g: masseira | is: padeiro
confeiteiro, doceiro, pâtissier | g: confeiteira, doceira | is: cozinheiro | fam: confeitaria, confeito, confeitar | tr: confectioner, pastry chef; pastelero, confitero; pâtissier; pasticciere; Konditor
açougueiro, talhante, carniceiro, magarefe | g: açougueira | is: comerciante | fam: açougue | tr: butcher; carnicero; boucher; macellaio; Metzger
charcuteiro | g: charcuteira | is: açougueiro
peixeiro | g: peixeira | is: vendedor | fam: peixe, peixaria | tr: fishmonger; pescadero; poissonnier; pescivendolo; Fischhändler
pizzaiolo | g: pizzaiola | is: cozinheiro | fam: pizza, pizzaria | tr: pizza maker; pizzero; pizzaïolo; pizzaiolo; Pizzabäcker
churrasqueiro, assador | g: churrasqueira | is: cozinheiro | fam: churrasco, churrascaria | tr: grill master; parrillero; grillardin; grigliatore; Grillmeister
garçom, garção, empregado de mesa, garçon | g: garçonete, empregada de mesa | is: atendente | tr: waiter, waitress; camarero, mesero; serveur; cameriere; Kellner
barman, bartender | g: barwoman | is: atendente | fam: bar | tr: bartender, barman; cantinero; barman; barista; Barkeeper
barista | is: profissional | tr: barista; barista; barista; barista; Barista
sommelier, escanção | g: sommelière | is: profissional | tr: sommelier; sumiller; sommelier; sommelier; Sommelier
sorveteiro, ~vendedor de sorvete, picolezeiro, ~vendedor de picolé | g: sorveteira | is: vendedor | fam: sorvete, sorveteria | tr: ice cream man; heladero; glacier; gelataio; Eisverkäufer
pipoqueiro, ~vendedor de pipoca | g: pipoqueira | is: camelô | fam: pipoca | tr: popcorn seller; palomitero; vendeur de pop-corn; venditore di popcorn; Popcornverkäufer
garapeiro | g: garapeira | is: vendedor
merendeira | g: merendeiro | is: cozinheiro | fam: merenda | tr: lunch lady; cocinera escolar; cantinière; cuoca scolastica; Schulköchin
sushiman, itamae | g: sushiwoman | is: cozinheiro | fam: sushi | tr: sushi chef; chef de sushi; maître sushi; cuoco di sushi; Sushikoch
copeiro | g: copeira | is: trabalhador | fam: copa | tr: pantry worker; copero; officier de cuisine; dispensiere; Küchenhilfe
maître, metre, chefe de sala | is: garçom | tr: head waiter; maître; maître d'hôtel; caposala; Oberkellner
cervejeiro, mestre-cervejeiro | g: cervejeira | is: profissional | fam: cerveja, cervejaria | tr: brewer; cervecero; brasseur; birraio; Brauer
boleira | g: boleiro | is: confeiteiro
chocolateiro, chocolatier | g: chocolateira | is: confeiteiro
cake designer | is: confeiteiro
salgadeira | g: salgadeiro | is: cozinheiro
quituteira | g: quituteiro | is: cozinheiro
pasteleiro | g: pasteleira | is: cozinheiro
chapeiro | g: chapeira | is: cozinheiro
hamburgueiro | g: hamburgueira | is: cozinheiro
tapioqueira | g: tapioqueiro | is: cozinheiro
marmiteiro | g: marmiteira | is: cozinheiro
banqueteiro | g: banqueteira | is: cozinheiro
baiana do acarajé | is: cozinheiro, camelô
subchef, sous-chef | is: chef
personal chef | is: chef
chef confeiteiro | g: chef confeiteira | is: chef, confeiteiro
gastrônomo, gastrólogo | g: gastrônoma, gastróloga | is: cozinheiro
culinarista | is: cozinheiro
saladeiro | g: saladeira | is: cozinheiro
auxiliar de cozinha, ajudante de cozinha | is: assistente
lavador de pratos | g: lavadora de pratos | is: trabalhador
cumim | is: garçom
mixologista | is: barman
enólogo | g: enóloga | is: profissional | tr: oenologist; enólogo; œnologue; enologo; Önologe
degustador, provador | g: degustadora, provadora | is: profissional | tr: taster; catador; dégustateur; degustatore; Verkoster
queijeiro | g: queijeira | is: artesão
taberneiro, taverneiro, botequineiro | g: taberneira | is: comerciante
~dono de bar | g: ~dona de bar | is: comerciante
estalajadeiro | g: estalajadeira | is: hoteleiro
~dono de restaurante, restaurateur | g: ~dona de restaurante | is: empresário
hostess | is: recepcionista

# Homes and buildings
empregada doméstica, doméstica, empregada, criada, serviçal, secretária do lar | g: empregado doméstico, criado | is: funcionário | also: individuo | tr: maid, housekeeper; criada, sirvienta; bonne, domestique; domestica, colf; Dienstmädchen
faxineiro, auxiliar de limpeza, servente de limpeza, limpador | g: faxineira, mulher da limpeza, empregada de limpeza | is: trabalhador | fam: faxina, faxinar | tr: cleaner, janitor; limpiador; femme de ménage; addetto alle pulizie; Putzfrau
diarista, mulher a dias, faxineira | is: faxineiro, empregada doméstica | fam: dia, diária | tr: cleaning lady; asistenta; femme de ménage; donna delle pulizie; Putzfrau
babá, ama, baby-sitter, babysitter, ama-seca, ~cuidadora de crianças | is: cuidador | also: individuo | tr: nanny, babysitter; niñera; nounou; bambinaia, tata; Kindermädchen
mordomo | g: mordoma | is: empregada doméstica | also: individuo | fam: mordomia | tr: butler; mayordomo; majordome; maggiordomo; Butler
governanta | is: empregada doméstica | tr: housekeeper, governess; ama de llaves; gouvernante; governante; Haushälterin
camareira, arrumadeira | g: camareiro, arrumador | is: funcionário | tr: chambermaid; camarera; femme de chambre; cameriera; Zimmermädchen
lavadeira, lavandeira | g: lavadeiro | is: trabalhador | fam: lavar, lavanderia | tr: washerwoman, laundress; lavandera; lavandière; lavandaia; Wäscherin
passadeira, engomadeira | g: passador | is: trabalhador | tr: ironer; planchadora; repasseuse; stiratrice; Büglerin
dona de casa, do lar | g: dono de casa | also: individuo | tr: housewife, homemaker; ama de casa; femme au foyer; casalinga; Hausfrau
porteiro | g: porteira | is: funcionário | fam: porta, portaria, portão | tr: doorman; portero; portier, concierge; portiere; Pförtner
zelador, ~zelador de prédio | g: zeladora | is: funcionário | fam: zelo, zelar, zeladoria | tr: janitor, caretaker; conserje; gardien; custode; Hausmeister
caseiro | g: caseira | is: funcionário | fam: casa | tr: caretaker; casero; gardien; custode; Hausverwalter
gari, lixeiro, varredor de rua, varredor, coletor de lixo | g: varredora | is: trabalhador, funcionário público | tr: street sweeper, garbage man; barrendero, basurero; éboueur, balayeur; spazzino; Müllmann, Straßenkehrer
dedetizador, exterminador de pragas | g: dedetizadora | is: trabalhador | tr: exterminator; fumigador; désinsectiseur; disinfestatore; Kammerjäger
decorador, designer de interiores | g: decoradora | is: designer | fam: decorar, decoração | tr: decorator; decorador; décorateur; arredatore; Dekorateur
piscineiro, ~limpador de piscina | g: piscineira | is: trabalhador | tr: pool cleaner; piscinero; pisciniste; addetto alla piscina; Poolreiniger
limpador de vidros, ~limpador de janelas | g: limpadora de vidros | is: faxineiro
auxiliar de serviços gerais | is: faxineiro
tintureiro | g: tintureira | is: trabalhador
concierge | is: recepcionista
~recepcionista de hotel | is: recepcionista
personal organizer | is: profissional
lacaio | g: lacaia | is: empregada doméstica
aia, dama de companhia | is: empregada doméstica
au pair | is: babá

# Beauty
cabeleireiro, hair stylist | g: cabeleireira | is: profissional da beleza | fam: cabelo, cabeleira | tr: hairdresser; peluquero; coiffeur; parrucchiere; Friseur
~profissional da beleza, ~profissional de beleza | is: profissional
barbeiro | g: barbeira | is: cabeleireiro | fam: barba, barbearia, barbear | tr: barber; barbero; barbier; barbiere; Barbier
manicure, manicura | g: manicuro | is: profissional da beleza | tr: manicurist; manicurista; manucure; manicurista; Maniküre
pedicure, pedicura | g: pedicuro | is: profissional da beleza | tr: pedicurist; pedicuro; pédicure; pedicure; Fußpfleger
maquiador, maquilhador, maquilador | g: maquiadora, maquilhadora | is: profissional da beleza | fam: maquiagem, maquiar | tr: makeup artist; maquillador; maquilleur; truccatore; Visagist
esteticista | is: profissional da beleza | fam: estética | tr: beautician; esteticista; esthéticienne; estetista; Kosmetikerin
depiladora | g: depilador | is: esteticista | tr: waxer; depiladora; épileuse; estetista; Enthaarerin
tatuador | g: tatuadora | is: artista | fam: tatuagem, tatuar | tr: tattoo artist, tattooist; tatuador; tatoueur; tatuatore; Tätowierer
trancista | is: cabeleireiro
colorista | is: cabeleireiro
escovista | is: cabeleireiro
visagista | is: profissional
designer de sobrancelhas | is: esteticista
nail designer, ~designer de unhas | is: manicure
micropigmentador | g: micropigmentadora | is: esteticista
cosmetólogo | g: cosmetóloga | is: esteticista
lash designer | is: esteticista
body piercer, piercer | is: profissional
personal stylist, consultor de imagem, consultor de moda | g: consultora de imagem | is: consultor
