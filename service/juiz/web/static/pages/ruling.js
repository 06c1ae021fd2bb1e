// A ruling, large and plain: the verdict, the word at fault, the evidence and the rule.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { categories } from "../ui/pieces.js";
import { share } from "../ui/sharing.js";

const ENCYCLOPEDIA = "https://pt.wikipedia.org/w/index.php";

function verdict(ruling) {
  if ("valid" in ruling)
    return ["clue", ruling.valid, t("Vale!", "Valid!"), t("Não vale!", "Not valid!")];
  if ("hit" in ruling)
    return ["guess", ruling.hit, t("Acertou!", "A hit!"), t("Errou!", "A miss!")];
  return ["match", ruling.same, t("Iguais!", "The same!"), t("Diferentes!", "Different!")];
}

/** Positions count code points, which is how a string spreads. */
function marked(text, clues) {
  const points = [...text];
  const slice = (start, end) => points.slice(start, end).join("");
  const parts = clues.map((clue, at) => {
    const [look, symbol, said] = !clue.valid
      ? ["mark.fault", "no", t("não vale", "not valid")]
      : !clue.certain
        ? ["mark.doubt", "maybe", t("em dúvida", "in doubt")]
        : ["span"];
    const word = slice(clue.start, clue.end);
    return [
      slice(clues[at - 1]?.end ?? 0, clue.start),
      h(look, null, word, symbol && [icon(symbol), h("span.unseen", null, ` (${said})`)]),
    ];
  });
  return h("p.quoted", { lang: "pt" }, parts, slice(clues.at(-1)?.end ?? 0));
}

const chain = (evidence) =>
  evidence.length > 1 &&
  h(
    "ol.chain",
    { "aria-label": t("Evidência", "Evidence") },
    evidence.map((word, at) => h("li", null, at > 0 && icon("send"), h("span.chip", null, word))),
  );

function grounds({ message, reason, evidence = [] }) {
  const linked = reason !== "unrelated";
  return h("div.stack.grounds", null, h("p.lead", null, message), linked && chain(evidence));
}

/** All that the ruling took for granted, since the form may be off the screen. */
function premises({ keyword, category, chosen, letters, clue }) {
  const spelled = letters
    ? t(`letras: ${letters.toUpperCase()}`, `letters: ${letters.toUpperCase()}`)
    : t("qualquer letra", "any letter");
  const parts = [
    t(`Para “${keyword}”`, `For “${keyword}”`),
    categories()[category],
    chosen && t(`escolhida: “${chosen}”`, `chosen: “${chosen}”`),
    clue && spelled,
  ];
  return keyword && h("p.muted.centred.premises", null, parts.filter(Boolean).join(" · "));
}

/** What may be a name that the referee has not heard of. */
function unknown({ guess }, ruling) {
  if (ruling.certain) return [];
  if (guess && ruling.reason === "unrelated") return [guess];
  return ruling.clues?.filter((clue) => !clue.certain && clue.note).map(({ text }) => text) ?? [];
}

const lookUp = (search) =>
  h(
    "a.button.small",
    {
      href: `${ENCYCLOPEDIA}?${new URLSearchParams({ search })}`,
      target: "_blank",
      rel: "noreferrer",
    },
    t(`Procurar “${search}” na Wikipédia`, `Look up “${search}” on Wikipedia`),
  );

export function rulingPanel(question, ruling) {
  const [kind, yes, upheld, denied] = verdict(ruling);
  const said = yes ? upheld : denied;
  const tone = !ruling.certain ? "maybe" : yes ? "yes" : "no";
  const violations = ruling.clues?.flatMap((clue) => clue.violations) ?? [];
  const notes =
    ruling.clues?.filter((clue) => clue.note && !ruling.message.includes(clue.note)) ?? [];
  return h(
    "section.ruling",
    { key: JSON.stringify(question), tabindex: -1, "aria-labelledby": "verdict" },
    h(
      "header.coloured",
      { "data-colour": tone },
      h("span.seal", null, icon(tone)),
      h("h2", { id: "verdict" }, ruling.certain ? said : t("A mesa decide", "The table decides")),
      !ruling.certain &&
        h(
          "p",
          null,
          t("O juiz não tem certeza. A aposta dele: ", "The referee is not sure. Its bet: "),
          h("strong", null, said),
        ),
    ),
    h(
      "div.stack",
      null,
      kind === "clue" && marked(question.clue, ruling.clues),
      premises(question),
      (violations.length ? violations : [ruling]).map(grounds),
      notes.map((clue) => h("p.muted", null, clue.note)),
      unknown(question, ruling).map(lookUp),
      ruling.rule && h("p.rule", null, h("strong", null, t("A regra: ", "The rule: ")), ruling.rule),
      button(t("Compartilhar", "Share"), () => share(location.href), {
        look: "quiet",
        symbol: "link",
      }),
    ),
  );
}
