"""A figure that an event picks out by its state is still the one meant after that state has changed."""

from dataclasses import replace

from clixhall.cardtext.syntax import Unread, flattened, in_order
from clixhall.effects.areas import Inside, NextTo
from clixhall.effects.conditions import Is
from clixhall.effects.flow import AfterResolutions, May
from clixhall.effects.history import NoteFigures
from clixhall.effects.measures import Has
from clixhall.effects.qualities import Near, Role, Sighted
from clixhall.effects.selectors import Adjacent, AllOf, CanUse, Named
from clixhall.effects.trees import find, substitute, walk
from clixhall.engine.hooks import When
from clixhall.engine.terms import Timing

NOTED = Named("noted")


def _can_change(group: AllOf) -> bool:
    return any(
        isinstance(part, Adjacent | Near | Sighted | Inside | NextTo | CanUse)
        or (isinstance(part, Has) and part.what != "points")
        for part in walk(group)
    )


def with_noted_figures(trigger: When) -> When:
    """In "when X hits an adjacent character, knock it back and give it a token", it gets the token."""
    groups = [each for each in find(trigger.body, AllOf) if each.parts and isinstance(each.parts[0], Role)]
    if not groups:
        return trigger
    tested = {part for each in find(trigger.only_if, Is) for part in flattened(each.who, each.what)}
    picked = [each for each in groups if set(each.parts) <= tested and _can_change(each)]
    is_later = trigger.timing is not Timing.NOW
    if not (picked and (is_later or picked[1:] or picked[0] in walk(_put_off(trigger)))):
        return trigger
    if len(set(picked)) > 1 or (is_later and trigger.optional and trigger.limit):
        raise Unread("a figure that may no longer be as it was described")
    body = substitute(trigger.body, picked[0], NOTED)
    if is_later:
        body = AfterResolutions(May(body) if trigger.optional else body)
        trigger = replace(trigger, timing=Timing.NOW, optional=False)
    return replace(trigger, body=in_order(NoteFigures(picked[0]), body))


def _put_off(trigger: When) -> tuple[AfterResolutions, ...]:
    return tuple(find(trigger.body, AfterResolutions))
