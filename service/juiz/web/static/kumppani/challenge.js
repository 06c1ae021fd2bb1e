// The card on the table, and what the players have written, said and drawn for it.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { callRow } from "../room/calls.js";
import { controls, moveForm } from "../room/offers.js";
import { icon } from "../ui/icons.js";
import { drawing, pad, putDownThePen } from "./canvas.js";

const colourName = (blue) =>
  blue ? t("Azul: todos jogam", "Blue: everyone plays") : t("Carta amarela", "Yellow card");

export function face({ challenge: card, phase }) {
  const reading = phase === "reading";
  const several = card.prompts.length > 1;
  return h(
    "section.card.coloured",
    {
      key: `card:${card.number}`,
      class: reading ? null : "compact",
      "data-colour": card.blue ? "blue" : "yellow",
      "data-challenge": card.type,
    },
    h("h2.kind", null, icon(card.blue ? "people" : "heart"), card.title),
    h("p.muted", null, colourName(card.blue)),
    (reading || !several) && card.prompts.map((prompt) => h("p.prompt", { lang: "pt" }, prompt)),
    card.prompts.length === 0 &&
      h("p.prompt", null, t("Só quem desenha vê", "Only the artists see it")),
    reading && [
      card.figure.length > 0 &&
        drawing(card.figure, [], t("A figura incompleta", "The incomplete figure")),
      h("p", null, card.instructions),
    ],
    reading &&
      h(
        "ul.row.wrap.centred",
        null,
        card.symbols.map((symbol) => h("li.tag", null, symbol)),
      ),
    phase === "playing" &&
      !card.talk &&
      h("p.tag", null, icon("silence"), t("sem conversa", "no talking")),
  );
}

/** The seat's own pad if it may draw, and every other drawing that it may see. */
export function drawings({ game, one_phone: onPaper }, offers) {
  const { figure, drawings: all, entrants } = game.challenge;
  const [sketch] = offers.take("sketch");
  if (!sketch) putDownThePen();
  const strokesOf = (seat) => all.find((one) => one.seat === seat)?.strokes ?? [];
  // An empty frame for each artist keeps the page still when the first stroke arrives.
  const awaited = game.phase === "playing" && !onPaper ? entrants.map(({ artist }) => artist) : [];
  const artists = [...new Set([...awaited, ...all.map((one) => one.seat)])].filter(
    (seat) => seat !== null,
  );
  const ownArtist = entrants.find(({ team }) => team === game.team)?.artist;
  const shown = artists.filter((seat) => !(sketch && seat === game.seat));
  shown.sort((a, b) => (b === ownArtist) - (a === ownArtist));
  const framed = (seat) => {
    const { name } = game.players[seat];
    return h(
      "figure",
      { key: seat, class: seat === ownArtist && game.phase === "playing" ? "main" : null },
      drawing(figure, strokesOf(seat), t(`Desenho de ${name}`, `${name}'s drawing`)),
      h("figcaption.muted", null, name),
    );
  };
  const gallery =
    shown.length > 0 &&
    h("div.gallery", { key: "gallery", class: sketch ? "aside" : null }, shown.map(framed));
  return [
    sketch && pad(sketch, figure, strokesOf(game.seat)),
    controls("undo", offers.take("undo"), { look: "small", symbol: "undo" }),
    gallery,
  ];
}

export function fields({ challenge: card, moves }, offers) {
  // A phone's keyboard would cover the pad.
  const drawingFirst = moves.some((offer) => offer.type === "sketch");
  const kept = card.revealed ? [] : card.answers;
  return [
    offers
      .take(["answer", "say", "guess"])
      .map((offer) => moveForm(offer, { "data-next": !drawingFirst })),
    kept.length > 0 &&
      h(
        "p.notice",
        { key: "kept" },
        icon("silence"),
        t("Em segredo: ", "In secret: "),
        h("strong", null, kept.map((answer) => answer.text).join(" · ")),
      ),
  ];
}

function reveal(game, prompt, at, offers) {
  const card = game.challenge;
  const written = (seat) =>
    card.answers.find((one) => one.seat === seat && one.prompt === at)?.text ?? "…";
  const paddle = (seat) =>
    h(
      "p.paddle",
      null,
      h("span.muted", null, game.players[seat].name),
      h("span", { lang: "pt" }, written(seat)),
    );
  const entrant = ({ team }) => [
    h("div.pair.even", null, game.teams[team].pair.map(paddle)),
    h(
      "ul",
      null,
      card.calls
        .filter((one) => one.team === team && one.prompt === at)
        .map((one) => callRow({ ...one, text: null, why: one.message }, offers)),
    ),
  ];
  return h(
    "section.panel.stack.tight",
    { key: `reveal:${at}` },
    card.prompts.length > 1 && h("h2.label", { lang: "pt" }, prompt),
    card.entrants.map(entrant),
    card.sheet[at]?.length > 0 &&
      h(
        "p.rule",
        null,
        h("strong", null, t("Gabarito: ", "Answer sheet: ")),
        card.sheet[at].join(" / "),
      ),
  );
}

export function results(game, offers) {
  const card = game.challenge;
  if (card.revealed && card.answers.length > 0) {
    const measure =
      card.type === "closest_answer" ? t("diferença", "distance") : t("iguais", "the same");
    const total = ({ team, score }) =>
      score !== null && h("li.tag", null, `${game.teams[team].name} · ${measure}: ${score}`);
    return [
      card.prompts.map((prompt, at) => reveal(game, prompt, at, offers)),
      card.blue && h("ul.row.wrap.centred", { key: "totals" }, card.entrants.map(total)),
    ];
  }
  const row = (one) =>
    callRow({ ...one, about: game.teams[one.team].name, why: one.message }, offers);
  return card.calls.length > 0 && h("ul.calls", { key: "calls" }, [...card.calls].reverse().map(row));
}
