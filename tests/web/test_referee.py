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


def test_nothing_unseen_decides_a_ruling(phone, inspect):
    page = phone("#keyword=Pintor&guess=poodle&chosen=Picasso")
    expect(page.get_by_label("Resposta escolhida")).to_be_visible()
    expect(page.locator(".premises")).to_contain_text("Picasso")
    inspect(page, "ruling-chosen")
    page.get_by_text("Categoria e resposta escolhida").click()
    page.get_by_label("Palavra-chave").fill("Cachorro")
    page.keyboard.press("Enter")
    expect(page.locator("#verdict")).to_have_text("Acertou!")
    expect(page.get_by_label("Resposta escolhida")).to_be_hidden()
    assert "Picasso" not in page.url


def test_a_verdict_never_stands_under_another_question(phone):
    page, held = phone("#keyword=Cachorro&guess=poodle"), []
    expect(page.locator("#verdict")).to_have_text("Acertou!")
    page.get_by_role("textbox", name="Palpite").fill("mesa")
    expect(page.locator("#verdict")).to_have_count(0)
    page.get_by_role("button", name="English").click()
    page.reload()
    expect(page.get_by_role("textbox", name="Guess")).to_have_value("mesa")
    page.route("**/judge-guess*", lambda route: held.append(route), times=1)
    page.get_by_role("button", name="Make the call!").click()
    expect(page.get_by_text("The referee is thinking")).to_be_visible()
    page.wait_for_timeout(100)
    held[0].continue_()
    expect(page.locator("#verdict")).to_have_text("A miss!")
    page.go_back()
    expect(page.locator("#verdict")).to_have_text("A hit!")


def test_letters_may_be_left_out_and_an_unknown_name_is_looked_up(phone, referee):
    page = phone("#keyword=Gato&clue=Blarvonildo")
    expect(page.locator(".premises")).to_contain_text("qualquer letra")
    expect(page.locator(".rule")).to_contain_text(
        referee.validate_clue(keyword="Gato", clue="Blarvonildo").rule
    )
    link = page.get_by_role("link", name="Procurar “Blarvonildo”").get_attribute("href")
    assert link.endswith("?search=Blarvonildo")
    page.get_by_label("Letras").fill("bcd")
    page.keyboard.press("Enter")
    expect(page.locator(".premises")).to_contain_text("letras: BCD")


def test_a_bad_field_is_named_as_on_the_page_and_in_view(phone, inspect):
    page = phone()
    page.set_viewport_size({"width": 360, "height": 560})
    page.get_by_label("Palavra-chave").fill("Gato")
    for text, said in [(" ", "Preencha “Dica”"), ("a" * 501, "“Dica” passa de 500")]:
        page.get_by_role("textbox", name="Dica").fill(text)
        page.keyboard.press("Enter")
        expect(alert := page.locator("main [role=alert]")).to_contain_text(said)
        box = alert.bounding_box()
        assert 0 < box["y"] + box["height"] <= page.locator(".tabs").bounding_box()["y"]
    inspect(page, "referee-refused")


def test_the_pages_have_a_strict_policy_and_the_api_docs_still_work(phone, client):
    policy = client.get("/").headers["Content-Security-Policy"]
    assert ("default-src 'none'" in policy, "unsafe" in policy) == (True, False)
    expect(phone("docs").get_by_text("/rooms/{code}/moves")).to_be_visible()
