"""What a deck's own columns teach the referee and the bots, as a layer over the lexicon."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from juiz.cards.draft import DeckEntry
from juiz.cards.errors import MAX_LESSON_ITEMS, MAX_LESSONS
from juiz.cards.reading.records import TEACHING, items_of
from juiz.cards.structure import LONGEST_KEYWORD
from juiz.language.keywords import Option
from juiz.language.notation import as_written, parse_notation, without_gloss
from juiz.language.phrase import Phrase
from juiz.language.problems import LexiconError
from juiz.language.senses import Variation
from juiz.referee.referee import Referee
from juiz.text import tidy
from juiz_lexicon.categories import GENERAL, Category
from juiz_lexicon.concepts import Concept
from juiz_lexicon.folding import fold, spelling_of
from juiz_lexicon.problems import Location, Problem
from juiz_lexicon.source import Entry, Source

_PEOPLE = {Category.INDIVIDUAL, Category.PROFESSION}
_PARENT_FIELDS = ("is", "in")
_MOST_ATTEMPTS = 10
_BRACKETS = str.maketrans("()", "  ")
_LONGEST_KIND = 5


class Lesson(NamedTuple):
    """As the designer wrote it, so that it means the same under a later lexicon."""

    keyword: str
    category: Category | None
    synonyms: tuple[str, ...]
    kinds: tuple[str, ...]
    hints: tuple[str, ...]


class Teaching(NamedTuple):
    """Each location's line is the index of a lesson."""

    referee: Referee
    source: Source
    problems: list[Problem]
    """What could not be taught, and was left out."""


def lesson_of(entry: DeckEntry) -> Lesson | None:
    """None if it teaches nothing. A description has no one meaning to teach."""
    synonyms, kinds, hints = (_items(entry.written.get(role, "")) for role in TEACHING)
    if not (synonyms or kinds or hints) or parse_notation(entry.text).descriptive:
        return None
    readable = fold(entry.text) and len(entry.text) <= LONGEST_KEYWORD
    return Lesson(entry.text, entry.category, synonyms, kinds, hints) if readable else None


def teach(referee: Referee, lessons: Sequence[Lesson]) -> Teaching:
    """Never fails, since a mistake in one cell must not stop a game."""
    writer = _Writer(referee, lessons[:MAX_LESSONS])
    entries, problems = writer.entries(), writer.problems
    for _ in range(_MOST_ATTEMPTS if entries else 0):
        source = Source(concepts=entries)
        try:
            return Teaching(referee.with_sources([source]), source, problems)
        except LexiconError as error:
            problems += error.problems
            entries = list(_without_faults(entries, {one.location for one in error.problems}))
    return Teaching(referee, Source(), problems)


def _items(cell: str) -> tuple[str, ...]:
    items = {spelling_of(item): item for item in items_of(cell) if len(item) <= LONGEST_KEYWORD}
    return tuple(item for spelling, item in items.items() if spelling)[:MAX_LESSON_ITEMS]


def _without_faults(entries: list[Entry], faulty: set[Location]) -> Iterator[Entry]:
    """A line loses its parents first, which are the likely fault."""
    for entry in entries:
        if entry.location not in faulty:
            yield entry
        elif any(map(entry.fields.get, _PARENT_FIELDS)):
            fields = {k: v for k, v in entry.fields.items() if k not in _PARENT_FIELDS}
            yield replace(entry, fields=fields)


