// What came of a card: the answers side by side, the rulings on them, and a duel.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { badge, callList, callRow, row } from "../room/calls.js";
import { moveCard } from "../room/offers.js";

const HANDS = { rock: "✊", paper: "✋", scissors: "✌️" };
const WRITTEN = ["match", "same_answers", "closest_answer", "complete_the_drawings"];

function remark(card, call) {
  if (card.type !== "closest_answer")
    return (
      call.message ??
      (call.stands
        ? t("A mesa aceitou.", "The table accepted it.")
        : t("Faltou resposta.", "An answer is missing."))
    );
  return call.stands ? t("Na disputa.", "In the running.") : t("Fora da disputa.", "Ruled out.");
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
    callList(
      team,
      card.calls
        .filter((one) => one.team === team && one.prompt === at)
        .map((one) => callRow({ ...one, text: null, why: remark(card, one) }, offers)),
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
  if (WRITTEN.includes(card.type)) {
    const measure =
      card.type === "closest_answer" ? t("diferença", "distance") : t("iguais", "the same");
    const total = ({ team, score }) =>
      score !== null && h("li.tag", null, `${game.teams[team].name} · ${measure}: ${score}`);
    return (
      card.revealed && [
        card.blue && h("ul.row.wrap.centred", { key: "totals" }, card.entrants.map(total)),
        card.prompts.map((prompt, at) => reveal(game, prompt, at, offers)),
      ]
    );
  }
  const said = (call) => {
    const shown = { ...call, about: game.teams[call.team].name, why: call.message };
    return card.type === "time_challenge"
      ? row(shown, badge("profissao", "talk", t("disseram", "they said")))
      : callRow(shown, offers);
  };
  return callList("calls", card.calls.map(said));
}

/** Teamwork's running count. */
export function tally({ challenge: card, aloud, on_paper: onPaper }) {
  const count = (stands) => card.calls.filter((call) => call.stands === stands).length;
  const [sure, unsure] = [count(true), count(null)];
  const untyped = (aloud || onPaper) && card.calls.length === 0;
  return (
    card.type === "teamwork" &&
    h(
      "p.callout",
      { key: "tally" },
      untyped
        ? t(`Meta: ${card.needed} respostas`, `Goal: ${card.needed} answers`)
        : t(`Valem ${sure} de ${card.needed}`, `${sure} of ${card.needed} count`),
      unsure > 0 && t(` · ${unsure} em dúvida`, ` · ${unsure} in doubt`),
    )
  );
}

export function duelScore({ challenge, teams }) {
  const { teams: rivals, rounds, wins } = challenge.duel;
  const side = (team, at) =>
    h(
      "p.paddle",
      null,
      h("span.muted", null, teams[team].name),
      h("span", null, wins[at]),
      h(
        "span.thrown",
        { "aria-hidden": true },
        rounds.slice(-4).map((thrown) => HANDS[thrown[at]]),
      ),
    );
  return h("div.pair.even", { key: "duel" }, rivals.map(side));
}

export function hands(offers) {
  const hand = (offer) =>
    moveCard(
      offer,
      { colour: "individuo" },
      h("span.hand", { "aria-hidden": true }, HANDS[offer.target]),
      offer.label,
    );
  return offers.length > 0 && h("div.backs", { key: "hands" }, offers.map(hand));
}
