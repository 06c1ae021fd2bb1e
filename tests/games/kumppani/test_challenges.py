"""The seven types of card."""

import pytest
from pydantic import ValidationError

from juiz.games.kumppani.rounds import MAX_SKETCH_MOVES
from juiz.games.refusals import RefusedError
from juiz.games.values import Move, Overruling

LINE = (((0, 0), (1000, 1000)),)


@pytest.mark.parametrize(
    ("card", "one", "other", "winner"),
    [
        ("match", "aipim", "Mandioca", 0),
        ("match", "aipim", "cenoura", None),
        ("trivia", "Marte", "marte", 0),
        ("capital", "Sydney", "Sydney", None),
        ("capital", "camberra", "Camberra", 0),
        ("figure", "sorvete", "sorvetes", 0),
        ("figure", "sorvete", "pizza", None),
    ],
)
def test_partners_must_match_and_be_right_only_if_the_card_says(sit, card, one, other, winner):
    table = sit()
    table.start(card)
    table.answer(one, other)
    assert table.view().phase == "review"
    assert table.view().challenge.winner == winner


def test_the_card_shows_its_symbols(sit):
    table = sit()
    table.draw("figure")
    assert table.view(None, "en").challenge.symbols == ("hourglass: 40 s", "no talking")
    assert table.view().challenge.figure == (((350, 450), (500, 900), (650, 450)),)


def test_a_late_answer_is_missing_unless_it_was_on_paper(sit):
    phones, paper = sit(), sit(shared_keyboard=True)
    for table in (phones, paper):
        table.start("timed match")
        table.answer("gato")
        table.run_out()
    assert (phones.view().phase, phones.view().challenge.winner) == ("review", None)
    paper.answer("gato")
    assert paper.view().challenge.winner == 0


def test_the_most_same_answers_win(sit):
    table = sit()
    table.start("same")
    table.answer("azul", "gato", "azul", "pato", "roxo", "cão", "roxa", "cachorro")
    card = table.view().challenge
    assert ([entrant.score for entrant in card.entrants], card.winner) == (["1", "2"], 1)


def test_the_closest_pair_wins_however_far_from_the_truth(sit):
    table = sit()
    table.start("closest")
    table.answer("206", "210", "mil e quinhentos", "1.502,5")
    card = table.view().challenge
    assert ([entrant.score for entrant in card.entrants], card.winner) == (["4", "2,5"], 1)


def test_closest_answer_takes_only_numbers_and_whole_pairs(sit):
    table = sit()
    table.start("closest")
    with pytest.raises(RefusedError, match="number"):
        table.answer("muitos")
    table.answer("1", "900", "5")
    table.do(3, "done")
    assert table.view().challenge.winner == 0


def test_teamwork_counts_distinct_answers_that_fit(sit):
    table = sit()
    table.start("fruits")
    table.do(0, "say", text="maçã, macas, manga, banana, martelo e melão")
    assert [call.stands for call in table.view().challenge.calls] == [True, *[False] * 4, True]
    table.do(1, "say", text="um morango")
    assert (table.view().phase, table.view().challenge.winner) == ("review", 0)


def test_teamwork_counts_by_the_answer_sheet_and_fails_without_a_vote(sit):
    table = sit()
    table.start("sins")
    table.do(0, "say", text="gula, pizza")
    table.run_out()
    card = table.view().challenge
    assert (table.view().phase, card.entrants[0].score, card.winner) == ("review", "1", None)


@pytest.mark.parametrize(
    ("card", "said", "phase"),
    [
        ("fruits", "maçã, melão, mangarataçu", "voting"),
        ("fruits", "maçã, mangarataçu", "review"),
        ("teeth", "pente, alho", "voting"),
        ("teeth", "pente, pentes", "review"),
    ],
)
def test_the_other_teams_vote_only_where_the_referee_cannot_know(sit, card, said, phase):
    table = sit()
    table.start(card)
    table.do(0, "say", text=said)
    table.run_out()
    assert table.view().phase == phase


def test_what_was_said_aloud_is_typed_after_the_time_or_else_voted_on(sit):
    typed, untyped = sit(aloud=True), sit(aloud=True)
    for table in (typed, untyped):
        table.start("sins")
        table.run_out()
    typed.do(0, "say", text="gula, ira")
    untyped.do(0, "done")
    assert (typed.view().challenge.winner, untyped.view().phase) == (0, "voting")


