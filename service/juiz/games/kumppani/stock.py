"""The cards in the centre of the table. A card is known by its position in the deck."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from pydantic import JsonValue, TypeAdapter

from juiz.cards.deck import combine, load_challenges
from juiz.cards.errors import DeckError
from juiz.cards.kumppani.challenges import Challenge
from juiz.cards.reading.kumppani_deck import MAX_CHALLENGES
from juiz.games.game import Effects

_STORED = TypeAdapter(tuple[Challenge, ...])


def read_deck(data: bytes | None, name: str, encoding: str | None) -> JsonValue:
    return _stored(load_challenges(data, name, encoding))


def join_decks(decks: Sequence[JsonValue], name: str) -> JsonValue:
    cards = combine(map(_STORED.validate_python, decks))
    if decks[1:] and len(cards) > MAX_CHALLENGES:
        raise DeckError(name, "too_many_challenges", limit=MAX_CHALLENGES)
    return _stored(cards)


def _stored(cards: tuple[Challenge, ...]) -> JsonValue:
    stored: JsonValue = _STORED.dump_python(cards, mode="json", exclude_defaults=True)
    return stored


@dataclass
class KumppaniStock:
    """Nothing is shuffled ahead: each draw is a chance of its own."""

    cards: tuple[Challenge, ...]
    pile: list[int]
    played: frozenset[str]
    """By earlier games. These come last."""
    discards: list[int] = field(default_factory=list)
    drawn: list[int] = field(default_factory=list)

    @classmethod
    def of(cls, deck: JsonValue, played: Sequence[str]) -> "KumppaniStock":
        cards = _STORED.validate_python(deck)
        return cls(cards, list(range(len(cards))), frozenset(played))

    def draw(self, effects: Effects) -> int:
        """When the pile runs out, the discards are reshuffled."""
        if not self.pile:
            self.pile, self.discards = self.discards, []
        fresh = [number for number in self.pile if self.name(number) not in self.played]
        self.drawn.append(effects.draw(fresh or self.pile))
        self.pile.remove(self.drawn[-1])
        return self.drawn[-1]

    def name(self, number: int) -> str:
        return self.cards[number].figure or self.cards[number].prompts[0]
