// A seat's view of Kumppani.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { cheer, ending } from "../room/celebration.js";
import { timeIsUp } from "../room/clock.js";
import { finish, moveForm } from "../room/fields.js";
import { buttonRow, moveButton, moveButtons, moveCard, Offers } from "../room/offers.js";
import { avatar } from "../room/seats.js";
import { session } from "../room/session.js";
import { followTheTurn, lookAtSecret, screenFor, sharesScreen } from "../room/shared-phone.js";
import {
  actions,
  heading,
  history,
  hitButtons,
  latestWord,
  names,
  statusLine,
} from "../room/table.js";
import { icon } from "../ui/icons.js";
import { ask } from "../ui/questions.js";
import { answerFields, drawings, face, keptAnswers } from "./challenge.js";
import {
  artists,
  blueCardWarning,
  disputeWarning,
  instruction,
  unfinishedWarning,
} from "./guidance.js";
import { duelScore, hands, results, tally } from "./results.js";

/** The seconds left at which a draft is sent: never, where the typing comes after the time. */
export const kumppaniLastCall = ({ on_paper: onPaper, challenge }) =>
  onPaper || challenge.figure.length > 0 ? -Infinity : 0;

function teams(game) {
  const team = ({ name, yellow, blue }, at) =>
    h(
      "li.team",
      { class: at === game.turn ? "awaited" : null },
      h(
        "strong",
        null,
        name,
        at === game.team && !sharesScreen(game) && h("span.muted", null, t(" (vocês)", " (you)")),
      ),
      blue > 0 &&
        h("span.tag.coloured", { "data-colour": "blue" }, t(`azuis: ${blue}`, `blue: ${blue}`)),
      h(
        "span.pips",
        {
          role: "img",
          "aria-label": t(`${yellow} de ${game.goal} amarelas`, `${yellow} of ${game.goal} yellow`),
        },
        Array.from({ length: game.goal }, (_, pip) =>
          pip < yellow
            ? h("i.coloured", { key: "won", "data-colour": "yellow" }, icon("heart"))
            : h("i"),
        ),
      ),
    );
  return h(
    "ul.stack.tight",
    { key: "teams", "aria-label": t("Placar", "Score") },
    game.teams.map(team),
  );
}

const recap = ({ recap: lines }) =>
  lines.length > 0 &&
  h(
    "div.notice",
    { key: "recap" },
    icon("info"),
    h(
      "div",
      null,
      lines.map((line) => h("p", null, line)),
    ),
  );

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

function doneButton(game, offer) {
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

function mainActions(game, offers) {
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

function otherMoves(offers) {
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

function playing(room, offers) {
  const { game } = room;
  const card = game.challenge;
  const underWay = ["playing", "telling"].includes(game.phase);
  const [order, detail] = instruction(game, offers);
  const screen = screenFor(game, offers, ["answer", "throw"], card?.duel?.rounds.length);
  if (screen) offers.take(["answer", "throw", "done"]);
  const [picture, others] = card && !card.duel ? drawings(game, offers) : [];
  const front = card && (card.duel ? duelScore(game) : face(game, offers));
  const answers = card && answerFields(game, offers);
  const several = card?.prompts.length > 1;
  const typedOpenly =
    underWay && (card.calls.length > 0 || (artists(game).length > 0 && !game.aloud));
  const rulings = card && !card.duel && results(game, offers);
  return [
    game.clock && statusLine(game, offers, h("h1", null, order)),
    heading(game, !game.clock && order, detail),
    recap(game),
    front,
    picture,
    card && !screen && (offers.has("answer") || !sharesScreen(game)) && keptAnswers(game),
    several && answers,
    !underWay && rulings,
    hands(offers.take("throw")),
    offers
      .take("draw")
      .map((offer) =>
        moveCard(offer, { colour: "yellow", look: "pile" }, icon("heart"), offer.label),
      ),
    actions(
      room,
      offers,
      typedOpenly && latestWord(game),
      screen,
      !several && answers,
      mainActions(game, offers),
    ),
    offers.take("done").map((offer) => doneButton(game, offer)),
    others,
    underWay && rulings,
    otherMoves(offers),
    teams(game),
    history(game),
  ];
}

export function kumppaniScreen(room) {
  const { game } = room;
  const offers = new Offers(room);
  if (game.outcome) {
    const standing = ({ name, seats, yellow }, at) => ({
      badge: avatar({ name }, at),
      name,
      score: yellow,
      won: game.outcome.winners.includes(seats[0]),
    });
    return [ending(game, game.teams.map(standing)), recap(game), otherMoves(offers), history(game)];
  }
  // Only an artist's view has the secret, and the hits to mark.
  followTheTurn(room, game.challenge?.revealed ? [] : artists(game));
  const wins = game.teams.flatMap((team, at) =>
    ["yellow", "blue"].flatMap((colour) =>
      Array.from({ length: team[colour] }, (_, count) => ({
        id: `${at}:${colour}:${count}`,
        colour,
        who: team.name,
        what:
          colour === "blue"
            ? t("Carta azul!", "A blue card!")
            : t("Carta amarela!", "A yellow card!"),
      })),
    ),
  );
  return [playing(room, offers), cheer(room, wins)];
}
