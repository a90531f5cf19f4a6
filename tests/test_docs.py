"""The manual's commands work as printed, and its links lead somewhere."""

import json
import re
import shlex
import zipfile
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def commands():
    """Each `clixhall` line, without its [optional parts]. Other tests start `serve`."""
    lines = (line for page in PAGES for block in blocks(page, "sh") for line in block.splitlines())
    found = (re.match(r"(?:\.venv/bin/)?clixhall (?!serve)([^#\[]*)", line) for line in lines)
    return [match[1].strip() for match in found if match]


@pytest.fixture
def examples(tmp_path, monkeypatch, cli):
    """A working folder with the files that the manual's commands name."""
    monkeypatch.chdir(tmp_path)
    for name in ("team.txt", "mine.txt", "mine-2.txt", "theirs.txt"):
        Path(name).write_text(blocks(ROOT / "docs/teams.md", "text")[0], "utf-8")
    Path("results.csv").write_text(blocks(ROOT / "docs/events.md", "csv")[0], "utf-8")
    for name in {word for command in commands() for word in command.split() if word.endswith(".zip")}:
        with zipfile.ZipFile(name, "w") as archive:
            archive.writestr("square.json", cli("map", "hall/lantern_square", "--export").out)


@pytest.mark.slow
@pytest.mark.parametrize("command", commands())
def test_a_command_works_as_printed(command, examples, cli):
    words = shlex.split(command)
    outcome = cli(*words, *(["--games", 1, "--workers", 1] if words[0] == "sim" else []))
    status = 1 if "--format" in words else 0  # the starter characters are in no official format
    assert (outcome.status, bool(outcome.out)) == (status, True), outcome.err + outcome.out


def test_the_request_that_opens_a_table_works_as_printed(client):
    path, body = re.search(
        r"8421(\S+) .*-d '(.*)'", blocks(ROOT / "docs/online.md", "sh")[0], re.DOTALL
    ).groups()
    assert client.post(path, json=json.loads(body)).status_code == 201


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_a_page_links_only_to_files_that_exist(page):
    links = re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_lock_file_names_no_registry():
    packages = json.loads((ROOT / "web/package-lock.json").read_text("utf-8"))["packages"]
    assert [name for name, package in packages.items() if "resolved" in package] == []
