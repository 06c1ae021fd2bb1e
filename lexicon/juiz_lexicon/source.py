"""Parse the plain-text lexicon format (docs/lexicon.md). Bad lines become problems."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from juiz_lexicon.categories import GENERAL, Category
from juiz_lexicon.decoding import decode_text
from juiz_lexicon.folding import fold, spelling_of
from juiz_lexicon.problems import Location, Problem
from juiz_lexicon.sections import Section

FORMAT_VERSION = 2
"""Format 2 adds the field `near`, and reads every file of format 1 unchanged."""
MAX_FILE_MIB = 32
DATA_FOLDER = Path(__file__).parent / "data"
LANGUAGES = ("en", "es", "fr", "it", "de")

CONCEPT_SECTIONS = (*(category.value for category in Category), GENERAL)
GROUP_SECTIONS = (Section.FAMILIES, Section.LOOKALIKES)
SECTIONS = (*CONCEPT_SECTIONS, *Section)
CONCEPT_FIELDS = ("g", "is", "in", "not", "also", "only", "fam", "tr", "geo", "hints", "near")
RULING_FIELDS = ("accept", "reject", "allow", "ban")

_SENSE = re.compile(r"([^()]*)\(([^()]*)\)")
_FORMAT = re.compile(r"format\s*:\s*(.*)", re.IGNORECASE)
_FIELD_WITHOUT_BAR = re.compile(rf"\b({'|'.join(CONCEPT_FIELDS + RULING_FIELDS)})\s*:", re.I)
_SEPARATOR = re.compile("[,;\t]")


@dataclass(slots=True)
class Entry:
    """A line of a concept section, or of `[rulings]`."""

    location: Location
    section: str
    names: list[str]
    sense: str = ""
    extends: bool = False
    fields: dict[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class WordLine:
    """A line of a list section, or of a group section, where the first word heads the rest."""

    location: Location
    section: Section
    words: list[str]


@dataclass
class Source:
    concepts: list[Entry] = field(default_factory=list)
    rulings: list[Entry] = field(default_factory=list)
    word_lines: list[WordLine] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)


class _BadLineError(Exception):
    """Its arguments are a problem's code and details."""


def built_in_files() -> list[Path]:
    return sorted(DATA_FOLDER.rglob("*.lex"))


def read_source(path: Path) -> Source:
    whole_file = Location(str(path), 0)
    try:
        if path.stat().st_size > MAX_FILE_MIB * 2**20:
            return Source(problems=[Problem(whole_file, "too-large", (str(MAX_FILE_MIB),))])
        text = decode_text(path.read_bytes())
    except OSError as error:
        return Source(problems=[Problem(whole_file, "unreadable", (str(error.strerror),))])
    if text is None:
        return Source(problems=[Problem(whole_file, "encoding")])
    return parse_source(re.sub("\r\n?", "\n", text), str(path))


def parse_source(text: str, file: str) -> Source:
    source = Source()
    section: str | None = None
    for number, raw in enumerate(text.split("\n"), start=1):
        line, location = raw.partition(" # ")[0].strip(), Location(file, number)
        if not line or line.startswith("#"):
            continue
        try:
            if line.startswith("["):
                section = fold(line)
                if section not in SECTIONS:
                    raise _BadLineError("unknown-section", section, ", ".join(SECTIONS))
            elif section is None:
                _check_preamble(line)
            elif section in SECTIONS:
                _parse_line(source, section, line, location)
        except _BadLineError as bad:
            source.problems.append(Problem(location, bad.args[0], bad.args[1:]))
    return source


def write_entry(entry: Entry) -> str:
    """The line that is parsed as it."""
    usual, *others = entry.names
    head = "+" * entry.extends + usual + (f" ({entry.sense})" if entry.sense else "")
    fields = (f"{name}: {_write_values(name, values)}" for name, values in entry.fields.items())
    return " | ".join([", ".join([head, *others]), *fields])


def _write_values(name: str, values: list[str]) -> str:
    if name != "tr":
        return ", ".join(values)
    groups = ([one[3:] for one in values if one[:2] == language] for language in LANGUAGES)
    return "; ".join(map(", ".join, groups)).rstrip("; ")


def split_sense(name: str) -> tuple[str, str]:
    """`manga (de roupa)` is the name `manga` in the sense `de roupa`."""
    found = _SENSE.fullmatch(name)
    return (found[1].strip(), found[2].strip()) if found else (name, "")


def _check_preamble(line: str) -> None:
    version = _FORMAT.fullmatch(line)
    if not version:
        raise _BadLineError("no-section")
    if version[1] not in map(str, range(1, FORMAT_VERSION + 1)):
        raise _BadLineError("format-version", version[1], str(FORMAT_VERSION))


def _parse_line(source: Source, section: str, line: str, location: Location) -> None:
    if section in CONCEPT_SECTIONS:
        entry = _entry(location, section, line, CONCEPT_FIELDS)
        source.concepts.append(entry)
        words = entry.names + entry.fields.get("g", [])
    elif section == Section.RULINGS:
        source.rulings.append(_entry(location, section, line, RULING_FIELDS))
        return
    else:
        words = _items(line.replace(":", ",", 1) if section in GROUP_SECTIONS else line)
        source.word_lines.append(WordLine(location, Section(section), words))
    seen: set[str] = set()
    for word in words:
        spelling = spelling_of(word)
        if spelling in seen:
            source.problems.append(Problem(location, "repeated", (word,)))
        seen.add(spelling)


def _entry(location: Location, section: str, line: str, allowed: tuple[str, ...]) -> Entry:
    head, *parts = line.split("|")
    _require_bars(head)
    first, *others = _items(head.removeprefix("+"))
    usual, sense = split_sense(first) if section != Section.RULINGS else (first, "")
    entry = Entry(location, section, [*_items(usual), *others], sense, extends=head.startswith("+"))
    for part in filter(str.strip, parts):
        label, _, value = part.partition(":")
        name = label.strip().lower()
        if name not in allowed:
            raise _BadLineError("unknown-field", label.strip(), ", ".join(allowed))
        _require_bars(value)
        entry.fields.setdefault(name, []).extend(_field_values(name, value, part.strip()))
    for name in others + entry.fields.get("g", []):
        if "(" in name:
            raise _BadLineError("misplaced-sense", name)
    return entry


def _require_bars(text: str) -> None:
    if ":" in text and _FIELD_WITHOUT_BAR.search(text):
        raise _BadLineError("missing-bar", text.strip())


def _field_values(name: str, value: str, part: str) -> list[str]:
    if not value.strip():
        raise _BadLineError("empty", part)
    if name == "tr":
        return _translations(value)
    if name in ("also", "only"):
        return [_category(item) for item in _items(value)]
    return _items(value)


def _translations(value: str) -> list[str]:
    """Each as `language:name`."""
    groups = value.rstrip("; ").split(";")
    if len(groups) > len(LANGUAGES):
        raise _BadLineError("too-many-translations")
    return [
        f"{language}:{name}"
        for language, group in zip(LANGUAGES, groups, strict=False)
        if group.strip()
        for name in _items(group)
    ]


def _category(text: str) -> str:
    if (category := fold(text)) not in CONCEPT_SECTIONS:
        raise _BadLineError("unknown-category", text, ", ".join(CONCEPT_SECTIONS))
    return category


def _items(text: str) -> list[str]:
    items = [item for part in _SEPARATOR.split(text) if (item := part.strip())]
    if not items or not all(map(spelling_of, items)):
        raise _BadLineError("empty", text.strip())
    return items
