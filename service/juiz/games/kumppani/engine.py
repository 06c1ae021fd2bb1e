"""The game of Kumppani: teams, turns, and what blue and yellow cards are worth."""

from collections.abc import Iterator, Sequence
from typing import Any

from pydantic import JsonValue

from juiz.cards.kumppani.challenges import HOURGLASS_SECONDS, TITLES
from juiz.games.checks import Choice, check_clock, check_target, check_text
from juiz.games.feed import Feed
from juiz.games.game import World
from juiz.games.kumppani import words
from juiz.games.kumppani.contest import Contest, Phase
from juiz.games.kumppani.moves import NEEDS_TEXT, Do
from juiz.games.kumppani.rounds import MAX_POINTS, Setting
from juiz.games.kumppani.stock import Stock
from juiz.games.kumppani.teams import GOAL, form_teams
from juiz.games.kumppani.views import KumppaniView, view_of
from juiz.games.refusals import Refusal, RefusedError
from juiz.games.values import Move, Overruling, Settings
from juiz.text import Language, Text


class Kumppani:
    """Of the `Settings`, `seconds` is one turn of the hourglass, and `own_clocks` means paper."""

    def __init__(
        self, settings: Settings, deck: JsonValue, played: Sequence[str], world: World
    ) -> None:
        self.settings = settings
        self.players = list(settings.players)
        self.teams = form_teams(len(self.players))
        self.stock = Stock.of(deck, played)
        # With fewer, the teams could hold every yellow card and none of them have won.
        fewest = (GOAL - 1) * len(self.teams) + 1
        if sum(not card.type.blue for card in self.stock.cards) < fewest:
            raise RefusedError(Refusal.FEW_YELLOW_CARDS, count=fewest)
        given = settings.seconds
        self.seconds = HOURGLASS_SECONDS if given is None else check_clock(given)
        self.feed = Feed()
        self.turn: int | None = None
        self.contest: Contest | None = None
        self.champion: int | None = None
        self.blue_spent = False
        self._pair_named = False
        self._overrulings: list[Overruling] = []
        self.feed.announce(words.WHO_STARTS)

    @property
    def phase(self) -> Phase:
        if self.champion is not None:
            return Phase.OVER
        if self.turn is None:
            return Phase.OPENING
        return self.contest.phase if self.contest else Phase.DRAWING

    def play(self, seat: int, move: Move, world: World) -> None:
        choices = self.choices(seat)
        if all(kind != move.type for kind, _ in choices):
            raise RefusedError(Refusal.GAME_OVER if self.phase is Phase.OVER else Refusal.NOT_NOW)
        kind, target = Do(move.type), check_target(move, choices)
        if kind in NEEDS_TEXT or move.text:
            check_text(move.text)
        if bool(move.strokes) != (kind is Do.SKETCH):
            raise RefusedError(Refusal.BAD_DRAWING, limit=MAX_POINTS)
        if self.contest and kind is not Do.IGNORE:
            self.contest.make(seat, self.team_of(seat), move, target, world)
            if self.contest.settled:
                self._award(self.contest)
        else:
            self._make(self.team_of(seat), kind, target, world)

    def deadline(self) -> float | None:
        return self.contest.deadline() if self.contest else None

    def expire(self, world: World) -> None:
        if self.contest:
            self.contest.expire(world)

    def view(self, seat: int | None, language: Language) -> KumppaniView:
        return view_of(self, seat, language)

    def played(self) -> list[str]:
        return list(map(self.stock.name, self.stock.drawn))

    def overrulings(self) -> list[Overruling]:
        return list(self._overrulings)

    def team_of(self, seat: int) -> int:
        return next(at for at, team in enumerate(self.teams) if seat in team.seats)

    def named(self, seats: Sequence[int]) -> Text:
        return words.together([self.players[seat].name for seat in seats])

    def choices(self, seat: int) -> list[Choice]:
        if self.phase is Phase.OVER:
            return []
        return list(dict.fromkeys([*self.turn_choices(seat), *self._side_choices(seat)]))

    def turn_choices(self, seat: int) -> Iterator[Choice]:
        """The moves for which the game waits."""
        own = self.team_of(seat)
        if self.contest:
            yield from self.contest.turn_choices(seat, own)
        elif self.phase is Phase.OPENING:
            yield from ((Do.BEGIN, team) for team in range(len(self.teams)))
        elif self.phase is Phase.DRAWING and own == self.turn:
            team = self.teams[own]
            if team.resting is not None and not self._pair_named:
                yield from ((Do.SIT_OUT, member) for member in reversed(team.seats))
            elif seat == team.reader:
                yield Do.DRAW, None

    def _side_choices(self, seat: int) -> Iterator[Choice]:
        own = self.team_of(seat)
        team = self.teams[own]
        may_spend = own == self.turn and team.blue and not self.blue_spent
        if self.contest:
            yield from self.contest.side_choices(seat)
            if may_spend and self.phase is Phase.READING:
                yield Do.IGNORE, None
        elif self.phase is Phase.DRAWING:
            if may_spend and len(team.yellow) < GOAL - 1:
                holders = (at for at, other in enumerate(self.teams) if other.yellow)
                yield from ((Do.STEAL, victim) for victim in holders if victim != own)
            # Any card may be blue, so a team of three may change its two before every draw.
            if team.resting is not None:
                yield from ((Do.SIT_OUT, member) for member in team.pair)

    def _make(self, own: int, kind: Do, target: Any, world: World) -> None:
        team = self.teams[own]
        match kind:
            case Do.BEGIN:
                self._give_turn(target)
            case Do.SIT_OUT:
                team.resting = target
                self._pair_named |= own == self.turn
                self.feed.announce(words.PAIR, team=self.named(team.pair))
            case Do.STEAL:
                self._spend_blue(own)
                team.yellow.append(self.teams[target].yellow.pop())
                victim = self.named(self.teams[target].seats)
                self.feed.announce(words.STOLE, team=self.named(team.seats), victim=victim)
            case Do.DRAW:
                self._draw(own, world)
            case Do.IGNORE:
                ignored = self.stock.drawn[-1]
                self._spend_blue(own)
                self.feed.announce(words.IGNORED, team=self.named(team.seats))
                self._draw(own, world)
                self.stock.discards.append(ignored)

    def _spend_blue(self, own: int) -> None:
        self.stock.discards.append(self.teams[own].blue.pop())
        self.blue_spent = True

    def _draw(self, own: int, world: World) -> None:
        card = self.stock.cards[self.stock.draw(world)]
        playing = range(len(self.teams)) if card.type.blue else [own]
        setting = Setting(
            pairs={team: self.teams[team].pair for team in playing},
            name=lambda seat: self.players[seat].name,
            feed=self.feed,
            spoken=self.settings.aloud or self.settings.own_clocks,
            on_paper=self.settings.own_clocks,
        )
        self.contest = Contest(card, setting, self.teams, own, self.seconds)
        reader = self.players[self.teams[own].reader].name
        self.feed.announce(words.DREW, name=reader, type=TITLES[card.type])

    def _award(self, contest: Contest) -> None:
        number, blue = self.stock.drawn[-1], contest.round.card.type.blue
        self._overrulings += contest.round.overrulings()
        self.contest = None
        if contest.winner is None:
            self.stock.discards.append(number)
            self.feed.announce(words.DISCARDED)
        else:
            team = self.teams[contest.winner]
            (team.blue if blue else team.yellow).append(number)
            said = words.WON_BLUE if blue else words.WON_YELLOW
            self.feed.announce(said, team=self.named(team.seats), count=len(team.yellow), goal=GOAL)
            if len(team.yellow) == GOAL:
                self.champion = contest.winner
                return
        self.teams[contest.turn].pass_the_reading()
        self._give_turn((contest.turn + 1) % len(self.teams))

    def _give_turn(self, team: int) -> None:
        self.turn, self.blue_spent, self._pair_named = team, False, False
        self.feed.announce(words.TURN, team=self.named(self.teams[team].seats))
