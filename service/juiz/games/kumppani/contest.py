"""One drawn card, from its reading to its result: the hourglass, the vote, the table's word."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from enum import StrEnum
from typing import Any

from juiz.cards.kumppani.challenges import CardType, Challenge
from juiz.games.checks import Choice
from juiz.games.clock import Stopwatch
from juiz.games.game import Effects
from juiz.games.kumppani import messages
from juiz.games.kumppani.duel import Duel
from juiz.games.kumppani.moves import CORRECTIONS, NEEDS_TEXT, NO, TARGETS, YES, Hand, KumppaniMove
from juiz.games.kumppani.rounds import Round, RoundContext
from juiz.games.kumppani.spoken import DrawAndGuess, Teamwork, TimeChallenge
from juiz.games.kumppani.teams import Team
from juiz.games.kumppani.written import ClosestAnswer, CompleteTheDrawings, WrittenRound
from juiz.games.passa.messages import ACCEPTED, REJECTED, TIME_UP
from juiz.games.values import Move
from juiz.text import Text, tidy, worded

GRACE_SECONDS = 3
"""For what was in a phone's fields, or under a finger, when the hourglass ran out."""

_ROUNDS: dict[CardType, Callable[[Challenge, RoundContext], Round]] = {
    CardType.MATCH: WrittenRound,
    CardType.SAME_ANSWERS: WrittenRound,
    CardType.COMPLETE_THE_DRAWINGS: CompleteTheDrawings,
    CardType.CLOSEST_ANSWER: ClosestAnswer,
    CardType.TEAMWORK: Teamwork,
    CardType.TIME_CHALLENGE: TimeChallenge,
    CardType.DRAW_AND_GUESS: DrawAndGuess,
}


class Phase(StrEnum):
    OPENING = "opening"
    """Which team met most recently?"""
    DRAWING = "drawing"
    """No card yet: the team may steal, and a team of three names its two."""
    READING = "reading"
    """The card is read, artists are chosen, and the team starts or ignores it."""
    PLAYING = "playing"
    TELLING = "telling"
    """Time is up, and the players type what they said, wrote or drew in it."""
    VOTING = "voting"
    REVIEW = "review"
    """All is revealed. Anyone may overrule the referee or dispute, until every team agrees."""
    DUEL = "duel"
    OVER = "over"


