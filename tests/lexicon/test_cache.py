import errno
import subprocess
import sys
from pathlib import Path

import pytest

from juiz import LexiconError, settings
from juiz.language.loading import open_lexicon
from juiz_lexicon import source
from juiz_lexicon.lexicon import Lexicon


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A built-in lexicon of one concept, and an empty cache."""
    monkeypatch.setattr(source, "DATA_FOLDER", tmp_path)
    monkeypatch.setenv("JUIZ_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "one.lex").write_text("[animal]\ngato")
    return tmp_path


def opened(*files):
    compilations = []
    lexicon = Lexicon(settings.CACHE_FOLDER.get(), files, on_compile=lambda: compilations.append(1))
    return lexicon.concept(lexicon.size - 1).name, len(compilations)


def test_it_compiles_once_and_again_when_a_file_changes(data):
    assert [opened(), opened()] == [("gato", 1), ("gato", 0)]
    (data / "one.lex").write_text("[animal]\nrato")
    assert opened() == ("rato", 1)


def test_a_user_file_is_part_of_the_version(data):
    mine = data / "mine.txt"
    for name in ("pato", "sapo"):
        mine.write_text(f"[animal]\n{name}")
        assert opened(mine) == (name, 1)


def test_a_user_file_with_errors_is_refused(data):
    (data / "mine.txt").write_text("[animal]\npato | is: ave")
    with pytest.raises(LexiconError, match=r"mine\.txt:2: missing-parent"):
        open_lexicon([data / "mine.txt"])


@pytest.mark.parametrize("damage", [lambda b: b[:100], lambda b: b.replace(b"gato", b"rato")])
def test_a_corrupt_cache_is_rebuilt(data, damage):
    opened()
    (cached,) = (data / "cache").iterdir()
    cached.write_bytes(damage(cached.read_bytes()))
    assert [opened(), opened()] == [("gato", 1), ("gato", 0)]


def test_a_cache_folder_that_cannot_be_made_is_done_without(data, caplog):
    (data / "cache").write_text("in the way")
    assert opened() == ("gato", 1)
    assert "JUIZ_CACHE_DIR" in caplog.text


def test_a_full_disk_leaves_nothing_behind(data, monkeypatch):
    def fill(path, _):
        path.touch()
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill)
    assert opened() == ("gato", 1)
    assert list((data / "cache").iterdir()) == []


def test_two_first_starts_at_once_both_rule(tmp_path, monkeypatch):
    monkeypatch.setenv("JUIZ_CACHE_DIR", str(tmp_path))
    command = [sys.executable, "-m", "juiz", "guess", "Cachorro", "poodle"]
    starts = [subprocess.Popen(command, stdout=subprocess.DEVNULL) for _ in range(2)]
    assert [start.wait() for start in starts] == [0, 0]
    assert len(list(tmp_path.iterdir())) == 1
