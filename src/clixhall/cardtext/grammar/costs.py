"""Actions with their costs, quoted abilities, and choices among effects."""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.statements import Sentence
from clixhall.cardtext.syntax import Costed, Limited, Quoted, Subject, Timed, is_standing, standing
from clixhall.effects.choices import OneOf
from clixhall.effects.flow import NOTHING_MORE, If, May
from clixhall.effects.trees import find
from clixhall.engine.nodes import Condition, Limit, Verb
from clixhall.engine.terms import Cost

# Costs

phrases(
    "cost",
    {
        "free": (Cost.FREE,),
        "power": (Cost.POWER,),
        "double power": (Cost.DOUBLE_POWER,),
        "move": (Cost.MOVE,),
        "close": (Cost.CLOSE,),
        "range": (Cost.RANGE,),
        "close (/ | or) range | range (/ | or) close": (Cost.CLOSE, Cost.RANGE),
    },
)


@rule("statement", "<costs:cost> : (<body:statement> | <body:bare>)")
def costed(costs: tuple[Cost, ...], body: Verb) -> Verb:
    return Costed(costs, body)


@rule(
    "statement",
    "[you (may | can)] give (<_:x> | it ~) a <costs:cost> action [that deal no pushing"
    " damage $gentle] [<condition:meanwhile>] [<limit>]"
    " [([,] and [,] | to | , | ; | : | [,] [and] then) <body:statement>]",
    "as a free action [,] <body:statement>",
)
def given(
    costs: tuple[Cost, ...] = (Cost.FREE,),
    body: Verb = NOTHING_MORE,
    condition: Condition | None = None,
    limit: Limit | None = None,
    gentle: bool = False,
) -> Verb:
    action: Verb = Costed(costs, body, given=True, gentle=gentle)
    action = Limited(limit, action) if limit else action
    return If(condition, action) if condition else action


@rule("predicate", '(has | gain | can use) [: | , ~] " <sentence> "')
def quoted(sentence: Sentence) -> Verb:
    return standing(Quoted(sentence))


# Choices

same("option", "[*] (<statement> | <bare>)")


@rule(
    "options",
    "<first:option> [, | ;] (or | * ~) [,] <last:option>",
    "<some:options> [, | ;] (or | * ~) [,] <last:option>",
)
def options(last: Verb, first: Verb | None = None, some: Sentence = ()) -> Sentence:
    return (*some, *([first] if first else []), last)


@rule(
    "statement",
    "[you may $may] (choose | chose) (1 [of the following] [effect] [to (last |"
    " use) <until:duration>] | ) (: | , ~) <options>",
)
def one_of(options: Sentence, until: str = "", may: bool = False) -> Verb:
    choice = OneOf(tuple(Timed(until, each) if until else each for each in options))
    return May(choice) if may else choice


@rule("sequence", "[either [:]] <first:simple> [, | ;] or <second:simple>")
def either(first: Verb, second: Verb) -> Verb | None:
    return (
        None
        if isinstance(first, Subject)
        or any(is_standing(each) and not find(each, Timed) for each in (first, second))
        else OneOf((first, second))
    )
