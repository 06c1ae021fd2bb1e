// Shows the server's clock. Running out here decides nothing, but it sends what is being typed.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { icon } from "../ui/icons.js";
import { speak } from "../ui/notices.js";
import { sendDueDrafts } from "./fields.js";
import { about } from "./modes.js";
import { session } from "./session.js";

const HURRY_SECONDS = 10;

export const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/** Negative past the end, while the server waits for the last words. */
const secondsLeft = ({ deadline, left_when_stopped: stopped }) =>
  deadline === null ? stopped : deadline - session.now;

export const timeIsUp = ({ clock }) => Boolean(clock) && secondsLeft(clock) <= 0;

export function clockFace(clock) {
  const left = Math.ceil(Math.min(clock.limit, Math.max(0, secondsLeft(clock))));
  return h(
    "p.clock",
    {
      key: "clock",
      role: "timer",
      class: clock.deadline !== null && left <= HURRY_SECONDS ? "hurry" : null,
    },
    icon("clock"),
    h("span", null, minutesAndSeconds(left)),
  );
}

function showTime(clock) {
  const [shown, fresh] = [document.querySelector(".clock"), clockFace(clock)];
  if (!shown) return;
  if (fresh.className !== shown.className && fresh.classList.contains("hurry")) {
    speak(t("O tempo está acabando!", "Time is nearly up!"));
  }
  shown.className = fresh.className;
  shown.lastChild.firstChild.data = fresh.textContent;
}

let wasUp = false;

function tick() {
  const { room } = session;
  if (!room?.game?.clock?.deadline) return;
  const { game } = room;
  const left = secondsLeft(game.clock);
  showTime(game.clock);
  if (left <= HURRY_SECONDS)
    sendDueDrafts(room, (beingTyped) => left <= about(room.mode).lastCall(game, beingTyped));
  if (wasUp === timeIsUp(game)) return;
  wasUp = !wasUp;
  if (wasUp) speak(t("Tempo!", "Time!"));
  redraw();
}

setInterval(tick, 250);
