"""Find a sheet's header, and read a keyword a row, a card a row or a category a column."""

from collections.abc import Callable, Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

from juiz.cards.errors import MAX_COLUMNS, DeckError, check_version, shorten
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity, Where, quote
from juiz.cards.reading.headers import (
    category_of,
    is_notes,
    is_total,
    means_letters,
    roles_of,
    slot_of,
)
from juiz.cards.reading.list_deck import read_list
from juiz.cards.reading.records import BAD_ROW, SHARED_LESSON, TEACHING, Record, Role
from juiz.cards.reading.sheets import TITLE_ROWS, Row, Sheet
from juiz.text import Text

UNREAD_SHEET = DiagnosticType(
    "unread_sheet",
    Severity.WARNING,
    Text("Aba não lida", "Unread sheet"),
    Text("A aba “{sheet}” não foi lida.", "The sheet “{sheet}” was not read."),
    Text(
        "Dê a ela um cabeçalho, ou o nome de uma categoria, ou chame-a de “Notas”.",
        "Give it a header, or a category's name, or call it “Notes”.",
    ),
)
_FEWEST_SLOTS = 3
_PLACING = (Role.CATEGORY, Role.CARD, Role.ROW)


class _Header(NamedTuple):
    row: Row
    roles: dict[int, Role]
    """The columns that speak of every keyword in their row."""
    keywords: dict[int, dict[Role, str]]
    """The columns of keywords, each with what its header says of them."""

    @property
    def has_card_a_row(self) -> bool:
        return any(Role.ROW in implied for implied in self.keywords.values())

    @property
    def has_category_a_column(self) -> bool:
        return any(Role.CATEGORY in implied for implied in self.keywords.values())

    def has_keywords_in(self, row: Row) -> bool:
        return not self.keywords.keys().isdisjoint(row.cells)


def read_sheets(sheets: list[Sheet]) -> Iterator[Record | Diagnostic]:
    sheets = [_without_version(sheet) for sheet in sheets if sheet.rows]
    for sheet in sheets:
        if any(len(row.cells) > MAX_COLUMNS for row in sheet.rows):
            raise DeckError(sheet.file, "too_many_columns", limit=MAX_COLUMNS)
    if len(sheets) > 1:
        sheets = [sheet for sheet in sheets if not is_notes(sheet.name or "")]
    sheet_a_category = any(category_of(sheet.name or "") for sheet in sheets)
    for sheet in sheets:
        name = sheet.name or ""
        named = {Role.CATEGORY: name} if sheet_a_category or means_letters(name) else {}
        if header := _find_header(sheet) or _implied_header(sheet):
            yield from _read_table(sheet, header, named)
        elif len(sheets) > 1 and not category_of(name):
            yield UNREAD_SHEET.at(Where(sheet.file, name), sheet=name)
        elif any(len(row.cells) > 1 for row in sheet.rows):
            raise DeckError(str(Where(sheet.file, sheet.name)), "no_header")
        else:
            yield from read_list(sheet, named)


def _without_version(sheet: Sheet) -> Sheet:
    for row in sheet.rows[:TITLE_ROWS]:
        if version := row.declared_version("deck"):
            check_version(sheet.file, version)
            return sheet._replace(rows=[other for other in sheet.rows if other is not row])
    return sheet


def _find_header(sheet: Sheet) -> _Header | None:
    """The row that names most columns, since a title may look like a header too."""
    headers = filter(None, map(_as_header, sheet.rows[:TITLE_ROWS]))
    header = max(headers, key=lambda found: len(found.roles) + len(found.keywords), default=None)
    if header is None or (len(header.row.cells) == 1 and _is_inside_list(sheet, header.row)):
        return None
    if header.has_category_a_column and _implied_header(sheet):
        return None  # In "Objeto, Carta", a keyword only looks like a header.
    seen: dict[Role, str] = {}
    named = {column: Role.KEYWORD for column, implied in header.keywords.items() if not implied}
    for column, role in (header.roles | named).items():
        text = shorten(header.row.cells[column])
        if role in seen:
            line = header.row.number
            raise DeckError(sheet.file, "ambiguous_header", one=seen[role], other=text, line=line)
        seen[role] = text
    return header


def _is_inside_list(sheet: Sheet, row: Row) -> bool:
    """Further down a list, "Texto" is a keyword; and a list's own headings give its categories."""
    above = sheet.rows.index(row)
    below = sheet.rows[above + 1 : above + 2]
    return above > 3 or any(category_of(cell) for one in below for cell in one.cells.values())


def _as_header(row: Row) -> _Header | None:
    found = zip(row.cells, roles_of(list(row.cells.values())), strict=True)
    roles = {column: role for column, role in found if role}
    others = {column: text for column, text in row.cells.items() if column not in roles}
    slots = {column: slot for column, text in others.items() if (slot := slot_of(text))}
    categories = {category_of(text) for text in others.values()} - {None}
    keywords: dict[int, dict[Role, str]]
    if Role.KEYWORD in roles.values():
        keywords = {column: {} for column, role in roles.items() if role is Role.KEYWORD}
    elif len(set(slots.values())) >= _FEWEST_SLOTS and "1" in slots.values():
        keywords = {column: {Role.ROW: slot} for column, slot in slots.items()}
    elif len(categories) > 1 or (categories and roles and Role.CATEGORY not in roles.values()):
        keywords = {c: {Role.CATEGORY: text} for c, text in others.items() if not is_notes(text)}
    else:
        return None
    return _Header(row, {c: role for c, role in roles.items() if c not in keywords}, keywords)


