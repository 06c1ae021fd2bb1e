"""Draw the sides of cards, each with the origin at its lower left corner."""

from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from juiz.cards.draft import ROWS_PER_CARD, DeckEntry
from juiz.cards.kumppani.figures import FIGURE_SIDE, strokes_of
from juiz.cards.labels import category_label
from juiz.cards.lettering import FONT, as_printed, without_icon
from juiz.cards.printing.theme import COLOURS, CONTENTS, ICON_GRID, ICONS, INK, SUN
from juiz.strokes import CANVAS
from juiz.text import Text
from juiz_lexicon.categories import Category

WIDTH, HEIGHT = 63 * mm, 88 * mm
# Colour stops short of the edges, so that a crooked cut does not show.
_MARGIN = 3.5 * mm
_INNER = WIDTH - 2 * _MARGIN
_HEADING, _FOOTING = 9.5 * mm, 4.5 * mm
_ROW_HEIGHT = (HEIGHT - 2 * _MARGIN - _HEADING - _FOOTING - 1 * mm) / ROWS_PER_CARD
_KEYWORD_SIZE = 15
# As shares of the type's size.
_HALF_A_CAPITAL, _LEADING = 0.36, 1.05
_WHITE, _RULE = "#ffffff", "#cfc8dc"

_LETTER = Text("Letra", "Letter")
_LETTER_BACK = Text("vire até somar 7 pontos ou mais", "turn over until you have 7 points or more")
_POINTS = Text("{points} {points:ponto|pontos}", "{points} {points:point|points}")


