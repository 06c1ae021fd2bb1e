"""The referee's page, in a browser."""

from playwright.sync_api import expect


def test_a_clue_is_ruled_on_and_the_link_repeats_the_question(phone, inspect):
    page = phone()
    inspect(page, "referee")
    page.get_by_label("Palavra-chave").fill("Pedra")
    page.get_by_label("Letras").fill("pxd")
    page.get_by_role("textbox", name="Dica").fill("🙂 dura, pedreiro")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_have_text("Não vale!")
    expect(page.locator("mark")).to_have_text("pedreiro (não vale)")
    expect(page.locator(".chain")).to_contain_text("pedra", ignore_case=True)
    expect(page.locator(".rule")).to_contain_text("derivadas")
    inspect(page, "ruling-invalid")

    friend = phone(page.url[page.url.index("#") :])
    friend.get_by_role("button", name="English").click()
    expect(friend.locator("#verdict")).to_have_text("Not valid!")
    expect(friend.get_by_label("Keyword")).to_have_value("Pedra")


def test_a_hit_a_doubt_and_a_question_that_cannot_be_judged(phone, inspect, site):
    page = phone("#keyword=Brasil&guess=Juiz de Fora")
    expect(page.locator("#verdict")).to_have_text("Acertou!")
    expect(page.locator(".chain li")).to_contain_text(["Minas Gerais", "Brasil"])
    inspect(page, "ruling-hit")
    page.goto(f"{site}/#keyword=Gato&letters=B&clue=Blarvonildo")
    expect(page.locator("#verdict")).to_have_text("A mesa decide")
    inspect(page, "ruling-doubt")
    page.goto(f"{site}/#keyword=Gato&letters=123&clue=bicho")
    expect(page.get_by_label("Letras")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("main [role=alert]")).to_be_visible()


def test_the_pages_have_a_strict_policy_and_the_api_docs_still_work(phone, client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    expect(phone("docs").get_by_text("/rooms/{code}/moves")).to_be_visible()
