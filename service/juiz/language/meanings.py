"""Which concepts a word or phrase names, and by what steps."""

from collections.abc import Iterator

from juiz.language import thresholds
from juiz.language.gender import GENDERED, masculine_phrases
from juiz.language.morphology import Morphology
from juiz.language.senses import Meaning, PhraseKind, Variant, Variation
from juiz.language.vocabulary import Vocabulary
from juiz_lexicon import grammar
from juiz_lexicon.categories import Category
from juiz_lexicon.concepts import UNLISTED, Concept
from juiz_lexicon.dictionary import Town
from juiz_lexicon.facts import Name
from juiz_lexicon.folding import key_of, spelling_of
from juiz_lexicon.sections import Section

_ANY_TOWN = "TOWN"
_HOME_COUNTRY = "BR"


class Meanings:
    def __init__(self, vocabulary: Vocabulary, morphology: Morphology) -> None:
        self._lexicon = vocabulary.lexicon
        self._dictionary = vocabulary.dictionary
        self._vocabulary = vocabulary
        self._morphology = morphology
        self.of = vocabulary.lexicon.cached(self._of, 16_000)

    def listed_as(self, spelling: str) -> PhraseKind | None:
        """What the lexicon lists a phrase as, in any number."""
        vocabulary = self._vocabulary
        for phrase in (spelling, *self._morphology.singular_phrases(spelling)):
            if any(vocabulary.matches(phrase, title) for title in vocabulary.facts(phrase).titles):
                return PhraseKind.TITLE
            sections = vocabulary.sections(phrase) - {Section.FOREIGN}
            names = [name for name in vocabulary.names(phrase) if name.fixed]
            if sections - {Section.NAMES} or any(not name.proper for name in names):
                return PhraseKind.TERM
            if (sections or names) and phrase == spelling:
                return PhraseKind.NAME
        plurals = (vocabulary.names(plural.name) for plural in vocabulary.facts(spelling).plurals)
        return PhraseKind.TERM if any(one.fixed for names in plurals for one in names) else None

    def is_description(self, spelling: str) -> bool:
        """Whether it names a concept but is no fixed term, in any form: animal marinho."""
        return any(not meaning.name.fixed for meaning in self.of(spelling))

    def home_states(self, spelling: str) -> set[int | None]:
        """The concepts of the Brazilian states that have a town of this name, however small."""
        return {
            self._lexicon.division(town.division)
            for town in self._dictionary.towns(key_of(spelling))
            if town.division.startswith(_HOME_COUNTRY)
        }

    def variants(self, spelling: str) -> Iterator[Variant]:
        """Plainer phrases that `spelling` may be a form of."""
        singulars = self._morphology.singular_phrases(spelling)
        yield from (Variant(singular, Variation.NUMBER) for singular in singulars)
        for phrase in (*singulars, spelling):
            head, space, rest = phrase.partition(" ")
            # A word with a family entry of its own is small only if it is of the same family.
            lexicalised = bool(self._morphology.roots(head))
            for base in grammar.DIMINUTIVE.undo(head):
                if not lexicalised or self._share_root(head, base):
                    # After a consonant the ending also makes adjectives: mar, marinho.
                    certain = not lexicalised or base[-1] not in "rlsz"
                    yield Variant(base + space + rest, Variation.WORDING, certain)
            for base in grammar.AUGMENTATIVE.undo(head):
                if not lexicalised or self._share_root(head, base):
                    yield Variant(base + space + rest, Variation.WORDING, certain=False)
            for base in grammar.FEMININE.undo(head):
                if not lexicalised or self._share_root(head, base):
                    for masculine in masculine_phrases(base, rest):
                        yield Variant(masculine, Variation.GENDER)

    def _share_root(self, word: str, base: str) -> bool:
        roots = self._morphology.lemmas(self._morphology.spellings(base)[0]).roots
        return not roots.keys().isdisjoint(self._morphology.roots(word))

    def _of(self, spelling: str) -> tuple[Meaning, ...]:
        named = self._named(spelling)
        if not named and len(spelling) == 2 * spelling.count(" ") + 1:
            # An acronym with dots: E.U.A.
            named = self._named(spelling.replace(" ", ""))
        meanings = named + self._inflected(spelling, named) + self._towns(spelling, named)
        if not meanings and not self._vocabulary.is_common_word(spelling):
            others = self._vocabulary.respellings(spelling)
            meanings = next(map(self._named, others), []) or self._qualified(spelling)
        return tuple(meanings)

    def _named(
        self, spelling: str, variation: Variation = Variation.NONE, certain: bool = True
    ) -> list[Meaning]:
        return [
            Meaning(self._lexicon.concept(name.concept), name, variation, certain)
            for name in self._vocabulary.names(spelling)
        ]

    def _inflected(self, spelling: str, named: list[Meaning]) -> list[Meaning]:
        found: list[Meaning] = []
        for variant in self.variants(spelling):
            settled = [meaning for meaning in named + found if not meaning.name.proper]
            found += [
                meaning
                for meaning in self._named(*variant)
                if _may_inflect(meaning, settled, has_names=bool(named))
            ]
        if named or found:
            return found
        for singular in (spelling, *self._morphology.singular_phrases(spelling)):
            for written, plural in self._lexicon.facts(key_of(singular)).plurals:
                if self._vocabulary.matches(singular, written) and self._is_plural(plural, written):
                    found += self._named(plural, Variation.NUMBER)
        return found

    def _is_plural(self, plural: str, singular: str) -> bool:
        return singular in self._morphology.singular_phrases(plural)

    def _towns(self, spelling: str, named: list[Meaning]) -> list[Meaning]:
        """A town that shares its name with something better known counts only if it is large."""
        places = [m for m in named if m.concept.category == Category.PLACE and m.name.proper]
        if any(place.name.spelling == spelling for place in places):
            return []
        towns = self._dictionary.towns(key_of(spelling))
        if not towns:
            return []
        shared = bool(named or self._vocabulary.sections(spelling) - {Section.SURNAMES})
        shared = shared or (" " not in spelling and self._vocabulary.is_common_word(spelling))
        found = []
        for town in towns:
            written, at_home = spelling_of(town.name), town.division.startswith(_HOME_COUNTRY)
            large = thresholds.LARGE_TOWN_AT_HOME if at_home else thresholds.LARGE_TOWN_ABROAD
            ratio = (
                thresholds.NAMESAKE_RATIO_AT_HOME if at_home else thresholds.NAMESAKE_RATIO_ABROAD
            )
            if (
                town.population * ratio >= towns[0].population
                and (not shared or town.population >= large / 2)
                and self._vocabulary.matches(spelling, written)
                and (not places or (at_home and written == spelling))
            ):
                sure = not shared or town.population >= large
                found.append(self._town(town)._replace(certain=sure))
        return found

    def _town(self, town: Town) -> Meaning:
        kinds, places = (
            [number] if (number := self._lexicon.division(code)) is not None else []
            for code in (_ANY_TOWN, town.division)
        )
        concept = Concept(self._lexicon, UNLISTED, Category.PLACE, [town.name], kinds, places)
        return Meaning(concept, Name(spelling_of(town.name), UNLISTED))

    def _qualified(self, spelling: str) -> list[Meaning]:
        """A name with what it is (praia de Copacabana) or where it is (Formiga, MG)."""
        words = spelling.split(" ")
        if len(words) > thresholds.LONGEST_QUALIFIED_NAME:
            return []
        for cut in range(1, len(words)):
            linked = key_of(words[cut]) in grammar.PREPOSITIONS and cut + 1 < len(words)
            left, right = " ".join(words[:cut]), " ".join(words[cut + linked :])
            lefts = self._named(left)
            towns = list(map(self._town, self._dictionary.towns(key_of(left))))
            if not lefts and not towns:
                continue
            rights = self.of(right)
            found = [m for m in rights if any(m.concept.is_a(k.concept) for k in lefts)]
            places = [m for m in lefts + towns if m.concept.places]
            found = found or [
                m for m in places if any(m.concept.path_to(r.concept) for r in rights)
            ]
            if found:
                return [meaning._replace(variation=Variation.WORDING) for meaning in found]
        return []


def _may_inflect(meaning: Meaning, settled: list[Meaning], *, has_names: bool) -> bool:
    """Whether to keep a meaning reached by inflection, given the plainer ones already found."""
    category = meaning.concept.category
    if meaning.name.proper:
        return (
            meaning.variation is Variation.NUMBER and category != Category.PLACE and not has_names
        )
    if meaning.variation is Variation.NUMBER:
        return True
    if meaning.variation is Variation.GENDER:
        return category in GENDERED and not settled
    # "patinho" is a cut of beef and still a duck; "calcinha" is no "calça".
    if category == Category.ANIMAL:
        return all(other.concept.category != category for other in settled)
    return not settled
