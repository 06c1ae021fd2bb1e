"""A room in use in this process: one request at a time, and its streams told of each change."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from pydantic_core import to_json

from juiz.referee.houses import Houses
from juiz.rooms import limits
from juiz.rooms.events import Head
from juiz.rooms.replica import Decision, Replica
from juiz.rooms.streams import Edition, Stream
from juiz.rooms.threads import StoreThreads, impatient
from juiz.rooms.views import Viewer, views_of

if TYPE_CHECKING:
    from juiz.rooms.store import RoomStore


class LiveRoom:
    def __init__(
        self, code: str, houses: Houses, threads: StoreThreads, clock: Callable[[], float]
    ) -> None:
        self.code = code
        self.streams: list[Stream] = []
        self._replica = Replica(code, houses, clock)
        self._threads, self._clock = threads, clock
        self._turn = asyncio.Lock()
        self._shown: Edition | None = None
        self._seated: frozenset[str] = frozenset()
        self._due: float | None = None

    async def update(self, decide: Decision, asker: Viewer | None = None) -> bytes | None:
        """Gives the asker's view as JSON, unless they have no seat."""
        with impatient():
            await self._turn.acquire()
        try:
            streams = list(self.streams)
            edition, views = await self._threads.run(
                lambda db: self._work(db, decide, asker, streams)
            )
        finally:
            self._turn.release()
        self._shown = edition
        for stream in streams:
            if stream.edition == edition:
                continue
            if view := views.get(stream.viewer):
                stream.show(edition, view)
            else:
                self.drop(stream)
        return views.get(asker) if asker else None

    def _work(
        self, store: "RoomStore", decide: Decision, asker: Viewer | None, streams: list[Stream]
    ) -> tuple[Edition, dict[Viewer, bytes]]:
        if asker:
            store.mark_seen([asker.key], self._clock())
        room, now = self._replica.update(store, decide), self._clock()
        edition = Edition(room.head, room.away(now))
        viewers = {stream.viewer for stream in streams if stream.edition != edition}
        views = views_of(room, viewers | ({asker} if asker else set()), now)
        self._due, self._seated = room.due(now), room.lobby.keys
        return edition, {viewer: to_json(view) for viewer, view in views.items()}

    def needs_update(self, stored: Head, away: set[str] | None) -> bool:
        """Because another process wrote, someone went or came back, or a step is due."""
        if self._turn.locked():
            return False
        shown = self._shown
        if shown is None or stored != shown.head:
            return True
        if away is not None and self._seated & away != shown.away:
            return True
        behind = any(stream.edition != shown for stream in self.streams)
        return behind or (self._due is not None and self._due <= self._clock())

    def add(self, stream: Stream) -> None:
        """A phone that keeps reconnecting leaves dead streams behind, so the oldest gives way."""
        self.streams.append(stream)
        same_seat = [one for one in self.streams if one.viewer.key == stream.viewer.key]
        for oldest in same_seat[: -limits.STREAMS_PER_SEAT]:
            self.drop(oldest)

    def drop(self, stream: Stream) -> None:
        stream.end()
        if stream in self.streams:
            self.streams.remove(stream)

    def drop_all(self) -> None:
        for stream in list(self.streams):
            self.drop(stream)
