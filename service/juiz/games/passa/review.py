"""After a game, the rulebook has the table look into the keywords that it did not know."""

from juiz.games.passa.keywords import Fate
from juiz.games.passa.views import CardView, PassaView
from juiz.referee.referee import Referee

_HINTS_SHOWN = 4


def to_review(view: PassaView) -> list[CardView]:
    missed = (card for card in view.cards if card.hit_by is None and not card.set_aside)
    return [card for card in missed if card.fate not in (None, Fate.SPARE)]


def about(referee: Referee, card: CardView) -> list[str]:
    """What it is, where it is, and what it brings to mind, if the lexicon knows."""
    facts: list[str] = []
    for concept in referee.describe_keyword(
        card.chosen or card.keyword or "", card.category
    ).concepts[:1]:
        kinds, places = concept.all_kinds(), concept.all_places()
        parents = [kind for kind in kinds if kind.number in concept.kinds[:2]] + places[:1]
        facts += [parent.name for parent in parents]
        facts += concept.hints[:_HINTS_SHOWN]
    return list(dict.fromkeys(facts))
