"""A tap does only what the player saw."""

from playwright.sync_api import expect


def test_a_second_tap_on_a_cards_back_scores_nothing(party, tap_twice):
    game = party("Ana", "Bia", "Caio")
    game.start()
    game.act(tap_twice, game.host.locator("[data-move=pick]").last)
    game.host.wait_for_timeout(500)
    expect(game.host.locator("[data-card]")).to_be_visible()
    expect(game.host.get_by_text("Acertos: 0/6")).to_be_visible()


def test_ending_a_game_asks_first(party, tap_twice, inspect):
    game = party("Ana", "Bia")
    game.start()
    game.host.get_by_role("button", name="Menu da sala").click()
    tap_twice(game.host.get_by_role("button", name="Encerrar a partida"))
    inspect(game.host, "question")
    game.act(game.host.get_by_role("dialog").get_by_role("button", name="Encerrar").click)
    expect(game.host.get_by_role("button", name="Começar")).to_be_visible()
