"""Kumppani from four phones, through every type of card."""

import pytest
from playwright.sync_api import expect

from juiz.cards.kumppani.challenges import CardType

pytestmark = [pytest.mark.timeout(240), pytest.mark.hasty]

# Two teams need eleven yellow cards.
DECK = "\n".join(
    [
        "tipo,texto,gabarito,correta,ampulheta,conversa,raquetes,quantas,conceito,figura",
        *(f"coincide,Uma raiz para o prato {n}?,inhame,não,,não,2,,," for n in range(5)),
        *(f"trabalho de equipe,Digam 2 frutas da feira {n}.,,sim,40,sim,0,2,fruta," for n in "AB"),
        *(f"conta o tempo,Digam 2 usos do clipe {n}.,,não,40,sim,0,2,," for n in "AB"),
        "completa os desenhos,Uma cúpula.,,não,40,não,2,,,M 20 50 A 30 30 0 0 1 80 50 Z",
        "completa os desenhos,Um bico.,,não,40,não,2,,,M 20 70 L 50 30 L 80 70",
        "desenha e adivinha,Capivara,,sim,40,não,1,,,",
        "resposta mais próxima,Quantos ossos tem um adulto?,206,não,,não,2,,,",
        "mais respostas iguais,Uma raiz | Um petisco de bar,,não,,não,2,,,",
    ]
)
WORDS = ["aipim", "mandioca", "macaxeira", "mandiocas"]
NUMBERS = ["1.200", "mil e duzentos", "cento e um", "1.500"]


def scribble(game, page):
    """With a finger, as the browser reports one."""
    pad = page.locator(".pad")
    pad.scroll_into_view_if_needed()
    box, screen = pad.bounding_box(), page.context.new_cdp_session(page)

    def stroke():
        for at, (x, y) in enumerate([(0.3, 0.5), (0.35, 0.8), (0.65, 0.8), (0.7, 0.5)]):
            point = {"x": box["x"] + x * box["width"], "y": box["y"] + y * box["height"]}
            touch = {"type": "touchMove" if at else "touchStart", "touchPoints": [point]}
            screen.send("Input.dispatchTouchEvent", touch)
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    game.act(stroke)


def drawings_on(page):
    return page.locator(".drawing .ink:not(.wet):not([d=''])").count()


def answer(game, kind, page, form, inspect):
    seat = game.pages.index(page)
    partner = game.pages[seat ^ 1]
    if kind == "complete_the_drawings":
        before = drawings_on(partner)
        scribble(game, page)
        assert (drawings_on(page), drawings_on(partner)) == (1, before)
        inspect(page, "kumppani-pad")
    if kind == "closest_answer":
        text = NUMBERS[seat]
    else:
        text = "cenoura" if (kind, seat) == ("same_answers", 3) else WORDS[seat]
    mentions = partner.locator("#app").text_content().count(text)
    game.type(form, text)
    if partner.locator("[data-move=answer]").count():
        assert partner.locator("#app").text_content().count(text) == mentions


def guess(game, page, form, inspect):
    artist = game.pages[game.pages.index(page) ^ 1]
    expect(artist.locator(".prompt")).to_have_text("Capivara")
    assert "Capivara" not in page.content()
    expect(artist.get_by_role("heading", level=1)).to_have_text("Desenhe, não fale!")
    scribble(game, artist)
    artist.evaluate("scrollTo(0, 0)")
    pad, undo = (artist.locator(part).bounding_box() for part in (".pad", "[data-move=undo]"))
    assert pad["y"] + pad["height"] < undo["y"] < artist.viewport_size["height"] - undo["height"]
    inspect(artist, "kumppani-drawing")
    assert drawings_on(page) == 1
    whole = page.viewport_size
    page.set_viewport_size(whole | {"height": 330})
    picture, news = (page.locator(part).bounding_box() for part in (".main .drawing", ".actions"))
    assert 0 < picture["y"] < picture["y"] + picture["height"] <= news["y"]
    inspect(page, "kumppani-guess")
    page.set_viewport_size(whole)
    game.type(form, "capivara")


def play_card(game, kind, inspect):
    """Until the result is up for agreement."""
    moves = ("agree", "vote", "artist", "start", "answer", "guess", "say")
    while True:
        move, page, control = game.next_move(*moves)
        if move == "agree":
            return inspect(page, f"kumppani-result-{kind}")
        if move == "guess":
            guess(game, page, control, inspect)
            continue
        inspect(page, f"kumppani-{move}")
        if move == "answer":
            answer(game, kind, page, control, inspect)
        elif move == "say":
            game.type(control, "manga, caju")
            if kind == "time_challenge":
                game.act(page.locator("[data-move=done]").click)
        else:
            game.act(control.click)


