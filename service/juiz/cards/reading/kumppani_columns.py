"""The columns of a sheet of Kumppani cards, and what may be written in each."""

import re
from collections.abc import Callable, Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple

from juiz.cards.kumppani.challenges import (
    HOURGLASS_SECONDS,
    MOST_NEEDED,
    MOST_QUESTIONS,
    TITLES,
    CardType,
)
from juiz.cards.kumppani.figures import FIGURE_SIDE, strokes_of
from juiz.text import Text, tidy
from juiz_lexicon.folding import fold

_LONGEST_NAME = 60
# Spreadsheets may write 20 as 20.0 or 20,00, and people as 20 s.
_COUNT = re.compile(r"([0-9]{1,3})(?:[.,]0*)? ?(?:s|seg|segundos|seconds)?")
_PARTS = re.compile(r"[|\n]")
_OPTIONS = re.compile(r"(?<![0-9])/|/(?![0-9])")
_TRUTHS = {
    **dict.fromkeys(("sim", "s", "x", "1", "verdadeiro", "yes", "y", "true"), True),
    **dict.fromkeys(("nao", "n", "0", "falso", "no", "false"), False),
}


def name_key(cell: str) -> str:
    return fold(cell[:_LONGEST_NAME])


TYPES = {name_key(name): card_type for card_type, title in TITLES.items() for name in title} | {
    "trabalho de equipa": CardType.TEAMWORK
}


class Column(NamedTuple):
    title: Text
    read: Callable[[str, CardType], object]
    """Raises `ValueError`."""
    expected: Text
    used_by: Collection[CardType] = tuple(CardType)
    needed_by: Collection[CardType] = ()
    usual: Mapping[CardType, str] = MappingProxyType({})
    """What an empty cell stands for."""


def _pieces(text: str, separator: re.Pattern[str]) -> tuple[str, ...]:
    pieces = tuple(tidy(piece) for piece in separator.split(text) if fold(piece))
    if not pieces:
        raise ValueError("no words")
    return pieces


def _prompts(text: str, card_type: CardType) -> tuple[str, ...]:
    prompts = _pieces(text if card_type is CardType.SAME_ANSWERS else tidy(text), _PARTS)
    if len(prompts) > (MOST_QUESTIONS if card_type is CardType.SAME_ANSWERS else 1):
        raise ValueError("too many questions")
    return prompts


def _sheet(text: str, card_type: CardType) -> tuple[tuple[str, ...], ...]:
    if card_type is CardType.SAME_ANSWERS:
        return tuple(_pieces(part, _OPTIONS) for part in _pieces(text, _PARTS))
    return (_names(text, card_type),)


def _names(text: str, _: CardType) -> tuple[str, ...]:
    return _pieces(_PARTS.sub(" / ", text), _OPTIONS)


def _truth(text: str, _: CardType) -> bool:
    if name_key(text) not in _TRUTHS:
        raise ValueError("neither yes nor no")
    return _TRUTHS[name_key(text)]


def _must_be_correct(text: str, card_type: CardType) -> bool:
    truth = _truth(text, card_type)
    if card_type not in _COMPARED and truth != (card_type in _ALWAYS_CORRECT):
        raise ValueError("against the type's rules")
    return truth


def _count_in(allowed: range) -> Callable[[str, CardType], int]:
    """Reads a number as so many of the range's steps."""

    def read(text: str, _: CardType) -> int:
        found = _COUNT.fullmatch("0" if _TRUTHS.get(name_key(text)) is False else text.lower())
        if not found or int(found[1]) not in allowed:
            raise ValueError("not in range")
        return int(found[1]) // allowed.step

    return read


def _initial(text: str, _: CardType) -> str:
    if not re.fullmatch("[a-z]", fold(text)):
        raise ValueError("not a letter")
    return fold(text).upper()


def _figure(text: str, _: CardType) -> str:
    strokes_of(tidy(text))
    return tidy(text)


