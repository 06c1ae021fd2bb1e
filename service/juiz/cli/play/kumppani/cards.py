"""A Kumppani card, and the score, as a terminal shows them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from juiz.cli.play.kumppani import messages
from juiz.games.kumppani.views import ChallengeView, KumppaniView
from juiz.strokes import CANVAS, Stroke

_DOTS = 48
_BLANK_BRAILLE = 0x2800
# The bit of each dot in a Braille character, by row and column.
_BITS = ((0x01, 0x08), (0x02, 0x10), (0x04, 0x20), (0x40, 0x80))


def card_lines(card: ChallengeView, language: str) -> Iterator[tuple[str, str | None]]:
    """Each with its style."""
    colour = (messages.BLUE if card.blue else messages.YELLOW).format(language)
    yield f"┌ {card.title.upper()} · {colour}", "bold blue" if card.blue else "bold yellow"
    yield f"│ {card.instructions}", None
    yield from ((f"│   {prompt}", "bold") for prompt in card.prompts)
    yield from ((f"│   {line}", None) for line in picture(card.figure))
    yield f"└ {' · '.join(card.symbols)}", "dim"


def score_lines(view: KumppaniView, language: str) -> list[str]:
    return [
        "  " + messages.SCORE.format(language, team=team.name, yellow=team.yellow, blue=team.blue)
        for team in view.teams
    ]


def picture(strokes: Sequence[Stroke]) -> list[str]:
    """In Braille characters, whose 2 by 4 dots are about as far apart across as down."""
    dots = set()
    for (x, y), (to_x, to_y) in (line for stroke in strokes for line in pairwise(stroke)):
        for step in range(_DOTS + 1):
            across, down = x + (to_x - x) * step / _DOTS, y + (to_y - y) * step / _DOTS
            dots.add((round(across * (_DOTS - 1) / CANVAS), round(down * (_DOTS - 1) / CANVAS)))

    def character(left: int, top: int) -> str:
        places = product(range(4), range(2))
        bits = sum(_BITS[row][at] for row, at in places if (left + at, top + row) in dots)
        return chr(_BLANK_BRAILLE + bits) if bits else " "

    tops = sorted({y - y % 4 for _, y in dots})
    rows = range(tops[0], tops[-1] + 1, 4) if tops else ()
    return ["".join(character(left, top) for left in range(0, _DOTS, 2)).rstrip() for top in rows]
