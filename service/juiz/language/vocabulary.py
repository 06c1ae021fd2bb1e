"""Is this a word, and of which language?"""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from juiz.language.spelling import agrees, nearest
from juiz_lexicon.dictionary import Dictionary, Form, Usage
from juiz_lexicon.folding import Word, key_of, split_words
from juiz_lexicon.grammar import AUGMENTATIVE, DEGREE, DIMINUTIVE, FEMININE, singulars
from juiz_lexicon.lexicon import Lexicon, Name

# Frequencies are Zipf values; a gap is how much more frequent a word is abroad than in Portuguese.
_EVERYDAY = 2.5
_OBSCURE = 1.5
_NATIVE_GAP = 1.5
_LOAN_GAP = 0.75
_DOUBT = 0.4
_ALWAYS_NATIVE = 4.0
_STRETCHED = re.compile(r"(.)\1{2,}")
_NUMBER = re.compile(r"[0-9]+[a-z]{0,3}|[a-z]{1,3}[0-9]+|[0-9]+x[0-9]+")


class Origin(Enum):
    NATIVE = auto()
    LOAN = auto()
    NAME = auto()
    FOREIGN = auto()
    UNKNOWN = auto()


class Standing(NamedTuple):
    origin: Origin
    certain: bool = True
    near_miss: str = ""
    """The real word that an unknown one resembles."""


_LISTED_ORIGINS = {
    "loanwords": Origin.LOAN,
    "names": Origin.NAME,
    "slang": Origin.NATIVE,
    "terms": Origin.NATIVE,
    "foreign": Origin.FOREIGN,
}


