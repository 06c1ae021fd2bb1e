format: 1
# Associations for the clue bot: the deck's food, the most telling first.

[gastronomia]
+arroz | hints: feijão, grão, branco, soltinho, integral, panela, japonês, sushi, risoto, papa, carreteiro, doce, casamento, Tio João, almoço, agulhinha, escorrer
+feijoada | hints: sábado, porco, couve, preto, laranja, farofa, torresmo, paio, orelha, caipirinha, samba, quarta-feira, panela, pesada, rabo, completa, almoço, defumados
+pizza | hints: muçarela, calabresa, fatia, redonda, italiana, forno, borda, delivery, orégano, rodízio, massa, portuguesa, caixa, sábado, napolitana, tomate
+hambúrguer | hints: McDonald's, pão, carne, cheddar, lanche, artesanal, chapa, sanduíche, bacon, fritas, picles, gergelim, fast-food, americano, redondo, duplo
+cachorro-quente | hints: salsicha, pão, mostarda, purê, ketchup, palha, molho, carrinho, lanche, Osasco, prensado, vina, milho, festa, ervilha, rua
+churrasco | hints: picanha, carvão, espeto, brasa, carne, gaúcho, grelha, domingo, linguiça, sal, farofa, cerveja, rodízio, fumaça, vinagrete, assado
+coxinha | hints: frango, salgado, catupiry, frita, festa, gota, empanada, massa, lanchonete, desfiado, recheio, bico, ketchup, padaria, boteco, aniversário
+pastel | hints: feira, frito, garapa, vento, queijo, carne, massa, crocante, óleo, recheio, palmito, japonês, vinagrete, retangular, salgado, azeitona
+pão de queijo | hints: mineiro, polvilho, bolinha, café, quentinho, forno, Minas, lanche, assado, uai, redondo, congelado, escaldar, salgado, dourado, tarde
+brigadeiro | hints: chocolate, granulado, festa, docinho, condensado, enrolar, panela, colher, aniversário, forminha, bolinha, manteiga, leite, infantil, sobremesa, raspar
+chocolate | hints: cacau, barra, bombom, Páscoa, amargo, ovo, Nestlé, branco, doce, Lacta, derreter, tablete, meio, suíço, quente, marrom
+sorvete | hints: casquinha, gelado, picolé, bola, verão, Kibon, pote, derreter, napolitano, cobertura, sundae, flocos, lamber, sobremesa, massa, morango, refrescante
+bolo | hints: aniversário, velas, fatia, cobertura, forno, cenoura, fubá, recheio, forma, massa, parabéns, fermento, chocolate, assar, noiva, doce, sobremesa, glacê
+pipoca | hints: milho, cinema, estourar, micro-ondas, panela, sal, balde, manteiga, piruá, doce, filme, saquinho, branca, carrinho, guaraná, junina, amanteigada
+batata frita | hints: palito, crocante, óleo, ketchup, McDonald's, porção, sal, hambúrguer, acompanhamento, cheddar, dourada, rústica, bife, lanche, maionese, estaladiça, engordurada
+macarrão | hints: espaguete, massa, molho, italiano, bolonhesa, parafuso, penne, domingo, escorredor, talharim, alho, garfo, tomate, ralado, carbonara, instantâneo
+lasanha | hints: camadas, Garfield, massa, bolonhesa, forno, queijo, presunto, molho, italiana, gratinada, travessa, domingo, berinjela, congelada, refratário, almoço
+sushi | hints: japonês, salmão, arroz, alga, hashi, cru, shoyu, peixe, wasabi, rodízio, enrolado, temaki, gengibre, oriental, palitinhos, esteira
+ovo | hints: galinha, gema, clara, casca, frito, omelete, cozido, dúzia, Páscoa, mexido, pintinho, quebrar, proteína, branco, granja, ninho, estrelado, albumina
+leite | hints: vaca, branco, cálcio, caixinha, desnatado, mamadeira, nata, integral, ordenha, café, ferver, Ninho, bezerro, pó, derramado, queijo, amamentar, soro
+café | hints: xícara, expresso, coado, manhã, grão, preto, acordar, pó, garrafa, amargo, Pilão, bule, torrado, cápsula, sono, filtro
+cerveja | hints: gelada, cevada, lúpulo, bar, espuma, Brahma, lata, chope, malte, Skol, loira, colarinho, álcool, brinde, ressaca, engradado, pilsen, dourada
+vinho | hints: uva, tinto, taça, rolha, safra, adega, seco, branco, Baco, Porto, sommelier, garrafa, rosé, álcool, Malbec, barril, Cabernet, enólogo
+refrigerante | hints: Coca-Cola, gás, guaraná, lata, Fanta, bolhas, açúcar, Pepsi, gelado, arroto, soda, zero, litro, canudo, bebida, doce, efervescente
+caipirinha | hints: cachaça, limão, açúcar, gelo, drinque, socar, brasileira, coquetel, feijoada, praia, vodca, copo, gringo, álcool, bar, misturar
+chá | hints: camomila, xícara, infusão, ervas, inglês, boldo, bule, cinco, hortelã, quente, mate, verde, calmante, preto, folhas, aromático, relaxar
+banana | hints: macaco, cacho, nanica, prata, casca, amarela, penca, potássio, escorregar, fruta, vitamina, Minions, terra, aveia, madura, descascar, república
+maçã | hints: vermelha, Newton, Eva, Branca de Neve, envenenada, fruta, pecado, amor, fuji, gala, sidra, torta, professora, verde, mordida, crocante
+laranja | hints: suco, cítrica, vitamina, gomos, espremer, fruta, lima, pera, bagaço, casca, Fanta, Holanda, feijoada, azeda, metade, descascar
+morango | hints: vermelho, chantili, sementinhas, fruta, amor, Atibaia, geleia, chocolate, bandeja, Nordeste, torta, iogurte, azedinho, pintinhas, silvestre, doce, rosa
+melancia | hints: Magali, vermelha, sementes, verde, grande, fatia, água, fruta, pesada, verão, listrada, caroços, refrescante, pescoço, suculenta, enorme
+abacaxi | hints: coroa, espinhos, descascar, ácido, tropical, amarelo, Bob Esponja, hortelã, fruta, problema, rodela, calda, Chacrinha, pérola, suco, Havaí
+uva | hints: cacho, vinho, parreira, passa, roxa, videira, suco, verde, fruta, Itália, raposa, semente, bago, Niágara, Réveillon, doce, moscatel
+limão | hints: azedo, caipirinha, verde, espremer, cítrico, siciliano, taiti, ácido, torta, mousse, careta, fruta, galego, raspas, suco, peixe
+coco | hints: água, praia, palmeira, ralado, verde, casca, leite, canudo, beijinho, duro, Bahia, Prestígio, fruta, óleo, branco, sabão
+açaí | hints: roxo, tigela, granola, Pará, Amazônia, polpa, banana, gelado, energia, guaraná, palmeira, condensado, copo, fruta, terra, Belém, sorvete, marajoara
+tomate | hints: vermelho, molho, salada, ketchup, extrato, cereja, seco, fruto, italiano, sementes, rodela, pizza, vinagrete, polpa, alface, maduro
+cebola | hints: chorar, camadas, lágrimas, refogar, roxa, anéis, tempero, picar, alho, bafo, bulbo, dourar, casca, Shrek, ardida, sopa, empanada, milanesa
+cenoura | hints: coelho, laranja, Pernalonga, bolo, raiz, ralada, visão, legume, betacaroteno, salada, bronzeado, comprida, horta, nariz, suflê, crua, alaranjada, enterrada
+alface | hints: folha, salada, verde, crespa, americana, horta, verdura, dieta, lisa, hambúrguer, lavar, tomate, pé, hidropônica, roxa, murcha
+milho | hints: espiga, pipoca, pamonha, amarelo, sabugo, fubá, grãos, curau, junina, galinha, Visconde, cozido, palha, canjica, lata, verde, roça, debulhar
+mandioca | hints: macaxeira, raiz, farinha, tapioca, frita, polvilho, indígena, tucupi, cozida, escondidinho, descascar, brava, amido, tubérculo, branca, sagu
+alho | hints: dente, vampiro, tempero, bafo, cabeça, refogar, amassar, cebola, óleo, pão, réstia, cheiro, branco, socar, espremedor, dourar
+pimenta | hints: ardida, malagueta, picante, vermelha, molho, reino, dedo-de-moça, tempero, mexicana, queimar, biquinho, refresco, olhos, acarajé, calabresa, fogo
+sal | hints: tempero, sódio, mar, grosso, pitada, branco, pressão, cloreto, churrasco, iodo, refinado, Himalaia, insosso, lesma, cristais, Mossoró, oceano, arroz
+açúcar | hints: doce, cana, refinado, mascavo, branco, diabetes, colher, cristal, formiga, café, glicose, União, engenho, demerara, caramelo, sacarose, adoçar
+mel | hints: abelha, favo, colmeia, doce, Pooh, dourado, própolis, néctar, pote, grudento, urso, tosse, lua, silvestre, flores, xarope, enxame
+manteiga | hints: pão, margarina, leite, derreter, gordura, amarela, passar, tablete, nata, Aviação, garrafa, untar, faca, cacau, torrada, sal
+pudim | hints: calda, caramelo, condensado, furinhos, sobremesa, banho-maria, forma, leite, ovos, desenformar, domingo, doce, gelado, cremoso, redondo, avó, padaria
+biscoito | hints: recheado, pacote, maisena, crocante, Trakinas, polvilho, Oreo, wafer, sorte, Globo, lanche, Passatempo, farelo, água, chá, doce
+sopa | hints: caldo, quente, colher, legumes, inverno, canja, letrinhas, Mafalda, doente, prato, mosca, jantar, concha, ervilha, assoprar, fria
+chiclete | hints: mascar, bola, goma, grudar, Trident, hortelã, estourar, tutti-frutti, Ploc, sapato, hálito, rosa, cuspir, banana, doce, adocicado
+farofa | hints: mandioca, churrasco, bacon, acompanhamento, feijoada, crocante, ovo, seca, banana, manteiga, praia, Natal, torrada, passas, Yoki, engasgar
+tapioca | hints: goma, mandioca, frigideira, beiju, branca, recheio, Nordeste, coco, dobrada, glúten, polvilho, queijo, peneirar, dadinho, manhã, indígena, Olinda, salgada
+bacon | hints: porco, crocante, toucinho, defumado, tiras, gordura, ovos, frito, hambúrguer, americano, barriga, cubinhos, farofa, salgado, colesterol, manta
+pão francês | hints: cacetinho, manteiga, miolo, casquinha, manhã, chapa, quentinho, trigo, crocante, mortadela, saco, dúzia, fornada, sal, amanhecido, café, estaladiço, bisnaga, recheio
+acarajé | hints: baiana, dendê, vatapá, camarão, bolinho, fradinho, Salvador, frito, pimenta, tabuleiro, caruru, quente, Iansã, feijão, africano, rua
+moqueca | hints: peixe, capixaba, baiana, dendê, barro, coco, pirão, coentro, camarão, panela, ensopado, pimentão, urucum, mar, azeite, tomate, robalo, siri
+cuscuz | hints: milho, Nordeste, flocão, vapor, amarelo, paulista, marroquino, manteiga, ovo, manhã, charque, sardinha, fubá, leite, café, desjejum
+pamonha | hints: milho, palha, Piracicaba, carro, Goiás, junina, amarrada, doce, curau, queijo, cozida, alto-falante, verde, ralado, salgada, espiga
+paçoca | hints: amendoim, rolha, esfarelar, doce, junina, pilão, Amor, seca, açúcar, farinha, quadradinha, moído, carne, engasgar, baleiro, troco
+goiabada | hints: Romeu, Julieta, queijo, cascão, doce, vermelha, lata, tacho, mineira, barra, sobremesa, rocambole, fruta, recheio, açúcar, pedaço
+doce de leite | hints: mineiro, argentino, churros, alfajor, pastoso, tacho, caramelo, Viçosa, colher, pote, marrom, recheio, queijo, cremoso, açúcar, sobremesa, enjoativo, lata
+panetone | hints: Natal, cristalizadas, passas, Bauducco, dezembro, frutas, caixa, italiano, Milão, massa, presente, cesta, gotas, fofinho, ceia, rabanada, açucarado
+estrogonofe | hints: palha, creme, champignon, frango, russo, arroz, ketchup, carne, molho, batata, rosado, cubos, mostarda, almoço, domingo, conhaque, filé, guisado, eslavo
+panqueca | hints: enrolada, frigideira, massa, recheio, americana, virar, molho, moída, mel, pilha, fina, liquidificador, carne, disco, ovos, salgada
+omelete | hints: ovos, frigideira, batidos, queijo, dobrada, francesa, presunto, rápida, virar, amarela, proteína, recheio, garfo, mexer, dieta, salsinha
+quibe | hints: árabe, trigo, hortelã, frito, cru, carne, salgado, libanês, assado, Habib's, moída, limão, bandeja, festa, coalhada, pontudo, recheado
+esfirra | hints: árabe, aberta, fechada, Habib's, carne, triângulo, limão, massa, salgado, assada, libanesa, queijo, redonda, zátar, recheio, delivery
+empada | hints: azeitona, palmito, forminha, podre, massa, frango, salgado, esfarelar, tampa, assada, camarão, recheio, tortinha, boteco, redonda, lanche
+misto-quente | hints: presunto, queijo, sanduíche, chapa, pão, derretido, tostado, lanche, forma, padaria, bauru, prensado, manteiga, rápido, café, torrado
+linguiça | hints: calabresa, toscana, churrasco, porco, embutido, tripa, gomo, encher, defumada, frita, paio, apimentada, espeto, acebolada, salsicha, grelha, moída, recheada
+mortadela | hints: sanduíche, Mercadão, embutido, fatia, rosa, Bolonha, pão, frios, gordura, defumada, barata, presunto, italiana, padaria, redonda, cortada
+picanha | hints: churrasco, gordura, capa, carne, nobre, espeto, boi, malpassada, sal, grelha, corte, rodízio, cara, suculenta, alcatra, fatia, peça
+torresmo | hints: porco, pururuca, crocante, pele, boteco, frito, gordura, mineiro, barriga, feijoada, petisco, limão, rolo, cerveja, banha, aperitivo, salgado, estalar
+presunto | hints: queijo, fatia, misto, porco, frios, Parma, Chaves, sanduíche, rosa, cozido, Sadia, pernil, embutido, defunto, tender, lanche
+purê | hints: batata, amassada, cremoso, leite, manteiga, acompanhamento, espremedor, mole, cachorro-quente, escondidinho, papinha, mandioquinha, liso, abóbora, garfo, pastoso, suave, guarnição, recheio, doente, triturado
+maionese | hints: Hellmann's, ovo, óleo, molho, batata, salada, branca, salmonela, viajar, cremosa, lanche, pote, caseira, domingo, emulsão, azedar
+ketchup | hints: tomate, vermelho, molho, mostarda, fritas, bisnaga, hambúrguer, pizza, agridoce, condimento, lanche, carioca, espremer, americano, sanduíche, rosé
+azeite | hints: oliva, extravirgem, óleo, salada, português, Gallo, fio, dendê, regar, acidez, mediterrâneo, garrafa, Andorinha, bacalhau, caro, tempero
+vinagre | hints: ácido, salada, azedo, maçã, balsâmico, tempero, álcool, conserva, limpeza, bicarbonato, acético, picles, fermentado, cheiro, molho, garrafa, desinfetar
+azeitona | hints: caroço, verde, preta, empada, oliveira, conserva, pizza, martíni, salmoura, petisco, vidro, palito, recheada, grega, salgada, roxa, aperitivo, decorar
+palmito | hints: pupunha, conserva, branco, empada, juçara, salada, vidro, caule, açaí, cilindro, pastel, torta, macio, rodelas, pizza, extração
+brócolis | hints: verde, arvorezinha, couve-flor, vapor, vegetal, ninja, buquê, saudável, talo, arroz, floretes, crianças, ferro, dieta, legume, refogado, pizza
+beterraba | hints: roxa, raiz, mancha, salada, ferro, açúcar, suco, anemia, ralada, vermelha, doce, legume, cozida, xixi, terra, cenoura
+abóbora | hints: Halloween, moranga, Cinderela, laranja, carruagem, doce, cabotiá, sementes, camarão, purê, sopa, lanterna, legume, quibebe, grande, rasteira, assada
+pepino | hints: picles, verde, salada, conserva, japonês, olhos, rodelas, problema, comprido, sunomono, refrescante, legume, aguado, torcer, indigesto, máscara
+espinafre | hints: Popeye, ferro, verde, folhas, força, lata, verdura, refogado, creme, suflê, músculos, ricota, marinheiro, escuro, saudável, horta, amargo
+couve | hints: feijoada, mineira, refogada, folha, verde, manteiga, detox, suco, fininha, verdura, Bruxelas, tiras, alho, horta, caldo, picada
+cogumelo | hints: fungo, shitake, shimeji, Mario, chapéu, venenoso, Smurfs, estrogonofe, Paris, alucinógeno, funghi, trufa, úmido, risoto, esporos, duende
+amendoim | hints: paçoca, pasta, casca, torrado, japonês, pé de moleque, elefante, petisco, alergia, afrodisíaco, salgado, vagem, cerveja, grão, Snoopy, óleo, moído
+abacate | hints: guacamole, caroço, verde, vitamina, cremoso, gordura, fruta, açúcar, limão, amassado, polpa, torrada, México, maduro, hidratação, saudável, energético
+mamão | hints: papaia, formosa, intestino, sementes, laranja, açúcar, fruta, manhã, vitamina, laxante, colher, creme, pretas, digestão, maduro, aveia, refrescante
+manga | hints: fiapo, rosa, espada, leite, caroço, fruta, amarela, chupar, suco, tropical, camisa, lambuzar, doce, árvore, cão, polpa, madura
+maracujá | hints: calmante, mousse, azedo, sementes, suco, enrugado, amarelo, sono, paixão, fruta, gaveta, polpa, trepadeira, flor, relaxar, caipirinha, dormir
+caju | hints: castanha, suco, Nordeste, travoso, fruta, amarelo, Pirangi, pseudofruto, nódoa, vermelho, Ceará, doce, pedúnculo, Natal, adstringente, tropical, refresco, exótico
+tangerina | hints: bergamota, gomos, poncã, cheiro, descascar, cítrica, laranja, fruta, casca, inverno, sementes, mimosa, vitamina, suco, azedinha, murcote
+jabuticaba | hints: tronco, preta, bolinha, pé, quintal, brasileira, geleia, fruta, estourar, Sabará, olhos, licor, roxa, doce, casca, árvore
+cereja | hints: bolo, vermelha, topo, calda, cabinho, marasquino, chuchu, fruta, floresta, Japão, sundae, pequena, enfeite, drinque, Natal, redonda
+kiwi | hints: peludo, verde, Nova Zelândia, fruta, sementinhas, marrom, azedo, ave, rodelas, ácido, vitamina, casca, exótico, oval, salada, pretas
+iogurte | hints: Danone, grego, leite, morango, natural, potinho, fermentado, lactobacilos, granola, tampa, bandeja, cremoso, desnatado, coalhada, intestino, lamber, Activia, sabor
+requeijão | hints: cremoso, copo, Catupiry, pão, passar, laticínio, torrada, branco, pastoso, Poços de Caldas, borda, manhã, light, faca, bisnaguinha, recheio, espalhar, derivado, salgado
+gelatina | hints: tremer, colorida, sobremesa, hospital, pó, colágeno, mosaico, mole, morango, transparente, caixinha, balançar, incolor, dieta, água, refrescante
+algodão-doce | hints: nuvem, açúcar, palito, rosa, parque, fios, derreter, circo, fofo, máquina, colorido, crianças, grudento, girar, azul, leve, saquinho
+pirulito | hints: palito, chupar, lamber, bala, doce, Chiquinha, espiral, colorido, criança, bate, coração, açúcar, redondo, embalagem, guloseima, língua, sabor, morango
+churros | hints: Chaves, recheado, canela, frito, doce de leite, espanhol, carrinho, açúcar, comprido, massa, Florinda, chocolate, praça, estriado, tubo, óleo, sobremesa
+chimarrão | hints: cuia, erva-mate, gaúcho, bomba, quente, amargo, térmica, Sul, roda, tereré, verde, pampa, água, tradição, infusão, porongo
+cachaça | hints: alambique, cana, caipirinha, aguardente, dose, boteco, branquinha, Salinas, Pitú, Ypióca, destilado, marvada, santo, bêbado, engenho, gole, ressaca
+champanhe | hints: espumante, brinde, Réveillon, borbulhas, rolha, taça, França, estourar, pódio, comemoração, luxo, balde, gelo, Chandon, álcool, noivos, sofisticado
+caldo de cana | hints: garapa, pastel, feira, moenda, doce, limão, bagaço, gelado, verde, açúcar, Kombi, espremido, copo, engenho, suco, refresco
+miojo | hints: instantâneo, macarrão, três, minutos, Nissin, tempero, estudante, lámen, barato, rápido, sódio, galinha, pacote, ferver, enrolado, água, copo
+canela | hints: pau, pó, especiaria, cravo, arroz-doce, Gabriela, marrom, churros, casca, rabanada, aroma, polvilhar, chá, banana, tempero, Sri Lanka, doce
+leite condensado | hints: Moça, brigadeiro, lata, pudim, doce, cremoso, caixinha, Nestlé, açúcar, grosso, beijinho, sobremesa, colher, furinho, receita, espesso
+canjica | hints: milho, branco, junina, mungunzá, leite, canela, coco, amendoim, doce, cravo, quente, tigela, grãos, São João, cremosa, panela
+mingau | hints: aveia, maisena, bebê, leite, papa, colher, quente, Magali, Cremogema, canela, fubá, mexer, tigela, ursos, engrossar, doce
+geleia | hints: torrada, morango, pote, frutas, passar, doce, compota, damasco, pectina, real, mocotó, vidro, amora, açúcar, pão, manhã, espalhar, sobremesa
+nhoque | hints: batata, massa, italiano, fortuna, bolinhas, molho, sugo, boiar, farinha, garfo, nota, sorte, bolonhesa, domingo, almofadinhas, ralado, cozido
+suspiro | hints: clara, açúcar, merengue, branco, neve, forno, leve, derreter, doce, crocante, bater, morango, pavlova, quebradiço, limão, assado, sobremesa
+marshmallow | hints: fogueira, espeto, fofo, branco, assar, acampamento, doce, macio, americano, esponjoso, graveto, cobertura, rosa, derreter, guloseima, tostado, puxa-puxa
+aveia | hints: mingau, flocos, cereal, Quaker, fibra, banana, farelo, granola, colesterol, saudável, grão, cavalo, vitamina, intestino, dieta, manhã, papa, energia
+vatapá | hints: acarajé, baiano, dendê, camarão, creme, amendoim, pão, coco, caruru, amarelo, castanha, recheio, gengibre, africano, Salvador, pasta, encorpado, moqueca, orixás
+tacacá | hints: jambu, tucupi, Pará, cuia, Joelma, camarão, goma, tremer, caldo, Belém, dormência, Amazônia, quente, Norte, indígena, sopa, mandioca
+baião de dois | hints: arroz, feijão, coalho, Nordeste, Ceará, mistura, carne-seca, manteiga, corda, sertão, coentro, nata, Gonzaga, panela, bacon, queijo, refogado
+feijão-tropeiro | hints: mineiro, farinha, torresmo, couve, linguiça, ovo, Mineirão, bacon, viajantes, mulas, Minas, mistura, estádio, prato, seco, alho
+escondidinho | hints: purê, mandioca, carne-seca, gratinado, camada, queijo, forno, recheio, Nordeste, travessa, coberto, charque, aipim, batata, embaixo, desfiada
+pequi | hints: Goiás, espinhos, cerrado, amarelo, arroz, roer, galinhada, cheiro, caroço, fruto, morder, óleo, licor, conserva, forte, Tocantins, perigoso
+cupuaçu | hints: Amazônia, polpa, creme, bombom, cacau, Pará, fruta, azedo, suco, Norte, marrom, sorvete, casca, mousse, branca, doce, exótico, refresco
+jiló | hints: amargo, verde, fígado, boteco, passarinho, careta, frito, legume, mineiro, Gonzaga, ruim, acebolado, ovalado, berinjela, petisco, saudade
+quiabo | hints: baba, frango, caruru, verde, gosma, mineiro, legume, escorregar, sementes, pontudo, angu, refogado, viscoso, comprido, africano, limão
+chuchu | hints: insosso, verde, aguado, cerca, legume, camarão, suflê, trepadeira, refogado, picolé, apelido, água, gosto, ensopado, barato, dieta
+berinjela | hints: roxa, lasanha, caponata, legume, antepasto, emoji, recheada, parmegiana, ratatouille, comprida, colesterol, empanada, conserva, amarga, vegetariana, brilhante, moussaka, salada, desidratada, grelhada
+gengibre | hints: raiz, quentão, picante, chá, garganta, sushi, ardido, biscoito, ralado, gripe, especiaria, detox, termogênico, bala, limão, conserva
+orégano | hints: pizza, erva, tempero, seco, polvilhar, italiano, folhinhas, aroma, muçarela, verde, tomate, pitada, salpicar, cheiro, molho, desidratado
+lentilha | hints: Réveillon, sorte, grão, sopa, dinheiro, leguminosa, virada, árabe, achatada, arroz, feijão, ferro, Esaú, prosperidade, marrom, cebola
+romã | hints: sementes, vermelha, simpatia, Reis, carteira, garganta, fruta, Réveillon, sorte, gargarejo, Perséfone, coroa, bagos, prosperidade, casca, dinheiro, amuleto, mitologia
+carambola | hints: estrela, fruta, amarela, pontas, azeda, rins, cinco, fatia, quintal, tóxica, gomos, enfeite, suco, soluço, tropical, decoração
+jaca | hints: enorme, pé, visgo, fruta, mole, dura, gomos, cheiro, pesada, vegana, espinhenta, enfiar, tronco, caroço, cair, grudenta, árvore, sementes
+quindim | hints: gema, coco, amarelo, doce, brilhante, ovos, forminha, açúcar, banho-maria, rinoceronte, português, sobremesa, Iaiá, redondo, padaria, dourado
+rabanada | hints: Natal, pão, canela, frita, açúcar, leite, amanhecido, fatia, ovo, ceia, dourada, portuguesa, dezembro, sobremesa, molhada, dormido, encharcada
+rapadura | hints: cana, doce, mole, tijolo, Nordeste, engenho, melado, açúcar, dente, marrom, Ceará, tacho, bloco, sertão, quebrar, farinha
+pé de moleque | hints: amendoim, rapadura, junina, doce, crocante, duro, caramelo, quadrado, açúcar, tacho, Piranguinho, quebrar, dente, melado, barraca, torrado, São João
+quentão | hints: junina, gengibre, cachaça, cravo, canela, bebida, fogueira, vinho, frio, quermesse, arraial, caneca, inverno, panela, álcool, São João, destilado, roça
+fondue | hints: queijo, derretido, suíço, inverno, espetinho, chocolate, Gramado, panelinha, mergulhar, romântico, pão, fogareiro, morango, frio, garfinho, vinho
+paella | hints: espanhola, arroz, açafrão, camarão, Valência, mexilhão, frigideira, mariscos, amarela, lula, polvo, tacho, mar, pimentão, ervilha, grande, requintada
+guacamole | hints: abacate, mexicano, nachos, verde, pasta, coentro, limão, amassado, tortilha, tomate, cebola, pimenta, molho, Doritos, salgado, entrada
+yakisoba | hints: macarrão, shoyu, legumes, oriental, chinês, japonês, frango, brócolis, wok, hashi, caixinha, acelga, molho, carne, refogado, delivery
+croissant | hints: francês, folhado, meia-lua, manteiga, Paris, massa, padaria, café, amanteigado, camadas, recheado, crocante, dourado, presunto, Viena, lanche, sanduíche, enrolado
+caviar | hints: ovas, esturjão, caro, luxo, russo, preto, Zeca Pagodinho, bolinhas, rico, peixe, canapé, beluga, iguaria, champanhe, salgado, milionário
+gorgonzola | hints: queijo, mofo, azul, fedido, italiano, fungo, forte, bolor, quatro, molho, pera, veios, roquefort, cheiro, salgado, cremoso
+polenta | hints: fubá, frita, italiana, milho, angu, amarela, cremosa, frango, Sul, mexer, palito, ragu, tábua, galeto, nona, porção
+risoto | hints: arbóreo, arroz, cremoso, italiano, funghi, caldo, parmesão, mexer, vinho, manteiga, camarão, Milão, açafrão, concha, papa, sofisticado, requintado, gorgonzola, empapado
+salpicão | hints: frango, desfiado, maionese, Natal, passas, palha, cenoura, salada, ceia, frio, maçã, milho, travessa, ervilha, defumado, batata, acompanhamento
+pinhão | hints: araucária, Paraná, semente, inverno, cozido, Sul, junina, gralha, casca, sapecada, pressão, Curitiba, serra, marrom, frio, descascar, estalar
+tequila | hints: México, agave, sal, limão, dose, margarita, destilado, sombreiro, virar, ressaca, álcool, prata, bebida, cacto, embriaguez, forte
+fermento | hints: crescer, bolo, massa, pó, levedura, pão, biológico, químico, fofo, colher, descansar, bicarbonato, solado, bolhas, inchar, aerado, estufar
+taco | hints: tortilha, milho, dobrado, crocante, carne, pimenta, guacamole, recheio, concha, terça-feira, sinuca, alface, salsa, mão, rua, feijão, especiarias
+burrito | hints: enrolado, tortilha, feijão, recheio, trigo, carne, arroz, pimenta, alumínio, guacamole, wrap, cilindro, lanche, queijo, salsa, embrulhado
+nacho | hints: triângulo, Doritos, cheddar, milho, crocante, guacamole, chips, petisco, tortilha, molho, pimenta, queijo, aperitivo, salgadinho, mergulhar, jalapeño, entrada
+almôndega | hints: bolinha, carne, moída, molho, espaguete, redonda, tomate, polpeta, enrolar, italiana, frita, sueca, Dama, macarrão, rosca, almoço
+manjericão | hints: pesto, marguerita, folha, tomate, italiano, verde, caprese, tempero, vaso, molho, pizza, fresco, perfumado, roxo, alfavaca, horta, salada
+alecrim | hints: dourado, campo, ramo, semeado, batata, tempero, cordeiro, cantiga, chá, perfumado, assado, agulhas, focaccia, memória, vaso, galho
+hortelã | hints: menta, refrescante, chá, quibe, mojito, abacaxi, chiclete, folha, bala, verde, hálito, pasta, tabule, suco, dente, ardida
+homus | hints: grão-de-bico, pasta, tahine, gergelim, azeite, sírio, libanês, patê, alho, limão, entrada, bege, vegano, cremoso, pão, amassado, mediterrâneo
+tabule | hints: salada, trigo, salsinha, hortelã, tomate, libanês, limão, pepino, frio, picado, cebola, azeite, refrescante, verde, sírio, entrada
