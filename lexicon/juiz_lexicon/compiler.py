"""Turn a linked graph into the tables that `Lexicon` reads."""

from collections import Counter, defaultdict
from typing import Any

from juiz_lexicon.categories import Category
from juiz_lexicon.facts import Listing, Membership, Name, Plural
from juiz_lexicon.folding import fold, key_of, spelling_of
from juiz_lexicon.grammar import TITLE_ARTICLES, opening, singular_phrases, singulars
from juiz_lexicon.linking import Graph
from juiz_lexicon.sections import Section
from juiz_lexicon.sounds import phonetic_buckets
from juiz_lexicon.source import GROUP_SECTIONS, Entry
from juiz_lexicon.store import Tables

_DESCRIPTION_MARK = "~"
_DOUBT_MARK = "?"
_MOST_SINGULAR_PHRASES = 24
_LOAN_OR_NOT = (Section.LOANWORDS, Section.FOREIGN)


def compile_graph(graph: Graph) -> Tables:
    compiler = _Compiler(graph)
    for number, entry in enumerate(graph.concepts):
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


def _plain(names: list[str]) -> list[str]:
    return [name.lstrip(_DESCRIPTION_MARK).strip() for name in names]


def _without_article(spelling: str) -> str:
    article, _, rest = spelling.partition(" ")
    return rest if article in TITLE_ARTICLES else ""


class _Compiler:
    def __init__(self, graph: Graph) -> None:
        self.graph = graph
        self.keys: dict[str, dict[str, list[Any]]] = defaultdict(lambda: defaultdict(list))
        self.concepts: dict[str, object] = {}
        self.children: dict[str, list[int]] = defaultdict(list)
        self.families: dict[str, list[str]] = defaultdict(list)
        self.openings: Counter[str] = Counter()
        self.divisions: dict[str, int] = {}
        self.rulings: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        self.named: dict[str, None] = {}

    def finish(self) -> Tables:
        return {
            "keys": self.keys,
            "concepts": self.concepts,
            "children": self.children,
            "families": self.families,
            "openings": self.openings,
            "divisions": self.divisions,
            "sounds": phonetic_buckets(self.named),
            "meta": {"concepts": len(self.concepts), "rulings": self.rulings},
        }

    def add_concept(self, number: int, entry: Entry) -> None:
        fields = entry.fields
        kinds, places = self.graph.kinds.get(number, []), self.graph.places.get(number, [])
        row = {
            "category": entry.section,
            "sense": entry.sense,
            "names": _plain(entry.names),
            "other_gender": _plain(fields.get("g", [])),
            "kinds": kinds,
            "places": places,
            "also": fields.get("also"),
            "translations": fields.get("tr"),
            "hints": fields.get("hints"),
            "near": list(map(spelling_of, fields.get("near", ()))),
            "only": fields.get("only"),
            "exceptions": list(map(spelling_of, fields.get("not", ()))),
        }
        self.concepts[str(number)] = {name: value for name, value in row.items() if value}
        for other_gender, names in ((False, entry.names), (True, fields.get("g", []))):
            for position, name in enumerate(names):
                self._add_name(number, entry, name, other_gender, position)
        for parent in kinds + places:
            self.children[str(parent)].append(number)
        for translation in fields.get("tr", ()):
            spelling = spelling_of(translation.partition(":")[2])
            self._add(spelling, "translates", number)
            self._add_opening(spelling)
        for code in fields.get("geo", ()):
            self.divisions[code.upper()] = number
        if "fam" in fields:
            self.add_family(entry.names[0], fields["fam"])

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

    def add_family(self, head: str, members: list[str]) -> None:
        root = spelling_of(head)
        for member in (head, *members):
            spelling = spelling_of(member)
            self._add(
                spelling, "families", Membership(spelling, root, member.startswith(_DOUBT_MARK))
            )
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

    def _add_opening(self, spelling: str) -> None:
        keys = key_of(spelling).split(" ")
        if len(keys) > 1:
            start = opening(keys[0], keys[1])
            self.openings[start] = max(self.openings[start], len(keys))