class Faces:
    """Only fronts show the set, so that a shuffled pile does not tell what comes next."""

    def __init__(
        self, canvas: Canvas, language: str, name: str, mark: str, *, save_ink: bool
    ) -> None:
        self._canvas = canvas
        self._language = language
        self._name, self._mark = name, mark
        self._save_ink = save_ink
        for category in Category:
            self._define_icon(category)

    def keyword_front(self, category: Category, entries: list[DeckEntry]) -> None:
        colour, top = COLOURS[category], HEIGHT - _MARGIN - _HEADING
        name, middle = category_label(category).format(self._language), top + _HEADING / 2
        self._panel(colour, _MARGIN, top, _INNER, _HEADING)
        self._icon(category, _MARGIN + 5.2 * mm, middle, 6 * mm)
        self._text(name, _MARGIN + 10 * mm, middle, 13, _INNER - 12 * mm)
        rows = {entry.row: entry.text for entry in entries}
        for row in range(1, ROWS_PER_CARD + 1):
            self._row(row, rows.get(row, ""), colour, top - 1 * mm - row * _ROW_HEIGHT)
        self._footing((entries[0].card or "") if entries else "")

    def keyword_back(self, category: Category) -> None:
        self._back(COLOURS[category], category_label(category), CONTENTS[category])
        self._icon(category, WIDTH / 2, 62 * mm, 24 * mm)

    def letter_front(self, letter: str, points: int) -> None:
        bottom = _MARGIN + _FOOTING + 1 * mm
        self._panel(_WHITE, _MARGIN, bottom, _INNER, HEIGHT - _MARGIN - bottom)
        self._centred(letter, 54 * mm, 130)
        self._panel(SUN, 11.5 * mm, 14 * mm, WIDTH - 23 * mm, 12 * mm)
        self._centred(_POINTS.format(self._language, points=points), 20 * mm, 18)
        self._footing("")

    def letter_back(self) -> None:
        self._back(SUN, _LETTER, _LETTER_BACK)
        for at, letter in enumerate("ABC"):
            left = WIDTH / 2 + (at - 1) * 15 * mm - 6.5 * mm
            self._panel(_WHITE, left, 54 * mm, 13 * mm, 16 * mm)
            self._text(letter, left, 62 * mm, 26, 13 * mm, align=0.5)

    def _back(self, colour: str, name: Text, contents: Text) -> None:
        self._panel(colour, _MARGIN, _MARGIN, _INNER, HEIGHT - 2 * _MARGIN)
        self._centred(name.format(self._language), 41 * mm, 21)
        self._centred(contents.format(self._language), 29 * mm, 10, height=40)
        self._centred("PASSA PALAVRAS", 10 * mm, 8)

    def _row(self, number: int, keyword: str, colour: str, bottom: float) -> None:
        middle, left = bottom + _ROW_HEIGHT / 2, _MARGIN + 6.6 * mm
        self._canvas.setStrokeColor(_RULE)
        self._canvas.setLineWidth(0.5)
        self._canvas.line(_MARGIN, bottom, WIDTH - _MARGIN, bottom)
        self._badge(str(number), _WHITE if self._save_ink else colour, _MARGIN, middle, 5.2 * mm)
        if (text := without_icon(keyword)) != keyword:
            self._badge("?", INK, left, middle, 4.6 * mm)
            left += 5.8 * mm
        self._text(text, left, middle, _KEYWORD_SIZE, WIDTH - _MARGIN - left, _ROW_HEIGHT - 2)

    def _footing(self, number: str) -> None:
        middle, mark_width = _MARGIN + 1.8 * mm, 7 * mm
        self._panel(_WHITE, _MARGIN, _MARGIN, mark_width, 3.6 * mm, edge=0.7)
        self._text(self._mark, _MARGIN + 0.7 * mm, middle, 7, mark_width - 1.4 * mm, align=0.5)
        self._text(self._name, _MARGIN + mark_width + 1.2 * mm, middle, 7, 38 * mm)
        self._text(number[:10], WIDTH - _MARGIN - 9 * mm, middle, 7, 9 * mm, align=1)

    def _panel(
        self, colour: str, x: float, y: float, width: float, height: float, edge: float = 1.4
    ) -> None:
        outlined = self._save_ink and colour != _WHITE
        self._canvas.setFillColor(colour)
        self._canvas.setStrokeColor(colour if outlined else INK)
        self._canvas.setLineWidth(edge * (1.5 if outlined else 1))
        self._canvas.roundRect(x, y, width, height, min(3 * mm, height / 3), fill=int(not outlined))

    def _badge(self, text: str, colour: str, left: float, middle: float, side: float) -> None:
        self._canvas.setFillColor(colour)
        self._canvas.circle(left + side / 2, middle, side / 2, stroke=0, fill=1)
        self._text(text, left, middle, 10, side, align=0.5, colour=_WHITE if colour == INK else INK)

    def _centred(self, text: str, middle: float, size: float, height: float = 0) -> None:
        self._text(text, _MARGIN + 3 * mm, middle, size, _INNER - 6 * mm, height, align=0.5)

    def _text(
        self,
        text: str,
        left: float,
        middle: float,
        size: float,
        width: float,
        height: float = 0,
        *,
        align: float = 0,
        colour: str = INK,
    ) -> None:
        """As large as fits, up to `size`. `align` is 0 for the left, and 1 for the right."""
        size, lines = _fit(as_printed(text), size, width, height or size * _LEADING)
        self._canvas.setFillColor(colour)
        self._canvas.setFont(FONT, size)
        for at, line in enumerate(lines):
            x = left + align * (width - stringWidth(line, FONT, size))
            rise = _LEADING * ((len(lines) - 1) / 2 - at) - _HALF_A_CAPITAL
            self._canvas.drawString(x, middle + size * rise, line)

    def _define_icon(self, category: Category) -> None:
        """Once for the document, in the units of its strokes."""
        canvas, unit = self._canvas, CANVAS / FIGURE_SIDE
        canvas.beginForm(category, 0, 0, ICON_GRID * unit, ICON_GRID * unit)
        canvas.setStrokeColor(INK)
        canvas.setLineWidth(2 * unit)
        canvas.setLineCap(1)
        canvas.setLineJoin(1)
        path = canvas.beginPath()
        for start, *rest in strokes_of(ICONS[category]):
            path.moveTo(*start)
            for point in rest:
                path.lineTo(*point)
        canvas.drawPath(path)
        canvas.endForm()

    def _icon(self, category: Category, x: float, y: float, side: float) -> None:
        scale = side / (ICON_GRID * CANVAS / FIGURE_SIDE)
        self._canvas.saveState()
        self._canvas.transform(scale, 0, 0, -scale, x - side / 2, y + side / 2)
        self._canvas.doForm(category)
        self._canvas.restoreState()


def _fit(text: str, size: float, width: float, height: float) -> tuple[float, list[str]]:
    while True:
        lines = simpleSplit(text, FONT, size, width)
        widest = max((stringWidth(line, FONT, size) for line in lines), default=0)
        if widest <= width and len(lines) * (size * _LEADING) <= height:
            return size, lines
        size *= 0.96
