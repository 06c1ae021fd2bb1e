// A keyword card, with its clues and guesses and the moves that correct them.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { badge, callList, callRow, row } from "../room/calls.js";
import { moveCard, whichOffer } from "../room/offers.js";
import { session } from "../room/session.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { categories, categoryTag } from "../ui/pieces.js";

const MANY_CLUES = 5;

export const isClue = (call) => call.kind === "clue" && call.stands && !call.advisory;

/** The referee's answer to a question. A guess scores only when it is given to a player. */
function advice(game, card, call, offers) {
  const [overruling] = offers.of("accept", call.id);
  const hits = call.kind === "guess" && card.id === game.current ? offers.of("hit") : [];
  async function accept() {
    if (hits.length === 1) return session.move(overruling ?? hits[0]);
    const question = t(`Quem disse “${call.text}”?`, `Who said “${call.text}”?`);
    const hit = await whichOffer(question, null, hits, ({ target }) => game.players[target].name);
    if (hit && (!overruling || (await session.move(overruling)))) session.move(hit);
  }
  return row(
    { ...call, about: t("pergunta ao juiz", "put to the referee"), why: call.message },
    badge("profissao", "whistle", t("o juiz diz", "the referee says")),
    hits.length > 0 && button(t("Aceitar", "Accept"), accept, { look: "small" }),
  );
}

function call(game, card, one, offers) {
  if (one.advisory) return advice(game, card, one, offers);
  const kind = {
    clue: t("dica", "clue"),
    guess: one.text ? t("palpite", "guess") : t("acerto", "hit"),
    pass: t("não sabe", "no idea"),
  }[one.kind];
  // A valid clue and a plain miss need no reasons.
  const routine = one.certain && (one.kind === "clue") === one.stands;
  return callRow(
    { ...one, about: `${game.players[one.seat].name} · ${kind}`, why: !routine && one.message },
    offers,
  );
}

export const calls = (game, card, offers, wanted = () => true) =>
  callList(
    `calls:${card.id}`,
    card.calls.filter(wanted).map((one) => call(game, card, one, offers)),
  );

export function creditButton(game, card, offers) {
  const credits = offers.take("credit", (target) => target.startsWith(`${card.id}:`));
  async function credit() {
    const name = ({ target }) => game.players[target.split(":")[1]].name;
    const question = t("Quem acertou?", "Who hit it?");
    const offer = await whichOffer(question, card.chosen ?? card.keyword, credits, name);
    if (offer) session.move(offer);
  }
  const label =
    card.hit_by === null
      ? t("Alguém acertou, sim", "Someone did hit it")
      : t("Foi outra pessoa", "It was someone else");
  return credits.length > 0 && button(label, credit, { look: "small", "data-move": "credit" });
}

export function face(card, look) {
  const clues = card.calls.filter(isClue);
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
        {
          class: hidden && clues.length <= MANY_CLUES ? "large" : null,
          lang: "pt",
          "aria-label": t("Dicas", "Clues"),
        },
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

function fate(game, card) {
  const name = game.players[card.hit_by]?.name;
  if (name) return t(`${name} acertou`, `${name} hit it`);
  if (card.set_aside) return t("não conta: saiu com uma correção", "set aside by a correction");
  const fates = {
    hit: t("acerto anulado", "hit annulled"),
    swapped: t("trocada", "swapped"),
    unknown: t("desconhecida", "unknown"),
  };
  return fates[card.fate] ?? t("ninguém acertou", "not hit");
}

/** A card that has left play. Every decision on it can still be corrected. */
export const pastCard = (game, card, offers, wanted) =>
  h(
    "li.stack.tight",
    { key: card.id },
    h(
      "div.row.wrap",
      null,
      categoryTag(card.category),
      h("strong", { lang: "pt" }, card.chosen ?? card.keyword),
      h("span.muted", null, fate(game, card)),
    ),
    !card.set_aside && [calls(game, card, offers, wanted), creditButton(game, card, offers)],
  );
