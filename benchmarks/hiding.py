"""The built-in lexicon, as if it had never heard of some words."""

from juiz.language.loading import open_lexicon
from juiz_lexicon.folding import fold
from juiz_lexicon.lexicon import Lexicon


def lexicon_without(names):
    whole, hidden = open_lexicon(), set(map(fold, names))

    def row(table, key):
        found = None if table == "keys" and key in hidden else whole.row(table, key)
        if table == "sounds" and found:
            kept = [pair for pair in zip(*found, strict=True) if fold(pair[1]) not in hidden]
            return [sound for sound, _ in kept], [word for _, word in kept]
        return found

    return Lexicon(row, whole.version)
