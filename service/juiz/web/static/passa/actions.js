// The buttons and fields of Passa Palavras.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { timeIsUp } from "../room/clock.js";
import { finish, moveForm } from "../room/fields.js";
import { buttonRow, moveButton, moveButtons } from "../room/offers.js";
import { hitButtons, latestWord, names } from "../room/table.js";
import { calls } from "./cards.js";
import { instruction, swapCost, swapWarning, unwrittenWarning } from "./guidance.js";

export const fields = (game, card, offers) => [
  offers.take("clue", card.id).map((offer) =>
    moveForm(offer, {
      label: `${offer.label} ${t("para", "for")} ${card.chosen ?? card.keyword}`,
    }),
  ),
  offers.take("guess", card.id).map((offer) => moveForm(offer)),
];

export const secondThoughts = (card, offers) => [
  offers
    .take("choose", card.id)
    .filter(() => card.chosen)
    .map((offer) =>
      moveForm(offer, { label: t("Mudar a escolha", "Change your choice"), "data-next": false }),
    ),
  moveButtons("unknown", offers.take("unknown", card.id), {
    look: "quiet",
    label: t("Não conheço esta palavra", "I do not know this one"),
  }),
];

function proposal(game, offers) {
  const [agree] = offers.take(game.proposal);
  const undecided = names(game, game.undecided);
  const question =
    game.proposal === "swap_card"
      ? t("Trocar a carta?", "Swap the card?")
      : t("Trocar as letras?", "Swap the letters?");
  return h(
    "div.notice.wrap",
    { key: "proposal" },
    h(
      "p.grow",
      null,
      h("strong", null, question),
      " ",
      agree ? swapCost(game) : t(`Falta ${undecided}.`, `Waiting for ${undecided}.`),
    ),
    buttonRow(
      "answers",
      offers.take("decline").map((offer) => moveButton(offer, { look: "small" })),
      agree && moveButton(agree, { look: "small primary", label: t("Topo!", "Agreed!") }),
    ),
  );
}

/** Typed, a swap waits for the other people. Aloud, or among bots, one tap settles it. */
export function swapButton(game, offer) {
  const final = game.aloud || game.players.filter((player) => !player.bot).length === 1;
  const warning = final && swapWarning(game, offer);
  return moveButton(offer, { look: "small", symbol: "swap", warning });
}

/** The latest news. While a question holds the clock, that is the referee's whole answer. */
function news(game, current, offers) {
  if (game.phase === "writing")
    return (
      timeIsUp(game) &&
      offers.has("done") &&
      h("p.callout", { key: "time" }, instruction(game, offers))
    );
  const last = current?.calls.at(-1);
  return game.paused && last?.advisory
    ? calls(game, current, offers, (call) => call === last)
    : latestWord(game);
}

/** One at a time, and in view, since Expert's third card is below the screen. */
function choice(game, offers) {
  const open = offers.of("choose", (id) => !game.cards[id].chosen);
  if (open.length === 0 || offers.has("draw")) return null;
  const { keyword } = game.cards[open[0].target];
  const label = t(
    `${keyword}: quem ou o que você vai passar?`,
    `${keyword}: who or what will you pass?`,
  );
  return moveForm(open[0], { label });
}

export const mainActions = (game, current, offers) => [
  news(game, current, offers),
  choice(game, offers),
  game.proposal && proposal(game, offers),
  current && fields(game, current, offers),
  current?.keyword && calls(game, current, offers, (call) => call.stands === null),
  hitButtons(game, offers.take("hit")),
  moveButtons("go", offers.take(["start", "take_from_centre"]), { look: "primary" }),
  offers
    .take("done")
    .map((offer) =>
      moveButton(offer, { look: "primary", onclick: () => finish(offer, unwrittenWarning) }),
    ),
  !game.fixed_roles &&
    moveButtons("else", offers.take(["miss", "pass", "take_from_hand"]), { look: "small" }),
];
