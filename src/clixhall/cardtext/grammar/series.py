"""Several attacks in one action: the first and the second told apart, and what may replace one."""

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.strikes import strike_with
from clixhall.cardtext.syntax import (
    SELF,
    THE_ATTACKER,
    THE_TARGETS,
    THOSE_HIT,
    Deed,
    ForPower,
    Reference,
    Standing,
    Strike,
    X,
    all_hold,
    both_of,
    per_power,
    standing,
    under,
)
from clixhall.effects.acting import UsePower
from clixhall.effects.combat import FollowUp
from clixhall.effects.conditions import Exists, InAttack, Is, Not
from clixhall.effects.flow import Steps
from clixhall.effects.qualities import Given, UsingPower
from clixhall.effects.selectors import OTHER, AllOf, Except
from clixhall.effects.series import EarlierTarget, SecondAttack
from clixhall.engine.hooks import Action, Adjust, Cant, Grant, StandIn, When, While
from clixhall.engine.nodes import Condition, Effect, Verb
from clixhall.engine.terms import AttackKind, Ban, Cost, How, Key, Moment

_SECOND, _STRUCK, _AIMED_AT = SecondAttack(), EarlierTarget(was_hit=True), EarlierTarget()
_HIT, _TARGET = Reference("hit"), Reference("target")
_SAME = "the same (character | target | opposing character)"
_BOTH = "(with both attacks | twice)"

phrases(
    "used",
    {
        "[the] duo attack [ability]": ("duo",),
        "[the] move and attack ability": ("transporter",),
    },
)
phrases(
    "nth_attack",
    {
        "(the | <_:own>) first attack": all_hold(InAttack(), Not(_SECOND)),
        "(the | <_:own>) second attack": _SECOND,
    },
)


@rule("nth_attack", "<nth:nth_attack> [made] (using | with) <used>")
def nth_with(nth: Condition, used: tuple[str, ...]) -> Condition:
    return all_hold(nth, Is(X, UsingPower(used)))


@rule("during", "(for | during | on | with) <nth:nth_attack>")
def for_the_nth(nth: Condition) -> Condition:
    return all_hold(Is(X, THE_ATTACKER), nth)


@rule(
    "simple",
    "<nth:nth_attack> deal penetrating damage",
    "[the] damage [dealt] (by | from) <nth:nth_attack> is penetrating [damage]",
)
def nth_penetrates(nth: Condition) -> Standing:
    return standing(While(for_the_nth(nth), (Grant(Key.PENETRATES.value),)), who=X)


_FIRST_HIT = Exists(_STRUCK)
_HITS_BOTH = all_hold(Is(_HIT, AllOf()), _FIRST_HIT)
phrases(
    "condition",
    {
        "(the | <_:own>) first attack (hit | hits)": _FIRST_HIT,
        "(the | <_:own>) first attack (missed | misses)": all_hold(_SECOND, Not(_FIRST_HIT)),
        f"<_:x> (attacks | targets) {_SAME} ({_BOTH} | as the first attack)": Is(_TARGET, _AIMED_AT),
        f"(both attacks target | the second attack (is against | targets)) {_SAME}": Is(_TARGET, _AIMED_AT),
        "<_:x> (attacks | targets) a different (character | target) (from | than) the first attack": all_hold(
            _SECOND, Is(_TARGET, Except(_AIMED_AT))
        ),
    },
)
rule("condition", "<_:x> (hits | hit) with both attacks | both attacks hit", cost=-1)(lambda: _HITS_BOTH)
rule("condition", f"<_:x> (hits | hit) {_SAME} {_BOTH}", cost=-1)(lambda: Is(_HIT, _STRUCK))
phrases(
    "deed",
    {
        "hits with both attacks": Deed(Moment.HITS, (_FIRST_HIT,)),
        f"hits {_SAME} {_BOTH}": Deed(Moment.HITS, (Is(THOSE_HIT, _STRUCK),), about=THOSE_HIT),
    },
)
_AGAIN = Is(THE_TARGETS, _AIMED_AT)
phrases(
    "to_attack",
    {
        f"(attack | target) {_SAME} {_BOTH}": Deed(
            Moment.ATTACKS, (_AGAIN,), both_of(THE_ATTACKER, Given(_AGAIN))
        )
    },
)

