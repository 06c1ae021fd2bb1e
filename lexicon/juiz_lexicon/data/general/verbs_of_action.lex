format: 1
# Verbs of movement, handling and work

[geral]
# Moving
ir | tr: go; ir; aller; andare; gehen
vir | tr: come; venir; venir; venire; kommen
andar, caminhar | tr: walk; andar, caminar; marcher; camminare; gehen, laufen
correr | tr: run; correr; courir; correre; rennen, laufen
pular, saltar | tr: jump, leap, hop; saltar, brincar; sauter; saltare; springen
voar | tr: fly; volar; voler; volare; fliegen
nadar | tr: swim; nadar; nager; nuotare; schwimmen
mergulhar | tr: dive; bucear; plonger; tuffarsi; tauchen
boiar, flutuar | tr: float; flotar; flotter; galleggiare; schweben
afundar | tr: sink; hundir; couler; affondare; sinken
afogar | tr: drown; ahogar; noyer; annegare; ertrinken
remar | tr: row, paddle; remar; ramer; remare; rudern
navegar | tr: sail, navigate; navegar; naviguer; navigare; navigieren
velejar | tr: sail; navegar; naviguer; veleggiare; segeln
surfar | tr: surf; surfear; surfer; surfare; surfen
patinar | tr: skate; patinar; patiner; pattinare; eislaufen
esquiar | tr: ski; esquiar; skier; sciare; Ski fahren
pedalar, ~andar de bicicleta, ~andar de bike | tr: pedal, cycle; pedalear; pédaler; pedalare; radeln
cavalgar, ~andar a cavalo, ~montar a cavalo | tr: ride; cabalgar; chevaucher; cavalcare; reiten
dirigir, conduzir, guiar | tr: drive, direct; conducir, manejar; conduire; guidare; fahren
pilotar | tr: pilot; pilotar; piloter; pilotare; steuern
estacionar, aparcar, parquear | tr: park; aparcar; garer; parcheggiare; parken
frear, brecar, travar | tr: brake; frenar; freiner; frenare; bremsen
acelerar | tr: accelerate; acelerar; accélérer; accelerare; beschleunigen
buzinar | tr: honk; pitar; klaxonner; ; hupen
decolar | tr: take off; despegar; décoller; decollare; abheben
pousar, aterrissar, aterrizar, aterrar | tr: land; aterrizar; atterrir; atterrare; landen
embarcar | tr: board, embark; embarcar; embarquer; imbarcare; einsteigen
viajar | tr: travel; viajar; voyager; viaggiare; reisen
passear, ~dar uma volta | tr: stroll; pasear; promener; passeggiare; spazieren
acampar | tr: camp; acampar; camper; campeggiare; zelten
visitar | tr: visit; visitar; visiter; visitare; besuchen
explorar | tr: explore; explorar; explorer; esplorare; erkunden
subir | tr: ascend, go up; subir; monter; salire; steigen
descer | tr: descend, go down; bajar; descendre; scendere; absteigen
escalar | tr: climb; escalar; grimper; scalare; klettern
cair | tr: fall; caer; tomber; cadere; fallen
escorregar | tr: slip; resbalar; glisser; scivolare; rutschen
deslizar | tr: slide, glide; deslizar; glisser; scorrere; gleiten
tropeçar | tr: stumble; tropezar; trébucher; inciampare; stolpern
rastejar | tr: crawl, creep; reptar; ramper; strisciare; kriechen
engatinhar, gatinhar | tr: crawl; gatear; ; gattonare; krabbeln
marchar | tr: march; marchar; marcher; marciare; marschieren
desfilar | tr: parade; desfilar; défiler; sfilare; paradieren
entrar, adentrar | tr: enter; entrar; entrer; entrare; eintreten
sair | tr: leave, exit; salir; sortir; uscire; ausgehen
chegar | tr: arrive; llegar; arriver; arrivare; ankommen
partir, ir embora | tr: depart, leave; partir; partir; partire; abfahren
voltar, retornar, regressar | tr: return; volver; revenir; tornare; zurückkehren
ficar, permanecer | tr: stay, remain; quedar; rester; restare; bleiben
parar | tr: stop; parar; arrêter; fermare; halten
passar | tr: pass; pasar; passer; passare; passieren
atravessar, cruzar | tr: cross; cruzar; traverser; attraversare; überqueren
seguir | tr: follow; seguir; suivre; seguire; folgen
perseguir | tr: chase, pursue; perseguir; poursuivre; inseguire; verfolgen
fugir, escapar | tr: flee, escape; huir; fuir; fuggire; fliehen
avançar | tr: advance; avanzar; avancer; avanzare; vorrücken
recuar, retroceder | tr: retreat; retroceder; reculer; indietreggiare; zurückweichen
aproximar | tr: approach; acercar; approcher; avvicinare; nähern
afastar, distanciar | tr: move away; alejar; éloigner; allontanare; entfernen
girar, rodar | tr: spin, rotate; girar; tourner; girare; drehen
virar | tr: turn; voltear; tourner; voltare; wenden
rolar | tr: roll; rodar; rouler; rotolare; rollen
balançar, baloiçar | tr: swing; balancear; balancer; dondolare; schaukeln
sacudir, chacoalhar, agitar | tr: shake; sacudir; secouer; scuotere; schütteln
mover, movimentar | tr: move; mover; bouger; muovere; bewegen
sentar, sentar-se | tr: sit; sentarse; asseoir; sedere; sitzen
deitar, deitar-se | tr: lie down; acostarse; coucher; sdraiarsi; liegen
levantar, erguer | tr: lift, raise; levantar; lever; alzare; heben
abaixar, baixar | tr: lower; bajar; baisser; abbassare; senken
agachar, acocorar | tr: squat, crouch; agacharse; accroupir; accovacciarsi; hocken
ajoelhar | tr: kneel; arrodillarse; agenouiller; inginocchiarsi; knien
pisar | tr: step, tread; pisar; piétiner; calpestare; treten
dançar, bailar | tr: dance; bailar; danser; ballare; tanzen
sambar | is: dançar
rebolar, requebrar | tr: wiggle; menear; déhancher; ancheggiare; wackeln
# Handling
pegar, apanhar | tr: catch, take; coger; attraper; prendere; fangen
agarrar | tr: grab; agarrar; saisir; afferrare; greifen
segurar | tr: hold; sujetar; tenir; tenere; halten
soltar, largar | tr: release, drop; soltar; lâcher; rilasciare; loslassen
colocar, pôr, botar | tr: put; poner; mettre; mettere; stellen, legen
tirar, retirar, remover | tr: remove; quitar, sacar; enlever; togliere; entfernen
sacar | tr: withdraw; sacar; retirer; prelevare; abheben
levar | tr: take; llevar; emmener; portare; mitnehmen
trazer | tr: bring; traer; apporter; portare; bringen
carregar | tr: carry, load, charge; cargar; charger; caricare; tragen, laden
portar | tr: carry, bear; portar; porter; portare; tragen
transportar | tr: transport; transportar; transporter; trasportare; transportieren
puxar | tr: pull; jalar; tirer; tirare; ziehen
empurrar | tr: push; empujar; pousser; spingere; schieben
arrastar | tr: drag; arrastrar; traîner; trascinare; schleppen
arremessar, lançar | tr: throw, launch; lanzar; lancer; lanciare; werfen
atirar, disparar | tr: shoot; disparar; tirer; sparare; schießen
chutar, pontapear | tr: kick; patear; botter; calciare; treten
bater | tr: hit, beat, knock; golpear; frapper, battre; battere; schlagen
socar, esmurrar | tr: punch; golpear; cogner; ; boxen
tocar | tr: touch, play; tocar; toucher; toccare, suonare; berühren
apertar | tr: squeeze, tighten; apretar; serrer; stringere; drücken
espremer | tr: squeeze; exprimir; presser; spremere; auspressen
esmagar | tr: crush, smash; aplastar; écraser; schiacciare; zerquetschen
amassar | tr: knead, crumple; amasar; pétrir; impastare; kneten
abrir | tr: open; abrir; ouvrir; aprire; öffnen
fechar | tr: close, shut; cerrar; fermer; chiudere; schließen
trancar | tr: lock; trancar; verrouiller; serrare; abschließen
cobrir | tr: cover; cubrir; couvrir; coprire; bedecken
tampar, tapar | tr: cap, plug; tapar; boucher; tappare; zudecken
encher | tr: fill; llenar; remplir; riempire; füllen
esvaziar | tr: empty; vaciar; vider; svuotare; leeren
derramar, entornar | tr: spill; derramar; renverser; versare; verschütten
derrubar | tr: topple; derribar; abattre; abbattere; umwerfen
quebrar | tr: break; romper; casser; rompere; brechen
rasgar | tr: tear, rip; rasgar; déchirer; strappare; reißen
cortar | tr: cut; cortar; couper; tagliare; schneiden
furar, perfurar | tr: drill, pierce; perforar; percer; forare; bohren
cavar, escavar | tr: dig; cavar; creuser; scavare; graben
enterrar, sepultar | tr: bury; enterrar; enterrer; seppellire; begraben
dobrar | tr: fold, bend; doblar; plier; piegare; falten
torcer | tr: twist, cheer; torcer; tordre; torcere, tifare; verdrehen
esticar, estirar | tr: stretch; estirar; étirer; tendere; strecken
encolher | tr: shrink; encoger; rétrécir; restringere; schrumpfen
enrolar | tr: roll up; enrollar; enrouler; arrotolare; wickeln
embrulhar, empacotar, embalar | tr: wrap, pack; envolver; emballer; imballare; verpacken
amarrar, atar | tr: tie; atar; attacher; legare; binden
colar, grudar | tr: glue, stick, paste; pegar; coller; incollare; kleben
pendurar, dependurar | tr: hang; colgar; accrocher; appendere; hängen
pregar | tr: nail, preach; clavar; clouer; inchiodare; nageln
grampear, agrafar | tr: staple; grapar; agrafer; spillare; heften
juntar, unir | tr: join, unite; juntar; joindre; unire; vereinen
separar, apartar | tr: separate; separar; séparer; separare; trennen
misturar, mesclar | tr: mix, blend; mezclar; mélanger; mescolare; mischen
mexer | tr: stir; revolver; remuer; rimestare; rühren
espalhar | tr: spread; esparcir; répandre; spargere; verbreiten
guardar | tr: keep, guard; guardar; garder; custodire; aufbewahren
armazenar, estocar | tr: store; almacenar; stocker; immagazzinare; lagern
esconder, ocultar | tr: hide; esconder; cacher; nascondere; verstecken
procurar, buscar | tr: search, seek; buscar; chercher; cercare; suchen
encontrar, achar | tr: find; encontrar, hallar; trouver; trovare; finden
perder | tr: lose; perder; perdre; perdere; verlieren
ligar | tr: turn on, link; ligar; lier; legare; einschalten
desligar | tr: turn off; apagar; éteindre; spegnere; ausschalten
conectar | tr: connect; conectar; connecter; collegare; verbinden
acender | tr: light; encender; allumer; accendere; anzünden
apagar | tr: erase; borrar; effacer; cancellare; löschen
extinguir | tr: extinguish; extinguir; éteindre; estinguere; löschen
queimar | tr: burn; quemar; brûler; bruciare; brennen
explodir, estourar, rebentar | tr: explode, burst; explotar; exploser; esplodere; explodieren
destruir | tr: destroy; destruir; détruire; distruggere; zerstören
estragar, danificar | tr: spoil, damage; estropear; abîmer; rovinare; verderben
arranhar | tr: scratch; arañar; griffer; graffiare; kratzen
raspar, rapar | tr: scrape; raspar; gratter; raschiare; schaben
arrancar | tr: pluck; arrancar; arracher; strappare; ausreißen
apontar | tr: point; apuntar; pointer; puntare; zeigen
marcar | tr: mark; marcar; marquer; segnare; markieren
medir, mensurar | tr: measure; medir; mesurer; misurare; messen
pesar | tr: weigh; pesar; peser; pesare; wiegen
usar, utilizar | tr: use; usar; utiliser; usare; benutzen
# Making and working
fazer | tr: do, make; hacer; faire; fare; machen, tun
criar | tr: create; crear; créer; creare; schaffen
inventar | tr: invent; inventar; inventer; inventare; erfinden
produzir | tr: produce; producir; produire; produrre; produzieren
fabricar, manufaturar | tr: manufacture; fabricar; fabriquer; fabbricare; herstellen
gerar | tr: generate; generar; générer; generare; erzeugen
construir, edificar | tr: build, construct; construir; construire; costruire; bauen
montar | tr: assemble, mount; montar; monter; montare; montieren
instalar | tr: install; instalar; installer; installare; installieren
consertar, reparar, arranjar, arrumar | tr: fix, repair; arreglar; réparer; riparare; reparieren
reformar | tr: renovate, reform; reformar; rénover; ristrutturare; renovieren
decorar, enfeitar, ornamentar | tr: decorate; decorar; décorer; decorare; schmücken
trabalhar, trampar, labutar | tr: work; trabajar; travailler; lavorare; arbeiten
operar | tr: operate; operar; opérer; operare; operieren
serrar | tr: saw; serrar; scier; segare; sägen
soldar | tr: weld; soldar; souder; saldare; schweißen
lixar | tr: sand; lijar; poncer; levigare; schleifen
polir, lustrar | tr: polish; pulir; polir; lucidare; polieren
afiar, amolar | tr: sharpen; afilar; aiguiser; affilare; schärfen
costurar, coser | tr: sew; coser; coudre; cucire; nähen
bordar | tr: embroider; bordar; broder; ricamare; sticken
tecer | tr: weave; tejer; tisser; tessere; weben
tricotar | tr: knit; tejer; tricoter; sferruzzare; stricken
pintar | tr: paint; pintar; peindre; dipingere; malen
colorir | tr: color, colour; colorear; colorier; colorare; ausmalen
desenhar | tr: draw; dibujar; dessiner; disegnare; zeichnen
ilustrar | tr: illustrate; ilustrar; illustrer; illustrare; illustrieren
esculpir | tr: sculpt, carve; esculpir; sculpter; scolpire; meißeln
tatuar | tr: tattoo; tatuar; tatouer; tatuare; tätowieren
fotografar, ~tirar foto, ~tirar fotos, ~tirar fotografia, ~tirar fotografias, ~bater foto | tr: photograph; fotografiar; photographier; fotografare; fotografieren
filmar | tr: film; filmar; filmer; filmare; filmen
gravar | tr: record; grabar; enregistrer; registrare; aufnehmen
imprimir | tr: print; imprimir; imprimer; stampare; drucken
copiar | tr: copy; copiar; copier; copiare; kopieren
digitar, teclar | tr: type; teclear; taper; digitare; tippen
programar | tr: program, code; programar; programmer; programmare; programmieren
computar | tr: compute; computar; calculer; computare; berechnen
projetar | tr: project, design; proyectar; projeter; progettare; entwerfen
editar | tr: edit; editar; éditer; modificare; bearbeiten
publicar | tr: publish; publicar; publier; pubblicare; veröffentlichen
plantar | tr: plant; plantar; planter; piantare; pflanzen
semear | tr: sow; sembrar; semer; seminare; säen
cultivar | tr: cultivate; cultivar; cultiver; coltivare; anbauen
colher | tr: harvest, reap; cosechar; cueillir; raccogliere; ernten
regar, aguar | tr: water; regar; arroser; annaffiare; gießen
podar | tr: prune; podar; tailler; potare; beschneiden
pescar | tr: fish; pescar; pêcher; pescare; angeln, fischen
caçar | tr: hunt; cazar; chasser; cacciare; jagen
ordenhar, mungir | tr: milk; ordeñar; traire; mungere; melken
domar, amansar | tr: tame; domar; dompter; domare; zähmen
adestrar | tr: train; adiestrar; dresser; addestrare; dressieren
minerar | tr: mine; minar; miner; estrarre; abbauen
coletar, recolher | tr: collect, gather; recoger; ramasser; raccogliere; sammeln
colecionar | tr: collect; coleccionar; collectionner; collezionare; sammeln
reciclar | tr: recycle; reciclar; recycler; riciclare; recyceln
# Kitchen and house
cozinhar, cozer, ~fazer comida, ~fazer a comida, ~preparar a comida, ~preparar comida | is: tarefa doméstica | tr: cook; cocinar; cuisiner; cucinare; kochen
assar | tr: bake, roast; asar, hornear; rôtir; arrostire; backen
fritar, frigir | tr: fry; freír; frire; friggere; braten
grelhar | tr: grill; asar; griller; grigliare; grillen
torrar, tostar | tr: toast; tostar; torréfier; tostare; rösten
ferver | tr: boil; hervir; bouillir; bollire; sieden
esquentar, aquecer | tr: heat, warm; calentar; chauffer; scaldare; heizen
esfriar, resfriar, arrefecer | tr: cool; enfriar; refroidir; raffreddare; kühlen
congelar | tr: freeze; congelar; geler; congelare; frieren
derreter | tr: melt; derretir; fondre; sciogliere; schmelzen
temperar, condimentar | tr: season; sazonar; assaisonner; condire; würzen
adoçar | tr: sweeten; endulzar; sucrer; addolcire; süßen
rechear | tr: stuff; rellenar; farcir; farcire; füllen
descascar | tr: peel; pelar; éplucher; sbucciare; schälen
ralar | tr: grate; rallar; râper; grattugiare; reiben
moer, triturar | tr: grind; moler; moudre; macinare; mahlen
picar | tr: chop, sting; picar; piquer; pungere; stechen
fatiar | tr: slice; rebanar; trancher; affettare; aufschneiden
coar | tr: strain; colar; filtrer; colare; seihen
filtrar | tr: filter; filtrar; filtrer; filtrare; filtern
escorrer | tr: drain; escurrir; égoutter; scolare; abtropfen
servir | tr: serve; servir; servir; servire; dienen
preparar, aprontar | tr: prepare; preparar; préparer; preparare; vorbereiten
limpar | tr: clean; limpiar; nettoyer; pulire; putzen
lavar | tr: wash; lavar; laver; lavare; waschen
enxaguar | tr: rinse; enjuagar; rincer; sciacquare; spülen
secar, enxugar | tr: dry; secar; sécher; asciugare; trocknen
molhar | tr: wet; mojar; mouiller; bagnare; benetzen
sujar | tr: soil; ensuciar; salir; sporcare; beschmutzen
varrer, ~varrer a casa, ~varrer o chão, ~passar a vassoura, ~passar vassoura | is: tarefa doméstica | tr: sweep; barrer; balayer; spazzare; fegen
aspirar, ~passar aspirador, ~passar o aspirador, ~aspirar a casa | is: tarefa doméstica | tr: vacuum; aspirar; aspirer; aspirare; saugen
esfregar | tr: rub, scrub; frotar; frotter; strofinare; reiben
arrumar, organizar, ajeitar | tr: tidy, organize; ordenar; ranger; riordinare; aufräumen
bagunçar, desarrumar, desorganizar | tr: mess up; desordenar; déranger; scompigliare; durcheinanderbringen
ventilar, arejar | tr: ventilate; ventilar; ventiler; ventilare; lüften
iluminar, alumiar | tr: illuminate; iluminar; éclairer; illuminare; beleuchten
# Nature and things
chover | tr: rain; llover; pleuvoir; piovere; regnen
nevar | tr: snow; nevar; neiger; nevicare; schneien
brilhar, reluzir, cintilar | tr: shine, glow; brillar; briller; brillare; glänzen
refletir | tr: reflect; reflejar; refléter; riflettere; spiegeln
pingar, gotejar | tr: drip; gotear; goutter; gocciolare; tropfen
vazar | tr: leak; gotear; fuir; perdere; lecken
florescer, florir | tr: bloom, blossom; florecer; fleurir; fiorire; blühen
apodrecer | tr: rot; pudrir; pourrir; marcire; faulen
poluir | tr: pollute; contaminar; polluer; inquinare; verschmutzen
latir, ladrar | tr: bark; ladrar; aboyer; abbaiare; bellen
miar | tr: meow; maullar; miauler; miagolare; miauen
rugir | tr: roar; rugir; rugir; ruggire; brüllen
uivar | tr: howl; aullar; hurler; ululare; heulen
roer | tr: gnaw; roer; ronger; rodere; nagen
funcionar | tr: function; funcionar; fonctionner; funzionare; funktionieren
vibrar | tr: vibrate; vibrar; vibrer; vibrare; vibrieren
# Trades and tools
amortecer | tr: cushion; amortiguar; amortir; ammortizzare; dämpfen
isolar | tr: isolate, insulate; aislar; isoler; isolare; isolieren
bloquear, obstruir | tr: block; bloquear; bloquer; bloccare; blockieren
entupir | tr: clog; atascar; boucher; intasare; verstopfen
inflar, insuflar | tr: inflate; inflar; gonfler; gonfiare; aufblasen
rebocar, guinchar | tr: tow; remolcar; remorquer; rimorchiare; abschleppen
abastecer | tr: supply, refuel; abastecer; ravitailler; rifornire; tanken
distribuir | tr: distribute; distribuir; distribuer; distribuire; verteilen
empilhar | tr: stack, pile; apilar; empiler; impilare; stapeln
encaixar | tr: fit; encajar; emboîter; incastrare; einpassen
parafusar, aparafusar | tr: screw; atornillar; visser; avvitare; schrauben
martelar | tr: hammer; martillar; marteler; martellare; hämmern
moldar, modelar | tr: mold, shape; moldear; mouler; modellare; formen
tingir | tr: dye; teñir; teindre; tingere; färben
aparar | tr: trim; recortar; rogner; spuntare; stutzen
detectar, detetar | tr: detect; detectar; détecter; rilevare; aufspüren
registrar, registar | tr: register; registrar; enregistrer; registrare; registrieren
transmitir | tr: transmit, broadcast; transmitir; transmettre; trasmettere; übertragen
conservar, preservar | tr: preserve; conservar; conserver; conservare; bewahren
manter | tr: keep, maintain; mantener; maintenir; mantenere; behalten
absorver | tr: absorb; absorber; absorber; assorbire; aufsaugen
repelir | tr: repel; repeler; repousser; respingere; abstoßen
atrair | tr: attract; atraer; attirer; attirare; anziehen
alcançar, atingir | tr: reach; alcanzar; atteindre; raggiungere; erreichen
capturar | tr: capture; capturar; capturer; catturare; fangen
equilibrar | tr: balance; equilibrar; équilibrer; bilanciare; balancieren
hidratar | tr: moisturize, hydrate; hidratar; hydrater; idratare; befeuchten
desinfetar | tr: disinfect; desinfectar; désinfecter; disinfettare; desinfizieren
