format: 1
# Illnesses, symptoms and care

[geral]
saúde | tr: health; salud; santé; salute; Gesundheit
doença, enfermidade, moléstia | tr: disease, illness, sickness; enfermedad; maladie; malattia; Krankheit
gripe | is: doença | tr: flu; gripe; grippe; influenza; Grippe
resfriado, constipação | is: doença | tr: cold; resfriado; rhume; raffreddore; Erkältung
covid (doença), covid-19, coronavírus, corona | is: doença | tr: coronavirus; coronavirus; coronavirus; coronavirus; Coronavirus
dengue | is: doença
zika (doença), zica | is: doença
chikungunya (doença), chicungunha | is: doença
malária, paludismo | is: doença | tr: malaria; malaria; paludisme; malaria; Malaria
febre amarela | is: doença | tr: yellow fever; fiebre amarilla; fièvre jaune; febbre gialla; Gelbfieber
catapora, varicela | is: doença | tr: chickenpox; varicela; varicelle; varicella; Windpocken
sarampo | is: doença | tr: measles; sarampión; rougeole; morbillo; Masern
caxumba, papeira | is: doença | tr: mumps; paperas; oreillons; orecchioni; Mumps
varíola | is: doença | tr: smallpox; viruela; variole; vaiolo; Pocken
tuberculose | is: doença | tr: tuberculosis; tuberculosis; tuberculose; tubercolosi; Tuberkulose
pneumonia | is: doença | tr: pneumonia; neumonía; pneumonie; polmonite; Lungenentzündung
asma | is: doença | tr: asthma; asma; asthme; asma; Asthma
bronquite | is: doença | tr: bronchitis; bronquitis; bronchite; bronchite; Bronchitis
rinite | is: doença | tr: rhinitis; rinitis; rhinite; rinite; Rhinitis
sinusite | is: doença | tr: sinusitis; sinusitis; sinusite; sinusite; Sinusitis
alergia | is: doença | tr: allergy; alergia; allergie; allergia; Allergie
câncer, cancro | is: doença | tr: cancer; cáncer; cancer; cancro; Krebs
leucemia | is: câncer | tr: leukemia; leucemia; leucémie; leucemia; Leukämie
diabetes, diabete | is: doença | tr: diabetes; diabetes; diabète; diabete; Diabetes
hipertensão, pressão alta | is: doença | tr: hypertension; hipertensión; hypertension; ipertensione; Bluthochdruck
infarto, enfarte, enfarto, ataque cardíaco | is: doença | tr: heart attack; infarto; infarctus; infarto; Herzinfarkt
AVC, derrame, acidente vascular cerebral | is: doença | tr: stroke; ictus; attaque cérébrale; ictus; Schlaganfall
aids, sida | is: doença | tr: AIDS; sida; sida; AIDS; Aids
hepatite | is: doença | tr: hepatitis; hepatitis; hépatite; epatite; Hepatitis
anemia | is: doença | tr: anemia; anemia; anémie; anemia; Anämie
gastrite | is: doença | tr: gastritis; gastritis; gastrite; gastrite; Gastritis
conjuntivite | is: doença | tr: conjunctivitis; conjuntivitis; conjonctivite; congiuntivite; Bindehautentzündung
Alzheimer, mal de Alzheimer | is: doença
Parkinson, mal de Parkinson | is: doença
hanseníase, lepra | is: doença | tr: leprosy; lepra; lèpre; lebbra; Lepra
peste | is: doença | tr: plague; peste; peste; peste; Pest
depressão | is: doença | tr: depression; depresión; dépression; depressione; Depression
obesidade | is: doença | tr: obesity; obesidad; obésité; obesità; Fettleibigkeit
cárie | is: doença | tr: cavity; caries; carie; carie; Karies
miopia | is: doença | tr: myopia; miopía; myopie; miopia; Kurzsichtigkeit
infecção, infeção | is: doença | tr: infection; infección; infection; infezione; Infektion
insônia | tr: insomnia; insomnio; insomnie; insonnia; Schlaflosigkeit
sintoma | tr: symptom; síntoma; symptôme; sintomo; Symptom
dor | is: sintoma | fam: doer, dolorido | tr: pain, ache; dolor; douleur; dolore; Schmerz
dor de cabeça, cefaleia | is: dor | tr: headache; dolor de cabeza; mal de tête; mal di testa; Kopfschmerzen
enxaqueca | is: dor de cabeça, doença | tr: migraine; migraña; migraine; emicrania; Migräne
dor de dente, dor de dentes | is: dor | tr: toothache; dolor de muelas; mal de dents; mal di denti; Zahnschmerzen
dor de barriga | is: dor | tr: bellyache; dolor de barriga; mal de ventre; mal di pancia; Bauchschmerzen
cólica | is: dor | tr: colic; cólico; colique; colica; Kolik
cãibra, câimbra | is: dor | tr: cramp; calambre; crampe; crampo; Krampf
febre | is: sintoma | tr: fever; fiebre; fièvre; febbre; Fieber
tosse | is: sintoma | tr: cough; tos; toux; tosse; Husten
enjoo, náusea | is: sintoma | tr: nausea; náusea; nausée; nausea; Übelkeit
tontura, tonteira, vertigem | is: sintoma | tr: dizziness; mareo; vertige; vertigine; Schwindel
diarreia, caganeira | is: sintoma | tr: diarrhea; diarrea; diarrhée; diarrea; Durchfall
azia | is: sintoma | tr: heartburn; acidez; aigreur; bruciore; Sodbrennen
coceira, comichão, prurido | is: sintoma | tr: itch; picazón; démangeaison; prurito; Juckreiz
ressaca | tr: hangover; resaca; gueule de bois; postumi; Kater
espinha, acne, borbulha | tr: pimple; grano; bouton; brufolo; Pickel
caspa | tr: dandruff; caspa; pellicules; forfora; Schuppen
ferimento, ferida, lesão | tr: wound, injury; herida; blessure; ferita; Wunde
queimadura | is: ferimento | tr: burn; quemadura; brûlure; ustione; Verbrennung
fratura | is: ferimento | tr: fracture; fractura; fracture; frattura; Bruch
vírus | tr: virus; virus; virus; virus; Virus
bactéria | tr: bacteria; bacteria; bactérie; batterio; Bakterie
epidemia | tr: epidemic; epidemia; épidémie; epidemia; Epidemie
pandemia | is: epidemia | tr: pandemic; pandemia; pandémie; pandemia; Pandemie
cura | tr: cure; cura; guérison; cura; Heilung
tratamento | tr: treatment; tratamiento; traitement; trattamento; Behandlung
terapia | is: tratamento | tr: therapy; terapia; thérapie; terapia; Therapie
cirurgia, operação | is: tratamento | tr: surgery; cirugía; chirurgie; chirurgia; Chirurgie
massagem | tr: massage; masaje; massage; massaggio; Massage
dieta, regime | tr: diet; dieta; régime; dieta; Diät
higiene, asseio | tr: hygiene; higiene; hygiène; igiene; Hygiene
banho | tr: bath, shower; baño; bain; bagno; Bad
vício, dependência | tr: addiction, vice; vicio; vice; vizio; Sucht
