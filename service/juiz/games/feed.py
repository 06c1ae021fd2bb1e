"""What a game has told its players, and to whom."""

from collections.abc import Collection
from dataclasses import dataclass, field

from juiz.games.values import FeedMessage
from juiz.text import Language, Text, worded

_SHOWN = 60


@dataclass
class Feed:
    _notices: list[tuple[Text, Collection[int] | None]] = field(default_factory=list)
    """Each with the seats that heard it. None is everyone. Worded once: every view repeats it."""

    def announce(self, text: Text, /, **blanks: object) -> None:
        self._notices.append((worded(text, **blanks), None))

    def whisper(self, seats: Collection[int], text: Text, /, **blanks: object) -> None:
        self._notices.append((worded(text, **blanks), seats))

    def visible_to(self, seat: int | None, language: Language) -> tuple[FeedMessage, ...]:
        heard = [(said, to) for said, to in self._notices if to is None or seat in to]
        return tuple(
            FeedMessage(number, said.side(language), private=to is not None)
            for number, (said, to) in list(enumerate(heard, start=1))[-_SHOWN:]
        )
