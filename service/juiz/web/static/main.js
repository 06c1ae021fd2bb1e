// The URL's fragment picks the page, so a link can be shared and no question reaches a log.

import { drawWith, redraw } from "./lib/dom.js";
import { cardsPage, translateReport } from "./pages/cards.js";
import { faultPage } from "./pages/fault.js";
import { checkCode, playPage } from "./pages/play.js";
import { loadQuestion, refereePage } from "./pages/referee.js";
import { roomPage } from "./room/page.js";
import { session } from "./room/session.js";
import { onLanguageChange } from "./lib/settings.js";
import { shell } from "./ui/shell.js";

const fragment = () => new URLSearchParams(location.hash.slice(1));

function page() {
  const asked = fragment();
  if (session.seated) return roomPage();
  if (asked.has("room") || asked.has("play"))
    return shell("play", playPage(session.code), "cooperative");
  return asked.has("cards") ? shell("cards", cardsPage()) : shell("referee", refereePage());
}

function navigate() {
  session.visit(fragment().get("room"));
  checkCode();
  loadQuestion(fragment());
  translateReport();
  redraw();
}

drawWith(page, faultPage);
onLanguageChange(navigate);
addEventListener("hashchange", navigate);
navigate();
