"""Reduce text to the words it holds, so that the way it was typed stops mattering.

A word has two forms: its *spelling* (lower case, accents kept) and its *key* (plain ASCII).
Lookups go by key; the spelling tells *maçã* from *maca*.
"""

import re
import unicodedata
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple, NewType

from unidecode import unidecode

Key = NewType("Key", str)

_AND = "e"
_APOSTROPHES = "'’‘ʼ`´′"
# One sign per character: l letter or digit, m combining mark, i invisible, ' apostrophe.
# A lone letter before an apostrophe is a word (d'água); any other apostrophe joins (Habib's).
_WORD = re.compile(r"l[mi]*(?='i*l)|l(?:[lmi]|'(?=i*l))*(?<!i)")
_PLAIN_WORD = re.compile(r"[0-9A-Za-zÀ-ÖØ-öø-ÿ]+")
_NOT_PLAIN = re.compile(r"[^\n -&(-_a-~À-ÖØ-öø-ÿ]")
_NOT_KEY = re.compile(r"[^a-z0-9 ]")
# Unicode files these among letters and marks, but they draw nothing or make an emoji.
_INVISIBLE = re.compile("[\u034f\u115f\u1160\u180b-\u180f\u20e3\u3164\ufe00-\ufe0f\uffa0]")
_LETTERLIKE_EMOJI = "\u2139"


class Word(NamedTuple):
    """One word of a text, with its span in code points."""

    spelling: str
    key: Key
    start: int
    end: int


@lru_cache(maxsize=4096)
def _sign(character: str) -> str:
    if character in _APOSTROPHES:
        return "'"
    category = unicodedata.category(character)
    if category == "Cf" or _INVISIBLE.match(character):
        return "i"
    if (category[0] == "L" or category == "Nd") and character != _LETTERLIKE_EMOJI:
        return "l"
    return "m" if category[0] == "M" else " "


def split_words(text: str) -> list[Word]:
    """The words of `text`. Hyphens, punctuation and emoji separate words as spaces do."""
    words = _split(text)
    if "&" not in text:
        return words
    joined = words[:1]
    for before, word in pairwise(words):
        if (at := text.find("&", before.end, word.start)) >= 0:
            joined.append(Word(_AND, Key(_AND), at, at + 1))
        joined.append(word)
    return joined


def _split(text: str) -> list[Word]:
    if not _NOT_PLAIN.search(text):
        return [
            Word(spelling := found[0].lower(), key_of(spelling), *found.span())
            for found in _PLAIN_WORD.finditer(text)
        ]
    signs = "".join(map(_sign, text))
    words = []
    for found in _WORD.finditer(signs):
        start, end = found.span()
        visible = "".join(text[at] for at in range(start, end) if signs[at] in "lm")
        # Upper first, so that ß and SS, or ı and I, end as the same letters.
        lowered = unicodedata.normalize("NFKC", visible).upper().lower().replace(" ", "")
        spelling = unicodedata.normalize("NFC", lowered)
        words.append(Word(spelling, key_of(spelling), start, end))
    return words


def spelling_of(text: str) -> str:
    """`Caixa-d’Água!` is spelled `caixa d água`."""
    if not _NOT_PLAIN.search(text) and "&" not in text:
        return " ".join(_PLAIN_WORD.findall(text)).lower()
    return " ".join(word.spelling for word in split_words(text))


def key_of(spelling: str) -> Key:
    """The ASCII form of a spelling, with as many words."""
    if spelling.isascii():
        return Key(spelling)
    return Key(" ".join(map(_ascii_word, spelling.split(" "))))


@lru_cache(maxsize=5_000)
def _ascii_word(word: str) -> str:
    return _NOT_KEY.sub("", unidecode(word).lower()).replace(" ", "") or word


def solid(key: Key) -> str:
    """A compound as one word, however it was written: `moto serra` and `motosserra` alike."""
    return key.replace(" ", "").replace("ss", "s").replace("rr", "r")


def fold(text: str) -> Key:
    """The key of any text."""
    return key_of(spelling_of(text))
