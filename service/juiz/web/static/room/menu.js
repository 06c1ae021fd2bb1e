// During a game: invite someone, hand on a seat, or stop.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button } from "../ui/controls.js";
import { confirmed } from "../ui/questions.js";
import { preferences } from "../ui/shell.js";
import { takeOverButton } from "./absence.js";
import { invitationPanel } from "./invitation.js";
import { overrulingsButton } from "./overrulings.js";
import { leaveButton, seatsPanel } from "./seats.js";
import { session } from "./session.js";
import { seatSwitcher } from "./shared-phone.js";

async function endGame() {
  const sure = await confirmed(
    t("Encerrar a partida para todos?", "End the game for everyone?"),
    t("O placar se perde, e não dá para voltar.", "The score is lost, and there is no way back."),
    t("Encerrar", "End it"),
  );
  if (sure) session.command("end");
}

export const menu = (room, close) => [
  h("h1.unseen", null, t("Menu da sala", "Room menu")),
  button(t("Voltar ao jogo", "Back to the game"), close, { look: "primary", symbol: "play" }),
  h("div.row.centred", null, preferences()),
  seatSwitcher(room, close),
  takeOverButton(room),
  seatsPanel(room),
  invitationPanel(room),
  session.hosting && button(t("Encerrar a partida", "End the game"), endGame),
  overrulingsButton(room),
  leaveButton(room),
];
