"""The effects of a step as it happens, and of the same step read from the log."""

from collections.abc import Sequence
from random import Random

from pydantic import JsonValue
from pydantic_core import to_jsonable_python

from juiz.games.game import Drawn, RefereeQuestion
from juiz.games.log import LogEntry, LoggedRuling
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.referee.referee import Referee


class LiveEffects:
    """Draws and asks, and keeps the answers for the log."""

    def __init__(self, now: float, referee: Referee, seed: int, earlier_draws: int) -> None:
        self.now = now
        self.draws: list[JsonValue] = []
        self.verdicts: list[LoggedRuling] = []
        self._referee = referee
        self._seed = seed
        self._earlier_draws = earlier_draws

    def draw(self, options: Sequence[Drawn]) -> Drawn:
        # Seeded by the draw's number, so that no generator's state has to be stored.
        drawn = Random(f"{self._seed}:{self._earlier_draws + len(self.draws)}").choice(options)
        self.draws.append(to_jsonable_python(drawn))
        return drawn

    def ask(self, question: RefereeQuestion) -> LoggedRuling:
        self.verdicts.append(question.put_to(self._referee))
        return self.verdicts[-1]


class ReplayedEffects:
    """Answers as the log says, whatever the deck and the lexicon have become since."""

    def __init__(self, entry: LogEntry) -> None:
        self.now = entry.at
        self._draws = iter(entry.draws)
        self._verdicts = iter(entry.verdicts)

    def draw(self, options: Sequence[Drawn]) -> Drawn:
        drawn = next(self._draws, None)
        for option in options:
            if to_jsonable_python(option) == drawn:
                return option
        raise RefusedError(GameRefusal.BROKEN_LOG)

    def ask(self, question: RefereeQuestion) -> LoggedRuling:
        verdict = next(self._verdicts, None)
        if verdict is None:
            raise RefusedError(GameRefusal.BROKEN_LOG)
        return verdict
