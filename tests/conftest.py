import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest
from fastapi.testclient import TestClient
from hypothesis import HealthCheck, settings

from juiz import Referee
from juiz.api.app import create_app
from juiz.cli.main import main
from juiz.language.model_files import choose_model

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=150,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="count a skipped test as failed")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item):
    report = yield
    if report.skipped and item.config.getoption("--no-skips"):
        report.outcome = "failed"
    return report


@pytest.fixture(scope="session")
def installed_model():
    """Looked up before `own_settings` hides it."""
    return choose_model()


@pytest.fixture(scope="session", autouse=True)
def own_settings(installed_model, tmp_path_factory):
    """No test sees the developer's settings, model or stored data."""
    with pytest.MonkeyPatch.context() as patch:
        for name in [name for name in os.environ if name.startswith("JUIZ_")]:
            patch.delenv(name)
        patch.setenv("JUIZ_MODEL", "none")
        # Or a slow machine would fail tests that are not about the limits on work.
        patch.setenv("JUIZ_WORK_FACTOR", "100")
        patch.setenv("JUIZ_CACHE_DIR", str(tmp_path_factory.mktemp("cache")))
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
        yield


@pytest.fixture(scope="session")
def referee(own_settings):
    return Referee()


@pytest.fixture(scope="session")
def referee_with_model(own_settings, installed_model):
    if installed_model is None:
        pytest.skip("needs a spaCy model: run `juiz model install`")
    return Referee(model=str(installed_model.folder))


@pytest.fixture(scope="session")
def client(referee):
    with TestClient(create_app(referee)) as client:
        yield client


class Postgres:
    """A private cluster. PostgreSQL refuses to run as root."""

    def __init__(self, programs, folder):
        self._programs, self._folder = programs, folder
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self.url = f"postgresql://juiz@127.0.0.1:{self._port}/postgres"
        self._run("initdb", "-U", "juiz", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k {self._folder}"
        self._run("pg_ctl", "start", "-w", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-w", "-m", "fast")

    def _run(self, program, *arguments):
        command = [self._programs / program, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True)


@pytest.fixture(scope="session")
def postgres():
    found = [*sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb")), shutil.which("initdb")]
    if not (initdb := next(filter(None, found), None)):
        pytest.skip("needs PostgreSQL's server programs: initdb is not on PATH")
    with tempfile.TemporaryDirectory(prefix="juiz-postgres-") as folder:
        cluster = Postgres(Path(initdb).parent, folder)
        cluster.start()
        yield cluster
        cluster.stop()


@pytest.fixture(scope="session")
def serve(referee, tmp_path_factory):
    """Starts `juiz serve` on a database, and gives the process with its `url` and `log` file."""
    started = []

    def start(database, port=0, *options):
        log = tmp_path_factory.mktemp("server") / "log"
        command = [sys.executable, "-m", "juiz", "serve", "--port", str(port), *options]
        with log.open("w") as output:
            settings = os.environ | {"JUIZ_DATABASE_URL": database}
            server = subprocess.Popen(command, stdout=output, stderr=output, env=settings)
        started.append(server)
        while not (address := re.search(r"http://127\.0\.0\.1:(\d+) ", log.read_text())):
            assert server.poll() is None, log.read_text()
            time.sleep(0.05)
        server.url, server.port, server.log = address[0].strip(), int(address[1]), log
        return server

    yield start
    for server in started:
        server.kill()
        server.wait()


@pytest.fixture
def juiz(capsys, monkeypatch):
    """Runs the command in process, and gives its exit status, output and errors."""
    monkeypatch.setattr(os, "environ", os.environ.copy())

    def run(*arguments):
        try:
            status = main([str(argument) for argument in arguments])
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture(scope="session")
def fields_of():
    """Cuts a reply down to what an older one had: it may gain fields and moves, and be reworded."""

    def cut(old, new, name=None):
        if name in ("label", "symbols"):
            return old
        if name == "moves":
            new = [move for move in new if move["type"] != "credit"]
        if isinstance(old, dict):
            return {name: cut(value, new[name], name) for name, value in old.items()}
        if isinstance(old, list):
            return [cut(*pair) for pair in zip(old, new, strict=True)]
        return new

    return cut
