// A window over the page. The page lives on beneath it, with its drafts and its seat.

import { h } from "../lib/dom.js";

// The second tap of a pair must land on the window, and not on what it covered.
const CLOSING_MILLISECONDS = 350;

/** `content(close)` gives the children. Resolves to what `close` was given, if anything. */
export function openDialog(look, label, content) {
  const dialog = h("dialog", { class: look, "aria-label": label });
  let answer;
  const close = (given) => {
    answer = given;
    dialog.classList.add("closing");
    setTimeout(() => dialog.close(), CLOSING_MILLISECONDS);
  };
  dialog.append(...content(close));
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(answer);
    };
  });
}
