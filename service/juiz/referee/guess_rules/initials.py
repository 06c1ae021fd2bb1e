"""An acronym stands for the words that it abbreviates, though no list pairs the two."""

from juiz.language import thresholds
from juiz.language.phrase import Phrase
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text

_ABBREVIATES = Text(
    "entre {guess} e {keyword}, um parece ser a sigla do outro.",
    "of {guess} and {keyword}, one seems to be the other's acronym.",
)


def check(case: GuessCase) -> Decision | None:
    for option in case.keyword.options:
        if _abbreviates(case.answer, option.phrase) or _abbreviates(option.phrase, case.answer):
            return case.hit(option, _ABBREVIATES, certain=False)
    return None


def _abbreviates(short: Phrase, long: Phrase) -> bool:
    """A plain word that the initials happen to spell is no acronym."""
    key = short.key
    if not thresholds.SHORTEST_ACRONYM <= len(key) <= long.spelling.count(" ") + 1:
        return False
    return key == long.initials and not short.roots


RULE = GuessRule(
    reason="synonym",
    statement=Text(
        "A sigla e o nome por extenso valem o mesmo.", "An acronym and its full name are the same."
    ),
    check=check,
    fires_on=[
        Example("Organização das Nações Unidas", "ONU"),
        Example("ONG", "organização não governamental"),
    ],
    spares=[Example("Mar", "muita água rasa")],
)
