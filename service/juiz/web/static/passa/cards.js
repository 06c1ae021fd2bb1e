// A keyword card, with its clues and guesses and the moves that overrule them.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { callRow } from "../room/calls.js";
import { moveCard } from "../room/offers.js";
import { icon } from "../ui/icons.js";
import { categories, categoryTag } from "../ui/pieces.js";

function call(game, one, offers) {
  const kind = {
    clue: t("dica", "clue"),
    guess: t("palpite", "guess"),
    pass: t("não sabe", "no idea"),
  }[one.kind];
  // A valid clue and a plain miss need no reasons, unless the referee was asked for them.
  const routine = one.certain && (one.kind === "clue") === one.stands && !game.aloud;
  return callRow(
    { ...one, about: `${game.players[one.seat].name} · ${kind}`, why: !routine && one.message },
    offers,
  );
}

/** The latest first, so that it is beside the field that it came from. */
export const calls = (game, card, offers) =>
  card.calls.length > 0 &&
  h(
    "ul.calls",
    { key: `calls:${card.id}` },
    [...card.calls].reverse().map((one) => call(game, one, offers)),
  );

export function face(card, look) {
  const clues = card.calls.filter((one) => one.kind === "clue" && one.stands);
  const hidden = card.keyword === null;
  return h(
    "section.card.coloured",
    { key: `card:${card.id}`, class: look, "data-colour": card.category, "data-card": card.id },
    h("div.watermark", null, icon(card.category)),
    h("h2.kind", null, icon(card.category), card.category_name),
    hidden
      ? clues.length === 0 &&
          h(
            "p.word",
            { role: "img", "aria-label": t("Palavra secreta", "Secret keyword") },
            "? ? ?",
          )
      : h("p.word", { lang: "pt" }, card.chosen ?? card.keyword),
    card.chosen && h("p.lead", { lang: "pt" }, card.keyword),
    clues.length > 0 &&
      h(
        "ul.clues",
        { class: hidden ? "large" : null, lang: "pt", "aria-label": t("Dicas", "Clues") },
        clues.map((one) => h("li", { key: one.id }, one.text)),
      ),
  );
}

/** Cards to choose from: by their backs, unless the seat knows the keyword. */
export function backs(game, offers) {
  const back = (offer) => {
    const card = game.cards[offer.target];
    const category = card?.category ?? offer.target;
    return moveCard(
      offer,
      { colour: category },
      icon(category),
      categories()[category],
      card?.keyword && h("small", { lang: "pt" }, card.chosen ?? card.keyword),
    );
  };
  return offers.length > 0 && h("div.backs", { key: "backs" }, offers.map(back));
}

/** A card that has left play. A ruling on it can still be overruled. */
export function pastCard(game, card, offers) {
  const fates = { swapped: t("trocada", "swapped"), unknown: t("desconhecida", "unknown") };
  const name = game.players[card.hit_by]?.name;
  const fate = name
    ? t(`${name} acertou`, `${name} hit it`)
    : (fates[card.fate] ?? t("ninguém acertou", "not hit"));
  return h(
    "li.stack.tight",
    { key: card.id },
    h(
      "div.row.wrap",
      null,
      categoryTag(card.category),
      h("strong", { lang: "pt" }, card.chosen ?? card.keyword),
      h("span.muted", null, fate),
    ),
    calls(game, card, offers),
  );
}