class Contest:
    """Once `settled`, the card goes to `winner`, or is discarded."""

    def __init__(
        self, card: Challenge, context: RoundContext, teams: Sequence[Team], turn: int, seconds: int
    ) -> None:
        self.round = _ROUNDS[card.type](card, context)
        self.turn = turn
        self.limit = seconds * card.hourglasses
        self.watch = Stopwatch()
        self.started_at: float | None = None
        self.votes: dict[int, bool] = {}
        self.agreed: set[int] = set()
        self.duel: Duel | None = None
        self.objection: Text | None = None
        """Who disputed the result, in words."""
        self.settled = False
        self._teams = teams
        self._context = context
        self._feed = context.feed
        # Clockwise from the team whose turn it is.
        self._rivals = [(turn + step) % len(teams) for step in range(1, len(teams))]

    @property
    def phase(self) -> Phase:
        if self.started_at is None:
            return Phase.READING
        if not self.round.revealed:
            return Phase.TELLING if self.round.time_up else Phase.PLAYING
        if self.duel:
            return Phase.DUEL
        unvoted = self.round.needs_vote and len(self.votes) < len(self._rivals)
        return Phase.VOTING if unvoted else Phase.REVIEW

    @property
    def timed(self) -> bool:
        return self.phase is Phase.PLAYING and self.limit > 0

    @property
    def paused(self) -> bool:
        return self.timed and self.watch.stopped_at is not None

    @property
    def tied(self) -> bool:
        if self.round.needs_vote:
            return sum(self.votes.values()) * 2 == len(self._rivals)
        return len(self.round.leaders()) > 1

    @property
    def winner(self) -> int | None:
        """As things stand."""
        if self.duel:
            return self.turn if self.duel.winner == self.turn else None
        if self.tied or self.objection:
            return None
        if self.round.needs_vote:
            return self.turn if sum(self.votes.values()) * 2 > len(self._rivals) else None
        return next(iter(self.round.leaders()), None)

    def scene(self) -> Hashable:
        phase = Phase.PLAYING if self.phase is Phase.TELLING else self.phase
        result = (self.winner, self.tied) if phase is Phase.REVIEW else None
        return phase, result, self.duel and len(self.duel.rounds)

    def reopen(self) -> None:
        self.settled, self.objection = False, None
        self.agreed.clear()

    def deadline(self) -> float | None:
        if self.started_at is None or not self.timed:
            return None
        grace = 0 if self._context.on_paper else GRACE_SECONDS
        return self.watch.when(self.started_at + self.limit + grace)

    def expire(self, effects: Effects) -> None:
        self.round.time_up = True
        self._feed.announce(TIME_UP)
        self._reveal_if_over(effects)

    def turn_choices(self, seat: int, team: int) -> Iterator[Choice]:
        """The moves for which the game waits."""
        match self.phase:
            case Phase.READING:
                yield from self._preparations(seat, team)
            case Phase.PLAYING | Phase.TELLING if seat in self.round.team_of:
                yield from self.round.choices(seat)
            case Phase.VOTING if team != self.turn and team not in self.votes:
                yield from ((KumppaniMove.VOTE, YES), (KumppaniMove.VOTE, NO))
            case Phase.REVIEW if team not in self.agreed:
                yield KumppaniMove.AGREE, None
            case Phase.DUEL if self.duel and team in set(self.duel.teams) - set(self.duel.hidden):
                yield from ((KumppaniMove.THROW, hand.value) for hand in Hand)

    def side_choices(self, seat: int, team: int) -> Iterator[Choice]:
        phase = self.phase
        if phase is Phase.PLAYING and seat in self.round.team_of:
            yield from self.round.canvas_choices(seat)
        if self.timed:
            yield KumppaniMove.RESUME if self.paused else KumppaniMove.PAUSE, None
        if phase is Phase.REVIEW:
            yield KumppaniMove.DISPUTE, None
        if phase is Phase.DUEL:
            return
        if team in self.votes and self.round.needs_vote:
            yield KumppaniMove.VOTE, NO if self.votes[team] else YES
        if self.round.may_judge(seat):
            yield from self.round.corrections()

    def make(self, seat: int, team: int, move: Move, target: Any, effects: Effects) -> None:
        """Carry out an offered move."""
        kind, name = KumppaniMove(move.type), self._context.name(seat)
        before = self._result()
        match kind:
            case KumppaniMove.ARTIST:
                self.round.artists[team] = target
                self._feed.announce(messages.ARTIST, name=self._context.name(target))
            case KumppaniMove.START:
                self.started_at = self.watch.time(effects.now)
            case KumppaniMove.PAUSE:
                self.watch.stop(effects.now)
                self._feed.announce(messages.PAUSED, name=name)
            case KumppaniMove.SKETCH | KumppaniMove.UNDO:
                self.round.sketch(seat, move)
            case KumppaniMove.DONE:
                self.round.finish(seat)
            case _ if kind in (*NEEDS_TEXT, KumppaniMove.HIT, KumppaniMove.CREDIT):
                self.round.make(seat, kind, target, tidy(move.text), effects)
            case _:
                self._decide(name, team, kind, target)
        if kind in (KumppaniMove.VOTE, *CORRECTIONS):
            self.agreed.clear()
        elif kind is not KumppaniMove.PAUSE:
            # Any other move shows that play has gone on.
            self.watch.run(effects.now)
        self._reveal_if_over(effects, before)

    def _preparations(self, seat: int, team: int) -> Iterator[Choice]:
        round_ = self.round
        if round_.card.type is CardType.DRAW_AND_GUESS and len(round_.artists) < len(round_.pairs):
            if seat in round_.team_of and team not in round_.artists:
                yield from ((KumppaniMove.ARTIST, partner) for partner in round_.pairs[team])
        elif seat in round_.pairs[self.turn]:
            yield KumppaniMove.START, None

    def _decide(self, name: str, team: int, kind: KumppaniMove, target: Any) -> None:
        match kind:
            case KumppaniMove.ACCEPT | KumppaniMove.REJECT:
                submission = self.round.submissions[target]
                submission.stands = kind is KumppaniMove.ACCEPT
                said = ACCEPTED if submission.stands else REJECTED
                self._feed.announce(said, name=name, text=submission.text)
            case KumppaniMove.VOTE:
                self.votes[team] = target == YES
                self._feed.announce(messages.VOTED, team=self._named(team), vote=TARGETS[target])
            case KumppaniMove.AGREE:
                self.agreed |= set(range(len(self._teams))) if self._context.on_paper else {team}
                if len(self.agreed) == len(self._teams):
                    self._conclude(self.turn if self.tied else None)
            case KumppaniMove.DISPUTE:
                self.objection = worded(messages.DISPUTED, name=name)
                self._feed.announce(messages.QUOTED, text=self.objection)
                self._conclude(team)
            case KumppaniMove.THROW if self.duel:
                if self.duel.throw(team, Hand(target)):
                    self._feed.announce(messages.QUOTED, text=self.last_throw(self.duel))
                self.settled = self.duel.winner is not None

    def _conclude(self, contested_by: int | None) -> None:
        """A contested yellow card goes to a duel, with the next team if none stands against it."""
        if contested_by is None or self.round.card.type.blue:
            self.settled = True
            return
        against = [team for team in self._rivals if not self.votes.get(team, True)] or self._rivals
        self.duel = Duel((self.turn, against[0] if contested_by == self.turn else contested_by))
        one, other = map(self._named, self.duel.teams)
        self._feed.announce(messages.DUEL, one=one, other=other)

    def _reveal_if_over(self, effects: Effects, before: Text | None = None) -> None:
        round_ = self.round
        if self.phase in (Phase.PLAYING, Phase.TELLING):
            cut_short = round_.time_up and not round_.outlasts_the_hourglass
            if cut_short or not any(any(round_.choices(seat)) for seat in round_.team_of):
                round_.reveal(effects)
                if round_.card.sheet:
                    self._feed.announce(messages.SHEET, answers=messages.sheet(round_.card))
        if (result := self._result()) not in (None, before) and not self.settled:
            self._feed.announce(messages.QUOTED, text=result)

    def _result(self) -> Text | None:
        return self.verdict() if self.phase is Phase.REVIEW else None

    def verdict(self) -> Text:
        """The result as it stands, in words."""
        if self.winner is not None:
            return worded(messages.WOULD_WIN, team=self._named(self.winner))
        if self.tied:
            return messages.BLUE_TIE if self.round.card.type.blue else messages.YELLOW_TIE
        return messages.NOBODY_WOULD_WIN

    def last_throw(self, duel: Duel) -> Text:
        one, other = (TARGETS[hand] for hand in duel.rounds[-1])
        team, rival = map(self._named, duel.teams)
        score = "{}–{}".format(*duel.wins)
        return worded(messages.THROWN, team=team, one=one, rival=rival, other=other, score=score)

    def _named(self, team: int) -> Text:
        return messages.together([self._context.name(seat) for seat in self._teams[team].seats])
