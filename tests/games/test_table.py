"""Settings, the stored log, rematches and seats."""

import json
from pathlib import Path

import pytest
from pydantic import TypeAdapter

from juiz.games.log import read_log
from juiz.games.passa.views import PassaView
from juiz.games.refusals import RefusedError
from juiz.games.table import Table
from juiz.games.values import Player, Settings
from juiz_lexicon.categories import Category

SAMPLE = Path(__file__).with_name("saved_game_1.json")


def code_of(action, *arguments, **keywords):
    with pytest.raises(RefusedError) as refused:
        action(*arguments, **keywords)
    assert refused.value.describe("pt") != refused.value.describe("en")
    return refused.value.code


@pytest.mark.parametrize(
    ("mode", "players", "settings", "code"),
    [
        ("chess", 2, {}, "unknown_mode"),
        ("cooperative", 1, {}, "player_count"),
        ("dynamic", 2, {}, "player_count"),
        ("expert", 2, {}, "player_count"),
        ("expert", 7, {}, "player_count"),
        ("cooperative", 2, {"givers": (0, 1)}, "bad_teams"),
        ("cooperative", 2, {"givers": ()}, "bad_teams"),
        ("cooperative", 2, {"givers": (0, 5)}, "bad_teams"),
        ("dynamic", 3, {"givers": (0, 1)}, "bad_teams"),
        ("dynamic", 3, {"seconds": 600}, "no_clock"),
        ("expert", 3, {"seconds": 0}, "bad_clock"),
        ("cooperative", 2, {"aloud": True, "bots": (1,)}, "bot_aloud"),
    ],
)
def test_settings_that_cannot_be_played(sit, mode, players, settings, code):
    assert code_of(sit, mode, players, **settings) == code


def test_a_deck_too_small(sit, deck):
    assert code_of(sit, "dynamic", 3, deck=deck(copies=1)) == "small_deck"


@pytest.mark.parametrize("name", ["ana", "", "x" * 25, "Beto\x1b[2J"])
def test_names_are_short_plain_and_distinct(referee, name):
    settings = Settings(mode="cooperative", players=[Player(name="Ana"), Player(name=name)])
    assert code_of(Table.open, settings, referee, 0) == "bad_name"


def test_moves_that_cannot_be_made(sit, monkeypatch):
    game = sit("cooperative", 2)
    assert game.refusal(2, "pick", 0) == game.refusal(-1, "pick", 0) == "no_such_seat"
    assert game.refusal(0, "pick") == game.refusal(0, "pick", 99) == "bad_target"
    game.pick()
    assert game.refusal(0, "clue", text="?!") == "empty_text"
    assert game.refusal(0, "clue", text="mar " * 60) == "long_text"
    monkeypatch.setattr("juiz.games.table.MAX_ENTRIES", 2)
    assert game.refusal(0, "clue", text="mar") == "log_full"


def test_a_seed_repeats_the_deal(sit, deck):
    cards = deck(letters=dict.fromkeys("ABCDEFGH", 3), animal=lambda card, row: f"x{card} {row}")
    first, again, other = (sit("dynamic", 3, deck=cards, seed=s).table.entries for s in (7, 7, 8))
    assert first == again != other


def test_a_game_saved_in_format_1_opens_without_a_referee_or_a_deck():
    table = Table(read_log(SAMPLE.read_bytes()), referee=None)
    view = table.view(0, "en")
    assert [player.score for player in view.players] == [0, 1]
    assert (view.cards[view.current].keyword, view.paused) == ("Londres", True)
    assert (sorted(view.letters), view.clock.left(0)) == (list("GMN"), 555)


def test_a_newer_or_damaged_log_is_refused():
    def opened(change):
        log = json.loads(SAMPLE.read_bytes())
        change(log)
        return Table(read_log(json.dumps(log)), referee=None)

    assert code_of(opened, lambda log: log["setup"].update(version=99, new=1)) == "newer_log"
    assert code_of(opened, lambda log: log["entries"].pop(1)) == "broken_log"
    assert code_of(opened, lambda log: log["entries"][0].update(draws=[])) == "broken_log"
    assert code_of(opened, lambda log: log["setup"].update(deck=[])) == "broken_log"
    assert code_of(read_log, SAMPLE.read_bytes()[:200]) == "broken_log"


def test_a_view_is_json_without_the_seed(sit):
    game = sit("cooperative", 2, seed=987654321)
    game.win_card()
    adapter = TypeAdapter(PassaView)
    sent = adapter.dump_json(game.view(1))
    assert adapter.validate_json(sent) == game.view(1)
    assert b"987654321" not in sent


def test_rematches_repeat_no_keyword_while_others_are_left(sit, deck):
    unique = {name.value: lambda card, row, n=name: f"{n} {card} {row}" for name in Category}
    table, seen = sit("cooperative", 2, deck=deck(copies=2, **unique)).table, []
    for _ in range(2 * 8):
        seen += table.game.played()
        table = table.rematch(0)
    assert len(set(seen)) == len(seen) == 6 * 2 * 8
    assert len(set(table.game.played()) & set(seen)) == 6


def test_a_seat_can_be_handed_to_a_bot(sit, referee):
    game = sit("cooperative", 2)
    assert code_of(game.table.reseat, 0, Player(name="Ana"), 0) == "bad_name"
    game.table.reseat(0, Player(name="Robô", bot=True), 0)
    game.wait(5)
    assert game.view().current is not None
    assert Table(game.table.log, referee).view(1) == game.view(1)
