"""What a check answers. The attributes are the fields of the JSON reply."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from juiz.cards.checks.profiles import WordSummary
from juiz.cards.draft import ROWS_PER_CARD
from juiz.cards.findings import DeckFinding, Where
from juiz.cards.labels import Difficulty
from juiz_lexicon.categories import Category


@dataclass(frozen=True, slots=True)
class CheckedKeyword:
    """`frequency` is a Zipf value: 3 is once in a million words."""

    text: str
    category: Category | None
    card: str | None
    row: int | None
    where: Where
    known: bool = False
    descriptive: bool = False
    frequency: float | None = None
    difficulty: Difficulty | None = None
    accepts: WordSummary = WordSummary()  # noqa: RUF009 (it is immutable)
    bans: WordSummary = WordSummary()  # noqa: RUF009


@dataclass(frozen=True, slots=True)
class GroupBalance:
    """The keywords of one category or row. `frequency` is their mean."""

    keywords: int
    easy: int
    medium: int
    hard: int
    frequency: float | None


@dataclass(frozen=True, slots=True)
class Balance:
    categories: dict[str, GroupBalance]
    rows: dict[str, GroupBalance]


@dataclass(frozen=True, slots=True)
class Summary:
    keywords: int
    samples: int
    errors: int
    warnings: int
    infos: int
    kumppani_cards: int = 0
    judged: int = 0
    """The findings that the deck itself dismisses."""


@dataclass(frozen=True, slots=True)
class Report:
    """Findings come gravest first, then in the order of the files."""

    files: tuple[str, ...]
    summary: Summary
    keywords: tuple[CheckedKeyword, ...]
    findings: tuple[DeckFinding, ...]
    balance: Balance


def balance_of(keywords: Sequence[CheckedKeyword]) -> Balance:
    rows = range(1, ROWS_PER_CARD + 1)
    return Balance(
        {c.value: _group_balance([k for k in keywords if k.category == c]) for c in Category},
        {str(row): _group_balance([k for k in keywords if k.row == row]) for row in rows},
    )


def _group_balance(keywords: list[CheckedKeyword]) -> GroupBalance:
    levels = Counter(keyword.difficulty for keyword in keywords)
    frequencies = [keyword.frequency for keyword in keywords if keyword.frequency is not None]
    return GroupBalance(
        len(keywords),
        levels[Difficulty.EASY],
        levels[Difficulty.MEDIUM],
        levels[Difficulty.HARD],
        round(fmean(frequencies), 2) if frequencies else None,
    )
