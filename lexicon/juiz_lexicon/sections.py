"""The sections of a lexicon file that hold words and not concepts."""

from enum import StrEnum


class Section(StrEnum):
    LOANWORDS = "loanwords"
    FOREIGN = "foreign"
    SLANG = "slang"
    TERMS = "terms"
    IDIOMS = "idioms"
    NAMES = "names"
    SURNAMES = "surnames"
    FAMILIES = "families"
    LOOKALIKES = "lookalikes"
    RULINGS = "rulings"
