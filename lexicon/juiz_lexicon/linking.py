"""Join parsed files into a graph of concepts, and find what is wrong across lines."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from typing import NamedTuple

from juiz_lexicon.categories import Category
from juiz_lexicon.facts import Name
from juiz_lexicon.folding import fold, key_of, spelling_of
from juiz_lexicon.problems import Location, Problem
from juiz_lexicon.source import Entry, Source, WordLine, built_in_files, read_source, split_sense
from juiz_lexicon.store import Lookup, no_rows

MAX_DEPTH = 200

Edges = dict[int, list[int]]


@dataclass
class Graph:
    """What some files say, on top of a compiled lexicon or of none."""

    size: int
    """How many concepts there are, with those below."""
    concepts: dict[int, Entry] = field(default_factory=dict)
    """By number, those that the files define or replace."""
    extensions: list[tuple[int, Entry]] = field(default_factory=list)
    kinds: Edges = field(default_factory=dict)
    """All the parents of each concept that the files speak of. So is `places`."""
    places: Edges = field(default_factory=dict)
    word_lines: list[WordLine] = field(default_factory=list)
    rulings: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


class _Identity(NamedTuple):
    section: str
    usual_name: str
    sense: str


def link_built_in() -> Graph:
    return link([[read_source(path) for path in built_in_files()]])


def link(groups: Sequence[Sequence[Source]], below: Lookup = no_rows) -> Graph:
    """A later group overrides an earlier one's concepts; within a group that is a duplicate."""
    linker = _Linker(below)
    for group in groups:
        linker.add_group(group)
    return linker.finish()


