"""Games saved by release 31137a7, each beside the view that it gave seat 0."""

import json
from pathlib import Path

import pytest
from pydantic_core import to_jsonable_python

from juiz.games.log import read_log
from juiz.games.table import Table
from juiz.games.values import Move

FOLDER = Path(__file__).with_name("format_1")
MODES = ("cooperative", "dynamic", "expert", "kumppani")


def saved(name):
    return (FOLDER / f"{name}.json").read_bytes()


@pytest.mark.parametrize("mode", MODES)
def test_it_opens_whole_and_is_saved_as_it_was(mode, fields_of):
    table = Table(read_log(saved(mode)), referee=None)
    released = json.loads(saved(f"{mode}.view"))
    assert fields_of(released, to_jsonable_python(table.view(0))) == released
    assert json.loads(table.log.model_dump_json()) == json.loads(saved(mode))


@pytest.mark.parametrize("mode", MODES[:3])
def test_passa_palavras_plays_on(mode, referee):
    table = Table(read_log(saved(mode)), referee)
    before = table.view(None)
    guesser, keyword = before.guessers[0], table.view(before.givers[0]).cards[before.current]
    table.request(guesser, Move(type="guess", text=keyword.keyword), table.entries[-1].at + 1)
    assert table.view(None).players[guesser].score == before.players[guesser].score + 1


def test_kumppani_plays_on(referee):
    table = Table(read_log(saved("kumppani")), referee)
    now = table.entries[-1].at + 1
    table.request(3, Move(type="guess", text="poodle"), now)
    for seat in (0, 2):
        table.request(seat, Move(type="agree"), now)
    assert [team.blue for team in table.view(None).teams] == [1, 1]


@pytest.mark.parametrize("mode", MODES)
def test_a_game_that_later_rules_would_play_differently_keeps_its_result(mode):
    """Random games, thick with overrulings."""
    released = json.loads(saved(f"{mode}.overruled"))
    view = Table(read_log(json.dumps(released["log"])), referee=None).view(None)
    assert [player.score for player in view.players] == released["scores"]
    assert list(view.outcome.winners) == released["winners"]
