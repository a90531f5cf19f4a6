"""Time and memory that it takes to refuse input past each stated limit. The aims are 2 s and 500 MB.

python -m benchmarks.limits [WORD]

Each case is a process of its own. A command's time includes starting it; a request's does not.
"""

import json
import os
import struct
import subprocess
import sys
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from clixhall.library.files import MAX_BYTES, MAX_JSON_VALUES, MAX_YAML_CHARACTERS, MAX_YAML_NODES

Maker = Callable[[Path], object]
ALIAS_BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}, *a{n - 1}]\n" for n in range(1, 40))
SHEET = "round,player,opponent,points,opponent_points,winner\n"
POST = """
import sys, time
from fastapi.testclient import TestClient
from clixhall.server.app import create_app
with TestClient(create_app(), base_url="http://localhost") as client, open(sys.argv[2], "rb") as file:
    print("started in", time.process_time())
    reply = client.post(sys.argv[1], content=file.read(), headers={"Content-Type": "application/json"})
print(reply.json()["detail"], file=sys.stderr)
sys.exit(2 if reply.status_code in (413, 422) else 0)
"""


def text(make: Callable[[], str]) -> Maker:
    return lambda path: path.write_text(make())


def gigabytes(path: Path) -> None:
    """A file that takes no room."""
    with path.open("wb") as file:
        file.truncate(4 << 30)


def zipped(entries: Callable[[], Iterable[tuple[str, bytes]]]) -> Maker:
    def make(path: Path) -> None:
        with ZipFile(path, "w", ZIP_DEFLATED) as archive:
            for name, data in entries():
                archive.writestr(name, data)

    return make


def forged_zip(size: int, stated: int, copies: int = 1) -> Maker:
    """`copies` entries share one stream of `size` MB of spaces, and each states `stated` bytes."""

    def make(path: Path) -> None:
        packer = zlib.compressobj(wbits=-15)
        stream = (packer.compress(b" " * 10**6) + packer.flush(zlib.Z_FULL_FLUSH)) * size + packer.flush()
        facts = struct.pack("<5H3L2H", 20, 0, 8, 0, 33, 0, len(stream), stated, 12, 0)
        body = b"PK\3\4" + facts + b"0000000.json" + stream
        listing = b"".join(b"PK\1\2\x14\0" + facts + bytes(14) + b"%07d.json" % n for n in range(copies))
        count = copies % 10_000  # a reader that believed this would list them all
        end = b"PK\5\6" + struct.pack("<4H2LH", 0, 0, count, count, len(listing), len(body), 0)
        path.write_bytes(body + listing + end)

    return make


def unit(**more: object) -> str:
    return json.dumps([{"unit_id": "x1", "name": "X", **more}])


