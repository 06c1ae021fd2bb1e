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


def test_two_taps_swap_once(passa, tap_twice):
    game = passa("cooperative", ("Ana", "Bia"))
    game.tap("pick")
    tap_twice(game.host.locator("[data-move=swap_letters]"))
    expect(game.host.get_by_text("trocas grátis: 2")).to_be_visible()
    game.act(tap_twice, game.host.get_by_role("dialog").get_by_role("button", name="Trocar"))
    expect(game.host.get_by_text("trocas grátis: 1")).to_be_visible()


def test_a_new_guess_moves_no_button_and_two_taps_accept_once(passa, tap_twice):
    game = passa("dynamic", aloud=False)
    ana, bia, caio = game.pages
    game.act(ana.get_by_role("button", name="Animal").click)
    game.type(ana.locator("[data-move=clue]"), "grande")
    game.type(bia.locator("[data-move=guess]"), "cadeira")
    accept = ana.get_by_role("button", name="Aceitar “cadeira”")
    aimed_at = accept.bounding_box()
    game.type(caio.locator("[data-move=guess]"), "gato")
    assert accept.bounding_box() == aimed_at
    game.act(tap_twice, accept)
    ana.wait_for_timeout(500)
    expect(bia.locator(".scoreboard strong")).to_have_text(["1 pontos", "0 pontos"])
    expect(bia.locator("[data-card]")).to_have_count(0)


def test_kumppanis_second_taps_dispute_throw_and_draw_nothing(kumppani, tap_twice, inspect):
    game = kumppani("conta o tempo,Vendam # guarda-chuvas.,40,,,")
    ana, _, caio, _ = game.pages
    game.tap("done")
    game.act(tap_twice, caio.get_by_role("button", name="Não valeu"))
    expect(ana.get_by_role("heading", level=1)).to_have_text("Ninguém leva a carta.")
    game.act(ana.locator("[data-move=agree]").click)
    game.act(tap_twice, caio.locator("[data-move=agree]"))
    expect(caio.locator("[data-move=draw]")).to_be_visible()

    game.tap("reopen")
    game.confirm(caio.locator("[data-move=dispute]"), "Ir ao jokenpô")
    expect(ana.locator(".heading")).to_contain_text("Caio não aceita o resultado. Melhor de três")
    for _ in range(2):
        game.act(ana.get_by_role("button", name="Pedra").click)
        game.act(tap_twice, caio.get_by_role("button", name="Papel"))
    expect(ana.locator(".notice")).to_contain_text("Pedra × Caio e Duda: Papel (0–2)")
    inspect(ana, "kumppani-after-duel")


def test_a_slow_tap_does_not_agree_to_a_result_that_changed_on_its_way(kumppani):
    game = kumppani("coincide,Uma raiz para o prato #.,,,,")
    ana, bia, caio, _ = game.pages
    for page, text in ((ana, "aipim"), (bia, "inhame")):
        game.type(page.locator("[data-move=answer]"), text)
    on_its_way = []
    caio.route("**/moves?*", lambda route: on_its_way.append(route), times=1)
    caio.locator("[data-move=agree]").click()
    for kind in ("accept", "agree"):
        game.act(ana.locator(f"[data-move={kind}]").click)
    on_its_way[0].continue_()
    expect(caio.get_by_role("alert")).to_contain_text("Tarde demais")
    expect(caio.locator("[data-move=agree]")).to_be_visible()
