format: 1
# Law, politics, diplomacy and public office.

[profissao]
jurista, jurisconsulto | is: profissional | fam: jurídico, jurisprudência | tr: jurist; jurista; juriste; giurista; Jurist
advogado, causídico | g: advogada | is: jurista | also: individuo | fam: advocacia, advogar, advocatício | tr: lawyer, attorney; abogado; avocat; avvocato; Anwalt, Rechtsanwalt
juiz, magistrado, juiz de direito, julgador, meritíssimo | g: juíza, magistrada, juíza de direito | is: jurista, funcionário público | also: individuo | fam: juízo, juizado, judicial, judiciário, julgar, julgamento | tr: judge; juez; juge; giudice; Richter
promotor, promotor de justiça, promotor público | g: promotora, promotora de justiça | is: jurista, funcionário público | tr: prosecutor; fiscal; procureur; procuratore; Staatsanwalt
procurador | g: procuradora | is: jurista, funcionário público | tr: attorney; procurador; procureur; procuratore; Staatsanwalt
desembargador | g: desembargadora | is: juiz | tr: appellate judge; magistrado; magistrat; magistrato; Berufungsrichter
defensor público | g: defensora pública | is: advogado, funcionário público | tr: public defender; defensor de oficio; avocat commis d'office; difensore d'ufficio; Pflichtverteidiger
tabelião, notário | g: tabeliã, notária | is: profissional | tr: notary; notario; notaire; notaio; Notar
escrivão | g: escrivã | is: funcionário público | tr: clerk; escribano; greffier; cancelliere; Gerichtsschreiber
oficial de justiça, meirinho | g: oficiala de justiça | is: funcionário público | tr: bailiff; alguacil; huissier; ufficiale giudiziario; Gerichtsvollzieher
perito | g: perita | is: profissional | fam: perícia, pericial | tr: expert; perito; expert; perito; Gutachter
jurado | g: jurada | also: individuo | fam: júri | tr: juror; jurado; juré; giurato; Geschworener
despachante | is: profissional | fam: despachar, despacho | tr: forwarding agent; gestor; transitaire; spedizioniere; Spediteur
criminalista, advogado criminalista, advogado criminal | g: advogada criminalista | is: advogado
advogado trabalhista | g: advogada trabalhista | is: advogado
advogado de defesa | g: advogada de defesa | is: advogado
advogado de acusação | g: advogada de acusação | is: advogado
~advogado de família | g: ~advogada de família | is: advogado
tributarista, advogado tributarista | is: advogado
civilista | is: jurista
constitucionalista | is: jurista
rábula | is: advogado
~advogado previdenciário | g: ~advogada previdenciária | is: advogado
~advogado imobiliário | g: ~advogada imobiliária | is: advogado
~advogado empresarial | g: ~advogada empresarial | is: advogado
advogado-geral da União | g: advogada-geral da União | is: advogado
solicitador | g: solicitadora | is: jurista
juiz de paz | g: juíza de paz | is: juiz | not: jurista | tr: justice of the peace; juez de paz; juge de paix; giudice di pace; Friedensrichter
juiz federal | g: juíza federal | is: juiz
juiz eleitoral | g: juíza eleitoral | is: juiz
juiz do trabalho | g: juíza do trabalho | is: juiz
ministro do STF, ministro do Supremo | g: ministra do STF | is: juiz, ministro (de tribunal)
ministro (de tribunal) | g: ministra | is: funcionário público
juiz militar | g: juíza militar | is: juiz
corregedor | g: corregedora | is: funcionário público
procurador-geral | g: procuradora-geral | is: procurador
procurador da República | g: procuradora da República | is: procurador
mediador, conciliador | g: mediadora, conciliadora | is: profissional | tr: mediator; mediador; médiateur; mediatore; Vermittler
escrevente, cartorário | g: cartorária | is: funcionário
perito criminal, perito forense | g: perita criminal | is: perito, policial | tr: forensic expert; perito forense; criminaliste; perito forense; Forensiker
perito judicial | g: perita judicial | is: perito
papiloscopista, datiloscopista | is: perito
grafólogo, grafotécnico | g: grafóloga | is: perito
criminologista, criminólogo | g: criminóloga | is: cientista

