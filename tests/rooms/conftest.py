import json
import sqlite3
from contextlib import closing, contextmanager
from itertools import cycle
from types import SimpleNamespace

import httpx
import pytest
from fastapi.testclient import TestClient

from juiz.api.app import create_app
from juiz.rooms.service import Rooms


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def database(request, tmp_path_factory):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").url
    return f"sqlite:///{tmp_path_factory.mktemp('rooms') / 'rooms.sqlite'}"


@pytest.fixture(scope="session")
def servers(serve, database):
    """Two processes that share the database."""
    return [serve(database), serve(database)]


@pytest.fixture(scope="session")
def doors(servers):
    one, other = (httpx.Client(base_url=server.url, timeout=20) for server in servers)
    with one, other:
        yield [one, other]


@pytest.fixture
def site(referee, tmp_path):
    """One process, whose clock the test turns."""
    site = SimpleNamespace(now=1000.0, file=tmp_path / "rooms.sqlite")
    app = create_app(referee)

    def restart():
        app.state.rooms.close()
        app.state.rooms = Rooms(app.state.houses, f"sqlite:///{site.file}", lambda: site.now)

    def sql(script):
        with closing(sqlite3.connect(site.file)) as connection:
            connection.executescript(script)
            return "\n".join(connection.iterdump())

    restart()
    with TestClient(app) as site.door:
        site.restart, site.sql = restart, sql
        yield site


class Phone:
    """A seat, as an app would use it."""

    def __init__(self, door, admission):
        assert admission.status_code == 201, admission.text
        self.door, self.token = door, admission.json()["token"]
        self.code = admission.json()["room"]["code"]
        self._headers = {"Authorization": f"Bearer {self.token}"}

    def send(self, method, ending="", **request):
        path = f"/rooms/{self.code}{ending}"
        return self.door.request(method, path, headers=self._headers, **request)

    def invite(self, name, door=None, **fields):
        door = door or self.door
        return Phone(door, door.post(f"/rooms/{self.code}/seats", json={"name": name, **fields}))

    def attempt(self, kind, **fields):
        return self.send("POST", "/moves", json={"type": kind, **fields})

    def move(self, kind, **fields):
        return self.attempt(kind, **fields).raise_for_status().json()["game"]

    def command(self, kind, **fields):
        return self.send("POST", "/commands", json={"type": kind, **fields})

    @property
    def room(self):
        return self.send("GET").raise_for_status().json()

    @property
    def game(self):
        return self.room["game"]

    def offered(self, kind):
        return [offer["target"] for offer in self.game["moves"] if offer["type"] == kind]

    def turn_up_a_card(self):
        """As the giver. Gives a guess that hits it."""
        game = self.move("pick", target=self.offered("pick")[0])
        if self.offered("choose"):
            game = self.move("choose", text="Zeferino")
        card = game["cards"][game["current"]]
        return card["chosen"] or card["keyword"].split("/")[0].strip()

    def give_a_clue(self):
        """The giver overrules its refusal, unless the table has allowed it before."""
        call = (game := self.move("clue", text="zzyzx"))["cards"][game["current"]]["calls"][-1]
        if not call["stands"]:
            self.move("accept", target=call["id"])

    @contextmanager
    def events(self, query=""):
        path = f"/rooms/{self.code}/events{query}"
        with self.door.stream("GET", path, headers=self._headers) as reply:
            lines = reply.raise_for_status().iter_lines()
            yield (json.loads(line[5:]) for line in lines if line.startswith("data:"))


@pytest.fixture
def seat_players():
    """Opens a room. The players take turns at the doors, and the first is the host."""

    def seat(doors, count, *, start=True, **options):
        door = cycle(doors)
        first = next(door)
        host = Phone(first, first.post("/rooms", json={"name": "Ana", "aloud": False, **options}))
        guests = [host.invite(name, next(door)) for name in ("Bia", "Caio", "Duda")[: count - 1]]
        if start:
            host.command("start").raise_for_status()
        return [host, *guests]

    return seat
