// What every game shows around its cards: the clock, the players and what was said.

import { h } from "../lib/dom.js";
import { language, t } from "../lib/settings.js";
import { drawer, iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { isAbsent } from "./absence.js";
import { clockFace } from "./clock.js";
import { buttonRow, marks, moveButton, moveButtons } from "./offers.js";
import { avatar } from "./seats.js";
import { session } from "./session.js";
import { handOver } from "./shared-phone.js";

const MOST_LARGE_BUTTONS = 2;

export const names = (game, seats) =>
  new Intl.ListFormat(language()).format(seats.map((seat) => game.players[seat].name));

/** Stays at the top of the screen. */
export function statusLine(game, offers, content) {
  const [pause] = offers.take("pause");
  // With no clock, only a bot would not wait.
  const pausable = pause && (game.clock || game.players.some((player) => player.bot));
  return h(
    "div.status",
    { key: "status" },
    game.clock && clockFace(game.clock),
    content,
    pausable && iconButton("pause", pause.label, () => session.move(pause), marks(pause)),
  );
}

export function heading(game, instruction, detail) {
  const watching = t(
    "Você está assistindo, e entra na próxima partida.",
    "You are watching, and will play the next game.",
  );
  return (
    (instruction || detail || game.seat === null) &&
    h(
      "div.heading",
      { key: "heading" },
      instruction && h("h1.modest", null, instruction),
      detail && h("p.muted", null, detail),
      game.seat === null && h("p.muted", null, watching),
    )
  );
}

/** What to do next. It follows the cards, but never goes below the screen or under a keyboard. */
export function actions(room, offers, ...content) {
  const { game } = room;
  const resume = (offer) => moveButton(offer, { look: "small", symbol: "play" });
  const paused = h(
    "div.notice",
    { key: "paused" },
    icon("pause"),
    h("strong", null, t("Jogo pausado", "Game paused")),
    offers.take("resume").map(resume),
  );
  return h(
    "div.actions.stack.tight",
    { key: "actions", "data-scene": [game.phase, game.current, game.challenge?.number].join() },
    game.paused && paused,
    content,
    waitingLine(game),
    handOver(room),
  );
}

/** At a large table, names alone, or the buttons would cover the card. */
export function hitButtons(game, hits) {
  if (hits.length <= MOST_LARGE_BUTTONS)
    return moveButtons("hits", hits, { look: "good", symbol: "yes" });
  const named = (offer) =>
    moveButton(offer, {
      look: "good small",
      label: game.players[offer.target].name,
      "aria-label": offer.label,
    });
  return [
    h("p.callout", { key: "who" }, t("Quem acertou?", "Who hit it?")),
    buttonRow("hits", hits.map(named)),
  ];
}

export function scoreboard(game, scoring = () => true) {
  const player = (one, seat) =>
    h(
      "li",
      { class: game.waiting.includes(seat) ? "awaited" : null },
      avatar(one, seat),
      h(
        "span",
        null,
        one.name,
        seat === game.seat && h("span.muted", null, t(" (você)", " (you)")),
        isAbsent(session.room.seats[seat]) && h("span.muted", null, t(" (sem sinal)", " (away)")),
      ),
      scoring(seat) &&
        h("strong", null, one.score, h("span.unseen", null, t(" pontos", " points"))),
      game.waiting.includes(seat) && h("span.unseen", null, t(", é a vez", ", to play")),
    );
  return h(
    "ul.scoreboard",
    { key: "scoreboard", "aria-label": t("Placar", "Score") },
    game.players.map(player),
  );
}

const waitingLine = (game) =>
  game.waiting.length > 0 &&
  !game.waiting.includes(game.seat) &&
  // Aloud, the guessers are playing though they have nothing to tap.
  !(game.aloud && game.fixed_roles && game.current !== null) &&
  h(
    "p.waiting",
    { key: "waiting" },
    t(`Esperando ${names(game, game.waiting)}`, `Waiting for ${names(game, game.waiting)}`),
  );

const said = (message) =>
  h(
    "li",
    { key: message.number },
    message.private && h("span.tag", null, t("só você vê", "only you see")),
    " ",
    message.text,
  );

export const latestWord = ({ messages }) =>
  h("div.latest", { key: "latest" }, h("p", null, messages.at(-1)?.text));

export const history = (game) =>
  drawer(
    "history",
    t("Tudo o que aconteceu", "All that happened"),
    h("ul.stack.tight", null, [...game.messages].reverse().map(said)),
  );
