"""Builds the web pages into the package whenever it is built or installed."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebBuild(BuildHookInterface):  # type: ignore[misc, type-arg, unused-ignore]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        built = root / "src/clixhall/server/static/index.html"
        if (root / "PKG-INFO").exists() and built.exists():
            return  # an sdist carries its pages, so it installs without Node
        npm = shutil.which("npm")
        if npm is None:
            if version == "editable":
                return  # the engine and the commands work; `clixhall serve` says what is missing
            raise RuntimeError("Building Clixhall needs Node.js 20.19 or later, with npm. Install it first.")
        for command in (["ci", "--no-audit", "--no-fund"], ["run", "build"]):
            subprocess.run([npm, *command], cwd=root / "web", check=True)
