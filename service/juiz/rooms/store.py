"""The rooms' events in a database. Every call blocks, so none belongs on the event loop."""

import logging
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from threading import Lock

from alembic.util import CommandError
from sqlalchemy import Connection, Engine, bindparam, func, select
from sqlalchemy.exc import IntegrityError, SQLAlchemyError

from juiz.rooms import limits
from juiz.rooms.database import events, open_database, presence, rooms
from juiz.rooms.events import Event, Head, read_event, write_event
from juiz.rooms.refusals import RoomError, RoomRefusal

logger = logging.getLogger("juiz")

# Every move runs these, and building a statement costs more than running it.
_HEADS = select(rooms.c.code, rooms.c.id, rooms.c.revision).where(
    rooms.c.code.in_(bindparam("codes")), rooms.c.changed_at >= bindparam("since")
)
_ADD_EVENT = events.insert()
_MOVE_HEAD = rooms.update().where(rooms.c.id == bindparam("identity"))
_LAST_SEEN = select(presence.c.key, presence.c.seen_at).where(
    presence.c.room == bindparam("identity")
)
_MARK_SEEN = presence.update().where(
    presence.c.key.in_(bindparam("keys")),
    presence.c.seen_at.between(bindparam("since"), bindparam("until")),
)


class RoomStore:
    """Connects at first use, and again after a failure."""

    def __init__(self, address: str | None) -> None:
        self._address = address
        self._engine: Engine | None = None
        self._connecting = Lock()
        self._last_failure = ""

    def create(self, identity: str, code: str, first: Event, now: float) -> bool:
        """False if the code is taken. Clears out the expired rooms as well."""
        try:
            with self._transaction() as db:
                db.execute(rooms.delete().where(rooms.c.changed_at < now - limits.IDLE_SECONDS))
                count = db.execute(select(func.count()).select_from(rooms)).scalar_one()
                if count >= limits.MAX_ROOMS:
                    raise RoomError(RoomRefusal.SERVER_FULL, limit=limits.MAX_ROOMS)
                db.execute(
                    rooms.insert().values(id=identity, code=code, revision=1, changed_at=now)
                )
                db.execute(
                    events.insert().values(room=identity, sequence=0, body=write_event(first))
                )
        except IntegrityError:
            return False
        return True

    def append(self, head: Head, event: Event, now: float) -> bool:
        """False if another process wrote after `head` first."""
        row = {"room": head.identity, "sequence": head.revision, "body": write_event(event)}
        moved = {"identity": head.identity, "revision": head.revision + 1, "changed_at": now}
        try:
            with self._transaction() as db:
                db.execute(_ADD_EVENT, row)
                db.execute(_MOVE_HEAD, moved)
        except IntegrityError:
            return False
        return True

    def heads(self, codes: Collection[str], now: float) -> dict[str, Head]:
        """Of the rooms that exist and have not expired."""
        wanted = {"codes": list(codes), "since": now - limits.IDLE_SECONDS}
        with self._transaction() as db:
            return {code: Head(*head) for code, *head in db.execute(_HEADS, wanted).all()}

    def events_after(self, head: Head) -> list[Event]:
        query = select(events.c.body).where(
            events.c.room == head.identity, events.c.sequence >= head.revision
        )
        with self._transaction() as db:
            bodies = db.scalars(query.order_by(events.c.sequence)).all()
        return [read_event(body) for body in bodies]

    def mark_seen(self, keys: Collection[str], at: float, *, if_seen_since: float = 0) -> None:
        """Keys that never had a seat are ignored."""
        marks = {"keys": list(keys), "since": if_seen_since, "until": at, "seen_at": at}
        with self._transaction() as db:
            db.execute(_MARK_SEEN, marks)

    def last_seen(self, identity: str, keys: Collection[str], now: float) -> dict[str, float]:
        """A key with no record gets one, so its absence counts from now."""
        with self._transaction() as db:
            seen = {row.key: row.seen_at for row in db.execute(_LAST_SEEN, {"identity": identity})}
        for key in set(keys) - set(seen):
            # Another process may have just made it.
            with suppress(IntegrityError), self._transaction() as db:
                db.execute(presence.insert(), {"key": key, "room": identity, "seen_at": now})
        return {key: seen.get(key, now) for key in keys}

    def unseen_since(self, codes: Collection[str], since: float) -> set[str]:
        query = (
            select(presence.c.key)
            .join(rooms)
            .where(rooms.c.code.in_(codes), presence.c.seen_at <= since)
        )
        with self._transaction() as db:
            return set(db.scalars(query))

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with (self._engine or self._connect()).begin() as connection:
                yield connection
        except IntegrityError:
            raise
        except (SQLAlchemyError, CommandError, OSError, ImportError, ValueError) as error:
            self._report(error)
            # Alembic complains so of a revision that it has never heard of.
            newer = isinstance(error, CommandError)
            raise RoomError(RoomRefusal.NEWER_ROOM if newer else RoomRefusal.UNAVAILABLE) from None
        self._last_failure = ""

    def _connect(self) -> Engine:
        with self._connecting:
            self._engine = self._engine or open_database(self._address)
            return self._engine

    def _report(self, error: Exception) -> None:
        """Once for each outage, and without the statement, which may quote a game."""
        failure = str(getattr(error, "orig", error)).partition("\n")[0]
        if isinstance(error, ImportError):
            failure += "; install juiz with its `postgresql` extra"
        if failure != self._last_failure:
            logger.error("The rooms' database cannot be used: %s", failure)
        self._last_failure = failure
