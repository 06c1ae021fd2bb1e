"""Each mode of Passa Palavras, played to its end from phones."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.timeout(240), pytest.mark.hasty]

WORDS = (
    "amigo bonito comum distante enorme famoso grande hoje importante jovem kiwi lindo moderno "
    "novo ontem pequeno quente raro simples tranquilo urbano velho watt xadrez yoga zero"
)
CLUES = {word[0].upper(): word for word in WORDS.split()}


def give_clue(party, page, form):
    """Should the referee refuse it for this keyword, the giver overrules."""
    card = page.locator(f"[data-card='{form.get_attribute('data-target')}']")
    party.type(form, CLUES[page.locator("main .tile").first.inner_text()])
    if not card.locator(".clues li").count():
        party.act(card.locator("xpath=..").locator(".calls [data-move=accept]").first.click)


def keyword_for(party, form):
    """Peeks at the giver's phone, the only one that shows it."""
    word = f"[data-card='{form.get_attribute('data-target')}'] .word[lang]"
    (keyword,) = [text for page in party.pages for text in page.locator(word).all_inner_texts()]
    return keyword.split("/")[0]


def choose_answer(party, form):
    party.type(form, "Zeferino")


def test_cooperative_aloud_with_a_swap_a_question_and_a_rematch(party, inspect, phone):
    inspect(phone("#play"), "play")
    game = party("Ana", "<b>Bia</b>")
    ana, bia = game.pages
    expect(ana.locator(".seat").last).to_contain_text("<b>Bia</b>")
    inspect(ana, "lobby-host")
    inspect(bia, "lobby-guest")
    game.start()
    inspect(ana, "picking")
    for hits in range(6):
        game.act(ana.locator("[data-move=pick]").first.click)
        if hits == 1:
            game.confirm(bia.locator("[data-move=swap_card]"), "Trocar")
            game.reload(ana)
        if game.next_move("hit", "choose")[0] == "choose":
            choose_answer(game, ana.locator("[data-move=choose]"))
        if hits == 0:
            inspect(ana, "aloud-giver")
            inspect(bia, "aloud-guesser")
            ana.get_by_text("Perguntar ao juiz").click()
            game.type(ana.locator("[data-move=ask_guess]"), "wxqkzz")
            expect(bia.get_by_text("Jogo pausado")).to_be_visible()
            inspect(ana, "aloud-question")
        game.act(ana.locator("[data-move=hit]").click)
    expect(bia.locator(".finale")).to_contain_text("Tempo final")
    inspect(ana, "end-cooperative")
    game.confirm(bia.get_by_role("button", name="Revanche"), "Começar")
    expect(ana.locator("[data-move=pick]")).to_have_count(6)


def test_dynamic_typed_with_a_dropped_line_and_a_seat_handed_on(party, inspect):
    game = party("Ana", "Bia", "Caio")
    ana, bia, caio = game.pages
    game.choose("Dinâmico")
    game.choose("Digitando")
    game.start()
    for hits in range(12):
        game.act(ana.locator("[data-move=pick]").first.click)
        if hits == 0:
            game.act(caio.locator("[data-move=swap_letters]").click)
            inspect(bia, "swap")
            for page in (ana, bia):
                game.act(page.get_by_role("button", name="Topo!").click)
        if game.next_move("clue", "choose")[0] == "choose":
            choose_answer(game, ana.locator("[data-move=choose]"))
        give_clue(game, ana, ana.locator("[data-move=clue]"))
        guess = bia.locator("[data-move=guess]")
        if hits == 0:
            guess.locator("input").fill("half a wor")
            game.type(caio.locator("[data-move=guess]"), "wxqkzz")
            expect(guess.locator("input")).to_have_value("half a wor")
            expect(guess.locator("input")).to_be_focused()
            inspect(ana, "typed-giver")
            inspect(bia, "typed-guesser")
        if hits == 3:
            game.reload(bia)
        if hits == 5:
            lose_one_reply(bia)
        if hits == 7:
            ana.get_by_role("button", name="Menu da sala").click()
            inspect(ana, "menu")
            game.pages.remove(caio)
            ana.get_by_role("button", name="Liberar o lugar de Caio").click()
            game.act(ana.get_by_role("dialog").get_by_role("button", name="Liberar").click)
            expect(caio.get_by_role("button", name="Abrir uma sala")).to_be_visible()
            game.join("Duda")
            ana.get_by_role("button", name="Voltar ao jogo").click()
        game.type(guess, keyword_for(game, guess))
    for page in game.pages:
        expect(page.locator(".finale")).to_have_text("Vitória de Bia!")
    expect(ana.locator(".seat")).to_contain_text(["12", "Duda"])
    expect(bia.locator("#toast p")).to_have_count(0)


def lose_one_reply(page):
    def drop(route):
        route.fetch()
        route.abort()

    page.route("**/moves?*", drop, times=1)


def test_expert_typed(party, inspect):
    game = party("Ana", "Bia", "Caio")
    game.choose("Expert")
    game.choose("Digitando")
    game.start()
    game.reload(game.pages[1])
    reloaded = False
    while not game.over:
        kind, page, control = game.next_move(
            "take_from_centre", "guess", "pick", "draw", "start", "done", "choose"
        )
        if kind == "done":
            for form in page.locator("[data-move=clue]").all():
                give_clue(game, page, form)
        if kind == "guess" and not reloaded:
            game.reload(page)
            reloaded = True
        inspect(page, f"expert-{kind}")
        if kind == "guess":
            game.type(control, keyword_for(game, control))
        elif kind == "choose":
            choose_answer(game, page.locator("[data-move=choose]", has_text="Quem ou o que").first)
        else:
            game.act(control.click)
    expect(game.pages[2].locator(".finale")).to_contain_text("Vitória")
    inspect(game.host, "end-expert")


def test_one_phone_hides_each_hand_while_it_is_passed(party, inspect):
    game = party("Ana")
    page = game.host
    game.seat_here("Bia", "Caio")
    game.choose("Expert")
    game.start()
    page.get_by_role("button", name="Sou Ana").click()
    game.act(page.locator("[data-move=draw]").first.click)
    expect(page.locator(".word")).to_have_count(1)
    page.get_by_role("button", name="Passar o celular para Bia").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Celular com Bia")
    inspect(page, "curtain")
    game.reload(page)
    page.get_by_role("button", name="Sou Bia").click()
    expect(page.locator("[data-move=draw]")).to_have_count(6)
    expect(page.locator(".word")).to_have_count(0)
