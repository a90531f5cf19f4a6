"""Choices among powers and other grants, choices that an opponent makes, and powers that are borrowed."""

from collections.abc import Iterator
from dataclasses import replace

from clixhall.cardtext import normalise
from clixhall.cardtext.grammar import GRAMMAR, phrases, rule, same
from clixhall.cardtext.grammar.changes import Tweaks, changed
from clixhall.cardtext.grammar.choices import power_kind
from clixhall.cardtext.syntax import FOE, HE, Noun, Timed, X, as_class, in_order, standing
from clixhall.effects.blanks import is_blank
from clixhall.effects.borrowing import Borrowed
from clixhall.effects.choices import ChoosePower, OneOf, TheirChoice
from clixhall.effects.selectors import AllOf
from clixhall.engine.hooks import Grant
from clixhall.engine.nodes import Effect, Selector, Verb
from clixhall.model.powers import POWERS_BY_SLOT, STANDARD_POWERS, TEAM_ABILITIES

_CHOOSE = "(choose | chose)"
_WHAT = "(1 [of (the following | these)] [power | powers | effect | (power | powers) or ability] | a effect)"
Grants = tuple[tuple[Effect, ...], ...]


@GRAMMAR.terminal("plain_or", "or")
def plain_or(sentence: normalise.Sentence, at: int) -> Iterator[tuple[int, bool]]:
    """A printed "-or-" parts whole lists, and this only the last two of one."""
    if "-" not in sentence.printed(at, at + 1):
        yield at + 1, True


same("choosable", "<granted>")


@rule("choosable", "<power> <tweaks>")
def changed_choice(power: str, tweaks: Tweaks) -> tuple[Effect, ...] | None:
    return changed(power, tweaks) if len(tweaks) == 1 else None


@rule("listed_choices", "<last:choosable>", "<first:listed_choices> , <last:choosable>")
@rule(
    "choosables",
    "<first:listed_choices> ([,] <_:plain_or> | , ~ ~) <last:choosable>",
    "<first:parted_choices> [, | ;] or <last:choosable>",
)
@rule("parted_choices", "<last:choosable>", "<first:parted_choices> (; | [, | ;] or) <last:choosable>")
def choosables(last: tuple[Effect, ...], first: Grants = ()) -> Grants:
    return (*first, last)


def _plain(among: Grants) -> tuple[str, ...]:
    """The abilities, if each choice is one and is no more than that."""
    names = tuple(
        each[0].ability for each in among if isinstance(each[0], Grant) and each == (Grant(each[0].ability),)
    )
    return names if len(names) == len(among) and not any(map(is_blank, names)) else ()


@rule("fresh", "[that] you (didn't choose | hasn't chosen) <period>", "not [yet] chosen <period>")
def fresh(period: str) -> str | None:
    return None if period == "since" else period


@rule(
    "command",
    f"{_CHOOSE} {_WHAT} [<fresh>] [for <_:x>] [to (use | last) | that <_:x> can use]"
    " <until:duration> (: | , ~) <among:choosables>",
    cost=-1,
)
def one_to_use(until: str, among: Grants, fresh: str = "") -> Verb | None:
    if names := _plain(among):
        return in_order(ChoosePower(names, not_chosen=fresh), Timed(until, standing(Grant("$power"), who=X)))
    return None if fresh else OneOf(tuple(Timed(until, standing(*each, who=X)) for each in among))


@rule("command", f"{_CHOOSE} [either | {_WHAT} [<fresh>] : | :] <among:choosables>", cost=-1)
def choose_among(among: Grants, fresh: str = "") -> Verb | None:
    if names := _plain(among):
        return ChoosePower(names, not_chosen=fresh)
    return None if fresh else OneOf(tuple(standing(*each, who=X) for each in among))


@rule(
    "command", f"{_CHOOSE} <number> of the following [powers] [to use <until:duration>] : <among:choosables>"
)
def choose_several(number: int, among: Grants, until: str = "") -> Verb | None:
    if number < 2 or not (names := _plain(among)):
        return None
    using = [Timed(until, standing(Grant("$power"), who=X))] if until else []
    return in_order(ChoosePower(names, number), *using)


@rule("power_choice", "<choice:power_choice> <fresh>")
def freshly(choice: ChoosePower, fresh: str) -> Verb | None:
    return None if choice.not_chosen else replace(choice, not_chosen=fresh)


@rule("power_choice", "(a | 1) team ability [that] <of:anyone> (can use | has)")
@rule("power_choice", "(a | 1) <among:power_kind> [that can be used | usable | possessed] by <of:anyone>")
def one_of_theirs(of: Selector, among: tuple[str, ...] = TEAM_ABILITIES) -> Verb:
    return ChoosePower(among, 1, of)


@rule("power_choice", "(a | 1) <among:power_kind> on the card of <of:anyone>")
def on_its_card(among: tuple[str, ...], of: Selector) -> Verb:
    return ChoosePower(among, 1, of, is_printed=True)


@rule("all_slots", "<first:slot> [, <middle:slot>] [,] and <last:slot>")
def all_slots(first: str, last: str, middle: str = "") -> tuple[str, ...]:
    return tuple(filter(None, (first, middle, last)))


@rule("command", f"{_CHOOSE} a standard <slots:all_slots> power")
def one_of_each(slots: tuple[str, ...]) -> Verb:
    return in_order(*(ChoosePower(POWERS_BY_SLOT[slot], adds=bool(n)) for n, slot in enumerate(slots)))


@rule("command", f"{_CHOOSE} a <one:power_kind> and a <another:power_kind>")
def one_of_both(one: tuple[str, ...], another: tuple[str, ...]) -> Verb:
    return in_order(ChoosePower(one), ChoosePower(another, adds=True))


phrases(
    "granted",
    {
        (
            "(the chosen | that) ([combat | damage] symbol | effect) | the chosen (power | powers) or"
            " (ability | abilities)"
        ): (Grant("$power"),)
    },
)

_THEY_CHOOSE = "(must choose | choose) [1 [of the following]] (: | , ~)"


@rule(
    "statement",
    "((the | that) opposing player | (a | your | that) opponent | <whose> (controller | player))"
    f" {_THEY_CHOOSE} <options>",
)
def their_choice(options: tuple[Verb, ...], whose: Noun | None = None) -> Verb | None:
    chooser = whose.who if whose else AllOf((FOE,))
    return None if whose and whose.how != "the" else TheirChoice(chooser, OneOf(options))


# Borrowing


@rule("borrowable", "[the | all | any] [displayed $shown] standard [<slots:all_slots> | <slots>] powers")
def borrowable(slots: tuple[str, ...] = (), shown: bool = False) -> Borrowed:
    return Borrowed(power_kind(slots), X, shown)


@rule(
    "granted",
    "<kind:borrowable> ((of | possessed by) <of:anyone> | [that] <of:anyone> can use"
    " | displayed on (<whose> dial | the dial of <of:anyone>) $shown)",
)
def borrowed(
    kind: Borrowed, of: Selector | None = None, whose: Noun | None = None, shown: bool = False
) -> tuple[Effect, ...] | None:
    of = as_class(whose) if whose else of
    return (
        (replace(kind, of=of, is_displayed=kind.is_displayed or shown),) if of and of not in (X, HE) else None
    )


@rule("any_grants", "all standard powers except <but:grants>")
def nearly_all(but: tuple[Effect, ...]) -> tuple[Effect, ...]:
    return tuple(Grant(power) for power in STANDARD_POWERS if Grant(power) not in but)
