"""A fingerprint of the compiler, under which its results can be kept."""

import hashlib
from functools import cache
from pathlib import Path


@cache
def version() -> str:
    """Changes whenever the grammar, the effect vocabulary or a shipped reading does."""
    here, digest = Path(__file__).parent, hashlib.sha256()
    for folder in (here, here.parent / "effects"):
        for path in sorted(folder.rglob("*")):
            if path.is_file() and "__pycache__" not in path.parts:
                digest.update(path.read_bytes())
    return digest.hexdigest()[:16]
