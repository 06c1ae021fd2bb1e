"""Seeded games of random moves, legal or not, with the invariants checked at every step."""

import pickle
import re
from collections import Counter
from random import Random

import pytest

from juiz.games.effects import LiveEffects
from juiz.games.log import read_log
from juiz.games.passa.moves import CORRECTIONS, NEEDS_TEXT, PassaMove, read_credit
from juiz.games.refusals import RefusedError
from juiz.games.table import Table
from juiz.games.values import Move
from juiz.referee.verdict import Verdict
from juiz.text import Text
from juiz_lexicon.categories import Category

GAMES = 10
MOST_STEPS = 3000
SECRET = re.compile(r"secret\w+")
RARE = dict.fromkeys(["accept", "reject", "credit", "pause", "unknown", "decline", "skip"], 0.1)
RARE |= dict.fromkeys(["ask_clue", "ask_guess", "swap_card", "swap_letters", "choose"], 0.2)
RARE |= dict.fromkeys(["pass", "miss", "done"], 0.5)


class BlabbingReferee:
    """Rules as the text tells it to, and gives the keyword away in every message."""

    def __init__(self, real):
        self.describe_keyword = lambda *_: real.describe_keyword("gato")
        self.fits_category = lambda _, category: real.fits_category("gato", category)

    def rule_on_guess(self, keyword, text, *fields):
        message = Text("{secret}", "{secret}").bind(secret=f"{keyword} {fields[-1]}")
        return Verdict("yes" in text, "sure" in text, None, message)

    rule_on_clue = rule_on_guess


def open_game(sit, deck, judge, mode, chance):
    def keyword(category):
        return lambda card, row: f"{'? ' * (card == 1)}secret{category}{card}r{row}"

    players = chance.randint(*{"cooperative": (2, 5), "dynamic": (3, 5), "expert": (3, 6)}[mode])
    givers = chance.sample(range(players), 2 if players > 3 and chance.random() < 0.5 else 1)
    cards = deck(
        copies=chance.choice([3, 6]),
        letters=dict(zip("ABCDEFG", [4, 1, 4, 3, 2, 1, 3], strict=True)),
        **{category.value: keyword(category) for category in Category},
    )
    flags = {"aloud": chance.random() < 0.3, "shared_keyboard": chance.random() < 0.5}
    seed = chance.getrandbits(32)
    return sit(mode, players, deck=cards, seed=seed, judge=judge, givers=givers, **flags)


def text_for(kind, step, chance):
    if kind == "choose":
        return f"secretchoice{step}"
    verdict = f"{chance.choice(['yes'] * 4 + ['no'])} {chance.choice(['sure', 'sure', 'maybe'])}"
    return f"{verdict} said{step}x"


def check_cards(table):
    game = table.game
    places = [card for pile in game.stock.piles.values() for card in pile]
    places += [keyword.card for keyword in game.keywords]
    places += filter(None, getattr(game, "prizes", {}).values())
    dealt = Counter(card["keywords"][0] for card in table.setup.deck["cards"])
    assert Counter(card.keywords[0] for card in places) == dealt


def check_secrets(game, seat, view, chosen):
    """`chosen` has the card of each answer ever chosen."""
    shown = repr(view)
    # A card has letters once it was turned up, even if an overruling then put it down again.
    seen = [k for k in game.keywords if seat in k.holders and (k.letters or not k.face_down)]
    known = [k for k in game.keywords if k.fate] + seen
    allowed = {keyword.text.lstrip("? ") for keyword in known}
    allowed |= {text for text, card in chosen.items() if any(k.id == card for k in known)}
    assert set(SECRET.findall(shown)) <= allowed
    for keyword, call in game.attempts:
        unheard = call.advisory or (call.kind == "clue" and not keyword.shown)
        never_valid = call.kind == "clue" and not call.stands and not call.public
        if call.seat != seat and (unheard or never_valid):
            assert call.text not in shown
    assert view.row == game.rows.get(seat)


def check_illegal_move(friends, seat, view, chance):
    kind, target = chance.choice([*PassaMove, "cheat"]), chance.choice([0, 1, 5, 40, "animal", "x"])
    offered = [offer for offer in view.offers(kind) if offer.target == target]
    if offered and not offered[0].needs_text:
        return
    table = friends.table
    before = pickle.dumps((table.game, len(table.entries)))
    with pytest.raises(RefusedError):
        friends.do(seat, kind, target, "…" if offered else "yes sure")
    assert pickle.dumps((table.game, len(table.entries))) == before


