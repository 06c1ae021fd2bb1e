"""Reach the store from the event loop."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import Lock
from typing import TYPE_CHECKING, TypeVar

from anyio import CapacityLimiter, fail_after, to_thread

from juiz.rooms import limits
from juiz.rooms.refusals import RoomError, RoomRefusal

if TYPE_CHECKING:
    from juiz.rooms.store import RoomStore

Result = TypeVar("Result")
_THREADS = 4


@contextmanager
def impatient() -> Iterator[None]:
    """Gives up a place in a queue. Work that a thread has begun is never abandoned."""
    try:
        with fail_after(limits.DATABASE_SECONDS):
            yield
    except TimeoutError:
        raise RoomError(RoomRefusal.UNAVAILABLE) from None


class StoreThreads:
    """The threads are its own, so a database that hangs holds up no ruling."""

    def __init__(self, address: str | None) -> None:
        self._address = address
        self._limiter = CapacityLimiter(_THREADS)
        self._loading = Lock()
        self._store: RoomStore | None = None

    async def run(self, work: Callable[["RoomStore"], Result]) -> Result:
        with impatient():
            return await to_thread.run_sync(lambda: work(self._load()), limiter=self._limiter)

    def close(self) -> None:
        if self._store:
            self._store.close()

    def _load(self) -> "RoomStore":
        with self._loading:
            if self._store is None:
                # A worker that only gives rulings never pays for SQLAlchemy's memory.
                from juiz.rooms.store import RoomStore

                self._store = RoomStore(self._address)
            return self._store
