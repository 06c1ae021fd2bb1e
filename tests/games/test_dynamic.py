from collections import Counter


def play(game, guessers):
    for guesser in guessers:
        game.win_card(guesser)


def test_twelve_cards_no_clock_and_free_swaps(sit):
    game = sit("dynamic", 4)
    assert list(Counter(card.category for card in game.view().cards).values()) == [2] * 6
    game.pick()
    game.swap("card")
    game.swap("letters")
    game.wait(10_000)
    assert (game.view().clock, game.table.due()) == (None, None)
    play(game, [1] * 4 + [2] * 5 + [3] * 2)
    assert game.view().outcome is None
    play(game, [3])
    assert (game.scores(), game.view().outcome.winners) == ([0, 4, 5, 3], (2,))


def test_only_the_tied_play_the_tie_break_and_its_first_hit_wins(sit):
    game = sit("dynamic", 4)
    play(game, [1] * 5 + [2] * 2 + [3] * 5)
    assert game.view().outcome is None
    game.pick()
    game.do(0, "clue", text="grande")
    assert game.refusal(2, "guess", text=game.card(0).keyword) == "not_now"
    game.do(1, "guess", text="gato")
    play(game, [3])
    assert game.view().outcome.winners == (3,)


def test_the_tie_breaks_category_is_drawn(sit):
    categories = set()
    for seed in range(8):
        game = sit("dynamic", 3, seed=seed)
        play(game, [1, 2] * 6)
        categories.add(game.view().cards[-1].category)
    assert len(categories) > 2


def test_a_tie_with_no_card_left_is_shared(sit, deck):
    game = sit("dynamic", 3, deck=deck(copies=2))
    play(game, [1, 2] * 6)
    assert game.view().outcome.winners == (1, 2)


def test_of_two_right_guesses_the_first_wins(sit):
    game = sit("dynamic", 3)
    game.win_card(2, "animal")
    assert game.refusal(1, "guess", text="baleia") == "no_clues_yet"
    assert game.scores() == [0, 0, 1]


def test_an_earlier_miss_overruled_takes_the_card_and_calls_off_the_tie_break(sit):
    game = sit("dynamic", 3)
    game.pick()
    game.do(0, "clue", text="grande")
    game.do(1, "guess", text="gato")
    play(game, [2, 1] * 6)
    assert game.view().round == 2
    game.do(2, "accept", 1)
    assert (game.scores(), game.view().outcome.winners) == ([0, 7, 5], (1,))
