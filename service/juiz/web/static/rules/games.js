// How each mode is played. The three lines of a `summary` also introduce a first game.

import { t } from "../lib/settings.js";

const withLetters = () =>
  t(
    "Quem dá as dicas vê a palavra-chave, mas não pode dizê-la. Toda dica começa com uma letra sorteada.",
    "Clue givers see the keyword, but may not say it. Every clue starts with a drawn letter.",
  );

const anyPassaGame = () => [
  [
    t("Não conhece a palavra?", "Never heard of the keyword?"),
    t(
      "Troque-a antes de começar as dicas. Não custa nada.",
      "Swap it before the clues begin. That costs nothing.",
    ),
  ],
  [
    t("Em voz alta ou digitando", "Aloud or typing"),
    t(
      "Em voz alta, quem dá as dicas marca os acertos e pode consultar o juiz. Digitando, o juiz confere cada dica e cada palpite. A última palavra é da mesa, que pode aceitar ou recusar o que ele decidiu.",
      "Aloud, the clue giver marks the hits and may ask the referee. Typing, the referee checks every clue and guess. The table has the last word, and may accept or reject what it ruled.",
    ),
  ],
];

const cooperative = () => ({
  title: t("Cooperativo", "Cooperative"),
  summary: [
    withLetters(),
    t(
      "Os outros chutam à vontade: errar não custa nada.",
      "The others guess freely: a miss costs nothing.",
    ),
    t(
      "Acertem as 6 cartas antes de o tempo acabar, e todos ganham.",
      "Hit all 6 cards before time is up, and everyone wins.",
    ),
  ],
  sections: [
    [
      t("O relógio", "The clock"),
      t(
        "São 10 minutos, se a sala não escolheu outro tempo, contados da primeira carta virada. Há uma carta de cada categoria, na ordem que vocês quiserem. Quanto mais rápido, melhor o título no fim.",
        "You have 10 minutes, unless the room chose otherwise, from the first card turned. There is one card of each category, in any order you like. The faster you are, the better your rank.",
      ),
    ],
    [
      t("Empacou?", "Stuck?"),
      t(
        "Se todos toparem, troquem a carta ou as letras. Cada troca gasta 30 segundos. Em dois, as duas primeiras saem de graça; em três, a primeira.",
        "If everyone agrees, swap the card or the letters. Each swap takes 30 seconds. With two players the first two are free; with three, the first.",
      ),
    ],
    ...anyPassaGame(),
  ],
});

const dynamic = () => ({
  title: t("Dinâmico", "Dynamic"),
  summary: [
    withLetters(),
    t(
      "Os outros chutam à vontade, e o primeiro a acertar leva a carta.",
      "The others guess freely, and the first to hit takes the card.",
    ),
    t(
      "São 12 cartas, sem relógio. Ganha quem levar mais.",
      "There are 12 cards and no clock. Whoever takes the most wins.",
    ),
  ],
  sections: [
    [
      t("Empacou?", "Stuck?"),
      t(
        "Se todos toparem, troquem a carta ou as letras, de graça.",
        "If everyone agrees, swap the card or the letters, for free.",
      ),
    ],
    [
      t("Empate", "A tie"),
      t(
        "Sai mais uma carta, com letras novas, só para os empatados. Quem acertar ganha a partida.",
        "One more card is dealt, with new letters, for the tied players alone. Whoever hits it wins the game.",
      ),
    ],
    ...anyPassaGame(),
  ],
});

const expert = () => ({
  title: "Expert",
  summary: [
    t(
      "Escreva dicas para as suas 3 cartas, só com palavras que comecem com as letras sorteadas.",
      "Write clues for your 3 cards, using only words that start with the drawn letters.",
    ),
    t(
      "Depois, cada um mostra as dicas de uma carta, e os outros chutam, um por vez.",
      "Then each of you shows one card's clues, and the others guess, one at a time.",
    ),
    t(
      "O acerto dá ponto a quem escreveu e a quem acertou. Alguém fez 8? É a última rodada.",
      "A hit scores for the writer and the guesser. Once someone has 8, that round is the last.",
    ),
  ],
  sections: [
    [
      t("Escrever", "Writing"),
      t(
        "Complete a mão até 3 cartas, de categorias diferentes. Saem as letras, e há 2:30 para escrever, se a sala não escolheu outro tempo. No fim dele, ainda dá para terminar uma dica.",
        "Fill your hand to 3 cards, of different categories. The letters are drawn, and you have 2:30 to write, unless the room chose otherwise. When time is up, you may still finish one clue.",
      ),
    ],
    [
      t("Adivinhar", "Guessing"),
      t(
        "Cada um tem um palpite por carta, ou dois se vocês são três. O sentido da roda se inverte a cada rodada. Carta sem dica não é jogada.",
        "Each player gets one guess a card, or two if there are three of you. The direction reverses every round. A card with no clue is not played.",
      ),
    ],
    [
      t("Pontos", "Points"),
      t(
        "Quem escreveu pontua com a própria carta. Quem acertou pontua com outra da mesma categoria: do centro, ou da própria mão, para se livrar de uma difícil. A carta que ninguém acertou fica com você, e as dicas dela continuam valendo.",
        "The writer scores the card itself. The guesser scores another of its category: from the centre, or from their own hand, to be rid of a hard one. A card that nobody hit stays with you, and its clues still count.",
      ),
    ],
    [
      t("Quem ganha", "Who wins"),
      t(
        "Quem tiver mais pontos no fim da última rodada. No empate, cada um perde a categoria em que tem mais cartas, até alguém ficar na frente. Se ninguém ficar, ganham juntos.",
        "Whoever has most points when the last round ends. In a tie, each drops the category they have most of, until someone is ahead. If nobody is, they win together.",
      ),
    ],
    ...anyPassaGame(),
  ],
});

