"""Mission Points, victory points, plot points and rally dice."""

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.syntax import Deed, Occasion, On, X, times
from clixhall.effects.conditions import InAttack, Is, RollIs
from clixhall.effects.counters import RemoveNamedToken
from clixhall.effects.elements.dice import RALLY, UseRallyDie
from clixhall.effects.elements.scoring import GainMissionPoints, LoseGame, PlotPoints, ScorePoints
from clixhall.effects.flow import May
from clixhall.effects.qualities import UsingPower
from clixhall.effects.selectors import SUBJECT
from clixhall.engine.nodes import Amount, Selector, Verb
from clixhall.engine.rolls import ATTACK_ROLL
from clixhall.engine.terms import AttackKind, Moment


@rule(
    "command",
    "[you] gain <count> mission point [<each:for_each>]",
    "<each:for_each> , gain <count> mission point",
)
def gain_mission_points(count: int, each: Amount | None = None) -> Verb:
    return GainMissionPoints(times(each, count) if each else count)


@rule("command", "gain <count> [additional] plot point")
def gain_plot_points(count: int) -> Verb:
    return PlotPoints(count)


@rule(
    "command",
    "(you | (your | a) opponent $theirs) (score | scores) [a additional] <number> [additional] [victory]"
    " point [<each:for_each>]",
    "score [a additional] <number> [additional] [victory] point [<each:for_each>]",
)
def score(number: int, each: Amount | None = None, theirs: bool = False) -> Verb:
    return ScorePoints(times(each, number) if each else number, theirs)


phrases("command", {"you lose the game": LoseGame()})

_DIE = "((<_:xs> | the) rally die | (a | 1) rally die [from <_:x>] | 1 of <_:xs> rally dice)"
phrases("command", {f"remove {_DIE}": RemoveNamedToken(X, RALLY)})
phrases("token", {"rally (die | dice)": f"token:{RALLY}"})


@rule(
    "statement",
    "when <who:anyone> (make a [<kind>] attack | use <power:used>) , (you | <_:x>) may (replace a die in the"
    f" attack roll with {_DIE}"
    f" | remove {_DIE} (and | to) replace a die in the attack roll with it)",
)
def rally_for_a_die(
    who: Selector, kind: AttackKind | None = None, power: tuple[str, ...] = ()
) -> Verb | None:
    if not set(power) <= powers.ATTACKING:
        return None
    tests = (RollIs((ATTACK_ROLL,)), InAttack(kind), *([Is(SUBJECT, UsingPower(power))] if power else ()))
    return On((Occasion(who, Deed(Moment.ROLLED, tests)),), May(UseRallyDie(X)))
