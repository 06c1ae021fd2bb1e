// Before a game: invite, seat everyone, and choose what to play.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { introduce } from "../rules/introduction.js";
import { button, choice, drawer, filePicker, warning } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { minutesAndSeconds } from "./clock.js";
import { invitationPanel } from "./invitation.js";
import { overrulingsButton } from "./overrulings.js";
import { about } from "./modes.js";
import { leaveButton, seatsPanel } from "./seats.js";
import { session } from "./session.js";

let refusedDeck = null;

async function useDeck(file, add) {
  refusedDeck = await session.useDeck(file, add).then(
    () => null,
    (refusal) => refusal,
  );
  redraw();
}

const option = (name, legend, options, room, look) =>
  choice(legend, options, room[name], (value) => session.configure({ [name]: value }), {
    look,
    disabled: !session.hosting,
  });

function modeCard({ mode, title, fewest, most }) {
  const { symbol, colour, pitch } = about(mode);
  return [
    mode,
    h("span.avatar.coloured", { "data-colour": colour }, icon(symbol)),
    h("strong", null, title),
    h("span", null, pitch),
    h("small", null, t(`${fewest} a ${most} jogadores`, `${fewest} to ${most} players`)),
  ];
}

function deckAndClock(room) {
  const { clocks } = about(room.mode);
  const deck = (room.deck ?? "built-in").replace(/^built-in/, t("o do juiz", "the built-in one"));
  const summary = t(`Baralho: ${deck}`, `Deck: ${deck}`);
  if (!session.hosting) return h("p.muted", null, summary);
  const times = clocks && [
    [null, t("Relógio normal", "Usual clock")],
    ...clocks.map((seconds) => [seconds, minutesAndSeconds(seconds)]),
  ];
  return [
    times && option("seconds", t("Relógio", "Clock"), times, room),
    drawer(
      "deck",
      summary,
      filePicker(
        "button small",
        ([file]) => useDeck(file, true),
        {},
        icon("plus"),
        t("Juntar uma expansão", "Add an expansion"),
      ),
      filePicker(
        "button small",
        ([file]) => useDeck(file),
        {},
        icon("upload"),
        t("Enviar meu baralho", "Upload my deck"),
      ),
      room.deck &&
        button(t("Usar o baralho do juiz", "Use the built-in deck"), () => useDeck(), {
          look: "small",
        }),
      refusedDeck && warning(refusedDeck.message),
    ),
  ];
}

function starter(room) {
  const host = room.seats.find((seat) => seat.host).name;
  const start = async () => (await introduce(room.mode)) && session.command("start");
  return h(
    "div.dock.stack.tight",
    { key: "start" },
    h("p.muted.centred", { role: "status" }, room.obstacle),
    session.hosting
      ? button(t("Começar", "Start"), start, {
          look: "primary",
          symbol: "play",
          disabled: Boolean(room.obstacle),
        })
      : h("p.waiting", null, t(`Esperando ${host} começar`, `Waiting for ${host} to start`)),
  );
}

export function lobby(room) {
  const manners = [
    [true, icon("talk"), t("Em voz alta", "Aloud")],
    [false, icon("keyboard"), t("Digitando", "Typing")],
  ];
  const phones = [
    [false, t("Um celular cada", "A phone each")],
    [true, t("Um celular só", "Just one phone")],
  ];
  return [
    h("h1.unseen", null, t("Sala de espera", "Lobby")),
    invitationPanel(room),
    seatsPanel(room),
    h(
      "section.stack",
      { key: "options" },
      h("h2.label", null, t("O jogo", "The game")),
      option("mode", t("Modo", "Mode"), room.modes.map(modeCard), room, "modes"),
      option("aloud", t("Como jogar", "How to play"), manners, room),
      about(room.mode).onePhone && option("one_phone", t("Celulares", "Phones"), phones, room),
      deckAndClock(room),
    ),
    overrulingsButton(room),
    leaveButton(room),
    starter(room),
  ];
}
