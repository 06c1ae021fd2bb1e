format: 2
# Where tables argue over professions: words that many use for a concept, though strictly they are something else.

[profissao]

# Building and industry
+operário | near: trabalhador, peão, proletário
+pedreiro | near: construtor, servente, mestre de obras, peão de obra
+mestre de obras | near: empreiteiro, encarregado, capataz, contramestre
+servente | near: ajudante, faxineiro, auxiliar de serviços gerais
+encanador | near: bombeiro
+serralheiro | near: ferreiro, soldador
+gesseiro | near: estucador
+garimpeiro | near: minerador, mineiro
+faz-tudo | near: quebra-galho, biscateiro
+empreiteiro | near: construtor
+marceneiro | near: carpinteiro
+siderúrgico | near: metalúrgico

# Commerce and offices
+comerciante | near: empresário, comerciário
+vendedor | near: lojista, atendente, comerciário, comerciante
+balconista | near: atendente, vendedor
+caixa | near: caixeiro
+feirante | near: quitandeiro, verdureiro, barraqueiro
+camelô | near: mascate, sacoleiro, muambeiro
+jornaleiro | near: entregador de jornal, vendedor de jornal
+florista, ~vendedor de flores | near: floricultor
+livreiro, ~vendedor de livros
+corretor de imóveis | near: corretor, vendedor de imóveis
+leiloeiro | near: pregoeiro
+operador de telemarketing | near: telefonista, atendente
+caixeiro-viajante | near: representante comercial, vendedor ambulante, vendedor viajante
+estoquista | near: repositor
+empresário | near: executivo, patrão, empregador
+executivo | near: diretor, administrador, gestor
+administrador | near: diretor, dirigente
+gerente | near: supervisor, chefe, diretor, encarregado, administrador
+diretor | near: chefe, presidente
+chefe | near: líder, superior
+empregador | near: patrão, contratante, chefe
+supervisor | near: coordenador, inspetor, fiscal, superintendente, chefe
+funcionário | near: trabalhador, operário, contratado
+secretária | near: recepcionista, assistente
+assistente | near: assessor
+office boy | near: mensageiro, estafeta, motoboy
+auditor | near: fiscal
+bancário | near: banqueiro
+banqueiro | near: financista
+consultor | near: assessor, conselheiro
+publicitário | near: propagandista
+relações-públicas | near: assessor de imprensa, promoter
+digitador | near: datilógrafo
+recrutador | near: selecionador
+síndico | near: administrador de condomínio
+crupiê | near: carteador
+bilheteiro | near: cobrador
+cerimonialista | near: mestre de cerimônias, promoter, produtor de eventos
+quitandeiro | near: fruteiro, merceeiro
+corretor da bolsa | near: corretor, trader
+fornecedor | near: distribuidor
+lojista | near: comerciante
+recepcionista | near: atendente
+marqueteiro | near: publicitário
+acionista | near: investidor

# Crafts
+costureira | near: estilista
+alfaiate | near: costureiro, costureira
+joalheiro | near: lapidador
+tecelão | near: fiandeira, tapeceiro
+bordadeira | near: rendeira
+flanelinha | near: guardador, manobrista
+catador | near: sucateiro, carroceiro, reciclador, lixeiro
+agente funerário | near: coveiro, dono de funerária
+escriba | near: escrivão, escrevente
+prostituta | near: acompanhante
+autônomo | near: profissional liberal
+tipógrafo | near: gráfico, impressor

