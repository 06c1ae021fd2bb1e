"""The designer's own tests: sample clues and guesses, with the rulings expected of them."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from juiz.cards.draft import DeckEntry
from juiz.cards.errors import shorten
from juiz.cards.findings import Diagnostic, DiagnosticType, Severity
from juiz.cards.reading.records import YES, Role, items_of
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError
from juiz.referee.rulings import ClueReason, GuessReason
from juiz.text import Text
from juiz_lexicon.folding import fold

SAMPLE_FAILED = DiagnosticType(
    "sample_failed",
    Severity.ERROR,
    Text("O juiz discorda do exemplo", "The referee disagrees with a sample"),
    Text(
        "Para “{keyword}”, esperava-se “{expected}” de “{sample}”, mas o juiz diz: {ruling}",
        "For “{keyword}”, “{sample}” was expected to give “{expected}”, but the referee says: "
        "{ruling}",
    ),
    Text(
        "Corrija o exemplo, ou ensine o juiz nas colunas “sinônimos” e “é um”.",
        "Correct the sample, or teach the referee in the columns “synonyms” and “is a”.",
    ),
)
BAD_SAMPLE = DiagnosticType(
    "bad_sample",
    Severity.ERROR,
    Text("Exemplo ilegível", "Unreadable sample"),
    Text(
        "O exemplo “{sample}” de “{keyword}” não pôde ser julgado ({cause}).",
        "The sample “{sample}” of “{keyword}” could not be judged ({cause}).",
    ),
    Text(
        "Separe os exemplos com “;” e escreva o esperado como “sim”, “não” ou um motivo do juiz.",
        "Separate samples with “;” and write what is expected as “yes”, “no” or a ruling's reason.",
    ),
)
_YES = re.compile(f"{YES.pattern}|vale|valid[ao]?|acert(a|o|ou)|certo|hit")
_NO = re.compile("nao( vale)?|n|no|false|falso|0|invalid[ao]?|not valid|err(a|o|ou|ado)|miss")
_VALID, _INVALID = Text("vale", "valid"), Text("não vale", "invalid")
_HIT, _MISS = Text("acerto", "hit"), Text("erro", "miss")


class Sample(NamedTuple):
    is_clue: bool
    text: str
    expected: str
    role: Role


def samples_of(entry: DeckEntry, language: str = "en") -> Iterator[Sample]:
    written = entry.written
    for role, is_clue, expected in (
        (Role.CLUES, True, written.get(Role.CLUES_EXPECTED) or _VALID.format(language)),
        (Role.INVALID_CLUES, True, _INVALID.format(language)),
        (Role.GUESSES, False, written.get(Role.GUESSES_EXPECTED) or _HIT.format(language)),
        (Role.MISSES, False, _MISS.format(language)),
    ):
        for text in items_of(written.get(role, "")):
            yield Sample(is_clue, text, shorten(expected), role)


def check_samples(referee: Referee, entry: DeckEntry, language: str) -> Iterator[Diagnostic]:
    for sample in samples_of(entry, language):
        blanks = {"keyword": entry.text, "sample": shorten(sample.text)}
        where = entry.cell_of(sample.role)
        try:
            passed, reason, message = _rule(referee, entry, sample, language)
        except InvalidRequestError as error:
            yield BAD_SAMPLE.at(where, cause=error.describe(language), **blanks)
            continue
        agrees = _agrees(sample, passed, reason)
        if agrees is None:
            yield BAD_SAMPLE.at(where, cause=f"“{sample.expected}”?", **blanks)
        elif not agrees:
            yield SAMPLE_FAILED.at(where, expected=sample.expected, ruling=message, **blanks)


def _rule(
    referee: Referee, entry: DeckEntry, sample: Sample, language: str
) -> tuple[bool, str | None, str]:
    common: dict[str, Any] = {
        "keyword": entry.text,
        "category": entry.category,
        "chosen": entry.written.get(Role.CHOSEN) or None,
        "language": language,
    }
    if sample.is_clue:
        letters = entry.written.get(Role.LETTERS) or None
        clue = referee.validate_clue(letters=letters, clue=sample.text, **common)
        return clue.valid, clue.reason, clue.message
    guess = referee.judge_guess(guess=sample.text, **common)
    return guess.hit, guess.reason, guess.message


def _agrees(sample: Sample, passed: bool, reason: str | None) -> bool | None:
    """None where what is expected cannot be understood."""
    expected = fold(sample.expected)
    if _YES.fullmatch(expected) or _NO.fullmatch(expected):
        return passed == bool(_YES.fullmatch(expected))
    if expected in map(fold, ClueReason if sample.is_clue else GuessReason):
        return expected == fold(reason or "")
    return None
