"""The words for mistakes in lexicon files."""

from collections.abc import Sequence

from juiz.errors import JuizError
from juiz.text import Message, Text
from juiz_lexicon.problems import Problem

_MESSAGES = {
    "unreadable": Text(
        "não foi possível ler o arquivo: {what}",
        "the file cannot be read: {what}",
    ),
    "encoding": Text(
        "o arquivo não é texto em UTF-8, UTF-16 nem Windows-1252; salve-o como UTF-8",
        "the file is not UTF-8, UTF-16 or Windows-1252 text; save it as UTF-8",
    ),
    "too-large": Text(
        "o arquivo passa de {what} MiB; divida-o",
        "the file is over {what} MiB; split it",
    ),
    "format-version": Text(
        "formato “{what}” desconhecido; esta versão do juiz lê o formato {other}",
        "unknown format “{what}”; this version of juiz reads format {other}",
    ),
    "unknown-section": Text(
        "seção desconhecida [{what}]; use uma destas: {other}",
        "unknown section [{what}]; use one of: {other}",
    ),
    "no-section": Text(
        "falta uma seção antes desta linha, como [animal]",
        "this line needs a section above it, such as [animal]",
    ),
    "unknown-field": Text(
        "campo desconhecido “{what}”; use um destes, seguido de dois-pontos: {other}",
        "unknown field “{what}”; use one of these, followed by a colon: {other}",
    ),
    "missing-bar": Text(
        "falta “|” antes do campo em “{what}”",
        "a “|” is missing before the field in “{what}”",
    ),
    "empty": Text(
        "falta um nome ou um valor em “{what}”",
        "a name or a value is missing in “{what}”",
    ),
    "misplaced-sense": Text(
        "o sentido entre parênteses só cabe no primeiro nome: “{what}”",
        "a sense in brackets belongs on the first name only: “{what}”",
    ),
    "too-many-translations": Text(
        "tr: leva até cinco grupos separados por “;” (en; es; fr; it; de)",
        "tr: takes up to five groups separated by “;” (en; es; fr; it; de)",
    ),
    "unknown-category": Text(
        "categoria desconhecida “{what}”; use uma destas: {other}",
        "unknown category “{what}”; use one of: {other}",
    ),
    "repeated": Text(
        "“{what}” aparece duas vezes nesta linha",
        "“{what}” appears twice on this line",
    ),
    "duplicate": Text(
        "“{what}” já está em {other}; junte as linhas ou diga o sentido entre parênteses",
        "“{what}” is already at {other}; merge the lines or give a sense in brackets",
    ),
    "missing-parent": Text(
        "nenhum conceito se chama “{what}”",
        "no concept is called “{what}”",
    ),
    "ambiguous-parent": Text(
        "“{what}” pode ser {other}; escolha um",
        "“{what}” may be {other}; pick one",
    ),
    "cycle": Text(
        "um conceito não pode descender de si mesmo: {what}",
        "a concept cannot descend from itself: {what}",
    ),
    "too-deep": Text(
        "há mais de {what} níveis acima deste conceito",
        "this concept has over {what} levels above it",
    ),
    "twin": Text(
        "“{what}” já existe, e esta linha cria um segundo; "
        "se é outra coisa, diga o sentido entre parênteses",
        "“{what}” exists already, and this line makes a second one; "
        "if it is something else, give a sense in brackets",
    ),
    "merge": Text(
        "“{what}” já é outra coisa, e passa a valer por “{other}” e vice-versa; "
        "se são só parecidos, use near: {what}",
        "“{what}” is something else already, and would stand for “{other}” and back; "
        "if they are only alike, use near: {what}",
    ),
    "lost-hits": Text(
        "com esta linha, estes palpites deixam de acertar: {what}",
        "with this line, these guesses no longer hit: {what}",
    ),
    "lost-bans": Text(
        "com esta linha, estas dicas deixam de ser proibidas: {what}",
        "with this line, these clues are no longer banned: {what}",
    ),
    "meant": Text(
        "para acrescentar sem tirar nada, escreva em [{other}]: {what}",
        "to add without taking anything away, write under [{other}]: {what}",
    ),
    "hint-spelling": Text(
        "não conheço a pista “{what}”; seria “{other}”?",
        "the hint “{what}” is unknown; is it “{other}”?",
    ),
    "bad-hint": Text(
        "a pista “{what}” não será usada. {other}",
        "the hint “{what}” will not be used. {other}",
    ),
    "spelling": Text(
        "“{what}” não está no dicionário; seria “{other}”?",
        "“{what}” is not in the dictionary; is it “{other}”?",
    ),
}
_HAS_ERRORS = Text("o léxico tem erros", "the lexicon has errors")


def problem_message(problem: Problem) -> Message:
    blanks = dict(zip(("what", "other"), problem.details, strict=False))
    return _MESSAGES[problem.code].bind(**blanks)


def describe_problem(problem: Problem, language: str) -> str:
    return f"{problem.location}: {problem.code}: {problem_message(problem).format(language)}"


class LexiconError(JuizError, ValueError):
    """Lexicon files hold errors; `problems` lists them all."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        self.problems = problems
        super().__init__("bad_lexicon", _HAS_ERRORS.bind())

    def describe(self, language: str) -> str:
        return "\n".join(describe_problem(problem, language) for problem in self.problems)
