// A seat's view of Passa Palavras, in any mode.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { cheer, ending } from "../room/celebration.js";
import { moveForm } from "../room/fields.js";
import { buttonRow, moveButton, moveButtons, Offers } from "../room/offers.js";
import { avatar } from "../room/seats.js";
import { actions, heading, history, names, scoreboard, statusLine } from "../room/table.js";
import { drawer } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { tiles } from "../ui/pieces.js";
import { fields, mainActions, secondThoughts, swapButton } from "./actions.js";
import { backs, calls, creditButton, face, isClue, pastCard } from "./cards.js";
import { instruction, situation, skipWarning } from "./guidance.js";
import { hindsight } from "./hindsight.js";

/** The seconds left at which a draft is sent. Expert gives 30 more to a clue that is being typed. */
export function passaLastCall({ phase }, beingTyped) {
  if (phase !== "writing") return 1;
  return beingTyped ? -27 : 2;
}

const wasPlayed = (card) => card.fate && card.fate !== "spare";

/** The clues that stand are on the card, so their rows are there only to withdraw them. */
function said(game, card, offers) {
  const withdrawable = card.calls.some((call) => isClue(call) && offers.of("reject", call.id)[0]);
  return [
    calls(game, card, offers, (call) => !isClue(call) && !(call.stands === null && card.keyword)),
    withdrawable &&
      drawer(
        `clues:${card.id}`,
        t("Retirar uma dica", "Withdraw a clue"),
        calls(game, card, offers, isClue),
      ),
  ];
}

const hand = (game, cards, offers) =>
  cards.map((card) =>
    h(
      "div.stack.tight",
      { key: `held:${card.id}` },
      face(card, "compact"),
      fields(game, card, offers),
      secondThoughts(card, offers),
      said(game, card, offers),
      creditButton(game, card, offers),
    ),
  );

function past(game, offers, cards) {
  const title = t("Cartas que já saíram: rever e corrigir", "Cards played: review and correct");
  const items = [...cards].reverse().map((card) => pastCard(game, card, offers));
  return cards.length > 0 && drawer("past", title, h("ul.stack", null, items));
}

/** It stays open, since a slip is noticed at once. */
function lastPlayed({ cards, phase, current }) {
  const lastCall = (card) => card.calls.at(-1)?.id ?? -1;
  const [last] = cards.filter(wasPlayed).sort((a, b) => lastCall(b) - lastCall(a));
  return phase !== "writing" && last?.calls.length && last.id !== current ? last : null;
}

function playing(room, offers) {
  const { game } = room;
  const [current, last] = [game.cards[game.current], lastPlayed(game)];
  const held = game.cards.filter((card) => !card.fate && card.keyword !== null && card !== current);
  const writing = game.phase === "writing";
  const letters = `${t("Letras", "Letters")}: ${[...game.letters].join(", ")}`;
  const above = [
    statusLine(game, offers, game.letters && tiles(game.letters, letters)),
    heading(game, instruction(game, offers), situation(game)),
    backs(game, offers.take(["draw", "pick"])),
    current && face(current),
    writing && hand(game, held, offers),
    actions(room, offers, mainActions(game, current, offers)),
    buttonRow(
      "swaps",
      offers.take(["swap_card", "swap_letters"]).map((offer) => swapButton(game, offer)),
    ),
    current && secondThoughts(current, offers),
    buttonRow(
      "skips",
      offers
        .take("skip")
        .map((offer) => moveButton(offer, { look: "small", warning: skipWarning(offer) })),
    ),
  ];
  const questions = offers.take(["ask_clue", "ask_guess"]);
  const below = [
    questions.length > 0 &&
      drawer(
        "ask",
        t("Perguntar ao juiz", "Ask the referee"),
        questions.map((offer) => moveForm(offer, { "data-next": false })),
      ),
    current && [said(game, current, offers), creditButton(game, current, offers)],
    scoreboard(game, (seat) => !game.fixed_roles || !game.givers.includes(seat)),
    last && h("ul.panel", { key: "last" }, pastCard(game, last, offers)),
    !writing &&
      held.length > 0 &&
      drawer("hand", t("Suas outras cartas", "Your other cards"), hand(game, held, offers)),
    past(
      game,
      offers,
      game.cards.filter((card) => wasPlayed(card) && card !== last && card !== current),
    ),
    history(game),
  ];
  // What is left to correct is advice, or on cards that went back to other players' hands.
  offers.take(["accept", "reject", "credit"]);
  return [above, moveButtons("rest", offers.rest, { look: "small" }), below];
}

function finished({ game }, offers) {
  const standings = game.players.map((player, seat) => ({
    badge: avatar(player, seat),
    name: player.name,
    score: game.givers.includes(seat) ? "" : player.score,
    won: game.outcome.winners.includes(seat),
  }));
  const dealt = game.cards.filter(wasPlayed);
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
    hindsight(game),
    past(game, offers, dealt),
    history(game),
  ];
}

export function passaScreen(room) {
  const { game } = room;
  const offers = new Offers(room);
  if (game.outcome) return finished(room, offers);
  const wins = game.cards
    .filter((card) => card.hit_by !== null)
    .map((card) => ({
      id: `${card.id}:${card.hit_by}`,
      colour: card.category,
      who: t(`${names(game, [card.hit_by])} acertou!`, `${names(game, [card.hit_by])} hit it!`),
      what: card.chosen ?? card.keyword,
    }));
  return [playing(room, offers), cheer(room, wins)];
}