class Vocabulary:
    def __init__(self, lexicon: Lexicon, dictionary: Dictionary) -> None:
        self._lexicon = lexicon
        self._dictionary = dictionary
        self.forms = lru_cache(maxsize=20_000)(self._forms)
        self.standing = lru_cache(maxsize=20_000)(self._standing)

    def words(self, text: str) -> list[Word]:
        """The words of `text`, in today's spelling."""
        words = split_words(text)
        for at, word in enumerate(words):
            if modern := self._dictionary.respelling(word.key):
                words[at] = Word(modern, key_of(modern), word.start, word.end)
        return words

    def matches(self, typed: str, written: str) -> bool:
        """For spellings with one key. A stray accent counts only if it spells another word."""
        if agrees(typed, written):
            return True
        key = key_of(typed)
        known = [form.spelling for form in self._dictionary.usage(key).forms]
        known += [name.spelling for name in self._lexicon.facts(key).names]
        return not any(agrees(typed, word) for word in known)

    def names(self, spelling: str) -> list[Name]:
        names = self._lexicon.facts(key_of(spelling)).names
        return [name for name in names if self.matches(spelling, name.spelling)]

    def sections(self, spelling: str) -> set[str]:
        """The list sections that hold the word or phrase."""
        listed = self._lexicon.facts(key_of(spelling)).listed
        return {section for written, section in listed if self.matches(spelling, written)}

    def _forms(self, spelling: str) -> tuple[Form, ...]:
        """The dictionary's words that a typist may have meant, the commonest first."""
        forms = self._dictionary.usage(key_of(spelling)).forms
        return tuple(form for form in forms if self.matches(spelling, form.spelling))

    def form(self, spelling: str) -> Form | None:
        """The dictionary's word with just this spelling."""
        return next((form for form in self.forms(spelling) if form.spelling == spelling), None)

    def zipf(self, spelling: str) -> float:
        """How often Portuguese text has it, as a word or a name."""
        form = self.form(spelling)
        return form.zipf if form else self._dictionary.usage(key_of(spelling)).zipf

    def is_word(self, spelling: str) -> bool:
        """Whether a table would know it as a word or a name, and so never as a typo."""
        facts = self._lexicon.facts(key_of(spelling))
        forms = self.forms(spelling)
        listed = facts.names or facts.listed or facts.roots
        return bool(listed) or any(form.zipf >= _OBSCURE for form in forms)

    def is_common_word(self, spelling: str) -> bool:
        """Whether it is an everyday word, and not only a name."""
        if any(not name.proper for name in self.names(spelling)):
            return True
        # Frequencies mix words with the names spelled like them, but names have no plural.
        return any(
            form.zipf >= _EVERYDAY
            and (form.verb or form.spelling[-1] in "slmrz" or self.zipf(form.spelling + "s") >= 2)
            for form in self.forms(spelling)
            if not form.proper
        )

    def is_given_name(self, key: str) -> bool:
        return self._dictionary.usage(key).given_name

    def _standing(self, spelling: str) -> Standing:
        key = key_of(spelling)
        if not spelling.isascii() and not all(map(_is_latin, spelling)):
            return Standing(Origin.FOREIGN)
        if len(key) == 1 or _NUMBER.fullmatch(key):
            return Standing(Origin.NATIVE)
        for candidate in (spelling, *singulars(spelling)[:1]):
            if standing := self._listed_standing(candidate, plural=candidate != spelling):
                return standing
        usage = self._dictionary.usage(key)
        return self._dictionary_standing(spelling, usage) or self._outside_standing(spelling, usage)

    def _listed_standing(self, spelling: str, *, plural: bool) -> Standing | None:
        if plural and any(form.zipf >= _EVERYDAY for form in self.forms(spelling + "s")):
            spelling += "s"
            return self._dictionary_standing(spelling, self._dictionary.usage(key_of(spelling)))
        sections, names = self.sections(spelling), self.names(spelling)
        native = Standing(Origin.NATIVE)
        usage = self._dictionary.usage(key_of(spelling))
        ours = (sections or names) and not sections & {"loanwords", "foreign"}
        if ours and self._dictionary_standing(spelling, usage) == native:
            return native
        for section, origin in _LISTED_ORIGINS.items():
            if section in sections and not (plural and origin is Origin.NAME):
                return Standing(origin)
        if any(not name.proper for name in names):
            return Standing(Origin.LOAN if usage.foreign_zipf > usage.zipf else Origin.NATIVE)
        if names and not plural:
            # Someone's short name does not make a plain foreign word a name: King, Stone.
            usual = any(name.position == 0 for name in names)
            return Standing(Origin.NAME, usual or usage.foreign_zipf - usage.zipf < _NATIVE_GAP)
        return None

    def _dictionary_standing(self, spelling: str, usage: Usage) -> Standing | None:
        """Dictionaries hold rare words that are mostly met as foreign ones: perro, jugar."""
        forms = [form for form in self.forms(spelling) if not form.proper]
        if not forms:
            return None
        zipf = max(form.zipf for form in forms)
        if usage.foreign_zipf - zipf < _NATIVE_GAP or zipf >= _ALWAYS_NATIVE:
            return Standing(Origin.NATIVE)
        if any(self._is_everyday_inflection(form) for form in forms):
            return Standing(Origin.NATIVE, certain=zipf >= _EVERYDAY)
        if usage.foreign_zipf < 3.5 or zipf >= 3.2:
            return Standing(Origin.NATIVE, certain=False)
        return Standing(Origin.FOREIGN, certain=usage.foreign_zipf - zipf >= _NATIVE_GAP + _DOUBT)

    def _is_everyday_inflection(self, form: Form) -> bool:
        if not form.spelling.isascii() or self._lexicon.facts(form.spelling).roots:
            return True
        return form.verb not in ("", form.spelling) and self.zipf(form.verb) >= _EVERYDAY

    def _outside_standing(self, spelling: str, usage: Usage) -> Standing:
        """For what neither the lexicon nor the dictionary has as a common word."""
        gap = usage.foreign_zipf - usage.zipf
        named = bool(self.forms(spelling) or usage.given_name or self.sections(spelling))
        if usage.foreign_zipf and gap >= _LOAN_GAP:
            if named and gap < _LOAN_GAP + _DOUBT:
                return Standing(Origin.NAME, certain=False)
            return Standing(Origin.FOREIGN, gap >= _LOAN_GAP + _DOUBT * (2 if named else 1))
        if named or self._dictionary.towns(key_of(spelling)):
            return Standing(Origin.NAME)
        if usage.foreign_zipf and usage.zipf >= _EVERYDAY:
            return Standing(Origin.LOAN, certain=gap < _LOAN_GAP - _DOUBT)
        if self._is_regular_form(spelling):
            return Standing(Origin.NATIVE)
        slips = nearest(spelling, self._dictionary.shelf)
        closest = max(slips, key=lambda found: self.zipf(found.spelling), default=None)
        misspelled = closest and (closest.edits == 0 or usage.zipf < 2) and usage.zipf < 3
        if usage.zipf >= _OBSCURE and not misspelled:
            return Standing(Origin.NAME, certain=usage.zipf >= 3)
        if usage.foreign_zipf:
            return Standing(Origin.FOREIGN, certain=False)
        return Standing(Origin.UNKNOWN, False, closest.spelling if closest else "")

    def _is_regular_form(self, spelling: str) -> bool:
        """A plural, diminutive or drawn-out form that the dictionary leaves to its readers."""
        plain = [spelling, *singulars(spelling)]
        if any(self.forms(singular) for singular in plain[1:]):
            return True
        plain += [base for word in plain for base in FEMININE.undo(word)]
        bases = [
            base
            for word in plain
            for endings in (DIMINUTIVE, AUGMENTATIVE, DEGREE)
            for base in endings.undo(word)
        ]
        if _STRETCHED.search(spelling):
            bases += [_STRETCHED.sub(rf"\1{twice}", spelling) for twice in ("", r"\1", r"\1\1")]
        return any(len(base) > 2 and self.is_word(base) for base in bases)


def _is_latin(character: str) -> bool:
    if not character.isalpha():
        return True
    return unicodedata.name(character, "").startswith("LATIN")
