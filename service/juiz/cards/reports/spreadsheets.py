"""The report as XLSX or CSV. A keyword such as `=1+1` stays text in both."""

import csv
import io
from collections import defaultdict
from collections.abc import Sequence

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

from juiz.cards.checks.result import CheckedKeyword, Report
from juiz.cards.findings import DeckFinding
from juiz.cards.reports.messages import Labels, balance_groups, labels_in

Value = str | float | None

_KEYWORD_COLUMNS = (
    *("where", "keyword", "category", "card", "row", "known", "difficulty", "frequency"),
    *("accepts", "commonest_accepted", "bans", "commonest_banned"),
)
_FINDING_COLUMNS = ("severity", "code", "message", "advice")
_BALANCE_COLUMNS = ("balance", "keywords", "easy", "medium", "hard", "frequency")
_FORMULA_STARTS = ("=", "+", "-", "@")
_WIDEST_COLUMN = 70


def write_xlsx(report: Report, language: str) -> bytes:
    labels = labels_in(language)
    findings = [[str(f.where), f.keyword, *_finding_cells(f, labels)] for f in report.findings]
    keywords = [_keyword_cells(keyword, labels) for keyword in report.keywords]
    balance: list[list[Value]] = [
        [name, share.keywords, share.easy, share.medium, share.hard, share.frequency]
        for shares in balance_groups(report.balance, labels).values()
        for name, share in shares.items()
    ]
    workbook, file = Workbook(write_only=True), io.BytesIO()
    for title, columns, rows in (
        ("findings", ("where", "keyword", *_FINDING_COLUMNS), findings),
        ("keywords", _KEYWORD_COLUMNS, keywords),
        ("balance", _BALANCE_COLUMNS, balance),
    ):
        _add_sheet(workbook, labels[title], [labels[column] for column in columns], rows)
    workbook.save(file)
    return file.getvalue()


def write_csv(report: Report, language: str) -> bytes:
    """One table: a row for each finding, and for each keyword that has none."""
    labels = labels_in(language)
    findings = defaultdict(list)
    for finding in report.findings:
        findings[finding.where, finding.keyword].append(_finding_cells(finding, labels))
    rows: list[Sequence[Value]] = [[labels[name] for name in _KEYWORD_COLUMNS + _FINDING_COLUMNS]]
    for keyword in report.keywords:
        cells = _keyword_cells(keyword, labels)
        own = findings.pop((keyword.where, keyword.text), [[None] * len(_FINDING_COLUMNS)])
        rows += [cells + found for found in own]
    for (where, _), others in findings.items():
        rows += [[str(where), *[None] * (len(_KEYWORD_COLUMNS) - 1), *found] for found in others]
    file = io.StringIO()
    # Quoted, so that a spreadsheet that splits at semicolons finds no formula inside a text.
    csv.writer(file, quoting=csv.QUOTE_NONNUMERIC).writerows(
        map(_escape_formula, row) for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def _escape_formula(value: Value) -> Value:
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


def _finding_cells(finding: DeckFinding, labels: Labels) -> list[Value]:
    return [labels[finding.severity], finding.code, finding.message, finding.advice]


def _keyword_cells(keyword: CheckedKeyword, labels: Labels) -> list[Value]:
    return [
        str(keyword.where),
        keyword.text,
        labels[keyword.category],
        keyword.card,
        keyword.row,
        labels["descriptive" if keyword.descriptive else "yes" if keyword.known else "no"],
        labels[keyword.difficulty] if keyword.difficulty else None,
        keyword.frequency,
        keyword.accepts.count,
        ", ".join(keyword.accepts.commonest),
        keyword.bans.count,
        ", ".join(keyword.bans.commonest),
    ]


def _add_sheet(workbook: Workbook, title: str, header: list[str], rows: list[list[Value]]) -> None:
    sheet = workbook.create_sheet(title)

    def cell(value: Value) -> Cell | Value:
        if not isinstance(value, str) or not value.startswith(("=", "#")):
            return value
        text = WriteOnlyCell(sheet, value)
        text.data_type = "s"
        return text

    for number, column in enumerate(zip(header, *rows, strict=True), start=1):
        width = min(max(len(str(value)) for value in column) + 4, _WIDEST_COLUMN)
        sheet.column_dimensions[get_column_letter(number)].width = width
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(header))}{len(rows) + 1}"
    headings = [WriteOnlyCell(sheet, name) for name in header]
    for heading in headings:
        heading.font = Font(bold=True)
    sheet.append(headings)
    for row in rows:
        sheet.append(list(map(cell, row)))
