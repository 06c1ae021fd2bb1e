"""Turn a card's incomplete figure into strokes, the form in which players draw too."""

from functools import lru_cache

from svg.path import Close, Line, Move, parse_path

from juiz.strokes import CANVAS, Stroke

FIGURE_SIDE = 100
_STEPS_IN_A_CURVE = 16


@lru_cache(maxsize=256)
def strokes_of(figure: str) -> tuple[Stroke, ...]:
    """Raises `ValueError` unless it is SVG path data that draws inside the figure's square."""
    lines: list[list[complex]] = []
    try:
        for segment in parse_path(figure):
            if isinstance(segment, Move) or not lines:
                lines.append([segment.start])
            if not isinstance(segment, Move):
                steps = 1 if isinstance(segment, Line | Close) else _STEPS_IN_A_CURVE
                lines[-1] += (segment.point(step / steps) for step in range(1, steps + 1))
        strokes = tuple(tuple(map(_on_canvas, line)) for line in lines if len(line) > 1)
    except (ArithmeticError, AssertionError, AttributeError, IndexError, TypeError) as error:
        raise ValueError("not path data") from error
    if not strokes:
        raise ValueError("draws nothing")
    return strokes


def _on_canvas(point: complex) -> tuple[int, int]:
    x, y = (round(value * CANVAS / FIGURE_SIDE) for value in (point.real, point.imag))
    if not (0 <= x <= CANVAS and 0 <= y <= CANVAS):
        raise ValueError("outside the square")
    return x, y
