format: 1
# Wild cats, wild dogs, bears and the smaller carnivores.

[animal]
felino, felídeo | g: felina | is: mamífero, predador, quadrúpede | tr: feline; felino; félin; felino; Raubkatze
~felino selvagem | is: felino, animal selvagem | only: animal
~grande felino | is: felino selvagem, fera
leão | g: leoa | is: grande felino | fam: leonino | tr: lion, lioness; león; lion; leone; Löwe
leão (da savana) | g: leoa | is: leão, animal africano
tigre | g: tigresa | is: grande felino | fam: tigrado | tr: tiger; tigre; tigre; tigre; Tiger
onça | is: grande felino | tr: jaguar; jaguar; jaguar; giaguaro; Jaguar
onça-pintada, jaguar, jaguaretê, onça | is: onça | tr: jaguar; jaguar, yaguareté; jaguar; giaguaro; Jaguar
puma, onça-parda, suçuarana, leão-da-montanha, leão-baio | is: onça | tr: cougar, puma; puma; couguar; puma; Puma
leopardo | g: leoparda | is: grande felino | tr: leopard; leopardo; léopard; leopardo; Leopard
leopardo (da savana) | is: leopardo, animal africano
pantera | is: grande felino | tr: panther; pantera; panthère; pantera; Panther
pantera-negra | is: pantera | tr: black panther; pantera negra; panthère noire; pantera nera; Schwarzer Panther
guepardo, chita, cheetah | is: grande felino, animal africano | tr: cheetah; guepardo; guépard; ghepardo; Gepard
guepardo-real | is: guepardo
lince | is: felino selvagem | tr: lynx; lince; lynx; lince; Luchs
jaguatirica, ocelote | is: felino selvagem, animal noturno, gato-do-mato | tr: ocelot; ocelote; ocelot; ocelotto; Ozelot
gato-do-mato, gato-selvagem, gato-bravo, gato-montês | is: felino selvagem | tr: wildcat; gato montés; chat sauvage; gatto selvatico; Wildkatze
tigre-de-bengala | is: tigre | tr: Bengal tiger; tigre de Bengala; tigre du Bengale; tigre del Bengala; Königstiger
leopardo-das-neves | is: leopardo | tr: snow leopard; leopardo de las nieves; panthère des neiges; leopardo delle nevi; Schneeleopard
tigre-siberiano | is: tigre | tr: Siberian tiger; tigre siberiano; tigre de Sibérie; tigre siberiana; Sibirischer Tiger
tigre-branco | is: tigre | tr: white tiger; tigre blanco; tigre blanc; tigre bianca; Weißer Tiger
tigre-de-sumatra | is: tigre
tigre-malaio | is: tigre
tigre-do-cáspio | is: tigre, animal extinto
tigre-de-java | is: tigre, animal extinto
tigre-da-indochina | is: tigre
leão-africano | is: leão, animal africano
leão-asiático | is: leão
leão-branco | is: leão, animal africano
leão-do-atlas | is: leão, animal africano
ligre | is: grande felino | tr: liger; ligre; ligre; ligre; Liger
onça-preta | is: onça-pintada, pantera-negra
leopardo-nebuloso, pantera-nebulosa | is: leopardo
leopardo-de-amur | is: leopardo
leopardo-africano | is: leopardo, animal africano
leopardo-persa | is: leopardo
lince-ibérico | is: lince
lince-pardo | is: lince
lince-do-canadá | is: lince
lince-euroasiático | is: lince
caracal | is: felino selvagem, animal africano | tr: caracal; caracal; caracal; caracal; Karakal
serval | is: felino selvagem, animal africano | tr: serval; serval; serval; servalo; Serval
gato-maracajá, maracajá | is: gato-do-mato | tr: margay; margay; margay; margay; Langschwanzkatze
gato-mourisco, jaguarundi | is: gato-do-mato
gato-palheiro | is: gato-do-mato
gato-de-pallas | is: gato-do-mato
gato-do-deserto | is: gato-do-mato
gato-pescador | is: gato-do-mato
gato-andino | is: gato-do-mato
gato-leopardo | is: gato-do-mato
gato-do-mato-pequeno | is: gato-do-mato
gato-do-mato-grande | is: gato-do-mato
gato-bravo-de-patas-negras | is: gato-do-mato

