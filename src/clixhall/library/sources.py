"""The files that an import reads, from folders and zips. Nothing is ever unpacked to disk."""

import os
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial
from itertools import accumulate
from pathlib import Path, PurePosixPath, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from clixhall.language import InputError, Message, say
from clixhall.library.files import MAX_BYTES, check_size, read_bytes, storable

MAX_FILES = 50_000
MAX_UNPACKED_BYTES = 1_000_000_000
MAX_EXPANSION = 200
"""The community's data is under 20 times the size of its zip; a bomb is about 1,000 times."""

_NOT_DATA = ("patch.json", "table_of_contents.json", "package.json", "package-lock.json")
_NOT_ENTERED = ("__MACOSX", "node_modules")
_ZIP_FAULTS = (BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError, OverflowError)


@dataclass(frozen=True)
class Source:
    name: str
    """For messages."""
    path: PurePosixPath
    """Its last parts tell what it should hold, and give a map its id."""
    read: Callable[[], bytes]
    is_named: bool = False
    """The user named this very file, so it is a fault if it holds nothing."""


def _is_entered(folder: str) -> bool:
    return not folder.startswith(".") and folder not in _NOT_ENTERED


def _is_wanted(name: str) -> bool:
    name = name.lower()
    return name == "sets.csv" or (
        name.endswith(".json") and name not in _NOT_DATA and not name.startswith(".")
    )


def _is_zip(path: Path) -> bool:
    if path.suffix.lower() == ".zip":
        return True
    try:
        with path.open("rb") as file:
            return file.read(4) == b"PK\x03\x04"
    except OSError:
        return False  # reading it will say why


def _shown(path: Path) -> str:
    return storable(str(path))


def _file(path: Path, is_named: bool) -> Source:
    place = PurePosixPath(storable(Path(os.path.normpath(path.absolute())).as_posix()))
    return Source(_shown(path), place, partial(read_bytes, path), is_named)


def find_sources(path: Path, opened: ExitStack, skipped: list[Message]) -> list[Source]:
    """The files of a path that may hold units, maps or sets. Zips stay open as long as `opened` does."""
    if not path.exists():
        raise InputError(say("{name} does not exist; check the path.", name=_shown(path)))
    is_folder = path.is_dir()
    found: list[Source] = []
    for file in _walk(path, skipped) if is_folder else [path]:
        if file.suffix.lower() == ".zip" if is_folder else file.is_file() and _is_zip(file):
            try:
                found += zip_sources(file, _shown(file), opened)
            except InputError as error:
                skipped.append(error.message)
        elif file.name.lower() not in _NOT_DATA:
            found.append(_file(file, is_named=not is_folder))
    return found


def uploaded_sources(files: Mapping[str, Path], opened: ExitStack, skipped: list[Message]) -> list[Source]:
    """As `find_sources`, for files that are kept elsewhere than under the names that the user knows."""
    found: list[Source] = []
    for name, file in sorted(files.items()):
        path = PurePosixPath(name.replace("\\", "/"))
        is_alone = len(files) == 1 and path.name.lower() not in _NOT_DATA
        if path.suffix.lower() == ".zip":
            try:
                found += zip_sources(file, name, opened)
            except InputError as error:
                skipped.append(error.message)
        elif is_alone or (_is_wanted(path.name) and all(map(_is_entered, path.parts[:-1]))):
            found.append(Source(name, path, partial(_read_upload, file, name), is_alone))
    return found


def _read_upload(file: Path, name: str) -> bytes:
    check_size(file.stat().st_size, name)
    return file.read_bytes()


def _walk(folder: Path, skipped: list[Message]) -> Iterator[Path]:
    def note(error: OSError) -> None:
        name, reason = storable(str(error.filename)), error.strerror or ""
        skipped.append(say("{name} cannot be read: {reason}.", name=name, reason=reason))

    count = 0
    for parent, folders, names in os.walk(folder, onerror=note):
        folders[:] = sorted(filter(_is_entered, folders))
        for name in sorted(names):
            is_zip = name.lower().endswith(".zip") and not name.startswith(".")
            if (_is_wanted(name) or is_zip) and (file := Path(parent, name)).is_file():
                if (count := count + 1) > MAX_FILES:
                    raise InputError(_too_many(_shown(folder)))
                yield file


def _too_many(name: str) -> Message:
    return say("{name} holds more than {limit} files; import a part of it.", name=name, limit=MAX_FILES)


def _has_too_many_entries(path: Path) -> bool:
    """By their signatures: listing a million takes seconds, and the count that a zip states may be false."""
    with path.open("rb") as file:
        counts = (chunk.count(b"PK\x01\x02") for chunk in iter(partial(file.read, 1 << 20), b""))
        return any(total > MAX_FILES for total in accumulate(counts))


def zip_sources(path: Path, name: str, opened: ExitStack) -> list[Source]:
    try:
        if _has_too_many_entries(path):
            raise InputError(_too_many(name))
        archive = opened.enter_context(ZipFile(path))
    except _ZIP_FAULTS:
        raise InputError(say("{name} is damaged or is not a zip; download it again.", name=name)) from None
    wanted: dict[PurePosixPath, ZipInfo] = {}
    for entry in archive.infolist():
        inner = PurePosixPath(entry.filename.replace("\\", "/"))
        if ".." in inner.parts or inner.is_absolute() or PureWindowsPath(entry.filename[:3]).drive:
            raise InputError(
                say(
                    "{name} is refused: it names a path outside itself, {path}.",
                    name=name,
                    path=str(inner)[:80],
                )
            )
        if (
            not entry.filename.endswith("/")
            and _is_wanted(inner.name)
            and all(map(_is_entered, inner.parts[:-1]))
        ):
            wanted[inner] = entry
    unpacked = sum(entry.file_size for entry in wanted.values())
    if unpacked > min(MAX_UNPACKED_BYTES, max(MAX_BYTES, MAX_EXPANSION * path.stat().st_size)):
        raise InputError(
            say("{name} is refused: it would expand to {size} MB.", name=name, size=unpacked // 10**6)
        )
    root = PurePosixPath(PurePosixPath(name.replace("\\", "/")).stem)
    return [
        Source(f"{name}/{inner}", root / inner, partial(_read_entry, archive, entry, f"{name}/{inner}"))
        for inner, entry in sorted(wanted.items(), key=lambda pair: pair[0])
    ]


def _read_entry(archive: ZipFile, entry: ZipInfo, name: str) -> bytes:
    check_size(entry.file_size, name)
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # only these can be read a bounded amount
        raise InputError(say("{name} is compressed in an unusual way; unpack the zip first.", name=name))
    try:
        with archive.open(entry) as file:
            return file.read(MAX_BYTES)
    except _ZIP_FAULTS:
        raise InputError(
            say("{name} is damaged or has a password; unpack the zip first.", name=name)
        ) from None
