"""What the lexicon and the dictionary know of a word, as `/explain` replies it."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import islice

from juiz.language.origins import Origin
from juiz.language.phrase import Phrase
from juiz.text import Language, Text
from juiz_lexicon.concepts import Concept

MOST_LISTED = 50

_ORIGINS = {
    Origin.NATIVE: Text("palavra do português", "a Portuguese word"),
    Origin.LOAN: Text("estrangeirismo", "a loanword"),
    Origin.NAME: Text("nome próprio", "a proper name"),
    Origin.FOREIGN: Text("palavra estrangeira", "a foreign word"),
    Origin.UNKNOWN: Text("palavra desconhecida", "an unknown word"),
}
_ONE_CLUE = Text("nome ou termo: uma dica só", "a name or a term: one clue")
_SEVERAL_CLUES = Text("não é um nome nem termo listado", "not a listed name or term")

Names = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Sense:
    """One thing that a word names. Each list holds at most 50 texts, the nearest first."""

    name: str
    sense: str
    category: str
    synonyms: Names
    other_gender: Names
    near: Names
    is_a: Names
    lies_in: Names
    includes: Names
    translations: Names
    hints: Names


@dataclass(frozen=True, slots=True)
class Explanation:
    """`perhaps` is the real word that an unknown one resembles."""

    word: str
    known: bool
    message: str
    form_of: Names
    family: Names
    translates: Names
    perhaps: Names
    senses: tuple[Sense, ...]


def explain(phrase: Phrase, language: Language) -> Explanation:
    if " " in phrase.spelling:
        known, perhaps = phrase.is_listed_phrase, ""
        what = _ONE_CLUE if known else _SEVERAL_CLUES
    else:
        source, _, perhaps = phrase.origin
        known, what = source is not Origin.UNKNOWN, _ORIGINS[source]
    readings = [phrase.respelled(spelling).lemmas for spelling in phrase.accented]
    roots = (phrase.respelled(root) for word in readings for root in word.roots)
    concepts = {repr(meaning.concept): meaning.concept for meaning in phrase.meanings}
    return Explanation(
        word=phrase.spelling,
        known=known or bool(concepts),
        message=what.format(language),
        form_of=_listed((base for word in readings for base in word.bases), phrase.spelling),
        family=_listed(word for root in roots for word in root.family),
        translates=_listed(concept.name for concept in phrase.foreign_senses),
        perhaps=_listed([perhaps]),
        senses=tuple(map(_sense, concepts.values())),
    )


def _sense(concept: Concept) -> Sense:
    def names(relatives: Iterable[Concept]) -> Names:
        # A word's senses may be kinds of one another.
        return _listed((one.name for one in islice(relatives, MOST_LISTED)), concept.name)

    return Sense(
        name=concept.name,
        sense=concept.sense,
        category=concept.category,
        synonyms=_listed(concept.names[1:]),
        other_gender=_listed(concept.other_gender),
        near=_listed(concept.near),
        is_a=names(concept.all_kinds()),
        lies_in=names(concept.all_places()),
        includes=names(concept.descendants()),
        translations=_listed(concept.translations),
        hints=_listed(concept.hints),
    )


def _listed(texts: Iterable[str], but: str = "") -> Names:
    return tuple(dict.fromkeys(text for text in texts if text != but))[:MOST_LISTED]
