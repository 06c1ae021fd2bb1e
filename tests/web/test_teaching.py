"""What a table takes home: its own rulings, and what it could have said."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.timeout(120), pytest.mark.hasty]


def test_the_end_suggests_clues_and_the_menu_gives_the_overrulings(passa, inspect):
    game = passa("cooperative", ("Ana", "Bia"), aloud=False)
    ana, bia = game.pages
    game.tap("pick")
    game.type(ana.locator("[data-move=clue]"), "grande")
    game.type(bia.locator("[data-move=guess]"), "xilofone")
    game.tap("accept")
    bia.get_by_role("button", name="Menu").click()
    with bia.expect_download() as saved:
        bia.get_by_role("button", name="Baixar as decisões da mesa").click()
    assert "| accept: xilofone" in saved.value.path().read_text()

    ana.get_by_role("button", name="Menu").click()
    game.confirm(ana.get_by_role("button", name="Encerrar a partida"), "Encerrar")
    game.set_options(seconds=10)
    game.start()
    game.tap("pick")
    expect(ana.locator("section", has_text="Dava para dizer").last).to_contain_text(
        ", ", timeout=30_000
    )
    inspect(ana, "end-hindsight")


def test_the_address_names_a_house(phone):
    page = phone("?house=nenhuma#play")
    page.get_by_label("Seu nome").fill("Ana")
    page.get_by_role("button", name="Abrir uma sala").click()
    expect(page.get_by_text("não é uma casa deste servidor").first).to_be_visible()
