"""Cooperative: one keyword of each category, together against the clock."""

from typing import Any

from juiz.games.checks import clock_seconds
from juiz.games.clock import minutes_and_seconds
from juiz.games.game import Effects
from juiz.games.log import Setup
from juiz.games.passa import messages
from juiz.games.passa.keywords import Fate
from juiz.games.passa.teams import TeamGame
from juiz.games.values import ClockView, Outcome
from juiz.text import Language

CLOCK_SECONDS = 600
SWAP_PENALTY = 30
_FREE_SWAPS = {2: 2, 3: 1}


def rank_of(seconds: int, limit: int = CLOCK_SECONDS) -> str:
    """A rank for each tenth of the clock, which is a minute of the usual one. The best has two."""
    ranks = list(messages.RANKS)
    return ranks[min(max(seconds * len(ranks) // limit - 1, 0), len(ranks) - 1)]


class Cooperative(TeamGame):
    cards_per_category = 1
    fewest_guessers = 1

    def __init__(self, setup: Setup, effects: Effects) -> None:
        self.limit = clock_seconds(setup.settings, CLOCK_SECONDS)
        self.timed_out = False
        super().__init__(setup, effects)

    def deadline(self) -> float | None:
        return self._clock(None).deadline

    def expire(self, effects: Effects) -> None:
        self.timed_out = True
        self.feed.announce(messages.TIME_UP)
        for keyword in self.keywords:
            if keyword.secret:
                self._retire(keyword, Fate.SPARE if keyword.face_down else Fate.UNSOLVED)
        self.current = None
        self._forget_proposal()
        self._settle(effects)

    def _settle(self, effects: Effects) -> None:
        was_over = self.over
        if not self.timed_out:
            self._refill(self.goals, effects)
        self._set_needless_cards_aside()
        self.over = not any(goal.open for goal in self.goals)
        if self.over:
            self.watch.stop(effects.now)
        elif was_over:
            self.watch.run(effects.now)

    def _clock(self, seat: int | None) -> ClockView:
        return self.watch.countdown(self.started, self.limit)

    def _free_swaps(self) -> int:
        """Negative once some were paid for. A card that proves to have been hit was no swap."""
        made = sum(swapped is None or swapped.hit is None for swapped in self.swaps)
        return _FREE_SWAPS.get(len(self.players), 0) - made

    def _penalty(self) -> int:
        return max(0, -self._free_swaps()) * SWAP_PENALTY

    def _outcome(self, language: Language) -> Outcome:
        hits, cards = self._hits, len(self.goals)
        if len(hits) < cards or self.started is None:
            rank = rank_of(self.limit, self.limit)
            name = messages.RANKS[rank].format(language)
            said = messages.NOT_THIS_TIME.format(language, hits=len(hits), cards=cards, rank=name)
            return Outcome((), said, rank=rank)
        seconds = int(max(hit.at for hit in hits) - self.started) + self._penalty()
        rank = rank_of(seconds, self.limit)
        time, name = minutes_and_seconds(seconds), messages.RANKS[rank].format(language)
        winners = tuple(range(len(self.players))) if seconds < self.limit else ()
        return Outcome(
            winners, messages.FINAL_TIME.format(language, time=time, rank=name), seconds, rank
        )

    def _mode_view(self, seat: int | None, language: Language) -> dict[str, Any]:
        status = messages.COOPERATIVE_STATUS.format(
            language,
            hits=len(self._hits),
            cards=len(self.goals),
            free=max(0, self._free_swaps()),
            penalty=minutes_and_seconds(self._penalty()),
        )
        penalty = 0 if self._free_swaps() > 0 else SWAP_PENALTY
        fields = {"status": status, "competitive": False, "swap_penalty": penalty}
        return super()._mode_view(seat, language) | fields
