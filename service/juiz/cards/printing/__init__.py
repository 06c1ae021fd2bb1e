"""A print-and-play PDF: nine cards an A4 page, each page followed by its backs."""

import io
import threading
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from juiz.budget import checkpoint
from juiz.cards.deck import BUILT_IN, require_playable
from juiz.cards.draft import Draft, entries_of
from juiz.cards.errors import DeckError
from juiz.cards.lettering import as_printed, missing_characters, without_icon
from juiz.cards.printing.faces import HEIGHT, WIDTH, Faces
from juiz.cards.printing.options import LONGEST_MARK, LONGEST_NAME, PrintOptions
from juiz.cards.structure import letter_points
from juiz.text import tidy
from juiz_lexicon.categories import Category
from juiz_lexicon.folding import fold
from juiz_lexicon.grammar import FUNCTION_WORDS

_ACROSS = _DOWN = 3
_LEFT, _BOTTOM = (A4[0] - _ACROSS * WIDTH) / 2, (A4[1] - _DOWN * HEIGHT) / 2
_BLANKS_PER_CATEGORY = 2
_GAME = "Passa Palavras"
# ReportLab's fonts keep one reading position for all documents.
_SAVING = threading.Lock()

Side = Callable[[], None]


class _PrintedCard(NamedTuple):
    front: Side
    back: Side


class Printout(NamedTuple):
    pdf: bytes
    cards: int
    pages: int
    missing: list[str]
    """The characters that could not be printed as they are."""


def print_deck(
    drafts: Sequence[Draft], language: str, options: PrintOptions | None = None
) -> Printout:
    """As one set. Raises `DeckError` for a deck that could not be played."""
    for draft in drafts:
        if draft.challenges:
            raise DeckError(draft.name, "kumppani_unprintable")
        require_playable(draft)
    entries = entries_of(drafts)
    options, file = options or PrintOptions(), io.BytesIO()
    name = tidy(options.name) or _name_of(drafts[0])
    mark = tidy(options.mark) or _initials(name)
    canvas = Canvas(file, pagesize=A4)
    canvas.setTitle(name)
    canvas.setViewerPreference("PrintScaling", "None")
    faces = Faces(
        canvas, language, name, as_printed(mark) or _initials(name), save_ink=options.save_ink
    )
    cards = list(_cards(drafts, faces, _BLANKS_PER_CATEGORY if options.blanks else 0))
    for start in range(0, len(cards), _ACROSS * _DOWN):
        checkpoint()
        sheet = cards[start : start + _ACROSS * _DOWN]
        _draw_page(canvas, [card.front for card in sheet], mirrored=False)
        if options.backs:
            canvas.translate(options.shift_x * mm, -options.shift_y * mm)
            _draw_page(canvas, [card.back for card in sheet], mirrored=True)
    pages = canvas.getPageNumber() - 1
    with _SAVING:
        canvas.save()
    texts = (name, mark, *(without_icon(e.text) + (e.card or "") for e in entries))
    return Printout(file.getvalue(), len(cards), pages, missing_characters("".join(texts)))


def _name_of(draft: Draft) -> str:
    stem = _GAME if draft.name in (BUILT_IN, "-") else PurePath(draft.name).stem
    return tidy(stem.replace("_", " "))[:LONGEST_NAME]


def _initials(name: str) -> str:
    words = (word for word in fold(name).split() if word not in FUNCTION_WORDS)
    return "".join(word[0] for word in words)[:LONGEST_MARK].upper()


def _cards(drafts: Sequence[Draft], faces: Faces, blanks: int) -> Iterator[_PrintedCard]:
    for category in Category:
        back = partial(faces.keyword_back, category)
        if cards := [card.entries for d in drafts for card in d.cards if card.category == category]:
            for entries in cards + [[]] * blanks:
                yield _PrintedCard(partial(faces.keyword_front, category, entries), back)
    for letter, points in (card for d in drafts for card in letter_points(d).items()):
        yield _PrintedCard(partial(faces.letter_front, letter, points), faces.letter_back)


def _draw_page(canvas: Canvas, sides: list[Side], *, mirrored: bool) -> None:
    """Backs are mirrored, to meet their fronts when the sheet turns on its long edge."""
    for at, draw in enumerate(sides):
        down, across = divmod(at, _ACROSS)
        across = _ACROSS - 1 - across if mirrored else across
        canvas.saveState()
        canvas.translate(_LEFT + across * WIDTH, _BOTTOM + (_DOWN - 1 - down) * HEIGHT)
        draw()
        canvas.restoreState()
    _draw_cut_marks(canvas)
    canvas.showPage()


def _draw_cut_marks(canvas: Canvas) -> None:
    canvas.setLineWidth(0.4)
    for x in (_LEFT + across * WIDTH for across in range(_ACROSS + 1)):
        for y in (_BOTTOM - 6 * mm, A4[1] - _BOTTOM + 1 * mm):
            canvas.line(x, y, x, y + 5 * mm)
    for y in (_BOTTOM + down * HEIGHT for down in range(_DOWN + 1)):
        for x in (_LEFT - 6 * mm, A4[0] - _LEFT + 1 * mm):
            canvas.line(x, y, x + 5 * mm, y)
