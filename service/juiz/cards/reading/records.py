"""What every format and layout is reduced to."""

import re
import unicodedata
from collections.abc import Mapping
from enum import Enum, auto
from types import MappingProxyType
from typing import NamedTuple

from juiz.cards.errors import MAX_CELL_LENGTH
from juiz.cards.findings import DiagnosticType, Severity, Where
from juiz.text import Text, tidy

YES = re.compile("sim|s|yes|y|true|verdadeiro|1|ok")
_SEPARATOR = re.compile("[;,|\n]")


class Role(Enum):
    CATEGORY = auto()
    CARD = auto()
    ROW = auto()
    KEYWORD = auto()
    POINTS = auto()
    CHOSEN = auto()
    LETTERS = auto()
    CLUES = auto()
    CLUES_EXPECTED = auto()
    INVALID_CLUES = auto()
    GUESSES = auto()
    GUESSES_EXPECTED = auto()
    MISSES = auto()
    DIFFICULTY = auto()
    JUDGED = auto()
    SYNONYMS = auto()
    KINDS = auto()
    HINTS = auto()


TEACHING = (Role.SYNONYMS, Role.KINDS, Role.HINTS)
"""The columns that teach the referee and the bots."""


class Record(NamedTuple):
    """One keyword or letter, with all that the file says of it. An empty cell has "" for one."""

    where: Where
    values: dict[Role, str]
    columns: Mapping[Role, int] = MappingProxyType({})
    """Where in its row each value stands."""


BAD_ROW = DiagnosticType(
    "bad_row",
    Severity.WARNING,
    Text("Texto não lido", "Unread text"),
    Text("{texts} ficou de fora da leitura.", "{texts} was left unread."),
    Text(
        "Ponha cada valor sob o seu cabeçalho. No CSV, um texto com vírgula vai entre aspas.",
        "Put each value under its header. In CSV, a text with a comma goes in quotes.",
    ),
)
SHARED_LESSON = BAD_ROW._replace(
    advice=Text(
        "Para ensinar, escreva uma palavra-chave por linha.", "To teach, write one keyword a row."
    )
)


def items_of(cell: str) -> list[str]:
    return list(filter(None, map(str.strip, _SEPARATOR.split(cell))))


def clean(text: str) -> str:
    """A cell as it shows: without invisible characters, and with line breaks as its only layout."""
    text = text.strip()[:MAX_CELL_LENGTH]
    if not text.isprintable():
        text = "".join(c for c in text if unicodedata.category(c) not in ("Cf", "Cn", "Co"))
    return "\n".join(filter(None, map(tidy, unicodedata.normalize("NFC", text).splitlines())))
