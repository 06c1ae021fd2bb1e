import json

import pytest

from juiz.cards.draft import read_draft
from juiz.cards.structure import check_structure

CARD = ["Gato", "Rato", "Pato", "Sapo", "Lobo", "", "Leão", "Foca"]
NUMBERED = "\n".join(f"animal,1,{row},{text}" for row, text in enumerate(CARD, start=1))


def found(text):
    diagnostics = check_structure(read_draft(text.encode(), "deck"))
    return [(one.type.code, one.where.cell or one.where.path) for one in diagnostics]


@pytest.mark.parametrize(
    ("text", "code", "place"),
    [
        (f"categoria,carta,linha,palavra\n{NUMBERED}", "card_size", "D7"),
        ("categoria,1,2,3,4,5,6,7,8\nanimal," + ",".join(CARD), "card_size", "G2"),
        (json.dumps({"cards": [{"keywords": CARD}]}), "card_size", "/cards/0/keywords/5"),
        ("categoria,palavra\nanimal,Gato\nanimal,\nanimal,\nanimal,Rato", "empty_cell", "B3"),
        ("categoria,palavra\nanimal,Gato\nanimal,", "empty_cell", "B3"),
        ("Animal,Lugar\nGato,Roma\n,Paris\nRato,", "empty_cell", "A3"),
        ('{"animal": ["Gato", null]}', "empty_cell", "/animal/1"),
        ("palavra,categoria\nGato,animal\nRosa,planta", "unknown_category", "B3"),
        ("linha,palavra\n1,Gato\n9,Rato", "bad_row_number", "A3"),
        ("categoria;palavra\nobjeto;#N/D", "not_a_word", "B2"),
        ("categoria;palavra\nlugar;25/mar", "not_a_word", "B2"),
    ],
)
def test_a_finding_names_the_very_cell(text, code, place):
    assert found(text) == [(code, place)]


def test_a_category_on_a_row_of_its_own_is_a_heading():
    assert found("categoria,palavra\nanimal,\n,Gato\n,Rato\nlugar,\n,Roma\n,Paris") == []


def test_keywords_left_out_of_play_are_named():
    rows = "\n".join(f"animal,Bicho {number}" for number in range(1, 19))
    (diagnostic,) = check_structure(read_draft(f"categoria,palavra\n{rows}".encode(), "deck"))
    finding = diagnostic.format("en")
    assert (finding.code, finding.where.cell) == ("short_card", "B18")
    assert finding.message.endswith("left out of play: “Bicho 17”, “Bicho 18”.")
    assert "6 more" in finding.advice
