"""What people may do to a room. Each change checks itself, and gives the event to store."""

from collections.abc import Callable
from enum import StrEnum
from math import ceil
from typing import Any

from juiz.cards.deck import BUILT_IN
from juiz.games.log import Log
from juiz.games.modes import mode_named
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import Move
from juiz.rooms.events import Event
from juiz.rooms.lobby import Lobby, Seat
from juiz.rooms.refusals import RoomError, RoomRefusal
from juiz.rooms.room import Room
from juiz.text import tidy

Change = Callable[[Room, int, float], Event]
"""From the room, the seat that asks and the time. A request's own values are bound first."""


class RoomCommand(StrEnum):
    """The host's. But anyone may `remove` their own seat, `start` a rematch and `take_over`."""

    START = "start"
    END = "end"
    ADD_BOT = "add_bot"
    REMOVE = "remove"
    HAND_TO_BOT = "hand_to_bot"
    MOVE_UP = "move_up"
    GIVE_CLUES = "give_clues"
    GUESS = "guess"
    TAKE_OVER = "take_over"


def first_event(name: str, key: str, options: dict[str, Any]) -> Event:
    seat = Seat(name=tidy(name), key=key, giver=True)
    return Event(lobby=Lobby().with_options(**options).with_seat(0, seat))


def join(room: Room, name: str, key: str, now: float, *, reclaim: bool) -> Event:
    """Takes a vacant seat if there is one: that of the same name, for someone coming back."""
    seats, name = room.lobby.seats, tidy(name)
    namesake = room.lobby.seat_named(name)
    if reclaim and namesake is not None and (own := seats[namesake]).key:
        _require_gone(room, own, now)
        return Event(lobby=room.lobby.with_seat(namesake, own.but(key=key)))
    vacant = [at for at, seat in enumerate(seats) if seat.vacant]
    at = min(vacant, key=lambda at: at != namesake, default=len(seats))
    return _reseat(room, at, Seat(name=name, key=key, giver=at in vacant and seats[at].giver), now)


def play(move: Move, revision: int | None, room: Room, seat: int, now: float) -> Event:
    """`revision` is the one at which the player chose the move."""
    if not (room.table and room.is_dealt_in(seat)):
        raise RoomError(RoomRefusal.NOT_PLAYING)
    if revision is not None and revision < room.scene_since:
        raise RefusedError(GameRefusal.TOO_LATE)
    room.table.request(seat, move, now)
    return Event(steps=room.unstored_steps)


def set_options(options: dict[str, Any], room: Room, seat: int, now: float) -> Event:
    return Event(lobby=_lobby_for_host(room, seat).with_options(**options))


def set_deck(
    data: bytes | None, name: str, encoding: str | None, room: Room, seat: int, now: float
) -> Event:
    """None goes back to the built-in deck."""
    lobby = _lobby_for_host(room, seat)
    if data is None:
        return Event(lobby=lobby.with_options(deck=None))
    room.check_space(for_a_deck=True)
    deck = mode_named(lobby.mode).read_deck(data, name, encoding)
    return Event(lobby=lobby.with_options(deck=name), deck=deck)


def add_deck(
    data: bytes, name: str, encoding: str | None, room: Room, seat: int, now: float
) -> Event:
    """To the one in use, as an expansion."""
    lobby = _lobby_for_host(room, seat)
    room.check_space(for_a_deck=True)
    mode = mode_named(lobby.mode)
    base = room.deck_of(lobby) or mode.read_deck(None, BUILT_IN, None)
    deck = mode.join_decks([base, mode.read_deck(data, name, encoding)], name)
    names = dict.fromkeys([*(lobby.deck or BUILT_IN).split(" + "), name])
    return Event(lobby=lobby.with_options(deck=" + ".join(names)), deck=deck)


def command(
    kind: RoomCommand, target: int | None, name: str | None, room: Room, seat: int, now: float
) -> Event:
    """`name` is whom the asker saw in the `target` seat."""
    if kind is RoomCommand.TAKE_OVER:
        return _take_over(room, seat, now)
    if name is not None and room.lobby.seat_named(name) != target:
        raise RoomError(RoomRefusal.SEAT_CHANGED)
    leaving = kind is RoomCommand.REMOVE and target == seat
    rematch = kind is RoomCommand.START and room.table is not None
    if not (leaving or rematch):
        _require_host(room, seat)
    match kind:
        case RoomCommand.START:
            return _start(room, now)
        case RoomCommand.END:
            return _put_away(room, room.lobby.without_vacancies())
        case RoomCommand.REMOVE | RoomCommand.HAND_TO_BOT:
            return _hand_on(room, target, to_bot=kind is RoomCommand.HAND_TO_BOT, now=now)
        case _:
            return Event(lobby=_arranged(_lobby_for_host(room, seat), kind, target))


def _take_over(room: Room, seat: int, now: float) -> Event:
    if (host := room.lobby.host) and host is not room.lobby.seats[seat]:
        _require_gone(room, host, now)
    return Event(lobby=room.lobby.with_host(seat))


def _start(room: Room, now: float) -> Event:
    if room.playing:
        raise RoomError(RoomRefusal.PLAYING)
    room.check_space(for_a_deck=True)
    lobby = room.lobby.without_vacancies()
    return _put_away(room, lobby, room.deal(lobby, now).log)


def _put_away(room: Room, lobby: Lobby, next_game: Log | None = None) -> Event:
    return Event(lobby=lobby, game=next_game, played=room.played, overrulings=room.overrulings)


def _hand_on(room: Room, target: int | None, *, to_bot: bool, now: float) -> Event:
    seat, at = room.lobby.seat(target), target or 0
    if to_bot:
        return _reseat(room, at, Seat(name=room.lobby.bot_name(), bot=True, giver=seat.giver), now)
    if room.is_dealt_in(at):
        return Event(lobby=room.lobby.with_seat(at, seat.but(key=None, vacant=True)))
    return Event(lobby=room.lobby.without(at))


def _reseat(room: Room, at: int, seat: Seat, now: float) -> Event:
    lobby = room.lobby.with_seat(at, seat)
    if room.table and room.is_dealt_in(at):
        room.table.reseat(at, seat.player, now)
    return Event(lobby=lobby, steps=room.unstored_steps)


def _arranged(lobby: Lobby, kind: RoomCommand, target: int | None) -> Lobby:
    if kind is RoomCommand.ADD_BOT:
        return lobby.with_seat(len(lobby.seats), Seat(name=lobby.bot_name(), bot=True))
    seat, at = lobby.seat(target), target or 0
    if kind is RoomCommand.MOVE_UP:
        return lobby.with_raised(at)
    return lobby.with_seat(at, seat.but(giver=kind is RoomCommand.GIVE_CLUES))


def _require_gone(room: Room, seat: Seat, now: float) -> None:
    if (wait := room.gone_at(seat.key) - now) > 0:
        raise RoomError(RoomRefusal.STILL_HERE, name=seat.name, wait=ceil(wait))


def _require_host(room: Room, seat: int) -> None:
    if not room.lobby.seats[seat].host:
        raise RoomError(RoomRefusal.HOST_ONLY)


def _lobby_for_host(room: Room, seat: int) -> Lobby:
    _require_host(room, seat)
    if room.table:
        raise RoomError(RoomRefusal.PLAYING)
    return room.lobby
