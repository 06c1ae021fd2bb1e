format: 1
# Police, rescue, private security and the armed forces.

[profissao]
policial, polícia, tira, agente de polícia, agente policial, guarda | is: funcionário público | also: individuo | fam: policiar, policiamento | tr: police officer, policeman, cop, police; policía; policier; poliziotto; Polizist
delegado, delegado de polícia | g: delegada | is: policial | fam: delegacia | tr: police chief; comisario; commissaire; commissario; Kommissar
detetive, investigador, detective | g: investigadora | is: profissional | also: individuo | tr: detective; detective; détective; investigatore; Detektiv
detetive (amador), investigador, detective | g: investigadora | also: individuo
espião, agente secreto | g: espiã, agente secreta | is: agente | also: individuo | fam: espionar, espionagem, espiar | tr: spy; espía; espion; spia; Spion
agente | is: profissional | fam: agência, agenciar | tr: agent; agente; agent; agente; Agent
xerife | is: policial | also: individuo | tr: sheriff; alguacil; shérif; sceriffo; Sheriff
bombeiro, soldado do fogo | g: bombeira | is: profissional, socorrista | also: individuo | tr: firefighter, fireman; bombero; pompier; pompiere; Feuerwehrmann
bombeiro militar | g: bombeira militar | is: bombeiro, militar
salva-vidas, guarda-vidas, nadador-salvador | is: profissional, socorrista | tr: lifeguard; socorrista; maître-nageur; bagnino; Rettungsschwimmer
segurança, vigilante, agente de segurança | is: guarda | tr: security guard, security; vigilante; vigile; guardia giurata; Wachmann
guarda | is: profissional | fam: guardar, guardião | tr: guard; guardia; garde; guardia; Wächter
vigia, vigilante | is: guarda, segurança | fam: vigiar, vigilância | tr: watchman; vigilante; veilleur; guardiano; Wachmann
guarda-costas, segurança particular, segurança pessoal, escolta | is: segurança | also: individuo | tr: bodyguard; guardaespaldas; garde du corps; guardia del corpo; Leibwächter
carcereiro, agente penitenciário, guarda prisional, policial penal | g: carcereira, agente penitenciária | is: guarda | fam: cárcere, encarcerar, carcerário | tr: jailer; carcelero; geôlier; carceriere; Gefängniswärter
guarda de trânsito, agente de trânsito, marronzinho, polícia de trânsito, fiscal de trânsito | is: guarda, policial | tr: traffic warden; guardia de tráfico; agent de la circulation; vigile urbano; Verkehrspolizist
guarda-florestal, guarda-parque | is: guarda | tr: forest ranger, ranger; guardabosques; garde forestier; guardia forestale; Förster
policial militar, PM | is: policial, militar | tr: military police officer; policía militar; gendarme; carabiniere; Militärpolizist
inspetor, inspector | g: inspetora | is: profissional | also: individuo | fam: inspeção, inspecionar | tr: inspector; inspector; inspecteur; ispettore; Inspektor
carrasco, algoz, verdugo | g: carrasca | also: individuo | tr: executioner, hangman; verdugo; bourreau; boia; Henker
policial civil | is: policial
policial federal, agente federal, ~agente da Polícia Federal | is: policial | tr: federal agent; policía federal; agent fédéral; agente federale; Bundespolizist
policial rodoviário, guarda rodoviário, patrulheiro rodoviário | g: policial rodoviária | is: policial, guarda
policial ambiental | is: policial
patrulheiro | g: patrulheira | is: policial
guarda municipal, guarda civil | is: guarda, policial
guarda-noturno, vigia noturno | g: guarda-noturna | is: vigia | tr: night watchman; sereno; veilleur de nuit; guardiano notturno; Nachtwächter
guarda real | is: guarda, soldado
guarda suíço | is: guarda, soldado
guarda de fronteira | is: guarda
guarda-costeiro | is: guarda
comissário de polícia | g: comissária de polícia | is: policial
chefe de polícia | is: policial, chefe
escrivão de polícia | g: escrivã de polícia | is: policial, escrivão
delegado federal | g: delegada federal | is: delegado, policial federal
investigador de polícia, inspetor de polícia, detetive de polícia | g: investigadora de polícia, inspetora de polícia | is: policial, detetive, inspetor
detetive particular, investigador particular, detetive privado | g: investigadora particular | is: detetive | tr: private eye; detective privado; détective privé; investigatore privato; Privatdetektiv
detetive (de polícia), investigador | g: investigadora | is: detetive, policial
agente duplo | g: agente dupla | is: espião
~agente do FBI | is: policial, agente
~agente da CIA | is: espião
araponga | is: espião
gendarme | is: policial
batedor | g: batedora | is: policial
policial de choque | is: policial
policial infiltrado, policial à paisana | g: policial infiltrada | is: policial
policial legislativo | g: policial legislativa | is: policial
~agente da Interpol | is: policial, agente
leão de chácara | is: segurança
~segurança de boate | is: segurança
~segurança de shopping | is: segurança
brigadista, bombeiro civil | is: bombeiro
caçador de recompensas | g: caçadora de recompensas | is: caçador | also: individuo | tr: bounty hunter; cazarrecompensas; chasseur de primes; cacciatore di taglie; Kopfgeldjäger

