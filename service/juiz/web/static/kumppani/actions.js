// The buttons and fields of Kumppani: those that the table waits for, and the rest.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { timeIsUp } from "../room/clock.js";
import { finish, moveForm } from "../room/fields.js";
import { buttonRow, moveButton, moveButtons } from "../room/offers.js";
import { session } from "../room/session.js";
import { lookAtSecret, sharesScreen } from "../room/shared-phone.js";
import { hitButtons, names } from "../room/table.js";
import { ask } from "../ui/questions.js";
import { artists, blueCardWarning, disputeWarning, unfinishedWarning } from "./guidance.js";
import { tally } from "./results.js";

function disputeButton(game, offer) {
  const warning = disputeWarning(game);
  // The team that objects plays the duel, and one screen cannot tell which it is.
  async function askWho() {
    const teams = game.teams.map(({ name, seats }) => [game.players[seats[0]].name, name]);
    const here = teams.filter(([player]) => session.holds(player));
    const by = await ask(t("Quem não concorda?", "Who objects?"), warning[1], here);
    if (by) session.move({ ...offer, by });
  }
  const onclick = sharesScreen(game) && !game.challenge.blue ? askWho : null;
  return moveButton(offer, { look: "small", warning, onclick });
}

/** On other cards, the one field's own button is the way forward. */
const endsWithATap = ({ challenge: card }) =>
  card?.prompts.length > 1 || card?.type === "time_challenge";

export function doneButton(game, offer) {
  const { challenge: card, on_paper: onPaper } = game;
  const label = {
    time_challenge: t("Terminamos", "We have finished"),
    teamwork: t("Terminamos", "We have finished"),
    draw_and_guess: onPaper ? t("Ninguém acertou", "Nobody got it") : t("Desistir", "Give up"),
  }[card.type];
  const onclick = () => finish(offer, unfinishedWarning);
  return moveButton(offer, { label, look: endsWithATap(game) ? "primary" : "small", onclick });
}

/** On one screen, the clock cannot start before the artists have seen their secret. */
function artistsLook(game, offers) {
  if (!sharesScreen(game) || game.challenge?.type !== "draw_and_guess") return null;
  offers.take("guess");
  if (!offers.has(["start", "hit"])) return null;
  const [{ scope }] = offers.all;
  const { seen, control } = lookAtSecret(
    scope,
    names(game, artists(game)),
    game.challenge.prompts[0],
  );
  if (!seen) offers.take("start");
  return control;
}

export function mainActions(game, offers) {
  const late = timeIsUp(game) && !game.on_paper;
  const [undo, hits] = [offers.take("undo"), offers.take("hit")];
  const waited = (types) => (game.waiting.includes(game.seat) ? offers.take(types) : []);
  const votes = offers.of("vote").length > 1 ? offers.take("vote") : [];
  return [
    game.challenge && game.phase !== "reading" && tally(game),
    artistsLook(game, offers),
    offers
      .take(["say", "guess"])
      .map((offer) => moveForm(offer, { "data-next": !game.aloud && !game.on_paper })),
    !late && hitButtons(game, hits),
    buttonRow(
      "votes",
      votes.map((offer) =>
        moveButton(offer, { symbol: offer.target, look: offer.target === "yes" ? "good" : null }),
      ),
    ),
    buttonRow(
      "go",
      offers.take("dispute").map((offer) => disputeButton(game, offer)),
      offers
        .take(["begin", "artist", "start", "agree"])
        .map((offer) => moveButton(offer, { look: "primary" })),
    ),
    !offers.has("draw") && moveButtons("pair", waited("sit_out"), { look: "primary" }),
    buttonRow(
      "else",
      !late && undo.map((offer) => moveButton(offer, { look: "small", symbol: "undo" })),
      endsWithATap(game) && offers.take("done").map((offer) => doneButton(game, offer)),
      offers
        .take("ignore")
        .map((offer) => moveButton(offer, { look: "small", warning: blueCardWarning(offer) })),
    ),
  ];
}

export function otherMoves(offers) {
  const titled = (type, title) => {
    const buttons = moveButtons(type, offers.take(type), { look: "small" });
    return buttons && h("section.stack.tight", { key: type }, h("h2.label", null, title), buttons);
  };
  return [
    offers
      .take("steal")
      .map((offer) => moveButton(offer, { look: "small", warning: blueCardWarning(offer) })),
    titled("sit_out", t("Trocar quem joga pela equipe?", "Change who plays for your team?")),
    titled("vote", t("Mudar o voto?", "Change your vote?")),
    titled("credit", t("Corrigir quem acertou?", "Correct who guessed it?")),
    moveButtons("rest", offers.rest, { look: "quiet" }),
  ];
}
