"""After a game, the rulebook has the table look into the keywords that it did not know."""

from dataclasses import replace

from juiz.games.game import Suggest
from juiz.games.passa.keywords import Fate
from juiz.games.passa.views import CardView, PassaView
from juiz.language.notation import parse_notation
from juiz.referee.referee import Referee
from juiz_lexicon.folding import fold

_CLUES_SHOWN = 4


def to_review(view: PassaView) -> list[CardView]:
    missed = (card for card in view.cards if card.hit_by is None and not card.set_aside)
    return [card for card in missed if card.fate not in (None, Fate.SPARE)]


def with_hindsight(view: PassaView, suggest: Suggest) -> PassaView:
    """With what could have been said for each keyword that nobody hit."""
    cards = list(view.cards)
    for card in to_review(view):
        if card.keyword and (card.chosen or not parse_notation(card.keyword).descriptive):
            said = {fold(call.text) for call in card.calls if call.kind == "clue"}
            clues = suggest(card.keyword, card.letters or None, card.category, card.chosen)
            unsaid = [clue for clue in clues if fold(clue) not in said]
            cards[card.id] = replace(card, could_have_said=tuple(unsaid[:_CLUES_SHOWN]))
    return replace(view, cards=tuple(cards))


def about(referee: Referee, card: CardView) -> list[str]:
    """What it is and where it is, if the lexicon knows."""
    facts: list[str] = []
    for concept in referee.describe_keyword(
        card.chosen or card.keyword or "", card.category
    ).concepts[:1]:
        kinds, places = concept.all_kinds(), concept.all_places()
        parents = [kind for kind in kinds if kind.number in concept.kinds[:2]] + places[:1]
        facts += [parent.name for parent in parents]
    return list(dict.fromkeys(facts))
