"""How much of everything a room and its visitors may have."""

from collections import Counter
from time import monotonic
from typing import NamedTuple

from juiz.rooms.refusals import RoomError, RoomRefusal

MAX_ROOMS = 5000
MAX_EVENTS = 20_000
MAX_DECKS_AND_DEALS = 50
"""Each one stores a whole deck."""
STREAMS_PER_SEAT = 4
IDLE_SECONDS = 24 * 60 * 60
AWAY_SECONDS = 25
"""A seat that was silent for so long is shown as away. A page misses two heartbeats by then."""
GONE_SECONDS = 60
"""After so long, others may act in its place."""
DATABASE_SECONDS = 5
"""The longest wait for a connection, a lock or a turn."""


class Rate(NamedTuple):
    times: int
    seconds: int
    cause: RoomRefusal


OPENINGS = Rate(300, 3600, RoomRefusal.TOO_MANY_ROOMS)
WRONG_CODES = Rate(20, 60, RoomRefusal.TOO_MANY_ATTEMPTS)
MOVES = Rate(600, 60, RoomRefusal.TOO_MANY_MOVES)


class RateLimiter:
    """Counts in fixed windows, in this process only."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._spent: Counter[str] = Counter()
        self._renewal = 0.0

    def check(self, who: str) -> None:
        now = monotonic()
        if now >= self._renewal:
            self._spent, self._renewal = Counter(), now + self._rate.seconds
        if self._spent[who] >= self._rate.times:
            raise RoomError(self._rate.cause, wait=int(self._renewal - now) + 1)

    def spend(self, who: str) -> None:
        self.check(who)
        self._spent[who] += 1
