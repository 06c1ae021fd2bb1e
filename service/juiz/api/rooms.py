"""The room routes."""

from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from sse_starlette import EventSourceResponse

from juiz import settings
from juiz.api.deck_requests import file_body
from juiz.api.houses import house_of
from juiz.api.languages import language_of
from juiz.api.room_errors import ROOM_REFUSALS, RoomRoute
from juiz.api.room_schemas import (
    Admission,
    CommandRequest,
    Invitation,
    JoinRequest,
    MoveRequest,
    OpenRoomRequest,
    RoomOptions,
    RoomReply,
)
from juiz.cards.errors import shorten
from juiz.rooms import changes
from juiz.rooms.keys import key_of, read_code
from juiz.rooms.refusals import RoomError, RoomRefusal
from juiz.rooms.service import Rooms, SeatRequest
from juiz.rooms.views import Viewer
from juiz.text import Language, tidy

_PING_SECONDS = 10
# Some tools apply the stream's schema to its whole text, and others to each event.
_EVENT = {
    "type": "object",
    "properties": {"data": {"type": "string", "contentMediaType": "application/json"}},
}
_EVENTS: dict[int | str, dict[str, Any]] = {
    200: {
        "description": "Each event's `data` is a `RoomView`.",
        "content": {"text/event-stream": {"schema": {"anyOf": [{"type": "string"}, _EVENT]}}},
    }
}
_bearer = HTTPBearer(auto_error=False, scheme_name="SeatToken")


async def _language(request: Request) -> Language:
    return language_of(request)


LanguageParam = Annotated[Language, Depends(_language)]


async def _seat_request(
    code: str,
    language: LanguageParam,
    token: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)],
) -> SeatRequest:
    if token is None:
        raise RoomError(RoomRefusal.NO_SEAT)
    return SeatRequest(code, Viewer(key_of(token.credentials), language))


async def _rooms(request: Request) -> Rooms:
    rooms: Rooms = request.app.state.rooms
    return rooms


SeatParam = Annotated[SeatRequest, Depends(_seat_request)]
RoomsParam = Annotated[Rooms, Depends(_rooms)]

router = APIRouter(
    prefix="/rooms",
    tags=["rooms"],
    responses=ROOM_REFUSALS,
    route_class=RoomRoute,
    generate_unique_id_function=lambda route: route.name,
)


@router.post("", status_code=201, response_model=Admission)
async def open_room(
    body: OpenRoomRequest, request: Request, language: LanguageParam, rooms: RoomsParam
) -> Response:
    """Whoever opens it is its host."""
    options = body.chosen() | {"house": house_of(request, body.house)}
    return _json(await rooms.open(body.name, options, language, _client(request)), 201)


@router.post("/{code}/seats", status_code=201, response_model=Admission)
async def join_room(
    code: str, body: JoinRequest, request: Request, language: LanguageParam, rooms: RoomsParam
) -> Response:
    """During a game, takes a vacant seat, or else watches until the next game."""
    admission = rooms.join(code, body.name, language, _client(request), reclaim=body.reclaim)
    return _json(await admission, 201)


@router.get("/{code}/door", status_code=204)
async def check_code(code: str, request: Request, rooms: RoomsParam) -> None:
    """Whether there is such a room. Needs no token; a wrong code counts as one in joining."""
    await rooms.check_code(code, _client(request))


@router.get("/{code}", response_model=RoomReply)
async def view_room(asker: SeatParam, rooms: RoomsParam) -> Response:
    """All that the seat may know. `game.moves` lists what it may do."""
    return _json(await rooms.view(asker))


@router.get("/{code}/events", response_class=Response, responses=_EVENTS)
async def follow_room(
    asker: SeatParam,
    rooms: RoomsParam,
    heartbeats: Annotated[
        bool, Query(description="You will send heartbeats, so the stream is no sign of presence.")
    ] = False,
) -> Response:
    """Server-sent events, each the seat's whole view: now, and after every change."""
    await rooms.view(asker)
    events = (b"data: %s\n\n" % view async for view in rooms.follow(asker, heartbeats=heartbeats))
    return EventSourceResponse(events, ping=_PING_SECONDS, sep="\n")


@router.post("/{code}/heartbeat", status_code=204)
async def send_heartbeat(asker: SeatParam, rooms: RoomsParam) -> None:
    """Says that the seat's person is still here. A dead phone's stream can stay open for long."""
    await rooms.heartbeat(asker)


@router.post("/{code}/moves", response_model=RoomReply)
async def make_move(body: MoveRequest, asker: SeatParam, rooms: RoomsParam) -> Response:
    """Answers once the move is stored."""
    change = partial(changes.play, body.move(), body.revision)
    return _json(await rooms.change(asker, change, body.id))


@router.post("/{code}/commands", response_model=RoomReply | None)
async def give_command(body: CommandRequest, asker: SeatParam, rooms: RoomsParam) -> Response:
    """Start or end a game, or arrange the seats. Null for whoever gave up their own."""
    change = partial(changes.command, body.type, body.seat, body.name)
    return _json(await rooms.change(asker, change, body.id))


@router.patch("/{code}", response_model=RoomReply)
async def set_options(body: RoomOptions, asker: SeatParam, rooms: RoomsParam) -> Response:
    """For the host, between games."""
    rooms.check_house(body.chosen())
    return _json(await rooms.change(asker, partial(changes.set_options, body.chosen())))


@router.put("/{code}/deck", response_model=RoomReply, openapi_extra=file_body())
async def upload_deck(
    request: Request,
    asker: SeatParam,
    rooms: RoomsParam,
    name: Annotated[str, Query(description="The file's name, shown to the room.")] = "",
    encoding: Annotated[str | None, Query(description="A legacy one: `macroman`.")] = None,
    add: Annotated[bool, Query(description="Combine it with the deck in use.")] = False,
) -> Response:
    """The body is a deck's file, in any format that `/check-cards` takes."""
    use = changes.add_deck if add else changes.set_deck
    change = partial(use, await request.body(), shorten(tidy(name)) or "deck", encoding)
    return _json(await rooms.change(asker, change))


@router.delete("/{code}/deck", response_model=RoomReply)
async def use_built_in_deck(asker: SeatParam, rooms: RoomsParam) -> Response:
    return _json(await rooms.change(asker, partial(changes.set_deck, None, "", None)))


@router.get("/{code}/overrulings", response_class=PlainTextResponse)
async def download_overrulings(asker: SeatParam, rooms: RoomsParam) -> Response:
    """What the table has overruled, as a house file. Secret keywords are left out."""
    headers = {"Content-Disposition": 'attachment; filename="casa.lex"'}
    return PlainTextResponse(await rooms.overrulings(asker), headers=headers)


@router.get("/{code}/invitation")
def invite(code: str, request: Request) -> Invitation:
    """The link that joins a room, and its QR code. It does not say whether the room exists."""
    import segno

    if not (clean := read_code(code)):
        raise RoomError(RoomRefusal.NO_ROOM)
    site = settings.PUBLIC_URL.get() or str(request.base_url)
    url = f"{site.rstrip('/')}/#room={clean}"
    try:
        return Invitation(url, segno.make_qr(url).svg_data_uri(light="white", omitsize=True))
    except segno.DataOverflowError as error:
        raise RoomError(RoomRefusal.NO_ROOM) from error


def _client(request: Request) -> str:
    return request.client.host if request.client else ""


def _json(content: bytes, status: int = 200) -> Response:
    return Response(content, status, media_type="application/json")
