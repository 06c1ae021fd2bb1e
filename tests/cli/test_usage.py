"""Names, help and usage errors, in both languages."""

import pytest

from juiz.cli.main import build_parser
from juiz.cli.names import PORTUGUESE
from juiz_lexicon.folding import fold

SAME_IN_BOTH = {"json", "cors"}


def parsers(parser):
    yield parser
    for command in dict.fromkeys(parser.commands.values()):
        yield from parsers(command)


def test_every_command_and_option_has_a_portuguese_name():
    names = set()
    for parser in parsers(build_parser("en")):
        names |= {*parser.commands, *(name[2:] for name in parser.option_names)}
    translated = {*PORTUGUESE, *PORTUGUESE.values(), *SAME_IN_BOTH}
    assert {n for n in names if fold(n) not in map(fold, translated)} == set()


@pytest.mark.parametrize("language", ["pt", "en"])
def test_both_languages_names_mean_the_same(language):
    parse = build_parser(language).parse_args
    english = parse(["print-cards", "--no-backs", "--output", "a.pdf", "--shift-x", "2"])
    for output in ("--saida", "--saída"):
        assert (
            parse(["imprimir-cartas", "--sem-versos", output, "a.pdf", "--deslocar-x", "2"])
            == english
        )
    assert parse(["dica", "a", "b", "--ban", "c", "--proibir", "d"]).ban == ["c", "d"]


def test_help_has_none_of_argparse_s_english(juiz):
    juiz("--idioma", "pt")
    for parser in parsers(build_parser("pt")):
        text = parser.format_help()
        assert text.startswith("uso: juiz")
        assert not any(word in text for word in ("options", "positional", "show ", "FILE"))


@pytest.mark.parametrize("line", ["ajuda dica", "dica -h", "clue --ajuda", "help clue"])
def test_the_ways_to_ask_for_help(juiz, line):
    status, output, _ = juiz(*line.split())
    assert (status, "--letras LETRAS" in output) == (0, True)


@pytest.mark.parametrize(
    ("line", "portuguese", "english"),
    [
        ("dica pao", "falta DICA", "missing CLUE"),
        ("modelo", "falta COMANDO", "missing COMMAND"),
        ("palpiet a b", "não é um comando; seria palpite?", "command; did you mean palpite?"),
        ("dica a b --letra P", "de juiz dica; seria --letras?", "is not an option of juiz clue"),
        ("dica a b -l", "falta o valor de -l/--letras", "-l/--letters needs a value"),
        ("dica a b --json=1", "--json não leva valor", "--json takes no value"),
        ("comparar a b c", "sobrou “c”", "“c” is left over"),
        ("servir --porta x", "--porta pede um número, e não “x”", "takes a number, not “x”"),
        ("servir --porta -1", "deve ficar em 0..65535", "must be within 0..65535"),
        ("conferir-cartas a --separador x", "deve ser um destes", "must be one of"),
        ("jogar expert --baralho nope.csv", "nope.csv: o arquivo ou", "nope.csv: no such file"),
    ],
)
def test_errors_are_in_the_user_s_language(juiz, line, portuguese, english):
    for language, cause in (("pt", portuguese), ("en", english)):
        status, output, errors = juiz("--idioma", language, *line.split())
        assert (status, output, cause in errors) == (2, "", True), errors
