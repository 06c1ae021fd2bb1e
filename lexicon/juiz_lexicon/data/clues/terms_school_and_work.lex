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
# Trades at work
mão de obra barata, mão de obra qualificada, chão de loja, frente de caixa, fechamento de caixa, dinheiro trocado, fila do banco, fila do caixa, fila preferencial
atendimento preferencial, senha de atendimento, serviço ao cliente, cliente fiel, cliente oculto, folha de ponto, ponto biométrico, carta de apresentação
pretensão salarial, aumento de salário, reajuste salarial, salário bruto, salário líquido, salário-base, dia de pagamento, quinto dia útil, participação nos lucros
cesta natalina, plano odontológico, auxílio-creche, auxílio-moradia, licença-prêmio, licença remunerada, férias remuneradas, descanso semanal, escala de plantão
turno da manhã, terceiro turno, fim de expediente, fim do expediente, horário de expediente, horário flexível, trabalho noturno, trabalho temporário, trabalho autônomo
trabalho pesado, trabalho híbrido, trabalho sujo, emprego fixo, emprego público, pleno emprego, estabilidade no emprego, estágio probatório, estágio remunerado
mudança de carreira, transição de carreira, fim de carreira, demissão voluntária, pedido de demissão, pedir demissão, acordo trabalhista, ação trabalhista
leis trabalhistas, reforma trabalhista, reforma da previdência, tempo de contribuição, aposentadoria por invalidez, prova de vida, contribuição sindical
movimento sindical, convenção coletiva, piquete de greve, funcionário do mês, clima organizacional, cultura organizacional, gestão de pessoas, gestão de projetos
gestão de crise, gestão pública, plano de ação, planejamento estratégico, meta de vendas, bater meta, força de vendas, venda direta, venda a prazo, venda online
marketing multinível, negócio próprio, negócio fechado, fechar negócio, abrir falência, recuperação judicial, fusão de empresas, investidor-anjo, sócio-fundador
sócio oculto, mesa de negociação, ata de reunião, ordem do dia, pauta de reunião, reunião de equipe, apresentação de slides, arquivo morto, protocolo de entrada
carimbo oficial, cópia autenticada, reconhecimento de firma, letras miúdas, prazo final, data-limite, prazo de entrega, taxa de entrega, entrega em domicílio
entrega expressa, código de rastreio, aviso de recebimento, centro de triagem, controle de estoque, fora de estoque, produção em massa, produção artesanal
defeito de fábrica, garantia estendida, selo de qualidade, controle de acesso, equipamento de proteção individual, diário de obra, obra embargada, alvará de funcionamento
habite-se, projeto arquitetônico, cálculo estrutural, estrutura metálica, parede mestra, bater laje, virar concreto, assentar tijolo, demão de tinta, tinta fresca
acabamento fino, móvel sob medida, serviços gerais, pequenos reparos, orçamento sem compromisso, serviço porco, diária de faxina, faxina pesada, faxina geral
dinheiro em espécie, dinheiro falso, dinheiro de plástico, dinheiro fácil, cofre de porquinho, economia popular, orçamento familiar, orçamento doméstico
planejamento financeiro, independência financeira, liberdade financeira, saúde financeira, crise financeira, aperto financeiro, fatura do cartão, crédito rotativo
crédito imobiliário, crédito rural, financiamento imobiliário, financiamento coletivo, empréstimo consignado, juros simples, juros abusivos, taxa Selic, taxa básica
taxa de inflação, taxa de natalidade, taxa de mortalidade, taxa de inscrição, índice de preços, alta do dólar, cotação do dólar, dólar paralelo, câmbio negro
câmbio flutuante, reserva cambial, política monetária, política fiscal, ajuste fiscal, responsabilidade fiscal, guerra fiscal, incentivo fiscal, isenção fiscal
evasão de divisas, sigilo bancário, saque bancário, depósito bancário, saldo bancário, pagamento por aproximação, suaves prestações, compra parcelada, compra por impulso
compra coletiva, compra do mês, leve três pague dois, oferta relâmpago, promoção relâmpago, metade do preço, preço fixo, preço justo, preço salgado
congelamento de preços, etiqueta de preço, troca de presentes, lista de desejos, lista de material, declaração de imposto de renda, restituição do imposto de renda
imposto predial, dívida ativa, ação ordinária, pregão eletrônico, queda da bolsa, quebra da bolsa, lucro bruto, lucros e perdas, ativo e passivo, partidas dobradas
receita bruta, crescimento econômico, desenvolvimento humano, bloqueio econômico, embargo econômico, sanção econômica, pobreza extrema, extrema pobreza
concentração de renda, mobilidade social, classe dominante, elite econômica, meios de produção, modo de produção, divisão do trabalho, estado mínimo, bem-estar social
primeiro dia de aula, sinal do recreio, bater o sinal, fazer a chamada, diário de classe, livro de chamada, representante de turma, representante de classe
sala da diretoria, coordenação pedagógica, projeto pedagógico, calendário escolar, ano escolar, idade escolar, rendimento escolar, recesso escolar, excursão escolar
passeio escolar, cantina escolar, biblioteca escolar, aula prática, aula teórica, aula de reforço, aula inaugural, aula online, aula de campo, prova surpresa
prova dissertativa, prova objetiva, prova prática, prova real, semana de provas, cartão-resposta, folha de respostas, gabarito oficial, nota azul, nota máxima, nota mil
média final, recuperação final, ficar de recuperação, passar cola, passar raspando, tomar bomba, tirar nota, tirar dúvida, levantar a mão, pó de giz, aluno nota dez
aluno ouvinte, ex-aluno, trote universitário, trote solidário, festa universitária, diretório acadêmico, campus universitário, moradia estudantil, crédito estudantil
financiamento estudantil, sistema de cotas, lista de aprovados, banca de defesa, dissertação de mestrado, projeto de pesquisa, revista científica, revisão por pares
divulgação científica, comunidade científica, currículo Lattes, normas da ABNT, referência bibliográfica, doutor honoris causa, notório saber, livre-docência
educação básica, educação inclusiva, educação no trânsito, ensino domiciliar, ensino híbrido, ensino integral, método Montessori, alfabetização de adultos
intercâmbio cultural, língua franca, segunda língua, língua-mãe, língua de origem, tradução juramentada, tradução literal, sotaque carregado, variação linguística
linguagem coloquial, linguagem formal, linguagem neutra, classe gramatical, classe de palavras, substantivo coletivo, substantivo abstrato, adjetivo pátrio
artigo indefinido, pronome possessivo, pronome de tratamento, verbo auxiliar, modo imperativo, modo subjuntivo, futuro do pretérito, sujeito e predicado
adjunto adverbial, complemento nominal, regência verbal, divisão silábica, sinal de pontuação, acento diferencial, cê-cedilha, letra de imprensa, letra bastão
texto dissertativo, gênero textual, conta de cabeça, conta de mais, conta de menos, conta de vezes, tabuada de multiplicar, sinal de igual, sinal de mais, sinal de menos
fração imprópria, número fracionário, número redondo, número de ouro, equação de primeiro grau, função quadrática, cálculo diferencial, cálculo integral
matemática financeira, teoria dos conjuntos, teorema de Tales, seno e cosseno, círculo trigonométrico, eixo de simetria, linhas paralelas, linha curva, linha pontilhada
triângulo escaleno, polígono regular, gráfico de barras, média ponderada, ponto percentual, ordem de grandeza, sistema decimal
