// The report on a deck.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { drawer } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { categoryTag } from "../ui/pieces.js";

// A page of thousands of lines is slow on a phone, and the saved report has them all.
const MOST_SHOWN = 200;
const MOST_UNFOLDED = 12;

const severities = () => ({
  error: { tone: "no", symbol: "no", name: t("Erro", "Error") },
  warning: { tone: "maybe", symbol: "warning", name: t("Aviso", "Warning") },
  info: { tone: "profissao", symbol: "info", name: t("Nota", "Note") },
});

const toneOf = ({ errors, warnings }) => (errors ? "no" : warnings ? "maybe" : "yes");

export const headline = ({ summary }) =>
  ({
    no: t("Há o que corrigir", "Something needs fixing"),
    maybe: t("Veja os avisos", "See the warnings"),
    yes: t("Tudo certo!", "All clear!"),
  })[toneOf(summary)];

/** The findings of one code. Advice that they share is given once. */
function kind(findings) {
  const [{ code, severity, title }] = findings;
  const { tone, symbol, name } = severities()[severity];
  const line = ({ where, message, advice }, at) => {
    const place = [where.file, where.sheet, where.cell ?? where.line ?? where.path];
    return h(
      "li",
      null,
      h("p.muted", null, place.filter(Boolean).join(" · ")),
      h("p", null, message),
      advice !== findings[at - 1]?.advice && h("p.advice", null, advice),
    );
  };
  return h(
    "details.panel.findings",
    { key: code, open: severity !== "info" && findings.length <= MOST_UNFOLDED },
    h(
      "summary",
      null,
      h("span.tag.coloured", { "data-colour": tone }, icon(symbol), name),
      `${title} (${findings.length})`,
    ),
    listed(findings, line),
  );
}

function kinds(findings) {
  const byCode = new Map(findings.map(({ code }) => [code, []]));
  for (const finding of findings) byCode.get(finding.code).push(finding);
  return [...byCode.values()].map(kind);
}

function listed(items, show) {
  const left = items.length - MOST_SHOWN;
  return [
    h("ul", null, items.slice(0, MOST_SHOWN).map(show)),
    left > 0 &&
      h(
        "p.muted",
        null,
        t(`Mais ${left} no relatório para baixar.`, `${left} more in the saved report.`),
      ),
  ];
}

function balance(shares) {
  const columns = {
    easy: t("Fáceis", "Easy"),
    medium: t("Médias", "Medium"),
    hard: t("Difíceis", "Hard"),
  };
  const row = ([category, share]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, categoryTag(category)),
      Object.keys(columns).map((level) => h("td", null, share[level])),
    );
  return h(
    "table.balance",
    null,
    h(
      "thead",
      null,
      h(
        "tr",
        null,
        [t("Categoria", "Category"), ...Object.values(columns)].map((name) =>
          h("th", { scope: "col" }, name),
        ),
      ),
    ),
    h("tbody", null, Object.entries(shares).map(row)),
  );
}

const keyword = ({ text, category, known, descriptive }) =>
  h(
    "li.keyword.row.wrap",
    null,
    h("strong", null, text),
    category && categoryTag(category),
    !known && !descriptive && h("span.muted", null, t("o juiz não conhece", "unknown to the referee")),
  );

export function verdict(report) {
  const { summary } = report;
  const tone = toneOf(summary);
  const figure = (count, noun) =>
    h("li", null, h("strong", null, count), count === 1 ? noun : `${noun}s`);
  return h(
    "section.ruling",
    { key: "summary" },
    h(
      "header.coloured",
      { "data-colour": tone },
      h("span.seal", null, icon(tone === "maybe" ? "warning" : tone)),
      h("h2.modest", null, headline(report)),
      h("p", null, report.files.join(", ")),
    ),
    h(
      "ul.figures",
      null,
      summary.keywords > 0 && figure(summary.keywords, t("palavra", "keyword")),
      summary.kumppani_cards > 0 && figure(summary.kumppani_cards, t("carta", "card")),
      figure(summary.errors, t("erro", "error")),
      figure(summary.warnings, t("aviso", "warning")),
      figure(summary.infos, t("nota", "note")),
    ),
  );
}

function judging({ warnings, infos, judged }) {
  const advice = t(
    "Para calar um aviso ou uma nota, escreva “sim” na coluna “julgado” daquela linha.",
    "To silence a warning or a note, write “yes” in that row's column “judged”.",
  );
  return [
    warnings + infos > 0 && h("p.muted", null, advice),
    judged > 0 && h("p.muted", null, t(`Já julgados: ${judged}.`, `Already judged: ${judged}.`)),
  ];
}

export const details = ({ summary, findings, keywords, balance: { categories } }) => [
  kinds(findings),
  keywords.length > 0 && judging(summary),
  keywords.some((one) => one.category) && h("div.panel", { key: "balance" }, balance(categories)),
  keywords.length > 0 &&
    drawer("keywords", t("Todas as palavras", "Every keyword"), listed(keywords, keyword)),
];
