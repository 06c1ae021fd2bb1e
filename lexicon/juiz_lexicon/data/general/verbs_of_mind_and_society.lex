format: 2
# Verbs of thought, speech, law, money and dealings between people

[geral]
# Being, doing and changing
estar | tr: be; estar | near: ficar
haver | near: existir, ter
tornar-se, tornar | tr: become | near: virar, transformar
agir | tr: act; actuar | near: atuar, fazer
reagir | tr: react; reaccionar | near: responder
realizar, efetuar | tr: accomplish | near: fazer, executar, concretizar
executar | tr: execute | near: realizar, matar
cumprir | tr: fulfill; cumplir | near: obedecer
lidar | tr: deal | near: tratar
tratar | tr: treat | near: cuidar
causar, ocasionar, acarretar | tr: cause | near: provocar, gerar
provocar | tr: provoke | near: causar, irritar, atiçar
formar | tr: form | near: criar, compor
formar-se, ~se formar, graduar-se | tr: graduate | near: formatura
estabelecer, instituir | tr: establish | near: fundar, definir
fundar | tr: found | near: criar, inaugurar
inaugurar | near: abrir, estrear
estrear | tr: debut; estrenar | near: lançar
completar | tr: complete | near: terminar, preencher
preencher | tr: fill in; rellenar | near: completar, encher
incluir | tr: include | near: acrescentar, inserir
excluir | tr: exclude | near: apagar, deletar, eliminar
eliminar | tr: eliminate | near: excluir, matar
acrescentar | tr: add; añadir | near: adicionar, incluir, somar
conter | tr: contain | near: ter, segurar
envolver | tr: involve | near: embrulhar
pertencer | tr: belong; pertenecer
depender | tr: depend
valer | near: custar
significar, querer dizer | tr: mean
representar | tr: represent | near: simbolizar, atuar
simbolizar | near: representar
ocupar | tr: occupy
demorar, tardar | near: atrasar
adiantar, antecipar | near: avançar
prolongar, prorrogar | near: estender, adiar
interromper | tr: interrupt; interrumpir | near: parar, pausar
pausar | tr: pause | near: parar
cessar | near: parar, acabar
suspender | tr: suspend | near: interromper, cancelar
paralisar | near: parar, imobilizar
recomeçar | tr: restart | near: reiniciar, retomar
retomar | tr: resume | near: continuar, recomeçar
renovar | tr: renew | near: reformar
restaurar | tr: restore | near: reformar, recuperar
reconstruir | tr: rebuild
recuperar, reaver | tr: recover
repor | near: substituir
adaptar, adequar | tr: adapt | near: ajustar
acostumar, habituar, acostumar-se | near: adaptar
evoluir | tr: evolve | near: progredir
progredir | near: avançar, evoluir
prosperar | tr: thrive | near: enriquecer
regredir | near: retroceder, piorar
expandir | tr: expand | near: ampliar, crescer
fortalecer | tr: strengthen | near: reforçar
reforçar | tr: reinforce | near: fortalecer
enfraquecer, debilitar | tr: weaken
agravar | near: piorar
amenizar, atenuar, abrandar | near: aliviar, suavizar
aliviar | tr: relieve | near: amenizar, acalmar
facilitar | near: simplificar, ajudar
simplificar | tr: simplify | near: facilitar
complicar | near: dificultar
dificultar | near: complicar, atrapalhar
atrapalhar, estorvar | tr: hinder; estorbar | near: incomodar, prejudicar
prejudicar, lesar | tr: harm; perjudicar | near: atrapalhar
beneficiar, favorecer | tr: benefit | near: ajudar
afetar | tr: affect | near: atingir
limitar, restringir | tr: limit
variar | tr: vary | near: mudar
alternar, revezar | tr: alternate
converter | tr: convert | near: transformar
duplicar | near: dobrar, copiar
clonar | tr: clone | near: copiar
reproduzir | tr: reproduce | near: copiar, procriar
igualar | tr: equal | near: empatar
superar | tr: overcome | near: vencer, ultrapassar
exagerar | tr: exaggerate
acumular | tr: accumulate | near: juntar
esgotar | near: acabar, cansar
falhar | tr: fail; fallar | near: errar, fracassar
fracassar | tr: fail; fracasar | near: falhar, perder
arruinar | tr: ruin | near: destruir, estragar
aniquilar | near: destruir, exterminar
modernizar | near: atualizar
inovar | tr: innovate | near: inventar
improvisar | tr: improvise
aproveitar | tr: enjoy; aprovechar | near: curtir, desfrutar
desfrutar, usufruir | tr: enjoy; disfrutar | near: aproveitar, curtir
arriscar | tr: risk; arriesgar | near: ousar, tentar
ousar, atrever-se | tr: dare; atreverse | near: arriscar
enfrentar, confrontar | tr: face | near: encarar
resistir | tr: resist | near: aguentar
ceder | tr: yield | near: desistir, dar
esforçar-se, esforçar, empenhar-se | near: dedicar, tentar
dedicar | tr: dedicate
caprichar, esmerar-se
merecer | tr: deserve
aplicar | tr: apply | near: usar, investir
garantir, assegurar | tr: guarantee; garantizar | near: prometer
prevenir, precaver | tr: prevent | near: evitar
caber | tr: fit
coincidir
engravidar
abortar | tr: abort
ressuscitar | tr: resurrect; resucitar | near: reviver, renascer
renascer | near: ressuscitar
reencarnar | near: renascer
rejuvenescer
adormecer, pegar no sono, cair no sono | tr: fall asleep | near: dormir
enlouquecer, endoidar, endoidecer, pirar | tr: go crazy; enloquecer | near: surtar
surtar | tr: freak out | near: enlouquecer
delirar | near: alucinar
viciar | tr: addict
contagiar | near: infectar, contaminar
contaminar | near: poluir, infectar
infectar | near: contaminar, contagiar
enjoar | near: cansar, nausear
# Thinking
raciocinar | tr: reason; razonar | near: pensar
ponderar | near: refletir, considerar
considerar | tr: consider | near: achar, pensar
supor, presumir | tr: suppose; suponer | near: imaginar, achar
deduzir, inferir | tr: deduce | near: concluir
prever | tr: foresee; prever | near: adivinhar
profetizar | near: prever
pressentir, intuir | near: sentir, prever
reconhecer | tr: recognize; reconocer | near: identificar, admitir
identificar | tr: identify | near: reconhecer
distinguir, diferenciar, discernir | tr: distinguish
confundir | tr: confuse | near: misturar
memorizar, decorar | tr: memorize | near: lembrar
concentrar, concentrar-se | tr: concentrate | near: focar
focar, focalizar | tr: focus | near: concentrar
prestar atenção | tr: pay attention | near: concentrar, observar
distrair | tr: distract; distraer | near: entreter
ignorar | tr: ignore | near: desprezar, desconhecer
desconhecer | near: ignorar
avaliar | tr: evaluate; evaluar | near: analisar, julgar
estimar | tr: estimate | near: calcular, avaliar
definir | tr: define | near: determinar, decidir
determinar | tr: determine | near: definir, mandar
classificar, categorizar | tr: classify | near: ordenar
ordenar | tr: order | near: mandar, organizar
listar, enumerar, elencar | tr: list
associar, relacionar | tr: associate | near: ligar
interpretar | tr: interpret | near: atuar, entender
decifrar, decodificar | tr: decipher | near: desvendar
desvendar | near: descobrir, revelar, decifrar
revisar | tr: revise | near: rever, corrigir
rever | near: revisar, reencontrar
resumir, sintetizar | tr: summarize
elaborar | near: criar, preparar
tramar, maquinar | tr: plot | near: conspirar, planejar
conspirar | tr: conspire | near: tramar
pretender, tencionar | tr: intend | near: querer, planejar
almejar, ambicionar, ansiar | near: desejar, querer
cobiçar | tr: covet; codiciar | near: invejar, desejar
hesitar, titubear | tr: hesitate | near: vacilar, duvidar
vacilar | near: hesitar, errar
estranhar | near: desconfiar
filosofar | near: pensar
contemplar | near: admirar, observar
visualizar | near: ver, imaginar
localizar | tr: locate | near: encontrar, achar
rastrear | tr: track | near: localizar, seguir
mapear | tr: map
consultar | tr: consult | near: perguntar, pesquisar
comprovar | tr: prove | near: provar, confirmar
confirmar | tr: confirm | near: comprovar
demonstrar | tr: demonstrate | near: mostrar, provar
constatar | near: verificar, perceber
diagnosticar | tr: diagnose
soletrar | tr: spell; deletrear
alfabetizar | near: ensinar
instruir | near: ensinar, orientar
orientar | near: guiar, aconselhar
reprovar | tr: fail | near: repetir, desaprovar
aprovar | tr: approve; aprobar | near: aceitar
# Feeling
apaixonar-se, apaixonar, ~se apaixonar | tr: fall in love; enamorarse | near: amar
encantar, fascinar | tr: enchant | near: enfeitiçar, cativar
cativar | near: encantar, conquistar
seduzir | tr: seduce; seducir | near: conquistar, paquerar
agradar | tr: please | near: satisfazer
satisfazer | tr: satisfy | near: agradar
alegrar | near: animar
animar | tr: cheer up | near: alegrar, empolgar
empolgar, entusiasmar | tr: excite | near: animar
emocionar, comover | tr: move; conmover
impressionar | tr: impress | near: surpreender
motivar | tr: motivate | near: incentivar, animar
incentivar, estimular, encorajar | tr: encourage | near: motivar, apoiar
consolar, confortar | tr: console | near: acalmar
entristecer | tr: sadden | near: magoar
magoar | tr: hurt | near: ferir, ofender, machucar
chatear, aborrecer | tr: annoy | near: irritar, incomodar
entediar | tr: bore; aburrir | near: cansar
decepcionar, desapontar, desiludir | tr: disappoint | near: frustrar
frustrar | tr: frustrate | near: decepcionar
desanimar, desmotivar | tr: discourage | near: desistir
desesperar, desesperar-se | tr: despair
estressar | tr: stress | near: irritar
enfurecer, enraivecer | tr: enrage | near: irritar
emburrar, amuar | tr: sulk
envergonhar, constranger | tr: embarrass; avergonzar | near: humilhar
apavorar, aterrorizar | tr: terrify | near: assustar
assombrar | tr: haunt | near: assustar
atormentar | tr: torment | near: perturbar
chocar | tr: shock | near: surpreender, colidir
abalar | near: chocar, sacudir
invejar | tr: envy; envidiar | near: cobiçar
desprezar, menosprezar, desdenhar | tr: despise; despreciar | near: ignorar
valorizar | tr: value | near: apreciar
apreciar | tr: appreciate | near: gostar, admirar
idolatrar, venerar | tr: idolize | near: adorar
orgulhar-se, orgulhar
lamentar, lastimar | tr: regret | near: reclamar
conformar-se, resignar-se | near: aceitar
tolerar | tr: tolerate | near: aguentar, aceitar
interessar | tr: interest
importar | tr: matter; importar
~sentir saudade, ~ter saudade, sentir falta | tr: miss; extrañar | near: saudade
mimar, paparicar | tr: pamper
# Speaking
afirmar | tr: affirm | near: dizer, declarar
declarar | tr: declare | near: afirmar, anunciar
expressar, exprimir | tr: express | near: manifestar
manifestar | near: expressar, protestar
mencionar, citar | tr: mention
pronunciar | tr: pronounce | near: falar
revelar | tr: reveal | near: contar, mostrar
expor | tr: expose | near: mostrar
divulgar, difundir, disseminar, propagar | tr: publicize | near: espalhar, anunciar
indicar | tr: indicate | near: apontar, recomendar
recomendar | tr: recommend | near: indicar, sugerir, aconselhar
destacar, ressaltar, salientar, enfatizar, realçar | tr: highlight
opinar | near: comentar, palpitar
argumentar | tr: argue | near: discutir, alegar
alegar | near: argumentar, afirmar
justificar | tr: justify | near: explicar
debater | tr: debate | near: discutir
contestar | near: questionar, discordar
contrariar | near: contradizer, desobedecer
contradizer | tr: contradict | near: desmentir
desmentir | near: negar
insinuar | tr: insinuate | near: sugerir
omitir | tr: omit | near: esconder
desabafar | tr: vent; desahogarse
discursar | near: falar, palestrar
recitar, declamar | tr: recite
ditar | tr: dictate
rimar | tr: rhyme
encenar | tr: stage | near: atuar, fingir
legendar | tr: subtitle
interrogar | tr: interrogate | near: perguntar
exigir | tr: demand | near: cobrar, pedir
reivindicar | near: exigir
apelar | tr: appeal | near: recorrer
convocar | tr: summon | near: chamar
invocar | tr: invoke | near: chamar
notificar | tr: notify | near: avisar
parabenizar, felicitar, congratular, ~dar parabéns | tr: congratulate
homenagear | near: honrar
honrar | tr: honor | near: homenagear, respeitar
louvar | tr: praise; alabar | near: elogiar, adorar
bajular, adular, puxar o saco | tr: flatter | near: elogiar
gabar-se, vangloriar-se | tr: brag; presumir
ostentar | tr: show off | near: exibir
repreender, dar bronca, ralhar | tr: scold; regañar | near: brigar
ofender | tr: offend | near: xingar, magoar
humilhar | tr: humiliate; humillar | near: envergonhar
ridicularizar | near: zombar
difamar | near: caluniar
caluniar | tr: slander | near: difamar
amaldiçoar, rogar praga | tr: curse; maldecir
dedurar, delatar, caguetar | tr: snitch; delatar | near: denunciar
denunciar | tr: report | near: acusar, dedurar
culpar | tr: blame | near: acusar
desafiar | tr: challenge; retar
apelidar | tr: nickname
nomear | tr: name; nombrar | near: indicar
despedir-se, ~se despedir, ~dizer adeus | tr: say goodbye | near: despedida, dar tchau
# Living with others
conviver
interagir | tr: interact | near: socializar
socializar, enturmar-se | near: interagir
reunir | tr: gather | near: juntar
reencontrar | near: rever
comparecer | near: ir, aparecer
frequentar | near: ir, visitar
hospedar, alojar | tr: host | near: abrigar
abrigar | tr: shelter | near: acolher, proteger
acolher | tr: welcome; acoger | near: receber, abrigar
socorrer, acudir | near: ajudar, salvar
colaborar, cooperar | tr: collaborate | near: ajudar, contribuir
contribuir | tr: contribute | near: colaborar
retribuir | near: devolver, agradecer
presentear | tr: gift; regalar | near: dar
recompensar | tr: reward | near: premiar
premiar | tr: award | near: recompensar
compensar | tr: compensate
combinar | tr: match | near: marcar
agendar | tr: schedule | near: marcar
noivar, ~ficar noivo | near: noivado
divorciar, divorciar-se, ~se divorciar | tr: divorce | near: separar
reconciliar, fazer as pazes, reconciliar-se | tr: reconcile | near: perdoar
dar um fora | near: rejeitar, dispensar
levar um fora, ~tomar um fora
dar bolo, dar o cano | near: faltar
segurar vela
pular a cerca | near: trair
farrear | near: festejar
vadiar, vagabundear
bisbilhotar, xeretar | tr: snoop | near: espiar, fuçar
intrometer-se, intrometer, meter o bedelho | tr: meddle | near: interferir
interferir, intervir | tr: interfere | near: intrometer
implicar | near: provocar, irritar
teimar | near: insistir
desobedecer | tr: disobey | near: desrespeitar
desrespeitar | near: desobedecer, ofender
comportar-se, comportar | tr: behave
manipular | tr: manipulate | near: controlar, manusear
chantagear | tr: blackmail; chantajear | near: extorquir
intimidar | tr: intimidate | near: ameaçar, assustar
assediar | tr: harass; acosar
abusar | tr: abuse
maltratar, judiar | tr: mistreat | near: agredir
discriminar | tr: discriminate
expulsar | tr: expel | near: banir, enxotar
banir | tr: ban | near: expulsar, proibir
barrar | near: impedir, bloquear
dispensar | near: demitir, liberar
liberar | tr: release | near: libertar, soltar, permitir
livrar | near: libertar, salvar
revidar, retaliar | tr: retaliate | near: vingar
sacrificar | tr: sacrifice
batizar | tr: baptize; bautizar
pecar | tr: sin
comungar
exorcizar
enfeitiçar, embruxar | tr: bewitch; hechizar | near: encantar
crucificar | tr: crucify
cremar | tr: cremate | near: incinerar
herdar | tr: inherit; heredar
migrar | tr: migrate | near: emigrar, imigrar
emigrar | tr: emigrate | near: migrar, imigrar
imigrar | tr: immigrate | near: migrar, emigrar
~mudar de casa, mudar-se, ~fazer mudança | near: mudança
# Law, power and money
assaltar | tr: rob; asaltar | near: roubar
saquear, pilhar | tr: loot | near: roubar
subornar | tr: bribe; sobornar | near: corromper
corromper | tr: corrupt | near: subornar
falsificar | tr: counterfeit | near: fraudar, forjar
fraudar | near: trapacear, falsificar
sonegar
contrabandear | tr: smuggle | near: traficar
traficar | near: contrabandear
piratear | near: copiar
plagiar | tr: plagiarize | near: copiar
extorquir | tr: extort | near: chantagear
sabotar | tr: sabotage | near: boicotar
boicotar | tr: boycott | near: sabotar
espionar | tr: spy | near: espiar, vigiar
infiltrar | tr: infiltrate
cometer | tr: commit
infringir, transgredir | near: violar, desobedecer
violar | tr: violate | near: infringir
flagrar | near: pegar, surpreender
revistar | tr: frisk | near: vasculhar
deter | tr: detain | near: prender, parar
apreender, confiscar | tr: seize
multar | tr: fine
processar | tr: sue; demandar
testemunhar | tr: witness | near: presenciar, depor
presenciar | near: testemunhar, ver
depor | tr: testify | near: testemunhar
condenar, sentenciar | tr: condemn | near: julgar
absolver, inocentar | tr: acquit | near: perdoar
patrulhar | tr: patrol | near: vigiar
escoltar | tr: escort | near: acompanhar
fiscalizar, inspecionar, vistoriar | tr: inspect | near: supervisionar
supervisionar | near: fiscalizar, monitorar
monitorar | tr: monitor | near: vigiar
coordenar | tr: coordinate | near: organizar
dominar | tr: dominate | near: controlar
reinar | tr: reign | near: governar
coroar | tr: crown
presidir | tr: preside
eleger | tr: elect; elegir | near: votar, escolher
candidatar-se, candidatar | near: concorrer
concorrer | near: competir
renunciar, abdicar | tr: resign | near: desistir
assumir | tr: assume | near: admitir
impor | tr: impose | near: obrigar
decretar | tr: decree
legalizar | tr: legalize
abolir | tr: abolish | near: extinguir, revogar
censurar | tr: censor | near: proibir
reprimir | tr: repress | near: oprimir
oprimir | tr: oppress | near: reprimir
escravizar | tr: enslave
colonizar | tr: colonize
protestar | tr: protest | near: reclamar, manifestar
rebelar-se, revoltar-se | tr: rebel
guerrear | near: lutar
recrutar | tr: recruit | near: contratar, alistar
alistar, alistar-se | tr: enlist
evacuar | tr: evacuate | near: esvaziar
inscrever, inscrever-se | near: matricular, cadastrar
matricular | tr: enroll | near: inscrever
cadastrar | near: registrar, inscrever
promover | tr: promote | near: divulgar
transferir | tr: transfer | near: mudar
encaminhar | tr: forward | near: enviar
despachar | near: enviar
encomendar | tr: order; encargar | near: pedir
fornecer, prover | tr: supply | near: abastecer, dar
proporcionar | near: oferecer, dar
conceder | near: dar, permitir
sustentar | near: manter, bancar
financiar, custear | tr: finance | near: bancar, patrocinar
patrocinar | tr: sponsor | near: financiar
consumir | tr: consume | near: gastar, comer
dever (verbo) | tr: owe; deber
endividar-se, endividar | near: dever
parcelar | near: dividir
quitar | near: pagar
depositar | tr: deposit
reembolsar, ressarcir | tr: refund | near: devolver, indenizar
descontar | tr: deduct
lucrar | tr: profit | near: ganhar, faturar
faturar | near: lucrar, ganhar
render | tr: yield | near: lucrar
arrecadar, angariar | tr: raise; recaudar
enriquecer, enricar, ~ficar rico
empobrecer, ~ficar pobre
falir, ~ir à falência | near: quebrar
leiloar | tr: auction; subastar
exportar | tr: export
empreender
empregar | tr: employ | near: contratar, usar
estagiar
arquivar | tr: archive | near: guardar
