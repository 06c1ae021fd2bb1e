// Who is in the room, and what the host can do about it.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button, drawer, iconButton, submitButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { categories } from "../ui/pieces.js";
import { confirmed } from "../ui/questions.js";
import { isAbsent, playHere } from "./absence.js";
import { about } from "./modes.js";
import { nameForm } from "./names.js";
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
    seat.away && t("sem sinal", "away"),
    seat.vacant && t("lugar livre", "vacant seat"),
  ].filter(Boolean);
}

function role(seat) {
  const [label, look] = seat.giver
    ? [t("Dá dicas", "Gives clues"), "primary"]
    : [t("Adivinha", "Guesses"), ""];
  if (!session.hosting) return h("span.tag", null, label);
  return button(label, () => session.command(seat.giver ? "guess" : "give_clues", seat.name), {
    symbol: "swap",
    look: `small ${look}`,
    "aria-label": t(`${seat.name}: ${label}. Mudar`, `${seat.name}: ${label}. Change`),
  });
}

const lobbyControls = (room, seat, at) => [
  about(room.mode).roles && role(seat),
  session.hosting && [
    !about(room.mode).roles &&
      at > 0 &&
      iconButton("up", t(`Subir ${seat.name}`, `Move ${seat.name} up`), () =>
        session.command("move_up", seat.name),
      ),
    !seat.host &&
      iconButton("no", t(`Tirar ${seat.name}`, `Remove ${seat.name}`), () =>
        session.command("remove", seat.name),
      ),
  ],
];

async function free({ name }) {
  const sure = await confirmed(
    t(`Liberar o lugar de ${name}?`, `Free ${name}'s seat?`),
    t(
      "Quem entrar com o código fica com as cartas e os pontos, e todos são avisados.",
      "Whoever joins with the code gets its cards and score, and everyone is told.",
    ),
    t("Liberar", "Free it"),
  );
  if (sure) session.command("remove", name);
}

async function handToBot({ name }) {
  const sure = await confirmed(
    t(`Passar o lugar de ${name} a um robô?`, `Hand ${name}'s seat to a bot?`),
    t("Ele fica com as cartas e os pontos.", "It gets the seat's cards and score."),
    t("Passar", "Hand it over"),
  );
  if (sure) session.command("hand_to_bot", name);
}

function gameControls(room, seat) {
  const { name } = seat;
  const small = (label, described, action) =>
    button(label, () => action(seat), { look: "small", key: label, "aria-label": described });
  const mayReplace = session.hosting && !seat.host;
  return [
    isAbsent(seat) &&
      !session.holds(name) &&
      small(t("Jogar aqui", "Play here"), t(`${name}: jogar aqui`, `${name}: play here`), playHere),
    mayReplace &&
      !seat.vacant &&
      small(t("Liberar", "Free"), t(`Liberar o lugar de ${name}`, `Free ${name}'s seat`), free),
    mayReplace &&
      !seat.bot &&
      !room.aloud &&
      about(room.mode).bots &&
      small(t("Robô", "Bot"), t(`Robô no lugar de ${name}`, `Bot in ${name}'s seat`), handToBot),
  ];
}

async function addBot({ aloud, seats: [first, ...others] }) {
  // The lobby would only say that bots cannot play aloud.
  if (aloud && !(await session.configure({ aloud: false }))) return;
  if (!(await session.command("add_bot")) || others.length > 0) return;
  // Someone alone would rather guess.
  await session.command("give_clues", session.room.seats.at(-1).name);
  await session.command("guess", first.name);
}

const sharePhone = () =>
  drawer(
    "share-phone",
    t("Mais alguém neste celular", "Someone else on this phone"),
    nameForm(
      { key: "guest", look: "pair snug", label: t("Nome", "Name") },
      (name, options) => session.join(name, options),
      submitButton(t("Sentar", "Seat"), null, null),
    ),
  );

export function seatsPanel(room) {
  const row = (seat, at) =>
    h(
      "li.seat.wrap",
      { key: seat.name },
      avatar(seat, seat.team ?? at),
      h("p", null, h("strong", null, seat.name), h("span.muted", null, traits(seat).join(" · "))),
      h("div.row", null, (room.game ? gameControls : lobbyControls)(room, seat, at)),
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
        about(room.mode).roles &&
        room.seats.length > 1 &&
        h("p.muted", null, t("Toque num papel para trocá-lo.", "Tap a role to change it.")),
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
    const sure =
      !room.game ||
      (await confirmed(
        t("Sair da sala?", "Leave the room?"),
        t("Seu lugar fica livre para quem entrar.", "Your seat is freed for whoever joins."),
        t("Sair", "Leave"),
      ));
    if (!sure) return;
    // The last person keeps the seat: the room expires by itself.
    const others = room.seats.some((seat, at) => at !== room.seat && !seat.bot && !seat.vacant);
    if (others) session.command("remove", room.seats[room.seat].name);
    else location.hash = "play";
  }
  return button(t("Sair da sala", "Leave the room"), leave, { look: "quiet", key: "leave" });
}