class _Writer:
    """Adds to a concept wherever the lexicon has one, since a new one would hide it."""

    def __init__(self, referee: Referee, lessons: Sequence[Lesson]) -> None:
        self._referee, self._lessons = referee, lessons
        self._defined: set[tuple[str, str]] = set()
        self._own_names: dict[tuple[Category | None, str], str] = {}
        self.problems: list[Problem] = []

    def entries(self) -> list[Entry]:
        lines = [
            (lesson, self._entry(Location("", at), lesson, option, first=not place))
            for at, lesson in enumerate(self._lessons)
            for place, option in enumerate(self._options(lesson.keyword, lesson.category))
        ]
        # Afterwards, since a keyword may be a kind of one further down.
        for lesson, entry in lines:
            for kind in lesson.kinds:
                self._add_parent(entry, kind, lesson.category)
        return [entry for _, entry in lines]

    def _options(self, text: str, category: Category | None) -> Sequence[Option]:
        return self._referee.describe_keyword(text, category).options

    def _entry(self, location: Location, lesson: Lesson, option: Option, *, first: bool) -> Entry:
        """Of several options, which need not be one thing, the first gets the synonyms."""
        category, synonyms = lesson.category, lesson.synonyms if first else ()
        written = (as_written(lesson.keyword, option.spelling) or option.label, *synonyms)
        names = [
            self._cased(tidy(without_gloss(w).translate(_BRACKETS)), category) for w in written
        ]
        names = list({spelling_of(name): name for name in names}.values())
        fields = {"hints": list(lesson.hints)} if lesson.hints else {}
        concept = self._known(lesson, option, synonyms)
        if concept and concept.listed:
            known = {*map(spelling_of, (*concept.names, *concept.other_gender))}
            names = [concept.name, *(name for name in names if spelling_of(name) not in known)]
            if category and lesson.kinds and not concept.fits(category):
                fields["also"] = [category]
            entry = Entry(location, concept.category, names, concept.sense, True, fields)
        else:
            # A town of the gazetteer keeps what and where it is.
            for at, parent in enumerate(concept.parents() if concept else ()):
                field = "is" if concept and at < len(concept.kinds) else "in"
                fields.setdefault(field, []).append(_reference(parent))
            entry = Entry(location, category or GENERAL, names, fields=fields)
            entry.extends = (identity := (entry.section, spelling_of(names[0]))) in self._defined
            self._defined.add(identity)
        for name in names:
            self._own_names[category, fold(name)] = _own_reference(entry)
        return entry

    def _known(self, lesson: Lesson, option: Option, synonyms: Sequence[str]) -> Concept | None:
        """What it or a synonym names in its category, or elsewhere if no other sense is stated."""
        category = lesson.category
        for named in (option, *(o for text in synonyms for o in self._options(text, category))):
            concept = _usual(named, category)
            if concept and (concept.fits(category) or {concept.category, category} == _PEOPLE):
                return concept
        concept = _usual(option, category)
        return concept if concept and concept.listed and not lesson.kinds else None

    def _add_parent(self, entry: Entry, kind: str, category: Category | None) -> None:
        """*Doce de festa junina* is at least a *doce*, if the category agrees."""
        whole = self._options(kind, category)[:1]
        for option in whole:
            if own := self._own_names.get((category, option.phrase.key)):
                if own != _own_reference(entry):
                    entry.fields.setdefault("is", []).append(own)
                return
        starts = (start for one in whole for start in _starts(one.phrase))
        broader = (_usual(o, category) for s in starts for o in self._options(s, category))
        named = [concept for one in whole if (concept := _usual(one, category)) and concept.listed]
        fitting = (one for one in broader if one and one.listed and one.fits(category))
        if parent := next(iter(named), None) or next(fitting, None):
            is_place = parent.category == Category.PLACE and parent.name[0].isupper()
            entry.fields.setdefault("in" if is_place else "is", []).append(_reference(parent))
        else:
            self.problems.append(Problem(entry.location, "missing-parent", (kind,)))

    def _cased(self, name: str, category: Category | None) -> str:
        """A capital marks a proper name in the lexicon, and in a sheet only the start of a cell."""
        phrase = self._referee.describe_word(name)
        one_name = " " not in phrase.spelling and not phrase.is_common_word
        may_be_name = category in (Category.INDIVIDUAL, Category.PLACE)
        return name if may_be_name and (one_name or not name[1:].islower()) else name.lower()


def _usual(option: Option, category: Category | None) -> Concept | None:
    """A name said with its kind or as a diminutive may well be something else."""
    concepts = (s.concept for s in option.senses if s.variation < Variation.WORDING)
    return min(concepts, key=lambda one: (one.category != category, bool(one.sense)), default=None)


def _starts(phrase: Phrase) -> Iterator[str]:
    longest = min(len(phrase.words) - 1, _LONGEST_KIND)
    return (phrase.part(0, end).spelling for end in range(longest, 0, -1))


def _own_reference(entry: Entry) -> str:
    return f"{entry.names[0]} ({entry.sense or entry.section})"


def _reference(concept: Concept) -> str:
    return f"{concept.name} ({concept.sense or concept.category})"
