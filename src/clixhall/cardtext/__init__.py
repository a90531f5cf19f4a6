"""Card text compiled into the effects that the engine enforces."""

from clixhall.cardtext.compiler import forget, is_automatic, read
from clixhall.cardtext.results import Compiled, Status
from clixhall.cardtext.version import version

__all__ = ["Compiled", "Status", "forget", "is_automatic", "read", "version"]
