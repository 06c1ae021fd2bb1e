"""Print a ruling so that a table reads it at a glance, with or without colour."""

import unicodedata

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text as Styled

from juiz.referee.rulings import ClueRuling, GuessRuling, MatchRuling
from juiz.text import Language, Text, printable

_HEADLINES = {
    (ClueRuling, True): Text("VALE", "VALID"),
    (ClueRuling, False): Text("NÃO VALE", "NOT VALID"),
    (GuessRuling, True): Text("ACERTOU", "HIT"),
    (GuessRuling, False): Text("ERROU", "MISS"),
    (MatchRuling, True): Text("IGUAIS", "SAME"),
    (MatchRuling, False): Text("DIFERENTES", "DIFFERENT"),
}
_RULE = Text("  Regra: {rule}", "  Rule: {rule}")
_KEYWORD = Text("  Palavra-chave: {keyword}", "  Keyword: {keyword}")
_LETTERS = Text(" · Letras: {letters}", " · Letters: {letters}")
_UNCERTAIN = Text("incerto: a mesa decide", "uncertain: the table decides")


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """rich would exit with 1, which here means a ruling against."""
        raise BrokenPipeError


def terminal() -> Console:
    """Markup is off, so that a player's text stays text."""
    return _Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def show_keyword(console: Console, keyword: str, letters: str, language: Language) -> None:
    line = _KEYWORD.format(language, keyword=keyword)
    line += _LETTERS.format(language, letters=" ".join(letters)) if letters else ""
    console.print(line, style="bold")


def show_clue(console: Console, text: str, ruling: ClueRuling, language: Language) -> None:
    _headline(console, ruling, ruling.valid, language)
    text = printable(text)
    line, marks = Styled(text), ""
    for clue in ruling.clues:
        if not (clue.valid and clue.certain):
            line.stylize("bold yellow" if clue.valid else "bold red", clue.start, clue.end)
            marks = marks.ljust(_width(text[: clue.start]))
            marks += ("?" if clue.valid else "^") * _width(text[clue.start : clue.end])
    console.print(Styled("  ") + line)
    if marks:
        console.print(f"  {marks}")
    for clue in ruling.clues:
        for violation in clue.violations:
            console.print(f"  {_sentence(violation.message)} ({violation.reason})")
        if clue.note:
            console.print(f"  {_sentence(clue.note)}", style="dim")
    console.print(_RULE.format(language, rule=ruling.rule), style="dim")


def show_guess(console: Console, ruling: GuessRuling | MatchRuling, language: Language) -> None:
    yes = ruling.hit if isinstance(ruling, GuessRuling) else ruling.same
    _headline(console, ruling, yes, language)
    console.print(f"  {printable(ruling.message)} ({ruling.reason})")
    if len(ruling.evidence) > 2:
        console.print(f"  {printable(' → '.join(ruling.evidence))}", style="dim")
    console.print(_RULE.format(language, rule=ruling.rule), style="dim")


def _headline(
    console: Console, ruling: ClueRuling | GuessRuling | MatchRuling, yes: bool, language: Language
) -> None:
    headline = f"{'✔' if yes else '✘'} {_HEADLINES[type(ruling), yes].format(language)}"
    if ruling.certain:
        console.print(headline, style="bold green" if yes else "bold red")
    else:
        console.print(f"{headline}? ({_UNCERTAIN.format(language)})", style="bold yellow")


def _width(text: str) -> int:
    return cell_len(unicodedata.normalize("NFC", text))


def _sentence(message: str) -> str:
    return printable(message[0].upper() + message[1:])
