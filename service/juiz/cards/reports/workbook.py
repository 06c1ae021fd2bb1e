"""Write sheets whose texts stay texts, and whose deck columns help whoever fills them in."""

import io
from collections.abc import Collection, Sequence
from typing import NamedTuple

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.datavalidation import DataValidation

from juiz.budget import checkpoint
from juiz.cards.errors import MAX_KEYWORDS
from juiz.cards.labels import DIFFICULTIES, category_label
from juiz.cards.reading.headers import HEADINGS
from juiz.cards.reading.records import TEACHING, Role
from juiz.text import Text
from juiz_lexicon.categories import Category

_WIDEST_COLUMN, _ROOM_TO_WRITE = 70, 28
_BOLD, _YELLOW = Font(bold=True), PatternFill("solid", fgColor="FFF1B8")
_CHOICES: dict[Role | str, Collection[Text]] = {
    Role.CATEGORY: list(map(category_label, Category)),
    Role.DIFFICULTY: DIFFICULTIES.values(),
}


class ToFill(NamedTuple):
    """A highlighted cell."""

    text: str | None


Value = str | float | ToFill | None


class Table(NamedTuple):
    title: str
    columns: Sequence[Role | str]
    """A deck's own columns by role, and any other by its heading."""
    rows: Sequence[Sequence[Value]]


def write_workbook(tables: Sequence[Table], language: str) -> bytes:
    workbook, file = Workbook(write_only=True), io.BytesIO()
    for table in tables:
        _add_sheet(workbook, table, language)
    workbook.save(file)
    return file.getvalue()


def _add_sheet(workbook: Workbook, table: Table, language: str) -> None:
    sheet = workbook.create_sheet(table.title)

    def cell(value: Value) -> Cell | Value:
        text = value.text if isinstance(value, ToFill) else value
        looks_like_formula = isinstance(text, str) and text.startswith(("=", "#"))
        if text is value and not looks_like_formula:
            return value
        styled = WriteOnlyCell(sheet, text)
        if looks_like_formula:
            styled.data_type = "s"
        if isinstance(value, ToFill):
            styled.fill = _YELLOW
        return styled

    header = [HEADINGS[c].side(language) if isinstance(c, Role) else c for c in table.columns]
    for at, column in enumerate(table.columns):
        letter = get_column_letter(at + 1)
        longest = max(len(str(row[at])) for row in (header, *table.rows))
        least = _ROOM_TO_WRITE if column in (Role.KEYWORD, *TEACHING) else 0
        sheet.column_dimensions[letter].width = min(max(longest + 5, least), _WIDEST_COLUMN)
        if column is Role.KEYWORD:
            # Or else "7 de setembro" would turn into a date as it is typed.
            sheet.column_dimensions[letter].number_format = "@"
        if choices := _CHOICES.get(column):
            listed = ",".join(choice.side(language) for choice in choices)
            cells = f"{letter}2:{letter}{MAX_KEYWORDS + 1}"
            drop_down = DataValidation("list", f'"{listed}"', sqref=cells, allow_blank=True)
            sheet.data_validations.append(drop_down)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{len(table.rows) + 1}"
    headings = [WriteOnlyCell(sheet, name) for name in header]
    for heading in headings:
        heading.font = _BOLD
    sheet.append(headings)
    for row in table.rows:
        checkpoint()
        sheet.append(list(map(cell, row)))
