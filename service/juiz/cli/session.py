"""`juiz referee`: keep a keyword and letters, and rule on line after line."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from juiz.cli.common import CommandError, describe_error
from juiz.cli.display import show_clue, show_guess, show_keyword, terminal
from juiz.cli.keywords import keyword_label
from juiz.cli.orders import HELP, Order, parse_order
from juiz.cli.saved_rulings import save_rulings
from juiz.errors import JuizError
from juiz.referee.referee import Referee
from juiz.referee.requests import parse_category, parse_letters
from juiz.text import Text, printable, tidy
from juiz_lexicon.folding import fold
from juiz_lexicon.standing import OPPOSITES

if TYPE_CHECKING:
    from juiz.games.values import Overruling

_ASK_KEYWORD = Text("Palavra-chave: ", "Keyword: ")
_NEEDS_KEYWORD = Text("Falta a palavra-chave: :palavra TEXTO", "No keyword yet: :keyword TEXT")
_AS_A_CLUE = Text(
    'Para julgá-la como dica, use aspas: "{word}"', 'To rule on it as a clue, quote it: "{word}"'
)
_OVERRULED = Text(
    "A mesa {verb} “{text}” para {keyword}.", "The table {verb} “{text}” for {keyword}."
)
_VERBS = {
    Order.ACCEPT: Text("aceita", "accepts"),
    Order.REJECT: Text("recusa", "rejects"),
    Order.ALLOW: Text("permite", "allows"),
    Order.BAN: Text("proíbe", "bans"),
}
_NEEDS_TEXT = Text("Falta o texto: :{order} TEXTO", "It takes a text: :{order} TEXT")
_NOTHING_TO_SAVE = Text("A mesa ainda não decidiu nada.", "The table has ruled on nothing yet.")
_OFFER = Text(
    "Salvar as decisões da mesa para as próximas vezes? [s/N] ",
    "Save the table's rulings for next time? [y/N] ",
)
_YES = ("s", "sim", "y", "yes")
_SAVED = Text(
    "Decisões salvas em {path}. Elas valem no juiz julgar e no juiz jogar.",
    "Rulings saved in {path}. They apply in juiz referee and juiz play.",
)
_SAVED_ELSEWHERE = Text(
    "Decisões salvas. Para usá-las: --lexico {path}", "Rulings saved. To use them: --lexicon {path}"
)


class Session:
    def __init__(self, referee: Referee, fields: dict[str, Any], letters: str | None) -> None:
        """`fields` are a request's: the keyword and what goes with it."""
        parse_category(fields["category"])
        self._referee = self._untaught = referee
        self._fields = {name: value for name, value in fields.items() if name not in OPPOSITES}
        self._language = fields["language"]
        self._letters = parse_letters(letters) if letters else ""
        self._console = terminal()
        self._typing = sys.stdin.isatty()
        self._last_clue = self._last_guess = ""
        self._overrulings: list[Overruling] = []
        if fields["keyword"]:
            for order in _VERBS:
                for text in fields[order.field] or ():
                    self._remember(order, text)
        self._unsaved = False

    def run(self) -> None:
        """Until `:quit`, Ctrl-C or the end of input."""
        if self._typing:
            with suppress(ImportError):
                import readline  # noqa: F401 - gives input() its history and editing keys
            self._say(HELP)
        if self._fields["keyword"]:
            self._show_keyword()
        with suppress(EOFError, KeyboardInterrupt):
            while self._take(input(self._prompt() if self._typing else "").strip()):
                pass
        if self._typing and self._unsaved:
            with suppress(EOFError, KeyboardInterrupt):
                if fold(input(f"\n{_OFFER.format(self._language)}")) in _YES:
                    self._save("")

    def _prompt(self) -> str:
        if not self._fields["keyword"]:
            return _ASK_KEYWORD.format(self._language)
        letters = f" [{' '.join(self._letters)}]" if self._letters else ""
        return f"{self._label()}{letters}> "

    def _label(self) -> str:
        fields = self._fields
        return keyword_label(self._referee, fields["keyword"], fields["category"], fields["chosen"])

    def _show_keyword(self) -> None:
        show_keyword(self._console, self._label(), self._letters, self._language)

    def _say(self, text: Text, /, **blanks: object) -> None:
        for line in text.format(self._language, **blanks).split("\n"):
            self._console.print(printable(line))

    def _take(self, line: str) -> bool:
        """Whether to go on."""
        order = parse_order(line)
        # A piped list of clues may well hold the bare word.
        typed_quit = self._typing and line.lower() in Order.QUIT.value
        if typed_quit or (order and order[0] is Order.QUIT):
            return False
        try:
            if order:
                self._obey(*order)
            elif line.lower() in Order.HELP.value:
                self._say(HELP)
                self._say(_AS_A_CLUE, word=line)
            elif line:
                self._rule(line)
        except JuizError as error:
            self._console.print(printable(describe_error(error, self._language)), style="yellow")
        return True

    def _obey(self, order: Order, value: str) -> None:
        if order is Order.HELP:
            self._say(HELP)
        elif order is Order.SAVE:
            self._save(value)
        elif order in _VERBS:
            self._overrule(order, value)
        else:
            self._set(order, value)
            if self._fields["keyword"]:
                self._show_keyword()

    def _set(self, order: Order, value: str) -> None:
        if order is Order.LETTERS:
            self._letters = parse_letters(value or None)
        elif order is Order.CATEGORY:
            self._fields["category"] = parse_category(value)
        elif order is Order.CHOSEN:
            self._fields["chosen"] = value
        else:
            self._referee.describe_keyword(value)
            if self._fields["keyword"]:
                # They were the last keyword's.
                self._fields |= {"category": None, "chosen": None}
            self._fields["keyword"] = value
            self._last_clue = self._last_guess = ""

    def _rule(self, line: str) -> None:
        if line.startswith("?") or line.endswith("?"):
            self._need_keyword()
            text = line.strip("? ")
            guess = self._referee.judge_guess(guess=text, **self._fields)
            show_guess(self._console, guess, self._language)
            self._last_guess = text
        elif self._fields["keyword"]:
            letters = self._letters or None
            clue = self._referee.validate_clue(clue=line, letters=letters, **self._fields)
            show_clue(self._console, line, clue, self._language)
            # The table disputes the words that broke a rule, and not the whole line.
            self._last_clue = next((one.text for one in clue.clues if not one.valid), line)
        else:
            self._obey(Order.KEYWORD, line)

    def _need_keyword(self) -> None:
        if not self._fields["keyword"]:
            raise CommandError(_NEEDS_KEYWORD)

    def _overrule(self, order: Order, text: str) -> None:
        self._need_keyword()
        on_guess = order in (Order.ACCEPT, Order.REJECT)
        text = text or (self._last_guess if on_guess else self._last_clue)
        if not text:
            raise CommandError(_NEEDS_TEXT, order=order.value)
        self._remember(order, text)
        self._unsaved = True
        self._say(_OVERRULED, verb=_VERBS[order], text=tidy(text), keyword=self._label())

    def _remember(self, order: Order, text: str) -> None:
        """As lines of a lexicon, so that a ruling holds now just as it will once it is saved."""
        from juiz.games.overrulings import with_overrulings
        from juiz.games.values import Overruling

        self._referee.describe_answer(text)
        keyword = self._fields["chosen"] or self._fields["keyword"]
        overrulings = [*self._overrulings, Overruling(keyword, order.field, text)]
        self._referee = self._untaught.taught(with_overrulings("", overrulings), order.field)
        self._overrulings = overrulings

    def _save(self, name: str) -> None:
        if not self._overrulings:
            raise CommandError(_NOTHING_TO_SAVE)
        try:
            chosen = Path(name.strip("\"'")).expanduser() if name else None
            path = save_rulings(self._overrulings, chosen)
        except OSError as error:
            raise CommandError.unwritable(name or error.filename, error) from error
        self._unsaved = False
        self._say(_SAVED_ELSEWHERE if name else _SAVED, path=path)
