"""Carry out a command: swaps, the referee, overruling, a private look."""

from collections.abc import Sequence

from juiz.cli.play import messages as shared
from juiz.cli.play.commands import PlayerCommand
from juiz.cli.play.passa import messages
from juiz.cli.play.passa.display import PassaDisplay, card_title
from juiz.games.passa.moves import PassaMove, read_credit
from juiz.games.passa.views import PassaView
from juiz.games.values import Offer
from juiz_lexicon.folding import fold

_MOVES = {
    PlayerCommand.UNKNOWN: PassaMove.UNKNOWN,
    PlayerCommand.CARD: PassaMove.SWAP_CARD,
    PlayerCommand.LETTERS: PassaMove.SWAP_LETTERS,
    PlayerCommand.NO: PassaMove.DECLINE,
    PlayerCommand.CHOOSE: PassaMove.CHOOSE,
    PlayerCommand.REFEREE: PassaMove.ASK_CLUE,
}
_YES = ("s", "sim", "y", "yes")


def offered_commands(view: PassaView) -> list[PlayerCommand]:
    return [command for command, move in _MOVES.items() if view.offers(move)]


def run_command(terminal: PassaDisplay, seat: int, command: PlayerCommand) -> None:
    view = terminal.view(seat)
    match command:
        case PlayerCommand.QUIT:
            raise EOFError
        case PlayerCommand.HELP:
            always = [command for command in PlayerCommand if command not in _MOVES]
            terminal.begin()
            terminal.screen.list_commands([*offered_commands(view), *always], one_key=view.aloud)
            if view.fixed_roles and not view.aloud:
                terminal.screen.say(messages.AS_ANOTHER)
        case PlayerCommand.PAUSE:
            terminal.wait(shared.CARRY_ON)
        case PlayerCommand.REVIEW:
            terminal.review(seat)
        case PlayerCommand.LOOK:
            _look(terminal)
        case PlayerCommand.REFEREE if view.offers(PassaMove.ASK_CLUE):
            _consult(terminal, seat)
        case PlayerCommand.CARD | PlayerCommand.LETTERS if view.offers(_MOVES[command]):
            swap(terminal, seat, view.offers(_MOVES[command])[0])
        case _:
            _make(terminal, seat, _MOVES[command])


def swap(terminal: PassaDisplay, seat: int, offer: Offer) -> None:
    """One answer speaks for everyone at this keyboard."""
    voters = [seat]
    if len(terminal.people) > 1 and not terminal.table.setup.settings.aloud:
        answer = terminal.ask(messages.ALL_AGREE.format(terminal.language, swap=offer.label))
        if fold(answer) not in _YES:
            return
        voters += [other for other in terminal.people if other != seat]
    for voter in voters:
        terminal.send(voter, offer.type, offer.target)


def reversible_rulings(terminal: PassaDisplay, seat: int) -> list[tuple[str, Offer]]:
    """The latest ruling comes first. On a shared screen, only those of revealed keywords."""
    reversals = terminal.view(seat).offers(PassaMove.ACCEPT, PassaMove.REJECT)
    offers = {offer.target: offer for offer in reversals}
    view = terminal.view(terminal.owner)
    calls = [(call, card) for card in view.cards if card.keyword for call in card.calls]
    credits = terminal.view(seat).offers(PassaMove.CREDIT)
    credited = [(view.cards[read_credit(offer.target)[0]], offer) for offer in credits[::-1]]
    return [
        (f"{offer.label} [{card_title(card)}] {call.message or ''}".rstrip(), offer)
        for call, card in sorted(calls, key=lambda pair: -pair[0].id)
        if (offer := offers.get(call.id))
    ] + [(f"{offer.label} [{card_title(card)}]", offer) for card, offer in credited if card.keyword]


def _make(terminal: PassaDisplay, seat: int, kind: PassaMove) -> None:
    offers = terminal.view(seat).offers(kind)
    if not offers:
        terminal.send(seat, kind)  # For the game's own reason why not.
    elif offer := _one_of(terminal, offers):
        text = terminal.ask(f"{offer.label}: ") if offer.needs_text else ""
        terminal.send(seat, kind, offer.target, text)


def _one_of(terminal: PassaDisplay, offers: Sequence[Offer]) -> Offer | None:
    return offers[0] if len(offers) == 1 else terminal.select([(one.label, one) for one in offers])


def _secret_holder(terminal: PassaDisplay) -> int | None:
    """Which holder of a secret is asking."""
    if terminal.owner is not None:
        return terminal.owner
    held = [card for card in terminal.view(None).cards if card.fate is None]
    seats = [seat for seat in terminal.people if any(seat in card.holders for card in held)]
    if len(seats) < 2:
        return next(iter(seats), None)
    return terminal.select([(terminal.name(seat), seat) for seat in seats])


def _look(terminal: PassaDisplay) -> None:
    if (seat := _secret_holder(terminal)) is not None:
        with terminal.privately(seat):
            if reversible_rulings(terminal, seat):
                terminal.review(seat)
            else:
                terminal.wait(shared.CARRY_ON)


def _consult(terminal: PassaDisplay, seat: int) -> None:
    asker = seat if terminal.view(seat).current is not None else _secret_holder(terminal)
    if asker is None:
        return
    with terminal.time.held(), terminal.privately(asker):
        while text := terminal.ask(messages.ASK_REFEREE.format(terminal.language)):
            view = terminal.view(asker)
            kind = PassaMove.ASK_GUESS if text[0] == "?" else PassaMove.ASK_CLUE
            offers = [o for o in view.offers(kind) if view.current in (None, o.target)]
            offer = _one_of(terminal, offers) if offers else None
            if offer or not offers:
                terminal.send(asker, kind, offer.target if offer else None, text.lstrip("?"))
                terminal.show()
