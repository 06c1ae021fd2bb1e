"""Text for people: in two languages, and safe to print."""

import os
from typing import Literal, NamedTuple

Language = Literal["pt", "en"]
LANGUAGES: tuple[Language, ...] = ("pt", "en")


class Text(NamedTuple):
    """A message in Portuguese and English, with named blanks."""

    pt: str
    en: str

    def side(self, language: str) -> str:
        """As it stands. For a text that is already filled in, and may quote a player's braces."""
        return self.en if language == "en" else self.pt

    def say(self, language: str, /, **blanks: object) -> str:
        """A blank may itself be a `Text`, which is quoted as it stands."""
        for name, value in blanks.items():
            if isinstance(value, Text):
                blanks[name] = value.side(language)
        return self.side(language).format(**blanks)


def worded(text: Text, /, **blanks: object) -> Text:
    """With its blanks filled in both languages. The result is only ever quoted."""
    return Text(*(text.say(language, **blanks) for language in LANGUAGES))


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
