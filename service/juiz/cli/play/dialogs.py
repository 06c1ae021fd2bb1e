"""Carry out an order: swaps, the referee, overruling, a private look."""

from collections.abc import Sequence

from juiz.cli.play import words
from juiz.cli.play.desk import Desk
from juiz.cli.play.orders import Order
from juiz.cli.play.screen import card_title
from juiz.games.passa.moves import Do
from juiz.games.passa.views import PassaView
from juiz.games.values import Offer
from juiz_lexicon.folding import fold

_MOVES = {
    Order.UNKNOWN: Do.UNKNOWN,
    Order.CARD: Do.SWAP_CARD,
    Order.LETTERS: Do.SWAP_LETTERS,
    Order.NO: Do.DECLINE,
    Order.CHOOSE: Do.CHOOSE,
    Order.REFEREE: Do.ASK_CLUE,
}
_YES = ("s", "sim", "y", "yes")


def offered_orders(view: PassaView) -> list[Order]:
    return [order for order in Order if order in _MOVES and view.offers(_MOVES[order])]


def obey(desk: Desk, seat: int, order: Order) -> None:
    view = desk.view(seat)
    match order:
        case Order.QUIT:
            raise EOFError
        case Order.HELP:
            always = [order for order in Order if order not in _MOVES]
            desk.screen.help(view, [*offered_orders(view), *always])
        case Order.PAUSE:
            desk.wait(words.CARRY_ON)
        case Order.REVIEW:
            review(desk, seat)
        case Order.LOOK:
            _look(desk)
        case Order.REFEREE if view.offers(Do.ASK_CLUE):
            _consult(desk, seat)
        case Order.CARD | Order.LETTERS if view.offers(_MOVES[order]):
            swap(desk, seat, view.offers(_MOVES[order])[0])
        case _:
            _make(desk, seat, _MOVES[order])


def swap(desk: Desk, seat: int, offer: Offer) -> None:
    """One answer speaks for everyone at this keyboard."""
    voters = [seat]
    if len(desk.people) > 1 and not desk.table.setup.settings.aloud:
        if fold(desk.ask(words.ALL_AGREE.format(desk.language, swap=offer.label))) not in _YES:
            return
        voters += [other for other in desk.people if other != seat]
    for voter in voters:
        desk.send(voter, offer.type, offer.target)


def review(desk: Desk, seat: int, *, quiet: bool = False) -> None:
    """The latest ruling comes first. On a shared screen, only those of revealed keywords."""
    offers = {offer.target: offer for offer in desk.view(seat).offers(Do.ACCEPT, Do.REJECT)}
    view = desk.view(desk.owner)
    calls = [(call, card) for card in view.cards if card.keyword for call in card.calls]
    options = [
        (f"{offer.label} [{card_title(card)}] {call.message or ''}".rstrip(), offer)
        for call, card in sorted(calls, key=lambda pair: -pair[0].id)
        if (offer := offers.get(call.id))
    ]
    if options:
        if chosen := desk.select(options):
            desk.send(seat, chosen.type, chosen.target)
    elif quiet:
        desk.wait(words.CARRY_ON)
    else:
        desk.screen.say(words.NOTHING_TO_REVIEW, "yellow")


def _make(desk: Desk, seat: int, kind: Do) -> None:
    offers = desk.view(seat).offers(kind)
    if not offers:
        desk.send(seat, kind)  # For the game's own reason why not.
    elif offer := _one_of(desk, offers):
        text = desk.ask(f"{offer.label}: ") if offer.needs_text else ""
        desk.send(seat, kind, offer.target, text)


def _one_of(desk: Desk, offers: Sequence[Offer]) -> Offer | None:
    return offers[0] if len(offers) == 1 else desk.select([(one.label, one) for one in offers])


def _who(desk: Desk) -> int | None:
    """Which holder of a secret is asking."""
    if desk.owner is not None:
        return desk.owner
    held = [card for card in desk.view(None).cards if card.fate is None]
    seats = [seat for seat in desk.people if any(seat in card.holders for card in held)]
    if len(seats) < 2:
        return next(iter(seats), None)
    return desk.select([(desk.name(seat), seat) for seat in seats])


def _look(desk: Desk) -> None:
    if (seat := _who(desk)) is not None:
        with desk.alone_with(seat):
            review(desk, seat, quiet=True)


def _consult(desk: Desk, seat: int) -> None:
    asker = seat if desk.view(seat).current is not None else _who(desk)
    if asker is None:
        return
    with desk.time.held(), desk.alone_with(asker):
        while text := desk.ask(words.ASK_REFEREE.format(desk.language)):
            view, kind = desk.view(asker), Do.ASK_GUESS if text[0] == "?" else Do.ASK_CLUE
            offers = [o for o in view.offers(kind) if view.current in (None, o.target)]
            offer = _one_of(desk, offers) if offers else None
            if offer or not offers:
                desk.send(asker, kind, offer.target if offer else None, text.lstrip("?"))
                desk.show()
