"""The rules and the introductions, in a browser."""

import pytest
from playwright.sync_api import expect

TOPICS = {
    "Regras": ["Dicas", "Acertos", "Cooperativo", "Dinâmico", "Expert", "Kumppani"],
    "Rules": ["Clues", "Hits", "Cooperative", "Dynamic", "Expert", "Kumppani"],
}


def open_rules(page, name="Regras"):
    page.get_by_role("button", name=name, exact=True).click()
    return page.get_by_role("dialog", name=name)


def test_every_tab_opens_every_page_in_both_languages(phone, inspect):
    page, texts = phone(), set()
    for name, topics in TOPICS.items():
        book = open_rules(page, name)
        for topic in topics:
            book.get_by_role("radio", name=topic).click()
            texts.add(book.get_by_role("article", name=topic).inner_text())
            inspect(page, f"rules-{topics.index(topic)}")
        page.keyboard.press("Escape")
        page.locator("header button[lang]").click()
    assert len(texts) == 12
    for tab in ["Cartas", "Jogar"]:
        page.get_by_role("link", name=tab).click()
        expect(open_rules(page)).to_be_visible()
        page.keyboard.press("Escape")


@pytest.mark.parametrize("topic", ["Dicas", "Acertos"])
def test_the_referee_is_certain_of_every_example(phone, referee, topic):
    book = open_rules(phone())
    book.get_by_role("radio", name=topic).click()
    examples = book.locator("[data-said]").evaluate_all("all => all.map(one => ({...one.dataset}))")
    assert examples
    for example in examples:
        keyword, said = example["keyword"], example["said"]
        if topic == "Dicas":
            ruling = referee.validate_clue(keyword=keyword, letters=said[0], clue=said)
            counts = ruling.valid
        else:
            ruling = referee.judge_guess(keyword=keyword, guess=said)
            counts = ruling.hit
        assert (counts, ruling.certain) == (example["counts"] == "true", True), example


def test_reading_in_mid_card_keeps_the_draft_and_the_seat(party):
    game = party("Ana", "Bia")
    ana, bia = game.pages
    game.choose("Digitando")
    game.start()
    game.act(ana.locator("[data-move=pick]").first.click)
    draft = ana.locator("form[data-move] input").first
    draft.fill("pela metade")
    book = open_rules(ana)
    expect(book.get_by_role("article", name="Cooperativo")).to_be_visible()
    game.act(bia.locator("[data-move=pause]").click)
    book.get_by_role("button", name="Fechar as regras").click()
    expect(book).to_be_hidden()
    expect(ana.get_by_text("Jogo pausado")).to_be_visible()
    game.act(ana.locator("[data-move=resume]").click)
    expect(draft).to_have_value("pela metade")


def test_each_mode_is_introduced_once_and_before_the_host_starts_it(party, inspect):
    game = party("Ana", "Bia", "Caio")
    ana, bia, caio = game.pages
    for page in (ana, bia):
        page.evaluate("""localStorage.setItem("juiz.introduced", '["cooperative"]')""")
    game.choose("Dinâmico")
    ana.get_by_role("button", name="Começar").click()
    expect(ana.get_by_role("dialog", name="Dinâmico").get_by_role("listitem")).to_have_count(3)
    expect(bia.get_by_text("Esperando Ana começar")).to_be_visible()
    inspect(ana, "introduction")
    game.act(ana.get_by_role("button", name="Entendi").click)
    expect(bia.get_by_role("dialog", name="Dinâmico")).to_be_visible()
    bia.get_by_role("button", name="Entendi").click()
    game.reload(bia)
    for page in (ana, bia, caio):
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_a_second_tap_does_not_reach_what_the_rules_covered(phone):
    page = phone()
    box = open_rules(page).get_by_role("button", name="Fechar as regras").bounding_box()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 60)
    for _ in range(2):
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.clock.run_for(250)
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("link", name="Juiz")).to_have_attribute("aria-current", "page")
