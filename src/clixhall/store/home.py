"""The user's data folder."""

import os
from pathlib import Path

from platformdirs import user_data_path

from clixhall.language import InputError, say


def data_folder() -> Path:
    """`CLIXHALL_HOME`, or the platform's place for user data. It is created on first use."""
    chosen = os.environ.get("CLIXHALL_HOME")
    folder = Path(chosen).expanduser().absolute() if chosen else user_data_path("clixhall", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(
            say(
                "The data folder {folder} cannot be made ({reason}); set CLIXHALL_HOME to a folder of yours.",
                folder=str(folder),
                reason=error.strerror or "",
            )
        ) from error
    return folder
