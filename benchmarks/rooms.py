"""Hold many rooms open, play in some, and time a move until every seat of its room has it.

python benchmarks/rooms.py [--workers N] [--seconds N]

It starts its own server, on a temporary SQLite file unless JUIZ_DATABASE_URL is set.
"""

import argparse
import asyncio
import json
import os
import re
import socket
import subprocess
import sys
import time
from collections import defaultdict
from contextlib import contextmanager
from itertools import count
from statistics import quantiles
from tempfile import TemporaryDirectory

import aiohttp
from aiohttp import ClientSession

PLAYERS = 5
PATIENCE_SECONDS = 10
MISSES_PER_CARD = 6
CLUES = "amigo bonito comum distante enorme famoso grande hoje importante jovem kiwi lindo "
CLUES += (
    "moderno novo ontem pequeno quente raro simples tranquilo urbano velho watt xadrez yoga zero"
)
MISSES = ["mesa", "girafa", "padeiro", "Lisboa", "feijoada", "Pelé", "martelo"]
_REVISION = re.compile(rb'"revision":(\d+)')


class Room:
    """A typed game of Dynamic. Seat 0 gives the clues."""

    def __init__(self, http: ClientSession) -> None:
        self.http = http
        self.tokens = []
        self.arrivals = defaultdict(list)
        """For each seat, the revisions that it was sent and when."""
        self.ids = count()

    async def post(self, path, body, seat=None):
        headers = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        async with self.http.post(path, json=body, headers=headers) as reply:
            return await reply.json()

    async def open(self):
        host = await self.post("/rooms", {"name": "Ana", "mode": "dynamic", "aloud": False})
        self.path = f"/rooms/{host['room']['code']}"
        self.tokens.append(host["token"])
        for seat in range(1, PLAYERS):
            self.tokens.append(
                (await self.post(f"{self.path}/seats", {"name": f"P{seat}"}))["token"]
            )
        await self.post(f"{self.path}/commands", {"type": "start"}, 0)

    async def follow(self, seat):
        headers = {"Authorization": f"Bearer {self.tokens[seat]}"}
        async with self.http.get(f"{self.path}/events", headers=headers) as reply:
            async for line in reply.content:
                if found := _REVISION.search(line):
                    self.arrivals[seat].append((int(found[1]), time.perf_counter()))
                    if seat == 0:
                        self.latest = line

    def next_move(self, turn):
        """A card is picked, gets a clue and some misses, and is hit."""
        game = json.loads(self.latest.removeprefix(b"data:"))["game"]
        offers = {offer["type"]: offer["target"] for offer in game["moves"]}
        if game["outcome"]:
            return 0, "commands", {"type": "start"}
        if "pick" in offers:
            return 0, "moves", {"type": "pick", "target": offers["pick"]}
        if "clue" not in offers:
            return 0, "moves", {"type": "choose", "text": "Zeferino"}
        card = game["cards"][game["current"]]
        if not card["calls"]:
            clue = next(word for word in CLUES.split() if word[0] == game["letters"][0].lower())
            return 0, "moves", {"type": "clue", "text": clue}
        if not card["calls"][0]["stands"]:
            return 0, "moves", {"type": "accept", "target": card["calls"][0]["id"]}
        answer = card["chosen"] or card["keyword"].split("/")[0]
        text = answer if len(card["calls"]) > MISSES_PER_CARD else MISSES[turn % len(MISSES)]
        return 1 + turn % (PLAYERS - 1), "moves", {"type": "guess", "text": text}

    async def play(self, start, seconds):
        """Times count from when a move was due, so a stall cannot hide by delaying the next."""
        moves = []
        for turn in range(seconds):
            due = start + turn
            await asyncio.sleep(due - time.perf_counter())
            seat, route, body = self.next_move(turn)
            view = await self.post(
                f"{self.path}/{route}", {**body, "id": str(next(self.ids))}, seat
            )
            acknowledged = time.perf_counter() - due
            revision = view.get("revision")
            while revision and not self.updated_at(revision):
                if time.perf_counter() > due + PATIENCE_SECONDS:
                    break
                await asyncio.sleep(0.02)
            updated = revision and self.updated_at(revision)
            moves.append((acknowledged, updated and updated - due))
        return moves

    def updated_at(self, revision):
        """When the last seat got it, or None."""
        times = [
            next((at for seen, at in self.arrivals[seat] if seen >= revision), None)
            for seat in range(PLAYERS)
        ]
        return max(times) if all(times) else None


@contextmanager
def server(workers):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with TemporaryDirectory() as folder:
        settings = {"JUIZ_DATABASE_URL": f"sqlite:///{folder}/rooms.sqlite", **os.environ}
        command = [sys.executable, "-m", "juiz", "serve", f"--port={port}", f"--workers={workers}"]
        with subprocess.Popen(command, env=settings, stderr=subprocess.PIPE, text=True) as process:
            try:
                for _ in range(workers):
                    next(line for line in process.stderr if "startup complete" in line)
                time.sleep(0.5)
                yield f"http://127.0.0.1:{port}"
            finally:
                process.terminate()


async def measure(url, options):
    connector, timeout = aiohttp.TCPConnector(limit=0), aiohttp.ClientTimeout()
    async with ClientSession(url, connector=connector, timeout=timeout, read_bufsize=2**18) as http:
        rooms, streams = [Room(http) for _ in range(options.rooms)], []
        for room in rooms:
            await room.open()
            streams += [asyncio.create_task(room.follow(seat)) for seat in range(PLAYERS)]
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not all(room.updated_at(1) for room in rooms):
                await asyncio.sleep(0.1)
        start, busy = time.perf_counter() + 1, rooms[: options.busy]
        games = (room.play(start + at / len(busy), options.seconds) for at, room in enumerate(busy))
        moves = [move for game in await asyncio.gather(*games) for move in game]
        held = sum(not stream.done() for stream in streams)
        for stream in streams:
            stream.cancel()
    return moves, held


def report(name, seconds):
    cuts = quantiles([1000 * one for one in seconds], n=100, method="inclusive")
    print(f"{name}: p50 {cuts[49]:.1f} ms, p99 {cuts[98]:.1f} ms, max {1000 * max(seconds):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, default in {"rooms": 200, "busy": 50, "seconds": 60, "workers": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default, help="default: %(default)s")
    options = parser.parse_args()
    with server(options.workers) as url:
        moves, held = asyncio.run(measure(url, options))
    delivered = [updated for _, updated in moves if updated]
    print(f"streams held: {held} of {options.rooms * PLAYERS}")
    print(f"moves that reached every seat: {len(delivered)} of {len(moves)}")
    report("acknowledged", [acknowledged for acknowledged, _ in moves])
    report("every seat updated", delivered)
    return int(len(delivered) < len(moves) or held < options.rooms * PLAYERS)


if __name__ == "__main__":
    sys.exit(main())
