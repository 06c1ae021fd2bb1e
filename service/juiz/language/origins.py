"""Where a word comes from: Portuguese, a loan, a name, another language, or nowhere.

Our lists decide first, then the dictionary, then the *gap*: how much more frequent the word is
in another language than in Portuguese, in Zipf values.
"""

import re
import unicodedata
from enum import Enum, auto
from typing import NamedTuple

from juiz.language.spelling import (
    TypoMatch,
    accents_compatible,
    is_pronounceable,
    keys_apart,
    nearest,
)
from juiz.language.thresholds import (
    EVERYDAY,
    FREQUENT,
    GAP_MARGIN,
    IN_USE,
    LOAN_GAP,
    NATIVE_GAP,
    OBSCURE,
    SURELY_FOREIGN,
    VERY_FREQUENT,
)
from juiz.language.vocabulary import Vocabulary
from juiz_lexicon import grammar
from juiz_lexicon.dictionary import Form, Usage
from juiz_lexicon.folding import key_of
from juiz_lexicon.sections import Section

_PORTUGUESE_MARKS = re.compile("[ãõâêôç]")
_STRETCHED = re.compile(r"(.)\1{2,}")
_NUMBER = re.compile(r"[0-9]+[a-z]{0,3}|[a-z]{1,3}[0-9]+|[0-9]+x[0-9]+")


class Origin(Enum):
    NATIVE = auto()
    LOAN = auto()
    NAME = auto()
    FOREIGN = auto()
    UNKNOWN = auto()


class WordOrigin(NamedTuple):
    source: Origin
    certain: bool = True
    near_miss: str = ""
    """The real word that an unknown one resembles."""


NATIVE = WordOrigin(Origin.NATIVE)


