"""Every decision can be corrected from a phone."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.hasty


def test_aloud_a_hit_moves_and_an_accepted_guess_scores(passa, inspect):
    game = passa("cooperative")
    ana, bia, _ = game.pages
    scores = bia.locator(".scoreboard strong")
    game.tap("pick")
    ana.get_by_text("Perguntar ao juiz").click()
    game.type(ana.locator("[data-move=ask_guess]"), "cadeira")
    inspect(ana, "advice")
    ana.get_by_role("button", name="Aceitar").first.click()
    ana.get_by_role("dialog").get_by_role("button", name="Bia").click()
    expect(scores).to_have_text(["1 pontos", "0 pontos"])
    expect(bia.get_by_text("Jogo pausado")).to_have_count(0)
    inspect(bia, "last-card")
    game.confirm(bia.get_by_role("button", name="Foi outra pessoa"), "Caio")
    expect(scores).to_have_text(["0 pontos", "1 pontos"])


def test_the_end_screen_comes_back_with_its_tie_break(passa, inspect):
    game = passa("dynamic")
    ana, bia, _ = game.pages
    for card, guesser in enumerate(["Bia", "Caio"] * 6 + ["Caio"]):
        if card == 12:
            expect(bia.locator("main")).to_contain_text("Desempate entre Bia e Caio")
            inspect(bia, "tie-break")
        game.tap("pick")
        game.act(ana.get_by_role("button", name=f"{guesser} acertou").click)
    for decision in ("Recusar", "Aceitar"):
        ana.get_by_text("Cartas que já saíram").click()
        game.act(ana.get_by_role("button", name=f"{decision} “acerto de Bia”").last.click)
    expect(bia.locator(".finale")).to_have_text("Vitória de Caio, no desempate!")
