"""Giving and removing action tokens and named tokens."""

from collections.abc import Iterator

from clixhall.cardtext.grammar import GRAMMAR, phrases, rule, same
from clixhall.cardtext.grammar.commands import Damage, at_the_start
from clixhall.cardtext.normalise import Sentence
from clixhall.cardtext.syntax import (
    DOER,
    MANY,
    SELF,
    THAT,
    Noun,
    Picked,
    Timed,
    X,
    as_object,
    in_order,
    narrowed,
    standing,
    times,
)
from clixhall.effects.conditions import Is
from clixhall.effects.counters import GiveNamedToken, RemoveNamedToken
from clixhall.effects.measures import NAMED_TOKEN, Has
from clixhall.effects.qualities import TakingAction
from clixhall.effects.selectors import AllOf
from clixhall.effects.tuning import GiveUpTo, RemoveUpTo
from clixhall.effects.verbs import Deal, GiveToken, RemoveToken
from clixhall.engine.hooks import Cant, Grant, While
from clixhall.engine.nodes import Amount, Selector, Verb
from clixhall.engine.terms import Ban, Cost

Tokens = tuple[str, int | Amount]


def add_tokens(who: Selector, what: str, amount: int | Amount, most: int | None = None) -> Verb | None:
    if what != "tokens":
        return GiveNamedToken(who, what.removeprefix(NAMED_TOKEN), amount, most)
    return GiveToken(who, amount) if isinstance(amount, int) and most is None else None


@rule(
    "tokens",
    "(<amount:count> | <amount:worked_out> | a additional | another) <what:token> [<each:for_each>]",
    "a number of <what:token> equal to <amount>",
)
def tokens(what: str, amount: int | Amount = 1, each: Amount | None = None) -> Tokens:
    return what, times(each, amount) if each and isinstance(amount, int) else amount


same("holder", "<object>", "<this_card>")


same("holder", "the card of <object>")


rule("holder", "<whose> card")(lambda whose: as_object(whose))


@rule(
    "command",
    "give (<who:object> [each] <tokens> | <tokens> to <who:object>) [<most:cap>]",
    "add <tokens> to <who:holder>",
    "(place | put) <tokens> on <who:holder> [<most:cap>]",
)
@rule(
    "predicate", "(is [also | each | then | immediately] given | gain | get | receive) <tokens> [<most:cap>]"
)
def give_tokens(tokens: Tokens, who: Selector = DOER, most: int | None = None) -> Verb | None:
    return add_tokens(who, *tokens, most)


@rule(
    "command", "give <who:object> <tokens> if (it | they | he) don't (already has 1 | has 1 already | has 1)"
)
@rule("predicate", "is [also] given <tokens> if (it | they | he) don't (already has 1 | has 1 already)")
@rule("predicate", "is [also] given <tokens> if (it | they | he) has none")
def give_first_token(tokens: Tokens, who: Selector = DOER) -> Verb | None:
    if tokens == ("tokens", 1):
        return GiveToken(narrowed(who, Has("tokens", "=", 0)))
    return add_tokens(who, *tokens, 1)


@rule("predicate", "(start | begin) the game with <tokens> [on <_:this_card>]")
def starts_with(tokens: Tokens) -> Verb | None:
    verb = add_tokens(X, *tokens)
    return verb and at_the_start(verb)


@rule(
    "command",
    "(remove | clear) (<amount:count> | up to <amount:number> $how=up_to | all [of]"
    " $how=all | any number of $how=any | the $how=all)"
    " [of] [<_:xs> $is_own] [additional] <what:token> [from <who:holder>] [[,] <_:regardless>]",
)
def remove_tokens(
    what: str, amount: int = MANY, how: str = "", who: Selector | None = None, is_own: bool = False
) -> Verb | None:
    if what == "tokens":
        removing = RemoveUpTo if how in ("up_to", "any") else RemoveToken
        return removing(who or X, min(2, amount)) if who or is_own else None
    least, most = {"": (amount, amount), "up_to": (0, amount), "any": (0, None), "all": (0, None)}[how]
    return RemoveNamedToken(who or X, what.removeprefix(NAMED_TOKEN), least, most, how in ("any", "up_to"))


