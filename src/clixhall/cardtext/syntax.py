"""Phrases that stand in a tree only until its references are bound and its sentences are put together.

None of them has an interpreter, and none is left in a compiled text.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from itertools import repeat

from clixhall.effects.amounts import Count, Times
from clixhall.effects.choices import ChoosePower, ChooseValue
from clixhall.effects.conditions import And, Every, Is, Not, Or
from clixhall.effects.flow import NOTHING_MORE, AfterResolutions, If, May, Steps
from clixhall.effects.measures import Compare
from clixhall.effects.qualities import FirstRound, InGame, Recently, Role
from clixhall.effects.selectors import OTHER, SOURCE, AllOf, AnyOf, Except, Friendly, Opposing
from clixhall.effects.trees import find, rewrite
from clixhall.effects.verbs import Deal
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.hooks import Grant, While
from clixhall.engine.nodes import UNCHANGED, Amount, Changes, Condition, Effect, Limit, Selector, Verb
from clixhall.engine.terms import Cost, Moment
from clixhall.model.records import Node, Record

MANY = 99
Bounds = tuple[tuple[str, int | Amount], ...]
"""Comparisons that must all hold, such as `((">=", 4), ("<=", 6))`."""


class Unread(Exception):
    """A reading does not hold together. The argument says why, for the work list."""


class Phrase(Node):
    """Marks a node that must not outlive compiling."""


# Nouns


class Reference(Selector, Phrase):
    """A pronoun, or a name for a part in what is going on, such as `attacker`."""

    word: str


X = SOURCE
FRIEND, FOE, NOT_X = Friendly(X), Opposing(X), Except(X)
THE_ATTACKER, THE_TARGETS, THOSE_HIT, THOSE_MISSED, THOSE_DAMAGED = map(
    Role, ("attacker", "target", "hit", "missed", "damaged")
)
HE, IT, THEY, THAT = map(Reference, ("he", "it", "they", "that"))
PRONOUNS = (HE, IT, THEY, THAT)
DOER = Reference("doer")
"""The subject of a verb phrase, until the phrase is joined to one."""


class Picked(Selector, Phrase):
    """Figures that the player chooses, as the object of a verb."""

    among: Selector
    most: int = 1
    least: int = 1


class Unsaid(Selector, Phrase):
    """Whose tokens are counted, or from whom squares are, where the card leaves it out."""


class AskedNumber(Amount, Phrase):
    """A number that the engine binds when it asks about the effect that this stands in."""

    name: str


class Outcome(Condition, Phrase):
    """Whether the verb before was done."""

    word: str


DID_SO, COULD_NOT = Outcome("did"), Outcome("could not")


def narrowed(*parts: Selector) -> Selector:
    found = tuple(dict.fromkeys(flattened(*parts)))
    return found[0] if len(found) == 1 else AllOf(found)


def all_hold(*given: Condition) -> Condition:
    parts = tuple(part for each in given for part in (each.parts if isinstance(each, And) else (each,)))
    return parts[0] if len(parts) == 1 else And(parts)


def any_holds(*given: Condition) -> Condition:
    return Or(tuple(part for each in given for part in (each.parts if isinstance(each, Or) else (each,))))


def times(amount: int | Amount, factor: int) -> int | Amount:
    if isinstance(amount, int):
        return amount * factor
    return amount if factor == 1 else Times(factor, amount)


class Group(Record):
    """A description of figures, without its determiner."""

    among: Selector | None = None
    filters: tuple[Selector, ...] = ()
    plural: bool = False

    @property
    def selector(self) -> Selector:
        return narrowed(self.among, *self.filters) if self.among else AllOf(flattened(*self.filters))


class Noun(Record):
    who: Selector
    how: str
    """`the`, `bare` for a plural with no determiner, or the determiner: `a`, `all`, `up_to`, `no`..."""
    count: int = 1
    is_numbered: bool = False
    """It says "one", and not "a"."""


def the(who: Selector) -> Noun:
    return Noun(who, "the")


def as_class(noun: Noun) -> Selector | None:
    """The figures of which any one will do."""
    is_any = noun.how in ("the", "bare", "any") or (noun.how in ("a", "at_least") and noun.count == 1)
    return noun.who if is_any else None


def as_object(noun: Noun) -> Selector | None:
    """The figures that a verb acts on. An indefinite noun is a choice."""
    if noun.how in ("the", "all", "bare"):
        return noun.who
    if noun.how in ("a", "exactly", "any") and noun.count < MANY:
        return Picked(noun.who, noun.count, noun.count)
    if noun.how in ("up_to", "any_number", "any"):
        return Picked(noun.who, noun.count if noun.how == "up_to" else MANY, 0)
    return None


def bounds_of(noun: Noun) -> Bounds | None:
    op = {"a": ">=", "at_least": ">=", "exactly": "=", "at_most": "<=", "no": "="}.get(noun.how)
    return None if op is None else ((op, 0 if noun.how == "no" else noun.count),)


def as_test(noun: Noun, test: Selector) -> Condition | None:
    """That the figures named pass a test."""
    if noun.how == "a" and noun.count == 1 and isinstance(test, Except) and isinstance(test.part, Recently):
        done = as_test(noun, test.part)  # "if a friend has not been KO'd" means that none has
        return done and Not(done)
    if isinstance(test, Recently) and isinstance(noun.who, AllOf) and not find(noun.who, Reference):
        noun = replace(noun, who=narrowed(InGame(), noun.who))  # what it did counts even if it is gone
    if who := as_class(noun):
        return Is(who, test)
    if noun.how == "all":
        return Every(noun.who, test)
    bounds = bounds_of(noun)
    return Compare(Count(narrowed(noun.who, test)), *bounds[0]) if bounds else None


def as_party(noun: Noun, part: Selector) -> Condition | None:
    """That those who play a part, such as the targets, are as described."""
    test = noun.who
    if noun.how == "only":
        return Every(part, test)
    if noun.how == "exactly":
        return all_hold(Compare(Count(part), "=", noun.count), Every(part, test))
    if noun.how == "all":
        return Every(noun.who, part)
    return as_test(replace(noun, who=part), test)


def flattened(*filters: Selector) -> tuple[Selector, ...]:
    return tuple(part for each in filters for part in (each.parts if isinstance(each, AllOf) else (each,)))


def both_of(*filters: Selector, **named: Selector) -> Selector:
    parts = flattened(*filters, *named.values())
    return parts[0] if len(parts) == 1 else AllOf(parts)


def either_of(*filters: Selector, **named: Selector) -> Selector:
    given = (*filters, *named.values())
    parts = tuple(part for each in given for part in (each.parts if isinstance(each, AnyOf) else (each,)))
    return parts[0] if len(parts) == 1 else AnyOf(parts)


def bounded(test: Callable[[str, int | Amount], Selector], bounds: Bounds) -> Selector:
    return both_of(*(test(op, than) for op, than in bounds))


def compared(amount: Amount, bounds: Bounds) -> Condition:
    return all_hold(*(Compare(amount, op, than) for op, than in bounds))


# Events


class Deed(Record):
    """Something that a figure does or undergoes."""

    moment: Moment
    tests: tuple[Condition, ...] = ()
    state: Selector | None = None
    """What is true of the figure while it is going on, if it takes time. It includes the tests."""
    about: Selector | None = None
    """Whom a following "that character" means."""
    uses: tuple[str, ...] = ()
    """The powers whose use it is part of."""
    afterwards: bool = False
    is_next: bool = False
    """Only the next such time is meant."""
    once: str = ""
    """A span that `Limit` knows, if only the first time in one counts."""
    is_of_a_click: bool = False
    """It is said of "this click", so each click that shows the text has its own first time."""

    def first_time(self, per: str = "game") -> "Deed":
        return replace(self, once="click" if per == "game" and self.is_of_a_click else per)


FIRST_TURN = Deed(Moment.TURN_BEGINS, (FirstRound(),))


def opens_the_game(deed: Deed) -> bool:
    """Whether what is chosen or gained then is for the whole game."""
    return deed.moment is Moment.GAME_BEGINS or deed == FIRST_TURN


class Occasion(Record):
    who: Selector
    deed: Deed


# Statements


class Standing(Verb, Phrase):
    """Effects that figures have, for a time that the rest of the clause must give."""

    who: Selector
    effects: tuple[Effect, ...]


class Timed(Verb, Phrase):
    until: str
    body: Verb
    trailing: bool = False
    outlasts: bool = False


class SoLongAs(Verb, Phrase):
    """A condition after the words that it governs."""

    body: Verb
    condition: Condition


class On(Verb, Phrase):
    occasions: tuple[Occasion, ...]
    body: Verb
    by_if: bool = False
    """It began with "if", which may instead ask about the sentence before."""


class Costed(Verb, Phrase):
    costs: tuple[Cost, ...]
    body: Verb
    given: bool = False
    """It is in the older wording, where the action is given to the character."""
    gentle: bool = False
    """It deals no pushing damage."""


class PaidBy(Verb, Phrase):
    """An action of the character's that is given to any one of some others."""

    who: Selector
    action: Costed


