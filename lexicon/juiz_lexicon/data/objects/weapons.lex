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
explosivo | is: arma | fam: explodir, explosão | tr: explosive; explosivo; explosif; esplosivo; Sprengstoff
bomba | is: explosivo | fam: bombardear, bombardeio | tr: bomb, pump; bomba; bombe; bomba; Bombe
bomba atômica, bomba nuclear, arma nuclear | is: bomba | tr: atomic bomb; bomba atómica; bombe atomique; bomba atomica; Atombombe
granada | is: bomba | tr: grenade; granada; grenade; granata; Granate
dinamite | is: explosivo | fam: dinamitar | tr: dynamite; dinamita; dynamite; dinamite; Dynamit
pólvora | is: explosivo | tr: gunpowder; pólvora; poudre; polvere da sparo; Schießpulver
míssil | is: explosivo | tr: missile; misil; missile; missile; Rakete
torpedo | is: explosivo | fam: torpedear | tr: torpedo; torpedo; torpille; siluro; Torpedo
munição | fam: municiar | tr: ammunition, ammo; munición; munition; munizione; Munition
bala, projétil | is: munição | fam: balear, balística | tr: bullet; bala; balle; pallottola; Kugel
gatilho | fam: engatilhar | tr: trigger; gatillo; gâchette; grilletto; Abzug
tanque (de guerra), tanque de guerra, carro de combate, blindado | is: veículo, arma | tr: tank; tanque; char; carro armato; Panzer
espada | is: arma branca | fam: espadachim | tr: sword; espada; épée; spada; Schwert
katana, catana, espada samurai | is: espada | tr: katana; catana; katana; katana; Katana
sabre | is: espada | tr: saber; sable; sabre; sciabola; Säbel
sabre de luz | is: sabre | tr: lightsaber; sable de luz; sabre laser; spada laser; Lichtschwert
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
porrete, clava, cacete | is: arma, bastão | tr: club; garrote; gourdin; clava; Keule
cassetete | is: porrete | tr: truncheon, nightstick; porra; matraque; manganello; Schlagstock
soco-inglês, soqueira | is: arma branca | tr: brass knuckles; puño americano; poing américain; tirapugni; Schlagring
spray de pimenta, gás de pimenta | is: arma, spray | tr: pepper spray; gas pimienta; gaz poivre; spray al peperoncino; Pfefferspray
escudo | fam: escudeiro | tr: shield; escudo; bouclier; scudo; Schild
armadura | tr: armor; armadura; armure; armatura; Rüstung
elmo | is: capacete | tr: helm; yelmo; heaume; elmo; Helm
colete à prova de balas, colete balístico | is: colete, equipamento de proteção | tr: bulletproof vest; chaleco antibalas; gilet pare-balles; giubbotto antiproiettile; Schutzweste
algema, algemas | fam: algemar | tr: handcuffs; esposas; menottes; manette; Handschellen
guilhotina | fam: guilhotinar | tr: guillotine; guillotina; guillotine; ghigliottina; Guillotine
forca | fam: enforcar | tr: gallows; horca; potence; forca; Galgen
três-oitão, trinta e oito, calibre 38 | is: revólver
Magnum | is: revólver
Colt | is: revólver
Glock | is: pistola
Beretta | is: pistola
garrucha | is: pistola
escopeta, calibre 12, caçadeira | is: espingarda
espingarda de chumbinho, espingarda de pressão | is: espingarda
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
TNT | is: explosivo
C4 | is: explosivo
nitroglicerina | is: explosivo
bala de canhão | is: bala
bala de prata | is: bala
bala de borracha | is: bala
festim | is: munição
chumbinho | is: munição
detonador
silenciador
mira
coldre | tr: holster; pistolera; étui; fondina; Holster
aljava
caveirão | is: veículo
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
palmatória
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
napalm | is: explosivo
carro-bomba | is: bomba
bomba de efeito moral | is: bomba
espadim | is: espada
rapieira | is: espada
alfanje | is: espada
montante | is: espada
azagaia, zagaia | is: lança
mangual | is: arma branca
machado de guerra | is: machado
tonfa | is: cassetete
broquel | is: escudo
