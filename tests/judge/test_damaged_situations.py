"""A situation with something wrong in it is judged, or refused in a sentence."""

from pathlib import Path

from clixhall.judge.files import situations_in
from clixhall.judge.ruling import judge
from clixhall.library.library import Library
from clixhall.play.log import lines
from tests.fixtures.damage import fuzz

FILES = sorted((Path(__file__).parents[1] / "cases").rglob("*.yaml"))


def test_a_damaged_situation_is_judged_or_refused():
    library = Library()

    def attempt(damage):
        documents = damage.choice(FILES).read_text("utf-8").split("\n---")
        for situation in situations_in(damage.choice(documents), "case"):
            damage.done.append(situation.pop("title", ""))
            situation.pop("expect", None), situation.pop("source", None)
            verdict = judge(damage.to_value(situation), library)
            verdict.as_json()
            lines(verdict.match.state_at(0), verdict.match.happenings())

    fuzz(attempt, 100)
