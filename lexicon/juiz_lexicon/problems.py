"""Mistakes in lexicon files, each with a stable code, its place and a message."""

from dataclasses import dataclass

# code: (Portuguese, English)
_MESSAGES = {
    "unreadable": (
        "não foi possível ler o arquivo: {0}",
        "the file cannot be read: {0}",
    ),
    "encoding": (
        "o arquivo não está em UTF-8; salve-o como UTF-8",
        "the file is not UTF-8; save it as UTF-8",
    ),
    "too-large": (
        "o arquivo passa de {0} MiB; divida-o",
        "the file is over {0} MiB; split it",
    ),
    "format-version": (
        "formato “{0}” desconhecido; esta versão do juiz lê o formato {1}",
        "unknown format “{0}”; this version of juiz reads format {1}",
    ),
    "unknown-section": (
        "seção desconhecida [{0}]; use uma destas: {1}",
        "unknown section [{0}]; use one of: {1}",
    ),
    "no-section": (
        "falta uma seção antes desta linha, como [animal]",
        "this line needs a section above it, such as [animal]",
    ),
    "unknown-field": (
        "campo desconhecido “{0}”; use um destes, seguido de dois-pontos: {1}",
        "unknown field “{0}”; use one of these, followed by a colon: {1}",
    ),
    "missing-bar": (
        "falta “|” antes do campo em “{0}”",
        "a “|” is missing before the field in “{0}”",
    ),
    "empty": (
        "falta um nome ou um valor em “{0}”",
        "a name or a value is missing in “{0}”",
    ),
    "misplaced-sense": (
        "o sentido entre parênteses só cabe no primeiro nome: “{0}”",
        "a sense in brackets belongs on the first name only: “{0}”",
    ),
    "too-many-translations": (
        "tr: leva até cinco grupos separados por “;” (en; es; fr; it; de)",
        "tr: takes up to five groups separated by “;” (en; es; fr; it; de)",
    ),
    "unknown-category": (
        "categoria desconhecida “{0}”; use uma destas: {1}",
        "unknown category “{0}”; use one of: {1}",
    ),
    "repeated": (
        "“{0}” aparece duas vezes nesta linha",
        "“{0}” appears twice on this line",
    ),
    "duplicate": (
        "“{0}” já está em {1}; junte as linhas ou diga o sentido entre parênteses",
        "“{0}” is already at {1}; merge the lines or give a sense in brackets",
    ),
    "missing-parent": (
        "nenhum conceito se chama “{0}”",
        "no concept is called “{0}”",
    ),
    "ambiguous-parent": (
        "“{0}” pode ser {1}; escolha um",
        "“{0}” may be {1}; pick one",
    ),
    "cycle": (
        "um conceito não pode descender de si mesmo: {0}",
        "a concept cannot descend from itself: {0}",
    ),
    "spelling": (
        "“{0}” não está no dicionário; seria “{1}”?",
        "“{0}” is not in the dictionary; is it “{1}”?",
    ),
}
_WARNINGS = {"spelling", "repeated"}


@dataclass(frozen=True, slots=True, order=True)
class Origin:
    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


@dataclass(frozen=True, slots=True, order=True)
class Problem:
    origin: Origin
    code: str
    details: tuple[str, ...] = ()

    @property
    def is_error(self) -> bool:
        """Errors stop a file from loading; warnings do not."""
        return self.code not in _WARNINGS

    def describe(self, language: str = "en") -> str:
        portuguese, english = _MESSAGES[self.code]
        message = (portuguese if language == "pt" else english).format(*self.details)
        return f"{self.origin}: {self.code}: {message}"


class LexiconError(ValueError):
    """Lexicon files hold errors; `problems` lists them all."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__("\n".join(problem.describe() for problem in problems))
        self.problems = problems
