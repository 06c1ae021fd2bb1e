format: 1
# Fixed terms of school, language, mathematics, work and money.
[terms]
# School
sala de aula, sala dos professores, volta às aulas, ano letivo, dia letivo, férias escolares, material escolar, merenda escolar, uniforme escolar, transporte escolar
lição de casa, dever de casa, tarefa de casa, trabalho em grupo, lista de chamada, lista de presença, hora do recreio, quadro-negro, quadro branco, livro didático
jardim de infância, pré-escola, educação infantil, ensino fundamental, ensino médio, ensino superior, ensino técnico, ensino religioso, ensino a distância, educação a distância
primeiro grau, segundo grau, escola pública, escola particular, escola técnica, colégio interno, colégio militar, curso técnico, curso superior, pré-vestibular
educação física, educação artística, educação especial, educação financeira, educação ambiental, estudos sociais, ciências humanas, ciências exatas, ciências biológicas, ciências sociais
ciências contábeis, ciência política, ciência da computação, engenharia civil, relações internacionais, relações públicas, comunicação social, serviço social, belas-artes, artes cênicas
prova oral, prova final, prova dos nove, segunda chamada, múltipla escolha, nota vermelha, nota de corte, nota dez, boletim escolar, histórico escolar
aula particular, aula vaga, aula magna, reforço escolar, evasão escolar, conselho de classe, reunião de pais, grêmio estudantil, movimento estudantil, centro acadêmico
feira de ciências, colega de classe, corpo docente, corpo discente, plano de aula, carga horária, teste vocacional
pós-graduação, pós-doutorado, iniciação científica, artigo científico, trabalho de conclusão de curso, colação de grau, baile de formatura, cidade universitária, carteira de estudante
matar aula, passar de ano, repetir de ano, passar a limpo, saber de cor, bê-á-bá, analfabeto funcional, conhecimentos gerais, lápis de cor, giz de cera
# Language
língua portuguesa, língua estrangeira, língua morta, língua oficial, norma culta, acordo ortográfico, ordem alfabética, letra maiúscula, letra minúscula, letra cursiva
letra de forma, letra de mão, letra de médico, ponto final, ponto e vírgula, dois-pontos, ponto de interrogação, ponto de exclamação, três pontinhos
acento agudo, acento circunflexo, acento grave, sílaba tônica, encontro vocálico, substantivo próprio, substantivo comum, artigo definido, pronome pessoal, tempo verbal
pretérito perfeito, pretérito imperfeito, mais-que-perfeito, voz passiva, voz ativa, objeto direto, objeto indireto, sujeito oculto, análise sintática, concordância verbal
primeira pessoa, terceira pessoa, figura de linguagem, sentido figurado, duplo sentido, expressão idiomática, ditado popular, dito popular, frase feita, frase de efeito
lugar-comum, jogo de palavras, palavra-chave, palavra de honra, palavra de ordem, nota de rodapé, tradução simultânea, código Morse
# Mathematics
raiz quadrada, raiz cúbica, regra de três, número primo, número par, número ímpar, número inteiro, número natural, número decimal, número negativo
número romano, algarismo romano, algarismo arábico, dízima periódica, mínimo múltiplo comum, máximo divisor comum, denominador comum, média aritmética, progressão aritmética
progressão geométrica, equação de segundo grau, fórmula de Bhaskara, teorema de Pitágoras, plano cartesiano, conjunto vazio, análise combinatória, desvio padrão, proporção áurea
ângulo reto, ângulo agudo, ângulo obtuso, linha reta, triângulo retângulo, triângulo equilátero, figura geométrica, forma geométrica, metro quadrado, metro cúbico
sistema métrico, unidade de medida, por cento, ordem crescente, ordem decrescente, quatro operações, raciocínio lógico, noves fora, zero à esquerda
# Work
carteira de trabalho, carteira assinada, local de trabalho, ambiente de trabalho, jornada de trabalho, colega de trabalho, força de trabalho, acidente de trabalho, segurança do trabalho
entrevista de emprego, processo seletivo, dinâmica de grupo, carta de recomendação, contrato de trabalho, período de experiência, plano de carreira, jovem aprendiz, primeiro emprego, vínculo empregatício
hora extra, meio período, tempo integral, meio expediente, horário comercial, bater ponto, cartão de ponto, relógio de ponto, dia de folga
salário mínimo, décimo terceiro, décimo terceiro salário, adicional noturno, ajuda de custo, vale-transporte, vale-refeição
aviso prévio, justa causa, seguro-desemprego, fundo de garantia, licença-maternidade, licença-paternidade, auxílio-doença, férias coletivas, previdência social, previdência privada
recursos humanos, departamento pessoal, concurso público, serviço público, cargo público, cargo de confiança, funcionário público, servidor público, funcionário fantasma
trabalho escravo, trabalho infantil, trabalho voluntário, trabalho braçal, trabalho manual, trabalho remoto, trabalho em equipe, trabalho informal, trabalho forçado, ganha-pão
greve geral, fura-greve, operação tartaruga, classe operária, classe trabalhadora, direitos trabalhistas, assédio moral, assédio sexual, profissional liberal, braço direito
linha de montagem, linha de produção, produção em série, matéria-prima, construção civil, indústria automobilística, distrito industrial, zona franca
sala de reunião, mesa-redonda, cartão de visita, homem de negócios, mulher de negócios, viagem de negócios, plano de negócios, razão social, nome fantasia, marca registrada
sociedade anônima, pessoa física, pessoa jurídica, empresa estatal, iniciativa privada, setor público, terceiro setor, sem fins lucrativos, prestação de serviço, prestação de contas
# Money
cartão de crédito, cartão de débito, conta corrente, conta bancária, conta poupança, conta conjunta, caixa eletrônico, agência bancária, extrato bancário
cheque especial, cheque sem fundo, cheque em branco, cheque pré-datado, talão de cheques, boleto bancário, débito automático, transferência bancária, código de barras
dinheiro vivo, dinheiro sujo, papel-moeda, moeda corrente, casa de câmbio, taxa de câmbio, taxa de juros, juros compostos, correção monetária, barra de ouro
bolsa de valores, mercado financeiro, mercado de ações, mercado imobiliário, mercado negro, livre mercado, livre-comércio, livre concorrência, comércio exterior
renda fixa, renda variável, renda per capita, distribuição de renda, fundo de investimento, reserva de emergência
fluxo de caixa, lucro líquido, custo-benefício, preço de custo, poder de compra, poder aquisitivo, oferta e procura, oferta e demanda, bens de consumo
imposto de renda, malha fina, carga tributária, nota fiscal, cupom fiscal, nota promissória, paraíso fiscal, sonegação fiscal, cofres públicos, dinheiro público
dívida externa, dívida pública, produto interno bruto, crise econômica, nome sujo, nome limpo, crédito consignado, seguro de vida, título de capitalização
classe média, classe alta, classe baixa, classe social, alta sociedade, novo-rico, desigualdade social, ascensão social, mais-valia
à vista, a prazo, sem juros, de graça, queima de estoque, ponta de estoque, pronta-entrega, frete grátis, segunda mão, prazo de validade
data de validade, vale-presente, ponto de venda, loja virtual, loja de conveniência, loja de departamentos, praça de alimentação, centro comercial, comércio ambulante, mercado de pulgas
público-alvo, garoto-propaganda, garota-propaganda, propaganda enganosa, pesquisa de mercado, defesa do consumidor, assistência técnica, sonho de consumo
preço de banana, olho da cara, mina de ouro, galinha dos ovos de ouro, sorte grande, casa lotérica, bilhete premiado, vil metal
# Study and thought
escola de idiomas, escola de música, escola de dança, escola bíblica, escola normal, escola integral, escola primária, ensino primário, ensino secundário, universidade federal
universidade pública, curso de extensão, curso profissionalizante, curso intensivo, vida acadêmica, tese de doutorado, defesa de tese, revisão bibliográfica, pesquisa de campo, trabalho de campo
grupo de estudos, prova de recuperação, exame final, chamada oral, nota zero, primeiro da classe, turma do fundão, orelha de burro, chapéu de burro, mapa mental
caderno de caligrafia, caligrafia artística, interpretação de texto, produção de texto, leitura dinâmica, leitura labial, escrita cuneiforme, alfabeto grego, língua do pê, falso cognato
erro de português, erro de digitação, vício de linguagem, verbo de ligação, verbo irregular, verbo transitivo, oração subordinada, discurso direto, plural majestático, entre aspas
entre parênteses, ponto de partida, tempestade de ideias, quebra de paradigma, imperativo categórico, pré-socrático
número racional, número irracional, número real, número complexo, número ordinal, número cardinal, número pi, notação científica, sequência de Fibonacci, teoria dos jogos
geometria plana, geometria espacial, geometria analítica, sólido geométrico, triângulo isósceles, retas paralelas, segmento de reta, ponto médio, cálculo mental, gráfico de pizza
# Trade and industry
ponto eletrônico, turno da noite, escala de trabalho, vaga de emprego, agência de empregos, taxa de desemprego, demissão em massa, carta de demissão
rescisão de contrato, quebra de contrato, acordo coletivo, tempo de serviço, fundo de pensão, salário-família, abono salarial, auxílio emergencial, adicional de insalubridade
ética profissional, sigilo profissional, segredo industrial, espionagem industrial, formação profissional, equipamento de proteção, ordem de serviço
sócio majoritário, conselho de administração, diretor executivo, pequena empresa, empresa familiar, empresa fantasma, livre iniciativa, economia de mercado
economia informal, economia criativa, setor privado, setor primário, setor terciário, indústria têxtil, indústria pesada, parque industrial, polo industrial
marca própria, obra pública, parceria público-privada, centro de distribuição, código de defesa do consumidor, atendimento ao cliente, pós-venda, pré-venda
compra e venda, atacado e varejo, preço de fábrica, preço de tabela, valor agregado, valor sentimental, cupom de desconto, cartão fidelidade, programa de fidelidade, liquidação total
ordem de pagamento, limite de crédito, carta de crédito, saldo devedor, saldo negativo, conta de telefone, contas a pagar
casa de penhores, caixa registradora, livro-caixa, patrimônio líquido, bens materiais, bem imóvel, renda extra, renda mínima, renda passiva
moeda digital, moeda estrangeira, moeda de troca, nota falsa, padrão-ouro, guerra comercial, bolha imobiliária, especulação imobiliária, mão invisível
loja de brinquedos, loja de ferragens, loja física, mercado municipal, mercado livre, feira de artesanato, venda de garagem, um e noventa e nove, conta-salário, conto de réis
