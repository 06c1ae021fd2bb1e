format: 1
# Word families whose root starts with P.

[families]
pá: pazada
paciente: paciência, impaciente, impaciência
paçoca: paçoquinha
pacote: empacotar, empacotador, desempacotar
pacto: compactuar, pactuar
padrão: padronizar, padronização
padrinho: apadrinhar
pagão: paganismo
pagar: pagador, pagamento, pagante, impagável, pré-pago
página: paginar, paginação
pagode: pagodeiro
pai: papai, paizão, paterno, paternal, paternidade, paizinho, painho, ?padrasto, ?padrinho
paisagem: paisagismo, paisagista, paisagístico
paixão: apaixonar, apaixonante, apaixonado, passional
pajé: pajelança
palácio: palacete, palaciano
paladar: palatável, ?palato
palavra: palavrão, palavreado, palavrório
palco: ?palanque
paleontologia: paleontólogo, paleontologista, paleontológico
Palestina: palestino, palestiniano
palestra: palestrante, palestrar
palha: empalhar, palheiro, palhoça, palhinha, empalhador
palhaço: palhaçada
pálido: palidez, empalidecer
palito: paliteiro, palitar
palma: palmada, palmatória, espalmar, ?palmo, ?palmito
palmeira: palma, palmeiral, ?palmito, ?Palmeiras, ?palmeirense
Palmeiras: palmeirense
palmito: palmital, palmiteiro
palpar: palpável, apalpar
palpitar: palpitação
palpite: palpitar, palpiteiro
pamonha: pamonharia
Panamá: panamenho
pança: pançudo
pancada: pancadaria, espancar, espancamento
pâncreas: pancreatite, pancreático
pandeiro: pandeirista, pandeireta
pandemia: pandêmico
panela: panelaço, panelada, paneleiro, panelinha
panetone: chocotone
panfleto: panfletar, panfletagem, panfleteiro
pano: paninho
panorama: panorâmico
panqueca: panquecaria
pântano: pantanal, pantanoso, pantaneiro
pão: padaria, padeiro, panificação, panificadora, panificador, pãozinho, ?empanar, ?panetone
papa: papal, papamóvel, ?papado
papagaio: papagaiada
papar: papa, papinha, papão
paparazzi: paparazzo
papel: papelada, papelão, papelaria, papeleiro, papelote, papelzinho
papo: papear, papudo, papada, bate-papo
paquera: paquerar, paquerador
Paquistão: paquistanês
par: parear, parelha, paridade, ímpar, emparelhar
Pará: paraense
parabéns: parabenizar
parábola: parabólica
paradoxo: paradoxal
parafuso: parafusar, parafusadeira, aparafusar, desparafusar, aparafusadora
Paraguai: paraguaio
Paraíba: paraibano
paraíso: paradisíaco
paralelo: paralelismo, ?paralelepípedo
paralisar: paralisação, paralisia, paralítico
Paraná: paranaense
paranoia: paranoico, paranoica
paraquedas: paraquedismo, paraquedista
parar: parada, paragem, paradeiro, imparável
parasita: parasitar, parasitismo, parasitologia, parasito
parceiro: parceria
parcela: parcelar, parcelamento
parcial: parcialidade, imparcial, imparcialidade
pardal: pardoca
pardo: pardacento, ?pardal
parecer: parecido, parecença
parede: paredão, emparedar
parente: parentesco, parentela, parental, aparentado
Paris: parisiense
parlamento: parlamentar, parlamentarismo
Parma: parmesão, parmegiana
paródia: parodiar
paróquia: pároco, paroquial, paroquiano
parque: parquinho, parquímetro
parreira: parreiral
parte: partição, repartir, ?partícula, ?parcial, ?repartição, ?partilhar, ?partir
participar: participação, participante, participativo
particular: particularidade
partido: apartidário, partidário, partidarismo
partilha: partilhar, compartilhar, compartilhamento
partilhar: compartilhar
partir: partida, repartir, ?parte
parto: parir, parteira, parturiente
Páscoa: pascal, pascoal
pasmo: pasmar
passa: uva-passa, ?passar
passadeira: ?passar
passagem: passageiro
passar: passagem, passada, passadiço, passador, passe, passatempo, repassar, repasse, ultrapassar, ultrapassagem, ?passado, ?passadeira, ?passageiro, ?passarela, ?passaporte, ?passo
pássaro: passarinho, passarada, passaredo, passarinheiro, passarinhar
passeio: passear, passeador, passeata
passivo: passividade
passo: passada, passinho, passista, ?passar, ?passear, ?passeio
pasta: pastoso
pastel: pastelão, pastelaria, pasteleiro
pasto: pastar, pastagem, ?pastor
pastor: pastoral, pastorear, pastoreio, pastoril
pata: patada, patinha
patente: patentear
pateta: patetice, apatetado
patife: patifaria
patim: patins, patinar, patinação, patinador, patinagem, patinete
pato: patinho, pata, patinha
patologia: patológico, patologista, patógeno
patrão: patroa, patronal, patronato, ?patrono
pátria: compatriota, patriota, patriótico, patriotismo, repatriar, repatriação, expatriado
patriarca: patriarcado, patriarcal
patrimônio: patrimonial
patrocínio: patrocinar, patrocinador
patrulha: patrulhar, patrulhamento, patrulheiro
pau: paulada, pauzinho, pica-pau
paulista: paulistano, paulistinha
Paulo: Paulinho, ?paulista, ?paulistano
pausa: pausar
pauta: pautar
pavão: pavoa, pavonear
pavimento: pavimentar, pavimentação
pavor: apavorar, apavorante, pavoroso
paz: apaziguar, pacífico, pacificar, pacificação, pacificador, pacifista, pacifismo
pé: pezão, pezada, pontapé, pezinho, pezudo, ?rodapé, ?tripé, ?bípede, ?pedal, ?pedestre, ?pedicure, ?sopé, ?pegada
peão: peonada
peça: autopeça
pecado: pecar, pecador, pecaminoso, ?impecável
pechincha: pechinchar
pecuária: pecuarista, agropecuária
peculiar: peculiaridade
pedaço: despedaçar
pedagogia: pedagogo, pedagógico, psicopedagogo
pedal: pedalar, pedalada, pedalinho, pedaleira
pediatra: pediatria, pediátrico
pedir: pedido, pedinte, pidão, ?petição
pedofilia: pedófilo
pedra: apedrejar, apedrejamento, empedrar, pedreiro, pedreira, pedregulho, pedregoso, pedrada, pedraria, pedrisco, petrificar, pedrinha, pedrão, ?pedroso
Pedro: Pedrinho, Pedrão
pegar: pega, pegação, pegador, pega-pega, ?pegajoso, ?pegada, ?pegadinha, ?apegar
peido: peidar, peidorreiro
peito: peitoral, peitudo, peitar, peitão, peitinho, ?parapeito, ?peitoril
peixe: peixaria, peixeiro, peixeira, peixada, pisciano, piscicultura, peixinho, peixão, ?pesca, ?pescar, ?pescador, ?pescado
pele: peleteria, ?película, ?pelanca, ?pelado
peleja: pelejar
pelo: pelagem, peludo, pelugem, depilar, depilação, depilador, depilatório, ?pelúcia
pelota: pelotada
pelúcia: peluche
pelve: pélvis, pélvico
pena: depenar, penacho, penugem, peninha
penal: pena, penalidade, penalizar, penalização, ?pênalti
penar: pena, penoso
pender: pendente, pendência, ?pêndulo
pendurar: dependurar, penduricalho
penedo: penedia, ?penhasco
peneira: peneirar
penetrar: penetra, penetração, penetrante, impenetrável
penhasco: penha
penhor: penhora, penhorar
península: peninsular
pênis: peniano
penitência: penitente, ?penitenciária
penitenciária: penitenciário
pensão: pensionista, pensionato
pensar: pensador, pensamento, pensante, pensativo, impensável, repensar
pentágono: pentagonal
pente: despentear, pentear, penteado, penteadeira
Pentecostes: pentecostal
pepino: pepineiro
pequeno: pequenino, pequenez, apequenar
pequi: pequizeiro
Pequim: pequinês
pera: pereira, pêra, pereiral
perceber: aperceber, despercebido, desapercebido, percepção, perceptível, perceptivo, imperceptível
percorrer: percurso
percussão: percussionista, percutir
perdão: perdoar, perdoável, imperdoável
perder: perda, perdedor, perdição, imperdível
perdiz: perdigão, perdigueiro
perecer: perecível
peregrino: peregrinar, peregrinação
perfeito: aperfeiçoar, aperfeiçoamento, perfeição, perfeccionista, perfeccionismo, imperfeito, imperfeição
perfil: perfilar
performance: performar, performer, performático
perfume: perfumar, perfumaria, perfumista
perfurar: perfuração, perfurador, perfuratriz
pergunta: perguntar
periferia: periférico
perigo: perigoso, perigar, periculosidade
perímetro: perimetral
período: periódico, periodicidade
perito: perícia, pericial
permanecer: permanência, permanente
permeável: permeabilidade, impermeável, impermeabilizar, permear
permitir: permissão, permissivo
permuta: permutar
perna: espernear, pernada, perneta, perneira, pernudo, pernalta, ?pernil, ?pernilongo
Pernambuco: pernambucano
pérola: perolado, madrepérola
perpétuo: perpetuar, perpetuação
perplexo: perplexidade
perseguir: perseguição, perseguidor, persecução
perseverar: perseverança, perseverante
Pérsia: persa, pérsico, ?persiana
persistir: persistência, persistente
perspicaz: perspicácia
persuadir: persuasão, persuasivo
pertencer: pertence, pertencente, pertencimento
pertinente: pertinência, impertinente
perturbar: perturbação, perturbador
peru: peruano
perua: ?peru
peruca: peruqueiro
perverso: perversão, perversidade, perverter, pervertido
pesca: pescar, pescador, pescaria, pescado, pescada, pesqueiro, repescagem
pescoço: pescoçudo, pescoção
peso: contrapeso, pesar, pesado, pesagem, sobrepeso
pesquisa: pesquisar, pesquisador
pêssego: pessegueiro, pessegada
pessimismo: pessimista
péssimo: ?pessimismo
pessoa: pessoal, impessoal, interpessoal, personalidade, personalizar, personalização, personificar, personificação, ?personagem
pestana: pestanejar
peste: pesticida, pestilento, empestear
pétala: despetalar
petisco: petiscar, petisqueira
petróleo: petroleiro, petrolífero, petroquímica
piada: piadista
piano: pianista, pianola
piar: pio, piado
Piauí: piauiense
picape: pickup
picar: picada, picadinho, picante, picador, picotar, pica-pau
picareta: picaretagem
pichar: pichação, pichador, ?piche
picolé: picolezeiro
piedade: piedoso, impiedoso, apiedar
pigmento: pigmentar, pigmentação
pijama: pijaminha
pilantra: pilantragem
pilão: pilar
pilar: pilastra
pilha: empilhar, empilhadeira, empilhador
pilhar: pilhagem
piloto: copiloto, pilotar, pilotagem
pimenta: apimentar, apimentado, pimentão, pimento, pimenteira, pimenteiro, pimentinha
pinça: pinçar
pincel: pincelar, pincelada
pinga: pinguço, ?pingo
pingo: pingar, respingo, respingar, pingado
pinho: pinheiro, pinha, pinhão, pinhal, pinheiral
pino: pinagem
pinta: pintado
pintar: pintor, pintura, repintar, pintado, ?pinta
pinto: pintinho, pintainho
piolho: piolhento
pioneiro: pioneirismo
pior: piorar, piora
pipa: pipeiro
pipoca: pipocar, pipoqueiro, pipoqueira
piquenique: picnic
pirâmide: piramidal
pirar: piração
pirata: pirataria, piratear
pirotecnia: pirotécnico
piscar: piscada, piscadela, pisca, pisca-pisca
piscina: piscineiro, piscinão, piscininha
piso: pisar, pisada, pisão, pisotear, pisante
pista: despistar
pistola: pistoleiro
pitanga: pitangueira
pivô: pivotar, pivotante
pizza: pizzaria, pizzaiolo, piza, pizaria
placa: emplacar, plaqueta, emplacamento
placenta: placentário
plágio: plagiar, plagiador
planar: planador
planeta: exoplaneta, planetário, interplanetário
planície: plano, aplanar, aplainar, ?planalto, ?terraplanagem
plano: planejar, planejamento, planejador, planear, planeamento, planificar, planificação
planta: plantar, plantação, plantio, plantador, plantadeira, replantar, ?transplantar
plantão: plantonista
plástico: plástica, plasticidade, plastificar
Platão: platônico
platina: platinado
plebe: plebeu
pleito: pleitear
plenário: plenária
pleno: plenitude
plugue: plug, plugar, desplugar
pluma: plumagem, emplumado
plural: pluralidade, pluralismo, pluralista
Plutão: ?plutônio
pneu: pneumático
pneumonia: pneumologista
pó: poeira, poeirento, empoeirar, empoeirado, ?pulverizar
pobre: empobrecer, empobrecimento, pobreza, pobretão, paupérrimo
poça: empoçar, ?poço
poda: podar, podador, podadeira
poder: apoderar, empoderar, empoderamento, poderio, poderoso, superpoder, superpoderoso
pódio: podium
podre: apodrecer, podridão, apodrecimento
poeira: empoeirado
poesia: poema, poeta, poetisa, poético
polegar: polegada
poleiro: empoleirar
polêmica: polêmico, polemizar
pólen: polinizar, polinização, polinizador, polinizado
polícia: policial, policiar, policiamento, policialesco
poligamia: polígamo
poliglota: poliglotismo
polígono: poligonal
poliomielite: pólio
polir: polimento, polidor, polidez
política: político, politicagem, politizar, politização, politiqueiro, geopolítica
polo: bipolar, bipolaridade, polar, polaridade, polarizar, polarização
Polônia: polonês, polaco
polpa: polpudo, despolpar
poluir: despoluição, poluição, poluente, poluidor, despoluir
polvilho: polvilhar
pomar: pomicultura
pombo: pombal, pomba, pombinho, pombão
pompa: pomposo
Pompeia: pompeiano
ponderar: ponderação
pônei: pónei
ponta: apontar, apontador, despontar, pontal, pontudo, pontiagudo, ponteira, pontada, pontapé, ?ponteiro
ponte: pontilhão, ?pontão
pontífice: pontifício, pontificado
ponto: pontuar, pontuação, pontilhar, pontilhado, pesponto, pontinho, ?pontual, ?ponteiro, ?ponta
pontual: pontualidade
população: populacional, populoso, superpopulação, ?popular
popular: popularidade, popularizar, popularização, populismo, populista, impopular, impopularidade, pop
pôquer: poker
pôr: repor, reposição, repositor, sobrepor, sobreposição, ?poente, ?repositório
porcelana: porcelanato
porcento: porcentagem, percentagem, percentual
porco: porcaria, porcalhão, porcada, porqueira, porcino, emporcalhar, porquinho, porca, ?porquinho-da-índia
pornografia: pornô, pornográfico
poro: poroso, porosidade
porrete: porretada
porta: porteiro, porteira, portão, portal, portinhola, portinha, ?portaria, ?pórtico
portar: porte, portador, portátil, portabilidade
porteiro: portaria
porto: portuário, aportar, aeroporto, portista, ?heliporto
Portugal: português, portuga, aportuguesar, portuguesa
pose: posar
posição: posicionar, posicionamento, reposicionar
positivo: positividade, positivismo, positivista
posse: apossar, possuir, possuidor, possessão, possessivo, posseiro, empossar
possível: possibilidade, possibilitar, impossível, impossibilidade, impossibilitar
postar: postagem, postal, post
posterior: posteridade
postiço: postiça
posto: postinho, entreposto
postura: postural
potável: potabilidade
pote: potinho
potente: potência, potencial, potencialidade, potencializar, impotente, impotência, onipotente, superpotência
potro: potranca
poupar: poupança, poupador
pouso: pousar, ?pousada, ?repouso
povo: povão, povoar, povoado, povoação, povoamento, despovoar, ?popular, ?população
praça: pracinha
prado: pradaria
praga: praguejar, praguicida
pragmático: pragmatismo
praia: praiano, praieiro, prainha
prancha: prancheta
prata: prateado, pratear, prataria
prática: praticar, praticante, prático, praticidade, impraticável
prato: pratada, pratinho, ?prateleira, prataria
prazer: aprazível, desprazer, prazeroso
precário: precariedade, precarização
precaver: precaução
preceder: precedência, precedente
precioso: preciosidade, preciosismo
precipício: ?precipitar
precipitar: precipitação
preciso: precisão, precisar, impreciso, imprecisão
preço: precificar
precoce: precocidade
preconceito: preconceituoso
predador: predar, predação, predatório
predecessor: ?antecessor, ?sucessor
predileto: predileção
prédio: predial
predominar: predominância, predominante, predomínio
preencher: preenchimento
prefeito: prefeitura, subprefeitura, subprefeito
preferir: preferência, preferencial, preferível
prega: preguear
pregação: pregar, pregador, ?pregão
prego: pregar, pregador, despregar
preguiça: espreguiçar, espreguiçadeira, preguiçoso, bicho-preguiça
prejuízo: prejudicar, prejudicial
prêmio: premiar, premiação
prenda: prendado
prender: desprender, desprendimento, prendedor, preso, prisão, ?presilha
prensa: prensar, prensagem, imprensar
preocupar: preocupação, preocupante, despreocupado
preparar: despreparo, despreparado, preparo, preparação, preparador, preparativo, preparatório
preponderar: preponderância, preponderante
prepotente: prepotência
presbítero: presbitério, presbiteriano
prescindir: imprescindível
prescrever: prescrição
presença: presente, presencial, presenciar, onipresente
presente: presentear
presépio: ?presepada
preservar: preservação, ?preservativo
presidente: presidir, presidência, presidencial, presidencialismo, presidenciável, vice-presidente, ex-presidente
presídio: presidiário, ?preso, ?prisão, ?prisioneiro
preso: prisão, prisioneiro, presídio, presidiário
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
primavera: primaveril
primeiro: primário, ?primazia, ?primogênito
primitivo: primitivismo
príncipe: princesa, principado, principesco, principezinho, princesinha
princípio: principiar, principiante
prioridade: prioritário, priorizar, priorização
prisão: aprisionar, aprisionamento, preso, prisional, prisioneiro
prisma: prismático
privado: privacidade, privativo, privatizar, privatização
privar: privação
privilégio: privilegiar
problema: problemático, problematizar, problematização
proceder: procedência, procedente, procedimento
processo: processar, processador, processamento, processual, microprocessador, multiprocessador
proclamar: proclamação
procrastinar: procrastinação, procrastinador
procriar: procriação
procurador: procuração, procuradoria
procurar: procura, ?procurador
prodígio: prodigioso
produto: produzir, produção, produtor, produtivo, produtividade, improdutivo, subproduto, superprodução, coprodução, ?reproduzir
produzir: coprodução
proeminente: proeminência
profano: profanar, profanação
professor: professorado, professoral
profeta: profecia, profético, profetizar, profetisa
profissão: profissional, profissionalismo, profissionalizar, profissionalização, profissionalizante
profundo: aprofundar, aprofundamento, profundidade, profundeza
programa: programar, programação, programador, programável, reprogramar
progresso: progredir, progressão, progressista, progressivo
proibir: proibição, proibitivo, proibido
projetar: projeção, projetor, retroprojetor, ?projétil, ?projeto
projeto: anteprojeto, projetar, projetista
proletário: proletariado
proliferar: proliferação
prometer: promessa, promissor, ?promissória
promíscuo: promiscuidade
promotor: promotoria
promover: promoção, promocional, promotor
promulgar: promulgação
pronto: aprontar, prontidão, prontificar
pronúncia: pronunciar, pronunciamento
propaganda: propagandista, propagandear
propagar: propagação, ?propaganda
propenso: propensão
propício: propiciar
propor: proposta, proposição, proponente
proporção: desproporcional, proporcional, proporcionalidade, ?proporcionar
propósito: proposital
próprio: apropriar, apropriação, desapropriar, desapropriação, propriedade, proprietário, impróprio, inapropriado
propulsão: propulsor
prorrogar: prorrogação
prosa: prosear, prosador
próspero: prosperar, prosperidade
prosseguir: prosseguimento
prostituir: prostituição, prostituta
protagonista: protagonismo, protagonizar
proteger: desprotegido, proteção, protetor, protecionismo
proteína: proteico
prótese: protético
protestante: protestantismo
protesto: protestar, ?protestante
protocolo: protocolar
prova: comprovar, comprovante, provar, provação, provador, comprovação, ?aprovar, ?reprovar
provável: probabilidade, improvável
proveito: aproveitar, aproveitamento, aproveitador, proveitoso
prover: provedor, provimento, provisão
providência: providenciar, providencial
província: provincial, provinciano
provir: proveniência, proveniente
provocar: provocação, provocador, provocante, provocativo
próximo: aproximar, aproximação, proximidade, reaproximação
prudente: prudência, imprudente, imprudência
prumo: aprumar
psicanálise: psicanalista
psicologia: psicólogo, psicológico
psicopata: psicopatia, psicopatologia
psicose: psicótico
psique: psíquico, ?psicologia, ?psiquiatria
psiquiatra: psiquiatria, psiquiátrico
púbis: púbico, pubiano
publicidade: publicitário
público: publicar, publicação, republicação, ?publicidade, ?publicitário
pudor: despudorado, pudico
pugilismo: pugilista
pulga: pulguento, pulgueiro, pulgão, antipulgas, pulguinha
pulmão: pulmonar
pulo: pular, pula-pula
pulsar: pulsação, pulsante
pulso: pulseira, pulsação, ?pulsar, ?pulsante
pulverizar: pulverização, pulverizador
punhal: apunhalar, punhalada
punho: empunhar, ?punhado, ?punhal
punir: punição, punitivo, punível, impune, impunidade
purê: puré
purgar: purga, purgante, purgatório
puro: depurar, depuração, pureza, purificar, purificação, purificador, impuro, impureza, ?puritano
púrpura: ?purpurina
puxar: puxador, puxão, puxada, puxadinho, repuxar

# Words with no relative, whatever they look like
paca
paço
padre
padroeiro
painel
paio
paiol
país
pala
Palau
paleta
palete
paletó
palheta
palmilha
panda
Pandora
pane
pânico
pantera
parêntese
partitura
pastilha
patê
patela
patético
pátio
patrício
pavê
pavilhão
pavio
pecã
pedágio
pedestal
Pégaso
pelicano
pelotão
pelourinho
pendrive
penicilina
penico
peônia
perereca
pergaminho
periquito
perto
pesadelo
pesto
peteca
petiz
pia
pião
picadeiro
picanha
picles
pico
píer
Pilatos
pílula
pingente
pinguim
pinhata
piranha
pirão
pires
pirulito
pistache
pistão
píton
placar
planária
plataforma
plateia
platô
playboy
playground
poção
polenta
polia
poltrona
polvo
pólvora
pomada
ponche
poncho
poodle
porão
porção
poste
pôster
pouco
prazo
prece
precursor
premiê
primata
primo
principal
Prometeu
pudim
puma
punk
pupila
pupilo
