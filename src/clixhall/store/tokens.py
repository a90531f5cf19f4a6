"""Secrets that stand for a seat, a visitor or the host. Only their digests are stored."""

import hashlib
import secrets

_ID_LETTERS = "abcdefghijkmnpqrstuvwxyz23456789"


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """A plain hash is enough: a token has 192 random bits, so there is no list to try."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_id() -> str:
    """A name for a link: 60 random bits, in letters that are not mistaken for each other."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(12))
