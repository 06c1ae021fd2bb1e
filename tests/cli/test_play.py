"""`juiz play`, from piped input and in a pseudo-terminal."""

import io
import json
import os
import shutil
import signal
import sys
from pathlib import Path

import pytest

SAMPLE = Path(__file__).parents[1] / "games" / "saved_game_1.json"
KEYWORDS = {
    "individuo": "Pelé",
    "animal": "Baleia",
    "profissao": "Cantor",
    "lugar": "Londres",
    "gastronomia": "Mamão",
    "objeto": "Bola",
}


@pytest.fixture
def play(juiz, monkeypatch, tmp_path):
    os.environ["XDG_DATA_HOME"] = str(tmp_path)

    def run(arguments, *lines):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        return juiz("play", *arguments.split())

    return run


@pytest.fixture
def deck(tmp_path):
    """One keyword a category, and the letters M G N in every draw."""
    rows = [f"{kind},{card},{text}," for kind, text in KEYWORDS.items() for card in range(1, 7)]
    letters = [f"letra,,{letter},{points}" for letter, points in (("M", 3), ("G", 2), ("N", 2))]
    lines = ["categoria,carta,palavra,pontos", *(row for row in rows for _ in range(8)), *letters]
    (tmp_path / "deck.csv").write_text("\n".join(lines), encoding="utf-8")
    return f"--deck {tmp_path / 'deck.csv'}"


def saved_games(tmp_path):
    return list(tmp_path.glob("juiz/games/*"))


def test_a_typed_cooperative_game_to_its_end_and_a_rematch(play, deck, tmp_path):
    unknown = ["animal", ":x", "baleia", "grande", "", "gato", "baleia"]
    others = [text for kind, text in KEYWORDS.items() if kind != "animal"]
    rest = [line for keyword in others for line in ("", "muito", "", keyword)]
    status, out, _ = play(f"cooperativo --players Ana,Beto {deck}", *unknown, *rest, "1")
    assert status == 0
    assert "✘ Beto: gato — errou." in out
    assert "— Perfeição" in out
    assert "Animal: Baleia (desconhecida) — " in out
    assert out.count("Passa Palavras · Cooperativo") == 2
    assert len(saved_games(tmp_path)) == 1


def test_decks_are_combined_each_card_once_with_the_letters_of_the_one_that_has_its_own(
    play, deck, tmp_path
):
    play(f"cooperative --deck built-in {deck} --deck built-in", ":q")
    (saved,) = saved_games(tmp_path)
    stored = json.loads(saved.read_text(encoding="utf-8"))["setup"]["deck"]
    assert len(stored["cards"]) == 120 + 36
    assert stored["letters"] == [["G", 2], ["M", 3], ["N", 2]]


def test_in_dynamic_a_guess_needs_its_author(play, deck):
    lines = ["animal", "grande", "", "baleia", "ca: baleia"]
    _, out, _ = play(f"dynamic --players Ana Beto Caio {deck} --language en", *lines)
    assert "Whose guess is it?" in out
    assert "Beto 0 · Caio 1" in out


def test_a_game_aloud_with_the_referee_and_a_swap(play, deck):
    lines = ["animal", "j", "? baleias", "", "c", "2", *["", "1"] * 5]
    _, out, _ = play(f"cooperative --aloud --players A,B,C,D {deck} --clock 15", *lines)
    assert "Juiz, sobre “baleias”: Acertou" in out
    assert "✔ C acertou!" in out
    assert "Tempo final: 0:3" in out


def test_an_expert_turn_at_a_shared_keyboard(play, deck):
    draws = ["animal", "lugar", "objeto", ""]
    writing = [*draws, "3", "grande", "", *[*draws, "", "", ""] * 2]
    _, out, _ = play(f"expert --players Ana,Beto,Caio {deck}", *writing, "", "", "bola", "centro")
    assert "Anotada (Objeto): grande" in out
    assert "Beto não sabe." in out
    assert "Ana 1 · Beto 0 · Caio 1" in out
    assert "Rodada 2" in out


def test_a_newcomer_alone_gets_a_clue_without_the_keyword(play, deck):
    _, out, _ = play(f"cooperative {deck} --seed 1", "", "", "")
    assert "Dica de Robô" in out.partition("Carta trocada")[0]
    assert "Linha secreta" not in out


