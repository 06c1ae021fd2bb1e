"""Keywords that may make a round too quick or too slow. For information only."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from juiz.cards.checks.analyzed_entry import AnalyzedEntry
from juiz.cards.checks.profiles import Profiler
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity, quote
from juiz.cards.reading.headers import category_of
from juiz.text import Text

_RARE = 1.5
# Concepts below a keyword: one in forty of those that a card could show.
_MOST_BELOW = 650

ROW_OVERLAP = DiagnosticType(
    "row_overlap",
    Severity.INFO,
    Text(
        "Na linha {row}, quem responde {others} também acerta “{keyword}”.",
        "On row {row}, answering {others} also hits “{keyword}”.",
    ),
    Text(
        "Mude uma delas de linha, para que não saiam na mesma partida.",
        "Move one to another row, so that they do not meet in one game.",
    ),
)
TOO_BROAD = DiagnosticType(
    "too_broad",
    Severity.INFO,
    Text(
        "“{keyword}” é tão ampla que quase tudo acerta.",
        "“{keyword}” is so broad that nearly anything hits.",
    ),
    Text(
        "Prefira algo mais específico, ou faça dela uma descrição, com “?” na frente.",
        "Prefer something more specific, or make it a description, with “?” in front.",
    ),
)
TOO_RARE = DiagnosticType(
    "too_rare",
    Severity.INFO,
    Text(
        "“{keyword}” é tão rara que poucos a conhecem.", "“{keyword}” is so rare that few know it."
    ),
    Text(
        "Ofereça uma opção mais comum, com “/”, ou guarde-a entre as difíceis.",
        "Offer a commoner option, with “/”, or keep it as a hard one.",
    ),
)


def check_reach(
    analyzed: AnalyzedEntry, profiler: Profiler, *, misspelled: bool
) -> Iterator[Diagnostic]:
    entry = analyzed.entry
    names_a_category = any(category_of(option.spelling) for option in analyzed.options)
    if names_a_category or any(
        len(profiler.descendants(concept)) > _MOST_BELOW for concept in analyzed.concepts
    ):
        yield TOO_BROAD.at(entry.where, keyword=entry.text)
    if not misspelled and profiler.frequency(analyzed) < _RARE:
        yield TOO_RARE.at(entry.where, keyword=entry.text)


def check_rows(deck: Sequence[AnalyzedEntry]) -> Iterator[Diagnostic]:
    """A game keeps to one row, so only keywords of the same row ever meet."""
    below: dict[tuple[int | None, int], dict[str, None]] = defaultdict(dict)
    for analyzed in deck:
        for concept in analyzed.concepts:
            for ancestors in concept.lineage:
                for number in ancestors:
                    below[analyzed.entry.row, number][analyzed.entry.text] = None
    for analyzed in deck:
        entry = analyzed.entry
        hitting = (text for c in analyzed.concepts for text in below.get((entry.row, c.number), ()))
        if others := [text for text in dict.fromkeys(hitting) if text != entry.text]:
            yield ROW_OVERLAP.at(
                entry.where, keyword=entry.text, row=entry.row, others=quote(others)
            )
