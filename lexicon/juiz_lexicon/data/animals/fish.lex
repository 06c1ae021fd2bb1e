format: 1
# Sea, river and aquarium fish.

[animal]
peixe, pescado | is: vertebrado, animal aquático | also: gastronomia | fam: peixaria, peixeiro, peixada, pesca, pescar, pescador, piscicultura | tr: fish; pez, pescado; poisson; pesce; Fisch
peixe (do mar) | is: peixe, animal marinho
~peixe de água salgada, ~peixe do mar, ~peixe marinho | is: peixe, animal marinho | only: animal | tr: saltwater fish; pez marino; poisson de mer; pesce di mare; Meeresfisch
~peixe de água doce, ~peixe de rio | is: peixe | only: animal | tr: freshwater fish; pez de agua dulce; poisson d'eau douce; pesce d'acqua dolce; Süßwasserfisch
peixe ornamental, ~peixe de aquário | is: peixe, animal de estimação | tr: aquarium fish; pez ornamental; poisson d'aquarium; pesce d'acquario; Zierfisch
peixe (de aquário) | is: peixe, animal de estimação

# Sharks and rays
tubarão | is: peixe marinho, predador, animal selvagem, tubarão (em sentido amplo) | tr: shark; tiburón; requin; squalo; Hai
tubarão (em sentido amplo) | is: peixe marinho, animal selvagem
tubarão-branco, grande tubarão-branco | is: tubarão, fera | tr: great white shark; tiburón blanco; requin blanc; squalo bianco; Weißer Hai
tubarão-martelo, peixe-martelo, cação-martelo | is: tubarão | tr: hammerhead; tiburón martillo; requin-marteau; squalo martello; Hammerhai
tubarão-baleia | is: tubarão (em sentido amplo) | tr: whale shark; tiburón ballena; requin-baleine; squalo balena; Walhai
cação | is: tubarão | tr: dogfish; cazón; roussette; palombo; Dornhai
arraia, raia | is: peixe marinho, animal peçonhento, animal selvagem, arraia (em sentido amplo) | tr: ray, stingray; raya; raie; razza; Rochen
arraia (em sentido amplo), raia | is: peixe marinho, animal selvagem
peixe-serra | is: peixe marinho | tr: sawfish; pez sierra; poisson-scie; pesce sega; Sägefisch
tubarão-tigre, tintureira | is: tubarão, fera | tr: tiger shark; tiburón tigre; requin-tigre; squalo tigre; Tigerhai
tubarão-touro, tubarão-cabeça-chata | is: tubarão | tr: bull shark; tiburón toro; requin-bouledogue; squalo toro; Bullenhai
tubarão-azul | is: tubarão
tubarão-lixa, lambaru | is: tubarão
tubarão-limão | is: tubarão
tubarão-mako, mako, anequim | is: tubarão
tubarão-frade | is: tubarão (em sentido amplo)
tubarão-duende | is: tubarão
tubarão-raposa | is: tubarão
tubarão-zebra | is: tubarão
tubarão-galha-branca | is: tubarão
tubarão-galha-preta | is: tubarão
tubarão-de-recife | is: tubarão
tubarão-da-groenlândia | is: tubarão
tubarão-charuto | is: tubarão
mangona | is: tubarão
tubarão-boca-grande | is: tubarão (em sentido amplo)
tubarão-cobra | is: tubarão
tubarão-leopardo | is: tubarão
tubarão-bambu | is: tubarão
tubarão-lanterna | is: tubarão
tubarão-serra | is: tubarão
tubarão-seda | is: tubarão
tubarão-sardo | is: tubarão
tubarão-de-port-jackson | is: tubarão
tubarão-epaulette | is: tubarão
cação-anjo | is: cação
pata-roxa | is: cação
cação-frango | is: cação
jamanta, raia-manta, arraia-manta, manta | is: arraia (em sentido amplo) | tr: manta ray; mantarraya; raie manta; manta; Mantarochen
raia-elétrica, treme-treme | is: arraia (em sentido amplo)
raia-chita | is: arraia
raia-viola | is: arraia (em sentido amplo)
raia-prego | is: arraia
raia-borboleta | is: arraia
raia-manteiga | is: arraia