# Dogs
canídeo, canino | is: mamífero, carnívoro, quadrúpede | fam: cão | tr: canine; cánido; canidé; canide; Hundeartiger
lobo | g: loba | is: canídeo, fera, animal noturno | fam: lupino, lobisomem | tr: wolf; lobo; loup; lupo; Wolf
lobo-guará, guará | is: lobo | tr: maned wolf; aguará guazú; loup à crinière; crisocione; Mähnenwolf
raposa | g: raposo | is: canídeo, animal selvagem, predador | tr: fox; zorro; renard; volpe; Fuchs
coiote | is: canídeo, animal selvagem, predador | tr: coyote; coyote; coyote; coyote; Kojote
chacal | is: canídeo, animal africano, predador, necrófago, chacal (em sentido amplo) | tr: jackal; chacal; chacal; sciacallo; Schakal
chacal (em sentido amplo) | is: canídeo, animal selvagem, predador, necrófago
dingo | is: canídeo, animal selvagem, predador | tr: dingo; dingo; dingo; dingo; Dingo
cachorro-do-mato, graxaim-do-mato | is: canídeo, animal selvagem | tr: crab-eating fox; zorro cangrejero; renard crabier; maikong; Maikong
hiena | is: mamífero, fera, animal africano, quadrúpede, necrófago, hiena (em sentido amplo) | tr: hyena; hiena; hyène; iena; Hyäne
hiena (em sentido amplo) | is: mamífero, animal africano, quadrúpede
lobo-cinzento | is: lobo | tr: gray wolf; lobo gris; loup gris; lupo grigio; Grauwolf
lobo-do-ártico, lobo-branco | is: lobo, animal polar | not: animal noturno
lobo-ibérico | is: lobo
lobo-vermelho | is: lobo
lobo-etíope | is: lobo | not: animal noturno
lobo-mexicano | is: lobo
lobo-negro | is: lobo
raposa-vermelha | is: raposa
raposa-do-ártico, raposa-polar | is: raposa, animal polar | tr: arctic fox; zorro ártico; renard polaire; volpe artica; Polarfuchs
feneco, raposa-do-deserto | is: raposa, animal africano | tr: fennec; fénec; fennec; fennec; Fennek
raposa-do-campo | is: raposa
raposa-cinzenta | is: raposa
graxaim, sorro | is: raposa
raposa-prateada | is: raposa
raposa-orelhuda | is: raposa
raposa-tibetana | is: raposa
raposa-andina | is: raposa
cachorro-vinagre | is: canídeo, animal selvagem | tr: bush dog; perro venadero; chien des buissons; speoto; Waldhund
mabeco, cão-selvagem-africano | is: canídeo, animal africano, predador | tr: African wild dog; licaón; lycaon; licaone; Wildhund
cão-guaxinim, tanuki | is: canídeo, animal selvagem
chacal-dourado | is: chacal (em sentido amplo)
chacal-de-dorso-negro | is: chacal
hiena-malhada | is: hiena
hiena-listrada | is: hiena
hiena-castanha | is: hiena
protelo, lobo-da-terra | is: hiena (em sentido amplo), insetívoro

