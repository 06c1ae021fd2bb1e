"""A chat bot that referees, using only the HTTP API and Python's standard library.

Run `juiz serve`, then `python examples/chat_bot.py [URL]`, and type messages as `NAME: TEXT`:

    Ana: /palavra Cachorro, LOP
    Ana: latido
    Bia: poodle

In a real chat, the first of those would be a private message. Replace `main` with its library.
"""

import json
import sys
from collections.abc import Iterator
from typing import Any
from urllib.error import HTTPError
from urllib.request import Request, urlopen

NEW_ROUND = "/palavra "


class RefusedError(Exception):
    """Its message never repeats what was sent, so it is safe to post."""


class Bot:
    def __init__(self, url: str) -> None:
        self._url = url.rstrip("/")
        self._giver = self._keyword = ""
        self._letters: str | None = None

    def hear(self, author: str, text: str) -> Iterator[str]:
        """Yields what to post. Only `public_message` is: `message` gives the keyword away."""
        if text.startswith(NEW_ROUND):
            keyword, _, letters = text.removeprefix(NEW_ROUND).partition(",")
            self._giver, self._keyword, self._letters = author, keyword, letters.strip() or None
            yield f"{author} dá as dicas. Letras: {self._letters or 'qualquer uma'}."
        elif self._keyword and author == self._giver:
            ruling = self._ask("/validate-clue", clue=text, letters=self._letters)
            yield ruling["public_message"]
        elif self._keyword:
            ruling = self._ask("/judge-guess", guess=text)
            yield f"{author}: {ruling['public_message']}"
            # An uncertain hit is for the table to decide, so the round goes on.
            if ruling["hit"] and ruling["certain"]:
                self._keyword = ""
                yield ruling["message"]

    def _ask(self, route: str, **fields: str | None) -> Any:
        body = json.dumps({"keyword": self._keyword, **fields}).encode()
        request = Request(self._url + route, body, {"Content-Type": "application/json"})
        try:
            with urlopen(request, timeout=10) as reply:
                return json.load(reply)
        except HTTPError as refusal:
            raise RefusedError(json.load(refusal)["error"]["message"]) from None


def main(url: str = "http://127.0.0.1:8000") -> None:
    bot = Bot(url)
    for line in sys.stdin:
        author, _, text = line.partition(":")
        try:
            for post in bot.hear(author.strip(), text.strip()):
                print(post)
        except RefusedError as error:
            print(f"Não entendi ({error}).")


if __name__ == "__main__":
    main(*sys.argv[1:])
