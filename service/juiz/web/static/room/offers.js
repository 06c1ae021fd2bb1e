// The moves that a seat is offered, as controls. A page shows no move that is not among them.

import { h, redraw } from "../lib/dom.js";
import { draftOf, keepDraft } from "../lib/drafts.js";
import { t } from "../lib/settings.js";
import { button, field, form, iconButton, textInput } from "../ui/controls.js";
import { session } from "./session.js";

/** Each part of a screen takes the offers that it shows, and `rest` are those left. */
export class Offers {
  constructor(moves) {
    this.rest = [...moves];
  }

  take(types, target) {
    const wanted = (offer) =>
      [types].flat().includes(offer.type) && (target === undefined || offer.target === target);
    const taken = this.rest.filter(wanted);
    this.rest = this.rest.filter((offer) => !wanted(offer));
    return taken;
  }
}

export const marks = ({ type, target }) => ({
  key: `${type}:${target}`,
  "data-move": type,
  "data-target": target,
});

export const moveButton = (offer, { label = offer.label, ...more } = {}) =>
  button(label, () => session.move(offer), { ...marks(offer), ...more });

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

/** Kumppani's targets are a card's own, so its number tells their drafts apart. */
function draftName({ type, target }) {
  const { code, games, seat, game } = session.room;
  return [code, games, seat, game.challenge?.number, type, target].join(":");
}

/** The field empties at once for the next word, and gets its text back if that is refused. */
async function sendDraft(offer) {
  const name = draftName(offer);
  const text = draftOf(name);
  keepDraft(name, "");
  redraw();
  const accepted = await session.move(offer, { text });
  if (!accepted) keepDraft(name, draftOf(name) || text);
  redraw();
  return accepted;
}

export function moveForm(offer, { label = offer.label, ...more } = {}) {
  return form(
    { ...marks(offer), class: "pair snug" },
    () => sendDraft(offer),
    field(
      label,
      textInput({
        name: "text",
        draft: draftName(offer),
        required: true,
        enterkeyhint: "send",
        autocapitalize: "none",
        "data-next": true,
        ...more,
      }),
    ),
    iconButton("send", t("Enviar", "Send"), null, { type: "submit", class: "primary" }),
  );
}

export const control = (offer, options) =>
  offer.needs_text ? moveForm(offer) : moveButton(offer, options);

export const controls = (key, offers, options) =>
  offers.length > 0 &&
  h(
    "div.moves",
    { key },
    offers.map((offer) => control(offer, options)),
  );
