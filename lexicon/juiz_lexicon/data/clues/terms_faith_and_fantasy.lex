format: 1
# Fixed terms of religion, festivities, superstition and fantasy.
[terms]
# Religion
salve-rainha, sinal da cruz, água benta, espírito santo, santíssima trindade, nossa senhora, nosso senhor, menino Jesus
sagrada família, sagrado coração, virgem Maria, mãe de Deus, filho de Deus, palavra de Deus, reino dos céus, todo-poderoso, bom pastor
anjo da guarda, anjo caído, santo padroeiro, santo casamenteiro, santo padre, sumo pontífice, sua santidade, santa sé, fumaça branca, dia santo
igreja católica, igreja evangélica, igreja ortodoxa, igreja matriz, testemunha de Jeová, escola dominical, primeira comunhão, primeira eucaristia, extrema-unção, pia batismal
missa do galo, missa campal, santa ceia, última ceia, coroa de espinhos, santo sudário, santo graal, paixão de Cristo
bíblia sagrada, livro sagrado, sagradas escrituras, antigo testamento, velho testamento, novo testamento, dez mandamentos, sete pecados capitais, pecado capital, pecado original
pecado mortal, fruto proibido, jardim do Éden, Adão e Eva, Caim e Abel, Davi e Golias, Sansão e Dalila, arca de Noé, arca da aliança, torre de Babel
terra prometida, terra santa, juízo final, fim do mundo, fim dos tempos, vida eterna, reis magos, três reis magos, estrela de Belém, estrela de Davi
estrela-guia, bom samaritano, beijo de Judas, bezerro de ouro, sermão da montanha, pragas do Egito, cavaleiros do apocalipse, voto de castidade, voto de silêncio, voto de pobreza
retiro espiritual, guia espiritual, canto gregoriano, música sacra, arte sacra, pagar promessa, pagador de promessas, ex-voto, ação de graças
graças a Deus, pelo amor de Deus, meu Deus, vai com Deus, alma penada
pai de santo, mãe de santo, filho de santo, preto velho, pomba-gira, rainha do mar, centro espírita, mesa branca, vidas passadas, corpo fechado
vaca sagrada, terceiro olho, posição de lótus, dalai-lama, ano sabático, intolerância religiosa, sincretismo religioso, rito de passagem, pacto com o diabo, quinto dos infernos
# Festivities
festa junina, festa julina, festa de aniversário, festa surpresa, festa infantil, festa à fantasia, festa de quinze anos, festa de debutante, festa do pijama, festa do peão
baile de máscaras, baile de gala, baile funk, baile de debutante, feliz aniversário, parabéns pra você, parabéns a você, bolo de aniversário, língua de sogra, comes e bebes
ano-novo, ano novo chinês, feliz ano novo, virada do ano, fim de ano, contagem regressiva, queima de fogos, fogos de artifício, fogo de artifício, sete ondas
feliz Natal, boas festas, véspera de Natal, noite de Natal, ceia de Natal, árvore de Natal, cesta de Natal, cartão de Natal, pisca-pisca
Papai Noel, Mamãe Noel, Pai Natal, bom velhinho, amigo secreto, amigo oculto, inimigo secreto, coelho da Páscoa, coelhinho da Páscoa, ovo de Páscoa
semana santa, sexta-feira santa, sexta-feira da paixão, sábado de aleluia, domingo de Páscoa, domingo de ramos, quarta-feira de cinzas, terça-feira gorda, corpus christi, malhação de Judas
dia das mães, dia dos pais, dia das crianças, dia dos namorados, dia dos professores, dia do professor, dia dos avós, dia da mulher, dia do trabalho, dia do trabalhador
dia de finados, dia dos mortos, dia das bruxas, dia da mentira, dia de reis, dia de todos os santos, dia da independência, dia da bandeira, dia do índio, dia da árvore
dia de ação de graças, consciência negra, primeiro de abril, primeiro de maio, sete de setembro, quinze de novembro, data comemorativa, feriado nacional, ponto facultativo, doces ou travessuras
escola de samba, samba-enredo, carro alegórico, comissão de frente, porta-bandeira, mestre-sala, rainha de bateria, ala das baianas, rei momo
trio elétrico, bloco de rua, bloco de carnaval, carnaval de rua, marchinha de carnaval, abre-alas, lança-perfume, boneco de Olinda, samba no pé
pau de sebo, correio elegante, casamento caipira, barraca do beijo, pular fogueira, busca-pé, arrasta-pé, bumba meu boi, boi-bumbá, folia de reis
festa do divino, Cosme e Damião, parada gay, parada militar, desfile cívico, convidado de honra, salva de palmas
# Luck and the occult
sexta-feira 13, sexta-feira treze, gato preto, trevo de quatro folhas, pé de coelho, olho grego, sal grosso, bater na madeira, dedos cruzados, número da sorte
biscoito da sorte, maré de azar, sorte de principiante, golpe de sorte, mau agouro, mau presságio, ave de mau agouro, roda da fortuna, poço dos desejos, fonte dos desejos
bola de cristal, leitura de mão, jogo de búzios, mapa astral, signo do zodíaco, horóscopo chinês, viagem astral, energia positiva, pensamento positivo
magia negra, magia branca, ciências ocultas, boneco de vodu, tabuleiro ouija, filtro dos sonhos, quatro elementos, pedra filosofal, elixir da vida, fonte da juventude
# Tales
conto de fadas, era uma vez, felizes para sempre, final feliz, faz de conta, moral da história, história da carochinha, história de pescador, lenda urbana, príncipe encantado
fada madrinha, fada do dente, varinha mágica, varinha de condão, palavra mágica, poção mágica, poção do amor, pó de pirlimpimpim, passe de mágica, truque de mágica
tapete mágico, tapete voador, lâmpada mágica, lâmpada maravilhosa, gênio da lâmpada, abre-te sésamo, espelho mágico, espelho meu, vassoura voadora
sapatinho de cristal, sapato de cristal, maçã envenenada, pé de feijão, ovos de ouro, pote de ouro, botas de sete léguas, sete anões, três porquinhos, lobo mau
floresta encantada, reino encantado, casa mal-assombrada, casa assombrada, cidade fantasma, navio fantasma, trem fantasma, outro mundo
bicho-papão, homem do saco, mula sem cabeça, saci-pererê, mãe-d'água, boto-cor-de-rosa, loira do banheiro, boi da cara preta, chupa-cabra, pé-grande
morto-vivo, apocalipse zumbi, monstro marinho, cavalo alado, canto da sereia, caixa de Pandora, cavalo de Troia, toque de Midas, fio de Ariadne, doze trabalhos
perna de pau, tapa-olho, olho de vidro, navio pirata, mapa do tesouro, baú do tesouro, caça ao tesouro, arca do tesouro, ilha deserta, sete mares
super-herói, super-heroína, super-homem, anti-herói, arqui-inimigo, visão de raio X, capa da invisibilidade, homem invisível, cientista maluco, gênio do mal
disco voador, nave-mãe, vida extraterrestre, máquina do tempo, viagem no tempo, universo paralelo, realidade paralela, quarta dimensão, sabre de luz
lado sombrio, lado negro, bem e mal, távola redonda, fiel escudeiro, moinho de vento, cidade perdida, dupla dinâmica
# Rites, folklore and legend
ato de contrição, profissão de fé, ano litúrgico, círio pascal, cordeiro pascal, corpo de Cristo, sangue de Cristo, pão e vinho, pão ázimo, lava-pés
santo sepulcro, ordem religiosa, vida religiosa, vocação religiosa, grupo de oração, culto ecumênico, livro de orações, imaculada conceição
doze apóstolos, doze tribos, tábuas da lei, sarça ardente, povo escolhido, boa-nova, filho do homem, rei dos judeus, multiplicação dos pães, ovelha desgarrada
anjo da morte, príncipe das trevas, coisa-ruim, fogo do inferno, número da besta, missa negra, espírito maligno, possessão demoníaca, sessão espírita, plano espiritual
banho de ervas, ponto de macumba, terreiro de candomblé, fita do Bonfim, cidade santa, muro das lamentações, monge budista, paz interior, meditação transcendental, lei do retorno
lei da atração, sonho lúcido, percepção extrassensorial, experiência de quase morte, leitura da mente, carta de tarô, signo ascendente, era de Aquário
festa de casamento, festa de formatura, festa da firma, festa de rua, festa popular, festa religiosa, festa temática, festa de arromba
vela de aniversário, presente de aniversário, presente de Natal, presente de casamento, cartão de aniversário, caça aos ovos
fogueira de São João, noite de São João, dança da fita, pau de fita, cavalo-marinho, tambor de crioula, samba de coco, festa de reis, grito de carnaval, carnaval fora de época
ser mitológico, criatura mítica, monstro do lago Ness, abominável homem das neves, homem das neves, serpente marinha, ave fênix, cobra-grande, corpo-seco, mãe do ouro
velho do saco, cavaleiro sem cabeça, cavaleiro negro, feijão mágico, chapéu de bruxa, caça-fantasmas
livro de feitiços, mundo da fantasia, mundo dos sonhos, mundo dos mortos, jornada do herói, homenzinho verde, abdução alienígena, invasão alienígena, viajante do tempo, buraco do coelho
# Heroes, spells and saints
visão de calor, sentido-aranha, sentido de aranha, aranha radioativa, lançador de teia, gigante esmeralda, deus da guerra, deus do mar, deus do amor, deus do vinho
deusa do amor, deusa da beleza, deusa da sabedoria, rei dos deuses, mensageiro dos deuses, laço da verdade, avião invisível, anel do poder, cueca por cima da calça
plano maligno, plano infalível, dominação mundial, risada maligna, madrasta má, bruxa boa, caldeirão de bruxa, trilha de migalhas, beijo do amor verdadeiro
amor verdadeiro, beijo de amor, donzela em perigo, três desejos, três pedidos, fazer um pedido, pó mágico, pó de fada, bola de fogo, sopro de fogo, bafo de dragão
espada mágica, espada na pedra, portal mágico, mundo mágico, mundo encantado, escola de magia, nariz de Pinóquio, menino de verdade, boneco de madeira
chá de desaniversário, estrada de tijolos amarelos, leão covarde, meninos perdidos, flecha do cupido, asas de Ícaro, trabalho de Sísifo, trabalho hercúleo
velocino de ouro, barca de Caronte, enigma da esfinge, renascer das cinzas, estaca de madeira, estaca no coração, dente de vampiro, sede de sangue, noite de lua cheia
alma do outro mundo, fenômeno paranormal, casa dos horrores, gostosuras ou travessuras, rena do nariz vermelho, saco de presentes, guirlanda de Natal, presépio vivo
auto de Natal, canção de Natal, piada do pavê, tio do pavê, show da virada, pular sete ondas, promessa de ano-novo, simpatia de amor, assoprar as velas, primeiro pedaço
chapéu de aniversário, com quem será, buquê da noiva, jogar o buquê, votos de casamento, até que a morte nos separe, na saúde e na doença, subir ao altar
desfile das campeãs, samba na avenida, ala dos compositores, confete e serpentina, fantasia de carnaval, baile de carnaval, sombrinha de frevo, olha a cobra
dança da quadrilha, mastro de São João, colarinho clerical, voto de obediência, celibato clerical, segredo de confissão, colégio de cardeais, bula papal, anel do pescador
santa missa, missa de corpo presente, hóstia consagrada, santíssimo sacramento, unção dos enfermos, oração do pai-nosso, rezar o terço, santo rosário, santo de devoção
santo protetor, santo das causas impossíveis, sala dos milagres, graça alcançada, água em vinho, andar sobre as águas, trinta moedas, abertura do mar Vermelho
dilúvio universal, árvore do conhecimento, portas do céu, chaves do céu, coro dos anjos, culto evangélico, escola sabatina, falar em línguas, dom de línguas
teologia da libertação, teologia da prosperidade, guerra espiritual, carta psicografada, passe espiritual, cirurgia espiritual, banho de sal grosso, banho de descarrego
oferenda para Iemanjá, lavagem das escadarias, terceira visão, iluminação espiritual, peregrinação a Meca, Mercúrio retrógrado, retorno de Saturno, ler a sorte, ler a mão
sete anos de azar, trago a pessoa amada
