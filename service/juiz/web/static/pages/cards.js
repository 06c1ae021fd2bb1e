// The page for a deck's designer: get a template, check the file, keep the report, print.

import { call, download } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { house, language, t } from "../lib/settings.js";
import { button, checkbox, drawer, filePicker, warning } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { speak, toast } from "../ui/notices.js";
import { printForm } from "./printing.js";
import { details, headline, verdict } from "./report.js";

let latest = null;
let asExpansion = false;

/** A browser refuses to read a file again once it was edited on disk, so we keep what it held. */
const copyOf = async (file) => new File([await file.arrayBuffer()], file.name);

async function open(files) {
  try {
    check(await Promise.all(files.map(copyOf)));
  } catch {
    latest = { refusal: t("Não deu para abrir o arquivo.", "The file could not be opened.") };
    redraw();
  }
}

function upload(query) {
  const body = new FormData();
  for (const file of latest.files) body.append("file", file);
  return { body, query };
}

const checking = (query) =>
  upload({ ...query, ...(house && { house }), ...(asExpansion && { against: "built-in" }) });

async function check(files) {
  const asked = (latest = { files, language: language() });
  redraw();
  try {
    asked.report = await call("POST", "check-cards", checking());
    speak(headline(asked.report));
  } catch (refusal) {
    asked.refusal = refusal.message;
  }
  redraw();
}

/** The findings are worded by the service. */
export function translateReport() {
  if (latest?.files && latest.language !== language()) check(latest.files);
}

const save = (name, ...request) => download(name, ...request).catch(({ message }) => toast(message));
const deckName = () => latest.files[0].name.replace(/\.\w+$/, "");

function keeping() {
  const option = (label, report, more) => {
    const name = `${deckName()}-${t("relatorio", "report")}.${report}`;
    const keep = () => save(name, "POST", "check-cards", checking({ report, ...more }));
    return button(label, keep, { look: "small" });
  };
  return h(
    "section.stack.tight",
    { key: "keeping" },
    h("h2.label", null, t("Guardar o relatório", "Keep the report")),
    h(
      "div.pair.even",
      null,
      option("HTML", "html"),
      option("XLSX", "xlsx"),
      option("CSV", "csv", { separator: t("semicolon", "comma") }),
    ),
  );
}

function outcome() {
  const { report, refusal } = latest;
  if (refusal) return warning(refusal);
  if (!report)
    return h("p.waiting", { role: "status" }, t("Conferindo as cartas", "Checking the cards"));
  const print = (options) => download(`${deckName()}.pdf`, "POST", "print-cards", upload(options));
  return [
    verdict(report),
    keeping(),
    report.keywords.length > 0 && printForm(deckName(), print),
    details(report),
  ];
}

function example() {
  const row = (cell, ...texts) =>
    h(
      "tr",
      null,
      texts.map((text) => h(cell, null, text)),
    );
  return drawer(
    "columns",
    t("Como é a planilha", "What the sheet looks like"),
    h(
      "table.sheet",
      null,
      row("th", t("Categoria", "Category"), t("Palavra-chave", "Keyword"), t("É um", "Is a")),
      row("td", "Animal", "Tatu-bola", ""),
      row("td", t("Gastronomia", "Food"), "Aipim / Mandioca", ""),
      row("td", t("Indivíduo", "Individual"), "? pintor famoso", ""),
      row("td", t("Lugar", "Place"), "Bar do Zeca", "bar"),
    ),
    h(
      "p.muted",
      null,
      t(
        "Cada 8 palavras de uma categoria fazem uma carta. As colunas “é um”, “sinônimos” e “pistas” são opcionais: ensinam ao juiz e aos robôs o que eles não conhecem.",
        "Every 8 keywords of a category make a card. The columns “is a”, “synonyms” and “hints” are optional: they teach the referee and the bots what they lack.",
      ),
    ),
  );
}

const dropZone = () =>
  filePicker(
    latest ? "drop slim" : "drop",
    open,
    { multiple: true },
    icon("upload"),
    h(
      "strong",
      null,
      latest
        ? t("Corrigiu? Escolha o arquivo de novo", "Mended it? Choose the file again")
        : t("Solte o arquivo aqui, ou toque para escolher", "Drop the file here, or tap to choose"),
    ),
    !latest &&
      h(
        "span.muted",
        null,
        t("Planilha, CSV, JSON ou uma lista", "A workbook, CSV, JSON or a list"),
      ),
  );

function setExpansion(checked) {
  asExpansion = checked;
  if (latest?.files) check(latest.files);
}

export const cardsPage = () => [
  h("h1", null, t("Faça seu baralho", "Make your deck")),
  dropZone(),
  checkbox(
    t("Apontar o que já está no baralho do juiz", "Point out what the built-in deck has"),
    asExpansion,
    setExpansion,
  ),
  latest && outcome(),
  button(
    t("Baixar a planilha modelo", "Get the template"),
    () => save(t("cartas.xlsx", "cards.xlsx"), "GET", "card-template"),
    { key: "template", symbol: "download" },
  ),
  example(),
];
