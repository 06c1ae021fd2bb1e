"""Sheets of cells, and how a text becomes one."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from juiz.cards.errors import MAX_CELLS, DeckError
from juiz.cards.findings import Where, column_name
from juiz.cards.reading.headers import category_of, role_of, slot_of, split_label
from juiz.cards.reading.records import clean

TITLE_ROWS = 30
_DELIMITERS = "\t;,|"
_TALLEST_CELL = 20
_LINE_BREAK = re.compile(r"\r\n?|\n")
_BOLD = re.compile(r"\*\*([^*]+)\*\*")


class Row(NamedTuple):
    number: int
    cells: dict[int, str]
    """Those that are not empty, by column from 0."""

    def declared_version(self, game: str) -> str | None:
        """The 1 of a line such as `# juiz deck, format 1`."""
        found = re.search(rf"juiz {game}\W+format\W+(\w+)", " ".join(self.cells.values()), re.I)
        return found[1] if found else None


class Sheet(NamedTuple):
    file: str
    name: str | None
    rows: list[Row]
    """Those that are not empty."""

    def where(self, row: Row, column: int) -> Where:
        return Where(self.file, self.name, row.number, f"{column_name(column)}{row.number}")

    def rows_under(self, header: Row) -> list[Row]:
        """Without those that repeat the header."""
        return [r for r in self.rows if r.number > header.number and r.cells != header.cells]


def text_sheet(text: str, name: str) -> Sheet:
    """CSV, TSV, a Markdown table or a plain list, which is a sheet of one column."""
    if max(map(text.count, "\r\n")) + sum(map(text.count, _DELIMITERS)) > MAX_CELLS:
        raise DeckError(name, "too_many_cells", limit=MAX_CELLS)
    lines = [f"{_without_markdown(line)}\n" for line in _LINE_BREAK.split(text)]
    return Sheet(name, None, list(_split(lines, _delimiter(lines))))


def _without_markdown(line: str) -> str:
    is_rule = "---" in line and not line.strip("-:| ")
    return "" if is_rule or line.startswith("```") else _BOLD.sub(r"\1", line)


def _delimiter(lines: list[str]) -> str:
    """The one that sets apart most headers, or else most lines. NUL, in no text, for a list."""
    top = list(islice(filter(str.strip, lines), TITLE_ROWS))
    # Under a heading, commas set keywords apart, not columns.
    has_headings = any(category_of(line) and not set(line) & set(_DELIMITERS) for line in top)

    def score(delimiter: str) -> tuple[int, int]:
        split = [row for row in _split(top, delimiter) if len(row.cells) > 1]
        headers = max(map(_count_headers, split), default=0)
        lines_with_it = sum(delimiter in line and not split_label(line) for line in top)
        most = lines_with_it * 2 > len(top) and not (has_headings and delimiter in ",;")
        return headers if headers > 1 else 0, lines_with_it if most else 0

    best = max(_DELIMITERS, key=score)
    return best if any(score(best)) else "\0"


def _count_headers(row: Row) -> int:
    cells = islice(row.cells.values(), 100)
    return sum(bool(role_of(cell) or slot_of(cell) or category_of(cell)) for cell in cells)


def _split(lines: list[str], delimiter: str) -> Iterator[Row]:
    """A quote that is never closed stays in its own row, and swallows no other."""
    at = number = 0
    while at < len(lines):
        reader = csv.reader(
            lines[at : at + _TALLEST_CELL], delimiter=delimiter, skipinitialspace=True, strict=True
        )
        try:
            texts = next(reader)
            at += reader.line_num
        except csv.Error:
            texts = lines[at].split(delimiter)
            at += 1
        number += 1
        if cells := nonempty_cells(texts):
            yield Row(number, cells)


def nonempty_cells(texts: list[str]) -> dict[int, str]:
    return {column: cell for column, text in enumerate(texts) if text and (cell := clean(text))}
