"""What holds on every route: the language, the shape of an error, and what an operator sees."""

import json

import pytest
from fastapi.testclient import TestClient

from juiz import Referee
from juiz.api.app import create_app

SECRET = "ornitorrinco"
GUESS = {"keyword": SECRET, "guess": SECRET}


@pytest.fixture
def served(referee, monkeypatch):
    """Gives a client of a new service, with those settings."""

    def start(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"JUIZ_{name.upper()}", value)
        return TestClient(create_app(referee), raise_server_exceptions=False)

    return start


@pytest.mark.parametrize(
    ("method", "path", "body", "english"),
    [
        ("POST", "/judge-guess", GUESS, "Correct!"),
        ("POST", "/judge-guess", {}, "is required"),
        ("POST", "/judge-guess/batch", {"items": [GUESS]}, "Correct!"),
        ("POST", "/judge-guess/batch", {"items": [7]}, "must be a JSON object"),
        ("POST", "/validate-clue", {"keyword": "Pão", "clue": "trigo"}, "Valid clue."),
        ("POST", "/match-answers", {"a": "!", "b": "um"}, "has no letter"),
        ("POST", "/explain", {"word": "gato"}, "a Portuguese word"),
        ("POST", "/suggest-clues", {"keyword": "!"}, "has no letter"),
        ("POST", "/check-cards", {"animal": ["Jirafa"]}, "misspelled"),
        ("POST", "/print-cards", ["Gato"], "has no category"),
        ("POST", "/rooms", {"name": "Ana"}, "Cooperative"),
        ("POST", "/rooms", {}, "is required"),
        ("GET", "/rooms/BCDFG", None, "seat"),
        ("GET", "/nope", None, "Nothing is at"),
    ],
)
def test_each_way_to_ask_for_english_works_everywhere(client, served, method, path, body, english):
    def speaks_english(client, **asked):
        reply = client.request(method, path, json=body, **asked)
        return english in reply.text.replace('"no_seat"', "")

    assert not speaks_english(client)
    assert speaks_english(client, params={"language": "en"})
    assert speaks_english(client, headers={"Accept-Language": "en-US,en;q=0.9,pt;q=0.8"})
    assert speaks_english(served(language="en"))


@pytest.mark.parametrize(
    ("field", "query", "header", "said"),
    [
        ("pt-BR", "en", "en", "Acertou!"),
        (None, "PT", "en", "Acertou!"),
        (None, "", "fr, en;q=0.2, pt-BR;q=0.5", "Acertou!"),
        (None, "", "pt,en", "Acertou!"),
        (None, "", "pt;q=0", "Correct!"),
        (None, "", "fr;q=x,;, *", "Correct!"),
    ],
)
def test_the_nearest_request_for_a_language_wins(served, field, query, header, said):
    reply = served(language="en").post(
        f"/judge-guess?language={query}",
        json=GUESS | {"language": field},
        headers={"Accept-Language": header},
    )
    assert reply.json()["public_message"] == said


def test_a_refusal_is_in_the_language_of_the_body(client):
    reply = client.post("/judge-guess", json=GUESS | {"guess": "!", "language": "en"})
    assert "has no letter" in reply.text


@pytest.mark.parametrize("category", ["lugar", "Lugares", "PLACE", " place ", "Profissão", ""])
def test_the_schema_s_enums_do_not_narrow_what_is_taken(client, category):
    body = GUESS | {"category": category, "language": "EN_us"}
    assert client.post("/judge-guess", json=body).json()["public_message"] == "Correct!"


