format: 1
# Fixed terms that are surely no kind of their first word.

[idioms]
# Animals
gato na tuba, gato-sapato, gato escaldado tem medo de água fria, cachorro que late não morde, cavalo de força, cavalo paraguaio
boi na linha, boi de mamão, vaca amarela, vaca fria, vaca mecânica, bode na sala
cabra da peste, burro em pé, burro n'água, burro sem rabo, pombo sem asa, peru de fora
leão do imposto de renda, tigre de papel, tigres asiáticos, elefante na sala, rato de academia, rato de sacristia
cobra mandada, sapo na garganta, barata-voa, mosca volante, moscas volantes, pulga na orelha
grilo na cuca, borboletas no estômago, borboleta no estômago, aranha vascular, piranha de cabelo, ovelha negra da família
coelho da cartola, onça líquida, onça troy, gatos pingados, vacas magras, vacas gordas
cobras e lagartos

# Food
bolo alimentar, bolo fecal, bolo tributário, sopa no mel, sopa primordial, caldo de cultura
massa falida, massa encefálica, massa óssea, massa magra, massa gorda, massa cefálica
massa salarial, massa crítica, massa asfáltica, carne de canhão, carne e unha, carne da minha carne
carne esponjosa, ovo de costura, ovo da serpente, leite de colônia, leite de pedra, café pequeno
café society, chá de lingerie, chá de berço, chá de banco, chá de revelação, chá de panelas
chá rifa, chá dançante, suco pancreático, suco entérico, suco biliar, suco digestivo
maçã de Adão, maçã da discórdia, maçãs do rosto, banana de dinamite, batata assando, pimenta nos olhos
pimenta nos olhos dos outros é refresco, farinha pouca meu pirão primeiro, mel na chupeta, sal da terra, sal de banho, vinho de outra pipa
água de cheiro, água-forte, água na fervura, água no chope, água abaixo, águas passadas
bala na agulha, doce ilusão, doce vida, torta de climão, filé de borboleta, fruto da imaginação
fruto do acaso, pipoca do trio

# Objects
mesa diretora, mesa eleitoral, mesa receptora, banco genético, banco de imagens, banco de talentos
banco de ideias, banco de questões, banco de corais, banco de gelo, porta-níqueis, porta-guardanapos
porta-documentos, porta-papel, porta-escovas, porta-bagagens, porta USB, porta lógica
porta serial, janela de oportunidade, janela imunológica, janela partidária, janela de lançamento, janela da alma
chave de perna, chave do sucesso, chave de leitura, chave de acesso, chave criptográfica, caixa do peito
caixa baixa, caixa de diálogo, caixa de texto, caixa de saída, caixa de spam, saco de risadas
saco de ossos, saco lacrimal, saco vitelino, saco gestacional, saco vazio não para em pé, bolsa de apostas
bolsa de mercadorias, bolsa de pesquisa, bolsa de mestrado, bolsa de doutorado, bolsa amniótica, bolsa escrotal
mala preta, mala e cuia, bola dentro, bola cantada, bola nas costas, faca na caveira
faca no pescoço, pente de balas, escova definitiva, escova marroquina, escova inteligente, escova japonesa
escova de chocolate, espelho da alma, espelho de classe, lençol d'água, lençol de areia, cortina de ar
cortina d'água, camisa de onze varas, meia-água, meia-direita, meia-esquerda, meia-cancha
meia-final, meia-tinta, meia-voz, meia porção, meia diária, meia passagem
meia palavra, meias palavras, meia-cura, meia-parede, meia-pataca, bota-abaixo
chapéu de cobra, anel rodoviário, anéis de Saturno, coroa solar, coroa circular, capa de gordura
papel de trouxa, papel de destaque, papel secundário, papel passado, carta na mesa, cartas na mesa
quadro de funcionários, quadro de pessoal, quadro societário, quadro depressivo, quadro febril, tesoura voadora
linha de pensamento, linha de pesquisa, linha de conduta, linha editorial, linha sucessória, linha de sucessão
linha de defesa, linha de ataque, fio de voz, fio de esperança, fio d'água, corda vocal
cordas vocais, corrente de pensamento, corrente filosófica, corrente política, corrente de oração, corrente do bem
rede de intrigas, rede de apoio, rede de contatos, rede de lojas, rede de ensino, rede hoteleira
martelo batido, prego no caixão, parafuso frouxo, bateria de exames, bateria de testes, bateria antiaérea
bomba calórica, relógio do juízo final, balança de pagamentos, disco intervertebral, disco vertebral, disco lombar
disco solar, arma de sedução, espada de Dâmocles, escudo humano, bandeira dois, bandeira tarifária
barco furado, trem bão, roda de conversa, roda de choro, roda de leitura, roda dos alimentos
roda dos expostos, roda de viola, roda punk, vaso linfático, vaso capilar, vaso ruim não quebra
pedra de toque, pedra de tropeço, pau na máquina, pau de virar tripa, pau que nasce torto, tábua rasa
tábua de marés, cesta de moedas, máquina pública, máquina administrativa, máquina estatal, motor de busca
placa de ateroma, lua de fel, sol maior, sol menor, fogo de palha, fogo cruzado
flor da idade, flor da pele, árvore genealógica, árvore de decisão, árvore brônquica, folha corrida
folha salarial, planta do pé, raiz do problema, rosa dos ventos, chuva de arroz, chuva de gols
nuvem de palavras, nuvem de gafanhotos, onda de violência

