import errno
import subprocess
import sys
from pathlib import Path

import pytest

from juiz import settings
from juiz_lexicon import source
from juiz_lexicon.cache import open_compiled


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A built-in lexicon of one concept, and an empty cache."""
    monkeypatch.setattr(source, "DATA_FOLDER", tmp_path)
    monkeypatch.setenv("JUIZ_CACHE_DIR", str(tmp_path / "cache"))
    (tmp_path / "one.lex").write_text("[animal]\ngato")
    return tmp_path


def opened():
    compilations = []
    store, _ = open_compiled(settings.CACHE_FOLDER.get(), lambda: compilations.append(1))
    return store.get("concepts", "0")["names"][0], len(compilations)


def test_it_compiles_once_and_again_when_a_file_changes(data):
    assert [opened(), opened()] == [("gato", 1), ("gato", 0)]
    (data / "one.lex").write_text("[animal]\nrato")
    assert opened() == ("rato", 1)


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
