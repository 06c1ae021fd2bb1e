"""Read a plain list: keywords line by line, under optional headings that name a category."""

import re
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from juiz.cards.findings import Where
from juiz.cards.reading.headers import category_of, is_total, role_of, split_label
from juiz.cards.reading.records import Record, Role
from juiz.cards.reading.sheets import Sheet

_BULLET = re.compile(r"(?:[-*+•–—]|\(?[0-9]{1,5}[ºª°]? ?[-–—.):]) +|•")
# In "14-Bis" the number is part of the keyword, unless the list numbers most lines so.
_TIGHT_NUMBER = re.compile(r"[0-9]{1,5}[-–.) ](?![-–—\s0-9])")
_MARKED_HEADING = re.compile(r"\[.*\]|.*:")
_ITEM = re.compile(r"(?:\([^()]*\)|[^,;])+")
_LONGEST_TITLE = 3
_FEWEST_NUMBERED = 3


class _Line(NamedTuple):
    where: Where
    category: str | None
    text: str
    labelled: bool = False


def read_list(sheet: Sheet, named: dict[Role, str]) -> Iterator[Record]:
    """`named` has the category, where the sheet's name gives one."""
    lines = _keyword_lines(sheet, named.get(Role.CATEGORY))
    for category, group in groupby(lines, lambda line: line.category):
        section = list(group)
        in_runs = sum(len(_items(line.text)) > 1 for line in section) * 2 > len(section)
        for line in section:
            items = _items(line.text)
            # Among single keywords, or in a cell, "Washington, D.C." is one too.
            several = line.labelled or (not sheet.name and (in_runs or len(items) > 2))
            for keyword in items if several else [line.text]:
                values = {Role.CATEGORY: category} if category else {}
                yield Record(line.where, values | {Role.KEYWORD: keyword})


def _items(text: str) -> list[str]:
    return list(filter(None, map(str.strip, _ITEM.findall(text))))


def _keyword_lines(sheet: Sheet, category: str | None) -> Iterator[_Line]:
    lines = [(row, *cell) for row in sheet.rows for cell in row.cells.items()]
    title = _title_length([(row.number, text) for row, _, text in lines])
    tight = sum(bool(_TIGHT_NUMBER.match(text)) for *_, text in lines)
    numbered = tight >= _FEWEST_NUMBERED and tight * 2 > len(lines)
    for at, (row, column, line) in enumerate(lines[title:]):
        where = sheet.where(row, column) if sheet.name else Where(sheet.file, line=row.number)
        bullet = _BULLET.match(line) or (numbered and _TIGHT_NUMBER.match(line))
        text = line[bullet.end() :].strip() if bullet else line
        if labelled := split_label(text):
            yield _Line(where, *labelled, labelled=True)
        elif _is_heading(line, category, first=at == 0):
            category = text.strip("#[]: ")
        elif not line.startswith("#") and not is_total([line]):
            yield _Line(where, category, text)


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
