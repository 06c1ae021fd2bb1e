format: 1
# Medical things, medicines, and measuring and scientific instruments.
[objeto]
# Medicines
remédio, medicamento, fármaco, medicação | fam: remediar | tr: medicine, drug, remedy; medicamento; médicament; farmaco, medicina; Medikament, Arznei
droga (remédio) | is: remédio
comprimido, pílula, drágea | is: remédio | tr: pill, tablet; pastilla, píldora; comprimé, pilule; compressa, pillola; Tablette, Pille
xarope | is: remédio | tr: syrup; jarabe; sirop; sciroppo; Sirup
pomada, unguento | is: remédio | tr: ointment; pomada; pommade; pomata; Salbe
colírio | is: remédio | tr: eye drops; colirio; collyre; collirio; Augentropfen
vacina, imunizante | is: remédio, injeção | fam: vacinar, vacinação | tr: vaccine; vacuna; vaccin; vaccino; Impfstoff
tríplice bacteriana, DTP | is: vacina
injeção | is: remédio | fam: injetar, injetável | tr: injection, shot; inyección; piqûre; iniezione; Spritze
antibiótico | is: remédio | tr: antibiotic; antibiótico; antibiotique; antibiotico; Antibiotikum
analgésico | is: remédio | tr: painkiller; analgésico; analgésique; antidolorifico; Schmerzmittel
aspirina, AAS, ácido acetilsalicílico | is: analgésico, comprimido, anti-inflamatório | tr: aspirin; aspirina; aspirine; aspirina; Aspirin
anestesia, anestésico | is: remédio | fam: anestesiar, anestesista | tr: anesthetic; anestesia; anesthésie; anestesia; Narkose
calmante, tranquilizante, sedativo, ansiolítico | is: remédio | fam: calma, acalmar | tr: tranquilizer; calmante; calmant; tranquillante; Beruhigungsmittel
anticoncepcional | is: remédio, contraceptivo | tr: contraceptive; anticonceptivo; contraceptif; contraccettivo; Verhütungsmittel
antídoto, contraveneno | is: remédio | tr: antidote; antídoto; antidote; antidoto; Gegengift
soro | is: remédio | tr: serum, saline; suero; sérum; siero; Serum
supositório | is: remédio | tr: suppository; supositorio; suppositoire; supposta; Zäpfchen
laxante, purgante, laxativo | is: remédio | tr: laxative; laxante; laxatif; lassativo; Abführmittel
vitamina | is: suplemento | tr: vitamin; vitamina; vitamine; vitamina; Vitamin
suplemento
pastilha | is: remédio | tr: lozenge; pastilla; pastille; pasticca; Pastille
antitérmico, antipirético | is: remédio
anti-inflamatório | is: remédio
antialérgico, anti-histamínico | is: remédio
antiácido | is: remédio
antidepressivo | is: remédio
antigripal | is: remédio
antisséptico | is: remédio
antiviral | is: remédio
descongestionante | is: remédio
diurético | is: remédio
relaxante muscular | is: remédio
sonífero | is: remédio
vermífugo | is: remédio
corticoide, cortisona | is: anti-inflamatório
genérico | is: remédio
tarja preta | is: remédio
placebo | is: remédio
fitoterápico | is: remédio
anabolizante, esteroide | is: remédio
dipirona, Novalgina | is: analgésico, antitérmico
paracetamol, Tylenol | is: analgésico, antitérmico
ibuprofeno, Advil | is: analgésico, anti-inflamatório
Dorflex | is: analgésico, relaxante muscular
Neosaldina | is: analgésico
Buscopan | is: analgésico
Doril | is: analgésico
morfina | is: analgésico
nimesulida | is: anti-inflamatório
diclofenaco, Cataflam, Voltaren | is: anti-inflamatório
penicilina | is: antibiótico | tr: penicillin; penicilina; pénicilline; penicillina; Penizillin
amoxicilina | is: antibiótico, penicilina
azitromicina | is: antibiótico
Benzetacil | is: penicilina, injeção
Rivotril, clonazepam | is: calmante, tarja preta
diazepam, Valium | is: calmante, tarja preta
fluoxetina, Prozac | is: antidepressivo
sertralina | is: antidepressivo
Ritalina | is: tarja preta
omeprazol | is: remédio
losartana | is: remédio
loratadina | is: antialérgico
insulina | is: remédio | tr: insulin; insulina; insuline; insulina; Insulin
Ozempic | is: injeção
Viagra | is: comprimido
Dramin | is: remédio
Engov | is: remédio
cloroquina | is: remédio
ivermectina | is: vermífugo
sal de frutas, Eno | is: antiácido
Sonrisal | is: antiácido
leite de magnésia | is: antiácido, laxante
Benegrip | is: antigripal
Neosoro | is: descongestionante
Merthiolate, mertiolate | is: antisséptico
mercurocromo | is: antisséptico
água oxigenada | is: antisséptico
Hipoglós | is: pomada
Bepantol | is: pomada
Vick, Vick VapoRub | is: pomada
Gelol | is: pomada
vaselina
Biotônico Fontoura, Biotônico | is: remédio
botox | is: injeção
soro fisiológico | is: soro
soro antiofídico | is: soro, antídoto
pílula anticoncepcional | is: anticoncepcional, comprimido
pílula do dia seguinte | is: anticoncepcional, comprimido
BCG | is: vacina
CoronaVac | is: vacina
tríplice viral | is: vacina
antitetânica | is: vacina
vitamina C | is: vitamina
vitamina D | is: vitamina
creatina | is: suplemento
# Medical things
instrumento médico, equipamento médico, material hospitalar | is: instrumento | tr: medical equipment; instrumental médico; matériel médical; strumento medico; medizinisches Gerät
seringa | is: instrumento médico | tr: syringe; jeringa; seringue; siringa; Spritze
estetoscópio | is: instrumento médico | tr: stethoscope; estetoscopio; stéthoscope; stetoscopio; Stethoskop
bisturi | is: lâmina, instrumento cirúrgico | tr: scalpel; bisturí; bistouri; bisturi; Skalpell
instrumento cirúrgico | is: instrumento médico
termômetro | is: instrumento de medida, instrumento médico | tr: thermometer; termómetro; thermomètre; termometro; Thermometer
curativo, penso | is: instrumento médico | fam: curar, cura | tr: dressing, bandage; vendaje; pansement; medicazione; Verband
band-aid, bandeide, penso rápido, bandaid, curativo adesivo | is: curativo | tr: plaster; tirita, curita; pansement; cerotto; Pflaster
esparadrapo | is: curativo, fita adesiva | tr: medical tape; esparadrapo; sparadrap; cerotto; Heftpflaster
gaze | is: curativo | tr: gauze; gasa; gaze; garza; Mull
atadura, bandagem, ligadura | is: curativo | tr: bandage; venda; bandage; benda; Binde
muleta, canadiana | is: instrumento médico | tr: crutch; muleta; béquille; stampella; Krücke
maca, padiola | is: instrumento médico | fam: maqueiro | tr: stretcher; camilla; brancard; barella; Trage
tipoia | is: instrumento médico | tr: sling; cabestrillo; écharpe; tutore; Armschlinge
prótese | fam: protético | tr: prosthesis; prótesis; prothèse; protesi; Prothese
dentadura, prótese dentária | is: prótese | fam: dente | tr: dentures; dentadura postiza; dentier; dentiera; Gebiss
aparelho dentário, aparelho ortodôntico, aparelho de dente, aparelho nos dentes | is: aparelho | tr: braces; frenillos; appareil dentaire; apparecchio; Zahnspange
aparelho auditivo, aparelho de surdez | is: aparelho eletrônico | tr: hearing aid; audífono; appareil auditif; apparecchio acustico; Hörgerät
marca-passo, marcapasso, pacemaker | is: aparelho eletrônico | tr: pacemaker; marcapasos; stimulateur cardiaque; pacemaker; Herzschrittmacher
desfibrilador | is: instrumento médico, aparelho | tr: defibrillator; desfibrilador; défibrillateur; defibrillatore; Defibrillator
raio X, raios X, radiografia | is: instrumento médico | tr: X-ray; rayos X; radiographie; raggi X; Röntgen
inalador, nebulizador | is: instrumento médico, aparelho | fam: inalar | tr: inhaler; inhalador; inhalateur; inalatore; Inhalator
conta-gotas | tr: dropper; cuentagotas; compte-gouttes; contagocce; Pipette
camisinha, preservativo, camisa de vênus | is: contraceptivo | tr: condom; condón; préservatif; profilattico; Kondom
kit de primeiros socorros, caixa de primeiros socorros | is: kit | tr: first-aid kit; botiquín; trousse de secours; kit di pronto soccorso; Verbandskasten
bolsa de água quente | is: bolsa (de uso médico) | tr: hot-water bottle; bolsa de agua caliente; bouillotte; borsa dell'acqua calda; Wärmflasche
bolsa (de uso médico)
kit
termômetro digital | is: termômetro
termômetro de mercúrio | is: termômetro
medidor de pressão, aparelho de pressão, esfigmomanômetro | is: instrumento médico, instrumento de medida | tr: blood pressure monitor; tensiómetro; tensiomètre; sfigmomanometro; Blutdruckmessgerät
oxímetro | is: instrumento médico, instrumento de medida
glicosímetro | is: instrumento médico, instrumento de medida
otoscópio | is: instrumento médico
fórceps | is: instrumento cirúrgico
boticão | is: instrumento médico
cateter | is: instrumento médico
respirador | is: instrumento médico, aparelho
incubadora | is: instrumento médico, aparelho
tomógrafo | is: instrumento médico, máquina
ultrassom | is: instrumento médico, aparelho
autoclave | is: aparelho, material de laboratório
bombinha de asma | is: inalador
compressa | is: curativo
emplastro | is: curativo | not: instrumento médico, instrumento
tala | is: instrumento médico
garrote | is: instrumento médico
colar cervical | is: instrumento médico
perna mecânica | is: prótese
olho de vidro | is: prótese
implante | is: prótese
DIU | is: contraceptivo
teste de gravidez | tr: pregnancy test; prueba de embarazo; test de grossesse; test di gravidanza; Schwangerschaftstest
massageador | is: aparelho
vibrador | is: aparelho
# Measuring and science
instrumento de medida, instrumento de medição, medidor | is: instrumento | tr: measuring instrument; instrumento de medida; instrument de mesure; strumento di misura; Messgerät
balança | is: instrumento de medida | tr: scale, scales; balanza, báscula; balance; bilancia; Waage
bússola | is: instrumento de medida, instrumento de navegação | tr: compass; brújula; boussole; bussola; Kompass
microscópio | is: instrumento óptico, material de laboratório | fam: microscópico | tr: microscope; microscopio; microscope; microscopio; Mikroskop
telescópio | is: instrumento óptico | fam: telescópico | tr: telescope; telescopio; télescope; telescopio; Teleskop
luneta | is: telescópio | tr: spyglass; catalejo; longue-vue; cannocchiale; Fernrohr
binóculo, binóculos | is: instrumento óptico | tr: binoculars; prismáticos; jumelles; binocolo; Fernglas
lupa, lente de aumento | is: lente, instrumento óptico | tr: magnifying glass; lupa; loupe; lente d'ingrandimento; Lupe
radar | is: aparelho eletrônico, instrumento de navegação | tr: radar; radar; radar; radar; Radar
barômetro | is: instrumento de medida | tr: barometer; barómetro; baromètre; barometro; Barometer
velocímetro | is: instrumento de medida, peça de carro | tr: speedometer; velocímetro; compteur de vitesse; tachimetro; Tachometer
bafômetro, etilômetro | is: instrumento de medida, aparelho | fam: bafo | tr: breathalyzer; alcoholímetro; éthylotest; etilometro; Alkoholtester
tubo de ensaio | is: tubo, vidraria | tr: test tube; tubo de ensayo; tube à essai; provetta; Reagenzglas
prisma | is: instrumento óptico | tr: prism; prisma; prisme; prisma; Prisma
astrolábio | is: instrumento de medida, instrumento de navegação | tr: astrolabe; astrolabio; astrolabe; astrolabio; Astrolabium
instrumento óptico, instrumento ótico | is: instrumento
material de laboratório, equipamento de laboratório | is: equipamento
instrumento de navegação | is: instrumento
vidraria | is: recipiente, material de laboratório
balança digital | is: balança
balança de cozinha | is: balança, utensílio de cozinha
balança de banheiro | is: balança
microscópio eletrônico | is: microscópio | not: instrumento óptico
Hubble | is: telescópio, satélite
James Webb | is: telescópio
radiotelescópio | is: telescópio | not: instrumento óptico
sonar | is: aparelho eletrônico, instrumento de navegação
pardal, radar de velocidade | is: radar | not: instrumento de navegação
sextante | is: instrumento de medida, instrumento de navegação
teodolito | is: instrumento de medida
paquímetro | is: instrumento de medida, ferramenta
micrômetro | is: instrumento de medida
multímetro | is: instrumento de medida, ferramenta
voltímetro | is: instrumento de medida
amperímetro | is: instrumento de medida
osciloscópio | is: instrumento de medida
manômetro | is: instrumento de medida
altímetro | is: instrumento de medida
anemômetro | is: instrumento de medida
pluviômetro | is: instrumento de medida
higrômetro | is: instrumento de medida
sismógrafo | is: instrumento de medida
dinamômetro | is: instrumento de medida
hidrômetro | is: instrumento de medida
hodômetro, odômetro | is: instrumento de medida
taxímetro | is: instrumento de medida
pedômetro | is: instrumento de medida
contador Geiger | is: instrumento de medida
giroscópio | is: instrumento
béquer | is: vidraria
proveta | is: vidraria
pipeta | is: vidraria
bureta | is: vidraria
erlenmeyer | is: vidraria
placa de Petri | is: vidraria
bico de Bunsen | is: material de laboratório
# Particular medicines and instruments
contraceptivo, método contraceptivo | tr: contraceptive; anticonceptivo; contraceptif; contraccettivo; Verhütungsmittel
anticoagulante | is: remédio
heparina | is: anticoagulante
antifúngico | is: remédio
anti-hipertensivo | is: remédio
expectorante | is: remédio
cicatrizante | is: remédio
estimulante | is: remédio
homeopático | is: remédio
floral | is: remédio
bálsamo | is: remédio
codeína | is: analgésico
tramadol | is: analgésico
Anador | is: dipirona
Melhoral | is: analgésico
lidocaína, xilocaína | is: anestesia
clorofórmio | is: anestesia
prednisona | is: corticoide
Allegra | is: antialérgico
Polaramine | is: antialérgico
Luftal, simeticona | is: remédio
Epocler | is: remédio
Estomazil | is: antiácido
Lexotan | is: calmante
Gardenal | is: remédio
zolpidem | is: sonífero
melatonina | is: suplemento
ômega 3 | is: suplemento
metformina | is: remédio
Roacutan | is: remédio
Nebacetin | is: pomada
Minancora | is: pomada
Salonpas | is: emplastro | not: instrumento médico, instrumento
Valda | is: pastilha
óleo de rícino | is: laxante
tintura de iodo, iodo | is: antisséptico
vacina da gripe | is: vacina
antirrábica | is: vacina
micropore | is: esparadrapo
espéculo | is: instrumento médico
endoscópio | is: instrumento médico
eletrocardiógrafo | is: instrumento médico
mamógrafo | is: instrumento médico
abaixador de língua | is: instrumento médico
cânula | is: instrumento médico
dreno | is: instrumento médico
stent | is: prótese
comadre | is: penico
aparelho fixo | is: aparelho dentário
Invisalign | is: aparelho dentário
balança de precisão | is: balança, material de laboratório
balança romana | is: balança
espectrômetro | is: instrumento de medida
calorímetro | is: instrumento de medida
densímetro | is: instrumento de medida
decibelímetro | is: instrumento de medida
fotômetro | is: instrumento de medida
tacógrafo | is: instrumento de medida
balão volumétrico | is: vidraria
# Other medicines and instruments
cápsula (remédio) | is: remédio
spray nasal | is: remédio
remédio caseiro | is: remédio
antiemético | is: remédio
antipsicótico | is: remédio
anticonvulsivante | is: remédio
broncodilatador | is: remédio
emagrecedor | is: remédio
Plasil | is: remédio
Imosec | is: remédio
Floratil | is: remédio
sinvastatina | is: remédio
enalapril | is: remédio
pantoprazol | is: remédio
Cibalena | is: analgésico
Lisador | is: analgésico
Tandrilax | is: analgésico
Torsilax | is: analgésico
Cimegripe | is: antigripal
Coristina | is: antigripal
Apracur | is: antigripal
Resfenol | is: antigripal
Naldecon | is: antigripal
Alivium | is: ibuprofeno
cefalexina | is: antibiótico
tetraciclina | is: antibiótico
Mounjaro | is: injeção
Frontal, alprazolam | is: calmante, tarja preta
xarope para tosse | is: xarope
Pfizer | is: vacina
AstraZeneca | is: vacina
vacina da covid | is: vacina
vacina da febre amarela | is: vacina
whey, whey protein | is: suplemento
colágeno | is: suplemento
agulha de injeção, agulha hipodérmica | is: agulha (médica)
agulha (médica) | is: instrumento médico
sonda (médica) | is: instrumento médico
bolsa de sangue | is: instrumento médico, bolsa (de uso médico)
bolsa de soro | is: instrumento médico, bolsa (de uso médico)
aparelho de ressonância | is: instrumento médico, aparelho
pinça cirúrgica | is: instrumento cirúrgico, pinça (instrumento)
pinça (instrumento)
afastador | is: instrumento cirúrgico
gesso (ortopédico) | is: curativo
bolsa de gelo | is: bolsa (de uso médico)
algodão (hidrófilo) | is: curativo
perna de pau (prótese) | is: prótese
braço mecânico | is: prótese
prótese de silicone | is: prótese
coroa dentária | is: prótese
diafragma | is: contraceptivo
camisinha feminina | is: camisinha
metro (de medir), metro articulado | is: instrumento de medida, ferramenta
