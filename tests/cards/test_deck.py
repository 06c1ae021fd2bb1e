from collections import Counter
from string import ascii_uppercase

import pytest

from juiz.cards.checks.runner import check_deck
from juiz.cards.deck import built_in_deck, built_in_draft, load_deck
from juiz.cards.errors import DeckError
from juiz_lexicon.categories import Category

ANIMALS = ["Gato", "Rato", "Pato", "Sapo", "Lobo", "Urso", "Leão", "Foca", "Anta"]


def test_the_built_in_deck_fills_the_box():
    deck = built_in_deck()
    assert Counter(card.category for card in deck.cards) == dict.fromkeys(Category, 20)
    assert {len(card.keywords) for card in deck.cards} == {8}
    points = {"ACDEP": 4, "MRS": 3, "BFGILNOTV": 2}
    assert deck.letters == dict.fromkeys(ascii_uppercase, 1) | {
        letter: worth for letters, worth in points.items() for letter in letters
    }


def test_the_built_in_deck_is_clean_known_and_balanced(referee):
    report = check_deck(referee, [built_in_draft()])
    assert [f.message for f in report.findings if f.severity != "info"] == []
    assert report.summary.infos < 20
    assert [k.text for k in report.keywords if not (k.known or k.descriptive)] == []
    rows = report.balance.rows.values()
    assert max(row.frequency for row in rows) - min(row.frequency for row in rows) < 0.15
    assert all(row.easy > row.medium + row.hard > 0 for row in rows)


@pytest.mark.parametrize("name", ["format-1.csv", "format-1.json"])
def test_format_1_opens_and_a_newer_one_is_refused(samples, name):
    data = (samples / name).read_bytes()
    deck = load_deck(data, name)
    assert [(card.category, card.keywords[3]) for card in deck.cards] == [
        ("animal", "? ave de rapina"),
        ("gastronomia", "Pipoca"),
    ]
    assert deck.letters == {"A": 4, "M": 3, "X": 1}
    assert load_deck(data.replace(b"1", b"2", 1), name) == deck
    with pytest.raises(DeckError, match="is in format 3"):
        load_deck(data.replace(b"1", b"3", 1), name)


def test_loose_keywords_are_dealt_and_get_the_built_in_letters():
    deck = load_deck("\n".join(["Animais", *ANIMALS]).encode(), "list.txt")
    assert [card.keywords for card in deck.cards] == [tuple(ANIMALS[:8])]
    assert deck.letters == built_in_deck().letters


def test_rows_are_kept_in_whatever_order_they_are_written():
    rows = [f"animal,{8 - at},{text}" for at, text in enumerate(ANIMALS[:8])]
    deck = load_deck("\n".join(["categoria,linha,palavra", *rows]).encode(), "deck.csv")
    assert deck.cards[0].keywords == tuple(reversed(ANIMALS[:8]))


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("categoria,carta,palavra\nanimal,1,Gato", "unplayable", "deck:C2: A carta 1"),
        ("categoria,palavra,pontos\nanimal,Gato,\nletra,A,4", "unplayable", "7 pontos"),
        ("Gato\nRato", "no_category", "“Gato”"),
        ("Animais\nGato", "no_full_card", "8 palavras-chave"),
    ],
)
def test_a_deck_that_cannot_be_played_says_why(text, code, said):
    with pytest.raises(DeckError) as refusal:
        load_deck(text.encode(), "deck")
    assert refusal.value.code == code
    assert said in refusal.value.describe("pt")
