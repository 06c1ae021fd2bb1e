"""A word or several, and what is known of it wherever it stands."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from juiz.language.knowledge import Knowledge
from juiz.language.misspellings import correction
from juiz.language.morphology import Lemmas
from juiz.language.origins import WordOrigin
from juiz.language.senses import Meaning, Variant
from juiz.language.spelling import TypoMatch, nearest
from juiz_lexicon.categories import Category
from juiz_lexicon.concepts import Concept
from juiz_lexicon.dictionary import Form
from juiz_lexicon.facts import Name
from juiz_lexicon.folding import Key, key_of
from juiz_lexicon.grammar import FOREIGN_INFLECTION, FUNCTION_WORDS, rough_stem
from juiz_lexicon.sections import Section


@dataclass(frozen=True, slots=True)
class Phrase:
    """Each attribute is looked up when read: a rule may try any part or correction of a text."""

    spelling: str
    _knowledge: Knowledge = field(repr=False, compare=False)

    @property
    def key(self) -> Key:
        return key_of(self.spelling)

    @property
    def words(self) -> list["Phrase"]:
        return list(map(self.respelled, self.spelling.split(" ")))

    @property
    def content_words(self) -> list["Phrase"]:
        return [word for word in self.words if word.spelling not in FUNCTION_WORDS]

    @property
    def initials(self) -> str:
        """Of its content words, as a key: `onu`."""
        return "".join(word.key[0] for word in self.content_words)

    def part(self, start: int, end: int | None = None) -> "Phrase":
        """Its words from `start` up to, but not including, `end`."""
        return self.respelled(" ".join(self.spelling.split(" ")[start:end]))

    def respelled(self, spelling: str) -> "Phrase":
        return Phrase(spelling, self._knowledge)

    def is_spelled(self, written: str) -> bool:
        """Whether, as typed, it is the written word or phrase."""
        return self._knowledge.vocabulary.spell_alike(self.spelling, written)

    @property
    def accented(self) -> tuple[str, ...]:
        """The words that it may be once its accents are put back, the likeliest first."""
        return self._knowledge.morphology.spellings(self.spelling)

    @property
    def lemmas(self) -> Lemmas:
        return self._knowledge.morphology.lemmas(self.spelling)

    @property
    def singulars(self) -> Sequence[str]:
        """With some or all of its plurals undone."""
        return self._knowledge.morphology.singular_phrases(self.spelling)

    @property
    def variants(self) -> Sequence[Variant]:
        """Itself, and the plainer phrases that it may be a form of."""
        return (Variant(self.spelling), *self._knowledge.meanings.variants(self.spelling))

    @property
    def roots(self) -> Mapping[str, bool]:
        """Of the families that list it, each with whether tables would disagree."""
        return self._knowledge.morphology.roots(self.spelling)

    @property
    def family(self) -> list[str]:
        """The words listed under it, if it is a family's root."""
        return self._knowledge.lexicon.family(self.spelling)

    @property
    def meanings(self) -> tuple[Meaning, ...]:
        return self._knowledge.meanings.of(self.spelling)

    @property
    def hinted_concepts(self) -> list[Concept]:
        """Those that were given it as a hint, in any number or gender."""
        lexicon = self._knowledge.lexicon
        return list(map(lexicon.concept, lexicon.hinted(rough_stem(self.spelling))))

    @property
    def categories(self) -> set[str]:
        """The sections that hold its meanings."""
        return {meaning.concept.category for meaning in self.meanings}

    @property
    def home_states(self) -> set[int | None]:
        return self._knowledge.meanings.home_states(self.spelling)

    @property
    def names(self) -> Sequence[Name]:
        """Of concepts, as it stands and with no inflection undone."""
        return self._knowledge.vocabulary.names(self.spelling)

    @property
    def sections(self) -> set[Section]:
        return self._knowledge.vocabulary.sections(self.spelling)

    @property
    def forms(self) -> Sequence[Form]:
        """The dictionary's words that it may be, the commonest first."""
        return self._knowledge.vocabulary.forms(self.spelling)

    @property
    def zipf(self) -> float:
        return self._knowledge.vocabulary.zipf(self.spelling)

    @property
    def origin(self) -> WordOrigin:
        return self._knowledge.origins.of(self.spelling)

    @property
    def foreign_senses(self) -> list[Concept]:
        """What it names in another language, as it stands and even if it is Portuguese too."""
        lexicon = self._knowledge.lexicon
        return list(map(lexicon.concept, lexicon.facts(self.key).translates))

    @property
    def translated_concepts(self) -> list[Concept]:
        """What it names in another language, in any inflection, unless it is plain Portuguese."""
        # A word may be listed in the plural alone: headphones.
        others = (*FOREIGN_INFLECTION.undo(self.key), *[self.key + "s"] * (len(self.key) > 4))
        forms = (self, *map(self.respelled, others))
        concepts = [concept for form in forms for concept in form.foreign_senses]
        native = concepts and self._knowledge.origins.is_plainly_native(self.spelling)
        return [] if native else concepts

    @property
    def is_word(self) -> bool:
        return self._knowledge.vocabulary.is_word(self.spelling)

    @property
    def is_common_word(self) -> bool:
        return self._knowledge.vocabulary.is_common_word(self.spelling)

    @property
    def is_obscure(self) -> bool:
        return self._knowledge.vocabulary.is_obscure(self.spelling)

    @property
    def is_given_name(self) -> bool:
        return self._knowledge.dictionary.usage(self.key).given_name

    @property
    def is_listed_phrase(self) -> bool:
        """Whether it is a known name or term, in any number."""
        return self._knowledge.meanings.listed_as(self.spelling) is not None

    @property
    def nearest_names(self) -> list[TypoMatch]:
        """The concepts' names that it is closest to, if it is a typo of any."""
        return nearest(self.spelling, self._knowledge.lexicon.phonetic_bucket)

    @property
    def sounds_like(self) -> str:
        """A word of the dictionary that is said just as it is, if any."""
        alike = nearest(self.spelling, self._knowledge.dictionary.phonetic_bucket)
        return next((found.spelling for found in alike if found.edits == 0), "")

    def correction(self, category: Category | None) -> str | None:
        """What a card of the category probably meant by it, if it is misspelled."""
        return correction(self._knowledge, self.spelling, category)
