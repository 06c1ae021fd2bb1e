// Whom the table is stuck on, what can be done about it, and which seats changed hands.

import { h, redraw } from "../lib/dom.js";
import { language, recall, remember, t } from "../lib/settings.js";
import { button, iconButton } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { toast } from "../ui/notices.js";
import { confirmed } from "../ui/questions.js";
import { session } from "./session.js";

export const isAbsent = (seat) => !seat.bot && (seat.away || seat.vacant);

/** Phones are put down in a game aloud, so only an absence that stops the others counts. */
function missed({ game, seats }) {
  const allAbsent = (awaited) => (awaited.every(isAbsent) ? awaited : []);
  if (!game || game.outcome) return allAbsent(seats.filter((seat) => seat.host));
  const groups = [game.waiting, game.undecided ?? []];
  return [...new Set(groups.flatMap((group) => allAbsent(group.map((at) => seats[at]))))];
}

export const takeOverButton = (room) =>
  !session.hosting &&
  room.seats.some((seat) => seat.host && seat.away) &&
  button(t("Assumir o comando", "Take over as host"), () => session.command("take_over"), {
    look: "small",
    key: "take-over",
  });

export async function playHere({ name }) {
  const sure = await confirmed(
    t(`Jogar por ${name} neste celular?`, `Play ${name}'s seat on this phone?`),
    t(
      "Este celular passa a ver as cartas desse lugar, e todos são avisados.",
      "This phone will see that seat's cards, and everyone is told.",
    ),
    t("Jogar aqui", "Play here"),
  );
  if (sure) await session.join(name, { reclaim: true }).catch(({ message }) => toast(message));
}

export function absenceNotice(room, openMenu) {
  const absent = missed(room).map((seat) => seat.name);
  const names = new Intl.ListFormat(language()).format(absent);
  return (
    absent.length > 0 &&
    h(
      "div.notice.wrap",
      { key: "absent", role: "status" },
      icon("phone"),
      h("strong", null, t(`Sem sinal de ${names}`, `No sign of ${names}`)),
      room.game && !room.game.outcome
        ? button(t("Resolver", "Sort it out"), openMenu, { look: "small" })
        : takeOverButton(room),
    )
  );
}

/** Stays until it is dismissed, so a phone that was locked is told as well. */
export function handoverNotice({ code, notices, revision }) {
  const news = notices.filter((notice) => notice.revision > recall(`told.${code}`));
  const dismiss = () => {
    remember(`told.${code}`, revision);
    redraw();
  };
  return (
    news.length > 0 &&
    h(
      "div.notice",
      { key: "handover", role: "status" },
      h("p.grow", null, news.map(({ text }) => text).join(" ")),
      iconButton("yes", t("Entendi", "Got it"), dismiss),
    )
  );
}
