"""Stored tournaments. An event's body is rewritten whole at each change; its log only grows."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, String, Table, Text

from clixhall.store.schema import metadata

events = Table(
    "events",
    metadata,
    Column("id", String(64), primary_key=True),
    Column("version", Integer, nullable=False),  # grows with every change
    Column("format", Integer, nullable=False),  # of the body
    Column("owner", String(64), nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("body", Text, nullable=False),
    Index("ix_events_owner", "owner", "updated_at"),
)

log = Table(
    "event_log",
    metadata,
    Column("event_id", String(64), ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
    Column("version", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
    Column("author", Text, nullable=False),
    Column("note", Text, nullable=False),
)

keys = Table(
    "event_keys",
    metadata,
    Column("event_id", String(64), ForeignKey("events.id", ondelete="CASCADE"), primary_key=True),
    Column("digest", String(64), primary_key=True),
    Column("player", Integer),  # empty for a judge's key
    Column("name", Text, nullable=False),  # the judge's; empty for a player's key
    Column("squad", Integer, nullable=False),
)
