"""A room, rebuilt from its events."""

from collections import deque
from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress

from pydantic import JsonValue

from juiz.games.log import LogEntry
from juiz.games.overrulings import with_overrulings
from juiz.games.refusals import RefusedError
from juiz.games.table import Table
from juiz.games.values import Move
from juiz.referee.houses import Houses
from juiz.referee.referee import Referee
from juiz.rooms import limits
from juiz.rooms.events import Event, Head
from juiz.rooms.lobby import Lobby
from juiz.rooms.notices import handovers
from juiz.rooms.referee import RoomReferee
from juiz.rooms.refusals import RoomError, RoomRefusal
from juiz.text import Message

_NOTICES_KEPT = 10


class Room:
    """Not thread-safe. A move reaches `table` before it is stored: drop the room if that fails."""

    def __init__(self, identity: str, code: str, houses: Houses) -> None:
        self.identity, self.code = identity, code
        self.revision = 0
        """How many events it has."""
        self.lobby = Lobby()
        self.table: Table | None = None
        self.games = 0
        self.requests: set[str] = set()
        self.notices: deque[tuple[int, Message]] = deque(maxlen=_NOTICES_KEPT)
        """Each with the revision that brought it."""
        self.last_seen: dict[str, float] = {}
        """For each seated key. It is stored beside the events, and is no part of a revision."""
        self.scene_since = 0
        """The revision that brought the game's present scene."""
        self._scene: Hashable = None
        self._referee = RoomReferee(houses)
        self._overrulings = ""
        self._deck: JsonValue = None
        self._played: tuple[str, ...] = ()
        self._decks_and_deals = 0
        self._stored_steps = 0

    def replay(self, events: Sequence[Event]) -> None:
        """Only the last game is played through."""
        ends = [at for at, event in enumerate(events) if event.game or event.played is not None]
        last_end = max(ends, default=0)
        for at, event in enumerate(events):
            if at >= last_end and self.table and event.steps:
                self.table.catch_up(event.steps)
            self.absorb(event)

    def absorb(self, event: Event) -> None:
        """Take in a stored event, whose steps the table has already made."""
        self.revision += 1
        if event.lobby:
            self.notices.extend((self.revision, one) for one in handovers(self.lobby, event.lobby))
            self.lobby = event.lobby
        if event.request:
            self.requests.add(event.request)
        if event.deck is not None:
            self._deck = event.deck
            self._decks_and_deals += 1
        if event.overrulings is not None:
            self._overrulings = event.overrulings
        if event.played is not None:
            self.table, self._played = None, event.played
        if event.game:
            self.table = Table(event.game, self.referee)
            self.games += 1
            self._decks_and_deals += 1
        self._stored_steps = len(self.table.entries) if self.table else 0
        if (scene := (self.games, self.table and self.table.game.scene())) != self._scene:
            self._scene, self.scene_since = scene, self.revision

    @property
    def head(self) -> Head:
        return Head(self.identity, self.revision)

    @property
    def unstored_steps(self) -> tuple[LogEntry, ...]:
        return tuple(self.table.entries[self._stored_steps :]) if self.table else ()

    @property
    def playing(self) -> bool:
        return self.table is not None and self.table.view(None).outcome is None

    @property
    def played(self) -> tuple[str, ...]:
        return self.table.played if self.table else self._played

    @property
    def referee(self) -> Referee:
        return self._referee.of(self.lobby.house, self._overrulings)

    @property
    def overrulings(self) -> str:
        """As a lexicon file, with those of the present game that give no secret away."""
        present = self.table.game.overrulings() if self.table else ()
        return with_overrulings(self._overrulings, present) if present else self._overrulings

    def is_dealt_in(self, seat: int) -> bool:
        """Whoever joins during a game watches it, and plays the next."""
        return self.table is not None and seat < len(self.table.game.players)

    def deck_of(self, lobby: Lobby) -> JsonValue:
        """None for the built-in one."""
        return self._deck if lobby.deck else None

    def away(self, now: float) -> frozenset[str]:
        since = now - limits.AWAY_SECONDS
        return frozenset(key for key, seen in self.last_seen.items() if seen <= since)

    def gone_at(self, key: str | None) -> float:
        """From when others may act in a seat's place. A vacant one is gone already."""
        return self.last_seen[key] + limits.GONE_SECONDS if key else 0

    def due(self, now: float) -> float | None:
        """When `advance` next has something to do."""
        times = [at for at, _, _ in self._consents(now)]
        if self.table and (step := self.table.due()) is not None:
            times.append(step)
        return min(times, default=None)

    def advance(self, now: float) -> None:
        """Makes the timeouts and bots' moves that are due, and consents for whoever is gone."""
        if not self.table:
            return
        self.table.consult(self.referee)
        self.table.advance(now)
        for at, seat, move in list(self._consents(now)):
            if at <= now:
                with suppress(RefusedError):
                    self.table.request(seat, move, now)

    def _consents(self, now: float) -> Iterator[tuple[float, int, Move]]:
        away = self.away(now)
        for at, seat in enumerate(self.lobby.seats):
            absent = self.is_dealt_in(at) and not seat.bot and (seat.vacant or seat.key in away)
            if absent and self.table and (move := self.table.mode.consent(self.table.view(at))):
                yield self.gone_at(seat.key), at, move

    def deal(self, lobby: Lobby, now: float) -> Table:
        deck = self.deck_of(lobby)
        return Table.open(lobby.settings, self.referee, now, deck=deck, played=self.played)

    def obstacle(self) -> RefusedError | None:
        """Why a game cannot start yet. Only the game knows, so it is dealt on trial."""
        try:
            self.deal(self.lobby, 0)
        except RefusedError as refusal:
            return refusal
        return None

    def check_space(self, *, for_a_deck: bool = False) -> None:
        no_more_decks = self._decks_and_deals >= limits.MAX_DECKS_AND_DEALS
        if self.revision >= limits.MAX_EVENTS or (for_a_deck and no_more_decks):
            raise RoomError(RoomRefusal.ROOM_SPENT)
