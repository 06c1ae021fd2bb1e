"""Playing time, which stands still during a pause."""

from dataclasses import dataclass

from juiz.games.values import ClockView


@dataclass
class Stopwatch:
    """A countdown is a start in playing time and a limit, so one pause stops them all."""

    stopped_at: float | None = None
    lost: float = 0.0

    def time(self, now: float) -> float:
        return (now if self.stopped_at is None else self.stopped_at) - self.lost

    def stop(self, now: float) -> None:
        if self.stopped_at is None:
            self.stopped_at = now

    def run(self, now: float) -> None:
        if self.stopped_at is not None:
            self.lost += now - self.stopped_at
            self.stopped_at = None

    def when(self, playing_time: float) -> float | None:
        """The moment at which that time will be reached, unless stopped."""
        return playing_time + self.lost if self.stopped_at is None else None

    def countdown(self, start: float | None, limit: float) -> ClockView:
        if start is None:
            return ClockView(limit, None, limit)
        if self.stopped_at is None:
            return ClockView(limit, self.when(start + limit), 0.0)
        return ClockView(limit, None, start + limit - self.time(self.stopped_at))


def minutes_and_seconds(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(int(seconds), 60))
