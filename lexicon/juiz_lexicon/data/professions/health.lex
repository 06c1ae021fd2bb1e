format: 1
# Health care and the medical specialities.

[profissao]
~profissional de saúde, ~profissional da saúde | is: profissional | tr: health worker; sanitario; soignant; operatore sanitario; Gesundheitsfachkraft
médico, doutor, clínico | g: médica, doutora | is: profissional de saúde | also: individuo | fam: medicina, medicinal, medicar, medicamento | tr: doctor, physician; médico; médecin, docteur; medico, dottore; Arzt, Doktor
enfermeiro | g: enfermeira | is: profissional de saúde | fam: enfermagem, enfermaria, enfermo, enfermidade | tr: nurse; enfermero; infirmier, infirmière; infermiere; Krankenpfleger, Krankenschwester
dentista, odontólogo, odontologista, cirurgião-dentista, médico-dentista | g: odontóloga, cirurgiã-dentista | is: profissional de saúde | fam: dente, dental, dentário, dentadura, dentição | tr: dentist; dentista; dentiste; dentista; Zahnarzt
veterinário, médico veterinário, vet | g: veterinária, médica veterinária | is: médico | tr: vet, veterinarian; veterinario; vétérinaire; veterinario; Tierarzt
psicólogo | g: psicóloga | is: terapeuta | fam: psicologia, psicológico | tr: psychologist; psicólogo; psychologue; psicologo; Psychologe
psicólogo (teórico) | g: psicóloga | is: cientista | also: individuo
terapeuta | is: profissional de saúde | fam: terapia, terapêutico | tr: therapist; terapeuta; thérapeute; terapista; Therapeut
psicanalista, analista | is: psicoterapeuta | also: individuo | fam: psicanálise | tr: psychoanalyst; psicoanalista; psychanalyste; psicoanalista; Psychoanalytiker
psicoterapeuta | is: terapeuta | tr: psychotherapist; psicoterapeuta; psychothérapeute; psicoterapeuta; Psychotherapeut
fisioterapeuta, fisio | is: terapeuta | fam: fisioterapia | tr: physiotherapist, physical therapist; fisioterapeuta; kinésithérapeute; fisioterapista; Physiotherapeut
nutricionista, dietista, nutri | is: profissional de saúde | fam: nutrição, nutrir, nutriente, nutritivo | tr: nutritionist, dietitian; nutricionista; nutritionniste; nutrizionista; Ernährungsberater
~nutricionista esportivo | g: ~nutricionista esportiva | is: nutricionista
farmacêutico, boticário | g: farmacêutica, boticária | is: profissional de saúde | fam: farmácia, fármaco | tr: pharmacist; farmacéutico; pharmacien; farmacista; Apotheker
fonoaudiólogo, fono, terapeuta da fala | g: fonoaudióloga | is: terapeuta | tr: speech therapist; logopeda; orthophoniste; logopedista; Logopäde
biomédico | g: biomédica | is: profissional de saúde | tr: biomedical scientist; biomédico; biologiste médical; biomedico; Biomediziner
paramédico | g: paramédica | is: socorrista, profissional de saúde | tr: paramedic; paramédico; ambulancier; paramedico; Rettungssanitäter
socorrista, resgatista | is: profissional | fam: socorro, socorrer | tr: rescuer, first responder; socorrista; secouriste; soccorritore; Sanitäter
parteira, obstetriz | g: parteiro | is: profissional de saúde | fam: parto, parir, parturiente | tr: midwife; partera, comadrona; sage-femme; levatrice; Hebamme
doula | is: profissional de saúde | tr: doula; doula; doula; doula; Doula
massagista, massoterapeuta | is: profissional de saúde | fam: massagem, massagear | tr: masseur, masseuse; masajista; masseur; massaggiatore; Masseur
acupunturista, acupuntor | g: acupuntora | is: terapeuta | tr: acupuncturist; acupunturista; acupuncteur; agopuntore; Akupunkteur
quiropraxista, quiroprata, quiroprático | g: quiroprática | is: terapeuta | tr: chiropractor; quiropráctico; chiropracteur; chiropratico; Chiropraktiker
podólogo, podologista, calista | g: podóloga | is: profissional de saúde | tr: podiatrist; podólogo; podologue; podologo; Podologe
cuidador | g: cuidadora | is: profissional | fam: cuidar, cuidado | tr: caregiver, carer; cuidador; aidant; badante; Pfleger
ortodontista | is: dentista | tr: orthodontist; ortodoncista; orthodontiste; ortodontista; Kieferorthopäde
terapeuta ocupacional | is: terapeuta | tr: occupational therapist; terapeuta ocupacional; ergothérapeute; terapista occupazionale; Ergotherapeut
assistente social | is: profissional | tr: social worker; trabajador social; assistant social; assistente sociale; Sozialarbeiter
sexólogo | g: sexóloga | is: profissional de saúde | tr: sexologist; sexólogo; sexologue; sessuologo; Sexologe