def test_bots_alone_play_to_the_end(play):
    assert "★" in play("expert --players bot,bot,bot --seed 1")[1]


def test_a_game_resumes_after_the_end_of_input_even_if_another_was_started(play, deck):
    _, out, _ = play(f"cooperative --players Ana,Beto {deck}", "animal", "grande")
    assert "juiz play cooperative --resume" in out
    play("dynamic")
    _, out, _ = play("cooperative --resume", "", "baleia")
    assert "✔ Beto acertou! Era Baleia." in out


def test_a_game_saved_in_format_1_resumes_and_a_newer_one_is_kept(play, tmp_path):
    (tmp_path / "juiz/games").mkdir(parents=True)
    saved = Path(shutil.copy(SAMPLE, tmp_path / "juiz/games/cooperative-1.json"))
    assert "Lugar: Londres" in play("--resume")[1]
    saved.write_text(json.dumps({"setup": {"version": 99}}))
    status, _, error = play("--resume")
    assert (status, "juiz mais novo" in error, saved.exists()) == (2, True, True)


def test_a_save_is_private_and_a_damaged_one_is_passed_over(play, deck, tmp_path):
    play(f"cooperative --players Ana,Beto {deck}", "animal", "grande")
    (intact,) = (tmp_path / "juiz/games").iterdir()
    assert intact.stat().st_mode & 0o777 == 0o600
    os.utime(intact, (0, 0))
    damaged = intact.with_name("cooperative-later.json")
    damaged.write_bytes(intact.read_bytes()[:100])
    _, out, error = play("--resume", "", "baleia")
    assert "✔ Beto acertou! Era Baleia." in out
    assert damaged.name in error
    intact.unlink()
    status, _, error = play("--resume")
    assert (status, "danificada" in error, damaged.exists()) == (2, True, True)


def test_saved_overrulings_hold_in_the_next_game(play, deck):
    game = f"cooperative --players Ana,Beto {deck}"
    opening = ["", "muito", "", "cadeira"]
    rest = [line for text in list(KEYWORDS.values())[1:] for line in ("", "muito", "", text)]
    assert "Decisões salvas" in play(game, *opening, "", ":r", "1", *rest, "3")[1]
    assert "✔ Beto acertou! Era Pelé." in play(game, *opening)[1]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "cooperative, dynamic, expert"),
        ("xadrez", "cooperative, dynamic, expert"),
        ("expert --players Ana,Beto", "3 a 6"),
        ("expert --givers 2", "--givers"),
        ("cooperative --players Ana,ana", "nome"),
        ("cooperative --clock dez", "--clock"),
        ("cooperative --deck nenhum.csv", "nenhum.csv"),
        ("--resume", "não há partida"),
        ("--resume --seed 0", "--seed"),
    ],
)
def test_a_game_that_cannot_start_says_why(play, arguments, cause):
    status, _, error = play(arguments)
    assert status == 2
    assert cause in error


@pytest.fixture
def giver(terminal, deck):
    """A game in a terminal, with the keyword on the screen."""
    game = terminal("play", "cooperative", "--players", "Ana,Beto", *deck.split())
    game.type_after("Passe o teclado para Ana", "\r")
    game.type_after("Ana>", "animal\r")
    assert "Baleia" in game.type_after("Digite suas dicas", "")
    return game


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP])
def test_a_signal_wipes_the_keyword_restores_the_terminal_and_saves(giver, number, tmp_path):
    assert not giver.echoes()
    giver.send_signal(number)
    _, wiped, after = giver.type_after("Partida salva", "").rpartition("\x1b[3J")
    assert (bool(wiped), "Baleia" in after) == (True, False)
    assert (giver.wait(60), giver.echoes(), len(saved_games(tmp_path))) == (128 + number, True, 1)


def test_a_terminal_wipes_the_keyword_before_guessers_look_and_survives_ctrl_c(giver, tmp_path):
    giver.type_after("", "grande\r")
    giver.type_after("passa o teclado", "\r")
    _, wiped, after = giver.type_after("Beto>", "\x03").rpartition("\x1b[3J")
    assert (bool(wiped), "grande" in after, "Baleia" in after) == (True, True, False)
    giver.type_after("Partida salva", "")
    assert giver.wait(60) == 0
    assert len(saved_games(tmp_path)) == 1
