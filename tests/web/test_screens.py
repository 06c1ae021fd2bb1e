"""Each screen says what to do, with its main action in view, also above a keyboard."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.hasty

WITH_KEYBOARD = {"width": 360, "height": 330}
CLUES = "grande marinho nadador mamífero gigante gordo migrante manso notável mergulhador"


def expect_in_view(*things):
    """Whole, and under nothing."""
    on_top = """(thing) => {
        const { x, y, width, height } = thing.getBoundingClientRect();
        const layer = document.elementFromPoint(x + width / 2, y + height / 2);
        return thing.contains(layer);
    }"""
    for thing in things:
        expect(thing).to_be_in_viewport(ratio=0.99)
        assert thing.evaluate(on_top), thing


def test_ten_clues_leave_the_field_the_result_and_a_swap_in_view(passa, inspect):
    game = passa("cooperative", aloud=False)
    ana, bia, caio = game.pages
    game.act(ana.get_by_role("button", name="Animal").click)
    for clue in CLUES.split():
        game.type(ana.locator("[data-move=clue]"), clue)
    bia.set_viewport_size(WITH_KEYBOARD)
    game.type(bia.locator("[data-move=guess]"), "tubarão")
    field, last_clue = bia.locator("[data-move=guess] input"), bia.locator(".clues li").last
    expect_in_view(field, bia.get_by_text("tubarão — errou").first, last_clue)
    expect_in_view(bia.get_by_role("timer"), bia.locator("main .tiles"))
    inspect(bia, "keyboard-guesser")
    inspect(ana, "ten-clues-giver")
    game.act(caio.locator("[data-move=swap_card]").click)
    expect_in_view(field, *(page.get_by_role("button", name="Topo!") for page in (ana, bia)))
    inspect(bia, "keyboard-swap")


def test_an_experts_last_field_comes_out_from_under_the_keyboard(passa, inspect):
    game = passa("expert", aloud=False)
    for kind in ["draw"] * 9 + ["start"] * 3:
        game.tap(kind)
    ana = game.host
    field = ana.locator("[data-move=clue] input").last
    field.focus()
    ana.set_viewport_size(WITH_KEYBOARD)
    expect_in_view(field, ana.locator("[data-move=done]"), ana.locator("main .tiles"))
    inspect(ana, "keyboard-expert")


def test_a_large_tables_names_leave_the_keyword_in_view(party, inspect):
    game = party("Ana")
    game.seat_here("Bia", "Caio", "Duda", "Eva", "Fabi", "Gil", "Hugo")
    game.upload()
    game.start()
    game.host.get_by_role("button", name="Sou Ana").click()
    game.tap("pick")
    expect_in_view(game.host.locator(".word"), *game.host.locator("[data-move=hit]").all())
    inspect(game.host, "large-table")


def test_teamwork_counts_as_it_goes_and_its_vote_is_in_view(kumppani, inspect):
    game = kumppani("trabalho de equipe,Digam 12 frutas da feira #.,40,12,fruta,")
    ana, _, caio, _ = game.pages
    game.type(ana.locator("[data-move=say]"), "manga, caju, uva, pera, kiwi, jaca, figo, martelo")
    expect_in_view(ana.get_by_text("Valem 7 de 12"))
    inspect(ana, "teamwork-count")
    game.tap("done")
    expect_in_view(caio.get_by_role("button", name="Não valeu"))
    inspect(caio, "teamwork-vote")


def test_a_card_that_asks_for_a_player_offers_their_names(kumppani, inspect):
    game = kumppani("coincide,Quem desta mesa dorme # horas?,,,,")
    ana, bia, *_ = game.pages
    game.type(bia.locator("[data-move=answer]"), "eu")
    name = ana.get_by_role("button", name="Bia", exact=True)
    expect_in_view(name)
    name.click()
    inspect(ana, "names")
    game.act(ana.get_by_role("button", name="Enviar").click)
    expect(ana.get_by_text("Os dois escolheram Bia.").first).to_be_visible()
