"""A database that is shared, locked, damaged or from an earlier release."""

from pathlib import Path

import httpx
import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from juiz.rooms import database as tables
from juiz.rooms.service import Rooms

pytestmark = pytest.mark.timeout(90)


def run(url, *statements):
    engine = sa.create_engine(
        url.replace("postgresql:", "postgresql+psycopg:"),
        isolation_level="AUTOCOMMIT",
        poolclass=sa.NullPool,
    )
    with engine.connect() as connection:
        results = [connection.exec_driver_sql(statement) for statement in statements]
        return results[-1].scalars().all() if results[-1].returns_rows else None


@pytest.fixture
def own_database(postgres, site, referee):
    """An empty PostgreSQL database, which `site` uses."""
    url = postgres.url.removesuffix("postgres") + "own"
    run(postgres.url, "DROP DATABASE IF EXISTS own WITH (FORCE)", "CREATE DATABASE own")
    site.door.app.state.rooms = Rooms(site.door.app.state.houses, url, lambda: site.now)
    return url


def test_the_migrations_build_the_tables_that_the_code_uses(database):
    engine = tables.open_database(database)
    with engine.connect() as connection:
        options = {"version_table": tables.VERSION_TABLES[engine.dialect.name]}
        context = MigrationContext.configure(connection, opts=options)
        assert compare_metadata(context, tables.metadata) == []
    engine.dispose()


def test_another_application_keeps_its_alembic_version(own_database, site, seat_players):
    run(
        own_database,
        "CREATE TABLE alembic_version (version_num VARCHAR(32) PRIMARY KEY)",
        "INSERT INTO alembic_version VALUES ('ae1027a6acf')",
    )
    assert seat_players([site.door], 2)[1].game["seat"] == 1
    assert run(own_database, "SELECT * FROM alembic_version") == ["ae1027a6acf"]


def test_version_1_on_postgresql_is_upgraded_with_its_rooms(own_database, site):
    dump = Path(__file__).with_name("in_play_1.sql").read_text(encoding="utf-8")
    statements = [one for one in dump.split(";\n") if one.startswith(("CREATE", "INSERT"))]
    # SQLite's dump is in the order of the tables' names.
    statements.sort(key=lambda one: "room_events" in one[:40])
    run(own_database, *(one.replace("DOUBLE", "FLOAT").replace("%", "%%") for one in statements))
    room = site.door.get("/rooms/DDDDD", headers={"Authorization": "Bearer bia"}).json()
    assert room["game"]["seat"] == 1
    assert run(own_database, "SELECT * FROM alembic_version") == []


def test_a_locked_table_is_refused_and_logged(postgres, serve, seat_players):
    server, engine = serve(postgres.url), tables.open_database(postgres.url)
    with httpx.Client(base_url=server.url, timeout=20) as door:
        ana, _ = seat_players([door], 2)
        with engine.begin() as other:
            other.exec_driver_sql("LOCK TABLE room_events")
            assert ana.attempt("pause").json()["error"]["code"] == "unavailable"
        assert ana.move("pause")["paused"]
    engine.dispose()
    assert "lock timeout" in server.log.read_text()


@pytest.mark.parametrize(
    "damage", ["UPDATE room_events SET body = substr(body, 1, 60)", "DELETE FROM room_events"]
)
def test_a_damaged_row_ends_its_own_room_alone(site, seat_players, caplog, damage):
    ana, _ = seat_players([site.door], 2)
    site.sql(f"{damage} WHERE sequence = 1")
    other, _ = seat_players([site.door], 2)
    site.restart()
    reply = ana.send("GET")
    assert (reply.status_code, reply.json()["error"]["code"]) == (410, "damaged_room")
    assert "damaged" in caplog.text
    assert other.game["seat"] == 0


def test_only_its_owner_can_read_a_new_sqlite_file(site, seat_players):
    seat_players([site.door], 1, start=False)
    assert {file.stat().st_mode & 0o777 for file in site.file.parent.glob("rooms.*")} == {0o600}
