"""Users' bytes to text, JSON and YAML. Every reader of a user's file starts here.

Each function takes the file's `name` for its messages, and raises only InputError.
"""

import codecs
import gc
import json
import re
from pathlib import Path
from typing import Any, NoReturn

import yaml

from clixhall.language import InputError, say

MAX_BYTES = 20_000_000
MAX_YAML_CHARACTERS = 1_000_000
MAX_YAML_NODES = 50_000
MAX_JSON_VALUES = 2_000_000
MAX_DEPTH = 100

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_WINDOWS_1252 = {code: bytes([code]).decode("cp1252", "ignore") or "\ufffd" for code in range(0x80, 0xA0)}
_STRAY_BYTES = {0xDC00 + code: _WINDOWS_1252.get(code, chr(code)) for code in range(0x80, 0x100)}
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f]")
_UNSTORABLE = re.compile("[\x00\ud800-\udfff]")
_UNSTORABLE_ESCAPE = re.compile(r"\\u(?:0000|[dD][89a-fA-F])")


def check_size(size: int, name: str, limit: int = MAX_BYTES) -> None:
    if size > limit:
        raise InputError(say("{name} is too large: the limit is {limit} kB.", name=name, limit=limit // 1000))


def read_bytes(path: Path, limit: int = MAX_BYTES) -> bytes:
    name = str(path)
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except FileNotFoundError:
        raise InputError(say("{name} does not exist; check the path.", name=name)) from None
    except IsADirectoryError:
        raise InputError(say("{name} is a folder; name a file in it.", name=name)) from None
    except OSError as error:
        reason = error.strerror or type(error).__name__
        raise InputError(say("{name} cannot be read: {reason}.", name=name, reason=reason)) from None
    check_size(len(data), name, limit)
    return data


def decoded(data: bytes) -> str:
    """From UTF-8, UTF-16, UTF-32 or Windows-1252, with or without a mark."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    head = data[:400]
    for start, encoding in ((1, "utf-16-le"), (0, "utf-16-be")):
        if head[start::2].count(0) > len(head) // 4 >= 4 * head[1 - start :: 2].count(0):
            return data.decode(encoding, "replace")
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        # Only the stray bytes are Windows-1252, so a file that was edited in both keeps both.
        return data.decode("utf-8", "surrogateescape").translate(_STRAY_BYTES)


def to_text(data: bytes | str, name: str, limit: int = MAX_BYTES) -> str:
    """Text that is not empty, with plain newlines and no mark."""
    check_size(len(data), name, limit)
    text = storable(data) if isinstance(data, str) else decoded(data)
    text = text.replace("\ufeff", "").rstrip("\x00\x1a")
    if _CONTROL.search(text):
        raise InputError(say("{name} is not a text file; save it as plain text.", name=name))
    if "\r\r\r" not in text:  # line ends that were converted twice have two
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    text = _unfenced(text.replace("\r", "\n"))
    if not text.strip():
        raise InputError(say("{name} is empty.", name=name))
    return text


def _unfenced(text: str) -> str:
    """Without the marks of a code block, as copied from a chat or a forum. Lines keep their numbers."""
    if text.rstrip().endswith("\n```") and (opening := re.match(r"(\s*)```\w* *(?=\n)", text)):
        return opening[1] + text[opening.end() :].rstrip().removesuffix("```")
    return text


def storable(text: str) -> str:
    """The text without the characters that UTF-8 or a database cannot hold."""
    return _UNSTORABLE.sub("\ufffd", text)


def _too_deep(name: str) -> NoReturn:
    raise InputError(say("{name} is nested more than {limit} levels deep.", name=name, limit=MAX_DEPTH))


def _too_many(name: str, limit: int) -> NoReturn:
    raise InputError(say("{name} holds more than {limit} values.", name=name, limit=limit))


def _check_depth(value: object, name: str) -> None:
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        level = gc.get_referents(*level)  # all that these lists and dictionaries hold, at the speed of C
        if not level:
            return
    _too_deep(name)


def _all_storable(value: object) -> object:
    if isinstance(value, dict):
        return {_all_storable(key): _all_storable(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_all_storable(part) for part in value]
    return storable(value) if isinstance(value, str) else value


def parse_json(data: bytes | str, name: str, limit: int = MAX_BYTES) -> Any:
    """Of a key given twice, the last counts."""
    text = to_text(data, name, limit)
    if sum(map(text.count, ",[{")) > MAX_JSON_VALUES:
        _too_many(name, MAX_JSON_VALUES)
    try:
        value = json.loads(text, strict=False)
    except RecursionError:
        _too_deep(name)
    except json.JSONDecodeError as error:
        raise InputError(
            say(
                "{name}, line {line}, column {column}: this is not valid JSON ({reason}).",
                name=name,
                line=error.lineno,
                column=error.colno,
                reason=error.msg,
            )
        ) from None
    except ValueError:
        raise InputError(say("{name} holds a number that is too long.", name=name)) from None
    _check_depth(value, name)
    return _all_storable(value) if _UNSTORABLE_ESCAPE.search(text) else value


def read_json(path: Path, limit: int = MAX_BYTES) -> Any:
    return parse_json(read_bytes(path, limit), str(path), limit)


_YamlLoader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def _measure_yaml(text: str, name: str) -> None:
    """Count what the document would grow to, with each alias at the size and depth of its anchor."""
    count = 0
    anchors: dict[str | None, tuple[int, int]] = {}
    opened: list[tuple[str | None, int]] = []
    deepest = [0]
    for event in yaml.parse(text, _YamlLoader):
        if isinstance(event, yaml.CollectionStartEvent):
            anchors.pop(event.anchor, None)
            opened.append((event.anchor, count))
            deepest.append(0)
            count += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            (anchor, before), depth = opened.pop(), deepest.pop() + 1
            anchors[anchor] = count - before, depth
            deepest[-1] = max(deepest[-1], depth)
        elif isinstance(event, yaml.ScalarEvent):
            anchors[event.anchor] = 1 + len(event.value) // 100, 0
            count += anchors[event.anchor][0]
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in opened):
                _too_deep(name)
            size, depth = anchors.get(event.anchor, (1, 0))
            count += size
            deepest[-1] = max(deepest[-1], depth)
        if len(opened) + deepest[-1] > MAX_DEPTH:
            _too_deep(name)
        if count > MAX_YAML_NODES:
            _too_many(name, MAX_YAML_NODES)


def parse_yaml(data: bytes | str, name: str, lines_before: int = 0) -> Any:
    """Plain values only. JSON is YAML too. `lines_before` is for a document from further down its file."""
    text = to_text(data, name, MAX_YAML_CHARACTERS).replace("\xa0", " ")
    text = re.sub(r"(?m)^[ \t]+", lambda indent: indent[0].expandtabs(2), text)
    try:
        _measure_yaml(text, name)
        return _all_storable(yaml.load(text, _YamlLoader))
    except yaml.MarkedYAMLError as error:
        line = lines_before + 1 + (error.problem_mark.line if error.problem_mark else 0)
        reason = error.problem or ""
        raise InputError(
            say(
                "{name}, line {line}: this is not valid YAML ({reason}).", name=name, line=line, reason=reason
            )
        ) from None
    except (yaml.YAMLError, ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        # PyYAML lets the errors of int(), date() and the like escape from a mistyped or mistagged value.
        reason = str(error).partition("\n")[0][:80]
        raise InputError(say("{name} is not valid YAML ({reason}).", name=name, reason=reason)) from None


def read_yaml(path: Path) -> Any:
    return parse_yaml(read_bytes(path, MAX_YAML_CHARACTERS), str(path))
