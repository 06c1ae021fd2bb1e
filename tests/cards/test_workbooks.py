import io
import zipfile
from pathlib import Path

import pytest
from openpyxl import load_workbook
from openpyxl.styles import Font

from juiz.cards.draft import read_draft
from juiz.cards.errors import DeckError

SAVED = Path(__file__).parent / "libreoffice"
STRICT = {
    b"schemas.openxmlformats.org/spreadsheetml/2006": b"purl.oclc.org/ooxml/spreadsheetml",
    b"schemas.openxmlformats.org/officeDocument/2006": b"purl.oclc.org/ooxml/officeDocument",
}


def texts(data):
    return [entry.text for entry in read_draft(data, "deck").entries]


def rewritten(archive, changes):
    file = io.BytesIO()
    with (
        zipfile.ZipFile(io.BytesIO(archive)) as before,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as after,
    ):
        for part in before.namelist():
            content = before.read(part)
            for old, new in changes.items():
                content = content.replace(old, new)
            after.writestr(part, content)
    return file.getvalue()


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_a_workbook_saved_by_libreoffice_reads_as_it_shows(check, suffix):
    """It has an array formula, a formula filled down, one that fails, and a hidden copy."""
    report = check((SAVED / f"formulas.{suffix}").read_bytes())
    keywords = ["Girafa", "Tubarão", "Jacaré", "Pinguim", "07/09/2026", "Cachorro"]
    assert [keyword.text for keyword in report.keywords] == keywords
    found = {(f.code, f.where.cell) for f in report.findings if f.severity != "info"}
    assert found == {("not_a_word", "B6"), ("empty_cell", "B7")}


def test_the_zeros_that_libreoffice_saves_in_xls_for_an_array_of_texts_are_found(check):
    report = check((SAVED / "formulas.xls").read_bytes())
    assert [k.text for k in report.keywords[3:]] == ["Pinguim", "07/09/2026", "Cachorro"]
    found = [f.where.cell for f in report.findings if f.code == "not_a_word"]
    assert found == ["B2", "B3", "B4", "B6"]


def test_strict_open_xml_is_read(workbook):
    assert texts(rewritten(workbook({"Animal": [["Gato"]]}), STRICT)) == ["Gato"]


def test_a_carriage_return_is_no_text(workbook):
    assert texts(workbook({"Animal": [["Gato_x000D_"]]})) == ["Gato"]


def test_a_far_cell_that_is_only_formatted_does_not_count(workbook):
    book, file = load_workbook(io.BytesIO(workbook({"Animal": [["Gato"]]}))), io.BytesIO()
    book.active["C1048576"].font = Font(bold=True)
    book.save(file)
    assert texts(file.getvalue()) == ["Gato"]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        (b"<sheetData>", b"<sheetData>" + b" " * 30 * 2**20, "unpacks_too_large"),
        (b'r="A2"', b'r="A1048576"', "too_many_cells"),
        (b'r="A2"', b'r="Z1048576"', "too_many_cells"),
        (b'r="A2"', b'r="XFD1048576"', "too_many_cells"),
        (b"</sheetData>", b"", "unknown_format"),
    ],
    ids=["padding", "far row", "far cell", "last cell", "torn"],
)
def test_a_small_workbook_that_is_torn_or_would_grow_huge_is_refused(workbook, old, new, code):
    data = rewritten(workbook({"Animal": [["Gato"], ["Rato"]]}), {old: new})
    assert len(data) < 100_000
    with pytest.raises(DeckError) as refused:
        texts(data)
    assert refused.value.code == code


def test_a_workbook_that_takes_too_long_is_refused(workbook, monkeypatch):
    monkeypatch.setattr("juiz.cards.reading.workbooks.MAX_WORKBOOK_SECONDS", 0)
    with pytest.raises(DeckError, match="seconds to open"):
        texts(workbook({"Animal": [["Gato"]]}))
