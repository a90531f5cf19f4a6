"""What a host chooses when starting a server."""

import os
import socket
from collections.abc import Iterable
from dataclasses import dataclass, fields
from functools import cache
from ipaddress import ip_address
from pathlib import Path
from urllib.parse import urlsplit

from clixhall.language import InputError, say
from clixhall.store.files import explaining
from clixhall.store.home import data_folder
from clixhall.store.tokens import new_token

MEGABYTE = 1 << 20


@dataclass(frozen=True)
class Limits:
    """Each is set well above real use; docs/hosting.md says what it counts."""

    body_bytes: int = MEGABYTE
    upload_bytes: int = 16 * MEGABYTE
    host_upload_bytes: int = 1024 * MEGABYTE
    nesting: int = 100
    requests_per_minute: int = 6000
    chat_per_minute: int = 30
    open_tables: int = 5000
    tables_per_visitor: int = 100
    connections_per_table: int = 500
    simulations: int = 4
    simulation_games: int = 10_000
    rule_seconds: int = 20
    computer_workers: int = max(2, min(4, os.cpu_count() or 2))


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    database: str | None = None
    sites: tuple[str, ...] = ()
    """Names by which others reach the server. Giving one shares it, even if it listens on loopback."""
    limits: Limits = Limits()

    @property
    def is_shared(self) -> bool:
        return bool(self.sites) or not is_loopback(self.host)


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")


@cache
def network_address() -> str:
    """This machine as its neighbours know it: its own name's address, or else its multicast DNS name."""
    name = socket.gethostname().lower()
    try:
        addresses = socket.gethostbyname_ex(name)[2]
    except OSError:
        addresses = []
    return next(
        (each for each in addresses if not is_loopback(each)), name if "." in name else f"{name}.local"
    )


def host_name(address: str) -> str:
    """The name alone, from a Host header or a URL; empty if there is none."""
    try:
        return urlsplit(address if "//" in address else f"//{address}").hostname or ""
    except ValueError:
        return ""


def site_name(text: str) -> str:
    if name := host_name(text.strip()):
        return name
    raise InputError(say("--site needs a name such as clix.example.org, not “{text}”.", text=text))


def parse_limits(changes: Iterable[str]) -> Limits:
    names = [each.name for each in fields(Limits)]
    chosen = {}
    for change in changes:
        name, _, number = change.replace("-", "_").partition("=")
        if name not in names or not number.isdecimal() or not int(number):
            raise InputError(
                say(
                    "--limit {text}: write NAME=NUMBER, with a number above 0 and one of {names}.",
                    text=change,
                    names=", ".join(names),
                )
            )
        chosen[name] = int(number)
    return Limits(**chosen)


def host_key() -> str:
    """`CLIXHALL_HOST_KEY`, or a key kept in the data folder where only its owner can read it."""
    if key := os.environ.get("CLIXHALL_HOST_KEY", "").strip():
        return key
    path = data_folder() / "host.key"
    if not path.exists():
        _make_key(path)
    if key := path.read_text().strip():
        return key
    raise InputError(say("{path} is empty; delete it, and a new key will be made.", path=str(path)))


def _make_key(path: Path) -> None:
    draft = path.with_name(f"{path.name}.{os.getpid()}")
    with explaining(path):
        draft.touch(mode=0o600)
        try:
            draft.write_text(new_token() + "\n")
            try:
                os.link(draft, path)  # unlike a rename, this keeps the key of a process that got there first
            except FileExistsError:
                pass
            except OSError:  # a file system without links
                draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
