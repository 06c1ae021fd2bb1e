import os
import shutil
from pathlib import Path

import httpx
import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-proxy-server",
    # A name for this machine that a browser does not trust as it does localhost.
    "--host-resolver-rules=MAP home.test 127.0.0.1",
]
# Phones have played every mode before, unless a test says otherwise.
_INTRODUCED = """
localStorage["juiz.introduced"] ??= '["cooperative", "dynamic", "expert", "kumppani"]';
"""
# For long games, whose taps need not wait for a screen to settle.
_WITHOUT_SHIELDS = """{
const sheet = new CSSStyleSheet();
sheet.replaceSync(".shield, .cheer { display: none !important }");
document.adoptedStyleSheets = [sheet];
}"""
_TAP_TWICE = """async (control) => {
    const { x, y, width, height } = control.getBoundingClientRect();
    const tap = () => document.elementFromPoint(x + width / 2, y + height / 2)
        .dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail: 1 }));
    tap();
    await new Promise((wake) => setTimeout(wake, 250));
    tap();
}"""
_KEYWORDS = {
    "individuo": "Pelé",
    "animal": "Baleia",
    "profissao": "Cantor",
    "lugar": "Londres",
    "gastronomia": "Pudim",
    "objeto": "Tesoura",
}
_PASSA_DECK = "\n".join(
    [
        "categoria,palavra,pontos\nletra,M,3\nletra,G,2\nletra,N,2",
        *(f"{category},{keyword}," for category, keyword in [*_KEYWORDS.items()] * 24),
    ]
)
# Read before the session's fixtures clear the settings.
_SCREENSHOTS = os.environ.get("JUIZ_SCREENSHOTS")
expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def browser():
    if not (chromium := shutil.which("chromium")):
        pytest.skip("needs a browser: chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=_QUIET)


@pytest.fixture(scope="session")
def site_file(tmp_path_factory):
    return tmp_path_factory.mktemp("site") / "rooms.sqlite"


@pytest.fixture(scope="session")
def site(serve, site_file):
    return serve(f"sqlite:///{site_file}").url


@pytest.fixture
def phone(browser, site, request):
    """Opens a page in a context of its own. A script error or a foreign request fails the test."""
    contexts, faults = [], []

    def check_console(message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            faults.append(message.text)

    def open_page(fragment=""):
        context = browser.new_context(
            viewport={"width": 360, "height": 640}, has_touch=True, reduced_motion="reduce"
        )
        context.add_init_script(_INTRODUCED)
        if request.node.get_closest_marker("hasty"):
            context.add_init_script(_WITHOUT_SHIELDS)
        contexts.append(context)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on("console", check_console)
        page.on("request", lambda sent: site in sent.url or faults.append(sent.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(f"{site}/{fragment}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture(scope="session")
def inspect():
    """Checks a screen, the first time that it is named, for accessibility and for width."""
    axe, seen = Axe(), set()

    def check(page, name):
        if name in seen:
            return
        # Alternating the themes covers both at half the cost.
        themes = ["light", "dark"] if _SCREENSHOTS else [("light", "dark")[len(seen) % 2]]
        seen.add(name)
        for theme in themes:
            page.evaluate("theme => document.documentElement.dataset.theme = theme", theme)
            if _SCREENSHOTS:
                page.screenshot(path=Path(_SCREENSHOTS, f"{name}.{theme}.png"))
        results = axe.run(page)
        assert results.violations_count == 0, f"{name}: {results.generate_report()}"
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name

    return check


class Party:
    """The phones in one room. The first is the host's."""

    def __init__(self, phone, names):
        self._phone = phone
        self.host = phone("#play")
        self.host.get_by_label("Seu nome").fill(names[0])
        self.host.get_by_role("button", name="Abrir uma sala").click()
        self.code = self.host.locator(".where .tag").inner_text()
        self.pages = [self.host]
        for name in names[1:]:
            self.join(name)

    def join(self, name):
        page = self._phone(f"#room={self.code}")
        page.get_by_label("Seu nome").fill(name)
        self.pages.append(page)
        self.act(page.get_by_role("button", name="Entrar na sala").click)
        return page

    def act(self, action, *arguments):
        """Does it, and waits until every phone shows the result."""
        revision = int(self.host.locator("[data-revision]").get_attribute("data-revision"))
        action(*arguments)
        for page in self.pages:
            page.wait_for_function(
                "old => document.querySelector('.shell').dataset.revision > old", arg=revision
            )

    def choose(self, option):
        self.act(self.host.get_by_role("radio", name=option).click)

    def start(self):
        self.act(self.host.get_by_role("button", name="Começar").click)

    def next_move(self, *kinds):
        """The first of these kinds that any phone shows: the kind, its page and its control."""
        shown = "[...document.querySelectorAll('[data-move]')].map(one => one.dataset.move)"
        offers = [(page, page.evaluate(shown)) for page in self.pages]
        for kind in kinds:
            for page, offered in offers:
                if kind in offered:
                    return kind, page, page.locator(f"[data-move={kind}]").first
        raise AssertionError(f"none of {kinds} is in {[offered for _, offered in offers]}")

    def type(self, form, text):
        form.locator("input").fill(text)
        self.act(form.locator("input").press, "Enter")

    def confirm(self, control, answer):
        """Taps it, and answers the question that it asks."""
        control.click()
        self.act(control.page.get_by_role("dialog").get_by_role("button", name=answer).click)

    def seat_here(self, *names):
        self.host.get_by_text("Mais alguém neste celular").click()
        for name in names:
            self.host.get_by_label("Nome", exact=True).fill(name)
            self.act(self.host.get_by_role("button", name="Sentar").click)
            expect(self.host.get_by_label("Nome", exact=True)).to_be_empty()

    def upload(self, deck=_PASSA_DECK):
        file = {"name": "festa.csv", "mimeType": "text/csv", "buffer": deck.encode()}
        self.act(self.host.get_by_label("Enviar meu baralho").set_input_files, file)

    def set_options(self, **options):
        """Also those that the lobby does not offer, such as a very short clock."""
        token = self.host.evaluate(f"JSON.parse(localStorage['juiz.room.{self.code}'])[0].token")
        url = f"{self.host.url.split('#')[0]}rooms/{self.code}"
        headers = {"Authorization": f"Bearer {token}"}
        self.act(lambda: httpx.patch(url, json=options, headers=headers).raise_for_status())

    def tap(self, kind):
        """On whichever phone offers it, which is returned."""
        _, page, control = self.next_move(kind)
        self.act(control.click)
        return page

    def reload(self, page):
        page.reload()
        page.locator("[data-revision]").wait_for()

    @property
    def over(self):
        return self.host.locator(".finale").count() > 0


@pytest.fixture
def tap_twice():
    """On one spot, whatever has come to lie there. The page times them, however busy it is."""

    def tap(control):
        control.scroll_into_view_if_needed()
        expect(control.page.locator(".shield")).to_have_count(0)
        control.evaluate(_TAP_TWICE)

    return tap


@pytest.fixture
def passa(party):
    """A game under way, with one keyword to a category and the letters M, G and N."""

    def start(mode, names=("Ana", "Bia", "Caio"), **options):
        game = party(*names)
        game.set_options(mode=mode, **options)
        game.upload()
        game.start()
        return game

    return start


@pytest.fixture
def kumppani(party):
    """A game whose cards are all alike but for a `#`. Ana and Bia have started the first."""

    def start(card, **options):
        game = party("Ana", "Bia", "Caio", "Duda")
        game.set_options(mode="kumppani", **options)
        cards = (card.replace("#", str(number + 10)) for number in range(11))
        game.upload("\n".join(["tipo,texto,ampulheta,quantas,conceito,figura", *cards]))
        game.start()
        for kind in ("begin", "draw", "start"):
            game.tap(kind)
        return game

    return start


@pytest.fixture
def party(phone):
    return lambda *names: Party(phone, names)
