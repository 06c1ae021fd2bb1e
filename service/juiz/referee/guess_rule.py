"""What a guess rule is given, and what it answers."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from juiz.language.keywords import Keyword, Option
from juiz.language.links import Link, links_to_option
from juiz.language.phrase import Phrase
from juiz.language.spelling import TypoMatch
from juiz.language.typos import corrections
from juiz.referee.house import HouseRulings
from juiz.referee.rule import Rule
from juiz.text import Text


class Decision(NamedTuple):
    """Its text may have the blanks `guess`, `keyword` and `shared`."""

    hit: bool
    text: Text
    evidence: tuple[str, ...]
    """From the more specific word to the more general; otherwise from the guess to the keyword."""
    certain: bool = True
    reason: str | None = None
    """Where it is not that of the rule."""
    rule: Rule | None = None
    """Set once a rule has answered, so that a rule which builds on another's hit keeps it."""
    shared: str = ""
    """What the guess and the keyword both are."""


@dataclass
class GuessCase:
    """One answer, and all that it is judged against."""

    keyword: Keyword
    answer: Phrase
    """Without the chat around it."""
    said: tuple[Phrase, ...]
    """The whole text, and each step from it to the answer."""
    house: HouseRulings
    decide_directly: Callable[["GuessCase"], Decision | None]

    def __post_init__(self) -> None:
        self._corrections: list[TypoMatch] | None = None
        self.links = [
            (option, link)
            for option in self.keyword.options
            for link in links_to_option(self.answer, option)
        ]

    @property
    def corrections(self) -> list[TypoMatch]:
        if self._corrections is None:
            self._corrections = corrections(self.answer, self.keyword)
        return self._corrections

    def instead(self, answer: Phrase) -> "GuessCase":
        return GuessCase(self.keyword, answer, self.said, self.house, self.decide_directly)

    def direct_hit(self, answer: Phrase) -> Decision | None:
        """How another answer, such as a part or a correction of this one, would hit."""
        return self.decide_directly(self.instead(answer))

    def hit(self, option: Option, text: Text, *, certain: bool = True) -> Decision:
        return Decision(True, text, (self.answer.spelling, option.label), certain)

    def hit_by_link(self, covers: Callable[[Link], bool], text: Text) -> Decision | None:
        """By the surest link that a rule covers."""
        if not self.links:
            return None
        hits = [self.hit(o, text, certain=link.certain) for o, link in self.links if covers(link)]
        return max(hits, key=lambda hit: hit.certain, default=None)

    def miss(self, text: Text | None = None, *, certain: bool) -> Decision:
        labels = " / ".join([option.label for option in self.keyword.options])
        text = text or (_IS_NOT if certain else _NO_KNOWN_LINK)
        return Decision(False, text, (self.answer.spelling, labels), certain, "unrelated")


@dataclass(frozen=True, kw_only=True, eq=False)
class GuessRule(Rule):
    check: Callable[[GuessCase], Decision | None]
    direct: bool = False
    """Whether it hits by the answer as it stands. Among such rules, a certain hit comes first."""


_IS_NOT = Text("{guess} não é {keyword}.", "{guess} is not {keyword}.")
_NO_KNOWN_LINK = Text(
    "não conheço relação entre {guess} e {keyword}.",
    "I know of no link between {guess} and {keyword}.",
)
