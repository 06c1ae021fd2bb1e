format: 1
# Fixed terms of cooking, eating out, clothes and beauty.
[terms]
# Cooking
banho-maria, fogo baixo, fogo alto, fogo brando, fogo de chão, ao ponto, malpassado, mal passado, bem passado
no vapor, na brasa, na chapa, à milanesa, à parmegiana, à bolonhesa, à dorê, à grega, à passarinho, alho e óleo
ao molho pardo, vinha-d'alhos, em conserva, em calda, a gosto, claras em neve, clara em neve, ponto de bala, ponto de fio, modo de preparo
colher de sopa, colher de pau, xícara de chá, dente de alho, clara de ovo, gema de ovo, casca de ovo, casca de banana
cacho de banana, cacho de uva, espiga de milho, sabugo de milho, grão de café, pó de café, borra de café, folha de louro, ervas finas, cheiro-verde
farinha de trigo, farinha de rosca, farinha de mandioca, amido de milho, fermento biológico, fermento em pó, fermentação natural, açúcar mascavo, açúcar de confeiteiro, açúcar refinado
leite condensado, creme de leite, leite em pó, leite de coco, leite integral, leite desnatado, longa vida, azeite de oliva, azeite de dendê, óleo de cozinha
massa folhada, massa podre, massa de tomate, molho de tomate, molho branco, caldo de carne, carne vermelha, carne branca, carne moída, carne de primeira
carne de segunda, carne de caça, queijo ralado, pimenta-do-reino, noz-moscada, sal marinho, flor de sal, meio amargo, extra virgem
panela de pressão, panela de barro, papel-alumínio, papel-toalha, papel-manteiga, plástico-filme, tábua de carne, abridor de latas, saca-rolhas, rolo de macarrão
# Eating
arroz e feijão, arroz com feijão, feijão com arroz, pão de queijo, cachorro-quente, batata frita, algodão-doce, doce de leite
água de coco, água com gás, água tônica, caldo de cana, vinho tinto, vinho branco, vinho do Porto, bebida destilada, chá das cinco, café colonial
prato principal, prato feito, prato do dia, prato típico, prato cheio, prato fundo, prato raso, tira-gosto, couvert artístico, menu degustação
comida caseira, comida típica, comida de rua, comida de boteco, comida japonesa, comida chinesa, comida italiana, comida mexicana, comida árabe, comida mineira
comida baiana, comida a quilo, por quilo, alta gastronomia, alta cozinha, chefe de cozinha, chef de cozinha, carta de vinhos, taxa de serviço
espeto corrido, rodízio de pizza, mesa de bar, dose dupla, para viagem, tele-entrega, disque-pizza, meio a meio, borda recheada
sem glúten, sem lactose, zero açúcar, alimento orgânico, alimento transgênico, alimento ultraprocessado, frutas vermelhas, frutas secas, frutas cristalizadas, fruta cítrica
fruta tropical, secos e molhados, bom de garfo, bom garfo, olho maior que a barriga, fome de leão, barriga cheia, pão e água, pão de cada dia
manjar dos deuses, néctar dos deuses, loira gelada, água que passarinho não bebe, jogo americano, toalha de mesa, mesa posta, palito de dente
# Clothes
alta-costura, máquina de costura, desfile de moda, semana de moda, última moda, fora de moda, na moda, moda praia, moda íntima
sob medida, tamanho único, roupa íntima, roupa de baixo, roupa de banho, roupa social, roupa de gala, traje a rigor, traje de gala, traje típico
traje de banho, esporte fino, terno e gravata, gravata-borboleta, nó de gravata, pretinho básico, tomara que caia, frente única
manga curta, manga longa, manga comprida, gola alta, gola rolê, gola V, cintura alta, cintura baixa, segunda pele
salto alto, salto agulha, salto plataforma, bico fino, cano alto, cano longo, chinelo de dedo, meia-calça, meia arrastão, cinta-liga
calça jeans, camisa polo, camisa social, saída de praia, capa de chuva, corta-vento, óculos de sol, óculos escuros
óculos de grau, fundo de garrafa, ponto cruz, ponto de cruz, fecho ecler, novelo de lã, fita métrica, couro sintético, pele sintética
colar de pérolas, folheado a ouro, ouro maciço, prata de lei, dezoito quilates, anel de compromisso, do avesso, peça de roupa
# Beauty
salão de beleza, concurso de beleza, padrão de beleza, produto de beleza, beleza interior, corte de cabelo, fio de cabelo, pontas duplas, maria-chiquinha
trança embutida, trança nagô, corte militar, máquina zero, barba por fazer, pós-barba, creme de barbear, pé e mão, unha postiça
unha de gel, cílios postiços, pó de arroz, pó compacto, lápis de olho, máscara facial, limpeza de pele, harmonização facial, preenchimento labial, drenagem linfática
depilação a laser, cera quente, bronzeamento artificial, marca de biquíni, pele de pêssego, água-de-colônia, sais de banho, cara lavada, implante capilar, ácido hialurônico
