// A tap does only what the player saw. Where a control was just tapped, or has just changed or
// gone, an unseen shield takes the taps for a moment.

const SHIELD_MILLISECONDS = 500;
const CONTROLS = "button, a, summary, input.cover";
const SLACK = 6;

function shield({ left, top, width, height }, parent) {
  const cover = document.createElement("div");
  cover.className = "shield";
  for (const [side, pixels] of Object.entries({ left, top, width, height }))
    cover.style[side] = `${pixels}px`;
  parent.append(cover);
  setTimeout(() => cover.remove(), SHIELD_MILLISECONDS);
}

const look = (control) => ({
  control,
  box: control.getBoundingClientRect(),
  meaning: `${control.getAttribute("aria-label")} ${control.textContent}`,
});

function reachable({ control, box }) {
  const layers = document.elementsFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return control.contains(layers.find((layer) => layer.className !== "shield"));
}

/** Makes a `change` to the page, and shields the place of each control that it disturbs. */
export function steadily(change) {
  const before = [...document.querySelectorAll(CONTROLS)].map(look).filter(reachable);
  change();
  for (const { control, box, meaning } of before) {
    const now = look(control);
    const moved = Math.hypot(now.box.x - box.x, now.box.y - box.y) > SLACK;
    if (moved || now.meaning !== meaning) shield(box, document.body);
  }
}

addEventListener(
  "click",
  ({ target, detail: byPointer }) => {
    const box = byPointer && target.closest(CONTROLS)?.getBoundingClientRect();
    // Afterwards, since the tap may open a dialog, which lies over everything outside it.
    if (box) setTimeout(() => shield(box, document.querySelector("dialog[open]") ?? document.body));
  },
  { capture: true },
);

// A keyboard that closed in the middle of a tap would move the button from under it.
addEventListener("mousedown", (event) => {
  const typing = document.activeElement.matches("input[type=text]");
  if (typing && event.target.closest(".in-room button, .shield")) event.preventDefault();
});
