format: 1
# Fixed terms of daily life, the home, the family and love.
[terms]
# The house
sala de estar, sala de jantar, sala de visitas, quarto de hóspedes, quarto de casal, quarto de empregada, quarto de despejo, área de serviço, área de lazer
área comum, casa própria, casa de campo, casa de praia, casa de veraneio, casa geminada, casa popular, casa de boneca, casa na árvore, casa de máquinas
pé-direito, planta baixa, material de construção, canteiro de obras, concreto armado, massa corrida, cimento queimado, pau a pique, pedra fundamental
caixa-d'água, caixa de gordura, caixa de correio, caixa de luz, fossa séptica, rede de esgoto, rede elétrica, água encanada, água corrente, água potável
saneamento básico, coleta seletiva, coleta de lixo, lixo orgânico, lixo eletrônico, lixo hospitalar, aterro sanitário, ferro-velho, gás de cozinha, gás encanado
conta de luz, conta de água, queda de energia, curto-circuito, fio terra, quadro de luz, luz elétrica, energia elétrica, mau contato
porta da frente, porta dos fundos, porta de entrada, porta de correr, porta giratória, olho mágico, buraco da fechadura, cerca elétrica, cerca viva, arame farpado
salão de festas, reunião de condomínio, condomínio fechado, conjunto habitacional, jardim de inverno, fundo de quintal, papel de parede, escada caracol, escada rolante, saída de emergência
dona de casa, dono de casa, tarefa doméstica, serviço doméstico, trabalho doméstico, afazeres domésticos, economia doméstica, produto de limpeza, roupa de cama, roupa suja
cama de casal, cama de solteiro, criado-mudo, guarda-roupa, mesa de cabeceira, mesa de centro, cadeira de balanço, ar-condicionado, controle remoto
papel higiênico, vaso sanitário, escova de dente, escova de dentes, pasta de dente, creme dental, fio dental, água sanitária, sabão em pó, máquina de lavar
ferro de passar, aspirador de pó, pano de prato, pano de chão, lata de lixo, saco de lixo, guarda-chuva, guarda-sol, porta-retrato, para-raios
lar doce lar, sem-teto, sem-terra, morador de rua, situação de rua, ordem de despejo, casa-grande, bem de família, design de interiores, móveis planejados
# Routine
dia a dia, café da manhã, pequeno-almoço, lanche da tarde, chá da tarde, café da tarde, hora do almoço, hora de dormir, tomar banho, tomar café
banho de sol, banho de mar, banho de gato, banho de espuma, banho de loja, banho de cheiro, banho de assento, banho turco, banho e tosa, higiene pessoal
higiene bucal, fazer a barba, fazer a cama, fazer as unhas, fazer compras, fazer as malas, pôr a mesa, tirar a mesa, lavar louça, passar roupa
lista de compras, cesta básica, carrinho de compras, feira livre, fim de feira, hora da xepa, achados e perdidos, tempo livre, qualidade de vida, estilo de vida
padrão de vida, custo de vida, modo de vida, vida social, vida noturna, vida real, vida privada, vida útil, bem-estar, mal-estar
bom dia, boa tarde, boa noite, boa sorte, boa viagem, bom apetite, boas-vindas, bem-vindo, por favor, com licença
muito obrigado, de nada, até logo, até mais, até breve, muito prazer, tudo bem, sinto muito, meus pêsames, aperto de mão
boas maneiras, bons modos, bons costumes, bom senso, senso comum, bom gosto, mau gosto, bom humor, mau humor, senso de humor
bate-papo, bate-boca, disse me disse, leva e traz, mal-entendido, conversa fiada, papo furado, papo-cabeça, ponto de encontro
# Family
álbum de família, chefe de família, pai de família, mãe de família, arrimo de família, nome de família, nome próprio, nome completo, nome de batismo
nome de solteira, nome artístico, nome social, nome de guerra, filho único, filha única, filho adotivo, filho de criação, filho pródigo, filhinho de papai
meio-irmão, meia-irmã, irmão gêmeo, irmã gêmea, irmão de leite, irmão de sangue, gêmeos siameses, gêmeos idênticos, primo-irmão, primo de segundo grau
tio-avô, tia-avó, sobrinho-neto, mãe solteira, mãe solo, pai solteiro, mãe coruja, pai coruja, mãe biológica, pai biológico
mãe adotiva, pai adotivo, mãe de leite, ama de leite, ama-seca, grau de parentesco, ente querido
recém-nascido, recém-casado, recém-chegado, recém-formado, chá de bebê
leite materno, aleitamento materno, instinto materno, língua materna, canção de ninar, cantiga de ninar, primeiros passos, primeira infância, criança de colo, carrinho de bebê
menor de idade, maior de idade, terceira idade, melhor idade, crise de meia-idade, expectativa de vida, casa de repouso
pensão alimentícia, planejamento familiar, teste de paternidade, exame de DNA, conflito de gerações, geração Z, ninho vazio, berço de ouro
# Love and friendship
lua de mel, alma gêmea, cara-metade, metade da laranja, amor à primeira vista, amor platônico, amor-próprio, amor livre, primeiro amor
carta de amor, declaração de amor, história de amor, prova de amor, caso de amor, par romântico, coração partido, dor de cotovelo, dor de corno
pedido de casamento, anel de noivado, vestido de noiva, véu e grinalda, marcha nupcial, noite de núpcias, despedida de solteiro, despedida de solteira, dama de honra, lista de casamento
casamento civil, casamento religioso, casamento arranjado, união estável, comunhão de bens, separação de bens, pacto antenupcial, marido e mulher, vida a dois
bodas de ouro, bodas de prata, bodas de diamante, bodas de papel, ex-namorado, ex-namorada, ex-marido, ex-mulher, golpe do baú, encontro às cegas
melhor amigo, melhor amiga, amigo do peito, amigo da onça, amigo íntimo, amigo imaginário, amigo de infância, amizade colorida, ombro amigo
beijo de língua, beijo na boca, abraço de urso, luz de velas, relacionamento aberto, relação sexual, orientação sexual, identidade de gênero, sexo oposto, fazer amor
# Death
atestado de óbito, certidão de óbito, missa de sétimo dia, coroa de flores, cortejo fúnebre, marcha fúnebre, restos mortais, vala comum, leito de morte, último suspiro
último adeus, descanso eterno, sono eterno, sete palmos, minuto de silêncio, luto oficial, morte natural, morte súbita, morte cerebral, vida após a morte
# Character and feeling
bem-humorado, mal-humorado, bem-educado, mal-educado, bem-sucedido, bem-vestido, bem-comportado, bem-intencionado, mal-intencionado, mal-agradecido
mal-encarado, mal-amado, bem-amado, mal-acostumado, bem-disposto, bem-dotado, bem-feito, mal-assombrado, mau-caráter, sem-vergonha
sem graça, sem noção, sem sal, sem jeito, sem juízo, cabeça-dura, cabeça de vento, cabeça oca, cabeça quente
cabeça fria, sangue-frio, sangue quente, sangue de barata, sangue azul, sangue bom, gente boa, gente fina, gente grande
boa-praça, boa-pinta, boa-vida, boa-fé, má-fé, boa vontade, má vontade, força de vontade, livre-arbítrio
pão-duro, mão de vaca, mão-aberta, mão fechada, mão leve, mão boba, unha de fome, dedo-duro, dedo podre, puxa-saco
pé-frio, pé no chão, olho grande, mau-olhado, nariz empinado
língua solta, língua afiada, boca suja, boca aberta, duas caras, maria vai com as outras, joão-ninguém, zé-ninguém, sabe-tudo
faz-tudo, estraga-prazeres, desmancha-prazeres, casca-grossa, bicho do mato, coração mole
coração de pedra, coração de ouro, alto-astral, paz de espírito, presença de espírito, vergonha alheia
frio na barriga, nó na garganta, lágrimas de crocodilo, sorriso amarelo, cara feia, cara fechada, ataque de riso, ataque de nervos
ponto fraco, ponto forte, ponto de vista, primeira impressão, segundas intenções, sexto sentido, força do hábito, inteligência emocional, linguagem corporal, complexo de inferioridade
# Building and decorating
casa de bonecas, casa pré-fabricada, casa de taipa, casa de cachorro, casa de banho, quarto e sala, cozinha americana, varanda gourmet, salão de jogos, elevador de serviço
piso frio, tábua corrida, tijolo baiano, tijolo à vista, pedra portuguesa, vidro temperado, vidro fumê, ferro batido, madeira maciça, tinta acrílica
muro de arrimo, viga mestra, pedra angular, água-furtada, guarda-corpo, quebra-sol, bate-estaca, fio de prumo, mão-francesa
isolamento acústico, isolamento térmico, aquecimento central, aquecimento solar, instalação elétrica, lâmpada fluorescente, lâmpada incandescente, luz de emergência, alarme de incêndio, escada de incêndio
chave mestra, porta-chaves, porta-copos, porta-joias, porta-treco, guarda-volumes, guarda-louça, sofá-cama, mesa de jantar
mesa de trabalho, jogo de cama, colcha de retalhos, rede de dormir, tapete persa, vaso de flores, arranjo de flores, peso de papel, ímã de geladeira, relógio de parede
caixa de ferramentas, caixa de fósforos, palito de fósforo, caixa de papelão, caixa de sapato, saco plástico, sacola plástica, garrafa PET, garrafa térmica, plástico-bolha
papel de presente, papel de seda, papel crepom, papel sulfite, papel-carbono, papel vegetal, papel reciclado, papel pardo, papel de carta, papel timbrado
botijão de gás, boca do fogão, tanque de lavar, palha de aço, sabão de coco, lustra-móveis, tira-manchas, mata-moscas, lava-louças
taxa de condomínio, contrato de aluguel, política da boa vizinhança, boa vizinhança, colega de quarto, república estudantil, caminhão de mudança, caminhão de lixo, cabeça de porco
# Society and ideas
vida pública, vida pessoal, vida dupla, vida mansa, história de vida, projeto de vida, filosofia de vida, lição de vida, lição de moral
sentido da vida, razão de ser, visão de mundo, natureza humana, condição humana, raça humana, calor humano, erro humano, senso crítico
senso de direção, pensamento crítico, ideia fixa, juízo de valor, conflito de interesses, falsa modéstia, falso moralismo, boa ação, boa intenção
boa aparência, má fama, má influência, má companhia, má sorte, má-criação, mau exemplo, mau elemento, mau perdedor, mau pressentimento
amor ao próximo, amor materno, amor incondicional, amor proibido, amor de verão, inveja branca, sentimento de culpa
sexo frágil, sexo masculino, sexo feminino, sexo seguro, sexo explícito, garota de programa, casa de tolerância, posição social, pressão social
tribo urbana, cidadão do mundo, sonho americano, jeitinho brasileiro, complexo de vira-lata, lei de Gérson, sociedade de consumo, cultura geral, sabedoria popular
tradição oral, identidade cultural, diversidade cultural, apropriação cultural, discriminação racial, injúria racial, discurso de ódio, lugar de fala, orgulho gay, pessoa trans
trabalho social, projeto social, obra de caridade, instituição de caridade, ajuda humanitária, organização não governamental, campanha do agasalho, menino de rua, menor abandonado, cidadão de bem
homem-feito, homem de palavra, mulher fatal, menino de ouro, menino prodígio, criança prodígio, garoto de recados, dono da verdade, dono da bola
bem-casado, bem-querer, bem-aventurado, bem-visto, bem-resolvido, bem-nascido, bem-arrumado, bem-apessoado, bem-informado
mal-arrumado, mal-vestido, mal-acabado, mal-afamado, sem-fim, sem-par, sem-número, sem-cerimônia
mentira deslavada, mentira piedosa, desculpa esfarrapada, pedido de desculpas, voto de louvor, papas na língua, segredo de estado, segredo de polichinelo, pacto de sangue, acordo de cavalheiros
# Things about the house
cabo de panela, fundo de panela, bater panela, asa de xícara, gargalo de garrafa, fio da faca, dente de garfo, pé de mesa, pé da cama, braço do sofá, ralo do banheiro
tampa do vaso, dar descarga, rolo de papel, banho frio, cortina de chuveiro, fio desencapado, tomada de três pinos, queda de luz, falta de luz, pavio de vela
cera de vela, ponteiro do relógio, ponteiro dos segundos, corda do relógio, modo soneca, cópia da chave, trava de segurança, segredo do cofre, cão bravo
cuidado com o cão, vizinho de porta, vizinho de cima, andar de cima, andar térreo, último andar, poço do elevador, música de elevador, conversa de elevador
casa de aluguel, imóvel na planta, entrega das chaves, escritura do imóvel, morar sozinho, morar junto, dividir apartamento, noite de sono, hora do banho
história de ninar, história para dormir, monstro do armário, xixi na cama, troca de fralda, choro de bebê, colo de mãe, coração de mãe, casa da vovó, reunião de família
segredo de família, tradição de família, laços de sangue, filho do meio, filho temporão, raspa de tacho, filhinho da mamãe, queridinho da mamãe, pai de primeira viagem
mãe de primeira viagem, pai de pet, mãe de pet, primeiro beijo, primeiro encontro, pedido de namoro, namoro a distância, namoro sério, discutir a relação, briga de casal
crise dos sete anos, ciúme doentio, pulada de cerca, levar chifre, par perfeito, tampa da panela, cantada barata, bodas de algodão, bodas de cristal, bodas de pérola
beijo roubado, beijo de esquimó, beijo de boa-noite, abraço coletivo, toca aqui, piscar de olhos, olhar 43, ponta do lápis, bituca de cigarro, fumaça de cigarro
área de fumantes, proibido fumar, prazo de garantia, pronto para uso, uso pessoal, objeto de desejo, peça de museu, peça única, peça rara, item de colecionador
tamanho real
