"""What a card's keyword means: its options, their senses, and the words that it is made of."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from juiz.language.morphology import Lemmas
from juiz.language.phrases import Kind
from juiz.language.portuguese import Portuguese
from juiz.language.senses import Meaning, usual_senses
from juiz.referee.notation import gloss_of, parse_notation, without_gloss
from juiz.referee.requests import InvalidRequestError
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import fold, key_of, spelling_of
from juiz_lexicon.grammar import ARTICLES, FUNCTION_WORDS


class Option(NamedTuple):
    """One thing to hit."""

    spelling: str
    """With its accents put back."""
    senses: tuple[Meaning, ...]
    """Empty when the lexicon has no concept for it."""

    @property
    def label(self) -> str:
        """With the capitals of a name."""
        for sense in self.senses:
            for name in (*sense.concept.names, *sense.concept.other_gender):
                if spelling_of(name) == self.spelling:
                    return name
        return self.spelling


@dataclass(frozen=True)
class Keyword:
    """One reading of a keyword. `Maca` has two: with and without the accents of *maçã*."""

    portuguese: Portuguese
    category: Category | None
    options: tuple[Option, ...]
    """Empty for a description whose answer is not chosen yet."""
    descriptions: tuple[Option, ...] = ()

    @cached_property
    def terms(self) -> tuple[Lemmas, ...]:
        """The content words of every option and description."""
        lemmas = self.portuguese.morphology.lemmas
        words: list[str] = []
        for option in self.options + self.descriptions:
            spellings = option.spelling.split(" ")
            words += [word for word in spellings if word not in FUNCTION_WORDS] or spellings
        return tuple(map(lemmas, dict.fromkeys(words)))

    @cached_property
    def relatives(self) -> tuple[Lemmas, ...]:
        """The terms, and the names of several words that have a family: São Paulo, paulista."""
        names = []
        for option in self.options + self.descriptions:
            names += [option.spelling] if " " in option.spelling else []
            for sense in option.senses:
                usual = spelling_of(sense.concept.name)
                if sense.name.proper and f" {option.spelling} " in f" {usual} ":
                    names.append(usual)
        roots = self.portuguese.morphology.roots
        whole = (
            Lemmas(name, key_of(name), frozenset(), (), roots(name))
            for name in dict.fromkeys(names)
        )
        return (*self.terms, *(name for name in whole if name.roots))

    @cached_property
    def concepts(self) -> dict[int, str]:
        """The concepts that an option or one of its terms names, each with that name."""
        named = {
            sense.concept.number: term.spelling
            for term in self.terms
            for sense in usual_senses(self.portuguese.meanings.of(term.spelling))
        }
        for option in self.options + self.descriptions:
            named |= {sense.concept.number: option.label for sense in option.senses}
        return named


def read_keyword(
    portuguese: Portuguese, text: str, category: Category | None, chosen: str | None
) -> tuple[Keyword, ...]:
    """Its readings, the likeliest first."""
    descriptive, options = _split(portuguese, text)
    if not options:
        raise InvalidRequestError("keyword", "empty")
    answers = _split(portuguese, chosen)[1] if chosen else {}
    descriptions: tuple[Option, ...] = ()
    if descriptive or answers:
        descriptions = tuple(
            _readings(portuguese, *option, category)[0] for option in options.items()
        )
        options = answers
    readings = [_readings(portuguese, *option, category) for option in options.items()]
    if len(readings) == 1:
        return tuple(Keyword(portuguese, category, (one,), descriptions) for one in readings[0])
    return (Keyword(portuguese, category, tuple(each[0] for each in readings), descriptions),)


def _split(portuguese: Portuguese, text: str) -> tuple[bool, dict[str, str]]:
    """Whether it is a description, and the spelling of each option with its gloss."""
    descriptive, written = parse_notation(text)
    if len(written) > 1:
        whole = portuguese.spelling(text)
        if whole and portuguese.phrases.kind_of(whole) in (Kind.NAME, Kind.TITLE):
            return descriptive, {whole: ""}
    options: dict[str, str] = {}
    for option in written:
        spelling, gloss = portuguese.spelling(option), ""
        if "(" in option and spelling and not _is_qualified_town(portuguese, spelling):
            spelling = portuguese.spelling(without_gloss(option))
            gloss = portuguese.spelling(gloss_of(option))
        if not spelling:
            continue
        # In "Polo Norte/Sul" the second option borrows the start of the first.
        if " " in (first := next(iter(options), "")) and " " not in spelling:
            completed = f"{first.rpartition(' ')[0]} {spelling}"
            spelling = completed if portuguese.vocabulary.names(completed) else spelling
        options[spelling] = gloss
    return descriptive, options


def _is_qualified_town(portuguese: Portuguese, spelling: str) -> bool:
    return any(not meaning.concept.listed for meaning in portuguese.meanings.of(spelling))


def _readings(
    portuguese: Portuguese, spelling: str, gloss: str, category: Category | None
) -> list[Option]:
    article, _, rest = spelling.partition(" ")
    if rest and article in ARTICLES and not portuguese.vocabulary.names(spelling):
        spelling = rest
    meanings = [meaning for meaning in portuguese.meanings.of(spelling) if meaning.certain]
    if gloss:
        meanings = _glossed(portuguese, meanings, gloss)
    senses = usual_senses(_in_category(portuguese, meanings, category))
    by_accents: dict[str, list[Meaning]] = {}
    for sense in senses:
        written = sense.name.spelling
        if key_of(written) != key_of(spelling):
            written = _restored(portuguese, spelling)
        by_accents.setdefault(written, []).append(sense)
    options = [Option(written, tuple(found)) for written, found in by_accents.items()]
    if len(options) > 1:
        options.sort(key=lambda option: -portuguese.vocabulary.zipf(option.spelling))
    return options or [Option(_restored(portuguese, spelling), ())]


def _restored(portuguese: Portuguese, spelling: str) -> str:
    """`pao` is `pão`, but `pele` is a word as it stands."""
    words = []
    for word in spelling.split(" "):
        spellings = portuguese.morphology.spellings(word)
        words.append(word if word in spellings or word in FUNCTION_WORDS else spellings[0])
    return " ".join(words)


def _glossed(portuguese: Portuguese, meanings: list[Meaning], gloss: str) -> list[Meaning]:
    """Those that the gloss points to, by their sense, their category or something above them."""
    above = [meaning.concept for meaning in portuguese.meanings.of(gloss)]
    picked = [
        meaning.concept
        for meaning in meanings
        if key_of(gloss) in (fold(meaning.concept.sense), meaning.concept.category)
        or any(portuguese.meanings.path(meaning.concept, concept) for concept in above)
    ]
    # A sense keeps its broader twin, under which some of its kinds hang.
    return [
        meaning
        for meaning in meanings
        if any(c == meaning.concept or portuguese.meanings.path(c, meaning.concept) for c in picked)
    ] or meanings


def _in_category(
    portuguese: Portuguese, meanings: list[Meaning], category: Category | None
) -> list[Meaning]:
    if category is None or len(meanings) < 2:
        return meanings
    fitting = [
        meaning
        for meaning in meanings
        if meaning.concept.category == category
        or category in portuguese.lexicon.categories(meaning.concept)
    ]
    return fitting or meanings
