// The choices of a printout.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { checkbox, drawer, field, form, submitButton, textInput } from "../ui/controls.js";
import { toast } from "../ui/notices.js";

const chosen = { name: "", mark: "", blanks: true, backs: true, save_ink: false };
const shifts = { shift_x: "", shift_y: "" };

const bound = (values, name, attributes) =>
  textInput({
    value: values[name],
    oninput: ({ target }) => (values[name] = target.value),
    ...attributes,
  });

const shift = (name, label) =>
  field(label, bound(shifts, name, { type: "number", min: -5, max: 5, step: 0.1, placeholder: 0 }));

const toggle = (name, label) =>
  checkbox(label, chosen[name], (checked) => {
    chosen[name] = checked;
    redraw();
  });

async function submit(print) {
  const moved = Object.entries(shifts).filter(([, value]) => value);
  try {
    const { headers } = await print({ ...chosen, ...Object.fromEntries(moved) });
    const lacking = decodeURIComponent(headers.get("Juiz-Unprintable") ?? "");
    const how = chosen.backs
      ? t(
          "Imprima em tamanho real, frente e verso, virando pela borda longa.",
          "Print at actual size, on both sides, turning on the long edge.",
        )
      : t("Imprima em tamanho real.", "Print at actual size.");
    const warned = t(`A fonte das cartas não tem ${lacking}`, `The typeface lacks ${lacking}`);
    toast(lacking ? `${warned}. ${how}` : how);
  } catch (refusal) {
    toast(refusal.message);
  }
}

/** `print(options)` resolves to the reply, once the PDF is saved. */
export const printForm = (deckName, print) =>
  form(
    { key: "printing", class: "stack tight" },
    () => submit(print),
    submitButton(t("Baixar o PDF das cartas", "Get the cards as a PDF"), "download"),
    drawer(
      "options",
      t("Opções de impressão", "Printing options"),
      h(
        "div.pair",
        null,
        field(
          t("Nome da coleção", "The set's name"),
          bound(chosen, "name", { maxlength: 40, placeholder: deckName }),
        ),
        field(t("Sigla", "Mark"), bound(chosen, "mark", { maxlength: 3 })),
      ),
      h(
        "div",
        null,
        toggle("blanks", t("Duas cartas em branco por categoria", "Two blank cards a category")),
        toggle("backs", t("Versos", "Backs")),
        toggle("save_ink", t("Poupar tinta", "Save ink")),
      ),
      chosen.backs &&
        h(
          "div.pair.even",
          null,
          shift("shift_x", t("Mover os versos para a direita (mm)", "Move the backs right (mm)")),
          shift("shift_y", t("Mover os versos para baixo (mm)", "Move the backs down (mm)")),
        ),
    ),
  );
