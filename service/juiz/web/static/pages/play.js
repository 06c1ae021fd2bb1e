// The page that opens a room or joins one.

import { call } from "../lib/api.js";
import { h, redraw } from "../lib/dom.js";
import { recall, t } from "../lib/settings.js";
import { nameForm } from "../room/names.js";
import { session } from "../room/session.js";
import { field, form, submitButton, textInput, warning } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { categories, tiles } from "../ui/pieces.js";

/** Whether the code in the link is `open`, or its `refusal`. With neither, it is being checked. */
let door = {};

export async function checkCode() {
  const checked = (door = {});
  if (!session.code || session.seated) return;
  await call("GET", `rooms/${session.code}/door`).then(
    () => (checked.open = true),
    (refusal) => (checked.refusal = refusal),
  );
  redraw();
}

const ownName = (key, admit, submit) =>
  nameForm({ key, look: "panel stack", label: t("Seu nome", "Your name"), own: true }, admit, submit);

function enter({ code }) {
  const link = `#${new URLSearchParams({ room: code })}`;
  if (location.hash === link) checkCode();
  else location.hash = link;
}

const codeForm = (tried) =>
  form(
    { class: "panel pair snug", key: "code" },
    enter,
    field(
      t("Tem um código?", "Got a code?"),
      Object.assign(
        textInput({
          name: "code",
          class: "capitals",
          required: true,
          autocapitalize: "characters",
          "aria-invalid": door.refusal?.code === "no_room",
        }),
        // Set as typing would set it, so that redrawing leaves the correction alone.
        { value: tried ?? "" },
      ),
    ),
    submitButton(t("Entrar", "Join"), null, null),
  );

function invitation(code) {
  if (door.refusal)
    return [
      h("h1", null, t("Não deu para entrar", "Could not get in")),
      warning(door.refusal.message),
      codeForm(code),
    ];
  if (!door.open) return h("h1.waiting", null, t("Procurando a sala", "Looking for the room"));
  return [
    h("h1", null, t("Chamaram você para jogar!", "You are invited to play!")),
    tiles(code, t(`Sala ${code}`, `Room ${code}`)),
    ownName(
      "join",
      (name, options) => session.join(name, options),
      submitButton(t("Entrar na sala", "Join the room"), "send"),
    ),
  ];
}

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
    ownName(
      "open",
      (name) => session.open(name),
      submitButton(t("Abrir uma sala", "Open a room"), "plus"),
    ),
    codeForm(),
  ];
}
