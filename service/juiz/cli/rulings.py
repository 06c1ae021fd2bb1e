"""`juiz clue`, `juiz guess`, `juiz match` and `juiz referee`."""

import sys
from argparse import Namespace
from typing import TYPE_CHECKING, Any

from juiz.cli.common import JSON_HELP, Command, Exit, open_referee, print_json
from juiz.cli.process import unwinding_on_signals
from juiz.text import Text, tidy

if TYPE_CHECKING:
    from juiz.cli.keywords import Split
    from juiz.referee.referee import Referee
    from juiz.referee.rulings import GuessRuling, MatchRuling

KEYWORD_HELP = Text("a palavra-chave, como na carta", "the keyword, as on the card")
LETTERS_HELP = Text(
    "as letras da rodada, como PXD; sem elas, qualquer letra serve",
    "the round's letters, such as PXD; without them, any letter will do",
)
_CATEGORY = Text(
    "individuo, animal, profissao, lugar, gastronomia ou objeto",
    "individual, animal, profession, place, food or object",
)
_CHOSEN = Text("o que foi escolhido para uma descrição", "what was picked for a description")
_INFERRED = Text(
    "  Se a palavra-chave não é “{keyword}”, ponha as duas partes entre aspas.",
    "  If the keyword is not “{keyword}”, put quotes around both parts.",
)
_HOUSE = {
    "accept": Text("um palpite que a mesa aceita", "a guess that the table accepts"),
    "reject": Text("um palpite que a mesa recusa", "a guess that the table rejects"),
    "allow": Text("uma dica que a mesa permite", "a clue that the table allows"),
    "ban": Text("uma dica que a mesa proíbe", "a clue that the table bans"),
}


def add_commands(root: Command) -> None:
    clue = root.command("clue", Text("julga uma dica", "rule on a clue"), _clue)
    clue.option("keyword", KEYWORD_HELP)
    clue.option("clue", Text("uma dica, ou várias", "one clue, or several"), nargs="+")
    clue.option("--letters", LETTERS_HELP, short="-l")
    add_keyword_options(clue, "allow", "ban")
    clue.option("--json", JSON_HELP, action="store_true")

    guess = root.command("guess", Text("julga um palpite", "rule on a guess"), _guess)
    guess.option("keyword", KEYWORD_HELP)
    guess.option("guess", Text("o palpite", "the guess"), nargs="+")
    add_keyword_options(guess, "accept", "reject")
    guess.option("--json", JSON_HELP, action="store_true")

    match = root.command("match", Text("compara duas respostas", "compare two answers"), _match)
    match.option("a", Text("uma resposta", "one answer"))
    match.option("b", Text("a outra", "the other"))
    match.takes_lexicon()
    match.option("--json", JSON_HELP, action="store_true")

    summary = Text(
        "julga dicas e palpites, linha a linha", "rule on clues and guesses, line by line"
    )
    session = root.command("referee", summary, _session)
    session.option("keyword", KEYWORD_HELP, nargs="*")
    session.option("--letters", LETTERS_HELP, short="-l")
    add_keyword_options(session, *_HOUSE)


def add_keyword_options(command: Command, *house: str) -> None:
    command.option("--category", _CATEGORY, short="-c")
    command.option("--chosen", _CHOSEN)
    for name in house:
        command.option(f"--{name}", _HOUSE[name], action="append", metavar="TEXT")
    command.takes_lexicon()


def _keyword_fields(arguments: Namespace, keyword: str | None) -> dict[str, Any]:
    names = ("category", "chosen", "language", *_HOUSE)
    return {"keyword": keyword} | {name: getattr(arguments, name, None) for name in names}


def _split(arguments: Namespace, referee: "Referee", rest: list[str]) -> "Split":
    from juiz.cli.keywords import split_keyword

    can_ask = sys.stdin.isatty() and sys.stderr.isatty() and not arguments.json
    words = [arguments.keyword, *rest]
    return split_keyword(referee, words, arguments.language if can_ask else None)


def _clue(arguments: Namespace) -> Exit:
    referee = open_referee(arguments)
    split = _split(arguments, referee, arguments.clue)
    ruling = referee.validate_clue(
        clue=split.text, letters=arguments.letters, **_keyword_fields(arguments, split.keyword)
    )
    if arguments.json:
        print_json(ruling)
    else:
        from juiz.cli.display import show_clue, terminal

        show_clue(terminal(), split.text, ruling, arguments.language)
    _echo(arguments, referee, split)
    return Exit.YES if ruling.valid else Exit.NO


def _guess(arguments: Namespace) -> Exit:
    referee = open_referee(arguments)
    split = _split(arguments, referee, arguments.guess)
    ruling = referee.judge_guess(guess=split.text, **_keyword_fields(arguments, split.keyword))
    status = _report(arguments, ruling, ruling.hit)
    _echo(arguments, referee, split)
    return status


def _echo(arguments: Namespace, referee: "Referee", split: "Split") -> None:
    """Says what was ruled on. JSON stays the route's reply, so its note goes to standard error."""
    if not arguments.json:
        echo_keyword(arguments, referee, split.keyword)
    if split.inferred:
        note = _INFERRED.format(arguments.language, keyword=tidy(split.keyword))
        print(note, file=sys.stderr if arguments.json else sys.stdout)


def echo_keyword(arguments: Namespace, referee: "Referee", keyword: str) -> None:
    from juiz.cli.display import show_keyword, terminal
    from juiz.cli.keywords import keyword_label
    from juiz.referee.requests import parse_letters

    label = keyword_label(referee, keyword, arguments.category, arguments.chosen)
    letters = parse_letters(getattr(arguments, "letters", None))
    show_keyword(terminal(), label, letters, arguments.language)


def _match(arguments: Namespace) -> Exit:
    referee = open_referee(arguments)
    ruling = referee.match_answers(a=arguments.a, b=arguments.b, language=arguments.language)
    return _report(arguments, ruling, ruling.same)


def _report(arguments: Namespace, ruling: "GuessRuling | MatchRuling", yes: bool) -> Exit:
    if arguments.json:
        print_json(ruling)
    else:
        from juiz.cli.display import show_guess, terminal

        show_guess(terminal(), ruling, arguments.language)
    return Exit.YES if yes else Exit.NO


def _session(arguments: Namespace) -> Exit:
    from juiz.cli.saved_rulings import open_table_referee
    from juiz.cli.session import Session

    fields = _keyword_fields(arguments, " ".join(arguments.keyword))
    with unwinding_on_signals():
        Session(open_table_referee(arguments), fields, arguments.letters).run()
    return Exit.YES
