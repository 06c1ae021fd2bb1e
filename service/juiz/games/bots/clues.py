"""The clue bot's knowledge: what the lexicon relates to a keyword, and which of it is legal."""

from collections.abc import Iterator
from itertools import islice
from random import Random

from juiz.games.checks import MAX_MOVE_LENGTH
from juiz.referee.notation import parse_notation
from juiz.referee.referee import Referee
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import fold
from juiz_lexicon.lexicon import Concept, Lexicon

_NEAREST_KINDS = 4
_MOST_ANSWERS = 2000


def concepts_of(referee: Referee, text: str, category: Category | None) -> list[Concept]:
    """Those that a keyword, or the words of a description, name."""
    reading = referee.read_keyword(text, category)[0]
    options = reading.options or reading.descriptions
    return [sense.concept for option in options for sense in option.senses]


def associations(lexicon: Lexicon, concept: Concept) -> list[str]:
    """The most telling first: its hints, its other names, what and where it is, then its kinds."""
    parents = [lexicon.concept(number).name for number in (*concept.kinds, *concept.places)]
    below = islice(lexicon.descendants(concept.number), _NEAREST_KINDS) if concept.listed else ()
    return [*concept.hints, *concept.names[1:], *parents, *(kind.name for kind in below)]


def legal_clues(
    referee: Referee, keyword: str, category: Category, chosen: str | None, letters: str
) -> Iterator[str]:
    """Only those that the referee is certain of."""
    lexicon = referee.portuguese.lexicon
    concepts = concepts_of(referee, chosen or keyword, category)
    related = {fold(text): text for one in concepts for text in associations(lexicon, one)}
    for key, clue in related.items():
        if (key[0].upper() in letters or key[0].isdigit()) and len(clue) <= MAX_MOVE_LENGTH:
            ruling = referee.validate_clue(
                keyword=keyword, category=category, chosen=chosen, letters=letters, clue=clue
            )
            if ruling.valid and ruling.certain:
                yield clue


def choose_answer(
    referee: Referee, keyword: str, category: Category, letters: str, chance: Random
) -> str | None:
    """One of the things below the concept that a description names, and that it has hints for."""
    lexicon = referee.portuguese.lexicon
    described = concepts_of(referee, " / ".join(parse_notation(keyword).options), category)
    answers = [
        concept.name
        for kind in described
        if kind.listed
        for concept in islice(lexicon.descendants(kind.number), _MOST_ANSWERS)
        if concept.hints and category in lexicon.categories(concept)
    ]
    chance.shuffle(answers)
    playable = (
        one for one in answers if any(legal_clues(referee, keyword, category, one, letters))
    )
    return next(playable, answers[0] if answers else None)
