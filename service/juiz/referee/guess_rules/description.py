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
    said = _content(answer)
    for description in keyword.descriptions:
        written = _content(description.phrase)
        if said and said <= written:
            whole = said == written and all(_content(o.phrase) != said for o in keyword.options)
            # A part of the description may still be the answer.
            if whole or not case.direct_hit(answer):
                return Decision(False, _REPEATS, (answer.spelling, description.label))
            break
    if keyword.options:
        return None
    evidence = (answer.spelling, keyword.descriptions[0].label)
    return Decision(False, _NOT_CHOSEN, evidence, certain=False, reason="unrelated")


def _content(phrase: Phrase) -> set[str]:
    return {key_of((*word.singulars, word.spelling)[0]) for word in phrase.content_words}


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
