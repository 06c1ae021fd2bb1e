"""The moves of Kumppani, and how each is offered to a player.

A turn goes through the phases of `contest.Phase`. A move is legal exactly when the seat's view
offers it, and `View.waiting` names the seats that have one for which the game waits.
"""

from enum import StrEnum

from juiz.text import Text


class KumppaniMove(StrEnum):
    """A move's `type`. It has no target and no text, unless noted."""

    BEGIN = "begin"
    """Anyone says which team met most recently. Target: that team."""
    SIT_OUT = "sit_out"
    """A team of three names its two. Target: the seat that rests."""
    STEAL = "steal"
    """Before drawing, for a blue card. Target: the team that loses a yellow one."""
    DRAW = "draw"
    IGNORE = "ignore"
    """Before starting, for a blue card: draws another."""
    ARTIST = "artist"
    """In Draw and Guess, each team picks who sees the secret. Target: that seat."""
    START = "start"
    """Opens the challenge and turns the hourglass."""
    ANSWER = "answer"
    """Text: a secret answer, or the name of one's drawing. Target: the prompt's position."""
    SAY = "say"
    """Text: one answer that everyone hears, or several with commas between them."""
    GUESS = "guess"
    """Text: what the drawing shows."""
    HIT = "hit"
    """An artist reports a right guess that was made aloud. Target: the guesser's seat."""
    SKETCH = "sketch"
    """Adds the move's `strokes` to the seat's drawing. Send one whenever a finger lifts."""
    UNDO = "undo"
    """Takes back the last stroke."""
    DONE = "done"
    """Nothing more to answer: for the seat if answers are secret, otherwise for its team."""
    VOTE = "vote"
    """One vote for each other team, which it may change until all agree. Target: `yes` or `no`."""
    ACCEPT = "accept"
    """Overrules the referee, as does `REJECT`. Target: a call's id."""
    REJECT = "reject"
    CREDIT = "credit"
    """In the review of Draw and Guess, gives the hit to another team. Target: its guesser."""
    REOPEN = "reopen"
    """Takes the last card back to its review, until the next turn's first move."""
    AGREE = "agree"
    """Every team agrees to the result, and the turn passes. At a shared keyboard, one does."""
    DISPUTE = "dispute"
    """The teams cannot agree: a blue card is discarded, and a yellow one goes to a duel."""
    THROW = "throw"
    """Secret until both teams have thrown. Target: a `Hand`."""
    PAUSE = "pause"
    RESUME = "resume"


class Hand(StrEnum):
    """Each beats the one before it, and the first beats the last."""

    ROCK = "rock"
    PAPER = "paper"
    SCISSORS = "scissors"


YES, NO = "yes", "no"
CORRECTIONS = (KumppaniMove.ACCEPT, KumppaniMove.REJECT, KumppaniMove.CREDIT, KumppaniMove.REOPEN)
NEEDS_TEXT = frozenset({KumppaniMove.ANSWER, KumppaniMove.SAY, KumppaniMove.GUESS})

LABELS = {
    KumppaniMove.BEGIN: Text("{subject}", "{subject}"),
    KumppaniMove.SIT_OUT: Text("Jogam {subject}", "{subject} play"),
    KumppaniMove.STEAL: Text(
        "Roubar uma amarela de {subject} (custa uma azul)",
        "Steal a yellow card from {subject} (costs a blue)",
    ),
    KumppaniMove.DRAW: Text("Comprar uma carta", "Draw a card"),
    KumppaniMove.IGNORE: Text(
        "Ignorar o desafio (custa uma azul)", "Ignore the challenge (costs a blue)"
    ),
    KumppaniMove.ARTIST: Text("{subject} desenha", "{subject} draws"),
    KumppaniMove.START: Text("Começar", "Start"),
    KumppaniMove.ANSWER: Text("{subject}", "{subject}"),
    KumppaniMove.SAY: Text("Respostas, separadas por vírgula", "Answers, with commas between them"),
    KumppaniMove.GUESS: Text("Palpite", "Guess"),
    KumppaniMove.HIT: Text("{subject} acertou", "{subject} guessed it"),
    KumppaniMove.SKETCH: Text("Desenhar", "Draw"),
    KumppaniMove.UNDO: Text("Desfazer", "Undo"),
    KumppaniMove.DONE: Text("Nada mais a responder", "Nothing more to answer"),
    KumppaniMove.VOTE: Text("{subject}", "{subject}"),
    KumppaniMove.ACCEPT: Text("Aceitar “{subject}”", "Accept “{subject}”"),
    KumppaniMove.REJECT: Text("Recusar “{subject}”", "Reject “{subject}”"),
    KumppaniMove.CREDIT: Text("Quem acertou foi {subject}", "It was {subject} who guessed it"),
    KumppaniMove.REOPEN: Text("Rever a última carta", "Go back to the last card"),
    KumppaniMove.AGREE: Text("De acordo", "Agreed"),
    KumppaniMove.DISPUTE: Text("Não há acordo", "We cannot agree"),
    KumppaniMove.THROW: Text("{subject}", "{subject}"),
    KumppaniMove.PAUSE: Text("Parar a ampulheta", "Stop the hourglass"),
    KumppaniMove.RESUME: Text("Continuar", "Carry on"),
}
TARGETS: dict[str, Text] = {
    YES: Text("Valeu", "They did it"),
    NO: Text("Não valeu", "They did not"),
    Hand.ROCK: Text("Pedra", "Rock"),
    Hand.PAPER: Text("Papel", "Paper"),
    Hand.SCISSORS: Text("Tesoura", "Scissors"),
}
