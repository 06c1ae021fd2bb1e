// The moves that need text. Finishing, or the clock's end, sends whatever is in their fields.

import { redraw } from "../lib/dom.js";
import { draftOf, keepDraft } from "../lib/drafts.js";
import { t } from "../lib/settings.js";
import { field, form, iconButton, textInput } from "../ui/controls.js";
import { confirmed } from "../ui/questions.js";
import { marks, Offers } from "./offers.js";
import { session } from "./session.js";

// A question to the referee, or a choice, waits for its own tap.
const PLAYS = ["clue", "guess", "answer", "say"];
const TYPING_MILLISECONDS = 4000;

let typing = { name: null, at: 0 };
let lastSent = null;
const sentByClock = new Map();

export const draftName = ({ scope, type, target }) => [scope, type, target].join(":");
const drafted = (room) =>
  new Offers(room).of(PLAYS).filter((offer) => draftOf(draftName(offer)).trim());

/** The field empties at once for the next word, and gets its text back if that is refused. */
async function sendDraft(offer) {
  const name = draftName(offer);
  const text = draftOf(name);
  keepDraft(name, "");
  redraw();
  const accepted = await (lastSent = session.move(offer, { text }));
  if (!accepted) keepDraft(name, draftOf(name) || text);
  redraw();
  return accepted;
}

export const moveForm = (offer, { label = offer.label, ...more } = {}) =>
  form(
    { ...marks(offer), key: draftName(offer), class: "pair snug" },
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
        oninput: () => (typing = { name: draftName(offer), at: Date.now() }),
        ...more,
      }),
    ),
    iconButton("send", t("Enviar", "Send"), null, { type: "submit", class: "primary" }),
  );

/** Sends the drafts, and then the move `done`. It asks first if `warning(game)` gives a question. */
export async function finish(done, warning) {
  const accepted = await Promise.all(drafted(session.room).map(sendDraft));
  await lastSent;
  const offered = session.room?.game ? new Offers(session.room).of("done") : [];
  if (accepted.includes(false) || !offered.some(({ scope }) => scope === done.scope)) return;
  const question = warning?.(session.room.game);
  if (!question || (await confirmed(...question))) session.move(done);
}

/** Sends, once, each draft for which `isDue(beingTyped)`. */
export function sendDueDrafts(room, isDue) {
  for (const offer of drafted(room)) {
    const name = draftName(offer);
    const beingTyped = typing.name === name && Date.now() - typing.at < TYPING_MILLISECONDS;
    if (sentByClock.get(name) === draftOf(name) || !isDue(beingTyped)) continue;
    sentByClock.set(name, draftOf(name));
    sendDraft(offer);
  }
}
