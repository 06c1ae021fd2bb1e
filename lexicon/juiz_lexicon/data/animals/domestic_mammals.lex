format: 1
# Farm mammals, small pets and their breeds.

[animal]
ruminante | is: mamífero, herbívoro, quadrúpede | fam: ruminar | tr: ruminant; rumiante; ruminant; ruminante; Wiederkäuer
bovino, bovídeo | is: ruminante | fam: boi | tr: bovine; bovino; bovin; bovino; Rind
boi, rês | g: vaca | is: bovino, gado | fam: bovino, boiada, boiadeiro | tr: ox, cow; buey, vaca; bœuf, vache; bue, mucca; Ochse, Kuh
touro, toiro | g: vaca | is: boi | fam: tourada, toureiro, taurino | tr: bull; toro; taureau; toro; Stier, Bulle
vaca leiteira | is: boi | tr: dairy cow; vaca lechera; vache laitière; mucca da latte; Milchkuh
zebu, boi zebu | is: boi | tr: zebu; cebú; zébu; zebù; Zebu
búfalo | g: búfala | is: bovino | fam: bubalino | tr: buffalo; búfalo; buffle; bufalo; Büffel
búfalo-d'água, búfalo-asiático, búfalo | g: búfala | is: búfalo, gado
nelore, boi nelore | is: zebu | tr: Nelore; nelore; nélore; nelore; Nelore
nelore mocho | is: nelore
gir | is: zebu
gir leiteiro | is: gir
guzerá | is: zebu
brahman | is: zebu
tabapuã | is: zebu
indubrasil | is: zebu
sindi | is: zebu
angus, aberdeen angus | is: boi
red angus | is: angus
brangus | is: boi
hereford | is: boi
braford | is: boi
charolês | is: boi
limousin | is: boi
simental | is: boi
senepol | is: boi
caracu | is: boi
canchim | is: boi
wagyu | is: boi
chianina | is: boi
pardo-suíço | is: boi
vaca holandesa, holstein | is: vaca leiteira
vaca jersey, jersey | is: vaca leiteira
girolando | is: vaca leiteira
guernsey | is: vaca leiteira
ayrshire | is: vaca leiteira
vaca normanda | is: vaca leiteira
~vaca malhada | is: boi
gado de corte, boi de corte | is: boi
gado devon | is: boi
shorthorn | is: boi
marchigiana | is: boi
piemontês | is: boi
blonde d'Aquitaine | is: boi
belgian blue | is: boi
santa gertrudis | is: boi
bonsmara | is: boi
texas longhorn, longhorn | is: boi
gado highland | is: boi
curraleiro, gado pé-duro | is: boi
barrosã | is: boi
mirandesa | is: boi
boi carreiro, boi de carro | is: boi
boi sinuelo | is: boi
maronesa | is: boi
arouquesa | is: boi
touro miúra, miúra | is: touro
touro bravo | is: touro
marruá | is: touro
murrah | is: búfalo-d'água
jafarabadi | is: búfalo-d'água
carabao | is: búfalo-d'água

