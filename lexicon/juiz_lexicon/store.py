"""Read-only tables of JSON values by key, in one SQLite database or in memory."""

import json
import sqlite3
import threading
import weakref
from collections.abc import Callable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, Self

Tables = Mapping[str, Mapping[str, object]]
Lookup = Callable[[str, str], Any]
"""Gives a fresh copy of the value that a table has for a key, or None."""

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_decode = json.JSONDecoder().raw_decode


def pack(tables: Tables) -> bytes:
    """The bytes of a database file that holds `tables`."""
    with closing(sqlite3.connect(":memory:")) as database:
        for name, rows in tables.items():
            database.execute(f"CREATE TABLE {name} (key TEXT PRIMARY KEY, value) WITHOUT ROWID")
            values = ((key, _encode(rows[key])) for key in sorted(rows))
            database.executemany(f"INSERT INTO {name} VALUES (?, ?)", values)
        database.commit()
        return database.serialize()


class Store:
    """Safe to share between threads."""

    def __init__(self, database: sqlite3.Connection) -> None:
        # One open transaction spares every lookup the start of its own.
        self._cursor = database.execute("BEGIN")
        self._lock = threading.Lock()
        weakref.finalize(self, database.close)

    @classmethod
    def open(cls, path: Path) -> Self:
        address = f"{path.resolve().as_uri()}?immutable=1&mode=ro"
        return cls(sqlite3.connect(address, uri=True, check_same_thread=False))

    @classmethod
    def in_memory(cls, packed: bytes) -> Self:
        database = sqlite3.connect(":memory:", check_same_thread=False)
        database.deserialize(packed)
        return cls(database)

    def get(self, table: str, key: str) -> Any:
        """The value, or None."""
        with self._lock:
            row = self._cursor.execute(f"SELECT value FROM {table} WHERE key=?", (key,)).fetchone()
        return _decode(row[0])[0] if row else None


class Rows:
    """For tables too small to be worth a database."""

    def __init__(self, tables: Tables) -> None:
        self.encoded = {
            name: {key: _encode(value) for key, value in rows.items()}
            for name, rows in tables.items()
        }

    def get(self, table: str, key: str) -> Any:
        text = self.encoded[table].get(key)
        return text and _decode(text)[0]


def no_rows(table: str, key: str) -> None:
    """What lies below the first layer."""