def _implied_header(sheet: Sheet) -> _Header | None:
    """No header is needed for a column of categories beside one of keywords, or beside eight."""
    columns = sorted({column for row in sheet.rows for column in row.cells})
    if len(columns) not in (2, 9):
        return None
    for column in columns:
        named = [row for row in sheet.rows if category_of(row.cells.get(column, ""))]
        if len(named) * 2 > len(sheet.rows):
            rest = [other for other in columns if other != column]
            keywords = {
                other: {Role.ROW: str(slot)} if len(rest) > 1 else {}
                for slot, other in enumerate(rest, start=1)
            }
            # A first row without a category is a header in words that are not known.
            number = 0 if named[0] is sheet.rows[0] else sheet.rows[0].number
            row = Row(number, dict.fromkeys(columns, ""))
            return _Header(row, {column: Role.CATEGORY}, keywords)
    return None


def _read_table(
    sheet: Sheet, header: _Header, named: dict[Role, str]
) -> Iterator[Record | Diagnostic]:
    rows = [row for row in sheet.rows_under(header.row) if _is_data(row, header)]
    empty = _empty_cells(rows, header)
    headings = _headings(sheet)
    card_a_row = header.has_card_a_row
    grouping = (Role.CATEGORY,) if card_a_row else (Role.CATEGORY, Role.CARD)
    columns = {role: column for column, role in header.roles.items()}
    if len(header.keywords) > 1:
        for column in (columns.pop(role) for role in TEACHING if role in columns):
            texts = quote([header.row.cells[column]])
            yield SHARED_LESSON.at(sheet.where(header.row, column), texts=texts)
    for role in columns.keys() & grouping:
        _fill_down(rows, columns[role])
    for position, row in enumerate(rows, start=1):
        shared = named | ({Role.CARD: str(position)} if card_a_row else {})
        if heading := headings.get(row.number):
            shared[Role.CATEGORY] = heading
        if Role.CATEGORY in columns:
            shared.setdefault(Role.CATEGORY, "")
        shared |= {role: row.cells[at] for role, at in columns.items() if at in row.cells}
        for column in sorted({*row.cells, *empty(row)} & header.keywords.keys()):
            values = shared | header.keywords[column] | {Role.KEYWORD: row.cells.get(column, "")}
            yield Record(sheet.where(row, column), values, columns)
        if stray := _stray_columns(row, header):
            texts = quote([row.cells[column] for column in stray])
            yield BAD_ROW.at(sheet.where(row, stray[0]), texts=texts)


def _headings(sheet: Sheet) -> dict[int, str]:
    """For each row, the category of the last heading above it, such as `## Animais`."""
    headings, current = {}, ""
    for row in sheet.rows:
        if _is_heading(row):
            current = row.cells[0].strip("# ")
        headings[row.number] = current
    return headings


def _is_heading(row: Row) -> bool:
    text = row.cells.get(0, "")
    return len(row.cells) == 1 and text.startswith("#") and bool(category_of(text))


def _is_data(row: Row, header: _Header) -> bool:
    cells = list(row.cells.values())
    counts = header.has_category_a_column and len(cells) > 1 and all(map(str.isdecimal, cells))
    return not (counts or is_total(cells) or _is_heading(row) or _is_comment(row, header))


def _empty_cells(rows: list[Row], header: _Header) -> Callable[[Row], Iterable[int]]:
    """Tells in which columns a row lacks a keyword."""
    if header.has_category_a_column:
        # Columns need not be of one length, and a row with no keyword is a space.
        ends = {column: row.number for row in rows for column in row.cells}
        return lambda row: (
            column
            for column in header.keywords
            if row.number < ends.get(column, 0) and header.has_keywords_in(row)
        )
    placing = {at for at, role in header.roles.items() if role in _PLACING}
    expecting = {
        row.number
        for row, below in zip(rows, [*rows[1:], *rows[-1:]], strict=True)
        # A row that alone names the category or the card of those below it is their heading.
        if header.has_keywords_in(row) or placing & row.cells.keys() & below.cells.keys()
        if header.has_keywords_in(row) or not _stray_columns(row, header)
    }
    return lambda row: header.keywords if row.number in expecting else ()


def _is_comment(row: Row, header: _Header) -> bool:
    column, text = next(iter(row.cells.items()))
    return column == 0 and text.startswith("# ") and header.roles.get(0) is not Role.CARD


def _stray_columns(row: Row, header: _Header) -> list[int]:
    """Cells beyond the header, or a row with no keyword whose text landed in another column."""
    last = next(reversed(header.row.cells))
    if header.has_keywords_in(row):
        return [column for column in row.cells if column > last]
    return [
        column
        for column, text in row.cells.items()
        if (column > last or column in header.roles) and not (text.isdecimal() or category_of(text))
    ]


def _fill_down(rows: list[Row], column: int) -> None:
    """For merged cells, and a value written once for its group. A lone gap stays a gap."""
    values = [row.cells.get(column) for row in rows if not _is_letter(row)]
    repeats = any(one and one == other for one, other in pairwise(values))
    if not repeats and values.count(None) * 2 >= len(values):
        for above, row in pairwise(rows):
            if column in above.cells:
                row.cells.setdefault(column, above.cells[column])


def _is_letter(row: Row) -> bool:
    return any(map(means_letters, row.cells.values()))
