"""Tell a file's format, and read it."""

import codecs
import re
from collections.abc import Iterator

from juiz.cards.errors import MAX_FILE_MIB, DeckError, shorten
from juiz.cards.findings import Diagnostic
from juiz.cards.reading.json_deck import read_json
from juiz.cards.reading.kumppani_deck import ChallengeRow, is_kumppani, read_challenges
from juiz.cards.reading.records import Record
from juiz.cards.reading.sheets import Sheet, text_sheet
from juiz.cards.reading.table_deck import read_sheets
from juiz.cards.reading.workbooks import WORKBOOK_STARTS, workbook_sheets
from juiz_lexicon.decoding import WINDOWS_ENCODING, decode_text

MAX_FILE_BYTES = MAX_FILE_MIB * 2**20
_DOCUMENT_START = re.compile(rb"(\xef\xbb\xbf)?\s*(%PDF|\{\\rtf|<\?xml|<!doctype|<html)", re.I)
# DOCX, ODT and DOC come in the same containers as workbooks.
_DOCUMENT_PARTS = (b"word/document.xml", b"opendocument.text", "WordDocument".encode("utf-16-le"))
# A plain list may start with a bracket too: [animal]
_JSON_START = re.compile(r'\s*(\{|\[\s*["{\[\]])')
_TITLE_OF_JSON = re.compile(r'(?:[^\n{\[]*\n){1,5}?(?=[ \t]*(\{|\[)\s*["{\[])')
_FENCE = re.compile("^```.*", re.MULTILINE)

ReadItem = Record | ChallengeRow | Diagnostic


def read_records(data: bytes, name: str, encoding: str | None) -> Iterator[ReadItem]:
    """The content tells the format, since uploads and pipes have no telling name."""
    if len(data) > MAX_FILE_BYTES:
        raise DeckError(name, "too_large", limit=MAX_FILE_MIB)
    if _DOCUMENT_START.match(data):
        raise DeckError(name, "text_document")
    if data.startswith(WORKBOOK_STARTS):
        return _read_either_game(_workbook(data, name))
    text = _decode(data, name, encoding or WINDOWS_ENCODING)
    code = _without_title(_fenced_code(text))
    if _JSON_START.match(code) or name.lower().endswith(".json"):
        return read_json(code, name)
    return _read_either_game([text_sheet(text, name)])


def _workbook(data: bytes, name: str) -> list[Sheet]:
    try:
        return workbook_sheets(data, name)
    except DeckError:
        if any(part in data for part in _DOCUMENT_PARTS):
            raise DeckError(name, "text_document") from None
        raise


def _decode(data: bytes, name: str, legacy: str) -> str:
    try:
        codec = codecs.lookup(legacy).name
    except (LookupError, ValueError):
        raise DeckError(name, "unknown_encoding", encoding=shorten(legacy)) from None
    text = decode_text(data, codec)
    if text is None:
        raise DeckError(name, "bad_encoding", encoding=codec)
    return text


def _fenced_code(text: str) -> str:
    """What stands in Markdown's fences, on the same lines; or else all of it."""
    parts = _FENCE.split(text)
    if len(parts) == 1:
        return text
    return "".join(part if at % 2 else "\n" * part.count("\n") for at, part in enumerate(parts))


def _without_title(text: str) -> str:
    """Blanks the comment or the sentence that an export or a chat puts above JSON."""
    title = _TITLE_OF_JSON.match(text) if text.rstrip().endswith(("}", "]")) else None
    return "\n" * title[0].count("\n") + text[title.end() :] if title else text


def _read_either_game(sheets: list[Sheet]) -> Iterator[ReadItem]:
    """A file is of one game. Beside sheets of Kumppani cards, any other is taken for notes."""
    if kumppani := list(filter(is_kumppani, sheets)):
        return (found for sheet in kumppani for found in read_challenges(sheet))
    return read_sheets(sheets)