_SPOKEN = (CardType.TEAMWORK, CardType.TIME_CHALLENGE)
_COMPARED = (CardType.MATCH, CardType.SAME_ANSWERS)
_LISTING = (CardType.MATCH, CardType.TEAMWORK)
_ALWAYS_CORRECT = (CardType.TEAMWORK, CardType.DRAW_AND_GUESS)
_NAMES = Text("nomes separados por /", "names with / between them")

COLUMNS = {
    "type": Column(
        Text("tipo", "type"),
        lambda _, card_type: card_type,
        Text(*(", ".join(titles) for titles in zip(*TITLES.values(), strict=True))),
    ),
    "prompts": Column(
        Text("texto", "text"),
        _prompts,
        Text(
            f"o desafio; só Mais respostas iguais tem várias perguntas, até {MOST_QUESTIONS}, "
            "separadas por |",
            f"the challenge; only Same Answers has several questions, up to {MOST_QUESTIONS}, "
            "with | between them",
        ),
        needed_by=tuple(CardType),
    ),
    "sheet": Column(
        Text("gabarito", "answers"),
        _sheet,
        Text(
            "as respostas certas, com / entre as de uma pergunta e | entre as perguntas",
            "the right answers, with / between those to one question and | between questions",
        ),
        used_by=(*_COMPARED, CardType.TEAMWORK, CardType.CLOSEST_ANSWER),
    ),
    "must_be_correct": Column(
        Text("correta", "correct"),
        _must_be_correct,
        Text(
            "sim ou não em Coincide e Mais respostas iguais; nos outros tipos, deixe em branco",
            "yes or no for Match and Same Answers; for the other types, leave it empty",
        ),
        usual=dict.fromkeys(_ALWAYS_CORRECT, "sim"),
    ),
    "hourglasses": Column(
        Text("ampulheta", "hourglass"),
        _count_in(range(0, 2 * HOURGLASS_SECONDS + 1, HOURGLASS_SECONDS)),
        Text("20, 40 ou 0", "20, 40 or 0"),
        usual=dict.fromkeys(_SPOKEN, "20"),
    ),
    "talk": Column(
        Text("conversa", "talk"),
        _truth,
        Text("sim ou não", "yes or no"),
        usual=dict.fromkeys(_SPOKEN, "sim"),
    ),
    "paddles": Column(
        Text("raquetes", "paddles"),
        _count_in(range(3)),
        Text("0, 1 ou 2", "0, 1 or 2"),
        usual=dict.fromkeys(set(CardType) - set(_SPOKEN), "2") | {CardType.DRAW_AND_GUESS: "1"},
    ),
    "needed": Column(
        Text("quantas", "count"),
        _count_in(range(1, MOST_NEEDED + 1)),
        Text(f"um número de 1 a {MOST_NEEDED}", f"a number from 1 to {MOST_NEEDED}"),
        used_by=_SPOKEN,
        needed_by=(CardType.TEAMWORK,),
    ),
    "concepts": Column(Text("conceito", "concept"), _names, _NAMES, used_by=_LISTING),
    "initial": Column(
        Text("inicial", "initial"), _initial, Text("uma letra", "one letter"), used_by=_LISTING
    ),
    "excluded": Column(Text("exceto", "except"), _names, _NAMES, used_by=_LISTING),
    "figure": Column(
        Text("figura", "figure"),
        _figure,
        Text(
            f"um traçado SVG entre 0 e {FIGURE_SIDE}, como M 35 45 L 50 90 L 65 45",
            f"SVG path data between 0 and {FIGURE_SIDE}, such as M 35 45 L 50 90 L 65 45",
        ),
        used_by=(CardType.COMPLETE_THE_DRAWINGS,),
        needed_by=(CardType.COMPLETE_THE_DRAWINGS,),
    ),
}
"""By the field of `Challenge` that each fills."""

HEADERS = {title: field for field, column in COLUMNS.items() for title in column.title}
