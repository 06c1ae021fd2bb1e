"""What one seat sees of a room. The game's part comes from the game's own view."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from juiz.games.modes import MODES
from juiz.games.values import View
from juiz.rooms.room import Room
from juiz.text import Language

GameView = TypeVar("GameView")


class Viewer(NamedTuple):
    key: str
    language: Language


@dataclass(frozen=True, slots=True)
class SeatView:
    name: str
    bot: bool
    host: bool
    giver: bool
    vacant: bool
    team: int | None
    """Before a game in teams, the one that the seat would be in."""
    away: bool
    """Its person has not been heard from for a while."""


@dataclass(frozen=True, slots=True)
class Notice:
    """A seat, or the room, changed hands at that revision."""

    revision: int
    text: str


@dataclass(frozen=True, slots=True)
class ModeView:
    mode: str
    title: str
    fewest: int
    most: int


@dataclass(frozen=True, slots=True)
class RoomView(Generic[GameView]):
    """Of two views, the later has the higher `revision`. `now` is on the scale of game clocks."""

    code: str
    revision: int
    now: float
    seat: int
    seats: tuple[SeatView, ...]
    mode: str
    modes: tuple[ModeView, ...]
    aloud: bool
    seconds: int | None
    one_phone: bool
    deck: str | None
    obstacle: str | None
    """Why a game cannot start yet."""
    games: int
    game: GameView | None
    notices: tuple[Notice, ...]
    house: str | None
    has_overrulings: bool
    """Whether there are any to download."""


def views_of(room: Room, viewers: Collection[Viewer], now: float) -> dict[Viewer, RoomView[View]]:
    """Those who have lost their seat get none."""
    lobby, table = room.lobby, room.table
    planned = [] if table else MODES[lobby.mode].teams(len(lobby.seats))
    teams = {seat: at for at, team in enumerate(planned) for seat in team}
    away = room.away(now)
    seats = tuple(
        SeatView(one.name, one.bot, one.host, one.giver, one.vacant, teams.get(at), one.key in away)
        for at, one in enumerate(lobby.seats)
    )
    obstacle = room.obstacle() if viewers and not table else None
    has_overrulings = bool(viewers and room.overrulings)

    def view(seat: int, language: Language) -> RoomView[View]:
        player = seat if room.is_dealt_in(seat) else None
        return RoomView(
            code=room.code,
            revision=room.revision,
            now=now,
            seat=seat,
            seats=seats,
            mode=lobby.mode,
            modes=tuple(
                ModeView(name, mode.title.format(language), mode.fewest, mode.most)
                for name, mode in MODES.items()
            ),
            aloud=lobby.aloud,
            seconds=lobby.seconds,
            one_phone=lobby.one_phone,
            deck=lobby.deck,
            obstacle=obstacle.describe(language) if obstacle else None,
            games=room.games,
            game=table.view_with_hindsight(player, language) if table else None,
            notices=tuple(Notice(at, said.format(language)) for at, said in room.notices),
            house=lobby.house,
            has_overrulings=has_overrulings,
        )

    seated = ((viewer, lobby.seat_of(viewer.key)) for viewer in viewers)
    return {viewer: view(seat, viewer.language) for viewer, seat in seated if seat is not None}
