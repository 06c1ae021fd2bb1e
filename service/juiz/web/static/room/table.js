// What every game shows around its cards: the clock, the players and what was said.

import { h } from "../lib/dom.js";
import { language, t } from "../lib/settings.js";
import { drawer, iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { isAbsent } from "./absence.js";
import { clockFace } from "./clock.js";
import { marks, moveButton } from "./offers.js";
import { avatar } from "./seats.js";
import { session } from "./session.js";

export const names = (game, seats) =>
  new Intl.ListFormat(language()).format(seats.map((seat) => game.players[seat].name));

export function statusLine(game, offers, status) {
  const [pause] = offers.take("pause");
  return h(
    "div.status",
    { key: "status" },
    game.clock && clockFace(game.clock),
    status,
    pause && iconButton("pause", pause.label, () => session.move(pause), marks(pause)),
  );
}

export function notices(game, offers) {
  const resume = offers
    .take("resume")
    .map((offer) => moveButton(offer, { look: "small", symbol: "play" }));
  return [
    game.paused &&
      h(
        "div.notice",
        { key: "paused" },
        icon("pause"),
        h("strong", null, t("Jogo pausado", "Game paused")),
        resume,
      ),
    game.seat === null &&
      h(
        "p.notice",
        { key: "watching" },
        icon("info"),
        t(
          "Você está assistindo, e entra na próxima partida.",
          "You are watching, and will play the next game.",
        ),
      ),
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

export const waitingLine = (game) =>
  game.waiting.length > 0 &&
  !game.waiting.includes(game.seat) &&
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

export function latestWord(game) {
  const latest = game.messages.findLast((message) => message.text !== game.status);
  return latest && h("ul.latest", { key: "latest" }, said(latest));
}

export const history = (game) =>
  drawer(
    "history",
    t("Tudo o que aconteceu", "All that happened"),
    h("ul.stack.tight", null, [...game.messages].reverse().map(said)),
  );