# Politics
político | g: política | is: profissional | also: individuo | fam: politicagem, politizar | tr: politician; político; politicien; politico; Politiker
governante | is: líder (individuo) | also: individuo | fam: governo, governar | tr: ruler; gobernante; dirigeant; governante; Herrscher
chefe de Estado | is: governante, político | also: individuo | tr: head of state; jefe de Estado; chef d'État; capo di Stato; Staatsoberhaupt
presidente, presidente da República | g: presidenta | is: chefe de Estado | also: individuo | fam: presidência, presidir, presidencial | tr: president; presidente; président; presidente; Präsident
vice-presidente, vice | g: vice-presidenta | is: político | also: individuo | tr: vice president; vicepresidente; vice-président; vicepresidente; Vizepräsident
primeiro-ministro, premiê, premier | g: primeira-ministra | is: governante, ministro | also: individuo | tr: prime minister; primer ministro; premier ministre; primo ministro; Premierminister
governador | g: governadora | is: governante, político | also: individuo | fam: governo, governar | tr: governor; gobernador; gouverneur; governatore; Gouverneur
governador-geral | g: governadora-geral | is: governador
prefeito, presidente da câmara municipal, autarca, alcaide | g: prefeita | is: governante, político | also: individuo | fam: prefeitura | tr: mayor; alcalde; maire; sindaco; Bürgermeister
parlamentar, legislador | g: legisladora | is: político | fam: parlamento | tr: parliamentarian, lawmaker; parlamentario; parlementaire; parlamentare; Parlamentarier
deputado | g: deputada | is: parlamentar | also: individuo | tr: congressman, deputy; diputado; député; deputato; Abgeordneter
senador | g: senadora | is: parlamentar | also: individuo | fam: senado | tr: senator; senador; sénateur; senatore; Senator
vereador, edil | g: vereadora | is: parlamentar | fam: vereança | tr: councilman, councillor; concejal; conseiller municipal; consigliere comunale; Stadtrat
ministro, ministro de Estado | g: ministra | is: político | also: individuo | fam: ministério, ministerial | tr: minister; ministro; ministre; ministro; Minister
ditador, tirano, déspota, autocrata | g: ditadora, tirana | is: governante, político | also: individuo | fam: ditadura, ditatorial | tr: dictator; dictador; dictateur; dittatore; Diktator
estadista | is: político | also: individuo | tr: statesman; estadista; homme d'État; statista; Staatsmann
diplomata | is: funcionário público | also: individuo | fam: diplomacia, diplomático | tr: diplomat; diplomático; diplomate; diplomatico; Diplomat
embaixador | g: embaixadora, embaixatriz | is: diplomata | fam: embaixada | tr: ambassador; embajador; ambassadeur; ambasciatore; Botschafter
cônsul | g: consulesa | is: diplomata | fam: consulado, consular | tr: consul; cónsul; consul; console; Konsul
chanceler | is: político | tr: chancellor; canciller; chancelier; cancelliere; Kanzler
funcionário público, servidor público, servidor | g: funcionária pública, servidora pública, servidora | is: funcionário | tr: civil servant; funcionario; fonctionnaire; dipendente pubblico; Beamter
fiscal, fiscalizador | g: fiscalizadora | is: profissional | tr: inspector; inspector; contrôleur; controllore; Kontrolleur
sindicalista, líder sindical | also: individuo | fam: sindicato, sindical | tr: trade unionist; sindicalista; syndicaliste; sindacalista; Gewerkschafter
ativista, militante, activista | also: individuo | tr: activist; activista; militant; attivista; Aktivist
ambientalista, ecologista | is: ativista | also: individuo | fam: ambiente, ambiental | tr: environmentalist; ambientalista; écologiste; ambientalista; Umweltschützer
porta-voz | is: profissional | tr: spokesperson, spokesman; portavoz; porte-parole; portavoce; Sprecher
assessor | g: assessora | is: profissional | tr: adviser, aide; asesor; conseiller; consigliere; Berater
mesário | g: mesária | tr: poll worker; vocal de mesa; assesseur; scrutatore; Wahlhelfer
conselheiro | g: conselheira | fam: conselho, aconselhar | tr: counselor; consejero; conseiller; consigliere; Ratgeber
deputado federal | g: deputada federal | is: deputado
deputado estadual | g: deputada estadual | is: deputado
deputado distrital | g: deputada distrital | is: deputado
eurodeputado | g: eurodeputada | is: deputado
congressista | is: parlamentar
vice-governador | g: vice-governadora | is: político
vice-prefeito | g: vice-prefeita | is: político
subprefeito | g: subprefeita | is: político
presidente do Brasil, ~presidente brasileiro | is: presidente
presidente dos Estados Unidos, ~presidente americano, ~presidente dos EUA | is: presidente
secretário de Estado | g: secretária de Estado | is: político
secretário-geral | g: secretária-geral | is: político
~ministro da Fazenda, ~ministro da Economia | g: ~ministra da Fazenda | is: ministro
~ministro da Saúde | g: ~ministra da Saúde | is: ministro
~ministro da Educação | g: ~ministra da Educação | is: ministro
~ministro da Justiça | g: ~ministra da Justiça | is: ministro
~ministro da Defesa | g: ~ministra da Defesa | is: ministro
~ministro da Cultura | g: ~ministra da Cultura | is: ministro
interventor | g: interventora | is: governante, político
caudilho | is: político
secretário municipal | g: secretária municipal | is: político
subsecretário | g: subsecretária | is: político
presidenciável | is: político
tribuno | is: político
adido | g: adida | is: diplomata
vice-cônsul | is: diplomata
assessor parlamentar | g: assessora parlamentar | is: assessor
chefe de gabinete | is: assessor
cabo eleitoral
lobista | is: profissional | tr: lobbyist; cabildero; lobbyiste; lobbista; Lobbyist
auditor fiscal, fiscal da Receita | g: auditora fiscal | is: auditor, fiscal, funcionário público
fiscal sanitário, agente sanitário | g: fiscal sanitária | is: fiscal
fiscal de alfândega, agente aduaneiro, alfandegário | is: fiscal, funcionário público
cobrador de impostos, coletor de impostos, publicano | g: cobradora de impostos | is: funcionário público
recenseador | g: recenseadora | is: funcionário público
analista judiciário | g: analista judiciária | is: funcionário público
técnico judiciário | g: técnica judiciária | is: funcionário público
censor | g: censora | is: funcionário público
conselheiro tutelar | g: conselheira tutelar | is: conselheiro
ouvidor, ombudsman | g: ouvidora | is: profissional
registrador, oficial de registro | g: registradora | is: profissional
negociador | g: negociadora | is: profissional
burocrata | is: funcionário
paralegal, assistente jurídico | g: assistente jurídica | is: assistente
relator | g: relatora
intendente | is: administrador
emissário | g: emissária | is: mensageiro
pretor | is: juiz
mandatário | g: mandatária
observador internacional | g: observadora internacional | is: profissional
provedor de justiça | g: provedora de justiça | is: ouvidor