# Education and science
+pedagogo | near: educador, professor
+instrutor | near: treinador, monitor, orientador, professor
+reitor | near: diretor, decano
+diretor de escola | near: diretor
+estudante | near: aprendiz, discípulo, pupilo, acadêmico
+estagiário | near: trainee, aprendiz
+tutor | near: mentor, orientador, monitor, professor particular, professor
+palestrante | near: orador, expositor
+coach | near: treinador, orientador
+professor de matemática | near: matemático
+professor de educação física | near: preparador físico
+instrutor de autoescola, ~professor de autoescola | near: instrutor
+universitário | near: acadêmico, graduando
+calouro | near: novato, bixo
+estudioso | near: sábio, especialista
+pesquisador | near: investigador
+inventor | near: criador, cientista, descobridor
+filósofo | near: pensador
+biólogo | near: naturalista
+arqueólogo | near: paleontólogo
+sociólogo | near: cientista social
+antropólogo | near: cientista social
+economista | near: financista
+meteorologista | near: climatologista, homem do tempo, moça do tempo
+oceanógrafo | near: biólogo marinho
+explorador | near: aventureiro, expedicionário
+especialista | near: perito
+aprendiz | near: iniciante, principiante, novato, discípulo
+astrofísico | near: astrônomo
+pensador | near: sábio

# Engineering and technology
+engenheiro civil | near: engenheiro
+urbanista | near: arquiteto
+paisagista | near: jardineiro
+programador | near: analista de sistemas
+analista de sistemas | near: analista
+hacker | near: cracker
+técnico (especialista) | near: especialista, perito
+cientista de dados | near: analista de dados
+projetista | near: desenhista, designer

# Farm and sea
+agricultor | near: fazendeiro, produtor rural, trabalhador rural
+fazendeiro | near: sitiante, produtor rural, ruralista
+camponês | near: lavrador, roceiro, trabalhador rural, aldeão, caipira, agricultor
+pecuarista | near: boiadeiro, criador, fazendeiro
+vaqueiro | near: peão
+caubói | near: peão, boiadeiro
+lenhador | near: madeireiro
+boia-fria | near: trabalhador rural, lavrador
+capataz | near: encarregado, administrador de fazenda
+adestrador | near: treinador
+tratador | near: cuidador de animais
+jangadeiro | near: pescador
+tropeiro | near: boiadeiro
+tosador | near: tosquiador
+latifundiário | near: fazendeiro

# Food and home services
+chef | near: cozinheiro, mestre-cuca, chefe, gastrônomo
+confeiteiro | near: pasteleiro
+garçom | near: atendente, copeiro
+barman | near: barista
+sommelier | near: enólogo, degustador
+merendeira | near: cozinheira, cantineira
+empregada doméstica | near: arrumadeira
+faxineiro | near: zelador
+diarista | near: empregada, empregada doméstica, faxineiro
+babá | near: cuidadora, aia, pajem
+mordomo | near: criado, governanta, lacaio
+camareira | near: criada de quarto, criada, empregada
+dona de casa | near: doméstica
+porteiro | near: zelador, vigia, recepcionista
+zelador | near: caseiro
+gari | near: catador
+dedetizador | near: exterminador
+decorador | near: arquiteto de interiores
+manicure | near: pedicure
+pedicure | near: podólogo, calista
+maître | near: garçom
+barbeiro | near: cabeleireiro
+gastrônomo | near: cozinheiro

# Health
+técnico de enfermagem | near: auxiliar de enfermagem, enfermeiro
+ortodontista | near: dentista
+psicólogo | near: terapeuta, psicanalista, psicoterapeuta, psiquiatra, analista
+psicanalista | near: terapeuta, psicoterapeuta, psiquiatra
+psicoterapeuta | near: terapeuta
+nutricionista | near: nutrólogo
+paramédico | near: socorrista
+parteira | near: doula, obstetra
+quiropraxista | near: osteopata
+cuidador | near: acompanhante
+cuidador de idosos | near: cuidador, acompanhante de idosos
+cirurgião plástico | near: cirurgião
+neurocirurgião | near: neurologista
+clínico geral | near: clínico, médico de família, médico
+ginecologista | near: obstetra
+oftalmologista | near: optometrista
+ortopedista | near: traumatologista
+geriatra | near: gerontólogo
+radiologista | near: técnico em radiologia
+legista | near: perito, patologista, perito criminal
+alergista | near: imunologista
+protético | near: protesista

