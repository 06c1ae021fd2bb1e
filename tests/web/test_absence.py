"""Phones that die or sleep, in a browser."""

import sqlite3
from contextlib import closing

import pytest
from playwright.sync_api import expect

from juiz.rooms.keys import key_of


@pytest.fixture
def lose(site_file):
    """Cuts a phone off with its stream still open, and lets a minute go by for it."""

    def cut_off(game, page):
        page.route("**/heartbeat*", lambda route: route.abort())
        game.pages.remove(page)
        token = page.evaluate(
            "code => JSON.parse(localStorage[`juiz.room.${code}`])[0].token", game.code
        )
        with closing(sqlite3.connect(site_file)) as db, db:
            db.execute("UPDATE room_presence SET seen_at = 0 WHERE key = ?", [key_of(token)])

    return cut_off


def test_the_table_goes_on_without_its_host_who_returns_on_another_phone(
    party, phone, lose, inspect
):
    game = party("Ana", "Bia", "Caio")
    ana, bia, caio = game.pages
    game.start()
    lose(game, ana)
    expect(bia.get_by_text("Sem sinal de Ana")).to_be_visible()
    inspect(bia, "absent")
    bia.get_by_role("button", name="Resolver").click()
    inspect(bia, "absent-menu")
    bia.get_by_role("button", name="Assumir o comando").click()
    expect(caio.get_by_text("Agora Bia comanda a sala.")).to_be_visible()
    inspect(bia, "absent-menu-host")

    spare = phone(f"#room={game.code}")
    spare.get_by_label("Seu nome").fill("Ana")
    spare.keyboard.press("Enter")
    spare.get_by_role("button", name="Esse lugar é meu").click()
    expect(spare.locator("[data-move=pick]").first).to_be_visible()
    game.reload(caio)
    expect(caio.get_by_text("Outro aparelho entrou como Ana")).to_be_visible()
    expect(caio.get_by_text("Sem sinal")).to_have_count(0)
    inspect(caio, "handover")
    caio.get_by_role("button", name="Entendi").click()
    expect(caio.get_by_text("Outro aparelho")).to_have_count(0)


def test_a_swap_names_whom_it_waits_for_and_goes_on_without_them(party, lose):
    game = party("Ana", "Bia")
    ana, bia = game.pages
    game.choose("Digitando")
    game.start()
    game.act(ana.locator("[data-move=pick]").first.click)
    game.act(ana.locator("[data-move=swap_letters]").click)
    expect(ana.get_by_text("Falta Bia")).to_be_visible()
    lose(game, bia)
    expect(ana.get_by_text("Trocar as letras?")).to_have_count(0)


def test_an_absent_giver_s_seat_is_played_from_another_phone(party, lose):
    game = party("Ana", "Bia")
    ana, bia = game.pages
    game.start()
    lose(game, ana)
    for step in ("Resolver", "Ana: jogar aqui"):
        bia.get_by_role("button", name=step).click()
    bia.get_by_role("dialog").get_by_role("button", name="Jogar aqui").click()
    for step in ("Voltar ao jogo", "Passar o celular para Ana", "Sou Ana"):
        bia.get_by_role("button", name=step).click()
    expect(bia.locator("[data-move=pick]").first).to_be_visible()
