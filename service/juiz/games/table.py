"""Run any game for any door: requests and the time go in, log entries and views come out.

A server may drop a table at any time, since the stored log rebuilds it. It calls `advance` and
`request`, stores what `entries` gained (even after a refusal), and comes back at `due`.
"""

import secrets
from collections.abc import Sequence
from functools import cache, cached_property
from itertools import islice
from random import Random

from pydantic import JsonValue

from juiz.games.checks import check_players
from juiz.games.effects import LiveEffects, ReplayedEffects
from juiz.games.game import Effects, Game
from juiz.games.log import Log, LogEntry, Setup
from juiz.games.modes import mode_named
from juiz.games.overrulings import with_overrulings
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import Move, Overruling, Player, Settings, View
from juiz.referee.referee import Referee
from juiz.text import Language, printable

MAX_ENTRIES = 5000
_MOST_SUGGESTIONS = 12


class Table:
    """Times are seconds on any one scale. Not thread-safe. Drop it after an unexpected error."""

    def __init__(self, log: Log, referee: Referee) -> None:
        """Rebuilds a game without drawing anything or asking the referee."""
        self.setup = log.setup
        self.entries: list[LogEntry] = []
        self._referee = referee
        self._bot_step: tuple[int, LogEntry | None] = (0, None)
        self._earlier_overrulings: list[Overruling] = []
        self._suggest = cache(self._suggestions)
        try:
            self.mode = mode_named(log.setup.settings.mode)
            self.game = _deal(log.setup, ReplayedEffects(log.entries[0]))
            self.entries.append(log.entries[0])
            self.catch_up(log.entries[1:])
        except ValueError as error:
            raise RefusedError(GameRefusal.BROKEN_LOG) from error

    @classmethod
    def open(
        cls,
        settings: Settings,
        referee: Referee,
        now: float,
        *,
        deck: JsonValue = None,
        seed: int | None = None,
        played: Sequence[str] = (),
    ) -> "Table":
        """A new game. `deck` comes from the mode's `read_deck`; the default is the built-in one."""
        setup = Setup(
            settings=settings,
            seed=secrets.randbits(128) if seed is None else seed,
            deck=mode_named(settings.mode).read_deck(None, "", None) if deck is None else deck,
            played=tuple(played),
        )
        effects = LiveEffects(now, referee, setup.seed, 0)
        _deal(setup, effects)
        return cls(Log(setup=setup, entries=(_logged(LogEntry(at=now), effects),)), referee)

    def rematch(self, now: float) -> "Table":
        """With the same deck, and no keyword of the series again while others are left."""
        same = self.setup.settings.model_copy(update={"players": tuple(self.game.players)})
        overrulings = self.game.overrulings()
        lines = with_overrulings("", overrulings) if overrulings else ""
        table = Table.open(
            same,
            self._referee.taught(lines, "table"),
            now,
            deck=self.setup.deck,
            seed=Random(f"{self.setup.seed}:rematch").getrandbits(128),
            played=self.played,
        )
        table._earlier_overrulings = self.overrulings
        return table

    @property
    def overrulings(self) -> list[Overruling]:
        """Of this game, and of those that it is a rematch of."""
        return self._earlier_overrulings + self.game.overrulings()

    @cached_property
    def referee(self) -> Referee:
        """The one that was given, as the deck has taught it."""
        return self.mode.taught_by(self.setup.deck, self._referee)

    def consult(self, referee: Referee) -> None:
        """From now on. What was ruled stays as it is."""
        if referee is not self._referee:
            self._referee = referee
            vars(self).pop("referee", None)

    @property
    def played(self) -> tuple[str, ...]:
        """By this game and the earlier ones of its series."""
        return tuple(dict.fromkeys([*self.setup.played, *self.game.played()]))

    @property
    def log(self) -> Log:
        return Log(setup=self.setup, entries=tuple(self.entries))

    def view(self, seat: int | None, language: Language = "pt") -> View:
        return self.game.view(seat, language)

    def view_with_hindsight(self, seat: int | None, language: Language = "pt") -> View:
        """Unlike `view`, it asks the referee, once the game is over."""
        view = self.view(seat, language)
        return self.mode.hindsight(view, self._suggest) if view.outcome else view

    def catch_up(self, entries: Sequence[LogEntry]) -> None:
        """Replay the entries that another process added to the same log."""
        for entry in entries:
            self._apply(entry, ReplayedEffects(entry))
            self.entries.append(entry)

    def request(self, seat: int, move: Move, now: float) -> None:
        """Make a seat's move, after whatever was due before it. Raises `RefusedError`."""
        self.advance(now)
        move = move.model_copy(update={"text": printable(move.text).strip()})
        self._record(LogEntry(at=now, seat=seat, move=move))

    def reseat(self, seat: int, player: Player, now: float) -> None:
        """Hand a seat, with its cards and score, to someone else or to a bot."""
        self.advance(now)
        self._record(LogEntry(at=now, seat=seat, player=player))

    def due(self) -> float | None:
        """When `advance` next has something to do: a timeout or a bot's move."""
        step = self._next_step()
        return step.at if step else None

    def advance(self, now: float) -> None:
        """Each step is logged at the time it was due, so a late caller changes no result."""
        while (step := self._next_step()) and step.at <= now:
            self._record(step)

    def _suggestions(
        self, keyword: str, letters: str | None, category: str, chosen: str | None
    ) -> list[str]:
        clues = self.referee.suggest_clues(
            keyword=keyword, letters=letters, category=category, chosen=chosen
        )
        return list(islice(clues, _MOST_SUGGESTIONS))

    def _next_step(self) -> LogEntry | None:
        if len(self.entries) >= MAX_ENTRIES:
            return None
        if self._bot_step[0] != len(self.entries):
            self._bot_step = (len(self.entries), self._soonest_bot_step())
        step, deadline = self._bot_step[1], self.game.deadline()
        if deadline is not None and (step is None or deadline <= step.at):
            return LogEntry(at=deadline)
        return step

    def _soonest_bot_step(self) -> LogEntry | None:
        steps = []
        for seat, player in enumerate(self.game.players):
            if not (player.bot and self.mode.bot):
                continue
            chance = Random(f"{self.setup.seed}:bot:{seat}:{len(self.entries)}")
            if plan := self.mode.bot(self.view(seat), self.referee, chance):
                own = (entry for entry in reversed(self.entries) if entry.seat == seat)
                at = max(
                    self.entries[-1].at + plan.after_anyone,
                    next(own, self.entries[0]).at + plan.after_itself,
                )
                steps.append(LogEntry(at=at, seat=seat, move=plan.move))
        return min(steps, key=lambda step: step.at, default=None)

    def _record(self, step: LogEntry) -> None:
        if len(self.entries) >= MAX_ENTRIES:
            raise RefusedError(GameRefusal.LOG_FULL, limit=MAX_ENTRIES)
        # Two servers' clocks may disagree, but a game's time never runs backwards.
        now = max(step.at, self.entries[-1].at)
        earlier_draws = sum(len(entry.draws) for entry in self.entries)
        effects = LiveEffects(now, self.referee, self.setup.seed, earlier_draws)
        self._apply(step, effects)
        self.entries.append(_logged(step, effects))

    def _apply(self, step: LogEntry, effects: Effects) -> None:
        players = self.game.players
        if step.seat is None:
            if self.game.deadline() is None:
                raise RefusedError(GameRefusal.NOT_NOW)
            self.game.expire(effects)
        elif step.seat not in range(len(players)):
            raise RefusedError(GameRefusal.NO_SUCH_SEAT)
        elif step.move:
            self.game.play(step.seat, step.move, effects)
        elif step.player:
            seated = [*players[: step.seat], step.player, *players[step.seat + 1 :]]
            check_players(seated, aloud=self.setup.settings.aloud, bots=bool(self.mode.bot))
            self.game.players = seated


def _deal(setup: Setup, effects: Effects) -> Game:
    settings, mode = setup.settings, mode_named(setup.settings.mode)
    if not mode.fewest <= len(settings.players) <= mode.most:
        raise RefusedError(GameRefusal.PLAYER_COUNT, fewest=mode.fewest, most=mode.most)
    check_players(settings.players, aloud=settings.aloud, bots=bool(mode.bot))
    return mode.deal(setup, effects)


def _logged(step: LogEntry, effects: LiveEffects) -> LogEntry:
    facts = {"at": effects.now, "draws": tuple(effects.draws), "verdicts": tuple(effects.verdicts)}
    return step.model_copy(update=facts)
