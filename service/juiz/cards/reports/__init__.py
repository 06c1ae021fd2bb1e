"""A report as a file: a web page, a workbook or CSV."""

from collections.abc import Callable
from typing import NamedTuple

from juiz.cards.report import Report
from juiz.cards.reports.page import write_html
from juiz.cards.reports.spreadsheets import write_csv, write_xlsx


class Format(NamedTuple):
    media_type: str
    write: Callable[[Report, str], bytes]


FORMATS = {
    "html": Format("text/html", write_html),
    "xlsx": Format("application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", write_xlsx),
    "csv": Format("text/csv", write_csv),
}
