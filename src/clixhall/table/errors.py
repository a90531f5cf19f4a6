"""The ways in which a table refuses. Each leaves it as it was."""

from clixhall.language import InputError


class NoSuchTableError(InputError):
    pass


class UnknownKeyError(InputError):
    """A token is missing, or is not one of this table's."""


class NotAllowedError(InputError):
    """This is for another seat to do, or the table's terms forbid it."""


class StaleError(InputError):
    """The table has moved on since the request was made."""
