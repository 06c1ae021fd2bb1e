format: 1
# Associations for the clue bot: the deck's animals, the most telling first.

[animal]
+cachorro | hints: latido, osso, coleira, amigo, focinho, rabo, vira-lata, poodle, fiel, passeio, ração, morder, guarda, doméstico, estimação, Snoopy
+gato | hints: miau, bigode, felino, ronronar, sete, vidas, arranhar, rato, Garfield, siamês, telhado, leite, novelo, areia, preto, doméstico, estimação
+cavalo | hints: relincho, sela, crina, ferradura, galope, montar, haras, potro, trote, rédeas, carroça, estábulo, jóquei, xadrez, alazão, domar
+boi | hints: leite, mugido, pasto, chifres, ordenha, bezerro, malhada, curral, ruminante, fazenda, tetas, Índia, sagrada, gado, queijo, Mimosa, abate, estábulo
+porco | hints: chiqueiro, bacon, lama, focinho, torresmo, leitão, rosa, toucinho, Peppa, Palmeiras, sujo, grunhido, rabicó, feijoada, cofrinho, engorda, abate, mamífero
+galinha | hints: ovo, pintinho, cacarejar, poleiro, milho, ciscar, canja, penas, granja, ave, bico, chocar, Pintadinha, terreiro, raposa, sítio, empoleirada, doméstica
+pato | hints: quá-quá, lagoa, Donald, bico, tucupi, nadar, feio, borracha, penas, ave, marreco, amarelo, laranja, rebolar, grasnar, cisne
+ovelha | hints: lã, rebanho, pastor, tosquia, cordeiro, balido, negra, Dolly, contar, fofa, branca, sono, novelo, mansa, fazenda, aprisco
+coelho | hints: Páscoa, cenoura, orelhas, cartola, pular, toca, dentuço, Pernalonga, Sansão, ovos, branco, fofo, roer, lebre, ninhada, mágico
+rato | hints: queijo, esgoto, roedor, Mickey, Jerry, bueiro, leptospirose, gato, rabo, praga, armadilha, cobaia, sujo, veneno, porão, doença
+leão | hints: juba, rei, rugido, Simba, savana, selva, felino, África, Mufasa, imposto, caçador, signo, predador, domador, garras, bando
+tigre | hints: listras, felino, Bengala, laranja, Ásia, Índia, siberiano, rugido, Sucrilhos, predador, garras, dente, selva, caçador, Mogli, tristes
+elefante | hints: tromba, marfim, Dumbo, orelhas, memória, pesado, África, cinza, manada, presas, grande, amendoim, Índia, enorme, circo, savana
+girafa | hints: pescoço, alta, manchas, savana, África, comprido, amarela, folhas, Melman, língua, pernas, zoológico, herbívora, esticada, copa, gigante
+zebra | hints: listras, preto, branco, África, savana, cavalo, azarão, faixa, Marty, equino, loteria, manada, código, pijama, resultado, leão, desenho
+macaco | hints: banana, galho, primata, rabo, árvore, prego, cipó, imitar, selva, Tarzan, pular, chimpanzé, evolução, sagui, mico, floresta
+urso-polar | hints: branco, Ártico, gelo, neve, Coca-Cola, focas, frio, peludo, aquecimento, norte, degelo, predador, iceberg, grande, mamífero, extinção
+panda | hints: bambu, China, preto, branco, urso, olheiras, kung fu, fofo, extinção, gordo, Ásia, manchas, raro, dorminhoco, símbolo, lento
+lobo | hints: uivo, alcateia, mau, Chapeuzinho, lua, porquinhos, floresta, selvagem, cinzento, dentes, predador, vovó, soprar, canino, feroz, neve
+raposa | hints: esperta, astuta, uvas, ruiva, galinheiro, Cruzeiro, cauda, laranja, fábula, príncipe, toca, Firefox, selvagem, matreira, orelhas, felpuda
+canguru | hints: Austrália, bolsa, pular, marsupial, saltos, filhote, boxe, cauda, Oceania, barriga, deserto, chute, rabo, grande, espichar, mamífero
+camelo | hints: corcovas, deserto, Saara, dromedário, areia, caravana, sede, Egito, água, beduíno, oásis, árabe, montaria, ruminante, dunas, transporte, peregrino
+hipopótamo | hints: rio, África, bocarra, gordo, pesado, Glória, lama, água, perigoso, cinza, enorme, dentes, Nilo, mamífero, savana, territorial
+rinoceronte | hints: chifre, África, cinza, pesado, nariz, couraça, extinção, savana, caçadores, investida, grande, blindado, míope, forte, ameaçado, marfim
+baleia | hints: jubarte, oceano, gigante, mamífero, azul, esguicho, Moby Dick, Jonas, cetáceo, encalhar, mar, enorme, canto, plâncton, arpão, Pinóquio, respiradouro, submarina, dorso
+golfinho | hints: Flipper, inteligente, saltos, mar, cetáceo, sonar, Noronha, acrobacias, mamífero, simpático, nadar, oceano, cinza, boto, parque, esperto
+tubarão | hints: barbatana, dentes, ataque, martelo, branco, Recife, predador, mar, Spielberg, sangue, surfista, oceano, cação, filme, mordida, feroz, enorme
+polvo | hints: tentáculos, oito, ventosas, tinta, molusco, mar, braços, lula, camuflagem, inteligente, corações, vinagrete, oceano, Paul, Úrsula, profundezas, aquático, esconderijo, recife
+pinguim | hints: Antártida, gelo, fraque, geladeira, ave, imperador, frio, Madagascar, Batman, preto, neve, nadar, rebolado, smoking, Linux, desengonçado
+tartaruga | hints: casco, lenta, Tamar, ninja, marinha, lebre, réptil, ovos, centenária, devagar, jabuti, praia, canudo, desova, areia, vagarosa
+jacaré | hints: Pantanal, réptil, crocodilo, dentes, Lacoste, Cuca, couro, rio, verde, boca, lagoa, escamas, mordida, Amazônia, submerso, predador
+sapo | hints: coaxar, brejo, cururu, príncipe, anfíbio, girino, lagoa, pular, língua, verde, beijo, moscas, chulé, rã, engolir, verrugas, saltar, desencantar
+papagaio | hints: falar, louro, repetir, verde, pirata, imitar, poleiro, bico, Zé Carioca, ave, gaiola, tagarela, ombro, currupaco, semente, penas, estimação
+arara | hints: azul, colorida, vermelha, ave, bico, Rio, penas, Pantanal, canindé, extinção, Amazônia, barulhenta, tropical, Blu, cauda, dez, mata, silvestre
+tucano | hints: bico, grande, laranja, ave, colorido, preto, frutas, tropical, Amazônia, Pantanal, penas, enorme, voar, mata, amarelo, cerrado, silvestre
+coruja | hints: noturna, olhos, sabedoria, pescoço, Edwiges, buraqueira, ave, mãe, girar, pio, rapina, toca, Atena, madrugada, formatura, Duolingo
+pombo | hints: praça, correio, paz, milho, arrulhar, cinza, estátua, cocô, mensagem, ave, cidade, sujeira, migalhas, doença, urbano, voar, rua, bicar
+águia | hints: rapina, visão, garras, Estados Unidos, careca, Portela, voar, altura, ave, caçadora, bico, montanha, ninho, símbolo, majestosa, predadora
+urubu | hints: carniça, Flamengo, preto, lixão, abutre, ave, rondar, podre, morto, cadáver, agouro, voar, círculos, fedor, estrada, rei, sobrevoar, decomposição
+beija-flor | hints: néctar, asas, Nilópolis, rápido, pairar, bico, bebedouro, jardim, açúcar, polinizar, ave, ré, minúsculo, colorido, delicado, sugar, elegante, veloz
+pavão | hints: cauda, leque, penas, exibido, colorido, vaidoso, azul, misterioso, plumas, ave, Índia, olhos, beleza, macho, roda, desfile
+abelha | hints: mel, colmeia, ferrão, rainha, zangão, pólen, favo, cera, enxame, zumbido, flores, picada, amarela, operária, listrada, inseto, néctar
+formiga | hints: saúva, açúcar, fila, trabalhadeira, cigarra, tamanduá, operária, inseto, folhas, pequena, rainha, colônia, picada, doce, antenas, tanajura, exército, minúscula
+borboleta | hints: casulo, lagarta, asas, metamorfose, colorida, flores, jardim, monarca, voar, inseto, estômago, nado, efeito, pólen, delicada, gravata
+barata | hints: chinelo, esgoto, nojo, cascuda, voadora, antenas, inseto, ralo, Kafka, dedetização, grito, marrom, tonta, sujeira, praga, veneno
+mosquito | hints: dengue, picada, zumbido, repelente, sangue, coceira, pernilongo, Aedes, raquete, malária, inseto, água, verão, febre, tela, ouvido
+aranha | hints: teia, oito, patas, caranguejeira, veneno, tarântula, fios, armadeira, viúva-negra, peluda, picada, medo, dona, parede, seda, escalar
+mosca | hints: varejeira, sopa, lixo, zumbido, inseto, asas, comida, larva, sapo, espantar, padaria, alvo, nojenta, sujeira, voar, pousar, resto, doença
+joaninha | hints: bolinhas, vermelha, pintas, inseto, sorte, besouro, jardim, pequena, pulgões, preta, folha, redonda, asas, Miraculous, delicada, carapaça
+minhoca | hints: terra, isca, húmus, anzol, pescaria, adubo, anelídeo, cavar, rastejar, mole, solo, verme, compostagem, buraco, jardim, comprida
+morcego | hints: Batman, caverna, vampiro, noturno, voador, sangue, pendurado, mamífero, asas, cego, sonar, Drácula, escuro, raiva, frutas, guano
+capivara | hints: roedor, maior, rio, Curitiba, carrapato, calma, lagoa, bando, marrom, Pantanal, gorda, Tietê, meme, nadar, sossegada, dentes
+onça-pintada | hints: Pantanal, felino, manchas, jaguar, cinquenta, Juma, Amazônia, predadora, rugido, brava, amarela, garras, selva, caçadora, nota, extinção
+bicho-preguiça | hints: lento, devagar, árvore, garras, dormir, pendurado, embaúba, sono, Sid, Zootopia, galho, mamífero, folhas, calmo, Amazônia, vagaroso
+tatu | hints: buraco, bola, casco, cavar, Fuleco, toca, armadura, carapaça, canastra, peba, enrolar, cerrado, mamífero, garras, terra, blindado, rabo, subterrâneo
+caranguejo | hints: mangue, pinças, lado, lama, siri, crustáceo, garras, Câncer, martelinho, praia, patas, toca, casca, andar, Recife, signo, exoesqueleto, defeso
+peru | hints: Natal, ceia, glu-glu, ave, assado, véspera, Sadia, Ação de Graças, papo, farofa, recheado, peito, defumado, leque, termômetro, enorme
+cabra | hints: leite, chifres, berro, montanha, queijo, sertão, barbicha, cega, Nordeste, peste, escalar, buchada, pasto, ruminante, expiatório, fazenda
+burro | hints: orelhas, carga, zurrar, teimoso, Shrek, carroça, empacar, jegue, mula, coice, sertão, asno, ignorante, lombo, presépio, Nordeste
+piolho | hints: cabelo, coceira, lêndea, pente, escola, cabeça, parasita, crianças, catar, xampu, inseto, vinagre, sangue, minúsculo, raspar, infestação, arranhar
+tamanduá | hints: formigas, bandeira, língua, focinho, cupim, abraço, garras, cerrado, desdentado, mirim, comprido, peludo, rabo, mamífero, Pantanal, extinção
+gambá | hints: fedor, cheiro, saruê, marsupial, listra, bêbado, rabo, noturno, forro, spray, defesa, preto, odor, quintal, morto, catinga
+esquilo | hints: nozes, cauda, Tico, Teco, roedor, árvore, avelã, Alvin, bochechas, felpudo, parque, bolota, dentes, ágil, estocar, Scrat
+hamster | hints: rodinha, gaiola, bochechas, roedor, estimação, girassol, serragem, sírio, fofo, correr, ratinho, anão, noturno, doméstico, mascote, pet
+coala | hints: eucalipto, Austrália, marsupial, dorminhoco, cinza, árvore, fofo, abraço, bolsa, nariz, ursinho, folhas, sono, Oceania, lento, pendurado
+gorila | hints: King Kong, primata, peito, forte, macaco, África, preto, Tarzan, prateado, grande, montanha, Congo, banana, selva, musculoso, enorme
+hiena | hints: risada, carniça, África, gargalhada, savana, Scar, bando, manchas, leão, restos, carnívora, mandíbula, oportunista, deboche, feia, pintada
+guepardo | hints: veloz, rápido, felino, corrida, savana, pintas, África, gazela, velocista, caçador, manchas, Cheetos, disparada, leopardo, arrancada, esguio
+búfalo | hints: Marajó, chifres, muçarela, boi, manada, bisão, preto, pesado, leite, lama, África, forte, ruminante, pântano, selvagem, estouro, domesticado
+rena | hints: trenó, Noel, Natal, Rudolph, chifres, nariz, vermelho, Lapônia, neve, galhada, cervo, puxar, ártico, frio, Sven, dezembro
+lhama | hints: cuspir, Andes, Peru, lã, alpaca, Machu Picchu, Bolívia, pescoço, carga, incas, montanha, camelo, felpuda, altitude, ruminante, sul-americana, domesticada
+javali | hints: porco, selvagem, presas, Pumba, Obelix, caça, praga, focinho, mato, invasor, peludo, bravo, lavoura, dentes, agressivo, Europa
+castor | hints: represa, dentes, roedor, Canadá, madeira, barragem, cauda, troncos, rio, dique, construtor, achatada, engenheiro, galhos, marrom, lago, pelagem
+foca | hints: bola, bigodes, gelo, palmas, circo, nadadeiras, nariz, marinha, polar, equilibrar, Ártico, gordura, peixe, jornalista, mamífero, sardinha, deslizar
+orca | hints: assassina, baleia, Willy, preta, branca, predadora, oceano, golfinho, SeaWorld, focas, cetáceo, mar, saltos, dentes, parque, gigante
+peixe-boi | hints: Amazônia, mamífero, aquático, gordo, manso, herbívoro, extinção, rio, lento, sereia, capim, nadadeiras, dócil, cinza, pesado, bigodes
+boto | hints: rosa, Amazônia, lenda, golfinho, rio, chapéu, sedutor, engravidar, folclore, festa, cetáceo, doce, moças, nadar, Pará, encantado
+piranha | hints: dentes, cardume, rio, carnívora, sangue, Pantanal, mordida, peixe, voraz, Amazônia, caldo, boi, ataque, devorar, feroz, afiados, esqueleto
+sardinha | hints: lata, peixe, óleo, cardume, apertada, Coqueiro, conserva, brasa, pequena, ômega, espinha, Portugal, mar, barata, escabeche, frita, salgada, rede
+salmão | hints: sushi, rosa, peixe, sashimi, Chile, urso, correnteza, laranja, grelhado, defumado, Noruega, ômega, temaki, japonês, desova, maracujá
+arraia | hints: ferrão, achatada, manta, cauda, mar, peixe, areia, jamanta, cartilagem, nadadeiras, planar, veneno, fundo, oceano, losango, asas, esporão, rabo
+cavalo-marinho | hints: macho, grávido, peixe, cauda, enrolada, aquário, coral, oceano, focinho, vertical, bolsa, hipocampo, delicado, recife, nadar, salgada
+estrela-do-mar | hints: Patrick, cinco, pontas, braços, regeneração, equinodermo, praia, areia, oceano, fundo, coral, laranja, invertebrado, aquário, simetria, conchas
+água-viva | hints: queimadura, transparente, tentáculos, gelatinosa, praia, mar, ardência, caravela, vinagre, cnidário, veneno, flutuar, banhista, oceano, invertebrado, dor, salgada
+lagosta | hints: crustáceo, cara, pinças, vermelha, luxo, antenas, mar, restaurante, garras, fervida, casca, Ceará, camarão, banquete, sofisticada, Nordeste
+ostra | hints: pérola, concha, molusco, limão, afrodisíaca, crua, Florianópolis, fechada, mar, pedra, bivalve, gosmenta, abrir, iguaria, salgada, vinho, rocha
+caracol | hints: concha, lento, espiral, casa, gosma, antenas, jardim, molusco, lesma, rastro, devagar, Gary, horta, enrolado, Turbo, pegajoso, sossegado
+lesma | hints: lenta, gosma, sal, molusco, rastro, mole, jardim, devagar, caracol, nojenta, pegajosa, horta, úmida, viscosa, antenas, babosa
+escorpião | hints: ferrão, veneno, cauda, signo, amarelo, pinças, picada, aracnídeo, deserto, entulho, soro, peçonhento, sapato, novembro, galinha, ralo
+carrapato | hints: sangue, cachorro, grudar, parasita, estrela, maculosa, capivara, pele, coceira, mato, gado, febre, ácaro, inchado, boi, arrancar, doença
+pulga | hints: pular, cachorro, coceira, orelha, parasita, circo, minúscula, salto, sangue, picada, inseto, gato, mercado, talco, Messi, atrás, saltitante, dedetizar, roupa
+cupim | hints: madeira, móveis, praga, roer, inseto, tamanduá, pó, dedetização, colônia, siriri, asas, monte, buracos, rainha, oco, estrago
+grilo | hints: cri-cri, falante, noite, inseto, pular, Pinóquio, verde, silêncio, antenas, canto, consciência, barulho, mato, saltar, gafanhoto, esperança
+cigarra | hints: canto, formiga, fábula, verão, barulho, inseto, estourar, casca, árvore, zumbido, preguiçosa, inverno, estridente, primavera, asas, violão, música, ruído
+gafanhoto | hints: praga, nuvem, verde, saltar, lavoura, inseto, Egito, plantação, pernas, devorar, grilo, mestre, aprendiz, Bíblia, enxame, colheita
+vaga-lume | hints: luz, piscar, noite, brilho, inseto, lanterna, escuro, bioluminescência, bumbum, verde, campo, acender, pote, voar, mato, fosforescente, reluzir, sinal
+vespa | hints: ferroada, vespa, picada, casa, ninho, inchaço, inseto, dor, enxame, abelha, telhado, bravo, zumbido, fogo, alergia, cutucar, susto
+centopeia | hints: pernas, cem, patas, lacraia, sapatos, comprida, rastejar, veneno, artrópode, segmentos, muitos, pés, úmido, jardim, anéis, ondular
+lagartixa | hints: parede, rabo, teto, réptil, insetos, regenerar, grudar, pequena, mosquitos, casa, branca, osga, escalar, noturna, ventosas, fria, subir, aderente
+camaleão | hints: camuflagem, cores, mudar, língua, réptil, olhos, disfarce, lagarto, verde, galho, Madagascar, adaptação, esconder, pele, Pascal, sumir
+cascavel | hints: chocalho, cobra, guizo, veneno, serpente, bote, Paraná, picada, peçonhenta, soro, deserto, rabo, réptil, Butantan, anéis, escamas, mordida
+sucuri | hints: anaconda, cobra, gigante, apertar, Pantanal, engolir, rio, serpente, Amazônia, constritora, enrolar, verde, réptil, metros, boi, sufocar, devorar
+avestruz | hints: ovo, pescoço, cabeça, buraco, ave, corrida, África, plumas, ema, grande, pernas, estômago, maior, enterrar, veloz, savana, rápido
+flamingo | hints: rosa, perna, ave, pescoço, lagoa, equilíbrio, boia, camarão, bico, elegante, bando, Flórida, curvo, alto, salina, jardim, migratório
+cisne | hints: lago, branco, pescoço, balé, patinho, feio, negro, elegante, pedalinho, ave, canto, Tchaikovsky, gracioso, casal, dança, majestoso
+ganso | hints: grasnar, bravo, pescoço, pato, bicada, guarda, plumas, ave, patê, fazenda, branco, travesseiro, lago, ovos, correr, Gastão, sentinela, mordida, ruidoso, emplumado
+cegonha | hints: bebê, bico, trouxa, entrega, gravidez, ave, ninho, chaminé, branca, pernas, nascimento, voar, caminhão, fralda, migratória, lenda, recém-nascido
+gaivota | hints: praia, mar, ave, branca, peixe, barco, voar, porto, litoral, mergulho, bando, grito, pescador, asas, oceano, céu, revoada, sobrevoar
+pica-pau | hints: bico, tronco, topete, risada, desenho, madeira, vermelho, furar, árvore, ave, martelar, Sítio, buraco, cataratas, Leôncio, oco
+joão-de-barro | hints: ninho, casa, construtor, pássaro, forno, pedreiro, lama, poste, argila, ciúme, marrom, arquiteto, ave, engenheiro, trancar, galho, residência
+bem-te-vi | hints: pássaro, amarelo, canto, peito, máscara, grito, fio, ave, quintal, manhã, sobrancelha, delator, nome, cidade, onomatopeia, listra
+sabiá | hints: laranjeira, canto, palmeiras, pássaro, exílio, madrugada, gorjeio, ave, poema, símbolo, primavera, gaiola, terra, Gonçalves Dias, ferrugem, melodia, ramo
+canário | hints: amarelo, gaiola, canto, belga, seleção, Piu-Piu, alpiste, pássaro, terra, mina, ave, reino, trinado, poleiro, mascote, dourado, estimação
+calopsita | hints: topete, bochechas, assobio, estimação, gaiola, ave, amarela, ombro, Austrália, crista, periquito, mansa, laranja, sementes, doméstica, cinza
+corvo | hints: preto, agouro, Poe, espantalho, ave, inteligente, cemitério, grasnar, morte, bruxa, gralha, sombrio, penas, Odin, milharal, nunca
+tiranossauro | hints: Rex, bracinhos, Jurassic Park, carnívoro, extinto, dentes, fóssil, gigante, predador, rugido, meteoro, Cretáceo, Horácio, pré-histórico, feroz, museu
+mamute | hints: elefante, peludo, extinto, gelo, presas, Manny, pré-histórico, tromba, lanoso, Sibéria, marfim, glacial, fóssil, congelado, enorme, ancestral, descongelar
+dragão | hints: fogo, asas, escamas, São Jorge, chinês, castelo, cuspir, medieval, Banguela, Komodo, lenda, tesouro, princesa, mitológico, voar, réptil
+unicórnio | hints: chifre, cavalo, arco-íris, mágico, branco, fantasia, testa, mitológico, glitter, crina, encantado, pônei, lenda, startup, rosa, imaginário
+porco-espinho | hints: ouriço, agulhas, defesa, espetar, roedor, pontudo, furar, Sonic, eriçado, farpas, cachorro, dor, mamífero, noturno, bola, alfinetes
+mico-leão-dourado | hints: macaco, Mata Atlântica, extinção, juba, vinte, laranja, primata, nota, ruivo, sagui, ameaçado, cédula, árvore, preservação, fluminense, dinheiro
+poodle | hints: cachorro, cacheado, tosa, madame, branco, pompom, raça, francês, latido, peludo, lacinho, encaracolado, estimação, fofo, algodão, dócil, salão
+dálmata | hints: pintas, Cruella, cachorro, manchas, bombeiros, branco, preto, raça, Disney, filhotes, bolinhas, cento, casaco, latido, Croácia, animação, estimação, sinais
+peixe-palhaço | hints: Nemo, anêmona, laranja, listras, coral, aquário, Pixar, Dory, recife, branco, mar, Marlin, oceano, simbiose, colorido, escondido
+besouro | hints: escaravelho, casca, inseto, Fusca, chifre, rola-bosta, preto, carapaça, asas, zumbido, joaninha, duro, Egito, capoeira, luz, voar
+ornitorrinco | hints: bico, pato, ovos, mamífero, Austrália, Perry, castor, veneno, esquisito, cauda, agente, nadar, mistura, leite, rio, diferente
+anta | hints: tromba, maior, mamífero, xingamento, burra, tapir, pesada, Pantanal, brasileira, focinho, floresta, herbívora, jardineira, rio, sementes, ameaçada, cerrado, lenta
+lobo-guará | hints: cerrado, duzentos, nota, pernas, ruivo, canídeo, laranja, compridas, extinção, cédula, solitário, raposa, Caraça, fruta, alto, dinheiro, mamífero
+quati | hints: cauda, anelada, focinho, Iguaçu, bando, cataratas, roubar, comida, guaxinim, listrado, parque, turistas, mamífero, nariz, lixo, árvore, esperto
+lontra | hints: rio, ariranha, nadar, peixe, pelo, brincalhona, bigodes, mamífero, aquática, boiar, fofa, toca, pedra, mãos, dadas, esguia, carnívora
+morsa | hints: presas, bigode, Ártico, gelo, marfim, foca, gorda, Leôncio, dentes, pesada, marinha, nadadeiras, frio, polar, banha, enorme, colossal, rechonchuda
+suricato | hints: Timão, sentinela, deserto, África, toca, bando, vigia, empinado, mangusto, Kalahari, escorpião, alerta, olheiras, ereto, Pumba, colônia
+lêmure | hints: Madagascar, Julien, cauda, anelada, primata, olhos, remexo, rei, listrada, ilha, árvore, saltar, arregalados, noturno, dançar, macaco
+toupeira | hints: cega, túnel, cavar, subterrânea, buraco, terra, garras, míope, jardim, focinho, escuro, mamífero, solo, galerias, óculos, montinho, patas, desajeitada, raízes
+guaxinim | hints: máscara, lixo, Rocket, ladrão, cauda, listrada, lavar, noturno, americano, cinza, mãos, bandido, olheiras, quati, esperto, peludo
+alce | hints: galhada, Canadá, chifres, cervo, grande, Alasca, neve, floresta, rena, focinho, Suécia, veado, enorme, mamífero, ruminante, troféu
+chinchila | hints: pelo, macio, roedor, Andes, casaco, cinza, estimação, pó, banho, gaiola, fofa, orelhas, Chile, noturna, rabo, doméstica
+pelicano | hints: bolsa, bico, papo, peixe, ave, mergulho, mar, pescar, grande, branco, litoral, cais, engolir, Nemo, saco, asas, rede
+tuiuiú | hints: Pantanal, ave, símbolo, pescoço, vermelho, cegonha, pernalta, bico, grande, branco, ninho, Mato Grosso, peixes, alagado, envergadura, rio
+quero-quero | hints: gramado, futebol, ninho, rasante, ave, esporão, grito, campo, gaúcho, sentinela, bravo, ataque, pampa, barulhento, ovos, defender
+codorna | hints: ovo, pintado, ave, conserva, afrodisíaco, petisco, perdiz, galinha, granja, rosé, aperitivo, miúda, salada, Gonzaga, assada, diminuta, espetinho, granjeiro, ninho
+andorinha | hints: verão, migração, bando, pássaro, sozinha, azeite, voar, fio, ninho, cauda, primavera, revoada, ave, tesoura, provérbio, beiral
+baiacu | hints: inflar, espinhos, veneno, peixe, bola, inchar, japonês, balão, mar, tóxico, defesa, estufar, redondo, ar, fugu, letal
+pirarucu | hints: Amazônia, peixe, gigante, escamas, bacalhau, rio, doce, vermelho, couro, Manaus, língua, casaca, manejo, enorme, pesca, Norte
+enguia | hints: elétrica, choque, peixe, comprida, cobra, escorregadia, poraquê, moreia, rio, mar, descarga, volts, lisa, serpente, sushi, alongada, gosmenta
+ouriço-do-mar | hints: espinhos, pisar, pedras, preto, bola, praia, equinodermo, pé, furar, recife, agulhas, oceano, dor, redondo, costão, veneno, salgada
+sanguessuga | hints: chupar, verme, pântano, grudar, ventosa, parasita, medicina, anelídeo, pele, lago, aproveitador, vampiro, brejo, mole, rio, escura, sorver
+libélula | hints: helicóptero, asas, lagoa, inseto, lavadeira, transparentes, voar, quatro, água, comprida, olhos, tatuagem, pairar, ninfa, rasante, delicada, esguia, mosquitos
+louva-a-deus | hints: inseto, verde, rezar, canibal, fêmea, oração, kung fu, patas, cabeça, macho, devorar, camuflagem, garras, predador, antenas, joelhos
+bicho-da-seda | hints: casulo, amoreira, lagarta, fio, tecido, China, mariposa, larva, tear, lenço, macio, branco, inseto, folhas, rota, gravata, produção, sericultura, enrolado
+traça | hints: roupas, livros, buracos, armário, naftalina, papel, inseto, roer, parede, casulo, gaveta, biblioteca, velho, mofo, lã, prateada, estragar
+iguana | hints: lagarto, verde, réptil, crista, Galápagos, escamas, exótica, papada, cauda, sol, terrário, herbívora, México, árvore, estimação, dinossauro
+naja | hints: cobra, Índia, flauta, capuz, encantador, veneno, serpente, cesto, Egito, cuspideira, bote, peçonhenta, dança, réptil, pescoço, Ásia
+fênix | hints: cinzas, renascer, fogo, ave, mitológica, chamas, imortal, Dumbledore, Ikki, ressurgir, lágrimas, pássaro, vermelha, lenda, eterna, ordem
+dodô | hints: extinto, ave, Maurício, ilha, gordo, bico, Alice, marinheiros, desajeitado, pombo, caçado, bobo, terrestre, Índico, sumiu, holandeses
+girino | hints: sapo, larva, lagoa, cauda, metamorfose, filhote, rã, anfíbio, poça, preto, nadar, água, brejo, cabeçudo, espermatozoide, minúsculo
+gavião | hints: Corinthians, garras, pintinhos, carijó, caçador, bico, voar, fiel, arqueiro, penas, rasante, predador, visão, céu, águia, ninho, espreita, mergulho
+falcão | hints: peregrino, veloz, mergulho, caçador, luva, garras, Hórus, futsal, bico, capuz, adestrado, rápido, visão, árabe, predador, asas, espreita
+harpia | hints: Amazônia, garras, maior, preguiça, águia, penacho, gigante, real, mitologia, forte, caçadora, floresta, macacos, extinção, cinza, topo, selva, dossel
+tilápia | hints: filé, criação, tanque, Nilo, pesqueiro, frita, açude, barata, grelhada, branca, escamas, represa, isca, África, Saint Peter, lago
+lambari | hints: frito, isca, riacho, vara, petisco, prateado, rabo, cardume, piaba, miúdo, córrego, anzol, lagoa, cerveja, Minas, sardinha, escamas
+tambaqui | hints: Amazônia, costela, assado, Manaus, redondo, pacu, brasa, frutas, banda, grande, pesqueiro, Norte, gordo, escamas, dentes, criação
+velociraptor | hints: dinossauro, garras, Jurassic Park, bando, caçador, ágil, penas, carnívoro, inteligente, fóssil, cozinha, predador, Mongólia, esperto, rápido, Spielberg
+pterodáctilo | hints: voador, asas, dinossauro, réptil, bico, pré-histórico, jurássico, céu, fóssil, crista, planar, membrana, garras, envergadura, ninho, museu
+tricerátops | hints: chifres, dinossauro, herbívoro, escudo, gola, rinoceronte, Cretáceo, fóssil, bico, quadrúpede, pesado, jurássico, manada, pré-histórico, museu, armadura
+lula | hints: tentáculos, tinta, anéis, gigante, empanada, mar, polvo, Kraken, dez, cefalópode, ventosas, oceano, frita, paella, profundezas, sépia
+mexilhão | hints: concha, preta, marisco, pedra, paella, vinagrete, bivalve, mar, costão, laranja, cultivo, ostra, sururu, filtrar, bafo, dourado, rocha, alimento
+camarão | hints: bobó, moranga, rosa, crustáceo, casca, alergia, empanado, espetinho, praia, cabeça, alho, onda, descascar, pistola, acarajé, salgado, tempurá
+siri | hints: casquinha, caranguejo, pinças, azul, praia, Cascudo, lado, boca, crustáceo, puçá, patas, desfiado, gratinado, mole, areia, lata, salgado, recheio, enterrado
