format: 1
# Word families whose root starts with C.

[families]
cabeça: cabeçada, cabeção, cabeçudo, cabecear, cabeceio, cabeceira, encabeçar, cabisbaixo, ?cabeçalho, ?cabeçote
cabelo: cabeleira, cabeleireiro, cabeludo, descabelar, descabelado, ?capilar
caber: cabimento, cabível, descabido
cabide: cabideiro
cabine: cabina, cabineiro
cabo: cabear, cabeamento
cabra: cabrito, caprino, cabrão, cabril, cabreiro, cabritinho, caprinocultura
caça: caçar, caçador, caçada
caçamba: caçambeiro
cacau: cacaueiro, cacaual, cacauicultura
cacete: cacetada
cachaça: cachaceiro, cachaçaria
cachimbo: cachimbar, cachimbada
cacho: cacheado, cachear, cachinho
cachoeira: cachoeiro, encachoeirado, cachoeirinha
cachorro: cachorrada, cachorrão, cachorreiro, cachorrinho, cachorra
cacto: cactus, cactácea
cadastro: cadastrar, cadastramento, cadastral, recadastrar
cadáver: cadavérico
cadeia: encadear, desencadear, ?cadeado
cadeira: cadeirante, cadeirinha, cadeirada, cadeirão
cadência: cadenciar
caderno: caderneta, encadernar, encadernação
caduco: caducar, caduquice
café: cafezinho, cafeteira, cafeteria, cafezal, cafeeiro, cafeína, cafeicultor, cafeicultura, descafeinado
cafetão: cafetina
cafona: cafonice
cagar: cagão, cagada, caganeira
caiaque: caiaquista
caipira: caipirinha, caipirice, ?caipirosca
cair: caída, caimento, cadente, recair, recaída, ?decair, ?queda
caixa: caixote, caixão, caixinha, encaixotar, ?caixeiro, ?encaixar
cajá: cajazeira
caju: cajueiro, cajuína, cajuzinho, cajuada, cajual
cal: caiar, ?calcário
Calábria: calabresa, calabrês
calamidade: calamitoso
calar: calado
calça: calção, calcinha, calçola, calças, ?calçar, ?calçado
calçada: calçadão, calçamento, ?calçar
calçar: calçado, calçadeira, calçadista, descalço, descalçar, ?calço, ?calçamento
cálcio: calcificar, calcificação, ?calcário
cálculo: calcular, calculadora, calculista, incalculável
calda: ?caldinho
caldeira: caldeirão, caldeirada, caldeireiro, ?caldo
caldo: caldinho, ?calda, ?caldeirão, ?caldeirada
caleidoscópio: caleidoscópico
calibre: calibrar, calibração, calibragem, calibrador
califa: califado
Califórnia: californiano
caligrafia: calígrafo, caligráfico
calmo: acalmar, calma, calmante, calmaria
calo: calejado, calejar, caloso, calosidade, calista
calor: caloroso, calorento, calorão, acalorado, encalorado, ?caloria, ?calórico, ?calefação
caloria: calórico
calote: caloteiro
calouro: caloiro, calourada
calúnia: caluniar, calunioso
calvo: calvície
cama: acamado, bicama, caminha
camaleão: camaleônico
câmara: câmera, antecâmara, cameraman
camarada: camaradagem
camarão: camaroeiro
camareira: camareiro, ?câmara
Camarões: camaronês
câmbio: cambial, cambista, cambiar, intercâmbio
Camboja: cambojano
camelo: camelídeo, cameleiro
camelô: camelódromo
caminhão: caminhoneiro, caminhonete, camião, camionete, camioneta, camionista
caminho: caminhar, caminhada, caminhante, encaminhar, encaminhamento, descaminho, caminheiro
camisa: camiseta, camisola, camisão, camisaria, camisete, descamisado, ?camisinha
campeão: campeonato, bicampeão, bicampeonato, tricampeão, tetracampeão, pentacampeão
camping: acampar, acampamento, campismo, campista
campo: acampar, acampamento, campestre, camponês, campesino, campeiro, campal, campinho, campismo, campista, ?campina, ?campus, ?camping
camuflar: camuflagem
camurça: acamurçado
cana: canavial, canavieiro, caninha
Canadá: canadense, canadiano, canadiana
canal: canaleta, canalizar, canalização, canalizador
canalha: canalhice
canário: canarinho
canção: cancioneiro, cançoneta, ?cantiga, ?cantor
cancelar: cancelamento
câncer: cancerígeno, canceroso, canceriano, cancro, cancerologista
candeia: candeeiro, ?candelabro
candidato: candidatar, candidatura
cândido: candura
caneca: caneco, canequinha
canela: caneleira, canelada
caneta: canetinha, canetada
cangaço: cangaceiro
canhão: canhonaço, canhoneira
canibal: canibalismo
cânion: canyon
canivete: canivetada
cano: encanar, encanador, encanamento, ?canalizar
canoa: canoagem, canoeiro, canoísta
cânone: cânon, canônico, canonizar, canonização
cansar: cansaço, cansado, cansativo, canseira, incansável, descansar, descanso
cantina: cantineiro
canto: cantar, cantor, cantoria, cantiga, cântico, cantata, cantada, cantador, cantante, cantarolar, canção
cantoneira: ?canto
canudo: canudinho
cão: canino, canil, canídeo, cãozinho, canzarrão, ?cadela
caos: caótico
capa: encapar, contracapa, capinha, desencapar, ?capote
capaz: capacidade, capacitar, capacitação, incapaz, incapacidade
capela: capelão
capim: capinar, capinzal, capina
capital: capitalismo, capitalista, capitalizar, capitalização
capitão: capitania, capitanear
capoeira: capoeirista
capotar: capotagem, capotamento
capricho: caprichar, caprichoso
Capricórnio: capricorniano
cápsula: encapsular
captar: captação, captador
captura: capturar, recapturar
capuchinho: ?cappuccino
capuz: encapuzado
caqui: caquizeiro
cara: carão, ?encarar, ?descarado, ?careta
caracol: encaracolado, encaracolar
carambola: caramboleira
caramelo: caramelizar, caramelado
caranguejo: caranguejeira, caranguejada
caratê: carateca, karatê, karateca
caráter: carácter, característica, característico, caracterizar, caracterização
carbono: carbônico, carbonato, bicarbonato, carbonizar, hidrocarboneto
cárcere: carcereiro, carcerário, carceragem, encarcerar, encarceramento
cardíaco: cárdio, cardiologia, cardiologista, cardiovascular, cardiorrespiratório, eletrocardiograma, taquicardia, endocardite, cardio
carecer: carência, carente
careta: careteiro, caretice
carga: cargueiro, carregar, carregador, carregamento, descarga, descarregar, descarregamento, recarga, recarregar, sobrecarga, sobrecarregar, carrego
cargo: encargo, encarregar, encarregado
Caribe: caribenho, Caraíbas
caricatura: caricato, caricaturista
carícia: acariciar
caridade: caridoso
cárie: cariado
carimbo: carimbar
carinho: carinhoso, acarinhar, ?carícia
carisma: carismático
carnaval: carnavalesco
carne: carnal, carnívoro, carnudo, carniça, carniceiro, carnificina, descarnar
carneiro: carneirinho, carneirada
caro: caríssimo, careiro, encarecer, ?carestia
caroço: descaroçar, encaroçado, caroçudo
carona: caroneiro
carpete: acarpetado
carpinteiro: carpintaria
carranca: carrancudo
carrapato: carrapaticida
carreira: carreirista
carreta: carreteiro, carreto
carril: descarrilar, descarrilamento
carro: carrinho, carrinha, carrão, carreata, autocarro, carroceria, carroçaria, ?carroça, ?carruagem, ?carreta
carroça: carroceiro, carrocinha, ?carruagem, ?carroceria, ?carroçaria
carta: carteiro, cartear, carteado, cartomante, cartomancia, cartinha, ?cartão, ?cartela, ?carteira
cartão: cartonagem, cartonado, ?cartolina
cartaz: cartazista
carteira: carteirinha, carteirada, carteirista
cartilagem: cartilaginoso
cartografia: cartógrafo, cartográfico
cartola: cartolagem
cartório: cartorário
cartucho: cartucheira
cartum: cartunista, cartoon, cartoonista
carvalho: carvalhal
carvão: carvoeiro, carvoaria, ?carbono, ?carbonizar
casa: casaria, caseiro, casebre, casarão, casario, casinha, casota
casaco: casaca, casacão, encasacado
casal: acasalar, acasalamento
casar: casamento, casado, casal, casório, casamenteiro, descasar, ?acasalar, ?acasalamento
casca: casquinha, cascudo, descascar, descascador, cascão, ?casco
cassar: cassação
cassino: casino
castanha: castanheira, castanheiro, castanhal, castanho, acastanhado
Castela: castelhano
castelo: castelão, encastelar, castelinho
castigo: castigar
casto: castidade
castrar: castração
casual: casualidade, acaso
catalisar: catalisador
catálogo: catalogar, catalogação
Catalunha: catalão
catapulta: catapultar
catar: catador, catação
Catarina: catarinense
catarro: catarrento, encatarrado
catástrofe: catastrófico
cátedra: catedrático
catedral: ?cátedra
categoria: categorizar, categorização
catequese: catecismo, catequista, catequizar
cateter: cateterismo
cativo: cativeiro, cativar, cativante
católico: catolicismo
caubói: cowboy
Cáucaso: caucasiano
cauda: caudal, caudado
causa: causar, causador, causal, causalidade
cautela: acautelar, cauteloso, cautelar
cavaco: cavaquinho
cavalheiro: cavalheirismo
cavalo: cavaleiro, cavalaria, cavalgar, cavalgada, cavalariça, cavalar, cavalhada, ?cavalete, ?cavalheiro
cavar: cavadeira, cavador, escavar, escavação, escavadeira, retroescavadeira, escavadora, ?cavidade
caverna: cavernoso, cavernícola
Cazaquistão: cazaque
Ceará: cearense
cebola: cebolinha, acebolado, cebolada, cebolinho, cebolal
ceder: cedência, cessão
cego: cegar, cegueira, cegueta
ceia: cear
ceifar: ceifador, ceifa, ceifadeira
celebrar: celebração, celebrante
célebre: celebridade
célere: celeridade, ?acelerar
celibato: celibatário
celta: céltico
célula: celular, unicelular, extracelular, ?celulite
cem: cento, centena, centésimo, centenário, bicentenário, ?centavo, ?porcentagem
cemitério: cemiterial
cena: cenário, cênico, cenografia, cenógrafo, encenar, encenação, encenador, contracenar
cenoura: cenourinha
censo: recensear, recenseador, censitário
censura: censurar, censor
centrífuga: centrifugar, centrífugo
centro: central, centrar, centralizar, centralização, centralidade, centrão, centrista, centroavante, descentralizar, descentralização, epicentro, ?concentrar
centurião: centúria
cera: encerar, enceradeira, encerado, cerume
cerâmica: ceramista, cerâmico
cerca: cercar, cercado, cerco, cercadinho
cereal: cerealista
cérebro: cerebral, cerebelo
cereja: cerejeira, cerejal
cerimônia: cerimonial, cerimonialista, cerimonioso
cerrar: ?cerrado
certificar: certificado, certificação, ?certidão
certo: certeza, certeiro, acertar, acerto, incerto, incerteza, decerto
cerveja: cervejaria, cervejeiro, cervejada, cerva
cervo: cervídeo
César: cesarismo
cesárea: cesariana, cesária
cessar: cessação, cessante, incessante
cesto: cesta, cestinha, cestaria, cesteiro, encestar
cético: ceticismo, cepticismo
cetim: acetinado
céu: celeste, celestial
cevada: cevadinha, ?cevar
chá: chaleira, chazinho
chácara: chacareiro
chama: chamejar, chamuscar
chamar: chamada, chamado, chamamento, chamariz, chamativo
champanhe: champanha, champagne
chanceler: chancelaria, chancela
chantagem: chantagear, chantagista
chapa: chapeiro, chapinha, chapear
chapada: chapadão
chapéu: chapeleiro, chapelaria, chapelão, chapeuzinho
charco: encharcar
charlatão: charlatanismo
charme: charmoso
charque: charqueada
charuto: charutaria
chato: chatear, chatice, chateação, ?achatar
chave: chaveiro, chavear, chavinha
checar: checagem
chefe: chefia, chefiar, chefão, chef, subchefe
chegar: chegada
cheio: encher, enchimento, ?enchente, ?preencher, ?recheio
cheiro: cheirar, cheiroso, malcheiroso
chiar: chiado, chiadeira
chiclete: chicle
chicote: chicotear, chicotada
chifre: chifrudo, chifrada, chifrar
Chile: chileno
chimpanzé: chipanzé
China: chinês
chinelo: chinela, chinelada
chip: microchip
Chipre: cipriota
chocalho: chocalhar, ?chacoalhar
choco: chocar, chocadeira
chocolate: achocolatado, chocolateria, chocolateiro, chocólatra, chocotone
chope: chopp, choperia, chopeira, chopada
choque: chocar, chocante, eletrochoque
choro: chorar, chorão, choradeira, choroso, choramingar, chorinho
chuchu: chuchuzeiro
chulé: chulezento
chumbo: chumbar, chumbinho, chumbada
chupar: chupeta, chupão, chupada
churrasco: churrascaria, churrasqueira, churrasqueiro, churrasquinho, churrascada, churras, churrascão
churro: churros, churreria
chute: chutar, chuteira, chutão, chuto
chuva: chover, chuvoso, chuvisco, chuviscar, chuvarada, chuveiro, ?pluvial
chuveiro: chuveirada, chuveirinho
ciborgue: cyborg
cicatriz: cicatrizar, cicatrização, cicatrizante
ciclismo: ciclista, ciclístico, ciclovia, ciclofaixa, ?triciclo, ?monociclo, ?bicicleta
ciclo: cíclico, ?reciclar
cidadão: cidadania
cidade: cidadela, citadino, cidadão, ?cidadania
cidra: cidreira
ciência: científico, cientista, neurociência
ciente: ?ciência
cifra: cifrão, cifrar, decifrar
cigarro: cigarrilha, cigarreira
cilindro: cilíndrico, cilindrada
cílio: ciliar, supercílio
cima: acima, cimo, cimeira
cimento: cimentar, cimenteira
cinco: cinquenta, ?quinto
cinema: cine, cineasta, cineclube, cinéfilo, cinegrafista, cinemateca, cinematografia, cinematográfico, Cinelândia
cínico: cinismo
cintilar: cintilante
cinto: cinta, cinturão, ?cintura
cintura: acinturado
cinza: cinzeiro, cinzento, acinzentado
ciranda: cirandar, cirandeiro
circo: circense
circular: circulação, circulante, circulatório, circulador
círculo: circular, semicírculo, ?circunferência
circundar: circundante
circunstância: circunstancial
cirurgia: cirurgião, cirúrgico, neurocirurgião
cisco: ciscar
cisma: cismar
citar: citação
ciúme: ciumento, enciumado, ciumeira
civil: cívico, cível, civismo, civilidade
civilizar: civilização, civilizatório, civilizado
clamar: clamor, clamoroso
clandestino: clandestinidade
clarinete: clarineta, clarinetista, ?clarim
claro: clarear, clareamento, clarão, clareza, claridade, clareira, clarificar, clarificação, aclarar, esclarecer, clara
classe: classista, ?classificar, ?classificação, ?classificatório, ?desclassificar, ?desclassificação
clássico: classicismo, neoclássico
classificar: classificação, classificatório, classificado, desclassificar, desclassificação
claustro: clausura, enclausurar, ?claustrofobia
claustrofobia: claustrofóbico
clemente: clemência
clero: clérigo, clerical
cliente: clientela
clima: climático, climatizar, climatização, climatizador, aclimatar, climatologia
clínica: clínico, clinicar, policlínica
clipe: clips, videoclipe
clique: clicar
clone: clonar, clonagem
cloro: cloreto, clorídrico, clorado, clorofórmio
clube: clubista, cineclube, aeroclube
coagir: coação
coágulo: coagular, coagulação, anticoagulante
coalho: coalhar, coalhada
coar: coador
cobiça: cobiçar
cobra: cobrinha, ?cobreiro
cobrar: cobrador, cobrança
cobre: acobreado
cobrir: acobertar, coberta, coberto, cobertor, cobertura, encobrir, encoberto, encobrimento, recobrir, ?descobrir, ?descoberto
coca: cocaína
coçar: coceira, coçador
coche: cocheiro, cocheira
cochicho: cochichar
cochilo: cochilar
coco: coqueiro, coqueiral, cocada, coquinho
código: codificar, codificação, codificador, decodificar, decodificação, decodificador, descodificar, ?codinome
coelho: coelheira, coelhinho, coelhada
coerção: coercitivo
coerente: coerência, incoerente, incoerência
coeso: coesão
cofre: cofrinho
cogitar: cogitação
cognição: cognitivo
coice: escoicear
coincidir: coincidência, coincidente
coisa: coiso, coisar
cola: colagem, colante, descolar, descolamento, autocolante, colado, ?colar
colaborar: colaboração, colaborador, colaborativo
colapso: colapsar
colarinho: ?colar
colchão: colchonete, acolchoado, ?colcha
coleção: colecionar, colecionador, colecionável, ?coletânea
colega: coleguismo
colégio: colegial, colegiado
coleira: encoleirar, ?coleirinho
cólera: colérico, encolerizar
coleta: coletar, coletor
coletivo: coletividade
colheita: colheitadeira, colhedor, ?colher
colher: colherada, colherzinha, colherão, ?colhereiro
colidir: colisão
colocar: colocação, recolocar, recolocação
Colômbia: colombiano
Colombo: ?Colômbia, ?colombiano
cólon: colonoscopia
colônia: colonial, colono, colonizar, colonização, colonizador, colonialismo, colonialista, descolonização
colóquio: coloquial
colosso: colossal
coluna: colunista, colunata
comando: comandar, comandante, subcomandante
combate: combater, combatente, combativo
combinar: combinação, combinatória, combinado
combo: ?combinar, ?combinado
combustão: combustível, biocombustível
começo: começar, recomeçar, recomeço
comédia: comediante, cômico
comemorar: comemoração, comemorativo
comenda: comendador
comentar: comentário, comentarista, comentador
comer: comida, comestível, comilão, comilança, comedor, comedouro, comidinha
comércio: comercial, comerciante, comerciário, comercializar, comercialização, comerciar
comissão: comissário, comissariado, comissionado
comodidade: cômodo, comodismo, comodista
cômodo: ?cômoda
comover: comoção, comovente, comovido
compacto: compactar, compactação, compactador
compadre: comadre, compadrio
compaixão: compassivo, compadecer
companhia: companheiro, companheirismo, acompanhar, acompanhante, acompanhamento
comparar: comparação, comparativo, comparável, incomparável
comparecer: comparecimento, comparência
compartilhar: compartilhamento
compasso: compassado, descompasso
compatível: compatibilidade, incompatível, incompatibilidade
compensar: compensação, compensatório, recompensa
competente: competência, incompetente, incompetência
competir: competição, competidor, competitivo, competitividade
compilar: compilação, compilador
complacente: complacência
complemento: complementar, complementação, complementaridade
completo: completar, completude, incompleto
complexo: complexidade, complexado
complicar: complicação, descomplicar
compor: composição, compositor, composto, componente, decompor, decomposição, recompor
comportar: comportamento, comportamental
compra: comprar, comprador
compreender: compreensão, compreensível, compreensivo, incompreensível, incompreendido, incompreensão
comprido: comprimento, encompridar
comprimir: compressão, compressor, compressa, descompressão, ?comprimido
compromisso: comprometer, comprometido, comprometimento, comprometedor
comprovar: comprovação, comprovante
compulsão: compulsivo
computador: computar, computação, computacional, computadorizado, microcomputador, supercomputador
comum: incomum, ?comunidade
comungar: comunhão, excomungar, excomunhão
comunicar: comunicação, comunicador, comunicativo, comunicado, comunicacional, telecomunicação, incomunicável
comunidade: comunitário, ?comunal
comunismo: comunista, comuna
conceber: concepção, concebível, inconcebível, anticoncepcional, contracepção, contraceptivo
conceder: concessão, concessionária
conceito: conceitual, conceituar, conceituação, conceptual, ?preconceito
concentrar: concentração, desconcentrar
concerto: concertista, concertar, concertação
concha: conchinha
conciliar: conciliação, conciliador, reconciliar, reconciliação
conciso: concisão
concluir: conclusão, conclusivo
concordar: concordância, concórdia
concorrer: concorrência, concorrente, concorrido
concretizar: concretização
concreto: concretar, concretagem, ?concretizar, ?concretização
concurso: concursado, concurseiro
conde: condessa, condado, visconde
condecorar: condecoração
condenar: condenação, condenatório, condenável
condensar: condensação, condensador, condensado
condescender: condescendência, condescendente
condição: condicional, condicionar, condicionamento, incondicional
condicionar: condicionador
condimento: condimentar
condizer: condizente
condomínio: condômino, condominial
conduzir: condução, condutor, condutividade, conduto, ?conduta
cone: cônico
conectar: conexão, conector, conectividade, desconectar
confecção: confeccionar
confeito: confeitar, confeiteiro, confeitaria
conferir: conferência, conferente, conferencista
confessar: confissão, confessor, confesso, confessionário, confessional
confiar: confiança, confiante, confiável, confiabilidade, desconfiar, desconfiança, autoconfiança
confidência: confidente, confidencial, confidencialidade
configurar: configuração
confinar: confinamento
confirmar: confirmação
confisco: confiscar
conflito: conflitante, conflituoso
conforme: conformar, conformação, conformidade, conformismo, inconformado
conforto: confortar, confortável, desconforto, desconfortável, reconfortante
confraternizar: confraternização
confronto: confrontar, confrontação
confundir: confusão, confuso, inconfundível
congestão: congestionar, congestionamento, descongestionante
Congo: congolês
congregar: congregação, congregacional
congresso: congressista
conhecer: conhecimento, conhecedor, conhecido, desconhecer, desconhecido, desconhecimento, autoconhecimento, ?reconhecer
conivente: conivência
conjugar: conjugação
cônjuge: conjugal, extraconjugal
conjunto: conjunção, conjuntivo, subconjunto, ?junto
conquista: conquistar, conquistador, reconquistar
consagrar: consagração
consciência: consciente, conscientizar, conscientização, consciencialização, inconsciente, subconsciente, autoconsciência, inconsciência
conselho: aconselhar, aconselhamento, aconselhável, conselheiro
consenso: consensual
consentir: consentimento
consequência: consequente, inconsequente
conserto: consertar
conserva: conservante
conservar: conserva, conservação, conservante, conservador, conservadorismo, conservacionista
considerar: consideração, considerável, desconsiderar
consistir: consistência, consistente, inconsistente, inconsistência
console: consola
consolidar: consolidação
consolo: consolar, consolação, inconsolável
conspirar: conspiração, conspirador
constante: constância, inconstante, inconstância
constatar: constatação
constipar: constipação
constituir: constituição, constituinte, constitucional, constitucionalidade, constitucionalista, inconstitucional
constranger: constrangedor, constrangido, constrangimento
construir: construção, construtor, construtora, construtivo, reconstruir, desconstruir, desconstrução, reconstrução
cônsul: consulado, consular, consulesa
consulta: consultar, consultor, consultoria, consultório, consultivo
consumo: consumir, consumidor, consumismo, consumista, consumação
conta: contar, contagem, contador, contábil, contabilidade, contabilista, contabilizar, incontável, recontar, recontagem
contágio: contagiar, contagiante, contagioso
contaminar: contaminação, descontaminação
contato: contatar, contacto, contactar
contêiner: container, contentor
contemplar: contemplação
contemporâneo: contemporaneidade
contente: contentar, contentamento, descontente, descontentamento
conter: contenção, contido, conteúdo, contentor
contestar: contestação, incontestável
contexto: contextual, contextualizar, contextualização
continente: continental, intercontinental, subcontinente
contingente: contingência
continuar: continuação, continuidade, contínuo, descontinuidade
conto: contar, contista, contação, ?contador
contorcer: contorção, contorcionista, contorcionismo
contorno: contornar
contra: contrário, contrariar, contrariedade
contrabaixo: contrabaixista, baixo, baixista
contrabando: contrabandista, contrabandear
contradizer: contradição, contraditório
contrair: contração, ?descontrair
contrapor: contraposição, contraponto
contraste: contrastar
contrato: contratar, contratação, contratante, contratual
contribuir: contribuição, contribuinte, contributo
controle: controlar, controlador, controladoria, controlável, controlo, descontrole, autocontrole, incontrolável
controvérsia: controverso
contundir: contusão, contundente
convenção: convencional
convencer: convencido, convencimento, convincente
conveniente: conveniência, inconveniente, inconveniência
convênio: conveniado
convergir: convergência, convergente
conversa: conversar, conversação, conversador, desconversar
converter: conversão, conversor, conversível, converso
convicto: convicção
convite: convidar, convidado, convidativo
conviver: convivência, convívio
convocar: convocação, convocatória
convulsão: convulsivo
cooperar: cooperação, cooperativa, cooperativo, cooperativismo
coordenar: coordenação, coordenador, coordenadoria, coordenada
copa: copeiro
cópia: copiar, copiadora, copista, fotocópia
copo: copázio, copinho
coquetel: coqueteleira, coquetelaria
cor: colorir, colorido, coloração, corante, corar, incolor, bicolor, tricolor, multicolorido, descolorir, descoloração, descorar, ?colorado, ?colorau
coração: coraçãozinho, ?cardíaco
coragem: corajoso, encorajar, encorajamento, desencorajar
corda: cordão, cordel, cordame, encordoar, cordoaria
cordeiro: cordeirinho
cordel: cordelista
cordial: cordialidade
Coreia: coreano
coreografia: coreógrafo, coreografar
Corinthians: corintiano
corneta: corneteiro, cornetar
corno: cornudo, cornear
coro: coral, corista, coralista
coroa: coroar, coroação, coroado, ?coroinha
coronel: coronelismo
coronha: coronhada
corpo: corporal, corpóreo, corpulento, corpão, corpete, encorpado, ?incorporar, ?anticorpo
corporação: corporativo, corporativismo, corporativista
corregedor: corregedoria
correio: ?correspondência
corrente: acorrentar, correnteza, ?correntista
correr: corrida, corredor, correria, corredeira, corrido, ?corrimão, ?corrente, ?correnteza
corresponder: correspondência, correspondente
corretor: corretagem, corretora
corrigir: correção, correto, corretivo, corretor, incorreto
corroer: corrosão, corrosivo
corromper: corrupção, corrupto, anticorrupção, incorruptível, corruptor
corsário: ?corso
corte: cortar, cortador, cortante, recortar, recorte, ?cortesã
cortês: cortesia, cortesão, descortês, cortejar, cortejo
córtex: cortical
cortina: cortinado, descortinar
coruja: corujão, corujice
cosmo: cosmos, cósmico, cosmologia, cosmonauta, cosmovisão
costa: costeiro, costão, ?encosta, ?acostamento
costas: ?encosto, ?encostar
costela: costelinha, costeleta
costume: costumar, costumeiro, acostumar, desacostumar
costura: costurar, costureira, costureiro, descosturar
cota: cotista, cotar, cotação
cotovelo: cotovelada, cotoveleira, acotovelar
couraça: encouraçado
couro: ?couraça, ?encouraçado, ?courino
couve: couve-flor, couval
cova: coveiro, covinha, ?covil
covarde: covardia, cobarde, cobardia, acovardar
coxa: coxinha, coxão, sobrecoxa
coxo: coxear
cozer: cozido, cozimento, cozedura, cozinhar, ?cozinha, ?cozinheiro
cozinha: cozinhar, cozinheiro
crack: cracolândia, cracudo
crânio: craniano
cravo: cravar, encravar, cravejar, craveiro
credencial: credenciar, credenciamento
crédito: creditar, credor, crediário, descrédito
cremar: cremação, crematório
creme: cremoso, cremosidade
crepe: creperia, crepeira, crepioca
crepúsculo: crepuscular
crer: crença, crente, credo, crível, credível, credibilidade, crendice, descrença, descrente, incrédulo, incredulidade, ?incrível
crescer: crescimento, crescente, decrescer, decrescente, decréscimo
crespo: encrespar
cretino: cretinice
criado: criadagem, ?criar
criança: criançada, criancice
criar: criação, criador, criativo, criatividade, criacionismo, cria, criadouro, recriar, recriação, ?criatura
crime: criminoso, criminal, criminalidade, criminalista, criminalística, criminalizar, criminalização, criminologia, incriminar, descriminalização
criptografia: criptografar, encriptação
cristal: cristalino, cristalizar, cristalização, cristaleira
Cristo: cristão, cristianismo, cristandade, anticristo
critério: criterioso
crítica: crítico, criticar, criticismo, autocrítica
crivo: crivar
Croácia: croata
crocante: crocância
crochê: crocheteira, croché
crocodilo: crocodiliano
cromo: cromado
crônica: cronista
cronologia: cronológico
cronômetro: cronometrar, cronometragem
cru: crueza
cruel: crueldade
cruz: cruzar, cruzamento, cruzada, encruzilhada, crucifixo, crucificar, crucificação, cruzadinha, ?cruzeiro, ?cruzador
cruzeiro: cruzeirense
Cuba: cubano
cubo: cúbico, cubismo, cubista, ?cubículo
cueca: cuecão, cuequinha
cuidar: cuidado, cuidador, cuidadoso, descuidar, descuido, autocuidado
culinária: culinário, culinarista
culminar: culminante
culpa: culpar, culpado, culposo, culpabilidade, ?desculpa, ?desculpar
cultivo: cultivar, cultivador
culto: cultuar
cultura: cultural, culto, inculto, aculturação, contracultura, intercultural, multicultural, sociocultural
cúmplice: cumplicidade
cumprimento: cumprimentar
cumprir: cumprimento, descumprir, descumprimento
cunhado: concunhado
cupim: cupinzeiro, cupinicida
cupom: cupão
cura: curar, curativo, curandeiro, curável, incurável, ?curador
curador: curadoria
curioso: curiosidade
Curitiba: curitibano
curral: encurralar
currículo: curricular, curriculum
curso: cursar, cursinho
curtir: curtição, curtida, ?curtume
curto: encurtar
curva: curvar, curvo, curvatura, curvilíneo, encurvar
cuscuz: cuscuzeira, cuscuzeiro
cuspe: cuspir, cuspo, cusparada
custo: custar, custear, custeio, custoso
customizar: customização
cútis: cutâneo, subcutâneo, ?cutícula
cutucar: cutucão, cutucada
czar: czarina, czarista

