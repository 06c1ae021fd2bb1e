import pytest

from juiz.games.refusals import RefusedError
from juiz.games.table import Table
from juiz.games.values import Move, Player, Settings

NAMES = ("Laura", "Ana", "Augusto", "Paula", "Beto", "Caio", "Duda")
KEYWORDS = {
    "individuo": "Pelé",
    "animal": "Baleia",
    "profissao": "Cantor",
    "lugar": "Londres",
    "gastronomia": "Mamão",
    "objeto": "Jogo de tabuleiro",
}
# Worth exactly seven points, so that every draw is these letters.
LETTERS = {"M": 3, "G": 2, "N": 2}


def make_deck(copies=12, letters=LETTERS, **keywords):
    """Every row of a category's cards is one keyword, unless given a function of card and row."""
    cards = [
        {
            "category": category,
            "keywords": [text(card, row) if callable(text) else text for row in range(1, 9)],
        }
        for category, text in (KEYWORDS | keywords).items()
        for card in range(copies)
    ]
    return {"cards": cards, "letters": [list(pair) for pair in letters.items()]}


class Friends:
    """People at a table, whose time passes only when a test says so."""

    def __init__(self, table):
        self.table, self.now = table, 0.0

    def do(self, seat, kind, target=None, text=""):
        self.table.request(seat, Move(type=kind, target=target, text=text), self.now)

    def refusal(self, seat, kind, target=None, text=""):
        with pytest.raises(RefusedError) as refused:
            self.do(seat, kind, target, text)
        return refused.value.code

    def wait(self, seconds):
        self.now += seconds
        self.table.advance(self.now)

    def view(self, seat=None):
        return self.table.view(seat)

    def told(self, seat=None):
        return "\n".join(message.text for message in self.view(seat).messages)

    def scores(self):
        return [player.score for player in self.view().players]

    def card(self, seat=None):
        view = self.view(seat)
        return view.cards[view.current]

    def held(self, seat, category):
        cards = self.view(seat).cards
        return next(c for c in cards if c.category == category and seat in c.holders and not c.fate)

    def last_call(self):
        return len(self.table.game.attempts) - 1

    def pick(self, category=None, seat=0):
        view = self.view(seat)
        cards = [view.cards[offer.target] for offer in view.offers("pick")]
        self.do(seat, "pick", next(c.id for c in cards if category in (None, c.category)))

    def win_card(self, guesser=1, category=None):
        """In Cooperative or Dynamic, with seat 0 giving the clues."""
        if self.view().current is None:
            self.pick(category)
        self.do(0, "clue", text="grande")
        self.do(guesser, "guess", text=self.card(0).keyword)

    def swap(self, what):
        for seat in range(len(self.view().players)):
            self.do(seat, f"swap_{what}")


@pytest.fixture(scope="session")
def deck():
    return make_deck


@pytest.fixture(scope="session")
def sit(referee):
    def open_table(mode, players, *, deck=None, seed=1, bots=(), judge=referee, **settings):
        seated = [Player(name=NAMES[seat], bot=seat in bots) for seat in range(players)]
        settings = Settings(mode=mode, players=seated, **settings)
        return Friends(Table.open(settings, judge, 0.0, deck=deck or make_deck(), seed=seed))

    return open_table
