format: 1
# Fixed terms of sport, games and children's play.
[terms]
# Football
campo de futebol, jogo de futebol, time de futebol, bola de futebol, jogador de futebol, futebol de salão, futebol de areia, futebol de campo, futebol americano, futebol de botão
futebol-arte, país do futebol, rei do futebol, seleção brasileira, seleção canarinho, copa do mundo, campeão mundial, vice-campeão, camisa dez, camisa 10
grande área, pequena área, meio de campo, meio-campo, linha de fundo, marca do pênalti, círculo central, banco de reservas, tiro de meta, tiro livre
cartão amarelo, cartão vermelho, bola parada, bola na trave, bola murcha, bola cheia, bola de ouro, chuteira de ouro, cobrança de falta
gol contra, gol olímpico, gol de placa, gol de bicicleta, gol de letra, gol de honra, gol de ouro, saldo de gols, drible da vaca
primeiro tempo, segundo tempo, pontapé inicial, disputa de pênaltis, zero a zero, sete a um, pontos corridos, fase de grupos
oitavas de final, quartas de final, primeira divisão, segunda divisão, série A, série B, zona de rebaixamento, categoria de base, pré-temporada, jogo amistoso
torcida organizada, sócio-torcedor, vira-casaca, maria-chuteira, dono da casa, fora de casa, mando de campo, comissão técnica, esquema tático, árbitro de vídeo
ponta-direita, ponta-esquerda, lateral-direito, lateral-esquerdo, meia-armador, cabeça de área, guarda-redes, rubro-negro, mão de alface
bate-bola, show de bola, volta olímpica, jogo limpo, jogo sujo, pendurar as chuteiras, tirar o time de campo
# Other sports
jogos olímpicos, jogos paralímpicos, jogos de inverno, tocha olímpica, chama olímpica, pira olímpica, vila olímpica, anéis olímpicos, cerimônia de abertura, quadro de medalhas
medalha de ouro, medalha de prata, medalha de bronze, primeiro lugar, segundo lugar, terceiro lugar, recorde mundial, honra ao mérito, prêmio de consolação, exame antidoping
salto em altura, salto em distância, salto com vara, salto triplo, salto mortal, saltos ornamentais, arremesso de peso, lançamento de dardo, lançamento de disco, lançamento de martelo
cem metros rasos, corrida de rua, corrida de obstáculos, corrida com barreiras, corrida de revezamento, marcha atlética, linha de chegada, reta final, queimar a largada
ginástica artística, ginástica olímpica, ginástica rítmica, ginástica aeróbica, ginástica laboral, barras paralelas, barra fixa, cavalo com alças, trave de equilíbrio, cama elástica
nado livre, nado borboleta, nado de costas, nado de peito, nado sincronizado, nado cachorrinho, polo aquático, esqui aquático, piscina olímpica, maratona aquática
vôlei de praia, tênis de mesa, pingue-pongue, quadra de tênis, quadra poliesportiva, lance livre, jornada nas estrelas, dois toques
patinação artística, patinação no gelo, hóquei no gelo, pista de gelo, tiro ao alvo, tiro com arco, tiro esportivo, esporte radical, esporte coletivo, pentatlo moderno
artes marciais, arte marcial, luta livre, luta greco-romana, vale-tudo, defesa pessoal, faixa preta, faixa branca
golpe baixo, nocaute técnico, saco de pancada, peso-pesado, peso-pena, peso-leve, peso-galo, peso-mosca, rabo de arraia
levantamento de peso, flexão de braço, plantar bananeira, pular corda, alto rendimento, pré-treino, barriga negativa
fórmula 1, fórmula um, grande prêmio, bandeira quadriculada, grid de largada, volta de apresentação, pista de corrida, corrida de cavalos, camisa amarela, pegar onda
# Table games
jogo de tabuleiro, jogo de cartas, jogo de azar, jogo de dados, jogo da velha, jogo da memória, jogo da forca, jogo do bicho, jogo de damas, jogo de xadrez
jogo dos sete erros, jogo da verdade, jogo eletrônico, quebra-cabeça, palavras cruzadas, caça-palavras, cubo mágico, batalha naval, resta um, pega-varetas
damas chinesas, par ou ímpar, pedra papel e tesoura, dois ou um, zerinho ou um, verdade ou desafio, verdade ou consequência
carta na manga, castelo de cartas, cartas marcadas, ás de espadas, ás de ouros, rei de copas, dama de copas, rainha de copas, rouba-monte, vinte e um
caça-níquel, caça-níqueis, casa de apostas, aposta esportiva, loteria esportiva, loteria federal, bola oito, mesa de sinuca, regra do jogo
álbum de figurinhas, figurinha repetida, figurinha carimbada, passar de fase, vida extra, mundo aberto, fim de jogo, o que é o que é, ligue os pontos, perguntas e respostas
# Children's play
esconde-esconde, pique-esconde, pega-pega, pique-pega, pique-bandeira, cabra-cega, pula-pula, pula-sela, corre-cutia
cabo de guerra, telefone sem fio, polícia e ladrão, vivo ou morto, siga o mestre, boca de forno, corrida de saco, ovo na colher
brincadeira de roda, cantiga de roda, brincadeira de criança, bola de gude, bolinha de gude, bolha de sabão, cama de gato, cinco marias, guerra de travesseiro, soltar pipa
empinar pipa, carrinho de rolimã, carrinho de mão, pé de lata, barquinho de papel, soldadinho de chumbo, bicho de pelúcia, urso de pelúcia, boneca de pano, joão-bobo
massa de modelar, piscina de bolinhas, trepa-trepa, gira-gira, uni-duni-tê, café com leite, torta na cara, caixinha de surpresas, teatro de fantoches, livro de colorir
# Training and competition
centro de treinamento, centro esportivo, clube de campo, ginásio de esportes, estádio de futebol, campo de golfe, campo de várzea, futebol de várzea, futebol society, futebol feminino
pista de atletismo, pista de skate, pista de boliche, quadra de areia, mesa de bilhar, taco de golfe, taco de beisebol, luva de boxe, bola de tênis, bola de basquete
esporte olímpico, esporte aquático, esporte de inverno, esporte de aventura, esporte de contato, esporte eletrônico, ciclo olímpico, campeão olímpico, recorde olímpico
time do coração, time da casa, time reserva, capitão do time, braçadeira de capitão, jogo de ida, jogo de volta, jogo-treino, tempo extra, tempo técnico
bola rolando, bola dividida, bola de efeito, bola na rede, passe de calcanhar, toque de bola, posse de bola, linha de impedimento, gol de cabeça
gol a gol, zona do agrião, onde a coruja dorme, marcação cerrada, marcação homem a homem, lei do ex, tríplice coroa, saque viagem
treino funcional, exercício aeróbico, levantamento terra, supino reto, escalada esportiva, corrida de aventura
# Match day and playtime
gol de pênalti, gol de falta, gol anulado, gol relâmpago, milésimo gol, grito de gol, cara do gol, boca do gol, grito de torcida, décimo segundo jogador, camisa nove
camisa um, manto sagrado, camisa canarinho, faixa de capitão, faixa de campeão, erguer a taça, levantar a taça, sala de troféus, bola de prata, luva de ouro
craque do jogo, artilheiro do campeonato, chute a gol, chute de bico, chute de trivela, bola aérea, bola enfiada, matar no peito, tabela de classificação, tabela de jogos
fase de mata-mata, jogo decisivo, final de campeonato, clássico regional, virada de mesa, tempo regulamentar, tempo normal, apito inicial, apito amigo, juiz ladrão
falta grave, falta técnica, mão na bola, barreira humana, fechar o gol, engolir frango, tomar frango, ir pro chuveiro, esquentar o banco, linha burra, falso nove
ala-pivô, arremesso de três, linha de três, triplo-duplo, bloqueio triplo, saque e voleio, quebra de saque, dupla falta, quadra de saibro, quadra de grama, buraco em um
volta mais rápida, parada nos boxes, tema da vitória, banho de champanhe, subir ao pódio, lugar mais alto do pódio, tiro de largada, queima de largada, passagem de bastão
índice olímpico, revezamento da tocha, espírito de luta, salto sobre a mesa, barras assimétricas, duplo twist carpado, mortal de costas, dar estrela, dar cambalhota
abrir espacate, nado crawl, virada olímpica, salto de trampolim, pegar jacaré, pegar tubo, cinturão de ouro, beijar a lona, salvo pelo gongo, direto de esquerda
jogo de pernas, golpe fatal, troca de faixa, faixa marrom, faixa coral, dia de perna, peso livre, jogo de sinuca, bola branca, cara de pôquer, dado viciado
rolar os dados, volte duas casas, perder a vez, pedir truco, bolão da firma, prêmio acumulado, jogo de tiro, jogo de luta, jogo de plataforma, chefão final, fase bônus
zerar o jogo, modo história, tiro em primeira pessoa, assoprar a fita, barra-manteiga, pique-alto, pique-cola, pega-congela, pular elástico, pular amarelinha
pular carniça, brincar de casinha, brincar de médico, bater figurinha, rodar pião, guerra de bexiga, guerra de bola de neve, guerra de comida, guerra de dedão
jogo do sério, jogo da garrafa, quente ou frio, rabo do burro
