"""The plainer words behind an inflected one, checked against the dictionary and the lexicon."""

from collections.abc import Mapping
from typing import NamedTuple

from juiz.language import thresholds
from juiz.language.gender import is_gender_pair
from juiz.language.vocabulary import Vocabulary
from juiz_lexicon import grammar
from juiz_lexicon.folding import key_of


class Lemmas(NamedTuple):
    """One written word, taken apart."""

    spelling: str
    key: str
    inflections: frozenset[str]
    """Itself and what it is a plural, gender or tense of."""
    bases: tuple[str, ...]
    """Those, and what it is a diminutive, superlative or participle of."""
    roots: Mapping[str, bool]
    """The roots of its families, each with whether tables would disagree."""
    lookalikes: frozenset[str] = frozenset()
    """The keys of the words that are surely of another family."""
    verbs: frozenset[str] = frozenset()
    """Every verb that it may be a form of, even if it is a word by itself: casa, casar."""


class Morphology:
    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self.lemmas = vocabulary.lexicon.cached(self._lemmas, 10_000)
        self.spellings = vocabulary.lexicon.cached(self._spellings, 10_000)
        self.singulars = vocabulary.lexicon.cached(self._singulars, 4_000)

    def _spellings(self, typed: str) -> tuple[str, ...]:
        """The words that `typed` may be once its accents are put back, the likeliest first."""
        forms = self._vocabulary.forms(typed)
        found = [
            form.spelling
            for form in forms
            if form.zipf >= forms[0].zipf - thresholds.ACCENT_READING_GAP
        ]
        found += [name.spelling for name in self._vocabulary.names(typed)]
        if typed[-1] == "s" and self._is_named(typed[:-1]):
            found.append(typed)
        return tuple(dict.fromkeys(found)) or (typed,)

    def restored(self, typed: str) -> str:
        """`pao` is `pão`, but `pele` is a word as it stands."""
        spellings = self.spellings(typed)
        return typed if typed in spellings or typed in grammar.FUNCTION_WORDS else spellings[0]

    def _singulars(self, typed: str) -> tuple[str, ...]:
        """What `typed` is the plural of; for a word in no dictionary, what it may be."""
        if typed[-1] != "s":
            return ()
        if not self._vocabulary.forms(typed):
            return tuple(grammar.singulars(typed))
        found = (self._singular(spelling) for spelling in self.spellings(typed))
        return tuple(dict.fromkeys(filter(None, found)))

    def singular_phrases(self, spelling: str) -> list[str]:
        """The phrase with some or all of its plurals undone."""
        return grammar.singular_phrases(spelling, self.singulars, thresholds.MOST_SINGULAR_PHRASES)

    def roots(self, spelling: str) -> dict[str, bool]:
        """Of the families that list just this spelling."""
        families = self._vocabulary.facts(spelling).families
        return {one.root: one.doubtful for one in families if one.spelling == spelling}

    def _singular(self, plural: str) -> str:
        plain, *irregular = grammar.singulars(plural) or [""]
        if not plain:
            return ""
        form = self._vocabulary.form(plain)
        frequent = self._vocabulary.zipf(plural) - thresholds.SINGULAR_GAP
        # The dictionary may know "colar" and "porão" only as verbs.
        named = "" if self._is_named(plural) else next(filter(self._is_named, irregular), "")
        if named and not self._is_named(plain):
            return named
        if self._is_named(plain) or (form and form.nominal and form.zipf >= frequent):
            return plain
        # "cais" and "pires" only look like plurals.
        if self._is_named(plural):
            return ""
        forms = [form for word in irregular for form in self._vocabulary.forms(key_of(word))]
        if best := max((f for f in forms if f.nominal), key=lambda f: f.zipf, default=None):
            return best.spelling
        return plain if not form or form.nominal or form.verb != plain else ""

    def _is_named(self, spelling: str) -> bool:
        names = self._vocabulary.facts(spelling).names
        return any(name.spelling == spelling and not name.proper for name in names)

    def _stands_alone(self, spelling: str) -> bool:
        """A word that the lexicon lists is no mere form of another: prata, cobra, sardinha."""
        facts = self._vocabulary.facts(spelling)
        return any(one.spelling == spelling for one in facts.names) or bool(self.roots(spelling))

    def _lemmas(self, spelling: str) -> Lemmas:
        numbers = [spelling, *self.singulars(spelling)]
        forms = self._vocabulary.forms(spelling)
        listed = [word for word in numbers if self._stands_alone(word)]
        inflections = [*numbers, *(other for word in listed for other in self._genders(word))]
        inflections += self._participles(listed)
        if not listed:
            inflections += self._known(grammar.FEMININE, numbers)
            if verbs := [form.verb for form in forms if form.verb]:
                inflections += [*verbs, *filter(self.roots, grammar.TENSE.undo(spelling))]
        bases = list(dict.fromkeys(inflections))
        rooted = [word for word in listed if self.roots(word)]
        if not rooted:
            for endings in (grammar.DIMINUTIVE, grammar.DEGREE):
                bases += filter(self._is_not_infinitive, self._known(endings, inflections))
            bases += [verb for word in inflections for verb in self.verbs_of_participle(word)]
        roots: dict[str, bool] = {}
        for base in rooted or bases:
            roots |= self.roots(base)
        lookalikes = frozenset(
            key for base in bases for key in self._vocabulary.facts(base).lookalikes
        )
        all_verbs = [verb for form in forms for verb in form.verbs]
        all_verbs += (verb for word in numbers for verb in self.verbs_of_participle(word))
        return Lemmas(
            spelling,
            key_of(spelling),
            frozenset(inflections),
            tuple(bases),
            roots,
            lookalikes,
            frozenset(all_verbs),
        )

    def _known(self, endings: grammar.Endings, words: list[str]) -> list[str]:
        return [
            spelling
            for word in words
            for base in endings.undo(word)
            if self._vocabulary.is_word(base)
            for spelling in self.spellings(base)[:1]
        ]

    def _is_not_infinitive(self, spelling: str) -> bool:
        """Verbs have no diminutive: ararinha is nothing of arar."""
        form = self._vocabulary.form(spelling)
        return (
            not form
            or form.verb != spelling
            or self._vocabulary.zipf(spelling + "es") >= thresholds.EVERYDAY
        )

    def verbs_of_participle(self, word: str) -> list[str]:
        """The dictionary files most participles as adjectives."""
        masculines = (word, *grammar.FEMININE.undo(word))
        verbs = (verb for masculine in masculines for verb in grammar.PARTICIPLE.undo(masculine))
        return [verb for verb in verbs if (form := self._vocabulary.form(verb)) and form.verb]

    def _participles(self, words: list[str]) -> list[str]:
        """A participle keeps its other gender even where it also names a thing: dourada."""
        return [
            masculine
            for word in words
            for masculine in grammar.FEMININE.undo(word)
            if self.verbs_of_participle(masculine)
            and self.roots(masculine).keys() >= self.roots(word).keys()
        ]

    def _genders(self, spelling: str) -> list[str]:
        """Its other gender where that is the same word (atriz) and not another (vaca)."""
        found = []
        for name in self._vocabulary.names(spelling):
            concept = self._vocabulary.lexicon.concept(name.concept)
            others = concept.names if name.other_gender else concept.other_gender
            common = filter(str.islower, others if not name.proper else ())
            found += [other for other in common if is_gender_pair(spelling, other)]
        return found