@GRAMMAR.terminal("one_token", "token")
def one_token(sentence: Sentence, at: int) -> Iterator[tuple[int, bool]]:
    if sentence.printed(at, at + 1).casefold() == "token":
        yield at + 1, True


@rule("command", "remove the action <_:one_token> from <who:holder> [[,] <_:regardless>]", cost=-1)
def removes_the_token(who: Selector) -> Verb:
    return RemoveToken(who)


@rule("predicate", "remove <amount:count> action token")
def sheds(amount: int) -> Verb:
    return RemoveToken(DOER, amount)


@rule("command", "give <who:object> [each] up to <number> action token")
@rule(
    "command",
    "give up to <number> action token to <who:object>",
    "place up to <number> action token on <who:object>",
)
@rule("predicate", "is [also | each] given up to <number> action token")
def give_up_to(number: int, who: Selector = DOER) -> Verb:
    return GiveUpTo(who, number)


@rule(
    "command",
    "(place | put) <tokens> on <who:holder> if (there isn't 1 already [on it] | it"
    " don't [already] has 1 [already])",
)
def place_first_token(tokens: Tokens, who: Selector) -> Verb | None:
    return add_tokens(who, *tokens, 1)


@rule("command", "remove (<amount:count> of | all [of] | ) <whose> <what:token>", cost=1)
def remove_theirs(whose: Noun, what: str, amount: int = 0) -> Verb | None:
    who = as_object(whose)
    return remove_tokens(what, amount or MANY, "" if amount else "all", who) if who else None


rule("participle", "given <tokens>")(give_tokens)


@rule("command", "deal <damage> and give <tokens> to <who:object>")
def deals_and_gives(damage: Damage, tokens: tuple[str, int | Amount], who: Selector) -> Verb | None:
    giving = add_tokens(THAT if isinstance(who, Picked) else who, *tokens)
    return giving and in_order(Deal(who, *damage), giving)


_GENTLY = "(that | which) don't (deal | cause) pushing damage | that deal no pushing damage"


@rule(
    "command",
    f"give <who:object> [each] <count> action token ({_GENTLY})",
    f"place <count> action token on <who:object> ({_GENTLY})",
)
@rule("predicate", f"is [also | each] given <count> action token ({_GENTLY})")
def give_gently(count: int, who: Selector = DOER) -> Verb:
    return GiveToken(who, count, is_gentle=True)


@rule("command", "give <who:definite> a second action token", "place a second action token on <who:definite>")
def give_a_second(who: Selector) -> Verb:
    return GiveToken(narrowed(who, Has("tokens", "=", 1)))


rule("command", "mark <who:object> with <tokens>")(give_tokens)


_FOR_IT = "for (this | that | the) action"
_UNPAID = Cant(Ban.PAYING_TOKEN)


@rule("predicate", f"(isn't given | don't (receive | get)) a action token {_FOR_IT}")
@rule("command", f"don't give <who:x> a action token {_FOR_IT}")
def unpaid(who: Selector = DOER) -> Verb:
    return Timed("action", standing(_UNPAID, who=who))


@rule("predicate", "(isn't given | don't (receive | get)) [a] action token for <costs:action_kinds> actions")
def never_paid(costs: tuple[Cost, ...]) -> Verb:
    return standing(While(Is(SELF, TakingAction(costs)), (_UNPAID,)))


phrases(
    "simple",
    {
        (
            "(this | that | the) action don't count (against | toward) your [available]"
            " (action total | actions [for the turn])"
        ): Timed("action", standing(Grant("may:act_uncounted"), who=AllOf((TakingAction(tuple(Cost)),))))
    },
)
