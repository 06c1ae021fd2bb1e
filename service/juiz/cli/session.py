"""`juiz referee`: keep a keyword and letters, and rule on line after line."""

import sys
from contextlib import suppress
from typing import Any

from juiz.cli.display import show_clue, show_guess, terminal
from juiz.referee.referee import Referee
from juiz.referee.requests import InvalidRequestError, parse_category, parse_letters
from juiz.text import Text, tidy
from juiz_lexicon.folding import fold
from juiz_lexicon.standing import OPPOSITES

_HELP = Text(
    """Digite uma dica, ou ? e um palpite (? poodle).
  :palavra TEXTO     nova palavra-chave      :letras PXD       novas letras
  :categoria NOME    escolhe o sentido       :escolha TEXTO    resposta de uma descrição
  :aceitar, :recusar PALPITE   :permitir, :proibir DICA   decisões da mesa
  :ajuda   :sair""",
    """Type a clue, or ? and a guess (? poodle).
  :keyword TEXT      a new keyword           :letters PXD      new letters
  :category NAME     pick the sense          :chosen TEXT      the answer to a description
  :accept, :reject GUESS   :allow, :ban CLUE   house rulings
  :help   :quit""",
)
_NEEDS_KEYWORD = Text("Falta a palavra-chave: :palavra TEXTO", "No keyword yet: :keyword TEXT")
_ORDERS = {
    spelled: order
    for order, portuguese in {
        "keyword": "palavra",
        "letters": "letras",
        "category": "categoria",
        "chosen": "escolha",
        "accept": "aceitar",
        "reject": "recusar",
        "allow": "permitir",
        "ban": "proibir",
        "quit": "sair",
    }.items()
    for spelled in (order, portuguese)
}


class Session:
    def __init__(self, referee: Referee, fields: dict[str, Any], letters: str | None) -> None:
        parse_category(fields["category"])
        self._referee = referee
        self._fields = fields
        self._language = fields["language"]
        self._letters = parse_letters(letters) if letters else ""
        self._console = terminal()

    def run(self) -> None:
        """Until `:quit`, Ctrl-C or the end of input."""
        typing = sys.stdin.isatty()
        if typing:
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() its history and editing keys
            self._say(_HELP)
        with suppress(EOFError, KeyboardInterrupt):
            while self._take(input(self._prompt() if typing else "").strip()):
                pass

    def _prompt(self) -> str:
        keyword = self._fields["chosen"] or self._fields["keyword"] or ""
        return f"{tidy(keyword)} [{' '.join(self._letters)}]> ".lstrip()

    def _say(self, text: Text) -> None:
        self._console.print(text.format(self._language))

    def _take(self, line: str) -> bool:
        """Whether to go on."""
        try:
            if line.startswith(":"):
                word, _, value = line[1:].strip().partition(" ")
                order = _ORDERS.get(fold(word))
                if order == "quit":
                    return False
                self._obey(order, value.strip())
            elif line:
                self._rule(line)
        except InvalidRequestError as error:
            self._console.print(error.describe(self._language), style="yellow")
        return True

    def _obey(self, order: str | None, value: str) -> None:
        fields = self._fields
        if order is None:
            self._say(_HELP)
        elif order == "letters":
            self._letters = parse_letters(value or None)
        elif order == "keyword":
            self._referee.describe_keyword(value)
            # The category, the choice and the house rulings were the last keyword's.
            self._fields = dict.fromkeys(fields) | {"keyword": value, "language": self._language}
        elif order in OPPOSITES:
            opposite = fields[OPPOSITES[order]] or ()
            fields[OPPOSITES[order]] = [text for text in opposite if fold(text) != fold(value)]
            fields[order] = [*(fields[order] or ()), value]
        else:
            fields[order] = parse_category(value) if order == "category" else value

    def _rule(self, line: str) -> None:
        if not self._fields["keyword"]:
            self._say(_NEEDS_KEYWORD)
        elif line.startswith("?"):
            guess = self._referee.judge_guess(guess=line[1:], **self._fields)
            show_guess(self._console, guess, self._language)
        else:
            clue = self._referee.validate_clue(
                clue=line, letters=self._letters or None, **self._fields
            )
            show_clue(self._console, line, clue, self._language)
