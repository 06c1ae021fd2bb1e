"""Seeded random games with the built-in deck, through the table that every door uses."""

from pathlib import Path
from random import Random

import pytest

from juiz.cards.kumppani.challenges import CardType
from juiz.games.log import read_log
from juiz.games.table import Table
from juiz.games.values import Move, Player, Settings

TEXTS = ["2", "dois", "3 {x}"]
WORDS = ["maçã, poodle, azul", "capivara", "xurumbamba {x}"]


def random_step(table, chance):
    """Usually a move for which the game waits; sometimes any other, or the hourglass."""
    public = table.view(None)
    assert public.waiting
    if table.due() and chance.random() < 0.1:
        table.advance(table.due())
        return
    seat = chance.choice(public.waiting if chance.random() < 0.8 else range(len(public.players)))
    offered = table.view(seat, chance.choice(["pt", "en"])).moves
    if offers := [offer for offer in offered if offer.type != "reopen"]:
        offer = chance.choice(offers)
        text = chance.choice(TEXTS if offer.type == "answer" else WORDS) if offer.needs_text else ""
        strokes = [[(1, 2), (3, 4)]] if offer.type == "sketch" else []
        move = Move(type=offer.type, target=offer.target, text=text, strokes=strokes)
        table.request(seat, move, table.entries[-1].at + 0.01)


def opposite(view, offer):
    """The move that takes a correction back, if it reversed anything."""
    card = view.challenge
    if offer.type == "credit":
        if card.winner is None:
            return Move(type="reject", target=len(card.calls))
        artist = card.entrants[card.winner].artist
        return Move(type="credit", target=sum(view.teams[card.winner].pair) - artist)
    if offer.type == "vote":
        voted = view.team in [vote.team for vote in card.votes]
        return Move(type="vote", target={"yes": "no", "no": "yes"}[offer.target]) if voted else None
    if card.calls[offer.target].stands is None:
        return None
    return Move(type={"accept": "reject", "reject": "accept"}[offer.type], target=offer.target)


def standing(view):
    return view.teams, view.turn, view.reader, view.phase, view.status, view.outcome


def check_correction(table, chance):
    """Plays one and its opposite. The secret of a drawing, once revealed, cannot be put back."""
    view = table.view(seat := chance.randrange(len(table.game.players)))
    offers, now = view.offers("accept", "reject", "credit", "vote"), table.entries[-1].at
    drawing = view.challenge and view.challenge.type is CardType.DRAW_AND_GUESS
    if not offers or (drawing and not view.challenge.revealed):
        return
    offer = chance.choice(offers)
    if back := opposite(view, offer):
        table.request(seat, Move(type=offer.type, target=offer.target), now)
        table.request(seat, back, now)
        assert standing(table.view(seat)) == standing(view)


def check_reopening(table, in_review):
    """Goes back to the card that was just settled, and settles it again in the same way."""
    settled, last = table.view(0), table.entries[-1]
    table.request(0, Move(type="reopen"), last.at)
    assert standing(table.view(0)) == standing(in_review)
    while table.view(None).challenge:
        table.request(table.view(None).waiting[0], last.move, last.at)
    assert standing(table.view(0)) == standing(settled)


def open_table(referee, seed):
    players = tuple(Player(name=f"{{P{seat}}}") for seat in range(4 + seed % 5))
    settings = Settings(
        mode="kumppani", players=players, aloud=seed % 3 == 1, shared_keyboard=seed % 3 == 2
    )
    return Table.open(settings, referee, 0, seed=seed)


@pytest.mark.parametrize("seed", range(6))
def test_a_game_ends_conserves_its_cards_and_replays(referee, seed):
    table, chance = open_table(referee, seed), Random(seed)
    game, stock = table.game, table.game.stock
    while not table.view(None).outcome:
        before = table.view(0)
        random_step(table, chance)
        if before.challenge and not game.contest and table.view(0).offers("reopen"):
            check_reopening(table, before)
        elif chance.random() < 0.15:
            check_correction(table, chance)
        held = [number for team in game.teams for number in team.yellow + team.blue]
        in_play = stock.drawn[-1:] if game.contest else []
        assert sorted(stock.pile + stock.discards + held + in_play) == list(range(len(stock.cards)))
    assert sum(len(team.yellow) >= 6 for team in game.teams) == 1
    assert table.view(None).players[table.view(None).outcome.winners[0]].score == 6
    assert all(
        stock.cards[n].type.blue == (n in t.blue) for t in game.teams for n in t.yellow + t.blue
    )
    replayed = Table(read_log(table.log.model_dump_json()), referee=None)
    assert replayed.view(0) == table.view(0)


def test_the_discards_are_reshuffled_when_the_pile_runs_out(sit):
    table = sit()
    stock = table.game.stock
    stock.pile, stock.discards = [], stock.pile
    table.draw("match")
    assert (len(stock.pile), stock.discards) == (len(stock.cards) - 1, [])


def test_a_rematch_deals_other_cards(referee):
    table, chance = open_table(referee, 0), Random(0)
    while len(table.game.played()) < 30 and not table.view(None).outcome:
        random_step(table, chance)
    rematch = table.rematch(0)
    while len(rematch.game.played()) < 15:
        random_step(rematch, chance)
    assert set(table.game.played()).isdisjoint(rematch.game.played())


def test_a_game_saved_in_format_1_opens():
    saved = (Path(__file__).parent / "saved-1.json").read_bytes()
    table = Table(read_log(saved), referee=None)
    stock = table.game.stock
    assert {stock.cards[number].type for number in stock.drawn} == set(CardType)
    assert [(team.yellow, team.blue) for team in table.view(None).teams] == [(2, 0), (3, 0)]
