"""Who plays with whom, and the cards that they hold."""

from dataclasses import dataclass, field

GOAL = 6
"""The yellow cards that win."""

Pair = tuple[int, int]


@dataclass
class Team:
    seats: list[int]
    resting: int | None
    """In a team of three, who is not one of its two."""
    readers: list[int]
    """Whoever read longest ago comes first."""
    yellow: list[int] = field(default_factory=list)
    blue: list[int] = field(default_factory=list)

    @property
    def pair(self) -> Pair:
        one, other = (seat for seat in self.seats if seat != self.resting)
        return one, other

    @property
    def reader(self) -> int:
        return next(seat for seat in self.readers if seat != self.resting)

    def pass_the_reading(self) -> None:
        seat = self.reader
        self.readers.remove(seat)
        self.readers.append(seat)


def team_seats(players: int) -> list[list[int]]:
    """Neighbours pair up, and an odd player joins the last team."""
    teams = [[seat, seat + 1] for seat in range(0, players - 1, 2)]
    if teams and players % 2:
        teams[-1].append(players - 1)
    return teams


def form_teams(players: int) -> list[Team]:
    return [Team(one, one[2] if one[2:] else None, list(one)) for one in team_seats(players)]
