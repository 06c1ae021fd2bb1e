"""Turn text and XLSX files into sheets of cells."""

import codecs
import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from typing import NamedTuple

from juiz.cards.errors import MAX_CELLS, MAX_UNPACKED_MIB, DeckError, shorten
from juiz.cards.findings import Where
from juiz.cards.reading.headers import category_of, role_of, slot_of, split_label
from juiz.cards.reading.records import clean

TITLE_ROWS = 30
_DELIMITERS = "\t;,|"
_TALLEST_CELL = 20
# A sheet is read for its size and for its cells, and again for the results of formulas.
_MOST_PASSES = 4
_LINE_BREAK = re.compile(r"\r\n?|\n")
# Python's other codecs, such as punycode, are no encodings of files.
_FILE_ENCODINGS = ("utf", "cp", "iso8859", "mac", "ascii")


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
        return Where(self.file, self.name, row.number, f"{_column_name(column)}{row.number}")

    def rows_under(self, header: Row) -> list[Row]:
        """Without those that repeat the header."""
        return [r for r in self.rows if r.number > header.number and r.cells != header.cells]


def decode(data: bytes, name: str, encoding: str | None) -> str:
    encoding = encoding or "UTF-8"
    try:
        if not codecs.lookup(encoding).name.startswith(_FILE_ENCODINGS):
            raise LookupError(encoding)
        text = data.decode(encoding)
    except UnicodeDecodeError:
        raise DeckError(name, "bad_encoding", encoding=shorten(encoding)) from None
    except (LookupError, ValueError):
        raise DeckError(name, "unknown_encoding", encoding=shorten(encoding)) from None
    if "\0" in text:
        raise DeckError(name, "bad_encoding", encoding=shorten(encoding))
    return text.removeprefix("\ufeff")


def text_sheet(text: str, name: str) -> Sheet:
    """CSV, TSV or a plain list, which is a sheet of one column."""
    if max(map(text.count, "\r\n")) + sum(map(text.count, _DELIMITERS)) > MAX_CELLS:
        raise DeckError(name, "too_many_cells", limit=MAX_CELLS)
    lines = [f"{line}\n" for line in _LINE_BREAK.split(text)]
    return Sheet(name, None, list(_split(lines, _delimiter(lines))))


def _delimiter(lines: list[str]) -> str:
    """The one that sets apart most headers, or else most lines. NUL, in no text, for a list."""
    top = list(islice(filter(str.strip, lines), TITLE_ROWS))

    def score(delimiter: str) -> tuple[int, int]:
        split = [row for row in _split(top, delimiter) if len(row.cells) > 1]
        headers = max(map(_count_headers, split), default=0)
        lines_with_it = sum(delimiter in line and not split_label(line) for line in top)
        return headers if headers > 1 else 0, lines_with_it if lines_with_it * 2 > len(top) else 0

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
        if cells := _nonempty_cells(texts):
            yield Row(number, cells)


def _nonempty_cells(texts: list[str]) -> dict[int, str]:
    return {column: cell for column, text in enumerate(texts) if text and (cell := clean(text))}


def workbook_sheets(data: bytes, name: str) -> list[Sheet]:
    try:
        with warnings.catch_warnings(action="ignore", category=UserWarning):
            archive = _unpack(data, name)
            sheets = _read_workbook(archive, name, results=False)
            cells = (cell for sheet in sheets for row in sheet.rows for cell in row.cells.values())
            if any(cell.startswith("=") for cell in cells):
                _show_results(sheets, _read_workbook(archive, name, results=True))
            return sheets
    except DeckError:
        raise
    except Exception as error:  # A damaged workbook makes openpyxl raise almost anything.
        raise DeckError(name, "unknown_format") from error


class _MeteredArchive(io.BytesIO):
    """Stops a workbook whose many sheets all point at one large part."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._name, self._left = name, _MOST_PASSES * MAX_UNPACKED_MIB * 2**20

    def read(self, size: int | None = -1) -> bytes:
        data = super().read(size)
        self._left -= len(data)
        if self._left < 0:
            raise DeckError(self._name, "unpacks_too_large", limit=MAX_UNPACKED_MIB)
        return data


def _unpack(data: bytes, name: str) -> io.BytesIO:
    """A copy without compression, in which no part is larger than the archive declared."""
    plain = _MeteredArchive(name)
    with zipfile.ZipFile(io.BytesIO(data)) as packed, zipfile.ZipFile(plain, "w") as copy:
        if sum(part.file_size for part in packed.infolist()) > MAX_UNPACKED_MIB * 2**20:
            raise DeckError(name, "unpacks_too_large", limit=MAX_UNPACKED_MIB)
        for part in packed.infolist():
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise DeckError(name, "unknown_format")
            with packed.open(part) as content:
                copy.writestr(part.filename, content.read(part.file_size))
    return plain


def _read_workbook(archive: io.BytesIO, name: str, *, results: bool) -> list[Sheet]:
    from openpyxl import load_workbook

    sheets, size = [], 0
    with closing(load_workbook(archive, read_only=True, data_only=results)) as workbook:
        for worksheet in workbook.worksheets:
            # The size that a sheet declares is often wrong.
            worksheet.reset_dimensions()
            rows = []
            for number, values in enumerate(worksheet.iter_rows(values_only=True), start=1):
                size += len(values) or 1
                if size > MAX_CELLS:
                    raise DeckError(name, "too_many_cells", limit=MAX_CELLS)
                texts = ["" if value is None else str(value) for value in values]
                # One shared string can fill any number of cells, so its length counts too.
                size += sum(map(len, texts)) // 100
                if cells := _nonempty_cells(texts):
                    rows.append(Row(number, cells))
            sheets.append(Sheet(name, shorten(clean(worksheet.title)), rows))
    return sheets


def _show_results(sheets: list[Sheet], results: list[Sheet]) -> None:
    """A formula reads as its result; one that was never calculated stays as it was typed."""
    for sheet, calculated in zip(sheets, results, strict=True):
        by_number = dict(calculated.rows)
        for row in sheet.rows:
            row.cells.update(by_number.get(row.number, {}))


def _column_name(column: int) -> str:
    before, last = divmod(column, 26)
    return (_column_name(before - 1) if before else "") + chr(ord("A") + last)
