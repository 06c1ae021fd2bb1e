format: 1
# Word families: words that start with C.

[families]
cabeça: cabeçada, cabeção, cabeçudo, cabecear, cabeceio, cabeceira, cabeçalho, cabeçote, encabeçar, cabisbaixo
cabelo: cabeleira, cabeleireiro, cabeludo, descabelar, descabelado, ?capilar
caber: cabimento, cabível, descabido
cabide: cabideiro
cabine: cabina, cabineiro
cabo: cabear, cabeamento
cabra: cabrito, caprino, cabrão, cabril
caça: caçar, caçador, caçada
cacau: cacaueiro, cacaual, cacauicultura
cacete: cacetada
cachaça: cachaceiro, cachaçaria
cachimbo: cachimbar, cachimbada
cacho: cacheado, cachear
cachoeira: cachoeiro, encachoeirado
cachorro: cachorrada, cachorrão, cachorreiro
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
caipira: caipirinha, caipirice, ?caipirosca
cair: caída, caimento, cadente, recair, recaída, ?decair, ?queda
caixa: caixote, caixão, caixinha, caixeiro, encaixotar, ?encaixar
caju: cajueiro, cajuína, cajuzinho, cajuada
cajá: cajazeira
cal: caiar, ?calcário
calamidade: calamitoso
calar: calado
calça: calção, calcinha, calçola, calças
calçada: calçadão, calçamento
calçar: calçado, calçadeira, calçadista, descalço, descalçar, ?calço
cálcio: calcificar, calcificação, ?calcário
cálculo: calcular, calculadora, calculista, incalculável
caldo: ?calda
caldeira: caldeirão, caldeirada, caldeireiro
calibre: calibrar, calibração, calibragem, calibrador
califa: califado
Califórnia: californiano
caligrafia: calígrafo, caligráfico
calmo: calma, calmante, calmaria
calo: calejado, calejar, caloso, calosidade, calista
calor: caloroso, calorento, calorão, acalorado, encalorado, ?caloria, ?calórico, ?calefação
caloria: calórico
calote: caloteiro
calouro: caloiro, calourada
calúnia: caluniar, calunioso
calvo: calvície
cama: acamado, bicama
camaleão: camaleônico
câmara: câmera, antecâmara, cameraman
camarada: camaradagem
camarão: camaroeiro
Camarões: camaronês
câmbio: cambial, cambista, cambiar, intercâmbio
Camboja: cambojano
camelo: camelídeo, cameleiro
camelô: camelódromo
caminhão: caminhoneiro, caminhonete, camião, camionete, camioneta, camionista
caminho: caminhar, caminhada, caminhante, encaminhar, encaminhamento, descaminho
camisa: camiseta, camisola, camisão, camisaria, camisete, camisinha, descamisado
campeão: campeonato, bicampeão, bicampeonato, tricampeão, tetracampeão, pentacampeão
campo: campestre, camponês, campesino, campina, campeiro, campal, campinho, campismo, campista, ?campus
camuflar: camuflagem
camurça: acamurçado
cana: canavial, canavieiro
Canadá: canadense, canadiano
canal: canaleta, canalizar, canalização
canalha: canalhice
canário: canarinho
canção: cancioneiro, cançoneta
cancelar: cancelamento
câncer: cancerígeno, canceroso, canceriano, cancro
candeia: candeeiro, ?candelabro
candidato: candidatar, candidatura
caneca: caneco
canela: caneleira, canelada
caneta: canetinha, canetada
cangaço: cangaceiro
canhão: canhonaço, canhoneira
canibal: canibalismo
cano: encanar, encanador, encanamento, ?canalizar
canoa: canoagem, canoeiro, canoísta
cânone: cânon, canônico, canonizar, canonização
cansar: cansaço, cansado, cansativo, canseira, incansável, descansar, descanso
canto: cantar, cantor, cantoria, cantiga, cântico, cantata, cantada, cantador, cantante, cantarolar, canção
cantoneira: canto, ?escanteio, ?recanto
cantina: cantineiro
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
capuz: encapuzado, ?capuchinho
caqui: caquizeiro
cara: careta, encarar, descarado, carão
caracol: encaracolado, encaracolar
caramelo: caramelizar, caramelado
caranguejo: caranguejeira, caranguejada
caratê: carateca, karatê
caráter: carácter, característica, característico, caracterizar, caracterização
carbono: carbônico, carbonato, bicarbonato, carbonizar, hidrocarboneto
cárcere: carcereiro, carcerário, carceragem, encarcerar, encarceramento
cardíaco: cárdio, cardiologia, cardiologista, cardiovascular, cardiorrespiratório, eletrocardiograma, taquicardia, endocardite
carecer: carência, carente
carga: cargueiro, carregar, carregador, carregamento, descarga, descarregar, descarregamento, recarga, recarregar, sobrecarga
cargo: encargo, encarregar, encarregado
Caribe: caribenho
caricatura: caricato, caricaturista
caridade: caridoso
cárie: cariado
carimbo: carimbar
carinho: carinhoso, acarinhar, ?carícia
carisma: carismático
carnaval: carnavalesco
carne: carnal, carnívoro, carnudo, carniça, carniceiro, carnificina, descarnar, ?encarnar
caro: caríssimo, careiro, carestia, encarecer
caroço: descaroçar, encaroçado, caroçudo
carona: caroneiro
carpete: acarpetado
carpinteiro: carpintaria
carranca: carrancudo
carrapato: carrapaticida
carreta: carreteiro, carreto
carro: carrinho, carrinha, carrão, carreata, autocarro, carroça, carroceria, carroçaria, carruagem, ?carreta
carroça: carroceiro, carrocinha
carta: carteiro, cartear, carteado, cartomante, cartomancia, ?cartão, ?cartela, ?carteira
cartão: cartonagem, cartonado, ?cartolina
carteira: carteirinha, carteirada, carteirista
cartilagem: cartilaginoso
cartografia: cartógrafo, cartográfico
cartório: cartorário
cartucho: cartucheira
cartum: cartunista, cartoon
carvão: carvoeiro, carvoaria
casa: casaria, caseiro, casebre, casarão, casario, casinha, casota
casaco: casaca, casacão, encasacado
casar: casamento, casado, casal, casório, casamenteiro, descasar
casca: casquinha, cascudo, descascar, descascador, cascão, ?casco
cassar: cassação
castanha: castanheira, castanheiro, castanhal, castanho, acastanhado
Castela: castelhano
castelo: castelão, encastelar
castigo: castigar
casto: castidade
castrar: castração
casual: casualidade, acaso
catálogo: catalogar, catalogação
Catalunha: catalão
catalisar: catalisador
catapulta: catapultar
catar: catador, catação
Catarina: catarinense
catarro: catarrento, encatarrado
catástrofe: catastrófico
cátedra: catedrático
categoria: categorizar, categorização
catequese: catecismo, catequista, catequizar
cateter: cateterismo
cativo: cativeiro, cativar, cativante
católico: catolicismo
Cáucaso: caucasiano
cauda: caudal, caudado
causa: causar, causador, causal, causalidade
cautela: cauteloso, cautelar
cavaco: cavaquinho
cavalo: cavaleiro, cavalaria, cavalgar, cavalgada, cavalariça, cavalar, cavalhada, ?cavalete
cavalheiro: cavalheirismo
cavar: cavadeira, cavador, escavar, escavação, escavadeira, retroescavadeira, ?cavidade
caverna: cavernoso, cavernícola
Cazaquistão: cazaque
Ceará: cearense
cebola: cebolinha, acebolado, cebolada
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
cena: cenário, cênico, cenografia, cenógrafo, encenar, encenação, encenador, contracenar
censo: recensear, recenseador, censitário
censura: censurar, censor
centrífuga: centrifugar, centrífugo
centro: central, centrar, centralizar, centralização, centralidade, centrão, centrista, centroavante, descentralizar, descentralização, epicentro, ?concentrar
cera: encerar, enceradeira, encerado, cerume
cerâmica: ceramista, cerâmico
cerca: cercar, cercado, cerco, cercadinho
cereal: cerealista
cérebro: cerebral, cerebelo
cereja: cerejeira
cerimônia: cerimonial, cerimonialista, cerimonioso
certificar: certificado, certificação, ?certidão
certo: certeza, certeiro, acertar, acerto, incerto, incerteza, decerto
cerveja: cervejaria, cervejeiro, cervejada, cerva
cervo: cervídeo
cesárea: cesariana, cesária
cessar: cessação, cessante, incessante
cesto: cesta, cestinha, cestaria, cesteiro, encestar
cético: ceticismo, cepticismo
cetim: acetinado
céu: celeste, celestial
chá: chaleira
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
chato: chatear, chatice, chateação, achatar
chave: chaveiro, chavear
checar: checagem
chefe: chefia, chefiar, chefão
chegar: chegada
cheio: encher, enchente, enchimento, preencher, ?recheio
cheiro: cheirar, cheiroso, malcheiroso
chiar: chiado, chiadeira
chicote: chicotear, chicotada
chifre: chifrudo, chifrada, chifrar
Chile: chileno
China: chinês
chinelo: chinela, chinelada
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
churrasco: churrascaria, churrasqueira, churrasqueiro, churrasquinho, churrascada
chute: chutar, chuteira, chutão, chuto
chuva: chover, chuvoso, chuvisco, chuviscar, chuvarada, chuveiro, ?pluvial
chuveiro: chuveirada, chuveirinho
cicatriz: cicatrizar, cicatrização, cicatrizante
ciclo: cíclico, ?reciclar
ciclismo: ciclista, ciclístico, ciclovia, ciclofaixa, ?triciclo, ?monociclo
cidade: cidadela, citadino, cidadão, ?cidadania
cidadão: cidadania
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
cinto: cinta, cinturão, cintura
cintura: acinturado
cinza: cinzeiro, cinzento, acinzentado
ciranda: cirandar, cirandeiro
circo: circense
círculo: circular, semicírculo, ?circunferência
circular: circulação, circulante, circulatório, circulador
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
classe: classista, classificar, classificação, classificatório, desclassificar, desclassificação
clássico: classicismo, neoclássico
claustro: clausura, enclausurar, ?claustrofobia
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
cobrar: cobrador, cobrança
cobre: acobreado
cobrir: coberta, coberto, cobertor, cobertura, encobrir, encoberto, encobrimento, recobrir, ?descobrir
coca: cocaína
coçar: coceira, coçador
coche: cocheiro, cocheira
cochicho: cochichar
cochilo: cochilar
coco: coqueiro, coqueiral, cocada, coquinho
código: codificar, codificação, codificador, decodificar, decodificação, decodificador, descodificar, ?codinome
coelho: coelheira
coerente: coerência, incoerente
coerção: coercitivo
coeso: coesão
cogitar: cogitação
cognição: cognitivo
coice: escoicear
coincidir: coincidência, coincidente
coisa: coiso, coisar
cola: ?colar, colagem, colante, descolar, descolamento, autocolante
colaborar: colaboração, colaborador, colaborativo
colapso: colapsar
colarinho: ?colar
colchão: colchonete, acolchoado, ?colcha
coleção: colecionar, colecionador, colecionável, ?coletânea
colega: coleguismo
colégio: colegial, colegiado
coleira: encoleirar
cólera: colérico, encolerizar
coleta: coletar, coletor
coletivo: coletividade
colher: colherada
colheita: ?colher, colheitadeira, colhedor
colidir: colisão
colocar: colocação, recolocar
Colômbia: colombiano
cólon: colonoscopia
colônia: colonial, colono, colonizar, colonização, colonizador, colonialismo, colonialista, descolonização
colóquio: coloquial
colosso: colossal
coluna: colunista, colunata
comando: comandar, comandante
combate: combater, combatente, combativo
combinar: combinação, combinatória, combinado
combustão: combustível, biocombustível
começo: começar, recomeçar, recomeço
comédia: comediante, cômico
comemorar: comemoração, comemorativo
comenda: comendador
comentar: comentário, comentarista, comentador
comer: comida, comestível, comilão, comilança, comedor, comedouro
comércio: comercial, comerciante, comerciário, comercializar, comercialização
comissão: comissário, comissariado, comissionado
cômodo: comodidade, comodismo, incômodo, incomodar, ?cômoda
comover: comoção, comovente, comovido
compacto: compactar, compactação, compactador
compadre: comadre, compadrio
compaixão: compassivo, compadecer
companhia: companheiro, companheirismo, acompanhar, acompanhante, acompanhamento
comparar: comparação, comparativo, comparável, incomparável
comparecer: comparecimento, comparência
compartilhar: compartilhamento
compasso: compassado, descompasso
compatível: compatibilidade, incompatível
compensar: compensação, compensatório, recompensa
competente: competência, incompetente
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
compreender: compreensão, compreensível, compreensivo, incompreensível
comprido: comprimento, encompridar
comprimir: compressão, compressor, compressa, comprimido, descompressão
compromisso: comprometer, comprometido, comprometimento, comprometedor
comprovar: comprovação, comprovante
compulsão: compulsivo
computador: computar, computação, computacional, computadorizado, microcomputador, supercomputador
comum: incomum, ?comunidade
comungar: comunhão, excomungar, excomunhão
comunicar: comunicação, comunicador, comunicativo, comunicado, comunicacional, telecomunicação
comunidade: comunitário, ?comunal
comunismo: comunista, comuna
conceber: concepção, concebível, inconcebível, anticoncepcional, contracepção, contraceptivo
conceder: concessão, concessionária
conceito: conceitual, conceituar, conceituação, conceptual, ?preconceito
concentrar: concentração, desconcentrar
concerto: concertista, concertar, concertação
concha: conchinha
conciliar: conciliação, conciliador, reconciliar
conciso: concisão
concluir: conclusão, conclusivo
concordar: concordância, concórdia
concorrer: concorrência, concorrente, concorrido
concreto: concretizar, concretização, concretar, concretagem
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
conhecer: conhecimento, conhecedor, conhecido, desconhecer, desconhecido, desconhecimento, reconhecer, autoconhecimento
conivente: conivência
conjugar: conjugação
conjunto: conjunção, conjuntivo, subconjunto, ?junto
cônjuge: conjugal, extraconjugal
conquista: conquistar, conquistador, reconquistar
consagrar: consagração
consciência: consciente, conscientizar, conscientização, consciencialização, inconsciente, subconsciente, autoconsciência
conselho: conselheiro
consenso: consensual
consentir: consentimento
consequência: consequente, inconsequente
conserto: consertar
conservar: conserva, conservação, conservante, conservador, conservadorismo, conservacionista
considerar: consideração, considerável, desconsiderar
consistir: consistência, consistente
console: consola
consolo: consolar, consolação, inconsolável
consolidar: consolidação
conspirar: conspiração, conspirador
constante: constância, inconstante
constatar: constatação
constipar: constipação
constituir: constituição, constituinte, constitucional, constitucionalidade, constitucionalista
constranger: constrangedor, constrangido, constrangimento
construir: construção, construtor, construtora, construtivo, reconstruir, desconstruir, desconstrução
cônsul: consulado, consular, consulesa
consulta: consultar, consultor, consultoria, consultório, consultivo
consumo: consumir, consumidor, consumismo, consumista, consumação
conta: contar, contagem, contador, contábil, contabilidade, contabilista, contabilizar, incontável
contágio: contagiar, contagiante, contagioso
contaminar: contaminação, descontaminação
contato: contatar, contacto, contactar
contemplar: contemplação
contemporâneo: contemporaneidade
contente: contentar, contentamento, descontente, descontentamento
conter: contenção, contido, conteúdo, contentor
contestar: contestação, incontestável
contexto: contextual, contextualizar, contextualização
continente: continental, intercontinental
contingente: contingência
continuar: continuação, continuidade, contínuo, descontinuidade
conto: contar, contista, contação, contador
contorno: contornar
contorcer: contorção, contorcionista, contorcionismo
contra: contrário, contrariar, contrariedade
contrabando: contrabandista, contrabandear
contrabaixo: contrabaixista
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
conveniente: conveniência, inconveniente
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
cópia: copiar, copiadora, copista, fotocópia
copa: copeiro
copo: copázio
coquetel: coqueteleira, coquetelaria
cor: colorir, colorido, coloração, corante, corar, incolor, bicolor, tricolor, multicolorido, descolorir, descoloração, descorar
coragem: corajoso, encorajar, encorajamento, desencorajar
corda: cordão, cordel, cordame, encordoar, cordoaria
cordel: cordelista
cordial: cordialidade
Coreia: coreano
coreografia: coreógrafo, coreografar
Corinthians: corintiano
corneta: corneteiro, cornetar
corno: cornudo, cornear, ?unicórnio
coro: coral, corista, coralista
coroa: coroar, coroação, ?coroinha
coronel: coronelismo
coronha: coronhada
corpo: corporal, corpóreo, corpulento, corpão, corpete, encorpado, incorporar, ?anticorpo
corporação: corporativo, corporativismo, corporativista
corregedor: corregedoria
corrente: acorrentar, correnteza, correntista
correr: corrida, corredor, correria, corredeira, corrido, ?corrimão
corresponder: correspondência, correspondente
corretor: corretagem, corretora
corrigir: correção, correto, corretivo, corretor, incorreto
corroer: corrosão, corrosivo
corromper: corrupção, corrupto, anticorrupção
corte: cortar, cortador, cortante, recortar, recorte
cortês: cortesia, cortesão, descortês, cortejar, cortejo
córtex: cortical
cortina: cortinado, descortinar
coruja: corujão, corujice
cosmo: cosmos, cósmico, cosmologia, cosmonauta, cosmovisão
costa: costeiro, costão
costas: ?encosto, ?encostar
costela: costelinha, costeleta
costume: costumar, costumeiro, acostumar, desacostumar
costura: costurar, costureira, costureiro, descosturar
cota: cotista, cotar, cotação
cotovelo: cotovelada, cotoveleira, acotovelar
couro: couraça, encouraçado, ?courino
cova: coveiro, covinha, ?covil
covarde: covardia, cobarde, cobardia, acovardar
coxa: coxinha, coxão, sobrecoxa
coxo: coxear
cozer: cozido, cozimento, cozedura, cozinhar
cozinha: cozinhar, cozinheiro
crack: cracolândia, cracudo
crânio: craniano
cravo: cravar, encravar, cravejar, craveiro
credencial: credenciar, credenciamento
crédito: creditar, credor, crediário, descrédito
cremar: cremação, crematório
creme: cremoso, cremosidade
crepúsculo: crepuscular
crer: crença, crente, credo, crível, credível, credibilidade, crendice, incrível, descrença, descrente, incrédulo
crescer: crescimento, crescente, decrescer, decrescente, decréscimo
crespo: encrespar
cretino: cretinice
criança: criançada, criancice
criar: criação, criador, criatura, criativo, criatividade, criacionismo, cria, criadouro, recriar
crime: criminoso, criminal, criminalidade, criminalista, criminalística, criminalizar, criminalização, criminologia, incriminar, descriminalização
criptografia: criptografar, encriptação
cristal: cristalino, cristalizar, cristalização, cristaleira
Cristo: cristão, cristianismo, cristandade, anticristo
critério: criterioso
crítica: crítico, criticar, criticismo, autocrítica
Croácia: croata
crocante: crocância
crochê: crocheteira
cromo: cromado
crônica: cronista
cronologia: cronológico
cronômetro: cronometrar, cronometragem
cru: crueza
cruel: crueldade
cruz: cruzar, cruzamento, cruzada, encruzilhada, crucifixo, crucificar, crucificação, ?cruzeiro
cruzeiro: cruzeirense
Cuba: cubano
cubo: cúbico, cubismo, cubista, ?cubículo
cuidar: cuidado, cuidador, cuidadoso, descuidar, descuido, autocuidado
culminar: culminante
culpa: culpar, culpado, culposo, culpabilidade, desculpa, desculpar
cultivo: cultivar, cultivador
culto: cultuar
cultura: cultural, culto, inculto, aculturação, contracultura
cúmplice: cumplicidade
cumprimento: cumprimentar
cumprir: cumprimento, descumprir, descumprimento
cunhado: concunhado
cupim: cupinzeiro, cupinicida
cura: curar, curativo, curandeiro, curável, incurável
curador: curadoria
curioso: curiosidade
Curitiba: curitibano
curral: encurralar
currículo: curricular, curriculum
curso: cursar, cursinho
curtir: curtição, curtida, curtume
curto: encurtar
curva: curvar, curvo, curvatura, curvilíneo, encurvar
cuscuz: cuscuzeira, cuscuzeiro
cuspe: cuspir, cuspo, cusparada
custo: custar, custear, custeio, custoso
customizar: customização
cútis: cutâneo, subcutâneo, ?cutícula
cutucar: cutucão, cutucada
czar: czarina, czarista

