format: 1
# Engineering, architecture, computing and repair.

[profissao]
engenheiro | g: engenheira | is: profissional | also: individuo | fam: engenharia, engenho | tr: engineer; ingeniero; ingénieur; ingegnere; Ingenieur
engenheiro civil | g: engenheira civil | is: engenheiro | tr: civil engineer; ingeniero civil; ingénieur civil; ingegnere civile; Bauingenieur
arquiteto, arquitecto | g: arquiteta | is: profissional | also: individuo | fam: arquitetura, arquitetônico, arquitetar | tr: architect; arquitecto; architecte; architetto; Architekt
urbanista | is: arquiteto | fam: urbano, urbanismo | tr: urban planner; urbanista; urbaniste; urbanista; Stadtplaner
arquiteto de interiores | g: arquiteta de interiores | is: arquiteto
paisagista, arquiteto paisagista | is: profissional, arquiteto | fam: paisagem, paisagismo | tr: landscaper; paisajista; paysagiste; paesaggista; Landschaftsarchitekt
agrônomo, engenheiro agrônomo, agrónomo | g: agrônoma, engenheira agrônoma | is: engenheiro | fam: agronomia | tr: agronomist; agrónomo; agronome; agronomo; Agronom
topógrafo, agrimensor | g: topógrafa, agrimensora | is: profissional | tr: surveyor; topógrafo; géomètre; topografo; Vermesser
programador, desenvolvedor, dev, desenvolvedor de software, ~programador de computador | g: programadora, desenvolvedora | is: profissional de TI | also: individuo | fam: programa, programar, programação | tr: programmer, developer, coder; programador; programmeur; programmatore; Programmierer
analista | is: profissional | fam: análise, analisar | tr: analyst; analista; analyste; analista; Analyst
analista de sistemas | is: analista, profissional de TI | tr: systems analyst; analista de sistemas; analyste système; analista di sistemi; Systemanalytiker
hacker, pirata informático, ráquer | also: individuo | fam: hackear | tr: hacker; pirata informático; pirate informatique; hacker; Hacker
hacker (de profissão), pirata informático, ráquer | is: hacker, profissional de TI | also: individuo
técnico de informática, técnico em informática, técnico de TI, ~técnico de computador | g: técnica de informática | is: técnico (especialista), profissional de TI | tr: computer technician; técnico informático; technicien informatique; tecnico informatico; IT-Techniker
técnico (especialista) | g: técnica | is: profissional | tr: technician; técnico; technicien; tecnico; Techniker
mecânico | g: mecânica | is: trabalhador | fam: mecanismo, mecanizar | tr: mechanic; mecánico; mécanicien; meccanico; Mechaniker
eletricista, electricista | is: trabalhador | fam: eletricidade, elétrico | tr: electrician; electricista; électricien; elettricista; Elektriker
borracheiro | g: borracheira | is: trabalhador | fam: borracha, borracharia | tr: tire repairman; gomero; réparateur de pneus; gommista; Reifenmonteur
funileiro, lanterneiro, bate-chapas, latoeiro | g: funileira | is: trabalhador | fam: funilaria, funil | tr: panel beater, tinsmith; chapista; carrossier; carrozziere; Karosseriebauer
~profissional de TI, informático | is: profissional
engenheiro mecânico | g: engenheira mecânica | is: engenheiro | tr: mechanical engineer; ingeniero mecánico; ingénieur mécanicien; ingegnere meccanico; Maschinenbauingenieur
engenheiro elétrico, engenheiro eletricista, engenheiro eletrotécnico | g: engenheira elétrica | is: engenheiro | tr: electrical engineer; ingeniero eléctrico; ingénieur électricien; ingegnere elettrico; Elektroingenieur
engenheiro eletrônico | g: engenheira eletrônica | is: engenheiro
engenheiro químico | g: engenheira química | is: engenheiro
engenheiro de produção | g: engenheira de produção | is: engenheiro
engenheiro industrial | g: engenheira industrial | is: engenheiro
engenheiro ambiental | g: engenheira ambiental | is: engenheiro
engenheiro florestal | g: engenheira florestal | is: engenheiro
engenheiro naval | g: engenheira naval | is: engenheiro
engenheiro militar | g: engenheira militar | is: engenheiro, militar
engenheiro aeronáutico | g: engenheira aeronáutica | is: engenheiro
engenheiro aeroespacial | g: engenheira aeroespacial | is: engenheiro
engenheiro de alimentos | g: engenheira de alimentos | is: engenheiro
engenheiro de minas | g: engenheira de minas | is: engenheiro
engenheiro de petróleo | g: engenheira de petróleo | is: engenheiro
engenheiro nuclear | g: engenheira nuclear | is: engenheiro
engenheiro mecatrônico | g: engenheira mecatrônica | is: engenheiro
roboticista, ~engenheiro de robótica | is: engenheiro
engenheiro de som, engenheiro de áudio | g: engenheira de som | is: engenheiro
engenheiro de computação, engenheiro da computação, engenheiro informático | g: engenheira de computação | is: engenheiro, profissional de TI
engenheiro de software | g: engenheira de software | is: engenheiro, programador
engenheiro de dados | g: engenheira de dados | is: engenheiro, profissional de TI
engenheiro sanitarista | g: engenheira sanitarista | is: engenheiro
engenheiro hidráulico | g: engenheira hidráulica | is: engenheiro
engenheiro de materiais | g: engenheira de materiais | is: engenheiro
engenheiro de telecomunicações | g: engenheira de telecomunicações | is: engenheiro
engenheiro biomédico | g: engenheira biomédica | is: engenheiro
engenheiro de pesca | g: engenheira de pesca | is: engenheiro
engenheiro metalúrgico | g: engenheira metalúrgica | is: engenheiro
engenheiro automotivo | g: engenheira automotiva | is: engenheiro
engenheiro genético | g: engenheira genética | is: engenheiro, geneticista
engenheiro de segurança do trabalho | g: engenheira de segurança do trabalho | is: engenheiro
calculista | is: engenheiro civil
projetista, desenhista técnico, cadista | is: desenhista (técnico)
cientista da computação | is: cientista, profissional de TI
cientista de dados | is: cientista, profissional de TI | tr: data scientist; científico de datos; scientifique des données; scienziato dei dati; Datenwissenschaftler
analista de dados | is: analista, profissional de TI
analista de suporte | is: analista, profissional de TI
analista de segurança da informação | is: analista, profissional de TI
desenvolvedor web, programador web | g: desenvolvedora web | is: programador
~desenvolvedor de jogos, ~programador de jogos | g: ~desenvolvedora de jogos | is: programador
desenvolvedor front-end, front-end | g: desenvolvedora front-end | is: programador
desenvolvedor back-end, back-end | g: desenvolvedora back-end | is: programador
desenvolvedor full stack, full stack | g: desenvolvedora full stack | is: programador
arquiteto de software | g: arquiteta de software | is: programador
~desenvolvedor de aplicativos | g: ~desenvolvedora de aplicativos | is: programador
administrador de redes | g: administradora de redes | is: profissional de TI
administrador de banco de dados, DBA | is: profissional de TI
testador, analista de testes | g: testadora | is: profissional de TI
webmaster | is: profissional de TI
tecnólogo | g: tecnóloga | is: profissional
técnico em eletrônica | g: técnica em eletrônica | is: técnico (especialista)
eletrotécnico | g: eletrotécnica | is: técnico (especialista), eletricista
técnico de segurança do trabalho | g: técnica de segurança do trabalho | is: técnico (especialista)
técnico de refrigeração, ~técnico de ar-condicionado | g: técnica de refrigeração | is: técnico (especialista)
técnico de manutenção | g: técnica de manutenção | is: técnico (especialista)
técnico em edificações | g: técnica em edificações | is: técnico (especialista)
~técnico de celular | g: ~técnica de celular | is: técnico (especialista)
técnico agrícola | g: técnica agrícola | is: técnico (especialista)
~mecânico de automóveis, ~mecânico de carro, mecânico automotivo | is: mecânico
~mecânico de moto | is: mecânico
~mecânico de avião, ~mecânico de aeronaves | is: mecânico
mecânico industrial | is: mecânico
eletricista automotivo, ~eletricista de autos | is: eletricista
eletricista predial | is: eletricista
eletricista industrial | is: eletricista
instalador | g: instaladora | is: trabalhador
antenista | is: instalador
bicicleteiro | g: bicicleteira | is: mecânico
~mecânico de caminhão | is: mecânico
