format: 1
# Word families, letter R. A few words stand under a root of another letter.

[families]
rã: ranário
rabanada
rabanete: rábano
rabino: rabi
rabisco: rabiscar
rabo: rabudo, rabicho, rabada, rabiola, rabicó
rabugento: rabugice
raça: racial, racismo, racista, raçudo
ração: racionar, racionamento
rachar: racha, rachadura
radar
radiação: radiar, radiante, irradiar, irradiação, radioativo, radioatividade, radioterapia, ?radiador
radical: radicalismo, radicalizar, radicalização
rádio: radialista, radiofônico, radiodifusão, radiofrequência, radioamador, radionovela, radiola
radiologia: radiologista, radiografia, radiografar
raia
raio: raiar, para-raios, ?radial
raiva: raivoso, enraivecer, antirrábico
raiz: enraizar, radicular
ralar: ralador, ralação
ralo
ramo: rama, ramal, ramagem, ramalhete, ramificar, ramificação
rampa
rancho: rancheiro
ranço: rançoso
rancor: rancoroso
ranger: rangido
ranho: ranhento
rap: rapper
rapadura
rapaz: rapaziada, rapazola, rapazote, ?rapariga
rápido: rapidez
raposa: raposo
rapto: raptar, raptor
raquete: raquetada
raro: raridade, rarear, rarefeito
rascunho: rascunhar
rasgar: rasgo, rasgão
raso: rasante
raspar: raspa, raspadinha, raspagem, raspão, raspador
rasto: rastro, rastrear, rastreador, rastreamento, rastreio
rastejar: rasteiro, rasteira, rastejante, ?arrastar
ratificar: ratificação
rato: ratazana, ratoeira, raticida, desratizar
razão: razoável, racional, racionalidade, racionalismo, racionalizar, racionalização, irracional, irracionalidade, ?raciocínio
raciocínio: raciocinar, ?racional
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
recado
receber: recebedor, recebimento, recibo, recepção, receptor, receptivo, receptividade
recepção: recepcionar, recepcionista
receio: recear, receoso
receita: receitar, receituário
recente: recém
recessão: recessivo
recheio: rechear
reciclar: reciclagem, reciclável, reciclador
Recife: recifense
recife: arrecife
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
rede
rédea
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
reforma: reformar, reformador, reformatório, reformista
refresco: refrescar, refrescante, refrescância
refrigerar: refrigeração, refrigerador, ?refrigerante
refrigerante: refri
refúgio: refugiar, refugiado
refutar: refutação, irrefutável
regar: rega, regador, ?irrigar
regata
regenerar: regeneração
reger: regência, regente
região: regional, regionalismo, regionalista, regionalização, microrregião
regime
regimento: regimental
registro: registrar, registrador, registradora, registo, registar
regra: regrar, desregrado, ?regulamento
regredir: regressão, regressivo
regresso: regressar
régua
regular: regulação, regulador, regulagem, regulamento, regulamentar, regulamentação, regulatório, regularidade, regularizar, regularização, irregular, irregularidade
rei: rainha, reino, reinar, reinado, reinante, realeza, real, régio, vice-rei
reitor: reitoria
reivindicar: reivindicação
rejeitar: rejeição, rejeito
relação: relacionar, relacionamento, relacional, correlação, ?relativo
relâmpago: relampejar, relampear
relativo: relatividade, relativismo, relativizar
relato: relatar, relator, relatório
relaxar: relaxamento, relaxante, relax
relevante: relevância, irrelevante
relevo
religião: religioso, religiosidade
relíquia: relicário
relógio: relojoaria, relojoeiro
relutar: relutância, relutante
relva: relvado
remédio: remediar, irremediável
remendo: remendar
remeter: remessa, remetente
remo: remar, remador, remada
remover: remoção, removedor, removível
remunerar: remuneração
rena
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
respeito: respeitar, respeitável, respeitoso, respeitabilidade, desrespeito, desrespeitar
respirar: respiração, respiratório, respirável, respiro, respirador
resplendor: resplandecer, resplandecente
responder: resposta, respondão
responsável: responsabilidade, responsabilizar, responsabilização, irresponsável, irresponsabilidade
ressarcir: ressarcimento
ressentir: ressentimento
ressuscitar: ressurreição, ressuscitação
restaurante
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
retina
retirar: retirada, retiro, retirante
reto: reta, retidão, retilíneo, retal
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
revista: revistaria, revisteiro, revistar
revogar: revogação, irrevogável
revolta: revoltar, revoltante, revoltoso
revolução: revolucionar, revolucionário
revólver
revolver: revolto
reza: rezar, rezadeira
ribeiro: ribeira, ribeirão, ribeirinho
rico: riqueza, ricaço, enriquecer, enriquecimento, enricar
ricota
ridículo: ridicularizar
rifa: rifar
rígido: rigidez, rijo, enrijecer
rigor: rigoroso
rim: renal
rima: rimar
rímel
rio: riacho, ?ribeirão
rir: riso, risada, risonho, risível, ?sorrir, ?sorriso
riscar: risco, risca
risco: arriscar, arriscado
risoto
ritmo: rítmico, ritmar, arritmia
rito: ritual, ritualístico
rival: rivalidade, rivalizar
robalo
robô: robótica, robótico, robotizar
robusto: robustez
roca
roça: roceiro, roçado, roçar, roçadeira
rocha: rochedo, rochoso
rock: roqueiro
roda: rodar, rodada, rodagem, rodinha, rodela, rodear, rodopiar, roda-gigante, ?rodízio, ?rodovia
rodeio: rodear
rodo
rodovia: rodoviário, rodoviária, rodoanel
roer: roedor, ?corroer
rola: rolinha
rolha: saca-rolhas, arrolhar
rolo: rolar, rolagem, rolamento, rolante, rolete, enrolar, desenrolar, ?roleta, ?rolimã
Roma: romano
romã: romãzeira
romance: romancista, romântico, romantismo, romantizar
romaria: romeiro
rombo: arrombar, arrombamento
Romênia: romeno
romper: rompimento, ruptura, rotura
ronco: roncar, roncador
ronda: rondar
Rondônia: rondoniense
rosa: roseira, roseiral, rosado, róseo, rosácea, roseta, cor-de-rosa, ?rosário
rosca: rosquinha, rosquear, enroscar, desenroscar
rosto
rota: roteador, roteamento, rotear, ?roteiro
rotação: rotativo, rotatividade, rotatória, rotor
roteiro: roteirista, roteirizar
rotina: rotineiro
rótula
rótulo: rotular, rotulagem
roubo: roubar, roubalheira, antirroubo
rouco: rouquidão
roupa: roupagem, roupão, roupeiro, rouparia, guarda-roupa
roxo: arroxeado
rua: ruela, arruamento, ?arruaça
rubi
rubro: rubor, ruborizar, enrubescer
rude: rudeza
ruga: rugoso, enrugar, antirrugas
rugir: rugido
ruído: ruidoso
ruim: ruindade
ruína: ruir, arruinar
ruivo: arruivado
rum
ruminar: ruminante
rumo: rumar
rumor
rural: ruralista
Rússia: russo
rústico: rusticidade
# Words in re- with a root elsewhere
abastecer: reabastecer, reabastecimento
abrir: reabrir, reabertura
acender: reacender
afirmar: reafirmar
ajuste: reajustar, reajuste
aparecer: reaparecer
aprender: reaprender
avaliar: reavaliar, reavaliação
baixo: rebaixar, rebaixamento
cair: recair, recaída
carga: recarga, recarregar, sobrecarga, sobrecarregar
colocar: recolocar, recolocação
conhecer: ?reconhecer
conquista: reconquistar
construir: reconstruir, reconstrução
criar: recriar, recriação
descobrir: redescobrir, redescoberta
desenho: redesenhar
distribuir: redistribuir, redistribuição
educar: reeducação
eleger: reeleger, reeleição, inelegível
escrever: reescrever, manuscrito
estrutura: reestruturar, reestruturação, infraestrutura
fazer: refazer
floresta: reflorestamento
força: reforçar, reforço
ânimo: reanimar, reanimação
conciliar: reconciliar, reconciliação
conta: recontar, recontagem
encontro: reencontrar, reencontro
fórmula: reformular, reformulação
começo: recomeçar, recomeço
