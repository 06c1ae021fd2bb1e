"""An older browser, a screen that cannot be drawn and a server that fails."""

from playwright.sync_api import expect

WITHOUT_SAFARI_16 = """
for (const name of ["toReversed", "toSorted", "toSpliced", "with"]) delete Array.prototype[name];
delete AbortSignal.timeout;
delete AbortSignal.any;
delete HTMLFormElement.prototype.requestSubmit;
"""


def test_a_game_is_played_without_what_safari_15_lacks(party):
    game = party("Ana", "Bia")
    for page in game.pages:
        page.add_init_script(WITHOUT_SAFARI_16)
        game.reload(page)
    game.start()
    game.act(game.host.locator("[data-move=pick]").first.click)
    expect(game.pages[1].get_by_role("timer")).to_be_visible()


def test_an_error_in_drawing_is_shown_and_the_line_is_kept(party):
    game = party("Ana", "Bia")
    bia, requests = game.pages[1], []
    bia.on("request", lambda sent: requests.append(sent.url))
    bia.evaluate(
        """() => {
            addEventListener("error", (expected) => expected.preventDefault());
            document.createElementNS = () => { throw new TypeError("no icons here"); };
        }"""
    )
    game.host.get_by_role("radio", name="Digitando").click()
    expect(bia.get_by_role("heading", name="Esta tela falhou")).to_be_visible()
    expect(bia.get_by_text("no icons here")).to_be_visible()
    bia.evaluate("delete document.createElementNS")
    game.host.get_by_role("radio", name="Em voz alta").click()
    expect(bia.get_by_role("radio", name="Em voz alta")).to_be_checked()
    assert not any("/events" in url for url in requests)


def test_a_failing_server_is_not_called_a_lost_connection(phone, party):
    page = phone()
    for answer, said in [
        (lambda route: route.fulfill(status=500, body="Internal Server Error"), "erro 500"),
        (lambda route: route.abort(), "Sem conexão"),
    ]:
        page.route("**/judge-guess*", answer)
        page.evaluate("said => location.hash = `keyword=Gato&guess=${said}`", said)
        expect(page.locator("main [role=alert]")).to_contain_text(said)

    host = party("Ana").host
    host.route("**/events*", lambda route: route.fulfill(status=500))
    host.reload()
    expect(host.get_by_text("O servidor falhou")).to_be_visible()
