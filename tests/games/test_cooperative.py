import pytest

from juiz.games.passa.cooperative import rank_of
from juiz.games.passa.review import about, to_review


def finish(game):
    while not game.view().outcome:
        game.win_card()
    return game.view().outcome


def test_six_cards_lie_face_down_and_are_played_in_the_givers_order(sit):
    game = sit("cooperative", 2)
    cards = game.view(0).cards
    assert len({card.category for card in cards}) == len(cards) == 6
    assert not any(card.keyword for card in cards)
    assert game.refusal(1, "pick", 0) == "not_now"
    for category in ("objeto", "animal", "lugar"):
        game.pick(category)
        assert game.card().category == category
        game.win_card()


def test_ten_minutes_run_from_the_first_card(sit, referee):
    game = sit("cooperative", 2)
    game.wait(1000)
    assert game.table.due() is None
    game.win_card()
    game.pick("animal")
    assert game.table.due() == game.view(1).clock.deadline == 1600
    game.wait(599)
    assert game.view().outcome is None
    game.now += 2
    assert game.refusal(0, "clue", text="grande") == "game_over"
    assert (game.view().outcome.winners, game.view().outcome.rank) == ((), "lost")
    (unsolved,) = to_review(game.view())
    assert unsolved.keyword == "Baleia"
    assert about(referee, unsolved)


def test_guesses_start_with_the_clues_and_a_miss_changes_nothing(sit):
    game = sit("cooperative", 4, givers=(0, 1))
    game.pick("animal")
    assert game.refusal(2, "guess", text="baleia") == "no_clues_yet"
    game.do(1, "clue", text="grande")
    for _ in range(10):
        game.do(2, "guess", text="gato")
    assert game.refusal(0, "guess", text="baleia") == "not_now"
    assert game.refusal(2, "clue", text="grande") == "not_now"
    game.do(3, "guess", text="baleia")
    assert game.scores() == [0, 0, 0, 1]


def test_the_last_hit_stops_the_clock_and_everyone_wins(sit):
    game = sit("cooperative", 2)
    game.pick()
    game.wait(119.9)
    finish(game)
    game.wait(1000)
    outcome = game.view().outcome
    assert (outcome.winners, outcome.seconds, outcome.rank) == ((0, 1), 119, "perfection")


def test_a_swap_needs_everyone(sit, deck):
    game = sit("cooperative", 3, deck=deck(letters=dict.fromkeys("ABCD", 7)))
    game.pick("animal")
    card, letters = game.card().id, game.view().letters
    game.do(1, "swap_card")
    game.do(0, "swap_card")
    game.do(2, "decline")
    game.do(2, "swap_card")
    assert game.card().id == card
    game.swap("letters")
    assert (game.card().id, game.view().letters != letters) == (card, True)
    game.swap("card")
    assert (game.card().id != card, game.card().category) == (True, "animal")


@pytest.mark.parametrize(("players", "penalty"), [(2, 30), (3, 60), (4, 90), (7, 90)])
def test_swaps_past_the_free_ones_add_to_the_final_time_not_the_clock(sit, players, penalty):
    game = sit("cooperative", players)
    game.pick()
    for what in ("card", "letters", "card"):
        game.swap(what)
    assert game.view().clock.deadline == 600
    game.wait(100)
    assert finish(game).seconds == 100 + penalty


def test_penalties_can_lose_a_finished_game(sit):
    game = sit("cooperative", 4)
    game.pick()
    game.swap("letters")
    game.wait(570)
    outcome = finish(game)
    assert (outcome.seconds, outcome.rank, outcome.winners) == (600, "lost", ())


def test_the_ten_ranks():
    ranks = ["prodigies", "professors", "professionals", "perceptive", "standard", "struggled"]
    for minute, rank in enumerate(["perfection"] * 2 + ranks + ["need_practice", "danger"]):
        assert rank_of(minute * 60) == rank_of(minute * 60 + 59) == rank
    assert rank_of(600) == rank_of(5000) == "lost"


def test_a_longer_clock_stretches_the_ranks(sit):
    game = sit("cooperative", 2, seconds=1200)
    game.pick()
    game.wait(730)
    outcome = finish(game)
    assert (outcome.rank, outcome.winners) == ("standard", (0, 1))


def test_an_empty_category_is_made_up_from_another_and_an_empty_centre_allows_no_swap(sit, deck):
    game = sit("cooperative", 2, deck=deck(copies=2))
    game.pick("animal")
    game.swap("card")
    game.swap("card")
    assert game.card().category != "animal"
    for _ in range(4):
        game.swap("card")
    assert game.refusal(0, "swap_card") == game.refusal(0, "unknown") == "no_cards"


def test_a_miss_overruled_after_time_is_up_wins_at_the_time_it_was_said(sit):
    game = sit("cooperative", 2)
    for _ in range(5):
        game.win_card()
    game.pick()
    game.do(0, "clue", text="grande")
    game.wait(200)
    game.do(1, "guess", text="gato")
    game.wait(500)
    game.do(1, "accept", game.last_call())
    assert (game.view().outcome.seconds, game.view().outcome.winners) == (200, (0, 1))


def test_an_annulled_hit_reopens_the_game_with_a_new_card(sit):
    game = sit("cooperative", 2)
    game.pick()
    game.wait(100)
    finish(game)
    game.wait(3000)
    guess = game.last_call()
    game.do(1, "reject", guess)
    assert (game.view().outcome, game.scores()) == (None, [0, 5])
    assert game.view().clock.left(game.now) == 500
    assert len(game.view(0).offers("pick")) == 1
    game.do(0, "accept", guess)
    assert game.view().outcome.seconds == 100


def test_a_clue_struck_out_after_the_reveal_annuls_the_hit(sit):
    game = sit("cooperative", 2)
    game.win_card()
    game.do(1, "reject", 0)
    assert game.scores() == [0, 0]


def test_a_swapped_card_that_had_been_hit_counts_and_costs_nothing(sit):
    game = sit("cooperative", 4)
    game.pick()
    game.do(0, "clue", text="grande")
    game.do(1, "guess", text="gato")
    game.swap("card")
    game.do(2, "accept", 1)
    assert (game.scores(), game.view().current) == ([0, 1, 0, 0], None)
    assert finish(game).seconds == 0


def test_the_end_shows_what_could_have_been_said(sit):
    game = sit("cooperative", 2)
    game.win_card(category="lugar")
    game.pick("animal")
    game.do(0, "clue", text="mamífero")
    assert not any(card.could_have_said for card in game.table.view_with_hindsight(1).cards)
    game.wait(3600)
    said = {card.keyword: card.could_have_said for card in game.table.view_with_hindsight(1).cards}
    assert (said["Londres"], len(said["Baleia"]), "mamífero" in said["Baleia"]) == ((), 4, False)
    assert all(clue[0].upper() in "MGN" for clue in said["Baleia"])


def test_a_rematch_keeps_the_overrulings(sit):
    game = sit("cooperative", 2)
    game.pick("animal")
    game.do(0, "clue", text="grande")
    game.do(1, "guess", text="girafa")
    game.do(0, "accept", game.last_call())
    rematch = game.table.rematch(game.now)
    assert [one.text for one in rematch.overrulings] == ["girafa"]
    assert rematch.referee.judge_guess(keyword="Baleia", guess="girafa").hit
