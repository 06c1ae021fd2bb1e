"""A game as it is stored: its setup and its steps, with every card, letter and ruling by value."""

from pydantic import BaseModel, Field, JsonValue, ValidationError

from juiz.games.game import LoggedRuling
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import FrozenModel, Move, Player, Settings

LOG_VERSION = 1


class Setup(FrozenModel):
    """Secret, like the entries: the seed foretells every draw."""

    version: int = Field(default=LOG_VERSION, ge=1)
    settings: Settings
    seed: int
    deck: JsonValue
    played: tuple[str, ...] = ()
    """By the earlier games of a series of rematches."""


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


class _Version(BaseModel):
    version: int


class _Envelope(BaseModel):
    """What every version of the format keeps in the same place."""

    setup: _Version


def read_log(data: str | bytes) -> Log:
    """From the JSON of a `Log`."""
    try:
        version = _Envelope.model_validate_json(data).setup.version
        if version > LOG_VERSION:
            raise RefusedError(GameRefusal.NEWER_LOG, version=version)
        return Log.model_validate_json(data)
    except ValidationError as error:
        raise RefusedError(GameRefusal.BROKEN_LOG) from error
