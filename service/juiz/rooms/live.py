"""A room in use in this process: one request at a time, and its streams told of each change."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from pydantic_core import to_json

from juiz.referee.referee import Referee
from juiz.rooms import limits
from juiz.rooms.events import Head
from juiz.rooms.replica import Decision, Replica
from juiz.rooms.streams import Stream
from juiz.rooms.threads import StoreThreads
from juiz.rooms.views import Viewer, views_of

if TYPE_CHECKING:
    from juiz.rooms.store import RoomStore


class LiveRoom:
    def __init__(
        self, code: str, referee: Referee, threads: StoreThreads, clock: Callable[[], float]
    ) -> None:
        self.code = code
        self.streams: list[Stream] = []
        self._replica = Replica(code, referee, clock)
        self._threads, self._clock = threads, clock
        self._turn = asyncio.Lock()
        self._shown: Head | None = None
        self._due: float | None = None

    async def update(self, decide: Decision, asker: Viewer | None = None) -> bytes | None:
        """Gives the asker's view as JSON, unless they have no seat."""
        async with self._turn:
            streams = list(self.streams)

            def work(store: "RoomStore") -> tuple[Head, float | None, dict[Viewer, bytes]]:
                room = self._replica.update(store, decide)
                viewers = {stream.viewer for stream in streams if stream.revision != room.revision}
                views = views_of(room, viewers | ({asker} if asker else set()), self._clock())
                due = room.table.due() if room.table else None
                return room.head, due, {viewer: to_json(view) for viewer, view in views.items()}

            self._shown, self._due, views = await self._threads.run(work)
            for stream in streams:
                if stream.revision == self._shown.revision:
                    continue
                if view := views.get(stream.viewer):
                    stream.show(self._shown.revision, view)
                else:
                    self.drop(stream)
            return views.get(asker) if asker else None

    def needs_update(self, stored: Head) -> bool:
        """Because another process wrote, or because a timeout or a bot's move is due."""
        if self._turn.locked():
            return False
        if stored != self._shown:
            return True
        behind = any(stream.revision != stored.revision for stream in self.streams)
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
