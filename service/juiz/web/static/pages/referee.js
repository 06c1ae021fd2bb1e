// The page that settles an argument.

import { call } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { language, t } from "../lib/settings.js";
import { choice, drawer, field, form, submitButton, textInput, warning } from "../ui/controls.js";
import { categories } from "../ui/pieces.js";
import { rulingPanel } from "./ruling.js";

const KINDS = {
  clue: { route: "validate-clue", fields: ["keyword", "letters", "clue", "category", "chosen"] },
  guess: { route: "judge-guess", fields: ["keyword", "guess", "category", "chosen"] },
  a: { route: "match-answers", fields: ["a", "b"] },
};
const EXAMPLES = [
  ["Baleia: “Grande Mamífero”", { keyword: "Baleia", letters: "MGN", clue: "Grande Mamífero" }],
  ["Pedra: “pedreiro”", { keyword: "Pedra", letters: "PXD", clue: "dura, pedreiro" }],
  ["Cachorro: “poodle”", { keyword: "Cachorro", guess: "poodle" }],
  ["aipim = mandioca?", { a: "aipim", b: "mandioca" }],
];

let kind = "clue";
let typed = {};
let answer = null;

export function loadQuestion(fragment) {
  const named = Object.keys(KINDS).find((name) => fragment.has(name));
  answer = null;
  if (!named) return;
  [kind, typed] = [named, Object.fromEntries(fragment)];
  ask();
}

const question = () =>
  Object.fromEntries(
    KINDS[kind].fields.filter((name) => typed[name]).map((name) => [name, typed[name]]),
  );

async function ask() {
  const asked = (answer = { question: question() });
  try {
    asked.ruling = await call("POST", KINDS[kind].route, {
      json: { ...asked.question, language: language() },
    });
  } catch (refusal) {
    asked.refusal = refusal;
  }
  redraw();
  document.querySelector(".ruling")?.focus({ preventScroll: true });
  document.querySelector(".ruling")?.scrollIntoView({ block: "nearest" });
}

function submit() {
  history.pushState(null, "", `#${new URLSearchParams(question())}`);
  ask();
}

const bound = (name) => ({ name, oninput: ({ target }) => (typed[name] = target.value) });

const entry = (name, label, more) =>
  field(
    label,
    textInput({
      ...bound(name),
      key: name,
      value: typed[name] ?? "",
      required: true,
      "aria-invalid": answer?.refusal?.field === name,
      ...more,
    }),
  );

function fields() {
  if (kind === "a") {
    return [entry("a", t("Uma resposta", "One answer")), entry("b", t("A outra", "The other"))];
  }
  const options = Object.entries({ "": t("Qualquer uma", "Any"), ...categories() }).map(
    ([value, name]) => h("option", { value, selected: value === typed.category }, name),
  );
  return [
    h(
      "div.pair",
      null,
      entry("keyword", t("Palavra-chave", "Keyword")),
      kind === "clue" &&
        entry("letters", t("Letras", "Letters"), {
          class: "capitals",
          autocapitalize: "characters",
        }),
    ),
    entry(kind, kind === "clue" ? t("Dica", "Clue") : t("Palpite", "Guess")),
    drawer(
      "more",
      t("Categoria e resposta escolhida", "Category and chosen answer"),
      field(t("Categoria", "Category"), h("select", bound("category"), options)),
      entry(
        "chosen",
        t(
          "Resposta escolhida, se a carta é uma descrição",
          "Chosen answer, if the card is a description",
        ),
        {
          required: false,
        },
      ),
    ),
  ];
}

function switchTo(chosen) {
  [kind, answer] = [chosen, null];
  redraw();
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
      kind,
      switchTo,
    ),
    fields(),
    submitButton(t("Apita, juiz!", "Make the call!"), "whistle"),
  ),
  answer?.refusal && warning(answer.refusal.message),
  answer?.ruling && rulingPanel(answer.question, answer.ruling),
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
