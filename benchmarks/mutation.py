"""Whether the tests notice broken rules: python benchmarks/mutation.py [--sample N] [--seed S] [FILE...].

Each mutant is one small change to the engine, the powers or the editions, made in the memory of a forked
process; no file is written. The tests run once, to record the lines and abilities that each one uses. A
mutant then meets only the tests that could notice it, until one fails or its time is up. One that outlasts
its time counts as a survivor. Most powers are data, so a mutant there rebuilds the rulesets.
"""

import argparse
import ast
import gc
import inspect
import os
import random
import signal
import sys
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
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
    "test_cases.py", "engine", "editions", "effects", "elements", "judge", "formats", "play/test_match.py",
    "play/test_previews.py", "play/test_overlays.py",
)  # fmt: skip
HANG_SECONDS = 3.0
VERDICTS = ("survived", "killed", "out of time", "not run by any test")

Line = tuple[str, int]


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

    def __init__(self, sample: int, seed: int, seconds: float, only: list[str]) -> None:
        self.seconds = seconds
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
        self.verdicts: Counter[tuple[str, str]] = Counter()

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

    def rebuild(self, mutant: Mutant | None = None) -> None:
        for module, body, code in self.definitions:
            if mutant and module.__file__ == mutant.path and mutant.is_data:
                code = compiled(body if mutant.top in body else [*body, mutant.top], mutant.path)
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
        self.trials.sort(key=lambda trial: trial.seconds)
        forget()
        for each in gc.get_objects():
            if isinstance(each, FunctionType) and each.__code__.co_filename in self.trees:
                self.functions[identity(each.__code__)].append(each)
        gc.freeze()

    def infect(self, mutant: Mutant) -> list[Trial]:
        """Break this process's rules, and give the tests that could notice."""
        mutant.apply()
        for code in codes_in(compiled([mutant.top], mutant.path)):
            for function in self.functions.get(identity(code), ()):
                if function.__code__.co_freevars == code.co_freevars:
                    function.__code__ = code
        trials = [each for each in self.trials if not each.lines[mutant.path].isdisjoint(mutant.lines)]
        if not mutant.is_data and self.building.lines[mutant.path].isdisjoint(mutant.lines):
            return varied(trials, mutant)
        self.rebuild(mutant)
        changed = {
            (name, ability)
            for rules, name in self.editions.items()
            for ability in rules.abilities | ruleset(name).abilities
            if rules.abilities.get(ability) != ruleset(name).abilities.get(ability)
        }
        if changed:
            return [each for each in self.trials if each.abilities & changed]
        return trials or sorted(self.trials, key=lambda each: not each.lines[mutant.path])

    def verdict_on(self, mutant: Mutant) -> str:
        if child := os.fork():
            status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            return VERDICTS[status] if 0 <= status < len(VERDICTS) else "killed"
        verdict = "killed"
        try:
            signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS)  # the signal ends the process
            verdict = self.meet(self.infect(mutant))
        except BaseException:
            verdict = "killed"
        finally:
            os._exit(VERDICTS.index(verdict))

    def meet(self, trials: list[Trial]) -> str:
        for trial in trials:
            if time.process_time() > self.seconds:
                return "out of time"
            signal.setitimer(signal.ITIMER_PROF, HANG_SECONDS + trial.seconds)
            if not passes(trial.item):
                return "killed"
        return "survived" if trials else "not run by any test"

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self.record(session.items)
        print(f"\n{len(self.trials)} tests recorded in {time.process_time():.0f} CPU seconds", flush=True)
        for mutant in self.mutants:
            verdict, where = self.verdict_on(mutant), Path(mutant.path).relative_to(PACKAGE)
            self.verdicts[where.parts[0], verdict] += 1
            if verdict != "killed":
                print(f"{where}:{mutant.node.lineno} {verdict}: {mutant.description}", flush=True)
        self.report()
        return True

    def report(self) -> None:
        for parts in (*zip(MUTATED), MUTATED):
            counts = {each: sum(self.verdicts[part, each] for part in parts) for each in VERDICTS}
            if total := sum(counts.values()):
                details = ", ".join(f"{count} {verdict}" for verdict, count in counts.items())
                print(f"{', '.join(parts)}: {counts['killed'] / total:.1%} of {total} killed ({details})")
        print(f"{self.population} mutants in all; {sum(os.times()[:4]):.0f} CPU seconds")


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
    parser.add_argument("--seconds", type=float, default=3, help="the CPU time that each mutant may take")
    options = parser.parse_args()
    tests = [str(path) for each in TESTS if (path := Path(__file__).parents[1] / "tests" / each).exists()]
    laboratory = Laboratory(options.sample, options.seed, options.seconds, options.files)
    with tempfile.TemporaryDirectory() as home:
        os.environ["CLIXHALL_HOME"] = home
        sys.exit(pytest.main([*tests, "-qq", "-s", "-p", "no:cacheprovider"], [laboratory]))
