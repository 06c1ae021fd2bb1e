"""Find the runs of words that are, or may be, one name or term."""

import re
from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from juiz.language.morphology import Morphology
from juiz.language.origins import Origin, Origins
from juiz.language.vocabulary import Vocabulary
from juiz.text import tidy
from juiz_lexicon import grammar
from juiz_lexicon.categories import GENERAL
from juiz_lexicon.dictionary import Dictionary
from juiz_lexicon.folding import Word, key_of
from juiz_lexicon.lexicon import Lexicon

_LINE_BREAK = re.compile("[\n\r\v\f\x85\u2028\u2029]")
_PAUSE = re.compile("[,;:.!?…/|()]")
_QUOTED = re.compile('["“”„«»]([^"“”„«»\n\r\v\f\x85\u2028\u2029]+)["“”„«»]')
LONGEST_UNLISTED = 5
_LONGEST_ACRONYM = 8
_WELL_KNOWN_TOWN = 100_000


class Kind(Enum):
    TERM = auto()
    NAME = auto()
    TITLE = auto()
    """A name said with its article."""
    TRANSLATION = auto()
    """Known only as another language's name for something."""
    JOINED = auto()
    """A prefixed word, a verb with its pronoun, or a number or an acronym with separators."""
    COMPOUND = auto()
    """In the dictionary with hyphens, but perhaps too rare for a table to mean it."""
    NAME_SHAPE = auto()
    TERM_SHAPE = auto()
    QUOTED = auto()


class Run(NamedTuple):
    """Words `start` up to, but not including, `end`."""

    start: int
    end: int
    kind: Kind


class Sentence(NamedTuple):
    text: str
    words: Sequence[Word]

    def spelling(self, start: int, end: int) -> str:
        return " ".join([word.spelling for word in self.words[start:end]])

    def quoted(self) -> str:
        """As a message repeats it: without the marks around it."""
        return tidy(self.text[self.words[0].start : self.words[-1].end])

    def gap(self, at: int) -> str:
        """What stands between word `at` and the one before it."""
        return self.text[self.words[at - 1].end : self.words[at].start]

    def reach(self, start: int, most: int, *, over_pauses: bool = False) -> int:
        """How far a run from `start` can go: `most` words, and never past a line break."""
        end = start + 1
        while end < min(start + most, len(self.words)):
            gap = self.gap(end)
            if gap != " " and (_LINE_BREAK.search(gap) or (not over_pauses and _PAUSE.search(gap))):
                break
            end += 1
        return end


