"""What a game must be for a table to run it, and all that it may ask of the world outside."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Protocol, Self, TypeVar

from pydantic import JsonValue

from juiz.games.values import BotPlan, FrozenModel, Move, Overruling, Player, Settings, View
from juiz.referee.referee import Referee
from juiz.referee.verdict import Verdict
from juiz.text import Language, Text

Drawn = TypeVar("Drawn")


class LoggedRuling(FrozenModel):
    """What a game keeps of a ruling."""

    yes: bool
    certain: bool
    reason: str | None
    message: Text
    disputed: tuple[str, ...] = ()
    """The texts that a house ruling would have to name to reverse it."""

    @classmethod
    def of(cls, verdict: Verdict, disputed: tuple[str, ...] = ()) -> Self:
        """In both languages, for a mixed table."""
        return cls(
            yes=verdict.upheld,
            certain=verdict.certain,
            reason=verdict.reason and str(verdict.reason),
            message=verdict.message.in_both_languages(),
            disputed=disputed,
        )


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
    deal: Callable[[Settings, JsonValue, Sequence[str], Effects], Game]
    """From the settings, the deck and what earlier games played."""
    bot: Callable[[Any, Referee, Random], BotPlan | None] | None
    """Given the view of the bot's seat, and so no more than a player knows. None bars bots."""
