"""Text for people: in two languages, and safe to print."""

import os
from typing import Literal, NamedTuple

Language = Literal["pt", "en"]
LANGUAGES: tuple[Language, ...] = ("pt", "en")


class Text(NamedTuple):
    """A message in Portuguese and English, with named blanks."""

    pt: str
    en: str

    def say(self, language: str, /, **blanks: object) -> str:
        return (self.en if language == "en" else self.pt).format(**blanks)


def default_language() -> Language:
    """For what is said outside a request: the command line and start-up notices."""
    return "en" if os.environ.get("JUIZ_LANGUAGE", "").lower().startswith("en") else "pt"


def printable(text: str) -> str:
    """Without what could steer a terminal or fail to encode. Every position is kept."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else " " for character in text)


def tidy(text: str) -> str:
    """A player's text as a message quotes it."""
    return " ".join(printable(text).split())
