// The form that takes a name to a seat, and says beside it why that was refused.

import { h, redraw } from "../lib/dom.js";
import { draftOf, keepDraft } from "../lib/drafts.js";
import { recall, t } from "../lib/settings.js";
import { button, field, form, textInput, warning } from "../ui/controls.js";
import { session } from "./session.js";

const LONGEST_NAME = 24;

let refused = null;
keepDraft("name", draftOf("name") || recall("name"));

/** Whether the name was turned down for being someone's. */
const isTaken = ({ code, name }) =>
  code === "still_here" || (code === "bad_name" && name && [...name].length <= LONGEST_NAME);

/** `admit(name, options)` rejects with the refusal. The phone's `own` name is kept for next time. */
export function nameForm({ key, look, label, own }, admit, submit) {
  const draft = own ? "name" : key;
  async function send(options) {
    const name = draftOf(draft).trim();
    refused = await admit(name, options).then(
      () => (own ? null : keepDraft(draft, "")),
      ({ code, message }) => ({ key, name, code, message, room: session.code }),
    );
    redraw();
    document.querySelector(".refused-name")?.scrollIntoView({ block: "nearest" });
  }
  const shown =
    refused?.key === key && refused.room === session.code && refused.name === draftOf(draft).trim();
  const input = textInput({
    name: "name",
    draft,
    autocomplete: own ? "nickname" : "off",
    "aria-invalid": shown && refused.code === "bad_name",
    oninput: redraw,
  });
  return [
    form({ class: look, key }, () => send(), field(label, input), submit),
    shown &&
      h(
        "div.stack.tight.refused-name",
        { key: `${key}-refused` },
        warning(refused.message),
        isTaken(refused) &&
          !session.holds(refused.name) &&
          button(t("Esse lugar é meu: voltar a ele", "That seat is mine: take it back"), () =>
            send({ reclaim: true }),
          ),
      ),
  ];
}
