// Shows the server's clock. Running out here decides nothing.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { icon } from "../ui/icons.js";
import { speak } from "../ui/notices.js";
import { session } from "./session.js";

const HURRY_SECONDS = 10;

export const minutesAndSeconds = (seconds) =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

export function clockFace({ limit, deadline, left_when_stopped: stopped }) {
  const left = Math.ceil(
    Math.min(limit, Math.max(0, deadline === null ? stopped : deadline - session.now)),
  );
  return h(
    "p.clock",
    {
      key: "clock",
      role: "timer",
      class: deadline !== null && left <= HURRY_SECONDS ? "hurry" : null,
    },
    icon("clock"),
    h("span", null, minutesAndSeconds(left)),
  );
}

function tick() {
  const [shown, clock] = [document.querySelector(".clock"), session.room?.game?.clock];
  if (!(shown && clock)) return;
  const fresh = clockFace(clock);
  if (fresh.className !== shown.className && fresh.classList.contains("hurry")) {
    speak(t("O tempo está acabando!", "Time is nearly up!"));
  }
  shown.className = fresh.className;
  shown.lastChild.firstChild.data = fresh.textContent;
}

setInterval(tick, 250);
