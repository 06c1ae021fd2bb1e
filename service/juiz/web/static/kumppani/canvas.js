// A drawing, and the pad on which a finger, a mouse or the arrow keys make one.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { marks } from "../room/offers.js";
import { session } from "../room/session.js";

const SIDE = 1000;
// Closer points would add nothing to see, and a drawing may have only so many.
const LEAST_STEP = 14;
const LONGEST_STROKE = 500;
const KEY_STEP = 50;
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

let stroke = null;
let cursor = [SIDE / 2, SIDE / 2];
/** Finished strokes stay on the screen while they travel. */
const travelling = new Set();

const inside = (value) => Math.round(Math.min(SIDE, Math.max(0, value)));
const outline = (strokes) => strokes.map((points) => `M${points[0]}L${points.join(" ")}`).join("");
const ink = (look, strokes) => h(`path.${look}`, { d: outline(strokes) });

export const drawing = (figure, strokes, label) =>
  h(
    "svg.drawing",
    { viewBox: `0 0 ${SIDE} ${SIDE}`, role: "img", "aria-label": label },
    ink("figure", figure),
    ink("ink", strokes),
  );

function pointOf({ currentTarget, clientX, clientY }) {
  const box = currentTarget.getBoundingClientRect();
  return [
    inside(((clientX - box.left) / box.width) * SIDE),
    inside(((clientY - box.top) / box.height) * SIDE),
  ];
}

function extend(point, offer) {
  const [x, y] = stroke.at(-1);
  if (Math.hypot(point[0] - x, point[1] - y) < LEAST_STEP) return;
  stroke.push(point);
  if (stroke.length === LONGEST_STROKE) {
    lift(offer);
    stroke = [point];
  }
  document.querySelector(".pad .wet").setAttribute("d", outline([...travelling, stroke]));
}

async function lift(offer) {
  const finished = stroke;
  if (!finished) return;
  stroke = null;
  travelling.add(finished);
  redraw();
  await session.move(offer, { strokes: [finished] });
  travelling.delete(finished);
  redraw();
}

function press(event, offer) {
  const arrow = ARROWS[event.key];
  if (!arrow && event.key !== " ") return;
  event.preventDefault();
  if (arrow) {
    cursor = cursor.map((value, axis) => inside(value + arrow[axis] * KEY_STEP));
    if (stroke) extend(cursor, offer);
  } else if (stroke) lift(offer);
  else stroke = [cursor];
  redraw();
}

/** Sends a stroke that the hourglass cut short, if drawing is still on offer. */
export function putDownThePen(offer) {
  if (offer) queueMicrotask(() => lift(offer));
  else stroke = null;
}

export const pad = (offer, figure, strokes) =>
  h(
    "svg.drawing.pad",
    {
      ...marks(offer),
      viewBox: `0 0 ${SIDE} ${SIDE}`,
      role: "application",
      tabindex: 0,
      "aria-label": t(
        "Desenhe com o dedo. No teclado, as setas movem a caneta, e o espaço a abaixa e levanta.",
        "Draw with a finger. On a keyboard, the arrows move the pen, and the space bar lowers and lifts it.",
      ),
      onpointerdown: (event) => {
        if (!event.isPrimary) return;
        event.currentTarget.setPointerCapture(event.pointerId);
        stroke = [pointOf(event)];
      },
      onpointermove: (event) =>
        stroke && event.isPrimary && event.buttons > 0 && extend(pointOf(event), offer),
      onpointerup: () => lift(offer),
      onpointercancel: () => lift(offer),
      onkeydown: (event) => press(event, offer),
    },
    ink("figure", figure),
    ink("ink", strokes),
    ink("ink.wet", stroke ? [...travelling, stroke] : [...travelling]),
    ink("cursor", [[cursor]]),
  );