class _Linker:
    def __init__(self, below: Lookup) -> None:
        self.below = below
        self.graph = Graph(below("meta", "concepts") or 0)
        self.numbers: dict[_Identity, int] = {}
        self.identities: dict[int, _Identity] = {}
        self.groups = 0
        self.group_of: dict[int, int] = {}
        self.extensions: list[tuple[int, Entry]] = []
        self.by_name: dict[str, list[int]] = defaultdict(list)
        self.last_line: dict[int, tuple[int, Location]] = {}

    def add_group(self, group: Sequence[Source]) -> None:
        self.groups += 1
        for source in group:
            self.graph.word_lines += source.word_lines
            self.graph.rulings += source.rulings
            self.graph.problems += source.problems
            for entry in source.concepts:
                if entry.extends:
                    self.extensions.append((self.groups, entry))
                else:
                    self._define(entry)

    def finish(self) -> Graph:
        graph = self.graph
        for number, entry in graph.concepts.items():
            self._index_names(number, entry)
        graph.extensions += self._resolved_extensions()
        for number, entry in [*graph.concepts.items(), *graph.extensions]:
            self._link_parents(number, entry)
        self._check_ancestry({one: graph.kinds[one] + graph.places[one] for one in graph.kinds})
        graph.problems.sort()
        return graph

    def _report(self, location: Location, code: str, *details: str) -> None:
        self.graph.problems.append(Problem(location, code, details))

    def _define(self, entry: Entry) -> None:
        graph = self.graph
        identity = _Identity(entry.section, spelling_of(entry.names[0]), fold(entry.sense))
        self._named_below(identity.usual_name)
        number = self.numbers.setdefault(identity, graph.size)
        if self.group_of.get(number) == self.groups:
            earlier = str(graph.concepts[number].location)
            self._report(entry.location, "duplicate", entry.names[0], earlier)
            return
        graph.size = max(graph.size, number + 1)
        graph.concepts[number], self.identities[number] = entry, identity
        self.group_of[number], self.last_line[number] = self.groups, (self.groups, entry.location)

    def _index_names(self, number: int, entry: Entry) -> None:
        for name in entry.names + entry.fields.get("g", []):
            self.by_name[spelling_of(name)].append(number)

    def _named(self, spelling: str) -> set[int]:
        return {*self.by_name.get(spelling, ()), *self._named_below(spelling)}

    def _named_below(self, spelling: str) -> list[int]:
        """Those that no file has replaced. Their identities are known from then on."""
        numbers = []
        for name in map(Name._make, (self.below("keys", key_of(spelling)) or {}).get("names", ())):
            row = self.below("concepts", str(name.concept))
            written = [*map(spelling_of, row["names"] + row.get("other_gender", []))]
            if spelling in written and name.concept not in self.graph.concepts:
                identity = _Identity(row["category"], written[0], fold(row.get("sense", "")))
                self.numbers[identity], self.identities[name.concept] = name.concept, identity
                numbers.append(name.concept)
        return numbers

    def _resolved_extensions(self) -> Iterator[tuple[int, Entry]]:
        for group, entry in self.extensions:
            reference = f"{entry.names[0]} ({entry.sense})" if entry.sense else entry.names[0]
            number = self._resolve(reference, entry.location, [entry.section], only_these=True)
            # An override replaces the concept whole, with what earlier groups added to it.
            if number is not None and self.group_of.get(number, 0) <= group:
                self._index_names(number, entry)
                self.last_line[number] = group, entry.location
                yield number, entry

    def _link_parents(self, number: int, entry: Entry) -> None:
        # A person's parents are mostly trades, and trades' names often name things too.
        homes = [entry.section, *[Category.PROFESSION] * (entry.section == Category.INDIVIDUAL)]
        for name, side, edges, sections in (
            ("is", "kinds", self.graph.kinds, homes),
            ("in", "places", self.graph.places, [Category.PLACE]),
        ):
            if number not in edges:
                edges[number] = [] if number in self.graph.concepts else self._parents(number, side)
            for reference in entry.fields.get(name, ()):
                parent = self._resolve(reference, entry.location, sections, only_these=name == "in")
                if parent is not None and parent not in edges[number]:
                    edges[number].append(parent)
        for name in entry.fields.get("not", ()):
            spelling = spelling_of(name)
            if all(self.identities[n].usual_name != spelling for n in self._named(spelling)):
                self._report(entry.location, "missing-parent", name)

    def _parents(self, number: int, side: str) -> list[int]:
        return list(self.below("concepts", str(number)).get(side, ()))

    def _resolve(
        self, reference: str, location: Location, sections: Sequence[str], *, only_these: bool
    ) -> int | None:
        """The one concept meant: the nearest section wins, then no sense, then a usual name."""
        name, sense = split_sense(reference)
        spelling, sense = spelling_of(name), fold(sense)

        def distance(one: _Identity) -> tuple[int, bool, bool]:
            return (
                sections.index(one.section) if one.section in sections else len(sections),
                one.sense != sense and bool(one.sense),
                one.usual_name != spelling,
            )

        candidates = [
            one
            for one in map(self.identities.__getitem__, sorted(self._named(spelling)))
            if (not only_these or one.section in sections)
            and (not sense or sense in (one.sense, one.section))
        ]
        if len(candidates) > 1:
            nearest = min(map(distance, candidates))
            candidates = [one for one in candidates if distance(one) == nearest]
        if len(candidates) == 1:
            return self.numbers[candidates[0]]
        if candidates:
            labels = (f"{one.usual_name} ({one.sense or one.section})" for one in candidates)
            self._report(location, "ambiguous-parent", reference, " / ".join(labels))
        else:
            self._report(location, "missing-parent", reference)
        return None

    def _check_ancestry(self, own: Edges) -> None:
        """No concept descends from itself, by kind or by place, nor from too long a chain."""
        edges = {number: list(parents) for number, parents in own.items() if parents}
        waiting = [parent for parents in edges.values() for parent in parents]
        while waiting:
            if (number := waiting.pop()) not in own and number not in edges:
                edges[number] = self._parents(number, "kinds") + self._parents(number, "places")
                waiting += edges[number]
        depths: dict[int, int] = {}
        for number in self._parents_first(edges):
            depths[number] = 1 + max((depths[one] for one in edges.get(number, ())), default=0)
        if deep := [number for number in own if depths.get(number, 0) > MAX_DEPTH]:
            self._report(self.last_line[deep[0]][1], "too-deep", str(MAX_DEPTH))

    def _parents_first(self, edges: Edges) -> list[int]:
        """Each cycle is reported on the last line that speaks of it, and cut."""
        while True:
            try:
                return list(TopologicalSorter(edges).static_order())
            except CycleError as error:
                cycle = error.args[1][::-1]
            _, location = max(self.last_line[one] for one in cycle if one in self.last_line)
            self._report(location, "cycle", " > ".join(map(self._usual_name, cycle)))
            edges[cycle[0]].remove(cycle[1])

    def _usual_name(self, number: int) -> str:
        own = self.graph.concepts.get(number)
        return str(own.names[0] if own else self.below("concepts", str(number))["names"][0])
