// What a seat is told to do in Kumppani, and what it is warned of.

import { t } from "../lib/settings.js";
import { timeIsUp } from "../room/clock.js";
import { sharesScreen } from "../room/shared-phone.js";

export const artists = ({ challenge }) =>
  challenge?.entrants.map(({ artist }) => artist).filter((seat) => seat !== null) ?? [];

function drawAndGuess(game, offers) {
  if (game.on_paper)
    return game.phase === "telling"
      ? [t("Alguém acertou a tempo?", "Did anyone get it in time?")]
      : [
          t("Desenhem no papel, sem falar!", "Draw it on paper, don't say it!"),
          t("Marquem quem adivinhar primeiro.", "Mark whoever guesses first."),
        ];
  if (offers.has("guess"))
    return [
      t("Adivinhe o desenho!", "Guess the drawing!"),
      game.aloud &&
        t("Diga em voz alta: quem desenha marca.", "Call it out: your artist marks it."),
    ];
  return offers.has("done") && [t("Desenhe, não fale!", "Draw it, don't say it!")];
}

function written({ challenge: card, on_paper: onPaper, phase, players, seat }) {
  const { name } = players[seat];
  const drawn = card.figure.length > 0;
  const afterwards = t("Depois, cada um digita em segredo.", "Then each types it in secret.");
  if (phase === "telling")
    return [
      drawn
        ? t("Tempo! O que você desenhou?", "Time! What did you draw?")
        : t("Tempo! Digite o que escreveu", "Time! Type what you wrote"),
    ];
  if (onPaper && drawn)
    return [t("Copiem no papel e completem", "Copy it on paper and complete it"), afterwards];
  if (onPaper && card.seconds) return [t("Escrevam no papel", "Write it on paper"), afterwards];
  return drawn
    ? [t("Complete a figura e diga o que é", "Complete it, then name it")]
    : [t(`${name}, responda em segredo`, `${name}, answer in secret`)];
}

function spoken(game, offers) {
  if (!offers.has("say")) return [t("Valendo! Em voz alta", "Go! Out loud")];
  if (!game.aloud && !game.on_paper) return [t("Digitem as respostas!", "Type your answers!")];
  return [
    game.phase === "telling"
      ? t("Tempo! Digitem o que disseram", "Time! Type what you said")
      : t("Digam as respostas!", "Say your answers!"),
    t(
      "O juiz conta as digitadas; a mesa vota no resto.",
      "Typed ones are counted; the rest, voted on.",
    ),
  ];
}

function challenge(game, offers) {
  if (timeIsUp(game)) return [t("Tempo!", "Time!")];
  if (game.challenge.type === "draw_and_guess") return drawAndGuess(game, offers);
  if (offers.has("answer")) return written(game);
  return offers.has("done") && spoken(game, offers);
}

function duel({ challenge: { duel }, teams, status }) {
  const { name } = teams[duel.teams[0]];
  const stake = t(
    `Melhor de três: ${name} só ficam com a carta se vencerem.`,
    `Best of three: ${name} keep the card only if they win.`,
  );
  return [status, `${duel.cause} ${stake}`];
}

function ownTurn(game, offers) {
  const [you, team] = [game.players[game.seat].name, game.teams[game.team].name];
  if (offers.has("draw")) return [t(`${you}, compre uma carta`, `${you}, draw a card`)];
  if (offers.has("sit_out"))
    return [
      t("Quais dois jogam esta carta?", "Which two play this card?"),
      t(`${team}: um de vocês descansa.`, `${team}: one of you rests.`),
    ];
  if (offers.has("artist")) return [t(`${team}: quem desenha?`, `${team}: who draws?`)];
  if (offers.has("start")) return [t("Leiam a carta e comecem", "Read the card, then start")];
  if (offers.has("vote")) return [game.status, t(`Voto de ${team}.`, `${team} vote.`)];
  return ["playing", "telling"].includes(game.phase) && challenge(game, offers);
}

/** A heading, and perhaps a line under it. */
export function instruction(game, offers) {
  const { phase, status, seat } = game;
  if (phase === "opening") return [status, t("É ela que começa.", "That pair goes first.")];
  if (phase === "duel") return duel(game);
  if (phase === "reading" && artists(game).includes(seat) && !sharesScreen(game))
    return [t("Segredo: você vai desenhar isto", "A secret: you will draw this")];
  if (phase === "review")
    return [
      status,
      t("Confiram, e corrijam se for o caso.", "Check it, and correct it if need be."),
    ];
  const own = game.waiting.includes(seat) && ownTurn(game, offers);
  const playing = game.challenge?.entrants.map(({ team }) => team) ?? [game.turn];
  const rests = playing.includes(game.team) && !game.teams[game.team].pair.includes(seat);
  return own || [status, rests && t("Você descansa nesta carta.", "You rest for this card.")];
}

const noWayBack = () => t("Não tem volta.", "There is no way back.");

export const disputeWarning = ({ challenge }) => [
  t("Não há acordo?", "No agreement?"),
  challenge.blue
    ? t(
        "A carta azul é descartada, e ninguém a leva.",
        "The blue card is discarded, and nobody gets it.",
      )
    : `${t("A carta vai para o jokenpô, melhor de três.", "The card goes to rock-paper-scissors, best of three.")} ${noWayBack()}`,
  challenge.blue ? t("Descartar", "Discard it") : t("Ir ao jokenpô", "Play for it"),
];

export const blueCardWarning = ({ type }) => [
  type === "steal"
    ? t("Roubar uma carta amarela?", "Steal a yellow card?")
    : t("Ignorar o desafio e comprar outro?", "Ignore the challenge and draw another?"),
  `${t("Custa uma carta azul, e só uma pode ser usada por vez.", "It costs a blue card, and only one may be used a turn.")} ${noWayBack()}`,
  t("Gastar a azul", "Spend the blue"),
];

export function unfinishedWarning({ challenge: card, moves, on_paper: onPaper }) {
  if (moves.some(({ type }) => type === "answer"))
    return [
      t("Deixar em branco?", "Leave it blank?"),
      t("O que ficar sem resposta não pontua.", "What is left unanswered scores nothing."),
      t("Terminar assim", "Finish anyway"),
    ];
  return (
    card.type === "draw_and_guess" &&
    !onPaper && [
      t("Desistir desta carta?", "Give up on this card?"),
      t("Sua dupla para de desenhar e de adivinhar.", "Your pair stops drawing and guessing."),
      t("Desistir", "Give up"),
    ]
  );
}
