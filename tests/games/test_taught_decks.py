from juiz.games.log import read_log
from juiz.games.modes import MODES
from juiz.games.table import Table
from juiz.games.values import Player, Settings
from juiz_lexicon.categories import Category

HINTS = "abelha bola casa dente escola faca gelo hotel ilha janela lua mesa nuvem ovo pato queijo"
HINTS += " rato sol trem uva vela xícara zebra"


def test_a_saved_game_keeps_what_its_deck_taught(referee):
    rows = [
        f"{category};Zunga {category} {row};;{HINTS.replace(' ', ',')}"
        for category in Category
        for row in range(16)
    ]
    mode = MODES["cooperative"]
    deck = mode.read_deck("\n".join(["category;keyword;is a;hints", *rows]).encode(), "deck", None)
    players = (Player(name="Robô", bot=True), Player(name="Ana"))
    settings = Settings(mode="cooperative", players=players)
    opened = Table.open(settings, referee, 0, deck=mode.join_decks([deck, deck], "deck"), seed=1)
    table = Table(read_log(opened.log.model_dump_json()), referee)
    table.advance(20)
    moves = [entry.move for entry in table.entries if entry.move]
    assert "unknown" not in {move.type for move in moves}
    assert next(move.text for move in moves if move.type == "clue") in HINTS.split()
