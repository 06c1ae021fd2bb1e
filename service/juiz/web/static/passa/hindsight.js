// At the end: what could have been said for each keyword that nobody hit.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";

const row = (card) =>
  h(
    "li",
    { key: card.id, lang: "pt" },
    h("strong", null, card.chosen ?? card.keyword),
    `: ${card.could_have_said.join(", ")}`,
  );

export function hindsight(game) {
  const missed = game.cards.filter((card) => card.could_have_said.length > 0);
  return (
    missed.length > 0 &&
    h(
      "section.stack.tight",
      { key: "hindsight" },
      h("h2.label", null, t("Dava para dizer", "You could have said")),
      h("ul.stack.tight", null, missed.map(row)),
    )
  );
}
