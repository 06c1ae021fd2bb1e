// The moves that a seat is offered, as buttons. A page shows no move that is not among them.

import { h } from "../lib/dom.js";
import { button } from "../ui/controls.js";
import { ask, confirmed } from "../ui/questions.js";
import { session } from "./session.js";

/**
 * Each part of a screen takes the offers that it shows, and `rest` are those left. An offer knows
 * when and to whom it was made, so it cannot be taken up for a later card or by the next seat.
 */
export class Offers {
  constructor({ code, games, revision, seat, seats, game }) {
    // Kumppani's targets start again with each card.
    const scope = [code, games, seat, game.challenge?.number].join(":");
    this.all = game.moves.map((move) => ({ ...move, revision, by: seats[seat].name, scope }));
    this.rest = this.all;
  }

  /** Whether taken or not. `target` may be a test. */
  of(types, target = () => true) {
    const fits = typeof target === "function" ? target : (one) => one === target;
    return this.all.filter((offer) => [types].flat().includes(offer.type) && fits(offer.target));
  }

  has(types) {
    return this.of(types).length > 0;
  }

  take(types, target) {
    const taken = this.of(types, target).filter((offer) => this.rest.includes(offer));
    this.rest = this.rest.filter((offer) => !taken.includes(offer));
    return taken;
  }
}

export const marks = ({ type, target }) => ({
  key: `${type}:${target}`,
  "data-move": type,
  "data-target": target,
});

/** A move that cannot be undone has a `warning`, which holds the arguments of `confirmed`. */
export function moveButton(offer, { label = offer.label, warning, onclick, ...more } = {}) {
  const make = async () => (!warning || (await confirmed(...warning))) && session.move(offer);
  return button(label, onclick ?? make, { ...marks(offer), ...more });
}

/** A move shown as the back of a card. */
export const moveCard = (offer, { colour, look }, ...content) =>
  h(
    "button.back.coloured",
    {
      ...marks(offer),
      type: "button",
      class: look,
      "data-colour": colour,
      onclick: () => session.move(offer),
    },
    content,
  );

export const buttonRow = (key, ...buttons) =>
  buttons.flat().some(Boolean) && h("div.moves", { key }, buttons);

export const moveButtons = (key, offers, options) =>
  buttonRow(
    key,
    offers.map((offer) => moveButton(offer, options)),
  );

/** Asks which of the offers is meant. Resolves to it, unless the player goes back. */
export const whichOffer = (question, explanation, offers, name) =>
  ask(
    question,
    explanation,
    offers.map((offer) => [offer, name(offer)]),
  );
