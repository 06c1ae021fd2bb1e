"""Servers that are killed or stopped, and a database that goes away."""

import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from threading import Event

import httpx
import pytest

pytestmark = pytest.mark.timeout(90)


def test_a_killed_server_comes_back_with_every_acknowledged_move(seat_players, serve, database):
    server, acknowledged, under_way = serve(database), [], Event()
    with httpx.Client(base_url=server.url) as door, ThreadPoolExecutor() as pool:
        ana, bia = seat_players([door], 2)
        answer = ana.turn_up_a_card()
        ana.give_a_clue()

        def guess_until_it_dies():
            with suppress(httpx.TransportError):
                for number in count():
                    bia.move("guess", id=str(number), text=f"wxq{number}")
                    acknowledged.append(f"wxq{number}")
                    if number == 15:
                        under_way.set()

        guessing = pool.submit(guess_until_it_dies)
        assert under_way.wait(30)
        server.kill()
        guessing.result()
        server.wait()

        server = serve(database, server.port)
        # The move in flight may or may not have been stored: its retry settles it.
        last = len(acknowledged)
        game = bia.move("guess", id=str(last), text=f"wxq{last}")
        guesses = [call["text"] for call in game["cards"][game["current"]]["calls"][1:]]
        assert guesses == [*acknowledged, f"wxq{last}"]
        assert bia.move("guess", text=answer)["players"][1]["score"] == 1

        with bia.events() as events:
            next(events)
            server.send_signal(signal.SIGTERM)
            # An open stream would hold it for the 30 s that requests get to finish.
            server.wait(timeout=15)
        assert "Traceback" not in server.log.read_text()


def test_rulings_outlive_the_database_and_rooms_return_with_it(seat_players, serve, postgres):
    question = {"keyword": "Cachorro", "guess": "poodle"}
    with httpx.Client(base_url=serve(postgres.url).url, timeout=20) as door:
        ana, _ = seat_players([door], 2)
        before = ana.game
        with ana.events() as events:
            next(events)
            postgres.stop()
            try:
                assert list(events) == []
                assert ana.attempt("pause").json()["error"]["code"] == "unavailable"
                assert door.post("/judge-guess", json=question).json()["hit"]
                late = serve(postgres.url)
                assert httpx.post(f"{late.url}/judge-guess", json=question).json()["hit"]
                assert httpx.post(f"{late.url}/rooms", json={"name": "Ana"}).status_code == 503
            finally:
                postgres.start()
        assert ana.game == before
        assert httpx.post(f"{late.url}/rooms", json={"name": "Ana"}).status_code == 201
