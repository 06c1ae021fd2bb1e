// One phone for several players: nobody sees a seat before its owner holds the phone.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { avatar } from "./seats.js";
import { session } from "./session.js";

const othersHere = (room) =>
  room.seats.filter((seat, at) => at !== room.seat && !seat.vacant && session.holds(seat.name));

export function seatSwitcher(room, then) {
  const others = othersHere(room);
  const pass = ({ name }) =>
    button(
      name,
      () => {
        session.passTo(name);
        then?.();
      },
      { look: "small", symbol: "phone" },
    );
  return (
    others.length > 0 &&
    h(
      "section.stack.tight",
      { key: "switcher" },
      h("h2.label", null, t("Passar o celular para", "Pass the phone to")),
      h("div.row.wrap", null, others.map(pass)),
    )
  );
}

/** Offered when the game waits for someone else who plays on this phone. */
export function handOver(room) {
  const { waiting } = room.game;
  const next = othersHere(room).find((seat) => waiting.includes(room.seats.indexOf(seat)));
  if (!next) return null;
  return button(
    t(`Passar o celular para ${next.name}`, `Pass the phone to ${next.name}`),
    () => session.passTo(next.name),
    {
      key: "hand-over",
      look: waiting.includes(room.seat) ? "small" : "primary",
      symbol: "phone",
      "data-hand-over": true,
    },
  );
}

export function curtain(room) {
  const seat = room.seats[room.seat];
  return [
    h(
      "section.curtain.stack",
      null,
      h("div.row", null, icon("phone"), icon("send"), avatar(seat, room.seat)),
      h("h1", null, t(`Celular com ${seat.name}`, `Phone to ${seat.name}`)),
      h("p.muted", null, t("Os outros, nada de espiar!", "Everyone else, no peeking!")),
      button(
        t(`Sou ${seat.name}: mostrar`, `I am ${seat.name}: show me`),
        () => session.uncover(),
        { look: "primary", "data-next": true },
      ),
    ),
    seatSwitcher(room),
  ];
}
