"""The lists of texts that a table has ruled on."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from juiz.budget import checkpoint
from juiz.language.analysis import Analysis, Boundary
from juiz.language.phrase import Phrase
from juiz.language.spelling import accents_compatible, match_typo
from juiz_lexicon.folding import key_of
from juiz_lexicon.grammar import ARTICLES

Runs = Sequence[tuple[int, int]]


class HouseList:
    """Typing matters as little as it does anywhere else."""

    def __init__(self, phrases: Iterable[Phrase] = ()) -> None:
        self._by_key: dict[str, list[Phrase]] = {}
        for phrase in phrases:
            if " " in phrase.spelling and phrase.words[0].spelling in ARTICLES:
                self._by_key.setdefault(phrase.part(1).key, []).append(phrase.part(1))
            if phrase.spelling:
                self._by_key.setdefault(phrase.key, []).append(phrase)

    def holds(self, *answers: Phrase) -> bool:
        """Whether it has one of them, as a keyword would: in either number, or mistyped."""
        return bool(self._by_key) and any(self._holds(one) or self._near(one) for one in answers)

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
            and self.holds(respelled(analysis.spelling(start, start + length)))
        ]

    def _holds(self, phrase: Phrase) -> bool:
        return any(
            accents_compatible(spelling, listed.spelling) or _lacks_accents(listed)
            for spelling in (phrase.spelling, *phrase.singulars)
            for listed in self._by_key.get(key_of(spelling), ())
        )

    def _near(self, phrase: Phrase) -> bool:
        # A long clue has thousands of runs, and each is compared with the whole list.
        checkpoint()
        known = all(word.is_word for word in phrase.words)
        return any(
            phrase.key in map(key_of, listed.singulars)
            or (phrase.key != listed.key and phrase.is_spelled(listed.spelling))
            or bool(
                not known
                and (typo := match_typo(phrase.spelling, listed.spelling))
                and typo.certain
            )
            for same in self._by_key.values()
            for listed in same
        )


def _lacks_accents(listed: Phrase) -> bool:
    """`pao` on the list stands for `pão`; `maca` does not stand for `maçã`."""
    return any(word.spelling not in word.accented for word in listed.words)


class HouseRulings(NamedTuple):
    accept: HouseList = HouseList()
    reject: HouseList = HouseList()
    allow: HouseList = HouseList()
    ban: HouseList = HouseList()
