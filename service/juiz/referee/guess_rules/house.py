"""The table's own rulings on guesses. A rejection beats an acceptance."""

from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text

_ACCEPTED = Text("a mesa aceita {guess}.", "the table accepts {guess}.")
_REJECTED = Text("a mesa não aceita {guess}.", "the table does not accept {guess}.")


def check(case: GuessCase) -> Decision | None:
    if case.house.reject.holds(*case.said):
        return Decision(False, _REJECTED, (case.answer.spelling,))
    if case.house.accept.holds(*case.said):
        return Decision(True, _ACCEPTED, (case.answer.spelling,))
    return None


RULE = GuessRule(
    reason="house_ruling",
    statement=Text(
        "O que a mesa combinou vale mais que o juiz.", "What the table agreed outranks the referee."
    ),
    check=check,
    fires_on=[
        Example("Leão", "é o tigre", accept=["tigre"]),
        Example("Leão", "leoa", reject=["leoa"]),
    ],
    spares=[Example("Leão", "onça", accept=["tigre"])],
)