# The body
pé de meia, pé de vento, pé de valsa, pé de guerra, pé de ouvido, pé na jaca
pé na cova, pé na tábua, pé na estrada, pé da letra, pé de igualdade, pé de página
pé de serra, pé-quente, pé-rapado, pé de chinelo, pé-sujo, pé de boi
mão de obra, mão na roda, mão única, mão dupla, mão inglesa, mão de tinta
mão na massa, olho da rua, olho gordo, olho do furacão, olho por olho, boca de urna
boca de fumo, boca de sino, boca-livre, boca do estômago, boca de cena, boca a boca
cabeça de alho, cabeça de chave, cabeça-d'água, cabeça de ponte, dente por dente, dedo de prosa
unha e carne, braço de ferro, braço de mar, barriga de aluguel, peito do pé, orelha de livro
nariz de cera, testa de ferro

# Trades and people
rei da cocada, rei da cocada preta, rainha do lar, rainha da cocada preta, padre-nosso, papa-figo
papa-hóstia, guarda-móveis, guarda-comida, guarda-lama, guarda provisória, guarda unilateral
guia de recolhimento, guia de remessa, piloto de série, segurança jurídica, segurança alimentar, segurança social
engenheiro de obra pronta, pai dos burros, mãe-benta, mãe do corpo, pintor de rodapé, pescador de águas turvas
homem-hora

# Places
casa do chapéu, casa das dezenas, casa das unidades, casa das centenas, casa astrológica, casa de abelha
escola da vida, escola de pensamento, escola filosófica, rua da amargura, ponte dentária, ponte de hidrogênio
ponte de comando, ponte salina, castelo de proa, castelo de popa, mar de gente, mar de sangue
mar de lágrimas, rio de lágrimas, rios de dinheiro, rio acima, ilha de edição, ilha de cozinha
monte de vênus, vale de lágrimas, vale-alimentação, vale-brinde, vale-compras, vale-gás
vale-postal, deserto alimentar, praia de paulista, campo semântico, campo lexical, campo gravitacional
campo visual, campo harmônico, campo de atuação, parque gráfico, mercado consumidor, mercado interno
mercado externo, mercado de capitais, mercado cambial, teatro de operações, teatro de guerra, cadeia carbônica
cadeia de suprimentos, cadeia de comando, cadeia nacional, quarto de hora, quarto de século, poço de sabedoria
fonte de inspiração, fonte de informação, caminho das pedras, capital humano, capital estrangeiro, colônia de bactérias
zona erógena, teto salarial, teto de vidro, piso nacional, muro de silêncio

