// What stands in for a screen that could not be drawn. It uses little, since anything may be at fault.

import { h } from "../lib/dom.js";
import { t } from "../lib/settings.js";
import { button } from "../ui/controls.js";

export const faultPage = (error) =>
  h(
    "main.shell.stack.broken",
    { key: "fault", tabindex: -1 },
    h("h1", null, t("Esta tela falhou", "This screen failed")),
    h(
      "p",
      { role: "alert" },
      t(
        "O erro é da página, não da conexão. Se recarregar não resolver, tente outro navegador.",
        "The fault is the page's, not the connection's. If reloading does not help, try another browser.",
      ),
    ),
    button(t("Recarregar", "Reload"), () => location.reload(), { look: "primary" }),
    h("p.muted", { lang: "en" }, String(error)),
  );
