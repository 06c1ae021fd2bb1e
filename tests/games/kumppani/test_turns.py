"""Teams, turns, blue cards, ties and disputes."""

import pytest

from juiz.games.kumppani.contest import GRACE_SECONDS
from juiz.games.kumppani.stock import read_deck
from juiz.games.refusals import RefusedError
from juiz.games.table import Table
from juiz.games.values import Player, Settings


def settings(*names):
    players = tuple(Player(name=name, bot=name == "Robô") for name in names)
    return Settings(mode="kumppani", players=players)


@pytest.mark.parametrize(
    ("names", "code"), [("ABC", "player_count"), ([*"ABC", "Robô"], "no_bots")]
)
def test_it_takes_four_people(referee, names, code):
    with pytest.raises(RefusedError) as refusal:
        Table.open(settings(*names), referee, 0)
    assert refusal.value.code == code


def test_a_deck_that_nobody_might_win_with_is_refused(referee):
    deck = read_deck(b"tipo,texto\n" + b"coincide,Uma cor\n" * 10, "deck", None)
    with pytest.raises(RefusedError, match="at least 11 yellow"):
        Table.open(settings(*"ABCD"), referee, 0, deck=deck)


def test_the_pair_that_met_most_recently_starts_and_play_goes_clockwise(sit):
    table, turns = sit(6, begin=None), []
    assert table.view().phase == "opening"
    table.do(0, "begin", 2)
    for _ in range(3):
        turns.append(table.view().turn)
        table.play("match", "sol", "lua")
    assert turns == [2, 0, 1]


def test_partners_take_turns_to_read(sit):
    table, readers = sit(), []
    for card in ("match", "trivia") * 3:
        readers.append(table.view().waiting)
        table.play(card, "sol", "lua")
    assert readers == [(0,), (2,), (1,), (3,), (0,), (2,)]


def test_a_team_of_three_names_its_two_before_it_draws(sit):
    table = sit(5, begin=1)
    assert [team.seats for team in table.view().teams] == [(0, 1), (2, 3, 4)]
    with pytest.raises(RefusedError):
        table.draw("match")
    table.do(4, "sit_out", 2)
    table.start("match")
    assert table.view().waiting == (3, 4)
    assert not table.offered(2, "answer", "sit_out")


def test_only_two_of_three_play_another_teams_blue_card(sit):
    table = sit(5)
    table.do(2, "sit_out", 3)
    table.start("closest")
    assert table.view().waiting == (0, 1, 2, 4)


def test_six_yellow_cards_win_and_blue_ones_do_not_count(sit):
    table = sit()
    table.give(0, yellow=5, blue=1)
    table.play("closest", "1", "1", "1", "9")
    assert (table.held[0], table.view().outcome) == ((5, 2), None)
    table.play("match", "sol", "lua")
    table.play("match", "sol", "sol")
    assert table.view().outcome.winners == (0, 1)
    with pytest.raises(RefusedError, match="over"):
        table.do(2, "draw")


def test_a_team_steals_before_drawing_and_then_draws_as_usual(sit):
    table = sit(6)
    table.give(0, blue=2)
    table.give(2, yellow=1)
    assert table.offered(1, "steal") == [2]
    table.do(1, "steal", 2)
    assert table.held == [(1, 1), (0, 0), (0, 0)]
    assert table.offered(0, "draw")


def test_the_sixth_card_cannot_be_stolen(sit):
    table = sit()
    table.give(0, yellow=5, blue=1)
    table.give(1, yellow=1)
    assert not table.offered(0, "steal")


def test_stealing_takes_a_blue_card_ones_own_turn_and_no_card_drawn(sit):
    table = sit()
    table.give(0, yellow=1)
    table.give(1, yellow=1, blue=1)
    assert not table.offered(0, "steal") + table.offered(2, "steal")
    table.give(0, blue=1)
    table.draw("match")
    assert not table.offered(0, "steal")


def test_ignoring_draws_another_card_but_not_once_it_has_started(sit):
    table = sit()
    table.give(0, blue=2)
    table.draw("excuses")
    table.effects.next_card = "match"
    table.do(0, "ignore")
    assert (table.view().challenge.type, table.held[0]) == ("match", (0, 1))
    assert len(table.game.stock.discards) == 2

    table = sit()
    table.give(0, blue=1)
    table.start("match")
    assert not table.offered(0, "ignore")


def test_one_blue_card_a_turn(sit):
    table = sit()
    table.give(0, blue=3)
    table.give(1, yellow=2)
    table.do(0, "steal")
    assert not table.offered(0, "steal")
    table.draw("match")
    assert not table.offered(0, "ignore")
    table.do(0, "start")
    table.answer("sol", "lua")
    table.agree()
    table.play("match", "sol", "lua")
    assert table.offered(0, "steal") == [1]


def test_a_tied_blue_card_is_discarded(sit):
    table = sit()
    table.play("closest", "1", "3", "10", "12")
    assert table.held == [(0, 0), (0, 0)]
    assert len(table.game.stock.discards) == 1


def test_a_disputed_blue_card_is_discarded(sit):
    table = sit()
    table.start("closest")
    table.answer("1", "1", "1", "9")
    table.do(3, "dispute")
    assert (table.held, table.view().turn) == ([(0, 0), (0, 0)], 1)


@pytest.mark.parametrize(("last", "yellow"), [("scissors", 1), ("paper", 0)])
def test_a_disputed_yellow_card_goes_to_the_best_of_three(sit, last, yellow):
    table = sit(6)
    table.start("match")
    table.answer("sol", "lua")
    table.do(5, "dispute")
    assert table.view().challenge.duel.teams == (0, 2)
    for ours, theirs in [
        ("paper", "rock"),
        ("rock", "rock"),
        ("paper", "scissors"),
        ("rock", last),
    ]:
        assert table.view().phase == "duel"
        table.do(0, "throw", ours)
        table.do(4, "throw", theirs)
    assert table.held == [(yellow, 0), (0, 0), (0, 0)]


def test_a_tied_vote_goes_to_a_duel_with_a_team_that_voted_against(sit):
    table = sit(6)
    table.start("excuses")
    table.run_out()
    table.do(2, "vote", "yes")
    table.do(4, "vote", "no")
    table.agree()
    assert table.view().challenge.duel.teams == (0, 2)


def test_an_overruling_changes_the_result_and_must_be_agreed_to_anew(sit):
    table = sit()
    table.start("match")
    table.answer("sol", "lua")
    table.do(2, "agree")
    table.do(0, "accept", 0)
    assert table.view().challenge.calls[0].overruled
    assert table.view().waiting == (0, 1, 2, 3)
    table.agree()
    assert table.held[0] == (1, 0)


@pytest.mark.parametrize(
    ("card", "seconds", "deadline"),
    [("match", None, None), ("fruits", None, 20), ("teeth", None, 40), ("teeth", 30, 60)],
)
def test_the_hourglass_runs_as_the_card_says(sit, card, seconds, deadline):
    table = sit(seconds=seconds)
    table.draw(card)
    assert table.game.deadline() is None
    table.do(0, "start")
    assert (table.view().clock and table.view().clock.deadline) == deadline
    assert table.game.deadline() == (deadline and deadline + GRACE_SECONDS)


def test_a_pause_stops_the_hourglass(sit):
    table = sit()
    table.start("fruits")
    table.effects.now = 5
    table.do(3, "pause")
    assert table.game.deadline() is None
    table.effects.now = 100
    table.do(0, "resume")
    assert table.view().clock.deadline == 115
