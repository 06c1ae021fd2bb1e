// When a file is not UTF-8, its owner says what it is.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button, warning } from "./controls.js";

export function fileRefusal(refusal, retry) {
  if (refusal.field !== "encoding") return warning(refusal.message);
  return h(
    "div.stack",
    { key: "encoding" },
    warning(
      t(
        "O texto do arquivo não está em UTF-8. Como ele foi salvo?",
        "The file's text is not UTF-8. How was it saved?",
      ),
    ),
    button(t("CSV do Excel no Windows", "CSV from Excel on Windows"), () => retry("cp1252")),
    button(t("Texto Unicode (UTF-16)", "Unicode Text (UTF-16)"), () => retry("utf-16")),
  );
}
