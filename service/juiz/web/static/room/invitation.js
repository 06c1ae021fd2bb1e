import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button } from "../ui/controls.js";
import { tiles } from "../ui/pieces.js";
import { share } from "../ui/sharing.js";
import { session } from "./session.js";

export function invitationPanel({ code }) {
  const { invitation } = session;
  return h(
    "section.panel.invitation",
    { key: "invitation" },
    h(
      "div.stack.tight",
      null,
      h("h2.label", null, t("Código da sala", "Room code")),
      tiles(code, [...code].join(" "), "code"),
      invitation &&
        button(t("Convidar", "Invite"), () => share(invitation.url), {
          look: "small",
          symbol: "link",
        }),
    ),
    invitation &&
      h("img", {
        src: invitation.qr,
        alt: t(`QR para entrar: ${invitation.url}`, `QR to join: ${invitation.url}`),
      }),
  );
}
