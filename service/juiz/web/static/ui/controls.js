// The few kinds of control that every page is made of.

import { h } from "../lib/dom.js";
import { draftOf, keepDraft } from "../lib/drafts.js";
import { icon } from "./icons.js";

export const button = (label, onclick, { look, symbol, ...more } = {}) =>
  h(
    "button.button",
    { type: "button", class: look, onclick, ...more },
    symbol && icon(symbol),
    label,
  );

export const iconButton = (symbol, label, onclick, more) =>
  h(
    "button.round",
    { type: "button", "aria-label": label, title: label, onclick, ...more },
    icon(symbol),
  );

/** With a `draft` name, the field shows that draft and keeps it up to date. */
export function textInput({ draft, ...attributes }) {
  const oninput = (event) => {
    keepDraft(draft, event.target.value);
    attributes.oninput?.(event);
  };
  const drafted = draft && { value: draftOf(draft), oninput };
  const plain = { type: "text", autocomplete: "off", spellcheck: "false" };
  return h("input", { ...plain, ...attributes, ...drafted });
}

export const field = (label, control) => h("label.field", null, h("span", null, label), control);

/** Calls `onsubmit` with the fields by name, and the form. */
export function form(attributes, onsubmit, ...children) {
  const submit = (event) => {
    event.preventDefault();
    onsubmit(Object.fromEntries(new FormData(event.target)), event.target);
  };
  return h("form", { ...attributes, onsubmit: submit }, children);
}

export const submitButton = (label, symbol, look = "primary") =>
  button(label, null, { type: "submit", look, symbol });

/** Radio buttons. Each of `options` is a value followed by what shows it. */
export function choice(legend, options, chosen, onchange, { look = "segments", disabled } = {}) {
  const option = ([value, ...content]) =>
    h(
      "label",
      { key: value },
      h("input.cover", {
        type: "radio",
        name: legend,
        checked: value === chosen,
        onchange: () => onchange(value),
      }),
      content,
    );
  return h(
    "fieldset",
    { key: legend, class: look, disabled },
    h("legend.unseen", null, legend),
    options.map(option),
  );
}

export const checkbox = (label, checked, onchange) =>
  h(
    "label.check",
    { key: label },
    h("input", { type: "checkbox", checked, onchange: ({ target }) => onchange(target.checked) }),
    label,
  );

export const drawer = (key, summary, ...content) =>
  h("details.drawer", { key }, h("summary", null, summary), h("div.stack", null, content));

/** Takes files by a tap or a drop. */
export function filePicker(look, onfiles, { multiple } = {}, ...content) {
  const onchange = ({ target }) => {
    if (target.files.length) onfiles([...target.files]);
    target.value = "";
  };
  const ondrop = (event) => {
    event.preventDefault();
    if (event.dataTransfer.files.length) onfiles([...event.dataTransfer.files]);
  };
  return h(
    "label",
    { class: look, ondrop, ondragover: (event) => event.preventDefault() },
    h("input.cover", { type: "file", multiple, onchange }),
    content,
  );
}

export const warning = (text) => h("p.notice.bad", { role: "alert" }, icon("warning"), text);
