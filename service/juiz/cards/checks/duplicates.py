"""Keywords that are one answer: the same word, a synonym, another gender or a plural."""

from collections.abc import Hashable, Iterable, Iterator

from juiz.cards.checks.analyzed_entry import AnalyzedEntry
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity
from juiz.language.gender import GENDERED
from juiz.language.senses import Variation
from juiz.text import Text
from juiz_lexicon.folding import fold, key_of

_REPLACE = Text("Troque uma das duas.", "Replace one of the two.")
DUPLICATE = DiagnosticType(
    "duplicate",
    Severity.ERROR,
    Text("Palavra repetida", "Repeated keyword"),
    Text("“{keyword}” repete “{other}” ({place}).", "“{keyword}” repeats “{other}” ({place})."),
    _REPLACE,
)
SAME_ANSWER = DiagnosticType(
    "same_answer",
    Severity.WARNING,
    Text("A mesma resposta", "The same answer"),
    Text(
        "“{keyword}” e “{other}” ({place}) são a mesma resposta: sinônimo, gênero ou plural.",
        "“{keyword}” and “{other}” ({place}) are one answer: a synonym, a gender or a plural.",
    ),
    _REPLACE,
)
IN_OTHER_DECK = DiagnosticType(
    "in_other_deck",
    Severity.WARNING,
    Text("Já está no outro baralho", "Already in the other deck"),
    Text(
        "“{keyword}” já está no outro baralho, como “{other}” ({place}).",
        "“{keyword}” is already in the other deck, as “{other}” ({place}).",
    ),
    Text(
        "Troque-a, se os baralhos forem jogados juntos.", "Replace it if the decks will be mixed."
    ),
)


def check_duplicates(
    deck: Iterable[AnalyzedEntry], against: Iterable[AnalyzedEntry]
) -> Iterator[Diagnostic]:
    """Each repeat is reported once, against the first of its kind."""
    elsewhere: dict[Hashable, AnalyzedEntry] = {}
    for analyzed in against:
        for key in _keys(analyzed):
            elsewhere.setdefault(key, analyzed)
    earlier: dict[Hashable, AnalyzedEntry] = {}
    for analyzed in deck:
        keys = list(_keys(analyzed))
        if first := next((earlier[key] for key in keys if key in earlier), None):
            same = fold(first.entry.text) == fold(analyzed.entry.text)
            yield _repeat(DUPLICATE if same else SAME_ANSWER, analyzed, first)
        if first := next((elsewhere[key] for key in keys if key in elsewhere), None):
            yield _repeat(IN_OTHER_DECK, analyzed, first)
        for key in keys:
            earlier.setdefault(key, analyzed)


def _repeat(kind: DiagnosticType, analyzed: AnalyzedEntry, first: AnalyzedEntry) -> Diagnostic:
    entry, other = analyzed.entry, first.entry
    return kind.at(entry.where, keyword=entry.text, other=other.text, place=other.where)


def _keys(analyzed: AnalyzedEntry) -> Iterator[Hashable]:
    """Two keywords that share a key are one answer. Peru the bird shares none with the country."""
    category = analyzed.entry.category
    descriptive = not analyzed.options
    options = analyzed.options or analyzed.keyword.descriptions
    yield descriptive, category, tuple(option.spelling for option in options)
    for option in options:
        for sense in option.senses:
            concept = sense.concept
            yield descriptive, concept.number if concept.listed else (concept.name, *concept.places)
        if not option.senses:
            variations = (
                (Variation.NUMBER, Variation.GENDER)
                if category in GENDERED
                else (Variation.NUMBER,)
            )
            variants = option.phrase.variants
            for spelling in (
                option.spelling,
                *(v.spelling for v in variants if v.variation in variations),
            ):
                yield descriptive, category, key_of(spelling)
