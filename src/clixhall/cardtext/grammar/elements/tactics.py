"""Stock phrases for closing in, stepping in, and getting round the usual limits of a power."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.syntax import DOER, THE_ATTACKER, Standing, X, all_hold, standing
from clixhall.effects.acting import UsePower
from clixhall.effects.conditions import Is
from clixhall.effects.flow import May
from clixhall.effects.qualities import Critical
from clixhall.engine.hooks import Deny, Grant, While
from clixhall.engine.nodes import Verb
from clixhall.engine.terms import Key, safeguard

_ACTION_TEAMS = ("titans", "x_men")


@rule("statement", "<_:x> (can | may) use <team:team_ability> as free")
def use_team_ability(team: str) -> Verb | None:
    return May(UsePower(team)) if team in _ACTION_TEAMS else None


phrases(
    "predicate",
    {
        "can't use protected : outwit or safeguard : outwit": standing(
            Deny("protected:outwit"), Deny(safeguard("outwit")), who=DOER
        )
    },
)
phrases(
    "simple",
    {
        "<_:xs> critical hits deal penetrating damage": Standing(
            X, (While(all_hold(Is(X, THE_ATTACKER), Critical()), (Grant(Key.PENETRATES.value),)),)
        )
    },
)
