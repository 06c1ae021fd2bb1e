import pytest

from juiz.games.passa.piles import winners

HAND = ("animal", "lugar", "gastronomia")


@pytest.fixture
def expert(sit):
    def starting_with_seat_0(players=3, **settings):
        games = (sit("expert", players, seed=seed, **settings) for seed in range(100))
        return next(game for game in games if game.table.game.starter == 0)

    return starting_with_seat_0


def seats(game):
    return range(len(game.view().players))


def draw(game, seat, hand=HAND):
    for category in hand:
        if category in [offer.target for offer in game.view(seat).offers("draw")]:
            game.do(seat, "draw", category)


def start(game):
    for seat in seats(game):
        draw(game, seat)
        game.do(seat, "start")


def write(game, clues):
    """A whole writing step, from (seat, category, clue)."""
    start(game)
    for seat, category, clue in clues:
        game.do(seat, "clue", game.held(seat, category).id, clue)
    for seat in seats(game):
        game.do(seat, "done")


def all_miss(game):
    """Who had a chance, in order."""
    order = []
    while game.view().current is not None:
        order.append(game.view().waiting[0])
        game.do(order[-1], "guess", text="cadeira")
    return order


def hit_next_card(game):
    (giver,) = game.view().waiting
    game.pick(seat=giver)
    (guesser,) = game.view().waiting
    game.do(guesser, "guess", text=game.card(giver).keyword)
    if game.view(guesser).offers("take_from_centre"):
        game.do(guesser, "take_from_centre")


def test_own_rows_and_a_drawn_starter(sit):
    games = [sit("expert", 3, seed=seed) for seed in range(20)]
    assert {game.table.game.starter for game in games} == {0, 1, 2}
    assert any(len({game.view(seat).row for seat in range(3)}) == 3 for game in games)


def test_three_cards_of_different_categories_come_before_the_letters(expert):
    game = expert()
    game.do(0, "draw", "animal")
    assert game.refusal(0, "draw", "animal") == "bad_target"
    assert game.refusal(0, "start") == "not_now"
    draw(game, 0)
    assert game.refusal(0, "draw", "objeto") == "not_now"
    first = game.held(0, "animal").id
    game.do(0, "unknown", first)
    assert game.held(0, "animal").id != first
    assert game.view(0).letters == ""


def test_one_clock_of_two_and_a_half_minutes_and_a_clue_in_progress(expert):
    game = expert()
    start(game)
    assert {game.view(seat).clock.deadline for seat in range(3)} == {150}
    game.wait(155)
    game.do(0, "clue", game.held(0, "animal").id, "grande")
    assert game.refusal(0, "clue", game.held(0, "animal").id, "marinho") == "not_now"
    assert game.view().waiting == (1, 2)
    game.wait(25)
    assert (game.view().phase, game.view().waiting) == ("picking", (0,))


def test_at_a_shared_keyboard_each_writer_has_a_clock_and_no_early_look(expert):
    game = expert(shared_keyboard=True, seconds=240)
    draw(game, 0)
    game.do(0, "start")
    game.wait(400)
    draw(game, 1)
    assert game.view(1).letters == game.view().letters == ""
    assert "Letras" not in game.told(1)
    game.do(1, "start")
    assert (game.view(1).letters, game.view(1).clock.deadline) == (game.view(0).letters, 640)
    assert game.view().waiting == (1, 2)


def test_lauras_rhinoceros(expert, deck):
    game = expert(deck=deck(letters={"A": 7}, animal="Rinoceronte"))
    laura, ana, augusto = range(3)
    clues = [(laura, "animal", "Animal Africano Ameaçado"), (laura, "animal", "Ambição")]
    write(game, [*clues, (ana, "lugar", "antiga")])
    assert "Ambição" not in repr(game.view(ana))
    game.pick("animal", laura)
    assert "carta de Animal" in game.told(ana)
    assert [call.text for call in game.card(ana).calls] == [clue for *_, clue in clues]
    assert game.refusal(augusto, "guess", text="Rinoceronte") == "not_now"
    game.do(ana, "guess", text="Elefante")
    centre = game.table.game.stock.piles["animal"]
    cards_before = len(centre)
    game.do(augusto, "guess", text="Rinoceronte")
    game.do(augusto, "take_from_centre")
    assert (game.scores(), len(centre)) == ([1, 0, 1], cards_before - 1)
    game.pick("lugar", ana)
    assert game.view().waiting == (augusto,)


def test_the_hitter_may_discard_a_card_of_the_category_from_hand(expert):
    game = expert()
    write(game, [(0, "animal", "grande"), (1, "animal", "grande"), (2, "lugar", "grande")])
    game.pick(seat=0)
    game.do(1, "guess", text="baleia")
    game.do(1, "take_from_hand")
    assert (game.scores(), len(game.table.game.stock.piles["animal"])) == ([1, 1, 0], 9)
    assert game.view().waiting == (2,)