# Other first words
obra de igreja, baixo-ventre, baixo-astral, baixo calão, baixo-relevo, pano de fundo
pano branco, pano pra manga, jovem guarda, roda de samba, roda-viva, roda de capoeira
banda larga, trilha sonora, parada de sucessos, parada cardíaca, parada de mão, passagem de som
cha-cha-chá, jogo de luz, jogo de cintura, jogo de empurra, jogo duplo, jogo de jantar
papel principal, papel social, papel de bobo, meia-entrada, meia-luz, meia-idade
meia-volta, meia-boca, meia-sola, meia verdade, meia-tigela, meia-estação
meia dúzia, meia-vida, meia maratona, meia pensão, meia hora, casa da mãe Joana
casa de ferreiro espeto de pau, casa de botão, casa civil, casa decimal, globo ocular, hall da fama
câmera lenta, rede nacional, capa e espada, folha de pagamento, escola literária, coluna social
quarto poder, quarto crescente, quarto minguante, carta fora do baralho, carta branca, couro cabeludo
céu da boca, maçã do rosto, batata quente, mata-piolho, mata-burro, mata-mata
mata-leão, pai de todos, pai-nosso, linha-dura, linha de raciocínio, linha branca
linha de crédito, linha da pobreza, caixa torácica, caixa craniana, caixa dois, caixa alta
menina dos olhos, suco gástrico, saco cheio, saco de gatos, saco sem fundo, vaso sanguíneo
corrente sanguínea, massa cinzenta, massa muscular, massa corporal, massa de manobra, massa de ar
massa polar, massa atômica, carne e osso, carne viva, carne fraca, vaca de presépio
pedra no sapato, prisão de ventre, estado de choque, estado grave, estado vegetativo, estado de graça
estado civil, estado de espírito, estado de sítio, estado de emergência, estado-maior, língua de trapo
água no joelho, água mole em pedra dura, água na boca, baixa visão, baixa-mar, baixa renda
baixa temporada, espectro autista, dupla personalidade, dupla face, dupla cidadania, dupla jornada
dupla hélice, relógio biológico, banco de horas, banco de dados, ponte de safena, ponte aérea
placa bacteriana, quadro clínico, cadeia alimentar, cadeia produtiva, pirâmide financeira, peso na consciência
forma física, forma de governo, forma de pagamento, trompa de Falópio, lobo frontal, lobo em pele de cordeiro
lobo do mar, osso duro de roer, campo de visão, campo de força, campo magnético, campo elétrico
túnel do carpo, via oral, via-sacra, via de regra, via satélite, ave-maria
sinal dos tempos, cordeiro de Deus, estrela Michelin, se Deus quiser, Deus me livre, Deus te abençoe
Deus lhe pague, Deus ajuda quem cedo madruga, deus nos acuda, cruz-credo, filho de peixe peixinho é, espírito natalino
espírito de porco, espírito esportivo, espírito de equipe, espírito olímpico, velha guarda, bloco econômico
porta-estandarte, porta de cadeia, porta a porta, bota-fora, fonte de renda, inferno astral
espelho d'água, fio da navalha, fio de azeite, fio da meada, caça às bruxas, pão pão queijo queijo
pão que o diabo amassou, pão e circo, santo ofício, santo do pau oco, rei na barriga, ovelha negra
controle de natalidade, controle de pragas, controle biológico, controle de qualidade, controle mental, pau pra toda obra
pau para toda obra, pau-mandado, pau a pau, mundo afora, cama mesa e banho, laço de sangue
chá de fralda, chá revelação, chá de panela, chá de cozinha, chá bar, chá de casa nova
chá de cadeira, chá de sumiço, faixa etária, guarda compartilhada, prova d'água, triângulo amoroso
coração na mão, coração na boca, leito do rio, cara de pau, cara ou coroa, cara e coragem
pavio curto, mala sem alça, mala direta, mala branca, barra-pesada, bicho de sete cabeças
manteiga derretida, pilha de nervos, zona de conforto, piso salarial, tábua de salvação, molho de chaves
aldeia global, centro das atenções, centro-esquerda, centro-direita, centro-americano, centro de gravidade
gato por lebre, gato pingado, gato e sapato, gato e rato, pulga atrás da orelha, minhoca na cabeça
peixe fora d'água, barata tonta, mosca morta, cobra criada, macaco de imitação, macaca de auditório
balaio de gatos, cão chupando manga, cão que ladra não morde, carro na frente dos bois, carro-chefe, papagaio de pirata
pinto no lixo, mato sem cachorro, mato-grossense, cabra-macho, chifre em cabeça de cavalo, farinha do mesmo saco
arroz de festa, angu de caroço, colírio para os olhos, corda no pescoço, paletó de madeira, bola pra frente
bola da vez, bola fora, bola ao cesto, andar na linha, andar nas nuvens, parafuso a menos
sombra e água fresca, mar de rosas, mar de lama, lenha na fogueira, castelo no ar, prata da casa
arco da velha, torre de marfim, cavalo dado não se olha os dentes, cavalo-vapor, penso logo existo, estaca zero
cabo-verdiano, chave de cadeia, chave Pix, chave de braço, chumbo trocado, ovo de Colombo
pato manco, pinga-fogo, rato de praia, rato de biblioteca, sapo de fora, saia justa
banhado a ouro, ouro negro, ouro de tolo, muda de roupa, escova progressiva, firma reconhecida
advogado do diabo, colarinho branco, roleta-russa, colégio eleitoral, curral eleitoral, asilo político
cortina de fumaça, cortina de ferro, elefante branco, bucha de canhão, velho mundo, vara de família
chapa-branca, cogumelo atômico, mano a mano, são e salvo, rio abaixo, rio-grandense
morro acima, tira-teima, xis da questão, rédea curta, ilha de calor, porto-alegrense
porto-riquenho, costa-riquenho, selva de pedra, bolsa de estudos, bolsa de estudo, boi de piranha
crista da onda, margem de erro, margem de lucro, grade curricular, banca examinadora, trava-língua
mercado de trabalho, mercado da bola, cabide de emprego, chão de fábrica, caderneta de poupança, balança comercial
capital de giro, capital aberto, capital social, navalha de Occam, posto de trabalho, venda casada
balanço patrimonial, teto de gastos, moto-perpétuo, parede celular, gigante vermelha, gigante gasoso
pacote de dados, pacote turístico, apito final, xeque-mate, xeque-pastor, cesta de três
passa-anel, janela de transferências, rosca direta, piloto automático, médio prazo, bancada ruralista
base aliada, base de dados, plataforma continental, manto terrestre, cereja do bolo, corte e costura
passeio completo, marcha à ré, sinuca de bico, linha de passe, corredor ecológico

