"""The lists of texts that a table has ruled on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from juiz.language.analysis import Analysis, Boundary
from juiz.language.phrase import Phrase
from juiz.language.spelling import accents_compatible
from juiz_lexicon.folding import key_of
from juiz_lexicon.grammar import ARTICLES

Runs = Sequence[tuple[int, int]]

OPPOSITES = {"accept": "reject", "reject": "accept", "allow": "ban", "ban": "allow"}


class HouseList:
    """Typing matters as little as it does anywhere else."""

    def __init__(self, phrases: Iterable[Phrase] = ()) -> None:
        self._by_key: dict[str, list[Phrase]] = {}
        for phrase in phrases:
            if phrase.spelling:
                self._by_key.setdefault(phrase.key, []).append(phrase)

    def holds(self, phrase: Phrase) -> bool:
        """In the singular or the plural, with or without an article."""
        if not self._by_key:
            return False
        article, _, rest = phrase.spelling.partition(" ")
        return self._holds(phrase) or bool(
            rest and article in ARTICLES and self._holds(phrase.part(1))
        )

    def runs_in(self, analysis: Analysis) -> Runs:
        """The runs of tokens that the list holds."""
        if not self._by_key:
            return ()
        respelled = analysis.spans[0].phrase.respelled
        return [
            (start, start + length)
            for length in sorted({key.count(" ") + 1 for key in self._by_key})
            for start in range(len(analysis.tokens) - length + 1)
            if analysis.reach(start, length, Boundary.PAUSE) == start + length
            and self._holds(respelled(analysis.spelling(start, start + length)))
        ]

    def _holds(self, phrase: Phrase) -> bool:
        return any(
            accents_compatible(spelling, listed.spelling) or _lacks_accents(listed)
            for spelling in (phrase.spelling, *phrase.singulars)
            for listed in self._by_key.get(key_of(spelling), ())
        )


def _lacks_accents(listed: Phrase) -> bool:
    """`pao` on the list stands for `pão`; `maca` does not stand for `maçã`."""
    return any(word.spelling not in word.accented for word in listed.words)


class HouseRulings(NamedTuple):
    accept: HouseList = HouseList()
    reject: HouseList = HouseList()
    allow: HouseList = HouseList()
    ban: HouseList = HouseList()
