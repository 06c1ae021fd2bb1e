// How the pages present each mode. Whether a game may start is for the server to say.

import { kumppaniLastCall, kumppaniScreen } from "../kumppani/screen.js";
import { t } from "../lib/settings.js";
import { passaLastCall, passaScreen } from "../passa/screen.js";

const modes = () => ({
  cooperative: {
    screen: passaScreen,
    lastCall: passaLastCall,
    symbol: "people",
    colour: "animal",
    pitch: t("Todos juntos contra o relógio", "All together against the clock"),
    roles: true,
    bots: true,
    clocks: [300, 900],
  },
  dynamic: {
    screen: passaScreen,
    lastCall: passaLastCall,
    symbol: "bolt",
    colour: "lugar",
    pitch: t("Quem acerta primeiro leva a carta", "First to guess takes the card"),
    roles: true,
    bots: true,
  },
  expert: {
    screen: passaScreen,
    lastCall: passaLastCall,
    symbol: "pencil",
    colour: "individuo",
    pitch: t("Escreva dicas, adivinhe na sua vez", "Write clues, then guess in turn"),
    bots: true,
    clocks: [90, 300],
    onePhone: true,
  },
  kumppani: {
    screen: kumppaniScreen,
    lastCall: kumppaniLastCall,
    symbol: "heart",
    colour: "gastronomia",
    pitch: t("Em duplas: pensem igual", "In pairs: think alike"),
    clocks: [30, 60],
    onePhone: true,
  },
});

export const about = (mode) => modes()[mode];
