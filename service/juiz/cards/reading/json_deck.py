"""Read a deck in JSON: lists of keywords or of cards, alone or under their categories."""

import json
from collections.abc import Iterator
from itertools import count

from juiz.cards.errors import MAX_CELLS, MAX_COLUMNS, DeckError, check_version, shorten
from juiz.cards.findings import Diagnostic, Where, quote
from juiz.cards.reading.headers import (
    LETTER_CATEGORY,
    category_of,
    is_notes,
    means_letters,
    role_of,
    roles_of,
    slot_of,
)
from juiz.cards.reading.records import BAD_ROW, SHARED_LESSON, TEACHING, Record, Role, clean
from juiz_lexicon.folding import fold

Records = Iterator[Record | Diagnostic]
Values = dict[Role, str]
Pairs = tuple[tuple[str, object], ...]
"""An object, with any repeated key kept."""

_DEEPEST = 8
_FULL_CARD = 8
_ABOUT_THE_DECK = (
    *("format", "formato", "version", "versao", "name", "nome", "title", "titulo"),
    *("description", "descricao", "theme", "tema", "language", "idioma"),
)


def read_json(text: str, name: str) -> Records:
    if text.count(",") > MAX_CELLS:
        raise DeckError(name, "too_many_cells", limit=MAX_CELLS)
    try:
        tree = json.loads(text, object_pairs_hook=tuple, parse_int=str, parse_float=str)
    except json.JSONDecodeError as error:
        raise DeckError(name, "bad_json", line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise DeckError(name, "too_deep") from None
    for key, value in tree[:MAX_COLUMNS] if isinstance(tree, tuple) else ():
        if fold(key) in ("format", "formato") and _text(value)[:1].isdecimal():
            check_version(name, _text(value))
    return _JsonReader(name).node(tree, (), {})


def _text(value: object) -> str:
    """A list, as of sample clues, has an item a line."""
    items = value if isinstance(value, list) else [value]
    return clean("\n".join(str(item) for item in items if isinstance(item, str | bool)))


def _means_cards(key: str) -> bool:
    return fold(key) in ("cartas", "cards")


def _is_title(key: str, path: tuple[str, ...]) -> bool:
    return not path and fold(key) in _ABOUT_THE_DECK


def _is_full_card(item: object) -> bool:
    lists = [v for k, v in item if role_of(k) is Role.KEYWORD] if isinstance(item, tuple) else []
    return any(isinstance(value, list) and len(value) == _FULL_CARD for value in lists)


class _JsonReader:
    def __init__(self, name: str) -> None:
        self._name = name
        self._card_numbers = map(str, count(1))

    def node(self, node: object, path: tuple[str, ...], inherited: Values) -> Records:
        """`inherited` is what the nodes above say of every keyword below."""
        if len(path) > _DEEPEST:
            raise DeckError(self._name, "too_deep")
        if isinstance(node, list):
            yield from self._list(node, path, inherited)
        elif isinstance(node, tuple):
            yield from self._object(node, path, inherited)
        elif isinstance(node, str | None):
            yield Record(self._where(path), inherited | {Role.KEYWORD: clean(node or "")})
        else:
            yield self._unread(path, [json.dumps(node)])

    def _list(self, items: list[object], path: tuple[str, ...], inherited: Values) -> Records:
        of_cards = (path and _means_cards(path[-1])) or any(map(_is_full_card, items))
        for at, item in enumerate(items):
            is_card = isinstance(item, list) or (of_cards and isinstance(item, tuple))
            card = {Role.CARD: next(self._card_numbers)} if is_card else {}
            yield from self.node(item, (*path, str(at)), card | inherited)

    def _object(self, pairs: Pairs, path: tuple[str, ...], above: Values) -> Records:
        if len(pairs) > MAX_COLUMNS:
            raise DeckError(self._name, "too_many_columns", limit=MAX_COLUMNS)
        fields = list(zip(roles_of([key for key, _ in pairs]), pairs, strict=True))
        inherited = above | {
            role: _text(value) for role, (_, value) in fields if role not in (None, Role.KEYWORD)
        }
        branches = [(key, value) for role, (key, value) in fields if role is Role.KEYWORD]
        if any(not isinstance(value, list) for _, value in branches):
            for _, value in branches:
                yield from self.node(value, path, inherited)
            return
        if texts := list(filter(None, (inherited.pop(role, "") for role in TEACHING))):
            yield SHARED_LESSON.at(self._where(path), texts=quote(texts))
        if slots := [(slot, key, value) for key, value in pairs if (slot := slot_of(key))]:
            yield from self._numbered(slots, path, inherited)
        else:
            yield from self._branches(pairs, path, inherited)

    def _numbered(
        self, slots: list[tuple[str, str, object]], path: tuple[str, ...], inherited: Values
    ) -> Records:
        """Numbers are the rows of a card, or else the cards themselves."""
        card = {Role.CARD: next(self._card_numbers)}
        for slot, key, value in slots:
            role = Role.CARD if isinstance(value, list | tuple) else Role.ROW
            yield from self.node(value, (*path, key), card | inherited | {role: slot})

    def _branches(self, pairs: Pairs, path: tuple[str, ...], inherited: Values) -> Records:
        nested = [(key, value) for key, value in pairs if isinstance(value, list | tuple)]
        by_category = any(category_of(key) for key, _ in nested)
        known = {key for key, _ in nested if _means_cards(key) or role_of(key) is Role.KEYWORD}
        if path and pairs and not nested and not any(role_of(k) is Role.KEYWORD for k, _ in pairs):
            yield self._unread(path, [_text(value) for _, value in pairs])
        if not (by_category or known):
            self._refuse_rivals(pairs, path)
        for key, value in nested:
            if means_letters(key):
                yield from self._letters(value, (*path, key))
            elif by_category and not is_notes(key):
                yield from self.node(value, (*path, key), inherited | {Role.CATEGORY: clean(key)})
            elif key in known or not (known or is_notes(key) or role_of(key)):
                yield from self.node(value, (*path, key), inherited)

    def _refuse_rivals(self, pairs: Pairs, path: tuple[str, ...]) -> None:
        """A list under an unknown name holds the keywords only if no other field could."""
        unknown = {
            key: value
            for key, value in pairs
            if not (role_of(key) or is_notes(key) or means_letters(key))
            if isinstance(value, list) or (isinstance(value, str) and not _is_title(key, path))
        }
        lists = (value for value in unknown.values() if isinstance(value, list))
        if len(unknown) > 1 and any(isinstance(item, str) for one in lists for item in one):
            raise DeckError(str(self._where(path)), "ambiguous_json", keys=quote(list(unknown)))

    def _letters(self, letters: object, path: tuple[str, ...]) -> Records:
        if not isinstance(letters, tuple):
            yield from self.node(letters, path, {Role.CATEGORY: LETTER_CATEGORY})
            return
        for letter, points in letters:
            inherited = {Role.CATEGORY: LETTER_CATEGORY, Role.POINTS: _text(points)}
            yield from self.node(letter, (*path, letter), inherited)

    def _unread(self, path: tuple[str, ...], texts: list[str]) -> Diagnostic:
        return BAD_ROW.at(self._where(path), texts=quote(texts))

    def _where(self, path: tuple[str, ...]) -> Where:
        return Where(self._name, path=clean("/" + "/".join(map(shorten, path))))
