"""Who sits where and what they will play. Each change gives a new `Lobby`."""

from collections.abc import Iterable
from typing import Any, Self

from juiz.games.checks import MAX_NAME_LENGTH, check_clock
from juiz.games.modes import MAX_PLAYERS, mode_named
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import FrozenModel, Player, Settings
from juiz.rooms.refusals import RoomError, RoomRefusal
from juiz_lexicon.folding import fold

_BOT_NAMES = ("Bip", "Bop", "Zig", "Zag", "Tic", "Tac")


class Seat(FrozenModel):
    name: str
    bot: bool = False
    key: str | None = None
    """The hash of its holder's token."""
    host: bool = False
    giver: bool = False
    vacant: bool = False
    """Given up during a game. The next person to join takes it."""

    @property
    def player(self) -> Player:
        return Player(name=self.name, bot=self.bot)

    def but(self, **changes: Any) -> Self:
        return self.model_copy(update=changes)


class Lobby(FrozenModel):
    mode: str = "cooperative"
    aloud: bool = True
    seconds: int | None = None
    one_phone: bool = False
    deck: str | None = None
    """The name of the uploaded deck, if one is in use. Several are joined by ` + `."""
    house: str | None = None
    seats: tuple[Seat, ...] = ()

    @property
    def settings(self) -> Settings:
        return Settings(
            mode=self.mode,
            players=tuple(seat.player for seat in self.seats),
            givers=tuple(at for at, seat in enumerate(self.seats) if seat.giver),
            aloud=self.aloud,
            seconds=self.seconds,
            shared_keyboard=self.one_phone,
        )

    @property
    def keys(self) -> frozenset[str]:
        return frozenset(seat.key for seat in self.seats if seat.key)

    @property
    def host(self) -> Seat | None:
        return next((seat for seat in self.seats if seat.host), None)

    def seat_named(self, name: str) -> int | None:
        """Case and accents do not tell names apart."""
        names = [fold(seat.name) or seat.name for seat in self.seats]
        return names.index(key) if (key := fold(name) or name) in names else None

    def seat_of(self, key: str) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.key == key), None)

    def seat(self, at: int | None) -> Seat:
        if at is None or at not in range(len(self.seats)):
            raise RefusedError(GameRefusal.NO_SUCH_SEAT)
        return self.seats[at]

    def with_options(self, **options: Any) -> Self:
        """Another mode starts from its usual clock, and drops a deck that it cannot play."""
        mode = options.get("mode", self.mode)
        if mode != self.mode:
            options.setdefault("seconds", None)
            if mode_named(mode).read_deck is not mode_named(self.mode).read_deck:
                options["deck"] = None
        if options.get("seconds") is not None:
            check_clock(options["seconds"])
        return self.model_copy(update=options)

    def with_seat(self, at: int, seat: Seat) -> Self:
        """In place of the one there, or after the last."""
        if at >= MAX_PLAYERS:
            raise RoomError(RoomRefusal.ROOM_FULL, limit=MAX_PLAYERS)
        if not seat.name:
            raise RoomError(RoomRefusal.BLANK_NAME)
        if len(seat.name) > MAX_NAME_LENGTH:
            raise RoomError(RoomRefusal.LONG_NAME, limit=MAX_NAME_LENGTH)
        if self.seat_named(seat.name) not in (None, at):
            raise RoomError(RoomRefusal.TAKEN_NAME)
        return self._seating([*self.seats[:at], seat, *self.seats[at + 1 :]])

    def with_host(self, host: int) -> Self:
        return self._seating(seat.but(host=at == host) for at, seat in enumerate(self.seats))

    def without(self, at: int) -> Self:
        return self._seating([*self.seats[:at], *self.seats[at + 1 :]])

    def without_vacancies(self) -> Self:
        return self._seating(s.but(vacant=False) for s in self.seats if s.bot or not s.vacant)

    def with_raised(self, at: int) -> Self:
        seats = list(self.seats)
        seats[at - 1], seats[at] = seats[at], seats[at - 1]
        return self._seating(seats)

    def bot_name(self) -> str:
        taken = {fold(seat.name) for seat in self.seats}
        numbered = (f"Bip {number}" for number in range(2, MAX_PLAYERS + 2))
        return next(name for name in (*_BOT_NAMES, *numbered) if fold(name) not in taken)

    def _seating(self, seats: Iterable[Seat]) -> Self:
        """When the host has gone, the first person left takes over."""
        seated = [seat if seat.key else seat.but(host=False) for seat in seats]
        people = [at for at, seat in enumerate(seated) if seat.key]
        if not people:
            raise RoomError(RoomRefusal.LAST_PLAYER)
        if not any(seat.host for seat in seated):
            seated[people[0]] = seated[people[0]].but(host=True)
        return self.model_copy(update={"seats": tuple(seated)})