# Law and politics
+advogado | near: defensor, procurador, jurista
+desembargador | near: magistrado, juiz
+promotor | near: procurador, acusador
+defensor público | near: defensor, advogado público, advogado
+tabelião | near: escrivão, cartorário, registrador
+escrivão | near: escrevente, escriturário
+perito criminal | near: perito, cientista forense
+mediador | near: negociador, intermediário, árbitro
+governante | near: mandatário, líder, dirigente, estadista
+chefe de Estado | near: chefe de governo, estadista
+primeiro-ministro | near: chanceler, chefe de governo
+deputado | near: congressista, parlamentar
+embaixador | near: cônsul, diplomata, emissário
+chanceler | near: ministro das Relações Exteriores
+funcionário público | near: concursado
+fiscal | near: inspetor
+ativista | near: manifestante
+ambientalista | near: ecólogo, conservacionista
+porta-voz | near: representante, assessor de imprensa
+assessor | near: conselheiro
+conselheiro | near: mentor, orientador
+ditador | near: caudilho
+cônsul | near: diplomata
+estadista | near: político

# Media and writing
+repórter | near: jornalista, entrevistador
+apresentador | near: animador
+âncora | near: apresentador, jornalista
+narrador | near: contador de histórias, locutor
+narrador esportivo | near: narrador, locutor
+comentarista | near: analista
+colunista | near: cronista
+editor | near: redator
+redator | near: escritor
+crítico | near: resenhista
+fotógrafo | near: retratista
+paparazzo | near: fotógrafo
+cinegrafista | near: filmador
+youtuber | near: influenciador, influencer, vlogueiro, streamer, blogueiro, criador de conteúdo
+blogueiro | near: influencer, vlogueiro, influenciador
+streamer | near: gamer
+romancista | near: novelista, escritor
+dramaturgo | near: roteirista, autor de teatro
+trovador | near: bardo, jogral, repentista, poeta
+orador | near: locutor, pregador
+mestre de cerimônias | near: MC
+correspondente | near: repórter
+tiktoker | near: influenciador
+intérprete | near: tradutor

# Music
+cantor | near: intérprete
+pianista | near: tecladista
+guitarrista | near: violonista
+violonista | near: violeiro
+violinista | near: rabequeiro
+baterista | near: percussionista
+sanfoneiro | near: gaiteiro
+rapper | near: MC
+funkeiro | near: MC
+repentista | near: cantador, violeiro, cordelista
+produtor musical | near: produtor
+instrumentista | near: músico
+letrista | near: compositor
+pagodeiro | near: sambista
+metaleiro | near: roqueiro
+tenor | near: cantor de ópera

# Religion
+padre | near: frei, frade, clérigo, reverendo
+pároco | near: padre, sacerdote
+freira | near: monja, religiosa
+frade | near: monge
+monge budista | near: monge
+pastor | near: pregador, ministro
+arcebispo | near: bispo
+missionário | near: evangelizador, evangelista, pregador
+coroinha | near: sacristão
+pai de santo | near: babalaô
+pajé | near: curandeiro, feiticeiro
+curandeiro | near: feiticeiro
+benzedeira | near: curandeira
+vidente | near: médium, profeta, sensitivo, oráculo
+cartomante | near: adivinho, quiromante, vidente
+guru | near: mestre, mentor, guia espiritual, líder espiritual
+abade | near: prior
+capelão | near: padre
+noviça | near: freira
+tarólogo | near: cartomante
+astrólogo | near: adivinho

