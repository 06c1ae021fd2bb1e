"""Read a sheet of Kumppani cards, one to a row."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from juiz.cards.errors import DeckError, check_version, shorten
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity, Where, quote
from juiz.cards.kumppani.challenges import TITLES, CardType, Challenge
from juiz.cards.reading.headers import is_notes
from juiz.cards.reading.kumppani_columns import COLUMNS, HEADERS, TYPES, Column, name_key
from juiz.cards.reading.records import BAD_ROW
from juiz.cards.reading.sheets import TITLE_ROWS, Row, Sheet
from juiz.text import Text

_FORMAT_VERSION = 1
MAX_CHALLENGES = 2000
LONGEST_CELL = 500

BAD_VALUE = DiagnosticType(
    "bad_value",
    Severity.ERROR,
    Text("Valor errado", "Wrong value"),
    Text("“{text}” não serve na coluna “{column}”.", "“{text}” will not do under “{column}”."),
    Text("Escreva {expected}.", "Write {expected}."),
)
MISSING_VALUE = BAD_VALUE._replace(
    code="missing_value",
    title=Text("Falta um valor", "Missing value"),
    message=Text("Falta “{column}” nesta carta.", "This card lacks “{column}”."),
)
UNUSED_VALUE = DiagnosticType(
    "unused_value",
    Severity.WARNING,
    Text("Valor sem uso", "Unused value"),
    Text("Uma carta de {type} não usa “{column}”.", "A {type} card has no use for “{column}”."),
    Text("Apague a célula ou mude o tipo da carta.", "Clear the cell or change the card's type."),
)
_SHORTER = Text(f"até {LONGEST_CELL} caracteres", f"up to {LONGEST_CELL} characters")


class ChallengeRow(NamedTuple):
    where: Where
    card: Challenge | None
    """None if the row has an error."""


def is_kumppani(sheet: Sheet) -> bool:
    """By its header and its types of card, since a spreadsheet's user may delete the version."""
    if _header(sheet) is None:
        return bool(_versions(sheet.rows[:TITLE_ROWS]))
    cells = (cell for row in sheet.rows for cell in row.cells.values())
    return any(name_key(cell) in TYPES for cell in cells) or bool(_versions(sheet.rows))


def read_challenges(sheet: Sheet) -> Iterator[ChallengeRow | Diagnostic]:
    for version in _versions(sheet.rows[:TITLE_ROWS]):
        check_version(sheet.file, version, _FORMAT_VERSION)
    header = _header(sheet)
    if header is None or header is sheet.rows[-1]:
        raise DeckError(sheet.file, "no_challenges")
    places = _field_columns(sheet, header)
    notes = {at for at, title in header.cells.items() if is_notes(title)}
    rows = sheet.rows_under(header)
    if len(rows) > MAX_CHALLENGES:
        raise DeckError(sheet.file, "too_many_challenges", limit=MAX_CHALLENGES)
    for row in rows:
        for at in row.cells.keys() - places.values() - notes:
            yield BAD_ROW.at(sheet.where(row, at), texts=quote([row.cells[at]]))
        if not row.cells.keys().isdisjoint(places.values()):
            yield from _read_row(sheet, row, places)


def _versions(rows: list[Row]) -> list[str]:
    return [version for row in rows if (version := row.declared_version("kumppani"))]


def _header(sheet: Sheet) -> Row | None:
    for row in sheet.rows[:TITLE_ROWS]:
        if {"type", "prompts"} <= {HEADERS.get(name_key(cell)) for cell in row.cells.values()}:
            return row
    return None


def _field_columns(sheet: Sheet, header: Row) -> dict[str, int]:
    """The column of each field."""
    places: dict[str, int] = {}
    for at, title in header.cells.items():
        if (field := HEADERS.get(name_key(title))) and places.setdefault(field, at) != at:
            one = header.cells[places[field]]
            raise DeckError(
                sheet.file, "ambiguous_header", one=one, other=title, line=header.number
            )
    return places


def _read_row(
    sheet: Sheet, row: Row, places: dict[str, int]
) -> Iterator[ChallengeRow | Diagnostic]:
    def where(field: str) -> Where:
        return sheet.where(row, places.get(field, places["type"]))

    cells = {field: row.cells[at] for field, at in places.items() if at in row.cells}
    card_type = TYPES.get(name_key(cells.get("type", "")))
    if card_type is None:
        yield _bad_cell("type", cells.get("type", ""), where("type"))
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
                errors.append(_bad_cell(field, text, where(field)))
    card = None if errors else Challenge(**fields)
    if card and card.sheet and len(card.sheet) != len(card.prompts):
        errors.append(_bad_cell("sheet", cells["sheet"], where("sheet")))
    elif card and _lacks_right_answers(card):
        errors.append(_bad_cell("sheet", "", where("sheet")))
    yield from errors
    yield ChallengeRow(where("prompts"), None if errors else card)


def _bad_cell(field: str, text: str, where: Where) -> Diagnostic:
    expected = _SHORTER if len(text) > LONGEST_CELL else COLUMNS[field].expected
    kind = BAD_VALUE if text else MISSING_VALUE
    return kind.at(where, text=shorten(text), column=COLUMNS[field].title, expected=expected)


def _value(column: Column, text: str, card_type: CardType) -> object:
    if not 0 < len(text) <= LONGEST_CELL:
        raise ValueError("empty or too long")
    return column.read(text, card_type)


def _lacks_right_answers(card: Challenge) -> bool:
    """In the other types, the table votes on what the referee cannot check."""
    compared = card.type in (CardType.MATCH, CardType.SAME_ANSWERS)
    return compared and card.must_be_correct and not card.checkable
