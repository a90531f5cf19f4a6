"""Rolls that a text lets a player make again."""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.events import Means
from clixhall.cardtext.syntax import Deed, Noun, Occasion, On, as_class
from clixhall.effects.combat import Reroll
from clixhall.effects.conditions import RollIs
from clixhall.effects.dice import RerollOneDie, RollFails, RollShows
from clixhall.effects.flow import May
from clixhall.effects.selectors import AllOf
from clixhall.engine.nodes import Selector, Verb
from clixhall.engine.terms import Moment

phrases(
    "roll_kind",
    {
        "attack roll": ("attack",),
        "break away roll": ("break_away",),
        "attack or break away roll": ("attack", "break_away"),
    },
)


same("roll_kind", "<some_rolls> roll", "[d6] roll for <some_rolls>")


@rule(
    "statement",
    "(you | <_:x>) (may | can) reroll [1 of] (<whose> <kinds:roll_kind> | (a | the)"
    " <kinds:roll_kind> (of | made by) <who:anyone>)"
    " [that (has | include | contain) a <face:number>]",
    "you (may | can) reroll a <kinds:roll_kind> that (has | include | contain) a <face:number>",
)
def may_reroll(
    kinds: tuple[str, ...], whose: Noun | None = None, who: Selector | None = None, face: int = 0
) -> Verb | None:
    roller = as_class(whose) if whose else who or AllOf()
    deed = Deed(Moment.ROLLED, (RollIs(kinds), *([RollShows(face)] if face else [])))
    return On((Occasion(roller, deed),), May(Reroll())) if roller else None


phrases(
    "command",
    {
        "reroll (that | the) [d6] (roll | result) | reroll it | reroll (that | the) d6": Reroll(),
        "reroll (1 | a single | a) (die | d6) (of | in) (that | the) (attack [roll] | roll)": RerollOneDie(),
    },
)


@rule("deed", "would miss [with] [<means:attack>]", "make a attack roll $whatever")
def would_miss(means: Means | None = None, whatever: bool = False) -> Deed:
    return Deed(
        Moment.ROLLED,
        (RollIs(("attack",)), *([] if whatever else [RollFails()]), *(means.of_attack() if means else ())),
    )
