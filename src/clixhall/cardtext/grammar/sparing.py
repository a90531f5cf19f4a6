"""Those whom a power spares, and those who take an attack or its damage in another's place."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.changes import Tweak
from clixhall.cardtext.syntax import (
    DOER,
    FRIEND,
    ForPower,
    Instead,
    Picked,
    Standing,
    X,
    flattened,
    standing,
    under,
)
from clixhall.effects.combat import PassDamage, PassHit
from clixhall.effects.conditions import Is
from clixhall.effects.flow import NOTHING_MORE
from clixhall.effects.selectors import OTHER, SUBJECT
from clixhall.effects.trees import find
from clixhall.engine.hooks import Adjust, Cant, Grant
from clixhall.engine.nodes import Selector, Verb
from clixhall.engine.terms import Ban, How, Quantity

_BY_IT = "[by (it | this [use of] pulse wave)]"


@rule(
    "simple",
    f"<whom:everyone> (is ignored | isn't affected) {_BY_IT}",
    "(<_:x> | it | this [use of] pulse wave) (ignore | don't (target | affect)) <whom:anyone>",
    cost=1,
)
def left_out(whom: Selector) -> Verb:
    spared = under((Is(OTHER, whom),), Grant("may:pulse_wave_spare"), Cant(Ban.TARGETING))
    return standing(ForPower(("pulse_wave",), spared), who=X)


@rule("tweak", "ignoring <whom:anyone>", cost=1)
def leaving_out(whom: Selector) -> Tweak:
    return Tweak(frozenset(("pulse_wave",)), in_use=find(left_out(whom), Standing)[0].effects)


@rule("simple", "<whom:everyone> (isn't dealt [any] | is dealt no | take no) damage [(by | from) it]", cost=1)
def spared_damage(whom: Selector) -> Verb | None:
    harmless = under((Is(OTHER, whom),), Adjust(Quantity.DAMAGE_DEALT, 0, How.MAXIMUM))
    fits = ("energy_explosion", "pulse_wave")
    return standing(ForPower(fits, harmless), who=X) if FRIEND in flattened(whom) else None


@rule("command", "(deal | transfer) (that | the) damage to <who:object>")
@rule("predicate", "(take | be dealt) (that | the) damage")
def takes_it_over(who: Selector = DOER) -> Verb | None:
    return None if isinstance(who, Picked) else PassDamage(who)


@rule(
    "predicate",
    "become the hit target [of (the | that) attack] [instead] [[,] even if (it | <_:x>) would be"
    " (illegal | a illegal target)]",
    cost=-1,
)
def takes_the_hit() -> Verb:
    return PassHit(DOER, SUBJECT)


phrases("statement", {"instead (<_:x> | it | they) isn't [ko'd]": Instead(NOTHING_MORE)})