REFUSED = [
    ("GET", f"/{SECRET}", {}, "other", 404, "not_found"),
    ("GET", f"/web/{SECRET}.js", {}, "other", 404, "not_found"),
    ("GET", f"/judge-guess?keyword={SECRET}", {}, "/judge-guess", 405, "wrong_method"),
    ("POST", "/judge-guess", {"content": SECRET * 2**17}, "/judge-guess", 413, "too_large"),
    ("POST", "/check-cards", {"content": SECRET * 2**17}, "/check-cards", 413, "too_large"),
    ("POST", "/judge-guess", {"json": {"keyword": SECRET}}, "/judge-guess", 422, "missing"),
    ("POST", "/judge-guess?language=fr", {"json": GUESS}, "/judge-guess", 422, "unknown_choice"),
    ("POST", "/match-answers", {"json": {"a": SECRET, "b": "b"}}, "/match-answers", 500, None),
    ("POST", "/check-cards", {}, "/check-cards", 422, "no_keywords"),
    ("GET", f"/rooms/{SECRET}", {}, "/rooms/{code}", 401, "no_seat"),
]


def test_every_refusal_has_one_shape_and_is_counted_and_logged(served, monkeypatch, capsys):
    monkeypatch.setattr(Referee, "rule_on_answers", None)
    client = served(log_requests="1")
    for method, path, asked, route, status, code in REFUSED:
        reply = client.request(method, path, **asked)
        (error,) = reply.json().values()
        assert (reply.status_code, list(error)) == (status, ["field", "code", "message"])
        assert error["code"] == (code or "server_error")
        line = capsys.readouterr().out
        logged = json.loads(line)
        assert (logged["route"], logged["status"], logged["code"]) == (route, status, code)
        metrics = client.get("/metrics").text
        assert f'{{code="{error["code"]}",route="{route}",status="{status}"}} 1' in metrics
        assert SECRET not in reply.text + line + metrics + capsys.readouterr().out


def test_a_batch_s_bad_items_are_counted(served, capsys):
    client = served()
    client.post("/judge-guess/batch", json={"items": [GUESS, {}, {}]})
    counted = 'juiz_refusals_total{code="missing",route="/judge-guess/batch",status="200"} 2'
    assert counted in client.get("/metrics").text
    assert capsys.readouterr().out == ""


def test_health_answers_head_and_can_ask_the_database(served, tmp_path):
    working = served(database_url=f"sqlite:///{tmp_path}/rooms.sqlite")
    broken = served(database_url=f"sqlite:///{tmp_path}/no/such/folder")
    paths = ("/healthz", "/healthz/rooms")
    assert [working.head(path).status_code for path in paths] == [200, 200]
    assert [broken.head(path).status_code for path in paths] == [200, 503]


@pytest.mark.parametrize("written", ["http://b.test/", "HTTP://B.test:80", "http://b.test/app/#x"])
def test_an_origin_may_be_written_as_an_address(served, written):
    reply = served(cors_origins=written).get("/nope", headers={"Origin": "http://b.test"})
    assert reply.headers["Access-Control-Allow-Origin"] == "http://b.test"


def test_another_origin_can_read_how_long_to_wait(served):
    client = served(cors_origins="http://b.test")
    for _ in range(21):
        reply = client.get("/rooms/BCDFG/door", headers={"Origin": "http://b.test"})
    assert (reply.status_code, int(reply.headers["Retry-After"]) > 0) == (429, True)
    assert "Retry-After" in reply.headers["Access-Control-Expose-Headers"]


@pytest.mark.parametrize("sent", ["", "/jogos/juiz"])
def test_a_prefix_works_whether_or_not_the_proxy_strips_it(served, sent):
    client = served(public_url="https://b.test/jogos/juiz/")
    assert "'/jogos/juiz/openapi.json'" in client.get(f"{sent}/docs").text
    assert client.get(f"{sent}/openapi.json").json()["servers"] == [{"url": "/jogos/juiz"}]
    for path in ("/", "/web/main.js", "/static-offline-docs/swagger-ui.css", "/healthz"):
        assert client.get(sent + path).status_code == 200
    invitation = client.get(f"{sent}/rooms/BCDFG/invitation").json()
    assert invitation["url"] == "https://b.test/jogos/juiz/#room=BCDFG"


@pytest.mark.parametrize("option", ["--cors", "--public-url"])
def test_an_address_without_a_scheme_stops_the_start(juiz, referee, option):
    status, _, errors = juiz("serve", "--port", "0", option, "b.test")
    assert (status, "“b.test” não serve" in errors) == (2, True)
