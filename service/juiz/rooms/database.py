"""Connect to SQLite or PostgreSQL, and bring the tables up to date."""

import os
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from platformdirs import user_data_path

from juiz.rooms.limits import DATABASE_SECONDS

_MIGRATION_LOCK = int.from_bytes(b"juiz")
# Another application may keep Alembic's usual table in the same PostgreSQL database.
VERSION_TABLES = {"sqlite": "alembic_version", "postgresql": "juiz_version"}

metadata = sa.MetaData()
rooms = sa.Table(
    "rooms",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("code", sa.String(8), nullable=False, unique=True),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("changed_at", sa.Double, nullable=False),
)
events = sa.Table(
    "room_events",
    metadata,
    sa.Column("room", sa.ForeignKey("rooms.id", ondelete="CASCADE"), primary_key=True),
    sa.Column("sequence", sa.Integer, primary_key=True),
    sa.Column("body", sa.Text, nullable=False),
)
presence = sa.Table(
    "room_presence",
    metadata,
    sa.Column("key", sa.String(64), primary_key=True),
    sa.Column("room", sa.ForeignKey("rooms.id", ondelete="CASCADE"), nullable=False, index=True),
    sa.Column("seen_at", sa.Double, nullable=False),
)


def open_database(address: str | None) -> sa.Engine:
    """Without an address, a file in the user's data folder."""
    url = sa.make_url(address) if address else _default_url()
    if url.drivername in ("postgres", "postgresql"):
        url = url.set(drivername="postgresql+psycopg")
    engine = _sqlite(url) if url.get_backend_name() == "sqlite" else _postgresql(url)
    try:
        _migrate(engine)
    except BaseException:
        engine.dispose()
        raise
    return engine


def _default_url() -> sa.URL:
    file = user_data_path("juiz", appauthor=False, ensure_exists=True) / "rooms.sqlite"
    return sa.URL.create("sqlite", database=os.fspath(file))


def _sqlite(url: sa.URL) -> sa.Engine:
    if url.database and url.database != ":memory:" and "uri" not in url.query:
        # It holds every secret. SQLite gives its journal the same mode.
        Path(url.database).touch(mode=0o600)
    engine = sa.create_engine(url, hide_parameters=True, connect_args={"timeout": DATABASE_SECONDS})

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # With FULL, each move would wait for the disk while it held the one lock that all rooms
        # write under. A commit outlives the process, but a power cut may undo the last ones.
        for pragma in ("journal_mode = WAL", "synchronous = NORMAL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgresql(url: sa.URL) -> sa.Engine:
    patience = {"connect_timeout": DATABASE_SECONDS, "tcp_user_timeout": DATABASE_SECONDS * 1000}
    options = {name: value for name, value in patience.items() if name not in url.query}
    engine = sa.create_engine(url, hide_parameters=True, pool_pre_ping=True, connect_args=options)

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = '{DATABASE_SECONDS}s'")
        connection.commit()

    return engine


def _migrate(engine: sa.Engine) -> None:
    """Under a lock, since several workers may start together."""
    config = Config()
    folder = Path(__file__).with_name("migrations")
    config.set_main_option("script_location", os.fspath(folder).replace("%", "%%"))
    with engine.begin() as connection:
        config.attributes.update(
            connection=connection, version_table=VERSION_TABLES[engine.dialect.name]
        )
        if engine.dialect.name == "sqlite":
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            _leave_shared_version_table(connection, config)
        command.upgrade(config, "head")


def _leave_shared_version_table(connection: sa.Connection, config: Config) -> None:
    """Version 1 of the tables was recorded in Alembic's usual one."""
    tables = sa.inspect(connection).get_table_names()
    if events.name in tables and VERSION_TABLES["postgresql"] not in tables:
        command.stamp(config, "1")
        if "alembic_version" in tables:
            connection.exec_driver_sql("DELETE FROM alembic_version WHERE version_num = '1'")