_ANOTHER_EACH_TIME = under((Is(OTHER, _AIMED_AT),), Cant(Ban.TARGETING))
phrases("ban", {f"(target | attack) {_SAME} {_BOTH}": _ANOTHER_EACH_TIME})
phrases(
    "simple",
    {
        "(the 2 | both) attacks must (be against | target) different (targets | characters)"
        f" | the second attack can't target {_SAME} as the first [attack]": standing(
            *_ANOTHER_EACH_TIME, who=X
        )
    },
)


@rule(
    "strike",
    "<strike> [,] (each (targeting | against) a different | (against | targeting) different)"
    " [opposing] (character | characters | target | targets)",
    cost=-1,
)
def each_at_another(strike: Strike) -> Strike | None:
    return strike_with(strike, _ANOTHER_EACH_TIME) if strike.times > 1 else None


_BETWEEN = "(between [the] attacks | [immediately] before making (the | <_:own>) second attack)"
_STEP = "<_:x> (can | may) use sidestep [as a free action | at no cost]"


@rule("statement", f"{_STEP} {_BETWEEN} [using <used>]", f"{_BETWEEN} (, | ;) {_STEP}")
def steps_between(used: tuple[str, ...] = ("flurry",)) -> Verb:
    is_first = all_hold(Not(_SECOND), Is(X, UsingPower(used)))
    return standing(When(Moment.ATTACK_ENDS, UsePower("sidestep"), only_if=is_first, optional=True), who=X)


# In place of an attack

_RUSHES = {AttackKind.CLOSE: "charge", AttackKind.RANGE: "running_shot"}
_INSTEAD = "instead of [making] (a | the | <_:own>) [second $second] [<kind>] (attack | action)"
_USING = "[,] (while | when) using <used>"


@rule(
    "predicate",
    f"(can | may) use <power> [as free | as a free action | at no cost] {_INSTEAD} [{_USING}]",
    cost=-1,
)
def in_place_of_the_attack(
    power: str, kind: AttackKind | None = None, second: bool = False, used: tuple[str, ...] = ()
) -> Standing | None:
    if power not in powers.ATTACKING | powers.OPTIONS | powers.IN_ATTACKS:
        return None
    use = UsePower(power)
    ways: dict[str, tuple[Effect, ...]] = {
        each: (StandIn(each, use, second),)
        for each in (("duo", "flurry") if second else ("hypersonic_speed", "transporter"))
    }
    if kind and not second:  # these end in an action, for which any power of that kind will do
        action = Action(Cost(kind.value), use, name=power)
        ways[_RUSHES[kind]] = (Grant(power),) if power in powers.ATTACKING else (action,)
    if used:
        return (
            standing(While(Is(SELF, UsingPower(used)), ways[used[0]]))
            if used[0] in ways and not used[1:]
            else None
        )
    return standing(per_power(ways))


# The older combat abilities

_WEAKENED = (Adjust("damage", -1), Adjust("damage", 1, How.MINIMUM))
_ONE_MORE = FollowUp((Cost.POWER, Cost.CLOSE, Cost.RANGE))
phrases(
    "granted",
    {
        "[the] (multiattack | multi - attack) [ability]": (
            Action(Cost.POWER, Steps((_ONE_MORE, _ONE_MORE)), during=_WEAKENED),
        )
    },
)


def _on_the_way(penalty: int) -> tuple[Effect, ...]:
    """Move and Attack takes 2 from the attack value."""
    return (
        While(
            Is(SELF, both_of(THE_ATTACKER, UsingPower(("transporter",)))), (Adjust("attack", 2 + penalty),)
        ),
    )


phrases(
    "predicate",
    {
        "don't modify <_:own> attack [value] [by - 2] from the move and attack ability": standing(
            *_on_the_way(0)
        )
    },
)
phrases(
    "simple",
    {"<_:xs> attack [value] isn't modified by the move and attack ability": standing(*_on_the_way(0), who=X)},
)


@rule("predicate", "modify <_:own> attack [value] [by] <penalty:signed> instead of - 2")
def lesser_penalty(penalty: int) -> Standing:
    return standing(ForPower(("transporter",), _on_the_way(penalty)))
