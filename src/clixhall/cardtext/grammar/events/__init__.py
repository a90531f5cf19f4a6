"""Events: what follows "when". One that takes time is also a state, as in "when attacking"."""

from clixhall.cardtext.grammar.events.means import DOES, EITHER_POWER, FOES, IT_POWER, Means
from clixhall.cardtext.grammar.events.states import state_of

__all__ = ["DOES", "EITHER_POWER", "FOES", "IT_POWER", "Means", "state_of"]
