// Say something in passing: on the screen, or only to a screen reader.

import { h } from "../lib/dom.js";

export function toast(text) {
  const note = h("p", null, text);
  document.getElementById("toast").replaceChildren(note);
  setTimeout(() => note.remove(), 3000 + 40 * text.length);
}

export function speak(text) {
  const log = document.getElementById("spoken");
  const line = log.appendChild(h("p", null, text));
  setTimeout(() => line.remove(), 10_000);
}

export const hush = () => document.getElementById("spoken").replaceChildren();
