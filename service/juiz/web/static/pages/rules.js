// The rule that each reason rests on, in a sentence. The referee alone applies them.

import { t } from "../lib/settings.js";

const RULES = {
  clue: {
    null: [
      "a dica começa com uma letra da rodada, existe em português e não entrega a palavra-chave.",
      "a clue starts with one of the round's letters, exists in Portuguese and does not give the keyword away.",
    ],
    keyword_term: [
      "nenhuma palavra da palavra-chave pode ser dica.",
      "no word of the keyword may be a clue.",
    ],
    derived: [
      "palavras derivadas da palavra-chave não podem ser dica.",
      "words derived from the keyword may not be clues.",
    ],
    translation: [
      "traduções da palavra-chave não podem ser dica.",
      "translations of the keyword may not be clues.",
    ],
    wrong_letter: [
      "toda dica começa com uma das letras da rodada.",
      "every clue starts with one of the round's letters.",
    ],
    foreign: [
      "de outra língua, só valem nomes originais e estrangeirismos.",
      "from another language, only original names and loanwords count.",
    ],
    invented: [
      "não valem palavras inventadas durante o jogo.",
      "words made up during the game do not count.",
    ],
  },
  guess: {
    exact: ["dizer a palavra-chave é acerto.", "saying the keyword is a hit."],
    typo: ["um erro de digitação não tira o acerto.", "a slip in typing does not undo a hit."],
    number: ["singular e plural valem o mesmo.", "singular and plural count alike."],
    gender: ["o masculino e o feminino valem o mesmo.", "masculine and feminine count alike."],
    synonym: ["um sinônimo é acerto.", "a synonym is a hit."],
    more_specific: ["um palpite mais específico é acerto.", "a more specific guess is a hit."],
    more_general: [
      "um palpite mais geral que a palavra-chave não é acerto.",
      "a guess more general than the keyword is no hit.",
    ],
    description: [
      "numa carta com ícone, vale a resposta escolhida, e não a descrição.",
      "on a card with an icon, the chosen answer counts, not the description.",
    ],
    unrelated: [
      "só acerta a palavra-chave, seu outro gênero, um sinônimo ou algo mais específico.",
      "only the keyword, its other gender, a synonym or something more specific hits.",
    ],
  },
};
const ANY_MATCH = [
  "no Kumppani, as duas respostas precisam nomear a mesma coisa.",
  "in Kumppani, both answers must name the same thing.",
];
const HOUSE = [
  "o que a mesa combinou vale mais que o juiz.",
  "what the table agreed outranks the referee.",
];

export function ruleBehind(kind, reason) {
  const rule =
    kind === "match" ? ANY_MATCH : reason === "house_ruling" ? HOUSE : RULES[kind][reason];
  return rule && t(...rule);
}
