"""Corrections with play between them, which the random games' immediate reversals do not reach."""


def hits(game):
    return [card.hit_by for card in game.view().cards if card.hit_by is not None]


def test_a_won_tie_break_comes_back_with_the_hit_that_led_to_it(sit):
    game = sit("dynamic", 3)
    for guesser in [1, 2] * 6 + [2]:
        game.win_card(guesser)
    won = game.view().outcome
    assert won.message == "Vitória de Augusto, no desempate!"
    game.do(0, "reject", 1)
    game.pick()
    game.do(0, "clue", text="grande")
    game.do(0, "accept", 1)
    assert game.view().outcome == won


def test_a_hit_on_the_replacement_gives_way_to_the_restored_one_and_says_so(sit):
    game = sit("dynamic", 3)
    game.win_card(1, "animal")
    game.win_card(1, "animal")
    game.do(0, "reject", 1)
    game.win_card(2, "animal")
    game.do(0, "accept", 1)
    assert (game.scores(), hits(game)) == ([0, 2, 0], [1, 1])
    assert "O acerto de Augusto em Baleia deixa de contar" in game.told(2)
    game.do(0, "reject", 1)
    assert (game.scores(), hits(game)) == ([0, 1, 1], [1, 2])


def test_a_hit_moves_to_another_guesser_and_takes_the_victory_along(sit):
    game = sit("dynamic", 3, aloud=True)
    for guesser in [1] * 8 + [2] * 4:
        game.pick()
        game.do(0, "hit", guesser)
    cards = [card.id for card in game.view().cards if card.hit_by == 1]
    for card in cards[:3]:
        game.do(2, "credit", f"{card}:2")
    assert (game.scores(), game.view().outcome.winners) == ([0, 5, 7], (2,))
    assert game.refusal(2, "credit", f"{cards[0]}:0") == "bad_target"


def test_aloud_an_accepted_guess_scores_and_restarts_the_clock(sit):
    game = sit("cooperative", 2, aloud=True)
    game.pick("animal")
    game.do(0, "ask_guess", text="cadeira")
    game.do(0, "accept", 0)
    assert (game.scores(), game.view().paused) == ([0, 1], False)
