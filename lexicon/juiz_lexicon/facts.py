"""What the lexicon says of a word, as the compiler writes it and lookups return it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from juiz_lexicon.folding import Key
from juiz_lexicon.sections import Section


class Name(NamedTuple):
    """One name of one concept."""

    spelling: str
    concept: int
    other_gender: bool = False
    position: int = 0
    proper: bool = True
    fixed: bool = True
    """False for a mere description, which is not one clue."""


class Plural(NamedTuple):
    """A name that is listed in the plural."""

    singular: str
    name: str


class Listing(NamedTuple):
    spelling: str
    section: Section
    doubtful: bool = False


class Membership(NamedTuple):
    """Of a word family."""

    spelling: str
    root: str
    doubtful: bool
    """Whether tables would disagree."""
    concept: int | None = None
    """The one whose `fam:` says so, if any."""


class Facts(NamedTuple):
    """All that the lexicon says of one key."""

    names: Sequence[Name] = ()
    plurals: Sequence[Plural] = ()
    listings: Sequence[Listing] = ()
    titles: Sequence[str] = ()
    """The spellings that are a name said with its article."""
    families: Sequence[Membership] = ()
    lookalikes: Sequence[Key] = ()
    translates: Sequence[int] = ()
    """The concepts that it names in another language."""

    @classmethod
    def from_row(cls, row: dict[str, Any]) -> Self:
        for field, values in row.items():
            row[field] = tuple(map(_READERS[field], values) if field in _READERS else values)
        return cls(**row)

    @property
    def known(self) -> bool:
        """Whether the key is a word, a term or a name of ours."""
        return bool(self.names or self.listings or self.families)


_READERS: dict[str, Any] = {
    "names": Name._make,
    "plurals": Plural._make,
    "listings": lambda row: Listing(row[0], Section(row[1]), row[2]),
    "families": Membership._make,
}
