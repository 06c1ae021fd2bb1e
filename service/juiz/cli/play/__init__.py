"""`juiz play`: the games, at one keyboard."""

from argparse import Namespace

from juiz.cli.common import Command, Exit
from juiz.cli.process import unwinding_on_signals
from juiz.text import Text

_PLAY = Text(
    "joga Passa Palavras, com amigos ou robôs, ou Kumppani",
    "play Passa Palavras, with friends or bots, or Kumppani",
)
_MODE = Text("cooperative, dynamic, expert ou kumppani", "cooperative, dynamic, expert or kumppani")
_PLAYERS = Text(
    "nomes em sentido horário, como Ana,Beto,bot (padrão: você e robôs)",
    "names in clockwise order, such as Ana,Beto,bot (default: you and bots)",
)
_GIVERS = Text(
    "quantos dos primeiros jogadores dão as dicas (padrão: 1)",
    "how many of the first players give the clues (default: 1)",
)
_ALOUD = Text(
    "dicas e palpites em voz alta; o programa dá as cartas e marca tempo e pontos",
    "say clues and guesses aloud; the program deals and keeps time and score",
)
_CLOCK = Text("outro relógio, como 15 ou 4:30", "another clock, such as 15 or 4:30")
_DECK = Text(
    "seu baralho; repita para juntar vários, e use built-in para o que vem no juiz",
    "your deck; repeat it to combine several, and write built-in for the one that comes with juiz",
)
_ENCODING = Text("a codificação do baralho, se não for UTF-8", "the deck's encoding, if not UTF-8")
_SEED = Text("repete os sorteios de uma partida", "repeat a game's draws")
_RESUME = Text("continua a última partida interrompida", "carry on with the last unfinished game")


def add_commands(root: Command) -> None:
    play = root.command("play", _PLAY, _run)
    play.option("mode", _MODE, nargs="?", metavar="MODE")
    play.option("--players", _PLAYERS, nargs="+", metavar="NAMES")
    play.option("--givers", _GIVERS, type=int, metavar="N")
    play.option("--aloud", _ALOUD, action="store_true", default=None)
    play.option("--clock", _CLOCK, metavar="MINUTES")
    play.option("--deck", _DECK, action="append", metavar="FILE")
    play.option("--encoding", _ENCODING)
    play.option("--seed", _SEED, type=int, metavar="N")
    play.option("--resume", _RESUME, action="store_true")
    play.takes_lexicon()


def _run(arguments: Namespace) -> Exit:
    from juiz.cli.play.runner import play

    with unwinding_on_signals():
        return play(arguments)
