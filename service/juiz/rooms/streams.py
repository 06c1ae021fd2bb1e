"""A connection that follows a room."""

import asyncio
from collections.abc import AsyncIterator

from juiz.rooms.views import Viewer


class Stream:
    """Holds only the latest view, so a slow reader skips ahead and costs no memory."""

    def __init__(self, viewer: Viewer) -> None:
        self.viewer = viewer
        self.revision = 0
        self._latest: bytes | None = None
        self._news = asyncio.Event()

    def show(self, revision: int, view: bytes) -> None:
        self.revision, self._latest = revision, view
        self._news.set()

    def end(self) -> None:
        self._latest = None
        self._news.set()

    async def __aiter__(self) -> AsyncIterator[bytes]:
        while await self._news.wait() and self._latest:
            self._news.clear()
            yield self._latest