class Limited(Verb, Phrase):
    limit: Limit
    body: Verb


class Unique(Verb, Phrase):
    body: Verb


class Instead(Verb, Phrase):
    """Replaces `normal damage`, or else whatever the clause says would happen."""

    body: Verb
    of: str = ""


class TheyMay(May, Phrase):
    """An option of a figure that may be another player's."""

    decider: Selector = SOURCE


class Otherwise(Verb, Phrase):
    body: Verb


class Protects(Verb, Phrase):
    """The text that this stands in cannot be switched off by these powers."""

    against: tuple[str, ...]


class Restricts(Verb, Phrase):
    """A sentence that begins with "but", and limits the one before."""

    condition: Condition


class Subject(Verb, Phrase):
    """A statement with its subject, which the verbs that follow it in the sentence share."""

    who: Selector
    body: Verb


class Strike(Verb, Phrase):
    """An attack, which later sentences may add to."""

    who: Selector
    terms: AttackTerms
    times: int = 1
    during: tuple[Effect, ...] = ()
    is_free: bool = False


class Quoted(Effect, Phrase):
    """An ability in quotes, which is its holder's own."""

    statements: tuple[Verb, ...]


THE_POWER = "%power"


class ForPower(Effect, Phrase):
    """Effects that name the power being used as THE_POWER, and the powers that they can be about."""

    fits: tuple[str, ...]
    effects: tuple[Effect, ...]
    own: tuple[tuple[Effect, ...], ...] = ()
    """Further effects for each of the powers, in their order."""


