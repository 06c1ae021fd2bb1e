"""Print what the lexicon and the dictionary know of a word."""

from juiz.cli.display import terminal
from juiz.referee.explanation import MOST_LISTED, Explanation, Sense
from juiz.text import Language, Text, printable

_MOST_SHOWN = 15
_LABELS = {
    "form_of": Text("forma de", "form of"),
    "family": Text("família", "family"),
    "translates": Text("traduz", "translates"),
    "perhaps": Text("seria", "perhaps"),
    "synonyms": Text("sinônimos", "synonyms"),
    "other_gender": Text("outro gênero", "other gender"),
    "near": Text("quase igual", "nearly"),
    "is_a": Text("é", "is"),
    "lies_in": Text("fica em", "lies in"),
    "includes": Text("inclui", "includes"),
    "translations": Text("traduções", "translations"),
    "hints": Text("pistas", "hints"),
}


def show_explanation(explanation: Explanation, language: Language) -> None:
    console = terminal()

    def show(heading: str, part: Explanation | Sense) -> None:
        console.print(printable(heading), style="bold")
        for field, label in _LABELS.items():
            if texts := getattr(part, field, ()):
                most = MOST_LISTED if field == "hints" else _MOST_SHOWN
                listed = ", ".join([*texts[:most], *["…"] * (len(texts) > most)])
                console.print(printable(f"  {label.format(language) + ':':<15}{listed}"))

    show(f"{explanation.word}: {explanation.message}", explanation)
    for sense in explanation.senses:
        console.print()
        gloss = f" ({sense.sense})" if sense.sense else ""
        show(f"{sense.name}{gloss} [{sense.category}]", sense)
