import io
import re
from importlib.resources import files

import pytest
from pypdf import PdfReader

from juiz.cards.deck import built_in_draft
from juiz.cards.draft import read_draft
from juiz.cards.errors import DeckError
from juiz.cards.printing import print_deck, theme
from juiz.cards.printing.options import PrintOptions


def pages_of(draft, **options):
    return PdfReader(io.BytesIO(print_deck([draft], "pt", PrintOptions(**options)).pdf)).pages


def positions(page, wanted):
    found = []

    def visit(text, matrix, *_):
        if text.strip() == wanted:
            found.append((round(matrix[4]), round(matrix[5])))

    page.extract_text(visitor_text=visit)
    return found


def test_the_built_in_deck_prints_the_whole_box():
    draft = built_in_draft()
    printout = print_deck([draft], "pt")
    pages = PdfReader(io.BytesIO(printout.pdf)).pages
    assert (printout.cards, printout.pages, len(pages)) == (158, 36, 36)
    fronts = "".join("".join(page.extract_text().split()) for page in pages[::2])
    for entry in draft.entries:
        assert "".join(entry.text.split()) in fronts


def test_each_back_lies_behind_its_front():
    front, back = pages_of(read_draft(b"animal: Gato\nlugar: Paris\nanimal: Rato", "deck"))
    assert len(positions(front, "Lugar")) == 3
    assert positions(back, "Lugar") == positions(front, "Lugar")[::-1]


def test_long_and_foreign_keywords_are_printed():
    front, _ = pages_of(read_draft(f"lugar: Hà Nội, {'W' * 100}".encode(), "deck"))
    assert "Hà Noi" in front.extract_text()
    assert "W" * 100 in front.extract_text()


def test_every_front_names_its_set():
    draft = read_draft(b"animal: Gato", "Bichos_do_Cerrado.csv")
    front, back = pages_of(draft)
    assert len(positions(front, "Bichos do Cerrado")) == len(positions(front, "BC")) == 3
    assert "Cerrado" not in back.extract_text()
    (front,) = pages_of(draft, name="Mato", mark="M1", blanks=False, backs=False)
    assert len(positions(front, "Mato")) == len(positions(front, "M1")) == 1


def test_only_the_backs_are_shifted():
    draft = read_draft(b"animal: Gato", "deck")
    plain, shifted = (
        [positions(page, "Animal")[0] for page in pages_of(draft, **shift)]
        for shift in ({}, {"shift_x": 3.53, "shift_y": 3.53})
    )
    assert shifted == [plain[0], (plain[1][0] + 10, plain[1][1] - 10)]


def test_saving_ink_fills_no_back():
    def fills(**options):
        back = pages_of(read_draft(b"animal: Gato", "deck"), **options)[1]
        return sum(operator in (b"B", b"B*") for _, operator in back.get_contents().operations)

    assert (fills(), fills(save_ink=True)) == (3, 0)


def test_what_the_typeface_lacks_is_named(check):
    deck = "gastronomia: 寿司, Pão ♥, 👤 doce"
    assert print_deck([read_draft(deck.encode(), "deck")], "pt").missing == list("寿司♥")
    found = [f.suggestion for f in check(deck).findings if f.code == "unprintable"]
    assert found == ["Shou Si", "Pão"]


def test_the_colours_and_icons_are_those_of_the_page():
    static = files("juiz.web") / "static"
    styles, icons = (
        (static / name).read_text(encoding="utf-8") for name in ("css/theme.css", "ui/icons.js")
    )
    icons = re.sub(
        r"\$\{ring\((.*?)\)\}", lambda ring: theme.ring(*map(float, ring[1].split(","))), icons
    )
    for category, colour in theme.COLOURS.items():
        assert f'[data-colour="{category}"] {{ --colour: {colour}; }}' in styles
        assert theme.ICONS[category] in icons


def test_kumppani_cards_are_refused_for_what_they_are():
    with pytest.raises(DeckError, match="Kumppani"):
        pages_of(built_in_draft("built-in-kumppani"))
