"""What a seat sees of a game of Passa Palavras. Only this module decides who sees a keyword."""

from dataclasses import dataclass
from typing import Literal

from juiz.cards.labels import category_label
from juiz.games.passa.keywords import Attempt, AttemptKind, DealtKeyword, Fate
from juiz.games.values import Move, Offer, View
from juiz.text import Language
from juiz_lexicon.categories import Category

Phase = Literal["picking", "writing", "guessing", "over"]


@dataclass(frozen=True, slots=True)
class AttemptView:
    id: int
    kind: AttemptKind
    seat: int
    text: str
    stands: bool | None
    letters: str
    advisory: bool
    """A question to the referee in a game aloud. It scores nothing."""
    overruled: bool
    certain: bool | None
    message: str | None
    """Like `certain`, None until the seat may know the keyword."""


@dataclass(frozen=True, slots=True)
class CardView:
    id: int
    category: Category
    category_name: str
    holders: tuple[int, ...]
    keyword: str | None
    chosen: str | None
    fate: Fate | None
    """None while the card is in play."""
    hit_by: int | None
    """Only while the hit counts."""
    set_aside: bool
    """An overruling took it out of the game, and correcting that would bring it back."""
    calls: tuple[AttemptView, ...]
    letters: str = ""
    """Once it has left play, those that its clues could start with."""
    could_have_said: tuple[str, ...] = ()
    """At the end, for a keyword that nobody hit: legal clues with those letters."""


@dataclass(frozen=True, slots=True)
class PassaView(View):
    aloud: bool
    phase: Phase
    round: int
    letters: str
    row: int | None
    """The seat's own."""
    givers: tuple[int, ...]
    guessers: tuple[int, ...]
    """Who may guess at the current card. In Expert, in the order of their chances."""
    cards: tuple[CardView, ...]
    """Every card dealt so far. A card's id is its position."""
    current: int | None
    status: str
    """One line on how the game stands."""
    fixed_roles: bool = False
    """The givers share every card, and the others guess at will. If not, all take turns."""
    competitive: bool = True
    """False if everyone wins or loses together."""
    proposal: str | None = None
    """The swap that waits for agreement, as a move's type."""
    undecided: tuple[int, ...] = ()
    """The seats that have yet to agree to it."""
    swap_declined: bool = False
    swap_penalty: int = 0
    """The seconds that the next swap would add to the final time."""

    @property
    def current_card(self) -> CardView | None:
        return None if self.current is None else self.cards[self.current]

    def consent(self) -> Move | None:
        """To the swap that is proposed. None in a pause, which a move would end."""
        offers = self.offers(self.proposal) if self.proposal and not self.paused else []
        return Move(type=offers[0].type, target=offers[0].target) if offers else None

    def card_of(self, offer: Offer) -> CardView:
        return self.cards[int(offer.target or 0)]


def card_view(keyword: DealtKeyword, seat: int | None, language: Language) -> CardView:
    knows = not keyword.secret or (seat in keyword.holders and not keyword.face_down)
    hit = None if keyword.set_aside else keyword.hit
    return CardView(
        id=keyword.id,
        category=keyword.category,
        category_name=category_label(keyword.category).format(language),
        holders=keyword.holders,
        keyword=keyword.text if knows else None,
        chosen=keyword.chosen if knows else None,
        fate=keyword.fate or (Fate.SPARE if keyword.set_aside else None),
        hit_by=hit.seat if hit else None,
        set_aside=keyword.set_aside,
        calls=tuple(
            _attempt_view(attempt, knows, language) for attempt in keyword.visible_attempts(seat)
        ),
        letters="" if keyword.secret else "".join(dict.fromkeys("".join(keyword.letters))),
    )


def _attempt_view(attempt: Attempt, knows: bool, language: Language) -> AttemptView:
    verdict = attempt.verdict if knows else None
    return AttemptView(
        id=attempt.id,
        kind=attempt.kind,
        seat=attempt.seat,
        text=attempt.text,
        stands=attempt.stands,
        letters=attempt.letters,
        advisory=attempt.advisory,
        overruled=knows and attempt.overruled,
        certain=verdict.certain if verdict else None,
        message=verdict.message.side(language) if verdict else None,
    )
