import io
from pathlib import Path

import pytest
from openpyxl import Workbook

from juiz.cards.checks.runner import check_deck
from juiz.cards.draft import read_draft


@pytest.fixture(scope="session")
def samples():
    return Path(__file__).parent / "samples"


@pytest.fixture(scope="session")
def check(referee):
    """Checks a file's text or bytes."""

    def draft(content, encoding=None):
        data = content.encode() if isinstance(content, str) else content
        return read_draft(data, "deck", encoding)

    def run(content, *, against=(), encoding=None, language="pt"):
        return check_deck(referee, [draft(content, encoding)], list(map(draft, against)), language)

    return run


@pytest.fixture(scope="session")
def workbook():
    """The bytes of an XLSX file, from the rows of each sheet."""

    def build(sheets):
        book, file = Workbook(), io.BytesIO()
        book.remove(book.active)
        for name, rows in sheets.items():
            sheet = book.create_sheet(name)
            for row in rows:
                sheet.append(row)
        book.save(file)
        return file.getvalue()

    return build
