"""What taught lines would do that their author may not have meant, found by ruling on them."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TYPE_CHECKING

from juiz.language.origins import Origin
from juiz.language.phrase import Phrase
from juiz.language.thresholds import SHORTEST_STEM
from juiz.referee.requests import MAX_TEXT_LENGTH
from juiz_lexicon.categories import GENERAL, Category
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import spelling_of
from juiz_lexicon.problems import Location, Problem
from juiz_lexicon.sections import Section
from juiz_lexicon.source import Entry, Source, WordLine, split_sense, write_entry

if TYPE_CHECKING:
    from juiz.referee.referee import Referee

_MOST_PROBES = 6
"""Of each kind, for one concept."""
_MOST_SHOWN = 3
_LONGEST_STEM = 12
_AKIN = ({Category.INDIVIDUAL, Category.PROFESSION}, {Category.ANIMAL, Category.FOOD})

Pair = tuple[str, str]
"""A keyword, and what is said for it."""


def misspelled_names(referee: "Referee", sources: Sequence[Source]) -> Iterator[Problem]:
    """New words are what teaching is for, so only those that sound like a known one count."""
    for entry in (entry for source in sources for entry in source.concepts):
        for name in filter(str.islower, dict.fromkeys(entry.names + entry.fields.get("g", []))):
            yield from _misspelled_words(referee, name, entry.location)
    for entry in (entry for source in sources for entry in source.rulings):
        for keyword in entry.names:
            yield from _misspelled_words(referee, keyword, entry.location)


def _misspelled_words(referee: "Referee", text: str, location: Location) -> Iterator[Problem]:
    for word in referee.describe_word(text).words:
        if not word.is_word and not word.forms and (alike := word.sounds_like):
            yield Problem(location, "spelling", (word.spelling, alike))


def review(before: "Referee", after: "Referee", sources: Sequence[Source]) -> Iterator[Problem]:
    """`after` is `before` with the sources taught."""
    for source in sources:
        for entry in source.concepts:
            line = _ConceptLine(before, after, entry)
            yield from line.harm()
            yield from line.bad_hints()
        for words in source.word_lines:
            yield from _split_families(before, after, words)


def review_hint(
    referee: "Referee", keyword: str, category: str | None, hint: str, location: Location
) -> Iterator[Problem]:
    word = referee.describe_word(hint)
    if meant := _misspelling(word):
        yield Problem(location, "hint-spelling", (hint, meant))
        return
    initial = word.key[0] if word.key[0].isalpha() and word.key.isascii() else None
    keyword, clue = keyword[:MAX_TEXT_LENGTH], hint[:MAX_TEXT_LENGTH]
    verdict = referee.rule_on_clue(keyword, clue, initial, category)
    if not (verdict.upheld and verdict.certain):
        yield Problem(location, "bad-hint", (hint, verdict.message))


class _ConceptLine:
    def __init__(self, before: "Referee", after: "Referee", entry: Entry) -> None:
        self.before, self.after, self.entry = before, after, entry
        self.category = None if entry.section == GENERAL else entry.section
        self.names = [name.lstrip("~ ")[:MAX_TEXT_LENGTH] for name in entry.names]
        self.phrases = [before.describe_word(name) for name in self.names]
        self.keyword = f"{self.names[0]} ({entry.sense})" if entry.sense else self.names[0]

    def harm(self) -> Iterator[Problem]:
        location, namesakes = self.entry.location, self._namesakes()
        hits = _lost_hits(self.before, self.after, self._guesses(namesakes), self.category)
        bans = _lost_bans(self.before, self.after, self._clues(namesakes), self.category)
        yield from _losses(location, "lost-hits", hits)
        yield from _losses(location, "lost-bans", bans)
        twins = [one for one in namesakes if self._is_twin(one)]
        if twins:
            yield Problem(location, "twin", (twins[0].name,))
        if self.entry.extends:
            yield from self._merges(namesakes)
        if (hits or bans or twins) and (meant := self._meant(twins + namesakes, hits)):
            yield Problem(location, "meant", (write_entry(meant), meant.section))

    def bad_hints(self) -> Iterator[Problem]:
        for hint in self.entry.fields.get("hints", ()):
            yield from review_hint(
                self.after, self.keyword, self.category, hint, self.entry.location
            )

    def _namesakes(self) -> list[Concept]:
        """What its new names meant before, those of its own section first."""
        phrases = self.phrases[self.entry.extends :]
        # Ana is no way to write anã.
        meanings = (
            m
            for one in phrases
            for m in one.meanings
            if not m.name.other_gender or m.name.spelling == one.spelling
        )
        found = {meaning.concept.number: meaning.concept for meaning in meanings}
        listed = (
            concept for concept in found.values() if concept.listed and self._is_akin(concept)
        )
        return sorted(listed, key=lambda concept: concept.category != self.entry.section)

    def _is_akin(self, concept: Concept) -> bool:
        """Whether the line may mean it, and not a mere homonym: the lizard tejo is no river."""
        if self.entry.section in concept.categories():
            return True
        sections = {self.entry.section, concept.category}
        return (GENERAL in sections or sections in _AKIN) and self._agrees_with(concept)

    def _agrees_with(self, concept: Concept) -> bool:
        """Whether what the line says it is, and where, is true of the concept or nearly so."""
        fields = self.entry.fields
        for reference in (*fields.get("is", ()), *fields.get("in", ())):
            named = self.before.describe_word(split_sense(reference)[0]).meanings
            parents = [meaning.concept for meaning in named]
            if not any(concept.path_to(one) or _are_siblings(concept, one) for one in parents):
                return False
        return True

    def _merges(self, namesakes: Sequence[Concept]) -> Iterator[Problem]:
        """A name that it adds may be the usual one of something else: +macarrão, miojo."""
        own = [meaning.concept for meaning in self.phrases[0].meanings]
        added = {phrase.spelling for phrase in self.phrases[1:]}
        for concept in namesakes:
            if concept not in own and spelling_of(concept.name) in added:
                yield Problem(self.entry.location, "merge", (concept.name, self.names[0]))

    def _is_twin(self, concept: Concept) -> bool:
        """Whether it defines again, under another usual name, what the section already has."""
        entry, theirs = self.entry, [*map(spelling_of, concept.names)]
        if entry.extends or entry.sense or concept.sense or concept.category != entry.section:
            return False
        ours = [*map(spelling_of, self.names)]
        return ours[0] != theirs[0] and not set(ours).isdisjoint(theirs)

    def _guesses(self, namesakes: Sequence[Concept]) -> Iterator[Pair]:
        for concept in namesakes:
            below = (one.name for one in islice(concept.descendants(), _MOST_PROBES))
            others = (*concept.names[:_MOST_PROBES], *concept.other_gender[:1], *below)
            yield from ((name, other) for other in others for name in self.names[:_MOST_PROBES])
            for above in (concept, *concept.parents()):
                yield from ((above.name, name) for name in self.names[:_MOST_PROBES])
        # Until it has a line of its own, a phrase is a kind of its first word.
        for name, phrase in zip(self.names, self.phrases, strict=True):
            head, *rest = phrase.words
            kinds = (meaning.concept.categories() for meaning in head.meanings)
            if rest and name.islower() and any(self.entry.section in one for one in kinds):
                yield head.spelling, name

    def _clues(self, namesakes: Sequence[Concept]) -> Iterator[Pair]:
        name, family = self.names[0], self.phrases[0].family
        translations = (text[3:] for concept in namesakes for text in concept.translations)
        for clue in (*islice(translations, _MOST_PROBES), *family[:_MOST_PROBES]):
            yield name, clue

    def _meant(self, namesakes: Sequence[Concept], hits: Sequence[Pair]) -> Entry | None:
        """The line that adds to what is known, where this one takes its place."""
        entry, fields = self.entry, dict(self.entry.fields)
        if entry.extends or not (namesakes or hits):
            return None
        if not namesakes:
            fields["is"] = [*fields.get("is", ()), hits[0][0]]
            return Entry(entry.location, entry.section, entry.names, entry.sense, fields=fields)
        concept = namesakes[0]
        if not self._agrees_with(concept):
            return self._apart_from(concept)
        known = {*map(spelling_of, concept.names)}
        names = [concept.name, *(one for one in entry.names if spelling_of(one) not in known)]
        if entry.section not in concept.categories():
            fields["also"] = [*fields.get("also", ()), entry.section]
        return Entry(entry.location, concept.category, names, concept.sense, True, fields)

    def _apart_from(self, concept: Concept) -> Entry:
        """As another thing, which leaves the concept its names."""
        entry, known = self.entry, {*map(spelling_of, concept.names)}
        first, *others = entry.names
        names = [first, *(name for name in others if spelling_of(name) not in known)]
        fields, sense = dict(entry.fields), entry.sense
        if spelling_of(first) in known:
            sense = sense or split_sense((fields.get("is") or fields["in"])[0])[0]
        elif "is" not in fields:
            fields["is"] = [concept.name]
        return Entry(entry.location, entry.section, names, sense, fields=fields)


def _are_siblings(one: Concept, other: Concept) -> bool:
    return one.category == other.category and one.nearest_shared(other, 0, 1) is not None


def _split_families(before: "Referee", after: "Referee", line: WordLine) -> Iterator[Problem]:
    """A word that is listed in a family leaves any that the affix rules gave it."""
    if line.section is Section.FAMILIES:
        unlisted = (word for word in map(before.describe_word, line.words) if not word.roots)
        pairs = ((base, word.spelling) for word in unlisted for base in _possible_bases(word))
        yield from _losses(line.location, "lost-bans", _lost_bans(before, after, pairs, None))


def _possible_bases(word: Phrase) -> Iterator[str]:
    """The common words that start as it does."""
    starts = (
        word.spelling[:cut] for cut in range(SHORTEST_STEM, len(word.spelling))[:_LONGEST_STEM]
    )
    bases = (start + ending for start in starts for ending in ("", *"aoe", "ar"))
    return (base for base in bases if word.respelled(base).is_common_word)


def _misspelling(phrase: Phrase) -> str:
    """What an unknown word of it resembles."""
    unknown = (word.origin for word in phrase.words if word.origin.source is Origin.UNKNOWN)
    return "" if phrase.is_listed_phrase else next((one.near_miss for one in unknown), "")


def _lost_hits(
    before: "Referee", after: "Referee", pairs: Iterator[Pair], category: str | None
) -> list[Pair]:
    return [
        pair
        for pair in dict.fromkeys(pairs)
        if any(
            before.rule_on_guess(*pair, one).upheld and not after.rule_on_guess(*pair, one).upheld
            for one in {category, None}
        )
    ]


def _lost_bans(
    before: "Referee", after: "Referee", pairs: Iterator[Pair], category: str | None
) -> list[Pair]:
    return [
        pair
        for pair in dict.fromkeys(pairs)
        if not before.rule_on_clue(*pair, None, category).upheld
        and after.rule_on_clue(*pair, None, category).upheld
    ]


def _losses(location: Location, code: str, pairs: Sequence[Pair]) -> Iterator[Problem]:
    if pairs:
        shown = [f"{said} → {keyword}" for keyword, said in pairs[:_MOST_SHOWN]]
        yield Problem(location, code, (", ".join(shown + ["…"] * (len(pairs) > _MOST_SHOWN)),))
