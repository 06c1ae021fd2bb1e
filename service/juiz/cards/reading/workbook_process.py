"""A program: reads a workbook on standard input, and writes its visible cells as JSON lines.

It runs apart because calamine allocates a sheet's whole rectangle and every copy of a shared
string, so that a few kilobytes can ask for gigabytes. It imports nothing of juiz, to start fast.
"""

import datetime
import io
import json
import sys
from contextlib import suppress

TOO_LARGE, UNREADABLE = 20, 21
"""Exit statuses. Any other failure is a death for want of memory."""

_MOST_MEMORY = 2**29
# One shared string can fill any number of cells, so its length counts too.
_CHARACTERS_PER_CELL = 100


def _limit_memory() -> None:
    if sys.platform != "win32":
        import resource

        # macOS may refuse. The caller's time limit then stands alone, as on Windows.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_DATA, (_MOST_MEMORY, _MOST_MEMORY))


def _as_shown(value: object) -> str:
    """As a Brazilian spreadsheet shows it by default: calamine gives no number formats."""
    match value:
        case float():
            return f"{value:.15g}".replace(".", ",")
        case datetime.date():
            return f"{value:%d/%m/%Y}"
        case _:
            return str(value)


def _write_cells(data: bytes, cells_left: int) -> int:
    """A line with each sheet's name, then a line with the number and cells of each of its rows."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    workbook = CalamineWorkbook.from_filelike(io.BytesIO(data))
    for about in workbook.sheets_metadata:
        if about.visible != SheetVisibleEnum.Visible or about.typ != SheetTypeEnum.WorkSheet:
            continue
        sheet = workbook.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        cells_left -= (last_row + 1) * (last_column + 1)
        if cells_left < 0:
            return TOO_LARGE
        print(json.dumps(about.name))
        for number, values in enumerate(sheet.to_python(skip_empty_area=False), start=1):
            texts = list(map(_as_shown, values))
            cells_left -= sum(map(len, texts)) // _CHARACTERS_PER_CELL
            if cells_left < 0:
                return TOO_LARGE
            if any(texts):
                print(json.dumps([number, texts]))
    return 0


def main() -> int:
    _limit_memory()
    try:
        return _write_cells(sys.stdin.buffer.read(), int(sys.argv[1]))
    except BaseException as error:  # A panic in Rust is no `Exception`.
        too_large = isinstance(error, MemoryError) or "limit exceeded" in str(error)
        return TOO_LARGE if too_large else UNREADABLE


if __name__ == "__main__":
    sys.exit(main())
