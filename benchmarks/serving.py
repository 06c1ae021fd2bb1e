"""The service under load on loopback, beside an app that validates and returns a constant."""

import json
import socket
import statistics
import subprocess
import sys
import threading
import time
from contextlib import contextmanager, suppress
from pathlib import Path

from fastapi import FastAPI
from workload import path_of, rule, worst_texts

from juiz import Referee
from juiz.api.schemas import ClueQuestion, GuessQuestion

WARM_UP, ROUNDS, ROUND_SIZE, CONNECTIONS = 20_000, 5, 3000, 8

constant = FastAPI()


@constant.post("/validate-clue")
async def constant_clue(question: ClueQuestion):
    return {"valid": True, "certain": True}


@constant.post("/judge-guess")
async def constant_guess(question: GuessQuestion):
    return {"hit": True, "certain": True}


class Connection:
    """A bare client: a library's would be slower than the servers that it measures."""

    def __init__(self, port):
        self._socket = socket.create_connection(("127.0.0.1", port), timeout=120)
        self._replies = self._socket.makefile("rb")

    def send(self, path, request=b""):
        body = json.dumps(request).encode() if isinstance(request, dict) else request
        head = f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
        head += f"Content-Type: application/json\r\nContent-Length: {len(body)}\r\n\r\n"
        self._socket.sendall(head.encode() + body)

    def receive(self):
        status, length = self._replies.readline(), 0
        if b" 200 " not in status:
            raise RuntimeError(status)
        while (header := self._replies.readline().lower()) != b"\r\n":
            length = int(header[15:]) if header.startswith(b"content-length:") else length
        return self._replies.read(length)

    def timed(self, path, request=b""):
        started = time.perf_counter()
        self.send(path, request)
        reply = self.receive()
        return time.perf_counter() - started, reply


@contextmanager
def running(*command):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    command = [sys.executable, "-m", *command, "--port", str(port)]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            for _ in range(600):
                with (
                    suppress(ConnectionRefusedError),
                    socket.create_connection(("127.0.0.1", port)),
                ):
                    break
                time.sleep(0.1)
            yield port, process
        finally:
            process.terminate()


def per_second(port, requests):
    connections = [Connection(port) for _ in range(CONNECTIONS)]
    started = time.perf_counter()
    for at, request in enumerate(requests):
        connection = connections[at % CONNECTIONS]
        if at >= CONNECTIONS:
            connection.receive()
        connection.send(path_of(request), request)
    for connection in connections:
        connection.receive()
    return len(requests) / (time.perf_counter() - started)


def p99(seconds):
    return statistics.quantiles(seconds, n=100)[98]


def certain_p99(port, requests):
    connection = Connection(port)
    replies = [connection.timed(path_of(request), request) for request in requests]
    return p99([seconds for seconds, reply in replies if json.loads(reply)["certain"]])


def health_while(port, path, requests):
    """The slowest and the median answer to /healthz while another caller sends `requests`."""

    def send_all():
        connection = Connection(port)
        for request in requests:
            connection.timed(path, request)

    other, connection, seconds = threading.Thread(target=send_all), Connection(port), []
    other.start()
    while other.is_alive():
        seconds.append(connection.timed("/healthz")[0])
        time.sleep(0.005)
    return max(seconds), statistics.median(seconds)


def heavy_loads(clues):
    worst = [{"keyword": text, "letters": "Q", "clue": text[::-1]} for text in worst_texts()]
    deck = "\n".join(f"objeto,{request['keyword']} {at}" for at, request in enumerate(clues[:1000]))
    return {
        "a full batch": ("/validate-clue/batch", [{"items": clues[:1000]}]),
        "the worst 500 characters": ("/validate-clue", worst * 10),
        "a batch of those": ("/validate-clue/batch", [{"items": worst * 10}]),
        "a deck of 1,000": ("/check-cards", [f"categoria,palavra\n{deck}".encode()]),
    }


def measure_service(workload, report):
    requests = workload.take(WARM_UP + ROUNDS * ROUND_SIZE * 2)
    rounds = [requests[at : at + ROUND_SIZE] for at in range(WARM_UP, len(requests), ROUND_SIZE)]
    referee = Referee(model="none")
    certain_rounds = [
        [one for one in part if rule(referee, one).certain] for part in rounds[:ROUNDS]
    ]
    baseline = (
        "uvicorn",
        "--app-dir",
        str(Path(__file__).parent),
        "--no-access-log",
        "serving:constant",
    )
    with running("juiz", "serve") as (ours, _), running(*baseline) as (beside, _):
        for port in (ours, beside):
            per_second(port, requests[:WARM_UP])

        def medians(measure, parts):
            pairs = [(measure(ours, part), measure(beside, part)) for part in parts]
            return map(statistics.median, zip(*pairs, strict=True))

        fast, faster = medians(per_second, certain_rounds)
        report(
            "Certain rulings a second over HTTP, one worker",
            f"{fast:,.0f}",
            f"{faster:,.0f}",
            f"{fast / faster:.2f}",
            "≥ 0.45",
            fast >= 0.45 * faster,
        )
        slow, quick = medians(certain_p99, rounds[ROUNDS:])
        report(
            "p99 of certain rulings",
            f"{slow * 1e3:.2f} ms",
            f"{quick * 1e3:.2f} ms",
            f"{slow / quick:.1f}",
            "≤ 3",
            slow <= 3 * quick,
        )

        clues = [request for request in workload.take(30_000) if "clue" in request]
        connection = Connection(ours)
        large, small = (
            statistics.median(
                connection.timed("/validate-clue/batch", {"items": clues[at : at + size]})[0]
                for at in range(start, start + 7 * size, size)
            )
            for start, size in ((5000, 1000), (12_000, 100))
        )
        report(
            "A batch of 1,000, beside 100",
            f"{large * 1e3:.0f} ms",
            f"{small * 1e3:.0f} ms",
            f"{large / small:.1f}",
            "≤ 12",
            large <= 12 * small,
        )
        for load, (path, bodies) in heavy_loads(clues).items():
            slowest, median = health_while(ours, path, bodies)
            report(
                f"Slowest `/healthz` during {load}",
                f"{slowest * 1e3:.0f} ms",
                f"median {median * 1e3:.0f} ms",
                "",
                "no stall (≤ 250 ms)",
                slowest <= 0.25,
            )