# Sea fish
sardinha | is: peixe marinho | tr: sardine; sardina; sardine; sardina; Sardine
sardinha-verdadeira | is: sardinha
sardinha-laje | is: sardinha
atum | is: peixe marinho | tr: tuna; atún; thon; tonno; Thunfisch
salmão | is: peixe marinho, peixe de rio | tr: salmon; salmón; saumon; salmone; Lachs
bacalhau | is: peixe marinho | fam: bacalhoada | tr: cod, codfish; bacalao; morue, cabillaud; merluzzo, baccalà; Kabeljau
bacalhau-do-atlântico | is: bacalhau
bacalhau-do-pacífico | is: bacalhau
linguado | is: peixe marinho | tr: sole, flounder; lenguado; sole; sogliola; Seezunge
robalo | is: peixe marinho | tr: sea bass, snook; róbalo, lubina; bar; branzino; Wolfsbarsch
tainha | is: peixe marinho | tr: mullet; lisa; mulet; cefalo; Meeräsche
merluza | is: peixe marinho | tr: hake; merluza; merlu; nasello; Seehecht
merluza-negra | is: merluza
pescada | is: peixe marinho | tr: hake, weakfish; pescadilla; merlan; nasello; Seehecht
corvina | is: peixe marinho | tr: croaker; corvina; maigre; ombrina; Adlerfisch
garoupa | is: peixe marinho | tr: grouper; mero; mérou; cernia; Zackenbarsch
badejo | is: peixe marinho | tr: whiting; abadejo; lieu; merlano; Wittling
sirigado | is: badejo
anchova, enchova | is: peixe marinho | tr: anchovy, bluefish; anchoa; anchois; acciuga; Sardelle
arenque | is: peixe marinho | tr: herring; arenque; hareng; aringa; Hering
cavala | is: peixe marinho | tr: mackerel; caballa; maquereau; sgombro; Makrele
pargo | is: peixe marinho | tr: porgy, snapper; pargo; pagre; pagro; Meerbrasse
pargo-rosa | is: pargo
peixe-espada, espadarte | is: peixe marinho | tr: swordfish; pez espada; espadon; pesce spada; Schwertfisch
marlim, marlin | is: peixe marinho | tr: marlin; marlín; marlin; marlin; Marlin
barracuda, bicuda | is: peixe marinho, predador | tr: barracuda; barracuda; barracuda; barracuda; Barrakuda
baiacu, peixe-balão | is: peixe marinho, animal venenoso | tr: pufferfish, blowfish; pez globo; poisson-globe; pesce palla; Kugelfisch
cavalo-marinho, hipocampo | is: peixe marinho | tr: seahorse; caballito de mar; hippocampe; cavalluccio marino; Seepferdchen
cavalo-marinho-pigmeu | is: cavalo-marinho
peixe-palhaço | is: peixe marinho, peixe ornamental | tr: clownfish; pez payaso; poisson-clown; pesce pagliaccio; Clownfisch
peixe-voador | is: peixe marinho | tr: flying fish; pez volador; poisson volant; pesce volante; Fliegender Fisch
peixe-lua, mola-mola | is: peixe marinho | tr: sunfish; pez luna; poisson-lune; pesce luna; Mondfisch
peixe-leão | is: peixe marinho, animal venenoso | tr: lionfish; pez león; poisson-lion; pesce leone; Feuerfisch
enguia, eiró | is: peixe marinho | tr: eel; anguila; anguille; anguilla; Aal
moreia | is: enguia, predador | tr: moray; morena; murène; murena; Muräne
moreia-verde | is: moreia
moreia-pintada | is: moreia
rêmora, peixe-piolho | is: peixe marinho | tr: remora; rémora; rémora; remora; Schiffshalter
lampreia | is: peixe | tr: lamprey; lamprea; lamproie; lampreda; Neunauge
esturjão | is: peixe | tr: sturgeon; esturión; esturgeon; storione; Stör
manjuba | is: peixe marinho | tr: anchovy; anchoíta; anchois; acciuga; Sardelle
cavalinha | is: cavala
carapau, chicharro | is: peixe marinho | tr: horse mackerel; jurel; chinchard; suro; Stöcker
dourada | is: peixe marinho | tr: sea bream; dorada; daurade; orata; Dorade
dourado-do-mar, mahi-mahi | is: peixe marinho
namorado | is: peixe marinho
cherne | is: peixe marinho
mero | is: garoupa | tr: goliath grouper; mero gigante; mérou géant; cernia gigante; Riesenzackenbarsch
garoupa-verdadeira | is: garoupa
abadejo | is: peixe marinho
abrótea | is: peixe marinho
hadoque, haddock | is: peixe marinho | tr: haddock; eglefino; églefin; eglefino; Schellfisch
polaca-do-alasca | is: peixe marinho
halibute, alabote | is: peixe marinho
solha | is: peixe marinho
rodovalho | is: peixe marinho
congro, safio | is: enguia | tr: conger; congrio; congre; grongo; Meeraal
congro-rosa | is: peixe marinho
tamboril | is: peixe marinho | tr: monkfish; rape; lotte; rana pescatrice; Seeteufel
peixe-pescador, peixe-diabo | is: peixe abissal
albacora | is: atum
atum-azul, atum-rabilho | is: atum
bonito | is: atum
atum-amarelo | is: atum
salmão-do-atlântico | is: salmão
salmão-rei | is: salmão
salmão-rosa | is: salmão
salmão-prateado | is: salmão
pescada-amarela | is: pescada
pescada-branca | is: pescada
pescada-olhuda | is: pescada
camurim | is: robalo
robalo-flecha | is: robalo
robalo-peva | is: robalo
parati | is: tainha
cioba | is: peixe marinho
caranha | is: peixe marinho
xaréu | is: peixe marinho
xaréu-branco | is: xaréu
xerelete | is: peixe marinho
olho-de-boi | is: peixe marinho
olhete | is: peixe marinho
pampo | is: peixe marinho
sororoca | is: peixe marinho
beijupirá, bijupirá | is: peixe marinho
betara, papa-terra | is: peixe marinho
miraguaia | is: peixe marinho
carapeba | is: peixe marinho
carapicu | is: peixe marinho
salmonete | is: peixe marinho
sargo | is: peixe marinho
besugo | is: peixe marinho
goraz | is: peixe marinho
faneca | is: peixe marinho
sável | is: peixe
tarpão, camurupim | is: peixe marinho
peixe-galo | is: peixe marinho
peixe-rei | is: peixe marinho
peixe-porco, peroá, cangulo | is: peixe marinho
peixe-agulha | is: peixe marinho | tr: needlefish; pez aguja; orphie; aguglia; Hornhecht
agulhão | is: peixe marinho
peixe-vela, agulhão-vela | is: agulhão | tr: sailfish; pez vela; voilier; pesce vela; Fächerfisch
marlim-azul | is: marlim
marlim-branco | is: marlim
marlim-negro | is: marlim
peixe-papagaio, budião | is: peixe marinho | tr: parrotfish; pez loro; poisson-perroquet; pesce pappagallo; Papageifisch
peixe-cirurgião, cirurgião-patela | is: peixe marinho, peixe ornamental | tr: surgeonfish; pez cirujano; poisson-chirurgien; pesce chirurgo; Doktorfisch
peixe-anjo | is: peixe marinho, peixe ornamental | tr: angelfish; pez ángel; poisson-ange; pesce angelo; Kaiserfisch
peixe-borboleta | is: peixe marinho, peixe ornamental
peixe-mandarim | is: peixe marinho, peixe ornamental
peixe-donzela | is: peixe marinho
peixe-pedra | is: peixe marinho, animal venenoso | tr: stonefish; pez piedra; poisson-pierre; pesce pietra; Steinfisch
peixe-escorpião | is: peixe marinho, animal venenoso
peixe-cofre | is: peixe marinho
peixe-trombeta | is: peixe marinho
peixe-cachimbo | is: peixe marinho
peixe-lanterna | is: peixe abissal | tr: lanternfish; pez linterna; poisson-lanterne; pesce lanterna; Laternenfisch
peixe abissal | is: peixe marinho
peixe-bolha, peixe-gota | is: peixe abissal | tr: blobfish; pez borrón; blobfish; pesce blob; Blobfisch
peixe-remo | is: peixe marinho
peixe-sapo | is: peixe marinho
peixe-morcego | is: peixe marinho
peixe-piloto | is: peixe marinho
peixe-bruxa | is: peixe marinho
dragão-marinho | is: peixe marinho
fugu | is: baiacu
baiacu-de-espinho | is: baiacu
baiacu-arara | is: baiacu
celacanto | is: peixe marinho | tr: coelacanth; celacanto; cœlacanthe; celacanto; Quastenflosser
ariacó | is: peixe marinho
guaiúba | is: peixe marinho
dentão | is: peixe marinho
arabaiana | is: peixe marinho
guaivira | is: peixe marinho
palombeta | is: peixe marinho
savelha | is: peixe marinho
ubarana | is: peixe marinho
cocoroca | is: peixe marinho
marimbá | is: peixe marinho
paru | is: peixe marinho
prejereba | is: peixe marinho
olho-de-cão | is: peixe marinho
peixe-batata | is: peixe marinho
sargentinho | is: peixe marinho
saramunete | is: peixe marinho
sarda | is: peixe marinho
cantarilho | is: peixe marinho
biqueirão | is: peixe marinho
maruca | is: peixe marinho
zarbo | is: peixe marinho
saithe, escamudo | is: peixe marinho
bodião | is: peixe marinho
peixe-napoleão | is: peixe marinho
peixe-víbora | is: peixe abissal
peixe-ogro | is: peixe abissal
peixe-lobo | is: peixe marinho
peixe-aranha | is: peixe marinho
niquim | is: peixe marinho, animal venenoso
gobião, amboré | is: peixe marinho
saltador-do-lodo | is: peixe marinho

