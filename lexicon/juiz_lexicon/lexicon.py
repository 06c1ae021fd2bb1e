"""Lookups in the compiled lexicon."""

from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from juiz_lexicon.cache import open_compiled
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import spelling_of
from juiz_lexicon.grammar import opening

UNLISTED = -1

Lineage = Mapping[int, tuple[int, ...]]
"""Each ancestor of a concept, with the shortest path up to it (the ancestor included)."""


class Concept(NamedTuple):
    number: int
    category: str
    sense: str
    names: Sequence[str]
    other_gender: Sequence[str]
    kinds: Sequence[int]
    places: Sequence[int]
    also: Sequence[str]
    translations: Sequence[str]
    """Each as `language:name`."""
    hints: Sequence[str]
    only: Sequence[str] = ()
    """If any, the sections whose concepts inherit it."""
    exceptions: Sequence[str] = ()
    """The spellings of the ancestors that it does not inherit."""

    @property
    def name(self) -> str:
        return self.names[0]

    @property
    def listed(self) -> bool:
        """False for a town that only the gazetteer knows."""
        return self.number != UNLISTED


class Name(NamedTuple):
    """One name of one concept."""

    spelling: str
    concept: int
    other_gender: bool
    position: int
    proper: bool
    fixed: bool
    """False for a mere description, which is not one clue."""


class Facts(NamedTuple):
    """All that the lexicon says of one key."""

    names: Sequence[Name] = ()
    plurals: Sequence[tuple[str, str]] = ()
    """A singular spelling, and the name that is listed in the plural."""
    listed: Sequence[tuple[str, str]] = ()
    """A spelling and its list section, after a `?` if it is doubtful, or `titles` for a name
    that starts with its article."""
    roots: Sequence[tuple[str, str, bool]] = ()
    """A spelling, the root of a family that it is in, and whether tables would disagree."""
    lookalikes: Sequence[str] = ()
    translates: Sequence[int] = ()


_NOTHING = Facts()


class Lexicon:
    """The built-in lexicon with any user files on top. Read-only and thread-safe."""

    def __init__(
        self,
        cache_folder: Path,
        user_files: Sequence[Path] = (),
        on_compile: Callable[[], None] | None = None,
    ) -> None:
        self._store, self.version = open_compiled(cache_folder, user_files, on_compile)
        self.size: int = self._store.get("meta", "concepts")
        self.rulings: Mapping[str, Mapping[str, list[str]]] = self._store.get("meta", "rulings")
        self.facts = lru_cache(maxsize=20_000)(self._facts)
        self.concept = lru_cache(maxsize=10_000)(self._concept)
        self.kinds_of = lru_cache(maxsize=10_000)(self._kinds_of)
        self.places_of = lru_cache(maxsize=10_000)(self._places_of)
        self.shelf = lru_cache(maxsize=1024)(self._shelf)

    def _facts(self, key: str) -> Facts:
        row = self._store.get("keys", key)
        if row is None:
            return _NOTHING
        if "names" in row:
            row["names"] = tuple(map(Name._make, row["names"]))
        return Facts(**row)

    def _concept(self, number: int) -> Concept:
        return Concept(number, *self._store.get("concepts", str(number)))

    def _kinds_of(self, number: int) -> Lineage:
        concept = self.concept(number)
        return self._climb(concept, concept.kinds, self.kinds_of)

    def _places_of(self, number: int) -> Lineage:
        concept = self.concept(number)
        return self._climb(concept, concept.places, self.places_of)

    def lineage(self, concept: Concept) -> tuple[Lineage, Lineage]:
        """What it is and where it lies, also for a town that only the gazetteer knows."""
        if concept.listed:
            return self.kinds_of(concept.number), self.places_of(concept.number)
        return (
            self._climb(concept, concept.kinds, self.kinds_of),
            self._climb(concept, concept.places, self.places_of),
        )

    def _climb(
        self, concept: Concept, parents: Sequence[int], lineage_of: Callable[[int], Lineage]
    ) -> Lineage:
        paths: dict[int, tuple[int, ...]] = {}
        for parent in parents:
            paths[parent] = (parent,)
            for ancestor, path in lineage_of(parent).items():
                shorter = ancestor not in paths or len(path) + 1 < len(paths[ancestor])
                if shorter and self._inherits(concept, self.concept(parent), ancestor):
                    paths[ancestor] = (parent, *path)
        return paths

    def _inherits(self, concept: Concept, parent: Concept, ancestor: int) -> bool:
        """A path keeps its sense: a fish dish is no animal, and a cartoon crab is no food."""
        above = self.concept(ancestor)
        if above.only and concept.category not in above.only:
            return False
        if concept.exceptions and spelling_of(above.name) in concept.exceptions:
            return False
        if parent.category == concept.category:
            return True
        if concept.category == Category.FOOD:
            return Category.FOOD in self.categories(above)
        return above.category in (concept.category, parent.category)

    def _shelf(self, shelf: str) -> tuple[list[str], list[str]]:
        sounds, spellings = self._store.get("sounds", shelf) or ([], [])
        return sounds, spellings

    def longest_phrase(self, first_key: str, second_key: str) -> int:
        """In words, of the phrases that may start with these two; 0 if there is none."""
        return int(self._store.get("openings", opening(first_key, second_key)) or 0)

    def family(self, root: str) -> list[str]:
        return list(self._store.get("families", root) or ())

    def division(self, code: str) -> int | None:
        """The concept for a GeoNames division, or else for its country."""
        number: int | None = self._store.get("divisions", code)
        return self._store.get("divisions", code[:2]) if number is None else number

    def descendants(self, number: int) -> Iterator[Concept]:
        """Its kinds, instances and inner places, the nearest first."""
        seen, waiting = {number}, deque([number])
        while waiting:
            for child in self._store.get("children", str(waiting.popleft())) or ():
                below = number in self.kinds_of(child) or number in self.places_of(child)
                if below and child not in seen:
                    seen.add(child)
                    waiting.append(child)
                    yield self.concept(child)

    def categories(self, concept: Concept) -> set[str]:
        """Those whose cards may show the concept: its own, and any `also` that it inherits."""
        line = (concept, *map(self.concept, self.lineage(concept)[0]))
        inherited = (
            also for kind in line if kind.category == concept.category for also in kind.also
        )
        return {concept.category, *inherited}
