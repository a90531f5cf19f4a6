"""Stored games. A row of `games` is small and is rewritten; its setup and its entries never change."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, String, Table, Text

from clixhall.store.schema import metadata

games = Table(
    "games",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("version", Integer, nullable=False),  # grows with every change; a writer names the one it read
    Column("status", String(16), nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("owner", String(64)),
    Column("updated_at", Double, nullable=False),
    Column("due_at", Double),  # when a computer's move or a deadline next needs the server
    Column("leased_until", Double, nullable=False),  # until then, some process is seeing to it
    Column("sheet", Text, nullable=False),
    Index("ix_games_lobby", "status", "listed", "updated_at"),
    Index("ix_games_owner", "owner", "status"),
    Index("ix_games_due_at", "due_at"),
)


def _game_id() -> Column[str]:
    return Column("game_id", String(64), ForeignKey("games.id", ondelete="CASCADE"), primary_key=True)


setups = Table(
    "game_setups",
    metadata,
    _game_id(),
    Column("format", Integer, nullable=False),  # the save format of this setup and of the game's entries
    Column("seed", String(64), nullable=False),
    Column("setup", Text, nullable=False),
)

entries = Table(
    "game_entries",
    metadata,
    _game_id(),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("automatic", Boolean, nullable=False),  # given by a standing order or a clock, not chosen
    Column("entry", Text, nullable=False),
)

keys = Table(
    "game_keys",
    metadata,
    _game_id(),
    Column("digest", String(64), primary_key=True),
    Column("seat", Integer, nullable=False),
    Column("invitation", Boolean, nullable=False),
    Column("visitor", String(64)),  # whose list of games this one is in
    Index("ix_game_keys_visitor", "visitor"),
)

chat = Table(
    "game_chat",
    metadata,
    _game_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
)

heartbeat = Table(
    "game_heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("alive_at", Double, nullable=False),  # when a server last ran; clocks do not count an outage
)
