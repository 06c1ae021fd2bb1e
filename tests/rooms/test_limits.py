"""Time and limits, in one process whose clock the test turns."""

import json
from pathlib import Path

import pytest

from juiz.rooms import limits


def code_of(reply):
    return reply.status_code, reply.json()["error"]["code"]


def test_the_server_s_clock_ends_a_game_that_nobody_watches(site, seat_players):
    ana, bia = seat_players([site.door], 2, seconds=60)
    answer = ana.turn_up_a_card()
    ana.give_a_clue()
    site.now += 59
    assert bia.game["outcome"] is None
    site.now += 2
    assert code_of(bia.attempt("guess", text=answer)) == (409, "game_over")
    site.restart()
    assert ana.game["outcome"]["rank"] == "lost"


def test_an_idle_room_expires_and_is_erased(site, seat_players):
    (ana,) = seat_players([site.door], 1, start=False)
    site.now += limits.IDLE_SECONDS - 1
    ana.invite("Zuleica")
    site.now += limits.IDLE_SECONDS - 1
    assert len(ana.room["seats"]) == 2
    site.now += 2
    assert code_of(ana.send("GET")) == (401, "no_seat")
    seat_players([site.door], 1, start=False)
    assert "Zuleica" not in site.sql("")


def test_only_a_token_s_hash_is_stored(site, seat_players):
    (ana,) = seat_players([site.door], 1, start=False)
    assert (ana.code in site.sql(""), ana.token in site.sql("")) == (True, False)


def test_wrong_codes_are_limited_without_locking_players_out(site, seat_players):
    (ana,) = seat_players([site.door], 1, start=False)
    tries = range(limits.WRONG_CODES.times + 1)
    replies = [site.door.post("/rooms/nope/seats", json={"name": "Bia"}) for _ in tries]
    assert {code_of(reply) for reply in replies[:-1]} == {(404, "no_room")}
    assert code_of(replies[-1]) == (429, "too_many_attempts")
    assert 0 < int(replies[-1].headers["Retry-After"]) <= 61
    assert ana.room["seat"] == 0


def test_openings_and_moves_are_limited(site, seat_players, monkeypatch):
    monkeypatch.setattr(limits, "OPENINGS", limits.OPENINGS._replace(times=1))
    monkeypatch.setattr(limits, "MOVES", limits.MOVES._replace(times=2))
    site.restart()
    ana, bia = seat_players([site.door], 2)
    assert code_of(site.door.post("/rooms", json={"name": "Ana"})) == (429, "too_many_rooms")
    ana.move("pause")
    assert code_of(ana.attempt("resume")) == (429, "too_many_moves")
    assert not bia.move("resume")["paused"]


@pytest.mark.parametrize("limit", ["MAX_EVENTS", "MAX_DECKS_AND_DEALS"])
def test_a_room_s_log_is_limited(site, seat_players, monkeypatch, limit):
    ana, _ = seat_players([site.door], 2)
    ana.command("end")
    monkeypatch.setattr(limits, limit, 1)
    assert code_of(ana.command("start")) == (409, "room_spent")


def test_rooms_and_seats_are_limited(site, seat_players, monkeypatch):
    monkeypatch.setattr(limits, "MAX_ROOMS", 1)
    (ana,) = seat_players([site.door], 1, start=False)
    assert code_of(site.door.post("/rooms", json={"name": "Bia"})) == (503, "server_full")
    assert {ana.command("add_bot").status_code for _ in range(19)} == {200}
    assert code_of(ana.command("add_bot")) == (409, "room_full")


@pytest.mark.parametrize(
    ("name", "cause"), [("", "Type one"), (" \n", "Type one"), ("ÁNA", "taken"), ("x" * 25, "24")]
)
def test_a_name_must_be_short_and_one_s_own(site, seat_players, name, cause):
    (ana,) = seat_players([site.door], 1, start=False)
    reply = site.door.post(f"/rooms/{ana.code.lower()}/seats?language=en", json={"name": name})
    assert code_of(reply) == (422, "bad_name")
    assert cause in reply.json()["error"]["message"]


def test_a_code_is_checked_before_joining_and_counts_among_the_attempts(site, seat_players):
    (ana,) = seat_players([site.door], 1, start=False)
    assert site.door.get(f"/rooms/{ana.code}/door").status_code == 204
    replies = [site.door.get("/rooms/BBBBB/door") for _ in range(limits.WRONG_CODES.times + 1)]
    assert (code_of(replies[0]), replies[-1].status_code) == ((404, "no_room"), 429)


def test_the_lobby_says_what_keeps_a_game_from_starting(site, seat_players):
    ana, _ = seat_players([site.door], 2, start=False, mode="expert")
    assert ana.room["obstacle"] == "Este modo é para 3 a 6 jogadores."
    assert code_of(ana.command("start")) == (409, "player_count")
    assert ana.send("PATCH", json={"mode": "cooperative"}).json()["obstacle"] is None


def test_a_room_of_format_1_opens(site):
    site.sql(Path(__file__).with_name("format_1.sql").read_text(encoding="utf-8"))
    room = site.door.get("/rooms/BCDFG", headers={"Authorization": "Bearer bia"}).json()
    assert [(one["name"], one["score"]) for one in room["game"]["players"]] == [
        ("Ana", 0),
        ("Bia", 1),
    ]


@pytest.mark.parametrize(
    ("code", "guess", "news"),
    [("DDDDD", None, "✔ Bia acertou!"), ("KKKKK", "poodle", "A carta vai para Ana e Bia.")],
)
def test_a_released_room_opens_whole_and_plays_on(site, fields_of, code, guess, news):
    stored = Path(__file__).with_name("in_play_1.sql")
    site.sql(stored.read_text(encoding="utf-8"))
    released = json.loads(stored.with_suffix(".views.json").read_bytes())[code]
    ana, bia = ({"Authorization": f"Bearer {token}"} for token in ("ana", "bia"))
    assert fields_of(released, site.door.get(f"/rooms/{code}", headers=bia).json()) == released

    givers = site.door.get(f"/rooms/{code}", headers=ana).json()["game"]
    move = {"type": "guess", "text": guess or givers["cards"][givers["current"]]["keyword"]}
    site.door.post(f"/rooms/{code}/moves", json=move, headers=bia).raise_for_status()
    site.restart()
    game = site.door.get(f"/rooms/{code}", headers=bia).json()["game"]
    assert game["messages"][-1]["text"].startswith(news)


@pytest.mark.parametrize(
    "upgrade",
    [
        "UPDATE room_events SET body = json_set(body, '$.version', 99)",
        "UPDATE alembic_version SET version_num = 'future'",
    ],
)
def test_a_newer_format_is_refused(site, seat_players, upgrade):
    (ana,) = seat_players([site.door], 1, start=False)
    site.sql(upgrade)
    site.restart()
    assert code_of(ana.send("GET")) == (503, "newer_room")