# River fish
piranha, peixe-piranha | is: peixe de rio, predador, animal selvagem | tr: piranha; piraña; piranha; piranha; Piranha
tilápia | is: peixe de rio | tr: tilapia; tilapia; tilapia; tilapia; Tilapia
pirarucu, arapaima | is: peixe de rio, animal selvagem | tr: arapaima; paiche; arapaïma; arapaima; Arapaima
tambaqui | is: peixe de rio | tr: tambaqui; cachama; tambaqui; tambaqui; Schwarzer Pacu
tucunaré | is: peixe de rio | tr: peacock bass; pavón; tucunaré; cicla; Pfauenbarsch
tucunaré-açu | is: tucunaré
tucunaré-azul | is: tucunaré
dourado | is: peixe de rio | tr: golden dorado; dorado; dorado; dorado; Dorado
pacu | is: peixe de rio | tr: pacu; pacú; pacu; pacu; Pacu
pacu-caranha | is: pacu
pacu-prata | is: pacu
traíra | is: peixe de rio | tr: wolf fish; tararira; poisson-loup; pesce lupo; Tigersalmler
lambari, piaba | is: peixe de rio | tr: tetra; mojarra; tétra; tetra; Salmler
lambari-do-rabo-vermelho | is: lambari
tambiú | is: lambari
bagre, peixe-gato | is: peixe de rio | tr: catfish; bagre; poisson-chat; pesce gatto; Wels
pintado | is: surubim | tr: spotted sorubim; surubí; surubi; surubì; Tigerspatelwels
surubim, surubi | is: bagre | tr: sorubim; surubí; surubi; surubì; Spatelwels
carpa | is: peixe de rio | tr: carp; carpa; carpe; carpa; Karpfen
truta | is: peixe de rio | tr: trout; trucha; truite; trota; Forelle
peixe-elétrico, poraquê, enguia-elétrica | is: peixe de rio, animal selvagem | tr: electric eel; anguila eléctrica; anguille électrique; anguilla elettrica; Zitteraal
cascudo, acari | is: peixe de rio | tr: pleco; vieja del agua; pléco; plecostomo; Harnischwels
cascudo-zebra | is: cascudo
peixe-dourado, kinguio, peixe-japonês, peixinho-dourado, peixe-vermelho | is: peixe de rio, peixe ornamental | tr: goldfish; pez dorado; poisson rouge; pesce rosso; Goldfisch
kinguio telescópio | is: peixe-dourado
oranda | is: peixe-dourado
betta, beta, peixe-beta, peixe-de-briga, peixe-betta | is: peixe de rio, peixe ornamental | tr: betta, fighting fish; pez beta; combattant; pesce combattente; Kampffisch
piranha-vermelha | is: piranha
piranha-preta | is: piranha
pirambeba | is: piranha
tilápia-do-nilo | is: tilápia
saint peter | is: tilápia
cachara | is: surubim
jaú | is: bagre
pirarara | is: bagre
piraíba | is: bagre
piramutaba | is: bagre
mandi | is: bagre
mandi-chorão | is: mandi
jundiá | is: bagre
mapará | is: bagre
panga | is: bagre
siluro | is: bagre
bagre-africano | is: bagre
bagre-barbado | is: bagre
jurupensém | is: bagre
jurupoca | is: bagre
mandubé | is: bagre
gurijuba | is: bagre | not: peixe de água doce
candiru | is: peixe de rio | tr: candiru; candirú; candiru; candirù; Harnröhrenwels
matrinxã | is: peixe de rio
piraputanga | is: peixe de rio
piracanjuba | is: peixe de rio
pirapitinga | is: peixe de rio
tambacu | is: peixe de rio
curimbatá, curimatã, curimba | is: peixe de rio
jaraqui | is: peixe de rio
piau | is: peixe de rio
piau-três-pintas | is: piau
piapara | is: peixe de rio
trairão | is: traíra
peixe-cachorro | is: peixe de rio
aruanã | is: peixe de rio | tr: arowana; arahuana; arowana; arowana; Gabelbart
acará, cará | is: peixe de rio
acará-bandeira | is: acará, peixe ornamental
acará-disco | is: acará, peixe ornamental
apaiari, peixe oscar | is: acará, peixe ornamental
jacundá | is: peixe de rio
tuvira | is: peixe de rio
muçum | is: peixe de rio
tamboatá | is: peixe de rio
piramboia | is: peixe de rio
carpa-capim | is: carpa
carpa koi, koi, nishikigoi | is: carpa, peixe ornamental
carpa-cabeçuda | is: carpa
carpa-espelho | is: carpa
truta-arco-íris | is: truta
truta-marrom | is: truta
lúcio | is: peixe de rio | tr: pike; lucio; brochet; luccio; Hecht
perca | is: peixe de rio | tr: perch; perca; perche; pesce persico; Barsch
achigã, black bass | is: peixe de rio
barbo | is: peixe de rio
peixe-tigre | is: peixe de rio
peixe-arqueiro | is: peixe de rio
lebiste, guppy, barrigudinho, guaru | is: peixe de rio, peixe ornamental | tr: guppy; guppy; guppy; guppy; Guppy
molinésia | is: peixe de rio, peixe ornamental
plati | is: peixe de rio, peixe ornamental
tetra | is: peixe de rio, peixe ornamental
neon, tetra-neon | is: tetra
tetra-cardeal | is: tetra
rodóstomo | is: tetra
paulistinha, peixe-zebra | is: peixe de rio, peixe ornamental
coridora | is: peixe de rio, peixe ornamental
limpa-vidro | is: peixe de rio, peixe ornamental
colisa | is: peixe de rio, peixe ornamental
ciclídeo | is: peixe de rio
ramirezi | is: ciclídeo, peixe ornamental
cuiú-cuiú | is: peixe de rio
piavuçu | is: peixe de rio
piava | is: peixe de rio
tabarana | is: peixe de rio
saicanga | is: peixe de rio
saguiru | is: peixe de rio
apapá | is: peixe de rio
aracu | is: peixe de rio
jeju | is: peixe de rio
sarapó | is: peixe de rio
tenca | is: peixe de rio
lucioperca | is: peixe de rio
dojô | is: peixe de rio, peixe ornamental
bótia | is: peixe de rio, peixe ornamental
tricogaster | is: peixe de rio, peixe ornamental
rásbora | is: peixe de rio, peixe ornamental
espadinha | is: peixe de rio, peixe ornamental
peixe-beijador | is: peixe de rio, peixe ornamental
