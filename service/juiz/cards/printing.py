"""A print-and-play PDF: nine cards an A4 page, each page followed by its backs."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from reportlab.lib.colors import Color, HexColor, black, white
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
from unidecode import unidecode

from juiz.cards.deck import require_playable
from juiz.cards.draft import ROWS_PER_CARD, DeckEntry, Draft
from juiz.cards.labels import category_label
from juiz.cards.structure import letter_points
from juiz.language.notation import ICONS, parse_notation
from juiz.text import Text
from juiz_lexicon.categories import Category

_WIDTH, _HEIGHT, _MARGIN = 63 * mm, 88 * mm, 4 * mm
_ACROSS = _DOWN = 3
_LEFT, _BOTTOM = (A4[0] - _ACROSS * _WIDTH) / 2, (A4[1] - _DOWN * _HEIGHT) / 2
_HEADING = 9 * mm
_ROW_HEIGHT = (_HEIGHT - 2 * _MARGIN - _HEADING) / ROWS_PER_CARD
_BLANKS_PER_CATEGORY = 2

# These come with ReportLab, and are embedded.
_REGULAR, _BOLD = TTFont("Vera", "Vera.ttf"), TTFont("Vera-Bold", "VeraBd.ttf")
registerFont(_REGULAR)
registerFont(_BOLD)

_RULE, _LETTER_COLOUR = HexColor("#c9ced6"), HexColor("#30363f")
_COLOURS = {
    Category.INDIVIDUAL: HexColor("#6a3d9a"),
    Category.ANIMAL: HexColor("#2e7d32"),
    Category.PROFESSION: HexColor("#1565c0"),
    Category.PLACE: HexColor("#a85f00"),
    Category.FOOD: HexColor("#c62828"),
    Category.OBJECT: HexColor("#00747a"),
}
_CONTENTS = {
    Category.INDIVIDUAL: Text(
        "gente famosa, personagens, mitos, tipos de pessoa",
        "famous people, characters, myths, kinds of person",
    ),
    Category.ANIMAL: Text(
        "bichos de casa, do mato, do mar, extintos", "pets, wildlife, sea life, extinct creatures"
    ),
    Category.PROFESSION: Text("ofícios, cargos, artes, esportes", "trades, posts, arts, sports"),
    Category.PLACE: Text(
        "países, cidades, paisagens, prédios, cômodos",
        "countries, cities, landscapes, buildings, rooms",
    ),
    Category.FOOD: Text(
        "pratos, ingredientes, doces, bebidas", "dishes, ingredients, sweets, drinks"
    ),
    Category.OBJECT: Text(
        "utensílios, roupas, brinquedos, máquinas, veículos",
        "utensils, clothes, toys, machines, vehicles",
    ),
}
_LETTER = Text("Letra", "Letter")
_LETTER_BACK = Text("vire até somar 7 pontos ou mais", "turn over until you have 7 points or more")
_POINTS = Text("{points} {points:ponto|pontos}", "{points} {points:point|points}")

Side = Callable[[Canvas], None]
"""Draws one side of a card, with the origin at its lower left corner."""


class _PrintedCard(NamedTuple):
    front: Side
    back: Side


class Printout(NamedTuple):
    pdf: bytes
    cards: int
    pages: int


def print_deck(draft: Draft, language: str) -> Printout:
    """Raises `DeckError` for a deck that could not be played."""
    require_playable(draft)
    cards, file = [*_keyword_cards(draft, language), *_letter_cards(draft, language)], io.BytesIO()
    canvas = Canvas(file, pagesize=A4)
    canvas.setTitle("Passa Palavras")
    canvas.setViewerPreference("PrintScaling", "None")
    starts = range(0, len(cards), _ACROSS * _DOWN)
    for start in starts:
        sheet = cards[start : start + _ACROSS * _DOWN]
        _draw_page(canvas, [card.front for card in sheet], mirrored=False)
        _draw_page(canvas, [card.back for card in sheet], mirrored=True)
    canvas.save()
    return Printout(file.getvalue(), len(cards), 2 * len(starts))


def _keyword_cards(draft: Draft, language: str) -> Iterator[_PrintedCard]:
    for category, colour in _COLOURS.items():
        name = category_label(category).format(language)
        front = partial(_draw_keyword_card, name, colour)
        back = partial(_draw_back, name, _CONTENTS[category].format(language), colour)
        if cards := [card.entries for card in draft.cards if card.category == category]:
            for entries in cards + [[]] * _BLANKS_PER_CATEGORY:
                yield _PrintedCard(partial(front, entries), back)


def _letter_cards(draft: Draft, language: str) -> Iterator[_PrintedCard]:
    name, instruction = _LETTER.format(language), _LETTER_BACK.format(language)
    back = partial(_draw_back, name, instruction, _LETTER_COLOUR)
    for letter, points in letter_points(draft).items():
        worth = _POINTS.format(language, points=points)
        yield _PrintedCard(partial(_draw_letter_card, letter, worth), back)


def _draw_page(canvas: Canvas, sides: list[Side], *, mirrored: bool) -> None:
    """Backs are mirrored, to meet their fronts when the sheet turns on its long edge."""
    for at, draw in enumerate(sides):
        down, across = divmod(at, _ACROSS)
        across = _ACROSS - 1 - across if mirrored else across
        canvas.saveState()
        canvas.translate(_LEFT + across * _WIDTH, _BOTTOM + (_DOWN - 1 - down) * _HEIGHT)
        draw(canvas)
        canvas.restoreState()
    _draw_cut_marks(canvas)
    canvas.showPage()


def _draw_cut_marks(canvas: Canvas) -> None:
    canvas.setLineWidth(0.4)
    for x in (_LEFT + across * _WIDTH for across in range(_ACROSS + 1)):
        for y in (_BOTTOM - 6 * mm, A4[1] - _BOTTOM + 1 * mm):
            canvas.line(x, y, x, y + 5 * mm)
    for y in (_BOTTOM + down * _HEIGHT for down in range(_DOWN + 1)):
        for x in (_LEFT - 6 * mm, A4[0] - _LEFT + 1 * mm):
            canvas.line(x, y, x + 5 * mm, y)


def _set_font(canvas: Canvas, colour: Color, font: TTFont, size: float) -> None:
    canvas.setFillColor(colour)
    canvas.setFont(font.fontName, size)


def _draw_panel(canvas: Canvas, colour: Color, bottom: float, *, filled: bool = True) -> None:
    """Colour stops short of the edges, so that a crooked cut does not show."""
    canvas.setFillColor(colour)
    size = (_WIDTH - 2 * _MARGIN, _HEIGHT - _MARGIN - bottom)
    canvas.roundRect(_MARGIN, bottom, *size, 2 * mm, stroke=int(not filled), fill=int(filled))


def _draw_keyword_card(name: str, colour: Color, entries: list[DeckEntry], canvas: Canvas) -> None:
    number = (entries[0].card or "") if entries else ""
    rows = {entry.row: entry.text for entry in entries}
    top = _HEIGHT - _MARGIN - _HEADING
    _draw_panel(canvas, colour, top)
    _set_font(canvas, white, _BOLD, 11)
    canvas.drawString(_MARGIN + 3 * mm, top + 3.1 * mm, name)
    _set_font(canvas, white, _REGULAR, 7)
    canvas.drawRightString(_WIDTH - _MARGIN - 3 * mm, top + 3.5 * mm, _in_font(number[:10]))
    canvas.setStrokeColor(_RULE)
    canvas.setLineWidth(0.4)
    for row in range(1, ROWS_PER_CARD + 1):
        bottom = top - row * _ROW_HEIGHT
        canvas.line(_MARGIN, bottom, _WIDTH - _MARGIN, bottom)
        _set_font(canvas, colour, _BOLD, 10)
        canvas.drawCentredString(_MARGIN + 3 * mm, bottom + _ROW_HEIGHT / 2 - 3.6, str(row))
        if row in rows:
            _draw_keyword(canvas, rows[row], bottom + _ROW_HEIGHT / 2)


def _draw_keyword(canvas: Canvas, text: str, middle: float) -> None:
    left = _MARGIN + 7 * mm
    if parse_notation(text).descriptive:
        canvas.circle(left + 2 * mm, middle, 2 * mm, stroke=0, fill=1)
        _set_font(canvas, white, _BOLD, 8)
        canvas.drawCentredString(left + 2 * mm, middle - 2.9, "?")
        left, text = left + 5.2 * mm, text.lstrip(f"{ICONS}()[] \ufe0f")
    size, lines = _fit(_in_font(text), _WIDTH - _MARGIN - left)
    _set_font(canvas, black, _REGULAR, size)
    for at, line in enumerate(lines):
        canvas.drawString(left, middle + size * (1.1 * ((len(lines) - 1) / 2 - at) - 0.36), line)


def _fit(text: str, width: float) -> tuple[float, list[str]]:
    """The largest size at which the text, wrapped, fits its row."""
    size = 10.0
    while True:
        lines = simpleSplit(text, _REGULAR.fontName, size, width)
        widest = max((stringWidth(line, _REGULAR.fontName, size) for line in lines), default=0)
        if widest <= width and len(lines) * size * 1.25 <= _ROW_HEIGHT:
            return size, lines
        size *= 0.95


def _in_font(text: str) -> str:
    """A letter that the font lacks is printed as its nearest plain one."""
    return "".join(c if ord(c) in _REGULAR.face.charToGlyph else unidecode(c) for c in text)


def _draw_letter_card(letter: str, worth: str, canvas: Canvas) -> None:
    _draw_panel(canvas, _LETTER_COLOUR, _MARGIN, filled=False)
    _set_font(canvas, _LETTER_COLOUR, _BOLD, 110)
    canvas.drawCentredString(_WIDTH / 2, 37 * mm, letter)
    _set_font(canvas, _LETTER_COLOUR, _REGULAR, 16)
    canvas.drawCentredString(_WIDTH / 2, 15 * mm, worth)


def _draw_back(name: str, contents: str, colour: Color, canvas: Canvas) -> None:
    _draw_panel(canvas, colour, _MARGIN)
    _set_font(canvas, white, _BOLD, 18)
    canvas.drawCentredString(_WIDTH / 2, 50 * mm, name)
    _set_font(canvas, white, _REGULAR, 9)
    for at, line in enumerate(simpleSplit(contents, _REGULAR.fontName, 9, 44 * mm)):
        canvas.drawCentredString(_WIDTH / 2, 41 * mm - 12 * at, line)
    _set_font(canvas, white, _BOLD, 7)
    canvas.drawCentredString(_WIDTH / 2, 9 * mm, "PASSA PALAVRAS")
