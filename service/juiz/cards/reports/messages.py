"""The words and groupings that every report uses."""

from collections import defaultdict
from dataclasses import asdict

from juiz.cards.checks.result import Balance, GroupBalance, Report
from juiz.cards.findings import DeckFinding, Severity
from juiz.cards.labels import category_label
from juiz.text import Text
from juiz_lexicon.categories import Category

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
    "{keywords} {keywords:palavra|palavras}-chave, {samples} {samples:exemplo|exemplos}",
    "{keywords} {keywords:keyword|keywords}, {samples} {samples:sample|samples}",
)
_KUMPPANI = Text("{n} {n:carta|cartas} de Kumppani", "{n} Kumppani {n:card|cards}")
_SUMMARY = Text(
    "{checked}: {errors} {errors:erro|erros}, {warnings} {warnings:aviso|avisos}, "
    "{infos} {infos:informação|informações}.",
    "{checked}: {errors} {errors:error|errors}, {warnings} {warnings:warning|warnings}, "
    "{infos} for information.",
)

Labels = dict[str | None, str]


def labels_in(language: str) -> Labels:
    """The reports' own labels, and the name of each category and of none."""
    categories = {category: category_label(category) for category in (*Category, None)}
    return {name: text.format(language) for name, text in (_LABELS | categories).items()}


def summary_line(report: Report, language: str) -> str:
    summary, counts = report.summary, asdict(report.summary)
    parts = [_KUMPPANI.format(language, n=summary.kumppani_cards)] if summary.kumppani_cards else []
    parts += [_KEYWORDS.format(language, **counts)] if summary.keywords else []
    return _SUMMARY.format(language, checked=", ".join(parts), **counts)


def balance_groups(balance: Balance, labels: Labels) -> dict[str, dict[str, GroupBalance]]:
    """The shares by category and by row, under their headings and names."""
    return {
        labels["by_category"]: {labels[name]: share for name, share in balance.categories.items()},
        labels["by_row"]: {f"{labels['row']} {row}": share for row, share in balance.rows.items()},
    }


def information_by_code(report: Report) -> dict[str, list[DeckFinding]]:
    """There is a lot of it, so reports fold it away by kind."""
    by_code = defaultdict(list)
    for finding in report.findings:
        if finding.severity is Severity.INFO:
            by_code[finding.code].append(finding)
    return by_code
