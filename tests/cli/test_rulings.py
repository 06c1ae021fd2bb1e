import io
import json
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
        ("guess Gato !", "guess: não tem"),
        ("clue Gato rato --letters 7", "letters"),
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


def test_the_session_keeps_its_keyword_letters_and_house_rulings(juiz, monkeypatch):
    lines = (
        "trigo|:palavra Pão|:letras t, p|trigo|padaria|:permitir padaria|padaria|?pães|:letras 4"
    )
    lines += "|:palavra Gato|? pães|:sair|trigo"
    monkeypatch.setattr(sys, "stdin", io.StringIO(lines.replace("|", "\n")))
    status, output, _ = juiz("referee")
    headlines = [line[:14] for line in output.splitlines() if not line.startswith(" ")]
    assert status == 0
    assert headlines == [
        "Falta a palavr",
        "✔ VALE",
        "✘ NÃO VALE",
        "✔ VALE",
        "✔ ACERTOU",
        "letters: deve ",
        "✘ ERROU",
    ]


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
