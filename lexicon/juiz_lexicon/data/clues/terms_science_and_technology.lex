format: 1
# Fixed terms of science, space, computing and communication.
[terms]
# Physics
lei da gravidade, força da gravidade, gravidade zero, queda livre, leis de Newton, ação e reação, força centrífuga, força centrípeta, força bruta
teoria da relatividade, física quântica, mecânica quântica, física nuclear, teoria do caos, teoria das cordas, efeito borboleta, efeito dominó, efeito Doppler, reação em cadeia
velocidade da luz, velocidade do som, barreira do som, velocidade média, energia cinética, energia potencial, energia térmica, energia atômica, fonte de energia
corrente elétrica, corrente alternada, corrente contínua, circuito elétrico, carga elétrica, eletricidade estática, alta tensão, alta voltagem
polo positivo, polo negativo, onda sonora, onda eletromagnética, ondas de rádio, micro-ondas, raio laser, raio ultravioleta, raios gama, luz negra
fissão nuclear, fusão nuclear, reator nuclear, acelerador de partículas, bóson de Higgs, partícula de Deus, zero absoluto, grau Celsius, temperatura ambiente
ponto de ebulição, ponto de fusão, estado sólido, estado líquido, estado gasoso, vapor d'água, ar comprimido, tensão superficial, plano inclinado
ilusão de ótica, ilusão de óptica, lente de aumento, câmara escura, fibra óptica, fibra ótica, fibra de vidro, fibra de carbono, máquina a vapor, motor a combustão
# Chemistry and biology
tabela periódica, elemento químico, reação química, fórmula química, produto químico, ligação química, química orgânica, número atômico, gás nobre
gás hélio, gás metano, gás do riso, gás hilariante, dióxido de carbono, monóxido de carbono, cloreto de sódio, bicarbonato de sódio, soda cáustica, ácido sulfúrico
ácido cítrico, ácido acético, ácido lático, álcool etílico, água destilada, nitrogênio líquido, metal pesado, liga metálica, aço inox
aço inoxidável, ferro fundido, carbono 14, tubo de ensaio, bico de Bunsen, placa de Petri, método científico, tentativa e erro, causa e efeito, estudo de caso
teoria da evolução, evolução das espécies, código genético, engenharia genética, mutação genética, herança genética, material genético, gene dominante, gene recessivo
divisão celular, membrana celular, micro-organismo, reprodução assexuada, geração espontânea, rato de laboratório, biologia marinha, reflexo condicionado
# Space
sistema solar, via láctea, buraco negro, buraco de minhoca, estrela cadente, estrela-d'alva, estrela polar, estrela de nêutrons, anã branca
ano-luz, anos-luz, corpo celeste, abóbada celeste, espaço sideral, espaço-tempo, matéria escura, energia escura, poeira cósmica, cinturão de asteroides
planeta Terra, planeta vermelho, planeta azul, planeta anão, astro-rei, satélite natural, satélite artificial, cometa Halley
lua cheia, lua nova, lua crescente, lua minguante, meia-lua, lua de sangue, fases da lua, luz da lua
eclipse solar, eclipse lunar, mancha solar, tempestade solar, vento solar, Cruzeiro do Sul, Três Marias, Ursa Maior, Ursa Menor, movimento de rotação
movimento de translação, nave espacial, estação espacial, ônibus espacial, sonda espacial, traje espacial, viagem espacial, lixo espacial, agência espacial, módulo lunar
base de lançamento, plataforma de lançamento, olho nu, objeto voador não identificado, contato imediato, solstício de verão, solstício de inverno, era espacial, telescópio espacial, turismo espacial
# Computing
inteligência artificial, realidade virtual, realidade aumentada, mundo virtual, era digital, inclusão digital, tecnologia da informação, alta tecnologia, tecnologia de ponta, última geração
sistema operacional, linguagem de programação, código-fonte, código aberto, código binário, sistema binário, aprendizado de máquina, rede neural
disco rígido, placa-mãe, placa de vídeo, memória RAM, cartão de memória, circuito integrado, computador pessoal, computação gráfica, computação em nuvem, impressão 3D
área de trabalho, barra de tarefas, barra de espaço, barra de rolagem, protetor de tela, plano de fundo, tela cheia, tela azul, tela plana, tela inicial
captura de tela, tecla de atalho, duplo clique, copiar e colar, editor de texto, planilha eletrônica, corretor ortográfico, corretor automático, alta definição, alta resolução
internet discada, sem fio, dados móveis, modo avião, correio eletrônico, caixa de entrada, página inicial, site de busca
rede social, redes sociais, mídia social, foto de perfil, nome de usuário, sala de bate-papo, influenciador digital, criador de conteúdo, marketing digital, comércio eletrônico
assinatura digital, certificado digital, reconhecimento facial, comando de voz, assistente virtual, crime cibernético, vírus de computador, termos de uso, aplicativo de namoro, cultura do cancelamento
# Telephone and post
telefone celular, telefone fixo, telefone público, linha telefônica, lista telefônica, cabine telefônica, cartão telefônico, páginas amarelas, linha cruzada, ligação a cobrar
chamada de vídeo, chamada perdida, mensagem de texto, mensagem de voz, caixa postal, secretária eletrônica, viva-voz, pré-pago, pós-pago, fora de área
fone de ouvido, alto-falante, caixa de som, antena parabólica, cartão-postal, código postal, selo postal, carta registrada, meio de comunicação
manual de instruções, passo a passo, faça você mesmo, liga-desliga, obsolescência programada, peça de reposição, à prova d'água, chave de fenda, fita adesiva
