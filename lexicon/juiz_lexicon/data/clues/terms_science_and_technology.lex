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
# Laboratory, sky and screen
missão espacial, programa espacial, exploração espacial, caminhada espacial, solo lunar, pouso lunar, pouso na Lua, homem na Lua, chegada à Lua, viagem à Lua
cratera lunar, ciclo lunar, mês lunar, lado oculto da Lua, lua azul, superfície lunar, órbita terrestre, órbita geoestacionária, velocidade de escape
reentrada atmosférica, controle da missão, veículo lançador, propulsão a jato, gravidade artificial, atração gravitacional, força gravitacional, gravitação universal
onda gravitacional, horizonte de eventos, buraco branco, anã vermelha, anã marrom, estrela binária, estrela anã, aglomerado estelar, poeira estelar, poeira de estrelas
galáxia espiral, expansão do universo, universo observável, origem do universo, origem da vida, vida inteligente, zona habitável, planeta gasoso, planeta rochoso
nuvem de Oort, grande mancha vermelha, cauda de cometa, radiação cósmica, raios cósmicos, radiação solar, explosão solar, eclipse total, alinhamento dos planetas
mapa celeste, carta celeste, esfera celeste, unidade astronômica, observatório astronômico, teoria heliocêntrica, teoria geocêntrica, terra plana, leis de Kepler
equinócio de primavera, espaço profundo, vácuo espacial, lei da inércia, lei de Ohm, lei de Lavoisier, leis de Mendel, princípio de Arquimedes, princípio da incerteza
maçã de Newton, pêndulo de Newton, pêndulo de Foucault, gaiola de Faraday, bobina de Tesla, fita de Möbius, relatividade geral, relatividade restrita, salto quântico
computador quântico, efeito fotoelétrico, efeito Joule, força de atrito, força normal, força motriz, força magnética, resistência do ar, resistência elétrica
tensão elétrica, potência elétrica, dilatação térmica, equilíbrio térmico, calor específico, calor latente, troca de calor, mudança de estado, ponto de congelamento
ponto de orvalho, centro de massa, movimento uniforme, movimento circular, conservação de energia, energia mecânica, energia química, energia geotérmica
energia das marés, energia verde, energia alternativa, matriz energética, linha de transmissão, torre de transmissão, baixa tensão, quilowatt-hora, comprimento de onda
espectro eletromagnético, espectro de cores, luz branca, luz visível, luz infravermelha, luz ultravioleta, luz artificial, luz fria, feixe de luz, raio de luz
raio infravermelho, refração da luz, reflexão da luz, espelho côncavo, espelho convexo, lente convergente, distância focal, imagem invertida, estrondo sônico
caixa de ressonância, partícula subatômica, partícula elementar, núcleo atômico, peso atômico, acidente nuclear, teste nuclear, inverno nuclear, urânio enriquecido
água pesada, material radioativo, ligação covalente, ligação iônica, equação química, composto químico, fórmula molecular, mistura homogênea, mistura heterogênea
solução aquosa, solvente universal, ácido clorídrico, ácido nítrico, ácido graxo, carbonato de cálcio, óxido de ferro, hidróxido de sódio, peróxido de hidrogênio
cal virgem, papel de tornassol, química inorgânica, terras raras, metal nobre, metal alcalino, gás tóxico, gás inflamável, vazamento de gás, combustão espontânea
triângulo do fogo, cobaia humana, grupo de controle, experimento científico, descoberta científica, revolução científica, ciências naturais, história natural
biologia molecular, célula animal, célula vegetal, célula nervosa, núcleo celular, respiração celular, ácido nucleico, sequenciamento genético, mapa genético
melhoramento genético, terapia gênica, cromossomo X, cromossomo Y, ancestral comum, árvore da vida, reino monera, reprodução sexuada, ciclo do carbono
ciclo do nitrogênio, nível trófico, registro fóssil, datação por carbono, escavação arqueológica, tela de bloqueio, tela sensível ao toque, tela dividida, tela preta
modo escuro, modo noturno, modo silencioso, modo de segurança, modo retrato, câmera frontal, câmera traseira, bateria fraca, bateria viciada, economia de energia
carregamento rápido, sinal de celular, sem sinal, torre de celular, operadora de celular, plano de dados, recarga de celular, toque de celular, número de telefone
agenda de contatos, lista de contatos, chamada em espera, chamada a cobrar, ligação interurbana, código de área, sinal de ocupado, ficha telefônica, central telefônica
trote telefônico, mensagem instantânea, mensagem de áudio, mensagem de erro, grupo da família, grupo de WhatsApp, visto por último, confirmação de leitura
deixar no vácuo, transmissão ao vivo, reunião virtual, loja de aplicativos, termos e condições, política de privacidade, proteção de dados, dados pessoais
vazamento de dados, ciência de dados, análise de dados, mineração de dados, estrutura de dados, processamento de dados, centro de dados, armazenamento em nuvem
cópia de segurança, ataque cibernético, ataque hacker, engenharia social, engenharia reversa, engenharia de software, software livre, linha de código, linha de comando
código de máquina, linguagem de máquina, teste de Turing, máquina virtual, cartão perfurado, memória interna, disco externo, rede sem fio, rede local, internet das coisas
provedor de internet, endereço eletrônico, endereço IP, mecanismo de busca, aba anônima, histórico de navegação, botão direito, ponteiro do mouse, recortar e colar
área de transferência, erro 404, bug do milênio, suporte técnico, atualização de sistema, versão beta, verificação em duas etapas, senha forte, código de verificação
reconhecimento de voz, identidade digital, carteira digital, banco digital, conta digital, pegada digital, nômade digital, nativo digital, transformação digital
revolução digital, perfil falso, selo de verificação, dancinha do TikTok, vídeo viral, caça-cliques, bolha social, casa inteligente, cidade inteligente, leis da robótica
automação industrial, jato de tinta, sinal digital, sinal analógico, TV digital, tubo de imagem, ondas curtas, frequência modulada, rádio amador
