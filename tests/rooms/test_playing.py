"""Rooms through two server processes, on each database."""

import json
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

pytestmark = pytest.mark.timeout(90)


def code_of(reply):
    return reply.status_code, reply.json()["error"]["code"]


def test_a_game_is_played_to_its_end_and_anyone_may_ask_for_a_rematch(seat_players, doors):
    ana, bia = seat_players(doors, 2)
    for _ in range(6):
        answer = ana.turn_up_a_card()
        ana.give_a_clue()
        game = bia.move("guess", text=answer)
    assert game["outcome"]["winners"] == [0, 1]

    again = bia.command("start").json()
    assert (again["games"], again["game"]["outcome"]) == (2, None)
    assert code_of(bia.command("start")) == (409, "playing")


def test_a_move_meant_for_an_earlier_scene_is_refused(seat_players, doors):
    ana, bia = seat_players(doors, 2)
    ana.turn_up_a_card()
    seen = ana.room["revision"]
    ana.give_a_clue()
    for player in (ana, bia):
        player.move("swap_letters", revision=seen)
    assert code_of(bia.attempt("swap_letters", revision=seen)) == (409, "too_late")
    assert bia.move("swap_letters")["proposal"] == "swap_letters"


def test_a_move_is_pushed_to_the_other_process_without_the_secret(seat_players, doors):
    ana, bia = seat_players(doors, 2)
    with bia.events() as events:
        seen = [next(events)]
        ana.turn_up_a_card()
        ana.move("clue", text="wxqkzz")
        latest = ana.room
        while seen[-1]["revision"] < latest["revision"]:
            seen.append(next(events))
    keyword = latest["game"]["cards"][latest["game"]["current"]]["keyword"]
    assert seen[-1]["game"]["current"] == latest["game"]["current"]
    assert all(card["keyword"] is None for view in seen for card in view["game"]["cards"])
    told = json.dumps([*seen, bia.room], ensure_ascii=False)
    assert not [s for s in (f'"{keyword}"', "wxqkzz", ana.token, "seed") if s in told]


def test_two_right_guesses_at_once_give_one_winner(seat_players, doors):
    ana, *guessers = seat_players(doors, 3, mode="dynamic")
    with ThreadPoolExecutor() as pool:
        for hits in range(1, 9):
            guess = {"text": ana.turn_up_a_card(), "target": ana.game["current"]}
            ana.give_a_clue()
            replies = [pool.submit(one.attempt, "guess", **guess) for one in guessers]
            assert sorted(reply.result().status_code for reply in replies) == [200, 409]
            assert sum(player["score"] for player in ana.game["players"]) == hits


def test_a_move_retried_at_any_process_counts_once(seat_players, doors):
    ana, bia = seat_players(doors, 2)
    ana.turn_up_a_card()
    ana.give_a_clue()
    body = {"id": "7", "type": "guess", "text": "wxqkzz"}
    headers = {"Authorization": f"Bearer {bia.token}"}
    path = f"/rooms/{bia.code}/moves"
    with ThreadPoolExecutor() as pool:
        replies = list(
            pool.map(lambda door: door.post(path, json=body, headers=headers), doors * 3)
        )
    assert {reply.status_code for reply in replies} == {200}
    game = ana.move("clue", id="7", text="another seat may use the same id")
    assert [call["kind"] for call in game["cards"][game["current"]]["calls"]] == [
        "clue",
        "guess",
        "clue",
    ]


def test_a_bot_watched_from_both_processes_moves_once(seat_players, doors):
    ana, bia = seat_players(doors, 2, start=False)
    ana.command("add_bot")
    ana.command("give_clues", seat=2)
    ana.command("guess", seat=0)
    ana.command("start").raise_for_status()
    with ana.events() as here, bia.events() as there:
        for events in (here, there):
            game = next(view["game"] for view in events if view["game"]["current"] is not None)
            picked = [m for m in game["messages"] if m["text"].startswith("Nova carta")]
            assert len(picked) == 1


