"""A report as a file: a web page, a workbook or CSV."""

from collections.abc import Sequence

from juiz.cards.checks.result import Report
from juiz.cards.draft import Draft
from juiz.cards.reports.spreadsheets import write_csv, write_xlsx
from juiz.cards.reports.web_page import write_html

MEDIA_TYPES = {
    "html": "text/html",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "csv": "text/csv",
}
SEPARATORS = {"comma": ",", "semicolon": ";", ",": ",", ";": ";"}


def write_report(
    kind: str, report: Report, drafts: Sequence[Draft], language: str, separator: str | None = None
) -> bytes:
    """`drafts` are those that were checked, which the workbook gives back as a deck."""
    if kind == "xlsx":
        return write_xlsx(report, drafts, language)
    if kind == "csv":
        return write_csv(report, language, SEPARATORS[separator or "comma"])
    return write_html(report, language)
