// A seat's view of Kumppani.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { cheer, ending } from "../room/celebration.js";
import { moveCard, Offers } from "../room/offers.js";
import { avatar } from "../room/seats.js";
import { followTheTurn, screenFor, sharesScreen } from "../room/shared-phone.js";
import { actions, heading, history, latestWord, statusLine } from "../room/table.js";
import { icon } from "../ui/icons.js";
import { doneButton, mainActions, otherMoves } from "./actions.js";
import { answerFields, drawings, face, keptAnswers } from "./challenge.js";
import { artists, instruction } from "./guidance.js";
import { duelScore, hands, results } from "./results.js";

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