# Horses and asses
equino, equídeo | is: mamífero, herbívoro, quadrúpede | tr: equine; equino; équidé; equino; Einhufer
cavalo, corcel | g: égua | is: equino | fam: cavaleiro, cavalaria, cavalgar, cavalgada, cavalar | tr: horse, mare; caballo, yegua; cheval, jument; cavallo; Pferd, Stute
cavalo (doméstico), corcel | g: égua | is: cavalo, animal de fazenda, animal de carga
pônei, pónei, poney | is: cavalo (doméstico) | tr: pony; poni; poney; pony; Pony
garanhão | is: cavalo (doméstico) | tr: stallion; semental; étalon; stallone; Hengst
burro, jumento, asno, jegue, jerico, burrico | g: burra, jumenta, asna | is: equino, animal de fazenda, animal de carga | tr: donkey, ass; burro, asno; âne; asino; Esel
mula, besta, muar | g: mulo | is: equino, animal de fazenda, animal de carga | tr: mule; mula; mule; mulo; Maultier
puro-sangue, puro-sangue inglês | is: cavalo (doméstico) | not: animal de carga | tr: thoroughbred; purasangre; pur-sang; purosangue; Vollblut
mangalarga, manga-larga | is: cavalo (doméstico)
mangalarga marchador | is: mangalarga
mangalarga paulista | is: mangalarga
quarto de milha | is: cavalo (doméstico)
cavalo árabe, puro-sangue árabe | is: cavalo (doméstico)
cavalo crioulo | is: cavalo (doméstico)
campolina | is: cavalo (doméstico)
cavalo lusitano, puro-sangue lusitano | is: cavalo (doméstico)
cavalo andaluz, andaluz | is: cavalo (doméstico)
appaloosa | is: cavalo (doméstico)
mustangue, mustang | is: cavalo selvagem | tr: mustang; mesteño; mustang; mustang; Mustang
cavalo selvagem | is: cavalo, animal selvagem | tr: wild horse; caballo salvaje; cheval sauvage; cavallo selvaggio; Wildpferd
cavalo-de-przewalski | is: cavalo selvagem
percheron, percherão | is: cavalo (doméstico)
cavalo bretão | is: cavalo (doméstico)
frísio, cavalo frísio | is: cavalo (doméstico)
clydesdale | is: cavalo (doméstico)
lipizzano | is: cavalo (doméstico) | not: animal de carga
paint horse | is: cavalo (doméstico)
cavalo pantaneiro | is: cavalo (doméstico)
garrano | is: cavalo (doméstico)
alazão | g: alazã | is: cavalo (doméstico) | tr: sorrel; alazán; alezan; sauro; Fuchs
baio, cavalo baio | is: cavalo (doméstico)
tordilho | is: cavalo (doméstico)
palomino | is: cavalo (doméstico)
pangaré, rocim, matungo | is: cavalo (doméstico) | tr: nag; jamelgo; canasson; ronzino; Klepper
cavalo de corrida | is: cavalo (doméstico) | not: animal de carga | tr: racehorse; caballo de carreras; cheval de course; cavallo da corsa; Rennpferd
shire | is: cavalo (doméstico)
hanoveriano | is: cavalo (doméstico) | not: animal de carga
holsteiner | is: cavalo (doméstico) | not: animal de carga
trakehner | is: cavalo (doméstico) | not: animal de carga
haflinger | is: cavalo (doméstico)
akhal-teke | is: cavalo (doméstico) | not: animal de carga
cavalo berbere | is: cavalo (doméstico)
anglo-árabe | is: cavalo (doméstico) | not: animal de carga
brasileiro de hipismo | is: cavalo (doméstico) | not: animal de carga
cavalo marajoara | is: cavalo (doméstico)
cavalo lavradeiro | is: cavalo (doméstico)
cavalo islandês | is: cavalo (doméstico)
cavalo cigano | is: cavalo (doméstico)
cavalo morgan | is: cavalo (doméstico)
paso fino | is: cavalo (doméstico)
sorraia | is: cavalo (doméstico)
cavalo pampa, cavalo malhado | is: cavalo (doméstico)
~cavalo branco | is: cavalo (doméstico)
cavalo de tração, cavalo de tiro | is: cavalo (doméstico)
cavalo de sela | is: cavalo (doméstico)
zaino | is: cavalo (doméstico)
rosilho | is: cavalo (doméstico)
trotador | is: cavalo (doméstico) | not: animal de carga
~cavalo de polo | is: cavalo (doméstico) | not: animal de carga
~cavalo de salto | is: cavalo (doméstico) | not: animal de carga
cavalo campeiro | is: cavalo (doméstico)
cavalo nordestino | is: cavalo (doméstico)
oldenburg | is: cavalo (doméstico) | not: animal de carga
sela francesa | is: cavalo (doméstico) | not: animal de carga
pônei shetland | is: pônei
falabella | is: pônei | not: animal de carga
pônei galês | is: pônei
piquira | is: pônei
minicavalo | is: pônei | not: animal de carga
bardoto | is: equino
jumento pêga | is: burro
jumento nordestino | is: burro
burro mirandês | is: burro

