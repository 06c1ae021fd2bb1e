"""A deck that can be played: keyword cards, and the points of each letter."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from types import MappingProxyType

from juiz.cards.checks.structure import check_structure, letter_points
from juiz.cards.draft import ROWS_PER_CARD, Draft, read_draft
from juiz.cards.errors import DeckError
from juiz.cards.findings import Severity
from juiz.text import LANGUAGES, Text
from juiz_lexicon.categories import Category

__all__ = [
    "BUILT_IN",
    "ROWS_PER_CARD",
    "Card",
    "Deck",
    "DeckError",
    "built_in_deck",
    "built_in_draft",
    "load_deck",
    "require_playable",
]

BUILT_IN = "built-in"
"""Stands for the built-in deck wherever a file is asked for."""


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


def built_in_draft() -> Draft:
    return read_draft(files("juiz.cards").joinpath("data/deck.csv").read_bytes(), BUILT_IN)


@cache
def built_in_deck() -> Deck:
    return _deck(built_in_draft())


def load_deck(data: bytes, name: str, encoding: str | None = None) -> Deck:
    """Without letter cards it gets the built-in ones; loose keywords are dealt by category."""
    return _deck(read_draft(data, name, encoding))


def require_playable(draft: Draft) -> None:
    """Raises `DeckError` for the first error of structure, or a keyword without a category."""
    for fault in check_structure(draft):
        if fault.kind.severity is Severity.ERROR:
            said = Text(*(fault.say(language).message for language in LANGUAGES))
            raise DeckError(str(fault.where), "unplayable", fault=said)
    for entry in draft.entries:
        if entry.category is None:
            raise DeckError(str(entry.where), "no_category", keyword=entry.text)


def _deck(draft: Draft) -> Deck:
    require_playable(draft)
    cards = tuple(
        Card(pile.category, tuple(entry.text for entry in pile.entries))
        for pile in draft.piles
        if pile.category and len(pile.entries) == ROWS_PER_CARD
    )
    if not cards:
        raise DeckError(draft.name, "no_full_card")
    letters = letter_points(draft)
    return Deck(cards, MappingProxyType(letters) if letters else built_in_deck().letters)