# Words with no relative, whatever they look like
caatinga
cabaça
cabana
cabaré
cabedal
caboclo
caçarola
cachê
cachecol
cacique
caco
caçula
cadarço
cadete
cágado
Caim
caimão
cais
cajado
calabouço
calango
calcanhar
calendário
calha
cálice
calota
camada
camarim
camarote
cambalhota
camburão
camélia
camomila
campainha
campanário
campanha
camundongo
canastra
cancela
candomblé
canga
canguru
canhoto
caniço
caninana
canja
canjica
canteiro
cantil
capacete
capacho
capacitor
capanga
capataz
capeta
capítulo
capivara
capô
cará
carabina
caracal
caramujo
carapaça
carapuça
caravana
caravela
carburador
carcaça
cardápio
cardeal
cardigã
cardume
careca
caril
carioca
carpa
carrasco
carretel
carrossel
cartel
cartilha
cascalho
cascata
cascavel
caserna
caso
caspa
cassete
cassetete
casta
castiçal
castor
casulo
catapora
catarata
cateto
catraca
caule
cavala
cavanhaque
cave
caveira
caviar
caxumba
cedo
cedro
cédula
cegonha
cela
celeiro
celulose
centauro
centeio
centopeia
cerda
cetro
chacal
chafariz
chalé
chaminé
chão
charada
cheddar
cheque
chia
chihuahua
chili
chimarrão
chique
chiqueiro
chita
chouriço
ciclone
ciclope
cigano
cigarra
cipó
circuito
cisne
cisterna
clavícula
coala
coatá
cobaia
cocar
cocô
codorna
coentro
cogumelo
coiote
colete
colibri
colina
colírio
coliseu
colmeia
colo
coma
comboio
cometa
comício
cominho
comitê
comparsa
comporta
compota
concelho
condor
confete
conga
conhaque
conservatório
convento
convés
coque
corcel
corcunda
cordilheira
coreto
coringa
córnea
córrego
correia
cortiça
cortiço
corvina
corvo
cosmético
cotonete
cotovia
coturno
coxia
crachá
craque
cratera
creche
crina
crise
crista
croissant
crosta
cuca
cuco
cuia
cume
cupido
cúpula
Curaçao
curau
curinga
curry
cursor
curupira
