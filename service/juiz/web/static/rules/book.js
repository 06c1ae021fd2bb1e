// The rules, a tap away from every screen.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button, choice, iconButton } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { icon } from "../ui/icons.js";
import { gamePages } from "./games.js";
import { wordPages } from "./words.js";

export const steps = (lines) =>
  h(
    "ol.steps.stack",
    null,
    lines.map((line) => h("li", null, line)),
  );

const example = ([counts, keyword, said]) =>
  h(
    "li.row",
    { "data-keyword": keyword, "data-said": said, "data-counts": String(counts) },
    h(
      "span.avatar.coloured",
      {
        "data-colour": counts ? "yes" : "no",
        role: "img",
        "aria-label": counts ? t("vale", "counts") : t("não vale", "does not count"),
      },
      icon(counts ? "yes" : "no"),
    ),
    h(
      "span",
      null,
      h("strong", { lang: "pt" }, said),
      t(" para ", " for "),
      h("span", { lang: "pt" }, keyword),
    ),
  );

const section = ([heading, text, ...examples]) =>
  h(
    "section.stack.tight",
    null,
    h("h3", null, heading),
    h("p", null, text),
    examples.length > 0 && h("ul.examples", null, examples.map(example)),
  );

const article = ({ title, summary, sections }) =>
  h(
    "article.stack",
    { tabindex: 0, "aria-label": title },
    h("h2.unseen", null, title),
    steps(summary),
    sections.map(section),
  );

/** `topic` is a mode, `"clue"` or `"guess"`. */
export function openRules(topic) {
  const pages = { ...wordPages(), ...gamePages() };
  let shown = article(pages[topic]);
  const turnTo = (chosen) => shown.replaceWith((shown = article(pages[chosen])));
  const titles = Object.entries(pages).map(([name, { title }]) => [name, title]);
  return openDialog("book", t("Regras", "Rules"), (close) => [
    h("h1.modest", { tabindex: -1, autofocus: true }, t("Regras", "Rules")),
    choice(t("Assunto", "Topic"), titles, topic, turnTo),
    shown,
    button(t("Fechar as regras", "Close the rules"), close),
  ]);
}

export const rulesButton = (topic = "clue") =>
  iconButton("book", t("Regras", "Rules"), () => openRules(topic), { key: "rules" });
