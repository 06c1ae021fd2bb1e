"""Join parsed files into one graph of concepts, and find what is wrong across lines."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

from juiz_lexicon.categories import Category
from juiz_lexicon.folding import fold, spelling_of
from juiz_lexicon.problems import Location, Problem
from juiz_lexicon.source import Entry, Source, WordLine, built_in_files, read_source, split_sense


@dataclass
class Graph:
    """Concepts are numbered by position; `kinds` and `places` hold the parents of each."""

    concepts: list[Entry] = field(default_factory=list)
    kinds: defaultdict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    places: defaultdict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    word_lines: list[WordLine] = field(default_factory=list)
    rulings: list[Entry] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


def link_files(user_files: Iterable[Path] = ()) -> Graph:
    """The built-in lexicon, then each user file on top of what came before."""
    built_in = [read_source(path) for path in built_in_files()]
    return link([built_in, *([read_source(path)] for path in user_files)])


def link(layers: Sequence[Sequence[Source]]) -> Graph:
    """A later layer overrides an earlier one's concepts; within a layer that is a duplicate."""
    linker = _Linker()
    for layer in layers:
        linker.add_layer(layer)
    return linker.finish()


def _label(entry: Entry) -> str:
    return f"{entry.names[0]} ({entry.sense or entry.section})"


class _Linker:
    def __init__(self) -> None:
        self.graph = Graph()
        self.numbers: dict[tuple[str, str, str], int] = {}
        self.layer_of: dict[int, int] = {}
        self.extensions: list[tuple[int, Entry]] = []
        self.layers = 0
        self.by_usual_name: dict[str, list[int]] = defaultdict(list)
        self.by_any_name: dict[str, list[int]] = defaultdict(list)

    def add_layer(self, layer: Sequence[Source]) -> None:
        self.layers += 1
        for source in layer:
            self.graph.word_lines += source.word_lines
            self.graph.rulings += source.rulings
            self.graph.problems += source.problems
            for entry in source.concepts:
                if entry.extends:
                    self.extensions.append((self.layers, entry))
                else:
                    self._define(entry)

    def finish(self) -> Graph:
        for number, entry in enumerate(self.graph.concepts):
            self.by_usual_name[spelling_of(entry.names[0])].append(number)
            self._index_names(number, entry)
        extensions = list(self._resolved_extensions())
        for number, entry in [*enumerate(self.graph.concepts), *extensions]:
            self._link_parents(number, entry)
        for number, entry in extensions:
            concept = self.graph.concepts[number]
            concept.names += entry.names[1:]
            for name, values in entry.fields.items():
                concept.fields.setdefault(name, []).extend(values)
        self._break_cycles(self.graph.kinds)
        self._break_cycles(self.graph.places)
        self.graph.problems.sort()
        return self.graph

    def _report(self, location: Location, code: str, *details: str) -> None:
        self.graph.problems.append(Problem(location, code, details))

    def _define(self, entry: Entry) -> None:
        concepts = self.graph.concepts
        identity = (entry.section, spelling_of(entry.names[0]), fold(entry.sense))
        number = self.numbers.setdefault(identity, len(concepts))
        if self.layer_of.get(number) == self.layers:
            self._report(
                entry.location, "duplicate", entry.names[0], str(concepts[number].location)
            )
            return
        concepts[number : number + 1] = [entry]
        self.layer_of[number] = self.layers

    def _index_names(self, number: int, entry: Entry) -> None:
        for name in entry.names + entry.fields.get("g", []):
            numbers = self.by_any_name[spelling_of(name)]
            if number not in numbers:
                numbers.append(number)

    def _resolved_extensions(self) -> Iterable[tuple[int, Entry]]:
        for layer, entry in self.extensions:
            reference = f"{entry.names[0]} ({entry.sense})" if entry.sense else entry.names[0]
            number = self._resolve(reference, entry.location, [entry.section], only_these=True)
            # An override replaces the concept whole, with what earlier layers added to it.
            if number is not None and self.layer_of[number] <= layer:
                self._index_names(number, entry)
                yield number, entry

    def _link_parents(self, number: int, entry: Entry) -> None:
        # A person's parents are mostly trades, and trades' names often name things too.
        homes = [entry.section, *[Category.PROFESSION] * (entry.section == Category.INDIVIDUAL)]
        for name, edges, sections in (
            ("is", self.graph.kinds, homes),
            ("in", self.graph.places, [Category.PLACE]),
        ):
            for reference in entry.fields.get(name, ()):
                parent = self._resolve(reference, entry.location, sections, only_these=name == "in")
                if parent is not None and parent not in edges[number]:
                    edges[number].append(parent)
        for name in entry.fields.get("not", ()):
            if spelling_of(name) not in self.by_usual_name:
                self._report(entry.location, "missing-parent", name)

    def _resolve(
        self, reference: str, location: Location, sections: Sequence[str], *, only_these: bool
    ) -> int | None:
        """The one concept meant: the nearest section wins, then no sense, then a usual name."""
        name, sense = split_sense(reference)
        spelling, sense = spelling_of(name), fold(sense)
        concepts = self.graph.concepts

        def distance(number: int) -> tuple[int, bool, bool]:
            section = concepts[number].section
            return (
                sections.index(section) if section in sections else len(sections),
                fold(concepts[number].sense) != sense and bool(concepts[number].sense),
                number not in self.by_usual_name.get(spelling, ()),
            )

        candidates = [
            number
            for number in self.by_any_name.get(spelling, ())
            if (not only_these or concepts[number].section in sections)
            and (not sense or sense in (fold(concepts[number].sense), concepts[number].section))
        ]
        if len(candidates) > 1:
            nearest = min(map(distance, candidates))
            candidates = [number for number in candidates if distance(number) == nearest]
        if len(candidates) == 1:
            return candidates[0]
        if candidates:
            choices = " / ".join(_label(concepts[number]) for number in candidates)
            self._report(location, "ambiguous-parent", reference, choices)
        else:
            self._report(location, "missing-parent", reference)
        return None

    def _break_cycles(self, edges: dict[int, list[int]]) -> None:
        while True:
            try:
                TopologicalSorter(edges).prepare()
                return
            except CycleError as error:
                cycle = error.args[1][::-1]
            entries = [self.graph.concepts[number] for number in cycle]
            latest = self.graph.concepts[max(cycle, key=self.layer_of.__getitem__)]
            self._report(latest.location, "cycle", " > ".join(entry.names[0] for entry in entries))
            edges[cycle[0]].remove(cycle[1])
