format: 1
# Word families whose root starts with R.

[families]
rã: ranário, ranicultura
rabanete: rábano
rabeca: rabecão, rabequeiro
rabino: rabi
rabisco: rabiscar
rabo: rabudo, rabicho, rabada, rabiola, rabicó
rabugento: rabugice
raça: racial, racismo, racista, raçudo
ração: racionar, racionamento
rachar: racha, rachadura
raciocínio: raciocinar, ?racional
radiação: radiar, radiante, irradiar, irradiação, radioativo, radioatividade, radioterapia, ?radiador
radical: radicalismo, radicalizar, radicalização
rádio: radialista, radiofônico, radiodifusão, radiofrequência, radioamador, radionovela, radiola
radiologia: radiologista, radiografia, radiografar
raio: raiar, para-raios, ?radial
raiva: raivoso, enraivecer, antirrábico
raiz: enraizar, radicular
ralar: ralador, ralação, ?ralo
ramo: rama, ramal, ramagem, ramalhete, ramificar, ramificação
rancho: rancheiro
ranço: rançoso
rancor: rancoroso
ranger: rangido
ranho: ranhento
rap: rapper
rapaz: rapaziada, rapazola, rapazote, ?rapariga
rápido: rapidez
rapina: rapinante, rapinagem
raposa: raposo
rapto: raptar, raptor
raquete: raquetada, raqueta
raro: raridade, rarear, rarefeito
rascunho: rascunhar
rasgar: rasgo, rasgão
raso: rasante
raspar: raspa, raspadinha, raspagem, raspão, raspador
rasteiro: rasteirinha
rastejar: rasteiro, rasteira, rastejante, ?arrastar
rasto: rastro, rastrear, rastreador, rastreamento, rastreio
ratificar: ratificação
rato: ratazana, ratoeira, raticida, desratizar, ratinho, ratão
razão: razoável, racional, racionalidade, racionalismo, racionalizar, racionalização, irracional, irracionalidade, ?raciocínio
reagir: reação, reagente, reativo, reatividade, reator, reacionário
real: realidade, realismo, realista, irreal, surreal, ?realizar
realce: realçar
realizar: realização, realizador
rebanho: arrebanhar
rebelde: rebeldia, rebelar, rebelião
rebentar: rebento, arrebentar, arrebentação
reboco: rebocar
rebolar: rebolado
reboque: rebocar, rebocador
recanto: ?canto
receber: recebedor, recebimento, recibo, recepção, receptor, receptivo, receptividade
receio: recear, receoso
receita: receitar, receituário
recente: recém
recepção: recepcionar, recepcionista
recessão: recessivo
recheio: rechear
reciclar: reciclagem, reciclável, reciclador
Recife: recifense, arrecife
recipiente: ?receber
recíproco: reciprocidade
recitar: recital
reclamar: reclamação, reclamão, reclamante, reclame
recluso: reclusão
recolher: recolha, recolhimento
recomendar: recomendação, recomendável
recompensa: recompensar
reconhecer: reconhecimento, reconhecível, irreconhecível
recordar: recordação
recorde: recordista
recorrer: recurso, recorrência, recorrente
recreio: recreação, recreativo, recreador
recruta: recrutar, recrutador, recrutamento
recuar: recuo
recuperar: recuperação, irrecuperável
recusa: recusar, irrecusável
rede: redinha
redigir: redação, redator
redimir: redenção, redentor
redondo: arredondar, ?redondeza
redor: arredores
redundante: redundância
reduzir: redução, redutor, irredutível
refeição: refeitório
referir: referência, referencial, referenciar, referente
refinar: refinamento, refinaria, refino
refletir: refletor, reflexo, reflexão, reflexivo
refogar: refogado
reforma: reformar, reformador, reformatório, reformista, ?reformado
refresco: refrescar, refrescante, refrescância
refrigerante: refri
refrigerar: refrigeração, refrigerador, ?refrigerante
refúgio: refugiar, refugiado
refutar: refutação, irrefutável
regar: rega, regador, ?irrigar
regenerar: regeneração
reger: regência, regente
região: regional, regionalismo, regionalista, regionalização, microrregião
regimento: regimental
registro: registrar, registrador, registradora, registo, registar
regra: regrar, desregrado, ?regulamento
regredir: regressão, regressivo
regresso: regressar
regular: regulação, regulador, regulagem, regulamento, regulamentar, regulamentação, regulatório, regularidade, regularizar, regularização, irregular, irregularidade
rei: rainha, reino, reinar, reinado, reinante, realeza, vice-rei, reizinho, ?real, ?régio
reitor: reitoria
reivindicar: reivindicação
rejeitar: rejeição, rejeito
relação: correlação, correlato, relacionar, relacionamento, relacional, ?relativo
relâmpago: relampejar, relampear
relativo: relatividade, relativismo, relativizar
relato: relatar, relator, relatório
relaxar: relaxamento, relaxante, relax
relevante: relevância, irrelevante
religião: religioso, religiosidade
relíquia: relicário
relógio: relojoaria, relojoeiro, reloginho
relutar: relutância, relutante
relva: relvado
remédio: remediar, irremediável
remendo: remendar
remeter: remessa, remetente
remo: remar, remador, remada, remadora
remoto: remotamente
remover: remoção, removedor, removível
remunerar: remuneração
renda: rendeira, rendado
render: renda, rendimento, rentável, rentabilidade, rendição
renome: renomado
renúncia: renunciar
reparar: reparo, reparação, reparador, irreparável
repelir: repelente, ?repulsa
repente: repentino, repentista
repercutir: repercussão
repetir: repetição, repetitivo, repetente, repetidor, repeteco
réplica: replicar, replicação
repolho: repolhudo
repórter: reportagem, reportar
repouso: repousar
repreender: repreensão, irrepreensível
represa: represar
representar: representação, representante, representativo, representatividade
reprimir: repressão, repressivo, repressor
reprise: reprisar
reproduzir: reprodução, reprodutivo, reprodutor
reprovar: reprovação
réptil: reptiliano
república: republicano
repúdio: repudiar
repugnar: repugnância, repugnante
repulsa: repulsivo, repulsão
requerer: requerente, requerimento
requinte: requintado
requisitar: requisição, requisito
rescindir: rescisão, rescisório
resenha: resenhar
reserva: reservar, reservatório, reservista
resfriar: resfriado, resfriamento
resgate: resgatar, resgatista
residir: residência, residencial, residente
resíduo: residual
resignar: resignação
resiliente: resiliência
resina: resinoso
resistir: resistência, resistente, resistor, irresistível
resmungar: resmungo, resmungão
resolver: resolução, resoluto
respeito: desrespeito, desrespeitar, desrespeitoso, respeitar, respeitável, respeitoso, respeitabilidade
respirar: respiração, respiratório, respirável, respiro, respirador
resplendor: resplandecer, resplandecente
responder: resposta, respondão
responsável: responsabilidade, responsabilizar, responsabilização, irresponsável, irresponsabilidade
ressarcir: ressarcimento
ressentir: ressentimento
ressuscitar: ressurreição, ressuscitação
restaurar: restauração, restaurador, restauro
restituir: restituição
resto: restar, restante
restringir: restrição, restrito, restritivo, irrestrito
resultar: resultado, resultante
resumo: resumir
retalho: retalhar, retalhista
retaliar: retaliação
retângulo: retangular
retardar: retardatário, retardo
reter: retenção
retificar: retificação, retífica
retirar: retirada, retiro, retirante
reto: reta, retidão, retilíneo, ?retal
retocar: retoque
retorno: retornar, retornável
retrair: retração, retrátil
retrato: retratar, retratista, autorretrato, porta-retrato
retribuir: retribuição
retroceder: retrocesso
retrospecto: retrospectiva
réu: ré
reumatismo: reumático, reumatologista
reunir: reunião
revelar: revelação, revelador
reverência: reverenciar, reverente, irreverência, irreverente, ?reverendo
reverter: reversão, reversível, reverso, irreversível
revestir: revestimento
revezar: revezamento
revidar: revide
revisar: revisão, revisor, revisionismo, rever
revista: revistaria, revisteiro, ?revistar
revogar: revogação, irrevogável
revolta: revoltar, revoltante, revoltoso
revolução: revolucionar, revolucionário
revolver: revolto
reza: rezar, rezadeira
ribeiro: ribeira, ribeirão, ribeirinho
rico: enriquecer, enriquecimento, riqueza, ricaço, enricar, riquinho, riquíssimo
ridículo: ridicularizar
rifa: rifar
rígido: rigidez, rijo, enrijecer
rigor: rigoroso
rim: renal
rima: rimar
rinoceronte: rino
rio: riacho, riachão, riozinho, ?ribeirão
rir: riso, risada, risonho, risível, ?sorrir, ?sorriso
riscar: risco, risca
risco: arriscar, arriscado
ritmo: arritmia, rítmico, ritmar
rito: ritual, ritualístico
rival: rivalidade, rivalizar
robô: robótica, robótico, robotizar, robot
robusto: robustez
roça: roceiro, roçado, roçar, roçadeira
rocha: rochedo, rochoso
rock: roqueiro, rockeiro, ?roque
roda: rodar, rodagem, rodinha, rodela, rodopiar, roda-gigante, ?rodada, ?rodear, ?rodízio, ?rodovia, ?rodeio
rodeio: rodear
rodovia: rodoviário, rodoviária, rodoanel
roer: roedor, ?corroer
rola: rolinha
rolar: rolamento, rolante, rolagem
rolha: saca-rolhas, arrolhar
rolo: desenrolar, enrolar, enrolação, enrolamento, rolar, rolagem, rolamento, rolante, rolete, rolinho, ?roleta, ?rolimã, ?rolê
Roma: romano
romã: romãzeira
romance: romancista, romântico, romantismo, romantizar
romaria: romeiro
rombo: arrombar, arrombamento
Romênia: romeno
romper: rompimento, ruptura, rotura
ronco: roncar, roncador
ronda: rondar
Rondônia: rondoniense, ?Rondon
rosa: roseira, roseiral, rosado, róseo, rosácea, cor-de-rosa, rosinha, ?roseta, ?rosário, ?rosé
rosca: rosquinha, rosquear, enroscar, desenroscar
rota: roteador, roteamento, rotear, ?roteiro
rotação: rotativo, rotatividade, rotatória, rotor
roteiro: roteirista, roteirizar
rotina: rotineiro
rótulo: rotular, rotulagem
rotunda: ?rotundo
roubo: roubar, roubalheira, antirroubo
rouco: rouquidão
roupa: roupagem, roupão, roupeiro, rouparia, guarda-roupa
roxo: arroxeado
rua: arruamento, ruela, ?arruaça
rubro: rubor, ruborizar, enrubescer
rude: rudeza
ruga: enrugar, rugoso, antirrugas
rugir: rugido
ruído: ruidoso
ruim: ruindade
ruína: arruinar, ruir
ruivo: arruivado
ruminar: ruminante
rumo: rumar
rural: ruralista
Rússia: russo
rústico: rusticidade

# Words with no relative, whatever they look like
rabanada
radar
rafeiro
raia
rampa
rapadura
ravióli
recado
rédea
refém
regata
regime
régua
relevo
rena
resort
restaurante
retina
revólver
ricota
rifle
rímel
rincão
ringue
risoto
robalo
robe
roca
rodo
rojão
romeu
rosto
rótula
rouxinol
rubi
rum
rumor
