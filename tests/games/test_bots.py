from random import Random

import pytest

from juiz.games.bots.clues import choose_answer, legal_clues
from juiz.games.bots.guesses import candidates
from juiz.games.passa.stock import read_deck
from juiz.games.table import Table
from juiz_lexicon.categories import Category


@pytest.mark.parametrize(("mode", "players"), [("cooperative", 2), ("dynamic", 3), ("expert", 4)])
def test_bots_play_a_game_to_its_end_with_legal_clues(sit, mode, players):
    game = sit(mode, players, bots=range(players), deck=read_deck(None, "", None))
    game.wait(7200)
    assert game.view().outcome
    assert sum(game.scores()) >= 3
    assert all(call.stands for _, call in game.table.game.attempts if call.kind == "clue")


def test_bots_move_alike_however_often_the_table_is_rebuilt(sit, referee):
    at_once, polled = (sit("dynamic", 3, bots=range(3)).table for _ in range(2))
    at_once.advance(60)
    while (due := polled.due()) <= 60:
        polled = Table(polled.log, referee)
        polled.advance(due)
    assert polled.entries == at_once.entries
    assert len(polled.entries) > 5


def test_the_clue_bot_skips_what_the_rules_ban(referee):
    clues = list(legal_clues(referee, "Cachorro", Category.ANIMAL, None, "C"))
    assert "cão" in clues
    assert not any("cachorr" in clue or clue[0] not in "cC" for clue in clues)


def test_the_clue_bot_asks_for_a_swap_when_it_has_no_clue_and_takes_no_for_an_answer(sit, deck):
    game = sit("cooperative", 2, deck=deck(letters={"Ø": 7}), bots=(0,))
    game.wait(30)
    assert game.view().proposal == "swap_letters"
    game.do(1, "decline")
    game.wait(30)
    assert game.view().proposal is None


def test_the_clue_bot_returns_a_keyword_that_it_does_not_know(sit, deck):
    strange = dict.fromkeys(Category, "? coisa florbante")
    game = sit("cooperative", 2, deck=deck(copies=2, **strange), bots=(0,))
    game.wait(30)
    assert [card.fate for card in game.view().cards].count("unknown") == 6


def test_for_a_description_the_bot_chooses_something_that_fits_it(referee):
    answer = choose_answer(referee, "? ave de rapina", Category.ANIMAL, "ABC", Random(1))
    assert referee.judge_guess(keyword="ave de rapina", guess=answer).reason == "more_specific"


def test_the_guess_bot_follows_the_clues(referee):
    clues = ["capital", "Inglaterra"]
    assert next(candidates(referee, Category.PLACE, clues)) == "Londres"


def test_the_guess_bot_says_the_same_whatever_the_secret_is(sit, deck):
    def first_guess(keyword):
        game = sit("cooperative", 2, deck=deck(animal=keyword), bots=(1,))
        game.pick("animal")
        game.do(0, "clue", text="mamífero")
        game.wait(3)
        return game.table.entries[3].move

    assert first_guess("Baleia") == first_guess("Girafa")
    assert first_guess("Baleia").type == "guess"


def test_bots_wait_through_a_pause(sit):
    game = sit("cooperative", 2, bots=(0,))
    game.do(1, "pause")
    assert game.table.due() is None
    game.do(1, "resume")
    assert game.table.due() is not None
