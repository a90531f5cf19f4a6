"""What an undo would take back, and whether that needs anyone's consent."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from clixhall.engine.referee import Concede
from clixhall.model.events import Damaged, DialTurned, Healed
from clixhall.play.match import Match, Played
from clixhall.table.terms import Policy, Terms


class Undo(NamedTuple):
    to: int
    """How many entries of the line would still stand."""
    is_harmless: bool
    """Nothing was learnt and nobody else has chosen since, so the policy lets it pass."""


def find_undo(
    match: Match, seats: Collection[int], terms: Terms, was_chosen: Callable[[Played], bool]
) -> Undo | None:
    """Back to just before the last thing that one of these seats chose."""
    is_harmless = True
    for place in range(len(match.line) - 1, 0, -1):
        entry = match.line[place]
        if entry.rolled or entry.turn != match.state.turn or _is_telling(entry, terms):
            is_harmless = False
        if was_chosen(entry):
            if entry.seat in seats:
                return Undo(place, is_harmless and not _is_second_action_back(match, terms))
            is_harmless = False
    return None


def _is_telling(entry: Played, terms: Terms) -> bool:
    if any(isinstance(answer, Concede) for answer in entry.answers):
        return True
    return terms.hide_dials and any(
        isinstance(each.event, Damaged | Healed | DialTurned) for each in entry.happenings
    )


def _is_second_action_back(match: Match, terms: Terms) -> bool:
    """At an event, an action stands once the next has been begun, even if that one was taken back."""
    return terms.policy is Policy.EVENT and match.history[-1].rewind_to is not None and match.line[-1].at_rest
