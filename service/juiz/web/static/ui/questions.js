// Ask the player something before going on.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";

/** Each of `answers` is a value and its label. Resolves to the value chosen, if any. */
export const ask = (question, explanation, answers) =>
  openDialog("question", question, (close) => [
    h("h2.modest", null, question),
    explanation ? h("p", null, explanation) : "",
    h(
      "div.moves",
      null,
      button(t("Voltar", "Go back"), () => close()),
      answers.map(([value, label]) => button(label, () => close(value), { look: "primary" })),
    ),
  ]);

/** For what cannot be undone. `action` names the button that goes ahead. */
export const confirmed = (question, consequence, action) =>
  ask(question, consequence, [[true, action]]);