@pytest.mark.parametrize(
    ("players", "odd", "even"), [(3, [1, 2, 1, 2], [2, 1, 2, 1]), (4, [1, 2, 3], [3, 2, 1])]
)
def test_guesses_go_left_then_right_and_three_players_try_twice(expert, players, odd, even):
    game = expert(players)
    for order in (odd, even, odd):
        write(game, [(seat, "animal", "grande") for seat in range(players)])
        givers = []
        for _ in range(players):
            givers += game.view().waiting
            game.pick(seat=givers[-1])
            chances = all_miss(game)
            assert givers != [0] or chances == order
        assert givers == [0, *order[: players - 1]]


def test_keywords_without_clues_are_skipped(expert):
    game = expert()
    write(game, [(1, "animal", "baleia"), (2, "lugar", "grande")])
    assert [offer.label for offer in game.view(2).offers("pick")] == ["Lugar"]
    game.pick(seat=2)
    all_miss(game)
    assert game.view().round == 2


def test_the_papayas_clues_are_kept_and_judged_by_their_own_round(expert, deck):
    game = expert(deck=deck(letters={"V": 7, "F": 3, "S": 2, "M": 2}))
    pile = game.table.game.stock.letter_pile
    pile[:] = "V"
    write(game, [(0, "gastronomia", "Vitamina")])
    game.pick(seat=0)
    all_miss(game)
    game.table.game.stock.letter_pile[:] = "FSM"
    write(game, [(0, "gastronomia", clue) for clue in ("Fruta Saudável", "Manhã", "Verde")])
    game.pick(seat=0)
    assert [call.text for call in game.card(1).calls if call.kind == "clue"] == [
        "Vitamina",
        "Fruta Saudável",
        "Manhã",
    ]
    assert game.told(1).count("Vitamina") == 2


@pytest.mark.parametrize(("decision", "scores"), [("accept", [1, 1, 0]), ("reject", [0, 0, 0])])
def test_a_turn_waits_on_an_uncertain_guess(expert, decision, scores):
    game = expert()
    write(game, [(0, "animal", "grande")])
    game.pick(seat=0)
    game.do(1, "guess", text="florbante marinho")
    assert (game.view().waiting, game.card(1).calls[-1].stands) == ((0,), None)
    assert game.refusal(2, "guess", text="baleia") == "not_now"
    game.do(0, decision, game.last_call())
    assert (game.scores(), game.view().waiting) == (scores, (1,) if any(scores) else (2,))


def test_the_game_ends_with_the_round_in_which_someone_has_eight(expert):
    game = expert()
    write(game, [(seat, category, "grande") for seat in range(3) for category in HAND])
    for _ in range(9):
        hit_next_card(game)
    assert (game.scores(), game.view().round) == ([6, 6, 6], 2)
    write(game, [(0, category, "grande") for category in HAND])
    for _ in range(2):
        hit_next_card(game)
    assert (game.scores(), game.view().outcome) == ([8, 6, 8], None)
    hit_next_card(game)
    assert game.view().outcome.winners == (0, 2)

    last = game.last_call()
    game.do(1, "reject", last)
    game.do(1, "reject", last - 1)
    assert (game.scores(), game.view().outcome, game.view().round) == ([7, 6, 7], None, 3)
    draw(game, 1, HAND)
    game.do(1, "accept", last - 1)
    game.do(1, "accept", last)
    assert (game.view().outcome.winners, game.view().round) == ((0, 2), 2)


@pytest.mark.parametrize(
    ("piles", "expected"),
    [
        (["aaaaaaaaa", "abcdefab"], [0]),
        (["aaaabbcc", "aaabbbcc", "abcdef"], [1]),
        (["aaabbbcc", "aaabbccd"], [1]),
        (["aabbccdd", "aabbccde"], [1]),
        (["aaabbbcc", "dddeeeff", "aaaabbcc"], [0, 1]),
    ],
)
def test_a_tie_is_broken_by_subtracting_the_largest_categories(piles, expected):
    assert winners(piles) == expected


def test_a_hit_scores_with_an_empty_centre_and_the_game_ends_with_the_cards(expert, deck):
    game = expert(deck=deck(copies=2))
    while not game.view().outcome:
        for seat in range(3):
            draw(game, seat, [*HAND, "objeto", "individuo", "profissao"])
        held = [card for card in game.view().cards if not card.fate]
        write(game, [(card.holders[0], card.category, "muito") for card in held])
        for _ in held:
            hit_next_card(game)
    assert game.table.game.stock.categories() == []
    assert sum(game.scores()) == 2 * len(game.view().cards)


def test_aloud_clues_are_on_paper_and_the_giver_marks_or_skips(expert):
    game = expert(aloud=True)
    write(game, [])
    game.do(0, "skip", game.held(0, "animal").id)
    game.pick("animal", 1)
    game.do(1, "ask_clue", game.card().id, "marinho")
    game.do(1, "miss")
    game.pick("lugar", 2)
    game.do(2, "hit", 1)
    game.do(1, "take_from_centre")
    assert game.scores() == [0, 1, 1]
    assert len(game.view(0).offers("pick")) == 2
