"""The clocks of Expert's writing step: one for all, or each writer's own."""

from dataclasses import dataclass, field

GRACE_SECONDS = 30
"""How long the clue that was being written when time ran out may take to arrive."""


@dataclass
class WritingPhase:
    """One round's. Times are playing time."""

    writers: int
    limit: int
    own_clocks: bool
    ready: set[int] = field(default_factory=set)
    began: dict[int, float] = field(default_factory=dict)
    done: set[int] = field(default_factory=set)

    @property
    def finished(self) -> bool:
        return len(self.done) == self.writers

    def start(self, seat: int, time: float) -> None:
        self.ready.add(seat)
        if self.own_clocks:
            self.began[seat] = time
        elif len(self.ready) == self.writers:
            self.began = dict.fromkeys(range(self.writers), time)

    def is_writing(self, seat: int) -> bool:
        return seat in self.began and seat not in self.done

    def is_late(self, seat: int, time: float) -> bool:
        return time >= self.began[seat] + self.limit

    def earliest(self) -> float | None:
        """The start of the clock that will run out first."""
        return min((at for seat, at in self.began.items() if seat not in self.done), default=None)

    def may_see_letters(self, seat: int | None) -> bool:
        """Not before one's own clock runs, or the last writer would have the longest to think."""
        return seat in self.began or len(self.began) == self.writers
