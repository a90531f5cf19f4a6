"""Tournaments, with their logs and keys."""

import sqlalchemy as sa
from alembic import op

revision = "events_0001"
down_revision = None
branch_labels = ("events",)


def _event_id() -> sa.Column[str]:
    return sa.Column(
        "event_id", sa.String(64), sa.ForeignKey("events.id", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    op.create_table(
        "events",
        sa.Column("id", sa.String(64), primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("format", sa.Integer, nullable=False),
        sa.Column("owner", sa.String(64), nullable=False),
        sa.Column("updated_at", sa.Double, nullable=False),
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index("ix_events_owner", "events", ["owner", "updated_at"])
    op.create_table(
        "event_log",
        _event_id(),
        sa.Column("version", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("author", sa.Text, nullable=False),
        sa.Column("note", sa.Text, nullable=False),
    )
    op.create_table(
        "event_keys",
        _event_id(),
        sa.Column("digest", sa.String(64), primary_key=True),
        sa.Column("player", sa.Integer),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("squad", sa.Integer, nullable=False),
    )
