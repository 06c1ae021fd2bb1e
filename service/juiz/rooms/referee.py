"""A room's referee: that of its house, with what the table has overruled on top."""

from juiz.referee.houses import Houses
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError


class RoomReferee:
    def __init__(self, houses: Houses) -> None:
        self._houses = houses
        self._made_from: tuple[Referee, str] | None = None
        self._referee = houses.referee()

    def of(self, house: str | None, overrulings: str) -> Referee:
        """The same object for as long as neither changes."""
        try:
            below = self._houses.referee(house)
        except InvalidRequestError:
            # A deleted house must not stop a game.
            below = self._houses.referee()
        if self._made_from != (below, overrulings):
            self._made_from = below, overrulings
            self._referee = below.taught(overrulings, "table")
        return self._referee
