"""A connection that follows a room."""

import asyncio
from collections.abc import AsyncIterator
from typing import NamedTuple

from juiz.rooms.events import Head
from juiz.rooms.views import Viewer


class Edition(NamedTuple):
    """All that a room's views depend on. They are sent again when it changes."""

    head: Head
    away: frozenset[str]


class Stream:
    """Holds only the latest view, so a slow reader skips ahead and costs no memory."""

    def __init__(self, viewer: Viewer, *, proves_presence: bool) -> None:
        self.viewer, self.proves_presence = viewer, proves_presence
        self.edition: Edition | None = None
        self._latest: bytes | None = None
        self._news = asyncio.Event()

    def show(self, edition: Edition, view: bytes) -> None:
        self.edition, self._latest = edition, view
        self._news.set()

    def end(self) -> None:
        self._latest = None
        self._news.set()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while await self._news.wait() and self._latest:
            self._news.clear()
            yield self._latest
