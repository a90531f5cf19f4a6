"""Keeps a language's two catalogues in step with the sentences in the source.

    python -m scripts.messages fr            lists what is missing, as `key<TAB>English` lines
    python -m scripts.messages fr FILE...    adds `key<TAB>translation` lines, and drops unused ones

A key is a short hash of the English text, so a list stays valid while the source changes.
"""

import ast
import hashlib
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.pofile import read_po, write_po

from clixhall.learn import scripts

ROOT = Path(__file__).parents[1]
_STRING = r""" "(?:[^"\\\n]|\\.)*" | '(?:[^'\\\n]|\\.)*' """
_CALL = re.compile(rf"(?<![\w.$])t\(\s*((?:(?:{_STRING})\s*\+?\s*)+)", re.VERBOSE)


def _said(path: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        is_say = isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id == "say"
        if is_say and isinstance(node, ast.Call) and isinstance(node.args[0], ast.Constant):
            yield str(node.args[0].value)


def _told() -> Iterator[str]:
    """The words of the scenarios that are shipped as data."""
    for script in scripts.read_scripts(Path(scripts.__file__).parent / "scenarios").values():
        if isinstance(script, scripts.Script):
            yield from (script.title, script.story, *script.choices)
            yield from (text for role in script.sides for text in (role.name, role.aim, role.epilogue))


def _has_words(template: str) -> bool:
    return bool(re.search(r"[A-Za-z]|[:;?!]", re.sub(r"\{\w+\}", "", template)))


def server_sentences() -> list[str]:
    said = [text for path in sorted((ROOT / "src").rglob("*.py")) for text in _said(path)]
    return list(filter(_has_words, dict.fromkeys([*said, *_told()])))


def page_sentences() -> list[str]:
    paths = (path for path in sorted((ROOT / "web/src").rglob("*")) if path.suffix in (".svelte", ".ts"))
    calls = (
        call for path in paths if ".test." not in path.name for call in _CALL.findall(path.read_text("utf-8"))
    )
    texts = ("".join(map(ast.literal_eval, re.findall(_STRING, call, re.VERBOSE))) for call in calls)
    return list(filter(_has_words, dict.fromkeys(texts)))


def _paths(language: str) -> tuple[Path, Path]:
    return (
        ROOT / f"src/clixhall/language/catalogues/{language}.po",
        ROOT / f"web/src/locales/{language}/pages.json",
    )


def read_catalogues(language: str) -> tuple[dict[str, str], dict[str, str]]:
    """The server's and the pages'."""
    server, pages = _paths(language)
    entries = read_po(server.read_text("utf-8").splitlines()) if server.exists() else Catalog()
    return (
        {str(entry.id): str(entry.string) for entry in entries if entry.id},
        json.loads(pages.read_text("utf-8")) if pages.exists() else {},
    )


def _write(language: str, known: dict[str, str]) -> None:
    server, pages = _paths(language)
    catalogue = Catalog(language, project="Clixhall", header_comment="", fuzzy=False)
    for text in sorted(known.keys() & set(server_sentences())):
        catalogue.add(text, known[text])
    with server.open("wb") as file:
        file.write(b'msgid ""\nmsgstr "Content-Type: text/plain; charset=utf-8\\n"\n\n')
        write_po(file, catalogue, width=0, omit_header=True, no_location=True)
    for_pages = {text: known[text] for text in sorted(known.keys() & set(page_sentences()))}
    pages.parent.mkdir(parents=True, exist_ok=True)
    pages.write_text(json.dumps(for_pages, ensure_ascii=False, indent=2) + "\n", "utf-8")


def _key(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:6]


def main(language: str, *files: str) -> None:
    server, pages = read_catalogues(language)
    known, wanted = pages | server, {_key(text): text for text in [*server_sentences(), *page_sentences()]}
    for line in (line for file in files for line in Path(file).read_text("utf-8").splitlines()):
        key, _, translation = line.partition("\t")
        if key in wanted and translation:
            known[wanted[key]] = translation.replace("\\n", "\n")
    if files:
        _write(language, known)
        return
    for key, text in wanted.items():
        if text not in known:
            print(key, text.replace("\n", "\\n"), sep="\t")


if __name__ == "__main__":
    main(*sys.argv[1:])
