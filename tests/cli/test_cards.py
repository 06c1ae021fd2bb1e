import errno
import json
from pathlib import Path

import pytest


@pytest.fixture(autouse=True)
def decks(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, keywords in {
        "clean.csv": ["Cachorro", "Girafa"],
        "warned.csv": ["Jirafa"],
        "wrong.csv": ["Tubarão /", "[red]Gato\x1b[2J"],
    }.items():
        rows = ["categoria,palavra", *(f"animal,{keyword}" for keyword in keywords)]
        Path(name).write_text("\n".join(rows), encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "status"),
    [
        ("clean.csv --strict", 0),
        ("warned.csv", 0),
        ("warned.csv --strict", 1),
        ("wrong.csv", 1),
        ("clean.csv clean.csv", 1),
        ("clean.csv --against built-in --strict", 1),
        ("clean.csv --against absent.csv", 2),
        ("clean.csv --report report.doc", 2),
    ],
)
def test_exit_status(juiz, arguments, status):
    assert juiz("check-cards", *arguments.split())[0] == status


def test_the_terminal_says_where_what_and_what_to_do(juiz):
    _, out, _ = juiz("check-cards", "clean.csv", "wrong.csv")
    assert "wrong.csv:B2: erro: “Tubarão /” tem uma opção vazia. (empty_option)\n  Escreva" in out
    assert "Aceita" in out
    assert "[red]Gato" in out
    assert "\x1b" not in out


def test_a_long_run_shows_progress(juiz):
    Path("long.txt").write_text("Gato\n" * 2001)
    _, out, err = juiz("check-cards", "long.txt", "--json")
    assert "Conferindo: 2000/2001" in err
    assert len(json.loads(out)["keywords"]) == 2001


def test_json_is_what_the_route_replies(juiz, client):
    _, out, _ = juiz("check-cards", "warned.csv", "--json")
    upload = {"file": ("warned.csv", Path("warned.csv").read_bytes())}
    assert json.loads(out) == client.post("/check-cards", files=upload).json()


def test_an_unreadable_file_does_not_hide_the_others(juiz):
    Path("word.rtf").write_bytes(b"{\\rtf1 Gato}")
    status, out, err = juiz("check-cards", "word.rtf", "warned.csv")
    assert (status, "documento" in err, "misspelling" in out) == (2, True, True)


def test_a_report_is_written_but_never_over_a_deck(juiz):
    before = Path("clean.csv").read_bytes()
    assert juiz("check-cards", "clean.csv", "--report", "./clean.csv")[0] == 2
    assert Path("clean.csv").read_bytes() == before
    assert juiz("check-cards", "clean.csv", "--report", "report.HTML")[0] == 0
    assert "Girafa" in Path("report.HTML").read_text(encoding="utf-8")


def test_only_a_playable_deck_is_printed(juiz):
    status, _, err = juiz("print-cards", "wrong.csv")
    assert (status, "opção vazia" in err, Path("cartas.pdf").exists()) == (2, True, False)
    assert juiz("print-cards", "clean.csv")[0] == 0
    assert Path("cartas.pdf").read_bytes().startswith(b"%PDF")


def test_printing_warns_of_the_typeface_and_keeps_to_its_limits(juiz):
    status, out, err = juiz("print-cards", "clean.csv", "--mark", "★", "--no-backs", "--no-blanks")
    assert (status, "1 carta em 1 página" in out, "“★”" in err) == (0, True, True)
    status, _, err = juiz("print-cards", "clean.csv", "--shift-y", "5,5")
    assert (status, "--shift-y: o limite é 5" in err) == (2, True)


def test_a_full_disk_leaves_the_old_report(juiz, monkeypatch):
    def fill_up(path, data):
        path.write_text("cut")
        raise OSError(errno.ENOSPC, "No space left on device")

    Path("report.html").write_text("old")
    monkeypatch.setattr(Path, "write_bytes", fill_up)
    status, _, err = juiz("check-cards", "clean.csv", "--report", "report.html")
    assert (status, "disco está cheio" in err) == (2, True)
    assert [path.read_text() for path in Path().glob("report*")] == ["old"]
