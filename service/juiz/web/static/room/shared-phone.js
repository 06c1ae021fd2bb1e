// One phone for several players: nobody sees a seat's secrets before its owner holds the phone.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button } from "../ui/controls.js";
import { openDialog } from "../ui/dialog.js";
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
  if (!next || (sharesScreen(room.game) && waiting.includes(room.seat))) return null;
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

/** Whether the phone lies on the table for all to see, and hides only its few secrets. */
export const sharesScreen = (game) => Boolean(game.on_paper) && session.seats.length > 1;

let followed = null;

/** Shows a seat that the game waits for, one of `preferred` if it can, with no curtain. */
export function followTheTurn(room, preferred) {
  const { game, seats } = room;
  // Once after each move, so that a seat chosen from the menu stays.
  if (!sharesScreen(game) || followed === room.revision) return;
  followed = room.revision;
  const here = game.waiting.filter((seat) => session.holds(seats[seat].name));
  const first = here.filter((seat) => preferred.includes(seat));
  const wanted = first.length > 0 ? first : here;
  if (wanted.length > 0 && !wanted.includes(room.seat))
    queueMicrotask(() => session.passTo(seats[wanted[0]].name, { openly: true }));
}

let shown = null;

function show(secret) {
  shown = secret;
  redraw();
}

/** A button in place of the moves of these types, until their player says that they are alone. */
export function screenFor(game, offers, types, round) {
  const [offer] = offers.of(types);
  const secret = `${offer?.scope}:${round}`;
  if (!offer || !sharesScreen(game) || shown === secret) return null;
  const label = t(`Sou ${offer.by}: só eu olho`, `I am ${offer.by}: only I look`);
  return button(label, () => show(secret), { key: secret, look: "primary", symbol: "phone" });
}

/** The button that shows a word to some of the players, and whether they have seen it. */
export function lookAtSecret(scope, who, word) {
  async function look() {
    await openDialog("question", who, (close) => [
      h("p", null, t("Desenhem, sem falar:", "Draw it, don't say it:")),
      h("p.word", { lang: "pt" }, word),
      button(t("Já vimos: esconder", "Seen: hide it"), close, { look: "primary" }),
    ]);
    show(scope);
  }
  const seen = shown === scope;
  const label = t(`Só ${who}: ver a palavra`, `Only ${who}: see the word`);
  return { seen, control: button(label, look, { key: "look", look: seen ? "quiet" : "primary" }) };
}
