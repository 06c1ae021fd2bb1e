"""What a game must be for a table to run it, and all that it may ask of the world outside."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, TypeVar

from pydantic import JsonValue

from juiz.games.log import LoggedRuling, Setup
from juiz.games.values import BotPlan, Move, Overruling, Player, View
from juiz.referee.referee import Referee
from juiz.text import Language, Text

Drawn = TypeVar("Drawn")
Suggest = Callable[[str, str | None, str, str | None], Sequence[str]]
"""The best few clues for a keyword, letters, a category and what was chosen."""


class RefereeQuestion(Protocol):
    def put_to(self, referee: Referee) -> LoggedRuling: ...


class Effects(Protocol):
    """Time, chance and the referee during one step. Every answer is logged, and replayed."""

    now: float

    def draw(self, options: Sequence[Drawn]) -> Drawn:
        """One of `options`, which convert to JSON."""

    def ask(self, question: RefereeQuestion) -> LoggedRuling: ...


class Game(Protocol):
    """A state machine that reads nothing but its arguments: the same steps give the same state."""

    players: list[Player]

    def play(self, seat: int, move: Move, effects: Effects) -> None:
        """Raises `RefusedError` before changing anything."""

    def scene(self) -> Hashable:
        """What moves are about. When it changes, one chosen earlier would mean something else."""

    def deadline(self) -> float | None:
        """When `expire` is due."""

    def expire(self, effects: Effects) -> None: ...

    def view(self, seat: int | None, language: Language) -> View:
        """The only way out for anything secret."""

    def played(self) -> list[str]:
        """What a rematch should not deal again."""

    def overrulings(self) -> list[Overruling]:
        """Those that give no secret away."""


@dataclass(frozen=True)
class Mode:
    title: Text
    fewest: int
    most: int
    read_deck: Callable[[bytes | None, str, str | None], JsonValue]
    """From a file's bytes, name and encoding; the built-in deck for None. Raises `DeckError`."""
    join_decks: Callable[[Sequence[JsonValue], str], JsonValue]
    """Several that were read, as one. The name is for the `DeckError` of one too large."""
    deal: Callable[[Setup, Effects], Game]
    bot: Callable[[Any, Referee, Random], BotPlan | None] | None
    """Given the view of the bot's seat, and so no more than a player knows. None bars bots."""
    taught_by: Callable[[JsonValue, Referee], Referee] = lambda deck, referee: referee
    """The referee, with the words that a deck brings."""
    hindsight: Callable[[Any, Suggest], View] = lambda view, suggest: view
    """The view of a game that is over, with what the referee has to add."""
    fixed_roles: bool = False
    """Whether `Settings.givers` give every clue, and the others only guess."""
    always_typed: bool = False
    """Whether secrets are typed even in a game aloud."""
    teams: Callable[[int], list[list[int]]] = lambda players: []
    """The seats of each team, for so many players."""
    consent: Callable[[Any], Move | None] = lambda view: None
    """Given the view of a seat whose person is gone, the agreement that the others wait for."""
