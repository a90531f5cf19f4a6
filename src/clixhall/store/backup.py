"""A copy of a SQLite database that is safe to take while a server uses it."""

from pathlib import Path

from clixhall.language import InputError, say
from clixhall.store.database import Database


def back_up(database: Database, target: Path) -> None:
    """Copying the file itself would miss whatever is still in its write-ahead log."""
    if not database.is_sqlite:
        raise InputError(say("This command copies SQLite databases; back PostgreSQL up with pg_dump."))
    if target.exists():
        raise InputError(say("{path} already exists; give a new file's name.", path=str(target)))
    draft = target.with_name(f"{target.name}.part")
    draft.unlink(missing_ok=True)
    draft.touch(mode=0o600)  # it holds the dice seeds of running games
    try:
        with database.read() as connection:
            connection.exec_driver_sql("VACUUM INTO ?", (str(draft),))
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
