"""Poll the database for the rooms that this process streams, which others may change too."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping
from contextlib import suppress
from functools import partial
from itertools import count
from typing import TYPE_CHECKING

from juiz.rooms import limits
from juiz.rooms.events import Head
from juiz.rooms.live import LiveRoom
from juiz.rooms.refusals import RoomError
from juiz.rooms.threads import StoreThreads

if TYPE_CHECKING:
    from juiz.rooms.store import RoomStore

_POLL_SECONDS = 0.1
_POLLS_PER_ROLL_CALL = 10

logger = logging.getLogger("juiz")


class Watcher:
    """Runs while any of `rooms` has a stream."""

    def __init__(
        self, rooms: Mapping[str, LiveRoom], threads: StoreThreads, clock: Callable[[], float]
    ) -> None:
        self._rooms, self._threads, self._clock = rooms, threads, clock
        self._task: asyncio.Task[None] | None = None
        self._errands: set[asyncio.Task[None]] = set()

    def start(self) -> None:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._watch())

    def stop(self) -> None:
        if self._task:
            self._task.cancel()

    def see_off(self, key: str) -> None:
        """A stream has ended. Its seat was here until now, unless it had long been silent."""
        now = self._clock()

        async def record() -> None:
            with suppress(RoomError):
                since = now - limits.AWAY_SECONDS
                await self._threads.run(lambda db: db.mark_seen([key], now, if_seen_since=since))

        self._spawn(record())

    def _spawn(self, errand: Coroutine[None, None, None]) -> None:
        task = asyncio.create_task(errand)
        self._errands.add(task)
        task.add_done_callback(self._errands.discard)

    async def _watch(self) -> None:
        polls = count()
        while watched := {code: live for code, live in self._rooms.items() if live.streams}:
            present = None
            if next(polls) % _POLLS_PER_ROLL_CALL == 0:
                streams = (stream for live in watched.values() for stream in live.streams)
                present = {stream.viewer.key for stream in streams if stream.proves_presence}
            try:
                heads, away = await self._threads.run(partial(self._poll, list(watched), present))
            except RoomError:
                heads, away = {}, None
            for code, live in watched.items():
                if code not in heads:
                    live.drop_all()
                elif live.needs_update(heads[code], away):
                    self._spawn(refresh(live))
            await asyncio.sleep(_POLL_SECONDS)

    def _poll(
        self, codes: list[str], present: set[str] | None, store: "RoomStore"
    ) -> tuple[dict[str, Head], set[str] | None]:
        """At a roll call, also records who is `present` and learns who is away."""
        now, away = self._clock(), None
        if present:
            # A stream may last until the next one.
            store.mark_seen(present, now + _POLL_SECONDS * _POLLS_PER_ROLL_CALL)
        if present is not None:
            away = store.unseen_since(codes, now - limits.AWAY_SECONDS)
        return store.heads(codes, now), away


async def refresh(live: LiveRoom) -> None:
    """After a failure its streams end, and their readers learn why when they reconnect."""
    try:
        await live.update(lambda room, now: None)
    except Exception as error:
        live.drop_all()
        if not isinstance(error, RoomError):
            logger.exception("A room could not be brought up to date.")
