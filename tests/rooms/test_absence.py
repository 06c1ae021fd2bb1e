"""People whose phones go silent, and seats that change hands."""

import time

import pytest

from juiz.rooms import limits
from juiz.rooms.database import open_database, presence

pytestmark = pytest.mark.timeout(90)


def code_of(reply):
    return reply.status_code, reply.json()["error"]["code"]


def notices(phone):
    return [notice["text"] for notice in phone.room["notices"]]


def test_anyone_takes_over_from_a_host_who_was_silent_for_a_minute(site, seat_players):
    ana, bia = seat_players([site.door], 2)
    site.now += 50
    assert [seat["away"] for seat in bia.room["seats"]] == [True, False]
    ana.send("POST", "/heartbeat").raise_for_status()
    assert not bia.room["seats"][0]["away"]
    site.restart()
    site.now += 59
    early = bia.command("take_over")
    assert (code_of(early), early.headers["Retry-After"]) == ((409, "still_here"), "1")
    site.now += 1
    bia.command("take_over").raise_for_status()
    assert notices(ana) == ["Agora Bia comanda a sala."]
    assert code_of(ana.command("end")) == (403, "host_only")
    assert bia.command("end").json()["game"] is None


def test_a_silent_seat_is_recovered_on_another_phone_and_all_are_told(site, seat_players):
    ana, bia = seat_players([site.door], 2)
    ana.turn_up_a_card()
    cards, path = ana.game["cards"], f"/rooms/{ana.code}/seats"
    assert site.door.post(path, json={"name": "Ana", "reclaim": True}).status_code == 409
    site.now += limits.GONE_SECONDS
    assert code_of(site.door.post(path, json={"name": "Ana"})) == (422, "bad_name")
    again = bia.invite("ana", reclaim=True)
    assert (again.game["cards"], again.room["seats"][0]["host"]) == (cards, True)
    assert code_of(ana.send("GET")) == (401, "no_seat")
    assert notices(bia) == ["Outro aparelho entrou como Ana, e vê as cartas desse lugar."]


@pytest.mark.parametrize("name", ["Bia", "Zeca"])
def test_a_host_cannot_slip_into_the_giver_s_seat_unseen(site, seat_players, name):
    ana, _, caio = seat_players([site.door], 3, start=False)
    ana.command("give_clues", seat=1)
    ana.command("guess", seat=0)
    ana.command("start").raise_for_status()
    ana.command("remove", seat=1)
    ana.invite(name)
    freed, taken = notices(caio)
    assert freed == "O lugar de Bia ficou livre."
    assert (name in taken, "vê as cartas" in taken) == (True, True)


@pytest.mark.parametrize("leaves", [True, False])
def test_a_swap_names_whom_it_waits_for_and_goes_on_without_them(site, seat_players, leaves):
    ana, bia, caio = seat_players([site.door], 3)
    ana.turn_up_a_card()
    ana.move("swap_letters")
    assert bia.move("swap_letters")["undecided"] == [2]
    if leaves:
        caio.command("remove", seat=2)
    else:
        site.now += limits.GONE_SECONDS - 1
        assert ana.game["undecided"] == [2]
        site.now += 1
    assert ana.game["proposal"] is None
    assert ana.game["messages"][-1]["text"].startswith("Letras")


def test_a_command_is_refused_once_another_player_is_in_its_seat(site, seat_players):
    ana, *_ = seat_players([site.door], 3, start=False)
    ana.command("remove", seat=1, name="Bia").raise_for_status()
    assert code_of(ana.command("remove", seat=1, name="Bia")) == (409, "seat_changed")
    assert [seat["name"] for seat in ana.room["seats"]] == ["Ana", "Caio"]


def test_a_stream_at_another_process_keeps_the_host_and_its_end_is_pushed(
    seat_players, doors, database
):
    ana, bia = seat_players(doors, 2)
    engine = open_database(database)

    def age_everyone():
        with engine.begin() as db:
            db.execute(presence.update().values(seen_at=time.time() - limits.GONE_SECONDS))

    def await_host(events, *, away):
        next(view for view in events if view["seats"][0]["away"] is away)

    with bia.events() as events:
        with ana.events("?heartbeats=true") as own:
            next(own)
            age_everyone()
            await_host(events, away=True)
        with ana.events() as own:
            next(own)
            await_host(events, away=False)
            age_everyone()
            time.sleep(2.5)  # The roll is called once a second.
            assert code_of(bia.command("take_over")) == (409, "still_here")
    engine.dispose()
