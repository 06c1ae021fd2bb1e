"""`juiz explain` and `juiz lexicon check`."""

from argparse import Namespace
from pathlib import Path

from juiz.cli.common import Command, Exit, open_referee
from juiz.text import Text, printable

_SUMMARY = Text(
    "{errors} {errors:erro|erros}, {warnings} {warnings:aviso|avisos}.",
    "{errors} {errors:error|errors}, {warnings} {warnings:warning|warnings}.",
)


def add_commands(root: Command) -> None:
    summary = Text("mostra o que o léxico sabe de uma palavra", "show what the lexicon knows")
    explain = root.command("explain", summary, _explain)
    explain.option("word", Text("uma palavra ou um nome", "a word or a name"), nargs="+")
    explain.takes_lexicon()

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
    from juiz.cli.explain import explain

    phrase = open_referee(arguments).describe_answer(" ".join(arguments.word))[0]
    known = explain(phrase, arguments.language)
    return Exit.YES if known else Exit.NO


def _check(arguments: Namespace) -> Exit:
    from juiz.language.problems import describe_problem
    from juiz.language.proofreading import check_files

    problems = check_files(arguments.files)
    for problem in problems:
        print(printable(describe_problem(problem, arguments.language)))
    errors = sum(problem.is_error for problem in problems)
    print(_SUMMARY.format(arguments.language, errors=errors, warnings=len(problems) - errors))
    if any(problem.location.line == 0 for problem in problems):
        return Exit.FAILED
    return Exit.NO if errors else Exit.YES
