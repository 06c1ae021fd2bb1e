"""`juiz explain`, `juiz suggest` and `juiz lexicon check`."""

import sys
from argparse import Namespace
from itertools import islice
from pathlib import Path

from juiz.cli.common import JSON_HELP, Command, Exit, open_referee, print_json
from juiz.cli.rulings import KEYWORD_HELP, LETTERS_HELP, add_keyword_options, echo_keyword
from juiz.text import Text, printable

_NO_CLUE = Text(
    "Não tenho nenhuma dica para essa palavra-chave com essas letras.",
    "I have no clue for that keyword with those letters.",
)
_SUMMARY = Text(
    "{errors} {errors:erro|erros}, {warnings} {warnings:aviso|avisos}.",
    "{errors} {errors:error|errors}, {warnings} {warnings:warning|warnings}.",
)


def add_commands(root: Command) -> None:
    summary = Text("mostra o que o léxico sabe de uma palavra", "show what the lexicon knows")
    explain = root.command("explain", summary, _explain)
    explain.option("word", Text("uma palavra ou um nome", "a word or a name"), nargs="+")
    explain.takes_lexicon()
    explain.option("--json", JSON_HELP, action="store_true")

    summary = Text(
        "sugere dicas válidas para uma palavra-chave", "suggest legal clues for a keyword"
    )
    suggest = root.command("suggest", summary, _suggest)
    suggest.option("keyword", KEYWORD_HELP, nargs="+")
    suggest.option("--letters", LETTERS_HELP, short="-l")
    add_keyword_options(suggest)
    suggest.option("--json", JSON_HELP, action="store_true")

    lexicon = root.command("lexicon", Text("cuida de arquivos de léxico", "manage lexicon files"))
    summary = Text("aponta cada erro e sua linha", "name each mistake and its line")
    check = lexicon.command("check", summary, _check)
    check.option(
        "files",
        Text("sem nenhum, confere o léxico embutido", "with none, checks the built-in lexicon"),
        nargs="*",
        type=Path,
        metavar="FILE",
    )


def _explain(arguments: Namespace) -> Exit:
    from juiz.cli.explain import show_explanation
    from juiz.referee.explanation import explain

    phrase = open_referee(arguments).describe_answer(" ".join(arguments.word))[0]
    explanation = explain(phrase, arguments.language)
    if arguments.json:
        print_json(explanation)
    else:
        show_explanation(explanation, arguments.language)
    return Exit.YES if explanation.known else Exit.NO


def _suggest(arguments: Namespace) -> Exit:
    from juiz.referee.explanation import MOST_LISTED

    fields = {name: getattr(arguments, name) for name in ("letters", "category", "chosen")}
    referee, keyword = open_referee(arguments), " ".join(arguments.keyword)
    clues = list(islice(referee.suggest_clues(keyword=keyword, **fields), MOST_LISTED))
    # A pipe gets the clues alone.
    if sys.stdout.isatty() and not arguments.json:
        echo_keyword(arguments, referee, keyword)
    if arguments.json:
        print_json({"clues": clues})
    elif clues:
        print(*map(printable, clues), sep="\n")
    else:
        print(_NO_CLUE.format(arguments.language), file=sys.stderr)
    return Exit.YES if clues else Exit.NO


def _check(arguments: Namespace) -> Exit:
    from juiz.language.problems import describe_problem
    from juiz.referee.referee import Referee
    from juiz_lexicon.linking import link_built_in
    from juiz_lexicon.source import read_source

    if sources := [*map(read_source, arguments.files)]:
        problems = Referee(lexicon_files=(), model="none").review_sources(sources)
    else:
        problems = link_built_in().problems
    for problem in problems:
        print(printable(describe_problem(problem, arguments.language)))
    errors = sum(problem.is_error for problem in problems)
    print(_SUMMARY.format(arguments.language, errors=errors, warnings=len(problems) - errors))
    if any(problem.location.line == 0 for problem in problems):
        return Exit.FAILED
    return Exit.NO if errors else Exit.YES