# Sheep, goats, pigs and camels
ovelha, ovino | g: carneiro | is: ruminante, gado | fam: ovino, ovil | tr: sheep, ewe, ram; oveja, carnero; mouton, brebis; pecora, montone; Schaf, Widder
ovelha negra | is: ovelha
cabra, caprino | g: bode | is: ruminante, gado | fam: caprino, cabrito, cabreiro | tr: goat; cabra, chivo; chèvre, bouc; capra; Ziege
suíno, suídeo | is: mamífero, onívoro, quadrúpede | tr: swine; porcino; porcin; suino; Schwein
porco, suíno, porco doméstico | g: porca | is: suíno, animal de fazenda | fam: porcino, porcaria, porqueira | tr: pig, hog; cerdo, puerco; cochon, porc; maiale; Schwein
camelo | g: camela | is: camelídeo, animal de carga | fam: cameleiro | tr: camel; camello; chameau; cammello; Kamel
dromedário | is: camelo | tr: dromedary; dromedario; dromadaire; dromedario; Dromedar
lhama, lama | is: camelídeo, animal de carga | tr: llama; llama; lama; lama; Lama
alpaca | is: camelídeo, animal doméstico | tr: alpaca; alpaca; alpaga; alpaca; Alpaka
vicunha | is: camelídeo, animal selvagem | tr: vicuna; vicuña; vigogne; vigogna; Vikunja
guanaco | is: camelídeo, animal selvagem | tr: guanaco; guanaco; guanaco; guanaco; Guanako
camelídeo | is: ruminante | tr: camelid; camélido; camélidé; camelide; Kamelartiger
camelo-bactriano | is: camelo
merino | is: ovelha
dorper | is: ovelha
suffolk | is: ovelha
texel | is: ovelha
ovelha santa inês | is: ovelha
corriedale | is: ovelha
hampshire down | is: ovelha
bergamácia | is: ovelha
caracul | is: ovelha
lacaune | is: ovelha
ovelha morada nova | is: ovelha
ovelha bordaleira | is: ovelha
ovelha crioula | is: ovelha
saanen | is: cabra
boer, cabra boer | is: cabra
anglo-nubiana | is: cabra
cabra angorá | is: cabra
toggenburg | is: cabra
cabra alpina | is: cabra
moxotó | is: cabra
cabra-anã | is: cabra
cabra serrana | is: cabra
~cabra leiteira | is: cabra
cachaço, varrão | is: porco
duroc | is: porco
landrace | is: porco
large white | is: porco
porco piau | is: porco
porco preto, porco ibérico | is: porco
miniporco, mini pig | is: porco
pietrain | is: porco
porco caipira | is: porco
porco canastra | is: porco
porco bísaro | is: porco
porco vietnamita | is: porco
mangalitsa | is: porco
porco alentejano | is: porco
porco moura | is: porco

# Small pets
coelho | g: coelha | is: roedor, herbívoro | fam: coelheira | tr: rabbit, bunny; conejo; lapin; coniglio; Kaninchen
coelho (doméstico) | g: coelha | is: coelho, animal de estimação, animal de fazenda
hamster, hâmster | is: roedor, animal de estimação | tr: hamster; hámster; hamster; criceto; Hamster
porquinho-da-índia, cobaia, porco-da-índia | is: roedor, animal de estimação, herbívoro | tr: guinea pig; cuy, cobaya; cochon d'Inde; porcellino d'India; Meerschweinchen
~porquinho-da-índia peruano | is: porquinho-da-índia
chinchila | is: roedor, animal de estimação, herbívoro | tr: chinchilla; chinchilla; chinchilla; cincillà; Chinchilla
furão, ferret | is: mustelídeo, animal de estimação | tr: ferret; hurón; furet; furetto; Frettchen
gerbo, gerbil, esquilo-da-mongólia | is: roedor, animal de estimação | tr: gerbil; jerbo; gerbille; gerbillo; Rennmaus
hamster-sírio | is: hamster
hamster-anão-russo, hamster russo | is: hamster
hamster-chinês | is: hamster
hamster roborovski | is: hamster
coelho angorá | is: coelho (doméstico)
coelho anão, minicoelho | is: coelho (doméstico)
coelho-bravo, coelho-europeu | is: coelho, animal selvagem
coelho gigante de Flandres | is: coelho (doméstico)
mini lop | is: coelho (doméstico)
coelho rex | is: coelho (doméstico)
coelho lionhead | is: coelho (doméstico)
coelho holandês | is: coelho (doméstico)
coelho nova zelândia | is: coelho (doméstico)
coelho californiano | is: coelho (doméstico)
