"""A Kumppani card."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Literal

from juiz.text import Text

HOURGLASS_SECONDS = 20
MOST_QUESTIONS = 6
MOST_NEEDED = 20


class CardType(StrEnum):
    MATCH = "match"
    TEAMWORK = "teamwork"
    TIME_CHALLENGE = "time_challenge"
    COMPLETE_THE_DRAWINGS = "complete_the_drawings"
    DRAW_AND_GUESS = "draw_and_guess"
    CLOSEST_ANSWER = "closest_answer"
    SAME_ANSWERS = "same_answers"

    @property
    def blue(self) -> bool:
        """Whether all teams compete for the card."""
        return self in (CardType.DRAW_AND_GUESS, CardType.CLOSEST_ANSWER, CardType.SAME_ANSWERS)


TITLES = {
    CardType.MATCH: Text("Coincide", "Match"),
    CardType.TEAMWORK: Text("Trabalho de equipe", "Teamwork"),
    CardType.TIME_CHALLENGE: Text("Conta o tempo", "Time Challenge"),
    CardType.COMPLETE_THE_DRAWINGS: Text("Completa os desenhos", "Complete the Drawings"),
    CardType.DRAW_AND_GUESS: Text("Desenha e adivinha", "Draw and Guess"),
    CardType.CLOSEST_ANSWER: Text("Resposta mais próxima", "Closest Answer"),
    CardType.SAME_ANSWERS: Text("Mais respostas iguais", "Same Answers"),
}


@dataclass(frozen=True)
class Challenge:
    """Saved games hold these by value, so a new field needs a default."""

    type: CardType
    prompts: tuple[str, ...]
    """Several only in Same Answers. In Draw and Guess, the secret."""
    sheet: tuple[tuple[str, ...], ...] = ()
    """The answer sheet: empty, or the right answers to each prompt."""
    must_be_correct: bool = False
    hourglasses: Literal[0, 1, 2] = 0
    talk: bool = False
    paddles: Literal[0, 1, 2] = 0
    """2 stands for two or more."""
    needed: int = 0
    """How many answers a team must say."""
    concepts: tuple[str, ...] = ()
    """A right answer is a kind of, or lies inside, every one of these."""
    initial: str = ""
    excluded: tuple[str, ...] = ()
    figure: str = ""
    """SVG path data."""

    @property
    def checkable(self) -> bool:
        """Whether the referee has a way to tell a right answer."""
        return bool(self.sheet or self.concepts)
