format: 1
# Word families: words that start with D.

[families]
damasco: damasqueiro
dança: dançar, dançarino, dançante, danceteria, dançador, contradança
dano: danificar, danoso, daninho, ?danar
danar: danado, danação
dar: dádiva, dador, ?doar
Darwin: darwinismo
data: datar, datação
datilografia: datilógrafo, datilografar
debate: debater, debatedor
débil: debilidade, debilitar
débito: debitar
deboche: debochar
debutar: debutante
decair: decadência, decadente
decapitar: decapitação
decente: decência, indecente
decepção: decepcionar, decepcionante
decidir: decisão, decisivo, decisório, indeciso, indecisão
declamar: declamação
declarar: declaração
declinar: declínio
decolar: decolagem, descolagem
decorar: decoração, decorador, decorativo, decoreba
decoro: indecoroso
decorrer: decorrência, decorrente, decurso
decote: decotado
decreto: decretar
dedetizar: dedetizador, dedetização
dedicar: dedicação, dedicatória
dedo: dedão, dedal, dedilhar, dedada, dedeira, dedar, dedurar, ?digital
deduzir: dedução, dedutivo
defasar: defasagem, defasado
defeito: defeituoso
defender: defesa, defensor, defensivo, defensoria, indefeso, autodefesa
deficiente: deficiência
déficit: défice, deficitário
definir: definição, definitivo, indefinido
deflagrar: deflagração
defumar: defumado, defumador, defumação
degenerar: degeneração, degenerativo
degradar: degradação, degradante, biodegradável
degustar: degustação, degustador
delatar: delação, delator
delegado: delegacia, delegar, delegação
deleite: deleitar
deliberar: deliberação, deliberativo
delicado: delicadeza, indelicado
delícia: delicioso, deliciar
delinear: delineador
delinquente: delinquência
delírio: delirar, delirante
demagogia: demagogo
demanda: demandar
demais: demasia, demasiado
demente: demência
demitir: demissão, demissionário
democracia: democrata, democrático, democratizar, democratização
demografia: demográfico
demolir: demolição, demolidor
demônio: demoníaco, demo, endemoniado, demonizar
demonstrar: demonstração, demonstrativo
demora: demorar, demorado
dendê: dendezeiro
dengo: dengoso
denominar: denominação, denominador
denso: densidade, adensar
dente: dental, dentário, dentista, dentadura, dentição, dentada, dentuço, dentado, dentifrício, desdentado, tridente
dentro: adentrar, adentro
denúncia: denunciar, denunciante
departamento: departamental
depender: dependência, dependente, independente, independência
depilar: depilação, depilador, depilatório
depor: depoimento, depoente, deposição, deposto
deportar: deportação
depósito: depositar, depositário
depravar: depravação
depreciar: depreciação, depreciativo
depredar: depredação
deprimir: depressão, depressivo, deprimente, antidepressivo
derivar: derivação, derivado
derme: dermatite, dermatologia, dermatologista, epiderme
derramar: derrame, derramamento
derrapar: derrapagem, antiderrapante
derreter: derretimento
derrota: derrotar, derrotista
derrubar: derrubada, derrube
desabafar: desabafo
desabar: desabamento
desafio: desafiar, desafiador, desafiante
desaforo: desaforado
desapontar: desapontamento
desastre: desastrado, desastroso
descarte: descartar, descartável
descender: descendência, descendente, afrodescendente
descer: descida
descobrir: descoberta, descoberto, descobridor, descobrimento, redescobrir
desconcertar: desconcertante
desconto: descontar
descontrair: descontração, descontraído
descrever: descrição, descritivo, descrito, indescritível
desdém: desdenhar
desejo: desejar, desejável, desejoso, indesejado
desempenho: desempenhar
desenho: desenhar, desenhista, desenhador
desenvolver: desenvolvimento, desenvolvedor, desenvolvimentista, subdesenvolvido
desenvolto: desenvoltura
desertar: desertor, deserção
deserto: desértico, desertificação
desespero: desesperar, desesperador, desesperado
desfalque: desfalcar
desfile: desfilar
desfrutar: desfrute
desgaste: desgastar, desgastante
desgraça: desgraçado, desgraçar
design: designer
designar: designação, desígnio
desistir: desistência, desistente
desleixo: desleixado
deslizar: deslize, deslizamento, deslizante
deslocar: deslocamento, deslocação
deslumbrar: deslumbramento, deslumbrante
desmaio: desmaiar
desmanchar: desmanche
desmantelar: desmantelamento
desmoronar: desmoronamento
desolar: desolação, desolador
despacho: despachar, despachante
despedir: despedida, despedimento
despeito: despeitado
despejo: despejar
desperdício: desperdiçar
despertar: despertador, desperto
déspota: despotismo
desprezo: desprezar, desprezível, menosprezar
destaque: destacar, destacamento
destilar: destilação, destilaria, destilado
destino: destinar, destinação, destinatário, predestinado
destituir: destituição
destro: destreza, ambidestro
destruir: destruição, destruidor, destrutivo, autodestruição, indestrutível
desvio: desviar
detalhe: detalhar, detalhamento, detalhista
detectar: detecção, detector
deter: detenção, detento, detentor, detido
deteriorar: deterioração
determinar: determinação, determinante, determinismo, indeterminado, autodeterminação
detestar: detestável
detetive: detective
detonar: detonação, detonador
deus: deusa, endeusar, semideus, divino, divindade, ?adeus
devastar: devastação, devastador
dever: devedor, devido, dívida
devolver: devolução
devorar: devorador
devoto: devoção, devocional, devotar
dez: dezena, décimo, decimal, dezesseis, dezessete, dezoito, dezenove, dezasseis, dezassete, dezanove, ?década
dia: diário, diária, diarista, diurno
diabetes: diabete, diabético
diabo: diabólico, diabrura, endiabrado, diacho
diagnóstico: diagnosticar
diagrama: diagramar, diagramação, diagramador
dialeto: dialetal, dialecto
diálise: hemodiálise
diálogo: dialogar
diamante: diamantino, diamantado
diante: adiante, dianteira, dianteiro, adiantar, adiantamento
dicionário: dicionarista
didática: didático, autodidata
dieta: dietético, dietista
difamar: difamação, difamatório
diferente: diferença, diferenciar, diferenciação, diferencial, diferir, ?indiferente
difícil: dificuldade, dificultar
difundir: difusão, difuso, difusor
digerir: digestão, digestivo, indigestão, indigesto
dígito: digitar, digitação, digitador, digital, digitalizar, digitalização
digno: dignidade, dignificar, indigno
dilatar: dilatação
diligente: diligência
diluir: diluição, diluente
dimensão: dimensional, dimensionar, dimensionamento, bidimensional, tridimensional
diminuir: diminuição, diminuto, diminutivo
Dinamarca: dinamarquês
dinâmico: dinamismo, dinamizar, dinamização, aerodinâmico
dinamite: dinamitar
dinheiro: dinheirama, dinheirão, endinheirado
dinossauro: dino
diocese: diocesano, arquidiocese
diploma: diplomar, diplomado
diplomata: diplomacia, diplomático
direção: direcionar, direcional, direcionamento
direito: direita, direitista, endireitar
direto: indireto, indireta
dirigir: direção, dirigente, diretor, diretoria, diretório, diretivo, ?diretriz, ?dirigível
discernir: discernimento
disciplina: disciplinar, indisciplina, autodisciplina
disco: discoteca, discografia, disquete, discotecário, ?discar
discar: discagem
discordar: discordância, discórdia, discorde
discreto: discrição, indiscreto
discriminar: discriminação, discriminatório
discurso: discursar, discursivo
discutir: discussão, discutível
disfarce: disfarçar
dislexia: disléxico
disparo: disparar, disparada
dispensa: dispensar, dispensável, indispensável
dispersar: dispersão, disperso
disponível: disponibilidade, disponibilizar, disponibilização, indisponível
dispor: disposição, disposto, indisposto
disputa: disputar
dissecar: dissecação, dissecção
disseminar: disseminação
dissertar: dissertação
dissidente: dissidência
dissimular: dissimulação
dissipar: dissipação
dissolver: dissolução
dissuadir: dissuasão
distância: distante, distanciar, distanciamento
distinguir: distinção, distinto, distintivo
distorcer: distorção
distrair: distração, distraído
distribuir: distribuição, distribuidor, distribuidora
distrito: distrital
ditador: ditadura, ditatorial
ditar: ditado
divergir: divergência, divergente
diverso: diversidade, diversificar, diversificação, biodiversidade
divertir: diversão, divertido, divertimento
dívida: endividar, endividamento
dividir: divisão, divisor, divisória, divisa, dividendo, divisível, subdividir
divórcio: divorciar, divorciado
divulgar: divulgação, divulgador
dizer: dito, desdizer, contradizer
dízimo: dizimista
doar: doação, doador, donativo
dobra: dobrar, dobradiça, dobradura, dobrável, desdobrar, desdobramento
dobro: dobrar, dobradinha, redobrar
doce: doçura, doceiro, doceira, doceria, doçaria, docinho
docente: docência
dócil: docilidade
documento: documentar, documentação, documental, documentário, documentarista
doente: doença, doentio, adoecer, adoentado
dogma: dogmático
doido: doideira, doidice, doidão, endoidar, endoidecer
dólar: doleiro, dolarizar
dolo: doloso
domar: domador, indomável, doma
doméstico: domesticar, domesticação, doméstica, eletrodoméstico
domicílio: domiciliar
domingo: dominical, domingueiro, domingão
domínio: dominar, dominação, dominador, dominante, dominância, predominar
dopar: doping, antidoping
dor: doer, dolorido, doloroso, doído, indolor, dodói
dormir: dormitório, dorminhoco, dormente, dormência, dormida
dorso: dorsal
dose: dosar, dosagem, dosador, overdose
dote: dotar, dotação, superdotado
doutor: doutorado, doutoramento, doutorando
doutrina: doutrinar, doutrinação
doze: ?dúzia
draga: dragar, dragagem
drama: dramático, dramatizar, dramatização, dramaturgia, dramaturgo, dramalhão, melodrama
dreno: drenar, drenagem
drible: driblar, driblador
droga: drogar, drogado, drogaria, antidrogas
dual: dualidade, dualismo, duo, dueto
dublar: dublador, dublagem, ?dublê
duelo: duelar, duelista
duplo: dupla, duplicar, duplicação, duplicata, duplicidade, duplex
duque: duquesa, ducado, arquiduque
durar: duração, durável, durabilidade, duradouro, ?durante
duro: dureza, durão, endurecer, endurecimento
duto: aqueduto, gasoduto, oleoduto
dúvida: duvidar, duvidoso, ?dúbio

