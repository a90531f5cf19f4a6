"""Alembic migrations, run whenever a database is opened.

Each group of tables has a branch of its own. A revision's id is its file's name, `<branch>_<number>`, so
that telling whether a database is current takes a folder listing, and not an import of Alembic.
"""

from functools import cache
from pathlib import Path

from sqlalchemy import Connection, inspect, text

from clixhall.language import InputError, say

MIGRATIONS = Path(__file__).parent / "migrations"
_ADVISORY_LOCK = 0x636C6978


@cache
def _revisions() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in (MIGRATIONS / "versions").glob("*_[0-9][0-9][0-9][0-9].py")))


def is_current(connection: Connection) -> bool:
    applied: set[str] = set()
    if inspect(connection).has_table("alembic_version"):
        applied = set(connection.scalars(text("SELECT version_num FROM alembic_version")))
    if not applied <= set(_revisions()):
        raise InputError(say("This database was written by a newer Clixhall; upgrade Clixhall to open it."))
    return applied == set({revision.rpartition("_")[0]: revision for revision in _revisions()}.values())


def upgrade(connection: Connection) -> None:
    """Migrate within the caller's transaction. Processes that start together take turns."""
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "postgresql":
        connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _ADVISORY_LOCK})
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, "heads")
