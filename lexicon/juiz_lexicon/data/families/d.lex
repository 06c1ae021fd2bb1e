format: 1
# Word families whose root starts with D.

[families]
dama: daminha
damasco: damasqueiro
danar: danado, danação
dança: dançar, dançarino, dançante, danceteria, dançador, contradança
dano: danificar, danoso, daninho, ?danar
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
decente: decência, indecente, indecência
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
dedo: dedão, dedal, dedilhar, dedada, dedeira, dedar, dedurar, dedinho, ?digital
deduzir: dedução, dedutivo
defasar: defasagem, defasado
defeito: defeituoso
defender: defesa, defensor, defensivo, defensoria, indefeso, autodefesa, indefensável
deficiente: deficiência
déficit: défice, deficitário
definir: definição, definitivo, indefinido, redefinir, redefinição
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
demais: demasia, demasiado
demanda: demandar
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
dente: dental, dentário, dentista, dentadura, dentição, dentada, dentuço, dentado, dentifrício, desdentado, ?tridente
dentro: adentrar, adentro, ?dentre
denúncia: denunciar, denunciante
departamento: departamental
depender: dependência, dependente, independente, independência, interdependência
depilar: depilação, depilador, depilatório
depor: depoimento, depoente, deposição, deposto
deportar: deportação
depósito: depositar, depositário
depravar: depravação
depreciar: depreciação, depreciativo
depredar: depredação
deprimir: depressão, depressivo, deprimente, antidepressivo
derivar: derivação, derivado
derme: dermatite, dermatologia, dermatologista, epiderme, dermato, dermatológico
derramar: derrame, derramamento
derrapar: derrapagem, antiderrapante
derreter: derretimento, derretido
derrota: derrotar, derrotista, derrotado
derrubar: derrubada, derrube
desabafar: desabafo
desabar: desabamento
desafio: desafiar, desafiador, desafiante
desaforo: desaforado
desapontar: desapontamento
desastre: desastrado, desastroso
desbravar: desbravador
descarte: descartar, descartável
descender: descendência, descendente, afrodescendente
descer: descida
descobrir: descoberta, descoberto, descobridor, descobrimento, redescobrir, redescoberta
desconcertar: desconcertante
desconto: descontar
descontrair: descontração, descontraído
descrever: descrição, descritivo, descrito, indescritível
desculpa: desculpar
desdém: desdenhar
desejo: desejar, desejável, desejoso, indesejado, indesejável
desempenho: desempenhar
desenho: desenhar, desenhista, desenhador, redesenhar
desenvolto: desenvoltura
desenvolver: desenvolvimento, desenvolvedor, desenvolvimentista, subdesenvolvido
desertar: desertor, deserção
deserto: desértico, desertificação, ?desertar
desespero: desesperar, desesperador, desesperado
desfalque: desfalcar
desfile: desfilar, ?desfiladeiro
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
diácono: diaconia, diaconato, diaconisa
diagnóstico: diagnosticar
diagrama: diagramar, diagramação, diagramador
dialeto: dialetal, dialecto
diálise: hemodiálise
diálogo: dialogar
diamante: diamantino, diamantado, diamantina, diamantífero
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
digno: dignidade, dignificar, indigno, indignidade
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
dirigir: direção, dirigente, diretor, diretoria, diretório, diretivo, director, ?dirigível, ?diretriz
discar: discagem
discernir: discernimento
disciplina: disciplinar, indisciplina, autodisciplina, interdisciplinar, multidisciplinar
disco: discoteca, discografia, disquete, discotecário, ?discar
discordar: discordância, discórdia, discorde
discreto: discrição, indiscreto
discriminar: discriminação, discriminatório
discurso: discursar, discursivo
discutir: discussão, discutível, indiscutível
disfarce: disfarçar
dislexia: disléxico
disparo: disparar, disparada
dispensa: dispensar, dispensável, indispensável
dispersar: dispersão, disperso
disponível: disponibilidade, disponibilizar, disponibilização, indisponível, indisponibilidade
dispor: disposição, disposto, indisposto, indisposição, predisposição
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
distribuir: distribuição, distribuidor, distribuidora, redistribuir, redistribuição
distrito: distrital
ditador: ditadura, ditatorial
ditar: ditado
divergir: divergência, divergente
diverso: diversidade, diversificar, diversificação, biodiversidade
divertir: diversão, divertido, divertimento
dívida: endividar, endividamento
dividir: divisão, divisor, divisória, divisa, dividendo, divisível, subdividir, indivisível, subdivisão
divórcio: divorciar, divorciado
divulgar: divulgação, divulgador
dizer: dito, desdizer, contradizer
dízimo: dizimista
doar: doação, doador, donativo
dobra: dobrar, dobradiça, dobradura, dobrável, desdobrar, desdobramento, dobrador, ?dobradinha
dobro: dobrar, redobrar, ?dobradinha
doce: adoçar, adoçante, adocicado, agridoce, doçura, doceiro, doceira, doceria, doçaria, docinho, adoçado
docente: docência
dócil: docilidade
documento: documentar, documentação, documental, documentário, documentarista
doente: doença, doentio, adoecer, adoentado
dogma: dogmático
doido: doideira, doidice, doidão, endoidar, endoidecer
dois: duzentos, ?duplo, ?dupla, ?dueto, ?dobro
dólar: doleiro, dolarizar
dolo: doloso
domar: domador, indomável, doma
doméstico: domesticar, domesticação, doméstica, eletrodoméstico
domicílio: domiciliar
domingo: dominical, domingueiro, domingão
Dominica: dominicano
domínio: dominar, dominação, dominador, dominante, dominância, predominar
dopar: doping, antidoping
dor: doer, dolorido, doloroso, doído, indolor, dodói
dormir: adormecer, adormecido, dormitório, dorminhoco, dormente, dormência, dormida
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

# Words with no relative, whatever they look like
dado
dália
dálmata
dardo
dédalo
defunto
degrau
deitar
deixar
delfim
delta
dengue
deputado
deque
descaso
desembargador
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
dossiê
dragão
ducha
duende
duna
digital: digitalizar, digitalizador
