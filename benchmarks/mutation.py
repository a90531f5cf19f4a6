"""Whether the tests notice broken rules: python benchmarks/mutation.py [--sample N] [--seed S] [FILE...].

Each mutant is one small change to the engine, the powers or the editions, made in the memory of a forked
process; no file is written. Most powers are data, so a mutant there rebuilds the rulesets. The quick tests
that need no fixture run once, to record the lines and abilities that each uses. A mutant then meets those
that could notice it, until one fails. The mutants that outlast a moment of this go through all the tests in
crowds, and each failure is traced to those that cause it alone. One that another hides counts as a survivor,
and so does one that changes which variables a function closes over, since it cannot be swapped in.
"""

import argparse
import ast
import gc
import inspect
import mmap
import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

import pytest
from mutants import Mutant, mutants_in

import clixhall
from clixhall.editions import EDITIONS, ruleset
from clixhall.engine import kits
from clixhall.engine.ruleset import Ruleset

PACKAGE = Path(clixhall.__file__).parent
MUTATED = ("engine", "powers", "editions")
INVENTED = ("stand_ins.py", "cards.py", "names.py")
"""These hold dials, cards and names, and no rule."""
TESTS = (
    "test_cases.py", "engine", "editions", "effects", "elements", "play/test_match.py",
    "play/test_previews.py", "play/test_overlays.py",
)  # fmt: skip
HANG_SECONDS = 3.0
ALONE_SECONDS = 0.25
CROWD = 40
VERDICTS = ("survived", "killed", "undecided", "not run by any test")


@dataclass
class Trial:
    """A test, and what it used when nothing was broken."""

    item: pytest.Function
    seconds: float = 0
    lines: dict[str, set[int]] = field(default_factory=lambda: defaultdict(set))
    abilities: set[tuple[str, str]] = field(default_factory=set)


def arguments(item: pytest.Function) -> dict[str, Any]:
    return item.callspec.params if hasattr(item, "callspec") else {}


def needs_no_fixture(item: pytest.Function) -> bool:
    return set(inspect.signature(item.obj).parameters) == set(arguments(item))


def passes(item: pytest.Function) -> bool:
    """Calling the test itself costs a fraction of what pytest's own protocol does."""
    try:
        item.obj(**arguments(item))
    except (Exception, pytest.fail.Exception):
        return False
    return True


def forget() -> None:
    kits._kept.clear()
    sys.modules["clixhall.powers.keyphrases"].family.cache_clear()


