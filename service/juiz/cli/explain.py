"""Print what the lexicon and the dictionary know of a word."""

from collections.abc import Iterable, Iterator
from itertools import islice

from juiz.cli.display import terminal
from juiz.language.origins import Origin
from juiz.language.portuguese import Portuguese
from juiz.referee.requests import InvalidRequestError, check_length
from juiz.text import Language, Text, printable
from juiz_lexicon.folding import key_of
from juiz_lexicon.lexicon import Concept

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


def explain(portuguese: Portuguese, text: str, language: Language) -> bool:
    """Whether anything is known."""
    spelling = portuguese.spelling(check_length("word", text))
    if not spelling:
        raise InvalidRequestError("word", "empty")
    console = terminal()

    def show(heading: str, rows: Rows) -> None:
        console.print(printable(heading), style="bold")
        for label, values in rows:
            if shown := list(islice(values, _MOST_SHOWN + 1)):
                listed = ", ".join(shown[:_MOST_SHOWN] + ["…"] * len(shown[_MOST_SHOWN:]))
                console.print(printable(f"  {label.format(language) + ':':<15}{listed}"))

    if " " in spelling:
        known = portuguese.phrases.kind_of(spelling) is not None
        what = _ONE_CLUE if known else _SEVERAL_CLUES
    else:
        origin = portuguese.origins.of(spelling).origin
        known, what = origin is not Origin.UNKNOWN, _ORIGINS[origin]
    show(f"{spelling}: {what.format(language)}", _word_rows(portuguese, spelling))
    concepts = {
        repr(meaning.concept): meaning.concept for meaning in portuguese.meanings.of(spelling)
    }
    for concept in concepts.values():
        sense = f" ({concept.sense})" if concept.sense else ""
        show(f"\n{concept.name}{sense} [{concept.category}]", _concept_rows(portuguese, concept))
    return known or bool(concepts)


def _word_rows(portuguese: Portuguese, spelling: str) -> Rows:
    lexicon, morphology = portuguese.lexicon, portuguese.morphology
    readings = list(map(morphology.lemmas, morphology.spellings(spelling)))
    bases = (base for word in readings for base in word.bases if base != spelling)
    family = (member for word in readings for root in word.roots for member in lexicon.family(root))
    translated = lexicon.facts(key_of(spelling)).translates
    yield Text("forma de", "form of"), dict.fromkeys(bases)
    yield Text("família", "family"), dict.fromkeys(family)
    yield Text("traduz", "translates"), dict.fromkeys(lexicon.concept(n).name for n in translated)
    if " " not in spelling:
        yield (
            Text("seria", "perhaps"),
            filter(None, [portuguese.origins.of(spelling).near_miss]),
        )


def _other_names(concept: Concept, relatives: Iterable[Concept]) -> Iterator[str]:
    """Each name once: a word's senses may be kinds of one another."""
    seen = {concept.name}
    for relative in relatives:
        if relative.name not in seen:
            seen.add(relative.name)
            yield relative.name


def _concept_rows(portuguese: Portuguese, concept: Concept) -> Rows:
    lexicon = portuguese.lexicon
    yield Text("sinônimos", "synonyms"), iter(concept.names[1:])
    yield Text("outro gênero", "other gender"), iter(concept.other_gender)
    labels = (Text("é", "is"), Text("fica em", "lies in"))
    for label, ancestors in zip(labels, lexicon.lineage(concept), strict=True):
        yield label, _other_names(concept, map(lexicon.concept, ancestors))
    yield Text("inclui", "includes"), _other_names(concept, lexicon.descendants(concept.number))
    yield Text("traduções", "translations"), iter(concept.translations)
