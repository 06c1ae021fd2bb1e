format: 1
# Fixed terms of art, music, the stage, film, books and the press.
[terms]
# Visual arts
obra de arte, obra-prima, artes plásticas, artes visuais, arte moderna, arte contemporânea, arte abstrata, arte popular, arte urbana, história da arte
galeria de arte, museu de cera, natureza-morta, pintura a óleo, tinta a óleo, óleo sobre tela, tela em branco, modelo vivo, nu artístico, ponto de fuga
alto-relevo, claro-escuro, luz e sombra, mão livre, bico de pena, papel machê, trabalhos manuais, feito à mão, design gráfico
identidade visual, ensaio fotográfico, sessão de fotos, álbum de fotos, máquina fotográfica, foto três por quatro, primeiro plano, segundo plano, estátua viva
# Colours
preto e branco, cor-de-rosa, cor de laranja, cor de pele, cor de vinho, cor de burro quando foge, cor primária, cores primárias, cor secundária, tom pastel
azul-marinho, azul-claro, azul-escuro, azul-celeste, azul-turquesa, azul-bebê, azul-piscina, azul-royal, azul-petróleo, azul-anil
verde-claro, verde-escuro, verde-limão, verde-musgo, verde-oliva, verde-água, verde-bandeira, verde-esmeralda, verde-abacate, furta-cor
rosa-choque, rosa-claro, rosa-bebê, amarelo-ouro, amarelo-canário, amarelo-claro, vermelho-sangue, vermelho-escuro, cinza-chumbo, castanho-claro, castanho-escuro
# Music
música clássica, música erudita, música popular, música popular brasileira, música eletrônica, música sertaneja, música caipira, música gospel, música ambiente, música de câmara
bossa nova, sertanejo universitário, dupla sertaneja, samba-canção, samba de roda, partido-alto, funk carioca
funk ostentação, axé music, iê-iê-iê, rock nacional, rock progressivo, batalha de rima, gênero musical, instrumento musical, instrumento de sopro, instrumento de corda
instrumento de percussão, nota musical, escala musical, clave de sol, clave de fá, dó ré mi, dó maior, ouvido absoluto, segunda voz, canto lírico
canto coral, orquestra sinfônica, orquestra filarmônica, quarteto de cordas, banda marcial, banda de rock, banda de garagem, carreira solo, voz e violão, piano de cauda
música-tema, disco de ouro, disco de platina, disco de vinil, fita cassete, toca-discos, toca-fitas, lado B
aparelho de som, mesa de som, estúdio de gravação, caixinha de música, caixa de música, poluição sonora, efeito sonoro, show de calouros, show de talentos
# Dance, stage and circus
dança de salão, dança do ventre, dança de rua, dança contemporânea, dança folclórica, pista de dança, passo de dança, balé clássico, corpo de baile, samba de gafieira
ponta dos pés, rosto colado, bate-cabeça, dois pra lá dois pra cá, quadradinho de oito, globo espelhado, gelo seco, primeira bailarina
peça de teatro, peça teatral, teatro de revista, teatro de rua, teatro de bonecos, teatro de sombras, tragédia grega, ensaio geral, quarta parede
personagem principal, ator coadjuvante, atriz coadjuvante, casa cheia, primeira fila, sessão de autógrafos, noite de autógrafos, fã de carteirinha
corda bamba, globo da morte, homem-bala, mulher barbada, engolidor de espadas, engolidor de fogo, atirador de facas, respeitável público, nariz de palhaço, coelho na cartola
humor negro, piada interna, piada pronta, piada de mau gosto, comédia pastelão, artista de rua, cultura pop, cultura popular, cultura de massa, indústria cultural
# Film and television
sétima arte, cinema mudo, cinema novo, cinema nacional, sala de cinema, longa-metragem, curta-metragem, desenho animado, filme de terror, filme de ação
comédia romântica, ficção científica, bangue-bangue, filme B, efeitos especiais, efeito especial, câmera escondida, plano-sequência, tela verde
luz câmera ação, set de filmagem, cidade cenográfica, erro de gravação, pré-estreia, em cartaz, sucesso de bilheteria, classificação indicativa, baseado em fatos reais, fatos reais
tapete vermelho, calçada da fama, estrela de cinema, astro de cinema, quinze minutos de fama, figura pública, celebridade instantânea, símbolo sexual, menção honrosa
novela das oito, novela das nove, novela mexicana, programa de auditório, programa de TV, programa infantil, assistente de palco, intervalo comercial, ao vivo
TV aberta, TV a cabo, TV por assinatura, canal de TV, emissora de TV, fora do ar, no ar, estação de rádio, rádio pirata
# Books and the press
história em quadrinhos, histórias em quadrinhos, revista em quadrinhos, literatura de cordel, literatura infantil, romance policial, romance histórico, não ficção, livro de bolso, livro de cabeceira
livro de receitas, livro de ouro, livro dos recordes, capa dura, folha de rosto, marcador de página, clube do livro, feira do livro, gênero literário
eu lírico, licença poética, verso livre, poesia concreta, realismo mágico, realismo fantástico, contador de histórias, querido diário, máquina de escrever
primeira página, matéria de capa, furo de reportagem, entrevista coletiva, coletiva de imprensa, assessoria de imprensa, imprensa marrom, notícia falsa, em primeira mão
carta aberta, direito de resposta, formador de opinião, edição limitada, edição especial, campanha publicitária, agência de publicidade, mensagem subliminar, pesquisa de opinião
# Stars, stages and studios
rainha do axé, dono do baú, atleta do século, mão de Deus, garotos de Liverpool, melhor do mundo, ídolo nacional, ídolo teen, astro mirim, galã de novela
mocinho e bandido, último capítulo, cenas do próximo capítulo, novela das seis, novela das sete, novela de época, tema de abertura, música de fundo, beijo técnico
cena de ação, cena pós-créditos, créditos finais, teste de elenco, teste do sofá, leitura de mesa, participação especial, melhor ator, melhor atriz, melhor filme
estatueta dourada, discurso de agradecimento, roteiro original, roteiro adaptado, direção de arte, direção de fotografia, versão do diretor, filme mudo, filme de época
filme de arte, filme caseiro, filme-catástrofe, tela grande, escurinho do cinema, sessão dupla, sessão da meia-noite, campeão de bilheteria, recorde de audiência
índice de audiência, horário político, programa de entrevistas, programa humorístico, programa de culinária, plantão de notícias, notícia de última hora, últimas notícias
enviado especial, repórter de rua, jornalismo investigativo, jornalismo esportivo, narração esportiva, página policial, coluna de fofoca, revista de fofoca
tira de jornal, nona arte, edição de colecionador, primeira edição, prova do líder, prova do anjo, prova de resistência, casa mais vigiada, quarto branco, votação popular
prêmio em dinheiro, aviãozinho de dinheiro, pergunta do milhão, risada enlatada, show de humor, show de mágica, show de rock, show acústico, show pirotécnico
turnê mundial, turnê de despedida, banda cover, banda de abertura, solo de guitarra, solo de bateria, guitarra imaginária, primeira voz, voz de veludo, cantar no chuveiro
cantor de chuveiro, letra de música, refrão chiclete, música-chiclete, hit do verão, topo das paradas, paradas de sucesso, álbum de estreia, capa de disco
compacto simples, direito de imagem, teoria musical, pauta musical, leitura de partitura, acorde maior, dó de peito, tom maior, tom menor, fora do tom, naipe de metais
primeiro violino, música instrumental, música barroca, música folclórica, música infantil, música ao vivo, forró pé de serra, samba-rock, samba de raiz, funk melody
passinho do romano, dança da garrafa, dança do quadrado, dança da cordinha, dança do robô, dança a dois, valsa dos noivos, lona de circo, número de circo
número de mágica, truque de cartas, mulher serrada, tecido acrobático, abrir as cortinas, cair o pano, boca de palco, palco italiano, luzes da ribalta, ato final
teatro do absurdo, teatro musical, teatro amador, aplaudir de pé, muita merda, quebre a perna, pintura abstrata, pintura mural, pintura a dedo, desenho livre
desenho técnico, desenho de observação, boneco palito, boneco de palito, arte conceitual, arte barroca, arte digital, arte naïf, arte final, movimento artístico
fase azul, sorriso enigmático, ateliê de pintura, leilão de arte, escultura em gelo, escultura de areia, torno de oleiro, estilo gótico, estilo colonial, arco romano
coluna grega, revelação de fotos, longa exposição, olha o passarinho, foto aérea, foto de família, bloqueio criativo, página em branco, romance de cavalaria, poema épico
poesia lírica, rima rica, rima pobre, narrador onisciente, fluxo de consciência, obra completa, obra póstuma, imortal da academia, olhos de ressaca, defunto autor
pedra no meio do caminho
