"""The reply of every route that shows or changes a game: the game as it now stands, for one viewer."""

from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Query, Request, Response
from pydantic_core import to_json
from typing_extensions import TypedDict

from clixhall.play.log import LogLine
from clixhall.play.views import GameView
from clixhall.server.errors import request_language
from clixhall.server.seating import tables_of
from clixhall.table import chat
from clixhall.table.tables import Tables
from clixhall.table.terms import JUDGE
from clixhall.table.views import TableView, game_view, log_since, table_view


class GameReply(TypedDict):
    id: str
    seq: int
    """Grows with each change to the game. An answer names the one that it was made for."""
    version: int
    """Grows with each change to the table, chat and consent included."""
    waiting_for: int | None
    finished: bool
    winner: int | None
    seat: int | None
    table: TableView
    game: GameView | None
    """Null until every seat has a force."""
    log: list[LogLine]
    log_is_whole: bool
    chat: list[chat.ChatLine]


@dataclass(frozen=True)
class Replier:
    tables: Tables
    game_id: str
    language: str
    since: int | None
    chat_since: int

    def to(self, viewer: int | None) -> Response:
        """As a ready response, since checking a view against its type costs as much as making it."""
        seat = None if viewer == JUDGE else viewer
        with self.tables.reading(self.game_id) as table:
            sheet, said = table.sheet, []
            if sheet.chat_lines > self.chat_since:
                with self.tables.database.read() as connection:
                    said = chat.lines_after(connection, table, self.chat_since)
            log, is_whole = ([], False) if self.since is None else log_since(table, self.since, self.language)
            hide_dials = sheet.terms.hide_dials and viewer != JUDGE
            is_shown = table.match is not None and (table.decision is not None or table.match.is_over)
            reply: GameReply = {
                "id": table.id,
                "seq": sheet.seq,
                "version": table.version,
                "waiting_for": sheet.waiting_for,
                "finished": sheet.is_over,
                "winner": sheet.winners[0] if sheet.winners else None,
                "seat": seat,
                "table": table_view(table, viewer, self.language, self.tables.now()),
                "game": game_view(table, seat, self.language, hide_dials) if is_shown else None,
                "log": log,
                "log_is_whole": is_whole,
                "chat": said,
            }
        return Response(to_json(reply), media_type="application/json")


async def _replier(
    game_id: str,
    request: Request,
    since: Annotated[int | None, Query(ge=0, description="Send the log from this `seq` on.")] = None,
    chat_since: Annotated[int, Query(ge=0, description="The number of the last chat line seen.")] = 0,
) -> Replier:
    return Replier(await tables_of(request), game_id, request_language(request), since, chat_since)


Reply = Annotated[Replier, Depends(_replier)]
