// What the table decided against the referee, to keep as a house file.

import { t } from "../lib/settings.js";
import { button } from "../ui/controls.js";
import { session } from "./session.js";

export const overrulingsButton = (room) =>
  room.has_overrulings &&
  button(t("Baixar as decisões da mesa", "Download the table's rulings"), () =>
    session.saveOverrulings(),
  );
