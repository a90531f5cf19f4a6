"""From a clause's statements to standing effects that the engine enforces.

The same words can be a state or a deed. "Modify attack +1" stands while its condition holds, lasts for a
stated time after an event, and is unread where neither is so.
"""

from clixhall.cardtext.lowering.clause import Lowering

__all__ = ["Lowering"]
