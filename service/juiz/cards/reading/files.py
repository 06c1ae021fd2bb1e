"""Tell a file's format, and read it."""

import re
from collections.abc import Iterator

from juiz.cards.errors import MAX_FILE_MIB, DeckError
from juiz.cards.findings import Diagnostic
from juiz.cards.reading.json_deck import read_json
from juiz.cards.reading.kumppani_deck import ChallengeRow, is_kumppani, read_challenges
from juiz.cards.reading.records import Record
from juiz.cards.reading.sheets import Sheet, decode, text_sheet, workbook_sheets
from juiz.cards.reading.table_deck import read_sheets

MAX_FILE_BYTES = MAX_FILE_MIB * 2**20
_ZIP = b"PK\x03\x04"
_OTHER_DOCUMENTS = (b"\xd0\xcf\x11\xe0", b"%PDF")
# A plain list may start with a bracket too: [animal]
_JSON_START = re.compile(r'\s*(\{|\[\s*["{\[\]])')

ReadItem = Record | ChallengeRow | Diagnostic


def read_records(data: bytes, name: str, encoding: str | None) -> Iterator[ReadItem]:
    """The content tells the format, since uploads and pipes have no telling name."""
    if len(data) > MAX_FILE_BYTES:
        raise DeckError(name, "too_large", limit=MAX_FILE_MIB)
    if data.startswith(_ZIP):
        return _read_either_game(workbook_sheets(data, name))
    if data.startswith(_OTHER_DOCUMENTS):
        raise DeckError(name, "unknown_format")
    text = decode(data, name, encoding)
    if _JSON_START.match(text) or name.lower().endswith(".json"):
        return read_json(text, name)
    return _read_either_game([text_sheet(text, name)])


def _read_either_game(sheets: list[Sheet]) -> Iterator[ReadItem]:
    """A file is of one game. Beside sheets of Kumppani cards, any other is taken for notes."""
    if kumppani := list(filter(is_kumppani, sheets)):
        return (found for sheet in kumppani for found in read_challenges(sheet))
    return read_sheets(sheets)
