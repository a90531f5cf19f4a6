import os
from pathlib import Path

import pytest
from hypothesis import settings

settings.register_profile("quick", derandomize=True, max_examples=40, deadline=None, database=None)
settings.load_profile("quick")

pytest.register_assert_rewrite("tests.fixtures")
pytest_plugins = [
    f"tests.fixtures.{path.stem}" for path in sorted(Path(__file__).parent.glob("fixtures/*.py"))
]


@pytest.fixture(scope="session")
def community_data():
    """The folder of real units and maps. It is never committed, so a test that needs it skips without it."""
    folder = Path(os.environ.get("CLIXHALL_TEST_DATA", Path(__file__).parents[2] / "shared" / "data"))
    if not (folder / "units").is_dir():
        if os.environ.get("CLIXHALL_REQUIRE_DATA"):
            pytest.fail(f"the community data is required, and is not in {folder}")
        pytest.skip("needs the community data; set CLIXHALL_TEST_DATA to its folder")
    return folder


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty data folder, so that no test touches the user's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("CLIXHALL_HOME", str(folder))
    return folder
