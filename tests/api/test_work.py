"""The limits on work. A clock that ticks as it is read stands in for the processor's."""

import asyncio
import itertools
import json
import threading

import pytest
from fastapi.testclient import TestClient

from juiz import Referee, budget
from juiz.api.app import create_app

GUESS = {"keyword": "Cachorro", "guess": "poodle"}
ANIMALS = "animal: Gato, Rato, Girafa, Baleia, Coruja, Jacaré, Sapo, Jirafa"


@pytest.fixture(autouse=True)
def usual_limits(monkeypatch):
    monkeypatch.delenv("JUIZ_WORK_FACTOR")


@pytest.fixture
def slow_machine(monkeypatch):
    monkeypatch.setattr(budget, "_time_used", itertools.count(step=0.1).__next__)


def code_of(reply):
    assert reply.status_code == 422, reply.text
    return reply.json()["error"]["code"]


def test_a_batch_of_long_texts_is_refused_before_any_ruling(client, monkeypatch):
    monkeypatch.setattr(Referee, "rule_on_guess", None)
    items = [{"keyword": "gato/" * 100, "guess": "rato " * 100}] * 101
    reply = client.post("/judge-guess/batch", json={"items": items, "language": "en"})
    assert code_of(reply) == "too_much_text"
    assert "100000 characters" in reply.text


def test_a_batch_out_of_time_keeps_what_it_has(client, slow_machine):
    results = client.post("/judge-guess/batch", json={"items": [GUESS] * 40}).json()["results"]
    outcomes = [one.get("hit") or one["error"]["code"] for one in results]
    assert [key for key, _ in itertools.groupby(outcomes)] == [True, "too_much_work"]
    assert len(results) == 40


def test_the_operator_may_raise_the_limits(client, slow_machine, monkeypatch):
    monkeypatch.setenv("JUIZ_WORK_FACTOR", "100")
    items = [GUESS | {"guess": "poodle".ljust(500)}] * 201
    results = client.post("/judge-guess/batch", json={"items": items}).json()["results"]
    assert all(one["hit"] for one in results)


@pytest.mark.parametrize(
    ("path", "asked"),
    [
        ("/validate-clue", {"json": {"keyword": "Pão", "clue": "trigo " * 80, "ban": ["forno"]}}),
        ("/suggest-clues", {"json": {"keyword": "Baleia / Cachorro / Gato"}}),
        ("/check-cards", {"content": f"{ANIMALS}\n" * 5}),
        ("/print-cards", {"content": f"{ANIMALS}\n" * 5}),
    ],
)
def test_any_other_request_out_of_time_is_refused(client, slow_machine, path, asked):
    assert code_of(client.post(path, **asked)) == "too_much_work"


@pytest.mark.parametrize("path", ["/check-cards", "/print-cards"])
@pytest.mark.parametrize(
    "row", ["animal," + "gato/" * 19 + "rato,", "animal,Gato," + "um bicho;" * 10]
)
def test_a_deck_of_too_many_words_is_refused_before_any_ruling(client, monkeypatch, path, row):
    monkeypatch.setattr(Referee, "describe_keyword", None)
    deck = "categoria,palavra,pistas\n" + f"{row}\n" * 501
    assert code_of(client.post(path, content=deck)) == "too_many_words"


def test_a_check_short_of_time_keeps_every_finding_and_says_what_it_left_out(client, monkeypatch):
    monkeypatch.setenv("JUIZ_WORK_FACTOR", "100")
    whole = client.post("/check-cards", content=ANIMALS).json()
    monkeypatch.setattr("juiz.cards.checks.runner.seconds_left", iter([1, 1, 0]).__next__)
    hurried = client.post("/check-cards", content=ANIMALS).json()
    assert hurried["keywords"][:2] == whole["keywords"][:2]
    assert [one["accepts"]["count"] for one in hurried["keywords"][2:]] == [0] * 6
    (added,) = [one for one in hurried["findings"] if one not in whole["findings"]]
    assert added["code"] == "lists_left_out"
    assert len(hurried["findings"]) == len(whole["findings"]) + 1 > 1


def test_a_room_refuses_a_deck_that_would_take_long_to_learn(client):
    host = client.post("/rooms", json={"name": "Ana"}).json()
    synonyms = ";".join(f"nome {at}" for at in range(25))
    rows = "".join(f"objeto,coisa{at},{synonyms}\n" for at in range(200))
    reply = client.put(
        f"/rooms/{host['room']['code']}/deck",
        content=f"categoria,palavra,sinônimos\n{rows}",
        headers={"Authorization": f"Bearer {host['token']}"},
    )
    assert code_of(reply) == "teaches_too_much"


@pytest.mark.parametrize(
    ("path", "body"),
    [("/judge-guess/batch", {"items": [GUESS] * 50}), ("/check-cards", {"animal": ["Gato"] * 50})],
)
def test_work_stops_when_its_caller_leaves(referee, monkeypatch, path, body):
    app, begun, left, read = create_app(referee), threading.Event(), threading.Event(), []
    readings = Referee._readings

    def read_slowly(*arguments):
        read.append(found := readings(*arguments))
        begun.set()
        assert left.wait(30)
        return found

    monkeypatch.setattr(Referee, "_readings", read_slowly)
    messages = [{"type": "http.request", "body": json.dumps(body).encode()}]

    async def receive():
        if messages:
            return messages.pop()
        await asyncio.to_thread(begun.wait, 30)
        asyncio.get_running_loop().call_soon(left.set)
        return {"type": "http.disconnect"}

    async def send(_):
        pass

    scope = {"type": "http", "method": "POST", "path": path, "query_string": b""}
    asyncio.run(app(scope | {"headers": [(b"content-type", b"application/json")]}, receive, send))
    assert len(read) == 1
    counted = f'code="caller_left",route="{path}",status="499"}} 1'
    assert counted in TestClient(app).get("/metrics").text
