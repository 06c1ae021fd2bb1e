"""Numbers written in digits."""

import re

from juiz_lexicon.folding import fold

_NUMBER = re.compile(r"([0-9]+)([oa]$)?")
_LONGEST_SPOKEN = 15


def spoken_initial(key: str) -> str:
    """The letter with which a word that starts with a digit is said: `007` starts with z."""
    from num2words import num2words

    number = _NUMBER.match(key)
    if number is None:
        return key[0]
    digits, ordinal = number.groups()
    if digits[0] == "0" or len(digits) > _LONGEST_SPOKEN:
        digits, ordinal = digits[0], None
    return fold(num2words(int(digits), lang="pt_BR", ordinal=bool(ordinal)))[0]
