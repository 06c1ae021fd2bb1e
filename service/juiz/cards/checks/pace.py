"""Keywords that may make a round too quick or too slow. For information only."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import chain, islice

from juiz.budget import checkpoint
from juiz.cards.checks.analyzed_entry import AnalyzedEntry
from juiz.cards.checks.difficulty import stated_difficulty
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity, quote
from juiz.cards.reading.headers import category_of
from juiz.text import Text
from juiz_lexicon.concepts import Concept

_RARE = 1.5
# Concepts below a keyword: one in forty of those that a card could show.
_MOST_BELOW = 650

ROW_OVERLAP = DiagnosticType(
    "row_overlap",
    Severity.INFO,
    Text("Uma acerta a outra", "One hits the other"),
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
    Text("Ampla demais", "Too broad"),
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
    Text("Rara demais", "Too rare"),
    Text(
        "“{keyword}” é tão rara que poucos a conhecem.", "“{keyword}” is so rare that few know it."
    ),
    Text(
        "Ofereça uma opção mais comum, com “/”, ou marque-a como difícil em “dificuldade”.",
        "Offer a commoner option, with “/”, or mark it as hard under “difficulty”.",
    ),
)


def check_breadth(analyzed: AnalyzedEntry) -> Iterator[Diagnostic]:
    """Guessers know the category, so a thousand actors do not make the profession broad."""
    entry = analyzed.entry
    names_a_category = any(category_of(option.spelling) for option in analyzed.options)
    if names_a_category or any(map(_is_broad, analyzed.concepts)):
        yield TOO_BROAD.at(entry.where, keyword=entry.text)


def _is_broad(concept: Concept) -> bool:
    below = (one for one in concept.descendants() if one.category == concept.category)
    return next(islice(below, _MOST_BELOW, None), None) is not None


def check_rarity(analyzed: AnalyzedEntry, frequency: float) -> Iterator[Diagnostic]:
    """Hints mean that someone has thought of it as a card, whatever the newspapers say."""
    entry = analyzed.entry
    vouched = stated_difficulty(entry) or any(concept.hints for concept in analyzed.concepts)
    # Few texts have the surname of a living person, however well known.
    full_name = any(" " in o.spelling and o.label[0].isupper() for o in analyzed.options)
    if frequency < _RARE and analyzed.known and not (vouched or full_name):
        yield TOO_RARE.at(entry.where, keyword=entry.text)


def check_rows(deck: Sequence[AnalyzedEntry]) -> Iterator[Diagnostic]:
    """A game keeps to one row, and guessers know the category: only there do keywords meet."""
    below: dict[Hashable, dict[str, None]] = defaultdict(dict)
    for analyzed in deck:
        entry = analyzed.entry
        for concept in analyzed.concepts:
            for number in chain(*concept.lineage):
                below[entry.row, entry.category, number][entry.text] = None
    for analyzed in deck:
        checkpoint()
        entry = analyzed.entry
        keys = ((entry.row, entry.category, concept.number) for concept in analyzed.concepts)
        hitting = dict.fromkeys(text for key in keys for text in below.get(key, ()))
        if others := [text for text in hitting if text != entry.text]:
            yield ROW_OVERLAP.at(
                entry.where, keyword=entry.text, row=entry.row, others=quote(others)
            )
