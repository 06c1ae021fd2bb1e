"""The report as one HTML page that needs no other file and runs no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from juiz.cards.checks.result import Report
from juiz.cards.findings import Severity
from juiz.cards.reports.messages import balance_groups, information_by_code, labels_in, summary_line

_TEMPLATES = Environment(
    loader=PackageLoader("juiz.cards", "reports"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def write_html(report: Report, language: str) -> bytes:
    labels = labels_in(language)
    page = _TEMPLATES.get_template("web_page.html").render(
        report=report,
        language=language,
        labels=labels,
        summary=summary_line(report, language),
        problems=[finding for finding in report.findings if finding.severity is not Severity.INFO],
        information=information_by_code(report),
        balance=balance_groups(report.balance, labels),
    )
    return page.encode()
