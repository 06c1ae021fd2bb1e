"""The frozen values that a text becomes. They are all that a rule sees of it."""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from juiz.language.morphology import Lemmas
from juiz.language.origins import NATIVE, WordOrigin
from juiz.language.phrase import Phrase
from juiz.language.word_classes import NO_CLASS, WordClass
from juiz.text import tidy
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import Key


class Boundary(IntEnum):
    """What parts a word from the one before it."""

    SPACE = 0
    PAUSE = 1
    LINE = 2


class Reading(NamedTuple):
    """One word that a token may be, once its accents are put back."""

    lemmas: Lemmas
    unlikely: bool = False
    """The token is another, frequent word just as it was typed: pele, Pelé."""


class Translation(NamedTuple):
    """What a foreign word or phrase names."""

    concept: Concept
    lemmas: Lemmas
    """Of the concept's usual name."""


class ModelView(NamedTuple):
    """What the spaCy model makes of a word in its text."""

    word_class: str
    """A Universal Dependencies tag, such as NOUN."""
    lemma: str
    entity: str
    """The label of the name that it is in, if any."""
    seen_as_name: bool
    seen_as_word: bool
    """Whether its vocabulary has it with a capital, and without."""


class Token(NamedTuple):
    """One word. `start` and `end` count code points. Each field after `key` has its stage."""

    start: int
    end: int
    boundary: Boundary
    spelling: str
    key: Key
    readings: tuple[Reading, ...] = ()
    origin: WordOrigin = NATIVE
    translations: tuple[Translation, ...] = ()
    classes: WordClass = NO_CLASS
    model: ModelView | None = None


class SpanKind(Enum):
    WORD = auto()
    TERM = auto()
    NAME = auto()
    TITLE = auto()
    """A name said with its article."""
    FOREIGN = auto()
    """Known only as another language's name for something."""
    JOINED = auto()
    """A prefixed word, a verb with its pronoun, or a number or an acronym with separators."""
    ALLOWED = auto()
    """By a house ruling."""
    COMPOUND = auto()
    """In the dictionary with hyphens, but perhaps too rare for a table to mean it."""
    NAME_SHAPE = auto()
    TERM_SHAPE = auto()
    QUOTED = auto()
    POSSIBLE = auto()
    """Nothing suggests that it is a name, a title or a term, but nothing rules that out."""
    ENTITY = auto()
    """A name by the model's entity recogniser."""


class Span(NamedTuple):
    """Tokens `start` up to, but not including, `end`, which are or may be one clue."""

    start: int
    end: int
    kind: SpanKind
    phrase: Phrase
    initials: str
    """The letters that it may be said with."""
    translations: tuple[Translation, ...] = ()


class Analysis(NamedTuple):
    text: str
    tokens: tuple[Token, ...] = ()
    spans: tuple[Span, ...] = ()
    """Each token's own, in order, and then the known names and terms."""
    unlisted_spans: tuple[Span, ...] = ()
    answers: tuple[Phrase, ...] = ()
    """The whole text, then what is left as the chat around the answer is dropped."""

    def spelling(self, start: int = 0, end: int | None = None) -> str:
        return " ".join([token.spelling for token in self.tokens[start:end]])

    def typed(self, start: int = 0, end: int = 0) -> str:
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def quoted(self) -> str:
        """As a message repeats it: without the marks around it."""
        return tidy(self.typed())

    def has_capital(self, token: Token) -> bool:
        """In a text that is all capitals, none says anything."""
        return self.text[token.start].isupper() and not (self.tokens[1:] and self.text.isupper())

    def gap(self, at: int) -> str:
        """What stands between token `at` and the one before it."""
        return self.text[self.tokens[at - 1].end : self.tokens[at].start]

    def reach(self, start: int, most: int, over: Boundary = Boundary.SPACE) -> int:
        """Where a run of `most` tokens from `start` must end, crossing nothing above `over`."""
        end, last = start + 1, min(start + most, len(self.tokens))
        while end < last and self.tokens[end].boundary <= over:
            end += 1
        return end