def for_powers(fits: Iterable[str], *effects: Effect) -> ForPower:
    return ForPower(tuple(sorted(fits)), effects)


def per_power(ways: dict[str, tuple[Effect, ...]]) -> ForPower:
    return ForPower(tuple(ways), (), tuple(ways.values()))


def for_power(effect: ForPower, power: str) -> tuple[Effect, ...]:
    if power not in effect.fits:
        raise Unread("a change that the power cannot take")

    def named(part: object) -> object:
        if not isinstance(part, str) or THE_POWER not in part:
            return part
        return part.replace(THE_POWER, "lead" if part.startswith("may:") and power == "leadership" else power)

    return rewrite(effect.effects, named) + (effect.own[effect.fits.index(power)] if effect.own else ())


class EitherPower(Effect, Phrase):
    """Can use one of these, and not both."""

    powers: tuple[str, ...]
    changes: tuple[Changes, ...] = ()
    """One for each power, if any is changed."""

    @property
    def grants(self) -> tuple[Grant, ...]:
        return tuple(map(Grant, self.powers, self.changes or repeat(UNCHANGED)))


class Earlier(Selector, Phrase):
    """Matched when the turn began."""

    test: Selector


class ForAll(Verb, Phrase):
    """Once for all the characters that have this text."""

    body: Verb


def can_last(body: Verb) -> bool:
    """Whether a duration can be said of it: standing effects, perhaps after a choice among them."""
    match body:
        case Steps((ChooseValue() | ChoosePower(), rest)):
            return is_standing(rest)
        case Subject():
            return can_last(body.body)
    return is_standing(body)


def in_order(*given: Verb) -> Verb:
    verbs = tuple(verb for each in given for verb in (each.verbs if isinstance(each, Steps) else (each,)))
    return verbs[0] if len(verbs) == 1 else Steps(verbs)


def listed(body: Verb) -> tuple[Verb, ...]:
    return body.verbs if isinstance(body, Steps) else (body,)


def is_standing(body: Verb) -> bool:
    """Whether a statement only says what figures have, for however long."""
    match body:
        case Steps(verbs):
            return bool(verbs) and all(map(is_standing, verbs))
        case If(_, then, otherwise):
            return is_standing(then) and (otherwise == NOTHING_MORE or is_standing(otherwise))
        case Subject() | SoLongAs() | Timed() | Unique():
            return is_standing(body.body)
    return isinstance(body, Standing)


def standing(*effects: Effect, who: Selector = DOER) -> Standing:
    return Standing(who, effects)


def other_is(whom: Selector | None) -> tuple[Condition, ...]:
    """The test on the other party, if the words name one."""
    return (Is(OTHER, whom),) if whom else ()


def under(tests: tuple[Condition, ...], *effects: Effect) -> tuple[Effect, ...]:
    return (While(all_hold(*tests), effects),) if tests else effects


class Trailing(AfterResolutions, Phrase):
    """After resolutions, said at the end of its sentence, where it covers the verbs before it too."""


SELF = Reference("self")
"""Whoever has the effect that this stands in."""


class Undergoes(Verb, Phrase):
    """A change to the damage under way, said of the one who would take it."""

    who: Selector
    verb: Verb


class Again(Verb, Phrase):
    """The verb of the sentence before, with another number: "give 2 instead"."""

    verb: str
    number: int


class Repriced(Verb, Phrase):
    """The action of the sentence before, at another cost."""

    costs: tuple[Cost, ...]


class MoreDamage(Deal, Phrase):
    """Additional damage, which is part of an attack's own while that is still to be dealt."""
