// The moves that a seat is offered, as controls. A page shows no move that is not among them.

import { h } from "../lib/dom.js";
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

/** The field empties at once for the next word, and gets its text back if that is refused. */
export function moveForm(offer, { label = offer.label, ...more } = {}) {
  async function send({ text }, { elements }) {
    elements.text.value = "";
    if (!(await session.move(offer, { text }))) elements.text.value ||= text;
  }
  return form(
    { ...marks(offer), class: "pair snug" },
    send,
    field(
      label,
      textInput({
        name: "text",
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