def test_the_host_hands_a_seat_to_a_newcomer_and_then_to_a_bot(seat_players, doors):
    ana, bia, caio = seat_players(doors, 3, mode="dynamic")
    answer = ana.turn_up_a_card()
    ana.give_a_clue()
    bia.move("guess", text=answer)
    assert code_of(caio.command("remove", seat=1)) == (403, "host_only")

    with bia.events() as events:
        next(events)
        ana.command("remove", seat=1).raise_for_status()
        assert list(events) == []
    assert code_of(bia.send("GET")) == (401, "no_seat")
    duda = ana.invite("Duda", doors[1])
    assert duda.game["players"][duda.room["seat"]] == {"name": "Duda", "bot": False, "score": 1}

    ana.command("hand_to_bot", seat=1).raise_for_status()
    assert caio.game["players"][1] == {"name": "Bip", "bot": True, "score": 1}
    assert code_of(duda.send("GET")) == (401, "no_seat")


def test_a_latecomer_watches_and_plays_the_next_game(seat_players, doors):
    ana, _ = seat_players(doors, 2)
    ana.turn_up_a_card()
    caio = ana.invite("Caio", doors[1])
    assert (caio.game["seat"], {card["keyword"] for card in caio.game["cards"]}) == (None, {None})
    assert code_of(caio.attempt("pause")) == (409, "not_playing")
    ana.command("end")
    ana.command("start")
    assert caio.game["seat"] == 2


def test_when_the_host_leaves_the_next_person_takes_over(seat_players, doors):
    ana, bia = seat_players(doors, 2, start=False)
    assert ana.command("remove", seat=0).json() is None
    assert [(seat["name"], seat["host"]) for seat in bia.room["seats"]] == [("Bia", True)]
    assert code_of(bia.command("remove", seat=0)) == (409, "last_player")


def test_an_uploaded_deck_is_dealt_and_a_bad_one_changes_nothing(seat_players, doors):
    ana, bia = seat_players(doors, 2, start=False)
    categories = ["individuo", "animal", "profissao", "lugar", "gastronomia", "objeto"]
    deck = "categoria;palavra\n" + "".join(f"{c};Ç{c}{x}\n" for c in categories for x in "abcdefgh")
    upload = {"content": deck.encode("cp1252"), "params": {"name": "meu.csv"}}
    assert ana.send("PUT", "/deck", content=b"\0").json()["error"]["field"] == "encoding"
    assert bia.room["deck"] is None

    assert code_of(bia.send("PUT", "/deck", **upload)) == (403, "host_only")
    assert ana.send("PUT", "/deck", **upload).json()["deck"] == "meu.csv"
    ana.command("start").raise_for_status()
    assert ana.turn_up_a_card().startswith("Ç")


def test_the_host_adds_expansions_to_the_deck_in_use(seat_players, doors):
    ana, bia = seat_players(doors, 2, start=False)

    def add(seat, name):
        animals = "animal: " + ", ".join(f"{name} {row}" for row in "abcdefgh")
        return seat.send("PUT", "/deck", content=animals, params={"name": name, "add": True})

    assert code_of(add(bia, "sertão")) == (403, "host_only")
    for name in ("sertão", "mar", "sertão"):
        room = add(ana, name).json()
    assert (room["deck"], room["obstacle"]) == ("built-in + sertão + mar", None)
    assert ana.send("DELETE", "/deck").json()["deck"] is None
    assert add(ana, "mar").json()["deck"] == "built-in + mar"
    ana.command("start").raise_for_status()


def test_a_deck_teaches_the_room_at_every_process(seat_players, doors):
    ana, bia = seat_players(doors, 2, start=False)
    categories = ("individuo", "animal", "profissao", "lugar", "gastronomia", "objeto")
    rows = (f"{one};Zunga {n};zarapelho" for one in categories for n in range(16))
    ana.send("PUT", "/deck", content="\n".join(["categoria;palavra;sinônimos", *rows]))
    ana.command("start").raise_for_status()
    ana.turn_up_a_card()
    ana.give_a_clue()
    assert sum(player["score"] for player in bia.move("guess", text="zarapelho")["players"]) > 0


def test_a_seat_s_oldest_stream_gives_way(seat_players, doors):
    (ana,) = seat_players(doors, 1, start=False)
    with ana.events() as oldest:
        next(oldest)
        with ana.events() as a, ana.events() as b, ana.events() as c, ana.events() as d:
            assert [len(list(islice(events, 1))) for events in (a, b, c, d)] == [1] * 4
            assert list(oldest) == []


def test_no_token_reaches_a_log(seat_players, doors, servers):
    phones = seat_players(doors, 2)
    assert [phone.attempt("nonsense").status_code for phone in phones] == [409, 409]
    logs = "".join(server.log.read_text() for server in servers)
    assert not [text for text in ("Traceback", *(phone.token for phone in phones)) if text in logs]
