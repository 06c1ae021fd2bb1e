"""A room as it is stored: a row of events, each of them all that one request changed."""

from typing import NamedTuple

from pydantic import BaseModel, JsonValue

from juiz.games.log import LOG_VERSION, Log, LogEntry
from juiz.games.values import FrozenModel
from juiz.rooms.lobby import Lobby
from juiz.rooms.refusals import RoomError, RoomRefusal

ROOM_VERSION = 2
"""Version 2 adds a house and overrulings, and reads version 1 unchanged."""


class Head(NamedTuple):
    """`identity` tells a room from an expired one that had the same code."""

    identity: str
    revision: int


class Event(FrozenModel):
    request: str | None = None
    """Who asked, and the id that they gave, so that a retry counts once."""
    lobby: Lobby | None = None
    deck: JsonValue = None
    game: Log | None = None
    """A new game, just dealt."""
    steps: tuple[LogEntry, ...] = ()
    """What the game's log gained."""
    played: tuple[str, ...] | None = None
    """Puts the game away, and says what the next one should not deal again."""
    overrulings: str | None = None
    """All that the table has overruled in the games put away, as a lexicon file."""


class _Versions(BaseModel):
    """What every version of the format keeps in the same place."""

    version: int
    game_version: int


class _StoredEvent(_Versions, FrozenModel):
    event: Event


def write_event(event: Event) -> str:
    stored = _StoredEvent(version=ROOM_VERSION, game_version=LOG_VERSION, event=event)
    return stored.model_dump_json()


def read_event(text: str) -> Event:
    versions = _Versions.model_validate_json(text)
    if versions.version > ROOM_VERSION or versions.game_version > LOG_VERSION:
        raise RoomError(RoomRefusal.NEWER_ROOM)
    return _StoredEvent.model_validate_json(text).event
