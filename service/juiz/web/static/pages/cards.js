// The page that checks a deck.

import { call, request } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button, filePicker, warning } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { speak, toast } from "../ui/notices.js";
import { headline, reportPanels } from "./report.js";

let latest = null;

function upload({ files, encoding }, query) {
  const body = new FormData();
  for (const file of files) body.append("file", file);
  return { body, query: { ...query, ...(encoding && { encoding }) } };
}

async function check(files, encoding) {
  const asked = (latest = { files, encoding });
  redraw();
  try {
    asked.report = await call("POST", "check-cards", upload(asked));
    speak(headline(asked.report));
  } catch (refusal) {
    asked.refusal = refusal;
  }
  redraw();
}

async function download(format) {
  try {
    const reply = await request("POST", "check-cards", upload(latest, { report: format }));
    const href = URL.createObjectURL(await reply.blob());
    h("a", { href, download: `${t("relatorio", "report")}.${format}` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  } catch (refusal) {
    toast(refusal.message);
  }
}

function outcome() {
  const { report, refusal } = latest;
  if (refusal) return warning(refusal.message);
  if (!report)
    return h("p.waiting", { role: "status" }, t("Conferindo as cartas", "Checking the cards"));
  const save = (format) =>
    button(t(`Baixar ${format.toUpperCase()}`, `Save ${format.toUpperCase()}`), () =>
      download(format),
    );
  return [reportPanels(report), h("div.pair.even", null, save("html"), save("xlsx"))];
}

export const cardsPage = () => [
  h("h1", null, t("Confira seu baralho", "Check your deck")),
  filePicker(
    "drop",
    check,
    { multiple: true },
    icon("upload"),
    h(
      "strong",
      null,
      t("Solte o arquivo aqui, ou toque para escolher", "Drop the file here, or tap to choose"),
    ),
    h(
      "span.muted",
      null,
      t("XLSX, CSV, JSON ou uma palavra por linha", "XLSX, CSV, JSON or one keyword a line"),
    ),
  ),
  latest && outcome(),
];
