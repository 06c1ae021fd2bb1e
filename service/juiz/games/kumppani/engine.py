"""The game of Kumppani: teams, turns, and what blue and yellow cards are worth."""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from juiz.cards.kumppani.challenges import HOURGLASS_SECONDS, TITLES
from juiz.games.checks import Choice, check_move, clock_seconds
from juiz.games.feed import Feed
from juiz.games.game import Effects
from juiz.games.kumppani import messages
from juiz.games.kumppani.contest import Contest, Phase
from juiz.games.kumppani.moves import NEEDS_TEXT, KumppaniMove
from juiz.games.kumppani.rounds import MAX_POINTS, RoundContext
from juiz.games.kumppani.stock import KumppaniStock
from juiz.games.kumppani.teams import GOAL, form_teams
from juiz.games.kumppani.views import KumppaniView, view_of
from juiz.games.log import Setup
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import Move, Overruling
from juiz.text import Language, Text, worded


class _Award(NamedTuple):
    """What it takes to go back to a settled card's review."""

    pile: list[int]
    readers: list[int]
    blue_spent: bool


class Kumppani:
    """`Settings.seconds` is one turn of the hourglass."""

    def __init__(self, setup: Setup, effects: Effects) -> None:
        self.settings = setup.settings
        self.players = list(self.settings.players)
        self.teams = form_teams(len(self.players))
        self.stock = KumppaniStock.of(setup.deck, setup.played)
        # With fewer, the teams could hold every yellow card and none of them have won.
        fewest = (GOAL - 1) * len(self.teams) + 1
        if sum(not card.type.blue for card in self.stock.cards) < fewest:
            raise RefusedError(GameRefusal.FEW_YELLOW_CARDS, count=fewest)
        self.seconds = clock_seconds(self.settings, HOURGLASS_SECONDS)
        self.feed = Feed()
        self.turn: int | None = None
        self.contest: Contest | None = None
        self.champion: int | None = None
        self.blue_spent = False
        self._pair_named = False
        self.recap: list[Text] = []
        """What has happened since the last card's review."""
        self._legacy = setup.legacy
        self._settled: list[Contest] = []
        self._last_award: _Award | None = None
        self.feed.announce(messages.WHO_STARTS)

    @property
    def phase(self) -> Phase:
        if self.champion is not None:
            return Phase.OVER
        if self.turn is None:
            return Phase.OPENING
        return self.contest.phase if self.contest else Phase.DRAWING

    def play(self, seat: int, move: Move, effects: Effects) -> None:
        why_not = GameRefusal.GAME_OVER if self.phase is Phase.OVER else GameRefusal.NOT_NOW
        target = check_move(move, self.choices(seat), NEEDS_TEXT, why_not)
        kind = KumppaniMove(move.type)
        if bool(move.strokes) != (kind is KumppaniMove.SKETCH):
            raise RefusedError(GameRefusal.BAD_DRAWING, limit=MAX_POINTS)
        if self.contest and kind is not KumppaniMove.IGNORE:
            self.contest.make(seat, self.team_of(seat), move, target, effects)
            if self.contest.settled:
                self._award(self.contest)
        elif self._last_award and kind is KumppaniMove.REOPEN:
            self._reopen(seat, self._last_award)
        else:
            self._last_award = None
            self._make(self.team_of(seat), kind, target, effects)

    def scene(self) -> Hashable:
        return len(self.stock.drawn), self.turn, self.contest and self.contest.scene()

    def deadline(self) -> float | None:
        return self.contest.deadline() if self.contest else None

    def expire(self, effects: Effects) -> None:
        if self.contest:
            self.contest.expire(effects)

    def view(self, seat: int | None, language: Language) -> KumppaniView:
        return view_of(self, seat, language)

    def played(self) -> list[str]:
        return list(map(self.stock.name, self.stock.drawn))

    def overrulings(self) -> list[Overruling]:
        return [one for contest in self._settled for one in contest.round.overrulings()]

    def team_of(self, seat: int) -> int:
        return next(at for at, team in enumerate(self.teams) if seat in team.seats)

    def named(self, seats: Sequence[int]) -> Text:
        return messages.together(list(map(self._name, seats)))

    def choices(self, seat: int) -> list[Choice]:
        return list(dict.fromkeys([*self.turn_choices(seat), *self._side_choices(seat)]))

    def turn_choices(self, seat: int) -> Iterator[Choice]:
        """The moves for which the game waits."""
        own = self.team_of(seat)
        if self.contest:
            yield from self.contest.turn_choices(seat, own)
        elif self.phase is Phase.OPENING:
            yield from ((KumppaniMove.BEGIN, team) for team in range(len(self.teams)))
        elif self.phase is Phase.DRAWING and own == self.turn:
            team = self.teams[own]
            if team.resting is not None and not self._pair_named:
                yield from ((KumppaniMove.SIT_OUT, member) for member in reversed(team.seats))
            elif seat == team.reader:
                yield KumppaniMove.DRAW, None

    def _side_choices(self, seat: int) -> Iterator[Choice]:
        own = self.team_of(seat)
        team = self.teams[own]
        may_spend = own == self.turn and team.blue and not self.blue_spent
        if self.contest:
            yield from self.contest.side_choices(seat, own)
            if may_spend and self.phase is Phase.READING:
                yield KumppaniMove.IGNORE, None
        elif self.phase is Phase.DRAWING:
            if may_spend and len(team.yellow) < GOAL - 1:
                holders = (at for at, other in enumerate(self.teams) if other.yellow)
                yield from ((KumppaniMove.STEAL, victim) for victim in holders if victim != own)
            # Any card may be blue, so a team of three may change its two before every draw.
            if team.resting is not None:
                yield from ((KumppaniMove.SIT_OUT, member) for member in team.pair)
        if self._last_award:
            yield KumppaniMove.REOPEN, None

    def _make(self, own: int, kind: KumppaniMove, target: Any, effects: Effects) -> None:
        team = self.teams[own]
        match kind:
            case KumppaniMove.BEGIN:
                self._give_turn(target)
            case KumppaniMove.SIT_OUT:
                team.resting = target
                self._pair_named |= own == self.turn
                self.feed.announce(messages.PAIR, team=self.named(team.pair))
            case KumppaniMove.STEAL:
                self._spend_blue(own)
                team.yellow.append(self.teams[target].yellow.pop())
                victim = self.named(self.teams[target].seats)
                self._tell(messages.STOLE, team=self.named(team.seats), victim=victim)
            case KumppaniMove.DRAW:
                self._draw(own, effects)
            case KumppaniMove.IGNORE:
                ignored = self.stock.drawn[-1]
                self._spend_blue(own)
                self.feed.announce(messages.IGNORED, team=self.named(team.seats))
                self._draw(own, effects)
                self.stock.discards.append(ignored)

    def _spend_blue(self, own: int) -> None:
        self.stock.discards.append(self.teams[own].blue.pop())
        self.blue_spent = True

    def _draw(self, own: int, effects: Effects) -> None:
        card = self.stock.cards[self.stock.draw(effects)]
        playing = range(len(self.teams)) if card.type.blue else [own]
        context = RoundContext(
            pairs={team: self.teams[team].pair for team in playing},
            seats=range(len(self.players)),
            name=self._name,
            feed=self.feed,
            spoken=self.settings.aloud or self.settings.shared_keyboard,
            on_paper=self.settings.shared_keyboard,
            legacy=self._legacy,
        )
        self.recap = []
        self.contest = Contest(card, context, self.teams, own, self.seconds)
        reader = self._name(self.teams[own].reader)
        self.feed.announce(messages.DREW, name=reader, type=TITLES[card.type])

    def _award(self, contest: Contest) -> None:
        number, blue = self.stock.drawn[-1], contest.round.card.type.blue
        self._settled.append(contest)
        self.contest = None
        self.recap = [contest.last_throw(contest.duel)] if contest.duel else []
        team = None if contest.winner is None else self.teams[contest.winner]
        pile = (team.blue if blue else team.yellow) if team else self.stock.discards
        pile.append(number)
        # A duel is chance, and no decision to correct.
        if not contest.duel:
            readers = list(self.teams[contest.turn].readers)
            self._last_award = _Award(pile, readers, self.blue_spent)
        if team:
            said = messages.WON_BLUE if blue else messages.WON_YELLOW
            self._tell(said, team=self.named(team.seats), count=len(team.yellow), goal=GOAL)
        else:
            self._tell(messages.DISCARDED)
        if team and len(team.yellow) == GOAL:
            self.champion = contest.winner
        else:
            self.teams[contest.turn].pass_the_reading()
            self._give_turn((contest.turn + 1) % len(self.teams))

    def _reopen(self, seat: int, award: _Award) -> None:
        self.contest = self._settled.pop()
        self.contest.reopen()
        award.pile.pop()
        self.turn, self.blue_spent = self.contest.turn, award.blue_spent
        self.teams[self.turn].readers = award.readers
        self.champion, self._last_award, self.recap = None, None, []
        self.feed.announce(messages.REOPENED, name=self._name(seat))

    def _tell(self, text: Text, /, **blanks: object) -> None:
        self.recap.append(worded(text, **blanks))
        self.feed.announce(text, **blanks)

    def _name(self, seat: int) -> str:
        return self.players[seat].name

    def _give_turn(self, team: int) -> None:
        self.turn, self.blue_spent, self._pair_named = team, False, False
        self.feed.announce(messages.TURN, team=self.named(self.teams[team].seats))
