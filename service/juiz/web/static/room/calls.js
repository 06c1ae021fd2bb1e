// One ruling in a list: how it stands, why, and the moves that overrule it.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { icon } from "../ui/icons.js";
import { moveButton } from "./offers.js";

export const badge = (tone, symbol, meaning) =>
  h(
    "span.avatar.coloured",
    { "data-colour": tone, role: "img", "aria-label": meaning },
    icon(symbol),
  );

export const row = ({ id, text, about, why }, mark, buttons) =>
  h(
    "li.call",
    { key: id },
    mark,
    h(
      "p",
      null,
      text && h("strong", null, text),
      h("span.muted", null, about),
      why && h("span.why", null, why),
    ),
    h("div.stack.tight", null, buttons),
  );

export function callRow({ id, text, about, why, stands, certain, overruled }, offers) {
  const undecided = t("a mesa decide", "the table decides");
  const [tone, standing] =
    stands === null
      ? ["maybe", undecided]
      : stands
        ? ["yes", t("vale", "counts")]
        : ["no", t("não vale", "does not count")];
  const remark = overruled
    ? t("decisão da mesa", "the table's decision")
    : certain === false && undecided;
  const overrule = (offer) =>
    moveButton(offer, {
      label: offer.type === "accept" ? t("Aceitar", "Accept") : t("Recusar", "Reject"),
      look: stands === null ? "small primary" : "small",
      "aria-label": offer.label,
    });
  return row(
    { id, text, about: [about, remark].filter(Boolean).join(" · "), why: !overruled && why },
    badge(tone, tone, standing),
    offers.take(["accept", "reject"], id).map(overrule),
  );
}

/** Oldest first, so that a new row moves no button that a finger is on its way to. */
export const callList = (key, rows) => rows.length > 0 && h("ul.calls", { key }, rows);
