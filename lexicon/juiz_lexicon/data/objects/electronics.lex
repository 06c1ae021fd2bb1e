format: 1
# Electronics, computers, recorded media and electrical supplies.
[objeto]
aparelho eletrônico, eletrônico, eletroeletrônico, dispositivo eletrônico, gadget | is: aparelho | tr: electronic device; aparato electrónico; appareil électronique; apparecchio elettronico; Elektrogerät
meio de comunicação | tr: medium, media; medio de comunicación; média; mezzo di comunicazione; Medium
# Telephones
telefone, aparelho telefônico | is: aparelho eletrônico, meio de comunicação | fam: telefonar, telefonema, telefonista, telefônico | tr: telephone, phone; teléfono; téléphone; telefono; Telefon
celular, telefone celular, telemóvel, smartphone, aparelho celular | is: telefone | tr: cell phone, mobile; móvil; portable; cellulare, telefonino; Handy
iPhone | is: celular | tr: iPhone; iPhone; iPhone; iPhone; iPhone
orelhão, telefone público | is: telefone | tr: payphone; teléfono público; cabine téléphonique; telefono pubblico; Münztelefon
interfone, porteiro eletrônico | is: telefone | tr: intercom; portero automático; interphone; citofono; Gegensprechanlage
walkie-talkie, radiocomunicador, rádio comunicador | is: rádio (comunicador) | tr: walkie-talkie; walkie-talkie; talkie-walkie; ricetrasmittente; Funkgerät
rádio (comunicador) | is: aparelho eletrônico, meio de comunicação
fax | is: aparelho eletrônico, máquina, meio de comunicação | tr: fax; fax; télécopieur; fax; Faxgerät
telégrafo | is: aparelho, meio de comunicação | fam: telegrama, telegrafar | tr: telegraph; telégrafo; télégraphe; telegrafo; Telegraf
carregador, carregador de celular | is: aparelho eletrônico | fam: carregar, carga | tr: charger; cargador; chargeur; caricabatterie; Ladegerät
chip | is: componente eletrônico | tr: chip; chip; puce; chip; Chip
pau de selfie, bastão de selfie | is: acessório | tr: selfie stick; palo de selfi; perche à selfie; asta per selfie; Selfiestange
telefone fixo | is: telefone | tr: landline; teléfono fijo; téléphone fixe; telefono fisso; Festnetztelefon
telefone sem fio | is: telefone
telefone de disco | is: telefone
Android | is: celular
Samsung, Samsung Galaxy, Galaxy | is: celular
Motorola | is: celular
Xiaomi | is: celular
Nokia | is: celular
BlackBerry | is: celular
tijolão | is: celular
pager, bipe | is: aparelho eletrônico, meio de comunicação
secretária eletrônica | is: aparelho eletrônico | tr: answering machine; contestador; répondeur; segreteria telefonica; Anrufbeantworter
capinha, capa de celular, capinha de celular | is: acessório | tr: phone case; funda; coque; custodia; Handyhülle
película
power bank, carregador portátil | is: carregador, bateria
cartão SIM | is: chip
microchip | is: chip
# Computers
computador, PC, micro, microcomputador | is: aparelho eletrônico, máquina | fam: computação, computar | tr: computer; ordenador, computadora; ordinateur; computer; Rechner
notebook, laptop, computador portátil, portátil, note | is: computador | tr: laptop; portátil; ordinateur portable; portatile; Laptop
tablet | is: computador | tr: tablet; tableta; tablette; tablet; Tablet
mouse, rato, rato de computador | is: periférico | tr: mouse; ratón; souris; mouse; Maus
teclado, teclado de computador | is: periférico | fam: tecla, teclar | tr: keyboard; teclado; clavier; tastiera; Tastatur
botão (de aparelho)
tecla | is: botão (de aparelho) | fam: teclado, teclar | tr: key; tecla; touche; tasto; Taste
monitor | is: tela, periférico | fam: monitorar | tr: monitor, screen; monitor; moniteur; monitor; Bildschirm
tela, ecrã, display, visor | fam: telão | tr: screen; pantalla; écran; schermo; Bildschirm
impressora | is: periférico, máquina, material de escritório | not: artigo de papelaria | fam: imprimir, impressão, impresso | tr: printer; impresora; imprimante; stampante; Drucker
scanner, escâner, digitalizador | is: periférico | fam: escanear | tr: scanner; escáner; scanneur; scanner; Scanner
copiadora, fotocopiadora, máquina de xerox, xerox | is: máquina, material de escritório | not: artigo de papelaria | tr: photocopier; fotocopiadora; photocopieuse; fotocopiatrice; Kopierer
pen drive, pendrive, pen, pen USB, flash drive | is: periférico, mídia | tr: flash drive; memoria USB; clé USB; chiavetta; USB-Stick
disquete | is: mídia, disco | tr: floppy disk; disquete; disquette; dischetto; Diskette
mídia, ~mídia de armazenamento
HD, disco rígido | is: hardware, mídia, disco | tr: hard drive; disco duro; disque dur; disco rigido; Festplatte
roteador, router | is: aparelho eletrônico | fam: rota, rotear | tr: router; enrutador; routeur; router; Router
modem | is: aparelho eletrônico | tr: modem; módem; modem; modem; Modem
webcam, câmera web, câmara web | is: câmera (de vídeo), periférico | tr: webcam; cámara web; webcam; webcam; Webcam
calculadora, máquina de calcular | is: aparelho eletrônico, máquina, material escolar, material de escritório | fam: calcular, cálculo | tr: calculator; calculadora; calculatrice; calcolatrice; Taschenrechner
processador, CPU, microprocessador | is: hardware, chip | fam: processar | tr: processor; procesador; processeur; processore; Prozessor
cartão de memória, cartão SD | is: cartão, hardware, mídia | tr: memory card; tarjeta de memoria; carte mémoire; scheda di memoria; Speicherkarte
hardware, ~peça de computador
periférico | is: hardware, aparelho eletrônico
desktop, computador de mesa | is: computador
supercomputador | is: computador
servidor | is: computador
mainframe | is: computador
Mac, Macintosh | is: computador
iMac | is: Mac, desktop
MacBook | is: Mac, notebook
Chromebook | is: notebook
netbook | is: notebook
Dell | is: computador
PC gamer | is: computador
iPad | is: tablet
leitor digital, e-reader | is: aparelho eletrônico
Kindle | is: leitor digital
mouse sem fio | is: mouse
mousepad
touchpad | is: periférico
teclado mecânico | is: teclado
enter | is: tecla
barra de espaço | is: tecla
Caps Lock | is: tecla
telão | is: tela
touchscreen, tela de toque | is: tela
impressora 3D | is: impressora | not: material de escritório, artigo de papelaria
impressora a laser | is: impressora | not: artigo de papelaria
multifuncional | is: impressora | not: artigo de papelaria
toner | is: cartucho
cartucho | tr: cartridge; cartucho; cartouche; cartuccia; Patrone
SSD | is: hardware
HD externo | is: HD
placa-mãe | is: hardware, placa (de computador) | tr: motherboard; placa base; carte mère; scheda madre; Hauptplatine
placa (de computador) | is: componente eletrônico
placa de vídeo | is: hardware, placa (de computador)
memória RAM, RAM | is: hardware
gabinete | is: hardware
estabilizador | is: aparelho eletrônico
nobreak | is: aparelho eletrônico
calculadora científica | is: calculadora
leitor de código de barras | is: scanner
# Sound and picture
televisão, TV, televisor, tevê, aparelho de TV | is: aparelho eletrônico, eletrodoméstico, meio de comunicação | fam: televisivo, televisionar | tr: television; televisión; télévision, télé; televisione; Fernseher
controle remoto, comando, telecomando, controlo remoto, controle da TV, controle de televisão | is: controle | tr: remote control, remote; mando a distancia; télécommande; telecomando; Fernbedienung
controle | is: aparelho eletrônico | fam: controlar | tr: controller; mando; manette; controller; Steuerung
antena | fam: antenado | tr: antenna, aerial; antena; antenne; antenna; Antenne
rádio, aparelho de rádio | is: aparelho de som, eletrodoméstico, meio de comunicação | fam: radialista, radiofônico | tr: radio; radio; radio; radio; Radio
aparelho de som, som, aparelhagem | is: aparelho eletrônico | tr: stereo; equipo de sonido; chaîne hi-fi; stereo; Stereoanlage
aparelho de som (da casa), som | is: aparelho de som, eletrodoméstico
caixa de som, alto-falante, caixinha de som, coluna de som, altifalante | is: aparelho de som | tr: speaker, loudspeaker; altavoz, parlante; enceinte; altoparlante; Lautsprecher
fone de ouvido, fone, fones de ouvido, headphone, auscultadores, auricular, fones, auriculares, headphones | is: aparelho eletrônico, acessório | tr: headphones, earphones; auriculares; écouteurs; cuffie; Kopfhörer
microfone | is: aparelho eletrônico | fam: microfonia | tr: microphone, mic; micrófono; microphone; microfono; Mikrofon
megafone | is: aparelho | tr: megaphone; megáfono; mégaphone; megafono; Megafon
amplificador | is: aparelho de som | fam: amplificar | tr: amplifier; amplificador; amplificateur; amplificatore; Verstärker
vitrola, toca-discos, gira-discos, radiola | is: aparelho de som, eletrodoméstico | tr: record player, turntable; tocadiscos; tourne-disque; giradischi; Plattenspieler
gramofone | is: aparelho de som, toca-discos | not: aparelho eletrônico, eletrodoméstico | tr: gramophone; gramófono; gramophone; grammofono; Grammofon
gravador | is: aparelho eletrônico | fam: gravar, gravação | tr: recorder; grabadora; magnétophone; registratore; Rekorder
walkman | is: aparelho de som | tr: walkman; walkman; baladeur; walkman; Walkman
videocassete, vídeo cassete | is: aparelho eletrônico | tr: VCR; videograbadora; magnétoscope; videoregistratore; Videorekorder
disco | fam: discoteca, discografia | tr: disc, record; disco; disque; disco; Platte
disco de vinil, vinil, LP, long-play, bolachão | is: disco, mídia | tr: vinyl; vinilo; vinyle; vinile; Schallplatte
CD, compact disc | is: disco, mídia | tr: compact disc; disco compacto; disque compact; compact disc; CD
DVD | is: disco, mídia | tr: DVD; DVD; DVD; DVD; DVD
fita cassete, cassete, K7 | is: fita, mídia | tr: cassette; casete; cassette; musicassetta; Kassette
câmera, câmara, câmera fotográfica, máquina fotográfica | is: aparelho eletrônico, máquina | fam: cameraman | tr: camera; cámara; appareil photo, caméra; fotocamera; Kamera
filmadora, câmera de vídeo, câmara de filmar | is: câmera (de vídeo) | fam: filmar, filme | tr: camcorder; videocámara; caméscope; videocamera; Videokamera
câmera (de vídeo), câmara | is: aparelho eletrônico
projetor, datashow | is: aparelho eletrônico | fam: projetar, projeção | tr: projector; proyector; projecteur; proiettore; Beamer
tripé | is: suporte | tr: tripod; trípode; trépied; treppiede; Stativ
claquete | tr: clapperboard; claqueta; clap; ciak; Filmklappe
GPS | is: aparelho eletrônico, instrumento de navegação | tr: satnav; navegador; GPS; navigatore; Navi
alarme | is: aparelho | fam: alarmar | tr: alarm; alarma; alarme; allarme; Alarm
sirene | is: alarme | tr: siren; sirena; sirène; sirena; Sirene
sensor | is: aparelho eletrônico | tr: sensor; sensor; capteur; sensore; Sensor
detector de metais, detector de metal | is: detector, sensor | tr: metal detector; detector de metales; détecteur de métaux; metal detector; Metalldetektor
laser, raio laser | tr: laser; láser; laser; laser; Laser
smart TV | is: televisão
TV de plasma | is: televisão
TV de LED | is: televisão
TV de tubo | is: televisão
antena parabólica, parabólica | is: antena | tr: satellite dish; antena parabólica; parabole; parabola; Satellitenschüssel
decodificador, conversor | is: aparelho eletrônico
Chromecast | is: aparelho eletrônico
rádio de pilha, radinho de pilha | is: rádio
radioamador | is: rádio (comunicador)
home theater | is: aparelho de som, eletrodoméstico
micro system | is: aparelho de som, eletrodoméstico
soundbar | is: caixa de som
subwoofer | is: caixa de som
JBL | is: caixa de som
Alexa | is: caixa de som
headset | is: fone de ouvido
fone sem fio, fone bluetooth | is: fone de ouvido
AirPods | is: fone sem fio
microfone de lapela | is: microfone
mesa de som | is: aparelho de som
jukebox | is: aparelho de som, máquina
karaokê, videokê | is: aparelho de som
fonógrafo | is: aparelho de som | not: aparelho eletrônico
toca-fitas | is: aparelho de som
discman | is: aparelho de som
MP3, MP3 player | is: aparelho de som
iPod | is: MP3
aparelho de DVD, DVD player | is: aparelho eletrônico
Blu-ray | is: disco, mídia
CD-ROM | is: CD
fita de vídeo, VHS, fita VHS | is: fita, mídia | tr: videotape; cinta de vídeo; cassette vidéo; videocassetta; Videokassette
câmera digital | is: câmera
câmera de segurança, câmera de vigilância | is: câmera (de vídeo) | tr: security camera; cámara de seguridad; caméra de surveillance; telecamera; Überwachungskamera
Polaroid, câmera instantânea | is: câmera
GoPro | is: filmadora
Canon | is: câmera
Nikon | is: câmera
Kodak | is: câmera
flash
filme fotográfico, rolo de filme
objetiva, objectiva | is: lente
obturador | is: peça
retroprojetor | is: projetor
teleprompter | is: aparelho eletrônico
rastreador | is: aparelho eletrônico
transmissor | is: aparelho eletrônico
identificador de chamadas, bina | is: aparelho eletrônico
indutor | is: componente eletrônico
captador | is: componente eletrônico
receptor | is: aparelho eletrônico
detector | is: aparelho
detector de fumaça | is: detector
detector de mentiras, polígrafo | is: detector | tr: lie detector; detector de mentiras; détecteur de mensonges; macchina della verità; Lügendetektor
alarme de incêndio | is: alarme
sensor de presença | is: sensor
# Electrical supplies
pilha | is: bateria | tr: battery; pila; pile; pila; Batterie
bateria | tr: battery; batería; batterie; batteria; Akku, Batterie
tomada, tomada elétrica | is: material elétrico | tr: socket, outlet; enchufe; prise; presa; Steckdose
interruptor, interruptor de luz | is: material elétrico | fam: interromper | tr: switch; interruptor; interrupteur; interruttore; Schalter
chave (elétrica) | is: interruptor
comutador | is: interruptor
fio | fam: fiação, fiapo, desfiar | tr: wire, thread; hilo, cable; fil; filo; Draht, Faden
cabo | is: fio | fam: cabeamento | tr: cable, handle; cable; câble; cavo; Kabel
cabo (em sentido amplo)
extensão, extensão elétrica | is: material elétrico | tr: extension cord; alargador; rallonge; prolunga; Verlängerungskabel
plugue, plug, ficha elétrica | is: material elétrico | fam: plugar | tr: plug; clavija; fiche; spina; Stecker
adaptador | is: material elétrico | fam: adaptar | tr: adapter; adaptador; adaptateur; adattatore; Adapter
fusível | is: material elétrico | tr: fuse; fusible; fusible; fusibile; Sicherung
disjuntor | is: material elétrico | tr: circuit breaker; disyuntor; disjoncteur; salvavita; Schutzschalter
fita isolante | is: fita adesiva, material elétrico | tr: electrical tape; cinta aislante; ruban isolant; nastro isolante; Isolierband
material elétrico
componente eletrônico | is: peça
pilha alcalina | is: pilha
pilha palito | is: pilha
pilha recarregável | is: pilha
Duracell | is: pilha
Rayovac | is: pilha
bateria de lítio | is: bateria
fio elétrico | is: fio, material elétrico
fio terra | is: fio elétrico
cabo USB, USB | is: cabo
cabo HDMI, HDMI | is: cabo
cabo de rede | is: cabo
fibra óptica, fibra ótica | is: cabo
benjamim, ficha tripla | is: adaptador
filtro de linha | is: extensão
dimmer | is: interruptor
quadro de luz | is: material elétrico
conduíte, eletroduto | is: material elétrico, tubo
resistor, resistência | is: componente eletrônico
capacitor | is: componente eletrônico
transistor | is: componente eletrônico
diodo | is: componente eletrônico
relé | is: componente eletrônico
termostato | is: aparelho
# Particular devices
celular de flip | is: celular
Moto G | is: Motorola
Redmi | is: Xiaomi
Huawei | is: celular
telefone via satélite | is: telefone
telex | is: aparelho, meio de comunicação
ENIAC | is: computador
Raspberry Pi | is: computador
Arduino | is: hardware
palmtop | is: computador
ultrabook | is: notebook
Lenovo | is: computador
Acer | is: computador
Pentium | is: processador
placa de som | is: hardware, placa (de computador)
fonte de alimentação | is: hardware
mesa digitalizadora | is: periférico
trackball | is: mouse
hub | is: periférico
repetidor | is: aparelho eletrônico
impressora a jato de tinta | is: impressora | not: artigo de papelaria
impressora matricial | is: impressora | not: artigo de papelaria
plotter | is: impressora | not: artigo de papelaria
Esc | is: tecla
Shift | is: tecla
Ctrl | is: tecla
Delete | is: tecla
Backspace | is: tecla
Kinect | is: periférico
Kobo | is: leitor digital
Apple TV | is: aparelho eletrônico
Fire Stick | is: aparelho eletrônico
TV box | is: aparelho eletrônico
TV 4K | is: televisão
autorrádio, rádio de carro, som automotivo | is: rádio (de carro)
rádio (de carro) | is: aparelho de som, peça de carro
equalizador | is: aparelho de som
CD player | is: aparelho de som
MP4 | is: aparelho eletrônico
microfone sem fio | is: microfone
ponto eletrônico | is: aparelho eletrônico
câmera analógica | is: câmera
câmera descartável | is: câmera | not: aparelho eletrônico
lambe-lambe | is: câmera | not: aparelho eletrônico
Super 8 | is: filmadora
cinematógrafo | is: projetor | not: aparelho eletrônico
teleobjetiva | is: objetiva
grande-angular | is: objetiva
negativo
slide, diapositivo
smartband, pulseira inteligente | is: aparelho eletrônico
AirTag | is: rastreador
leitor biométrico | is: sensor
ponteiro laser, caneta laser | is: laser
cabo coaxial | is: cabo
cabo de força | is: cabo
fio de cobre | is: fio elétrico
placa de circuito | is: componente eletrônico, placa (de computador)
circuito integrado | is: chip
potenciômetro | is: componente eletrônico
eletrodo | is: componente eletrônico
conector | is: material elétrico
medidor de luz, relógio de luz | is: instrumento de medida
# Other devices and supplies
LG | is: marca (geral)
Sony | is: marca (geral)
Philips | is: marca (geral)
Panasonic | is: marca (geral)
Asus | is: computador
HP | is: computador
Epson | is: impressora | not: artigo de papelaria
Galaxy Tab | is: tablet
Echo Dot | is: Alexa
Beats | is: fone de ouvido
sintonizador | is: aparelho eletrônico
ditafone | is: aparelho eletrônico
scanner corporal | is: aparelho eletrônico
placar eletrônico | is: aparelho eletrônico
TV de LCD | is: televisão
TV OLED | is: televisão
TV preto e branco | is: televisão
celular dobrável | is: celular
carregador sem fio | is: carregador
carregador veicular | is: carregador
bateria de celular | is: bateria
pilha AA | is: pilha
pilha botão | is: pilha
cabo de carregador | is: cabo
cabo auxiliar, cabo P2 | is: cabo
cabo de chupeta | is: cabo
cartucho de tinta | is: cartucho
cartucho de videogame | is: cartucho
cooler (de computador) | is: hardware
placa de rede | is: hardware, placa (de computador)
pente de memória | is: hardware
circuito | is: componente eletrônico | tr: circuit; circuito; circuit; circuito; Schaltkreis
botão de pânico | is: botão (de aparelho)
botão de emergência | is: botão (de aparelho)
tela de cinema | is: tela
tela de computador | is: tela
tela de celular | is: tela
antena de TV | is: antena
alarme de carro | is: alarme
