"""What players can ask for besides clues and guesses, and how they type it."""

from enum import Enum

from juiz.text import Text
from juiz_lexicon.folding import fold


class PlayerCommand(Enum):
    """Its key, its word, and what it does."""

    UNKNOWN = (
        "x",
        Text("desconhecida", "unknown"),
        Text("troca de graça uma palavra desconhecida", "swap an unknown keyword, for free"),
    )
    CARD = "c", Text("carta", "card"), Text("troca a carta", "swap the card")
    LETTERS = "l", Text("letras", "letters"), Text("troca as letras", "swap the letters")
    NO = "n", Text("nao", "no"), Text("recusa a troca proposta", "decline the proposed swap")
    CHOOSE = (
        "e",
        Text("escolher", "choose"),
        Text("muda a resposta de uma descrição", "change the answer to a description"),
    )
    REFEREE = (
        "j",
        Text("juiz", "referee"),
        Text("para o relógio e consulta o juiz", "stop the clock and ask the referee"),
    )
    REVIEW = (
        "r",
        Text("rever", "review"),
        Text("inverte uma decisão do juiz", "overrule one of the referee's rulings"),
    )
    LOOK = (
        "v",
        Text("ver", "look"),
        Text("mostra suas cartas em segredo", "see your cards in private"),
    )
    PAUSE = "p", Text("pausa", "pause"), Text("para o relógio", "stop the clock")
    HELP = "?", Text("ajuda", "help"), Text("mostra esta ajuda", "show this help")
    QUIT = "q", Text("sair", "quit"), Text("salva e sai", "save and leave")

    def __init__(self, key: str, word: Text, summary: Text) -> None:
        self.key, self.word, self.summary = key, word, summary


def parse_command(line: str, *, bare: bool) -> PlayerCommand | None:
    """`:carta`, `/card` or `:c`, and just `c` if `bare`. One that is not known asks for help."""
    marked = line.startswith((":", "/"))
    if not (marked or bare or line == PlayerCommand.HELP.key):
        return None
    said = fold(line) or line.lstrip(":/")
    named = (command for command in PlayerCommand if said in (command.key, *command.word))
    return next(named, PlayerCommand.HELP if marked else None)
