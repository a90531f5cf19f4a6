"""Squares, keywords and abilities that are chosen or named, and then spoken of again."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.amounts import overlap
from clixhall.cardtext.grammar.choices import choose
from clixhall.cardtext.revisions import ALREADY
from clixhall.cardtext.syntax import Bounds, Deed, Noun, Timed, X, compared, in_order, standing
from clixhall.effects.amounts import Number
from clixhall.effects.areas import Inside
from clixhall.effects.choices import ChooseKeyword, ChoosePower
from clixhall.effects.conditions import WordIs
from clixhall.effects.elements.generating import SquareOf
from clixhall.effects.elements.surroundings import Surrounding, Unoccupied
from clixhall.effects.flow import If
from clixhall.effects.history import Chose, Forfeit
from clixhall.effects.kinship import CanUseAlready, CanUseChosen
from clixhall.effects.selectors import Except
from clixhall.effects.squares import Bordering, ChooseSquare, ThatSquare
from clixhall.effects.trees import contains
from clixhall.engine.nodes import Area, Condition, Effect, Selector, Verb
from clixhall.engine.terms import Moment
from clixhall.model.powers import TEAM_ABILITIES, UNCOPYABLE

_CHOOSE = "(choose | chose)"
phrases("named_square", {"(that | the chosen | the (target | targeted)) square": ThatSquare()})
same("one_ground", "<named_square>")
same("square", "<named_square>")


@rule("command", f"{_CHOOSE} <area:square>")
def choose_square(area: Area) -> Verb | None:
    return ChooseSquare(area) if not contains(area, ThatSquare, SquareOf) else None


@rule("command", f"{_CHOOSE} a (unoccupied | empty) <area:after_unoccupied>", cost=-1)
def choose_free_square(area: Area) -> Verb:
    return ChooseSquare(overlap(area, Unoccupied()))


@rule("after_unoccupied", "square", "<area:after_unoccupied> [and] [that is] <where:square_place>")
def free_square(area: Area | None = None, where: Area | None = None) -> Area:
    return overlap(*filter(None, (area, where)))


@rule("square_place", "adjacent to <area:named_square>")
def beside_that_square(area: Area) -> Area:
    return Bordering(area)


@rule("place", "within <squares:number> square of <area:named_square>")
def near_that_square(squares: int, area: Area) -> Selector:
    return Inside(Surrounding(area, squares))


phrases(
    "destructible",
    {
        "square of blocking terrain": ("blocking",),
        "[piece of] blocking terrain": ("blocking", "wall"),
        "wall": ("wall",),
        "object": ("object",),
    },
)


@rule("deed", "destroy [a | 1 or more $several] <one:destructible> [or [a] <another:destructible>]")
def destroys(one: tuple[str, ...], another: tuple[str, ...] = (), several: bool = False) -> Deed:
    kinds = WordIs("destroyed", tuple(dict.fromkeys(one + another)))
    return Deed(Moment.DESTROYS, (kinds,), once="action" if several else "")


# Keywords and abilities

_SORT = "[named $sort=named | generic $sort=generic]"


@rule(
    "keyword_choice",
    f"a {_SORT} keyword ((possessed by | belonging to | on | of) <of:anyone> | [that] <of:anyone> has)",
    "a (named $sort=named | generic $sort=generic) keyword",
)
def keyword_choice(of: Selector | None = None, sort: str = "") -> Verb:
    return ChooseKeyword(of, sort)


same("command", f"{_CHOOSE} <keyword_choice>")


@rule("command", f"{_CHOOSE} <noun> and <then:keyword_choice>")
def choose_figure_and_keyword(noun: Noun, then: Verb) -> Verb | None:
    figure = choose(noun)
    return figure and in_order(figure, then)


@rule(
    "power_choice",
    "a [copyable $copyable] team ability [possessed by <of:anyone>]",
    "a copyable $copyable team ability [that] <of:anyone> (can use | has)",
)
def team_choice(of: Selector | None = None, copyable: bool = False) -> Verb:
    among = tuple(team for team in TEAM_ABILITIES if not (copyable and team in UNCOPYABLE))
    return ChoosePower(among, 1, of)


_THE_CHOSEN = "(that | the chosen) (team ability | power)"
phrases("having", {_THE_CHOSEN: CanUseChosen()})
phrases("state", {f"can use {_THE_CHOSEN}": CanUseChosen()})
phrases("state", {f"can't use {_THE_CHOSEN} ~": Except(CanUseChosen())})


@rule("condition", "(you | <_:x>) chose <among:any_ability>")
def chose(among: tuple[str, ...]) -> Condition:
    return Chose(among)


@rule("state", "(can already use | already (can use | has)) <ability>", "can use <ability> already", cost=-1)
def can_already(ability: str) -> Selector:
    return CanUseAlready(ability)


phrases("state", {"already can [use it] | can already [do so | use it] | already (do | has it)": ALREADY})
phrases(
    "statement",
    {
        "this game [,] (<_:x> | it | they) can't use this (trait | power) [again]": Forfeit(),
        "(<_:x> | it | they) can't use this (trait | power) [again] this game": Forfeit(),
    },
)


@rule("table", "[<before:table> [, | ;]] <bounds> [: | - | =] <effects:granted>")
def table(bounds: Bounds, effects: tuple[Effect, ...], before: tuple[If, ...] = ()) -> tuple[If, ...]:
    return (*before, If(compared(Number("roll"), bounds), standing(*effects, who=X)))


@rule(
    "statement",
    "[based on the result ,] <_:x> can use the (following | indicated) [power]"
    " <until:duration> [based on the result] : <rows:table>",
)
def by_the_table(until: str, rows: tuple[If, ...]) -> Verb:
    return in_order(*(replace(row, then=Timed(until, row.then)) for row in rows))
