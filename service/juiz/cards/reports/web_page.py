"""The report as one HTML page that needs no other file and runs no script."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from juiz.cards.checks.result import Report
from juiz.cards.reports.messages import balance_groups, by_kind, labels_in, summary_line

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
        kinds=by_kind(report),
        balance=balance_groups(report.balance, labels),
    )
    return page.encode()
