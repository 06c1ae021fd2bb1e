"""A report as a file: a web page, a workbook or CSV."""

from collections.abc import Callable
from typing import NamedTuple

from juiz.cards.checks.result import Report
from juiz.cards.reports.spreadsheets import write_csv, write_xlsx
from juiz.cards.reports.web_page import write_html


class ReportFormat(NamedTuple):
    media_type: str
    write: Callable[[Report, str], bytes]


FORMATS = {
    "html": ReportFormat("text/html", write_html),
    "xlsx": ReportFormat(
        "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_xlsx
    ),
    "csv": ReportFormat("text/csv", write_csv),
}
