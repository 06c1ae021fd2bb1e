// A room: the lobby, the game or its end, under one bar.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { rulesButton } from "../rules/book.js";
import { introduce } from "../rules/introduction.js";
import { iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { preferences } from "../ui/shell.js";
import { absenceNotice, handoverNotice } from "./absence.js";
import { lobby } from "./lobby.js";
import { menu } from "./menu.js";
import { about } from "./modes.js";
import { session } from "./session.js";
import { curtain, sharesScreen } from "./shared-phone.js";

let menuIsOpen = false;

function toggleMenu() {
  menuIsOpen = !menuIsOpen;
  redraw();
}

function screen(room) {
  if (!room) return ["joining", h("h1.waiting", null, t("Entrando na sala", "Entering the room"))];
  menuIsOpen &&= Boolean(room.game);
  if (!room.game) return ["lobby", lobby(room)];
  if (!room.game.outcome) introduce(room.mode);
  if (menuIsOpen) return ["menu", menu(room, toggleMenu)];
  const hidden = session.covered && !room.game.outcome && !sharesScreen(room.game);
  if (hidden) return ["curtain", curtain(room)];
  const game = about(room.mode).screen;
  return [`${room.games}:${room.seat}:${Boolean(room.game.outcome)}`, game(room)];
}

export function roomPage() {
  const { room } = session;
  const [key, content] = screen(room);
  const title = room?.game && room.modes.find(({ mode }) => mode === room.mode).title;
  return h(
    "div.shell.in-room",
    { key: "room", "data-revision": room?.revision },
    h(
      "header.bar",
      null,
      h(
        "p.where",
        null,
        h("strong", null, title || t("Sala", "Room")),
        h("span.tag", null, session.code),
      ),
      h(
        "div.row",
        null,
        rulesButton(room?.mode),
        !room?.game && preferences(),
        room?.game &&
          iconButton(menuIsOpen ? "no" : "menu", t("Menu da sala", "Room menu"), toggleMenu, {
            key: "menu",
            "aria-expanded": menuIsOpen,
          }),
      ),
    ),
    h(
      "main.stack",
      { key, tabindex: -1 },
      session.outage &&
        h(
          "p.notice.bad",
          { key: "offline", role: "status" },
          icon("warning"),
          session.outage === "server"
            ? t("O servidor falhou. Tentando de novo…", "The server failed. Trying again…")
            : t("Sem conexão. Tentando voltar…", "No connection. Trying to get back…"),
        ),
      room && [handoverNotice(room), !menuIsOpen && absenceNotice(room, toggleMenu)],
      content,
    ),
  );
}
