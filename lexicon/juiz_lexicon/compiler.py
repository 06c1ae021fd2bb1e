"""Turn a linked graph into the tables that `Lexicon` reads."""

from collections import defaultdict
from collections.abc import Callable
from itertools import filterfalse
from typing import Any

from juiz_lexicon.categories import Category
from juiz_lexicon.facts import Facts, Listing, Membership, Name, Plural
from juiz_lexicon.folding import fold, key_of, spelling_of
from juiz_lexicon.grammar import TITLE_ARTICLES, opening, rough_stem, singular_phrases, singulars
from juiz_lexicon.linking import Graph
from juiz_lexicon.problems import SourceError
from juiz_lexicon.sections import Section
from juiz_lexicon.sounds import phonetic_buckets
from juiz_lexicon.source import GROUP_SECTIONS, Entry
from juiz_lexicon.standing import overrule
from juiz_lexicon.store import Lookup, Tables, no_rows

_DESCRIPTION_MARK = "~"
_DOUBT_MARK = "?"
_MOST_SINGULAR_PHRASES = 24
_LOAN_OR_NOT = (Section.LOANWORDS, Section.FOREIGN)
_LISTS = {"also": "also", "only": "only", "tr": "translations", "near": "near", "not": "exceptions"}


def compile_graph(graph: Graph, below: Lookup = no_rows) -> Tables:
    """The rows that differ from those below. Raises `SourceError` if the graph has errors."""
    if errors := [problem for problem in graph.problems if problem.is_error]:
        raise SourceError(errors)
    compiler = _Compiler(graph, below)
    for number in graph.concepts:
        compiler.forget_concept(number)
    for number, entry in (*graph.concepts.items(), *graph.extensions):
        compiler.add_concept(number, entry)
    for line in graph.word_lines:
        if line.section not in GROUP_SECTIONS:
            for text in line.words:
                compiler.add_listed(line.section, text)
        elif line.section is Section.FAMILIES:
            compiler.add_family(line.words[0], line.words[1:])
        else:
            compiler.add_lookalikes(line.words[0], line.words[1:])
    for entry in graph.rulings:
        compiler.add_rulings(entry)
    return compiler.finish()


def _plain(name: str) -> str:
    return name.lstrip(_DESCRIPTION_MARK).strip()


def _without_article(spelling: str) -> str:
    article, _, rest = spelling.partition(" ")
    return rest if article in TITLE_ARTICLES else ""


class _Table(dict[str, Any]):
    """Each row starts as a copy of the one below, or else empty."""

    def __init__(self, below: Lookup, name: str, start: Callable[[Any], Any]) -> None:
        self._below, self._name, self._start = below, name, start

    def __missing__(self, key: str) -> Any:
        self[key] = self._start(self._below(self._name, key))
        return self[key]


def _editable_facts(row: dict[str, Any] | None) -> dict[str, list[Any]]:
    facts = Facts.from_row(row)._asdict() if row else {}
    return defaultdict(list, {field: list(values) for field, values in facts.items() if values})


