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
        self.tie_breaks: dict[tuple[int, ...], Goal] = {}
        """By the tied players. An overruling may call one off, and another bring it back."""
        super().__init__(setup, effects)

    def _all_goals(self) -> list[Goal]:
        return [*self.goals, self.tie_break] if self.tie_break else self.goals

    def _leaders(self) -> tuple[int, ...]:
        scores = {seat: self._score(seat) for seat in self.guessers}
        return tuple(seat for seat, score in scores.items() if score == max(scores.values()))

    def _settle(self, effects: Effects) -> None:
        self._refill(self.goals, effects)
        leaders = () if any(goal.open for goal in self.goals) else self._leaders()
        if self.legacy and self.tie_break and self.tie_break.guessers != leaders:
            if self.tie_break.open:
                self._retire(self.tie_break.open, Fate.SPARE)
            self.tie_breaks.clear()
        if len(leaders) > 1 and leaders not in self.tie_breaks and self.stock.categories():
            self._deal_tie_break(leaders, effects)
        self.tie_break = self.tie_breaks.get(leaders)
        self._refill(self._all_goals(), effects)
        self._set_needless_cards_aside()
        self.over = not any(goal.open for goal in self._all_goals())

    def _deal_tie_break(self, tied: tuple[int, ...], effects: Effects) -> None:
        self.tie_breaks[tied] = Goal(effects.draw(self.stock.categories()), tied)
        self.feed.announce(messages.TIE_BREAK, names=self._names(tied))
        # A later one keeps these letters, so that an earlier one can go on as it was.
        if len(self.tie_breaks) == 1:
            self._new_letters(effects)

    def _outcome(self, language: Language) -> Outcome:
        if decider := self.tie_break and self.tie_break.hit:
            said = messages.WON_TIE_BREAK.format(language, name=self._name(decider.seat))
            return Outcome((decider.seat,), said)
        return self._victory(self._leaders(), language)

    def _mode_view(self, seat: int | None, language: Language) -> dict[str, Any]:
        status = messages.DYNAMIC_STATUS.format(
            language, hits=len(self._hits), cards=len(self.goals)
        )
        fields: dict[str, Any] = {"status": status}
        if self.tie_break:
            status = messages.TIE_BREAK_STATUS.format(language)
            fields = {"status": status, "round": 2, "guessers": self.tie_break.guessers}
        return super()._mode_view(seat, language) | fields
