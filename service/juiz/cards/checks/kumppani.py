"""What the referee holds against Kumppani cards that could be read."""

from collections.abc import Iterator, Sequence
from itertools import islice

from juiz.cards.errors import shorten
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity, Where
from juiz.cards.kumppani.challenges import CardType, Challenge
from juiz.cards.kumppani.fitting import fit
from juiz.cards.reading.kumppani_deck import ChallengeRow
from juiz.language.numbers import read_amount
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError
from juiz.text import Text
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import fold

_MOST_TRIED = 600

DUPLICATE_CARD = DiagnosticType(
    "duplicate_card",
    Severity.ERROR,
    Text("Carta repetida", "Repeated card"),
    Text("“{text}” repete a carta de {other}.", "“{text}” repeats the card at {other}."),
    Text("Apague ou troque uma das duas.", "Delete or replace one of the two."),
)
UNKNOWN_CONCEPT = DiagnosticType(
    "unknown_concept",
    Severity.WARNING,
    Text("O juiz não conhece", "Unknown to the referee"),
    Text(
        "O juiz não conhece “{text}”, e não saberá que respostas valem.",
        "The referee has no concept for “{text}”, and will not know which answers count.",
    ),
    Text(
        "Confira a grafia, ou use um nome mais comum.",
        "Check the spelling, or use a commoner name.",
    ),
)
TOO_FEW_ANSWERS = DiagnosticType(
    "too_few_answers",
    Severity.WARNING,
    Text("Poucas respostas", "Too few answers"),
    Text(
        "“{text}” pede {needed} {needed:resposta|respostas}, e o juiz só conhece {known}.",
        "“{text}” asks for {needed} {needed:answer|answers}, and the referee knows only {known}.",
    ),
    Text(
        "Complete o gabarito, mude o conceito ou peça menos respostas.",
        "Add to the answer sheet, change the concept or ask for fewer answers.",
    ),
)
NOT_A_NUMBER = DiagnosticType(
    "not_a_number",
    Severity.WARNING,
    Text("Não é um número", "Not a number"),
    Text("O gabarito “{text}” não é um número.", "The answer “{text}” is not a number."),
    Text("Resposta mais próxima compara números.", "Closest Answer compares numbers."),
)


def check_challenges(
    referee: Referee, rows: Sequence[ChallengeRow], against: Sequence[ChallengeRow]
) -> Iterator[Diagnostic]:
    seen = {_identity(card): where for where, card in against if card}
    for where, card in rows:
        if card is None:
            continue
        if _identity(card) in seen:
            other = seen[_identity(card)]
            yield DUPLICATE_CARD.at(where, text=shorten(card.prompts[0]), other=other)
        seen.setdefault(_identity(card), where)
        yield from _check(referee, card, where)


def _identity(card: Challenge) -> object:
    return card.type, card.figure or frozenset(map(fold, card.prompts))


def _check(referee: Referee, card: Challenge, where: Where) -> Iterator[Diagnostic]:
    named = card.prompts if card.type is CardType.DRAW_AND_GUESS else card.concepts
    if unknown := [name for name in named if not _concepts(referee, name)]:
        yield from (UNKNOWN_CONCEPT.at(where, text=shorten(name)) for name in unknown)
    elif card.type is CardType.CLOSEST_ANSWER and card.sheet:
        if not read_amount(card.sheet[0][0]):
            yield NOT_A_NUMBER.at(where, text=shorten(card.sheet[0][0]))
    elif card.must_be_correct and card.checkable:
        needed = max(card.needed, 1)
        known = len(list(islice(_right_answers(referee, card), needed)))
        if known < needed:
            yield TOO_FEW_ANSWERS.at(
                where, text=shorten(card.prompts[0]), needed=needed, known=known
            )


def _concepts(referee: Referee, name: str) -> list[Concept]:
    try:
        return referee.describe_keyword(name).concepts
    except InvalidRequestError:
        return []


def _right_answers(referee: Referee, card: Challenge) -> Iterator[str]:
    """Of the answer sheet and of what lies below the last concept, those that would count."""
    tops = [top for name in card.concepts[-1:] for top in _concepts(referee, name)]
    below = (concept.name for top in tops for concept in top.descendants())
    names = dict.fromkeys([*(card.sheet[0] if card.sheet else ()), *below])
    likely = (name for name in names if fold(name).upper().startswith(card.initial))
    return (name for name in islice(likely, _MOST_TRIED) if fit(referee, card, 0, name).yes)
