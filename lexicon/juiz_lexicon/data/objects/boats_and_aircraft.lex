format: 1
# Boats, aircraft, spacecraft and their parts.
[objeto]
embarcação | is: veículo | fam: barco, embarcar | tr: vessel, watercraft; embarcación; embarcation; imbarcazione; Wasserfahrzeug
barco | is: embarcação | fam: barca, barqueiro, embarcar, embarcação | tr: boat; barco; bateau; barca; Boot
navio | is: barco | fam: naval, navegar | tr: ship; buque; navire; nave; Schiff
canoa, piroga | is: barco | fam: canoagem, canoeiro | tr: canoe; canoa; canoë; canoa; Kanu
caiaque, kayak | is: barco | tr: kayak; kayak; kayak; kayak; Kajak
lancha | is: barco | tr: speedboat, motorboat; lancha; vedette; motoscafo; Motorboot
iate | is: barco | fam: iatismo, iatista | tr: yacht; yate; yacht; panfilo; Jacht
veleiro, barco a vela | is: barco | fam: vela, velejar | tr: sailboat; velero; voilier; barca a vela; Segelboot
jangada | is: barco | fam: jangadeiro | tr: raft; balsa; radeau; zattera; Floß
balsa, ferryboat, ferry | is: barco | fam: balseiro | tr: ferry; transbordador; bac; traghetto; Fähre
bote | is: barco | tr: dinghy; bote; canot; scialuppa; Beiboot
batel | is: barco
submarino | is: barco | tr: submarine; submarino; sous-marin; sottomarino; U-Boot
caravela | is: navio, veleiro | tr: caravel; carabela; caravelle; caravella; Karavelle
gôndola | is: barco | fam: gondoleiro | tr: gondola; góndola; gondole; gondola; Gondel
jet ski, moto aquática, mota de água | is: embarcação | tr: jet ski; moto de agua; scooter des mers; moto d'acqua; Wassermotorrad
pedalinho, gaivota | is: barco | tr: pedal boat; hidropedal; pédalo; pedalò; Tretboot
navio de cruzeiro, cruzeiro, transatlântico | is: navio | tr: cruise ship; crucero; paquebot; nave da crociera; Kreuzfahrtschiff
porta-aviões | is: navio de guerra | tr: aircraft carrier; portaaviones; porte-avions; portaerei; Flugzeugträger
navio pirata | is: navio | tr: pirate ship; barco pirata; bateau pirate; nave pirata; Piratenschiff
Titanic | is: navio de cruzeiro | tr: Titanic; Titanic; Titanic; Titanic; Titanic
Arca de Noé | is: navio | tr: Noah's Ark; Arca de Noé; Arche de Noé; Arca di Noè; Arche Noah
âncora | fam: ancorar, ancoradouro | tr: anchor; ancla; ancre; ancora; Anker
remo | is: equipamento esportivo | fam: remar, remador | tr: oar, paddle; remo; rame; remo; Ruder
leme, timão | is: parte de barco | fam: timoneiro | tr: rudder, helm; timón; gouvernail; timone; Steuerruder
periscópio | is: instrumento óptico | tr: periscope; periscopio; périscope; periscopio; Periskop
barca | is: barco
barco a remo | is: barco
barco a motor | is: barco
barco a vapor | is: barco
barco de pesca, pesqueiro | is: barco
traineira | is: barco de pesca
baleeiro | is: barco de pesca
bote salva-vidas | is: bote | tr: lifeboat; bote salvavidas; canot de sauvetage; scialuppa; Rettungsboot
bote inflável, barco inflável | is: bote
banana boat | is: bote
catamarã | is: barco
escuna | is: veleiro
saveiro | is: veleiro
chalana | is: barco
voadeira | is: lancha
barcaça | is: barco
rebocador | is: barco
hovercraft, aerobarco | is: embarcação
nau | is: navio
galeão | is: navio, veleiro
galé | is: navio
dracar, navio viking | is: navio
navio negreiro | is: navio
navio cargueiro, cargueiro | is: navio | tr: cargo ship; carguero; cargo; mercantile; Frachter
petroleiro | is: navio, navio cargueiro
quebra-gelo | is: navio
navio de guerra | is: navio | tr: warship; buque de guerra; navire de guerre; nave da guerra; Kriegsschiff
fragata | is: navio de guerra
corveta | is: navio de guerra
encouraçado, couraçado | is: navio de guerra
destróier, contratorpedeiro | is: navio de guerra
cruzador | is: navio de guerra
submarino nuclear | is: submarino
batiscafo | is: submarino
Nautilus | is: submarino
Pérola Negra | is: navio pirata
Holandês Voador | is: navio
casco | is: parte de barco
~parte de barco
proa | is: parte de barco
popa | is: parte de barco
convés | is: parte de barco
quilha | is: parte de barco
escotilha | is: parte de barco
# Air
aeronave | is: veículo | fam: aeronáutica | tr: aircraft; aeronave; aéronef; aeromobile; Luftfahrzeug
avião, aeroplano | is: aeronave | fam: aviação, aviador | tr: airplane, plane; avión; avion; aereo; Flugzeug
helicóptero | is: aeronave | fam: heliporto, heliponto | tr: helicopter, chopper; helicóptero; hélicoptère; elicottero; Hubschrauber
jato, avião a jato | is: avião | tr: jet; reactor; avion à réaction; aviogetto; Düsenflugzeug
caça, avião de caça | is: jato, avião de guerra | tr: fighter; caza; chasseur; caccia; Kampfjet
balão | fam: balonismo, baloeiro | tr: balloon; globo; ballon; palloncino; Ballon
balão de ar quente | is: balão, aeronave | tr: hot-air balloon; globo aerostático; montgolfière; mongolfiera; Heißluftballon
dirigível, zepelim, zeppelin | is: aeronave | tr: airship, blimp; dirigible; dirigeable; dirigibile; Luftschiff
asa-delta | is: aeronave, equipamento esportivo | tr: hang glider; ala delta; deltaplane; deltaplano; Hängegleiter
parapente, paraglider | is: aeronave, equipamento esportivo | tr: paraglider; parapente; parapente; parapendio; Gleitschirm
planador | is: avião | fam: planar | tr: glider; planeador; planeur; aliante; Segelflugzeug
drone | is: aeronave, aparelho eletrônico | tr: drone; dron; drone; drone; Drohne
caixa-preta | is: gravador | tr: black box; caja negra; boîte noire; scatola nera; Flugschreiber
jatinho, jato particular | is: jato | tr: private jet; jet privado; jet privé; jet privato; Privatjet
monomotor, teco-teco | is: avião
bimotor | is: avião
biplano | is: avião
hidroavião | is: avião | tr: seaplane; hidroavión; hydravion; idrovolante; Wasserflugzeug
ultraleve | is: avião
turboélice | is: avião
avião de guerra | is: avião
avião de carga | is: avião
avião comercial, avião de passageiros | is: avião
bombardeiro | is: avião de guerra
Boeing | is: jato
Boeing 747, Jumbo | is: Boeing
Airbus | is: jato
Embraer | is: avião
Concorde | is: jato
Cessna | is: avião
14-Bis | is: avião
Gripen | is: caça
Hindenburg | is: dirigível
girocóptero | is: aeronave
paramotor | is: parapente
mochila a jato, jetpack | is: veículo
trem de pouso | is: peça
fuselagem | is: peça
manche | is: peça
cabine, cockpit
# Space
nave espacial, nave, espaçonave, astronave | is: veículo | tr: spaceship, spacecraft; nave espacial; vaisseau spatial; astronave; Raumschiff
foguete, foguetão | is: nave espacial | fam: foguetório | tr: rocket; cohete; fusée; razzo; Rakete
disco voador, óvni, OVNI, UFO | is: nave espacial | tr: flying saucer; platillo volador; soucoupe volante; disco volante; fliegende Untertasse
satélite, satélite artificial | tr: satellite; satélite; satellite; satellite; Satellit
ônibus espacial, vaivém espacial | is: nave espacial | tr: space shuttle; transbordador espacial; navette spatiale; navetta spaziale; Raumfähre
sonda | fam: sondar, sondagem | tr: probe; sonda; sonde; sonda; Sonde
sonda espacial | is: sonda, nave espacial
Voyager | is: sonda espacial
cápsula espacial | is: nave espacial, cápsula
módulo lunar | is: nave espacial
Apollo 11 | is: foguete
Saturno V | is: foguete
Falcon 9 | is: foguete
Soyuz | is: foguete
Challenger | is: ônibus espacial
Sputnik | is: satélite
Starlink | is: satélite
Enterprise | is: nave espacial
Millennium Falcon | is: nave espacial
Estrela da Morte | is: nave espacial
nave-mãe | is: nave espacial
# Particular craft
vela (de barco), vela de barco | is: parte de barco | fam: veleiro, velejar | tr: sail; vela; voile; vela; Segel
asa (de avião), asa de avião | is: peça | fam: alado | tr: wing; ala; aile; ala; Flügel
trirreme | is: galé
junco | is: veleiro
bergantim, brigue | is: veleiro
trimarã | is: barco
chalupa | is: barco
batelão | is: barco
rabeta | is: canoa
canoa havaiana | is: canoa
casa-barco | is: barco
navio-escola | is: navio
navio-hospital | is: navio
navio fantasma | is: navio
porta-contêineres | is: navio cargueiro
graneleiro | is: navio cargueiro
Queen Mary | is: navio de cruzeiro
Mayflower | is: navio
Bismarck | is: encouraçado
Airbus A380, A380 | is: Airbus
Boeing 737 | is: Boeing
Air Force One | is: Boeing
Antonov | is: avião de carga
Hércules | is: avião de carga
Super Tucano, Tucano | is: avião de guerra
F-16 | is: caça
MiG | is: caça
Mirage | is: caça
Spitfire | is: avião de guerra
Demoiselle | is: avião
Learjet | is: jatinho
táxi aéreo | is: avião
avião supersônico | is: jato
Apache | is: helicóptero
Black Hawk | is: helicóptero
balão meteorológico | is: balão
assento ejetável | is: assento
Starship | is: foguete
Discovery | is: ônibus espacial
Columbia | is: ônibus espacial
X-Wing | is: nave espacial
estação espacial | is: satélite
# Other craft and parts
arca (barco) | is: barco
Santa Maria | is: caravela
Niña | is: caravela
Costa Concordia | is: navio de cruzeiro
navio-tanque | is: navio
navio mercante | is: navio
navio a vapor | is: navio
baleeira | is: barco
vapor (barco) | is: barco
sampana | is: barco
barco-dragão | is: barco
estibordo | is: parte de barco
bombordo | is: parte de barco
vigia | is: parte de barco
avião agrícola | is: avião
avião anfíbio | is: avião
avião presidencial | is: avião
F-22 | is: caça
F-35 | is: caça
Rafale | is: caça
Enola Gay | is: bombardeiro
turbina de avião | is: turbina
Ariane | is: foguete
Falcon Heavy | is: foguete
Estação Espacial Internacional, ISS | is: estação espacial