# Security and the military
+policial | near: agente
+policial militar | near: policial, polícia, soldado, brigadiano
+delegado | near: xerife, comissário
+detetive | near: inspetor
+detetive particular | near: detetive, investigador
+espião | near: agente, infiltrado, informante
+segurança | near: guarda
+guarda | near: guardião
+vigia | near: segurança, guarda
+guarda-noturno | near: vigia, vigilante
+guarda-costas | near: segurança, capanga
+carcereiro | near: guarda
+guarda de trânsito | near: guarda, policial de trânsito, amarelinho, policial rodoviário
+guarda-florestal | near: policial ambiental, patrulheiro
+carrasco | near: executor
+caçador de recompensas | near: mercenário
+soldado | near: militar, guerreiro
+recruta | near: soldado
+marechal | near: general
+fuzileiro | near: marine
+atirador de elite | near: atirador
+cadete | near: aspirante
+sentinela | near: guarda, vigia, atalaia
+brigadista | near: bombeiro

# Sport
+atleta | near: competidor
+jogador de futebol | near: jogador
+zagueiro | near: defesa
+atacante | near: artilheiro
+centroavante | near: atacante
+meio-campista | near: armador
+lateral | near: ala
+gamer | near: jogador
+maratonista | near: fundista, corredor
+velocista | near: corredor
+ginasta | near: acrobata
+boxeador | near: lutador
+lutador de MMA | near: lutador
+capoeirista | near: capoeira
+esgrimista | near: espadachim
+piloto de corrida | near: piloto, corredor
+piloto de Fórmula 1 | near: piloto, piloto de corrida
+jóquei | near: cavaleiro, ginete
+remador | near: canoísta
+velejador | near: navegador, marinheiro
+fisiculturista | near: halterofilista, marombeiro
+técnico de futebol | near: técnico, treinador
+personal trainer | near: treinador, preparador físico, instrutor de academia, professor de academia
+juiz de futebol | near: juiz, árbitro
+bandeirinha | near: auxiliar, assistente, bandeira
+líder de torcida | near: chefe de torcida
+olheiro | near: caça-talentos, observador
+craque | near: ás
+jogador | near: atleta
+volante | near: meio-campista
+lutador | near: combatente

# Stage and screen
+ator | near: artista, intérprete
+comediante | near: piadista
+dublê | near: sósia
+figurante | near: extra
+cineasta | near: diretor
+figurinista | near: estilista
+sonoplasta | near: engenheiro de som
+passista | near: sambista
+palhaço | near: bobo da corte, bufão, comediante
+mágico | near: mago
+acrobata | near: malabarista, saltimbanco
+malabarista | near: equilibrista
+ventríloquo | near: bonequeiro
+animador de festa | near: animador
+imitador | near: cover, sósia
+artista de rua | near: artista mambembe
+trapezista | near: acrobata
+equilibrista | near: acrobata
+contorcionista | near: acrobata

# Transport
+motorista | near: piloto
+taxista | near: motorista
+motorista de aplicativo | near: taxista
+motoboy | near: motoqueiro, entregador, motociclista, mototaxista
+mototaxista | near: motoqueiro
+entregador | near: mensageiro
+entregador de pizza | near: entregador, motoboy
+carteiro | near: mensageiro, correio
+maquinista | near: motorneiro, ferroviário
+piloto de avião | near: piloto, comandante, aeronauta
+navegador | near: explorador, marinheiro
+barqueiro | near: remador
+estivador | near: portuário, carregador
+carregador | near: chapa
+cocheiro | near: carroceiro
+guia turístico | near: guia
+timoneiro | near: piloto
+carreteiro | near: caminhoneiro
+gondoleiro | near: barqueiro
+canoeiro | near: barqueiro

# Visual arts
+artista plástico | near: artista, artista visual
+escultor | near: entalhador
+ilustrador | near: desenhista
+cartunista | near: caricaturista, desenhista
+quadrinista | near: desenhista, cartunista
+caricaturista | near: chargista
+grafiteiro | near: pichador, muralista
+designer gráfico | near: designer, arte-finalista
+estilista | near: modelista
+curador | near: museólogo
+chargista | near: cartunista
