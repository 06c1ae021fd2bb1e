"""Give a refused room request its status, in the shape of every other refusal."""

from collections.abc import Awaitable, Callable
from typing import Any

from fastapi import Request, Response
from fastapi.routing import APIRoute

from juiz.api.errors import REFUSALS, refuse
from juiz.api.schemas import Refusal
from juiz.cards.errors import DeckError
from juiz.errors import JuizError
from juiz.games.refusals import RefusedError
from juiz.referee.requests import InvalidRequestError
from juiz.rooms.refusals import RoomError

_MEANINGS = {
    401: "The token has no seat in such a room.",
    403: "Only the host may.",
    404: "No such room.",
    409: "The room or the game does not allow it now.",
    410: "The room's stored record is damaged.",
    429: "Past a limit. See `Retry-After`.",
    503: "The database cannot be used, or has no space for another room.",
}
ROOM_REFUSALS: dict[int | str, dict[str, Any]] = {
    **REFUSALS,
    **{status: {"model": Refusal, "description": text} for status, text in _MEANINGS.items()},
}

# Any other refusal is a conflict with the state of the room.
_STATUS_AND_FIELD = {
    "no_seat": (401, "authorization"),
    "host_only": (403, "authorization"),
    "no_room": (404, "code"),
    "damaged_room": (410, "room"),
    "too_many_rooms": (429, "room"),
    "too_many_attempts": (429, "code"),
    "too_many_moves": (429, "room"),
    "server_full": (503, "room"),
    "newer_room": (503, "room"),
    "unavailable": (503, "room"),
    "unknown_mode": (422, "mode"),
    "bad_name": (422, "name"),
    "bad_clock": (422, "seconds"),
    "no_such_seat": (422, "seat"),
    "empty_text": (422, "text"),
    "not_a_number": (422, "text"),
    "bad_drawing": (422, "strokes"),
    "picture": (422, "text"),
    "long_text": (422, "text"),
}


class RoomRoute(APIRoute):
    def get_route_handler(self) -> Callable[[Request], Any]:
        handle: Callable[[Request], Awaitable[Response]] = super().get_route_handler()

        async def refusing(request: Request) -> Response:
            try:
                reply = await handle(request)
            except (RoomError, RefusedError, DeckError, InvalidRequestError) as error:
                reply = _reply(request, error)
            reply.headers["Cache-Control"] = "no-store"
            return reply

        return refusing


def _reply(request: Request, error: JuizError) -> Response:
    if isinstance(error, InvalidRequestError | DeckError):
        status, field = 422, error.field
    else:
        status, field = _STATUS_AND_FIELD.get(error.code, (409, "room"))
    reply = refuse(request, error, status, field)
    if isinstance(error, RoomError) and "wait" in error.details:
        reply.headers["Retry-After"] = str(error.details["wait"])
    if status == 401:
        reply.headers["WWW-Authenticate"] = "Bearer"
    return reply
