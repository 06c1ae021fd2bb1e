"""Which concepts a word or phrase names, and by what steps."""

from collections.abc import Iterator
from functools import lru_cache

from juiz.language.morphology import Morphology
from juiz.language.senses import Meaning, Step, Variant
from juiz.language.vocabulary import Vocabulary
from juiz_lexicon import grammar
from juiz_lexicon.categories import Category
from juiz_lexicon.dictionary import Dictionary, Town
from juiz_lexicon.folding import key_of, spelling_of
from juiz_lexicon.lexicon import UNLISTED, Concept, Lexicon, Name

GENDERED = (Category.PROFESSION, Category.ANIMAL, Category.INDIVIDUAL)
_ANY_TOWN = "TOWN"
_HOME_COUNTRY = "BR"
# A town this large is known though a common word shares its name; one half as large may be.
_LARGE_AT_HOME, _LARGE_ABROAD = 200_000, 1_000_000
_LONGEST_QUALIFIED = 9


class Meanings:
    def __init__(
        self,
        lexicon: Lexicon,
        dictionary: Dictionary,
        vocabulary: Vocabulary,
        morphology: Morphology,
    ) -> None:
        self._lexicon = lexicon
        self._dictionary = dictionary
        self._vocabulary = vocabulary
        self._morphology = morphology
        self.of = lru_cache(maxsize=10_000)(self._of)

    def path(self, lower: Concept, upper: Concept) -> list[Concept]:
        """From above `lower` up to `upper`, by kind or by place. Empty if it is not below."""
        kinds, places = self._lexicon.lineage(lower)
        path = kinds.get(upper.number) or places.get(upper.number, ())
        return [self._lexicon.concept(number) for number in path]

    def variants(self, spelling: str) -> Iterator[Variant]:
        """Plainer phrases that `spelling` may be a form of."""
        singulars = self._morphology.singular_phrases(spelling)
        yield from (Variant(singular, Step.NUMBER) for singular in singulars)
        for phrase in (*singulars, spelling):
            head, space, rest = phrase.partition(" ")
            # A word with a family entry of its own is small only if it is of the same family.
            lexicalised = bool(self._morphology.roots(head))
            for base in grammar.DIMINUTIVE.undo(head):
                if not lexicalised or self._share_root(head, base):
                    # After a consonant the ending also makes adjectives: mar, marinho.
                    certain = not lexicalised or base[-1] not in "rlsz"
                    yield Variant(base + space + rest, Step.SYNONYM, certain)
            for base in grammar.AUGMENTATIVE.undo(head):
                if not lexicalised or self._share_root(head, base):
                    yield Variant(base + space + rest, Step.SYNONYM, certain=False)
            for base in grammar.FEMININE.undo(head):
                if not lexicalised or self._share_root(head, base):
                    yield Variant(base + space + rest, Step.GENDER)
                    agreeing = " ".join((*grammar.FEMININE.undo(w), w)[0] for w in rest.split())
                    if agreeing != rest:
                        yield Variant(base + space + agreeing, Step.GENDER)

    def _share_root(self, word: str, base: str) -> bool:
        roots = self._morphology.lemmas(self._morphology.spellings(base)[0]).roots
        return not roots.keys().isdisjoint(self._morphology.roots(word))

    def _of(self, spelling: str) -> tuple[Meaning, ...]:
        named = self._named(spelling)
        if not named and len(spelling) == 2 * spelling.count(" ") + 1:
            # An acronym with dots: E.U.A.
            named = self._named(spelling.replace(" ", ""))
        meanings = named + self._inflected(spelling, named) + self._towns(spelling, named)
        return tuple(meanings or self._qualified(spelling))

    def _named(self, spelling: str, step: Step = Step.EXACT, certain: bool = True) -> list[Meaning]:
        return [
            Meaning(self._lexicon.concept(name.concept), name, step, certain)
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
                    found += self._named(plural, Step.NUMBER)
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
        shared = bool(named or self._vocabulary.sections(spelling) - {"surnames"})
        shared = shared or (" " not in spelling and self._vocabulary.is_common_word(spelling))
        found = []
        for town in towns:
            written, at_home = spelling_of(town.name), town.division.startswith(_HOME_COUNTRY)
            large = _LARGE_AT_HOME if at_home else _LARGE_ABROAD
            if (
                town.population * (10 if at_home else 3) >= towns[0].population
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
        concept = Concept(UNLISTED, Category.PLACE, "", [town.name], (), kinds, places, (), (), ())
        return Meaning(concept, Name(spelling_of(town.name), UNLISTED, False, 0, True, True))

    def _qualified(self, spelling: str) -> list[Meaning]:
        """A name with what it is (praia de Copacabana) or where it is (Formiga, MG)."""
        words = spelling.split(" ")
        if len(words) > _LONGEST_QUALIFIED:
            return []
        for cut in range(1, len(words)):
            linked = key_of(words[cut]) in grammar.PREPOSITIONS and cut + 1 < len(words)
            left, right = " ".join(words[:cut]), " ".join(words[cut + linked :])
            lefts = self._named(left)
            towns = list(map(self._town, self._dictionary.towns(key_of(left))))
            if not lefts and not towns:
                continue
            rights = self.of(right)
            found = [m for m in rights if any(self._is_kind(m.concept, k.concept) for k in lefts)]
            places = [m for m in lefts + towns if m.concept.places]
            found = found or [
                m for m in places if any(self.path(m.concept, r.concept) for r in rights)
            ]
            if found:
                return [meaning._replace(step=Step.SYNONYM) for meaning in found]
        return []

    def _is_kind(self, lower: Concept, upper: Concept) -> bool:
        return upper.number in self._lexicon.lineage(lower)[0]


def _may_inflect(meaning: Meaning, settled: list[Meaning], *, has_names: bool) -> bool:
    """Whether to keep a meaning reached by inflection, given the plainer ones already found."""
    category = meaning.concept.category
    if meaning.name.proper:
        return meaning.step is Step.NUMBER and category != Category.PLACE and not has_names
    if meaning.step is Step.NUMBER:
        return True
    if meaning.step is Step.GENDER:
        return category in GENDERED and not settled
    # "patinho" is a cut of beef and still a duck; "calcinha" is no "calça".
    if category == Category.ANIMAL:
        return all(other.concept.category != category for other in settled)
    return not settled
