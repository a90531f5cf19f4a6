import os
import pkgutil
import subprocess
import sys
from importlib import import_module

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, text

from clixhall import store
from clixhall.language import InputError
from clixhall.store.database import StoreError, open_database
from clixhall.store.games import heartbeat
from clixhall.store.schema import metadata
from clixhall.store.upgrade import is_current

OPEN = "import sys; from clixhall.store.database import open_database; open_database().close()"


def test_the_migrations_build_the_declared_tables(database_url):
    for module in pkgutil.iter_modules(store.__path__):
        import_module(f"clixhall.store.{module.name}")
    with open_database() as database, database.read() as connection:
        assert is_current(connection)
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_a_transaction_that_raises_changes_nothing(database_url):
    with open_database() as database:
        with pytest.raises(KeyboardInterrupt), database.write() as connection:
            connection.execute(heartbeat.update().values(alive_at=5))
            connection.execute(text("DROP TABLE game_chat"))
            raise KeyboardInterrupt
        with database.read() as connection:
            assert connection.scalar(select(heartbeat.c.alive_at)) == 0
            assert connection.scalar(text("SELECT count(*) FROM game_chat")) == 0


@pytest.mark.slow
def test_processes_that_start_together_migrate_once(database_url):
    starters = [subprocess.Popen([sys.executable, "-c", OPEN], stderr=subprocess.PIPE) for _ in range(2)]
    assert [(each.communicate()[1], each.returncode) for each in starters] == [(b"", 0)] * 2
    with open_database() as database, database.read() as connection:
        assert connection.execute(select(heartbeat)).all() == [(1, 0)]


def test_a_current_database_opens_without_alembic(database):
    subprocess.run([sys.executable, "-c", OPEN + "; assert 'alembic' not in sys.modules"], check=True)


def test_a_newer_database_is_refused(database_url):
    with open_database() as database, database.write() as connection:
        connection.execute(text("INSERT INTO alembic_version VALUES ('games_9999')"))
    with pytest.raises(InputError, match="newer Clixhall"):
        open_database()


def test_a_full_disk_is_explained(database):
    with pytest.raises(StoreError, match="is full"), database.write() as connection:
        connection.exec_driver_sql("PRAGMA max_page_count = 1")
        connection.exec_driver_sql("CREATE TABLE ballast AS SELECT zeroblob(1000000)")


def test_a_read_only_database_is_explained(database):
    with pytest.raises(StoreError, match="cannot be opened for writing"), database.write() as connection:
        connection.exec_driver_sql("PRAGMA query_only = ON")
        connection.execute(heartbeat.delete())


def test_a_damaged_file_is_explained_and_left_alone(home):
    home.mkdir()
    (home / "clixhall.sqlite3").write_text("not a database " * 100)
    with pytest.raises(StoreError, match="restore a backup"):
        open_database()
    assert (home / "clixhall.sqlite3").read_text() == "not a database " * 100


def test_a_data_folder_that_cannot_be_made_is_explained(home):
    home.write_text("")
    with pytest.raises(InputError, match="CLIXHALL_HOME"):
        open_database()


def test_a_data_folder_may_have_an_odd_name(tmp_path, monkeypatch):
    monkeypatch.setenv("CLIXHALL_HOME", os.fspath(tmp_path / "100% é?#"))
    with open_database() as first, open_database(first.url) as second:
        assert first.name == second.name
    assert (tmp_path / "100% é?#" / "clixhall.sqlite3").exists()


@pytest.mark.parametrize("url", ["nonsense", "mysql://x/y", "sqlite://", "postgresql://x:port/y"])
def test_other_addresses_are_refused(url):
    with pytest.raises(InputError, match="must look like"):
        open_database(url)


def test_an_absent_postgresql_is_explained_without_its_password(tmp_path):
    with pytest.raises(StoreError, match="cannot be used") as caught:
        open_database(f"postgresql://ann:hunter2@/clixhall?host={tmp_path}")
    assert "hunter2" not in str(caught.value)