# Prefixed words whose root starts with another letter
limite: delimitar, delimitação
marca: demarcar, demarcação, desmarcar
pena: depenar
pressa: depressa
puro: depurar, depuração
habilitar: desabilitar
próprio: desapropriar, desapropriação
perceber: despercebido, desapercebido
trilho: ?descarrilar
hidratar: desidratar, desidratação
igual: desigual, desigualdade
ilusão: desiludir, desilusão
infecção: desinfecção, desinfetar, desinfetante
informar: desinformação
instalar: desinstalar
integrar: desintegrar, desintegração
interesse: desinteresse, desinteressante
tóxico: desintoxicar, desintoxicação
investir: desinvestimento
jejum: desjejum
leal: desleal, deslealdade
ligar: desligar, desligamento
máscara: desmascarar
mato: desmatar, desmatamento
membro: desmembrar, desmembramento
mentira: desmentir
merecer: desmerecer
militar: desmilitarização
mobilizar: desmobilização
montar: desmontar, desmontagem, desmonte
moral: desmoralizar
motivo: desmotivar
nata: desnatado
necessário: desnecessário
nível: desnível
nutrir: desnutrição, desnutrido
obedecer: desobedecer, desobediência, desobediente
ocupar: desocupar, desocupação
odor: desodorante, desodorizante
honesto: desonesto, desonestidade
ordem: desordem, desordeiro
organizar: desorganização
orientar: desorientação
osso: desossar
ovo: desova, desovar
pedaço: despedaçar
pente: despentear
pista: despistar
poluir: despoluição
ponta: despontar
prazer: desprazer
prender: desprender, desprendimento
preparar: despreparo, despreparado
proporção: desproporcional
proteger: desprotegido
qualificar: desqualificar, desqualificação
respeito: desrespeito, desrespeitar, desrespeitoso
serviço: desserviço
temer: destemido
terra: desterro, desenterrar
trava: destravar
trono: destronar
humano: desumano, desumanidade, desumanização
unir: desunião
uso: desuso
valor: desvalorizar, desvalorização
vantagem: desvantagem
vínculo: desvincular
trás: detrás
rolo: desenrolar
ouro: dourar, dourado, douradura
óxido: dióxido

# Words that only look like another's relative
dado
dália
dálmata
dama
dardo
defunto
degrau
deitar
deixar
delta
dengue
deputado
descaso
desembargador
desfecho
desfiladeiro
despensa
despesa
detergente
devagar
dezembro
diagonal
diâmetro
dica
dilúvio
dínamo
dique
discípulo
dispositivo
divã
doca
dom
dominó
doninha
dono
donzela
dragão
ducha
duende
duna
