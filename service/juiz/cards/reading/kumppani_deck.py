"""Read a sheet of Kumppani cards, one to a row."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from juiz.cards.errors import DeckError, check_version, shorten
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity, Where, quote
from juiz.cards.kumppani.challenges import TITLES, CardType, Challenge
from juiz.cards.reading.kumppani_columns import COLUMNS, HEADERS, TYPES, Column, plain
from juiz.cards.reading.records import BAD_ROW, is_notes
from juiz.cards.reading.sheets import TITLE_ROWS, Row, Sheet
from juiz.text import Text

MAX_CHALLENGES = 2000
LONGEST_CELL = 500

BAD_VALUE = DiagnosticType(
    "bad_value",
    Severity.ERROR,
    Text("“{text}” não serve na coluna “{column}”.", "“{text}” will not do under “{column}”."),
    Text("Escreva {expected}.", "Write {expected}."),
)
MISSING_VALUE = BAD_VALUE._replace(
    code="missing_value",
    message=Text("Falta “{column}” nesta carta.", "This card lacks “{column}”."),
)
UNUSED_VALUE = DiagnosticType(
    "unused_value",
    Severity.WARNING,
    Text("Uma carta de {type} não usa “{column}”.", "A {type} card has no use for “{column}”."),
    Text("Apague a célula ou mude o tipo da carta.", "Clear the cell or change the card's type."),
)
_SHORTER = Text(f"até {LONGEST_CELL} caracteres", f"up to {LONGEST_CELL} characters")
_VERSION = re.compile(r"juiz kumppani\W+format\W+(\w+)", re.IGNORECASE)


class ChallengeRow(NamedTuple):
    where: Where
    card: Challenge | None
    """None if the row has an error."""


def is_kumppani(sheet: Sheet) -> bool:
    """By its header and its types of card, since a spreadsheet's user may delete the version."""
    header = _header(sheet)
    if header is None:
        return any(_version(row) for row in sheet.rows[:TITLE_ROWS])
    return any(_version(row) or TYPES.keys() & map(plain, row.cells.values()) for row in sheet.rows)


def read_challenges(sheet: Sheet) -> Iterator[ChallengeRow | Diagnostic]:
    for version in filter(None, map(_version, sheet.rows[:TITLE_ROWS])):
        check_version(sheet.file, version)
    header = _header(sheet)
    if header is None or header is sheet.rows[-1]:
        raise DeckError(sheet.file, "no_challenges")
    places = _places(sheet, header)
    notes = {at for at, title in header.cells.items() if is_notes(title)}
    rows = [row for row in sheet.rows if row.number > header.number and row.cells != header.cells]
    if len(rows) > MAX_CHALLENGES:
        raise DeckError(sheet.file, "too_many_challenges", limit=MAX_CHALLENGES)
    for row in rows:
        for at in row.cells.keys() - places.values() - notes:
            yield BAD_ROW.at(sheet.where(row, at), texts=quote([row.cells[at]]))
        cells = {field: row.cells[at] for field, at in places.items() if at in row.cells}

        def where(field: str, row: Row = row) -> Where:
            return sheet.where(row, places.get(field, places["type"]))

        if cells:
            yield from _read_row(cells, where)


def _version(row: Row) -> str | None:
    found = _VERSION.search(" ".join(row.cells.values()))
    return found[1] if found else None


def _header(sheet: Sheet) -> Row | None:
    for row in sheet.rows[:TITLE_ROWS]:
        if {"type", "prompts"} <= {HEADERS.get(plain(cell)) for cell in row.cells.values()}:
            return row
    return None


def _places(sheet: Sheet, header: Row) -> dict[str, int]:
    """The column of each field."""
    places: dict[str, int] = {}
    for at, title in header.cells.items():
        if (field := HEADERS.get(plain(title))) and places.setdefault(field, at) != at:
            one = header.cells[places[field]]
            raise DeckError(
                sheet.file, "ambiguous_header", one=one, other=title, line=header.number
            )
    return places


def _read_row(
    cells: dict[str, str], where: Callable[[str], Where]
) -> Iterator[ChallengeRow | Diagnostic]:
    card_type = TYPES.get(plain(cells.get("type", "")))
    if card_type is None:
        yield _complaint(COLUMNS["type"], cells.get("type", ""), where("type"))
        yield ChallengeRow(where("prompts"), None)
        return
    fields: dict[str, Any] = {}
    errors = []
    for field, column in COLUMNS.items():
        text = cells.get(field) or column.usual.get(card_type, "")
        if card_type not in column.used_by:
            if field in cells:
                yield UNUSED_VALUE.at(where(field), type=TITLES[card_type], column=column.title)
        elif text or card_type in column.needed_by:
            try:
                fields[field] = _value(column, text, card_type)
            except ValueError:
                errors.append(_complaint(column, text, where(field)))
    card = None if errors else Challenge(**fields)
    if card and card.sheet and len(card.sheet) != len(card.prompts):
        errors.append(_complaint(COLUMNS["sheet"], cells["sheet"], where("sheet")))
    elif card and _lacks_right_answers(card):
        errors.append(_complaint(COLUMNS["sheet"], "", where("sheet")))
    yield from errors
    yield ChallengeRow(where("prompts"), None if errors else card)


def _value(column: Column, text: str, card_type: CardType) -> object:
    if not 0 < len(text) <= LONGEST_CELL:
        raise ValueError("empty or too long")
    return column.read(text, card_type)


def _lacks_right_answers(card: Challenge) -> bool:
    """In the other types, the table votes on what the referee cannot check."""
    compared = card.type in (CardType.MATCH, CardType.SAME_ANSWERS)
    return compared and card.must_be_correct and not card.checkable


def _complaint(column: Column, text: str, where: Where) -> Diagnostic:
    expected = _SHORTER if len(text) > LONGEST_CELL else column.expected
    kind = BAD_VALUE if text else MISSING_VALUE
    return kind.at(where, text=shorten(text), column=column.title, expected=expected)