const kumppani = () => ({
  title: "Kumppani",
  summary: [
    t(
      "Joga-se em duplas. Cada carta é um desafio, e muitos pedem que vocês pensem igual.",
      "You play in pairs. Each card is a challenge, and many ask you two to think alike.",
    ),
    t(
      "A carta amarela é só de quem a tirou. Ganha a dupla que juntar 6.",
      "A yellow card is for the pair that drew it. The first pair with 6 wins.",
    ),
    t(
      "A azul, todos disputam. Ela serve para roubar uma amarela ou pular um desafio.",
      "Everyone plays for a blue one. Spend it to steal a yellow card or to skip a challenge.",
    ),
  ],
  sections: [
    [
      t("As duplas", "The pairs"),
      t(
        "Vizinhos na lista jogam juntos. Quem sobra entra na última equipe, que escolhe dois para cada desafio. Começa a dupla que se conhece há menos tempo.",
        "Neighbours in the list play together. An odd player joins the last team, which picks two for each challenge. The two who have known each other the shortest time go first.",
      ),
    ],
    [
      t("Amarela: Coincide", "Yellow: Match"),
      t(
        "Cada um responde em segredo. Se as respostas forem iguais, a carta é de vocês. Só precisam estar certas se a carta pedir.",
        "Each answers in secret. If the answers are the same, the card is yours. They need to be right only if the card says so.",
      ),
    ],
    [
      t("Amarela: Completa os desenhos", "Yellow: Complete the Drawings"),
      t(
        "Sem conversar, cada um termina a figura e diz o que fez. Tem de ser a mesma coisa.",
        "Without talking, each finishes the figure and names it. It must be the same thing.",
      ),
    ],
    [
      t("Amarela: Trabalho de equipe", "Yellow: Teamwork"),
      t(
        "Juntos, digam a tempo tantas coisas diferentes quantas a carta pede. Se o juiz ficar em dúvida, as outras equipes votam.",
        "Together, name in time as many different things as the card asks for. If the referee is in doubt, the other teams vote.",
      ),
    ],
    [
      t("Amarela: Conta o tempo", "Yellow: Time Challenge"),
      t(
        "Improvisem contra o relógio. As outras equipes votam se valeu.",
        "Improvise against the clock. The other teams vote on whether you made it.",
      ),
    ],
    [
      t("Azul: Mais respostas iguais", "Blue: Same Answers"),
      t(
        "Todos respondem a várias perguntas em segredo. Leva a dupla que coincidir mais vezes.",
        "Everyone answers several questions in secret. The pair that matches most often takes it.",
      ),
    ],
    [
      t("Azul: Resposta mais próxima", "Blue: Closest Answer"),
      t(
        "Todos escrevem um número. Leva a dupla com os números mais próximos um do outro, certos ou não.",
        "Everyone writes a number. The pair whose numbers are nearest each other takes it, right or not.",
      ),
    ],
    [
      t("Azul: Desenha e adivinha", "Blue: Draw and Guess"),
      t(
        "Um de cada dupla desenha o mesmo segredo, sem falar, gesticular nem escrever. Leva o primeiro parceiro que acertar.",
        "One of each pair draws the same secret, with no talking, gestures or writing. The first partner to guess it takes the card.",
      ),
    ],
    [
      t("Gastar uma azul", "Spending a blue card"),
      t(
        "Uma por vez de jogar. Antes de tirar a carta, roube uma amarela, desde que não seja a sua sexta. Ou, depois de tirar, pule o desafio e tire outra.",
        "One a turn. Before you draw, steal a yellow card, unless it would be your sixth. Or, after you draw, skip the challenge and draw again.",
      ),
    ],
    [
      t("O que é igual", "What is the same"),
      t(
        "Sinônimos, plurais, erros de digitação e “12” com “doze”. Mais específico é diferente: “poodle” não é “cachorro”.",
        "Synonyms, plurals, slips in typing, and “12” with “doze”. More specific is different: “poodle” is not “cachorro”.",
      ),
    ],
    [
      t("Empate ou discussão", "A tie or a dispute"),
      t(
        "A azul fica sem dono. A amarela vai para o pedra, papel e tesoura: quem a tirou precisa vencer duas vezes antes de quem contestou.",
        "A blue card goes to nobody. A yellow one goes to rock, paper, scissors: the pair that drew it must win twice before the objectors do.",
      ),
    ],
  ],
});

export const gamePages = () => ({
  cooperative: cooperative(),
  dynamic: dynamic(),
  expert: expert(),
  kumppani: kumppani(),
});
