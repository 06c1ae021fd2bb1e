"""The bodies of the room routes."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import ConfigDict, Field

from juiz.api.schemas import Body, House, ShortText, one_of
from juiz.games.kumppani.views import KumppaniView
from juiz.games.modes import MODES
from juiz.games.passa.views import PassaView
from juiz.games.values import Move
from juiz.rooms.changes import RoomCommand
from juiz.rooms.views import RoomView

RoomReply = RoomView[PassaView | KumppaniView]
RequestId = Annotated[
    str | None,
    Field(max_length=64, description="Any text of yours. Sent again, the request counts once."),
]


def _example(**fields: Any) -> ConfigDict:
    return ConfigDict(json_schema_extra={"examples": [fields]})


class Named(Body):
    name: ShortText


class JoinRequest(Named):
    model_config = _example(name="Bia")

    reclaim: bool = Field(
        False, description="Takes back the seat of that name, once it has been silent for 60 s."
    )


class RoomOptions(Body):
    """Only what is sent changes."""

    model_config = _example(mode="cooperative", aloud=False)

    mode: Annotated[ShortText, one_of("Mode", *MODES)] = "cooperative"
    aloud: bool = Field(True, description="False: clues and guesses are typed, and bots may play.")
    seconds: int | None = Field(None, description="Instead of the mode's usual clock.")
    one_phone: bool = Field(
        False, description="Expert's writers each get a clock, and Kumppani is drawn on paper."
    )
    house: House = None

    def chosen(self) -> dict[str, Any]:
        return self.model_dump(include=set(RoomOptions.model_fields), exclude_unset=True)


class OpenRoomRequest(RoomOptions, Named):
    model_config = _example(name="Ana")


class MoveRequest(Move):
    """One of `game.moves`, with a `text` if it `needs_text`."""

    model_config = _example(type="pick", target=1)

    id: RequestId = None
    revision: int | None = Field(
        None, description="Of the view that offered it. Refused if the game has moved on since."
    )

    def move(self) -> Move:
        return Move(**self.model_dump(exclude={"id", "revision"}))


class CommandRequest(Body):
    model_config = _example(type="start")

    id: RequestId = None
    type: RoomCommand = Field(strict=False)
    seat: int | None = Field(None, description="For the commands that act on one.")
    name: ShortText | None = Field(None, description="Refused unless this player is in `seat`.")


@dataclass(frozen=True)
class Admission:
    """Send `token` as `Authorization: Bearer` from now on. It is not shown again."""

    token: str
    room: RoomReply


@dataclass(frozen=True)
class Invitation:
    """`qr` is a `data:` URL of an SVG image."""

    url: str
    qr: str
