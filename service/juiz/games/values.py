"""What passes between a door and a game. All of it converts to JSON with pydantic."""

from dataclasses import dataclass
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from juiz.strokes import CANVAS

Target = int | str | None
MAX_STROKES, MAX_STROKE_POINTS = 50, 500
_Coordinate = Annotated[int, Field(ge=0, le=CANVAS)]
_Stroke = Annotated[
    tuple[tuple[_Coordinate, _Coordinate], ...], Field(min_length=1, max_length=MAX_STROKE_POINTS)
]


class FrozenModel(BaseModel):
    """What comes from outside, and so is validated. An alias is a field's name in stored logs."""

    model_config = ConfigDict(
        frozen=True,
        extra="forbid",
        allow_inf_nan=False,
        validate_by_name=True,
        serialize_by_alias=True,
    )


class Player(FrozenModel):
    name: str
    bot: bool = False


class Settings(FrozenModel):
    mode: str
    players: tuple[Player, ...]
    """Clockwise. A seat is a position here."""
    givers: tuple[int, ...] = (0,)
    """The seats that give clues, in the modes where the others only guess."""
    aloud: bool = False
    seconds: int | None = None
    """Instead of the mode's usual clock."""
    shared_keyboard: bool = Field(
        default=False, validation_alias="own_clocks", serialization_alias="own_clocks"
    )
    """The players take turns to type their secrets, at one keyboard or phone."""


class Move(FrozenModel):
    """An `Offer`, taken up. `target` may be left out where there is only one."""

    type: str
    target: Target = None
    text: str = ""
    strokes: tuple[_Stroke, ...] = Field(default=(), max_length=MAX_STROKES)
    """Lines drawn with a finger, each as its (x, y) points."""


@dataclass(frozen=True, slots=True)
class Offer:
    """A move that a seat may make now."""

    type: str
    target: Target
    needs_text: bool
    label: str


@dataclass(frozen=True, slots=True)
class BotPlan:
    """A bot's next move, and the least time to let pass before it."""

    move: Move
    after_anyone: float = 1.0
    after_itself: float = 0.0


@dataclass(frozen=True, slots=True)
class ClockView:
    limit: float
    deadline: float | None
    """When it runs out, on the scale of the `now` given to the table. None while it is stopped."""
    left_when_stopped: float

    def left(self, now: float) -> float:
        return max(0.0, self.left_when_stopped if self.deadline is None else self.deadline - now)


@dataclass(frozen=True, slots=True)
class FeedMessage:
    number: int
    """Counts what this seat was told, so that a gap gives nothing away."""
    text: str
    private: bool


@dataclass(frozen=True, slots=True)
class PlayerView:
    name: str
    bot: bool
    score: int


@dataclass(frozen=True, slots=True)
class Outcome:
    winners: tuple[int, ...]
    message: str
    seconds: int | None = None
    """The final time with its penalties, in a game against the clock."""
    rank: str | None = None


@dataclass(frozen=True, slots=True)
class View:
    """All that one seat may know. Seat None is a screen that everyone sees."""

    mode: str
    seat: int | None
    players: tuple[PlayerView, ...]
    waiting: tuple[int, ...]
    """The seats that the game is waiting for."""
    moves: tuple[Offer, ...]
    clock: ClockView | None
    paused: bool
    messages: tuple[FeedMessage, ...]
    """The latest ones, oldest first."""
    outcome: Outcome | None

    def offers(self, *types: str) -> list[Offer]:
        return [offer for offer in self.moves if offer.type in types]


@dataclass(frozen=True, slots=True)
class Overruling:
    """A decision of the table against the referee, in the terms of `[rulings]` in a lexicon."""

    keyword: str
    field: str
    text: str
