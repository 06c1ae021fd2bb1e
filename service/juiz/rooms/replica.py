"""One process's copy of a room, kept in step with the store."""

import logging
from collections.abc import Callable
from typing import TYPE_CHECKING

from juiz.games.refusals import RefusedError
from juiz.referee.houses import Houses
from juiz.rooms.events import Event, Head
from juiz.rooms.refusals import RoomError, RoomRefusal
from juiz.rooms.room import Room

if TYPE_CHECKING:
    from juiz.rooms.store import RoomStore

_ATTEMPTS = 25

logger = logging.getLogger("juiz")

Decision = Callable[[Room, float], Event | None]
"""Gives what to store, if anything. It is asked again whenever another process wrote first."""


class Replica:
    """Blocks, and is not thread-safe."""

    def __init__(self, code: str, houses: Houses, clock: Callable[[], float]) -> None:
        self.room: Room | None = None
        """None whenever it could hold something that the store does not."""
        self._code, self._houses, self._clock = code, houses, clock

    def update(self, store: "RoomStore", decide: Decision) -> Room:
        """Catch up, store the steps that are due, then the decision."""
        for _ in range(_ATTEMPTS):
            room, self.room = self.room, None
            now = self._clock()
            room = self._caught_up(store, room, now)
            room.advance(now)
            if (due := room.unstored_steps) and not _save(store, room, Event(steps=due), now):
                continue
            try:
                event = decide(room, now)
            except (RefusedError, RoomError):
                self.room = room
                raise
            if event is None or _save(store, room, event, now):
                self.room = room
                return room
        raise RoomError(RoomRefusal.UNAVAILABLE)

    def _caught_up(self, store: "RoomStore", room: Room | None, now: float) -> Room:
        head = store.heads([self._code], now).get(self._code)
        if head is None:
            raise RoomError(RoomRefusal.NO_ROOM)
        if room is None or room.identity != head.identity or room.revision > head.revision:
            room = Room(head.identity, self._code, self._houses)
        if room.revision < head.revision:
            _replay(store, room, head)
        room.last_seen = store.last_seen(room.identity, room.lobby.keys, now)
        return room


def _replay(store: "RoomStore", room: Room, head: Head) -> None:
    try:
        room.replay(store.events_after(room.head))
        whole = room.revision >= head.revision
    except (ValueError, RefusedError):
        # The error itself may quote a game.
        whole = False
    if not whole:
        logger.error("Room %s has a damaged or missing row in room_events.", head.identity)
        raise RoomError(RoomRefusal.DAMAGED_ROOM)


def _save(store: "RoomStore", room: Room, event: Event, now: float) -> bool:
    if stored := store.append(room.head, event, now):
        room.absorb(event)
        if event.lobby:
            room.last_seen = store.last_seen(room.identity, room.lobby.keys, now)
    return stored
