"""The words and groupings that every report uses."""

from collections import defaultdict
from dataclasses import asdict

from juiz.cards.checks.result import GroupBalance, Report
from juiz.cards.findings import DeckFinding, Severity
from juiz.cards.labels import category_label
from juiz.text import Text

_LABELS = {
    "title": Text("Conferência do baralho", "Deck check"),
    "findings": Text("Achados", "Findings"),
    "balance": Text("Equilíbrio", "Balance"),
    "keywords": Text("Palavras-chave", "Keywords"),
    "keyword": Text("Palavra-chave", "Keyword"),
    "category": Text("Categoria", "Category"),
    "card": Text("Carta", "Card"),
    "row": Text("Linha", "Row"),
    "where": Text("Onde", "Where"),
    "known": Text("Conhecida", "Known"),
    "unknown": Text("desconhecida", "unknown"),
    "descriptive": Text("descrição", "description"),
    "difficulty": Text("Dificuldade", "Difficulty"),
    "frequency": Text("Frequência", "Frequency"),
    "accepts": Text("Aceita", "Accepts"),
    "bans": Text("Proíbe", "Bans"),
    "commonest_accepted": Text("Aceitas mais comuns", "Commonest accepted"),
    "commonest_banned": Text("Proibidas mais comuns", "Commonest banned"),
    "severity": Text("Gravidade", "Severity"),
    "code": Text("Código", "Code"),
    "message": Text("Achado", "Finding"),
    "advice": Text("O que fazer", "What to do"),
    "error": Text("erro", "error"),
    "warning": Text("aviso", "warning"),
    "info": Text("informação", "information"),
    "easy": Text("fácil", "easy"),
    "medium": Text("média", "medium"),
    "hard": Text("difícil", "hard"),
    "yes": Text("sim", "yes"),
    "no": Text("não", "no"),
    "by_category": Text("Por categoria", "By category"),
    "by_row": Text("Por linha", "By row"),
    "all_clear": Text("Nenhum erro nem aviso.", "No error or warning."),
    "frequency_note": Text(
        "A dificuldade vem da frequência das palavras em português, na escala Zipf: 3 é uma vez "
        "a cada milhão de palavras, e 4 é dez vezes isso.",
        "Difficulty comes from how frequent the words are in Portuguese, on the Zipf scale: 3 is "
        "once in a million words, and 4 is ten times that.",
    ),
}
_KEYWORDS = Text(
    "{keywords} palavra(s)-chave, {samples} exemplo(s)",
    "{keywords} keyword(s), {samples} sample(s)",
)
_KUMPPANI = Text("{kumppani_cards} carta(s) de Kumppani", "{kumppani_cards} Kumppani card(s)")
_SUMMARY = Text(
    "{checked}: {errors} erro(s), {warnings} aviso(s), {infos} informação(ões).",
    "{checked}: {errors} error(s), {warnings} warning(s), {infos} for information.",
)


def labels_in(language: str) -> dict[str, str]:
    return {name: text.format(language) for name, text in _LABELS.items()}


def summary_line(report: Report, language: str) -> str:
    summary = report.summary
    parts = [_KUMPPANI] if summary.kumppani_cards else []
    parts += [_KEYWORDS] if summary.keywords else []
    checked = ", ".join(part.format(language, **asdict(summary)) for part in parts)
    return _SUMMARY.format(language, checked=checked, **asdict(summary))


def balance_groups(report: Report, language: str) -> dict[str, dict[str, GroupBalance]]:
    """The shares by category and by row, under their headings and names."""
    labels, balance = labels_in(language), report.balance
    return {
        labels["by_category"]: {
            category_label(name).format(language): share
            for name, share in balance.categories.items()
        },
        labels["by_row"]: {f"{labels['row']} {row}": share for row, share in balance.rows.items()},
    }


def information_by_code(report: Report) -> dict[str, list[DeckFinding]]:
    """There is a lot of it, so reports fold it away by kind."""
    by_code = defaultdict(list)
    for finding in report.findings:
        if finding.severity is Severity.INFO:
            by_code[finding.code].append(finding)
    return by_code