# Figures of speech and technical senses
ninho de rato, caminho de rato, saco vocal, saco aéreo, bolsa de tinta, aparelho bucal, praga urbana, praga agrícola, agente transmissor, praga de gafanhotos
olho de cabra, orelha de elefante, orelha de coelho, dente de coelho, dente de tubarão, pescoço de cisne, pele de galinha, pata de camelo, asa de morcego
cérebro de galinha, língua de vaca, leite de tigre, navio do deserto, ouro verde, ouro líquido, ouro azul, manto de gelo, tempestade de poeira, nuvem de poeira
nuvem de fumaça, corrente do Golfo, corrente de jato, ilha de lixo, mar de areia, mar de morros, mar de nuvens, anel de crescimento, banco de sementes, cinturão verde
pivô central, porteira fechada, bacia sedimentar, escudo cristalino, teto do mundo, faixa de fronteira, banco de coral, ponte móvel, parada respiratória
parada cardiorrespiratória, estado crítico, estado terminal, vaso coronário, dor de amor, dor na consciência, galo na cabeça, tecido muscular, tecido ósseo
tecido nervoso, tecido conjuntivo, lobo temporal, cobertura vacinal, agente infeccioso, cordão sanitário, pasta d'água, bolsa estourada, banco de sêmen, coroa de abacaxi
bola de sorvete, corte nobre, televisão de cachorro, roda de chimarrão, fonte de proteína, pisa da uva, meia manga, corte reto, corte sereia, casa do botão, corte chanel
corte tigela, corte moicano, corte em camadas, corte degradê, corte joãozinho, banco de currículos, corte de gastos, corte de pessoal, estado de greve, rádio-peão
rádio corredor, tomada de decisão, pirâmide social, modelo de negócio, capital de risco, carteira de investimentos, cinturão de Kuiper, modelo heliocêntrico
gato de Schrödinger, condutor elétrico, condutor térmico, estado físico, gato de luz, modelo atômico, segurança da informação, rede mundial de computadores
barra de endereço, barra de ferramentas, barra de busca, janela anônima, rodízio de veículos, chupeta de bateria, trem da morte, malha aérea, berço da civilização
berço da democracia, pérola do Atlântico, malha urbana, guarda dos filhos, revista pessoal, revista íntima, pista falsa, pico de audiência, grade de programação
balão de fala, balão de pensamento, roda de pagode, faixa bônus, meia-ponta, pirâmide humana, roda da vida, bola no ângulo, bola na mão, bola de três, gancho de direita
cruzado de direita, meia-lua de compasso, mate do pastor, canastra real, canastra limpa, mãe da rua
