"""The words and groupings that every report uses."""

from collections import defaultdict
from dataclasses import asdict

from juiz.cards.checks.result import Balance, GroupBalance, Report
from juiz.cards.findings import DeckFinding
from juiz.cards.labels import DIFFICULTIES, category_label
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
    "info": Text("nota", "note"),
    "dealt_row": Text("Sai na linha", "Dealt on row"),
    "rating": Text("Nível", "Rating"),
    "yes": Text("sim", "yes"),
    "no": Text("não", "no"),
    "by_category": Text("Por categoria", "By category"),
    "by_row": Text("Por linha", "By row"),
    "all_clear": Text("Nenhum erro nem aviso.", "No error or warning."),
    "frequency_note": Text(
        "A dificuldade é estimada pela frequência em português (3 é uma vez a cada milhão de "
        "palavras), a menos que a coluna “dificuldade” diga outra.",
        "Difficulty is estimated from frequency in Portuguese (3 is once in a million words), "
        "unless the column “difficulty” says otherwise.",
    ),
    "judged_note": Text(
        "Para calar um aviso ou uma nota, escreva “sim” na coluna “julgado” daquela linha.",
        "To silence a warning or a note, write “yes” in that row's column “judged”.",
    ),
}
_KEYWORDS = Text(
    "{keywords} {keywords:palavra|palavras}-chave, {samples} {samples:exemplo|exemplos}",
    "{keywords} {keywords:keyword|keywords}, {samples} {samples:sample|samples}",
)
_KUMPPANI = Text("{n} {n:carta|cartas} de Kumppani", "{n} Kumppani {n:card|cards}")
_SUMMARY = Text(
    "{checked}: {errors} {errors:erro|erros}, {warnings} {warnings:aviso|avisos}, "
    "{infos} {infos:nota|notas}.",
    "{checked}: {errors} {errors:error|errors}, {warnings} {warnings:warning|warnings}, "
    "{infos} {infos:note|notes}.",
)
_JUDGED = Text(
    "Mais {judged} já {judged:julgado|julgados}.", "Another {judged} {judged:is|are} judged."
)

Labels = dict[str | None, str]


def labels_in(language: str) -> Labels:
    """The reports' own labels, and the name of each category and of none."""
    categories = {category: category_label(category) for category in (*Category, None)}
    texts = (*_LABELS.items(), *categories.items(), *DIFFICULTIES.items())
    return {name: text.format(language) for name, text in texts}


def summary_line(report: Report, language: str) -> str:
    summary, counts = report.summary, asdict(report.summary)
    parts = [_KUMPPANI.format(language, n=summary.kumppani_cards)] if summary.kumppani_cards else []
    parts += [_KEYWORDS.format(language, **counts)] if summary.keywords else []
    line = _SUMMARY.format(language, checked=", ".join(parts), **counts)
    return f"{line} {_JUDGED.format(language, **counts)}" if summary.judged else line


def balance_groups(balance: Balance, labels: Labels) -> dict[str, dict[str, GroupBalance]]:
    """The shares by category and by row, under their headings and names."""
    return {
        labels["by_category"]: {labels[name]: share for name, share in balance.categories.items()},
        labels["by_row"]: {f"{labels['row']} {row}": share for row, share in balance.rows.items()},
    }


def by_kind(report: Report) -> list[list[DeckFinding]]:
    """The gravest kinds first."""
    kinds = defaultdict(list)
    for finding in report.findings:
        kinds[finding.severity, finding.code].append(finding)
    return list(kinds.values())
