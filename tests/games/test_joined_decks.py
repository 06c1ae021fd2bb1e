import pytest

from juiz.cards.errors import DeckError
from juiz.games.modes import MODES


def test_kumppani_cards_join_the_built_in_ones():
    mode = MODES["kumppani"]
    ours = mode.read_deck(None, "", None)
    theirs = mode.read_deck(b"tipo;texto\ncoincide;Uma raiz", "mine", None)
    assert mode.join_decks([ours, theirs, ours], "mine") == ours + theirs


@pytest.mark.parametrize(
    ("game", "header", "row", "size", "code"),
    [
        ("expert", "categoria;palavra", "animal", 10_008, "too_many_keywords"),
        ("kumppani", "tipo;texto", "coincide", 1_001, "too_many_challenges"),
    ],
)
def test_joined_decks_keep_the_limit_of_one(game, header, row, size, code):
    files = ("\n".join([header, *(f"{row};{name}{n}" for n in range(size))]) for name in "ab")
    decks = [MODES[game].read_deck(file.encode(), "deck", None) for file in files]
    with pytest.raises(DeckError) as refused:
        MODES[game].join_decks(decks, "deck")
    assert refused.value.code == code
