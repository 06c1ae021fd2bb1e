"""Phones on plain HTTP, served by two workers that share PostgreSQL."""

import socket
import time

import pytest
from playwright.sync_api import expect


@pytest.fixture(scope="module")
def server(serve, postgres):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = serve(postgres.url, port, "--lan", "--host", "127.0.0.1", "--workers", "2")
    while server.log.read_text().count("startup complete") < 2:
        assert server.poll() is None, server.log.read_text()
        time.sleep(0.05)
    yield server
    server.terminate()
    server.wait()


@pytest.fixture
def site(server):
    return f"http://home.test:{server.port}"


@pytest.mark.hasty
@pytest.mark.timeout(180)
def test_a_game_is_shared_and_played_to_its_end(party, server):
    game = party("Ana", "Bia", "Caio")
    ana = game.host
    assert not ana.evaluate("isSecureContext")
    link = f"{server.url}/#room={game.code}"
    expect(ana.get_by_role("img", name=link)).to_be_visible()
    # Such a page has neither a share sheet nor a clipboard, so the link is shown to copy.
    with ana.expect_event("dialog") as shown:
        ana.get_by_role("button", name="Convidar").click()
    assert shown.value.default_value == link

    game.start()
    while not game.over:
        kind, _, control = game.next_move("hit", "choose", "pick")
        if kind == "choose":
            game.type(control, "Zeferino")
        else:
            game.act(control.click)
    for page in game.pages:
        expect(page.locator(".finale")).to_be_visible()
    assert "Traceback" not in server.log.read_text()
