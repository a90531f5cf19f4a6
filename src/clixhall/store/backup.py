"""A copy of a SQLite database that is safe to take while a server uses it."""

from pathlib import Path

from sqlalchemy.exc import OperationalError

from clixhall.language import InputError, say
from clixhall.store.database import Database
from clixhall.store.files import drafting

_PRIVATE = 0o600
"""A backup holds the dice seeds of running games."""


def back_up(database: Database, target: Path) -> None:
    """Copying the file itself would miss whatever is still in its write-ahead log."""
    if not database.is_sqlite:
        raise InputError(say("This command copies SQLite databases; back PostgreSQL up with pg_dump."))
    if target.exists():
        raise InputError(say("{path} already exists; give a new file's name.", path=str(target)))
    with drafting(target, _PRIVATE) as draft, database.read() as connection:
        try:
            connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        except OperationalError as error:  # or the database's own disk would be blamed
            raise OSError(0, str(error.orig)) from error
