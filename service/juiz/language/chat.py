"""The stage that finds the answer amid chat: "@ana já sei!! é um cachorro, mano kkkk"."""

import re
from collections.abc import Iterator, Sequence

from juiz.language import thresholds
from juiz.language.analysis import Analysis, Boundary
from juiz.language.knowledge import Knowledge
from juiz.language.phrase import Phrase
from juiz_lexicon.grammar import (
    ARTICLES,
    INTERJECTIONS,
    LAUGHTER,
    LEAD_INS,
    NEGATIONS,
    OF,
    TRAILERS,
)

_LAUGH = re.compile(f"(?:{'|'.join(sorted(LAUGHTER))}){{2,}}[a-z]?|lol|rs")
_DRAWN_OUT = re.compile(r"(.)\1+")
_BEFORE_A_PAUSE = NEGATIONS | INTERJECTIONS
_LONGEST_FORMULA = 4


def find_answers(knowledge: Knowledge, analysis: Analysis) -> Analysis:
    """A word that could be chat may be the answer, so each step of the stripping is kept."""
    runs = _strippings(analysis) if analysis.tokens else ()
    phrases = [Phrase(analysis.spelling(*run), knowledge) for run in runs]
    return Analysis(analysis.text, analysis.tokens, answers=tuple(phrases))


def _strippings(analysis: Analysis) -> Iterator[tuple[int, int]]:
    """From the longest run to the shortest."""
    starts, ends = [0], [len(analysis.tokens)]
    while len(ends) <= thresholds.MOST_LEAD_INS and (length := _trailer(analysis, ends[-1])):
        ends.append(ends[-1] - length)
    while len(starts) <= thresholds.MOST_LEAD_INS and (length := _lead_in(analysis, starts[-1])):
        starts.append(starts[-1] + length)
    return ((start, end) for start in starts for end in ends if start < end)


def _lead_in(analysis: Analysis, start: int) -> int:
    """In tokens, the chat that stands at `start` before something else."""
    first, *rest = analysis.tokens[start : start + _LONGEST_FORMULA + 1]
    keys = [token.key for token in (first, *rest)]
    for length in range(len(rest), 0, -1):
        if _is_among(keys[:length], LEAD_INS):
            # In "cara de cachorro", the first word heads the rest.
            heads = length == 1 and rest[0].key in OF and rest[0].boundary is Boundary.SPACE
            return 0 if heads else length
    # "não, cachorro" takes something back, while "não é cachorro" denies.
    return bool(rest) and bool(
        first.spelling in ARTICLES
        or analysis.text.endswith("@", 0, first.start)
        or (first.key in _BEFORE_A_PAUSE and rest[0].boundary > Boundary.SPACE)
        or _is_laughter(first.key)
    )


def _trailer(analysis: Analysis, end: int) -> int:
    if end == 1:
        return 0
    keys = [token.key for token in analysis.tokens[max(1, end - _LONGEST_FORMULA) : end]]
    for length in range(len(keys), 0, -1):
        if _is_among(keys[-length:], TRAILERS):
            return length
    return _is_laughter(keys[-1]) or analysis.text.endswith("@", 0, analysis.tokens[end - 1].start)


def _is_among(keys: Sequence[str], formulas: frozenset[str]) -> bool:
    said = " ".join(keys)
    return said in formulas or _DRAWN_OUT.sub(r"\1", said) in formulas


def _is_laughter(key: str) -> bool:
    return bool(_LAUGH.fullmatch(key[: thresholds.LONGEST_LAUGH_LETTERS]))
