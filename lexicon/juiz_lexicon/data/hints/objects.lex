format: 1
# Associations for the clue bot: the deck's objects, the most telling first.

[objeto]
+cadeira | hints: sentar, encosto, assento, pernas, mesa, balanço, rodas, praia, móvel, escritório, madeira, plástico, dança, giratória, elétrica, braços, confortável, cozinha, trono
+mesa | hints: jantar, tampo, pernas, toalha, cadeiras, móvel, refeição, madeira, redonda, sinuca, centro, apoiar, escritório, bar, pratos, vidro
+cama | hints: dormir, colchão, lençol, travesseiro, casal, solteiro, quarto, beliche, sono, cabeceira, estrado, deitar, arrumar, box, edredom, móvel, repouso
+sofá | hints: sala, almofada, sentar, estofado, televisão, lugares, retrátil, cochilo, móvel, couro, braço, visita, deitar, confortável, assento, preguiça
+geladeira | hints: frio, cozinha, pinguim, ímã, Brastemp, alimentos, porta, eletrodoméstico, conservar, prateleiras, Consul, leite, sobras, branca, duplex, resfriar, mantimentos
+fogão | hints: bocas, gás, forno, panela, chama, cozinhar, lenha, acender, botijão, queimador, eletrodoméstico, grelha, fósforo, indução, comida, quente, mesa, doméstico
+televisão | hints: canal, novela, controle, tela, Globo, assistir, antena, programa, polegadas, sala, jornal, sofá, Netflix, imagem, emissora, desenho
+celular | hints: ligação, WhatsApp, aplicativo, iPhone, tela, bateria, chip, selfie, carregador, mensagem, Samsung, bolso, internet, operadora, película, digital
+computador | hints: teclado, mouse, monitor, internet, Windows, notebook, processador, memória, programa, informática, arquivo, vírus, digitar, software, gabinete, escritório
+relógio | hints: horas, ponteiro, pulso, tempo, minutos, despertador, Rolex, tique-taque, parede, cuco, segundos, atrasado, digital, corda, bateria, alarme, engrenagem
+óculos | hints: lentes, grau, armação, miopia, enxergar, escuros, sol, hastes, visão, nariz, Ray-Ban, leitura, rosto, ótica, embaçado, fundo, presbiopia
+guarda-chuva | hints: molhar, abrir, varetas, temporal, cabo, proteger, esquecer, Mary Poppins, frevo, garoa, vento, preto, dobrável, impermeável, pingos, tempestade
+chave | hints: fechadura, porta, abrir, trancar, molho, cadeado, cópia, girar, segredo, metal, perder, dentes, ignição, bolso, reserva, entrada
+espelho | hints: reflexo, imagem, vidro, azar, madrasta, banheiro, vaidade, moldura, Narciso, retrovisor, olhar, quebrar, maquiagem, parede, rosto, sete, camarim
+tesoura | hints: cortar, papel, lâminas, pedra, cabelo, costura, ponta, afiada, Edward, recorte, tecido, dedos, escolar, jardinagem, metal, unha
+lápis | hints: grafite, apontador, borracha, escrever, desenhar, cor, Faber-Castell, madeira, ponta, estojo, escola, rascunho, mina, preto, caderno, traço
+caneta | hints: tinta, Bic, azul, esferográfica, escrever, tampa, assinar, estojo, papel, ponta, vermelha, carga, falhar, autógrafo, prova, rabiscar, desenhar, marcador
+livro | hints: ler, páginas, capa, autor, biblioteca, capítulo, romance, estante, história, editora, marcador, papel, sebo, índice, folhear, didático
+mochila | hints: costas, alças, escola, zíper, cadernos, carregar, viagem, bolsos, material, trilha, Dora, peso, rodinhas, acampamento, estudante, notebook
+bola | hints: futebol, redonda, chutar, gol, quicar, basquete, vôlei, esfera, couro, jogo, murcha, gude, rolar, encher, pelada, Wilson, arremesso
+bicicleta | hints: pedalar, guidão, selim, rodas, corrente, Caloi, rodinhas, capacete, marcha, magrela, freio, garupa, aro, equilíbrio, Monark, duas, trilha
+carro | hints: volante, dirigir, motor, rodas, gasolina, garagem, Fusca, trânsito, pneu, buzina, porta-malas, marcha, estacionar, freio, sedã, acelerar
+avião | hints: voar, asas, piloto, aeroporto, Boeing, turbina, decolar, Santos Dumont, céu, pouso, passageiros, turbulência, jato, Embraer, nuvens, milhas
+ônibus | hints: ponto, cobrador, catraca, passagem, lotado, motorista, coletivo, rodoviária, linha, passageiros, tarifa, escolar, terminal, sanfonado, viagem, atraso, degrau
+navio | hints: Titanic, cruzeiro, mar, porto, âncora, capitão, convés, proa, embarcação, marinheiro, cargueiro, afundar, oceano, leme, pirata, transatlântico, rota, sirene, deque
+trem | hints: trilhos, vagão, locomotiva, estação, ferrovia, maquinista, apito, maria-fumaça, bala, mineiro, piuí, plataforma, onze, carga, descarrilar, dormente
+moto | hints: capacete, Honda, rodas, garupa, guidão, Harley-Davidson, cilindradas, empinar, entregador, duas, Yamaha, escapamento, acelerar, corredor, grau, pilotar, Suzuki, scooter, veloz
+violão | hints: cordas, acordes, dedilhar, seis, luau, braço, afinar, madeira, serenata, pestana, cifra, bossa nova, instrumento, náilon, tocar, roda
+piano | hints: teclas, cauda, pretas, brancas, Beethoven, pedal, partitura, Chopin, instrumento, dedos, recital, afinador, pesado, clássico, marfim, sonata, erudito
+faca | hints: cortar, lâmina, afiada, cabo, garfo, amolar, gume, serra, talher, Tramontina, churrasco, peixeira, picar, ponta, inox, descascar, espeto, rasgar
+garfo | hints: dentes, espetar, talher, faca, comer, prato, macarrão, quatro, metal, inox, mesa, Ariel, enrolar, almoço, pontas, refeição
+colher | hints: sopa, talher, mexer, pau, chá, concha, sobremesa, medida, xarope, açúcar, garfo, cabo, inox, aviãozinho, raspar, entortar
+copo | hints: beber, água, vidro, americano, descartável, Stanley, cheio, requeijão, suco, brinde, plástico, cerveja, tempestade, gole, líquido, recipiente
+panela | hints: pressão, cozinhar, tampa, fogão, cabo, alumínio, feijão, teflon, barro, ferver, arroz, velha, caçarola, refogar, inox, Maluquinho, esquentar
+garrafa | hints: gargalo, tampa, rolha, vidro, PET, térmica, água, vinho, litro, mensagem, casco, rótulo, cerveja, náufrago, reciclagem, engradado
+vassoura | hints: bruxa, piaçava, cabo, chão, poeira, cerdas, gari, faxina, pá, rodo, sujeira, limpeza, Harry Potter, quintal, atrás, doméstica, esfregar
+escova de dentes | hints: pasta, cerdas, boca, higiene, Colgate, cárie, pia, banheiro, macia, hálito, Oral-B, gengiva, sorriso, elétrica, refeições, flúor
+sabonete | hints: banho, espuma, lavar, barra, cheiroso, líquido, escorregar, mãos, Lux, higiene, glicerina, perfume, pia, corpo, Protex, aroma, rosto, ducha
+toalha | hints: secar, banho, enxugar, rosto, felpuda, molhada, mesa, algodão, praia, pendurar, jogar, varal, enrolar, enxoval, bordada, tecido
+travesseiro | hints: fronha, cabeça, dormir, cama, penas, macio, NASA, guerra, sono, pescoço, espuma, almofada, babar, ácaros, fofo, noite
+chuveiro | hints: banho, água, ducha, resistência, quente, box, cantar, Lorenzetti, elétrico, registro, molhar, sabonete, inverno, pingar, gelado, vapor
+chinelo | hints: Havaianas, dedo, borracha, tira, pé, praia, barata, mãe, prego, calçado, Rider, virado, sola, verão, arrastar, Ipanema
+boné | hints: aba, cabeça, reta, sol, chapéu, trás, beisebol, viseira, careca, acessório, skatista, propaganda, regulagem, Mario, malandro, time, esportivo, uniforme
+meia | hints: pé, par, chulé, sapato, furada, algodão, soquete, tênis, gaveta, lã, calcanhar, perdida, Natal, arrastão, esquentar, dedão
+anel | hints: dedo, aliança, noivado, ouro, diamante, joia, Frodo, pedido, compromisso, prata, Saturno, brilhante, solitário, formatura, mão, redondo
+martelo | hints: prego, bater, Thor, cabo, ferramenta, juiz, dedo, marreta, carpinteiro, pancada, tubarão, unha, bigorna, leilão, obra, ferro, aço, rebite
+lâmpada | hints: luz, acender, LED, Edison, ideia, queimada, bocal, interruptor, gênio, teto, filamento, watts, iluminar, abajur, rosquear, fluorescente, claridade, soquete, poste
+vela | hints: pavio, cera, chama, aniversário, assoprar, parafina, apagão, castiçal, acender, derreter, promessa, fósforo, romântico, luz, sete, igreja, escuro, missa
+ventilador | hints: hélice, calor, girar, teto, pás, verão, refrescar, ar, Arno, barulho, oscilar, brisa, tomada, grade, eletrodoméstico, mesa
+boneca | hints: Barbie, brinquedo, menina, pano, Emília, porcelana, vestido, casinha, Susi, Annabelle, plástico, ninar, infância, filhinha, roupinha, cabelo
+patins | hints: rodinhas, deslizar, gelo, pés, botas, joelheira, equilíbrio, tombo, pista, lâmina, hóquei, freio, artística, manobras, calçar, velocidade
+escada | hints: degraus, subir, descer, corrimão, rolante, caracol, andar, azar, pintor, altura, bombeiro, lance, tropeçar, incêndio, alumínio, elevador
+batom | hints: lábios, vermelho, boca, maquiagem, beijo, marca, gloss, bastão, cosmético, colarinho, espelho, passar, Avon, rosa, retocar, sensual
+mala | hints: viagem, rodinhas, bagagem, aeroporto, alça, roupas, despachar, zíper, arrumar, esteira, cadeado, férias, extraviada, peso, chato, bordo, mudança
+papel higiênico | hints: rolo, banheiro, limpar, bumbum, Neve, dupla, privada, folha, macio, acabou, vaso, cocô, picotado, lixeira, múmia, descarga
+micro-ondas | hints: esquentar, pipoca, prato, girar, minutos, descongelar, apito, cozinha, eletrodoméstico, marmita, forno, rápido, metal, lasanha, botão, radiação
+liquidificador | hints: vitamina, bater, suco, lâminas, copo, triturar, barulho, tampa, pulsar, eletrodoméstico, Walita, misturar, cozinha, hélice, Arno, massa
+ferro de passar | hints: roupa, amassada, vapor, tábua, quente, camisa, vinco, queimar, engomar, alisar, eletrodoméstico, brasa, tomada, desamassar, social, lençol
+máquina de lavar | hints: roupa, centrifugar, sabão, amaciante, Brastemp, tambor, enxágue, ciclo, molho, eletrodoméstico, tanquinho, suja, varal, bater, quilos, água, pó
+aspirador de pó | hints: sugar, tapete, robô, limpeza, barulho, sujeira, mangueira, saco, eletrodoméstico, faxina, carpete, filtro, ácaros, bocal, sofá, migalhas, doméstico
+controle remoto | hints: televisão, canal, botões, pilha, volume, sofá, zapear, sumiu, mudo, distância, infravermelho, ligar, apertar, portão, Netflix, desligar
+fone de ouvido | hints: música, orelha, bluetooth, fio, escutar, som, enrolado, AirPods, volume, celular, podcast, ruído, estéreo, plugue, áudio, DJ
+microfone | hints: cantar, voz, karaokê, palco, som, repórter, pedestal, lapela, falar, amplificar, testando, entrevista, gravar, apresentador, mudo, estúdio
+impressora | hints: tinta, papel, cartucho, toner, laser, HP, folha, atolar, cópia, documento, escritório, jato, scanner, computador, sulfite, Epson
+calculadora | hints: contas, números, somar, matemática, científica, Casio, teclas, dividir, visor, multiplicar, resultado, porcentagem, raiz, igual, bolso, prova
+lanterna | hints: luz, pilha, escuro, apagão, facho, acampamento, iluminar, verde, último, portátil, caverna, noite, LED, vigia, mão, botão, refletor
+rede | hints: balançar, deitar, varanda, gancho, Nordeste, cochilo, pano, punho, descanso, indígena, preguiça, Ceará, armador, pendurada, franjas, sesta, relaxar
+cobertor | hints: frio, lã, cama, inverno, esquentar, manta, dormir, edredom, quentinho, felpudo, xadrez, enrolar, noite, doação, orelha, peludo, aquecer
+tapete | hints: chão, persa, voador, Aladdin, vermelho, sala, pisar, capacho, aspirador, felpudo, puxar, sujeira, debaixo, decoração, entrada, ioga, macio, retangular
+cortina | hints: janela, varão, blecaute, tecido, abrir, fechar, teatro, persiana, trilho, luz, sala, fumaça, privacidade, renda, box, decoração, esconder
+cabide | hints: pendurar, roupa, armário, gancho, camisa, guarda-roupa, arara, ombro, terno, arame, madeira, closet, emprego, plástico, loja, triângulo, suporte
+pente | hints: cabelo, dentes, desembaraçar, fino, piolho, escova, careca, bolso, repartir, barbeiro, nós, plástico, topete, fios, arrumar, munição
+perfume | hints: cheiro, frasco, fragrância, borrifar, francês, Chanel, Boticário, aroma, essência, colônia, pescoço, importado, presente, doce, spray, marcante, rosas
+fralda | hints: bebê, cocô, xixi, trocar, Pampers, descartável, assadura, pano, geriátrica, pomada, chá, vazar, bumbum, absorver, recém-nascido, talco, elástico, molhada
+chupeta | hints: bebê, bico, boca, choro, acalmar, sugar, silicone, Maggie, mamadeira, largar, argola, borracha, neném, dormir, dentes, prendedor, recém-nascido, infantil
+gravata | hints: nó, terno, pescoço, borboleta, colarinho, social, seda, executivo, noivo, camisa, listrada, formal, apertada, advogado, paletó, reunião
+biquíni | hints: praia, peças, marquinha, piscina, verão, fio-dental, maiô, bolinha, amarelinho, cortininha, sol, feminino, bronzeado, lacinho, sutiã, areia, decote, estampado
+luva | hints: mãos, dedos, boxe, goleiro, frio, látex, cirurgião, par, borracha, lã, proteger, Mickey, couro, inverno, Michael Jackson, forno, aquecer, esqui
+capacete | hints: moto, proteção, viseira, obra, segurança, piloto, queda, ciclista, obrigatório, crânio, fivela, astronauta, engenheiro, multa, acidente, duro
+coroa | hints: rei, cabeça, ouro, rainha, joias, trono, monarquia, espinhos, cara, princesa, majestade, diamantes, miss, abacaxi, flores, império
+espada | hints: lâmina, cavaleiro, Excalibur, esgrima, samurai, bainha, duelo, escudo, medieval, afiada, Zorro, arma, aço, punho, guerreiro, São Jorge
+algema | hints: pulsos, preso, polícia, prender, metal, chave, bandido, corrente, mãos, detido, argolas, viatura, Houdini, flagrante, imobilizar, suspeito
+cadeado | hints: trancar, chave, portão, corrente, segredo, senha, mala, Pado, ferro, bicicleta, armário, segurança, fechar, ponte, amor, diário, emperrado, reforçado
+cofre | hints: dinheiro, segredo, senha, banco, guardar, porquinho, joias, arrombar, aço, combinação, blindado, ladrão, forte, Patinhas, valores, moedas
+moeda | hints: cara, coroa, centavos, troco, metal, cofrinho, real, dinheiro, redonda, níquel, fonte, Patinhas, bolso, ouro, sorte, esmola
+passaporte | hints: viagem, visto, carimbo, documento, exterior, imigração, foto, aeroporto, azul, fronteira, Polícia Federal, validade, embarque, cidadania, nacionalidade, renovar, migração
+borracha | hints: apagar, lápis, erro, estojo, branca, farelo, látex, escolar, grafite, corrigir, rasura, macia, caderno, seringueira, desenho, papel
+régua | hints: medir, centímetros, reta, trinta, linha, escolar, traçar, milímetros, plástico, esquadro, geometria, acrílico, comprimento, desenho, sublinhar, transparente
+grampeador | hints: papéis, prender, folhas, escritório, juntar, apertar, metal, clipe, maço, documentos, canto, emperrar, mesa, extrator, furar, anexar, resma, sulfite, unir
+agulha | hints: linha, costura, palheiro, buraco, furar, ponta, crochê, injeção, dedal, fina, espetar, tricô, bordado, camelo, acupuntura, remendo
+serrote | hints: madeira, dentes, cortar, ferramenta, marceneiro, tábua, lâmina, vaivém, cabo, carpinteiro, mágico, galho, manual, pó, afiado, ripa
+enxada | hints: capinar, roça, lote, cabo, terra, mato, lavrador, ferramenta, calo, cavar, horta, plantar, agricultor, cimento, suor, lâmina, ervas
+mangueira | hints: água, regar, jardim, esguicho, torneira, bombeiro, lavar, borracha, enrolar, quintal, calçada, jato, comprida, verde, tubo, pressão, molhar
+balde | hints: água, alça, faxina, chutar, plástico, gelo, pano, poço, goteira, encher, pipoca, areia, limpeza, rodo, litros, recipiente, molhar, despejar, sabão
+extintor | hints: incêndio, fogo, vermelho, apagar, cilindro, espuma, pó, bombeiro, emergência, pino, validade, corredor, chamas, segurança, lacre, mangueira
+semáforo | hints: vermelho, verde, amarelo, trânsito, cruzamento, parar, farol, pedestre, luzes, esquina, multa, carros, atenção, faixa, avançar, poste, rua, direção
+termômetro | hints: febre, temperatura, graus, mercúrio, axila, medir, Celsius, digital, doente, sovaco, calor, vidro, apitar, gripe, escala, quente
+seringa | hints: injeção, agulha, vacina, êmbolo, sangue, enfermeira, picada, descartável, aplicar, dose, insulina, mililitros, veia, medo, hospital, remédio, coleta
+dado | hints: seis, faces, cubo, jogar, sorte, pontinhos, tabuleiro, rolar, números, cassino, RPG, lançar, azar, viciado, Ludo, aposta, marfim
+baralho | hints: cartas, naipes, truco, coringa, ás, copas, pôquer, buraco, dama, valete, espadas, mágico, paus, rei, ouros, jogo
+quebra-cabeça | hints: peças, montar, encaixar, mil, imagem, paciência, bordas, faltando, caixa, passatempo, paisagem, brinquedo, figura, desafio, raciocínio, solução, lógica
+skate | hints: manobra, rodinhas, Rayssa, rampa, prancha, lixa, ollie, Tony Hawk, pista, corrimão, Chorão, tombo, fadinha, equilíbrio, deslizar, andar
+gangorra | hints: sobe, desce, parquinho, dois, tábua, peso, crianças, equilíbrio, brinquedo, praça, alavanca, pontas, balanço, sentar, alto, madeira, recreio, oscilar
+pandeiro | hints: samba, pagode, percussão, couro, batucar, redondo, Jackson, roda, mão, capoeira, choro, instrumento, ritmo, chacoalhar, tapa, acompanhamento, dedos
+sanfona | hints: fole, forró, Gonzaga, baião, teclas, Dominguinhos, gaita, junina, baixos, instrumento, abrir, fechar, xote, Nordeste, efeito, peito, música, Sivuca
+flauta | hints: sopro, doce, furos, transversal, instrumento, tubo, dedos, mágica, serpente, bambu, Pã, escola, notas, ratos, melodia, assoprar
+apito | hints: juiz, soprar, árbitro, falta, guarda, som, agudo, trânsito, bolinha, cordão, trem, futebol, final, estridente, salva-vidas, boca, pênalti, metal
+helicóptero | hints: voar, pairar, resgate, rotor, piloto, pousar, aeronave, Águia, barulho, vertical, polícia, cobertura, libélula, reportagem, milionário, decolar, sobrevoar, emergência
+submarino | hints: periscópio, amarelo, torpedo, fundo, Beatles, sonar, nuclear, mergulhar, oceano, guerra, escotilha, profundezas, Nautilus, embarcação, água, radar
+foguete | hints: espaço, lançamento, NASA, Lua, astronauta, contagem, regressiva, SpaceX, decolar, órbita, propulsão, ré, satélite, combustível, Apollo, míssil
+trator | hints: fazenda, arado, roça, rodas, lavoura, agrícola, puxar, John Deere, lento, diesel, terra, colheita, máquina, pneus, atolado, esteira
+ambulância | hints: sirene, SAMU, maca, hospital, emergência, socorro, paramédico, resgate, acidente, paciente, branca, urgência, veículo, ferido, cruz, trânsito
+elevador | hints: andar, subir, descer, botão, prédio, cabine, espelho, térreo, ascensorista, Lacerda, poço, preso, porta, claustrofobia, social, música, roldana
+troféu (prêmio) | hints: campeão, taça, prêmio, vitória, dourado, levantar, pódio, estante, conquista, primeiro, torneio, Oscar, medalha, final, erguer, galeria, recompensa
+isqueiro | hints: fogo, acender, cigarro, Bic, chama, gás, Zippo, faísca, fumante, fósforo, bolso, pedra, polegar, vela, emprestado, show, descartável
+canudo | hints: sugar, plástico, refrigerante, tartaruga, tubo, papel, suco, milk-shake, beber, coco, dobrável, formatura, copo, listrado, chupar, descartável, aspirar
+barraca | hints: acampar, lona, armar, estacas, camping, dormir, iglu, zíper, montar, escoteiro, feira, praia, mato, chutar, abrigo, tenda
+sino | hints: igreja, badalo, torre, bronze, tocar, Natal, Belém, campanário, Notre-Dame, missa, corda, dobrar, repicar, corcunda, vaca, horas, soar, paróquia
+bandeira | hints: mastro, hastear, país, pano, tremular, hino, estrelas, verde, nacional, símbolo, ordem, progresso, pirata, cores, torcida, listras, arriar
+berimbau | hints: capoeira, cabaça, arame, corda, Bahia, roda, caxixi, arco, vareta, instrumento, pedra, ginga, africano, percussão, dobrão, mestre, som
+cuíca | hints: samba, ronco, fricção, bateria, haste, pano, molhado, tambor, Carnaval, gemido, percussão, couro, instrumento, risada, agudo, escola
+harpa | hints: anjo, cordas, dedilhar, lira, Davi, orquestra, dourada, celestial, grande, instrumento, triangular, paraguaia, pedais, suave, Irlanda, melodia
+bússola | hints: norte, agulha, direção, magnética, orientação, navegação, cardeais, rumo, mapa, perdido, ímã, escoteiro, sul, ponteiro, chinesa, leste
+ampulheta | hints: areia, tempo, virar, vidro, escorrer, minutos, relógio, cintura, grãos, antiga, cronômetro, espera, jogo, funil, medir, prazo
+telescópio | hints: estrelas, Hubble, astrônomo, lente, planetas, Galileu, observar, céu, Lua, longe, tripé, galáxia, espaço, noite, ampliar, cometa, distante, sideral
+microscópio | hints: lâmina, células, bactérias, laboratório, lente, ampliar, cientista, biologia, minúsculo, invisível, aumento, ocular, vírus, foco, pesquisa, amostra, detalhes, enxergar
+lupa | hints: aumentar, lente, detetive, Sherlock, ampliar, cabo, pistas, busca, vidro, letrinhas, sol, queimar, investigar, zoom, redonda, examinar
+âncora | hints: navio, fundo, ferro, corrente, pesada, marinheiro, Popeye, tatuagem, atracar, barco, içar, parar, mar, lançar, telejornal, gancho, submersa, encalhar
+paraquedas | hints: saltar, avião, abrir, céu, cordas, altura, mochila, adrenalina, pouso, reserva, voo, militar, radical, livre, náilon, descer, esporte
+bumerangue | hints: volta, Austrália, arremessar, aborígene, curvo, retorna, girar, madeira, lançar, efeito, ida, ar, brinquedo, caça, Instagram, pegar
+estilingue | hints: forquilha, pedra, elástico, passarinho, atirar, borracha, Angry Birds, moleque, mira, vidraça, Bart, mamona, esticar, Davi, galho, arma, caçar, rolinha
+peteca | hints: penas, tapa, mão, cair, indígena, Minas, badminton, rede, rebater, brinquedo, palma, jogo, areia, voar, colorida, esporte
+pião | hints: girar, barbante, madeira, rodar, ponta, fieira, brinquedo, Beyblade, enrolar, chão, infância, tonto, cone, lançar, equilíbrio, antigo
+ioiô | hints: sobe, desce, cordão, dedo, brinquedo, vaivém, enrolar, manobras, carretel, disco, Coca-Cola, efeito, girar, barbante, plástico, truques, rodar
+bambolê | hints: cintura, girar, aro, rebolar, quadril, círculo, plástico, brinquedo, argola, ginástica, rodar, colorido, dança, Tchan, equilíbrio, menina
+saca-rolhas | hints: vinho, abrir, garrafa, espiral, cortiça, girar, puxar, sommelier, rosca, alavanca, gargalo, utensílio, metal, braços, adega, estouro
+peneira | hints: furinhos, coar, farinha, tela, sol, separar, areia, suco, garimpo, sacudir, malha, caroços, tapar, futebol, redonda, utensílio, passar, escorrer
+funil | hints: cone, líquido, garrafa, despejar, bico, estreito, derramar, óleo, gargalo, plástico, vendas, encher, utensílio, transferir, boca, laboratório, recipiente, afinar, molho
+ratoeira | hints: queijo, armadilha, mola, isca, camundongo, Jerry, roedor, prender, dedo, estalo, capturar, madeira, praga, porão, arame, disparar, sótão
+espantalho | hints: palha, corvos, plantação, boneco, milharal, Oz, pássaros, chapéu, afugentar, horta, cérebro, roça, trapos, Fandangos, estaca, assustar
+ferradura | hints: cavalo, sorte, casco, cravos, amuleto, pata, metal, porta, curva, superstição, bigorna, coice, trote, sete, égua, pendurada, relincho, galope, estábulo, domador
+ímã | hints: atrair, geladeira, magnético, polos, metal, ferro, grudar, repelir, campo, bússola, neodímio, lembrancinha, norte, clipes, força, sul
+zíper | hints: fecho, calça, dentes, abrir, jaqueta, braguilha, emperrar, puxar, mochila, subir, mala, trilho, costura, velcro, metal, deslizar
+leque | hints: abanar, calor, vento, espanhola, dobrável, varetas, abrir, flamenco, gueixa, pavão, refrescar, papel, mão, estalo, renda, dama, sopro
+bengala | hints: idoso, apoio, andar, cego, Chaplin, madeira, mancar, vovô, curva, cabo, muleta, equilíbrio, branca, doce, perna, suporte, reumatismo
+peruca | hints: cabelo, careca, falso, disfarce, postiça, fios, fantasia, loira, drag, cabeça, sintética, palhaço, juiz, voar, aplique, touca, madeixas
+estetoscópio | hints: médico, coração, auscultar, pescoço, batimentos, pulmão, ouvir, peito, gelado, consulta, respirar, jaleco, doutor, exame, tubo, som
+disquete | hints: salvar, antigo, computador, quadrado, arquivo, ícone, megabyte, noventa, magnético, obsoleto, armazenamento, pen drive, etiqueta, dados, plástico, formatar
+vitrola | hints: vinil, disco, agulha, música, antiga, girar, LP, chiado, rotação, prato, braço, retrô, som, gramofone, faixa, nostalgia
+orelhão | hints: telefone, público, ficha, cartão, rua, ligação, cobrar, calçada, antigo, concha, cabine, gancho, discar, esquina, azul, moeda
+drone | hints: voar, controle, câmera, hélices, aéreo, remoto, filmar, tripulado, imagens, zumbido, entrega, bateria, pilotar, espionar, guerra, sobrevoo
+carimbo | hints: tinta, almofada, cartório, documento, borracha, bater, passaporte, marca, burocracia, assinatura, médico, selo, aprovado, data, papel, repartição, estampar, rubrica, logotipo
+jangada | hints: vela, pescador, Ceará, troncos, mar, embarcação, Nordeste, madeira, balsa, rústica, Caymmi, náufrago, flutuar, Porto de Galinhas, amarrada, ondas
+dentadura | hints: prótese, Corega, copo, idoso, postiça, boca, banguela, vovô, sorriso, gengiva, cair, mastigar, acrílico, removível, falsa, chapa
+saxofone | hints: jazz, dourado, palheta, Kenny G, Lisa, curvo, tenor, blues, boquilha, chaves, metal, solo, alto, romântico, banda, fôlego
+trompete | hints: pistões, metal, jazz, Louis Armstrong, bocal, dourado, fanfarra, corneta, agudo, surdina, Miles Davis, bochechas, banda, mariachi, orquestra, três
+gaita | hints: boca, blues, harmônica, bolso, Bob Dylan, foles, escocesa, palhetas, metal, pequena, aspirar, furos, faroeste, prisão, country, lábios, rock, diatônica
+xadrez | hints: xeque-mate, rei, rainha, peão, bispo, torre, cavalo, estratégia, Kasparov, roque, casas, preto, branco, gambito, mestre, duelo
+Banco Imobiliário | hints: propriedades, aluguel, dinheiro, hotéis, falência, Estrela, revés, sorte, casinhas, prisão, dados, comprar, notas, hipoteca, terrenos, milionário
+War | hints: batalha, territórios, exércitos, dados, conquistar, mapa, objetivo, estratégia, continentes, ataque, Vladivostok, Dudinka, tropas, defesa, mundo, países, rivais
+alicate | hints: apertar, cortar, fio, cutícula, bico, eletricista, pressão, arame, torcer, cabo, puxar, mandíbulas, universal, dobrar, segurar, metal
+furadeira | hints: broca, parede, buraco, bucha, barulho, vizinho, Bosch, elétrica, parafuso, impacto, quadro, pó, mandril, girar, domingo, reforma, concreto
+chave de fenda | hints: parafuso, apertar, girar, ponta, Phillips, cabo, achatada, rosquear, desmontar, soltar, haste, montar, eletricista, móveis, torcer, metal
+colar | hints: pescoço, pérolas, pingente, corrente, ouro, fecho, gargantilha, contas, prata, havaiano, diamantes, miçangas, decote, presente, medalhão, acessório, enfeite, relicário
+brinco | hints: orelha, argola, furo, tarraxa, par, pérola, pressão, ouro, lóbulo, pendurado, prata, bijuteria, acessório, feminino, diamante, enfeite, rubi, cristal
+pilha | hints: Duracell, energia, alcalina, controle, palito, recarregável, bateria, polos, Rayovac, lanterna, volts, gasta, fraca, descarte, brinquedo, cilindro, metal
+cantil | hints: água, sede, escoteiro, trilha, soldado, deserto, alumínio, acampamento, beber, garrafa, recipiente, cinto, metal, portátil, gole, exército, tampa, uísque
