// The report on a deck.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { drawer } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { categoryTag } from "../ui/pieces.js";

// A page of thousands of lines is slow on a phone, and the saved report has them all.
const MOST_SHOWN = 200;

const severities = () => ({
  error: { tone: "no", symbol: "no", name: t("Erro", "Error") },
  warning: { tone: "maybe", symbol: "warning", name: t("Aviso", "Warning") },
  info: { tone: "profissao", symbol: "info", name: t("Nota", "Note") },
});

export const headline = ({ summary }) =>
  summary.errors
    ? t("Há o que corrigir", "Something needs fixing")
    : t("Nenhum erro!", "No errors!");

function finding({ severity, message, advice, where }) {
  const { tone, symbol, name } = severities()[severity];
  const place = [where.file, where.sheet, where.cell ?? where.line ?? where.path].filter(Boolean);
  return h(
    "li.panel.stack.tight",
    null,
    h(
      "div.row.wrap",
      null,
      h("span.tag.coloured", { "data-colour": tone }, icon(symbol), name),
      h("span.muted", null, place.join(" · ")),
    ),
    h("p.lead", null, message),
    h("p.muted", null, advice),
  );
}

function listed(items, show) {
  const left = items.length - MOST_SHOWN;
  return [
    h("ul.stack", null, items.slice(0, MOST_SHOWN).map(show)),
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
    "table.panel",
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

const keyword = ({ text, category, known }) =>
  h(
    "li.row.wrap",
    null,
    h("strong", null, text),
    category && categoryTag(category),
    !known && h("span.muted", null, t("o juiz não conhece", "unknown to the referee")),
  );

export function reportPanels(report) {
  const { summary, findings, keywords } = report;
  const tone = summary.errors ? "no" : "yes";
  const figure = (count, noun) =>
    h("li", null, h("strong", null, count), count === 1 ? noun : `${noun}s`);
  return [
    h(
      "section.ruling",
      { key: "summary" },
      h(
        "header.coloured",
        { "data-colour": tone },
        h("span.seal", null, icon(tone)),
        h("h2.modest", null, headline(report)),
        h("p", null, report.files.join(", ")),
      ),
      h(
        "ul.figures",
        null,
        figure(summary.keywords, t("palavra", "keyword")),
        figure(summary.errors, t("erro", "error")),
        figure(summary.warnings, t("aviso", "warning")),
        figure(summary.infos, t("nota", "note")),
      ),
    ),
    findings.length > 0 && listed(findings, finding),
    keywords.some((one) => one.category) && balance(report.balance.categories),
    keywords.length > 0 &&
      drawer("keywords", t("Todas as palavras", "Every keyword"), listed(keywords, keyword)),
  ];
}