def check_scores(game, view):
    """Every point is on a card that says so."""
    tie_break = getattr(game, "tie_break", None)
    deciders = [keyword.id for keyword in tie_break.keywords] if tie_break else []
    won = [card for card in view.cards if card.hit_by is not None and card.id not in deciders]
    points = Counter(card.hit_by for card in won)
    points.update([] if view.fixed_roles else [card.holders[0] for card in won])
    assert points == Counter({seat: one.score for seat, one in enumerate(view.players)})
    assert bool(view.waiting) != bool(view.outcome)


def standing(game):
    view = game.view(None, "pt")
    return {
        "scores": view.players,
        "hits": {card.id: card.hit_by for card in view.cards if card.hit_by is not None},
        "in play": [card.id for card in view.cards if card.fate is None],
        "turn": (view.phase, view.round, view.current, view.givers, view.guessers),
        "letters": None if view.outcome else view.letters,
        "status": view.status,
        "outcome": view.outcome,
    }


def opposite(game, kind, target):
    """None for a first decision, which reverses nothing."""
    if kind == "credit":
        card = game.keywords[read_credit(target)[0]]
        return (
            ("credit", f"{card.id}:{card.hit.seat}") if card.hit else ("reject", len(game.attempts))
        )
    undecided = game.attempts[target][1].stands is None
    return None if undecided else ({"accept": "reject", "reject": "accept"}[kind], target)


def check_correction(friends, chance):
    """On a copy. Only a keyword that was revealed cannot be put back."""
    game = pickle.loads(pickle.dumps(friends.table.game))
    seat = chance.randrange(len(game.players))
    offered = [choice for choice in game.choices(seat) if choice[0] in CORRECTIONS]
    # The latest decisions have the most hanging on them.
    recent = sorted(offered, key=lambda choice: choice[0] != "credit")[-3:]
    if not (offered and (back := opposite(game, *(choice := chance.choice(offered + recent * 9))))):
        return
    before, secrets = standing(game), [card for card in game.keywords if card.secret]
    # A reveal leaves these to the referee.
    undecided = any(card.undecided for card in secrets)
    for kind, target in (choice, back):
        effects = LiveEffects(friends.now, None, seed=0, earlier_draws=0)
        game.play(seat, Move(type=kind, target=target), effects)
        check_scores(game, game.view(None, "pt"))
    after = standing(game)
    if all(card.secret for card in secrets):
        assert after == before, choice
    elif not undecided:
        assert (after["scores"], after["hits"]) == (before["scores"], before["hits"]), choice


def check_all(friends, chosen, chance):
    game = friends.table.game
    seat = chance.choice([None, *range(len(game.players))])
    view = friends.view(seat)
    check_cards(friends.table)
    check_secrets(game, seat, view, chosen)
    check_scores(game, view)
    for _ in range(10 if game.over else 1):
        check_correction(friends, chance)
    if seat is not None:
        check_illegal_move(friends, seat, view, chance)


def random_move(game, chance):
    """Mostly what the game is waiting for."""
    aside = game.over or chance.random() < 0.1
    seat = chance.randrange(len(game.players)) if aside else chance.choice(game.waiting())
    choices = game.choices(seat, corrections=aside)
    kinds = sorted({kind for kind, _ in choices})
    if not kinds:
        return None
    (kind,) = chance.choices(kinds, [RARE.get(kind, 2) for kind in kinds])
    return seat, kind, chance.choice([target for one, target in choices if one == kind])


def play_at_random(friends, chance):
    game, chosen, endings = friends.table.game, {}, 0
    for step in range(MOST_STEPS):
        friends.wait(chance.choice([0.5] * 60 + [5] * 8 + [100]))
        check_all(friends, chosen, chance)
        # The table overrules once after the end, which may reopen the game.
        endings += game.over
        move = random_move(game, chance)
        if move is None or (game.over and endings > 1):
            return
        seat, kind, target = move
        text = text_for(kind, step, chance) if kind in NEEDS_TEXT else ""
        chosen |= {text: target} if kind == "choose" else {}
        friends.do(seat, kind, target, text)
    pytest.fail("the game did not end")


@pytest.mark.parametrize("mode", ["cooperative", "dynamic", "expert"])
def test_random_games_keep_the_invariants(sit, deck, referee, mode):
    judge, won = BlabbingReferee(referee), 0
    for number in range(GAMES):
        chance = Random(f"{mode}{number}")
        friends = open_game(sit, deck, judge, mode, chance)
        play_at_random(friends, chance)
        replayed = Table(read_log(friends.table.log.model_dump_json()), referee=None)
        assert vars(replayed.game) == vars(friends.table.game)
        won += bool(friends.view().outcome.winners)
    assert won > GAMES // 2
