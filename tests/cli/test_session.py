"""`juiz referee`."""

import io
import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest


@pytest.fixture
def session(juiz, referee, monkeypatch, tmp_path):
    os.environ["XDG_DATA_HOME"] = str(tmp_path)

    def run(lines, *arguments):
        monkeypatch.setattr(sys, "stdin", io.StringIO(lines.replace("|", "\n")))
        status, output, errors = juiz("julgar", *arguments)
        assert (status, errors) == (0, "")
        return output

    return run


def marks(output):
    return "".join(line[0] for line in output.splitlines() if line.startswith(("✔", "✘")))


def test_it_keeps_its_keyword_and_letters(session):
    output = session(":palavra Pão|:letras t, p|trigo|forno|?pães|:letras 4|trigo|:sair|trigo")
    assert (marks(output), "letras: deve ter" in output) == ("✔✘✔✔", True)


def test_a_first_line_is_the_keyword_and_orders_may_be_short(session):
    output = session(
        "chipa?|pao de queijo|:l mq|mineiro|forno|:p peru|:c animal|lima?|/k Gato|:q|x"
    )
    assert output.startswith("Falta a palavra-chave")
    assert "Palavra-chave: pão de queijo · Letras: M Q" in output
    assert (marks(output), output.endswith("gato · Letras: M Q\n")) == ("✔✘✘", True)


def test_a_question_is_a_guess(session):
    assert "✔ ACERTOU" in session("poodle?", "cachorro")


@pytest.mark.parametrize("line", ["ajuda", "HELP", "?", ":?", ":aj", ":xyz", ":"])
def test_help_is_not_a_clue(session, line):
    output = session(line, "Bombeiro")
    assert (marks(output), ":categoria" in output) == ("", True)


def test_the_words_of_orders_can_still_be_clues(session):
    assert marks(session('"ajuda"|sair|água', "Bombeiro", "-l", "a", "s")) == "✔✔✔"


def test_the_table_s_rulings_stay_with_their_keyword(session):
    rule = "leão|tigre?|:aceitar|:recusar leoa|juba|:proibir|leonino|:permitir"
    again = "|tigre?|leoa?|juba|leonino"
    output = session(f"{rule}|:p gato|tigre?|:p LEAO{again}|:r tigre|tigre?")
    assert marks(output) == "✘✔✘" + "✘" + "✔✘✘✔" + "✘"


def test_an_order_overrules_an_option(session):
    assert marks(session("tigre?|:r|tigre?", "leão", "--aceitar", "tigre")) == "✔✘"


def test_saved_rulings_hold_next_time(session):
    session(":a tigre", "leão")
    assert marks(session("tigre?|:a tigre|:salvar", "leão")) == "✘"
    assert marks(session("tigre?", "leão")) == "✔"


def test_saving_adds_to_a_lexicon_and_harms_no_other_file(session, juiz, tmp_path):
    house, deck = tmp_path / "casa.lex", tmp_path / "cartas.csv"
    house.write_bytes("[animal]\r\nsalsichão | is: cachorro\r\n".encode("cp1252"))
    deck.write_text("animal,Gato")
    saves = f":salvar {deck}|:salvar {tmp_path}/no/casa.lex|:salvar {house}"
    output = session(f":salvar|:a !|:a tigre|{saves}", "leão")
    assert all(said in output for said in ("não decidiu", "(.lex)", "não existe", "salvas"))
    assert deck.read_text() == "animal,Gato"
    for pair in (("leão", "tigre"), ("cachorro", "salsichão")):
        assert juiz("guess", *pair, "--lexicon", house)[0] == 0


def test_a_terminal_is_offered_to_save(terminal, tmp_path):
    command = terminal("julgar")
    command.type_after("Palavra-chave: ", "leao\r")
    command.type_after("leão> ", ":a tigre\r")
    command.type_after("A mesa aceita", "sair\r")
    command.type_after("[s/N]", "s\r")
    assert command.wait(60) == 0
    assert "leao | accept: tigre" in (tmp_path / "juiz/rulings.lex").read_text()


def test_sigterm_restores_the_terminal(terminal):
    command = terminal("julgar", "gato")
    command.type_after("gato> ", "")
    # Python's readline misses a signal that comes between its prompt and its wait for a key.
    for _ in range(6):
        command.terminate()
        with suppress(subprocess.TimeoutExpired):
            command.wait(5)
    assert (command.wait(60), command.echoes()) == (128 + signal.SIGTERM, True)