class Laboratory:
    """A pytest plug-in that takes the place of the ordinary run."""

    def __init__(self, sample: int, seed: int, only: list[str]) -> None:
        self.editions = {ruleset(name): name for name in EDITIONS}
        paths = [path for part in MUTATED for path in sorted((PACKAGE / part).rglob("*.py"))]
        self.trees = {str(path): ast.parse(path.read_bytes()) for path in paths if path.name not in INVENTED}
        every = [each for path, tree in self.trees.items() for each in mutants_in(path, tree)]
        every = [each for each in every if not only or each.path.endswith(tuple(only))]
        self.population = len(every)
        chosen = random.Random(seed).sample(range(len(every)), min(sample, len(every)))
        self.mutants = [every[n] for n in sorted(chosen)]
        self.trials: list[Trial] = []
        self.functions: dict[tuple[str, str, int], list[FunctionType]] = defaultdict(list)
        self.definitions: list[tuple[ModuleType, list[ast.stmt], CodeType]] = []
        self.building = Trial(None)  # type: ignore[arg-type]
        self.progress = memoryview(mmap.mmap(-1, 4)).cast("i")
        """How many tests a forked process has passed."""

    def watch(self, trial: Trial) -> None:
        def on_line(frame: FrameType, event: str, argument: object) -> Any:
            trial.lines[frame.f_code.co_filename].add(frame.f_lineno)
            return on_line

        def on_call(frame: FrameType, event: str, argument: object) -> Any:
            if frame.f_code is Ruleset.ability.__code__:
                edition = self.editions.get(frame.f_locals["self"], "")
                trial.abilities.add((edition, frame.f_locals["ability_id"]))
            return on_line if frame.f_code.co_filename in self.trees else None

        sys.settrace(on_call)

    def collect_definitions(self) -> None:
        """What must run again for every name to see a mutant: imports, and the powers' and editions' data."""
        for name, module in list(sys.modules.items()):  # each comes after those that it imports
            if (tree := self.trees.get(getattr(module, "__file__", ""))) is not None:
                is_data = not name.startswith("clixhall.engine")
                kinds = (ast.ImportFrom, ast.Assign, ast.AnnAssign) if is_data else ast.ImportFrom
                body: list[ast.stmt] = [each for each in tree.body if isinstance(each, kinds)]
                self.definitions.append((module, body, compiled(body, str(module.__file__))))

    def rebuild(self, mutants: Sequence[Mutant] = ()) -> None:
        for module, body, code in self.definitions:
            if tops := [each.top for each in mutants if each.is_data and each.path == module.__file__]:
                code = compiled([*body, *(top for top in tops if top not in body)], str(module.__file__))
            exec(code, vars(module))

    def record(self, items: list[Any]) -> None:
        self.collect_definitions()
        self.watch(self.building)
        self.rebuild()  # so the tests' passing shows that rebuilding breaks nothing by itself
        sys.settrace(None)
        self.editions = {ruleset(name): name for name in EDITIONS}
        for item in filter(needs_no_fixture, items):
            forget()
            trial, began = Trial(item), time.process_time()
            self.watch(trial)
            has_passed = passes(item)
            sys.settrace(None)
            if not has_passed:
                pytest.exit(f"{item.nodeid} fails with nothing broken.", 1)
            trial.seconds = time.process_time() - began
            self.trials.append(trial)
        quick = (trial for trial in self.trials if trial.seconds < HANG_SECONDS / 2)
        self.trials = sorted(quick, key=lambda trial: trial.seconds)
        forget()
        for each in gc.get_objects():
            if isinstance(each, FunctionType) and each.__code__.co_filename in self.trees:
                self.functions[identity(each.__code__)].append(each)
        gc.freeze()

    def is_built(self, mutant: Mutant) -> bool:
        return mutant.is_data or not self.building.lines[mutant.path].isdisjoint(mutant.lines)

    def infect(self, mutants: Sequence[Mutant]) -> None:
        for mutant in mutants:
            mutant.apply()
        for mutant in mutants:
            for code in codes_in(compiled([mutant.top], mutant.path)):
                for function in self.functions.get(identity(code), ()):
                    if function.__code__.co_freevars == code.co_freevars:
                        function.__code__ = code
        if any(map(self.is_built, mutants)):
            self.rebuild(mutants)

    def witnesses(self, mutant: Mutant) -> list[Trial]:
        """The tests that could notice the mutant that this process has, the likeliest first."""
        if not self.is_built(mutant):
            covering = [each for each in self.trials if not each.lines[mutant.path].isdisjoint(mutant.lines)]
            return varied(covering, mutant)
        changed = {
            (name, ability)
            for rules, name in self.editions.items()
            for ability in rules.abilities | ruleset(name).abilities
            if rules.abilities.get(ability) != ruleset(name).abilities.get(ability)
        }
        if changed:
            return [each for each in self.trials if each.abilities & changed]
        return sorted(self.trials, key=lambda each: not each.lines[mutant.path])

    def verdict(self, mutants: Sequence[Mutant], trials: list[Trial] | None = None) -> str:
        """In a forked process, run these tests, or for a moment those that could notice a lone mutant."""
        self.progress[0] = 0
        if child := os.fork():
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            return VERDICTS[status] if status >= 0 else "killed"
        verdict = "killed"
        try:
            signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)  # the signal ends the process
            self.infect(mutants)
            verdict = self.meet(trials, inf) if trials else self.meet(self.witnesses(*mutants), ALONE_SECONDS)
        finally:
            os._exit(VERDICTS.index(verdict))

    def meet(self, trials: list[Trial], seconds: float) -> str:
        for trial in trials:
            if time.process_time() > seconds:
                return "undecided"
            signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS + trial.seconds)
            if not passes(trial.item):
                return "killed"
            self.progress[0] += 1
        return "survived" if trials else "not run by any test"

    def culprits(self, crowd: list[Mutant], trial: Trial) -> list[Mutant]:
        """Those of a crowd that fail a test, each by itself."""
        if not crowd or self.verdict(crowd, [trial]) != "killed":
            return []
        half = len(crowd) // 2
        return self.culprits(crowd[:half], trial) + self.culprits(crowd[half:], trial) if half else crowd

    def survivors(self, crowd: list[Mutant]) -> list[Mutant]:
        trials = self.trials
        while crowd and trials and self.verdict(crowd, trials) == "killed":
            failed, *trials = trials[self.progress[0] :]
            killed = self.culprits(crowd, failed)
            crowd = [each for each in crowd if each not in killed]
        return crowd

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self.record(session.items)
        print(f"\n{len(self.trials)} tests recorded in {time.process_time():.0f} CPU seconds", flush=True)
        verdicts = {mutant: self.verdict([mutant]) for mutant in self.mutants}
        undecided = [mutant for mutant, verdict in verdicts.items() if verdict == "undecided"]
        print(f"{len(undecided)} mutants go on to crowds after {cpu_seconds():.0f} CPU seconds", flush=True)
        for crowd in crowds(undecided):
            verdicts |= dict.fromkeys(crowd, "killed") | dict.fromkeys(self.survivors(crowd), "survived")
        report(verdicts)
        print(f"{self.population} mutants in all; {cpu_seconds():.0f} CPU seconds")
        return True