@pytest.mark.parametrize(("vote", "winner"), [("yes", 0), ("no", None)])
def test_the_other_teams_vote_on_a_time_challenge(sit, vote, winner):
    table = sit()
    table.start("excuses")
    table.do(0, "say", text="o gato comeu a chave")
    table.do(1, "done")
    assert table.view().waiting == (2, 3)
    table.do(3, "vote", vote)
    assert (table.view().phase, table.view().challenge.winner) == ("review", winner)


def test_the_first_right_guess_wins_and_artists_do_not_guess(sit):
    table = sit()
    table.start("drawing")
    assert not table.offered(0, "guess") + table.offered(1, "sketch")
    table.do(1, "guess", text="cavalo")
    table.do(3, "guess", text="poodle")
    assert not table.offered(1, "guess")
    table.agree()
    assert table.held == [(0, 0), (0, 1)]


def test_an_artist_marks_a_guess_made_aloud(sit):
    table = sit(aloud=True)
    table.start("drawing")
    table.do(2, "hit", 3)
    assert table.view().challenge.winner == 1


def test_an_accepted_guess_is_kept_for_the_lexicon(sit):
    table = sit()
    table.start("drawing")
    table.do(1, "guess", text="lobo")
    assert not table.offered(1, "accept")
    table.do(2, "accept", 0)
    table.agree()
    assert table.game.overrulings() == [Overruling("Cachorro", "accept", "lobo")]


def test_a_drawing_grows_stroke_by_stroke_until_time_is_up(sit):
    table = sit()
    table.start("figure")
    table.do(0, "sketch", strokes=LINE * 3)
    table.do(0, "undo")
    table.run_out()
    assert table.view(0).challenge.drawings[0].strokes == LINE * 2
    assert [offer.type for offer in table.view(0).moves] == ["answer", "done"]


def test_on_paper_drawings_are_only_named(sit):
    table = sit(shared_keyboard=True)
    table.start("figure")
    assert not table.offered(0, "sketch")


@pytest.mark.parametrize("strokes", [[[]], [[(0, 1001)]], [[(0, 0)] * 501], [[(0, 0)]] * 51])
def test_a_move_bounds_its_strokes(strokes):
    with pytest.raises(ValidationError):
        Move(type="sketch", strokes=strokes)


def test_a_drawing_is_bounded(sit):
    table = sit()
    table.start("figure")
    for kind, strokes in [("sketch", [[(1, 1)] * 500] * 7), ("sketch", []), ("done", LINE)]:
        with pytest.raises(RefusedError, match="3000 points"):
            table.do(0, kind, strokes=strokes)
    for _ in range(MAX_SKETCH_MOVES):
        table.do(0, "sketch", strokes=LINE)
    assert (table.offered(0, "sketch"), table.offered(0, "undo")) == ([], [None])


@pytest.mark.parametrize(
    ("answers", "winner"),
    [(("eu", "Eu mesmo!"), None), (("eu", "ana"), 0), (("eu", "você"), 0), (("Caio", "caio"), 0)],
)
def test_me_and_you_name_players(sit, answers, winner):
    table = sit()
    table.start("match")
    table.answer(*answers)
    assert table.view().challenge.winner == winner


def test_the_table_can_repair_a_blank_answer(sit):
    table = sit()
    table.start("timed match")
    table.answer("gato")
    table.run_out()
    table.do(2, "accept", 0)
    assert table.view().challenge.winner == 0


def test_the_closest_pair_can_be_ruled_out(sit):
    table = sit()
    table.start("closest")
    table.answer("200", "201", "100", "150")
    table.do(2, "reject", 0)
    assert table.view().challenge.winner == 1


def test_aloud_one_typed_answer_leaves_the_rest_to_the_vote(sit):
    table = sit(aloud=True)
    table.start("fruits")
    table.do(0, "say", text="melão")
    table.do(0, "done")
    assert table.offered(2, "vote") == ["yes", "no"]


def test_aloud_a_drawing_ends_with_its_time_and_only_the_review_can_credit_it(sit):
    table = sit(aloud=True)
    table.start("drawing")
    table.run_out()
    assert (table.offered(0, "hit"), table.offered(1, "guess")) == ([], [])
    table.do(0, "credit", 3)
    assert table.view().challenge.winner == 1


def test_at_one_screen_any_artist_reports_any_teams_hit(sit):
    table = sit(shared_keyboard=True)
    table.start("drawing")
    table.do(0, "hit", 3)
    assert table.view().challenge.winner == 1
