"""Writing a file whole or not at all, so that a full disk leaves what was there."""

import os
import secrets
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from clixhall.language import InputError, say


@contextmanager
def explaining(path: Path) -> Iterator[None]:
    """Turn a failure to write into a sentence about this path."""
    try:
        yield
    except OSError as error:
        raise InputError(
            say(
                "{path} cannot be written ({reason}); choose a folder of yours that has room.",
                path=str(path),
                reason=error.strerror or type(error).__name__,
            )
        ) from error


@contextmanager
def drafting(path: Path, mode: int = 0o666) -> Iterator[Path]:
    """An empty file beside `path`, which takes its place if the block ends well."""
    with explaining(path):
        target = path.resolve()
        draft = target.parent / f".clixhall-{secrets.token_hex(8)}.part"
        draft.touch(mode)
        try:
            yield draft
            draft.replace(target)
        finally:
            with suppress(OSError):
                draft.unlink()


def write_text(path: Path, text: str) -> None:
    with drafting(path) as draft, draft.open("w", encoding="utf-8") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
