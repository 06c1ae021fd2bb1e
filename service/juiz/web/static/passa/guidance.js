// What a seat is told to do in Passa Palavras, and what it is warned of.

import { t } from "../lib/settings.js";
import { timeIsUp } from "../room/clock.js";
import { names } from "../room/table.js";
import { isClue } from "./cards.js";

const inTieBreak = (game) => game.fixed_roles && game.round > 1;

function writing(game) {
  if (timeIsUp(game))
    return game.aloud
      ? t("Tempo! Larguem as canetas", "Time! Pens down")
      : t("Tempo! Só mais uma dica", "Time! Just one more clue");
  return game.aloud
    ? t("Escreva as dicas no papel", "Write your clues on paper")
    : t("Escreva dicas com estas letras", "Write clues with these letters");
}

function listening(game) {
  if (game.cards[game.current]?.fate) return t("Carta encerrada", "That card is done");
  if (game.givers.includes(game.seat)) return t("Será que acertam?", "Will they get it?");
  if (game.current === null)
    return inTieBreak(game) ? t("Empate!", "A tie!") : t("Prepare-se", "Get ready");
  if (game.fixed_roles && !game.guessers.includes(game.seat))
    return t("Agora você só assiste", "You only watch this one");
  if (!game.aloud)
    return game.fixed_roles ? t("Lá vêm as dicas", "Here come the clues") : t("Aguarde", "Wait");
  return game.fixed_roles
    ? t("Ouça e diga seu palpite!", "Listen, and call out your guess!")
    : t("Ouça, e palpite na sua vez", "Listen, and guess in your turn");
}

export function instruction(game, offers) {
  const current = game.cards[game.current];
  if (offers.has("draw")) return t("Compre até ter 3 cartas", "Draw until you hold 3");
  if (offers.has("pick")) return t("Escolha uma carta", "Pick a card");
  if (offers.has("start")) return t("Estas são as suas cartas", "These are your cards");
  if (offers.has("done")) return writing(game);
  if (offers.has("take_from_centre")) return t("Pegue seu prêmio", "Take your prize");
  if (offers.has("miss") && current.fate) return t("O acerto foi anulado", "The hit was annulled");
  if (offers.has("miss")) return t("Leia suas dicas em voz alta", "Read out your clues");
  if (offers.has("hit")) return t("Dê as dicas em voz alta", "Say your clues aloud");
  if (offers.has("clue")) return t("Dê dicas com estas letras", "Give clues with these letters");
  if (offers.has("guess")) return t("Qual é a palavra?", "What is the keyword?");
  if (offers.has("choose") && game.waiting.includes(game.seat))
    return t("Escolha uma resposta", "Choose an answer");
  if (current?.keyword && current.calls.some((call) => call.stands === null))
    return t("O juiz está em dúvida: vale?", "The referee is unsure: a hit?");
  return listening(game);
}

/** A line under the instruction: the tie-break, the order of guesses, or how the game stands. */
export function situation(game) {
  const guessers = names(game, game.guessers);
  if (inTieBreak(game))
    return t(
      `Desempate entre ${guessers}: quem acertar primeiro vence.`,
      `Tie-break between ${guessers}: the first to hit wins.`,
    );
  if (game.fixed_roles || game.current === null || game.cards[game.current].fate)
    return game.status;
  const order = game.guessers.map((seat) => game.players[seat].name).join(" → ");
  return order ? t(`Um palpite por vez: ${order}`, `One guess each: ${order}`) : game.status;
}

export function swapCost({ competitive, swap_penalty: seconds }) {
  if (seconds)
    return t(`Soma ${seconds} s ao tempo final.`, `It adds ${seconds} s to the final time.`);
  return competitive ? "" : t("Esta troca é grátis.", "This swap is free.");
}

export const swapWarning = (game, offer) => [
  `${offer.label}?`,
  [
    game.aloud && t("Só se todos concordam.", "Only if all agree."),
    t("Não tem volta.", "There is no way back."),
    swapCost(game),
  ]
    .filter(Boolean)
    .join(" "),
  t("Trocar", "Swap"),
];

const missesItsTurn = () =>
  t("Carta sem dica perde a vez nesta rodada.", "A card with no clue misses its turn this round.");

export const skipWarning = (offer) => [`${offer.label}?`, missesItsTurn(), t("Pular", "Skip it")];

export function unwrittenWarning(game) {
  const bare = game.cards.filter((card) => card.keyword && !card.fate && !card.calls.some(isClue));
  const keywords = bare.map((card) => card.chosen ?? card.keyword).join(", ");
  return (
    !game.aloud &&
    bare.length > 0 && [
      t(`Sem dica que valha: ${keywords}`, `No valid clue: ${keywords}`),
      missesItsTurn(),
      t("Terminar assim", "Finish anyway"),
    ]
  );
}