class Phrases:
    def __init__(
        self,
        lexicon: Lexicon,
        dictionary: Dictionary,
        vocabulary: Vocabulary,
        origins: Origins,
        morphology: Morphology,
    ) -> None:
        self._lexicon = lexicon
        self._dictionary = dictionary
        self._vocabulary = vocabulary
        self._origins = origins
        self._morphology = morphology

    def known(self, sentence: Sentence) -> list[Run]:
        """Runs that the lexicon lists or that grammar joins."""
        runs = []
        words = sentence.words
        for start in range(len(words) - 1):
            if longest := self._lexicon.longest_phrase(words[start].key, words[start + 1].key):
                unbroken = sentence.reach(start, longest)
                for end in range(start + 2, sentence.reach(start, longest, over_pauses=True) + 1):
                    kind = self.kind_of(sentence.spelling(start, end))
                    if kind and (end <= unbroken or kind in (Kind.NAME, Kind.TITLE)):
                        runs.append(Run(start, end, kind))
            if end := self._joined_end(sentence, start):
                runs.append(Run(start, end, Kind.JOINED))
        prefixed = [
            Run(run.start - 1, run.end, Kind.JOINED)
            for run in runs
            if run.start
            and words[run.start - 1].key in grammar.FREE_PREFIXES
            and sentence.reach(run.start - 1, 2) > run.start
        ]
        return runs + prefixed

    def kind_of(self, spelling: str) -> Kind | None:
        """What the lexicon lists a phrase as, in any number."""
        for phrase in (spelling, *self._morphology.singular_phrases(spelling)):
            sections = self._vocabulary.sections(phrase) - {"foreign", "?foreign"}
            names = [name for name in self._vocabulary.names(phrase) if name.fixed]
            if "titles" in sections:
                return Kind.TITLE
            if sections - {"names"} or any(not name.proper for name in names):
                return Kind.TERM
            if (sections or names) and phrase == spelling:
                return Kind.NAME
        facts = self._lexicon.facts(key_of(spelling))
        if any(
            name.fixed for _, plural in facts.plurals for name in self._vocabulary.names(plural)
        ):
            return Kind.TERM
        if (facts.translates or facts.listed) and not self._origins.is_plainly_native(spelling):
            return Kind.TRANSLATION
        return None

    def possible(self, sentence: Sentence, starts: Iterable[int]) -> Iterator[Run]:
        """Runs that no list holds but that may be one clue: quoted, or from `starts`."""
        words = sentence.words
        for quoted in _QUOTED.finditer(sentence.text):
            inside = [
                at for at, word in enumerate(words) if quoted.start() < word.start < quoted.end()
            ]
            if inside:
                yield Run(inside[0], inside[-1] + 1, Kind.QUOTED)
        for start in starts:
            reach = sentence.reach(start, LONGEST_UNLISTED)
            for end in range(start + 2, reach + 1):
                if kind := self._outside_kind(sentence.spelling(start, end)):
                    yield Run(start, end, kind)
            yield from self._name_shapes(words, start, reach)
            if start + 3 <= reach and self._is_term_shape(*words[start : start + 3]):
                yield Run(start, start + 3, Kind.TERM_SHAPE)

    def may_continue(self, sentence: Sentence, at: int) -> bool:
        """Whether word `at` could be the rest of a name or term that the referee does not know."""
        if at == 0 or sentence.reach(at - 1, 2) <= at:
            return False
        before, word = sentence.words[at - 1 : at + 1]
        if Origin.NAME in (self._origin(before), self._origin(word)):
            return word.spelling not in grammar.FUNCTION_WORDS
        if not self._is_noun(before):
            return False
        if word.key in grammar.OF:
            return at + 1 < len(sentence.words) and self._is_noun(sentence.words[at + 1])
        return word.key.endswith(grammar.CLASSIFYING_SUFFIXES) and self._is_noun(word)

    def is_only_noun(self, word: Word) -> bool:
        """Whether it names something that a card could show, so that no tagger need be asked."""
        concepts = (
            self._lexicon.concept(name.concept) for name in self._vocabulary.names(word.spelling)
        )
        verbal = any(form.verb for form in self._vocabulary.forms(word.spelling))
        return not verbal and any(concept.category != GENERAL for concept in concepts)

    def _origin(self, word: Word) -> Origin:
        return self._origins.of(word.spelling).origin

    def _joined_end(self, sentence: Sentence, start: int) -> int:
        words = sentence.words
        end = start + 1
        while end < len(words) and words[end - 1].key.isdigit() and words[end].key.isdigit():
            if sentence.gap(end) not in (".", ","):
                break
            end += 1
        if end > start + 1 or (end := self._acronym_end(sentence, start)):
            return end
        first, second = words[start : start + 2]
        if first.key in grammar.FREE_PREFIXES:
            joined = second.spelling not in grammar.FUNCTION_WORDS
            joined = joined and self._origin(second) not in (Origin.FOREIGN, Origin.UNKNOWN)
        elif second.key in grammar.PRONOUNS or second.key in grammar.FINAL_PRONOUNS:
            # Before "lo" and "la" an infinitive loses its r: comê-lo.
            verb = (
                first.key + "r"
                if second.key[0] == "l" and not first.spelling.isascii()
                else first.spelling
            )
            joined = any(form.verb for form in self._vocabulary.forms(verb))
            joined = joined and (
                second.key in grammar.PRONOUNS or sentence.reach(start, 3) == start + 2
            )
        else:
            return 0
        return start + 2 if joined and sentence.reach(start, 2) == start + 2 else 0

    def _acronym_end(self, sentence: Sentence, start: int) -> int:
        """Of a known one that is written with dots: O.N.U."""
        words, end = sentence.words, start
        while end < min(len(words), start + _LONGEST_ACRONYM) and len(words[end].key) == 1:
            if end > start and sentence.gap(end).strip(" ") != ".":
                break
            end += 1
        letters = "".join(word.key for word in words[start:end])
        return end if len(letters) > 1 and self._vocabulary.is_word(letters) else 0

    def _outside_kind(self, spelling: str) -> Kind | None:
        if towns := self._dictionary.towns(key_of(spelling)):
            first, *others = spelling.split(" ")
            plain = all(map(self._vocabulary.is_common_word, (first, *others)))
            if not plain or key_of(first) in grammar.NAME_TITLES:
                return Kind.NAME
            if towns[0].population >= _WELL_KNOWN_TOWN:
                return Kind.NAME_SHAPE
        return Kind.COMPOUND if self._vocabulary.forms(spelling) else None

    def _name_shapes(self, words: Sequence[Word], start: int, reach: int) -> Iterator[Run]:
        first = words[start]
        titled = first.key in grammar.NAME_TITLES
        plain = self._origin(first) is not Origin.NAME and self._vocabulary.is_common_word(
            first.spelling
        )
        given = (
            self._vocabulary.is_given_name(first.key) and self._origin(first) is not Origin.FOREIGN
        )
        unlisted_name = self._origin(first) is Origin.NAME and not self._vocabulary.names(
            first.spelling
        )
        if not (titled or given or unlisted_name):
            return
        for at in range(start + 1, reach):
            word = words[at]
            if word.key in grammar.NAME_PARTICLES:
                continue
            surname = "surnames" in self._vocabulary.sections(word.spelling)
            common = self._vocabulary.is_common_word(word.spelling)
            # After a first name that is also a word, a second such word is just a phrase.
            if common and (not surname or plain or not given):
                return
            if plain and self._origin(word) in (Origin.FOREIGN, Origin.LOAN):
                return
            yield Run(start, at + 1, Kind.NAME_SHAPE)

    def _is_term_shape(self, first: Word, link: Word, last: Word) -> bool:
        if link.key not in grammar.OF or not self._is_noun(first):
            return False
        forms = self._vocabulary.forms(last.spelling)
        return self._origin(last) not in (Origin.FOREIGN, Origin.UNKNOWN) and (
            self._is_noun(last) or not forms or any(f.proper or f.verb == f.spelling for f in forms)
        )

    def _is_noun(self, word: Word) -> bool:
        """Whether it can be a noun or an adjective; the dictionary does not tell them apart."""
        if word.spelling in grammar.FUNCTION_WORDS or word.key in grammar.QUANTIFIERS:
            return False
        singulars = (word.spelling, *self._morphology.singulars(word.spelling))
        if any(not name.proper for word in singulars for name in self._vocabulary.names(word)):
            return True
        forms = self._vocabulary.forms(word.spelling)
        if any(form.verb == form.spelling for form in forms):
            return False
        participle = any(map(self._morphology.verbs_of_participle, singulars))
        nominal = not participle and any(form.nominal for form in forms)
        return nominal or any(map(self._morphology.roots, singulars))
