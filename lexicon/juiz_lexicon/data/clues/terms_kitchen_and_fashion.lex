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
# At the stove and the table
forno e fogão, fogo médio, fogo lento, água fervente, água de torneira, ponto de caramelo, ponto de neve, ponto de véu, ponto da carne, ao forno, ao sugo, ao leite
ao natural, à portuguesa, à baiana, à mineira, à cubana, à califórnia, à espanhola, à provençal, à Brás, à Gomes de Sá, à lagareiro, à romana, à moda do chefe, no espeto
no bafo, no palito, na telha, pitada de sal, sal a gosto, raspas de limão, gomo de laranja, casca de laranja, casca de limão, caroço de azeitona, penca de banana
réstia de alho, cravo e canela, sal e pimenta, azeite e vinagre, queijo e vinho, queijos e vinhos, casca de pão, migalha de pão, massa caseira, massa de pão
massa de bolo, massa fina, cobertura de chocolate, calda de açúcar, açúcar queimado, casquinha de sorvete, carrinho de sorvete, balde de pipoca, mesa de doces
mesa de frios, gema mole, clara batida, nata do leite, soro do leite, leite talhado, carne nobre, carne curada, carne processada, miúdos de frango, churrasco na laje
churrasco de gato, almoço de família, almoço de negócios, assalto à geladeira, pausa para o café, hora do lanche, hora do chá, hora do jantar, cerimônia do chá
folha de chá, filtro de papel, cápsula de café, café no bule, mesa de café, bufê livre, serviço à francesa, prato de entrada, prato quente, prato frio, prato pronto
menu do dia, especialidade da casa, por conta da casa, dez por cento, consumação mínima, pedir a conta, fechar a conta, livro de reclamações, receita de família
receita da vovó, segredo do chefe, ingrediente secreto, toque final, comida de vó, comida de mãe, comida afetiva, comida de astronauta, comida de passarinho
comida de panela, comida pronta, cozinha molecular, cozinha contemporânea, cozinha regional, cozinha internacional, alimento perecível, alimento não perecível
alimento funcional, alimento integral, grão integral, aroma artificial, contém glúten, embalado a vácuo, a vácuo, sem açúcar, sem álcool, sem gás, com gás, gelo e limão
estupidamente gelada, colarinho do chope, barril de carvalho, rolha de cortiça, degustação de vinhos, colheita da uva, denominação de origem, dose de cachaça
gole do santo, rodada dupla, fome oculta, estômago vazio, barriga roncando, barriga vazia, boca nervosa, paladar infantil, de dar água na boca, de lamber os beiços
de comer rezando, raspa do tacho, desperdício de alimentos, banco de alimentos, sopa dos pobres
# Wardrobe and salon
barra da calça, boca da calça, decote em V, decote canoa, gola polo, gola careca, manga bufante, manga três quartos, manga raglã, sem manga, sem alça, alça de sutiã
bojo de sutiã, cintura império, cauda do vestido, barra da saia, fenda lateral, agulha e linha, buraco da agulha, ponto corrente, ponto cheio, ponto atrás, ponto de tricô
renda de bilro, renda renascença, retalho de tecido, tecido sintético, fibra natural, fibra sintética, lã merino, algodão egípcio, seda pura, couro legítimo
couro ecológico, estampa floral, estampa de oncinha, estampa xadrez, risca de giz, tom sobre tom, cor neutra, cor quente, cor fria, cor complementar, cor viva
paleta de cores, círculo cromático, roupa de marca, roupa de grife, roupa de domingo, roupa de festa, roupa de trabalho, roupa usada, traje passeio, traje esporte
traje de noite, uniforme de gala, código de vestimenta, moda de rua, moda masculina, moda feminina, moda infantil, moda sustentável, coleção de verão, outono-inverno
primavera-verão, ensaio de moda, revista de moda, capa de revista, agência de modelos, mundo da moda, ícone da moda, vítima da moda, prova de roupa, troca de roupa
salto fino, salto grosso, salto baixo, salto anabela, bico redondo, bico quadrado, cano curto, sola de sapato, par de sapatos, par de meias, amarrar o cadarço, dar laço
nó duplo, laço de fita, aba reta, aba larga, armação de óculos, lente multifocal, lente bifocal, joia de família, joia rara, ouro rosé, prata 925, pedra bruta
aliança de ouro, troca de alianças, furo na orelha, cabelo liso, cabelo cacheado, cabelo crespo, cabelo ondulado, cabelo branco, cabelo grisalho, cabelo em pé
cabelo tigela, mecha de cabelo, raiz do cabelo, transição capilar, cronograma capilar, hidratação capilar, tônico capilar, transplante capilar, alisamento japonês
banho de creme, banho de lua, fazer escova, fazer chapinha, fazer luzes, cortar o cabelo, pintar o cabelo, pintar as unhas, tirar cutícula, unha francesinha
unha de fibra, unha de porcelana, alongamento de unhas, extensão de cílios, design de sobrancelhas, sobrancelha de henna, maquiagem definitiva, maquiagem artística
pintura facial, olho esfumado, delineado gatinho, marca de batom, base líquida, máscara de argila, rotina de beleza, tratamento estético, centro de estética
toxina botulínica, depilação a cera, massagem relaxante, massagem modeladora, pedras quentes, banho de lama, banho de ofurô, dia da noiva, barba cerrada, nota de fundo
beleza natural, miss simpatia, faixa de miss, corpo escultural, corpo sarado, projeto verão, marquinha de sol, cor do pecado
