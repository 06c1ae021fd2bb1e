"""After a game, the rulebook has the table look into the keywords that it did not know."""

from juiz.games.bots.clues import concepts_of
from juiz.games.passa.keywords import Fate
from juiz.games.passa.views import CardView, PassaView
from juiz.referee.referee import Referee

_HINTS_SHOWN = 4


def to_review(view: PassaView) -> list[CardView]:
    missed = (card for card in view.cards if card.hit_by is None)
    return [card for card in missed if card.fate not in (None, Fate.SPARE)]


def about(referee: Referee, card: CardView) -> list[str]:
    """What it is, where it is, and what it brings to mind, if the lexicon knows."""
    lexicon = referee.portuguese.lexicon
    facts: list[str] = []
    for concept in concepts_of(referee, card.chosen or card.keyword or "", card.category)[:1]:
        facts += [lexicon.concept(n).name for n in (*concept.kinds[:2], *concept.places[:1])]
        facts += concept.hints[:_HINTS_SHOWN]
    return list(dict.fromkeys(facts))