class Origins:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._dictionary = vocabulary.dictionary
        self._vocabulary = vocabulary
        self.of = vocabulary.lexicon.cached(self._of, 5_000)

    def is_plainly_native(self, spelling: str) -> bool:
        """Whether a table would hear Portuguese, and not merely a dictionary: vaso, but not fox."""
        if " " in spelling:
            words = [word for word in spelling.split(" ") if word not in grammar.FUNCTION_WORDS]
            return all(self.of(word) == NATIVE and self._is_listed(word) for word in words)
        if self.of(spelling) != NATIVE:
            return False
        usage = self._dictionary.usage(key_of(spelling))
        forms = self._vocabulary.forms(spelling)
        if usage.foreign_zipf - usage.zipf < GAP_MARGIN and usage.zipf >= EVERYDAY:
            return True
        # Typed without its accent, it is as much the foreign word: axe, axé.
        if usage.foreign_zipf >= FREQUENT and not any(
            f.spelling == spelling and self._is_everyday(f) for f in forms
        ):
            forms = tuple(
                form for form in forms if form.spelling == spelling or form.zipf >= VERY_FREQUENT
            )
        return spelling in grammar.FUNCTION_WORDS or any(map(self._is_everyday, forms))

    def _is_listed(self, spelling: str) -> bool:
        known = (self._vocabulary.facts(form) for form in (spelling, *grammar.singulars(spelling)))
        return any(facts.families or facts.names for facts in known)

    def _of(self, spelling: str) -> WordOrigin:
        key = key_of(spelling)
        if not spelling.isascii() and not all(map(_is_latin, spelling)):
            return WordOrigin(Origin.FOREIGN)
        if len(key) == 1 or _NUMBER.fullmatch(key):
            return NATIVE
        usage = self._dictionary.usage(key)
        in_dictionary = self._by_dictionary(spelling, usage)
        if listed := self._by_lexicon(spelling, usage, in_dictionary):
            return listed
        plural = self._as_plural(spelling, usage)
        borrowed = plural and plural.source is Origin.LOAN and usage.foreign_zipf > usage.zipf
        if plural and (in_dictionary != NATIVE or borrowed):
            return plural
        return in_dictionary or self._by_frequency(spelling, usage)

    def _by_lexicon(
        self, spelling: str, usage: Usage, in_dictionary: WordOrigin | None
    ) -> WordOrigin | None:
        sections, names = self._vocabulary.sections(spelling), self._vocabulary.names(spelling)
        # "pequeno" is itself, not "pequeño" without its tilde.
        listings = self._vocabulary.facts(spelling).listings
        if in_dictionary == NATIVE and all(one.spelling != spelling for one in listings):
            return NATIVE if sections or names else None
        for section, source in (
            (Section.LOANWORDS, Origin.LOAN),
            (Section.FOREIGN, Origin.FOREIGN),
        ):
            if section in sections:
                listed = (
                    one for one in self._vocabulary.listings(spelling) if one.section is section
                )
                return WordOrigin(source, certain=not all(one.doubtful for one in listed))
        if in_dictionary == NATIVE:
            return NATIVE
        # That something bears a plain English word as its name is seldom what a player meant.
        gap = usage.foreign_zipf - usage.zipf
        plain_english = usage.foreign_language == "en" and usage.foreign_zipf >= VERY_FREQUENT
        at_home = gap < NATIVE_GAP or not plain_english
        if any(not name.proper for name in names):
            return WordOrigin(
                Origin.LOAN if gap > 0 and not in_dictionary else Origin.NATIVE, at_home
            )
        if sections & {Section.SLANG, Section.TERMS}:
            return WordOrigin(Origin.NATIVE, at_home)
        return WordOrigin(Origin.NAME, at_home) if names or Section.NAMES in sections else None

    def _as_plural(self, spelling: str, usage: Usage) -> WordOrigin | None:
        """Of a listed word. "animals" is not how "animal" makes its plural."""
        for singular in grammar.singulars(spelling)[:1]:
            common = any(not name.proper for name in self._vocabulary.names(singular))
            if common or self._vocabulary.sections(singular) - {Section.NAMES, Section.SURNAMES}:
                origin = self.of(singular)
                regular = usage.foreign_zipf < FREQUENT or self._vocabulary.form(spelling)
                if origin.source is not Origin.NATIVE or regular:
                    return origin
        return None

    def _by_dictionary(self, spelling: str, usage: Usage) -> WordOrigin | None:
        """Dictionaries hold rare words that are mostly met as foreign ones: perro, jugar."""
        forms = [
            form
            for form in self._vocabulary.forms(spelling)
            if not form.proper
            and (not usage.foreign_zipf or accents_compatible(spelling, form.spelling))
        ]
        if not forms:
            return None
        zipf = max(form.zipf for form in forms)
        gap = usage.foreign_zipf - zipf
        if gap < NATIVE_GAP or zipf >= VERY_FREQUENT or _PORTUGUESE_MARKS.search(spelling):
            return NATIVE
        if any(map(self._is_everyday, forms)):
            return WordOrigin(Origin.NATIVE, zipf >= EVERYDAY or usage.foreign_zipf < VERY_FREQUENT)
        if usage.foreign_zipf < FREQUENT + GAP_MARGIN:
            return WordOrigin(Origin.NATIVE, certain=False)
        certain = gap >= NATIVE_GAP + GAP_MARGIN and zipf < FREQUENT
        return WordOrigin(Origin.FOREIGN, certain and self._is_plain_abroad(spelling, usage))

    def _is_plain_abroad(self, spelling: str, usage: Usage) -> bool:
        """Whether it is known to be an ordinary word of its language, and not only met there."""
        forms = (spelling, *grammar.FOREIGN_INFLECTION.undo(spelling))
        translated = [n for form in forms for n in self._vocabulary.facts(form).translates]
        borne = Section.SURNAMES in self._vocabulary.sections(spelling) or usage.given_name
        if not translated or borne:
            return usage.foreign_zipf >= SURELY_FOREIGN
        return any(self._vocabulary.lexicon.concept(n).name[0].islower() for n in translated)

    def _is_everyday(self, form: Form) -> bool:
        facts = self._vocabulary.facts(form.spelling)
        if facts.families or (form.zipf >= OBSCURE and not form.spelling.isascii()):
            return True
        # "late" barks, but few would say "machine" or "dances" of a verb in -ar.
        rare_tense = form.spelling.endswith("s") or (form.spelling[-1], form.verb[-2:]) == (
            "e",
            "ar",
        )
        if form.verb in ("", form.spelling):
            return False
        if rare_tense:
            return not facts.translates and self._vocabulary.zipf(form.verb) >= VERY_FREQUENT
        return self._vocabulary.zipf(form.verb) >= EVERYDAY

    def _by_frequency(self, spelling: str, usage: Usage) -> WordOrigin:
        """For what neither the lexicon nor the dictionary has as a common word."""
        vocabulary = self._vocabulary
        named = usage.given_name or Section.SURNAMES in vocabulary.sections(spelling)
        named = named or any(form.proper for form in vocabulary.forms(spelling))
        gap = usage.foreign_zipf - usage.zipf
        if usage.foreign_zipf and gap >= LOAN_GAP and is_pronounceable(key_of(spelling)):
            near = gap < LOAN_GAP + GAP_MARGIN
            english = usage.foreign_language == "en"
            if named and (
                usage.foreign_language == "de" or (near and (usage.given_name or not english))
            ):
                return WordOrigin(Origin.NAME, certain=near and not english)
            plain = not near or usage.foreign_zipf >= VERY_FREQUENT
            plain = plain and self._is_plain_abroad(spelling, usage)
            return WordOrigin(Origin.FOREIGN, certain=plain and (not named or gap >= NATIVE_GAP))
        if named or self._dictionary.towns(key_of(spelling)):
            return WordOrigin(Origin.NAME)
        if usage.foreign_zipf and usage.zipf >= EVERYDAY:
            return WordOrigin(Origin.LOAN, certain=gap < LOAN_GAP - GAP_MARGIN)
        regular = self._is_regular_form(spelling) or any(vocabulary.respellings(spelling))
        return NATIVE if regular else self._unknown(spelling, usage)

    def _unknown(self, spelling: str, usage: Usage) -> WordOrigin:
        """Text is full of names that no list holds, and of misspellings."""
        matches = nearest(spelling, self._dictionary.phonetic_bucket)

        def likelihood(found: TypoMatch) -> tuple[int, float]:
            return -keys_apart(spelling, found.spelling), self._vocabulary.zipf(found.spelling)

        closest = max(matches, key=likelihood, default=None)
        misspelled = (
            closest and (closest.edits == 0 or usage.zipf < IN_USE) and usage.zipf < FREQUENT
        )
        if not (closest and closest.edits == 0) and self._is_coinage(key_of(spelling)):
            return WordOrigin(Origin.NATIVE, certain=False)
        if usage.zipf >= OBSCURE and not misspelled:
            return WordOrigin(Origin.NAME, certain=usage.zipf >= FREQUENT)
        if usage.foreign_zipf:
            return WordOrigin(Origin.FOREIGN, certain=False)
        return WordOrigin(Origin.UNKNOWN, False, closest.spelling if closest else "")

    def _is_coinage(self, key: str) -> bool:
        """An everyday word with a living suffix, as speech makes them up: babento."""
        stems = [key.removesuffix(end) for end in grammar.LIVING_SUFFIXES if key.endswith(end)]
        bases = (stem + ending for stem in stems if len(stem) > 2 for ending in ("", *"aoe"))
        return any(not name.proper for base in bases for name in self._vocabulary.names(base))

    def _is_regular_form(self, spelling: str) -> bool:
        """A plural, diminutive, prefixed or drawn-out form, which dictionaries leave out."""
        plain = [spelling, *grammar.singulars(spelling)]
        if any(self._vocabulary.forms(singular) for singular in plain[1:]):
            return True
        plain += [base for word in plain for base in grammar.FEMININE.undo(word)]
        if any(self._vocabulary.form(masculine) for masculine in plain[1:] if len(masculine) > 7):
            return True
        bases = [
            base
            for word in plain
            for endings in (grammar.DIMINUTIVE, grammar.AUGMENTATIVE, grammar.DEGREE)
            for base in endings.undo(word)
        ]
        prefixes = filter(key_of(spelling).startswith, grammar.COMPOUND_PREFIXES)
        bases += [
            word[len(prefix) :]
            for prefix in prefixes
            for word in plain
            if len(word) > len(prefix) + 3
        ]
        if _STRETCHED.search(spelling):
            bases += [_STRETCHED.sub(r"\1" * times, spelling) for times in (1, 2, 3)]
        return any(len(base) > 2 and self._vocabulary.is_word(base) for base in bases)


def _is_latin(character: str) -> bool:
    return not character.isalpha() or unicodedata.name(character, "").startswith("LATIN")
