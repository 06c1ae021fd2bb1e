"""Check lexicon files: their structure, and their spelling against the dictionary."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from juiz.language.loading import open_lexicon
from juiz.language.spelling import nearest
from juiz.language.vocabulary import Vocabulary
from juiz_lexicon.dictionary import Dictionary
from juiz_lexicon.folding import spelling_of
from juiz_lexicon.linking import link_files
from juiz_lexicon.problems import Problem
from juiz_lexicon.source import Entry, read_source


def check_files(user_files: Sequence[Path]) -> list[Problem]:
    """The problems of the built-in lexicon with these files on top, in file and line order."""
    problems = link_files(user_files).problems
    if user_files:
        dictionary = Dictionary()
        vocabulary = Vocabulary(open_lexicon(), dictionary)
        for entry in (entry for path in user_files for entry in read_source(path).concepts):
            problems += _misspellings(entry, vocabulary, dictionary)
    return sorted(problems)


def _misspellings(
    entry: Entry, vocabulary: Vocabulary, dictionary: Dictionary
) -> Iterator[Problem]:
    """New words are what a user's file is for, so only those that sound like a known one count."""
    for name in filter(str.islower, entry.names + entry.fields.get("g", [])):
        for word in spelling_of(name).split(" "):
            if not vocabulary.is_word(word) and not vocabulary.forms(word):
                alike = [
                    found for found in nearest(word, dictionary.phonetic_bucket) if found.edits == 0
                ]
                if alike:
                    yield Problem(entry.location, "spelling", (word, alike[0].spelling))
