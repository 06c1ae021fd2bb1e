"""Whole numbers in digits, in words and in Roman numerals."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from juiz_lexicon.grammar import CARDINALS, LIST_CLOSERS, MULTIPLIERS, ORDINALS

THOUSAND = 1000
_ROMAN_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
# No further than monarchs and centuries go: with L, C, D and M, too many words would be numbers.
ROMAN = {"x" * (value // 10) + _ROMAN_UNITS[value % 10]: value for value in range(1, 40)}
_RANK = re.compile(r"([0-9]+)[oa]")


def with_digits(keys: Sequence[str]) -> list[str]:
    """With each number that is in words put in digits: `vinte e um` is `21`, `primeiro` is `1o`."""
    words, at = [], 0
    while at < len(keys):
        number, at = _cardinal(keys, at) or _ordinal(keys, at) or (keys[at], at + 1)
        words.append(number)
    return words


@lru_cache(maxsize=4096)
def canonical(key: str) -> str:
    """One form for every way to write its numbers: `Pedro II`, `Pedro 2º` and `Pedro segundo`."""
    words = with_digits(key.split(" "))
    for at, word in enumerate(words):
        if word in ROMAN and (at or len(word) > 1):
            words[at] = str(ROMAN[word])
        elif at and (rank := _RANK.fullmatch(word)):
            words[at] = rank[1]
    return " ".join(words)


def numbers_in(key: str) -> list[str]:
    return re.findall("[0-9]+", canonical(key))


def other_notations(spelling: str, key: str) -> Iterator[str]:
    """With its one number written in each other way that a name may have it."""
    words, plain = spelling.split(" "), canonical(key).split(" ")
    numbers = [at for at, word in enumerate(plain) if word.isdecimal()]
    if len(numbers) == 1 and len(words) == len(plain) > 1:
        at, value = numbers[0], int(plain[numbers[0]])
        names = (word for table in (ROMAN, CARDINALS) for word, n in table.items() if n == value)
        for name in (str(value), *names):
            yield " ".join((*words[:at], name, *words[at + 1 :]))


def _cardinal(keys: Sequence[str], start: int) -> tuple[str, int] | None:
    """Its digits and its end. Each word must be of a lower place than the one before it."""
    total = group = 0
    end, below = start, THOUSAND
    for at in range(start, len(keys)):
        value, scale = CARDINALS.get(keys[at], THOUSAND), MULTIPLIERS.get(keys[at], 0)
        if value < below:
            group, below = group + value, 100 if value >= 100 else 10 if value >= 20 else 0
        elif scale >= THOUSAND and (group or (len(keys[at]) > 1 and scale == THOUSAND)):
            total, group, below = total + (group or 1) * scale, 0, THOUSAND
        elif keys[at] in LIST_CLOSERS and end == at > start:
            continue
        else:
            break
        end = at + 1
    return (str(total + group), end) if end > start else None


def _ordinal(keys: Sequence[str], start: int) -> tuple[str, int] | None:
    first, second, *_ = (*(ORDINALS.get(key[:-1] + "o", 0) for key in keys[start : start + 2]), 0)
    if not first or keys[start][-1] not in "oa":
        return None
    units = second if second < 10 <= first else 0
    return f"{first + units}{keys[start][-1]}", start + 1 + bool(units)