# Armed forces
militar, milico | is: profissional | also: individuo | fam: militarismo, milícia | tr: military, serviceman; militar; militaire; militare; Militär
soldado, praça, combatente | g: soldada | is: militar | also: individuo | tr: soldier; soldado; soldat; soldato; Soldat
recruta, conscrito | is: soldado | tr: recruit; recluta; recrue; recluta; Rekrut
cabo | is: militar | tr: corporal; cabo; caporal; caporale; Gefreiter
sargento | g: sargenta | is: militar | also: individuo | tr: sergeant; sargento; sergent; sergente; Feldwebel
oficial, oficial militar | is: militar | tr: officer; oficial; officier; ufficiale; Offizier
tenente | is: oficial | tr: lieutenant; teniente; lieutenant; tenente; Leutnant
capitão | g: capitã | is: oficial, comandante | also: individuo | fam: capitania, capitanear | tr: captain; capitán; capitaine; capitano; Kapitän, Hauptmann
capitão (de embarcação) | g: capitã | is: comandante | also: individuo
major | is: oficial | tr: major; mayor; commandant; maggiore; Major
coronel | g: coronela | is: oficial | also: individuo | tr: colonel; coronel; colonel; colonnello; Oberst
general | g: generala | is: oficial | also: individuo | tr: general; general; général; generale; General
marechal | g: marechala | is: oficial | also: individuo | tr: marshal; mariscal; maréchal; maresciallo; Marschall
marechal do ar | is: marechal
almirante | is: oficial, marinheiro | tr: admiral; almirante; amiral; ammiraglio; Admiral
brigadeiro | is: oficial | fam: brigada | tr: brigadier; brigadier; brigadier; brigadiere; Brigadier
major-brigadeiro | is: brigadeiro
tenente-brigadeiro | is: brigadeiro
comandante | is: profissional | fam: comando, comandar | tr: commander; comandante; commandant; comandante; Kommandant
fuzileiro, fuzileiro naval | g: fuzileira | is: soldado | fam: fuzil | tr: marine; infante de marina; fusilier; fuciliere; Marineinfanterist
atirador | g: atiradora | fam: tiro, atirar | also: individuo | tr: shooter, marksman; tirador; tireur; tiratore; Schütze
atirador de elite, franco-atirador, sniper | g: atiradora de elite | is: atirador | tr: sniper; francotirador; tireur d'élite; cecchino; Scharfschütze
sentinela | is: vigia, soldado | tr: sentry, sentinel; centinela; sentinelle; sentinella; Wachposten
cadete | is: militar | tr: cadet; cadete; cadet; cadetto; Kadett
mercenário | g: mercenária | is: profissional | also: individuo | tr: mercenary; mercenario; mercenaire; mercenario; Söldner
mercenário (de guerra) | g: mercenária | is: mercenário, soldado | also: individuo
subtenente, suboficial | is: militar
alferes | is: oficial, tenente
aspirante, aspirante a oficial | is: militar
primeiro-tenente | is: tenente
segundo-tenente | is: tenente
tenente-coronel | is: oficial, coronel
primeiro-sargento | is: sargento
segundo-sargento | is: sargento
terceiro-sargento | is: sargento
capitão de corveta | is: capitão
capitão de fragata | is: capitão
capitão de mar e guerra | is: capitão
general de brigada | is: general
general de divisão | is: general
general de exército | is: general
generalíssimo | is: general
contra-almirante | is: almirante
vice-almirante | is: almirante
comodoro | is: oficial
capitão-tenente | is: oficial
soldado raso | is: soldado
pracinha, expedicionário | is: soldado
reservista | is: militar | not: profissional
legionário | g: legionária | is: soldado
centurião | is: soldado | tr: centurion; centurión; centurion; centurione; Zenturio
granadeiro | is: soldado
lanceiro | is: soldado
canhoneiro | is: soldado
sapador | g: sapadora | is: soldado
soldado de infantaria | is: soldado
artilheiro (militar) | is: soldado
boina-verde | is: soldado
capacete-azul | is: soldado
corneteiro | g: corneteira | is: soldado
cavalariano | is: soldado
hussardo | is: soldado
pretoriano | is: soldado
paraquedista militar | is: soldado, paraquedista (em sentido amplo)
taifeiro | g: taifeira | is: militar
guarda-marinha | is: militar, cadete
controlador de acesso | g: controladora de acesso | is: porteiro
interrogador | g: interrogadora