def duel_and_lose(game, inspect):
    """A rival disputes the yellow card, and paper beats rock twice."""
    players = [page for page in game.pages if page.locator(".awaited", has_text="vocês").count()]
    rival = next(page for page in game.pages if page not in players)
    game.confirm(rival.locator("[data-move=dispute]"), "Ir ao jokenpô")
    for _ in range(2):
        game.act(players[0].get_by_role("button", name="Pedra").click)
        game.act(rival.get_by_role("button", name="Papel").click)
        inspect(rival, "kumppani-duel")


def test_a_game_is_played_to_its_end_through_every_type_of_card(party, inspect):
    game = party("Ana", "Bia", "Caio", "Duda")
    game.choose("Kumppani")
    game.choose("Digitando")
    game.choose("1:00")
    game.upload(DECK)
    inspect(game.host, "kumppani-lobby")
    game.start()
    inspect(game.host, "kumppani-opening")
    game.act(game.host.locator("[data-move=begin]").first.click)

    played, duelled = set(), False
    while not game.over:
        _, page, pile = game.next_move("draw")
        inspect(page, "kumppani-draw")
        game.act(pile.click)
        kind = page.locator("[data-challenge]").get_attribute("data-challenge")
        if len(played) == 2:
            game.reload(page)
        play_card(game, kind, inspect)
        played.add(kind)
        # Nobody gets a sixth card before every type has come up.
        too_soon = page.locator(".awaited .pips .coloured").count() == 5 and played != set(CardType)
        if not CardType(kind).blue and (too_soon or not duelled):
            duel_and_lose(game, inspect)
            duelled = True
        else:
            for one in game.pages[::2]:
                game.act(one.locator("[data-move=agree]").click)
    assert played == set(CardType)
    for page in game.pages:
        expect(page.locator(".finale")).to_contain_text("Vitória de")
        expect(page.locator(".score").first).to_have_text("6")
    inspect(game.host, "kumppani-end")


def on_one_phone(game, kind, inspect):
    """Plays the card on the table with no handing over, until the teams have agreed."""
    page = game.host
    while not page.locator("[data-move=agree]").count():
        control = page.locator(".actions :is(.primary, .good)").first
        label = control.inner_text()
        inspect(page, f"one-phone-{kind}-{control.get_attribute('data-move') or label[:3]}")
        if page.locator("[data-move=answer]").count():
            game.type(page.locator("[data-move=answer]").first, "doze")
        elif "ver a palavra" in label:
            assert "Capivara" not in page.content()
            expect(page.locator("[data-move=start]")).to_have_count(0)
            control.click()
            expect(page.get_by_role("dialog")).to_contain_text("Capivara")
            page.get_by_role("button", name="Já vimos").click()
            game.act(page.locator("[data-move=start]").click)
            expect(page.locator("[data-move=hit]")).to_have_count(2)
            assert "Capivara" not in page.content()
        elif label.startswith("Sou "):
            if kind == "complete_the_drawings":
                expect(page.get_by_role("heading", level=1)).to_contain_text("no papel")
                expect(page.get_by_role("img", name="A figura incompleta")).to_be_in_viewport()
            assert "doze" not in page.locator("main").inner_text().split("Tudo o que")[0]
            control.click()
        else:
            game.act((page.locator("[data-move=done]") if not label else control).click)
        expect(page.locator(".actions .waiting")).to_have_count(0)
    game.tap("agree")


def test_one_phone_lies_on_the_table_and_hides_only_the_secrets(party, inspect):
    game = party("Ana")
    game.seat_here("Bia", "Caio", "Duda", "Eva")
    game.choose("Kumppani")
    game.upload(DECK)
    game.start()
    page, played = game.host, set()
    game.act(page.locator("[data-move=begin]").last.click)
    while len(played) < len(CardType):
        page.locator("[data-move=draw], .actions [data-move=sit_out]").first.wait_for()
        if page.locator(".actions [data-move=sit_out]").count():
            expect(page.get_by_role("heading", level=1)).to_contain_text("Quais dois jogam")
            inspect(page, "one-phone-three")
            game.tap("sit_out")
        game.act(page.locator("[data-move=draw]").click)
        kind = page.locator("[data-challenge]").get_attribute("data-challenge")
        played.add(kind)
        on_one_phone(game, kind, inspect)
        if game.over:
            game.confirm(page.get_by_role("button", name="Revanche"), "Começar")
            game.tap("begin")
