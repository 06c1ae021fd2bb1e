"""What a game has told its players, and to whom."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from juiz.games.values import FeedMessage
from juiz.text import Language, Text

_SHOWN = 60


class _Notice(NamedTuple):
    text: Text
    blanks: dict[str, object]
    audience: Collection[int] | None


@dataclass
class Feed:
    notices: list[_Notice] = field(default_factory=list)

    def announce(self, text: Text, /, **blanks: object) -> None:
        self.notices.append(_Notice(text, blanks, None))

    def whisper(self, seats: Collection[int], text: Text, /, **blanks: object) -> None:
        self.notices.append(_Notice(text, blanks, seats))

    def visible_to(self, seat: int | None, language: Language) -> tuple[FeedMessage, ...]:
        heard = [one for one in self.notices if one.audience is None or seat in one.audience]
        return tuple(
            FeedMessage(
                number, notice.text.format(language, **notice.blanks), notice.audience is not None
            )
            for number, notice in list(enumerate(heard, start=1))[-_SHOWN:]
        )