def cpu_seconds() -> float:
    return sum(os.times()[:4])


def crowds(mutants: list[Mutant]) -> list[list[Mutant]]:
    """No crowd has two changes to one statement."""
    found: list[list[Mutant]] = [[] for _ in range(0, len(mutants), CROWD)]
    for mutant in mutants:
        apart = [crowd for crowd in found if not any(map(mutant.overlaps, crowd))]
        if apart:
            min(apart, key=len).append(mutant)
        else:
            found.append([mutant])
    return found


def report(verdicts: dict[Mutant, str]) -> None:
    counts: dict[str, Counter[str]] = {part: Counter() for part in (*MUTATED, "all")}
    for mutant, verdict in verdicts.items():
        where = Path(mutant.path).relative_to(PACKAGE)
        for part in (where.parts[0], "all"):
            counts[part][verdict] += 1
        if verdict != "killed":
            print(f"{where}:{mutant.node.lineno} {verdict}: {mutant.description}")
    for part, count in counts.items():
        if total := count.total():
            print(f"{part}: {count['killed'] / total:.1%} of {total} killed", dict(count))


def varied(trials: list[Trial], mutant: Mutant) -> list[Trial]:
    """Cheapest first, but one test of each way through the file before a second of any."""
    seen: Counter[frozenset[int]] = Counter()
    turns = []
    for trial in trials:
        seen[way := frozenset(trial.lines[mutant.path])] += 1
        turns.append(seen[way])
    return [trial for _, trial in sorted(zip(turns, trials, strict=True), key=lambda pair: pair[0])]


def compiled(body: list[ast.stmt], path: str) -> CodeType:
    return compile(ast.fix_missing_locations(ast.Module(body, [])), path, "exec")


def codes_in(code: CodeType) -> Iterator[CodeType]:
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield each
            yield from codes_in(each)


def identity(code: CodeType) -> tuple[str, str, int]:
    return code.co_filename, code.co_qualname, code.co_firstlineno


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", help="mutate only these, such as engine/damage.py")
    parser.add_argument("--sample", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    tests = [str(path) for each in TESTS if (path := Path(__file__).parents[1] / "tests" / each).exists()]
    laboratory = Laboratory(options.sample, options.seed, options.files)
    with tempfile.TemporaryDirectory() as home:
        os.environ["CLIXHALL_HOME"] = home
        sys.exit(pytest.main([*tests, "-qq", "-s", "-p", "no:cacheprovider"], [laboratory]))
