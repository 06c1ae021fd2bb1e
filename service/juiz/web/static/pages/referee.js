// The page that settles an argument.

import { call, timeout } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { draftOf, keepDraft } from "../lib/drafts.js";
import { house, language, t } from "../lib/settings.js";
import { choice, drawer, field, form, submitButton, textInput, warning } from "../ui/controls.js";
import { categories } from "../ui/pieces.js";
import { rulingPanel } from "./ruling.js";

const KINDS = {
  clue: { route: "validate-clue", fields: ["keyword", "letters", "clue", "category", "chosen"] },
  guess: { route: "judge-guess", fields: ["keyword", "guess", "category", "chosen"] },
  a: { route: "match-answers", fields: ["a", "b"] },
};
const DETAILS = ["category", "chosen"];
const PATIENCE = 20_000;
const EXAMPLES = [
  ["Baleia: “Grande Mamífero”", { keyword: "Baleia", letters: "MGN", clue: "Grande Mamífero" }],
  ["Pedra: “pedreiro”", { keyword: "Pedra", letters: "PXD", clue: "dura, pedreiro" }],
  ["Cachorro: “poodle”", { keyword: "Cachorro", guess: "poodle" }],
  ["aipim = mandioca?", { a: "aipim", b: "mandioca" }],
];

const labels = () => ({
  keyword: t("Palavra-chave", "Keyword"),
  letters: t("Letras", "Letters"),
  clue: t("Dica", "Clue"),
  guess: t("Palpite", "Guess"),
  a: t("Uma resposta", "One answer"),
  b: t("A outra", "The other"),
  category: t("Categoria", "Category"),
  chosen: t("Resposta escolhida", "Chosen answer"),
});

const typed = (name) => draftOf(`referee:${name}`);
const type = (name, text) => keepDraft(`referee:${name}`, text);
const kind = () => typed("kind") || "clue";

/** To the question in the form, and never to an earlier one. */
let answer = null;

export function loadQuestion(fragment) {
  const named = Object.keys(KINDS).find((name) => fragment.has(name));
  answer = null;
  if (!named) return;
  type("kind", named);
  for (const name of Object.keys(labels())) type(name, fragment.get(name));
  // A link may spell the category in a way that the list cannot show.
  if (!Object.hasOwn(categories(), typed("category"))) type("category", "");
  ask();
}

function question() {
  const filled = KINDS[kind()].fields.filter((name) => typed(name).trim());
  return Object.fromEntries(filled.map((name) => [name, typed(name)]));
}

async function ask() {
  const asked = (answer = { question: question() });
  redraw();
  document.querySelector(".waiting")?.scrollIntoView({ block: "nearest" });
  try {
    asked.ruling = await call("POST", KINDS[kind()].route, {
      json: { ...asked.question, house, language: language() },
      signal: timeout(PATIENCE),
    });
  } catch (refusal) {
    asked.refusal = refusal;
  }
  if (answer !== asked) return;
  redraw();
  document.querySelector(".ruling, [aria-invalid=true]")?.focus({ preventScroll: true });
  document.querySelector(".ruling, main [role=alert]")?.scrollIntoView({ block: "nearest" });
}

function submit() {
  history.replaceState(null, "", `#${new URLSearchParams(question())}`);
  ask();
}

/** The link and the verdict belong to the old question, which Back returns to. */
function edit(changes) {
  for (const [name, text] of Object.entries(changes)) type(name, text);
  if (answer) history.pushState(null, "", "#referee");
  answer = null;
  redraw();
}

const bound = (name) => ({ name, oninput: ({ target }) => edit({ [name]: target.value }) });

const entry = (name, more) =>
  field(
    labels()[name],
    textInput({
      ...bound(name),
      key: name,
      value: typed(name),
      "aria-invalid": answer?.refusal?.field === name,
      ...more,
    }),
  );

/** Beside the fields that are at fault, and under the name that the page gives them. */
function complaint(...names) {
  const { field: name, code, message } = answer?.refusal ?? {};
  if (!names.includes(name)) return null;
  const label = labels()[name];
  if (code === "missing") return warning(t(`Preencha “${label}”.`, `Fill in “${label}”.`));
  return warning(message.replace(`${name}:`, `“${label}”`));
}

/** Closing it empties it, so that nothing unseen decides a ruling. */
function details() {
  const options = Object.entries({ "": t("Qualquer uma", "Any"), ...categories() }).map(
    ([value, name]) => h("option", { value, selected: value === typed("category") }, name),
  );
  // On the click itself: `toggle` comes later, when a redraw may have opened it again.
  const onclick = ({ target, currentTarget }) => {
    const closing = currentTarget.open && target.closest("summary");
    if (closing && DETAILS.some(typed)) edit({ category: "", chosen: "" });
  };
  const panel = drawer(
    "more",
    t("Categoria e resposta escolhida", "Category and chosen answer"),
    field(labels().category, h("select", bound("category"), options)),
    entry("chosen", { placeholder: t("se a carta é uma descrição", "if the card describes") }),
    complaint("chosen"),
  );
  return Object.assign(panel, { open: DETAILS.some(typed), onclick });
}

function fields() {
  if (kind() === "a") return [entry("a"), complaint("a"), entry("b"), complaint("b")];
  const letters = {
    class: "capitals",
    autocapitalize: "characters",
    placeholder: t("opcional", "optional"),
  };
  return [
    h("div.pair", null, entry("keyword"), kind() === "clue" && entry("letters", letters)),
    complaint("keyword", "letters"),
    entry(kind()),
    complaint(kind()),
    details(),
  ];
}

function reply({ question, ruling, refusal }) {
  if (ruling) return rulingPanel(question, ruling);
  if (refusal) return !(refusal.field in labels()) && warning(refusal.message);
  return h("p.waiting", { role: "status" }, t("O juiz está pensando", "The referee is thinking"));
}

export const refereePage = () => [
  h("h1", null, t("Vale ou não vale?", "Does it count?")),
  form(
    { class: "panel stack" },
    submit,
    choice(
      t("O que julgar", "What to rule on"),
      [
        ["clue", t("Dica", "Clue")],
        ["guess", t("Palpite", "Guess")],
        ["a", t("Iguais?", "Same?")],
      ],
      kind(),
      (chosen) => edit({ kind: chosen }),
    ),
    fields(),
    submitButton(t("Apita, juiz!", "Make the call!"), "whistle"),
  ),
  answer && reply(answer),
  !answer &&
    h(
      "section.stack",
      { key: "examples" },
      h("h2.label", null, t("Experimente", "Try one")),
      h(
        "div.row.wrap",
        null,
        EXAMPLES.map(([label, asked]) =>
          h("a.chip", { href: `#${new URLSearchParams(asked)}`, lang: "pt" }, label),
        ),
      ),
    ),
];
