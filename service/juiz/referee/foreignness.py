"""A clue must be Portuguese, a loanword or a name: neither foreign nor invented."""

from juiz.language.origins import Origin, Origins
from juiz.language.phrases import Kind
from juiz.language.spelling import is_pronounceable
from juiz.referee import messages
from juiz.referee.findings import Finding
from juiz.referee.rulings import ClueReason
from juiz_lexicon.folding import key_of

_EXEMPTIONS = {Origin.LOAN: messages.NOTE_LOANWORD, Origin.NAME: messages.NOTE_NAME}
_UNLISTED = (Kind.COMPOUND, Kind.NAME_SHAPE, Kind.TERM_SHAPE, Kind.QUOTED)


def word_finding(origins: Origins, spelling: str) -> Finding | None:
    origin, certain, near_miss = origins.of(spelling)
    if origin is Origin.UNKNOWN:
        doubt = messages.NOTE_MAYBE_NAME if is_pronounceable(key_of(spelling)) else None
        if near_miss:
            return Finding(ClueReason.INVENTED, messages.IS_NEAR_MISS, (spelling, near_miss), doubt)
        return Finding(ClueReason.INVENTED, messages.IS_UNKNOWN, (spelling,), doubt)
    if origin is Origin.FOREIGN:
        doubt = None if certain else messages.NOTE_MAYBE_LOANWORD
        return Finding(ClueReason.FOREIGN, messages.IS_FOREIGN, (spelling,), doubt)
    if not certain:
        return Finding(None, messages.NOTE_MAYBE_FOREIGN, (spelling,), messages.NOTE_MAYBE_FOREIGN)
    return Finding(None, _EXEMPTIONS[origin], (spelling,)) if origin in _EXEMPTIONS else None


def run_finding(kind: Kind, spelling: str) -> Finding:
    """The words of a name or term are not judged one by one."""
    if kind is Kind.TRANSLATION:
        return Finding(ClueReason.FOREIGN, messages.IS_FOREIGN, (spelling,))
    doubt = messages.NOTE_MAYBE_ONE_CLUE if kind in _UNLISTED else None
    return Finding(None, messages.NOTE_ONE_CLUE, (spelling,), doubt)
