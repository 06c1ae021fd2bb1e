"""The room routes."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sse_starlette import EventSourceResponse

from juiz import settings
from juiz.api.room_errors import ROOM_REFUSALS, RoomRoute
from juiz.api.room_schemas import (
    Admission,
    CommandRequest,
    Invitation,
    MoveRequest,
    Newcomer,
    Opening,
    Options,
    SeatsView,
)
from juiz.cards.errors import shorten
from juiz.referee.requests import parse_language
from juiz.rooms import changes, service
from juiz.rooms.keys import key_of, read_code
from juiz.rooms.refusals import Cause, RoomError
from juiz.rooms.service import Rooms, Visit
from juiz.rooms.views import Viewer
from juiz.text import Language, tidy

_PING_SECONDS = 10
_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}
_EVENT = {
    "type": "object",
    "properties": {"data": {"type": "string", "contentMediaType": "application/json"}},
}
_EVENTS: dict[int | str, dict[str, Any]] = {
    200: {"content": {"text/event-stream": {"schema": _EVENT}}}
}
_bearer = HTTPBearer(auto_error=False, scheme_name="SeatToken")


async def _language(
    language: Annotated[str | None, Query(description="`pt` (the default) or `en`.")] = None,
) -> Language:
    return parse_language(language)


Spoken = Annotated[Language, Depends(_language)]


async def _visit(
    code: str,
    language: Spoken,
    token: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> Visit:
    if token is None:
        raise RoomError(Cause.NO_SEAT)
    return Visit(code, Viewer(key_of(token.credentials), language))


async def _rooms(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


Seated = Annotated[Visit, Depends(_visit)]
Served = Annotated[Rooms, Depends(_rooms)]

router = APIRouter(
    prefix="/rooms",
    tags=["rooms"],
    responses=ROOM_REFUSALS,
    route_class=RoomRoute,
    generate_unique_id_function=lambda route: route.name,
)


@router.post("", status_code=201, response_model=Admission)
async def open_room(body: Opening, request: Request, language: Spoken, rooms: Served) -> Response:
    """Whoever opens it is its host."""
    return _admitted(await rooms.open(body.name, body.chosen(), language, _visitor(request)))


@router.post("/{code}/seats", status_code=201, response_model=Admission)
async def join_room(
    code: str, body: Newcomer, request: Request, language: Spoken, rooms: Served
) -> Response:
    """During a game, takes a vacant seat, or else watches until the next game."""
    return _admitted(await rooms.join(code, body.name, language, _visitor(request)))


@router.get("/{code}", response_model=SeatsView)
async def view_room(visit: Seated, rooms: Served) -> Response:
    """All that the seat may know. `game.moves` lists what it may do."""
    return _json(await rooms.view(visit))


@router.get("/{code}/events", response_class=Response, responses=_EVENTS)
async def follow_room(visit: Seated, rooms: Served) -> Response:
    """Server-sent events, each the seat's whole view: now, and after every change."""
    await rooms.view(visit)
    events = (b"data: %s\n\n" % view async for view in rooms.follow(visit))
    return EventSourceResponse(events, ping=_PING_SECONDS, sep="\n")


@router.post("/{code}/moves", response_model=SeatsView)
async def make_move(body: MoveRequest, visit: Seated, rooms: Served) -> Response:
    """Answers once the move is stored."""
    return _json(await rooms.change(visit, changes.play(body.move()), body.id))


@router.post("/{code}/commands", response_model=SeatsView | None)
async def give_command(body: CommandRequest, visit: Seated, rooms: Served) -> Response:
    """Start or end a game, or arrange the seats. Null for whoever gave up their own."""
    return _json(await rooms.change(visit, changes.command(body.type, body.seat), body.id))


@router.patch("/{code}", response_model=SeatsView)
async def set_options(body: Options, visit: Seated, rooms: Served) -> Response:
    """For the host, between games."""
    return _json(await rooms.change(visit, changes.set_options(body.chosen())))


@router.put(
    "/{code}/deck", response_model=SeatsView, openapi_extra={"requestBody": {"content": _FILE}}
)
async def upload_deck(
    request: Request,
    visit: Seated,
    rooms: Served,
    name: Annotated[str, Query(description="The file's name, shown to the room.")] = "",
    encoding: Annotated[str | None, Query(description="If not UTF-8: `cp1252`.")] = None,
) -> Response:
    """The body is a deck's file, in any format that `/check-cards` takes."""
    change = changes.set_deck(await request.body(), shorten(tidy(name)) or "deck", encoding)
    return _json(await rooms.change(visit, change))


@router.delete("/{code}/deck", response_model=SeatsView)
async def use_built_in_deck(visit: Seated, rooms: Served) -> Response:
    return _json(await rooms.change(visit, changes.set_deck(None, "", None)))


@router.get("/{code}/invitation")
def invite(code: str, request: Request) -> Invitation:
    """The link that joins a room, and its QR code. It does not say whether the room exists."""
    import segno

    if not (clean := read_code(code)):
        raise RoomError(Cause.NO_ROOM)
    site = settings.PUBLIC_URL.get() or str(request.base_url)
    url = f"{site.rstrip('/')}/#room={clean}"
    try:
        return Invitation(url, segno.make_qr(url).svg_data_uri(light="white", omitsize=True))
    except segno.DataOverflowError as error:
        raise RoomError(Cause.NO_ROOM) from error


def _visitor(request: Request) -> str:
    return request.client.host if request.client else ""


def _json(content: bytes, status: int = 200) -> Response:
    return Response(content, status, media_type="application/json")


def _admitted(admission: service.Admission) -> Response:
    return _json(b'{"token":"%s","room":%s}' % (admission.token.encode(), admission.view), 201)
