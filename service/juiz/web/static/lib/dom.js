// Build elements, and patch the page to match them. Text only ever becomes text nodes.

import { steadily } from "./taps.js";

const SVG_TAGS = new Set(["svg", "path"]);
const HANDLERS = [
  "onclick", "oninput", "onchange", "onsubmit", "onkeydown", "ondragover", "ondrop",
  "onpointerdown", "onpointermove", "onpointerup", "onpointercancel",
]; // prettier-ignore

/** `h("p.big.muted", {key: "x"}, "text")`. An element lives on while its tag and key stay. */
export function h(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = SVG_TAGS.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  const { class: extra, key, ...attributes } = properties ?? {};
  if (extra) classes.push(extra);
  if (classes.length) element.setAttribute("class", classes.join(" "));
  element.key = key;
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) element[name] = value;
    else if (value == null) continue;
    else if (typeof value !== "boolean" || name.startsWith("aria-"))
      element.setAttribute(name, value);
    else if (value) element.setAttribute(name, "");
  }
  element.append(...children.flat(Infinity).filter((child) => child || child === 0));
  return element;
}

const alike = (old, fresh) => old.nodeName === fresh.nodeName && old.key === fresh.key;

function patch(old, fresh) {
  if (old.nodeType === Node.TEXT_NODE) {
    if (old.data !== fresh.data) old.data = fresh.data;
    return;
  }
  for (const { name } of [...old.attributes]) {
    // Whether a <details> is open is the reader's business.
    if (!fresh.hasAttribute(name) && name !== "open") old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  for (const name of HANDLERS) old[name] = fresh[name];
  // A field without a `value` keeps whatever is being typed in it.
  const value = fresh.hasAttribute("value") || fresh.tagName === "SELECT" ? fresh.value : undefined;
  if (fresh.tagName === "INPUT") old.checked = fresh.checked;
  patchChildren(old, [...fresh.childNodes]);
  if (value !== undefined && old.value !== value) old.value = value;
}

/** Moves as little as it can: a moved field loses the focus, and a phone hides its keyboard. */
function patchChildren(parent, wanted) {
  const spare = new Set(parent.childNodes);
  const children = wanted.map((fresh) => {
    const old = [...spare].find((node) => alike(node, fresh));
    if (!old) return fresh;
    spare.delete(old);
    patch(old, fresh);
    return old;
  });
  for (const node of spare) node.remove();
  children.forEach((child, at) => {
    if (parent.childNodes[at] !== child) parent.insertBefore(child, parent.childNodes[at] ?? null);
  });
}

let page, faultPage;

export function drawWith(builder, faultBuilder) {
  [page, faultPage] = [builder, faultBuilder];
}

/** Takes the screen until a later drawing works: a stale one would mislead. */
export function showFault(error) {
  reportError(error);
  draw(faultPage(error));
}

export function redraw() {
  try {
    const tree = page();
    steadily(() => draw(tree));
  } catch (error) {
    showFault(error);
  }
}

function draw(tree) {
  const root = document.getElementById("app");
  const landmarks = () => ["main", "[data-next]"].map((selector) => root.querySelector(selector));
  const scene = () => root.querySelector("[data-scene]")?.dataset.scene;
  const oldScene = scene();
  const [focused, oldScreen, oldNext] = [document.activeElement, ...landmarks()];
  patchChildren(root, [tree]);
  const [screen, next] = landmarks();
  if (screen !== oldScreen || scene() !== oldScene) scrollTo(0, 0);
  // A keyboard that has lost its place, or has none, carries on from the next thing to do.
  const idle = focused === screen || focused === document.body;
  if (!focused.isConnected || (idle && next && next !== oldNext))
    (next ?? screen).focus({ preventScroll: true });
}

// A phone's keyboard may have covered the field that called it.
addEventListener("resize", () => {
  if (document.activeElement.matches("input[type=text]"))
    document.activeElement.scrollIntoView({ block: "nearest" });
});
