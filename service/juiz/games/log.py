"""A game as it is stored: its setup and its steps, with every card, letter and ruling by value."""

from typing import Self

from pydantic import AliasPath, BaseModel, Field, JsonValue, ValidationError

from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import FrozenModel, Move, Player, Settings
from juiz.referee.verdict import Verdict
from juiz.text import Text

LOG_VERSION = 2
"""Version 2 lets a deck carry lessons, and an overruling be taken back whole."""


class Setup(FrozenModel):
    """Secret, like the entries: the seed foretells every draw."""

    version: int = Field(default=LOG_VERSION, ge=1)
    settings: Settings
    seed: int
    deck: JsonValue
    played: tuple[str, ...] = ()
    """By the earlier games of a series of rematches."""

    @property
    def legacy(self) -> bool:
        """A game of format 1 keeps the rules that it began with, or its log would not replay."""
        return self.version == 1


class LoggedRuling(FrozenModel):
    """What a game keeps of a ruling."""

    yes: bool
    certain: bool
    detail: str | None = Field(validation_alias="reason", serialization_alias="reason")
    """What else the question found, in its own terms."""
    message: Text
    disputed: tuple[str, ...] = ()
    """The texts that a house ruling would have to name to reverse it."""

    @classmethod
    def of(cls, verdict: Verdict, disputed: tuple[str, ...] = ()) -> Self:
        """In both languages, for a mixed table."""
        return cls(
            yes=verdict.upheld,
            certain=verdict.certain,
            detail=verdict.reason and str(verdict.reason),
            message=verdict.message.in_both_languages(),
            disputed=disputed,
        )


class LogEntry(FrozenModel):
    """One step: a seat's move, or its new player. With neither, the deal (first) or a timeout."""

    at: float
    seat: int | None = None
    move: Move | None = None
    player: Player | None = None
    draws: tuple[JsonValue, ...] = ()
    verdicts: tuple[LoggedRuling, ...] = ()


class Log(FrozenModel):
    setup: Setup
    entries: tuple[LogEntry, ...] = Field(min_length=1)


class _Envelope(BaseModel):
    """What every version of the format keeps in the same place."""

    version: int = Field(validation_alias=AliasPath("setup", "version"))


def read_log(data: str | bytes) -> Log:
    """From the JSON of a `Log`."""
    try:
        version = _Envelope.model_validate_json(data).version
        if version > LOG_VERSION:
            raise RefusedError(GameRefusal.NEWER_LOG, version=version)
        return Log.model_validate_json(data)
    except ValidationError as error:
        raise RefusedError(GameRefusal.BROKEN_LOG) from error
