import io
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from pypdf import PdfReader

from juiz.api import cards

EXCEL = "categoria;palavra\ngastronomia;Pão de queijo".encode("cp1252")
MAC = EXCEL.decode("cp1252").encode("macroman")


def test_the_body_may_be_the_file(client):
    reply = client.post("/check-cards?language=en", json={"animal": ["Girafa", "Jirafa"]}).json()
    assert [(k["text"], k["category"], k["known"]) for k in reply["keywords"]] == [
        ("Girafa", "animal", True),
        ("Jirafa", "animal", False),
    ]
    assert "misspelled" in reply["findings"][0]["message"]


def test_a_form_takes_several_files_and_decks_to_compare(client):
    files = [
        ("file", ("a.txt", b"animal: Cachorro")),
        ("file", ("b.txt", b"animal: Ocapi")),
        ("against", ("old.txt", b"animal: Ocapi")),
    ]
    reply = client.post("/check-cards", files=files, data={"against": "built-in"}).json()
    repeated = [f["where"]["file"] for f in reply["findings"] if f["code"] == "in_other_deck"]
    assert repeated == ["a.txt", "b.txt"]


@pytest.mark.parametrize(("data", "encoding"), [(EXCEL, ""), (MAC, "macroman")])
def test_the_encoding_field_names_only_the_legacy_encoding(client, data, encoding):
    files = {"file": data, "against": "gastronomia: Pão de queijo".encode()}
    reply = client.post("/check-cards", files=files, data={"encoding": encoding}).json()
    assert reply["keywords"][0]["text"] == "Pão de queijo"
    assert [finding["code"] for finding in reply["findings"]] == ["in_other_deck"]


def test_the_reply_may_be_a_report(client):
    reply = client.post("/check-cards?report=html", content=b"Girafa")
    assert reply.headers["content-type"] == "text/html; charset=utf-8"
    assert "Girafa" in reply.text


def test_the_csv_report_takes_a_separator(client):
    reply = client.post("/check-cards?report=csv&separator=semicolon", content=b"Girafa")
    assert '"Onde";"Palavra-chave"' in reply.text


def test_printing_takes_its_options_from_the_query_or_the_form(client):
    asked = {"files": {"file": b"animal: Gato"}, "data": {"backs": "false", "mark": "♥"}}
    reply = client.post("/print-cards?name=Bichos", **asked)
    (page,) = PdfReader(io.BytesIO(reply.content)).pages
    assert "Bichos" in page.extract_text()
    assert reply.headers["Juiz-Unprintable"] == "%E2%99%A5"


@pytest.mark.parametrize(
    ("asked", "field", "code"),
    [
        ({"content": b"Gato"}, "file", "no_category"),
        ({"content": b"animal: Gato", "params": {"shift_x": 9}}, "shift_x", "out_of_range"),
        ({"files": {"file": b"animal: Gato"}, "data": {"mark": "long"}}, "mark", "too_long"),
    ],
)
def test_what_cannot_be_printed_gets_422(client, asked, field, code):
    error = client.post("/print-cards", **asked).json()["error"]
    assert (error["field"], error["code"]) == (field, code)


@pytest.mark.parametrize(
    ("asked", "code"),
    [
        ({"content": b""}, "no_keywords"),
        ({"content": b"Gato", "params": {"report": "doc"}}, "unknown_choice"),
        ({"content": b"Gato", "params": {"against": "deck.csv"}}, "unknown_choice"),
        ({"files": {"deck": b"Gato"}}, "unknown_field"),
        ({"files": {"against": b"Gato"}}, "missing"),
        ({"files": [("file", b"Gato")] * 13}, "bad_form"),
        ({"content": b"x", "headers": {"content-type": "multipart/form-data"}}, "bad_form"),
        (
            {"content": b"x", "headers": {"content-type": "multipart/form-data; boundary=b"}},
            "bad_form",
        ),
    ],
)
def test_a_bad_request_gets_422(client, asked, code):
    reply = client.post("/check-cards", **asked)
    assert (reply.status_code, reply.json()["error"]["code"]) == (422, code)


def test_a_body_over_the_limit_gets_413(client):
    assert client.post("/check-cards", files={"file": b"a" * 2**20}).status_code == 413


def test_the_service_answers_while_a_deck_is_being_checked(client, monkeypatch):
    started, answered, check_deck = threading.Event(), threading.Event(), cards.check_deck

    def slow_check(*arguments):
        started.set()
        assert answered.wait(10)
        return check_deck(*arguments)

    monkeypatch.setattr(cards, "check_deck", slow_check)
    with ThreadPoolExecutor() as pool:
        checking = pool.submit(client.post, "/check-cards", content=b"Gato")
        assert started.wait(10)
        assert client.get("/healthz").status_code == 200
        answered.set()
        assert checking.result().status_code == 200
