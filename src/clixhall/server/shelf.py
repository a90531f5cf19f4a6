"""What the library's routes share."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Annotated, TypeVar

from fastapi import Depends

from clixhall.language import say
from clixhall.library.documents import HOST, Document, Documents
from clixhall.library.library import Library, library_of
from clixhall.library.shelves import NotFoundError
from clixhall.model.records import Record
from clixhall.server.dependencies import Db, Visitor
from clixhall.server.errors import Refusal

R = TypeVar("R", bound=Record)


async def _library(database: Db) -> Library:
    return library_of(database)


Shelf = Annotated[Library, Depends(_library)]


def owner_of(caller: Visitor) -> str:
    """The host has one shelf, in whatever browser."""
    return HOST if caller.is_host else caller.id


def owners_of(caller: Visitor) -> set[str]:
    """What a host made before giving the key is still theirs."""
    return {caller.id, owner_of(caller)}


@contextmanager
def or_404() -> Iterator[None]:
    try:
        yield
    except NotFoundError as error:
        raise Refusal(404, error.message) from None


def find(documents: Documents[R], document_id: str) -> Document[R]:
    if found := documents.get(document_id):
        return found
    raise Refusal(404, say("There is nothing at this link; it may have been deleted."))


def find_own(documents: Documents[R], document_id: str, caller: Visitor) -> Document[R]:
    found = find(documents, document_id)
    caller.must_own(found.owner)
    return found
