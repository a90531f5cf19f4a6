"""What people say at a table. It is stored and sent as plain text."""

from sqlalchemy import Connection, select
from typing_extensions import TypedDict

from clixhall.language import InputError, say
from clixhall.store.games import chat
from clixhall.table.table import Table
from clixhall.table.terms import JUDGE

LONGEST_NAME = 40
LONGEST_MESSAGE = 500
_LINES_SENT = 200


class ChatLine(TypedDict):
    number: int
    seat: int | None
    name: str
    text: str


def one_line(text: str, longest: int) -> str:
    line = " ".join(text.split())
    if len(line) > longest:
        raise InputError(
            say("“{start}…” is too long; the limit is {limit} characters.", start=line[:15], limit=longest)
        )
    return line


def speak(table: Table, seat: int | None, name: str, text: str, language: str) -> None:
    """`name` is a spectator's; a seat speaks under its own."""
    if seat is None:
        name = one_line(name, LONGEST_NAME) or say("Spectator").render(language)
    else:
        name = say("Judge").render(language) if seat == JUDGE else table.sheet.seats[seat].name
    if not (text := one_line(text, LONGEST_MESSAGE)):
        raise InputError(say("Write something first."))
    number = table.sheet.chat_lines + 1
    line = {"game_id": table.id, "number": number, "seat": seat, "name": name, "text": text}
    table.note(chat_lines=number)
    table.writes.append(lambda connection: connection.execute(chat.insert(), line))


def lines_after(connection: Connection, table: Table, number: int) -> list[ChatLine]:
    last = table.sheet.chat_lines
    wanted = (
        chat.c.game_id == table.id,
        chat.c.number > max(number, last - _LINES_SENT),
        chat.c.number <= last,
    )
    found = connection.execute(select(chat).where(*wanted).order_by(chat.c.number))
    return [{"number": row.number, "seat": row.seat, "name": row.name, "text": row.text} for row in found]
