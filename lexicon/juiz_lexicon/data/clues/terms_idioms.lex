format: 1
# Idioms and proverbs.
[terms]
# With animals
pagar mico, pagar o pato, engolir sapo, pentear macaco, soltar a franga, soltar os cachorros, cantar de galo, amarrar o burro, dar zebra, dar bode
dar com os burros n'água, tirar o cavalinho da chuva, cair do cavalo, matar cachorro a grito, comprar gato por lebre, cutucar a onça com vara curta, lavar a égua, picar a mula, vender o peixe
a vaca foi pro brejo, nem que a vaca tussa, a cobra vai fumar, estranho no ninho
macaco velho, gato escaldado, cachorro morto, briga de cachorro grande
vida de cão, dia de cão, bicho-carpinteiro, bicho-grilo, conversa pra boi dormir, história pra boi dormir, dar nome aos bois
boca de siri, abraço de tamanduá, estômago de avestruz, peixe grande, burro de carga, trabalho de formiguinha
pra burro, pra cachorro, dose pra leão, parte do leão, cova dos leões, hora da onça beber água, cabeça de bagre
dormir com as galinhas, procurar pelo em ovo, pelo em ovo, dois coelhos com uma cajadada só, matar um leão por dia, comer mosca, pegar o touro pelos chifres, pérolas aos porcos
# With food
descascar o abacaxi, descascar abacaxi, enfiar o pé na jaca, pisar em ovos, encher linguiça, chorar as pitangas, plantar batata, acabar em pizza, mamão com açúcar
falar abobrinha, viajar na maionese, pôr a mão na massa, dar sopa, dar bolo, levar bolo, dar com a língua nos dentes, comer bola, comer poeira
a faca e o queijo na mão, chorar o leite derramado, leite derramado, tirar leite de pedra, cuspir no prato, comer pelas beiradas, puxar a sardinha, sardinha em lata
carne de pescoço, ossos do ofício, água com açúcar, favas contadas, sopa de letrinhas, última bolacha do pacote
colher de chá, meter a colher, pratos limpos, pôr em pratos limpos, cozinhar o galo, da água pro vinho, mosca na sopa, maçã podre
# With the body
quebrar a cara, quebrar a cabeça, perder a cabeça, esquentar a cabeça, esfriar a cabeça, fazer a cabeça, subir à cabeça, cabeça nas nuvens, dar as caras, encher a cara
cara de tacho, cara de poucos amigos, vergonha na cara, abrir o olho, ficar de olho, pregar o olho, custar os olhos da cara, comer com os olhos
torcer o nariz, meter o nariz, dono do nariz, dar ouvidos, puxão de orelha, puxar a orelha, bater boca, calar a boca, botar a boca no trombone, boca no trombone
boca do povo, boca na botija, da boca pra fora, abrir o bico, fechar o bico, morder a língua, dobrar a língua, más línguas, armado até os dentes, barbas de molho
dar de ombros, dar as costas, facada nas costas, dar o braço a torcer, falar pelos cotovelos, abrir mão, dar uma mão, lavar as mãos, pedir a mão
mão no fogo, mãos à obra, mãos atadas, mãos de fada, passar a mão, meter os pés pelas mãos, dedo na ferida, cheio de dedos, dois dedos de prosa, roer as unhas
abrir o coração, fazer das tripas coração, empurrar com a barriga, tirar a barriga da miséria, chorar de barriga cheia, passar a perna, bater perna
dar no pé, pegar no pé, bater o pé, com o pé direito, tirar água do joelho, sentir na pele, salvar a pele
dar o sangue, suar a camisa, sangue nos olhos, nervos de aço, encher o saco, puxar o saco, corpo mole, tirar o corpo fora
# With things
chutar o balde, chutar o pau da barraca, bater as botas, abotoar o paletó, esticar as canelas, quebrar o galho, quebrar o gelo, enxugar gelo, dar um gelo
pisar na bola, dar bola, baixar a bola, trocar as bolas, jogar a toalha, vestir a camisa, virar a casaca, virar a mesa, virar a página
virar o disco, disco arranhado, cair a ficha, queimar o filme, sair do armário, pular a cerca, em cima do muro, segurar vela, ficar pra titia, juntar os trapos
rodar a baiana, armar barraco, descer do salto, subir pelas paredes, puxar o tapete, lavar roupa suja, pôr panos quentes, panos quentes, passar pano
arregaçar as mangas, apertar o cinto, tirar o chapéu, vestir a carapuça, pedra no caminho, rasgar seda, perder a linha, perder as estribeiras
agulha no palheiro, faca de dois gumes, murro em ponta de faca, entre a cruz e a espada, parafuso solto, entrar pelo cano, dar o cano, fundo do poço, luz no fim do túnel
tapar o sol com a peneira, tempestade em copo d'água, chover no molhado, chover canivete, balde de água fria, ver navios
brincar com fogo, pegar fogo, mandar brasa, soltar fumaça, ver estrelas, cair do céu, sétimo céu, ver o sol nascer quadrado
pegar o bonde andando, perder o bonde, dormir no ponto, sair dos trilhos, no mesmo barco, abandonar o barco, remar contra a maré, marinheiro de primeira viagem, morrer na praia, canoa furada
dar as cartas, abrir o jogo, virar o jogo, esconder o jogo, dar no couro, bater o martelo, bater na mesma tecla, pingos nos is
casa da sogra, santo de casa, programa de índio, negócio da China, pra inglês ver, falar grego
fundo do baú, tempo das vacas magras, telhado de vidro, pomo da discórdia
# With verbs
dar certo, dar errado, dar um jeito, dar conta, dar duro, dar mole, dar branco, dar o fora, levar um fora, dar em cima
dar o troco, dar o golpe, dar um tempo, dar uma volta, dar a volta por cima, volta por cima, dar corda, dar pé, dar trela, dar pitaco
fazer as pazes, fazer de conta, fazer sala, fazer hora, fazer fita, fazer cera, fazer questão, fazer sentido, fazer falta, fazer vista grossa
tirar sarro, tirar onda, tirar de letra, tirar do sério, tirar uma soneca, tirar foto, tirar férias, tomar conta, tomar jeito, tomar partido
tomar sol, pegar no sono, pegar no batente, pegar leve, pegar pesado, cair fora, cair no sono, cair na real, cair na gargalhada, cair como uma luva
bater papo, bater palmas, bater asas, jogar fora, jogar verde, jogar conversa fora, matar o tempo, matar a saudade, matar a sede, matar a charada
passar mal, passar fome, passar vergonha, passar dos limites, perder a hora, perder o juízo, levar a sério, levar a melhor, prestar atenção, puxar assunto
puxar ferro, pintar o sete, forçar a barra, segurar a barra, segurar as pontas, valer a pena, sonhar acordado, morrer de rir, morrer de medo, contar carneirinhos
dormir como uma pedra, lavar a alma, mudar de ideia, trocar ideia, ir embora, ir às compras, ir pro brejo, vir à tona, voltar atrás, partir desta para melhor
# Proverbs
tal pai tal filho, filho de peixe, cada macaco no seu galho, a união faz a força, antes tarde do que nunca, tempo é dinheiro
devagar se vai ao longe, a pressa é inimiga da perfeição, quem espera sempre alcança, quem ri por último ri melhor, quem não arrisca não petisca, quem avisa amigo é, quem cala consente, errar é humano, o amor é cego, querer é poder
de grão em grão, mentira tem perna curta, as aparências enganam, nem tudo que reluz é ouro, onde há fumaça há fogo, o barato sai caro, a esperança é a última que morre
uma andorinha só não faz verão, quem não tem cão caça com gato, em boca fechada não entra mosca, as paredes têm ouvidos, uma mão lava a outra, dois pesos e duas medidas, ver para crer, um por todos e todos por um, ser ou não ser
só sei que nada sei, independência ou morte, os fins justificam os meios, o tiro saiu pela culatra, caiu na rede é peixe, a voz do povo é a voz de Deus, quem tem boca vai a Roma, diga ao povo que fico, a sorte está lançada
# Sayings about luck, effort and trouble
abrir as pernas, abrir caminho, abrir fogo, abrir o apetite, acertar na mosca, acertar em cheio, acertar as contas, acordar com o pé esquerdo, afogar as mágoas, afogar o ganso
aguentar o tranco, aparar as arestas, arrancar os cabelos, arrastar a asa, atirar a primeira pedra, baixar a guarda, baixar a poeira, bater de frente, bater em retirada
botar banca, botar pra quebrar, botar pilha, cair na gandaia, cair na estrada, cair de boca, cair de paraquedas, cair aos pedaços, cair duro, cair em si
cantar vitória, cantar a pedra, catar coquinho, chegar junto, chorar de rir, chupar o dedo, colocar a mão no bolso, comer capim pela raiz, comer o pão que o diabo amassou, comprar briga
correr atrás, correr risco, cortar as asas, cortar o barato, cortar o mal pela raiz, cruzar os braços, cruzar os dedos, cuspir fogo, dançar conforme a música, dar a cara a tapa
dar asas à imaginação, dar bandeira, dar bobeira, dar cabo, dar com a cara na porta, dar de cara, dar na telha, dar nos nervos
dar o bote, dar o nó, dar para trás, dar pau, dar pinta, dar ruim, dar sinal de vida, dar tilt, dar um gás, dar um perdido
dar um pulo, dar um toque, dar uma mãozinha, dar água na boca, deixar a desejar, deixar na mão, deixar pra lá, descer a lenha, dizer amém, dourar a pílula
encher a bola, encher a pança, engolir em seco, entrar de gaiato, entrar em cena, entrar numa fria, entregar os pontos, entregar de bandeja, esticar as pernas, estar por fora
falar mal, fazer a festa, fazer a feira, fazer arte, fazer barraco, fazer bico, fazer careta, fazer cócegas, fazer das suas
fazer gato e sapato, fazer média, fazer o diabo, fazer pouco caso, fazer uma vaquinha, fazer xixi, fazer cocô, fechar a cara, fechar o tempo, fechar com chave de ouro
ferver o sangue, ficar a ver navios, ficar de bem, ficar de mal, ficar na mão, ficar na sua, forrar o estômago, fugir da raia, fundir a cuca, furar fila
furar o olho, ganhar a vida, ganhar tempo, ganhar terreno, gastar saliva, ir à forra, ir à luta, ir ao ar, ir por água abaixo, ir pelos ares
jogar na cara, jogar areia, jogar confete, juntar as escovas, largar o osso, lamber os beiços, levantar poeira, levantar voo, levar um tombo, levar um susto
levar a cabo, levar chumbo, levar o cano, levar vantagem, levar gato por lebre, ler nas entrelinhas, mandar bala, mandar ver, marcar bobeira, marcar presença
marcar território, matar a fome, matar a cobra e mostrar o pau, meter o bedelho, meter o pau, meter o pé, mexer os pauzinhos, molhar a mão, molhar o bico, morder a isca
morrer de fome, morrer de amor, mostrar os dentes, mostrar as garras, mudar de ares, nadar em dinheiro, nadar de braçada, nascer de novo, nascer virado pra lua, pagar caro
pagar na mesma moeda, pagar pra ver, passar a bola, passar batido, passar em branco, passar o chapéu, passar o rodo, pedir arrego, pedir as contas, pedir penico
pegar no pulo, pegar o jeito, pegar a estrada, perder a paciência, perder o fôlego, perder o rebolado, perder de vista, pisar fundo, pisar no calo, pôr a mão no fogo
pôr as barbas de molho, pregar uma peça, procurar sarna, pular fora, puxar a brasa, puxar o carro, queimar a língua, queimar as pestanas, rachar a conta, rachar o bico
recarregar as baterias, reinventar a roda, rir à toa, roer a corda, roubar a cena, sacudir a poeira, sair de fininho, sair da linha, sair à francesa, saltar aos olhos
separar o joio do trigo, soltar o verbo, soltar pum, sumir do mapa, tirar a limpo, tirar a sorte, tirar o atraso, tirar o couro, tirar o fôlego, tirar uma casquinha
tocar o barco, tocar o terror, tomar as dores, tomar um porre, tomar vergonha, trocar os pés, varrer para baixo do tapete, ver passarinho verde, virar a noite, virar bicho
virar fumaça, virar pó, virar a cabeça, virar do avesso, viver de brisa, voltar à estaca zero, voltar à vaca fria, voz da consciência, voz do povo
# Comparisons and labels
amigo urso, banho de água fria, bafo de bode, bola de ferro, boca do lobo, boca do lixo, boca maldita, cabeça de alfinete, cabeça feita
cabeça a prêmio, cabo de vassoura, caixa de surpresas, cama de pregos, cara de anjo, cara de paisagem, cara de bunda, cara de enterro
chumbo grosso, conversa de botequim, conversa mole, corpo de violão, dedo verde, dia de princesa, dia de sorte
duro na queda, duro de roer, fim de papo, fim da picada, fim de linha, fina flor, flor de estufa, fogo no rabo, fogo no parquinho
galinha morta, golpe de vista, guerra dos sexos, jogo duro, jogo de poder, leão de chácara, lenda viva
língua de cobra, língua comprida, livro aberto, lobo velho, louco de pedra, doido varrido, mão santa, mãos limpas, mente aberta, mente fechada
mente poluída, memória curta, memória de peixe, menina-moça, monstro sagrado, morto de fome, nó cego, nó em pingo d'água, olho vivo
página virada, palavra final, papo de anjo, papo reto, passo em falso, peito aberto, peixe pequeno, pente-fino
pé de pano, pé pesado, podre de rico, ponto alto, ponta de lança
pouca-vergonha, rato de porão, rei do pedaço, riso amarelo, sangue novo, segredo a sete chaves
sono dos justos, sonho acordado, tapa na cara, tapa de luva, tiro certeiro, tiro de misericórdia, trem da alegria, última palavra, último grito
último recurso, válvula de escape, vento a favor, via de mão dupla, vida de rei, visita de médico, voo de galinha, voz de taquara rachada, zero bala
