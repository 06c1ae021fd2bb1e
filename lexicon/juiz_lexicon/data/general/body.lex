format: 1
# Parts of human and animal bodies, and what bodies do

[geral]
corpo, corpo humano | fam: corporal | tr: body; cuerpo; corps; corpo; Körper
~parte do corpo | tr: body part; parte del cuerpo; partie du corps; parte del corpo; Körperteil
# Head
cabeça, cuca, cachola | is: parte do corpo | tr: head; cabeza; tête; testa; Kopf
rosto, cara, face | is: parte do corpo | fam: facial | tr: face; cara, rostro; visage; viso, faccia; Gesicht
testa, fronte | is: parte do corpo | tr: forehead; frente; front; fronte; Stirn
olho | is: parte do corpo | fam: ocular, olhar | tr: eye; ojo; œil, yeux; occhio; Auge
sobrancelha, supercílio | is: parte do corpo | tr: eyebrow; ceja; sourcil; sopracciglio; Augenbraue
cílio, pestana | is: parte do corpo | tr: eyelash; pestaña; cil; ciglio; Wimper
pálpebra | is: parte do corpo | tr: eyelid; párpado; paupière; palpebra; Lid
pupila | is: parte do corpo | tr: pupil; pupila; pupille; pupilla; Pupille
nariz, napa | is: parte do corpo | fam: nasal, narina, narigudo | tr: nose; nariz; nez; naso; Nase
orelha | is: parte do corpo | tr: ear; oreja; oreille; orecchio; Ohr
ouvido | is: parte do corpo | tr: ear; oído; oreille; orecchio; Ohr
boca | is: parte do corpo | fam: bucal | tr: mouth; boca; bouche; bocca; Mund
lábio, beiço | is: parte do corpo | tr: lip; labio; lèvre; labbro; Lippe
língua | is: parte do corpo | tr: tongue; lengua; langue; lingua; Zunge
dente | is: parte do corpo | also: objeto | tr: tooth, teeth; diente; dent; dente; Zahn
siso, dente do siso | is: dente | tr: wisdom tooth; muela del juicio; dent de sagesse; dente del giudizio; Weisheitszahn
dente de leite | is: dente | tr: baby tooth; diente de leche; dent de lait; dente da latte; Milchzahn
molar | is: dente | tr: molar; muela; molaire; molare; Backenzahn
gengiva | is: parte do corpo | tr: gum; encía; gencive; gengiva; Zahnfleisch
bochecha | is: parte do corpo | tr: cheek; mejilla; joue; guancia; Wange
queixo | is: parte do corpo | tr: chin; barbilla; menton; mento; Kinn
pescoço | is: parte do corpo | tr: neck; cuello; cou; collo; Hals
nuca, cangote | is: parte do corpo | tr: nape; nuca; nuque; nuca; Nacken
garganta, goela | is: parte do corpo | tr: throat; garganta; gorge; gola; Kehle
cabelo, cabeleira, madeixas | is: parte do corpo | fam: capilar | tr: hair; pelo, cabello; cheveux; capelli; Haar
pelo, pelagem | is: parte do corpo | tr: fur, hair; pelo; poil; pelo; Fell
barba | is: parte do corpo | tr: beard; barba; barbe; barba; Bart
cavanhaque | is: barba | tr: goatee; perilla; bouc; pizzetto; Spitzbart
bigode | is: parte do corpo | tr: mustache, moustache; bigote; moustache; baffi; Schnurrbart
penteado | tr: hairstyle; peinado; coiffure; acconciatura; Frisur
franja | is: penteado | tr: bangs, fringe; flequillo; frange; frangia; Pony
trança | is: penteado | tr: braid; trenza; tresse; treccia; Zopf
coque | is: penteado | tr: bun; moño; chignon; crocchia; Dutt
rabo de cavalo | is: penteado | tr: ponytail; coleta; queue de cheval; coda di cavallo; Pferdeschwanz
topete | is: penteado | tr: quiff; copete; houppe; ciuffo; Tolle
# Trunk and limbs
ombro | is: parte do corpo | tr: shoulder; hombro; épaule; spalla; Schulter
braço | is: parte do corpo | tr: arm; brazo; bras; braccio; Arm
axila, sovaco, suvaco | is: parte do corpo | tr: armpit; axila; aisselle; ascella; Achsel
cotovelo | is: parte do corpo | tr: elbow; codo; coude; gomito; Ellbogen
pulso, munheca | is: parte do corpo | tr: wrist, pulse; muñeca; poignet; polso; Handgelenk
punho | is: parte do corpo | tr: fist; puño; poing; pugno; Faust
mão | is: parte do corpo | fam: manual, manusear | tr: hand; mano; main; mano; Hand
palma da mão, palma | is: parte do corpo | tr: palm; palma; paume; palmo; Handfläche
dedo | is: parte do corpo | tr: finger, toe; dedo; doigt; dito; Finger
polegar, dedão, dedo polegar | is: dedo | tr: thumb; pulgar; pouce; pollice; Daumen
indicador, dedo indicador | is: dedo | tr: index finger; índice; index; indice; Zeigefinger
mindinho, dedo mínimo, dedo mindinho | is: dedo | tr: pinky; meñique; auriculaire; mignolo; kleiner Finger
unha | is: parte do corpo | tr: nail; uña; ongle; unghia; Nagel
peito, tórax, peitoral | is: parte do corpo | tr: chest, breast; pecho; poitrine; petto; Brust
seio, mama, teta, peito | is: parte do corpo | tr: breast; seno; sein; seno; Busen
barriga, abdômen, abdome, ventre, pança, bucho, barriguinha | is: parte do corpo | tr: belly, tummy; barriga; ventre; pancia; Bauch
umbigo | is: parte do corpo | tr: navel; ombligo; nombril; ombelico; Nabel
costas, dorso | is: parte do corpo | tr: back; espalda; dos; schiena; Rücken
cintura | is: parte do corpo | tr: waist; cintura; taille; vita; Taille
quadril, anca | is: parte do corpo | tr: hip; cadera; hanche; anca; Hüfte
bunda, bumbum, nádegas, traseiro, glúteos, rabo, rabiosque, popô, nádega, glúteo | is: parte do corpo | tr: butt; nalgas; fesses; sedere; Hintern
pênis | is: parte do corpo | tr: penis; pene; pénis; pene; Penis
vagina | is: parte do corpo | tr: vagina; vagina; vagin; vagina; Scheide
perna | is: parte do corpo | tr: leg; pierna; jambe; gamba; Bein
coxa | is: parte do corpo | tr: thigh; muslo; cuisse; coscia; Schenkel
joelho | is: parte do corpo | tr: knee; rodilla; genou; ginocchio; Knie
canela | is: parte do corpo | tr: shin; espinilla; tibia; stinco; Schienbein
panturrilha, batata da perna, barriga da perna, ~gémeos da perna | is: parte do corpo | tr: calf; pantorrilla; mollet; polpaccio; Wade
tornozelo | is: parte do corpo | tr: ankle; tobillo; cheville; caviglia; Knöchel
pé | is: parte do corpo | fam: pedal, pedestre | tr: foot, feet; pie; pied; piede; Fuß
calcanhar | is: parte do corpo | tr: heel; talón; talon; tallone; Ferse
pele, cútis | is: parte do corpo | tr: skin; piel; peau; pelle; Haut
# Inside
órgão | is: parte do corpo | tr: organ; órgano; organe; organo; Organ
coração | is: órgão | fam: cardíaco | tr: heart; corazón; cœur; cuore; Herz
cérebro, miolos | is: órgão | tr: brain; cerebro; cerveau; cervello; Gehirn
pulmão | is: órgão | tr: lung; pulmón; poumon; polmone; Lunge
estômago | is: órgão | tr: stomach; estómago; estomac; stomaco; Magen
fígado | is: órgão | tr: liver; hígado; foie; fegato; Leber
rim | is: órgão | fam: renal | tr: kidney; riñón; rein; rene; Niere
intestino, tripa | is: órgão | tr: intestine, gut; intestino; intestin; intestino; Darm
bexiga | is: órgão | tr: bladder; vejiga; vessie; vescica; Blase
pâncreas | is: órgão | tr: pancreas; páncreas; pancréas; pancreas; Bauchspeicheldrüse
útero | is: órgão | tr: womb, uterus; útero; utérus; utero; Gebärmutter
músculo | is: parte do corpo | tr: muscle; músculo; muscle; muscolo; Muskel
bíceps | is: músculo | tr: biceps; bíceps; biceps; bicipite; Bizeps
nervo | is: parte do corpo | tr: nerve; nervio; nerf; nervo; Nerv
veia | is: parte do corpo | tr: vein; vena; veine; vena; Vene
artéria | is: parte do corpo | tr: artery; arteria; artère; arteria; Arterie
osso | is: parte do corpo | also: objeto | fam: ósseo | tr: bone; hueso; os; osso; Knochen
esqueleto, ossada | also: objeto | tr: skeleton; esqueleto; squelette; scheletro; Skelett
crânio, caveira | is: osso | tr: skull; cráneo, calavera; crâne; teschio; Schädel
costela | is: osso | tr: rib; costilla; côte; costola; Rippe
fêmur | is: osso | tr: femur; fémur; fémur; femore; Oberschenkelknochen
tíbia | is: osso | tr: tibia; tibia; tibia; tibia; Schienbein
clavícula | is: osso | tr: collarbone; clavícula; clavicule; clavicola; Schlüsselbein
mandíbula, maxilar | is: osso | tr: jaw; mandíbula; mâchoire; mascella; Kiefer
vértebra | is: osso | tr: vertebra; vértebra; vertèbre; vertebra; Wirbel
coluna, coluna vertebral, espinha dorsal | is: parte do corpo | tr: spine; columna; colonne; colonna; Wirbelsäule
célula | tr: cell; célula; cellule; cellula; Zelle
sangue | fam: sanguíneo, sangrar | tr: blood; sangre; sang; sangue; Blut
# Animals
rabo, cauda | is: parte do corpo | tr: tail; cola; queue; coda; Schwanz
asa | is: parte do corpo | tr: wing; ala; aile; ala; Flügel
pata | is: parte do corpo | tr: paw; pata; patte; zampa; Pfote
garra | is: parte do corpo | tr: claw; garra; griffe; artiglio; Kralle
bico | is: parte do corpo | tr: beak, bill; pico; bec; becco; Schnabel
focinho | is: parte do corpo | tr: snout; hocico; museau; muso; Schnauze
chifre, corno | is: parte do corpo | also: objeto | tr: horn; cuerno; corne; corno; Horn
pena, pluma | also: objeto | tr: feather; pluma; plume; piuma; Feder
escama | tr: scale; escama; écaille; squama; Schuppe
casco | tr: hoof, hull; casco; sabot; zoccolo; Huf
tromba | is: parte do corpo | tr: trunk; trompa; trompe; proboscide; Rüssel
juba | tr: mane; melena; crinière; criniera; Mähne
crista | tr: crest; cresta; crête; cresta; Kamm
nadadeira, barbatana | is: parte do corpo | tr: fin; aleta; nageoire; pinna; Flosse
guelra, brânquia | is: órgão | tr: gill; branquia; branchie; branchia; Kieme
tentáculo | is: parte do corpo | tr: tentacle; tentáculo; tentacule; tentacolo; Tentakel
ferrão | tr: stinger; aguijón; dard; pungiglione; Stachel
# Marks, senses and doings
cicatriz | tr: scar; cicatriz; cicatrice; cicatrice; Narbe
tatuagem, tattoo, tatoo | tr: tattoo; tatuaje; tatouage; tatuaggio; Tätowierung
ruga | tr: wrinkle; arruga; ride; ruga; Falte
sarda | tr: freckle; peca; tache de rousseur; lentiggine; Sommersprosse
lágrima | tr: tear; lágrima; larme; lacrima; Träne
suor, transpiração | tr: sweat; sudor; sueur; sudore; Schweiß
saliva, cuspe | tr: saliva, spit; saliva; salive; saliva; Speichel
baba | is: saliva | tr: drool; baba; bave; bava; Sabber
xixi, urina, mijo, chichi | tr: pee, urine; orina; urine; pipì; Urin
cocô, fezes, bosta, merda | tr: poop; caca; caca; cacca; Kot
pum, peido, flatulência, flato, traque | tr: fart; pedo; pet; scoreggia; Furz
arroto | tr: burp; eructo; rot; rutto; Rülpser
ronco | tr: snore; ronquido; ronflement; russamento; Schnarchen
espirro | tr: sneeze; estornudo; éternuement; starnuto; Niesen
soluço | tr: hiccup; hipo; hoquet; singhiozzo; Schluckauf
cócegas, cosquinha, cosca, cócega | tr: tickle; cosquillas; chatouille; solletico; Kitzeln
voz | fam: vocal | tr: voice; voz; voix; voce; Stimme
sorriso | is: parte do corpo | tr: smile; sonrisa; sourire; sorriso; Lächeln
risada, riso | tr: laughter, laugh; risa; rire; risata; Lachen
gargalhada | is: risada | tr: guffaw; carcajada; éclat de rire; risata; Gelächter
choro, pranto | tr: crying; llanto; pleurs; pianto; Weinen
grito, berro | tr: scream, shout; grito; cri; grido; Schrei
sentido | tr: sense; sentido; sens; senso; Sinn
visão, vista | is: sentido | tr: sight, vision; vista; vue; vista; Sicht
audição | is: sentido | tr: hearing; audición; ouïe; udito; Gehör
olfato, faro | is: sentido | tr: smell; olfato; odorat; olfatto; Geruchssinn
paladar | is: sentido | tr: taste; gusto; goût; gusto; Geschmackssinn
tato | is: sentido | tr: touch; tacto; toucher; tatto; Tastsinn
sabor, gosto | tr: flavor, taste; sabor; saveur, goût; sapore; Geschmack
cheiro, odor, aroma | tr: smell, scent; olor; odeur; odore; Geruch
fedor, mau cheiro, catinga | is: cheiro | tr: stench; hedor; puanteur; puzza; Gestank
chulé | is: fedor | tr: foot odor; olor a pies; odeur de pieds; puzza di piedi; Fußgeruch
mau hálito, bafo, halitose | is: fedor | tr: bad breath; mal aliento; mauvaise haleine; alitosi; Mundgeruch
fome | fam: faminto | tr: hunger; hambre; faim; fame; Hunger
sede | tr: thirst; sed; soif; sete; Durst
sono | tr: sleep; sueño; sommeil; sonno; Schlaf
cochilo, soneca, sesta | tr: nap; siesta; sieste; pisolino; Nickerchen
cansaço, fadiga, canseira | tr: tiredness, fatigue; cansancio; fatigue; stanchezza; Müdigkeit
exaustão, esgotamento | is: cansaço | tr: exhaustion; agotamiento; épuisement; esaurimento; Erschöpfung
gravidez, gestação | tr: pregnancy; embarazo; grossesse; gravidanza; Schwangerschaft
parto | tr: childbirth; parto; accouchement; parto; Entbindung
