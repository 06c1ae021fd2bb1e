"""On a card with an icon, the chosen answer hits, and the description does not."""

from juiz.language.phrase import Phrase
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text
from juiz_lexicon.folding import key_of

_REPEATS = Text(
    "{guess} só repete a descrição da carta.", "{guess} only repeats the card's description."
)
_NOT_CHOSEN = Text(
    "falta saber o que foi escolhido para “{keyword}”.",
    "I was not told what was chosen for “{keyword}”.",
)


def check(case: GuessCase) -> Decision | None:
    keyword, answer = case.keyword, case.answer
    if not keyword.descriptions:
        return None
    for description in keyword.descriptions:
        if _is_within(answer, description.phrase):
            whole = _is_within(description.phrase, answer) and not any(
                _is_within(answer, one.phrase) for one in keyword.options
            )
            # A part of the description may still be the answer.
            if whole or not case.direct_hit(answer):
                return Decision(False, _REPEATS, (answer.spelling, description.label))
            break
    if keyword.options:
        return None
    evidence = (answer.spelling, keyword.descriptions[0].label)
    return Decision(False, _NOT_CHOSEN, evidence, certain=False, reason="unrelated")


def _is_within(part: Phrase, whole: Phrase) -> bool:
    """Whether the whole has each of its content words, in either number."""
    keys = {key for word in whole.content_words for key in _numbers(word)}
    return bool(part.content_words) and all(keys & _numbers(word) for word in part.content_words)


def _numbers(word: Phrase) -> set[str]:
    return set(map(key_of, (word.spelling, *word.singulars)))


RULE = GuessRule(
    reason="description",
    statement=Text(
        "Numa carta com ícone, vale a resposta escolhida, e não a descrição.",
        "On a card with an icon, the chosen answer counts, not the description.",
    ),
    check=check,
    fires_on=[Example("? pintor famoso", "um pintor famoso", chosen="Picasso")],
    spares=[Example("? gênio da ficção", "gênio da lâmpada", chosen="Gênio da lâmpada")],
)
