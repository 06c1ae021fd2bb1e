format: 1
# Associations for the clue bot: the deck's places, the most telling first.

[lugar]
+praia | hints: areia, mar, onda, sol, biquíni, guarda-sol, litoral, Copacabana, verão, surfe, coco, bronzeado, férias, protetor, orla, domingo
+escola | hints: alunos, professor, aula, recreio, lousa, estudar, prova, merenda, uniforme, diretora, caderno, ensino, sala, boletim, matrícula, turma
+hospital | hints: médico, doente, UTI, internação, enfermeira, cirurgia, maca, ambulância, leito, emergência, paciente, soro, plantão, remédio, saúde, visita
+igreja | hints: missa, padre, altar, rezar, sino, cruz, culto, fiéis, domingo, casamento, oração, batismo, pastor, Deus, santo, templo
+cinema | hints: filme, pipoca, telão, sessão, ingresso, escuro, poltrona, trailer, estreia, bilheteria, projetor, cartaz, legenda, sala, Oscar, matinê, assistir
+supermercado | hints: carrinho, compras, caixa, prateleira, Carrefour, sacola, corredor, promoção, fila, gôndola, alimentos, lista, ofertas, etiqueta, rancho, despensa
+padaria | hints: francês, sonho, forno, café, manhã, balcão, pingado, português, bisnaga, fila, rosca, leite, esquina, chapa, baguete, trigo, assar
+farmácia | hints: remédio, receita, comprimido, bula, genérico, balança, xarope, curativo, analgésico, injeção, balcão, plantão, dipirona, fralda, vitamina, saúde
+shopping | hints: lojas, roupas, vitrine, escada, cinema, estacionamento, alimentação, praça, passeio, sacolas, Iguatemi, liquidação, rolezinho, consumo, ar-condicionado, marcas, departamentos
+aeroporto | hints: avião, embarque, voo, mala, check-in, pista, Guarulhos, decolagem, terminal, portão, Congonhas, bagagem, passaporte, esteira, raio-x, atraso
+academia | hints: musculação, malhar, esteira, halteres, treino, peso, supino, suor, personal, exercício, aparelhos, mensalidade, fitness, espelho, agachamento, bíceps, corpo, repetições
+banco | hints: dinheiro, agência, caixa, saque, gerente, conta, cofre, Itaú, empréstimo, depósito, fila, juros, poupança, assalto, senha, Bradesco
+biblioteca | hints: livros, silêncio, estantes, empréstimo, leitura, acervo, estudar, pesquisa, carteirinha, devolução, Alexandria, prateleiras, romances, multa, enciclopédia, traça, volumes
+cemitério | hints: túmulo, mortos, enterro, lápide, caixão, Finados, cova, sepultura, flores, cruz, velório, jazigo, defunto, almas, ossos, saudade
+zoológico | hints: animais, jaula, leão, girafa, macaco, bichos, passeio, tratador, elefante, cativeiro, visita, grades, crianças, selvagens, recinto, domingo
+circo | hints: palhaço, lona, picadeiro, trapézio, malabarista, mágico, espetáculo, acrobata, domador, pipoca, respeitável, tenda, itinerante, equilibrista, risada, contorcionista, saltimbanco
+fazenda | hints: gado, roça, curral, trator, porteira, vaca, plantação, celeiro, rural, cavalo, pasto, interior, sítio, hectares, leite, agricultura, estábulo
+deserto | hints: Saara, areia, camelo, dunas, seco, calor, oásis, cacto, miragem, sede, Atacama, árido, escorpião, vazio, beduíno, escaldante, poeira, ressecado
+ilha | hints: cercada, água, náufrago, arquipélago, coqueiro, mar, tesouro, deserta, oceano, Noronha, barco, isolada, Páscoa, paraíso, farol, remota
+castelo | hints: rei, princesa, torre, medieval, muralha, fosso, dragão, Rá-Tim-Bum, areia, ponte, cavaleiro, masmorra, nobreza, fortaleza, Drácula, trono, soberano, escudo
+cozinha | hints: fogão, geladeira, pia, panela, comida, louça, receita, cômodo, armário, micro-ondas, almoço, avental, tempero, jantar, despensa, exaustor
+banheiro | hints: privada, chuveiro, descarga, vaso, xixi, pia, papel, box, espelho, sabonete, toalha, azulejo, ralo, lavabo, cômodo, mictório
+piscina | hints: nadar, cloro, boia, mergulho, trampolim, borda, clube, raia, água, azulejo, olímpica, verão, maiô, funda, sunga, escadinha
+estádio | hints: futebol, arquibancada, torcida, gramado, Maracanã, jogo, arena, gol, ingresso, clássico, placar, vestiário, refletores, Morumbi, show, domingo
+hotel | hints: hóspede, diária, quarto, recepção, reserva, estrelas, check-in, suíte, viagem, camareira, frigobar, pousada, turista, malas, elevador, luxo
+restaurante | hints: garçom, cardápio, almoço, jantar, chef, mesa, conta, prato, comida, rodízio, quilo, reserva, gorjeta, sobremesa, bufê, entrada
+prisão | hints: cela, grades, detento, pena, Carandiru, criminoso, Alcatraz, fuga, algemas, xadrez, sentença, Bangu, rebelião, visita, bandido, muros
+museu | hints: Louvre, exposição, quadros, arte, acervo, história, MASP, esculturas, antiguidades, obras, múmia, visita, curador, galeria, relíquias, passado
+parque de diversões | hints: montanha-russa, roda-gigante, carrossel, brinquedos, ingresso, Beto Carrero, fila, algodão-doce, trem-fantasma, bate-bate, adrenalina, crianças, Playcenter, looping, gritos, emoção
+feira | hints: pastel, barraca, frutas, verduras, rua, garapa, legumes, freguesa, sacola, domingo, gritaria, pechincha, banca, carrinho, dúzia, alface, melancia
+Lua | hints: satélite, cheia, crateras, Armstrong, minguante, noite, eclipse, crescente, Apollo, marés, lobisomem, São Jorge, fases, prateada, órbita, astronauta, redonda
+Rio de Janeiro | hints: carioca, Cristo, Copacabana, maravilhosa, Maracanã, Pão de Açúcar, samba, Ipanema, Carnaval, Flamengo, favela, praia, Lapa, bondinho, Guanabara, Leblon, Arpoador, Réveillon
+São Paulo | hints: garoa, metrópole, trânsito, Ibirapuera, Tietê, MASP, Corinthians, Liberdade, pizza, Morumbi, Guarulhos, prédios, bandeirantes, Anhangabaú, Sé, estado
+Brasília | hints: capital, Niemeyer, Congresso, Planalto, Kubitschek, Distrito Federal, Esplanada, ministérios, avião, candango, presidente, Alvorada, cerrado, políticos, Senado, asas, Renato Russo, deputados, tesourinhas
+Bahia | hints: Salvador, acarajé, axé, Pelourinho, dendê, Olodum, Bonfim, capoeira, Ivete, Nordeste, Porto Seguro, Ilhéus, trio, Caetano, estado, vatapá
+Amazônia | hints: floresta, Manaus, pulmão, indígenas, desmatamento, selva, rio, boto, biodiversidade, Norte, seringueira, açaí, vitória-régia, queimadas, tropical, bioma
+Paris | hints: Eiffel, França, Louvre, Sena, luz, Notre-Dame, croissant, romântica, capital, moda, perfume, arco, torre, baguete, Moulin Rouge, Europa
+Londres | hints: Big Ben, Inglaterra, Tâmisa, rainha, capital, chá, ônibus, neblina, Buckingham, Sherlock, libra, metrô, palácio, chuva, Europa, guardas
+Nova York | hints: Manhattan, Liberdade, estátua, Broadway, Central Park, Times Square, táxi, Brooklyn, arranha-céus, maçã, Estados Unidos, Wall Street, torres, Sinatra, Friends, americana, Rockefeller
+Japão | hints: Tóquio, sushi, samurai, anime, quimono, Fuji, sumô, mangá, gueixa, oriente, cerejeira, Hiroshima, ninja, iene, Ásia, terremoto, eletrônicos, Pokémon, robôs
+China | hints: muralha, Pequim, panda, mandarim, dragão, Xangai, população, Ásia, kung fu, arroz, bilhão, comunista, oriente, porcelana, importados, fábricas, Shaolin
+Itália | hints: Roma, pizza, bota, macarrão, Veneza, Coliseu, Milão, Ferrari, massa, Pisa, lasanha, Europa, Sicília, Nápoles, vinho, gôndola
+Portugal | hints: Lisboa, bacalhau, fado, Cabral, Cristiano Ronaldo, Douro, caravelas, Camões, azulejo, Europa, Fátima, colonizador, Algarve, nata, ibérico, sardinha, Madeira
+Argentina | hints: tango, Messi, Buenos Aires, Maradona, alfajor, Bariloche, peso, rival, Patagônia, Evita, vizinho, Mafalda, churrasco, empanada, Mendoza, doce de leite, sul-americana
+Egito | hints: pirâmides, faraó, Nilo, múmia, Cleópatra, esfinge, Cairo, deserto, hieróglifos, África, sarcófago, camelo, papiro, Tutancâmon, Ramsés, Gizé
+México | hints: sombreiro, tequila, taco, Chaves, asteca, mariachi, Cancún, pimenta, guacamole, Frida, Acapulco, maias, cacto, burrito, novelas, fronteira, enchilada
+Cristo Redentor | hints: Corcovado, estátua, braços, abertos, Rio, maravilha, cartão-postal, Jesus, monumento, carioca, trenzinho, morro, pedra-sabão, Guanabara, turistas, símbolo
+Disney | hints: Mickey, Orlando, parque, castelo, princesas, Flórida, Pateta, orelhas, férias, Cinderela, magia, fogos, brinquedos, sonho, Epcot, americano, diversão, resort
+vulcão | hints: lava, erupção, magma, cratera, cinzas, Vesúvio, Etna, montanha, fumaça, Pompeia, ativo, explosão, adormecido, quente, rocha, fogo, soterrar
+cachoeira | hints: queda, água, rio, trilha, pedras, véu, banho, gelada, cascata, poço, natureza, salto, Iguaçu, mata, altura, espuma
+bar | hints: cerveja, petisco, balcão, garçom, sinuca, chope, cachaça, amigos, esquina, saideira, mesa, bêbado, fiado, porção, dose, torresmo
+posto de gasolina | hints: frentista, abastecer, combustível, bomba, etanol, diesel, tanque, Ipiranga, Shell, litro, conveniência, calibrar, óleo, Petrobras, carro, estrada
+sorveteria | hints: casquinha, picolé, gelado, sabores, bolas, cobertura, verão, sundae, calor, freezer, milk-shake, açaí, pote, doce, morango, taça
+Marte | hints: vermelho, planeta, quarto, NASA, sonda, Elon Musk, robô, alienígenas, colonizar, Fobos, guerra, poeira, vizinho, espaço, deserto, órbita
+Minas Gerais | hints: uai, pão de queijo, Belo Horizonte, trem, Ouro Preto, Tiradentes, Cruzeiro, Atlético, estado, montanhas, Inconfidência, cachaça, Sudeste, Pampulha, doce, tutu
+Pantanal | hints: tuiuiú, onça, jacaré, alagado, Mato Grosso, Juma, bioma, planície, novela, Corumbá, cheia, sucuri, peão, fauna, capivara, rios
+Fernando de Noronha | hints: arquipélago, ilha, golfinhos, Pernambuco, mergulho, Sancho, paraíso, tartarugas, caro, taxa, praias, famosos, Atlântico, Nordeste, lua de mel, baía, ecoturismo
+Cataratas do Iguaçu | hints: Foz, quedas, Paraná, Argentina, garganta, diabo, água, fronteira, quati, passarela, maravilha, cachoeiras, Itaipu, turistas, molhado, rio
+Recife | hints: Pernambuco, frevo, Olinda, Boa Viagem, tubarão, capital, Galo da Madrugada, pontes, maracatu, Capibaribe, Veneza, Sport, Nordeste, mangue, holandeses, Náutico, Alceu Valença, Rio Capibaribe, rubro-negro
+Gramado | hints: serra, gaúcha, chocolate, Natal, Canela, festival, cinema, frio, fondue, hortênsias, Kikito, inverno, luz, turismo, alemã, romântica, pórtico, europeia, malhas
+Florianópolis | hints: ilha, magia, Santa Catarina, Jurerê, Guga, ostras, capital, praias, manezinho, Joaquina, lagoa, Avaí, Sul, ponte, surfe, dunas
+Curitiba | hints: Paraná, capital, botânico, frio, capivara, araucária, ônibus, tubo, vina, Ópera de Arame, Sul, pinhão, Athletico, estufa, ecológica, nublada, Rua das Flores
+Ceará | hints: Fortaleza, Jericoacoara, humoristas, jangada, Padre Cícero, Nordeste, Iracema, Juazeiro, Canoa Quebrada, estado, Sobral, rapadura, dunas, Beach Park, sertão, forró
+Acre | hints: Rio Branco, existe, dinossauros, Chico Mendes, seringueiro, Norte, Bolívia, estado, borracha, Amazônia, Xapuri, fuso, longe, piada, meme, fronteira
+Maracanã | hints: estádio, futebol, Rio, Flamengo, Fla-Flu, final, Copa, torcida, arquibancada, gramado, templo, gol, carioca, Zico, Uruguai, partida, seleção
+Copacabana | hints: praia, calçadão, Réveillon, Rio, princesinha, fogos, bairro, Palace, Leme, forte, Drummond, Ipanema, orla, ondas, carioca, shows, areia
+Alemanha | hints: Berlim, cerveja, chucrute, salsicha, muro, Oktoberfest, Munique, sete, Volkswagen, Europa, germânico, país, Frankfurt, goleada, Adidas, Reno
+Espanha | hints: Madri, tourada, flamenco, paella, Barcelona, castanholas, sesta, Europa, ibérica, Sevilha, Picasso, Quixote, sangria, Catalunha, rei, tapas
+Grécia | hints: Atenas, mitologia, Olimpo, Zeus, filósofos, Esparta, Partenon, Santorini, ilhas, Sócrates, democracia, Europa, pratos, ruínas, Creta, deuses
+Rússia | hints: Moscou, vodca, Kremlin, Sibéria, frio, maior, czar, soviética, matriosca, Putin, urso, neve, roleta, balé, Lênin, estrogonofe
+Índia | hints: Taj Mahal, vaca, Gandhi, Ganges, curry, hindu, Bollywood, castas, ioga, Nova Délhi, sári, elefante, Ásia, especiarias, namastê, Mumbai, Rajastão, populosa
+Austrália | hints: canguru, coala, Sydney, Oceania, bumerangue, aborígenes, ópera, surfe, Camberra, corais, ilha, Melbourne, deserto, ornitorrinco, aranhas, país, eucalipto, recifes
+Canadá | hints: Toronto, folha, frio, hóquei, Ottawa, Vancouver, alce, Quebec, neve, bordo, Niágara, Montreal, intercâmbio, castor, América, país, esquimós, Rochosas
+Holanda | hints: Amsterdã, tulipas, moinhos, laranja, tamancos, bicicletas, canais, Van Gogh, diques, Europa, queijo, Roterdã, Nassau, Ajax, flores, vacas
+Suíça | hints: Alpes, chocolate, relógio, canivete, neutra, queijo, bancos, Genebra, Zurique, Berna, fondue, Europa, Federer, neve, montanhas, rica, dinheiro
+Chile | hints: Santiago, Andes, Atacama, vinho, comprido, estreito, Neruda, terremoto, Pacífico, salmão, cobre, Valparaíso, Páscoa, neve, mineiros, fino, deserto
+Paraguai | hints: Assunção, muamba, falsificado, guarani, fronteira, compras, Amizade, sacoleiro, tereré, guerra, Itaipu, vizinho, eletrônicos, cavalo, barato, contrabando, ponte
+Jamaica | hints: reggae, Bob Marley, Bolt, Caribe, rastafári, Kingston, ilha, dreads, velocistas, rum, trenó, verde, amarelo, praias, país, Montego Bay
+Havaí | hints: surfe, aloha, hula, Honolulu, vulcão, ilhas, colar, ukulele, Pacífico, ondas, Stitch, flores, luau, Pearl Harbor, americano, estado, Maui
+Las Vegas | hints: cassinos, apostas, Nevada, deserto, roleta, Elvis, casamento, neon, pôquer, luzes, pecado, jogatina, hotéis, americana, shows, fichas
+Hollywood | hints: cinema, letreiro, Oscar, Los Angeles, estrelas, atores, calçada, fama, filmes, estúdios, Califórnia, celebridades, tapete, diretores, glamour, produções, superproduções
+Veneza | hints: gôndola, canais, Itália, máscaras, pontes, água, romântica, São Marcos, barcos, carnaval, afundando, mercador, remo, Europa, alagada, pombos, doge
+Vaticano | hints: papa, Roma, menor, Sistina, conclave, católico, basílica, São Pedro, cardeais, fumaça, igreja, guarda, país, missa, Itália, estado, apóstolo
+Dubai | hints: Burj Khalifa, Emirados, luxo, deserto, xeique, petróleo, árabe, arranha-céus, riqueza, ouro, ilhas, artificiais, pistache, camelo, milionários, ostentação
+Antártida | hints: gelo, pinguins, continente, sul, frio, polo, branco, base, pesquisa, neve, iceberg, focas, expedição, derretimento, inóspita, ozônio, austral
+Polo Norte | hints: Ártico, Noel, gelo, urso, frio, bússola, esquimó, aurora, neve, topo, renas, iglu, magnético, branco, duendes, extremo, congelado
+Everest | hints: montanha, Himalaia, alto, Nepal, escalar, pico, alpinista, topo, oxigênio, neve, avalanche, cume, Tibete, frio, expedição, sherpa
+Saturno | hints: anéis, planeta, sexto, gasoso, Titã, Júpiter, luas, gigante, Cronos, órbita, espaço, solar, retorno, argolas, telescópio, astronomia
+Hogwarts | hints: Harry Potter, magia, escola, castelo, bruxos, Grifinória, Dumbledore, Sonserina, quadribol, chapéu, expresso, varinha, coruja, feitiços, poções, Lufa-Lufa
+caverna | hints: morcego, gruta, estalactite, escura, rupestre, pedra, Platão, urso, eco, buraco, pré-história, dragão, subterrânea, lanterna, rocha, Batman, abrigo
+farol | hints: luz, navios, torre, mar, costa, guiar, Barra, Alexandria, noite, girar, ilha, sinal, listrado, rochedo, alerta, embarcações
+porto | hints: navios, contêiner, Santos, cais, guindaste, carga, atracar, estivador, docas, embarcações, âncora, mar, alfândega, marinheiro, embarque, terminal, rebocador, píer, baía
+rodoviária | hints: ônibus, passagem, viagem, plataforma, guichê, embarque, malas, Tietê, terminal, despedida, leito, bagageiro, feriado, Cometa, estrada, partida, assento
+delegacia | hints: polícia, boletim, ocorrência, queixa, viatura, escrivão, cela, depoimento, preso, denúncia, algemas, investigação, crime, flagrante, suspeito, roubo
+tribunal | hints: juiz, julgamento, réu, júri, advogado, martelo, sentença, testemunha, promotor, audiência, Supremo, toga, justiça, fórum, veredito, defesa, condenação
+teatro | hints: palco, peça, atores, cortina, plateia, coxia, aplausos, ensaio, camarote, Shakespeare, drama, máscaras, municipal, espetáculo, figurino, ingresso, roteiro, tragédia
+boate | hints: balada, dançar, DJ, pista, noite, luzes, música, drinques, segurança, camarote, paquera, globo, festa, madrugada, comanda, som, eletrônica
+cassino | hints: roleta, apostas, fichas, Las Vegas, pôquer, caça-níquel, dados, crupiê, baralho, sorte, azar, jogo, Mônaco, dinheiro, blackjack, fortuna
+lotérica | hints: Mega-Sena, aposta, boleto, fila, bolão, Caixa, bilhete, sorte, Quina, contas, raspadinha, prêmio, números, volante, pagar, dinheiro
+oficina | hints: mecânico, carro, conserto, graxa, ferramentas, motor, peças, elevador, revisão, óleo, funilaria, macaco, orçamento, automóvel, defeito, suspensão
+lavanderia | hints: roupas, máquina, sabão, tanque, secadora, varal, amaciante, passar, seco, cesto, manchas, edredom, terno, ferro, dobrar, limpeza
+creche | hints: bebês, crianças, berçário, fraldas, soneca, tia, brinquedos, maternal, cuidar, papinha, infantil, mães, escolinha, vaga, lancheira, pequenos, aprender
+universidade | hints: vestibular, faculdade, campus, diploma, calouro, reitor, Enem, graduação, USP, curso, trote, formatura, superior, mestrado, pesquisa, bandejão
+escritório | hints: computador, mesa, reunião, chefe, trabalho, impressora, cafezinho, baias, papéis, expediente, advocacia, secretária, arquivo, planilha, gravata, empresa
+fábrica | hints: operários, indústria, chaminé, máquinas, produção, montagem, esteira, galpão, turno, linha, peças, fumaça, chocolate, sirene, robôs, apito
+garagem | hints: carro, vaga, portão, estacionar, subsolo, manobra, rampa, prédio, banda, ferramentas, automóvel, controle, coberta, ré, moto, entrada, depósito
+varanda | hints: sacada, rede, vista, apartamento, gourmet, plantas, parapeito, alpendre, brisa, cadeira, churrasqueira, terraço, fora, grade, sol, Julieta, mirante
+trilha | hints: caminhada, mato, mochila, cachoeira, montanha, bota, natureza, guia, percurso, aventura, perdido, subida, floresta, repelente, estreita, ecoturismo
+ponte | hints: atravessar, rio, Niterói, viaduto, pilares, ligar, margens, arco, suspensa, Golden Gate, levadiça, estaiada, vão, travessia, concreto, safena
+túnel | hints: escuro, luz, fim, subterrâneo, montanha, passagem, atravessar, metrô, escavar, Rebouças, faróis, buraco, estrada, tempo, eco, cavado
+acampamento | hints: barraca, fogueira, escoteiro, lanterna, mato, marshmallow, mochila, natureza, férias, mosquitos, violão, dormir, colchonete, estrelas, repelente, saco
+horta | hints: alface, verduras, canteiro, plantar, couve, regar, adubo, quintal, temperos, orgânica, sementes, terra, legumes, espantalho, mudas, enxada
+sauna | hints: vapor, suor, quente, toalha, eucalipto, Finlândia, calor, seca, úmida, clube, relaxar, madeira, spa, abafada, ducha, pedras
+sambódromo | hints: desfile, Carnaval, Sapucaí, escolas, Apoteose, avenida, arquibancada, camarote, Anhembi, alegorias, bateria, passarela, fantasias, Niemeyer, enredo, Mangueira, rainha
+pet shop | hints: banho, tosa, ração, cachorro, gato, coleira, veterinário, animais, xampu, aquário, brinquedos, lacinho, petisco, gaiola, estimação, filhotes, secador
+labirinto | hints: saída, perdido, Minotauro, caminhos, paredes, Creta, corredores, Dédalo, confuso, beco, fauno, Ariadne, enigma, sebes, voltas, rato
+iglu | hints: esquimó, gelo, casa, blocos, neve, redondo, Ártico, frio, polo, abrigo, cúpula, inuíte, branco, Alasca, moradia, derreter
+laboratório | hints: cientista, experimento, microscópio, jaleco, química, exame, pesquisa, tubos, Dexter, cobaia, sangue, amostra, reagente, béquer, análise, fórmula
+floricultura | hints: buquê, rosas, arranjo, vasos, orquídea, plantas, loja, presente, coroa, namorados, girassol, margarida, entrega, cartão, tulipa, mudas
+quartel | hints: soldados, exército, farda, sargento, militar, recruta, continência, bombeiros, alojamento, corneta, sentinela, general, tropa, disciplina, batalhão, pelotão
+inferno | hints: diabo, fogo, pecado, capeta, Dante, almas, castigo, enxofre, quente, demônios, tridente, Lúcifer, eterno, condenados, submundo, trevas, maldição
+Lençóis Maranhenses | hints: dunas, lagoas, areia, Barreirinhas, chuva, parque, Nordeste, deserto, São Luís, cristalinas, branca, jipe, Atins, paraíso, vento, turismo, miragem
+Ouro Preto | hints: Minas, Aleijadinho, ladeiras, barroco, Inconfidência, igrejas, Vila Rica, histórica, Tiradentes, repúblicas, colonial, Mariana, patrimônio, casarões, estudantes, pedra-sabão
+Belém | hints: Pará, Círio, Ver-o-Peso, açaí, tacacá, capital, Fafá, Nazaré, carimbó, mangueiras, Norte, chuva, Amazônia, Paysandu, Remo, tucupi, Estação das Docas, Guajará
+Jalapão | hints: Tocantins, fervedouros, capim, dourado, dunas, cerrado, Palmas, cachoeiras, jipe, parque, Mateiros, aventura, ecoturismo, areia, nascentes, remoto
+Aparecida | hints: padroeira, basílica, romaria, santuário, outubro, promessa, Senhora, fiéis, Dutra, santa, milagres, velas, peregrinos, católica, imagem, missa
+Sertão | hints: seca, caatinga, Nordeste, Lampião, mandacaru, cangaço, vaqueiro, árido, veredas, retirante, jegue, açude, interior, luar, poeira, estiagem
+Machu Picchu | hints: Peru, incas, ruínas, Cusco, lhama, montanha, Andes, trilha, perdida, altitude, maravilha, pedras, trem, sagrada, civilização, escadarias, degraus
+Coliseu | hints: Roma, gladiadores, arena, Itália, anfiteatro, leões, ruínas, império, arcos, lutas, maravilha, redondo, César, antigo, espetáculos, pedra, sangue, duelos
+Taj Mahal | hints: Índia, mausoléu, mármore, amor, branco, Agra, túmulo, palácio, cúpula, maravilha, esposa, Jorge Ben, imperador, monumento, simetria, Ásia, declaração
+Chernobyl | hints: nuclear, radiação, usina, Ucrânia, acidente, explosão, reator, soviética, desastre, abandonada, contaminação, mutação, série, fantasma, sarcófago, evacuação, perigo
+Jerusalém | hints: Israel, santa, muro, lamentações, Jesus, judeus, templo, sagrada, Bíblia, cruzadas, peregrinação, Palestina, Davi, religiões, sepulcro, oliveiras
+Madagascar | hints: ilha, lêmures, África, baobá, desenho, pinguins, Julien, Índico, filme, baunilha, Alex, camaleão, DreamWorks, remexo, país, zebra, exótica
+Islândia | hints: vulcões, gêiser, gelo, Reykjavik, aurora, Björk, ilha, vikings, nórdica, frio, termas, geleiras, Europa, lava, elfos, país, cachoeiras, sagas
+Turquia | hints: Istambul, Capadócia, balões, Ancara, otomano, kebab, Bósforo, mesquitas, tapetes, novelas, Constantinopla, sultão, implante, banho, Galatasaray, café, Europa, pistache
+Coreia do Sul | hints: k-pop, dorama, Samsung, BTS, Hyundai, Ásia, kimchi, taekwondo, Parasita, península, oriental, tecnologia, fronteira, país, cosméticos, eletrônicos
+África do Sul | hints: Mandela, apartheid, vuvuzela, Joanesburgo, safári, Copa, Cabo, Pretória, zulu, rúgbi, diamantes, Jabulani, leões, país, Soweto, elefantes
+Triângulo das Bermudas | hints: desaparecimento, navios, aviões, mistério, Atlântico, sumir, Caribe, bússola, oceano, naufrágios, Flórida, lenda, perigo, enigma, radar, magnético
+Atlântida | hints: submersa, perdida, Platão, Aquaman, continente, afundou, lenda, oceano, civilização, Poseidon, reino, mito, fundo, ruínas, sereias, desaparecida, enigma
+Gotham City | hints: Batman, Coringa, crime, Arkham, sombria, Gordon, morcego, Wayne, DC, fictícia, vilões, Pinguim, quadrinhos, Robin, noite, sinal
+Nárnia | hints: guarda-roupa, leão, Aslam, crônicas, feiticeira, fauno, Lewis, armário, neve, irmãos, reino, mágico, inverno, fantasia, portal, Edmundo, Susana
+oásis | hints: deserto, água, palmeiras, miragem, sombra, Saara, camelos, sede, tâmaras, refúgio, lago, caravana, dunas, verde, areia, fonte
+mangue | hints: caranguejo, lama, raízes, maré, salobra, berçário, estuário, Chico Science, litoral, ecossistema, Recife, guará, ostras, atolar, vegetação, siri
+sótão | hints: telhado, poeira, caixas, escada, baú, teias, velharias, cima, porão, forro, alçapão, escuro, assombrado, lembranças, guardar, morcegos, rato
+cartório | hints: firma, autenticar, certidão, carimbo, tabelião, registro, escritura, casamento, assinatura, burocracia, documentos, reconhecer, procuração, fila, selo, nascimento
+brechó | hints: usadas, roupas, barato, garimpar, vintage, bazar, desapego, segunda, loja, antigas, cabides, sustentável, peças, achados, moda, retrô
+pedágio | hints: rodovia, cancela, tarifa, pagar, cabine, estrada, Sem Parar, carro, concessionária, fila, troco, viagem, praça, moedas, eixo, asfalto, dinheiro
+autódromo | hints: corrida, Interlagos, pista, Fórmula 1, boxes, carros, curva, pilotos, largada, velocidade, pódio, circuito, bandeirada, Senna, volta, motores, acelerar, ultrapassagem, ronco
+planetário | hints: estrelas, cúpula, projeção, céu, astronomia, constelações, sessão, universo, escuro, excursão, galáxias, telescópio, Ibirapuera, domo, órbitas, Lua
+mosteiro | hints: freiras, madre, clausura, hábito, noviça, rezar, irmãs, votos, mosteiro, silêncio, capela, Penha, religiosas, oração, castidade, terço, abadessa
+camarim | hints: artista, espelho, maquiagem, bastidores, figurino, show, lâmpadas, toalhas, teatro, estrela, porta, fãs, trocar, ator, palco, exigências, cantor, retoque
+adega | hints: vinho, garrafas, barril, porão, safra, rolha, climatizada, tonel, bebidas, sommelier, uva, envelhecer, tinto, estoque, subsolo, degustação
+ferro-velho | hints: sucata, carros, peças, desmanche, reciclagem, metal, carcaça, prensa, cobre, lataria, entulho, guindaste, amassado, usadas, quilo, latinhas
+alfândega | hints: fronteira, imposto, Receita, bagagem, fiscalização, importação, aeroporto, taxa, declarar, contrabando, mercadoria, apreensão, revista, porto, muamba, encomenda
+hidrelétrica | hints: Itaipu, usina, barragem, energia, turbina, represa, rio, comportas, Belo Monte, reservatório, água, gerador, luz, Furnas, apagão, potência, megawatts
+galinheiro | hints: ovos, poleiro, pintinhos, milho, raposa, ninho, cacarejo, tela, quintal, aves, penas, chocar, sítio, ciscar, ração, fazenda
+Torre Eiffel | hints: Paris, França, ferro, monumento, alta, Sena, elevador, luzes, cartão-postal, romântica, símbolo, metal, Europa, dama, pedido, antena, restaurante, vista
+Pão de Açúcar | hints: bondinho, Urca, Rio, morro, teleférico, Guanabara, cartão-postal, vista, carioca, pedra, supermercado, cabo, escalada, Botafogo, mirante, altura
+Muralha da China | hints: Ásia, comprida, mongóis, Pequim, defesa, quilômetros, maravilha, pedra, dinastia, espaço, torres, invasores, oriente, Mulan, imperador, longa
+Salvador | hints: Bahia, Pelourinho, acarajé, Lacerda, axé, Bonfim, Carnaval, Olodum, primeira, soteropolitano, farol, Barra, Itapuã, dendê, Nordeste, trio, Mercado Modelo
+Manaus | hints: Amazonas, Zona Franca, teatro, Negro, Solimões, encontro, floresta, borracha, Norte, tambaqui, calor, rio, porto, selva, úmida, indígenas
+Porto Alegre | hints: gaúcha, Guaíba, Grêmio, Internacional, chimarrão, Sul, Beira-Rio, churrasco, bah, Redenção, Gasômetro, tri, pôr do sol, Farroupilha, mate, enchente
+Júpiter | hints: maior, gigante, gasoso, mancha, quinto, Zeus, luas, Europa, Ganimedes, tempestade, listras, Saturno, órbita, solar, romano, espaço, colossal, astro
+Vênus | hints: segundo, quente, amor, Afrodite, estrela, deusa, brilhante, nuvens, ácido, estufa, Milo, vizinho, mulheres, órbita, solar, celeste, romana
+Mercúrio | hints: primeiro, menor, Sol, próximo, termômetro, mensageiro, retrógrado, Hermes, quente, crateras, rápido, órbita, metal, rochoso, deus, astrologia
+Aconcágua | hints: Argentina, Andes, alto, Mendoza, pico, Américas, escalada, neve, cume, alpinista, cordilheira, Chile, expedição, frio, sentinela, gelo, rarefeito, desafio
+Kilimanjaro | hints: Tanzânia, África, vulcão, neve, alto, pico, savana, Quênia, escalada, cume, safári, Hemingway, elefantes, trilha, geleira, teto, Masai
+Monte Fuji | hints: Japão, vulcão, neve, Tóquio, sagrado, cone, cerejeiras, símbolo, cartão-postal, pico, oriente, Ásia, gravura, escalada, adormecido, lago, reflexo
