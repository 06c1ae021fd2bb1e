// A seat's view of Passa Palavras, in any mode.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { cheer, ending } from "../room/celebration.js";
import { controls, moveButton, moveForm, Offers } from "../room/offers.js";
import { avatar } from "../room/seats.js";
import { handOver } from "../room/shared-phone.js";
import {
  history,
  latestWord,
  names,
  notices,
  scoreboard,
  statusLine,
  waitingLine,
} from "../room/table.js";
import { drawer } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { tiles } from "../ui/pieces.js";
import { backs, calls, face, pastCard } from "./cards.js";

function instruction(game) {
  const can = (type) => game.moves.some((offer) => offer.type === type);
  const giving = game.givers.includes(game.seat);
  if (can("draw")) return t("Compre suas cartas", "Draw your cards");
  if (can("pick")) return t("Escolha uma carta", "Pick a card");
  if (can("start")) return t("Estas são as suas cartas", "These are your cards");
  if (can("done"))
    return game.aloud
      ? t("Escreva as dicas no papel", "Write your clues on paper")
      : t("Escreva suas dicas", "Write your clues");
  if (can("hit")) return t("Dê as dicas em voz alta", "Say your clues aloud");
  if (can("clue")) return t("Dê dicas com estas letras", "Give clues with these letters");
  if (can("guess")) return t("Qual é a palavra?", "What is the keyword?");
  if (can("take_from_centre")) return t("Pegue seu prêmio", "Take your prize");
  if (can("choose")) return t("Escolha uma resposta", "Choose an answer");
  if (game.aloud && game.current !== null && !giving)
    return t("Ouça e diga seu palpite!", "Listen, and call out your guess!");
  return giving ? t("Será que acertam?", "Will they get it?") : t("Prepare-se", "Get ready");
}

/** What can be typed for a card, and what was said for it. */
function cardInPlay(game, card, offers, look) {
  const choose = t("Quem ou o que você vai passar?", "Who or what will you pass?");
  return [
    face(card, look),
    offers
      .take("choose", card.id)
      .map((offer) =>
        moveForm(offer, {
          label: card.chosen ? t("Mudar a escolha", "Change your choice") : choose,
          "data-next": !card.chosen,
        }),
      ),
    offers
      .take("clue", card.id)
      .map((offer) => moveForm(offer, { label: `${offer.label}: ${[...game.letters].join(" ")}` })),
    offers.take("guess", card.id).map((offer) => moveForm(offer)),
  ];
}

function hand(game, cards, offers) {
  const held = (card) =>
    h(
      "div.stack.tight",
      { key: `held:${card.id}` },
      cardInPlay(game, card, offers, "compact"),
      controls("unknown", offers.take("unknown", card.id), {
        look: "quiet",
        label: t("Não conheço esta", "I do not know this one"),
      }),
      calls(game, card, offers),
    );
  return cards.map(held);
}

function swaps(game, offers) {
  const agree = game.proposal ? offers.take(game.proposal) : [];
  const proposal =
    game.proposal &&
    h(
      "div.notice.wrap",
      { key: "proposal" },
      icon("swap"),
      h(
        "strong",
        null,
        game.proposal === "swap_card"
          ? t("Trocar a carta?", "Swap the card?")
          : t("Trocar as letras?", "Swap the letters?"),
      ),
      agree.length === 0 &&
        t(`Falta ${names(game, game.undecided)}.`, `Waiting for ${names(game, game.undecided)}.`),
      h(
        "div.moves",
        null,
        agree.map((offer) =>
          moveButton(offer, { look: "small primary", label: t("Topo!", "Agreed!") }),
        ),
        offers.take("decline").map((offer) => moveButton(offer, { look: "small" })),
      ),
    );
  return [
    proposal,
    controls("swaps", offers.take(["swap_card", "swap_letters"]), {
      look: "small",
      symbol: "swap",
    }),
  ];
}

function past(game, offers) {
  const cards = game.cards.filter((card) => card.fate && card.fate !== "spare").reverse();
  const title = t("Cartas que já saíram: rever e contestar", "Cards played: review and overrule");
  return (
    cards.length > 0 &&
    drawer(
      "past",
      title,
      h(
        "ul.stack",
        null,
        cards.map((card) => pastCard(game, card, offers)),
      ),
    )
  );
}

function playing(room, offers) {
  const { game } = room;
  const current = game.cards[game.current];
  const held = game.cards.filter((card) => !card.fate && card.keyword !== null && card !== current);
  const writing = game.phase === "writing";
  const [proposal, swapButtons] = swaps(game, offers);
  const questions = offers.take(["ask_clue", "ask_guess"]);
  const parts = [
    statusLine(game, offers, h("p.muted", null, game.status)),
    notices(game, offers),
    h("h1.modest", { key: "instruction" }, instruction(game)),
    game.letters &&
      tiles(game.letters, `${t("Letras", "Letters")}: ${[...game.letters].join(", ")}`),
    proposal,
    backs(game, offers.take(["draw", "pick"])),
    current && cardInPlay(game, current, offers),
    writing && hand(game, held, offers),
    controls("hits", offers.take("hit"), { look: "good", symbol: "yes" }),
    controls("go", offers.take(["start", "done", "take_from_centre"]), { look: "primary" }),
    waitingLine(game),
    handOver(room),
  ];
  const later = [
    questions.length > 0 &&
      drawer(
        "ask",
        t("Perguntar ao juiz", "Ask the referee"),
        questions.map((offer) => moveForm(offer, { "data-next": false })),
      ),
    current && calls(game, current, offers),
    swapButtons,
    !current?.calls.length && latestWord(game),
    scoreboard(game, (seat) => !game.fixed_roles || !game.givers.includes(seat)),
    !writing &&
      held.length > 0 &&
      drawer("hand", t("Suas outras cartas", "Your other cards"), hand(game, held, offers)),
    past(game, offers),
    history(game),
  ];
  // What is left to overrule is on cards that went back to other players' hands.
  offers.take(["accept", "reject", "credit"]);
  return [parts, controls("rest", offers.rest, { look: "small" }), later];
}

function finished({ game }, offers) {
  const standings = game.players.map((player, seat) => ({
    badge: avatar(player, seat),
    name: player.name,
    score: game.givers.includes(seat) ? "" : player.score,
    won: game.outcome.winners.includes(seat),
  }));
  const dealt = game.cards.filter((card) => card.fate && card.fate !== "spare");
  const chip = (card) =>
    h(
      "li.tag.coloured",
      { "data-colour": card.category },
      icon(card.category),
      h("span.unseen", null, card.category_name),
      card.chosen ?? card.keyword,
      card.hit_by !== null && [icon("yes"), h("span.unseen", null, t("acertada", "hit"))],
    );
  return [
    ending(game, standings),
    h("ul.row.wrap.centred", { key: "recap" }, dealt.map(chip)),
    past(game, offers),
    history(game),
  ];
}

export function passaScreen(room) {
  const { game } = room;
  const offers = new Offers(game.moves);
  if (game.outcome) return finished(room, offers);
  const wins = game.cards
    .filter((card) => card.hit_by !== null)
    .map((card) => ({
      id: card.id,
      colour: card.category,
      who: t(`${names(game, [card.hit_by])} acertou!`, `${names(game, [card.hit_by])} hit it!`),
      what: card.chosen ?? card.keyword,
    }));
  return [playing(room, offers), cheer(room, wins)];
}