# Physicians
cirurgião, médico-cirurgião | g: cirurgiã | is: médico | fam: cirurgia, cirúrgico | tr: surgeon; cirujano; chirurgien; chirurgo; Chirurg
cirurgião plástico | g: cirurgiã plástica | is: cirurgião | tr: plastic surgeon; cirujano plástico; chirurgien plasticien; chirurgo plastico; Schönheitschirurg
neurocirurgião | g: neurocirurgiã | is: cirurgião | tr: neurosurgeon; neurocirujano; neurochirurgien; neurochirurgo; Neurochirurg
clínico geral, médico generalista | g: clínica geral | is: médico | tr: general practitioner; médico general; généraliste; medico generico; Hausarzt
pediatra, médico pediatra, ~médico de criança | is: médico | tr: pediatrician; pediatra; pédiatre; pediatra; Kinderarzt
cardiologista, cardio, ~médico do coração | is: médico | tr: cardiologist; cardiólogo; cardiologue; cardiologo; Kardiologe
dermatologista, dermato, ~médico de pele | is: médico | tr: dermatologist; dermatólogo; dermatologue; dermatologo; Hautarzt
ginecologista, gineco | is: médico | tr: gynecologist; ginecólogo; gynécologue; ginecologo; Frauenarzt
obstetra | is: médico | fam: obstetrícia, obstétrico | tr: obstetrician; obstetra; obstétricien; ostetrico; Geburtshelfer
oftalmologista, oculista, oftalmo, ~médico de vista, ~médico de olhos, ~médico dos olhos | is: médico | tr: ophthalmologist, eye doctor; oftalmólogo; ophtalmologue; oculista; Augenarzt
ortopedista | is: médico | tr: orthopedist; ortopedista; orthopédiste; ortopedico; Orthopäde
psiquiatra, alienista | is: médico | tr: psychiatrist; psiquiatra; psychiatre; psichiatra; Psychiater
~psiquiatra infantil | is: psiquiatra
neuropsiquiatra | is: psiquiatra
neurologista, neuro | is: médico | tr: neurologist; neurólogo; neurologue; neurologo; Neurologe
otorrinolaringologista, otorrino | is: médico | tr: otolaryngologist; otorrinolaringólogo; oto-rhino; otorinolaringoiatra; HNO-Arzt
urologista | is: médico | tr: urologist; urólogo; urologue; urologo; Urologe
anestesista, anestesiologista | is: médico | tr: anesthetist, anesthesiologist; anestesista; anesthésiste; anestesista; Anästhesist
oncologista, cancerologista | is: médico | tr: oncologist; oncólogo; oncologue; oncologo; Onkologe
endocrinologista, endócrino | is: médico | tr: endocrinologist; endocrinólogo; endocrinologue; endocrinologo; Endokrinologe
geriatra | is: médico | tr: geriatrician; geriatra; gériatre; geriatra; Geriater
radiologista | is: médico | tr: radiologist; radiólogo; radiologue; radiologo; Radiologe
legista, médico-legista | g: médica-legista | is: médico, perito | tr: coroner; forense; légiste; medico legale; Gerichtsmediziner
gastroenterologista, gastro | is: médico | tr: gastroenterologist; gastroenterólogo; gastro-entérologue; gastroenterologo; Gastroenterologe
proctologista, coloproctologista | is: médico | tr: proctologist; proctólogo; proctologue; proctologo; Proktologe
pneumologista | is: médico | tr: pulmonologist; neumólogo; pneumologue; pneumologo; Lungenarzt
infectologista, infecciologista | is: médico | tr: infectologist; infectólogo; infectiologue; infettivologo; Infektiologe
homeopata | is: médico | tr: homeopath; homeópata; homéopathe; omeopata; Homöopath
sanitarista, médico sanitarista | is: médico
alergista, alergologista | is: médico | tr: allergist; alergólogo; allergologue; allergologo; Allergologe
angiologista | is: médico
andrologista | is: médico
hematologista | is: médico
hepatologista | is: médico
nefrologista | is: médico | tr: nephrologist; nefrólogo; néphrologue; nefrologo; Nephrologe
reumatologista | is: médico | tr: rheumatologist; reumatólogo; rhumatologue; reumatologo; Rheumatologe
mastologista | is: médico
imunologista | is: médico, cientista
patologista | is: médico | tr: pathologist; patólogo; pathologiste; patologo; Pathologe
traumatologista | is: médico
neonatologista | is: pediatra
neuropediatra | is: pediatra, neurologista
cardiopediatra | is: pediatra, cardiologista
hebiatra | is: médico
nutrólogo | g: nutróloga | is: médico
fisiatra | is: médico
intensivista | is: médico
emergencista | is: médico
internista | is: médico
plantonista, médico plantonista | is: médico
médico residente, residente | g: médica residente | is: médico
médico de família | g: médica de família | is: médico
médico do trabalho | g: médica do trabalho | is: médico
médico do esporte, médico esportivo | g: médica do esporte | is: médico
ultrassonografista | is: médico
endoscopista | is: médico
radioterapeuta | is: médico
médico militar | g: médica militar | is: médico, militar
médico perito | g: médica perita | is: médico, perito
hansenologista | is: médico
tisiologista | is: médico
flebologista | is: médico
neurofisiologista | is: médico
paliativista | is: médico
tricologista | is: profissional de saúde
cirurgião cardíaco, cirurgião cardiovascular | g: cirurgiã cardíaca | is: cirurgião
cirurgião vascular | g: cirurgiã vascular | is: cirurgião
cirurgião geral | g: cirurgiã geral | is: cirurgião
cirurgião torácico | g: cirurgiã torácica | is: cirurgião
cirurgião pediátrico | g: cirurgiã pediátrica | is: cirurgião
cirurgião bariátrico | g: cirurgiã bariátrica | is: cirurgião
cirurgião oncológico | g: cirurgiã oncológica | is: cirurgião, oncologista

