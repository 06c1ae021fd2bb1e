"""A keyword that was dealt, and all that was said for it. Scores are read from here."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from juiz.games.log import LoggedRuling
from juiz.games.passa.stock import StoredCard
from juiz.games.values import Overruling
from juiz.language.notation import parse_notation
from juiz_lexicon.categories import Category

AttemptKind = Literal["clue", "guess", "pass"]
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
class Attempt:
    """A clue, a guess or a pass, and how it stands."""

    id: int
    kind: AttemptKind
    seat: int
    text: str
    at: float
    """In playing time."""
    verdict: LoggedRuling | None
    """None for a pass, and for a hit marked aloud."""
    stands: bool | None
    """None while an uncertain guess waits for the clue giver."""
    letters: str = ""
    public: bool = False
    advisory: bool = False
    """A question to the referee in a game aloud. It scores nothing."""
    spoils: bool = False
    """A clue struck out after the reveal, when it had already helped."""
    withdrawn: bool = False
    """A clue that did not stand at the reveal, and so spoils nothing."""

    @property
    def overruled(self) -> bool:
        return self.verdict is not None and self.stands == (not self.verdict.yes)


@dataclass
class DealtKeyword:
    id: int
    card: StoredCard
    text: str
    holders: tuple[int, ...]
    face_down: bool = False
    chosen: str | None = None
    shown: bool = False
    """Whether the guessers have had clues for it."""
    fate: Fate | None = None
    set_aside: bool = False
    """Out of play, or its hit not counting, only for as long as an overruling stands."""
    letters: list[str] = field(default_factory=list)
    """Each draw that its clues may have been given under."""
    attempts: list[Attempt] = field(default_factory=list)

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
    def clues(self) -> list[Attempt]:
        return [c for c in self.attempts if c.kind == "clue" and c.stands and not c.advisory]

    @property
    def undecided(self) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.stands is None]

    @property
    def hit(self) -> Attempt | None:
        """The first guess that stands, unless an illegal clue came before it."""
        for attempt in self.attempts:
            if attempt.spoils:
                return None
            if attempt.kind == "guess" and attempt.stands and not attempt.advisory:
                return attempt
        return None

    def may_judge(self, seat: int) -> bool:
        """Its holders while they can see it, and anyone once it is revealed."""
        return not self.secret or (seat in self.holders and not (self.face_down or self.set_aside))

    def visible_attempts(self, seat: int | None) -> list[Attempt]:
        return [attempt for attempt in self.attempts if attempt.public or attempt.seat == seat]

    def overrulings(self) -> list[Overruling]:
        return [
            Overruling(self.chosen or self.text, _FIELDS[attempt.kind, bool(attempt.stands)], text)
            for attempt in self.attempts
            if attempt.verdict and attempt.overruled
            for text in attempt.verdict.disputed or (attempt.text,)
        ]
