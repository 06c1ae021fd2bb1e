"""The examples of the README and of the interface page, run as they are written."""

import os
import re
import shlex
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import httpx
import openpyxl
import pytest

ROOT = Path(__file__).parents[1]
README = (ROOT / "README.md").read_text(encoding="utf-8")
INTERFACE = (ROOT / "docs/interface.md").read_text(encoding="utf-8")


def blocks(page, language):
    return "".join(re.findall(rf"^```{language}\n(.*?)^```", page, re.M | re.S))


SHOWN = dict(re.findall(r"^\$ (.*)\n((?:[^$\n].*\n)*)", blocks(README, "console"), re.M))
TABLE = re.findall(r"`(juiz [^`]*)`", "".join(re.findall(r"^\|.*", README, re.M)))
# By subcommand: what is typed at it, and a part of what it prints.
EXPECTED = {
    "guess": ("", "Juiz de Fora"),
    "referee": (":palavra Cachorro\n? poodle\n", "poodle é um tipo de cachorro"),
    "suggest": ("", "jubarte"),
    "check-cards": ("", "Baleia"),
    "play": (":q\n", "Partida salva"),
}


def assert_shown(output, shown):
    """`…` stands for whatever the page leaves out."""
    pattern = ".*".join(map(re.escape, shown.strip().split("…")))
    assert re.fullmatch(pattern, output.strip()), output


def run(command, folder, typed=""):
    return subprocess.run(
        [sys.executable, "-m", *shlex.split(command)],
        input=typed,
        cwd=folder,
        env=os.environ | {"XDG_DATA_HOME": str(folder)},
        capture_output=True,
        encoding="utf-8",
    )


def test_no_console_example_goes_unrun():
    assert {command.split()[0] for command in SHOWN} == {"curl", ".", "juiz"}


@pytest.mark.parametrize("command", [one for one in SHOWN if one.startswith("curl ")])
def test_a_request_gets_the_reply_shown(command, serve, tmp_path):
    if not shutil.which("curl"):
        pytest.skip("needs curl")
    server = serve(f"sqlite:///{tmp_path / 'rooms.sqlite'}")
    arguments = shlex.split(command.replace(":8000", f":{server.port}"))
    output = subprocess.check_output([*arguments, "--noproxy", "*"], encoding="utf-8")
    assert_shown(output, SHOWN[command])


@pytest.mark.parametrize("command", [one for one in SHOWN if one.startswith("juiz ")])
def test_a_command_prints_what_is_shown(command, referee, tmp_path):
    assert_shown(run(command, tmp_path).stdout, SHOWN[command])


@pytest.mark.parametrize("command", [one for one in TABLE if one.split()[1] != "serve"])
def test_a_command_of_the_table_does_its_job(command, referee, tmp_path):
    book = openpyxl.Workbook()
    for row in (("categoria", "palavra"), ("animal", "Baleia")):
        book.active.append(row)
    book.save(tmp_path / "cartas.xlsx")
    typed, expected = EXPECTED[command.split()[1]]
    done = run(command, tmp_path, typed)
    assert (done.returncode in (0, 1), done.stderr) == (True, "")
    assert expected in done.stdout
    assert all((tmp_path / name).exists() for name in re.findall(r"--report (\S+)", command))


def test_the_table_s_server_serves_the_page(referee):
    (command,) = (one for one in TABLE if one.split()[1] == "serve")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    url = f"http://127.0.0.1:{port}"
    arguments = [sys.executable, "-m", *shlex.split(f"{command} --host 127.0.0.1 --port {port}")]
    with subprocess.Popen(
        arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as server:
        try:
            assert any(f"{url}/#play" in line for line in server.stdout)
            assert any(f"{url} " in line for line in server.stdout)
            assert "<title>" in httpx.get(url, timeout=30).raise_for_status().text
        finally:
            server.kill()


def test_the_python_example():
    *opening, hit, reason, same = blocks(INTERFACE, "python").splitlines()
    names = {}
    exec("\n".join(opening), names)
    assert [eval(line, names) for line in (hit, reason, same)] == [True, "derived", True]


@pytest.mark.parametrize("page", ["teaching.md", "ensinar.md"])
def test_the_teaching_example(page, juiz, tmp_path, monkeypatch):
    text = (ROOT / "docs" / page).read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    Path("silva.lex").write_text(blocks(text, "lex"), encoding="utf-8")
    lines = [line for line in blocks(text, "sh").splitlines() if "serve" not in line]
    done = [juiz(*shlex.split(line)[1:]) for line in lines]
    assert [status for status, _, _ in done] == [0] * 4
    assert "0 avisos" in done[0][1]
    assert done[-1][1].startswith("caramelo\nbagunçado\nsimpático")
