"""What a game has told its players, and to whom."""

from collections.abc import Collection
from dataclasses import dataclass, field

from juiz.games.values import FeedMessage
from juiz.text import Language, Message, Text

_SHOWN = 60


@dataclass
class Feed:
    _notices: list[tuple[Message, Collection[int] | None]] = field(default_factory=list)
    """Each with the seats that heard it. None is everyone."""

    def announce(self, text: Text, /, **blanks: object) -> None:
        self._notices.append((text.bind(**blanks), None))

    def whisper(self, seats: Collection[int], text: Text, /, **blanks: object) -> None:
        self._notices.append((text.bind(**blanks), seats))

    def visible_to(self, seat: int | None, language: Language) -> tuple[FeedMessage, ...]:
        heard = [(said, to) for said, to in self._notices if to is None or seat in to]
        return tuple(
            FeedMessage(number, said.format(language), private=to is not None)
            for number, (said, to) in list(enumerate(heard, start=1))[-_SHOWN:]
        )
