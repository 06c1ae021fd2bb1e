"""The decks in the centre of the table: keyword cards by category, and the letters."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated

from pydantic import Field, JsonValue

from juiz.cards.deck import built_in_deck, combine, load_deck
from juiz.cards.draft import ROWS_PER_CARD
from juiz.cards.errors import MAX_KEYWORDS, MAX_LESSONS, DeckError
from juiz.cards.labels import category_label
from juiz.cards.lessons import Lesson, teach
from juiz.cards.size import require_teachable
from juiz.cards.structure import POINTS_TO_DRAW
from juiz.games.game import Effects
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import FrozenModel
from juiz.referee.referee import Referee
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import fold

# Rows with this many unplayed keywords in every category are equally good for a rematch.
_PLENTY = 8


class StoredCard(FrozenModel):
    """The log's own shape for a card, which stays as it is when deck files change."""

    category: Category
    keywords: Annotated[tuple[str, ...], Field(min_length=ROWS_PER_CARD, max_length=ROWS_PER_CARD)]

    def keyword(self, row: int) -> str:
        return self.keywords[row - 1]


class _StoredDeck(FrozenModel):
    cards: tuple[StoredCard, ...]
    letters: tuple[tuple[str, int], ...]
    """Pairs, since a database may reorder the keys of an object."""
    lessons: tuple[Lesson, ...] = ()


def read_deck(data: bytes | None, name: str, encoding: str | None) -> JsonValue:
    deck = built_in_deck() if data is None else load_deck(data, name, encoding)
    cards = (StoredCard(category=card.category, keywords=card.keywords) for card in deck.cards)
    letters = tuple(deck.letters.items())
    return _dump(_StoredDeck(cards=tuple(cards), letters=letters, lessons=deck.lessons))


def join_decks(decks: Sequence[JsonValue], name: str) -> JsonValue:
    """The letters are those of the first deck that has its own."""
    stored = list(map(_StoredDeck.model_validate, decks))
    cards = combine(deck.cards for deck in stored)
    if len(cards) * ROWS_PER_CARD > MAX_KEYWORDS:
        raise DeckError(name, "too_many_keywords", limit=MAX_KEYWORDS)
    usual = tuple(built_in_deck().letters.items())
    letters = next((deck.letters for deck in stored if deck.letters != usual), usual)
    lessons = combine(deck.lessons for deck in stored)
    if len(lessons) > MAX_LESSONS:
        raise DeckError(name, "too_many_lessons", limit=MAX_LESSONS)
    require_teachable(lessons, name)
    return _dump(_StoredDeck(cards=cards, letters=letters, lessons=lessons))


def taught_by(deck: JsonValue, referee: Referee) -> Referee:
    return teach(referee, _StoredDeck.model_validate(deck).lessons).referee


def _dump(deck: _StoredDeck) -> JsonValue:
    return deck.model_dump(mode="json", exclude_defaults=True)


@dataclass
class PassaStock:
    """Nothing is shuffled ahead: each draw is a chance of its own."""

    piles: dict[Category, list[StoredCard]]
    points: dict[str, int]
    played: frozenset[str]
    letter_pile: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, deck: JsonValue, played: Sequence[str], per_category: int) -> "PassaStock":
        stored = _StoredDeck.model_validate(deck)
        piles = {kind: [c for c in stored.cards if c.category is kind] for kind in Category}
        for category, pile in piles.items():
            if len(pile) < per_category:
                name = category_label(category)
                raise RefusedError(GameRefusal.SMALL_DECK, count=per_category, category=name)
        return cls(piles, dict(stored.letters), frozenset(map(fold, played)))

    def categories(self) -> list[Category]:
        """Those that still have cards."""
        return [category for category, pile in self.piles.items() if pile]

    def draw_row(self, effects: Effects) -> int:
        """In a rematch, one of the rows that have the most left to offer."""
        freshness = {row: self._freshness(row) for row in range(1, ROWS_PER_CARD + 1)}
        best = max(freshness.values())
        return effects.draw([row for row, fresh in freshness.items() if fresh == best])

    def draw_card(self, category: Category, row: int, effects: Effects) -> StoredCard:
        pile = self.piles[category]
        card = effects.draw([card for card in pile if self._is_fresh(card, row)] or pile)
        pile.remove(card)
        return card

    def draw_letters(self, effects: Effects) -> str:
        """Until they are worth 7 points. When the pile runs out, the discards are reshuffled."""
        drawn: list[str] = []
        while sum(map(self.points.__getitem__, drawn)) < POINTS_TO_DRAW:
            self.letter_pile = self.letter_pile or [x for x in self.points if x not in drawn]
            if not self.letter_pile:
                break
            drawn.append(effects.draw(self.letter_pile))
            self.letter_pile.remove(drawn[-1])
        return "".join(drawn)

    def _is_fresh(self, card: StoredCard, row: int) -> bool:
        return not self.played or fold(card.keyword(row)) not in self.played

    def _freshness(self, row: int) -> list[int]:
        """The scarcest category first, since it is the one that would repeat."""
        cards = (card for pile in self.piles.values() for card in pile)
        fresh = Counter(card.category for card in cards if self._is_fresh(card, row))
        return sorted(min(fresh[category], _PLENTY) for category in Category)
