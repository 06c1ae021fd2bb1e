"""A concept, and the ways from it to others."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Protocol

from juiz_lexicon.categories import Category
from juiz_lexicon.folding import fold, spelling_of

UNLISTED = -1

Paths = Mapping[int, tuple[int, ...]]
"""Each ancestor of a concept, with the shortest path up to it (the ancestor included)."""


class ConceptGraph(Protocol):
    def concept(self, number: int, /) -> "Concept": ...
    def children(self, number: int, /) -> Sequence[int]: ...


@dataclass(slots=True)
class Concept:
    """Read-only. Equal if it is the same concept."""

    graph: ConceptGraph = field(repr=False, compare=False)
    number: int
    category: str
    names: Sequence[str]
    kinds: Sequence[int] = ()
    places: Sequence[int] = ()
    sense: str = ""
    other_gender: Sequence[str] = ()
    also: Sequence[str] = ()
    translations: Sequence[str] = ()
    """Each as `language:name`."""
    hints: Sequence[str] = ()
    near: Sequence[str] = ()
    """The spellings of the words that many use for it, though they are not the same."""
    only: Sequence[str] = ()
    """If any, the sections whose concepts inherit it."""
    exceptions: Sequence[str] = ()
    """The spellings of the ancestors that it does not inherit."""
    _paths: tuple[Paths, Paths] | None = field(default=None, repr=False, compare=False)

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def listed(self) -> bool:
        """False for a town that only the gazetteer knows."""
        return self.number != UNLISTED

    @property
    def lineage(self) -> tuple[Paths, Paths]:
        """What it is, and where it lies."""
        if self._paths is None:
            self._paths = self._climb(self.kinds, 0), self._climb(self.places, 1)
        return self._paths

    def is_a(self, kind: "Concept") -> bool:
        return kind.number in self.lineage[0]

    def is_usual_translation(self, key: str) -> bool:
        """Whether it starts as the first name that one of the languages has for it."""
        usual = {name[:2]: name[3:] for name in reversed(self.translations)}
        return any(key.startswith(fold(name)) for name in usual.values())

    def path_to(self, upper: "Concept") -> list["Concept"]:
        """From its parent up to `upper`, by kind or by place. Empty if it is not below."""
        kinds, places = self.lineage
        path = kinds.get(upper.number) or places.get(upper.number)
        return self._concepts(path) if path else []

    def nearest_shared(self, other: "Concept", side: int, steps: int) -> "Concept | None":
        """The kind (side 0) or place (side 1) that both are within so many steps of."""
        ours, theirs = self.lineage[side], other.lineage[side]
        far = {n: len(path) + len(theirs[n]) for n, path in ours.items() if n in theirs}
        near = [n for n in far if max(len(ours[n]), len(theirs[n])) <= steps]
        return self.graph.concept(min(near, key=far.__getitem__)) if near else None

    def parents(self) -> list["Concept"]:
        """What it is, then where it lies."""
        return self._concepts((*self.kinds, *self.places))

    def all_kinds(self) -> list["Concept"]:
        return self._concepts(list(self.lineage[0]))

    def all_places(self) -> list["Concept"]:
        return self._concepts(list(self.lineage[1]))

    def descendants(self) -> Iterator["Concept"]:
        """Its kinds, instances and inner places, the nearest first."""
        seen, waiting = {self.number}, deque([self.number])
        while waiting:
            for child in self._concepts(self.graph.children(waiting.popleft())):
                kinds, places = child.lineage
                if child.number not in seen and (self.number in kinds or self.number in places):
                    seen.add(child.number)
                    waiting.append(child.number)
                    yield child

    def categories(self) -> set[str]:
        """Its own, and any `also` that it inherits."""
        line = (kind for kind in (self, *self.all_kinds()) if kind.category == self.category)
        return {self.category, *(also for kind in line for also in kind.also)}

    def fits(self, category: Category | None) -> bool:
        """Whether a card of the category may show it."""
        if category in (None, self.category) or category in self.categories():
            return True
        if (self.category, category) == (Category.PROFESSION, Category.INDIVIDUAL):
            return True
        # A cartoon mouse is an animal, but Pelé is no profession.
        kinds = self.all_kinds() if category != Category.PROFESSION else ()
        return any(kind.category == category for kind in kinds)

    def _concepts(self, numbers: Sequence[int]) -> list["Concept"]:
        return list(map(self.graph.concept, numbers))

    def _climb(self, parents: Sequence[int], side: int) -> Paths:
        paths: dict[int, tuple[int, ...]] = {}
        for parent in self._concepts(parents):
            paths[parent.number] = (parent.number,)
            for ancestor, path in parent.lineage[side].items():
                shorter = ancestor not in paths or len(path) + 1 < len(paths[ancestor])
                if shorter and self._inherits(parent, self.graph.concept(ancestor)):
                    paths[ancestor] = (parent.number, *path)
        return paths

    def _inherits(self, parent: "Concept", above: "Concept") -> bool:
        """A path keeps its sense: a fish dish is no animal, and a cartoon crab is no food."""
        if above.only and self.category not in above.only:
            return False
        if self.exceptions and spelling_of(above.name) in self.exceptions:
            return False
        if parent.category == self.category:
            return True
        if self.category == Category.FOOD:
            return Category.FOOD in above.categories()
        return above.category in (self.category, parent.category)
