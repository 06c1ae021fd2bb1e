import io

import pytest

from juiz.cards.kumppani.figures import strokes_of
from juiz.cli.play.kumppani.cards import picture

PLAYERS = ("--players", "Ana,Beto,Caio,Duda")


@pytest.fixture
def play(juiz, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def run(lines, *arguments):
        monkeypatch.setattr("sys.stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return juiz("play", "kumppani", *arguments)

    return run


@pytest.fixture
def deck(tmp_path):
    def of(card):
        path = tmp_path / "deck.csv"
        path.write_text("tipo;texto;quantas;conceito\n" + f"{card}\n" * 11, encoding="utf-8")
        return ("--deck", path, *PLAYERS)

    return of


def test_a_game_is_played_to_its_end(play, deck):
    won, lost = ["", "", "aipim", "mandioca", ""], ["", "", "sol", "-", ""]
    status, output, _ = play(["1", *(won + lost) * 5, *won], *deck("coincide;Uma raiz"))
    assert status == 0
    assert "★ Vitória de Ana e Beto!" in output


def test_an_answer_stays_off_the_screen_until_the_reveal_even_in_a_resumed_game(play, deck):
    _, before, _ = play(["1", "", "", "aipim", "", ":q"], *deck("coincide;Uma raiz"))
    _, after, _ = play(["mandioca"], "--resume")
    assert "aipim" not in before
    assert "✔ Ana: aipim · Beto: mandioca" in after


def test_the_table_overrules_disputes_and_duels(play, deck):
    lines = ["1", "", "", "maçã, pizza", "", ":r", "2", "2", "2", *["1", "3"] * 2]
    _, output, _ = play(lines, *deck("trabalho de equipe;Digam 2 frutas;2;fruta"))
    assert "decidiu que vale: pizza" in output
    assert "Pedra × Caio e Duda: Tesoura (2–0)" in output
    assert "Ana e Beto ganharam uma carta amarela" in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(["--players", "Ana,Beto,Caio,bot"], "Robôs não jogam"), (["--givers", "1"], "--givers")],
)
def test_what_is_for_the_other_game_is_refused(play, arguments, cause):
    status, _, errors = play([], *arguments)
    assert status == 2
    assert cause in errors


def test_a_figure_is_drawn_in_dots():
    assert picture(strokes_of("M 0 0 H 100")) == ["⠉" * 24]
    assert picture(strokes_of("M 0 0 V 100")) == ["⡇"] * 12