# Prefixed words whose root starts with another letter
frio: calafrio
metro: centímetro
mão: contramão, corrimão
peso: contrapeso
tempo: contratempo
piloto: copiloto
produzir: coprodução
pátria: compatriota
pacto: compactuar
partilhar: compartilhar
prova: comprovar, comprovante
relação: correlação, correlato
terra: conterrâneo
torcer: contorcer
viver: conviver, convivência
lado: colateral
ligar: coligação

# Words that only look like another's relative
caatinga
cabaça
cabana
cabaré
caboclo
caçamba
caçarola
cachê
cachecol
cacique
caco
caçula
cadarço
cadete
cágado
caiaque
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
camareira: camareiro, ?câmara
camarim
camarote
cambalhota
camburão
camomila
campainha
campanário
campanha
camundongo
canastra
cancela
candomblé
canguru
canhoto
caniço
canivete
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
carabina
caramujo
carapaça
carapuça
caravana
caravela
carburador
carcaça
cardápio
cardeal
cardume
careca
carioca
carneiro
carpa
carrasco
carreira: carreirista
carretel
carrossel
cartaz
cartel
cartilha
cartola
carvalho
cascalho
cascata
cascavel
caserna
caso
caspa
cassete
cassetete
cassino
casta
castiçal
castor
casulo
catapora
catarata
catedral
catraca
caule
cavala
cavanhaque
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
cemitério
cenoura
centauro
centeio
centopeia
cerda
cerrado
cetro
chacal
chafariz
chalé
chaminé
chão
charada
cheque
chiclete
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
cobaia
cobra
cocô
codorna
coentro
cofre
cogumelo
coiote
colete
colibri
colina
colírio
colmeia
colo
coma
comboio
cometa
comício
comitê
comporta
compota
concelho
condor
confete
conga
conhaque
conservatório
constelação
convento
convés
coque
coração: ?cardíaco
corcel
corcunda
cordeiro
cordilheira
coreto
coringa
córnea
córrego
correia
correio
corsário
cortiça
cortiço
corvo
cosmético
cotonete
cotovia
coturno
couve
crachá
craque
cratera
creche
crepe
crina
crise
crista
crocodilo
crosta
cuco
cueca
cuia
culinária
cume
cupido
cupom
cúpula
curau
curinga
cursor
curupira
