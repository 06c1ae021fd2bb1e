"""A deck as its file has it, mistakes included: keywords, the cards that they make, and letters."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import NamedTuple

from juiz.budget import checkpoint
from juiz.cards.errors import MAX_KEYWORDS, DeckError, shorten
from juiz.cards.findings import Diagnostic, Where
from juiz.cards.reading.files import read_records
from juiz.cards.reading.headers import category_of, means_letters
from juiz.cards.reading.kumppani_deck import ChallengeRow
from juiz.cards.reading.records import Record, Role
from juiz.text import tidy
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import fold

ROWS_PER_CARD = 8
# Spreadsheets may write 3 as 03, 3.0 or 3,00.
_WHOLE_NUMBER = re.compile(r"0*([0-9]{1,6})(?:[.,]0*)?")


@dataclass(eq=False)
class DeckEntry:
    """One keyword."""

    text: str
    category: Category | None
    where: Where
    written: dict[Role, str]
    """The cells that speak of it, as in the file."""
    card: str | None
    row: int | None
    """Its place on the card: as written, or else as dealt."""
    columns: Mapping[Role, int]

    def cell_of(self, role: Role) -> Where:
        """The cell that holds that value, or else the keyword's own."""
        return self.where.beside(self.columns[role]) if role in self.columns else self.where


class DraftCard(NamedTuple):
    """The keywords of one card."""

    entries: list[DeckEntry]
    dealt: bool
    """Whether they were loose in the file, and only dealing made them a card."""
    gaps: Sequence[DeckEntry] = ()
    """Its empty cells."""

    @property
    def category(self) -> Category | None:
        return _commonest_category(self.entries)


@dataclass
class Draft:
    name: str
    entries: list[DeckEntry] = field(default_factory=list)
    cards: list[DraftCard] = field(default_factory=list)
    gaps: list[DeckEntry] = field(default_factory=list)
    """Empty cells that belong to no card with keywords: the first of each run."""
    letters: list[Record] = field(default_factory=list)
    unread: list[Diagnostic] = field(default_factory=list)
    challenges: list[ChallengeRow] = field(default_factory=list)
    """The cards of a Kumppani deck, which has no keywords."""


def read_draft(data: bytes, name: str, encoding: str | None = None) -> Draft:
    """Raises `DeckError` only where the file as a whole cannot be read."""
    draft, cells = Draft(tidy(name)), []
    for count, found in enumerate(read_records(data, draft.name, encoding), start=1):
        checkpoint()
        if count - min(len(draft.letters), 26) > MAX_KEYWORDS:
            raise DeckError(name, "too_many_keywords", limit=MAX_KEYWORDS)
        if isinstance(found, Diagnostic):
            draft.unread.append(found)
        elif isinstance(found, ChallengeRow):
            draft.challenges.append(found)
        elif not means_letters(found.values.get(Role.CATEGORY, "")):
            cells.append(_entry(found))
        elif found.values[Role.KEYWORD]:
            draft.letters.append(found)
    draft.entries += (entry for entry in cells if entry.text)
    if not (draft.entries or draft.challenges):
        raise DeckError(name, "no_keywords")
    draft.cards += _cards([entry for entry in cells if entry.card])
    draft.cards += _deal(entry for entry in draft.entries if not entry.card)
    on_cards = {gap for card in draft.cards for gap in card.gaps}
    draft.gaps += _first_of_runs([entry for entry in cells if entry not in on_cards])
    return draft


def entries_of(drafts: Sequence[Draft]) -> list[DeckEntry]:
    """Raises `DeckError` if together they are too many."""
    entries = [entry for draft in drafts for entry in draft.entries]
    if len(entries) > MAX_KEYWORDS:
        raise DeckError(drafts[-1].name, "too_many_keywords", limit=MAX_KEYWORDS)
    return entries


def whole_number(text: str) -> int | None:
    found = _WHOLE_NUMBER.fullmatch(text[:20])
    return int(found[1]) if found else None


def _entry(record: Record) -> DeckEntry:
    written = record.values
    card = shorten(written.get(Role.CARD, ""))
    return DeckEntry(
        tidy(written[Role.KEYWORD]),
        category_of(written.get(Role.CATEGORY, "")),
        record.where,
        written,
        str(whole_number(card) or card) or None,
        whole_number(written.get(Role.ROW, "")),
        record.columns,
    )


def _grouped(
    entries: Iterable[DeckEntry], key: Callable[[DeckEntry], Hashable]
) -> list[list[DeckEntry]]:
    groups = defaultdict(list)
    for entry in entries:
        groups[key(entry)].append(entry)
    return list(groups.values())


def _first_of_runs(cells: list[DeckEntry]) -> Iterator[DeckEntry]:
    """The empty cells that follow a keyword of their category, or start it."""
    for group in _grouped(cells, _written_category):
        yield from (next(run) for full, run in groupby(group, lambda e: bool(e.text)) if not full)


def _card_key(entry: DeckEntry) -> Hashable:
    return entry.where.sheet, (entry.card or "").casefold()


def _written_category(entry: DeckEntry) -> str:
    return entry.category or fold(shorten(entry.written.get(Role.CATEGORY, "")))


def _commonest_category(entries: list[DeckEntry]) -> Category | None:
    counts = Counter(entry.category for entry in entries if entry.category)
    return counts.most_common(1)[0][0] if counts else None


def _fit_one_card(entries: list[DeckEntry]) -> bool:
    rows = [entry.row for entry in entries if entry.row]
    return len(entries) <= ROWS_PER_CARD and len(set(rows)) == len(rows)


def _cards(entries: list[DeckEntry]) -> Iterator[DraftCard]:
    """Card numbers may start again in each category, yet one card may mix categories."""
    runs = (list(run) for _, run in groupby(entries, _card_key))
    whole = [run for run in runs if len(run) == ROWS_PER_CARD] + _grouped(entries, _card_key)
    owner: dict[DeckEntry, str] = {}
    for group in filter(_fit_one_card, whole):
        owner |= dict.fromkeys(group, _commonest_category(group) or _written_category(group[0]))
    for card in _grouped(entries, lambda e: (_card_key(e), owner.get(e) or _written_category(e))):
        if len(filled := [entry for entry in card if entry.text]) >= ROWS_PER_CARD:
            card = filled
        taken = {entry.row for entry in card}
        free = (row for row in range(1, len(card) + 1) if row not in taken)
        for entry in card:
            entry.row = entry.row or next(free)
        if filled:
            gaps = [entry for entry in card if not entry.text]
            yield DraftCard(sorted(filled, key=lambda e: e.row or 0), dealt=False, gaps=gaps)


def _deal(entries: Iterable[DeckEntry]) -> Iterator[DraftCard]:
    """In the file's order, by category. A keyword that names its row keeps it."""
    for loose in _grouped(entries, _written_category):
        in_row: Counter[int] = Counter()
        cards = defaultdict(list)
        for entry in sorted(loose, key=lambda entry: not entry.row):
            entry.row = entry.row or min(range(1, ROWS_PER_CARD + 1), key=in_row.__getitem__)
            cards[in_row[entry.row]].append(entry)
            in_row[entry.row] += 1
        for card in cards.values():
            yield DraftCard(sorted(card, key=lambda entry: entry.row or 0), dealt=True)
