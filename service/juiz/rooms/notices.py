"""What everyone is told when a seat, or the room, changes hands."""

from collections.abc import Iterator

from juiz.rooms.lobby import Lobby, Seat
from juiz.text import Message, Text

_VACATED = Text("O lugar de {old} ficou livre.", "{old}'s seat is now free.")
_RETURNED = Text(
    "Outro aparelho entrou como {old}, e vê as cartas desse lugar.",
    "Another device joined as {old}, and sees that seat's cards.",
)
_REPLACED = Text(
    "{new} ficou com o lugar de {old}, e vê as cartas desse lugar.",
    "{new} took {old}'s seat, and sees its cards.",
)
_NEW_HOST = Text("Agora {new} comanda a sala.", "{new} is now the host.")


def handovers(before: Lobby, after: Lobby) -> Iterator[Message]:
    """Between the lobbies before and after one event."""
    # Seats that come, go or trade places change no hands.
    if len(before.seats) == len(after.seats):
        changed = [pair for pair in zip(before.seats, after.seats, strict=True) if _differ(*pair)]
        if len(changed) == 1:
            old, new = changed[0]
            said = _VACATED if new.vacant else _RETURNED if new.name == old.name else _REPLACED
            yield said.bind(old=old.name, new=new.name)
    if before.host and after.host and before.host.name != after.host.name:
        yield _NEW_HOST.bind(new=after.host.name)


def _differ(old: Seat, new: Seat) -> bool:
    return (old.key, old.name) != (new.key, new.name)
