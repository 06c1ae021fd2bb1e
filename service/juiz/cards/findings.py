"""What a check finds, where it is, and how it is put into words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from juiz.cards.errors import shorten
from juiz.text import Message, Text

_MOST_QUOTED = 8


class Severity(StrEnum):
    ERROR = "error"
    WARNING = "warning"
    INFO = "info"


@dataclass(frozen=True, slots=True)
class Where:
    """A place in a file: `line` and `cell` as a spreadsheet numbers them, or a JSON `path`."""

    file: str
    sheet: str | None = None
    line: int | None = None
    cell: str | None = None
    path: str | None = None

    def __str__(self) -> str:
        parts = (self.file, self.sheet, self.cell or self.line or self.path)
        return ":".join(str(part) for part in parts if part)

    @property
    def row(self) -> "Where":
        return replace(self, cell=None)

    def beside(self, column: int) -> "Where":
        """Another cell of the same row."""
        return replace(self, cell=f"{column_name(column)}{self.line}")


def column_name(column: int) -> str:
    before, last = divmod(column, 26)
    return (column_name(before - 1) if before else "") + chr(ord("A") + last)


@dataclass(frozen=True, slots=True)
class DeckFinding:
    """`code` is stable; `title` (of its kind), `message` and `advice` are for people."""

    code: str
    severity: Severity
    message: str
    advice: str
    where: Where
    keyword: str | None
    suggestion: str | None
    lexicon_line: str | None
    title: str


class DiagnosticType(NamedTuple):
    """A kind of finding. Its texts have named blanks."""

    code: str
    severity: Severity
    title: Text
    message: Text
    advice: Text

    def at(self, where: Where, **blanks: object) -> "Diagnostic":
        return Diagnostic(self, where, blanks)


class Diagnostic(NamedTuple):
    """A finding that is not yet in any language."""

    type: DiagnosticType
    where: Where
    blanks: dict[str, object]

    @property
    def message(self) -> Message:
        return Message(self.type.message, self.blanks)

    def format(self, language: str) -> DeckFinding:
        def field(name: str) -> str | None:
            return str(self.blanks[name]) if name in self.blanks else None

        return DeckFinding(
            self.type.code,
            self.type.severity,
            self.message.format(language),
            self.type.advice.format(language, **self.blanks),
            self.where,
            field("keyword"),
            field("suggestion"),
            field("lexicon_line"),
            self.type.title.side(language),
        )


def quote(texts: Sequence[str]) -> str:
    """The first few, for a message."""
    shown = ", ".join(f"“{shorten(text)}”" for text in texts[:_MOST_QUOTED])
    return f"{shown} (+{len(texts) - _MOST_QUOTED})" if texts[_MOST_QUOTED:] else shown
