"""Read a plain list: a keyword a line, under optional headings that name a category."""

import re
from collections.abc import Iterator

from juiz.cards.findings import Where
from juiz.cards.reading.headers import category_of, role_of, split_label
from juiz.cards.reading.records import Record, Role
from juiz.cards.reading.sheets import Sheet

_BULLET = re.compile(r"(?:[-*•–]|[0-9]{1,5}[.)]) ")
_MARKED_HEADING = re.compile(r"\[.*\]|.*:")
_SEPARATOR = re.compile("[,;]")
_LONGEST_TITLE = 3


def read_list(sheet: Sheet, named: dict[Role, str]) -> Iterator[Record]:
    """`named` has the category, where the sheet's name gives one."""
    lines = [(row, *cell) for row in sheet.rows for cell in row.cells.items()]
    title = _title_length([(row.number, text) for row, _, text in lines])
    category = named.get(Role.CATEGORY)
    for at, (row, column, line) in enumerate(lines[title:]):
        where = sheet.where(row, column) if sheet.name else Where(sheet.file, line=row.number)
        if labelled := split_label(line):
            label, rest = labelled
            for keyword in filter(None, map(str.strip, _SEPARATOR.split(rest))):
                yield Record(where, {Role.CATEGORY: label, Role.KEYWORD: keyword})
        elif _is_heading(line, category, first=at == 0):
            category = line.strip("#[]: ")
        elif not line.startswith("#"):
            bullet = _BULLET.match(line)
            values = {Role.KEYWORD: line[bullet.end() :] if bullet else line}
            yield Record(where, values | ({Role.CATEGORY: category} if category else {}))


def _is_heading(line: str, current: str | None, *, first: bool) -> bool:
    """A bare "Animal" is a keyword among animals, and in a list that has no headings."""
    category = category_of(line)
    if _MARKED_HEADING.fullmatch(line) or (category and (first or line.startswith("#"))):
        return True
    return bool(category and current and category != category_of(current))


def _title_length(lines: list[tuple[int, str]]) -> int:
    """The few lines above a first heading that a mark, an empty line or a header sets apart."""
    for at, (number, line) in enumerate(lines[: _LONGEST_TITLE + 1]):
        if category_of(line):
            above_number, above = lines[at - 1]
            marked = not (line[0].isalpha() and line[-1].isalpha())
            return at if marked or number > above_number + 1 or role_of(above) else 0
    return 0
