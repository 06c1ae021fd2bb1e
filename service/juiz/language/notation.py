"""How a keyword is written on a card: options, a second gender, a gloss, a description's icon."""

import re
import unicodedata
from typing import NamedTuple

from juiz_lexicon.folding import fold, split_words
from juiz_lexicon.grammar import FEMININE, FEMININE_MARKS

ICONS = "?？❓❔👤"
_SLASH = re.compile("[/／⁄]")
_ANY_MARK = re.compile(f"[{ICONS}/／⁄(]")
_BRACKETS = re.compile(r"\(([^()]*)\)")


class Notation(NamedTuple):
    descriptive: bool
    options: list[str]
    """Empty ones are kept, for a deck's checker to see."""


def parse_notation(keyword: str) -> Notation:
    if not _ANY_MARK.search(keyword):
        return Notation(descriptive=False, options=[keyword])
    words = split_words(keyword)
    lead = keyword[: words[0].start] if words else keyword
    descriptive = any(icon in lead for icon in ICONS)
    if descriptive:
        keyword = keyword[max(map(lead.rfind, ICONS)) + 1 :]
    options: list[str] = []
    for option in _SLASH.split(unicodedata.normalize("NFC", keyword)):
        if options and fold(option) in FEMININE_MARKS and fold(options[-1]):
            options += _both_genders(f"{options.pop()}({option})")
        else:
            options += _both_genders(option)
    return Notation(descriptive, options)


def without_gloss(option: str) -> str:
    """`Manga (fruta)` is `Manga`."""
    bare = _BRACKETS.sub(" ", option)
    return bare if fold(bare) else option


def as_written(keyword: str, spelling: str) -> str | None:
    """The option with that spelling, give or take its accents, as the card has it."""
    options = (without_gloss(option).strip() for option in parse_notation(keyword).options)
    return next((option for option in options if fold(option) == fold(spelling)), None)


def gloss_of(option: str) -> str:
    """`fruta`, in `Manga (fruta)`."""
    return " ".join(_BRACKETS.findall(option))


def _both_genders(option: str) -> list[str]:
    """`Professor(a)` is `Professor` and `Professora`."""
    masculine, feminine, rest = "", "", option
    while (mark := _BRACKETS.search(rest)) and fold(mark[1]) in FEMININE_MARKS:
        before, rest = rest[: mark.start()].rstrip(), rest[mark.end() :]
        masculine += before
        feminine += _with_ending(before, mark[1].strip())
    return [masculine + rest, feminine + rest] if fold(masculine) else [option]


def _with_ending(masculine: str, ending: str) -> str:
    """The ending replaces as much of the word as a known feminine ending calls for."""
    plain = fold(masculine)
    for cut in range(min(4, len(masculine))):
        feminine = masculine[: len(masculine) - cut] + ending
        if plain in map(fold, FEMININE.undo(feminine.lower())):
            return feminine
    return masculine + ending
