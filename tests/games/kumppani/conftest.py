import pytest

from juiz.cards.deck import load_challenges
from juiz.games.effects import LiveEffects
from juiz.games.kumppani.engine import Kumppani
from juiz.games.kumppani.stock import read_deck
from juiz.games.log import Setup
from juiz.games.values import Move, Player, Settings

NAMES = ["Ana", "Beto", "Caio", "Duda", "Eva", "Fábio", "Gil"]
CARDS = {
    "match": "coincide;Uma raiz",
    "timed match": "coincide;Um bicho;;;20",
    "capital": "coincide;A capital da Austrália;Camberra;sim",
    "trivia": "coincide;O planeta mais quente;Vênus",
    "fruits": "trabalho de equipe;Digam 3 frutas com M;;;20;3;fruta;M;manga",
    "sins": "trabalho de equipe;Digam 2 pecados;gula / ira / inveja;;20;2",
    "teeth": "trabalho de equipe;Digam 2 coisas com dentes;;;40;2",
    "excuses": "conta o tempo;Digam 5 desculpas",
    "figure": "completa os desenhos;Um V;;;40;;;;;M 35 45 L 50 90 L 65 45",
    "drawing": "desenha e adivinha;Cachorro;;;40",
    "closest": "resposta mais próxima;Quantos ossos?;206",
    "same": "mais respostas iguais;Uma cor | Um bicho",
}
HEADER = "tipo;texto;gabarito;correta;ampulheta;quantas;conceito;inicial;exceto;figura"
DECK = "\n".join([HEADER, *list(CARDS.values()) * 3]).encode()


class StackedEffects(LiveEffects):
    """Deals the card that a test names."""

    next_card = None

    def draw(self, options):
        cards = dict(zip(CARDS, self.cards, strict=False))
        return next(n for n in options if self.cards[n] == cards[self.next_card])


class Sitting:
    """A game in which the first team has the turn."""

    def __init__(self, referee, players=4, begin=0, **settings):
        seated = tuple(Player(name=name) for name in NAMES[:players])
        self.effects = StackedEffects(0.0, referee, 0, 0)
        self.effects.cards = load_challenges(DECK, "deck")
        settings = Settings(mode="kumppani", players=seated, **settings)
        self.game = Kumppani(
            Setup(settings=settings, seed=0, deck=read_deck(DECK, "deck", None)), self.effects
        )
        if begin is not None:
            self.do(0, "begin", begin)

    def do(self, seat, kind, target=None, text="", **fields):
        self.game.play(seat, Move(type=kind, target=target, text=text, **fields), self.effects)

    def view(self, seat=None, language="pt"):
        return self.game.view(seat, language)

    def offered(self, seat, *kinds):
        return [offer.target for offer in self.view(seat).offers(*kinds)]

    def draw(self, card):
        self.effects.next_card = card
        self.do(self.view().reader, "draw")

    def start(self, card):
        self.draw(card)
        if card == "drawing":
            for team in self.view().teams:
                self.do(team.pair[0], "artist", team.pair[0])
        self.do(self.view().reader, "start")

    def answer(self, *texts):
        """In the order of the seats that the game waits for."""
        for text in texts:
            seat = self.view().waiting[0]
            self.do(seat, "answer", self.offered(seat, "answer")[0], text)

    def agree(self):
        for team in self.view().teams:
            self.do(team.seats[0], "agree")

    def play(self, card, *answers):
        self.start(card)
        self.answer(*answers)
        self.agree()

    def run_out(self):
        self.effects.now = self.game.deadline()
        self.game.expire(self.effects)

    def give(self, team, yellow=0, blue=0):
        stock, hand = self.game.stock, self.game.teams[team]
        for pile, count, colour in ((hand.yellow, yellow, False), (hand.blue, blue, True)):
            for number in [n for n in stock.pile[::-1] if stock.cards[n].type.blue == colour][
                :count
            ]:
                stock.pile.remove(number)
                pile.append(number)

    @property
    def held(self):
        return [(team.yellow, team.blue) for team in self.view().teams]


@pytest.fixture
def sit(referee):
    return lambda *arguments, **settings: Sitting(referee, *arguments, **settings)
