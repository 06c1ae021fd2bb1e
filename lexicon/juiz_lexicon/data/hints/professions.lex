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
