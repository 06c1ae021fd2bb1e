import time

import pytest
from fastapi.testclient import TestClient

from juiz import InvalidRequestError
from juiz.api.app import create_app
from juiz.referee.houses import Houses

DOG = "[animal]\n+cachorro, {}"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "casas").mkdir()
    (tmp_path / "casas" / "Silva.lex").write_text(DOG.format("totozão"))
    (tmp_path / "casas" / "souza.lex").write_text(DOG.format("xerimbabo"))
    (tmp_path / "todos.lex").write_text(DOG.format("zumbilo"))
    return tmp_path / "casas"


@pytest.fixture
def houses(referee, folder):
    return Houses(referee, [folder.parent / "todos.lex"], folder)


def dogs(houses, house):
    judge, words = houses.referee(house).judge_guess, ("totozão", "xerimbabo", "zumbilo", "florbo")
    return [word for word in words if judge(keyword="Cachorro", guess=word).hit]


def test_each_house_has_its_own_words_and_those_of_all(houses):
    assert dogs(houses, "silva") == ["totozão", "zumbilo"]
    assert dogs(houses, "SOUZA") == ["xerimbabo", "zumbilo"]
    assert dogs(houses, None) == ["zumbilo"]


def test_files_may_change_come_and_go(houses, folder):
    (folder / "Silva.lex").write_text(DOG.format("xerimbabo"))
    (folder / "souza.lex").rename(folder / "lima.lex")
    houses.refresh()
    (folder.parent / "todos.lex").write_text(DOG.format("florbo"))
    houses.refresh()
    assert dogs(houses, "silva") == dogs(houses, "lima") == ["xerimbabo", "florbo"]
    with pytest.raises(InvalidRequestError):
        houses.referee("souza")


@pytest.mark.parametrize("name", ["casas/Silva.lex", "todos.lex"])
def test_a_bad_edit_is_logged_once_and_the_last_good_words_stay(houses, folder, caplog, name):
    (folder.parent / name).write_text("[animal]\n+cachorrro, florbo")
    houses.refresh()
    houses.refresh()
    assert dogs(houses, "silva") == ["totozão", "zumbilo"]
    assert caplog.text.count(f"{name}:2: missing-parent") == 1


def test_a_house_keeps_its_words_when_what_it_builds_on_goes(houses, folder, caplog):
    (folder / "Silva.lex").write_text("[animal]\n+zumbilo, totozão")
    houses.refresh()
    (folder.parent / "todos.lex").write_text("")
    houses.refresh()
    assert dogs(houses, "silva") == dogs(houses, "silva") == ["totozão", "zumbilo"]
    assert caplog.text.count("missing-parent") == 1


@pytest.fixture
def client(referee, folder, monkeypatch):
    monkeypatch.setenv("JUIZ_HOUSES", str(folder))
    with TestClient(create_app(referee)) as client:
        yield client


def test_a_deck_is_checked_with_the_words_of_a_house(client):
    def check(house):
        return client.post("/check-cards", params={"house": house}, content="animal: Totozão")

    known = [check(house).json()["keywords"][0]["known"] for house in ("silva", "souza")]
    assert known == [True, False]
    assert check("lima").json()["error"]["code"] == "unknown_house"


def test_a_request_names_its_house(client):
    guess = {"keyword": "Cachorro", "guess": "totozão"}
    items = [guess, guess | {"house": "souza"}, guess | {"house": "../todos"}]
    results = client.post("/judge-guess/batch", json={"house": "silva", "items": items}).json()
    assert [one.get("hit") for one in results["results"]] == [True, False, None]
    assert client.post("/judge-guess?house=silva", json=guess).json()["hit"]
    refused = client.post("/judge-guess", json=items[2])
    assert (refused.status_code, refused.json()["error"]["code"]) == (422, "unknown_house")


@pytest.mark.timeout(60)
def test_a_running_server_follows_an_edit(client, folder):
    (folder / "nova.lex").write_text(DOG.format("florbo"))
    question = {"word": "florbo", "house": "nova"}
    while (reply := client.post("/explain", json=question)).status_code == 422:
        time.sleep(0.05)
    assert reply.json()["senses"][0]["name"] == "cachorro"
