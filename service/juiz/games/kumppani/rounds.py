"""What every challenge has, from its start to its reveal: players, rulings and drawings."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, NamedTuple

from juiz.cards.kumppani.challenges import Challenge
from juiz.games.checks import Choice
from juiz.games.feed import Feed
from juiz.games.game import Effects
from juiz.games.kumppani.moves import KumppaniMove
from juiz.games.kumppani.teams import Pair
from juiz.games.log import LoggedRuling
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import Move, Overruling
from juiz.strokes import Stroke

MAX_POINTS = 3000
MAX_SKETCH_MOVES = 200
"""Both for one drawing. The second keeps the log short."""


@dataclass
class Submission:
    """One ruling, which the table may reverse."""

    id: int
    team: int
    prompt: int
    text: str
    verdict: LoggedRuling | None
    """None where no referee was asked."""
    stands: bool | None
    """None while it is left to the other teams' vote."""

    @property
    def overruled(self) -> bool:
        return self.verdict is not None and self.stands is (not self.verdict.yes)


class RoundContext(NamedTuple):
    """What a round knows of its table."""

    pairs: Mapping[int, Pair]
    """Of the teams that play this card."""
    seats: range
    name: Callable[[int], str]
    feed: Feed
    spoken: bool
    """The players say things to each other, and only then type them."""
    on_paper: bool
    """They share a keyboard, so they write and draw on paper."""
    legacy: bool


class Round(ABC):
    def __init__(self, card: Challenge, context: RoundContext) -> None:
        self.card = card
        self.context = context
        self.pairs = context.pairs
        self.team_of = {seat: team for team, pair in self.pairs.items() for seat in pair}
        self.submissions: list[Submission] = []
        self.answers: dict[tuple[int, int], str] = {}
        """The secret ones, by seat and prompt."""
        self.artists: dict[int, int] = {}
        self.drawings: dict[int, list[Stroke]] = {}
        self.done: set[int] = set()
        self.time_up = False
        self.revealed = False
        self._sketch_moves = dict.fromkeys(self.team_of, 0)

    @abstractmethod
    def choices(self, seat: int) -> Iterator[Choice]:
        """The moves for which the round waits from one of its players. It ends with the last."""

    @abstractmethod
    def make(self, seat: int, kind: KumppaniMove, target: Any, text: str, effects: Effects) -> None:
        """Take an answer, a guess, or a hit or its correction."""

    def finish(self, seat: int) -> None:
        self.done.add(seat)

    def score(self, team: int) -> int | Fraction | None:
        """What the team is ranked by. None if it has nothing to show."""
        return self._standing(team)

    @abstractmethod
    def leaders(self) -> list[int]:
        """The teams that met the challenge best. Several are a tie."""

    @property
    @abstractmethod
    def outlasts_the_hourglass(self) -> bool:
        """Whether, when time is up, the players still have to type what they did in it."""

    @property
    def needs_vote(self) -> bool:
        return False

    def reveal(self, effects: Effects) -> None:
        self.revealed = True

    def may_draw(self, seat: int) -> bool:
        return False

    def sees_drawing(self, seat: int | None, artist: int) -> bool:
        return self.revealed or seat == artist

    def may_judge(self, seat: int | None) -> bool:
        """Whether the seat may read the referee's reasons, and reverse its calls."""
        return self.revealed

    def corrections(self) -> Iterator[Choice]:
        for submission in self.submissions:
            if submission.stands is not True:
                yield KumppaniMove.ACCEPT, submission.id
            if submission.stands is not False:
                yield KumppaniMove.REJECT, submission.id

    def overrulings(self) -> list[Overruling]:
        return []

    def canvas_choices(self, seat: int) -> Iterator[Choice]:
        closed = self.context.on_paper or self.time_up or not self.may_draw(seat)
        if not closed and self._sketch_moves[seat] < MAX_SKETCH_MOVES:
            yield KumppaniMove.SKETCH, None
        if not closed and self.drawings.get(seat):
            yield KumppaniMove.UNDO, None

    def sketch(self, seat: int, move: Move) -> None:
        drawing = self.drawings.get(seat, [])
        drawing = drawing[:-1] if move.type == KumppaniMove.UNDO else [*drawing, *move.strokes]
        if sum(map(len, drawing)) > MAX_POINTS:
            raise RefusedError(GameRefusal.BAD_DRAWING, limit=MAX_POINTS)
        self.drawings[seat] = drawing
        self._sketch_moves[seat] += move.type == KumppaniMove.SKETCH

    def _submit(
        self, team: int, prompt: int, text: str, verdict: LoggedRuling | None
    ) -> Submission:
        stands = verdict is None or verdict.yes
        submission = Submission(len(self.submissions), team, prompt, text, verdict, stands)
        self.submissions.append(submission)
        return submission

    def _standing(self, team: int) -> int:
        return sum(one.team == team and bool(one.stands) for one in self.submissions)
