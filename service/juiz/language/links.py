"""The ways in which two texts may name one thing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from juiz.budget import checkpoint
from juiz.language.keywords import Option
from juiz.language.phrase import Phrase
from juiz.language.senses import Meaning, Variation
from juiz_lexicon.folding import key_of


class Link(NamedTuple):
    variations: tuple[Variation, Variation]
    """What was undone on each side for the two to meet."""
    certain: bool
    meanings: tuple[Meaning, Meaning] | None = None
    """None where only their shape links them."""

    @property
    def variation(self) -> Variation:
        return max(self.variations)

    @property
    def same_name(self) -> bool:
        """Whether they meet in one name, written solid or apart, and not in two of a concept's."""
        if self.meanings is None:
            return True
        one, other = self.meanings[0].name, self.meanings[1].name
        return one.spelling == other.spelling or (
            one.other_gender == other.other_gender
            and key_of(one.spelling).replace(" ", "") == key_of(other.spelling).replace(" ", "")
        )


def links_by_meaning(ours: Sequence[Meaning], theirs: Sequence[Meaning]) -> list[Link]:
    return [
        Link((one.variation, other.variation), one.certain and other.certain, (one, other))
        for other in theirs
        for one in ours
        if one.concept == other.concept
    ]


def links_by_shape(ours: Phrase, theirs: Phrase) -> Iterator[Link]:
    others = list(theirs.variants)
    for one in ours.variants:
        checkpoint()
        variant = ours.respelled(one.spelling)
        for other in others:
            if variant.is_spelled(other.spelling):
                yield Link((one.variation, other.variation), one.certain and other.certain)


def links_to_option(answer: Phrase, option: Option) -> list[Link]:
    """Shape counts only for a keyword without a concept, and then not against a known answer."""
    if answer.is_spelled(option.spelling):
        return [Link((Variation.NONE, Variation.NONE), True)]
    if option.senses:
        return links_by_meaning(answer.meanings, option.senses)
    return [
        link
        for link in links_by_shape(answer, option.phrase)
        if link.variations[1] is not Variation.WORDING
        and (link.variation is Variation.NUMBER or not answer.meanings)
    ]
