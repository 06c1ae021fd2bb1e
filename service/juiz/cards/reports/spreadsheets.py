"""The report as XLSX or CSV. A keyword such as `=1+1` stays text in both."""

import csv
import io
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from juiz.cards.checks.result import CheckedKeyword, Report
from juiz.cards.checks.teaching import BOT_CANNOT_PLAY
from juiz.cards.draft import DeckEntry, Draft
from juiz.cards.findings import DeckFinding
from juiz.cards.reading.headers import HEADINGS
from juiz.cards.reading.records import TEACHING, Role
from juiz.cards.reports.messages import Labels, balance_groups, labels_in
from juiz.cards.reports.workbook import Table, ToFill, Value, write_workbook

_PROFILE_COLUMNS = ("frequency", "accepts", "commonest_accepted", "bans", "commonest_banned")
_KEYWORD_COLUMNS = ("where", "keyword", "category", "card", "row", "known", "difficulty")
_FINDING_COLUMNS = ("severity", "code", "message", "advice")
_BALANCE_COLUMNS = ("balance", "keywords", "easy", "medium", "hard", "frequency")
_ALWAYS_OFFERED = {Role.KEYWORD, Role.CATEGORY, *TEACHING, Role.DIFFICULTY, Role.JUDGED}
# A spreadsheet that expects the other separator starts a cell inside a quoted text too.
_BEFORE_A_FORMULA = re.compile(r'(^|[,;\t\r\n])(?=[\s"]*[=+\-@])')


def write_xlsx(report: Report, drafts: Sequence[Draft], language: str) -> bytes:
    labels = labels_in(language)
    findings = [[str(f.where), f.keyword, *_finding_cells(f, labels)] for f in report.findings]
    balance: list[list[Value]] = [
        [name, share.keywords, share.easy, share.medium, share.hard, share.frequency]
        for shares in balance_groups(report.balance, labels).values()
        for name, share in shares.items()
    ]
    finding_columns = [labels[name] for name in ("where", "keyword", *_FINDING_COLUMNS)]
    tables = (
        Table(labels["findings"], finding_columns, findings),
        _deck_table(report, drafts, labels),
        Table(labels["balance"], [labels[name] for name in _BALANCE_COLUMNS], balance),
    )
    return write_workbook(tables, language)


def write_csv(report: Report, language: str, separator: str) -> bytes:
    """One table: a row for each finding, and for each keyword that has none."""
    labels, columns = labels_in(language), _KEYWORD_COLUMNS + _PROFILE_COLUMNS
    findings = defaultdict(list)
    for finding in report.findings:
        findings[finding.where, finding.keyword].append(_finding_cells(finding, labels))
    rows: list[Sequence[Value]] = [[labels[name] for name in columns + _FINDING_COLUMNS]]
    for keyword in report.keywords:
        place = (keyword.text, labels[keyword.category], keyword.card, keyword.row)
        cells = [str(keyword.where), *place, *_profile_cells(keyword, labels)]
        own = findings.pop((keyword.where, keyword.text), [[None] * len(_FINDING_COLUMNS)])
        rows += [cells + found for found in own]
    for (where, text), others in findings.items():
        rows += [[str(where), text, *[None] * (len(columns) - 2), *found] for found in others]
    file = io.StringIO()
    csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [_csv_cell(value, separator) for value in row] for row in rows
    )
    return file.getvalue().encode("utf-8-sig")


def _csv_cell(value: Value, separator: str) -> Value:
    """Spreadsheets that split at semicolons are those whose decimals take a comma."""
    if isinstance(value, float) and separator == ";":
        return str(value).replace(".", ",")
    return _BEFORE_A_FORMULA.sub(r"\1'", value) if isinstance(value, str) else value


def _finding_cells(finding: DeckFinding, labels: Labels) -> list[Value]:
    return [labels[finding.severity], finding.code, finding.message, finding.advice]


def _profile_cells(keyword: CheckedKeyword, labels: Labels) -> list[Value]:
    return [
        labels["descriptive" if keyword.descriptive else "yes" if keyword.known else "no"],
        labels[keyword.difficulty] if keyword.difficulty else None,
        keyword.frequency,
        keyword.accepts.count,
        ", ".join(keyword.accepts.commonest),
        keyword.bans.count,
        ", ".join(keyword.bans.commonest),
    ]


def _deck_table(report: Report, drafts: Sequence[Draft], labels: Labels) -> Table:
    """All that the files said, so that it reads back as the same deck; then what was found."""
    entries = [entry for draft in drafts for entry in draft.entries]
    letters = [record for draft in drafts for record in draft.letters]
    used = _ALWAYS_OFFERED.union(*(e.written for e in entries), *(r.values for r in letters))
    roles = [role for role in HEADINGS if role in used]
    found = ("dealt_row", "known", "rating", *_PROFILE_COLUMNS)
    cards = dict(_card_names(drafts))
    no_hints = {found.where for found in report.findings if found.code == BOT_CANNOT_PLAY.code}
    rows: list[list[Value]] = []
    for entry, keyword in zip(entries, report.keywords, strict=True):
        cells: dict[Role, Value] = {**entry.written, Role.CARD: cards.get(entry)}
        if entry.category:
            cells[Role.CATEGORY] = labels[entry.category]
        if not (keyword.known or keyword.descriptive):
            cells |= {role: ToFill(entry.written.get(role)) for role in TEACHING}
        elif entry.cell_of(Role.HINTS) in no_hints:
            cells[Role.HINTS] = ToFill(entry.written.get(Role.HINTS))
        profile = _profile_cells(keyword, labels)
        rows.append([str(entry.where), *map(cells.get, roles), keyword.row, *profile])
    for record in letters:
        rows.append([str(record.where), *map(record.values.get, roles), *[None] * len(found)])
    return Table(labels["keywords"], [labels["where"], *roles, *(labels[n] for n in found)], rows)


def _card_names(drafts: Sequence[Draft]) -> Iterator[tuple[DeckEntry, str]]:
    """Each file and sheet may have had its own card 1."""
    seen: Counter[object] = Counter()
    for card in (card for draft in drafts for card in draft.cards if not card.dealt):
        name = card.entries[0].card or ""
        seen[card.category, name] += 1
        copy = seen[card.category, name]
        yield from ((entry, f"{name} ({copy})" if copy > 1 else name) for entry in card.entries)
