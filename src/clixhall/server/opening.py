"""What the routes that open a table share."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated

from fastapi import Depends
from typing_extensions import TypedDict

from clixhall.ai import BOTS, MOST_ROUNDS
from clixhall.language import InputError, say
from clixhall.model.forces import Setup
from clixhall.play.match import Played
from clixhall.server.dependencies import Caller, Config, Language, Visitor
from clixhall.server.errors import Refusal
from clixhall.server.seating import Hall
from clixhall.server.settings import Settings
from clixhall.store.tokens import new_id
from clixhall.table import lists
from clixhall.table.chat import LONGEST_NAME, one_line
from clixhall.table.opening import lay_table
from clixhall.table.tables import Tables
from clixhall.table.terms import HUMAN, Sitter, Terms

OPEN = "open"


class SeatKeys(TypedDict):
    token: str | None
    invitation: str | None


class GameKeys(TypedDict):
    id: str
    seats: list[SeatKeys]
    judge: str | None


def seat_token(visitor: Visitor, game_id: str, seat: int, *, invitation: bool = False) -> str:
    return visitor.token_for(game_id, seat, invitation)


def seat_name(given: str, player: str, seat: int, language: str) -> str:
    level = {"gentle": say("gentle"), "quick": say("quick"), "strong": say("strong")}.get(player, player)
    usual = say("Computer ({player})", player=level) if player in BOTS else say("Player {n}", n=seat + 1)
    return one_line(given, LONGEST_NAME) or usual.render(language)


@dataclass(frozen=True)
class Opener:
    tables: Tables
    visitor: Visitor
    settings: Settings
    language: str

    def open(
        self,
        setup: Setup,
        players: Sequence[tuple[str, str]],
        terms: Terms,
        *,
        seed: str | None = None,
        history: Sequence[Played] = (),
    ) -> GameKeys:
        """`players` has a name and a kind for each seat. The visitor holds the `human` ones."""
        self._check_room()
        game_id = new_id()
        sitters = [self._sitter(game_id, seat, *each) for seat, each in enumerate(players)]
        if all(each.player != HUMAN for each in sitters) and (setup.round_limit or 999) > MOST_ROUNDS:
            setup = replace(setup, round_limit=MOST_ROUNDS)  # nobody is there to end a stalemate
        table = lay_table(
            setup, sitters, terms, game_id=game_id, visitor=self.visitor.id, seed=seed, history=history
        )
        self.tables.add(table, self.visitor.id)
        seats: list[SeatKeys] = [
            {"token": None, "invitation": each.token}
            if each.is_open
            else {"token": each.token or None, "invitation": None}
            for each in sitters
        ]
        return {"id": game_id, "seats": seats, "judge": None}

    def _sitter(self, game_id: str, seat: int, name: str, player: str) -> Sitter:
        name = seat_name(name, player, seat, self.language)
        if player in BOTS:
            return Sitter(name, player)
        if player not in (HUMAN, OPEN):
            kinds = ", ".join((HUMAN, OPEN, *BOTS))
            raise InputError(
                say("There is no player “{name}”; choose from {names}.", name=player[:30], names=kinds)
            )
        token = seat_token(self.visitor, game_id, seat, invitation=player == OPEN)
        return Sitter(name, HUMAN, token, is_open=player == OPEN)

    def _check_room(self) -> None:
        if self.visitor.is_host:
            return
        limits, now = self.settings.limits, self.tables.now() / 1000
        with self.tables.database.read() as connection:
            if lists.count_open(connection, now, self.visitor.id) >= limits.tables_per_visitor:
                raise Refusal(
                    429,
                    say(
                        "You have {limit} unfinished games, which is the limit; end one first.",
                        limit=limits.tables_per_visitor,
                    ),
                )
            if lists.count_open(connection, now) >= limits.open_tables:
                raise Refusal(
                    429,
                    say(
                        "This server is at its limit of {limit} open tables; try later.",
                        limit=limits.open_tables,
                    ),
                )


async def _opener(tables: Hall, visitor: Caller, settings: Config, language: Language) -> Opener:
    return Opener(tables, visitor, settings, language)


Opening = Annotated[Opener, Depends(_opener)]
