"""A deck that can be played: keyword cards, and the points of each letter."""

import csv
import io
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from types import MappingProxyType

from juiz.referee.requests import parse_category
from juiz.text import Text
from juiz_lexicon.categories import Category

ROWS_PER_CARD = 8
_UNREADABLE = Text("{name}: não é um baralho", "{name}: is not a deck")


class DeckError(ValueError):
    """A file that cannot be read or played as a deck."""

    def __init__(self, message: Text, /, **blanks: object) -> None:
        self._message, self._blanks = message, blanks
        super().__init__(self.describe("en"))

    def describe(self, language: str) -> str:
        return self._message.say(language, **self._blanks)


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


@cache
def built_in_deck() -> Deck:
    return load_deck(files("juiz.cards").joinpath("data/deck.csv").read_bytes(), "deck.csv")


def load_deck(data: bytes, name: str, encoding: str | None = None) -> Deck:
    """Without letter cards it gets the built-in ones; loose keywords are dealt by category."""
    letters: dict[str, int] = {}
    piles: dict[tuple[Category, str], list[str]] = {}
    try:
        lines = io.StringIO(data.decode(encoding or "utf-8-sig"), newline="")
        for row in csv.DictReader((line for line in lines if line[0] != "#"), restval=""):
            if row["categoria"] == "letra":
                letters[row["palavra"]] = int(row["pontos"])
            elif category := parse_category(row["categoria"]):
                piles.setdefault((category, row.get("carta", "")), []).append(row["palavra"])
    except (ValueError, LookupError, csv.Error) as error:
        raise DeckError(_UNREADABLE, name=name) from error
    cards = tuple(
        Card(category, tuple(pile[start : start + ROWS_PER_CARD]))
        for (category, _), pile in piles.items()
        for start in range(0, len(pile) - ROWS_PER_CARD + 1, ROWS_PER_CARD)
    )
    if not cards:
        raise DeckError(_UNREADABLE, name=name)
    return Deck(cards, MappingProxyType(letters) if letters else built_in_deck().letters)
