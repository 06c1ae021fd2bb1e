"""Joining a room and arranging it, in a browser."""

from playwright.sync_api import expect


def test_a_wrong_code_is_mended_before_a_name_is_asked(party, phone, inspect):
    game, page = party("Ana"), phone("#room=BBBB1")
    expect(page.locator("main [role=alert]")).to_contain_text("Não há sala")
    expect(page.get_by_label("Seu nome")).to_have_count(0)
    expect(page.get_by_label("Tem um código?")).to_have_value("BBBB1")
    inspect(page, "wrong-code")
    page.get_by_label("Tem um código?").fill(game.code.lower())
    page.keyboard.press("Enter")
    for name, cause in [(" ", "Escreva um nome"), ("x" * 25, "até 24"), ("ana", "Já há alguém")]:
        page.get_by_label("Seu nome").fill(name)
        page.get_by_label("Seu nome").press("Enter")
        expect(page.locator("main [role=alert]")).to_contain_text(cause)
    inspect(page, "taken-name")


def test_two_taps_remove_one_player(party, tap_twice):
    game = party("Ana", "Bia", "Caio")
    tap_twice(game.host.get_by_role("button", name="Tirar Bia"))
    game.pages.pop(1)
    game.choose("Digitando")
    expect(game.host.locator(".seat strong")).to_have_text(["Ana", "Caio"])


def test_one_phone_for_all_is_noticed_until_another_joins(party):
    game = party("Ana")
    page = game.host
    game.choose("Expert")
    page.get_by_text("Mais alguém neste celular").click()
    page.get_by_label("Nome", exact=True).fill("Bia")
    page.keyboard.press("Enter")
    expect(page.get_by_role("radio", name="Um celular só")).to_be_checked()
    game.join("Caio")
    expect(page.get_by_role("radio", name="Um celular cada")).to_be_checked()


def test_someone_alone_guesses_the_bot_s_clues(party, inspect):
    game = party("Ana")
    game.host.set_viewport_size({"width": 320, "height": 640})
    game.host.get_by_role("button", name="Chamar um robô").click()
    expect(game.host.get_by_role("button", name="Ana: Adivinha")).to_be_visible()
    expect(game.host.get_by_role("button", name="Bip: Dá dicas")).to_be_visible()
    inspect(game.host, "lobby-narrow")
    assert game.host.get_by_text("Cooperativo").bounding_box()["height"] < 30
    game.start()
    expect(game.host.locator("[data-card]")).to_be_visible()
