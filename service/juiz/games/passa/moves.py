"""The moves of Passa Palavras, and how each is offered to a player."""

from enum import StrEnum

from juiz.text import Text


class PassaMove(StrEnum):
    """A move's `type`. Its target is a card's id, unless noted."""

    DRAW = "draw"
    """Target: a category."""
    PICK = "pick"
    CHOOSE = "choose"
    UNKNOWN = "unknown"
    START = "start"
    CLUE = "clue"
    DONE = "done"
    SKIP = "skip"
    GUESS = "guess"
    PASS = "pass"
    HIT = "hit"
    """Target: the seat that hit, aloud."""
    MISS = "miss"
    TAKE_FROM_CENTRE = "take_from_centre"
    TAKE_FROM_HAND = "take_from_hand"
    SWAP_CARD = "swap_card"
    SWAP_LETTERS = "swap_letters"
    DECLINE = "decline"
    ASK_CLUE = "ask_clue"
    ASK_GUESS = "ask_guess"
    ACCEPT = "accept"
    """Target, as for `REJECT`: a clue's or guess's id."""
    REJECT = "reject"
    CREDIT = "credit"
    """Gives a card's hit to another player. Target: the card's id and the seat, as `3:1`."""
    PAUSE = "pause"
    RESUME = "resume"


def read_credit(target: object) -> tuple[int, int]:
    """The card and the seat."""
    card, seat = map(int, str(target).split(":"))
    return card, seat


CORRECTIONS = (PassaMove.ACCEPT, PassaMove.REJECT, PassaMove.CREDIT)
NEEDS_TEXT = frozenset(
    {PassaMove.CHOOSE, PassaMove.CLUE, PassaMove.GUESS, PassaMove.ASK_CLUE, PassaMove.ASK_GUESS}
)

LABELS = {
    PassaMove.DRAW: Text("Comprar {subject}", "Draw {subject}"),
    PassaMove.PICK: Text("{subject}", "{subject}"),
    PassaMove.CHOOSE: Text("Escolher a resposta ({subject})", "Choose the answer ({subject})"),
    PassaMove.UNKNOWN: Text("Não conheço a palavra ({subject})", "Unknown keyword ({subject})"),
    PassaMove.START: Text("Ver as letras e escrever", "See the letters and write"),
    PassaMove.CLUE: Text("Dica ({subject})", "Clue ({subject})"),
    PassaMove.DONE: Text("Terminei de escrever", "I have finished writing"),
    PassaMove.SKIP: Text("Sem dicas para {subject}", "No clues for {subject}"),
    PassaMove.GUESS: Text("Palpite", "Guess"),
    PassaMove.PASS: Text("Não sei", "No idea"),
    PassaMove.HIT: Text("{subject} acertou", "{subject} hit it"),
    PassaMove.MISS: Text("Ninguém acertou", "Nobody hit it"),
    PassaMove.TAKE_FROM_CENTRE: Text("Pegar uma carta do centro", "Take a card from the centre"),
    PassaMove.TAKE_FROM_HAND: Text(
        "Descartar minha carta de {subject}", "Discard my {subject} card"
    ),
    PassaMove.SWAP_CARD: Text("Trocar a carta", "Swap the card"),
    PassaMove.SWAP_LETTERS: Text("Trocar as letras", "Swap the letters"),
    PassaMove.DECLINE: Text("Não trocar", "Do not swap"),
    PassaMove.ASK_CLUE: Text(
        "Juiz: a dica vale? ({subject})", "Referee: is the clue valid? ({subject})"
    ),
    PassaMove.ASK_GUESS: Text("Juiz: o palpite acerta?", "Referee: does the guess hit?"),
    PassaMove.ACCEPT: Text("Aceitar “{subject}”", "Accept “{subject}”"),
    PassaMove.REJECT: Text("Recusar “{subject}”", "Reject “{subject}”"),
    PassaMove.CREDIT: Text("Quem acertou foi {subject}", "It was {subject} who hit it"),
    PassaMove.PAUSE: Text("Pausar o jogo", "Pause the game"),
    PassaMove.RESUME: Text("Continuar", "Carry on"),
}
