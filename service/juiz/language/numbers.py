"""Amounts, and how a number is said."""

import re
import unicodedata
from fractions import Fraction
from typing import NamedTuple

from juiz.language.numerals import THOUSAND, canonical
from juiz_lexicon.folding import fold, key_of, spelling_of
from juiz_lexicon.grammar import (
    AMOUNT_FILLERS,
    CURRENCIES,
    FRACTIONS,
    MULTIPLIERS,
    NEGATIVES,
    OTHER_NUMBER_NAMES,
)

_NUMBER = re.compile(r"([0-9]+)([oa]$)?")
_LONGEST_SPOKEN = 15
# A dot or a space before three digits groups thousands; any other dot or comma starts decimals.
_DIGITS = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?:[. ][0-9]{3})+(?![0-9])|[0-9]+)"
    r"(?:[.,](?P<decimals>[0-9]+)|[/⁄](?P<divisor>0*[1-9][0-9]*))?"
)
# NFKC makes º and ª plain letters, so a space must set them apart from the next word: 1ºano.
_SPACED_RANKS = str.maketrans({"º": "o ", "ª": "a "})
_RANK_MARK = re.compile(r"[ºª]|[oa]s?\b")
_MINUS = re.compile(r"\s*[-−][0-9]")


class Amount(NamedTuple):
    value: Fraction
    unit: str
    """The spelling of the words after the number: `anos` in `dez anos`."""


def spoken_initials(key: str) -> str:
    """The letters with which a word that starts with a digit may be said: z for `007`."""
    from num2words import num2words

    number = _NUMBER.match(key)
    if number is None:
        return key[0]
    digits, ordinal = number.groups()
    if digits[0] == "0" or len(digits) > _LONGEST_SPOKEN:
        digits, ordinal = digits[0], None
    spoken = fold(num2words(int(digits), lang="pt_BR", ordinal=bool(ordinal))).partition(" ")[0]
    return spoken[0] + OTHER_NUMBER_NAMES.get(spoken, "")[:1]


def read_amount(text: str) -> Amount | None:
    """The number that `text` starts with: `1.500`, `2,5 mil`, `dois e meio`, `meia dúzia`."""
    text = " ".join(unicodedata.normalize("NFKC", text.translate(_SPACED_RANKS)).split())
    if not _DIGITS.search(text):
        text = canonical(fold(text))
    number = _DIGITS.search(text)
    before = fold(text[: number.start()]).split() if number else []
    rest = spelling_of(text[number.end() :] if number else text).split()
    if not set(before) <= AMOUNT_FILLERS | NEGATIVES | CURRENCIES.keys():
        return None
    # 1º and 1ª are ranks, not amounts; 10anos is an amount.
    if number and _RANK_MARK.match(text, number.end()):
        return None
    value, rest = _with_words(_value(number) if number else None, rest)
    if value is None:
        return None
    negative = _MINUS.match(text) or not NEGATIVES.isdisjoint(before)
    unit = rest or [CURRENCIES[sign] for sign in before if sign in CURRENCIES]
    return Amount(-value if negative else value, " ".join(unit))


def _value(number: re.Match[str]) -> Fraction:
    whole = number["whole"].replace(".", "").replace(" ", "")
    return Fraction(f"{whole}.{number['decimals'] or 0}") / int(number["divisor"] or 1)


def _with_words(value: Fraction | None, words: list[str]) -> tuple[Fraction | None, list[str]]:
    """Applies the halves and multipliers that follow a number; gives the words left over."""
    keys = list(map(key_of, words))
    if value is None and keys and keys[0] in FRACTIONS and len(keys) > 1:
        value, keys = FRACTIONS[keys[0]], keys[1:]
    # The half in "um milhão e meio" is half a million.
    scales = (scale for scale in MULTIPLIERS.values() if scale >= THOUSAND)
    scale = max((scale for scale in scales if value and value % scale == 0), default=1)
    while keys:
        if keys[0] in MULTIPLIERS:
            scale = MULTIPLIERS[keys[0]]
            value, keys = (1 if value is None else value) * Fraction(scale), keys[1:]
        elif value is not None and keys[0] in AMOUNT_FILLERS and keys[1:2] and keys[1] in FRACTIONS:
            value, keys = value + FRACTIONS[keys[1]] * scale, keys[2:]
        else:
            break
    return value, words[len(words) - len(keys) :]
