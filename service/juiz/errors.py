"""The base of every error that a user, and not a bug, can cause."""

from juiz.text import Message


class JuizError(Exception):
    """`code` is stable, for programs; `describe` words the cause for people."""

    def __init__(self, code: str, message: Message) -> None:
        self.code, self.message = code, message
        super().__init__(self.describe("en"))

    def describe(self, language: str) -> str:
        return self.message.format(language)
