// How the lobby presents each mode. Whether a game may start is for the server to say.

import { t } from "../lib/settings.js";

const modes = () => ({
  cooperative: {
    symbol: "people",
    colour: "animal",
    pitch: t("Todos juntos contra o relógio", "All together against the clock"),
    roles: true,
    bots: true,
    clocks: [300, 900],
  },
  dynamic: {
    symbol: "bolt",
    colour: "lugar",
    pitch: t("Quem acerta primeiro leva a carta", "First to guess takes the card"),
    roles: true,
    bots: true,
  },
  expert: {
    symbol: "pencil",
    colour: "individuo",
    pitch: t("Escreva dicas, adivinhe na sua vez", "Write clues, then guess in turn"),
    bots: true,
    clocks: [90, 300],
    onePhone: true,
  },
  kumppani: {
    symbol: "heart",
    colour: "gastronomia",
    pitch: t("Em duplas: pensem igual", "In pairs: think alike"),
    clocks: [30, 60],
    onePhone: true,
  },
});

export const about = (mode) => modes()[mode];
