"""With no category to pick a sense, a guess that fits a less usual one may be right."""

from juiz.language.links import links_by_meaning
from juiz.referee.guess_rule import Decision, GuessCase, GuessRule
from juiz.referee.rule import Example
from juiz.text import Text

_IN_ANOTHER_SENSE = Text(
    "{guess} vale por {keyword} num sentido menos comum da palavra.",
    "{guess} stands for {keyword} in a less usual sense of the word.",
)


def check(case: GuessCase) -> Decision | None:
    for option in case.keyword.options if case.keyword.category is None else ():
        common = [m for m in option.phrase.meanings if m.certain and not m.name.proper]
        # With other accents it is another reading of the keyword, which is judged apart.
        common = [m for m in common if m.variation or m.name.spelling == option.spelling]
        if not option.glossed and links_by_meaning(case.answer.meanings, common):
            return case.hit(option, _IN_ANOTHER_SENSE, certain=False)
    return None


RULE = GuessRule(
    reason="synonym",
    statement=Text(
        "Sem a categoria, valem os sentidos comuns da palavra-chave; nos outros, a mesa decide.",
        "Without a category, the keyword's usual senses count; on others, the table decides.",
    ),
    check=check,
    fires_on=[Example("Técnica", "técnico")],
    spares=[Example("Manga (fruta)", "mangá")],
)
