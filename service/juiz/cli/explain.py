"""Print what the lexicon and the dictionary know of a word."""

from collections.abc import Iterable, Iterator
from itertools import islice

from juiz.cli.display import terminal
from juiz.language.origins import Origin
from juiz.language.phrase import Phrase
from juiz.text import Language, Text, printable
from juiz_lexicon.concepts import Concept

Rows = Iterator[tuple[Text, Iterable[str]]]

_MOST_SHOWN = 15
_ORIGINS = {
    Origin.NATIVE: Text("palavra do português", "a Portuguese word"),
    Origin.LOAN: Text("estrangeirismo", "a loanword"),
    Origin.NAME: Text("nome próprio", "a proper name"),
    Origin.FOREIGN: Text("palavra estrangeira", "a foreign word"),
    Origin.UNKNOWN: Text("palavra desconhecida", "an unknown word"),
}
_ONE_CLUE = Text("nome ou termo: uma dica só", "a name or a term: one clue")
_SEVERAL_CLUES = Text("não é um nome nem termo listado", "not a listed name or term")


def explain(phrase: Phrase, language: Language) -> bool:
    """Whether anything is known."""
    console = terminal()

    def show(heading: str, rows: Rows) -> None:
        console.print(printable(heading), style="bold")
        for label, values in rows:
            if shown := list(islice(values, _MOST_SHOWN + 1)):
                listed = ", ".join(shown[:_MOST_SHOWN] + ["…"] * len(shown[_MOST_SHOWN:]))
                console.print(printable(f"  {label.format(language) + ':':<15}{listed}"))

    if " " in phrase.spelling:
        known = phrase.is_listed_phrase
        what = _ONE_CLUE if known else _SEVERAL_CLUES
    else:
        known, what = phrase.origin.source is not Origin.UNKNOWN, _ORIGINS[phrase.origin.source]
    show(f"{phrase.spelling}: {what.format(language)}", _word_rows(phrase))
    concepts = {repr(meaning.concept): meaning.concept for meaning in phrase.meanings}
    for concept in concepts.values():
        sense = f" ({concept.sense})" if concept.sense else ""
        show(f"\n{concept.name}{sense} [{concept.category}]", _concept_rows(concept))
    return known or bool(concepts)


def _word_rows(phrase: Phrase) -> Rows:
    readings = [phrase.respelled(spelling).lemmas for spelling in phrase.accented]
    bases = (base for word in readings for base in word.bases if base != phrase.spelling)
    roots = (phrase.respelled(root) for word in readings for root in word.roots)
    yield Text("forma de", "form of"), dict.fromkeys(bases)
    yield Text("família", "family"), dict.fromkeys(word for root in roots for word in root.family)
    yield Text("traduz", "translates"), dict.fromkeys(one.name for one in phrase.foreign_senses)
    if " " not in phrase.spelling:
        yield Text("seria", "perhaps"), filter(None, [phrase.origin.near_miss])


def _other_names(concept: Concept, relatives: Iterable[Concept]) -> Iterator[str]:
    """Each name once: a word's senses may be kinds of one another."""
    seen = {concept.name}
    for relative in relatives:
        if relative.name not in seen:
            seen.add(relative.name)
            yield relative.name


def _concept_rows(concept: Concept) -> Rows:
    yield Text("sinônimos", "synonyms"), concept.names[1:]
    yield Text("outro gênero", "other gender"), concept.other_gender
    yield Text("é", "is"), _other_names(concept, concept.all_kinds())
    yield Text("fica em", "lies in"), _other_names(concept, concept.all_places())
    yield Text("inclui", "includes"), _other_names(concept, concept.descendants())
    yield Text("traduções", "translations"), concept.translations
