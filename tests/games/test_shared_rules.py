"""The rules of all modes, and the rulebook's examples of clues and guesses, played at a table."""

import pytest

from juiz import Referee
from juiz.games.effects import LiveEffects, ReplayedEffects
from juiz.games.log import LogEntry
from juiz.games.overrulings import with_overrulings
from juiz.games.passa.stock import PassaStock
from juiz.games.values import Overruling


def drawing(letters):
    """A deck of letters that are all drawn, every time."""
    return dict.fromkeys(letters, 0)


def test_letters_are_drawn_until_seven_points(deck):
    stock = PassaStock.of(deck(letters={"A": 4, "D": 4, "P": 4, "X": 1, "M": 3}), (), 1)
    effects = ReplayedEffects(LogEntry(at=0, draws=tuple("PXDAM")))
    assert stock.draw_letters(effects) == "PXD"
    assert stock.draw_letters(effects) == "AM"


def test_letters_are_reshuffled_only_when_they_run_out(deck):
    stock = PassaStock.of(deck(letters=dict.fromkeys("ABCDE", 4)), (), 1)
    effects = LiveEffects(0, None, seed=3, earlier_draws=0)
    draws = [stock.draw_letters(effects) for _ in range(30)]
    assert sorted("".join(draws)[:5]) == list("ABCDE")
    assert all(len(set(draw)) == 2 for draw in draws)


def test_a_secret_row_from_1_to_8_gives_every_keyword(sit, deck):
    rows = set()
    for seed in range(60):
        cards = deck(animal=lambda card, row: f"bicho {row}")
        game = sit("cooperative", 3, deck=cards, seed=seed, givers=(0, 1))
        game.pick("animal")
        row = game.view(0).row
        game.swap("card")
        assert game.card(0).keyword == game.card(1).keyword == f"bicho {row}"
        assert (game.view(1).row, game.view(2).row, game.card(2).keyword) == (row, None, None)
        rows.add(row)
    assert rows == set(range(1, 9))


@pytest.mark.parametrize(
    ("category", "keyword", "letters", "valid", "clues"),
    [
        ("lugar", "Londres", "IYMU", True, "Inglaterra, York, Moderna, Museus, Majestade, Urbana"),
        ("lugar", "Londres", "N", True, "Nova York"),
        ("lugar", "Londres", "IYMU", False, "Capital, florbante, Ubrxzt"),
        ("animal", "Baleia", "MGN", True, "Grande Mamífero Marinho Nadador; Magnífica."),
        ("animal", "Baleia", "AFDP", True, "Abajur, Francis Bacon, Download, Pen Drive, Principia"),
        ("animal", "Baleia", "ILH", True, "IL Principe, La Divina Comedia, Hamlet"),
        ("animal", "Baleia", "DCBES", False, "Dog, Cheese, Boy, Bleu, Ensalada, Sonne"),
        ("objeto", "Jogo de tabuleiro", "JTPB", False, "Jogo, Tabuleiro, Jogar, Play, Board"),
        ("objeto", "Jogo de tabuleiro", "GJS", False, "Game, Jugar, Spiel"),
    ],
)
def test_the_rulebooks_clues(sit, deck, category, keyword, letters, valid, clues):
    game = sit("cooperative", 2, deck=deck(letters=drawing(letters), **{category: keyword}))
    game.pick(category)
    for clue in clues.split(", "):
        game.do(0, "clue", text=clue)
    assert [call.text for call in game.card(1).calls] == (clues.split(", ") if valid else [])


@pytest.mark.parametrize(
    ("category", "keyword", "chosen", "guess", "hit"),
    [
        ("profissao", "Cantor", None, "Cantora", True),
        ("profissao", "Cantor", None, "Vocalista", True),
        ("animal", "Cachorro", None, "Poodle", True),
        ("animal", "Cachorro", None, "Pitbull", True),
        ("lugar", "Brasil", None, "Salvador", True),
        ("lugar", "Brasil", None, "Juiz de Fora", True),
        ("lugar", "Brasil", None, "Rio Grande do Sul", True),
        ("animal", "Cascavel", None, "Cobra", False),
        ("animal", "Sapo / Tatu", None, "Tatu", True),
        ("individuo", "? gênio da computação", "Alan Turing", "Alan Turing", True),
        ("individuo", "? gênio da computação", "Ada Lovelace", "Alan Turing", False),
        ("individuo", "? gênio da computação", "Ada Lovelace", "gênio da computação", False),
        ("individuo", "? gênio da ficção", "Moriarty", "Moriarty", True),
        ("individuo", "? gênio da ficção", "Gênio da lâmpada", "Gênio da lâmpada", True),
    ],
)
def test_the_rulebooks_guesses(sit, deck, category, keyword, chosen, guess, hit):
    game = sit("cooperative", 2, deck=deck(**{category: keyword}))
    game.pick(category)
    if chosen:
        game.do(0, "choose", text=chosen)
    game.do(0, "clue", text="muito")
    game.do(1, "guess", text=guess)
    assert game.scores() == [0, hit]


def test_a_description_is_chosen_first_and_both_are_banned(sit, deck):
    game = sit("cooperative", 2, deck=deck(letters=drawing("PWCI"), individuo="? político"))
    game.pick("individuo")
    assert game.refusal(0, "clue", text="Inglaterra") == "not_now"
    game.do(0, "choose", text="Winston Churchill")
    for clue in ("Político", "Política", "Winston", "Churchill", "Inglaterra"):
        game.do(0, "clue", text=clue)
    assert [call.text for call in game.card(1).calls] == ["Inglaterra"]
    assert "Atenção" not in game.told(0)
    assert game.refusal(0, "choose", text="Lula") == "not_now"


