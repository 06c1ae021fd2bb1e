"""`juiz model install`, against a publisher of the test's own."""

import hashlib
import io
import json
import os
import sys
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from zipfile import ZipFile

import pytest

from juiz.language import model_download, model_files


def wheel():
    data = io.BytesIO()
    with ZipFile(data, "w") as archive:
        meta = {"lang": "pt", "name": "core_news_lg", "version": "3.8.0"}
        archive.writestr("pt_core_news_lg/meta.json", json.dumps(meta))
        archive.writestr("pt_core_news_lg/pt_core_news_lg-3.8.0/vectors", bytes(2_000_000))
    return data.getvalue()


WHEEL = wheel()


class Publisher(BaseHTTPRequestHandler):
    def do_GET(self):
        status, body = self.server.replies.pop()
        self.send_response(status)
        self.send_header("Content-Length", str(len(WHEEL)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture
def install(juiz, monkeypatch, tmp_path):
    """Takes what the publisher will reply. The environment is `tmp_path`, and has no model."""
    del os.environ["JUIZ_MODEL"]
    os.environ |= {"no_proxy": "*", "XDG_DATA_HOME": str(tmp_path / "data")}
    monkeypatch.setattr(sys, "prefix", str(tmp_path))
    monkeypatch.setattr(model_files, "find_spec", lambda name: None)
    with HTTPServer(("127.0.0.1", 0), Publisher) as server:
        url, digest = f"http://127.0.0.1:{server.server_port}/", hashlib.sha256(WHEEL).hexdigest()
        release = model_download.Release("3.8.0", url, len(WHEEL), digest)
        monkeypatch.setattr(model_download, "RELEASE", release)
        threading.Thread(target=server.serve_forever, args=[0.01]).start()

        def run(*replies):
            server.replies = list(replies)
            return juiz("model", "install")

        yield run
        server.shutdown()


def test_it_states_the_size_shows_progress_and_downloads_once(install, tmp_path):
    status, _, errors = install((200, WHEEL))
    assert (status, "de 2 MB" in errors, "2.0/2.0 MB" in errors) == (0, True, True)
    assert [path.name for path in (tmp_path / "share/juiz").iterdir()] == ["pt_core_news_lg"]
    assert (model_files.choose_model().folder / "vectors").exists()
    assert install() == (0, "pt_core_news_lg está instalado.\n", "")


def test_a_read_only_environment_gives_way_to_the_user_s_folder(install, monkeypatch, tmp_path):
    monkeypatch.setattr(os, "access", lambda *_: False)
    install((200, WHEEL))
    assert model_files.choose_model().folder.is_relative_to(tmp_path / "data")


@pytest.mark.parametrize(
    ("reply", "cause"),
    [((200, WHEEL[:-1] + b"!"), "SHA-256"), ((200, WHEEL[:999]), "caiu"), ((404, b""), "404")],
    ids=["altered", "cut", "missing"],
)
def test_a_bad_download_names_its_cause_and_leaves_nothing(install, tmp_path, reply, cause):
    status, _, errors = install(reply)
    assert (status, cause in errors) == (2, True)
    assert not list((tmp_path / "share/juiz").iterdir())
