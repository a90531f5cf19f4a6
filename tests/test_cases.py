"""Every situation under tests/cases gives what its `expect` keys say."""

from pathlib import Path

import pytest
import yaml

from clixhall.judge.ruling import judge
from clixhall.library.library import Library

CASES = [
    pytest.param(case, id=f"{path.parent.name}/{path.stem}: {case['title']}")
    for path in sorted((Path(__file__).parent / "cases").rglob("*.yaml"))
    for case in yaml.load_all(path.read_text("utf-8"), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
]


def narrowed(got, wanted):
    """The part of a result that an expectation speaks of."""
    if isinstance(wanted, dict) and isinstance(got, dict):
        return {key: narrowed(got.get(key, "missing"), value) for key, value in wanted.items()}
    return got


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    result = judge(case, Library()).as_json()
    for number, (step, outcome) in enumerate(zip(case["steps"], result["steps"], strict=True), 1):
        wanted = {"answer": step["expect"]} if "ask" in step else {"legal": step.get("expect") != "illegal"}
        assert narrowed(outcome, wanted) == wanted, f"step {number}: {outcome}"
        assert step.get("expect") != "illegal" or outcome["why"].endswith(".")
    wanted = {"dice_left": 0, **case.get("expect", {})}
    assert narrowed(result, wanted) == wanted
