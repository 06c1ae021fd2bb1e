"""The moves of Passa Palavras, and how each is offered to a player."""

from enum import StrEnum

from juiz.text import Text


class Do(StrEnum):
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
    PAUSE = "pause"
    RESUME = "resume"


NEEDS_TEXT = frozenset({Do.CHOOSE, Do.CLUE, Do.GUESS, Do.ASK_CLUE, Do.ASK_GUESS})

LABELS = {
    Do.DRAW: Text("Comprar {subject}", "Draw {subject}"),
    Do.PICK: Text("{subject}", "{subject}"),
    Do.CHOOSE: Text("Escolher a resposta ({subject})", "Choose the answer ({subject})"),
    Do.UNKNOWN: Text("Não conheço a palavra ({subject})", "Unknown keyword ({subject})"),
    Do.START: Text("Ver as letras e escrever", "See the letters and write"),
    Do.CLUE: Text("Dica ({subject})", "Clue ({subject})"),
    Do.DONE: Text("Terminei de escrever", "I have finished writing"),
    Do.SKIP: Text("Sem dicas para {subject}", "No clues for {subject}"),
    Do.GUESS: Text("Palpite", "Guess"),
    Do.PASS: Text("Não sei", "No idea"),
    Do.HIT: Text("{subject} acertou", "{subject} hit it"),
    Do.MISS: Text("Ninguém acertou", "Nobody hit it"),
    Do.TAKE_FROM_CENTRE: Text("Pegar uma carta do centro", "Take a card from the centre"),
    Do.TAKE_FROM_HAND: Text("Descartar minha carta de {subject}", "Discard my {subject} card"),
    Do.SWAP_CARD: Text("Trocar a carta", "Swap the card"),
    Do.SWAP_LETTERS: Text("Trocar as letras", "Swap the letters"),
    Do.DECLINE: Text("Não trocar", "Do not swap"),
    Do.ASK_CLUE: Text("Juiz: a dica vale? ({subject})", "Referee: is the clue valid? ({subject})"),
    Do.ASK_GUESS: Text("Juiz: o palpite acerta?", "Referee: does the guess hit?"),
    Do.ACCEPT: Text("Aceitar “{subject}”", "Accept “{subject}”"),
    Do.REJECT: Text("Recusar “{subject}”", "Reject “{subject}”"),
    Do.PAUSE: Text("Parar o relógio", "Stop the clock"),
    Do.RESUME: Text("Continuar", "Carry on"),
}