# Bears
urso | g: ursa | is: mamífero, animal selvagem, quadrúpede | fam: ursino | tr: bear; oso; ours; orso; Bär
urso (predador) | g: ursa | is: urso, fera, onívoro
urso-polar, urso-branco | g: ursa-polar | is: urso, animal polar, fera | tr: polar bear; oso polar; ours polaire; orso polare; Eisbär
urso-pardo | g: ursa-parda | is: urso, fera, onívoro | tr: brown bear; oso pardo; ours brun; orso bruno; Braunbär
panda, urso-panda, panda-gigante | is: urso, herbívoro | tr: panda; oso panda; panda; panda; Panda
panda-vermelho | is: mamífero, animal selvagem, quadrúpede | tr: red panda; panda rojo; panda roux; panda rosso; Kleiner Panda
urso-negro, urso-preto | is: urso, fera, onívoro | tr: black bear; oso negro; ours noir; orso nero; Schwarzbär
urso-negro-asiático, urso-lua | is: urso-negro
urso-cinzento, grizzly | is: urso-pardo | tr: grizzly bear; oso gris; grizzli; orso grigio; Grizzlybär
urso-de-kodiak | is: urso-pardo
urso-de-óculos, urso-andino | is: urso
urso-malaio, urso-do-sol | is: urso
urso-beiçudo | is: urso
urso-do-himalaia | is: urso

# Small carnivores
mustelídeo | is: mamífero, carnívoro, quadrúpede
lontra | is: mustelídeo, animal selvagem, mamífero aquático, predador | tr: otter; nutria; loutre; lontra; Otter
ariranha, lontra-gigante | is: lontra | tr: giant otter; nutria gigante; loutre géante; lontra gigante; Riesenotter
texugo | is: mustelídeo, animal selvagem | tr: badger; tejón; blaireau; tasso; Dachs
doninha | is: mustelídeo, animal selvagem | tr: weasel; comadreja; belette; donnola; Wiesel
doninha-anã | is: doninha
guaxinim, racum | is: mamífero, animal selvagem, onívoro, quadrúpede, animal noturno | tr: raccoon; mapache; raton laveur; procione; Waschbär
quati, coati | is: mamífero, animal selvagem, onívoro, quadrúpede | tr: coati; coatí; coati; coati; Nasenbär
quati-de-nariz-branco | is: quati
suricato, suricate, suricata | is: mangusto, animal africano | tr: meerkat; suricata; suricate; suricato; Erdmännchen
mangusto | is: mamífero, carnívoro, animal selvagem, quadrúpede | tr: mongoose; mangosta; mangouste; mangusta; Mungo
cangambá, jaritataca, zorrilho | is: mamífero, animal selvagem, quadrúpede, gambá (listrado) | tr: skunk; mofeta, zorrillo; mouffette; puzzola; Stinktier
gambá (listrado) | is: mamífero
arminho | is: mustelídeo, animal selvagem | tr: ermine, stoat; armiño; hermine; ermellino; Hermelin
marta | is: mustelídeo, animal selvagem | tr: marten; marta; martre; martora; Marder
vison, visom | is: mustelídeo | tr: mink; visón; vison; visone; Nerz
vison-americano | is: vison
carcaju, glutão, wolverine | is: mustelídeo, animal selvagem | tr: wolverine; glotón; carcajou; ghiottone; Vielfraß
fuinha | is: mustelídeo, animal selvagem | tr: stone marten; garduña; fouine; faina; Steinmarder
lontra-marinha | is: lontra, mamífero marinho | tr: sea otter; nutria marina; loutre de mer; lontra marina; Seeotter
lontra-europeia | is: lontra
lontra-neotropical | is: lontra
ratel, texugo-do-mel | is: texugo, animal africano | tr: honey badger; tejón de la miel; ratel; tasso del miele; Honigdachs
texugo-europeu | is: texugo
texugo-americano | is: texugo
irara, papa-mel | is: mustelídeo, animal selvagem | tr: tayra; taira; tayra; taira; Tayra
zibelina | is: marta
toirão | is: mustelídeo, animal selvagem
mão-pelada | is: guaxinim
jupará | is: mamífero, animal selvagem, animal noturno
civeta | is: mamífero, animal selvagem | tr: civet; civeta; civette; zibetto; Zibetkatze
gineta | is: mamífero, animal selvagem
binturong | is: mamífero, animal selvagem
olingo | is: mamífero, animal selvagem
saca-rabos | is: mangusto
mangusto-listrado | is: mangusto
