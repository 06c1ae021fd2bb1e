"""Every game that a table can run."""

from functools import partial

from juiz.games.bots.player import plan
from juiz.games.game import Mode
from juiz.games.kumppani import stock as kumppani_stock
from juiz.games.kumppani.engine import Kumppani
from juiz.games.kumppani.teams import team_seats
from juiz.games.passa.cooperative import Cooperative
from juiz.games.passa.dynamic import Dynamic
from juiz.games.passa.expert import Expert
from juiz.games.passa.review import with_hindsight
from juiz.games.passa.stock import join_decks, read_deck, taught_by
from juiz.games.passa.views import PassaView
from juiz.games.refusals import GameRefusal, RefusedError
from juiz.text import Text

MAX_PLAYERS = 20

_passa = partial(
    Mode,
    read_deck=read_deck,
    join_decks=join_decks,
    bot=plan,
    taught_by=taught_by,
    hindsight=with_hindsight,
)
_with_roles = partial(_passa, most=MAX_PLAYERS, fixed_roles=True, consent=PassaView.consent)
MODES = {
    "cooperative": _with_roles(Text("Cooperativo", "Cooperative"), 2, deal=Cooperative),
    "dynamic": _with_roles(Text("Dinâmico", "Dynamic"), 3, deal=Dynamic),
    "expert": _passa(Text("Expert", "Expert"), 3, 6, deal=Expert),
    "kumppani": Mode(
        Text("Kumppani", "Kumppani"),
        4,
        MAX_PLAYERS,
        kumppani_stock.read_deck,
        kumppani_stock.join_decks,
        Kumppani,
        bot=None,
        always_typed=True,
        teams=team_seats,
    ),
}


def mode_named(name: str) -> Mode:
    if name not in MODES:
        raise RefusedError(GameRefusal.UNKNOWN_MODE, modes=", ".join(MODES))
    return MODES[name]
