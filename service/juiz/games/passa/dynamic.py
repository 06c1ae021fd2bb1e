"""Dynamic: twelve keywords and no clock. The guesser with the most hits wins."""

from typing import Any

from juiz.games.game import Effects
from juiz.games.log import Setup
from juiz.games.passa import messages
from juiz.games.passa.keywords import Fate
from juiz.games.passa.teams import Goal, TeamGame
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.games.values import Outcome
from juiz.text import Language


class Dynamic(TeamGame):
    cards_per_category = 2
    fewest_guessers = 2

    def __init__(self, setup: Setup, effects: Effects) -> None:
        if setup.settings.seconds is not None:
            raise RefusedError(GameRefusal.NO_CLOCK)
        self.tie_break: Goal | None = None
        super().__init__(setup, effects)

    def _all_goals(self) -> list[Goal]:
        return [*self.goals, self.tie_break] if self.tie_break else self.goals

    def _leaders(self) -> tuple[int, ...]:
        scores = {seat: self._score(seat) for seat in self.guessers}
        return tuple(seat for seat, score in scores.items() if score == max(scores.values()))

    def _settle(self, effects: Effects) -> None:
        self._refill(self.goals, effects)
        leaders = () if any(goal.open for goal in self.goals) else self._leaders()
        if self.tie_break and self.tie_break.guessers != leaders:
            # An overruling changed the score, so this is no longer the tie to break.
            if self.tie_break.open:
                self._retire(self.tie_break.open, Fate.SPARE)
            self.tie_break = None
        if len(leaders) > 1 and not self.tie_break and self.stock.categories():
            self.tie_break = Goal(effects.draw(self.stock.categories()), leaders)
            self.feed.announce(messages.TIE_BREAK, names=self._names(leaders))
            self._new_letters(effects)
        self._refill(self._all_goals(), effects)
        self.over = not any(goal.open for goal in self._all_goals())

    def _outcome(self, language: Language) -> Outcome:
        decider = self.tie_break.hit if self.tie_break else None
        return self._victory((decider.seat,) if decider else self._leaders(), language)

    def _mode_view(self, seat: int | None, language: Language) -> dict[str, Any]:
        status = messages.DYNAMIC_STATUS.format(
            language, hits=len(self._hits), cards=len(self.goals)
        )
        fields = {"status": status, "round": 2 if self.tie_break else 1}
        return super()._mode_view(seat, language) | fields
