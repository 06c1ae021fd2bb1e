"""A number is the same in digits, words or Roman numerals, and another number is another thing."""

from juiz.language.numerals import canonical
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text

_OTHER_NUMBER = Text(
    "{guess} e {keyword} têm o mesmo nome, mas não o mesmo número.",
    "{guess} and {keyword} have the same name, but not the same number.",
)


def check(case: GuessCase) -> Decision | None:
    """The same number hits by `exact`, as any other spelling does."""
    said = canonical(case.answer.key).split(" ")
    for option in case.keyword.options if len(said) > 1 else ():
        written = canonical(option.phrase.key).split(" ")
        changed = [pair for pair in zip(said, written, strict=False) if pair[0] != pair[1]]
        numbers = all(word.isdecimal() for pair in changed for word in pair)
        if changed and numbers and len(said) == len(written):
            return case.miss(_OTHER_NUMBER, certain=True)
    return None


RULE = GuessRule(
    reason="unrelated",
    statement=Text(
        "Um número vale em algarismos, por extenso ou em romanos, mas tem de ser o mesmo.",
        "A number counts in digits, words or Roman numerals, but it must be the same one.",
    ),
    check=check,
    fires_on=[Example("Henrique VIII", "Henrique VII"), Example("João Paulo II", "João Paulo 1")],
    spares=[Example("Dom Pedro II", "Dom Pedro 2")],
)
