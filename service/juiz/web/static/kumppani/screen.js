// A seat's view of Kumppani.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { cheer, ending } from "../room/celebration.js";
import { controls, moveCard, Offers } from "../room/offers.js";
import { avatar } from "../room/seats.js";
import { handOver } from "../room/shared-phone.js";
import { history, latestWord, notices, statusLine, waitingLine } from "../room/table.js";
import { icon } from "../ui/icons.js";
import { drawings, face, fields, results } from "./challenge.js";

const HANDS = { rock: "✊", paper: "✋", scissors: "✌️" };

function teams(game) {
  const team = ({ name, yellow, blue }, at) =>
    h(
      "li.team",
      { class: at === game.turn ? "awaited" : null },
      h("strong", null, name, at === game.team && h("span.muted", null, t(" (vocês)", " (you)"))),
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
      blue > 0 &&
        h("span.tag.coloured", { "data-colour": "blue" }, t(`azuis: ${blue}`, `blue: ${blue}`)),
    );
  return h(
    "ul.stack.tight",
    { key: "teams", "aria-label": t("Placar", "Score") },
    game.teams.map(team),
  );
}

const pile = (offer) =>
  moveCard(offer, { colour: "yellow", look: "pile" }, icon("heart"), offer.label);

function duel(game, offers) {
  const { teams: rivals, rounds, wins } = game.challenge.duel;
  const hand = (offer) =>
    moveCard(
      offer,
      { colour: "individuo" },
      h("span.hand", { "aria-hidden": true }, HANDS[offer.target]),
      offer.label,
    );
  const side = (team, at) =>
    h(
      "p.paddle",
      null,
      h("span.muted", null, game.teams[team].name),
      h("span", null, wins[at]),
      h(
        "span",
        { "aria-hidden": true },
        rounds.slice(-4).map((thrown) => HANDS[thrown[at]]),
      ),
    );
  return [
    h("div.pair.even", { key: "duel" }, rivals.map(side)),
    h("div.backs", { key: "hands" }, offers.take("throw").map(hand)),
  ];
}

function playing(room, offers) {
  const { game } = room;
  const card = game.challenge;
  const heading = h("h1.modest", { key: "heading" }, game.status);
  const parts = [
    game.clock ? statusLine(game, offers, heading) : heading,
    notices(game, offers),
    card?.duel
      ? duel(game, offers)
      : card && [face(game), drawings(room, offers), fields(game, offers), results(game, offers)],
    offers.take("draw").map(pile),
    controls("hits", [...offers.take("hit"), ...offers.take("vote", "yes")], {
      look: "good",
      symbol: "yes",
    }),
    controls("against", offers.take("vote"), { symbol: "no" }),
    controls("go", offers.take(["begin", "artist", "start", "agree"]), { look: "primary" }),
  ];
  return [
    parts,
    controls("rest", offers.rest, { look: "small" }),
    waitingLine(game),
    handOver(room),
    !card && latestWord(game),
    teams(game),
    history(game),
  ];
}

export function kumppaniScreen(room) {
  const { game } = room;
  if (game.outcome) {
    const standing = ({ name, seats, yellow }, at) => ({
      badge: avatar({ name }, at),
      name,
      score: yellow,
      won: game.outcome.winners.includes(seats[0]),
    });
    return [ending(game, game.teams.map(standing)), history(game)];
  }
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
  return [playing(room, new Offers(game.moves)), cheer(room, wins)];
}
