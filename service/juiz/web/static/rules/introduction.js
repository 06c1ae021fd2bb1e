// Three lines before this phone's first game of each mode.

import { h } from "../lib/dom.js";
import { recall, remember, t } from "../lib/settings.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
import { openRules, steps } from "./book.js";
import { gamePages } from "./games.js";

/** Resolves to whether the player is ready: at once, if they have seen it before. */
export async function introduce(mode) {
  const seen = recall("introduced") ?? [];
  if (seen.includes(mode)) return true;
  remember("introduced", [...seen, mode]);
  const { title, summary } = gamePages()[mode];
  return openDialog("introduction", title, (close) => [
    h("h1", { tabindex: -1, autofocus: true }, title),
    steps(summary),
    button(t("Entendi, bora!", "Got it, let's go!"), () => close(true), { look: "primary" }),
    button(t("Ler as regras", "Read the rules"), () => openRules(mode), { look: "quiet" }),
  ]);
}
