"""Nothing typed or drawn is lost."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.hasty

TIMED_MATCH = "coincide,Um bicho para a casa #.,20,,,"


def test_finishing_and_the_clocks_end_send_an_experts_clues(passa, inspect):
    game = passa("expert", aloud=False, seconds=15)
    ana, bia, caio = game.pages
    for page in game.pages:
        for _ in range(3):
            game.act(page.locator("[data-move=draw]").first.click)
    for page in game.pages:
        game.act(page.locator("[data-move=start]").click)
    for page in (ana, bia):
        for field in page.locator("[data-move=clue] input").all():
            field.fill("grande")
    ana.locator("[data-move=done]").click()
    expect(ana.locator(".clues li")).to_have_count(3)
    expect(bia.get_by_role("heading", level=1)).to_contain_text("Tempo!", timeout=30_000)
    expect(bia.locator(".clues li")).to_have_count(3)
    inspect(bia, "expert-time-up")
    caio.locator("[data-move=done]").click()
    expect(caio.get_by_role("dialog")).to_contain_text("Carta sem dica perde a vez")


def test_a_draft_outlasts_the_menu_the_language_and_a_reload_and_finishing_sends_it(kumppani):
    game = kumppani("coincide,Uma raiz para o prato #.,,,,")
    ana, bia, *_ = game.pages
    ana.locator("[data-move=answer] input").fill("aipim")
    ana.get_by_role("button", name="Menu da sala").click()
    ana.get_by_role("button", name="EN: English").click()
    ana.get_by_role("button", name="Back to the game").click()
    expect(ana.locator("[data-move=answer] input")).to_have_value("aipim")
    game.reload(ana)
    bia.locator("[data-move=answer] input").fill("mandioca")
    for page in (ana, bia):
        game.act(page.locator("[data-move=done]").click)
    expect(bia.get_by_role("heading", level=1)).to_have_text("A carta vai para Ana e Bia.")


def test_the_hourglass_sends_an_answer_even_from_behind_the_menu(kumppani):
    game = kumppani(TIMED_MATCH, seconds=10)
    ana, bia, caio, _ = game.pages
    for page in (ana, bia):
        page.locator("[data-move=answer] input").fill("gato")
    ana.get_by_role("button", name="Menu da sala").click()
    expect(caio.get_by_role("heading", level=1)).to_have_text("A carta vai para Ana e Bia.")


def test_the_hourglass_keeps_the_stroke_under_a_finger(kumppani):
    game = kumppani("completa os desenhos,Um bico #.,20,,,M 20 70 L 50 # L 80 70", seconds=10)
    ana = game.host
    box = ana.locator(".pad").bounding_box()
    ana.mouse.move(box["x"] + 30, box["y"] + 30)
    ana.mouse.down()
    ana.mouse.move(box["x"] + 130, box["y"] + 90)
    expect(ana.locator(".pad")).to_have_count(0)
    expect(ana.locator(".gallery .ink:not([d=''])")).to_have_count(1)


def test_a_page_frozen_in_mid_card_keeps_its_draft_and_sends_none_to_the_next(passa):
    game = passa("dynamic", aloud=False)
    ana, bia, caio = game.pages
    # Chromium will not freeze a page that Playwright keeps in front, but its debugger stops one.
    debugger, naps = bia.context.new_cdp_session(bia), []
    debugger.on("Debugger.paused", lambda pause: naps.append(pause))
    debugger.send("Debugger.enable")
    field = bia.locator("[data-move=guess] input")

    def while_frozen(*steps):
        game.pages.remove(bia)
        debugger.send("Debugger.pause")
        ana.wait_for_timeout(300)
        for step in steps:
            step()
        debugger.send("Debugger.resume")
        bia.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        game.pages.append(bia)

    def turn_up(category):
        game.act(ana.get_by_role("button", name=category).first.click)
        game.type(ana.locator("[data-move=clue]"), "grande")

    turn_up("Animal")
    field.fill("bale")
    while_frozen(lambda: game.type(ana.locator("[data-move=clue]"), "marinho"))
    expect(bia.locator(".clues li")).to_have_text(["grande", "marinho"])
    expect(field).to_have_value("bale")
    while_frozen(
        lambda: game.type(caio.locator("[data-move=guess]"), "baleia"), lambda: turn_up("Lugar")
    )
    expect(bia.locator(".kind")).to_have_text("Lugar")
    expect(field).to_be_empty()
    assert len(naps) == 2
