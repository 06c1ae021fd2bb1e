// The frame around the pages outside a room.

import { h } from "../lib/dom.js";
import { isDark, switchLanguage, switchTheme, t } from "../lib/settings.js";
import { rulesButton } from "../rules/book.js";
import { iconButton } from "./controls.js";
import { icon } from "./icons.js";
import { tiles } from "./pieces.js";

export const preferences = () => [
  h(
    "button.round",
    {
      type: "button",
      lang: t("en", "pt"),
      "aria-label": t("EN: English", "PT: Português"),
      onclick: switchLanguage,
    },
    t("EN", "PT"),
  ),
  isDark()
    ? iconButton("sun", t("Tema claro", "Light theme"), switchTheme)
    : iconButton("moon", t("Tema escuro", "Dark theme"), switchTheme),
];

export function shell(current, content, topic) {
  const tab = (name, symbol, label) =>
    h(
      "a",
      { href: `#${name}`, "aria-current": name === current ? "page" : null },
      icon(symbol),
      label,
    );
  return h(
    "div.shell",
    { key: "shell" },
    h(
      "header.bar",
      null,
      tiles("JUIZ", "juiz", "logo"),
      h("div.row", null, rulesButton(topic), preferences()),
    ),
    h(
      "nav.tabs",
      { "aria-label": t("Seções", "Sections") },
      tab("referee", "whistle", t("Juiz", "Referee")),
      tab("cards", "cards", t("Cartas", "Cards")),
      tab("play", "play", t("Jogar", "Play")),
    ),
    h("main.stack", { key: current, tabindex: -1 }, content),
  );
}
