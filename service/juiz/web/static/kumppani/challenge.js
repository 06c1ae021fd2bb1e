// The card on the table, and what the players write and draw for it.

import { h, redraw } from "../lib/dom.js";
import { draftOf, keepDraft } from "../lib/drafts.js";
import { t } from "../lib/settings.js";
import { timeIsUp } from "../room/clock.js";
import { draftName, moveForm } from "../room/fields.js";
import { sharesScreen } from "../room/shared-phone.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { drawing, pad, putDownThePen } from "./canvas.js";
import { artists } from "./guidance.js";

const colourName = (blue) =>
  blue ? t("Azul: todos jogam", "Blue: everyone plays") : t("Carta amarela", "Yellow card");

function prompts(game, offers) {
  const { type, prompts: all, revealed } = game.challenge;
  if (type === "draw_and_guess" && !revealed && (all.length === 0 || sharesScreen(game)))
    return [t("Só quem desenha vê", "Only the artists see it")];
  // Several questions label their own fields, and head their own answers.
  const shownElsewhere = revealed || offers.rest.some(({ type }) => type === "answer");
  return all.length > 1 && shownElsewhere ? [] : all;
}

export function face(game, offers) {
  const { challenge: card, phase } = game;
  const reading = phase === "reading";
  // A guesser's card would say nothing, in the place of the drawing.
  if (card.prompts.length === 0 && !reading) return null;
  return h(
    "section.card.coloured",
    {
      key: `card:${card.number}`,
      class: reading ? null : "compact",
      "data-colour": card.blue ? "blue" : "yellow",
      "data-challenge": card.type,
    },
    h("h2.kind", null, icon(card.blue ? "people" : "heart"), card.title),
    reading && h("p.muted", null, colourName(card.blue)),
    prompts(game, offers).map((prompt) => h("p.prompt", { lang: "pt" }, prompt)),
    card.figure.length > 0 &&
      (reading || (game.on_paper && !card.revealed)) &&
      drawing(card.figure, [], t("A figura incompleta", "The incomplete figure")),
    reading && [
      h("p", null, card.instructions),
      h(
        "ul.row.wrap.centred",
        null,
        card.symbols.map((symbol) => h("li.tag", null, symbol)),
      ),
    ],
    phase === "playing" &&
      !card.talk &&
      card.type !== "draw_and_guess" &&
      h("p.tag", null, icon("silence"), t("sem conversa", "no talking")),
  );
}

/** The seat's own pad if it may draw, and every drawing that it may see: `[main, others]`. */
export function drawings(game, offers) {
  const { figure, drawings: all, entrants } = game.challenge;
  const [sketch] = offers.take("sketch");
  const sketching = sketch && !timeIsUp(game);
  if (!sketching) putDownThePen(sketch);
  const strokesOf = (seat) => all.find((one) => one.seat === seat)?.strokes ?? [];
  const playing = game.phase === "playing" && !game.on_paper;
  // An empty frame for each artist keeps the page still when the first stroke arrives.
  const seats = new Set([...(playing ? artists(game) : []), ...all.map((one) => one.seat)]);
  const ownArtist = entrants.find(({ team }) => team === game.team)?.artist ?? game.seat;
  const framed = (seat) => {
    const { name } = game.players[seat];
    return h(
      "figure",
      { key: seat, class: playing && seat === ownArtist ? "main" : null },
      drawing(figure, strokesOf(seat), t(`Desenho de ${name}`, `${name}'s drawing`)),
      h("figcaption.muted", null, name),
    );
  };
  const shown = [...seats].filter((seat) => !(sketching && seat === game.seat));
  shown.sort((a, b) => (b === ownArtist) - (a === ownArtist));
  const gallery =
    shown.length > 0 &&
    h("div.gallery", { key: "gallery", class: sketching ? "aside" : null }, shown.map(framed));
  if (sketching) return [pad(sketch, figure, strokesOf(game.seat)), gallery];
  const full = t(
    "A folha encheu: não cabem mais traços.",
    "The sheet is full: no more strokes fit.",
  );
  return [[gallery, !sketch && offers.has("undo") && h("p.notice", { key: "full" }, full)]];
}

/** Fills the field and no more, so that a slip can be mended before it is sent. */
function nameButtons(game, offer) {
  const draft = draftName(offer);
  const name = (player) => {
    const fill = () => {
      keepDraft(draft, player.name);
      redraw();
    };
    const chosen = draftOf(draft) === player.name;
    return button(player.name, fill, {
      look: chosen ? "small primary" : "small",
      "aria-pressed": chosen,
    });
  };
  return h("div.moves", { key: `names:${draft}` }, game.players.map(name));
}

export function answerFields(game, offers) {
  const { about_players: aboutPlayers } = game.challenge;
  return offers.take("answer").map((offer) => {
    const aboutPlayer = aboutPlayers.includes(offer.target);
    // A phone's keyboard would cover the pad, or the names.
    const field = moveForm(offer, { "data-next": !aboutPlayer && !offers.has("sketch") });
    return [field, aboutPlayer && nameButtons(game, offer)];
  });
}

export const keptAnswers = ({ challenge: { answers, revealed } }) =>
  answers.length > 0 &&
  !revealed &&
  h(
    "p.notice",
    { key: "kept" },
    icon("silence"),
    t("Em segredo: ", "In secret: "),
    h("strong", null, answers.map((answer) => answer.text).join(" · ")),
  );
