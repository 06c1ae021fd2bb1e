"""What a card's keyword means: its options, their senses, and the words that it is made of."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from juiz.language.knowledge import Knowledge
from juiz.language.morphology import Lemmas
from juiz.language.notation import gloss_of, parse_notation, without_gloss
from juiz.language.phrase import Phrase
from juiz.language.senses import Meaning, label_of, usual_senses
from juiz_lexicon.categories import GENERAL, Category
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import fold, key_of, spelling_of
from juiz_lexicon.grammar import ARTICLES, FREE_PREFIXES, HONORIFICS, NAME_TITLES
from juiz_lexicon.sections import Section

_FAMILYLESS = HONORIFICS | FREE_PREFIXES


class Option(NamedTuple):
    """One thing to hit."""

    phrase: Phrase
    """With its accents put back."""
    label: str
    """With the capitals of a name."""
    senses: tuple[Meaning, ...]
    """Empty when the lexicon has no concept for it."""
    glossed: bool = False
    """Whether the card says, in brackets, which sense it means."""

    @property
    def spelling(self) -> str:
        return self.phrase.spelling


@dataclass(frozen=True)
class Keyword:
    """One reading of a keyword. `Maca` has two: with and without the accents of *maçã*."""

    category: Category | None
    options: tuple[Option, ...]
    """Empty for a description whose answer is not chosen yet."""
    descriptions: tuple[Option, ...] = ()

    @property
    def known(self) -> bool:
        return all(option.senses for option in self.options)

    @property
    def concepts(self) -> list[Concept]:
        """Those that its options name or, if it has none, its descriptions."""
        return [sense.concept for one in self.options or self.descriptions for sense in one.senses]

    @cached_property
    def terms(self) -> tuple[Lemmas, ...]:
        """The content words of every option and description."""
        return tuple(word.lemmas for word in self._words())

    @cached_property
    def relatives(self) -> tuple[Lemmas, ...]:
        """The terms, and the names of several words that have a family: São Paulo, paulista.

        A prefix or an honorific lends none.
        """
        terms = [term for term in self.terms if term.key not in _FAMILYLESS] or self.terms
        names = []
        for option in self.options + self.descriptions:
            names += [option.phrase] if " " in option.spelling else []
            for sense in option.senses:
                usual = spelling_of(sense.concept.name)
                if sense.name.proper and f" {option.spelling} " in f" {usual} ":
                    names.append(option.phrase.respelled(usual))
        whole = (Lemmas(n.spelling, n.key, frozenset(), (), n.roots) for n in dict.fromkeys(names))
        return (*terms, *(name for name in whole if name.roots))

    @cached_property
    def named_concepts(self) -> dict[int, tuple[Concept, str]]:
        """By number, those that an option or one of its terms names, each with that name."""
        named = [(s, word.spelling) for word in self._words() for s in _plain_senses(word)]
        named += [(s, one.label) for one in self.options + self.descriptions for s in one.senses]
        return {sense.concept.number: (sense.concept, name) for sense, name in named}

    @cached_property
    def given_names(self) -> set[str]:
        """The first names of the people whom it names in full."""
        people = (o for o in self.options if " " in o.spelling and o.label[0].isupper())
        names = (
            o.phrase.words for o in people if o.senses[0].concept.category == Category.INDIVIDUAL
        )
        return {
            first.spelling
            for first, *_, last in names
            if first.is_given_name
            or (Section.SURNAMES in last.sections and first.key not in NAME_TITLES)
        }

    @cached_property
    def initials(self) -> dict[str, str]:
        """The keys of its abbreviations, each with the option that it stands for: EUA, SP."""
        found: dict[str, str] = {}
        for option in self.options:
            initials = option.phrase.initials
            keys = [initials] if initials[1:] else []
            names = (name for sense in option.senses for name in sense.concept.names)
            keys += (fold(name) for name in names if name.isupper())
            found |= {key: option.label for key in keys if key[0] == option.phrase.key[0]}
        return found

    def _words(self) -> list[Phrase]:
        phrases = (option.phrase for option in self.options + self.descriptions)
        return list(dict.fromkeys(w for one in phrases for w in one.content_words or one.words))


def _plain_senses(word: Phrase) -> list[Meaning]:
    """Inside a longer keyword, a word may as well be an adjective or a verb: Viúva Negra."""
    usual = usual_senses(word.meanings)
    return [m for m in word.meanings if m in usual or m.concept.category == GENERAL]


def read_keyword(
    knowledge: Knowledge, text: str, category: Category | None, chosen: str | None
) -> tuple[Keyword, ...]:
    """Its readings, the likeliest first. None if it has no letter or digit."""
    descriptive, options = _split(knowledge, text)
    if not options:
        return ()
    answers = _split(knowledge, chosen)[1] if chosen else {}
    descriptions: tuple[Option, ...] = ()
    if descriptive or answers:
        descriptions = tuple(
            _readings(knowledge, *option, category)[0] for option in options.items()
        )
        options = answers
    readings = [_readings(knowledge, *option, category) for option in options.items()]
    if len(readings) == 1:
        return tuple(Keyword(category, (one,), descriptions) for one in readings[0])
    return (Keyword(category, tuple(each[0] for each in readings), descriptions),)


def _split(knowledge: Knowledge, text: str) -> tuple[bool, dict[str, str]]:
    """Whether it is a description, and the spelling of each option with its gloss."""
    descriptive, written = parse_notation(text)
    if len(written) > 1:
        whole = knowledge.vocabulary.spelling(text)
        vocabulary = knowledge.vocabulary
        if Section.NAMES in vocabulary.sections(whole) or any(
            n.proper for n in vocabulary.names(whole)
        ):
            return descriptive, {whole: ""}
    options: dict[str, str] = {}
    for option in written:
        spelling, gloss = knowledge.vocabulary.spelling(option), ""
        if "(" in option and spelling and not _is_qualified_town(knowledge, spelling):
            spelling = knowledge.vocabulary.spelling(without_gloss(option))
            gloss = knowledge.vocabulary.spelling(gloss_of(option))
        if not spelling:
            continue
        # In "Polo Norte/Sul" the second option borrows the start of the first.
        if " " in (first := next(iter(options), "")) and " " not in spelling:
            completed = f"{first.rpartition(' ')[0]} {spelling}"
            spelling = completed if knowledge.vocabulary.names(completed) else spelling
        options[spelling] = gloss
    return descriptive, options


def _is_qualified_town(knowledge: Knowledge, spelling: str) -> bool:
    return any(not meaning.concept.listed for meaning in knowledge.meanings.of(spelling))


def _readings(
    knowledge: Knowledge, spelling: str, gloss: str, category: Category | None
) -> list[Option]:
    article, _, rest = spelling.partition(" ")
    if rest and article in ARTICLES and not knowledge.vocabulary.names(spelling):
        spelling = rest
    meanings = [meaning for meaning in knowledge.meanings.of(spelling) if meaning.certain]
    if gloss:
        meanings = _glossed(knowledge, meanings, gloss)
    if len(meanings) > 1:
        meanings = [meaning for meaning in meanings if meaning.concept.fits(category)] or meanings
    senses = usual_senses(meanings)
    by_accents: dict[str, list[Meaning]] = {}
    for sense in senses:
        written = sense.name.spelling
        if key_of(written) != key_of(spelling):
            written = _restored(knowledge, spelling)
        by_accents.setdefault(written, []).append(sense)
    options = [_option(knowledge, written, found) for written, found in by_accents.items()]
    options = [option._replace(glossed=True) for option in options] if gloss else options
    if len(options) > 1:
        options.sort(key=lambda option: -option.phrase.zipf)
    return options or [_option(knowledge, _restored(knowledge, spelling), [])]


def _option(knowledge: Knowledge, spelling: str, senses: list[Meaning]) -> Option:
    return Option(Phrase(spelling, knowledge), label_of(spelling, senses), tuple(senses))


def _restored(knowledge: Knowledge, spelling: str) -> str:
    return " ".join(map(knowledge.morphology.restored, spelling.split(" ")))


def _glossed(knowledge: Knowledge, meanings: list[Meaning], gloss: str) -> list[Meaning]:
    """Those that the gloss points to, by their sense, their category or something above them."""
    above = [meaning.concept for meaning in knowledge.meanings.of(gloss)]
    picked = [
        meaning.concept
        for meaning in meanings
        if key_of(gloss) in (fold(meaning.concept.sense), meaning.concept.category)
        or any(meaning.concept.path_to(concept) for concept in above)
    ]
    # A sense keeps its broader twin, under which some of its kinds hang.
    return [
        meaning
        for meaning in meanings
        if any(c == meaning.concept or c.path_to(meaning.concept) for c in picked)
    ] or meanings