# Dentistry, nursing and therapies
bucomaxilo, cirurgião bucomaxilofacial | is: dentista, cirurgião | not: médico
odontopediatra | is: dentista
endodontista | is: dentista
periodontista | is: dentista
implantodontista | is: dentista
protesista | is: dentista
estomatologista | is: dentista
protético, técnico em prótese dentária | g: protética | is: profissional de saúde | tr: dental technician; protésico dental; prothésiste dentaire; odontotecnico; Zahntechniker
técnico de enfermagem, técnico em enfermagem | g: técnica de enfermagem | is: enfermeiro | tr: nursing technician; técnico de enfermería; aide-soignant; aiuto infermiere; Pflegehelfer
auxiliar de enfermagem | is: enfermeiro
enfermeiro-chefe | g: enfermeira-chefe | is: enfermeiro
enfermeiro obstetra | g: enfermeira obstetra | is: enfermeiro
instrumentador, instrumentador cirúrgico | g: instrumentadora | is: profissional de saúde
maqueiro | g: maqueira | is: profissional de saúde | tr: stretcher bearer; camillero; brancardier; barelliere; Krankenträger
agente de saúde, agente comunitário de saúde | is: profissional de saúde
técnico em radiologia, técnico de radiologia | g: técnica em radiologia | is: profissional de saúde
optometrista | is: profissional de saúde
óptico, ótico | is: profissional
audiologista | is: profissional de saúde
gerontólogo | g: gerontóloga | is: profissional de saúde
vacinador | g: vacinadora | is: profissional de saúde
perfusionista | is: profissional de saúde
higienista dental, técnico em saúde bucal | is: profissional de saúde
flebotomista | is: profissional de saúde
ortoptista | is: profissional de saúde
osteopata | is: terapeuta
naturopata, naturólogo | g: naturóloga | is: terapeuta
musicoterapeuta | is: terapeuta
arteterapeuta | is: terapeuta
aromaterapeuta | is: terapeuta
fitoterapeuta | is: terapeuta
hipnoterapeuta | is: terapeuta
~terapeuta de casal | is: terapeuta
terapeuta holístico | g: terapeuta holística | is: terapeuta
psicomotricista | is: terapeuta
reflexologista | is: terapeuta
reikiano | g: reikiana | is: terapeuta
neuropsicólogo | g: neuropsicóloga | is: psicólogo
~psicólogo infantil | g: ~psicóloga infantil | is: psicólogo
psicólogo clínico | g: psicóloga clínica | is: psicólogo
~psicólogo escolar | g: ~psicóloga escolar | is: psicólogo | not: terapeuta
psicólogo organizacional | g: psicóloga organizacional | is: psicólogo | not: terapeuta
~psicólogo do esporte | g: ~psicóloga do esporte | is: psicólogo
cuidador de idosos | g: cuidadora de idosos | is: cuidador, profissional de saúde | tr: elderly carer; cuidador de ancianos; auxiliaire de vie; badante; Altenpfleger
herborista, raizeiro | g: raizeira | is: curandeiro
