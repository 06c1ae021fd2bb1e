"""A room rules with its house's words, and with what its table has overruled."""

import pytest


@pytest.fixture(autouse=True)
def house(tmp_path, monkeypatch):
    monkeypatch.setenv("JUIZ_HOUSES", str(tmp_path))
    (tmp_path / "silva.lex").write_text("[slang]\nzzyzx")
    return tmp_path / "silva.lex"


def last_call(game):
    return game["cards"][game["current"]]["calls"][-1]


def stands(giver, word):
    """Whether the word passes as a clue, but for its letter."""
    call = last_call(giver.move("clue", text=giver.game["letters"][0] + word))
    return call["stands"] and call["certain"]


def slang(word):
    return "[slang]\n" + ", ".join(chr(letter) + word for letter in range(ord("a"), ord("z") + 1))


def test_a_room_follows_its_house_and_outlives_it(site, seat_players, house):
    houses = site.door.app.state.houses
    house.write_text(slang("florbo"))
    houses.refresh()
    giver, _ = seat_players([site.door], 2, house="Silva")
    giver.turn_up_a_card()
    assert (stands(giver, "florbo"), stands(giver, "crostim")) == (True, False)
    house.write_text(slang("crostimba"))
    houses.refresh()
    assert stands(giver, "crostimba")
    house.unlink()
    houses.refresh()
    assert not stands(giver, "crostimbas")


def test_an_unknown_house_is_refused(site, seat_players):
    (host,) = seat_players([site.door], 1, start=False)
    opened = site.door.post("/rooms", json={"name": "Ana", "house": "souza"})
    by_query = site.door.post("/rooms?house=souza", json={"name": "Ana"})
    for reply in (opened, by_query, host.send("PATCH", json={"house": "souza"})):
        assert (reply.status_code, reply.json()["error"]["field"]) == (422, "house")
    assert host.send("PATCH", json={"house": "silva"}).json()["house"] == "silva"


def test_an_overruling_holds_in_later_games_and_makes_a_house(site, seat_players, referee):
    giver, guesser = seat_players([site.door], 2, start=False)
    deck = "categoria,palavra\n" + "".join(
        f"{category},Baleia\n" * 8
        for category in ("individuo", "animal", "profissao", "lugar", "gastronomia", "objeto")
    )
    giver.send("PUT", "/deck", content=deck).raise_for_status()

    def guess_in_a_new_game():
        giver.command("start").raise_for_status()
        giver.turn_up_a_card()
        giver.give_a_clue()
        return guesser.move("guess", text="girafa")["cards"]

    (card,) = (card for card in guess_in_a_new_game() if card["calls"])
    assert card["hit_by"] is None
    assert "baleia" not in guesser.send("GET", "/overrulings").text
    assert not guesser.room["has_overrulings"]
    giver.move("accept", target=card["calls"][-1]["id"])
    giver.command("end").raise_for_status()
    site.restart()
    assert [card["hit_by"] for card in guess_in_a_new_game() if card["calls"]] == [1]
    assert guesser.room["has_overrulings"]
    saved = guesser.send("GET", "/overrulings").text
    assert referee.taught(saved, "casa").judge_guess(keyword="Baleia", guess="girafa").hit
