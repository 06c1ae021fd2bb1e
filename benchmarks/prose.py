"""Make clue cases from text that people wrote: `python benchmarks/prose.py FOLDER tune|test`.

FOLDER is the Mac-Morpho corpus as NLTK ships it: Folha de S.Paulo, 1994, tagged at NILC.
Its files alternate between the part that rules may be tuned on and the part that they may not.
Cases are taken by rule and nobody reads them, so a few labels are wrong.
"""

import random
import sys
from collections import defaultdict
from itertools import groupby, pairwise
from pathlib import Path

from juiz import Referee
from juiz_lexicon.folding import fold

KEYWORD, SIZE = "Xilofone", 1000
CONTENT = ("N", "ADJ", "V", "ADV", "PCP")
# Such a pair is no name or term, whatever its words.
FREE_PAIRS = {("N", "V"), ("V", "N"), ("V", "ADV"), ("ADV", "ADJ"), ("N", "PCP")}
# The corpus splits contractions, so a name with one cannot be put together as it was written.
SPLIT = "|+"


def tagged_words(folder: Path, part: str):
    for path in sorted(folder.glob("*.txt"))[part == "test" :: 2]:
        for line in path.read_text("latin-1").splitlines():
            word, _, tag = line.strip().rpartition("_")
            yield word, tag


def texts_by_slice(words):
    texts = defaultdict(set)
    for proper, run in groupby(words, key=lambda word: word[1].startswith("NPROP")):
        run = list(run)
        name = [word for word, _ in run]
        clean = all(word.isalpha() and SPLIT not in tag for word, tag in run)
        if proper and clean and name[0][0].isupper() and len(name) <= 5:
            texts["name" if name[1:] else "one_word_name"].add(" ".join(name))
    plain = [(w, t) if w.isalpha() and w.islower() and len(w) > 2 else ("", "") for w, t in words]
    texts["word"] = {word for word, tag in plain if tag in CONTENT}
    texts["free_pair"] = {
        f"{one} {other}"
        for (one, first), (other, second) in pairwise(plain)
        if (first, second) in FREE_PAIRS
    }
    nouns, chance = sorted({word for word, tag in plain if tag == "N"}), random.Random(0)
    texts["free_list"] = {" ".join(chance.sample(nouns, 3)) for _ in range(2 * SIZE)}
    return texts


def cases(folder: Path, part: str):
    """Slice, text and whether it is a valid clue for its first letter alone."""
    for name, texts in sorted(texts_by_slice(list(tagged_words(folder, part))).items()):
        free = name.startswith("free")
        usable = [
            text
            for text in sorted(texts)
            if not free or all(fold(word)[0] != fold(text)[0] for word in text.split()[1:])
        ]
        for text in random.Random(1).sample(usable, SIZE):
            yield name, text, not free
            if name == "name":
                yield "name_lower", text.lower(), True


def share(marks):
    return f"{sum(marks) / len(marks):.1%}" if marks else "-"


def main():
    by_slice = defaultdict(list)
    referees = Referee(), Referee(model="none")
    for name, text, valid in cases(Path(sys.argv[1]), sys.argv[2]):
        request = {"keyword": KEYWORD, "letters": fold(text)[0], "clue": text}
        ruling, plain = (referee.validate_clue(**request) for referee in referees)
        assert ruling == plain or not (ruling.certain or plain.certain), text
        by_slice[name].append((ruling.valid == valid, plain.valid == valid, ruling.certain))
    print(f"Model: {referees[0].versions.model}")
    print("| Slice | Right | Certain but wrong | Uncertain | Right without the model ", end="")
    print("| Of the uncertain: right | without it |")
    for name, rows in by_slice.items():
        unsure = [row for row in rows if not row[2]]
        columns = (
            [right for right, _, _ in rows],
            [certain and not right for right, _, certain in rows],
            [not certain for _, _, certain in rows],
            [plain for _, plain, _ in rows],
            [right for right, _, _ in unsure],
            [plain for _, plain, _ in unsure],
        )
        print("|", name, "|", " | ".join(map(share, columns)), "|")


if __name__ == "__main__":
    main()
