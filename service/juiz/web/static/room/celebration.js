// The moment of a hit, and the end of a game.

import { h, redraw } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { confirmed } from "../ui/questions.js";
import { session } from "./session.js";

const CHEER_MILLISECONDS = 2200;

const confetti = () =>
  h(
    "div.confetti",
    { "aria-hidden": true },
    Array.from({ length: 18 }, () => h("i")),
  );

let known = { scope: null, ids: [] };
let cheering = null;

function stopCheering() {
  cheering = null;
  redraw();
}

/** Cheers for a win that was not among `wins` the last time, and so for none after a reload. */
export function cheer(room, wins) {
  const scope = `${room.code}:${room.games}`;
  const fresh = scope === known.scope && wins.findLast((win) => !known.ids.includes(win.id));
  known = { scope, ids: wins.map((win) => win.id) };
  // The next move needs the screen back.
  if (room.revision !== cheering?.revision) cheering = null;
  if (fresh) {
    const shown = (cheering = { ...fresh, revision: room.revision });
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(80);
    setTimeout(() => cheering === shown && stopCheering(), CHEER_MILLISECONDS);
  }
  // A screen reader hears the same from the game's messages.
  return (
    cheering &&
    h(
      "div.cheer",
      { key: `cheer:${cheering.id}`, "aria-hidden": true },
      confetti(),
      h(
        "div.card.coloured",
        { "data-colour": cheering.colour, onclick: stopCheering },
        h("p.lead", null, cheering.who),
        h("p.word", null, cheering.what),
      ),
    )
  );
}

async function leaveTheReview(command, question, action) {
  const consequence = t(
    "Todos saem desta tela, e o resultado não pode mais ser corrigido.",
    "Everyone leaves this screen, and the result can no longer be corrected.",
  );
  if (await confirmed(question, consequence, action)) session.command(command);
}

const rematch = () =>
  leaveTheReview("start", t("Começar a revanche?", "Start the rematch?"), t("Começar", "Start"));

const backToLobby = () =>
  leaveTheReview(
    "end",
    t("Voltar à sala de espera?", "Go back to the lobby?"),
    t("Ir para lá", "Go there"),
  );

/** `standings` are `{badge, name, score, won}`. */
export function ending({ outcome }, standings) {
  const won = outcome.winners.length > 0;
  const place = ({ badge, name, score, won }) =>
    h(
      "li.seat",
      null,
      badge,
      h("p", null, h("strong", null, name)),
      won && h("span.tag", null, icon("crown"), t("venceu", "won")),
      h("span.score", null, score),
    );
  return [
    h(
      "section.card.coloured.finale",
      { key: "finale", "data-colour": won ? "maybe" : "profissao" },
      won && confetti(),
      h("span.seal", null, icon(won ? "trophy" : "clock")),
      h("h1", null, outcome.message),
    ),
    h(
      "ol.panel.stack.tight",
      { key: "standings" },
      [...standings].sort((a, b) => b.won - a.won || b.score - a.score).map(place),
    ),
    h(
      "div.actions.stack.tight",
      { key: "again" },
      button(t("Revanche!", "Rematch!"), rematch, { look: "primary", symbol: "swap" }),
      session.hosting &&
        button(t("Mudar o jogo ou a mesa", "Change the game or the table"), backToLobby, {
          look: "small",
        }),
    ),
  ];
}
