format: 1
# Word families, letter P. A few words stand under a root of another letter.

[families]
pá: pazada
paca
paciente: paciência, impaciente, impaciência
paço
paçoca: paçoquinha
pacote: empacotar, empacotador, desempacotar
pacto: pactuar, compactuar
padrão: padronizar, padronização
padre
padrinho: apadrinhar
padroeiro
pagão: paganismo
pagar: pagador, pagamento, pagante, impagável, pré-pago
página: paginar, paginação
pagode: pagodeiro
pai: papai, paizão, paterno, paternal, paternidade, ?padrasto, ?padrinho
painel
paio
país
paisagem: paisagismo, paisagista, paisagístico
paixão: apaixonar, apaixonado, apaixonante, passional
pajé: pajelança
palácio: palacete, palaciano
paladar: palatável, ?palato
palavra: palavrão, palavreado, palavrório
paleontologia: paleontólogo
Palestina: palestino, palestiniano
palestra: palestrante, palestrar
paleta
paletó
palha: palheiro, palhoça, palhinha, empalhar
palhaço: palhaçada
palheta
pálido: palidez, empalidecer
palito: paliteiro, palitar
palma: palmada, palmo, palmatória, espalmar
palmeira: palma, palmeiral, ?palmito
Palmeiras: palmeirense
palmilha
palpar: palpável, apalpar
palpitar: palpitação
palpite: palpitar, palpiteiro
pamonha: pamonharia
Panamá: panamenho
pança: pançudo
pancada: pancadaria, espancar, espancamento
pâncreas: pancreatite, pancreático
panda
pandeiro: pandeirista
pandemia: pandêmico
pane
panela: panelaço, panelada, paneleiro, panelinha
panfleto: panfletar, panfletagem, panfleteiro
pânico
pano
panorama: panorâmico
panqueca: panquecaria
pântano: pantanal, pantanoso, pantaneiro
pantera
pão: padaria, padeiro, panificação, panificadora, ?empanar
papa: papal, papado, papamóvel
papagaio: papagaiada
papar: papa, papinha, papão
papel: papelada, papelão, papelaria, papeleiro, papelote
papo: papear, papudo, papada, bate-papo
paquera: paquerar, paquerador
Paquistão: paquistanês
par: parear, parelha, paridade, ímpar, emparelhar
Pará: paraense
parabéns: parabenizar
parábola: parabólica
paradoxo: paradoxal
parafuso: parafusar, parafusadeira, aparafusar, desparafusar
Paraguai: paraguaio
Paraíba: paraibano
paraíso: paradisíaco
paralelo: paralelismo, ?paralelepípedo
paralisar: paralisação, paralisia, paralítico
Paraná: paranaense
paranoia: paranoico
paraquedas: paraquedismo, paraquedista
parar: parada, paragem, paradeiro, imparável
parasita: parasitar, parasitismo, parasitologia
parceiro: parceria
parcela: parcelar, parcelamento
parcial: parcialidade, imparcial, imparcialidade
pardal: pardoca
pardo: pardacento
parecer: parecido, parecença
parede: paredão, emparedar
parente: parentesco, parentela, parental, aparentado
parêntese
Paris: parisiense
parlamento: parlamentar, parlamentarismo
Parma: parmesão, parmegiana
paródia: parodiar
paróquia: pároco, paroquial, paroquiano
parque: parquinho, parquímetro
parreira: parreiral
parte: partir, partição, partícula, parcial, repartir, repartição, ?partilhar
participar: participação, participante, participativo
particular: particularidade
partido: partidário, partidarismo, apartidário
partilha: partilhar, compartilhar, compartilhamento
partir: partida
partitura
parto: parir, parteira, parturiente
Páscoa: pascal, pascoal
pasmo: pasmar
passar: passagem, passada, passado, passadeira, passadiço, passador, passageiro, passe, passatempo, repassar, repasse, ultrapassar, ultrapassagem, ?passarela, ?passaporte
pássaro: passarinho, passarada, passaredo, passarinheiro
passeio: passear, passeador, passeata
passivo: passividade
passo: passada, passinho, passista, ?passar
pasta: pastoso
pastel: pastelão, pastelaria, pasteleiro
pastilha
pasto: pastar, pastagem, ?pastor
pastor: pastoral, pastorear, pastoreio, pastoril
pata: patada
patê
patente: patentear
pateta: patetice, apatetado
patife: patifaria
patim: patins, patinar, patinação, patinador, patinagem, patinete
pátio
pato
patologia: patológico, patologista, patógeno
patrão: patroa, patronal, patronato
pátria: patriota, patriótico, patriotismo, compatriota, repatriar, repatriação, expatriado, ?patrício
patriarca: patriarcado, patriarcal
patrimônio: patrimonial
patrocínio: patrocinar, patrocinador
patrulha: patrulhar, patrulhamento, patrulheiro
pau: paulada, pauzinho, pica-pau
paulista: paulistano
pausa: pausar
pauta: pautar
pavão: pavoa, pavonear
pavê
pavimento: pavimentar, pavimentação
pavio
pavor: pavoroso, apavorar, apavorante
paz: pacífico, pacificar, pacificação, pacificador, pacifista, pacifismo, apaziguar
pé: pezão, pezada, pontapé, rodapé, tripé, bípede, ?pedal, ?pedestre, ?pedicure, ?sopé
peão: peonada
peça: autopeça
pecado: pecar, pecador, pecaminoso, ?impecável
pechincha: pechinchar
pecuária: pecuarista, agropecuária
peculiar: peculiaridade
pedaço: despedaçar
pedágio
pedagogia: pedagogo, pedagógico, psicopedagogo
pedal: pedalar, pedalada, pedalinho, pedaleira
pedestal
pediatra: pediatria, pediátrico
pedir: pedido, pedinte, pidão, ?petição
pedofilia: pedófilo
pedra: pedreiro, pedreira, pedregulho, pedregoso, pedrada, pedraria, pedrisco, apedrejar, apedrejamento, empedrar, petrificar
pegar: pega, pegação, pegador, pegajoso, pegada, pega-pega, ?pegadinha, ?apegar
peido: peidar, peidorreiro
peito: peitoral, peitudo, peitar, ?parapeito, ?peitoril
peixe: peixaria, peixeiro, peixeira, peixada, pisciano, piscicultura, ?pesca, ?pescar, ?pescador, ?pescado
pele: película, peleteria, ?pelanca, ?pelado
peleja: pelejar
pelicano
pelo: pelagem, peludo, pelugem, depilar, depilação, depilador, ?pelúcia, ?pelado, depilatório
pelotão
pelúcia: peluche
pelve: pélvis, pélvico
pena: penacho, penugem, depenar
penal: pena, penalidade, penalizar, penalização, ?pênalti
penar: pena, penoso
pender: pendente, pendência, ?pêndulo
pendurar: dependurar, penduricalho
peneira: peneirar
penetrar: penetra, penetração, penetrante, impenetrável
penhasco: penha
penhor: penhora, penhorar
penico
península: peninsular
pênis: peniano
penitência: penitente, ?penitenciária
penitenciária: penitenciário
pensão: pensionista, pensionato
pensar: pensador, pensamento, pensante, pensativo, impensável, repensar
pentágono: pentagonal
pente: pentear, penteado, penteadeira, despentear
Pentecostes: pentecostal
pepino: pepineiro
pequeno: pequenino, pequenez, apequenar
pequi: pequizeiro
Pequim: pequinês
pera: pereira
perceber: percepção, perceptível, perceptivo, imperceptível, despercebido
percorrer: percurso
percussão: percussionista, percutir
perdão: perdoar, perdoável, imperdoável
perder: perda, perdedor, perdição, imperdível
perdiz: perdigão, perdigueiro
perecer: perecível
peregrino: peregrinar, peregrinação
perereca
perfeito: perfeição, perfeccionista, perfeccionismo, imperfeito, imperfeição, aperfeiçoar
perfil: perfilar
performance: performar, performer, performático
perfume: perfumar, perfumaria, perfumista
perfurar: perfuração, perfurador, perfuratriz
pergunta: perguntar
periferia: periférico
perigo: perigoso, perigar, periculosidade
perímetro: perimetral
período: periódico, periodicidade
periquito
perito: perícia, pericial
permanecer: permanência, permanente
permeável: permeabilidade, impermeável, impermeabilizar, permear
permitir: permissão, permissivo
permuta: permutar
perna: pernada, perneta, perneira, pernudo, pernalta, espernear, ?pernil, ?pernilongo
Pernambuco: pernambucano
pérola: perolado, madrepérola
perpétuo: perpetuar, perpetuação
perplexo: perplexidade
perseguir: perseguição, perseguidor, persecução
perseverar: perseverança, perseverante
Pérsia: persa, pérsico
persiana
persistir: persistência, persistente
perspicaz: perspicácia
persuadir: persuasão, persuasivo
pertencer: pertence, pertencente, pertencimento
pertinente: pertinência, impertinente
perto
perturbar: perturbação, perturbador
peru
Peru: peruano
peruca: peruqueiro
perverso: perversão, perversidade, perverter, pervertido
pesadelo
pesca: pescar, pescador, pescaria, pescado, pescada, pesqueiro, repescagem
pescoço: pescoçudo, pescoção
peso: pesar, pesado, pesagem, sobrepeso, contrapeso
pesquisa: pesquisar, pesquisador
pêssego: pessegueiro, pessegada
péssimo: ?pessimismo
pessimismo: pessimista
pessoa: pessoal, impessoal, interpessoal, personalidade, personalizar, personalização, personificar, personificação, ?personagem
pestana: pestanejar
peste: pesticida, pestilento, empestear
pétala: despetalar
peteca
petisco: petiscar, petisqueira
petróleo: petroleiro, petrolífero, petroquímica
pia
piada: piadista
piano: pianista, pianola
pião
piar: pio, piado
Piauí: piauiense
picadeiro
picanha
pichar: pichação, pichador, ?piche
picar: picada, picadinho, picante, picador, picotar, pica-pau
picareta: picaretagem
pico
picolé: picolezeiro
piedade: piedoso, impiedoso, apiedar
pigmento: pigmentar, pigmentação
pilantra: pilantragem
pilão: pilar
pilar: pilastra
pilha: empilhar, empilhadeira
pilhar: pilhagem
piloto: pilotar, pilotagem, copiloto
pimenta: pimentão, pimento, pimenteira, pimenteiro, apimentar, apimentado
pinça: pinçar
pincel: pincelar, pincelada
pinga: pinguço
pingente
pingo: pingar, respingo, respingar, pingado
pinguim
pinho: pinheiro, pinha, pinhão, pinhal, pinheiral
pino
pintar: pintor, pintura, repintar, ?pinta
pinta: pintado
pinto: pintinho, pintainho
piolho: piolhento
pioneiro: pioneirismo
pior: piorar, piora
pipa
pipoca: pipocar, pipoqueiro, pipoqueira
pirâmide: piramidal
piranha
pirão
pirar: piração
pirata: pirataria, piratear
pires
pirotecnia: pirotécnico
piscar: piscada, piscadela, pisca, pisca-pisca
piscina: piscineiro, piscinão
piso: pisar, pisada, pisão, pisotear, pisante
pista: despistar
pistache
pistão
pistola: pistoleiro
pitanga: pitangueira
pizza: pizzaria, pizzaiolo
placa: plaqueta, emplacar, emplacamento
placar
placenta: placentário
plágio: plagiar, plagiador
planar: planador
planeta: planetário, interplanetário, exoplaneta
plano: planejar, planejamento, planejador, planear, planeamento, planificar, planificação
planície: plano, planalto, aplanar, aplainar, terraplanagem
planta: plantar, plantação, plantio, plantador, plantadeira, replantar, ?transplantar
plantão: plantonista
plástico: plástica, plasticidade, plastificar
platina: platinado
Platão: platônico
plebe: plebeu
pleito: pleitear
pleno: plenitude
plenário: plenária
pluma: plumagem, emplumado
plural: pluralidade, pluralismo, pluralista
pneu: pneumático
pneumonia: pneumologista
pó: poeira, poeirento, empoeirar, empoeirado, ?pulverizar
pobre: pobreza, pobretão, empobrecer, paupérrimo
poça: empoçar, ?poço
poção
poda: podar, podador, podadeira
poder: poderio, poderoso, empoderar, empoderamento, apoderar, superpoder
podre: podridão, apodrecer, apodrecimento
poesia: poema, poeta, poetisa, poético
polegar: polegada
poleiro: empoleirar
polêmica: polêmico, polemizar
pólen: polinizar, polinização, polinizador
polenta
polícia: policial, policiar, policiamento, policialesco
poligamia: polígamo
polígono: poligonal
poliomielite: pólio
polir: polimento, polidor, polidez
política: político, politicagem, politizar, politização, politiqueiro, geopolítica
polo: polar, polaridade, polarizar, polarização, bipolar
Polônia: polonês, polaco
polpa: polpudo, despolpar
poltrona
poluir: poluição, poluente, poluidor, despoluir
polvilho: polvilhar
polvo
pólvora
pomada
pomar
pombo: pombal
pompa: pomposo
ponche
poncho
ponderar: ponderação
ponta: pontal, pontudo, pontiagudo, ponteira, pontada, pontapé, apontar, apontador, despontar, ?ponteiro
ponte: pontilhão
pontífice: pontifício, pontificado
ponto: pontuar, pontuação, pontilhar, pontilhado, pesponto, ?pontual
pontual: pontualidade
popular: popularidade, popularizar, popularização, populismo, populista, impopular, impopularidade, pop
população: populacional, populoso, superpopulação, ?popular
pôr: repor, reposição, repositor, sobrepor, sobreposição, ?poente
porão
porção
porcelana: porcelanato
porcento: porcentagem, percentagem, percentual
porco: porcaria, porcalhão, porcada, porqueira, porcino, emporcalhar, ?porquinho-da-índia
pornografia: pornô, pornográfico
poro: poroso, porosidade
porrete: porretada
porta: porteiro, porteira, portão, portaria, portal, portinhola, pórtico
portar: porte, portador, portátil, portabilidade
porto: portuário, aportar, aeroporto, heliporto
Portugal: português, portuga, aportuguesar
pose: posar
posição: posicionar, posicionamento, reposicionar
positivo: positividade, positivismo, positivista
posse: possuir, possuidor, possessão, possessivo, posseiro, apossar, empossar
possível: possibilidade, possibilitar, impossível, impossibilidade, impossibilitar
postar: postagem, postal, post
poste
pôster
posterior: posteridade
posto
postura: postural
pote
potente: potência, potencial, potencialidade, potencializar, impotente, impotência, onipotente, superpotência
potro: potranca
pouco
poupar: poupança, poupador
pouso: pousar, ?pousada, ?repouso
povo: povão, povoar, povoado, povoação, povoamento, despovoar, ?popular, ?população
praça: pracinha
prado: pradaria
praga: praguejar, praguicida
pragmático: pragmatismo
praia: praiano, praieiro
prancha: prancheta
prata: prateado, pratear, prataria
prateleira
prática: praticar, praticante, prático, praticidade, impraticável
prato: pratada, ?prateleira
prazer: prazeroso, desprazer, aprazível
prazo
precário: precariedade, precarização
precaver: precaução
prece
preceder: precedência, precedente
precioso: preciosidade, preciosismo
precipitar: precipitação
preciso: precisão, precisar, impreciso, imprecisão
preço: precificar
precoce: precocidade
preconceito: preconceituoso
predador: predar, predação, predatório
predileto: predileção
prédio: predial
predominar: predominância, predominante, predomínio
preencher: preenchimento
prefeito: prefeitura, subprefeitura, subprefeito
preferir: preferência, preferencial, preferível
pregação: pregar, pregador, ?pregão
prego: pregar, pregador, despregar
prega: preguear
preguiça: preguiçoso, espreguiçar, espreguiçadeira, bicho-preguiça
prejuízo: prejudicar, prejudicial
prêmio: premiar, premiação
prenda: prendado
prender: prendedor, preso, prisão, desprender, ?presilha
prensa: prensar, prensagem, imprensar
preocupar: preocupação, preocupante, despreocupado
preparar: preparo, preparação, preparador, preparativo, preparatório, despreparo
preponderar: preponderância, preponderante
prepotente: prepotência
presbítero: presbitério, presbiteriano
prescindir: imprescindível
prescrever: prescrição
presença: presente, presencial, presenciar, onipresente
presente: presentear
preservar: preservação, ?preservativo
presidente: presidir, presidência, presidencial, presidencialismo, presidenciável, vice-presidente, ex-presidente
presídio: presidiário, ?preso, ?prisão
pressa: apressar, apressado, depressa
pressão: pressionar, pressurizar, pressurização
prestar: prestação, prestador, prestativo, imprestável
prestígio: prestigiar, prestigioso
presumir: presumível, presunção, presunçoso
presunto: apresuntado
pretender: pretendente, pretensão, pretensioso, pretenso, despretensioso
preto: pretume, empretecer
prevalecer: prevalência, prevalente, prevalecente
prevenir: prevenção, preventivo, desprevenido
prever: previsão, previsível, previsibilidade, previsto, imprevisto, imprevisível
previdência: previdenciário, previdente
primata
primavera: primaveril
primeiro: primário, ?primazia, ?primogênito
primitivo: primitivismo
primo
príncipe: princesa, principado, principesco
principal
princípio: principiar, principiante
prioridade: prioritário, priorizar, priorização
prisão: preso, prisional, prisioneiro, aprisionar, aprisionamento
privado: privacidade, privativo, privatizar, privatização
privar: privação
privilégio: privilegiar
problema: problemático, problematizar, problematização
proceder: procedência, procedente, procedimento
processo: processar, processador, processamento, processual, microprocessador, multiprocessador
proclamar: proclamação
procrastinar: procrastinação, procrastinador
procriar: procriação
procurar: procura, ?procurador
procurador: procuração, procuradoria
prodígio: prodigioso
produto: produzir, produção, produtor, produtivo, produtividade, improdutivo, subproduto, superprodução, ?reproduzir, coprodução
proeminente: proeminência
profano: profanar, profanação
profeta: profecia, profético, profetizar, profetisa
professor: professorado, professoral
profissão: profissional, profissionalismo, profissionalizar, profissionalização, profissionalizante
profundo: profundidade, profundeza, aprofundar
programa: programar, programação, programador, programável, reprogramar
progresso: progredir, progressão, progressista, progressivo
proibir: proibição, proibitivo
projeto: projetar, projetista, anteprojeto
projetar: projeção, projetor, retroprojetor, ?projétil
proletário: proletariado
proliferar: proliferação
prometer: promessa, promissor, ?promissória
promíscuo: promiscuidade
promover: promoção, promocional, promotor
promotor: promotoria
promulgar: promulgação
pronto: prontidão, aprontar, prontificar
pronúncia: pronunciar, pronunciamento
propagar: propagação, ?propaganda
propaganda: propagandista, propagandear
propenso: propensão
propício: propiciar
propor: proposta, proposição, proponente
proporção: proporcional, proporcionalidade, desproporcional, ?proporcionar
propósito: proposital
próprio: propriedade, proprietário, impróprio, apropriar, inapropriado
propulsão: propulsor
prorrogar: prorrogação
prosa: prosear, prosador
próspero: prosperar, prosperidade
prosseguir: prosseguimento
prostituir: prostituição, prostituta
protagonista: protagonismo, protagonizar
proteger: proteção, protetor, protecionismo, desprotegido
proteína: proteico
prótese: protético
protesto: protestar, ?protestante
protestante: protestantismo
protocolo: protocolar
prova: provar, provação, provador, comprovar, comprovante, ?aprovar, ?reprovar, comprovação
provável: probabilidade, improvável
proveito: proveitoso, aproveitar
prover: provedor, provimento, provisão
providência: providenciar, providencial
província: provincial, provinciano
provir: proveniência, proveniente
provocar: provocação, provocador, provocante, provocativo
próximo: proximidade, aproximar, aproximação, reaproximação
prudente: prudência, imprudente, imprudência
prumo: aprumar
psicanálise: psicanalista
psicologia: psicólogo, psicológico
psicopata: psicopatia
psicose: psicótico
psique: psíquico, ?psicologia, ?psiquiatria
psiquiatra: psiquiatria, psiquiátrico
púbis: púbico, pubiano
público: publicar, publicação, publicidade, publicitário
pudor: despudorado, pudico
pugilismo: pugilista
pulga: pulguento, pulgueiro, pulgão, antipulgas
pulmão: pulmonar
pulo: pular, pula-pula
pulso: pulsar, pulsação, pulsante, pulseira
pulverizar: pulverização, pulverizador
punhal: punhalada, apunhalar
punho: punhado, empunhar, ?punhal
punir: punição, punitivo, punível, impune, impunidade
pupila
pupilo
purê
purgar: purga, purgante, purgatório
puro: pureza, purificar, purificação, purificador, impuro, impureza, depurar, ?puritano
púrpura
purpurina
puxar: puxador, puxão, puxada, puxadinho, repuxar
