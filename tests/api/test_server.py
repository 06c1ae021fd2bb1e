"""`juiz serve` as a real process."""

import json
import signal
import socket
import subprocess
import sys
from http.client import HTTPConnection

import pytest

JSON = {"Content-Type": "application/json"}
SECRET = "ornitorrinco"


def start(*options):
    command = [sys.executable, "-m", "juiz", "serve", *options]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


@pytest.fixture
def server(referee):
    with start("--port", "0") as process:
        announcement = next(line for line in process.stdout if "http://127.0.0.1:" in line)
        port = int(announcement.split("127.0.0.1:")[1].split()[0])
        yield process, lambda: HTTPConnection("127.0.0.1", port, timeout=30)
        process.kill()


def test_a_body_past_the_limit_is_refused_before_it_ends(server):
    _, connect = server
    declared = connect()
    declared.request("POST", "/judge-guess", b"{", JSON | {"Content-Length": str(2**30)})
    streamed = connect()
    streamed.putrequest("POST", "/judge-guess")
    streamed.putheader("Transfer-Encoding", "chunked")
    streamed.endheaders(b"%x\r\n%s\r\n" % (2**20 + 1, b" " * (2**20 + 1)))
    assert (declared.getresponse().status, streamed.getresponse().status) == (413, 413)


def test_sigterm_finishes_the_request_in_flight_and_no_keyword_is_logged(server):
    process, connect = server
    body = json.dumps({"items": [{"keyword": SECRET, "guess": "pato"}] * 1000}).encode()
    slow = connect()
    slow.request("POST", "/judge-guess/batch", body[:10], JSON | {"Content-Length": str(len(body))})
    other = connect()
    other.request("GET", f"/healthz?keyword={SECRET}")
    assert other.getresponse().status == 200

    process.send_signal(signal.SIGTERM)
    log = ""
    while "Shutting down" not in log:
        log += next(process.stdout)
    slow.send(body[10:])
    assert len(json.load(slow.getresponse())["results"]) == 1000
    assert SECRET not in log + process.stdout.read()


def test_a_port_in_use_is_a_clear_failure(referee):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        process = start("--port", str(taken.getsockname()[1]))
        log = process.communicate()[0]
    assert (process.returncode, "Traceback" in log, "in use" in log) == (2, False, True)


@pytest.mark.parametrize("workers", ["1", "2"])
def test_a_broken_model_stops_the_start_with_one_message(referee, monkeypatch, tmp_path, workers):
    (tmp_path / "meta.json").write_text('{"lang": "pt", "name": "broken", "version": "1"}')
    monkeypatch.setenv("JUIZ_MODEL", str(tmp_path))
    process = start("--port", "0", "--workers", workers)
    log = process.communicate(timeout=120)[0]
    assert (process.returncode, log.count("danificado"), "Traceback" in log) == (2, 1, False)


def test_workers_end_with_a_parent_that_is_killed(referee):
    process, log = start("--port", "0", "--workers", "2"), ""
    while log.count("startup complete") < 2:
        log += next(process.stdout)
    process.kill()
    # The pipe closes only when the last process that holds it has ended.
    assert process.communicate(timeout=60)[0].count("Finished server process") == 2
