format: 1
# Associations for the clue bot: the deck's professions, the most telling first.

[profissao]
+médico | hints: doutor, hospital, estetoscópio, receita, jaleco, consulta, paciente, diagnóstico, plantão, saúde, atestado, exame, remédio, letra, branco, tratamento
+professor | hints: aula, escola, alunos, ensinar, lousa, giz, prova, mestre, educação, docente, nota, corrigir, sala, redação, férias, tarefa
+dentista | hints: cárie, motorzinho, broca, boca, canal, obturação, aparelho, sorriso, anestesia, siso, extração, restauração, flúor, tártaro, gengiva, prótese
+bombeiro | hints: incêndio, fogo, mangueira, resgate, sirene, caminhão, vermelho, escada, hidrante, apagar, extintor, herói, quartel, água, desabamento, perigo
+policial | hints: viatura, farda, algemas, prender, arma, ladrão, sirene, delegacia, blitz, ronda, segurança, crime, distintivo, lei, militar, enquadro
+advogado | hints: OAB, defesa, direito, tribunal, processo, réu, cliente, causa, leis, terno, honorários, júri, petição, doutor, escritório, audiência, fórum
+juiz | hints: martelo, sentença, tribunal, toga, meritíssimo, réu, condenar, audiência, fórum, lei, veredito, magistrado, processo, decisão, excelência, imparcial
+cozinheiro | hints: panela, fogão, restaurante, receita, chef, avental, tempero, comida, prato, dólmã, faca, MasterChef, sabor, gastronomia, almoço, ingredientes
+padeiro | hints: forno, massa, farinha, madrugada, fermento, sovar, baguete, francês, trigo, bisnaga, rosca, sonho, assar, cacetinho, touca, encomenda, pré-aquecer, dourar
+garçom | hints: bandeja, gorjeta, restaurante, mesa, pedido, cardápio, servir, conta, gravata, bar, atender, comanda, dez, Reginaldo Rossi, bebida, equilíbrio, uniforme
+pedreiro | hints: obra, tijolo, cimento, construção, colher, reboco, parede, servente, massa, andaime, laje, prumo, betoneira, areia, muro, empreitada
+pintor | hints: pincel, tinta, quadro, tela, cavalete, paleta, rolo, parede, artista, cores, ateliê, Picasso, museu, retrato, demão, óleo, exposição, sombreado
+cantor | hints: microfone, voz, show, música, palco, banda, disco, afinado, sertanejo, fãs, turnê, letra, refrão, sucesso, ensaio, plateia
+ator | hints: novela, teatro, personagem, Oscar, cena, papel, filme, palco, elenco, interpretar, roteiro, galã, drama, ensaio, Hollywood, memorizar
+motorista | hints: volante, dirigir, carro, habilitação, ônibus, trânsito, passageiro, estrada, condutor, aplicativo, buzina, marcha, rota, freio, garagem, semáforo
+carteiro | hints: Correios, entrega, envelope, encomenda, amarelo, cachorro, selo, Sedex, correspondência, Jaiminho, endereço, bolsa, mensageiro, postal, remetente, destinatário, greve
+astronauta | hints: espaço, foguete, NASA, Lua, capacete, gravidade, órbita, nave, flutuar, Marcos Pontes, estação, traje, Armstrong, missão, satélite, decolagem
+palhaço | hints: circo, nariz, vermelho, risada, picadeiro, Bozo, maquiagem, peruca, sapatão, engraçado, alegria, crianças, Tiririca, Carequinha, diversão, gargalhada
+mágico | hints: cartola, coelho, truque, varinha, abracadabra, baralho, desaparecer, Houdini, serrar, cartas, manga, pomba, espetáculo, assistente, segredo, lenço
+veterinário | hints: animais, cachorro, gato, castração, vacina, clínica, médico, pet, bichos, doutor, ração, jaleco, consulta, estimação, filhote, saúde
+enfermeiro | hints: injeção, hospital, curativo, plantão, soro, paciente, seringa, cuidar, branco, maca, pressão, Ana Néri, agulha, remédio, touca, doente
+cabeleireiro | hints: salão, tesoura, corte, escova, secador, tintura, penteado, chapinha, luzes, franja, mechas, progressiva, xampu, beleza, espelho, alisar
+manicure | hints: unha, esmalte, cutícula, alicate, lixa, acetona, salão, bife, francesinha, dedos, pés, gel, beleza, removedor, vaidade, mindinho
+costureira | hints: agulha, linha, máquina, tecido, bainha, dedal, roupa, tesoura, molde, alfinete, remendo, vestido, botão, pano, ajuste, carretel, ilhós, overloque, estilista
+mecânico | hints: oficina, carro, graxa, motor, conserto, macacão, óleo, ferramentas, peças, revisão, freio, embreagem, automóvel, chave, suspensão, defeito
+eletricista | hints: fios, choque, tomada, disjuntor, energia, curto-circuito, lâmpada, voltagem, alicate, instalação, poste, luz, apagão, resistência, gambiarra, multímetro
+encanador | hints: vazamento, pia, torneira, Mario, entupimento, água, tubos, esgoto, hidráulica, registro, sifão, descarga, ralo, grifo, conserto, infiltração
+jardineiro | hints: plantas, podar, grama, flores, regador, tesoura, adubo, canteiro, terra, mudas, rosas, quintal, sementes, ancinho, vaso, ervas
+pescador | hints: anzol, vara, isca, rede, barco, mentira, rio, tarrafa, minhoca, molinete, jangada, mar, história, linha, caiçara, sardinha, dourado, piracema
+açougueiro | hints: carne, faca, picanha, cortar, balcão, moída, avental, sangue, boi, cutelo, linguiça, desossar, frigorífico, quilo, alcatra, peça, rabada, esquartejar
+fotógrafo | hints: câmera, flash, lente, clique, retrato, ensaio, pose, álbum, casamento, tripé, estúdio, Sebastião Salgado, imagem, revelar, zoom, modelo
+jornalista | hints: notícia, reportagem, entrevista, imprensa, redação, matéria, furo, manchete, Bonner, fonte, pauta, apurar, microfone, coluna, televisão, editor
+escritor | hints: livro, autor, romance, literatura, páginas, caneta, editora, contos, Machado, capítulo, história, inspiração, palavras, best-seller, ficção, narrativa
+engenheiro | hints: cálculo, obra, civil, capacete, projeto, ponte, construção, estrutura, matemática, exatas, planta, mecânico, prédio, faculdade, resistência, alicerce, diploma, sondagem, viga
+arquiteto | hints: planta, projeto, maquete, Niemeyer, desenho, casa, prédio, urbanismo, fachada, decoração, esquadro, croqui, reforma, interiores, construção, ambiente
+psicólogo | hints: terapia, divã, Freud, mente, sessão, ansiedade, escutar, emoções, consultório, trauma, desabafo, comportamento, paciente, depressão, análise, sentimentos, relacionamento, Jung
+babá | hints: criança, cuidar, bebê, fralda, mamadeira, Mary Poppins, ninar, parquinho, eletrônica, pais, brincar, berço, noite, olhar, dormir, soneca, acalentar
+faxineiro | hints: limpeza, vassoura, rodo, balde, pano, diarista, esfregar, sujeira, poeira, detergente, chão, banheiro, luvas, aspirador, varrer, organizar
+gari | hints: varrer, rua, laranja, caminhão, vassoura, limpeza, coleta, sacos, calçada, sujeira, prefeitura, entulho, reciclagem, uniforme, madrugada, asseio, detritos
+porteiro | hints: prédio, interfone, guarita, condomínio, encomenda, morador, visitante, entrada, Severino, abrir, câmeras, síndico, edifício, recepção, noturno, liberar
+salva-vidas | hints: praia, afogamento, boia, apito, piscina, resgate, mar, nadar, sunga, vermelho, torre, bombeiro, correnteza, banhista, socorro, perigo, emergência
+goleiro | hints: luvas, defesa, pênalti, trave, frango, futebol, Taffarel, rede, mãos, área, agarrar, espalmar, muralha, Cássio, bola, salto
+bailarina | hints: sapatilha, tutu, ponta, dança, coque, pirueta, Bolshoi, collant, cisne, barra, clássica, Quebra-Nozes, palco, ensaio, leveza, Ana Botafogo, rodopio
+modelo | hints: passarela, desfile, moda, Gisele, magra, pose, fotos, alta, beleza, capa, revista, agência, grife, ensaio, manequim, salto
+soldado | hints: exército, guerra, farda, quartel, fuzil, marchar, recruta, continência, batalha, chumbo, tropa, camuflagem, sargento, alistamento, pelotão, defesa
+padre | hints: missa, batina, igreja, confissão, hóstia, paróquia, católico, sermão, celibato, altar, batismo, rezar, seminário, vigário, Marcelo Rossi, eucaristia
+detetive | hints: lupa, Sherlock, investigar, pistas, mistério, crime, particular, suspeito, sobretudo, caso, traição, enigma, assassino, dedução, espionar, Poirot, rastro
+cientista | hints: laboratório, pesquisa, experimento, jaleco, microscópio, descoberta, Einstein, maluco, teoria, hipótese, Nobel, fórmula, artigo, gênio, invenção, reagente
+piloto de avião | hints: comandante, cabine, voo, decolagem, pouso, turbulência, aeroporto, quepe, Boeing, céu, radar, altitude, jato, escala, sobrevoar, milhas
+aeromoça | hints: voo, avião, passageiros, lanche, cinto, uniforme, carrinho, saídas, emergência, turbulência, tripulação, corredor, decolagem, máscara, poltrona, Latam
+agricultor | hints: plantar, colheita, roça, enxada, lavoura, trator, sementes, terra, campo, safra, soja, arado, fazenda, milho, irrigação, horta
+vendedor | hints: loja, comissão, cliente, meta, produto, desconto, balcão, lábia, comércio, oferta, atender, promoção, negociar, preço, shopping, estoque
+motoboy | hints: entrega, capacete, iFood, delivery, corredor, baú, pizza, trânsito, buzina, aplicativo, pressa, encomenda, mochila, rodas, grau, semáforo
+prefeito | hints: cidade, município, eleição, vereador, mandato, político, governar, voto, obras, gabinete, IPTU, vice, campanha, Odorico, administração, secretário, reeleição, decreto
+DJ | hints: balada, mixagem, música, eletrônica, fone, Alok, pista, remix, festa, vinil, rave, batida, picape, som, tocar, playlist, danceteria, controladora
+barbeiro | hints: navalha, tesoura, bigode, corte, máquina, espuma, degradê, cavanhaque, Sevilha, cabelo, homem, aparar, lâmina, pente, salão, toalha
+maquiador | hints: batom, pincel, base, rímel, sombra, blush, rosto, noiva, delineador, beleza, pó, contorno, camarim, cílios, espelho, make, artista, glitter
+tatuador | hints: agulha, tinta, pele, desenho, estúdio, dor, braço, tribal, maquininha, permanente, decalque, piercing, dragão, rabisco, sessão, corpo, fênix
+massagista | hints: relaxar, costas, óleo, mãos, maca, spa, músculos, shiatsu, tensão, drenagem, apertar, dor, nó, pedras, estresse, corpo
+nutricionista | hints: dieta, calorias, cardápio, emagrecer, alimentação, peso, saudável, balança, proteína, salada, regime, vitaminas, comida, reeducação, consulta, frutas, metabolismo
+farmacêutico | hints: remédio, drogaria, bula, receita, comprimido, balcão, manipulação, genérico, jaleco, dose, tarja, injeção, xarope, antibiótico, laboratório, saúde
+fisioterapeuta | hints: reabilitação, lesão, exercícios, alongamento, joelho, pilates, sessões, músculo, coluna, recuperação, movimento, dor, postura, choquinho, articulação, tendinite
+pediatra | hints: criança, médico, bebê, vacina, infantil, consulta, febre, pirulito, crescimento, mãe, doutor, catapora, recém-nascido, balança, estetoscópio, amamentação
+cirurgião | hints: bisturi, operação, corte, plástico, médico, pontos, anestesia, máscara, hospital, transplante, sutura, luvas, Pitanguy, sangue, doutor, apêndice
+oftalmologista | hints: olhos, óculos, visão, miopia, colírio, grau, catarata, letrinhas, lente, pupila, médico, dilatar, retina, enxergar, astigmatismo, exame
+cardiologista | hints: coração, médico, infarto, pressão, batimentos, artéria, arritmia, esteira, colesterol, safena, marca-passo, peito, sopro, doutor, válvula, ritmo
+personal trainer | hints: academia, musculação, exercício, série, aluno, halteres, agachamento, repetições, malhar, particular, fitness, peso, esteira, instrutor, corpo, disciplina
+contador | hints: imposto, declaração, balanço, Receita, números, empresa, planilha, calculadora, fiscal, tributos, escritório, débito, auditoria, lucro, nota, renda
+bancário | hints: agência, caixa, gerente, dinheiro, empréstimo, conta, greve, Itaú, depósito, saque, cheque, Bradesco, fila, poupança, senha, financiamento, malote
+secretária | hints: agenda, telefone, chefe, recado, escritório, reunião, anotar, executiva, assistente, eletrônica, digitar, compromissos, arquivo, marcar, ligação, patrão, sala, organizada
+recepcionista | hints: balcão, hotel, atender, entrada, telefone, check-in, clínica, sorriso, crachá, hóspede, agendar, saguão, informações, visitante, espera, cadastro, portaria, mesa
+corretor de imóveis | hints: apartamento, vender, aluguel, casa, comissão, chaves, visita, plantão, financiamento, terreno, contrato, escritura, decorado, lançamento, proprietário, negociar, moradia, residência
+feirante | hints: barraca, frutas, verduras, gritar, freguesa, pastel, madrugada, legumes, dúzia, rua, caixote, bacia, domingo, sacola, tomate, alface
+camelô | hints: ambulante, rua, pirata, barraca, rapa, calçada, muamba, Paraguai, informal, bugigangas, barato, falsificado, vendedor, Silvio Santos, óculos, lona
+zelador | hints: prédio, condomínio, manutenção, síndico, cuidar, reparos, chaves, edifício, escola, limpeza, morador, faz-tudo, portaria, lâmpada, áreas, garagem, dedicado
+borracheiro | hints: pneu, furo, remendo, estepe, calibrar, macaco, câmara, roda, estrada, prego, banheira, calendário, oficina, ar, vulcanização, murcho, desmontar, socorro
+caminhoneiro | hints: estrada, carga, boleia, frete, carreta, diesel, rodovia, Bino, para-choque, Scania, posto, viagem, buzina, greve, asfalto, motorista
+taxista | hints: bandeirada, corrida, passageiro, ponto, amarelo, Agostinho, carro, aeroporto, motorista, trânsito, praça, bandeira, dirigir, rota, endereço, semáforo, gorjeta
+cobrador | hints: ônibus, catraca, troco, passagem, roleta, moedas, trocador, tarifa, dívida, motorista, bilhete, passageiro, sentado, lotação, dinheiro, viagem
+maquinista | hints: trem, locomotiva, trilhos, ferrovia, apito, vagão, estação, maria-fumaça, metrô, conduzir, cabine, carvão, freio, piuí, vapor, descarrilar, ramal
+marinheiro | hints: navio, Popeye, âncora, convés, porto, nó, capitão, tripulação, branco, viagem, leme, oceano, farda, embarcação, proa, bússola, mastro, remo
+mergulhador | hints: cilindro, oxigênio, fundo, nadadeiras, escafandro, máscara, corais, naufrágio, profundidade, submerso, oceano, bolhas, snorkel, apneia, roupa, tubarão
+marceneiro | hints: madeira, móveis, serrote, armário, planejados, lixa, verniz, martelo, serragem, plaina, Gepeto, tábua, prego, oficina, formão, cola, estante
+sapateiro | hints: sola, conserto, salto, couro, cola, calçado, bota, graxa, martelo, remendo, palmilha, cadarço, fôrma, oficina, tachinha, engraxar
+chaveiro | hints: fechadura, cópia, cadeado, porta, trancado, abrir, segredo, cofre, miolo, tetra, quiosque, emergência, perdeu, gazua, duplicar, arrombar
+confeiteiro | hints: bolo, doces, chantili, açúcar, glacê, torta, cobertura, bico, decorar, brigadeiro, sobremesa, recheio, forno, batedeira, aniversário, encomenda, merengue, padaria
+pizzaiolo | hints: massa, forno, lenha, muçarela, calabresa, girar, italiano, molho, borda, orégano, redonda, rodízio, pá, fatia, disco, sabores
+churrasqueiro | hints: carne, espeto, carvão, picanha, brasa, grelha, gaúcho, sal, linguiça, fumaça, faca, rodízio, assar, domingo, maminha, ponto
+barman | hints: drinque, coquetel, balcão, caipirinha, bebida, gelo, dose, misturar, chacoalhar, vodca, balada, álcool, martíni, limão, garrafas, taça, servir, rum
+estoquista | hints: depósito, caixas, prateleira, inventário, mercadoria, almoxarifado, contagem, armazém, reposição, galpão, loja, produtos, empilhar, organizar, etiqueta, logística
+pipoqueiro | hints: carrinho, milho, praça, estourar, panela, saquinho, cinema, sal, doce, manteiga, ambulante, bacon, escola, óleo, parque, vendedor, rua
+telefonista | hints: ligação, ramal, alô, transferir, atender, chamada, central, linha, aguarde, cabos, recado, discar, mesa, voz, operadora, PABX, escuta
+bibliotecário | hints: livros, estante, silêncio, empréstimo, acervo, catalogar, leitura, devolução, prateleira, ficha, multa, óculos, organizar, pesquisa, carteirinha, romance
+tradutor | hints: idiomas, inglês, língua, intérprete, Google, dicionário, legenda, simultâneo, bilíngue, juramentado, texto, versão, estrangeiro, poliglota, palavras, converter, multilíngue
+programador | hints: código, computador, software, Python, Java, bug, desenvolvedor, aplicativo, algoritmo, sistema, linguagem, teclado, nerd, café, site, informática, erro
+youtuber | hints: vídeo, canal, inscritos, like, sininho, internet, Felipe Neto, câmera, influenciador, visualizações, gravar, vlog, edição, monetização, seguidores, plataforma, audiência
+comediante | hints: piada, stand-up, risada, engraçado, palco, Chico Anysio, imitação, gargalhada, plateia, microfone, Porchat, sátira, esquete, show, deboche, trocadilho, anedota
+apresentador | hints: programa, auditório, televisão, Faustão, microfone, Silvio Santos, plateia, palco, câmera, convidados, Huck, audiência, estúdio, domingo, entrevista, Ratinho
+locutor | hints: rádio, voz, microfone, narrar, grave, estúdio, rodeio, anunciar, dicção, ouvintes, Lombardi, Cid Moreira, transmissão, emissora, propaganda, futebol
+dublador | hints: voz, desenho, personagem, estúdio, filme, sincronia, versão, brasileira, microfone, animação, português, legenda, tradução, gravar, falas, cinema
+cineasta | hints: filme, diretor, câmera, ação, Spielberg, claquete, Oscar, roteiro, cena, Tarantino, Hollywood, gravação, elenco, longa-metragem, festival, produção
+maestro | hints: batuta, orquestra, reger, sinfonia, partitura, concerto, músicos, fraque, Villa-Lobos, coral, compasso, gestos, clássica, ensaio, filarmônica, andamento
+pianista | hints: teclas, cauda, Chopin, partitura, dedos, recital, concerto, Mozart, banquinho, pedal, músico, sonata, Elton John, notas, acordes, clássico
+baterista | hints: baquetas, pratos, bumbo, banda, ritmo, rock, Ringo, caixa, tambores, virada, barulho, pedal, músico, solo, fundo, compasso, acústica, estrondo
+escultor | hints: estátua, mármore, cinzel, argila, Aleijadinho, Michelangelo, pedra, bronze, busto, modelar, Rodin, entalhar, artista, obra, talhar, gesso, desbastar
+poeta | hints: versos, rima, estrofe, soneto, Drummond, Camões, lírico, declamar, sarau, amor, inspiração, musa, literatura, Fernando Pessoa, cordel, escritor
+estilista | hints: moda, desfile, coleção, croqui, roupas, grife, Chanel, vestido, tecido, passarela, Clodovil, ateliê, tendência, desenhar, alta-costura, manequim, elegância, seda
+malabarista | hints: bolinhas, circo, semáforo, jogar, equilíbrio, tochas, ar, pinos, mãos, monociclo, facas, coordenação, arremessar, rua, destreza, habilidade
+trapezista | hints: circo, balanço, altura, rede, voar, salto, acrobata, pendurado, lona, barra, pirueta, cordas, perigo, picadeiro, mortal, equilíbrio, despencar
+surfista | hints: prancha, onda, mar, Medina, praia, tubo, parafina, Havaí, remar, bronzeado, manobra, caldo, Nazaré, aéreo, Saquarema, equilíbrio
+boxeador | hints: ringue, luvas, nocaute, soco, Tyson, Popó, round, cinturão, Rocky, gancho, lutador, pugilista, assalto, Maguila, direto, esquiva
+nadador | hints: piscina, touca, raia, braçada, Phelps, crawl, borboleta, costas, óculos, água, sunga, medalha, mergulho, fôlego, revezamento, esportista
+técnico | hints: técnico, time, escalação, tática, prancheta, banco, Tite, substituição, esquema, comandar, equipe, professor, demitido, vestiário, atletas, Zagallo, reservas
+guia turístico | hints: excursão, passeio, grupo, roteiro, bandeirinha, viagem, monumentos, explicar, visitantes, museu, história, ônibus, idiomas, mapa, atrações, conduzir
+coveiro | hints: cemitério, pá, enterro, caixão, túmulo, defunto, sepultura, buraco, morto, terra, lápide, funeral, jazigo, ossos, velório, exumação
+vaqueiro | hints: gado, gibão, berrante, cavalo, laço, sertão, couro, chapéu, aboio, rebanho, peão, fazenda, sela, curral, espora, montaria
+garimpeiro | hints: ouro, bateia, Serra Pelada, pepita, mercúrio, rio, diamante, peneira, mina, picareta, ilegal, Amazônia, cascalho, escavar, fortuna, lama
+lenhador | hints: machado, árvore, madeira, tronco, xadrez, barba, floresta, cortar, motosserra, tora, derrubar, Canadá, serra, pinheiro, forte, camisa, rachar
+espião | hints: secreto, agente, James Bond, disfarce, missão, CIA, infiltrado, KGB, informações, escuta, código, duplo, sigilo, vigiar, inimigo, identidade, perseguição
+guarda-costas | hints: segurança, proteger, famoso, terno, escolta, óculos, Whitney Houston, forte, celebridade, armado, presidente, particular, brutamontes, defesa, rádio, sombra
+delegado | hints: polícia, inquérito, distintivo, boletim, ocorrência, prender, investigação, interrogatório, depoimento, xerife, autoridade, flagrante, crime, escrivão, mandado, suspeito
+síndico | hints: condomínio, prédio, assembleia, moradores, multa, reunião, taxa, Tim Maia, reclamação, regras, administrar, eleito, barulho, vizinhos, edifício, despesas, zelador
+arqueólogo | hints: escavação, Indiana Jones, ruínas, sítio, artefatos, múmia, pincel, civilizações, Egito, tumba, antiguidade, cerâmica, relíquias, passado, descoberta, ossos
+meteorologista | hints: previsão, tempo, chuva, clima, temperatura, frente, satélite, mapa, nuvens, sol, umidade, tempestade, radar, alerta, Maju, graus
+astrônomo | hints: telescópio, estrelas, planetas, observatório, galáxia, céu, Galileu, cometa, universo, eclipse, luneta, constelação, Copérnico, órbita, noite, satélite, meteoro, radiotelescópio
+paleontólogo | hints: fósseis, dinossauros, ossos, escavação, Ross, pré-história, esqueleto, pincel, extintos, museu, Jurassic Park, rochas, cientista, mamute, âmbar, sedimento
+geólogo | hints: rochas, minerais, solo, pedras, vulcão, placas, terremoto, petróleo, martelo, camadas, Terra, cristais, erosão, relevo, sedimentos, amostras, depósitos, fóssil
+historiador | hints: passado, documentos, arquivo, datas, guerras, fontes, século, pesquisa, Heródoto, museu, antigo, revolução, memória, civilizações, época, império
+economista | hints: inflação, juros, mercado, PIB, dólar, dinheiro, bolsa, Selic, crise, finanças, gráficos, oferta, demanda, recessão, análise, taxa
+diplomata | hints: embaixada, Itamaraty, cônsul, países, Rio Branco, negociação, ONU, tratado, imunidade, exterior, passaporte, relações, paz, acordo, idiomas, missão, delegação
+alfaiate | hints: terno, medida, paletó, costura, tesoura, fita, calça, tecido, giz, agulha, lapela, colete, bainha, masculino, ajuste, elegância, smoking
+leiloeiro | hints: lance, martelo, arrematar, vendido, lote, oferta, pregão, gado, quadros, disputa, preço, maior, arte, plaquinha, rápido, comprador
+sommelier | hints: vinho, taça, degustar, safra, harmonizar, uva, adega, rolha, aroma, tinto, carta, restaurante, paladar, buquê, especialista, garrafa
+barista | hints: café, expresso, capuchino, xícara, grãos, espuma, leite, máquina, Starbucks, moer, desenho, torra, coador, aroma, vapor, preparo
+apicultor | hints: abelhas, mel, colmeia, favo, fumaça, própolis, ferrão, cera, enxame, macacão, rainha, picada, véu, caixas, néctar, roupa, doce, zangão
+seringueiro | hints: látex, borracha, Chico Mendes, Amazônia, Acre, árvore, extrativismo, tronco, corte, seiva, floresta, tigela, leite, pneu, sangrar, reserva, mata
+ferreiro | hints: bigorna, forja, martelo, espeto, metal, espada, fogo, brasa, malhar, aço, medieval, fornalha, fole, quente, pau, armadura, carvão, derreter, rebite, solda
+joalheiro | hints: joias, anel, aliança, prata, pedras, lapidar, metais, preciosos, colar, fundir, quilate, brincos, diamante, lupa, gravar, banhar, esmeralda
+relojoeiro | hints: ponteiros, horas, conserto, engrenagens, pulseira, bateria, lupa, corda, suíço, tempo, cuco, pêndulo, Rolex, atrasado, mostrador, despertador
+soldador | hints: máscara, faísca, metal, maçarico, eletrodo, ferro, unir, derreter, aço, calor, serralheria, chapa, luvas, indústria, proteção, arco
+vidraceiro | hints: janela, box, espelho, blindex, temperado, cortar, transparente, quebrado, instalar, silicone, ventosa, cacos, diamante, massa, frágil, porta
+engraxate | hints: sapato, flanela, escova, brilho, lustrar, caixa, praça, couro, menino, polir, calçada, pés, cadeira, rua, moedas, doutor, ambulante
+manobrista | hints: estacionar, carro, valete, chave, vaga, baliza, garagem, restaurante, gorjeta, ré, hotel, dirigir, tíquete, pátio, automóvel, entrada
+camareira | hints: hotel, quarto, lençóis, toalhas, arrumar, limpeza, carrinho, hóspede, fronha, frigobar, uniforme, travesseiro, suíte, pousada, enxoval, gorjeta, dobrar
+mordomo | hints: mansão, culpado, Alfred, bandeja, fraque, servir, luvas, patrão, inglês, criado, Jarbas, rico, empregado, sino, etiqueta, discreto
+parteira | hints: nascimento, bebê, grávida, cordão, umbigo, contrações, doula, luz, gestante, empurrar, casa, interior, placenta, mãe, bacia, recém-nascido
+anestesista | hints: cirurgia, dormir, sedação, dor, peridural, médico, agulha, geral, máscara, apagar, raquidiana, operação, injeção, local, inconsciente, hospital
+fonoaudiólogo | hints: fala, voz, gagueira, dicção, audição, língua, pronúncia, Cebolinha, exercícios, terapia, rouquidão, surdez, garganta, mastigação, cordas, sons
+legista | hints: autópsia, cadáver, IML, necrotério, morte, laudo, perícia, corpo, médico, crime, causa, bisturi, óbito, defunto, exame, formol
+dublê | hints: cenas, perigo, ação, substituir, ator, queda, explosão, filme, cinema, risco, sósia, acrobacia, capotar, luta, Hollywood, manobras
+ventríloquo | hints: boneco, voz, boca, fechada, fantoche, colo, lábios, falar, barriga, marionete, truque, palco, imóvel, mão, artista, show, engraçado
+cartunista | hints: tirinha, desenho, quadrinhos, Ziraldo, humor, caricatura, Laerte, jornal, nanquim, balão, sátira, lápis, Henfil, personagem, traço, rabisco, esboço
+carnavalesco | hints: samba, escola, enredo, alegoria, fantasia, desfile, Sapucaí, barracão, plumas, avenida, Mangueira, alas, fevereiro, criar, brilho, ritmo, tema
+gandula | hints: bola, repor, campo, lateral, futebol, buscar, devolver, estádio, colete, garoto, jogo, rápido, tênis, pegar, cera, margem
+jóquei | hints: cavalo, corrida, hipódromo, turfe, páreo, montar, sela, apostas, chicote, leve, baixinho, galope, rédeas, puro-sangue, derby, pista
+cartomante | hints: tarô, futuro, baralho, vidente, sorte, prever, destino, cigana, amor, adivinhar, consulta, arcanos, mística, leitura, esotérica, Machado
+guitarrista | hints: solo, rock, palheta, cordas, banda, amplificador, Hendrix, Slash, riff, distorção, pedal, elétrica, acordes, Fender, show, braço, metal
+violinista | hints: arco, cordas, orquestra, queixo, Stradivarius, telhado, Paganini, ombro, partitura, clássico, concerto, breu, Vivaldi, solo, afinar, melodia, recital
+saxofonista | hints: jazz, sopro, palheta, dourado, Kenny G, Lisa, blues, solo, boquilha, metal, fôlego, tenor, improviso, banda, romântico, chaves
+tenista | hints: raquete, Guga, saibro, Wimbledon, saque, rede, quadra, set, Federer, Nadal, bolinha, ace, Roland Garros, duplas, Djokovic, voleio, esporte, partida
+ginasta | hints: Rebeca, trave, solo, argolas, salto, collant, Daiane, mortal, barras, pirueta, Olimpíadas, fita, flexível, cavalo, acrobacia, equilíbrio
+judoca | hints: quimono, tatame, faixa, ippon, luta, Japão, golpe, queda, imobilização, preta, marcial, Olimpíadas, sensei, derrubar, Rafaela Silva, pegada, combate
+general | hints: exército, estrelas, comandante, patente, tropas, guerra, quartel, alto, farda, Napoleão, estratégia, ordens, medalhas, divisão, batalha, oficial
+sargento | hints: Garcia, patente, cabo, quartel, Pincel, tropa, gritar, recrutas, farda, divisas, exército, pelotão, instrutor, ordens, Tainha, flexões, marchar
+almirante | hints: Marinha, navio, esquadra, patente, frota, Tamandaré, naval, comandante, mar, branco, oficial, quepe, guerra, Barroso, alto, porta-aviões, submarino
+freira | hints: convento, hábito, irmã, véu, madre, Dulce, clausura, rezar, votos, terço, noviça, católica, castidade, Teresa, oração, santa, enclausurada
+monge | hints: budista, meditação, Tibete, careca, Shaolin, silêncio, túnica, laranja, templo, zen, beneditino, clausura, Dalai Lama, oração, retiro, abadia, eremita
+bispo | hints: diocese, mitra, xadrez, diagonal, báculo, catedral, dom, crisma, igreja, anel, padre, roxo, cardeal, Macedo, sacerdote, eclesiástico
+presidente | hints: república, faixa, eleição, Planalto, mandato, governo, Lula, país, posse, Alvorada, impeachment, vice, Brasília, decreto, ministros, Casa Branca, veto, urna, nação, Executivo, Getúlio, primeira-dama, candidato, reeleição, Obama
+segurança | hints: vigiar, terno, rádio, porta, boate, shopping, revista, proteger, fortão, câmeras, barrar, ronda, cassetete, evento, expulsar, colete, detector, armado, guarda, entrada, patrimônio, uniforme, banco
+militar | hints: exército, farda, quartel, continência, patente, guerra, tropa, general, soldado, Marinha, Aeronáutica, fuzil, coturno, disciplina, hierarquia, marchar, camuflagem, alistamento, batalhão, reserva, defesa, ordens, desfile
+ministro | hints: pasta, governo, Esplanada, Fazenda, Brasília, nomeado, presidente, Supremo, Saúde, Educação, gabinete, portaria, escalão, cargo, posse, político, exonerado, Justiça, assessores, reforma, Casa Civil
+diretor | hints: escola, empresa, filme, comandar, cargo, reunião, advertência, executivo, cena, sala, gestão, chefe, suspensão, claquete, novela, corta, financeiro, elenco, autoridade, Spielberg, liderar
+diretor de escola | hints: advertência, suspensão, alunos, bronca, sala, professores, pais, Skinner, Dumbledore, colégio, expulsão, gestão, reunião, disciplina, coordenação, autoridade, matrícula, castigo, formatura, Olívia, ensino
+faz-tudo | hints: consertos, reparos, marido de aluguel, ferramentas, bicos, furadeira, gambiarra, torneira, chuveiro, instalar, manutenção, quebra-galho, prateleira, versátil, lâmpada, martelo, serviços, habilidoso, escada, pintura, doméstico
+caixa | hints: troco, supermercado, fila, dinheiro, registradora, cartão, nota fiscal, código de barras, pagamento, débito, sacola, esteira, CPF, moedas, bipe, Pix, banco, compras, gaveta, maquininha, próximo, loja
+político | hints: eleição, voto, partido, promessas, campanha, candidato, mandato, discurso, deputado, senador, palanque, Brasília, corrupção, comício, santinho, urna, governo, vereador, debate, oposição, leis, reeleição, assessor
+deputado | hints: Câmara, federal, estadual, leis, Congresso, emendas, plenário, Brasília, mandato, votação, bancada, Assembleia, partido, eleito, CPI, projeto, gabinete, tribuna, Tiririca, imunidade, relator, sessão, orçamento
+governador | hints: estado, palácio, eleição, mandato, Bandeirantes, secretários, vice, Executivo, ICMS, político, Assembleia, polícia militar, capital, decreto, reeleição, Alckmin, Brizola, posse, obras, campanha, Tarcísio
+senador | hints: Congresso, Brasília, plenário, leis, suplente, sabatina, CPI, estado, três, mandato, Romário, Roma, tribuna, eleito, político, votação, impeachment, Legislativo, gabinete, Suplicy
+vereador | hints: Câmara, municipal, cidade, leis, prefeito, bairro, eleição, santinho, mandato, sessão, fiscalizar, projeto, votos, gabinete, político, plenário, Marielle, candidato, tribuna, assessor, partido
+primeiro-ministro | hints: parlamento, Churchill, Thatcher, Reino Unido, governo, gabinete, Downing Street, chefe, Canadá, coalizão, Japão, rei, Trudeau, maioria, renúncia, Netanyahu, líder, Europa, partido, Tancredo, Boris Johnson
+embaixador | hints: diplomacia, Itamaraty, país, representante, exterior, ONU, credenciais, imunidade, relações, Gusttavo Lima, missão, tratados, Unicef, consulado, recepções, marca, negociar, Washington, estrangeiro, protocolo
+estudante | hints: escola, prova, caderno, mochila, faculdade, meia-entrada, carteirinha, aula, notas, livros, Enem, lição, uniforme, vestibular, aprender, boletim, professor, matrícula, férias, recreio, dever, turma, grêmio
+estagiário | hints: bolsa, faculdade, cafezinho, aprender, xerox, efetivação, novato, culpa, universitário, experiência, supervisor, contrato, CIEE, iniciante, escritório, relatório, jovem, currículo, planilhas, temporário, vale-transporte
+papa | hints: Vaticano, Francisco, conclave, Roma, católico, fumaça, Bento, Leão, santidade, cardeais, branco, São Pedro, bênção, encíclica, igreja, mitra, anel, missa, Sistina, latim, pop
+pastor | hints: evangélico, culto, Bíblia, igreja, pregação, dízimo, púlpito, fiéis, aleluia, sermão, oração, terno, rebanho, ovelhas, crente, batismo, louvor, Assembleia de Deus, templo, irmãos, gospel, ministério, versículo
+pastor (de rebanho) | hints: ovelhas, cajado, cabras, lobo, cão, campo, lã, montanhas, tanger, Davi, presépio, cordeiro, guiar, aprisco, flauta, sino, tosquia, colinas, vigiar, nômade
+cardeal | hints: conclave, vermelho, papa, Vaticano, fumaça, eminência, Sistina, barrete, igreja, púrpura, arcebispo, eleger, colégio, católico, Roma, príncipe, anel, solidéu, dom, batina
+rabino | hints: judeu, sinagoga, Torá, quipá, hebraico, barba, Talmude, Israel, kosher, sábado, mestre, circuncisão, Henry Sobel, ortodoxo, religioso, menorá, oração, líder, Estrela de Davi
+pai de santo | hints: terreiro, orixás, candomblé, umbanda, búzios, axé, atabaque, oferendas, branco, guias, incorporar, Ogum, gira, ervas, passe, ritual, Xangô, entidades, sacerdote, defumação, Iemanjá
+pajé | hints: tribo, curandeiro, aldeia, ervas, indígena, ritual, espíritos, cacique, maracá, cachimbo, cocar, cura, fumaça, floresta, sabedoria, Tupã, ancião, oca, rezas, Xingu, dança
+missionário | hints: evangelizar, fé, Bíblia, jesuíta, catequese, viajar, pregar, converter, África, igreja, Anchieta, mórmon, aldeias, voluntário, religião, Dorothy Stang, vocação, caridade, palavra, distante
+frade | hints: franciscano, hábito, convento, capuz, sandálias, marrom, votos, cordão, capuchinho, Galvão, Damião, pobreza, ordem, dominicano, tonsura, irmão, religioso, oração, Caneca
+coroinha | hints: missa, padre, altar, sineta, túnica, menino, ajudante, igreja, incenso, galhetas, velas, hóstia, procissão, paróquia, sacristia, católico, turíbulo, domingo, cálice, catequese
+exorcista | hints: demônio, possessão, padre, crucifixo, água benta, expulsar, ritual, filme, terror, latim, espírito, diabo, oração, Vaticano, Regan, capeta, Bíblia, encosto, levitar, Constantine
+médium | hints: espíritos, Chico Xavier, psicografia, mortos, incorporar, centro, Kardec, além, cartas, sessão, passe, mensagens, transe, desencarnados, dom, sensitivo, Divaldo, mesa branca, guia, vozes
+vidente | hints: futuro, bola de cristal, previsão, adivinhar, Mãe Dináh, premonição, tarô, destino, profecia, búzios, sorte, Nostradamus, consulta, turbante, dom, mãos, sensitiva, amor, oráculo, místico, Raven
+astrólogo | hints: signos, horóscopo, mapa, zodíaco, ascendente, planetas, João Bidu, previsões, Mercúrio retrógrado, Áries, Lua, nascimento, casas, Escorpião, esotérico, Touro, Gêmeos, destino, Libra, Virgem
+benzedeira | hints: arruda, reza, quebranto, mau-olhado, ramo, cura, cobreiro, fé, simpatia, interior, ervas, terço, senhora, sinal da cruz, chás, crianças, popular, oração, inveja
+artista | hints: palco, talento, obra, pintor, fama, criatividade, cantor, ator, exposição, aplausos, inspiração, fãs, plástico, autógrafo, camarim, ateliê, show, cachê, galeria, escultor, televisão
+artista de rua | hints: chapéu, moedas, semáforo, praça, malabares, estátua viva, calçada, violão, gorjeta, roda, pedestres, mambembe, monociclo, metrô, mímica, improviso, grafite, palhaço, ar livre, público
+artista plástico | hints: telas, esculturas, galeria, ateliê, exposição, Bienal, pintura, Romero Britto, Vik Muniz, instalação, obras, pincel, vernissage, Tarsila, gravura, museu, tintas, argila, abstrato, Portinari, quadros
+empresário | hints: negócios, dono, lucro, CNPJ, sócio, patrão, funcionários, investir, terno, reuniões, firma, rico, Sebrae, contratos, falência, capital, faturamento, impostos, Luiza Trajano, agenciar, marca, gestão
+gerente | hints: banco, loja, equipe, metas, chefe, reclamação, cargo, supervisionar, conta, reunião, responsável, administrar, vendas, liderança, agência, projetos, promoção, funcionários, relatórios, desconto, hotel, chamar
+executivo | hints: terno, gravata, reuniões, multinacional, pasta, diretoria, negócios, bônus, Faria Lima, CEO, escritório, viagens, metas, corporativo, MBA, alto escalão, salário, agenda, estresse, empresa, notebook
+CEO | hints: presidente, empresa, chefão, executivo, startup, acionistas, Elon Musk, Steve Jobs, topo, conselho, sigla, fundador, diretor, liderança, multinacional, LinkedIn, decisões, bônus, Tim Cook, corporação, estratégia
+administrador | hints: empresa, gestão, faculdade, planejamento, recursos, finanças, negócios, planilhas, organizar, custos, grupo, condomínio, logística, metas, processos, escritório, orçamento, FGV, decisões, liderar, senha
+comerciante | hints: loja, vender, balcão, freguês, lucro, mercadoria, estoque, fiado, preço, negócio, dono, fornecedor, varejo, troco, atacado, armazém, caixa, pechincha, clientela, mascate, promoção
+banqueiro | hints: rico, juros, dono, bilionário, Safra, Setubal, lucros, empréstimos, cofre, fortuna, finanças, Itaú, capital, investimentos, charuto, cartola, Faria Lima, Rothschild, magnata, dinheiro, crédito
+investidor | hints: ações, bolsa, dividendos, lucro, risco, carteira, Warren Buffett, renda, aplicar, anjo, Tesouro Direto, capital, fundos, rendimento, bitcoin, corretora, mercado, juros, Shark Tank, patrimônio, gráficos
+corretor da bolsa | hints: ações, pregão, Wall Street, Ibovespa, compra, venda, gritos, telefone, lobo, gráficos, cotação, investidores, mercado, comissão, ordens, alta, queda, dólar, Faria Lima, especulação, telas
+corretor de seguros | hints: apólice, sinistro, franquia, cotação, cobertura, carro, vida, prêmio, renovação, comissão, indenização, Porto, acidente, roubo, vistoria, proteção, contrato, risco, residencial, Susep
+consultor | hints: conselhos, especialista, empresas, estratégia, diagnóstico, projeto, cliente, relatório, slides, financeiro, externo, orientar, parecer, McKinsey, soluções, Natura, análise, honorários, negócios, gestão
+coach | hints: motivação, mindset, metas, palestra, sucesso, mentoria, autoajuda, curso, foco, carreira, prosperidade, quântico, frases, zona de conforto, propósito, Pablo Marçal, crenças, imersão, desenvolvimento, liderança
+palestrante | hints: auditório, microfone, slides, plateia, congresso, motivacional, TED, palco, tema, falar, evento, Cortella, Karnal, convidado, aplausos, perguntas, oratória, seminário, projetor, cachê, discurso
+publicitário | hints: propaganda, agência, slogan, comercial, campanha, marca, anúncio, criatividade, jingle, Washington Olivetto, briefing, Cannes, outdoor, Mad Men, marketing, cliente, ideias, mídia, Nizan Guanaes, redator, vender
+designer | hints: logotipo, Photoshop, layout, gráfico, cores, fontes, criativo, identidade visual, interiores, portfólio, Canva, produto, Figma, estética, projeto, tipografia, arte, embalagem, briefing, sobrancelhas
+designer gráfico | hints: logotipo, Photoshop, tipografia, layout, cartaz, identidade visual, fontes, cores, CorelDRAW, diagramação, vetor, embalagem, banner, portfólio, marca, Pantone, arte, panfleto, mesa digitalizadora, alteração
+decorador | hints: ambientes, móveis, cortinas, almofadas, interiores, cores, sofá, tapetes, festa, arranjos, estilo, quadros, Casa Cor, iluminação, papel de parede, reforma, enfeitar, bom gosto, sala, vasos, balões
+paisagista | hints: jardins, Burle Marx, plantas, projeto, canteiros, gramado, parques, palmeiras, flores, arquitetura, verde, ornamentais, lago, externa, árvores, irrigação, vasos, praças, mudas, pedras
+desenhista | hints: lápis, papel, traço, esboço, borracha, quadrinhos, nanquim, retrato, prancheta, sombreado, grafite, Mauricio de Sousa, rabisco, caricatura, mangá, artista, contorno, personagens, carvão, animação, talento
+ilustrador | hints: desenhos, livros, infantis, aquarela, capa, traço, figuras, editora, lápis, tablet, personagens, cores, imagens, revista, esboço, nanquim, Ziraldo, portfólio, digital, gravuras, artista
+quadrinista | hints: gibi, balões, Mauricio de Sousa, tirinhas, Stan Lee, HQ, nanquim, super-heróis, desenhar, Marvel, mangá, roteiro, personagens, onomatopeias, Laerte, traço, páginas, Ziraldo, Comic Con, arte-final
+grafiteiro | hints: spray, muro, mural, Kobra, Os Gêmeos, Banksy, rua, latas, urbana, hip-hop, estêncil, tinta, parede, Beco do Batman, colorido, letras, máscara, arte, viaduto, desenho, andaime
+artesão | hints: mãos, feira, barro, crochê, palha, madeira, peças, cerâmica, Mestre Vitalino, miçangas, manual, cestos, lembrancinhas, couro, renda, hippie, ofício, entalhe, bordado, tear, rústico
+ceramista | hints: argila, barro, torno, forno, vasos, modelar, esmalte, potes, queima, ateliê, mãos, louça, porcelana, marajoara, canecas, artesanal, moringa, girar
+florista | hints: buquê, rosas, arranjos, ramalhete, orquídeas, vasos, casamento, laço, coroa, Dia dos Namorados, girassóis, banca, celofane, pétalas, tulipas, entrega, perfume, tesoura, margaridas, lírios, Holambra
+bordadeira | hints: agulha, linha, bastidor, ponto-cruz, toalhas, pano de prato, meadas, enxoval, iniciais, dedal, artesanato, tecido, risco, flores, delicado, mãos, paciência, linho, miçangas
+rendeira | hints: bilros, almofada, Ceará, mulher, linha, Lampião, toalhas, artesanato, filé, labirinto, Nordeste, alfinetes, trançar, Florianópolis, fios, renascença, tradição, delicada, namorar, cantiga
+músico | hints: instrumento, banda, partitura, tocar, show, notas, violão, ensaio, acordes, orquestra, palco, melodia, afinar, barzinho, ritmo, cachê, conservatório, turnê, estúdio, piano, ouvido, disco
+compositor | hints: letra, melodia, canções, partitura, autor, Beethoven, Chico Buarque, Tom Jobim, refrão, direitos autorais, inspiração, Mozart, parceria, harmonia, sinfonia, Ecad, Villa-Lobos, criar, notas, sucessos, violão
+rapper | hints: rimas, hip-hop, Emicida, Eminem, Racionais, batida, Mano Brown, batalha, boné, periferia, correntes, improviso, MC, microfone, Criolo, Sabotage, Tupac, letras, protesto, Djonga, Snoop Dogg
+funkeiro | hints: baile, MC, pancadão, ostentação, favela, passinho, batidão, Anitta, KondZilla, paredão, Furacão 2000, juliete, cordão, carioca, Kevinho, Ludmilla, bonde, quebrada, DJ, Buchecha, rebolar
+sambista | hints: pandeiro, cavaquinho, roda, Cartola, Zeca Pagodinho, Carnaval, Martinho da Vila, partido-alto, Portela, Mangueira, tamborim, boemia, Beth Carvalho, chapéu, velha guarda, batuque, Noel Rosa, enredo, Lapa, Alcione, gingado
+cantor sertanejo | hints: dupla, viola, chapéu, sofrência, rodeio, Gusttavo Lima, Goiânia, modão, Luan Santana, Chitãozinho, bota, fivela, universitário, Barretos, Leonardo, Zezé Di Camargo, segunda voz, Evidências, sanfona, traição, Marília Mendonça
+cantor de ópera | hints: tenor, Pavarotti, ária, soprano, lírico, barítono, agudos, Fígaro, Maria Callas, teatro, vibrato, Verdi, orquestra, taça, italiano, Plácido Domingo, voz, Carmen, libreto, pulmões, Bocelli
+roqueiro | hints: guitarra, jaqueta, couro, cabeludo, banda, preto, Raul Seixas, metal, Rita Lee, tatuagens, solo, Elvis, Cazuza, caveira, rebelde, distorção, Mick Jagger, Ozzy, festival, bateria, amplificador
+baixista | hints: grave, banda, groove, Paul McCartney, rock, amplificador, cozinha, Champignon, Sting, ritmo, dedos, baterista, Fender, linha, Geddy Lee, marcação, jazz
+violonista | hints: cordas, dedilhado, acordes, bossa nova, João Gilberto, Baden Powell, náilon, cifras, pestana, serenata, banquinho, Toquinho, unhas, choro, traste, afinar, acústico, luau, braço
+sanfoneiro | hints: forró, Luiz Gonzaga, fole, Dominguinhos, baião, São João, zabumba, triângulo, xote, chapéu de couro, Asa Branca, teclas, Sivuca, arrasta-pé, Nordeste, quadrilha, pé de serra, gaita, vanerão
+flautista | hints: sopro, ratos, transversal, doce, orquestra, furos, Altamiro Carrilho, choro, Pixinguinha, melodia, dedos, bambu, pífano, fôlego, prateada, embocadura, partitura, agudo, encantar
+trompetista | hints: sopro, jazz, Louis Armstrong, Miles Davis, pistões, bochechas, metais, surdina, bocal, dourado, fanfarra, Chet Baker, mariachi, orquestra, fôlego, lábios, banda, solo, agudo, frevo
+tecladista | hints: sintetizador, banda, Yamaha, piano, acordes, Casio, eletrônico, dedos, timbres, churrascaria, Frank Aguiar, órgão, Roland, arranjos, pedal, suporte, baile, igreja, músico, notas
+percussionista | hints: atabaque, pandeiro, tambores, ritmo, Carlinhos Brown, Naná Vasconcelos, batuque, chocalho, congas, Olodum, timbal, agogô, berimbau, mãos, cuíca, triângulo, surdo, bongô, baquetas, samba
+repentista | hints: improviso, viola, rimas, desafio, Nordeste, versos, cantoria, mote, embolada, cordel, dupla, peleja, Caju e Castanha, feira, sextilha, pandeiro, sertão, poeta, martelo, duelo
+produtor musical | hints: estúdio, mixagem, arranjos, álbum, gravadora, Rick Bonadio, batidas, Quincy Jones, faixas, hits, mesa de som, masterização, artistas, fones, gravação, Liminha, disco, George Martin, lançar
+dançarino | hints: coreografia, passos, ritmo, palco, ensaio, salão, par, samba, tango, rebolado, Carlinhos de Jesus, sapateado, música, giro, corpo, Fred Astaire, gingado, forró, Jacaré, espelho, movimento, valsa
+coreógrafo | hints: dança, passos, ensaio, bailarinos, Deborah Colker, sequência, contagem, comissão de frente, espelho, movimentos, criar, sincronia, espetáculo, musical, Carlinhos de Jesus, marcação, clipe, balé, ritmo, palco
+passista | hints: samba, Carnaval, avenida, plumas, salto, escola, gingado, Sapucaí, ala, requebrar, biquíni, frevo, bateria, desfile, brilho, pés, fantasia, quadra, sombrinha, rebolado
+porta-bandeira | hints: mestre-sala, pavilhão, escola de samba, girar, Carnaval, saia, desfile, estandarte, casal, Sapucaí, quesito, Selminha Sorriso, mastro, rodopio, avenida, bailado, Olimpíadas, plumas, jurados, reverência
+mestre-sala | hints: porta-bandeira, Carnaval, leque, cortejar, pavilhão, escola de samba, casal, reverência, desfile, Sapucaí, quesito, bailado, lenço, Delegado, elegância, avenida, proteger, giros, jurados, nobre
+rainha de bateria | hints: Carnaval, samba, Viviane Araújo, Sabrina Sato, plumas, ritmistas, Sapucaí, musa, fantasia, Paolla Oliveira, desfile, escola, salto, coroa, avenida, Luma de Oliveira, frente, brilho, ensaio, famosa
+drag queen | hints: peruca, maquiagem, Pabllo Vittar, RuPaul, salto, Gloria Groove, dublagem, glitter, cílios, performance, Priscilla, personagem, boate, paetês, show, Parada, figurino, exagero, diva
+líder de torcida | hints: pompons, pirâmide, coreografia, acrobacias, saia, colégio, futebol americano, gritos, animar, uniforme, intervalo, popular, time, basquete, As Apimentadas, saltos, rabo de cavalo, ginásio, soletrar, mascote
+acrobata | hints: circo, saltos, cambalhota, mortal, piruetas, Cirque du Soleil, equilíbrio, tecido, flexível, pirâmide, cama elástica, trapézio, picadeiro, ágil, estrela, collant, manobras, ginástica, aéreo, rede
+equilibrista | hints: corda bamba, circo, vara, altura, monociclo, arame, sombrinha, bêbado, cair, pratos, slackline, concentração, Elis Regina, rede, travessia, picadeiro, passos, fio, perna de pau, balançar
+contorcionista | hints: flexível, circo, dobrar, elástica, caixa, corpo, coluna, alongamento, borracha, pernas, nó, picadeiro, articulações, posições, Cirque du Soleil, mala, collant, ponte, enrolar
+domador | hints: leões, chicote, circo, jaula, feras, cadeira, tigres, picadeiro, argola, coragem, cavalos, amansar, selvagens, cartola, rugido, elefantes, banquinho, perigo, fogo, obedecer
+mímico | hints: gestos, silêncio, luvas, listrada, parede, invisível, Marcel Marceau, mudo, boina, imitar, expressão, francês, rua, suspensórios, corda, Chaplin, caixa, calado, sombra
+estátua viva | hints: imóvel, prateada, moedas, praça, parada, pintura, rua, piscar, dourada, pedestal, calçadão, anjo, susto, artista, pose, chapéu, turistas, paciência, maquiagem, mexer
+animador de festa | hints: crianças, brincadeiras, aniversário, gincana, bufê, fantasia, bexigas, microfone, pintura facial, palhaço, parabéns, recreação, dança das cadeiras, tio, infantil, alegria, personagem, prendas, energia, convidados
+bobo da corte | hints: rei, guizos, medieval, castelo, piadas, gorro, divertir, palhaço, coringa, malabares, nobres, losangos, trono, palácio, sátira, risadas, colorido, Rigoletto, cetro, banquete
+figurante | hints: cena, fundo, novela, multidão, cachê, filme, gravação, anônimo, elenco, apoio, passar, set, ponta, esperar, Projac, cenário, despercebido, ator
+imitador | hints: vozes, famosos, Silvio Santos, Tom Cavalcante, trejeitos, sósia, copiar, humor, paródia, Marcelo Adnet, cover, Elvis, sotaque, bordões, peruca, caricatura, igual, Pânico, gestos, show
+roteirista | hints: filme, diálogos, série, cenas, escrever, trama, personagens, enredo, Hollywood, reviravolta, episódios, greve, adaptação, sinopse, cinema, história, falas, novela, Oscar, argumento
+dramaturgo | hints: peças, teatro, Shakespeare, Nelson Rodrigues, atos, Suassuna, tragédia, comédia, diálogos, escrever, palco, Molière, Dias Gomes, autor, personagens, Brecht, texto, cenas, Plínio Marcos, rubricas
+cinegrafista | hints: câmera, filmar, ombro, tripé, repórter, imagens, lente, televisão, enquadramento, gravação, foco, zoom, ao vivo, externa, close, amador, estúdio, vídeo, equipe, ângulo
+figurinista | hints: roupas, personagens, novela, época, teatro, trajes, cinema, camarim, croquis, tecidos, Oscar, vestir, elenco, provas, araras, fantasias, acessórios, costura, guarda-roupa, caracterização
+editor | hints: livros, revisar, publicar, originais, cortes, vídeo, jornal, autores, texto, redação, manuscrito, chefe, revista, pauta, fechamento, lançamento, montagem, catálogo, capa, aprovar
+editor de vídeo | hints: cortes, Premiere, timeline, renderizar, transições, legendas, efeitos, CapCut, YouTube, montagem, trilha, cenas, computador, exportar, clipes, áudio, ilha, quadros, gravações, pós-produção
+revisor | hints: erros, texto, gramática, vírgulas, ortografia, corrigir, caneta vermelha, editora, crase, concordância, leitura, ABNT, provas, digitação, português, dicionário, acentos, livro, atento, pontuação
+repórter | hints: microfone, ao vivo, entrevista, notícia, rua, matéria, Glória Maria, câmera, furo, Caco Barcellos, televisão, plantão, cobertura, perguntas, link, Tintim, enchente, jornal, Clark Kent, apurar, externa, Lois Lane
+âncora | hints: telejornal, bancada, Bonner, boa noite, teleprompter, notícias, Jornal Nacional, Renata Vasconcellos, estúdio, apresentar, Boris Casoy, escalada, Boechat, manchetes, Fátima Bernardes, ao vivo, terno, câmera, credibilidade, Cid Moreira
+radialista | hints: microfone, FM, ouvintes, locução, voz, programa, estúdio, AM, no ar, emissora, vinheta, músicas, sintonia, alô, notícias, frequência, fones, Eli Corrêa, audiência, transmissão, madrugada
+narrador esportivo | hints: gol, Galvão Bueno, grito, futebol, cabine, transmissão, bordão, Cléber Machado, Luciano do Valle, Silvio Luiz, haja coração, microfone, rádio, lance, emoção, Luis Roberto, tetra, partida, voz, fôlego, Osmar Santos
+comentarista | hints: opinião, análise, futebol, mesa-redonda, Casagrande, Neto, transmissão, arbitragem, palpite, ex-jogador, tática, Caio Ribeiro, debate, televisão, intervalo, política, Arnaldo, lance, crítica, replay, polêmica
+colunista | hints: jornal, opinião, semanal, artigo, social, fofoca, revista, crônica, Leo Dias, Folha, escrever, assinatura, Ancelmo Gois, bastidores, notas, política, leitores, portal, página, texto
+moça do tempo | hints: previsão, mapa, chuva, Maju, temperatura, frente fria, telejornal, máxima, mínima, sol, nublado, clima, telão, guarda-chuva, amanhã, graus, umidade, apontar, pancadas, regiões
+paparazzo | hints: famosos, flagra, fotos, celebridades, flash, perseguir, teleobjetiva, fofoca, escondido, tabloide, Diana, privacidade, câmera, Leblon, revista, Lady Gaga, clique, tocaia, escândalo, invasivo
+crítico gastronômico | hints: restaurantes, avaliar, estrelas, Michelin, Ratatouille, Anton Ego, paladar, resenha, pratos, degustar, chef, nota, exigente, anônimo, guia, sabor, coluna, menu, provar, jantar
+crítico de cinema | hints: filmes, resenha, estrelas, Rubens Ewald Filho, Oscar, nota, análise, Isabela Boscov, estreia, festival, opinião, bonequinho, roteiro, spoiler, Cannes, avaliar, cabine, atuação, Rotten Tomatoes, exigente
+influenciador | hints: seguidores, Instagram, publi, stories, TikTok, curtidas, recebidos, Virginia, digital, engajamento, conteúdo, redes sociais, viralizar, cupom, selfie, ring light, cancelamento, marcas, dancinha, postar, live, famoso
+blogueiro | hints: posts, internet, seguidores, moda, diário, recebidos, resenhas, site, dicas, comentários, Instagram, publi, escrever, WordPress, viagem, tutorial, on-line, maquiagem, leitores
+streamer | hints: live, Twitch, Casimiro, games, chat, ao vivo, Gaules, webcam, doações, inscritos, react, headset, transmissão, cadeira gamer, Alanzoka, espectadores, jogar, cortes, canal, internet
+gamer | hints: videogame, controle, headset, PlayStation, Xbox, console, on-line, Free Fire, cadeira, teclado, fases, campeonato, Minecraft, League of Legends, PC, lag, joystick, Fortnite, Nintendo, zerar, RGB
+hacker | hints: invadir, senhas, computador, vírus, capuz, dados, código, ataque, sistema, vazamento, firewall, internet, cibernético, Matrix, deep web, criptografia, brecha, máscara, golpe, rede, teclado
+social media | hints: Instagram, posts, engajamento, legendas, hashtags, stories, seguidores, calendário, métricas, reels, conteúdo, marca, perfil, curtidas, algoritmo, agência, Canva, feed, alcance, comentários, TikTok
+técnico de informática | hints: computador, formatar, reiniciar, vírus, impressora, Windows, suporte, placa-mãe, HD, conserto, backup, cabos, notebook, memória, instalar, rede, tela azul, chamado, roteador, lento
+analista de sistemas | hints: software, requisitos, TI, computador, banco de dados, código, programação, diagramas, testes, usuários, tecnologia, bugs, projeto, servidor, informática, documentação, desenvolvimento, Java, integração, lógica
+cientista de dados | hints: Python, estatística, algoritmos, gráficos, big data, inteligência artificial, modelos, previsões, SQL, análise, planilhas, padrões, machine learning, dashboards, números, mineração, correlação, tabelas, regressão, tecnologia
+atleta | hints: treino, medalha, Olimpíadas, competição, pódio, recorde, corrida, suor, campeão, patrocínio, disciplina, lesão, doping, físico, ouro, maratona, equipe, aquecimento, uniforme, técnico, vitória, resistência, salto
+jogador de futebol | hints: bola, gol, chuteira, Neymar, Pelé, drible, camisa, campo, seleção, Copa, pênalti, atacante, time, Messi, estádio, passe, escanteio, falta, Ronaldo, torcida, artilheiro, caneleira, impedimento, Libertadores
+atacante | hints: gol, camisa nove, artilheiro, área, Romário, Ronaldo, finalizar, impedimento, chute, drible, frente, ofensivo, futebol, cabeceio, matador, zagueiro, Haaland, rede, ponta, banheira, pênalti
+zagueiro | hints: defesa, marcação, carrinho, Thiago Silva, área, desarme, xerife, cabeceio, futebol, Lúcio, chutão, David Luiz, Marquinhos, gol contra, falta, alto, retaguarda, dupla, Aldair, Sergio Ramos, bloquear
+árbitro | hints: apito, cartão, falta, pênalti, VAR, expulsão, futebol, regras, impedimento, amarelo, vermelho, bandeirinha, súmula, acréscimos, Daronco, xingado, partida, imparcial, cronômetro, moeda, spray, Arnaldo
+juiz de futebol | hints: apito, cartão, pênalti, VAR, falta, expulsar, impedimento, bandeirinha, acréscimos, vermelho, amarelo, Daronco, súmula, xingado, spray, barreira, regras, gramado, Arnaldo, Collina, moeda, escanteio
+bandeirinha | hints: impedimento, lateral, assistente, futebol, linha, levantar, escanteio, árbitro, auxiliar, gol anulado, sinalizar, VAR, quadriculada, beirada, correr, xingado, campo, trio, marcar, dupla
+técnico de futebol | hints: escalação, tática, Tite, Felipão, substituição, prancheta, banco, Zagallo, Guardiola, convocação, demitido, professor, Abel Ferreira, Ancelotti, esquema, vestiário, coletiva, retranca, Luxemburgo, preleção, Muricy, gramado
+jogador de vôlei | hints: saque, cortada, bloqueio, manchete, rede, Giba, levantador, líbero, set, quadra, alto, joelheira, Bernardinho, Serginho, toque, Superliga, peixinho, rodízio, ace, Bruninho, praia
+jogador de basquete | hints: cesta, NBA, Michael Jordan, enterrada, alto, LeBron, Oscar, garrafão, arremesso, rebote, Kobe, toco, quicar, pivô, Lakers, regata, Hortência, Curry, aro, bandeja, tabela
+piloto de corrida | hints: Senna, capacete, autódromo, velocidade, pódio, macacão, pit stop, volante, ultrapassagem, largada, Fórmula 1, Stock Car, curvas, boxes, kart, Barrichello, bandeirada, champanhe, pneus, acelerar, Interlagos, grid
+piloto de Fórmula 1 | hints: Senna, Hamilton, Ferrari, Verstappen, Schumacher, pole position, Interlagos, Mônaco, pit stop, McLaren, Barrichello, Grande Prêmio, cockpit, capacete, Piquet, Massa, escuderia, pódio, largada, ultrapassagem, Alonso, Red Bull, Fittipaldi
+piloto | hints: avião, cabine, corrida, capacete, voo, Fórmula 1, decolar, Senna, manche, helicóptero, comandante, brevê, pouso, velocidade, automático, kart, pista, macacão, turbulência, rali, jato, quepe
+piloto de helicóptero | hints: pairar, resgate, rotor, fones, sobrevoar, Águia, vertical, táxi aéreo, manche, pouso, cabine, panorâmico, barulho, brevê, decolar, plataforma, voo
+piloto de caça | hints: Top Gun, jato, Força Aérea, mísseis, Maverick, supersônico, ejetar, Gripen, combate, esquadrilha, Tom Cruise, porta-aviões, manobras, radar, máscara, Aeronáutica, guerra, rasante, Barão Vermelho, cockpit
+ciclista | hints: pedalar, capacete, Tour de France, guidão, selim, pelotão, corrente, marchas, bermuda, velódromo, duas rodas, Caloi, Lance Armstrong, trilha, subida, pneu, garrafinha, freio, acostamento, camisa amarela
+skatista | hints: manobras, Rayssa Leal, rampa, ollie, rodinhas, Tony Hawk, corrimão, Bob Burnquist, Fadinha, pista, tombo, Chorão, lixa, boné, joelheira, radical, Vans, flip
+maratonista | hints: quilômetros, corrida, resistência, São Silvestre, queniano, tênis, fôlego, Boston, chegada, hidratação, Kipchoge, asfalto, ritmo, cãibra, medalha, longa, percurso, número, Nova York
+corredor | hints: tênis, pista, largada, velocidade, Bolt, maratona, fôlego, São Silvestre, cronômetro, chegada, atletismo, raia, pernas, suor, quilômetros, revezamento, treino, medalha, passada, disparar, ritmo
+lutador | hints: ringue, golpes, nocaute, octógono, luvas, combate, UFC, cinturão, soco, chute, adversário, tatame, round, jiu-jítsu, Anderson Silva, pesagem, boxe, faixa, marcial, protetor bucal, finalização
+lutador de MMA | hints: UFC, octógono, Anderson Silva, finalização, nocaute, jiu-jítsu, cinturão, José Aldo, mata-leão, McGregor, Amanda Nunes, Poatan, vale-tudo, grade, round, Minotauro, pesagem, Charles do Bronx, Belfort, cotovelada, orelha
+lutador de sumô | hints: Japão, pesado, tanga, empurrar, círculo, coque, sal, enorme, barriga, ritual, agachar, arena, oriental, quilos, tradição, Honda, derrubar, descalço, faixa
+capoeirista | hints: berimbau, ginga, roda, rasteira, meia-lua, abadá, Bahia, Mestre Bimba, cordão, aú, atabaque, Angola, Besouro, pandeiro, luta, dança, Pastinha, esquiva, palmas, martelo
+carateca | hints: quimono, faixa preta, kata, Miyagi, golpes, Japão, tatame, sensei, Daniel San, quebrar, tábuas, dojô, chute, grito, Cobra Kai, Okinawa, marcial, Lyoto Machida, soco, reverência
+esgrimista | hints: florete, espada, sabre, máscara, touché, duelo, estocada, branco, Olimpíadas, mosqueteiro, lâmina, toque, pista, Zorro, francês, colete, ponta, afundo, fio
+fisiculturista | hints: músculos, Schwarzenegger, poses, Mr. Olympia, bíceps, academia, whey, Ramon Dino, bronzeado, anabolizantes, frango, batata-doce, sunga, hipertrofia, definição, veias, maromba, dieta, supino, óleo, tanquinho
+halterofilista | hints: peso, barra, anilhas, arranco, arremesso, força, levantar, Olimpíadas, magnésio, quilos, cinturão, agachamento, músculos, erguer, recorde, plataforma, grito, supino, macaquinho, carga
+alpinista | hints: montanha, Everest, escalada, corda, cume, mosquetão, neve, picareta, altitude, oxigênio, rapel, avalanche, paredão, Aconcágua, expedição, sherpa, topo, gelo, botas, bandeira, Himalaia
+paraquedista | hints: salto, avião, queda livre, altura, mochila, cordinha, abrir, adrenalina, Boituva, pouso, céu, reserva, brigada, velame, vento, duplo, altímetro, radical, macacão, exército, nuvens
+patinador | hints: gelo, rodinhas, lâminas, piruetas, rinque, deslizar, artístico, saltos, inverno, giros, equilíbrio, tombo, hóquei, joelheira, pista, coreografia, dupla, botas, Olimpíadas
+esquiador | hints: neve, bastões, montanha, descida, Alpes, teleférico, slalom, Bariloche, inverno, gorro, óculos, deslizar, pista, avalanche, Aspen, salto, frio, botas, estação, aquático
+golfista | hints: taco, buraco, Tiger Woods, gramado, bolinha, carrinho, caddie, bandeira, dezoito, swing, campo, par, luva, boné, areia, clube, elite, polo
+enxadrista | hints: tabuleiro, xeque-mate, peões, Kasparov, rainha, Magnus Carlsen, torre, bispo, gambito, relógio, estratégia, cavalo, grande mestre, roque, lance, Bobby Fischer, rei, Mequinho, abertura, concentração
+velejador | hints: barco, vento, regata, Robert Scheidt, Torben Grael, mastro, leme, Amyr Klink, iatismo, mar, nós, bombordo, cabos, Olimpíadas, proa, Martine Grael, travessia, marina, boia
+toureiro | hints: capa, vermelha, Espanha, arena, olé, chifres, espada, Sevilha, bandarilhas, Madri, Ferdinando, bravura, desviar, investida, praça, bordado, rosas, animal
+peão de rodeio | hints: touro, Barretos, montaria, chapéu, arena, fivela, brete, esporas, bota, queda, laço, pulos, berrante, cavalo, sertanejo, locutor, Aparecida, corda, festa
+caubói | hints: chapéu, laço, cavalo, faroeste, Texas, botas, esporas, gado, revólver, Woody, rancho, rodeio, sela, duelo, saloon, John Wayne, country, lenço, Beto Carrero, fivela, Clint Eastwood
+arqueiro | hints: flecha, alvo, Robin Hood, mira, aljava, pontaria, Legolas, corda, Guilherme Tell, maçã, Katniss, Cupido, Gavião, medieval, disparar, Olimpíadas, mosca, Merida, verde, besta
+preparador físico | hints: condicionamento, treino, atletas, aquecimento, cones, resistência, alongamento, comissão técnica, cronômetro, circuito, força, time, fôlego, Paulo Paixão, exercícios, carga, desempenho, apito, clube
+olheiro | hints: talentos, peneira, futebol, descobrir, promessas, base, observar, clube, garotos, várzea, anotações, craque, contratar, arquibancada, revelar, indicação, modelos, relatório, Copinha, garimpar
+professor de educação física | hints: apito, quadra, bola, queimada, exercícios, escola, agasalho, alongamento, futsal, polichinelo, cones, interclasse, esportes, coletes, vôlei, aquecimento, ginásio, handebol, tênis, gincana, corrida
+professor de matemática | hints: equações, números, Bhaskara, frações, tabuada, cálculo, lousa, geometria, Pitágoras, contas, álgebra, raiz quadrada, fórmulas, problemas, prova, logaritmo, compasso, exatas, porcentagem, recuperação, divisão
+professor de história | hints: passado, datas, guerras, Revolução Francesa, Idade Média, império, descobrimento, Egito, séculos, Getúlio, aula, humanas, linha do tempo, colônia, feudalismo, Napoleão, ditadura, escola, Independência, Tiradentes
+professor de português | hints: gramática, redação, crase, verbos, ortografia, sujeito, predicado, ditado, acentos, literatura, vírgula, concordância, sintaxe, Machado de Assis, interpretação, Letras, oração, dicionário, pronomes
+professor de inglês | hints: idioma, pronúncia, conversação, vocabulário, fluência, CCAA, tradução, sotaque, intercâmbio, americano, britânico, língua, Fisk, gramática, curso, Duolingo, repetir
+professor de geografia | hints: mapas, globo, relevo, capitais, clima, continentes, atlas, latitude, rios, fusos, biomas, países, população, planalto, bússola, placas tectônicas, escala, vegetação, Milton Santos, aula
+instrutor de autoescola | hints: baliza, volante, embreagem, CNH, Detran, aulas, pedal, seta, aluno, exame, retrovisor, marcha, rampa, freio, cones, direção, paciência, habilitação, trânsito, Senhora Puff, carro
+instrutor de ioga | hints: posturas, tapetinho, respiração, meditação, namastê, alongamento, lótus, mantra, Índia, equilíbrio, flexibilidade, relaxamento, zen, chacras, incenso, ássanas, calma, aula, descalço
+reitor | hints: universidade, magnífico, campus, formatura, diploma, beca, federal, autoridade, gestão, USP, conselho, faculdades, acadêmico, gabinete, colação, mandato, professores, greve, cargo
+pedagogo | hints: educação, crianças, Paulo Freire, ensino, alfabetização, escola, Piaget, didática, aprendizagem, coordenação, Montessori, infantil, currículo, lúdico, planejamento, Vygotsky, faculdade, métodos, orientar, licenciatura
+merendeira | hints: escola, lanche, cozinha, recreio, panelão, touca, alunos, tia, sopa, refeitório, concha, macarrão, fila, avental, arroz-doce, servir, pública, caneca, repetir, comida
+inspetor de alunos | hints: corredor, escola, recreio, bronca, pátio, disciplina, portão, sinal, vigiar, diretoria, bagunça, atrasados, uniforme, apito, matar aula, tio, fila, advertência, colégio
+pesquisador | hints: ciência, laboratório, artigo, tese, doutorado, bolsa, universidade, dados, CNPq, hipótese, estudo, descoberta, experimento, Fiocruz, Lattes, método, campo, investigar, resultados, IBGE, referências
+filósofo | hints: Sócrates, Platão, pensar, Aristóteles, Nietzsche, Grécia, ética, existência, razão, Descartes, Kant, reflexão, sabedoria, perguntas, lógica, caverna, verdade, Cortella, barba, ideias, metafísica, dúvida
+físico | hints: Einstein, Newton, gravidade, relatividade, átomos, quântica, fórmulas, energia, Hawking, Sheldon, partículas, inércia, velocidade, leis, nuclear, Nobel, mecânica, César Lattes, laboratório, óptica, termodinâmica
+químico | hints: tabela periódica, reações, tubo de ensaio, laboratório, moléculas, elementos, ácidos, béquer, jaleco, Lavoisier, Marie Curie, Walter White, fórmulas, mistura, substâncias, pipeta, explosão, soluções, átomos, orgânica
+biólogo | hints: seres vivos, células, Darwin, espécies, microscópio, animais, plantas, DNA, ecologia, evolução, Richard Rasmussen, natureza, genética, campo, marinho, fauna, laboratório, Atila Iamarino, bactérias, habitat, ornitologia
+biólogo marinho | hints: baleias, oceano, tartarugas, corais, golfinhos, mergulho, Tamar, tubarões, peixes, algas, aquário, plâncton, pesquisa, barco, espécies, recifes, Jacques Cousteau, encalhe, preservação, praia
+matemático | hints: números, teorema, equações, Pitágoras, cálculo, álgebra, geometria, fórmulas, Euclides, Medalha Fields, Artur Avila, lógica, demonstração, primos, Gauss, infinito, lousa, problemas, Turing, exatas, raciocínio
+botânico | hints: plantas, flores, espécies, herbário, folhas, jardim, Lineu, estufa, sementes, fotossíntese, orquídeas, classificar, vegetais, árvores, raízes, nomes científicos, pólen, expedição, samambaias, lupa, flora
+sociólogo | hints: Durkheim, Marx, Weber, desigualdade, classes, Fernando Henrique, Florestan Fernandes, humanas, Betinho, comportamento, pesquisa, Gilberto Freyre, Bauman, coletivo, cultura, grupos, teoria, movimentos, instituições, análise
+antropólogo | hints: culturas, povos, Darcy Ribeiro, etnografia, indígenas, Lévi-Strauss, rituais, costumes, aldeia, campo, humanidade, tribos, parentesco, mitos, observação, diário, etnias, tradições, evolução
+geógrafo | hints: mapas, relevo, território, Milton Santos, clima, IBGE, paisagem, população, cartografia, atlas, latitude, regiões, bússola, globo, rios, espaço, urbanização, solo, fronteiras, satélite
+inventor | hints: patente, Santos Dumont, Thomas Edison, Professor Pardal, engenhoca, ideia, protótipo, lâmpada, criar, Da Vinci, eureca, Tesla, Graham Bell, geringonça, máquina, gênio, oficina, Franjinha, novidade, descoberta, testes
+alquimista | hints: ouro, pedra filosofal, chumbo, elixir, Paulo Coelho, transmutação, poções, medieval, metais, Jorge Ben, frascos, imortalidade, mercúrio, caldeirão, Paracelso, laboratório, símbolos, enxofre, místico
+explorador | hints: expedição, mapa, bússola, selva, aventura, descobrir, Marco Polo, Indiana Jones, desconhecido, binóculo, Dora, Rondon, facão, cantil, cavernas, Amundsen, desbravar, trilha, territórios, chapéu, viagem
+agrônomo | hints: lavoura, solo, safra, pragas, Embrapa, adubo, fazenda, soja, irrigação, sementes, plantio, engenheiro, defensivos, colheita, Esalq, fertilizantes, campo, produtividade, caminhonete, calcário, rural
+ambientalista | hints: natureza, Greenpeace, Chico Mendes, desmatamento, Greta, preservação, Marina Silva, ONG, clima, reciclagem, sustentabilidade, Amazônia, protesto, poluição, verde, planeta, florestas, aquecimento global, baleias, defender
+assistente social | hints: famílias, CRAS, vulnerabilidade, benefícios, direitos, visita, Bolsa Família, acolhimento, abrigo, pobreza, Cadastro Único, adoção, encaminhar, comunidade, apoio, relatório, cesta básica, prefeitura, idosos, inclusão
+intérprete de Libras | hints: surdos, sinais, mãos, gestos, janelinha, acessibilidade, tradução, inclusão, expressões, língua, alfabeto, simultânea, auditiva, live, discurso, dedos, comunicação, silêncio, preto
+intérprete | hints: tradução, simultânea, idiomas, cabine, Libras, fones, conferência, línguas, estrangeiro, ONU, bilíngue, consecutiva, fala, diplomacia, sinais, poliglota, canção, reunião, voz, mediar
+psiquiatra | hints: remédios, mental, depressão, antidepressivo, tarja preta, transtornos, médico, ansiedade, esquizofrenia, receita, Nise da Silveira, bipolar, Rivotril, internação, consulta, diagnóstico, insônia, Augusto Cury, laudo, surto, calmante, pânico
+psicanalista | hints: Freud, divã, inconsciente, Lacan, sonhos, Édipo, ego, sessão, infância, recalque, ato falho, traumas, escuta, neurose, transferência, desejo, Bagé, terapia, Viena, silêncio
+terapeuta | hints: sessão, escuta, casal, emoções, desabafar, ocupacional, ansiedade, consultório, autoconhecimento, holístico, florais, traumas, acolhimento, tratamento, divã, reiki, paciente, semanal, conselhos, bem-estar, lenços
+ginecologista | hints: mulher, útero, papanicolau, preventivo, ovários, anticoncepcional, menstruação, DIU, menopausa, médico, exame, espéculo, cólica, gravidez, mamas, hormônios, consulta, ultrassom, feminina, rotina
+obstetra | hints: parto, grávida, pré-natal, cesárea, bebê, ultrassom, gestação, contrações, maternidade, barriga, nascimento, cordão umbilical, feto, placenta, médico, dilatação, semanas, bolsa, fórceps, mãe
+dermatologista | hints: pele, acne, manchas, protetor solar, pintas, espinhas, botox, rugas, peeling, pomada, micose, verrugas, médico, laser, melasma, coceira, cremes, ácido, queda de cabelo, unhas, alergia
+ortopedista | hints: ossos, fratura, gesso, raio-x, joelho, coluna, entorse, muletas, ligamento, tala, médico, pinos, luxação, tornozelo, menisco, prótese, tipoia, articulações, quebrado, dor, bota
+neurologista | hints: cérebro, enxaqueca, AVC, epilepsia, Alzheimer, nervos, Parkinson, ressonância, reflexos, martelinho, convulsão, memória, médico, cabeça, eletroencefalograma, tontura, tremor, medula, tomografia, esclerose
+neurocirurgião | hints: cérebro, crânio, operar, tumor, aneurisma, bisturi, coluna, cabeça, microscópio, Derek Shepherd, Doutor Estranho, precisão, medula, traumatismo, nervos, coágulo, médico, broca, Paulo Niemeyer, delicada
+cirurgião plástico | hints: silicone, lipoaspiração, nariz, Pitanguy, rinoplastia, estética, botox, bisturi, Dr. Rey, lifting, prótese, rugas, abdominoplastia, beleza, cicatriz, vaidade, rosto, operação, reparadora, enxerto, seios
+clínico geral | hints: médico, check-up, consulta, posto de saúde, encaminhamento, estetoscópio, exames, virose, atestado, pressão, receita, sintomas, gripe, rotina, primeiro, UPA, febre, jaleco, diagnóstico, plantão
+oncologista | hints: câncer, quimioterapia, tumor, radioterapia, biópsia, metástase, Drauzio Varella, médico, leucemia, remissão, nódulo, maligno, benigno, tratamento, Inca, Outubro Rosa, diagnóstico, células, cura, lenço
+urologista | hints: próstata, rins, bexiga, Novembro Azul, homens, toque, vasectomia, cálculo, xixi, pedra, médico, PSA, infecção, fimose, incontinência, exame, sonda, masculina, impotência, consulta
+otorrinolaringologista | hints: ouvido, nariz, garganta, sinusite, amígdalas, rinite, labirintite, cera, desvio de septo, ronco, médico, rouquidão, zumbido, audição, adenoide, palavrão, palito, surdez, tímpano, lavagem
+endocrinologista | hints: hormônios, tireoide, diabetes, insulina, glândulas, obesidade, metabolismo, emagrecer, glicose, médico, Ozempic, colesterol, crescimento, peso, hipófise, exames, açúcar, testosterona, pâncreas, bócio
+geriatra | hints: idosos, velhice, terceira idade, médico, avós, Alzheimer, envelhecimento, osteoporose, longevidade, quedas, memória, remédios, bengala, demência, artrose, consulta, asilo, aposentados, rugas, cuidador
+radiologista | hints: raio-x, tomografia, ressonância, laudo, imagens, chapa, ultrassom, chumbo, contraste, ossos, mamografia, exame, fratura, médico, diagnóstico, pulmão, avental, respirar, aparelho
+ortodontista | hints: aparelho, dentes, borrachinhas, tortos, manutenção, alinhador, mordida, contenção, sorriso, fio, arcada, apertar, molde, metálico, elásticos, boca, Invisalign, adolescente, mensal
+paramédico | hints: ambulância, Samu, resgate, maca, primeiros socorros, sirene, acidente, emergência, desfibrilador, colar cervical, reanimação, vítima, oxigênio, urgência, imobilizar, macacão, ferido, pulso, salvar, chamado
+socorrista | hints: Samu, ambulância, resgate, acidente, maca, emergência, massagem cardíaca, vítima, sirene, imobilizar, ataduras, desfibrilador, feridos, engasgo, colar cervical, salvar, urgência, Cruz Vermelha, luvas, torniquete
+técnico de enfermagem | hints: injeção, curativo, plantão, pressão, soro, hospital, medicação, termômetro, paciente, Coren, veia, sinais vitais, branco, auxiliar, seringa, vacina, maca, luvas, cuidar
+agente de saúde | hints: visita, posto, dengue, comunitário, casas, SUS, vacinação, cadastro, colete, prancheta, bairro, famílias, prevenção, água parada, mosquito, orientar, porta, gestantes, boné, prefeitura
+cuidador de idosos | hints: velhinhos, remédios, banho, companhia, cadeira de rodas, fralda, paciência, avó, asilo, Alzheimer, bengala, plantão, andador, carinho, passeio, domiciliar, sopa, acompanhar, Intocáveis
+doula | hints: parto, gestante, humanizado, apoio, contrações, massagem, respiração, bebê, nascimento, acompanhar, banheira, bola, amamentação, grávida, puerpério, natural, acolhimento, mãe, domiciliar, conforto
+acupunturista | hints: agulhas, chinesa, pontos, meridianos, espetar, energia, dor, orelha, oriental, moxa, ventosas, sessão, alternativa, costas, relaxar, yin-yang, milenar, maca, fininhas, terapia
+podólogo | hints: pés, unha encravada, calos, micose, frieira, joanete, rachaduras, calcanhar, lixa, alicate, olho de peixe, dedão, palmilha, sola, órtese, diabéticos, bisturi, clínica, tratamento
+biomédico | hints: laboratório, exames, sangue, análises clínicas, microscópio, amostras, hemograma, bactérias, jaleco, centrífuga, laudo, coleta, estética, vírus, pipeta, urina, lâminas, pesquisa, genética, tubos
+esteticista | hints: limpeza de pele, cravos, drenagem, máscara, peeling, celulite, cremes, facial, massagem, beleza, maca, clínica, esfoliação, rugas, depilação, gordura localizada, vapor, hidratação, laser, tratamentos
+depiladora | hints: cera, pelos, virilha, axilas, buço, puxar, dor, pernas, quente, laser, pinça, espátula, lisinha, maca, salão, arrancar, grito, linha, encravado, talco
+pedicure | hints: unhas, esmalte, cutícula, lixa, calcanhar, alicate, bacia, salão, dedão, calos, acetona, chinelo, separador, molho, francesinha, sola, creme, bife, algodão
+designer de sobrancelhas | hints: pinça, hena, pelos, micropigmentação, arco, olhar, linha, formato, paquímetro, simetria, rosto, falhas, lápis, salão, cera, testa, beleza, espelho, arquear
+hipnotizador | hints: pêndulo, transe, dormir, relógio, estalar, sugestão, olhos, espiral, mente, sono, Pyong Lee, regressão, contagem, inconsciente, palco, galinha, comando, relaxar, voluntário, pálpebras
+promotor | hints: acusação, Ministério Público, júri, denúncia, réu, tribunal, justiça, condenação, provas, fórum, crime, concurso, direito, beca, inquérito, testemunhas, pena, sociedade, processo, lei, audiência
+desembargador | hints: tribunal, segunda instância, toga, recurso, acórdão, magistrado, apelação, relator, justiça, câmara, excelência, liminar, voto, colegiado, juiz, habeas corpus, julgamento, direito, vitalício, sentença
+defensor público | hints: gratuito, advogado, carentes, réu, justiça, assistência, concurso, direitos, pensão, Estado, audiência, júri, habeas corpus, pobres, processo, fórum, presos, acusado, jurídica, vulneráveis
+oficial de justiça | hints: intimação, mandado, penhora, citação, despejo, porta, fórum, assinatura, notificar, busca e apreensão, juiz, entregar, diligência, processo, endereço, devedor, campainha, concurso, certidão, ordem
+tabelião | hints: cartório, firma, escritura, carimbo, autenticar, procuração, testamento, selo, assinatura, reconhecer, notas, certidão, documentos, protesto, livro, inventário, registro, taxas, burocracia
+escrivão | hints: delegacia, depoimento, boletim de ocorrência, digitar, inquérito, cartório, autos, Pero Vaz de Caminha, registrar, polícia, ata, carimbo, fórum, termo, concurso, teclado, testemunha, papelada, processo, intimações
+juiz de paz | hints: casamento, civil, noivos, cartório, declaro, testemunhas, alianças, celebrar, sim, certidão, cerimônia, marido, matrimônio, assinar, beijo, união, padrinhos, livro, lei, votos
+perito criminal | hints: cena, impressões digitais, vestígios, DNA, laudo, CSI, balística, luminol, provas, evidências, luvas, sangue, pincel, fita, homicídio, forense, Dexter, polícia, amostras, fotografar, maleta
+policial federal | hints: operação, Lava Jato, passaporte, aeroporto, fronteiras, mandado, preto, distintivo, tráfico, corrupção, busca e apreensão, concurso, contrabando, agente, madrugada, delegado, investigação, japonês, colete, algemas
+policial militar | hints: farda, viatura, ronda, batalhão, Bope, Rota, abordagem, soldado, cabo, sargento, ostensivo, sirene, patrulha, coturno, cassetete, blitz, quartel, Tropa de Elite, ocorrência, colete, estadual
+policial rodoviário | hints: estrada, blitz, bafômetro, radar, multa, BR, PRF, acostamento, caminhões, documentos, cones, posto, ultrapassagem, acidente, fiscalização, velocidade, viatura, Vigilante, feriado, habilitação, apreensão
+guarda de trânsito | hints: apito, multa, cruzamento, bloquinho, marronzinho, semáforo, gestos, carros, cones, infração, CET, colete, guincho, estacionar, amarelinho, engarrafamento, faixa, pare, placa, motoristas, desvio
+guarda | hints: apito, farda, vigiar, cassetete, ronda, municipal, trânsito, quepe, multa, sentinela, noturno, patrulha, Belo, posto, proteger, portão, real, segurança, uniforme, ordem, Juju
+guarda-florestal | hints: parque, Zé Colmeia, caçadores, mata, incêndios, chapéu, trilhas, animais, reserva, Ibama, patrulha, binóculo, torre, natureza, jipe, árvores, proteger, Smith, cáqui, desmatamento
+vigia | hints: noturno, lanterna, ronda, guarita, apito, madrugada, acordado, rádio, câmeras, cochilo, garrafa térmica, portão, ladrão, plantão, obra, depósito, segurança, cachorro, turno, olho, sentinela
+carcereiro | hints: prisão, celas, chaves, presos, grades, Carandiru, detentos, cadeado, revista, pavilhão, rebelião, banho de sol, trancar, visita, algemas, Drauzio Varella, fuga, contagem, plantão, vigiar, muros
+xerife | hints: estrela, faroeste, Woody, distintivo, condado, chapéu, revólver, bandidos, lei, Texas, duelo, cadeia, cavalo, procurado, saloon, Nottingham, recompensa, forasteiro, botas, americano, autoridade
+agente do FBI | hints: Estados Unidos, distintivo, investigação, Arquivo X, federal, Mulder, Quantico, serial killer, terno, jaqueta, procurados, Criminal Minds, Clarice Starling, sequestro, Hoover, americano, escuta, perfil, operação
+detetive particular | hints: traição, seguir, fotos, lupa, flagrante, campana, Sherlock, disfarce, sobretudo, cliente, investigar, amante, sigilo, Ed Mort, pistas, escuta, desaparecidos, escritório, chapéu, provas, binóculo
+atirador de elite | hints: mira, luneta, fuzil, precisão, camuflagem, distância, telhado, alvo, gatilho, escondido, refém, pontaria, silenciador, laser, disparo, paciência, vento, Bope, guerra, respiração
+capitão | hints: navio, patente, Gancho, Nascimento, América, time, braçadeira, leme, exército, comando, tripulação, quepe, tenente, major, pirata, Jack Sparrow, oficial, Cafu, líder, estrelas, ordens
+capitão de navio | hints: leme, quepe, tripulação, Titanic, cruzeiro, ponte de comando, bússola, âncora, mar, último, abandonar, Haddock, convés, rota, diário de bordo, marujos, porto, luneta, uniforme, Nemo
+coronel | hints: patente, exército, Mostarda, fazendeiro, sertão, jagunços, voto de cabresto, oficial, regimento, Sanders, farda, general, polícia militar, cacau, mandão, estrelas, batalhão, comando, República Velha
+tenente | hints: patente, oficial, exército, pelotão, capitão, aspirante, farda, Dan, estrela, primeiro, segundo, quartel, Coluna Prestes, continência, academia, comando, militar, Agulhas Negras, tropa, hierarquia
+cabo | hints: patente, soldado, sargento, exército, divisas, farda, quartel, praça, polícia militar, continência, esquadra, promoção, tropa, hierarquia, eleitoral, recruta, coturno, ordens, graduação
+marechal | hints: Deodoro, Floriano, Rondon, patente, máxima, exército, guerra, bastão, República, general, Caxias, estrelas, Castelo Branco, comandante, medalhas, farda, Dutra, militar, topo, espada
+recruta | hints: Zero, quartel, novato, alistamento, exército, sargento, flexões, treinamento, farda, serviço militar, marchar, faxina, coturno, beliche, Tiro de Guerra, continência, ordens, pelotão
+fuzileiro | hints: Marinha, naval, desembarque, anfíbio, tropa, praia, camuflagem, elite, combate, infantaria, guerra, soldado, banda, navio, gorro, treinamento, arma, blindados, missão
+guarda real | hints: Buckingham, Londres, chapéu, imóvel, vermelho, palácio, troca, urso, sério, Inglaterra, sentinela, marchar, turistas, rir, peludo, coroa, britânico
+carrasco | hints: machado, capuz, guilhotina, forca, execução, condenado, decapitar, cadafalso, medieval, pena de morte, corda, cruel, cepo, sentença, pescoço, Tiradentes, praça, alavanca, impiedoso, tortura
+caçador | hints: espingarda, presa, armadilha, floresta, Chapeuzinho Vermelho, lobo, rastro, safári, mira, Hortelino, troféu, cão, tiro, javali, camuflagem, pegadas, tocaia, veado, flecha, Bambi, peles
+caçador de recompensas | hints: procurado, fugitivos, faroeste, Boba Fett, Django, cartaz, vivo ou morto, Mandaloriano, capturar, prêmio, pistoleiro, foragido, rastrear, dinheiro, fiança, algemas, bandidos, xerife, mercenário, perseguição
+funcionário público | hints: concurso, estabilidade, repartição, carimbo, governo, burocracia, prefeitura, ponto facultativo, posse, edital, Lineu, cargo, guichê, greve, aposentadoria, Estado, protocolo, licença-prêmio, federal, nomeação, expediente
+fiscal | hints: multa, inspeção, impostos, Receita, vistoria, autuar, prancheta, alvará, prova, sanitário, irregularidade, apreensão, prefeitura, conferir, interditar, nota, colete, crachá, Procon, vigiar, Lineu
+auditor | hints: contas, balanço, fraude, Receita, conferir, relatório, impostos, contabilidade, irregularidades, documentos, externo, malha fina, planilhas, parecer, conformidade, empresa, concurso, sonegação, verificar, ISO
+despachante | hints: Detran, documentos, licenciamento, transferência, emplacamento, burocracia, IPVA, multas, papelada, veículo, aduaneiro, taxas, vistoria, procuração, agilizar, filas, regularizar, intermediário, escritório, visto
+mesário | hints: eleição, urna, seção, título, convocado, voto, domingo, biometria, assinatura, folga, comprovante, voluntário, TSE, caderno, zerésima, escola, fila, turno, cabine, documento
+tesoureiro | hints: dinheiro, caixa, contas, cofre, finanças, partido, pagamentos, saldo, prestação, clube, formatura, recibos, arrecadar, orçamento, cheques, associação, verba, balancete, mensalidades, fundos
+recrutador | hints: entrevista, currículo, vaga, candidatos, RH, LinkedIn, seleção, contratar, dinâmica, talentos, emprego, perfil, pretensão salarial, triagem, feedback, processo seletivo, admissão, proposta, testes, experiência
+auxiliar administrativo | hints: escritório, planilhas, arquivo, documentos, Excel, e-mails, telefone, notas fiscais, papelada, xerox, boletos, rotina, protocolo, digitar, pastas, grampeador, cadastro, relatórios, agenda, organizar
+office boy | hints: entregas, banco, documentos, escritório, fila, envelopes, malote, recados, jovem, pasta, cartório, boletos, rua, primeiro emprego, xerox, correio, ônibus, centro, protocolo
+operador de telemarketing | hints: ligação, headset, gerúndio, call center, oferta, telefone, protocolo, script, cancelar, insistente, cobrança, planos, baia, metas, desligar, aguarde, SAC, cartão, gravada, senhor, transferir
+atendente | hints: balcão, cliente, senha, loja, pedido, guichê, telefone, sorriso, fila, informações, crachá, reclamação, lanchonete, simpatia, SAC, farmácia, uniforme, dúvidas, protocolo
+balconista | hints: loja, farmácia, padaria, atender, freguês, vitrine, embrulhar, vender, pedido, prateleira, comércio, frios, senha, troco, em pé, mercadoria, avental, cliente, pesar, comanda
+repositor | hints: prateleiras, supermercado, gôndolas, estoque, mercadorias, validade, caixas, etiquetas, corredor, abastecer, produtos, carrinho, paletes, organizar, preços, estilete, empilhar, uniforme, latas, madrugada
+empacotador | hints: sacolas, supermercado, caixa, compras, embalar, carrinho, esteira, ovos, plástico, primeiro emprego, papelão, ajudante, mercadorias, fita, embrulho, separar, carregar, gorjeta, rápido, uniforme
+frentista | hints: posto, gasolina, bomba, abastecer, tanque, completar, etanol, óleo, calibrar, para-brisa, diesel, aditivada, mangueira, boné, litros, maquininha, combustível, Ipiranga, radiador, rodinho, macacão
+flanelinha | hints: vaga, carro, rua, estacionar, trocado, vigiar, gorjeta, colete, pano, manobra, informal, moedas, patrão, desfaz, meio-fio, estádio, olhadinha, apito, balde, cobrar
+motorista de ônibus | hints: passageiros, ponto, catraca, linha, cobrador, itinerário, volante, terminal, coletivo, freada, campainha, garagem, porta, lotado, trânsito, rodoviária, viação, corredor, parada, retrovisor, buzina
+motorista de aplicativo | hints: Uber, corrida, estrelas, passageiro, GPS, balinha, celular, cancelar, tarifa dinâmica, Waze, carro, avaliação, placa, destino, ar-condicionado, gasolina, rota, viagem, água, trânsito, embarque
+motorista particular | hints: patrão, quepe, limusine, madame, carro, luxo, terno, mansão, Jarbas, executivo, blindado, luvas, levar, buscar, discreto, banco de trás, garagem, família
+mototaxista | hints: garupa, capacete, passageiro, corrida, colete, ponto, morro, duas rodas, Honda, barato, interior, favela, rápido, trânsito, vielas, buzina, carona, transporte, guidão, touca
+entregador | hints: iFood, encomenda, moto, mochila, pizza, campainha, pacote, endereço, bicicleta, aplicativo, gorjeta, Mercado Livre, código, pedido, baú, portaria, rota, maquininha, Rappi, frete, lanche
+carregador | hints: peso, caixas, mudança, malas, costas, sacos, caminhão, força, carrinho, Ceasa, frete, ombro, porto, móveis, bagagem, suor, gorjeta, empilhar, braçal, escada
+estivador | hints: porto, navio, carga, contêineres, cais, sacas, docas, Santos, porão, guindaste, descarregar, força, sindicato, braçal, ombro, peso, armazém, embarque, café, turno
+controlador de voo | hints: torre, radar, aviões, pouso, decolagem, aeroporto, rádio, tráfego, autorização, altitude, pilotos, rota, Aeronáutica, estresse, colisão, pista, fones, tela, espaço aéreo, Cindacta
+agente de viagens | hints: pacotes, passagens, roteiro, CVC, hotéis, reservas, turismo, férias, cruzeiro, destinos, excursão, seguro, voos, comissão, lua de mel, traslado, visto, orçamento, folhetos, Disney
+barqueiro | hints: remo, travessia, rio, canoa, margem, passageiros, Caronte, balsa, motor, ribeirinho, cais, correnteza, leme, ilha, voadeira, proa, colete, passeio, Amazônia, moeda
+jangadeiro | hints: Ceará, vela, pescador, mar, Dragão do Mar, troncos, rede, Caymmi, Nordeste, Mucuripe, vento, piscinas naturais, madrugada, peixes, praia, ondas, Maceió, samburá, chapéu de palha, leme
+gondoleiro | hints: Veneza, canais, remo, listrada, Itália, cantar, chapéu, casais, barco, romântico, pontes, O Sole Mio, passeio, turistas, em pé, serenata, água, Rialto, euros, fita
+carroceiro | hints: cavalo, burro, rédeas, frete, entulho, rodas, chicote, papelão, puxar, reciclagem, rua, mula, carga, sucata, tração, ferradura, arreio, areia, jegue, mudança
+cocheiro | hints: carruagem, cavalos, rédeas, chicote, cartola, Cinderela, boleia, diligência, charrete, trote, época, nobres, conduzir, arreios, estrebaria, libré, passeio, Petrópolis, parelha, rodas
+ascensorista | hints: elevador, andar, botões, sobe, desce, banquinho, prédio, térreo, porta, cabine, manivela, uniforme, lotado, comercial, passageiros, extinta, edifício, apertar, último, bom-dia
+faroleiro | hints: luz, torre, navios, solidão, ilha, lâmpada, mar, escada, Marinha, noite, isolado, rochedo, tempestade, acender, costa, sinal, lente, neblina, guiar, vigília
+empregada doméstica | hints: casa, patroa, faxina, lavar, passar, cozinhar, avental, carteira assinada, espanador, louça, vassoura, Que Horas Ela Volta, Cheias de Charme, arrumar, limpeza, mensalista, roupa, família, PEC, Rosie, aspirador
+diarista | hints: faxina, Marinete, limpeza, semanal, casa, vassoura, rodo, balde, patroa, pano, passar, água sanitária, aspirador, autônoma, banheiro, vidros, poeira, Cláudia Rodrigues, luvas, quinzenal, esfregar
+dona de casa | hints: lar, filhos, cozinhar, faxina, roupa, louça, marido, avental, compras, tarefas, almoço, Amélia, família, passar, vassoura, Marge, feira, rotina, orçamento, arrumar
+governanta | hints: mansão, empregados, chaves, casa, patrões, rígida, crianças, A Noviça Rebelde, hotel, camareiras, uniforme, coque, organizar, mordomo, supervisionar, família, etiqueta, rouparia, confiança
+caseiro | hints: sítio, chácara, cuidar, patrão, morar, piscina, grama, porteira, galinhas, horta, vigiar, chaves, roçar, propriedade, cachorros, manutenção, fim de semana, edícula, rural
+lavadeira | hints: roupa, rio, tanque, sabão, trouxa, bacia, esfregar, quarar, varal, anil, pedra, torcer, cantigas, enxaguar, lençóis, espuma, cabeça, bater, engomar, beira
+passadeira | hints: ferro, roupa, tábua, vapor, camisas, amassado, vinco, engomar, dobrar, cabides, pilha, quente, borrifador, colarinho, lençóis, alisar, lavanderia, calças, cesto, queimar
+piscineiro | hints: cloro, peneira, aspirar, filtro, água, pH, folhas, algas, bomba, limpeza, borda, decantar, azulejos, verde, mangueira, tratamento, cristalina, barrilha, semanal, condomínio
+dedetizador | hints: baratas, veneno, pragas, cupins, ratos, insetos, pulverizar, máscara, formigas, inseticida, infestação, exterminar, macacão, escorpiões, iscas, cheiro, bomba, ralos, pulgas, fumacê
+limpador de vidros | hints: janelas, rodo, prédio, altura, cordas, rapel, fachada, balde, andaime, arranha-céu, espuma, pendurado, cadeirinha, transparente, manchas, pano, ventosa, brilho, capacete
+catador | hints: reciclagem, latinhas, papelão, carroça, lixo, garrafas, cooperativa, sucata, ferro-velho, alumínio, quilo, rua, separar, PET, aterro, coleta, sacos, plástico, materiais
+operário | hints: fábrica, macacão, capacete, máquinas, greve, sindicato, turno, Tempos Modernos, linha de montagem, indústria, Tarsila, marmita, obra, sirene, salário, classe, construção, ponto, braçal, esteira, proletário
+metalúrgico | hints: ABC, Lula, torno, aço, sindicato, fábrica, greve, montadora, solda, peças, São Bernardo, fundição, macacão, prensa, ferro, usinagem, indústria, faíscas, chapas, operário
+mineiro | hints: carvão, picareta, túnel, capacete, lanterna, ouro, subterrâneo, escavar, Chile, vagonete, dinamite, soterrado, Sete Anões, galerias, jazida, fuligem, ferro, Criciúma, extração, diamantes, rocha
+petroleiro | hints: plataforma, Petrobras, embarcado, óleo, refinaria, helicóptero, Macaé, poço, perfuração, alto-mar, barril, sonda, gás, greve, escala, Bacia de Campos, capacete, dutos
+carpinteiro | hints: madeira, São José, martelo, pregos, serrote, telhado, vigas, tábuas, Jesus, formão, plaina, obra, caibros, fôrmas, serragem, Gepeto, esquadro, lápis, Noé, trena, assoalho
+serralheiro | hints: portões, grades, ferro, solda, alumínio, esmerilhadeira, corrimão, faíscas, metal, janelas, esquadrias, máscara, oficina, zarcão, chapas, dobradiças, cortar, aço, toldo, estruturas
+mestre de obras | hints: construção, pedreiros, canteiro, capacete, planta, engenheiro, equipe, cimento, laje, prumo, comandar, trena, concreto, cronograma, serventes, fundação, reforma, experiência, materiais, nível
+servente de pedreiro | hints: massa, carrinho de mão, cimento, areia, ajudante, obra, enxada, tijolos, lata, betoneira, pá, entulho, carregar, peneirar, braçal, andaime, balde, laje, diária, construção
+pintor de parede | hints: rolo, tinta, demão, massa corrida, lixa, escada, látex, fita crepe, pincel, Suvinil, lata, respingos, reforma, bandeja, textura, jornal, cal, fachada, cor, espátula, teto
+gesseiro | hints: forro, sanca, drywall, teto, placas, molduras, pó, branco, rebaixamento, reforma, acabamento, espátula, divisórias, lixar, sisal, andaime, obra, massa, arame
+azulejista | hints: piso, rejunte, argamassa, porcelanato, cerâmica, assentar, banheiro, espaçador, nível, desempenadeira, revestimento, parede, cozinha, recorte, reforma, martelo de borracha, pastilhas, acabamento, ladrilhos, obra
+montador | hints: móveis, parafusos, guarda-roupa, manual, parafusadeira, peças, dobradiças, gavetas, chave Allen, encaixar, Casas Bahia, mudança, armário, ferramentas, estante, fábrica, cavilhas, portas, caixas, linha
+funileiro | hints: lataria, amassado, martelinho, batida, carro, pintura, para-choque, massa, oficina, lixar, polimento, capô, chapa, riscos, para-lama, seguro, ferrugem, solda, estufa, desamassar
+estofador | hints: sofá, espuma, tecido, poltronas, reforma, grampeador, couro, molas, forrar, almofadas, cadeiras, veludo, costura, bancos, rasgado, enchimento, capitonê, tachinhas, courino, assento
+engenheiro civil | hints: obra, pontes, concreto, prédios, cálculo, capacete, estrutura, fundação, vigas, planta, construção, canteiro, AutoCAD, estradas, pilares, laje, projeto, barragens, orçamento, betoneira
+engenheiro elétrico | hints: circuitos, energia, tensão, transformadores, subestação, corrente, Tesla, fios, volts, potência, geradores, usina, Ohm, projeto, rede, motores, painéis, cálculo, transmissão
+engenheiro mecânico | hints: máquinas, motores, engrenagens, peças, termodinâmica, turbinas, indústria, projeto, automóveis, torque, cálculo, fluidos, manutenção, usinagem, protótipo, rolamentos, fábrica, robôs, pistões
+topógrafo | hints: terreno, teodolito, medição, tripé, relevo, curvas de nível, estacas, levantamento, mapa, lote, coordenadas, GPS, estrada, divisas, altitude, baliza, obra, ângulos, planta, demarcar
+fazendeiro | hints: gado, terras, trator, chapéu, hectares, plantação, porteira, caminhonete, soja, pasto, botas, O Rei do Gado, colheita, cavalos, rural, peões, dono, celeiro, agronegócio, curral, safra, vacas
+pecuarista | hints: gado, bois, arroba, pasto, nelore, rebanho, leilão, fazenda, frigorífico, bezerros, corte, leite, curral, confinamento, cabeças, aftosa, engorda, Mato Grosso, carne, criação
+boia-fria | hints: cana, marmita, facão, colheita, caminhão, lavoura, temporário, madrugada, roça, diária, sol, enxada, safra, rural, pau de arara, laranja, chapéu, fuligem, braçal, usina
+tratorista | hints: arado, lavoura, fazenda, dirigir, plantio, rodas, terra, John Deere, diesel, grade, roça, safra, Massey Ferguson, carreta, máquina, lama, gradear, campo, cabine, poeira
+leiteiro | hints: garrafas, vaca, porta, madrugada, ordenha, latão, entrega, carroça, litro, fresco, manhã, antigamente, vidro, nata, buzina, fazenda, Drummond, branco, freguesia, curral
+peixeiro | hints: feira, escamas, sardinha, gelo, faca, filé, limpar, fresco, camarão, banca, tilápia, avental, posta, cheiro, quilo, mercado, Semana Santa, espinhas, jornal, corvina, balança
+sorveteiro | hints: picolé, carrinho, casquinha, buzina, praia, verão, sabores, Kibon, isopor, gelado, bolas, calor, sininho, crianças, palito, cobertura, ambulante, limão, freezer, praça
+pasteleiro | hints: feira, fritar, massa, óleo, recheio, caldo de cana, tacho, escumadeira, Beiçola, queijo, carne, palmito, vento, barraca, vinagrete, cilindro, crocante, garfo, salgado, avental
+chef | hints: restaurante, dólmã, Michelin, Jacquin, gastronomia, menu, cozinha, Paola Carosella, Fogaça, Alex Atala, pratos, receita, chapéu, Ratatouille, Gordon Ramsay, facas, francês, tempero, brigada, Claude Troisgros, gourmet
+sushiman | hints: salmão, japonês, faca, arroz, alga, temaki, sashimi, esteira, shoyu, wasabi, enrolar, bandana, balcão, atum, rodízio, fatiar, hashi, oriental, combinado, gengibre
+maître | hints: restaurante, garçons, reserva, mesa, salão, recepcionar, smoking, cardápio, fino, francês, sugestão, etiqueta, clientes, acomodar, gravata-borboleta, chefe, vinhos, elegante, supervisionar, flambar
+cervejeiro | hints: malte, lúpulo, fermentação, artesanal, cevada, chope, IPA, levedura, barril, mestre, brassagem, pilsen, Ambev, espuma, receita, tanques, amargor, degustar, garrafas, mosto
+baiana do acarajé | hints: tabuleiro, dendê, Salvador, turbante, vatapá, camarão, pimenta, saia rodada, abará, cocada, fritar, Pelourinho, colares, caruru, feijão-fradinho, renda, quente, branco, Iansã, bolinho
+jornaleiro | hints: banca, revistas, figurinhas, gibis, manchetes, extra, esquina, notícias, palavras cruzadas, exemplar, madrugada, vender, bicicleta, álbum, troco, Folha, calçada, entregar, freguês, assinatura
+livreiro | hints: sebo, estantes, romances, vender, leitores, editoras, indicação, raridades, autores, Cabul, catálogo, best-seller, loja, edições, prateleiras, encomenda, literatura, lançamentos, páginas, capas
+cambista | hints: ingressos, revenda, porta, estádio, show, caro, ilegal, esgotado, fila, falso, bilheteria, sobrando, final, lucro, dobro, compro, vendo, entrada, rua
+agiota | hints: juros, empréstimo, dívida, cobrança, ameaça, ilegal, dinheiro, abusivos, devedor, usura, prazo, capangas, promissória, calote, garantia, pagar, desespero, nome sujo, clandestino, penhor
+vendedor de carros | hints: concessionária, test drive, seminovo, financiamento, comissão, lábia, zero-quilômetro, entrada, único dono, quilometragem, tabela Fipe, troca, parcelas, pátio, desconto, IPVA, chave, modelo, usados, negociar
+adestrador | hints: cães, comandos, sentar, petisco, obediência, coleira, truques, recompensa, deitar, patinha, treinar, Cesar Millan, guia, comportamento, apito, filhote, rolar, latidos, junto, golfinhos
+tosador | hints: pelos, cachorro, pet shop, banho, máquina, tesoura, poodle, secador, lacinho, higiênica, escovar, nós, shih-tzu, unhas, xampu, aparar, focinheira, ovelhas, lã, perfume
+passeador de cães | hints: coleira, guia, parque, caminhada, saquinho, matilha, calçada, pets, cocô, latidos, poste, donos, exercício, puxar, focinho, bairro, petiscos, xixi, praça, hora
+tratador | hints: zoológico, animais, alimentar, jaula, recinto, ração, limpar, leões, balde, cavalos, macacos, cuidar, elefante, bichos, galochas, filhotes, mamadeira, frutas, baia, aquário
+encantador de serpentes | hints: flauta, naja, cesto, Índia, turbante, cobra, hipnotizar, música, Marrocos, dançar, veneno, praça, sentado, bote, balançar, tapete, turistas, Marrakech, perigo, moedas
+agente funerário | hints: caixão, velório, defunto, enterro, coroa de flores, luto, cremação, óbito, rabecão, corpo, urna, pêsames, sepultamento, translado, maquiar, morte, cemitério, família, plano
+cerimonialista | hints: casamento, noiva, festa, protocolo, convidados, cortejo, roteiro, fornecedores, prancheta, formatura, organizar, padrinhos, debutante, rádio, evento, cronograma, bufê, entrada, etiqueta, lista
+mestre de cerimônias | hints: microfone, evento, anunciar, formatura, protocolo, palco, roteiro, autoridades, púlpito, apresentar, premiação, solenidade, smoking, voz, conduzir, convidados, abertura, Oscar, boas-vindas
+mensageiro de hotel | hints: malas, gorjeta, carrinho, bagagem, quepe, hóspedes, elevador, saguão, uniforme, quarto, recepção, carregar, campainha, luvas, chave, recados, porta, check-in, botões, luxo
+lanterninha | hints: cinema, escuro, poltrona, luz, sessão, lugar, namorados, silêncio, corredor, antigamente, atrasados, uniforme, filme, foco, flagrar, teatro, extinto, fileira, expulsar, matinê
+perfumista | hints: fragrâncias, nariz, essências, olfato, notas, aromas, frascos, Grasse, Chanel, jasmim, fórmula, cheiro, lavanda, França, almíscar, fixador, O Boticário, misturar, colônia, baunilha
+luthier | hints: violão, violino, instrumentos, madeira, Stradivarius, cordas, construir, regulagem, trastes, verniz, oficina, guitarra, artesão, braço, tampo, consertar, acústica, cavalete, afinação, cravelhas
+restaurador | hints: obras de arte, quadros, antigos, museu, recuperar, pincel, patrimônio, verniz, igrejas, afrescos, móveis, original, rachaduras, paciência, solvente, bisturi, conservação, esculturas, danificado, lupa
+curador | hints: exposição, museu, obras, seleção, galeria, Bienal, acervo, artistas, mostra, catálogo, tema, organizar, arte, escolher, vernissage, montagem, conceito, coleção, festival, texto
+taxidermista | hints: empalhar, animais, mortos, pele, museu, olhos de vidro, troféu, conservar, palha, aves, caça, enchimento, Norman Bates, coruja, pose, formol, bichos, história natural, costurar, alce
+ufólogo | hints: óvnis, extraterrestres, discos voadores, Varginha, abdução, Área 51, alienígenas, avistamentos, Roswell, luzes, céu, naves, contatos, Arquivo X, vigília, relatos, investigar, conspiração
+sindicalista | hints: greve, trabalhadores, CUT, assembleia, piquete, reajuste, Lula, megafone, categoria, negociação, direitos, carro de som, dissídio, metalúrgicos, patrões, salário, paralisação, acordo, líder, passeata
+ativista | hints: causa, protesto, cartaz, manifestação, direitos, Greta, Malala, ONG, luta, passeata, megafone, engajado, Greenpeace, abaixo-assinado, Luther King, movimento, bandeira, boicote, igualdade, mudança
+assessor de imprensa | hints: release, jornalistas, coletiva, nota, imagem, mídia, crise, entrevistas, comunicado, clipping, famosos, divulgar, pauta, porta-voz, cliente, reputação, contatos, oficial, agenda, comunicação
+navegador | hints: caravelas, Cabral, Colombo, Vasco da Gama, bússola, astrolábio, descobrimentos, Magalhães, oceano, mapas, Amyr Klink, Índias, rota, estrelas, expedição, leme, especiarias, portugueses, rali, terra à vista
+garoto-propaganda | hints: comercial, marca, anúncio, Bombril, Carlos Moreno, rosto, campanha, cachê, produto, televisão, slogan, famoso, Casas Bahia, Sebastian, contrato, sorriso, divulgar, outdoor, bordão, patrocínio
+jurado | hints: nota, concurso, calouros, bancada, veredito, réu, avaliar, The Voice, MasterChef, Pedro de Lara, voto, plaquinha, tribunal, Aracy de Almeida, quesito, culpado, eliminar, sete, candidatos, Carnaval
