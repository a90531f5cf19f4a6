"""`clixhall judge` and `clixhall replay`."""

import json
import re
from pathlib import Path

import pytest

from clixhall.ai import make_bot, play_out
from clixhall.judge.export import situation_of
from clixhall.judge.ruling import judge
from clixhall.library.library import Library
from clixhall.play.dice import seeded
from clixhall.play.match import Match
from clixhall.play.saves import write_save
from tests.play.invariants import random_setup

CLEAN = """title: Café brawl
figures:
  hero: {side: A, at: B2, powers: [energy_shield_deflection]}
  foe: {side: B, at: C2}
dice: [3, 4]
steps:
  - {figure: hero, do: close, targets: [foe]}
"""


@pytest.fixture
def run(cli, tmp_path):
    def judge_file(content, *options):
        path = tmp_path / "situation.yaml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return cli("judge", str(path), *options)

    return judge_file


@pytest.mark.parametrize(
    "content",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\n", "\r\n").encode("cp1252"),
        CLEAN.replace("\n  ", "\n\t"),
        CLEAN.replace("B2", "b2").replace("side: A", "Side: a").replace("[foe]", "foe"),
        CLEAN.replace("energy_shield_deflection", "Energy Shield/Deflection"),
        f"# a comment\n---\n{CLEAN}objects:\n---\n",
    ],
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(run, content):
    assert run(content, "--json").json == run(CLEAN, "--json").json
    assert run(content, "--json").json["figures"]["foe"]["click"] == 3


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        ("[3, 4]", "[3]", "too few dice"),
        ("[3, 4]", "[3, 7]", "dice.2"),
        ("at: C2", "at: B2", "figures.foe: B2 is taken"),
        ("at: C2", "at: Z30", "not on the map"),
        ("energy_shield_deflection", "flying", "flying"),
        ("side: B", "side: B, sped: 3", "figures.foe.sped"),
        ("targets: [foe]", "targets: [nobody]", "steps.1"),
        ("title:", "rules: 1999\ntitle:", "1999"),
        ("title:", "map: {rows: ['..', '.']}\ntitle:", "map: rows"),
        ("dice: [3, 4]", "dice: [3, 4", "line 1[0-9]"),
    ],
)
def test_a_bad_situation_is_named_and_costs_only_itself(run, old, new, problem):
    result = run(f"{CLEAN}---\n{CLEAN.replace(old, new)}---\n{CLEAN}", "--json")
    first, bad, last = map(json.loads, result.out.splitlines())
    assert (result.status, first) == (2, last)
    assert re.search(problem, bad["error"])


def test_an_empty_file_cannot_be_used(run):
    assert run("# nothing\n").status == 2


def test_the_example_in_the_manual_is_explained(run):
    manual = (Path(__file__).parents[2] / "docs" / "situations.md").read_text("utf-8")
    result = run(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1])
    assert result.status == 0
    assert "brute takes 2 damage" in result.out


@pytest.fixture(scope="module")
def played():
    match = Match(random_setup(Library(), 5), seeded(5))
    return play_out(match, [make_bot("quick", seat) for seat in range(2)])


def test_replay_gives_the_winner(cli, tmp_path, played):
    path = tmp_path / "game.json"
    path.write_text(json.dumps(write_save(played)))
    result = cli("replay", str(path), "--json").json
    assert (result["winner"], result["actions"]) == (played.state.winner, played.state.actions_played)
    assert result["winner"] in (0, 1)


def test_an_exported_position_sets_the_same_board(played):
    state = played.state_at(len(played.line) // 2)
    copy = judge(json.loads(json.dumps(situation_of(state))), Library()).match.state

    def facts(each):
        figures = [
            (one.id, one.at, one.life, one.tokens, one.shows.powers)
            for one in each.figures.values()
            if one.is_on_map
        ]
        return figures, each.board.blocking, each.board.hindering, each.board.walls, each.board.raised

    assert facts(copy) == facts(state)
