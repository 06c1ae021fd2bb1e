import json

import pytest
from fastapi.testclient import TestClient

from juiz.api.app import create_app

SECRET = "ornitorrinco"
GUESS = {"keyword": SECRET, "guess": "pato"}


def test_a_guess(client):
    reply = client.post("/judge-guess", json={"keyword": "Cachorro", "guess": "poodle"}).json()
    assert reply.pop("evidence")[::-1][0] == "cachorro"
    assert reply == {
        "hit": True,
        "certain": True,
        "reason": "more_specific",
        "message": "Acertou: poodle é um tipo de cachorro.",
        "public_message": "Acertou!",
        "rule": "Um palpite mais específico é acerto.",
    }


def test_a_clue(client):
    request = {"keyword": "Pão", "letters": ["P", "T"], "clue": "trigo padaria", "language": "en"}
    reply = client.post("/validate-clue", json=request).json()
    assert (reply["valid"], reply["reason"], reply["public_message"]) == (
        False,
        "derived",
        "Invalid clue.",
    )
    first, second = reply["clues"]
    assert (first["valid"], second["start"], second["end"]) == (True, 6, 13)
    assert second["violations"][0]["evidence"] == ["padaria", "pão"]


def test_letters_may_be_left_out(client):
    def reason(clue):
        return client.post("/validate-clue", json={"keyword": "Pão", "clue": clue}).json()["reason"]

    assert (reason("trigo macio"), reason("padaria")) == (None, "derived")


def test_two_answers(client):
    reply = client.post("/match-answers", json={"a": "12", "b": "doze"}).json()
    assert (reply["same"], reply["certain"], reply["reason"]) == (True, True, "numeral")


@pytest.mark.parametrize("guess", ["pato", "pato " * 80])
def test_every_ruling_goes_through_its_declared_route(referee, guess):
    app, seen = create_app(referee), []
    (route,) = [route for route in app.routes if getattr(route, "path", "") == "/judge-guess"]
    handle = route.app

    async def spy(*request):
        seen.append(guess)
        await handle(*request)

    route.app = spy
    assert TestClient(app).post("/judge-guess", json=GUESS | {"guess": guess}).status_code == 200
    assert seen == [guess]


def test_long_texts_are_judged_too(client):
    request = {"keyword": "Pão", "letters": "T", "clue": "trigo " * 80}
    assert len(client.post("/validate-clue", json=request).json()["clues"]) == 80


def test_a_bad_item_does_not_hide_the_rest_of_a_batch(client):
    items = [GUESS, {"keyword": SECRET}, 7, GUESS | {"guess": "!"}, GUESS | {"guess": SECRET}]
    reply = client.post("/judge-guess/batch", json={"items": items, "language": "en"})
    results = reply.json()["results"]
    assert [result.get("hit") for result in results] == [False, None, None, None, True]
    assert [result["error"]["code"] for result in results[1:4]] == [
        "missing",
        "not_an_object",
        "empty",
    ]
    assert results[4]["public_message"] == "Correct!"


def test_a_batch_holds_a_thousand_items(client):
    assert (
        len(client.post("/judge-guess/batch", json={"items": [GUESS] * 1000}).json()["results"])
        == 1000
    )
    refused = client.post("/judge-guess/batch", json={"items": [GUESS] * 1001})
    assert (refused.status_code, refused.json()["error"]["code"]) == (422, "too_many")


@pytest.mark.parametrize(
    ("body", "field", "code"),
    [
        (json.dumps({"keyword": SECRET}), "guess", "missing"),
        (json.dumps(GUESS | {"guess": " "}), "guess", "empty"),
        (json.dumps(GUESS | {"guess": SECRET * 50}), "guess", "too_long"),
        (json.dumps(GUESS | {"guess": [SECRET]}), "guess", "wrong_type"),
        (json.dumps(GUESS | {"guess": "\ud800"}), "guess", "bad_json"),
        (json.dumps(GUESS | {"category": SECRET}), "category", "unknown_choice"),
        (json.dumps(GUESS | {"keywrod": SECRET}), "keywrod", "unknown_field"),
        (json.dumps(GUESS | {f"<{SECRET}>": 1}), "body", "unknown_field"),
        (json.dumps([SECRET]), "body", "not_an_object"),
        (f'{{"keyword": "{SECRET}', "body", "bad_json"),
        (b'{"keyword": "\xff"}', "body", "bad_json"),
        ("[" * 100_000, "body", "bad_json"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_field_and_echo_nothing(client, body, field, code):
    reply = client.post("/judge-guess", content=body, headers={"Content-Type": "application/json"})
    error = reply.json()["error"]
    assert (reply.status_code, error["field"], error["code"]) == (422, field, code)
    assert SECRET not in reply.text


def test_health_names_the_versions(client):
    health = client.get("/healthz").json()
    assert (health["status"], health["model"], len(health["lexicon"])) == ("ok", None, 12)


def test_health_names_the_model(referee_with_model, installed_model):
    health = TestClient(create_app(referee_with_model)).get("/healthz").json()
    assert health["model"] == f"{installed_model.name} {installed_model.version}"


def test_metrics_count_rulings_without_their_text(referee):
    client = TestClient(create_app(referee))
    client.post("/judge-guess/batch", json={"items": [GUESS] * 3})
    metrics = client.get("/metrics").text
    assert 'juiz_rulings_total{certain="true",reason="unrelated",route="/judge-guess"} 3' in metrics
    assert 'juiz_ruling_seconds_count{route="/judge-guess"} 3' in metrics
    assert SECRET not in metrics


def test_browsers_may_call_only_from_configured_origins(client, referee, monkeypatch):
    def allowed(client, origin):
        reply = client.post("/judge-guess", json=GUESS, headers={"Origin": origin})
        return "access-control-allow-origin" in reply.headers

    monkeypatch.setenv("JUIZ_CORS_ORIGINS", "https://a.example, https://b.example")
    configured = TestClient(create_app(referee))
    assert allowed(configured, "https://b.example")
    assert not allowed(configured, "https://c.example")
    assert not allowed(client, "https://b.example")


def test_the_docs_work_offline_and_their_examples_are_judged(client):
    assert "//" not in client.get("/docs").text
    schemas = client.get("/openapi.json").json()["components"]["schemas"]
    for path, name in (
        ("/validate-clue", "Clue"),
        ("/judge-guess", "Guess"),
        ("/match-answers", "Match"),
    ):
        example = schemas[f"{name}Question"]["examples"][0]
        assert client.post(path, json=example).json()["certain"]
