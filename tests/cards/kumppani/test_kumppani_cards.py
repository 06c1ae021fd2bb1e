import csv
import io
import json
from collections import Counter
from pathlib import Path

import pytest
from openpyxl import Workbook

from juiz.cards.checks.runner import check_deck
from juiz.cards.deck import load_challenges, load_deck
from juiz.cards.draft import read_draft
from juiz.cards.errors import DeckError
from juiz.cards.kumppani.challenges import CardType, Challenge
from juiz.cards.kumppani.figures import strokes_of
from juiz.cards.kumppani.fitting import fit

SAMPLE = (Path(__file__).parent / "deck-1.csv").read_text(encoding="utf-8")
ROWS = list(csv.reader(io.StringIO(SAMPLE)))


def as_text(rows, delimiter):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue().encode("utf-8-sig")


def as_workbook(rows):
    workbook, file = Workbook(), io.BytesIO()
    for row in rows:
        workbook.active.append([float(cell) if cell.isdigit() else cell for cell in row])
    workbook.save(file)
    return file.getvalue()


def test_the_built_in_deck_has_every_type_and_nothing_to_report(juiz):
    counts = Counter(card.type for card in load_challenges(None, ""))
    assert counts.total() >= 120
    assert min(counts[card_type] for card_type in CardType) >= 10
    status, output, _ = juiz("check-cards", "built-in-kumppani", "--json")
    report = json.loads(output)
    assert (status, report["findings"]) == (0, [])
    assert report["summary"]["kumppani_cards"] == counts.total()


def test_format_1_opens():
    cards = load_challenges(SAMPLE.encode(), "deck")
    assert [card.type for card in cards] == list(CardType)
    assert cards[1] == Challenge(
        CardType.TEAMWORK,
        ("Digam 3 frutas com M",),
        must_be_correct=True,
        hourglasses=2,
        talk=True,
        needed=3,
        concepts=("fruta",),
        initial="M",
        excluded=("manga", "maçã"),
    )
    assert cards[6].sheet == (("Lua",), ("Sol", "Sirius"))


@pytest.mark.parametrize(
    "data",
    [
        as_text(ROWS, ";"),
        as_text(ROWS, "\t"),
        as_text(ROWS[1:], ","),
        as_text([["Minhas cartas"], [], [cell.upper() for cell in ROWS[1]], [], *ROWS[2:]], ";"),
        as_text([row[::-1] for row in ROWS[1:]], ","),
        as_workbook(ROWS),
    ],
    ids=["semicolons", "tabs", "no version", "title", "other order", "xlsx"],
)
def test_it_reads_the_same_however_it_was_saved(data):
    assert load_challenges(data, "deck") == load_challenges(SAMPLE.encode(), "deck")


@pytest.mark.parametrize(
    ("text", "code"),
    [
        (SAMPLE.replace("format 1", "format 2"), "newer_format"),
        (SAMPLE.replace("figura", "tipo"), "ambiguous_header"),
        (SAMPLE.replace("tipo,", "jeito,"), "no_challenges"),
        (SAMPLE.replace(",20,", ",25,"), "unplayable"),
        (SAMPLE + "coincide,Uma cor\n" * 2000, "too_many_challenges"),
        ("categoria,palavra\nanimal,Gato", "no_challenges"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_deck_that_cannot_be_played_is_refused(text, code):
    with pytest.raises(DeckError) as refusal:
        load_challenges(text.encode(), "deck")
    assert refusal.value.code == code


def test_it_is_no_deck_for_the_other_game():
    with pytest.raises(DeckError, match="no keywords"):
        load_deck(SAMPLE.encode(), "deck")


@pytest.mark.parametrize(
    ("old", "new", "code", "cell"),
    [
        ("conta o tempo", "mímica", "bad_value", "A5"),
        (",20,não", ",30,não", "bad_value", "E3"),
        ("366,não", "366,sim", "bad_value", "D8"),
        ("Lua | ", "", "bad_value", "C9"),
        ("V 80", "V 180", "bad_value", "L6"),
        ("Girafa", "", "missing_value", "B7"),
        (",3,fruta", ",,fruta", "missing_value", "H4"),
        ("verde / amarelo / vermelho", "", "missing_value", "C3"),
        ("Girafa,", "Girafa,Zebra", "unused_value", "C7"),
        ("H 80", "H 80,sobra", "bad_row", "M6"),
        ("fruta,M", "florbante,M", "unknown_concept", "B4"),
        ("fruta,M", "signo,M", "too_few_answers", "B4"),
        ("366", "muitos", "not_a_number", "B8"),
        ("\nresposta", "\nDesenha e Adivinha,girafa!\nresposta", "duplicate_card", "B8"),
    ],
)
def test_the_checker_names_the_fault_and_its_cell(referee, old, new, code, cell):
    report = check_deck(referee, [read_draft(SAMPLE.replace(old, new).encode(), "deck")])
    assert [(finding.code, finding.where.cell) for finding in report.findings] == [(code, cell)]


@pytest.mark.parametrize(
    ("concepts", "answer", "fits"),
    [
        (("queijo",), "prato", True),
        (("queijo",), "garfo", False),
        (("queijo",), "queijo", False),
        (("cidade", "Minas Gerais"), "Formiga", True),
        (("cidade", "Minas Gerais"), "Campinas", False),
        (("cidade", "Minas Gerais"), "Serra da Canastra", False),
        (("cor",), "roxo", True),
        (("cor",), "azul-marinho", False),
    ],
)
def test_an_answer_fits_below_every_concept_and_no_exception(referee, concepts, answer, fits):
    card = Challenge(CardType.TEAMWORK, ("",), concepts=concepts, excluded=("azul",))
    assert fit(referee, card, 0, answer)[:2] == (fits, True)


@pytest.mark.parametrize("figure", ["", "um círculo", "M 5 5", "L 5", "M 0 0 L 1e999 0", "Z"])
def test_a_figure_must_draw_something_inside_its_square(figure):
    with pytest.raises(ValueError):  # noqa: PT011 (the parser's own messages vary)
        strokes_of(figure)
