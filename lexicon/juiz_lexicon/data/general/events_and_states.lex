format: 2
# Happenings, dealings, mishaps, and states of body and mind

[geral]
# Happenings and changes
acontecimento, ocorrência | tr: occurrence; acontecimiento | near: evento, fato, caso, incidente
incidente | tr: incident | near: acidente, ocorrência, imprevisto
atividade | tr: activity; actividad | near: tarefa, ação, exercício, trabalho
ato | tr: act; acto | near: ação, gesto, atitude
tentativa | tr: attempt; intento | near: esforço, chance
acerto | tr: ; acierto | near: acordo, sucesso
falha | tr: failure, flaw; fallo | near: erro, defeito, pane
mal-entendido | tr: misunderstanding; malentendido | near: engano, confusão, equívoco
descuido | tr: carelessness | near: desatenção, distração, negligência, deslize, vacilo
deslize | tr: slip; desliz | near: erro, descuido, gafe, mancada
mancada, vacilo | near: erro, gafe, deslize
vexame | near: vergonha, mico, humilhação, fiasco
escândalo | tr: scandal | near: polêmica, barraco, vexame
façanha, proeza | tr: feat; hazaña | near: feito, conquista
desgraça, infortúnio | tr: misfortune; desgracia | near: tragédia, azar, desastre
perrengue | near: aperto, sufoco, dificuldade, apuro
encrenca, enrascada | tr: trouble; lío | near: problema, confusão, apuro, cilada
agitação | tr: agitation; agitación | near: tumulto, inquietação, movimento, agito
gritaria, berreiro | tr: shouting; griterío | near: grito, barulho, algazarra
aglomeração | tr: crowding; aglomeración | near: multidão, lotação
desenvolvimento | tr: development; desarrollo | near: crescimento, progresso, evolução
crescimento | tr: growth; crecimiento | near: aumento, desenvolvimento, expansão
aumento | tr: increase | near: crescimento, acréscimo, reajuste
redução, diminuição | tr: reduction; reducción | near: queda, corte, desconto
expansão, ampliação | tr: expansion; expansión | near: crescimento, aumento
transformação | tr: transformation; transformación | near: mudança, metamorfose
metamorfose | tr: metamorphosis; metamorfosis | near: transformação, mutação
transição | tr: transition; transición | near: mudança, passagem
adaptação | tr: adaptation; adaptación | near: ajuste, versão
ajuste | tr: adjustment | near: regulagem, acerto, adaptação
substituição | tr: replacement; sustitución | near: troca
renovação | tr: renewal; renovación | near: reforma, atualização
restauração, restauro | tr: restoration; restauración | near: reforma, conserto
manutenção | tr: maintenance; mantenimiento | near: conserto, revisão, conservação
revisão | tr: revision; revisión | near: correção, manutenção
correção | tr: correction; corrección | near: revisão, conserto
recuperação | tr: recovery; recuperación | near: melhora, cura, reabilitação
superação | tr: overcoming; superación | near: vitória, resiliência
recomeço, reinício | tr: restart | near: retomada, renascimento
continuação | tr: continuation; continuación | near: sequência, continuidade
repetição | tr: repetition; repetición | near: reprise, replay, bis
interrupção | tr: interruption; interrupción | near: pausa, corte, parada
adiamento | tr: postponement | near: atraso, prorrogação
desistência | tr: ; abandono | near: abandono, renúncia
abandono | tr: abandonment | near: desistência, descaso
espera | tr: wait | near: demora, expectativa
abertura | tr: opening; apertura | near: início, inauguração, buraco, fenda
encerramento, fechamento | tr: closing; cierre | near: fim, conclusão
inauguração | tr: inauguration; inauguración | near: abertura, estreia, lançamento
estreia | tr: premiere, debut; estreno | near: lançamento, inauguração
lançamento | tr: launch; lanzamiento | near: estreia, arremesso, novidade
surgimento, aparecimento | tr: emergence | near: origem, aparição, nascimento
desaparecimento, sumiço | tr: disappearance; desaparición | near: ausência, fuga
extinção | tr: extinction; extinción | near: fim, desaparecimento, extermínio
destruição | tr: destruction; destrucción | near: devastação, demolição, estrago, ruína
demolição | tr: demolition; demolición | near: destruição, implosão
sobrevivência | tr: survival; supervivencia
preservação, conservação | tr: preservation; preservación | near: proteção, manutenção
prevenção | tr: prevention; prevención | near: precaução, cuidado, proteção
preparação, preparo | tr: preparation; preparación | near: preparativo, treino, planejamento
produção | tr: production; producción | near: fabricação, criação
fabricação | tr: manufacture; fabricación | near: produção, confecção
montagem | tr: assembly; montaje | near: instalação, edição, colagem
distribuição | tr: distribution; distribución | near: entrega, divisão
transferência | tr: transfer; transferencia | near: mudança, Pix, depósito
devolução | tr: return; devolución | near: reembolso, troca, restituição
reembolso, ressarcimento | tr: refund | near: devolução, estorno, indenização
doação, donativo | tr: donation; donación | near: caridade, contribuição, esmola, presente
contribuição | tr: contribution; contribución | near: doação, ajuda, colaboração
participação | tr: participation; participación | near: presença, colaboração
busca, procura | tr: search; búsqueda | near: pesquisa, caça
exploração | tr: exploration; exploración | near: expedição, abuso
seleção | tr: selection; selección | near: escolha, time, triagem
eliminação | tr: elimination; eliminación | near: exclusão, desclassificação
isolamento | tr: isolation; aislamiento | near: solidão, quarentena, confinamento
quarentena | tr: quarantine; cuarentena | near: isolamento, confinamento, lockdown
lockdown | near: quarentena, confinamento, isolamento
distanciamento social | tr: social distancing | near: isolamento, quarentena
bloqueio | tr: blockade; bloqueo | near: barreira, obstrução
acesso | tr: access; acceso | near: entrada, passagem
decadência, declínio | tr: decline; decadencia | near: queda, ruína
imitação | tr: imitation; imitación | near: cópia, mímica, paródia, falsificação
camuflagem | tr: camouflage; camuflaje | near: disfarce, mimetismo
farsa | tr: farce | near: mentira, fraude, fingimento
blefe | tr: bluff; farol | near: mentira, truque
simulação | tr: simulation; simulación | near: imitação, teste, simulado
travessura, traquinagem, peraltice | tr: mischief; travesura | near: arte, brincadeira, bagunça
palhaçada | tr: ; payasada | near: brincadeira, bobagem, graça
# Coming and going
chegada | tr: arrival; llegada | near: vinda, desembarque
ida | tr: ; ida | near: partida, viagem
subida | tr: ascent | near: escalada, ladeira, ascensão
descida | tr: descent; bajada | near: ladeira, queda, declive
embarque | tr: boarding | near: partida
desembarque | tr: landing | near: chegada
decolagem | tr: takeoff; despegue | near: partida, voo
pouso, aterrissagem, aterragem | tr: landing; aterrizaje | near: chegada
turbulência | tr: turbulence; turbulencia | near: agitação
travessia | tr: crossing; travesía | near: passagem, viagem
jornada | tr: journey | near: viagem, caminhada, trajetória, expediente
expedição | tr: expedition; expedición | near: viagem, excursão, exploração
excursão | tr: excursion; excursión | near: passeio, viagem, expedição
mochilão | is: viagem | tr: backpacking
intercâmbio | tr: exchange; intercambio | near: troca, viagem
peregrinação, romaria | tr: pilgrimage; peregrinación | near: procissão
~volta ao mundo | is: viagem
cavalgada | tr: ; cabalgata | near: equitação, galope
galope | tr: gallop | near: trote, cavalgada
navegação | tr: navigation; navegación
manobra | tr: maneuver; maniobra | near: movimento, baliza
ultrapassagem | tr: overtaking; adelantamiento
freada, frenagem | tr: braking; frenazo | near: freio
derrapagem | tr: skid; derrape
hora do rush, horário de pico | tr: rush hour; hora punta | near: engarrafamento, trânsito
arremesso | tr: throw; lanzamiento | near: lançamento
impulso | tr: impulse | near: empurrão, ímpeto, instinto
migração | tr: migration; migración | near: imigração, emigração, êxodo
imigração | tr: immigration; inmigración | near: migração, emigração
exílio, desterro | tr: exile; exilio | near: expulsão, deportação
check-in | near: embarque
# Mishaps
naufrágio | tr: shipwreck; naufragio | near: afundamento
afogamento | tr: drowning; ahogamiento
atropelamento | tr: ; atropello | near: acidente
capotamento, capotagem | is: acidente | tr: rollover; vuelco
desabamento, desmoronamento | tr: collapse; derrumbe | near: deslizamento, queda
deslizamento, deslizamento de terra | tr: landslide | near: desabamento, avalanche
apagão | tr: blackout; apagón | near: blecaute, falta de luz, queda de energia
curto-circuito | tr: short circuit; cortocircuito | near: curto, pane, choque
pane | tr: breakdown; avería | near: falha, defeito, enguiço
vazamento | tr: leak; fuga | near: goteira, infiltração
goteira | tr: ; gotera | near: vazamento, infiltração, pingueira
infiltração | tr: seepage | near: vazamento, goteira, umidade
entupimento | tr: clog | near: obstrução
contaminação | tr: contamination; contaminación | near: poluição, contágio, infecção
envenenamento | tr: poisoning; envenenamiento | near: intoxicação
desmatamento, desflorestamento | tr: deforestation; deforestación | near: queimada, devastação
reflorestamento | tr: reforestation | near: plantio
erosão | tr: erosion; erosión | near: desgaste
dilúvio | tr: deluge; diluvio | near: enchente, temporal, inundação
enxurrada | near: enchente, correnteza, aguaceiro
redemoinho, rodamoinho | tr: whirlpool; remolino | near: turbilhão, tornado
correnteza | tr: current; corriente | near: corrente, fluxo
tremor | tr: tremor; temblor | near: terremoto, tremedeira, vibração
estrondo | tr: bang; estruendo | near: barulho, estouro, explosão
estalo | tr: snap; chasquido | near: clique, estalido
clarão | tr: flash; destello | near: brilho, relâmpago, luz
evaporação | tr: evaporation; evaporación | near: vapor, ebulição
ebulição, fervura | tr: boiling; ebullición | near: evaporação
derretimento | tr: melting | near: degelo, fusão
congelamento | tr: freezing | near: resfriamento
combustão | tr: combustion | near: queima, fogo
fermentação | tr: fermentation; fermentación
decomposição, putrefação, apodrecimento | tr: decay | near: podridão
hibernação | tr: hibernation; hibernación | near: sono
polinização | tr: pollination; polinización
acasalamento | tr: mating; apareamiento | near: cruzamento, reprodução
reprodução | tr: reproduction; reproducción | near: cópia, procriação
plantio, cultivo | tr: planting | near: plantação, agricultura, semeadura
irrigação | tr: irrigation; riego | near: rega
escavação | tr: excavation; excavación | near: buraco
latido | tr: bark; ladrido | near: au-au
miado | tr: meow; maullido | near: miau
rugido | tr: roar | near: urro
uivo | tr: howl; aullido
zumbido | tr: buzz | near: ruído
mugido | tr: moo
relincho | tr: neigh
cacarejo | tr: cluck
pio, piado | tr: chirp | near: piu
rosnado | tr: growl
rangido | tr: creak
murmúrio | tr: murmur; murmullo | near: sussurro, resmungo
badalada | tr: chime; campanada | near: toque
tique-taque | tr: ticktock
canto | tr: singing, corner | near: música, canção, quina, esquina, cantoria
# Speaking and dealing with people
pedido, solicitação | tr: request | near: encomenda, súplica, apelo
pedido de casamento | is: pedido | tr: marriage proposal | near: noivado
apelo, súplica | tr: plea | near: pedido
agradecimento | tr: thanks; agradecimiento | near: gratidão, obrigado
obrigado (agradecimento) | tr: thank you; gracias | near: agradecimento, valeu, obrigada, grato
parabéns, felicitações | tr: congratulations; felicitaciones | near: aniversário
boas-vindas | tr: welcome; bienvenida | near: recepção, acolhida
homenagem | tr: tribute; homenaje | near: tributo, honra, dedicatória
reconhecimento | tr: recognition; reconocimiento | near: gratidão, mérito
declaração | tr: declaration; declaración | near: afirmação, depoimento, anúncio
declaração de amor | is: declaração
afirmação | tr: statement; afirmación | near: declaração
negação | tr: denial; negación | near: recusa, negativa
recusa | tr: refusal | near: rejeição, negação
rejeição | tr: rejection; rechazo | near: recusa, desprezo, fora
aceitação | tr: acceptance; aceptación | near: aprovação, tolerância
aprovação | tr: approval; aprobación | near: aceitação, permissão
reprovação | tr: ; suspenso | near: desaprovação, repetência, bomba
confirmação | tr: confirmation; confirmación | near: comprovação, certeza
revelação | tr: revelation; revelación | near: descoberta, confissão
confissão | tr: confession; confesión | near: revelação, desabafo
desabafo | tr: ; desahogo | near: confissão, reclamação
juramento, jura | tr: oath | near: promessa, voto
crítica | tr: criticism | near: reclamação, resenha, avaliação, julgamento
provocação | tr: provocation; provocación | near: desafio, afronta, implicância
humilhação | tr: humiliation; humillación | near: vergonha, vexame, ofensa
sermão | tr: sermon; sermón | near: bronca, pregação, discurso
ultimato | tr: ultimatum | near: ameaça, aviso
exigência | tr: demand; exigencia | near: requisito, cobrança
cobrança | tr: ; cobro | near: exigência, pressão, conta
recomendação, indicação | tr: recommendation; recomendación | near: conselho, sugestão, dica
orientação | tr: guidance; orientación | near: instrução, conselho, direção
instrução | tr: instruction; instrucción | near: orientação, ensino, ordem
divulgação | tr: ; divulgación | near: propaganda, publicidade, anúncio
debate | tr: debate | near: discussão, conversa
negociação | tr: negotiation; negociación | near: acordo, negócio, barganha
consenso | tr: consensus | near: acordo, unanimidade
intriga | tr: intrigue | near: fofoca, trama, conspiração
reconciliação | tr: reconciliation; reconciliación | near: pazes, perdão
reencontro | tr: reunion; reencuentro | near: encontro
sedução | tr: seduction; seducción | near: conquista, charme, paquera, atração
atração | tr: attraction; atracción | near: desejo, interesse, magnetismo, sedução
cantada | tr: pickup line; piropo | near: paquera, xaveco, elogio
serenata, seresta | tr: serenade
carícia, afago | tr: caress | near: carinho, cafuné, chamego
beijo de língua | is: beijo | tr: French kiss
puxão de orelha | near: bronca
mimimi | near: reclamação, frescura
bafafá | near: confusão, barraco, tumulto
encontro às cegas | is: encontro | tr: blind date
triângulo amoroso | tr: love triangle | near: traição
adoção | tr: adoption; adopción
atendimento | tr: service; atención | near: serviço, consulta, assistência
# Gatherings, school and work
assembleia | tr: assembly; asamblea | near: reunião
conferência | tr: conference; conferencia | near: palestra, congresso, reunião
palestra | tr: lecture; charla | near: conferência, aula, discurso, apresentação
apresentação | tr: presentation; presentación | near: show, espetáculo, palestra, introdução
exposição | tr: exhibition; exposición | near: mostra, exibição, feira
sessão | tr: session; sesión | near: reunião, exibição
ensaio | tr: rehearsal; ensayo | near: treino, teste
sarau | near: recital
turnê | tr: tour; gira | near: excursão, show
gravação | tr: recording; grabación | near: filmagem, áudio
filmagem | tr: filming; rodaje | near: gravação, vídeo
transmissão | tr: broadcast; transmisión | near: emissão, contágio
premiação | tr: awards; premiación | near: prêmio, cerimônia
concurso | tr: contest | near: competição, prova, seleção
concurso público | is: concurso
gincana | near: competição, brincadeira
mutirão | near: força-tarefa, ajuda
campanha | tr: campaign; campaña | near: propaganda
farra | tr: ; juerga | near: festa, folia, bagunça, gandaia, noitada
folia | near: folião, farra, Carnaval, festa
happy hour | near: confraternização
luau | is: festa
rave | is: festa | near: balada
festa do pijama | is: festa | tr: slumber party
chá de panela, chá de cozinha | is: festa | tr: bridal shower | near: chá de casa nova
chá revelação | is: festa | tr: gender reveal | near: chá de bebê
bodas de ouro | tr: golden wedding | near: bodas, aniversário de casamento
bodas de prata | tr: silver wedding | near: bodas, aniversário de casamento
quermesse | near: festa junina, arraial
queima de fogos | near: fogos de artifício
ritual, rito | tr: ritual | near: cerimônia, culto
procissão | tr: procession; procesión | near: cortejo, romaria
primeira comunhão | tr: first communion | near: comunhão, eucaristia
comunhão | tr: communion; comunión | near: eucaristia, união
crisma | tr: confirmation
catequese | tr: ; catequesis | near: catecismo
quaresma | tr: Lent; cuaresma
exorcismo | tr: exorcism
possessão | tr: possession | near: posse
abdução | tr: abduction | near: sequestro
transe | tr: trance | near: hipnose
vodu | tr: voodoo | near: magia, feitiço
mandinga | near: feitiço, simpatia
mantra | tr: mantra | near: oração
salmo | tr: psalm | near: oração
parábola | tr: parable | near: fábula, curva
eucaristia | tr: Eucharist | near: comunhão, hóstia
novena | near: oração
via-sacra
sinal da cruz | tr: sign of the cross | near: benzer-se
juízo final | tr: Last Judgment | near: apocalipse
coroação | tr: coronation; coronación | near: posse
cremação | tr: cremation; cremación | near: funeral
recreio | tr: recess; recreo | near: intervalo, recreação
vestibular | is: prova | near: Enem
alfabetização | tr: literacy; alfabetización
graduação | near: faculdade, formatura, bacharelado
pós-graduação | near: especialização
mestrado | is: pós-graduação | tr: master's degree; maestría
doutorado, doutoramento | is: pós-graduação | tr: doctorate; doctorado | near: PhD
~volta às aulas | tr: back to school
contratação | tr: hiring; contratación | near: admissão
~entrevista de emprego | is: entrevista | tr: job interview
licença-maternidade | tr: maternity leave | near: licença
falência, bancarrota | tr: bankruptcy; quiebra | near: ruína, quebra
calote | near: dívida, golpe, inadimplência
despejo | tr: eviction; desahucio | near: expulsão
exportação | tr: export; exportación
importação | tr: import; importación
censo, recenseamento | tr: census | near: pesquisa
# Sport
partida (jogo) | tr: match; partido | near: jogo, saída, largada, ida
largada | tr: start | near: partida, saída, início
semifinal | tr: semifinal
prorrogação | tr: extra time; prórroga | near: adiamento, acréscimo
revanche | tr: rematch; revancha | near: vingança, desforra
ranking | near: classificação
goleada | near: vitória
rodada | tr: round; ronda | near: turno, vez
jogada, lance | tr: move; jugada | near: manobra
cortada | tr: spike | near: ataque
strike
tiro de meta | tr: goal kick
cobrança de falta | tr: free kick | near: falta
pole position | near: pole
linha de chegada | tr: finish line | near: chegada
golaço | is: gol
escanteio, córner | tr: corner kick
impedimento | tr: offside; fuera de juego | near: obstáculo
drible, finta | tr: dribble; regate
passe | tr: pass; pase | near: passagem, assistência
expulsão | tr: expulsion; expulsión | near: cartão vermelho, banimento
rebaixamento | tr: relegation; descenso | near: queda
nocaute | tr: knockout
xeque-mate | tr: checkmate; jaque mate | near: xeque
aquecimento | tr: warm-up; calentamiento | near: alongamento, calor
revezamento | tr: relay; relevo | near: rodízio, troca
rasteira (golpe) | tr: ; zancadilla | near: golpe
doping, dopagem
duelo | tr: duel | near: luta, combate, disputa, confronto
# Crime, law and war
golpe | tr: blow, scam | near: pancada, fraude, estelionato, trapaça
golpe de Estado | tr: coup | near: golpe, revolução
estelionato | is: crime | near: golpe, fraude
chantagem | tr: blackmail; chantaje | near: extorsão, ameaça
extorsão | is: crime | tr: extortion; extorsión | near: chantagem
tráfico | is: crime | tr: trafficking | near: contrabando, narcotráfico
contrabando | is: crime | tr: smuggling | near: tráfico, muamba
lavagem de dinheiro | is: crime | tr: money laundering | near: corrupção
sonegação | tr: tax evasion | near: fraude
falsificação | tr: forgery; falsificación | near: fraude, cópia, pirataria, imitação
plágio | tr: plagiarism; plagio | near: cópia
vandalismo | tr: vandalism | near: depredação, destruição
arrastão | near: assalto, roubo
sabotagem | tr: sabotage; sabotaje | near: boicote
boicote | tr: boycott; boicot | near: sabotagem, protesto
espionagem | tr: espionage; espionaje | near: investigação
conspiração, complô | tr: conspiracy; conspiración | near: trama, intriga, armação
calúnia | tr: slander; calumnia | near: difamação, mentira, injúria
difamação | tr: defamation; difamación | near: calúnia, injúria
assédio | tr: harassment; acoso | near: abuso, perseguição
abuso | tr: abuse | near: excesso, assédio, violência
agressão | tr: aggression; agresión | near: ataque, violência, espancamento
tortura | tr: torture | near: tormento, suplício
suicídio | is: morte | tr: suicide; suicidio
genocídio | tr: genocide; genocidio | near: massacre, extermínio, holocausto
terrorismo | tr: terrorism | near: atentado, terror
atentado | near: ataque, terrorismo
tiroteio | tr: shootout; tiroteo | near: tiro, bangue-bangue
bala perdida | tr: stray bullet | near: tiro
perseguição | tr: chase; persecución | near: caçada
captura | tr: capture | near: prisão, apreensão
flagrante, flagra
infração | tr: infraction; infracción | near: violação, crime, multa, falta
interrogatório | tr: interrogation; interrogatorio | near: depoimento, entrevista
depoimento, testemunho | tr: testimony; testimonio | near: declaração, relato
denúncia | tr: ; denuncia | near: acusação, queixa, delação
acusação | tr: accusation; acusación | near: denúncia
julgamento | tr: trial; juicio | near: juízo, processo, júri
processo | tr: process, lawsuit; proceso | near: procedimento, ação, julgamento
sentença | tr: sentence; sentencia | near: veredito, condenação, pena, frase
veredito, veredicto | tr: verdict | near: sentença, decisão
condenação | tr: conviction; condena | near: sentença, pena, castigo
absolvição | tr: acquittal; absolución | near: perdão
pena de morte, pena capital | tr: death penalty | near: execução
prisão perpétua | tr: life sentence; cadena perpetua
execução | tr: execution; ejecución | near: realização, pena de morte
perícia | tr: forensics | near: investigação, habilidade
autópsia, necropsia | tr: autopsy; autopsia | near: perícia
blitz | near: fiscalização, batida
fiscalização, inspeção, vistoria | tr: inspection; inspección | near: controle, vigilância
vigilância | tr: surveillance; vigilancia | near: monitoramento, segurança, guarda
patrulha, ronda | tr: patrol; patrulla | near: vigilância
invasão | tr: invasion; invasión | near: ataque, ocupação
bombardeio, bombardeamento | tr: bombing; bombardeo | near: ataque
guerrilha | tr: guerrilla | near: guerra
guerra civil | is: guerra | tr: civil war
trégua, cessar-fogo | tr: truce; tregua | near: paz, armistício, pausa
rendição | tr: surrender; rendición | near: derrota
motim | tr: mutiny; motín | near: rebelião, revolta
libertação | tr: liberation; liberación | near: liberdade, soltura
abolição | tr: abolition; abolición | near: libertação
colonização | tr: colonization; colonización | near: ocupação
passeata | tr: march | near: protesto, manifestação, marcha
comício | tr: rally; mitin | near: discurso
panelaço | is: protesto | tr: ; cacerolazo
plebiscito | tr: plebiscite | near: referendo, votação
votação | tr: voting; votación | near: eleição, voto
anistia | tr: amnesty; amnistía | near: perdão, indulto
liberdade condicional | tr: parole | near: condicional
legítima defesa | tr: self-defense | near: autodefesa, defesa
toque de recolher | tr: curfew; toque de queda
reforma agrária | tr: land reform
êxodo | tr: exodus | near: migração, fuga
nepotismo | tr: nepotism | near: corrupção
privatização | tr: privatization
impeachment | near: cassação
renúncia | tr: resignation; renuncia | near: desistência, demissão, abdicação
# The body and health
respiração | tr: breathing; respiración | near: fôlego
fôlego | tr: breath; aliento | near: respiração, ar, resistência
falta de ar | tr: shortness of breath | near: asfixia, asma
digestão | tr: digestion; digestión
indigestão, má digestão | tr: indigestion | near: azia, congestão
circulação | tr: circulation; circulación | near: trânsito, movimento
batimento, pulsação | tr: heartbeat; latido | near: pulso, batida
apetite | tr: appetite; apetito | near: fome
jejum | tr: fasting; ayuno | near: dieta, abstinência
abstinência | tr: abstinence; abstinencia | near: jejum
arrepio, calafrio | tr: shiver; escalofrío | near: tremor, frio
tremedeira | near: tremor, calafrio
formigamento | tr: tingling; hormigueo | near: dormência
desmaio | tr: faint; desmayo | near: síncope, tontura
convulsão | tr: seizure; convulsión | near: epilepsia, ataque
vômito | tr: vomit; vómito | near: enjoo, ânsia
engasgo | tr: choking | near: sufoco
inchaço | tr: swelling; hinchazón | near: edema, inflamação, calombo
inflamação | tr: inflammation; inflamación | near: infecção, inchaço
hemorragia, sangramento | tr: bleeding
hematoma | tr: bruise; moretón | near: roxo, machucado, contusão
olho roxo | tr: black eye | near: hematoma
arranhão | tr: scratch; arañazo | near: risco, machucado, corte
picada | tr: sting, bite; picadura | near: mordida, ferroada
entorse, torção | tr: sprain; esguince | near: luxação
torcicolo | tr: stiff neck; tortícolis | near: dor no pescoço
dor nas costas | is: dor | tr: backache | near: lombalgia
dor de garganta | is: dor | tr: sore throat
dor de ouvido | is: dor | tr: earache | near: otite
calo | tr: callus; callo | near: bolha
verruga | tr: wart | near: pinta
olheira, olheiras | tr: dark circles; ojeras
celulite | tr: cellulite; celulitis
estria | tr: stretch mark; estría
calvície | tr: baldness; calvicie | near: careca
unha encravada | tr: ingrown nail
prisão de ventre, constipação intestinal | tr: constipation; estreñimiento | near: intestino preso
insolação | tr: sunstroke; insolación | near: queimadura
desidratação | tr: dehydration; deshidratación | near: sede
desnutrição | tr: malnutrition; desnutrición | near: fome
intoxicação | tr: intoxication; intoxicación | near: envenenamento
overdose | tr: ; sobredosis | near: intoxicação
contágio | tr: contagion; contagio | near: contaminação, transmissão, infecção
surto | tr: outbreak; brote | near: epidemia, crise, ataque
cegueira | tr: blindness; ceguera
surdez | tr: deafness; sordera
gagueira, gaguez | tr: stutter; tartamudez
rouquidão | tr: hoarseness; ronquera
daltonismo | tr: color blindness
paralisia | tr: paralysis; parálisis | near: paralisação
deficiência | tr: disability; discapacidad | near: falta, carência
autismo | tr: autism
amnésia | tr: amnesia | near: esquecimento, perda de memória
sonambulismo | tr: sleepwalking
alucinação | tr: hallucination; alucinación | near: delírio, ilusão, visão
delírio | tr: delirium; delirio | near: alucinação, loucura, devaneio
paranoia | tr: paranoia | near: neura, desconfiança, loucura
trauma | tr: trauma | near: choque, ferida
síndrome | tr: syndrome | near: doença, transtorno
transtorno, distúrbio | tr: disorder; trastorno | near: doença, problema, incômodo
burnout | near: estresse, esgotamento, exaustão
anorexia | is: doença | tr: anorexia | near: bulimia
alcoolismo | is: vício | tr: alcoholism | near: embriaguez
embriaguez, bebedeira, porre | tr: drunkenness; borrachera | near: pileque, ressaca
tumor | tr: tumor | near: câncer, caroço
úlcera | tr: ulcer | near: gastrite, ferida
apendicite | is: doença | tr: appendicitis
menstruação | tr: menstruation; menstruación | near: regra, período
TPM, tensão pré-menstrual | tr: PMS
menopausa | tr: menopause; menopausia
puberdade | tr: puberty; pubertad | near: adolescência
envelhecimento | tr: aging; envejecimiento | near: velhice
maioridade | near: idade adulta
amamentação, aleitamento | tr: breastfeeding; lactancia
cesariana, cesárea | is: parto | tr: caesarean
aborto | tr: abortion
consulta | tr: appointment | near: atendimento, exame
diagnóstico | tr: diagnosis | near: exame, laudo
check-up | near: exame, consulta
exame de sangue | tr: blood test | near: hemograma
ultrassom, ultrassonografia, ecografia | tr: ultrasound
vacinação | tr: vaccination; vacunación | near: vacina, imunização
transplante | is: cirurgia | tr: transplant; trasplante
transfusão | tr: transfusion; transfusión | near: doação de sangue
cirurgia plástica, plástica | is: cirurgia | tr: plastic surgery
lipoaspiração, lipo | is: cirurgia plástica | tr: liposuction
internação, hospitalização | tr: hospitalization
primeiros socorros | tr: first aid; primeros auxilios | near: socorro
respiração boca a boca | tr: mouth-to-mouth
acupuntura | is: tratamento | tr: acupuncture
quimioterapia | is: tratamento | tr: chemotherapy
reabilitação | tr: rehabilitation; rehabilitación | near: recuperação, fisioterapia
relaxamento | tr: relaxation; relajación | near: descanso
emagrecimento | tr: weight loss | near: dieta
bronzeamento | tr: tanning | near: bronzeado
hidratação | tr: hydration; hidratación
lavagem | tr: washing; lavado | near: limpeza
arrumação | tr: tidying | near: organização, faxina, ordem
nudez | tr: nudity; desnudez | near: nudismo
toque | tr: touch | near: tato, contato
# States of mind
bem-estar | tr: well-being; bienestar | near: conforto, saúde, felicidade
mal-estar | tr: malaise; malestar | near: indisposição, enjoo, desconforto
desconforto | tr: discomfort; incomodidad | near: incômodo, mal-estar
tensão | tr: tension; tensión | near: estresse, nervosismo, pressão
agonia | tr: agony; agonía | near: aflição, angústia, sofrimento
inquietação, inquietude | tr: restlessness; inquietud | near: agitação, ansiedade, preocupação
desgosto | near: tristeza, decepção, mágoa
amargura | tr: bitterness | near: mágoa, tristeza, rancor
aborrecimento, chateação | tr: annoyance | near: irritação, tédio, incômodo
indignação | tr: indignation; indignación | near: revolta, raiva
insatisfação, descontentamento | tr: dissatisfaction | near: frustração
antipatia | tr: antipathy | near: aversão, ranço, implicância
aversão | tr: aversion | near: nojo, repulsa, antipatia
apatia | tr: apathy; apatía | near: desânimo, indiferença
apego | tr: attachment | near: afeto, carinho
desapego | tr: detachment | near: indiferença
fascínio, fascinação | tr: fascination | near: encantamento, admiração, encanto, deslumbramento
êxtase | tr: ecstasy; éxtasis | near: euforia, prazer
excitação | tr: excitement; excitación | near: empolgação, euforia, desejo
comoção | tr: ; conmoción | near: emoção, abalo
histeria | tr: hysteria | near: pânico, chilique, surto
chilique, faniquito, piti | near: birra, ataque, escândalo, histeria
consolo | tr: consolation; consuelo | near: conforto, alívio
convicção | tr: conviction; convicción | near: certeza, crença
monotonia, mesmice | tr: monotony; monotonía | near: tédio, rotina
ócio, ociosidade | tr: idleness; ocio | near: preguiça, lazer, descanso
aconchego | tr: coziness | near: conforto, carinho
frio na barriga | tr: butterflies | near: nervosismo, ansiedade
dor de cotovelo | near: ciúme, inveja, sofrência
coração partido | tr: broken heart | near: desilusão, decepção
# More actions
exercitar | tr: exercise | near: exercitar-se, malhar, treinar
emitir | tr: emit | near: lançar, transmitir
captar | near: capturar, entender, receber
implantar, implementar | tr: implement | near: instalar
incorporar | tr: incorporate | near: incluir, integrar
integrar | tr: integrate | near: incluir, incorporar, unir
posicionar | tr: position | near: colocar, situar
deslocar | near: mover, transferir
acomodar | tr: accommodate | near: ajeitar, hospedar
penetrar | tr: penetrate | near: entrar, perfurar
reverter | tr: reverse | near: inverter, desfazer
reter | tr: retain | near: segurar, guardar, prender
recorrer | near: apelar
abordar | tr: approach | near: aproximar, tratar
aderir | tr: adhere | near: grudar, colar, participar
arrasar | near: destruir, devastar, lacrar
abater | near: matar, derrubar, descontar
abafar | tr: muffle | near: sufocar, esconder
reviver | tr: relive | near: relembrar, ressuscitar
retratar | tr: portray | near: representar, desenhar, descrever
repensar, reconsiderar | tr: rethink | near: refletir, rever
priorizar | tr: prioritize | near: preferir
generalizar | tr: generalize
subestimar | tr: underestimate | near: menosprezar
aventurar-se, aventurar | tr: venture | near: arriscar
dispersar | tr: disperse | near: espalhar
agilizar | near: acelerar, apressar
equipar | tr: equip
agrupar | tr: group | near: juntar, reunir
manusear, manejar | tr: handle | near: manipular, usar
personalizar, customizar | tr: customize
retocar | tr: retouch | near: corrigir
bombear | tr: pump
drenar | tr: drain | near: escoar, secar
estancar | near: parar, conter
desmascarar | tr: unmask | near: revelar, expor
despistar | near: enganar, confundir
afugentar, enxotar | tr: shoo | near: espantar, expulsar
atracar | tr: dock | near: ancorar
lotar | near: encher
sossegar | near: acalmar, descansar
saciar | near: satisfazer, matar a fome
triunfar | tr: triumph | near: vencer, ganhar
massacrar | tr: massacre | near: matar, exterminar
incriminar | tr: incriminate | near: acusar, culpar
burlar | near: enganar, driblar, fraudar
sinalizar | tr: signal | near: indicar, acenar
noticiar | near: informar, divulgar, anunciar
internar, hospitalizar | tr: hospitalize
sapecar | near: tostar, chamuscar
cronometrar | tr: time | near: medir
empinar | near: levantar
grasnar | tr: quack
esbaldar-se, esbaldar | near: divertir-se
desafogar | near: aliviar
desbravar | near: explorar
escapulir | near: fugir, escapar
esfarelar | tr: crumble | near: esmigalhar, triturar
espumar | tr: foam
faiscar | tr: spark | near: cintilar
fuçar | near: bisbilhotar, vasculhar
lambiscar | near: petiscar
mordiscar | tr: nibble | near: morder
tamborilar | near: batucar
trepar | near: subir, escalar
# More happenings
oxidação | tr: oxidation; oxidación | near: ferrugem, corrosão
tempestade de areia | is: tempestade | tr: sandstorm
pouso forçado, pouso de emergência | is: pouso
queda livre | is: queda | tr: free fall; caída libre
choque térmico | is: choque
