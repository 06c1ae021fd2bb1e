"""The command in a pipeline."""

import json
import os
import subprocess
import sys

import pytest

pytestmark = pytest.mark.usefixtures("referee")

JUIZ = [sys.executable, "-m", "juiz"]


def on_windows(*arguments, **options):
    """With the code page that Windows gives to pipes and files."""
    settings = os.environ | {"PYTHONIOENCODING": "cp1252"}
    return subprocess.check_output([*JUIZ, *arguments], env=settings, **options).decode()


def test_json_is_utf_8():
    assert "pão" in json.loads(on_windows("guess", "Pão", "pães", "--json"))["message"].lower()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252"])
def test_piped_lines_keep_their_accents(encoding):
    output = on_windows("referee", input=":p Maçã\r\nmaçãs?\r\n".encode(encoding))
    assert "Palavra-chave: maçã" in output
    assert "✔ ACERTOU\n" in output


@pytest.mark.parametrize("line", ["guess Gato rato", "guess Gato rato --json"])
def test_a_reader_that_left_is_no_error_and_no_ruling(line):
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*JUIZ, *line.split()], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.parametrize(("line", "status"), [("referee", 0), ("check-cards -", 2)])
def test_a_closed_input_is_an_empty_one(line, status):
    command = ["sh", "-c", '"$@" <&-', "sh", *JUIZ, *line.split()]
    done = subprocess.run(command, capture_output=True)
    assert (done.returncode, b"Traceback" in done.stderr) == (status, False)
