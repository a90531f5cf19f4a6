"""Reading a file of one situation or several."""

import re
from collections.abc import Iterator
from typing import Any

from clixhall.language import InputError, say
from clixhall.library.files import MAX_YAML_CHARACTERS, parse_yaml, to_text

_SEPARATOR = re.compile(r"(?m)^(?:---|\.\.\.)(?=\s|$)")
_COMMENT = re.compile(r"(?m)^[^\S\n]*[#%].*$")


def situations_in(data: bytes | str, name: str) -> Iterator[Any]:
    """Each document of a YAML stream, or the InputError that it gives: a bad one costs only itself."""
    documents = _SEPARATOR.split(to_text(data, name, MAX_YAML_CHARACTERS))
    if not any(_COMMENT.sub("", each).strip() for each in documents):
        raise InputError(say("{name} holds no situation.", name=name))
    lines_before = 0
    for document in documents:
        if _COMMENT.sub("", document).strip():
            yield _parse(document, name, lines_before)
        lines_before += document.count("\n")


def _parse(document: str, name: str, lines_before: int) -> Any:
    try:
        return parse_yaml(document, name, lines_before)
    except InputError as error:
        return error
