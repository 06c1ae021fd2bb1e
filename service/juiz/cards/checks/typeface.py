"""Keywords that the cards' typeface cannot print as they are written."""

from collections.abc import Iterable, Iterator

from juiz.cards.draft import DeckEntry
from juiz.cards.errors import shorten
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity, quote
from juiz.cards.lettering import as_printed, missing_characters, without_icon
from juiz.text import Text

UNPRINTABLE = DiagnosticType(
    "unprintable",
    Severity.WARNING,
    Text("Não sai na impressão", "Cannot be printed"),
    Text(
        "A fonte das cartas não tem {characters}: “{keyword}” sairá como “{suggestion}”.",
        "The cards' typeface lacks {characters}: “{keyword}” will print as “{suggestion}”.",
    ),
    Text("Escreva-a com as letras do português.", "Write it with the letters of Portuguese."),
)


def check_lettering(entries: Iterable[DeckEntry]) -> Iterator[Diagnostic]:
    for entry in entries:
        if missing := missing_characters(text := without_icon(entry.text)):
            yield UNPRINTABLE.at(
                entry.where,
                keyword=entry.text,
                characters=quote(missing),
                suggestion=shorten(as_printed(text)),
            )
