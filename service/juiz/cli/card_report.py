"""Show a deck's check in the terminal."""

from collections.abc import Iterable

from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text as Styled

from juiz.cards.checks.result import CheckedKeyword, GroupBalance, Report
from juiz.cards.checks.runner import Progress
from juiz.cards.draft import DeckEntry
from juiz.cards.findings import DeckFinding, Severity
from juiz.cards.reports import messages
from juiz.cards.reports.messages import Labels, labels_in, summary_line
from juiz.cli.display import terminal
from juiz.text import Text

_LONG_RUN, _LOG_EVERY = 500, 2000
_MOST_KEYWORDS = 24
_MOST_INFORMATION = 3
_BAR_WIDTH = 20
_STYLES = {Severity.ERROR: "bold red", Severity.WARNING: "bold yellow", Severity.INFO: "cyan"}
_CHECKING = Text("Conferindo", "Checking")
_MORE = Text("… e mais {count} de {code}", "… and {count} more of {code}")
_THE_REST = Text(
    "Para ver tudo, com o que cada palavra-chave aceita e proíbe: --report relatorio.html",
    "To see everything, with what each keyword accepts and bans: --report report.html",
)


def progress_in(language: str) -> Progress:
    """On standard error: a bar in a terminal, and a line now and then in a log."""

    def follow(entries: list[DeckEntry]) -> Iterable[DeckEntry]:
        console = Console(stderr=True)
        checking = _CHECKING.format(language)
        if console.is_terminal and len(entries) >= _LONG_RUN:
            yield from track(entries, checking, console=console, transient=True)
            return
        for done, entry in enumerate(entries, start=1):
            yield entry
            if done % _LOG_EVERY == 0:
                console.print(f"{checking}: {done}/{len(entries)}")

    return follow


def show_report(report: Report, language: str) -> None:
    """The gravest findings come last, where the eye lands."""
    console, labels = terminal(), labels_in(language)
    if len(report.keywords) <= _MOST_KEYWORDS:
        for keyword in report.keywords:
            _show_keyword(console, keyword, labels)
        console.print()
    for heading, shares in messages.balance_groups(report.balance, labels).items():
        if any(share.keywords for share in shares.values()):
            console.print(_balance_table(heading, shares, labels), "")
    hidden = _show_information(console, report, language)
    for severity in (Severity.WARNING, Severity.ERROR):
        for finding in (f for f in report.findings if f.severity is severity):
            _show_finding(console, finding, labels)
    console.print(f"\n{summary_line(report, language)}", style="bold")
    if hidden or len(report.keywords) > _MOST_KEYWORDS:
        console.print(_THE_REST.format(language), style="dim")


def _show_information(console: Console, report: Report, language: str) -> int:
    """The first few of each kind. Returns how many were left out."""
    kinds = [kind for kind in messages.by_kind(report) if kind[0].severity is Severity.INFO]
    for findings in kinds:
        for finding in findings[:_MOST_INFORMATION]:
            _show_finding(console, finding, labels_in(language))
        if rest := findings[_MOST_INFORMATION:]:
            console.print(_MORE.format(language, count=len(rest), code=rest[0].code), style="dim")
    return sum(len(findings[_MOST_INFORMATION:]) for findings in kinds)


def _show_keyword(console: Console, keyword: CheckedKeyword, labels: Labels) -> None:
    level = f" ({labels[keyword.difficulty]})" if keyword.difficulty else ""
    console.print(Styled.assemble((keyword.text, "bold"), level))
    for label, words in (("accepts", keyword.accepts), ("bans", keyword.bans)):
        if words.count:
            console.print(f"  {labels[label]} {words.count}: {', '.join(words.commonest)}")


def _show_finding(console: Console, finding: DeckFinding, labels: Labels) -> None:
    severity = (labels[finding.severity], _STYLES[finding.severity])
    code = (f" ({finding.code})", "dim")
    console.print(Styled.assemble(f"{finding.where}: ", severity, f": {finding.message}", code))
    console.print(f"  {finding.advice}", style="dim")


def _balance_table(heading: str, shares: dict[str, GroupBalance], labels: Labels) -> Table:
    table = Table(box=None, pad_edge=False)
    table.add_column(heading, min_width=13)
    for label in (f"░ {labels['easy']}", f"▒ {labels['medium']}", f"█ {labels['hard']}"):
        table.add_column(label, justify="right")
    table.add_column(labels["frequency"], justify="right")
    table.add_column()
    largest = max(share.keywords for share in shares.values())
    for name, share in shares.items():
        counts = (share.easy, share.medium, share.hard)
        lengths = (round(_BAR_WIDTH * count / largest) for count in counts)
        bar = "".join(shade * length for shade, length in zip("░▒█", lengths, strict=True))
        frequency = "–" if share.frequency is None else f"{share.frequency:.2f}"
        table.add_row(name, *map(str, counts), frequency, bar)
    return table
