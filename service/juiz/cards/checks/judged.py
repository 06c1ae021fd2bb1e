"""The column in which a designer dismisses the findings that they have judged."""

from collections import defaultdict
from collections.abc import Iterable

from juiz.cards.draft import DeckEntry
from juiz.cards.findings import Diagnostic, Severity
from juiz.cards.reading.records import YES, Role, items_of
from juiz_lexicon.folding import fold

_TICKS = "xX✓✔✅☑"


def not_judged(found: Iterable[Diagnostic], entries: Iterable[DeckEntry]) -> list[Diagnostic]:
    """A row's cell says yes, or lists codes or keywords. An error cannot be dismissed."""
    marks = defaultdict(set)
    for entry in entries:
        for item in items_of(entry.written.get(Role.JUDGED, "")):
            everything = item.rstrip("\ufe0f") in _TICKS or YES.fullmatch(fold(item))
            marks[entry.where.row].add(fold(entry.text if everything else item))

    def is_judged(diagnostic: Diagnostic) -> bool:
        said = marks.get(diagnostic.where.row)
        if not said or diagnostic.type.severity is Severity.ERROR:
            return False
        names = (diagnostic.type.code, str(diagnostic.blanks.get("keyword", "")))
        return any(name and fold(name) in said for name in names)

    return [diagnostic for diagnostic in found if not is_judged(diagnostic)]
