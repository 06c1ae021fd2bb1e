format: 1
# Schools, health, religious, civic and military places.
[lugar]
# Learning
instituição de ensino, estabelecimento de ensino
escola, colégio | is: instituição de ensino | fam: escolar, escolaridade | tr: school; escuela, colegio; école; scuola; Schule
escola pública | is: escola
escola particular, escola privada | is: escola
escola primária, primário | is: escola
escola técnica | is: escola
liceu, escola secundária | is: escola
colégio militar | is: escola
Senai | is: escola técnica
Senac | is: escola técnica
Etec | is: escola técnica
internato, colégio interno | is: escola | tr: boarding school; internado; internat; collegio; Internat
creche, infantário | is: escola | tr: daycare, nursery; guardería; crèche; asilo nido; Kinderkrippe
jardim de infância, pré-escola, maternal, escola infantil, jardim da infância | is: escola | tr: kindergarten; jardín de infantes; maternelle; scuola materna; Kindergarten
autoescola, escola de condução, CFC | is: escola | tr: driving school; autoescuela; auto-école; autoscuola; Fahrschule
cursinho, pré-vestibular | is: escola
conservatório, escola de música | is: escola
escola de idiomas, escola de línguas | is: escola
escola de dança | is: escola
seminário | is: escola
escola de samba | tr: samba school; escuela de samba; école de samba; scuola di samba; Sambaschule
Portela | is: escola de samba | in: Rio de Janeiro
Beija-Flor, Beija-Flor de Nilópolis | is: escola de samba | in: Nilópolis
Salgueiro | is: escola de samba | in: Rio de Janeiro
Vai-Vai | is: escola de samba | in: São Paulo
Gaviões da Fiel | is: escola de samba | in: São Paulo
universidade, faculdade, facul | is: instituição de ensino | fam: universitário | tr: university, college; universidad; université; università; Universität
universidade federal | is: universidade
campus, câmpus, cidade universitária | tr: campus; campus; campus; campus; Campus
sala de aula, classe, sala de aulas | is: sala | tr: classroom; aula; salle de classe; aula; Klassenzimmer
biblioteca | fam: bibliotecário | tr: library; biblioteca; bibliothèque; biblioteca; Bibliothek, Bücherei
biblioteca pública | is: biblioteca
gibiteca | is: biblioteca
laboratório, lab | fam: laboratorial | tr: laboratory, lab; laboratorio; laboratoire; laboratorio; Labor
laboratório de informática | is: laboratório
auditório | fam: ?audiência | tr: auditorium; auditorio; auditorium; auditorium; Hörsaal
secretaria | fam: secretário | tr: office; secretaría; secrétariat; segreteria; Sekretariat
diretoria | is: sala
observatório | fam: observar | tr: observatory; observatorio; observatoire; osservatorio; Sternwarte
planetário | fam: planeta | tr: planetarium; planetario; planétarium; planetario; Planetarium
arquivo | tr: archive; archivo; archives; archivio; Archiv
# Health
hospital, casa de saúde | fam: hospitalar, hospitalizar | tr: hospital; hospital; hôpital; ospedale; Krankenhaus
Santa Casa, Santa Casa de Misericórdia | is: hospital
hospital de campanha | is: hospital
Hospital das Clínicas | is: hospital
Hospital Albert Einstein | is: hospital | in: São Paulo
Sírio-Libanês, Hospital Sírio-Libanês | is: hospital | in: São Paulo
maternidade | is: hospital | fam: materno, maternal | tr: maternity ward; maternidad; maternité; maternità; Entbindungsstation
pronto-socorro, pronto atendimento, emergência, urgência, PS, urgências | is: hospital | tr: emergency room; urgencias; urgences; pronto soccorso; Notaufnahme
UPA | is: pronto-socorro
hospício, manicômio, hospital psiquiátrico | is: hospital | tr: asylum; manicomio; asile; manicomio; Irrenhaus
sanatório | is: hospital
clínica | fam: clínico, clinicar | tr: clinic; clínica; clinique; clinica; Klinik
policlínica | is: clínica
clínica veterinária, veterinário, hospital veterinário | is: clínica | tr: veterinary clinic; clínica veterinaria; clinique vétérinaire; clinica veterinaria; Tierklinik
clínica de reabilitação | is: clínica
clínica de estética | is: clínica
posto de saúde, postinho, centro de saúde, UBS, unidade básica de saúde | tr: health center; centro de salud; dispensaire; ambulatorio; Gesundheitszentrum
ambulatório | is: clínica
consultório | fam: consulta, consultar | tr: doctor's office; consultorio; cabinet; studio medico; Praxis
consultório médico | is: consultório
consultório odontológico, consultório dentário, dentista, clínica odontológica | is: consultório, clínica
enfermaria | fam: enfermeiro, enfermo, enfermagem | tr: infirmary, ward; enfermería; infirmerie; infermeria; Krankenstation
UTI, CTI, unidade de terapia intensiva | tr: ICU; UCI; soins intensifs; terapia intensiva; Intensivstation
centro cirúrgico, sala de cirurgia, bloco operatório | is: sala | tr: operating room; quirófano; bloc opératoire; sala operatoria; Operationssaal
berçário | fam: berço | tr: nursery; sala cuna; pouponnière; nido; Säuglingsstation
banco de sangue, hemocentro
necrotério, morgue, IML | tr: morgue; morgue; morgue; obitorio; Leichenhalle
# Worship and burial
templo | is: construção | fam: templário | tr: temple; templo; temple; tempio; Tempel
igreja | is: templo | fam: igrejinha | tr: church; iglesia; église; chiesa; Kirche
catedral, sé | is: igreja | tr: cathedral; catedral; cathédrale; cattedrale, duomo; Dom, Kathedrale
basílica | is: igreja | tr: basilica; basílica; basilique; basilica; Basilika
capela, ermida | is: igreja | fam: capelão | tr: chapel; capilla; chapelle; cappella; Kapelle
paróquia | is: igreja | fam: pároco, paroquial, paroquiano | tr: parish; parroquia; paroisse; parrocchia; Pfarrei
igreja matriz, matriz | is: igreja
igreja católica | is: igreja
igreja evangélica, igreja protestante | is: igreja
igreja ortodoxa | is: igreja
Igreja Batista | is: igreja evangélica
Assembleia de Deus | is: igreja evangélica
Igreja Universal, Universal | is: igreja evangélica
santuário | is: templo | fam: santo | tr: sanctuary, shrine; santuario; sanctuaire; santuario; Heiligtum
mesquita | is: templo | tr: mosque; mezquita; mosquée; moschea; Moschee
sinagoga | is: templo | tr: synagogue; sinagoga; synagogue; sinagoga; Synagoge
templo budista | is: templo
pagode | is: templo
terreiro (de candomblé), terreiro de candomblé, terreiro de umbanda | is: templo
centro espírita | is: templo
mosteiro, monastério, convento | is: construção | fam: monge, monástico | tr: monastery, convent; monasterio; monastère; monastero; Kloster
abadia | is: mosteiro, igreja | fam: abade | tr: abbey; abadía; abbaye; abbazia; Abtei
altar | tr: altar; altar; autel; altare; Altar
confessionário | is: cabine | fam: confessar, confissão | tr: confessional; confesionario; confessionnal; confessionale; Beichtstuhl
sacristia | is: cômodo
claustro
cemitério, necrópole, campo-santo | tr: cemetery, graveyard; cementerio; cimetière; cimitero; Friedhof
túmulo, sepultura, tumba, sepulcro, jazigo, cova, campa | fam: tumular | tr: tomb, grave; tumba; tombe; tomba; Grab
mausoléu | is: túmulo, monumento | tr: mausoleum; mausoleo; mausolée; mausoleo; Mausoleum
cripta | is: túmulo
catacumba | is: cemitério, túnel | not: passagem | tr: catacomb; catacumba; catacombe; catacomba; Katakombe
crematório | fam: cremar, cremação | tr: crematorium; crematorio; crématorium; crematorio; Krematorium
velório | fam: velar | tr: wake; velatorio; veillée; veglia; Totenwache
# Civic
repartição pública, repartição, órgão público | tr: government office; oficina pública; administration; ufficio pubblico; Behörde
prefeitura, paço municipal | is: repartição pública | fam: prefeito | tr: city hall, town hall; ayuntamiento, alcaldía; mairie; municipio; Rathaus
câmara municipal, câmara de vereadores, câmara dos vereadores | is: parlamento
parlamento, congresso | fam: parlamentar | tr: parliament; parlamento; parlement; parlamento; Parlament
senado | is: parlamento | fam: senador | tr: senate; senado; sénat; senato; Senat
Senado Federal (do Brasil), Senado | is: senado | in: Congresso Nacional
assembleia legislativa | is: parlamento
ministério | is: repartição pública | fam: ministro | tr: ministry; ministerio; ministère; ministero; Ministerium
tribunal, fórum, corte, foro, juizado, palácio da justiça | is: repartição pública | tr: court, courthouse; tribunal, juzgado; tribunal; tribunale; Gericht
cartório, tabelionato, notário | fam: cartorário | tr: notary's office; notaría; étude de notaire; studio notarile; Notariat
embaixada | fam: embaixador, embaixatriz | tr: embassy; embajada; ambassade; ambasciata; Botschaft
consulado | fam: cônsul, consular | tr: consulate; consulado; consulat; consolato; Konsulat
alfândega, aduana | is: repartição pública | fam: alfandegário | tr: customs; aduana; douane; dogana; Zoll
Detran | is: repartição pública
INSS | is: repartição pública
Procon | is: repartição pública
Poupatempo | is: repartição pública
seção eleitoral, zona eleitoral
sindicato | fam: sindical, sindicalista | tr: union; sindicato; syndicat; sindacato; Gewerkschaft
delegacia, delegacia de polícia, distrito policial, DP, esquadra, esquadra de polícia | is: repartição pública | fam: delegado | tr: police station; comisaría; commissariat; commissariato; Polizeiwache
delegacia da mulher | is: delegacia
prisão, cadeia, presídio, penitenciária, cárcere, xadrez, xilindró, casa de detenção, estabelecimento prisional | fam: preso, prisioneiro, prender, aprisionar, prisional | tr: prison, jail; prisión, cárcel; prison; prigione, carcere; Gefängnis
cela | tr: cell; celda; cellule; cella; Zelle
solitária | is: cela
masmorra, calabouço | is: prisão, cela | tr: dungeon; mazmorra; cachot, donjon; segreta; Kerker, Verlies
reformatório | is: prisão
campo de concentração | is: prisão | tr: concentration camp; campo de concentración; camp de concentration; campo di concentramento; Konzentrationslager
campo de refugiados | is: acampamento
# Military
base militar, base | tr: military base; base militar; base militaire; base militare; Militärstützpunkt
quartel, caserna | is: base militar | fam: aquartelar | tr: barracks; cuartel; caserne; caserma; Kaserne
quartel (sede)
quartel-general, QG | is: quartel
quartel-general (de heróis), QG
corpo de bombeiros, quartel de bombeiros | is: quartel (sede) | tr: fire station; parque de bomberos; caserne de pompiers; caserma dei pompieri; Feuerwache
base aérea | is: base militar
base naval | is: base militar
forte (fortificação), fortaleza, fortificação | is: construção | fam: fortificar, fortim | tr: fort, fortress; fuerte, fortaleza; forteresse; fortezza; Festung
cidadela | is: forte
trincheira | is: vala | fam: entrincheirar | tr: trench; trinchera; tranchée; trincea; Schützengraben
campo de batalha | tr: battlefield; campo de batalla; champ de bataille; campo di battaglia; Schlachtfeld
campo minado
arsenal, paiol de armas | is: depósito
# Other institutions
instituto | tr: institute; instituto; institut; istituto; Institut
instituto federal | is: instituto, escola técnica
reitoria | fam: reitor | tr: rectorate; rectorado; rectorat; rettorato; Rektorat
plenário | tr: plenary hall; pleno; hémicycle; aula; Plenarsaal
casa da moeda | is: fábrica | tr: mint; casa de la moneda; hôtel de la monnaie; zecca; Münzstätte
diocese, bispado | fam: diocesano
arquidiocese | is: diocese
púlpito
oratório | is: capela
batistério
Igreja Presbiteriana | is: igreja evangélica
Igreja Adventista | is: igreja evangélica
Igreja Luterana | is: igreja evangélica
Igreja Metodista | is: igreja evangélica
Igreja Anglicana | is: igreja
Salão do Reino | is: templo
loja maçônica, maçonaria | is: templo
templo hindu | is: templo
ashram | is: mosteiro
academia militar | is: escola
academia de polícia | is: escola
escola de teatro | is: escola
escola de culinária | is: escola
escola de natação | is: escola
escolinha de futebol | is: escola
escola estadual | is: escola pública
escola municipal | is: escola pública
Colégio Pedro II | is: escola pública | in: Rio de Janeiro
Kumon | is: escola
Fatec | is: universidade
Estácio | is: universidade
Unip | is: universidade
hospital universitário | is: hospital
hospital infantil, hospital pediátrico | is: hospital
hospital militar | is: hospital
leprosário | is: hospital
sala de parto | is: sala
defensoria pública, defensoria | is: repartição pública
procuradoria | is: repartição pública
promotoria, Ministério Público | is: repartição pública
Receita Federal | is: repartição pública
subprefeitura | is: repartição pública
tribunal do júri | is: tribunal
Suprema Corte | is: tribunal
Tribunal de Haia | is: tribunal | in: Haia | not: repartição pública
posto policial | is: delegacia
prisão de segurança máxima, presídio de segurança máxima | is: prisão
colônia penal | is: prisão
Fundação Casa, Febem | is: reformatório
gulag | is: campo de concentração
corredor da morte
base espacial, centro espacial, cosmódromo
estação meteorológica | is: estação
estação de tratamento | is: estação
hospital público | is: hospital
hospital particular | is: hospital
casa de parto | is: maternidade
laboratório de análises clínicas, laboratório de análises | is: laboratório
laboratório de química | is: laboratório
faculdade de medicina | is: universidade
faculdade de direito | is: universidade
Congregação Cristã | is: igreja evangélica
autarquia | is: repartição pública
chancelaria | is: repartição pública
corregedoria | is: repartição pública
conservatória, registo civil | is: cartório
tabernáculo | is: santuário
baluarte, bastião | is: forte (fortificação)
cadafalso, patíbulo
