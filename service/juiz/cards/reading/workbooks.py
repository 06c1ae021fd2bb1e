"""Turn XLSX, XLS and ODS files into sheets of cells."""

import io
import json
import subprocess
import sys
import zipfile

from juiz.budget import checkpoint, seconds_left
from juiz.cards.errors import (
    MAX_CELLS,
    MAX_UNPACKED_MIB,
    MAX_WORKBOOK_SECONDS,
    DeckError,
    shorten,
)
from juiz.cards.reading import workbook_process
from juiz.cards.reading.records import clean
from juiz.cards.reading.sheets import Row, Sheet, nonempty_cells

_ZIP = b"PK\x03\x04"
WORKBOOK_STARTS = (_ZIP, b"\xd0\xcf\x11\xe0")


def workbook_sheets(data: bytes, name: str) -> list[Sheet]:
    """The sheets that are not hidden, with each formula's last result."""
    if data.startswith(_ZIP) and _unpacked_size(data, name) > MAX_UNPACKED_MIB * 2**20:
        raise DeckError(name, "unpacks_too_large", limit=MAX_UNPACKED_MIB)
    sheets: list[Sheet] = []
    for line in map(json.loads, _run_reader(data, name).splitlines()):
        if isinstance(line, str):
            sheets.append(Sheet(name, shorten(clean(line)), []))
        elif cells := nonempty_cells(line[1]):
            sheets[-1].rows.append(Row(line[0], cells))
    return sheets


def _unpacked_size(data: bytes, name: str) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError) as error:
        raise DeckError(name, "unknown_format") from error


def _run_reader(data: bytes, name: str) -> bytes:
    command = [sys.executable, "-P", workbook_process.__file__, str(MAX_CELLS)]
    checkpoint()
    seconds = min(MAX_WORKBOOK_SECONDS, seconds_left())
    try:
        done = subprocess.run(
            command, input=data, capture_output=True, timeout=seconds, check=False
        )
    except subprocess.TimeoutExpired:
        raise DeckError(name, "too_slow", limit=round(seconds, 1)) from None
    if done.returncode == workbook_process.UNREADABLE:
        raise DeckError(name, "unknown_format")
    if done.returncode:
        raise DeckError(name, "too_many_cells", limit=MAX_CELLS)
    return done.stdout
