"""What an effect tree says before it is run: its parts, and whether it moves and attacks."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from clixhall.editions.y2026 import ActionOrAttack
from clixhall.effects.acting import AsItsOwn
from clixhall.effects.choices import Attempt
from clixhall.effects.combat import FollowUp, MakeAttack
from clixhall.effects.flow import AfterResolutions, Choose, If, May, Meanwhile, Provided, Steps
from clixhall.effects.motion import Move
from clixhall.effects.selectors import ME
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, When
from clixhall.engine.nodes import Effect, Verb
from clixhall.engine.terms import Cost
from clixhall.model.state import FigureId, Piece
from clixhall.powers.making import CLOSE_ATTACK
from clixhall.powers.vintage.core import MoveOn
from clixhall.powers.vintage.objects import THROWN_DAMAGE, Throw, WithObjectInHand

V = TypeVar("V", bound=Verb)

_MOST_KEPT = 5000
_parts: dict[int, tuple[Verb, ...]] = {}
"""By the identity of a verb, which is the first of its own parts and so stays alive."""


def children(verb: Verb) -> Iterator[Verb]:
    """The verbs directly within one, found by its fields so that new vocabulary needs no entry here."""
    for name in verb.__dataclass_fields__:
        yield from _verbs_in(getattr(verb, name))


def _verbs_in(value: object) -> Iterator[Verb]:
    if isinstance(value, Verb):
        yield value
    elif isinstance(value, AttackTerms):
        yield from _verbs_in(value.instead)
    elif isinstance(value, tuple):
        for each in value:
            yield from _verbs_in(each)


def parts(verb: Verb) -> tuple[Verb, ...]:
    """A verb and all the verbs within it, in reading order."""
    if (found := _parts.get(id(verb))) is None:
        if len(_parts) > _MOST_KEPT:
            _parts.clear()
        found = _parts[id(verb)] = (verb, *(part for child in children(verb) for part in parts(child)))
    return found


def find(verb: Verb, kind: type[V]) -> V | None:
    for part in parts(verb):
        if isinstance(part, kind):
            return part
    return None


def continuations(verb: Verb, rest: tuple[Verb, ...] = ()) -> Iterator[tuple[Choose, tuple[Verb, ...]]]:
    """Each choice of figures in a tree, with the verbs that follow it."""
    if isinstance(verb, Choose):
        yield verb, rest
    elif isinstance(verb, Steps):
        for number, each in enumerate(verb.verbs, 1):
            yield from continuations(each, verb.verbs[number:] + rest)
    else:
        for child in children(verb):
            yield from continuations(child, rest)


class Shape(NamedTuple):
    """The moves and attacks that an action gives its own figure."""

    move: Move | None = None
    """The move that comes before any attack."""
    attacks: tuple[AttackTerms, ...] = ()
    follow_up: tuple[Cost, ...] = ()
    moves_on: bool = False
    needs_object: bool = False
    meanwhile: tuple[Effect, ...] = ()
    rest: tuple[Verb, ...] = ()
    """Whatever else it does."""
    held: Piece | None = None
    """What its figure is holding, if that was given."""

    @property
    def strikes(self) -> bool:
        return bool(self.attacks or self.follow_up)


def shape_of(verb: Verb, shape: Shape = Shape()) -> Shape:  # noqa: B008 (a tuple)
    match verb:
        case Steps():
            for each in verb.verbs:
                shape = shape_of(each, shape)
            return shape
        case Provided():
            return shape_of(verb.then, shape)
        case May():
            return shape_of(verb.then, shape_of(verb.verb, shape))
        case AfterResolutions():
            return shape_of(verb.verb, shape)
        case Meanwhile():
            return shape_of(verb.verb, shape._replace(meanwhile=shape.meanwhile + verb.effects))
        case AsItsOwn():
            return shape_of(verb.verb, shape)
        case Attempt():
            return shape_of(verb.then, shape_of(verb.verb, shape))
        case If() if shape.attacks and isinstance(verb.then, MakeAttack):
            return shape_of(verb.then, shape)
        case WithObjectInHand():
            return shape_of(CLOSE_ATTACK, shape._replace(needs_object=True))
        case Throw() if verb.from_within is None and shape.held and shape.held.kind in THROWN_DAMAGE:
            effects, throw = verb.with_piece(shape.held)
            return shape_of(throw, shape._replace(meanwhile=shape.meanwhile + effects))
        case MoveOn():
            return shape._replace(moves_on=True)
        case ActionOrAttack():
            return shape._replace(follow_up=(Cost(verb.kind),))
        case Move() if verb.who == ME:
            return shape._replace(moves_on=True) if shape.move or shape.strikes else shape._replace(move=verb)
        case FollowUp() if verb.who == ME and {Cost.CLOSE, Cost.RANGE}.intersection(verb.costs):
            return shape._replace(follow_up=verb.costs)
    if isinstance(attack := getattr(verb, "attack", None), Verb):
        return shape_of(attack, shape._replace(needs_object=True))
    if isinstance(terms := getattr(verb, "terms", None), AttackTerms):
        return shape._replace(attacks=(*shape.attacks, terms))
    return shape._replace(rest=(*shape.rest, verb))


def hooks_of(game: Game, figure: FigureId, ability: str) -> list[Action | When]:
    """The actions, interrupts and triggers that an ability gives a figure, its own or not."""
    kits, far = game.hooks.table.kits, game.hooks.table.far
    entries = [entry for found in kits[figure].near.values() for entry in found] if figure in kits else []
    entries += [entry for found in far.values() for _, entry in found]
    return [
        entry.hook
        for entry in entries
        if entry.chain[-1:] == (ability,) and isinstance(entry.hook, Action | When)
    ]
