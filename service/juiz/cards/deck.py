"""A deck that can be played: keyword cards, and the points of each letter."""

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from types import MappingProxyType
from typing import TypeVar

from juiz.cards.draft import ROWS_PER_CARD, Draft, read_draft
from juiz.cards.errors import MAX_LESSONS, DeckError
from juiz.cards.findings import Severity
from juiz.cards.kumppani.challenges import Challenge
from juiz.cards.lessons import Lesson, lesson_of
from juiz.cards.size import require_teachable
from juiz.cards.structure import check_structure, letter_points
from juiz_lexicon.categories import Category

BUILT_IN = "built-in"
"""Stands for the built-in deck wherever a file is asked for."""
BUILT_IN_KUMPPANI = "built-in-kumppani"
BUILT_IN_FILES = {BUILT_IN: "data/deck.csv", BUILT_IN_KUMPPANI: "data/kumppani.csv"}

_AnyCard = TypeVar("_AnyCard", bound=Hashable)


@dataclass(frozen=True)
class Card:
    category: Category
    keywords: tuple[str, ...]
    """One for each of the eight rows."""


@dataclass(frozen=True)
class Deck:
    cards: tuple[Card, ...]
    letters: Mapping[str, int]
    """The points of each letter, from A to Z."""
    lessons: tuple[Lesson, ...]


def built_in_draft(name: str = BUILT_IN) -> Draft:
    return read_draft(files("juiz.cards").joinpath(BUILT_IN_FILES[name]).read_bytes(), name)


@cache
def built_in_deck() -> Deck:
    return _deck(built_in_draft())


def load_deck(data: bytes, name: str, encoding: str | None = None) -> Deck:
    """Without letter cards it gets the built-in ones; loose keywords are dealt by category."""
    return _deck(read_draft(data, name, encoding))


def load_challenges(
    data: bytes | None, name: str, encoding: str | None = None
) -> tuple[Challenge, ...]:
    """A Kumppani deck; the built-in one for None."""
    draft = built_in_draft(BUILT_IN_KUMPPANI) if data is None else read_draft(data, name, encoding)
    if not draft.challenges:
        raise DeckError(draft.name, "no_challenges")
    _require_structure(draft)
    return tuple(row.card for row in draft.challenges if row.card)


def combine(decks: Iterable[Iterable[_AnyCard]]) -> tuple[_AnyCard, ...]:
    """The cards of each deck, but for those that an earlier one has."""
    cards: list[_AnyCard] = []
    for deck in decks:
        seen = set(cards)
        cards += (card for card in deck if card not in seen)
    return tuple(cards)


def _require_structure(draft: Draft) -> None:
    for diagnostic in check_structure(draft):
        if diagnostic.type.severity is Severity.ERROR:
            raise DeckError(str(diagnostic.where), "unplayable", cause=diagnostic.message)


def require_playable(draft: Draft) -> None:
    """Raises `DeckError` for the first error of structure, or a keyword without a category."""
    if not draft.entries:
        raise DeckError(draft.name, "no_keywords")
    _require_structure(draft)
    for entry in draft.entries:
        if entry.category is None:
            raise DeckError(str(entry.where), "no_category", keyword=entry.text)


def _deck(draft: Draft) -> Deck:
    require_playable(draft)
    cards = tuple(
        Card(card.category, tuple(entry.text for entry in card.entries))
        for card in draft.cards
        if card.category and len(card.entries) == ROWS_PER_CARD
    )
    if not cards:
        raise DeckError(draft.name, "no_full_card")
    letters = letter_points(draft)
    lessons = tuple(filter(None, map(lesson_of, draft.entries)))[:MAX_LESSONS]
    require_teachable(lessons, draft.name)
    return Deck(cards, MappingProxyType(letters) if letters else built_in_deck().letters, lessons)