CASES: dict[str, tuple[str, Maker]] = {
    "an empty file, for comparison": ("import", text(str)),
    "units: 4 GB": ("import", gigabytes),
    "units: too many values": ("import", text(lambda: "[" + "{}," * (MAX_BYTES // 3 - 1) + "0]")),
    "units: brackets": ("import", text(lambda: "[" * (MAX_JSON_VALUES - 1))),
    "units: wide, then deep": ("import", text(lambda: "[" + "{}," * 990_000 + "[" * 101 + "]" * 102)),
    "units: a long text": ("import", text(lambda: unit(special_powers=[{"description": "a " * 9_000_000}]))),
    "units: many texts": ("import", text(lambda: unit(special_powers=[{"description": "a"}] * 800_000))),
    "units: many clicks": (
        "import",
        text(lambda: unit(dial=[{"click_number": 1 + n} for n in range(600_000)])),
    ),
    "map: too wide": ("import", text(lambda: json.dumps({"rows": [{"tiles": [{}] * 950}] * 950}))),
    "zip: a bomb": ("import", forged_zip(4000, 4_000_000_000)),
    "zip: a bomb that hides its size": ("import", forged_zip(4000, 1000)),
    "zip: entries that share one bomb": ("import", forged_zip(19, 19_000_000, 40_000)),
    "zip: a million entries, uncounted": ("import", forged_zip(0, 0, 1_000_001)),
    "zip: a path outside": ("import", zipped(lambda: [("../a.json", unit().encode())])),
    "list: 4 GB": ("force check", gigabytes),
    "list: too many lines": ("force check", text(lambda: "Moth\n" * 12_000)),
    "list: tangled": ("force check", text(lambda: ("hall 1 Moth 20, " * 120 + "\n") * 30)),
    "situation: 4 GB": ("judge", gigabytes),
    "situation: an alias bomb": ("judge", text(lambda: ALIAS_BOMB)),
    "situation: many alias bombs": ("judge", text(lambda: "---\n".join([ALIAS_BOMB] * 1000))),
    "situation: too many values": ("judge", text(lambda: "[" + "0," * 8 * MAX_YAML_NODES + "]")),
    "situation: brackets": ("judge", text(lambda: "[" * MAX_YAML_CHARACTERS)),
    "situation: blank lines": ("judge", text(lambda: "\n" * 900_000 + "[" * 200)),
    "save: 4 GB": ("replay", gigabytes),
    "save: brackets": ("replay", text(lambda: '{"a":' * 1_000_000)),
    "pack: 4 GB": ("readings import", gigabytes),
    "pack: brackets": (
        "readings import",
        text(lambda: f"clixhall readings 1\n== {0:016}\n" + "[" * 1_900_000),
    ),
    "pack: too many": (
        "readings import",
        text(lambda: "clixhall readings 1\n" + "".join(f"== {n:016}\nx\n" for n in range(80_000))),
    ),
    "sheet: 4 GB": ("event standings", gigabytes),
    "sheet: too many players": (
        "event standings",
        text(lambda: SHEET + "".join(f"1,a{n},b{n},1,2,a{n}\n" for n in range(130_000))),
    ),
    "sheet: brackets": ("event standings", text(lambda: ("(" * 130_000 + "\n") * 30)),
    "sheet: one wide row": ("event standings", text(lambda: "," * 3_900_000)),
    "request: 20 MB": ("/api/teams", text(lambda: " " * MAX_BYTES)),
    "request: brackets": ("/api/teams", text(lambda: "[" * 1_000_000)),
    "request: too many players": (
        "/api/events",
        text(lambda: json.dumps({"settings": {"name": "X"}, "names": "\n".join(map(hex, range(110_000)))})),
    ),
    "request: an alias bomb": ("/api/judge/read", text(lambda: json.dumps({"text": ALIAS_BOMB}))),
    "upload: brackets": ("/api/saves", text(lambda: "[]" * 7_900_000 + "[" * 101)),
    "upload: escapes": ("/api/saves", text(lambda: '["' + "\\n" * 7_900_000 + '",' + "[" * 101)),
    "upload: strings": ("/api/saves", text(lambda: "[" + '"ab",' * 3_000_000 + "[" * 101)),
}


def measure(reader: str, path: Path) -> tuple[bool, float, float, str]:
    """Whether it was refused, CPU seconds, peak MB, and the first sentence."""
    words = ["-c", POST, reader] if reader.startswith("/") else ["-m", "clixhall.cli", *reader.split()]
    printed, said = path.with_name("printed"), path.with_name("said")
    with printed.open("w") as output, said.open("w") as errors:
        process = subprocess.Popen(
            [sys.executable, "-W", "ignore", *words, path.name],
            cwd=path.parent,
            stdout=output,
            stderr=errors,
        )
        _, status, used = os.wait4(process.pid, 0)
    sentence = said.read_text().partition("\n")[0]
    is_refused = os.waitstatus_to_exitcode(status) in (1, 2) and "Traceback" not in sentence
    start = float(printed.read_text().split()[-1]) if reader.startswith("/") else 0
    return is_refused, used.ru_utime + used.ru_stime - start, used.ru_maxrss / 1024, sentence


def main(word: str = "") -> None:
    with TemporaryDirectory() as folder:
        os.environ["CLIXHALL_HOME"] = folder
        os.environ.pop("CLIXHALL_DATABASE", None)
        path = Path(folder, "input")
        path.touch()
        measure("import", path)  # makes the database
        for name, (reader, make) in CASES.items():
            if word in name:
                if not os.fork():  # or a case's peak memory would count what making its file took
                    make(path)
                    os._exit(0)
                os.wait()
                is_refused, seconds, megabytes, sentence = measure(reader, path)
                verdict = "ok" if is_refused and seconds < 2 and megabytes < 500 else "MISSED"
                print(f"{name:36}{seconds:5.1f} s{megabytes:5.0f} MB  {verdict:7}{sentence[:80]}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
