"""The clue bot's knowledge: what the lexicon relates to a keyword, and which of it is legal."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from juiz.games.checks import MAX_MOVE_LENGTH
from juiz.language.notation import parse_notation
from juiz.referee.referee import Referee
from juiz_lexicon.categories import Category
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import fold

_NEAREST_KINDS = 4
_MOST_ANSWERS = 2000


def associations(concept: Concept) -> list[str]:
    """The most telling first: its hints, its other names, what and where it is, then its kinds."""
    relatives = (*concept.parents(), *islice(concept.descendants(), _NEAREST_KINDS))
    return [*concept.hints, *concept.names[1:], *(relative.name for relative in relatives)]


def legal_clues(
    referee: Referee, keyword: str, category: Category, chosen: str | None, letters: str
) -> Iterator[str]:
    """Only those that the referee is certain of."""
    concepts = referee.describe_keyword(chosen or keyword, category).concepts
    related = {fold(text): text for one in concepts for text in associations(one)}
    for key, clue in related.items():
        if (key[0].upper() in letters or key[0].isdigit()) and len(clue) <= MAX_MOVE_LENGTH:
            verdict = referee.rule_on_clue(keyword, clue, letters, category, chosen)
            if verdict.upheld and verdict.certain:
                yield clue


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
