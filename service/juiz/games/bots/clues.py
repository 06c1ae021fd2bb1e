"""The clue bot's knowledge: what the lexicon relates to a keyword, and which of it is legal."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from juiz.games.checks import MAX_MOVE_LENGTH
from juiz.language.notation import parse_notation
from juiz.referee.referee import Referee
from juiz_lexicon.categories import Category

_MOST_ANSWERS = 2000


def legal_clues(
    referee: Referee, keyword: str, category: Category, chosen: str | None, letters: str
) -> Iterator[str]:
    """Those that the referee is certain of, and that fit in a move."""
    clues = referee.suggest_clues(
        keyword=keyword, letters=letters, category=category, chosen=chosen
    )
    return (clue for clue in clues if len(clue) <= MAX_MOVE_LENGTH)


def choose_answer(
    referee: Referee, keyword: str, category: Category, letters: str, chance: Random
) -> str | None:
    """One of the things below the concept that a description names, and that it has hints for."""
    described = referee.describe_keyword(
        " / ".join(parse_notation(keyword).options), category
    ).concepts
    answers = [
        concept.name
        for kind in described
        for concept in islice(kind.descendants(), _MOST_ANSWERS)
        if concept.hints and category in concept.categories()
    ]
    chance.shuffle(answers)
    playable = (
        one for one in answers if any(legal_clues(referee, keyword, category, one, letters))
    )
    return next(playable, answers[0] if answers else None)
