format: 1
# Associations for the clue bot: the deck's people, the most telling first.

[individuo]
+Pelé | hints: rei, futebol, Santos, Edson, dez, mil, gols, Copa, tricampeão, atleta, artilheiro, Nascimento, Brasil, ídolo, Vila Belmiro, lenda, bicicleta
+Neymar | hints: jogador, Santos, moicano, cai-cai, Barcelona, PSG, drible, atacante, Júnior, futebol, lesão, menino, tombo, rolar, Marquezine, estrela, ousadia
+Ayrton Senna | hints: piloto, Fórmula 1, McLaren, tricampeão, Ímola, acidente, corrida, domingo, Mônaco, Galvão, brasileiro, velocidade, Interlagos, rapidez, saudade, esportista, Lotus
+Xuxa | hints: rainha, baixinhos, paquitas, Ilariê, loira, nave, apresentadora, Sasha, Meneghel, duendes, crianças, Globo, infantil, beijinho, estrela, televisão
+Silvio Santos | hints: SBT, aviãozinho, Baú, apresentador, domingo, auditório, dinheiro, camelô, patrão, microfone, Jequiti, Lombardi, risada, empresário, televisão, roleta
+Faustão | hints: Domingão, videocassetadas, apresentador, Globo, relógios, bailarinas, auditório, pizza, transplante, camisas, errou, louco, meu, Silva, televisão, dança
+Anitta | hints: cantora, funk, poderosas, Envolver, Larissa, malandra, carioca, rebolar, patroa, dança, internacional, sensual, brasileira, diva, pop, artista, funkeira
+Roberto Carlos | hints: rei, cantor, Emoções, Detalhes, rosas, azul, Jovem Guarda, Natal, especial, calhambeque, Erasmo, romântico, perna, Globo, baleias, música, show
+Ivete Sangalo | hints: axé, baiana, cantora, Poeira, trio elétrico, Carnaval, Salvador, Eva, Festa, micareta, Juazeiro, rainha, diva, abadá, mainha, loucura
+Michael Jackson | hints: Thriller, moonwalk, pop, rei, luva, cantor, dançarino, americano, vitiligo, Neverland, nariz, zumbis, Billie Jean, sucesso, estrela, falecido
+Albert Einstein | hints: relatividade, físico, língua, gênio, alemão, cientista, energia, Nobel, descabelado, teoria, massa, bigode, luz, inteligente, equação, sábio, professor
+Papai Noel | hints: trenó, renas, presentes, chaminé, barba, dezembro, vermelho, saco, duendes, gorro, velhinho, Lapônia, cartinha, meia, árvore, entrega
+Saci-Pererê | hints: perneta, cachimbo, gorro, redemoinho, folclore, travesso, vermelho, menino, pular, Sítio, assobio, garrafa, lenda, arteiro, duende, encantado, rodopio
+Batman | hints: Gotham, morcego, Robin, Coringa, Alfred, caverna, milionário, órfão, herói, máscara, sinal, detetive, escuro, noite, trevas, preto, vigilante
+Homem-Aranha | hints: teia, Peter Parker, Marvel, picada, escalar, fotógrafo, Duende Verde, Venom, máscara, prédios, vermelho, responsabilidade, Nova York, adolescente, super-herói, Ben, cabeça
+Superman | hints: kryptonita, Clark Kent, capa, voar, aço, Lois Lane, Metrópolis, repórter, óculos, força, Lex Luthor, invencível, DC, sunga, extraterrestre, planeta
+Hulk | hints: verde, raiva, esmaga, Bruce Banner, Marvel, Vingadores, gama, forte, incrível, musculoso, cientista, transformação, radiação, bermuda, nervoso, destruição, poderoso, super-herói, Abominável
+Mulher-Maravilha | hints: amazona, laço, Diana, heroína, braceletes, tiara, princesa, guerreira, verdade, DC, Liga da Justiça, invisível, escudo, forte, Gal Gadot, semideusa, corda, mitologia
+Harry Potter | hints: bruxo, Hogwarts, cicatriz, varinha, Voldemort, quadribol, óculos, Hermione, Rony, Grifinória, Dumbledore, magia, raio, órfão, sonserina, Edwiges, azkaban, pomo
+Mickey Mouse | hints: Disney, rato, Minnie, orelhas, Pateta, Pluto, luvas, camundongo, desenho, Orlando, Donald, símbolo, Fantasia, animação, bermuda, estúdio
+Mônica | hints: dentuça, Sansão, coelho, gibi, forte, vermelho, turma, Cebolinha, baixinha, Mauricio, Limoeiro, quadrinhos, gorducha, brava, plano, amiga
+Cebolinha | hints: plano, infalível, errado, Mônica, cinco, fios, Floquinho, gibi, turma, verde, Cascão, dislalia, Limoeiro, quadrinhos, apanha, nó, Sansão
+Magali | hints: melancia, comilona, Mingau, amarelo, gibi, turma, fome, gulosa, Mônica, apetite, Quinzinho, Limoeiro, quadrinhos, devorar, esfomeada, Sousa
+Cascão | hints: sujo, banho, água, guarda-chuva, gibi, turma, porquinho, Cebolinha, medo, fedido, Limoeiro, quadrinhos, imundo, encardido, Mônica, desodorante, reciclagem
+Chaves | hints: barril, vila, Quico, sanduíche, mexicano, Chiquinha, órfão, SBT, Acapulco, presunto, oito, Madruga, Florinda, pobre, episódio, gorro
+Shrek | hints: ogro, verde, Fiona, pântano, burro, DreamWorks, animação, dragão, cebola, gato, filme, monstro, orelhas, rabugento, sequência, encantado
+Bob Esponja | hints: Patrick, abacaxi, Lula Molusco, amarelo, Siri Cascudo, quadrada, calça, Gary, hambúrguer, mar, desenho, Fenda do Biquíni, Nickelodeon, oceano, risada, chapeiro
+Cinderela | hints: sapatinho, cristal, abóbora, meia-noite, baile, madrasta, fada, carruagem, princesa, Disney, ratinhos, borralheira, irmãs, vestido, escadaria, azul
+Branca de Neve | hints: anões, maçã, espelho, sete, madrasta, princesa, envenenada, Disney, caçador, beijo, Dunga, rainha, floresta, Zangado, Soneca, bruxa
+Chapeuzinho Vermelho | hints: lobo, vovó, cesta, floresta, caçador, doces, menina, capuz, conto, estrada, boca, olhos, atalho, netinha, sozinha, história
+Pinóquio | hints: nariz, mentira, madeira, Gepeto, boneco, grilo, baleia, marionete, crescer, fada, italiano, Disney, burro, orelhas, animação, sonho, enganar, pau
+Rapunzel | hints: tranças, torre, cabelo, Enrolados, princesa, loira, comprido, Disney, bruxa, janela, frigideira, presa, subir, mechas, lanternas, aprisionada
+Peter Pan | hints: Sininho, Gancho, Wendy, Terra do Nunca, voar, menino, crescer, verde, sombra, piratas, Disney, eterno, criança, fada, infância, aventura
+Tarzan | hints: selva, cipó, Jane, macacos, grito, tanga, gorilas, Chita, África, órfão, floresta, rei, Disney, selvagem, homem, peito
+Barbie | hints: boneca, rosa, Ken, loira, Mattel, brinquedo, plástico, filme, magra, meninas, casa, sonhos, acessórios, estilo, Margot Robbie, vestidos
+Pikachu | hints: Pokémon, amarelo, elétrico, Ash, choque, trovão, raio, rato, anime, Nintendo, bochechas, japonês, mascote, desenho, fofo, Raichu
+Homer Simpson | hints: rosquinha, Bart, Marge, amarelo, cerveja, Springfield, careca, Duff, nuclear, pai, Lisa, desenho, gordo, sofá, usina, Moe
+Scooby-Doo | hints: Salsicha, cachorro, mistério, medroso, biscoitos, Velma, Daphne, Fred, fantasmas, van, desenho, dogue, investigação, guloso, máscara, pistas, assombração, enigma
+Popeye | hints: espinafre, marinheiro, Olívia, Brutus, cachimbo, âncora, forte, lata, braços, tatuagem, desenho, músculos, Gugu, navio, soco, Dudu
+sereia | hints: cauda, Ariel, peixe, canto, Iara, mar, mulher, escamas, conchas, lenda, encantar, nadar, oceano, beleza, sedução, marinheiros
+bruxa | hints: vassoura, caldeirão, verruga, poção, Halloween, chapéu, magia, nariz, gato, má, risada, Salem, encanto, fogueira, velha, abóbora
+vampiro | hints: sangue, Drácula, dentes, alho, morcego, caixão, pescoço, estaca, Transilvânia, Crepúsculo, noite, imortal, pálido, capa, mordida, sol, Romênia
+pirata | hints: tapa-olho, tesouro, navio, papagaio, caveira, rum, Caribe, gancho, mapa, Barba Negra, saque, prancha, baú, espada, ilha, Jack Sparrow
+fantasma | hints: lençol, Gasparzinho, susto, branco, alma, correntes, morto, transparente, espírito, castelo, Penadinho, invisível, medo, ópera, vulto, além
+anjo | hints: asas, auréola, céu, guarda, Gabriel, harpa, querubim, protetor, nuvem, mensageiro, Deus, celestial, bondade, santo, Miguel, espírito
+fada | hints: varinha, madrinha, Sininho, asas, dente, condão, pó, mágica, conto, encantada, pequena, brilho, desejos, voar, Cinderela, luz, realizar
+zumbi | hints: cérebro, apocalipse, mordida, cadáver, podre, lento, vírus, terror, horda, Thriller, infectado, túmulo, Resident Evil, devorar, epidemia, sangue
+bebê | hints: fralda, chupeta, berço, mamadeira, choro, colo, engatinhar, leite, recém-nascido, papinha, amamentar, gestação, ninar, dormir, soninho, talco
+avô | hints: netos, tricô, idosa, mãe, bolo, mimar, Benta, crochê, velhinha, aposentada, família, óculos, grisalha, receita, domingo, coque, experiência, parente, senhora
+noivo | hints: véu, buquê, casamento, grinalda, altar, branco, vestido, aliança, igreja, atraso, sim, daminha, maio, festa, esposa, padrinhos
+sogro | hints: genro, nora, mãe, esposa, marido, piada, cobra, jararaca, palpite, casamento, visita, intrometida, língua, família, almoço, dia
+rei | hints: coroa, trono, monarquia, castelo, majestade, cetro, súditos, xadrez, Artur, soberano, príncipe, baralho, dinastia, nobreza, império, herdeiro
+extraterrestre | hints: disco voador, Varginha, marciano, abdução, verde, nave, óvni, planeta, espaço, antenas, invasão, cabeçudo, Spielberg, galáxia, Roswell, ufologia
+Messi | hints: argentino, Barcelona, pulga, dez, canhoto, futebol, Miami, Catar, baixinho, craque, drible, Rosário, gols, jogador, rival, seleção
+Cristiano Ronaldo | hints: português, sete, Real Madrid, Madeira, futebol, robozão, atacante, Manchester, Juventus, gols, vaidoso, artilheiro, Messi, abdômen, disciplina, Sporting, craque, europeu
+Mario | hints: encanador, Nintendo, cogumelo, bigode, videogame, Yoshi, Peach, Bowser, macacão, kart, vermelho, italiano, pular, estrela, canos, dinossauro, saltar, resgate
+Elsa | hints: Frozen, gelo, Anna, Olaf, rainha, neve, Disney, congelar, trança, loira, irmã, livre, poderes, castelo, azul, frio, encantada, magia
+Aladdin | hints: lâmpada, gênio, tapete, Jasmine, desejos, Jafar, Abu, Disney, árabe, ladrão, macaco, esfregar, pedidos, sultão, caverna, voador
+Santos Dumont | hints: avião, inventor, chapéu, Paris, aeroporto, balão, relógio, pai, voo, dirigível, mineiro, brasileiro, Petrópolis, bigode, Eiffel, catorze, sobrevoo
+Tiradentes | hints: Inconfidência, enforcado, mártir, abril, feriado, Minas, alferes, esquartejado, Joaquim, forca, Ouro Preto, barba, traído, herói, derrama, liberdade, conspiração, patrono, revolta
+Pedro Álvares Cabral | hints: descobrimento, caravelas, Brasil, português, navegador, abril, Porto Seguro, Índias, Caminha, esquadra, terra, Bahia, explorador, mar, indígenas, Monte Pascoal, rota, sextante
+Dom Pedro I | hints: independência, Ipiranga, grito, imperador, Fico, Leopoldina, setembro, espada, cavalo, morte, português, monarca, Brasil, Domitila, regente, abdicação
+Cleópatra | hints: Egito, rainha, Nilo, serpente, César, Marco Antônio, faraó, leite, delineador, Alexandria, beleza, sedutora, pirâmides, veneno, nariz, antiguidade
+Napoleão Bonaparte | hints: francês, imperador, Waterloo, baixinho, cavalo, general, chapéu, Josefina, Córsega, exílio, guerra, Elba, Rússia, militar, Santa Helena, ditador
+Leonardo da Vinci | hints: Mona Lisa, pintor, Renascimento, inventor, italiano, ceia, gênio, código, Florença, anatomia, Louvre, barba, artista, esboços, sorriso, desenhista
+Isaac Newton | hints: maçã, gravidade, físico, leis, inércia, inglês, cientista, ação, reação, cálculo, força, prisma, matemático, queda, dinâmica, sir
+Charles Darwin | hints: evolução, seleção, espécies, Galápagos, macaco, naturalista, Beagle, teoria, biólogo, origem, inglês, adaptação, barba, cientista, tartarugas, primatas
+Beethoven | hints: surdo, sinfonia, compositor, nona, alemão, piano, clássica, quinta, maestro, orquestra, música, Elisa, Viena, descabelado, gênio, romantismo
+Shakespeare | hints: Romeu, Julieta, Hamlet, dramaturgo, inglês, teatro, Otelo, Macbeth, peças, sonetos, tragédia, escritor, caveira, bardo, autor, William
+Van Gogh | hints: orelha, girassóis, pintor, holandês, estrelada, noite, ruivo, autorretrato, amarelo, quadros, loucura, Vincent, museu, artista, cortada, Amsterdã
+Charlie Chaplin | hints: mudo, bigode, bengala, cinema, vagabundo, Tempos Modernos, chapéu-coco, comédia, ator, ditador, inglês, garoto, engrenagens, preto, riso, sapatos
+Elvis Presley | hints: rock, rei, topete, Memphis, costeletas, Las Vegas, cantor, americano, rebolado, macacão, Graceland, pélvis, sósias, guitarra, Havaí, dança
+Madonna | hints: pop, rainha, cantora, loira, Vogue, Copacabana, americana, diva, Evita, polêmica, material, sutiã, oitenta, turnê, ícone, estrela
+Bob Marley | hints: reggae, Jamaica, dreads, rastafári, cantor, paz, tranças, Caribe, guitarra, amor, lenda, músico, Kingston, ídolo, Etiópia, rasta
+Luiz Gonzaga | hints: baião, sanfona, Asa Branca, forró, rei, Nordeste, Pernambuco, sertão, Exu, chapéu, couro, xote, cantor, acordeão, Lua, músico
+Raul Seixas | hints: Maluco Beleza, rock, metamorfose, baiano, Gita, toca, Paulo Coelho, alternativa, sociedade, mosca, cavanhaque, cantor, óculos, barba, ambulante, disco
+Rita Lee | hints: rock, Mutantes, ruiva, Ovelha Negra, rainha, cantora, Lança-Perfume, paulistana, franja, óculos, Tropicália, irreverente, vampiro, autobiografia, erva, Sampa
+Ana Maria Braga | hints: Louro José, papagaio, receitas, manhã, apresentadora, Globo, loira, culinária, acorda, menina, café, televisão, mesa, programa, cozinha, espetado, sabores, dicas
+Marta | hints: jogadora, futebol, rainha, feminino, dez, seleção, alagoana, melhor, artilheira, craque, Orlando, gols, batom, seis, Copa, prata
+Ronaldinho Gaúcho | hints: bruxo, drible, Barcelona, rolê, aleatório, Paraguai, sorriso, dentuço, futebol, Grêmio, Atlético, passaporte, elástico, meia, pagode, craque
+Usain Bolt | hints: velocista, Jamaica, raio, recorde, corrida, cem, metros, atletismo, Olimpíadas, rápido, ouro, pose, medalhas, esportista, segundos, disparada
+Gisele Bündchen | hints: modelo, passarela, gaúcha, Tom Brady, desfile, loira, moda, alta, beleza, Ipanema, sandália, capa, revista, brasileira, famosa, elegante
+Steve Jobs | hints: Apple, iPhone, maçã, fundador, Macintosh, tecnologia, Pixar, gola, empresário, computador, inovação, visionário, bilionário, óculos, americano, celular, smartphone, design
+Curupira | hints: pés, virados, floresta, folclore, ruivo, protetor, pegadas, caçadores, trás, lenda, mata, assobio, invertidos, guardião, fogo, enganar
+lobisomem | hints: lua, cheia, uivo, prata, peludo, transformação, meia-noite, sétimo, bala, garras, maldição, sexta-feira, fera, folclore, dentes, alcateia
+Mula sem Cabeça | hints: fogo, padre, folclore, galope, maldição, relincho, pescoço, lenda, chamas, mulher, ferraduras, decapitada, quinta-feira, assombração, noite, equino
+Boitatá | hints: cobra, fogo, folclore, serpente, olhos, protetor, lenda, chamas, queimadas, mata, fogo-fátuo, indígena, brilhante, guardião, réptil, ardente
+Emília | hints: boneca, pano, Sítio, Narizinho, tagarela, Lobato, Visconde, marquesa, pílula, retalhos, Rabicó, falante, atrevida, canastra, espevitada, colorida
+Chico Bento | hints: caipira, roça, goiaba, Rosinha, gibi, palha, descalço, Zé Lelé, Giselda, Mauricio, interior, sotaque, turma, pescaria, Abobrinha, enxada
+Seu Madruga | hints: aluguel, Chiquinha, vila, Chaves, tapa, Florinda, dívida, bigode, catorze, magro, desempregado, mexicano, preguiçoso, Barriga, chapéu, Ramón, endividado, seriado
+Garfield | hints: gato, lasanha, laranja, segunda-feira, preguiçoso, Odie, Jon, gordo, tirinha, dormir, comilão, sarcástico, desenho, felino, rabugento, listrado, animação, egoísta
+Pato Donald | hints: Disney, marinheiro, Margarida, sobrinhos, Huguinho, Mickey, irritado, voz, bico, azul, nervoso, desenho, Luisinho, azarado, rabugento, tio, estressado
+Pernalonga | hints: coelho, cenoura, velhinho, Hortelino, Patolino, Looney Tunes, cinza, desenho, esperto, toca, orelhas, Warner, dentuço, basquete, malandro, animação
+Darth Vader | hints: Star Wars, sabre, pai, Luke, Anakin, respiração, capacete, sombrio, império, vilão, força, máscara, preto, Sith, galáxia, Jedi
+Coringa | hints: Batman, palhaço, vilão, risada, Arlequina, Gotham, sorriso, maquiagem, louco, verde, baralho, roxo, caos, psicopata, inimigo, DC
+Homem de Ferro | hints: Tony Stark, armadura, Vingadores, Marvel, bilionário, reator, Jarvis, gênio, playboy, dourado, vermelho, herói, engenheiro, inventor, estalo, cientista
+Wolverine | hints: garras, X-Men, mutante, Logan, adamantium, regeneração, costeletas, canadense, Marvel, amarelo, Deadpool, charuto, imortal, fúria, esqueleto, selvagem
+Sherlock Holmes | hints: detetive, Watson, elementar, lupa, cachimbo, Londres, dedução, mistério, inglês, Moriarty, pistas, crime, violino, investigação, Arthur, raciocínio
+Robin Hood | hints: arqueiro, ladrão, ricos, pobres, Sherwood, flecha, floresta, verde, xerife, roubar, Nottingham, justiceiro, inglês, Marian, bando, distribuir
+Frankenstein | hints: monstro, parafusos, cientista, costurado, raio, criatura, verde, laboratório, cadáveres, Mary Shelley, terror, pedaços, eletricidade, doutor, gigante, experimento, assustador, sutura
+James Bond | hints: espião, agente, secreto, britânico, martíni, smoking, sete, licença, Aston Martin, pistola, cassino, missão, filme, inglês, elegante, Daniel Craig
+Goku | hints: Dragon Ball, esferas, Vegeta, anime, Kakaroto, nuvem, loiro, cabelo, espetado, luta, Gohan, poder, transformação, laranja, macaco, saiyajin, rival, super-herói
+Sonic | hints: ouriço, azul, veloz, Sega, anéis, videogame, Tails, correr, argolas, Robotnik, esmeraldas, rápido, espinhos, tênis, Mega Drive, porco-espinho, disparada
+Simba | hints: leão, Mufasa, Timão, Pumba, Scar, rei, Nala, Disney, filhote, savana, Rafiki, África, pedra, juba, herdeiro, órfão
+Buzz Lightyear | hints: Toy Story, astronauta, infinito, Woody, brinquedo, patrulheiro, espacial, Pixar, além, Andy, capacete, laser, boneco, asas, Disney, missão, robô, sideral
+Capitão Gancho | hints: pirata, Peter Pan, crocodilo, mão, vilão, navio, Terra do Nunca, tique-taque, Disney, bigode, espada, Sininho, relógio, chapéu, inimigo, amputado
+Zorro | hints: máscara, espada, capa, cavalo, justiceiro, Diego, preto, Tornado, Garcia, sargento, México, chicote, marca, esgrima, Califórnia, aventureiro, rebelde
+Noé | hints: arca, dilúvio, animais, casais, Bíblia, pomba, chuva, barco, arco-íris, Gênesis, quarenta, madeira, enchente, velho, Deus, salvar
+Cupido | hints: flecha, amor, anjinho, arco, coração, paixão, asas, namorados, romano, Vênus, fralda, casais, mitologia, deus, romance, Eros, seta
+múmia | hints: faixas, Egito, sarcófago, faraó, ataduras, pirâmide, enrolada, embalsamada, tumba, maldição, cadáver, Tutancâmon, museu, gaze, antiga, deserto, relíquia
+ninja | hints: Japão, shuriken, Naruto, tartarugas, preto, silencioso, máscara, espada, furtivo, sombras, luta, estrela, assassino, guerreiro, invisível, ágil, catana, disfarce, rápido
+viking | hints: nórdico, chifres, Escandinávia, machado, barco, Odin, guerreiro, barba, Thor, Noruega, saque, Ragnar, capacete, Valhala, Dinamarca, invasor
+náufrago | hints: ilha, deserta, Wilson, sobrevivente, sozinho, Crusoé, jangada, resgate, barba, garrafa, perdido, mar, coco, afundar, isolado, Tom Hanks
+gêmeo | hints: idêntico, irmão, igual, dois, univitelino, siamês, parto, dupla, Ruth, Raquel, cópia, signo, barriga, nascimento, confundir, espelho, mesmo, aparência
+vizinho | hints: lado, barulho, muro, condomínio, prédio, fofoca, porta, açúcar, rua, morador, apartamento, próximo, grama, bairro, reclamação, elevador, defronte, síndico
+turista | hints: viagem, câmera, mala, férias, gringo, mapa, hotel, passeio, fotos, visitante, estrangeiro, guia, lembrancinha, excursão, roteiro, souvenir
+torcedor | hints: estádio, time, arquibancada, fanático, camisa, gol, bandeira, organizada, grito, futebol, clube, sofrer, paixão, vaia, ola, rival
+ladrão | hints: roubo, assalto, furto, polícia, cadeia, máscara, cofre, bandido, crime, carteira, invadir, gatuno, fuga, delegacia, larápio, saco
+duende | hints: verde, pote, ouro, orelhas, arco-íris, Irlanda, gorro, gnomo, floresta, mágico, travesso, ajudante, Natal, Xuxa, elfo, criatura, sorte
+Mr. Bean | hints: ursinho, britânico, comédia, atrapalhado, caretas, mudo, Mini, inglês, terno, Teddy, desastrado, peru, férias, humor, Rowan Atkinson, série
+Ursinho Pooh | hints: mel, Tigrão, Leitão, amarelo, pote, bosque, Disney, camiseta, vermelha, barrigudo, guloso, abelhas, pelúcia, desenho, fofo, sonolento, esfomeado
+Bela Adormecida | hints: Aurora, sono, roca, Malévola, beijo, princesa, fuso, cem, fadas, maldição, dedo, espetar, Disney, príncipe, castelo, despertar, rosa, letargia
+Hércules | hints: doze, trabalhos, força, semideus, Zeus, grego, Hidra, mitologia, herói, Olimpo, leão, músculos, Disney, Pégaso, filho, Atlas, Cérbero, estábulos
+Lampião | hints: cangaço, Maria Bonita, sertão, Virgulino, bando, Nordeste, rei, chapéu, couro, óculos, peixeira, pernambucano, Corisco, emboscada, volante, degolado
+Machado de Assis | hints: Capitu, Dom Casmurro, escritor, Brás Cubas, Bentinho, realismo, Academia, bruxo, alienista, memórias, póstumas, literatura, carioca, ironia, vestibular, Quincas Borba
+Monteiro Lobato | hints: Sítio, Emília, escritor, Narizinho, Jeca Tatu, Taubaté, infantil, petróleo, Pedrinho, Visconde, livros, sobrancelhas, autor, Benta, Cuca, reinações
+Tarsila do Amaral | hints: Abaporu, pintora, modernismo, antropofagia, Operários, Oswald, quadros, pé, cacto, brasileira, artista, telas, cores, paulista, sol, Anita Malfatti, exposição, desenhista, retrato
+Oscar Niemeyer | hints: arquiteto, Brasília, curvas, concreto, Pampulha, Copan, Niterói, centenário, catedral, modernista, Congresso, projetos, Lúcio Costa, Alvorada, edifícios, desenho, Senado, rampa
+Carmen Miranda | hints: frutas, turbante, baiana, Hollywood, bananas, notável, pequena, cantora, balangandãs, samba, portuguesa, atriz, plataforma, tico-tico, rádio, chapéu, dançarina, estrela, musical
+Tom Jobim | hints: bossa nova, Garota de Ipanema, maestro, Vinicius, piano, Águas de Março, compositor, Galeão, carioca, Elis, desafinado, aeroporto, Corcovado, músico, Rio, samba
+Aleijadinho | hints: escultor, barroco, profetas, Congonhas, pedra-sabão, Minas, Ouro Preto, igrejas, doença, mãos, estátuas, artista, colonial, santos, entalhador, Lisboa
+Princesa Isabel | hints: Lei Áurea, abolição, escravidão, assinatura, maio, redentora, regente, império, libertação, filha, Pedro, treze, pena, herdeira, Petrópolis, monarquia, senzala, decreto, coroa
+Frida Kahlo | hints: sobrancelhas, mexicana, pintora, autorretrato, flores, Diego Rivera, acidente, coluna, artista, feminista, quadros, tranças, dor, surrealismo, retratos, excêntrica, ícone
+Pablo Picasso | hints: cubismo, Guernica, pintor, espanhol, quadros, geométrico, azul, artista, Málaga, pomba, rostos, deformado, telas, museu, touro, fase
+Marie Curie | hints: radioatividade, Nobel, polônio, cientista, rádio, química, polonesa, física, laboratório, pioneira, mulher, elementos, França, descoberta, urânio, átomo, sábia
+Galileu Galilei | hints: telescópio, astrônomo, Inquisição, italiano, heliocentrismo, Pisa, luneta, Júpiter, Terra, Sol, cientista, herege, luas, física, condenado, movimento, estrelas, descobertas
+Joana d'Arc | hints: fogueira, francesa, guerreira, santa, armadura, vozes, queimada, heroína, mártir, Orléans, donzela, espada, camponesa, batalha, ingleses, padroeira
+Gandhi | hints: Índia, pacifista, jejum, independência, careca, óculos, sal, líder, magro, paz, hindu, resistência, marcha, túnica, assassinado, desobediência
+Nelson Mandela | hints: apartheid, África do Sul, presidente, prisão, Nobel, racismo, líder, liberdade, paz, igualdade, segregação, negro, cadeia, rúgbi, direitos, ativista, encarcerado, Madiba
+Cristóvão Colombo | hints: América, descobridor, caravelas, genovês, navegador, ovo, Espanha, Pinta, Índias, Santa Maria, explorador, viagem, mar, italiano, redonda, outubro
+Neil Armstrong | hints: Lua, astronauta, primeiro, passo, Apollo, NASA, pegada, bandeira, americano, foguete, espaço, salto, humanidade, missão, capacete, pouso
+Dom Quixote | hints: moinhos, Sancho Pança, Cervantes, cavaleiro, Dulcineia, espanhol, Rocinante, lança, louco, gigantes, armadura, magro, fidalgo, livro, vento, sonhador
+Pequeno Príncipe | hints: raposa, rosa, asteroide, cativar, aviador, planeta, baobá, carneiro, deserto, livro, francês, essencial, loiro, jiboia, menino, invisível
+Aquiles | hints: calcanhar, Troia, grego, tendão, guerreiro, flecha, Heitor, Ilíada, herói, mitologia, semideus, fraqueza, Brad Pitt, invulnerável, epopeia, pé, ponto, Agamenon
+Minotauro | hints: labirinto, chifres, Creta, Teseu, mitologia, grego, monstro, Ariadne, metade, boi, fio, cabeça, homem, fera, Dédalo, sacrifício, preso, enigma
+Indiana Jones | hints: arqueólogo, chicote, chapéu, aventura, Harrison Ford, arca, templo, relíquias, Spielberg, cobras, tesouro, professor, Graal, filme, explorador, pedra, mapa, descobertas
+Gandalf | hints: mago, cinzento, cajado, Frodo, anel, barba, hobbit, Tolkien, branco, Mordor, passará, Saruman, sociedade, velho, elfos, dragão, feiticeiro
+Willy Wonka | hints: chocolate, fábrica, bilhete, dourado, cartola, Charlie, fantástica, doces, excêntrico, roxo, Johnny Depp, guloseimas, anões, elevador, inventor, milionário
+Mafalda | hints: argentina, sopa, tirinha, Quino, menina, globo, questionadora, laço, quadrinhos, política, crítica, prova, Buenos Aires, Susanita, esperta, rebelde, desenho
+Menino Maluquinho | hints: panela, Ziraldo, cabeça, travesso, paletó, livro, infância, Julieta, Bocão, quadrinhos, arteiro, sapeca, criança, feliz, moleque, desenho
+Rebeca Andrade | hints: ginasta, ouro, Olimpíadas, solo, salto, medalhas, Biles, Paris, Tóquio, Flamengo, brasileira, atleta, collant, trave, campeã, pirueta, esportista, recordista
+Chacrinha | hints: buzina, Terezinha, bacalhau, abacaxi, cassino, calouros, apresentador, guerreiro, velho, auditório, televisão, discoteca, fantasia, comunicador, Globo, Abelardo, programa, sábado, microfone
+Moisés | hints: mandamentos, Mar Vermelho, Egito, tábuas, cajado, pragas, Êxodo, faraó, Sinai, cesto, profeta, Bíblia, deserto, hebreus, abrir, dez
+gladiador | hints: Coliseu, arena, Roma, espada, leões, luta, escravo, Espártaco, escudo, combate, polegar, imperador, armadura, Maximus, sangue, duelo, imperial, tridente, batalha
+sonâmbulo | hints: dormindo, andar, noite, cama, acordar, pijama, inconsciente, madrugada, distúrbio, braços, levantar, olhos, caminhar, vagar, transe, esticados
+canhoto | hints: esquerda, mão, escrever, destro, tesoura, lado, minoria, sinistro, perna, Messi, contrário, borrar, carteira, chute, invertido, ambidestro
+Zeus | hints: raio, Olimpo, trovão, Hera, pai, supremo, Júpiter, céu, Hércules, barba, águia, Cronos, mitologia, rei, infiel, líder
+Poseidon | hints: tridente, mar, Netuno, oceano, ondas, Atlântida, tempestade, água, Percy Jackson, cavalos, maremoto, irmão, Zeus, barba, sereias, Olimpo, rei
+Afrodite | hints: amor, beleza, Vênus, concha, espuma, Eros, paixão, sedução, Olimpo, desejo, mitologia, linda, Ares, fertilidade, Chipre, romance
+Yoda | hints: mestre, verde, Jedi, baixinho, orelhas, sábio, força, velho, sabre, Luke, bengala, pântano, invertido, ancião, enrugado, conselho
+Luke Skywalker | hints: Jedi, sabre, filho, Vader, Leia, força, rebelde, Yoda, mão, herói, piloto, Tatooine, aprendiz, galáxia, esperança, destino
+Chewbacca | hints: peludo, Han Solo, rugido, copiloto, alto, marrom, Millennium Falcon, grunhido, besta, amigo, gigante, fiel, nave, urro, espacial, leal
+Naruto | hints: ninja, raposa, Sasuke, lámen, bandana, laranja, Sakura, clones, folha, loiro, Kakashi, vila, chacra, correr, mangá, órfão, aldeia, pergaminho
+Luffy | hints: One Piece, pirata, borracha, palha, chapéu, esticar, tesouro, Zoro, capitão, navio, carne, elástico, mangá, fruta, rei, tripulação, aventura, sorriso
+Vegeta | hints: príncipe, Goku, rival, Dragon Ball, orgulho, Bulma, Trunks, verme, espetado, armadura, inseto, esferas, guerreiro, testa, mal-humorado, Freeza
+Beatles | hints: Liverpool, Lennon, quarteto, Paul, Ringo, ingleses, submarino, faixa, franja, George, britânicos, Abbey Road, sessenta, McCartney, discos, cabeludos, estrelas
+Queen | hints: Freddie Mercury, Bohemian Rhapsody, bigode, britânica, campeões, ópera, Wembley, Brian May, inglesa, piano, estádio, Galileu, quarteto, vocalista, Londres, show, disco, arena, rapsódia
+Legião Urbana | hints: Renato Russo, Brasília, Faroeste Caboclo, Eduardo, Mônica, Tempo Perdido, oitenta, pais, filhos, Coca-Cola, geração, índios, Dado, Será, nacional, violão
