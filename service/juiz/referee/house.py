"""The table's own rulings, which come before every rule."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from juiz.language.phrases import Sentence
from juiz.language.portuguese import Portuguese
from juiz.language.spelling import agrees
from juiz_lexicon.folding import key_of
from juiz_lexicon.grammar import ARTICLES

Spans = Sequence[tuple[int, int]]

OPPOSITES = {"accept": "reject", "reject": "accept", "allow": "ban", "ban": "allow"}


class HouseSpans(NamedTuple):
    """The runs of a clue's words that the table allows and bans."""

    allowed: Spans
    banned: Spans


class HouseList:
    """Texts that the table ruled on. Typing matters as little as it does anywhere else."""

    def __init__(self, portuguese: Portuguese, texts: Iterable[str]) -> None:
        self._portuguese = portuguese
        self._by_key: dict[str, list[str]] = {}
        for spelling in filter(None, map(portuguese.spelling, texts)):
            self._by_key.setdefault(key_of(spelling), []).append(spelling)

    def holds(self, spelling: str) -> bool:
        """In the singular or the plural, with or without an article."""
        if not self._by_key:
            return False
        article, _, rest = spelling.partition(" ")
        return self._holds(spelling) or bool(rest and article in ARTICLES and self._holds(rest))

    def spans(self, sentence: Sentence) -> Spans:
        """The runs of words that the list holds."""
        if not self._by_key:
            return ()
        return [
            (start, start + length)
            for length in sorted({key.count(" ") + 1 for key in self._by_key})
            for start in range(len(sentence.words) - length + 1)
            if sentence.reach(start, length, over_pauses=True) == start + length
            and self._holds(sentence.spelling(start, start + length))
        ]

    def _holds(self, spelling: str) -> bool:
        phrases = (spelling, *self._portuguese.morphology.singular_phrases(spelling))
        return any(
            agrees(phrase, listed) or self._is_unaccented(listed)
            for phrase in phrases
            for listed in self._by_key.get(key_of(phrase), ())
        )

    def _is_unaccented(self, listed: str) -> bool:
        """`pao` on the list stands for `pão`; `maca` does not stand for `maçã`."""
        spellings = self._portuguese.morphology.spellings
        return any(word not in spellings(word) for word in listed.split(" "))