def test_a_choice_of_another_category_is_warned_of_and_can_be_changed(sit, deck):
    game = sit("cooperative", 2, deck=deck(individuo="? político"))
    game.pick("individuo")
    game.do(0, "choose", text="cadeira")
    assert "não parece ser desta categoria" in game.told(0)
    assert "cadeira" not in repr(game.view(1))
    game.do(0, "choose", text="Lula")
    assert game.card(0).chosen == "Lula"


def test_an_unknown_keyword_is_swapped_for_free_before_any_clue(sit):
    game = sit("cooperative", 4)
    game.pick("animal")
    first = game.card().id
    game.do(0, "unknown")
    assert (game.view().cards[first].fate, game.card().category) == ("unknown", "animal")
    assert len(game.table.game.stock.piles["animal"]) == 10
    game.do(0, "clue", text="grande")
    assert game.refusal(0, "unknown") == "not_now"
    for _ in range(6):
        game.win_card()
    assert game.view().outcome.seconds == 0


def test_a_rejected_clue_is_shown_only_to_its_giver(sit):
    game = sit("cooperative", 3, givers=(0, 1))
    game.pick("objeto")
    before = [game.view(seat) for seat in (1, 2, None)]
    game.do(0, "clue", text="Game")
    assert [game.view(seat) for seat in (1, 2, None)] == before
    assert "Game" in game.told(0)
    assert game.card(0).calls[0].message


def test_guessers_see_only_hit_or_miss(sit):
    game = sit("cooperative", 2)
    game.pick("animal")
    game.do(0, "clue", text="grande")
    for guess in ("mamífero", "cadeira", "florbante"):
        game.do(1, "guess", text=guess)
    seen = {(call.stands, call.certain, call.message) for call in game.card(1).calls[1:]}
    assert seen == {(False, None, None)}
    assert not any(message.private for message in game.view(1).messages)


def test_the_giver_overrules_clues_either_way(sit):
    game = sit("cooperative", 2)
    game.pick("animal")
    game.do(0, "clue", text="Gxyz")
    game.do(0, "accept", 0)
    assert "Gxyz" in game.told(1)
    game.do(0, "clue", text="grande")
    assert game.refusal(1, "reject", 1) == "not_now"
    game.do(0, "reject", 1)
    assert [call.stands for call in game.card(1).calls] == [True, False]
    game.do(1, "guess", text="baleia")
    assert game.scores() == [0, 1]


def test_overrulings_become_lexicon_lines_that_the_referee_obeys(sit, deck, tmp_path):
    game = sit("cooperative", 2, deck=deck(individuo="? político", animal="Sapo / Tatu"))
    game.pick("animal")
    game.do(0, "clue", text="grande Gxyz")
    game.do(0, "accept", 0)
    game.do(0, "clue", text="mato")
    game.do(0, "reject", 1)
    game.do(1, "guess", text="bicho, | ban: # feio")
    assert game.table.game.overrulings() == []
    game.do(0, "accept", 2)
    game.pick("individuo")
    game.do(0, "choose", text="Winston Churchill")
    game.do(0, "clue", text="ministro")
    game.do(1, "guess", text="Churchill")
    game.do(1, "reject", 4)
    (tmp_path / "mesa.lex").write_text(with_overrulings("", game.table.game.overrulings()), "utf-8")

    taught = Referee(lexicon_files=[tmp_path / "mesa.lex"])
    assert taught.validate_clue(keyword="Sapo / Tatu", letters="G", clue="Gxyz").valid
    assert not taught.validate_clue(keyword="Sapo / Tatu", letters="M", clue="mato").valid
    assert taught.judge_guess(keyword="Sapo / Tatu", guess="bicho ban feio").hit
    described = {"keyword": "? político", "chosen": "Winston Churchill"}
    assert not taught.judge_guess(guess="Churchill", **described).hit


def test_a_later_overruling_replaces_its_opposite_and_keeps_the_rest_of_the_file():
    saved = with_overrulings("[slang]\nmiga\n", [Overruling("Gato", "reject", "Mimi")])
    saved = with_overrulings(saved, [Overruling("Gato", "accept", "mimi")] * 2)
    assert saved == "[slang]\nmiga\n\n[rulings]\ngato | accept: mimi\n"


def test_aloud_the_giver_marks_who_hit_and_the_referee_stops_the_clock(sit):
    game = sit("cooperative", 3, aloud=True)
    game.pick("animal")
    assert game.refusal(0, "clue", text="grande") == game.refusal(1, "guess", text="x") == "not_now"
    game.wait(10)
    game.do(0, "ask_guess", text="orca")
    game.do(0, "ask_clue", text="baleeiro")
    game.wait(5000)
    assert game.view().clock.left(game.now) == 590
    assert "baleeiro" in game.told(0)
    assert "baleeiro" not in repr(game.view(1))
    assert game.scores() == [0, 0, 0]
    game.do(0, "hit", 2)
    game.wait(20)
    assert (game.scores(), game.view().clock.left(game.now)) == ([0, 0, 1], 570)
    game.do(1, "reject", game.last_call())
    assert game.scores() == [0, 0, 0]


def test_a_guess_at_a_card_just_won_is_told_that_it_is_late(sit):
    game = sit("dynamic", 3)
    game.pick()
    card = game.card(0)
    game.win_card(2)
    assert game.refusal(1, "guess", card.id, card.keyword) == "too_late"


def test_a_clue_with_a_picture_never_reaches_the_guessers(sit):
    game = sit("cooperative", 2)
    game.pick("animal")
    assert game.refusal(0, "clue", text="grande 🐋") == "picture"
    assert "🐋" not in repr(game.view(1))
