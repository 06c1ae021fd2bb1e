"""Text for people: in two languages, and safe to print."""

import re
from collections.abc import Mapping
from typing import Literal, NamedTuple

Language = Literal["pt", "en"]
LANGUAGES: tuple[Language, ...] = ("pt", "en")

_PICTURE = re.compile("[\u2190-\u21ff\u2300-\u23ff\u25a0-\u27bf\u2b00-\u2bff\U0001f000-\U0001faff]")


class Text(NamedTuple):
    """A template in Portuguese and English. A whole number can pick a word: `{n:carta|cartas}`."""

    pt: str
    en: str

    def side(self, language: str) -> str:
        """As it stands. For a text that is already filled in, and may quote a player's braces."""
        return self.en if language == "en" else self.pt

    def format(self, language: str, /, **blanks: object) -> str:
        """A blank may be a `Message`, or a `Text`, which is quoted as it stands."""
        for name, value in blanks.items():
            if isinstance(value, Text):
                blanks[name] = value.side(language)
            elif isinstance(value, Message):
                blanks[name] = value.format(language)
            elif type(value) is int:
                blanks[name] = _Count(value)
        return self.side(language).format_map(blanks)

    def bind(self, **blanks: object) -> "Message":
        return Message(self, blanks)


class Message(NamedTuple):
    """A template and what fills its blanks. It has no language until a door formats it."""

    template: Text
    blanks: Mapping[str, object]

    def format(self, language: str) -> str:
        return self.template.format(language, **self.blanks)

    def in_both_languages(self) -> Text:
        """For a log to keep. The result is only ever quoted."""
        return Text(*map(self.format, LANGUAGES))


class _Count(int):
    def __format__(self, spec: str) -> str:
        singular, bar, plural = spec.partition("|")
        if not bar:
            return super().__format__(spec)
        return singular if self == 1 else plural


def worded(text: Text, /, **blanks: object) -> Text:
    return text.bind(**blanks).in_both_languages()


def has_picture(text: str) -> bool:
    """An emoji, an arrow or any such sign."""
    return not text.isascii() and bool(_PICTURE.search(text))


def printable(text: str) -> str:
    """Without what could steer a terminal or fail to encode. Every position is kept."""
    if text.isprintable():
        return text
    return "".join(character if character.isprintable() else " " for character in text)


def tidy(text: str) -> str:
    """A player's text as a message quotes it."""
    return " ".join(printable(text).split())
