format: 1
# Weapons, ammunition, armour and restraints.
[objeto]
arma, armamento | fam: armar, armado, desarmar, armeiro | tr: weapon, gun; arma; arme; arma; Waffe
arma de fogo | is: arma | tr: firearm, gun; arma de fuego; arme à feu; arma da fuoco; Schusswaffe
arma branca | is: arma | tr: bladed weapon; arma blanca; arme blanche; arma bianca; Stichwaffe
revólver | is: arma de fogo | tr: revolver, gun; revólver; revolver; rivoltella; Revolver
pistola | is: arma de fogo | fam: pistoleiro | tr: pistol, gun; pistola; pistolet; pistola; Pistole
espingarda | is: arma de fogo | tr: shotgun; escopeta; fusil; fucile; Flinte
fuzil, rifle | is: arma de fogo | fam: fuzilar, fuzileiro | tr: rifle; fusil; fusil; fucile; Gewehr
metralhadora | is: arma de fogo | fam: metralhar | tr: machine gun; ametralladora; mitrailleuse; mitragliatrice; Maschinengewehr
canhão | is: arma de fogo | fam: canhoneira | tr: cannon; cañón; canon; cannone; Kanone
bazuca, lança-foguetes | is: arma de fogo | tr: bazooka; bazuca; bazooka; bazooka; Panzerfaust
explosivo | fam: explodir, explosão | tr: explosive; explosivo; explosif; esplosivo; Sprengstoff
explosivo (de guerra) | is: explosivo, arma
bomba | is: explosivo (de guerra) | fam: bombardear, bombardeio | tr: bomb, pump; bomba; bombe; bomba; Bombe
bomba (de festa) | is: fogos de artifício
bombinha (bomba pequena) | is: bomba (de festa)
bomba atômica, bomba nuclear, arma nuclear | is: bomba | tr: atomic bomb; bomba atómica; bombe atomique; bomba atomica; Atombombe
granada | is: bomba | tr: grenade; granada; grenade; granata; Granate
dinamite | is: explosivo (de guerra) | fam: dinamitar | tr: dynamite; dinamita; dynamite; dinamite; Dynamit
pólvora | is: explosivo | tr: gunpowder; pólvora; poudre; polvere da sparo; Schießpulver
míssil | is: explosivo (de guerra) | tr: missile; misil; missile; missile; Rakete
torpedo | is: explosivo (de guerra) | fam: torpedear | tr: torpedo; torpedo; torpille; siluro; Torpedo
munição | fam: municiar | tr: ammunition, ammo; munición; munition; munizione; Munition
bala, projétil | is: munição | fam: balear, balística | tr: bullet; bala; balle; pallottola; Kugel
gatilho | is: peça de arma | fam: engatilhar | tr: trigger; gatillo; gâchette; grilletto; Abzug
~peça de arma | is: peça
tanque (de guerra), tanque de guerra, carro de combate | is: blindado, arma | tr: tank; tanque; char; carro armato; Panzer
Panzer | is: tanque (de guerra)
blindado, veículo blindado | is: veículo
espada | is: arma branca, objeto cortante | fam: espadachim | tr: sword; espada; épée; spada; Schwert
espada (em sentido amplo) | is: arma
katana, catana, espada samurai | is: espada | tr: katana; catana; katana; katana; Katana
sabre | is: espada | tr: saber; sable; sabre; sciabola; Säbel
sabre (em sentido amplo) | is: espada (em sentido amplo)
sabre de luz | is: sabre (em sentido amplo) | tr: lightsaber; sable de luz; sabre laser; spada laser; Lichtschwert
Excalibur | is: espada | tr: Excalibur; Excálibur; Excalibur; Excalibur; Excalibur
punhal, adaga | is: faca (arma) | fam: apunhalar, punhalada | tr: dagger; puñal, daga; poignard; pugnale; Dolch
lança | is: arma branca | fam: lanceiro, lançar | tr: spear, lance; lanza; lance; lancia; Speer
arco | is: arma | fam: arqueiro, arquear | tr: bow; arco; arc; arco; Bogen
flecha, frecha | is: arma | fam: flechada, flechar | tr: arrow; flecha; flèche; freccia; Pfeil
arco e flecha | is: arco, equipamento esportivo | tr: bow and arrow; arco y flecha; arc et flèche; arco e freccia; Pfeil und Bogen
besta, balestra | is: arco | tr: crossbow; ballesta; arbalète; balestra; Armbrust
tridente | is: lança | tr: trident; tridente; trident; tridente; Dreizack
zarabatana | is: arma | tr: blowgun; cerbatana; sarbacane; cerbottana; Blasrohr
catapulta | is: arma | fam: catapultar | tr: catapult; catapulta; catapulte; catapulta; Katapult
porrete, clava, cacete | is: arma, bastão, pau (bastão) | tr: club; garrote; gourdin; clava; Keule
pau (bastão) | is: bastão
vara (de madeira) | is: pau (bastão)
cassetete, cacetete | is: porrete | tr: truncheon, nightstick; porra; matraque; manganello; Schlagstock
soco-inglês, soqueira | is: arma branca | tr: brass knuckles; puño americano; poing américain; tirapugni; Schlagring
spray de pimenta, gás de pimenta | is: arma, spray | tr: pepper spray; gas pimienta; gaz poivre; spray al peperoncino; Pfefferspray
escudo | is: equipamento de proteção | fam: escudeiro | tr: shield; escudo; bouclier; scudo; Schild
armadura | is: equipamento de proteção | tr: armor; armadura; armure; armatura; Rüstung
elmo | is: capacete | not: acessório | tr: helm; yelmo; heaume; elmo; Helm
colete à prova de balas, colete balístico | is: colete, equipamento de proteção | tr: bulletproof vest; chaleco antibalas; gilet pare-balles; giubbotto antiproiettile; Schutzweste
algema, algemas | fam: algemar | tr: handcuffs; esposas; menottes; manette; Handschellen
guilhotina | is: objeto cortante | fam: guilhotinar | tr: guillotine; guillotina; guillotine; ghigliottina; Guillotine
forca | fam: enforcar | tr: gallows; horca; potence; forca; Galgen
cadafalso, patíbulo
três-oitão, trinta e oito, calibre 38 | is: revólver
Magnum | is: revólver
Colt | is: revólver
Glock | is: pistola
Beretta | is: pistola
garrucha | is: pistola
escopeta, calibre 12, caçadeira | is: espingarda
espingarda de chumbinho, espingarda de pressão | is: espingarda | not: arma de fogo
bacamarte | is: espingarda
mosquete | is: espingarda
carabina | is: fuzil
Winchester | is: carabina
AK-47, Kalashnikov | is: fuzil
AR-15 | is: fuzil
M16 | is: fuzil
submetralhadora | is: metralhadora
Uzi | is: submetralhadora
morteiro | is: arma de fogo
obus | is: canhão
lança-chamas | is: arma | tr: flamethrower; lanzallamas; lance-flammes; lanciafiamme; Flammenwerfer
arma de choque, taser | is: arma
arma química | is: arma
arma biológica | is: arma
gás lacrimogêneo | is: arma química
bomba de hidrogênio, bomba H | is: bomba atômica
bomba-relógio | is: bomba | tr: time bomb; bomba de relojería; bombe à retardement; bomba a orologeria; Zeitbombe
bomba de fumaça | is: bomba
coquetel molotov, molotov | is: bomba
mina terrestre, mina | is: bomba
ogiva | is: bomba
TNT | is: explosivo (de guerra)
C4 | is: explosivo (de guerra)
nitroglicerina | is: explosivo
bala de canhão | is: bala
bala de prata | is: bala
bala de borracha | is: bala
festim | is: munição
chumbinho | is: munição
detonador
silenciador | is: peça de arma
mira | is: peça de arma
coldre | tr: holster; pistolera; étui; fondina; Holster
aljava
caveirão | is: blindado, viatura
florete | is: espada, equipamento esportivo
cimitarra | is: espada
gládio | is: espada
baioneta | is: arma branca | tr: bayonet; bayoneta; baïonnette; baionetta; Bajonett
alabarda | is: lança
maça | is: porrete
tacape, borduna | is: porrete
nunchaku, tchaco | is: arma branca
shuriken, estrela ninja | is: arma branca
kunai | is: faca (arma)
boleadeira | is: arma
aríete | is: arma
trabuco | is: arma
Mjölnir, martelo do Thor, martelo de Thor | is: martelo, arma
escudo do Capitão América | is: escudo
cota de malha | is: armadura
couraça | is: armadura
manopla | is: luva
grilhão
mordaça | tr: gag; mordaza; bâillon; bavaglio; Knebel
palmatória | is: instrumento de tortura
# Particular arms
Luger | is: pistola
Desert Eagle | is: pistola
Taurus | is: arma de fogo
arcabuz | is: espingarda
sniper, rifle de precisão | is: fuzil
FAL | is: fuzil
lança-granadas | is: arma de fogo
míssil balístico | is: míssil
Tomahawk | is: míssil
napalm | is: explosivo (de guerra)
carro-bomba | is: bomba
bomba de efeito moral | is: bomba
espadim | is: espada
rapieira | is: espada
alfanje | is: espada
montante | is: espada
azagaia, zagaia | is: lança
mangual | is: arma branca
machado de guerra | is: machado | not: ferramenta
tonfa | is: cassetete
broquel | is: escudo
# Other arms
Smith & Wesson | is: revólver
nove milímetros, 9 mm | is: pistola
ponto quarenta | is: pistola
M4 | is: fuzil
fuzil de assalto | is: fuzil
Thompson | is: submetralhadora
MP5 | is: submetralhadora
Gatling | is: metralhadora
ponto cinquenta | is: metralhadora
artilharia | is: arma de fogo
arma a laser | is: arma
arma de airsoft | is: arma
arma de paintball | is: arma
trabuquete | is: arma
balista | is: arma
gás mostarda | is: arma química
sarin | is: arma química
bomba caseira | is: bomba
bomba de gás | is: bomba
bomba de nêutrons | is: bomba, bomba atômica
Little Boy | is: bomba
cartucho (de arma) | is: munição
culatra | is: peça de arma
coronha | is: peça de arma
cano (de arma) | is: peça de arma
carregador (de arma) | is: peça de arma
tambor (de revólver) | is: peça de arma
espada longa | is: espada
claymore | is: espada
wakizashi | is: espada
Espada Justiceira | is: espada
faca borboleta, balisong | is: faca (arma)
faca de arremesso | is: faca (arma)
karambit | is: faca (arma)
instrumento de tortura | is: instrumento
dama de ferro | is: instrumento de tortura
pau de arara (tortura) | is: instrumento de tortura
tronco (de castigo) | is: instrumento de tortura
