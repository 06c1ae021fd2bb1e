// Who is in the room, and what the host can do about it.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import {
  button,
  drawer,
  field,
  form,
  iconButton,
  submitButton,
  textInput,
} from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { categories } from "../ui/pieces.js";
import { about } from "./modes.js";
import { session } from "./session.js";

export function avatar({ name, bot }, seat) {
  const colours = Object.keys(categories());
  const look = { "data-colour": colours[seat % colours.length], "aria-hidden": true };
  return h("span.avatar.coloured", look, bot ? icon("bot") : [...name][0].toUpperCase());
}

function traits(seat) {
  const here = session.seats.length > 1 ? t("neste celular", "on this phone") : t("você", "you");
  return [
    Number.isInteger(seat.team) && t(`equipe ${seat.team + 1}`, `team ${seat.team + 1}`),
    !seat.vacant && session.holds(seat.name) && here,
    seat.host && t("comanda", "host"),
    seat.bot && t("robô", "bot"),
    seat.vacant && t("lugar livre", "vacant seat"),
  ].filter(Boolean);
}

function role(seat, at) {
  const [label, look] = seat.giver
    ? [t("Dá dicas", "Gives clues"), "primary"]
    : [t("Adivinha", "Guesses"), ""];
  if (!session.hosting) return h("span.tag", null, label);
  return button(label, () => session.command(seat.giver ? "guess" : "give_clues", at), {
    look: `small ${look}`,
    "aria-label": t(`${seat.name}: ${label}. Mudar`, `${seat.name}: ${label}. Change`),
  });
}

const lobbyControls = (room, seat, at) => [
  about(room.mode).roles && role(seat, at),
  session.hosting && [
    !about(room.mode).roles &&
      at > 0 &&
      iconButton("up", t(`Subir ${seat.name}`, `Move ${seat.name} up`), () =>
        session.command("move_up", at),
      ),
    !seat.host &&
      iconButton("no", t(`Tirar ${seat.name}`, `Remove ${seat.name}`), () =>
        session.command("remove", at),
      ),
  ],
];

function gameControls(room, seat, at) {
  const sure = (type, question) => () => confirm(question) && session.command(type, at);
  const free = t(
    `Liberar o lugar de ${seat.name} para quem entrar com o código?`,
    `Free ${seat.name}'s seat for whoever joins with the code?`,
  );
  const toBot = t(
    `Passar o lugar de ${seat.name} a um robô?`,
    `Hand ${seat.name}'s seat to a bot?`,
  );
  return (
    session.hosting &&
    !seat.host && [
      !seat.vacant &&
        button(t("Liberar", "Free"), sure("remove", free), {
          look: "small",
          "aria-label": t(`Liberar o lugar de ${seat.name}`, `Free ${seat.name}'s seat`),
        }),
      !seat.bot &&
        !room.aloud &&
        about(room.mode).bots &&
        iconButton(
          "bot",
          t(`Robô no lugar de ${seat.name}`, `A bot in ${seat.name}'s seat`),
          sure("hand_to_bot", toBot),
        ),
    ]
  );
}

async function addBot(room) {
  // The lobby would only say that bots cannot play aloud.
  if (!room.aloud || (await session.configure({ aloud: false }))) session.command("add_bot");
}

const sharePhone = () =>
  drawer(
    "share-phone",
    t("Mais alguém neste celular", "Someone else on this phone"),
    form(
      { class: "pair snug" },
      async ({ name }, fields) => (await session.join(name)) && fields.reset(),
      field(t("Nome", "Name"), textInput({ name: "name", required: true })),
      submitButton(t("Sentar", "Seat"), null, null),
    ),
  );

export function seatsPanel(room) {
  const row = (seat, at) =>
    h(
      "li.seat",
      { key: seat.name },
      avatar(seat, seat.team ?? at),
      h("p", null, h("strong", null, seat.name), h("span.muted", null, traits(seat).join(" · "))),
      (room.game ? gameControls : lobbyControls)(room, seat, at),
    );
  return h(
    "section.stack.tight",
    { key: "seats" },
    h("h2.label", null, t(`Na mesa: ${room.seats.length}`, `At the table: ${room.seats.length}`)),
    h(
      "div.panel.stack",
      null,
      h("ol.stack.tight", null, room.seats.map(row)),
      !room.game &&
        session.hosting &&
        about(room.mode).bots &&
        button(t("Chamar um robô", "Add a bot"), () => addBot(room), {
          look: "small",
          symbol: "bot",
        }),
      sharePhone(),
    ),
  );
}

export function leaveButton(room) {
  async function leave() {
    if (room.game && !confirm(t("Sair e liberar seu lugar?", "Leave, and give up your seat?")))
      return;
    // The last person keeps the seat: the room expires by itself.
    const others = room.seats.some((seat, at) => at !== room.seat && !seat.bot && !seat.vacant);
    if (others) session.command("remove", room.seat);
    else location.hash = "play";
  }
  return button(t("Sair da sala", "Leave the room"), leave, { look: "quiet", key: "leave" });
}
