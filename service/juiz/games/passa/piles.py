"""Who wins a game of Expert."""

from collections import Counter
from collections.abc import Sequence

from juiz_lexicon.categories import Category


def winners(piles: Sequence[Sequence[Category]]) -> list[int]:
    """The most cards; in a tie, the most after each sets aside their largest category, etc."""
    standings = [_left_after_each_subtraction(pile) for pile in piles]
    return [seat for seat, standing in enumerate(standings) if standing == max(standings)]


def _left_after_each_subtraction(pile: Sequence[Category]) -> list[int]:
    groups = sorted(Counter(pile).values(), reverse=True)
    return [sum(groups[taken:]) for taken in range(len(Category))]
