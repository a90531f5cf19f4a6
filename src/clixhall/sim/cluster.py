"""A Dask cluster as an executor. Needs the `cluster` extra, and the same Clixhall on every worker."""

from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib import import_module

from clixhall.language import InputError, say

_SECONDS_TO_CONNECT = 10


@contextmanager
def cluster_at(address: str) -> Iterator[tuple[Executor, int]]:
    """The executor, and how many tasks the cluster can run at once."""
    try:
        distributed = import_module("distributed")
    except ImportError:
        raise InputError(say("--scheduler needs Dask: pip install 'clixhall[cluster]'.")) from None
    try:
        client = distributed.Client(address, timeout=_SECONDS_TO_CONNECT, set_as_default=False)
    except (OSError, ValueError, TypeError):
        raise InputError(say("No Dask scheduler answers at {address}.", address=address[:100])) from None
    with client:
        if not (threads := sum(client.nthreads().values())):
            raise InputError(say("The Dask scheduler at {address} has no workers.", address=address[:100]))
        yield client.get_executor(pure=False), threads
