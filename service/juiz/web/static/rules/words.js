// What makes a clue and a hit. A section is a heading, its text and any examples, which a test
// puts to the referee: whether it counts, the keyword, and what was said.

import { t } from "../lib/settings.js";

const clue = () => ({
  title: t("Dicas", "Clues"),
  summary: [
    t(
      "No Passa Palavras, você vê uma palavra-chave e faz os outros chegarem a ela.",
      "In Passa Palavras, you see a keyword and lead the others to it.",
    ),
    t(
      "Cada dica começa com uma das letras sorteadas. Dê quantas quiser.",
      "Each clue starts with one of the drawn letters. Give as many as you like.",
    ),
    t(
      "Só palavras ajudam: nada de gestos, sons ou emojis.",
      "Only words may help: no gestures, sounds or emoji.",
    ),
  ],
  sections: [
    [
      t("A primeira letra", "The first letter"),
      t(
        "O acento não conta: “água” serve para o A. Um nome ou termo fixo só precisa da primeira letra: “pão de queijo” serve para o P. Numa frase, toda palavra precisa de uma letra sorteada, até “de” e “e”.",
        "Accents do not matter: “água” does for A. A name or a fixed term needs only its first letter: “pão de queijo” does for P. In a sentence every word needs a drawn letter, even “de” and “e”.",
      ),
    ],
    [
      t("Não diga a palavra-chave", "Do not say the keyword"),
      t(
        "Nenhuma palavra dela, nem no plural, nem dentro de outro termo. Sinônimos, tipos e partes estão liberados.",
        "No word of it, not even in the plural or inside another term. Its synonyms, kinds and parts are allowed.",
      ),
      [false, "Queijo", "pão de queijo"],
      [true, "Cachorro", "cão"],
    ],
    [
      t("Nem a família dela", "Nor its family"),
      t(
        "Fica de fora o que vem dela, e de onde ela vem. Só parecer não é ser da família.",
        "What comes from it is out, and so is what it comes from. Looking alike does not make a family.",
      ),
      [false, "Pão", "padaria"],
      [false, "Pedreiro", "pedra"],
      [true, "Casa", "casaco"],
    ],
    [
      t("Nem a tradução", "Nor its translation"),
      t(
        "Mesmo que todo mundo a use no Brasil.",
        "Even one that everybody in Brazil uses.",
      ),
      [false, "Rato", "mouse"],
    ],
    [
      t("Fale português", "Speak Portuguese"),
      t(
        "Gírias, marcas, siglas, títulos e nomes servem. De outra língua, só um nome ou uma palavra que o português já adotou. Palavra inventada, nunca.",
        "Slang, brands, acronyms, titles and names will do. From another language, only a name or a word that Portuguese has adopted. Never a made-up word.",
      ),
      [true, "Computador", "site"],
      [false, "Cama", "sleep"],
    ],
    [
      t("Quando o juiz não tem certeza", "When the referee is not sure"),
      t(
        "Ele avisa, dá a aposta dele, e a mesa decide. Se um nome ou título de várias palavras não passou, escreva-o entre aspas.",
        "It says so and gives its bet, and the table decides. If a name or a title of several words was refused, type it in quotation marks.",
      ),
    ],
  ],
});

const guess = () => ({
  title: t("Acertos", "Hits"),
  summary: [
    t(
      "Acerta quem diz a palavra-chave, ou outro nome para a mesma coisa.",
      "You hit by saying the keyword, or another name for the same thing.",
    ),
    t(
      "Algo mais específico também acerta. Algo mais geral, não.",
      "Something more specific hits too. Something more general does not.",
    ),
    t(
      "Um palpite de cada vez: uma lista não conta.",
      "One guess at a time: a list does not count.",
    ),
  ],
  sections: [
    [
      t("A mesma coisa", "The same thing"),
      t(
        "Plural, masculino ou feminino, sinônimo ou nome regional: dá na mesma.",
        "Plural, masculine or feminine, a synonym or a regional name: it is all the same.",
      ),
      [true, "Ator", "atriz"],
      [true, "Mandioca", "aipim"],
      [false, "Leão", "tigre"],
    ],
    [
      t("Na dúvida, seja específico", "When in doubt, be specific"),
      t(
        "Um tipo, um exemplo ou um lugar que fica dentro dela acerta a palavra-chave.",
        "A kind of the keyword, an instance of it or a place inside it is a hit.",
      ),
      [true, "Peixe", "sardinha"],
      [true, "França", "Paris"],
      [false, "Sardinha", "peixe"],
    ],
    [
      t("Erros de digitação", "Slips in typing"),
      t(
        "São perdoados, e a falta de acento também, a não ser que saia outra palavra.",
        "They are forgiven, and so is a missing accent, unless another word comes out.",
      ),
      [true, "Rinoceronte", "rinosseronte"],
      [false, "Gato", "pato"],
    ],
    [
      t("Cartas com barra", "Cards with a slash"),
      t(
        "Qualquer uma das opções acerta, e nenhuma pode ser dica.",
        "Any of the options hits, and none may be a clue.",
      ),
      [true, "Sofá / Poltrona", "poltrona"],
    ],
    [
      t("Cartas com descrição", "Cards with a description"),
      t(
        "Em “? pintor famoso”, quem dá as dicas escolhe um, em segredo, e é esse que se acerta. Nem a descrição nem o nome escolhido podem ser dica.",
        "For “? pintor famoso”, the clue giver picks a famous painter in secret, and that is the one to hit. Neither the description nor the chosen name may be a clue.",
      ),
    ],
  ],
});

export const wordPages = () => ({ clue: clue(), guess: guess() });
