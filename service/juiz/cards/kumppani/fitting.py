"""Whether an answer is one that a card asks for."""

from collections.abc import Iterator
from typing import NamedTuple

from juiz.cards.kumppani.challenges import Challenge
from juiz.referee.referee import Referee
from juiz.referee.rulings import GuessReason
from juiz.text import Message, Text

_WRONG_INITIAL = Text("Não começa com {name}.", "It does not start with {name}.")
_EXCLUDED = Text("A carta não aceita {name}.", "The card rules out {name}.")
_ON_SHEET = Text("Está no gabarito: {name}.", "It is on the answer sheet: {name}.")
_OFF_SHEET = Text("Não está no gabarito.", "It is not on the answer sheet.")
_FITS = Text("Cabe em {name}.", "It fits {name}.")
_MISFITS = Text("Não cabe em {name}.", "It does not fit {name}.")
_UNCHECKED = Text("O juiz não tem como saber.", "The referee has no way to know.")


class Fit(NamedTuple):
    yes: bool
    certain: bool
    why: Message


def fit(referee: Referee, card: Challenge, prompt: int, answer: str) -> Fit:
    """A certain objection decides; otherwise any doubt makes the ruling uncertain."""
    findings = [*_limits(referee, card, answer), _kind(referee, card, prompt, answer)]
    return min(findings, key=lambda found: (found.yes, not found.certain))


def _limits(referee: Referee, card: Challenge, answer: str) -> Iterator[Fit]:
    if not referee.describe_answer(answer)[-1].key.upper().startswith(card.initial):
        yield Fit(False, True, _WRONG_INITIAL.bind(name=card.initial))
    for name in card.excluded:
        if (ruling := referee.judge_guess(keyword=name, guess=answer)).hit:
            yield Fit(False, ruling.certain, _EXCLUDED.bind(name=name))


def _kind(referee: Referee, card: Challenge, prompt: int, answer: str) -> Fit:
    """The answer sheet and the concepts each make an answer right."""
    ways = []
    for name in card.sheet[prompt] if card.sheet else ():
        ruling = referee.match_answers(a=answer, b=name)
        why = _ON_SHEET if ruling.same else _OFF_SHEET
        ways.append(Fit(ruling.same, ruling.certain, why.bind(name=name)))
    if card.concepts:
        ways += (_under_concepts(referee, card, one) for one in _readings(referee, card, answer))
    if not ways:
        return Fit(True, False, _UNCHECKED.bind())
    return max(ways, key=lambda way: (way.yes, way.certain == way.yes))


def _readings(referee: Referee, card: Challenge, answer: str) -> Iterator[str]:
    """Players leave out what the card has said: `prato` for `queijo prato`, `Formiga` for MG's."""
    yield answer
    for phrase in (f"{card.concepts[0]} {answer}", f"{answer} {card.concepts[-1]}"):
        if referee.describe_answer(phrase)[0].meanings:
            yield phrase


def _under_concepts(referee: Referee, card: Challenge, answer: str) -> Fit:
    findings = []
    for name in card.concepts:
        ruling = referee.judge_guess(keyword=name, guess=answer)
        # "fruta" itself is not one of five fruits.
        below = ruling.reason is GuessReason.MORE_SPECIFIC
        named = ", ".join(card.concepts) if below else name
        findings.append(Fit(below, ruling.certain, (_FITS if below else _MISFITS).bind(name=named)))
    return min(findings, key=lambda found: (found.yes, found.certain == found.yes))
