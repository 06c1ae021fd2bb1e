format: 1
# Fixed terms of law, crime, government, war and history.
[terms]
# Documents and courts
carteira de identidade, carteira de motorista, carteira de habilitação, título de eleitor, certidão de nascimento, certidão de casamento, comprovante de residência, registro civil, segunda via
abaixo-assinado, data de nascimento, antecedentes criminais, ficha limpa, ficha suja, ficha criminal, direitos humanos, direitos autorais, direitos civis
direito penal, direito civil, código penal, código civil, código de ética, carta magna, projeto de lei, medida provisória, emenda constitucional, diário oficial
lei seca, lei marcial, lei do silêncio, lei da selva, lei do mais forte, lei de talião, lei de Murphy, fora da lei, domínio público, propriedade privada
propriedade intelectual, liberdade de expressão, liberdade de imprensa, ir e vir, poder judiciário, poder executivo, poder legislativo, três poderes, ministério público, defensoria pública
tribunal do júri, júri popular, banco dos réus, réu primário, primeira instância, segunda instância, última instância, pequenas causas, ação judicial, ordem judicial
segredo de justiça, foro privilegiado, danos morais, perdas e danos, justiça do trabalho, justiça eleitoral, justiça social, conselho tutelar, maioridade penal, suprema corte
testemunha ocular, falso testemunho, legítima defesa, presunção de inocência, delação premiada, queima de arquivo, causa perdida, força maior, letra miúda
pena de morte, pena capital, prisão perpétua, prisão domiciliar, prisão preventiva, prisão em flagrante, liberdade condicional, liberdade provisória, regime fechado, regime semiaberto
corredor da morte, cadeira elétrica, câmara de gás, injeção letal, pelotão de fuzilamento, segurança máxima, tornozeleira eletrônica, atrás das grades, serviço comunitário, medida protetiva
# Police and crime
polícia civil, polícia militar, polícia federal, polícia rodoviária, guarda municipal, corpo de bombeiros, defesa civil, tropa de choque, segurança pública, guarda-costas
boletim de ocorrência, mandado de prisão, mandado de busca, busca e apreensão, voz de prisão, batida policial, inquérito policial, disque-denúncia, denúncia anônima, retrato falado
cena do crime, arma do crime, crime perfeito, crime organizado, crime hediondo, crime passional, crime ambiental, corpo de delito, flagrante delito
mão armada, assalto à mão armada, sequestro-relâmpago, cárcere privado, homicídio culposo, homicídio doloso, lesão corporal, violência doméstica, maus-tratos, abuso de poder
tráfico de drogas, tráfico de animais, tráfico de influência, lavagem de dinheiro, formação de quadrilha, falsidade ideológica, conto do vigário, boa-noite-cinderela
arma de fogo, arma branca, porte de arma, bala perdida, bala de borracha, bala de prata, à queima-roupa, à prova de balas, colete à prova de balas, troca de tiros
gás lacrimogêneo, spray de pimenta, efeito moral, detector de mentiras, detector de metais, escuta telefônica, câmera de segurança, carro-forte, caixa-forte, cão farejador
assassino em série, matador de aluguel, batedor de carteira, ladrão de galinha, bode expiatório, acerto de contas, mãos ao alto, à paisana
agente secreto, agente duplo, serviço secreto, identidade secreta, passagem secreta, código secreto, sociedade secreta, teoria da conspiração, alarme falso, ato de vandalismo
# Government
chefe de estado, chefe de governo, presidente da república, vice-presidente, primeiro-ministro, primeira-dama, faixa presidencial, governo federal, congresso nacional, câmara dos deputados
câmara municipal, assembleia legislativa, assembleia constituinte, partido político, horário eleitoral, campanha eleitoral, propaganda eleitoral, pesquisa eleitoral, zona eleitoral
cabo eleitoral, urna eletrônica, primeiro turno, segundo turno, voto nulo, voto em branco, voto secreto, voto útil
voto de cabresto, voto de minerva, voto de confiança, compra de votos, eleições diretas, sufrágio universal, maioria absoluta, extrema direita, extrema esquerda
social-democracia, golpe de estado, golpe militar, ditadura militar, regime militar, estado de direito, estado laico
calamidade pública, toque de recolher, preso político, opinião pública, ordem pública, política pública, política externa, relações exteriores, imunidade diplomática
reforma agrária, reforma tributária, movimento social, sociedade civil, luta de classes, inclusão social, assistência social, ação afirmativa, cota racial, igualdade de gênero
politicamente correto, porta-voz, cara-pintada, toma lá dá cá, eminência parda, república das bananas
hino nacional, bandeira nacional, símbolo nacional, ordem e progresso, verde-amarelo, verde e amarelo, meio mastro, pátria amada, terra natal, cidade natal
primeiro mundo, terceiro mundo, país emergente, país desenvolvido, país em desenvolvimento, unidade federativa, densidade demográfica, êxodo rural, censo demográfico
# War
forças armadas, força aérea, serviço militar, alistamento militar, base militar, quartel-general, alto escalão, força-tarefa, forças especiais
guerra civil, guerra mundial, guerra fria, guerra santa, guerra nuclear, guerra de nervos, grito de guerra, prisioneiro de guerra, crime de guerra
campo de batalha, campo minado, campo de concentração, campo de refugiados, linha de frente, linha de fogo, fogo amigo, cessar-fogo, contra-ataque
bandeira branca, tratado de paz, acordo de paz, pomba da paz, cachimbo da paz, paz e amor, bomba atômica, bomba nuclear, bomba-relógio, homem-bomba
arma química, arma nuclear, arma biológica, arma secreta, mina terrestre, tanque de guerra, navio de guerra, porta-aviões, lança-chamas, coquetel molotov
ataque aéreo, ataque terrorista, corpo a corpo, terra de ninguém, bater continência, ordem unida, salva de tiros, soldado desconhecido, dia D
# History
pré-história, pré-histórico, idade da pedra, idade do bronze, idade do ferro, idade antiga, idade média, idade moderna, idade contemporânea, idade das trevas
pedra lascada, pedra polida, era do gelo, era glacial, era de ouro, homem das cavernas, homem de Neandertal, elo perdido, pintura rupestre, arte rupestre
sítio arqueológico, patrimônio histórico, patrimônio cultural, patrimônio da humanidade, centro histórico, cidade histórica, linha do tempo, antes de Cristo, depois de Cristo, túnel do tempo
família real, casa real, príncipe herdeiro, príncipe regente, rainha-mãe, sua majestade, vossa majestade, vossa alteza, vossa excelência, joias da coroa
bobo da corte, dama de companhia, senhor feudal, ponte levadiça, cavaleiro andante, cavaleiro templário, título de nobreza, monarquia absoluta, cidade-estado
grandes navegações, novo mundo, velho continente, velho oeste, terra à vista, capitanias hereditárias, pau-brasil, ciclo do ouro, ciclo da borracha
corrida do ouro, corrida espacial, corrida armamentista, navio negreiro, tráfico negreiro, carta de alforria, senhor de engenho, capitão do mato, povos indígenas, povos originários
terra indígena, reserva indígena, pele-vermelha, arco e flecha, sinal de fumaça, dança da chuva, pintura corporal, tupi-guarani, afro-brasileiro, luso-brasileiro
anos dourados, anos de chumbo, milagre econômico, sete maravilhas, maravilha do mundo, mitologia grega, mitologia nórdica, deus grego, presente de grego
# Procedure and public life
direito constitucional, direito do trabalho, direito do consumidor, direito internacional, direito de família, direito adquirido, direitos e deveres, lei orgânica, decreto-lei, cláusula pétrea
processo judicial, ação penal, ação popular, mandado de segurança, medida cautelar, trânsito em julgado, ônus da prova, prova material, ampla defesa, audiência pública
tribunal de justiça, tribunal de contas, palácio da justiça, juiz de paz, oficial de justiça, promotor de justiça, defensor público, testemunha de defesa, testemunha-chave
sistema prisional, população carcerária, visita íntima, prisão temporária, pena alternativa, trabalhos forçados, bom comportamento, menor infrator, ato infracional, reintegração de posse
atentado ao pudor, omissão de socorro, apropriação indébita, enriquecimento ilícito, corrupção passiva, desvio de verba, tráfico humano, facção criminosa, ato ilícito
tentativa de homicídio, assalto a banco, roubo de identidade, invasão de privacidade, invasão de domicílio, perturbação do sossego, desacato à autoridade, alta traição, lesa-pátria
delegacia de polícia, delegacia da mulher, posto policial, viatura policial, força policial, polícia científica, perícia criminal, esquadrão antibombas, cordão de isolamento, pessoa desaparecida
vice-governador, vice-prefeito, vice-rei, ex-presidente, secretário-geral, procurador-geral, líder da oposição
regime político, sistema político, monarquia constitucional, república federativa, democracia direta, poder público, poder moderador, poder paralelo, vontade popular
consulta popular, voto obrigatório, voto impresso, fraude eleitoral, carreira política, cerimônia de posse, dança das cadeiras, queda de braço
desobediência civil, luta armada, guerra de guerrilha, limpeza étnica, segregação racial, soberania nacional, segurança nacional, identidade nacional, território nacional, corpo diplomático
# Arms and the past
serviço de inteligência, escola militar, academia militar, patente militar, soldado raso, fuzileiro naval, atirador de elite, tropa de elite, guarda real, guarda de honra
polícia montada, artilharia pesada, ataque surpresa, cavalo de batalha, plano de ataque, rota de fuga, terra arrasada, zona de guerra, veterano de guerra
herói de guerra, herói nacional, declaração de guerra, tempo de paz, missão de paz, capacetes azuis, abrigo antiaéreo, abrigo nuclear, bomba de hidrogênio
bala de canhão, barril de pólvora, cota de malha, brasão de armas, vitória de Pirro, coroa de louros, arco do triunfo, sala do trono, cinto de castidade, direito divino
antigo regime, século das luzes, antiguidade clássica, período colonial, era vitoriana, era mesozoica, período jurássico, pós-guerra, pós-moderno, pré-colombiano
caçador-coletor, descoberta do fogo, invenção da roda, pão de açúcar, política do café com leite, quinto do ouro, drogas do sertão, corte portuguesa, dragões da independência
# Courts, crooks and crowns
martelo do juiz, ordem no tribunal, decisão judicial, justiça gratuita, justiça com as próprias mãos, justiça divina, causa ganha, exame da ordem, honorários advocatícios
petição inicial, alegações finais, sustentação oral, audiência de custódia, audiência de conciliação, conselho de sentença, corpo de jurados, réu confesso, prova do crime
benefício da dúvida, direito de defesa, direito de ir e vir, liberdade religiosa, dano moral, danos materiais, calúnia e difamação, partilha de bens, divórcio litigioso
alienação parental, uso indevido, quebra de sigilo, imunidade parlamentar, decoro parlamentar, cassação de mandato, improbidade administrativa, tráfico de armas
tráfico de órgãos, ocultação de cadáver, roubo de carga, roubo de carro, saidinha de banco, golpe do Pix, golpe do bilhete, estelionato sentimental, pedido de resgate
preso em flagrante, ficha corrida, abordagem policial, operação policial, perseguição policial, violência policial, abuso de autoridade, ronda escolar, base comunitária
agente infiltrado, investigação criminal, principal suspeito, suspeito número um, inimigo público, caso encerrado, cela solitária, cela especial, fuga da prisão
saída temporária, progressão de pena, regime aberto, último desejo, última refeição, chefe do tráfico, dono do morro, crime virtual, crime de ódio
crime do colarinho branco, combate a incêndio, brigada de incêndio, princípio de incêndio, busca e salvamento, equipe de resgate, chamada de emergência, munição real
tiro de advertência, mira a laser, toque de alvorada, toque de silêncio, posição de sentido, baixa militar, hierarquia militar, honras militares, desfile militar
guerra de trincheiras, guerra química, guerra biológica, guerra psicológica, arma de destruição em massa, ogiva nuclear, míssil teleguiado, potência mundial
grande potência, conselho de segurança, direito de veto, cúpula do clima, visita de estado, incidente diplomático, relações diplomáticas, promessa de campanha
debate eleitoral, propaganda política, justiça restaurativa, cabine de votação, apuração de votos, voto feminino, voto popular, voto facultativo, mandato presidencial
posse presidencial, palácio do governo, residência oficial, reforma política, emenda parlamentar, orçamento secreto, verba pública, gasto público, licitação pública
gabinete de crise, dono do poder, carta-testamento, cinquenta anos em cinco, caçador de marajás, rainha virgem, princesa do povo, mártir da independência, pai da pátria
pai da história, casamento real, sangue real, coroa real, manto real, cetro real, herdeiro do trono, direito de primogenitura, rei consorte, rainha consorte
príncipe consorte, família imperial, chave da cidade, vida longa ao rei, torneio medieval, armadura medieval, amor cortês, escrita hieroglífica, tumba do faraó
maldição da múmia, deus-sol, sacrifício humano, luta de gladiadores, corrida de bigas, legião romana, numeral romano, democracia ateniense, povo nômade, idade dos metais
expansão marítima, pacto colonial, ciclo do café, ciclo do açúcar, barão do café, regime escravocrata, movimento abolicionista, movimento negro, movimento feminista
movimento hippie, resistência pacífica, não violência, culto à personalidade, campo de extermínio, foice e martelo, cruz suástica, liberdade igualdade e fraternidade
