// The page that opens a room or joins one.

import { h } from "../lib/dom.js";
import { recall, t } from "../lib/settings.js";
import { session } from "../room/session.js";
import { field, form, submitButton, textInput } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { categories, tiles } from "../ui/pieces.js";

let name = recall("name") ?? "";

const nameField = () =>
  field(
    t("Seu nome", "Your name"),
    textInput({
      name: "name",
      value: name,
      required: true,
      autocomplete: "nickname",
      oninput: ({ target }) => (name = target.value),
    }),
  );

const invitation = (code) => [
  h("h1", null, t("Chamaram você para jogar!", "You are invited to play!")),
  tiles(code.slice(0, 8), t(`Sala ${code}`, `Room ${code}`)),
  form(
    { class: "panel stack", key: "join" },
    () => session.join(name),
    nameField(),
    submitButton(t("Entrar na sala", "Join the room"), "send"),
  ),
];

const fan = () =>
  h(
    "div.fan",
    { "aria-hidden": true },
    Object.keys(categories()).map((category) =>
      h("span.coloured", { "data-colour": category }, icon(category)),
    ),
  );

export function playPage(code) {
  if (code) return invitation(code);
  const last = recall("last-room");
  return [
    fan(),
    h("h1", null, t("Bora jogar?", "Ready to play?")),
    recall(`room.${last}`)?.length > 0 &&
      h(
        "a.button",
        { href: `#room=${last}` },
        icon("undo"),
        t(`Voltar à sala ${last}`, `Back to room ${last}`),
      ),
    form(
      { class: "panel stack", key: "open" },
      () => session.open(name),
      nameField(),
      submitButton(t("Abrir uma sala", "Open a room"), "plus"),
    ),
    form(
      { class: "panel pair snug", key: "code" },
      ({ code }) => (location.hash = new URLSearchParams({ room: code })),
      field(
        t("Tem um código?", "Got a code?"),
        textInput({
          name: "code",
          class: "capitals",
          required: true,
          autocapitalize: "characters",
        }),
      ),
      submitButton(t("Entrar", "Join"), null, null),
    ),
  ];
}
