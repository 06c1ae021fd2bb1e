import io

from pypdf import PdfReader

from juiz.cards.deck import built_in_draft
from juiz.cards.draft import read_draft
from juiz.cards.printing import print_deck


def pages_of(draft):
    return PdfReader(io.BytesIO(print_deck(draft, "pt").pdf)).pages


def positions(page, wanted):
    found = []

    def visit(text, matrix, *_):
        if text.strip() == wanted:
            found.append((round(matrix[4]), round(matrix[5])))

    page.extract_text(visitor_text=visit)
    return found


def test_the_built_in_deck_prints_the_whole_box():
    draft = built_in_draft()
    printout = print_deck(draft, "pt")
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
