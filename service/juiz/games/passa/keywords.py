"""A keyword that was dealt, and all that was said for it. Scores are read from here."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from juiz.games.game import Verdict
from juiz.games.passa.stock import StoredCard
from juiz.games.values import Overruling
from juiz.referee.notation import parse_notation
from juiz_lexicon.categories import Category

CallKind = Literal["clue", "guess", "pass"]
_FIELDS = {
    ("clue", True): "allow",
    ("clue", False): "ban",
    ("guess", True): "accept",
    ("guess", False): "reject",
}


class Fate(StrEnum):
    """How a keyword left play, and stopped being a secret."""

    HIT = "hit"
    UNKNOWN = "unknown"
    SWAPPED = "swapped"
    UNSOLVED = "unsolved"
    SPARE = "spare"
    """Never played: nobody picked it up, or an overruling made it needless."""


@dataclass
class Call:
    """A clue, a guess or a pass, and how it stands."""

    id: int
    kind: CallKind
    seat: int
    text: str
    at: float
    """In playing time."""
    verdict: Verdict | None
    """None for a pass, and for a hit marked aloud."""
    stands: bool | None
    """None while an uncertain guess waits for the clue giver."""
    letters: str = ""
    public: bool = False
    advisory: bool = False
    """A question to the referee in a game aloud. It scores nothing."""
    spoils: bool = False
    """A clue struck out after the reveal, when it had already helped."""

    @property
    def overruled(self) -> bool:
        return self.verdict is not None and self.stands == (not self.verdict.yes)


@dataclass
class Keyword:
    id: int
    card: StoredCard
    text: str
    holders: tuple[int, ...]
    face_down: bool = False
    chosen: str | None = None
    shown: bool = False
    """Whether the guessers have had clues for it."""
    fate: Fate | None = None
    letters: list[str] = field(default_factory=list)
    """Each draw that its clues may have been given under."""
    calls: list[Call] = field(default_factory=list)

    @property
    def category(self) -> Category:
        return self.card.category

    @property
    def secret(self) -> bool:
        return self.fate is None

    @property
    def descriptive(self) -> bool:
        return parse_notation(self.text).descriptive

    @property
    def needs_choice(self) -> bool:
        return self.chosen is None and self.descriptive

    @property
    def label(self) -> str:
        return f"{self.chosen} ({self.text})" if self.chosen else self.text

    @property
    def clues(self) -> list[Call]:
        return [c for c in self.calls if c.kind == "clue" and c.stands and not c.advisory]

    @property
    def hit(self) -> Call | None:
        """The first guess that stands, unless an illegal clue came before it."""
        for call in self.calls:
            if call.spoils:
                return None
            if call.kind == "guess" and call.stands and not call.advisory:
                return call
        return None

    def visible_calls(self, seat: int | None) -> list[Call]:
        return [call for call in self.calls if call.public or call.seat == seat]

    def overrulings(self) -> list[Overruling]:
        return [
            Overruling(self.chosen or self.text, _FIELDS[call.kind, bool(call.stands)], text)
            for call in self.calls
            if call.verdict and call.overruled
            for text in call.verdict.disputed or (call.text,)
        ]
