"""Every room that this process serves. Views leave as JSON."""

import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple
from uuid import uuid4
from weakref import WeakValueDictionary

from cachetools import TTLCache

from juiz.games.overrulings import with_overrulings
from juiz.referee.houses import Houses
from juiz.rooms import changes, limits
from juiz.rooms.events import Event
from juiz.rooms.keys import key_of, new_code, new_token, read_code
from juiz.rooms.limits import RateLimiter
from juiz.rooms.live import LiveRoom
from juiz.rooms.refusals import RoomError, RoomRefusal
from juiz.rooms.replica import Decision
from juiz.rooms.room import Room
from juiz.rooms.streams import Stream
from juiz.rooms.threads import StoreThreads
from juiz.rooms.views import Viewer
from juiz.rooms.watcher import Watcher, refresh
from juiz.text import Language

_UNWATCHED_ROOMS, _UNWATCHED_SECONDS = 256, 600


class SeatRequest(NamedTuple):
    """A request from a seat."""

    code: str
    viewer: Viewer


class Rooms:
    """Processes share nothing but the database: each polls it for the rooms that it streams."""

    def __init__(
        self, houses: Houses, address: str | None, clock: Callable[[], float] = time.time
    ) -> None:
        self._houses, self._clock = houses, clock
        self._threads = StoreThreads(address)
        self._in_use: WeakValueDictionary[str, LiveRoom] = WeakValueDictionary()
        self._recent: TTLCache[str, LiveRoom] = TTLCache(_UNWATCHED_ROOMS, _UNWATCHED_SECONDS)
        self._watcher = Watcher(self._in_use, self._threads, clock)
        self._openings = RateLimiter(limits.OPENINGS)
        self._wrong_codes = RateLimiter(limits.WRONG_CODES)
        self._moves = RateLimiter(limits.MOVES)

    async def open(
        self, name: str, options: dict[str, Any], language: Language, client: str
    ) -> bytes:
        token, code = new_token(), new_code()
        self.check_house(options)
        first = changes.first_event(name, key_of(token), options)
        self._openings.spend(client)
        if not await self._threads.run(
            lambda db: db.create(uuid4().hex, code, first, self._clock())
        ):
            return await self.open(name, options, language, client)
        return _admission(
            token, await self.view(SeatRequest(code, Viewer(key_of(token), language)))
        )

    async def join(
        self, code: str, name: str, language: Language, client: str, *, reclaim: bool = False
    ) -> bytes:
        token = new_token()
        viewer = Viewer(key_of(token), language)

        def decide(room: Room, now: float) -> Event:
            room.check_space()
            return changes.join(room, name, viewer.key, now, reclaim=reclaim)

        with self._trying_a_code(client):
            return _admission(token, await self._update(SeatRequest(code, viewer), decide))

    def check_house(self, options: dict[str, Any]) -> None:
        """Raises `InvalidRequestError`."""
        self._houses.referee(options.get("house"))

    async def overrulings(self, asker: SeatRequest) -> str:
        """As a house file."""
        found = []

        def read(room: Room, now: float) -> None:
            found.append(room.overrulings)

        await self.view(asker)
        await self._live(asker.code).update(read)
        return found[-1] or with_overrulings("", ())

    async def check_code(self, code: str, client: str) -> None:
        with self._trying_a_code(client):
            await self._live(code).update(lambda room, now: None)

    async def check_database(self) -> None:
        """Raises `RoomError`."""
        await self._threads.run(lambda db: db.heads([], self._clock()))

    async def heartbeat(self, asker: SeatRequest) -> None:
        await self._threads.run(lambda db: db.mark_seen([asker.viewer.key], self._clock()))

    async def view(self, asker: SeatRequest) -> bytes:
        return await self.change(asker, None)

    async def change(
        self, asker: SeatRequest, change: changes.Change | None, request_id: str | None = None
    ) -> bytes:
        """Returns once the change is stored. A `request_id` that was stored before does nothing."""
        key = asker.viewer.key
        request = f"{key[:16]}:{request_id}" if request_id else None

        def decide(room: Room, now: float) -> Event | None:
            seat = room.lobby.seat_of(key)
            if seat is None:
                raise RoomError(RoomRefusal.NO_SEAT)
            if change is None or request in room.requests:
                return None
            room.check_space()
            return change(room, seat, now).model_copy(update={"request": request})

        if change:
            self._moves.spend(key)
        try:
            return await self._update(asker, decide)
        except RoomError as error:
            # Only the routes whose attempts are limited say whether a code exists.
            if error.refusal is RoomRefusal.NO_ROOM:
                raise RoomError(RoomRefusal.NO_SEAT) from None
            raise

    async def follow(self, asker: SeatRequest, *, heartbeats: bool) -> AsyncIterator[bytes]:
        """The seat's view now and after each change, until the seat or the database is lost."""
        live, stream = self._live(asker.code), Stream(asker.viewer, proves_presence=not heartbeats)
        live.add(stream)
        self._watcher.start()
        try:
            await refresh(live)
            async for view in stream:
                yield view
        finally:
            live.drop(stream)
            if heartbeats:
                self._watcher.see_off(asker.viewer.key)

    def close(self) -> None:
        self._watcher.stop()
        self._threads.close()

    @contextmanager
    def _trying_a_code(self, client: str) -> Iterator[None]:
        self._wrong_codes.check(client)
        try:
            yield
        except RoomError as error:
            if error.refusal is RoomRefusal.NO_ROOM:
                self._wrong_codes.spend(client)
            raise

    async def _update(self, asker: SeatRequest, decide: Decision) -> bytes:
        live = self._live(asker.code)
        view = await live.update(decide, asker.viewer)
        self._recent[live.code] = live
        # Whoever has just given up their seat sees nothing more.
        return view or b"null"

    def _live(self, typed: str) -> LiveRoom:
        code = read_code(typed)
        if code is None:
            raise RoomError(RoomRefusal.NO_ROOM)
        live = self._in_use.get(code)
        if live is None:
            live = self._in_use[code] = LiveRoom(code, self._houses, self._threads, self._clock)
        return live


def _admission(token: str, view: bytes) -> bytes:
    return b'{"token":"%s","room":%s}' % (token.encode(), view)
