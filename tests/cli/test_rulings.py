import json
import shlex
import subprocess
import sys

import pytest

pytestmark = pytest.mark.usefixtures("referee")


def test_a_clue_marks_the_offending_word(juiz):
    status, output, _ = juiz("clue", "Pão", "trigo padaria", "--letters", "PT")
    assert status == 1
    assert output.split("\n")[:3] == ["✘ NÃO VALE", "  trigo padaria", "        ^^^^^^^"]


@pytest.mark.parametrize(
    ("arguments", "status", "headline"),
    [
        ("clue Pão trigo --letters T", 0, "✔ VALE"),
        ("clue Pão florbante --letters F", 1, "✘ NÃO VALE? (incerto: a mesa decide)"),
        ("guess Brasil Juiz de Fora", 0, "✔ ACERTOU"),
        ("guess Peru Lima --category animal --language en", 1, "✘ MISS"),
        ("--language en guess Leão tigre --accept tigre", 0, "✔ HIT"),
        ("match aipim mandioca", 0, "✔ IGUAIS"),
        ("match pai mãe", 1, "✘ DIFERENTES"),
    ],
)
def test_headlines_and_exit_status(juiz, arguments, status, headline):
    got, output, _ = juiz(*arguments.split())
    assert (got, output.split("\n")[0]) == (status, headline)


def test_json_is_what_the_route_replies(juiz, client):
    _, output, _ = juiz("clue", "Pão", "dog padaria", "--letters", "P", "--json")
    request = {"keyword": "Pão", "clue": "dog padaria", "letters": "P"}
    assert json.loads(output) == client.post("/validate-clue", json=request).json()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("guess Gato rato --category planta", "individuo, animal"),
        ("guess Gato !", "palpite: não tem"),
        ("clue Gato rato --letters 7", "letras: deve"),
        ("guess Gato rato --lexicon nowhere.lex", "nowhere.lex"),
        ("serve --port 70000", "0..65535"),
    ],
)
def test_what_cannot_be_done_exits_2_with_its_cause(juiz, arguments, cause):
    status, output, errors = juiz(*arguments.split())
    assert (status, output, cause in errors) == (2, "", True)


def test_a_missing_model_is_an_error(juiz, monkeypatch):
    monkeypatch.setenv("JUIZ_MODEL", "pt_missing")
    status, _, errors = juiz("guess", "Gato", "rato")
    assert (status, "pt_missing" in errors) == (2, True)


@pytest.mark.parametrize("options", [[], ["--json"]])
def test_players_text_cannot_steer_the_terminal(juiz, options):
    _, output, _ = juiz("clue", "Pão", "Nova\x1b\x9bYork [red] \ud800", "--letters", "N", *options)
    assert "York" in output
    assert output.replace("\n", "").isprintable()


@pytest.mark.parametrize(
    ("line", "headline", "echo"),
    [
        ("dica pao de queijo mineiro --letras MPQ", "✔ VALE", "pão de queijo · Letras: M P Q"),
        ("palpite rio de janeiro copacabana", "✔ ACERTOU", "Rio de Janeiro"),
        ("palpite rio grande do sul porto alegre", "✔ ACERTOU", "Rio Grande do Sul"),
        ("palpite brasil juiz de fora", "✔ ACERTOU", "Brasil"),
        ("palpite cachorro pastor alemao", "✔ ACERTOU", "cachorro"),
        ("palpite a baleia orca", "✔ ACERTOU", "baleia"),
        ("palpite cachorro quente", "✘ ERROU", "cachorro"),
        ("dica cachorro quente salsicha", "✔ VALE", "cachorro-quente"),
        ("dica cachorro 'quente salsicha'", "✔ VALE", "cachorro"),
        ("dica 'bolo de nuvem' de festa", "✔ VALE", "bolo de nuvem"),
        ("dica pao trigo --letters m t", "✔ VALE", "pão · Letras: M T"),
        ("dica -l m, t, a pao trigo", "✔ VALE", "pão · Letras: M T A"),
        ("dica --letters MT pao trigo", "✔ VALE", "pão · Letras: M T"),
        ("dica pao -l t o trigo", "✘ NÃO VALE", "pão · Letras: T"),
        ("guess Cachorro é um poodle", "✔ ACERTOU", "cachorro"),
        ("clue Coruja de noite", "✔ VALE", "coruja"),
        ("palpite peru lima -c lugar", "✔ ACERTOU", "Peru"),
    ],
)
def test_the_keyword_is_found_and_echoed(juiz, line, headline, echo):
    lines = juiz(*shlex.split(line))[1].splitlines()
    assert (lines[0], f"  Palavra-chave: {echo}" in lines) == (headline, True)


def test_a_keyword_alone_gets_no_ruling(juiz):
    status, output, errors = juiz("palpite", "pao", "de", "queijo")
    assert (status, output, "aspas" in errors) == (2, "", True)


def test_a_guessed_cut_is_told_beside_the_json(juiz):
    _, output, errors = juiz("guess", "rio", "de", "janeiro", "copacabana", "--json")
    assert (json.loads(output)["hit"], "“rio de janeiro”" in errors) == (True, True)


def test_at_a_terminal_an_unknown_keyword_is_asked_about(terminal):
    command = terminal("dica", "zenobio", "quaresma", "escritor")
    assert "2) zenobio quaresma  |  escritor" in command.type_after("Número:", "2\r")
    command.type_after("Palavra-chave: zen", "")
    assert command.wait(60) == 0


def test_arrows_run_from_specific_to_general_in_hits_and_misses(juiz):
    for pair in (("Canadá", "América"), ("América", "Canadá")):
        assert "canadá → américa do norte → américa" in juiz("guess", *pair)[1].lower()


def test_explain_shows_every_sense(juiz):
    status, output, _ = juiz("explain", "peru")
    assert status == 0
    assert all(fact in output for fact in ("[animal]", "[lugar]", "América do Sul", "en:turkey"))
    assert juiz("explain", "florbante")[0] == 1


def test_version_names_what_is_loaded(juiz, referee):
    status, output, _ = juiz("--version")
    assert (status, referee.versions.lexicon in output, "nenhum" in output) == (
        0,
        True,
        True,
    )


def test_lexicon_check_names_each_mistake_with_its_line(juiz, tmp_path):
    mine = tmp_path / "mine.lex"
    mine.write_text("[animal]\ntotó | is: cachoro\njirafa anã | is: girafa\n", encoding="utf-8")
    status, output, _ = juiz("lexicon", "check", mine)
    assert status == 1
    assert f"{mine}:2: missing-parent" in output
    assert f"{mine}:3: spelling" in output


def test_help_loads_no_heavy_library():
    program = (
        "import sys, contextlib; from juiz.cli.main import main\n"
        "with contextlib.suppress(SystemExit): main(['--help'])\n"
        "print({'spacy', 'fastapi', 'rich', 'rapidfuzz', 'pydantic'} & set(sys.modules))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert done.stdout.endswith("set()\n")
