format: 1
# The elements, the weather and the sky

[geral]
natureza | tr: nature; naturaleza; nature; natura; Natur
meio ambiente, ambiente | tr: environment; medio ambiente; environnement; ambiente; Umwelt
mundo | fam: mundial | tr: world; mundo; monde; mondo; Welt
paisagem | tr: landscape; paisaje; paysage; paesaggio; Landschaft
# Elements
água | fam: aquático, aquário | tr: water; agua; eau; acqua; Wasser
fogo, lume | fam: fogueira, fogão | tr: fire; fuego; feu; fuoco; Feuer
terra | fam: terrestre, terreno | tr: earth, land; tierra; terre; terra; Erde
ar | fam: aéreo, arejar | tr: air; aire; air; aria; Luft
chão, solo | tr: ground, floor; suelo; sol; suolo; Boden
areia | also: objeto | fam: arenoso | tr: sand; arena; sable; sabbia; Sand
lama | tr: mud; lodo; boue; fango; Schlamm
lodo, limo | tr: sludge; lodo; vase; melma; Schlick
gelo | also: objeto | tr: ice; hielo; glace; ghiaccio; Eis
vapor | tr: steam; vapor; vapeur; vapore; Dampf
gota, pingo | tr: drop; gota; goutte; goccia; Tropfen
onda | tr: wave; ola; vague; onda; Welle
maré | tr: tide; marea; marée; marea; Gezeiten
chama, labareda | is: fogo | tr: flame; llama; flamme; fiamma; Flamme
brasa | tr: ember; brasa; braise; brace; Glut
faísca, fagulha, centelha | tr: spark; chispa; étincelle; scintilla; Funke
fumaça, fumo | tr: smoke; humo; fumée; fumo; Rauch
cinzas (do fogo) | tr: ash, ashes; ceniza; cendre; cenere; Asche
lava, magma | tr: lava; lava; lave; lava; Lava
luz, claridade | fam: luminoso, iluminar | tr: light; luz; lumière; luce; Licht
sombra | tr: shadow, shade; sombra; ombre; ombra; Schatten
escuridão, trevas, breu | tr: darkness; oscuridad; obscurité; buio; Dunkelheit
brilho | tr: shine, glow; brillo; éclat; splendore; Glanz
som | fam: sonoro | tr: sound; sonido; son; suono; Klang
barulho, ruído, barulheira | is: som | tr: noise; ruido; bruit; rumore; Lärm
eco | is: som | tr: echo; eco; écho; eco; Echo
silêncio | tr: silence; silencio; silence; silenzio; Stille
energia | tr: energy; energía; énergie; energia; Energie
eletricidade, energia elétrica | is: energia | tr: electricity; electricidad; électricité; elettricità; Strom
força | tr: force, strength; fuerza; force; forza; Kraft
pressão | tr: pressure; presión; pression; pressione; Druck
gravidade | tr: gravity; gravedad; gravité; gravità; Schwerkraft
# Weather
clima | tr: climate, weather; clima; climat; clima; Klima, Wetter
temperatura | tr: temperature; temperatura; température; temperatura; Temperatur
calor, quentura | tr: heat; calor; chaleur; calore; Hitze
umidade, humidade | tr: humidity; humedad; humidité; umidità; Feuchtigkeit
~fenômeno natural, ~fenômeno da natureza | tr: natural phenomenon; fenómeno natural; phénomène naturel; fenomeno naturale; Naturphänomen
chuva | is: fenômeno natural | fam: chover, chuveiro, pluvial | tr: rain; lluvia; pluie; pioggia; Regen
garoa, chuvisco | is: chuva | tr: drizzle; llovizna; bruine; pioggerella; Nieselregen
aguaceiro, toró, pé-d'água | is: chuva | tr: downpour; aguacero; averse; acquazzone; Platzregen
tempestade, temporal, tormenta | is: chuva | tr: storm; tormenta; tempête, orage; tempesta; Sturm
granizo | is: fenômeno natural | tr: hail; granizo; grêle; grandine; Hagel
neve | is: fenômeno natural | tr: snow; nieve; neige; neve; Schnee
nevasca, nevão | is: neve | tr: blizzard; ventisca; blizzard; bufera; Schneesturm
geada | is: fenômeno natural | tr: frost; helada; givre; brina; Frost
orvalho | is: fenômeno natural | tr: dew; rocío; rosée; rugiada; Tau
neblina, névoa, nevoeiro, cerração, bruma | is: fenômeno natural | tr: fog, mist; niebla; brouillard; nebbia; Nebel
nuvem | fam: nublado | tr: cloud; nube; nuage; nuvola; Wolke
vento | is: fenômeno natural | tr: wind; viento; vent; vento; Wind
brisa, aragem | is: vento | tr: breeze; brisa; brise; brezza; Brise
ventania, vendaval | is: vento | tr: gale; vendaval; bourrasque; burrasca; Sturmwind
raio, relâmpago | is: fenômeno natural | tr: lightning, ray; rayo; éclair, foudre; fulmine; Blitz
trovão, trovoada | is: fenômeno natural | tr: thunder; trueno; tonnerre; tuono; Donner
arco-íris | is: fenômeno natural | tr: rainbow; arcoíris; arc-en-ciel; arcobaleno; Regenbogen
desastre, catástrofe, calamidade | tr: disaster; desastre; désastre; disastro; Katastrophe
desastre natural | is: desastre, fenômeno natural | tr: natural disaster; desastre natural; catastrophe naturelle; disastro naturale; Naturkatastrophe
ciclone | is: desastre natural | tr: cyclone; ciclón; cyclone; ciclone; Zyklon
furacão, tufão | is: ciclone | tr: hurricane, typhoon; huracán; ouragan; uragano; Hurrikan
tornado | is: desastre natural | tr: tornado, twister; tornado; tornade; tornado; Tornado
terremoto, terramoto, sismo, tremor de terra, abalo sísmico | is: desastre natural | tr: earthquake; terremoto; séisme; terremoto; Erdbeben
tsunami, maremoto | is: desastre natural | tr: tsunami; maremoto; raz-de-marée; maremoto; Tsunami
enchente, inundação, alagamento | is: desastre natural | tr: flood; inundación; inondation; alluvione; Überschwemmung
seca (estiagem), estiagem | is: desastre natural | tr: drought; sequía; sécheresse; siccità; Dürre
avalanche, avalancha | is: desastre natural | tr: avalanche; alud; avalanche; valanga; Lawine
erupção | is: desastre natural | tr: eruption; erupción; éruption; eruzione; Ausbruch
incêndio | is: fogo, desastre | tr: fire, blaze; incendio; incendie; incendio; Brand
poluição | tr: pollution; contaminación; pollution; inquinamento; Verschmutzung
# Sky
céu, firmamento | fam: celeste, celestial | tr: sky, heaven; cielo; ciel; cielo; Himmel
sol | fam: solar, ensolarado | tr: sun; sol; soleil; sole; Sonne
lua | fam: lunar, luar | tr: moon; luna; lune; luna; Mond
lua cheia | is: lua | tr: full moon; luna llena; pleine lune; luna piena; Vollmond
estrela | fam: estelar | tr: star; estrella; étoile; stella; Stern
estrela cadente | is: fenômeno natural | tr: shooting star; estrella fugaz; étoile filante; stella cadente; Sternschnuppe
eclipse | is: fenômeno natural | tr: eclipse; eclipse; éclipse; eclissi; Finsternis
aurora boreal | is: fenômeno natural | tr: northern lights; aurora boreal; aurore boréale; aurora boreale; Nordlicht
horizonte | tr: horizon; horizonte; horizon; orizzonte; Horizont
espaço | tr: space; espacio; espace; spazio; Raum
# Star signs
signo, signo do zodíaco | tr: star sign; signo; signe; segno; Sternzeichen
horóscopo | tr: horoscope; horóscopo; horoscope; oroscopo; Horoskop
Áries, ariano | g: ariana | is: signo | tr: Aries; Aries; Bélier; Ariete; Widder
Touro, taurino | g: taurina | is: signo | tr: Taurus; Tauro; Taureau; Toro; Stier
Gêmeos, geminiano | g: geminiana | is: signo | tr: Gemini; Géminis; Gémeaux; Gemelli; Zwillinge
Câncer (signo), canceriano | g: canceriana | is: signo | tr: Cancer; Cáncer; Cancer; Cancro; Krebs
Leão, leonino | g: leonina | is: signo | tr: Leo; Leo; Lion; Leone; Löwe
Virgem, virginiano | g: virginiana | is: signo | tr: Virgo; Virgo; Vierge; Vergine; Jungfrau
Libra, libriano | g: libriana | is: signo | tr: Libra; Libra; Balance; Bilancia; Waage
Escorpião, escorpiano | g: escorpiana | is: signo | tr: Scorpio; Escorpio; Scorpion; Scorpione; Skorpion
Sagitário, sagitariano | g: sagitariana | is: signo | tr: Sagittarius; Sagitario; Sagittaire; Sagittario; Schütze
Capricórnio, capricorniano | g: capricorniana | is: signo | tr: Capricorn; Capricornio; Capricorne; Capricorno; Steinbock
Aquário, aquariano | g: aquariana | is: signo | tr: Aquarius; Acuario; Verseau; Acquario; Wassermann
Peixes, pisciano | g: pisciana | is: signo | tr: Pisces; Piscis; Poissons; Pesci; Fische