class _Compiler:
    def __init__(self, graph: Graph, below: Lookup) -> None:
        self.graph, self.below = graph, below
        self.keys = _Table(below, "keys", _editable_facts)
        self.concepts = _Table(below, "concepts", lambda row: row or {})
        self.families = _Table(below, "families", lambda row: row or [])
        self.openings = _Table(below, "openings", lambda row: row or 0)
        self.children: dict[str, list[int]] = defaultdict(list)
        self.hinted: dict[str, list[int]] = defaultdict(list)
        self.divisions: dict[str, int] = {}
        self.rulings: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self.named: dict[str, None] = {}

    def finish(self) -> Tables:
        rulings = self.below("meta", "rulings") or {}
        for keyword, lists in self.rulings.items():
            rulings[keyword] = overrule(rulings.get(keyword, {}), lists)
        return {
            "keys": self.keys,
            "concepts": self.concepts,
            "children": self.children,
            "hinted": self.hinted,
            "families": self.families,
            "openings": self.openings,
            "divisions": self.divisions,
            "sounds": phonetic_buckets(self.named),
            "meta": {"concepts": self.graph.size, "rulings": rulings},
        }

    def forget_concept(self, number: int) -> None:
        """Takes back what the concept below said of words, so that a new line replaces it whole."""
        row, self.concepts[str(number)] = self.concepts[str(number)], {}
        if not row:
            return
        for spelling in map(spelling_of, row["names"] + row.get("other_gender", [])):
            for written in filter(None, (spelling, _without_article(spelling))):
                self._drop(written, "names", lambda name: name.concept == number)
        for translation in row.get("translations", ()):
            self._drop(spelling_of(translation[3:]), "translates", number.__eq__)
        root = spelling_of(row["names"][0])
        for member in list(self.families[root]):
            kept = self._drop(member, "families", lambda listed: listed.concept == number)
            if all(listed.root != root for listed in kept):
                self.families[root].remove(member)

    def add_concept(self, number: int, entry: Entry) -> None:
        """A line that defines it, or one that extends it."""
        fields, row = entry.fields, self.concepts[str(number)]
        if not entry.extends:
            row |= {"category": entry.section} | ({"sense": entry.sense} if entry.sense else {})
        genders = {"names": entry.names[entry.extends :], "other_gender": fields.get("g", ())}
        for field, names in genders.items():
            for name in names:
                if _plain(name) not in row.setdefault(field, []):
                    self._add_name(number, entry, name, field != "names", len(row[field]))
                    row[field].append(_plain(name))
        for side, parents in (("kinds", self.graph.kinds), ("places", self.graph.places)):
            for parent in parents[number][len(row.get(side, ())) :]:
                row.setdefault(side, []).append(parent)
                self.children[str(parent)].append(number)
        for name in filter(_LISTS.__contains__, fields):
            values = map(spelling_of, fields[name]) if name in ("near", "not") else fields[name]
            row[_LISTS[name]] = [*row.get(_LISTS[name], ()), *values]
        if "hints" in fields:
            # The latest come first: a deck's own hints suit its theme.
            row["hints"] = list(dict.fromkeys(fields["hints"] + row.get("hints", [])))
        self._index_fields(number, row["names"][0], fields)

    def _index_fields(self, number: int, usual_name: str, fields: dict[str, list[str]]) -> None:
        for hint in fields.get("hints", ()):
            self.hinted[rough_stem(hint)].append(number)
        for translation in fields.get("tr", ()):
            spelling = spelling_of(translation.partition(":")[2])
            self._add(spelling, "translates", number)
            self._add_opening(spelling)
        for code in fields.get("geo", ()):
            self.divisions[code.upper()] = number
        if "fam" in fields:
            self.add_family(usual_name, fields["fam"], number)

    def add_listed(self, section: Section, text: str) -> None:
        spelling, doubtful = spelling_of(text), False
        if section in _LOAN_OR_NOT:
            # The last line to speak of a word wins, so that a user's file can overrule ours.
            listings = self.keys[key_of(spelling)]["listings"]
            listings[:] = [
                old
                for old in listings
                if old.section not in _LOAN_OR_NOT or old.spelling != spelling
            ]
            doubtful = text.startswith(_DOUBT_MARK)
        self._add(spelling, "listings", Listing(spelling, section, doubtful))
        self._add_opening(spelling)
        if section is Section.NAMES and (bare := _without_article(spelling)):
            self._add(spelling, "titles", spelling)
            if " " in bare:
                self.add_listed(section, bare)

    def add_family(self, head: str, members: list[str], concept: int | None = None) -> None:
        root = spelling_of(head)
        for member in (head, *members):
            spelling, doubtful = spelling_of(member), member.startswith(_DOUBT_MARK)
            self._add(spelling, "families", Membership(spelling, root, doubtful, concept))
            if spelling not in self.families[root]:
                self.families[root].append(spelling)

    def add_lookalikes(self, head: str, others: list[str]) -> None:
        word = spelling_of(head)
        for other in map(spelling_of, others):
            self._add(word, "lookalikes", key_of(other))
            self._add(other, "lookalikes", key_of(word))

    def add_rulings(self, entry: Entry) -> None:
        for keyword in entry.names:
            for name, texts in entry.fields.items():
                self.rulings[fold(keyword)][name] += texts

    def _add_name(
        self, number: int, entry: Entry, name: str, other_gender: bool, position: int
    ) -> None:
        spelling = spelling_of(name)
        proper = name != name.lower() and not name.lstrip(_DESCRIPTION_MARK)[0].islower()
        fixed = not name.startswith(_DESCRIPTION_MARK)
        spellings = [spelling]
        if proper and entry.section != Category.PLACE and (bare := _without_article(spelling)):
            self._add(spelling, "titles", spelling)
            spellings.append(bare)
        for written in spellings:
            self._add(
                written, "names", Name(written, number, other_gender, position, proper, fixed)
            )
            self.named[written] = None
            if fixed:
                self._add_opening(written)
        if not proper:
            for singular in singular_phrases(spelling, singulars, _MOST_SINGULAR_PHRASES):
                self._add(singular, "plurals", Plural(singular, spelling))

    def _add(self, spelling: str, field: str, value: object) -> None:
        values = self.keys[key_of(spelling)][field]
        if value not in values:
            values.append(value)

    def _drop(self, spelling: str, field: str, unwanted: Callable[[Any], bool]) -> list[Any]:
        """Gives those that are kept."""
        values: list[Any] = self.keys[key_of(spelling)][field]
        values[:] = filterfalse(unwanted, values)
        return values

    def _add_opening(self, spelling: str) -> None:
        keys = key_of(spelling).split(" ")
        if len(keys) > 1:
            start = opening(keys[0], keys[1])
            self.openings[start] = max(self.openings[start], len(keys))
