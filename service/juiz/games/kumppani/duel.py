"""Rock, paper, scissors, best of three."""

from dataclasses import dataclass, field

from juiz.games.kumppani.moves import Hand

_WINS_NEEDED = 2


@dataclass
class Duel:
    teams: tuple[int, int]
    """The team that plays for the card, then the one that stands against it."""
    hidden: dict[int, Hand] = field(default_factory=dict)
    rounds: list[tuple[Hand, Hand]] = field(default_factory=list)

    def throw(self, team: int, hand: Hand) -> bool:
        """Whether it completes a round."""
        self.hidden[team] = hand
        if len(self.hidden) < len(self.teams):
            return False
        self.rounds.append((self.hidden.pop(self.teams[0]), self.hidden.pop(self.teams[1])))
        return True

    @property
    def wins(self) -> tuple[int, int]:
        """Equal hands count for nobody."""
        hands = list(Hand)
        leads = [(hands.index(one) - hands.index(other)) % len(hands) for one, other in self.rounds]
        return leads.count(1), leads.count(2)

    @property
    def winner(self) -> int | None:
        return self.teams[self.wins.index(_WINS_NEEDED)] if _WINS_NEEDED in self.wins else None
